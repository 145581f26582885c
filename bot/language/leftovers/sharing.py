"""A dish of which only a part was the eater's: "split a pizza with my husband", "shared the crisps"."""

import re

from actions.leftovers.statements import Leaving
from actions.statements import Context
from bot.language.diary.phrases import number
from bot.language.diary.pieces import person
from bot.language.leftovers.leavings import Remark, subject_of
from bot.language.leftovers.namings import are_foods
from bot.language.leftovers.phrases import said
from bot.language.leftovers.pointers import Pointed, read_pointer


def read_sharing(text: str, message: str, context: Context) -> tuple[Remark, str] | None:
    """And the foods, if they are new to the talk."""
    if not (told := said().sharing.match(text)):
        return None
    other = None if said().with_me.search(message) else told["other"]
    whom = person(other, context) if other else None
    pointed, foods = read_pointer(told["what"], context), ""
    if not pointed and are_foods(told["what"], context):
        pointed, foods = Pointed(), told["what"]
    if not pointed or (other and not whom) or not (foods or pointed.is_definite or pointed.is_at_hand):
        return None
    leaving = Leaving(of=pointed.pointer, way="eaten", share=_share(told, message), is_shared=True)
    return Remark(
        leaving, pointed, "nothing", whom=whom, subject=subject_of(told) if other == told["other"] else "self"
    ), foods


def _share(told: re.Match[str], message: str) -> float | None:
    """An even one. None if it is not said among how many."""
    if count := said().a_count.search(told["among"] or ""):
        return 1 / max(number(count[0]) + told["among"].lower().startswith("with "), 1)
    return None if said().with_several.search(message) else 1 / 2
