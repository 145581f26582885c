"""What a requirement can ask of a meal.

Each ask compiles to a mask (`allows`) and a score from 0 to 1 (`pleases`) over the whole catalogue. One that a repair
may loosen also says how far each recipe is from it (`distance`) and what it becomes to let one in (`loosened`).
"""

from collections.abc import Callable
from datetime import date
from functools import reduce
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from engine.datafiles import Record
from engine.food.catalogue import Catalogue, Column, Mask, any_of
from engine.food.diets import DIETS
from engine.food.meanings import of_wish
from engine.food.measures import MEASURES, Direction
from engine.food.names import key
from engine.food.vocabulary import Vocabulary
from engine.shopping.pantry import Stock, stock_scores, using_any
from engine.terms import Term as Term

# The pain of giving something up. A limit that moves by a large step (Measure.span) costs 1.
PAIN_OF_DROPPING = {"mood": 0.3, "cuisine": 1.0, "dish": 1.2, "food": 1.5, "meal": 2.0}
PAIN_OF_ALLOWING = 2.5
FULL_HELPING_G = 100
TITLE_SHARE = 0.15  # of a loose wish's score
MOST_WISH_WORDS = 12  # that are looked for in titles
CHANCE_LIKENESS = 0.1  # that a recipe may have to any word


class BaseAsk(Record):
    def allows(self, catalogue: Catalogue) -> Mask:
        return np.ones(len(catalogue), dtype=bool)

    def pleases(self, catalogue: Catalogue) -> Column:
        return self.allows(catalogue).astype(float)

    def distance(self, catalogue: Catalogue) -> Column:
        """0 where the ask is met, and infinite where no loosening would let the recipe in."""
        return np.where(self.allows(catalogue), 0.0, PAIN_OF_ALLOWING)

    def loosened(self, catalogue: Catalogue, row: int) -> "Ask | None":
        """The nearest ask that this recipe meets; None when the ask has to go."""
        return None

    def ruled_out(self, vocabulary: Vocabulary) -> list[str]:
        """The topics that no meal may hold."""
        return []

    def facet(self, vocabulary: Vocabulary) -> str | None:
        """Whether it asks for a food, a dish, a meal or the like. None if it asks for no topic."""
        return None


class Without(BaseAsk):
    kind: Literal["without"] = "without"
    term: Term
    family: bool = False  # whether its allergen family goes with it: every crustacean, for prawns
    unless: tuple[Term, ...] = ()

    def ruled_out(self, vocabulary: Vocabulary) -> list[str]:
        topic = vocabulary.current(self.term.topic)
        along = vocabulary[topic].also_out if topic in vocabulary else ()
        return list(dict.fromkeys([topic, *(vocabulary.allergen_families(topic) if self.family else []), *along]))

    def allows(self, catalogue: Catalogue) -> Mask:
        unless = [term.topic for term in self.unless]
        return ~any_of(catalogue.holding(topic, unless) for topic in self.ruled_out(catalogue.vocabulary))


class With(BaseAsk):
    kind: Literal["with"] = "with"
    any_of: tuple[Term, ...] = Field(min_length=1)

    def facet(self, vocabulary: Vocabulary) -> str:
        """Of alternatives, the first decides."""
        return vocabulary.facet(self.any_of[0].topic)

    def allows(self, catalogue: Catalogue) -> Mask:
        topics = (catalogue.vocabulary.current(term.topic) for term in self.any_of)
        return any_of(catalogue.having(topic) for topic in topics)

    def pleases(self, catalogue: Catalogue) -> Column:
        """A dish that is about the food beats one that has a little of it."""
        scores: list[Column] = []
        for term in self.any_of:
            topic = catalogue.vocabulary.current(term.topic)
            facet, rows = catalogue.vocabulary.facet(topic), np.flatnonzero(catalogue.having(topic))
            helping = np.minimum(catalogue.grams_of(topic)[rows] / FULL_HELPING_G, 1) if facet == "food" else 1
            named = (catalogue.titled(topic) | catalogue.titled(term.said))[rows] if facet in ("food", "dish") else 1
            scores.append(np.zeros(len(catalogue)))
            scores[-1][rows] = 0.3 + 0.7 * (helping + named) / 2
        return reduce(np.maximum, scores)

    def distance(self, catalogue: Catalogue) -> Column:
        pain = PAIN_OF_DROPPING.get(self.facet(catalogue.vocabulary), 1.0)
        distance = np.full(len(catalogue), pain)
        if wider := self._wider(catalogue.vocabulary):
            distance[wider.allows(catalogue)] = pain / 2
        return np.where(self.allows(catalogue), 0.0, distance)

    def loosened(self, catalogue: Catalogue, row: int) -> "With | None":
        wider = self._wider(catalogue.vocabulary)
        return wider if wider and wider.allows(catalogue)[row] else None

    def _wider(self, vocabulary: Vocabulary) -> "With | None":
        """One step up: from satay to skewers, from porcini to mushrooms."""
        topic = vocabulary.get(self.any_of[0].topic)
        if len(self.any_of) > 1 or not topic or not topic.kinds:
            return None
        parent = vocabulary[vocabulary.current(topic.kinds[0])]
        too_wide = parent.facet == "food" and not (parent.usda or len(vocabulary.kinds(parent.name)) > 2)  # "any plant"
        return None if too_wide else With(any_of=(Term.of(parent.name),))


class Limit(BaseAsk):
    """At most (`less`) or at least (`more`) so much in a serving. An unknown figure meets no limit."""

    kind: Literal["limit"] = "limit"
    measure: str
    direction: Direction
    value: float

    def allows(self, catalogue: Catalogue) -> Mask:
        return self._excess(catalogue) <= 0

    def distance(self, catalogue: Catalogue) -> Column:
        return np.fmin(np.maximum(self._excess(catalogue), 0) / MEASURES[self.measure].span, np.inf)  # inf for NaN

    def loosened(self, catalogue: Catalogue, row: int) -> "Limit":
        return self.model_copy(update={"value": float(catalogue.measures[self.measure][row])})

    def is_tighter_than(self, other: "Limit") -> bool:
        return self.value < other.value if self.direction == "less" else self.value > other.value

    def _excess(self, catalogue: Catalogue) -> Column:
        above = catalogue.measures[self.measure] - self.value
        return above if self.direction == "less" else -above


class Follows(BaseAsk):
    kind: Literal["follows"] = "follows"
    diet: str

    @property
    def limits(self) -> list[Limit]:
        diet = DIETS[self.diet]
        bounds: dict[Direction, dict[str, float]] = {"less": diet.at_most, "more": diet.at_least}
        return [
            Limit(measure=measure, direction=direction, value=value)
            for direction, values in bounds.items()
            for measure, value in values.items()
        ]

    def ruled_out(self, vocabulary: Vocabulary) -> list[str]:
        return list(DIETS[self.diet].without)

    def allows(self, catalogue: Catalogue) -> Mask:
        diet = DIETS[self.diet]
        broken = [catalogue.holding(topic) for topic in diet.without]
        broken += [catalogue.holding(one) & catalogue.holding(other) for one, other in diet.apart]
        broken += [~limit.allows(catalogue) for limit in self.limits]
        broken += [~catalogue.tagged(diet.only)] if diet.only else []
        return ~any_of(broken)


class Unseen(BaseAsk):
    """None of these recipes, which were turned down."""

    kind: Literal["unseen"] = "unseen"
    recipes: tuple[str, ...]

    def allows(self, catalogue: Catalogue) -> Mask:
        return ~catalogue.mask(catalogue.rows[recipe] for recipe in self.recipes if recipe in catalogue.rows)


class Leans(BaseAsk):
    """The less, or the more, the better."""

    kind: Literal["leans"] = "leans"
    measure: str
    direction: Direction

    def as_limit(self) -> Limit:
        """What "low in" or "high in" means."""
        measure = MEASURES[self.measure]
        value = measure.low if self.direction == "less" else measure.high
        return Limit(measure=self.measure, direction=self.direction, value=value)

    def pleases(self, catalogue: Catalogue) -> Column:
        return self.score(catalogue.measures[self.measure])

    def score(self, values: Column) -> Column:
        """An unknown scores nothing."""
        measure = MEASURES[self.measure]
        above = (values - (measure.low + measure.high) / 2) / (
            measure.span if self.direction == "more" else -measure.span
        )
        return np.fmax(0.5 + 0.5 * np.tanh(above), 0)


class Evokes(BaseAsk):
    """A loose wish, for something or against it. It is matched by meaning, and by its words in a title."""

    kind: Literal["evokes"] = "evokes"
    text: str  # its aspects, between commas
    wanted: bool = True

    def pleases(self, catalogue: Catalogue) -> Column:
        words = key(self.text).split()[:MOST_WISH_WORDS]
        in_title = sum(map(catalogue.titled, words), np.zeros(len(catalogue))) / max(len(words), 1)
        match = (1 - TITLE_SHARE) * catalogue.likeness(of_wish(self.text)) + TITLE_SHARE * in_title
        return match if self.wanted else 1 - np.maximum(match - CHANCE_LIKENESS, 0)


class Resembles(BaseAsk):
    kind: Literal["resembles"] = "resembles"
    recipe: str

    def pleases(self, catalogue: Catalogue) -> Column:
        if self.recipe not in catalogue.rows:
            return np.zeros(len(catalogue))
        return catalogue.likeness(catalogue.meaning(catalogue.rows[self.recipe]))


class Stocked(BaseAsk):
    """Made from what is at home. It allows the recipes that use any of that."""

    kind: Literal["stocked"] = "stocked"
    stocks: tuple[Stock, ...]
    today: date

    def allows(self, catalogue: Catalogue) -> Mask:
        return using_any(catalogue, self.stocks, self.today)

    def pleases(self, catalogue: Catalogue) -> Column:
        return stock_scores(catalogue, self.stocks, self.today)


class Unspoken(BaseAsk):
    """What those at a table need, and have not told each other. It has no parts to name, and it cannot be stored."""

    kind: Literal["unspoken"] = "unspoken"
    allowing: Callable[[Catalogue], Mask] = Field(exclude=True, repr=False)
    foods: tuple[Without | Follows, ...] = Field(exclude=True, repr=False)  # for choosing a stand-in

    def allows(self, catalogue: Catalogue) -> Mask:
        return self.allowing(catalogue)


Ask = Annotated[
    Without | With | Limit | Follows | Unseen | Leans | Evokes | Resembles | Stocked | Unspoken,
    Field(discriminator="kind"),
]
