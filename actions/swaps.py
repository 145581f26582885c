"""Adapting a recipe, and saying what can stand in for a food."""

import numpy as np

from actions import phrases
from actions.cautions import minds_labels
from actions.gaps import ask_about_gaps
from actions.recipes import open_recipe
from actions.recommend import offer_meals
from actions.references import bring_up, on_show, pointed_at, referred, require
from actions.requesting import stop_adapting
from actions.statements import Swapping
from actions.turn import Turn
from actions.wording import capitalised, listed, words
from engine.advice.ranking import rank
from engine.advice.search import Search
from engine.asks import Term
from engine.food.lines.phrasing import PHRASING
from engine.food.names import key
from engine.food.recipes import Recipe
from engine.food.vocabulary import vocabulary
from engine.swaps import Cause, Obstacle, StandIn, Unadaptable, Version, adapt, stand_ins
from engine.swaps.screen import Screen

MOST_STAND_INS = 5
MOST_TRIED = 5  # of the recipes for a dish that is named and not on show


def adapt_recipe(turn: Turn) -> None:
    wish, rows = turn.reading.swapping, _meant(turn)
    if wish.back:
        _show_original(turn)
    elif turn.delivery is not None and len(turn.delivery.entries) != 1:
        turn.attach(understood=bool(turn.delivery.entries))
    elif holding := [row for row in rows if _holds(turn.catalogue.recipes[row], *wish.out, *wish.instead)]:
        _adapt_first(turn, holding)
    elif wish.out and (wish.asks or not rows) and not turn.reading.positions:
        _advise(turn, wish)
    elif wish.asks and not rows:
        turn.puzzle("swaps.which_food")
    elif wish.dishes and not rows:
        turn.say("swaps.no_such_dish", dish=wish.dishes[0])
    elif require(turn, rows):
        _adapt_first(turn, rows)


def _meant(turn: Turn) -> list[int]:
    """The recipe that is singled out, or else some for the dish that is named, or else those on show."""
    reading, catalogue, shown = turn.reading, turn.catalogue, referred(turn)
    if reading.positions or reading.recipe or turn.delivery:
        return shown
    dishes = reading.swapping.dishes
    if not dishes:
        return shown if len(shown) == 1 or reading.swapping.asks else pointed_at(turn) or shown[:1]
    named = catalogue.named(dishes[0])
    if of_these := [row for row in (*shown, *pointed_at(turn), *on_show(turn)) if named[row]]:
        return of_these[:1]
    own = [row for row in map(catalogue.rows.__getitem__, turn.own_shelf.rows) if named[row]]
    if own or (reading.pronoun and len(shown) == 1):
        return own[-1:] or shown
    # Socca is a pancake, but hardly "pancakes".
    shared = np.sum([catalogue.titled(word) for word in key(" ".join([dishes[0], *reading.names])).split()], axis=0)
    among = named & (shared == shared[named].max(initial=0))
    return [] if reading.swapping.asks else rank(Search(catalogue, []), MOST_TRIED, seed=turn.seed, among=among)


def _show_original(turn: Turn) -> None:
    """What was asked just to adapt it is dropped with the swaps. What stands in the profile still holds."""
    shown, request = turn.dialogue.on_show, turn.dialogue.request
    original = shown.original(adapted := turn.catalogue.recipes[referred(turn)[0]].id)
    broken = turn.search().broken_by(row := turn.catalogue.rows[original])
    request.requirements = [each for each in request.requirements if each not in broken]
    shown.recipes, shown.focus = [original if each == adapted else each for each in shown.recipes], original
    open_recipe(turn, row)


def _holds(recipe: Recipe, *terms: Term) -> bool:
    return any(
        term.topic in vocabulary().kinds(line.food) for term in terms for line in recipe.ingredients if line.food
    )


def _adapt_first(turn: Turn, rows: list[int]) -> None:
    """The first of these that can be adapted, or else why the first cannot."""
    refusals = []
    for recipe in (turn.catalogue.recipes[row] for row in rows):
        if (wish := _as_it_applies(turn, recipe)) is None:
            return
        instead = {old.topic: new.topic for old, new in zip(wish.out, wish.instead, strict=False)}
        lacking = [term.topic for term in wish.out if term.topic not in instead]
        outcome = adapt(recipe, turn.requirements, vocabulary(), instead=instead, lacking=lacking)
        if isinstance(outcome, Version):
            _show(turn, recipe, outcome, lacking)
            return
        refusals.append((recipe, outcome, wish))
    _refuse(turn, *refusals[0])


def _as_it_applies(turn: Turn, recipe: Recipe) -> Swapping | None:
    """ "Substitute tofu for chicken" is said both ways round, and "can I use tofu?" leaves out for what."""
    instead = turn.reading.swapping.instead
    out = tuple(_as_it_is_now(turn, term, recipe) for term in turn.reading.swapping.out)
    if out and instead and _holds(recipe, *instead) and not _holds(recipe, *out):
        out, instead = instead, out
    if instead and not out and not (out := _replaced_by(instead[0], recipe)):
        turn.puzzle("swaps.for_what", food=phrases.name(instead[0]), title=recipe.title)
        return None
    if out and not _holds(recipe, *out):
        hidden = {
            line.food for line in recipe.ingredients if line.food and out[0].topic in vocabulary().traces(line.food)
        }
        if not hidden:
            turn.say("swaps.absent", title=recipe.title, food=listed(map(phrases.name, out), "or"))
            return Swapping()
        out = tuple(map(Term.of, sorted(hidden)))  # "without dairy" or "without egg", of a recipe with mayonnaise
    return Swapping(out=out, instead=instead)


def _as_it_is_now(turn: Turn, term: Term, recipe: Recipe) -> Term:
    """Once a food has been swapped, its name means its stand-in."""
    version = (
        None if _holds(recipe, term) or not turn.reading.swapping.instead else turn.dialogue.on_show.version(recipe.id)
    )
    now = (swap.food for swap in (version.swaps if version else ()) if term.topic in vocabulary().kinds(swap.was))
    return Term.of(food) if (food := next(now, None)) else term


def _replaced_by(new: Term, recipe: Recipe) -> tuple[Term, ...]:
    """The line that it is a known stand-in for, or else shares most stand-ins with, or else is most like in kind."""
    foods = [line.food for line in sorted(recipe.ingredients, key=lambda line: -(line.grams or 0)) if line.food]

    def peers(food: str, within: Recipe | None) -> set[str]:
        return {food, *(each.food for each in stand_ins(food, [], vocabulary(), recipe=within) if each.food)}

    def likeness(food: str) -> tuple[bool, int, int]:
        kinds = vocabulary().kinds(food) & vocabulary().kinds(new.topic) - {"animal product"}
        return new.topic in peers(food, recipe), len(peers(food, recipe) & peers(new.topic, None)), len(kinds)

    best = max((food for food in foods if food != new.topic), key=likeness, default=None)
    return (Term.of(best),) if best and any(likeness(best)) else ()


def _show(turn: Turn, original: Recipe, version: Version, lacking: list[str]) -> None:
    bring_up(turn, original.id)
    shown = turn.dialogue.on_show
    if version.swaps:
        shown.versions = list(dict.fromkeys([*shown.versions, version]))
        shown.recipes = [version.id if each == original.id else each for each in shown.recipes]
        shown.focus, shown.repairs = version.id, []
    elif not turn.reading.swapping.out:
        rules = [phrases.cite(each, turn.profile) for each in turn.requirements if each.binding]
        if not rules:
            turn.puzzle("swaps.to_what", title=original.title)
            return
        turn.say(
            "swaps.suits_now" if shown.version(original.id) else "swaps.suits",
            title=original.title,
            rules=listed(rules),
        )
    open_recipe(turn, turn.catalogue.rows[version.id])
    chosen = {swap.food for swap in version.swaps}
    for food in lacking:
        others = [
            each
            for each in stand_ins(food, turn.requirements, vocabulary(), recipe=original)
            if each.food not in chosen
        ]
        if names := [each.new.name for each in others if each.new][:MOST_STAND_INS]:
            turn.say("swaps.others", food=food, others=listed(names, "or"), first=names[0])


def _refuse(turn: Turn, recipe: Recipe, refusal: Unadaptable, wish: Swapping) -> None:
    why = listed(_obstacle(turn, recipe, each) for each in refusal.obstacles if each.cause is refusal.cause)
    turn.say("swaps.cannot", title=recipe.title, why=why)
    bring_up(turn, recipe.id)
    if refusal.cause is Cause.NOT_UNDERSTOOD:
        ask_about_gaps(turn, [turn.catalogue.rows[recipe.id]])
    elif wish.instead:
        _advise(turn, Swapping(out=wish.out), recipe)
    elif (
        turn.dialogue.request.open
        and (search := turn.search()).count
        and not search.fits[turn.catalogue.rows[recipe.id]]
    ):
        turn.say("swaps.look_further")
        offer_meals(turn)
    else:
        stop_adapting(turn, turn.catalogue.rows[recipe.id])
        turn.say("swaps.ask_for_other")


def _obstacle(turn: Turn, recipe: Recipe, obstacle: Obstacle) -> str:
    line = None if obstacle.line is None else recipe.ingredients[obstacle.line]
    own_choice = obstacle.cause in (Cause.UNSAFE_CHOICE, Cause.UNKNOWN_CHOICE, Cause.NOT_IN_RECIPE)
    food = obstacle.food if own_choice or line is None else line.name if line.food else line.text
    rule = phrases.cite(obstacle.requirement, turn.profile) if obstacle.requirement else ""
    name = f"swaps.{obstacle.cause}" + ("_dish" if obstacle.cause is Cause.ESSENTIAL and not food else "")
    name = "swaps.only_in_steps" if line is None and food in recipe.mentioned else name
    return words(name, food=food, rule=rule)


def _advise(turn: Turn, wish: Swapping, recipe: Recipe | None = None) -> None:
    for term in wish.out:
        usual = PHRASING.usual.get(term.topic, term.topic)  # "flour" is plain flour
        food, options = phrases.name(term), stand_ins(usual, turn.requirements, vocabulary(), recipe=recipe)
        for new in wish.instead:
            turn.utter(_verdict(turn, term, new, options))
        if options:
            heading = words("swaps.options", old=options[0].old.text.partition(",")[0])
            turn.utter("\n- ".join([heading, *(_option(each, options[0]) for each in options[:MOST_STAND_INS])]))
        else:
            turn.say("swaps.none_suits" if stand_ins(usual, [], vocabulary()) else "swaps.none_known", food=food)
    if minds_labels(turn):
        turn.say("contents.varies")


def _verdict(turn: Turn, old: Term, new: Term, options: list[StandIn]) -> str:
    names = {"new": phrases.name(new), "old": phrases.name(old)}
    if broken := new.topic in vocabulary() and Screen(turn.requirements, vocabulary()).broken_by(new.topic):
        return words("swaps.verdict_no", rule=phrases.cite(broken, turn.profile), **names)
    usual = any(each.food and new.topic in vocabulary().kinds(each.food) for each in options)
    return capitalised(words("swaps.verdict_yes" if usual else "swaps.verdict_unusual", **names))


def _option(option: StandIn, first: StandIn) -> str:
    text = option.new.text if option.new else words("swaps.leave_it_out")
    role = f" ({option.role})" if option.role != first.role and option.role else ""
    return f"{capitalised(text)}{role}. {option.tip}".strip()
