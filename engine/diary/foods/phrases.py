"""The food, or foods, in one part of a sentence."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from engine.diary.foods.everyday import everyday, meals
from engine.diary.foods.kinds import Kind, kinds
from engine.diary.foods.matching import Match, match, names_in
from engine.diary.foods.parts import Part, unit_named
from engine.diary.foods.spelling import is_strange, mended
from engine.diary.foods.words import ABSENT, Word, Words, harmless, not_foods, plain, texts
from engine.food.tables import Food

MOST_WORDS = 16  # in the name of one food


@dataclass
class Phrase:
    part: Part
    words: list[Word]
    found: Match | None
    details: Words = ()
    whole: bool = False  # it is one dish, from several parts
    opened: bool = False  # its ingredients are being listed
    plural: bool = False

    @property
    def said(self) -> Words:
        return texts(self.words)

    @property
    def kind(self) -> Kind | None:
        return kinds()[self.found.food.kind] if self.found else None

    @property
    def is_food(self) -> bool:
        return bool(self.found) or self.said in meals()


def phrases_of(part: Part, text: str, imported: Mapping[Words, Food]) -> Iterator[Phrase]:
    words = plain(part.words)[-MOST_WORDS:]
    if part.absent:
        yield Phrase(part, [word._replace(text=ABSENT + word.text.lstrip(ABSENT)) for word in words], None)
    elif found := _imported(texts(words), imported):
        yield Phrase(part, words, found)
    else:
        part, words = _with_unit(part, plain([mended(word, text) for word in words]))
        plural = bool(words) and text[: words[-1].end].lower().endswith("s") and not words[-1].text.endswith("s")
        yield from _split(Phrase(part, words, _trusted(part, words, text), plural=plural), text)


def _imported(words: Words, imported: Mapping[Words, Food]) -> Match | None:
    """An imported food is taken if it has this very name, or has all the words when no shipped food has."""
    having = [name for name in imported if words and set(words).issubset(name)]
    if not having:
        return None
    name, shipped = min(having, key=len), match(words)
    if set(name) != set(words) and (name[0] not in words or (shipped and shipped.read.issuperset(words))):
        return None
    like = (
        shipped.food
        if shipped
        else everyday()[("stew",)]._replace(item=" ".join(imported[name].name.lower().split()), grams={}, kind="")
    )
    return Match(
        like._replace(usual=False, kind=like.kind or "dish"),
        frozenset(words),
        named=bool(shipped),
        imported=imported[name],
    )


def _with_unit(part: Part, words: list[Word]) -> tuple[Part, list[Word]]:
    """A unit may be among the words: "2 pizza slices", "3 egg omelette", "a pint"."""
    said = texts(words)
    if not said and part.amount.unit == "pint":
        return part, [Word("pint", part.end, part.end)]
    if len(said) < 2 or part.amount.unit or said in everyday():
        return part, words
    if (unit := unit_named(said[-1])) and said[-2:-1] in everyday() and said[-2:] not in everyday():
        whole = match(said)
        if not (whole and whole.described and said[-1] in whole.read):
            return replace(part, amount=replace(part.amount, unit=unit)), words[:-1]
    if said[0] == "egg" and "omelet" in said and part.amount.count and "white" not in said:
        return replace(part, amount=replace(part.amount, unit="egg")), words[1:]
    return part, words


def _trusted(part: Part, words: list[Word], text: str) -> Match | None:
    """A wrong food is worse than none."""
    if not words or not (found := match(texts(words))):
        return None
    if words[-1].text not in found.read and is_strange(words[-1], text):  # "chicken zorblax" may be anything
        return None
    telling = found.read - harmless()
    if not part.has_amount and len(telling) < 2 and (not found.named or (len(words) > 1 and telling <= not_foods())):
        return None
    return found


def _split(phrase: Phrase, text: str) -> Iterator[Phrase]:
    """Foods in a row are several ("dal rice"), unless the last takes the others as its flavour ("banana cake")."""
    said, found, kind = phrase.said, phrase.found, phrase.kind
    unread = [
        name
        for name in (names_in(said) if found and kind and said not in meals() else ())
        if found
        and not (found.read | not_foods()).intersection(said[name.start : name.end])
        and not (kind and kind.form and _is_flavour(name.food.kind, text[phrase.words[name.end - 1].end - 1]))
    ]
    if not unread or unread[0].end == len(said):
        yield phrase
        return
    part, first, last = phrase.part, phrase.words[: unread[0].end], phrase.words[unread[0].end :]
    left, right = replace(part, end=first[-1].end), Part("and", last[0].start, part.end)
    if kinds()[unread[0].food.kind].filling and text[first[-1].end - 1] != "s":  # "200 g garlic prawns"
        left, right = Part("with", first[0].start, first[-1].end), replace(part, start=last[0].start)
    for each, words in ((left, first), (right, last)):
        yield from _split(Phrase(each, words, _trusted(each, words, text)), text)


def _is_flavour(kind: str, last_letter: str) -> bool:
    return last_letter != "s" and kind not in ("bread", "grain", "roll", "hot drink", "sandwich", "dish")
