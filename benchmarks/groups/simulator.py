"""Simulated groups of real raters: who is in them, what each would truly enjoy, and how they behave.

Odd-numbered raters are for tuning and even ones for reporting, and neither half knows of the other. Each rater tells
Ladle a random half of their ratings. Their true taste is found from the rest alone, by a model that groups do not use.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

import numpy as np
import pandas as pd

from benchmarks.taste.sets import RatingSet, catalogue_of
from benchmarks.taste.trials import histories
from engine.food.catalogue import Catalogue, Column, Mask
from engine.groups.method import Method
from engine.groups.palate import TablePalate
from engine.groups.tasters import Taster
from engine.taste.factors import Factorization
from engine.taste.learnt import Learnt
from engine.taste.opinions import Opinion
from engine.taste.ratings import History, table_of

MENU = 500  # the most rated recipes
FEWEST_RATINGS = 8  # of those, to be in a group
HOUSEHOLD = 3  # raters in each of the community's families
KINDS, SIZES, GROUPS_OF_EACH = ("similar", "random", "divergent"), range(2, 9), 8
NEAREST_SHARE = 0.05  # a group's next member is drawn from this share of raters, the most or least like it

# Satisfaction with a recipe is the share of the group's menu that the member would enjoy less.
ACCEPTS = 2 / 3  # they back a candidate above this and refuse any other, and never tire or give a reason
GIVES_WAY, HAS_THEIR_WAY = 0.5, 0.9  # what they say of a meal that is simply served
MEALS, MOST_ROUNDS = 7, 30


@dataclass(frozen=True)
class Group:
    kind: str
    learnt: Learnt
    tasters: list[Taster]  # seats count from 0, and the first is the organiser
    menu: Mask  # the recipes that none of them has told Ladle of
    hidden: list[History]
    satisfaction: Column  # true, by member and recipe

    def palate(self, method: Method, tasters: Sequence[Taster] = ()) -> TablePalate:
        return TablePalate.of(self.learnt.catalogue, self.learnt, tasters or self.tasters, method, date(2027, 1, 1))


class Half(NamedTuple):
    catalogue: Catalogue
    whole: dict[int, History]
    told: dict[int, History]
    hidden: dict[int, History]


def groups_of(rated: RatingSet, *, tune: bool, ratings_only: bool = False) -> list[Group]:
    """With `ratings_only`, true taste owes nothing to ingredients and tags, which Ladle also goes by."""
    catalogue, whole, told, hidden = half_of(rated, tune=tune)
    opinions = {user: _opinions(user, history, catalogue) for user, history in told.items()}
    households = np.array_split([*opinions], len(opinions) // HOUSEHOLD)
    learnt = Learnt.of(
        enumerate([each for user in users for each in opinions[user]] for users in households),
        catalogue,
    )
    judge = Factorization(content_weight=0 if ratings_only else 1).fit([*hidden.values()], catalogue)
    groups = []
    for kind, users in _formed({user: each for user, each in whole.items() if len(each) >= FEWEST_RATINGS}):
        menu = ~catalogue.mask(History.joined([told[user] for user in users]).rows)
        truth = np.array([judge.scores(hidden[user], catalogue) for user in users])
        tasters = [Taster(seat, opinions[user], organiser=not seat) for seat, user in enumerate(users)]
        groups.append(Group(kind, learnt, tasters, menu, [hidden[user] for user in users], satisfaction(truth, menu)))
    return groups


def half_of(rated: RatingSet, *, tune: bool) -> Half:
    ratings = rated.ratings[rated.ratings.user % 2 == tune]
    ids = sorted(ratings.recipe_id.value_counts().sort_index().nlargest(MENU).index)
    catalogue = catalogue_of([rated.cards[each] for each in ids])
    catalogue = catalogue.of(catalogue.shelves[-1:])
    ratings = ratings[ratings.recipe_id.isin(ids)]
    ratings = ratings.assign(row=ratings.recipe_id.map(dict(catalogue.rows)))
    told = ratings.groupby("user").cumcount() % 2 == 0  # they come shuffled
    return Half(catalogue, histories(ratings), histories(ratings[told]), histories(ratings[~told]))


def satisfaction(scores: Column, menu: Mask) -> Column:
    """By member and recipe, from 0 to 1, and NaN off the menu."""
    return pd.DataFrame(np.where(menu, scores, np.nan)).rank(axis=1, pct=True).to_numpy()


def _formed(raters: dict[int, History]) -> Iterator[tuple[str, list[int]]]:
    """Likeness is the correlation of two raters' likings, with 0 for a recipe that is not rated."""
    users, random = np.array([*raters]), np.random.default_rng(0)
    likeness = np.corrcoef(table_of([*raters.values()], [each.likings for each in raters.values()], MENU).toarray())
    for kind, sign in zip(KINDS, (-1, 0, 1), strict=True):
        for size in np.repeat(SIZES, GROUPS_OF_EACH):
            members = [random.integers(len(users))]
            while len(members) < size:
                others = np.setdiff1d(range(len(users)), members)
                nearest = others[np.argsort(sign * likeness[members].mean(axis=0)[others], kind="stable")]
                members.append(random.choice(nearest[: round(NEAREST_SHARE * len(users))] if sign else others))
            yield kind, users[members].tolist()


def _opinions(user: int, history: History, catalogue: Catalogue) -> list[Opinion]:
    pairs = zip(history.rows.tolist(), history.stars.tolist(), strict=True)
    return [Opinion(catalogue.id_of(row), owner=user, stars=stars) for row, stars in pairs]
