"""Reading a goal: measures to keep, raise or lower."""

import re
from functools import cache
from typing import Any

from actions.advice.statements import AdviceTalk, Wanted
from actions.statements import Context
from bot.language.advice.phrases import first_in, said
from bot.language.phrasing import any_phrase
from engine.diary.days import WEEK
from engine.diary.goals import BODY_MEASURES, EXERCISE, WAIST, WEIGHT, Way
from engine.food.measures import MEASURES, NUTRIENTS
from engine.health.weights import KG_IN

_BETWEEN = re.compile(r" (?:, |(?:and|or|but|while|whilst|plus|&) )+")


def read_goal(text: str, context: Context) -> tuple[AdviceTalk, bool] | None:
    """With whether the message holds nothing else."""
    if act := first_in(text, said().goal):
        return AdviceTalk(act=act, aims=tuple(Wanted(measure=each) for each in _measures_in(text)[0])), True
    aims: list[Wanted] = []
    parts = [*filter(None, map(_trimmed, _BETWEEN.split(_in_figures(text))))]
    for part in parts:
        aims += filter(None, [_aim(part, aims[-1].way if aims else None, _weeks(text))])
    talk = AdviceTalk(aims=tuple(aims), either=" or " in text and len(aims) > 1, adds=not said().afresh.search(text))
    is_all = len(aims) == len(parts)
    return (talk, is_all) if aims and _is_a_goal(talk, text, context, is_all=is_all) else None


def read_new_target(text: str, context: Context) -> AdviceTalk | None:
    """ "Change my target to 90" and, just after a goal, "fine, 85 then" are in the unit that they weigh in."""
    told = said().retargeting.match(text)
    told = told or (said().retargeting_next.match(text) if context.advice.last_intent == "set_goal" else None)
    if not (told and (unit := context.diary.weighs)) or context.asked:
        return None
    return AdviceTalk(aims=(Wanted(measure=WEIGHT, to=float(told["figure"]) * KG_IN[unit], unit=unit),), adds=True)


def _is_a_goal(talk: AdviceTalk, text: str, context: Context, *, is_all: bool) -> bool:
    """Bare words on a nutrient ask for a meal, and a bare wish to lose weight is a fact for the chart."""
    of_body = [each for each in talk.aims if each.measure in (*BODY_MEASURES, EXERCISE)]
    if said().goal_word.search(text) or any(e.to or e.by or e.by_share or e.measure != WEIGHT for e in of_body):
        return True
    if of_body:
        return is_all and len(talk.aims) > 1
    is_about_a_meal = (context.titles or context.planning) and context.advice.last_intent != "set_goal"
    is_lasting = talk.either or said().lasting.search(text) or any(each.by_share for each in talk.aims)
    return is_all and not is_about_a_meal and bool(is_lasting)


def _in_figures(text: str) -> str:
    text = " ".join(said().numbers.get(word, word) for word in text.split())
    for phrase in sorted(said().shares, key=len, reverse=True):
        text = re.sub(rf"\b{phrase}\b", said().shares[phrase], text)
    if unit := next((word for word in text.split() if word in said().units.weight_kg), None):
        text = re.sub(
            r"\b((?:lose|gain|down to|get to) \d+)(?=$| by )", rf"\1 {unit}", text
        )  # "I weigh 82 kg and want to lose 5"
    return " ".join(said().within.sub("", re.sub(r"(?<=\d),(?=\d\d?\b)", ".", text)).split())


def _weeks(text: str) -> float | None:
    found = said().within.search(" ".join(said().numbers.get(word, word) for word in text.split()))
    return found and float(found["count"].replace("a", "1")) * said().weeks_in[found["span"]]


@cache
def _edges() -> re.Pattern[str]:
    return re.compile(rf"^(?:(?:{'|'.join(said().lead)})(?: |$))+|(?: (?:{'|'.join(said().tail)})){{1,3}}$")


def _trimmed(part: str) -> str:
    """What is left of "my goal is 70 kg" must still say that the figure is a target."""
    left = _edges().sub("", part := part.strip()).strip()
    is_aimed_at = left and (said().goal_word.search(part) or re.search(r"\bto weigh\b", part))
    return f"goal {left}" if is_aimed_at else left


@cache
def _names() -> dict[str, re.Pattern[str]]:
    """The longest first, so that saturated fat is not fat."""
    names = {key: [MEASURES[key].name.lower(), *MEASURES[key].also] for key in NUTRIENTS}
    longest = sorted(names, key=lambda key: -len(names[key][0]))
    return {key: any_phrase(*(f"{re.escape(name)}s?" for name in names[key])) for key in longest}


def _measures_in(text: str) -> tuple[list[str], str]:
    """And the text without them."""
    found = []
    for measure, phrase in (*said().measures.items(), *_names().items()):
        text, count = phrase.subn("", text)
        found += [measure] * bool(count)
    return [*dict.fromkeys(found)], text


def _aim(part: str, last_way: Way | None, weeks: float | None) -> Wanted | None:
    """In "cut fat and sugar", the second part takes its way from the first."""
    figure = [None, *said().figure.finditer(part)][-1]
    unit = figure["unit"] if figure else None
    measures, rest = _measures_in(said().figure.sub(_without_figure, part))
    measure = next(iter(measures), WEIGHT if unit in said().units.weight_kg else EXERCISE if unit == "steps" else None)
    way: Way | None = "keep" if said().ways["keep"].search(part) else first_in(part, said().ways)
    for phrase in (*reversed(said().ways.values()), said().idle):
        rest = phrase.sub("", rest)
    if rest.strip() or not measure or len(measures) > 1:
        return None
    if not figure:
        share = 0.5 if "halve" in part else None
        return Wanted(measure=measure, way=way or last_way, by_share=share) if way or last_way else None
    sized = _sized(measure, figure, part, way)
    return None if sized is None else Wanted(measure=measure, way=way, weeks=weeks, **sized)


def _without_figure(figure: re.Match[str]) -> str:
    units, unit = said().units, figure["unit"] or ""
    return "" if unit in ("percent", *units.weight_kg, *units.waist_cm, *units.exercise_minutes) else unit


def _sized(measure: str, figure: re.Match[str], part: str, way: Way | None) -> dict[str, Any] | None:
    """None for a figure that is no aim's, such as a weigh-in or a daily limit."""
    number, unit, units = float(figure["number"]), figure["unit"], said().units
    if unit == "percent":
        return {"by_share": number / 100} if way in ("lower", "raise") and number else None
    if measure == EXERCISE and unit in units.exercise_minutes and re.search(r"\b(?:week|day|daily)\b", part):
        return {"to": number * units.exercise_minutes[unit] / (WEEK if "week" in part else 1)}
    is_a_target = bool(way or re.search(r"\b(?:get|reach|hit|be|target|goal|ideal)\b", part))
    if measure == WAIST and unit in units.waist_cm and (is_a_target or " of " in part):
        return {"to": number * units.waist_cm[unit]} if figure["to"] else {}
    if measure != WEIGHT or unit not in units.weight_kg or not is_a_target:
        return None
    kg = number * KG_IN[units.weight_kg[unit]] + float(figure["pounds"] or 0) * KG_IN["lb"]
    return {"to" if figure["to"] or way in (None, "keep") else "by": kg, "unit": units.weight_kg[unit]} if kg else None
