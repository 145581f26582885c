"""What one kitchen works from: its menu, an allergen matrix, tray cards and a total order."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from engine.exports.labels import labels, render
from engine.exports.sheets import Plate, sheet_of
from engine.exports.spreadsheets import csv_text
from engine.exports.tables import shopping_table
from engine.food.catalogue import Catalogue
from engine.plans.brief import Brief, Mealtime
from engine.plans.plan import Dish, Plan
from engine.shopping.amounts import Measures
from engine.ward.people import Who

Pot = tuple[date, Mealtime, str]


@dataclass(frozen=True)
class Cover:
    """One person who is cooked for. Their card is seen by many, so it names no condition or medicine."""

    who: Who
    allergies: Sequence[str]
    diets: Sequence[str]
    dishes: Sequence[Dish]


def kitchen_files(
    covers: Sequence[Cover],
    left_out: Sequence[Who],
    catalogue: Catalogue,
    brief: Brief,
    *,
    made: datetime,
    measures: Measures,
) -> dict[str, str]:
    """By the name of each."""
    pots: dict[Pot, list[Dish]] = defaultdict(list)
    for dish in (dish for each in covers for dish in each.dishes):
        pots[_pot(dish)].append(dish)
    cooked = [
        dishes[0].model_copy(update={"portion": 1, "cooked": sum(each.portion for each in dishes)})
        for dishes in sorted(pots.values(), key=lambda dishes: (dishes[0].role, -len(dishes)))
    ]
    sheet = sheet_of(Plan(brief=brief, dishes=tuple(cooked)), catalogue, {}, key="", made=made, measures=measures)
    plates = {_pot(plate.dish): plate for plate in sheet.plates}
    eaters = {pot: len(dishes) for pot, dishes in pots.items()}
    allergens = sorted(set(catalogue.vocabulary.allergens.values()))
    recipes = sorted({each.dish.recipe: each for each in sheet.plates}.values(), key=lambda each: each.recipe.title)
    matrix = [[each.recipe.title, *_marks(each, allergens)] for each in recipes]
    at: dict[tuple[date, Mealtime], list[tuple[Cover, list[tuple[Dish, Plate]]]]] = defaultdict(list)
    for each in covers:
        for sitting in dict.fromkeys((dish.day, dish.mealtime) for dish in each.dishes):
            at[sitting].append((each, [(d, plates[_pot(d)]) for d in each.dishes if (d.day, d.mealtime) == sitting]))
    rounds = [(slot, at[slot.day, slot.mealtime]) for slot in sheet.slots]
    menu = [
        [*pot[:2], each.dish.role, each.title, eaters[pot], each.dish.cooked, ", ".join(each.allergens)]
        for pot, each in plates.items()
    ]
    trays = [
        [
            slot.day,
            slot.mealtime,
            who.bed,
            who.name,
            who.id,
            plate.title,
            dish.portion,
            *map(", ".join, (each.allergies, each.diets)),
        ]
        for slot, cards in rounds
        for each, served in cards
        for who in [each.who]
        for dish, plate in served
    ]
    values = {"sheet": sheet, "left_out": left_out}
    return {
        "kitchen.html": render(
            "kitchen.html",
            **values,
            recipes=sheet.plates,
            numbers={pot: n for n, pot in enumerate(plates, 1)},
            people=len(covers),
            eaters=eaters,
            allergens=allergens,
            matrix=matrix,
        ),
        "trays.html": render("trays.html", **values, rounds=rounds),
        "menu.csv": csv_text([labels().menu_columns, *menu]),
        "allergens.csv": csv_text([[labels().dish, *allergens], *matrix]),
        "trays.csv": csv_text([labels().tray_columns, *trays]),
        "order.csv": shopping_table(sheet),
    }


def _pot(dish: Dish) -> Pot:
    return dish.day, dish.mealtime, dish.recipe


def _marks(plate: Plate, allergens: Sequence[str]) -> list[str]:
    """A line that was not understood may hold anything."""
    otherwise = labels().not_known if plate.recipe.unknown else ""
    return [labels().contains if each in plate.allergens else otherwise for each in allergens]
