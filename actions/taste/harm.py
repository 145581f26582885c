"""A meal made someone ill. What may have been an allergy is held as one until they say otherwise."""

from actions import phrases
from actions.dialogue import Question
from actions.meals.references import is_dish
from actions.statements import ALLERGY, Verdict
from actions.turn import Turn
from actions.wording import listed, words
from engine.asks import Term
from engine.requirements import allergy


def after_harm(turn: Turn, verdict: Verdict, recipe_id: str, owner: int | None) -> None:
    vocabulary, allergens = turn.catalogue.vocabulary, turn.catalogue.allergens(turn.catalogue.rows[recipe_id])
    blamed = turn.reading.terms(*ALLERGY)
    is_explained = any(
        set(allergens) & set(vocabulary.allergens_in(term.topic)) for term in blamed if not is_dish(term)
    )
    foods = _suspect(turn, allergens, owner) if verdict.harm == "reaction" and not is_explained else []
    if turn.intent == "emergency":  # no time for more
        turn.say("taste.set_aside", things=listed([turn.title(recipe_id), *foods]))
        return
    turn.say(f"taste.after_{verdict.harm}", title=turn.title(recipe_id))
    if foods:
        turn.say("taste.suspects", foods=listed(foods), food=foods[-1])
    if verdict.harm == "reaction" and not blamed:
        turn.ask(Question(name="allergen", text=words("taste.which_food"), whom=verdict.whom))


def _suspect(turn: Turn, allergens: list[str], owner: int | None) -> list[str]:
    topics = [topic for topic, allergen in turn.catalogue.vocabulary.allergens.items() if allergen in allergens]
    suspects = [allergy(Term.of(topic), owner, unconfirmed=True) for topic in topics]
    return [phrases.kind_of_fact(each)[1] for each in suspects if not turn.profile.keep(each)]
