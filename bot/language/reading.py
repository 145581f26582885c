"""Merging the clauses of a message into one reading, and choosing the request that becomes its intent."""

from dataclasses import dataclass

from actions.statements import About, Asks, Context, Critique, Forget, Reading, Stance, Statement
from bot.language.amounts import Amounts
from bot.language.clauses import PADDING, SEPARATORS, Clause
from bot.language.emergencies import is_emergency
from bot.language.marks import TOPICS, Mark
from bot.language.stances import ALLERGY
from bot.language.statements import ABOUT_A_MEAL, QUESTIONS, StatementReader
from engine.asks import Evokes
from engine.food.names import key

# Where clauses differ, the first of these wins.
PRECEDENCE = (
    "delete_data", "export_data", "undo", "compare", "ask_why_not", "scale_recipe", "ask_ingredients", "ask_nutrition",
    "ask_why", "show_recipe", "show_profile", "critique", "more_meals", "request_meal", "choose", "start_over", "help",
    "inform", "state_condition", "ask_cooking", "off_topic", "unsure", "affirm", "deny", "no_preference", "goodbye",
    "thanks", "greet",
)  # fmt: skip
SMALL_TALK = frozenset({"affirm", "deny", "no_preference", "goodbye", "thanks", "greet"})
LEAST_CONFIDENCE = 0.4
SURE = 0.7
_REQUESTING = (Stance.WANTS, Stance.HAS, Stance.AVOIDS, Stance.FORBIDS)
_CONFIRMATIONS = ("removal", "deletion", "suspicion")
_SAYS_YES = {"yes", "fine"}
_SAYS_NO = {"no", "negation"}


@dataclass
class Part:
    """One clause, read."""

    clause: Clause
    statements: list[Statement]
    amounts: Amounts
    intent: str


def read_message(clauses: list[Clause], context: Context) -> tuple[str, Reading]:
    emergency = is_emergency(clauses)
    reader = StatementReader(context)
    parts = []
    for clause in clauses:
        _correct_intent(clause, context)
        statements, amounts = reader.read(clause)
        parts.append(Part(clause, statements, amounts, _intent(clause, statements, amounts)))
    intent = "emergency" if emergency else _request(parts)
    if intent in ("off_topic", "unsure"):
        return intent, Reading()

    statements = _merged(parts, intent)
    amounts = [part.amounts for part in parts if part.intent not in ("off_topic", "inform")]
    asking = [part.clause for part in parts if part.intent in ABOUT_A_MEAL | {"critique", "more_meals"}]
    amount, unit = next((each.helping for each in amounts if each.helping), (None, ""))
    return intent, Reading(
        statements=tuple(statements),
        answer=next((part.intent == "affirm" for part in parts if part.intent in ("affirm", "deny")), None),
        answer_is_plain=clauses[0].marks[0].role == "yes",
        pronoun=any(clause.has("it") for clause in asking),
        positions=tuple(position for each in amounts for position in each.positions),
        names=tuple(name for clause in asking for name in _names(clause)),
        refers=any(_refers(clause) for clause in asking),
        measures=tuple(dict.fromkeys(measure for each in amounts for measure in each.measures)),
        amount=amount,
        unit=unit,
        servings=next((part.amounts.servings for part in parts[::-1] if part.amounts.servings is not None), None),
        factor=next((each.factor for each in amounts if each.factor), None),
        similar=any(clause.has("similar") for clause in clauses),
        adds=any(
            clause.has("also") or clause.marks[0].role == "with" or clause.marks[-1].role == "too" for clause in clauses
        )
        or clauses[0].link == "and",
        medical=any(
            clause.intent == "state_condition" and clause.confidence > SURE and not clause.has("diagnosis")
            for clause in clauses
        ),
    )


def _correct_intent(clause: Clause, context: Context) -> None:
    """Where the words leave no doubt, they overrule the classifier."""
    corrected = None
    if context.asked in _CONFIRMATIONS and (answer := _confirmation(clause)):
        corrected = answer
    elif clause.is_only(_SAYS_YES) and clause.has(*_SAYS_YES):
        corrected = "affirm"
    elif clause.is_only(_SAYS_NO) and clause.has(*_SAYS_NO) and clause.marks[0].text not in ("skip", "swap", "no more"):
        corrected = "deny"
    elif clause.is_only({"number", "position", "numbered"}) and clause.has("number", "position"):
        corrected = clause.intent if clause.intent == "show_recipe" else "choose"
    elif clause.intent in ABOUT_A_MEAL | SMALL_TALK | {"more_meals", "undo", "start_over"} and clause.has(*TOPICS):
        on_show = any(
            set(name.split()) <= set(key(title).split()) for name in _names(clause) for title in context.titles
        )
        refers = on_show or clause.has("it", "position", "number")
        plain = clause.is_only(TOPICS | SEPARATORS | {"want", "with", "negation", "for", "today"})
        if clause.intent in ("choose", "show_recipe", "scale_recipe"):
            corrected = None if refers else "request_meal"
        elif plain or clause.confidence < LEAST_CONFIDENCE:
            corrected = "request_meal"
    if corrected:
        clause.intent, clause.confidence = corrected, 1.0


def _confirmation(clause: Clause) -> str | None:
    """Only plain words confirm a removal: "yes, remove it" does, and "hmm" does not."""
    if clause.has(*TOPICS, "diagnosis", "question"):
        return None
    if clause.has(*_SAYS_NO) or clause.marks[0].text in ("keep", "cancel", "never mind"):
        return (
            "deny"
            if clause.marks[0].role in _SAYS_NO | {"forget"}
            and clause.intent != "deny_allergy"
            or clause.intent == "deny"
            else None
        )
    if clause.marks[0].role == "yes" or (
        clause.has("forget") and clause.is_only({"forget", "it"}) and clause.marks[0].text != "forget"
    ):
        return "affirm"
    return (
        "unsure" if clause.intent == "affirm" and not clause.is_only(_SAYS_YES) and clause.confidence < SURE else None
    )


def _intent(clause: Clause, statements: list[Statement], amounts: Amounts) -> str:
    if any(isinstance(each, Critique) for each in statements):
        return "critique"
    requests = any(
        (isinstance(each, About) and each.stance in _REQUESTING) or (isinstance(each, Asks) and not each.standing)
        for each in statements
    )
    if requests or (amounts.limits and clause.intent == "choose"):
        return clause.intent if clause.intent in ("critique", "more_meals", "show_recipe") else "request_meal"
    if clause.intent in QUESTIONS and clause.confidence >= LEAST_CONFIDENCE:
        return clause.intent
    if any(not (isinstance(each, About) and each.stance is Stance.MENTIONS) for each in statements):
        asks_too = clause.intent == "request_meal" and clause.confidence > SURE and clause.has("want", "question")
        return "request_meal" if asks_too else "inform"
    if amounts.factor and clause.intent != "request_meal":
        return "scale_recipe"
    if amounts.servings is not None and clause.intent not in ABOUT_A_MEAL:
        return "request_meal"
    if clause.intent == "forget" and clause.has("it") and not clause.has("word"):
        return "undo"
    if clause.intent == "off_topic":
        return clause.intent
    return clause.intent if clause.intent in PRECEDENCE and clause.confidence >= LEAST_CONFIDENCE else "unsure"


def _request(parts: list[Part]) -> str:
    """Beside an off-topic clause, a vague one ("can you help me") is no reason to act."""
    aside = any(part.intent == "off_topic" and part.clause.has("word") for part in parts)
    intents = [
        part.intent
        for part in parts
        if not aside or part.statements or part.intent == "off_topic" or _is_plainly_ours(part)
    ]
    if "choose" in intents and not any(part.statements for part in parts if part.intent == "request_meal"):
        intents = [intent for intent in intents if intent != "request_meal"]
    if "start_over" in intents:
        return "start_over"
    return min(intents, key=PRECEDENCE.index, default="unsure")


def _is_plainly_ours(part: Part) -> bool:
    return part.intent not in ("help", "unsure") and part.clause.confidence > SURE


def _merged(parts: list[Part], intent: str) -> list[Statement]:
    statements = [statement for part in parts for statement in part.statements]
    if intent == "emergency":
        return [each for each in statements if isinstance(each, About) and each.stance in ALLERGY]
    if intent in ("undo", "delete_data"):
        return [each for each in statements if not isinstance(each, Forget)]
    wished = " ".join(
        _wish(part) for part in parts if part.intent in ("request_meal", "critique", "more_meals")
    ).strip()
    return [*statements, Asks(ask=Evokes(text=wished))] if wished else statements


def _wish(part: Part) -> str:
    """The words that describe what is wanted, when some of them mean more than the statements hold."""
    wanted = {
        term.topic
        for each in part.statements
        if isinstance(each, About) and each.stance is Stance.WANTS
        for term in each.terms
    }
    clause = part.clause
    marks = [
        mark
        for place, mark in enumerate(clause.marks)
        if (mark.role in TOPICS and mark.value in wanted and mark.role not in ("meal", "diet"))
        or (
            mark.role in ("word", "ambiguous")
            and clause.before(place, PADDING | {"too", "word", "small"}).role != "negation"
        )
    ]
    vague = part.intent != "request_meal" or not part.clause.has("word", "ambiguous")
    return "" if vague and not clause.has("mood") else " ".join(mark.text for mark in marks)


def _refers(clause: Clause) -> bool:
    return clause.has("it") or any(clause.before(place).text == "the" for place, _ in clause.each(*TOPICS))


def _names(clause: Clause) -> list[str]:
    """Each run of words that could be part of a title."""
    runs: list[list[Mark]] = [[]]
    for mark in clause.marks:
        if mark.role in TOPICS - {"meal", "diet"} | {"word"} and not mark.used:
            runs[-1].append(mark)
        elif mark.role != "with":
            runs.append([])
    return [key(" ".join(mark.text for mark in run)) for run in runs if run]
