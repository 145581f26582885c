"""The kinds of act, and which of them a saying can be, whatever its words suggest."""

from actions.statements import Context
from bot.language.clauses import Clause
from bot.language.groups.phrases import said
from bot.language.groups.sayings import Saying, is_of_safety, on_the_board
from engine.food.names import key

STANCES = ("backs", "objects", "vetoes", "concedes")
MOVES = (*STANCES, "easy", "follows", "retracts", "releases")
PRESENCE = ("in", "out", "only")

_OF_A_DECISION = (*STANCES, "retracts", "settles", "bare", "names", "aside")
_FOR_THE_BOARD = ("backs", "bare")  # of what is not on it, these are proposals


def may_be(act: str, saying: Saying, context: Context) -> bool:
    kind, clause = act.partition(".")[0], saying.clause
    if (kind in _OF_A_DECISION or act == "show_decision.options") and not context.deciding:
        return kind in ("vetoes", "settles") and bool(saying.pointers) and not is_of_safety(clause)
    if kind in (*MOVES, *_OF_A_DECISION, "closes", "proposes", "unsays") and is_of_safety(Clause(saying.dated.marks)):
        return False
    if act == "objects.had":
        return all(on_the_board(each, context) for each in saying.pointers)
    if kind in (*STANCES, "bare") and (saying.dated.says(said().past) or _asks_about_it(saying)):
        return False
    if kind in ("closes", "settles", "reopens", "leave_group") and saying.dated.says(said().holding_back):
        return False
    if kind == "drops":  # on another day, it is for the plan
        days = (mark for mark in saying.dated.marks if mark.role == "day")
        return context.deciding and not clause.asks and all(each.text in ("today", "tonight") for each in days)
    if act.endswith(".ward"):
        return any(mark.value in set(context.diners) - set(context.members) for _, mark in clause.each("name"))
    if kind == "aside":
        return clause.says("side", "on the side", "separately") and len(saying.pointers[0].asks) <= 1
    if act == "roll_call.silent":
        return not context.deciding
    if kind == "out":  # "we're eating out" is for the plan, and eggs "bring me out in hives"
        return not (saying.outline.says(said().we_alone) or clause.has("reaction", "symptom"))
    if kind in ("easy", "show_decision", "backs", "bare") and clause.has("meal") and _only_describes_it(saying):
        return False
    is_named = kind in _FOR_THE_BOARD and any(each.name for each in saying.pointers)
    if is_named and not _is_a_candidate(saying, context, bare=kind == "bare"):
        return False
    if act.endswith(".shown"):
        return is_definite(saying, context)
    return kind not in _FOR_THE_BOARD or all(on_the_board(each, context) for each in saying.pointers)


def _only_describes_it(saying: Saying) -> bool:
    """As in "easy dinner", "dinner options" and "three dinners"."""
    return len(saying.outline.text.split()) == 1 and not (saying.pointers and saying.clause.has("for"))


def _is_a_candidate(saying: Saying, context: Context, *, bare: bool) -> bool:
    """Where a chicken curry is on show, "curry" votes for it, and "chicken" and "curry tonight?" are proposals."""
    if bare and (Clause(saying.dated.marks).has("day", "meal") or saying.clause.asks):
        return False
    shown = {on_the_board(each, context) for each in saying.pointers}
    is_a_vote = saying.clause.has("dish") or saying.dated.says(said().voting)
    return is_definite(saying, context) or (is_a_vote and (shown == {1} if bare else all(shown)))


def is_definite(saying: Saying, context: Context) -> bool:
    """ "Not the curry" is about a candidate, and "no curry" about every one there is."""
    names = {each.name for each in saying.pointers} - {""}
    is_shown = all(on_the_board(each, context) for each in saying.pointers)
    return is_shown and (Clause(saying.dated.marks).says("the") or names <= set(map(key, context.titles)))


def _asks_about_it(saying: Saying) -> bool:
    return saying.clause.asks and saying.clause.is_worded_as_question and not saying.clause.has("want")
