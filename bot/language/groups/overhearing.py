"""What Ladle takes up in a room without being addressed: a bare vote or veto, an allergy, or an emergency.

Each reading is built afresh from the few parts that may be taken, so that nothing else in a message can act.
"""

from dataclasses import replace
from functools import partial

from actions.groups.statements import GroupTalk, Move
from actions.statements import ALLERGY, About, Asks, Context, NoAllergies, Reading, SomeAllergy, Stance, Statement
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import Clause
from bot.language.groups.remainder import URGENT, read_as_told
from bot.language.groups.sayings import as_typed
from bot.language.groups.sifting import bare, heard, is_a_vote, is_of_nobody, is_unable, may_be_urgent, of_allergies
from bot.language.plans.draft import Draft
from bot.language.relevance import VERY_NEAR
from bot.language.understanding import understand
from engine.asks import Limit, Term
from engine.food.diets import DIETS
from engine.food.names import key
from engine.food.vocabulary import vocabulary

Understood = tuple[str, Reading]

_REFUSING = (Stance.AVOIDS, Stance.DISLIKES, Stance.NEVER)
_ANSWERED = ("allergies", "allergen", "suspicion")  # the answer to any other question may remove or share something


def overhear(text: str, clauses: list[Clause], whole: Clause, context: Context) -> Understood:
    taken = _harm(text, clauses, whole, context) or _stand(text, clauses, whole, context)
    return taken or (OFF_TOPIC, Reading(is_chatter=True))


def _harm(text: str, clauses: list[Clause], whole: Clause, context: Context) -> Understood | None:
    """All of the message is read, since "she" or the food may be in another clause."""
    telling, is_urgent = of_allergies(clauses, context), may_be_urgent(text, clauses)
    if not (telling or is_urgent):
        return None
    intent, reading = _read(text, clauses, whole, context)
    allergies = [each for said in reading.statements for each in _allergies(said, telling, clauses)]
    if intent == "emergency" and is_urgent:
        telling += [each for each in clauses if may_be_urgent("", [each]) or each.has("symptom")]
    elif intent == "exposure" and allergies:
        allergies += reading.about(Stance.ATE)
    elif allergies:
        intent = "inform"
    elif context.asked == "allergies" and NoAllergies() in reading.statements:
        return "deny", Reading(answer=False, kept=_typed(telling, clauses))
    else:
        return None
    terms = [term for each in allergies if isinstance(each, About) for term in each.terms]
    naming = [each for term in terms if not _named(term, telling) for each in _named(term, clauses)]
    kept = _typed([each for each in clauses if each in (*telling, *naming)], clauses)
    answer = _answer(reading, context) if intent not in URGENT and context.asked == "suspicion" else None
    return intent, Reading(statements=tuple(allergies), last_whom=reading.last_whom, answer=answer, kept=kept)


def _allergies(statement: Statement, telling: list[Clause], clauses: list[Clause]) -> list[Statement]:
    if isinstance(statement, SomeAllergy):
        return [statement] * any(Draft(each.marks).says(heard().unnamed) for each in telling)
    if not (isinstance(statement, About) and telling):
        return []
    if statement.stance in ALLERGY:
        of_people = [each for each in clauses if not is_of_nobody(each, clauses)]
        pets = [term for term in statement.terms if _named(term, clauses) and not _named(term, of_people)]
        terms = tuple(term for term in statement.terms if _may_be_food(term, clauses) and term not in pets)
    elif statement.stance in (Stance.NEVER, Stance.FORBIDS, Stance.FOLLOWS):  # "I can't have gluten"
        unable = [each for each in telling if is_unable(each)]
        terms = tuple(term for term in statement.terms if _named(term, unable))
    else:
        return []
    return [statement.model_copy(update={"terms": terms})] if terms else []


def _may_be_food(term: Term, clauses: list[Clause]) -> bool:
    """An English word that the vocabulary lacks is "Mondays" or "exercise". Any other may be a rare food."""
    marks = (mark for clause in clauses for mark in clause.marks if key(mark.text) in key(term.said).split())
    return term.topic in vocabulary() or term.topic in DIETS or any(not each.english for each in marks)


def _named(term: Term, clauses: list[Clause]) -> list[Clause]:
    return [each for each in clauses if any(term.topic == mark.value or term.said == mark.text for mark in each.marks)]


def _stand(text: str, clauses: list[Clause], whole: Clause, context: Context) -> Understood | None:
    if not (found := bare(clauses, context)):
        return None
    kept = _typed(found, clauses)
    if kept:
        whole = replace(found[0], marks=[mark for each in found for mark in each.marks])
    intent, reading = _read(kept or text, found, replace(whole, gauge=lambda: VERY_NEAR), context)
    if context.just_put == "question" and intent in ("affirm", "deny") and not any(map(is_a_vote, found)):
        answer = _answer(reading, context)
        return None if answer is None else (intent, Reading(answer=answer, kept=kept))
    if not context.voting:
        return None
    moves = _moves(intent, reading)
    statements = [each for said in reading.statements for each in _for_this_meal(said, found, context)]
    is_for_the_board = context.just_put != "question" or statements or any(map(is_a_vote, found))
    if not (moves or statements) or not (is_for_the_board or any(each != Move(kind=each.kind) for each in moves)):
        return None
    return "negotiate", Reading(statements=tuple(statements), group=GroupTalk(moves=tuple(moves)), kept=kept)


def _answer(reading: Reading, context: Context) -> bool | None:
    """A no to "is it an allergy?" would lift a precaution."""
    is_taken = context.asked in _ANSWERED and (reading.answer or context.asked == "allergies")
    return reading.answer if is_taken else None


def _moves(intent: str, reading: Reading) -> list[Move]:
    """ "Let's go with 2" is only a vote, even from the organiser."""
    talk = reading.group
    moves = [each for each in talk.moves if each.kind not in ("retracts", "releases")]
    if talk.closes is not None:
        moves.append(Move(kind="backs", at=talk.closes))
    if not (moves or talk.moves or reading.statements) and intent in ("affirm", "deny"):
        moves.append(Move(kind="backs" if intent == "affirm" else "objects"))
    return moves


def _for_this_meal(statement: Statement, found: list[Clause], context: Context) -> list[Statement]:
    """A taste that is overheard goes on no profile, and a proposal is for the others unless it is cast as a vote."""
    if isinstance(statement, Asks) and isinstance(statement.ask, Limit) and statement.ask.direction == "less":
        return [Asks(ask=statement.ask)]  # "nothing spicy"
    if not isinstance(statement, About) or statement.whom:
        return []
    if statement.stance in _REFUSING:
        return [statement.model_copy(update={"stance": Stance.AVOIDS})]
    if statement.stance is Stance.FORBIDS:
        return [statement]
    is_shown = all(any(key(term.said) in key(title) for title in context.titles) for term in statement.terms)
    is_cast = statement.stance in (Stance.WANTS, Stance.LIKES, Stance.ALLOWS) and (
        is_shown or any(map(is_a_vote, found))
    )
    return [statement.model_copy(update={"stance": Stance.WANTS})] * is_cast


def _read(text: str, clauses: list[Clause], whole: Clause, context: Context) -> Understood:
    return read_as_told(clauses, whole, partial(understand, text, context=context))


def _typed(kept: list[Clause], clauses: list[Clause]) -> str | None:
    """None if that is all of the message."""
    return " … ".join(as_typed(each.marks) for each in kept) if 0 < len(kept) < len(clauses) else None
