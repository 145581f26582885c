"""One line of a diary. Weights and waists are in the person's chart, since their needs are worked out from them."""

from collections.abc import Mapping
from datetime import date
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from engine.plans.brief import Mealtime

CHAT = "chat"  # the source of what was not imported


class Entry(NamedTuple):
    """A figure that is not known is None or left out, and never a zero."""

    day: date  # in the person's own zone
    kind: Literal["food", "exercise", "uneaten"]  # the last only records that food was left, and counts for nothing
    item: str  # what counts as the same from day to day, in everyday words: "beer", "running". Empty for a total
    name: str  # the food table's description, a recipe's title, or as it was imported
    energy_kcal: float | None  # eaten, or spent; never negative
    meal: Mealtime | None = None
    amount: str = ""  # as people say it: "2 slices", "5 km"
    grams: float | None = None
    minutes: float | None = None
    nutrients: Mapping[str, float] = MappingProxyType({})  # of the whole amount, by the keys of data/measures.yml
    recipe: str | None = None
    place: str | None = None  # "work", "the pub"
    source: str = CHAT  # or the app that it was imported from
    owner: int | None = None  # a diner's id; None for the person themselves
    id: int | None = None  # once it is stored
    said: str = ""  # the person's own words for it, in chat: "tuna sandwich"
    left: float | None = None  # of what was served, from 10 for untouched to 0, if that is known
    served: Mapping[str, Any] | None = None  # with `left`: the amount and the figures as they were served
