"""Running a function of the turn as a Rasa action."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, get_args

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActiveLoop, FollowupAction, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from actions.dialogue import SLOT, Question
from actions.groups.deeds import note_deed
from actions.groups.turn import RoomTurn
from actions.health.notes import HealthNotes
from actions.health.statements import Gap
from actions.plans.checking import attach_changed_plan
from actions.statements import Reading
from actions.steps import note_step
from actions.turn import Turn

current_turn: ContextVar[Turn] = ContextVar("turn")


class TurnAction(Action):  # type: ignore[misc]
    """A Rasa action that is a function of the turn. It leaves the turn's dialogue in a slot."""

    def __init__(self, name: str, act: Callable[[Turn], None], *, replies: bool = True) -> None:
        self._name = name
        self._act = act
        self._replies = replies

    def name(self) -> str:
        return self._name

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: dict[str, Any]) -> list[dict[str, Any]]:
        turn = current_turn.get()
        turn.dispatcher = dispatcher
        turn.intent = tracker.latest_message["intent"]["name"]
        turn.reading = Reading.model_validate_json(tracker.latest_message["reading"])
        self._act(turn)
        if self._replies:
            attach_changed_plan(turn)
        if isinstance(turn, RoomTurn):
            note_deed(turn)
        else:
            note_step(turn)
        turn.dialogue.form.live = turn.health != HealthNotes() or turn.filled_a_gap or turn.intent == "show_labs"
        events = [SlotSet(SLOT, turn.dialogue.model_dump_json())]
        if not (question := turn.dialogue.question) or not self._replies:
            closing = [ActiveLoop(None), SlotSet("requested_slot", None)] if tracker.active_loop_name else []
            return [*events, *closing]
        return events if tracker.active_loop_name else [*events, *_slots(question), FollowupAction(question.form)]


def _slots(question: Question) -> list[dict[str, Any]]:
    """A form asks for the first of its slots that is empty."""
    if not question.gaps:
        return [SlotSet("answer", None)]
    return [SlotSet(gap, None if gap in question.gaps else True) for gap in get_args(Gap)]
