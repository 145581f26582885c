"""Recipes written as plain text or Markdown, in a file or in a chat message."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from engine.food.drafts import Draft
from engine.importers.cleaning import lines_of
from engine.importers.faults import Fault, Refused, fault
from engine.importers.patterns import any_of, pattern
from engine.importers.recipes.cues import CUES
from engine.importers.recipes.documents import records_in
from engine.importers.recipes.drafting import draft, heading
from engine.importers.recipes.records import read_record
from engine.importers.recipes.text.asides import take_asides
from engine.importers.recipes.text.facts import facts_in
from engine.importers.recipes.text.layout import Layout, ingredient_lines, lay_out
from engine.importers.recipes.text.lines import Line, has_amount, is_measured, lines_in, tells_how
from engine.importers.recipes.text.talk import SAVING
from engine.importers.recipes.text.titles import Head, pasted_head, title_in, written_head

UNTITLED = "Untitled recipe"
MOST_PASTED_LINES = 2_000

_PASTED = "the pasted recipe"
_MAY_HOLD_A_LIST = re.compile(r"\S[^\S\n\r]*+[\n\r]\s*+\S|:[^:,;]*+[,;]|\d[^\d,]*+,\D*+\d")
_JSON_OPENING = re.compile(r'(?:\[\s*)?\{\s*"')
_OTHER_LIST = pattern(rf"\b{any_of(CUES.other_lists)}")
_MEAL_ALONE = pattern(r"(?:my )?(?:breakfast|lunch|dinner|supper|snacks?)")
_LINK = pattern(r"\b(?:https?://|www\.)(?:[^\s<>\"“”()\[\]]|\([^\s()]*\)|\[[\w:.%]*\])+")


@dataclass(frozen=True)
class Pasted:
    result: Draft | Fault
    aside: str  # the person's own words, to be read as a message


def find_recipe(text: str) -> Pasted | None:
    """The recipe in a chat message, if it holds one."""
    if not _MAY_HOLD_A_LIST.search(text):
        return None
    if pasted := _pasted_json(text):
        return pasted
    if text.count("\n") > MOST_PASTED_LINES:
        return None
    lines = lines_in(text)
    layout = lay_out(lines)
    head = pasted_head(layout.head)
    said = [*head.said, *take_asides(layout)]
    if not _is_recipe(layout, head, said):
        return None
    head.title = title_in(said, head.title) or UNTITLED
    if len(layout.ingredients) > 1 and layout.ingredients[0].text.lower() == head.title.lower():
        del layout.ingredients[0]  # named in the lead-in, and again above the list
    if (count := len(list(_recipes(lines)))) > 1:
        return Pasted(_too_many(count), "\n".join(said))
    return Pasted(_drafted(_PASTED, layout, head), "\n".join(said))


def find_links(text: str) -> list[str]:
    links = (link.rstrip(".,;:!?'’*") for link in _LINK.findall(text))
    return list(dict.fromkeys(f"https://{link}" if link.lower().startswith("www") else link for link in links))


def read_text(name: str, text: str) -> list[Callable[[], Draft | Fault]]:
    """A reading for each recipe in a file; none if it is about something else."""
    layouts = [lay_out(lines) for lines in _recipes(lines_in(text))]
    heads = [written_head(layout.head) for layout in layouts]
    if not any(_is_recipe(layout, head, []) for layout, head in zip(layouts, heads, strict=True)):
        return []
    if len(layouts) == 1:
        heads[0].title = heads[0].title or re.sub(r"^.*[/\\]|^.*, |\.\w+$", "", name).replace("_", " ") or UNTITLED
        return [partial(_drafted, name, layouts[0], heads[0])]
    places = (f"{name}, recipe {number}" for number in range(1, len(layouts) + 1))
    return [partial(_drafted, *recipe) for recipe in zip(places, layouts, heads, strict=True)]


def _pasted_json(text: str) -> Pasted | None:
    if not (opening := _JSON_OPENING.search(text)) or "ingredient" not in text.lower():
        return None
    start, end = opening.start(), max(text.rfind("}"), text.rfind("]"), opening.start()) + 1
    aside = "\n".join(lines_of(re.sub(r"```\w*", "", f"{text[:start]}\n{text[end:]}")))
    try:
        records = records_in(_PASTED, text[start:end])
    except Refused as error:
        return Pasted(fault(_PASTED, str(error)), aside)
    if len(records) > 1:
        return Pasted(_too_many(len(records)), aside)
    return next((Pasted(one if isinstance(one, Fault) else read_record(*one), aside) for one in records), None)


def _too_many(count: int) -> Fault:
    return fault(_PASTED, f"it holds {count} recipes; paste one at a time, or upload them as a file")


def _is_recipe(layout: Layout, head: Head, said: Sequence[str]) -> bool:
    """The less a text has of a recipe's parts, the more it takes: a list of foods alone may be anything."""
    items = ingredient_lines(layout.ingredients)
    amounts = sum(has_amount(item) or is_measured(item) for item in items)
    has_steps = any(tells_how(line.text) for line in layout.method)
    has_method = "steps" in layout.headings and bool(layout.method)
    titled = bool(head.title) and not (_MEAL_ALONE.fullmatch(head.title) or _OTHER_LIST.search(head.title))
    named = "ingredients" in layout.headings
    if any(map(SAVING.search, said)) and (amounts > 1 or has_method or named or (has_steps and len(items) > 1)):
        return bool(items) or has_method
    if has_steps and has_method and (amounts or named or len(items) > 1):
        return True
    served = facts_in([*layout.facts, *head.facts]).servings
    if has_steps and amounts > 1 and (titled or named or served or len(layout.method) > 1):
        return True
    if any(map(_OTHER_LIST.search, (head.title, *said, *items[:1]))):
        return False
    if has_steps or has_method:
        return amounts > 1 or (named and bool(items) and bool(has_steps or head.title))
    if named or served:
        return amounts > 1 or (named and amounts > 0 and bool(head.title))
    return titled and amounts > 2 and any(map(is_measured, items))


def _drafted(place: str, layout: Layout, head: Head) -> Draft | Fault:
    facts = facts_in([*head.facts, *layout.facts])
    return draft(
        place,
        title=head.title,
        ingredients=ingredient_lines(layout.ingredients),
        steps=_steps(layout.method),
        about=" ".join(head.about),
        servings=facts.servings,
        minutes=facts.minutes,
        keywords=facts.keywords,
        source=facts.source,
    )


def _steps(lines: Sequence[Line]) -> list[str]:
    """Where steps are numbered, a line without a number carries on the one before."""
    steps: list[str] = []
    carries_on = False
    for line in lines:
        if line.kind in ("subheading", "notes") and line.marker != "number":
            steps += heading(line.text)
            carries_on = False
        elif carries_on and not line.marker and not line.after_gap:
            steps[-1] += f" {line.text}"
        else:
            steps.append(line.text)
            carries_on = line.marker in ("number", "bullet")
    return steps


def _recipes(lines: Sequence[Line]) -> Iterator[Sequence[Line]]:
    """A new recipe begins at the title above each further heading of ingredients, or else each "serves 4"."""
    headings = [index for index, line in enumerate(lines) if line.kind == "ingredients"] or [
        index for index, line in enumerate(lines[:-1]) if line.kind == "facts" and facts_in([line.text]).servings
    ]
    starts = [start for before, this in pairwise(headings) if (start := _title_between(lines, before, this))]
    for start, end in pairwise([0, *starts, len(lines)]):
        yield lines[start:end]


def _title_between(lines: Sequence[Line], before: int, heading_index: int) -> int | None:
    for index in range(heading_index - 1, before + 1, -1):
        line = lines[index]
        if line.marker in ("number", "bullet") or line.text.lower().startswith("for "):
            break
        if line.kind != "facts" and (line.marker == "heading" or (line.after_gap and line.text[-1] not in ".!:")):
            return index
    return None
