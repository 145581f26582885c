"""Which comparison of the selves tells the most: by food or by meal, and with a success or a failure."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.diary.retrospect.changes import Comparison, Lever, compare
from engine.diary.retrospect.diary import Diary
from engine.diary.retrospect.food_groups import PRODUCE, belongs
from engine.diary.retrospect.judging import judged
from engine.diary.retrospect.log import Flags
from engine.diary.retrospect.periods import Course
from engine.diary.retrospect.results import Change, Outcome
from engine.diary.retrospect.selves import FEWEST_EARLIER, LAG_DAYS, Selves, selves
from engine.diary.retrospect.verdicts import FAILURE


class Findings(NamedTuple):
    between: Comparison
    advice: list[Change]
    helped: list[Change]
    totals_only: bool


def findings(went: Course, pair: Selves, levers: Sequence[Lever], logged: Flags, outcome: Outcome) -> Findings:
    diary, has_slipped = went.diary, outcome == "slipped"
    if has_slipped or _bends_at_silence(diary, pair):  # the trend bears out a log in which all exercise has stopped
        diary = replace(diary, covered=replace(diary.covered, exercise=diary.covered.exercise | diary.covered.silent))
    found = _found(diary, pair, levers, by_meal=_lacks_names(diary, pair))
    if found.advice:
        return found
    if has_slipped and not found.totals_only:  # no one food has, but a meal as a whole may have grown
        wider = _found(_without_produce(diary.during(pair.days)), pair, levers, by_meal=True)
        return wider._replace(totals_only=False) if wider.advice else found
    if outcome == "on track" and (turned := _turned_round(went, logged)):
        return _found(went.diary, turned, levers, by_meal=_lacks_names(diary, turned))._replace(advice=[])
    return found


def _found(diary: Diary, pair: Selves, levers: Sequence[Lever], *, by_meal: bool) -> Findings:
    between = compare(diary, pair, levers, by_meal=by_meal)
    return Findings(between, *judged(diary, between, levers), by_meal)


def _without_produce(diary: Diary) -> Diary:
    log = diary.log
    produce = [code for code in np.unique(log.item) if belongs(log.items[code], PRODUCE)]
    return replace(diary, log=log.where(~np.isin(log.item, produce)))


def _bends_at_silence(diary: Diary, pair: Selves) -> bool:
    nearest = np.abs(pair.splits - diary.covered.silent.argmax()).argmin()
    return bool(pair.bends.size[nearest] > pair.bends.error[nearest])


def _lacks_names(diary: Diary, pair: Selves) -> bool:
    covered, selves = diary.covered, pair.split(pair.splits[-1])
    return any(covered.named[days].sum() < min(FEWEST_EARLIER, covered.full[days].sum() / 2) for days in selves)


def _turned_round(went: Course, logged: Flags) -> Selves | None:
    """A present success, and the failure before it."""
    failures = np.flatnonzero(went.verdicts[: np.flatnonzero(logged)[-1]] == FAILURE)
    pair = selves(went.diary, logged, went.verdicts == FAILURE, int(failures[-1]) + 1) if len(failures) else None
    return pair and pair.since(int(failures[-1]) - LAG_DAYS)
