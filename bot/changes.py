"""Waking whoever is watching a conversation. They are told nothing, and read the store with their own rights."""

import asyncio
from weakref import WeakValueDictionary

from engine.store.transcripts import Topic, Transcript


class Changes:
    def __init__(self) -> None:
        self._awaited: WeakValueDictionary[Topic, asyncio.Event] = WeakValueDictionary()

    def next_in(self, transcript: Transcript) -> asyncio.Event:
        return self._awaited.setdefault(transcript.topic, asyncio.Event())

    def wake(self, topic: Topic | None) -> None:
        """Without one, everyone."""
        for each in list(self._awaited) if topic is None else [topic]:
            if event := self._awaited.pop(each, None):
                event.set()
