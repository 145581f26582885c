"""A message comes into a room: its sender is seated, and the language pipeline is told who is there."""

from datetime import datetime
from typing import TypedDict

from actions.context import context_of
from actions.dialogue import Dialogue, Question, day_of
from actions.groups.membership import admit
from actions.groups.notes import GroupNotes
from actions.groups.statements import topics_of
from actions.groups.turn import Floor, RoomTurn
from actions.statements import Context
from engine.groups.party import Party
from engine.groups.room import MOST_SEATS
from engine.groups.seats import HOUSE
from engine.store.rooms import RoomBox


class Entrance(TypedDict):
    """What makes a turn a `RoomTurn`."""

    box: RoomBox
    party: Party
    floor: Floor
    seat_id: int
    is_new: bool


def enter(box: RoomBox, person: int, name: str | None, usual: str, at: datetime, dialogue: Dialogue) -> Entrance | None:
    """None if the room is full. `name` is the channel's, and counts when it is new or has changed."""
    room, today = box.room(), day_of(at)
    room.tidy(today)
    seat = room.seat_of(person)
    if is_new := seat is None:
        if len(room.seats) >= MOST_SEATS:
            return None
        box.admit(person)
        dialogue.group = GroupNotes()
    seat = seat or admit(room, person, name or usual)
    if name and name != seat.label:
        room.update(seat, name=room.free_name(name, seat), label=name)
    party = box.party(room, at.date())
    floor = Floor.model_validate_json(box.floor).as_of(today)
    dialogue.on_show, dialogue.last = floor.on_show, floor.last
    if dialogue.group.boards != floor.boards:  # a yes may now be a vote, and must not remove or share anything
        dialogue.question = None
    if floor.calling and not dialogue.question and not party.knows_allergies(seat):
        dialogue.question = Question(name="allergies", text="")
    return Entrance(box=box, party=party, floor=floor, seat_id=seat.id, is_new=is_new)


def context_in_room(turn: RoomTurn, text: str) -> Context:
    """The speaker may name someone of their own household, whom the room has not heard of."""
    decision, own = turn.decision, turn.party.profiles[turn.account.id].diners
    names = [each.name for each in (*turn.profile.diners, *own) if each.name and each.id != HOUSE]
    deciding = bool(decision and (decision.candidates or decision.concessions)) and not turn.dialogue.on_show.plan
    context = context_of(turn, text)
    titles = [turn.title(e.recipe) for e in decision.candidates if e.recipe in turn.catalogue.rows] if decision else []
    own_terms = decision.of(turn.seat_id, "concedes") if decision else []
    provided = [ask for each in own_terms for ask in each.provided]
    if decision and not decision.outcome:  # until then, a promise is only a condition
        provided += [ask for each in own_terms if each.promise for ask in each.promise.subject.asks]
    promised = [ask for each in turn.room.promises() if each.to == turn.seat_id for ask in each.subject.asks]
    return context.model_copy(
        update={
            "speaker": turn.speaker.name,
            "members": tuple(each.name for each in turn.room.members),
            "diners": tuple(dict.fromkeys(names)),
            "deciding": deciding,
            "heard": turn.floor.heard,
            "provided": topics_of(provided),
            "promised": topics_of(promised),
            "requesting": deciding,
            "scaled": context.scaled and turn.dialogue.on_show.servings is not None,
            "titles": tuple(titles) if deciding else context.titles,
        }
    )
