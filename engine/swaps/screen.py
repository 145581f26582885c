"""Which foods a table may be given. Each food is a recipe of one line, so the answer is that of any other search."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache

from engine.advice.search import Search
from engine.asks import Follows, Term, Without
from engine.food.catalogue import Catalogue
from engine.food.ingredients import Ingredient
from engine.food.recipes import Recipe
from engine.food.vocabulary import Vocabulary
from engine.requirements import Requirement, Strength, firm
from engine.swaps.table import KITCHEN

Ban = tuple[Without, Requirement]  # what is kept out, and for whose sake


class Screen:
    def __init__(
        self,
        requirements: Sequence[Requirement],
        vocabulary: Vocabulary,
        lacking: Collection[str] = (),
        bans: Sequence[Ban] = (),
    ) -> None:
        self.vocabulary = vocabulary
        self._lacking = {vocabulary.current(topic) for topic in lacking}
        self._pantry = _pantry(vocabulary)
        self._bans = {
            requirement.model_copy(update={"ask": ask}): requirement
            for ask, requirement in (*_bans(requirements, vocabulary), *bans)
        }
        relatives = [firm(Without(term=Term.of(topic))) for topic in _relatives(requirements, vocabulary)]
        self._search = Search(self._pantry, [*self._bans, *relatives])
        self._welcome = self._search.meeting(self._search.requirements)

    def broken_by(self, food: str) -> Requirement | None:
        """The gravest requirement that the food breaks, wishes aside."""
        row = self._pantry.rows[food]
        broken = [] if self._welcome[row] else self._search.broken_by(row)
        return next((self._bans[ban] for ban in broken if ban in self._bans), None)

    def lacks(self, food: str) -> bool:
        """To lack milk is not to lack cheese; but what is made at home needs all its parts."""
        if food in KITCHEN.notes:
            return not self._lacking.isdisjoint(self.vocabulary.traces(food))
        apart = self.vocabulary[food].kinds if food in KITCHEN.bought_apart else ()
        return not self._lacking.isdisjoint(self.vocabulary.kinds(food).difference(apart))

    def offers(self, food: str) -> bool:
        """Whether it is at hand, safe, liked, and no close relative of an allergen."""
        return bool(self._welcome[self._pantry.rows[food]]) and not self.lacks(food)


@lru_cache(maxsize=64)
def screen_for(
    requirements: tuple[Requirement, ...],
    vocabulary: Vocabulary,
    lacking: tuple[str, ...] = (),
    bans: tuple[Ban, ...] = (),
) -> Screen:
    """Remembered, since a repair tries one table's requirements on many recipes."""
    return Screen(requirements, vocabulary, lacking, bans)


def alone(lines: Sequence[Ingredient], vocabulary: Vocabulary) -> Catalogue:
    """Each line as a recipe of its own."""
    return Catalogue([_recipe_of(str(row), line) for row, line in enumerate(lines)], vocabulary)


def _recipe_of(name: str, line: Ingredient) -> Recipe:
    return Recipe(name, "", "", (), 1, 1, "easy", (line,), ())


@cache
def _pantry(vocabulary: Vocabulary) -> Catalogue:
    foods = (topic.name for topic in vocabulary.values() if topic.facet == "food")
    return Catalogue([_recipe_of(food, Ingredient(None, "", food, "", food, None)) for food in foods], vocabulary)


def _bans(requirements: Sequence[Requirement], vocabulary: Vocabulary) -> Iterator[Ban]:
    """A diet's limits and pairings are true of a whole dish, and say nothing of one food."""
    for requirement in requirements:
        match requirement.ask:
            case Without() as ask:
                yield ask, requirement
            case Follows() as ask:
                yield from ((Without(term=Term.of(topic)), requirement) for topic in ask.ruled_out(vocabulary))


def _relatives(requirements: Sequence[Requirement], vocabulary: Vocabulary) -> set[str]:
    allergies = (each.ask for each in requirements if each.strength is Strength.SAFETY)
    kinds = {kind for ask in allergies for topic in ask.ruled_out(vocabulary) for kind in vocabulary.kinds(topic)}
    return {topic for group in KITCHEN.relatives if group & kinds for topic in group}
