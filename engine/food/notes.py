"""The foods that a line speaks of, in its name and in its notes."""

import re
from itertools import chain

from engine.food.naming import BRAND, Namer, Naming, Words, words_of
from engine.food.phrasing import COUNTS, MEASURES, PHRASING
from engine.food.vocabulary import Topic

NOTES = PHRASING.notes
_PLAIN = NOTES.words.union(
    *(words_of(word) for name, unit in (MEASURES | COUNTS).items() for word in (name, *unit.also)),
    *map(words_of, chain(PHRASING.numbers, PHRASING.hedges)),
)
_JOINS = ("or", "and", "with", "in")
_TRADE_MARK = re.compile(r"((?:[A-Z][\w'’.*&-]{0,25} ?){1,4})(?:[®™]|\((?:R|TM)\))")
_PREPARATION = re.compile(r".{3,}(?<!e)(?:ed|li|wise|less|est|ish)")  # as stems: peeled, thinly, lengthwise


def name_words(text: str, namer: Namer) -> Words:
    """The words of a name, with a trade mark as one, unless the vocabulary knows it for a food."""
    words: list[str] = []
    for index, part in enumerate(_TRADE_MARK.split(text.replace("/", " or "))):
        more = words_of(part)
        known = index % 2 == 0 or any(namer.food_at(more, at)[0] for at in range(len(more)))
        words += more if known else [BRAND]
    return tuple(words)


def main_food(words: Words, implied: Words, namer: Namer) -> tuple[Naming, Words] | None:
    """The first food of "butter or oil", "salt and pepper" or "tuna in oil", and the words that follow it."""
    if naming := namer.name(words, implied):
        return naming, ()
    for at in (at for at, word in enumerate(words) if word in _JOINS):
        first, rest = words[:at], words[at:]
        naming = words[at] in ("or", "and") and _sharing_an_end(first, rest[1:], implied, namer)
        if naming := naming or namer.name(first, implied):
            return (naming, rest) if words[at] != "or" or _is_alternative(rest[1:], naming.food, namer) else None
    return None


def _sharing_an_end(first: Words, rest: Words, implied: Words, namer: Namer) -> Naming | None:
    """ "chicken or beef stock" begins with chicken stock."""
    for start in range(1, len(rest)):
        naming = namer.name(first + rest[start:], implied)
        if naming and rest[-1] not in naming.spare and namer.name(rest, implied):
            return naming
    return None


def _is_alternative(rest: Words, food: Topic, namer: Namer) -> bool:
    """ "butter or zorblix" is butter, but "chicken or zorblix sauce" may be no chicken."""
    return len(rest) < 2 or rest[0].isdigit() or read_note(rest, food, namer)[1] or rest[0] in ("other", "similar")


def read_note(words: Words, food: Topic | None, namer: Namer) -> tuple[list[str], bool]:
    """The foods in a note, and whether it is sure to add nothing else to the line's food."""
    foods: list[str] = []
    at, strict, understood = 0, True, True
    while at < len(words):
        word, (without, length) = words[at], namer.claim_at(words, at)
        if strict and food and without in namer.vocabulary.traces(food.name):
            understood = False
        length = length or namer.harmless_at(words, at, food)
        other, named = namer.food_at(words, at)
        if other and named > length and not (named == 1 and word in NOTES.words):
            foods.append(_meant(other, words[at : at + named], words[at + named :], namer).name)
            length = named
            understood &= not strict or bool(namer.usable(other)) or other.name not in PHRASING.vague
        elif word in NOTES.adds or word in NOTES.relaxes:
            strict = word in NOTES.adds and (strict or word != "and")
        elif not length and not _is_plain(word):
            if (mended := namer.mended(word)) != word:
                words = (*words[:at], mended, *words[at + 1 :])
                continue
            understood &= not strict
        at += length or 1
    return foods, understood


def _meant(food: Topic, name: Words, following: Words, namer: Namer) -> Topic:
    """The "soy" of "soy or fish sauce" is soy sauce, and the "pepper" of "salt and pepper" is no vegetable."""
    shared = following[:1] == ("or",) and namer.exactly(name + following[-1:])
    return shared or namer.vocabulary.find(PHRASING.by_the_spoon.get(" ".join(name), "")) or food


def _is_plain(word: str) -> bool:
    if word in NOTES.hiding:
        return False
    return word in _PLAIN or word[0].isdigit() or word == BRAND or bool(_PREPARATION.fullmatch(word))


def narrowed(naming: Naming, words: Words, note: Words, namer: Namer) -> Naming | None:
    """The food of "milk (almond)" or "flour, gluten-free", where a note belongs in front of the name."""
    if (
        not 0 < len(note) <= 2
        or note[0] in PHRASING.harmless["preparation"]
        or _is_plain(note[0])
        or note[0] in NOTES.opens
    ):
        return None
    narrower = namer.name(note + words)
    if narrower and narrower.food is not naming.food and set(note).isdisjoint(narrower.spare):
        return narrower if words[-1] not in narrower.spare else None
    return None
