"""What recipes are about, as unit vectors. What all recipes share says nothing about any one, and is taken out."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.food.recipes import Recipe
from engine.food.vocabulary import Vocabulary, vocabulary
from engine.meaning import Vectors, embed, embed_cached


def by_description(recipes: Sequence[Recipe], vocabulary: Vocabulary) -> Vectors:
    """Title, description and tags are embedded apart and then added, since one long text blurs all three."""
    parts = embed_cached([part for recipe in recipes for part in _describe(recipe, vocabulary)])
    sums = parts.reshape(len(recipes), 3, -1).sum(axis=1)
    return _unit(sums - sums.mean(axis=0) * (1 - 1 / len(recipes)))


def by_title(recipes: Sequence[Recipe]) -> Vectors:
    """For recipes that people bring, whose descriptions are long, missing or about something else."""
    return _unit(embed([recipe.title for recipe in recipes]) - _any_dish())


@cache
def _any_dish() -> Vectors:
    mean: Vectors = embed_cached([name for name, topic in vocabulary().items() if topic.facet == "dish"]).mean(axis=0)
    return mean


def _describe(recipe: Recipe, vocabulary: Vocabulary) -> tuple[str, str, str]:
    topics = [vocabulary[tag] for tag in recipe.tags]
    kinds = [kind for topic in topics if topic.facet == "dish" for kind in topic.kinds or [topic.name]]
    moods = [name for topic in topics if topic.facet == "mood" for name in (topic.name, *topic.also[:3])]
    cuisines = [topic.name for topic in topics if topic.facet == "cuisine"]
    return recipe.title, recipe.about, f"{', '.join(moods)} {' '.join(cuisines)} {' '.join(kinds) or 'dish'}"


def _unit(vectors: Vectors) -> Vectors:
    unit: Vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return unit
