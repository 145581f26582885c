"""When a result was taken, as people say it."""

import re
from contextlib import suppress
from datetime import date, timedelta

from engine.importers.dates import MONTH_NUMBERS, readings_of
from engine.importers.labs.cues import TYPED
from engine.importers.patterns import any_of, pattern

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_SHORT_WEEKDAYS = ("mon", "tue", "tues", "wed", "weds", "thu", "thur", "thurs", "fri", "sat", "sun")
MONTH = any_of(MONTH_NUMBERS)
_YEAR = r"(?:19|20)\d\d(?![.,]?\d)"
_NTH = r"(?:st|nd|rd|th)"
TIME = r"\d\d?:\d\d(?!\d)(?::\d\d(?:\.\d+)?)?(?: ?[ap]m\b)?"
FULL_DATE = (
    rf"(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?(?:/\d\d?/|-\d\d?-|\.\d\d?\.)(?:{_YEAR}|\d\d)"
    rf"|\d\d?{_NTH}?\.?(?: of)?[-/ ]?{MONTH}\.?(?:,? ?{_YEAR}|[-/](?:{_YEAR}|\d\d))"
    rf"|{MONTH}\.?[-/ ]\d\d?{_NTH}?(?:, ?|[-/ ]){_YEAR})"
    r"(?![./]?\d)"
)
DATE_AND_TIME = rf"({FULL_DATE})(?:(?:t|,? (?:at )?){TIME})?"
_CLOCK = pattern(r"(\d\d?):(\d\d)(?::\d\d)?(?: ?([ap])m\b)?")
# "Ferritin 9 March" and "in March 9" hold a value, so a day of the month needs its "on" or its "th".
_DAY = pattern(
    rf"(?:on (?:the )?)?(?P<full>{FULL_DATE})"
    r"|(?:on |(?<=labs )|(?<=bloods )|(?<=results ))(?P<short>\d\d?/\d\d?)(?![./]?\d)"
    rf"|(?P<named>{any_of(TYPED.days_ago)})"
    rf"|(?P<count>\d{{1,3}}|{any_of(TYPED.counts)}) ?(?P<period>{'|'.join(TYPED.days_in)})s? (?:ago|back)\b"
    rf"|(?:last )?(?P<weekday>{any_of((*_WEEKDAYS, *_SHORT_WEEKDAYS))})"
    rf"|(?:on (?:the )?|(?=\d\d?{_NTH}))(?P<day>\d\d?){_NTH}? (?:of )?(?P<of>{MONTH})"
    rf"|(?:on |(?=\w+ \d\d?{_NTH}))(?P<month_first>{MONTH}) (?P<day_last>\d\d?){_NTH}?\b(?![.,]\d)"
    rf"|(?:(?:in|last|from|this) |(?!(?:may|mar)\b(?! {_YEAR})))(?P<month>{MONTH})"
    rf"(?: (?:of )?(?P<year>{_YEAR})| (?P<last_year>last year))?"
    rf"|in (?P<only_year>{_YEAR})"
)


def day_at(text: str, start: int, today: date) -> tuple[date, int] | None:
    """The day that is named here, and where its words end. A month or a year stands for its first day."""
    if found := _DAY.match(text, start):
        with suppress(ValueError):  # "on 31 February"
            return _day(found, today), found.end()
    return None


def minutes_in(text: str) -> int:
    """Since midnight, of the first time of day in the text. 0 if it has none."""
    if not (found := _CLOCK.search(text)):
        return 0
    hours = int(found[1]) % 12 + 12 * (found[3].lower() == "p") if found[3] else int(found[1])
    return hours * 60 + int(found[2])


def _day(found: re.Match[str], today: date) -> date:
    part = {name: words.casefold() for name, words in found.groupdict().items() if words}
    if "full" in part:  # Of two readings the later is the safer, since an old result is never urgent.
        days = list(readings_of(part["full"]).values())
        return max([day for day in days if day <= today] or days)
    if "short" in part:
        days = [day for year in (today.year - 1, today.year) for day in readings_of(f"{part['short']}/{year}").values()]
        return max(day for day in days if day <= today)
    if "named" in part:
        return today - timedelta(TYPED.days_ago.get(part["named"], 0))
    if "count" in part:
        count = TYPED.counts.get(part["count"]) or int(part["count"])
        return today - timedelta(round(count * TYPED.days_in.get(part["period"], 0)))
    if "weekday" in part:
        back = (today.weekday() - [name[:3] for name in _WEEKDAYS].index(part["weekday"][:3])) % 7
        return today - timedelta(back or 7 * found[0].lower().startswith("last"))
    if "only_year" in part:
        return date(int(part["only_year"]), 1, 1)
    month = MONTH_NUMBERS.get(part.get("month") or part.get("of") or part["month_first"], 0)
    day = int(part.get("day") or part.get("day_last") or 1)
    past = "last_year" in part or (month, day) > (today.month, today.day)
    if "month" in part and month == today.month:  # Nobody says "in March" of its first week while they are in it.
        past |= found[0].startswith("last") or (today.day <= len(_WEEKDAYS) and not found[0].startswith("this"))
    return date(int(part.get("year") or today.year - past), month, day)
