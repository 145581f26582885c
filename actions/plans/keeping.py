"""The kitchen in the profile, and on "undo"."""

from actions import phrases as people
from actions.plans import phrases
from actions.turn import Turn
from actions.wording import listed, some_of, words

MOST_NAMED = 12


def known(turn: Turn) -> list[str]:
    kitchen, today = turn.kitchen, turn.calendar_day
    habits = kitchen.habits
    lasting = [*phrases.asks(habits.rules, habits.quotas, habits.eating_out), *phrases.settings(habits).values()]
    spans = listed(phrases.span(each.brief.dates) for each in kitchen.ahead(today))
    stocks = listed(some_of([people.name(each.term) for each in kitchen.stocks(today)], MOST_NAMED))
    return [
        *[words("plans.known", spans=spans)] * bool(spans),
        *[words("plans.known_habits", asks="; ".join(lasting))] * bool(lasting),
        *[words("pantry.known", stocks=stocks)] * bool(stocks),
    ]


def restore_kitchen(turn: Turn, edition: int) -> list[str]:
    was, now = turn.kitchen, turn.kitchens.edition(edition)
    turn.kitchen = now
    back = [each for each in now.ahead(turn.calendar_day) if each not in was.plans]
    gone = [each for each in was.ahead(turn.calendar_day) if each not in now.plans and not back]
    lines = [words("plans.back", span=phrases.span(each.brief.dates)) for each in back]
    lines += [words("plans.gone", span=phrases.span(each.brief.dates)) for each in gone]
    lines += [words("plans.habits_back")] * (was.habits != now.habits)
    lines += [words("pantry.back")] * (was.pantry != now.pantry)
    return lines + [words("shopping.back")] * ((was.ticks, was.extras) != (now.ticks, now.extras) and not lines)
