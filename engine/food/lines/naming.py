"""Which food some words mean. It never guesses: a word that could hide an ingredient leaves the food unknown."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from engine.food.lines.phrasing import PHRASING
from engine.food.lines.spelling import Spelling
from engine.food.lines.weights import is_dry
from engine.food.lines.words import BRAND, VARIETY, Phrases, Words, words_of
from engine.food.vocabulary import Topic, Vocabulary

LONGEST_NAME = 14  # words, with all that describes it


@dataclass(frozen=True)
class Naming:
    food: Topic
    others: Words = ()  # foods that flavour it
    spare: Words = ()  # the words that are no part of its name


class Namer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        foods = [topic for topic in vocabulary.values() if topic.facet == "food"]
        self._foods = {words_of(name): food for food in foods for name in (*food.also, food.name)}
        self._foods |= {words_of(name): food for food in foods for name in PHRASING.names.get(food.name, ())}
        self._names = Phrases(self._foods)
        self._uses = Counter(chain.from_iterable(self._foods))
        self._by_rarest_word: dict[str, list[Words]] = {}
        # "Creamed horseradish" is horseradish sauce, so "creamed horseradish sauce" is too.
        self._own_words: dict[str, set[str]] = defaultdict(set)
        for name, food in self._foods.items():
            self._own_words[food.name].update(word for word in name if (word,) not in self._foods)
            self._by_rarest_word.setdefault(min(name, key=self._uses.__getitem__), []).append(name)
        self._harmless = Phrases(words_of(word) for words in PHRASING.harmless.values() for word in words)
        self._harmless_with = {kind: Phrases(map(words_of, words)) for kind, words in PHRASING.harmless_with.items()}
        self._brands = Phrases(map(words_of, PHRASING.harmless["brand"]))
        self._claims = Phrases(map(words_of, PHRASING.claims))
        self.name = lru_cache(maxsize=50_000)(self._name)
        self.spelling = Spelling(self._uses, vocabulary)

    def exactly(self, words: Words) -> Topic | None:
        return self._foods.get(words)

    def food_at(self, words: Words, start: int) -> tuple[Topic | None, int]:
        """The food whose name begins here, and the number of words in it."""
        name = self._names.at(words, start)
        return self._foods.get(name), len(name)

    def claim_at(self, words: Words, start: int) -> tuple[str, int]:
        """What the words here say that a food is without, and their number: "nut-free", "vegan"."""
        if claim := self._claims.at(words, start):
            return PHRASING.claims[" ".join(claim)], len(claim)
        free = words[start + 1 : start + 2] == ("free",)
        return (food.name, 2) if free and (food := self._foods.get(words[start : start + 1])) else ("", 0)

    def harmless_at(self, words: Words, start: int, food: Topic | None) -> int:
        """The number of words here that only describe the food."""
        kinds = self.vocabulary.kinds(food.name) if food else ()
        if words[start] == BRAND:
            return int(PHRASING.flavoured.isdisjoint(kinds) and PHRASING.imitated.isdisjoint(kinds))
        if words[start] == VARIETY:
            return int(not PHRASING.varieties.isdisjoint(kinds))
        tables = (self._harmless, *(self._harmless_with[kind] for kind in kinds if kind in self._harmless_with))
        own = self._own_words[food.name] if food else ()
        return max(len(table.at(words, start)) for table in tables) or words[start].isdigit() or words[start] in own

    def tie_at(self, words: Words, start: int) -> bool:
        return not PHRASING.ties.isdisjoint(words[start : start + 1])

    def is_brand(self, words: Words) -> bool:
        return bool(self._brands.at(words, 0))

    def is_dish(self, name: str) -> bool:
        return (topic := self.vocabulary.find(name)) is not None and topic.facet == "dish"

    def ends_a_dish(self, word: str) -> bool:
        """Tart plums are plums, and a plum tart is not."""
        return word in PHRASING.dish_endings.also or (self.is_dish(word) and word not in PHRASING.dish_endings.but)

    def _usable(self, food: Topic) -> Topic | None:
        """The food itself if it has figures, or else what a cook means by its name."""
        return food if food.usda else self.vocabulary.find(PHRASING.usual.get(food.name, ""))

    def _name(self, words: Words, implied: Words = ()) -> Naming | None:
        """The food with the longest name among the words, such that all the other words are accounted for."""
        if len(words) > LONGEST_NAME or (words not in self._foods and self.is_dish(" ".join(words))):
            return None
        naming = self._listed(words, implied)
        alone = naming if naming and not naming.others else None  # "orange curd" is more than curd with orange
        if alone and words[-1] not in alone.spare:
            return alone
        if naming := self._derived(words, alone.spare if alone else words) or naming:
            return naming
        mended = tuple(map(self.spelling.mended, words))
        return self._name(mended, implied) if mended != words else None

    def _listed(self, words: Words, implied: Words) -> Naming | None:
        for named, spare, last in self._candidates(words, implied):
            if spare[last:] and spare[-1] == words[-1] and self.ends_a_dish(spare[-1]):
                continue
            if (food := self._usable(named)) and (others := self._account(spare, last, food)) is not None:
                kind = () if named.name in self.vocabulary.kinds(food.name) else (named.name,)
                return Naming(food, (*kind, *others), spare)
        return None

    def _derived(self, words: Words, spare: Words) -> Naming | None:
        """A product that has no entry of its own, by what it is made from: pear juice is fruit juice, with pear."""
        for product in (word for word in spare if word in PHRASING.derived):
            at = words.index(product)
            rest = words[:at] + words[at + 1 :]
            if not (source := self._listed(rest, ())) or product in words_of(source.food.name):
                continue
            in_place = at == len(rest) and rest[-1] not in source.spare  # which the fat of "lamb without fat" is not
            name = self.vocabulary.first_fitting(source.food.name, PHRASING.derived[product])
            if name and (in_place or product in PHRASING.movable):
                return Naming(self.vocabulary[name], (source.food.name, *source.others), source.spare)
        return None

    def _candidates(self, words: Words, implied: Words) -> Iterator[tuple[Topic, Words, int]]:
        """Foods whose names are among the words, best first, with the spare words and how many stand before it."""
        present, found = {*words, *implied}, []
        for name in chain.from_iterable(self._by_rarest_word.get(word, ()) for word in sorted(present)):
            if present.issuperset(name) and (places := _places(name, words, implied)):
                food = self._foods[name]
                rank = (len(places), len(name), len(self.vocabulary.kinds(food.name)), sum(places))
                found.append((rank, food, places))
        for _, food, places in sorted(found, key=lambda each: each[0], reverse=True):
            spare = tuple(word for place, word in enumerate(words) if place not in places)
            first = min((place for place in places if words[place] not in PHRASING.movable), default=0)
            yield food, spare, first - sum(place < first for place in places)

    def _account(self, spare: Words, before: int, food: Topic) -> list[str] | None:
        """The foods that the spare words name as flavours, or None if a word makes it some other food."""
        kinds, traces = self.vocabulary.kinds(food.name), self.vocabulary.traces(food.name)
        if any(kinds & PHRASING.changes.get(word, frozenset()) for word in spare):
            return None
        if "dried" in spare and kinds & PHRASING.changed_by_drying and not is_dry(food):
            return None
        others, at = [], 0
        while at < len(spare):
            without, length = self.claim_at(spare, at)
            if without in traces:
                return None
            other, named = self.food_at(spare, at)
            length = length or self.harmless_at(spare, at, food)
            if other and named > length:
                tied = self.tie_at(spare, at + named)
                leads = at + named <= before and spare[at + named : at + named + 1] not in (("and",), ("or",))
                if other.name not in kinds and not (leads and (tied or self._flavours(other, food))):
                    return None
                others.append(other.name)
                length = named + tied
            if not length:
                return None
            at += length
        return others

    def _flavours(self, other: Topic, food: Topic) -> bool:
        kinds, flavour = self.vocabulary.kinds(food.name), self.vocabulary.kinds(other.name)
        return (
            other.name in self.vocabulary.traces(food.name)
            or bool(kinds & PHRASING.flavoured and not flavour & PHRASING.bases)
            or bool(kinds & PHRASING.seasoned and flavour & PHRASING.aromatics)
        )


def _places(name: Words, words: Sequence[str], implied: Words) -> list[int]:
    """Where each word of a name stands, in its order but for those that may move. Empty if they do not."""
    places, at = [], 0
    for word in name:
        if word in PHRASING.movable and word in words:
            places.append(words.index(word))
        elif word in words[at:]:
            at = words.index(word, at) + 1
            places.append(at - 1)
        elif word not in implied:
            return []
    return places if at else []
