"""From what was served to what was eaten. An entry keeps both, so that a second estimate never compounds the first."""

from dataclasses import replace

from engine.diary.entries import Entry
from engine.diary.foods import Amount, read_amount, reweighed
from engine.diary.foods.eaten import multiplied
from engine.leftovers.estimates import UNTOUCHED

MOUTHFUL_G = 15  # a spoonful, a bite or a sip: taken as a tablespoon
USUAL_PORTION_G = 250  # for a dish that has no weight

_FIGURES = ("amount", "grams", "energy_kcal", "nutrients")


def as_served(entry: Entry) -> Entry:
    return entry._replace(kind="food", left=None, served=None, **entry.served) if entry.served else entry


def leaving(entry: Entry, left: float) -> Entry:
    """What was eaten, if so much was left of the portion that was served."""
    whole, eaten = as_served(entry), 1 - left / UNTOUCHED
    amount = read_amount(whole.amount) or Amount(1, "serving")
    served = {name: getattr(whole, name) for name in _FIGURES} | {"nutrients": dict(whole.nutrients)}
    return whole._replace(
        kind="food" if eaten else "uneaten",
        amount=str(replace(amount, count=amount.times * eaten)) if left else whole.amount,
        grams=whole.grams and round(whole.grams * eaten, 1),
        energy_kcal=whole.energy_kcal and round(whole.energy_kcal * eaten, 3),
        nutrients=multiplied(whole.nutrients, eaten),
        left=round(left, 2),
        served=served,
    )


def part_served(entry: Entry, share: float) -> Entry:
    """A smaller portion, such as one's own half of a pizza. The rest was not left, so it tells nothing of appetite."""
    return leaving(entry, UNTOUCHED * (1 - share))._replace(left=None, served=None)


def share_of(entry: Entry, amount: Amount) -> float | None:
    """How much of the portion served that is, such as one of its two eggs. None if it cannot be weighed."""
    whole = as_served(entry)
    served = read_amount(whole.amount)
    if served and served.is_measured and served.unit == amount.unit:  # even of a food that is not known
        return min(amount.times / served.times, 1) if served.times else None
    if not (part := reweighed(whole, amount)):
        return None
    pairs = ((part.grams, whole.grams), (part.energy_kcal, whole.energy_kcal))
    return next((min(some / total, 1) for some, total in pairs if some and total), None)


def share_in_mouthfuls(grams: float | None, mouthfuls: float) -> float:
    return min(mouthfuls * MOUTHFUL_G / (grams or USUAL_PORTION_G), 1)
