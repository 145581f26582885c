"""Results, listed so that a misreading can be seen."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from actions import phrases as people
from actions.health import phrases
from actions.health.views import lab_view
from actions.wording import bulleted, capitalised, listed, words
from engine.health.chart import Body
from engine.health.filing import born
from engine.importers.labs.reports import LabReport
from engine.labs.flags import Assessment
from engine.labs.history import is_old
from engine.labs.results import Result, Subject

if TYPE_CHECKING:  # `ladle import labs` lists results with no turn, and need not load one
    from actions.turn import Turn

FEW_RESULTS = 8  # of more, those in range share a line


def list_results(turn: "Turn", owner: int | None, assessments: Sequence[Assessment]) -> None:
    heading = words("labs.heading", whose=capitalised(people.possessive(owner, turn.profile)))
    turn.utter(results_under(heading, assessments, turn.calendar_day), view="labs")
    who = None if owner is None else people.who(turn.profile.diner(owner))
    turn.fields.setdefault("labs", []).extend(
        lab_view(each).model_copy(update={"who": who, "note": _note(each, turn.calendar_day)})
        for each in _gravest_first(assessments)
    )


def results_under(heading: str, assessments: Sequence[Assessment], today: date) -> str:
    """The gravest first. A date that all have is said once."""
    dated = {each.result: _dating(each, today) for each in assessments}
    shared = next(iter(dated.values())) if len({*dated.values()}) == 1 else ()
    notes = {result: () if shared else dating for result, dating in dated.items()}
    ordered = _gravest_first(assessments)
    brief = [each.result for each in ordered if each.flag == "normal" and len(ordered) > FEW_RESULTS]
    in_range = ", ".join(phrases.result(each) + _aside(notes[each]) for each in brief)
    lines = [_line(each, notes[each.result]) for each in ordered if each.result not in brief]
    return bulleted(f"{heading}{_aside(shared)}:", [*lines, *[words("labs.in_range", results=in_range)] * bool(brief)])


def heading_of(subject: Subject, today: date) -> str:
    """Whom a report says it is of."""
    age = subject.age_years
    return ", ".join(phrases.body(Body(sex=subject.sex, born=None if age is None else born(age, today)), today))


def unsure_date(report: LabReport) -> str:
    if not (unsure := report.unsure_date):
        return ""
    taken, other = phrases.day(unsure.taken), phrases.day(unsure.other)
    return words("labs.unsure_date", written=unsure.written, taken=taken, other=other)


def _gravest_first(assessments: Sequence[Assessment]) -> list[Assessment]:
    return sorted(assessments, key=lambda each: (not each.critical, each.flag == "normal", each.flag == "unknown"))


def _note(found: Assessment, today: date) -> str:
    """What its line says and a view has no field for."""
    told = found.result
    notes = [*_fasting(told), *[words("labs.old")] * is_old(told, today)]
    notes += [words("labs.depends", needs=listed(found.needs))] * bool(found.needs)
    notes += [words("labs.unknown")] * (found.flag == "unknown" and not found.needs and told.value is not None)
    return ", ".join(notes + [words("labs.own_range")] * found.printed)


def _fasting(told: Result) -> list[str]:
    return [words("labs.fasting" if told.fasting else "labs.fed")] * (told.fasting is not None)


def _dating(found: Assessment, today: date) -> tuple[str, ...]:
    result = found.result
    return (*[phrases.day(result.day)] * (result.day != today), *[words("labs.old")] * is_old(result, today))


def _aside(notes: Sequence[str]) -> str:
    return f" ({', '.join(notes)})" if notes else ""


def _line(found: Assessment, dating: Sequence[str]) -> str:
    """As in "Ferritin 9 ng/mL: low (usual 15 to 150)"."""
    told, name = found.result, phrases.titled(found.test.name)
    when = _aside([*_fasting(told), *[words("labs.home")] * told.home, *dating])
    if told.value is None:
        return words("labs.finding", name=name, when=when, finding=told.finding)
    if found.needs:
        verdict = words("labs.depends", needs=listed(found.needs))
    else:
        verdict = words("labs.critical" if found.critical else f"labs.{found.flag}", flag=found.flag)
    if found.normal:
        verdict += words("labs.printed" if found.printed else "labs.usual", range=phrases.ends(found.normal))
    return words("labs.line", name=name, figure=phrases.figure(told), when=when, verdict=verdict)
