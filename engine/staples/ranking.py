"""The ranked list of Diet-Right's section 3.3: single foods by their total weight, in an ordinary portion."""

from collections.abc import Sequence

import numpy as np

from engine.asks import Follows, Without
from engine.food.catalogue import Column, Mask
from engine.health.targets import ENERGY, Targets
from engine.requirements import Requirement
from engine.staples.bands import with_diets
from engine.staples.offers import NOTABLE_SHARE, Helping, Offers
from engine.staples.pantry import Staples
from engine.staples.table import day
from engine.staples.weights import Weights, is_limited, share_of_day, terms, total_weight, weights_of

# What is left of a score for each food above it of the same family or group, and for an unusual or lesser food.
SAME_FAMILY, SAME_GROUP, UNUSUAL = 0.45, 0.85, 0.6
LIKED = 1.25
LEAST_GAIN = 0.2  # what is left of a food's good at worst: under three limits, every total weight may be negative
USUAL_SHARE = 0.1  # of the usual weights, beside a person's own: enough to fill a list that would be short
LIGHTEST = 0.35  # the part of each group that is recommended to someone who must limit a nutrient
HEAVY_SHARE = 1 / 3  # of a day's limit: no food that takes more is recommended
WARNING_SHARE = 0.12  # and none that takes less is warned of
WHOLESOME = 0.7  # what is left of a warning for a food that is no extra
CEILING_WEIGHT = -0.2  # for a nutrient that has a medical ceiling and no weight


def rank_foods(
    staples: Staples,
    targets: Targets,
    requirements: Sequence[Requirement],
    count: int,
    *,
    weights: Weights | None = None,
    age_years: float | None = None,
) -> list[Helping]:
    """The best foods for these targets, or for `weights` in place of theirs: {"iron_mg": 1} is "high in iron".

    Whatever the weights, none is bad for something that the person must keep down, so nothing is high in that.
    """
    offers = Offers(staples, with_diets(targets, requirements), requirements, age_years)
    asked = weights_of(targets, requirements) if weights is None else weights
    if weights and any(weight > 0 and is_limited(name, targets) for name, weight in weights.items()):
        return []
    share = 1 if max(asked.values(), default=0) <= 0 else 0 if weights else USUAL_SHARE
    usual = {name: share * each for name, each in day().usual_weights.items() if not is_limited(name, targets)}
    scored = usual | dict(asked)
    fits = offers.fits & offers.ordinary & ~offers.unwanted() & _sources(offers, scored)
    gain = total_weight(staples, targets, {name: weight for name, weight in scored.items() if weight > 0})
    scores = np.maximum(total_weight(staples, targets, scored), LEAST_GAIN * gain) * np.where(offers.liked(), LIKED, 1)
    scores *= np.where(staples.lesser, UNUSUAL, 1)
    rows = _varied(staples, scores * fits * _harmless(offers, asked), count)
    return [offers.helping(row, asked) for row in rows]


def worst_foods(
    staples: Staples,
    targets: Targets,
    requirements: Sequence[Requirement],
    count: int,
    *,
    weights: Weights | None = None,
    age_years: float | None = None,
) -> list[Helping]:
    """What to go easy on, each with the nutrients that it has too much of. What they never eat is not mentioned."""
    exclusions = [each for each in requirements if _is_exclusion(each)]
    offers = Offers(staples, with_diets(targets, requirements), exclusions, age_years)
    targets, fits = offers.targets, offers.fits & offers.ordinary
    if weights is None:
        weights = {name: CEILING_WEIGHT for name in targets if is_limited(name, targets)} | weights_of(targets, [])
    if min(weights.values(), default=0) >= 0:
        weights, fits = day().usual_warnings, fits & ~staples.eaten
    harms = terms(staples, targets, {name: weight for name, weight in weights.items() if weight < 0})
    heavy = {name: offers.share_of_limit(name) >= WARNING_SHARE for name in harms}
    for name in heavy.keys() & day().warned_of_in_extras_only:
        heavy[name] &= ~staples.eaten
    scores = -total_weight(staples, targets, weights) * np.where(staples.eaten, WHOLESOME, 1)
    return [
        offers.described(row, sorted((name for name in harms if heavy[name][row]), key=lambda name: harms[name][row]))
        for row in _varied(staples, scores * fits * np.any([*heavy.values()], axis=0), count)
    ]


def _is_exclusion(requirement: Requirement) -> bool:
    """A limit is none: someone on a low-salt diet does want to hear which foods are salty."""
    ask = requirement.ask
    return isinstance(ask, Without) or (isinstance(ask, Follows) and not ask.limits)


def _harmless(offers: Offers, weights: Weights) -> Mask:
    """The helpings that are bad for none of the targets, nor for anything that is weighed against."""
    against = {name for name, weight in [*weights.items(), *weights_of(offers.targets, []).items()] if weight < 0}
    harmless = offers.staples.eaten.copy()
    for name in against - {ENERGY}:
        harmless &= offers.lighter(name, LIGHTEST)
    for name, target in offers.targets.items():
        if is_limited(name, offers.targets):
            harmless &= offers.share_of_limit(name) <= HEAVY_SHARE
        if target.ceiling:
            harmless &= ~(offers.staples.at_most(name) > target.ceiling.daily)
    return harmless


def _sources(offers: Offers, weights: Weights) -> Mask:
    """The helpings that give a fair share of something that is wanted."""
    shares = [
        share_of_day(offers.staples.at_least(name), name, offers.targets, more=True)
        for name, weight in weights.items()
        if weight > 0
    ]
    return np.asarray(np.any(np.array(shares) >= NOTABLE_SHARE, axis=0))


def _varied(staples: Staples, scores: Column, count: int) -> list[int]:
    """The best rows with a score above nothing. Each makes its kin less worth listing, and is listed in one form."""
    scores = scores * np.where(staples.unusual, UNUSUAL, 1)
    rows: list[int] = []
    while len(rows) < count and scores.max() > 0:
        rows.append(row := int(np.argmax(scores)))
        scores[staples.ingredients == staples.ingredients[row]] = 0
        scores[staples.families == staples.families[row]] *= SAME_FAMILY
        scores[staples.in_group[staples.staple(row).group]] *= SAME_GROUP
    return rows
