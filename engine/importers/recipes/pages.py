"""A recipe's web page, read by recipe-scrapers from the text given. Nothing is fetched."""

import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TypeVar

from bs4 import BeautifulSoup
from bs4.filter import SoupStrainer
from recipe_scrapers import SCRAPERS, AbstractScraper, scrape_html

from engine.food.drafts import Draft
from engine.importers.faults import Fault, fault
from engine.importers.recipes.drafting import draft, heading
from engine.importers.recipes.servings_and_time import servings_in, total_minutes

T = TypeVar("T")

_NO_SITE = "https://unknown.invalid/"
_SAVED_FROM = re.compile(r"<!-- saved from url=\(\d+\)(\S+)")  # as browsers note it
_LINKED_HOST = re.compile(r"href=[\"']https?://(?:www\.)?([\w.-]+)")


def read_page(place: str, page: str) -> Draft | Fault:
    """By the scraper for the page's site, or else from its schema.org markup."""
    addresses = [address for address in (place, *_own_addresses(page)) if address.startswith(("http://", "https://"))]
    result: Draft | Fault = fault(place, "no recipe is marked up on the page; paste the recipe's text instead")
    for address in dict.fromkeys((*addresses, _NO_SITE, *([] if addresses else _likely_sites(page)))):
        # Scrapers fail in every way on a page that is not laid out as they expect.
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            scraper = scrape_html(page, address, supported_only=address != _NO_SITE)
            found = _scraped(place, scraper, next(iter(addresses), ""))
            if isinstance(found, Draft):
                return found
            result = found if address == _NO_SITE else result
    return result


def _own_addresses(page: str) -> Iterator[str]:
    yield from _SAVED_FROM.findall(page)[:1]
    head = BeautifulSoup(page, "lxml", parse_only=SoupStrainer(["link", "meta"]))
    for tag in head.select('link[rel~=canonical], meta[property="og:url"]'):
        yield str(tag.get("href") or tag.get("content"))


def _likely_sites(page: str) -> list[str]:
    """A page that does not give its address links mostly to its own site."""
    most_linked = [host for host, _ in Counter(_LINKED_HOST.findall(page)).most_common(1)]
    return [f"https://{site}/" for host in most_linked for site in SCRAPERS if f".{site}".endswith(f".{host}")]


def _scraped(place: str, scraper: AbstractScraper, source: str) -> Draft | Fault:
    keywords = (_given(scraper.cuisine), _given(scraper.category), *(_given(scraper.keywords) or ()))
    return draft(
        place,
        title=_given(scraper.title) or "",
        ingredients=_ingredients(scraper),
        steps=_given(scraper.instructions_list) or (),
        about=_given(scraper.description) or "",
        servings=servings_in(_given(scraper.yields)),
        minutes=total_minutes(_given(scraper.total_time), (_given(scraper.prep_time), _given(scraper.cook_time))),
        keywords=[keyword for keyword in keywords if isinstance(keyword, str)],
        source=source,
    )


def _ingredients(scraper: AbstractScraper) -> list[str]:
    """With headings where the groups hold exactly the page's lines: grouping is by likeness, and can lose one."""
    lines: list[str] = _given(scraper.ingredients) or []
    groups = _given(scraper.ingredient_groups) or []
    if sorted(line for group in groups for line in group.ingredients) != sorted(lines):
        return lines
    return [line for group in groups for line in (*heading(group.purpose or ""), *group.ingredients)]


def _given(field: Callable[[], T]) -> T | None:
    """A scraper raises for a field that the page lacks."""
    with suppress(Exception):
        return field()
    return None
