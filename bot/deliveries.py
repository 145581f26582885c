"""What comes with a message: a pasted recipe, links and files. All are read before the turn, which then never waits."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from actions.turn import Delivery
from actions.wording import words
from bot.links import fetch
from engine.food.drafts import Draft
from engine.food.entries import entries_of, id_of
from engine.importers.faults import Fault, Refused
from engine.importers.recipes import read_recipes
from engine.importers.tables.foods import read_foods
from engine.importers.text.finding import find_links, find_recipe
from engine.library import MOST_OWN_FOODS, MOST_OWN_RECIPES

MOST_LINKS = 5
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")

Report = Callable[[str], None]  # of progress; it is called from another thread


@dataclass(frozen=True)
class Upload:
    name: str
    read: Callable[[], bytes]
    url: str = ""


@dataclass(frozen=True)
class Parcel:
    """A message taken apart."""

    words: str  # the person's own
    pasted: Draft | Fault | None
    links: Sequence[str]
    uploads: Sequence[Upload]

    @staticmethod
    def of(text: str, uploads: Sequence[Upload]) -> "Parcel":
        if pasted := find_recipe(text):
            return Parcel(pasted.aside, pasted.result, (), uploads)  # a link beside it only says where it is from
        for link in (links := find_links(text)):
            text = text.replace(link if link in text else link.removeprefix("https://"), "this")
        return Parcel(text, None, links, uploads)

    @property
    def is_empty(self) -> bool:
        return not (self.pasted or self.links or self.uploads)

    async def unpack(self, report: Report) -> Delivery:
        fetched = await asyncio.gather(*map(_fetched, self.links[:MOST_LINKS]))
        unopened = [
            Fault(place=link, cause=words("own.many_links", most=MOST_LINKS)) for link in self.links[MOST_LINKS:]
        ]
        things = [*filter(None, [self.pasted]), *fetched, *unopened, *self.uploads]
        return await asyncio.to_thread(_read, things, report)


async def _fetched(link: str) -> Upload | Fault:
    try:
        url, body = await fetch(link)
    except Refused as error:
        return Fault(place=link, cause=str(error))
    return Upload(link, lambda: body, url)


def _read(things: Sequence[Upload | Draft | Fault], report: Report) -> Delivery:
    delivery, found = Delivery(), [each for each in things if not isinstance(each, Upload)]
    for upload in (each for each in things if isinstance(each, Upload)):
        try:
            found += _contents(upload, delivery, room=MOST_OWN_RECIPES - len(found))
        except Refused as error:
            found.append(Fault(place=upload.name, cause=str(error).removeprefix(f"{upload.name}: ")))
    drafts = [(id_of(each, own=True), each) for each in found if isinstance(each, Draft)]
    delivery.faults += [each for each in found if isinstance(each, Fault)]
    delivery.entries = entries_of(drafts, lambda done, of: report(words("own.progress", done=done, of=of)))
    return delivery


def _contents(upload: Upload, delivery: Delivery, *, room: int) -> list[Draft | Fault]:
    if PurePath(upload.name).suffix.lower() in TABLE_SUFFIXES:
        foods, faults = read_foods([(upload.name, upload.read())])
        if len(delivery.foods) + len(foods) > MOST_OWN_FOODS:
            raise Refused(words("own.many_foods", most=MOST_OWN_FOODS))
        delivery.foods += foods
        return [*faults]
    found: list[Draft | Fault] = []
    for each in read_recipes(upload.name, upload.read(), url=upload.url):
        found.append(each)
        if len(found) > room:
            raise Refused(words("own.many_recipes", most=MOST_OWN_RECIPES))
    return found
