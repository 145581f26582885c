"""One measure of several foods: "a cup of turkey with barley and peas" is one cup in all."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from engine.diary.foods.phrases import Phrase

# How much of the cup each kind takes up, beside the others. Butter or salt takes none, and is added as usual.
SHARES = dict.fromkeys(("meat", "fish", "shellfish", "vegetable", "potato", "pulse"), 1.0) | {
    "grain": 2,
    "rice dish": 2,
    "sauce": 0.5,
}


def shared_out(phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    place = 0
    while place < len(phrases):
        first = phrases[place]
        group = [first, *takewhile(_is_mixed_in, phrases[place + 1 :])]
        group = group if _is_one_dish(group) else [first]
        place += len(group)
        for each in group:
            if group[1:] and _share(each):
                count = first.part.amount.times * _share(each) / sum(map(_share, group))
                yield replace(each, part=replace(each.part, amount=replace(first.part.amount, count=count)))
            else:
                yield each


def _is_one_dish(group: Sequence[Phrase]) -> bool:
    """A cup of rice with chicken is a cup of rice, and so is one in a list. Meat alone is seldom had by the cup."""
    first, *others = group
    if first.part.amount.unit != "cup" or not (first.kind and _share(first)) or first.whole:
        return False
    is_with = any(each.part.joint == "with" for each in others)
    return is_with and sum(bool(_share(each)) for each in others) >= (1 if first.kind.flesh else 2)


def _is_mixed_in(phrase: Phrase) -> bool:
    is_joined = phrase.part.absent or (phrase.part.joint in ("with", "and") and not phrase.part.has_amount)
    return is_joined and bool(_share(phrase) or not phrase.found)


def _share(phrase: Phrase) -> float:
    return SHARES.get(phrase.found.food.kind, 0) if phrase.found else 0
