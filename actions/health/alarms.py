"""Ending an alarm whose result was a slip, or has been taken again."""

from actions.health.care import whom_of
from actions.health.statements import HealthTalk, Measured
from actions.questions import ask_to_remove
from actions.turn import Turn
from engine.health.changes import Change
from engine.health.chart import Chart
from engine.health.signs import shorthand
from engine.labs.results import Result, Told


def take_way_out(turn: Turn, talk: HealthTalk) -> None:
    """The alarm stands until there is a yes, or a figure."""
    grave = {chart.owner: found for chart in turn.profile.charts if (found := _grave(turn, chart.owner, talk.tests))}
    if not grave:
        turn.say("health.put_right")
    elif talk.way_out == "slip":
        parts = (Chart(owner=owner, results=results) for owner, results in grave.items())
        ask_to_remove(turn, [], [Change(added=Chart(owner=part.owner), removed=part) for part in parts])
    else:
        turn.dialogue.form.pending = [
            Measured(told=Told(test=each.test), whom=whom_of(turn, owner))
            for owner, results in grave.items()
            for each in {_called(each.test): each for each in results[::-1]}.values()
        ]


def _grave(turn: Turn, owner: int | None, named: tuple[str, ...]) -> tuple[Result, ...]:
    """Both figures of a blood pressure go together."""
    found = turn.regimen(owner)
    names = {_called(test) for each in found.urgent for test in each.tests if test in (named or each.tests)}
    return tuple(each.result for each in found.assessments if _called(each.result.test) in names)


def _called(test: str) -> str:
    return shorthand().called.get(test, test)
