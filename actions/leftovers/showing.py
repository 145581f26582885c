"""A tray's dishes as a numbered list, and as marks on its photo."""

from collections.abc import Sequence
from functools import partial

from actions import phrases as people
from actions.diary import phrases
from actions.leftovers.menus import beside, planned
from actions.leftovers.state import Course, Tray
from actions.profile.exposure import allergies_to
from actions.reply import LeftoversView, LeftoverView, PhotoView
from actions.turn import Turn
from actions.wording import bulleted, capitalised, listed, words
from engine.leftovers.estimates import Box, Dish
from engine.leftovers.marking import Mark, marked
from engine.leftovers.photos import Photo
from engine.leftovers.site.shots import Shot


def acknowledge(turn: Turn, tray: Tray) -> None:
    """The meal is still to be eaten, so this is the time to speak of an allergy."""
    for course in tray.kept:
        if facts := allergies_to(turn, course.foods, [tray.owner]):
            turn.say("leftovers.allergy_ahead", food=phrases.name(course.entry), facts=facts)
    names = listed(_numbered(tray, each) for each in tray.kept)
    name = "leftovers.waiting_guess" if any(each.is_a_guess for each in tray.courses) else "leftovers.waiting"
    turn.say(name, whose=people.possessive(tray.owner, turn.profile), meal=tray.meal, foods=names)


def show(turn: Turn, tray: Tray, shots: Sequence[Shot]) -> None:
    shot, boxes = _to_mark(tray, shots)
    views = [
        LeftoverView(
            number=tray.number(each),
            name=_name(each),
            left=_left(each),
            box=_box(each, boxes),
        )
        for each in tray.kept
    ]
    turn.fields["leftovers"] = LeftoversView(left=_of_all(tray), dishes=views)
    if not tray.seen:
        return
    lines = [
        words("leftovers.line", number=each.number, name=capitalised(each.name), left=phrases.left(each.left))
        for each in views
    ]
    heading = words("leftovers.heading", whose=people.possessive(tray.owner, turn.profile), meal=tray.meal)
    turn.utter("\n".join([heading, *lines]), view="leftovers")
    if shot:
        marks = [
            Mark(tray.number(each), _name(each), _left(each), box)
            for each in tray.kept
            for place in each.places
            if (box := boxes[place])
        ]
        turn.marking = partial(_photo, shot.photo, marks, bulleted(words("leftovers.marked"), lines))


def tell_of_the_unseen(turn: Turn, tray: Tray) -> None:
    """What the diary or the plan has for a meal whose dishes are guessed at. A yes must not log it a second time."""
    if not (guess := next((each for each in tray.courses if each.is_a_guess), None)):
        return
    is_all_guessed = all(each.source == "sight" for each in tray.courses)
    if unseen := beside(turn, tray) or (planned(turn, tray.day, tray.meal) if is_all_guessed else []):
        foods, first = phrases.names(each.entry for each in unseen), phrases.name(unseen[0].entry)
        name = f"leftovers.not_as_{unseen[0].source}"
        turn.say(name, foods=foods, meal=tray.meal, number=tray.number(guess), first=first)


def _photo(photo: Photo, marks: Sequence[Mark], description: str) -> PhotoView:
    return PhotoView.of(marked(photo, marks), description)


def _to_mark(tray: Tray, shots: Sequence[Shot]) -> tuple[Shot | None, list[Box | None]]:
    """The after photo, unless a dish has left no trace in it and the before photo has come too."""
    boxes = [each.box for each in tray.seen]
    before = next((each for each in shots if _shows(each.sighting.dishes, boxes)), None)
    after = next((each for each in shots if each is not before), None)
    if after and not (before and any(each.box_after is None for each in tray.seen)):
        return after, [each.box_after for each in tray.seen]
    return before, [*boxes]


def _shows(dishes: Sequence[Dish], boxes: Sequence[Box]) -> bool:
    return [each.box for each in dishes] == boxes


def _box(course: Course, boxes: Sequence[Box | None]) -> Box | None:
    return Box.around(own) if (own := [box for place in course.places if (box := boxes[place])]) else None


def _name(course: Course) -> str:
    is_hidden = course.is_a_guess and course.doubt in ("covered", "unfamiliar")
    return words(f"leftovers.name_{course.doubt}") if is_hidden else phrases.name(course.entry)


def _numbered(tray: Tray, course: Course) -> str:
    return words("leftovers.numbered", food=_name(course), number=tray.number(course))


def _left(course: Course) -> float | None:
    return None if course.doubt else round(course.left or 0, 1)


def _of_all(tray: Tray) -> float | None:
    """By how much of the photo each dish covered, and without a photo all alike."""
    lefts = {place: left for each in tray.kept[::-1] for place in each.places if (left := _left(each)) is not None}
    known = [(left, tray.seen[place].share + 1e-9) for place, left in lefts.items()]
    known = known or [(left, 1) for each in tray.kept if (left := _left(each)) is not None]
    return round(sum(left * share for left, share in known) / sum(share for _, share in known), 1) if known else None
