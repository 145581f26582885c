"""What an imported name counts as from day to day, and the figures of a food that came without any."""

import re
from typing import Any

from engine.diary.exercise import activities
from engine.diary.foods import find_foods, resolve
from engine.food.names import key

_ASIDE = re.compile(r"[,(]| - ")


def exercise_item(name: str) -> str:
    """The activity that is named first, as in "Walking, 3.0 mph, walking dog", or else the name without its details."""
    names = {f" {key(each)} ": item for item, activity in activities().items() for each in (item, *activity.also)}
    said = f" {key(name)} "
    first = min((each for each in names if each in said), key=lambda each: (said.index(each), -len(each)), default="")
    return names.get(first) or _ASIDE.split(name)[0].strip().lower()


def looked_up(amount: str, name: str) -> list[dict[str, Any]]:
    """The fields of an entry for each food that is named. Nothing if none is known."""
    found = [(mention, resolve(mention)) for mention in find_foods(f"{amount} {name}".strip())]
    known = {"item", "name", "amount", "grams", "energy_kcal", "nutrients"}
    fields = [
        {field: getattr(eaten, field) for field in known} if eaten else {"item": each.words.lower(), "name": each.words}
        for each, eaten in found
    ]
    return fields if any(eaten for _, eaten in found) else []
