"""When nothing fits: the minimal conflict, and minimal repairs.

Tran et al., "An overview of recommender systems in the healthy food domain" (2018), sections 2.1 and 3.2.
"""

from collections.abc import Sequence

import numpy as np

from engine.advice.search import Search
from engine.asks import Ask, Term, With
from engine.datafiles import Record
from engine.requirements import Requirement
from engine.swaps import Version

MOST_REPAIRS = 3
MAIN_MEAL = With(any_of=(Term.of("lunch"), Term.of("dinner")))


class Change(Record):
    requirement: Requirement
    to: Ask | None = None  # None sets the requirement aside

    @property
    def replacement(self) -> Requirement | None:
        return self.requirement.model_copy(update={"ask": self.to, "source": "repair"}) if self.to else None


class Repair(Record):
    changes: tuple[Change, ...]
    count: int
    version: Version | None = None  # a recipe adapted to fit, in which case nothing else changes

    def apply(self, requirements: Sequence[Requirement]) -> list[Requirement]:
        replacements = {change.requirement: change.replacement for change in self.changes}
        return [kept for requirement in requirements if (kept := replacements.get(requirement, requirement))]


def minimal_conflict(search: Search) -> list[Requirement]:
    """Constraints that no recipe meets together, though some would with any one of them left out."""
    conflict = list(search.constraints)
    for constraint in sorted(conflict, key=lambda each: (each.binding, -int(search.masks[each].sum()))):
        rest = [other for other in conflict if other != constraint]
        if not search.meeting(rest).any():
            conflict = rest
    return conflict


def repairs(search: Search) -> list[Repair]:
    """The least painful ways out. Each changes a minimal set of firm requirements, by as little as works.

    Every recipe that meets the binding requirements breaks some set of the firm ones. The sets that hold no other
    such set are exactly the minimal repairs, and the nearest recipe of each gives the values to move to.
    """
    catalogue = search.catalogue
    # To loosen "cheaper than this" would only bring back the meal that was critiqued.
    fixed = [constraint for constraint in search.constraints if constraint.binding or constraint.source == "critique"]
    negotiable = [constraint for constraint in search.constraints if constraint not in fixed]
    if search.count or not negotiable:
        return []
    distances = np.array([requirement.ask.distance(catalogue) for requirement in negotiable])
    names_a_meal = any(each.ask.facet(catalogue.vocabulary) == "meal" for each in search.constraints)
    mains = [] if names_a_meal else _main_dishes(search)
    for place in (place for place, each in enumerate(negotiable) if each in mains):
        distances[place, ~(MAIN_MEAL.allows(catalogue) | search.masks[negotiable[place]])] = np.inf
    pain = distances.sum(axis=0)
    broken = distances > 0
    sizes = broken.sum(axis=0)
    rows = np.flatnonzero(search.meeting(fixed) & np.isfinite(pain))

    nearest = []
    while len(rows):
        smallest = rows[sizes[rows] == sizes[rows].min()]
        nearest.append(int(smallest[np.argmin(pain[smallest])]))
        rows = rows[~broken[broken[:, nearest[-1]]][:, rows].all(axis=0)]  # this set, and every set that holds it

    def repair(row: int) -> Repair:
        changed = [requirement for requirement, breaks in zip(negotiable, broken[:, row], strict=True) if breaks]
        changes = tuple(
            Change(requirement=each, to=each.ask.loosened(catalogue, row) or (MAIN_MEAL if each in mains else None))
            for each in changed
        )
        opened = search.meeting(constraint for constraint in search.constraints if constraint not in changed)
        for change in changes:
            if change.to:
                opened &= change.to.allows(catalogue)
        return Repair(changes=changes, count=int(opened.sum()))

    return [repair(row) for row in sorted(nearest, key=lambda row: pain[row])[:MOST_REPAIRS]]


def _main_dishes(search: Search) -> list[Requirement]:
    """The dishes asked for that are mostly eaten as a main meal. Nothing else is close to one."""
    is_main = MAIN_MEAL.allows(search.catalogue)
    dishes = (each for each in search.constraints if each.ask.facet(search.catalogue.vocabulary) == "dish")
    return [each for each in dishes if 2 * (search.masks[each] & is_main).sum() > search.masks[each].sum()]
