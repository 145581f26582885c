"""Merging the clauses of a message into one reading, and choosing the request that becomes its intent."""

from actions.statements import About, Asks, Context, Critique, Reading, Stance, Statement
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import PADDING, Clause
from bot.language.discourse import Discourse
from bot.language.emergencies import is_emergency
from bot.language.intents import ABOUT_A_MEAL, LEAST_CONFIDENCE, QUESTIONS, SMALL_TALK, correct_intent, names
from bot.language.marks import TOPICS
from bot.language.relevance import is_about_food, is_surely_meant
from bot.language.stances import ALLERGY
from bot.language.statements import Part, read_clauses
from engine.asks import Evokes

# Where clauses differ, the first of these wins.
PRECEDENCE = (
    "delete_data", "export_data", "undo", "start_over", "compare", "ask_why_not", "scale_recipe", "ask_ingredients",
    "ask_nutrition", "ask_why", "show_recipe", "show_profile", "critique", "choose", "more_meals", "request_meal", "help",
    "inform", "state_condition", "ask_cooking", "affirm", "deny", "no_preference", "goodbye", "thanks", "greet",
)  # fmt: skip
REQUESTS = ("request_meal", "critique", "more_meals")
_DESTRUCTIVE = ("undo", "start_over", "delete_data")
_WEIGHTY = {"start_over", "critique", "show_profile", "export_data", "delete_data"}
_REQUESTING = (Stance.WANTS, Stance.HAS, Stance.AVOIDS, Stance.FORBIDS)


def read_message(clauses: list[Clause], whole: Clause, context: Context) -> tuple[str, Reading]:
    """`whole` is the message classified in one piece. A message that is not understood has no statements."""
    emergency = is_emergency(clauses, whole)
    if not clauses or not (emergency or is_about_food(clauses, whole, context)):
        return OFF_TOPIC, Reading()
    for clause in clauses:
        correct_intent(clause, context)
    discourse = Discourse(context, clauses)
    parts = read_clauses(clauses, discourse)
    intents = [_intent(part) for part in parts]
    intent = "emergency" if emergency else _request(parts, intents, whole)
    if intent in _DESTRUCTIVE and not is_surely_meant(whole):
        intent = "unsure"
    if intent == "request_meal" and context.scaled and _only_gives_servings(parts):
        intent = "scale_recipe"
    if intent == "unsure":
        return intent, Reading()

    statements = [statement for part in parts for statement in part.statements]
    if intent in ("emergency", "undo", "delete_data"):
        statements = [each for each in statements if isinstance(each, About) and each.stance in ALLERGY]
    elif wish := " ".join(_wish(part) for part, each in zip(parts, intents, strict=True) if each in REQUESTS).strip():
        statements.append(Asks(ask=Evokes(text=wish)))
    heard = [part for part, each in zip(parts, intents, strict=True) if each in (*ABOUT_A_MEAL, *REQUESTS)]
    answers = [each == "affirm" for each in intents if each in ("affirm", "deny")]
    amount, unit = next((part.amounts.helping for part in heard if part.amounts.helping), (None, ""))
    return intent, Reading(
        statements=tuple(statements),
        answer=answers[0] if len(set(answers)) == 1 else None,
        answer_is_plain=clauses[0].marks[0].role == "yes",
        positions=_positions(heard, intent),
        names=tuple(name for part in heard if part.clause.intent != "request_meal" for name in names(part.clause)),
        refers=any(_refers(part.clause) for part in heard),
        pronoun=any(part.clause.has("it") for part in heard),
        measures=tuple(dict.fromkeys(measure for part in heard for measure in part.amounts.measures)),
        amount=amount,
        unit=unit,
        servings=next((part.amounts.servings for part in parts[::-1] if part.amounts.servings is not None), None),
        factor=next((part.amounts.factor for part in heard if part.amounts.factor), None),
        similar=any(part.clause.has("similar") for part in heard),
        adds=clauses[0].link == "and"
        or clauses[0].marks[0].role == "with"
        or whole.has("also")
        or whole.marks[-1].role == "too",
        medical=any(
            each.sounds_like("state_condition") and each.has("word") and not each.has("diagnosis") for each in clauses
        ),
        last_whom=discourse.others[-1] if discourse.others else None,
    )


def _intent(part: Part) -> str:
    """What a clause does, going by what was read in it."""
    clause, statements, amounts = part.clause, part.statements, part.amounts
    if any(isinstance(each, Critique) for each in statements):
        return "critique"
    if any(map(_is_a_request, statements)):
        return clause.intent if clause.intent in (*REQUESTS, "show_recipe") else "request_meal"
    if clause.intent in QUESTIONS and clause.confidence >= LEAST_CONFIDENCE:
        return clause.intent
    if any(
        isinstance(each, Asks) or getattr(each, "stance", Stance.MENTIONS) is not Stance.MENTIONS for each in statements
    ):
        return "request_meal" if clause.sounds_like("request_meal") and clause.has("want", "question") else "inform"
    if amounts.factor and clause.intent not in ("request_meal", OFF_TOPIC) or amounts.rescales:
        return "scale_recipe"
    if clause.intent == "forget" and not statements and clause.has("it") and not clause.has("word"):
        return "undo"
    if (
        clause.intent in PRECEDENCE
        and clause.confidence >= LEAST_CONFIDENCE
        and not (statements and clause.intent in SMALL_TALK)
    ):
        return clause.intent
    if amounts.servings is not None and not statements:
        return "request_meal"
    return "inform" if any(not isinstance(each, About) for each in statements) else "unsure"


def _is_a_request(statement: Statement) -> bool:
    return (isinstance(statement, About) and statement.stance in _REQUESTING) or (
        isinstance(statement, Asks) and not statement.standing
    )


def _request(parts: list[Part], intents: list[str], whole: Clause) -> str:
    standing = {intent for part, intent in zip(parts, intents, strict=True) if _stands(part, intent, parts, whole)}
    if "inform" in standing and any(part.clause.text in ("help", "help me", "please help") for part in parts):
        standing.add("request_meal")
    # When no clause makes a request by itself, the message as a whole may.
    if standing <= SMALL_TALK and len(parts) > 1 and whole.intent in PRECEDENCE and whole.confidence > LEAST_CONFIDENCE:
        standing.add(whole.intent)
    if standing <= SMALL_TALK | {"inform"} and whole.sounds_like("request_meal") and whole.has("question"):
        standing.add("request_meal")
    return min(standing, key=PRECEDENCE.index, default="unsure")


def _stands(part: Part, intent: str, parts: list[Part], whole: Clause) -> bool:
    """A clause cut from a longer message is easily mistaken, so beside a definite one it has to be sure."""
    if intent not in PRECEDENCE or len(parts) == 1:
        return intent in PRECEDENCE
    statements = [each for other in parts if other is not part for each in other.statements]
    points = any(other.amounts.positions for other in parts if other is not part)
    if any(map(_is_a_request, statements)) and intent in ("undo", "choose", "show_recipe", "ask_cooking"):
        return intent == "show_recipe" and bool(part.amounts.positions)
    if (
        intent in ABOUT_A_MEAL
        and whole.sounds_like("request_meal")
        and whole.has("food")
        and not part.clause.has("position", *TOPICS)
    ):
        return False  # "…and I've no clue what to do with it"
    if intent == "undo":
        return part.clause.says("undo") or (whole.intent == intent and not points)
    if intent in ABOUT_A_MEAL | _WEIGHTY and not any(isinstance(each, Critique) for each in part.statements):
        return whole.intent == intent or part.clause.confidence > (0.85 if statements else 0.5)
    return True


def _only_gives_servings(parts: list[Part]) -> bool:
    return any(part.amounts.servings is not None for part in parts) and not any(part.statements for part in parts)


def _positions(parts: list[Part], intent: str) -> tuple[int, ...]:
    """In "not the first, the second" only the second is chosen."""
    own = [position for part in parts if part.clause.intent == intent for position in part.amounts.positions]
    return tuple(own or (position for part in parts for position in part.amounts.positions))


def _refers(clause: Clause) -> bool:
    return clause.has("it") or any(clause.before(place).text == "the" for place, _ in clause.each(*TOPICS))


def _wish(part: Part) -> str:
    """The words that describe what is wanted, when some of them mean more than the statements hold."""
    clause = part.clause
    if not clause.has("mood") and not (
        clause.intent == "request_meal" and not clause.detail and clause.has("word", "ambiguous")
    ):
        return ""
    wants = (each for each in part.statements if isinstance(each, About) and each.stance is Stance.WANTS)
    wanted = {term.topic for each in wants for term in each.terms}
    return " ".join(
        mark.text
        for place, mark in enumerate(clause.marks)
        if (mark.role in TOPICS - {"meal", "diet"} and mark.value in wanted)
        or (
            mark.role in ("word", "ambiguous")
            and clause.before(place, PADDING | {"too", "word", "small"}).role != "negation"
        )
    )
