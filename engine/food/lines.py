"""Reading ingredient lines as people write them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain

from engine.food.ingredients import Ingredient
from engine.food.layout import BLANK, COUNT_BY_KEY, Layout, Span, lay_out
from engine.food.naming import Namer, Naming, Phrases, Words, words_of
from engine.food.notes import main_food, name_words, narrowed, read_note
from engine.food.phrasing import PHRASING
from engine.food.vocabulary import Vocabulary
from engine.food.weights import Scales

LONGEST_LINE = 400  # characters. A longer one is searched for foods, and is not understood
NOT_EATEN = "kitchen supply"

_HEADING = re.compile(r"[\W_]*(?P<title>[^\W\d_][^:]*):[\W_]*|\W*(?P<bare>for the(?: [a-z'-]+){1,3})\W*", re.I)
_MARKED_HEADING = re.compile(r"(?:#+ |[=*_-]{2,} ?)(?P<title>[^\W\d_][^\d]*?)(?: ?[=*_-]{2,})?")
_BREAK = re.compile(rf"[,;:*]|\s[-–—]+[\s{BLANK}]|[–—]|\.\s")
_OPENS_NOTE = re.compile(rf"\b(?:{'|'.join(PHRASING.notes.opens)})\b|\bor (?=[0-9¼-¾⅐-⅞]|more|less|to|as)|\+", re.I)
_EDGES = f" {BLANK}.-–—"
_THINGS = Phrases(map(words_of, PHRASING.not_eaten.things))
_OF_THINGS = frozenset(chain.from_iterable(map(words_of, PHRASING.not_eaten.things + PHRASING.not_eaten.words)))


def read_lines(texts: Sequence[str], vocabulary: Vocabulary) -> tuple[Ingredient, ...]:
    """Headings become the `section` of the lines below them, and empty lines are dropped."""
    texts = [text.strip() for text in texts if any(map(str.isalnum, text))]
    lines, section = [], ""
    for number, text in enumerate(texts, 1):
        if number < len(texts) and (heading := _heading(text)):
            section = heading
        else:
            line = read_line(text, vocabulary)
            lines.append(replace(line, section=section) if section else line)
    return tuple(lines)


@lru_cache(maxsize=50_000)
def read_line(text: str, vocabulary: Vocabulary) -> Ingredient:
    """Never raises: a line that is not understood has no `food`, and one that cannot be weighed has no `grams`."""
    text, namer = text.strip(), _namer(vocabulary)
    if len(text) > LONGEST_LINE:
        return Ingredient(None, "", text, "", None, None, _distinct(f for _, f in vocabulary.foods_named_in(text)))
    layout = lay_out(text)
    parts = _divide(layout, namer)
    if parts.naming is None or _unit_is_of_the_name(layout, parts, namer):
        whole = lay_out(text, with_unit=False)
        if (other := _divide(whole, namer)).naming:
            layout, parts = whole, other
    return _ingredient(layout, parts, namer)


@dataclass
class _Parts:
    """A line's name and notes."""

    span: Span
    words: Words
    notes: list[str]
    naming: Naming | None = None
    beside: Words = ()  # what follows the food within the name: "or margarine"


@lru_cache(maxsize=4)
def _namer(vocabulary: Vocabulary) -> Namer:
    return Namer(vocabulary)


def _heading(text: str) -> str:
    if len(text) > 80 or not (match := _HEADING.fullmatch(text) or _MARKED_HEADING.fullmatch(text)):
        return ""
    return (match["title"] or match["bare"]).strip()


def _divide(layout: Layout, namer: Namer) -> _Parts:
    """The name runs to the end of the first clause with a food in it, as in "skinless, boneless chicken, diced"."""
    rest = layout.rest
    implied = (*PHRASING.implied.get(layout.unit, ()), *words_of(layout.unit))
    start = _name_start(layout, namer)
    ends = [match.start() for pattern in (_BREAK, _OPENS_NOTE) for match in pattern.finditer(rest, start)]
    ends += [layout.span[0]] if layout.span[0] > start else []
    first = None
    for end in sorted({*ends, len(rest)})[:6]:
        words = name_words(rest[start:end], namer)
        if not words:
            continue
        notes = [*_BREAK.split(rest[:start]), *_BREAK.split(rest[end:]), *layout.asides]
        parts = _Parts(_trimmed(rest, start, end), words, [note for note in notes if note.strip(_EDGES)])
        if found := _spoonful(layout, words, namer) or main_food(words, implied, namer):
            parts.naming, parts.beside = found
            return parts
        first = first or parts
    return first or _Parts((start, start), (), layout.asides)


def _name_start(layout: Layout, namer: Namer) -> int:
    """After the amount, unless the food stands before it, as in "rolled oats 2 cups"."""
    before, after = layout.rest[: layout.span[0]], layout.rest[layout.span[1] :]
    if words := words_of(before):
        labelled = ":" in before and namer.name(words_of(_BREAK.split(after)[0]))
        return layout.span[1] if labelled or words[-1] in ("of", "from") or not read_note(words, None, namer)[0] else 0
    label = re.match(r"\W*(?:for|to|optional|garnish|topping)\b[^:,]{0,30}[:,]", after, re.I)
    return layout.span[1] + (label.end() if label else 0)


def _trimmed(text: str, start: int, end: int) -> Span:
    part = text[start:end]
    return end - len(part.lstrip(_EDGES + ",:")), start + len(part.rstrip(_EDGES + ",:"))


def _spoonful(layout: Layout, words: Words, namer: Namer) -> tuple[Naming, Words] | None:
    """A teaspoon of pepper is not the vegetable."""
    amount, unit = layout.amount
    if words[-1] not in PHRASING.by_the_spoon or not (amount is None or unit in ("tsp", "tbsp", "pinch", "dash")):
        return None
    plain = namer.name(words)
    if (
        plain is None
        or plain.spare != words[:-1]
        or not (food := namer.vocabulary.find(PHRASING.by_the_spoon[words[-1]]))
    ):
        return None
    return replace(plain, food=food), ()


def _unit_is_of_the_name(layout: Layout, parts: _Parts, namer: Namer) -> bool:
    """As in "2 fillet steaks"."""
    if not layout.unit_span or (parts.naming and layout.unit in parts.naming.food.units):
        return False
    return bool(namer.exactly(words_of(layout.text[layout.unit_span[0] : parts.span[1]])))


def _ingredient(layout: Layout, parts: _Parts, namer: Namer) -> Ingredient:
    amount, unit = layout.amount
    naming, notes = parts.naming, [words_of(note) for note in parts.notes]
    for note in notes:
        if naming and (narrower := narrowed(naming, parts.words, note, namer)):
            naming, notes = narrower, [each for each in notes if each is not note]
    food = naming.food if naming else None
    read = [read_note(note, food, namer) for note in (*notes, parts.beside if naming else parts.words)]
    others = [*(naming.others if naming else ()), *chain.from_iterable(foods for foods, _ in read)]
    counted = parts.span if layout.count and not layout.unit and not parts.beside else layout.unit_span
    line = Ingredient(
        amount=amount,
        unit=unit,
        name=" ".join(layout.rest[parts.span[0] : parts.span[1]].replace(BLANK, " ").split()),
        note=", ".join(" ".join(note.replace(BLANK, " ").split()) for note in parts.notes),
        food=None,
        grams=None,
        others=_distinct(others),
        wording=layout.wording(counted),
    )
    if _is_not_eaten(parts.words, namer):
        return replace(line, food=NOT_EATEN, grams=0.0, others=_distinct(f for foods, _ in read[:-1] for f in foods))
    if naming is None or not all(understood for _, understood in read):
        return replace(line, others=_distinct([food.name, *others])) if food else line
    return _weighed(line, layout, naming, {*parts.words, *parts.beside, *chain(*notes)}, namer.vocabulary)


def _weighed(line: Ingredient, layout: Layout, naming: Naming, said: set[str], vocabulary: Vocabulary) -> Ingredient:
    food = naming.food
    unit = layout.unit or next((COUNT_BY_KEY[word] for word in naming.spare[::-1] if word in COUNT_BY_KEY), "")
    scales = Scales(food, vocabulary, (*naming.spare, *PHRASING.implied.get(unit, ())))
    grams, by_weight = scales.weigh(layout, unit, said)
    if layout.count and not (unit or layout.totals) and (part := _squeezed(food.name, said, vocabulary)):
        food, grams = vocabulary[part[0]], part[1] * layout.count.middle
    others = tuple(other for other in line.others if other not in vocabulary.kinds(food.name))
    return replace(line, food=food.name, grams=grams, by_weight=by_weight, others=others)


def _squeezed(fruit: str, said: set[str], vocabulary: Vocabulary) -> tuple[str, float] | None:
    """The part of a fruit that a line asks for, and the grams of it in one."""
    if "juiced" in said:  # which uses all that is edible
        return None
    for part, grams in PHRASING.squeezed.items():
        for whole in grams:
            food = vocabulary.find(f"{whole} {part}")
            if food and food.usda and fruit in (whole, food.name) and not PHRASING.part_words[part].isdisjoint(said):
                return food.name, grams[whole]
    return None


def _is_not_eaten(words: Words, namer: Namer) -> bool:
    return (
        any(_THINGS.at(words, at) for at in range(len(words)))
        and not namer.exactly(words)
        and all(word in _OF_THINGS or namer.harmless_at(words, at, None) for at, word in enumerate(words))
    )


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))
