"""Limits for a whole day: "my dietitian said 60 g protein a day", "potassium under 2000 mg"."""

from itertools import dropwhile

from actions.statements import Context
from bot.language.clauses import Clause, first
from bot.language.health.outline import SAID, Outline, literally, retire
from bot.language.marks import Mark
from bot.language.statements.amounts import measure_of, read_amounts
from engine.food.measures import NUTRIENTS, Direction
from engine.health.chart import DailyLimit

_BOUNDS = ("bound", "between")
_LINKS = ("at", "to", "is", "goal", "target")


def read_limits(clause: Clause, around: Clause, *, prescribed: bool) -> list[DailyLimit]:
    """`around` is the sentence that the clause is in, since one "a day" may serve a list of figures."""
    outline, sentence = Outline(clause.marks, literally), Outline(around.marks, literally)
    if outline.says(SAID.per_meal):
        return []
    per_kg = outline.says(SAID.per_kg)
    cues = {
        at for phrase in (SAID.per_kg, SAID.daily) for start, end, _ in outline.find(phrase) for at in range(start, end)
    }
    links = {at for at in range(len(clause.marks)) if _links(clause, at)}
    figures = [
        Mark(mark.role, mark.value, mark.words) for at, mark in enumerate(clause.marks) if at not in cues | links
    ]
    limits = [each for each in read_amounts(Clause(figures), Context()).limits if each.measure in NUTRIENTS]
    if not (cues or sentence.says(SAID.daily)):
        meant = prescribed or sentence.says(SAID.obliged)
        limits = [each for each in limits if meant and each.value >= SAID.more_than_a_meal.get(each.measure, 1e9)]
    elif not cues and clause.has("meal", "each", "always"):
        return []
    if not limits:
        return []
    if outline.says(SAID.no_limit) or clause.is_worded_as_question:
        retire([mark for _, mark in clause.each("number", "daily")], "small")
        return []
    # A clinician's bare "60 g of protein" may be there to spare the kidneys, so it is no mere floor.
    is_a_target = prescribed and not clause.has(*_BOUNDS) and not clause.says("+", "min")
    found = [
        DailyLimit(nutrient=each.measure, direction=way, value=each.value, per_kg=per_kg, prescribed=prescribed)
        for each in limits
        for way in _ways(each.direction, is_a_target=is_a_target and each.measure == "protein_g")
    ]
    said = [at for at, mark in enumerate(clause.marks) if at in cues or measure_of(mark) or mark.role == "number"]
    retire(clause.marks[min(said) : max(said) + 1], "limit")
    return found


def _links(clause: Clause, place: int) -> bool:
    """As in "set my protein at 70 g" and "my calorie goal is 1600"."""
    lead = [*dropwhile(lambda mark: mark.text in _LINKS, clause.marks[place::-1])]
    return clause.marks[place].text in _LINKS and bool(measure_of(first(lead)))


def _ways(direction: Direction, *, is_a_target: bool) -> tuple[Direction, ...]:
    return ("more", "less") if is_a_target else (direction,)
