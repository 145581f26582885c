"""Which kind of talk of plans a message is, if any: by its phrasing, or else by how it sounds."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile

from actions.statements import Context
from bot.language.clauses import Clause
from bot.language.intents import SMALL_TALK
from bot.language.marks import TOPICS
from bot.language.plans.days import Calendar, days_in
from bot.language.plans.draft import Draft, Found, is_of_health
from bot.language.plans.phrases import Circumstance, Signal, said
from bot.language.relevance import BEYOND_DOUBT, FAR, NEAR, NEAR_WHEN_SURE

PLAN_INTENTS = (
    "request_plan", "change_plan", "show_plan", "explain_plan", "delete_plan", "shopping_list", "export_plan",
    "state_pantry", "show_pantry", "cook_from_pantry", "request_menu",
)  # fmt: skip
SURE = 0.75
LIKELY = 0.5  # when the last reply was about the plan

_FOR_FOOD = ("show_plan", "request_menu", "cook_from_pantry")
_NEED_NO_PLAN = ("request_plan", "state_pantry", "show_pantry", "cook_from_pantry", "request_menu")


def may_be_plan_talk(whole: Clause, context: Context) -> bool:
    """A quick look, which spares most messages the rest."""
    is_at_hand = context.planning or context.at_a_planned_meal or bool(context.courses)
    return is_at_hand or whole.intent in PLAN_INTENTS or bool(said().hints.search(whole.text))


def set_plans_aside(clauses: list[Clause], whole: Clause) -> Clause:
    """The other readers see no intents of plans, whose chances go to the rest.

    Returns the whole as it was, less any small talk that opens it, with the best chance that it or any clause gives
    each intent of plans.
    """
    chances = {name: max(each.chances.get(name, 0) for each in (whole, *clauses)) for name in PLAN_INTENTS}
    heard = replace(whole, chances=chances)
    body = list(dropwhile(lambda clause: _is_an_opening(clause, clauses[-1]), clauses))
    if 0 < len(body) < len(clauses):
        heard.marks = whole.marks[whole.marks.index(body[0].marks[0]) :]
        if len(body) == 1 and body[0].intent in PLAN_INTENTS:
            heard.intent, heard.confidence = body[0].intent, body[0].confidence
    for clause in (whole, *clauses):
        _without_plans(clause)
    return heard


def _is_an_opening(clause: Clause, last: Clause) -> bool:
    """As "hi there" and "no allergies" are, and any sentence that names nothing to do with a plan."""
    if clause.intent in PLAN_INTENTS or clause.has(*TOPICS, "number", "position") or said().hints.search(clause.text):
        return False
    is_idle = clause.intent in (*SMALL_TALK, "deny_allergy") or clause.sentence < last.sentence
    return is_idle and not any(map(is_of_health, clause.marks)) and not last.is_only({"and", "comma"})


def _without_plans(clause: Clause) -> None:
    others = {intent: chance for intent, chance in clause.chances.items() if intent not in PLAN_INTENTS}
    if clause.intent in _FOR_FOOD:  # "what's on the menu?", with no plan
        others["request_meal"] += sum(clause.chances[intent] for intent in _FOR_FOOD)
    if others:
        share = sum(clause.chances.values()) / sum(others.values())
        clause.chances = {intent: chance * share for intent, chance in others.items()}
        if clause.intent in PLAN_INTENTS:
            clause.intent, clause.detail = max(others, key=lambda intent: others[intent]), ""
        clause.confidence = clause.chances[clause.intent]


def likely_intents(draft: Draft, whole: Clause, context: Context) -> Iterator[tuple[str, bool]]:
    """The likeliest first, each with whether it is tentative."""
    if draft.says(said().elsewhere) and not draft.says(said().of_food):
        return
    holding = _circumstances(draft, context)
    wonders = draft.says(said().wondering)
    for signal in said().signals:
        is_open = signal.given in holding and whole.chances[signal.intent] >= signal.chance
        is_open &= not (wonders and signal.intent == "change_plan" and (signal.tentative or signal.chance))
        found = draft.first(signal.says) if is_open else None
        if found and _fits(signal, found, draft) and _is_of_food(found, draft, whole, holding):
            yield signal.intent, signal.tentative
    if not (wonders and whole.intent == "change_plan") and _sounds_so(whole, holding):
        yield whole.intent, whole.intent in ("change_plan", "state_pantry")


def _fits(signal: Signal, found: Found, draft: Draft) -> bool:
    if (signal.also and not draft.says(signal.also)) or (signal.unless and draft.says(signal.unless)):
        return False
    return not (signal.unless_beside and draft.clause_of(found.marks[-1]).says(signal.unless_beside))


def _circumstances(draft: Draft, context: Context) -> set[Circumstance]:
    days = days_in(draft.marks)
    dates = set(Calendar(context.today, context.plan_days).dates(days)) & set(context.plan_days)
    holds: dict[Circumstance, object] = {
        "always": True,
        "planned": context.plan_days,
        "unplanned": not context.plan_days,
        "planning": context.planning,
        "composing": context.courses,
        "opened": context.at_a_planned_meal,
        "listing": context.listing,
        "idle": not context.planning,
        "current": context.today in context.plan_days,
        "covered": dates,
        "singled_out": dates if context.planning else dates - {context.today},
        "habitual": days.habitual and (days.weekdays or context.plan_days or days.lasting),
    }
    return {name for name, value in holds.items() if value}


def _is_of_food(found: Found, draft: Draft, whole: Clause, holding: set[Circumstance]) -> bool:
    """ "Plan my week" is, with nothing strange beside it. "Plan my week of revision" is not."""
    start, end = draft.marks.index(found.marks[0]), draft.marks.index(found.marks[-1]) + 1
    around = [*draft.marks[max(start - 1, 0) : start], *draft.marks[end : end + 3]]
    strange = any(mark.role == "word" for mark in around)
    if not strange or any(map(is_of_health, draft.marks)) or {"planning", "covered"} <= holding:
        return True
    return whole.distance < (FAR if "planning" in holding or draft.says(said().of_food) else NEAR_WHEN_SURE)


def _sounds_so(whole: Clause, holding: set[Circumstance]) -> bool:
    if whole.intent not in PLAN_INTENTS or (whole.intent not in _NEED_NO_PLAN and "planned" not in holding):
        return False
    if whole.intent == "delete_plan":  # which nothing but plain words may do
        return False
    if whole.confidence > BEYOND_DOUBT:
        return whole.distance < NEAR_WHEN_SURE
    return whole.distance < NEAR and whole.confidence > (LIKELY if "planning" in holding else SURE)
