"""Turning the clauses of a message into statements."""

from copy import deepcopy
from dataclasses import dataclass, field

from actions.statements import (
    ALLERGY,
    About,
    Asks,
    Context,
    Forget,
    NoAllergies,
    Presence,
    SomeAllergy,
    Stance,
    Statement,
)
from actions.whom import Whom
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import PADDING, PEOPLE, Clause, first
from bot.language.intents import QUESTIONS, VERY_SURE
from bot.language.lists import mark_unknown_foods
from bot.language.marks import TOPICS, roles
from bot.language.relevance import is_plain, must_be_heard
from bot.language.statements.amounts import Amounts, measure_of, read_amounts, read_helping
from bot.language.statements.diners import mark_names, mentioned, read_presence
from bot.language.statements.discourse import Discourse, says_likewise, tells_of_a_reaction
from bot.language.statements.people import mark_far_denials, phrasing
from bot.language.statements.qualities import read_measures, read_qualities
from bot.language.statements.stances import REFUSALS, allergy_stance, negated
from bot.language.statements.topics import read_topics
from engine.food.diets import DIETS

_LISTS = {"allergy": Stance.ALLERGIC, "dislike": Stance.DISLIKES, "like": Stance.LIKES}
_REQUESTING = roles("want with meal dish cuisine mood quality question unit today please make have similar critique")


@dataclass
class Part:
    """One clause, read."""

    clause: Clause
    amounts: Amounts = field(default_factory=Amounts)
    statements: list[Statement] = field(default_factory=list)
    mentioned: list[Whom] = field(default_factory=list)
    last_whom: Whom | None = None


def read_clauses(clauses: list[Clause], whole: Clause, context: Context) -> list[Part]:
    """A message that tells of an allergy, and yields none, is read again with every loose food under suspicion."""
    parts = _read_all(deepcopy(clauses), Discourse(context, clauses))
    statements = [each for part in parts for each in part.statements]
    named = any(isinstance(each, About) and each.stance in ALLERGY for each in statements)
    unnamed = any(isinstance(each, SomeAllergy) and not each.to for each in statements)
    unnamed = unnamed or any(part.clause.intent == "show_profile" and part.clause.has("allergy") for part in parts)
    sounds_like_one = whole.intent == "state_allergy" and whole.confidence > VERY_SURE
    denied = any(map(_denies, parts))
    up_to_a_food = parts[: next((at for at, part in enumerate(parts, 1) if part.clause.has("food")), 0)]
    may_answer = context.asked_about_allergies and not any(map(_denies, up_to_a_food)) and not _is_a_request(whole)
    refused = any(
        isinstance(each, About) and each.stance in (*REFUSALS, Stance.NOT_ALLERGIC, Stance.FORGETS)
        for each in statements
    )
    warns = not (refused or denied or whole.has("not_food")) and any(
        tells_of_a_reaction(each) or each.marks[-1].role == "cannot" for each in clauses
    )
    if named or not whole.has("food") or not (unnamed or sounds_like_one or may_answer or warns):
        return parts
    return _read_all(clauses, Discourse(context, clauses, suspicious=True, warned=warns))


def _is_a_request(whole: Clause) -> bool:
    """ "More veg" and "fish instead" are no answers to the question about allergies."""
    steers = first(whole.marks).text in ("more", "less", "fewer") or first(whole.marks[::-1]).text == "instead"
    return steers or whole.has(*_REQUESTING)


def _denies(part: Part) -> bool:
    return part.clause.intent == "deny" or any(isinstance(each, NoAllergies) for each in part.statements)


def _read_all(clauses: list[Clause], discourse: Discourse) -> list[Part]:
    parts: list[Part] = []
    for clause in clauses:
        if parts and clause.sentence != parts[-1].clause.sentence and not discourse.allergen_is_awaited:
            discourse.subject = [None]
        mark_names(clause)
        mark_far_denials(clause)
        part = _disown(clause, parts, discourse) if discourse.disowns(clause) else _read(clause, discourse)
        if parts and says_likewise(clause):
            part.statements += _present_likewise(clause, parts[-1], discourse)
        if clause.intent == "deny" and (discourse.context.asked_about_allergies or not discourse.context.requesting):
            discourse.allergies_were_denied, discourse.allergen_is_awaited = True, False
        part.mentioned = mentioned(clause, discourse.meant_by_pronoun(clause))
        discourse.subject = discourse.people(clause, len(clause.marks))
        discourse.others = [*filter(None, discourse.subject)] or [*part.mentioned[-1:]] or discourse.others
        part.last_whom = discourse.others[-1] if discourse.others else None
        parts.append(part)
    return parts


def _read(clause: Clause, discourse: Discourse) -> Part:
    aside = clause.intent == OFF_TOPIC and not must_be_heard(clause, discourse.context) and not is_plain(clause)
    if not aside:
        mark_unknown_foods(clause, about_allergies=discourse.allergen_is_awaited and not clause.has("self"))
    part = _read_figures(clause, discourse, aside=aside or discourse.grades_an_allergy(clause))
    topics = read_topics(clause, discourse)
    discourse.said += [each for each in topics if each.stance is not Stance.FORGETS]
    denials = (each for each in topics if each.stance is Stance.NOT_ALLERGIC or each.terms[0].topic in DIETS)
    discourse.denied = next((each for each in denials if each.stance in (Stance.NOT_ALLERGIC, Stance.FORGETS)), None)
    discourse.allergies_were_denied &= not topics
    part.statements += [*topics, *discourse.misattributed(clause)]
    part.statements += [] if aside else _allergies_unnamed(clause, topics, discourse)
    is_unnamed = any(isinstance(each, SomeAllergy) for each in part.statements)
    discourse.mind_heading(clause, tells_of_an_allergy=is_unnamed or any(each.stance in ALLERGY for each in topics))
    part.statements += read_presence(clause, discourse.others)
    return part


def _read_figures(clause: Clause, discourse: Discourse, *, aside: bool) -> Part:
    """Numbers and words of degree. An aside can still set a limit: "got 15 mins before the bus"."""
    if clause.intent in ("ask_nutrition", "compare"):
        measures, helping = read_measures(clause), read_helping(clause)
        measures = measures or list(discourse.context.last_measures)
        return Part(
            clause, Amounts(read_amounts(clause, discourse.context).positions, measures=measures, helping=helping)
        )
    part = Part(clause, read_amounts(clause, discourse.context))
    if lifted := _lifted_limits(clause):
        part.statements.append(Forget(measures=tuple(lifted), quietly=True))
    elif clause.sounds_like("forget") or (clause.has("forget") and not clause.has(*TOPICS)):
        part.statements += _forgetting(clause, part.amounts, discourse)
    elif clause.intent not in QUESTIONS:
        standing = clause.has("always", "daily") or discourse.is_prescribed(clause)
        asked = [Asks(ask=limit, standing=standing) for limit in part.amounts.limits]
        whom = discourse.people(clause, len(clause.marks))[0]
        for each in (*asked, *([] if aside else read_qualities(clause, standing=standing))):
            part.statements.append(each.model_copy(update={"whom": whom}) if isinstance(each, Asks) else each)
    return part


def _lifted_limits(clause: Clause) -> list[str]:
    """As in "price doesn't matter" and "no rush"."""
    cues = [mark.value for _, mark in clause.each("unlimited")]
    return (read_measures(clause) or [value for value in cues if value != "any"]) if cues else []


def _disown(clause: Clause, parts: list[Part], discourse: Discourse) -> Part:
    stated = discourse.said.pop()
    for part in parts:
        part.statements = [each for each in part.statements if each is not stated]
    stance = Stance.FORGETS if stated.stance is Stance.FOLLOWS else Stance.NOT_ALLERGIC
    return Part(clause, statements=[stated.model_copy(update={"stance": stance})])


def _present_likewise(clause: Clause, before: Part, discourse: Discourse) -> list[Statement]:
    """As in "Leo is away and so is my wife"."""
    said = [each for each in before.statements if isinstance(each, Presence)][-1:]
    people = discourse.people(clause, len(clause.marks))
    return [each.model_copy(update={"whom": whom}) for each in said for whom in people if whom]


def _allergies_unnamed(clause: Clause, topics: list[About], discourse: Discourse) -> list[Statement]:
    """As in "no allergies", "I have an allergy" and "I'm allergic to cats"."""
    if clause.intent in QUESTIONS | {"show_profile", "forget", "help"} or clause.has("forget"):
        return []
    place = next((place for place, _ in clause.each("allergic", "allergy")), None)
    is_an_exception = discourse.allergies_were_denied and clause.link == "but"
    if place is None and (is_an_exception or discourse.context.asked == "allergies") and _names_who_has_one(clause):
        discourse.allergen_is_awaited = True
        return [SomeAllergy(whom=whom) for whom in discourse.people(clause, len(clause.marks))]
    if clause.has("not_food") and (place is not None or discourse.context.asked_about_allergies):
        stated = place is None or allergy_stance(clause, place) in ALLERGY
        return [SomeAllergy(to=mark.text) for _, mark in clause.each("not_food") if stated]
    if any(each.stance in (*ALLERGY, Stance.NOT_ALLERGIC) for each in topics):
        return []
    known = any(each.stance in ALLERGY for each in discourse.said)
    people = discourse.people(clause, len(clause.marks) if place is None else place)
    if _denies_allergies(clause, place):
        discourse.allergies_were_denied, discourse.allergen_is_awaited = True, False
        others = known or place is None or clause.says("other", "else", "no more")
        return [NoAllergies(others=others, whom=whom) for whom in people]
    if place is None or known:
        return []
    discourse.allergen_is_awaited = True
    return [SomeAllergy(whom=whom) for whom in people]


def _names_who_has_one(clause: Clause) -> bool:
    """As in "no, but my wife has a few", and not "cheers, pal"."""
    if clause.sounds_like("thanks", "greet", "goodbye"):
        return False
    rest = Clause([mark for mark in clause.marks if not phrasing().several.fullmatch(mark.text)])
    return clause.has("household", "guest", "name") and rest.is_only(PEOPLE | {"have", "be", "yes"})


def _denies_allergies(clause: Clause, place: int | None) -> bool:
    """Where the word "allergy" is used, only the words around it can deny it, never the classifier."""
    if place is None:
        return clause.sounds_like("deny_allergy") and not clause.has("food", "allergen", "recovered")
    denied_after = clause.after(place, PADDING | {"to", "be", "comma"}).role in ("negation", "no", "free")
    return negated(clause, place, unknown_words=2) or denied_after


def _forgetting(clause: Clause, amounts: Amounts, discourse: Discourse) -> list[Statement]:
    """As in "drop the time limit", "clear my dislikes" and "forget about Leo"."""
    if clause.has(*TOPICS, "diagnosis"):
        return []
    measures = [limit.measure for limit in amounts.limits] + [*filter(None, map(measure_of, clause.marks))]
    stances = [_LISTS[mark.role] for mark in clause.marks if mark.role in _LISTS]
    stances += [Stance.FOLLOWS] if clause.says("diet") else []
    people = discourse.people(clause, len(clause.marks)) if clause.has(*PEOPLE) else [None]
    meant = (whom for whom in people if measures or stances or whom)
    return [Forget(measures=tuple(measures), stances=tuple(stances), whom=whom) for whom in meant]
