"""How well Ladle reads sentences that it was never trained on.

    python -m benchmarks.language UTTERANCES_FOLDER [--half tuning] [--show-misses]

Each set is cut in two by a hash of its text. Faults may be studied in the tuning half; figures come from the other.
Every sentence goes through the whole assistant, said by a new person: once as their first message, and once with
meals on show, when more short replies make sense and so more can be mistaken.

A request counts as searched for when the reply has meals or proposes repairs.
"""

import argparse
import asyncio
import json
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

from actions.reply import ProfileView, Reply
from bot.assistant import Assistant
from bot.messages import Message
from engine.food.names import key
from engine.store.directory import named

Row = dict[str, Any]

# Things that people also say to a meal bot, and that it should answer.
CONVERSATIONAL = {"greeting", "goodbye", "thank_you", "yes", "no", "maybe", "cancel", "repeat", "what_can_i_ask_you"}
OF_LADLE = {"shopping_list", "shopping_list_update"}  # subjects that are Ladle's own
OPENINGS = {"as a first message": [], "with meals on show": ["No allergies. Dinner, please."]}
NOT_INGREDIENTS = {"number", "size", "style", "quantity", "or", "roast_type", "containertype"}


def half_of(path: Path, *, tuning: bool) -> Iterator[Row]:
    rows = map(json.loads, path.read_text().splitlines())
    return (row for row in rows if (zlib.crc32(row["text"].encode()) % 2 == 0) == tuning)


class Benchmark:
    def __init__(self, assistant: Assistant, folder: Path, *, tuning: bool, show_misses: bool) -> None:
        self._assistant = assistant
        self._folder = folder
        self._tuning = tuning
        self._show_misses = show_misses
        self.hits: Counter[str] = Counter()
        self.totals: Counter[str] = Counter()

    async def run(self) -> None:
        for when, opening in OPENINGS.items():
            for row in self._rows("clinc_other"):
                if row["label"] not in CONVERSATIONAL | OF_LADLE:
                    reply = await self._reply(opening, row)
                    self._score(f"off-topic turned away, {when}", not reply.understood and not reply.meals, row, reply)
                    self._score(f"off-topic left the profile alone, {when}", reply.profile == ProfileView(), row, reply)
            for row in self._rows("recipe_requests"):
                reply = await self._reply(opening, row)
                self._score(f"recipe requests searched for, {when}", reply.matches is not None, row, reply)
        for row in self._rows("food_orders"):
            reply = await self._reply([], row)
            for slot in (slot for slot in row["slots"] if slot["type"] not in NOT_INGREDIENTS):
                excluded = any(_same_food(slot["value"], name) for name in reply.excluded or [])
                if slot.get("negated"):
                    self._score("negated ingredients excluded", excluded, row, reply)
                else:
                    self._score("wanted ingredients not excluded", not excluded, row, reply)

    def _rows(self, name: str) -> Iterator[Row]:
        return half_of(self._folder / f"{name}.jsonl", tuning=self._tuning)

    async def _reply(self, opening: list[str], row: Row) -> Reply:
        person = named(uuid4().hex)
        return [await self._assistant.handle(person, Message(text=text)) for text in (*opening, row["text"])][-1]

    def _score(self, measure: str, hit: bool, row: Row, reply: Reply) -> None:
        hit = hit and not reply.error
        self.hits[measure] += hit
        self.totals[measure] += 1
        if not hit and self._show_misses:
            print(f"{measure}: {row['text']!r} -> {reply.text[:70]!r} {reply.excluded or ''}")


def _same_food(label: str, name: str) -> bool:
    """Labels are menu items ("cheddar_cheese", "romaine_lettuce"), so one name may hold the other."""
    one, other = set(key(label).split()), set(key(name).split())
    return one <= other or other <= one


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", choices=["tuning", "reporting"], default="reporting")
    parser.add_argument("--show-misses", action="store_true", help="in the tuning half only")
    options = parser.parse_args()
    tuning = options.half == "tuning"
    with TemporaryDirectory() as home:
        benchmark = Benchmark(
            Assistant(Path(home)), options.folder, tuning=tuning, show_misses=tuning and options.show_misses
        )
        asyncio.run(benchmark.run())
    for measure, total in benchmark.totals.items():
        print(f"{benchmark.hits[measure] / total:7.2%}  {benchmark.hits[measure]:>4} of {total:<4}  {measure}")


if __name__ == "__main__":
    main()
