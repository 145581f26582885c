"""A recipe with swaps made."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from hashlib import blake2s

from engine.datafiles import Record
from engine.food.catalogue import Catalogue
from engine.food.mentions import foods_used_in
from engine.food.recipes import Recipe
from engine.food.vocabulary import Vocabulary
from engine.swaps.prose import Rewriter
from engine.swaps.roles import dish_of, held_by
from engine.swaps.suggestions import without_suggestions
from engine.swaps.swap import Swap
from engine.swaps.table import KITCHEN, WORDING


class Version(Record):
    recipe: str  # the original's id
    swaps: tuple[Swap, ...] = ()
    extras: tuple[str, ...] = ()  # foods that the steps only suggest, and now do not

    @property
    def changes_it(self) -> bool:
        return bool(self.swaps or self.extras)

    @property
    def id(self) -> str:
        """The original's own, when nothing is swapped."""
        digest = blake2s(self.model_dump_json(exclude_defaults=True).encode(), digest_size=4).hexdigest()
        return f"{self.recipe}--{digest}" if self.changes_it else self.recipe

    def fits(self, recipe: Recipe) -> bool:
        """False once the recipe's lines have been corrected or imported anew: it must then be adapted again."""
        foods = dict(enumerate(line.food for line in recipe.ingredients))
        return recipe.id == self.recipe and all(foods.get(swap.line) == swap.was for swap in self.swaps)

    def applied(self, recipe: Recipe, vocabulary: Vocabulary) -> Recipe:
        if not self.fits(recipe):
            raise ValueError(f"these swaps were not made for the lines that '{recipe.title}' has")
        if not self.changes_it:
            return recipe
        recipe = without_suggestions(recipe, self.extras, vocabulary) if self.extras else recipe
        changed = {swap.line: swap.reworded(recipe.ingredients[swap.line], vocabulary) for swap in self.swaps}
        lines = (changed.get(place, line) for place, line in enumerate(recipe.ingredients))
        rewriter = Rewriter(dish_of(recipe, vocabulary), self.swaps, changed)
        adapted = replace(
            recipe,
            id=self.id,
            title=rewriter.title(),
            about=rewriter.about(),
            ingredients=tuple(filter(None, lines)),
            steps=rewriter.steps(),
            mentioned=(),
        )
        gone = held_by(recipe.foods, vocabulary) - held_by(adapted.foods, vocabulary)
        return replace(
            adapted, tags=self._tags(recipe, gone, vocabulary), mentioned=_mentioned(recipe, adapted, gone, vocabulary)
        )

    def _tags(self, recipe: Recipe, gone: frozenset[str], vocabulary: Vocabulary) -> tuple[str, ...]:
        """Satay without peanuts is still satay, but a soft dish with seeds in it is no longer soft."""
        tags = [
            tag for tag in recipe.tags if vocabulary.facet(tag) != "food" or gone.isdisjoint(vocabulary.traces(tag))
        ]
        brought = (vocabulary.kinds(swap.food) for swap in self.swaps if swap.food and swap.food != swap.was)
        if any(KITCHEN.smooth.isdisjoint(kinds) for kinds in brought):
            tags = [tag for tag in tags if vocabulary.facet(tag) != "texture"]
        return tuple(dict.fromkeys(tags))


@lru_cache(maxsize=256)
def served(version: Version, original: Recipe, vocabulary: Vocabulary) -> Catalogue:
    """The adapted recipe alone, to be held to requirements as any other is."""
    return Catalogue([version.applied(original, vocabulary)], vocabulary)


def _mentioned(original: Recipe, adapted: Recipe, gone: frozenset[str], vocabulary: Vocabulary) -> tuple[str, ...]:
    """Whatever was taken out and is still named counts for safety, so that a slip in rewriting ends in a refusal."""
    named = _named([adapted.title, *adapted.steps], vocabulary)
    rewritten = _named(original.steps, vocabulary) - named if original.mentioned else set()
    return tuple(sorted({*original.mentioned} - rewritten | named & gone))


def _named(steps: Sequence[str], vocabulary: Vocabulary) -> set[str]:
    return {food for name, food in foods_used_in(". ".join(steps), vocabulary) if name not in WORDING.vague}
