"""Bringing a serving within its limits, by as few of the mildest swaps as will do."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from engine.asks import Follows, Limit
from engine.food.catalogue import Catalogue, Column
from engine.food.ingredients import Ingredient
from engine.food.measures import MEASURES, NUTRIENTS
from engine.requirements import Requirement
from engine.swaps.options import nearest_first, swaps_by
from engine.swaps.roles import Dish
from engine.swaps.screen import Screen, alone
from engine.swaps.swap import Swap
from engine.swaps.table import LIGHTER, Rule

SWAPPABLE = (*NUTRIENTS, "heat")
WORTH_A_SWAP = 0.1  # of the way that is left to go


def limits_of(requirement: Requirement) -> list[Limit]:
    """Time, cost and effort are not for swaps to mend."""
    ask = requirement.ask
    limits = ask.limits if isinstance(ask, Follows) else [ask] if isinstance(ask, Limit) else []
    return [limit for limit in limits if limit.measure in SWAPPABLE]


def lightened(
    dish: Dish, choices: Mapping[int, Sequence[Swap]], served: Catalogue, limits: Sequence[Limit], screen: Screen
) -> dict[int, Swap]:
    """`choices` has the stand-ins for each line that has to go, and `served` is the dish with the first of each."""
    swaps = {line: options[0] for line, options in choices.items()}
    too_much = {each.measure for each in limits if each.direction == "less" and not each.allows(served)[0]}
    groups = [group.rules for group in LIGHTER if group.lowers & too_much]
    lines = range(len(dish.recipe.ingredients))
    moves = [move for line in lines for move in _moves(dish, line, choices.get(line, ()), groups, screen)]
    signs = np.array([1 if limit.direction == "less" else -1 for limit in limits])
    spans = np.array([MEASURES[limit.measure].span for limit in limits])
    # Half a step is allowed for, since the figures of the serving and of its lines are rounded apart.
    excess = np.array([served.measures[limit.measure][0] - limit.value for limit in limits]) * signs
    excess += [MEASURES[limit.measure].step / 2 for limit in limits]
    before = [_line(dish, move.line, swaps.get(move.line)) for move in moves]
    after = [_line(dish, move.line, move) for move in moves]
    effects = (_figures(dish, after, limits) - _figures(dish, before, limits)) * signs
    made: dict[int, int] = {}  # by line, the move that is made

    def left(made: Mapping[int, int]) -> float:
        return float((np.maximum(excess + effects[list(made.values())].sum(axis=0), 0) / spans).sum())

    while (now := left(made)) > 0:
        mildest: dict[int, tuple[float, int]] = {}
        for place, move in enumerate(moves):
            if move.line not in mildest and (then := left(made | {move.line: place})) <= now * (1 - WORTH_A_SWAP):
                mildest[move.line] = (then, place)
        if not mildest:
            break
        _, place = min(mildest.values())
        made[moves[place].line] = place
    return swaps | {line: moves[place] for line, place in made.items()}


def _moves(
    dish: Dish, line: int, choices: Sequence[Swap], groups: Sequence[Sequence[Rule]], screen: Screen
) -> Iterator[Swap]:
    """Less or a lighter kind of what the line has now; then its other stand-ins."""
    was = dish.recipe.ingredients[line].food or ""
    first, *others = choices or [Swap(line=line, was=was, food=was)]
    if first.food:
        rules = [
            rule for group in groups if (rule := dish.rule(line, nearest_first(group, first.food, dish.vocabulary)))
        ]
        for lighter in swaps_by(rules, line, first.food, screen):
            kept = first if lighter.food == first.food and choices else lighter
            if lighter.food or not dish.is_named_after(line):
                yield kept.model_copy(update={"was": was, "ratio": first.ratio * lighter.ratio})
    yield from others


def _line(dish: Dish, line: int, swap: Swap | None) -> Ingredient | None:
    old = dish.recipe.ingredients[line]
    return swap.reworded(old, dish.vocabulary) if swap else old


def _figures(dish: Dish, lines: Sequence[Ingredient | None], limits: Sequence[Limit]) -> Column:
    """What each line brings to a serving. An unknown is NaN, so a move that has one is never made."""
    distinct = list(dict.fromkeys(filter(None, lines)))
    figures = dict.fromkeys([None, *distinct], [0.0] * len(limits))
    if distinct:
        measures = alone(distinct, dish.vocabulary).measures
        figures |= {line: [measures[each.measure][row] for each in limits] for row, line in enumerate(distinct)}
    whole: Column = np.reshape([figures[line] for line in lines], (len(lines), len(limits)))
    return whole / dish.recipe.servings
