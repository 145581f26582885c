"""Choosing, among the clauses of a message, the one request that becomes its intent."""

from actions.statements import About, Asks, Context, Critique, Presence, Stance, Statement
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import Clause
from bot.language.intents import ABOUT_A_MEAL, LEAST_CONFIDENCE, QUESTIONS, SMALL_TALK, VERY_SURE
from bot.language.marks import TOPICS
from bot.language.relevance import is_surely_meant
from bot.language.statements.parts import Part

# Where clauses differ, the first of these wins.
PRECEDENCE = (
    "exposure", "delete_data", "export_data", "undo", "start_over", "compare", "ask_why_not", "scale_recipe",
    "ask_ingredients", "ask_nutrition", "ask_why", "show_recipe", "show_profile", "critique", "choose", "more_meals",
    "request_meal", "help", "inform", "state_condition", "ask_cooking", "affirm", "deny", "no_preference", "goodbye",
    "thanks", "greet",
)  # fmt: skip
FOR_MEALS = ("request_meal", "critique", "more_meals")
UNSURE = "unsure"

_DISCARDING = ("undo", "start_over", "delete_data")
_MAY_COUNT_HEADS = ("request_meal", "scale_recipe", "inform", "no_preference", UNSURE)
_EASILY_MISTAKEN = ABOUT_A_MEAL | {"start_over", "critique", "show_profile", "export_data", "delete_data"}


def request_of(parts: list[Part], whole: Clause, context: Context) -> str:
    standing = {intent_of(part) for part in parts if _stands(part, parts, whole)}
    if "inform" in standing and any(part.clause.text in ("help", "help me", "please help") for part in parts):
        standing.add("request_meal")
    # When no clause makes a request by itself, the message as a whole may.
    if standing <= SMALL_TALK and len(parts) > 1 and whole.intent in PRECEDENCE and whole.confidence > LEAST_CONFIDENCE:
        standing.add(whole.intent)
    if (
        standing <= SMALL_TALK | {"inform"}
        and whole.sounds_like("request_meal")
        and whole.has("question", "meal", "dish", "want")
    ):
        standing.add("request_meal")
    if standing == {"inform"} and whole.has("present") and whole.has("meal"):
        standing.add("request_meal")  # "Gran is coming for dinner, and hates cranberries"

    if (
        whole.intent in standing & {"help", "more_meals"}
        and whole.confidence > VERY_SURE
        and not any(part.statements for part in parts)
    ):
        return whole.intent
    if "exposure" in standing and not standing.isdisjoint(FOR_MEALS) and not whole.has("now"):
        standing.remove("exposure")  # "just had a sandwich, what's for dinner?"
    if "more_meals" in standing and not any(isinstance(each, Critique) for part in parts for each in part.statements):
        standing.discard("critique")  # "none of those, but keep it cheap" turns them down
    intent = min(standing, key=PRECEDENCE.index, default=UNSURE)
    if intent in _DISCARDING and not is_surely_meant(whole):
        return UNSURE
    said_nothing = not any(part.statements or part.amounts.servings for part in parts)
    if (
        intent == "request_meal"
        and context.requesting
        and said_nothing
        and not any(part.clause.is_sure for part in parts)
    ):
        return UNSURE  # it would discard the open request
    stated = [each for part in parts for each in part.statements if not isinstance(each, Presence)]
    if any(part.amounts.servings for part in parts) and not stated and intent in _MAY_COUNT_HEADS:
        return _with_servings(intent, parts, context)
    return intent


def _with_servings(intent: str, parts: list[Part], context: Context) -> str:
    """A count of people scales the recipe that is open or pointed at, and is otherwise part of the request."""
    points = any(part.amounts.positions or part.clause.has("it", "word", *TOPICS) for part in parts)
    is_choosing = context.requesting and not (points or context.focused or context.speaker)
    if context.scaled or (intent == "scale_recipe" and not is_choosing):
        return "scale_recipe"
    return intent if intent == "inform" else "request_meal"


def intent_of(part: Part) -> str:
    """What a clause does, going by what was read in it."""
    clause, statements, amounts = part.clause, part.statements, part.amounts
    believed = clause.intent in PRECEDENCE and clause.confidence >= LEAST_CONFIDENCE
    if any(isinstance(each, About) and each.stance is Stance.ATE for each in statements):
        return "exposure"
    if any(isinstance(each, Critique) for each in statements):
        return "critique"
    if any(map(_is_for_now, statements)):
        return clause.intent if clause.intent in (*FOR_MEALS, "show_recipe") else "request_meal"
    if believed and clause.intent in QUESTIONS:
        return clause.intent
    if any(map(_is_a_fact, statements)):
        return "request_meal" if clause.sounds_like("request_meal") and clause.has("want", "question") else "inform"
    if amounts.rescales or (amounts.factor and clause.intent not in ("request_meal", OFF_TOPIC)):
        return "scale_recipe"
    takes_back = clause.chances.get("undo", 0) + clause.chances.get("forget", 0) > LEAST_CONFIDENCE
    is_plain = clause.intent == "forget" and not clause.has("word")
    if not statements and clause.has("it") and (is_plain or (clause.intent == "undo" and takes_back)):
        return "undo"
    if believed and not (statements and clause.intent in SMALL_TALK):
        return clause.intent
    if amounts.servings is not None and not statements:
        return "request_meal"
    return UNSURE if not clause.says("name is") and all(isinstance(each, About) for each in statements) else "inform"


def _stands(part: Part, parts: list[Part], whole: Clause) -> bool:
    """A clause cut from a longer message is easily mistaken, so beside a definite one it has to be sure."""
    intent, others = intent_of(part), [other for other in parts if other is not part]
    if intent == UNSURE or not others:
        return intent != UNSURE
    stated = [each for other in others for each in other.statements]
    if intent in ("undo", "choose", "show_recipe", "ask_cooking") and any(map(_is_for_now, stated)):
        return intent == "show_recipe" and bool(part.amounts.positions)
    if intent == "undo":
        return part.clause.says("undo") or (
            whole.intent == intent and not any(each.amounts.positions for each in others)
        )
    if intent not in _EASILY_MISTAKEN or any(
        isinstance(each, Critique) or _is_for_now(each) for each in part.statements
    ):
        return True
    if whole.sounds_like("request_meal") and whole.has("food") and not part.clause.has("position", *TOPICS):
        return False  # "…and I've no clue what to do with it"
    return whole.intent == intent or part.clause.confidence > (VERY_SURE if stated else 0.5)


def _is_for_now(statement: Statement) -> bool:
    if isinstance(statement, About):
        return statement.stance in (Stance.WANTS, Stance.HAS, Stance.AVOIDS, Stance.FORBIDS)
    return isinstance(statement, Asks) and not statement.standing


def _is_a_fact(statement: Statement) -> bool:
    return isinstance(statement, Asks) or (isinstance(statement, About) and statement.stance is not Stance.MENTIONS)
