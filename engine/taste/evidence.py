"""What a person's taste had to do with a recipe's place, read from the same model that ranked it."""

from dataclasses import dataclass
from math import log
from typing import NamedTuple

import numpy as np

from engine.asks import Leans
from engine.food.catalogue import Catalogue
from engine.food.ingredients import Ingredient
from engine.food.measures import MEASURES
from engine.taste.crowd import FEWEST_PEOPLE
from engine.taste.opinions import Opinion, Tag
from engine.taste.palate import Palate

LEAST_LEANING = 0.35  # below this, taste did little for a recipe, and claims no credit
MOST_SHARED_FOODS = 2
STAPLE_SHARE = 0.25  # what so many recipes use says nothing of any one
HELPING_G = 40


class Precedent(NamedTuple):
    """The liked recipe that did most to raise this one."""

    opinion: Opinion
    title: str
    foods: list[str]  # that both use
    kinds: list[str]  # the cuisines and dishes that both are


class Remedy(NamedTuple):
    """It does better than a recipe that they tagged, on the measure that the tag speaks of."""

    tag: Tag
    opinion: Opinion
    title: str
    measure: str
    value: float


@dataclass(frozen=True)
class Evidence:
    own: tuple[Opinion, ...] = ()  # of this very recipe
    precedent: Precedent | None = None
    remedy: Remedy | None = None
    kindred: bool = False  # people with their taste liked it
    popular: bool = False  # here, this week


def evidence(palate: Palate, row: int) -> Evidence:
    recipe = palate.catalogue.recipes[row].id
    own = tuple(each for each in palate.opinions if each.recipe == recipe and each.tried)
    return Evidence(
        own=own,
        precedent=None if own else _precedent(palate, row),
        remedy=_remedy(palate, row),
        kindred=not own and bool(palate.approval[row]),
        popular=palate.fans_this_week(recipe).get(recipe, 0) >= FEWEST_PEOPLE,
    )


def _precedent(palate: Palate, row: int) -> Precedent | None:
    catalogue, owner = palate.catalogue, max(palate.leanings, key=lambda each: palate.leanings[each][row])
    history = palate.histories[owner]
    if not len(history) or palate.leanings[owner][row] < LEAST_LEANING:
        return None
    source = int(history.rows[np.argmax(palate.learnt.model.credit(history, catalogue, row))])
    ours, theirs = catalogue.recipes[row], catalogue.recipes[source]
    if not (opinion := palate.liked.get((owner, theirs.id))):
        return None
    kinds = [tag for tag in ours.tags if tag in theirs.tags and catalogue.vocabulary.facet(tag) in ("cuisine", "dish")]
    return Precedent(opinion, theirs.title, _shared_foods(catalogue, row, source), kinds)


def _shared_foods(catalogue: Catalogue, row: int, other: int) -> list[str]:
    """The rarer and the more of it, the more it tells. Red and green lentils are both lentils."""
    ours, theirs, servings = _by_food(catalogue, row), _by_food(catalogue, other), catalogue.recipes[row].servings
    shares = {food: float(catalogue.having(food).mean()) for food in ours if food in theirs}
    telling = {
        food: -log(share) * (0.5 + min((ours[food].grams or 0) / servings / HELPING_G, 1))
        for food, share in shares.items()
        if 0 < share < STAPLE_SHARE
    }
    by_line: dict[Ingredient, str] = {}
    for food in sorted(telling, key=lambda each: (-telling[each], each)):
        by_line.setdefault(ours[food], _called(food, ours[food], theirs[food]))
    return [*dict.fromkeys(by_line.values())][:MOST_SHARED_FOODS]


def _by_food(catalogue: Catalogue, row: int) -> dict[str, Ingredient]:
    """Each line under its food, and under any wider one that can be bought by that name."""
    vocabulary, lines = catalogue.vocabulary, catalogue.recipes[row].ingredients
    return {kind: line for line in lines if line.food for kind in vocabulary.kinds(line.food) if vocabulary[kind].usda}


def _called(food: str, *lines: Ingredient) -> str:
    """In the plural, where a recipe has it so."""
    return next((food + end for line in lines for end in ("es", "s") if food + end in line.text.lower()), food)


def _remedy(palate: Palate, row: int) -> Remedy | None:
    catalogue = palate.catalogue
    for tag, opinion in palate.tags[::-1]:
        tagged = catalogue.rows.get(opinion.recipe)
        if tag.wish and tag.wish[0] in MEASURES and not tag.praise and tagged is not None:
            measure, direction = tag.wish
            ours, theirs = Leans(measure=measure, direction=direction).score(catalogue.measures[measure][[row, tagged]])
            if ours > max(theirs, 0.5):
                value = float(catalogue.measures[measure][row])
                return Remedy(tag, opinion, catalogue.recipes[tagged].title, measure, value)
    return None
