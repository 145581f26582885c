"""Taking in weights and waists. One that is in doubt is asked about, and not stored."""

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
from engine.health.chart import DAYS_IN_A_YEAR, Body, Chart, Dated
from engine.health.filing import PLAUSIBLE, filed, is_possible
from engine.health.series import SERIES, WEIGHT, Series
from engine.health.weights import PRESENT_DAYS, jump_from, plain_unit, without_day

QUESTION = "weigh_in"
LONGEST_LIFE = timedelta(days=120 * DAYS_IN_A_YEAR)


def with_confirmed_weight(turn: Turn, talk: HealthTalk) -> HealthTalk:
    """After the question whether a jump is right."""
    doubted, turn.dialogue.form.weighed = turn.dialogue.form.weighed, None
    turn.dialogue.form.just_measured = False
    if not (doubted and turn.answered and turn.answered.name == QUESTION):
        return talk
    (series,) = doubted.series
    if any(series in each.series for each in talk.builds):
        return talk
    if turn.reading.answer:
        return talk.model_copy(update={"builds": (*talk.builds, doubted.model_copy(update={"sure": True}))})
    turn.say("weight.dropped", weight=phrases.size(*doubted.size(series)))
    return talk


def weights_told(turn: Turn, chart: Chart, builds: Sequence[Build]) -> Chart:
    """Those that are fit to keep. Each is judged by the chart, and by those told before it."""
    told, today = Chart(owner=chart.owner), turn.calendar_day
    for build, series in ((each, series) for each in builds for series in each.series):
        day = build.day or _day_meant(turn, chart, build)
        if build.corrects and not build.past:
            build, chart = _in_the_same_unit(series, chart, build, day, today), without_day(series, chart, day)
        if one := _settled(turn, series, chart, build, day):
            chart, told = filed(chart, one, today), filed(told, one, today)
    todays = dict(told.weigh_ins).get(today)
    return told.model_copy(update={"body": told.body.model_copy(update={"weight_kg": todays})})


def read_weights_back(turn: Turn, told: Chart) -> None:
    """What took the place of what. The figures themselves are among the facts noted."""
    before, now = turn.profile_before.chart(told.owner), turn.profile.chart(told.owner)
    for series in (each for each in reversed(SERIES.values()) if each.of(told)):
        turn.dialogue.form.last_weighed = told.owner, series.of(told)[-1][0]
        turn.dialogue.form.last_series = series.name
        turn.dialogue.form.just_measured = not (told.body.born or told.body.height_cm or told.results)
        if may_show_weights(now, turn.calendar_day):
            days = dict(series.of(told))
            if gone := [(day, value) for day, value in series.of(before) if days.get(day, value) != value]:
                turn.say("labs.replaces", results=listed(phrases.dated(each, series.unit_of(now)) for each in gone))
            if len(series.of(now)) > 1 and told.owner is None:
                turn.attach(suggestions=[words("weight.ask_chart", series=series.name)])
    if told.weigh_ins and not now.body.weight_kg:
        turn.say("weight.not_present", whose=people.possessive(told.owner, turn.profile))


def _day_meant(turn: Turn, chart: Chart, build: Build) -> date:
    """A correction is of the day last told."""
    last = turn.dialogue.form.last_weighed
    return last[1] if build.corrects and last and last[0] == chart.owner else turn.calendar_day


def _in_the_same_unit(series: Series, chart: Chart, build: Build, day: date, today: date) -> Build:
    """A bare figure goes by the one that it corrects."""
    value, told = build.size(series)
    if told or not (unit := plain_unit(series, chart, value, day, today)):
        return build
    return Build.of(series, series.from_unit(value, unit), unit, whom=build.whom)


def _settled(turn: Turn, series: Series, chart: Chart, build: Build, day: date) -> Chart | None:
    """A chart of that one figure."""
    (value, unit), today = build.size(series), turn.calendar_day
    if build.past:
        turn.say("weight.no_day", series=series.name, example=words(f"weight.past_{series.name}"))
        return None
    if not today - LONGEST_LIFE < day <= today:
        turn.say("weight.bad_day", series=series.name, day=phrases.day(day))
        return None
    if not unit:
        if not (unit := plain_unit(series, chart, value, day, today)):
            units = words(f"weight.units_{series.name}")
            turn.say("weight.no_unit", series=series.name, figure=phrases.number(value), units=units)
            return None
        value = series.from_unit(value, unit)
    if not _is_possible(series, chart, build, (day, value), today):
        turn.say("health.implausible", facts=phrases.size(value, unit))
        return None
    if not build.sure and (near := jump_from(series, chart, (day, value), today)):
        _doubt(turn, series, chart, Build.of(series, value, unit, day=day, whom=build.whom), near)
        return None
    return series.chart_of([(day, value)], unit)


def _is_possible(series: Series, chart: Chart, build: Build, measured: Dated, today: date) -> bool:
    day, value = measured
    height = build.height_cm if PLAUSIBLE["height_cm"].place(build.height_cm or 0) == "normal" else chart.body.height_cm
    goes_by_height = series is WEIGHT and (today - day).days <= PRESENT_DAYS
    return series.is_plausible(value) and (not goes_by_height or is_possible(Body(height_cm=height, weight_kg=value)))


def _doubt(turn: Turn, series: Series, chart: Chart, doubted: Build, near: tuple[date | None, float]) -> None:
    value, unit = doubted.size(series)
    other = phrases.dated((near[0], near[1]), unit) if near[0] else phrases.size(near[1], unit)
    other = other if may_show_weights(chart, turn.calendar_day) else words("weight.what_i_have", series=series.name)
    doubt = words("weight.jump", weight=phrases.size(value, unit), other=other)
    if turn.dialogue.question:
        turn.utter(doubt)
    else:
        turn.dialogue.form.weighed = doubted
        turn.ask(Question(name=QUESTION, text=f"{doubt} {words('weight.ask_jump')}", answers=YES_OR_NO))
