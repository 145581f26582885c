"""What a person and their diners think of recipes, and what one turn changes of that."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from engine.people import Diner
from engine.taste.opinions import Opinion


class HeldOpinions:
    """They come in the order in which they last changed."""

    def __init__(self, stored: Iterable[Opinion], original: Callable[[str], str]) -> None:
        self._held = {(each.owner, each.recipe): each for each in stored}
        self._before: dict[tuple[int | None, str], Opinion] = {}
        self._original = original
        self.rated_aloud = False  # and not just by choosing or skipping

    def __iter__(self) -> Iterator[Opinion]:
        return iter(self._held.values())

    @property
    def revised(self) -> list[Opinion]:
        return [self._held[key] for key in self._before]

    @property
    def before(self) -> tuple[Opinion, ...]:
        """The revised ones, as they were."""
        return tuple(self._before.values())

    @property
    def tried(self) -> list[str]:
        return [each.recipe for each in self if each.tried]

    def of(self, recipe_id: str, owner: int | None = None) -> Opinion:
        """What is thought of an adapted recipe is thought of its original."""
        original = self._original(recipe_id)
        return self._held.get((owner, original), Opinion(original, owner))

    def at(self, table: list[Diner]) -> list[Opinion]:
        owners = {None, *(diner.id for diner in table)}
        return [each for each in self if each.owner in owners]

    def revise(self, opinion: Opinion, *, aloud: bool = False) -> None:
        key = opinion.owner, opinion.recipe
        self._before.setdefault(key, self._held.pop(key, Opinion(opinion.recipe, opinion.owner)))
        self._held[key] = opinion
        self.rated_aloud |= aloud

    def unrate(self, opinions: Iterable[Opinion], *, aloud: bool = False) -> None:
        for each in list(opinions):
            self.revise(Opinion(each.recipe, each.owner), aloud=aloud)

    def count(self, deed: Literal["chosen", "critiqued", "skipped"], recipes: Iterable[str]) -> None:
        for opinion in map(self.of, recipes):
            self.revise(opinion._replace(**{deed: getattr(opinion, deed) + 1}))
