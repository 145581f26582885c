"""Taking a position back, and releasing a promise."""

from actions.groups import phrases
from actions.groups.facts import TAKING_BACK
from actions.groups.pointing import subjects
from actions.groups.positions import take
from actions.groups.statements import Move, Pointer
from actions.groups.turn import RoomTurn
from actions.profile.forgetting import concerns
from actions.statements import About, Forget, Stance, Statement
from actions.wording import capitalised, listed, words
from engine.asks import Leans, Limit, With
from engine.food.catalogue import Mask
from engine.food.diets import DIETS
from engine.groups.decisions import Decision, Position, Subject
from engine.groups.seats import HOUSE
from engine.requirements import firm

_WITHDRAWN = {
    "proposal": ("wants",),
    "vote": ("backs", "objects", "concedes", "easy", "follows"),
    "veto": ("insists", "objects"),
    "condition": ("concedes",),
    "following": ("follows", "easy"),
}


def without_retractions(turn: RoomTurn) -> list[Statement]:
    """ "Fish is fine after all" lifts the speaker's veto, and is a concession to whoever wants fish."""
    left: list[Statement] = []
    for statement in turn.reading.statements:
        own = isinstance(statement, About | Forget) and statement.whom is None and not _is_bound(turn, statement)
        if (
            own
            and turn.decision
            and (withdrawn := [e for e in turn.decision.of(turn.seat_id) if _undoes(statement, e)])
        ):
            _withdraw(turn, turn.decision, withdrawn)
        elif not (own and isinstance(statement, About) and statement.stance is Stance.ALLOWS and statement.today):
            left.append(statement)
        if own and isinstance(statement, About) and statement.stance is Stance.ALLOWS:
            _allow(turn, statement)
    return left


def _is_bound(turn: RoomTurn, statement: Statement) -> bool:
    terms = statement.terms if isinstance(statement, About) and statement.stance is Stance.ALLOWS else ()
    own = (each for each in turn.board().binding if each.owner in (turn.seat_id, HOUSE))
    return any(concerns(each, term, Stance.ALLOWS) for each in own for term in terms)


def _allow(turn: RoomTurn, statement: About) -> None:
    foods = [Subject(asks=(With(any_of=(term,)),)) for term in statement.terms if term.topic not in DIETS]
    wants = [each.subject.mask(turn.catalogue) for each in turn.board().wants if each.seat != turn.seat_id]
    meant = [e for e in foods if statement.today or any((e.mask(turn.catalogue) & want).any() for want in wants)]
    take(turn, [Position(seat=turn.seat_id, kind="concedes", subject=each) for each in meant])


def _undoes(statement: Statement, position: Position) -> bool:
    ask = position.requirement and position.requirement.ask
    if isinstance(statement, Forget):
        return isinstance(ask, Limit | Leans) and ask.measure in statement.measures
    if not (isinstance(statement, About) and statement.stance in TAKING_BACK):
        return False
    stance = Stance.FORGETS if position.kind == "objects" else statement.stance
    held = [position.requirement] if position.requirement else [*map(firm, position.subject.asks)]
    return any(concerns(each, term, stance) for each in held for term in statement.terms)


def retract(turn: RoomTurn, move: Move) -> None:
    decision, deed = turn.deciding(), turn.dialogue.group.deed
    own = decision.of(turn.seat_id, *_WITHDRAWN.get(move.taking_back, ()))
    if move.taking_back == "condition":
        own = [each for each in own if each.provided or each.promise or each.terms]
    if move.at != Pointer():
        masks = [each.mask(turn.catalogue) for each in subjects(turn, decision, move.at)]
        own = [each for each in own if any(_is_about(turn, each, mask) for mask in masks)]
    elif move.taking_back == "last":
        own = [each for each in own if deed and each in deed.taken] or own[-1:]
    _withdraw(turn, decision, own)
    if move.taking_back == "condition":
        take(turn, [Position(seat=turn.seat_id, kind="concedes", subject=each.subject) for each in own])


def _is_about(turn: RoomTurn, position: Position, meant: Mask) -> bool:
    about = (
        ~position.requirement.allows(turn.catalogue) if position.requirement else position.subject.mask(turn.catalogue)
    )
    return bool((about & meant).sum() * 2 >= min(about.sum(), meant.sum()) > 0)


def _withdraw(turn: RoomTurn, decision: Decision, positions: list[Position]) -> None:
    decision.drop(positions)
    turn.stirred |= any(each.kind == "wants" for each in positions)
    said = listed(f"“{phrases.stated(turn, each)}”" for each in positions)
    turn.say("groups.taken_back" if positions else "groups.nothing_to_take_back", who=turn.speaker.name, said=said)


def release(turn: RoomTurn) -> None:
    promises = [each for each in turn.room.promises() if each.to == turn.seat_id]
    for promise in promises:
        if origin := turn.room.decision(promise.made):
            origin.released.append(promise)
    what = listed(phrases.promise(turn, each) for each in promises)
    turn.utter(
        capitalised(words("groups.released" if promises else "groups.no_promise", who=turn.speaker.name, what=what))
    )
