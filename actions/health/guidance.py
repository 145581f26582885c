"""Wording what the guidelines say, and the daily targets that follow."""

from collections.abc import Collection, Sequence

from actions import phrases as people
from actions.health import phrases
from actions.health.figures import hides_energy
from actions.turn import Turn
from actions.wording import bulleted, capitalised, listed, words
from engine.diary.restraints import is_a_child
from engine.food.measures import MEASURES
from engine.health.chart import Chart
from engine.health.claims import OWN
from engine.health.conditions import conditions
from engine.health.facts import cause
from engine.health.matching import Applied
from engine.health.regimen import UNEXPLAINED, Regimen
from engine.health.targets import ENERGY

BASICS = ("protein_g", "carbohydrate_g", "fat_g", "saturated_fat_g", "fibre_g", "sodium_mg", "calcium_mg", "iron_mg")


def news(turn: Turn, owner: int | None) -> list[Applied]:
    """The guidelines that have come to hold with this message, or that it speaks of."""
    told, before = turn.health.told.get(owner, Chart()), turn.regimen_before(owner)
    said = {each.rule.says for each in before.applied}
    names, tests = {*phrases.condition_names(told), *phrases.medicine_names(told)}, {each.test for each in told.results}
    names |= {conditions()[key].name for key in turn.health.symptoms.get(owner, ())}
    cuts = told.body.goal == "lose" or any(each.nutrient == ENERGY for each in told.limits)
    return [
        each
        for each in turn.regimen(owner).applied
        if each.rule.says not in said
        or (cuts and ENERGY in each.rule.bars)
        or names & {*each.causes}
        or (tests & {*each.tests} and not turn.filled_a_gap)
    ]


def tell_guidance(turn: Turn, owner: int | None) -> None:
    before, now = turn.regimen_before(owner), turn.regimen(owner)
    say_guidance(turn, owner, news(turn, owner))
    if overruled := [rule.about for rule in now.overruled if rule not in before.overruled]:
        turn.say("health.overruled", causes=listed(overruled))
    held = {each.rule.key for each in now.applied}
    if lifted := [
        each
        for each in before.applied
        if each.rule.moves_diet and not each.rule.first_aid and each.rule.key not in held
    ]:
        turn.say("health.lifted", causes=listed(each.rule.about for each in lifted))


def say_guidance(turn: Turn, owner: int | None, applied: Sequence[Applied]) -> None:
    """With its referrals and conflicts. Nothing is said twice in one reply."""
    found = turn.regimen(owner)
    if not (applied := [each for each in applied if (owner, each.rule.key) not in turn.health.said]):
        return
    turn.health.said |= {(owner, each.rule.key) for each in applied}
    by_cause: dict[tuple[str, ...], list[Applied]] = {}
    for each in applied:
        by_cause.setdefault(each.causes, []).append(each)
    lines = [
        " ".join(
            [
                phrases.guidance(group),
                *(line for each in group for line in (*_conflicts(found, each), *_no_lever(found, each))),
            ]
        )
        for group in by_cause.values()
    ]
    if referred := [each for each in applied if each.rule.care == "soon"]:
        name = "health.see_clinician" if owner is None else "health.see_their_clinician"
        lines.append(words(name, who=capitalised(people.person(owner, turn.profile)), causes=phrases.causes(referred)))
    turn.utter("\n".join(lines))
    disclaim(turn)


def disclaim(turn: Turn) -> None:
    """Once, with the first advice."""
    if not turn.dialogue.disclaimed:
        turn.dialogue.disclaimed = True
        turn.say("health.not_advice")


def bearing_on(found: Regimen, nutrients: Collection[str]) -> list[Applied]:
    disputed = {each.says for each in found.conflicts if each.nutrient in nutrients}
    return [each for each in found.applied if {*nutrients} & {*each.rule.nutrients} or each.rule.says in disputed]


def moved(found: Regimen) -> list[str]:
    """The nutrients whose targets are this person's in particular, the hard ones first."""
    ruled = [
        name
        for name, target in found.targets.items()
        if any(end and end.rule for end in (target.floor, target.ceiling))
    ]
    leant = sorted(
        (name for name, target in found.targets.items() if target.weight),
        key=lambda name: -abs(found.targets[name].weight),
    )
    return [name for name in dict.fromkeys([*ruled, *leant]) if name != ENERGY]


def say_targets(turn: Turn, owner: int | None) -> None:
    """In one line."""
    found = turn.regimen(owner)
    targets = [_energy(found)] * (not hides_energy(turn))
    targets += [phrases.target(name, found.targets[name]) for name in moved(found)]
    if not targets:
        return
    turn.say("health.targets", whose=capitalised(people.possessive(owner, turn.profile)), targets="; ".join(targets))
    disclaim(turn)


def list_targets(turn: Turn, owner: int | None, nutrients: Sequence[str]) -> None:
    """Those asked about, or else the main ones, each with what it is for."""
    found, whose = turn.regimen(owner), people.possessive(owner, turn.profile)
    nutrients = nutrients or [
        *dict.fromkeys([ENERGY, *moved(found), *(name for name in BASICS if name in found.targets)])
    ]
    if hides_energy(turn) and not (nutrients := [name for name in nutrients if name != ENERGY]):
        turn.say("care.not_shown")
        return
    lines = [capitalised(_target(found, name)) for name in nutrients]
    notes = []
    if ENERGY in nutrients:
        method = "dach_child" if is_a_child(turn.profile.chart(owner), turn.calendar_day) else found.energy.method
        notes.append(words(f"health.{method}", pal=found.energy.pal))
    if assumed := [each for each in found.energy.assumed if ENERGY in nutrients or each != "activity"]:
        notes.append(words("health.assumed", whose=whose, things=listed(assumed, "or")))
    listing = bulleted(words("health.target_list", whose=capitalised(whose)), lines)
    turn.utter("\n".join(filter(None, [listing, " ".join(notes)])))
    disclaim(turn)


def _energy(found: Regimen) -> str:
    return words("health.energy", kcal=phrases.amount(ENERGY, found.energy.kcal))


def _target(found: Regimen, nutrient: str) -> str:
    if nutrient == ENERGY:
        return f"{MEASURES[ENERGY].name} {_energy(found)}"
    if any(each.nutrient == nutrient and OWN not in (each.floor.rule, each.ceiling.rule) for each in found.conflicts):
        return words("health.unsettled", name=MEASURES[nutrient].name)
    if not (target := found.targets.get(nutrient)):
        return words("health.no_target", name=MEASURES[nutrient].name)
    rules = [end.rule for end in (target.ceiling, target.floor) if end and end.rule]
    rules = rules or [
        each.rule.key for each in found.applied if target.weight and nutrient in (*each.rule.more, *each.rule.less)
    ]
    return phrases.target(nutrient, target) + (
        words("health.target_for", about=listed(map(phrases.about, rules))) if rules else ""
    )


def _conflicts(found: Regimen, applied: Applied) -> list[str]:
    return [
        words(
            "health.conflict",
            nutrient=capitalised(MEASURES[each.nutrient].name),
            floor=phrases.about(each.floor.rule),
            least=phrases.amount(each.nutrient, each.floor.daily),
            ceiling=phrases.about(each.ceiling.rule),
            most=phrases.amount(each.nutrient, each.ceiling.daily),
        )
        for each in found.conflicts
        if each.says == applied.rule.says
    ]


def _no_lever(found: Regimen, applied: Applied) -> list[str]:
    idle = [
        cause(each) for each in found.no_lever if applied.rule.key == UNEXPLAINED and each.result.test in applied.tests
    ]
    return [words("health.no_lever", causes=listed(idle, "or"))] * bool(idle)
