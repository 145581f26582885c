"""A word on what was logged, where it goes against the eater's own health rules."""

import re
from collections.abc import Iterator, Sequence

from actions import phrases as people
from actions.diary import phrases
from actions.health import phrases as health
from actions.health.care import raise_alarm
from actions.turn import Turn
from actions.wording import capitalised, listed, words
from engine.asks import Without
from engine.diary.days import total
from engine.diary.entries import Entry
from engine.food.measures import MEASURES
from engine.food.vocabulary import vocabulary
from engine.health.claims import OWN
from engine.health.matching import Applied
from engine.health.targets import ENERGY, Bound

Eaten = tuple[Entry, Sequence[str]]  # with the vocabulary's foods that it holds


def caution(turn: Turn, eaten: Sequence[Eaten]) -> None:
    """For entries that have just been stored. A limit is spoken of once, by whatever passes it."""
    for chart in turn.profile.charts:
        theirs = [each for each in eaten if each[0].owner == chart.owner and each[0].kind == "food"]
        notes = [*on_foods(turn, chart.owner, theirs)] if theirs else []
        for day in dict.fromkeys(entry.day for entry, _ in theirs):
            entries = turn.account.diary.between(chart.owner, day, day)
            new = [entry for entry, _ in theirs if entry.day == day]
            passed = {
                name: bound
                for name, bound in _passed(turn, chart.owner, entries).items()
                if total(entries, name).value - total(new, name).value <= bound.daily
            }
            notes += _on_limits(turn, chart.owner, passed)
        if notes:
            turn.utter(" ".join(notes))


def mind_the_day(turn: Turn, owner: int | None, entries: Sequence[Entry]) -> None:
    """For a day on show. A critical result still comes first."""
    raise_alarm(turn, [owner])
    for note in _on_limits(turn, owner, _passed(turn, owner, entries)):
        turn.utter(note)


def on_foods(turn: Turn, owner: int | None, eaten: Sequence[Eaten], *, step: str = "") -> Iterator[str]:
    """What is only best kept low counts where a medicine is the cause. `step` replaces what to do if it is eaten."""
    found, medicines = turn.regimen(owner), {*health.medicine_names(turn.profile.chart(owner))}
    for applied in found.applied:
        asks = [
            each.ask
            for each in found.requirements
            if each.rule == applied.rule.key and isinstance(each.ask, Without)
            if each.binding or medicines & {*applied.causes}
        ]
        if hits := [(each[0], ask) for each in eaten for ask in asks if _breaks(turn, each, ask)]:
            yield words(
                "care.eaten",
                foods=phrases.names(entry for entry, _ in hits),
                causes=health.causes([applied]),
                who=people.for_diner(owner, turn.profile),
                reason=_reason(applied, [ask.term.topic for _, ask in hits]),
                step=step or applied.rule.if_eaten or words("care.if_eaten"),
            )


def _breaks(turn: Turn, eaten: Eaten, ask: Without) -> bool:
    """Of a recipe it is known what is cooked through."""
    entry, foods = eaten
    if entry.recipe and entry.recipe in turn.catalogue.rows:
        return not ask.allows(turn.catalogue)[turn.catalogue.rows[entry.recipe]]
    out, allowed = {*ask.ruled_out(vocabulary())}, {term.topic for term in ask.unless}
    return any(traces & out and not traces & allowed for traces in map(vocabulary().traces, foods))


def _reason(applied: Applied, topics: Sequence[str]) -> str:
    """Those of the rule's sentences that name the food, or else all."""
    sentences = re.split(r"(?<=\.) ", applied.rule.says)
    return " ".join([each for each in sentences if any(topic in each.lower() for topic in topics)] or sentences)


def _passed(turn: Turn, owner: int | None, entries: Sequence[Entry]) -> dict[str, Bound]:
    ceilings = {name: target.ceiling for name, target in turn.regimen(owner).targets.items() if name != ENERGY}
    return {
        name: bound
        for name, bound in ceilings.items()
        if bound and bound.rule not in ("", OWN) and total(entries, name).value > bound.daily
    }


def _on_limits(turn: Turn, owner: int | None, passed: dict[str, Bound]) -> list[str]:
    limits = (
        words(
            "care.limit", name=MEASURES[name].name, most=phrases.amount(name, each.daily), why=health.about(each.rule)
        )
        for name, each in passed.items()
    )
    whose = people.possessive(owner, turn.profile)
    return [capitalised(words("care.passed", whose=whose, limits=listed(limits)))] if passed else []
