"""A person's diary and their diners', with notes for each of them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json, to_jsonable_python
from sqlalchemy import (
    JSON,
    ColumnElement,
    Connection,
    FunctionElement,
    Select,
    String,
    bindparam,
    cast,
    delete,
    func,
    insert,
    select,
)
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler

from engine.diary.entries import CHAT, Entry
from engine.diary.retrospect.log import COLUMNS, Dated, Log
from engine.store import bulk, tables
from engine.store.diary_imports import DiaryImports
from engine.uniting import one_set_of_notes

Notes = dict[str, Any]

_ENTRY, _NOTES = tables.diary_entry, tables.diary_notes
_SPEAKER = 0  # stands for the owner None, which a key cannot hold
_MOST_PARAMETERS = 10_000
_COUNTED = _ENTRY.c.kind != "uneaten"

# What many turns ask is built once.
_THEIRS = _ENTRY.c.person_id == bindparam("person")
_READ = [cast(each, String).label(each.name) if each.name == "nutrients" else each for each in _ENTRY.c[Entry._fields]]
_ALL = select(*_READ).where(_THEIRS).order_by(*_ENTRY.c["day", "id"])
_SOME_DAYS = (_ENTRY.c.owner == bindparam("owner"), _ENTRY.c.day.between(bindparam("first"), bindparam("last")))
_BETWEEN = _ALL.where(*_SOME_DAYS)
_ITEMS = (
    select(_ENTRY.c.item, func.count(_ENTRY.c.day.distinct()), func.max(_ENTRY.c.day))
    .where(_THEIRS, _ENTRY.c.kind == "food", *_SOME_DAYS)
    .group_by(_ENTRY.c.item)
)
_LAST_ID = select(func.coalesce(func.max(_ENTRY.c.id), 0))
_SPAN = select(func.min(_ENTRY.c.id), func.max(_ENTRY.c.id)).where(_THEIRS, _ENTRY.c.id > bindparam("after"))
_STAMP = select(func.count(), func.coalesce(func.sum(_ENTRY.c.id), 0)).where(_THEIRS)
_WRITTEN = [name for name in Entry._fields if name != "id"]
_ALL_NOTES = select(_NOTES).filter_by(person_id=bindparam("person"))


class Stamp(NamedTuple):
    """Differs after every change, since an entry is never rewritten and an id is never given to another."""

    entries: int
    sum_of_ids: int


class _Gathered(FunctionElement[Any]):
    """A whole column as one JSON list, which reads in a third of the time that its rows take."""

    type = JSON()
    inherit_cache = True


@compiles(_Gathered)
def _gather(element: _Gathered, compiler: SQLCompiler, **options: Any) -> str:
    name = "json_group_array" if compiler.dialect.name == "sqlite" else "json_agg"
    return f"{name}({compiler.process(element.clauses, **options)})"


class Diary:
    def __init__(self, connection: Connection, person_id: int) -> None:
        self._connection, self._person = connection, person_id
        self.imports = DiaryImports(connection, person_id)

    def add(self, entries: Iterable[Entry]) -> range:
        return self.add_rows(rows_of(entries))

    def add_rows(self, rows: Sequence[bulk.Row]) -> range:
        """Returns the span of their ids, which may hold other people's entries but no more of this person's."""
        if not rows:
            return range(0)
        after = self._connection.scalar(_LAST_ID)
        self._insert(_WRITTEN, rows)
        first, last = self._connection.execute(_SPAN, {"after": after, "person": self._person}).one()
        return range(first, last + 1)

    def put_back(self, entries: Sequence[Entry]) -> None:
        """Under the ids that they had."""
        self._insert([*_WRITTEN, "id"], [(*row, each.id) for row, each in zip(rows_of(entries), entries, strict=True)])

    def between(self, owner: int | None, first: date = date.min, last: date = date.max) -> list[Entry]:
        return [*self.between_as_read(owner, first, last)]

    def between_as_read(self, owner: int | None, first: date, last: date) -> Iterator[Entry]:
        """Fetched now, and decoded as they are taken, which is the slow part and needs no connection."""
        return self._entries(_BETWEEN, owner=owner or _SPEAKER, first=first, last=last)

    def with_ids(self, ids: Iterable[int]) -> list[Entry]:
        return [each for some in _batches(ids) for each in self._entries(_ALL.where(_ENTRY.c.id.in_(some)))]

    def all(self) -> list[Entry]:
        return [*self.all_as_read()]

    def all_as_read(self) -> Iterator[Entry]:
        return self._entries(_ALL)

    def stamp(self) -> Stamp:
        return Stamp(*self._connection.execute(_STAMP, {"person": self._person}).one())

    def count(self, owner: int | None) -> int:
        return self._connection.execute(select(func.count()).where(*self._of(owner))).scalar_one()

    def items(self, owner: int | None, first: date, last: date) -> list[tuple[str, int, date]]:
        """Each food, on how many of these days it was had, and the last of them."""
        values = {"person": self._person, "owner": owner or _SPEAKER, "first": first, "last": last}
        return [(item, days, day) for item, days, day in self._connection.execute(_ITEMS, values)]

    def names(self, owner: int | None, item: str) -> dict[str, int]:
        """What an item was called, and how often."""
        query = select(_ENTRY.c.said, func.count()).where(*self._of(owner), _ENTRY.c.item == item)
        return {said: count for said, count in self._connection.execute(query.group_by(_ENTRY.c.said))}  # noqa: C416

    def log(self, owner: int | None, nutrients: Collection[str] = (), weights: Dated = (), waists: Dated = ()) -> Log:
        """All of one owner's, with only the nutrients asked for."""
        selected = [*_ENTRY.c[COLUMNS], *(_ENTRY.c.nutrients[each].as_float() for each in nutrients)]
        lists = self._connection.execute(select(*map(_Gathered, selected)).where(*self._of(owner), _COUNTED)).one()
        days, *others = (each or [] for each in lists)
        columns: list[Sequence[Any]] = [[*map(date.fromisoformat, days)], *others]
        figures = dict(zip(nutrients, columns[len(COLUMNS) :], strict=True))
        return Log.from_columns(dict(zip(COLUMNS, columns, strict=False)), figures, weights, waists)

    def remove(self, ids: Iterable[int]) -> int:
        return sum(self._delete(_ENTRY.c.person_id == self._person, _ENTRY.c.id.in_(some)) for some in _batches(ids))

    def erase(self, owner: int | None) -> None:
        self._delete(*self._of(owner))
        self.imports.erase(owner)
        self._drop_notes(owner)

    def notes(self, owner: int | None) -> Notes:
        return self.all_notes().get(owner, {})

    def all_notes(self) -> dict[int | None, Notes]:
        return {row.owner or None: row.notes for row in self._connection.execute(_ALL_NOTES, {"person": self._person})}

    def note(self, owner: int | None, **parts: Any) -> None:
        """Sets these keys, and leaves the others. None removes one."""
        notes = {key: value for key, value in (self.notes(owner) | parts).items() if value is not None}
        self._drop_notes(owner)
        row = {"person_id": self._person, "owner": owner or _SPEAKER, "notes": to_jsonable_python(notes)}
        self._connection.execute(insert(_NOTES), row)

    def take_over(self, other: "Diary", diners: Mapping[int, int]) -> None:
        """A day that both imported from one app counts once."""
        self.imports.take_over(other.imports, diners)
        owners: dict[int | None, int | None] = {None: None, **dict(diners.items())}
        imported = {(each.owner, each.source, each.kind, each.day) for each in self.all() if each.source != CHAT}
        theirs = (each._replace(owner=owners[each.owner]) for each in other.all())
        self.add([each for each in theirs if (each.owner, each.source, each.kind, each.day) not in imported])
        for owner, notes in other.all_notes().items():
            self.note(owners[owner], **one_set_of_notes(self.notes(owners[owner]), notes, diners))

    def _of(self, owner: int | None) -> tuple[ColumnElement[bool], ...]:
        return _ENTRY.c.person_id == self._person, _ENTRY.c.owner == (owner or _SPEAKER)

    def _entries(self, query: Select[Any], **values: object) -> Iterator[Entry]:
        entries = map(Entry._make, self._connection.execute(query, values | {"person": self._person}).all())
        return (each._replace(owner=each.owner or None, nutrients=from_json(str(each.nutrients))) for each in entries)

    def _insert(self, columns: Sequence[str], rows: Sequence[bulk.Row]) -> None:
        statement = bulk.inserting(_ENTRY, ["person_id", *columns])
        bulk.for_each(self._connection, statement, [(self._person, *row) for row in rows])

    def _delete(self, *conditions: ColumnElement[bool]) -> int:
        return self._connection.execute(delete(_ENTRY).where(*conditions)).rowcount

    def _drop_notes(self, owner: int | None) -> None:
        self._connection.execute(delete(_NOTES).filter_by(person_id=self._person, owner=owner or _SPEAKER))


def rows_of(entries: Iterable[Entry]) -> list[bulk.Row]:
    """For `add_rows`. It needs no connection, so an import's millions of figures are encoded outside a transaction."""

    def row(entry: Entry) -> bulk.Row:
        values = entry._asdict() | {"day": entry.day.isoformat(), "owner": entry.owner or _SPEAKER}
        values["nutrients"] = to_json(dict(entry.nutrients)).decode()
        values["served"] = None if entry.served is None else to_json(dict(entry.served)).decode()
        return tuple(map(values.get, _WRITTEN))

    return [*map(row, entries)]


def noted(connection: Connection, key: str) -> list[tuple[int, int | None, Any]]:
    """Everyone with a note under this key: the person's id, the owner and the note."""
    rows = connection.execute(select(_NOTES).where(_NOTES.c.notes[key].as_string().is_not(None)))
    return [(row.person_id, row.owner or None, row.notes[key]) for row in rows]


def _batches(values: Iterable[Any]) -> Iterator[list[Any]]:
    values = list(values)
    return (values[start : start + _MOST_PARAMETERS] for start in range(0, len(values), _MOST_PARAMETERS))
