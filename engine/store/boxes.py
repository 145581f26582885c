"""What can be imported is kept twice over: in one table for everyone, and in one by person."""

from typing import ClassVar

from sqlalchemy import ColumnElement, Connection, Table, func, select, true

from engine.store.locks import hold


class Box:
    """One person's rows or, with no person, everyone's, inside one transaction."""

    SHARED: ClassVar[Table]
    OWN: ClassVar[Table]

    def __init__(self, connection: Connection, person_id: int | None = None) -> None:
        self._connection = connection
        self.person_id = person_id
        self._table = self.SHARED if person_id is None else self.OWN
        self._owner = {} if person_id is None else {"person_id": person_id}

    @property
    def _mine(self) -> ColumnElement[bool]:
        return true() if self.person_id is None else self._table.c.person_id == self.person_id

    def _hold(self) -> None:
        """Before a change. One person's rows are held with that person."""
        if self.person_id is None:
            hold(self._connection, self._table.name)

    def __len__(self) -> int:
        return self._connection.execute(select(func.count()).select_from(self._table).where(self._mine)).scalar_one()
