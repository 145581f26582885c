"""Age, sex, height, weight and waist, and how someone lives and what they aim for."""

import re
from dataclasses import dataclass
from itertools import islice
from typing import Any

from actions.health.statements import Build
from actions.statements import Context
from bot.language.clauses import PEOPLE, Clause, first
from bot.language.health.outline import SAID, Outline, after, by_kind, literally, merged, retire
from bot.language.health.weighing import Weighing
from bot.language.marks import Mark, roles
from engine.health.series import WAIST
from engine.health.weights import KG_IN
from engine.people import CHILDREN

YOUNGEST_SPEAKER_YEARS = 10

# By the group that captures it: the field that a figure adds to, and its factor.
_UNITS: dict[str, tuple[str, float]] = {
    "cm": ("height_cm", 1.0),
    "m": ("height_cm", 100.0),
    "ft": ("height_cm", 30.48),
    "inch": ("height_cm", 2.54),
    **{str(unit): ("weight_kg", kg) for unit, kg in KG_IN.items()},
    "bare": ("bare_weight", 1.0),
    **{f"waist_{unit}": ("waist_cm", cm) for unit, cm in WAIST.sizes.items()},
    "bare_waist": ("bare_waist", 1.0),
    "years": ("age_years", 1.0),
    "months": ("age_years", 1 / 12),
}
_OPENING = roles("stop comma and but because to result condition medicine yes no oops correction") | {""}
_CLOSING = _OPENING - {"to"} | roles(
    "or with who self pronoun now today also please negation allergic diet diagnosis together"
)
_BEFORE_A_FIGURE = roles("article about only filler also now")
_BEFORE_DINERS = ("for", "family of", "household of", "party of")  # "dinners for 2, 45 pounds" gives no age
_LEAD = 8  # marks
_HE_IS = ("im", "hes", "shes", "whos")


@dataclass
class _Piece:
    start: int
    end: int
    fields: dict[str, Any]


def with_builds(marks: list[Mark], context: Context) -> list[Mark]:
    """Each run of figures that describes someone becomes one mark: "a 46 year old woman, 165 cm"."""
    outline = Outline(marks, _word)
    for run in reversed(_runs(marks, outline, context)):
        start, end = run[0].start, run[-1].end
        build = Build(**{name: value for piece in run for name, value in piece.fields.items()})
        if context.just_measured == WAIST.name and outline.says(SAID.corrects):
            build = _as_a_waist(build, Outline(marks[start:end], literally))
        if first(marks[start - 1 : start]).role == "my" and marks[run[0].end - 1].role == "household":
            if build.age_years:  # "my 6 year old" is still a person
                marks[run[0].end - 1].fact = build
                retire(marks[run[0].end : end] if build.series or build.height_cm else [], "build")
        elif build.series:
            marks = _with_weigh_in(run, build, marks, outline, context)
        elif _describes_someone(run, build, marks, outline, context):
            marks = [*marks[:start], merged(marks[start:end], "build", build), *marks[end:]]
    return marks


def _word(mark: Mark) -> str:
    """ "Type 2" is no age, and "the lady I look after" is not the speaker's sex."""
    is_an_adult = mark.role in ("household", "guest") and mark.value not in CHILDREN
    return by_kind(mark) if mark.fact or is_an_adult else literally(mark)


def _as_a_waist(build: Build, said: Outline) -> Build:
    """ "Sorry, that's 92 cm" is no height after a waist."""
    if build.bare_weight and not said.says(SAID.labelled_figures):
        return Build(bare_waist=build.bare_weight)
    if not build.height_cm or said.says(SAID.labelled_figures):
        return build
    return Build.of(WAIST, build.height_cm, "in" if "inch" in said.text else "cm")


def _with_weigh_in(
    run: list[_Piece], build: Build, marks: list[Mark], outline: Outline, context: Context
) -> list[Mark]:
    start, end = run[0].start, run[-1].end
    weighing = Weighing.around(marks, start, end, context.today)
    is_of_food = first(marks[end : end + 1]).role in ("food", "dish", "of")
    is_plain = weighing.is_plain and not is_of_food and not SAID.no_figure_before.match(after(marks, end - 1))
    if weighing.is_wished or not (is_plain or _describes_someone(run, build, marks, outline, context)):
        return marks
    update: dict[str, Any] = {"day": weighing.day, "past": weighing.is_past, "corrects": outline.says(SAID.corrects)}
    update["corrects"] |= outline.says(SAID.figure_corrected)
    if build.bare_weight and outline.says(SAID.metric_height):
        update |= {"weight_kg": build.bare_weight, "bare_weight": None, "weight_unit": "kg"}
    retire([marks[place] for place in weighing.day_before], "filler")
    end = weighing.day_after.stop
    return [*marks[:start], merged(marks[start:end], "build", build.model_copy(update=update)), *marks[end:]]


def read_lifestyle(clause: Clause, *, of_health: bool) -> list[tuple[int, Build]]:
    """A job or a sport says how active someone is only in talk of health: not in "I'm a nurse, so nothing slow"."""
    outline = Outline(clause.marks, literally)
    goals = [(phrase, Build(goal=goal)) for goal, phrase in (("maintain", SAID.no_goal), *SAID.goal.items())]
    ways = [*SAID.activity.items(), *(SAID.habits.items() if of_health else ())]
    found = []
    for candidates in (goals, [(phrase, Build(activity=activity)) for activity, phrase in ways]):
        said = ((start, end, build) for phrase, build in candidates for start, end, _ in outline.find(phrase))
        for start, end, build in islice(said, 1):
            found.append((start, build))
            retire(clause.marks[start:end], "build")
    return found


def _runs(marks: list[Mark], outline: Outline, context: Context) -> list[list[_Piece]]:
    pieces: list[_Piece] = []
    taken: set[int] = set()
    for phrase in (SAID.figure_corrected, *SAID.figures) if context.just_measured else SAID.figures:
        for start, end, found in outline.find(phrase):
            if taken.isdisjoint(range(start, end)) and (fields := _fields(found, context)):
                taken.update(range(start, end))
                is_bare = end == start + 1 and marks[start].role == "number"
                stands_alone = first(marks[end : end + 2], {"filler"}).role in _CLOSING or end in taken
                counts_diners = first(marks[start - 1 : start]).text.endswith(_BEFORE_DINERS)
                if not is_bare or (stands_alone and not counts_diners):
                    pieces.append(_Piece(start, end, fields))
                if Build(**fields).series:  # so that its date is taken for no age
                    weighing = Weighing.around(marks, start, end, context.today)
                    taken.update(weighing.day_before, weighing.day_after)
    runs: list[list[_Piece]] = []
    for piece in sorted(pieces, key=lambda each: each.start):
        between = marks[runs[-1][-1].end : piece.start] if runs else []
        joins = runs and all(SAID.between_figures.fullmatch(mark.text) for mark in between)
        if joins and not any(each.fields.keys() & piece.fields.keys() for each in runs[-1]):
            runs[-1].append(piece)
        else:
            runs.append([piece])
    return runs


def _fields(found: re.Match[str], context: Context) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for group, said in ((group, said) for group, said in found.groupdict().items() if said):
        if group in ("female", "male"):
            fields["sex"] = group
        elif group == "born":
            fields["age_years"] = context.today.year - int(said)
        else:
            name, factor = _UNITS[group]
            fields[name] = round(fields.get(name, 0) + float(said) * factor, 2)
            fields |= {"weight_unit": fields.get("weight_unit", group)} if group in KG_IN else {}
            fields |= {"waist_unit": group.removeprefix("waist_")} if name == "waist_cm" else {}
    return fields


def _describes_someone(run: list[_Piece], build: Build, marks: list[Mark], outline: Outline, context: Context) -> bool:
    start, end = run[0].start, run[-1].end
    said, earlier = Outline(marks[start:end], literally), marks[max(start - _LEAD, 0) : start][::-1]
    earlier = [mark for mark in earlier if not SAID.roughly.fullmatch(mark.text)]
    lead, following = first(earlier, _BEFORE_A_FIGURE), first(marks[end : end + 1])
    if following.role in ("food", "dish", "of") or SAID.no_figure_before.match(after(marks, end - 1)):
        return False
    if lead.text in ("to", "since") or (first(earlier).role == "article" and said.text.isdigit()):
        return False  # "I want to get to 60 kg", "since age 4", "I'm a 10"
    is_a_size = bool(build.height_cm or build.series)
    goes_on = lead.text in ("is", "am") and first(earlier[earlier.index(lead) + 1 :]).role in ("and", "comma", "but")
    if _has_a_subject(earlier, lead, marks[end + 1 : end + 2]) or (is_a_size and (len(run) > 1 or goes_on)):
        return True
    if said.says(SAID.labelled_figures):
        return lead.role in _OPENING | PEOPLE | {"my", "be"}
    if context.charted and lead.role in ("it", "be", "correction"):
        return is_a_size and outline.says(SAID.corrects)  # "sorry, that's 180 lb"
    if (lead.role not in _OPENING and lead.text != "as") or (lead.fact and not (build.age_years or is_a_size)):
        return False  # "for a pregnant woman"
    if context.asked in ("age", "sex") or (context.asked == "size" and not said.text.isdigit()):
        return True
    if (build.age_years or YOUNGEST_SPEAKER_YEARS) < YOUNGEST_SPEAKER_YEARS:
        return False
    if len(run) > 1 or (build.sex and following.text == "here"):
        return True
    is_no_time = build.sex and build.age_years and (marks[end - 1].spelt == "M" or any(mark.fact for mark in marks))
    return following.role in _CLOSING and bool(is_no_time or not SAID.weak_figures.fullmatch(said.text))  # "51M", "20m"


def _has_a_subject(earlier: list[Mark], lead: Mark, beyond: list[Mark]) -> bool:
    """As in "I'm 46", "my son Leo is 8" and "my husband (62) has gout". `earlier` runs backwards."""
    if lead.text in _HE_IS or (lead.role in ("household", "name") and lead.spelt.endswith(("'s", "’s"))):
        return True
    subject = first(earlier[earlier.index(lead) + 1 :], {"who"}) if lead.role else lead
    is_named = subject.is_capitalised and any(mark.role == "household" for mark in earlier[:4])
    if lead.role == "comma":
        return subject.role in ("household", "name") and first(beyond).role in ("be", "have")
    return lead.text in ("is", "am") and (subject.text == "i" or subject.role in PEOPLE - {"self"} or is_named)
