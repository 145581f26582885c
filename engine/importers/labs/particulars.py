"""What a report says besides its results: whose it is, when the sample was taken, and whether fasting."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from engine.health.chart import DAYS_IN_A_YEAR
from engine.importers.dates import Readings, orders_of, readings_of
from engine.importers.faults import Refused
from engine.importers.labs.circumstances import is_fasting
from engine.importers.labs.cues import PRINTED
from engine.importers.labs.reports import UnsureDate
from engine.importers.labs.when import DATE_AND_TIME
from engine.importers.patterns import any_of, pattern
from engine.labs.catalogue import find_test
from engine.labs.results import Sex, Subject

LONGEST_DATE_LABEL = 40
MOST_WORDS_BESIDE_A_DATE = 6  # in a longer line an unlabelled date may be of anything
TAKEN = ("collected", "dated", "received", "reported")

DATE = pattern(rf"(?<![\d./-]){DATE_AND_TIME}")
_DATE_LABEL = pattern("|".join(rf"\b(?P<{kind}>{any_of(cues)})" for kind, cues in PRINTED.dates.items() if cues))
_NAME = pattern(rf"(?:\b{any_of(PRINTED.patient)}|^name) ?: ?((?:[^\W\d_]+\b(?! ?:)[,. ]{{0,2}}){{1,3}})")
_SEXES = rf"(?<![\w'])({any_of(PRINTED.sexes)})(?![.'])"
_SEX = pattern(
    rf"\b{any_of(PRINTED.sex_labels)}[^a-z]{{0,12}}(?:(?:age|y|yrs?|years?)\b[^a-z]{{0,12}}){{0,2}}{_SEXES}"
    rf"|\d ?(?:y|yrs?|years?) ?[/,] ?{_SEXES}"
)
_AGE = pattern(rf"\b{any_of(PRINTED.age_labels)}(?: ?/ ?\w+)?[ :]{{1,3}}(\d{{1,3}})(?![\d.-]| -) ?(month|day|week)?")
_PERIODS = {"month": 1 / 12, "week": 7 / DAYS_IN_A_YEAR, "day": 1 / DAYS_IN_A_YEAR}
_FASTING = pattern(r"\b(?:fasting|fasted|nüchtern)(?: status)? ?[:?] ?([\w-]+(?: fasting)?)")


@dataclass
class Particulars:
    names: list[frozenset[str]] = field(default_factory=list)
    births: set[str] = field(default_factory=set)  # as written
    dates: set[str] = field(default_factory=set)  # every one, since any may show the order of day and month
    order_hint: str = ""  # words that may hold "dd/mm/yyyy"
    sex: Sex | None = None
    age_years: float | None = None
    fasting: bool | None = None

    def note(self, line: str, above: str = "") -> list[tuple[str, str]]:
        """Takes in a line that holds no result. Gives its dates, each after its kind."""
        if (name := _NAME.search(line)) and not find_test(name[1]):
            self.name(name[1])
        if not self.sex and (sex := _SEX.search(line)):
            self.sex = PRINTED.sexes.get((sex[1] or sex[2]).lower())
        if self.age_years is None and (age := _AGE.search(line)):
            self.age_years = int(age[1]) * _PERIODS.get((age[2] or "").lower(), 1)
        if fasting := _FASTING.search(line):
            self.fasting = said_fasting(fasting[1])
        if "yy" in line.lower():
            self.order_hint = line
        dates = _labelled(line, above)
        self.dates.update(written for _, written in dates)
        self.births.update(written for kind, written in dates if kind == "born")
        return dates

    def name(self, written: str) -> None:
        """A name that is cut short on a later page is the same."""
        words = frozenset(re.findall(r"\w+", written.lower())) - {*PRINTED.titles, *PRINTED.particulars}
        if any(not (words <= other or other <= words) for other in self.names):
            raise several_patients()
        if words not in self.names:
            self.names.append(words)

    def settled(self, taken: Iterable[str], today: date) -> tuple[dict[str, date], UnsureDate | None, Subject]:
        """The day that each of the results' dates means, and the patient as they are today."""
        days = {written: _past(readings_of(written), today) for written in {*taken}}
        births = [found for written in self.births if (found := readings_of(written, today.year - 99))]
        if births and not set.intersection(*(set(found.values()) for found in births)):
            raise several_patients()
        others = [readings_of(written) for written in self.dates - self.births]
        orders = orders_of(filter(None, [*days.values(), *births, *others]), self.order_hint)
        if "dmy" in orders and any(re.match(r"\d\d?\.\d\d?\.", written) for written in days):
            orders = {"dmy"}  # No country puts the month first and then a stop.
        open_to = {
            written: {order: found[order] for order in orders & found.keys()} or found
            for written, found in days.items()
            if found
        }
        unsure = [
            (day, order, written)
            for written, found in open_to.items()
            if len({*found.values()}) > 1
            for order, day in found.items()
        ]
        latest, order, written = max(unsure, default=(today, min(orders, default="dmy"), ""))
        doubt = (
            UnsureDate(
                written=written, taken=latest, other=max(day for day in open_to[written].values() if day != latest)
            )
            if unsure
            else None
        )
        meant = {written: found.get(order) or max(found.values()) for written, found in open_to.items()}
        age = self.age_years
        if births:
            age = (today - (births[0].get(order) or max(births[0].values()))).days / DAYS_IN_A_YEAR
        elif age is not None:
            age += max((today - max(meant.values(), default=today)).days, 0) / DAYS_IN_A_YEAR
        return (
            meant,
            doubt,
            Subject(sex=self.sex, age_years=round(age, 2) if age is not None and 0 <= age < 125 else None),
        )


def several_patients() -> Refused:
    return Refused("it holds the results of more than one patient; send one person's at a time")


def said_fasting(answer: str) -> bool | None:
    return True if answer.lower() in PRINTED.yes else False if answer.lower() in PRINTED.no else is_fasting(answer)


def _past(found: Readings, today: date) -> Readings:
    """No sample is from the future, and no laboratory puts a short year first if it can be read last."""
    past = {order: day for order, day in found.items() if day <= today} or found
    return {order: day for order, day in past.items() if order != "ymd"} or past if len({*past.values()}) > 1 else past


def _labelled(line: str, above: str) -> list[tuple[str, str]]:
    """Labels may stand in the line above: "Collected  Born", and under it two dates."""
    dates = list(DATE.finditer(line))
    over = [] if not dates or DATE.search(above) else _kinds(above)
    words_beside = len(DATE.sub("", line).split())
    labelled, start = [], 0
    for place, found in enumerate(dates):
        kinds = _kinds(line[max(start, found.start() - LONGEST_DATE_LABEL) : found.start()])
        if not kinds and over and (len(over) == len(dates) or "born" in over):
            kinds = [over[place] if len(over) == len(dates) else "unrelated"]
        labelled.append(
            (kinds[-1] if kinds else "dated" if words_beside <= MOST_WORDS_BESIDE_A_DATE else "unrelated", found[1])
        )
        start = found.end()
    return labelled


def _kinds(label: str) -> list[str]:
    return [found.lastgroup or "" for found in _DATE_LABEL.finditer(label)]
