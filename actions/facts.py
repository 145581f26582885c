"""Storing what people say of themselves and their diners, and reading it back."""

from actions import phrases
from actions.forgetting import deny_allergies, forget, take_back
from actions.questions import ask_about_allergen, ask_about_suspicion
from actions.statements import About, Asks, Forget, NoAllergies, Presence, SomeAllergy, Stance
from actions.table import owners, record_presence
from actions.turn import Turn
from actions.wording import capitalised, listed, words
from engine.asks import Limit, Term, With, Without
from engine.food.diets import DIETS
from engine.food.measures import NUTRIENTS
from engine.food.vocabulary import vocabulary
from engine.requirements import Requirement, Strength, allergy, diet

_STORED = (Stance.ALLERGIC, Stance.MAYBE_ALLERGIC, Stance.NEVER, Stance.DISLIKES, Stance.LIKES, Stance.FOLLOWS)


def record_facts(turn: Turn) -> None:
    """What is added goes first, so that nothing else in the same message can take an allergy away unasked."""
    statements = turn.reading.statements
    stated = [
        each for statement in statements if isinstance(statement, About | Asks) for each in _facts(turn, statement)
    ]
    for requirement in stated:
        turn.profile.keep(requirement)
    _read_back(turn, [requirement for requirement in stated if requirement in turn.profile.requirements], stated)

    for statement in statements:
        match statement:
            case NoAllergies():
                deny_allergies(turn, statement, stated)
            case SomeAllergy(to=str() as thing):
                turn.say("facts.not_a_food", thing=thing)
            case SomeAllergy():
                ask_about_allergen(turn)
            case About(stance=Stance.NOT_ALLERGIC | Stance.ALLOWS | Stance.FORGETS):
                take_back(turn, statement, stated)
            case Forget():
                forget(turn, statement)
    record_presence(turn, [statement for statement in statements if isinstance(statement, Presence)])
    if turn.intent != "emergency":
        ask_about_suspicion(turn, [each for each in stated if each.unconfirmed and each in turn.profile.requirements])


def _facts(turn: Turn, statement: About | Asks) -> list[Requirement]:
    if isinstance(statement, Asks):
        strength = Strength.WISH
        if isinstance(statement.ask, Limit):  # one on a nutrient may be a clinician's, so no repair may touch it
            strength = Strength.CONVICTION if statement.ask.measure in NUTRIENTS else Strength.FIRM
        whose = owners(turn, statement.whom) if statement.standing else []
        return [Requirement(ask=statement.ask, strength=strength, owner=owner) for owner in whose]
    if statement.stance not in _STORED:
        return []
    return [
        each
        for owner in owners(turn, statement.whom)
        for term in statement.terms
        for each in _as(statement, term, owner, turn)
    ]


def _as(statement: About, term: Term, owner: int | None, turn: Turn) -> list[Requirement]:
    match statement.stance:
        case Stance.ALLERGIC | Stance.MAYBE_ALLERGIC:
            meant = vocabulary()[term.topic].as_allergy if term.topic in vocabulary() else ()
            unconfirmed = statement.stance is Stance.MAYBE_ALLERGIC
            denied = {each.topic for each in turn.reading.terms(Stance.NOT_ALLERGIC)}  # "nuts, but not peanuts"
            terms = [Term.of(topic) for topic in meant if topic not in denied] or [term]
            return [allergy(each, owner, unconfirmed=unconfirmed) for each in terms]
        case Stance.FOLLOWS:
            eaten = {each.topic for each in turn.reading.terms(Stance.ALLOWS)}
            return [
                diet(
                    next((name for food, name in DIETS[term.topic].but_with.items() if food in eaten), term.topic),
                    owner,
                )
            ]
        case Stance.LIKES:
            return [Requirement(ask=With(any_of=(term,)), strength=Strength.WISH, owner=owner)]
        case _:
            strength = Strength.CONVICTION if statement.stance is Stance.NEVER else Strength.FIRM
            return [Requirement(ask=Without(term=term, unless=statement.unless), strength=strength, owner=owner)]


def _read_back(turn: Turn, kept: list[Requirement], stated: list[Requirement]) -> None:
    profile = turn.profile
    subjects = {(each.owner, each.subject) for each in kept}
    outranked = [
        old for old in profile.requirements for new in stated
        if (old.owner, old.subject) == (new.owner, new.subject) and (old.owner, old.subject) not in subjects
    ]  # fmt: skip
    lines = [words("facts.noted", facts=phrases.summary(kept, profile))] if kept else []
    lines += [words("facts.stays", fact=capitalised(phrases.fact(each, profile))) for each in outranked]
    lines += [note for requirement in kept if (note := _note(requirement))]
    if lines:
        turn.utter(" ".join(dict.fromkeys(lines)))
    turn.table_changed |= bool(kept)
    if any(each.strength is Strength.SAFETY and each.owner is None for each in kept):
        profile.allergy_question = "answered"


def _note(requirement: Requirement) -> str | None:
    ask = requirement.ask
    if not isinstance(ask, Without):
        return None
    if ask.term.topic not in vocabulary() and requirement.binding:
        return words("facts.unknown_food", food=ask.term.said)
    named, *families = phrases.allergy_names(ask)
    return words("facts.family", food=named, families=listed(families)) if families else None
