"""A food that was eaten, with its weight and nutrients."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from engine.diary.foods.amounts import Amount
from engine.diary.foods.descriptions import costs_of
from engine.diary.foods.finding import Mention
from engine.diary.foods.holding import foods_in
from engine.diary.foods.kinds import kinds
from engine.diary.foods.matching import COOKING, UNCOOKED, Match
from engine.diary.foods.table import table
from engine.diary.foods.weighing import grams_of, usual_grams
from engine.diary.foods.words import harmless, present, wording, words_of

Assumption = Literal["amount", "weight", "kind", "cooked"]
MOST_GRAMS = 10_000  # more is a slip
MANY, MOST_KCAL_OF_MANY = 20, 3000


class Eaten(NamedTuple):
    item: str  # what counts as the same from day to day
    name: str  # the table's description
    words: str  # to read back
    amount: str
    grams: float | None
    nutrients: Mapping[str, float]  # of the whole amount; one that is not known is left out
    assumed: frozenset[Assumption]
    foods: tuple[str, ...]  # those of the vocabulary that it is or usually holds. Not a full list of ingredients
    table: str  # empty for a person's own figures
    mention: Mention

    @property
    def energy_kcal(self) -> float | None:
        return self.nutrients.get("energy_kcal")

    @property
    def is_believable(self) -> bool:
        """Fifty grapes are, and fifty eggs are more likely five."""
        amount = self.mention.amount
        return amount.is_measured or amount.times < MANY or (self.energy_kcal or 0) < MOST_KCAL_OF_MANY

    @property
    def american(self) -> str | None:
        """What else its name means, if the British sense was only assumed."""
        mention = self.mention
        is_bare = len(mention.said) == 1 and not mention.presumed and mention.found and not mention.found.imported
        return next(
            (other for name, other in wording().american.items() if is_bare and words_of(name) == mention.said), None
        )


def resolve(mention: Mention) -> Eaten | None:
    """None if the food is not known and its energy was not given, or if the amount has no likely weight."""
    if not (found := mention.found):
        return _as_told(mention) if mention.energy_kcal is not None else None
    in_100_g = found.imported.nutrients if found.imported else table().in_100_g(found.food.row) | {**found.food.differs}
    by_energy = (
        mention.energy_kcal and in_100_g.get("energy_kcal") and 100 * mention.energy_kcal / in_100_g["energy_kcal"]
    )
    amount, grams = _helping(mention, found, by_energy)
    if not grams or grams > MOST_GRAMS:
        return None
    source = found.imported or found.food.row
    return Eaten(
        item=found.food.item,
        name=source.name,
        words=mention.words.lower(),
        amount=str(amount),
        grams=round(float(grams), 1),
        nutrients=multiplied(in_100_g, (by_energy or grams) / 100) | {**mention.figures},
        assumed=frozenset(_assumed(mention, found)),
        foods=foods_in(mention),
        table=source.table,
        mention=mention,
    )


def multiplied(nutrients: Mapping[str, float], times: float) -> dict[str, float]:
    return {name: round(value * times, 3) for name, value in nutrients.items()}


def _as_told(mention: Mention) -> Eaten:
    weight, name = mention.weight or mention.amount, mention.words.lower()
    grams = weight.unit_g and weight.times * weight.unit_g
    amount = str(mention.amount if mention.amount.is_said else Amount(1, "serving"))
    return Eaten(name, name, name, amount, grams, {**mention.figures}, frozenset(), foods_in(mention), "", mention)


def _helping(mention: Mention, found: Match, by_energy: float | None) -> tuple[Amount, float | None]:
    """The amount as it is read back, and its grams."""
    amount = mention.amount
    if mention.weight or amount.is_measured:
        return amount, grams_of(mention.weight or amount, found, mention.said)
    if by_energy:
        return amount if amount.is_said else Amount(round(by_energy), "g"), by_energy
    if amount.unit == "serving" and mention.added_g and not amount.size:
        return amount, mention.added_g * amount.times
    if mention.plural and not amount.unit and amount.count in (None, 1) and amount.is_said:  # "a large fries"
        return amount, grams_of(replace(amount, unit="serving"), found, mention.said)
    return (amount, grams_of(amount, found, mention.said)) if amount.is_said else _usual_helping(mention, found)


def _usual_helping(mention: Mention, found: Match) -> tuple[Amount, float | None]:
    """In pieces or slices where that is how it comes, since "2 eggs" is easier to check than a serving."""
    kind, grams = kinds()[found.food.kind], mention.added_g or usual_grams(found)
    one = Amount(1, kind.comes_in or "")
    each = grams_of(one, found) or grams
    if kind.comes_in is not None and 0.4 * grams <= each <= 1.6 * grams:
        count = 2 if mention.plural else round(grams / each) if one.unit else 1
        return replace(one, count=count), each * count
    return Amount(1, "" if found.food.grams.get("piece") == grams else "serving"), grams


def _assumed(mention: Mention, found: Match) -> Iterator[Assumption]:
    if mention.presumed or not (mention.amount.is_said or mention.figures):
        yield "amount"
    if not (mention.weight or mention.amount).is_mass:
        yield "weight"
    if found.imported:
        return
    if found.food.usual or not found.named or set(present(mention.said)) - found.read - harmless():
        yield "kind"
    is_cooked = kinds()[found.food.kind].cooked and UNCOOKED.isdisjoint(costs_of(found.food.row))
    if is_cooked and mention.amount.is_mass and COOKING.isdisjoint(mention.said):
        yield "cooked"
