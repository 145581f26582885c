"""A decision's candidates as they leave the engine, and the reply's fields."""

from actions import phrases as people
from actions.dialogue import OnShow
from actions.groups import phrases
from actions.groups.clashes import concession_asked
from actions.groups.company import absent, unanswered
from actions.groups.turn import RoomTurn
from actions.meals import reasons
from actions.reply import CandidateView, ConcessionView, DecisionView, MealView
from actions.wording import listed, words
from engine.advice.meals import Meal, serve
from engine.groups.board import Board
from engine.groups.conflicts import likings
from engine.groups.decisions import Candidate, Subject
from engine.groups.stances import Stand

STANDS = {"backers": [Stand.FOR], "willing": [Stand.YIELDS, Stand.EASY], "against": [Stand.AGAINST]}


def why_for_the_group(turn: RoomTurn, board: Board, row: int) -> list[str]:
    """From what was said in the room alone."""
    wants = [each for each in reversed(board.wants) if board.mask(each.subject)[row]]
    liked = {
        each.id: [phrases.thing(ask) for ask in likings(board, {each.id}) if board.mask(Subject(asks=(ask,)))[row]]
        for each in board.seats
        if each.id not in {want.seat for want in wants}
    }
    return [
        *(words("groups.as_wanted", who=turn.name(e.seat), what=phrases.subject(turn, e.subject)) for e in wants),
        *(words("groups.as_liked", who=turn.name(seat), what=listed(likes)) for seat, likes in liked.items() if likes),
    ]


def remarks(turn: RoomTurn, board: Board, candidate: Candidate) -> list[str]:
    row = board.row(candidate)
    about = (each for each in board.positions if not each.requirement and board.mask(each.subject)[row])
    made = ((turn.name(each.seat), phrases.grounds(turn, each).removeprefix(",")) for each in about)
    return [words("groups.remark", who=who, remark=remark) for who, remark in made if remark]


def attach_decision(turn: RoomTurn, board: Board) -> list[Meal]:
    decision = board.decision
    servings = decision.servings or sum(each.heads for each in board.seats) or None
    rows = [*map(board.row, decision.candidates)]
    meals = [serve(board.search, row, servings=servings) for row in rows]
    wanted = (why_for_the_group(turn, board, row) for row in rows)
    turn.fields["meals"] = [
        MealView.of(meal, [*why, *reasons.why(meal, turn.profile)], reason=" ".join(why))
        for meal, why in zip(meals, wanted, strict=True)
    ]
    turn.fields["matches"] = len(meals) if decision.outcome else int(board.open.sum())
    turn.fields["decision"] = DecisionView(
        date=decision.slot.day,
        slot=decision.slot.mealtime,
        closed=decision.outcome is not None,
        organiser=turn.name(turn.room.organiser) if turn.room.organiser else None,
        counted=[each.name for each in board.seats],
        away=[*map(turn.name, absent(turn, board))],
        silent=[*map(turn.name, board.silent)],
        allergies_unknown=[*map(turn.name, unanswered(turn, board))],
        candidates=[_view(turn, board, each) for each in decision.candidates],
        concessions=[
            ConcessionView(by=turn.name(e.seat), text=concession_asked(turn, board, [e])) for e in decision.concessions
        ],
    )
    turn.dialogue.on_show = OnShow(recipes=[each.recipe for each in decision.candidates], focus=decision.focus)
    turn.dialogue.request.servings, turn.floor.calling = servings, False
    turn.floor.boards += 1
    return meals


def _view(turn: RoomTurn, board: Board, candidate: Candidate) -> CandidateView:
    return CandidateView(
        id=candidate.recipe,
        title=turn.title(candidate.recipe),
        side=candidate.side and people.name(candidate.side),
        side_for=[*map(turn.name, candidate.side_for)],
        remarks=remarks(turn, board, candidate),
        **{name: [*map(turn.name, board.standing(candidate, *stands))] for name, stands in STANDS.items()},
    )
