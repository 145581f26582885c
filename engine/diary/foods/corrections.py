"""A food that was eaten, in another amount: "actually it was three"."""

from dataclasses import replace

from engine.diary.entries import Entry
from engine.diary.foods.amounts import Amount
from engine.diary.foods.cutting import read_amount
from engine.diary.foods.eaten import multiplied
from engine.diary.foods.everyday import everyday, of_row
from engine.diary.foods.matching import Match
from engine.diary.foods.table import table
from engine.diary.foods.weighing import grams_of
from engine.diary.foods.words import words_of

MOST_PIECES = 10  # after "150 g", a number below this counts pieces, and a higher one is grams


def reweighed(entry: Entry, amount: Amount) -> Entry | None:
    """None if that amount of it cannot be weighed."""
    if not (change := _change(entry.amount, entry.grams, amount, _food_of(entry))):
        return None
    amount, times = change
    return entry._replace(
        amount=str(amount),
        grams=entry.grams and round(entry.grams * times, 1),
        energy_kcal=entry.energy_kcal and round(entry.energy_kcal * times, 3),
        nutrients=multiplied(entry.nutrients, times),
    )


def _food_of(entry: Entry) -> Match | None:
    if not (row := table().named.get(entry.name)):
        return None
    by_item = everyday().get(words_of(entry.item))
    same = (each for each in (by_item, *everyday().values()) if each and each.row == row and each.item == entry.item)
    return Match(next(same, None) or (by_item._replace(row=row) if by_item else of_row(row)), frozenset())


def _change(was: str, grams: float | None, new: Amount, found: Match | None) -> tuple[Amount, float] | None:
    """The new amount in full, and how many times the old it is. "Three" keeps the unit; "half" is of the whole."""
    old = read_amount(was) or Amount(1)
    if not (new.times and old.times):
        return None
    if new == Amount(new.count) and new.times < 1:
        return replace(old, count=old.times * new.times), new.times
    if not new.unit:
        of_pieces = found and (old.unit == "serving" or (old.is_mass and new.times < MOST_PIECES < old.times))
        count = 1 if of_pieces or old.is_mass else old.count
        new = Amount(new.count or count, "" if of_pieces else old.unit, new.size or old.size)
    if (new.unit, new.size) == (old.unit, old.size):
        return new, new.times / old.times
    weight = grams_of(new, found) if found else new.times * (new.unit_g or 0)
    return (new, weight / grams) if weight and grams else None
