"""Taking in weigh-ins. One that is in doubt is asked about, and not stored."""

from collections.abc import Sequence
from datetime import date, timedelta

from actions import phrases as people
from actions.dialogue import Question
from actions.health import phrases
from actions.health.statements import Build, HealthTalk
from actions.health.weights import may_show_weights
from actions.questions import YES_OR_NO
from actions.turn import Turn
from actions.wording import listed, words
from engine.health.chart import DAYS_IN_A_YEAR, Body, Chart, WeighIn
from engine.health.filing import PLAUSIBLE, filed, is_possible
from engine.health.weights import KG_IN, PRESENT_DAYS, jump_from, plain_unit, without_weigh_in

QUESTION = "weigh_in"
LONGEST_LIFE = timedelta(days=120 * DAYS_IN_A_YEAR)


def with_confirmed_weight(turn: Turn, talk: HealthTalk) -> HealthTalk:
    """After the question whether a jump is right."""
    doubted, turn.dialogue.form.weighed = turn.dialogue.form.weighed, None
    if not (doubted and turn.answered and turn.answered.name == QUESTION) or any(b.is_weighed for b in talk.builds):
        return talk
    if turn.reading.answer:
        return talk.model_copy(update={"builds": (*talk.builds, doubted.model_copy(update={"sure": True}))})
    turn.say("weight.dropped", weight=phrases.weight(doubted.weight_kg or 0, doubted.weight_unit))
    return talk


def weights_told(turn: Turn, chart: Chart, builds: Sequence[Build]) -> Chart:
    """Those that are fit to keep. Each is judged by the chart, and by those told before it."""
    told, today = Chart(owner=chart.owner), turn.calendar_day
    for build in (each for each in builds if each.is_weighed):
        build = build.model_copy(update={"day": build.day or _day_meant(turn, chart, build)})
        if build.corrects and not build.past:
            chart = without_weigh_in(chart, build.day)
        if (kept := _settled(turn, chart, build)) and kept.weight_kg and kept.day:
            one = Chart(body=Body(weight_unit=kept.weight_unit), weigh_ins=((kept.day, kept.weight_kg),))
            chart, told = filed(chart, one, today), filed(told, one, today)
    todays = dict(told.weigh_ins).get(today)
    return told.model_copy(update={"body": told.body.model_copy(update={"weight_kg": todays})})


def read_weights_back(turn: Turn, told: Chart) -> None:
    """What took the place of what. The weights themselves are among the facts noted."""
    before, now = turn.profile_before.chart(told.owner), turn.profile.chart(told.owner)
    if not told.weigh_ins:
        return
    turn.dialogue.form.last_weighed = told.owner, told.weigh_ins[-1][0]
    if may_show_weights(now, turn.calendar_day):
        days = dict(told.weigh_ins)
        if gone := [(day, kg) for day, kg in before.weigh_ins if days.get(day, kg) != kg]:
            turn.say("labs.replaces", results=listed(phrases.weigh_in(each, now.body.weight_unit) for each in gone))
        if len(now.weigh_ins) > 1 and told.owner is None:
            turn.attach(suggestions=[words("weight.ask_chart")])
    if not now.body.weight_kg:
        turn.say("weight.not_present", whose=people.possessive(told.owner, turn.profile))


def _day_meant(turn: Turn, chart: Chart, build: Build) -> date:
    """A correction is of the weigh-in last told."""
    last = turn.dialogue.form.last_weighed
    return last[1] if build.corrects and last and last[0] == chart.owner else turn.calendar_day


def _settled(turn: Turn, chart: Chart, build: Build) -> Build | None:
    day, today = build.day or turn.calendar_day, turn.calendar_day
    if build.past:
        turn.say("weight.no_day")
        return None
    if not today - LONGEST_LIFE < day <= today:
        turn.say("weight.bad_day", day=phrases.day(day))
        return None
    if (figure := build.bare_weight) is not None:
        if not (unit := plain_unit(chart, figure, day, today)):
            turn.say("weight.no_unit", figure=phrases.number(figure))
            return None
        sizes = {"weight_kg": round(figure * KG_IN[unit], 2), "weight_unit": unit, "bare_weight": None}
        build = build.model_copy(update=sizes)
    return build if _is_believed(turn, chart, build, (day, build.weight_kg or 0)) else None


def _is_believed(turn: Turn, chart: Chart, build: Build, weigh_in: WeighIn) -> bool:
    (day, kg), today, unit = weigh_in, turn.calendar_day, build.weight_unit
    height = build.height_cm if PLAUSIBLE["height_cm"].place(build.height_cm or 0) == "normal" else chart.body.height_cm
    fits_height = (today - day).days > PRESENT_DAYS or is_possible(Body(height_cm=height, weight_kg=kg))
    if PLAUSIBLE["weight_kg"].place(kg) != "normal" or not fits_height:
        turn.say("health.implausible", facts=phrases.weight(kg, unit))
        return False
    if build.sure or not (near := jump_from(chart, weigh_in, today)):
        return True
    other = phrases.weigh_in((near[0], near[1]), unit) if near[0] else phrases.weight(near[1], unit)
    other = other if may_show_weights(chart, today) else words("weight.what_i_have")
    doubt = words("weight.jump", weight=phrases.weight(kg, unit), other=other)
    if turn.dialogue.question:
        turn.utter(doubt)
    else:
        turn.dialogue.form.weighed = Build(weight_kg=kg, weight_unit=unit, day=day, whom=build.whom)
        turn.ask(Question(name=QUESTION, text=f"{doubt} {words('weight.ask_jump')}", answers=YES_OR_NO))
    return False
