"""A meal made someone ill. What may have been an allergy is held as one until they say otherwise."""

from actions.questions import ask_about_suspicion
from actions.statements import Harm
from actions.turn import Turn
from engine.asks import Term
from engine.requirements import allergy


def after_harm(turn: Turn, harm: Harm, recipe_id: str, owner: int | None) -> None:
    catalogue = turn.catalogue
    turn.say(f"taste.after_{harm}", title=turn.title(recipe_id))
    if harm == "reaction":
        allergens = catalogue.allergens(catalogue.rows[recipe_id])
        topics = [topic for topic, allergen in catalogue.vocabulary.allergens.items() if allergen in allergens]
        suspects = [allergy(Term.of(topic), owner, unconfirmed=True) for topic in topics]
        ask_about_suspicion(turn, [each for each in suspects if not turn.profile.keep(each)])
