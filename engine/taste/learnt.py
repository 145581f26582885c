"""All that was learnt from the community at one time."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.food.catalogue import Catalogue, Column
from engine.taste.community import ByPerson, histories
from engine.taste.crowd import Crowd
from engine.taste.hybrid import Hybrid, HybridModel
from engine.taste.pearson import PearsonModel
from engine.taste.ratings import History, family_history


@dataclass(frozen=True)
class Learnt:
    catalogue: Catalogue
    model: HybridModel
    crowd: Crowd
    community: Mapping[tuple[int, int | None], History]  # by person and owner

    @staticmethod
    def of(opinions: ByPerson, catalogue: Catalogue, earlier: HybridModel | None = None) -> "Learnt":
        community = histories(opinions, catalogue)
        model = Hybrid().fit([*community.values()], catalogue, earlier)
        return Learnt(catalogue, model, Crowd(community, len(catalogue)), community)

    @cached_property
    def activity(self) -> Column:
        """How many opinions each has, in rising order."""
        return np.sort(np.fromiter(map(len, self.community.values()), float))

    @cached_property
    def by_people(self) -> PearsonModel:
        return PearsonModel([*self.community.values()], len(self.catalogue))

    @cached_property
    def by_households(self) -> PearsonModel:
        """A household is a person and their diners."""
        households = defaultdict(list)
        for (person_id, _), history in self.community.items():
            households[person_id].append(history)
        return PearsonModel(
            [family_history(each, np.ones(len(each))) for each in households.values()], len(self.catalogue)
        )
