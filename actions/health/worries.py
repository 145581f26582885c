"""Signs that someone is not getting enough to eat, or is reacting to what they ate."""

from actions import phrases as people
from actions.health.guidance import say_guidance
from actions.profile.exposure import warn_of_exposure
from actions.turn import Turn
from engine.diary.days import counting
from engine.health.chart import Chart, DailyLimit
from engine.health.filing import filed
from engine.health.matching import Applied
from engine.health.regimen import regimen
from engine.health.targets import ENERGY
from engine.health.weights import is_wasting


def mind_what_was_eaten(turn: Turn) -> None:
    """A food that came back up is not logged, and may still be an allergen."""
    talk = turn.reading.health
    if talk.worried and talk.foods:
        diners = [each.id for each in turn.profile.diners]  # any of whom “he” may be
        warn_of_exposure(turn, (term.topic for term in talk.foods), diners if talk.whom else [None])


def mind_weight_lost(turn: Turn, told: Chart) -> None:
    """With no figure, since not everyone is shown their changes. Someone who may diet, and means to, is left alone."""
    chart = turn.profile.chart(told.owner)
    is_meant = chart.body.goal == "lose" and counting(chart, turn.calendar_day) == "counted"
    if told.weigh_ins and not is_meant and is_wasting(chart, turn.calendar_day):
        turn.say("care.weight_lost", whose=people.possessive(told.owner, turn.profile))


def refusals(turn: Turn, chart: Chart, told: Chart) -> tuple[Chart, list[Applied]]:
    """What is told without a cap on energy that a guideline bars, and the guidelines that speak to the wish."""
    if not any(map(_caps_energy, told.limits)):
        return told, []
    found = regimen(filed(chart, told, turn.calendar_day), turn.calendar_day, turn.symptoms(told.owner))
    barring = [each for each in found.applied if "less" in each.rule.bars.get(ENERGY, ())]
    kept = tuple(each for each in told.limits if not (barring and _caps_energy(each)))
    return told.model_copy(update={"limits": kept}), barring


def refuse(turn: Turn, owner: int | None, barring: list[Applied]) -> None:
    if barring:
        turn.say("care.no_cap")
        say_guidance(turn, owner, barring)


def _caps_energy(limit: DailyLimit) -> bool:
    return (limit.nutrient, limit.direction, limit.prescribed) == (ENERGY, "less", False)
