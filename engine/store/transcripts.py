"""What was said in a conversation, which is kept apart from the state of its dialogue."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    String,
    bindparam,
    cast,
    delete,
    false,
    insert,
    or_,
    select,
    update,
)

from engine.store import tables

PRIVATE = ""  # the room of a person's own chat

Topic = str | int  # names a conversation: a room's, or the private one of the person with that id

_COLUMN = tables.exchange.c
_RECORD = insert(tables.exchange)
_OWN = select(tables.exchange).filter_by(**{name: bindparam(name) for name in ("person_id", "room", "message_id")})


@dataclass(frozen=True)
class Exchange:
    message_id: str | None
    at: str
    text: str
    reply: dict[str, Any]
    speaker: str | None = None  # their name in the room, at the time
    files: list[str] = field(default_factory=list)  # the names of those that came with it

    def exported(self) -> dict[str, Any]:
        return {"message_id": self.message_id, "at": self.at, "text": self.text, "reply": self.reply["text"]}


@dataclass(frozen=True, kw_only=True)
class Entry(Exchange):
    """An exchange that is stored."""

    id: int  # it rises with time, and is never given twice
    person_id: int
    room: str
    posted: bool  # a messenger has taken its reply


class Transcript:
    """One conversation as one person may read it: in a room, everyone's exchanges after the one numbered `since`."""

    def __init__(self, connection: Connection, person_id: int, room: str, since: int = 0) -> None:
        self._connection, self._since = connection, since
        self.person_id, self.room = person_id, room

    @property
    def topic(self) -> Topic:
        return self.room or self.person_id

    def record(self, exchange: Exchange) -> None:
        self._connection.execute(_RECORD, vars(exchange) | {"person_id": self.person_id, "room": self.room})

    def mark_posted(self, entry: Entry) -> None:
        self._connection.execute(update(tables.exchange).filter_by(id=entry.id).values(posted=True))

    def reword(self, entry: Entry, reply: dict[str, Any]) -> None:
        self._connection.execute(update(tables.exchange).filter_by(id=entry.id).values(reply=reply))

    def remove(self, entry: Entry) -> None:
        self._connection.execute(delete(tables.exchange).filter_by(id=entry.id))

    def own(self, message_id: str) -> Entry | None:
        where = {"person_id": self.person_id, "room": self.room, "message_id": message_id}
        row = self._connection.execute(_OWN, where).first()
        return Entry(**row._asdict()) if row else None

    def all_own(self, last: int | None = None) -> list[Entry]:
        own = self._newest(last).filter_by(person_id=self.person_id)
        return [Entry(**row._asdict()) for row in self._connection.execute(own)][::-1]

    def own_names(self) -> set[str]:
        """All that they have spoken under."""
        query = select(_COLUMN.speaker).filter_by(person_id=self.person_id, room=self.room).distinct()
        return set(filter(None, self._connection.scalars(query)))

    def whose_replies_have(self, texts: Collection[str]) -> Iterator[Entry]:
        """Everyone's, one at a time, since a reply can be large."""
        found = (cast(_COLUMN.reply, String).contains(json.dumps(each)[1:-1], autoescape=True) for each in texts)
        query = select(_COLUMN.id).filter_by(room=self.room).where(or_(false(), *found))
        for each in self._connection.scalars(query).all():
            yield from self.entries([each])

    def ids(self, most: int, before: int | None = None) -> list[int]:
        """Of the latest, oldest first."""
        query = self._newest(most).where(*self._readable()).with_only_columns(_COLUMN.id)
        return list(self._connection.scalars(query.where(_COLUMN.id < before) if before else query))[::-1]

    def entries(self, ids: Collection[int]) -> list[Entry]:
        query = self._newest(None).where(*self._readable(), _COLUMN.id.in_(ids))
        return [Entry(**row._asdict()) for row in self._connection.execute(query)][::-1]

    def _newest(self, most: int | None) -> Select[Any]:
        return select(tables.exchange).filter_by(room=self.room).order_by(_COLUMN.id.desc()).limit(most)

    def _readable(self) -> list[ColumnElement[bool]]:
        return [_COLUMN.person_id == self.person_id] if self.room == PRIVATE else [_COLUMN.id > self._since]
