"""Finding and creating many people at once."""

from collections.abc import Collection

from sqlalchemy import Connection, insert, select

from engine.people import Profile
from engine.store import tables
from engine.store.accounts import Account


class Directory:
    """The people whom one channel knows, by their keys in it, inside one transaction."""

    def __init__(self, connection: Connection, channel: str) -> None:
        self._connection = connection
        self._channel = channel

    def ids(self, keys: Collection[str] | None = None) -> dict[str, int]:
        """Of those that are known, or of all, oldest first."""
        column = tables.identity.c
        query = select(column["key"], column.person_id).filter_by(channel=self._channel).order_by(column.person_id)
        query = query if keys is None else query.where(column["key"].in_(keys))
        return dict(self._connection.execute(query).all())

    def add(self, keys: Collection[str]) -> dict[str, int]:
        """A new person for each key."""
        if not keys:
            return {}
        blank = {"allergy_question": Profile().allergy_question}
        new = self._connection.scalars(insert(tables.person).returning(tables.person.c.id), [blank] * len(keys))
        ids = dict(zip(keys, sorted(new), strict=True))
        rows = [{"channel": self._channel, "key": key, "person_id": person_id} for key, person_id in ids.items()]
        self._connection.execute(insert(tables.identity), rows)
        return ids

    def profiles(self, person_ids: Collection[int]) -> dict[int, Profile]:
        """For what each may eat. Anyone without a requirement, as most who came by an import are, gets a blank one."""
        demanding, blank = set(self._connection.scalars(select(tables.requirement.c.person_id))), Profile()
        return {each: Account(self._connection, each).profile() if each in demanding else blank for each in person_ids}
