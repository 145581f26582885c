"""The figures of a food or a bout that came without any."""

from typing import Any

from engine.diary.entries import Entry
from engine.diary.exercise import activities
from engine.diary.foods import find_foods, resolve
from engine.importers.diaries.parts import PLAIN


def lacks_energy(entry: Entry) -> bool:
    """Whether it is exercise whose energy can be worked out, once its owner's weight is known."""
    is_timed = entry.energy_kcal is None and entry.kind == "exercise" and bool(entry.minutes)
    return is_timed and entry.source.startswith(PLAIN) and entry.item in activities()


def looked_up(amount: str, name: str) -> list[dict[str, Any]]:
    """The fields of an entry for each food that is named. Nothing if none is known."""
    found = [(mention, resolve(mention)) for mention in find_foods(f"{amount} {name}".strip())]
    known = {"item", "name", "amount", "grams", "energy_kcal", "nutrients"}
    fields = [
        {field: getattr(eaten, field) for field in known} | {"said": eaten.words}
        if eaten
        else {"item": each.words.lower(), "name": each.words, "said": each.words}
        for each, eaten in found
    ]
    return fields if any(eaten for _, eaten in found) else []
