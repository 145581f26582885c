"""Moving a decision on: new candidates, closing it, and opening it again."""

from actions.dialogue import OnShow, Request
from actions.groups import phrases, plans
from actions.groups.ending import ending_of, is_unsettled, just_taken
from actions.groups.moves import record_moves
from actions.groups.positions import take
from actions.groups.requesting import record_request
from actions.groups.statements import Move, Pointer
from actions.groups.turn import RoomTurn
from actions.groups.writing import write_board, write_outcome
from actions.wording import capitalised, words
from engine.groups import closing
from engine.groups.conflicts import concessions, conflicts
from engine.groups.decisions import Candidate, Decision, Subject
from engine.groups.nominating import nominate

_ABOUT_THE_MEAL = ("inform", "request_meal", "negotiate", "show_decision", "critique", "state_condition", "affirm")


def request(turn: RoomTurn) -> None:
    if turn.reading.group.only_looks:
        _look(turn)
        return
    turn.dialogue.request = Request()
    _start_from_the_plan(turn)
    record_request(turn)
    advance(turn)


def drop(turn: RoomTurn) -> None:
    """It takes everyone's votes with it, so it is for the organiser, or for anyone while they are out."""
    decision, organiser = turn.deciding(), turn.room.organiser
    if organiser and organiser != turn.seat_id and organiser in turn.board().voters:
        turn.say("groups.organiser_drops", who=turn.name(organiser))
        return
    if decision.outcome:
        plans.withdraw(turn, decision)
    turn.room.decisions.remove(decision)
    turn.dialogue.on_show = OnShow()
    turn.say("groups.dropped", meal=phrases.slot(turn, decision.slot))


def more_meals(turn: RoomTurn) -> None:
    decision = turn.deciding()
    shown = [each.recipe for each in decision.candidates]
    decision.passed_over = [*decision.passed_over, *shown]
    turn.stirred = True
    if decision.outcome or turn.reading.positions:
        record_moves(turn, [Move(kind="objects", at=Pointer(place=each)) for each in turn.reading.positions or [None]])
    request(turn)


def choose(turn: RoomTurn) -> None:
    pointers = [
        *(Pointer(place=each) for each in turn.reading.positions),
        *(Pointer(name=e) for e in turn.reading.names),
    ]
    decision, places = turn.deciding(), turn.reading.positions
    if not decision.candidates and len(places) == 1 and 0 < places[0] <= len(decision.concessions):
        offer = decision.concessions[places[0] - 1]
        take(turn, [offer.position] * (offer.seat == turn.seat_id))
        if offer.seat != turn.seat_id:
            turn.say("groups.theirs_to_accept", who=turn.name(offer.seat))
    elif not turn.reading.group.moves:
        record_moves(turn, [Move(kind="backs", at=each) for each in pointers[: len(places) or 1] or [Pointer()]])
    advance(turn)


def start_over(turn: RoomTurn) -> None:
    """Anyone but the organiser starts over for themselves alone."""
    decision = turn.deciding()
    if turn.seat_id == turn.room.organiser:
        reopen(turn, decision)
        decision.drop([each for each in decision.positions if each.kind != "insists" or each.seat == turn.seat_id])
        decision.forgone, decision.passed_over, decision.focus = [], [], None
    else:
        decision.drop(decision.of(turn.seat_id))
    turn.say("groups.afresh" if turn.seat_id == turn.room.organiser else "groups.afresh_alone", who=turn.speaker.name)
    turn.stirred = True
    request(turn)


def advance(turn: RoomTurn, *, may_close: bool = True) -> None:
    """Show where the decision stands, unless this message has closed it."""
    if turn.health.warning:
        return
    turn.slot = turn.back_to or turn.slot
    decision = turn.deciding()
    check_settled(turn)  # again, since a position may have brought its speaker back to the table
    if decision.outcome and not is_unsettled(turn, decision):
        write_outcome(turn, decision, again=True)
        return
    reopen(turn, decision)
    board, seen = turn.board(), decision.candidates
    candidates, found = nominate(board, afresh=turn.stirred or not seen), conflicts(board)
    if may_close and (ending := ending_of(turn, board, candidates)):
        decision.settle(closing.outcome(board, *ending))
        plans.enter(turn, decision)
        write_outcome(turn, decision, again=False)
        return
    decision.concessions = concessions(board, found, candidates)
    agreeable = closing.agreed(board, candidates) if len(board.voters) > 1 else None
    decision.likely = closing.outcome(board, agreeable, "silence") if agreeable else None
    if candidates != seen:
        decision.candidates, decision.stirred = candidates, turn.at
        is_kept = decision.focus in [each.recipe for each in candidates] and not just_taken(turn, "wants")
        decision.focus = decision.focus if is_kept else None
    decision.focus = agreeable.recipe if agreeable else decision.focus
    write_board(turn, board, found)


def reopen(turn: RoomTurn, decision: Decision) -> None:
    if decision.outcome:
        turn.say("groups.reopened", meal=phrases.slot(turn, decision.slot))
        plans.withdraw(turn, decision)
        decision.outcome, decision.stirred = None, turn.at


def check_settled(turn: RoomTurn) -> None:
    """Someone may have joined, come back, or told of an allergy in private."""
    for decision in [each for each in turn.room.decisions if each.outcome and each.slot.day >= turn.today]:
        assert decision.outcome
        candidate, board = decision.outcome.candidate, turn.board(decision)
        fits = (board.permitted & board.mask(Subject(recipe=candidate.recipe))).any()
        side = candidate.side
        if not fits or (side and not all(board.may_have_apart(each, side).any() for each in candidate.side_for)):
            turn.say("groups.is_off", dish=capitalised(phrases.dish(turn, candidate)))
            reopen(turn, decision)
            turn.table_changed = True
            turn.afterword += [words("groups.ask_again")] * (turn.intent not in _ABOUT_THE_MEAL)


def _look(turn: RoomTurn) -> None:
    if turn.decision and (turn.decision.candidates or turn.decision.concessions):
        advance(turn, may_close=False)
    else:
        turn.say("taps.no_decision")


def _start_from_the_plan(turn: RoomTurn) -> None:
    """Its dish is the first candidate, and stays in the plan until the group settles on another."""
    if not (turn.decision and turn.decision.candidates) and (recipe := plans.planned_for(turn, turn.slot)):
        turn.deciding().candidates = [Candidate(recipe=recipe)]
        turn.say("groups.planned", title=phrases.title(turn, recipe), meal=phrases.slot(turn, turn.slot))
