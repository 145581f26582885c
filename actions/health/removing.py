"""Taking things off a chart. Whatever a medical limit rests on goes only after its owner confirms."""

import re
from collections.abc import Collection, Sequence

from actions import phrases as people
from actions.health import phrases
from actions.health.statements import HealthTalk, Named
from actions.profile.table import owners
from actions.questions import ask_to_remove
from actions.turn import Turn
from actions.wording import listed
from engine.health.changes import Change
from engine.health.chart import Body, Chart
from engine.health.conditions import conditions, medicines
from engine.health.regimen import regimen
from engine.health.series import SERIES
from engine.health.weights import without_day
from engine.labs.history import latest


def take_back(turn: Turn, talk: HealthTalk) -> None:
    denied = [each for each in talk.named if each.stance == "denies" and each.key]
    request = turn.dialogue.request
    passed = {each.key for each in denied if each.whom is None}
    request.supposed = [key for key in request.supposed if key not in passed]
    request.symptoms = [key for key in request.symptoms if key not in passed and not talk.seen]
    for whom in dict.fromkeys([*(each.whom for each in denied), *[talk.whom] * bool(talk.forgets)]):
        theirs = [each for each in denied if each.whom == whom]
        forgetting = talk if whom == talk.whom else HealthTalk()
        gone = [
            _meant(turn.profile.chart(owner), turn.health.told.get(owner), theirs, forgetting)
            for owner in owners(turn, whom)
        ]
        if _forget_a_weigh_in(turn, forgetting) or remove(turn, gone):
            continue
        if theirs and whom is None and not turn.health.told:
            names = ((conditions() if each.kind == "condition" else medicines())[each.key].name for each in theirs)
            turn.say("health.denied", names=listed((re.sub("^(an?|the) ", "", name) for name in names), "or"))
        elif forgetting.forgets:
            turn.say("facts.nothing_to_forget")
    if talk.seen:
        _note_seen(turn, talk)


def _forget_a_weigh_in(turn: Turn, talk: HealthTalk) -> bool:
    """That of the day named, or else the last told. The one before it may then be the present weight again."""
    if "weigh_in" not in talk.forgets:
        return False
    last, last_series = turn.dialogue.form.last_weighed, turn.dialogue.form.last_series
    series, chart = SERIES[talk.series[0]], next(map(turn.profile.chart, owners(turn, talk.whom)), Chart())
    was_told = last and last[0] == chart.owner and last_series == series.name
    day = talk.day or (last[1] if last and was_told else max(dict(series.of(chart)), default=None))
    if not (gone := [each for each in series.of(chart) if each[0] == day]):
        turn.say("weight.no_such_day", noun=series.noun)
    elif apply_or_ask(turn, [Change.between(chart, without_day(series, chart, day))]):
        turn.dialogue.form.last_weighed = None
        turn.say("facts.forgotten", facts=phrases.measurement(series, gone[0], series.unit_of(chart)))
    return True


def _note_seen(turn: Turn, talk: HealthTalk) -> None:
    """With nobody named, it is of whoever the alarm was for."""
    alarming = [chart.owner for chart in turn.profile.charts if turn.regimen(chart.owner).urgent]
    turn.dialogue.request.alarm_raised = False
    turn.say("health.seen")
    for owner in (talk.whom is None and alarming) or owners(turn, talk.whom):
        chart = turn.profile.chart(owner)
        newest = latest(chart.results)
        results = tuple(each.model_copy(update={"seen": True}) if each in newest else each for each in chart.results)
        turn.profile.file(chart.model_copy(update={"results": results}))


def remove(turn: Turn, parts: Sequence[Chart]) -> bool:
    """Take these parts off their owners' charts. Returns whether they held anything."""
    changes = [Change(added=blank, removed=part) for part in parts if part != (blank := Chart(owner=part.owner))]
    if made := apply_or_ask(turn, changes):
        turn.say(
            "facts.forgotten", facts=listed(people.removed(each, turn.profile, turn.calendar_day) for each in made)
        )
    return bool(changes)


def limits_on(nutrients: Collection[str], chart: Chart) -> Chart:
    return Chart(owner=chart.owner, limits=tuple(each for each in chart.limits if each.nutrient in nutrients))


def apply_or_ask(turn: Turn, changes: Sequence[Change]) -> list[Change]:
    """Returns those that were made at once."""
    guarded = [each for each in changes if _needs_a_yes(turn, each)]
    ask_to_remove(turn, [], guarded)
    for change in (made := [each for each in changes if each not in guarded]):
        turn.profile.change(change)
    return made


def _needs_a_yes(turn: Turn, change: Change) -> bool:
    """So does the loss of a whole history, or of a warning."""
    chart, removed = turn.profile.chart(change.owner), change.removed
    before, after = regimen(chart, turn.calendar_day), regimen(change.applied_to(chart), turn.calendar_day)
    loosens = any(each.binding and each not in after.requirements for each in before.requirements)
    protections = [{each.rule.key for each in found.applied if each.rule.protects} for found in (before, after)]
    measured = 0 if turn.intent == "undo" else max(len(series.of(removed)) for series in SERIES.values())
    many = max(len(removed.results) - len(change.added.results), measured) > phrases.MOST_NAMED
    return removed != Chart(owner=change.owner) and (loosens or not protections[0] <= protections[1] or many)


def _meant(chart: Chart, just_told: Chart | None, denied: Sequence[Named], talk: HealthTalk) -> Chart:
    """To deny diabetes is to deny type 2 as well."""
    keys, told = {each.key for each in denied}, just_told or Chart()
    gone = Chart(
        owner=chart.owner,
        body=chart.body if "body" in talk.forgets else Body(),
        conditions=tuple(
            key
            for key in chart.conditions
            if key not in told.conditions and ("conditions" in talk.forgets or keys & {key, *conditions()[key].kinds})
        ),
        medicines=tuple(
            key
            for key in chart.medicines
            if key not in told.medicines and ("medicines" in talk.forgets or keys & {key, *medicines()[key].kinds})
        ),
        limits=chart.limits
        if "limits" in talk.forgets and not talk.nutrients
        else limits_on(talk.nutrients * ("limits" in talk.forgets), chart).limits,
        results=tuple(
            each for each in chart.results if "results" in talk.forgets and each.test in (talk.tests or [each.test])
        ),
    )
    for series in (each for each in SERIES.values() if {"body", each.name} & {*talk.forgets}):
        gone = Change(added=series.all_of(chart), removed=Chart()).applied_to(gone)
    left = Chart(conditions=tuple(key for key in chart.conditions if key not in gone.conditions))
    return gone.model_copy(update={"due": chart.due}) if gone.pregnant and not left.pregnant else gone
