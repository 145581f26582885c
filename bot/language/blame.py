"""Finding where foods that are at hand, liked or wanted run straight into some that do harm."""

from itertools import takewhile

from bot.language.clauses import PADDING, PEOPLE, SEPARATORS, Clause, first
from bot.language.marks import TOPICS, Mark, roles
from engine.food.vocabulary import vocabulary

_HARMS = roles("reaction discomfort symptom allergic allergy")
_ENDS = SEPARATORS | roles("stop but because food")
_NO_VERBS = PEOPLE | roles("my want adapt question correction cannot never allergic allergy")


def harm_follows(left: Clause, rest: list[Mark]) -> bool:
    """As in "got ham and eggs, peanuts put me in hospital" and "want pasta tonight eggs give me hives"."""
    if first(rest).role != "food" or not _welcomes(left):
        return False
    foods = Clause([*takewhile(lambda mark: mark.role in ("food", "and", "or"), rest)])
    said = Clause([*takewhile(lambda mark: mark.role not in _ENDS, rest[len(foods.marks) :])])
    verb = first(said.marks)
    is_their_doing = verb.text.startswith("give") or verb.role not in _NO_VERBS  # "give me" also asks for something
    is_one_list = foods.has("and", "or") and not left.has("and", "or")  # "when I have milk, cream or egg…"
    return foods.marks[-1].role == "food" and is_their_doing and said.has(*_HARMS) and not is_one_list


def is_blamed(rest: list[Mark]) -> bool:
    """Of foods with nothing between them, the last is, and so are all from the first allergen on."""
    return rest[1].role != "food" or is_an_allergen(rest[0])


def is_an_allergen(food: Mark) -> bool:
    """By name, as milk is and pasta is not."""
    topic = vocabulary().get(food.value)
    return bool(topic and (topic.allergen or topic.as_allergy or topic.name in vocabulary().allergens.values()))


def _welcomes(left: Clause) -> bool:
    ends_with_a_food = first(left.marks[::-1], PADDING | {"today"}).role in TOPICS
    is_eaten = left.has(*_HARMS, "ate", "habit") or left.says("had", "having", "if", "when")
    return ends_with_a_food and left.has("have", "like", "want") and not is_eaten
