"""Telling which photo of which meal has come."""

from collections.abc import Sequence

from actions.delivery import Delivery
from actions.diary import phrases
from actions.leftovers import asking, pairing
from actions.leftovers.menus import menu_of, new_tray, place, told
from actions.leftovers.seating import seat
from actions.leftovers.state import Tray
from actions.leftovers.statements import LeftoversTalk
from actions.turn import Turn
from engine.leftovers.estimates import Estimate, Unclear
from engine.leftovers.site.shots import Shot

BEGUN = 8.5  # with less left by a site's model, a photo that comes by itself was taken after the meal


def take_photos(turn: Turn, delivery: Delivery, talk: LeftoversTalk) -> Tray | None:
    """Returns the tray, if it now has a new photo."""
    shots = delivery.shots
    if not shots:
        turn.utter(delivery.unseen)
        turn.attach(understood=turn.intent != "log_diary")
    elif not any(each.sighting.dishes or each.sighting.is_tableware for each in shots):
        asking.what_it_shows(turn)
    elif len(shots) > 1:
        return _take_pair(turn, _in_order(shots, talk), talk)
    else:
        return _take_one(turn, delivery, talk)
    return None


def _in_order(shots: Sequence[Shot], talk: LeftoversTalk) -> Sequence[Shot]:
    """By where the food is, the caption, the camera's clock, and else as they were sent."""
    one, other = shots
    if bool(one.sighting.dishes) != bool(other.sighting.dishes):
        return sorted(shots, key=lambda each: not each.sighting.dishes)
    is_later = bool(one.photo.taken and other.photo.taken and one.photo.taken > other.photo.taken)
    return shots[::-1] if talk.role == "after" or (talk.role is None and is_later) else shots


def _take_pair(turn: Turn, shots: Sequence[Shot], talk: LeftoversTalk) -> Tray | None:
    before, after = (each.sighting for each in shots)
    if not before.dishes:
        return _take_after(turn, None, shots[1], talk)
    tray = _begun(turn, talk, shots[0])
    return tray if pairing.pair(turn, tray, before, after, may_swap=True) else None


def _take_one(turn: Turn, delivery: Delivery, talk: LeftoversTalk) -> Tray | None:
    shot = delivery.shots[0]
    is_after = talk.role == "after" or bool(talk.leavings) or not shot.sighting.dishes
    waiting = pairing.waiting_for(turn, talk)
    if not is_after and (tray := next((each for each in waiting if each.after), None)):
        return _complete(turn, tray, shot, talk)
    befores = [each for each in waiting if each.before and (is_after or not talk.role)]
    if not is_after and (same := [each for each in befores if pairing.recalled(turn, each.before) == shot.sighting]):
        turn.dialogue.leftovers.take_up(same[0])  # it was sent twice
        return same[0]
    if len(alike := pairing.alike(turn, befores, shot.sighting)) > 1:
        asking.whose(turn, alike, pairing.kept(turn, shot.sighting))
        return None
    if befores:
        return _complete(turn, (alike or befores)[0], shot, talk)
    if turn.intent == "request_meal" and talk == LeftoversTalk():  # it may be of what is in the fridge
        turn.say("leftovers.no_recipes")
        return None
    if is_after or (talk.role is None and _is_begun(turn, delivery, talk)):
        return _take_after(turn, delivery, shot, talk)
    return _begun(turn, talk, shot)


def _begun(turn: Turn, talk: LeftoversTalk, shot: Shot) -> Tray:
    tray = new_tray(turn, talk)
    pairing.begin(turn, tray, shot.sighting, told(turn, tray, talk.served))
    return tray


def _complete(turn: Turn, tray: Tray, shot: Shot, talk: LeftoversTalk) -> Tray | None:
    place(turn, tray, talk)
    named = told(turn, tray, talk.served)
    return tray if pairing.complete(turn, tray, shot.sighting, named, is_after=talk.role == "after") else None


def _take_after(turn: Turn, delivery: Delivery | None, shot: Shot, talk: LeftoversTalk) -> Tray:
    """With no before photo. If no site's model can read it, that may yet come."""
    tray = new_tray(turn, talk)
    tray.is_photographed = tray.is_estimated = True
    estimate = delivery and _by_site(turn, delivery, talk)
    tray.is_by_site, tray.after = bool(estimate), None if estimate else pairing.kept(turn, shot.sighting)
    seat(turn, tray, estimate.dishes if estimate else (), told(turn, tray, talk.served))
    turn.dialogue.leftovers.take_up(tray)
    if not (estimate or talk.leavings):
        turn.say("leftovers.no_before" if shot.sighting.dishes else "leftovers.empty_plate")
    return tray


def _is_begun(turn: Turn, delivery: Delivery, talk: LeftoversTalk) -> bool:
    return bool((estimate := _by_site(turn, delivery, talk)) and estimate.left < BEGUN)


def _by_site(turn: Turn, delivery: Delivery, talk: LeftoversTalk) -> Estimate | None:
    if not delivery.site:
        return None
    tray = new_tray(turn, talk)
    menu = [phrases.name(each.entry) for each in menu_of(turn, tray, told(turn, tray, talk.served))]
    try:
        return delivery.site.read(delivery.shots[0].places, menu)
    except Unclear:
        return None
