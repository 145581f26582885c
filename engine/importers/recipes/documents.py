"""Finding the recipes in a JSON document, or in one document a line."""

import json
from collections.abc import Iterator
from io import StringIO
from itertools import islice

from engine.importers.faults import Fault, Refused, fault
from engine.importers.limits import MOST_JSON_VALUES, MOST_RECIPES, check_count
from engine.importers.recipes.mealie import is_database, joined_recipes
from engine.importers.recipes.records import is_recipe

Placed = tuple[str, object]


def records_in(name: str, text: str) -> list[Placed | Fault]:
    """Each record with its place; none if the document is about something else."""
    check_count(sum(map(text.count, "{[,")), MOST_JSON_VALUES, "JSON values")
    try:
        records = list(_within(_parsed(text)))
    except (ValueError, RecursionError) as error:
        lines = list(islice(StringIO(text, newline=None), MOST_RECIPES + 1))
        if not _is_json_lines(lines):
            raise Refused(_cause(error, with_line=True)) from error
        return _by_line(name, lines)
    if len(records) == 1:
        return [(name, records[0])]
    return [(f"{name}, recipe {number}", record) for number, record in enumerate(records, 1)]


def _parsed(text: str) -> object:
    return json.loads(text, strict=False)  # sites leave raw line breaks in their strings


def _within(value: object) -> Iterator[object]:
    """Recipes at any depth. What stands beside one in a list was meant as one, unless the list is a page's graph."""
    if is_database(value):
        yield from joined_recipes(value)
    elif is_recipe(value):
        yield value
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield from filter(is_recipe, _within(inner)) if name == "@graph" else _within(inner)
    elif isinstance(value, list):
        check_count(len(value), MOST_RECIPES, "recipes")
        found = [list(_within(item)) for item in value]
        if any(found):
            for item, records in zip(value, found, strict=True):
                yield from records or [item]


def _is_json_lines(lines: list[str]) -> bool:
    """Indented JSON has at most its first line open with a brace at the margin."""
    filled = [line for line in lines if line.strip()]
    records = sum(line.startswith("{") and len(line.strip()) > 1 for line in filled)
    return len(filled) > 1 and filled[0].strip() not in ("[", "{") and records * 2 >= len(filled)


def _by_line(name: str, lines: list[str]) -> list[Placed | Fault]:
    check_count(len(lines), MOST_RECIPES, "lines")
    filled = [(f"{name}, line {number}", line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    found: list[Placed | Fault] = []
    for place, line in filled:
        try:
            value = _parsed(line)
            found += [(place, record) for record in list(_within(value)) or [value]]
        except (ValueError, RecursionError) as error:
            found.append(fault(place, _cause(error, with_line=False)))
    return found if any(isinstance(one, Fault) or is_recipe(one[1]) for one in found) else []


def _cause(error: Exception, *, with_line: bool) -> str:
    if not isinstance(error, json.JSONDecodeError):
        return "its JSON is nested too deeply or holds an absurd number"
    line = f"line {error.lineno}, " if with_line else ""
    return f"it is not valid JSON: {error.msg.removesuffix(' at').lower()} at {line}column {error.colno}"
