"""Giving each dish in a photo its name, and each food of the meal its place in the photo."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from actions.diary import lines
from actions.leftovers.menus import course_of, menu_of
from actions.leftovers.state import Course, Doubt, Tray
from actions.turn import Turn
from engine.diary.served import as_served
from engine.leftovers.estimates import Dish
from engine.leftovers.kinds import KINDS, kinds_of, parts_of, run_together
from engine.leftovers.naming import ALIKE, Item, is_seen, left_of, likelihood, served_as

ADDED_G = 40  # up to this much is butter on the toast, or milk in the tea


def seat(turn: Turn, tray: Tray, dishes: Sequence[Dish], named: Sequence[Course] = ()) -> None:
    """Again for each photo, since the meal may have been logged in between. Names that were told are kept."""
    earlier = [each for each in tray.kept if each.source == "told"]
    pinned = {tray.seen[place].box: each.entry.item for each in earlier for place in each.places}
    dropped = {tray.seen[place].box for each in tray.courses if each.is_dropped for place in each.places}
    anew = {each.entry.item for each in named}
    told = [*(each for each in earlier if each.entry.item not in anew), *named]
    told = [part for each in told for part in _apart(turn, tray, each, _unclaimed(dishes, told, each))]
    tray.seen = tuple(dishes)
    menu = menu_of(turn, tray, told)
    _seat(menu, [each.model_copy(update={"name": pinned.get(each.box, each.name)}) for each in dishes])
    is_as_planned = any(each.places for each in menu)
    unseen = ("told", "planned") if is_as_planned else ("told",)  # these are asked after
    courses = [each for each in menu if each.places or each.source in unseen or not dishes]
    for course in courses:
        _measure(course, dishes)
    taken = {place for each in courses for place in each.places}
    for places in _unnamed(tray, taken):
        courses.append(guess := _by_sight(turn, tray, dishes[places[0]]))
        guess.places, guess.is_dropped = places, dishes[places[0]].box in dropped
        _measure(guess, dishes)
    tray.courses = sorted(courses, key=lambda each: each.places or (len(dishes),))


def _unclaimed(dishes: Sequence[Dish], named: Sequence[Course], but: Course) -> list[Dish]:
    others = [each.entry.item for each in named if each is not but]
    return [dish for dish in dishes if all(likelihood(each, dish) < ALIKE for each in others)]


def _apart(turn: Turn, tray: Tray, course: Course, dishes: Sequence[Dish]) -> list[Course]:
    """Rice and peas is one dish, and so is chicken rice, unless the photo shows two."""

    def seat_of(food: str) -> int:
        return max(range(len(dishes)), key=lambda place: likelihood(food, dishes[place]), default=0)

    parts = parts_of(course.entry.said)
    if not parts[1:]:
        parts = [" ".join(words) for _, words in groupby(run_together(course.entry.said), seat_of)]
    are_seen = all(is_seen(each, dishes) for each in parts)
    if course.entry.id or len(parts) < 2 or len({*map(seat_of, parts)}) < len(parts) or not are_seen:
        return [course]
    return [course_of(lines.of_dish(turn, each, tray.day), "told") for each in parts]


def _seat(menu: Sequence[Course], dishes: Sequence[Dish]) -> None:
    mains = [each for place, each in enumerate(menu) if not (place and _is_added(each))]
    items = [Item(each.entry.item, bool(each.entry.recipe), is_certain=each.source == "told") for each in mains]
    seats = {id(course): places for course, places in zip(mains, served_as(items, dishes), strict=True)}
    for place, course in enumerate(menu):
        course.places = seats.get(id(course), menu[place - 1].places)


def _is_added(course: Course) -> bool:
    kinds = [KINDS[each] for each in kinds_of(course.entry.item)]
    is_little = (as_served(course.entry).grams or ADDED_G + 1) <= ADDED_G
    return is_little and all(each.is_liquid or each.is_soft for each in kinds)


def _measure(course: Course, dishes: Sequence[Dish]) -> None:
    """On the scale's eleven points."""
    own = [dishes[place] for place in course.places]
    if (left := left_of(own)) is not None:
        course.leave(round(left))
    elif course.left is None or course.borrowed:
        doubt: Doubt = "unseen" if dishes and not own else "untold"
        course.doubt = next((each.hindrance for each in own if each.hindrance), doubt)


def _unnamed(tray: Tray, taken: Collection[int]) -> Iterable[tuple[int, ...]]:
    """The places of each dish that the menu lacks. One of the site's may lie in several heaps."""
    heaps: dict[str | int, tuple[int, ...]] = defaultdict(tuple)
    for place, dish in enumerate(tray.seen):
        if place not in taken:
            heaps[dish.name if _is_the_sites(tray, dish) else place] += (place,)
    return heaps.values()


def _is_the_sites(tray: Tray, dish: Dish) -> bool:
    return bool(dish.kinds) and (dish.name not in KINDS or (tray.is_by_site and dish.hindrance is None))


def _by_sight(turn: Turn, tray: Tray, dish: Dish) -> Course:
    """A site's model knows its own dishes. One name for a dish is one course, however many foods it is made of."""
    is_known = _is_the_sites(tray, dish)
    name = KINDS[dish.name].portion or dish.name if dish.name in KINDS and not is_known else dish.name
    line = lines.of_dish(turn, name, tray.day)
    if is_known:
        return course_of(line._replace(entry=line.entry._replace(said=name)), "site")
    return course_of(line, "sight")
