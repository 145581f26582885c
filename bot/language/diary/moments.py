"""When and where something was eaten or done."""

import calendar
import re
from contextlib import suppress
from datetime import date, timedelta

from actions.diary.statements import DiaryContext, Moment
from bot.language.diary.foods import food_share
from bot.language.diary.phrases import number, said
from engine.plans.brief import Mealtime

MOST_DAYS_AGO = 366
_DAYS_AGO = {"before yesterday": 2, "yesterday": 1, "last night": 1, "today": 0, "tonight": 0, "this ": 0, "now": 0}
_WEEKDAYS = [name.lower() for name in calendar.day_name]
_MONTHS = [name.lower() for name in calendar.month_abbr]


def take_moment(text: str, now: DiaryContext) -> tuple[Moment, str]:
    """And the text without it."""
    moment = Moment()
    for match in said().moments.finditer(text):
        found = _moment(match, now)
        moment = moment.model_copy(update=found.model_dump(exclude_none=True))
    return moment, " ".join(said().moments.sub(" ", text).split())


def take_meal_too(text: str, now: DiaryContext) -> tuple[Moment, str]:
    """Where the name of a meal may stand by itself: "yesterday's lunch", "dinner"."""
    moment, rest = take_moment(text, now)
    return (Moment(meal=meal_in(rest)).over(moment), "") if said().a_meal.match(rest) else (moment, rest)


def moment_of(text: str, now: DiaryContext) -> Moment:
    """With a meal that is named anywhere in it."""
    return take_moment(text, now)[0].over(Moment(meal=meal_in(text)))


def meal_in(text: str) -> Mealtime | None:
    return next((meal for meal, phrase in said().meals.items() if phrase.search(text)), None)


def by_meal(text: str) -> list[str]:
    """Of "eggs for breakfast and soup for lunch", a part for each meal."""
    moments = [*said().moments.finditer(text)]
    parts = _cut(text, [each for each in moments if meal_in(each[0]) or each["part_of_day"]])
    return parts if parts[1:] and all(map(food_share, parts)) else _cut(text, [e for e in moments if meal_in(e[0])])


def _cut(text: str, meals: list[re.Match[str]]) -> list[str]:
    if len(meals) < 2:
        return [text]
    leads = not said().moments.sub("", text[: meals[0].start()]).strip(" ,")
    cuts = [each.start() for each in meals[1:]] if leads else [each.end() for each in meals[:-1]]
    return [text[start:end] for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)]


def _moment(match: re.Match[str], now: DiaryContext) -> Moment:
    words = match[0].lower()
    if match["place"]:
        return Moment(place=match["place"].lower())
    if match["month"] or match["month_first"] or match["figures"]:
        days = _dates(match, now.day)
        return Moment(day=days.pop()) if len(days) == 1 else Moment(unclear=words.removeprefix("on "))
    return Moment(day=_day(match, now), meal=meal_in(words), hour=_hour(match))


def _hour(match: re.Match[str]) -> int | None:
    if not match["hour"]:
        return next((hour for word, hour in said().hours.items() if re.search(rf"\b{word}", match[0].lower())), None)
    hour, half = int(match["hour"]), (match["half"] or match["half_too"] or "").lower()
    return hour % 12 + 12 * (half == "pm") if half else hour + 12 * (0 < hour < 6)


def _day(match: re.Match[str], now: DiaryContext) -> date | None:
    """Just after midnight, "yesterday" and "today" are both the day that is ending."""
    words, today = match[0].lower(), now.day
    if match["weekday"]:
        ago = (today.weekday() - _WEEKDAYS.index(match["weekday"].lower())) % 7
        return today - timedelta(ago or 7 * words.startswith("last"))
    days = number(match["ago"]) if match["ago"] else next((n for word, n in _DAYS_AGO.items() if word in words), None)
    return None if days is None else today - timedelta(max(min(days, MOST_DAYS_AGO) - now.hour // 24, 0))


def _dates(match: re.Match[str], today: date) -> set[date]:
    """The last such days. There is no 31 February, and 2/3 reads two ways."""
    if match["figures"]:
        one, other = map(int, match["figures"].split("/")[:2])
        readings = [(one, other), (other, one)]
    else:
        month = (match["month"] or match["month_first"])[:3].lower()
        readings = [(_MONTHS.index(month), int(match["date"] or match["date_last"]))]
    found = set()
    for reading in readings:
        with suppress(ValueError):
            found.add(date(today.year - (reading > (today.month, today.day + 1)), *reading))
    return found
