"""Telling a level in the body from an amount in food, a dose or a wish: "potassium 6.9" from "potassium 2000"."""

from collections.abc import Sequence
from itertools import pairwise

from engine.importers.labs.circumstances import clause
from engine.importers.labs.cues import TYPED
from engine.importers.labs.marks import Mark
from engine.importers.labs.notation import is_concentration, possible, unit_known
from engine.importers.labs.pairing import FOREIGN, FURTHEST, SOFT, Claim, is_counting, kind_at
from engine.labs.results import Told
from engine.labs.units import unit_of

# An impossible figure under these is a slip, which is questioned. One over them is milligrams in food.
LEAST_INTAKE = 100
LEAST_INTAKE_CALLED_A_LEVEL = 1_000
MOST_OPTIONS = 5

_PLAIN_VERBS = ("is", "are", "'s", ":", "=")  # as are also used of a dish


def is_result(marks: Sequence[Mark], claim: Claim, told: Told, *, among_results: bool) -> bool:
    name, value = marks[claim.name], marks[claim.value]
    if value.kind == "pair" or (value.kind != "figure" and told.value):  # a pressure, or a meter's HI
        return True
    near, between = clause(marks, claim.name), marks[claim.name : claim.value]
    before = {mark.kind for mark in near if mark.start < name.start}
    verb = next((mark.words for mark in between if mark.kind == "verb"), "")
    clinical = any(mark.kind in ("clinical", "urine", "meter") for mark in near)
    genitive = claim.name > 0 and marks[claim.name - 1].words == "'s"
    owned = genitive or kind_at(marks, claim.name - 1, -1, SOFT) in ("owner", "has")
    of_food = "intake" in before and not (verb and (owned or clinical or verb not in _PLAIN_VERBS))
    seldom, telling = name.words in TYPED.seldom, name.words in TYPED.telling

    if told.finding:
        had = value.kind == "lacks" or kind_at(marks, claim.value - 1, -1, frozenset({"filler"})) == "has"
        if clinical or among_results:
            return not of_food
        return not name.everyday or (not seldom and (had or (owned and bool(verb))))

    fits, unit = bool(possible(told)), unit_of(value.unit) if value.unit else None
    if name.kind == "meter":
        return fits and not before & FOREIGN
    if is_concentration(value.unit):
        return not (name.everyday and of_food)
    if unit and not unit_known(told):  # "Ferritin 9 mg" is questioned, and "LDL fell 20%" is no value.
        return not name.everyday and not of_food and unit.amount in ("mass", "substance") and not unit.per
    if not name.everyday:
        return True

    stated = bool(verb) and (owned or clinical)
    is_floor = TYPED.bounds.get(value.bound) == ">" and telling  # Nobody asks for more than 500 of sugar.
    if of_food or (value.bound and not stated and not (fits and (is_floor or (among_results and value.bound in "<>")))):
        return False
    if unit and unit.amount != "substance" and name.words != "hb":
        return fits and (clinical or (stated and telling))
    if claim.value < claim.name:
        return fits and (clinical or (telling and not value.words.isdigit()))
    if clinical or (owned and not seldom):
        return fits or (told.value or 0) < LEAST_INTAKE_CALLED_A_LEVEL
    if among_results:
        return fits
    return telling and not _is_of_food(marks, claim) and (fits or (told.value or 0) < LEAST_INTAKE)


def _is_of_food(marks: Sequence[Mark], claim: Claim) -> bool:
    """Where nothing says whose a nutrient's figure is."""
    name, value = marks[claim.name], marks[claim.value]
    before = [mark.words for mark in marks[max(claim.name - 2, 0) : claim.name]]
    between = {mark.kind for mark in marks[claim.name : claim.value]}
    is_bare = not between & {"verb", "preposition"} and value.words.isdigit()
    near = marks[max(claim.name - FURTHEST, 0) : claim.value + FURTHEST]
    return any(
        (
            any(one.kind == "food" and other.kind == "figure" for one, other in pairwise(near)),  # "fat 9, sugar 10"
            before == ["is", "the"],  # of a dish on show
            bool(between & FOREIGN) and value.words.isdigit(),  # "sodium in the soup is 140"
            is_bare and kind_at(marks, claim.name - 1, -1) in ("figure", "low", "high"),  # "low sodium 140"
            is_bare
            and len(value.words) == 1
            and ("stop" in between or is_counting(marks, claim.value)),  # "sugar 2 eggs"
            is_bare and name.words == "k" and int(value.words) <= MOST_OPTIONS,  # "OK, the second"
            is_bare and name.words == "k" and kind_at(marks, claim.value + 1) in FOREIGN,  # "k-12 education"
        )
    )
