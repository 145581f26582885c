"""Talk of one recipe is told from the message as a whole, and the rest from its clauses."""

from actions.statements import (
    ALLERGY,
    STANDING,
    About,
    Asks,
    Context,
    Critique,
    Forget,
    Reading,
    SomeAllergy,
    Stance,
    Statement,
    Swapping,
)
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import PEOPLE, Clause
from bot.language.intents import QUESTIONS, SMALL_TALK
from bot.language.phrasing import Outline
from bot.language.reading import read_message
from bot.language.recipes.cooking import is_a_cooks_question
from bot.language.recipes.own import OWN_RECIPES, own_recipes_intent
from bot.language.recipes.swapping import ADAPT, as_a_change, diets_named, read_swapping
from bot.language.requests import FOR_MEALS, UNSURE
from bot.language.statements.discourse import is_bare
from engine.asks import Limit, Term
from engine.food.diets import DIETS, FREE_OF
from engine.food.vocabulary import vocabulary


def read_meal_talk(clauses: list[Clause], whole: Clause, context: Context) -> tuple[str, Reading]:
    outline = Outline(whole)
    swapping = None if whole.is_settled else read_swapping(clauses, whole, outline, context)
    known = ADAPT if swapping else None if context.delivered else own_recipes_intent(whole, outline, context)
    if known and not is_bare(clauses[0]) and context.asked_about_allergies:
        context = context.model_copy(update={"asked": None})  # "would yoghurt do?" is no answer
    intent, reading = read_message(clauses, whole, context, known)
    if intent in FOR_MEALS and (swapping := as_a_change(reading, whole, outline, context)):
        intent = ADAPT
    reading = reading.model_copy(
        update={
            "recipe": whole.own_recipe,
            "everything": whole.says("all", "every", "everything", "recipes"),
            "excepting": whole.has("except", "but"),
            "swapping": swapping or Swapping(),
        }
    )
    intent = _settled(intent, reading, whole, context)
    if is_a_cooks_question(intent, reading, whole, outline, context):
        return "ask_cooking", reading.model_copy(update={"statements": ()})
    if intent in (*OWN_RECIPES, ADAPT):
        reading = reading.model_copy(update={"statements": _of_one_recipe(intent, reading, whole, context)})
    return intent, _with_allergen(_without_false_allergens(reading, clauses) if swapping else reading)


def _without_false_allergens(reading: Reading, clauses: list[Clause]) -> Reading:
    """In "swap the prawns for chicken, I'm allergic", the nearest food is not the one."""
    reasons = [each for each in clauses if each.has("allergic", "allergy") and not each.has("food", "negation")]
    if not reasons or any(each.has("it") for each in reasons):
        return reading
    stand_ins = set(reading.swapping.instead)
    false = [each for each in reading.about(*ALLERGY) if not stand_ins.isdisjoint(each.terms)]
    kept = [each for each in reading.statements if each not in false]
    if not any(isinstance(each, SomeAllergy) or each in reading.about(*ALLERGY) for each in kept):
        named = bool(false) or reasons[0].has(*PEOPLE - {"self"})  # and not "adapt it for my allergies"
        kept += [SomeAllergy(whom=reading.last_whom if reasons[0].has(*PEOPLE - {"self"}) else None)] * named
    return reading.model_copy(update={"statements": tuple(kept)})


def _with_allergen(reading: Reading) -> Reading:
    """In "make it dairy-free, my daughter is allergic", the food that is to go is the one."""
    free_of = (DIETS[term.topic].without for term in reading.terms(Stance.WANTS) if term.topic in FREE_OF)
    terms = (*reading.swapping.out, *(Term.of(food) for foods in free_of for food in foods))
    statements = (
        About(stance=Stance.MAYBE_ALLERGIC, terms=terms, whom=each.whom)
        if terms and isinstance(each, SomeAllergy) and not each.to
        else each
        for each in reading.statements
    )
    return reading.model_copy(update={"statements": tuple(statements)})


def _settled(intent: str, reading: Reading, whole: Clause, context: Context) -> str:
    if context.delivered:
        return intent if intent in (*QUESTIONS - {"ask_cooking"}, ADAPT, "emergency", "exposure") else "save_recipe"
    meals = [each for each in reading.about(Stance.WANTS) if vocabulary().facet(each.terms[0].topic) == "meal"]
    only_names_it = reading.recipe and len(meals) == len(reading.statements) and not reading.similar
    is_a_guess = intent in QUESTIONS and not (whole.is_sure or reading.measures)
    if only_names_it and (is_a_guess or intent in (*SMALL_TALK, *FOR_MEALS, OFF_TOPIC, UNSURE, "undo")):
        return "show_recipe"
    if reading.swallowing and not reading.names_a_texture:
        return "state_swallowing"
    return intent


def _of_one_recipe(intent: str, reading: Reading, whole: Clause, context: Context) -> tuple[Statement, ...]:
    kept = tuple(each for each in reading.statements if _still_counts(each, intent, reading.swapping, context))
    if intent == "list_recipes":  # "which of my recipes are vegan?"
        return (*kept, *(each.model_copy(update={"stance": Stance.MENTIONS}) for each in diets_named(whole)))
    stated = {term for each in kept if isinstance(each, About) for term in each.terms}
    return (*kept, *(each for each in diets_named(whole) if intent == ADAPT and each.terms[0] not in stated))


def _still_counts(statement: Statement, intent: str, swapping: Swapping, context: Context) -> bool:
    """In talk of one recipe, a food that is named is no request for meals. What is said of people still counts."""
    match statement:
        case About(stance=Stance.AVOIDS, terms=terms):
            return context.requesting and not (swapping.asks or swapping.instead) and set(terms) <= set(swapping.out)
        case About(stance=stance, terms=terms):
            drops_a_diet = stance is Stance.FORGETS and terms[0].topic in DIETS
            return stance in STANDING or (intent == ADAPT and (stance is Stance.FORBIDS or drops_a_diet))
        case Asks():
            return statement.standing or (intent == ADAPT and isinstance(statement.ask, Limit))
        case Critique():
            return intent == ADAPT and bool(context.own_lines)
    return not isinstance(statement, Forget)
