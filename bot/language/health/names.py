"""Finding the names of conditions, medicines and lab tests among marks that already have their roles."""

from collections.abc import Iterator
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from actions.health.statements import Named
from bot.language.clauses import Clause
from bot.language.health.outline import SAID, Mentioned, Outline, after, before, literally, merged, retire
from bot.language.marks import TOPICS, Mark, lexicon, roles
from bot.language.words import Word, tokens
from engine.food.names import fold, stem
from engine.health.conditions import conditions, medicines
from engine.labs.catalogue import all_names, is_ambiguous
from engine.notation import expand

SHORTEST_MENDED = 7  # letters, for one slip
SHORTEST_MENDED_TWICE = 9

# These go on doing their work for allergies and emergencies, under any name.
OF_HARM = ("symptom", "dysphagia", "diagnosis", "reaction", "discomfort")
_NEVER_WITHIN = roles("allergic allergy result build")

Stems = tuple[str, ...]
Found = tuple[int, int, Named | Mentioned]


class Names:
    def __init__(self) -> None:
        self._meanings: dict[Stems, Named | Mentioned] = {}
        self._everyday: set[Stems] = set()
        for name, test in all_names():
            self._meanings.setdefault(stems(name), Mentioned((test.key,)))
            if is_ambiguous(name):
                self._everyday.add(stems(name))
        for kind, entries in (("condition", conditions()), ("medicine", medicines())):
            for entry in entries.values():
                named = Named.model_validate({"kind": kind, "key": entry.key})
                for phrase in (phrase for pattern in (entry.key, *entry.also) for phrase in expand(pattern)):
                    self._meanings[stems(phrase)] = named
        self._openings = {phrase[:end] for phrase in self._meanings for end in range(1, len(phrase) + 1)}
        self._words = {word for phrase in self._meanings for word in phrase}
        # Of two as near, the first is taken: "diabetc" is diabetic, and not the brand Diabeta.
        of_conditions = {word for phrase, each in self._meanings.items() if _is_a_condition(each) for word in phrase}
        long_words = (word for word in self._words if len(word) >= SHORTEST_MENDED - 1)
        self._long_words = sorted(long_words, key=lambda word: (word not in of_conditions, word))

    def is_a_condition(self, text: str) -> bool:
        return _is_a_condition(self._meanings.get(stems(text)))

    def find(self, marks: list[Mark]) -> Iterator[Found]:
        """At each word, the longest name that starts there."""
        places = [place for place, mark in enumerate(marks) for _ in mark.words]
        words = [self._mended(word) for mark in marks for word in mark.words]
        for at in range(len(words)):
            end, longest = at + 1, None
            while end <= len(words) and (phrase := tuple(words[at:end])) in self._openings:
                longest, end = phrase if phrase in self._meanings else longest, end + 1
            if not longest:
                continue
            start, stop, meaning = places[at], places[at + len(longest) - 1] + 1, self._meanings[longest]
            covered = marks[start:stop]
            cuts_a_topic = sum(len(mark.words) for mark in covered) > len(longest) and any(
                mark.role in TOPICS | {"idiom", "measure"} for mark in (covered[0], covered[-1])
            )
            is_everyday = longest in self._everyday or (len(covered) == 1 and covered[0].role != "word")
            if isinstance(meaning, Mentioned) and is_everyday and not _is_a_level(marks, start, stop):
                continue
            if not cuts_a_topic:
                yield start, stop, meaning

    def _mended(self, word: Word) -> str:
        typed = _stem(fold(word.typed))
        if typed in self._words:
            return typed  # even if it was taken for a slip in the name of a food
        slips = 1 if len(typed) < SHORTEST_MENDED_TWICE else 2
        if word.english:  # or mended into English, which a nearer name outdoes: "dialisis" is no ditalini
            slips = min(slips, OSA.distance(fold(word.typed), word.text) - 1)
        if slips < 1 or len(word.text) < SHORTEST_MENDED:
            return _stem(word.text)
        near = process.extractOne(typed, self._long_words, scorer=OSA.distance, score_cutoff=slips)
        return near[0] if near and near[0][0] == typed[0] else _stem(word.text)


@cache
def names() -> Names:
    return Names()


def stems(phrase: str) -> Stems:
    return tuple(map(_stem, tokens(fold(phrase))))


def _stem(word: str) -> str:
    return stem(word) if len(word) > 3 else word  # PMS is no plural of pm


def kind_of(named: Named) -> str:
    """A condition may be only a concern or a symptom."""
    return conditions()[named.key].kind if named.kind == "condition" and named.key else named.kind


def with_names(marks: list[Mark]) -> list[Mark]:
    """Each name becomes one mark. Of two that overlap the longer wins, and of equals the one that is surer."""
    outline = Outline(marks, literally)
    taken = {place for start, end, _ in outline.find(SAID.idioms) for place in range(start, end)}
    taken |= {place for place, mark in enumerate(marks) if mark.role in _NEVER_WITHIN}
    known = sorted([*names().find(marks), *_described(outline)], key=lambda each: each[0] - each[1])
    kept: list[Found] = []
    for start, end, meaning in (*known, *_unknown(marks, outline)):
        if taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            kept.append((start, end, meaning))
    marks = list(marks)
    for place in {place for start, end, _ in outline.find(SAID.no_food) for place in range(start, end)} - taken:
        marks[place] = merged([marks[place]], "small") if marks[place].role in TOPICS else marks[place]
    for start, end, meaning in sorted(kept, key=lambda each: -each[0]):
        marks[start:end] = [_as_one(marks[start:end], meaning)]
    return marks


def mark_unknown(clause: Clause, *, sounds_so: bool) -> None:
    """Take words for a name where only a name would stand: "I was diagnosed with zorblitis", "I take zorblamax"."""
    for kind, phrase in SAID.unknown_after.items() if sounds_so and not any(mark.fact for mark in clause.marks) else ():
        for start, end, _ in Outline(clause.marks).find(phrase):
            if all(mark.role == "word" and not mark.fact for mark in clause.marks[start:end]):
                said = Clause(clause.marks[start:end]).spelt
                clause.marks[start].role, clause.marks[start].fact = kind, Named(kind=kind, key="", said=said)
                retire(clause.marks[start:end], kind)


def _is_a_condition(meaning: Named | Mentioned | None) -> bool:
    return isinstance(meaning, Named) and meaning.kind == "condition"


def _described(outline: Outline) -> Iterator[Found]:
    """What people say without naming it: "I had a heart attack in May", "kidney-friendly"."""
    by_stance = {"has": SAID.conditions, "suspects": SAID.suspected, "denies": SAID.ended, "mentions": SAID.loosely}
    for stance, phrases in by_stance.items():
        for key, phrase in phrases.items():
            for start, end, _ in outline.find(phrase):
                yield start, end, Named.model_validate({"kind": "condition", "key": key, "stance": stance})
    for keys, phrase in SAID.tests.items():
        yield from ((start, end, Mentioned(tuple(keys.split(", ")))) for start, end, _ in outline.find(phrase))


def _unknown(marks: list[Mark], outline: Outline) -> Iterator[Found]:
    for kind, phrase in SAID.unknown.items():
        for start, end, found in outline.find(phrase):
            if all(mark.role not in TOPICS for mark in marks[start:end]) and marks[start].role == "word":
                yield start, end, Named(kind=kind, key="", said=found[0])


def _is_a_level(marks: list[Mark], start: int, end: int) -> bool:
    """Whether a word such as "iron" stands for the test."""
    rest = after(marks, end - 1)
    cued = SAID.level_before.search(before(marks, start)) or SAID.level_after.match(rest)
    return bool(cued) and not SAID.intake_after.match(rest)


def _as_one(marks: list[Mark], meaning: Named | Mentioned) -> Mark:
    role: str = meaning.kind if isinstance(meaning, Named) else "test"
    if isinstance(meaning, Named) and kind_of(meaning) == "symptom":
        role = "word"  # until it is known to be no emergency
    alone = marks[0] if len(marks) == 1 and marks[0].role in ("not_food", "measure", "food", "diet") else None
    kept = next((mark for role in OF_HARM for mark in marks if mark.role == role), alone)
    one = merged(marks, kept.role, meaning, kept.value) if kept else merged(marks, role, meaning)
    if one.role in SAID.heard_as and (one.role != "condition" or not one.english):
        one.parts = lexicon().mark(SAID.heard_as[one.role])
    return one
