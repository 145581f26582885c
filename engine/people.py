"""A person's standing facts, and the others they cook for."""

from collections.abc import Collection
from typing import Literal

from pydantic import BaseModel, Field

from engine.datafiles import Record
from engine.requirements import Requirement, Strength


class Diner(Record):
    """Someone without an account, known through the person who cooks for them."""

    id: int
    name: str | None = None
    relation: str | None = None
    guest: bool = False  # a guest counts on days when they are mentioned; anyone else, unless said to be away


class Profile(BaseModel):
    name: str | None = None
    allergy_question: Literal["unasked", "asked", "answered"] = "unasked"
    diners: list[Diner] = Field(default_factory=list)
    requirements: list[Requirement] = Field(default_factory=list)

    def diner(self, diner_id: int) -> Diner:
        return next(diner for diner in self.diners if diner.id == diner_id)

    def find_diners(self, *, name: str | None, relation: str | None) -> list[Diner]:
        """Who could be meant. A name is enough by itself; "my son Leo" also finds a son who had no name yet."""
        if name:
            named = [diner for diner in self.diners if diner.name and diner.name.casefold() == name.casefold()]
            return named or [
                diner for diner in self.diners if relation and diner.relation == relation and not diner.name
            ]
        return [diner for diner in self.diners if diner.relation == relation]

    def meet(self, *, name: str | None, relation: str | None, guest: bool) -> Diner:
        """The diner who is meant, added or filled in as needed."""
        found = self.find_diners(name=name, relation=relation)
        if len(found) > 1:  # "my son", of two: kept apart, so that it holds whichever of them is away
            found = [diner for diner in found if not diner.name]
        if not found:
            new_id = max((diner.id for diner in self.diners), default=0) + 1
            self.diners.append(Diner(id=new_id, name=name, relation=relation, guest=guest))
            return self.diners[-1]
        known = found[0]
        diner = known.model_copy(update={"name": known.name or name, "relation": known.relation or relation})
        self.diners[self.diners.index(known)] = diner
        return diner

    def keep(self, new: Requirement) -> list[Requirement]:
        """Store a requirement, and return those it replaces. Nothing weaker ever replaces an allergy."""
        rivals = [old for old in self.requirements if (old.owner, old.subject) == (new.owner, new.subject)]
        allergies = [old for old in rivals if old.strength is Strength.SAFETY]
        if allergies and (new.strength is not Strength.SAFETY or new.unconfirmed):
            return []
        self.requirements = [old for old in self.requirements if old not in rivals] + [new]
        return rivals

    def drop(self, requirements: Collection[Requirement]) -> None:
        self.requirements = [old for old in self.requirements if old not in requirements]

    def table(self, *, away: Collection[int] = (), joining: Collection[int] = ()) -> list[Diner]:
        return [diner for diner in self.diners if diner.id not in away and (not diner.guest or diner.id in joining)]

    def requirements_of(self, table: Collection[Diner]) -> list[Requirement]:
        """The person's own requirements, and those of the diners with them."""
        owners = {None, *(diner.id for diner in table)}
        return [requirement for requirement in self.requirements if requirement.owner in owners]
