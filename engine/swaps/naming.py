"""Where a recipe's words speak of its lines: "the chicken", "the thighs" and "the meat" may all be one."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from engine.food.ingredients import Ingredient
from engine.food.names import fold, key, stem
from engine.food.vocabulary import LONGEST_NAME_WORDS, Vocabulary
from engine.swaps.table import WORDING

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)?")
_RUN = re.compile(r"[^,.;:()!?]+")  # no name runs across punctuation
_VAGUE = frozenset(map(key, WORDING.vague))
_NOT_EATEN = frozenset(map(key, WORDING.not_eaten))
_RUNS_FROM_IT = frozenset(map(key, WORDING.runs_from_it))
_OBJECTS = ("the", "a", "an", "it", "them", "together")


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    name: str  # as a key
    lines: frozenset[int]


def sentences(step: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+(?=[A-Z(])", step)


class Naming:
    """A word means the lines that have the best claim to it: "chicken" is the thighs, and the stock only if none."""

    def __init__(self, lines: Sequence[Ingredient], vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._found: dict[str, list[Mention]] = {}
        claims = [_claims(line.name, line.food, line.others, vocabulary) for line in lines]
        self._lines: dict[str, frozenset[int]] = {}
        for rank in reversed(list(zip(*claims, strict=True))):
            claimed: dict[str, frozenset[int]] = {}
            for place, names in enumerate(rank):
                shared = {name: claimed[name] | {place} for name in claimed.keys() & names}
                claimed |= dict.fromkeys(names, frozenset([place])) | shared
            self._lines |= claimed
        self._openings = {name.partition(" ")[0] for name in self._lines}

    def mentions(self, text: str) -> list[Mention]:
        if text not in self._found:
            runs = (list(_WORD.finditer(text, *run.span())) for run in _RUN.finditer(text))
            self._found[text] = [mention for words in runs for mention in self._scan(words)]
        return self._found[text]

    def marked(self, text: str, line: int, mark: str) -> str:
        for mention in reversed(self.mentions(text)):
            if line in mention.lines:
                text = text[: mention.start] + mark + text[mention.end :]
        return text

    def _scan(self, words: list[re.Match[str]]) -> Iterator[Mention]:
        stems, start = [stem(fold(word[0])) for word in words], 0
        while start < len(stems):
            end = start + 1
            if stems[start] in self._openings:
                ends = range(min(start + LONGEST_NAME_WORDS + 1, len(stems)), start, -1)
                end = next((end for end in ends if " ".join(stems[start:end]) in self._lines), end)
                name = " ".join(stems[start:end])
                if name in self._lines and not (
                    _is_verb(stems, start, end, self._vocabulary) or self._means_another(stems, start, end)
                ):
                    yield Mention(words[start].start(), words[end - 1].end(), name, self._lines[name])
            start = end

    def _means_another(self, stems: list[str], start: int, end: int) -> bool:
        """Butter beans and butter knives have no butter, though cheese sauce has cheese and bacon fat has bacon."""
        if not _NOT_EATEN.isdisjoint(stems[end : end + 1]):
            return True
        if not _RUNS_FROM_IT.isdisjoint(stems[end : end + 1]):
            return False
        wider = [stems[start - 1 : end] if start else [], stems[start : end + 1] if end < len(stems) else []]
        own, *others = (_food(" ".join(words), self._vocabulary) for words in (stems[start:end], *wider))
        return any(own not in self._vocabulary.traces(food) for food in others if food)


@lru_cache(maxsize=20_000)
def _food(name: str, vocabulary: Vocabulary) -> str | None:
    topic = vocabulary.find(name)
    return topic.name if topic and topic.facet == "food" else None


def _is_verb(stems: list[str], start: int, end: int, vocabulary: Vocabulary) -> bool:
    """As in "peel and chop" and "cream the butter", but not "the chops" or "add the stock and cream"."""
    opens = start == 0 or stems[start - 1] in ("and", "then", "to") or stems[start - 1].endswith("li")
    if not (opens and end == start + 1 and stems[start] in WORDING.verbs):
        return False
    following = "".join(stems[end : end + 1])
    return not vocabulary.find(stems[start]) or following in _OBJECTS or bool(vocabulary.find(following))


@lru_cache(maxsize=4096)
def _claims(written: str, food: str | None, others: tuple[str, ...], vocabulary: Vocabulary) -> tuple[set[str], ...]:
    """A line's names, as keys: its own, those of its kinds, its last words, and those of what it is made from."""
    if food is None:
        return {key(written)}, set(), set(), set()
    foods = [food, *others]
    kinds = frozenset().union(*map(vocabulary.kinds, foods))
    words = [key(written).split(), key(food).split()]
    own = names_of(foods, vocabulary) | {key(written)}
    endings = {" ".join(name[cut:]) for name in words for cut in range(1, len(name))}
    sources = vocabulary[food].contains
    source = vocabulary.kinds(vocabulary.current(sources[0])) if len(sources) == 1 else frozenset()
    named = [trace for trace in vocabulary.traces(food) if key(trace) in words[1]]
    parts = {key(part) for kind in kinds for part in WORDING.parts.get(kind, ())}
    made_from = names_of([*named, *(source & {*sources, *vocabulary.allergens})], vocabulary) | parts
    return own, names_of(kinds, vocabulary) - _VAGUE, endings - _VAGUE, made_from - _VAGUE


def names_of(foods: Iterable[str], vocabulary: Vocabulary) -> set[str]:
    return set().union(*(_names(food, vocabulary) for food in foods))


@cache
def _names(food: str, vocabulary: Vocabulary) -> frozenset[str]:
    return frozenset(map(key, (food, *vocabulary[food].also)))
