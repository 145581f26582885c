"""The last step of every reader: tidying what it found into a draft, within the limits."""

import re
from collections.abc import Iterable, Sequence

from engine.food.drafts import Draft
from engine.importers import limits
from engine.importers.cleaning import lines_of, one_line
from engine.importers.faults import Fault, fault

STEP_NUMBER = re.compile(r"step ?\d{1,3}\b[.):]? ?(?:[-–—] )?|\(?\d{1,3}(?:[.)]\)?(?!\d)|:(?= )) ?", re.IGNORECASE)
_MARKDOWN_HEADING = re.compile(r"^#{1,6} (.*?):?$")


def draft(
    place: str,
    *,
    title: str,
    ingredients: Sequence[str],
    steps: Sequence[str] = (),
    identifier: str = "",
    about: str = "",
    servings: int | None = None,
    minutes: int | None = None,
    keywords: Iterable[str] = (),
    source: str = "",
) -> Draft | Fault:
    keywords = [keyword for listed in keywords for keyword in listed.split(",")]
    characters = sum(map(len, (title, about, identifier, source, *ingredients, *steps, *keywords)))
    if characters > limits.MOST_RECIPE_CHARACTERS:
        return fault(place, f"it is longer than {limits.MOST_RECIPE_CHARACTERS:,} characters", title=title)
    title, identifier = one_line(title), one_line(identifier)
    ingredients = [_MARKDOWN_HEADING.sub(r"\1:", line) if line[0] == "#" else line for line in _lines(ingredients)]
    steps = [step for line in _lines(steps) if (step := _unnumbered(line))]
    if cause := _cause(title, identifier, ingredients, steps):
        return fault(place, cause, title=title)
    return Draft(
        title=title,
        ingredients=tuple(ingredients),
        steps=tuple(steps),
        identifier=identifier or None,
        about=one_line(about),
        servings=servings,
        minutes=minutes,
        keywords=tuple(dict.fromkeys(filter(None, map(one_line, keywords)))),
        source=one_line(source),
    )


def heading(name: str) -> list[str]:
    """The line that opens a group of ingredients or steps, if the group has a name."""
    name = one_line(name).rstrip(": ")
    return [f"{name}:"] if name else []


def _lines(texts: Iterable[str]) -> list[str]:
    return [line for text in texts for line in lines_of(text)]


def _unnumbered(step: str) -> str:
    return step[number.end() :] if (number := STEP_NUMBER.match(step)) else step


def _cause(title: str, identifier: str, ingredients: Sequence[str], steps: Sequence[str]) -> str | None:
    if not title:
        return "it has no title"
    if all(line.endswith(":") for line in ingredients):
        return "it has no ingredients"
    sizes = (
        (len(title), limits.MOST_TITLE_CHARACTERS, "characters in its title"),
        (len(identifier), limits.MOST_TITLE_CHARACTERS, "characters in its identifier"),
        (len(ingredients), limits.MOST_INGREDIENT_LINES, "ingredient lines"),
        (max(map(len, ingredients)), limits.MOST_LINE_CHARACTERS, "characters in one ingredient line"),
        (len(steps), limits.MOST_STEPS, "steps"),
    )
    return next(
        (f"it has {size:,} {what}, and the limit is {most:,}" for size, most, what in sizes if size > most), None
    )
