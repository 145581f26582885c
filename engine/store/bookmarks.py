"""How far each messenger has been read, and where a group of one has moved to."""

from sqlalchemy import Connection, delete, insert, select

from engine.store import tables


class Bookmarks:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def get(self, channel: str) -> str | None:
        place: str | None = self._connection.scalar(select(tables.bookmark.c.place).filter_by(channel=channel))
        return place

    def put(self, channel: str, place: str) -> None:
        self._connection.execute(delete(tables.bookmark).filter_by(channel=channel))
        self._connection.execute(insert(tables.bookmark).values(channel=channel, place=place))
