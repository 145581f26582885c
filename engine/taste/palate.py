"""The lasting taste of those at the table. What they feel like today is in the request, and never reaches it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np

from engine.asks import Evokes, Leans, Term, With
from engine.food.catalogue import Catalogue, Column, any_of
from engine.food.measures import MEASURES, Direction
from engine.taste.health import USUAL_DIAL
from engine.taste.learnt import Learnt
from engine.taste.opinions import LIKED_STARS, MIDDLING_STARS, Opinion, Tag
from engine.taste.ratings import History

MOST_TAGS = 12  # the latest
TAG_WEIGHT = 0.6  # it grows with the square root of how often the same thing was asked for
APPROVAL_WEIGHT = 1.0
KNOWN_WEIGHT = 0.3  # a recipe is most like itself, so old favourites would otherwise fill every list
DISLIKED_WEIGHT = 1.0  # against the very recipe, for each star below middling
# A recipe rests after it is eaten, or rated. Its like rest a shorter while.
REST_DAYS, REST_WEIGHT = 14, 2.0
RATED_REST_DAYS = 3
OFFERED_REST_DAYS, OFFERED_REST_WEIGHT = 4, 0.35
LIKE_REST_DAYS, LIKE_REST_WEIGHT = 3, 0.4
OFTEN_WEIGHT, JUST_HAD_WEIGHT = 0.15, 0.6


@dataclass(frozen=True)
class Palate:
    """`opinions` are oldest first, and `learnt` was fitted on the first rows of `catalogue`."""

    catalogue: Catalogue
    learnt: Learnt
    opinions: Sequence[Opinion]
    today: date
    dial: int = USUAL_DIAL
    passed_over: Sequence[str] = ()  # offered on the last few days
    person_id: int = 0
    fans_this_week: Callable[[str], Mapping[str, int]] = lambda _: {}
    often: Sequence[Term] = ()  # foods that the diary has on many days
    just_had: Sequence[Term] = ()  # and those that it has today

    @cached_property
    def histories(self) -> dict[int | None, History]:
        """By owner. Someone with no opinions goes by the community's."""
        owners = dict.fromkeys(each.owner for each in self.opinions) or [None]
        return {
            owner: History.of((each for each in self.opinions if each.owner == owner), self.catalogue)
            for owner in owners
        }

    @cached_property
    def leanings(self) -> dict[int | None, Column]:
        return {owner: self.learnt.model.leanings(history, self.catalogue) for owner, history in self.histories.items()}

    @cached_property
    def approval(self) -> Column:
        """Of the people whose taste is most like the speaker's."""
        shares = (
            self.learnt.crowd.approval(history, self.person_id)
            if (history := self.histories.get(None))
            else np.zeros(0)
        )
        return np.concatenate([shares, np.zeros(len(self.catalogue) - len(shares))])

    @cached_property
    def tags(self) -> list[tuple[Tag, Opinion]]:
        return [(tag, opinion) for opinion in self.opinions for tag in opinion.tags][-MOST_TAGS:]

    def taste(self) -> Column:
        """From about -1 to 1. Each person counts by how much they have told, so a skip does not halve a rating."""
        says = [min(history.weights.sum(), 1) + 1e-9 for history in self.histories.values()]
        taste: Column = np.average([*self.leanings.values()], axis=0, weights=says)
        taste += APPROVAL_WEIGHT * self.approval
        taste += OFTEN_WEIGHT * With(any_of=tuple(self.often)).pleases(self.catalogue) if self.often else 0
        return taste + self.by_tags()

    def by_tags(self) -> Column | float:
        """What "too greasy" and the like add to taste."""
        wishes = Counter(tag.wish for tag, _ in self.tags if tag.wish)
        return TAG_WEIGHT * sum(times**0.5 * self._grants(*wish) for wish, times in wishes.items())

    def weariness(self) -> Column:
        """Against a recipe, whatever the dial says: it is known or disliked, or it or its like came up lately."""
        catalogue, rows = self.catalogue, self.catalogue.rows
        weariness = np.zeros(len(catalogue))
        weariness[[rows[each] for each in self.passed_over if each in rows]] = OFFERED_REST_WEIGHT
        for history in self.histories.values():
            weariness[history.rows] += DISLIKED_WEIGHT * history.weights * np.maximum(MIDDLING_STARS - history.stars, 0)
            weariness[history.rows] += KNOWN_WEIGHT * (history.weights == 1)
        weariness[any_of(catalogue.titled(each.said) for each in self.just_had) if self.just_had else []] += (
            JUST_HAD_WEIGHT
        )
        eaten = []
        for each in self.opinions:
            fresh = max(self._fresh(each.eaten_on, REST_DAYS), self._fresh(each.rated_on, RATED_REST_DAYS))
            if fresh and each.recipe in rows:
                weariness[rows[each.recipe]] += REST_WEIGHT * fresh
                eaten.append(catalogue.meaning(rows[each.recipe]) * self._fresh(each.eaten_on, LIKE_REST_DAYS))
        return weariness + LIKE_REST_WEIGHT * catalogue.likeness(np.sum(eaten, axis=0)) if np.any(eaten) else weariness

    @cached_property
    def liked(self) -> dict[tuple[int | None, str], Opinion]:
        """By owner and recipe: what they rated well, or cooked and said nothing against."""
        return {
            (each.owner, each.recipe): each for each in self.opinions if each.tried and each.verdict[0] >= LIKED_STARS
        }

    def _grants(self, what: str, direction: Direction) -> Column:
        """How far each recipe goes the way that a tag asks, against a typical one."""
        if what in MEASURES:
            return Leans(measure=what, direction=direction).pleases(self.catalogue) - 0.5
        ask = With(any_of=(Term.of(what),)) if what in self.catalogue.vocabulary else Evokes(text=what)
        return ask.pleases(self.catalogue) * (1 if direction == "more" else -1)

    def _fresh(self, day: date | None, days: int) -> float:
        """1 on the day, fading to 0."""
        return max(1 - abs((self.today - day).days) / days, 0) if day else 0
