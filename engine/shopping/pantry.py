"""What someone has at home, and the recipes that use it."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date

import numpy as np
from scipy import sparse

from engine.datafiles import Record
from engine.food.catalogue import Catalogue, Column, Mask
from engine.food.recipes import Recipe
from engine.food.shelves import Shelf
from engine.shopping.goods import bought_as, good, is_perishable
from engine.shopping.sorts import assumed, served_by
from engine.terms import Term

HELPING_G = 60  # in a serving, from which a food is well used
URGENCY, URGENT_DAYS = 4, 3  # what goes off today counts for so many more, and for half that after so many days
PERISHABLE_WORTH = 1.25
ENOUGH_STOCKS = 4  # no recipe is expected to use more
CUPBOARD_LACK = 0.3  # a missing spice, against a missing vegetable
UNREAD_LACK = 2
HALVING_LACK = 4  # so many missing foods halve a score


class Stock(Record):
    term: Term
    grams: float | None = None  # None for "some", which is taken to be enough
    use_by: date | None = None

    def keeps_until(self, day: date) -> bool:
        return self.use_by is None or day <= self.use_by


class Use(Record):
    """Some of a food was used: so many grams, a share of what there was, or neither if that was not said."""

    term: Term
    grams: float | None = None
    share: float | None = None

    def is_of(self, stock: Stock) -> bool:
        return stock.term.topic in (self.term.topic, *served_by(self.term.topic))

    def leaves(self, stock: Stock) -> Stock | None:
        """None if either amount is unknown."""
        if stock.grams is None or not (taken := self.grams or stock.grams * (self.share or 0)):
            return None
        return stock.model_copy(update={"grams": max(round(stock.grams - taken, 3), 0)})


def merged(stocks: Iterable[Stock], new: Iterable[Stock]) -> tuple[Stock, ...]:
    """What is said of a food replaces what was known of it, but a date alone keeps the amount."""
    kept = {stock.term.topic: stock for stock in stocks}
    for stock in new:
        if (old := kept.get(stock.term.topic)) and stock.grams is None and stock.use_by:
            stock = stock.model_copy(update={"grams": old.grams})
        kept[stock.term.topic] = stock
    return tuple(kept.values())


def without(stocks: Iterable[Stock], used_up: Iterable[Term]) -> tuple[Stock, ...]:
    """When the rice is gone, so is the basmati."""
    gone = {food for term in used_up for food in (term.topic, *served_by(term.topic))}
    return tuple(stock for stock in stocks if stock.term.topic not in gone)


def usable(stocks: Iterable[Stock], day: date) -> list[Stock]:
    """Those that are good on that day, the soonest to go off first."""
    good_then = (stock for stock in stocks if stock.keeps_until(day) and stock.grams != 0)
    return sorted(good_then, key=lambda stock: stock.use_by or date.max)


def used(recipe: Recipe, stocks: Iterable[Stock], today: date) -> list[Stock]:
    """The soonest to go off first."""
    foods = {line.food for line in recipe.ingredients}
    return [stock for stock in usable(stocks, today) if not foods.isdisjoint(served_by(stock.term.topic))]


def missing(recipe: Recipe, stocks: Iterable[Stock], today: date) -> list[str]:
    """The foods to buy for the recipe's servings, the main ones first; then the lines that were not understood."""
    shelf = Larder(stocks)
    lacking: dict[str, float] = {}
    for line in recipe.ingredients:
        if line.food and line.food not in assumed() and (short := shelf.take(line.food, line.grams or 1, today)):
            food = bought_as(line.food)[0]
            lacking[food] = lacking.get(food, 0) + short
    foods = sorted(lacking, key=lambda food: (good(food).sale.cupboard, -lacking[food]))
    return [*foods, *(line.text for line in recipe.unknown)]


class Larder:
    """Stocks as they are used up."""

    def __init__(self, stocks: Iterable[Stock]) -> None:
        self._left = {stock: np.inf if stock.grams is None else stock.grams for stock in usable(stocks, date.min)}

    def take(self, food: str, grams: float, day: date, *, as_it_is: bool = False) -> float:
        """The grams that are still lacking. `as_it_is` takes lemon juice for lemon juice, and leaves the lemons."""
        for stock, left in self._left.items():
            fits = stock.keeps_until(day) and (stock.term.topic == food or not as_it_is)
            if fits and (takes := served_by(stock.term.topic).get(food)):
                taken = min(grams, left / takes)
                self._left[stock], grams = left - taken * takes, grams - taken
        return grams


def grams_used(catalogue: Catalogue, stock: Stock) -> Column:
    """Of a stock, in a serving of each recipe."""
    takes = served_by(stock.term.topic)
    return np.concatenate([_uses(shelf, takes) @ _weights(shelf, takes) for shelf in catalogue.shelves])


def using_any(catalogue: Catalogue, stocks: Sequence[Stock], today: date) -> Mask:
    foods = {food: 1 for stock in _telling(stocks, today) for food in served_by(stock.term.topic)}
    return _held(catalogue, foods) > 0


def stock_scores(catalogue: Catalogue, stocks: Sequence[Stock], today: date) -> Column:
    """From 0 to 1: for using much of what is there, above all what goes off soon, and for needing little else."""
    use, covered, worths = np.zeros(len(catalogue)), dict[str, float](), []
    lack = catalogue.derived(_needs)
    for stock in _telling(stocks, today):
        grams = grams_used(catalogue, stock)
        worths.append(_worth(stock, today))
        use += worths[-1] * np.sqrt(np.minimum(grams / HELPING_G, 1))
        fresh = {food: _lack(food) for food in served_by(stock.term.topic) if food not in covered}
        lack -= _held(catalogue, fresh) * (grams <= (stock.grams or np.inf))
        covered |= fresh
    most = sum(sorted(worths)[-ENOUGH_STOCKS:]) or 1
    scores: Column = np.sqrt(np.minimum(use / most, 1)) * HALVING_LACK / (HALVING_LACK + np.maximum(lack, 0))
    return scores


def _telling(stocks: Sequence[Stock], today: date) -> list[Stock]:
    """Having salt says nothing about what to cook."""
    return [stock for stock in usable(stocks, today) if stock.term.topic not in assumed()]


def _worth(stock: Stock, today: date) -> float:
    if stock.use_by:
        return PERISHABLE_WORTH + URGENCY * URGENT_DAYS / (URGENT_DAYS + (stock.use_by - today).days)
    topic = stock.term.topic
    return CUPBOARD_LACK if good(topic).sale.cupboard else PERISHABLE_WORTH if is_perishable(topic) else 1


def _lack(food: str) -> float:
    return 0 if food in assumed() else CUPBOARD_LACK if good(food).sale.cupboard else 1


def _needs(catalogue: Catalogue) -> Column:
    """What each recipe lacks in an empty kitchen."""
    lacks = {food: _lack(food) for shelf in catalogue.shelves for food in shelf.foods}
    return _held(catalogue, lacks) + UNREAD_LACK * ~catalogue.understood


def _held(catalogue: Catalogue, weights: Mapping[str, float]) -> Column:
    """The sum of the weights of those foods that each recipe has."""
    return np.concatenate([_uses(shelf, weights).sign() @ _weights(shelf, weights) for shelf in catalogue.shelves])


def _uses(shelf: Shelf, foods: Mapping[str, float]) -> sparse.csc_array:
    return shelf.grams[:, [place for place, food in enumerate(shelf.foods) if food in foods]]


def _weights(shelf: Shelf, weights: Mapping[str, float]) -> Column:
    return np.array([weights[food] for food in shelf.foods if food in weights], dtype=float)
