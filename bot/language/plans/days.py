"""Words for days, and the dates and meals that they mean."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta

from bot.language.clauses import Clause
from bot.language.marks import Mark
from bot.language.plans.draft import Draft, Found, mealtimes_in, new_mark, weekday_of
from bot.language.plans.phrases import DayKind, said
from engine.plans.brief import MOST_DAYS, When
from engine.plans.sittings import WEEK

_FROM_TODAY = {"yesterday": -1, "today": 0, "tomorrow": 1, "after_tomorrow": 2}
_WEEKDAYS = {"working": (0, 1, 2, 3, 4), "weekend": (5, 6), "all": ()}
_FLAGS = ("habitual", "lasting", "run", "later", "others")


@dataclass(frozen=True)
class Days:
    """With nothing in it, every day."""

    dates: tuple[date, ...] = ()
    weekdays: tuple[int, ...] = ()
    places: tuple[int, ...] = ()  # in the plan, from 1; -1 is the last
    habitual: bool = False  # "on Mondays"
    lasting: bool = False  # "every Monday"
    run: bool = False  # "Monday to Friday", "the weekend"
    later: bool = False  # "next Monday"
    others: bool = False  # "except Monday"


@dataclass(frozen=True)
class Calendar:
    today: date
    planned: tuple[date, ...] = ()

    def dates(self, days: Days) -> tuple[date, ...]:
        named = [self._next(weekday, later=days.later) for weekday in days.weekdays]
        if days.run and named and not self.planned and not (days.weekdays == (5, 6) == (5, self.today.weekday())):
            named = [named[0] + timedelta((weekday - days.weekdays[0]) % WEEK) for weekday in days.weekdays]
        first, count = (self.planned[0], len(self.planned)) if self.planned else (self.today, WEEK)
        placed = [first + timedelta((count if place < 0 else place) - 1) for place in days.places]
        return tuple(sorted({*days.dates, *named, *placed}))

    def when(self, marks: Sequence[Mark], *, for_a_rule: bool = False) -> When:
        """All that these words name. A rule for "the weekend" holds for each weekend."""
        days, mealtimes = days_in(marks), mealtimes_in(marks)
        if (days.habitual or (days.run and for_a_rule)) and not days.dates:
            return When(weekdays=days.weekdays, mealtimes=mealtimes)
        return When(days=self.dates(days), mealtimes=mealtimes)

    def whens(self, marks: Sequence[Mark]) -> tuple[When, ...]:
        return tuple(self.when(each.marks) for each in Draft(marks).find(said().when))

    def _next(self, weekday: int, *, later: bool) -> date:
        """The plan's next such day, or else its last, or else the calendar's next."""
        such = [day for day in self.planned if day.weekday() == weekday]
        ahead = [day for day in such if day >= self.today + timedelta(later)]
        next_week = [day for day in ahead if later and (day - self.today).days >= WEEK - self.today.weekday()]
        coming = self.today + timedelta((weekday - self.today.weekday() - later) % WEEK + later)
        is_gone_by = such and not later and coming > self.planned[-1]
        return next(iter(next_week or ahead), such[-1] if is_gone_by else coming)


def days_in(marks: Iterable[Mark]) -> Days:
    named = [mark.fact for mark in marks if isinstance(mark.fact, Days)]
    lists = {
        name: tuple(dict.fromkeys(value for each in named for value in getattr(each, name)))
        for name in ("dates", "weekdays", "places")
    }
    flags = {name: any(getattr(each, name) for each in named) for name in _FLAGS}
    return Days(**lists, **flags)  # type: ignore[arg-type]


def mark_days(draft: Draft, today: date) -> None:
    """Each naming of a day becomes one mark, and "night" or "morning" after it a meal."""
    for kind, phrase in said().days.items():
        for found in draft.find(phrase):
            if kind == "past":
                draft.put(found.meant, Mark("word", "", [*new_mark("word", "yesterday").words]))
            elif days := _days(kind, found, today):
                _merge(draft, found.meant, days)
    for mealtime, phrase in said().parts_of_day.items():
        for found in draft.find(phrase):
            draft.put(found.meant, Mark("meal", mealtime, found.meant[-1].words))
    for mark in [mark for mark in draft.marks if mark.role == "day"]:
        place = draft.marks.index(mark)
        if mark.text.startswith(("toni", "2 ni", "last ni", "this eve")) and not mealtimes_in(
            draft.marks[max(place - 2, 0) : place + 3]
        ):
            draft.put([mark], mark, Mark("meal", "dinner", new_mark("meal", "dinner").words))


def meal_by_day(marks: Sequence[Mark], today: date) -> tuple[When | None, list[Mark]]:
    """As in "Tuesday's dinner was great", and the marks that say so. Which Tuesday is left open."""
    draft = Draft(map(replace, marks))
    mark_days(draft, today)
    if not (found := draft.first(said().meal_by_day)) or (days := days_in(found.marks)).lasting or days.run:
        return None, []
    words = {id(word) for mark in found.marks if mark.role == "day" for word in mark.words}
    when = When(days=days.dates, weekdays=days.weekdays, mealtimes=mealtimes_in(found.marks))
    return when, [mark for mark in marks if id(mark.words[0]) in words]


def join_days(draft: Draft, calendar: Calendar) -> None:
    """Runs and lists of days become one mark each."""
    for found in draft.find(said().runs):
        first, *_, last = (mark.fact for mark in found.meant if isinstance(mark.fact, Days))
        if first.weekdays and last.weekdays:
            count = (last.weekdays[-1] - first.weekdays[0]) % WEEK + 1
            days = replace(first, weekdays=tuple((first.weekdays[0] + n) % WEEK for n in range(count)), run=True)
        else:
            start = min(calendar.dates(first), default=calendar.today)
            end = max(Calendar(start).dates(last), default=start)
            days = Days(dates=dates_from(start, (end - start).days + 1))
        _merge(draft, found.meant, days)
    for found in draft.find(said().until):
        _merge(draft, found.meant, _absence(found, calendar))
    for found in draft.find(said().lists):
        _merge(draft, found.meant, days_in(found.meant))
    for found in draft.find(said().excepting):
        among, but = days_in(found["among"]), days_in(found["but"])
        left_out = {day.weekday() for day in calendar.dates(but)}
        weekdays = tuple(day for day in among.weekdays or range(WEEK) if day not in left_out)
        _merge(draft, found.meant, Days(weekdays=weekdays, lasting=among.lasting, run=True, others=True))


def dates_from(start: date, count: int) -> tuple[date, ...]:
    return tuple(start + timedelta(n) for n in range(max(1, min(count, MOST_DAYS + 1))))


def _absence(found: Found, calendar: Calendar) -> Days:
    """Whoever is away until Friday is back for it."""
    start = min(calendar.dates(days_in(found["start"])), default=max([calendar.today, *calendar.planned[:1]]))
    length = timedelta(min(found.number("count") or 1, MOST_DAYS) * (WEEK if found["weeks"] else 1))
    length = timedelta(WEEK - start.weekday()) if found["rest"] else length
    end = min(calendar.dates(days_in(found["end"])), default=start + length)
    return Days(dates=dates_from(start, (end - start).days))


def _merge(draft: Draft, marks: list[Mark], days: Days) -> None:
    draft.put(marks, Mark("day", "", [word for mark in marks for word in mark.words], fact=days))


def _days(kind: DayKind, found: Found, today: date) -> Days | None:
    words, last = Clause(found.marks), found.meant[-1].words[-1].typed.lower()
    every = bool(found["every"])
    if kind in _FROM_TODAY:
        return Days(dates=(today + timedelta(_FROM_TODAY[kind]),))
    if kind == "place":
        if count := found.number("count"):  # "the first three days"
            return Days(places=tuple(range(1, int(min(count, MOST_DAYS)) + 1)))
        place = int(found.number("day") or 0)
        return Days(places=(place,)) if place == -1 or 0 < place <= MOST_DAYS else None
    if kind == "week":
        last_place = WEEK * int(found.number("week") or 1)
        return Days(places=tuple(range(last_place - WEEK + 1, last_place + 1))) if 0 < last_place <= MOST_DAYS else None
    if kind == "dated":
        return _dated(found, today)
    weekdays = _WEEKDAYS.get(kind, tuple(day for mark in found.marks if (day := weekday_of(mark)) is not None))
    is_plural = last.endswith(("days", "ends")) and not found["owned"]
    habitual = every or is_plural or bool(found["often"]) or kind == "all"
    return Days(weekdays=weekdays, habitual=habitual, lasting=every, run=kind != "named", later=words.says("next"))


def _dated(found: Found, today: date) -> Days | None:
    """The next such date, or one that is just past."""
    named = [place for place, name in enumerate(said().months, 1) for each in found["month"] if each.text[:3] == name]
    months = named or [int(found.number("month") or 0)] * bool(found["month"]) or range(1, 13)
    dates = []
    for year in range(max(today.year - 1, 1), today.year + 2):
        for month in months:
            with suppress(ValueError, OverflowError):
                dates.append(date(year, month, int(found.number("day") or 0)))
    ahead = [each for each in dates if (today - each).days < (MOST_DAYS if found["month"] else WEEK)]
    return Days(dates=(ahead[0],)) if ahead else None
