"""A JSON object whose fields go by several names."""

from collections.abc import Mapping
from functools import lru_cache


class Unreadable(ValueError):
    """A record holds something that cannot be read, and cannot safely be left out."""


class Fields:
    """Names are asked for in lower case without underscores: recipeYield and recipe_yield are both `recipeyield`."""

    def __init__(self, record: Mapping[str, object]) -> None:
        self._values = {_folded(name): value for name, value in record.items()}

    def has(self, *names: str) -> bool:
        return not self._values.keys().isdisjoint(names)

    def get(self, *names: str) -> object:
        """The first of the fields that is filled in."""
        for name in names:
            if value := self._values.get(name):
                return value
        return None

    def text(self, *names: str) -> str:
        return next(iter(self.texts(*names)), "")

    def texts(self, *names: str) -> list[str]:
        return [text for name in names if (value := self._values.get(name)) for text in _texts(value)]

    def exact(self, name: str) -> object:
        """A field in which 0 is a value."""
        return self._values.get(name)


def listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _texts(value: object) -> list[str]:
    """A thing is given by its name alone, or as an object that has one."""
    if isinstance(value, str):
        return [value] if value.strip() else []
    if isinstance(value, list):
        return [text for item in value for text in _texts(item)]
    return Fields(value).texts("name", "@value")[:1] if isinstance(value, dict) else []


@lru_cache(maxsize=1024)
def _folded(name: str) -> str:
    return name.removeprefix("schema:").rpartition("/")[2].replace("_", "").lower()
