"""Telling the name of a line's food from its notes, and the first food from those that are offered or added."""

import re
from dataclasses import dataclass, replace

from engine.food.lines.layout import BLANK, Layout, Span
from engine.food.lines.naming import Namer, Naming
from engine.food.lines.notes import read_note
from engine.food.lines.phrasing import PHRASING
from engine.food.lines.words import BRAND, VARIETY, Words, words_of

MOST_CLAUSES_IN_A_NAME = 6

_JOINS = ("or", "and", "with", "in")
_SPOONS = ("tsp", "tbsp", "pinch", "dash")
_EDGES = f" {BLANK}.-–—,:"
_BREAK = re.compile(rf"[,;:*]|\s[-–—]+[\s{BLANK}]|[–—]|\.\s")
_OPENS_NOTE = re.compile(
    rf"\b(?:{'|'.join(PHRASING.notes.opens)})\b|\bor (?=[0-9¼-¾⅐-⅞]|(?:more|less|to|as|one|two|three|four)\b)|\+", re.I
)
_MODIFIER = re.compile(r"[a-z]-[a-z]+ed$")  # as in "honey-baked, sliced ham"
_LABEL = re.compile(r"\W*(?:for|to|optional|garnish|topping|accompaniments?)\b[^:,]{0,30}[:,]", re.I)
_LIST = re.compile(r"(?P<first>[^,]+)(?:,[^,]{1,25}?){1,4},? or (?P<last>[^,]+)")
_EXAMPLES = re.compile(r"\b(?:such as|like|preferably) (?:(?:[\w'’-]+ ){0,4}[\w'’-]+, ){1,8}(?=(?:[\w'’-]+ ){0,4}or )")
_TRADE_MARK = re.compile(r"(?<!\w)((?:[A-Z][\w'’.*&!-]{0,25} ){0,3}[A-Z][\w'’.*&!-]{0,25}) ?[®™]")
_PROPER = re.compile(r"\b[A-Z][a-zà-ÿ'’]+\b(?=.* [a-z])")


@dataclass
class Clauses:
    span: Span  # of the name
    words: Words
    notes: list[str]  # those outside brackets
    naming: Naming | None = None
    beside: Words = ()  # what follows the food within the name: "or margarine"


def divide(layout: Layout, namer: Namer) -> Clauses:
    """The name runs to the end of the first clause with a food in it, as in "skinless, boneless chicken, diced"."""
    rest, start = layout.rest, _name_start(layout, namer)
    implied = (*PHRASING.implied.get(layout.unit, ()), *words_of(layout.unit))
    ends = {match.start() for pattern in (_BREAK, _OPENS_NOTE) for match in pattern.finditer(rest, start)}
    ends |= {len(rest), layout.span[0]}
    tried = []
    for end in sorted(end for end in ends if rest[start:end].strip(_EDGES))[:MOST_CLAUSES_IN_A_NAME]:
        unfinished = end < len(rest) and _MODIFIER.search(rest, start, end)
        if unfinished or not (words := _name_words(rest[start:end], namer)):
            continue
        after = _EXAMPLES.sub(lambda examples: examples[0].replace(",", " or"), rest[end:])
        notes = [note for note in (*_BREAK.split(rest[:start]), *_BREAK.split(after)) if note.strip(_EDGES)]
        tried.append(Clauses(_trimmed(rest, start, end), words, notes))
        if naming := _spoonful(layout, words, namer) or _first_listed(rest[start:], implied, namer):
            return replace(tried[-1], naming=naming)
        if found := _first_food(words, implied, namer):
            return replace(tried[-1], naming=found[0], beside=found[1])
    return tried[0] if tried else Clauses((start, start), (), [rest])


def _name_start(layout: Layout, namer: Namer) -> int:
    """After the amount, unless the food stands before it, as in "rolled oats 2 cups"."""
    start, end = layout.span
    before, after = layout.rest[:start], layout.rest[end:]
    if not (words := words_of(before)):
        return label.end() if (label := _LABEL.match(layout.rest, end)) else end
    labelled = ":" in before and read_note(words_of(_BREAK.split(after)[0]), None, namer).foods
    return end if labelled or words[-1] in ("of", "from") or not read_note(words, None, namer).foods else 0


def _trimmed(text: str, start: int, end: int) -> Span:
    part = text[start:end]
    return end - len(part.lstrip(_EDGES)), start + len(part.rstrip(_EDGES))


def _name_words(text: str, namer: Namer) -> Words:
    """Trade marks and proper names that mean nothing to the vocabulary give way to a sign for each."""
    strange = {word for name in _PROPER.findall(text) for word in words_of(name) if namer.spelling.is_strange(word)}
    words: list[str] = []
    for index, part in enumerate(_TRADE_MARK.split(text.replace("/", " or "))):
        more = words_of(part)
        if index % 2 and not any(namer.food_at(more, at)[0] or namer.is_brand(more[at:]) for at in range(len(more))):
            more = (BRAND,)
        words += (VARIETY if word in strange else word for word in more)
    return tuple(words)


def _spoonful(layout: Layout, words: Words, namer: Namer) -> Naming | None:
    """A teaspoon of pepper is not the vegetable."""
    for name, meant in PHRASING.by_the_spoon.items():
        ending = tuple(name.split())
        if words[-len(ending) :] != ending or not (plain := namer.name(words)) or plain.spare != words[: -len(ending)]:
            continue
        amount, unit = layout.amount
        if (amount is None or unit in _SPOONS) and PHRASING.cut_up.isdisjoint(words_of(layout.text)):
            return replace(plain, food=namer.vocabulary.get(meant, plain.food))
    return None


def _first_listed(text: str, implied: Words, namer: Namer) -> Naming | None:
    """Olive oil, from "olive, corn or peanut oil"."""
    listed = " or " in text and _LIST.match(_OPENS_NOTE.split(text)[0])
    return _sharing_an_end(words_of(listed["first"]), words_of(listed["last"]), implied, namer) if listed else None


def _first_food(words: Words, implied: Words, namer: Namer) -> tuple[Naming, Words] | None:
    """The first food of "butter or oil", "salt and pepper" or "tuna in oil", and the words that follow it."""
    whole = namer.name(words, implied)
    if whole and "or" not in whole.spare:
        return whole, ()
    if namer.is_dish(" ".join(words)):  # as fish and chips is
        return None
    for at in (at for at, word in enumerate(words) if word in _JOINS):
        first, rest = words[:at], words[at:]
        naming = words[at] in ("or", "and") and _sharing_an_end(first, rest[1:], implied, namer)
        if naming := naming or namer.name(first, implied):
            return naming, rest
        if rest[:2] == ("or", "other") and (naming := namer.name(rest[2:], implied)):
            return naming, ("like", *first)
    return (whole, ()) if whole else None


def _sharing_an_end(first: Words, last: Words, implied: Words, namer: Namer) -> Naming | None:
    """Chicken stock, from "chicken or beef stock". The two must be of a kind, or "butter or olive oil" is ghee."""
    if not first or first[-1:] == last[-1:] or not (other := namer.name(last, implied)):
        return None
    kinds = namer.vocabulary.kinds
    for start in range(1, len(last)):
        naming = namer.name(first + last[start:], implied)
        if naming and last[start] not in naming.spare and kinds(naming.food.name) & kinds(other.food.name):
            return naming
    return None
