"""Reading numbers: limits, servings, helpings and places in a list."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import cast

from actions.statements import Context
from bot.language.clauses import Clause
from bot.language.marks import NOTHING, Mark, lexicon
from engine.asks import Limit
from engine.food.measures import MEASURES, NUTRIENTS, SODIUM_MG_IN_A_GRAM_OF_SALT, Direction, opposite

LONGEST_LIST = 10
_MILLIGRAMS = {"g": 1000.0, "mg": 1.0, "µg": 0.001}
_FIXED_UNITS = {
    "minute": ("minutes", 1.0),
    "hour": ("minutes", 60.0),
    "money": ("cost", 1.0),
    "cent": ("cost", 0.01),
    "kj": ("energy_kcal", 0.239),
}
_AROUND_A_NUMBER = {"bound", "about", "of", "to", "be", "filler", "article", "unit", "negation", "between", "only"}
_AFTER_A_NUMBER = {"unit", "of", "measure", "food", "filler", "article", "each"}
_BEFORE_A_BOUND = {"filler", "want", "be", "it", "small", "with", "measure", "word", "to", "have", "self", "make"}
_UNABLE = re.compile(r"can(?:no)?t\b")  # also within a longer cue, such as "can't afford"
_ABOUT = 0.15  # either way, for "about 600 kcal"
_LONGEST_UNNAMED_TIME = 180  # "under 30" is minutes, and "under 500" kcal


@dataclass
class Amounts:
    positions: list[int] = field(default_factory=list)
    limits: list[Limit] = field(default_factory=list)
    measures: list[str] = field(default_factory=list)  # asked about
    servings: int | None = None
    rescales: bool = False  # the servings are for the recipe that is open
    factor: float | None = None
    helping: tuple[float, str] | None = None


def measure_of(mark: Mark) -> str | None:
    if mark.used or mark.role not in ("measure", "food"):
        return None
    return mark.value if mark.role == "measure" else lexicon().food_measures.get(mark.value)


def read_amounts(clause: Clause, context: Context) -> Amounts:
    amounts = Amounts(servings=1 if clause.has("alone") else None)
    for place, mark in clause.each("number", "duration", "position", "factor"):
        if mark.role == "position":
            several = mark.value == "1" and clause.after(place).text == "three"  # "the first three" is 1, 2 and then 3
            amounts.positions += [1, 2] if several else [int(mark.value)]
        elif mark.role == "factor":
            amounts.factor = float(Fraction(mark.value))
        elif not (_read_range(clause, place, amounts) or _read_servings(clause, place, amounts)):
            _read_number(clause, place, amounts, context)
    return amounts


def _read_range(clause: Clause, place: int, amounts: Amounts) -> bool:
    """The lower end of a range. "20 to 30 minutes" is only up to 30; "between 400 and 600 kcal" has a floor."""
    if clause.after(place).role not in ("to", "and", "or") or clause.after(place + 1).role != "number":
        return False
    measured = _measured(clause, place + 2)
    if measured and clause.before(place).role == "between" and measured[0] not in ("minutes", "cost"):
        value = float(clause.marks[place].value) * measured[1]
        amounts.limits.append(Limit(measure=measured[0], direction="more", value=value))
    return bool(measured)


def _read_servings(clause: Clause, place: int, amounts: Amounts) -> bool:
    count, before, after = int(float(clause.marks[place].value)), clause.before(place, {"only"}), clause.after(place)
    counts_people = after.role != "unit" and not (after.role == "household" and "year" in after.text)
    introduced = (
        before.role in ("for", "serves")
        or before.text == "cooking for"
        or clause.text.endswith(f"we are {clause.marks[place].text}")
    )
    lists_meals = clause.before(place - 1).text == "recipes" and clause.after(place + 1).role == "number"
    if after.value != "servings" and not (introduced and counts_people and not _measured(clause, place)):
        return False
    is_overruled = amounts.rescales or any(mark.role == "alone" for mark in clause.marks[place:])
    if not (is_overruled or lists_meals):  # the last count stands: "it's for 4 and there are 2 of us"
        amounts.servings = count
    return not lists_meals


def _read_number(clause: Clause, place: int, amounts: Amounts, context: Context) -> None:
    mark, before, after = clause.marks[place], clause.before(place), clause.after(place)
    value = float(mark.value)
    corrects = before.role in ("correction", "oops", "similar")
    is_a_pronoun = mark.text in ("one", "ones") and before.role != "numbered" and len(clause.marks) > 1
    names_a_meal = before.role == "numbered" or after.role == "for"  # "make 2 for 6"
    is_judged = before.role == "numbered" or after.text in ("looks", "sounds", "seems")
    if measured := _measured(clause, place):
        amounts.limits += _limits(clause, place, *measured)
    elif _counts_a_food(clause, place) or before.text in ("step", "out of") or is_a_pronoun:
        return
    elif corrects and context.last_limit:
        amounts.limits.append(context.last_limit.model_copy(update={"value": value}))
    elif (before.text == "in" and value > _LONGEST_UNNAMED_TIME) or after.text in ("days", "weeks", "months", "years"):
        return  # "in 2019", "in 12 months"
    elif value > LONGEST_LIST and (context.asked == "minutes" or before.text in ("in", "under", "within")):
        measure = "minutes" if value <= _LONGEST_UNNAMED_TIME else "energy_kcal"
        amounts.limits.append(Limit(measure=measure, direction="less", value=value))
    elif before.role == "negation" and amounts.servings:
        return  # "for 3 not 4"
    elif (corrects and context.scaled) or (clause.intent == "scale_recipe" and not names_a_meal):
        amounts.servings, amounts.rescales = int(value), True
    elif value.is_integer() and (
        is_judged or after.role not in ("word", "household", "comparative", "dish", "unit", "ok", "measure")
    ):
        amounts.positions.append(int(value))


def _measured(clause: Clause, place: int) -> tuple[str, float, Mark] | None:
    """What the number measures, the factor to that measure's unit, and the mark that names it."""
    if clause.marks[place].role == "duration":
        return "minutes", 1.0, NOTHING
    before, unit = clause.before(place), clause.after(place, {"and"})
    if measure_of(unit) and clause.after(place + 1).role == "level":
        return None  # "3 iron rich dinners"
    named_before = clause.before(place, _AROUND_A_NUMBER)
    if before.value == "money" or (unit.role == "each" and measure_of(named_before) not in NUTRIENTS):  # "3 a head"
        return "cost", 1.0, NOTHING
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
    value = float(clause.marks[place].value) * scale
    if scale == 60 and (minutes := clause.after(place + 1, {"and"})).role == "number":  # 1 hour 15
        value, minutes.used = value + float(minutes.value), True
    if named is not NOTHING:
        named.used = True
    verdict = clause.after(place, _AFTER_A_NUMBER | {"be"})
    if verdict.role in ("too", "complaint") or verdict.text.startswith("too "):
        return []  # "an hour is too long" is a critique
    if clause.before(place, {"unit"}).role == "about" and measure == "energy_kcal":
        bounds: dict[Direction, float] = {"more": 1 - _ABOUT, "less": 1 + _ABOUT}
        return [Limit(measure=measure, direction=each, value=round(value * share)) for each, share in bounds.items()]
    return [Limit(measure=measure, direction=_direction(clause, place, measure), value=round(value, 2))]


def _direction(clause: Clause, place: int, measure: str) -> Direction:
    before = clause.before(place, {"unit", "of", "about", "article", "measure", "to"})
    after = clause.after(place, _AFTER_A_NUMBER)
    if after.role == "bound" and clause.after(clause.marks.index(after), {"unit"}).role in ("number", "duration"):
        after = NOTHING  # in "30 g protein under 500 kcal" it belongs to the next number
    bound = next((mark for mark in (before, after) if mark.role == "bound" and not mark.used), None)
    if bound is None:
        minimum = measure != "minutes" and "min" in (clause.before(place).text, clause.after(place + 2).text)
        floor = minimum or after.text == "+"
        return "more" if floor else "less" if clause.has("between") else MEASURES[measure].better or "less"
    bound.used, direction = True, cast(Direction, bound.value)
    if not (denial := _denial_of(clause, bound)):
        return direction
    denial.used = True
    return opposite(direction)


def _denial_of(clause: Clause, bound: Mark) -> Mark | None:
    """Floors are rare, so it takes more to make one: "not hungry under 400 kcal" is a ceiling."""
    caps = bound.value == "more"
    for mark in reversed(clause.marks[: clause.marks.index(bound)]):
        if mark.role in ("negation", "never") or (caps and (mark.role == "cannot" or _UNABLE.match(mark.text))):
            return None if mark.used else mark
        if mark.role not in _BEFORE_A_BOUND or (mark.role == "word" and not caps):
            break
    return None


def read_helping(clause: Clause) -> tuple[float, str] | None:
    """As in "100 g of tofu", "2 eggs" and "a banana"."""
    for place, mark in clause.each("number", "factor", "article"):
        unit = clause.after(place, {"article"})
        if _counts_a_food(clause, place) or (mark.role == "number" and unit.value in ("g", "kg", "oz", "lb")):
            return float(Fraction(mark.value or 1)), unit.value if unit.role == "unit" else ""
    return None


def _counts_a_food(clause: Clause, place: int) -> bool:
    return clause.after(place, {"unit", "of", "filler", "word", "article"}).role == "food"
