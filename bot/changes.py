"""Waking whoever is watching a conversation. They are told nothing, and read the store with their own rights."""

import asyncio
from weakref import WeakValueDictionary

from engine.store.transcripts import Transcript


class Changes:
    def __init__(self) -> None:
        self._awaited: WeakValueDictionary[str | int, asyncio.Event] = WeakValueDictionary()

    def next_in(self, transcript: Transcript) -> asyncio.Event:
        return self._awaited.setdefault(_topic(transcript), asyncio.Event())

    def announce(self, transcript: Transcript | None = None) -> None:
        """Without one, to everyone: people were joined or deleted, which may bear on any conversation."""
        for topic in [_topic(transcript)] if transcript else list(self._awaited):
            if event := self._awaited.pop(topic, None):
                event.set()


def _topic(transcript: Transcript) -> str | int:
    return transcript.room or transcript.person_id
