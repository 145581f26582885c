"""Which recipe a swap is meant for, and which of its foods."""

import numpy as np

from actions import phrases
from actions.meals.references import on_show, pointed_at, referred
from actions.statements import Swapping
from actions.turn import Turn
from actions.wording import listed, quoted
from engine.advice.method import lines_of
from engine.advice.ranking import rank
from engine.advice.search import Search
from engine.asks import Term
from engine.food.names import key
from engine.food.recipes import Recipe
from engine.food.vocabulary import vocabulary
from engine.swaps import stand_ins

MOST_TRIED = 5  # of the recipes for a dish that is named and not on show


def meant(turn: Turn) -> list[int]:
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


def holds(recipe: Recipe, *terms: Term) -> bool:
    return any(lines_of(recipe, term.topic) for term in terms)


def as_it_applies(turn: Turn, recipe: Recipe) -> Swapping | None:
    """ "Substitute tofu for chicken" is said both ways round, and "can I use tofu?" leaves out for what."""
    instead = turn.reading.swapping.instead
    out = tuple(_as_it_is_now(turn, term, recipe) for term in turn.reading.swapping.out)
    if out and instead and holds(recipe, *instead) and not holds(recipe, *out):
        out, instead = instead, out
    if instead and not out and not (out := _likely_out(instead[0], recipe)):
        turn.puzzle("swaps.for_what", food=phrases.name(instead[0]), title=recipe.title)
        return None
    found = tuple(each for term in out for each in _lines_with(term, recipe))
    if out and not found:
        if recipe.unknown:
            turn.say("contents.cannot_tell", title=recipe.title, lines=quoted(line.text for line in recipe.unknown))
        else:
            turn.say("swaps.absent", title=recipe.title, food=listed(map(phrases.name, out), "or"))
        return Swapping()
    return Swapping(out=tuple(_as_listed(term, recipe) for term in found) if instead else found, instead=instead)


def _as_listed(term: Term, recipe: Recipe) -> Term:
    """ "Honey instead of sugar" means brown sugar, if that is its only sugar."""
    foods = {line.food for line in lines_of(recipe, term.topic) if line.food}
    return Term.of(foods.pop()) if len(foods) == 1 else term


def _lines_with(term: Term, recipe: Recipe) -> list[Term]:
    """The food itself, or else those that hide it: "without egg" is said of a recipe with mayonnaise."""
    if holds(recipe, term):
        return [term]
    return [Term.of(food) for food in sorted(recipe.foods) if term.topic in vocabulary().traces(food)]


def _as_it_is_now(turn: Turn, term: Term, recipe: Recipe) -> Term:
    """Once a food has been swapped, its name means its stand-in."""
    version = turn.dialogue.on_show.version(recipe.id)
    if not version or holds(recipe, term) or not turn.reading.swapping.instead:
        return term
    now = (swap.food for swap in version.swaps if term.topic in vocabulary().kinds(swap.was))
    return Term.of(food) if (food := next(now, None)) else term


def _likely_out(new: Term, recipe: Recipe) -> tuple[Term, ...]:
    """The line that it is a known stand-in for, or else shares most stand-ins with, or else is most like in kind."""
    foods = [line.food for line in sorted(recipe.ingredients, key=lambda line: -(line.grams or 0)) if line.food]

    def peers(food: str, within: Recipe | None) -> set[str]:
        return {food, *(each.food for each in stand_ins(food, [], vocabulary(), recipe=within) if each.food)}

    def likeness(food: str) -> tuple[bool, int, int]:
        kinds = vocabulary().kinds(food) & vocabulary().kinds(new.topic) - {"animal product"}
        return new.topic in peers(food, recipe), len(peers(food, recipe) & peers(new.topic, None)), len(kinds)

    best = max((food for food in foods if food != new.topic), key=likeness, default=None)
    return (Term.of(best),) if best and any(likeness(best)) else ()
