"""Votes, vetoes, concessions and the like, with their reasons."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from actions.groups.statements import Move, topics_of
from actions.statements import Context, Reading, Stance
from bot.language.groups.conditions import terms_of
from bot.language.groups.kinds import MOVES, STANCES
from bot.language.groups.phrases import said
from bot.language.groups.sayings import Saying, as_typed, is_of_safety, on_the_board
from bot.language.marks import TOPICS, roles

_FOR = {"closes", "concedes", "settles", "backs", "bare", "names"}
_AGAINST = {"vetoes", "objects"}
_BY_WEIGHT = ("closes", "vetoes", "concedes", "settles", "objects", "backs", "bare", "names")
_WISHING = roles("critique comparative too bound quality complaint")


def join_moves(sayings: list[Saying]) -> None:
    """ "Fine, pizza", "tacos? no way" and "lock it in, the first one" are one move each."""
    for one, other in pairwise(each for each in sayings if each.act or each.outline.text):
        if one.kind in _FOR and not one.condition and _is_a_bargain(other):
            other.act, other.condition, other.pointers = "concedes", other.clause.marks, []
            other.dated = one.dated  # its own day is that of the promise
        if _are_one(one, other):
            other.act = min(one.kind, other.kind, key=_BY_WEIGHT.index)
            other.pointers, other.condition = one.pointers or other.pointers, one.condition or other.condition
            one.act = "joined"
    for saying in (each for each in sayings if each.act == "names"):
        saying.act = ""


def mark_unsaid(sayings: list[Saying], reading: Reading, context: Context) -> None:
    """ "Never mind the salad" gives up a promise, a condition or a proposal, whichever the salad was."""
    for saying in (each for each in sayings if each.kind == "unsays"):
        topics = topics_of(ask for each in saying.pointers for ask in each.asks)
        if topics & context.provided:
            saying.act, saying.pointers = "retracts.condition", []
        elif topics & context.promised:
            saying.act, saying.pointers = "releases", []
        else:
            saying.act = "" if saying.detail == "own" or reading.about(Stance.FORGETS) else "retracts"


def take_reasons(sayings: list[Saying]) -> str:
    """Each goes to the move beside it. Returns the one that belongs to a request."""
    loose = ""
    for place, saying in enumerate(sayings):
        clause, before = saying.clause, sayings[place - 1] if place else next(iter(sayings[1:]), None)
        if not before or saying.kind not in ("", "idle") or is_of_safety(clause) or saying.is_a_question:
            continue
        is_a_move, is_a_wish = before.kind in (*STANCES, "bare"), clause.has(*_WISHING)
        follows = place and before.clause.sentence == clause.sentence and clause.link != "but" and not before.condition
        is_free = is_a_move and follows and len(saying.outline.marks) > 1 and not clause.has(*TOPICS - {"meal"}, "want")
        if not (is_free or saying.dated.says(said().reasons)) or (is_a_wish and not clause.has("too", "complaint")):
            continue
        if is_a_move:
            before.reason, saying.act = as_typed(clause.marks), "" if is_a_wish else "reason"
        elif place and not before.act and before.pointers and not before.dated.says(said().past):
            loose, saying.act = as_typed(clause.marks), "" if is_a_wish or saying.pointers else "reason"
    return loose


def moves_in(sayings: list[Saying], context: Context) -> Iterator[Move]:
    is_taken_back = any(each.kind == "retracts" for each in sayings)
    for saying in sayings:
        kind = "backs" if saying.kind == "bare" else saying.kind
        if kind in ("backs", "likewise") and (echoes := _echoes(saying, context)):
            yield from echoes
            continue
        if kind == "aside":
            yield Move(kind="backs", at=saying.pointers[0].model_copy(update={"side": True}))
        if kind not in MOVES:
            continue
        fields: dict[str, Any] = {"kind": kind, "reason": saying.reason}
        pointers = saying.pointers
        if kind in ("easy", "follows"):
            yield from (Move(kind="objects", at=each) for each in pointers if each.place and kind == "easy")
            names = [mark.value for mark in saying.clause.marks if mark.role == "name" and kind == "follows"]
            fields["leader"], pointers = next((name for name in names if name in context.members), None), []
        elif kind == "retracts":
            named = (what for what, phrase in said().taken_back.items() if saying.dated.says(phrase))
            fields["taking_back"] = saying.detail or next(named, "last")
            pointers = [each for each in pointers if not each.proposer]
        elif kind == "concedes":
            fields |= terms_of(saying.condition, context)
        elif kind == "backs" and saying.dated.says(said().preferring):
            pointers = pointers[-1:] if saying.dated.says(said().changing_from) else pointers[:1]
        if kind == "backs" and saying.dated.says(said().changing) and not is_taken_back:
            yield Move(kind="retracts", taking_back="vote")
        for pointer in pointers:
            is_new = kind == "backs" and not on_the_board(pointer, context)
            yield Move(**fields | {"at": pointer} | ({"kind": "concedes"} if is_new else {}))
        yield from [] if pointers else [Move(**fields)]


def _echoes(saying: Saying, context: Context) -> list[Move]:
    """ "Same" repeats the last move. One against a place is left out, since the board has moved on."""
    if context.asked_about_allergies or not saying.dated.says(said().echoing):
        return []
    return [
        Move(kind=each.kind, at=each.at, leader=each.leader)
        for each in context.heard.moves
        if (each.kind in ("easy", "follows") and each.leader != context.speaker)
        or (each.kind in _AGAINST and each.at.name)
    ]


def _is_a_bargain(saying: Saying) -> bool:
    """As in "…but you owe me a pizza"."""
    is_free = saying.clause.link == "but" and saying.kind in ("", "idle", "names", "releases", "settles")
    return is_free and not is_of_safety(saying.clause) and saying.dated.says(said().bargaining)


def _are_one(one: Saying, other: Saying) -> bool:
    is_apart = one.pointers and other.pointers and one.pointers != other.pointers
    if is_apart or (one.condition and other.condition) or (other.kind == "names" and other.clause.asks):
        return False
    kinds = {one.kind, other.kind}
    is_refused = other.kind in _AGAINST and one.kind in ("bare", "names")
    return kinds <= _FOR or kinds <= _AGAINST or is_refused or (one.kind == "vetoes" and other.kind == "bare")
