"""Whether advice on a food suits the person, and the rest of their goal, going by what they really ate."""

from collections.abc import Sequence
from datetime import timedelta

from actions.advice.keeping import Diarist
from engine.diary.entries import Entry
from engine.diary.foods import find_foods, resolve
from engine.diary.goals import BODY_MEASURES, Goal
from engine.diary.restraints import may_eat
from engine.diary.retrospect.keys import read_key
from engine.diary.retrospect.results import Change, Period
from engine.food.vocabulary import vocabulary
from engine.health.targets import ENERGY

LONGEST = timedelta(days=120)  # of a period, that is read
MOST_NAMES = 10
RICHER = 2  # times the share of one measure that it is of another


def eaten_in(diarist: Diarist, period: Period | None) -> list[Entry]:
    if not period:
        return []
    entries = diarist.turn.account.diary.between(diarist.owner, max(period.first, period.last - LONGEST), period.last)
    return [each for each in entries if each.kind == "food"]


def held_in(item: str, entries: Sequence[Entry]) -> tuple[str, ...]:
    """By the names that it was logged under too, since a "sandwich" may always have been of tuna."""
    names = [*dict.fromkeys([item, *(each.name for each in entries if each.item == item)])][:MOST_NAMES]
    named = {food for name in names for _, food in vocabulary().foods_named_in(name)}
    found = (resolve(mention) for name in names for mention in find_foods(name))
    return tuple(sorted(named | {food for eaten in found if eaten for food in eaten.foods}))


def is_theirs_to_eat(diarist: Diarist, item: str, entries: Sequence[Entry]) -> bool:
    return may_eat(held_in(item, entries), diarist.turn.profile.needs(diarist.owner, diarist.today))


def brought_in(change: Change) -> str | None:
    """The food that the advice is to have more of."""
    if change.subject != "food":
        return None
    return change.replaced.item if change.replaced else change.item if change.action == "more" else None


def without_the_swap(change: Change) -> Change | None:
    """Of the new food alone, if that still tells against the goal."""
    effect = change.now.weekly - change.then.weekly
    key = str(read_key(change.key)._replace(action="less"))
    alone = change._replace(key=key, action="less", kind="frequency", effect=effect, replaced=None, replaced_now=None)
    return alone if change.effect > 0 and effect > 0 else None


def crosses_another_aim(change: Change, goal: Goal, then: Sequence[Entry], now: Sequence[Entry]) -> bool:
    """More of a food must be rich in what is wanted, and less of one must not take away much that is."""
    others = {ENERGY if each.measure in BODY_MEASURES else each.measure: each.way for each in goal.aims}
    others.pop(change.measure, None)
    if change.action == "more":
        gives = _share(change.item, change.measure, then)
        return any(RICHER * _share(change.item, name, then) > gives for name, way in others.items() if way != "raise")
    takes = _share(change.item, change.measure, now)
    return any(_share(change.item, name, now) > RICHER * takes for name, way in others.items() if way == "raise")


def _share(item: str, measure: str, entries: Sequence[Entry]) -> float:
    amounts = [(e.item, (e.energy_kcal if measure == ENERGY else e.nutrients.get(measure)) or 0) for e in entries]
    return sum(amount for name, amount in amounts if name == item) / (sum(amount for _, amount in amounts) or 1)
