"""Ordering the recipes that fit."""

import numpy as np

from engine.advice.hunches import hunches
from engine.advice.search import Search
from engine.asks import Evokes, Leans, Resembles, Stocked, With, Without
from engine.food.catalogue import Catalogue, Column, Mask
from engine.food.shelves import Rows
from engine.requirements import Requirement, Strength
from engine.taste.health import DIAL, USUAL_DIAL, healthiness

# With nothing else to go by: a main meal that is easy and well balanced, and takes a weekday's cooking time.
MAIN_MEAL_WEIGHT = 0.5
DEFAULT_LEANS = {
    Leans(measure="protein_g", direction="more"): 0.08,
    Leans(measure="effort", direction="less"): 0.05,
    Leans(measure="fibre_g", direction="more"): 0.08,
}
USUAL_MINUTES, USUAL_MINUTES_WEIGHT = (20, 45), 0.25
UNKNOWN_WEIGHT = 0.2  # against a recipe whose figures cannot be worked out
PLAIN, PLAIN_WEIGHT = "plain fare", 2.0  # against an apple or a slice of bread, which nobody needs to be told of
CHANCE_WEIGHT = 0.2  # so that one request does not get the same three meals every day
USUAL_HEALTHINESS = 0.6
TASTE_IN_A_MOOD = 0.5  # lasting taste gives way to what is described today
ADVICE_WEIGHT, ADVISED_FOOD_SHARE = 1.0, 0.4  # a nutrient counts for more than a food that is favoured or limited
VARIETY_WEIGHT = 0.5
LONGLIST, SHORTLIST = 300, 30


def rank(search: Search, count: int, *, seed: int = 0, among: Mask | None = None) -> list[int]:
    """The best rows, each chosen for its score less its likeness to those above it (maximal marginal relevance)."""
    rows = np.flatnonzero(search.fits if among is None else search.fits & among)
    chance = CHANCE_WEIGHT * np.random.default_rng(seed).random(len(search.catalogue))
    rows, scores = shortlist(search, rows, max(SHORTLIST, count), chance)
    meanings = np.array([search.catalogue.meaning(row) for row in rows.tolist()])
    likeness = np.zeros(len(rows))
    chosen = []
    for _ in range(min(count, len(rows))):
        place = int(np.argmax(scores - VARIETY_WEIGHT * likeness))
        chosen.append(int(rows[place]))
        scores[place] = -np.inf
        likeness = np.maximum(likeness, meanings @ meanings[place])
    return chosen


def shortlist(search: Search, rows: Rows, size: int, chance: Column | float = 0) -> tuple[Rows, Column]:
    """The best of these rows in no order, and their scores. Hunches are slower, so only a longlist gets them."""
    rows, scores = _best(rows, (suitability(search) + chance)[rows], max(LONGLIST, size))
    return _best(rows, scores + hunches(search, rows), size)


def _best(rows: Rows, scores: Column, size: int) -> tuple[Rows, Column]:
    best = np.argpartition(-scores, size)[:size] if len(rows) > size else np.arange(len(rows))
    return rows[best], scores[best]


def suitability(search: Search) -> Column:
    """Of every recipe, whether it fits or not."""
    catalogue = search.catalogue
    scores = catalogue.derived(_default_scores)
    if any(each.ask.facet(catalogue.vocabulary) in ("meal", "dish") for each in search.requirements):
        in_course = ~catalogue.mask([])
    else:
        in_course = catalogue.tagged("dinner") | catalogue.tagged("lunch")
        scores += MAIN_MEAL_WEIGHT * in_course
    scores += _taste_and_health(search, in_course)
    if not any(each.subject == ("leans", "minutes") for each in search.requirements):
        minutes = catalogue.measures["minutes"]
        scores += USUAL_MINUTES_WEIGHT * (minutes == np.clip(minutes, *USUAL_MINUTES))
    wishes = [each for each in search.requirements if each.strength is Strength.WISH or isinstance(each.ask, With)]
    for requirement in (each for each in wishes if each.source != "guideline"):
        scores += weight_of(requirement) * requirement.ask.pleases(catalogue)
    if advised := [each for each in wishes if each.source == "guideline"]:
        scores += in_course * _as_advised(advised, catalogue)
    return scores


def _as_advised(wishes: list[Requirement], catalogue: Catalogue) -> Column:
    """A chart may give a dozen wishes. Their weight grows with the root of that, or they would drown the request."""
    weights = [ADVISED_FOOD_SHARE if isinstance(each.ask, With | Without) else 1 for each in wishes]
    pleased = sum(weight * each.ask.pleases(catalogue) for weight, each in zip(weights, wishes, strict=True))
    return np.asarray(ADVICE_WEIGHT * pleased / max(sum(weights), 1) ** 0.5)


def _taste_and_health(search: Search, in_course: Mask) -> Column:
    """A love of brownies does not make them dinner."""
    palate = search.palate
    setting = DIAL[palate.dial if palate else USUAL_DIAL]
    lift = setting.health * (search.catalogue.derived(healthiness) - USUAL_HEALTHINESS)
    if palate:
        in_a_mood = any(isinstance(each.ask, Evokes) for each in search.requirements)
        lift += setting.taste * (TASTE_IN_A_MOOD if in_a_mood else 1) * palate.taste()
    return np.where(in_course, lift, np.minimum(lift, 0)) - (palate.weariness() if palate else 0)


def _default_scores(catalogue: Catalogue) -> Column:
    scores: Column = np.sum([weight * lean.pleases(catalogue) for lean, weight in DEFAULT_LEANS.items()], axis=0)
    scores -= UNKNOWN_WEIGHT * np.isnan(catalogue.measures["energy_kcal"]) + PLAIN_WEIGHT * catalogue.tagged(PLAIN)
    return scores


def weight_of(requirement: Requirement) -> float:
    """Likeness of meaning varies over a narrow range, so it needs more weight to count as much."""
    return {Evokes: 5.0, Stocked: 6.0, Resembles: 2.0, Leans: 1.2, With: 1.3}.get(type(requirement.ask), 1.0)
