"""Ladle's sentences, which are data: data/dialogue/wording."""

from collections.abc import Iterable, Sequence

from engine.datafiles import read
from engine.english import capitalised as capitalised
from engine.folders import DATA

WORDING = {
    f"{path.stem}.{name}": template
    for path in sorted(DATA.glob("dialogue/wording/*.yml"))
    for name, template in read(path, dict[str, str]).items()
}


def words(name: str, /, **values: object) -> str:
    return WORDING[name].format(**values)


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *rest, last = list(dict.fromkeys(items)) or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def some_of(items: Sequence[str], most: int) -> list[str]:
    return [*items] if len(items) <= most else [*items[:most], words("phrases.more", count=len(items) - most)]


def bulleted(heading: str, items: Iterable[str]) -> str:
    return "\n- ".join([heading, *items])


def quoted(items: Iterable[str]) -> str:
    return listed(f"“{item}”" for item in items)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count:,} {noun}s"
