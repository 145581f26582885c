"""The words of ingredient lines, other than the names of foods. data/lines.yml describes each table."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, PositiveFloat

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.names import key

Word = Annotated[str, AfterValidator(key)]
Words = tuple[Word, ...]
ByFood = dict[str, PositiveFloat]


class Unit(Record):
    also: tuple[str, ...] = ()
    g: PositiveFloat | None = None
    ml: PositiveFloat | None = None
    cm: PositiveFloat | None = None
    pack: bool = False


class Unmeasured(Record):
    seasonings: ByFood
    extras: ByFood
    frying: dict[Word, PositiveFloat]
    extra_g: PositiveFloat
    excuses: frozenset[Word]


class Notes(Record):
    opens: tuple[str, ...]
    unspecific: frozenset[str]
    adds: frozenset[Word]
    relaxes: frozenset[Word]
    removes: frozenset[Word]
    endings: tuple[str, ...]
    food_endings: tuple[str, ...]
    hiding: frozenset[Word]
    words: frozenset[Word]


class DishEndings(Record):
    also: frozenset[Word]
    but: frozenset[Word]


class Yield(Record):
    times: PositiveFloat
    g_per_ml: PositiveFloat


class Cooked(Record):
    words: frozenset[Word]
    yields: dict[str, Yield]


class Drained(Record):
    always: ByFood
    if_said: ByFood


class NotEaten(Record):
    things: Words
    words: Words


class Phrasing(Record):
    measures: dict[str, Unit]
    counts: dict[str, Unit]
    whole: frozenset[str]
    numbers: dict[str, Annotated[Fraction, BeforeValidator(str)]]
    sizes: dict[str, PositiveFloat]
    fills: dict[str, PositiveFloat]
    graded: dict[str, dict[str, PositiveFloat]]
    shares: dict[Word, ByFood]
    hedges: tuple[str, ...]
    unmeasured: Unmeasured
    usual: dict[str, str]
    by_the_spoon: dict[Word, str]
    same: dict[Word, Words]
    movable: frozenset[Word]
    implied: dict[str, Words]
    harmless: dict[str, Words]
    harmless_with: dict[str, Words]
    changed_by_drying: frozenset[str]
    cut_up: frozenset[Word]
    changes: dict[Word, frozenset[str]]
    dish_endings: DishEndings
    flavoured: frozenset[str]
    seasoned: frozenset[str]
    aromatics: frozenset[str]
    bases: frozenset[str]
    vague: frozenset[str]
    imitated: frozenset[str]
    varieties: frozenset[str]
    names: dict[str, tuple[str, ...]]
    derived: dict[Word, dict[str, str]]
    headings: tuple[str, ...]
    ties: frozenset[Word]
    claims: dict[Word, str]
    notes: Notes
    squeezed: dict[str, ByFood]
    part_words: dict[str, frozenset[Word]]
    cooked: Cooked
    drained: Drained
    g_per_ml: ByFood
    unit_g: dict[str, ByFood]
    not_eaten: NotEaten

    def foods(self) -> Iterator[str]:
        """Every name here that must be an entry of the vocabulary."""
        yield from chain(self.graded, self.harmless_with, self.flavoured, self.vague, self.bases, self.varieties)
        yield from chain(self.changed_by_drying, self.seasoned, self.aromatics, self.imitated, self.notes.unspecific)
        yield from chain(self.unmeasured.seasonings, self.unmeasured.extras, self.usual, self.g_per_ml)
        yield from chain(self.cooked.yields, self.drained.always, self.drained.if_said)
        for by_word in (self.usual, self.by_the_spoon, self.claims, *self.derived.values()):
            yield from by_word.values()
        yield from chain(self.names, *self.derived.values())
        yield from chain(*self.changes.values(), *self.squeezed.values(), *self.unit_g.values(), *self.shares.values())


PHRASING = read(DATA / "lines.yml", Phrasing)
MEASURES = PHRASING.measures
COUNTS = PHRASING.counts
FOOD_BY_LINE_NAME = {name: food for food, names in PHRASING.names.items() for name in names}
