"""Marking each word or phrase of a message with the role it plays."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property
from itertools import pairwise

from spacy.lang.en.stop_words import STOP_WORDS
from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc
from spacy.util import filter_spans
from spacy.vocab import Vocab

from bot.language.words import Speller, Word, split_words, tokens
from engine import folders
from engine.asks import Term
from engine.datafiles import read
from engine.folders import DATA
from engine.food.diets import DIETS
from engine.food.measures import MEASURES
from engine.food.names import fold, key, stem
from engine.food.vocabulary import vocabulary
from engine.notation import expand

# What shapes the lexicon.
SOURCES = (
    "bot/language/marks.py",
    "bot/language/words.py",
    "engine/notation.py",
    "engine/food/names.py",
    *(f"data/{folder}/*.yml" for folder in (".", "dialogue", "dialogue/cues", "ingredients", "dishes", "topics")),
)


def roles(names: str) -> frozenset[str]:
    return frozenset(names.split())


# The roles that name something. All others are those of data/dialogue/cues, or "measure", "name", "word"
# (one with a meaning of its own that Ladle does not know) and "small" (any other).
TOPICS = roles("food dish cuisine meal mood equipment diet")


@dataclass(eq=False)
class Mark:
    role: str
    value: str
    words: list[Word]
    used: bool = False  # read already, as part of an amount or a critique
    fact: object = None  # what it tells of health
    parts: list["Mark"] = field(default_factory=list)  # the marks that talk of health has made into this one

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def spelt(self) -> str:
        """With its apostrophes, which the sentence model expects, unless its spelling was mended."""
        return " ".join(word.typed if fold(word.typed) == word.text else word.text for word in self.words)

    @property
    def term(self) -> Term:
        return Term(topic=self.value, said=self.value if self.role == "diet" else self.text)

    @property
    def is_capitalised(self) -> bool:
        return len(self.words) == 1 and self.words[0].typed[0].isupper() and not self.words[0].typed.isupper()

    @property
    def english(self) -> bool:
        return all(word.english for word in self.words)


NOTHING = Mark("", "", [])


class Lexicon:
    def __init__(self) -> None:
        self.food_measures: dict[str, str] = {}
        self._only_in_plural: set[str] = set()
        self._meanings: dict[str, tuple[str, str]] = {}  # by a phrase's stems
        spellings = []
        for role, value, phrase in phrases():
            if role == "food_measure":
                self.food_measures[phrase] = value
            elif role == "only_in_plural":
                self._only_in_plural.add(phrase)
            else:
                spellings.append(tokens(fold(phrase)))
                self._meanings[" ".join(map(stem, spellings[-1]))] = (role, value)
        self.speller = Speller(spellings)
        self._unlearnt: dict[str, list[str]] = {}  # by their first two stems
        for stems in (each for each in self._meanings if " " in each):  # a single word is simply looked up
            self._unlearnt.setdefault(" ".join(stems.split()[:2]), []).append(stems)

    def mark(self, text: str, names: Collection[str] = ()) -> list[Mark]:
        """Marks that cover the whole message. `names` are people known to the speaker."""
        known_names = {key(name) for name in names}
        words = self.speller.mend(split_words(text), known_names)
        stems = [word.stem for word in words]
        ends = self._phrases_in(stems)
        marks, start = [], 0
        while start < len(words):
            end = ends.get(start, start + 1)
            role, value = self._meanings.get(" ".join(stems[start:end])) or _plain_role(words[start])
            if end == start + 1 and words[start].text in self._only_in_plural:
                role = "allergen"
            if end == start + 1 and stems[start] in known_names and role not in TOPICS:
                role = "name"
            marks.append(Mark(role, value, words[start:end]))
            start = end
        return _tell_diets(_join_numbers(marks))

    def _phrases_in(self, stems: list[str]) -> dict[int, int]:
        """The end of each, by its start. The matcher learns a phrase when its first two words are first met.

        To learn them all would take half a second at each start, and 25 MB.
        """
        vocab, matcher = self._spacy
        for phrase in (each for pair in pairwise(stems) for each in self._unlearnt.pop(" ".join(pair), ())):
            matcher.add("phrase", [Doc(vocab, words=phrase.split())])
        with vocab.memory_zone():  # or spaCy would keep every word it was ever sent
            spans = matcher(Doc(vocab, words=stems), as_spans=True) if len(matcher) else []
            return {span.start: span.end for span in filter_spans(spans)}

    @cached_property
    def _spacy(self) -> tuple[Vocab, PhraseMatcher]:
        """Made after the rest has been kept in the cache."""
        return (vocab := Vocab()), PhraseMatcher(vocab)


@cache
def lexicon() -> Lexicon:
    return folders.kept(f"lexicon-{folders.digest([*SOURCES, 'engine/food/*.py'])}", Lexicon)


def phrases() -> Iterator[tuple[str, str, str]]:
    """Role, value and phrase. Where two have one spelling, the later wins."""
    for name, measure in MEASURES.items():
        yield from (("measure", name, phrase) for phrase in (measure.name, *measure.also))
    for path in sorted(DATA.glob("dialogue/cues/*.yml")):
        for role, entry in read(path, dict[str, list[str] | dict[str, list[str]]]).items():
            for value, patterns in entry.items() if isinstance(entry, dict) else [("", entry)]:
                yield from ((role, value, phrase) for pattern in patterns for phrase in expand(pattern))
    for topic in vocabulary().values():
        # In a chat, "an egg substitute" is asked for, and is not the carton of that name.
        names = (name for name in (topic.name, *topic.also) if not name.endswith((" substitute", " replacer")))
        yield from ((topic.facet, topic.name, name) for name in names)
    for name, diet in DIETS.items():
        yield from (("diet", name, phrase) for phrase in (name, *diet.also))


def _plain_role(word: Word) -> tuple[str, str]:
    if re.fullmatch(r"\d{1,9}(/[1-9]\d?|(,\d{3})+|[.,]\d+)?", word.text):
        return "number", str(float(Fraction(re.sub(r",(?=\d{3})", "", word.text).replace(",", "."))))
    return ("small" if word.text in STOP_WORDS or len(word.text) < 2 else "word"), word.text


def _tell_diets(marks: list[Mark]) -> list[Mark]:
    """ "Veg" and "veggie" are a diet, except in "with veg" and "roasted veg". "Soft" is one only before a meal."""
    for before, mark in pairwise([NOTHING, *marks]):
        measured = before.role in ("with", "comparative", "level", "of", "like", "dislike", "food", "and")
        measured = measured or before.text in ("the", "some", "no", "green", "mixed") or before.text.endswith("sted")
        if mark.text in ("veg", "veggie") and not measured:
            mark.role, mark.value = "diet", "vegetarian"
        if before.text == "soft" and mark.role == "meal":
            before.role, before.value = "diet", "soft-food"
    return marks


def _join_numbers(marks: list[Mark]) -> list[Mark]:
    """ "Twenty five", "five hundred" and "1 1/2" are one number each."""
    joined: list[Mark] = []
    for mark in marks:
        last = joined[-1] if joined else NOTHING
        if last.role == "number" and mark.text in ("gram", "grams"):  # and not the pulse of that name
            mark.role, mark.value = "unit", "g"
        if last.role == mark.role == "number" and (mark.text.isalpha() or "/" in mark.text):
            first, second = float(last.value), float(mark.value)
            if second >= 100 or second < 1 or (second < first and first % 10 == 0):
                total = first * second if second >= 100 else first + second
                joined[-1] = Mark("number", str(total), last.words + mark.words)
                continue
        joined.append(mark)
    return joined
