"""All that is known of someone and their diners, one fact at a time, so that each can be forgotten alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from actions import phrases
from actions.advice.known import Resolved, resolved
from actions.digests import digest
from actions.health import phrases as health
from actions.plans import phrases as plans
from actions.reply import FactKind, FactView
from actions.turn import Turn
from actions.wording import capitalised, listed, words
from engine.health.chart import Body, Chart
from engine.health.series import SERIES
from engine.kitchen import Habits, Kitchen
from engine.requirements import Requirement

_KINDS: dict[str, FactKind] = {
    "allergy": "allergy",
    "suspect": "allergy",
    "never": "dislike",
    "dislike": "dislike",
    "like": "like",
    "lean": "like",
    "diet": "diet",
    "rule": "limit",
}


@dataclass(frozen=True)
class Fact:
    key: str
    kind: FactKind
    text: str
    part: Requirement | Chart | Kitchen | Resolved  # that goes if it is forgotten; of the kitchen, what is then left


def facts(turn: Turn) -> list[Fact]:
    charted = (fact for chart in turn.profile.charts for fact in _of_chart(chart, turn.calendar_day))
    of_diary = (Fact(digest(each.owner, each.text), "other", each.text, each) for each in resolved(turn))
    return [
        *map(_of_requirement, turn.profile.requirements),
        *charted,
        *of_diary,
        *_of_habits(turn.kitchen),
        *_of_pantry(turn),
    ]


def fact_view(turn: Turn, fact: Fact) -> FactView:
    owner = None if isinstance(fact.part, Kitchen) else fact.part.owner
    who = None if owner is None else phrases.who(turn.profile.diner(owner))
    return FactView(key=fact.key, who=who, kind=fact.kind, text=capitalised(fact.text))


def _of_requirement(requirement: Requirement) -> Fact:
    kind, thing = phrases.kind_of_fact(requirement)
    return Fact(digest(requirement), _KINDS[kind], words(f"profile.fact_{kind}", thing=thing), requirement)


def _of_chart(chart: Chart, today: date) -> Iterator[Fact]:
    for kind, subject, fields in _parts(chart):
        part = Chart.model_validate({"owner": chart.owner, **fields})
        newest = part.model_copy(update={"results": part.results[-health.MOST_NAMED :]})
        yield Fact(digest(chart.owner, kind, subject), kind, listed(health.contents(newest, today)), part)


def _parts(chart: Chart) -> Iterator[tuple[FactKind, object, dict[str, object]]]:
    for key in chart.conditions:
        yield "condition", key, {"conditions": [key], "due": chart.due if Chart(conditions=(key,)).pregnant else None}
    for key in chart.medicines:
        yield "medicine", key, {"medicines": [key]}
    for nutrient in dict.fromkeys(each.nutrient for each in chart.limits):
        yield "limit", nutrient, {"limits": [each for each in chart.limits if each.nutrient == nutrient]}
    if chart.hides_energy:
        yield "other", "hides_energy", {"hides_energy": True}
    for name, value in chart.body.model_dump(
        exclude_none=True, exclude={"weight_kg", "weight_unit", "waist_unit"}
    ).items():
        yield "body", name, {"body": Body(**{name: value})}
    for series in SERIES.values():
        if (part := series.all_of(chart)) != Chart(owner=chart.owner):
            yield "body", series.key, {"body": part.body, series.field: series.of(part)}
    for test, results in groupby(sorted(chart.results, key=lambda each: each.test), lambda each: each.test):
        yield "result", test, {"results": [*results]}


def _of_habits(kitchen: Kitchen) -> Iterator[Fact]:
    habits = kitchen.habits

    def fact(text: str, name: str, left: object) -> Fact:
        without = kitchen.model_copy(update={"habits": habits.model_copy(update={name: left})})
        return Fact(digest(name, text), "other", words("profile.fact_habit", thing=text), without)

    for name, argument in (("rules", "rules"), ("quotas", "quotas"), ("eating_out", "out")):
        for one in (held := getattr(habits, name)):
            left = tuple(each for each in held if each != one)
            yield from (fact(text, name, left) for text in plans.asks(**{argument: [one]}))
    for name, text in plans.settings(habits).items():
        yield fact(text, name, getattr(Habits(), name))


def _of_pantry(turn: Turn) -> Iterator[Fact]:
    stocks = turn.kitchen.stocks(turn.calendar_day)
    for topic, term in {each.term.topic: each.term for each in stocks}.items():
        left = turn.kitchen.model_copy(update={"pantry": tuple(e for e in stocks if e.term.topic != topic)})
        yield Fact(digest("pantry", topic), "other", words("profile.fact_stock", thing=phrases.name(term)), left)
