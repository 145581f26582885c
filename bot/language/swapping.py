"""Telling "make this one vegan" from "something vegan", and which food is to stand in for which."""

from actions.statements import About, Context, Reading, Stance, Swapping
from bot.language.clauses import Clause
from bot.language.intents import QUESTIONS, VERY_SURE, names, points_at_a_meal
from bot.language.phrasing import Outline, any_phrase
from bot.language.relevance import FAR, is_plain
from engine.asks import Term
from engine.datafiles import Record, read
from engine.folders import DATA


class Phrasing(Record):
    """data/dialogue/phrasing/swaps.yml describes the fields."""

    asks: list[str]
    adapts: list[str]
    changes: list[str]
    back: list[str]
    elsewhere: list[str]
    parts: list[str]


_PHRASING = read(DATA / "dialogue" / "phrasing" / "swaps.yml", Phrasing)
_ASKS, _ADAPTS, _CHANGES = any_phrase(*_PHRASING.asks), any_phrase(*_PHRASING.adapts), any_phrase(*_PHRASING.changes)
_BACK, _ELSEWHERE = any_phrase(*_PHRASING.back), any_phrase(*_PHRASING.elsewhere)
_PARTS = [any_phrase(each) for each in _PHRASING.parts]


def read_swapping(whole: Clause, outline: Outline, context: Context) -> Swapping | None:
    """None when the message is about something else."""
    text, sounds_so = outline.text, whole.sounds_like("adapt_recipe")
    if context.adapted and _BACK.search(text) and not whole.has("food", "diet", "measure"):
        return Swapping(back=True)
    out, instead = _parts(outline)
    if instead and not (out or context.focused) and _ASKS.search(text):
        out = context.last_out
    asks = bool(_ASKS.search(text) and out and whole.distance < FAR)
    if not asks and _ELSEWHERE.search(text):
        return None
    named = (
        "OWN" in text or whole.has("position", "numbered") or (whole.has("dish") and points_at_a_meal(whole, context))
    )
    singled_out = named or context.focused or context.delivered
    adapts = _ADAPTS.search(text) and (singled_out or context.titles or whole.has("dish"))
    only_asks = whole.sounds_like(*QUESTIONS) and not asks  # "is it vegan?"
    changes = singled_out and (sounds_so or (_CHANGES.search(text) and not only_asks))
    wonders = whole.intent == "adapt_recipe" and whole.confidence > VERY_SURE and whole.distance < FAR
    if not (asks or adapts or changes or wonders):
        return None
    of_the_food = sounds_so and names(whole) and not whole.has("allergic", "allergy", "cannot", "free")
    if not (out or instead) and len(outline.foods) == 1 and of_the_food:
        out = tuple(term for listed in outline.foods.values() for term in listed.terms)  # "is the wine essential?"
    dishes = tuple(mark.value for _, mark in whole.each("dish"))
    return Swapping(out=out, instead=instead, dishes=dishes, asks=asks or not (singled_out or adapts))


def as_lacking(reading: Reading, whole: Clause, outline: Outline, context: Context) -> Swapping | None:
    """With a recipe open, "we don't keep wine in the house" is about it. A bare "no wine" refines a request."""
    out = tuple(reading.terms(Stance.AVOIDS))
    only_that = len(reading.about(Stance.AVOIDS)) == len(reading.statements)
    refines = (context.requesting and is_plain(whole)) or _ELSEWHERE.search(outline.text)
    in_it = any(term.topic in context.focus_foods for term in out)
    return Swapping(out=out) if only_that and in_it and not refines else None


def diets_implied(whole: Clause) -> list[About]:
    """As in "veganise it"."""
    return [About(stance=Stance.WANTS, terms=(Term.of(mark.value),)) for _, mark in whole.each("adapt") if mark.value]


def _parts(outline: Outline) -> tuple[tuple[Term, ...], tuple[Term, ...]]:
    claims: dict[str, str] = {}
    for match in (match for pattern in _PARTS for match in pattern.finditer(outline.text)):
        for part, food in match.groupdict().items():
            claims.setdefault(food, part)

    def terms(part: str) -> tuple[Term, ...]:
        return tuple(
            term for food, listed in outline.foods.items() if claims.get(food) == part for term in listed.terms
        )

    return terms("out"), terms("instead")
