"""The first action of every turn in a room."""

from actions.answers import settle
from actions.dialogue import Question
from actions.groups import plans
from actions.groups.attendance import count_in_guests, record_attendance, record_duties
from actions.groups.deciding import check_settled
from actions.groups.facts import file_facts, record_room_facts
from actions.groups.health import record_health_aside, settle_hearsay
from actions.groups.membership import record_settings, share, welcome
from actions.groups.moves import record_moves
from actions.groups.naming import as_whom, seat_for
from actions.groups.pointing import slot_meant
from actions.groups.retracting import without_retractions
from actions.groups.statements import Move
from actions.groups.turn import RoomTurn
from actions.meals.references import bring_up
from actions.meals.requesting import revise_request
from actions.plans.pantry import record_pantry
from actions.questions import YES_OR_NO
from actions.recipes.collecting import take_delivery
from actions.record import own_up_to_diets, remember_for_next_message, warn_of_the_frail
from actions.taste.verdicts import record_verdicts
from actions.wording import listed, words

# What these ask for is of one recipe, plan or menu. All other requests are the decision's.
_ASKING_FOR_THEMSELVES = ("adapt_recipe", "request_plan", "change_plan", "request_menu", "cook_from_pantry")


def record(turn: RoomTurn) -> None:
    """People are seated before facts are told of them, and what is settled is checked once all that is known."""
    dialogue = turn.dialogue
    turn.answered, dialogue.question = dialogue.question, None
    turn.slot = slot_meant(turn)
    if turn.answered and turn.answered.name == "hearsay":
        settle_hearsay(turn, turn.answered)
    elif turn.answered:
        settle(turn, turn.answered)
        file_facts(turn)
    moves = [*_answer(turn), *turn.reading.group.moves]
    dialogue.group.asked_to_share, turn.floor.welcomed = False, None
    _tell_of_the_withdrawn(turn)
    if turn.is_new:
        welcome(turn)
    record_attendance(turn)
    if turn.delivery and turn.delivery.photos:
        turn.utter(turn.for_private("leftovers.in_a_room"))
    record_health_aside(turn)
    record_room_facts(turn, without_retractions(turn))
    count_in_guests(turn)
    record_duties(turn)
    record_settings(turn)
    if turn.reading.importing:
        name = "diary_import.in_a_room" if turn.delivery else "groups.in_private"
        turn.utter(turn.for_private(name, who=turn.speaker.name))
    if turn.delivery and not turn.delivery.is_only_reports:
        take_delivery(turn, turn.delivery)
    elif turn.reading.recipe:
        bring_up(turn, turn.reading.recipe)
    _record_verdicts(turn)
    record_moves(turn, moves)
    if turn.intent in _ASKING_FOR_THEMSELVES:
        revise_request(turn)
    record_pantry(turn)
    check_settled(turn)
    plans.keep_in_step(turn)
    remember_for_next_message(turn)
    warn_of_the_frail(turn)
    own_up_to_diets(turn)


def _tell_of_the_withdrawn(turn: RoomTurn) -> None:
    if names := turn.room.withdrawn:
        turn.afterword.append(words("accounts.withdrawn", names=listed(names)))
        turn.room.withdrawn = []


def _answer(turn: RoomTurn) -> list[Move]:
    """A bare yes shares allergies only where it can mean nothing else."""
    if turn.intent not in ("affirm", "deny", "no_preference") or turn.reading.group.moves or turn.spoken:
        return []
    yes, asked, decision = turn.intent == "affirm", turn.answered and turn.answered.name, turn.decision
    is_to_the_welcome = turn.floor.welcomed == turn.seat_id and not asked
    is_plain = is_to_the_welcome and (turn.reading.answer_is_plain or not yes)
    if turn.intent == "no_preference":
        return [Move(kind="easy")] * (not turn.dialogue.on_show.plan)
    if asked == "sharing" or (is_plain and not (decision and decision.candidates)):
        share(turn, shares=yes)
    elif asked in (None, "allergies") and decision and not turn.dialogue.on_show.plan:
        turn.afterword += [words("groups.yes_was_a_vote", who=turn.speaker.name)] * (yes and is_to_the_welcome)
        return [Move(kind="backs" if yes else "objects")]
    elif yes and not asked and turn.dialogue.group.asked_to_share:
        turn.ask(Question(name="sharing", text=words("groups.ask_to_share", who=turn.speaker.name), answers=YES_OR_NO))
    return []


def _record_verdicts(turn: RoomTurn) -> None:
    """Each speaks for themselves, and for those in their care."""
    heard = turn.reading
    tasters = ((each, seat_for(turn, each.whom) or turn.speaker) for each in heard.verdicts)
    own = [
        e.model_copy(update={"whom": as_whom(turn, seat.id)}) for e, seat in tasters if seat.answers_to(turn.seat_id)
    ]
    if any(each.forgets or each.never_again is False for each in own):
        turn.utter(turn.for_private("groups.change_in_private"))
        own = []
    turn.reading = heard.model_copy(update={"verdicts": tuple(own)})
    record_verdicts(turn)
    turn.reading = heard
    file_facts(turn)
