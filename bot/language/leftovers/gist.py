"""A remark in free words, from its dish, its amount and the cue nearest to that: "half the curry went in the bin"."""

import re

from actions.leftovers.statements import Leaving, Way
from actions.statements import Context
from bot.language.diary.phrases import said as said_to_the_diary
from bot.language.diary.pieces import person
from bot.language.leftovers.leavings import Remark
from bot.language.leftovers.phrases import Cue, Needs, said
from bot.language.leftovers.pointers import Pointed, read_pointer
from bot.language.leftovers.shares import Quantity
from bot.language.leftovers.spotting import Spot, dishes_in, eater_in, quantity_in

MOST_UNREAD = 3  # words, beside a dish
_OTHER_WAY: dict[Way, Way] = {"left": "eaten", "eaten": "left"}


def read_gist(text: str, context: Context) -> Remark | None:
    is_cued = context.leftovers.fresh or any(each.says.search(text) for each in said().cues)
    if not is_cued or said().unreal.search(text):
        return None
    dishes, rest = [*dishes_in(text, context)], text
    dishes = [each for each in dishes if not said().a_vessel.match(each[1].pointer.foods)] or dishes
    for spot, _ in dishes:
        rest = spot.blanked(rest)
    foods = [each for _, each in dishes if not each.meal] or [each for _, each in dishes]
    if len(foods) > 1 or not (pointed := foods[0] if foods else read_pointer("", context)):
        return None
    is_asked = context.asked == "left"
    is_shown = context.leftovers.fresh and context.leftovers.dishes and foods and pointed.is_on_the_tray
    amount, quantity = quantity_in(rest, on_the_scale=bool(is_asked or is_shown)) or (None, None)
    cue, is_denied = _cue(rest, amount)
    if _unread(amount.blanked(rest) if amount else rest, context) > (MOST_UNREAD if foods else 0):
        return None
    if not (cue or (quantity and quantity.fields and (is_asked or is_shown))):
        return None
    if not (foods or is_asked or (cue and not cue.needs_a_dish) or context.leftovers.fresh or pointed.is_at_hand):
        return None
    is_a_count = quantity and "amount" in quantity.fields
    if cue and not foods and (cue.complains or (is_a_count and cue.needs == "photo")):  # "I have 2 kids"
        return None
    if not (leaving := _leaving(cue, quantity, is_denied=is_denied, is_asked=is_asked)):
        return None
    whom, opening = pointed.whom or eater_in(rest, context), said().doer.match(text)
    subject = "other" if whom else next((each for each in ("self", "pronoun") if opening and opening[each]), "")
    leaving = leaving.model_copy(update={"of": pointed.pointer})
    return Remark(leaving, pointed, _needs(cue, leaving, pointed, quantity), whom=whom, subject=subject, is_loose=True)


def _unread(text: str, context: Context) -> int:
    """How many words are not accounted for, as "work" is not in "I finished work", nor "nan", which may be bread."""
    for cue in said().cues:
        text = cue.says.sub(" ", text)
    words = re.findall(r"[\w']+", said().idle.sub(" ", text))
    return sum(word.lower() in said_to_the_diary().kin or not person(word, context) for word in words)


def _cue(text: str, amount: Spot | None) -> tuple[Cue | None, bool]:
    """And whether it is denied. Of two that overlap, the first in the list counts."""
    found: list[tuple[re.Match[str], Cue]] = []
    for cue in said().cues:
        for one in cue.says.finditer(text):
            if not any(one.start() < other.end() and other.start() < one.end() for other, _ in found):
                found.append((one, cue))
    if not found:
        return None, False
    near = amount or Spot(len(text), len(text))
    match, cue = min(found, key=lambda each: max(each[0].start() - near.end, near.start - each[0].end()))
    before = (amount.blanked(text) if amount else text)[: match.start()]
    return cue, bool(said().negation.search(before)) and not said().at_most.search(text)


def _leaving(cue: Cue | None, quantity: Quantity | None, *, is_denied: bool, is_asked: bool) -> Leaving | None:
    fields = quantity.fields if quantity else {}
    if quantity and quantity.is_on_the_scale:
        return Leaving(**fields)
    if cue and cue.complains:
        return None if is_denied else Leaving()
    if not cue:
        return Leaving(way="left" if is_asked or fields.get("share") == 0.5 else None, **fields)
    if is_denied and quantity and quantity.is_a_trace:
        return Leaving(way=cue.way, share=0)
    if is_denied:
        is_vague = (cue.is_complete and not fields) or fields.get("share") == 1
        return Leaving() if is_vague else Leaving(way=_OTHER_WAY[cue.way], **fields or {"share": 1})
    if fields:
        return Leaving(way=cue.way, **fields)
    if quantity or (cue.alone is None and cue.way == "left"):
        return Leaving()
    return None if cue.alone is None else Leaving(way=cue.way, share=cue.alone)


def _needs(cue: Cue | None, leaving: Leaving, pointed: Pointed, quantity: Quantity | None) -> Needs:
    """With no meal at hand, it must be plain that part of a certain dish was not eaten."""
    is_all_eaten = (leaving.way, leaving.share) in (("eaten", 1), ("left", 0))
    if not cue or is_all_eaten or (quantity and quantity.is_of_a_vessel) or (leaving.amount and leaving.way == "eaten"):
        return "photo"
    is_named = pointed.is_definite and (pointed.pointer.foods or pointed.meal)
    return cue.needs if is_named or cue.needs != "nothing" else "entry"
