"""What a recipe leaves unknown: asking about it, and taking the correction."""

from actions import phrases, reasons
from actions.cautions import allergen_line
from actions.dialogue import OnShow, Question
from actions.recipes import FIGURES, objections
from actions.recommend import attach_meals
from actions.references import on_show, referred
from actions.requesting import stop_adapting
from actions.statements import Correction, Line
from actions.turn import Turn
from actions.wording import counted, some_of, words
from engine.advice.meals import serve
from engine.food.corrections import corrected_line, with_line
from engine.food.drafts import Draft
from engine.food.entries import OWN, entries_of, id_of
from engine.food.recipes import Recipe
from engine.importers.limits import MOST_MINUTES, MOST_SERVINGS
from engine.store.recipes import RecipeBox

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
    more = [words("own.more_unread", recipes=counted(len(rows) - MOST_LISTED, "more recipe"))] * (
        len(rows) > MOST_LISTED
    )
    turn.utter("\n- ".join([words("own.unread"), *some_of(entries, 2 * MOST_LISTED), *more]))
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


def correct_recipe(turn: Turn) -> None:
    reading = turn.reading
    if not (reading.corrections or reading.servings or reading.minutes or reading.title):
        _list_gaps(turn)
        return
    ids = [each.line.recipe for each in reading.corrections] or [
        turn.dialogue.on_show.original(turn.catalogue.recipes[referred(turn)[0]].id)
    ]
    for recipe_id in dict.fromkeys(ids):
        box = turn.account.recipes if recipe_id.startswith(OWN) else RecipeBox(turn.connection)
        draft = before = box.drafts([recipe_id])[recipe_id]
        for correction in (each for each in reading.corrections if each.line.recipe == recipe_id):
            draft = _corrected(turn, draft, correction)
        if (draft := _with_figures(turn, _with_title(turn, draft))) != before:
            recipe_id = _keep(turn, recipe_id, before, draft)
    waiting = [
        turn.catalogue.rows[line.recipe] for line in unread_lines(turn) if line.recipe in turn.dialogue.on_show.recipes
    ]
    if len(turn.dialogue.on_show.recipes) > 1 and waiting:
        ask_about_gaps(turn, list(dict.fromkeys(waiting)))
    else:
        turn.dialogue.on_show = OnShow(recipes=[recipe_id], focus=recipe_id)
        stop_adapting(turn, turn.catalogue.rows[recipe_id])
        present(turn, turn.catalogue.rows[recipe_id])


def _list_gaps(turn: Turn) -> None:
    ids = (
        [turn.reading.recipe]
        if turn.reading.recipe
        else list(dict.fromkeys(line.recipe for line in unread_lines(turn)))
    )
    if ids:
        turn.dialogue.on_show = OnShow(recipes=ids, focus=ids[0] if len(ids) == 1 else None)
        ask_about_gaps(turn, on_show(turn))
    if not turn.dialogue.question:
        turn.say("own.all_read")


def _corrected(turn: Turn, draft: Draft, correction: Correction) -> Draft:
    old = correction.line.text
    if not old:
        turn.say("own.line_added", new=correction.words)
        return draft.model_copy(update={"ingredients": (*draft.ingredients, correction.words)})
    new = corrected_line(old, correction.words) if correction.words else ""
    if new is None:
        turn.say("own.still_unread", words=correction.words, old=old)
    elif not new and len(draft.ingredients) == 1:
        turn.say("own.last_line", old=old)
    else:
        turn.say("own.corrected" if new else "own.line_removed", old=old, new=new)
        return with_line(draft, old, new)
    return draft


def _with_title(turn: Turn, draft: Draft) -> Draft:
    if not (title := turn.reading.title):
        return draft
    turn.say("own.renamed", title=title)
    return draft.model_copy(update={"title": title})


def _with_figures(turn: Turn, draft: Draft) -> Draft:
    servings, minutes = turn.reading.servings, turn.reading.minutes
    if (servings or 0) > MOST_SERVINGS or (minutes or 0) > MOST_MINUTES:
        turn.say("own.out_of_range")
        return draft
    if minutes:
        turn.say("own.minutes", minutes=phrases.figure("minutes", minutes))
    return draft.model_copy(update={"servings": servings or draft.servings, "minutes": minutes or draft.minutes})


def _keep(turn: Turn, recipe_id: str, before: Draft, draft: Draft) -> str:
    """One person's word on a shared recipe is not taken for everyone, so they get a copy."""
    own_id = recipe_id if recipe_id.startswith(OWN) else id_of(before, own=True)
    if own_id != recipe_id:
        turn.say("own.copied", title=draft.title)
    turn.drafts_before[own_id] = turn.account.recipes.drafts([own_id]).get(own_id)
    turn.account.recipes.put(entries_of([(own_id, draft)]))
    shown = turn.dialogue.on_show
    if shown.focus_is_adapted:
        turn.say("own.swaps_off")
    shown.recipes, shown.versions = [own_id if each == recipe_id else each for each in shown.recipes], []
    turn.reshelve()
    return own_id


def _as_stored(turn: Turn) -> Recipe | None:
    """The recipe that "it" means, before any swaps."""
    if len(rows := referred(turn)) != 1:
        return None
    return turn.catalogue.recipes[
        turn.catalogue.rows[turn.dialogue.on_show.original(turn.catalogue.recipes[rows[0]].id)]
    ]


def _is_stored(turn: Turn, recipe: Recipe) -> bool:
    return not turn.dialogue.on_show.version(recipe.id)
