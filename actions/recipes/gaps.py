"""What a stored recipe leaves unknown, and asking about it."""

from actions.dialogue import Question
from actions.meals import reasons
from actions.meals.cautions import allergen_line
from actions.meals.recommend import attach_meals
from actions.meals.references import on_show, referred
from actions.recipes.opening import FIGURES, objections
from actions.statements import Line
from actions.turn import Turn
from actions.wording import bulleted, counted, some_of, words
from engine.advice.meals import serve
from engine.food.recipes import Recipe

MOST_LISTED = 15
MOST_OFF_SHOW = 10  # of the newest recipes that have gaps, for a correction that comes later


def present(turn: Turn, row: int) -> None:
    """A recipe that has just been saved or corrected: what it comes to, and what is still to know."""
    search, recipe = turn.search(), turn.catalogue.recipes[row]
    if not search.forbids(row):
        meal = serve(search, row)
        figures = reasons.figures(meal, *FIGURES)
        summary = words("own.summary", servings=recipe.servings, figures=figures) if figures else ""
        turn.utter(" ".join(filter(None, [summary, allergen_line(meal)])))
        attach_meals(turn, [meal])
    elif search.catalogue.understood[row] and recipe.servings_known:
        turn.say("own.clashes", title=recipe.title, why=objections(turn, search, row))
    ask_about_gaps(turn, [row])
    if not turn.dialogue.question and not search.forbids(row):
        turn.utter(" ".join([words("own.ready"), *([] if recipe.minutes else [words("own.no_minutes")])]))


def ask_about_gaps(turn: Turn, rows: list[int]) -> None:
    """Every line that was not read is listed, and the first is asked about."""
    recipes = [turn.catalogue.recipes[row] for row in rows[:MOST_LISTED]]
    unread = [(recipe, line) for recipe in recipes for line in recipe.unread]
    if not unread:
        if len(recipes) == 1 and not recipes[0].servings_known:
            turn.ask(Question(name="servings", text=words("own.ask_servings", title=recipes[0].title)))
        return
    entries = [
        words(
            "own.unread_weight" if line.food else "own.unread_food",
            line=line.text,
            title=words("own.in_title", title=recipe.title) if len(turn.dialogue.on_show.recipes) > 1 else "",
        )
        for recipe, line in unread
    ]
    entries = some_of(entries, 2 * MOST_LISTED)
    if len(rows) > MOST_LISTED:
        entries.append(words("own.more_unread", recipes=counted(len(rows) - MOST_LISTED, "more recipe")))
    turn.utter(bulleted(words("own.unread"), entries))
    if not all(line.food for _, line in unread):
        turn.say("own.withheld")
    recipe, line = unread[0]
    text = words("own.ask_weight" if line.food else "own.ask_food", line=line.text, name=line.name)
    turn.ask(Question(name="line", text=text, line=Line(recipe=recipe.id, text=line.text)))


def unread_lines(turn: Turn) -> list[Line]:
    """Those that a message could correct, the one that was asked about first."""
    shelf, question = turn.own_shelf, turn.dialogue.question
    recipes = [turn.catalogue.recipes[row] for row in dict.fromkeys([*referred(turn), *on_show(turn)])]
    recipes += [shelf.recipes[row] for row in shelf.incomplete[::-1][:MOST_OFF_SHOW].tolist()]
    lines = [
        Line(recipe=recipe.id, text=line.text)
        for recipe in recipes
        if _is_stored(turn, recipe)
        for line in recipe.unread
    ]
    asked = [question.line] if question and question.line and question.line.recipe in turn.catalogue.rows else []
    return list(dict.fromkeys([*asked, *lines]))


def lacks(turn: Turn) -> list[str]:
    if not (recipe := _as_stored(turn)):
        return []
    return ["servings"] * (not recipe.servings_known) + ["minutes"] * (not recipe.minutes)


def own_lines(turn: Turn) -> list[Line]:
    if not (recipe := _as_stored(turn)) or recipe.id not in turn.own_shelf.rows:
        return []
    return [Line(recipe=recipe.id, text=line.text) for line in recipe.ingredients]


def _as_stored(turn: Turn) -> Recipe | None:
    """The recipe that "it" means, before any swaps."""
    if len(rows := referred(turn)) != 1:
        return None
    return turn.catalogue.recipes[
        turn.catalogue.rows[turn.dialogue.on_show.original(turn.catalogue.recipes[rows[0]].id)]
    ]


def _is_stored(turn: Turn, recipe: Recipe) -> bool:
    return not turn.dialogue.on_show.version(recipe.id)
