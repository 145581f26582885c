"""Setting, showing and dropping a goal."""

import math

from actions.advice import phrases
from actions.advice.keeping import Diarist
from actions.advice.statements import AdviceTalk, Wanted
from actions.health.care import must_wait
from actions.health.consulting import review
from actions.health.guidance import tell_guidance
from actions.profile.table import owner_of
from actions.turn import Turn
from engine.diary.goals import BODY_MEASURES, EXERCISE, WAIST, WEIGHT, Aim, Goal, Way
from engine.diary.resolutions import WAYS
from engine.health.chart import Chart
from engine.health.targets import ENERGY

FASTEST_KG_A_WEEK = 1.0  # NICE NG246
HIGHEST_TARGETS = {WEIGHT: 200, WAIST: 200, EXERCISE: 180}  # the last in a day


def record_goal(turn: Turn) -> None:
    """Before the message's own request, which the goal may bear on."""
    talk = turn.reading.advice
    if talk.kcal_a_day is not None:
        mind_low_figure(turn, owner_of(turn, talk.whom), talk.kcal_a_day)
    if talk.act == "set" and talk.aims and not turn.health.warning:
        turn.dialogue.diary.goal_waits = None
        _set(Diarist(turn, owner_of(turn, talk.whom)), talk)
    elif (waiting := turn.dialogue.diary.goal_waits) and turn.health.told and not turn.health.warning:
        _count_from_now(Diarist(turn, owner_of(turn, waiting.whom)), waiting)


def mind_low_figure(turn: Turn, owner: int | None, kcal: float) -> bool:
    """A day's energy that would be refused as a limit is warned of, even if only asked about. Returns if it is."""
    diarist = Diarist(turn, owner)
    is_too_low = diarist.energy_if_capped(kcal) > kcal
    if is_too_low and not turn.health.warning:
        is_barred = diarist.must_not_diet or diarist.is_harmed_by_figures
        refusal = diarist.refusal(Aim(measure=ENERGY, way="lower")) if is_barred else None
        turn.utter(refusal or diarist.words("too_steep"))
    return is_too_low


def _count_from_now(diarist: Diarist, talk: AdviceTalk) -> None:
    """ "Lose 5 kg" gets its target once the weight is known, unless the goal was dropped meanwhile."""
    if diarist.chart.body.weight_kg:
        diarist.turn.dialogue.diary.goal_waits = None
        if diarist.goal and any(each.measure == WEIGHT for each in diarist.goal.aims):
            _set(diarist, talk)


def set_goal(turn: Turn) -> None:
    talk = turn.reading.advice
    if must_wait(turn):
        return
    if talk.act == "set" and talk.aims:
        if turn.health.told:
            review(turn)
    elif diarist := Diarist.meant(turn):
        if talk.act == "drop":
            drop(diarist, [each.measure for each in talk.aims])
        else:
            _show(diarist)


def drop(diarist: Diarist, measures: list[str]) -> None:
    """These aims, or with none named, all."""
    goal = diarist.goal or Goal(aims=())
    if not (gone := tuple(each for each in goal.aims if each.measure in measures or not measures)):
        diarist.say("no_such_goal")
        return
    _store(diarist, goal.model_copy(update={"aims": tuple(each for each in goal.aims if each not in gone)}))
    diarist.say("goal_dropped", goal=phrases.goal(Goal(aims=gone), diarist.chart.body.weight_unit))


def _show(diarist: Diarist) -> None:
    if diarist.is_harmed_by_figures or not (goal := diarist.goal):
        is_barred = diarist.must_not_diet or diarist.is_uncounted
        diarist.say("no_figures" if diarist.is_harmed_by_figures else "no_goal_but_food" if is_barred else "no_goal")
        return
    diarist.say("goal_is", goal=phrases.goal(goal, diarist.chart.body.weight_unit))
    for refusal in filter(None, map(diarist.refusal, goal.aims)):
        diarist.turn.utter(refusal)


def _set(diarist: Diarist, talk: AdviceTalk) -> None:
    """A new aim takes the place of the one on its measure, and the others stand unless the goal is a new one."""
    turn, aims = diarist.turn, [aim for each in talk.aims if (aim := _allowed(diarist, each))]
    if not aims:
        return
    exact = {each.measure for each in aims if each.to or each.by_share}  # "put on weight and reach 68 kg" is one aim
    aims = [each for each in aims if each.to or each.by_share or each.measure not in exact]
    old = diarist.goal or Goal(aims=())
    others = tuple(each for each in old.aims if each.measure not in {aim.measure for aim in aims})
    kept = others if talk.adds and not (talk.either or old.either) else ()
    _store(diarist, goal := Goal(aims=(*kept, *aims), either=talk.either, since=diarist.today))
    unit = next((each.unit for each in talk.aims if each.unit), diarist.chart.body.weight_unit)
    earlier = phrases.goal(old.model_copy(update={"aims": others}), unit)
    diarist.say("goal_set" if kept == others else "goal_replaced", goal=phrases.goal(goal, unit), earlier=earlier)
    if any(_is_hurried(each, diarist.chart) for each in talk.aims):
        diarist.say("hurried", pace=phrases.difference(WEIGHT, FASTEST_KG_A_WEEK, unit))
    if any(each.measure == WEIGHT and not each.to for each in aims) and any(_is_relative(each) for each in talk.aims):
        diarist.say("needs_weight")
        relative = tuple(filter(_is_relative, talk.aims))
        turn.dialogue.diary.goal_waits = talk.model_copy(update={"aims": relative, "adds": True})
    if turn.profile.chart(diarist.owner).body.goal != diarist.chart.body.goal:
        _tell_what_follows(turn, diarist.owner)


def _allowed(diarist: Diarist, wanted: Wanted) -> Aim | None:
    aim = _aim(wanted, diarist.chart.body.weight_kg)
    is_odd = (aim.to or 0) > HIGHEST_TARGETS.get(aim.measure, math.inf) or (aim.by_share or 0) > 1
    if refusal := diarist.refusal(aim) or (is_odd and diarist.words("odd_target")):
        diarist.turn.utter(refusal)
        return None
    return aim


def _aim(wanted: Wanted, kg: float | None) -> Aim:
    if wanted.measure != WEIGHT:
        usual: Way = "lower" if wanted.measure in BODY_MEASURES else "raise"
        return Aim(measure=wanted.measure, way=wanted.way or usual, by_share=wanted.by_share, to=wanted.to)
    way: Way = wanted.way or "lower"
    if kg and wanted.to and way != "keep":
        way = "keep" if round(wanted.to - kg) == 0 else "raise" if wanted.to > kg else "lower"
    by = wanted.by or (kg or 0) * (wanted.by_share or 0)
    to = wanted.to or (kg + by * (1 if way == "raise" else -1) if kg and by else None)
    return Aim(measure=WEIGHT, way=way, to=None if way == "keep" else to)


def _is_relative(wanted: Wanted) -> bool:
    return wanted.measure == WEIGHT and bool(wanted.by or wanted.by_share)


def _is_hurried(wanted: Wanted, chart: Chart) -> bool:
    kg = chart.body.weight_kg
    loss = wanted.by or (kg - wanted.to if kg and wanted.to else 0)
    return wanted.measure == WEIGHT and wanted.way != "raise" and loss > FASTEST_KG_A_WEEK * (wanted.weeks or loss)


def _store(diarist: Diarist, goal: Goal) -> None:
    profile, ways = diarist.turn.profile, [each.way for each in goal.aims if each.measure == WEIGHT]
    chart, charted = profile.chart(diarist.owner), next((name for name, way in WAYS.items() if way in ways), None)
    profile.file(chart.model_copy(update={"body": chart.body.model_copy(update={"goal": charted})}))
    diarist.resolve(goal=goal if goal.aims else None)


def _tell_what_follows(turn: Turn, owner: int | None) -> None:
    """As for any other news on a chart."""
    told = turn.health.told.get(owner, Chart(owner=owner))
    body = told.body.model_copy(update={"goal": turn.profile.chart(owner).body.goal})
    turn.health.told[owner] = told.model_copy(update={"body": body})
    tell_guidance(turn, owner)
    turn.table_changed = True
