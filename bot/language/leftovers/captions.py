"""What is said of a photo: "before", "here's what's left of mum's lunch", "chicken and rice"."""

from typing import NamedTuple

from actions.leftovers.statements import Role
from actions.statements import Context
from actions.whom import Whom
from bot.language.diary.eating import MOSTLY
from bot.language.diary.helpings import food_share
from bot.language.diary.moments import meal_in
from bot.language.diary.phrases import said as said_to_the_diary
from bot.language.diary.pieces import person
from bot.language.leftovers.phrases import said
from engine.food.names import key
from engine.plans.brief import Mealtime


class Caption(NamedTuple):
    role: Role | None
    meal: Mealtime | None
    whom: Whom | None
    is_own: bool
    foods: str
    is_pointed: bool  # it opens with "that was" or the like


def read_caption(text: str, context: Context) -> Caption | None:
    """None if it says anything else."""
    rest = said().lead.sub("", text)
    is_pointed = rest != text
    roles = [(found.start(), role) for role, phrase in said().roles.items() if (found := phrase.search(rest))]
    whom, rest = _take_owner(rest, context)
    for phrase in said().roles.values():
        rest = phrase.sub(" ", rest)
    if not whom and said().theirs.search(rest) and not context.leftovers.waits:
        whom = context.last_whom
    is_own, meal = not whom and bool(said().own.search(rest)), meal_in(" ".join(said().meal.findall(rest)))
    rest = said().eating.sub("", said().lead.sub("", said().meal.sub(" ", rest).strip(" :")))
    foods = "" if said().filler.fullmatch(rest) else said().framing.sub("", rest)
    if foods.lower() == "tea" and (whom or is_own) and not meal:
        foods, meal = "", "dinner"
    if foods and not _are_foods(foods, context):
        return None
    return Caption(min(roles)[1] if roles else None, meal, whom, is_own, foods, is_pointed)


def _take_owner(text: str, context: Context) -> tuple[Whom | None, str]:
    """Only before "'s" does a capital make a name."""
    for found in said().whose.finditer(text):
        name = found["owner"] or found["other"] or found["first"] or found["relative"][:-1]
        if (whom := person(name, context, known=not found["owner"])) and not _is_in_a_dish(text[found.start() :]):
            return whom, f"{text[: found.start()]} {text[found.end() :]}".strip()
    return None, text


def _is_in_a_dish(text: str) -> bool:
    """As in "Shepherd's pie"."""
    return food_share(text) >= 1


def _are_foods(text: str, context: Context) -> bool:
    if said_to_the_diary().requesting.search(text):
        return False
    is_a_title = any({*key(text).split()} <= {*key(each).split()} for each in context.like_titles)
    return food_share(text) >= MOSTLY or is_a_title
