"""Checks on data/staples that its types cannot make."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import isnan

from engine.food import usda
from engine.food.measures import AMOUNTS
from engine.food.names import key
from engine.food.vocabulary import Vocabulary
from engine.health.targets import ENERGY
from engine.staples.names import Rules, rules
from engine.staples.table import Listed, day, listed

PORTION_KCAL, PORTION_G = (3, 450), (5, 400)
MOST_UNKNOWN = 9  # nutrients, of one food


def staple_faults(vocabulary: Vocabulary) -> Iterator[str]:
    faults = (*food_faults(listed(), vocabulary), *_day_faults(), *rule_faults(rules(), vocabulary))
    return (f"staples: {fault}" for fault in faults)


def food_faults(foods: Sequence[Listed], vocabulary: Vocabulary) -> Iterator[str]:
    yield from (
        f"'{name}' is listed twice" for name, times in Counter(each.name for each in foods).items() if times > 1
    )
    families = Counter(family for _, family in {(each.group, each.family) for each in foods})
    yield from (f"the family '{family}' is in two groups" for family, times in families.items() if times > 1)
    for each in foods:
        yield from (f"{each.name}: {fault}" for fault in _faults_of(each, vocabulary))


def _faults_of(food: Listed, vocabulary: Vocabulary) -> Iterator[str]:
    entry, portion = food.entry, food.entry.portion
    if food.group not in day().groups or portion.unit not in day().units:
        yield "its group or its unit is not in day.yml"
        return
    if entry.food not in vocabulary or entry.usda not in usda.foods():
        yield "its food is not in the vocabulary, or its number not in the USDA table"
        return
    if portion.times(1) != portion:
        yield f"nobody serves {portion.number} {portion.unit}"
    figures = usda.in_100_g(entry.usda, {})
    if not (_within(figures[ENERGY] * portion.grams / 100, PORTION_KCAL) and _within(portion.grams, PORTION_G)):
        yield "that is no ordinary portion"
    if sum(map(isnan, figures.values())) > MOST_UNKNOWN:
        yield "its USDA food lacks too many nutrients"
    if (named := vocabulary.find(food.name)) and (
        missed := vocabulary.allergens_in(named.name) - vocabulary.allergens_in(entry.food)
    ):
        yield f"by its name it holds {', '.join(sorted(missed))}, which {entry.food} does not"


def rule_faults(written: Rules, vocabulary: Vocabulary) -> Iterator[str]:
    kinds = {*written.beside, *written.never, *written.like}
    yield from (f"'{kind}' is not in the vocabulary" for kind in sorted(kinds - vocabulary.keys()))
    models = {name for names in written.like.values() for name in names}
    yield from (f"'{name}' is not in foods.yml" for name in sorted(models - {each.name for each in listed()}))
    yield from (f"'{name}' is not a nutrient" for name in written.excess if name not in AMOUNTS)
    for name in vocabulary.allergens:
        if written.plain.fullmatch(key(name)):
            yield f"'{name}' is an allergen, and no plain word"


def _day_faults() -> Iterator[str]:
    shape = day()
    nutrients = {*shape.importance, *shape.notable, *shape.usual_weights, *shape.gives_way}
    nutrients.update(shape.usual_warnings, shape.plenty_in_1000_kcal, shape.warned_of_in_extras_only)
    nutrients.update(*shape.gives_way.values(), *(group.known_for for group in shape.groups.values()))
    yield from (f"'{name}' is not a nutrient" for name in sorted(nutrients.difference(AMOUNTS)))
    for shared in shape.together:
        missing = shared.families - {each.family for each in listed() if each.group == shared.group}
        yield from (f"'{family}' is not a family of {shared.group}" for family in sorted(missing))
    for name, group in shape.groups.items():
        if not (group.foods[0] <= group.foods[1] and _within(1, group.sizes)):
            yield f"the foods or the sizes of {name} are out of order"
        if len({each.family for each in listed() if each.group == name}) < group.foods[1] + len(group.more_from):
            yield f"{name} has too few families to fill a day"


def _within(value: float, ends: tuple[float, float]) -> bool:
    return ends[0] <= value <= ends[1]
