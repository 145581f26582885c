"""Each person's best untried recipes, by taste alone."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache

import numpy as np

from engine.advice.search import Search
from engine.food.catalogue import Catalogue, Column, Mask
from engine.food.shelves import Rows
from engine.people import Profile
from engine.requirements import Requirement, Strength
from engine.taste.community import histories
from engine.taste.hybrid import Hybrid
from engine.taste.opinions import Opinion
from engine.taste.ratings import History

REMEMBERED_SEARCHES = 256
# Among fewer people, one stranger's rating counts in a score for more than one's own taste. Leanings allow for that.
LARGE_COMMUNITY = 100


def shortlists(
    profiles: Mapping[int, Profile],
    opinions_by_person: Mapping[int, Sequence[Opinion]],
    catalogue: Catalogue,
    *,
    count: int,
    today: date,
) -> Iterator[Rows]:
    """For each profile in turn, best first. The model learns from everyone's opinions, and not only from theirs."""
    community, blank = histories(opinions_by_person.items(), catalogue), History.of([], catalogue)
    model, rows = Hybrid().fit(list(community.values()), catalogue), dict(catalogue.rows)
    model.expect(len(profiles))
    taste = model.scores if len(community) >= LARGE_COMMUNITY else model.leanings

    @lru_cache(REMEMBERED_SEARCHES)
    def fitting(constraints: tuple[Requirement, ...]) -> Mask:
        return Search(catalogue, constraints).fits

    for person_id, profile in profiles.items():
        theirs = (each for each in opinions_by_person.get(person_id, ()) if each.owner is None and each.recipe in rows)
        tried = catalogue.mask(rows[each.recipe] for each in theirs if each.tried)
        scores = taste(community.get((person_id, None), blank), catalogue)
        yield _best(scores, np.flatnonzero(fitting(_constraints(profile, today)) & ~tried), count)


def _constraints(profile: Profile, today: date) -> tuple[Requirement, ...]:
    """Those of their usual table, as in the chat: whoever cooks from the list feeds their household with it."""
    return tuple(each for each in profile.requirements_of(profile.table(), today) if each.strength is not Strength.WISH)


def _best(scores: Column, rows: Rows, count: int) -> Rows:
    """Ties go by the catalogue's order, so that a longer list begins with the shorter one."""
    if len(rows) > count:
        rows = rows[scores[rows] >= np.partition(scores[rows], -count)[-count]]
    return rows[np.argsort(-scores[rows], kind="stable")[:count]]
