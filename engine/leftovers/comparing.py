"""What is left of each dish, from what was seen before and after the meal."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.leftovers import gauging
from engine.leftovers.backbone import Floats
from engine.leftovers.dividing import Heap
from engine.leftovers.estimates import UNTOUCHED, Box, Dish, Estimate, Hindrance, Unclear
from engine.leftovers.heads import shipped
from engine.leftovers.pairing import Pairing, paired
from engine.leftovers.sighting import Look, Morsel, Sighting, Vessel

SAME_PLATE = 0.2  # added to a morsel's likeness to the dishes that were on its plate
A_PART = 0.15  # taken from its likeness to one part of a dish, such as a topping
STRANGE = 0.5  # a morsel that is no more like any dish than this was not served
OTHER_FOOD = 0.55  # and a whole dish that is no more so
DEPTH_POWER = 0.25  # 0 would be area, and 1 volume as the depth head has it, which is noisy
OTHER_CROCKERY = 0.35  # the likeness that no pair of rims reaches
TOO_STRANGE = 0.4, 0.12  # the shares of the after photo's food, and of the before photo's, that make it another tray
MORE, LESS = 1.35, 0.75  # what must be left, each way round, for the photos to be in the wrong order
REFILLED = 0.2  # of a vessel


def compare(before: Sighting, after: Sighting) -> Estimate:
    """Raises `Unclear` if a question would be better than a number."""
    if not (after.dishes or after.is_tableware) or not (before.dishes or (before.is_tableware and after.dishes)):
        raise Unclear("no_food")
    forth, back = _Meal(before, after), _Meal(after, before)
    if not before.dishes or ((forth.is_strange or forth.left > MORE) and not back.is_strange and 0 < back.left < LESS):
        raise Unclear("reversed")
    if forth.is_strange:
        raise Unclear("different_tray")
    if all(each.left is None for each in forth.dishes):
        raise Unclear("covered" if any(each.hindrance == "covered" for each in forth.dishes) else "different_tray")
    return Estimate(left=_on_the_scale(forth.left), dishes=forth.dishes)


@dataclass
class _Meal:
    before: Sighting
    after: Sighting

    @cached_property
    def pairing(self) -> Pairing:
        return paired(self.before.vessels, self.after.vessels)

    @cached_property
    def dishes(self) -> tuple[Dish, ...]:
        return tuple(
            dish.model_copy(
                update={"left": None if hindrance else _on_the_scale(left), "hindrance": hindrance, "box_after": box}
            )
            for dish, (left, hindrance, box) in zip(self.before.dishes, self._remains, strict=True)
        )

    @cached_property
    def left(self) -> float:
        """A share, which may pass 1. So a morsel that is given to the wrong dish changes nothing."""
        known = [
            (left, dish.share)
            for dish, (left, hindrance, _) in zip(self.before.dishes, self._remains, strict=True)
            if not hindrance
        ]
        return sum(left * share for left, share in known) / (sum(share for _, share in known) or 1)

    @cached_property
    def is_strange(self) -> bool:
        if self.before.vessels and self.after.vessels and self.pairing.likeness < OTHER_CROCKERY:
            return True
        strange = sum(
            each.area
            for each in _heaps_of(self.after).values()
            if all(_likeness(each.look, heap) < OTHER_FOOD for heap in self._heaps.values())
        )
        served = {b: self.before.vessels[a] for a, b in self.pairing.after.items()}
        strange += sum(
            _surface(each) for n, each in enumerate(self.after.vessels) if not _was_served(each, served.get(n))
        )
        return strange > max(
            TOO_STRANGE[0] * _food(self.after), TOO_STRANGE[1] * _food(self.before) * self.pairing.zoom
        )

    @cached_property
    def _origins(self) -> list[int | None]:
        """The dish that each morsel in the after photo is from."""
        if not self._heaps:
            return [None] * len(self.after.morsels)
        fits = [{dish: self._fit(each, heap) for dish, heap in self._heaps.items()} for each in self.after.morsels]
        return [max(each, key=each.__getitem__) if max(each.values()) > STRANGE else None for each in fits]

    @cached_property
    def _heaps(self) -> dict[int, Heap]:
        return _heaps_of(self.before)

    def _fit(self, morsel: Morsel, heap: Heap) -> float:
        served_on = heap.morsels[heap.numbers[0]].vessel
        plate = None if served_on is None else self.pairing.after.get(served_on, -1)
        return _likeness(morsel.look, heap) + SAME_PLATE * (morsel.vessel == plate)

    @cached_property
    def _remains(self) -> list[tuple[float, Hindrance | None, Box | None]]:
        vessels = {each.dish: number for number, each in enumerate(self.before.vessels)}
        return [
            self._of_liquid(vessels[n]) if n in vessels else self._of_solid(n) for n in range(len(self.before.dishes))
        ]

    def _of_solid(self, dish: int) -> tuple[float, Hindrance | None, Box | None]:
        served = [each for each in self.before.morsels if each.dish == dish]
        remains = [each for each, origin in zip(self.after.morsels, self._origins, strict=True) if origin == dish]
        plate = self._later(served[0].vessel)
        if not remains:
            return 0, "covered" if plate and plate.is_covered else None, None
        return _amount(remains) / _amount(served) / self.pairing.zoom, None, Box.around([each.box for each in remains])

    def _of_liquid(self, number: int) -> tuple[float, Hindrance | None, Box | None]:
        first, last = self.before.vessels[number], self._later(number)
        if first.is_covered or (last and last.is_covered):
            return 0, "covered", last.box if last else None
        if not last:
            return 0, "missing", None
        if not last.reading:  # the solids of a soup are what remains
            solid = sum(each.area for each in self.after.morsels if each.vessel == self.pairing.after[number])
            return min(solid / last.area / first.liquid, 1), None, last.box
        poured, now = gauging.fill(first.reading), gauging.fill(last.reading)
        left = (
            now / poured
            if now > poured + REFILLED
            else gauging.share_left(shipped().level, first.reading, last.reading)
        )
        return left, None, last.box

    def _later(self, vessel: int | None) -> Vessel | None:
        return self.after.vessels[self.pairing.after[vessel]] if vessel in self.pairing.after else None


def _heaps_of(seen: Sighting) -> dict[int, Heap]:
    """By the number of their dish."""
    heaps = defaultdict(list)
    for number, each in enumerate(seen.morsels):
        heaps[each.dish].append(number)
    return {dish: Heap(seen.morsels, numbers) for dish, numbers in heaps.items() if dish is not None}


def _likeness(look: Look | Floats, heap: Heap) -> float:
    parts = np.inner([heap.morsels[n].look for n in heap.numbers], look)
    return float(max(heap.look @ look, parts.max() - A_PART))


def _was_served(last: Vessel, first: Vessel | None) -> bool:
    return first is not None and (
        first.is_covered or bool(np.inner(first.contents, last.contents) > STRANGE - SAME_PLATE)
    )


def _amount(morsels: Sequence[Morsel]) -> float:
    return float(sum(each.area * each.depth_mm**DEPTH_POWER for each in morsels))


def _surface(vessel: Vessel) -> float:
    return vessel.area * vessel.liquid * (vessel.dish is not None and not vessel.is_covered)


def _food(seen: Sighting) -> float:
    return sum(each.area for each in seen.morsels if each.dish is not None) + sum(map(_surface, seen.vessels))


def _on_the_scale(share: float) -> float:
    return round(UNTOUCHED * min(share, 1), 1)
