"""Whose ten recipes hold most of what people went on to like."""

from collections.abc import Callable, Mapping
from functools import partial

from benchmarks.taste import peers
from benchmarks.taste.measures import coverage, mean, ndcg, ratio
from benchmarks.taste.methods import chance, lists
from benchmarks.taste.trials import Outcome, Trial, new_recipes, newcomers
from benchmarks.taste.tuning import TUNED
from engine.taste.hybrid import Hybrid
from engine.taste.ingredients import ByIngredients
from engine.taste.pearson import Pearson

PEERS = ["popularity", "EASE", "implicit ALS", "LensKit item-kNN"]

Contenders = Mapping[str, Callable[[Trial], Outcome]]


def report(trial: Trial, settings: Mapping[str, Mapping[str, float]], *, has_recipes: bool) -> None:
    everyone = {
        "Ladle": partial(lists, Hybrid),
        "popularity": peers.popularity,
        **{name: partial(run, **settings[name]) for name, (run, _) in TUNED.items()},
        "hybrid, by its leanings": partial(lists, Hybrid, by="leanings"),
        "survey: Pearson": partial(lists, Pearson),
        "survey: ingredients": partial(lists, ByIngredients),
        "chance": chance,
    }

    def only(*names: str) -> Contenders:
        return {name: everyone[name] for name in names}

    _compare("everyone", trial, everyone)
    for count in (1, 3, 5):
        _compare(f"newcomers with {count}", newcomers(trial, count), only("Ladle", *PEERS))
    if has_recipes:
        _compare("unrated recipes", new_recipes(trial), only("Ladle", "factorization", "survey: ingredients", "chance"))


def _compare(title: str, trial: Trial, contenders: Contenders) -> None:
    heading = f"{title} ({len(trial.askers):,} people)"
    print(f"\n  {heading:36}{'NDCG@10':25}{'Ladle over it':24}coverage  fit s  rank s")
    gains = {}
    for name, run in contenders.items():
        tops, fit_s, rank_s = run(trial)
        gains[name] = ndcg(tops, trial)
        figures = f"{mean(gains[name]):25}{ratio(gains['Ladle'], gains[name]):24}{coverage(tops, trial):8.1%}"
        print(f"    {name:34}{figures}{fit_s:7.2f}{rank_s:8.2f}", flush=True)
