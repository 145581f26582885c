"""The frame of a plan: its days, its meals, its energy and budget, and the weather and place that it is for."""

from datetime import date, timedelta
from itertools import takewhile
from typing import Any

from actions.statements import Context
from bot.language.clauses import Clause
from bot.language.health.outline import SAID, Outline, literally
from bot.language.marks import Mark
from bot.language.plans.days import Calendar, days_in
from bot.language.plans.draft import MEALTIMES, Draft, Found, mealtimes_in, new_mark
from bot.language.plans.phrases import said
from bot.language.statements.amounts import measure_of
from engine.food.measures import NUTRIENTS
from engine.plans.brief import When
from engine.plans.sittings import WEEK

Fields = dict[str, Any]  # of a PlanTalk

KCAL_IN_A_KJ = 0.239
LEAST_DAY_KCAL = 900  # "under" less than this is a meal's, unless it is said to be a day's
LEAST_BUDGET = 10  # likewise
LEAST_WEEK = 25  # a smaller sum, with no plan in view, may be for one dinner

_ASKING = new_mark("make", "make")  # stands where the plan, or its length, was asked for


def take_settings(draft: Draft) -> Fields:
    tables: dict[str, dict[Any, Any]] = {name: getattr(said(), name) for name in ("weather", "southern", "measures")}
    return {name: value for name, table in tables.items() for value, phrase in table.items() if draft.take(phrase)}


def take_figures(draft: Draft) -> Fields:
    lifted = tuple(name for name, phrase in said().lifts.items() if draft.take(phrase))
    return {"lifted": lifted} | _energy(draft) | _budget(draft)


def take_means(draft: Draft) -> Fields:
    """What there is to spend on a week's food, told with no plan in view."""
    fields = _budget(draft) if draft.says(said().means) else {}
    is_a_meals = fields.pop("a_head", False) or (fields.get("budget_for") == "plan" and fields["budget"] < LEAST_WEEK)
    return {} if is_a_meals else fields


def take_mealtimes(draft: Draft) -> Fields:
    fields: Fields = {}
    for found in draft.take(said().may_repeat):
        fields["may_repeat"] = (*fields.get("may_repeat", ()), *(mealtimes_in(found.marks) or MEALTIMES))
    for found in draft.take(said().meals_a_day):
        count = int(found.number("count") or 3) + bool(found["snacks"])
        fields["mealtimes"] = {1: ("dinner",), 2: ("lunch", "dinner"), 3: MEALTIMES[:3]}.get(count, MEALTIMES)
    for name, phrase in said().mealtimes.items():
        if named := mealtimes_in(mark for found in draft.take(phrase) for mark in found.meant):
            fields[name] = named
    return fields


def take_horizon(draft: Draft, today: date) -> Fields:
    """Of a new plan. The days and meals that stand by the words asking for it are the plan's own."""
    fields = _start(draft, today) | _length(draft, today)
    if ending := next(iter(draft.take(said().ending)), None):
        start = fields.get("start", today)
        fields["days"] = (max(Calendar(start).dates(days_in(ending.marks)), default=start) - start).days + 1
    if head := draft.first(said().head):
        draft.remove(head.meant, _ASKING)
    elif _ASKING not in draft.marks and (meals := draft.first(said().meals)):
        draft.put(meals.marks[:1], _ASKING, meals.marks[0])
    for stretch in _stretches(draft):
        if _ASKING in stretch or _names_only_times(stretch):
            fields = _times(draft, stretch, fields, today)
    fields.pop("loosely", None)
    return fields | {"lead_in": Clause(list(takewhile(lambda mark: mark is not _ASKING, draft.marks))).text}


def take_new_length(draft: Draft, context: Context) -> Fields:
    """Of the plan that stands: "make it five days", "add two more days"."""
    fields = _start(draft, context.today)
    for found in draft.take(said().new_lengths):
        days = int(found.number("count") or 1) * (WEEK if found["weeks"] else 1)
        fields["days"] = days + len(context.plan_days) * bool(found["more"])
    for found in draft.find(said().added_day) if context.plan_days else ():
        last = max(Calendar(context.today, context.plan_days).dates(days_in(found.marks)), default=context.today)
        if last > context.plan_days[-1]:
            fields["days"] = len(context.plan_days) + (last - context.plan_days[-1]).days
            draft.remove(found.marks)
    for found in draft.take(said().last_day) if context.plan_days else ():
        last = max(Calendar(context.today, context.plan_days).dates(days_in(found.marks)), default=context.today)
        fields["days"] = (last - context.plan_days[0]).days + 1
    return fields


def take_shift(draft: Draft, context: Context) -> Fields:
    for way, phrase in said().shifts.items():
        for found in draft.take(phrase):
            return {"shift": way * int(found.number("count") or 1) * (WEEK if found["weeks"] else 1)}
    for found in draft.take(said().moved):
        dates = Calendar(context.today).dates(days_in(found.marks))
        return {"start": dates[0] if dates else _next_monday(context.today)}
    return {}


def _next_monday(today: date) -> date:
    return today + timedelta(WEEK - today.weekday())


def _start(draft: Draft, today: date) -> Fields:
    if found := next(iter(draft.take(said().starting)), None):
        return {"start": min(Calendar(today).dates(days_in(found.marks)), default=today)}
    return {}


def _length(draft: Draft, today: date) -> Fields:
    fields: Fields = {}
    if found := draft.first(said().next_week):
        draft.remove(found.meant, _ASKING)
        fields = {"start": _next_monday(today), "days": WEEK, "loosely": True}
    if draft.take(said().rest_of_week):
        return {"days": WEEK - today.weekday()}
    quotas = {mark for found in draft.find(said().quotas) for mark in found["count"]}
    lengths = [(days, found) for days, phrase in said().lengths for found in draft.find(phrase)]
    if lengths:  # "two vegetarian nights" is the length only where there is no other
        days, found = min(lengths, key=lambda each: not quotas.isdisjoint(each[1].meant))
        count = found.number("count")
        fields |= {"days": round(days * (1 if count is None else count)), "loosely": count is None}
        draft.remove([mark for mark in found.meant if mark not in found["kind"]], _ASKING)
    return fields


def _times(draft: Draft, stretch: list[Mark], fields: Fields, today: date) -> Fields:
    """As in "plan lunches for Monday to Friday"."""
    days, mealtimes = days_in(stretch), mealtimes_in(stretch)
    is_a_rule = Clause(stretch).has("day") and fields.get("days") and not _names_only_times(stretch) and days.weekdays
    if is_a_rule and not days.run:
        return fields
    limits_a_rule = days.others and Clause(stretch).has("diet", "food", "dish", "cuisine", "quality")
    draft.remove([mark for mark in stretch if (mark.role == "day" and not limits_a_rule) or mealtimes_in([mark])])
    if mealtimes:
        fields = fields | {"mealtimes": tuple(m for m in MEALTIMES if m in (*mealtimes, *fields.get("mealtimes", ())))}
    if limits_a_rule or not (dates := Calendar(fields.get("start", today)).dates(days)):
        return fields
    if days.others or (fields.get("days", 0) > WEEK and days.weekdays):
        others = tuple(day for day in range(WEEK) if day not in days.weekdays)
        return fields | {"eating_out": (When(weekdays=others),) * bool(others)}
    if len(dates) == 1 and fields.get("days") and not fields.get("loosely"):
        return fields | {"start": dates[0]}
    span = (dates[-1] - dates[0]).days + 1
    gaps = tuple(day for n in range(span) if (day := dates[0] + timedelta(n)) not in dates)
    return fields | {"start": dates[0], "days": span, "eating_out": (When(days=gaps),) * bool(gaps)}


def _stretches(draft: Draft) -> list[list[Mark]]:
    breaks = {found.meant[0] for found in draft.find(said().after_head)}
    stretches: list[list[Mark]] = [[]]
    for mark in draft.marks:
        if mark in breaks:
            stretches.append([])
        stretches[-1].append(mark)
    return stretches


def _names_only_times(stretch: list[Mark]) -> bool:
    return Draft(mark for mark in stretch if mark is not _ASKING).says(said().only_times)


def _energy(draft: Draft) -> Fields:
    """A plan has one figure for all its days."""
    figures_told: list[int | None] = []
    for found in draft.find(said().energy):
        figures = [float(mark.value) for mark in found["figure"] if mark.role == "number"]
        kcal = sum(figures) / len(figures) * (KCAL_IN_A_KJ if found["kj"] else 1000 if found["thousand"] else 1)
        may_be_a_meals = kcal < LEAST_DAY_KCAL and (_is_a_cap(found) or mealtimes_in(draft.marks))
        if not found["meal"] and (found["daily"] or not may_be_a_meals) and not _is_of_a_nutrient(found, draft):
            is_prescribed = Outline(draft.marks, literally).says(SAID.clinician)  # and so it is stored as well
            (draft.put if is_prescribed else draft.remove)(found.meant, new_mark("comma", ","))
            figures_told.append(round(kcal))
    first, *others = dict.fromkeys(figures_told or [None])
    return {"kcal": first, "unread": tuple(map(str, others))}


def _is_of_a_nutrient(found: Found, draft: Draft) -> bool:
    """As the figure is in "change the potassium to 2500"."""
    named = Clause(draft.marks).before(draft.marks.index(found.marks[0]))
    return found.marks[0].role == "to" and measure_of(named) in {*NUTRIENTS} - {"energy_kcal"}


def _budget(draft: Draft) -> Fields:
    for found in draft.find(said().budget):
        amount = max(float(mark.value) for mark in found["figure"] if mark.role == "number")
        may_be_a_meals = amount < LEAST_BUDGET and _is_a_cap(found)
        if not found["meal"] and (found["day"] or found["week"] or found["total"] or not may_be_a_meals):
            draft.remove(found.meant, new_mark("comma", ","))
            return {"budget": amount, "budget_for": _period(found), "a_head": bool(found["head"])}
    return {}


def _is_a_cap(found: Found) -> bool:
    return Draft(found.marks).says(said().at_most)


def _period(found: Found) -> str:
    return "day" if found["day"] else "week" if found["week"] else "plan"
