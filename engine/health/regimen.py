"""What follows from a chart: targets, advice, referrals, and the requirements that every meal is held to."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from engine.asks import Ask, Follows, Leans, Limit, Term, With, Without
from engine.health.bounds import CONFLICT, OWN_LIMIT, Conflict
from engine.health.chart import Chart
from engine.health.claims import OWN
from engine.health.energy import Energy
from engine.health.facts import ABNORMAL, Facts, Match, cause
from engine.health.guidelines import Guideline, guidelines
from engine.health.matching import Applied, applying, facts_of, matching
from engine.health.needs import Needs
from engine.health.targets import Targets
from engine.labs.flags import Assessment
from engine.requirements import Requirement, Strength

UNEXPLAINED = "unexplained result"  # the key of a guideline


@dataclass(frozen=True)
class Regimen:
    energy: Energy  # with the goal applied, where that is allowed
    targets: Targets
    assessments: tuple[Assessment, ...]  # of the newest results
    applied: tuple[Applied, ...]  # the most important first
    conflicts: tuple[Conflict, ...]
    overruled: tuple[Guideline, ...]  # whose figures a clinician's target displaced
    no_lever: tuple[Assessment, ...]  # abnormal, and diet is no remedy
    requirements: tuple[Requirement, ...]

    @property
    def urgent(self) -> tuple[Applied, ...]:
        return tuple(each for each in self.applied if each.rule.care == "now")

    def with_stated(self, stated: Iterable[Requirement]) -> list[Requirement]:
        """Its requirements after the person's own, of which a diet that a guideline refuses is left out."""
        refused = [Follows(diet=diet) for each in self.applied for diet in each.rule.refuses]
        return [*(each for each in stated if each.ask not in refused), *self.requirements]


def regimen(chart: Chart, today: date, symptoms: Iterable[str] = ()) -> Regimen:
    """Only the present weight bears on it, so the cache need not hold years of weigh-ins."""
    return _regimen(chart.model_copy(update={"weigh_ins": (), "waists": ()}), today, tuple(symptoms))


@lru_cache(256)
def _regimen(chart: Chart, today: date, symptoms: tuple[str, ...]) -> Regimen:
    facts = facts_of(chart, today, symptoms)
    matched = matching(facts, guidelines().values())
    needs = Needs(chart, today, matched)
    conflicts = tuple(conflict for hearing in needs.hearings for conflict in hearing.conflicts)
    applied = [each for each in needs.applied if each.rule.says]
    applied += [*_unexplained(facts, matched, applied), *_unsettled(needs, conflicts, matched)]
    applied.sort(key=lambda each: each.importance, reverse=True)
    overruled = {claim.rule for hearing in needs.hearings for claim in hearing.overruled}
    levers = {test for each in matched if each.rule.moves_diet for test in each.tests}
    return Regimen(
        energy=needs.energy,
        targets=needs.targets,
        assessments=facts.newest,
        applied=tuple(applied),
        conflicts=conflicts,
        overruled=tuple(each.rule for each in matched if each.rule.key in overruled),
        no_lever=tuple(
            newest
            for newest, ruling in zip(facts.newest, facts.ruling, strict=True)
            if newest.flag == ruling.flag in ABNORMAL and newest.result.test not in levers
        ),
        requirements=_requirements(applied, needs.targets, chart.owner),
    )


def _unexplained(facts: Facts, matched: Sequence[Applied], applied: Sequence[Applied]) -> Iterator[Applied]:
    """No abnormal result is passed over in silence, and no referral is withdrawn with its guideline."""
    standing = {each.rule.key for each in applied}
    explained = {test for each in applied for test in each.tests}
    explained -= {test for each in matched if each.rule.care and each.rule.key not in standing for test in each.tests}
    if left := [each for each in facts.ruling if each.flag in ABNORMAL and each.result.test not in explained]:
        yield applying(guidelines()[UNEXPLAINED], [Match(assessment=each, cause=cause(each)) for each in left])


def _unsettled(needs: Needs, conflicts: Sequence[Conflict], matched: Sequence[Applied]) -> Iterator[Applied]:
    sides = [{conflict.floor.rule, conflict.ceiling.rule} for conflict in conflicts]
    if medical := [rules for rules in sides if OWN not in rules]:
        causes = [name for each in matched if any(each.rule.key in rules for rules in medical) for name in each.causes]
        yield applying(guidelines()[CONFLICT], [Match(cause=name) for name in causes])
    if needs.sets_own_limit_aside or len(medical) < len(sides):
        yield applying(guidelines()[OWN_LIMIT], [])


def _requirements(applied: Sequence[Applied], targets: Targets, owner: int | None) -> tuple[Requirement, ...]:
    """Where two guidelines ask the same, it is the one that binds, or else the more important."""
    found: dict[Ask, Requirement] = {}
    causes = {each.rule.key: each.causes[0] for each in applied}
    for strength, asks in ((Strength.SAFETY, _musts(applied, targets)), (Strength.WISH, _wishes(applied, targets))):
        for ask, rule in asks:
            found.setdefault(
                ask,
                Requirement(
                    ask=ask, strength=strength, owner=owner, source="guideline", rule=rule, cause=causes.get(rule, "")
                ),
            )
    return tuple(found.values())


def _musts(applied: Sequence[Applied], targets: Targets) -> Iterator[tuple[Ask, str]]:
    for rule in (each.rule for each in applied):
        allowed = tuple(map(Term.of, rule.allows))
        yield from ((Without(term=Term.of(topic), unless=allowed), rule.key) for topic in rule.avoid)
    for nutrient, target in targets.items():
        if target.ceiling and target.ceiling.meal is not None:
            yield Limit(measure=nutrient, direction="less", value=target.ceiling.meal), target.ceiling.rule


def _wishes(applied: Sequence[Applied], targets: Targets) -> Iterator[tuple[Ask, str]]:
    unwanted = {topic for each in applied for topic in (*each.rule.avoid, *each.rule.limit)}
    for rule in (each.rule for each in applied):
        yield from ((Leans(measure=n, direction="more"), rule.key) for n in rule.more if targets[n].weight > 0)
        yield from ((Leans(measure=n, direction="less"), rule.key) for n in rule.less if targets[n].weight < 0)
        yield from ((Without(term=Term.of(topic)), rule.key) for topic in rule.limit)
        if favoured := tuple(Term.of(topic) for topic in rule.favour if topic not in unwanted):
            yield With(any_of=favoured), rule.key
    for nutrient, target in targets.items():
        if target.floor and target.weight > 0:
            yield Leans(measure=nutrient, direction="more"), target.floor.rule
