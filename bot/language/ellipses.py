"""Giving each item of a list the word that it shares: "gluten and dairy free", "low fat and salt"."""

from bot.language.clauses import PADDING, SEPARATORS, first
from bot.language.marks import Mark, lexicon, roles
from bot.language.statements.amounts import measure_of
from engine.food.diets import DIETS
from engine.food.vocabulary import vocabulary

_WITH_A_LIST_OF_ITS_OWN = roles("with to negation cannot never like dislike except fine allergic allergy")


def spelt_out(marks: list[Mark]) -> list[Mark]:
    """The lexicon takes "dairy free" and "low fat" for one mark each, which would leave gluten and salt wanted."""
    spelt: list[Mark] = []
    for place, mark in enumerate(marks):
        if _shares_free(marks, place):
            spelt += lexicon().mark(f"{mark.text} free")
        elif level := _shared_level(spelt, mark, first(marks[place + 1 :])):
            spelt += lexicon().mark(f"{level} {mark.text}")
        else:
            spelt.append(mark)
    return spelt


def _shares_free(marks: list[Mark], place: int) -> bool:
    if not is_often_left_out(marks[place]):
        return False
    end = place + 1
    while end < len(marks) and (marks[end].role in SEPARATORS or is_often_left_out(marks[end])):
        end += 1
    last = first(marks[end:])
    is_listed = marks[end - 1].role in ("and", "or") or f"{marks[place].value}-free" in DIETS
    lead = first(marks[:place][::-1], PADDING | SEPARATORS | {"food"})
    return (
        is_listed and last.role == "diet" and last.text.endswith(" free") and lead.role not in _WITH_A_LIST_OF_ITS_OWN
    )


def is_often_left_out(mark: Mark) -> bool:
    """Not the chicken of "chicken and dairy free", nor the plural of "eggs and gluten free toast"."""
    if mark.role != "food" or mark.text.endswith("s"):
        return False
    topic = vocabulary().get(mark.value)
    return mark.value in (*vocabulary().allergens, "sugar", "meat") or bool(topic and topic.as_allergy)


def _shared_level(before: list[Mark], mark: Mark, following: Mark) -> str | None:
    is_listed = first(before[::-1]).role in ("and", "or") or following.role in ("and", "or")
    if len(before) < 2 or not is_listed or before[-1].role not in SEPARATORS:
        return None
    if before[-2].role != "diet" or not measure_of(mark):
        return None
    level = before[-2].words[0].text
    return level if level in ("low", "high") and following.role not in ("free", "level", "bound", "number") else None
