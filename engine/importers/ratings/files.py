"""Tables of who rated or cooked which recipe."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cache

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.importers import limits
from engine.importers.dates import read_dates
from engine.importers.faults import Fault, Refused, fault
from engine.importers.ratings.stars import check_scale, stars_in
from engine.importers.tables.asides import is_aside
from engine.importers.tables.headings import columns_named, gist, spaced
from engine.importers.tables.rows import Row
from engine.importers.tables.sheets import Sheet, has_header, read_sheets
from engine.taste.merging import merged
from engine.taste.opinions import BEST_STARS, WORST_STARS, Opinion

SHOWN_OF_A_CAUSE = 10
LONGEST_USER = 200  # as in a message
_LONGEST_QUOTE = 60

_SCALE = re.compile(r"\b(?:from )?[01] ?(?:-|–|to) ?\d+.*|(?:out of|/) ?\d+.*")
_FLOATED = re.compile(r"(0|[1-9]\d*)[.,]00?")
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?[eE]\+\d+")


class Cues(Record):
    """The fields are described in the file."""

    users: tuple[str, ...]
    recipes: tuple[str, ...]
    ratings: tuple[str, ...]
    dates: tuple[str, ...]
    blanks: frozenset[str]


CUES = read(DATA / "importing" / "ratings.yml", Cues)


@dataclass
class Ratings:
    """What a file says, with one opinion for each user and recipe."""

    by_user: dict[str, dict[str, Opinion]] = field(default_factory=lambda: defaultdict(dict))
    faults: list[Fault] = field(default_factory=list)  # the first few of each cause, and how many more there are
    skipped: int = 0  # rows
    unread_headings: list[str] = field(default_factory=list)


def read_ratings(name: str, content: bytes, recipe_ids: Collection[str]) -> Ratings:
    """A row that cannot be used is skipped. A column that could be misread refuses the whole file."""
    sheets = read_sheets(name, content, _is_header, most_rows=limits.MOST_LINES, most_bytes=limits.MOST_FILE_BYTES)
    if not sheets:
        raise Refused('it is no CSV or xlsx table of ratings, with a header row such as "user,recipe_id,rating,date"')
    ratings = Ratings()
    for sheet in sheets:
        _read_sheet(sheet, recipe_ids, ratings)
    return ratings


def holds_ratings(name: str, content: bytes) -> bool:
    return has_header(name, content, _is_header)


def _is_header(row: Row) -> bool:
    return bool(_columns(row, CUES.users) and _columns(row, CUES.recipes))


def _columns(header: Row, names: tuple[str, ...]) -> list[int]:
    return columns_named(header, names, lambda heading: gist(_SCALE.sub("", spaced(heading).lower())))


def _column(header: Row, names: tuple[str, ...]) -> int:
    """One that is missing lies past the last, where every cell is empty."""
    first, *others = _columns(header, names) or [limits.MOST_COLUMNS]
    if others:
        raise Refused(f'it has both "{header[first]}" and "{header[others[0]]}" as headings: rename one of them')
    return first


def _read_sheet(sheet: Sheet, recipe_ids: Collection[str], ratings: Ratings) -> None:
    header = sheet.header
    columns = [_column(header, names) for names in (CUES.users, CUES.recipes, CUES.ratings, CUES.dates)]
    ratings.unread_headings += [cell for index, cell in enumerate(header.cells) if cell and index not in columns]
    user_at, recipe_at, stars_at, day_at = columns
    check_scale(Counter(row[stars_at] for row in sheet.rows), header[stars_at])
    days = read_dates((row[day_at] for row in sheet.rows), header[day_at])
    # A million rows hold only some thousands of different cells.
    user_of, recipe_of, stars_of = cache(_user), cache(_recipe_finder(recipe_ids)), cache(_stars)
    causes: Counter[str] = Counter()
    for row in sheet.rows:
        try:
            sheet.check(row)
            user, recipe, stars = user_of(row[user_at]), recipe_of(row[recipe_at]), stars_of(row[stars_at])
            if (day := days.get(cell := row[day_at])) is None and cell.lower() not in CUES.blanks:
                raise ValueError("the date is not a whole, plausible date such as 2026-04-23", cell)
        except ValueError as error:
            if is_aside(row):  # Asked only now, since someone may be called Total.
                continue
            cause, *cells = error.args
            causes[cause] += 1
            if causes[cause] <= SHOWN_OF_A_CAUSE:
                quotes = [f'"{each[:_LONGEST_QUOTE]}"' for each in cells]
                ratings.faults.append(sheet.fault(row, ": ".join([cause, *quotes])))
            continue
        new = Opinion(recipe, stars=stars, rated_on=day) if stars else Opinion(recipe, cooked=1, eaten_on=day)
        theirs = ratings.by_user[user]
        theirs[recipe] = merged(theirs[recipe], new) if recipe in theirs else new
    ratings.skipped += causes.total()
    ratings.faults += [
        fault(f"{sheet.place}, {count - SHOWN_OF_A_CAUSE:,} more like those", cause)
        for cause, count in causes.items()
        if count > SHOWN_OF_A_CAUSE
    ]


def _user(cell: str) -> str:
    if not cell:
        raise ValueError("it names no user")
    if len(cell) > LONGEST_USER:
        raise ValueError(f"the user is longer than {LONGEST_USER} characters", cell)
    if _ROUNDED.fullmatch(cell):
        raise ValueError("a spreadsheet has rounded the user, who could now be someone else; save it as text", cell)
    return _as_typed(cell)


def _recipe_finder(known: Collection[str]) -> Callable[[str], str]:
    """Letter case counts only between ids that differ in nothing else."""
    alike = defaultdict(list)
    for recipe in known:
        alike[recipe.casefold()].append(recipe)

    def recipe_of(cell: str) -> str:
        found = [cell] if cell in known else alike.get(_as_typed(cell).casefold(), [])
        if len(found) != 1:
            raise ValueError("no shipped or imported recipe has this id", cell)
        return found[0]

    return recipe_of


def _as_typed(cell: str) -> str:
    """An id is text, but a spreadsheet that took 6666 for a number may have saved it as 6666.0."""
    return floated[1] if (floated := _FLOATED.fullmatch(cell)) else cell


def _stars(cell: str) -> float | None:
    """Food.com writes 0 for a recipe that was reviewed and not rated."""
    if cell.lower() in CUES.blanks or (stars := stars_in(cell)) == 0:
        return None
    if stars is None or not WORST_STARS <= stars <= BEST_STARS:
        raise ValueError("the rating is not from 1 to 5", cell)
    return stars
