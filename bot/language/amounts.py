"""Reading numbers: limits, servings, helpings and places in a list."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import cast

from bot.language.clauses import Clause, first
from bot.language.marks import NOTHING, Mark, lexicon
from engine.asks import Limit
from engine.food.measures import MEASURES, SODIUM_MG_IN_A_GRAM_OF_SALT, Direction, opposite

LONGEST_LIST = 10
_MILLIGRAMS = {"g": 1000.0, "mg": 1.0, "µg": 0.001}
_FIXED_UNITS = {
    "minute": ("minutes", 1.0),
    "hour": ("minutes", 60.0),
    "money": ("cost", 1.0),
    "kj": ("energy_kcal", 0.239),
}
_AROUND_A_NUMBER = {"bound", "about", "of", "to", "be", "filler", "article", "unit", "negation", "between", "only"}
_ABOUT = 0.15


@dataclass
class Amounts:
    limits: list[Limit] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    measures: list[str] = field(default_factory=list)  # asked about
    servings: int | None = None
    factor: float | None = None
    helping: tuple[float, str] | None = None


def measure_of(mark: Mark) -> str | None:
    if mark.used:
        return None
    return (
        mark.value if mark.role == "measure" else lexicon().food_measures.get(mark.value if mark.role == "food" else "")
    )


def read_amounts(clause: Clause, *, asked: str | None) -> Amounts:
    amounts = Amounts()
    for place, mark in clause.each("number", "duration", "position", "factor", "article"):
        if mark.role == "position":
            amounts.positions.append(int(mark.value))
        elif mark.role == "factor":
            amounts.factor = float(Fraction(mark.value))
        elif mark.role == "article":
            amounts.helping = amounts.helping or _helping(clause, place, 1.0)
        else:
            _read_number(clause, place, amounts, asked)
    if clause.has("alone"):
        amounts.servings = 1
    return amounts


def _read_number(clause: Clause, place: int, amounts: Amounts, asked: str | None) -> None:
    mark, before, after = clause.marks[place], clause.before(place), clause.after(place)
    value = float(mark.value)
    if after.role in ("to", "and", "or") and clause.after(place + 1).role == "number" and _measured(clause, place + 2):
        if before.role != "between":
            return  # "20 to 30 minutes" is up to 30
        measure, scale, _ = cast(tuple[str, float, Mark], _measured(clause, place + 2))
        amounts.limits.append(Limit(measure=measure, direction="more", value=value * scale))
    elif after.value == "servings" or (before.role in ("for", "serves") and not _measured(clause, place)):
        if after.role != "household" and not (after.role == "unit" and after.value != "servings"):
            amounts.servings = (amounts.servings or 0) * (after.value == "servings") + int(value)
        elif after.text != "year old":
            amounts.servings = int(value)
    elif measured := _measured(clause, place):
        amounts.limits += _limits(clause, place, *measured)
    elif helping := _helping(clause, place, value):
        amounts.helping = helping
    elif mark.text == "one" and before.role != "numbered" and len(clause.marks) > 1:
        return
    elif value > LONGEST_LIST and (asked == "minutes" or before.text in ("in", "under", "within")):
        amounts.limits.append(Limit(measure="minutes", direction="less", value=value))
    elif clause.intent == "scale_recipe" and before.role != "numbered" and after.role != "for":
        amounts.servings = int(value)
    elif value.is_integer() and after.role not in ("word", "household", "comparative", "dish", "unit"):
        amounts.positions.append(int(value))


def _measured(clause: Clause, place: int) -> tuple[str, float, Mark] | None:
    """What the number measures, the factor to that measure's unit, and the mark that names it."""
    if clause.marks[place].role == "duration":
        return "minutes", 1.0, NOTHING
    before, unit = clause.before(place), clause.after(place, {"and"})
    if before.value == "money":
        return "cost", 1.0, NOTHING
    named_before = clause.before(place, _AROUND_A_NUMBER)
    named_after = clause.after(place, {"unit", "of", "bound", "filler", "and"} if unit.role == "unit" else {"of"})
    named = next((mark for mark in (named_before, named_after) if _suits(measure_of(mark), unit)), NOTHING)
    if measure_of(clause.after(place)):
        named = clause.after(place)
    if unit.role == "unit" and unit.value in _FIXED_UNITS:
        weighs_food = unit.text.startswith("pound") and clause.after(place + 1, {"of"}).role == "food"
        return None if weighs_food else (*_FIXED_UNITS[unit.value], NOTHING)
    if not (measure := measure_of(named)):
        return None
    if named.value == "salt":
        return measure, SODIUM_MG_IN_A_GRAM_OF_SALT / (1000 if unit.value == "mg" else 1), named
    own = MEASURES[measure].unit
    return measure, _MILLIGRAMS[unit.value] / _MILLIGRAMS[own] if unit.value in _MILLIGRAMS else 1.0, named


def _suits(measure: str | None, unit: Mark) -> bool:
    if measure is None or measure in ("heat", "effort"):
        return False
    return unit.role != "unit" or (unit.value in _MILLIGRAMS and MEASURES[measure].unit in _MILLIGRAMS)


def _limits(clause: Clause, place: int, measure: str, scale: float, named: Mark) -> list[Limit]:
    marks = clause.marks
    value = float(marks[place].value) * scale
    if scale == 60 and clause.after(place + 1, {"and"}).role == "number":  # 1 hour 15
        minutes = clause.after(place + 1, {"and"})
        value, minutes.used = value + float(minutes.value), True
    marks[place].used = True
    if named is not NOTHING:
        named.used = True
    trail = {"unit", "of", "measure", "food", "filler", "article"}
    if (
        clause.after(place, trail | {"be"}).role in ("too", "complaint")
        or "too" in clause.after(place, trail | {"be"}).text
    ):
        return []  # "an hour is too long" is a critique
    lead = marks[:place][::-1]
    bound = first(lead, {"unit", "of", "about", "article", "measure", "to"})
    bound = bound if bound.role == "bound" and not bound.used else clause.after(place, trail)
    direction: Direction = MEASURES[measure].better or "less"
    if bound.role == "bound":
        bound.used, direction = True, cast(Direction, bound.value)
        negation = clause.before(
            marks.index(bound), {"filler", "want", "be", "it", "small", "with", "measure", "word", "to", "have"}
        )
        if negation.role == "negation":
            negation.used, direction = True, opposite(direction)
    elif bound.text == "+" or (bound.text == "min" and measure != "minutes") or first(lead).text == "min":
        direction = "more"
    elif clause.has("between"):
        direction = "less"
    elif first(lead, {"unit"}).role == "about" and measure == "energy_kcal":
        return [
            Limit(measure=measure, direction="more", value=round(value * (1 - _ABOUT))),
            Limit(measure=measure, direction="less", value=round(value * (1 + _ABOUT))),
        ]
    if direction == "more" and clause.has("daily"):
        value /= 3  # a day's floor is shared among its meals; a day's ceiling also caps each one
    return [Limit(measure=measure, direction=direction, value=round(value, 2))]


def _helping(clause: Clause, place: int, amount: float) -> tuple[float, str] | None:
    """ "100 g of tofu", "2 eggs", "a banana"."""
    if clause.after(place, {"unit", "of", "filler", "word"}).role != "food":
        return None
    unit = clause.after(place)
    return amount, unit.value if unit.role == "unit" else ""
