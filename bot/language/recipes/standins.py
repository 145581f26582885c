"""Which food is to stand in for which."""

import re

from actions.statements import Context
from bot.language.clauses import Clause
from bot.language.phrasing import AnyPhrase, Outline, any_phrase
from engine.asks import Term
from engine.datafiles import Record, read
from engine.folders import DATA

Terms = tuple[Term, ...]
OF_A_PERSON = ("allergic", "allergy", "cannot", "reaction", "discomfort", "like", "free")


class Phrasing(Record):
    """data/dialogue/phrasing/swaps.yml describes the fields."""

    asks: AnyPhrase
    lacks: AnyPhrase
    adapts: AnyPhrase
    changes: AnyPhrase
    omits: AnyPhrase
    back: AnyPhrase
    restores: AnyPhrase
    another_try: AnyPhrase
    elsewhere: AnyPhrase
    parts: list[str]


SAID = read(DATA / "dialogue" / "phrasing" / "swaps.yml", Phrasing)
_PARTS = [any_phrase(each) for each in SAID.parts]


def out_and_in(clauses: list[Clause], outline: Outline, context: Context) -> tuple[Terms, Terms]:
    """What goes out and what comes in. However it is worded, a recipe can only lose what it has."""
    out, instead = _as_worded(outline)
    had, new = by_recipe(outline, context)
    if out and re.match(r"(?:what|which) (?!about|if)", outline.text):
        return out, ()  # in "what can I glaze pastry with instead of egg?", the pastry is no stand-in
    if out and instead and not (had and new):
        return out, instead
    if any(each.has(*OF_A_PERSON) and each.has("food") and not each.says("like") for each in clauses):
        return out, instead if len(outline.foods) > 1 else ()  # an allergen goes out by itself
    if had and len(had) == len(new):
        return had, new
    if out and instead:
        return out, instead
    if had:
        return had, tuple(term for term in new if len(outline.foods) > 1 or not out or " only " in outline.text)
    if out or not new:
        return out, instead
    if context.focused:
        return (), new
    if instead:
        return context.last_out if SAID.asks.search(outline.text) else (), instead  # "would yoghurt do?"
    return next(iter(outline.foods.values())).terms, ()


def by_recipe(outline: Outline, context: Context) -> tuple[Terms, Terms]:
    """The foods named that the open recipe has, and the rest."""
    terms = [term for listed in outline.foods.values() for term in listed.terms]
    had = tuple(term for term in terms if term.topic in context.focus_foods)
    return had, tuple(term for term in terms if term not in had)


def _as_worded(outline: Outline) -> tuple[Terms, Terms]:
    claims: dict[str, str] = {}
    for match in (match for pattern in _PARTS for match in pattern.finditer(outline.text)):
        for part, food in match.groupdict().items():
            claims.setdefault(food, part)

    def terms(part: str) -> Terms:
        return tuple(
            term for food, listed in outline.foods.items() if claims.get(food) == part for term in listed.terms
        )

    return terms("out"), terms("instead")
