"""What a message means. Talk of one recipe is told from the message as a whole, and the rest from its clauses."""

from copy import deepcopy
from dataclasses import replace

from actions.statements import (
    About,
    Asks,
    ByTaste,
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
from bot.language.corrections import read_corrections, read_saving
from bot.language.discourse import STANDING, is_bare
from bot.language.emergencies import is_emergency
from bot.language.intents import QUESTIONS, SMALL_TALK
from bot.language.own_recipes import OWN_RECIPES, own_recipes_intent
from bot.language.phrasing import Outline
from bot.language.reading import read_message
from bot.language.remarks import RATE
from bot.language.requests import FOR_MEALS, UNSURE
from bot.language.stances import ALLERGY
from bot.language.swapping import ADAPT, as_a_change, diets_named, read_swapping
from bot.language.taste import MOVE_DIAL, TASTE_INTENTS, by_taste, take_dial_move, taste_intent
from bot.language.verdicts import take_verdicts
from engine.asks import Evokes, Limit, Term
from engine.food.diets import DIETS, FREE_OF
from engine.food.vocabulary import vocabulary

_OF_TASTE = (RATE, MOVE_DIAL, *TASTE_INTENTS)
_NO_REQUEST = (*SMALL_TALK, OFF_TOPIC, UNSURE, "inform", "ask_cooking", "choose", "state_condition")


def understand(text: str, clauses: list[Clause], whole: Clause, context: Context) -> tuple[str, Reading]:
    """`whole` is the message classified in one piece. A message that is not understood has no statements."""
    if is_emergency(clauses, whole):
        harms = tuple(each for each in take_verdicts(deepcopy(clauses), whole, context)[0] if each.harm)
        intent, reading = read_message(clauses, whole, context, "emergency")
        return intent, reading.model_copy(update={"verdicts": harms})
    if saving := read_saving(text, whole, context):
        return "save_recipe", saving
    if corrected := read_corrections(text, whole, context):
        return "correct_recipe", corrected
    if not clauses:
        return _understand(clauses, whole, context)
    verdicts, rest = take_verdicts(clauses, whole, context)
    if (kind := by_taste(whole, context)) and not any(each.in_figures or each.harm for each in verdicts):
        _, reading = read_message(_as_other_talk(clauses), whole, context, "request_meal")
        return "request_meal", _by_taste(reading, kind)
    if (asked := taste_intent(whole)) and not any(each.forgets or each.stars or each.harm for each in verdicts):
        intent, reading = read_message(clauses, whole, context, asked)
        kept = tuple(each for each in reading.statements if asked == "ask_popular" or not _is_a_wish(each))
        return intent, reading.model_copy(update={"statements": kept})
    dial, rest = take_dial_move(rest, whole, context)
    left = _joined(rest, whole) if rest and (verdicts or dial) else whole
    intent, reading = (
        _understand(_as_other_talk(rest), _as_other_talk([left])[0], context) if rest else (OFF_TOPIC, Reading())
    )
    if (verdicts or dial) and intent in _NO_REQUEST:
        intent = RATE if verdicts else "inform"
    elif context.asked == "taste" and intent in (OFF_TOPIC, UNSURE, "choose"):
        intent = RATE  # and the question is put again
    return intent, reading.model_copy(update={"verdicts": tuple(verdicts), "dial": dial})


def _by_taste(reading: Reading, kind: ByTaste) -> Reading:
    """In "like the dal I loved", dal is neither asked for nor a liking, and the rest describes no mood."""

    def still_counts(each: Statement) -> bool:
        if isinstance(each, About) and each.stance in (Stance.WANTS, Stance.HAS, Stance.LIKES):
            return kind != "alike" or vocabulary().facet(each.terms[0].topic) == "meal"
        return not (isinstance(each, Asks) and isinstance(each.ask, Evokes))

    statements = tuple(filter(still_counts, reading.statements))
    return reading.model_copy(update={"by_taste": kind, "statements": statements, "similar": False})


def _is_a_wish(statement: Statement) -> bool:
    wanted = isinstance(statement, About) and statement.stance in (Stance.WANTS, Stance.HAS)
    return wanted or isinstance(statement, Critique) or (isinstance(statement, Asks) and not statement.standing)


def _as_other_talk(clauses: list[Clause]) -> list[Clause]:
    """What sounded like talk of taste, and was not, is what it sounded like next."""
    for clause in (each for each in clauses if each.intent in _OF_TASTE):
        others = {intent: chance for intent, chance in clause.chances.items() if intent not in _OF_TASTE}
        clause.intent, clause.detail = max(others, key=lambda intent: others[intent]), ""
        clause.confidence = others[clause.intent] * sum(clause.chances.values()) / sum(others.values())
    return clauses


def _joined(rest: list[Clause], whole: Clause) -> Clause:
    """The message without its verdicts."""
    surest = whole if whole.intent == "state_allergy" else max(rest, key=lambda clause: clause.confidence)
    marks = [mark for clause in rest for mark in clause.marks]
    return replace(surest, marks=marks, distance=whole.distance)


def _understand(clauses: list[Clause], whole: Clause, context: Context) -> tuple[str, Reading]:
    outline = Outline(whole)
    swapping = read_swapping(clauses, whole, outline, context)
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
