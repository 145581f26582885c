"""How far a group's predicted stars are from those that its members gave, as in Berkovsky and Freyne (2010).

Most ratings are five stars, and no method beats always guessing five by much, so this is a poor guide to a default.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from typing import get_args

import numpy as np

from benchmarks.groups.simulator import Group
from engine.groups.method import Predictor, Strategy, Weighting
from engine.groups.predictors import models_of
from engine.groups.strategies import aggregate
from engine.groups.tasters import weights_of
from engine.taste.opinions import BEST_STARS
from engine.taste.ratings import History, family_history


def report(groups: Sequence[Group]) -> None:
    """Every method is held to the same mark: the plain mean of the hidden ratings of a recipe that is on the menu."""
    errors: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for group in groups:
        learnt, catalogue = group.learnt, group.learnt.catalogue
        given = family_history(group.hidden, np.ones(len(group.hidden)))
        rows, stars = given.rows[group.menu[given.rows]], given.stars[group.menu[given.rows]]
        told = [History.of(each.opinions, catalogue) for each in group.tasters]
        errors["always five"]["uniform"].extend(BEST_STARS - stars)
        for predictor in get_args(Predictor):
            of_people, of_families = models_of(learnt, predictor)
            members = np.array([of_people.stars(each, catalogue, np.arange(len(catalogue))) for each in told])
            for strategy, weighting in product(get_args(Strategy), get_args(Weighting)):
                weights = weights_of(group.tasters, weighting, learnt.activity)
                if strategy == "merged":
                    guess = of_families.stars(family_history(told, weights), catalogue, rows)
                else:
                    guess = aggregate(strategy, members, weights)[rows]
                errors[f"{predictor}, {strategy}"][weighting].extend(abs(guess - stars))
    title = f"MAE ({len(errors['always five']['uniform']):,} ratings)"
    print(f"\n  {title:36}", *(f"{each:11}" for each in get_args(Weighting)))
    for name, by_weighting in errors.items():
        print(f"    {name:34}", *(f"{np.mean(each):<11.3f}" for each in by_weighting.values()))
