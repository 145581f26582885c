"""Changing the diary so that "undo" can change it back."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from actions.diary.import_edits import take_back_import
from actions.diary.phrases import names
from actions.diary.state import DiaryChange
from actions.turn import Turn
from actions.wording import words
from engine.diary.entries import CHAT, Entry
from engine.importers.diaries.joining import AMENDED, mark

MOST_NAMED = 5


def add(turn: Turn, entries: Sequence[Entry]) -> range:
    if ids := turn.account.diary.add(entries):
        _extend(turn, added=((ids.start, ids.stop),))
    return ids


def remove(turn: Turn, entries: Sequence[Entry]) -> None:
    turn.account.diary.remove(each.id for each in entries if each.id)
    _extend(turn, removed=tuple(entries))
    imported = [each for each in entries if each.source != CHAT]  # which their files would bring back
    for owner in {each.owner for each in imported}:
        amended = Counter[str](turn.account.diary.notes(owner).get(AMENDED, {}))
        note(turn, owner, **{AMENDED: amended + Counter(mark(each) for each in imported if each.owner == owner)})


def note(turn: Turn, owner: int | None, **parts: Any) -> None:
    before = turn.account.diary.notes(owner)
    turn.account.diary.note(owner, **parts)
    _extend(turn, notes=((owner, {name: before.get(name) for name in parts}),))


def take_back(turn: Turn, change: DiaryChange) -> list[str]:
    """Returns what to say of it."""
    return [*_take_back_entries(turn, change), *take_back_import(turn.account.diary, change.imported)]


def note_import(turn: Turn, change: DiaryChange) -> None:
    if change:
        _extend(turn, added=change.added)
        turn.diary_change = turn.diary_change.model_copy(update={"imported": change.imported})


def _take_back_entries(turn: Turn, change: DiaryChange) -> list[str]:
    diary, ids = turn.account.diary, [each for span in change.added for each in range(*span)]
    named = names(diary.with_ids(ids[:MOST_NAMED]))
    count = diary.remove(ids)
    diary.put_back(restored := [each for each in change.removed if each.id not in ids])
    for owner, parts in reversed(change.notes):
        diary.note(owner, **parts)
    if restored:
        turn.dialogue.diary.ids = tuple(each.id for each in restored if each.id)
        return [words("diary.put_back", what=names(restored))]
    what = named if count <= MOST_NAMED else words("diary.entries", count=count)
    return [words("diary.taken_back", what=what)] * bool(count)


def _extend(turn: Turn, **more: tuple[Any, ...]) -> None:
    parts = {name: (*getattr(turn.diary_change, name), *values) for name, values in more.items()}
    turn.diary_change = turn.diary_change.model_copy(update=parts)
