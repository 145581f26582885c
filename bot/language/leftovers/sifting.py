"""Whether a remark is about a meal's leftovers, by what is at hand. "I left the milk out" is not."""

from actions.diary.statements import Moment
from actions.leftovers.statements import Pointer
from actions.statements import Context
from bot.language.leftovers.leavings import Remark
from bot.language.leftovers.phrases import said


def is_meant(remark: Remark, at: Moment, message: str, context: Context) -> bool:
    tray, pointed = context.leftovers, remark.pointed
    is_whole = remark.leaving.of == Pointer() and not (pointed.meal or at.meal or pointed.is_definite)
    if not remark.verb and said().stored.search(message):
        return False
    if (tray.fresh or tray.waits) and pointed.is_on_the_tray:
        return bool(tray.fresh or remark.verb or remark.needs != "photo" or said().of_eating.search(message))
    is_at_hand = pointed.is_at_hand or (tray.fresh and pointed.is_definite)
    if remark.needs == "someone":
        return remark.subject in ("other", "pronoun") and (is_at_hand or not is_whole)
    if remark.needs == "nothing":
        return is_at_hand or not is_whole or bool(context.diary.today and not context.focused and remark.subject)
    return remark.needs == "entry" and (is_at_hand or _is_of_a_helping(remark, at, message))


def _is_of_a_helping(remark: Remark, at: Moment, message: str) -> bool:
    """ "Half the cake is left" may be of the one in the tin, and "half of dad's porridge went back" is not."""
    pointed, is_an_entry = remark.pointed, remark.verb and remark.verb.way == "eaten"
    is_served = pointed.is_own or pointed.whom or at.meal
    return bool(is_served and pointed.pointer.foods and not (is_an_entry or said().stored.search(message)))
