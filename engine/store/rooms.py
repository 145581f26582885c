"""Stored rooms. A room is one row, and `member` says who is in which."""

from datetime import date
from typing import Any

from sqlalchemy import Connection, Row, Select, bindparam, delete, func, insert, select, update

from engine.groups.party import Party
from engine.groups.room import Room
from engine.store import tables
from engine.store.accounts import Account, Identity, profiles
from engine.store.kitchens import Kitchens
from engine.store.locks import first_to_create, held
from engine.store.opinions import Opinions
from engine.store.transcripts import PRIVATE, Transcript

_FIND = select(tables.room).filter_by(channel=bindparam("channel"), key=bindparam("key"))
_NUMBERED = select(tables.room).filter_by(id=bindparam("room"))
_OF_PERSON = select(tables.room).join(tables.member).filter_by(person_id=bindparam("person")).order_by(tables.room.c.id)
_IN_BRIEF = _OF_PERSON.with_only_columns(*tables.room.c["title", "key", "choosing_until"])
_UPDATE = update(tables.room).filter_by(id=bindparam("room"))


def conversation_of(room: Identity) -> str:
    """Under which a room's dialogues and transcript are kept."""
    return f"{room.channel}/{room.key}"


class RoomBox:
    """One room's rows, inside one transaction. `floor` is for the dialogue, which alone knows its form."""

    def __init__(self, connection: Connection, row: Row[Any]) -> None:
        self._connection, self._facts = connection, row.facts
        self.id: int = row.id
        self.identity = Identity(row.channel, row.key)
        self.name: str = row.title or row.key
        self.floor: str = row.floor
        self.kitchens = Kitchens(connection, tables.room_kitchen.c.room_id, self.id)

    def room(self) -> Room:
        return Room.model_validate_json(self._facts)

    def party(self, room: Room, today: date) -> Party:
        people = [each.person for each in room.seats if each.person]
        return Party(room, profiles(self._connection, people), Opinions(self._connection).by_person(people), today)

    def save(self, room: Room, floor: str | None = None) -> None:
        """A room goes with its last member."""
        if not room.members:
            self._connection.execute(delete(tables.room).filter_by(id=self.id))
            return
        self._facts, self.floor = room.model_dump_json(), floor or self.floor
        until = max((each.slot.day for each in room.decisions if not each.outcome), default=None)
        row = {"room": self.id, "facts": self._facts, "floor": self.floor, "choosing_until": until}
        self._connection.execute(_UPDATE, row)

    def admit(self, person_id: int) -> None:
        since = self._connection.scalar(select(func.max(tables.exchange.c.id))) or 0
        self._connection.execute(insert(tables.member).values(person_id=person_id, room_id=self.id, since=since))

    def transcript(self, account: Account) -> Transcript | None:
        """None for one who is not a member."""
        since = self._connection.scalar(select(tables.member.c.since).filter_by(person_id=account.id, room_id=self.id))
        return None if since is None else account.transcript(conversation_of(self.identity), since)

    def dismiss(self, person_id: int) -> None:
        """The invitations that they made go with them."""
        for table in (tables.member, tables.code):
            self._connection.execute(delete(table).filter_by(person_id=person_id, room_id=self.id))


class Rooms:
    """Everyone's, inside one transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def find(self, identity: Identity) -> RoomBox | None:
        return next(iter(self._boxes(_FIND, **vars(identity))), None)

    def numbered(self, room_id: int) -> RoomBox:
        return self._boxes(_NUMBERED, room=room_id)[0]

    def open(self, identity: Identity, title: str | None = None) -> RoomBox:
        """It is created if it is new."""
        if not (box := self.find(identity)):
            new = insert(tables.room).values(**vars(identity), facts="{}", floor="{}").returning(tables.room)
            with first_to_create():
                box = RoomBox(self._connection, self._connection.execute(new).one())
        if title and title != box.name:
            box.name = title
            self._connection.execute(_UPDATE, {"room": box.id, "title": title})
        return box

    def move(self, old: Identity, new: Identity) -> None:
        """A platform has given the room another key."""
        if self.find(new):
            return
        self._connection.execute(update(tables.room).filter_by(**vars(old)).values(**vars(new)))
        for table in (tables.conversation, tables.exchange):
            moving = update(table).filter_by(room=conversation_of(old)).values(room=conversation_of(new))
            self._connection.execute(moving)

    def transcript(self, identity: Identity, room: str | None) -> Transcript | None:
        """Of a room in that channel, or of their private chat. None unless they are known there."""
        if not (account := Account.find(self._connection, identity)):
            return None
        if room is None:
            return account.transcript(PRIVATE)
        box = self.find(Identity(identity.channel, room))
        return box.transcript(account) if box else None

    def of(self, person_id: int) -> list[RoomBox]:
        return self._boxes(_OF_PERSON, person=person_id)

    def choosing(self, person_id: int, today: date) -> dict[str, bool]:
        """Someone's rooms by name, and whether each has a decision open."""
        rows = self._connection.execute(_IN_BRIEF, {"person": person_id})
        return {title or key: until is not None and until >= today for title, key, until in rows}

    def conversations_of(self, account: Account) -> set[str]:
        """Of the rooms that someone is in, or has spoken in and left."""
        return {*account.rooms_spoken_in(), *(conversation_of(box.identity) for box in self.of(account.id))}

    def names_in(self, conversation: str) -> set[str]:
        box = self.find(Identity(*conversation.split("/", 1)))
        return {each.name for each in box.room().seats} if box else set()

    def erase(self, account: Account, today: date) -> None:
        """Take someone out of every room, and then delete them."""
        for box in self.of(account.id):
            box.save(self._without(box, account.id, today), "{}")
        account.erase()

    def withdraw(self, box: RoomBox, person_id: int, today: date) -> None:
        """Take someone out from outside the room, which is told at its next message."""
        seats, room = box.room().seats, self._without(box, person_id, today)
        room.withdrawn += [each.name for each in seats if all(left.id != each.id for left in room.seats)]
        box.dismiss(person_id)
        box.save(room, "{}")

    def _boxes(self, query: Select[Any], **values: object) -> list[RoomBox]:
        rows = self._connection.execute(held(self._connection, query), values)
        return [RoomBox(self._connection, row) for row in rows]

    def _without(self, box: RoomBox, person_id: int, today: date) -> Room:
        if seat := (room := box.room()).seat_of(person_id):
            party = box.party(room, today)
            for carer in party.pass_on(seat).values():
                person = party.home(carer)[0]
                Account(self._connection, person).save_profile(party.profiles[person])
            room.remove(seat)
            edition, kitchen = box.kitchens.latest()
            box.kitchens.put(edition + 1, kitchen.without_cook(seat.name), keeping=())
        return room
