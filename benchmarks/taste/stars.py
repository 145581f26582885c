"""How far predicted stars are from those given."""

import numpy as np

from benchmarks.taste.measures import ratio
from benchmarks.taste.trials import Trial, histories
from engine.taste.factors import Factorization
from engine.taste.hybrid import Hybrid
from engine.taste.ingredients import ByIngredients
from engine.taste.opinions import BEST_STARS
from engine.taste.pearson import Pearson

METHODS = {
    "Ladle": Hybrid(),
    "factorization": Factorization(),
    "survey: Pearson": Pearson(),
    "survey: ingredients": ByIngredients(),
}


def report(trial: Trial) -> None:
    """Most ratings are five stars, so each method is also scored when rounded, and beside always saying five."""
    known, held = histories(trial.known), histories(trial.held.dropna(subset="rating"))
    guesses = {}
    for name, method in METHODS.items():
        model = method.fit(trial.members, trial.catalogue)
        guesses[name] = [model.stars(known[user], trial.catalogue, each.rows) for user, each in held.items()]
    guesses |= {f"{name}, rounded": [*map(np.round, each)] for name, each in guesses.items() if name != "Ladle"}
    guesses["always five"] = [np.full(len(each), BEST_STARS) for each in held.values()]

    counts = np.array([*map(len, held.values())])
    print(f"\n  {f'stars ({counts.sum():,} ratings)':36}{'MAE':25}{'Ladle over it':24}RMSE")
    totals = {}
    for name, guessed in guesses.items():
        errors = [np.abs(guess - each.stars) for guess, each in zip(guessed, held.values(), strict=True)]
        totals[name], rmse = np.array([*map(np.sum, errors)]), np.sqrt(np.mean(np.concatenate(errors) ** 2))
        print(f"    {name:34}{ratio(totals[name], counts):25}{ratio(totals['Ladle'], totals[name]):24}{rmse:.3f}")
