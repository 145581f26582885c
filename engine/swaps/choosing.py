"""Which lines have to go, and what can take the place of each."""

from collections.abc import Iterator, Mapping

from engine.swaps.obstacles import Cause, Obstacle
from engine.swaps.options import rules_in_force, swaps_in
from engine.swaps.roles import Dish
from engine.swaps.screen import Screen
from engine.swaps.swap import Swap
from engine.swaps.table import KITCHEN

MAIN_SHARE = 0.25
# What a dish can take and still be itself. One milk or oil for another is hardly noticed, and is not counted.
MOST_SWAPS = 6
MOST_LEFT_OUT = 0.4  # of its lines


class Plan:
    def __init__(self, dish: Dish, screen: Screen, instead: Mapping[str, str], *, omit: bool = False) -> None:
        self.dish, self.screen, self._vocabulary = dish, screen, dish.vocabulary
        self._omit = omit
        self._instead = {self._vocabulary.current(old): new for old, new in instead.items()}
        outcomes = {
            place: self._outcome(place, line.food) for place, line in enumerate(dish.recipe.ingredients) if line.food
        }
        self.choices = {place: swaps for place, swaps in outcomes.items() if isinstance(swaps, list) and swaps}
        blocked = [obstacle for obstacle in outcomes.values() if isinstance(obstacle, Obstacle)]
        blocked.sort(key=lambda obstacle: obstacle.cause is Cause.NO_STAND_IN)
        self.obstacles = (*self._absent(), *blocked) or tuple(self._too_many())

    @property
    def share_swapped(self) -> float:
        return sum(map(self.dish.share, self.choices))

    @property
    def foods(self) -> list[str]:
        """Those of the dish, with the best stand-in for each line that has to go."""
        recipe = self.dish.recipe
        kept = (line for place, line in enumerate(recipe.ingredients) if place not in self.choices)
        listed = [food for line in kept for food in (line.food, *line.others)]
        return [*filter(None, [*listed, *(swaps[0].food for swaps in self.choices.values())]), *recipe.mentioned]

    def _outcome(self, place: int, food: str) -> list[Swap] | Obstacle:
        """The line's stand-ins, best first; none if it can stay."""
        if chosen := next((new for old, new in self._instead.items() if self._is_meant(food, old)), None):
            return self._own_choice(place, food, chosen)
        broken = self.screen.broken_by(food)
        if not broken and not self.screen.lacks(food):
            # "Oil or butter" needs only to say oil.
            others = self.dish.recipe.ingredients[place].others
            return [Swap(line=place, was=food, food=food)] if any(map(self.screen.broken_by, others)) else []
        is_omissible = not KITCHEN.omissible.isdisjoint(self._vocabulary.kinds(food))
        if self._omit and self.screen.lacks(food) and is_omissible and not self._is_essential(place):
            return [Swap(line=place, was=food, food=None)]
        if swaps := swaps_in(self.dish, place, self.screen):
            return swaps
        cause = Cause.ESSENTIAL if self._is_essential(place) else Cause.NO_STAND_IN
        return Obstacle(cause=cause, line=place, food=food, requirement=broken)

    def _is_meant(self, food: str, old: str) -> bool:
        return old in self._vocabulary.kinds(food) and self.screen.lacks(food)

    def _own_choice(self, place: int, was: str, chosen: str) -> list[Swap] | Obstacle:
        """With the table's amount and tip if it has that food. "Beans" become the first beans that are safe."""
        topic = self._vocabulary.find(chosen)
        foods = [each.name for each in ([topic, *self._vocabulary.members(topic.name)] if topic else []) if each.usda]
        if not (topic and foods):
            return Obstacle(cause=Cause.UNKNOWN_CHOICE, line=place, food=chosen)
        listed = swaps_in(self.dish, place, Screen((), self._vocabulary))
        swaps = [swap for swap in listed if swap.food in foods]
        swaps += [Swap(line=place, was=was, food=food) for food in (foods[:1] if topic.usda else foods)]
        if safe := [swap for swap in swaps if not self.screen.broken_by(swap.food or "")]:
            return safe[:1]
        return Obstacle(
            cause=Cause.UNSAFE_CHOICE, line=place, food=topic.name, requirement=self.screen.broken_by(foods[0])
        )

    def _is_essential(self, place: int) -> bool:
        by_rule = any(rule.essential for rule in rules_in_force(self.dish, place))
        return by_rule or self.dish.is_named_after(place) or self.dish.share(place) >= MAIN_SHARE

    def _absent(self) -> Iterator[Obstacle]:
        foods = [line.food for line in self.dish.recipe.ingredients if line.food]
        absent = (old for old in self._instead if not any(self._is_meant(food, old) for food in foods))
        yield from (Obstacle(cause=Cause.NOT_IN_RECIPE, food=old) for old in absent)

    def _too_many(self) -> Iterator[Obstacle]:
        swaps = [options[0] for options in self.choices.values()]
        noticed = sum(KITCHEN.smooth.isdisjoint(self._vocabulary.kinds(swap.food or "")) for swap in swaps)
        left_out = sum(swap.food is None for swap in swaps)
        if noticed > MOST_SWAPS or left_out > len(self.dish.recipe.ingredients) * MOST_LEFT_OUT:
            for swap in swaps:
                broken = self.screen.broken_by(swap.was)
                yield Obstacle(cause=Cause.TOO_MANY, line=swap.line, food=swap.was, requirement=broken)
