"""What a food that was eaten holds, as far as its name tells, so that an allergen is noticed."""

from collections.abc import Iterator

from engine.diary.foods.everyday import names_in
from engine.diary.foods.finding import Mention
from engine.diary.foods.kinds import kinds
from engine.diary.foods.words import ABSENT, present, stems, wording, words_of
from engine.food.vocabulary import vocabulary


def foods_in(mention: Mention) -> tuple[str, ...]:
    """Those of the vocabulary that it is or usually holds."""
    said, absent = present(mention.said), {word[1:] for word in mention.said if word[0] == ABSENT}
    known = [name.food for name in names_in(said)] + ([mention.found.food] if mention.found else [])
    names = [mention.words, " ".join(said), *(name for food in known for name in (food.name, *food.holds))]
    topics = (topic for name in names for _, topic in vocabulary().topics_named_in(name))
    edible = (t.name for t in topics if t.facet in ("food", "dish") and absent.isdisjoint(words_of(t.name)))
    free_of = _free_of(mention)
    return tuple(dict.fromkeys(food for name in edible for food in _without(name, free_of)))


def may_be_in(mention: Mention) -> list[str]:
    """The allergens that are often in a food of its kind."""
    usual = kinds()[mention.found.food.kind].may_hold if mention.found else ()
    return [name for name in usual if _free_of(mention).isdisjoint(vocabulary().traces(name))]


def _free_of(mention: Mention) -> set[str]:
    """As gluten-free toast is of gluten, and a latte with oat milk of dairy."""
    said = {*mention.said, *stems(mention.words)}
    marked = {name for word, name in wording().free_of.items() if said.issuperset(stems(word))}
    is_milky = mention.found and mention.found.food.kind == "hot drink"
    is_of_plants = is_milky and any(name.food.item == "plant milk" for name in names_in(present(mention.said)))
    return marked | ({"dairy"} if is_of_plants else set())


def _without(name: str, free_of: set[str]) -> Iterator[str]:
    """A gluten-free baklava still has its nuts."""
    topics = vocabulary()
    if free_of.isdisjoint(topics.traces(name)):
        yield name
    else:
        parts = (each for each in sorted(topics.traces(name)) if each in topics.allergens)
        yield from (each for each in parts if free_of.isdisjoint(topics.traces(each)))
