"""Which courses of a meal some words mean."""

from collections.abc import Sequence

from actions.diary import phrases
from actions.diary.lines import overlap
from actions.leftovers.state import Course, Tray
from actions.turn import Turn
from engine.diary.foods import find_foods
from engine.food.names import key
from engine.food.nutrition import energy_shares
from engine.food.vocabulary import vocabulary
from engine.leftovers.kinds import called, kinds_of, parts_of

MOST_OF_IT = 0.8  # of a recipe's energy, from which a food stands for all of it


def foods_in(text: str) -> list[str]:
    """Of "rice and peas", each. "Mac and cheese" is one."""
    found = [each.words for each in find_foods(text)]
    return [text] if len(found) == 1 and key(found[0]) == key(text) else parts_of(text)


def named(courses: Sequence[Course], food: str) -> list[Course]:
    """By its own words, else as the soup or the drink, else by a guess that looks like it."""
    said = key(food).split()
    by_name = [each for each in courses if _has_the_name(each, said)]
    best = max((overlap(each.entry, said) for each in by_name), default=0)
    return (
        [each for each in by_name if overlap(each.entry, said) == best]
        or [each for each in courses if key(food) in called(each.entry.item)]
        or [each for each in courses if each.is_a_guess and {*kinds_of(food)} & {*kinds_of(each.entry.item)}]
    )


def _has_the_name(course: Course, said: Sequence[str]) -> bool:
    """ "The soup" and "the chicken" may both be chicken soup, and "the tomato soup" is not."""
    names = {*key(phrases.every_name(course.entry)).split()}
    same = (each.found.food.item for each in find_foods(" ".join(said)) if each.found)
    return {*said} <= names or names <= {*said} or course.entry.item in same


def part_of(turn: Turn, course: Course, food: str) -> float | None:
    """The share of a recipe's energy that is in one of its foods, as the rice of a curry. None if it is no part."""
    catalogue, topic = turn.catalogue, vocabulary().find(food)
    if not topic or topic.facet != "food" or course.entry.recipe not in catalogue.rows:
        return None
    shares = energy_shares(catalogue.recipes[catalogue.rows[course.entry.recipe or ""]], vocabulary())
    share = sum(each for name, each in shares.items() if topic.name in vocabulary().kinds(name))
    return share if 0 < share < MOST_OF_IT else None


def has(turn: Turn, tray: Tray, food: str) -> bool:
    return bool(named(tray.courses, food)) or any(part_of(turn, each, food) for each in tray.courses)
