"""Ladle's default method: how many like a recipe, who they are, and what it is like. docs/methods.md says why."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.food.catalogue import Catalogue, Column
from engine.food.shelves import Rows
from engine.meaning import Vectors
from engine.taste.company import Company
from engine.taste.content import Content
from engine.taste.ratings import History, table_of
from engine.taste.stars import StarCounts

# A history of so many opinions is believed by half; a shorter one leaves more to popularity.
COMPANY_OPINIONS, CONTENT_OPINIONS = 25, 50
FEW_LIKINGS = 100  # until a community has more, the usual dish is that of the catalogue and not of its favourites

STEEPNESS = 3.6  # of leanings by likeness: one rating takes the recipes most like it to about 0.8
BEST_SCORE = 5  # about that of a favourite in a large community
TRUSTED_PEOPLE = 30  # a community of so many is trusted by half


@dataclass(frozen=True)
class Hybrid:
    company_weight: float = 1.5
    content_weight: float = 16.0

    def fit(
        self, community: Sequence[History], catalogue: Catalogue, earlier: "HybridModel | None" = None
    ) -> "HybridModel":
        """What an `earlier` model of the same catalogue found of its recipes still holds."""
        return HybridModel(self, community, catalogue, earlier.content if earlier else Content(catalogue))


class HybridModel:
    """A score is the logarithm of a chance: that of the recipe's popularity, and a part for each opinion."""

    def __init__(self, method: Hybrid, community: Sequence[History], catalogue: Catalogue, content: Content) -> None:
        likings = table_of(community, [each.likings.clip(0) for each in community], len(catalogue))
        fans = likings.sum(axis=0)
        self._method = method
        self._popularity = np.log1p(fans, dtype=float)
        self._company = Company(likings)
        self.content = content
        self._usual = self.content.mean(catalogue, fans + FEW_LIKINGS / len(catalogue))
        self._star_counts = StarCounts(community, len(catalogue))
        self._trust = len(community) / (len(community) + TRUSTED_PEOPLE)

    def expect(self, people: int) -> None:
        """That so many will be scored. The scores stay the same."""
        self._company.expect(people)

    def scores(self, history: History, catalogue: Catalogue) -> Column:
        return self._sum(history, catalogue, *self._score_weights(history))

    def leanings(self, history: History, catalogue: Catalogue) -> Column:
        """On a fixed scale: near 1 for the best, 0 where nothing is known, and near -1 for the worst."""
        return np.tanh(self._sum(history, catalogue, *self._leaning_weights(history, catalogue)))

    def credit(self, history: History, catalogue: Catalogue, row: int) -> Column:
        """What each entry of the history adds to this recipe's leaning, before the sum is bent to within 1."""
        _, company, content = self._leaning_weights(history, catalogue)
        likeness = self._unusual(catalogue, history.rows) @ self._unusual(catalogue, np.array([row]))[0]
        credit: Column = content * history.likings * likeness + company * self._company.credit(history, row)
        return credit

    def stars(self, history: History, catalogue: Catalogue, rows: Rows) -> Column:
        likeness = self._unusual(catalogue, rows) @ self._unusual(catalogue, history.rows).T
        return self._star_counts.likeliest(history, rows, likeness)

    def likeness(self, catalogue: Catalogue, rows: Rows) -> Column:
        """Of these rows to every recipe, from -2 to 2: by what they are, and by who likes them."""
        by_content = [self.content.likeness(catalogue, each) for each in self.content.of(catalogue, rows)]
        return np.asarray(self._company.likeness(rows, len(catalogue)) + by_content)

    def _score_weights(self, history: History) -> tuple[float, float, float]:
        """Of popularity, company and content."""
        opinions, method = np.abs(history.likings).sum(), self._method
        company = method.company_weight / (opinions + COMPANY_OPINIONS)
        return 1, company, method.content_weight / (opinions + CONTENT_OPINIONS)

    def _leaning_weights(self, history: History, catalogue: Catalogue) -> tuple[float, float, float]:
        """Likeness alone where there is no community, and more of the score as one grows.

        A score hardly stirs at someone's first few opinions, and they should see that they were heard.
        """
        trust = self._trust * (1 - 1 / (len(history) + 3))
        popularity, company, content = (trust / BEST_SCORE * each for each in self._score_weights(history))
        alone = STEEPNESS / (1 + float(np.linalg.norm(self._palate(history, catalogue))))
        return popularity, company, content + (1 - trust) * alone

    def _sum(self, history: History, catalogue: Catalogue, popularity: float, company: float, content: float) -> Column:
        palate = self._palate(history, catalogue)
        total: Column = content * (self.content.likeness(catalogue, palate) - self._usual @ palate)
        total[: len(self._popularity)] += popularity * self._popularity + company * self._company.lift(history)
        return total

    def _palate(self, history: History, catalogue: Catalogue) -> Vectors:
        return history.likings.astype(np.float32) @ self._unusual(catalogue, history.rows)

    def _unusual(self, catalogue: Catalogue, rows: Rows) -> Vectors:
        return self.content.of(catalogue, rows) - self._usual
