"""Why this one, why not that one, and how two compare."""

import numpy as np

from actions import phrases
from actions.meals import reasons
from actions.meals.cautions import allergen_line
from actions.meals.nutrition import ask_nutrition, foods_asked_about
from actions.meals.recommend import attach_meals
from actions.meals.references import bring_up, is_dish, on_show, pointed_at, referred, require
from actions.meals.repairs import usual_clashes
from actions.recipes.opening import open_recipe, served
from actions.statements import Stance
from actions.turn import Turn
from actions.wording import bulleted, listed, words
from engine.advice.explanation import reason
from engine.advice.meals import Meal
from engine.advice.ranking import rank
from engine.advice.search import Search
from engine.asks import Leans, Unspoken
from engine.food.catalogue import Mask, all_of
from engine.food.measures import MEASURES

COMPARED = ("minutes", "cost", "energy_kcal", "protein_g", "fat_g", "carbohydrate_g", "sodium_mg")


def ask_why(turn: Turn) -> None:
    rows = referred(turn, by_name=True)
    if turn.dialogue.on_show.repairs and not turn.reading.positions:
        turn.say("explain.see_conflict")
    elif require(turn, rows) and (meal := served(turn, rows[0], beside=on_show(turn))):
        turn.dialogue.on_show.focus = meal.recipe.id
        turn.utter(bulleted(words("explain.why", title=meal.recipe.title), reasons.why(meal, turn.profile)))
        attach_meals(turn, [meal])


def ask_why_not(turn: Turn, *, none: str = "explain.none") -> None:
    """A recipe that is out for an unspoken reason is answered for as one that Ladle lacks."""
    terms = turn.reading.terms(Stance.MENTIONS)
    what = " ".join(term.said for term in terms) or " ".join(turn.reading.names)
    meant = all_of([_meant(turn), *(e.allows(turn.catalogue) for e in turn.standing if isinstance(e.ask, Unspoken))])
    if not what and not meant.any():
        turn.puzzle("explain.why_not_what")
    elif not meant.any():
        turn.utter(" ".join([words(none, what=what), *usual_clashes(turn, [term.topic for term in terms])]))
    elif (meant & (search := turn.search()).fits).any():
        _fits_too(turn, search, meant)
    else:
        broken = np.sum([~search.masks[each] for each in search.constraints], axis=0)
        row = int(np.argmin(np.where(meant, broken, np.inf)))
        title = turn.catalogue.recipes[row].title
        rules = [each for each in search.broken_by(row) if not each.is_passing_over]
        why = listed(reasons.against(reason(search, row, each), turn.profile) for each in rules)
        turn.say(
            "explain.turned_down" if not rules else "explain.not" if meant.sum() == 1 else "explain.not_closest",
            title=title,
            why=why,
        )


def compare(turn: Turn) -> None:
    foods = foods_asked_about(turn)
    if len(foods) > 1 and not any(map(is_dish, foods)):
        ask_nutrition(turn)  # "is tofu higher in protein than chicken?"
        return
    rows = pointed_at(turn)
    for name in turn.reading.names if len(rows) < 2 else ():
        named = turn.catalogue.named(name)
        rows += [] if named[rows].any() else [int(row) for row in named.nonzero()[0][:1]]
    if len(rows) == 1:
        rows += [row for row in (*referred(turn), *on_show(turn)) if row != rows[0]][:1]
    rows = rows or on_show(turn)
    if len(rows) < 2:
        turn.puzzle("explain.compare_what")
        return
    meals = [meal for row in rows if (meal := served(turn, row))]
    measures = turn.reading.measures or COMPARED
    kind = turn.reading.measures and turn.reading.follow_up.kind  # as for "the quickest one"
    if kind and meals and all(measures[0] in meal.figures for meal in meals):
        bring_up(turn, best := _best_first(meals, measures[0])[0].recipe.id)
        if kind == "pick":
            open_recipe(turn, turn.catalogue.rows[best])
            return
    for meal in meals:
        turn.say(
            "explain.compared",
            title=meal.recipe.title,
            figures=reasons.figures(meal, *measures),
            allergens=allergen_line(meal),
        )
    if len(meals) > 1:
        turn.utter(" ".join(_verdicts(meals, measures)) or words("explain.alike"))
        attach_meals(turn, meals)


def _meant(turn: Turn) -> Mask:
    catalogue = turn.catalogue
    if turn.reading.positions:
        return catalogue.mask(pointed_at(turn))
    named = [catalogue.named(name) for name in turn.reading.names]
    by_topic = [catalogue.having(term.topic) for term in turn.reading.terms(Stance.MENTIONS)]
    found = (all_of(masks) for masks in (named, by_topic) if masks)
    return next((mask for mask in found if mask.any()), catalogue.mask([]))


def _fits_too(turn: Turn, search: Search, meant: Mask) -> None:
    row = rank(search, 1, seed=turn.seed, among=meant)[0]
    if meal := served(turn, row, beside=on_show(turn)[:1]):
        turn.dialogue.on_show.focus, turn.dialogue.on_show.servings = meal.recipe.id, None
        name = "explain.on_show" if row in on_show(turn) else "explain.fits"
        figures = reasons.figures(meal, *COMPARED[:4])
        lines = [words(name, title=meal.recipe.title, figures=figures), *reasons.trade_offs(meal, turn.profile)]
        turn.utter(" ".join([*lines, allergen_line(meal), words("explain.open_it")]))
        attach_meals(turn, [meal])


def _verdicts(meals: list[Meal], measures: tuple[str, ...]) -> list[str]:
    wins: dict[str, list[str]] = {}
    for measure in (measure for measure in measures if all(measure in meal.figures for meal in meals)):
        best, second, *_ = _best_first(meals, measure)
        if best.figures[measure] != second.figures[measure]:
            wins.setdefault(best.recipe.title, []).append(phrases.comparative(_better(measure)))
    return [words("explain.verdict", title=title, gains=listed(gains)) for title, gains in wins.items()]


def _better(measure: str) -> Leans:
    return Leans(measure=measure, direction=MEASURES[measure].better or "less")


def _best_first(meals: list[Meal], measure: str) -> list[Meal]:
    return sorted(meals, key=lambda meal: meal.figures[measure], reverse=_better(measure).direction == "more")
