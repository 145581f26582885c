"""The first action of every turn: settle the open question, then record the statements."""

from actions.facts import record_facts
from actions.questions import settle
from actions.requesting import revise_request
from actions.statements import Stance
from actions.turn import Turn


def record(turn: Turn) -> None:
    dialogue = turn.dialogue
    if turn.intent == "emergency":
        turn.say("talk.emergency")  # before anything is read back
    turn.answered, dialogue.question = dialogue.question, None
    if turn.answered and turn.reading.answer is not None:
        settle(turn, turn.answered, yes=turn.reading.answer)
    if turn.erased:
        return
    record_facts(turn)
    revise_request(turn)
    stated = turn.reading.about(*(set(Stance) - {Stance.MENTIONS, Stance.FORGETS}))
    turn.dialogue.last = stated[-1] if stated else None
    if turn.reading.medical and turn.intent not in ("emergency", "state_condition"):
        turn.say("talk.medical")
