"""Short phrases for days, portions and the parts of a brief."""

from calendar import day_name
from collections.abc import Iterable, Sequence
from datetime import date

from actions import phrases
from actions.wording import WORDING, listed, words
from engine.asks import Leans, Limit
from engine.kitchen import Habits
from engine.plans.brief import Batch, Brief, Mealtime, Quota, Rule, When
from engine.requirements import Requirement

_QUARTERS = ("", "¼", "½", "¾")
_WEEK = {(0, 1, 2, 3, 4): "plans.weekdays", (5, 6): "plans.weekends"}


def day(when: date) -> str:
    return f"{when:%A} {when.day} {when:%B}"


def span(days: Sequence[date]) -> str:
    first, last = days[0], days[-1]
    opening = f"{first:%A} {first.day}" if first.month == last.month else day(first)
    return day(first) if first == last else words("plans.span", first=opening, last=day(last))


def meal(when: date, mealtime: Mealtime) -> str:
    return words("plans.meal", day=day(when), mealtime=mealtime)


def quarters(number: float) -> str:
    whole, part = divmod(round(number * 4), 4)
    return f"{whole or ''}{_QUARTERS[part]}" or "0"


def servings(number: float) -> str:
    return words("plans.servings" if number > 1 else "plans.serving", count=quarters(number))


def kcal(value: float) -> str:
    return phrases.figure("energy_kcal", round(value))


def cost(value: float) -> str:
    return phrases.figure("cost", value)


def when(told: When) -> str:
    """As in "for lunch on Mondays"; empty for always."""
    weekdays = tuple(sorted(told.weekdays))
    parts = [words("plans.for", mealtimes=listed(told.mealtimes))] if told.mealtimes else []
    if told.days:
        days = sorted(told.days)
        in_a_row = len(days) > 2 and (days[-1] - days[0]).days == len(days) - 1
        parts.append(
            words("plans.from", span=span(days)) if in_a_row else words("plans.on", days=listed(map(day, days)))
        )
    elif weekdays in _WEEK:
        parts.append(words(_WEEK[weekdays]))
    elif weekdays:
        parts.append(words("plans.on", days=listed(f"{day_name[each]}s" for each in weekdays)))
    return " ".join(parts)


def rule(told: Rule) -> str:
    return _asked([told.requirement], told.when)


def quota(told: Quota) -> str:
    what = _bare(phrases.describe(told.ask))
    if told.most is None or told.most == told.least:
        return words("plans.quota", what=what, times=_times(told.least))
    return words(
        "plans.quota_between" if told.least else "plans.quota_most",
        what=what,
        least=told.least,
        times=_times(told.most),
    )


def batch(told: Batch) -> str:
    again = listed(map(when, told.again))
    return words("plans.batch" if again else "plans.big_batch", cooked=when(told.cooked), again=again)


def eating_out(told: When) -> str:
    return f"{words('plans.eating_out')} {when(told)}".rstrip()


def asks(rules: Iterable[Rule] = (), quotas: Iterable[Quota] = (), out: Iterable[When] = ()) -> list[str]:
    """Rules for the same meals are gathered. A guest's needs are said with the guest."""
    gathered: dict[When, list[Rule]] = {}
    for each in rules:
        if each.requirement.owner is None:
            gathered.setdefault(each.when, []).append(each)
    told = [_asked([each.requirement for each in group], time) for time, group in gathered.items()]
    return [*told, *map(quota, quotas), *map(eating_out, out)]


def settings(habits: Habits) -> dict[str, str]:
    """Those that are not the usual ones, by field."""
    told = {
        "people": words("plans.cooks_for", count=habits.people),
        "weekly_budget": words("plans.a_week", cost=cost(habits.weekly_budget or 0)),
        "southern": words("plans.south"),
        "measures": words("plans.us"),
    }
    return {name: text for name, text in told.items() if getattr(habits, name) != getattr(Habits(), name)}


def asked_of(brief: Brief) -> list[str]:
    counts = {
        each.when: each.people for each in brief.head_counts if max(each.when.days, default=date.max) >= brief.start
    }
    return [
        *([words("plans.budget", cost=cost(brief.budget))] if brief.budget is not None else []),
        *asks((each for each in brief.rules if max(each.when.days, default=date.max) >= brief.start), brief.quotas),
        *(words("plans.head_count", count=people, when=when(time)) for time, people in counts.items()),
        *([words(f"plans.{brief.weather}")] if brief.weather else []),
    ]


def bound(nutrient: str, direction: str, daily: float, about: str) -> str:
    return words(f"plans.day_{direction}", figure=phrases.figure(nutrient, round(daily, 1)), about=about)


def _asked(requirements: Sequence[Requirement], time: When) -> str:
    """A leaning adds nothing to hear beside a limit on the same measure: "easy", and not "easy, easier"."""
    limited = {each.ask.measure for each in requirements if isinstance(each.ask, Limit)}
    what = phrases.describe_all(e for e in requirements if not (isinstance(e.ask, Leans) and e.ask.measure in limited))
    return what if time == When() else f"{_bare(what)} {when(time)}"


def _bare(asked: str) -> str:
    return ", ".join(each.removeprefix(words("phrases.with", foods="")) for each in asked.split(", "))


def _times(count: int) -> str:
    return words(name if (name := f"plans.times_{count}") in WORDING else "plans.times", count=count)
