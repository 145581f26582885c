"""Checks on the shipped data that its types cannot make."""

from collections.abc import Iterator

import numpy as np

from engine.food import usda
from engine.food.catalogue import Catalogue
from engine.food.diets import DIETS
from engine.food.measures import MEASURES
from engine.food.names import key
from engine.food.recipes import Recipe
from engine.food.vocabulary import Vocabulary

ALWAYS_KNOWN = (
    "energy_kcal", "protein_g", "fat_g", "saturated_fat_g", "carbohydrate_g", "sugars_g",
    "fibre_g", "sodium_mg", "potassium_mg", "phosphorus_mg", "iron_mg", "cost",
)  # fmt: skip
SERVING_KCAL = {"dinner": (280, 1000), "lunch": (200, 1000), "breakfast": (170, 850)}
OTHER_SERVING_KCAL = (40, 750)
MOST_SODIUM_MG = 1900


def vocabulary_faults(vocabulary: Vocabulary) -> Iterator[str]:
    for topic in vocabulary.values():
        if topic.usda and topic.usda not in usda.foods().index:
            yield f"{topic.name}: there is no USDA food {topic.usda}"
        if topic.usda and topic.price is None:
            yield f"{topic.name}: has no price"
        yield from (
            f"{topic.name}: {name} is no allergen" for name in topic.as_allergy if name not in vocabulary.allergens
        )
        yield from (f"{topic.name}: '{name}' is no entry" for name in topic.also_out if name not in vocabulary)
    for name, diet in DIETS.items():
        foods = {*diet.without, *(food for pair in diet.apart for food in pair)}
        unknown = (foods - set(vocabulary)) | ({*diet.at_most, *diet.at_least} - set(MEASURES))
        yield from (f"diet {name}: '{word}' is not known" for word in sorted(unknown))


def recipe_faults(catalogue: Catalogue) -> Iterator[str]:
    for row, recipe in enumerate(catalogue.recipes):
        figures = {name: column[row] for name, column in catalogue.measures.items()}
        for fault in (*_figure_faults(recipe, figures), *_wording_faults(recipe, catalogue.vocabulary)):
            yield f"{recipe.title}: {fault}"


def _figure_faults(recipe: Recipe, figures: dict[str, float]) -> Iterator[str]:
    yield from (f"a main ingredient's USDA food lacks {name}" for name in ALWAYS_KNOWN if np.isnan(figures[name]))
    least, most = next((kcal for meal, kcal in SERVING_KCAL.items() if meal in recipe.tags), OTHER_SERVING_KCAL)
    if not least <= figures["energy_kcal"] <= most:
        yield f"{figures['energy_kcal']:g} kcal a serving is outside {least} to {most}"
    if figures["sodium_mg"] > MOST_SODIUM_MG:
        yield f"{figures['sodium_mg']:g} mg of sodium a serving is over {MOST_SODIUM_MG}"


def _wording_faults(recipe: Recipe, vocabulary: Vocabulary) -> Iterator[str]:
    """A step that slips in an allergen would get past every requirement, which only sees the list."""
    listed = {allergen for line in recipe.ingredients for allergen in vocabulary.allergens_in(line.food or "")}
    own_words = {word for line in recipe.ingredients for word in key(line.name).split()}
    for text in (*recipe.steps, *(line.note for line in recipe.ingredients)):
        for name, food in vocabulary.foods_named_in(text):
            if not own_words.issuperset(name.split()) and (unlisted := vocabulary.allergens_in(food) - listed):
                yield f"mentions {food}, but no ingredient has {' or '.join(sorted(unlisted))}"
    method = set(key(" ".join(recipe.steps)).split())
    for line in recipe.ingredients:
        if method.isdisjoint(key(line.name).split()):
            yield f"no step names '{line.name}'"
