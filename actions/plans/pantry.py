"""What someone has at home, and cooking from it."""

from datetime import timedelta

from actions import phrases as people
from actions.meals.recommend import offer_meals
from actions.plans import phrases
from actions.plans.habits import keep_budget
from actions.plans.statements import PlanTalk
from actions.turn import Turn
from actions.wording import bulleted, capitalised, listed, words
from engine.asks import Evokes, Resembles, Stocked, Unseen, With
from engine.food.vocabulary import vocabulary
from engine.requirements import Requirement, firm, wish
from engine.shopping.amounts import weight
from engine.shopping.goods import good
from engine.shopping.pantry import Stock, Use, without

MOST_STOCKS = 300
PRESSING = timedelta(days=2)  # food that goes off within this steers any open request


def record_pantry(turn: Turn) -> None:
    """What there is at home, and to spend, whatever else the message asks."""
    talk = turn.reading.plan
    keep_budget(turn)
    for use in talk.used:
        _subtract(turn, use)
    if talk.stocked or talk.used_up or talk.empties_pantry:
        _restock(turn, talk)
    if turn.kitchen.pantry or turn.kitchen_before.pantry:
        _mind_pantry(turn)


def _subtract(turn: Turn, use: Use) -> None:
    """What is left is no fresher for it, so the day on which it was stocked stays."""
    kitchen, food = turn.kitchen, people.name(use.term)
    had = sorted(
        filter(use.is_of, kitchen.stocks(turn.calendar_day)), key=lambda each: each.term.topic != use.term.topic
    )
    if not had:
        if turn.intent == "state_pantry":
            turn.say("pantry.not_there", foods=food)
    elif not (left := use.leaves(had[0])):
        turn.say("pantry.how_much_left", food=food)
    else:
        pantry = (left if each == had[0] else each for each in kitchen.pantry)
        turn.edit_kitchen(kitchen.with_stocks((each for each in pantry if each.grams != 0), (), turn.calendar_day))
        turn.utter(words("pantry.left", stock=stock(turn, left)) if left.grams else words("pantry.used_up", foods=food))


def _restock(turn: Turn, talk: PlanTalk) -> None:
    today = turn.calendar_day
    had = turn.kitchen.stocks(today)
    left = () if talk.empties_pantry else without(had, talk.used_up)
    new = [each for each in talk.stocked if each.keeps_until(today)]
    if len({each.term.topic for each in (*left, *new)}) > MOST_STOCKS:
        turn.say("pantry.full", most=MOST_STOCKS)
        new = []
    turn.edit_kitchen(turn.kitchen.with_stocks(left, new, today))
    lines = [words("pantry.noted", stocks=listed(stock(turn, each) for each in new))] if new else []
    if off := [people.name(each.term) for each in talk.stocked if not each.keeps_until(today)]:
        lines.append(words("pantry.already_off", foods=listed(off)))
    if talk.empties_pantry:
        lines.append(words("pantry.emptied"))
    elif gone := [people.name(each.term) for each in had if each not in left]:
        lines.append(words("pantry.used_up", foods=listed(gone)))
    elif talk.used_up and turn.intent == "state_pantry":
        lines.append(words("pantry.not_there", foods=listed(map(people.name, talk.used_up), "or")))
    if lines:
        turn.utter(" ".join(lines))


def _mind_pantry(turn: Turn) -> None:
    """A request that goes by the pantry goes by it as it now is. A new one does if it leaves the dish open."""
    request, today = turn.dialogue.request, turn.calendar_day
    ask = Stocked(stocks=turn.kitchen.stocks(today), today=today)
    its = [each for each in request.requirements if isinstance(each.ask, Stocked)]
    now = [each.model_copy(update={"ask": ask}) for each in its]
    if not its and turn.intent == "request_meal":
        went_by_it = any(isinstance(each.ask, Stocked) for each in turn.dialogue_before.request.requirements)
        pressing = any(each.use_by and each.use_by - today <= PRESSING for each in ask.stocks)
        is_open = not any(_names_a_dish(each) for each in request.requirements)
        now = [wish(ask)] * bool(turn.reading.plan.stocked or (is_open and (went_by_it or pressing)))
    now = now if ask.stocks else []
    if now != its:
        request.requirements = [*(each for each in request.requirements if each not in its), *now]


def _names_a_dish(requirement: Requirement) -> bool:
    ask = requirement.ask
    return isinstance(ask, Evokes | Resembles) or (isinstance(ask, With) and ask.facet(vocabulary()) != "meal")


def state_pantry(turn: Turn) -> None:
    if turn.reading.plan.stocked and turn.kitchen.stocks(turn.calendar_day):
        cook_from_pantry(turn)
    elif turn.dialogue.request != turn.dialogue_before.request and turn.dialogue.request.open:
        offer_meals(turn)
    elif not turn.spoken:
        turn.puzzle("pantry.what")


def planned_too_late(turn: Turn) -> list[str]:
    """For each food just told of that a plan first uses after its date."""
    today, rows, lines = turn.calendar_day, turn.catalogue.rows, []
    dishes = [each for planned in turn.kitchen.ahead(today) for each in planned.plan.dishes if each.day >= today]
    for kept in (each for each in turn.reading.plan.stocked if each.keeps_until(today)):
        having = turn.catalogue.having(kept.term.topic)
        using = [each for each in dishes if each.cooked and each.recipe in rows and having[rows[each.recipe]]]
        if using and kept.use_by and (first := min(using, key=lambda each: each.day)).day > kept.use_by:
            meal, food = phrases.meal(first.day, first.mealtime), people.name(kept.term)
            lines.append(
                words(
                    "plans.too_late", title=turn.title(first.recipe), meal=meal, food=food, weekday=f"{kept.use_by:%A}"
                )
            )
    return lines


def cook_from_pantry(turn: Turn) -> None:
    """It starts afresh, but for the meal, the limits and what is left out."""
    stocks, earlier = turn.kitchen.stocks(turn.calendar_day), turn.dialogue_before.request.requirements
    if not stocks:
        turn.say("pantry.empty")
        return
    at_home = {each.term.topic for each in stocks}

    def stays(requirement: Requirement) -> bool:
        ask = requirement.ask
        if isinstance(ask, With):
            is_new = requirement not in earlier and at_home.isdisjoint(term.topic for term in ask.any_of)
            return is_new or ask.facet(vocabulary()) == "meal"
        return not isinstance(ask, Stocked) and not (
            requirement in earlier and isinstance(ask, Unseen | Evokes | Resembles)
        )

    _go_by_pantry(turn, [*filter(stays, turn.dialogue.request.requirements)])
    offer_meals(turn)


def show_pantry(turn: Turn) -> None:
    kitchen, today = turn.kitchen, turn.calendar_day
    stocks = kitchen.stocks(today)
    lines = [capitalised(stock(turn, each)) for each in stocks]
    turn.utter(bulleted(words("pantry.heading"), lines) if stocks else words("pantry.empty"))
    if lapsed := [people.name(each.term) for each in kitchen.pantry if each not in stocks]:
        turn.say("pantry.lapsed", foods=listed(lapsed))
        turn.kitchen = kitchen.with_stocks(stocks, (), today)
    turn.attach(suggestions=[words("pantry.ask_cook")] * bool(stocks))


def stock(turn: Turn, kept: Stock) -> str:
    """As in "spinach (200 g, use by tomorrow)"."""
    notes = [_amount(turn, kept.term.topic, kept.grams)] if kept.grams else []
    if kept.use_by:
        soon = {0: words("pantry.today"), 1: words("pantry.tomorrow")}.get((kept.use_by - turn.calendar_day).days)
        notes.append(words("pantry.use_by", day=soon or phrases.day(kept.use_by)))
    return people.name(kept.term) + (f" ({', '.join(notes)})" if notes else "")


def _amount(turn: Turn, food: str, grams: float) -> str:
    """By the piece, if it is evident that it was told so."""
    pieces = round(grams / (sold.piece_g or 1), 6) if (sold := good(food)).counted else 0.1
    is_counted = pieces * 2 % 1 == 0
    return phrases.quarters(pieces) if is_counted else weight(grams, turn.kitchen.habits.measures)


def _go_by_pantry(turn: Turn, others: list[Requirement]) -> None:
    """If nothing that may be eaten uses any of it, that is no reason to offer nothing."""
    request, stocks = turn.dialogue.request, turn.kitchen.stocks(turn.calendar_day)
    request.requirements = others
    if stocks:
        ask = Stocked(stocks=stocks, today=turn.calendar_day)
        usable = (turn.search().fits & ask.allows(turn.catalogue)).any()
        request.requirements = [*others, wish(ask), firm(ask)] if usable else others
        if not usable:
            turn.say("pantry.nothing_uses")
