"""Changes judged against the goal, and ranked by their effect on it."""

from collections.abc import Iterator, Sequence

from engine.diary.retrospect.changes import LEAST, Comparison, Lever, more_of, weekly_total
from engine.diary.retrospect.diary import Diary
from engine.diary.retrospect.food_groups import PRODUCE, belongs
from engine.diary.retrospect.keys import read_key
from engine.diary.retrospect.results import Change
from engine.diary.retrospect.safeguards import is_sound
from engine.diary.retrospect.swaps import is_unwise, with_swaps


def judged(diary: Diary, found: Comparison, levers: Sequence[Lever]) -> tuple[list[Change], list[Change]]:
    """Those that harmed, and those that helped. An item that bears on two aims is told of once."""
    diary, harms = diary.during(found.then | found.now), dict(levers)
    totals = {measure: weekly_total(diary, measure, found.then | found.now) for measure in harms}

    def harm(change: Change) -> float:
        return harms[change.measure] * change.effect / totals[change.measure]

    kept = [each for each in found.changes if not (is_unwise(each.item) and harm(each) > 0 > each.effect)]
    changes = [*_unswapped(with_swaps(list(_whole_meals(diary, found._replace(changes=kept)))), kept, harms)]
    ranked: dict[tuple[str, str], Change] = {}
    for change in sorted(changes, key=lambda each: (harm(each) < 0, -abs(harm(each)))):
        if abs(harm(change)) >= LEAST:
            ranked.setdefault((change.subject, change.item), change)
    advice = [each for each in ranked.values() if harm(each) > 0]
    helped = [_as_done(each) for each in ranked.values() if harm(each) < 0 and not _is_poor_trade(each)]
    return list(filter(is_sound, advice)), list(filter(is_sound, helped))


def _is_poor_trade(change: Change) -> bool:
    gave_up_produce = bool(change.replaced and belongs(change.replaced.item, PRODUCE))
    return gave_up_produce or (bool(change.replaced) and is_unwise(change.item))


def _unswapped(changes: Sequence[Change], singles: Sequence[Change], harms: dict[str, int]) -> Iterator[Change]:
    """Where the way back would be to a drink that is best left, there is only the new item to speak of."""
    for change in changes:
        if change.replaced and is_unwise(change.replaced.item) and harms[change.measure] * change.effect > 0:
            yield from (each for each in singles if (each.item, each.measure) == (change.item, change.measure))
        else:
            yield change


def _whole_meals(diary: Diary, found: Comparison) -> Iterator[Change]:
    """Food that only moved from one meal to another is no change, and whole days are told of if no meal is."""
    for change in found.changes:
        if change.subject != "meal":
            yield change
            continue
        whole = weekly_total(diary, change.measure, found.now) - weekly_total(diary, change.measure, found.then)
        meals = [each for each in found.changes if each.subject == "meal" and each.item and each.effect * whole > 0]
        if whole / change.effect >= 1 / 2 and (change.item or not meals):
            yield change


def _as_done(change: Change) -> Change:
    action = more_of(change.kind) if change.now.weekly > change.then.weekly else "less"
    action = "swap" if change.replaced else action
    return change._replace(action=action, key=str(read_key(change.key)._replace(action=action)))
