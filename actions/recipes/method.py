"""Answering a cook's question from the recipe itself."""

from collections.abc import Callable

from actions.meals.bans import banning, say_bans
from actions.meals.recommend import attach_meals, blurb
from actions.meals.references import is_dish, on_show, referred, require
from actions.recipes.opening import served
from actions.statements import Stance
from actions.talk import declining
from actions.turn import Turn
from actions.wording import bulleted, counted, listed, words
from engine.advice.meals import Meal
from engine.advice.method import equipment, lines_of, steps_naming
from engine.food.recipes import Recipe

_PANS = ["pan", "saucepan", "pot", "wok", "tin", "tray"]


def ask_cooking(turn: Turn) -> None:
    kind, shown = turn.reading.follow_up.kind, turn.dialogue.on_show
    if kind in _OF_EACH:
        turn.utter("\n".join(_OF_EACH[kind](turn.catalogue.recipes[row]) for row in on_show(turn)))
    elif kind not in _ANSWERS:
        _decline(turn)
    elif rows := _asked_about(turn):
        if shown.focus != (recipe := turn.catalogue.id_of(rows[0])):
            shown.focus, shown.servings = recipe, None
        servings = None if turn.reading.servings else shown.servings  # a new count is in the request by now
        if meal := served(turn, rows[0], servings=servings):
            turn.utter(_ANSWERS[kind](turn, meal))
            attach_meals(turn, [meal])


def _asked_about(turn: Turn) -> list[int]:
    """A dish that is named need not be on show. If there is none, the person is told why."""
    rows = referred(turn, by_name=True)
    if not (dish := next(filter(is_dish, turn.reading.terms(Stance.MENTIONS)), None)):
        return rows if require(turn, rows) else []
    named = turn.catalogue.named(dish.topic)
    if not (found := [int(row) for row in (*rows, *on_show(turn), *named.nonzero()[0][:1]) if named[row]]):
        turn.say("explain.none", what=dish.said)
    return found


def _decline(turn: Turn) -> None:
    """The open recipe's steps may yet use the words that were asked about."""
    servings, rows = turn.dialogue.on_show.servings, referred(turn)
    declining("method.unknown" if servings else "talk.cooking")(turn)
    if servings and rows and (meal := served(turn, rows[0], servings=servings)):
        turn.afterword += filter(None, [_quoting(meal, [*turn.reading.names])])


def _step(turn: Turn, meal: Meal) -> str:
    recipe, shown = meal.recipe, turn.dialogue.on_show
    number = turn.reading.follow_up.step or shown.steps.get(recipe.id, 0) + 1
    if number > len(recipe.steps):
        return words("method.no_such_step", title=recipe.title, steps=counted(len(recipe.steps), "step"))
    shown.steps[recipe.id] = number
    return words(
        "method.step", title=recipe.title, number=number, steps=len(recipe.steps), step=recipe.steps[number - 1]
    )


def _amount(turn: Turn, meal: Meal) -> str:
    recipe, terms = meal.recipe, turn.reading.terms(Stance.MENTIONS)
    if not (lines := [line.text for term in terms for line in lines_of(recipe, term.topic)]):
        return words("swaps.absent", title=recipe.title, food=listed((term.said for term in terms), "or"))
    name = "method.amount" if recipe.servings_known else "method.amount_in_all"
    return bulleted(words(name, title=recipe.title, servings=recipe.servings), lines)


def _cooking(turn: Turn, meal: Meal) -> str:
    terms = turn.reading.terms(Stance.MENTIONS)
    names = [line.name for term in terms for line in lines_of(meal.recipe, term.topic)]
    said = [term.said for term in terms]
    return _quoting(meal, said) or _quoting(meal, names) or _all_steps(meal)


def _doneness(_turn: Turn, meal: Meal) -> str:
    return _quoting(meal, ["until"]) or _all_steps(meal)


def _adding(turn: Turn, meal: Meal) -> str:
    terms = turn.reading.terms(Stance.MENTIONS)
    say_bans(turn, terms, turn.requirements)
    is_banned = any(banning(term, turn.requirements) for term in terms)
    return words("method.not_added" if is_banned else "method.added", title=meal.recipe.title)


def _oven(_turn: Turn, meal: Meal) -> str:
    if "oven" not in equipment(meal.recipe):
        return words("method.no_oven", title=meal.recipe.title)
    return _quoting(meal, ["oven", "bake", "roast"]) or _all_steps(meal)


def _equipment(turn: Turn, meal: Meal) -> str:
    title, used = meal.recipe.title, equipment(meal.recipe)
    lines = [words("method.equipment" if used else "method.no_equipment", title=title, tools=listed(used))]
    asked = turn.reading.terms(Stance.MENTIONS)
    lines.append(_quoting(meal, [term.said for term in asked if term.topic in used] if asked else _PANS))
    lines += [words("method.other_tool", tool=term.said) for term in asked if term.topic not in used]
    return "\n".join(filter(None, lines))


def _keeping(_turn: Turn, meal: Meal) -> str:
    recipe = meal.recipe
    return " ".join(
        [_ahead(recipe), words("method.leftovers"), *[words("method.rice")] * bool(lines_of(recipe, "rice"))]
    )


def _ahead(recipe: Recipe) -> str:
    return words("method.ahead" if "make-ahead" in recipe.tags else "method.not_ahead", title=recipe.title)


def _serves(_turn: Turn, meal: Meal) -> str:
    name = "method.serves" if meal.recipe.servings_known else "recipes.unscaled"
    return words(name, title=meal.recipe.title, servings=meal.recipe.servings)


def _sides(_turn: Turn, meal: Meal) -> str:
    return "\n".join(
        [_quoting(meal, ["serve"]) or words("method.unsaid", title=meal.recipe.title), words("method.side")]
    )


def _for_children(recipe: Recipe) -> str:
    name = "method.for_children" if "child-friendly" in recipe.tags else "method.not_for_children"
    return words(name, title=recipe.title)


def _about(_turn: Turn, meal: Meal) -> str:
    return " ".join(filter(None, [f"{meal.recipe.title}.", blurb(meal), words("explain.open_it")]))


def _quoting(meal: Meal, names: list[str]) -> str:
    """Empty, if no step has one of these names."""
    steps = steps_naming(meal.recipe, names)
    return _numbered(meal, steps) if steps else ""


def _all_steps(meal: Meal) -> str:
    steps = dict(enumerate(meal.recipe.steps, 1))
    return _numbered(meal, steps) if steps else words("method.unsaid", title=meal.recipe.title)


def _numbered(meal: Meal, steps: dict[int, str]) -> str:
    lines = (f"{number}. {step}" for number, step in steps.items())
    return "\n".join([words("method.steps", title=meal.recipe.title), *lines])


_OF_EACH = {"which_keep": _ahead, "which_for_children": _for_children}
_ANSWERS: dict[str, Callable[[Turn, Meal], str]] = {
    "step": _step,
    "next_step": _step,
    "amount": _amount,
    "cooking": _cooking,
    "doneness": _doneness,
    "adding": _adding,
    "oven": _oven,
    "equipment": _equipment,
    "keeping": _keeping,
    "serves": _serves,
    "sides": _sides,
    "children": lambda _turn, meal: _for_children(meal.recipe),
    "about": _about,
    "units": lambda _turn, _meal: words("method.units"),
}
