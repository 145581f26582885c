"""Whose recipes are whose: what the operator imports is for everyone, and what a person adds is theirs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cachetools import LRUCache
from sqlalchemy import Connection

from engine.food.catalogue import Catalogue, shipped_catalogue
from engine.food.drafts import Draft
from engine.food.entries import OWN, Entry
from engine.food.names import key
from engine.food.recipes import Recipe
from engine.food.shelves import Shelf
from engine.importers.faults import Fault, fault
from engine.importers.foods import COFID
from engine.staples.imported import staples_from
from engine.staples.pantry import Staples, usda_staples
from engine.store.foods import FoodBox
from engine.store.recipes import RecipeBox, shelf_of

MOST_OWN_RECIPES = 5_000
MOST_OWN_FOODS = 20_000
RECIPES_IN_MEMORY = 20_000  # of people's own; the shared ones always are
TABLES_IN_MEMORY = 4
MOST_TO_WAIT_FOR = 10_000  # recipes, which take about a second to take up


class Stock(NamedTuple):
    """Everyone's recipes."""

    stamp: tuple[int, int]
    catalogue: Catalogue


class Library:
    """Keeps shelves in memory for as long as their rows stay as they are, whichever process changes them."""

    def __init__(self) -> None:
        self.stock = Stock((0, 0), shipped_catalogue())
        self.restock_later: Callable[[], None] | None = None  # for whoever cannot wait
        self._own: LRUCache[int | None, tuple[tuple[int, int], Shelf]] = LRUCache(
            RECIPES_IN_MEMORY, getsizeof=lambda kept: len(kept[1]) + 10
        )
        self._bare = shelf_of(())  # most people's
        self._staples: LRUCache[int | None, tuple[tuple[int, int], Staples | None]] = LRUCache(TABLES_IN_MEMORY)

    def shared(self, connection: Connection) -> Catalogue:
        if (stamp := RecipeBox(connection).stamp()) != self.stock.stamp:
            if self.restock_later and stamp[0] > MOST_TO_WAIT_FOR:
                self.restock_later()
            else:
                self.stock = self.read_shared(connection)
        return self.stock.catalogue

    def read_shared(self, connection: Connection) -> Stock:
        box = RecipeBox(connection)
        return Stock(box.stamp(), shipped_catalogue().plus(box.shelf()))

    def own(self, box: RecipeBox) -> Shelf:
        stamp, kept = box.stamp(), self._own.get(box.person_id)
        if not stamp[0]:
            self._own.pop(box.person_id, None)
            return self._bare
        if kept is None or kept[0] != stamp:
            kept = self._own[box.person_id] = stamp, box.shelf()
        return kept[1]

    def staples(self, *boxes: FoodBox) -> Staples:
        """From the first box that holds CoFID, and otherwise from the USDA's foods."""
        return next(filter(None, map(self.imported_staples, boxes)), None) or usda_staples()

    def imported_staples(self, box: FoodBox) -> Staples | None:
        stamp, kept = box.stamp(COFID), self._staples.get(box.person_id)
        if not stamp[0]:
            return None
        if kept is None or kept[0] != stamp:
            kept = self._staples[box.person_id] = stamp, staples_from(box.table(COFID))
        return kept[1]

    def forget(self, person_id: int) -> None:
        self._staples.pop(person_id, None)
        self._own.pop(person_id, None)


@dataclass
class Sorted:
    """What drafts mean for a box, by id."""

    new: dict[str, Draft] = field(default_factory=dict)
    changed: dict[str, Draft] = field(default_factory=dict)
    known: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)


def sort_shared(drafts: Iterable[tuple[str, Draft]], stored: Mapping[str, Draft]) -> Sorted:
    """A recipe is replaced only by one with the same id and title, since two sources may both number from 1."""
    found = Sorted()
    for recipe_id, draft in drafts:
        earlier = found.new.get(recipe_id) or found.changed.get(recipe_id)
        holder = _shipped(draft) or earlier or stored.get(recipe_id)
        if recipe_id.startswith(OWN) and draft.identifier:
            found.faults.append(fault(draft.title, f"ids that begin with '{OWN}' are for people's own recipes"))
        elif holder is None:
            found.new[recipe_id] = draft
        elif key(holder.title) != key(draft.title) or (earlier and earlier.ingredients != draft.ingredients):
            found.faults.append(fault(draft.title, f"its id, {recipe_id}, belongs to '{holder.title}'"))
        elif holder is stored.get(recipe_id) and holder != draft:
            found.changed[recipe_id] = draft
        else:
            found.known.append(recipe_id)
    return found


def add_own(box: RecipeBox, entries: Sequence[Entry]) -> Sorted:
    """One that is there already stays as it is, with its corrections."""
    stored, room, found = box.drafts({entry.card.id for entry in entries}), MOST_OWN_RECIPES - len(box), Sorted()
    added: list[Entry] = []
    for entry in entries:
        if entry.card.id in stored or entry.card.id in found.new:
            found.known.append(entry.card.id)
        elif len(added) < room:
            found.new[entry.card.id] = entry.draft
            added.append(entry)
        else:
            found.faults.append(fault(entry.draft.title, f"a person may keep {MOST_OWN_RECIPES:,} recipes"))
    box.put(added)
    return found


def _shipped(draft: Draft) -> Recipe | None:
    """Only an identifier can clash, so an import without any need not wait for the catalogue to load."""
    row = shipped_catalogue().rows.get(draft.identifier) if draft.identifier else None
    return None if row is None else shipped_catalogue().recipes[row]
