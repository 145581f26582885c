"""Everyone's opinions, as a method learns from them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from engine.food.catalogue import Catalogue
from engine.taste.opinions import Opinion
from engine.taste.ratings import History


def histories(
    opinions_by_person: Mapping[int, Iterable[Opinion]], catalogue: Catalogue
) -> dict[tuple[int, int | None], History]:
    """By person and owner, since a diner's taste is their own. One that says nothing of this catalogue is left out."""
    by_taster: dict[tuple[int, int | None], list[Opinion]] = defaultdict(list)
    for person_id, opinions in opinions_by_person.items():
        for opinion in opinions:
            by_taster[person_id, opinion.owner].append(opinion)
    return {taster: history for taster, opinions in by_taster.items() if (history := History.of(opinions, catalogue))}
