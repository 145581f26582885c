"""All that is stored about one person."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

from sqlalchemy import (
    BindParameter,
    ColumnElement,
    Connection,
    Delete,
    Insert,
    Select,
    Table,
    bindparam,
    delete,
    insert,
    select,
    update,
)

from engine.health.chart import Chart
from engine.people import Profile
from engine.store import tables
from engine.store.diaries import Diary
from engine.store.foods import FoodBox
from engine.store.kitchens import Kitchens
from engine.store.locks import first_to_create, held
from engine.store.recipes import RecipeBox
from engine.store.sightings import Sightings
from engine.store.transcripts import PRIVATE, Transcript

Json = dict[str, Any]

WEB = "web"  # the channel of browsers

# What every turn runs is built once, since building a statement takes longer than running it.
_FIND = select(tables.person.c.id).join(tables.identity).filter_by(channel=bindparam("channel"), key=bindparam("key"))
_NUMBERED = select(tables.person.c.id).filter_by(id=bindparam("person"))
_NEW = insert(tables.person).values(allergy_question="unasked").returning(tables.person.c.id)
_PEOPLE: BindParameter[list[int]] = bindparam("people", expanding=True)
_PERSONS = select(tables.person).where(tables.person.c.id.in_(_PEOPLE)).order_by(tables.person.c.id)
_PARTS = {
    name: select(table).where(table.c.person_id.in_(_PEOPLE)).order_by(*table.primary_key)
    for name, table in (("diners", tables.diner), ("requirements", tables.requirement), ("charts", tables.chart))
}
_UPDATE = update(tables.person).filter_by(id=bindparam("person"))


@dataclass(frozen=True)
class Identity:
    """How a channel knows someone."""

    channel: str
    key: str


class Account:
    """One person's rows, inside one transaction."""

    def __init__(self, connection: Connection, person_id: int) -> None:
        self._connection = connection
        self.id = person_id
        self.recipes = RecipeBox(connection, person_id)
        self.foods = FoodBox(connection, person_id)
        self.diary = Diary(connection, person_id)
        self.sightings = Sightings(connection, person_id)
        self.kitchens = Kitchens(connection, tables.kitchen.c.person_id, person_id)

    @staticmethod
    def find(connection: Connection, identity: Identity) -> "Account | None":
        person_id = connection.scalar(held(connection, _FIND), vars(identity))
        return None if person_id is None else Account(connection, person_id)

    @staticmethod
    def numbered(connection: Connection, person_id: int | None) -> "Account | None":
        found = connection.scalar(held(connection, _NUMBERED), {"person": person_id})
        return None if found is None else Account(connection, found)

    @staticmethod
    def open(connection: Connection, identity: Identity) -> "Account":
        """The person behind an identity, who is created if they are new."""
        if account := Account.find(connection, identity):
            return account
        account = Account(connection, connection.execute(_NEW).scalar_one())
        account.add_identity(identity)
        return account

    def add_identity(self, identity: Identity) -> None:
        with first_to_create():
            self._insert(tables.identity, [asdict(identity)])

    def identities(self) -> list[Identity]:
        return [Identity(row["channel"], row["key"]) for row in self._select(tables.identity)]

    def remove_identities(self, identities: Collection[Identity]) -> None:
        for each in identities:
            self._replace(tables.identity, [], **vars(each))

    def profile(self) -> Profile:
        return profiles(self._connection, [self.id])[self.id]

    def save_profile(self, profile: Profile) -> None:
        facts = profile.model_dump(
            mode="json", exclude={"charts": True, "requirements": {"__all__": {"rule", "cause"}}}
        )
        requirements = [row | {"position": position} for position, row in enumerate(facts.pop("requirements"))]
        self._replace(tables.requirement, requirements)
        charts = [each.model_dump_json(exclude_defaults=True) for each in profile.charts]
        self._replace(tables.chart, [{"position": position, "facts": each} for position, each in enumerate(charts)])
        self._replace(tables.diner, facts.pop("diners"))
        self._connection.execute(_UPDATE, facts | {"person": self.id})

    def conversation(self, room: str) -> Json:
        rows = self._select(tables.conversation, room=room)
        return rows[0]["state"] if rows else {}

    def save_conversation(self, room: str, state: Json) -> None:
        self._replace(tables.conversation, [{"room": room, "state": state}], room=room)

    def transcript(self, room: str, since: int = 0) -> Transcript:
        return Transcript(self._connection, self.id, room, since)

    def rooms_spoken_in(self) -> list[str]:
        return [row["room"] for row in self._select(tables.conversation) if row["room"] != PRIVATE]

    def erase(self) -> None:
        self._connection.execute(delete(tables.person).filter_by(id=self.id))

    def _select(self, table: Table, **where: str) -> list[Json]:
        rows = self._connection.execute(_selecting(table, *where), where | {"person_id": self.id})
        return [dict(row) for row in rows.mappings()]

    def _insert(self, table: Table, rows: list[Json]) -> None:
        if rows:
            self._connection.execute(_inserting(table), [row | {"person_id": self.id} for row in rows])

    def _replace(self, table: Table, rows: list[Json], **where: str) -> None:
        self._connection.execute(_deleting(table, *where), where | {"person_id": self.id})
        self._insert(table, rows)


def profiles(connection: Connection, person_ids: Collection[int]) -> dict[int, Profile]:
    people = {"people": list(person_ids)}
    persons = connection.execute(held(connection, _PERSONS), people)
    found = {row.id: {**row._asdict(), **{name: [] for name in _PARTS}} for row in persons}
    for name, query in _PARTS.items():
        for row in connection.execute(query, people).mappings():
            fields = {column: value for column, value in row.items() if column not in ("person_id", "position")}
            found[row["person_id"]][name].append(
                Chart.model_validate_json(row["facts"]) if name == "charts" else fields
            )
    return {person_id: Profile.model_validate(fields) for person_id, fields in found.items()}


@cache
def _selecting(table: Table, *keys: str) -> Select[Any]:
    return select(table).where(*_matching(table, *keys)).order_by(*table.primary_key)


@cache
def _inserting(table: Table) -> Insert:
    return insert(table)


@cache
def _deleting(table: Table, *keys: str) -> Delete:
    return delete(table).where(*_matching(table, *keys))


def _matching(table: Table, *keys: str) -> list[ColumnElement[bool]]:
    return [table.c[key] == bindparam(key) for key in ("person_id", *keys)]
