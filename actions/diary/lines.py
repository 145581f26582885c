"""Entries on their way into the diary, with what was assumed of each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from actions.diary import phrases
from actions.diary.statements import OwnFood
from actions.turn import Turn
from actions.wording import words
from engine.diary.days import total
from engine.diary.entries import Entry
from engine.diary.exercise import Bout
from engine.diary.foods import Amount, Eaten, find_foods, read_amount, resolve, reweighed
from engine.diary.served import leaving
from engine.diary.unknown import unknown_in
from engine.food.measures import NUTRIENTS
from engine.food.names import key
from engine.food.tables import Food
from engine.health.energy import reference_weight_kg
from engine.health.targets import ENERGY
from engine.leftovers.estimates import UNTOUCHED
from engine.store.foods import FoodBox

OWN_FOOD = "food: "  # starts the key of each in the diary's notes
MOST_GRAMS, MOST_KCAL = 10_000, 10_000  # in one entry


class Line(NamedTuple):
    entry: Entry
    assumed: tuple[str, ...] = ()
    foods: tuple[str, ...] = ()  # of the vocabulary, that it holds
    is_believable: bool = True
    bout: Bout | None = None

    @property
    def is_unknown(self) -> bool:
        return self.entry.energy_kcal is None and self.entry.said == self.entry.name

    @property
    def is_a_slip(self) -> bool:
        entry = self.entry
        is_too_much = (entry.grams or 0) > MOST_GRAMS or (entry.energy_kcal or 0) > MOST_KCAL
        return is_too_much or (entry.grams == 0 and entry.kind != "uneaten") or not self.is_believable


def of_foods(turn: Turn, text: str, day: date) -> Iterator[Line]:
    """What is not known is an entry too, without figures, so that the day's totals say "at least"."""
    mentions = find_foods(text, _tables(turn, text))
    for mention in mentions:
        if eaten := resolve(mention):
            yield of_eaten(eaten, day)
        else:
            yield _unknown(mention.words, str(mention.amount), day)._replace(is_believable=not mention.known)
    yield from (_unknown(each, "", day) for each in unknown_in(text, mentions))


def of_dish(turn: Turn, name: str, day: date) -> Line:
    """A name that is one dish. Of several foods, it is their sum; with one that is not known, it has no figures."""
    parts = [*of_foods(turn, name, day)]
    if not parts or any(each.entry.energy_kcal is None for each in parts):
        return _unknown(name, "", day)
    if len(parts) == 1:
        return parts[0]
    entries = [each.entry for each in parts]
    figures = {each: total(entries, each) for each in NUTRIENTS}
    known = {each: figure.value for each, figure in figures.items() if not figure.unknown}
    entry = Entry(day, "food", name.lower(), name, known.pop(ENERGY), amount=str(Amount(1, "serving")), nutrients=known)
    foods = tuple(food for each in parts for food in each.foods)
    return Line(entry._replace(grams=sum(each.grams or 0 for each in entries)), (words("diary.usual_amount"),), foods)


def of_eaten(eaten: Eaten, day: date) -> Line:
    figures = dict(eaten.nutrients)
    kcal = figures.pop(ENERGY, None)
    entry = Entry(day, "food", eaten.item, eaten.name, kcal, amount=eaten.amount, grams=eaten.grams, nutrients=figures)
    assumed = {
        "amount": words("diary.usual_amount"),
        "weight": words("diary.about_grams", grams=eaten.grams or 0),
        "kind": words("diary.taken_as", name=eaten.name),
        "cooked": words("diary.cooked"),
    }
    told = tuple(text for name, text in assumed.items() if name in eaten.assumed)
    told += (words("diary.british", other=eaten.american),) if eaten.american else ()
    return Line(entry._replace(said=eaten.words), told, eaten.foods, eaten.is_believable)


def of_recipe(turn: Turn, recipe_id: str, portions: float, day: date) -> Line:
    """An adapted recipe has its own figures, and counts as its original."""
    catalogue = turn.catalogue
    recipe = catalogue.recipes[row := catalogue.rows[recipe_id]]
    serving = {name: float(catalogue.measures[name][row]) for name in NUTRIENTS}
    figures = {name: round(value * portions, 3) for name, value in serving.items() if value == value}
    grams = None if recipe.unread else portions * sum(each.grams or 0 for each in recipe.ingredients) / recipe.servings
    entry = Entry(day, "food", recipe.title.lower(), recipe.title, figures.pop(ENERGY, None), nutrients=figures)
    amount, original = str(Amount(portions, "serving")), turn.dialogue.on_show.original(recipe_id)
    return Line(entry._replace(amount=amount, grams=grams and round(grams), recipe=original), foods=(*recipe.foods,))


def of_own_food(food: OwnFood, portions: float, grams: float | None, day: date) -> Line:
    times = grams / food.grams if grams and food.grams else portions
    figures = {name: value * times for name, value in food.nutrients.items()}
    entry = Entry(day, "food", food.name, food.name, food.energy_kcal * times, nutrients=figures)
    return Line(entry._replace(amount=str(Amount(times)), grams=food.grams and food.grams * times))


def of_bout(turn: Turn, bout: Bout, owner: int | None, day: date) -> Line:
    body = turn.profile.chart(owner).body
    kg = reference_weight_kg(body, turn.calendar_day)
    assumed = [words("diary.assumed_minutes")] * (not bout.minutes)
    assumed += [words("diary.assumed_weight", kg=kg)] * (not (body.weight_kg or bout.energy_kcal))
    return Line(
        bout.entry(day, kg)._replace(owner=owner), assumed=tuple(assumed), is_believable=bout.is_believable, bout=bout
    )


def part_of(line: Line, share: float) -> Line:
    if share > 1:
        amount = read_amount(line.entry.amount) or Amount(1, "serving")
        return line._replace(entry=reweighed(line.entry, replace(amount, count=amount.times * share)) or line.entry)
    return Line(leaving(line.entry, UNTOUCHED * (1 - share)), foods=line.foods)


def is_a_usual_amount(assumed: Sequence[str]) -> bool:
    return words("diary.usual_amount") in assumed


def overlap(entry: Entry, said: Sequence[str]) -> int:
    """How well words name an entry. One of its own names counts for more than one of the table's description."""
    names, description = key(phrases.every_name(entry)).split(), key(entry.name).split()
    same = {each.found.food.item for each in find_foods(" ".join(said)) if each.found}
    return sum(2 * (word in names) + (word in description) for word in said) + 2 * (entry.item in same)


def own_foods(turn: Turn) -> dict[str, OwnFood]:
    notes = turn.account.diary.notes(None).items()
    return {name.removeprefix(OWN_FOOD): OwnFood(**each) for name, each in notes if name.startswith(OWN_FOOD)}


def _unknown(typed: str, amount: str, day: date) -> Line:
    return Line(Entry(day, "food", typed.lower(), typed, None, amount=amount, nutrients={}, said=typed))


def _tables(turn: Turn, text: str) -> list[Food]:
    return [food for box in (turn.account.foods, FoodBox(turn.connection)) for food in box.named_in(text)]
