"""Making sentences of a list of people and their needs: "Noah - dairy, soya", or a table with a column of names."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile, zip_longest

from bot.language.clauses import SEPARATORS, Clause
from bot.language.health.names import with_names
from bot.language.marks import TOPICS, lexicon, roles
from bot.language.statements.people import is_a_given_name, phrasing
from engine.food.names import fold
from engine.food.vocabulary import vocabulary

ALLERGIC, SUSPECTED, CANNOT = "is allergic to", "might be allergic to", "cant have"
LONGEST_ENTRY = 60  # characters

_HEADING = re.compile(r"[^\n:]*allerg[^\n:]*(?::|\n)", re.I)
_ROW = re.compile(
    r"(?:(?P<opening>(?:^|(?<=[:\n,;.])|(?<= and ))[ \t]{0,8}(?:[-*•|] ?)?)|\b)"
    r"(?P<who>(?:my |mrs? )?[^\W\d]+)(?: \((?P<age>\d\d?)\))?"
    r"(?=(?P<divider> ?[:=|\t][ \t]*| ?[-–—] | ))",
    re.I,
)
_ROW_END = re.compile(r"\n|[.!?](?!\d)|$")
_ENTRY_END = re.compile(r"[,;|\t]| [-–—] ")
_OWN_VERB = roles("like dislike cannot never be have")
_PLAIN_FOODS = SEPARATORS | {"food", "not_food"}


@dataclass(frozen=True)
class _Row:
    who: str
    age: str | None
    entries: str
    start: int
    end: int
    is_bare: bool  # only a space follows the name


def with_rosters(text: str) -> str:
    return _from_table(text) or _from_rows(text)


def verb_for(label: str) -> str | None:
    """What joins a person to the entries under this label. It is empty where each entry brings its own."""
    return next((verb for verb, said in phrasing().columns.items() if said.search(fold(label))), None)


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
            said = (sentence for row in cells for sentence in _table_row(row, verbs[1:]))
            return "\n".join([*lines[:place], *said, *lines[place + 1 + len(rows) :]])
    return ""


def _table_row(row: list[str], verbs: list[str | None]) -> list[str]:
    """Cells beyond the last column belong to it, as in "Tom,egg,milk"."""
    who, *cells = (cell.strip(" *-") for cell in row)
    columns = zip_longest(cells, verbs[: len(cells)], fillvalue=verbs[-1])
    return [each for cell, verb in columns if who and cell and verb is not None for each in of_field(who, verb, cell)]


def of_field(who: str, verb: str, entries: str) -> list[str]:
    if verb != ALLERGIC and phrasing().blank.fullmatch(fold(entries.strip())):
        return []
    return _sentences(who, entries, verb or SUSPECTED, stated=bool(verb))


def _from_rows(text: str) -> str:
    heading = _HEADING.match(text)
    is_headed = bool(heading and not _marked(heading[0]).has("food", "negation"))
    rows = [*_rows(text, is_headed=is_headed)]
    if not (rows and (is_headed or _tell_of_needs(rows))):
        return text
    for row in reversed(rows):
        said = _sentences(row.who, row.entries, ALLERGIC if is_headed else SUSPECTED, stated=is_headed)
        said += [_sentence(row.who, "is", row.age)] if row.age else []
        text = "\n".join([text[: row.start].rstrip().removesuffix(" and"), *said, text[row.end :]])
    only_heads_them = is_headed and heading and rows[0].start <= heading.end() + 1
    return text.removeprefix(heading[0].rstrip()) if heading and only_heads_them else text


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
        entries, is_bare = body.rstrip().removesuffix(" and").strip(" ,;|"), start["divider"] == " "
        if is_bare and _marked(f"{start['who']} {entries[:LONGEST_ENTRY]}").marks[0].role in TOPICS:
            continue  # "poppy seeds"
        if entries and (_is_plain(entries, bare=is_bare) or (is_headed and not is_bare)):
            yield _Row(start["who"], start["age"], entries, start.start(), start.end("divider") + len(body), is_bare)


def _sentences(who: str, entries: str, verb: str, *, stated: bool) -> list[str]:
    """`verb` is for the entries that bring none. Unless it was `stated`, it is only for foods."""
    by_verb: dict[str, list[str]] = {}
    for entry in filter(None, map(str.strip, _ENTRY_END.split(entries))):
        if phrasing().blank.fullmatch(fold(entry)):
            by_verb |= {"has": ["no allergies"]} if verb in (ALLERGIC, SUSPECTED) else {}
        elif not phrasing().severity.fullmatch(fold(entry)):
            chosen, rest = (verb, entry) if stated and verb != ALLERGIC else _predicate(entry, verb)
            by_verb.setdefault(chosen, []).append(rest)
    return [_sentence(who, each, ", ".join(said)) for each, said in by_verb.items()]


def _predicate(entry: str, otherwise: str) -> tuple[str, str]:
    own = _verb_of(said := _marked(entry))
    if own == CANNOT:
        return own, Clause(said.marks[1:]).spelt
    if own is None and otherwise == SUSPECTED and (said.has("level") or not said.has("food", "not_food")):
        return "is on a", f"{entry.removesuffix(' diet')} diet"  # "soft", "low salt"
    return otherwise if own is None else own, entry


def _sentence(who: str, verb: str, rest: str) -> str:
    if who.lower() in ("me", "myself"):
        return f"I {re.sub('^is', 'am', verb)} {rest}"
    return f"{who if who.lower().startswith('my ') else who.title()} {verb} {rest}"


def _verb_of(entry: Clause) -> str | None:
    """None for an entry that does not show what it is."""
    if entry.has("allergic", "diet", "free") and not entry.has(*_OWN_VERB):
        return "is"
    if entry.marks and entry.marks[0].role in _OWN_VERB:
        return ""
    if entry.text.startswith("no ") and Clause(entry.marks[1:]).is_only(_PLAIN_FOODS):
        return CANNOT
    is_had = entry.has("allergy") or (any(mark.fact for mark in entry.marks) and not entry.has("food", "not_food"))
    return "has" if is_had else None


def _is_plain(entries: str, *, bare: bool) -> bool:
    """Each is a food or a need. A `bare` row has nothing after its name, so it could be an ordinary sentence."""

    def is_plain(entry: str) -> bool:
        said = _marked(entry)
        if phrasing().blank.fullmatch(said.text) or phrasing().severity.fullmatch(said.text):
            return True
        is_short = len(entry) <= LONGEST_ENTRY and not said.has("want", "question", "meal", "dish", "self", "please")
        foods = Clause([mark for mark in said.marks if not phrasing().severity.fullmatch(mark.text)])
        return is_short and (foods.is_only(_PLAIN_FOODS) or (_verb_of(said) is not None and not bare))

    return all(map(is_plain, _ENTRY_END.split(entries)))


def _tell_of_needs(rows: list[_Row]) -> bool:
    """With no word of allergies, "Tom - chicken, Mia - rice" are wishes, and "mum eggs" may be anything."""
    if len(rows) == 1 and rows[0].is_bare and not is_a_given_name(rows[0].who):
        return False
    entries = ", ".join(row.entries for row in rows)
    if entries.lower() == "none" or any(_verb_of(_marked(entry)) is not None for entry in _ENTRY_END.split(entries)):
        return True
    foods = [vocabulary()[mark.value] for _, mark in _marked(entries).each("food")]
    allergens = [food for food in foods if food.allergen or food.as_allergy or food.name == "milk"]
    return bool(foods) and 2 * len(allergens) >= len(foods)


def _is_a_person(row: re.Match[str], *, is_expected: bool) -> bool:
    who = row["who"]
    if is_a_given_name(who) or who.lower().split()[0] in ("me", "myself", "mr", "mrs"):
        return True
    said = Clause(lexicon().mark(who))
    if said.has("household", "guest"):
        return True
    is_unknown = said.is_only({"word"}) and who.istitle() and not phrasing().severity.fullmatch(said.text)
    return is_unknown and row["divider"] != " " and (is_expected or not said.marks[0].english)


def _marked(text: str) -> Clause:
    return Clause(with_names(lexicon().mark(text)))
