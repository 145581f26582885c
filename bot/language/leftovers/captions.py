"""What is said of a photo: "before", "here's what's left of mum's lunch", "chicken and rice"."""

from typing import NamedTuple

from actions.leftovers.statements import Role
from actions.statements import Context
from actions.whom import Whom
from bot.language.diary.foods import food_share
from bot.language.diary.moments import meal_in
from bot.language.diary.pieces import person
from bot.language.leftovers.namings import are_foods, may_be_a_name
from bot.language.leftovers.phrases import said
from bot.language.leftovers.spotting import dishes_in, eater_in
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
    role = _role(rest)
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
    is_asked_for = is_pointed and context.asked in ("guesses", "served") and may_be_a_name(foods)
    if foods and not (is_asked_for or are_foods(foods, context)):
        return None
    return Caption(role, meal, whom, is_own, foods, is_pointed)


def read_free_caption(text: str, context: Context) -> Caption | None:
    """Of one in free words, such as "this is what they brought dad". None if it is not about the meal."""
    if said().not_a_caption.search(text):
        return None
    spotted = [*dishes_in(text, context, any_food=True)]
    rest = text
    for spot, _ in (each for each in spotted if not (each[1].whom or each[1].meal)):
        rest = spot.blanked(rest)
    whom = eater_in(rest, context)
    foods = " and ".join(each.pointer.foods for _, each in spotted if each.pointer.foods)
    is_mostly_foods = 2 * len(foods.split()) >= len(text.split()) and not said().negation.search(text)
    if not (is_mostly_foods or said().of_a_photo.search(text) or (whom and not said().about_a_person.search(text))):
        return None
    is_own = not whom and bool(said().own_eating.search(text))
    return Caption(_role(text), meal_in(" ".join(said().meal.findall(text))), whom, is_own, foods, is_pointed=False)


def _role(text: str) -> Role | None:
    roles = [(found.start(), role) for role, phrase in said().roles.items() if (found := phrase.search(text))]
    return min(roles)[1] if roles else None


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
