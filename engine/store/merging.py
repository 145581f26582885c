"""Two accounts of one person become one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection, PrimaryKeyConstraint, Table, UniqueConstraint, delete, exists, update

from engine.groups.reseating import doubled, folded, rehome
from engine.renumbering import OF_DINERS, OF_SEATS, renumbered
from engine.store import tables
from engine.store.accounts import Account
from engine.store.opinions import Opinions
from engine.store.rooms import Rooms
from engine.uniting import diner_ids, one_kitchen, one_profile, their_opinions


@dataclass(frozen=True)
class _Merger:
    connection: Connection
    kept: Account
    gone: Account
    diners: Mapping[int, int]  # the new ids of those of `gone`
    today: date

    def profiles(self) -> None:
        self.kept.save_profile(one_profile(self.kept.profile(), self.gone.profile(), self.today))

    def opinions(self) -> None:
        store = Opinions(self.connection)
        united = their_opinions(store.of(self.kept.id), store.of(self.gone.id), self.diners)
        store.put([(self.kept.id, each) for each in united])

    def kitchens(self) -> None:
        (edition, ours), (_, theirs) = self.kept.kitchens.latest(), self.gone.kitchens.latest()
        kitchen = one_kitchen(ours, renumbered(theirs, OF_DINERS, self.diners), self.today)
        self.kept.kitchens.put(edition + 1, kitchen, keeping=())

    def recipes(self) -> None:
        """Of two with one id, the one last corrected stands."""
        table, rival = tables.own_recipe, tables.own_recipe.alias()
        newer = (rival.c.person_id == self.gone.id, rival.c.id == table.c.id, rival.c.written_ns > table.c.written_ns)
        self.connection.execute(delete(table).where(table.c.person_id == self.kept.id, exists().where(*newer)))
        self._move(table)

    def foods(self) -> None:
        self.kept.foods.merge(self.gone.foods.all())

    def diaries(self) -> None:
        self.kept.diary.take_over(self.gone.diary, self.diners)

    def rooms(self) -> None:
        rooms = Rooms(self.connection)
        for box in {each.id: each for person in (self.kept, self.gone) for each in rooms.of(person.id)}.values():
            rehome(room := box.room(), self.gone.id, self.kept.id, self.diners)
            floor = None
            while seats := doubled(room):
                room, floor = folded(room, *seats, self.today), "{}"
                edition, kitchen = box.kitchens.latest()
                kitchen = renumbered(kitchen, OF_SEATS, {seats[1].id: seats[0].id}).without_cook(seats[1].name)
                box.kitchens.put(edition + 1, kitchen, keeping=())
            box.save(room, floor)
        table, rival = tables.member, tables.member.alias()
        older = (rival.c.person_id == self.gone.id, rival.c.room_id == table.c.room_id, rival.c.since < table.c.since)
        self.connection.execute(delete(table).where(table.c.person_id == self.kept.id, exists().where(*older)))
        self._move(table)

    def dialogues(self) -> None:
        """They start afresh, since to undo what one side did could take away what the other has told."""
        self._move(tables.conversation)
        self.connection.execute(update(tables.conversation).filter_by(person_id=self.kept.id).values(state={}))
        self.kept.sightings.keep_only(())

    def transcripts(self) -> None:
        """A message whose id both sides have used is kept without it."""
        self._move(tables.exchange)
        self.connection.execute(update(tables.exchange).filter_by(person_id=self.gone.id).values(message_id=None))
        self._move(tables.exchange)

    def ways_in(self) -> None:
        self._move(tables.identity)
        self._move(tables.code)
        self.connection.execute(delete(tables.code).filter_by(person_id=self.kept.id, purpose="link"))

    def _move(self, table: Table) -> None:
        """A row whose key is taken stays behind."""
        moving, rival = update(table).filter_by(person_id=self.gone.id), table.alias()
        for key in (each for each in table.constraints if isinstance(each, PrimaryKeyConstraint | UniqueConstraint)):
            if "person_id" in key.columns:
                same = (rival.c[each.name] == each for each in key.columns if each.name != "person_id")
                moving = moving.where(~exists().where(rival.c.person_id == self.kept.id, *same))
        self.connection.execute(moving.values(person_id=self.kept.id))


# Every table that names a person must be here, or its rows would go with the account that is deleted.
STEPS: dict[Callable[[_Merger], None], tuple[Table, ...]] = {
    _Merger.profiles: (tables.diner, tables.requirement, tables.chart),
    _Merger.opinions: (tables.opinion,),
    _Merger.kitchens: (tables.kitchen,),
    _Merger.recipes: (tables.own_recipe,),
    _Merger.foods: (tables.own_food,),
    _Merger.diaries: (tables.diary_entry, tables.diary_notes, tables.diary_import),
    _Merger.rooms: (tables.member,),
    _Merger.dialogues: (tables.conversation, tables.sighting),
    _Merger.transcripts: (tables.exchange,),
    _Merger.ways_in: (tables.identity, tables.code),
}


def merge(connection: Connection, *, kept: Account, gone: Account, today: date) -> Mapping[int, int]:
    """Returns the new ids of the diners of `gone`. Those of `kept` stay as they are."""
    merger = _Merger(connection, kept, gone, diner_ids(kept.profile(), gone.profile()), today)
    for step in STEPS:
        step(merger)
    gone.erase()
    return merger.diners
