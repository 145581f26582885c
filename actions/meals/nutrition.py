"""The figures of a meal or a food."""

from collections.abc import Sequence
from itertools import product

from actions import phrases
from actions.meals import reasons
from actions.meals.references import dwell_on, is_dish, on_show, pointed_at, referred, require
from actions.recipes.opening import FIGURES, served
from actions.statements import Stance
from actions.turn import Turn
from actions.wording import words
from engine.asks import Term
from engine.food.diets import DIETS
from engine.food.lookup import Helping, helping, table_helping
from engine.food.measures import AMOUNTS, MEASURES, SODIUM_MG_IN_A_GRAM_OF_SALT
from engine.food.names import key
from engine.food.vocabulary import vocabulary
from engine.money import money
from engine.store.foods import FoodBox

_OF_THE_WHOLE = {"minutes", "effort", "heat", "ingredient_count"}  # and not of a serving


def ask_nutrition(turn: Turn) -> None:
    if imported := _from_imported_tables(turn):
        _say_helping(turn, *imported)
    elif foods := foods_asked_about(turn):
        for term in foods:
            _food_figures(turn, term)
    elif require(turn, rows := referred(turn, by_name=True)):
        dwell_on(turn, rows)
        _meal_figures(turn, rows)


def foods_asked_about(turn: Turn) -> list[Term]:
    """None, when the question is about a meal on show."""
    reading = turn.reading
    if reading.positions or (reading.refers and pointed_at(turn)) or (reading.pronoun and on_show(turn)):
        return []
    foods = [term for term in reading.terms(Stance.MENTIONS) if term.topic not in DIETS]
    if foods:
        return [] if is_dish(foods[0]) and pointed_at(turn) else foods
    return [] if on_show(turn) else [Term.of(name) for name in reading.names[-1:]]


def _meal_figures(turn: Turn, rows: list[int]) -> None:
    measures = [each for each in turn.reading.measures if each != "fsa_score"]  # which gets a sentence of its own
    for meal in filter(None, (served(turn, row) for row in rows)):
        turn.say(
            "contents.figures" if measures and {*measures} <= _OF_THE_WHOLE else "contents.serving",
            title=meal.recipe.title,
            figures=_figures(meal.figures, measures or FIGURES),
        )
        if measures == ["cost"] and "cost" in meal.figures and len(rows) == 1:
            servings = turn.dialogue.on_show.servings or meal.recipe.servings
            turn.say("contents.total_cost", cost=money(meal.figures["cost"] * servings), servings=servings)
        if "fsa_score" in turn.reading.measures:
            for sentence in reasons.health(meal):
                turn.utter(sentence)


def _food_figures(turn: Turn, term: Term) -> None:
    reading = turn.reading
    if is_dish(term) and (named := turn.catalogue.named(term.topic)).any():
        _meal_figures(turn, [int(named.argmax())])
    elif not _nutrients_asked_about(turn):
        turn.puzzle("talk.cooking")
    elif found := helping(vocabulary(), term.topic, reading.amount, reading.unit):
        _say_helping(turn, term.said, found)
    else:
        turn.puzzle("contents.unknown", food=term.said)


def _from_imported_tables(turn: Turn) -> tuple[str, Helping] | None:
    """For a food that Ladle has no figures of its own for, that is called exactly so, or whose table is named."""
    reading = turn.reading
    if reading.positions or (reading.refers and on_show(turn)) or not _nutrients_asked_about(turn):
        return None
    for box, name in product(
        (turn.account.foods, FoodBox(turn.connection)), sorted(reading.names, key=len, reverse=True)
    ):
        topic, foods = vocabulary().find(name), box.worded(name)
        if topic and topic.usda:
            foods = [food for food in foods if key(food.name) == name or key(food.table) in " ".join(reading.names)]
        if found := table_helping(vocabulary(), foods, name, reading.amount, reading.unit):
            return found.description, found
    return None


def _nutrients_asked_about(turn: Turn) -> list[str]:
    return [measure for measure in turn.reading.measures or FIGURES if measure in AMOUNTS]


def _say_helping(turn: Turn, food: str, found: Helping) -> None:
    figures = _figures(found.nutrients, _nutrients_asked_about(turn))
    name = "contents.helping" if found.weighed else "contents.helping_unweighed"
    turn.say(name, grams=found.grams, food=food, figures=figures, table=found.table, description=found.description)
    if "purines_mg" in found.nutrients.keys() & turn.reading.measures:
        turn.say("contents.purines")


def _figures(known: dict[str, float], measures: Sequence[str]) -> str:
    def one(measure: str) -> str:
        if measure not in known:
            return words("contents.not_known", measure=MEASURES[measure].name)
        if measure == "heat":
            level = (known[measure] > MEASURES[measure].low) + (known[measure] >= MEASURES[measure].high)
            figure = phrases.figure(measure, known[measure])
            return words("contents.heat", level=words(f"contents.heat_{level}"), figure=figure)
        salt = words("contents.salt", grams=known[measure] / SODIUM_MG_IN_A_GRAM_OF_SALT)
        return phrases.figure(measure, known[measure]) + (salt if measure == "sodium_mg" else "")

    return ", ".join(map(one, measures))
