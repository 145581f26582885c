"""One recipe in JSON.

schema.org, Nextcloud Cookbook, Mealie, Paprika, Tandoor and Ladle itself differ mostly in what they call their
fields, so one reader knows all the names.
"""

import json
import re
from math import isfinite

from engine.food.drafts import Draft
from engine.importers.faults import Fault, fault
from engine.importers.limits import MOST_INGREDIENT_LINES, MOST_LINKED_RECIPES, MOST_RECIPE_CHARACTERS
from engine.importers.recipes.drafting import draft, heading
from engine.importers.recipes.fields import Fields, Unreadable, listed
from engine.importers.recipes.servings_and_time import servings_in, total_minutes
from engine.importers.recipes.text.items import items_in

_TITLE = ("name", "title", "headline")
_INGREDIENTS = ("recipeingredient", "recipeingredients", "ingredients", "ingredientgroups")
_STEPS = ("recipeinstructions", "instructions", "directions", "steps", "method")
_KEYWORDS = ("recipecuisine", "cuisine", "recipecategory", "categories", "category", "keywords", "tags")
_SOURCE = ("url", "orgurl", "sourceurl", "source", "author")
_AMOUNT = ("quantity", "amount", "value", "amountofthisgood", "requiredquantity")
_FOOD = ("food", "ingredient", "item", "typeofgood", "name")
_TEMPLATE = re.compile(r"\{\{ ?(?:ingredients\[(?P<line>\d+)\](?:\.(?P<part>\w+))?|scale\((?P<number>[\d.]+)\)) ?\}\}")
_LEFT_OUT = "a linked recipe that the export leaves out"


def is_recipe(record: object) -> bool:
    if not isinstance(record, dict):
        return False
    fields = Fields(record)
    typed = any(kind.lower().endswith("recipe") for kind in fields.texts("@type"))
    return typed or fields.has(*_INGREDIENTS, "recipeinstructions") or (fields.has("steps") and fields.has(*_TITLE))


def read_record(place: str, record: object) -> Draft | Fault:
    if not isinstance(record, dict):
        return fault(place, f"it is {_shown(record)}, not a recipe")
    fields = Fields(record)
    title = fields.text(*_TITLE)
    try:
        return draft(
            place,
            title=title,
            ingredients=_ingredients(fields),
            steps=[*_steps(fields.get(*_STEPS)), *_notes(fields.get("notes"))],
            identifier=_identifier(fields.exact("id" if fields.has("missingnutrients") else "identifier")),
            about=fields.text("description", "about"),
            servings=_servings(fields),
            minutes=_minutes(fields),
            keywords=fields.texts(*_KEYWORDS),
            source=fields.text(*_SOURCE),
        )
    except Unreadable as error:
        return fault(place, str(error), title=title)
    except RecursionError:
        return fault(place, "it is nested too deeply", title=title)


def _ingredients(recipe: Fields, depth: int = 0) -> list[str]:
    written = recipe.get(*_INGREDIENTS)
    if isinstance(written, str) and "\n" not in written and len(written) <= MOST_RECIPE_CHARACTERS:
        return items_in(written, is_list=False)
    lines = _lines(written, depth)
    for step in (Fields(step) for step in listed(recipe.get("steps")) if isinstance(step, dict)):
        lines += _step_lines(step, depth) if step.has("ingredients") and not written else []
    return [] if set(lines) == {_LEFT_OUT} else lines


def _step_lines(step: Fields, depth: int) -> list[str]:
    """Tandoor lists ingredients under their steps, and exports a step that is another recipe as an empty one."""
    lines = _lines(step.get("ingredients"), depth)
    if isinstance(linked := step.get("steprecipedata"), dict):
        lines += _linked_lines(Fields(linked), depth)
    elif step.get("steprecipe") or step.get("type") == "RECIPE" or not (lines or step.get("instruction", "time")):
        lines.append(_LEFT_OUT)
    return [*heading(step.text("name")), *lines] if lines else []


def _linked_lines(recipe: Fields, depth: int) -> list[str]:
    if depth == MOST_LINKED_RECIPES:
        raise Unreadable(f"it is made of other recipes more than {MOST_LINKED_RECIPES} deep, or of itself")
    lines = [*heading(recipe.text(*_TITLE)), *(_ingredients(recipe, depth + 1) or [_LEFT_OUT])]
    if len(lines) > MOST_INGREDIENT_LINES:
        raise Unreadable(f"it has more than {MOST_INGREDIENT_LINES} ingredient lines")
    return lines


def _lines(written: object, depth: int) -> list[str]:
    if written is None:
        return []
    if isinstance(written, str):
        return [written]
    if isinstance(written, list):
        return [line for item in written for line in _lines(item, depth)]
    if not isinstance(written, dict):
        raise Unreadable(f"an ingredient is {_shown(written)}, not text")
    item = Fields(written)
    if item.has(*_INGREDIENTS, "itemlistelement"):
        name = item.text(*_TITLE, "purpose", "group")
        within = _lines(item.get(*_INGREDIENTS, "itemlistelement"), depth)
        return [*heading(name), *within] if within else [name]
    if item.get("isheader") and not item.get("food"):
        return heading(item.text("note"))
    if isinstance(linked := item.exact("referencedrecipe"), dict):
        return [*heading(item.text("title")), *_linked_lines(Fields(linked), depth), *item.texts("note")]
    if line := ", ".join(item.texts("text", "@value", "note")) if item.get("text", "@value") else _composed(item):
        return [*heading(item.text("title")), line]
    if item.has("note"):  # a row that was left blank
        return heading(item.text("title"))
    raise Unreadable(f"the ingredient {_shown(written)} names no food")


def _composed(item: Fields) -> str:
    """A line from its parts. Without a food, Mealie keeps the whole line as the note, with a quantity of 1."""
    food, unit = item.text(*_FOOD), item.text("unit", "unittext")
    note = ", ".join(item.texts("note", "notes", "comment", "preparation", "description"))
    amount = "" if item.get("noamount") else _amount(item.get(*_AMOUNT))
    if not food and not (unit and note):
        whole = note or item.text("originaltext", "display")
        return whole if amount in ("", "1") or item.get("disableamount") or not note else f"{amount} {note}"
    measure = f"{amount} {unit} " if amount else ""
    return " ".join(f"{measure}{', '.join(filter(None, (food, note)))}".split())


def _amount(written: object) -> str:
    if isinstance(written, dict):
        quantity = Fields(written)
        return f"{_amount(quantity.get('value'))} {quantity.text('unittext')}".strip()
    try:
        number = round(float(str(written or 0)), 3)
    except ValueError:
        return str(written)
    return f"{number:.10g}" if number else ""


def _steps(written: object) -> list[str]:
    if written is None:
        return []
    if isinstance(written, str):
        return [written]
    if isinstance(written, list):
        return [step for item in written for step in _steps(item)]
    if not isinstance(written, dict):
        raise Unreadable(f"a step is {_shown(written)}, not text")
    step = Fields(written)
    text = [_filled_in(text, step) for text in step.texts("text", "instruction", "description", "@value")[:1]]
    if within := _steps(step.get("itemlistelement", "item", "steps", "steprecipedata")):
        return [*heading(step.text("name")), *text, *within]
    return [*heading(step.text("title")), *heading(step.text("summary")), *(text or step.texts("name"))]


def _filled_in(text: str, step: Fields) -> str:
    """Tandoor's steps are templates, which name an ingredient or a part of one by its number."""

    def filling(slot: re.Match[str]) -> str:
        item = {str(at): item for at, item in enumerate(listed(step.get("ingredients")))}.get(slot["line"])
        if slot["part"] and isinstance(item, dict):
            return _amount(item.get("amount")) if slot["part"] == "amount" else Fields(item).text(slot["part"])
        return slot["number"] or " ".join(_lines(item, 0)) or slot[0]

    return _TEMPLATE.sub(filling, text)


def _notes(written: object) -> list[str]:
    notes = (Fields(note).texts("title", "text") if isinstance(note, dict) else [note] for note in listed(written))
    return [f"Note: {text}" for parts in notes if (text := ": ".join(map(str, filter(None, parts))).strip())]


def _identifier(written: object) -> str:
    first = next(iter(listed(written)), None)
    if isinstance(first, dict):  # schema.org's PropertyValue
        return _identifier(first.get("value"))
    if isinstance(first, float) and not isfinite(first):
        return ""
    if isinstance(first, float) and first.is_integer():
        return str(int(first))
    return str(first) if isinstance(first, str | int | float) and not isinstance(first, bool) else ""


def _servings(recipe: Fields) -> int | None:
    """Mealie and Tandoor keep a yield's number apart from what it counts."""
    if count := recipe.get("recipeyieldquantity", "servings"):
        written: object = f"{count} {recipe.text('servingstext', 'recipeyield')}"
    else:
        written = recipe.get("recipeyield", "yield", "yields", "serves")
    return servings_in(recipe.get("recipeservings")) or servings_in(written)


def _minutes(recipe: Fields) -> int | None:
    parts = (recipe.get("preptime", "workingtime"), recipe.get("cooktime", "performtime"), recipe.get("waitingtime"))
    return total_minutes(recipe.get("totaltime", "minutes"), parts)


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)[:60]
