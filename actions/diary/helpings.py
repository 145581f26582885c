"""From something that was eaten to its entries."""

from collections.abc import Iterator
from datetime import date, timedelta

from actions.diary import lines, phrases, recipes
from actions.diary.lines import Line
from actions.diary.statements import Helping, Moment
from actions.turn import Turn
from engine.diary.days import USUAL_DAYS, mealtime_at, usual
from engine.diary.entries import CHAT, Entry
from engine.diary.foods import Amount, reweighed
from engine.food.vocabulary import vocabulary
from engine.plans.brief import Mealtime

SMALL_KCAL = 250  # less than this, at no named meal, is a snack
LATE_MORNING_HOUR = 10  # before which it is breakfast all the same


def lines_of(turn: Turn, helping: Helping, owner: int | None) -> list[Line]:
    """If there are none, the person is told why."""
    at, day = helping.at, day_of(turn, helping.at)
    found = [*_lines(turn, helping, owner, day)]
    meal = at.meal or next((each.entry.meal for each in found if each.entry.meal), None) or _guessed(turn, at, found)
    place = {"day": day, "meal": meal, "place": at.place, "owner": owner, "source": CHAT, "id": None}
    return [each._replace(entry=each.entry._replace(**place)) for each in found]  # type: ignore[arg-type]


def day_of(turn: Turn, at: Moment) -> date:
    """A snack at 00:30 belongs to the evening before, and breakfast at 03:30 to the day that is starting."""
    is_early = at.meal == "breakfast" and turn.at.hour >= 2 and at.day in (None, turn.today)
    return turn.calendar_day if is_early else at.day or turn.today


def _lines(turn: Turn, helping: Helping, owner: int | None, day: date) -> Iterator[Line]:
    match helping.kind:
        case "foods":
            yield from _of_words(turn, helping, day)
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
    return [each._replace(meal=None) if helping.like.meal and not helping.like.day else each for each in found]


def _meal_meant(turn: Turn, helping: Helping) -> Mealtime:
    return helping.at.meal or mealtime_at(helping.at.hour or turn.at.hour) or "dinner"


def _guessed(turn: Turn, at: Moment, found: list[Line]) -> Mealtime | None:
    """By the clock. Of an earlier day without a time, there is no telling."""
    if at.hour is None and at.day not in (None, turn.today):
        return None
    hour = turn.at.hour if at.hour is None else at.hour
    is_small = sum(each.entry.energy_kcal or 0 for each in found) < SMALL_KCAL and hour >= LATE_MORNING_HOUR
    is_drinking = all(any("alcohol" in vocabulary().kinds(food) for food in each.foods[:1]) for each in found)
    return "snack" if is_small or is_drinking else mealtime_at(hour) or "snack"
