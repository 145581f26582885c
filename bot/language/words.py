"""Cutting a message into words, and mending their spelling."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.datafiles import read
from engine.english import english
from engine.folders import DATA
from engine.food.names import fold, stem

_TOKEN = re.compile(
    r"""
      \d+/\d+ | \d{1,3}(?:,\d{3})+(?!\d) | \d+(?:[.,]\d\d?(?!\d))?  # 1/2  1,200  2.5  3,50
    | [^\W\d_][^\W_]*(?:['’‘`][^\W\d_]+)*                          # don't  b12
    | [.,!?;:…&+/$£€₹¥₩<>≤≥=\#~👍👎❤]
    """,
    re.VERBOSE,
)
_REWRITES = (
    (re.compile(r"(?<=\d)\s*[-–]\s*(?=\d)"), " to "),
    (
        re.compile(r"(?:[★⭐🌟]\ufe0f? ?){2,}+☆*|★☆+|(?<!\d)(?<!\d )[★⭐🌟]"),
        lambda match: f" {len(re.findall('[★⭐🌟]', match[0]))} stars ",
    ),
    (re.compile(r"(?<=\d) ?[★⭐🌟]|(?<=\b\d)\*(?!\S)"), " stars "),
    (re.compile(r"\b(\w+) and a half(?= (?:stars?|stones?|kilos?|kg|pounds?|lbs?)\b|\W*$)"), r"\1 1/2"),
    (re.compile("½"), " 1/2 "),
    (re.compile("[😍🤤😋🥰🔥]"), " yummy "),
    (re.compile("[🤮🤢]"), " yuck "),
    (re.compile(r"(?<=\d)(h|ft|st)(?=\d)"), r" \1 "),
    (re.compile(r"(?<=\b[3-7]) ?['’′](?![^\W\d])"), " ft "),  # 5'6"
    (re.compile(r"\b([12])m(\d\d)\b"), r"\1.\2 m"),
    (re.compile(r"\bno\.\s*(?=\d)", re.IGNORECASE), "number "),
    (re.compile(r"\b(e\.g|i\.e|etc|approx|vs)\.", re.IGNORECASE), lambda match: match[1].replace(".", "")),
    (re.compile(r"\s[-–—]+\s|[—()]|\s*\n\s*[-*•]"), ", "),
    (re.compile(r"\n"), ". "),
    (re.compile(r"(?<!care)(?<!hands)(?<=[a-z]{3})free\b", re.IGNORECASE), " free"),  # eggfree
    (re.compile("[🌭-🌰🌶🌽🍄-🍼🥐-🥯🦀🦐🦑🦞🦪🧀🧄🧅🧈🐟]"), lambda match: f" {unicodedata.name(match[0]).lower()} "),
    (re.compile(r"(?<=\w)['’]ll\b", re.IGNORECASE), " will"),  # or "I'll" would be ill, and "she'll" a shell
    (re.compile(r"([^\W\d])\1{2,}"), r"\1\1"),  # nooooo
)
_AFTER_A_NAME = {"is", "has", "isnt", "cant", "wont", "doesnt", "hates", "loves", "likes"}


@dataclass(frozen=True, slots=True)
class Word:
    typed: str
    text: str  # folded, and with its spelling mended
    english: bool = True

    @property
    def stem(self) -> str:
        return stem(self.text)


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text)


def split_words(text: str) -> list[Word]:
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return [Word(token, fold(token)) for token in tokens(text)]


class Speller:
    """Mends a word that is not English to the nearest one that means something to Ladle."""

    def __init__(self, spelt: list[list[str]]) -> None:
        singles = dict.fromkeys(word for words in spelt for word in words)
        self._stems = set(map(stem, singles))
        self._targets = {"".join(words): " ".join(words) for words in spelt if len(words) == 2}
        self._targets |= {word: word for word in singles if len(word) > 2}
        self._choices = [*self._targets]
        self._slips = read(DATA / "dialogue" / "slips.yml", dict[str, str])

    def mend(self, words: list[Word], names: Collection[str] = ()) -> list[Word]:
        mended = []
        for place, word in enumerate(words):
            text = self._slips.get(word.text, word.text)
            if not text[:1].isalpha() or stem(text) in self._stems or _is_english(word):
                mended.append(Word(word.typed, text))
            elif stem(text) not in names and not _looks_like_a_name(words, place) and (near := self.nearest(text)):
                mended += [Word(word.typed, part) for part in near]
            else:
                mended.append(Word(word.typed, text, english=False))
        return mended

    def nearest(self, text: str) -> list[str] | None:
        """One slip is allowed in a short word, and two in a long one that starts right."""
        if len(text) < 4:
            return None
        found = [
            (distance, choice[0] != text[0], sorted(choice) != sorted(form), -english().uses(choice), choice)
            for form in {text, text.removesuffix("s")}
            for choice, distance, _ in process.extract(
                form, self._choices, scorer=OSA.distance, score_cutoff=2, limit=20
            )
            if (distance < 2 and (choice[0] == text[0] or len(text) > 4)) or (len(form) > 6 and choice[0] == text[0])
            if len(choice) > 3 or choice in english()  # or an Uber would be an ube
        ]
        return self._targets[min(found)[-1]].split() if found else None


def _is_english(word: Word) -> bool:
    american = re.sub(r"our(?=$|s|ed|ful|ite|y)", "or", re.sub(r"is(?=e$|ed$|ing$)", "iz", word.text))
    return any(form in english() for form in (word.text, american, word.typed.lower().replace("’", "'")))


def _looks_like_a_name(words: list[Word], place: int) -> bool:
    """Maya must not become mayo."""
    word = words[place]
    after = words[place + 1].text if place + 1 < len(words) else "."
    introduced = word.typed.istitle() and (len(word.text) < 6 or (place > 1 and words[place - 2].text == "my"))
    return len(word.text) < 8 and (introduced or after in _AFTER_A_NAME or word.typed.endswith(("'s", "’s")))
