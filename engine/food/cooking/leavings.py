"""What is listed and not eaten: boiling water and its salt, a bath of oil, a marinade, flour left on the plate."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from engine.food.cooking.clauses import Clause
from engine.food.cooking.methods import DRY_STAPLES, Cooking
from engine.food.cooking.rules import RULES, Cue, Nature, says
from engine.food.ingredients import Ingredient

_FLESH = frozenset({"meat", "poultry", "fish", "shellfish"})


class Eaten(NamedTuple):
    line: int
    share: float
    mineral_share: float


def partly_eaten(
    lines: Sequence[Ingredient],
    grams: Sequence[float],
    natures: Sequence[Nature],
    clauses: Sequence[Clause],
    cooking: Cooking,
) -> Iterator[Eaten]:
    yield from _boiling_water(grams, natures, cooking)
    if bath := _frying_oil(lines, grams, natures, clauses):
        beside = {
            index
            for index, each in enumerate(natures)
            if each.family in DRY_STAPLES and cooking.methods[index] in ("simmered", "drained")
        }  # a side of rice
        beside |= {index for index, each in enumerate(natures) if beside and "water" in each.kinds}
        fried = {index for index, method in enumerate(cooking.methods) if method != "raw"} - bath - beside
        # Steps seldom name all that goes into a batter, so too little that is fried means all of it.
        food_g = max(_weight(grams, fried), (sum(grams) - _weight(grams, bath | beside)) / 2)
        share = _taken_up(RULES.uptake["frying oil"] * food_g, _weight(grams, bath))
        yield from (Eaten(index, share, share) for index in bath if food_g)
    for coating, coated in (*_marinade(natures, clauses), *_dredging(natures, clauses)):
        food_g, coating_g = _weight(grams, coated), _weight(grams, coating)
        share = _taken_up(RULES.uptake["coating"] * food_g, coating_g)
        mineral_share = _taken_up(RULES.uptake["minerals"] * food_g, coating_g)
        yield from (Eaten(index, share, mineral_share) for index in coating if food_g)


def _weight(grams: Sequence[float], lines: set[int]) -> float:
    return sum(grams[index] for index in lines)


def _taken_up(most_g: float, there_g: float) -> float:
    return most_g / there_g if there_g > most_g else 1


def _boiling_water(grams: Sequence[float], natures: Sequence[Nature], cooking: Cooking) -> Iterator[Eaten]:
    """Dry staples drink water and its salt. Other food is salted by the water that it lies in, and at most as much."""
    for index, boiled in cooking.poured_away.items():
        water = {each for each, its in cooking.poured_away.items() if its is boiled and "water" in natures[each].kinds}
        dry = {each for each in boiled if natures[each].family in DRY_STAPLES and not natures[each].cooked}
        water_g, dry_g, moist_g = _weight(grams, water), _weight(grams, dry), _weight(grams, boiled - dry)
        if water and water_g < dry_g + moist_g:
            continue  # Too little to boil them in, so it is for something else.
        drunk = _taken_up(RULES.uptake["water"] * dry_g, water_g) if water else 0
        soaked = moist_g / (moist_g + (water_g or moist_g)) if moist_g else 0  # Unmeasured water just covers the food.
        share = drunk if index in water else max(drunk, soaked, RULES.salt_taken_up)
        yield Eaten(index, share, share)


def _frying_oil(
    lines: Sequence[Ingredient], grams: Sequence[float], natures: Sequence[Nature], clauses: Sequence[Clause]
) -> set[int]:
    def for_frying(index: int) -> bool:
        if says(lines[index], RULES.frying_lines):
            return True
        place = next((place for place, clause in enumerate(clauses) if index in clause.lines), None)
        if place is None or clauses[place].cues.isdisjoint(("deep", "heated", "fried")):
            return False
        until_boiling = takewhile(lambda clause: clause.cues.isdisjoint(("simmered", "water")), clauses[place:])
        cues = set[Cue]().union(*(clause.cues for clause in until_boiling))
        alone = all(natures[each].frying_fat for each in clauses[place].lines)
        return "deep" in cues or (alone and cues >= {"fried", "drain"})

    plenty = (index for index, each in enumerate(natures) if each.frying_fat and grams[index] >= RULES.frying_bath_g)
    return set(filter(for_frying, plenty))


def _marinade(natures: Sequence[Nature], clauses: Sequence[Clause]) -> Iterator[tuple[set[int], set[int]]]:
    """Its lines and the flesh that lay in it, if the last that is said of it is that it goes, and none was kept."""
    soaks = [place for place, clause in enumerate(clauses) if "soak" in clause.cues]
    if not soaks or any("keep" in clause.cues for clause in clauses):
        return
    thrown = (
        place
        for place in range(soaks[-1], len(clauses))
        if "discard" in clauses[place].cues or (place == soaks[-1] and "drain" in clauses[place].cues)
    )
    end = next((place for place in thrown if place <= soaks[-1] + 1 or clauses[place].lines), None)
    if end is None:
        return
    first_step = clauses[soaks[0]].step
    last = max((place for place in soaks if place < end), default=soaks[0])
    inside = _named([clause for clause in clauses[: last + 1] if clause.step >= first_step - 1])
    flesh = {index for index in inside if natures[index].family in _FLESH}
    yield inside - flesh - _named(clauses[last + 1 :]), flesh


def _dredging(natures: Sequence[Nature], clauses: Sequence[Clause]) -> Iterator[tuple[set[int], set[int]]]:
    """Each flour or crumb that serves no later step, and the flesh that is turned in it."""
    step = next((clause.step for clause in clauses if "dredge" in clause.cues), None)
    if step is None:
        return
    flesh = {index for index, nature in enumerate(natures) if nature.family in _FLESH}
    here = _named([clause for clause in clauses if clause.step == step])
    for index in here - _named([clause for clause in clauses if clause.step > step]):
        if natures[index].kinds & RULES.dredged_in:
            yield {index}, flesh & here


def _named(clauses: Sequence[Clause]) -> set[int]:
    return set[int]().union(*(clause.lines for clause in clauses))
