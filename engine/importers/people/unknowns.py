"""Whether a medicine or a diagnosis that Ladle does not know can be left for a dietitian to check."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from engine.food.names import fold, key
from engine.food.vocabulary import vocabulary
from engine.importers.people.cues import WARD, holds

LONGEST_NAME_WORDS = 8
SHORTEST_MISSPELT, LIKENESS = 5, 0.82  # letters, and the share of them that a slip leaves alike
ALLERGY_ROOTS = "allerg", "alerg", "intoler"  # which other languages build into longer words


def phrases_in(item: str) -> Iterator[str]:
    words = key(item).split()
    for start in range(len(words)):
        for end in range(min(start + LONGEST_NAME_WORDS, len(words)), start, -1):
            yield " ".join(words[start:end])


def check_unknown(item: str, weighty: Mapping[str, str]) -> None:
    """Raises ValueError if it may be about eating, or be a slip for a `weighty` phrase, which maps to its name."""
    phrases = [*phrases_in(item)]
    topics = (vocabulary().find(each) for each in phrases if each not in WARD.organs)
    if (
        not (fold(item).isascii() and any(map(str.isalpha, item)))
        or any(root in fold(item) for root in ALLERGY_ROOTS)
        or holds(item, WARD.about_eating)
        or any(each and each.facet in ("food", "dish") for each in topics)
    ):
        raise ValueError(f'"{item}" is not understood')
    spelt = {word for phrase in weighty for word in phrase.split()}.union(*WARD.fillers.values())
    for word in (each for each in key(item).split() if len(each) >= SHORTEST_MISSPELT and each not in spelt):
        for meant in get_close_matches(word, [*weighty, *WARD.about_eating], 1, LIKENESS):
            raise ValueError(f'"{item}" is not understood, and may be a slip for {weighty.get(meant, meant)}')
