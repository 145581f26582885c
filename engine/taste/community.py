"""Everyone's opinions, as a method learns from them."""

from collections import defaultdict
from collections.abc import Iterable

from engine.food.catalogue import Catalogue
from engine.taste.opinions import Opinion
from engine.taste.ratings import History

ByPerson = Iterable[tuple[int, Iterable[Opinion]]]  # each person's id, and all of theirs


def histories(opinions: ByPerson, catalogue: Catalogue) -> dict[tuple[int, int | None], History]:
    """By person and owner, since a diner's taste is their own. One that says nothing of this catalogue is left out."""
    found: dict[tuple[int, int | None], History] = {}
    rows = dict(catalogue.rows)
    for person_id, theirs in opinions:
        by_owner = defaultdict(list)
        for opinion in theirs:
            by_owner[opinion.owner].append(opinion)
        found |= {(person_id, owner): History.by_rows(each, rows) for owner, each in by_owner.items()}
    return {taster: history for taster, history in found.items() if history}
