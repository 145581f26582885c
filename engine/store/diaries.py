"""A person's diary and their diners'. Plain SQL, since SQLAlchemy's handling of each row takes longer than SQLite's."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, CursorResult

from engine.diary.entries import CHAT, Entry
from engine.diary.retrospect.log import COLUMNS, Dated, Log

Notes = dict[str, Any]

_SPEAKER = 0  # stands for the owner None, which a key cannot hold
_FIELDS = ", ".join(Entry._fields)
_SELECT = f"SELECT {_FIELDS} FROM diary_entry WHERE person_id = ?"
_INSERT = f"INSERT INTO diary_entry (person_id, {_FIELDS}) VALUES (?{', ?' * len(Entry._fields)})"
_DELETE = "DELETE FROM diary_entry WHERE person_id = ?"
_AMONG = "IN (SELECT value FROM json_each(?))"


class Diary:
    def __init__(self, connection: Connection, person_id: int) -> None:
        self._connection, self._person = connection, person_id

    def add(self, entries: Sequence[Entry]) -> range:
        """Returns the ids that they were given, in order."""
        if not entries:
            return range(0)
        self.put_back([each._replace(id=None) for each in entries])
        last = self._connection.exec_driver_sql("SELECT last_insert_rowid()").scalar_one()
        return range(last + 1 - len(entries), last + 1)

    def put_back(self, entries: Sequence[Entry]) -> None:
        """Under the ids that they had."""
        if entries:
            self._connection.exec_driver_sql(_INSERT, [(self._person, *_row(each)) for each in entries])

    def between(self, owner: int | None, first: date = date.min, last: date = date.max) -> list[Entry]:
        return self._select("AND owner = ? AND day BETWEEN ? AND ?", owner or _SPEAKER, str(first), str(last))

    def with_ids(self, ids: Iterable[int]) -> list[Entry]:
        return self._select(f"AND id {_AMONG}", _json(list(ids)))

    def all(self) -> list[Entry]:
        return self._select("")

    def count(self, owner: int | None) -> int:
        query = "SELECT count(*) FROM diary_entry WHERE person_id = ? AND owner = ?"
        return int(self._run(query, owner or _SPEAKER).scalar_one())

    def log(self, owner: int | None, nutrients: Collection[str] = (), weights: Dated = (), waists: Dated = ()) -> Log:
        """All of one owner's, with only the nutrients asked for."""
        selected = [*COLUMNS, *(f"json_extract(nutrients, '$.' || ?{3 + n})" for n in range(len(nutrients)))]
        query = f"SELECT {', '.join(selected)} FROM diary_entry WHERE person_id = ?1 AND owner = ?2"
        with self._run(query, owner or _SPEAKER, *nutrients) as result:
            days, *columns = [*zip(*result.cursor.fetchall(), strict=True)] or [()] * len(selected)
        named = dict(zip(COLUMNS, [[*map(date.fromisoformat, days)], *columns], strict=False))
        return Log.from_columns(named, dict(zip(nutrients, columns[len(COLUMNS) - 1 :], strict=True)), weights, waists)

    def remove(self, ids: Iterable[int]) -> int:
        return self._run(f"{_DELETE} AND id {_AMONG}", _json(list(ids))).rowcount

    def remove_days(self, owner: int | None, source: str, days: Collection[date]) -> int:
        """What came from one source, so that a newer export can take its place."""
        query = f"{_DELETE} AND owner = ? AND source = ? AND day {_AMONG}"
        return self._run(query, owner or _SPEAKER, source, _json(list(days))).rowcount

    def erase(self, owner: int | None) -> None:
        self._run(f"{_DELETE} AND owner = ?", owner or _SPEAKER)
        self._run("DELETE FROM diary_notes WHERE person_id = ? AND owner = ?", owner or _SPEAKER)

    def notes(self, owner: int | None) -> Notes:
        return self.all_notes().get(owner, {})

    def all_notes(self) -> dict[int | None, Notes]:
        rows = self._run("SELECT owner, notes FROM diary_notes WHERE person_id = ?")
        return {row.owner or None: from_json(row.notes) for row in rows}

    def note(self, owner: int | None, **parts: Any) -> None:
        """Sets these keys, and leaves the others. None removes one."""
        notes = {key: value for key, value in (self.notes(owner) | parts).items() if value is not None}
        self._run("REPLACE INTO diary_notes VALUES (?, ?, ?)", owner or _SPEAKER, _json(notes))

    def take_over(self, other: "Diary", diners: Mapping[int, int]) -> None:
        """A day that both imported from one app counts once, and of two notes under one key ours stands."""
        owners: dict[int | None, int | None] = {None: None, **dict(diners.items())}
        imported = {(each.owner, each.source, each.day) for each in self.all() if each.source != CHAT}
        theirs = (each._replace(owner=owners[each.owner]) for each in other.all())
        self.add([each for each in theirs if (each.owner, each.source, each.day) not in imported])
        for owner, notes in other.all_notes().items():
            self.note(owners[owner], **notes | self.notes(owners[owner]))

    def _select(self, condition: str, *values: object) -> list[Entry]:
        return [*map(_entry, self._run(f"{_SELECT} {condition} ORDER BY day, id", *values))]

    def _run(self, statement: str, *values: object) -> CursorResult[Any]:
        return self._connection.exec_driver_sql(statement, (self._person, *values))


def noted(connection: Connection, key: str) -> list[tuple[int, int | None, Any]]:
    """Everyone with a note under this key: the person's id, the owner and the note."""
    query = "SELECT person_id, owner, notes FROM diary_notes WHERE json_extract(notes, '$.' || ?) IS NOT NULL"
    rows = connection.exec_driver_sql(query, (key,))
    return [(row.person_id, row.owner or None, from_json(row.notes)[key]) for row in rows]


def _json(value: object) -> str:
    return to_json(value, inf_nan_mode="null").decode()


def _row(entry: Entry) -> Iterable[Any]:
    stored = {"day": str(entry.day), "nutrients": _json(dict(entry.nutrients)), "owner": entry.owner or _SPEAKER}
    return (entry._asdict() | stored).values()


def _entry(row: Sequence[Any]) -> Entry:
    raw = Entry._make(row)
    day, nutrients = date.fromisoformat(str(raw.day)), from_json(str(raw.nutrients))
    return raw._replace(day=day, nutrients=nutrients, owner=raw.owner or None)
