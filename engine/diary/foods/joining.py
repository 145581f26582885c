"""Which parts of a sentence are about the same food."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from engine.diary.foods.amounts import Amount
from engine.diary.foods.descriptions import Row, costs_of
from engine.diary.foods.everyday import everyday
from engine.diary.foods.kinds import kinds
from engine.diary.foods.matching import Match, match, worth_of
from engine.diary.foods.phrases import Phrase
from engine.diary.foods.table import table
from engine.diary.foods.words import harmless

MOST_JOINED = 10
UNSAID_IN_A_DISH = 2.0  # the most that a row's other words may cost, if it is to stand for several foods
FLAVOURS = ("fruit", "berry", "dried fruit", "spread", "nut", "seasoning")
ONE_VESSEL = ("cup", "can", "jar", "package", "tbsp")


def joined(phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    phrases, place = _with_fillings(phrases), 0
    while place < len(phrases):
        first, place = phrases[place], place + 1
        if first.words and not first.part.absent:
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
            found = match(phrase.said, filling.said)
            phrase = Phrase(replace(filling.part, end=phrase.part.end), filling.words + phrase.words, found)
        kept.append(phrase)
    return kept


def _fills(first: Phrase, dish: Phrase) -> bool:
    if not (first.kind and dish.kind and dish.words[1:]) or dish.part.joint != "and" or dish.part.has_amount:
        return False
    if dish.kind.form and (both := match(dish.said, first.said)) and both.described and " and " in both.food.row.name:
        return both.read >= {*first.said, *dish.said}
    inside = match(dish.said[:-1])
    fillings = first.kind.filling and inside is not None and kinds()[inside.food.kind].filling
    is_mixed = dish.kind.form == "mixed" or (inside is not None and _is_a_pair_of_flavours(first, inside, dish))
    return fillings and is_mixed and not (first.plural or first.part.amount.is_mass)


def _is_a_pair_of_flavours(first: Phrase, second: Match, dish: Phrase) -> bool:
    """As in "apple and cinnamon porridge", but not "chicken and garlic bread"."""
    if not (first.found and dish.found and dish.kind and dish.kind.form) or dish.said in everyday():
        return False
    return first.found.food.kind in FLAVOURS and (second.food.kind == "seasoning" or dish.found.food.kind == "porridge")


def _as_one_dish(first: Phrase, rest: Sequence[Phrase]) -> tuple[Phrase, int]:
    """One row may be all of "a can of pork and beans". Also gives how many more phrases that takes."""
    rest = [*takewhile(lambda each: _may_be_in(first, each), rest)]
    for count in range(len(rest), 0, -1):
        if rest[count - 1].found and (found := _dish(first, rest[:count], rest[count:])):
            words = first.words + [word for each in rest[:count] for word in each.words]
            part = replace(first.part, end=rest[count - 1].part.end)
            return Phrase(
                part, words, found, whole=True, opened=part.amount.is_measured or part.amount.unit in ONE_VESSEL
            ), count
    return first, 0


def _may_be_in(first: Phrase, other: Phrase) -> bool:
    if not (first.found and first.kind) or first.found.imported or other.part.joint == "stop":
        return False
    weighed_apart = other.is_food and other.part.amount.is_said and other.part.amount.unit != "serving"
    return not weighed_apart and not (first.kind.form == "flavoured" and first.usually_has(other))


def _dish(first: Phrase, parts: Sequence[Phrase], after: Sequence[Phrase]) -> Match | None:
    said = {word for each in (first, *parts, *(each for each in after if not each.found)) for word in each.said}
    for row, _ in table().ranked(worth_of(said), {word for each in (first, *parts) for word in _telling(each)}):
        costs = costs_of(row)
        unsaid = sum(cost for word, cost in costs.items() if word not in said)
        if first.found and unsaid <= UNSAID_IN_A_DISH and _is_one_helping(first, parts, row):
            return Match(
                first.found.food.as_row(row, first.said), frozenset(said & {*costs, *harmless()}), described=True
            )
    return None


def _telling(phrase: Phrase) -> frozenset[str]:
    return phrase.found.read - harmless() if phrase.found else frozenset()


def _is_one_helping(first: Phrase, parts: Sequence[Phrase], row: Row) -> bool:
    """Chicken and rice are two helpings, but a cup of them is one, and so is a sandwich with ham."""
    if first.part.amount.unit in ONE_VESSEL:
        return kinds()[row.kind].form is not None or " with " in row.name or " and " in row.name
    joint = next(each.part.joint for each in parts if each.found)
    still_it = first.found is not None and row.kind in (first.found.food.kind, first.found.food.row.kind)
    filled = kinds()[row.kind].form == "mixed" or (first.part.has_amount and " with " in row.name)
    return joint != "and" and still_it and filled


def _told_more(food: Phrase, more: Phrase) -> Phrase | None:
    """The food with what follows it, if that only describes it: "rice, cooked, 200 g"."""
    part = more.part
    if part.has_amount and set(more.said) <= {"size", *harmless()}:
        return _weighed(food, more) if part.joint != "stop" or part.figures or part.amount.is_mass else None
    if food.found and _is_in_its_row(more, food):
        return replace(food, part=replace(food.part, end=part.end), details=food.details + more.said)
    if part.joint == "stop" or not food.found or (more.is_food and not _is_inside(more, food)):
        return None
    if not more.is_food and part.joint != "made" and not part.absent and not table().words >= set(more.said):
        return None if part.joint == "and" or part.has_amount else food  # it may be a food that is not known
    details = food.details + more.said
    found = food.found if food.whole or food.found.imported else match(food.said, details) or food.found
    opened = food.opened or (part.joint == "made" and not part.absent)
    return replace(food, part=replace(food.part, end=part.end), found=found, details=details, opened=opened)


def _is_in_its_row(more: Phrase, food: Phrase) -> bool:
    """A row that was chosen for its details may have counted this already: "cereal, with marshmallows"."""
    if not (food.found and food.found.described and more.found) or more.part.has_amount:
        return False
    return _telling(more) <= costs_of(food.found.food.row).keys()


def _is_inside(more: Phrase, food: Phrase) -> bool:
    """Whether it is one of the things that the food is made of."""
    if not (food.found and food.kind and more.found) or more.part.amount not in (Amount(), Amount(1)):
        return False
    joint, its, mixed = more.part.joint, more.found.food, food.kind.form == "mixed"
    its_own = joint in ("with", "made") and its.kind == "milk" and "milk" in food.found.food.holds  # a latte's
    if its_own or (mixed and joint == "on" and its.kind in ("bread", "roll", "bun", "cookie")):
        return True
    return (mixed or not food.usually_has(more)) and (joint == "made" or (food.opened and not more.part.has_amount))


def _weighed(food: Phrase, more: Phrase) -> Phrase:
    """With the amount or the figures that come after it."""
    part, amount = (
        replace(food.part, end=more.part.end, figures=food.part.figures | more.part.figures),
        more.part.amount,
    )
    part.per = more.part.per or part.per
    if amount.is_measured and part.amount.is_said and (amount.is_mass or not part.amount.is_measured):
        each = any(word.text == "each" for word in more.part.words)
        part.each = amount if each else replace(amount, count=amount.times / part.amount.times)
    elif part.amount in (Amount(), Amount(1)) or amount.count is None:
        part.add(amount)
        part.each = more.part.each or part.each
    return replace(food, part=part)
