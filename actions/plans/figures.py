"""What a plan, a day or a meal of it adds up to, and what it holds."""

from collections.abc import Sequence
from math import isnan

from actions import phrases as people
from actions.health import phrases as health
from actions.health.figures import hides_energy
from actions.meals.contents import avoiding
from actions.plans import phrases
from actions.plans.choosing import dishes_at
from actions.plans.desk import Desk
from actions.plans.writing import is_whole, misses
from actions.wording import bulleted, capitalised, listed, some_of, words
from engine.asks import Leans, Term
from engine.food.measures import AMOUNTS, MEASURES
from engine.kitchen import Planned
from engine.plans.brief import When
from engine.plans.plan import Dish
from engine.plans.totals import DayAccount

BASICS = ("energy_kcal", "protein_g", "carbohydrate_g", "fat_g", "fibre_g", "sodium_mg")
MOST_NAMED = 8


def say_figures(desk: Desk, planned: Planned, whens: Sequence[When], measures: Sequence[str]) -> None:
    """Of the person's own portions, on an average day. Only whole days are set against their targets."""
    turn, dishes = desk.turn, _ahead(desk, planned, whens)
    sums = desk.account(planned.plan.model_copy(update={"dishes": tuple(dishes)}))
    if not (days := [each for each in sums.days if any(dish.day == each.day for dish in dishes)]):
        turn.say("plans.nothing_then", when=listed(map(phrases.when, whens)) or words("plans.left"))
        return
    if [*measures] == ["energy_kcal"] and hides_energy(turn):
        turn.say("care.not_shown")
        return
    whole = not any(each.mealtimes for each in whens) and all(each.share == 1 for each in days)
    targets, lines = desk.planner.aims(planned.brief).targets if whole else {}, []
    for name in [each for each in measures or BASICS if each in AMOUNTS]:
        mean = round(sum(each.totals.get(name, 0) for each in days) / len(days), MEASURES[name].digits)
        line = people.figure(name, mean)
        line = words("plans.at_least", figure=line) if any(name in each.unknown for each in days) else line
        lines.append(
            desk.words("plans.against", figure=line, target=health.daily_target(name, targets[name]))
            if name in targets
            else line
        )
    what = listed(map(phrases.when, whens)) or words("plans.in_it")
    if lines:
        turn.utter(bulleted(capitalised(words("plans.daily" if len(days) > 1 else "plans.figures", what=what)), lines))
    if len(days) > 1 and len(measures) == 1 and measures[0] in AMOUNTS:
        least, *_, most = sorted(days, key=lambda each: each.totals.get(measures[0], 0))
        turn.say("plans.extremes", most=_on_day(most, measures[0]), least=_on_day(least, measures[0]))
    if "cost" in measures or not lines:
        turn.utter(capitalised(words("plans.costs", what=what, cost=phrases.cost(sums.cost))))
    if not (whens or measures):
        overall = desk.account(planned.plan)
        turn.utter(
            " ".join(misses(desk, overall, usual=True))
            or words("plans.nothing_short" if is_whole(overall) else "plans.part_only")
        )


def say_extreme(desk: Desk, planned: Planned, whens: Sequence[When], lean: Leans) -> None:
    """Of the main dishes whose figure is known."""
    column, rows = desk.catalogue.measures[lean.measure], desk.catalogue.rows
    mains = [each for each in _ahead(desk, planned, whens) if each.role == "main"]
    meals = [each for each in mains if each.mealtime != "snack"] or mains
    figures = {each: float(column[rows[each.recipe]]) for each in meals}
    if not (known := [each for each, figure in figures.items() if not isnan(figure)]):
        desk.turn.say("plans.nothing_then", when=listed(map(phrases.when, whens)) or words("plans.left"))
        return
    dish = (min if lean.direction == "less" else max)(known, key=figures.__getitem__)
    named = words("plans.pin", title=desk.title(dish.recipe), meal=phrases.meal(dish.day, dish.mealtime))
    desk.turn.say("plans.extreme", dish=named, figure=people.figure(lean.measure, figures[dish]))


def say_where(desk: Desk, planned: Planned, terms: Sequence[Term]) -> None:
    """The meals that have each food, or that might."""
    for term in terms:
        _say_where(desk, planned, term)
    desk.turn.say("plans.check_labels")


def _say_where(desk: Desk, planned: Planned, term: Term) -> None:
    ask = avoiding(term)
    allowed, rows = ask.allows(desk.catalogue) & desk.catalogue.understood, desk.catalogue.rows
    named = [
        words("plans.pin", title=desk.title(each.recipe), meal=phrases.meal(each.day, each.mealtime))
        for each in _ahead(desk, planned, ())
        if not allowed[rows[each.recipe]]
    ]
    kind = "diet" if ask.kind == "follows" else "food"
    heading = words(f"plans.{'some' if named else 'no'}_{kind}", what=term.said)
    desk.turn.utter(bulleted(heading, some_of(named, MOST_NAMED)))


def _on_day(sums: DayAccount, name: str) -> str:
    return f"{phrases.day(sums.day)} ({people.figure(name, round(sums.totals.get(name, 0), MEASURES[name].digits))})"


def _ahead(desk: Desk, planned: Planned, whens: Sequence[When]) -> list[Dish]:
    return [each for each in dishes_at(planned, whens or [When()]) if each.day >= desk.today]
