"""Whether a message is Ladle's business at all."""

from actions.statements import Context
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import SEPARATORS, Clause
from bot.language.intents import SMALL_TALK
from bot.language.marks import TOPICS

BEYOND_DOUBT = 0.85
_ABOUT_FOOD = (
    "food",
    "dish",
    "meal",
    "diet",
    "cuisine",
    "mood",
    "equipment",
    "allergy",
    "allergic",
    "refusal",
    "measure",
)
_COMMANDS = (
    "help",
    "undo",
    "delete_data",
    "export_data",
    "show_profile",
    "more_meals",
    "critique",
    "choose",
    "request_meal",
)
_NOT_UNDERSTOOD = ("word", "small", "idiom", "question", "not_food")
_MEANS_SOMETHING = (*_ABOUT_FOOD, "away", "critique", "quality", "duration", "bound", "position", "alone", "yes", "no")


def is_about_food(clauses: list[Clause], whole: Clause, context: Context) -> bool:
    """The verdict on the whole message stands, unless one clause is beyond doubt."""
    return (
        whole.intent != OFF_TOPIC
        or is_plain(whole)
        or any(
            must_be_heard(clause, context) or _is_beyond_doubt(clause, whole) or _refines(clause, context)
            for clause in clauses
        )
    )


def must_be_heard(clause: Clause, context: Context) -> bool:
    """What may be an allergy is read, whatever the classifier thinks."""
    strange = not all(mark.english for mark in clause.marks)
    return (
        clause.has("diagnosis")
        or (clause.has("allergic", "allergy") and (strange or clause.has("food", "not_food")))
        or (clause.has("food") and clause.has("reaction", "cannot", "symptom"))
        or (context.asked_about_allergies and strange and len(clause.marks) <= 3)
    )


def is_plain(clause: Clause) -> bool:
    """Every word is understood, and some say something."""
    counts = clause.has("number") and (clause.has("correction") or len(clause.marks) <= 3)
    counts = counts or any(mark.role == "unit" and mark.value in ("minute", "servings") for mark in clause.marks)
    return (clause.has(*_MEANS_SOMETHING) or counts) and not clause.has(*_NOT_UNDERSTOOD)


def _refines(clause: Clause, context: Context) -> bool:
    """As in "the meeting ran over, make that 25 minutes"."""
    if context.requesting and clause.marks[0].role == "correction" and clause.after(0).role == "number":
        return True
    if len(clause.marks) < 2 or not is_plain(clause):
        return False
    return (
        clause.has("cuisine", "dish")
        and clause.is_only(TOPICS | SEPARATORS)
        or context.requesting
        and clause.has("similar", "correction")
    )


def _is_beyond_doubt(clause: Clause, whole: Clause) -> bool:
    if clause.intent == OFF_TOPIC or clause.intent in SMALL_TALK:
        return False
    if clause.confidence > BEYOND_DOUBT and whole.confidence < 0.7:
        return True
    if clause.has("food", "dish", "meal", "diet", "cuisine", "allergy"):
        return clause.confidence > BEYOND_DOUBT and (len(clause.marks) > 2 or is_plain(clause))
    return (
        clause.intent in _COMMANDS
        and clause.confidence > 0.95
        and clause.says("undo", "recipe", "cook", "eat", "data", "ask")
    )
