"""A food that was eaten, with its weight and nutrients."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from engine.diary.entries import Entry
from engine.diary.foods.amounts import Amount
from engine.diary.foods.everyday import everyday
from engine.diary.foods.finding import Mention
from engine.diary.foods.kinds import kinds
from engine.diary.foods.matching import Match, of_row
from engine.diary.foods.parts import read_amount
from engine.diary.foods.table import costs_of, table
from engine.diary.foods.weighing import grams_of, usual_grams
from engine.diary.foods.words import ABSENT, harmless, words_of
from engine.food.lines.phrasing import MEASURES
from engine.food.vocabulary import vocabulary

Assumption = Literal["amount", "weight", "kind", "cooked"]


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


def resolve(mention: Mention) -> Eaten | None:
    """None if the food is not known and its energy was not given, or if there is no telling what the amount weighs."""
    if not (found := mention.found):
        return _as_told(mention) if mention.energy_kcal is not None else None
    in_100_g = _in_100_g(found)
    if (grams := _grams(mention, found, in_100_g.get("energy_kcal"))) is None:
        return None
    share = grams / 100
    if mention.energy_kcal is not None and in_100_g.get("energy_kcal"):
        share = mention.energy_kcal / in_100_g["energy_kcal"]
    source = found.imported or found.food.row
    amount = mention.amount if mention.amount.is_said else _unsaid_amount(mention, found, grams)
    return Eaten(
        item=found.food.item,
        name=source.name,
        words=mention.words.lower(),
        amount=str(amount),
        grams=round(grams, 1),
        nutrients=_times(in_100_g, share) | dict(mention.figures),
        assumed=frozenset(_assumed(mention, found)),
        foods=_foods(mention, found),
        table=source.table,
        mention=mention,
    )


def rescaled(eaten: Eaten, amount: Amount) -> Eaten | None:
    """The same food in another amount. None if that amount of it cannot be weighed."""
    if not (change := _change(eaten.amount, eaten.grams, amount, eaten.mention.found)):
        return None
    amount, times = change
    return eaten._replace(
        amount=str(amount),
        grams=eaten.grams and round(eaten.grams * times, 1),
        nutrients=_times(eaten.nutrients, times),
        assumed=eaten.assumed - {"amount"} - ({"weight"} if _is_mass(amount) else set()),
    )


def reweighed(entry: Entry, amount: Amount) -> Entry | None:
    """`rescaled`, for what is in the diary."""
    food = everyday().get(words_of(entry.item))
    if row := table().named.get(entry.name):
        food = next(
            (each for each in (food, *everyday().values()) if each and each.row == row and each.item == entry.item),
            None,
        ) or (food._replace(row=row) if food else of_row(row))
    if not (change := _change(entry.amount, entry.grams, amount, food and Match(food, frozenset()))):
        return None
    amount, times = change
    return entry._replace(
        amount=str(amount),
        grams=entry.grams and round(entry.grams * times, 1),
        energy_kcal=entry.energy_kcal and round(entry.energy_kcal * times, 3),
        nutrients=_times(entry.nutrients, times),
    )


def _change(was: str, grams: float | None, new: Amount, found: Match | None) -> tuple[Amount, float] | None:
    """The new amount in full, and how many times the old it is. "Three" keeps the unit; "half" is of the whole."""
    old = read_amount(was) or Amount(1)
    had = old.count or 1
    if not new.unit and not new.size and new.count is not None and new.count < 1:
        return replace(old, count=had * new.count), new.count
    counts_pieces = not new.unit and (old.unit == "serving" or (_is_mass(old) and (new.count or 1) < 10 < had))
    new = Amount(
        had if new.count is None and not new.unit else new.count,
        new.unit or ("" if counts_pieces and found else old.unit),
        new.size or ("" if new.unit else old.size),
    )
    if (new.unit, new.size) == (old.unit, old.size):
        return new, (1 if new.count is None else new.count) / had
    weighs = (new.count or 1) * (MEASURES[new.unit].g or 0) if _is_mass(new) else found and grams_of(new, found)
    return (new, weighs / grams) if weighs and grams else None


def _as_told(mention: Mention) -> Eaten:
    mass = next((each for each in (mention.weight, mention.amount) if each and _is_mass(each)), None)
    grams = (mass.count or 1) * (MEASURES[mass.unit].g or 0) if mass else None
    name, foods = mention.words.lower(), _foods(mention, None)
    return Eaten(name, name, name, str(mention.amount), grams, dict(mention.figures), frozenset(), foods, "", mention)


def _in_100_g(found: Match) -> dict[str, float]:
    return found.imported.nutrients if found.imported else table().in_100_g(found.food.row) | dict(found.food.differs)


def _grams(mention: Mention, found: Match, kcal_in_100_g: float | None) -> float | None:
    stated = mention.weight or (mention.amount if mention.amount.is_measured else None)
    if not stated and mention.energy_kcal is not None and kcal_in_100_g:
        return 100 * mention.energy_kcal / kcal_in_100_g
    if stated or mention.amount.is_said:
        if mention.amount.unit == "serving" and mention.added and not stated:
            return min(grams_of(mention.amount, found) or 0, mention.added_g or float("inf"))
        return grams_of(stated or mention.amount, found, mention.said)
    serving = mention.added_g or usual_grams(found, added=mention.added)
    piece = grams_of(Amount(1), found) or 0
    if piece >= serving * 0.4 and found.food.kind in ("egg", "sausage", "roll", "cookie", "pancake", "bread", "bun"):
        return piece * (2 if mention.plural else 1)
    return serving


def _unsaid_amount(mention: Mention, found: Match, grams: float) -> Amount:
    """In pieces or slices where it is a whole number of them, since "2 eggs" is easier to check than a serving."""
    for unit in ("slice", "") if found.food.kind in ("bread", "pizza", "cake") else ("",):
        count = grams / (grams_of(Amount(1, unit), found) or grams * 9)
        if count in (1, 2) and (unit or "piece" in {**kinds()[found.food.kind].g, **found.food.grams}):
            return Amount(count, unit)
    return Amount(round(grams), "g") if mention.energy_kcal is not None else Amount(1, "serving")


def _assumed(mention: Mention, found: Match) -> Iterator[Assumption]:
    if mention.presumed or not (mention.amount.is_said or mention.figures):
        yield "amount"
    if not _is_mass(mention.weight or mention.amount):
        yield "weight"
    unread = {word for word in mention.said if word[0] != ABSENT} - found.read - harmless()
    if not found.imported and (found.food.usual or unread or not found.named):
        yield "kind"
    is_raw = "raw" in costs_of(found.food.row) or found.imported
    if kinds()[found.food.kind].cooked and _is_mass(mention.amount) and not is_raw and not harmless() & {*mention.said}:
        yield "cooked"


def _foods(mention: Mention, found: Match | None) -> tuple[str, ...]:
    absent = {word[1:] for word in mention.said if word[0] == ABSENT}
    names = [mention.words, *((found.food.name, *found.food.holds) if found else ())]
    topics = (topic for name in names for _, topic in vocabulary().topics_named_in(name))
    edible = (topic.name for topic in topics if topic.facet in ("food", "dish"))
    return tuple(dict.fromkeys(name for name in edible if absent.isdisjoint(words_of(name))))


def _is_mass(amount: Amount) -> bool:
    return amount.is_measured and bool(MEASURES[amount.unit].g)


def _times(nutrients: Mapping[str, float], times: float) -> dict[str, float]:
    return {name: round(value * times, 3) for name, value in nutrients.items()}
