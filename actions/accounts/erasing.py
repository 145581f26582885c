"""Deleting someone for good, with their name in what Ladle has said to others."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from actions.accounts.parting import keep_receipts
from actions.turn import Turn
from actions.wording import capitalised, words
from engine.store.rooms import Rooms
from engine.store.transcripts import Transcript

# The fields of a reply that can name a person. A name may also be a word of any other, such as "dinner" or "2027".
_NAMING = frozenset({
    "text", "label", "why", "reason", "notes", "remarks", "suggestions", "content", "who", "by", "cook", "organiser",
    "counted", "away", "silent", "allergies_unknown", "backers", "willing", "against", "side_for",
})  # fmt: skip
_OF_FOOD = ("ingredients", "shopping")  # whose `text` names nobody


def erase(turn: Turn) -> None:
    keep_receipts(turn, turn.account.identities(), "profile.deleted")
    rooms = Rooms(turn.connection)
    before = {each: rooms.names_in(each) for each in rooms.conversations_of(turn.account)}
    transcripts = [*map(turn.account.transcript, before)]
    spoken_as = {each.room: each.own_names() for each in transcripts}
    rooms.erase(turn.account, turn.calendar_day)
    for transcript in transcripts:
        staying = rooms.names_in(transcript.room)
        _unname(transcript, (before[transcript.room] | spoken_as[transcript.room]) - staying, staying)


def _unname(transcript: Transcript, gone: Collection[str], staying: Collection[str]) -> None:
    """A longer name or a title that has theirs in it stays whole."""
    for entry in transcript.whose_replies_have(gone):
        known = sorted({*gone, *staying, *_titles(entry.reply)}, key=len, reverse=True)
        names = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, known))})(?!\w)")
        transcript.reword(entry, _without(entry.reply, names, gone))


def _without(value: Any, names: re.Pattern[str], gone: Collection[str], field: str = "") -> Any:
    if isinstance(value, dict) and field not in _OF_FOOD:
        return {key: _without(each, names, gone, field if field in _NAMING else key) for key, each in value.items()}
    if isinstance(value, list):
        return [_without(each, names, gone, field) for each in value]
    if isinstance(value, str) and field in _NAMING:
        return names.sub(lambda name: _nobody(name) if name[0] in gone else name[0], value)
    return value


def _nobody(name: re.Match[str]) -> str:
    opens = re.search(r"(?:\A|[.!?] |\n\W*)\Z", name.string[: name.start()])
    return capitalised(words("accounts.nobody")) if opens else words("accounts.nobody")


def _titles(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from filter(None, [value.get("title")])
        value = [*value.values()]
    for each in value if isinstance(value, list) else ():
        yield from _titles(each)
