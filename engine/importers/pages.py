"""A recipe's web page, read by recipe-scrapers from the text given. Nothing is fetched."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TypeVar

from bs4 import BeautifulSoup
from bs4.filter import SoupStrainer
from recipe_scrapers import AbstractScraper, scrape_html

from engine.food.drafts import Draft
from engine.importers.drafting import draft, fault, heading
from engine.importers.faults import Fault
from engine.importers.figures import servings_in, total_minutes

T = TypeVar("T")

_NO_SITE = "https://unknown.invalid/"


def read_page(place: str, page: str, url: str = "") -> Draft | Fault:
    """By the scraper for the page's site, or else from its schema.org markup."""
    addresses = [address for address in (url, *_own_addresses(page)) if address.startswith(("http://", "https://"))]
    result: Draft | Fault = fault(place, "", "no recipe is marked up on the page; paste the recipe's text instead")
    for address in dict.fromkeys((*addresses, _NO_SITE)):
        # Scrapers fail in every way on a page that is not laid out as they expect.
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            scraper = scrape_html(page, address, supported_only=address != _NO_SITE)
            result = _scraped(place, scraper, next(iter(addresses), ""))
        if isinstance(result, Draft):
            break
    return result


def _own_addresses(page: str) -> Iterator[str]:
    head = BeautifulSoup(page, "lxml", parse_only=SoupStrainer(["link", "meta"]))
    for tag in head.select('link[rel~=canonical], meta[property="og:url"]'):
        yield str(tag.get("href") or tag.get("content"))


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
