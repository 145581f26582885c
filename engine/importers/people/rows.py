"""From the rows of a list to people. A row with anything about eating that is not understood is not planned for."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from typing import TypeVar, get_args

from engine.food.names import key
from engine.health.chart import Body, Chart, DailyLimit
from engine.health.conditions import conditions
from engine.health.filing import born, is_possible
from engine.importers.dates import orders_of
from engine.importers.people import bodies, clinical
from engine.importers.people.columns import (
    IDENTITIES,
    LINE_BREAK,
    Column,
    LabColumn,
    LimitColumn,
    Ticks,
    columns_of,
    without_choices,
)
from engine.importers.people.cues import CUES, Listing, Measured, Proviso, Use, is_blank, is_denial
from engine.importers.people.listings import Listed
from engine.importers.tables.rows import Row
from engine.importers.tables.sheets import Sheet
from engine.labs.results import Result
from engine.ward.people import Person, Unplanned, Who

T = TypeVar("T")

LONGEST_ROW = 10_000
MOST_WORDS_OF_A_LONE_NAME = 3
LISTINGS: tuple[Listing, ...] = get_args(Listing)
PROVISOS: dict[Proviso, str] = {
    "diet": 'Ladle does not know {}: give the diet order, such as "regular", under "diet"',
    "texture": '{} may affect swallowing: if theirs has been found safe, put "regular" under "texture"',
    "allergy": '{} may mean a food allergy, and none is given under "allergies"',
}


class Page:
    def __init__(self, sheet: Sheet, today: date, ignored: Collection[str]) -> None:
        self._sheet, self._today, self._columns = sheet, today, columns_of(sheet.header, ignored)
        self._has_names = any(each.holds in ("name", "id") for each in self._columns)
        self._orders = {
            each: orders_of(
                filter(None, (bodies.birthdays(row[each.index], today) for row in sheet.rows)), each.heading
            )
            for each in self._columns
            if each.holds == "born"
        }

    def people(self) -> list[Person | Unplanned]:
        found: list[Person | Unplanned] = []
        for row in self._sheet.rows:
            name, number, bed = (self._identity(row, use) for use in IDENTITIES)
            who = Who(place=f"{self._sheet.place}, row {row.number}", row=row.number, name=name, id=number, bed=bed)
            if self._is_nobody(row, who):
                continue
            try:
                self._sheet.check(row)
                if sum(map(len, row.cells)) > LONGEST_ROW:
                    raise ValueError(f"it is longer than {LONGEST_ROW:,} characters")
                if not who.label:
                    raise ValueError("it has no name, id or bed")
                if _is_a_note(row):
                    raise ValueError("it seems to be a note, which is not read: if it is a person, fill another column")
                found.append(self._person(row, who))
            except ValueError as error:
                if found and isinstance(found[-1], Person) and self._may_go_on(row, who):
                    cause = f"row {row.number} has no name, and may hold more about this person"
                    found[-1] = Unplanned(who=found[-1].who, cause=cause)
                found.append(Unplanned(who=who, cause=str(error)))
        return found

    def _is_nobody(self, row: Row, who: Who) -> bool:
        """An empty bed, a heading among the rows, or a footer."""
        said = [
            (each, row[each.index])
            for each in self._columns
            if each.holds != "unread" and not is_blank(row[each.index])
        ]
        if row.flaw or any(row.cells[len(self._columns) :]):
            return False
        if any(each.holds not in IDENTITIES and any(map(str.isalpha, cell)) for each, cell in said):
            return False
        bare = all(each.holds in IDENTITIES for each, _ in said)
        if bare and not (who.name or who.id if self._has_names else who.bed):
            return True
        if bare and CUES.nobody.fullmatch((who.name or who.id or who.bed).lower()):
            return True
        return key(who.label) in CUES.totals

    def _may_go_on(self, row: Row, who: Who) -> bool:
        """Whether it could be the second line of merged cells."""
        return not (who.label or row.flaw or any(self._cells(row, use) for use in ("age", "born", "sex")))

    def _cells(self, row: Row, use: Use) -> list[tuple[Column, str]]:
        return [
            (each, row[each.index]) for each in self._columns if each.holds == use and not is_blank(row[each.index])
        ]

    def _identity(self, row: Row, use: Use) -> str:
        """Someone may be called Na or Nil, and a program may have saved bed 4 as 4.0."""
        cells = (row[each.index] for each in self._columns if each.holds == use)
        kept = (cell for cell in cells if key(cell) and (use == "name" or not is_blank(cell)))
        return " ".join(re.sub(r"^(\d+)[.,]0+$", r"\1", cell).replace(LINE_BREAK, " ") for cell in kept)

    def _person(self, row: Row, who: Who) -> Person:
        causes: list[str] = []
        listed, limits, results, kcal = Listed(), list[DailyLimit](), list[Result](), None
        number, today = self._sheet.number, self._today
        for column in (each for each in self._columns if key(each.heading) in CUES.nil_in_doubt):
            causes += [f'{column.title}: "nil" may mean nil by mouth; write "none"'] * (key(row[column.index]) == "nil")
        for column in (each for each in self._columns if not is_blank(row[each.index])):
            cell, holds = row[column.index], column.holds
            with _noting(causes, column.title):
                if holds is None:
                    raise ValueError(f'this column is not understood: rename it, or add --ignore "{column.title}"')
                if isinstance(holds, LimitColumn):
                    limits += [] if is_denial(cell) and cell != "0" else [clinical.limit(cell, holds, number)]
                elif isinstance(holds, LabColumn):
                    results.append(clinical.result(cell, holds, number, today))
                elif isinstance(holds, Ticks):
                    listed.read(without_choices(column.heading) * _is_ticked(cell), "notes")
                elif holds == "pressure":
                    results += clinical.pressures(cell, number, today)
                elif holds == "kcal":
                    kcal = clinical.kcal(cell, column.heading, number)
                for listing in (each for each in LISTINGS if each == holds):
                    listed.read(cell, listing)
        causes += self._unprovided(row, listed)
        body = self._body(row, causes)
        if any(each.per_kg for each in limits) and not body.weight_kg:
            causes.append("a limit by the kilogram needs a weight")
        if causes:
            raise ValueError("; ".join(causes))
        symptoms = tuple(each for each in listed.conditions if conditions()[each].kind == "symptom")
        chart = Chart(
            body=body,
            conditions=tuple(each for each in dict.fromkeys(listed.conditions) if each not in symptoms),
            medicines=tuple(dict.fromkeys(listed.medicines)),
            limits=tuple(limits),
            results=_one_of_each(results),
        )
        return Person(
            who=who,
            requirements=tuple(dict.fromkeys(listed.requirements)),
            chart=chart,
            symptoms=symptoms,
            kcal=kcal,
            unread=tuple(listed.unread),
            unchecked=tuple(dict.fromkeys(listed.unchecked)),
            other_allergies=tuple(dict.fromkeys(listed.other_allergies)),
        )

    def _unprovided(self, row: Row, listed: Listed) -> Iterator[str]:
        """Where a diagnosis leaves a doubt that only a clinician can settle, the row has to show that one did."""
        given = {
            "diet": self._cells(row, "diet"),
            "texture": self._cells(row, "texture"),
            "allergy": [each for each in listed.requirements if each.is_allergy],
        }
        for proviso, items in listed.provisos.items():
            if not given[proviso]:
                yield PROVISOS[proviso].format(", ".join(f'"{each}"' for each in items))

    def _body(self, row: Row, causes: list[str]) -> Body:
        def cells(use: Use) -> list[tuple[Column, str]]:
            return [(each, cell) for each, cell in self._cells(row, use) if key(cell) not in {"", *CUES.unstated}]

        def measured(what: Measured, usual: str = "") -> float | None:
            if found := [(each.heading, cell) for each, cell in cells(what)]:
                with _noting(causes, found[0][0]):
                    return bodies.measure(what, found, self._sheet.number, usual)
            return None

        def chosen(use: Use, choices: Mapping[T, frozenset[str]]) -> T | None:
            for column, cell in cells(use):
                if choice := next((each for each, phrases in choices.items() if key(cell) in phrases), None):
                    return choice
                causes.append(f'{column.title}: "{cell}" is not one of {", ".join(map(str, choices))}')
            return None

        age, height = measured("age"), measured("height")
        birthday = None if age is None else born(age, self._today)
        for column, cell in cells("born"):
            with _noting(causes, column.title):
                birthday = bodies.birthday(cell, self._orders[column], self._today)
        is_metric = height and not any(bodies.is_imperial(each.heading, cell) for each, cell in cells("height"))
        body = Body(
            born=birthday,
            sex=chosen("sex", CUES.sexes),
            height_cm=height,
            weight_kg=measured("weight", "kg" if is_metric else ""),
            activity=chosen("activity", CUES.activities),
            goal=chosen("goal", CUES.goals),
        )
        if not is_possible(body):
            causes.append(f"{body.weight_kg:g} kg at {body.height_cm:g} cm is not possible: check the units")
        return body


def _is_a_note(row: Row) -> bool:
    """One under the list may tell of someone's allergy, and must not pass for a person without needs."""
    first, *others = row.filled
    return not others and (":" in first or len(first.split()) > MOST_WORDS_OF_A_LONE_NAME)


def _one_of_each(results: list[Result]) -> tuple[Result, ...]:
    """Only the last would count, and the first may be the critical one."""
    if len({(each.test, each.fasting) for each in results}) < len(results):
        raise ValueError("it has two results of one test: keep the column of the newer")
    return tuple(results)


def _is_ticked(cell: str) -> bool:
    if not is_denial(cell) and ((key(cell) or cell) not in CUES.ticks or "?" in cell):
        raise ValueError(f'"{cell}" is neither yes nor no')
    return not is_denial(cell)


@contextmanager
def _noting(causes: list[str], heading: str) -> Iterator[None]:
    """So that all of a row's faults are told at once."""
    try:
        yield
    except ValueError as error:
        causes.append(f"{heading}: {error}")
