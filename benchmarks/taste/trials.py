"""Cutting a set into what a method may learn from and what it must find."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from benchmarks.taste.sets import RatingSet
from engine.food.catalogue import Catalogue, Mask
from engine.taste.opinions import LIKED_STARS
from engine.taste.ratings import History

HELD_SHARE = 0.2
TOP = 10


@dataclass(frozen=True)
class Trial:
    catalogue: Catalogue
    community: pd.DataFrame  # to fit on
    known: pd.DataFrame  # the histories of those who ask
    held: pd.DataFrame
    among: Mask  # the rows that may be recommended

    @cached_property
    def wanted(self) -> pd.Series:
        """By asker, the held-out rows that they cooked, or gave four stars or more."""
        return self.held[~(self.held.rating < LIKED_STARS)].groupby("user").row.agg(set)

    @cached_property
    def members(self) -> list[History]:
        return [*histories(self.community).values()]

    @cached_property
    def askers(self) -> list[History]:
        known = histories(self.known)
        return [known[user] for user in self.wanted.index]


class Outcome(NamedTuple):
    tops: list[list[int]]  # rows, for each of the trial's askers
    fit_s: float  # of the processor's time, as are all times here
    rank_s: float


def ordinary(rated: RatingSet, *, tune: bool) -> Trial:
    """When tuning, the test ratings are dropped, and a validation split is cut from the rest."""
    ratings = rated.ratings
    held = ratings.split == "test" if "split" in ratings else _fifth(ratings)
    if tune:
        ratings = ratings[~held]
        held = _fifth(ratings)
    return Trial(rated.catalogue, ratings[~held], ratings[~held], ratings[held], np.ones(len(rated.catalogue), bool))


def newcomers(trial: Trial, count: int) -> Trial:
    """A third of the people are not in the community, and have told only so many of their ratings."""
    new = trial.known.user % 3 == 0
    told = trial.known[new].groupby("user").head(count)
    return Trial(trial.catalogue, trial.known[~new], told, trial.held[trial.held.user % 3 == 0], trial.among)


def new_recipes(trial: Trial) -> Trial:
    """A fifth of the recipes lose every rating, and only they are ranked."""
    ratings = pd.concat([trial.known, trial.held])
    new = trial.catalogue.mask(ratings.row[ratings.row % 5 == 0].to_numpy())
    known, held = trial.known[~new[trial.known.row]], ratings[new[ratings.row]]
    return Trial(trial.catalogue, known, known, held[held.user.isin(known.user)], new)


def histories(ratings: pd.DataFrame) -> dict[int, History]:
    rows, stars = ratings.row.to_numpy(), ratings.rating.fillna(LIKED_STARS).to_numpy(float)
    places = ratings.groupby("user").indices
    return {user: History(rows[own], stars[own], np.ones(len(own))) for user, own in places.items()}


def ones(people: list[History], size: int) -> sparse.csr_matrix:
    """Who has cooked what, as the libraries take it."""
    rows = np.concatenate([each.rows for each in people])
    starts = np.cumsum([0, *map(len, people)])
    return sparse.csr_matrix((np.ones(len(rows), np.float32), rows, starts), shape=(len(people), size))


def _fifth(ratings: pd.DataFrame) -> pd.Series:
    """Of each person's, at random, since the ratings come shuffled. Nobody is left without one to learn from."""
    people = ratings.groupby("user").user
    sizes = people.transform("size")
    return people.cumcount() < (sizes * HELD_SHARE).round().clip(1).clip(upper=sizes - 1)
