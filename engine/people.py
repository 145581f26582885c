"""A person's standing facts, and the others they cook for."""

from collections.abc import Collection
from datetime import date
from typing import Literal

from pydantic import BaseModel

from engine.asks import Limit
from engine.datafiles import Record
from engine.health.changes import Change
from engine.health.chart import Chart
from engine.health.regimen import Regimen, regimen
from engine.requirements import Requirement, Strength
from engine.taste.health import USUAL_DIAL

CHILDREN = frozenset({"son", "daughter", "child", "eldest", "youngest", "sons", "daughters", "children"})


class Diner(Record):
    """Someone without an account, known through the person who cooks for them."""

    id: int
    name: str | None = None
    relation: str | None = None
    guest: bool = False  # a guest counts on days when they are mentioned; anyone else, unless said to be away
    no_allergies: bool = False  # as they were said to have

    @property
    def is_several(self) -> bool:
        """In a room, those without a name go by one such as "Ana's children"."""
        relation = self.relation or ""
        return relation.endswith(("s", "children")) and (self.name or relation).endswith(relation)

    def could_be(self, relation: str | None) -> bool:
        """A son could be "my child", and could not be "my friend"."""
        both = {relation, self.relation}
        return len(both) == 1 or None in both or (both <= CHILDREN and not both.isdisjoint({"child", "children"}))


class Profile(BaseModel):
    name: str | None = None
    allergy_question: Literal["unasked", "asked", "answered"] = "unasked"
    dial: int = USUAL_DIAL  # how far health outweighs taste
    diners: list[Diner] = []
    requirements: list[Requirement] = []
    charts: list[Chart] = []  # none is empty

    def chart(self, owner: int | None = None) -> Chart:
        return next((chart for chart in self.charts if chart.owner == owner), None) or Chart(owner=owner)

    def file(self, chart: Chart) -> None:
        """In place of its owner's."""
        others = [each for each in self.charts if each.owner != chart.owner]
        self.charts = sorted(
            [*others, *[chart] * (chart != Chart(owner=chart.owner))], key=lambda each: each.owner or 0
        )

    def change(self, change: Change) -> None:
        self.file(change.applied_to(self.chart(change.owner)))

    def diner(self, diner_id: int) -> Diner:
        return next(diner for diner in self.diners if diner.id == diner_id)

    def find_diners(self, *, name: str | None, relation: str | None) -> list[Diner]:
        """Who could be meant. "My son Leo" also finds a son who had no name yet."""
        related = [diner for diner in self.diners if relation and diner.relation == relation]
        if not name:
            return related
        named = [
            each for each in self.diners if (each.name or "").casefold() == name.casefold() and each.could_be(relation)
        ]
        return named or [diner for diner in related if not diner.name]

    def meet(self, *, name: str | None, relation: str | None, guest: bool, another: bool = False) -> Diner:
        """The diner who is meant, added or filled in as needed."""
        found = [] if another and not name else self.find_diners(name=name, relation=relation)
        # "My son", of two, is kept apart, so that what is said of him holds whichever of them is away.
        if len(found) != 1 or (another and not found[0].name):
            new_id = max((diner.id for diner in self.diners), default=0) + 1
            self.diners.append(Diner(id=new_id, name=name, relation=relation, guest=guest))
            return self.diners[-1]
        return self.update_diner(found[0], name=found[0].name or name, relation=found[0].relation or relation)

    def update_diner(self, diner: Diner, **changes: object) -> Diner:
        place = self.diners.index(diner)
        self.diners[place] = diner.model_copy(update=changes)
        return self.diners[place]

    def keep(self, new: Requirement) -> list[Requirement]:
        """Store a requirement in place of those on the same subject, or return the stronger ones that stop it."""
        rivals = self._rivals(new)
        if stronger := [old for old in rivals if _outranks(old, new)]:
            return stronger
        # An allergy stands beside what was there, which is still true if the allergy is later denied.
        self.drop([old for old in rivals if not new.is_allergy or old.is_allergy or old.strength is Strength.WISH])
        self.requirements.append(new)
        return []

    def covers(self, requirement: Requirement) -> bool:
        """Whether it is stored, or a stronger one on the same subject is."""
        return any(old == requirement or _outranks(old, requirement) for old in self._rivals(requirement))

    def _rivals(self, new: Requirement) -> list[Requirement]:
        return [old for old in self.requirements if (old.owner, old.subject) == (new.owner, new.subject)]

    def drop(self, requirements: Collection[Requirement]) -> None:
        self.requirements = [old for old in self.requirements if old not in requirements]

    def table(self, *, away: Collection[int] = (), joining: Collection[int] = ()) -> list[Diner]:
        return [diner for diner in self.diners if diner.id not in away and (not diner.guest or diner.id in joining)]

    def needs(self, owner: int | None, today: date, advised: Regimen | None = None) -> list[Requirement]:
        """What one person has stated, and what follows from their chart, unless `advised` takes its place."""
        stated = [requirement for requirement in self.requirements if requirement.owner == owner]
        if not advised and all(chart.owner != owner for chart in self.charts):
            return stated
        return (advised or regimen(self.chart(owner), today)).with_stated(stated)

    def requirements_of(self, table: Collection[Diner], today: date, own: Regimen | None = None) -> list[Requirement]:
        """The person's needs, and those of the diners with them."""
        return [*self.needs(None, today, own), *(each for diner in table for each in self.needs(diner.id, today))]


def _outranks(old: Requirement, new: Requirement) -> bool:
    if old.strength is not Strength.SAFETY:
        return old.binding and not new.binding
    if isinstance(old.ask, Limit) and isinstance(new.ask, Limit):
        return old.ask.is_tighter_than(new.ask)
    return new.strength is not Strength.SAFETY or (new.unconfirmed and not old.unconfirmed)
