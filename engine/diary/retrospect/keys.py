"""The name by which a piece of advice is known again, when it was ignored or followed."""

from typing import NamedTuple

GUIDELINE = "guideline"


class Key(NamedTuple):
    action: str
    subject: str  # a change's, or GUIDELINE
    measure: str
    item: str  # or a gap's topic

    def __str__(self) -> str:
        return ":".join(self)

    @property
    def about(self) -> tuple[str, str]:
        """Whoever ignores "less beer" does not want to hear of swapping it either."""
        return self.subject, self.item


def read_key(key: str) -> Key:
    parts = key.split(":", len(Key._fields) - 1)
    if len(parts) < len(Key._fields):
        raise ValueError("That is not the key of a piece of advice.")
    return Key(*parts)
