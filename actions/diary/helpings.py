"""From something that was eaten to its entries."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from actions.diary import lines, phrases, recipes
from actions.diary.lines import Line
from actions.diary.statements import Helping, Moment
from actions.turn import Turn
from actions.wording import words
from engine.diary.days import USUAL_DAYS, mealtime_at, total, usual
from engine.diary.entries import CHAT, Entry
from engine.diary.foods import Amount, reweighed
from engine.diary.served import as_served
from engine.food.names import key
from engine.food.vocabulary import vocabulary
from engine.health.targets import ENERGY
from engine.plans.brief import Mealtime

# At no named meal, less than this is a snack: at a mealtime, and between them. Early on it is breakfast all the same.
SNACK_KCAL, SNACK_BETWEEN_KCAL = 250, 500
BETWEEN_HOURS = (10, 11, 15, 16)
SOON = timedelta(minutes=15)


def lines_of(turn: Turn, helpings: Sequence[Helping], owner: int | None) -> list[Line]:
    """Of what was eaten together. If there are none, the person is told why."""
    at = _moment(turn, helpings[0])
    day = day_of(turn, at)
    found = [line for each in helpings for line in _less_the_uneaten(turn, each, [*_lines(turn, each, owner, day)])]
    meal = at.meal or next((each.entry.meal for each in found if each.entry.meal), None) or _guessed(turn, at, found)
    entries = (each.entry._replace(day=day, meal=meal, place=at.place, owner=owner, source=CHAT) for each in found)
    placed = [line._replace(entry=entry) for line, entry in zip(found, entries, strict=True)]
    is_a_total = helpings[0].in_all and len(placed) == 1 and not placed[0].entry.item
    return _rest_of_the_meal(turn, placed[0]) if is_a_total else placed


def _rest_of_the_meal(turn: Turn, line: Line) -> list[Line]:
    """What is logged of it already must not count twice."""
    told = line.entry
    logged = (each for each in turn.account.diary.between(told.owner, told.day, told.day) if each.meal == told.meal)
    if not (told.energy_kcal and (counted := total([*logged], ENERGY).value)):
        return [line]
    if (rest := round(told.energy_kcal - counted)) > 0:
        return [line._replace(entry=told._replace(energy_kcal=rest), assumed=(words("diary.rest_of_meal"),))]
    turn.say("diary.meal_is_more", meal=told.meal)
    return []


def _less_the_uneaten(turn: Turn, helping: Helping, found: list[Line]) -> list[Line]:
    """A part of a dish, such as a burger's bun, cannot be taken off."""
    for said, share in helping.uneaten:
        meant = [each for each in found if not said or lines.overlap(each.entry, key(said).split()) > 1]
        found = [lines.part_of(each, share) if each in meant else each for each in found if share or each not in meant]
        if not meant:
            turn.afterword.append(words("diary.left_aside", food=said))
    return found


def _moment(turn: Turn, helping: Helping) -> Moment:
    """What is added just after a meal was logged is part of it."""
    is_soon = helping.adds and helping.at == Moment() and turn.at - (turn.dialogue.diary.at or turn.at) < SOON
    last = turn.account.diary.with_ids(turn.dialogue.diary.ids[-1:]) if is_soon else []
    return next((Moment(day=each.day, meal=each.meal, place=each.place) for each in last), helping.at)


def day_of(turn: Turn, at: Moment) -> date:
    """A snack at 00:30 belongs to the evening before, and breakfast at 03:30 to the day that is starting."""
    is_early = at.meal == "breakfast" and turn.at.hour >= 2 and at.day in (None, turn.today)
    return turn.calendar_day if is_early else at.day or turn.today


def _lines(turn: Turn, helping: Helping, owner: int | None, day: date) -> Iterator[Line]:
    match helping.kind:
        case "foods":
            yield from _of_words(turn, helping, day)
        case "own" if helping.grams and not lines.own_foods(turn)[helping.foods].grams:
            turn.puzzle("diary.own_weight", name=helping.foods)
        case "own":
            yield lines.of_own_food(lines.own_foods(turn)[helping.foods], helping.portions, helping.grams, day)
        case "shown" if recipe := recipes.shown(turn, helping.position):
            yield lines.of_recipe(turn, recipe, helping.portions, day)
        case "shown":
            turn.puzzle("diary.which_recipe")
        case "planned":
            yield from _as_planned(turn, helping, day)
        case _:
            yield from map(Line, _earlier(turn, helping, owner, day))


def _of_words(turn: Turn, helping: Helping, day: date) -> Iterator[Line]:
    """With no words, as in "I ate tonight's dinner", it is what was planned."""
    if not helping.foods:
        yield from _as_planned(turn, helping, day)
    elif found := recipes.named(turn, helping, day):
        yield lines.of_recipe(turn, found[0], helping.portions, day)
        yield from lines.of_foods(turn, found[1], day)
    else:
        yield from lines.of_foods(turn, helping.foods, day)


def _as_planned(turn: Turn, helping: Helping, day: date) -> Iterator[Line]:
    dishes = recipes.planned(turn, day, _meal_meant(turn, helping))
    if not dishes:
        turn.puzzle("diary.nothing_planned" if helping.foods else "diary.what")
    for dish in dishes:
        line = lines.of_recipe(turn, dish.recipe, dish.portion * helping.portions, day)
        yield line._replace(entry=line.entry._replace(meal=dish.mealtime))


def _earlier(turn: Turn, helping: Helping, owner: int | None, day: date) -> list[Entry]:
    diary, meal, then = turn.account.diary, _meal_meant(turn, helping), helping.like.day
    if helping.kind == "again":
        last = [each for each in diary.with_ids(turn.dialogue.diary.ids) if each.kind == "food"]
        last = [as_served(each) for each in last if (each.day, each.meal) == (last[-1].day, last[-1].meal)]
        found = [reweighed(each, Amount(helping.portions)) or each for each in last[-1:]] if helping.foods else last
    elif helping.kind == "usual":
        found = usual(diary.between(owner, day - timedelta(USUAL_DAYS), day - timedelta(1)), meal)
    else:
        then, meal = then or day - timedelta(helping.like.meal is None), helping.like.meal or meal
        found = [each for each in diary.between(owner, then, then) if each.kind == "food" and each.meal == meal]
    if not found and helping.kind == "usual":
        turn.puzzle("diary.no_usual", meal=meal)
    elif not found:
        turn.puzzle("diary.nothing_then", whose=phrases.whose(turn, owner), when=phrases.when(turn, then, meal))
    found = [*map(as_served, found)]  # the same is served, and it is not yet known what will be left
    return [each._replace(meal=None) if helping.like.meal and not helping.like.day else each for each in found]


def _meal_meant(turn: Turn, helping: Helping) -> Mealtime:
    return helping.at.meal or mealtime_at(helping.at.hour or turn.at.hour) or "dinner"


def _guessed(turn: Turn, at: Moment, found: list[Line]) -> Mealtime | None:
    """By the clock. Of an earlier day without a time, there is no telling."""
    if at.hour is None and at.day not in (None, turn.today):
        return None
    hour = turn.at.hour if at.hour is None else at.hour
    most = SNACK_BETWEEN_KCAL if hour in BETWEEN_HOURS else SNACK_KCAL if hour > min(BETWEEN_HOURS) else 0
    is_small = sum(each.entry.energy_kcal or 0 for each in found) < most
    is_drinking = all(any("alcohol" in vocabulary().kinds(food) for food in each.foods[:1]) for each in found)
    return "snack" if is_small or is_drinking else mealtime_at(hour) or "snack"
