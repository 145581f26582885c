"""Which of a messenger's messages were acted on, for someone whose transcript can no longer tell."""

import hashlib
import time
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from engine.store import tables

KEPT_FOR = timedelta(days=7)  # Ladle may be down for that long before the messenger brings them again
MOST_UNCONFIRMED = 100  # of one person's messages

_TABLE, _EXCHANGE = tables.receipt, tables.exchange.c
_FIND = select(_TABLE.c.owed).filter_by(digest=bindparam("digest"))


class Receipt(NamedTuple):
    owed: str | None  # the name of the sentence that answers it, until that has gone out


class Receipts:
    """Inside one transaction. A receipt names nobody, and holds only a digest of a message's id."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def keep(self, room: str, message_id: str, owed: str | None = None) -> None:
        expires_s = int(time.time() + KEPT_FOR.total_seconds())
        if not self.find(room, message_id):
            row = {"digest": _digest(room, message_id), "owed": owed, "expires_s": expires_s}
            self._connection.execute(insert(_TABLE), row)

    def keep_latest(self, person_id: int, channel: str) -> None:
        """A messenger's ids start with its name."""
        theirs = select(_EXCHANGE.room, _EXCHANGE.message_id).filter_by(person_id=person_id)
        latest = theirs.where(_EXCHANGE.message_id.startswith(f"{channel}:")).order_by(_EXCHANGE.id.desc())
        for room, message_id in self._connection.execute(latest.limit(MOST_UNCONFIRMED)).all():
            self.keep(room, message_id)

    def find(self, room: str, message_id: str) -> Receipt | None:
        row = self._connection.execute(_FIND, {"digest": _digest(room, message_id)}).first()
        return Receipt(*row) if row else None

    def settle(self, room: str, message_id: str) -> None:
        self._connection.execute(update(_TABLE).filter_by(digest=_digest(room, message_id)).values(owed=None))

    def sweep(self) -> None:
        self._connection.execute(delete(_TABLE).where(_TABLE.c.expires_s <= int(time.time())))


def _digest(room: str, message_id: str) -> str:
    return hashlib.sha256(f"{room}\0{message_id}".encode()).hexdigest()
