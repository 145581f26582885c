"""Where a messenger can reach someone who has not just written."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from engine.store import tables
from engine.store.accounts import Identity

_FIND = select(*tables.identity.c["chat", "realm"]).filter_by(channel=bindparam("channel"), key=bindparam("key"))


class Address(NamedTuple):
    chat: str  # a private one
    realm: str | None  # the workspace or server, by which they may be let in


def address_of(connection: Connection, identity: Identity) -> Address | None:
    row = connection.execute(_FIND, vars(identity)).first()
    return Address(*row) if row and row.chat else None


def keep_address(connection: Connection, identity: Identity, address: Address) -> None:
    """It goes with the identity, so none is kept of someone who is deleted or unlinked."""
    connection.execute(update(tables.identity).filter_by(**vars(identity)).values(**address._asdict()))
