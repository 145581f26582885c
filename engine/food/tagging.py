"""The tags of a recipe that came without Ladle's."""

import re
from collections.abc import Iterator, Sequence

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.drafts import Draft
from engine.food.ingredients import Ingredient
from engine.food.names import fold
from engine.food.vocabulary import Vocabulary


class Tagging(Record):
    """data/tagging.yml describes the fields."""

    equipment: dict[str, str]
    moods: dict[str, frozenset[str]]
    courses: tuple[tuple[tuple[str, ...], str], ...]
    sweet: frozenset[str]
    sweet_share: float
    savoury: frozenset[str]
    main_dishes: frozenset[str]
    filling: frozenset[str]
    main_share: float


TAGGING = read(DATA / "tagging.yml", Tagging)
_NUMBERING = re.compile(r"(?: +(?:[IVX]+|[Rr]ecipe|\(.*\)))+$")  # "Banana Bread II"
_EQUIPMENT = {name: re.compile(rf"\b(?:{words})\b") for name, words in TAGGING.equipment.items()}
_COURSES = [(meals, re.compile(rf"\b(?:{words})\b")) for meals, words in TAGGING.courses]


def tags_of(draft: Draft, lines: Sequence[Ingredient], vocabulary: Vocabulary) -> tuple[str, ...]:
    keywords = [topic for word in draft.keywords if (topic := vocabulary.find(word))]
    named = [*(topic for _, topic in vocabulary.topics_named_in(draft.title)), *keywords]
    tags = [topic.name for topic in named if topic.facet in ("cuisine", "dish", "mood")]
    kinds = {kind for topic in named for kind in vocabulary.kinds(topic.name)}
    tags += [mood for mood, signs in TAGGING.moods.items() if signs & kinds]
    meals = _stated_meals(draft)
    meals = _likely_meals(tags, lines, vocabulary) if meals is None else meals
    return tuple(dict.fromkeys([*tags, *meals, *_equipment(draft)]))


def _equipment(draft: Draft) -> Iterator[str]:
    method = fold(" ".join(draft.steps) or draft.title)
    return (name for name, words in _EQUIPMENT.items() if words.search(method))


def _stated_meals(draft: Draft) -> tuple[str, ...] | None:
    def meals(text: str) -> tuple[str, ...] | None:
        return next((meals for meals, words in _COURSES if words.search(fold(text))), None)

    # Keywords are often a heap of search terms, and one that says "sauce" does not make a lasagne none.
    return tuple(meal for word in draft.keywords for meal in meals(word) or ()) or meals(
        _NUMBERING.sub("", draft.title)
    )


def _likely_meals(tags: list[str], lines: Sequence[Ingredient], vocabulary: Vocabulary) -> tuple[str, ...]:
    weighed = [(line.food, line.grams) for line in lines if line.food and line.grams and line.food != "water"]

    def share(kinds: frozenset[str]) -> float:
        grams = sum(grams for food, grams in weighed if not kinds.isdisjoint(vocabulary.kinds(food)))
        return grams / max(sum(grams for _, grams in weighed), 1)

    if share(TAGGING.sweet) >= TAGGING.sweet_share and not share(TAGGING.savoury):
        return ("dessert",)
    is_main = any(not TAGGING.main_dishes.isdisjoint(vocabulary.kinds(tag)) for tag in tags)
    return ("lunch", "dinner") if is_main or share(TAGGING.filling) >= TAGGING.main_share else ("side",)
