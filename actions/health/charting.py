"""Storing what a message says of anyone's health, and telling what follows from it."""

from collections.abc import Sequence
from datetime import timedelta

from actions import phrases as people
from actions.health import phrases
from actions.health.alarms import take_way_out
from actions.health.care import raise_alarm
from actions.health.figures import set_hiding
from actions.health.form import answer_form, ask_form
from actions.health.guidance import tell_guidance
from actions.health.owning import with_owners
from actions.health.removing import take_back
from actions.health.results import is_chart_full, read_results_back, results_told, say_unread
from actions.health.statements import Build, HealthTalk, Named
from actions.health.weighing import read_weights_back, weights_told, with_confirmed_weight
from actions.health.worries import mind_weight_lost, mind_what_was_eaten, refusals, refuse
from actions.profile.table import owner_of
from actions.turn import Turn
from actions.whom import Whom
from actions.wording import capitalised, listed, quoted, words
from engine.health.chart import PREGNANCY, WEEKS_TO_TERM, Body, Chart
from engine.health.conditions import conditions, medicines
from engine.health.filing import PLAUSIBLE, born, filed, is_possible
from engine.health.guidelines import guidelines
from engine.health.matching import Applied
from engine.health.regimen import regimen
from engine.health.series import SERIES, WAIST

COELIAC, UNCONFIRMED_COELIAC = "coeliac disease", "coeliac antibodies"  # a condition, and a guideline


def record_health(turn: Turn) -> None:
    """What is added goes first, so that nothing else in the same message can take it away unasked."""
    talk = with_confirmed_weight(turn, with_owners(turn, answer_form(turn)))
    if talk == HealthTalk() and not turn.reports:
        return
    standing = turn.standing
    if talk.bereaved:
        turn.say("health.sorry")
    _note_passing(turn, talk)
    having = [each for each in talk.named if each.stance == "has" and each.key]
    speakers = [each.whom for said in (talk.builds, having, talk.limits, talk.measured) for each in said]
    for whom in dict.fromkeys([*speakers, *[talk.whom] * bool(turn.reports)]):
        _file(turn, whom, talk, [each for each in having if each.whom == whom])
    if talk.hides_energy is not None:
        set_hiding(turn, hides=talk.hides_energy)
    mind_what_was_eaten(turn)
    say_unread(turn, talk.unread)
    take_back(turn, talk)
    if talk.way_out:
        take_way_out(turn, talk)
    _say_what_is_not_stored(turn, talk)
    tell_what_follows(turn)
    turn.table_changed |= turn.profile.charts != turn.profile_before.charts and turn.standing != standing
    if turn.dialogue.form.pending:
        ask_form(turn)


def tell_what_follows(turn: Turn) -> None:
    raise_alarm(turn, [None, *turn.health.told])
    for owner in turn.health.told if not turn.health.warning and turn.intent != "emergency" else ():
        tell_guidance(turn, owner)
        _say_unjudged(turn, owner)


def _file(turn: Turn, whom: Whom | None, talk: HealthTalk, having: list[Named]) -> None:
    chart = turn.profile.chart(owner := owner_of(turn, whom))
    symptoms = [each.key for each in having if _is_a_symptom(each)]
    weeks = next((each.weeks for each in having if each.weeks and 0 < each.weeks <= WEEKS_TO_TERM + 4), None)
    results, corrected, heading = results_told(turn, whom, talk)
    builds = [each for each in talk.builds if each.whom == whom]
    body = _body(turn, chart, heading, builds)
    weights = weights_told(turn, filed(chart, Chart(body=body), turn.calendar_day), builds)
    body = body.model_copy(update=weights.body.model_dump(exclude_none=True))
    told = Chart(
        owner=owner,
        body=body,
        weigh_ins=weights.weigh_ins,
        waists=weights.waists,
        conditions=tuple(each.key for each in having if each.kind == "condition" and each.key not in symptoms),
        medicines=tuple(each.key for each in having if each.kind == "medicine"),
        limits=tuple(each.limit for each in talk.limits if each.whom == whom),
        results=() if is_chart_full(turn, chart, results) else results,
        due=None if weeks is None else turn.calendar_day + timedelta(weeks=WEEKS_TO_TERM - weeks),
    )
    told, barring = refusals(turn, chart, told)
    kept = chart.model_copy(update={"results": tuple(each for each in chart.results if each not in corrected)})
    turn.health.symptoms[owner] = symptoms
    if owner is None and turn.intent != "emergency":
        turn.dialogue.request.symptoms = list(dict.fromkeys([*turn.dialogue.request.symptoms, *symptoms]))
    file_told(turn, kept, told, barring)


def file_told(turn: Turn, chart: Chart, told: Chart, barring: Sequence[Applied] = ()) -> None:
    """Add to a chart, and read back what was added."""
    turn.profile.file(filed(chart, told, turn.calendar_day))
    turn.health.told[owner := told.owner] = told
    earlier = [
        phrases.measurement(series, each, series.unit_of(told))
        for series in SERIES.values()
        for each in series.of(told)
        if series is WAIST or each[0] < turn.calendar_day
    ]
    if facts := [*phrases.facts(told, turn.calendar_day), *earlier]:
        turn.say("health.noted", who=people.person(owner, turn.profile), facts=", ".join(facts))
    refuse(turn, owner, [*barring])
    read_weights_back(turn, told)
    mind_weight_lost(turn, told)
    read_results_back(turn, owner)
    if idle := _without_a_rule(told, turn):
        turn.say("health.no_rule", names=listed(idle, "or"))


def _body(turn: Turn, chart: Chart, heading: Body, builds: list[Build]) -> Body:
    """All but the weight. What is impossible is questioned, and left out."""
    told = heading.model_dump(exclude_none=True)
    for build in builds:
        told |= build.model_dump(exclude_none=True, include={"age_years", "sex", "height_cm", "activity", "goal"})
    odd = {name for name, limits in PLAUSIBLE.items() if name in told and limits.place(told[name]) != "normal"}
    weights = [
        chart.body.weight_kg,
        *(each.weight_kg for each in builds if each.weight_kg and not (each.day or each.past)),
    ]
    if "height_cm" in told.keys() - odd and not is_possible(Body(height_cm=told["height_cm"], weight_kg=weights[-1])):
        odd.add("height_cm")
    if odd:
        facts = (f"{phrases.number(round(told.pop(name)))} {name.partition('_')[2]}" for name in sorted(odd))
        turn.say("health.implausible", facts=capitalised(listed(facts)))
    age = told.pop("age_years", None)
    return Body(**told | ({} if age is None else {"born": born(age, turn.calendar_day)}))


def _note_passing(turn: Turn, talk: HealthTalk) -> None:
    """A condition that is only spoken of counts for this answer, and for the meals that are asked for with it."""
    request = turn.dialogue.request
    for each in talk.named:
        feared = each.stance == "suspects" and each.key == PREGNANCY
        if each.key and (each.stance == "mentions" or feared):
            turn.health.supposed.setdefault(owner_of(turn, talk.whom), []).append(each.key)
            is_a_concern = each.kind == "condition" and conditions()[each.key].kind == "concern"
            if not _is_a_symptom(each) and (feared or is_a_concern or turn.intent == "request_meal"):
                request.supposed = list(dict.fromkeys([*request.supposed, each.key]))


def _say_what_is_not_stored(turn: Turn, talk: HealthTalk) -> None:
    unknown = [each for each in talk.named if not each.key and each.stance == "has"]
    unheard = {
        f"unknown_{kind}": [each.said for each in unknown if each.kind == kind] for kind in ("condition", "medicine")
    }
    unheard |= {"unread_sizes": [*talk.unread_sizes], "unread_days": [*talk.unread_days]}
    lines = [words(f"health.{name}", said=quoted(said)) for name, said in unheard.items() if said]
    lines += [words("health.no_doses")] * (talk.dosed and any(each.medicines for each in turn.health.told.values()))
    lines += [words("health.family") for each in talk.named if each.stance == "family"]
    suspected = [each.key for each in talk.named if each.stance == "suspects" and each.key in conditions()]
    if suspected and turn.intent != "ask_medical":
        lines.append(words("health.suspected", names=listed((conditions()[key].name for key in suspected), "or")))
        lines += [words("health.cautious")] * (PREGNANCY in suspected)
    if COELIAC in suspected:
        lines.append(guidelines()[UNCONFIRMED_COELIAC].says)
    if lines:
        turn.utter(" ".join(dict.fromkeys(lines)))


def _say_unjudged(turn: Turn, owner: int | None) -> None:
    """No symptom is passed over in silence."""
    names = [conditions()[key].name for key in turn.health.symptoms.get(owner, ())]
    if names and {*names}.isdisjoint(cause for each in turn.regimen(owner).applied for cause in each.causes):
        turn.say("health.unjudged", symptoms=listed(names))


def _without_a_rule(told: Chart, turn: Turn) -> list[str]:
    """The conditions and medicines that change nothing, alone or with the rest of the chart."""
    heeded = {cause for each in turn.regimen(told.owner).applied for cause in each.causes}
    alone = {conditions()[key].name: Chart(conditions=(key,)) for key in told.conditions}
    alone |= {medicines()[key].name: Chart(medicines=(key,)) for key in told.medicines}
    return [
        name for name, chart in alone.items() if name not in heeded and not regimen(chart, turn.calendar_day).applied
    ]


def _is_a_symptom(named: Named) -> bool:
    return named.kind == "condition" and conditions()[named.key].kind == "symptom"
