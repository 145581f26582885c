"""The four sets of ratings, with their recipes as Ladle's own reader makes them out."""

import gzip
import json
import pickle
from ast import literal_eval
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from engine import folders
from engine.food.cards import Card
from engine.food.catalogue import Catalogue, shipped_catalogue
from engine.food.drafts import Draft
from engine.food.entries import edition, entries_of
from engine.food.measures import MEASURES
from engine.food.shelves import Shelf
from engine.meaning import DIMENSIONS, Vectors

Cards = dict[str, tuple[Card, Vectors]]


@dataclass(frozen=True)
class RatingSet:
    name: str
    catalogue: Catalogue  # the shipped recipes, which nobody has rated, and then the set's own
    ratings: pd.DataFrame  # user (from 0), row, rating (NaN if only cooked), and `split` if the publisher made one
    cards: Cards


def mealrec(folder: Path) -> RatingSet:
    """Its `course` column is left out: only the popular recipes have one, so it would give the answer away."""
    with gzip.open(folder / "allrecipes_items.jsonl.gz") as lines:
        recipes = [*map(json.loads, lines)]
    drafts = (
        _draft(
            each["recipe_id"],
            each["title"],
            each.get("ingredients") or each["ingredients_joined"].split(", "),
            steps=each.get("steps") or (),
            servings=round(each.get("servings") or 0) or None,
            minutes=round(each.get("total_min") or 0) or None,
        )
        for each in recipes
        if each.get("ingredients") or each.get("ingredients_joined")
    )
    return _read("MealRec+ H", pd.read_csv(folder / "mealrec_plus_H.csv.gz").drop(columns="course"), drafts)


def chef_john(folder: Path) -> RatingSet:
    drafts = (
        _draft(
            each.recipe_id,
            each.title,
            literal_eval(each.ingredients),
            keywords=literal_eval(each.category),
            minutes=each.total_mins or None,
        )
        for each in pd.read_csv(folder / "chefjohn_recipes.csv.gz").fillna({"category": "[]"}).itertuples()
        if each.ingredients != "[]"
    )
    return _read("Chef John", pd.read_csv(folder / "chefjohn_ratings.csv.gz"), drafts)


def foodcom_dense(folder: Path) -> RatingSet:
    drafts = (
        _draft(
            each.id,
            each.name,
            literal_eval(each.ingredients),
            steps=literal_eval(each.steps),
            keywords=literal_eval(each.tags),
            minutes=each.minutes or None,
        )
        for each in pd.read_csv(folder / "foodcom_dense_recipes.csv.gz").itertuples()
    )
    ratings = pd.read_csv(folder / "foodcom_dense_ratings.csv.gz").replace({"rating": {0: np.nan}})
    return _read("Food.com dense", ratings, drafts)


def foodcom_by_time(folder: Path) -> RatingSet:
    """It comes without any recipes."""
    ratings = pd.read_csv(folder / "foodcom_drgnn_temporal.csv.gz").rename(columns={"item": "recipe_id"})
    return _read("Food.com by time", ratings, [])


SETS: dict[str, Callable[[Path], RatingSet]] = {
    read.__name__: read for read in (mealrec, chef_john, foodcom_dense, foodcom_by_time)
}


def catalogue_of(cards: Sequence[tuple[Card, Vectors]]) -> Catalogue:
    shipped, meanings = shipped_catalogue(), np.array([meaning for _, meaning in cards])
    return shipped.plus(Shelf([card for card, _ in cards], [], lambda: meanings, shipped.vocabulary))


def _draft(number: int, title: str, lines: Sequence[str], **rest: object) -> Draft:
    return Draft.model_validate({"identifier": str(number), "title": title, "ingredients": lines, **rest})


def _read(name: str, ratings: pd.DataFrame, drafts: Iterable[Draft]) -> RatingSet:
    """Rows and ratings are shuffled, so that no method can learn from the order of the files."""
    ratings = ratings.drop_duplicates(["user", "recipe_id"]).astype({"recipe_id": str}).sample(frac=1, random_state=0)
    ids = pd.Series(ratings.recipe_id.unique()).sample(frac=1, random_state=0)
    if not (kept := folders.cache() / f"benchmark-{name}-{edition()}.pickle").exists():
        rated = set(ids)
        entries = entries_of([(draft.identifier, draft) for draft in drafts if draft.identifier in rated])
        kept.write_bytes(pickle.dumps({entry.card.id: (entry.card, entry.meaning) for entry in entries}))
    read = pickle.loads(kept.read_bytes())
    cards = {recipe_id: read.get(recipe_id) or _blank(recipe_id) for recipe_id in ids}
    catalogue = catalogue_of([*cards.values()])
    ratings = ratings.assign(
        user=pd.factorize(ratings.user)[0],
        row=ratings.recipe_id.map(dict(catalogue.rows)),
        rating=ratings.get("rating", np.nan),
    )
    return RatingSet(name, catalogue, ratings.reset_index(drop=True), cards)


def _blank(recipe_id: str) -> tuple[Card, Vectors]:
    return Card(recipe_id, "", "", [], {}, False, np.full(len(MEASURES), np.nan)), np.zeros(DIMENSIONS, np.float32)
