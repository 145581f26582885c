"""Turns in a room that settle nothing: the roll call, the tally, and what Ladle knows or keeps to itself."""

from actions import phrases as people
from actions import talk
from actions.groups import phrases
from actions.groups.company import counted_in, rules, unknown_allergies
from actions.groups.deciding import advance, drop, request
from actions.groups.membership import method_of
from actions.groups.postponing import postpone
from actions.groups.turn import RoomTurn
from actions.groups.views import why_for_the_group
from actions.meals import explain
from actions.meals.references import referred
from actions.meals.requesting import new_requirements
from actions.wording import bulleted, capitalised, words


def carry_on(turn: RoomTurn) -> None:
    """After a statement, the board if it has changed."""
    decision, before = turn.decision, turn.room_before.decision(turn.slot)
    if turn.dialogue.question or turn.health.warning:
        return
    if any(new_requirements(turn)) or turn.reading.servings:
        request(turn)
    elif decision and (
        decision != before or turn.reading.group.closes or turn.reading.group.reopens or _is_stale(turn)
    ):
        advance(turn)
    elif not turn.spoken and not turn.afterword:
        turn.say("groups.next")


def negotiate(turn: RoomTurn) -> None:
    talk = turn.reading.group
    if talk.moved_to:
        postpone(turn, talk.moved_to)
    else:
        (drop if talk.drops else request)(turn)


def _is_stale(turn: RoomTurn) -> bool:
    board = turn.board()
    if board.decision.outcome:
        return any(
            each.seat == turn.seat_id and not each.allows[board.row(board.decision.outcome.candidate)]
            for each in board.holds
        )
    return (
        turn.stirred
        or turn.table_changed
        or turn.room.attendance != turn.room_before.attendance
        or not all(
            each.recipe in turn.catalogue.rows and board.open[board.row(each)] for each in board.decision.candidates
        )
    )


def roll_call(turn: RoomTurn) -> None:
    board = turn.board()
    spoken = {each.seat for each in board.positions} | {
        e.seat for e in turn.room.attendance if e.when.holds(*turn.slot)
    }
    silent = [each for each in board.voters if each not in {*spoken, turn.seat_id}]
    lines = [
        capitalised(words("groups.roll", meal=phrases.slot(turn, turn.slot), who=counted_in(turn, board))),
        words("groups.silent", names=phrases.names(turn, silent)) if silent else "",
        unknown_allergies(turn, board) or words("groups.allergies_known"),
        rules(turn, board, "groups.cook_around"),
        words("groups.speak_up"),
    ]
    turn.utter(" ".join(filter(None, lines)))
    turn.floor.calling = True


def ask_fairness(turn: RoomTurn) -> None:
    outcomes, members = turn.room.outcomes, [each.id for each in turn.room.members]
    gave, had = turn.room.tally()
    lines = [
        words("groups.tally", who=turn.name(each), gave=_times(gave[each]), had=_times(had[each])) for each in members
    ]
    owed = [each for each in members if gave[each] > had[each]]
    turn.utter(bulleted(words("groups.tally_heading" if outcomes else "groups.no_tally", count=len(outcomes)), lines))
    promises = [
        words("groups.made", who=turn.name(e.to), promise=phrases.promise(turn, e)) for e in turn.room.promises()
    ]
    turn.utter(
        " ".join([words("groups.owed", names=phrases.names(turn, owed)) if owed else words("groups.even"), *promises])
    )


def ask_method(turn: RoomTurn) -> None:
    turn.say("groups.method_is", method=method_of(turn.room), who=turn.name(turn.room.organiser or 0))


def show_profile(turn: RoomTurn) -> None:
    told = turn.profile.requirements
    owners = dict.fromkeys(each.owner for each in told)
    lines = [capitalised(people.summary((e for e in told if e.owner == owner), turn.profile)) + "." for owner in owners]
    turn.utter(turn.for_private("groups.known_in_private"))
    turn.utter(bulleted(words("groups.known" if lines else "groups.known_nothing"), lines))
    if unknown := unknown_allergies(turn, turn.board()):
        turn.utter(unknown)


def ask_why(turn: RoomTurn) -> None:
    rows = referred(turn, by_name=True)[:1]
    if not rows and turn.spoken:  # the rest of the message has been answered, and there is no meal to ask about
        return
    explain.ask_why(turn)
    if rows and turn.board().permitted[rows[0]]:
        turn.utter(
            " ".join(
                [*why_for_the_group(turn, turn.board(), rows[0]), words("groups.weighed", method=method_of(turn.room))]
            )
        )


def ask_why_not(turn: RoomTurn) -> None:
    explain.ask_why_not(turn, none="groups.nothing_of")


def exposure(turn: RoomTurn) -> None:
    """The allergy may be a private one, so the warning is given whether there is one or not."""
    talk.exposure(turn)
    if not turn.dialogue.alarmed:
        turn.say("groups.exposure")


def greet(turn: RoomTurn) -> None:
    if not turn.is_new:
        turn.say("groups.hello", who=turn.speaker.name)
    if not turn.is_new or len(turn.room.members) == 1:
        turn.afterword.insert(0, words("groups.next"))


def show_help(turn: RoomTurn) -> None:
    turn.utter(turn.for_private("groups.help"))


def in_private(turn: RoomTurn) -> None:
    """For all that a room is no place for. What the message told has been answered already."""
    if not (turn.spoken or turn.health.warning or turn.dialogue.question):
        turn.utter(turn.for_private("groups.in_private", who=turn.speaker.name))


def after_health(turn: RoomTurn) -> None:
    in_private(turn)
    carry_on(turn)


def _times(count: int) -> str:
    return words(f"groups.times_{count}") if count < 3 else words("groups.times", count=count)
