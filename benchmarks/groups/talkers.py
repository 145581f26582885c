"""Simulated members who talk. All that they say follows from their true satisfaction, which Ladle never sees.

They were added after the result with members who only vote was known, and fixed before anything was measured with them.

A member refuses their bottom half, and vetoes a food or kind in it that averages in their bottom third. If no new
candidate will do, they propose a dish or cuisine from their top third. Asked to concede, they accept their top half.
That favours Ladle, so the baseline is also run with that bar for everyone. Promises sway nobody.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import numpy as np

from benchmarks.groups.simulator import ACCEPTS, GIVES_WAY
from engine.asks import Term, With, Without
from engine.food.catalogue import Catalogue, Column, Mask
from engine.groups.decisions import Position, Subject
from engine.requirements import firm

DISLIKES = 1 - ACCEPTS  # a food or a kind of dish, by their mean satisfaction with its recipes
FEWEST_RECIPES = 5  # for anyone to have a view of one
MOST_NAMED = 3  # vetoes, and proposals, that one member thinks of
PROPOSED = ("dish", "cuisine")  # a proposed food could go on the side, which takes amounts that the sets lack


def topics_of(catalogue: Catalogue, menu: Mask) -> dict[str, Mask]:
    """What people would think of naming: kinds of dish, cuisines, and the foods that some dish is called after."""
    vocabulary = catalogue.vocabulary
    named = (
        each
        for each in vocabulary
        if vocabulary.facet(each) in PROPOSED
        or (vocabulary.facet(each) == "food" and (catalogue.titled(each) & menu).any())
    )
    return {each: rows for each in named if (rows := catalogue.having(each) & menu).sum() >= FEWEST_RECIPES}


@dataclass
class Talker:
    seat: int
    satisfaction: Column
    catalogue: Catalogue
    topics: dict[str, Mask]
    yields_above: float  # when asked directly. A promise does not lower it
    vetoed: list[str] = field(default_factory=list)
    proposed: list[str] = field(default_factory=list)
    answers: dict[int, Position] = field(default_factory=dict)  # to concessions, by row

    def answer(self, offer: Position, row: int) -> Position:
        agrees = self.satisfaction[row] > self.yields_above
        self.answers[row] = offer if agrees else Position(seat=self.seat, kind="objects", subject=offer.subject)
        return self.answers[row]

    def remarks(self, new: Sequence[int]) -> list[Position]:
        """A veto at most, as the reason for a refusal; and a proposal, if none of the new candidates would do."""
        means = {topic: self.satisfaction[rows].mean() for topic, rows in self.topics.items()}
        refused = [row for row in new if self.satisfaction[row] < GIVES_WAY]
        low = [e for e in means if means[e] < DISLIKES and self.topics[e][refused].any() and e not in self.vetoed]
        high = [e for e in means if means[e] > ACCEPTS and self.catalogue.vocabulary.facet(e) in PROPOSED]
        high = [each for each in high if each not in self.proposed]
        said = []
        if low and len(self.vetoed) < MOST_NAMED:
            self.vetoed.append(min(low, key=means.__getitem__))
            ban = firm(Without(term=Term.of(self.vetoed[-1]))).owned_by(self.seat)
            said.append(Position(seat=self.seat, kind="insists", requirement=ban))
        if high and len(self.proposed) < MOST_NAMED and not np.any(self.satisfaction[[*new]] > ACCEPTS):
            self.proposed.append(max(high, key=means.__getitem__))
            kind = Subject(asks=(With(any_of=(Term.of(self.proposed[-1]),)),))
            said.append(Position(seat=self.seat, kind="wants", subject=kind))
        return said

    def votes(self, rows: Sequence[int], taken_as_willing: Collection[int]) -> list[Position]:
        """Of a middling dish they say nothing, unless it would be taken for a yes."""
        said = []
        for row in rows:
            subject = Subject(recipe=self.catalogue.id_of(row))
            if self.satisfaction[row] > ACCEPTS:
                said.append(Position(seat=self.seat, kind="backs", subject=subject))
            elif row in self.answers:
                said.append(self.answers[row])
            elif self.satisfaction[row] < GIVES_WAY or row in taken_as_willing:
                said.append(Position(seat=self.seat, kind="objects", subject=subject))
        return said
