"""What comes with a message: a recipe, a lab report, links and files. All are read first, so a turn never waits."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from actions.delivery import Delivery
from actions.wording import words
from bot.links import fetch
from bot.photos import Eyes
from bot.progress import Progress, Report
from engine.food.drafts import Draft
from engine.food.entries import entries_of, id_of
from engine.food.tables import Food, merged
from engine.importers.diaries.files import diary_in, may_be_diary
from engine.importers.diaries.parts import Part, rows_in
from engine.importers.faults import Fault, Refused, fault
from engine.importers.files import File, is_photo, is_table
from engine.importers.foods import read_foods
from engine.importers.labs.files import report_in
from engine.importers.labs.pasted import find_report
from engine.importers.labs.reports import LabReport
from engine.importers.limits import MOST_ROWS
from engine.importers.recipes.files import read_recipes
from engine.importers.recipes.text.finding import find_links, find_recipe
from engine.library import MOST_OWN_FOODS, MOST_OWN_RECIPES

MOST_LINKS = 5

Found = Draft | Food | LabReport | Part | Fault


@dataclass(frozen=True)
class Parcel:
    """A message taken apart."""

    words: str  # the person's own
    pasted: Draft | LabReport | Fault | None
    links: Sequence[str]
    files: Sequence[File]
    today: date

    @staticmethod
    def of(text: str, files: Sequence[File], today: date) -> "Parcel":
        try:
            if report := find_report(text, today):
                return Parcel(report[1], report[0], (), files, today)
        except Refused as error:
            return Parcel("", fault(words("labs.pasted"), str(error)), (), files, today)
        if pasted := find_recipe(text):
            return Parcel(pasted.aside, pasted.result, (), files, today)  # a link beside it is only its source
        for link in (links := find_links(text)):
            text = text.replace(link if link in text else link.removeprefix("https://"), "this")
        return Parcel(text, None, links, files, today)

    @property
    def is_empty(self) -> bool:
        return not (self.pasted or self.links or self.files)

    async def unpack(self, report: Report, eyes: Eyes, *, is_private: bool) -> Delivery:
        fetched = await asyncio.gather(*map(_fetched, self.links[:MOST_LINKS]))
        unopened = [fault(link, words("own.many_links", most=MOST_LINKS)) for link in self.links[MOST_LINKS:]]
        files = [each for each in self.files if not is_photo(each.name)]
        things = [*filter(None, [self.pasted]), *fetched, *unopened, *files]
        delivery = await asyncio.to_thread(_delivery, things, self.today, Progress(report)) if things else Delivery()
        photos = [each for each in self.files if is_photo(each.name)]
        return await eyes.look(photos, delivery, is_private=is_private) if photos else delivery


async def _fetched(link: str) -> File | Fault:
    try:
        url, body = await fetch(link)
    except Refused as error:
        return fault(link, str(error))
    return File(url, lambda: body)


def _delivery(things: Sequence[File | Draft | LabReport | Fault], today: date, progress: Progress) -> Delivery:
    found: list[Found] = []
    for thing in things:
        found += progress.finding(_records(thing, found, today)) if isinstance(thing, File) else [thing]
    drafts = [(id_of(each, own=True), each) for each in found if isinstance(each, Draft)]
    return Delivery(
        entries=entries_of(drafts, progress.reading),
        foods=merged(each for each in found if isinstance(each, Food)),
        reports=[each for each in found if isinstance(each, LabReport)],
        diary=[each for each in found if isinstance(each, Part)],
        faults=[each for each in found if isinstance(each, Fault)],
    )


def _records(file: File, found: Sequence[Found], today: date) -> Iterator[Found]:
    """What was found before counts, so that sending many files at once is no way round the limits."""
    kinds = Counter(map(type, found))

    def read(name: str, content: bytes) -> Iterable[Found]:
        if may_be_diary(name, content) and (diary := diary_in(name, content, most_rows=MOST_ROWS - rows_in(found))):
            return _with_results(diary, name, content, today)
        if report := report_in(name, content, today):
            return [report]
        if is_table(name):
            return read_foods(name, content, most=MOST_OWN_FOODS - kinds[Food])
        return read_recipes(name, content, most=MOST_OWN_RECIPES - kinds[Draft])

    return file.records(read)


def _with_results(diary: Sequence[Part | Fault], name: str, content: bytes, today: date) -> Sequence[Found]:
    """A table of weights may have blood pressures beside them, and a lab report may give a weight."""
    parts = [each for each in diary if isinstance(each, Part)]
    has_more = any(part.remarks.keys() & {"columns", "metrics"} for part in parts)
    if is_table(name) and has_more and not any(part.entries for part in parts):
        with suppress(Refused):
            if report := report_in(name, content, today):
                return [report, *(part.model_copy(update={"remarks": {}}) for part in parts if rows_in([part]))]
    return diary
