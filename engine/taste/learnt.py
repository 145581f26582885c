"""All that was learnt from the community at one time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from engine.food.catalogue import Catalogue
from engine.taste.community import histories
from engine.taste.crowd import Crowd
from engine.taste.hybrid import Hybrid, HybridModel
from engine.taste.opinions import Opinion


@dataclass(frozen=True)
class Learnt:
    catalogue: Catalogue
    model: HybridModel
    crowd: Crowd

    @staticmethod
    def of(
        opinions_by_person: Mapping[int, Iterable[Opinion]], catalogue: Catalogue, earlier: HybridModel | None = None
    ) -> "Learnt":
        community = histories(opinions_by_person, catalogue)
        return Learnt(
            catalogue, Hybrid().fit([*community.values()], catalogue, earlier), Crowd(community, len(catalogue))
        )
