"""Taking facts back. A safety requirement goes only after its owner confirms."""

from actions import phrases
from actions.advice.keeping import Diarist
from actions.advice.known import Resolved
from actions.diary.erasing import ask_to_erase
from actions.health.removing import limits_on, remove
from actions.profile.known import Fact, facts
from actions.profile.table import find, owners
from actions.questions import ask_to_remove
from actions.statements import About, Forget, NoAllergies, Stance
from actions.turn import Turn
from actions.whom import Whom
from actions.wording import capitalised, listed, quoted
from engine.asks import Follows, Leans, Limit, Term, With, Without
from engine.food.diets import DIETS
from engine.food.vocabulary import vocabulary
from engine.health.chart import Chart
from engine.requirements import Requirement, Strength

_KINDS = {
    Stance.ALLERGIC: ("allergy", "suspect"),
    Stance.DISLIKES: ("dislike", "never"),
    Stance.LIKES: ("like",),
    Stance.FOLLOWS: ("diet",),
}


def deny_allergies(turn: Turn, statement: NoAllergies, just_stated: list[Requirement]) -> None:
    allergies = [each for each in owned(turn, statement.whom) if each.is_allergy]
    if statement.whom is None:
        turn.table_changed |= turn.profile.allergy_question != "answered"
        turn.profile.allergy_question = "answered"
    for diner in find(turn, statement.whom) if statement.whom else ():
        turn.profile.update_diner(diner, no_allergies=True)
    if not allergies:
        named = statement.whom and statement.whom.name
        turn.say("facts.no_allergies" if statement.whom is None else "facts.no_allergies_for", who=named or "them")
    elif not statement.others and not any(each in just_stated for each in allergies):
        ask_to_remove(turn, turn.removable(allergies))


def take_back(turn: Turn, statement: About, just_stated: list[Requirement]) -> None:
    """As in "I'm not allergic to eggs", "mushrooms are fine" and "forget that I like curry"."""
    request, stance = turn.dialogue.request, statement.stance
    for term in statement.terms:
        asked = [each for each in request.requirements if concerns(each, term, stance)]
        stored = [each for each in owned(turn, statement.whom) if concerns(each, term, stance)]
        stored = [each for each in stored if stance is Stance.FORGETS or each not in just_stated]
        if stance is Stance.ALLOWS and statement.today:
            request.excused += (excused := [each for each in stored if not each.binding])
            asked, stored = asked + excused, []
        _drop_from_request(turn, asked)
        remove_requirements(turn, stored, denied=stance is Stance.NOT_ALLERGIC)
        if not asked and not stored and not statement.either:
            _nothing_to_remove(turn, stance, term, quietly=bool(just_stated or turn.reading.about(Stance.WANTS)))
    turn.table_changed |= bool(turn.answered and turn.answered.name == "allergies")


def forget(turn: Turn, statement: Forget) -> None:
    if statement.fact:
        _forget_one(turn, next(each for each in facts(turn) if each.key == statement.fact))
        return
    kinds = [kind for stance in statement.stances for kind in _KINDS[stance]]

    def is_a_figure(requirement: Requirement) -> bool:
        return isinstance(requirement.ask, Limit | Leans) and requirement.ask.measure in statement.measures

    def is_meant(requirement: Requirement) -> bool:
        everything = not (kinds or statement.measures)  # "forget about Leo"
        return everything or is_a_figure(requirement) or phrases.kind_of_fact(requirement)[0] in kinds

    asked = list(filter(is_a_figure, turn.dialogue.request.requirements))
    stored = [] if statement.quietly else list(filter(is_meant, owned(turn, statement.whom)))
    _drop_from_request(turn, asked)
    remove_requirements(turn, stored)
    diners = find(turn, statement.whom) if statement.whom and not (kinds or statement.measures) else []
    charts = [turn.profile.chart(owner) for owner in owners(turn, statement.whom) if not statement.quietly]
    charted = remove(turn, charts if diners else [limits_on(statement.measures, chart) for chart in charts])
    if rated := [each for each in turn.opinions if each.owner in [diner.id for diner in diners]]:
        turn.say("taste.diner_unrated", who=listed(map(phrases.who, diners)))
        turn.opinions.unrate(rated, aloud=True)
    has_a_diary = turn.has_a_diary and any(turn.account.diary.count(diner.id) for diner in diners)
    if has_a_diary:
        ask_to_erase(turn, statement.whom)
    if not (asked or stored or charted or rated or has_a_diary or statement.quietly):
        turn.say("facts.nothing_to_forget")


def _forget_one(turn: Turn, fact: Fact) -> None:
    match fact.part:
        case Requirement():
            remove_requirements(turn, [fact.part])
        case Chart():
            remove(turn, [fact.part])
        case Resolved(owner=owner, left=notes):
            Diarist(turn, owner).resolve(**notes)
            turn.say("facts.forgotten", facts=quoted([fact.text]))
        case left:
            turn.edit_kitchen(left)
            turn.say("facts.forgotten", facts=quoted([fact.text]))


def remove_requirements(turn: Turn, stored: list[Requirement], *, denied: bool = False) -> None:
    """A possible allergy holds until it is denied, so a denial is all the confirmation it needs."""
    stored = turn.removable(stored)
    guarded = [each for each in stored if each.strength is Strength.SAFETY and not (denied and each.unconfirmed)]
    ask_to_remove(turn, guarded)
    if rest := [each for each in stored if each not in guarded]:
        turn.say("facts.forgotten", facts=listed(phrases.fact(each, turn.profile) for each in rest))
        turn.profile.drop(rest)
        turn.table_changed = True


def _drop_from_request(turn: Turn, asked: list[Requirement]) -> None:
    request = turn.dialogue.request
    request.requirements = [each for each in request.requirements if each not in asked]
    if asked:
        firm = [each for each in asked if each.strength is not Strength.WISH]
        turn.say("facts.dropped", asks=phrases.describe_all(firm or asked))
        turn.table_changed = True


def owned(turn: Turn, whom: Whom | None) -> list[Requirement]:
    meant = owners(turn, whom)
    return [each for each in turn.profile.requirements if each.owner in meant]


def concerns(requirement: Requirement, term: Term, stance: Stance) -> bool:
    match requirement.ask:
        case Without() as ask if stance is not Stance.NOT_ALLERGIC or requirement.is_allergy:
            meant = {term.topic, *vocabulary().as_allergy(term.topic)}
            meant |= {topic for topic, allergen in vocabulary().allergens.items() if allergen == term.topic}  # milk
            return not meant.isdisjoint(ask.ruled_out(vocabulary()))
        case With(any_of=terms):
            return stance is Stance.FORGETS and any(term.topic in vocabulary().kinds(each.topic) for each in terms)
        case Follows(diet=diet):
            return diet == term.topic
        case Limit(measure=measure) if term.topic in DIETS:  # "a keto dinner" became a limit
            return any(limit.measure == measure for limit in Follows(diet=term.topic).limits)
    return False


def _nothing_to_remove(turn: Turn, stance: Stance, term: Term, *, quietly: bool) -> None:
    """The food may still be out under something wider, and then the person should know."""
    traces = vocabulary().traces(term.topic)
    wider = [each for each in turn.requirements if not traces.isdisjoint(each.ask.ruled_out(vocabulary()))]
    if wider := [each for each in wider if each.strength is not Strength.WISH]:
        facts = listed(phrases.cite(each, turn.profile) for each in wider)
        turn.say("facts.still_out", food=capitalised(term.said), facts=facts)
        own = owned(turn, None)
        if diets := [each.ask.diet for each in wider if isinstance(each.ask, Follows) and each in own]:
            turn.say("facts.diet_may_go", diet=diets[0])
    elif stance is Stance.ALLOWS and term.topic in DIETS and not quietly:
        is_kept = any(concerns(each, term, stance) for each in turn.requirements)
        turn.say("facts.diet_holds" if is_kept else "facts.diet_unused", diet=term.said)
    elif stance is Stance.NOT_ALLERGIC:
        turn.say("facts.not_allergic", food=term.said)
    elif not quietly:
        turn.say("facts.nothing_about" if stance is Stance.FORGETS else "facts.allowed", food=term.said)
