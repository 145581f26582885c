"""Merging the clauses of a message into one intent and one reading."""

from actions.statements import ALLERGY, About, Asks, Context, Reading, Stance, Statement
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import Clause
from bot.language.follow_ups import follow_up_in
from bot.language.intents import ABOUT_A_MEAL, PICKS, VERY_SURE, correct_intent, names
from bot.language.marks import TOPICS
from bot.language.relevance import is_about_food
from bot.language.requests import FOR_MEALS, UNSURE, intent_of, request_of
from bot.language.statements.heads import count_heads, mark_company
from bot.language.statements.parts import Part, read_clauses
from bot.language.statements.qualities import mark_critiques, mark_more_time
from bot.language.statements.stances import negated
from bot.language.statements.wishes import mark_method_question, mark_moods, read_wishes
from engine.asks import Limit, Term
from engine.food.diets import DIETS
from engine.food.vocabulary import vocabulary

_LARDERS = ("fridge", "freezer", "cupboard", "pantry", "larder")
_NO_HONEY = About(stance=Stance.FORBIDS, terms=(Term.of("honey"),))  # for fear of infant botulism


def read_message(clauses: list[Clause], whole: Clause, context: Context, known: str | None) -> tuple[str, Reading]:
    """`known` is the intent, where the message as a whole has settled it."""
    denied = [negated(whole, place) for place, _ in whole.each("dysphagia")]
    swallowing = (
        not all(denied)
        if denied
        else (whole.sounds_like("state_swallowing") and ("swallow" in whole.text or whole.confidence > VERY_SURE))
    )
    if not clauses or not (known or swallowing or is_about_food(clauses, whole, context)):
        return "emergency" if context.alarmed else OFF_TOPIC, Reading()
    for clause in clauses:
        if not known:
            if context.titles:
                mark_method_question(clause)
            mark_moods(clause)
        mark_critiques(clause)
        mark_more_time(clause)
        correct_intent(clause, context)
    mark_company(clauses)
    parts = read_clauses(clauses, whole, context)
    count_heads(parts, whole)
    intent = known or request_of(parts, whole, context)
    if intent == UNSURE and not swallowing:
        return "emergency" if context.alarmed else intent, Reading()

    of_a_recipe = known not in (None, "emergency")
    asking = [part for part in parts if of_a_recipe or intent_of(part) in (*ABOUT_A_MEAL, *FOR_MEALS)]
    naming = [part for part in asking if of_a_recipe or part.clause.intent != "request_meal"]
    answers = {intent_of(part) for part in parts} & {"affirm", "deny"}
    amount, unit = next((part.amounts.helping for part in asking if part.amounts.helping), (None, ""))
    opening, infant, follow_up = clauses[0], _speaks_of_a_baby(whole), follow_up_in(clauses, intent)
    goes_on = opening.link == "and" or opening.marks[0].role == "with" or follow_up.kind == "same"
    return intent, Reading(
        statements=(*_statements(parts, intent), *[_NO_HONEY] * infant),
        answer="affirm" in answers if len(answers) == 1 else None,
        answer_is_plain=opening.marks[0].role == "yes",
        positions=_positions(asking, intent) or (_positions(parts, intent) if intent in PICKS else ()),
        names=tuple(name for part in naming for name in names(part.clause)),
        refers=any(_refers(part.clause) for part in asking),
        pronoun=any(part.clause.has("it") for part in asking),
        measures=tuple(dict.fromkeys(measure for part in asking for measure in part.amounts.measures)),
        amount=amount,
        unit=unit,
        servings=next((part.amounts.servings for part in parts[::-1] if part.amounts.servings is not None), None),
        factor=next((part.amounts.factor for part in asking if part.amounts.factor), None),
        similar=any(part.clause.has("similar") for part in asking),
        adds=goes_on or whole.has("also") or whole.says("too"),
        asks_within=any(
            part.clause.says("any", "in", "contain", "contains", "have", "is there", "are there") for part in asking
        ),
        follow_up=follow_up,
        mentioned=tuple(whom for part in parts for whom in part.mentioned),
        last_whom=parts[-1].last_whom,
        swallowing=swallowing,
        infant=infant,
    )


def _statements(parts: list[Part], intent: str) -> list[Statement]:
    statements = [statement for part in parts for statement in part.statements]
    if intent in ("emergency", "undo", "delete_data"):
        return [each for each in statements if isinstance(each, About) and each.stance in ALLERGY]
    statements = _as_larder([_per_serving(each, parts) for each in statements], parts)
    asking = [part for part in parts if intent_of(part) in FOR_MEALS]
    return [*statements, *read_wishes(parts, asking)] if asking else statements


def _as_larder(statements: list[Statement], parts: list[Part]) -> list[Statement]:
    """What is in the fridge, a line each, need not all go into one meal."""
    wanted = [each for each in statements if isinstance(each, About) and each.stance in (Stance.WANTS, Stance.HAS)]
    foods = [
        each
        for each in wanted
        if vocabulary().facet(each.terms[0].topic) == "food" and each.terms[0].topic not in DIETS
    ]
    if len(foods) < 3 or not any(part.clause.has("have") or part.clause.says(*_LARDERS) for part in parts):
        return statements
    larder = About(stance=Stance.HAS, terms=tuple(term for each in foods for term in each.terms))
    return [*(each for each in statements if each not in foods), larder]


def _per_serving(statement: Statement, parts: list[Part]) -> Statement:
    """As in "for 4, under $10 in total"."""
    servings = next((part.amounts.servings for part in parts if part.amounts.servings), 1)
    if isinstance(statement, Asks) and isinstance(limit := statement.ask, Limit) and limit.measure == "cost":
        share = servings if any(part.clause.has("total") for part in parts) else 1
        return statement.model_copy(update={"ask": limit.model_copy(update={"value": round(limit.value / share, 2)})})
    return statement


def _positions(parts: list[Part], intent: str) -> tuple[int, ...]:
    """In "not the first, the second" only the second is chosen."""
    own = [position for part in parts if part.clause.intent == intent for position in part.amounts.positions]
    return tuple(own or (position for part in parts for position in part.amounts.positions))


def _refers(clause: Clause) -> bool:
    return clause.has("it") or any(clause.before(place).text == "the" for place, _ in clause.each(*TOPICS))


def _speaks_of_a_baby(whole: Clause) -> bool:
    """And not of baby leeks, nor of an 18 month old."""
    for place, mark in whole.each("household"):
        age = whole.before(place)
        if mark.text == "month old" and age.role == "number":
            return float(age.value) < 12
    return any(
        mark.text in ("baby", "babies", "infant") and whole.after(place).role != "food"
        for place, mark in whole.each("household")
    )
