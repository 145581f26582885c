"""The whole method of Farrell et al., 2012: periods, patterns, changes, and advice."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date

import numpy as np

from engine.diary.goals import BODY_MEASURES, EXERCISE, Aim, Goal
from engine.diary.retrospect.changes import Comparison, Lever, compare
from engine.diary.retrospect.coverage import coverage
from engine.diary.retrospect.diary import Diary
from engine.diary.retrospect.guidelines import gaps
from engine.diary.retrospect.judging import judged
from engine.diary.retrospect.keys import read_key
from engine.diary.retrospect.log import Flags, Log
from engine.diary.retrospect.periods import FAILURE, SUCCESS, TOO_FAST, UNKNOWN, Course, course
from engine.diary.retrospect.results import Outcome, Period, Review
from engine.diary.retrospect.safeguards import above_floor, safeguards
from engine.diary.retrospect.selves import FEWEST_EARLIER, FEWEST_PRESENT, SETTLED_DAYS, Selves, selves
from engine.food.measures import MEASURES
from engine.health.chart import Chart
from engine.health.targets import ENERGY


def review(log: Log, goal: Goal, chart: Chart, today: date, *, ignored: Collection[str] = ()) -> Review:
    """`ignored` holds the keys of advice that is not wanted again."""
    if not goal.aims:
        raise ValueError("A goal needs at least one aim.")
    log, guards = log.until(today), safeguards(chart, today)
    diary, unwanted = Diary(log, coverage(log, today)), {read_key(key).about for key in ignored}
    went = course(diary, goal, guards.floor_kcal)
    logged = diary.covered.exercise if all(aim.measure == EXERCISE for aim in goal.aims) else diary.covered.full
    last = int(np.flatnonzero(logged).max(initial=0))
    levers = _levers(went, goal, last)
    if not all(map(guards.allow, levers)):
        return Review("barred")
    outcome, pair = _standing(went, logged, last)
    found = _overview(went, outcome, levers[0].measure, last)
    if not pair:
        short = gaps(log, chart, today) if outcome == "too little history" else ()
        return found._replace(gaps=tuple(each for each in short if read_key(each.key).about not in unwanted))
    found = _compared(found, went, pair, levers, logged)
    advice = [each for each in found.advice if read_key(each.key).about not in unwanted]
    allowed = above_floor(advice, (found.now and found.now.daily_kcal) or 0, guards)
    return found._replace(advice=tuple(allowed), at_floor=len(allowed) < len(advice))


def _levers(went: Course, goal: Goal, last: int) -> list[Lever]:
    """Where two aims share a measure, one that is to move it comes before one that is to keep it."""
    harms: dict[str, int] = {}
    for aim in goal.aims:
        measure = ENERGY if aim.measure in BODY_MEASURES else aim.measure
        if measure not in harms or aim.way != "keep":
            harms[measure] = _harm(went, aim, last)
    return [Lever(*each) for each in harms.items()]


def _harm(went: Course, aim: Aim, last: int) -> int:
    """What is to be kept is harmed in the way that it has strayed."""
    if aim.way != "keep":
        return 1 if aim.way == "lower" else -1
    if went.met[aim][last] != FAILURE:
        return (
            -1
            if aim.measure == EXERCISE or MEASURES[aim.measure if aim in went.usual else ENERGY].better == "more"
            else 1
        )
    daily = went.daily[aim.measure][: last + 1]
    lately = daily[~np.isnan(daily)][-FEWEST_PRESENT:].mean()
    return 1 if lately > ((aim.to or went.usual[aim]) if aim in went.usual else 0) else -1


def _standing(went: Course, logged: Flags, last: int) -> tuple[Outcome, Selves | None]:
    verdict, verdicts = went.verdicts[last], went.verdicts
    if TOO_FAST in (verdict, verdicts[-1]):
        return "too fast", None
    successes = np.flatnonzero(verdicts[: last + 1] == SUCCESS)
    turn = int(successes[-1]) + 1 if verdict == FAILURE and len(successes) else None
    pair = selves(went.diary, logged, verdicts == SUCCESS, turn)
    if pair and verdict == FAILURE:
        return "slipped", pair
    pair = pair or selves(went.diary, logged, verdicts != TOO_FAST)
    if not pair:
        return "too little history", None
    outcomes: dict[int, Outcome] = {SUCCESS: "on track", FAILURE: "no earlier success", UNKNOWN: "no weights"}
    return outcomes[verdict], pair


def _overview(went: Course, outcome: Outcome, measure: str, last: int) -> Review:
    covered = went.diary.covered
    body = next((each for each in went.daily if each in BODY_MEASURES), BODY_MEASURES[0])
    smoothed = {day: went.smoothed[body][day.toordinal() - covered.first] for day, _ in went.diary.log.body[body]}
    recent = covered.between(last - SETTLED_DAYS + 1, last)
    return Review(
        outcome,
        periods=tuple(went.period(covered.between(*span)) for span in went.spans()),
        now=_self(went, recent, measure) if covered.full.any() or covered.exercise.any() else None,
        totals_only=bool(2 * covered.named[recent].sum() < covered.full[recent].sum()),
        trend=tuple((day, float(value)) for day, value in smoothed.items() if not np.isnan(value)),
    )


def _self(went: Course, days: Flags, measure: str) -> Period:
    return went.period(days)._replace(patterns=went.diary.patterns(measure, days))


def _compared(found: Review, went: Course, pair: Selves, levers: Sequence[Lever], logged: Flags) -> Review:
    diary, has_slipped = went.diary, found.outcome == "slipped"
    if has_slipped or _bends_at_silence(diary, pair):  # the trend bears out a log in which all exercise has stopped
        diary = replace(diary, covered=replace(diary.covered, exercise=diary.covered.exercise | diary.covered.silent))
    totals_only = found.totals_only or _lacks_names(diary, pair)
    between = compare(diary, pair, levers, by_meal=totals_only)
    advice, helped = judged(diary, between, levers)
    if has_slipped and not advice and not totals_only:  # no one food, but a meal as a whole may have grown
        meals = compare(diary, pair, levers, by_meal=True)
        if (wider := judged(diary, meals, levers))[0]:
            between, (advice, helped) = meals, wider
    if found.outcome == "on track" and not advice and (turned := _turned_round(went, levers, logged)):
        between, (_, helped) = turned, judged(diary, turned, levers)
    return found._replace(
        outcome="unexplained" if has_slipped and not advice else found.outcome,
        then=_self(went, between.then, levers[0].measure),
        now=_self(went, between.now, levers[0].measure),
        advice=tuple(advice),
        helped=tuple(helped),
        totals_only=totals_only,
    )


def _bends_at_silence(diary: Diary, pair: Selves) -> bool:
    nearest = np.abs(pair.splits - diary.covered.silent.argmax()).argmin()
    return bool(pair.bends.size[nearest] > pair.bends.error[nearest])


def _lacks_names(diary: Diary, pair: Selves) -> bool:
    covered, (then, _) = diary.covered, pair.split(pair.splits[-1])
    return bool(covered.named[then].sum() < min(FEWEST_EARLIER, covered.full[then].sum() / 2))


def _turned_round(went: Course, levers: Sequence[Lever], logged: Flags) -> Comparison | None:
    """A present success against the failure before it."""
    failures = np.flatnonzero(went.verdicts[: np.flatnonzero(logged)[-1]] == FAILURE)
    pair = selves(went.diary, logged, went.verdicts == FAILURE, int(failures[-1]) + 1) if len(failures) else None
    if not pair:
        return None
    present = pair.split(pair.splits[-1])[1]
    by_meal = _lacks_names(went.diary, pair) or not went.diary.covered.named[present].any()
    return compare(went.diary, pair, levers, by_meal=by_meal)
