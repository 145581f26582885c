"""The figures of a food that came without any."""

from typing import Any

from engine.diary.foods import find_foods, resolve


def looked_up(amount: str, name: str) -> list[dict[str, Any]]:
    """The fields of an entry for each food that is named. Nothing if none is known."""
    found = [(mention, resolve(mention)) for mention in find_foods(f"{amount} {name}".strip())]
    known = {"item", "name", "amount", "grams", "energy_kcal", "nutrients"}
    fields = [
        {field: getattr(eaten, field) for field in known} | {"said": eaten.words}
        if eaten
        else {"item": each.words.lower(), "name": each.words}
        for each, eaten in found
    ]
    return fields if any(eaten for _, eaten in found) else []
