"""What a line says beside the name of its food: which other foods, and whether any could be hidden there."""

from dataclasses import dataclass
from itertools import chain

from engine.food.lines.naming import Namer, Naming
from engine.food.lines.phrasing import COUNTS, MEASURES, PHRASING
from engine.food.lines.words import BRAND, Words, words_of
from engine.food.vocabulary import Topic

NOTES = PHRASING.notes

_PLAIN = NOTES.words.union(
    *(words_of(word) for name, unit in (MEASURES | COUNTS).items() for word in (name, *unit.also)),
    *map(words_of, chain(PHRASING.numbers, PHRASING.hedges)),
)


@dataclass(frozen=True)
class Note:
    foods: Words
    understood: bool  # it is sure to add nothing else to the line's food


def read_note(words: Words, food: Topic | None, namer: Namer, *, bracketed: bool = False) -> Note:
    """Brackets mostly explain, but after a food that is made of many things they may say of which: "milk (hemp)"."""
    kinds = namer.vocabulary.kinds(food.name) if food else frozenset()
    explains = bracketed and food and not food.label and food.name not in NOTES.unspecific
    strict = (not explains or words[:1] == ("and",)) and NOTES.removes.isdisjoint(words[-1:])
    foods: list[str] = []
    at, relaxed, understood = 0, False, True
    while at < len(words):
        word, (without, length) = words[at], namer.claim_at(words, at)
        understood &= not (food and not relaxed and without in namer.vocabulary.traces(food.name))
        length = length or namer.harmless_at(words, at, food)
        other, named = namer.food_at(words, at)
        if other and named > length and not (named == 1 and word in NOTES.words):
            name = words[at : at + named]
            if not (relaxed and namer.is_dish(" ".join(name))):  # "for the pancakes" are those of the recipe
                foods.append(_meant(other, name, words[at + named :], namer).name)
            understood &= not (strict and other.name in PHRASING.vague - kinds)
            length = named + namer.tie_at(words, at + named)
        elif word in NOTES.relaxes or (word == "or" and bracketed):
            strict, relaxed = False, True
        elif word in NOTES.removes and words[at + 1 : at + 2] == ("of",):
            strict = False
        elif word in NOTES.adds or (word == "in" and not relaxed):
            strict, relaxed = True, False
        elif word in NOTES.hiding and not length:
            understood &= relaxed
        elif not (length or _is_plain(word)):
            if (mended := namer.spelling.mended(word)) != word:
                words = (*words[:at], mended, *words[at + 1 :])
                continue
            understood &= not strict and (relaxed or not namer.is_dish(word))
        at += length or 1
    ends_in_dish = strict and foods and not named and namer.ends_a_dish(words[-1])  # "plum and apple pie"
    return Note(tuple(foods), understood and not ends_in_dish)


def narrowed(naming: Naming, words: Words, note: Words, namer: Namer) -> Naming | None:
    """The food of "milk (almond)", "flour, gluten-free" or "egg, yolk only", where the note belongs to the name."""
    if note[-1:] == words_of("only") and (part := namer.exactly(words_of(naming.food.name) + note[:-1])):
        return Naming(part, naming.others, naming.spare) if part.piece_g else None
    if not 0 < len(note) <= 2 or note[0] in PHRASING.harmless["preparation"] or note[0] in _PLAIN:
        return None
    narrower = namer.name(note + words)
    if narrower and narrower.food is not naming.food and {*note, words[-1]}.isdisjoint(narrower.spare):
        return narrower
    return None


def _meant(food: Topic, name: Words, following: Words, namer: Namer) -> Topic:
    """The "soy" of "soy or fish sauce" is soy sauce, and the "pepper" of "salt and pepper" is no vegetable."""
    shared = following[:1] == ("or",) and namer.exactly(name + following[-1:])
    if shared and food.name in namer.vocabulary.traces(shared.name):
        return shared
    return (len(name) == 1 and namer.vocabulary.find(PHRASING.by_the_spoon.get(name[0], ""))) or food


def _is_plain(word: str) -> bool:
    ordinary = len(word) > 4 and word.endswith(NOTES.endings) and not word.endswith(NOTES.food_endings)
    return word in _PLAIN or word[0].isdigit() or word == BRAND or ordinary
