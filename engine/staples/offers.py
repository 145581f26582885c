"""Which helpings one person may be offered, and how welcome each is."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.advice.meals import ForbiddenMeal
from engine.advice.search import Search
from engine.asks import Ask, Follows, Limit, Term, With, Without
from engine.food.catalogue import Column, Mask
from engine.food.diets import DIETS
from engine.food.measures import AMOUNTS
from engine.health.targets import ENERGY, Targets
from engine.requirements import Requirement, Strength
from engine.staples.pantry import Staples
from engine.staples.table import day
from engine.staples.weights import Weights, is_limited, share_of_day

MOST_GIVEN = 2  # nutrients named for one helping
NOTABLE_SHARE = 0.1  # of a day's need
SLIGHT_SHARE = 0.07  # of a day's limit: no food is held back for so little
SLACK = 1e-9


@dataclass(frozen=True)
class Helping:
    name: str
    grams: float
    portion: str  # "1 medium", "2 slices"
    group: str
    gives: tuple[str, ...]  # the nutrients that it is chiefly there for, or in a warning, that it has too much of
    nutrients: dict[str, float]  # an unknown one is left out


class Offers:
    """Requirements and targets compiled against staples. Choosing and ranking both read this one record."""

    def __init__(
        self, staples: Staples, targets: Targets, requirements: Sequence[Requirement], age_years: float | None
    ) -> None:
        self.staples, self.targets = staples, targets
        self.search = Search(staples.catalogue, [asked for each in requirements for asked in _of_one_food(each)])
        self.kcal = _energy(targets)
        self.suited, self.ordinary, self.oddness = _portions(staples, self.kcal)
        self.fits = self.search.fits & self._have_figures()
        if any(each.binding for each in requirements):
            self.fits &= staples.catalogue.understood
        if ENERGY in targets and targets[ENERGY].weight > 0:
            self.fits &= ~staples.light
        if age_years is not None:
            self.fits &= staples.from_age <= age_years

    def share_of_limit(self, nutrient: str) -> Column:
        """NaN where it is not known."""
        return share_of_day(self.staples.catalogue.measures[nutrient], nutrient, self.targets, more=False)

    def lighter(self, nutrient: str, part: float) -> Mask:
        """The foods with little of it in an ordinary portion, and the lightest part of each group."""
        staples = self.staples
        shares = self.share_of_limit(nutrient)[self.ordinary]
        light = shares <= SLIGHT_SHARE
        for group in staples.in_group.values():
            if (rows := group[self.ordinary] & ~np.isnan(shares)).any():
                light |= rows & (shares <= np.sort(shares[rows])[int(part * (rows.sum() - 1))])
        return np.asarray(light[staples.places])

    def thinness(self) -> Column:
        """By what share an ordinary portion has less energy than is usual in its group."""
        kcal, groups = self.staples.at_least(ENERGY)[self.ordinary], self.staples.groups[self.ordinary]
        usual = {group: max(np.median(kcal[groups == group]), 1) for group in set(groups)}
        return self.staples.column(np.maximum(1 - kcal / [usual[group] for group in groups], 0))

    def liked(self) -> Mask:
        """What they like, or a guideline favours."""
        liked = self.staples.catalogue.mask([])
        for requirement, mask in self.search.masks.items():
            if isinstance(requirement.ask, With):
                liked |= mask
        return liked

    def unwanted(self) -> Mask:
        """What they would rather not have, or a guideline would have less of."""
        return ~self.search.meeting(each for each in self.search.requirements if isinstance(each.ask, Without))

    def helping(self, row: int, weights: Weights) -> Helping:
        """The one door through which a food is recommended."""
        if self.search.forbids(row):
            raise ForbiddenMeal(self.staples.staple(row).name)
        figures = self.staples.catalogue.measures
        known_for = day().groups[self.staples.staple(row).group].known_for
        wanted = [*(name for name, weight in weights.items() if weight > 0), *known_for, *day().notable]
        shares = {
            name: share_of_day(float(figures[name][row]), name, self.targets, more=True)
            for name in wanted
            if weights.get(name, 0) > 0 or not is_limited(name, self.targets)
        }
        worth = {
            name: (weights.get(name, 0) > 0, name in known_for, share)
            for name, share in shares.items()
            if share >= NOTABLE_SHARE
        }
        return self.described(row, sorted(worth, key=worth.__getitem__, reverse=True))

    def described(self, row: int, gives: Sequence[str]) -> Helping:
        staple, portion = self.staples.staple(row), self.staples.portions[row]
        figures = {name: float(self.staples.catalogue.measures[name][row]) for name in AMOUNTS}
        known = {name: value for name, value in figures.items() if not np.isnan(value)}
        return Helping(staple.name, portion.grams, portion.words, staple.group, tuple(gives[:MOST_GIVEN]), known)

    def _have_figures(self) -> Mask:
        """No guess will do under a medical ceiling."""
        known = ~self.staples.catalogue.mask([])
        for name, target in self.targets.items():
            if target.ceiling and target.ceiling.rule:
                known &= ~np.isnan(self.staples.catalogue.measures[name])
        return known


def _portions(staples: Staples, kcal: float) -> tuple[Mask, Mask, Column]:
    """The portions that suit such a day, the most ordinary one of each staple, and how far each is from ordinary."""
    groups = [(group.scale(kcal), *group.sizes) for group in day().groups.values()]
    usual, smallest, largest = np.transpose(groups) @ np.array([*staples.in_group.values()])
    least, most = usual * smallest, usual * np.where(staples.modest, 1, largest)
    oddness = np.abs(np.log(staples.sizes / usual))
    order = np.lexsort((oddness, staples.places))
    ordinary = staples.catalogue.mask(order[np.unique(staples.places[order], return_index=True)[1]])
    return ordinary | ((least - SLACK <= staples.sizes) & (staples.sizes <= most + SLACK)), ordinary, oddness


def _of_one_food(requirement: Requirement) -> list[Requirement]:
    """What it asks of a single food, which need not be quick, cheap or a whole meal's worth of anything."""
    asks: list[Ask] = []
    match ask := requirement.ask:
        case With():
            return [requirement.model_copy(update={"strength": Strength.WISH})]
        case Follows() if DIETS[ask.diet].at_least:
            asks += [Without(term=Term.of(topic)) for topic in DIETS[ask.diet].without]
            asks += [limit for limit in ask.limits if limit.direction == "less"]
        case Without() | Follows():
            return [requirement]
        case Limit(direction="less") if ask.measure in AMOUNTS:
            return [requirement]
    return [requirement.model_copy(update={"ask": each}) for each in asks]


def _energy(targets: Targets) -> float:
    band = [end for end in (targets[ENERGY].aim, targets[ENERGY].ease) if end] if ENERGY in targets else []
    return float(np.mean(band or [day().usual_kcal]))
