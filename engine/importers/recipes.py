"""Reading a file of recipes, whatever its kind. The kind is told from the content, never from the name."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from engine.food.drafts import Draft
from engine.importers import limits
from engine.importers.archives import unpack
from engine.importers.cleaning import decoded, one_line
from engine.importers.documents import check_count, records_in
from engine.importers.drafting import fault
from engine.importers.faults import Fault, Refused
from engine.importers.records import read_record
from engine.importers.signatures import why_unread
from engine.importers.text.finding import read_text

Reading = Fault | Callable[[], Draft | Fault]  # put off, so that a long import can show its progress

# JSON may come under a comment or in a Markdown fence.
_JSON = re.compile(r"(\s*+(?:(?://|#|```).*\n\s*+){0,10})(?:\{|\[\]|\[\s*(?:[\[{\"]|\d+\s*,|null|$))")
_PAGE = re.compile(r"<(?:!doctype html|html|head|body|script|meta)[\s>]|<\w+ itemscope|itemtype=", re.IGNORECASE)
_NO_RECIPE = (
    "no recipe was found in it. Ladle reads schema.org JSON, saved recipe pages, text with a list of ingredients, "
    "and exports from Mealie, Tandoor, Paprika and Nextcloud Cookbook"
)


def read_recipes(name: str, content: bytes, *, url: str = "") -> Iterator[Draft | Fault]:
    """The recipes in a file, with a fault in place of each that cannot be read. `url` is where it was fetched from.

    `Refused` is raised by this call, and never once recipes have begun to come.
    """
    try:
        readings = _readings(name, content, url)
    except Refused as error:
        raise Refused(f"{one_line(name)}: {error}") from error
    return (reading if isinstance(reading, Fault) else reading() for reading in readings)


def _readings(name: str, content: bytes, url: str) -> list[Reading]:
    _check_size(content, limits.MOST_FILE_BYTES, "file")
    readings: list[Reading] = []
    for file in unpack(name, content):
        if isinstance(file, Fault):
            readings.append(file)
        elif file[0] == name:
            readings += _in_file(*file, url=url)
        else:
            readings += _in_member(*file)
        check_count(len(readings))
    if not readings:
        raise Refused(_NO_RECIPE)
    return readings


def _in_member(place: str, content: bytes) -> list[Reading]:
    try:
        return _in_file(place, content, url="")
    except Refused as error:
        return [fault(place, "", str(error))]


def _in_file(place: str, content: bytes, *, url: str) -> list[Reading]:
    if cause := why_unread(content):
        raise Refused(cause)
    text = decoded(content)
    if not text.strip():
        raise Refused("it is empty")
    if opening := _JSON.match(text):
        document = "\n" * opening[1].count("\n") + text[opening.end(1) :].rstrip().removesuffix("```")
        return [one if isinstance(one, Fault) else partial(read_record, *one) for one in records_in(place, document)]
    if _PAGE.search(text):
        from engine.importers.pages import read_page  # its hundreds of scrapers take a second to import

        _check_size(content, limits.MOST_PAGE_BYTES, "page")
        return [partial(read_page, place, text, url)]
    _check_size(content, limits.MOST_TEXT_BYTES, "text")
    if not (readings := read_text(place, text)):
        raise Refused(_NO_RECIPE)
    return list(readings)


def _check_size(content: bytes, most_bytes: int, kind: str) -> None:
    if len(content) > most_bytes:
        raise Refused(f"it is larger than {most_bytes // limits.MEGABYTE} MB, the limit for a {kind}")
