"""What is said of an imported diary, in the chat and by command."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from actions.health import phrases
from actions.wording import counted, listed, some_of, words
from engine.health.series import SERIES
from engine.importers.diaries.merging import Merger
from engine.importers.diaries.parts import Part, Remark
from engine.importers.diaries.settling import Doubt
from engine.importers.faults import Fault

MOST_NAMED = 8


def outcome(parts: Sequence[Part], merger: Merger, whose: str, today: date) -> list[str]:
    if not (days := merger.days):
        name = "nothing_new" if merger.known and not merger.outdated else "nothing"
        return [_words(name, whose=whose), *_displaced(merger)]
    first, last = phrases.day(min(days)), phrases.day(max(days))
    span = _words("span" if len(days) > 1 else "one_day", first=first, last=last)
    kinds = Counter(each.kind for each in merger.added)
    what = [_counted(kind, kinds[kind]) for kind in ("food", "exercise") if kinds[kind]]
    what += [counted(count, SERIES[series].noun) for series, count in merger.measured.items()]
    only_totals = kinds["food"] and not any(each.item for each in merger.added if each.kind == "food")
    return [
        _words("added", whose=whose, what=listed(what), days=counted(len(days), "day"), span=span),
        *[_words("known", count=merger.known)] * bool(merger.known),
        *_displaced(merger),
        *[_words("future")] * ((max(days) - today).days > 1),
        *[_words("totals")] * bool(only_totals),
        *_remarks(parts),
    ]


def faults_in(parts: Sequence[Part], merger: Merger) -> list[Fault]:
    return [*(each for part in parts for each in part.faults), *merger.faults]


def doubted(doubt: Doubt) -> str:
    days = listed((phrases.day(each.day) for each in doubt.datings), "or")
    return _words(f"doubt_{doubt.topic}", place=doubt.place, example=doubt.example, options=days)


def _displaced(merger: Merger) -> list[str]:
    counts = {"replaced": len(merger.removed), "outranked": merger.outranked, "overlaps": merger.overlaps}
    return [_counted(name, count) for name, count in (counts | {"outdated": merger.outdated}).items() if count]


def _remarks(parts: Sequence[Part]) -> list[str]:
    about: dict[Remark, Counter[str]] = {}
    for remark, names in (each for part in parts for each in part.remarks.items()):
        about.setdefault(remark, Counter()).update(names)
    return [
        _words(remark, count=names.total(), about=listed(some_of([n for n, _ in names.most_common()], MOST_NAMED)))
        for remark, names in about.items()
    ]


def _counted(name: str, count: int) -> str:
    return _words(name, count=count, entries=_words("entry" if count == 1 else "entries"))


def _words(name: str, **values: object) -> str:
    return words(f"diary_import.{name}", **values)
