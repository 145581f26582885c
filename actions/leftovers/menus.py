"""What was served at a meal: as it is told, as it is in the diary, or as it was planned."""

from collections.abc import Sequence
from datetime import date, timedelta

from actions.diary import lines, phrases, recipes
from actions.diary.helpings import BETWEEN_HOURS, day_of, lines_of
from actions.diary.lines import Line
from actions.diary.statements import Helping, Moment
from actions.leftovers.state import Course, Source, Tray
from actions.leftovers.statements import LeftoversTalk
from actions.profile.table import eater
from actions.turn import Turn
from engine.diary.days import mealtime_at
from engine.diary.entries import Entry
from engine.diary.served import part_served
from engine.leftovers.estimates import UNTOUCHED
from engine.leftovers.naming import is_seen
from engine.plans.brief import Mealtime

LATELY = timedelta(hours=2)
TAKEN_HOME = timedelta(days=4)  # how long leftovers keep in a fridge


def new_tray(turn: Turn, talk: LeftoversTalk) -> Tray:
    """A photo is of whoever the last one was of, unless the sender has just logged a meal of their own."""
    tray = Tray(at=turn.at, day=turn.today, meal=mealtime_at(turn.at.hour) or "snack")
    if turn.delivery and turn.delivery.shots and not lately_logged(turn, None):
        tray.owner = turn.dialogue.leftovers.last_owner
    place(turn, tray, talk)
    return tray


def place(turn: Turn, tray: Tray, talk: LeftoversTalk) -> None:
    """Whose meal it is, and which, as far as that is said."""
    at = talk.at
    if talk.says_whose:
        tray.owner, tray.is_claimed = eater(turn, talk.whom), True
    if at.day or (at.meal and tray.day == turn.today):
        tray.day = day_of(turn, at)
    if meal := at.meal or (mealtime_at(at.hour) if at.hour else None):
        tray.meal, tray.is_dated = meal, True


def course_of(line: Line, source: Source) -> Course:
    return Course(entry=line.entry, source=source, assumed=line.assumed, foods=line.foods)


def told(turn: Turn, tray: Tray, helpings: Sequence[Helping]) -> list[Course]:
    at = Moment(day=tray.day, meal=tray.meal)
    found = lines_of(turn, [each.model_copy(update={"at": at}) for each in helpings], tray.owner) if helpings else []
    for slip in (each for each in found if each.is_a_slip):
        turn.puzzle("diary.unbelievable", what=phrases.portion(slip.entry))
    return [
        course_of(each._replace(entry=each.entry._replace(id=None)), "told") for each in found if not each.is_a_slip
    ]


def logged(turn: Turn, owner: int | None, day: date, meal: Mealtime | None) -> list[Course]:
    """An imported day's total is no dish."""
    entries = (each for each in turn.account.diary.between(owner, day, day) if each.kind != "exercise" and each.item)
    return [from_diary(each) for each in entries if each.meal == meal]


def from_diary(entry: Entry) -> Course:
    return Course(entry=entry, source="logged", borrowed=entry, left=entry.left)


def planned(turn: Turn, day: date, meal: Mealtime) -> list[Course]:
    dishes = recipes.planned(turn, day, meal)
    return [course_of(lines.of_recipe(turn, each.recipe, each.portion, day), "planned") for each in dishes]


def lately_logged(turn: Turn, owner: int | None) -> list[Entry]:
    hand = turn.dialogue.diary
    entries = turn.account.diary.with_ids(hand.ids) if hand.at and abs(turn.at - hand.at) < LATELY else []
    return [each for each in entries if each.owner == owner and each.kind != "exercise"]


def menu_of(turn: Turn, tray: Tray, named: Sequence[Course]) -> list[Course]:
    """A food that is both named and in the diary is one course, so that nothing is logged twice."""
    menu, place = _in_the_diary(turn, tray, named), -1
    for course in named:
        same = (n for n, each in enumerate(menu) if each.source == "logged" and _is_the_same(each.entry, course.entry))
        if (found := next(same, None)) is None:
            menu.insert(place := place + 1, course)
        else:
            menu[place := found] = course if course.entry.id else _as_logged(course, menu[found].entry)
    return menu or planned(turn, tray.day, tray.meal)


def beside(turn: Turn, tray: Tray) -> list[Course]:
    """What the diary has for its meal, and is not among its courses."""
    ours = {each.entry.id for each in tray.courses}
    return [each for each in logged(turn, tray.owner, tray.day, tray.meal) if each.entry.id not in ours]


def once(turn: Turn, tray: Tray, named: Sequence[Course]) -> list[Course]:
    """Each as the entry that it already has in that meal, if it has one."""
    entries = [each.entry for each in beside(turn, tray)]
    twins = (next((entry for entry in entries if _is_the_same(entry, each.entry)), None) for each in named)
    return [_as_logged(each, twin) if twin else each for each, twin in zip(named, twins, strict=True)]


def the_rest_of(turn: Turn, tray: Tray, course: Course) -> Course:
    """As much as was last left of that food. At the same meal, it is then all eaten."""
    entries = turn.account.diary.between(tray.owner, tray.day - TAKEN_HOME, tray.day)
    last = next((each for each in reversed(entries) if _is_the_same(each, course.entry)), None)
    if not (last and last.left):
        return course
    if (last.day, last.meal) == (tray.day, tray.meal):
        return from_diary(last).model_copy(update={"left": 0})
    rest = part_served(last, last.left / UNTOUCHED)._replace(id=None, place=None)
    return course.model_copy(update={"entry": rest, "assumed": ()})


def _as_logged(course: Course, entry: Entry) -> Course:
    """Unless it is given an amount of its own."""
    is_measured = course.entry.amount != "1 serving" and not lines.is_a_usual_amount(course.assumed)
    told = course.entry._replace(id=entry.id) if is_measured else entry
    return course.model_copy(update={"entry": told, "borrowed": entry, "assumed": (), "left": entry.left})


def _in_the_diary(turn: Turn, tray: Tray, named: Sequence[Course]) -> list[Course]:
    """Where only the clock says which meal it is, tea and cake at three must not pass for the lunch before it."""

    def is_alike(courses: Sequence[Course]) -> bool:
        if named:
            return any(_is_the_same(one.entry, other.entry) for one in courses for other in named)
        return any(is_seen(each.entry.item, tray.seen) for each in courses)

    by_the_clock = logged(turn, tray.owner, tray.day, tray.meal)
    if tray.is_dated or is_alike(by_the_clock):
        return by_the_clock
    for meal in {each.meal for each in lately_logged(turn, tray.owner) if each.day == tray.day} - {tray.meal, None}:
        courses = logged(turn, tray.owner, tray.day, meal)
        if meal and (is_alike(courses) or not (by_the_clock or named or tray.seen)):
            tray.meal = meal
            return courses
    ours = {each.entry.id for each in tray.courses}
    is_over = any(each.left is not None and each.entry.id not in ours for each in by_the_clock)
    if by_the_clock and (tray.seen or named) and (is_over or tray.at.hour in BETWEEN_HOURS):
        tray.meal = "snack"
        return snacks if is_alike(snacks := logged(turn, tray.owner, tray.day, "snack")) else []
    return by_the_clock if tray.meal != "snack" else []


def _is_the_same(entry: Entry, other: Entry) -> bool:
    """As "soup" is the tomato soup, and "tomato" is not."""
    one, two = entry.item.split(), other.item.split()
    is_vaguer = one[-len(two) :] == two or two[-len(one) :] == one
    return is_vaguer or entry.name == other.name or (entry.id is not None and entry.id == other.id)
