"""Whether the steps can be cooked from: how hot, how long, until when and with what."""

import re
from collections.abc import Iterator
from fractions import Fraction

from engine.food.checks.standards import STANDARDS
from engine.food.recipes import Recipe
from engine.food.vocabulary import Vocabulary

MINUTES_IN = {"second": Fraction(1, 60), "minute": Fraction(1), "hour": Fraction(60)}
NIGHT_MINUTES = Fraction(6 * 60)
COOLEST_OVEN_C = 100  # a lower figure is that of the food's centre
DIAL_ROUNDING_F = 15  # dials go in steps of 25°F, so 160°C is written as 325°F
PROBE_ROUNDING_F = 2

_NUMBER = r"\d+ \d+/\d+|\d+/\d+|\d+(?:\.\d+)?"
_UNIT = "|".join(MINUTES_IN)
_TIME = re.compile(rf"(?:(\d+) hours? (?:and )?)?({_NUMBER})(?: more)?[ -]({_UNIT})s?( (?:a|per|on each) side)?")
_TEMPERATURE = re.compile(r"(\d+) ?°C(?:\W{1,3}(\d+) ?°F)?")
_QUANTITY = re.compile(rf"(?:{_NUMBER}) ?(?:k?g|ml|l|tsp|tbsp|teaspoons?|tablespoons?|cups?|oz|lb)\b")


def method_faults(recipe: Recipe, vocabulary: Vocabulary) -> Iterator[str]:
    method = " ".join(recipe.steps)
    yield from _shape_faults(recipe, method)
    yield from _cooking_faults(recipe, method, vocabulary)
    yield from _temperature_faults(recipe, method)
    for number, step in enumerate(recipe.steps, 1):
        if (longest := max(_minutes_in(step), default=0)) > (recipe.minutes or 0):
            yield f"step {number} takes {float(longest):g} minutes, but the whole recipe {recipe.minutes}"


def _shape_faults(recipe: Recipe, method: str) -> Iterator[str]:
    fewest, most = STANDARDS.steps
    if not fewest <= len(recipe.steps) <= most:
        yield f"needs {fewest} to {most} steps, and has {len(recipe.steps)}"
    if not recipe.about.strip():
        yield "does not say what it is like"
    for quantity in _QUANTITY.findall(method):
        yield f"a step says '{quantity}', which is wrong once the recipe is scaled"


def _cooking_faults(recipe: Recipe, method: str, vocabulary: Vocabulary) -> Iterator[str]:
    """Someone who has no oven is protected by the list of equipment alone, so it has to be whole."""
    for equipment, sign in STANDARDS.equipment.items():
        if equipment not in recipe.tags and (used := sign.search(method)):
            yield f"a step says '{used[0]}', but the equipment has no {equipment}"
    if not any("heat source" in vocabulary.kinds(tag) for tag in recipe.tags):
        return
    for what, sign in (("time", _TIME), ("heat", STANDARDS.heat), ("sign of doneness", STANDARDS.doneness)):
        if not sign.search(method):
            yield f"is cooked, but no step names a {what}"


def _temperature_faults(recipe: Recipe, method: str) -> Iterator[str]:
    temperatures = [(int(celsius), fahrenheit) for celsius, fahrenheit in _TEMPERATURE.findall(method)]
    if all(celsius < COOLEST_OVEN_C for celsius, _ in temperatures):
        for equipment in sorted(STANDARDS.thermostats.intersection(recipe.tags)):
            yield f"no step gives the {equipment} a temperature"
    for celsius, fahrenheit in temperatures:
        exact = celsius * 9 / 5 + 32
        if not fahrenheit or abs(int(fahrenheit) - exact) > (
            DIAL_ROUNDING_F if celsius >= COOLEST_OVEN_C else PROBE_ROUNDING_F
        ):
            yield f"{celsius}°C should be followed by about {exact:.0f}°F"


def _minutes_in(step: str) -> Iterator[Fraction]:
    """Each time that a step names, and of a range the longer. They are not added up, since they often overlap."""
    for hours, amount, unit, a_side in _TIME.findall(step):
        minutes = int(hours or 0) * MINUTES_IN["hour"] + sum(map(Fraction, amount.split())) * MINUTES_IN[unit]
        yield 2 * minutes if a_side else minutes
    if "overnight" in step:
        yield NIGHT_MINUTES
