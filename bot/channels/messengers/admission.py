"""Who may talk to Ladle in one messenger."""

from sqlalchemy import Connection

from bot.channels.settings import EVERYONE
from engine.store.accounts import Account, Identity
from engine.store.bookmarks import Bookmarks
from engine.store.database import Database
from engine.store.rooms import Rooms


class Admission:
    def __init__(self, database: Database, channel: str, allowed: frozenset[str]) -> None:
        """`allowed` holds the ids of people, groups and realms."""
        self._database, self._channel = database, channel
        with database.snapshot() as connection:
            self._allowed = self._with_successors(connection, allowed)

    def admits(self, sender: str, realm: str | None = None, group: str | None = None) -> bool:
        """Whoever has spoken in a group that is allowed may also write in private, where allergies belong."""
        if not self._allowed.isdisjoint([EVERYONE, sender, realm, group]):
            return True
        with self._database.snapshot() as connection:
            account = Account.find(connection, Identity(self._channel, sender))
            rooms = Rooms(connection).of(account.id) if account and not group else []
        return any(box.identity.channel == self._channel and box.identity.key in self._allowed for box in rooms)

    def follow(self, connection: Connection, group: str, to: str) -> None:
        """A group that was let in stays so under its new id. Anyone can add the bot to a group of their own."""
        if group in self._allowed:
            Bookmarks(connection).put(f"{self._channel}/{group}", to)
            self._allowed |= {to}

    def _with_successors(self, connection: Connection, ids: frozenset[str]) -> frozenset[str]:
        moved = {Bookmarks(connection).get(f"{self._channel}/{each}") or each for each in ids}
        return ids if moved <= ids else self._with_successors(connection, ids | moved)
