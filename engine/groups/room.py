"""All that a group has told Ladle in its room. Of what was said in private, only `Outcome.shortfalls` bears a trace."""

from collections import Counter
from datetime import date, timedelta
from itertools import count

from pydantic import BaseModel, Field

from engine.datafiles import Record
from engine.groups.decisions import Decision, Outcome, Promise
from engine.groups.method import Method
from engine.groups.seats import HOUSE, Attendance, Fact, Seat
from engine.health.chart import Chart
from engine.plans.brief import When
from engine.plans.sittings import Sitting

MOST_SEATS = 200
LONGEST_NAME = 40
RESERVED = "the group"  # the name that HOUSE goes by
REMEMBERED = timedelta(days=90)  # settled meals, and with them the tally and any promises


class Duty(Record):
    """Someone will cook, or cannot."""

    seat: int
    when: When
    cooks: bool = True


class Room(BaseModel):
    seats: list[Seat] = []
    last_seat: int = 0  # an id is never given twice
    organiser: int | None = None
    facts: list[Fact] = []
    hearsay: dict[int, Chart] = Field(default_factory=dict)  # by seat: what others said of their health. Never repeated
    attendance: list[Attendance] = []  # a later entry overrules an earlier
    duties: list[Duty] = []  # likewise
    method: Method | None = None  # None for the usual one
    decisions: list[Decision] = []  # the last is the one at hand
    withdrawn: list[str] = []  # those who no longer count, until the room has been told

    @property
    def members(self) -> list[Seat]:
        return [each for each in self.seats if each.person is not None]

    @property
    def outcomes(self) -> list[Outcome]:
        """Oldest first."""
        return [each.outcome for each in sorted(self.decisions, key=lambda each: each.slot.day) if each.outcome]

    def seat(self, seat_id: int) -> Seat:
        return {each.id: each for each in self.seats}[seat_id]

    def seat_of(self, person: int) -> Seat | None:
        return next((each for each in self.seats if each.person == person), None)

    def called(self, name: str) -> list[Seat]:
        whole = [each for each in self.seats if each.name.casefold() == name.casefold()]
        return whole or [each for each in self.seats if each.is_called(name)]

    def add(self, name: str, **particulars: object) -> Seat:
        self.last_seat += 1
        self.seats.append(Seat.model_validate({"id": self.last_seat, "name": self.free_name(name), **particulars}))
        return self.seats[-1]

    def free_name(self, name: str, but: Seat | None = None) -> str:
        """Nobody can pass for another by taking their name."""
        name = " ".join(name.split())[:LONGEST_NAME].strip() or "?"
        taken = {each.name.casefold() for each in self.seats if each != but} | {RESERVED}
        names = (name if number == 1 else f"{name} ({number})" for number in count(1))
        return next(each for each in names if each.casefold() not in taken)

    def update(self, seat: Seat, **changes: object) -> Seat:
        place = self.seats.index(self.seat(seat.id))
        self.seats[place] = self.seats[place].model_copy(update=changes)
        return self.seats[place]

    def remove(self, seat: Seat) -> list[Seat]:
        """With those whom they brought, who are returned too. Their rules of the house pass to the organiser."""
        gone = [each for each in self.seats if seat.id in (each.id, each.keeper)]
        ids = {each.id for each in gone}
        self.seats = [
            each.model_copy(
                update={
                    "carers": tuple(carer for carer in each.carers if carer != seat.id),
                    "described": tuple(home for home in each.described if home[0] != seat.person),
                }
            )
            for each in self.seats
            if each not in gone
        ]
        if self.organiser == seat.id:
            self.organiser = next((each.id for each in self.members), None)
        self.facts = [
            each.model_copy(update={"by": self.organiser or 0})
            if (each.requirement.owner, each.by) == (HOUSE, seat.id)
            else each
            for each in self.facts
            if each.requirement.owner not in ids
        ]
        self.hearsay = {owner: chart for owner, chart in self.hearsay.items() if owner not in ids}
        self.attendance = [each for each in self.attendance if each.seat not in ids]
        self.duties = [each for each in self.duties if each.seat not in ids]
        for decision in self.decisions:
            decision.forget(seat.id)
        return gone

    def present(self, slot: Sitting) -> list[Seat]:
        said = {each.seat: each.present for each in self.attendance if each.when.holds(*slot)}
        return [each for each in self.seats if said.get(each.id, not each.guest)]

    def decision(self, slot: Sitting) -> Decision | None:
        return next((each for each in self.decisions if each.slot == slot), None)

    def promises(self) -> list[Promise]:
        """Those that are still to be kept."""
        over = [promise for each in self.outcomes for promise in each.kept]
        over += [promise for each in self.decisions for promise in each.released]
        made = [*self.outcomes, *(each.likely for each in self.decisions if each.likely and not each.outcome)]
        return [promise for each in made for promise in each.promises if promise not in over]

    def tally(self) -> tuple[Counter[int], Counter[int]]:
        """By seat, how often each gave way, and how often they had their way when another did."""
        outcomes = self.outcomes
        return Counter(s for e in outcomes for s in e.gave_way), Counter(s for e in outcomes for s in e.had_their_way)

    def tidy(self, today: date) -> None:
        """What no longer bears on anything is let go, a day late, since another member may still be in yesterday."""
        yesterday = today - timedelta(days=1)

        def lasts(days: tuple[date, ...]) -> bool:
            return max(days, default=today) >= yesterday

        self.facts = [each for each in self.facts if lasts(each.days)]
        self.attendance = [each for each in self.attendance if lasts(each.when.days)]
        self.duties = [each for each in self.duties if lasts(each.when.days)]
        for each in (each for each in self.decisions if each.slot.day < today):
            if each.likely and not each.outcome:
                each.settle(each.likely)
        self.decisions = [
            each if each.slot.day >= yesterday else each.in_brief()
            for each in self.decisions
            if each.slot.day >= (today - REMEMBERED if each.outcome else yesterday)
        ]
