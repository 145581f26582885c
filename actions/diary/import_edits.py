"""Storing an import so that "undo" can take it back. What it replaces stays in the store, and out of the dialogue."""

from typing import Any
from uuid import uuid4

from pydantic import BaseModel

from actions.turn import Turn
from actions.wording import words
from engine.diary.entries import Entry
from engine.importers.diaries.merging import Merger
from engine.store.diary_imports import ORIGINS, UNDO, WAITING


class _Before(BaseModel):
    removed: list[Entry]
    kept: dict[str, Any]


def apply(turn: Turn, merger: Merger, waiting: list[Any]) -> None:
    diary, owner, name = turn.account.diary, merger.chart.owner, UNDO + uuid4().hex
    now = {ORIGINS: merger.origins, WAITING: waiting}
    were = {part: diary.imports.named(part).get(owner) for part in now}
    changed = {part: value for part, value in were.items() if (value or None) != (now[part] or None)}
    if not (changed or merger.removed or merger.added):
        return
    diary.imports.put(owner, name, _Before.model_construct(removed=merger.removed, kept=changed))
    for part in changed:
        diary.imports.put(owner, part, now[part])
    diary.remove(each.id for each in merger.removed if each.id)
    ids, change = diary.add(merger.added), turn.diary_change
    turn.diary_change = change.model_copy(update={"added": (*change.added, (ids.start, ids.stop)), "imported": name})


def take_back_import(turn: Turn, name: str | None) -> list[str]:
    """Returns what to say of it. Its own entries go as any others do."""
    diary, count = turn.account.diary, 0
    for owner, stored in diary.imports.named(name).items() if name else ():
        before = _Before.model_validate(stored)
        diary.put_back(before.removed)
        count += len(before.removed)
        for part, value in before.kept.items():
            diary.imports.put(owner, part, value)
    return [words("diary_import.put_back", count=count)] * bool(count)
