"""What each heading of a table of weighings means."""

import re
from dataclasses import dataclass

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.names import key
from engine.importers.tables.headings import spaced
from engine.importers.tables.rows import Row


class Cues(Record):
    """The fields are described in the file."""

    words: dict[str, tuple[str, ...]]
    grams_in: dict[str, float]
    untouched_in: dict[str, float]


CUES = read(DATA / "importing" / "weighings.yml", Cues)
GRAMS_IN = {key(unit): grams for unit, grams in CUES.grams_in.items()}
UNTOUCHED_IN = {key(word) or word: whole for word, whole in CUES.untouched_in.items()}
_IDEAS = {key(word): idea for idea, words in CUES.words.items() for word in words}
_IDEAS |= dict.fromkeys(GRAMS_IN, "weight") | dict.fromkeys(UNTOUCHED_IN, "filler")
_SCALE = re.compile(r"(?:(?<!\d)0 ?(?:-|–|to|\.\.| ) ?|out of |/ ?)([1-9]\d{0,2})\b")
_NUMBERED = re.compile(r"(?<=[a-z])(?=[A-Z\d])")  # "rater1", "boxX"

# A heading has the first role of which it has all the ideas.
_ROLES = (
    *(("before photo", {"photo", moment}) for moment in ("before", "served")),
    ("photo", {"photo"}),
    ("tare", {"tare"}),
    *((side, {side}) for side in ("x", "y", "w", "h", "box", "eaten", "left", "served")),
    ("served", {"before", "weight"}),
    ("left", {"after", "weight"}),
    *((moment, {moment}) for moment in ("before", "after")),  # a photo or a weight, as the cells tell
    ("tare", {"vessel", "weight"}),
    ("dish", {"dish"}),
    ("name", {"name"}),
)


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    role: str  # empty if it is not read
    ideas: frozenset[str]
    grams: float | None  # in its unit, if it names one
    untouched: float | None  # the top of its scale, if it names one


def columns_of(header: Row) -> list[Column]:
    return [_column(index, heading) for index, heading in enumerate(header.cells) if heading]


def is_header(row: Row) -> bool:
    roles = {column.role for column in columns_of(row)}
    return bool(roles & {"dish", "name"} and roles & {"photo", "after"})


def _column(index: int, heading: str) -> Column:
    text = _NUMBERED.sub(" ", spaced(heading)).lower()
    scale = _SCALE.search(text)
    words = [*key(_SCALE.sub(" ", text)).split(), *"%" * ("%" in heading)]
    ideas = frozenset(_IDEAS.get(word, "number" if word.isdecimal() else "other") for word in words)
    grams = next((GRAMS_IN[word] for word in words if word in GRAMS_IN), None)
    untouched = float(scale[1]) if scale else next((UNTOUCHED_IN[w] for w in words if w in UNTOUCHED_IN), None)
    return Column(index, heading, _role(ideas), ideas, grams, untouched)


def _role(ideas: frozenset[str]) -> str:
    if "machine" not in ideas and ("visual" in ideas or ideas >= {"rater", "number"}):
        return "visual"
    if ideas & {"machine", "rater", "number", "other"}:
        return ""
    if ideas >= {"dish", "weight"} and not ideas & {"before", "served", "after", "left", "eaten", "tare"}:
        return "unclear"
    return next((role for role, needed in _ROLES if needed <= ideas), "")
