"""Finding and creating many people at once, by user name. A browser's identity is a secret, and is never listed."""

from collections.abc import Collection

from sqlalchemy import Connection, insert, select, union

from engine.people import Profile
from engine.store import tables
from engine.store.accounts import Account, Identity
from engine.store.locks import first_to_create, held

NAMES = "name"  # the channel of those whom a trusted caller names


def named(user: str) -> Identity:
    """The API and the command line share their names."""
    return Identity(NAMES, user)


class Directory:
    """Inside one transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def ids(self, users: Collection[str] | None = None) -> dict[str, int]:
        """Of those that are known, or of all, oldest first."""
        column = tables.identity.c
        query = select(column["key"], column.person_id).filter_by(channel=NAMES).join(tables.person)
        query = query if users is None else query.where(column["key"].in_(users))
        return dict(self._connection.execute(held(self._connection, query.order_by(column.person_id))).all())

    def add(self, users: Collection[str]) -> dict[str, int]:
        """A new person for each."""
        if not users:
            return {}
        blank = {"allergy_question": Profile().allergy_question}
        new = self._connection.scalars(insert(tables.person).returning(tables.person.c.id), [blank] * len(users))
        ids = dict(zip(users, sorted(new), strict=True))
        rows = [{"channel": NAMES, "key": user, "person_id": person_id} for user, person_id in ids.items()]
        with first_to_create():
            self._connection.execute(insert(tables.identity), rows)
        return ids

    def profiles(self, person_ids: Collection[int]) -> dict[int, Profile]:
        """For what each may eat. Most who came by an import have told nothing, and get a blank one."""
        told = union(select(tables.requirement.c.person_id), select(tables.chart.c.person_id))
        demanding, blank = set(self._connection.scalars(told)), Profile()
        return {each: Account(self._connection, each).profile() if each in demanding else blank for each in person_ids}
