"""Working what a message asks into a brief."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import TypeVar

from actions.health.diets import is_unwise
from actions.meals.requesting import MOST_SERVINGS, new_requirements
from actions.plans.statements import PlanTalk
from actions.turn import Turn
from actions.wording import listed
from engine.asks import Leans, Resembles, With
from engine.food.catalogue import Catalogue
from engine.food.vocabulary import vocabulary
from engine.health.targets import ENERGY
from engine.plans.brief import MOST_DAYS, Batch, Brief, HeadCount, Quota, Rule, When
from engine.plans.customs import customs
from engine.plans.sittings import WEEK, Sitting
from engine.requirements import Requirement, Strength, firm

T = TypeVar("T")

LATEST_START_DAYS = 366
MOST_QUOTED = 4
_LIGHT = Leans(measure=ENERGY, direction="less")  # as a limit on every meal, it would leave no day its energy


def talk_of(turn: Turn, whens: Sequence[When] = ()) -> PlanTalk:
    """With what was read as a wish for one meal ("no mushrooms") as rules for those meals, less what is unwise."""
    talk, request = turn.reading.plan, turn.dialogue.request
    loose = [each for each in new_requirements(turn) if _is_for_a_plan(each)]
    if loose:
        request.requirements = turn.dialogue_before.request.requirements
    if len(whens) == 1 and whens[0].mealtimes:  # "swap it for a curry" is for that meal, and for no other day's
        dishes = [each for each in talk.quotas if each == Quota(ask=each.ask, least=1)]
        loose += [firm(each.ask) for each in dishes]
        talk = talk.model_copy(update={"quotas": tuple(each for each in talk.quotas if each not in dishes)})
    rules = [*talk.rules, *(Rule(requirement=each) for each in loose)]
    light = [each for each in rules if each.requirement.ask == _LIGHT.as_limit() and each.when == When()]
    placed = (
        each.model_copy(update={"when": when})
        for each in rules
        for when in ((whens or [each.when]) if each.when == When() else [each.when])
    )
    wise = tuple(
        each for each in dict.fromkeys(placed) if each not in light and not is_unwise(turn, each.requirement.ask)
    )
    people = turn.reading.servings if talk.people is None else talk.people
    request.servings = turn.dialogue_before.request.servings
    return talk.model_copy(
        update={"rules": wise, "people": people, "passing": (*talk.passing, *rules[len(talk.rules) :])}
    )


def is_in_range(turn: Turn, talk: PlanTalk) -> bool:
    """If not, the person is told, as they are of any figure or wish that was not understood."""
    ahead = (talk.start - turn.calendar_day).days if talk.start else 0
    counts = [talk.people, *(abs(each.people) for each in talk.company if each.people or not each.joining)]
    faults = {
        "days": talk.days is not None and not 0 < talk.days <= MOST_DAYS,
        "people": any(each is not None and not 0 < each <= MOST_SERVINGS for each in counts),
        "start": not -(talk.days or WEEK) < ahead <= LATEST_START_DAYS,
        "budget": talk.budget is not None and talk.budget <= 0,
        "portions": any(each.portions is not None and not 0 < each.portions <= MOST_SERVINGS for each in talk.batches),
        "mealtimes": {*(talk.mealtimes or customs().mealtimes)} <= {*talk.without_mealtimes},
    }
    if fault := next((name for name, found in faults.items() if found), None):
        turn.say(f"plans.bad_{fault}", days=MOST_DAYS, people=MOST_SERVINGS)
        return False
    if talk.unread:
        turn.say("plans.unread", figures=listed(f"“{each}”" for each in talk.unread), figure=talk.unread[0])
    if talk.unheeded:
        turn.say("plans.unheeded", words=listed((f"“{each}”" for each in talk.unheeded[:MOST_QUOTED]), "or"))
    return True


def revised(brief: Brief, talk: PlanTalk, catalogue: Catalogue) -> Brief:
    """What is said replaces what was said before of the same thing."""
    days = talk.days or brief.days
    budget = brief.budget and round(brief.budget * days / brief.days, 2)
    if talk.budget is not None:
        budget = round(talk.budget * {"plan": 1, "week": days / WEEK, "day": days}[talk.budget_for], 2)
    dishes = [each.when for each in talk.rules if each.when.days and isinstance(each.requirement.ask, With)]
    rules = with_rules(giving_way(brief, dishes), talk.rules)
    mealtimes = {*(talk.mealtimes or brief.mealtimes), *talk.with_mealtimes} - {*talk.without_mealtimes} or {
        *brief.mealtimes
    }
    pins = [
        pin
        for pin in brief.pins
        if pin.mealtime not in {*brief.mealtimes} - mealtimes
        and not any(out.holds(pin.day, pin.mealtime) for out in talk.eating_out)
        and pin.recipe in catalogue.rows
        and all(
            each.requirement.allows(catalogue)[catalogue.rows[pin.recipe]]
            for each in talk.rules
            if each.when.holds(pin.day, pin.mealtime) and each.requirement.strength is not Strength.WISH
        )
    ]
    batches = [_for_dinner(each) if "dinner" in mealtimes else each for each in talk.batches]
    cooked = {each.cooked for each in batches}
    told = talk.model_dump(include={"start", "people", "kcal", "weather", "southern"}, exclude_none=True)
    usual = talk.people or brief.people
    counts = (HeadCount(when=each.when, people=max(each.people + usual * each.joining, 1)) for each in talk.company)
    return brief.model_copy(
        update={
            "budget": budget,
            "head_counts": (*brief.head_counts, *counts),
            **dict.fromkeys(talk.lifted),
            **told,
            "days": days,
            "mealtimes": tuple(each for each in customs().mealtimes if each in mealtimes),
            "skips_breakfast": brief.skips_breakfast or "breakfast" in talk.without_mealtimes,
            "rules": rules,
            "quotas": with_quotas(brief.quotas, talk.quotas),
            "pins": tuple(pins),
            "batches": (*(each for each in brief.batches if each.cooked not in cooked), *batches),
            "eating_out": each_once(brief.eating_out, talk.eating_out),
            "may_repeat": each_once(brief.may_repeat, talk.may_repeat),
        }
    )


def in_the_manner_of(last: Brief, usual: Brief) -> Brief:
    """With all that was asked of the last plan, but for what was asked of its dates and for its guests."""
    rules = [each for each in last.rules if not each.when.days and each.requirement.owner is None]
    fields = {name: getattr(last, name) for name in ("mealtimes", "skips_breakfast", "kcal", "quotas", "may_repeat")}
    budget = last.budget and last.budget * usual.days / last.days
    return usual.model_copy(update=fields | {"rules": with_rules(usual.rules, rules), "budget": budget or usual.budget})


def giving_way(brief: Brief, whens: Sequence[When]) -> tuple[Rule, ...]:
    """The rules, less the days on which another dish is now wanted: "curry this Friday" beats Friday's pizza."""

    def is_taken(rule: Rule, day: date) -> bool:
        meals = [Sitting(day, each) for each in brief.mealtimes if rule.when.holds(day, each)]
        return any(when.holds(*each) for when in whens for each in meals)

    rules = []
    for rule in brief.rules:
        its = [
            day for day in brief.dates if When(days=rule.when.days, weekdays=rule.when.weekdays).holds(day, "dinner")
        ]
        left = tuple(day for day in its if not is_taken(rule, day))
        if len(left) == len(its) or not (isinstance(rule.requirement.ask, With) and weekdays_of(rule.when)):
            rules.append(rule)
        elif left:
            rules.append(rule.model_copy(update={"when": When(days=left, mealtimes=rule.when.mealtimes)}))
    return tuple(rules)


def _for_dinner(batch: Batch) -> Batch:
    """Unless another meal was named. Left open, it would move to lunch when that dinner is eaten out."""
    cooked = batch.cooked.model_copy(update={"mealtimes": batch.cooked.mealtimes or ("dinner",)})
    return batch.model_copy(update={"cooked": cooked})


def weekdays_of(when: When) -> set[int]:
    return {*when.weekdays, *(day.weekday() for day in when.days)}


def _is_for_a_plan(requirement: Requirement) -> bool:
    """A critique comes as a limit that one recipe sets, and as a leaning. A plan takes the leaning."""
    ask = requirement.ask
    if isinstance(ask, With):
        return ask.facet(vocabulary()) != "meal"
    return not isinstance(ask, Resembles) and (requirement.source != "critique" or isinstance(ask, Leans))


def with_rules(old: Iterable[Rule], new: Sequence[Rule]) -> tuple[Rule, ...]:
    def replaces(rule: Rule, other: Rule) -> bool:
        one, two = rule.requirement, other.requirement
        if two.owner is not None or (two.binding and not one.binding):
            return False
        if isinstance(one.ask, With) and isinstance(two.ask, With) and rule.when == other.when != When():
            return True
        return one.subject == two.subject and (rule.when in (other.when, When()))

    return each_once((each for each in old if not any(replaces(rule, each) for rule in new)), new)


def with_quotas(old: Iterable[Quota], new: Sequence[Quota]) -> tuple[Quota, ...]:
    def subject(quota: Quota) -> tuple[str, ...]:
        return firm(quota.ask).subject

    return tuple({subject(each): each for each in (*old, *new)}.values())


def each_once(old: Iterable[T], new: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys((*old, *new)))
