"""Secrets that a person carries from one place to another. Only their digests are stored."""

import hashlib
import re
import secrets
import time
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from sqlalchemy import Connection, delete, insert, or_, select

from engine.store import tables

Purpose = Literal["link", "recovery", "room", "entry"]

LIFETIMES: dict[Purpose, timedelta | None] = {
    "link": timedelta(minutes=10),
    "recovery": None,
    "room": timedelta(days=7),
    "entry": timedelta(days=7),
}
# Crockford's base 32 has no letters that look like digits. Sixteen of them are 80 bits, which cannot be guessed.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_GROUPS = 4
CODE = re.compile(
    rf"\bladle(?:[-–_]?[0-9a-z]{{4}}){{{_GROUPS}}}\b|\bladle(?: (?-i:[0-9A-Z]{{4}})){{{_GROUPS}}}\b", re.I
)


@dataclass(frozen=True)
class Grant:
    """What a code stands for."""

    digest: str
    purpose: Purpose
    person_id: int | None  # who made it; None for the operator
    room_id: int | None


def digest_of(code: str) -> str:
    """The same however it was typed."""
    letters = re.sub(r"[^0-9A-Z]", "", code.upper()).removeprefix("LADLE").translate(_LOOKALIKES)
    return hashlib.sha256(letters.encode()).hexdigest()


class Codes:
    """Inside one transaction. They expire by the server's clock, since a sender can give any time."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def issue(self, purpose: Purpose, person_id: int | None = None, room_id: int | None = None) -> str:
        code = "-".join(["LADLE", *("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(_GROUPS))])
        lifetime, now = LIFETIMES[purpose], int(time.time())
        expires_s = lifetime and now + int(lifetime.total_seconds())
        self._connection.execute(delete(tables.code).where(tables.code.c.expires_s <= now))
        grant = Grant(digest_of(code), purpose, person_id, room_id)
        self._connection.execute(insert(tables.code).values(**vars(grant), expires_s=expires_s))
        return code

    def find(self, digest: str) -> Grant | None:
        column = tables.code.c
        holds = or_(column.expires_s.is_(None), column.expires_s > time.time())
        query = select(*column["digest", "purpose", "person_id", "room_id"]).filter_by(digest=digest).where(holds)
        row = self._connection.execute(query).first()
        return Grant(*row) if row else None

    def revoke(self, **where: str | int) -> int:
        """By any fields of a `Grant`. Returns how many there were."""
        return self._connection.execute(delete(tables.code).filter_by(**where)).rowcount
