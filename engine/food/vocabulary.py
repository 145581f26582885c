"""The graph of everything a person can name: foods, dishes, cuisines, meals, moods and equipment."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import TypeVar

from pydantic import Field, PositiveFloat

from engine.datafiles import DataError, Record, read
from engine.folders import DATA, digest, kept
from engine.food.names import key

LONGEST_NAME_WORDS = 6
SOURCES = (
    "engine/datafiles.py",
    *(f"engine/food/{name}.py" for name in ("names", "vocabulary")),
    *(f"data/{folder}/*.yml" for folder in ("ingredients", "dishes", "topics")),
)

T = TypeVar("T")


class Topic(Record):
    """One entry of the vocabulary. docs/data.md describes the fields."""

    name: str = ""
    facet: str = "food"
    also: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    contains: tuple[str, ...] = ()
    counts_as: tuple[str, ...] = ()
    allergen: str | None = None
    as_allergy: tuple[str, ...] = ()
    also_out: tuple[str, ...] = ()
    label: bool = False
    usda: str | None = None
    differs: dict[str, float] = Field(default_factory=dict)
    piece_g: PositiveFloat | None = None
    units: dict[str, PositiveFloat] = Field(default_factory=dict)
    g_per_ml: PositiveFloat | None = None
    price: float | None = None
    season: tuple[int, ...] = ()
    heat: float = 0


class Vocabulary(Mapping[str, Topic]):
    """Topics by their own name, and what follows from the links between them."""

    def __init__(self, topics: list[Topic]) -> None:
        self._topics = {topic.name: topic for topic in topics}
        self._by_key: dict[str, Topic] = {}
        for topic in topics:
            for name in (topic.name, *topic.also):
                if (owner := self._by_key.setdefault(key(name), topic)) is not topic:
                    raise DataError(
                        f"'{name}' names both {owner.facet} '{owner.name}' and {topic.facet} '{topic.name}'"
                    )
        # By a word, the most words in a name that begins with it.
        self._longest = {words[0]: len(words) for words in sorted(map(str.split, self._by_key), key=len) if words}
        self._kinds = self._follow({topic.name: topic.kinds for topic in topics})
        self._members: dict[str, list[Topic]] = {}
        for topic in topics:
            for kind in self._kinds[topic.name]:
                self._members.setdefault(kind, []).append(topic)
        self._traces = self._follow({topic.name: topic.kinds + topic.contains for topic in topics})
        for topic in topics:  # after the links are followed, so that cod liver oil is no meat and ricotta is not aged
            self._traces[topic.name] |= {self._resolve(name, topic.name) for name in topic.counts_as}
        self.allergens = {topic.name: topic.allergen for topic in topics if topic.allergen}

    # Each vocabulary is its own, so that what is worked out from one can be cached under it.
    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def __getitem__(self, name: str) -> Topic:
        return self._topics[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._topics)

    def __len__(self) -> int:
        return len(self._topics)

    def find(self, name: str) -> Topic | None:
        """The topic that goes by this name or synonym, in any spelling."""
        return self._by_key.get(key(name))

    def foods_named_in(self, text: str) -> Iterator[tuple[str, str]]:
        """The words, and the food they name, even within the name of a dish: "top with a fried egg"."""
        return ((name, topic.name) for name, topic in self.topics_named_in(text, "food"))

    def topics_named_in(self, text: str, facet: str | None = None) -> Iterator[tuple[str, Topic]]:
        """The longest name wins, so butter beans are not butter. Nor is "egg-free" egg."""
        words, end = key(text).split(), 0
        for start in [place for place, word in enumerate(words) if word in self._longest]:
            for length in range(self._longest[words[start]] if start >= end else 0, 0, -1):
                topic = self._by_key.get(name := " ".join(words[start : start + length]))
                if topic and facet in (None, topic.facet):
                    end = start + length
                    if words[end : end + 1] != ["free"]:
                        yield name, topic
                    break

    def first_fitting(self, name: str, table: Mapping[str, T]) -> T | None:
        """The first value in a table whose key is this food or one of its kinds."""
        kinds = self.kinds(name)
        return next((value for kind, value in table.items() if kind in kinds), None)

    def members(self, kind: str) -> list[Topic]:
        return self._members.get(kind, [])

    def current(self, name: str) -> str:
        """Today's name for one that was stored, which may since have become a synonym or become known."""
        return topic.name if (topic := self.find(name)) else name

    def facet(self, name: str) -> str:
        """A name that is not in the vocabulary is taken for a food."""
        return self[name].facet if name in self else "food"

    def as_allergy(self, name: str) -> tuple[str, ...]:
        """The allergens that a loose name stands for: "nuts" are peanuts and tree nuts."""
        return self[name].as_allergy if name in self else ()

    def kinds(self, name: str) -> frozenset[str]:
        """All that this is, itself included: porcini is a mushroom and a vegetable."""
        return self._kinds.get(name, frozenset([name]))

    def traces(self, name: str) -> frozenset[str]:
        """All that this is or holds, at any depth: pesto holds dairy."""
        return self._traces.get(name, frozenset([name]))

    def allergens_in(self, name: str) -> set[str]:
        return {self.allergens[trace] for trace in self.traces(name) if trace in self.allergens}

    def allergen_families(self, name: str) -> list[str]:
        """The allergens that an allergy to this food points to: prawn to crustacean, tahini to sesame.

        A food of many parts points only to those in its name (soy sauce to soy; chocolate to none). Gluten is no
        family, since an allergy to oats says nothing about wheat.
        """
        if name in self.allergens:
            return [name]

        def families(topics: Iterable[str]) -> list[str]:
            return sorted(topic for topic in set(topics) if topic in self.allergens and topic != "gluten")

        held = families(self.traces(name))
        parts = (self.find(word) for word in name.split())
        named = [kind for part in parts if part for kind in self.kinds(part.name) if kind in held]
        return families(self.kinds(name)) or (held if len(held) == 1 else families(named))

    def _follow(self, links: dict[str, tuple[str, ...]]) -> dict[str, frozenset[str]]:
        graph = {name: [self._resolve(target, name) for target in targets] for name, targets in links.items()}
        reached: dict[str, frozenset[str]] = {}
        try:
            for name in TopologicalSorter(graph).static_order():
                reached[name] = frozenset([name]).union(*(reached[target] for target in graph[name]))
        except CycleError as error:
            raise DataError(f"the vocabulary goes in a circle: {' > '.join(error.args[1])}") from error
        return reached

    def _resolve(self, target: str, source: str) -> str:
        if topic := self.find(target):
            return topic.name
        raise DataError(f"'{source}' refers to '{target}', which is not in the vocabulary")


def read_vocabulary(folder: Path) -> Vocabulary:
    files = dict.fromkeys(sorted(folder.glob("ingredients/*.yml")), "food")
    files |= dict.fromkeys(sorted(folder.glob("dishes/*.yml")), "dish")
    files |= {path: path.stem for path in sorted(folder.glob("topics/*.yml"))}
    return Vocabulary(
        [
            topic.model_copy(update={"name": name, "facet": facet})
            for path, facet in files.items()
            for name, topic in read(path, dict[str, Topic]).items()
        ]
    )


@cache
def vocabulary() -> Vocabulary:
    return kept(f"vocabulary-{digest(SOURCES)}", lambda: read_vocabulary(DATA))
