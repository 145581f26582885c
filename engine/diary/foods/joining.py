"""Which parts of a sentence are about the same food."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from engine.diary.foods.amounts import Amount
from engine.diary.foods.matching import WORD, Match, match, of_row
from engine.diary.foods.phrases import Phrase
from engine.diary.foods.table import costs_of, table
from engine.diary.foods.words import harmless

MOST_JOINED = 10
UNSAID_IN_A_DISH = 2.2  # the most that a dish's other words may cost, if it is to stand for several foods
_ONE_HELPING = ("cup", "can", "jar", "package", "serving", "piece", "tbsp", "oz", "slice")


def joined(phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    phrases, place = [*_with_fillings(phrases)], 0
    while place < len(phrases):
        first, place = phrases[place], place + 1
        if first.is_food or (first.words and not first.part.absent):
            first, used = _as_one_dish(first, phrases[place : place + MOST_JOINED])
            place += used
            while place < len(phrases) and (longer := _told_more(first, phrases[place])):
                first, place = longer, place + 1
        yield first


def _with_fillings(phrases: Sequence[Phrase]) -> list[Phrase]:
    """In "a leek and potato soup" the leek is in the soup."""
    kept: list[Phrase] = []
    for phrase in phrases:
        while kept and _fills(kept[-1], phrase):
            filling = kept.pop()
            words = filling.words + phrase.words
            part = replace(filling.part, end=phrase.part.end)
            both = Phrase(part, words, phrase.found)
            phrase = replace(both, found=match(phrase.said, filling.said) or phrase.found)
        kept.append(phrase)
    return kept


def _fills(first: Phrase, dish: Phrase) -> bool:
    if not (first.kind and dish.kind and first.kind.filling and dish.kind.form == "mixed") or len(dish.words) < 2:
        return False
    inside = match(dish.said[:-1])
    is_a_filling = bool(inside and Phrase(dish.part, [], inside).kind.filling)  # type: ignore[union-attr]
    apart = dish.part.has_amount or first.plural or (first.part.amount.is_measured and first.part.amount.unit != "cup")
    return is_a_filling and dish.part.joint == "and" and not apart


def _as_one_dish(first: Phrase, rest: Sequence[Phrase]) -> tuple[Phrase, int]:
    """One row may be all of "a cup of beef and noodles with gravy". Also gives how many more phrases that takes."""
    rest = [*takewhile(lambda each: each.part.joint != "stop" and not (each.part.has_amount and each.is_food), rest)]
    if not first.found or first.found.imported or not _may_be_a_dish(first):
        return first, 0
    for count in range(len(rest), 0, -1):
        if rest[count - 1].found and (found := _dish(first, rest[:count], rest[count:])):
            more = [word for each in rest[:count] for word in each.words]
            return Phrase(
                replace(first.part, end=rest[count - 1].part.end), first.words + more, found, whole=True
            ), count
    return first, 0


def _may_be_a_dish(first: Phrase) -> bool:
    """What is added to a drink or a bowl of cereal is weighed by itself."""
    kind = first.kind
    takes_additions = bool(kind and kind.beside and kind.form == "flavoured")
    return bool(kind) and not takes_additions and (first.part.amount.unit in _ONE_HELPING or bool(kind and kind.form))


def _dish(first: Phrase, foods: Sequence[Phrase], after: Sequence[Phrase]) -> Match | None:
    said = {
        word
        for each in (first, *foods, *after)
        if each is first or each in foods or not each.found
        for word in each.said
    }
    nouns = [
        next((word for word in each.said[::-1] if word in each.found.read), "")
        for each in (first, *foods)
        if each.found
    ]
    found = table().best(dict.fromkeys(said, WORD), nouns)
    if not (found and first.found):
        return None
    costs = costs_of(found.row)
    if sum(cost for word, cost in costs.items() if word not in said) > UNSAID_IN_A_DISH:
        return None
    food = of_row(found.row)
    if food.kind == first.found.food.kind or found.row.kind == first.found.food.row.kind:
        food = first.found.food._replace(row=found.row, usual=False, differs={})
    return Match(food, frozenset(said & {*costs, *harmless()}), described=True)


def _told_more(food: Phrase, more: Phrase) -> Phrase | None:
    """The food with what follows it, if that only describes it: "rice, cooked, 200 g"."""
    part = more.part
    if part.joint == "stop" and not (part.figures and not more.words):
        return None
    if part.has_amount and (not more.words or (food.is_food and not more.is_food and food.said[-1:] == more.said[-1:])):
        return _weighed(food, more)
    inside = (part.joint == "made" or (food.opened and part.joint == "and")) and not part.absent
    if more.is_food and (part.has_amount or not inside or _is_added(more, food)):
        return None
    if not food.found or (part.has_amount and not inside and not table().words >= set(more.said)):
        return None
    details = food.details + more.said
    found = food.found if food.whole or food.found.imported else match(food.said, details) or food.found
    is_read = part.absent or more.is_food or found.read.issuperset(more.said)
    if not is_read and part.joint != "made" and not found.read.intersection(more.said) - harmless():
        return None if part.joint == "and" and not table().words >= set(more.said) else food
    return replace(food, part=replace(food.part, end=part.end), found=found, details=details, opened=inside)


def _is_added(more: Phrase, food: Phrase) -> bool:
    return bool(more.found and food.kind and food.kind.form == "flavoured" and more.found.food.item in food.kind.beside)


def _weighed(food: Phrase, more: Phrase) -> Phrase | None:
    part, amount = (
        replace(food.part, end=more.part.end, figures=food.part.figures | more.part.figures),
        more.part.amount,
    )
    part.figures_are_each |= more.part.figures_are_each
    if amount.is_measured and part.amount.is_said and not (part.amount.is_measured and amount.unit != "g"):
        part.each, part.each_is_all = amount, "each" not in (word.text for word in more.part.words)
    elif not part.amount.is_said or part.amount == Amount(1) or amount.count is None:
        part.add(amount)
        part.each = more.part.each or part.each
    return replace(food, part=part)
