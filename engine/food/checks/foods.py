"""Whether the steps use every ingredient and no other.

A food that only a step names gets past every requirement, since those see the list. An imported recipe is given the
benefit of the doubt by engine.food.mentions; a shipped one can be reworded, and is given none.
"""

import re
from collections import Counter
from collections.abc import Iterator

from engine.food.checks.standards import STANDARDS
from engine.food.ingredients import Ingredient
from engine.food.mentions import foods_used_in
from engine.food.names import key
from engine.food.recipes import Recipe
from engine.food.vocabulary import Vocabulary

_NOT_FOODS = frozenset(map(key, STANDARDS.not_foods))
_QUALITIES = frozenset(map(key, STANDARDS.qualities))


def with_dishes_as_foods(vocabulary: Vocabulary) -> Vocabulary:
    """So that "top with a fried egg" is seen, although a fried egg is a dish."""
    return Vocabulary(
        [
            topic.model_copy(update={"facet": "food"}) if topic.facet == "dish" else topic
            for topic in vocabulary.values()
        ]
    )


def unlisted_faults(recipe: Recipe, vocabulary: Vocabulary, edibles: Vocabulary) -> Iterator[str]:
    """`edibles` is the vocabulary with its dishes as foods."""
    kinds = {kind for line in recipe.ingredients if line.food for kind in vocabulary.kinds(line.food)}
    for text in (*recipe.steps, *(line.note for line in recipe.ingredients)):
        for name, food in foods_used_in(text, edibles):
            listed = food in kinds or any(_is_short_for(name, food, line, vocabulary) for line in recipe.ingredients)
            if not (listed or name in _NOT_FOODS or _is_made(food, recipe, kinds, vocabulary)):
                yield f"mentions {food}, which is not among its ingredients"


def unused_faults(recipe: Recipe) -> Iterator[str]:
    """A line is named in full or by a word of its name. "The oil" cannot stand for two lines, but "the oils" can."""
    steps = " ".join(recipe.steps)
    unnamed, words = _not_named_in_full(recipe, steps)
    plurals = {key(word) for word in re.findall(r"\w+s\b", steps)}
    clues = {name: frozenset(key(name).split()) & (words - _QUALITIES) for name in unnamed}
    lines_with = Counter(clues.values())
    for name, clue in clues.items():
        if not clue or (lines_with[clue] > 1 and clue.isdisjoint(plurals)):
            yield f"no step names '{name}'"


def _not_named_in_full(recipe: Recipe, steps: str) -> tuple[list[str], set[str]]:
    """Those ingredients, and the words of the steps that are left to stand for them."""
    rest, unnamed = f" {key(steps)} ", []
    names = dict.fromkeys(line.name for line in recipe.ingredients)
    for name in sorted(names, key=len, reverse=True):  # spring onions first, lest they be taken for the onion
        if f" {key(name)} " not in rest:
            unnamed.append(name)
        elif " " in name:
            rest = rest.replace(f" {key(name)} ", " ")
    return unnamed, set(rest.split())


def _is_short_for(name: str, food: str, line: Ingredient, vocabulary: Vocabulary) -> bool:
    """Coconut milk may be "the milk" and tamarind paste "the tamarind", but butter beans are not "the butter"."""
    written = f" {key(line.name)} "
    return written.endswith(f" {name} ") or (f" {name} " in written and food in vocabulary.traces(line.food or ""))


def _is_made(food: str, recipe: Recipe, kinds: set[str], vocabulary: Vocabulary) -> bool:
    """Whether it is what the recipe is, or something that the listed foods yield."""
    if food in STANDARDS.made_from:
        return STANDARDS.made_from[food] <= kinds
    if food in recipe.tags:
        return True
    parts = {vocabulary.current(part) for part in vocabulary[food].contains}
    held = {trace for listed in recipe.foods for trace in vocabulary.traces(listed)}
    return vocabulary.facet(food) == "dish" and parts <= held
