"""The one question whose answer narrows the choice most."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from engine.advice.search import Search
from engine.asks import Ask, Follows, Limit, Term, With
from engine.food.measures import MEASURES

FEW_ENOUGH = 6  # so few meals are quicker to look through than to ask about


def _any_one_of(*topics: str) -> tuple[Ask, ...]:
    return tuple(With(any_of=(Term.of(topic),)) for topic in topics)


ANSWERS: dict[str, tuple[Ask, ...]] = {
    "meal": _any_one_of("breakfast", "lunch", "dinner", "snack", "dessert"),
    "base": (*_any_one_of("chicken", "red meat", "seafood"), Follows(diet="vegetarian")),
    "cuisine": _any_one_of(
        "european", "middle eastern", "south asian", "east asian", "southeast asian", "latin american"
    ),
    "minutes": tuple(Limit(measure="minutes", direction="less", value=value) for value in (15, 30, 45)),
    "heat": (
        Limit(measure="heat", direction="less", value=MEASURES["heat"].low),
        Limit(measure="heat", direction="more", value=MEASURES["heat"].high),
    ),
}


@dataclass(frozen=True)
class Narrowing:
    name: str
    answers: tuple[Ask, ...]  # each leaves some meals, and not all


def narrowing_question(search: Search, asked: Collection[str] = ()) -> Narrowing | None:
    """The question that leaves the fewest meals on average, if answers come as often as the meals they suit."""
    if search.count <= FEW_ENOUGH:
        return None
    left: dict[Narrowing, float] = {}
    for name, answers in ANSWERS.items():
        counts = {answer: int((answer.allows(search.catalogue) & search.fits).sum()) for answer in answers}
        useful = {answer: count for answer, count in counts.items() if 0 < count < search.count}
        settled = search.count in counts.values() or any(each.subject[1:2] == (name,) for each in search.constraints)
        if len(useful) > 1 and not settled and name not in asked:
            sizes = np.array([*useful.values(), max(search.count - sum(useful.values()), 0)])
            left[Narrowing(name, tuple(useful))] = float((sizes**2).sum() / sizes.sum())
    return min(left, key=lambda question: left[question], default=None)
