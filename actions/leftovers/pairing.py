"""Keeping what was seen in one photo until the other comes, and comparing the two."""

from collections.abc import Sequence
from datetime import timedelta

from actions.leftovers import asking
from actions.leftovers.seating import seat
from actions.leftovers.state import Course, Tray
from actions.leftovers.statements import LeftoversTalk
from actions.profile.table import owners
from actions.turn import Turn
from engine.leftovers.estimates import Dish, Hindrance, Unclear
from engine.leftovers.site.refining import Recognised, estimate_of

TOGETHER = timedelta(minutes=10)  # two photos that are sent within this may have come in either order


def kept(turn: Turn, sighting: Recognised) -> str:
    return turn.account.sightings.put(sighting.model_dump_json())


def recalled(turn: Turn, key: str | None) -> Recognised | None:
    """None too if it has expired, or was seen by an earlier version of the model."""
    facts = key and turn.account.sightings.get(key)
    try:
        return sighting if facts and (sighting := Recognised.model_validate_json(facts)).is_current else None
    except ValueError:
        return None


def waiting_for(turn: Turn, talk: LeftoversTalk) -> list[Tray]:
    """Those that a photo with this caption may belong to, the latest first."""
    trays = [each for each in reversed(turn.dialogue.leftovers.trays) if recalled(turn, each.before or each.after)]
    trays = [each for each in trays if talk.at.meal in (None, each.meal) or (talk.role and not each.is_dated)]
    if not talk.says_whose:
        return trays
    theirs = [each for each in trays if each.owner in owners(turn, talk.whom)]
    return theirs or [each for each in trays if not each.is_claimed]


def alike(turn: Turn, trays: Sequence[Tray], after: Recognised) -> list[Tray]:
    """Of several that wait, those that the photo may be of."""

    def may_be(tray: Tray) -> bool:
        try:
            return bool((before := recalled(turn, tray.before)) and estimate_of(before, after))
        except Unclear as unclear:
            return unclear.doubt == "covered"

    return [*filter(may_be, trays)] if len(trays) > 1 else []


def begin(turn: Turn, tray: Tray, before: Recognised, named: Sequence[Course] = ()) -> None:
    tray.before, tray.after, tray.is_photographed, tray.is_estimated = kept(turn, before), None, True, False
    seat(turn, tray, _unmeasured(before.dishes), named)
    turn.dialogue.leftovers.take_up(tray)


def complete(turn: Turn, tray: Tray, sighting: Recognised, named: Sequence[Course] = (), *, is_after: bool) -> bool:
    """With whichever photo it lacks."""
    if after := recalled(turn, tray.after):
        begin(turn, tray, sighting, named)
        return pair(turn, tray, sighting, after, may_swap=False)
    if named:
        seat(turn, tray, tray.seen, named)
    before = recalled(turn, tray.before)
    may_swap = not (is_after or tray.is_estimated) and abs(turn.at - tray.at) < TOGETHER
    return bool(before and pair(turn, tray, before, sighting, may_swap=may_swap))


def pair(turn: Turn, tray: Tray, before: Recognised, after: Recognised, *, may_swap: bool) -> bool:
    """Returns False if it has had to ask instead."""
    turn.dialogue.leftovers.take_up(tray)
    if not (after.dishes or after.is_tableware):
        asking.what_it_shows(turn)
        return False
    try:
        dishes = estimate_of(before, after).dishes
    except Unclear as unclear:
        if unclear.doubt == "reversed" and may_swap:
            turn.say("leftovers.swapped")
            begin(turn, tray, after)
            return pair(turn, tray, after, before, may_swap=False)
        if unclear.doubt != "covered":
            asking.whether_a_new_meal(turn, unclear, kept(turn, after))
            return False
        dishes = _unmeasured(before.dishes, "covered")
    tray.is_estimated = True
    seat(turn, tray, dishes)
    return True


def _unmeasured(dishes: Sequence[Dish], hindrance: Hindrance | None = None) -> tuple[Dish, ...]:
    return tuple(each.model_copy(update={"left": None, "hindrance": hindrance, "box_after": None}) for each in dishes)
