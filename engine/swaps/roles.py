"""The part that each line plays in a recipe, read from the cues in the rules."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from engine.food.names import key
from engine.food.recipes import Recipe
from engine.food.vocabulary import LONGEST_NAME_WORDS, Vocabulary
from engine.swaps.naming import Naming, sentences
from engine.swaps.table import FOOD, KITCHEN, Cue, Rule

SEASONING_SHARE = 0.03
SHORT_NAME_WORDS = 3


class Dish:
    """A recipe, as a cook sizes it up."""

    def __init__(self, recipe: Recipe, vocabulary: Vocabulary) -> None:
        self.recipe = recipe
        self.vocabulary = vocabulary
        self._uses: dict[int, list[str]] = {}

    @cached_property
    def naming(self) -> Naming:
        return Naming(self.recipe.ingredients, self.vocabulary)

    def share(self, line: int) -> float:
        """Of the weight. A line that gives none is "to taste"."""
        return (self.recipe.ingredients[line].grams or 0) / self._grams

    def is_named_after(self, line: int) -> bool:
        """Garlic bread is named after garlic; steak with garlic butter and honey and garlic pork chops are not."""
        if self.share(line) < SEASONING_SHARE and len(self._headline.split()) > SHORT_NAME_WORDS:
            return False
        return any(mention.lines == {line} for mention in self.naming.mentions(self._headline))

    def rule(self, line: int, rules: Iterable[Rule]) -> Rule | None:
        return next((rule for rule in rules if self.follows(line, rule)), None)

    def follows(self, line: int, rule: Rule) -> bool:
        return self._shows(line, rule.when) and not self._shows(line, rule.unless)

    def _shows(self, line: int, cues: Iterable[Cue]) -> bool:
        return any(all(self._signs(line, cue)) for cue in cues)

    def _signs(self, line: int, cue: Cue) -> Iterator[bool]:
        yield cue.over <= self.share(line) <= cue.under
        yield not cue.being or bool(cue.being & self.vocabulary.kinds(self.recipe.ingredients[line].food or ""))
        yield not cue.dish or bool(cue.dish & self._kinds)
        yield not cue.lacks or cue.lacks.isdisjoint({*self._shares, *self._kinds})
        yield not cue.with_ or any(self._shares.get(kind, -1) >= share for kind, share in cue.with_.items())
        yield cue.sweet is None or cue.sweet == self._is_sweet
        yield not cue.title or bool(cue.title.search(self.recipe.title))
        yield not cue.method or any(map(cue.method.search, self.recipe.steps))
        yield not cue.step or any(map(cue.step.search, self._uses_of(line)))

    def _uses_of(self, line: int) -> list[str]:
        if line not in self._uses:
            marked = (self.naming.marked(each, line, FOOD) for step in self.recipe.steps for each in sentences(step))
            own = self.recipe.ingredients[line]
            self._uses[line] = [f"{own.name}, {own.note}", *(sentence for sentence in marked if FOOD in sentence)]
        return self._uses[line]

    @cached_property
    def _headline(self) -> str:
        return re.split(r" (?:with|in|on) ", self.recipe.title, maxsplit=1, flags=re.IGNORECASE)[0]

    @cached_property
    def _grams(self) -> float:
        return sum(line.grams or 0 for line in self.recipe.ingredients) or 1

    @cached_property
    def _shares(self) -> dict[str, float]:
        shares: dict[str, float] = defaultdict(float)
        for place, line in enumerate(self.recipe.ingredients):
            for kind in self.vocabulary.kinds(line.food or ""):
                shares[kind] += self.share(place)
        return shares

    @cached_property
    def _kinds(self) -> frozenset[str]:
        """Imported recipes have few tags, but their titles say what they are."""
        words = key(self._headline).split()
        runs = (
            words[start : start + length + 1] for start in range(len(words)) for length in range(LONGEST_NAME_WORDS)
        )
        named = (topic.name for run in runs if (topic := self.vocabulary.find(" ".join(run))) and topic.facet == "dish")
        return frozenset().union(*map(self.vocabulary.kinds, (*self.recipe.tags, *named)))

    @cached_property
    def _is_sweet(self) -> bool:
        savoury = not KITCHEN.savoury.isdisjoint(self._shares)
        sugar = sum(self._shares.get(kind, 0) for kind in KITCHEN.sweet)
        return "dessert" in self._kinds or sugar > (0.2 if savoury else 0.02)


def held_by(foods: Iterable[str], vocabulary: Vocabulary) -> frozenset[str]:
    return frozenset().union(*map(vocabulary.traces, foods))


dish_of = lru_cache(maxsize=16)(Dish)  # choosing the swaps and wording them read the same steps
