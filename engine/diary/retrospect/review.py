"""The whole method of Farrell et al., 2012: periods, patterns, changes, and advice."""

from collections.abc import Collection
from datetime import date

import numpy as np

from engine.diary.goals import BODY_MEASURES, EXERCISE, WEIGHT, Goal
from engine.diary.retrospect.changes import Lever
from engine.diary.retrospect.diary import Diary
from engine.diary.retrospect.findings import Findings, findings
from engine.diary.retrospect.keys import read_key
from engine.diary.retrospect.log import Flags, Log
from engine.diary.retrospect.periods import Course, course
from engine.diary.retrospect.results import Outcome, Period, Review
from engine.diary.retrospect.safeguards import above_floor, safeguards
from engine.diary.retrospect.selves import FEWEST_PRESENT, SETTLED_DAYS, Selves, selves
from engine.diary.retrospect.verdicts import FAILURE, SUCCESS, TOO_FAST, UNKNOWN
from engine.health.chart import Chart
from engine.health.targets import ENERGY

WITH_PATTERNS = 8  # of the latest periods


def review(log: Log, goal: Goal, chart: Chart, today: date, *, ignored: Collection[str] = ()) -> Review:
    """`ignored` holds the keys of advice that is not wanted again."""
    if not goal.aims:
        raise ValueError("A goal needs at least one aim.")
    guards = safeguards(chart, today)
    diary, unwanted = Diary.on(today, log), {read_key(key).about for key in ignored}
    went = course(diary, goal, guards.floor_kcal)
    logged = diary.covered.exercise if all(aim.measure == EXERCISE for aim in goal.aims) else diary.covered.full
    last = int(np.flatnonzero(logged).max(initial=0))
    lately = np.flatnonzero(logged)[-FEWEST_PRESENT:]
    judged_on = int(max(lately[went.verdicts[lately] != UNKNOWN], default=last))
    levers = _levers(went, goal, judged_on)
    if not all(map(guards.allow, levers)):
        return Review("barred")
    outcome, pair = _standing(went, logged, judged_on)
    found = _overview(went, outcome, levers[0].measure, last)
    if not pair:
        return found
    found = _compared(found, went, findings(went, pair, levers, logged, outcome), levers[0].measure)
    advice = [each for each in found.advice if read_key(each.key).about not in unwanted]
    allowed = above_floor(advice, (found.now and found.now.daily_kcal) or 0, guards)
    return found._replace(advice=tuple(allowed), at_floor=len(allowed) < len(advice))


def _levers(went: Course, goal: Goal, day: int) -> list[Lever]:
    """Where two aims share a measure, one that is to move it comes before one that is to keep it."""
    harms: dict[str, int] = {}
    for aim in goal.aims:
        measure = ENERGY if aim.measure in BODY_MEASURES else aim.measure
        if measure not in harms or aim.way != "keep":
            harms[measure] = went.harm(aim, day)
    return [Lever(*each) for each in harms.items()]


def _standing(went: Course, logged: Flags, day: int) -> tuple[Outcome, Selves | None]:
    verdict, verdicts = went.verdicts[day], went.verdicts
    if TOO_FAST in (verdict, verdicts[-1]):
        return "too fast", None
    better = went.better_than(day)
    successes = np.flatnonzero(better[: day + 1])
    turn = int(successes[-1]) + 1 if verdict == FAILURE and len(successes) else None
    pair = selves(went.diary, logged, better, turn)
    if pair and verdict == FAILURE:
        return "slipped", pair
    pair = pair or selves(went.diary, logged, verdicts != TOO_FAST)
    if not pair:
        return "too little history", None
    outcomes: dict[int, Outcome] = {SUCCESS: "on track", FAILURE: "no earlier success", UNKNOWN: "no weights"}
    return outcomes[verdict], pair


def _overview(went: Course, outcome: Outcome, measure: str, last: int) -> Review:
    covered = went.diary.covered
    body = next((each for each in went.daily if each in BODY_MEASURES), WEIGHT)
    smoothed = {day: went.smoothed[body][day.toordinal() - covered.first] for day, _ in went.diary.log.body[body]}
    recent = covered.between(last - SETTLED_DAYS + 1, last)
    spans = [covered.between(*span) for span in went.spans()]
    return Review(
        outcome,
        periods=(
            *map(went.period, spans[:-WITH_PATTERNS]),
            *(_self(went, each, measure) for each in spans[-WITH_PATTERNS:]),
        ),
        now=_self(went, recent, measure) if covered.full.any() or covered.exercise.any() else None,
        totals_only=bool(2 * covered.named[recent].sum() < covered.full[recent].sum()),
        trend=tuple((day, float(value)) for day, value in smoothed.items() if not np.isnan(value)),
    )


def _self(went: Course, days: Flags, measure: str) -> Period:
    return went.period(days)._replace(patterns=went.diary.patterns(measure, days))


def _compared(overview: Review, went: Course, found: Findings, measure: str) -> Review:
    return overview._replace(
        outcome="unexplained" if overview.outcome == "slipped" and not found.advice else overview.outcome,
        then=_self(went, found.between.then, measure),
        now=_self(went, found.between.now, measure),
        advice=tuple(found.advice),
        helped=tuple(found.helped),
        totals_only=found.totals_only,
    )
