"""Keeping the rules that hold for every plan, and dropping rules from those and from a brief."""

from collections.abc import Sequence

from actions.plans import phrases
from actions.plans.briefs import each_once, weekdays_of, with_quotas, with_rules
from actions.plans.choosing import chosen
from actions.plans.statements import PlanTalk
from actions.statements import Stance
from actions.turn import Turn
from actions.wording import words
from engine.kitchen import Habits
from engine.plans.brief import Brief, When
from engine.plans.sittings import WEEK
from engine.requirements import Requirement, firm


def keep_habits(turn: Turn, talk: PlanTalk) -> bool:
    """Whether a rule was kept. Of "soup every Monday, and under $70", only the soup lasts."""
    habits = turn.kitchen.habits
    rules = [each for each in talk.rules if talk.lasting and not each.when.days and each not in talk.passing]
    out = [each for each in talk.eating_out if talk.lasting and not each.days]
    quotas = talk.quotas if talk.lasting and not (rules or out) else ()
    settings = talk.model_dump(include={"people", "southern", "measures"}, exclude_none=True)
    lists = {
        "rules": with_rules(habits.rules, rules),
        "quotas": with_quotas(habits.quotas, quotas),
        "eating_out": each_once(habits.eating_out, out),
    }
    _store(turn, habits.model_copy(update=settings | lists))
    if kept := phrases.asks(rules, quotas, out):
        turn.say("plans.habit_kept", asks="; ".join(kept))
    told = [
        words(f"plans.{name}")
        for name in (talk.measures, {True: "south", False: "north", None: ""}[talk.southern])
        if name
    ]
    told += [words("plans.portions_for", count=talk.people)] * bool(
        talk.people and turn.intent == "change_plan" and not chosen(turn)
    )
    if told:
        turn.say("plans.setting_kept", settings="; ".join(told))
    return bool(kept or told) or turn.kitchen.habits != turn.kitchen_before.habits


def keep_budget(turn: Turn) -> None:
    """One that is told with no plan in view is for the plans to come. One that is told of a plan is that plan's."""
    talk, habits = turn.reading.plan, turn.kitchen.habits
    is_of_a_plan = turn.intent == "request_plan" or (
        turn.intent == "change_plan" and (chosen(turn) or turn.kitchen.attempt)
    )
    if "budget" in talk.lifted and habits.weekly_budget:
        _store(turn, habits.model_copy(update={"weekly_budget": None}))
        turn.say("plans.dropped", asks=phrases.settings(habits)["weekly_budget"])
    elif talk.budget and not is_of_a_plan:
        weekly = talk.budget * (WEEK if talk.budget_for == "day" else 1)
        _store(turn, habits.model_copy(update={"weekly_budget": weekly}))
        turn.say("plans.budget_kept", cost=phrases.cost(weekly))


def drop_rules(turn: Turn, talk: PlanTalk, brief: Brief | None) -> Brief | None:
    """From the habits and from the brief: those on the subjects named, or else those for the days named."""
    subjects = [each.requirement.ask for each in talk.rules] + [each.ask for each in talk.quotas]
    topics = {word for ask in subjects for word in firm(ask).subject[1:2]}
    topics |= {term.topic for each in turn.reading.statements for term in getattr(each, "terms", ())}
    whens = [*talk.when, *talk.eating_out, *(each.when for each in talk.rules)]
    weekdays = {weekday for when in whens for weekday in weekdays_of(when)}

    def goes(ask: Requirement | None, when: When) -> bool:
        on_those_days = not weekdays or not weekdays_of(when).isdisjoint(weekdays)
        about = not topics.isdisjoint(ask.subject[1:]) if ask else False
        return (about and (on_those_days or not weekdays_of(when))) if topics else set() < weekdays_of(when) <= weekdays

    habits = turn.kitchen.habits
    holders: list[Habits | Brief] = [habits, *filter(None, [brief])]
    rules = [each for holder in holders for each in holder.rules if goes(each.requirement, each.when)]
    quotas = [each for holder in holders for each in holder.quotas if goes(firm(each.ask), When())]
    out = [each for holder in holders for each in holder.eating_out if goes(None, each)]
    gone: dict[str, Sequence[object]] = {
        "rules": [each for each in rules if each.requirement.owner is None],
        "quotas": quotas,
        "eating_out": out,
    }

    def without(holder: Habits | Brief) -> dict[str, object]:
        return {
            name: tuple(each for each in getattr(holder, name) if each not in these) for name, these in gone.items()
        }

    if not (dropped := phrases.asks(dict.fromkeys(rules), dict.fromkeys(quotas), dict.fromkeys(out))):
        held = dict.fromkeys(ask for each in holders for ask in phrases.asks(each.rules, each.quotas, each.eating_out))
        turn.say("plans.which_rule" if held else "plans.no_rules", asks="; ".join(held))
        return brief
    _store(turn, habits.model_copy(update=without(habits)))
    turn.say("plans.dropped", asks="; ".join(dropped))
    return brief and brief.model_copy(update=without(brief))


def allows_again(turn: Turn, brief: Brief) -> bool:
    """ "Mushrooms are fine after all." """
    topics = {term.topic for term in turn.reading.terms(Stance.ALLOWS, Stance.FORGETS)}
    return any(each.requirement.owner is None and topics & {*each.requirement.subject[1:]} for each in brief.rules)


def _store(turn: Turn, habits: Habits) -> None:
    turn.edit_kitchen(turn.kitchen.model_copy(update={"habits": habits}))
