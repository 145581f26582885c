"""A model's estimates set beside the weights."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.food.names import key
from engine.importers.faults import Refused
from engine.importers.weighings.files import Weighing
from engine.leftovers.agreement import Trial, verdict
from engine.leftovers.estimates import Unclear
from engine.leftovers.naming import left_of
from engine.leftovers.site.examples import Example
from engine.leftovers.site.matching import matched
from engine.leftovers.site.model import Site
from engine.leftovers.site.refining import Recognised, estimate_of
from engine.leftovers.site.training import trained

if TYPE_CHECKING:
    from engine.leftovers.site.places import Place

LEAST_R2 = 0.3


def site_trials(site: Site, photo: str, places: Sequence["Place"], weighings: Sequence[Weighing]) -> list[Trial]:
    """The model is told the menu, as a ward would know it. Whether it finds a name unaided is counted apart."""
    known = {key(each.name): each.name for each in site.dishes}
    menu = [row.dish for row in weighings]
    try:
        site.read(places, menu)
    except Unclear as unclear:
        return unestimated(photo, weighings, unclear.doubt)
    told, unaided = site.known(places, menu), site.known(places)
    trials = []
    for row in weighings:
        name = known.get(key(row.dish), "")
        if name in told:
            trials.append(replace(_trial(photo, row, told[name].left), is_named=name in unaided))
        else:
            trials += unestimated(photo, [row], "not_found" if name else "not_trained")
    return trials


def pair_trials(photo: str, before: Recognised, after: Recognised, weighings: Sequence[Weighing]) -> list[Trial]:
    try:
        estimate = estimate_of(before, after)
    except Unclear as unclear:
        return unestimated(photo, weighings, unclear.doubt)
    as_left = [each.model_copy(update={"box": each.box_after or each.box}) for each in estimate.dishes]
    found = matched({row.dish: row.box for row in weighings}, as_left)
    for row in weighings:
        if named := [each for each in as_left if each.name in before.portions and key(each.name) == key(row.dish)]:
            found[row.dish] = named
    return [
        _trial(photo, row, left_of(parts), parts[0].hindrance or "")
        if (parts := found.get(row.dish))
        else _trial(photo, row, None, "not_matched")
        for row in weighings
    ]


def unestimated(photo: str, weighings: Sequence[Weighing], cause: str) -> list[Trial]:
    return [_trial(photo, row, None, cause) for row in weighings]


def cross_validated(examples: Sequence[Example]) -> tuple[Site, list[Trial]]:
    """A model that knows its error on each dish, by the trials. Raises Refused if it learnt next to nothing."""
    site, blind = trained(examples)
    held_back = zip(blind, examples, strict=True)
    trials = [each for model, one in held_back for each in site_trials(model, "", one.places, one.weighings)]
    whole = verdict(trials)
    if whole.unestimated > len(trials) / 2:
        raise Refused("its photos are too unlike each other: most dishes were not known again in a photo held back")
    if not whole.model or (whole.model.r2 or 0) < LEAST_R2:
        raise Refused("what is seen in its photos does not follow its amounts: check that each row has its own photo")
    verdicts = [verdict([each for each in trials if each.dish == dish.name]) for dish in site.dishes]
    errors = [each.model.mae if each.model else None for each in verdicts]
    dishes = (dish.model_copy(update={"error": error}) for dish, error in zip(site.dishes, errors, strict=True))
    return replace(site, dishes=tuple(dishes)), trials


def _trial(photo: str, row: Weighing, estimated: float | None, cause: str = "") -> Trial:
    return Trial(photo, row.dish, row.left, estimated, cause if estimated is None else "", row.visuals)
