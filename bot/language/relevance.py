"""Whether a message is Ladle's business at all."""

from actions.statements import Context
from bot.language.clauses import Clause
from bot.language.intents import ABOUT_A_MEAL
from bot.language.statements.people import is_wary

# Distances on the gate's scale, chosen on the tuning half of benchmarks/language.py.
VERY_NEAR = -0.8  # for what discards something
NEAR = -0.5
NEAR_WHEN_SURE = -0.2  # when the classifier is sure of an intent
NEAR_FOR_A_REQUEST = 0.1  # when it is sure that meals are wanted, since requests wander furthest
FAR = 0.5  # up to here, one clause that is beyond doubt decides
SURE = 0.8
BEYOND_DOUBT = 0.9
MANY_CLAUSES = 6  # a long story is mostly about something else, even when it ends in a request

_EDIBLE = ("dish", "meal", "diet", "allergy")
_NOT_UNDERSTOOD = ("word", "small", "idiom", "question", "not_food", "allergen")
_MEANS_SOMETHING = (
    *_EDIBLE, "food", "cuisine", "mood", "equipment", "allergic", "refusal", "measure", "away", "critique", "quality",
    "duration", "bound", "position", "alone", "yes", "no", "ok", "rejection", "unlimited", "recovered",
)  # fmt: skip


def is_about_food(clauses: list[Clause], whole: Clause, context: Context) -> bool:
    bar = NEAR if whole.confidence < SURE else NEAR_FOR_A_REQUEST if whole.intent == "request_meal" else NEAR_WHEN_SURE
    if whole.intent == "request_meal" and any(_surely_asks_for_a_meal(clause) for clause in clauses):
        bar = max(bar, NEAR_WHEN_SURE)
    if is_plain(whole) or (whole.has("allergic", "allergy") and whole.has("food")) or whole.distance < bar:
        return True
    if any(clause.is_settled or must_be_heard(clause, context) or _refines(clause, context) for clause in clauses):
        return True
    if whole.has("food") and is_wary(whole):
        return True
    if context.asked and any(clause.has("hedge") and clause.is_only({"hedge"}) for clause in clauses):
        return True  # "maybe" is said to the question
    if whole.distance < FAR and whole.intent == "request_meal" and whole.marks[0].role == "meal":
        return True
    within_reach = whole.distance < FAR or len(clauses) > MANY_CLAUSES
    return within_reach and any(_is_beyond_doubt(clause, context) for clause in clauses)


def is_surely_meant(whole: Clause) -> bool:
    """For what would discard something: "return to your original settings" is no undo."""
    return whole.distance < VERY_NEAR or whole.says("undo", "data", "forget")


def must_be_heard(clause: Clause, context: Context) -> bool:
    """What may be an allergy is read, whatever the models think."""
    strange = not all(mark.english for mark in clause.marks)
    return (
        clause.has("diagnosis")
        or (clause.intent == "state_condition" and clause.confidence == 1)
        or (clause.has("allergic", "allergy") and (strange or clause.has("food", "not_food", "allergen")))
        or (clause.has("food") and (clause.has("reaction", "cannot", "symptom") or is_wary(clause)))
        or (clause.has("name") and clause.has("away", "present", "apart", "together"))
        or (clause.says("name is") and clause.has("pronoun", "household"))
        or (context.asked_about_allergies and clause.has("not_food", "household"))
        or (clause.has("allergy") and is_plain(clause))
        or (context.asked_about_allergies and strange and len(clause.marks) <= 3)
    )


def is_plain(clause: Clause) -> bool:
    """Every word is understood, and some say something."""
    counts = clause.has("number") and (clause.has("correction") or len(clause.marks) <= 3)
    counts = counts or any(mark.role == "unit" and mark.value in ("minute", "servings") for mark in clause.marks)
    return (clause.has(*_MEANS_SOMETHING) or counts) and not clause.has(*_NOT_UNDERSTOOD)


def _surely_asks_for_a_meal(clause: Clause) -> bool:
    return clause.intent == "request_meal" and clause.confidence > SURE and clause.has("meal")


def _refines(clause: Clause, context: Context) -> bool:
    """As in "the meeting ran over, make that 25 minutes"."""
    corrections = (clause.after(place) for place, _ in clause.each("correction", "similar"))
    corrects = any(mark.role in ("number", "duration") for mark in corrections)
    understood = clause.confidence > BEYOND_DOUBT and (clause.has("measure") or not clause.has("word", "small"))
    reacts = understood and clause.intent in ("critique", "more_meals")
    return context.requesting and (corrects or reacts)


def _is_beyond_doubt(clause: Clause, context: Context) -> bool:
    if clause.confidence < BEYOND_DOUBT:
        return False
    if clause.intent in ABOUT_A_MEAL:
        return bool(context.titles) and clause.has("position", "numbered")
    return clause.intent == "request_meal" and (
        clause.has(*_EDIBLE, "mood") or clause.says("recipe", "recipes", "cook", "eat")
    )
