"""Which nutrient a column holds, and in what unit."""

import re
from dataclasses import dataclass

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.measures import MEASURES, NUTRIENTS, SODIUM_MG_IN_A_GRAM_OF_SALT
from engine.food.names import key
from engine.importers.tables.headings import LONGEST_HEADING, spaced
from engine.importers.tables.rows import Row


class Cues(Record):
    """The fields are described in the file."""

    names: tuple[str, ...]
    codes: tuple[str, ...]
    of_people: tuple[str, ...]
    servings: tuple[str, ...]
    fillers: tuple[str, ...]
    nutrients: dict[str, str]
    masses: dict[str, float]
    energies: dict[str, float]
    trace: frozenset[str]


CUES = read(DATA / "importing" / "foods.yml", Cues)
GRAMS_IN = {key(unit): size for unit, size in CUES.masses.items()}
KCAL_IN = {key(unit): size for unit, size in CUES.energies.items()}
_UNITS = GRAMS_IN.keys() | KCAL_IN.keys() | {"iu"}
_FILLERS = set(map(key, CUES.fillers))
PER_100_G = re.compile(r"(per|/)?[\s_]{0,3}100[\s_]{0,3}g(rams?)?\b", re.IGNORECASE)


@dataclass(frozen=True)
class NutrientColumn:
    index: int
    heading: str
    nutrient: str
    unit: str  # empty where the heading gives none
    share: float = 1  # of what is measured that is the nutrient: salt is not all sodium

    def factor(self, unit: str = "") -> float:
        """What brings a figure to Ladle's unit, from the cell's own unit or else from the column's."""
        ours = MEASURES[self.nutrient].unit
        sizes = KCAL_IN if ours in KCAL_IN else GRAMS_IN
        # Only what is always given in grams can do without a unit: sodium may be in g or mg, energy in kcal or kJ.
        theirs = key(unit) or self.unit or ("g" if ours == "g" or self.share != 1 else "")
        if theirs not in sizes:
            problem = f"cannot be converted from {theirs}" if theirs else "has no unit"
            raise ValueError(f'{problem}: give it as "{MEASURES[self.nutrient].name} ({ours})"')
        return self.share * sizes[theirs] / sizes[key(ours)]


def _words(heading: str) -> tuple[frozenset[str], str]:
    """The words that name what a column holds, and its unit."""
    words = key(PER_100_G.sub(" ", spaced(heading[:LONGEST_HEADING]))).replace("vitamin b ", "vitamin b").split()
    unit = next((word for word in reversed(words) if word in _UNITS), "")
    return frozenset(words) - _UNITS - _FILLERS, unit


_SALT = frozenset({"salt"})
_NUTRIENTS = {
    **{_words(name)[0]: each for each in NUTRIENTS for name in (each, MEASURES[each].name, *MEASURES[each].also)},
    **{_words(name)[0]: each for name, each in CUES.nutrients.items()},
    _SALT: "sodium_mg",
}


def nutrient_columns(header: Row) -> list[NutrientColumn]:
    """Those under a nutrient's own name come first: "Folate" is all of it, and "Folic acid" may be a part."""
    columns = []
    for index, heading in enumerate(header.cells):
        words, unit = _words(heading)
        if words in _NUTRIENTS and (words or unit in KCAL_IN):  # "Calories" is a name and a unit in one.
            share = SODIUM_MG_IN_A_GRAM_OF_SALT / 1000 if words == _SALT else 1
            columns.append(NutrientColumn(index, heading, _NUTRIENTS[words], unit, share))
    return sorted(columns, key=lambda each: naming_words(each.heading) != naming_words(MEASURES[each.nutrient].name))


def energy_column(index: int, heading: str) -> NutrientColumn:
    """One that is known to hold energy, which is in kilocalories unless it says otherwise."""
    return NutrientColumn(index, heading, "energy_kcal", "kj" if _words(heading)[1] in ("kj", "kilojoule") else "kcal")


def naming_words(heading: str) -> frozenset[str]:
    """In any order, and without a unit."""
    return _words(heading)[0]
