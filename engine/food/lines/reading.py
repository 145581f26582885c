"""Reading ingredient lines as people write them.

A recipe whose lines are all understood is offered to people with allergies. So a line is understood only when every
word of its name, and of any note that could add to it, is known.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from engine.food.ingredients import Ingredient
from engine.food.lines.clauses import Clauses, divide
from engine.food.lines.layout import BLANK, Layout, lay_out
from engine.food.lines.naming import Namer, Naming
from engine.food.lines.notes import narrowed, read_note
from engine.food.lines.phrasing import PHRASING
from engine.food.lines.quantities import COUNT_BY_KEY
from engine.food.lines.weights import Scales
from engine.food.lines.words import Phrases, Words, words_of
from engine.food.vocabulary import Vocabulary

LONGEST_LINE = 400  # characters. A longer one is searched for foods, and is not understood
LONGEST_HEADING = 80
NOT_EATEN = "kitchen supply"

_HEADINGS = (
    re.compile(r"[\W_]*([^\W\d_][^:]*):[\W_]*"),
    re.compile(r"\W*(for the(?: [a-z'-]+){1,3})\W*", re.I),
    re.compile(r"(?:#+ |[=*_-]{2,} ?)([^\W\d_]\D*?)(?: ?[=*_-]{2,})?"),
    re.compile(rf"(?=[A-Z])((?i:{'|'.join(PHRASING.headings)})[sS]?)"),
)
_THINGS = Phrases(map(words_of, PHRASING.not_eaten.things))
_OF_THINGS = Phrases(map(words_of, PHRASING.not_eaten.words))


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
    clauses = divide(layout, namer)
    if layout.unit and _unit_may_be_of_the_name(layout, clauses, namer):
        whole = lay_out(text, with_unit=False)
        if (other := divide(whole, namer)).naming:
            layout, clauses = whole, other
    if clauses.naming is None and layout.asides:
        opened = lay_out(text, with_brackets=False)
        if (other := divide(opened, namer)).naming:
            layout, clauses = opened, other
    return _understand(_as_written(layout, clauses), layout, clauses, namer)


@lru_cache(maxsize=4)
def _namer(vocabulary: Vocabulary) -> Namer:
    return Namer(vocabulary)


def _heading(text: str) -> str:
    matches = (pattern.fullmatch(text) for pattern in _HEADINGS if len(text) <= LONGEST_HEADING)
    return next((match[1].strip() for match in matches if match), "")


def _unit_may_be_of_the_name(layout: Layout, clauses: Clauses, namer: Namer) -> bool:
    """As in "2 cloves" and "2 fillet steaks"."""
    if clauses.naming is None or layout.unit_span is None:
        return True
    with_unit = words_of(layout.text[layout.unit_span[0] : clauses.span[1]])
    return layout.unit not in clauses.naming.food.units and namer.exactly(with_unit) is not None


def _as_written(layout: Layout, clauses: Clauses) -> Ingredient:
    ends_in_noun = clauses.naming and (
        clauses.words[-1] in COUNT_BY_KEY or clauses.words[-1] not in clauses.naming.spare
    )
    counts_pieces = layout.count and not layout.unit and not clauses.beside and ends_in_noun
    name = _tidy(layout.rest[slice(*clauses.span)])
    note = ", ".join(map(_tidy, clauses.notes + layout.asides))
    wording = layout.wording(clauses.span if counts_pieces else layout.unit_span)
    return Ingredient(*layout.amount, name, note, food=None, grams=None, wording=wording)


def _understand(line: Ingredient, layout: Layout, clauses: Clauses, namer: Namer) -> Ingredient:
    naming = clauses.naming
    notes = dict.fromkeys(map(words_of, layout.asides), True) | dict.fromkeys(map(words_of, clauses.notes), False)
    for words in list(notes):
        if naming and (narrower := narrowed(naming, clauses.words, words, namer)):
            naming = narrower
            del notes[words]
    not_eaten = _is_not_eaten(clauses.words, namer)
    notes[clauses.beside if naming or not_eaten else clauses.words] = False
    food = naming.food if naming else None
    read = [read_note(words, food, namer, bracketed=bracketed) for words, bracketed in notes.items()]
    others = _distinct(chain(naming.others if naming else (), *(note.foods for note in read)))
    understood = all(note.understood for note in read)
    if not_eaten and understood:
        return replace(line, food=NOT_EATEN, grams=0.0, others=others)
    if naming and understood:
        return _weigh(replace(line, others=others), layout, naming, clauses.words, _noted(notes), namer.vocabulary)
    return replace(line, others=_distinct((food.name, *others)) if food else others)


def _noted(notes: Iterable[Words]) -> set[str]:
    """The words that bear on the weight, which the peel of "2 oranges, peel removed" does not."""
    parts = PHRASING.part_words["zest"]
    return {word for note in notes for word in note if word not in parts or PHRASING.notes.removes.isdisjoint(note)}


def _weigh(
    line: Ingredient, layout: Layout, naming: Naming, name: Words, noted: set[str], vocabulary: Vocabulary
) -> Ingredient:
    food, said = naming.food, noted.union(name)
    after_the_food = (naming.spare if food.piece_g else name)[::-1]  # as in "2 celery stalks"
    unit = layout.unit or next((COUNT_BY_KEY[word] for word in after_the_food if word in COUNT_BY_KEY), "")
    grams, by_weight = Scales(food, vocabulary, (*naming.spare, *PHRASING.implied.get(unit, ()))).weigh(
        layout, unit, said
    )
    if layout.count and not (unit or layout.totals) and (part := _squeezed(food.name, said, vocabulary)):
        food, grams = vocabulary[part[0]], part[1] * layout.count.middle
    others = tuple(other for other in line.others if other not in vocabulary.kinds(food.name))
    return replace(line, food=food.name, grams=grams, by_weight=by_weight, others=others)


def _squeezed(fruit: str, said: set[str], vocabulary: Vocabulary) -> tuple[str, float] | None:
    """The part of a fruit that a line asks for, and the grams of it in one."""
    for part, grams in PHRASING.squeezed.items():
        for whole in grams if said.intersection(PHRASING.part_words[part]) else ():
            if (food := vocabulary.find(f"{whole} {part}")) and food.usda and fruit in (whole, food.name):
                all_of_it = "juiced" in said and vocabulary[whole].piece_g  # it takes all that is edible
                return (whole, all_of_it) if all_of_it else (food.name, grams[whole])
    return None


def _is_not_eaten(words: Words, namer: Namer) -> bool:
    at, any_thing = 0, False
    while at < len(words):
        thing = _THINGS.at(words, at)
        if not (length := len(thing or _OF_THINGS.at(words, at)) or namer.harmless_at(words, at, None)):
            return False
        at, any_thing = at + length, any_thing or bool(thing)
    return any_thing


def _tidy(text: str) -> str:
    return " ".join(text.replace(BLANK, " ").split())


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))
