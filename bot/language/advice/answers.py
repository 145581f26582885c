"""Reading an answer to advice: follow, consider or ignore, and which piece."""

import re

from actions.advice.statements import Response
from actions.statements import Context
from bot.language.advice.phrases import first_in, said
from bot.language.clauses import Clause
from engine.diary.resolutions import Answer
from engine.food.names import key

LONGEST_BARE = 8  # words of an answer that names no piece

_BETWEEN = re.compile(r" (?:, |(?:and|but|though|&) )+")
_JOINING = frozenset({"and", "with", "of", "in", "a", "the", "on"})
_TAKEN_BACK: dict[str, Answer] = {"ignor": "ignore", "follow": "follow"}


def read_responses(text: str, whole: Clause, context: Context) -> tuple[Response, ...]:
    """A food or a number is an answer only while the advice is on show, or in words that can mean nothing else."""
    is_plain, talk = bool(said().of_advice.search(text)), context.advice
    if not (is_plain or talk.items) or (said().of_meals.search(text) and "advice" not in text):
        return ()
    if said().wondering.search(text):
        return ()
    if talk.is_fresh and not context.asked and (bare := _bare(text)):
        return (bare,)
    found: list[Response] = []
    for part in _BETWEEN.split(text):
        response = _response(part, whole, context, is_plain=is_plain)
        if not response.answer and found and (response.places or response.items) and len(part.split()) <= 3:
            both = {"places": found[-1].places + response.places, "items": found[-1].items + response.items}
            found[-1] = found[-1].model_copy(update=both)  # "follow 1 and 3"
        found += [response] * bool(response.answer and _counts(response, part, context, is_plain=is_plain))
    pointed = [each for each in found if each.places or each.items or each.everything]
    return tuple(pointed or found[:1])


def _bare(text: str) -> Response | None:
    if text in said().places:
        return Response(answer=None, places=(said().places[text],))
    return next((Response(answer=name) for name, each in said().bare.items() if each.fullmatch(text)), None)


def _response(part: str, whole: Clause, context: Context, *, is_plain: bool) -> Response:
    answer = first_in(part, said().answers)
    said_words = set(key(part).split()) - _JOINING
    overlaps = {item: said_words & set(key(item).split()) for item in context.advice.items}
    most = max(map(len, overlaps.values()), default=0)
    items = [item for item, shared in overlaps.items() if most and len(shared) == most]
    if not items and is_plain and answer in ("ignore", "reopen") and context.advice.items and not context.titles:
        items = [mark.text for mark in whole.marks if mark.role in ("food", "dish") and mark.text in part]
    words = re.sub(r"\b(?:number|follow|ignore|consider) one\b", "1", part).split()
    return Response(
        answer=answer,
        items=tuple(items),
        places=() if items else tuple(said().places[word] for word in words if word in said().places),
        everything=not items and bool(said().everything.search(part)),
        was=next((name for stem, name in _TAKEN_BACK.items() if stem in part), None),
    )


def _counts(response: Response, part: str, context: Context, *, is_plain: bool) -> bool:
    talk = context.advice
    if re.search(r"\b(?:advice|tip)\b", part):
        return bool(talk.items) or response.answer == "reopen"
    if response.items:
        return is_plain or talk.is_on_show or (response.answer == "follow" and not context.titles)
    if response.places:
        return talk.is_on_show
    is_short = len(part.split()) <= LONGEST_BARE and not re.search(r"\b(?:some|a|an)\b(?! (?:go|try|shot))", part)
    return is_short and (
        talk.is_fresh
        or (talk.is_on_show and "that" in part.split())
        or (bool(talk.items) and part in ("consider it", "ignore it", "follow it"))
    )
