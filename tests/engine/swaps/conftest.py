import pytest

from engine.food.lines.reading import read_lines
from engine.food.mentions import unlisted_foods
from engine.food.recipes import Recipe
from engine.food.vocabulary import vocabulary


@pytest.fixture
def written():
    """A recipe as it would be imported: free-form lines, and no tags unless they are given."""

    def written(title, lines, steps=(), tags=(), about=""):
        read = read_lines(lines, vocabulary())
        mentioned = tuple(unlisted_foods(title, read, steps, vocabulary()))
        return Recipe("mine", title, about, tuple(tags), 2, 20, "easy", read, tuple(steps), mentioned)

    return written


@pytest.fixture
def shipped(catalogue):
    return lambda title: next(recipe for recipe in catalogue.recipes if recipe.title.startswith(title))
