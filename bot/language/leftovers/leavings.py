"""One remark on how much was left or eaten: "I left a third of the rice", "the soup was about half"."""

import re
from typing import NamedTuple

from actions.leftovers.statements import Leaving, Pointer, Way
from actions.statements import Context
from actions.whom import Whom
from bot.language.diary.pieces import person
from bot.language.leftovers.phrases import Needs, Verb, said
from bot.language.leftovers.pointers import Pointed, read_pointer
from bot.language.leftovers.shares import Quantity, read_points, take_quantity

HALF, OVER_HALF = 0.5, 0.6
_COUNTABLE = (0.25, 0.333, HALF, 0.667, 0.75)  # which the diary reads as an amount: "ate half the pizza"


class Remark(NamedTuple):
    leaving: Leaving
    pointed: Pointed
    needs: Needs
    verb: Verb | None = None  # which the next remark may leave out
    whom: Whom | None = None
    may_name: bool = False  # what was served, as "I had the soup" may
    subject: str = ""  # "self", "pronoun" or "other"
    is_loose: bool = False  # it fits no pattern, and only its gist was read

    @property
    def is_a_complaint(self) -> bool:
        """ "The rice is wrong" may be of its name as well as its amount."""
        return self.is_loose and self.leaving.is_vague and self.needs == "photo"

    def about(self, pointed: Pointed) -> "Remark":
        return self._replace(leaving=self.leaving.model_copy(update={"of": pointed.pointer}), pointed=pointed)


def read_next(text: str, earlier: Remark | None, context: Context, *, after_but: bool) -> Remark | None:
    """One with no verb may go on from the one before."""
    remark, denial = _of_a_state(text, context) or _of_a_deed(text, context), said().denial.match(text)
    if not earlier or (remark and (remark.verb or said().linking.search(text))):
        return remark
    if denial and not denial["what"] and not denial["old"].isdigit():  # "but not the meat"
        return _sequel(denial["old"], earlier, context, excepts=True) or remark
    return _sequel(text, earlier, context, excepts=after_but and not said().only.match(text)) or remark


def _sequel(text: str, earlier: Remark, context: Context, *, excepts: bool) -> Remark | None:
    """As in "left half the rice and all the peas", and "ate everything but the peas"."""
    if not earlier.verb and not excepts:
        return None
    if take_quantity(text) and earlier.verb and not excepts:
        return _done(earlier.verb, text, context)
    quantity = take_quantity(text)
    pointed = read_pointer(quantity.rest if quantity else text, context)
    if not pointed or pointed.pointer == Pointer() or (excepts and earlier.leaving.share not in (0, 1)):
        return None
    leaving = earlier.leaving.model_copy(update={"of": pointed.pointer})
    if excepts:
        way = "left" if (leaving.way == "eaten") == (leaving.share == 1) else "eaten"
        leaving = Leaving(of=pointed.pointer, way=way, **(quantity.fields if quantity else {"share": 1}))
    is_plain = excepts and earlier.leaving.of == Pointer()
    return earlier._replace(leaving=leaving, pointed=pointed, needs="nothing" if is_plain else earlier.needs)


def with_figure(earlier: Remark, text: str) -> Remark | None:
    """As in "couldn't finish the rice, about a third" and "shared it, so about half"."""
    quantity = take_quantity(text) or read_points(text)
    if not ((earlier.leaving.is_vague or earlier.leaving.is_shared) and quantity) or quantity.rest:
        return None
    return earlier._replace(leaving=earlier.leaving.model_copy(update={"share": None} | quantity.fields))


def _of_a_deed(text: str, context: Context) -> Remark | None:
    for verb in said().verbs:
        if not (told := verb.says.match(text)) or (told["other"] and not person(told["other"], context)):
            continue
        rest = told["rest"].removesuffix("tea") + "dinner" if said().eaten_tea.search(text) else told["rest"]
        if not (remark := _done(verb, rest, context, is_anothers=bool(told["other"]))):
            return None
        return remark._replace(whom=person(told["other"], context) if told["other"] else None, subject=subject_of(told))
    return None


def subject_of(told: re.Match[str]) -> str:
    return next((each for each in ("self", "pronoun", "other") if told[each]), "")


def _done(verb: Verb, rest: str, context: Context, *, is_anothers: bool = False) -> Remark | None:
    """ "Didn't eat any" is as "didn't eat", and "didn't eat half" leaves half."""
    rest = said().it_all.sub(r"all \g<it>", said().untouched.sub("", rest))
    quantity = take_quantity(rest)
    if not (pointed := read_pointer(quantity.rest if quantity else rest, context)):
        return None
    if not quantity:
        return _plainly(verb, pointed) if rest or verb.way == "eaten" or verb.share != 1 else None  # "she left"
    fields = quantity.fields
    if verb.denies and quantity.is_a_trace:
        fields = {"share": 1}
    elif verb.denies and verb.share is None and fields.get("share") == HALF:
        fields = {"share": OVER_HALF}
    needs = _needs(verb, quantity, pointed, is_anothers=is_anothers)
    return Remark(Leaving(of=pointed.pointer, way=verb.way, **fields), pointed, needs, verb)


def _plainly(verb: Verb, pointed: Pointed) -> Remark:
    """With no amount."""
    is_all = verb.is_all and pointed.pointer != Pointer()
    is_certain = pointed.is_definite or pointed.is_at_hand or (not pointed.is_a_dish and verb.share not in (None, 1))
    is_certain |= bool(pointed.meal and verb.denies and verb.needs == "nothing")  # "couldn't face dinner"
    is_loose = verb.needs == "share" or verb.is_all or not is_certain
    needs: Needs = "entry" if is_all and pointed.is_definite else "photo" if is_loose else verb.needs
    leaving = Leaving(of=pointed.pointer, way=verb.way, share=verb.share, is_all=is_all)
    return Remark(leaving, pointed, needs, verb, may_name=verb.may_name and bool(pointed.pointer.foods))


def _needs(verb: Verb, quantity: Quantity, pointed: Pointed, *, is_anothers: bool) -> Needs:
    """ "Had half a bowl of soup" and "ate two eggs" are entries like any other."""
    if is_anothers and verb.is_all and "mouthfuls" in quantity.fields:
        return "nothing"
    if quantity.is_of_a_vessel or (verb.way == "eaten" and pointed.pointer.foods and not pointed.is_definite):
        return "photo"
    is_a_part = quantity.fields.get("share") != 1
    if verb.needs == "share" or (verb.needs in ("photo", "someone") and is_a_part and pointed.meal):
        return "nothing"
    is_odd = quantity.fields.get("share") not in _COUNTABLE and "amount" not in quantity.fields
    if verb.needs == "photo" and is_a_part and pointed.pointer.foods and (is_odd or is_anothers):
        return "nothing"
    return "entry" if verb.needs in ("photo", "someone") and is_a_part else verb.needs


def _of_a_state(text: str, context: Context) -> Remark | None:
    if said().all_gone.match(text):
        return Remark(Leaving(share=0), Pointed(is_on_the_tray=True), "photo")
    text = said().there_was.sub("", text)
    state, found = next(((each, found) for each in said().states if (found := each.says.search(text))), (None, None))
    text = said().was.sub("", text[: found.start()] if found else text)
    for pointed, quantity in _readings(text, context, has_state=bool(state)):
        is_absent = quantity and quantity.fields.get("share") == 0 and pointed.pointer.foods and not pointed.is_definite
        if is_absent and not (state or (quantity and quantity.is_on_the_scale)):  # "there was no milk"
            return None
        fields = quantity.fields if quantity else {"share": state and state.alone}
        way = state.way if state else _way_meant(quantity, context) if fields else "left"
        is_plain = bool(state and (pointed.meal or (state.is_plain and pointed.pointer.foods)) and pointed.is_definite)
        needs: Needs = "nothing" if is_plain else "entry" if state and (quantity or pointed.pointer.foods) else "photo"
        return Remark(Leaving(of=pointed.pointer, way=way, **fields), pointed, needs)
    return None


def _readings(text: str, context: Context, *, has_state: bool) -> list[tuple[Pointed, Quantity | None]]:
    """Of "half the soup", "the soup was half" and "soup half"."""
    found: list[tuple[Pointed | None, Quantity | None]] = []
    if quantity := take_quantity(text) or (read_points(text) if context.asked == "left" else None):
        is_meant = has_state or context.asked == "left" or "share" in quantity.fields
        found += [(read_pointer(quantity.rest, context), quantity)] * is_meant
    for cut in (*said().linking.finditer(text), *re.finditer(" ", text)):
        quantity = take_quantity(text[cut.end() :]) or read_points(text[cut.end() :])
        if quantity and not quantity.rest and (has_state or "amount" not in quantity.fields):
            found.append((read_pointer(text[: cut.start()], context), quantity))
    if has_state:
        found.append((read_pointer(said().was.sub("", said().hedges.sub("", f"{text} ").strip()), context), None))
    return [(pointed, quantity) for pointed, quantity in found if pointed]


def _way_meant(quantity: Quantity | None, context: Context) -> Way | None:
    """ "The soup was a third" could be either, unless it was asked how much was left."""
    is_plain = quantity and (quantity.is_on_the_scale or quantity.fields.get("share") == HALF)
    return "left" if is_plain or context.asked == "left" else None
