"""Which recipes meet a list of requirements."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from engine.food.catalogue import Catalogue, Mask
from engine.requirements import Requirement, Strength
from engine.taste.palate import Palate


class Search:
    """Requirements compiled against a catalogue. Ranking, repairing and explaining all read this one record."""

    def __init__(
        self,
        catalogue: Catalogue,
        requirements: Sequence[Requirement],
        known: Mapping[Requirement, Mask] | None = None,
        *,
        palate: Palate | None = None,
    ) -> None:
        self.catalogue = catalogue
        self.palate = palate  # for the same catalogue
        self.requirements = list(dict.fromkeys(requirements))
        self.masks = {each: known[each] if known else each.allows(catalogue) for each in self.requirements}
        self.constraints = [each for each in self.requirements if each.strength is not Strength.WISH]
        self.fits = self.meeting(self.constraints)

    def only(self, requirements: Sequence[Requirement]) -> "Search":
        """For some of its requirements, which are not compiled again."""
        return Search(self.catalogue, requirements, self.masks, palate=self.palate)

    @property
    def count(self) -> int:
        return int(self.fits.sum())

    def meeting(self, requirements: Iterable[Requirement]) -> Mask:
        mask = np.ones(len(self.catalogue), dtype=bool)
        for requirement in requirements:
            mask &= self.masks[requirement]
        return mask

    def broken_by(self, row: int) -> list[Requirement]:
        """The constraints that a recipe does not meet, binding ones first."""
        broken = [constraint for constraint in self.constraints if not self.masks[constraint][row]]
        return sorted(broken, key=lambda constraint: not constraint.binding)

    def forbids(self, row: int) -> list[Requirement]:
        return [constraint for constraint in self.broken_by(row) if constraint.binding]
