"""Correcting a stored recipe on its owner's word."""

from actions import phrases
from actions.dialogue import OnShow
from actions.meals.references import on_show, referred
from actions.meals.requesting import stop_adapting
from actions.recipes.gaps import ask_about_gaps, present, unread_lines
from actions.statements import Correction
from actions.turn import Turn
from engine.food.corrections import corrected_line, with_line
from engine.food.drafts import Draft
from engine.food.entries import OWN, entries_of, id_of
from engine.importers.limits import MOST_MINUTES, MOST_SERVINGS
from engine.store.recipes import RecipeBox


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
