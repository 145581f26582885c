"""Taking facts back. An allergy goes only after its owner confirms."""

from actions import phrases
from actions.questions import ask_to_remove
from actions.statements import About, Forget, NoAllergies, Stance
from actions.table import find
from actions.turn import Turn
from actions.wording import capitalised, listed
from engine.asks import Follows, Leans, Limit, Term, With, Without
from engine.food.vocabulary import vocabulary
from engine.requirements import Requirement, Strength

_KINDS = {
    Stance.ALLERGIC: ("allergy", "suspect"),
    Stance.DISLIKES: ("dislike", "never"),
    Stance.LIKES: ("like",),
    Stance.FOLLOWS: ("diet",),
}


def remove(turn: Turn, requirements: list[Requirement]) -> None:
    allergies = [each for each in requirements if each.strength is Strength.SAFETY]
    ask_to_remove(turn, allergies)
    if rest := [each for each in requirements if each not in allergies]:
        turn.say("facts.forgotten", facts=listed(phrases.fact(each, turn.profile) for each in rest))
        turn.profile.drop(rest)
        turn.table_changed = True


def deny_allergies(turn: Turn, statement: NoAllergies, just_stated: list[Requirement]) -> None:
    allergies = [each for each in _owned(turn, statement) if each.strength is Strength.SAFETY]
    if statement.whom is None:
        turn.table_changed |= turn.profile.allergy_question != "answered"
        turn.profile.allergy_question = "answered"
    if allergies and not statement.others and not any(each in just_stated for each in allergies):
        remove(turn, allergies)
    elif not allergies:
        turn.say("facts.no_allergies" if statement.whom is None else "facts.no_allergies_for_them")


def take_back(turn: Turn, statement: About, just_stated: list[Requirement]) -> None:
    """ "I'm not allergic to eggs", "mushrooms are fine", "forget that I like curry"."""
    request = turn.dialogue.request
    for term in statement.terms:
        stored = [each for each in _owned(turn, statement) if _concerns(each, term, statement.stance)]
        if statement.stance is not Stance.FORGETS:
            stored = [each for each in stored if each not in just_stated]
        asked = [each for each in request.requirements if _concerns(each, term, statement.stance)]
        denied = [each for each in stored if each.unconfirmed]
        request.requirements = [each for each in request.requirements if each not in asked]
        turn.profile.drop(denied)
        turn.table_changed |= bool(asked or denied)
        if statement.stance is Stance.ALLOWS and statement.today:
            request.waived += [each for each in stored if not each.binding]
            asked, stored = asked + [each for each in stored if not each.binding], []
            turn.table_changed |= bool(asked)
        remove(turn, [each for each in stored if each not in denied])
        if asked:
            turn.say("facts.dropped", asks=phrases.describe_all(asked))
        elif denied or not stored:
            _nothing_to_remove(turn, statement, term, just_stated)
    if (
        statement.stance is Stance.NOT_ALLERGIC
        and statement.whom is None
        and turn.answered
        and turn.answered.name == "allergies"
    ):
        turn.table_changed = True


def forget(turn: Turn, statement: Forget) -> None:
    request, kinds = turn.dialogue.request, [kind for stance in statement.stances for kind in _KINDS[stance]]

    def meant(requirement: Requirement) -> bool:
        if isinstance(requirement.ask, Limit | Leans) and requirement.ask.measure in statement.measures:
            return True
        return phrases.kind_of_fact(requirement)[0] in kinds or not (kinds or statement.measures)

    asked = [each for each in request.requirements if statement.measures and meant(each)]
    stored = [each for each in _owned(turn, statement) if meant(each) and not statement.quietly]
    request.requirements = [each for each in request.requirements if each not in asked]
    remove(turn, stored)
    if asked:
        turn.say(
            "facts.dropped",
            asks=phrases.describe_all(each for each in asked if isinstance(each.ask, Limit))
            or phrases.describe_all(asked),
        )
        turn.table_changed = True
    elif not stored and not statement.quietly:
        turn.say("facts.nothing_to_forget")


def _owned(turn: Turn, statement: About | Forget | NoAllergies) -> list[Requirement]:
    owners = [None] if statement.whom is None else [diner.id for diner in find(turn, statement.whom)]
    return [each for each in turn.profile.requirements if each.owner in owners]


def _concerns(requirement: Requirement, term: Term, stance: Stance) -> bool:
    match requirement.ask:
        case Without() as ask if stance is not Stance.NOT_ALLERGIC or requirement.strength is Strength.SAFETY:
            meant = {term.topic, *(vocabulary()[term.topic].as_allergy if term.topic in vocabulary() else ())}
            meant |= {topic for topic, allergen in vocabulary().allergens.items() if allergen == term.topic}  # milk
            return not meant.isdisjoint(ask.ruled_out(vocabulary()))
        case With(any_of=terms):
            return stance is Stance.FORGETS and any(term.topic in vocabulary().kinds(each.topic) for each in terms)
        case Follows(diet=diet):
            return diet == term.topic
    return False


def _nothing_to_remove(turn: Turn, statement: About, term: Term, just_stated: list[Requirement]) -> None:
    """The food may still be out under something wider, and then the person should know."""
    traces = vocabulary().traces(term.topic)
    wider = [each for each in turn.standing if each.binding and not traces.isdisjoint(each.ask.ruled_out(vocabulary()))]
    if wider:
        facts = listed(phrases.fact(each, turn.profile) for each in wider)
        turn.say("facts.still_out", food=capitalised(term.said), facts=facts)
    elif statement.stance is Stance.NOT_ALLERGIC:
        turn.say("facts.not_allergic", food=term.said)
    elif statement.stance is Stance.FORGETS:
        turn.say("facts.nothing_about", food=term.said)
    elif not just_stated:
        turn.say("facts.allowed", food=term.said)
