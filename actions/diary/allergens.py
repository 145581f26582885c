"""Warning of an allergen in what was logged, or saying that one cannot be ruled out."""

from collections.abc import Sequence

from actions.diary import phrases
from actions.diary.lines import Line
from actions.profile.exposure import allergies_to, warn_of_exposure
from actions.turn import Turn
from actions.wording import words
from engine.diary.entries import Entry
from engine.diary.foods import find_foods, foods_in, may_be_in
from engine.food.vocabulary import vocabulary


def warn_of_allergens(turn: Turn, lines: Sequence[Line]) -> None:
    """What "we" had, everyone at the table had."""
    shared = any(each.we for each in turn.reading.diary.helpings)
    for owner in dict.fromkeys(each.entry.owner for each in lines):
        theirs = [each for each in lines if each.entry.owner == owner and each.entry.kind == "food"]
        eaters = [owner, *(diner.id for diner in turn.table if shared)]
        if not warn_of_exposure(turn, (food for each in theirs for food in held_in(turn, each)), eaters):
            _doubt(turn, [each.entry for each in theirs], eaters)


def held_in(turn: Turn, line: Line) -> Sequence[str]:
    """An entry that is copied or was not known has only its name to go by."""
    entry = line.entry
    if line.foods:
        return line.foods
    if entry.recipe and entry.recipe in turn.catalogue.rows:
        return turn.catalogue.recipes[turn.catalogue.rows[entry.recipe]].foods
    name = phrases.name(entry)
    if known := [food for each in find_foods(name) if each.known for food in foods_in(each)]:
        return known
    return [topic.name for _, topic in vocabulary().topics_named_in(name) if topic.facet in ("food", "dish")]


def _doubt(turn: Turn, entries: Sequence[Entry], eaters: Sequence[int | None]) -> None:
    hidden = [(each, may_hold(each)) for each in entries if each.said]
    if unsure := [each for each, topics in hidden if allergies_to(turn, topics, eaters)]:
        facts = allergies_to(turn, (topic for _, topics in hidden for topic in topics), eaters)
        turn.afterword.append(words("diary.may_hold", foods=phrases.names(unsure), facts=facts))


def may_hold(entry: Entry) -> list[str]:
    """A food that is not known may hold anything."""
    known = [each for each in find_foods(entry.said) if each.known]
    return [topic for each in known for topic in may_be_in(each)] if known else [*vocabulary().allergens]
