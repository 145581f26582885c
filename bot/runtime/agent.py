"""Running one message through Rasa, with its actions in this process."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rasa.core.channels.channel import CollectingOutputChannel, UserMessage
from rasa.core.lock_store import InMemoryLockStore
from rasa.core.nlg import TemplatedNaturalLanguageGenerator
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.events import ActionExecuted, ActiveLoop, Event, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig
from rasa_sdk.executor import ActionExecutor

from actions.registry import ACTIONS
from actions.statements import Context
from bot.runtime.processor import Processor

SENDER = "turn"  # the store holds one conversation at a time


@dataclass
class Snapshot:
    """All that the rules need of a conversation's past. Rasa would otherwise replay every event in every turn."""

    slots: dict[str, Any] = field(default_factory=dict)
    form: str | None = None


class InProcessActions(EndpointConfig):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(enable_selective_domain=True)
        self.failure: Exception | None = None
        self._executor = ActionExecutor()
        for action in ACTIONS:
            self._executor.register_action(action)

    async def request(self, *, json: dict[str, Any], **_options: Any) -> Any:
        try:
            return {} if self.failure else await self._executor.run(json)
        except Exception as error:
            self.failure = error
            return {}


class SnapshotStore(TrackerStore):  # type: ignore[misc]
    """Hands Rasa a tracker made from a snapshot, and takes a snapshot back."""

    def __init__(self) -> None:
        super().__init__(domain=None)
        self.tracker: DialogueStateTracker | None = None

    def restore(self, snapshot: Snapshot) -> None:
        events: list[Event] = [ActionExecuted(snapshot.form), ActiveLoop(snapshot.form)] if snapshot.form else []
        events += [SlotSet(name, value) for name, value in snapshot.slots.items()]
        self.tracker = DialogueStateTracker.from_events(
            SENDER, [*events, ActionExecuted("action_listen")], self.domain.slots
        )

    def snapshot(self) -> Snapshot:
        assert self.tracker is not None
        slots = {name: value for name, value in self.tracker.current_slot_values().items() if value is not None}
        return Snapshot(slots, self.tracker.active_loop_name)

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        return self.tracker

    async def save(self, tracker: DialogueStateTracker) -> None:
        self.tracker = tracker


class RasaAgent:
    """Not for concurrent use: the assistant runs one turn at a time."""

    def __init__(self, model: Path) -> None:
        self._actions = InProcessActions()
        self._store = SnapshotStore()
        responses = TemplatedNaturalLanguageGenerator({})  # the domain has none: every sentence comes from an action
        self._processor = Processor(model, self._store, InMemoryLockStore(), responses, self._actions)
        self._store.domain = self._processor.domain

    async def respond(self, text: str, snapshot: Snapshot, context: Context) -> tuple[list[dict[str, Any]], Snapshot]:
        """What the actions uttered, and the conversation afterwards."""
        self._actions.failure = None
        self._store.restore(snapshot)
        message = UserMessage(text, CollectingOutputChannel(), SENDER, metadata={"context": context})
        uttered = await self._processor.handle_message(message)
        if self._actions.failure:  # Rasa carries on after an action fails. Ladle must not
            raise self._actions.failure
        return uttered, self._store.snapshot()
