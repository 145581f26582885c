"""Secrets that a person carries from one place to another. Only their digests are stored."""

import hashlib
import re
import secrets
import time
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from itertools import islice
from typing import Literal

from sqlalchemy import ColumnElement, Connection, delete, func, insert, or_, select

from engine.store import tables
from engine.store.locks import held

Purpose = Literal["link", "recovery", "room", "entry"]

LIFETIMES: dict[Purpose, timedelta | None] = {
    "link": timedelta(minutes=10),
    "recovery": None,
    "room": timedelta(days=7),
    "entry": timedelta(days=7),
}
PERSONAL: tuple[Purpose, ...] = ("link", "recovery")  # these open a profile
# Crockford's base 32 has no letters that look like digits. Sixteen of them are 78 bits, which cannot be guessed.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_GROUPS = 4
# Each group has a letter and a digit, which tells a code with spaces from "ladle some soup over rice".
_GROUP, _DASH = r"(?=[a-z]{0,3}[0-9])(?=[0-9]{0,3}[a-z])[0-9a-z]{4}", r"[-‐‑–—_]"
_FORMS = (
    rf"ladle(?:{_DASH}?[0-9a-z]{{4}}){{{_GROUPS}}}",
    rf"ladle(?:(?:\s|{_DASH}){{1,3}}{_GROUP}){{{_GROUPS}}}",
    rf"(?<!/){_GROUP}(?:{_DASH}{_GROUP}){{{_GROUPS - 1}}}",  # a messenger may take the "Ladle" for an address
    rf"ladle(?=[-0-9a-z]{{0,6}}-{_GROUP})(?:-[0-9a-z]{{1,5}}){{2,5}}",  # mistyped, and nearly as good as the code
)
CODE = re.compile(rf"(?<![0-9a-z])(?:{'|'.join(_FORMS)})(?![0-9a-z])", re.I)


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


def _drawn() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(4))


def _still_works() -> ColumnElement[bool]:
    return or_(tables.code.c.expires_s.is_(None), tables.code.c.expires_s > time.time())


class Codes:
    """Inside one transaction. They expire by the server's clock, since a sender can give any time."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def issue(self, purpose: Purpose, person_id: int | None = None, room_id: int | None = None) -> str:
        code = "-".join(["LADLE", *islice(filter(re.compile(_GROUP, re.I).match, iter(_drawn, "")), _GROUPS)])
        lifetime, now = LIFETIMES[purpose], int(time.time())
        expires_s = lifetime and now + int(lifetime.total_seconds())
        self._connection.execute(delete(tables.code).where(tables.code.c.expires_s <= now))
        grant = Grant(digest_of(code), purpose, person_id, room_id)
        self._connection.execute(insert(tables.code).values(**vars(grant), expires_s=expires_s))
        return code

    def find(self, digest: str) -> Grant | None:
        query = select(*tables.code.c["digest", "purpose", "person_id", "room_id"]).filter_by(digest=digest)
        row = self._connection.execute(held(self._connection, query.where(_still_works()))).first()
        return Grant(*row) if row else None

    def holds(self, person_id: int, purpose: Purpose) -> bool:
        return self.count(person_id=person_id, purpose=purpose) > 0

    def count(self, **where: str | int) -> int:
        query = select(func.count(tables.code.c.digest)).filter_by(**where).where(_still_works())
        return self._connection.execute(query).scalar_one()

    def revoke_personal(self, digests: Collection[str]) -> list[str]:
        """Those of them that would have opened a profile."""
        column = tables.code.c
        personal = delete(tables.code).where(column.purpose.in_(PERSONAL), column.digest.in_(digests))
        return list(self._connection.scalars(personal.returning(column.digest)))

    def revoke(self, **where: str | int) -> int:
        """By any fields of a `Grant`. Returns how many there were."""
        return self._connection.execute(delete(tables.code).filter_by(**where)).rowcount
