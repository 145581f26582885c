"""Which meal is being settled, and which candidate a vote is for."""

from datetime import date, timedelta
from typing import get_args

from actions.groups.statements import Pointer
from actions.groups.turn import RoomTurn
from actions.meals.references import named_among
from actions.statements import Stance
from engine.groups.decisions import Decision, Subject
from engine.plans.brief import Mealtime, When
from engine.plans.sittings import WEEK, Sitting

MEALTIMES: tuple[Mealtime, ...] = get_args(Mealtime)


def slot_meant(turn: RoomTurn) -> Sitting:
    """A mealtime without a day is today's, unless it is that of the meal at hand."""
    wanted = {term.topic for term in turn.reading.terms(Stance.WANTS)}
    when, at_hand = turn.reading.group.when, turn.slot
    mealtime = next(iter([*when.mealtimes, *(each for each in MEALTIMES if each in wanted)]), at_hand.mealtime)
    usual = at_hand if mealtime == at_hand.mealtime else Sitting(turn.today, mealtime)
    return dated(turn, when, usual)


def dated(turn: RoomTurn, when: When, usual: Sitting) -> Sitting:
    days = [*(each for each in when.days if each >= turn.today), *next_weekdays(turn, when)]
    return Sitting(next(iter(days), usual.day), next(iter(when.mealtimes), usual.mealtime))


def next_weekdays(turn: RoomTurn, when: When) -> tuple[date, ...]:
    week = (turn.today + timedelta(days=count) for count in range(WEEK))
    return tuple(each for each in week if each.weekday() in when.weekdays)


def subjects(turn: RoomTurn, decision: Decision, pointer: Pointer) -> list[Subject]:
    """None, where it points at nothing on the board."""
    catalogue = turn.catalogue
    shown = [each.recipe for each in decision.candidates if each.recipe in catalogue.rows]
    if pointer.recipe:
        return [Subject(recipe=pointer.recipe)]
    if pointer.everything:
        return [Subject(recipe=each) for each in shown]
    if pointer.side and (apart := [each for each in decision.candidates if each.side]):
        own = [each for each in apart if turn.seat_id in each.side_for]
        return [Subject(recipe=(own or apart)[0].recipe)]
    if pointer.place:
        fits = abs(pointer.place) <= len(shown)
        return [Subject(recipe=shown[pointer.place - (pointer.place > 0)])] if fits else []
    if pointer.proposer:
        theirs = [
            each for seat in turn.room.called(pointer.proposer) for each in decision.of(seat.id, "wants", "backs")
        ]
        return [each.subject for each in theirs[-1:]]
    if rows := named_among(catalogue, [catalogue.rows[each] for each in shown], [pointer.name] * bool(pointer.name)):
        return [Subject(recipe=catalogue.id_of(rows[0]))]
    if pointer.asks:
        return [Subject(asks=pointer.asks)]
    if pointer.name:
        titled = catalogue.titled(pointer.name) & turn.board().permitted
        return [Subject(recipe=catalogue.id_of(row)) for row in turn.board().best(titled)]
    at_hand = (turn.reading.recipe, decision.focus, *(each.recipe for each in decision.candidates))
    return [Subject(recipe=each) for each in [*filter(None, at_hand)][:1] if each in catalogue.rows]
