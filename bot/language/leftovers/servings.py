"""How a meal came to be on the table, where the diary would not take that for eating it: "ordered a pad thai"."""

from collections.abc import Sequence
from typing import NamedTuple

from actions.diary.statements import Moment
from actions.statements import Context
from actions.whom import Whom
from bot.language.diary.foods import food_words
from bot.language.diary.moments import take_moment
from bot.language.diary.pieces import Piece, person
from bot.language.leftovers.captions import Caption, read_caption
from bot.language.leftovers.fragments import Fragment
from bot.language.leftovers.leavings import Remark
from bot.language.leftovers.namings import are_foods, may_be_a_name
from bot.language.leftovers.phrases import said
from bot.language.leftovers.spotting import eater_in


class Serving(NamedTuple):
    pieces: list[Piece]
    foods: str
    at: Moment
    whom: Whom | None


def read_serving(
    fragments: Sequence[Fragment], remarks: Sequence[Remark], context: Context, *, is_a_sentence: bool
) -> Serving | None:
    """Among the fragments that come before the remarks. A bare list counts only as a sentence of its own."""
    for place, fragment in enumerate(fragments):
        later = fragments[place + 1 :]
        if serving := _opening(fragment.piece, remarks, context):
            return _run_on(serving, later, context)
        if is_a_sentence and later and fragment.joint == "stop" and (serving := _listed(fragment.piece, context)):
            serving = _run_on(serving, later, context)
            return serving if serving.pieces[-1] == later[-1].piece else None
    return None


def _listed(piece: Piece, context: Context) -> Serving | None:
    at, rest = take_moment(piece.plain, context.diary)
    caption = _foods(rest, context)
    return caption and Serving([piece], caption.foods, at.over(Moment(meal=caption.meal)), caption.whom)


def _run_on(serving: Serving, later: Sequence[Fragment], context: Context) -> Serving:
    for fragment in later:
        if fragment.joint not in ("and", ",") or not (more := _listed(fragment.piece, context)):
            break
        foods = f"{serving.foods}{' and ' if fragment.joint == 'and' else ', '}{more.foods}"
        serving = Serving(serving.pieces + more.pieces, foods, serving.at.over(more.at), serving.whom or more.whom)
    return serving


def read_second_sitting(text: str, context: Context) -> tuple[str, Whom | None] | None:
    """The food and the eater of "had the rest of the pad thai", if it was lately logged."""
    if not (told := said().second_sitting.match(text)) or not are_foods(told["foods"], context):
        return None
    whom = person(told["other"], context) if told["other"] else context.last_whom if told["pronoun"] else None
    is_known = {*food_words(told["foods"])} <= {*context.diary.words}
    return (told["foods"], whom) if is_known and (whom or not (told["other"] or told["pronoun"])) else None


def _opening(piece: Piece, remarks: Sequence[Remark], context: Context) -> Serving | None:
    """Of what was cooked or bought, the half that is left or given away was never on a plate."""
    at, rest = take_moment(piece.plain, context.diary)
    if not (told := said().serving.match(rest)) or said().unreal.search(rest):
        return None
    if told["provided"] and not any(e.verb or e.leaving.way == "eaten" or e.needs != "entry" for e in remarks):
        return None
    if told["had"] and not said().titled.search(told["subject"]):  # which is the diary's to read
        return None
    whom = None if told["provided"] or told["given"] else eater_in(told["subject"], context)
    words = told["rest"].split()
    for count in (1, 2, 0):  # "gave my mum some soup"
        lead = " ".join(words[:count])
        given_to = person(lead, context, known=not told["given"]) if count else None
        is_a_person = given_to or not count or said().a_person.match(lead)
        if is_a_person and (caption := _foods(" ".join(words[count:]), context)):
            return Serving([piece], caption.foods, at.over(Moment(meal=caption.meal)), given_to or caption.whom or whom)
    return None


def _foods(text: str, context: Context) -> Caption | None:
    """With a measure before it, a word that is not known is a food all the same."""
    if (measured := said().measured.match(text)) and may_be_a_name(measured["name"]):
        return Caption(None, None, None, is_own=False, foods=text, is_pointed=False)
    caption = read_caption(text, context)
    return caption if caption and caption.foods and not (caption.role or caption.is_pointed) else None
