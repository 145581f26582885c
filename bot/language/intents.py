"""Where the words leave no doubt about a clause's intent, they overrule the classifier."""

from actions.statements import Context
from bot.language.clauses import PEOPLE, SEPARATORS, Clause
from bot.language.marks import TOPICS, Mark
from engine.food.names import key

QUESTIONS = frozenset({"ask_ingredients", "ask_nutrition", "ask_why", "ask_why_not", "compare", "ask_cooking"})
ABOUT_A_MEAL = QUESTIONS | {"choose", "show_recipe", "scale_recipe"}
SMALL_TALK = frozenset({"affirm", "deny", "no_preference", "goodbye", "thanks", "greet"})
LEAST_CONFIDENCE = 0.4

_YES, _NO = {"yes", "ok"}, {"no", "negation"}
_CONFIRMATIONS = ("removal", "deletion", "suspicion")
_PLAIN_REQUEST = TOPICS | SEPARATORS | {"want", "with", "negation", "for", "today", "ok", "self"}


def correct_intent(clause: Clause, context: Context) -> None:
    intent = _confirmation(clause) if context.asked in _CONFIRMATIONS else None
    if context.asked_about_allergies and clause.marks[0].role == "yes" and not clause.has(*TOPICS, "word", "position"):
        intent = "affirm"
    if (
        clause.asks
        and clause.has("allergy")
        and clause.marks[0].role in ("be", "question")
        and not clause.has("my", "it", "position", "meal", "dish", *PEOPLE)
    ):
        intent = "ask_cooking"  # "are peanut allergies common?"
    if intent := intent or _short_answer(clause) or _not_a_question(clause, context):
        clause.intent, clause.detail, clause.confidence = intent, "", 1.0


def names(clause: Clause) -> list[str]:
    """Each run of words that could be part of a title."""
    runs: list[list[Mark]] = [[]]
    for mark in clause.marks:
        if mark.role in (TOPICS - {"meal", "diet"}) | {"word"} and not mark.used:
            runs[-1].append(mark)
        elif mark.role != "with":
            runs.append([])
    return [key(" ".join(mark.text for mark in run)) for run in runs if run]


def _confirmation(clause: Clause) -> str | None:
    """Only plain words confirm a removal: "yes, remove it" does, and "hmm" does not."""
    opening = clause.marks[0]
    if clause.has(*TOPICS, "diagnosis", "question"):
        return None
    if opening.text in ("no", "dont", "keep", "cancel", "never mind") or opening.role == "no":
        return "deny"
    if clause.has(*_NO):
        return None
    if opening.role == "yes" or (
        clause.has("forget") and clause.is_only({"forget", "it"}) and opening.text != "forget"
    ):
        return "affirm"
    return "unsure" if clause.intent == "affirm" and not clause.is_only(_YES) and clause.confidence < 0.8 else None


def _short_answer(clause: Clause) -> str | None:
    if clause.has("rejection") and clause.is_only({"rejection", *_YES, *_NO}):
        return "more_meals"
    if clause.is_only(_YES) and clause.has(*_YES):
        return "affirm"
    if clause.is_only(_NO) and (clause.has("no") or clause.says("no", "none", "nothing", "nil", "zero", "not")):
        return "deny"
    if clause.is_only({"number", "position", "numbered"}) and clause.has("number", "position"):
        return "show_recipe" if clause.intent == "show_recipe" else "choose"
    return None


def _not_a_question(clause: Clause, context: Context) -> str | None:
    """A clause that sets a limit or names a dish is a request, unless it is about a meal on show."""
    if clause.intent not in ABOUT_A_MEAL | SMALL_TALK | {"undo", "start_over"}:
        return None
    asks = clause.has("question", "compare", "asks_measure") or clause.marks[0].text in (
        "is",
        "does",
        "are",
        "do",
        "would",
    )
    if clause.has("correction") and clause.has(*TOPICS) and not asks:
        return "request_meal"
    if clause.has("forget") and clause.has("measure"):
        return "forget"
    if clause.has("bound") and clause.has("number", "duration") and not asks:
        return "request_meal"
    if not clause.has(*TOPICS):
        return None
    if clause.has("allergy", "allergic") and not (asks or clause.asks or clause.has("it", "position")):
        return "state_allergy"
    if clause.intent in ("choose", "show_recipe", "scale_recipe"):
        titles = [set(key(title).split()) for title in context.titles]
        on_show = any(title.issuperset(name.split()) for name in names(clause) for title in titles)
        points = clause.has("position") or (clause.has("it", "number") and not clause.has("with", "negation"))
        return None if on_show or (points and context.titles) else "request_meal"
    requests = (
        not asks and clause.has("negation") and (clause.marks[0].role == "negation" or clause.has("want", "with"))
    )
    requests |= (
        clause.intent in ("ask_ingredients", "ask_cooking")
        and clause.says("recipe", "recipes")
        and not clause.says("the", "this")
    )
    requests |= clause.marks[0].role == "want" and clause.intent == "ask_ingredients" and not clause.has("position")
    return (
        "request_meal" if requests or clause.is_only(_PLAIN_REQUEST) or clause.confidence < LEAST_CONFIDENCE else None
    )
