"""One colony: algorithm 1 of Diet-Right. docs/methods.md says where it departs from the paper, and why."""

from typing import NamedTuple

import numpy as np

from engine.colony.compiling import compiled, compiled_once
from engine.colony.graph import EMPTY, Floats, Graph, Ints, Singles
from engine.colony.prices import reprice, scout, stiffen
from engine.colony.problem import Choices
from engine.colony.settings import Effort, Habits
from engine.colony.tours import (
    Tour,
    assess,
    best_node,
    copy,
    descend,
    disturb,
    follow,
    place,
    random_tour,
    repeats,
    scan,
    shuffle,
)

SPARE_NOISE = 4096  # each choice reads the noise from a place of its own
LEAST_GAP = 1e-2  # of the graph's scale, so that ants still wander where all options tie


class Nest(NamedTuple):
    """What the ants of a colony share."""

    best: Ints  # S^g, the best tour that keeps every rule
    leader: Ints  # the tour that this round's ants set out from
    challenger: Ints  # the best other tour of this round
    pheromone: Floats  # τ for each node, less the 1 that never evaporates
    visits: Floats  # φ, how many ants have chosen it
    pulls: Singles  # the logarithm of τ^alpha
    costs: Singles
    tolls: Singles  # the costs, with crowding added
    noise: Singles  # Gumbel's


def forage(graph: Graph, effort: Effort, habits: Habits, seed: np.random.SeedSequence) -> Choices | None:
    """The best that one colony finds."""
    random = np.random.default_rng(seed)
    habits = Habits(*map(float, habits))  # a whole number would have the search compiled again
    best, leader, challenger = np.zeros((3, len(graph.slots)), dtype=np.int64)
    pheromone, visits = np.zeros((2, len(graph.options)))
    pulls = np.zeros(len(graph.options), dtype=np.float32)
    costs, tolls = np.tile(graph.costs.astype(np.float32), (2, 1))
    noise = random.gumbel(size=len(graph.options) + SPARE_NOISE).astype(np.float32)
    nest = Nest(best, leader, challenger, pheromone, visits, pulls, costs, tolls, noise)
    scouts = 0 if graph.squared else effort.scouts  # a square has no slope at its target, and so no price
    tour = random_tour(graph, habits.firmness, random)
    error = _forage(graph, tour, nest, scouts, effort.ants, effort.rounds, habits, random)
    return graph.choices(best) if error < np.inf else None


@compiled_once
def _forage(
    graph: Graph,
    tour: Tour,
    nest: Nest,
    scouts: int,
    ants: int,
    rounds: int,
    habits: Habits,
    random: np.random.Generator,
) -> float:
    follow(graph, tour, tour.nodes)
    scout(graph, tour, nest.costs, scouts, habits, random)
    descend(graph, tour, nest.costs, 1.0)
    copy(tour.nodes, nest.leader)
    least = _keep_if_best(tour, nest, *assess(graph, tour), np.inf)
    gap = 0.0
    for done in range(rounds):
        if least == np.inf and done > habits.patience * rounds:
            break
        if done % max(int(habits.survey) // ants, 1) == 0:
            follow(graph, tour, nest.leader)
            gap = _gap(graph, tour, nest)
            _mark(graph, nest, gap, max(done * ants, 1), habits)
        challenge = np.inf
        copy(nest.leader, nest.challenger)
        for _ in range(ants):
            _walk(graph, tour, nest, gap, scouts > 0, habits, random)
            error, penalty = assess(graph, tour)
            least, score = _keep_if_best(tour, nest, error, penalty, least), error + penalty
            if score <= challenge and not _is_leader(tour, nest):
                challenge = score
                copy(tour.nodes, nest.challenger)
            stiffen(graph, tour, habits)
            for node in tour.nodes:
                nest.pheromone[node] += habits.local_deposit  # equation 3
                nest.visits[node] += 1
        for node in nest.challenger:
            nest.pheromone[node] += habits.global_deposit  # equation 4
        follow(graph, tour, nest.leader)
        # A slightly worse tour may take the lead, or the colony would stay in its first valley.
        tolerance = habits.tolerance * gap * (1 - done / rounds) ** habits.cooling
        if challenge <= sum(assess(graph, tour)) - tolerance * np.log(1 - random.random()):
            copy(nest.challenger, nest.leader)
    return least


@compiled
def _walk(
    graph: Graph, tour: Tour, nest: Nest, gap: float, priced: bool, habits: Habits, random: np.random.Generator
) -> None:
    """One ant fills a few of the leader's slots anew, and then descends with its focus ever more on the error."""
    follow(graph, tour, nest.leader)
    shuffle(tour, random)
    rebuilt = tour.order[::-1][: _gather(graph, tour, 1 + int(random.random() * habits.rebuilt))]
    focus = habits.least_focus * (habits.most_focus / habits.least_focus) ** random.random() if priced else 1.0
    heat, bold = habits.heat * gap * focus, habits.boldness > 0 and random.random() < habits.boldness
    for slot in range(len(tour.nodes)):
        tour.lifted[slot], tour.disturbed[slot] = bold, False
    for slot in rebuilt:
        tour.lifted[slot] = True
    _step(graph, tour, nest, rebuilt[0], focus, heat, random)
    if bold:
        _oust(graph, tour, nest, rebuilt, focus)
    for slot in rebuilt[1:]:
        _step(graph, tour, nest, slot, focus, heat, random)
    descend(graph, tour, nest.tolls, focus)
    if priced:
        reprice(graph, tour, habits.last_step)
        descend(graph, tour, nest.costs, np.sqrt(focus))
    descend(graph, tour, nest.costs, 1.0)


@compiled
def _gather(graph: Graph, tour: Tour, count: int) -> int:
    """Moves slots that are near the last one to the end of the order, where a descent comes last. Says how many."""
    order, found = tour.order[::-1], 1
    for position in range(1, len(order)):
        if found < count and graph.near[order[0], order[position]]:
            order[found], order[position] = order[position], order[found]
            found += 1
    return found


@compiled
def _oust(graph: Graph, tour: Tour, nest: Nest, rebuilt: Ints, focus: float) -> None:
    """Refills the slots that the first choice repeats. If one takes what that gave up, the two have swapped."""
    for slot in tour.order[: -len(rebuilt)]:
        tour.lifted[slot] = False
    for slot in tour.order[: -len(rebuilt)]:
        if repeats(graph, tour, slot, tour.nodes[slot]):
            scan(graph, tour, slot, nest.costs, focus)
            place(graph, tour, slot, best_node(graph, tour, slot, np.inf))
            disturb(graph, tour, slot)


@compiled
def _step(
    graph: Graph, tour: Tour, nest: Nest, slot: int, focus: float, heat: float, random: np.random.Generator
) -> None:
    """Equation 2: a node is drawn with a chance in proportion to τ^alpha η^β, where η is e^-score (for equation 1).

    The greatest logarithm after Gumbel noise is added is just such a draw, and needs no powers.
    """
    scan(graph, tour, slot, nest.costs, focus)
    start, stop = graph.slots[slot]["start"], graph.slots[slot]["stop"]
    pulls, noise = nest.pulls[start:stop], nest.noise[int(random.random() * SPARE_NOISE) :]
    for i in range(len(pulls)):
        tour.scores[i] -= np.float32(heat) * (pulls[i] + noise[i])
    if slot == tour.order[-1]:
        tour.scores[tour.nodes[slot] - start] = np.inf  # line 10: the tour must change
    place(graph, tour, slot, best_node(graph, tour, slot, np.inf))
    tour.lifted[slot] = False
    disturb(graph, tour, slot)


@compiled
def _mark(graph: Graph, nest: Nest, gap: float, walked: int, habits: Habits) -> None:
    """Evaporates the pheromone (equations 3 and 4), and makes a node dearer the more ants chose it (equation 5)."""
    for node, visits in enumerate(nest.visits):
        if visits and graph.options[node] != EMPTY:
            nest.pheromone[node] *= 1 - habits.evaporation
            nest.pulls[node] = habits.alpha * np.log1p(nest.pheromone[node])
            nest.tolls[node] = nest.costs[node] + habits.crowding * gap * visits / walked


@compiled
def _gap(graph: Graph, tour: Tour, nest: Nest) -> float:
    """The unit that fits one set of habits to any problem."""
    gaps = 0.0
    for slot, held in enumerate(tour.nodes):
        scan(graph, tour, slot, nest.costs, 1.0)
        start = graph.slots[slot]["start"]
        score, tour.scores[held - start] = tour.scores[held - start], np.inf
        second = best_node(graph, tour, slot, np.inf)
        if second != held:
            gaps += abs(tour.scores[second - start] - score)
    return max(gaps / len(tour.nodes), LEAST_GAP * graph.scale)


@compiled
def _keep_if_best(tour: Tour, nest: Nest, error: float, penalty: float, least: float) -> float:
    """Lines 14 to 20. A tour that breaks a rule is never kept, however small its error."""
    if penalty or error >= least:
        return least
    copy(tour.nodes, nest.best)
    return error


@compiled
def _is_leader(tour: Tour, nest: Nest) -> bool:
    differences = 0
    for slot, node in enumerate(tour.nodes):
        differences += node != nest.leader[slot]
    return differences == 0
