"""Where a decision stands, in words."""

from collections.abc import Sequence

from actions.groups import phrases, plans
from actions.groups.clashes import ask_for_concessions, conflict_named, promises_due
from actions.groups.company import counted_in, rules, unfit_for_the_absent, unknown_allergies
from actions.groups.ending import just_taken
from actions.groups.turn import RoomTurn
from actions.groups.views import STANDS, attach_decision, remarks
from actions.meals import reasons
from actions.meals.cautions import allergen_line, cautions
from actions.meals.recommend import FIGURES, blurb
from actions.wording import capitalised, words
from engine.advice.meals import Meal
from engine.groups.board import Board
from engine.groups.conflicts import Conflict
from engine.groups.decisions import Candidate, Decision
from engine.groups.stances import Stand


def write_board(turn: RoomTurn, board: Board, found: Sequence[Conflict]) -> None:
    """Everyone reads it after every vote, so what they were told before is left out, unless it is asked for."""
    decision, before = board.decision, turn.room_before.decision(turn.slot)
    seen = before.candidates if before and turn.intent != "show_decision" else []
    is_news = not seen or turn.is_new or turn.table_changed or turn.room.attendance != turn.room_before.attendance
    known = before.positions if before and seen and not (turn.table_changed or just_taken(turn, "insists")) else []
    fresh = [each for each in found if each.want not in known]
    if lines := dict.fromkeys(
        [*(conflict_named(turn, board, each) for each in fresh), *(promises_due(turn, board) if is_news else ())]
    ):
        turn.utter(" ".join(lines))
    meals = attach_decision(turn, board)
    if decision.candidates == seen and not is_news:
        _write_votes(turn, board)
    elif meals:
        entries = (
            _entry(turn, board, number, each, None if each in seen else meal)
            for number, (each, meal) in enumerate(zip(decision.candidates, meals, strict=True), 1)
        )
        turn.utter(heading(turn, board))
        turn.utter("\n".join(entries), view="decision")
    if is_news:
        turn.utter(" ".join(filter(None, [rules(turn, board), words("groups.labels"), unknown_allergies(turn, board)])))
    if decision.candidates != seen and (unfit := unfit_for_the_absent(turn, board)):
        turn.utter(unfit)
    ask_for_concessions(turn, board, before.concessions if before and seen else [])
    silent = board.silent
    footer = [
        _last_word(turn, board, decision.likely.candidate) if decision.likely else "",
        words("groups.no_vote", names=phrases.names(turn, silent)) * bool(silent and decision.positions),
    ]
    explains = meals and (turn.is_new or not seen) and not decision.likely
    if any(footer) or not (explains or decision.concessions):
        closer = turn.name(turn.room.organiser or turn.seat_id)
        turn.utter(" ".join(filter(None, footer)) or words("groups.how_to_close", who=closer))
    if explains:
        turn.utter(words("groups.how_to_vote"), view="buttons")
    turn.attach(suggestions=[*(str(number) for number in range(1, len(meals) + 1)), words("groups.dont_mind")])


def _write_votes(turn: RoomTurn, board: Board) -> None:
    numbered = enumerate(board.decision.candidates, 1)
    judged = [
        (number, each) for number, each in numbered if board.standing(each, Stand.FOR, Stand.YIELDS, Stand.AGAINST)
    ]
    entries = [
        _entry(turn, board, number, each, None) for number, each in judged or enumerate(board.decision.candidates, 1)
    ]
    turn.say("groups.so_far")
    if entries:
        turn.utter("\n".join(entries), view="decision")


def _last_word(turn: RoomTurn, board: Board, candidate: Candidate) -> str:
    if any(each.promise or each.terms for each in board.decision.of(turn.seat_id)):
        return words("groups.deal", names=phrases.names(turn, (each for each in board.voters if each != turn.seat_id)))
    return words("groups.all_agree", dish=phrases.dish(turn, candidate))


def write_outcome(turn: RoomTurn, decision: Decision, *, again: bool) -> None:
    board, outcome = turn.board(), decision.outcome
    assert outcome
    meal, cook = attach_decision(turn, board)[0], plans.cook_of(turn, decision.slot)
    what = {"meal": phrases.slot(turn, decision.slot), "dish": phrases.dish(turn, outcome.candidate)}
    silent = phrases.names(turn, board.silent)
    name = "groups.settled" if again else f"groups.closed_by_{outcome.by}"
    turn.utter(capitalised(words(name, who=turn.speaker.name, silent=silent, **what)))
    if again and turn.intent in ("affirm", "negotiate", "choose", "inform"):
        return
    terms = [each for each in board.positions if each.terms and board.covered_by(each)[board.row(outcome.candidate)]]
    lines = [
        words("groups.serves", who=counted_in(turn, board), figures=reasons.figures(meal, *FIGURES)),
        allergen_line(meal),
        cautions(turn, [meal]),
        unknown_allergies(turn, board),
        unfit_for_the_absent(turn, board),
    ]
    debts = [
        words("groups.gave_way", names=phrases.names(turn, outcome.gave_way)) * bool(outcome.gave_way and not again),
        *(words("groups.kept", who=turn.name(each.to)) for each in outcome.kept),
        *(words("groups.made", who=turn.name(e.to), promise=phrases.promise(turn, e)) for e in outcome.promises),
        *(words("groups.terms", who=turn.name(each.seat), terms=each.terms) for each in terms),
        words("groups.cook", who=turn.name(cook)) if cook else "",
        words("groups.in_the_plan"),
    ]
    for each in (lines, debts):
        turn.utter(" ".join(filter(None, each)))
    turn.attach(suggestions=[words("groups.ask_recipe"), words("plans.ask_list")])


def heading(turn: RoomTurn, board: Board) -> str:
    return capitalised(
        words("groups.heading", meal=phrases.slot(turn, board.decision.slot), who=counted_in(turn, board))
    )


def _entry(turn: RoomTurn, board: Board, number: int, candidate: Candidate, meal: Meal | None) -> str:
    """Without `meal`, only its title and the votes."""
    figures, title = reasons.figures(meal, *FIGURES) if meal else "", phrases.dish(turn, candidate)
    stands = {name: phrases.names(turn, board.standing(candidate, *among)) for name, among in STANDS.items()}
    votes = [words(f"groups.stand_{name}", names=names) for name, names in stands.items() if names]
    lines = [
        words("meals.entry" if figures else "meals.bare_entry", number=number, title=title, figures=figures),
        " ".join(filter(None, [blurb(meal), allergen_line(meal)])) if meal else "",
        " ".join([*votes, *remarks(turn, board, candidate)]),
    ]
    return "\n   ".join(filter(None, lines))
