"""Finding the foods in what someone says they ate."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from engine.diary.foods.amounts import Amount
from engine.diary.foods.everyday import meals
from engine.diary.foods.joining import joined
from engine.diary.foods.matching import Match
from engine.diary.foods.parts import parts_of
from engine.diary.foods.phrases import Phrase, phrases_of
from engine.diary.foods.spelling import is_strange
from engine.diary.foods.words import ABSENT, Words, stems, words_of
from engine.food.tables import Food

MOST_SPREAD = 6  # slices that a spread is counted for


class Mention(NamedTuple):
    start: int
    end: int
    words: str  # the food as it was typed
    amount: Amount
    found: Match | None = None
    said: Words = ()
    weight: Amount | None = None  # of the whole, when that was given beside a count
    figures: Mapping[str, float] = MappingProxyType({})  # of the whole, as the person gave them
    added: bool = False  # it was had "with" something, and so is less than a serving
    added_g: float | None = None  # what is usual with that very thing
    plural: bool = False
    presumed: bool = False  # it is a usual part of a meal that was named

    @property
    def known(self) -> bool:
        return self.found is not None

    @property
    def energy_kcal(self) -> float | None:
        return self.figures.get("energy_kcal")


def find_foods(text: str, tables: Sequence[Food] = ()) -> list[Mention]:
    """Each food, and each amount of something that is not known. Of imported `tables`, the first that fits is used."""
    phrases = _phrases(text, tables)
    spoken_of = {
        word.lstrip(ABSENT) for each in phrases for word in each.said + each.details if each.said not in meals()
    }
    mentions: list[Mention] = []
    for phrase, host in _with_hosts(phrases):
        if phrase.said in meals() and not (phrase.found and phrase.found.imported):
            mentions += _meal(phrase, spoken_of | {word.lstrip(ABSENT) for word in phrase.details})
        elif phrase.found or _is_unknown_food(phrase, text):
            mentions.append(_mention(phrase, host, text))
    return mentions


@lru_cache(maxsize=5000)
def item_of(name: str) -> str:
    """The everyday item for a name in an imported diary: "Beer, regular, all" is beer."""
    first = next((mention.found for mention in find_foods(name) if mention.found), None)
    return first.food.item if first else " ".join(name.lower().split())


def _phrases(text: str, tables: Sequence[Food] = ()) -> list[Phrase]:
    said = set(words_of(text.replace(" no", " "))) if tables else set()
    near = [food for food in tables[::-1] if not said.isdisjoint(words_of(food.name))]
    parts = parts_of(
        text, [stems(food.name) for food in near if "," not in food.name and said.issuperset(words_of(food.name))]
    )
    imported = {words_of(food.name): food for food in near}
    return [*joined([phrase for part in parts for phrase in phrases_of(part, text, imported)])]


def _with_hosts(phrases: Sequence[Phrase]) -> Iterator[tuple[Phrase, Phrase | None]]:
    """Each with the food that it was added to: the coffee, for both in "coffee with milk and sugar"."""
    host, adding = None, False
    for phrase in phrases:
        joint, kind = phrase.part.joint, phrase.kind
        usual = bool(host and host.kind and phrase.found and phrase.found.food.item in host.kind.beside)
        adding = joint in ("with", "made") or (joint == "and" and (adding or (usual and not (kind and kind.filling))))
        yield phrase, (host or phrase) if adding else None
        if kind and not (adding and (usual or not kind.beside)):
            host, adding = phrase, False


def _is_unknown_food(phrase: Phrase, text: str) -> bool:
    part = phrase.part
    if part.absent or not (phrase.words or part.figures):
        return False
    return bool(part.amount.unit or part.figures) or (part.amount.is_said and is_strange(phrase.words[-1], text))


def _mention(phrase: Phrase, host: Phrase | None, text: str) -> Mention:
    part, found, count = phrase.part, phrase.found, phrase.part.amount.count or 1
    read = [word for word in phrase.words if not found or word.text in found.read] or phrase.words
    start = part.start if part.has_amount or not read else read[0].start
    end = read[-1].end if read and part.end == phrase.words[-1].end else part.end
    first = phrase.words[0] if part.has_amount and phrase.words else next(iter(read), None)
    words = text[first.start : read[-1].end] if first else ""
    weight = part.each and replace(part.each, count=(part.each.count or 1) * (1 if part.each_is_all else count))
    figures = {name: value * (count if part.figures_are_each else 1) for name, value in part.figures.items()}
    return Mention(
        start, end, words or (found.food.item if found else ""), part.amount, found, phrase.said + phrase.details,
        weight, figures, bool(host), _added_g(phrase, host), phrase.plural,
    )  # fmt: skip


def _added_g(phrase: Phrase, host: Phrase | None) -> float | None:
    if not (host and host.kind and phrase.found) or not (grams := host.kind.beside.get(phrase.found.food.item)):
        return None
    amount = host.part.amount
    return grams * min(1 if amount.is_measured else amount.count or 1, MOST_SPREAD)


def _meal(phrase: Phrase, spoken_of: set[str]) -> Iterator[Mention]:
    """Its usual foods, but for those that the person leaves out or tells of themselves."""
    foods, part = meals()[phrase.said], phrase.part
    times = 1 if part.amount.is_measured else part.amount.count or 1
    for place, (each, host) in enumerate(_with_hosts(_phrases(foods))):
        if not place or each.said[-1] not in spoken_of:
            mention = _mention(each, host, foods)
            amount = (
                replace(mention.amount, count=(mention.amount.count or 1) * times) if times != 1 else mention.amount
            )
            if not place and part.amount.is_measured:
                amount = part.amount
            yield mention._replace(start=part.start, end=part.end, amount=amount, presumed=True)
