"""Reading a file of recipes, whatever its kind."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from engine.food.drafts import Draft
from engine.importers import limits
from engine.importers.archives import unpack
from engine.importers.cleaning import decoded
from engine.importers.faults import Fault, Refused, fault
from engine.importers.files import why_unread
from engine.importers.recipes.documents import records_in
from engine.importers.recipes.records import read_record
from engine.importers.recipes.text.finding import read_text

# Put off, so that too many are refused before any is read, and a long import can show its progress.
Reading = Fault | Callable[[], Draft | Fault]

_OPENING_BYTES = 4096
# JSON may come under a comment or in a Markdown fence.
_JSON = re.compile(r"\s*+(?:(?://|#|```).*\n\s*+){0,10}(?=\{|\[\s*(?:[\[\]{\"]|\d+\s*,|null|$))")
_PAGE = re.compile(r"<(?:!doctype html|html|head|body|script|meta)[\s>]|<\w+ itemscope|itemtype=", re.IGNORECASE)
_NO_RECIPE = (
    "no recipe was found in it. Ladle reads schema.org JSON, saved recipe pages, text with a list of ingredients, "
    "and exports from Mealie, Tandoor, Paprika and Nextcloud Cookbook"
)


def read_recipes(name: str, content: bytes, *, most: int = limits.MOST_RECIPES) -> Iterator[Draft | Fault]:
    """The recipes in a file, with a fault in place of each that cannot be read. A fetched page is named by its link.

    `Refused` is raised by this call, and never once recipes have begun to come.
    """
    limits.check_size(len(content), limits.MOST_FILE_BYTES, "a file")
    if cause := why_unread(name):
        raise Refused(cause)
    readings: list[Reading] = []
    for file in unpack(name, content):
        if isinstance(file, Fault):
            readings.append(file)
        else:
            readings += _readings(*file) if file[0] == name else _in_member(*file)
        limits.check_count(len(readings), most, "recipes")
    if not readings:
        raise Refused(_NO_RECIPE)
    return (reading if isinstance(reading, Fault) else reading() for reading in readings)


def _in_member(place: str, content: bytes) -> list[Reading]:
    """Within a zip, a file that is refused costs only itself."""
    try:
        return _readings(place, content)
    except Refused as error:
        return [fault(place, str(error))]


def _readings(place: str, content: bytes) -> list[Reading]:
    if not _JSON.match(decoded(content[:_OPENING_BYTES])):
        limits.check_size(len(content), limits.MOST_PAGE_BYTES, "a file that is not JSON")
    text = decoded(content).rstrip()
    if not text:
        raise Refused("it is empty")
    if lead := _JSON.match(text):
        text = "\n" * lead[0].count("\n") + text[lead.end() :].removesuffix("```")  # its lines keep their numbers
        return [one if isinstance(one, Fault) else partial(read_record, *one) for one in records_in(place, text)]
    if _PAGE.search(text):
        from engine.importers.recipes.pages import read_page  # its hundreds of scrapers take a second to import

        return [partial(read_page, place, text)]
    limits.check_size(len(content), limits.MOST_TEXT_BYTES, "a text")
    if not (readings := read_text(place, text)):
        raise Refused(_NO_RECIPE)
    return list(readings)
