"""The shopping list, for a plan or for the recipes on show, and ticking it off."""

from actions import phrases as people
from actions.dialogue import OnShow
from actions.health.care import must_wait
from actions.meals.bans import say_bans
from actions.meals.references import on_show, pointed_at, referred
from actions.plans import phrases
from actions.plans.checking import checked
from actions.plans.choosing import chosen, days_named, dishes_at, say_none
from actions.plans.habits import keep_habits
from actions.plans.shown import PlanOnShow
from actions.plans.statements import PlanTalk
from actions.plans.writing import put_on_show
from actions.recipes.opening import served
from actions.reply import ItemView, ShoppingView
from actions.turn import Turn
from actions.wording import bulleted, capitalised, counted, listed, some_of, words
from engine.kitchen import RECIPES, Kitchen, Tick
from engine.plans.plan import Dish
from engine.shopping.lists import Item, ShoppingList, shopping_list

MOST_NAMED, MOST_EXTRAS = 8, 100
SLACK = 1.1  # what was bought still does, if a changed plan needs no more than this much of it
_FOR_ALL_OF_IT = (PlanTalk(), PlanTalk(whole_plan=True))


def show_list(turn: Turn) -> None:
    _show(turn)
    if turn.reading.plan.item:  # it is ticked beside the chat, which stays where it was
        turn.dialogue = turn.dialogue_before.model_copy(deep=True)
        if turn.dialogue.question and not turn.dialogue.question.text:  # a roll call, which the room holds
            turn.dialogue.question = None


def _show(turn: Turn) -> None:
    if must_wait(turn):
        return
    talk = turn.reading.plan
    keep_habits(turn, PlanTalk(measures=talk.measures))
    if not (found := _of_recipes(turn) if _is_for_recipes(turn) else _of_plan(turn)):
        return
    key, what, wanted = found
    if talk.item:
        _tick_item(turn, key, wanted, *talk.item)
    elif talk.is_ticking:
        _tick(turn, key, wanted)
        _say_unavailable(turn, key, wanted)
    done = ticked(turn.kitchen, key, wanted)
    left = [*(each.name for each in wanted.to_buy if each.food not in done), *_extras(turn)]
    if talk.sought:
        _look_up(turn, wanted)
    elif not talk.is_ticking:
        _write(turn, what, wanted, done)
    elif left:
        turn.say("shopping.left", items=listed(some_of(left, MOST_NAMED)))
    else:
        turn.say("shopping.all_done")
    turn.fields["shopping"] = _view(wanted, done, _extras(turn))


def ticked(kitchen: Kitchen, key: str, wanted: ShoppingList) -> set[str]:
    ticks = kitchen.ticks.get(key, {})
    return {
        each.food
        for each in wanted.items
        if (tick := ticks.get(each.food)) and (each.amount == tick.amount or each.grams <= SLACK * tick.grams)
    }


def _is_for_recipes(turn: Turn) -> bool:
    """With a plan stored, only when a recipe is pointed at, or its list is the one being ticked off."""
    shown, reading = turn.dialogue.on_show, turn.reading
    if not on_show(turn) or days_named(reading.plan) or reading.plan.whole_plan:
        return False
    if shown.plan and shown.plan.start:
        return bool(reading.pronoun and shown.focus)
    ticking = reading.plan.is_ticking
    pointed = pointed_at(turn) or reading.refers or reading.pronoun
    return bool(
        not chosen(turn) or (shown.plan and (ticking or shown.plan.what == "menu")) or (pointed and not ticking)
    )


def _of_plan(turn: Turn) -> tuple[str, str, ShoppingList] | None:
    if not (planned := chosen(turn)):
        if turn.kitchen.extras or turn.reading.plan.unticked:
            turn.dialogue.on_show = OnShow(plan=PlanOnShow(what="list"))
            return RECIPES, "", ShoppingList([], [], [], [])
        say_none(turn)
        return None
    desk, planned = checked(turn, planned)
    shown, whens = turn.dialogue.on_show.plan, turn.reading.plan.when
    if not whens and shown and shown.what == "list" and turn.reading.plan not in _FOR_ALL_OF_IT:
        whens = shown.when
    dishes = [each for each in (dishes_at(planned, whens) if whens else planned.plan.dishes) if each.day >= desk.today]
    put_on_show(desk, planned.plan, whens)
    turn.dialogue.on_show.plan = PlanOnShow(what="list", start=planned.brief.start, when=whens)
    days = [day for day in planned.brief.dates if day >= desk.today] or planned.brief.dates
    some = words("shopping.meals", when=listed(map(phrases.when, whens)))
    what = words("shopping.for", what=some if whens else phrases.span(days))
    what += words("plans.people", count=planned.brief.people) * (planned.brief.people > 1)
    pantry, measures = turn.kitchen.stocks(desk.today), turn.kitchen.habits.measures
    return planned.key, what, shopping_list(dishes, desk.catalogue, pantry, measures=measures)


def _of_recipes(turn: Turn) -> tuple[str, str, ShoppingList] | None:
    shown, today = turn.dialogue.on_show, turn.calendar_day
    is_of_one = turn.reading.positions or (turn.reading.pronoun and shown.focus)
    rows = on_show(turn) if shown.plan and not is_of_one else referred(turn, by_name=True)
    if len(rows) != 1 and not shown.plan and not turn.reading.positions:
        turn.say("shopping.which")
        return None
    servings = turn.reading.servings or shown.servings
    if not (meals := [meal for row in rows if (meal := served(turn, row, servings=servings))]):
        return None
    dishes = [Dish(day=today, mealtime="dinner", recipe=each.recipe.id, cooked=each.recipe.servings) for each in meals]
    shown.recipes, shown.servings = [each.recipe for each in dishes], servings
    menu = shown.plan if shown.plan and shown.plan.served and not is_of_one else PlanOnShow()
    shown.plan = menu.model_copy(update={"what": "list"})
    turn.dialogue.request.open = False
    titles = listed(words("shopping.recipe", title=each.recipe.title, servings=each.recipe.servings) for each in meals)
    wanted = shopping_list(dishes, turn.catalogue, turn.kitchen.stocks(today), measures=turn.kitchen.habits.measures)
    return RECIPES + " ".join(shown.recipes), words("shopping.for", what=titles), wanted


def _tick(turn: Turn, key: str, wanted: ShoppingList) -> None:
    talk, items = turn.reading.plan, {each.food: each for each in wanted.items}
    off = wanted.named(talk.unticked)
    on = [each for each in (items if talk.ticks_all else wanted.named(talk.ticked)) if each not in off]
    _store_ticks(turn, key, [items[each] for each in on], off)
    extras = {each.topic: each for each in turn.kitchen.extras}
    got = [*extras.values()] if talk.ticks_all else [each for each in talk.ticked if each.topic in extras]
    added = [each for each in talk.unticked if not wanted.named([each])]
    extras = {topic: each for topic, each in extras.items() if topic not in {term.topic for term in got}}
    extras |= {each.topic: each for each in added}
    turn.edit_kitchen(turn.kitchen.model_copy(update={"extras": tuple(extras.values())[-MOST_EXTRAS:]}))
    bought = [*(items[each].name for each in on), *map(people.name, got)]
    named = {
        "ticked": [words("shopping.everything")] if talk.ticks_all else bought,
        "unticked": [items[each].name for each in off],
        "added": [*map(people.name, added)],
        "not_listed": [people.name(each) for each in talk.ticked if each not in got and not wanted.named([each])],
    }
    if lines := [words(f"shopping.{name}", items=listed(these)) for name, these in named.items() if these]:
        turn.utter(" ".join(lines))
    planned = chosen(turn)
    say_bans(
        turn,
        added,
        [*turn.requirements, *(each.requirement for each in planned.brief.rules)] if planned else turn.requirements,
    )


def _tick_item(turn: Turn, key: str, wanted: ShoppingList, food: str, is_bought: bool) -> None:
    """It may be an extra, which then comes off the list."""
    items = [each for each in wanted.items if each.food == food]
    extras = tuple(each for each in turn.kitchen.extras if items or not is_bought or people.name(each) != food)
    if items or extras != turn.kitchen.extras:
        _store_ticks(turn, key, items, [] if is_bought else [food])
        turn.edit_kitchen(turn.kitchen.model_copy(update={"extras": extras}))
        turn.say("shopping.ticked" if is_bought else "shopping.unticked", items=items[0].name if items else food)
    else:
        turn.say("shopping.not_listed", items=food)


def _store_ticks(turn: Turn, key: str, on: list[Item], off: list[str]) -> None:
    ticks = turn.kitchen.ticks.get(key, {}) | {each.food: Tick(amount=each.amount, grams=each.grams) for each in on}
    turn.edit_kitchen(turn.kitchen.with_ticks(key, {food: each for food, each in ticks.items() if food not in off}))


def _say_unavailable(turn: Turn, key: str, wanted: ShoppingList) -> None:
    """The plan is left alone until they say so, since the next shop may have it."""
    for term in turn.reading.plan.unavailable:
        food, its = people.name(term), wanted.named([term])
        if titles := dict.fromkeys(title for each in wanted.items if each.food in its for title in each.recipes):
            name = "shopping.needed_for" if key.startswith(RECIPES) else "shopping.unavailable"
            turn.say(name, food=food, titles=listed(some_of([*titles], MOST_NAMED)))
        else:
            turn.say("shopping.not_listed", items=food)


def _look_up(turn: Turn, wanted: ShoppingList) -> None:
    for term in turn.reading.plan.sought:
        items = [each for each in wanted.items if each.food in wanted.named([term])]
        for item in items:
            turn.say("shopping.needed_for", food=item.text, titles=listed(some_of([*item.recipes], MOST_NAMED)))
        if not items:
            turn.say("shopping.not_listed", items=people.name(term))


def _write(turn: Turn, what: str, wanted: ShoppingList, done: set[str]) -> None:
    if not (wanted.items or wanted.at_home or wanted.unread):
        if extras := _extras(turn):
            turn.utter(bulleted(words("shopping.only_extras"), extras), view="shopping")
        else:
            turn.say("shopping.nothing", what=what)
        return
    costs = {"till": phrases.cost(wanted.till), "cost": phrases.cost(wanted.cost)}
    name = "shopping.heading" if wanted.till > wanted.cost else "shopping.heading_plain"
    turn.say(name, what=what, items=counted(len(wanted.to_buy), "item"), **costs)
    for aisle, items in wanted.aisles:
        if lines := [_line(each) for each in items if each.food not in done]:
            turn.utter(bulleted(capitalised(aisle), lines), view="shopping")
    if extras := _extras(turn):
        turn.utter(bulleted(words("shopping.extras"), extras), view="shopping")
    if wanted.unread:
        lines = [
            words("shopping.unread", text=each.text, title=each.recipe, times=phrases.quarters(each.times))
            for each in wanted.unread
        ]
        turn.utter(bulleted(words("shopping.as_written"), lines))
    groups = {
        "cupboard": [each for each in wanted.cupboard if each.food not in done],
        "at_home": wanted.at_home,
        "done": [each for each in wanted.items if each.food in done],
    }
    for name, items in groups.items():
        if items:
            turn.utter(words(f"shopping.{name}", items=", ".join(each.name for each in items)), view="shopping")
    if example := next((each for each in wanted.to_buy if each.food not in done), None):
        turn.utter(words("shopping.next", item=example.name), view="buttons")


def _extras(turn: Turn) -> list[str]:
    return [*map(people.name, turn.kitchen.extras)]


def _line(item: Item) -> str:
    return words("shopping.needed", item=item.text, needed=item.needed) if item.needed else item.text


def _view(wanted: ShoppingList, done: set[str], extras: list[str]) -> ShoppingView:
    groups: list[tuple[str | None, list[Item]]] = [*wanted.aisles, (None, wanted.cupboard)]
    return ShoppingView(
        items=[
            ItemView(
                food=each.food,
                text=each.text,
                aisle=aisle,
                amount=each.amount,
                needed=each.needed,
                grams=round(each.grams, 1),
                cost=round(each.cost, 2),
                recipes=list(each.recipes),
                ticked=each.food in done,
            )
            for aisle, items in groups
            for each in items
        ],
        extras=extras,
        at_home=[each.name for each in wanted.at_home],
        unread=[each.text for each in wanted.unread],
        cost=wanted.cost,
    )
