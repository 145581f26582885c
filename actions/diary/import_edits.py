"""Storing an import so that "undo" can take it back. What it replaces stays in the store, and out of the dialogue."""

from collections.abc import Sequence
from datetime import date
from typing import Any
from uuid import uuid4

from pydantic import BaseModel

from actions.diary.state import DiaryChange
from actions.errands import Errands
from actions.wording import words
from engine.diary.entries import Entry
from engine.health.chart import Chart
from engine.importers.diaries.merging import Held, Merger, merger_of
from engine.importers.diaries.parts import Part
from engine.importers.faults import Refused
from engine.store.diaries import Diary
from engine.store.diary_imports import ORIGINS, UNDO, WAITING


class _Before(BaseModel):
    removed: list[Entry]
    kept: dict[str, Any]


def merged(errands: Errands, diary: Diary, parts: Sequence[Part], chart: Chart, today: date) -> Merger | str:
    """Or why they cannot be. It is an errand, since ten years take a second."""

    def merge(held: Held) -> Merger | str:
        try:
            return merger_of(parts, held, chart, today)
        except Refused as error:
            return str(error)

    key = (parts, chart, diary.stamp(), diary.notes(chart.owner), diary.imports.named(ORIGINS))
    return errands.result_from(key, lambda: Held.of(diary, chart.owner, parts, today), merge)


def apply(diary: Diary, merger: Merger, waiting: list[Any] | None = None) -> DiaryChange:
    """Without `waiting`, the rows that wait for an answer stay as they are."""
    owner, name = merger.chart.owner, UNDO + uuid4().hex
    now: dict[str, Any] = {ORIGINS: merger.origins} | ({} if waiting is None else {WAITING: waiting})
    were = {part: diary.imports.named(part).get(owner) for part in now}
    changed = {part: value for part, value in were.items() if (value or None) != (now[part] or None)}
    if not (changed or merger.removed or merger.added):
        return DiaryChange()
    diary.imports.put(owner, name, _Before.model_construct(removed=merger.removed, kept=changed))
    for part in changed:
        diary.imports.put(owner, part, now[part])
    diary.remove(each.id for each in merger.removed if each.id)
    ids = diary.add_rows(merger.rows)
    return DiaryChange(added=((ids.start, ids.stop),), imported=name)


def take_back_import(diary: Diary, name: str | None) -> list[str]:
    """Returns what to say of it. Its own entries go as any others do."""
    count = 0
    for owner, stored in diary.imports.named(name).items() if name else ():
        before = _Before.model_validate(stored)
        diary.put_back(before.removed)
        count += len(before.removed)
        for part, value in before.kept.items():
            diary.imports.put(owner, part, value)
    return [words("diary_import.put_back", count=count)] * bool(count)
