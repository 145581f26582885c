"""One recipe in JSON.

schema.org, Nextcloud Cookbook, Mealie, Paprika, Tandoor and Ladle itself differ mostly in what they call their
fields, so one reader knows all the names.
"""

import json

from engine.food.drafts import Draft
from engine.importers.drafting import draft, fault, heading
from engine.importers.faults import Fault
from engine.importers.fields import Fields, Unreadable, listed
from engine.importers.figures import servings_in, total_minutes

_TITLE = ("name", "title", "headline")
_INGREDIENTS = ("recipeingredient", "recipeingredients", "ingredients", "ingredientgroups")
_STEPS = ("recipeinstructions", "instructions", "directions", "steps", "method")
_KEYWORDS = ("recipecuisine", "cuisine", "recipecategory", "categories", "category", "keywords", "tags")
_SOURCE = ("url", "orgurl", "sourceurl", "source", "author")
_AMOUNT = ("quantity", "amount", "value", "amountofthisgood", "requiredquantity")
_FOOD = ("food", "ingredient", "item", "typeofgood", "name")
_LEFT_OUT = "a linked recipe that the export leaves out"


def is_recipe(record: object) -> bool:
    if not isinstance(record, dict):
        return False
    fields = Fields(record)
    typed = any(kind.lower().endswith("recipe") for kind in fields.texts("@type"))
    return typed or fields.has(*_INGREDIENTS, "recipeinstructions") or (fields.has("steps") and fields.has(*_TITLE))


def read_record(place: str, record: object) -> Draft | Fault:
    if not isinstance(record, dict):
        return fault(place, "", f"it is {_shown(record)}, not a recipe")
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
        return fault(place, title, str(error))
    except RecursionError:
        return fault(place, title, "it is nested too deeply")


def _ingredients(recipe: Fields) -> list[str]:
    """Tandoor lists ingredients under the steps that use them."""
    if lines := _lines(recipe.get(*_INGREDIENTS)):
        return lines
    for step in (Fields(step) for step in listed(recipe.get("steps")) if isinstance(step, dict)):
        own = _lines(step.get("ingredients"))
        if isinstance(linked := step.get("steprecipedata"), dict):
            own += _linked_lines(Fields(linked))
        elif step.get("steprecipe") or step.get("type") == "RECIPE" or not (own or step.get("instruction", "time")):
            own.append(_LEFT_OUT)  # its export drops the link, and leaves an empty step
        lines += [*heading(step.text("name")), *own] if own else []
    return lines


def _linked_lines(recipe: Fields) -> list[str]:
    return [*heading(recipe.text(*_TITLE)), *(_ingredients(recipe) or [_LEFT_OUT])]


def _lines(written: object) -> list[str]:
    if written is None:
        return []
    if isinstance(written, str):
        return [written]
    if isinstance(written, list):
        return [line for item in written for line in _lines(item)]
    if not isinstance(written, dict):
        raise Unreadable(f"an ingredient is {_shown(written)}, not text")
    item = Fields(written)
    if item.has(*_INGREDIENTS, "itemlistelement"):
        return [*heading(item.text(*_TITLE, "purpose", "group")), *_lines(item.get(*_INGREDIENTS, "itemlistelement"))]
    if item.get("isheader") and not item.get("food"):
        return heading(item.text("note"))
    if isinstance(linked := item.get("referencedrecipe"), dict):
        return [*heading(item.text("title")), *_linked_lines(Fields(linked)), *item.texts("note")]
    if line := item.text("text", "@value") or _composed(item):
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
    return f"{number:g}" if number else ""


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
    text = step.texts("text", "instruction", "description", "@value")[:1]
    if within := _steps(step.get("itemlistelement", "item", "steps", "steprecipedata")):
        return [*heading(step.text("name")), *text, *within]
    return [*heading(step.text("title")), *(text or step.texts("name"))]


def _notes(written: object) -> list[str]:
    notes = (Fields(note).texts("title", "text") if isinstance(note, dict) else [note] for note in listed(written))
    return [f"Note: {text}" for parts in notes if (text := ": ".join(map(str, filter(None, parts))).strip())]


def _identifier(written: object) -> str:
    first = next(iter(listed(written)), None)
    if isinstance(first, dict):  # schema.org's PropertyValue
        return _identifier(first.get("value"))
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
