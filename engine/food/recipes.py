"""Recipes, and reading the shipped ones."""

from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Literal

from pydantic import Field, PositiveInt

from engine.datafiles import DataError, Record, read
from engine.food.ingredients import Ingredient
from engine.food.lines.reading import read_line
from engine.food.names import slug
from engine.food.vocabulary import Vocabulary

Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Recipe:
    id: str
    title: str
    about: str
    tags: tuple[str, ...]  # its cuisine, dishes, meals, moods and equipment, by their names in the vocabulary
    servings: int
    minutes: int | None
    difficulty: Difficulty
    ingredients: tuple[Ingredient, ...]
    steps: tuple[str, ...]
    mentioned: tuple[str, ...] = ()  # foods that only its steps name, which count for safety alone
    servings_known: bool = True  # if not, `servings` is 1: the whole of it
    source: str = ""

    @property
    def foods(self) -> list[str]:
        """All that may end up on the plate."""
        listed = (food for line in self.ingredients for food in line.foods)
        return list(dict.fromkeys([*listed, *self.mentioned]))

    @property
    def unread(self) -> list[Ingredient]:
        """The lines that lack a food or a weight."""
        return [line for line in self.ingredients if line.food is None or line.grams is None]

    @property
    def unknown(self) -> list[Ingredient]:
        """The lines that could be anything."""
        return [line for line in self.ingredients if line.food is None]

    def serving(self, servings: int) -> "Recipe":
        """The same recipe with its amounts scaled."""
        if servings == self.servings or not self.servings_known:
            return self
        factor = Fraction(servings, self.servings)
        return replace(self, servings=servings, ingredients=tuple(line.scaled(factor) for line in self.ingredients))


class WrittenRecipe(Record):
    """A recipe as it stands in data/recipes."""

    title: str
    about: str
    cuisine: str
    dishes: tuple[str, ...] = ()
    meals: tuple[str, ...] = Field(min_length=1)
    moods: tuple[str, ...] = ()
    equipment: tuple[str, ...] = ()
    texture: Literal["soft", "liquid"] | None = None
    servings: PositiveInt
    minutes: PositiveInt
    difficulty: Difficulty
    ingredients: tuple[str, ...] = Field(min_length=1)
    steps: tuple[str, ...] = Field(min_length=1)

    def resolve(self, vocabulary: Vocabulary) -> Recipe:
        def tag(name: str, *facets: str) -> str:
            if (topic := vocabulary.find(name)) and topic.facet in facets:
                return topic.name
            raise DataError(f"'{name}' is not a known {facets[0]}")

        tags = (
            tag(self.cuisine, "cuisine"),
            *(tag(name, "dish", "food") for name in self.dishes),  # hummus is both
            *(tag(name, "meal") for name in self.meals),
            *(tag(name, "mood") for name in self.moods),
            *(tag(name, "equipment") for name in self.equipment),
            *([f"{self.texture} texture"] if self.texture else []),
        )
        return Recipe(
            id=slug(self.title),
            title=self.title,
            about=self.about,
            tags=tags,
            servings=self.servings,
            minutes=self.minutes,
            difficulty=self.difficulty,
            ingredients=tuple(_understood(line, vocabulary) for line in self.ingredients),
            steps=self.steps,
        )


def _understood(text: str, vocabulary: Vocabulary) -> Ingredient:
    line = read_line(text, vocabulary)
    if line.food is None:
        raise DataError(f"'{text}' names no food in the vocabulary that has a USDA food, or has a word that is unknown")
    if line.grams is None:
        raise DataError(f"'{text}': {line.food} has no weight for that amount")
    return line


def read_recipes(path: Path, vocabulary: Vocabulary) -> list[Recipe]:
    recipes, faults = [], []
    for written in read(path, list[WrittenRecipe]):
        try:
            recipes.append(written.resolve(vocabulary))
        except DataError as error:
            faults.append(f"{path.name}, {written.title}: {error}")
    if faults:
        raise DataError("\n".join(faults))
    return recipes
