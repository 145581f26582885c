"""Storing what people say of themselves and their diners, and reading it back."""

from collections.abc import Iterator

from actions import phrases
from actions.profile.forgetting import deny_allergies, forget, owned, take_back
from actions.profile.table import owner_of, record_presence
from actions.questions import ask_about_allergen, ask_about_suspicion
from actions.statements import STANDING, About, Asks, Forget, NoAllergies, SomeAllergy, Stance, Statement
from actions.turn import Turn
from actions.wording import capitalised, listed, words
from engine.asks import Follows, Limit, Term, With, Without
from engine.food.diets import DIETS
from engine.food.measures import AMOUNTS
from engine.food.vocabulary import vocabulary
from engine.requirements import Requirement, Strength, allergy, diet


def record_facts(turn: Turn) -> list[Requirement]:
    """What is added goes first, so that nothing else in the same message can take an allergy away unasked.

    Returns what was stated and now stands.
    """
    statements, profile, request = turn.reading.statements, turn.profile, turn.dialogue.request
    stated = [fact for statement in statements for fact in facts_in(turn, statement)]
    stronger = [old for fact in stated for old in profile.keep(fact) if old not in stated]
    kept = [fact for fact in stated if fact in profile.requirements]
    request.waived = [each for each in request.waived if each not in kept]
    request.excused = [each for each in request.excused if each not in kept]
    turn.table_changed |= bool(kept)
    if any(fact.is_allergy and fact.owner is None and not fact.unconfirmed for fact in kept):
        profile.allergy_question = "answered"
    _read_back(turn, kept, stronger)

    for statement in statements:
        match statement:
            case NoAllergies():
                deny_allergies(turn, statement, stated)
            case SomeAllergy(to=str() as thing):
                turn.say("facts.not_a_food", thing=thing)
            case SomeAllergy() if _refers_to_known(turn, statement):
                pass  # "adapt it for my allergies"
            case SomeAllergy(whom=whom):
                ask_about_allergen(turn, whom)
            case About(stance=Stance.NOT_ALLERGIC | Stance.ALLOWS | Stance.FORGETS):
                take_back(turn, statement, stated)
            case Forget():
                forget(turn, statement)
    record_presence(turn)
    if turn.intent != "emergency":
        ask_about_suspicion(turn, [fact for fact in kept if fact.unconfirmed and fact in profile.requirements])
    return [fact for fact in kept if fact in profile.requirements]


def _refers_to_known(turn: Turn, statement: SomeAllergy) -> bool:
    swaps_for_them = turn.intent == "adapt_recipe" and not turn.reading.swapping.instead
    return swaps_for_them and any(each.is_allergy for each in owned(turn, statement.whom))


def facts_in(turn: Turn, statement: Statement) -> Iterator[Requirement]:
    if isinstance(statement, Asks) and statement.standing:
        strength = Strength.WISH
        if isinstance(statement.ask, Limit):  # one on a nutrient may be a clinician's
            strength = Strength.SAFETY if statement.ask.measure in AMOUNTS else Strength.FIRM
        yield Requirement(ask=statement.ask, strength=strength, owner=owner_of(turn, statement.whom))
    elif isinstance(statement, About) and statement.stance in STANDING:
        owner = owner_of(turn, statement.whom)
        for term in statement.terms:
            yield from _about(turn, statement, term, owner)


def _about(turn: Turn, statement: About, term: Term, owner: int | None) -> Iterator[Requirement]:
    match statement.stance:
        case Stance.ALLERGIC | Stance.MAYBE_ALLERGIC:
            meant = vocabulary().as_allergy(term.topic)
            denials = (each for each in turn.reading.about(Stance.NOT_ALLERGIC) if each.whom == statement.whom)
            denied = {food.topic for each in denials for food in each.terms}  # "nuts, but not peanuts"
            for each in [Term.of(topic) for topic in meant if topic not in denied] or [term]:
                yield allergy(each, owner, unconfirmed=statement.stance is Stance.MAYBE_ALLERGIC)
        case Stance.FOLLOWS:
            wider = (DIETS[term.topic].but_with.get(food.topic) for food in turn.reading.terms(Stance.ALLOWS))
            yield from [diet(next(filter(None, wider), term.topic), owner)] * (not _is_refused(turn, term, owner))
        case Stance.LIKES:
            yield Requirement(ask=With(any_of=(term,)), strength=Strength.WISH, owner=owner)
        case _:
            strength = Strength.CONVICTION if statement.stance is Stance.NEVER else Strength.FIRM
            yield Requirement(ask=Without(term=term, unless=statement.unless), strength=strength, owner=owner)


def _is_refused(turn: Turn, term: Term, owner: int | None) -> bool:
    return (
        owner is None
        and bool(turn.profile.charts)
        and any(term.topic in each.rule.refuses for each in turn.regimen(None).applied)
    )


def _read_back(turn: Turn, kept: list[Requirement], stronger: list[Requirement]) -> None:
    profile = turn.profile
    dropped = {term.topic for term in turn.reading.terms(Stance.FORGETS)}
    dieting = {fact.owner for fact in kept if isinstance(fact.ask, Follows)}
    other_diets = [
        old
        for old in profile.requirements
        if isinstance(old.ask, Follows) and old.owner in dieting and old not in kept and old.ask.diet not in dropped
    ]
    lines = [words("facts.noted", facts=phrases.summary(kept, profile))] if kept else []
    lines += [words("facts.stays", fact=capitalised(phrases.fact(old, profile))) for old in (*stronger, *other_diets)]
    lines += _notes(kept)
    if lines:
        turn.utter(" ".join(dict.fromkeys(lines)))


def _notes(kept: list[Requirement]) -> Iterator[str]:
    by_family: dict[str, list[str]] = {}
    for fact in kept:
        if not isinstance(ask := fact.ask, Without):
            continue
        named, *families = phrases.allergy_names(ask)
        if ask.term.topic not in vocabulary() and fact.binding:
            yield words("facts.unknown_food", food=ask.term.said)
        elif families and ask.family:
            by_family.setdefault(listed(families), []).append(named)
    yield from (words("facts.family", food=listed(foods), families=family) for family, foods in by_family.items())
