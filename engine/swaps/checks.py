"""Checks on the tables of swaps that their types cannot make."""

from collections.abc import Iterator

from engine.food.measures import MEASURES
from engine.food.vocabulary import Vocabulary
from engine.swaps.roles import held_by
from engine.swaps.table import KITCHEN, LIGHTER, RULES, WORDING, Option, Rule

EVERY_RULE = (*RULES, *(rule for group in LIGHTER for rule in group.rules))


def swap_faults(vocabulary: Vocabulary) -> Iterator[str]:
    yield from (f"swaps: '{name}' is no entry's own name" for name in sorted(set(_topics()) - set(vocabulary)))
    yield from (f"swaps: '{name}' is no measure" for group in LIGHTER for name in group.lowers if name not in MEASURES)
    for rule in EVERY_RULE:
        for option in rule.use:
            yield from (f"swaps: {option.food} {fault}" for fault in _option_faults(rule, option, vocabulary))


def _option_faults(rule: Rule, option: Option, vocabulary: Vocabulary) -> Iterator[str]:
    """A food in a note or a tip would reach the cook without passing any requirement."""
    if option.food and option.food in vocabulary and not vocabulary[option.food].usda:
        yield "has no USDA food"
    held = {"water"} | held_by([option.food] if option.food else rule.for_, vocabulary)
    for text in (option.note, option.tip, KITCHEN.notes.get(option.food or "", "")):
        named = (food for name, food in vocabulary.foods_named_in(text) if name not in WORDING.vague)
        yield from (f"comes with words that name {food}" for food in named if food not in held)


def _topics() -> Iterator[str]:
    for rule in EVERY_RULE:
        yield from filter(None, (*rule.for_, rule.then, *(each.food or each.like for each in rule.use)))
        for cue in (*rule.when, *rule.unless):
            yield from (*cue.being, *cue.dish, *cue.with_, *cue.lacks)
    for group in (
        *KITCHEN.relatives,
        KITCHEN.weighed,
        KITCHEN.poured,
        KITCHEN.bought_apart,
        KITCHEN.sweet,
        KITCHEN.savoury,
        KITCHEN.smooth,
        KITCHEN.omissible,
        WORDING.unsung,
    ):
        yield from group
    yield from (*KITCHEN.notes, *KITCHEN.cooking, *WORDING.short, *WORDING.parts, *WORDING.adjectives)
    for table in (KITCHEN.doneness, KITCHEN.everyday, WORDING.cuts):
        yield from (topic for each in table for topic in each.for_)
    yield from (topic for each in WORDING.rewordings for topic in (*each.from_, *each.to, *each.but))
