"""Saying who was counted, and what is known of their needs."""

from actions import phrases as people
from actions.groups import phrases
from actions.groups.turn import RoomTurn
from actions.wording import listed, words
from engine.asks import Unspoken
from engine.groups.board import Board


def unfit_for_the_absent(turn: RoomTurn, board: Board) -> str:
    """In case they are wrongly thought to be out. Only of allergies that the room knows of."""
    rows, lines = [*map(board.row, board.decision.candidates)], []
    for seat in absent(turn, board):
        allergies = [each for each in turn.profile.requirements if each.owner == seat and each.is_allergy]
        if broken := [each for each in allergies if not each.allows(board.catalogue)[rows].all()]:
            foods = listed(people.kind_of_fact(each)[1] for each in broken)
            lines.append(words("groups.while_out", who=turn.name(seat), foods=foods))
    return " ".join(lines)


def counted_in(turn: RoomTurn, board: Board) -> str:
    present, away = (
        phrases.names(turn, (each.id for each in board.seats)),
        phrases.names(turn, absent(turn, board), "or"),
    )
    who = words("groups.counted_but" if away else "groups.counted", names=present, away=away)
    return words("groups.for_so_many", who=who, count=board.decision.servings) if board.decision.servings else who


def unknown_allergies(turn: RoomTurn, board: Board) -> str:
    unknown = unanswered(turn, board)
    return turn.for_private("groups.allergies_unknown", names=phrases.names(turn, unknown, "or")) if unknown else ""


def rules(turn: RoomTurn, board: Board, wording: str = "groups.rules") -> str:
    named = [
        each for each in board.search.constraints if not isinstance(each.ask, Unspoken) and not each.is_passing_over
    ]
    return words(wording, asks=people.describe_all(named)) if named else ""


def absent(turn: RoomTurn, board: Board) -> list[int]:
    return [each.id for each in turn.room.seats if each not in board.seats and not each.guest]


def unanswered(turn: RoomTurn, board: Board) -> list[int]:
    return [each.id for each in board.seats if not turn.party.knows_allergies(each)]
