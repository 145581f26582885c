"""Dishes for several meals in one message: "soup for lunch tomorrow and tacos for dinner"."""

from actions.groups.statements import Proposal
from actions.statements import Context
from bot.language.groups.attendance import when_of
from bot.language.groups.phrases import said
from bot.language.groups.sayings import Saying, is_of_safety
from engine.plans.brief import When


def take_later_proposals(sayings: list[Saying], context: Context) -> tuple[Proposal, ...]:
    """The first is for the meal at hand, and is read as any other request."""
    named = [(each, when) for each in sayings if _is_a_proposal(each) and (when := when_of(each, context)) != When()]
    later = [(each, when) for each, when in named[1:] if when != named[0][1]]
    for saying, _ in later:
        saying.act = "joined"
    return tuple(Proposal(when=when, asks=saying.pointers[0].asks) for saying, when in later)


def _is_a_proposal(saying: Saying) -> bool:
    is_plain = not (saying.clause.has("negation") or is_of_safety(saying.clause) or saying.dated.says(said().past))
    return is_plain and saying.kind in ("", "proposes") and len(saying.pointers) == 1 and bool(saying.pointers[0].asks)
