"""What is left of a message once a reader has taken its own talk out, and what still counts of it."""

from collections.abc import Callable
from dataclasses import replace

from actions.statements import STANDING, About, Asks, Context, NoAllergies, Reading, SomeAllergy, Statement
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import Clause
from bot.language.relevance import VERY_NEAR

Reader = Callable[[list[Clause], Clause, Context], tuple[str, Reading]]


def joined(rest: list[Clause], whole: Clause, *, is_of_food: bool = True) -> Clause:
    """These clauses as a whole message.

    The gate judged all of the message, whose other talk may have taken it far from food, so `is_of_food` overrules it.
    """
    surest = max(rest, key=lambda clause: (clause.intent != OFF_TOPIC, clause.confidence))
    return replace(
        whole if whole.intent == "state_allergy" else surest,
        marks=[mark for clause in rest for mark in clause.marks],
        gauge=(lambda: VERY_NEAR) if is_of_food else whole.gauge,
        diary_asks=whole.diary_asks,
    )


def lasts(statement: Statement) -> bool:
    if isinstance(statement, About):
        return statement.stance in STANDING
    return isinstance(statement, NoAllergies | SomeAllergy) or (isinstance(statement, Asks) and statement.standing)
