"""How imported entries join a diary's, day by day."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from engine.diary.entries import Entry
from engine.importers.diaries.parts import PLAIN

AMENDED = "amended imports"  # the key of a note: how many rows of each `mark` were corrected, moved or removed

_Days = dict[tuple[str, date], dict[str, list[Entry]]]  # by kind and day, and then by source


def mark(entry: Entry) -> str:
    """By which an imported row is known when its file comes again."""
    return " ".join(map(str, (entry.day, entry.kind, *_gist(entry)[:3])))


class Joined(NamedTuple):
    entries: list[Entry]  # all that those days should then hold. What is new has no id
    outdated: list[Entry]  # rows of an older export, for days of which a newer one tells otherwise


def joined(
    stored: Sequence[Entry], sheets: Sequence[Sequence[Entry]], amended: Mapping[str, int], today: date
) -> Joined:
    """A sheet that ends before what its source has given is an older export, and only fills days that have nothing."""
    held, outdated = _by_day(stored), []
    ends = _ends(held, today)
    for entries in sheets:
        skips = Counter(amended)
        sheet = _by_day([each for each in entries if not (skips and _skipped(each, skips))])
        older = {key for key, end in _ends(_by_day(entries), date.max).items() if end < ends.get(key, end)}
        for (kind, day), sources in sheet.items():
            for source, told in sources.items():
                if (kind, source) in older and (newer := held[kind, day].get(source)):
                    gists = {*map(_gist, newer)}
                    outdated += [each for each in told if _gist(each) not in gists]
                else:
                    _replace_day(held[kind, day], source, told)
    return Joined([each for sources in held.values() for entries in sources.values() for each in entries], outdated)


def _ends(days: _Days, today: date) -> dict[tuple[str, str], tuple[date, int]]:
    """By kind and source: the last day, and its number of rows. A mistyped day that is still to come is no end."""
    return {
        (kind, source): (day, len(entries))
        for kind, day in sorted(days)
        for source, entries in days[kind, day].items()
        if day <= today
    }


def count_overlaps(entries: Sequence[Entry]) -> int:
    """Meals and bouts that are new, and that the chat or another app has too."""
    occasions = defaultdict(list)
    for each in entries:
        occasions[each.day, each.kind, each.meal if each.kind == "food" else each.item].append(each)
    return sum(
        any(each.id is None for each in alike) and len({each.source for each in alike}) > 1
        for alike in occasions.values()
    )


def _skipped(entry: Entry, skips: Counter[str]) -> bool:
    skips[marked := mark(entry)] -= 1
    return skips[marked] >= 0


def _replace_day(sources: dict[str, list[Entry]], source: str, told: list[Entry]) -> None:
    """Rows that are unchanged stay as they are. A plain file may be another's copy under a new name."""
    twins = [name for name in sources if name != source and name.startswith(PLAIN) and source.startswith(PLAIN)]
    known = defaultdict(list)
    for each in (each for name in (*twins, source) for each in reversed(sources.get(name, ()))):
        known[_gist(each)].append(each)
    same = [known[gist].pop() if known and known[gist := _gist(each)] else each for each in told]
    sources[source] = [each for each in same if each.source == source]


def _gist(entry: Entry) -> tuple[object, ...]:
    """A plain file's exercise goes by its minutes, as its energy may be worked out from a weight that changes."""
    size = entry.minutes if entry.minutes and entry.source.startswith(PLAIN) else entry.energy_kcal
    return entry.name, size, entry.meal, entry.amount, entry.minutes, entry.place, *entry.nutrients.items()


def _by_day(entries: Sequence[Entry]) -> _Days:
    days: _Days = defaultdict(dict)
    for each in entries:
        days[each.kind, each.day].setdefault(each.source, []).append(each)
    return days
