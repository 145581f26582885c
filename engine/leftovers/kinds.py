"""The kinds of dish that can be told apart by sight."""

import re
from functools import cache

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.names import key

_BESIDE = re.compile(r",|&|\b(?:with|and|on|over|in)\b(?! cheese$)", re.IGNORECASE)


class Kind(Record):
    """The fields are described in the file."""

    is_liquid: bool = False
    is_soft: bool = False
    portion: str = ""
    covers: tuple[str, ...] = ()
    called: tuple[str, ...] = ()


KINDS = read(DATA / "leftovers" / "kinds.yml", dict[str, Kind])


def parts_of(name: str) -> list[str]:
    """Of "chicken curry with rice and peas", its three parts."""
    return [each.strip() for each in _BESIDE.split(name) if each.strip()]


def run_together(name: str) -> list[str]:
    """Of "roast chicken rice green beans", what may be a list without its commas. Empty unless it ends in a food."""
    words, foods = name.split(), list[str]()
    while words:
        if not (start := next((n + 1 for n in range(len(words)) if key(" ".join(words[n:])) in _covered()), 0)):
            return [" ".join([*words, *foods[:1]]), *foods[1:]] if foods else []
        words, foods = words[: start - 1], [" ".join(words[start - 1 :]), *foods]
    return foods


def kinds_of(name: str) -> tuple[str, ...]:
    """The kind of each of its parts, the main one first. The last food word decides: chicken soup is soup."""
    return tuple(dict.fromkeys(filter(None, map(_kind_of, parts_of(name)))))


def called(name: str) -> list[str]:
    """The loose words for it, as keys: minestrone is "the soup", and tea "the drink"."""
    return [key(word) for kind in kinds_of(name)[:1] for word in (kind, *KINDS[kind].called) if " or " not in word]


def _kind_of(part: str) -> str | None:
    words = key(part).split()
    names = (" ".join(words[start:end]) for end in range(len(words), 0, -1) for start in range(max(end - 3, 0), end))
    return next((_covered()[name] for name in names if name in _covered()), None)


@cache
def _covered() -> dict[str, str]:
    return {key(food): name for name, kind in KINDS.items() for food in kind.covers}
