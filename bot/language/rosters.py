"""Making sentences of a list of people and their needs: "Noah - dairy, soya", or a table with a column of names."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile, zip_longest

from bot.language.clauses import Clause
from bot.language.entries import ALLERGIC, SUSPECTED, are_needs, are_plain, as_said_of, of_field, sentence, verb_for
from bot.language.marks import TOPICS, lexicon
from bot.language.statements.people import is_a_given_name, phrasing
from engine.food.names import fold

_HEADING = re.compile(r"[^\n:]*allerg[^\n:]*(?::|\n)", re.I)
_ROW = re.compile(
    r"(?:(?P<opening>(?:^|(?<=[:\n,;.])|(?<= and )|(?<=yes - ))[ \t]{0,8}(?:[-*•|] ?)?)|\b)"
    r"(?P<who>(?:my |mrs? )?[^\W\d]+)(?: \((?P<age>\d\d?)\))?"
    r"(?=(?P<divider> ?[:=|\t][ \t]*| ?[-–—] | ))",
    re.I,
)
_NAME_LAST = re.compile(r"\b(?!and )(?P<entry>[a-z][a-z ]{1,40}?) ?\((?P<who>(?:my )?[a-z]+)\)", re.I)  # "nuts (Tom)"
_IN_BRACKETS = re.compile(r"(?<=[a-z]) \(([a-z][a-z, ]{1,60})\)(?=[,.\n]| and |$)", re.I)  # "Tom (nuts)"
_ROW_END = re.compile(r"\n|[.!?](?!\d)|$")


@dataclass(frozen=True)
class _Row:
    who: str
    age: str | None
    entries: str
    start: int
    end: int
    is_bare: bool  # only a space follows the name


def with_rosters(text: str) -> str:
    in_rows = _IN_BRACKETS.sub(r": \1", _NAME_LAST.sub(_with_name_first, text))
    return _from_table(text) or _from_rows(in_rows) or text


def _with_name_first(row: re.Match[str]) -> str:
    is_a_row = are_plain(row["entry"], bare=False) and not phrasing().severity.fullmatch(row["who"].lower())
    return f"{row['who']}: {row['entry']}" if is_a_row else row[0]


def _from_table(text: str) -> str:
    lines = [line.strip("| ") for line in text.splitlines()]
    for place, line in enumerate(lines[:-1]):
        if not (divider := next((each for each in "|\t;," if each in line), "")):
            continue
        heads = [fold(head.strip(" *")) for head in line.split(divider)]
        verbs = [*map(verb_for, heads)]
        if phrasing().name_column.fullmatch(heads[0]) and {*verbs[1:]} != {None}:
            rows = [*takewhile(lambda row: divider in row or len(row.split()) == 1, lines[place + 1 :])]
            cells = csv.reader(rows, delimiter=divider, skipinitialspace=True)
            said = (each for row in cells for each in _table_row(row, verbs[1:]))
            return "\n".join([*lines[:place], *said, *lines[place + 1 + len(rows) :]])
    return ""


def _table_row(row: list[str], verbs: list[str | None]) -> list[str]:
    """Cells beyond the last column belong to it, as in "Tom,egg,milk"."""
    who, *cells = (cell.strip(" *-") for cell in row)
    columns = zip_longest(cells, verbs[: len(cells)], fillvalue=verbs[-1])
    return [each for cell, verb in columns if who and cell and verb is not None for each in of_field(who, verb, cell)]


def _from_rows(text: str) -> str:
    heading = _HEADING.match(text)
    is_headed = bool(heading and not Clause(lexicon().mark(heading[0])).has("food", "negation"))
    rows = [*_rows(text, is_headed=is_headed)]
    if not (rows and (is_headed or _tell_of_needs(rows))):
        return ""
    between = [text[start : row.start] for start, row in zip([0, *(row.end for row in rows)], rows, strict=False)]
    if heading and is_headed and between[0].strip() == heading[0].strip():
        between[0] = ""  # alone, it would ask which foods are meant
    lines = []
    for lead, row in zip(between, rows, strict=True):
        lines += [lead.rstrip().removesuffix(" and")]
        lines += as_said_of(row.who, row.entries, ALLERGIC if is_headed else SUSPECTED, stated=is_headed)
        lines += [sentence(row.who, "is", row.age)] if row.age else []
    return "\n".join([*lines, text[rows[-1].end :]])


def _rows(text: str, *, is_headed: bool) -> Iterator[_Row]:
    """Once one person has been found, less shows the next: a given name in mid-line, or any capital before a dash."""
    starts: list[re.Match[str]] = []
    for each in _ROW.finditer(text):
        is_in_mid_line = each["opening"] is None
        is_next = bool(starts) and is_a_given_name(each["who"])
        if is_next or (not is_in_mid_line and _is_a_person(each, is_expected=is_headed or bool(starts))):
            starts.append(each)
    for start, limit in zip(starts, [*(each.start() for each in starts[1:]), len(text)], strict=False):
        body = _ROW_END.split(text[start.end("divider") : limit], maxsplit=1)[0]
        entries = body.rstrip().removesuffix(" and").strip(" ,;|")
        is_bare = start["divider"] == " " and not start["age"]
        if is_bare and lexicon().mark(f"{start['who']} {entries}")[0].role in TOPICS:
            continue  # "poppy seeds"
        if entries and (are_plain(entries, bare=is_bare) or (is_headed and not is_bare)):
            yield _Row(start["who"], start["age"], entries, start.start(), start.end("divider") + len(body), is_bare)


def _tell_of_needs(rows: list[_Row]) -> bool:
    """ "Mum eggs" may be anything."""
    if len(rows) == 1 and rows[0].is_bare and not is_a_given_name(rows[0].who):
        return False
    return are_needs(", ".join(row.entries for row in rows))


def _is_a_person(row: re.Match[str], *, is_expected: bool) -> bool:
    who = row["who"]
    if is_a_given_name(who) or who.lower().split()[0] in ("me", "myself", "mr", "mrs"):
        return True
    said = Clause(lexicon().mark(who))
    if said.has("household", "guest"):
        return True
    is_unknown = said.is_only({"word"}) and who.istitle() and not phrasing().severity.fullmatch(said.text)
    return is_unknown and row["divider"] != " " and (is_expected or not said.marks[0].english)
