"""Reading talk of the weekly check-in."""

import calendar

from actions.advice.statements import AdviceTalk
from bot.language.advice.phrases import first_in, said

NOON, EARLIEST_MORNING = 12, 7


def read_check_in(text: str) -> AdviceTalk:
    weekday = next((number for number, name in enumerate(calendar.day_name) if name.lower() in text), None)
    hour = _hour(text)
    act = first_in(text, said().check_in_acts)
    return AdviceTalk(act="set" if act == "show" and weekday is not None else act or "set", weekday=weekday, hour=hour)


def read_second_thought(text: str) -> AdviceTalk | None:
    """Straight after talk of the check-in, it need not be named."""
    talk = read_check_in(text)
    is_moved = said().another_time.search(text) and (talk.weekday, talk.hour) != (None, None)
    return talk if is_moved or said().ending_it.search(text) else None


def _hour(text: str) -> int | None:
    named = next((said().hours[word] for word in text.split() if word in said().hours), None)
    if not (clock := said().clock.search(text)):
        return named
    hour = int(clock["hour"])
    is_late = clock["half"] == "pm" or (not clock["half"] and (hour < EARLIEST_MORNING or (named or 0) > NOON))
    return hour + NOON * (is_late and hour < NOON)
