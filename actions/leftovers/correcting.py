"""Taking someone's word for what a dish is, and for how much of it was left."""

from collections.abc import Sequence

from actions.diary import amending, phrases
from actions.diary.lines import Line, of_dish
from actions.diary.statements import Amendment, Helping
from actions.leftovers.menus import beside, course_of, once, told
from actions.leftovers.pointing import foods_in, named, part_of
from actions.leftovers.state import Course, Tray
from actions.leftovers.statements import Leaving, Naming, Pointer
from actions.turn import Turn
from actions.wording import listed, words
from engine.diary.entries import Entry
from engine.diary.foods import find_foods, read_amount
from engine.diary.foods.kinds import kinds
from engine.diary.served import as_served, part_served, share_in_mouthfuls, share_of
from engine.leftovers.estimates import UNTOUCHED
from engine.leftovers.naming import Item, fit


def rename(turn: Turn, tray: Tray, naming: Naming) -> None:
    if not (course := _one(turn, tray, naming)):
        return
    if not (naming.foods or naming.amount):
        course.is_dropped = True
    elif not (found := _renamed(turn, tray, course, naming)):
        turn.puzzle("diary.cannot_change", food=phrases.name(course.entry))
    else:
        kept = {"places": course.places, "left": course.left, "doubt": course.doubt}
        first, *more = (each.model_copy(update=kept) for each in found)
        if course.entry.id or not first.entry.id:
            first.entry, first.borrowed = first.entry._replace(id=course.entry.id), course.borrowed
        for unseen in named([each for each in tray.doubtful if not each.places], first.entry.item):
            unseen.is_dropped = unseen is not course  # it has now been found
        tray.courses[tray.number(course) - 1] = first
        tray.courses += more


def _one(turn: Turn, tray: Tray, naming: Naming) -> Course | None:
    """ "It was tea" is about the dish that was asked after, or else the one that looks most like tea."""
    if naming.of != Pointer():
        return next(iter(_pointed_at(turn, tray, naming.of)), None)
    asked = tray.doubtful if turn.answered and turn.answered.name == "left" else []
    courses = asked or [each for each in tray.courses if each.is_a_guess] or tray.kept
    if len(courses) > 1 and naming.foods and (seen := [each for each in courses if each.places]):
        return max(seen, key=lambda each: fit(Item(naming.foods), tray.seen[each.places[0]]))
    if len(courses) != 1:
        turn.puzzle("leftovers.which_dish")
    return courses[0] if len(courses) == 1 else None


def _renamed(turn: Turn, tray: Tray, course: Course, naming: Naming) -> list[Course]:
    """A guess has no amount worth keeping."""
    if naming.foods and (course.source in ("sight", "site") or course.entry.recipe):
        found = told(turn, tray, [Helping(foods=naming.foods, name=naming.foods)])
        found = found or [course_of(of_dish(turn, naming.foods, tray.day), "told")]
        return found if course.entry.id else once(turn, tray, found)
    amendment = Amendment(foods=naming.foods, amount=naming.amount)
    lines: list[Line] = amending.changed(turn, as_served(course.entry), amendment)
    return [course_of(each, "told") for each in lines if not each.is_a_slip]


def leave(turn: Turn, tray: Tray, leavings: Sequence[Leaving]) -> None:
    """What is said of one dish holds over what is said of all."""
    if not tray.courses and not any(each.of.foods for each in leavings):
        tray.pending = tuple(leavings)
        return
    tray.pending = tuple(each for each in leavings if each.way is None)
    asked, spoken_of = tray.doubtful if tray.is_estimated else [], list[Course]()
    tray.is_estimated, tray.last = True, None if leavings[1:] else leavings[0]
    for leaving in sorted(leavings, key=lambda each: (each.of != Pointer(), each.of.is_the_rest)):
        if leaving.of.foods:
            foods = foods_in(leaving.of.foods)
            of_each = leaving.model_copy(update={"mouthfuls": leaving.mouthfuls and leaving.mouthfuls / len(foods)})
            spoken_of += [each for food in foods for each in _leave_food(turn, tray, food, of_each)]
        elif leaving.of.number:
            spoken_of += _leave(turn, _pointed_at(turn, tray, leaving.of), leaving)
        elif leaving.of.is_the_rest:
            _leave(turn, _others(tray.kept, spoken_of), leaving)
        else:
            _leave(turn, asked or _counted_in(tray.kept, leaving.amount), leaving)
    if spoken_of and any(each.is_all for each in leavings):
        _leave(turn, _others(tray.kept, spoken_of), Leaving(share=1))
    elif spoken_of and all(each.way == "left" and each.share != 0 and each.of != Pointer() for each in leavings):
        _leave(turn, [each for each in _others(tray.kept, spoken_of) if each.doubt == "untold"], Leaving(share=0))


def _counted_in(courses: list[Course], amount: str) -> list[Course]:
    """Of two slices of pizza and a salad, "one slice" is of the pizza."""
    if not (said := read_amount(amount) if amount else None):
        return courses
    served = ((each, read_amount(as_served(each.entry).amount)) for each in courses)
    return [each for each, had in served if had and had.unit == said.unit and had.times > said.times] or courses


def _others(courses: Sequence[Course], but: Sequence[Course]) -> list[Course]:
    return [each for each in courses if not any(each is other for other in but)]


def _pointed_at(turn: Turn, tray: Tray, pointer: Pointer) -> list[Course]:
    number = pointer.number or 0
    found = tray.courses[number - 1 : number] if number else named(tray.courses, pointer.foods)
    if not found:
        names = listed(f"{tray.number(each)} ({phrases.name(each.entry)})" for each in tray.courses)
        turn.puzzle("leftovers.no_such_dish", what=pointer.foods or number, names=names)
    return found


def _leave_food(turn: Turn, tray: Tray, food: str, leaving: Leaving) -> list[Course]:
    """One that is not on the tray is added to it, unless it may be a dish that was guessed wrong."""
    if not (found := named(tray.courses, food)):
        tray.courses += (found := named(beside(turn, tray), food))
    parts = [(each, share) for each in found or tray.kept if (share := part_of(turn, each, food))]
    if parts and leaving.share is not None and leaving.way and len(found) <= 1:
        _leave_part(*parts[0], food, _left(leaving, leaving.share))
        turn.afterword.append(words("leftovers.a_part", food=food, share=parts[0][1]))
        return [parts[0][0]]
    if not found and any(each.is_a_guess for each in tray.courses):
        return _pointed_at(turn, tray, Pointer(foods=food))
    if not found and turn.reading.leftovers and turn.reading.leftovers.served:  # such as a burger's bun
        turn.afterword.append(words("diary.left_aside", food=food))
    elif not found:
        tray.courses += (found := told(turn, tray, [Helping(foods=food, name=f"the {food}")]))
        _own_up_to_the_whole(turn, tray, food)
    return _leave(turn, found, leaving)


def _own_up_to_the_whole(turn: Turn, tray: Tray, food: str) -> None:
    """The food may have been a part of what was just logged, as a bun is of a burger."""
    hand = turn.dialogue.diary
    ids = hand.ids if (hand.fresh or turn.dialogue_before.diary.fresh) and not tray.is_photographed else ()
    apart = {each.entry.id for each in tray.courses}
    logged = (each for each in turn.account.diary.with_ids(ids) if each.kind == "food" and each.id not in apart)
    if whole := [each for each in logged if each.owner == tray.owner and not each.left and _has_parts(each)]:
        turn.afterword.append(words("diary.still_whole", food=food, foods=phrases.names(whole)))


def _has_parts(entry: Entry) -> bool:
    """As a burger or a curry has, and a cup of tea has not."""
    found = [kinds()[each.found.food.kind] for each in find_foods(entry.said) if each.found]
    return not found or any(kind.form == "mixed" or kind.may_hold for kind in found)


def _leave_part(course: Course, share: float, food: str, left: float) -> None:
    parts = {"": course.left or 0} | course.parts
    course.leave(round((course.left or 0) + share * (left - parts.get(food, parts[""])), 1))
    course.parts = parts | {food: left}


def _leave(turn: Turn, courses: list[Course], leaving: Leaving) -> list[Course]:
    for course in courses if leaving.way else ():
        if leaving.is_shared and course.shared:
            course.entry = course.shared._replace(id=course.entry.id)
        if (share := _share(course, leaving, len(courses))) is None:
            course.doubt = "untold"
        elif leaving.is_shared and share:
            course.shared, course.entry = as_served(course.entry), part_served(course.entry, share)
            course.doubt = None
        else:
            course.leave(_left(leaving, share))
    return courses


def _share(course: Course, leaving: Leaving, among: int) -> float | None:
    if leaving.mouthfuls is not None:
        return share_in_mouthfuls(as_served(course.entry).grams, leaving.mouthfuls / among)
    amount = read_amount(leaving.amount) if leaving.amount else None
    return share_of(course.entry, amount) if amount else leaving.share


def _left(leaving: Leaving, share: float) -> float:
    return round(UNTOUCHED * (share if leaving.way == "left" else 1 - share), 2)
