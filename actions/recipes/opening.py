"""Choosing a meal, and showing or scaling its recipe."""

from itertools import dropwhile, groupby

import numpy as np

from actions import phrases
from actions.health.care import must_wait
from actions.meals import reasons
from actions.meals.cautions import allergen_line, cautions
from actions.meals.recommend import PAGE, attach_meals, more_meals, offer_meals
from actions.meals.references import bring_up, on_show, pointed_at, referred, require
from actions.meals.repairs import accept, after
from actions.meals.requesting import MOST_SERVINGS
from actions.questions import ask_about_allergies
from actions.recipes import versions
from actions.statements import Stance
from actions.turn import Turn
from actions.wording import capitalised, counted, listed, words
from engine.advice.explanation import reason
from engine.advice.meals import Meal, serve
from engine.advice.repair import Repair
from engine.advice.search import Search
from engine.food.names import key
from engine.food.vocabulary import vocabulary

MOST_SHOWN_AFTER_A_REPAIR = 10
FIGURES = ("energy_kcal", "protein_g", "carbohydrate_g", "fat_g", "fibre_g", "sodium_mg", "cost")


def choose(turn: Turn) -> None:
    repairs, positions = turn.dialogue.on_show.repairs, turn.reading.positions
    if turn.reading.follow_up.kind == "other":
        _open_the_other(turn)
    elif turn.reading.follow_up.kind == "next":
        _open_the_next(turn)
    elif not repairs and _is_vague(turn):
        _open_one_of(turn, _described(turn) or on_show(turn))
    elif not repairs or (not positions and pointed_at(turn)):
        show_recipe(turn)
    elif len(positions) == 1 and 0 < abs(positions[0]) <= len(repairs):
        take_repair(turn, repairs[positions[0] - (positions[0] > 0)])
    elif not positions and len(repairs) == 1:
        take_repair(turn, repairs[0])
    else:
        turn.puzzle("repairs.which", options=counted(len(repairs), "option"))


def _is_vague(turn: Turn) -> bool:
    """As "the chicken one" is, where two have chicken or none has."""
    reading = turn.reading
    names_one = any(vocabulary().facet(term.topic) in ("food", "dish") for term in reading.terms(Stance.MENTIONS))
    return names_one and len(on_show(turn)) > 1 and not (reading.positions or reading.pronoun or pointed_at(turn))


def _open_the_other(turn: Turn) -> None:
    if others := [row for row in _described(turn) if turn.catalogue.id_of(row) != turn.dialogue.on_show.focus]:
        _open_one_of(turn, others)
    else:
        more_meals(turn)


def _described(turn: Turn) -> list[int]:
    """Those on show that have all that the message names."""
    masks = [turn.catalogue.having(term.topic) for term in turn.reading.terms(Stance.MENTIONS)]
    return [row for row in on_show(turn) if all(mask[row] for mask in masks)]


def _open_one_of(turn: Turn, rows: list[int]) -> None:
    if len(rows) == 1:
        open_recipe(turn, rows[0])
        return
    titles = {on_show(turn).index(row) + 1: turn.catalogue.recipes[row].title for row in rows}
    entries = (words("meals.bare_entry", number=number, title=title) for number, title in titles.items())
    turn.puzzle("meals.which", entries="\n".join(entries))
    turn.attach(suggestions=[*map(str, titles)])


def _open_the_next(turn: Turn) -> None:
    if later := [*dropwhile(lambda row: row not in referred(turn), on_show(turn))][1:]:
        open_recipe(turn, later[0])
    else:
        more_meals(turn)


def take_repair(turn: Turn, repair: Repair) -> None:
    if after(turn, repair).count != repair.count:
        turn.say("repairs.stale")  # something was said in between
        offer_meals(turn)
        return
    accept(turn, repair)
    if repair.version:
        bring_up(turn, repair.version.id)
        open_recipe(turn, turn.catalogue.rows[repair.version.id])
    else:
        offer_meals(turn, repair.count if repair.count <= MOST_SHOWN_AFTER_A_REPAIR else PAGE)


def show_recipe(turn: Turn) -> None:
    if turn.reading.follow_up.kind == "earlier":
        _bring_back(turn)
    if require(turn, rows := referred(turn, by_name=True)):
        open_recipe(turn, rows[0])


def _bring_back(turn: Turn) -> None:
    """The recipe that was opened last, other than any that is open."""
    shown = turn.dialogue.on_show
    for recipe in [each for each in turn.familiar if not (shown.servings and each == shown.focus)][:1]:
        bring_up(turn, recipe)


def open_by_title(turn: Turn) -> bool:
    """ "The recipe for…" needs no list, if it can mean only one of the meals that fit."""
    if not (title := turn.reading.recipe_for):
        return False
    rows = [*map(int, np.flatnonzero(turn.search().fits & turn.catalogue.titled(title)))]
    rows = [row for row in rows if turn.catalogue.title_key(row) == key(title)] or rows
    if len(rows) == 1:
        turn.dialogue.request.open = False
        turn.dialogue.on_show = turn.dialogue.on_show.replaced_by([turn.catalogue.id_of(rows[0])])
        open_recipe(turn, rows[0])
        ask_about_allergies(turn)
    return len(rows) == 1


def open_recipe(turn: Turn, row: int) -> None:
    shown, reading = turn.dialogue.on_show, turn.reading
    recipe = turn.catalogue.recipes[row]
    goes_on = shown.focus == recipe.id and not (reading.factor and reading.answer is False)  # "no, triple it"
    servings = (shown.servings if goes_on else None) or turn.dialogue.request.servings or recipe.servings
    servings = max(round(servings * reading.factor), 1) if reading.factor else servings
    servings = servings if reading.servings is None else reading.servings
    if not 0 < servings <= MOST_SERVINGS:
        turn.puzzle("meals.servings_range", most=MOST_SERVINGS)
    elif meal := served(turn, row, servings=servings):
        turn.opinions.count("chosen", [] if shown.focus == recipe.id and shown.servings else [recipe.id])
        shown.focus, shown.servings = recipe.id, servings
        write_out(turn, meal)
        attach_meals(turn, [meal])
        if servings != recipe.servings:
            turn.say("recipes.scaled" if recipe.servings_known else "recipes.unscaled", servings=recipe.servings)


def scale_recipe(turn: Turn) -> None:
    if turn.reading.servings is None and not turn.reading.factor:
        turn.puzzle("recipes.how_many")
    else:
        show_recipe(turn)


def served(turn: Turn, row: int, *, servings: int | None = None, beside: list[int] | None = None) -> Meal | None:
    """A meal that was shown earlier may since have been ruled out, and then the person is told why."""
    if must_wait(turn):
        return None
    search = turn.search()
    if why := objections(turn, search, row):
        turn.say("recipes.withheld", title=turn.catalogue.recipes[row].title, why=why)
        return None
    return serve(search, row, servings=servings or turn.dialogue.request.servings, beside=beside or [])


def objections(turn: Turn, search: Search, row: int) -> str:
    """Why a recipe must be withheld; empty if it need not be."""
    found = [reason(search, row, each) for each in search.forbids(row)]
    named = [each.ingredients for each in found if each.ingredients and each.requirement.source != "guideline"]
    news = (each for each in found if each.requirement.source != "guideline" or each.ingredients not in named)
    return listed(reasons.against(each, turn.profile) for each in news)


def ingredient_list(meal: Meal) -> str:
    sections = groupby(meal.recipe.ingredients, key=lambda line: line.section)
    return "\n".join(
        text
        for name, lines in sections
        for text in ([f"{name}:"] if name else []) + [f"- {line.text}" for line in lines]
    )


def write_out(turn: Turn, meal: Meal, serves: str = "") -> None:
    recipe, figures = meal.recipe, reasons.figures(meal, *FIGURES)
    facts = [
        words("recipes.serves", servings=serves or recipe.servings) if recipe.servings_known else "",
        phrases.figure("minutes", recipe.minutes) if recipe.minutes else "",
        recipe.difficulty,
    ]
    if swaps := versions.in_full(turn, recipe.id):
        turn.utter(swaps)
    turn.utter(f"{recipe.title}\n{capitalised(', '.join(filter(None, facts)))}", view="recipe")
    turn.utter(ingredient_list(meal), view="recipe")
    if recipe.steps:
        turn.utter("\n".join(f"{number}. {step}" for number, step in enumerate(recipe.steps, 1)), view="recipe")
    notes = [
        words("recipes.per_serving", figures=figures) if figures else words("recipes.no_figures"),
        allergen_line(meal),
        cautions(turn, [meal]),
        words("recipes.source", source=recipe.source) if recipe.source else "",
    ]
    turn.utter(" ".join(filter(None, notes)))
