"""What comes before any food: first aid, and "seek care now"."""

from collections.abc import Iterable, Sequence

from actions import phrases as people
from actions.health import phrases
from actions.turn import Turn
from actions.whom import Whom
from actions.wording import words
from engine.health.chart import Chart
from engine.health.filing import filed
from engine.health.matching import Applied
from engine.health.regimen import Regimen, regimen
from engine.labs.results import Result

ANAPHYLAXIS = "throat swelling"  # the symptom for which the adrenaline pen comes first


def raise_alarm(turn: Turn, owners: Iterable[int | None]) -> None:
    """What is urgent stays so until it is seen to. Lesser first aid is for a reading or a symptom just told."""
    for owner in dict.fromkeys(owners):
        found, chart = turn.regimen(owner), turn.profile.chart(owner)
        tests = {each.test for each in turn.health.told.get(owner, Chart()).results}
        tests |= (grave := {test for each in found.urgent for test in each.tests})
        felt = bool(turn.health.symptoms.get(owner))
        _warn(turn, owner, found, [each for each in _first_aid(found) if tests & {*each.tests} or felt])
        if felt and found.urgent and owner is not None:  # only the speaker's symptoms outlast the turn
            turn.dialogue.request.alarm_raised = True
        if grave:  # so that "sorry, 4.6" is about these, whatever was said in between
            last = tuple(each.result for each in found.assessments if each.result.test in grave)
            turn.dialogue.form.last, turn.dialogue.form.whom = last, whom_of(turn, chart.owner)


def whom_of(turn: Turn, owner: int | None) -> Whom | None:
    diner = None if owner is None else turn.profile.diner(owner)
    return Whom(name=diner.name, relation=diner.relation, guest=diner.guest) if diner else None


def raise_emergency(turn: Turn) -> None:
    """For one that the words alone give away."""
    if turn.reading.health.crisis:
        turn.health.warning.insert(0, words("talk.crisis"))
    elif not turn.health.urgent:
        turn.health.warning.append(words("talk.emergency"))


def warn_of(turn: Turn, chart: Chart, readings: Sequence[Sequence[Result]]) -> None:
    """For results that are not stored, and may be read in several ways. First aid must be right for all of them."""
    found = [regimen_with(chart, results, turn) for results in readings]
    _warn(
        turn, chart.owner, found[0], _first_aid(found[0]) if all(map(_first_aid, found)) else [], named=len(found) == 1
    )


def regimen_with(chart: Chart, results: Sequence[Result], turn: Turn) -> Regimen:
    return regimen(filed(chart, Chart(results=tuple(results)), turn.calendar_day), turn.calendar_day)


def is_critical(turn: Turn) -> bool:
    """Whether something on a chart calls for care now."""
    return any(turn.regimen(chart.owner).urgent for chart in turn.profile.charts)


def must_wait(turn: Turn) -> bool:
    """Whether no food may be suggested just now, for the sake of anyone at the table. The reply then opens with why."""
    health = turn.health
    if not health.warning and (turn.profile.charts or turn.dialogue.request.symptoms):
        seated = {diner.id for diner in turn.table}
        raise_alarm(turn, [None, *(chart.owner for chart in turn.profile.charts if chart.owner in seated)])
    if health.urgent and words("health.waiting") not in health.warning:
        health.warning.append(words("health.waiting"))
        if is_critical(turn):
            turn.attach(suggestions=words("health.ways_out").splitlines())
    if not health.warning and turn.dialogue.request.alarm_raised:
        turn.dialogue.request.alarm_raised = False
        turn.say("talk.still_urgent")
    return bool(health.warning)


def _first_aid(found: Regimen) -> list[Applied]:
    return [each for each in found.applied if each.rule.first_aid]


def _warn(turn: Turn, owner: int | None, found: Regimen, aid: Sequence[Applied], *, named: bool = True) -> None:
    """`named` is False where it is not known whether the result is high or low."""
    lines = [each.rule.first_aid for each in aid]
    if found.urgent:
        whom = "" if owner is None else words("health.for_whom", who=people.person(owner, turn.profile))
        urgent = (
            found.urgent if named else [each.model_copy(update={"causes": (each.rule.about,)}) for each in found.urgent]
        )
        allergic = ANAPHYLAXIS in turn.health.symptoms.get(owner, ())
        lines.append(words("talk.emergency") if allergic else phrases.seek_care(urgent, whom, briefly=bool(aid)))
        turn.health.urgent = True
        turn.dialogue.request.open = False
    elif aid:
        lines.append(" ".join([*(each.rule.says for each in aid), words("health.after_first_aid")]))
    if lines:
        turn.health.warning += [line for line in dict.fromkeys(lines) if line not in turn.health.warning]
        turn.attach(urgent=turn.health.urgent)
