"""Naming a conflict, and asking for the concessions that would end it."""

from collections.abc import Iterator, Sequence

from actions import phrases as people
from actions.groups import phrases
from actions.groups.turn import RoomTurn
from actions.meals.repairs import usual_clashes
from actions.reply import RepairView
from actions.wording import listed, words
from engine.asks import With
from engine.groups.board import Board, Hold
from engine.groups.conflicts import Conflict, likings
from engine.groups.decisions import Candidate, Concession, Position, Promise, Subject
from engine.requirements import Requirement


def conflict_named(turn: RoomTurn, board: Board, conflict: Conflict) -> str:
    want = conflict.want
    what = {"who": turn.name(want.seat), "what": phrases.subject(turn, want.subject)} if want else {}
    causes = [
        *(people.cite(each, turn.profile) for each in conflict.rules),
        *(_hold(turn, each) for each in conflict.holds),
    ]
    name = "groups." + ("clash" if causes else "none_to_offer") + ("" if want else "_at_all")
    wanted = (each for each in (want.subject.asks if want and not causes else ()) if isinstance(each, With))
    clashes = usual_clashes(turn, [term.topic for each in wanted for term in each.any_of])
    wording = words if causes or want else turn.for_private
    return " ".join([wording(name, causes=listed(causes), **what), *clashes])


def _hold(turn: RoomTurn, hold: Hold) -> str:
    match hold.cause:
        case Promise() as promise:
            return words("groups.hold_promise", who=turn.name(hold.seat), what=phrases.subject(turn, promise.subject))
        case Position():
            return words("groups.hold_condition", who=turn.name(hold.seat))
        case Requirement() as cause if cause in turn.profile.requirements:
            return people.fact(cause, turn.profile)
        case Requirement() as cause:
            name = "groups.hold_veto" if cause.ask.kind in ("without", "unseen") else "groups.hold_ask"
            return words(name, who=turn.name(hold.seat), ask=people.describe_requirement(cause))


def promises_due(turn: RoomTurn, board: Board) -> Iterator[str]:
    held = [each.cause for each in board.holds]
    for promise in board.due:
        name = "groups.keeping" if promise in held else "groups.cannot_keep"
        yield words(name, who=turn.name(promise.to), what=phrases.subject(turn, promise.subject))


def ask_for_concessions(turn: RoomTurn, board: Board, asked: Sequence[Concession]) -> None:
    """With no candidate to vote for, they are the repairs, and are numbered."""
    offers = board.decision.concessions
    if all(each in asked for each in offers):
        return
    if not board.decision.candidates:
        texts = [concession_asked(turn, board, [each]) for each in offers]
        turn.fields["repairs"] = [RepairView(text=text, count=1) for text in texts]
        turn.utter(
            "\n".join(words("meals.bare_entry", number=n, title=text) for n, text in enumerate(texts, 1)),
            view="repairs",
        )
        return
    alike: dict[object, list[Concession]] = {}
    for each in offers:
        alike.setdefault((each.position.subject, each.position.promise, each.despite), []).append(each)
    turn.utter("\n".join(concession_asked(turn, board, each) for each in alike.values()))
    turn.utter(words("groups.how_to_concede"), view="buttons")


def concession_asked(turn: RoomTurn, board: Board, offers: Sequence[Concession]) -> str:
    position, recipe = offers[0].position, offers[0].position.subject.recipe or ""
    row = board.catalogue.rows[recipe]
    dish = next((each for each in board.decision.candidates if each.recipe == recipe), Candidate(recipe=recipe))
    liked = [ask for ask in likings(board, {position.seat}) if Subject(asks=(ask,)).mask(board.catalogue)[row]] * (
        len(offers) == 1
    )
    limits = [each.ask.measure for each in offers[0].despite if each.ask.kind == "limit"]
    figures = listed(people.figure(each, float(board.catalogue.measures[each][row])) for each in limits)
    parts = [
        words(
            "groups.would_you",
            who=phrases.names(turn, (each.seat for each in offers)),
            dish=phrases.dish(turn, dish, to=position.seat),
        ),
        f" ({figures})" * bool(figures),
        words("groups.has_what_you_like", what=listed(map(phrases.thing, liked))) * bool(liked),
        words("groups.if_promised", promise=phrases.promise(turn, position.promise)) if position.promise else "",
    ]
    return "".join(parts) + "?"
