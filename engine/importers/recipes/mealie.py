"""Mealie's full backup, which is a dump of its database's tables."""

from collections import defaultdict
from typing import Any, TypeGuard

from engine.importers.faults import Refused

Row = dict[str, Any]


def is_database(value: object) -> TypeGuard[dict[str, list[Row]]]:
    return isinstance(value, dict) and {"recipes", "recipes_ingredients"} <= value.keys()


def joined_recipes(tables: dict[str, list[Row]]) -> list[Row]:
    """The recipes in the shape in which Mealie exports them one by one."""
    try:
        return _joined(tables)
    except (AttributeError, KeyError, TypeError) as error:
        raise Refused("the tables of this Mealie backup are damaged") from error


def _joined(tables: dict[str, list[Row]]) -> list[Row]:
    foods, units, tags, categories = (
        {row["id"]: row for row in tables.get(name, ())}
        for name in ("ingredient_foods", "ingredient_units", "tags", "categories")
    )
    lines, steps, notes, tagged, filed = (
        _by_recipe(tables.get(name, []))
        for name in ("recipes_ingredients", "recipe_instructions", "notes", "recipes_to_tags", "recipes_to_categories")
    )
    recipes = {
        row["id"]: {
            **row,
            "recipe_ingredient": lines[row["id"]],
            "recipe_instructions": steps[row["id"]],
            "notes": notes[row["id"]],
            "tags": [tags.get(link["tag_id"]) for link in tagged[row["id"]]],
            "categories": [categories.get(link["category_id"]) for link in filed[row["id"]]],
        }
        for row in tables["recipes"]
    }
    for line in tables["recipes_ingredients"]:
        line["unit"] = units.get(line.get("unit_id"))
        if food := line.get("food_id"):
            line["food"] = foods.get(food, "a food that the backup leaves out")
        if linked := line.get("referenced_recipe_id"):
            line["referenced_recipe"] = recipes.get(linked, {})
    return list(recipes.values())


def _by_recipe(rows: list[Row]) -> defaultdict[object, list[Row]]:
    grouped: defaultdict[object, list[Row]] = defaultdict(list)
    for row in sorted(rows, key=lambda row: row.get("position") or 0):
        grouped[row["recipe_id"]].append(row)
    return grouped
