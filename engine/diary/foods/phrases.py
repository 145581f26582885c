"""The food, or foods, in one part of a sentence."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

from engine.diary.foods.amounts import unit_named
from engine.diary.foods.descriptions import Row
from engine.diary.foods.everyday import Everyday, Name, everyday, meals, names_in
from engine.diary.foods.kinds import Kind, kinds
from engine.diary.foods.matching import Match, match
from engine.diary.foods.parts import Part
from engine.diary.foods.spelling import is_english, is_strange, mended
from engine.diary.foods.table import table
from engine.diary.foods.words import ABSENT, Word, Words, harmless, not_foods, plain, texts, wording
from engine.food.tables import Food
from engine.food.vocabulary import vocabulary

BREADS = ("bread", "roll")
POURED = ("cup", "glass", "mug", "bottle", "pint", "splash", "ml")
DESCRIBING = ("flavored", "filled", "coated", "covered")  # the food before one is of the food after it
MOST_WORDS = 16  # in one part
LEAST_LISTED = 3  # two may be a dish, as chicken rice is


@dataclass(frozen=True)
class Phrase:
    part: Part
    words: list[Word]
    found: Match | None
    details: Words = ()  # from the parts that describe it
    whole: bool = False  # it is one dish, from several parts
    opened: bool = False  # its ingredients are being listed

    @property
    def said(self) -> Words:
        return texts(self.words)

    @property
    def kind(self) -> Kind | None:
        return kinds()[self.found.food.kind] if self.found else None

    @property
    def is_food(self) -> bool:
        return bool(self.found) or self.said in meals()

    @property
    def plural(self) -> bool:
        return bool(self.words) and self.words[-1].plural

    def usually_has(self, other: "Phrase") -> bool:
        return bool(self.kind and other.found and other.found.food.item in self.kind.beside)


def phrases_in(parts: Iterable[Part], imported: Mapping[Words, Food]) -> list[Phrase]:
    phrases: list[Phrase] = []
    for part in parts:
        found = [*_phrases_of(part, imported)]
        if phrases and _leads_up_to(phrases[-1], found[0]):
            before = phrases.pop().part
            found = [*_phrases_of(replace(before, words=before.words + part.words, end=part.end), imported)]
        phrases += found
    return phrases


def _leads_up_to(first: Phrase, then: Phrase) -> bool:
    """The amount is the spinach's in "a cup of boiled, drained spinach"."""
    describes = not first.is_food and all(word in table().words or word in harmless() for word in first.said)
    begun = first.part.amount.is_said and (first.words or first.part.amount.size) and first.part.joint != "and"
    counted = then.part.amount.count or then.part.figures
    return bool(
        describes and (begun or (first.words and first.part.has_amount)) and then.part.joint == "and" and not counted
    )


def _phrases_of(part: Part, imported: Mapping[Words, Food]) -> Iterator[Phrase]:
    words = plain(part.words)[-MOST_WORDS:]
    if part.absent:
        yield Phrase(part, [word._replace(text=ABSENT + word.text.lstrip(ABSENT)) for word in words], None)
    elif found := _imported(texts(words), imported):
        yield Phrase(part, words, found)
    else:
        part, words = _with_unit(part, plain([*map(mended, words)]))
        first, *others = _listed(words)
        yield from _split(replace(part, end=first[-1].end) if others else part, first)
        for each in others:
            yield from _split(Part("and", each[0].start, part.end if each is others[-1] else each[-1].end), each)


def _listed(words: list[Word]) -> list[list[Word]]:
    """Names in a row, and nothing else, are a list even if some row of the table has them all: "toast egg coffee"."""
    names = [*names_in(said := texts(words))]
    named = {word for each in names for word in said[each.start : each.end]}
    is_bare = (named | harmless()).issuperset(said) and said not in meals()
    if len(names) < LEAST_LISTED or not is_bare or (said[0] in not_foods() and not words[0].plural):
        return [words]
    heads = names[:1]
    for name in names[1:]:
        heads += [name] * (words[name.end - 1].plural or not _may_flavour(name.food, heads[-1].food))
    return [words[start:end] for start, end in pairwise([0, *(each.end for each in heads[:0:-1]), len(words)])]


def _may_flavour(first: Everyday, then: Everyday) -> bool:
    kind = kinds()[then.kind]
    return bool(kind.form) and not (kind.flavours and {first.kind, first.item}.isdisjoint(kind.flavours))


def _imported(words: Words, imported: Mapping[Words, Food]) -> Match | None:
    """An imported food is taken if it has this very name, or has all the words when no shipped food has."""
    if not (name := min((name for name in imported if words and set(words) <= set(name)), key=len, default=None)):
        return None
    food, shipped = imported[name], match(words)
    if set(name) != set(words) and (name[0] not in words or (shipped and shipped.read.issuperset(words))):
        return None
    item = food.name.partition(",")[0].lower()
    like = shipped.food if shipped else Everyday(item, item, Row(food.table, "", food.name, "dish", -1), "dish")
    return Match(like, frozenset(words), imported=food)


def _with_unit(part: Part, words: list[Word]) -> tuple[Part, list[Word]]:
    """A unit may be among the words: "2 pizza slices", "3 egg omelette", "a pint"."""
    said = texts(words)
    if not said and part.amount.unit == "pint" and part.joint != "made":
        return part, [Word("pint", part.end, part.end)]
    if len(said) == 1 and (noun := wording().unsaid_nouns.get(said[0])) and _is_poured(part, said[0]):
        return part, [*words, Word(noun, words[0].end, words[0].end)]
    if len(said) < 2 or part.amount.unit or said[-2:] in everyday():
        return part, words
    if (unit := unit_named(said[-1])) and said[-1:] not in everyday() and (food := match(said[:-1])) and food.named:
        whole = match(said)
        if not (whole and whole.described and said[-1] in whole.read):
            return replace(part, amount=replace(part.amount, unit=unit)), words[:-1]
    if said[0] == "egg" and said[-1] == "omelet" and part.amount.count and "white" not in said:
        return replace(part, amount=replace(part.amount, unit="egg")), words[1:]
    return part, words


def _is_poured(part: Part, word: str) -> bool:
    return part.amount.unit in POURED or (part.joint == "with" and not part.has_amount and word not in not_foods())


def _trusted(part: Part, words: list[Word]) -> Match | None:
    """A wrong food is worse than none."""
    if not words or not (found := match(texts(words))):
        return None
    if any(word.text not in found.read and is_strange(word) for word in (words[-1:] if found.named else words)):
        return None  # "chicken zorblax" may be anything
    telling = [word for word in words if word.text in found.read - harmless()]
    is_a_list = words[-1].plural and len([*names_in(texts(words))]) > 1  # "chicken wrap crisps"
    is_named = found.named or vocabulary().find(" ".join(texts(words))) is not None  # "trifle"
    by_chance = not is_named or (len(words) > 1 and not_foods().issuperset(texts(telling)) and not is_a_list)
    return None if by_chance and not part.has_amount and len(telling) < 2 and all(map(is_english, telling)) else found


def _split(part: Part, words: list[Word]) -> Iterator[Phrase]:
    """Foods in a row are several ("dal rice"), unless the last takes the others as its flavour ("banana cake")."""
    phrase = Phrase(part, words, _trusted(part, words))
    other = _plural_name(phrase) or next((name for name in names_in(phrase.said) if _stands_apart(name, phrase)), None)
    if not other:
        yield phrase
        return
    first, last = words[: other.end], words[other.end :]
    if kinds()[other.food.kind].filling and not first[-1].plural:  # the weight is the prawns' in "200 g garlic prawns"
        yield from _split(Part("with", first[0].start, first[-1].end), first)
        yield from _split(replace(part, start=last[0].start), last)
    else:
        yield from _split(replace(part, end=first[-1].end), first)
        yield from _split(Part("and", last[0].start, part.end), last)


def _plural_name(phrase: Phrase) -> Name | None:
    """Its plural ends it, though its last word could begin another: "fish fingers chips"."""
    ends = (end for end in range(2, len(phrase.words)) if phrase.words[end - 1].plural)
    names = (name for end in ends for name in names_in(phrase.said[:end]) if name.end == end > name.start + 1)
    return None if phrase.said in everyday() or not phrase.found else next(names, None)


def _stands_apart(name: Name, phrase: Phrase) -> bool:
    if not (phrase.found and phrase.kind) or name.end == len(phrase.words) or phrase.said in meals():
        return False
    if phrase.said[name.end] in DESCRIBING:
        return False
    if phrase.found.read.intersection(its := phrase.said[name.start : name.end]) or not_foods().issuperset(its):
        return False
    if phrase.words[name.end - 1].plural or not _may_flavour(name.food, phrase.found.food):
        return True
    is_filled = phrase.found.food.kind in BREADS and kinds()[name.food.kind].flesh  # "a ham bagel"
    return is_filled or (name.food.kind in (*BREADS, "sandwich") and (phrase.kind.form != "mixed" or phrase.kind.ready))
