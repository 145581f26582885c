"""Votes, vetoes and concessions: the positions that a message's moves come to."""

from collections.abc import Iterator, Sequence

from actions.groups.pointing import dated, subjects
from actions.groups.positions import LONGEST_QUOTE, insisting, take
from actions.groups.retracting import release, retract
from actions.groups.statements import Move, Pointer
from actions.groups.turn import RoomTurn
from engine.asks import Ask, Unseen, With, Without
from engine.groups.decisions import Decision, Position, Promise, Subject
from engine.plans.sittings import Sitting
from engine.requirements import firm


def record_moves(turn: RoomTurn, moves: Sequence[Move]) -> None:
    for move in moves:
        if move.kind == "retracts":
            retract(turn, move)
        elif move.kind == "releases":
            release(turn)
    take(turn, [each for move in moves if move.kind not in ("retracts", "releases") for each in _positions(turn, move)])


def _positions(turn: RoomTurn, move: Move) -> Iterator[Position]:
    decision, seat, reason = turn.deciding(), turn.seat_id, move.reason[:LONGEST_QUOTE]
    if move.kind in ("easy", "follows"):
        leaders = [each.id for each in turn.room.called(move.leader or "?") if each.person and each.id != seat]
        if move.leader and not leaders:
            turn.say("groups.nobody_so_called")
        yield Position(seat=seat, kind="follows" if leaders else "easy", leader=next(iter(leaders), None))
    elif offer := _offer_answered(turn, decision, move):
        agrees = move.kind in ("backs", "concedes")
        yield offer if agrees else Position(seat=seat, kind="objects", subject=offer.subject, reason=reason)
    elif not (found := subjects(turn, decision, move.at)):
        turn.puzzle("groups.which" if decision.candidates else "groups.nothing_yet")
    elif move.kind in ("vetoes", "objects") and (kind := _kind_refused(turn, decision, move.at, found)):
        yield from _positions(turn, move.model_copy(update={"at": Pointer(asks=kind.asks)}))
    elif move.kind == "vetoes":
        yield from (insisting(turn, firm(ban), reason) for each in found for ban in _bans(each))
    else:
        yield from (_stand(turn, decision, move, each) for each in found)


def _kind_refused(turn: RoomTurn, decision: Decision, pointer: Pointer, found: list[Subject]) -> Subject | None:
    """ "No way" to "curry?", and "I veto burgers", are not about the one recipe that stands for them."""
    if not found[0].recipe or pointer.recipe or pointer.place or pointer.everything:
        return None
    if pointer.asks:
        return Subject(asks=pointer.asks) if len(pointer.name.split()) <= 1 else None
    latest = decision.positions[-1] if decision.positions and not pointer.name else None
    return latest.subject if latest and latest.kind == "wants" and latest.seat != turn.seat_id else None


def _as_proposed(turn: RoomTurn, subject: Subject) -> Subject:
    """The kind of meal that a candidate stands for."""
    proposed = (each.subject for each in turn.board().wants)
    meant = (each for each in proposed if (each.mask(turn.catalogue) & subject.mask(turn.catalogue)).any())
    return next(meant, subject) if subject.recipe else subject


def _stand(turn: RoomTurn, decision: Decision, move: Move, subject: Subject) -> Position:
    """A vote for a kind of meal that is not on the board proposes it, and one on a condition is a concession."""
    promise = _promise(turn, decision, move)
    kind = "objects" if move.kind == "objects" else "concedes" if move.kind == "concedes" else "backs"
    if move.provided and not (Subject(asks=move.provided).mask(turn.catalogue) & subject.mask(turn.catalogue)).any():
        subject = _as_proposed(turn, subject)
    if kind == "backs" and (move.provided or move.terms or promise):
        kind = "concedes"
    elif kind == "backs" and subject.asks:
        kind = "wants"
    quotes = {"reason": move.reason[:LONGEST_QUOTE], "terms": move.terms[:LONGEST_QUOTE]}
    return Position.model_validate(
        {"seat": turn.seat_id, "kind": kind, "subject": subject, "provided": move.provided, "promise": promise} | quotes
    )


def _promise(turn: RoomTurn, decision: Decision, move: Move) -> Promise | None:
    if move.later is None:
        return None
    named = [Subject(asks=move.later.asks)] if move.later.asks or move.later == Pointer() else []
    found = named or subjects(turn, decision, move.later)
    due = dated(turn, move.later_when, Sitting(turn.slot.day, turn.slot.mealtime))
    day = None if due == turn.slot else due.day
    return Promise(to=turn.seat_id, subject=found[0], made=turn.slot, day=day, mealtime=due.mealtime) if found else None


def _offer_answered(turn: RoomTurn, decision: Decision, move: Move) -> Position | None:
    """A bare yes or no from someone who was asked for a concession, unless another has proposed something since."""
    offers = [each.position for each in decision.concessions if each.seat == turn.seat_id]
    if not offers or move.provided or move.later or move.terms or move.kind == "vetoes":
        return None
    if move.at != Pointer():
        meant = [] if move.kind == "objects" else subjects(turn, decision, move.at)
        return next((each for each in offers if meant == [each.subject]), None)
    offer = offers[0]
    latest = decision.positions[-1] if decision.positions else offer
    overtaken = latest.kind == "wants" and latest.seat != turn.seat_id and decision.focus != offer.subject.recipe
    return None if overtaken and move.kind == "backs" and decision.focus else offer


def _bans(subject: Subject) -> list[Ask]:
    foods = [Without(term=term) for ask in subject.asks if isinstance(ask, With) for term in ask.any_of]
    return [Unseen(recipes=(subject.recipe,))] if subject.recipe else [*foods]
