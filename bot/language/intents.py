"""Where the words leave no doubt about a clause's intent, they overrule the classifier."""

import re
from itertools import groupby, takewhile

from actions.dialogue import OF_CONSEQUENCE
from actions.statements import Context
from bot.language.clauses import PEOPLE, SEPARATORS, Clause
from bot.language.marks import TOPICS, Mark, roles
from engine.food.names import key

QUESTIONS = frozenset({"ask_ingredients", "ask_nutrition", "ask_why", "ask_why_not", "compare", "ask_cooking"})
PICKS = frozenset({"choose", "show_recipe", "scale_recipe"})
ABOUT_A_MEAL = QUESTIONS | PICKS
SMALL_TALK = frozenset({"affirm", "deny", "no_preference", "goodbye", "thanks", "greet"})
LEAST_CONFIDENCE = 0.4
VERY_SURE = 0.85

_YES, _NO = roles("yes ok"), roles("no negation")
_WHAT_ELSE = re.compile(r"\b(?:something else|what else (?:have |do )?you (?:got|have))$")
_ANY_ONE = re.compile(r"(?:whats|what is|what are|(?:im |i am )?looking for) (?:an?|some) ")
_UNWANTED = re.compile(r"\b(?:dont|do not) (?:want|fancy)")
_PLAIN_REQUEST = TOPICS | SEPARATORS | roles("want with negation for today ok self")


def correct_intent(clause: Clause, context: Context) -> None:
    if clause.is_settled:
        return
    if clause.intent == "adapt_recipe":  # whether a recipe is adapted is for the whole message to say
        clause.intent, clause.detail = "critique" if context.titles else "request_meal", ""
    intent = (
        _answer(clause, context)
        or _short_reply(clause)
        or _follow_up(clause, context)
        or _comparison(clause, context)
        or _loose_wish(clause)
        or _idle_question(clause)
        or _forgetting_another(clause)
        or _no_question(clause, context)
    )
    if intent:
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


def _answer(clause: Clause, context: Context) -> str | None:
    """To a yes-or-no question. Only plain words confirm a removal: "yes, remove it" does, and "hmm" does not."""
    opening = clause.marks[0]
    if context.asked_about_allergies:
        return "affirm" if opening.role == "yes" and not clause.has(*TOPICS, "word", "position") else None
    if context.asked not in (*OF_CONSEQUENCE, "suspicion") or clause.has(*TOPICS, "diagnosis", "question"):
        return None
    if opening.role == "no" or opening.text in ("no", "dont", "keep", "cancel", "never mind"):
        return "deny"
    if context.asked == "removal" and clause.says("am", "im", "is") and not clause.has(*_NO):
        return "deny" if clause.is_only(_YES | PEOPLE | {"be", "allergic"}) else None  # "yes I am" insists on it
    repeats_it = opening.role == "forget" and opening.text != "forget" and clause.is_only({"forget", "it"})
    if (opening.role == "yes" or repeats_it) and not clause.has(*_NO):
        return "affirm"
    plain = clause.has(*_YES) or (clause.confidence > VERY_SURE and clause.has("word"))
    vague = clause.has(*_NO, "hedge") or not plain
    return "unsure" if clause.intent == "affirm" and vague else None


def _short_reply(clause: Clause) -> str | None:
    if clause.has("rejection") and clause.is_only({"rejection", *_YES, *_NO}):
        return "more_meals"
    if _WHAT_ELSE.search(clause.text) and not clause.has(*TOPICS, "position", "word"):
        return "more_meals"
    if clause.intent == "deny" and (
        clause.is_only({"correction", "oops"}) or (clause.has("hedge") and not clause.has(*_NO))
    ):
        return "unsure"  # "no wait" is no answer, and nor is "maybe"
    if clause.has(*_YES) and clause.is_only(_YES):
        return "affirm"
    if clause.is_only(_NO) and (clause.has("no") or clause.says("no", "none", "nothing", "nil", "zero", "not")):
        return "deny"
    if clause.intent == "more_meals" and clause.has("position") and clause.has("want") and not clause.has("negation"):
        return "choose"
    if clause.intent in PICKS and clause.has("position") and (clause.has("dislike") or _UNWANTED.search(clause.text)):
        return "more_meals"
    if clause.has("number", "position") and clause.is_only({"number", "position", "numbered"}):
        return "show_recipe" if clause.intent == "show_recipe" else "choose"
    return None


def _follow_up(clause: Clause, context: Context) -> str | None:
    """As in "and in 3 eggs?", after a question about protein."""
    echoes = clause.link == "and" or clause.says("what about", "how about", "in")
    only_a_food = clause.has("food") and clause.is_only(roles("food number unit want and"))
    return "ask_nutrition" if context.last_measures and echoes and only_a_food else None


def _comparison(clause: Clause, context: Context) -> str | None:
    """As in "which has more protein?", of the meals on show."""
    compares = clause.text.startswith("which ") and clause.has("comparative", "critique") and not clause.has(*TOPICS)
    return "compare" if compares and len(context.titles) > 1 else None


def _loose_wish(clause: Clause) -> str | None:
    """ "Something more traditional" sounds like a critique, and has nothing to measure."""
    measured = clause.detail or clause.has("critique", "quality", "complaint", "measure", "similar", *TOPICS)
    asks = clause.intent == "critique" and clause.says("something", "anything") and clause.has("word")
    return "request_meal" if asks and not (measured or clause.says("less", "than")) else None


def _idle_question(clause: Clause) -> str | None:
    """As in "are peanut allergies common?", which is about nobody."""
    personal = clause.has("my", "it", "position", "meal", "dish", *PEOPLE)
    return (
        "ask_cooking"
        if clause.has("allergy") and clause.asks and clause.is_worded_as_question and not personal
        else None
    )


def _forgetting_another(clause: Clause) -> str | None:
    """ "Forget about my dad" leaves the speaker's own data alone."""
    is_of_another = clause.has("household", "guest") and not clause.has("self", "and")
    return "forget" if clause.intent == "delete_data" and clause.has("forget") and is_of_another else None


def _no_question(clause: Clause, context: Context) -> str | None:
    """A clause that sets a limit or names a dish is a request, unless it is about a meal on show."""
    if clause.intent == "state_presence" and clause.has("meal") and clause.is_only(_PLAIN_REQUEST - PEOPLE | {"word"}):
        return "request_meal"  # nobody is named
    if clause.intent not in ABOUT_A_MEAL | SMALL_TALK | {"undo", "start_over"}:
        return None
    if clause.has("forget") and clause.has("measure"):
        return "forget"
    if clause.intent in PICKS and clause.has(*TOPICS):
        return None if points_at_a_meal(clause, context) else "request_meal"
    if clause.has("want") and clause.has("article") and clause.says("recipe") and not clause.has("position", "for"):
        return "request_meal"  # "may I have a recipe that contains bacon?"
    if (clause.intent == "ask_ingredients" and _seeks_any(clause)) or _sets_a_level(clause):
        return "request_meal"
    if clause.link == "because" and clause.is_only(TOPICS | {"be"}):
        return "inform"  # "so are carrots"
    if clause.has(*TOPICS) and clause.marks[-1].role == "ok" and not (clause.asks or clause.has("it", "position")):
        return "inform" if clause.intent in QUESTIONS else None  # "any meat is fine"
    if clause.is_worded_as_question:
        wants_a_recipe = (
            clause.says("recipe", "recipes") and not clause.says("the", "this") and clause.intent in QUESTIONS
        )
        return (
            "request_meal" if clause.has(*TOPICS) and (wants_a_recipe or clause.confidence < LEAST_CONFIDENCE) else None
        )
    # A meal after "than" is what to beat. One before it is the subject of a question.
    subject = Clause(list(takewhile(lambda mark: not mark.text.endswith("than"), clause.marks)))
    pointed = subject.has("position", "number") and not re.search(r"\bone (?:thats?|which)\b", subject.text)
    if clause.has("critique", "comparative") and clause.intent in QUESTIONS and not pointed:
        return "critique"
    if clause.has("too") and clause.has("complaint", "quality") and not clause.asks:
        return "critique"  # "the first one is too heavy"
    timed = clause.has("duration") or any(mark.value in ("minute", "hour") for _, mark in clause.each("unit"))
    if timed or (clause.has("bound") and clause.has("number")):
        return "request_meal"
    if not clause.has(*TOPICS) or clause.has("position") or (clause.has("it") and clause.asks):
        return None
    if clause.has("allergy", "allergic"):
        return "state_allergy"
    orders = clause.has("correction") or clause.marks[0].role == "want" or clause.is_only(_PLAIN_REQUEST)
    refuses = clause.has("negation") and (clause.marks[0].role == "negation" or clause.has("want", "with"))
    return (
        "request_meal"
        if orders or refuses or (clause.confidence < VERY_SURE and not clause.has("measure", "it"))
        else None
    )


def _sets_a_level(clause: Clause) -> bool:
    """As in "loads of protein" and "tell me something with 3 ingredients"."""
    is_told = clause.marks[0].role == "level" or (clause.says("something") and clause.has("number"))
    return is_told and clause.has("measure") and not (clause.asks or clause.has("it", "position"))


def _seeks_any(clause: Clause) -> bool:
    """ "What's a bread with herbs?" asks for any that fits, and "what's a tagine made with?" about one thing."""
    things = sum(is_named for is_named, _ in groupby(clause.marks, lambda mark: mark.role in TOPICS))
    asks_what_is_in = clause.has("position", "allergy", "allergic") or clause.says("in", "made", "got")
    return things > 1 and bool(_ANY_ONE.match(clause.text)) and (clause.has("want") or not asks_what_is_in)


def points_at_a_meal(clause: Clause, context: Context) -> bool:
    titles = [set(key(title).split()) for title in context.titles]
    by_name = any(title.issuperset(name.split()) for name in names(clause) for title in titles)
    by_place = clause.has("position") or (clause.has("it", "number") and not clause.has("with", "negation"))
    return by_name or (by_place and bool(titles))
