"""Turning one clause into statements."""

from dataclasses import dataclass, field

from actions.statements import About, Asks, Forget, NoAllergies, SomeAllergy, Stance, Statement
from bot.language.amounts import Amounts, measure_of, read_amounts
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import PADDING, PEOPLE, Clause
from bot.language.diners import mark_names, read_presence
from bot.language.discourse import Discourse
from bot.language.intents import QUESTIONS
from bot.language.lists import mark_unknown_foods
from bot.language.marks import TOPICS
from bot.language.qualities import read_measures, read_qualities
from bot.language.relevance import is_plain, must_be_heard
from bot.language.stances import ALLERGY, allergy_stance, negated
from bot.language.topics import read_topics

_LISTS = {"allergy": Stance.ALLERGIC, "dislike": Stance.DISLIKES, "like": Stance.LIKES}


@dataclass
class Part:
    """One clause, read."""

    clause: Clause
    amounts: Amounts
    statements: list[Statement] = field(default_factory=list)


def read_clauses(clauses: list[Clause], discourse: Discourse) -> list[Part]:
    parts: list[Part] = []
    for clause in clauses:
        if parts and clause.sentence != parts[-1].clause.sentence and not discourse.allergen_is_awaited:
            discourse.subject = [None]
        mark_names(clause)
        if discourse.disowns_allergy(clause):
            stated = discourse.said.pop()
            for part in parts:
                part.statements = [each for each in part.statements if each is not stated]
            parts.append(Part(clause, Amounts(), [stated.model_copy(update={"stance": Stance.NOT_ALLERGIC})]))
        else:
            parts.append(_read(clause, discourse))
        discourse.allergies_were_denied |= (
            clause.intent == "deny" and discourse.context.asked in (None, "allergies") and not discourse.context.titles
        )
        discourse.subject = discourse.people(clause, len(clause.marks))
        discourse.others = [whom for whom in discourse.subject if whom] or discourse.others
    return parts


def _read(clause: Clause, discourse: Discourse) -> Part:
    aside = clause.intent == OFF_TOPIC and not must_be_heard(clause, discourse.context) and not is_plain(clause)
    if not aside:
        mark_unknown_foods(clause, about_allergies=discourse.allergen_is_awaited)
    part = Part(clause, read_amounts(clause, discourse.context))
    if clause.has("unlimited") and (
        measures := read_measures(clause) or [m.value for _, m in clause.each("unlimited") if m.value != "any"]
    ):
        part.statements.append(Forget(measures=tuple(measures), quietly=True))
    elif clause.sounds_like("forget") or (clause.has("forget") and not clause.has(*TOPICS)):
        part.statements += _forgetting(clause, part.amounts, discourse)
    elif clause.intent in ("ask_nutrition", "compare"):
        part.amounts.measures = read_measures(clause)
    elif clause.intent not in QUESTIONS:
        part.statements += _asks(clause, part.amounts, discourse, aside=aside)

    topics = read_topics(clause, discourse)
    discourse.said += [each for each in topics if each.stance is not Stance.FORGETS]
    discourse.allergies_were_denied &= not topics
    part.statements += topics
    part.statements += [] if aside else _allergies_unnamed(clause, topics, discourse)
    part.statements += read_presence(clause, discourse.others)
    return part


def _asks(clause: Clause, amounts: Amounts, discourse: Discourse, *, aside: bool) -> list[Statement]:
    """An aside can still set a limit: "got 15 mins before the bus"."""
    found: list[Statement] = [Asks(ask=limit, standing=clause.has("always", "daily")) for limit in amounts.limits]
    found += [] if aside else read_qualities(clause)
    whom = discourse.people(clause, len(clause.marks))[0]
    return [
        each.model_copy(update={"whom": whom}) if isinstance(each, Asks) and each.standing else each for each in found
    ]


def _allergies_unnamed(clause: Clause, topics: list[About], discourse: Discourse) -> list[Statement]:
    """As in "no allergies", "I have an allergy" and "I'm allergic to cats"."""
    if clause.intent in QUESTIONS | {"show_profile", "forget", "help"} or clause.has("forget"):
        return []
    place = next((place for place, _ in clause.each("allergic", "allergy")), None)
    if place is not None and clause.has("not_food"):
        stated = allergy_stance(clause, place) in ALLERGY
        return [SomeAllergy(to=mark.text) for _, mark in clause.each("not_food") if stated]
    if any(each.stance in (*ALLERGY, Stance.NOT_ALLERGIC) for each in topics):
        return []
    known = any(each.stance in ALLERGY for each in discourse.said)
    people = discourse.people(clause, len(clause.marks) if place is None else place)
    if place is None:
        denies = clause.sounds_like("deny_allergy") and not clause.has("food")
    else:
        denies = negated(clause, place, unknown_words=2) or (
            clause.sounds_like("deny_allergy") and clause.has("negation", "ceased")
        )
        denies = denies or clause.after(place, PADDING | {"to", "be"}).role in ("negation", "no", "free")
    if denies:
        discourse.allergies_were_denied, discourse.allergen_is_awaited = True, False
        others = known or place is None or clause.says("other", "else", "no more")
        return [NoAllergies(others=others, whom=whom) for whom in people]
    if place is None or known:
        return []
    discourse.allergen_is_awaited = True
    return [SomeAllergy(whom=whom) for whom in people]


def _forgetting(clause: Clause, amounts: Amounts, discourse: Discourse) -> list[Statement]:
    """As in "drop the time limit", "clear my dislikes" and "forget about Leo"."""
    if clause.has(*TOPICS, "diagnosis"):
        return []
    measures = [limit.measure for limit in amounts.limits] + [*filter(None, map(measure_of, clause.marks))]
    stances = [_LISTS[mark.role] for mark in clause.marks if mark.role in _LISTS]
    stances += [Stance.FOLLOWS] if clause.says("diet") else []
    whom = discourse.people(clause, len(clause.marks))[0] if clause.has(*PEOPLE) else None
    return [Forget(measures=tuple(measures), stances=tuple(stances), whom=whom)] if measures or stances or whom else []
