"""A plan and its shopping list as CSV."""

from engine.exports.labels import labels
from engine.exports.sheets import PlanSheet, Plate
from engine.exports.spreadsheets import csv_text
from engine.food.measures import MEASURES
from engine.money import currency


def table(sheet: PlanSheet) -> str:
    """A row for each dish. A figure that is not known is left empty."""
    nutrients = [f"{MEASURES[name].name} ({MEASURES[name].unit})" for name in labels().nutrients]
    header = [*labels().plan_columns, labels().cost.format(currency=currency().code), *nutrients]
    if sheet.brief.seatings:
        return csv_text([[*header, labels().cook], *([*_row(each), each.cook] for each in sheet.plates)])
    return csv_text([header, *map(_row, sheet.plates)])


def shopping_table(sheet: PlanSheet) -> str:
    words, shopping = labels(), sheet.shopping
    rows: list[list[object]] = [[*words.shopping_columns, words.cost.format(currency=currency().code)]]
    for aisle, items in [*shopping.aisles, (words.cupboard, shopping.cupboard), (words.at_home, shopping.at_home)]:
        for item in items:
            tick = "x" * (item.food in sheet.ticked)
            rows.append(
                [aisle, item.name, item.amount, item.needed, "; ".join(item.recipes), tick, _rounded(item.cost, "cost")]
            )
    rows += [
        [words.unread, line.text, "", f"× {round(line.times, 2):g}", line.recipe, "", None] for line in shopping.unread
    ]
    return csv_text(rows)


def _row(plate: Plate) -> list[object]:
    dish, recipe = plate.dish, plate.recipe
    return [
        *(dish.day, f"{dish.day:%A}", dish.mealtime, dish.role, recipe.title),
        *(round(dish.portion, 2), round(dish.cooked, 2), dish.leftover_of, recipe.minutes),
        ", ".join(plate.allergens),
        _rounded(plate.cost, "cost"),
        *(_rounded(plate.nutrients.get(name), name) for name in labels().nutrients),
    ]


def _rounded(value: float | None, measure: str) -> float | None:
    return None if value is None else round(value, MEASURES[measure].digits or None)
