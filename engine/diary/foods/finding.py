"""Finding the foods in what someone says they ate."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from engine.diary.foods.amounts import Amount
from engine.diary.foods.bunless import lacks_its_bun, without_bun
from engine.diary.foods.cutting import parts_of
from engine.diary.foods.everyday import meals, names_in
from engine.diary.foods.joining import joined
from engine.diary.foods.matching import Match
from engine.diary.foods.phrases import BREADS, Phrase, phrases_in
from engine.diary.foods.sharing import shared_out
from engine.diary.foods.spelling import is_strange
from engine.diary.foods.weighing import grams_of, usual_grams
from engine.diary.foods.words import ABSENT, Word, Words, harmless, plain, stems, tokens, wording, words_of
from engine.food.tables import Food

MOST_SPREAD = 6  # servings that what is added to them is counted for
FILLING_G = 30


class Mention(NamedTuple):
    start: int
    end: int
    words: str  # the food as it was typed
    amount: Amount
    found: Match | None = None
    said: Words = ()
    weight: Amount | None = None  # of the whole, when that was given beside a count
    figures: Mapping[str, float] = MappingProxyType({})  # of the whole, as the person gave them
    added_g: float | None = None  # what is usual, if it was had "with" something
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
    others = {word.lstrip(ABSENT) for each in phrases for word in each.details + each.said * (each.said not in meals())}
    mentions: list[Mention] = []
    for phrase, host in _with_hosts(phrases):
        if phrase.said in meals() and not (phrase.found and phrase.found.imported):
            mentions += _meal(phrase, others)
        elif (phrase.found or _is_unknown_food(phrase)) and not _is_its_bread(phrase, mentions):
            mentions.append(_mention(phrase, host, text))
    return mentions


def _phrases(text: str, tables: Sequence[Food] = ()) -> list[Phrase]:
    said = {word.text.lstrip(ABSENT) for word in plain(tokens(text))} if tables else set()
    imported = {name: food for food in reversed(tables) if not said.isdisjoint(name := words_of(food.name))}
    whole_names = [
        stems(food.name) for name, food in imported.items() if said.issuperset(name) and "," not in food.name
    ]
    return [*shared_out([*joined(phrases_in(parts_of(text, whole_names), imported))])]


def _with_hosts(phrases: Sequence[Phrase]) -> Iterator[tuple[Phrase, Phrase | None]]:
    """Each with the food that it was added to: the coffee, for both in "coffee with milk and sugar"."""
    host, adding = None, False
    for phrase in phrases:
        joint, kind, usual = phrase.part.joint, phrase.kind, bool(host and host.usually_has(phrase))
        adding = joint in ("with", "made") or (joint == "and" and (adding or (usual and not (kind and kind.filling))))
        yield phrase, (host or phrase) if adding else None
        if kind and not (adding and (usual or not kind.beside)):
            host, adding = phrase, phrase.whole


def _is_its_bread(phrase: Phrase, before: Sequence[Mention]) -> bool:
    """The rye in "a sandwich with cheese on rye" is counted already."""
    host = next((each.found for each in reversed(before) if each.added_g is None), None)
    is_under = phrase.part.joint == "on" and phrase.found is not None and phrase.found.food.kind in BREADS
    return is_under and host is not None and host.food.kind == "sandwich"


def _is_unknown_food(phrase: Phrase) -> bool:
    part = phrase.part
    if part.absent or not phrase.words:
        return bool(part.figures)
    return bool(part.amount.unit or part.figures) or (part.amount.is_said and is_strange(phrase.words[-1]))


def _mention(phrase: Phrase, host: Phrase | None, text: str) -> Mention:
    part, own = phrase.part, _own_words(phrase)
    words = own and text[own[0].start : own[-1].end]
    if phrase.found and lacks_its_bun(phrase.found, phrase.said + phrase.details):
        phrase, words = replace(phrase, found=without_bun(phrase.found)), text[own[0].start : part.end].replace("(", "")
    whole = part.weight or part.amount
    grams = grams_of(whole, phrase.found) if phrase.found else whole.times * (whole.unit_g or 0)
    return Mention(
        start=own[0].start if own and not part.has_amount else part.start,
        end=own[-1].end if own and part.end == phrase.words[-1].end else part.end,
        words=words or (phrase.found.food.item if phrase.found else ""),
        amount=part.amount,
        found=phrase.found,
        said=phrase.said + phrase.details,
        weight=part.weight,
        figures=part.figures_of(grams),
        added_g=_added_g(phrase, host) if host else None,
        plural=phrase.plural,
    )


def _own_words(phrase: Phrase) -> list[Word]:
    """Without the words at either end that say nothing of the food, so that those show as unread."""
    if not phrase.found:
        return phrase.words
    flavours = {word for name in names_in(phrase.said) for word in phrase.said[name.start : name.end]}
    read = [place for place, word in enumerate(phrase.said) if word in (phrase.found.read - harmless()) | flavours]
    first = 0 if phrase.part.has_amount or not read or harmless() >= set(phrase.said[: read[0]]) else read[0]
    return phrase.words[first : read[-1] + 1 if read else None]


def _added_g(phrase: Phrase, host: Phrase) -> float | None:
    if not (phrase.found and phrase.kind and host.found and host.kind):
        return None
    if not host.usually_has(phrase):
        grams = usual_grams(phrase.found, added=True) * (wording().times["mini"] if _is_a_morsel(host) else 1)
        return min(grams, FILLING_G) if host.kind.form == "mixed" and phrase.kind.filling else grams
    whole = grams_of(host.part.amount, host.found) if host.part.amount.times > 1 else None
    servings = round((whole or 0) / usual_grams(host.found))
    return host.kind.beside[phrase.found.food.item] * min(max(servings, 1), MOST_SPREAD)


def _is_a_morsel(phrase: Phrase) -> bool:
    return phrase.part.amount.size == "mini" and phrase.part.amount.times <= 1


def _meal(phrase: Phrase, spoken_of: set[str]) -> Iterator[Mention]:
    """Its usual foods, but for those that the person leaves out or tells of themselves."""
    foods, part = meals()[phrase.said], phrase.part
    of_the_first = part.amount.is_measured or part.amount.unit == "egg"
    times = 1 if of_the_first else part.amount.times
    for place, (each, host) in enumerate(_with_hosts(_phrases(foods))):
        if not place or each.said[-1] not in spoken_of:
            mention = _mention(each, host, foods)._replace(start=part.start, end=part.end, presumed=True)
            if not place and of_the_first:
                yield mention._replace(amount=part.amount)
            elif times != 1:
                unit = mention.amount.unit if mention.amount.is_said else "serving"
                yield mention._replace(amount=replace(mention.amount, count=mention.amount.times * times, unit=unit))
            else:
                yield mention
