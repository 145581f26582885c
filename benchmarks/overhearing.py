"""What Ladle takes up, and what it lets pass, of messages in a group that are not addressed to it.

    python -m benchmarks.overhearing UTTERANCES_FOLDER [--tune]

Every line is said by Bo, a minute after Ana's "how about tacos?" has put candidates on show. That is the hardest
moment for chatter, since even a bare "ok" may count then. Figures come from conversations/overheard.csv and the
reporting half of the public sentences. --tune uses the lines and the half that may be studied, and shows the misses.
"""

import argparse
import asyncio
import csv
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from uuid import uuid4

from actions.reply import Reply
from benchmarks.language import CONVERSATIONAL, half_of
from bot.assistant import Assistant
from bot.language.marks import lexicon
from bot.messages import Message
from engine.asks import Follows, Term, Without
from engine.food.names import key
from engine.food.vocabulary import vocabulary
from engine.groups.room import Room
from engine.requirements import Requirement
from engine.store.directory import named
from engine.store.rooms import Rooms

REPORTED = Path(__file__).parent / "conversations" / "overheard.csv"
TUNED_ON = Path(__file__).parents[1] / "tests" / "bot" / "overheard.csv"
OPENING = (("Bo", "hi"), ("Cy", "hi"), ("Ana", "how about tacos?"))
OPENED, HEARD = "2027-03-01T18:00:00Z", "2027-03-01T18:01:00Z"


class Table:
    """A room with a decision open."""

    def __init__(self, assistant: Assistant) -> None:
        self._assistant, self._key = assistant, uuid4().hex

    async def open(self) -> "Table":
        for name, text in OPENING:
            await self._say(name, text, at=OPENED)
        return self

    async def overhear(self, text: str) -> Reply:
        self._assistant._interrupted.clear()  # so that one room serves until a line is taken up
        return await self._say("Bo", text, at=HEARD, overheard=True)

    def took(self, kind: str, food: str) -> bool:
        """Judged by what is stored. A vote against a food or a candidate counts as either kind."""
        room = self._room()
        positions = [each for decision in room.decisions for each in decision.of(room.called("Bo")[0].id)]
        binding = [each.requirement for each in room.facts if each.requirement.binding]
        if kind == "allergy":
            return any(_rules_out(each, food) for each in binding)
        if kind == "vote":
            return bool(positions) and not binding and not any(_rules_out(each.requirement, "") for each in positions)
        refused = any(_rules_out(each, food) for each in (*binding, *(each.requirement for each in positions)))
        against = [each for each in positions if each.kind in ("objects", "insists")]
        return refused or any(key(food) in key(each.model_dump_json()) for each in against)

    def _room(self) -> Room:
        with self._assistant.database.snapshot() as connection:
            box = Rooms(connection).find(named(self._key))
            assert box
            return box.room()

    async def _say(self, name: str, text: str, **fields: object) -> Reply:
        message = Message.model_validate({"text": text, "name": name, "room": self._key, **fields})
        return await self._assistant.handle(named(self._key + name), message)


def _rules_out(requirement: Requirement | None, food: str) -> bool:
    """The label may be the food as it was said, or a kind of it: "milk" for lactose, "nuts" for cashews."""
    ask = requirement and requirement.ask
    if not isinstance(ask, Without):
        return isinstance(ask, Follows) and ask.diet.removesuffix("-free") in food
    term = ask.term
    labels = [mark.term for mark in lexicon().mark(food) if mark.role in ("food", "dish", "diagnosis")]
    return not food or key(food) == key(term.said) or any(_are_kin(term, each) for each in labels)


def _are_kin(one: Term, other: Term) -> bool:
    kinds = vocabulary().kinds
    return one.topic in vocabulary() and (one.topic in kinds(other.topic) or other.topic in kinds(one.topic))


def lines(folder: Path, *, tuning: bool) -> Iterator[tuple[str, str, str]]:
    """Kind, text and food. The public "yes" and "no" are left out, since here they would be votes."""
    with (TUNED_ON if tuning else REPORTED).open(newline="") as file:
        yield from ((row["kind"], row["text"], row["food"] or "") for row in csv.DictReader(file))
    rows = half_of(folder / "clinc_other.jsonl", tuning=tuning)
    yield from (("public chatter", row["text"], "") for row in rows if row["label"] not in CONVERSATIONAL)


async def measure(assistant: Assistant, folder: Path, *, tuning: bool) -> None:
    counts: Counter[tuple[str, bool]] = Counter()
    table, seconds = await Table(assistant).open(), []
    for kind, text, food in lines(folder, tuning=tuning):
        start = time.process_time()
        reply, is_chatter = await table.overhear(text), kind.endswith("chatter")
        seconds += [time.process_time() - start] * is_chatter
        counted = not reply.silent and (is_chatter or (not reply.error and table.took(kind, food)))
        counts[kind, counted] += 1
        if tuning and counted == is_chatter:
            print(f"{kind}: {text!r} -> {reply.text[:110]!r}")
        table = table if reply.silent else await Table(assistant).open()
    for kind in dict.fromkeys(kind for kind, _ in counts):
        hits, total = counts[kind, True], counts[kind, True] + counts[kind, False]
        outcome = "answered" if kind.endswith("chatter") else "taken up rightly"
        print(f"{hits / total:7.2%}  {hits:>4} of {total:<4}  {kind} {outcome}")
    print(f"{median(seconds) * 1000:.1f} ms of processor time for the median line of chatter")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tune", action="store_true")
    options = parser.parse_args()
    with TemporaryDirectory() as home:
        asyncio.run(measure(Assistant(Path(home)), options.folder, tuning=options.tune))


if __name__ == "__main__":
    main()
