"""Looking at stored results, and browsing the tests."""

import math
from collections import Counter

from actions import phrases as people
from actions.health import phrases
from actions.health.care import raise_alarm
from actions.health.consulting import review
from actions.health.form import ask_form
from actions.health.guidance import say_guidance
from actions.health.listing import list_results
from actions.health.series import show_series
from actions.health.weights import show_weight
from actions.profile.table import subject_of
from actions.turn import Turn
from actions.wording import capitalised, listed, words
from engine.health.chart import Chart
from engine.health.series import SERIES
from engine.labs.bands import ADULT_YEARS, Group
from engine.labs.catalogue import LabTest, lab_tests, sources
from engine.labs.flags import usual_ranges


def show_labs(turn: Turn) -> None:
    if turn.reports and not turn.reading.health.tests:
        review(turn)
        return
    owner, tests = subject_of(turn), turn.reading.health.tests
    chart, found, who = turn.profile.chart(owner), turn.regimen(owner), people.person(owner, turn.profile)
    raise_alarm(turn, [owner])
    asked = [SERIES[name] for name in turn.reading.health.series]
    if asked and not tests:
        for series in asked:
            show_weight(turn, chart, asked=True, series=series, day=turn.reading.health.day)
        return
    just_told = {each.test for each in turn.health.told.get(owner, Chart()).results}
    shown = [each for each in found.assessments if each.result.test in (tests or [each.result.test])]
    if unsaid := [each for each in shown if each.result.test not in just_told and (tests or not just_told)]:
        list_results(turn, owner, unsaid)
    stored = dict.fromkeys(each.result.test for each in shown)
    show_series(turn, chart, stored)
    has_spoken = bool(shown) or turn.spoken
    for series in asked if tests or just_told or turn.reading.health.panel else SERIES.values():
        show_weight(turn, chart, asked=bool(asked), series=series)
    if not turn.health.warning:
        say_guidance(turn, owner, [each for each in found.applied if {*tests} & {*each.tests}])
    if missing := [lab_tests()[test] for test in tests if test not in stored and not turn.dialogue.form.pending]:
        turn.say("labs.none_such", name=listed((test.name for test in missing), "or"), who=who)
        turn.utter("\n".join(_about(turn, test, chart) for test in missing))
    elif not (has_spoken or turn.dialogue.question):
        others = [people.person(each.owner, turn.profile) for each in turn.profile.charts if each.results]
        turn.say("labs.only_others" if others else "labs.none", who=who, others=listed(others))
    ask_form(turn)


def browse_tests(turn: Turn) -> None:
    talk, chart = turn.reading.health, turn.profile.chart(subject_of(turn))
    chosen = [test for test in lab_tests().values() if talk.panel in (test.panel, test.specimen)]
    panels = Counter(test.panel for test in chosen or lab_tests().values())
    if talk.tests:
        turn.utter("\n".join(_about(turn, lab_tests()[test], chart) for test in talk.tests))
    elif chosen and talk.panel != "blood":
        for panel in panels:
            turn.say(
                "labs.tests",
                panel=capitalised(panel),
                names=", ".join(test.name for test in chosen if test.panel == panel),
            )
    elif not turn.spoken:
        groups = ", ".join(words("labs.panel", panel=panel, count=count) for panel, count in panels.items())
        turn.utter(f"{words('labs.panels', count=panels.total())} {groups}.")
        turn.say("labs.browse")


def _about(turn: Turn, test: LabTest, chart: Chart) -> str:
    """Its ranges for this person, in each common unit."""
    by_group: dict[Group, dict[str, str]] = {}
    for unit in test.units:
        for group, normal in usual_ranges(test, chart.subject(turn.calendar_day), unit):
            by_group.setdefault(group, {}).setdefault(phrases.ends(normal), unit)
    ranges = [
        _for_group(group, listed((f"{ends} {unit}".strip() for ends, unit in found.items()), "or"))
        for group, found in by_group.items()
    ]
    usual = words(
        "labs.ranges" if ranges else "labs.usually_negative" if test.qualitative else "labs.no_range",
        ranges="; ".join(ranges),
    )
    return words(
        "labs.about",
        name=phrases.titled(test.name),
        about=test.about,
        ranges=usual,
        source=sources()[test.source],
        loinc=test.loinc,
    )


def _for_group(group: Group, ranges: str) -> str:
    first, last = group.ages
    ages = words("labs.from_age" if last == math.inf else "labs.ages", first=first, last=last)
    who = [group.sex or "", "pregnant" * group.pregnant, ages * (first > ADULT_YEARS or last < math.inf)]
    who += [] if group.fasting is None else [words("labs.fasting" if group.fasting else "labs.fed")]
    return words("labs.group", range=ranges, group=", ".join(filter(None, who))) if any(who) else ranges
