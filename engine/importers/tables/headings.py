"""What the headings of a food table mean: which nutrient a column holds, and in what unit."""

import re
from dataclasses import dataclass, replace

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.measures import MEASURES, NUTRIENTS, SODIUM_MG_IN_A_GRAM_OF_SALT
from engine.food.names import key
from engine.importers.tables.sheets import Row, Sheet


class Usage(Record):
    names: tuple[str, ...]
    codes: tuple[str, ...]
    servings: tuple[str, ...]
    fillers: tuple[str, ...]
    nutrients: dict[str, str]
    masses: dict[str, float]
    energies: dict[str, float]
    unknown: frozenset[str]
    trace: frozenset[str]
    sums: frozenset[str]


USAGE = read(DATA / "food-tables.yml", Usage)
_GRAMS = {key(unit): size for unit, size in USAGE.masses.items()}
_KCAL = {key(unit): size for unit, size in USAGE.energies.items()}
_UNITS = _GRAMS.keys() | _KCAL.keys() | {"iu"}
_FILLERS = set(map(key, USAGE.fillers))
PER_100_G = re.compile(r"(per|/)?[\s_]*100[\s_]*g(rams?)?\b", re.IGNORECASE)


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    nutrient: str
    unit: str  # empty where the heading gives none
    share: float = 1  # of what is measured that is the nutrient: salt is not all sodium

    def factor(self, unit: str = "") -> float:
        """What brings a figure to Ladle's unit, from the cell's own unit or else from the column's."""
        ours = MEASURES[self.nutrient].unit
        sizes = _KCAL if ours in _KCAL else _GRAMS
        # Only what is always given in grams can do without a unit: sodium may be in g or mg, energy in kcal or kJ.
        theirs = key(unit) or self.unit or ("g" if ours == "g" or self.share != 1 else "")
        if theirs not in sizes:
            problem = f"cannot be converted from {theirs}" if theirs else "has no unit"
            raise ValueError(f'{problem}: give it as "{MEASURES[self.nutrient].name} ({ours})"')
        return self.share * sizes[theirs] / sizes[key(ours)]


def _words(heading: str) -> tuple[frozenset[str], str]:
    """The words that name what a column holds, and its unit."""
    words = key(PER_100_G.sub(" ", heading)).replace("vitamin b ", "vitamin b").split()
    unit = next((word for word in reversed(words) if word in _UNITS), "")
    return frozenset(words) - _UNITS - _FILLERS, unit


_SALT = frozenset({"salt"})
_NUTRIENTS = {
    **{_words(name)[0]: each for each in NUTRIENTS for name in (each, MEASURES[each].name, *MEASURES[each].also)},
    **{_words(name)[0]: each for name, each in USAGE.nutrients.items()},
    _SALT: "sodium_mg",
}


def nutrient_columns(header: Row) -> list[Column]:
    """Those under a nutrient's own name come first: "Folate" is all of it, and "Folic acid" may be a part."""
    columns = []
    for index, heading in enumerate(header.cells):
        words, unit = _words(heading)
        if words in _NUTRIENTS and (words or unit in _KCAL):  # "Calories" is a name and a unit in one.
            share = SODIUM_MG_IN_A_GRAM_OF_SALT / 1000 if words == _SALT else 1
            columns.append(Column(index, heading, _NUTRIENTS[words], unit, share))
    return sorted(columns, key=lambda column: _words(column.heading)[0] != _words(MEASURES[column.nutrient].name)[0])


def column_named(header: Row, names: tuple[str, ...]) -> int | None:
    """The column that has the earliest of these names."""
    headings = [_words(heading)[0] for heading in header.cells]
    return next((headings.index(words) for words, _ in map(_words, names) if words in headings), None)


def with_units_in_header(sheet: Sheet) -> Sheet:
    """Some tables give their units in a row of their own."""
    header, units = sheet.header, [_words(cell) for row in sheet.rows[:1] for cell in row.cells]
    if any(words for words, _ in units) or not any(unit for _, unit in units):
        return sheet
    cells = tuple(f"{heading} {sheet.rows[0][index]}".strip() for index, heading in enumerate(header.cells))
    return replace(sheet, header=replace(header, cells=cells), rows=sheet.rows[1:])
