"""Saying what scripts.yml holds, and checking that each reply is the one that was to be timed."""

import time
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.speed.inputs import Inputs
from benchmarks.speed.interfaces import Chat, Json
from engine.datafiles import Record, read


class Step(Record):
    row: str = ""
    say: str = ""
    tap: dict[str, str | int] | None = None
    files: tuple[str, ...] = ()
    gives: str = "text"
    says: str = ""


class Script(Record):
    first: tuple[Step, ...]
    again: tuple[Step, ...]


class Scripts(Record):
    words: dict[str, tuple[str | int, ...]]
    scripts: tuple[Script, ...]
    member: tuple[str, ...]
    room: tuple[str, ...]
    slow: dict[str, tuple[Step, ...]]


SCRIPTS = read(Path(__file__).with_suffix(".yml"), Scripts)


@dataclass
class Speaker:
    """One who draws the same words through every interface."""

    inputs: Inputs
    purpose: str
    misses: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._draws, self._rounds = self.inputs.draws(self.purpose), 0
        self._words: Json = {"plan_days": self.inputs.size.plan_days, "meal": "", "day": "", "item": ""}
        self.draw()

    def draw(self) -> None:
        self._rounds += 1
        self._words |= {name: self._draws.choice(each) for name, each in SCRIPTS.words.items()}
        self._words |= {"round": self._rounds, "long": self._ramble()}

    async def take(self, step: Step, chat: Chat) -> float | None:
        """In seconds, unless the reply was another."""
        files = [getattr(self.inputs, name) for name in step.files]
        message: Json = {"text": step.say.format_map(self._words)}
        if step.tap:
            message["tap"] = {name: str(value).format_map(self._words) for name, value in step.tap.items()}
        start = time.perf_counter()
        reply = await chat.say(message, files)
        seconds = time.perf_counter() - start
        if "error" in reply or not reply.get(step.gives) or step.says not in reply["text"]:
            self.misses.append(f"{self.inputs.size.name}: {message!s:.150} {step.files} got {reply['text']!r:.300}")
            return None
        self._remember(reply)
        return seconds

    def _remember(self, reply: Json) -> None:
        if meals := reply.get("meals"):
            self._words["meal"] = meals[0]["id"]
        if plan := reply.get("plan"):
            self._words["day"] = plan["days"][-1]["date"]
        if shopping := reply.get("shopping"):
            self._words["item"] = shopping["items"][0]["food"]

    def _ramble(self) -> str:
        """Every sentence names foods, which is what takes longest to read."""
        ending, foods = "What should I make for dinner?", SCRIPTS.words["food"]
        told = "".join(
            "On trip {} we wanted {} and {}, but the shop was shut. ".format(trip, *self._draws.sample(foods, 2))
            for trip in range(100)
        )
        return f"{told[: self.inputs.size.characters - len(ending) - 2].rpartition('.')[0]}. {ending}".lstrip(". ")
