"""What the classifier of a room's acts learns from."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from bot.language.classifier import OFF_TOPIC, Classifier
from bot.language.clauses import Clause
from bot.language.marks import lexicon
from engine.datafiles import Record, read
from engine.folders import DATA

NAMES = ("Sam",)
OTHERS = 2000  # examples of private talk
DRAWS = 3  # of each example that has a slot

# In private these are said in the words that make a move in a room.
_ALIKE = ("affirm", "deny", "no_preference", "choose", "more_meals", "undo", "state_presence")


class Examples(Record):
    slots: dict[str, list[str]]
    acts: dict[str, str]


def fit_acts(clauses: Sequence[Clause], intents: Sequence[str]) -> Classifier:
    """`clauses` are the examples of private talk, all of which is no act."""
    random = Random(0)
    examples = [(Clause(lexicon().mark(text, NAMES)), act) for text, act in dict.fromkeys(drawn("acts.yml", random))]
    others = [
        (clause, "other.idle" if intent == OFF_TOPIC else "other.food")
        for clause, intent in zip(clauses, intents, strict=True)
        if intent.partition(".")[0] not in _ALIKE
    ]
    return Classifier.fit(*zip(*examples, *random.sample(others, OTHERS), strict=True))


def drawn(file_name: str, random: Random) -> Iterator[tuple[str, str]]:
    written = read(DATA / "dialogue" / file_name, Examples)
    for act, lines in written.acts.items():
        for text in re.split(r" \| |\n", lines.strip()) * DRAWS:
            yield re.sub(r"\{(\w+)\}", lambda slot: random.choice(written.slots[slot[1]]), text), act
