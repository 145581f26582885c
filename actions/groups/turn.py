"""One message in a room. Its profile is only what was said there, so no action has anything private to let slip."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from pydantic import AwareDatetime, BaseModel, Field

from actions import phrases
from actions.dialogue import OnShow
from actions.statements import About, Heard
from actions.turn import Turn
from actions.wording import capitalised, words
from engine.diary.resolutions import Resolutions
from engine.food.catalogue import Catalogue
from engine.food.shelves import Shelf
from engine.groups.board import Board
from engine.groups.decisions import Decision
from engine.groups.method import Method
from engine.groups.palate import TablePalate
from engine.groups.party import Party
from engine.groups.room import RESERVED, Room
from engine.groups.seating import ruled_for
from engine.groups.seats import HOUSE, Seat
from engine.health.regimen import Regimen
from engine.people import Diner, Profile
from engine.plans.sittings import Sitting
from engine.requirements import Requirement
from engine.store.accounts import Account
from engine.store.kitchens import Kitchens
from engine.store.opinions import Opinions
from engine.store.recipes import RecipeBox
from engine.store.rooms import RoomBox
from engine.taste.merging import added
from engine.taste.opinions import Opinion


class Floor(BaseModel):
    """What all in a room are looking at."""

    day: date | None = None
    on_show: OnShow = Field(default_factory=OnShow)
    last: About | None = None  # whoever said it, for "me too"
    heard: Heard = Heard()
    welcomed: int | None = None  # by the last reply, which asked them nothing else
    boards: int = 0  # how often the candidates have been put to the room
    calling: bool = False  # the roll was called, so a bare "none" or "peanuts" answers it
    spoke_at: AwareDatetime | None = None  # Ladle's last reply
    spoke_to: int | None = None
    board_is_last: bool = False  # that reply put the candidates to the room

    def as_of(self, today: date) -> "Floor":
        return self if self.day == today else Floor(day=today, boards=self.boards, on_show=self.on_show.next_day())


@dataclass(kw_only=True)
class RoomTurn(Turn):
    box: RoomBox
    party: Party
    floor: Floor
    seat_id: int
    is_new: bool  # to the room
    stirred: bool = False  # something was said that calls for other candidates
    back_to: Sitting | None = None  # the meal that the message leaves open, where it spoke of another
    edited: set[int] = field(default_factory=set)  # the accounts whose profiles it changed

    def __post_init__(self) -> None:
        at_hand = [each.slot for each in self.room.decisions[-1:] if each.slot.day >= self.today]
        self.slot = next(iter(at_hand), Sitting(self.today, "dinner"))
        self.room_before = Room.model_validate_json(self.room.model_dump_json())
        self._boards_before = self.floor.boards
        self._board: tuple[object, Board] | None = None
        self.publish()
        super().__post_init__()

    @property
    def room(self) -> Room:
        return self.party.room

    @property
    def speaker(self) -> Seat:
        return self.room.seat(self.seat_id)

    @property
    def decision(self) -> Decision | None:
        return self.room.decision(self.slot)

    def deciding(self) -> Decision:
        """That of the meal at hand, which is opened if need be, and becomes the room's latest."""
        decision = self.decision or Decision(slot=self.slot, stirred=self.at)
        self.room.decisions = [*(each for each in self.room.decisions if each is not decision), decision]
        return decision

    def board(self, decision: Decision | None = None) -> Board:
        decision = decision or self.decision or Decision(slot=self.slot, stirred=self.at)
        state = (
            self.kitchen,
            decision.model_dump_json(),
            self.room.model_dump_json(exclude={"decisions"}),
            self.catalogue,
        )
        if self._board is None or self._board[0] != state:
            ruled = ruled_for(self.kitchen, self.party, decision.slot)
            self._board = state, Board(self.party, decision, self.catalogue, self._learnt, self.seed, ruled)
        return self._board[1]

    def publish(self) -> None:
        """After a change to the seats, the room's facts or anyone's own profile."""
        diners = [*(each.as_diner for each in self.room.seats), Diner(id=HOUSE, name=RESERVED, guest=True)]
        self.profile, self._board = (
            Profile(allergy_question="asked", diners=diners, requirements=self.party.told()),
            None,
        )

    def name(self, seat_id: int) -> str:
        return phrases.who(self.profile.diner(seat_id))

    def for_private(self, wording: str, /, **values: object) -> str:
        """The words of a sentence that sends someone to the private chat, which the reply then links to."""
        self.fields["points_to"] = "private"
        return words(wording, **values)

    def _stored_resolutions(self) -> dict[int | None, Resolutions]:
        """They are private, and a wish would change the order of the meals."""
        return {}

    def own_profile(self, person: int) -> Profile:
        """To be changed. Nothing of it may reach the reply."""
        self.edited.add(person)
        return self.party.profiles[person]

    @property
    def has_a_diary(self) -> bool:
        """It is private. Only a logged recipe reaches a room, as taste, the way that a rating does."""
        return False

    @property
    def kitchens(self) -> Kitchens:
        return self.box.kitchens

    @property
    def table(self) -> list[Diner]:
        return [each.as_diner for each in self.room.present(self.slot)]

    @property
    def standing(self) -> list[Requirement]:
        return self.board().requirements

    def needs_of(self, table: list[Diner], own: Regimen | None) -> list[Requirement]:
        return self.party.needs([self.room.seat(each.id) for each in table if each.id != HOUSE])

    def palate(self, catalogue: Catalogue) -> TablePalate:
        return self.palate_of(self.room.present(self.slot), catalogue, self.decision)

    def palate_of(self, seats: Sequence[Seat], catalogue: Catalogue, decision: Decision | None = None) -> TablePalate:
        tasters = self.party.tasters(seats, decision)
        return TablePalate.of(catalogue, self._learnt, tasters, self.room.method or Method(), self.today)

    def is_theirs(self, requirement: Requirement) -> bool:
        """A rule of the house is its maker's. Any other is its owner's, or their carers'."""
        if requirement.owner != HOUSE:
            return self.room.seat(requirement.owner or self.seat_id).answers_to(self.seat_id)
        return all(each.by == self.seat_id for each in self.room.facts if each.requirement == requirement)

    def removable(self, requirements: list[Requirement]) -> list[Requirement]:
        """Of a rule that several have made, the speaker's own word goes, and the others' stands."""
        kept = [each for each in requirements if not self.is_theirs(each)]
        self.room.facts = [
            each
            for each in self.room.facts
            if not (each.requirement in kept and (each.requirement.owner, each.by) == (HOUSE, self.seat_id))
        ]
        for fact in (each for each in self.room.facts if each.requirement in kept):
            owner = fact.requirement.owner or HOUSE
            keeper = fact.by if owner == HOUSE else self.room.seat(owner).keeper
            what = capitalised(phrases.fact(fact.requirement, self.profile))
            self.say("groups.not_theirs", fact=what, who=self.name(keeper))
        return [each for each in requirements if each not in kept]

    def save(self) -> None:
        for person in self.edited:
            Account(self.connection, person).save_profile(self.party.profiles[person])
        self._save_opinions()
        self._save_kitchen([self.kitchen_edition])
        self.floor.on_show, self.floor.last = self.dialogue.on_show, self.dialogue.last
        self.floor.heard = Heard.of(self.intent, self.reading)
        self.floor.spoke_at, self.floor.spoke_to = self.at, self.seat_id
        self.floor.board_is_last = self.floor.boards > self._boards_before
        self.box.save(self.room, self.floor.model_dump_json())

    def _stored_opinions(self) -> list[Opinion]:
        """What is said of a meal here starts from nothing, and is added to their own record afterwards."""
        return []

    def _save_opinions(self) -> None:
        seats, changed = {each.id: each for each in self.room.seats}, []
        for new in (each for each in self.opinions if (each.owner or self.seat_id) in seats):
            person, owner = self.party.home(seats[new.owner or self.seat_id])
            known = (each for each in self.party.opinions.get(person, ()) if each[:2] == (new.recipe, owner))
            changed.append((person, added(next(known, Opinion(new.recipe, owner)), new)))
        if changed:
            Opinions(self.connection).put(changed)

    def _others_shelves(self) -> list[Shelf]:
        others = (each.person for each in self.room.members if each.id != self.seat_id)
        return [self.library.own(RecipeBox(self.connection, each)) for each in others]
