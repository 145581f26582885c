"""Offering meals for the open request, or ways out when none fits."""

import textwrap
from collections.abc import Sequence

from actions import phrases
from actions.dialogue import OnShow
from actions.diary.fitting import fitted
from actions.health.care import must_wait
from actions.meals import reasons
from actions.meals.cautions import allergen_line, cautions
from actions.meals.references import on_show, pointed_at, require
from actions.meals.repairs import offer_repairs
from actions.questions import ask_about_allergies, ask_to_narrow
from actions.reply import MealView
from actions.statements import Critique, Reading
from actions.turn import Turn
from actions.wording import capitalised, counted, listed, words
from engine.advice.critiques import CompoundCritique, compound_critiques
from engine.advice.meals import Meal, recommend
from engine.advice.search import Search
from engine.asks import Resembles, Stocked, Unseen
from engine.food.catalogue import Mask
from engine.requirements import Strength, firm
from engine.shopping.goods import good
from engine.shopping.pantry import missing, used
from engine.taste.health import USUAL_DIAL

PAGE = 3
MOST_OFFERS_KEPT = 30
LONGEST_ABOUT = 200  # characters
FIGURES = ("minutes", "energy_kcal", "protein_g", "cost")


def offer_meals(turn: Turn, count: int = PAGE, *, among: Mask | None = None) -> None:
    if must_wait(turn):
        return
    _drop_needless_versions(turn)
    request, (search, of_the_day) = turn.dialogue.request, fitted(turn)
    request.open = True
    if of_the_day:
        turn.utter(of_the_day)
    if request.for_a_menu:
        request.servings, request.for_a_menu = None, False
    if not search.count:
        offer_repairs(turn, search)
        return
    meals = recommend(search, count, servings=request.servings, seed=turn.seed, among=among)
    turn.dialogue.on_show = turn.dialogue.on_show.replaced_by([meal.recipe.id for meal in meals])
    offered = {meal.recipe.id: turn.today for meal in meals} | turn.dialogue.offered
    turn.dialogue.offered = dict([*offered.items()][:MOST_OFFERS_KEPT])
    turn.utter(_heading(turn, search, len(meals)))
    for number, meal in enumerate(meals, 1):
        turn.utter(meal_entry(turn, number, meal), view="meals")
    critiques = [_wording(each) for each in compound_critiques(search, search.catalogue.rows[meals[0].recipe.id])]
    if caution := cautions(turn, meals):
        turn.utter(caution)
    footer = [words("meals.pick" if len(meals) > 1 else "meals.pick_one")]
    if critiques and search.count > len(meals):
        offers = listed((f"“{text}” ({counted(count, 'meal')})" for text, count in critiques), "or")
        footer.append(words("meals.critiques", critiques=offers))
    turn.utter(" ".join(footer), view="buttons")
    attach_meals(turn, meals, [_from_pantry(turn, meal) for meal in meals])
    picks = [str(number) for number in range(1, len(meals) + 1)]
    turn.attach(matches=search.count, suggestions=[*picks, *(text for text, _ in critiques), words("meals.other")])
    ask_about_allergies(turn)
    if turn.intent in ("request_meal", "inform", "deny", "start_over"):
        ask_to_narrow(turn, search)


def _drop_needless_versions(turn: Turn) -> None:
    """Or a list would offer a recipe twice, once as it was adapted."""
    if (shown := turn.dialogue.on_show).versions:
        fits, rows = turn.search().fits, turn.catalogue.rows
        if all(fits[rows[shown.original(each.id)]] for each in shown.versions if shown.original(each.id) in rows):
            shown.versions = []


def attach_meals(turn: Turn, meals: list[Meal], notes: Sequence[str] = ()) -> None:
    noted = zip(meals, notes or [""] * len(meals), strict=True)
    views = (
        MealView.of(meal, reasons.why(meal, turn.profile), note, reason=_reason(turn, meal)) for meal, note in noted
    )
    turn.attach(meals=[each.model_dump() for each in views])


def blurb(meal: Meal) -> str:
    return textwrap.shorten(meal.recipe.about, LONGEST_ABOUT, placeholder="…")


def critique(turn: Turn) -> None:
    reading = turn.reading
    if not reading.statements and not reading.similar and not reading.servings:
        turn.puzzle("meals.how_different" if on_show(turn) else "meals.nothing_on_show")
    elif not reading.positions or require(turn, pointed_at(turn)):
        anchors = [each.ask.recipe for each in turn.requirements if isinstance(each.ask, Resembles)]
        turn.opinions.count("critiqued", anchors if _speaks_of_taste(reading) else [])
        turn_down(turn, anchors if reading.similar and not reading.statements else [])
        offer_meals(turn)


def more_meals(turn: Turn) -> None:
    rows = (pointed_at(turn) if turn.reading.positions or turn.reading.refers else []) or on_show(turn)
    others = turn.search().fits & ~turn.catalogue.mask(rows)
    if others.any() or not turn.reading.statements:
        turn_down(turn, skipped := [turn.catalogue.recipes[row].id for row in rows])
        turn.opinions.count("skipped", (each for each in skipped if not turn.opinions.of(each).tried))
    offer_meals(turn)


def start_over(turn: Turn) -> None:
    turn.dialogue.on_show, turn.dialogue.request.open = OnShow(), False
    if turn.dialogue.request.requirements:
        offer_meals(turn)
    else:
        turn.say("meals.started_over")


def _speaks_of_taste(reading: Reading) -> bool:
    """To be short of time or money is nothing against a dish."""
    measures = {each.lean.measure for each in reading.statements if isinstance(each, Critique)}
    of_the_day = measures and measures <= {"minutes", "cost", "effort"}
    return bool(reading.statements) and not (reading.similar or of_the_day)


def turn_down(turn: Turn, recipes: list[str]) -> None:
    request = turn.dialogue.request
    seen = [recipe for each in request.requirements if isinstance(each.ask, Unseen) for recipe in each.ask.recipes]
    if recipes:
        others = [each for each in request.requirements if not isinstance(each.ask, Unseen)]
        request.requirements = [*others, firm(Unseen(recipes=tuple(dict.fromkeys([*seen, *recipes]))))]


def _heading(turn: Turn, search: Search, shown: int) -> str:
    request, vocabulary = turn.dialogue.request, turn.catalogue.vocabulary
    wishes = [each for each in request.requirements if each.strength is Strength.WISH and each.source == "words"]
    moods = [each for each in wishes if each.ask.facet(vocabulary) == "mood"]
    stated = [each for each in search.constraints if each.source != "guideline" and not isinstance(each.ask, Unseen)]
    causes = listed(phrases.purpose(each, turn.profile) for each in search.requirements if each.source == "guideline")
    asked = ", ".join(
        filter(None, [phrases.describe_all([*moods, *stated]), causes and words("health.allowing", causes=causes)])
    )
    parts = [capitalised(asked) or words("meals.closest" if wishes else "meals.anything")]
    if request.servings:
        parts.append(words("meals.serving", servings=request.servings))
    owners = {each.owner for each in turn.profile.requirements} | {chart.owner for chart in turn.profile.charts}
    needy = [diner for diner in turn.profile.diners if diner.id in owners]
    if present := [diner for diner in needy if diner in turn.table]:
        parts.append(words("meals.counting", names=listed(map(phrases.who, present))))
    if away := [diner for diner in needy if diner.id in request.away]:
        parts.append(words("meals.not_counting", names=listed(map(phrases.who, away), "or")))
    fit = "meals.only_one" if search.count == 1 else "meals.all_shown" if shown == search.count else "meals.best_shown"
    return words(fit, request=", ".join(parts), count=search.count, shown=shown)


def meal_entry(turn: Turn, number: int, meal: Meal) -> str:
    figures = reasons.figures(meal, *["fsa_score"] * (turn.dial > USUAL_DIAL), *FIGURES)
    lines = [
        words(
            "meals.entry" if figures else "meals.bare_entry", number=number, title=meal.recipe.title, figures=figures
        ),
        blurb(meal),
        _reason(turn, meal),
        _from_pantry(turn, meal),
        allergen_line(meal) if turn.profile.allergy_question != "answered" or meal.recipe.unknown else "",
    ]
    return "\n   ".join(filter(None, lines))


def _reason(turn: Turn, meal: Meal) -> str:
    critiqued = turn.intent == "critique"  # otherwise the figures, side by side, already show who loses where
    return " ".join(
        [
            *reasons.own_reasons(meal, turn.profile),
            *reasons.for_health(meal, turn.profile),
            *reasons.from_the_diary(meal, turn.profile, absences=False),
            *reasons.from_taste(meal, turn.profile),
            *reasons.trade_offs(meal, turn.profile, rivals=critiqued),
        ]
    )


def _from_pantry(turn: Turn, meal: Meal) -> str:
    """What it uses of what is at home, and what is missing, if the request goes by that."""
    if not (ask := next((e.ask for e in turn.dialogue.request.requirements if isinstance(e.ask, Stocked)), None)):
        return ""
    lacking = missing(meal.recipe, ask.stocks, ask.today)
    foods = {
        "uses": [phrases.name(each.term) for each in used(meal.recipe, ask.stocks, ask.today)],
        "needs": [each for each in lacking if not good(each).sale.cupboard],
        "spices": [each for each in lacking if good(each).sale.cupboard],
    }
    lines = [words(f"pantry.{name}", foods=listed(these)) for name, these in foods.items() if these]
    return " ".join(lines + [words("pantry.needs_nothing")] * (not lacking))


def _wording(critique: CompoundCritique) -> tuple[str, int]:
    gains = listed(map(phrases.comparative, critique.gains))
    loss = words("meals.but", loss=phrases.comparative(critique.loss)) if critique.loss else ""
    return gains + loss, critique.count
