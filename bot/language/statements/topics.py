"""Statements about the foods, dishes and diets that a clause names.

Three things decide a stance, in this order: the cues around the list, what was said before, and the classifier.
"""

import re
from collections.abc import Iterator

from actions.statements import ALLERGY, STANDING, About, Stance
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import PADDING, PEOPLE, SEPARATORS, Clause
from bot.language.intents import PICKS, QUESTIONS, VERY_SURE
from bot.language.lists import Listed, find_lists
from bot.language.marks import TOPICS
from bot.language.relevance import is_plain
from bot.language.statements.amounts import measure_of
from bot.language.statements.discourse import Discourse, is_bare
from bot.language.statements.people import gives_an_order, is_given_up, passes_on_an_order, phrasing
from bot.language.statements.stances import REFUSALS, allergy_stance, barred, negated, stance_on
from bot.language.taste.stars import says
from engine.asks import Term
from engine.food.diets import DIETS
from engine.food.traits import TRAITS
from engine.food.vocabulary import vocabulary

_BY_INTENT = {
    "state_allergy": Stance.MAYBE_ALLERGIC,
    "state_dislike": Stance.DISLIKES,
    "state_like": Stance.LIKES,
    "forget": Stance.FORGETS,
}
_IN_PASSING = (
    *_BY_INTENT,
    "deny_allergy",
    "state_condition",
    "state_presence",
    "state_diet",
    "emergency",
    "more_meals",
)
_ALLERGY_WORDS = ("allergic", "allergy", "reaction")
_WOULD_PLEASE = re.compile(r"\b(?:would be|sounds) (?:nice|good|great|lovely)")
_OWNED = (*STANDING, Stance.NOT_ALLERGIC, Stance.FORGETS, Stance.ALLOWS)


def read_topics(clause: Clause, discourse: Discourse) -> list[About]:
    found: list[About] = []
    for place, mark in clause.each("diagnosis", "refusal"):
        stance = allergy_stance(clause, place) if mark.role == "diagnosis" else Stance.AVOIDS
        found += _owned(About(stance=stance, terms=(Term.of(mark.value),)), clause, place, discourse)
    for place, _ in clause.each("recovered"):
        textures = tuple(Term.of(name) for name, diet in DIETS.items() if diet.only)
        ended = About(stance=Stance.FORGETS, terms=textures, either=True)
        found += [] if negated(clause, place, unknown_words=2) else _owned(ended, clause, place, discourse)
    found += _read_lists(clause, discourse)
    found = found or discourse.about_the_last_thing(clause) or discourse.about_the_next_person(clause)
    correction = discourse.corrected(clause, found[0]) if found else None
    return [correction, *found] if correction else found


def _read_lists(clause: Clause, discourse: Discourse) -> list[About]:
    found: list[About] = []
    before, previous = None, discourse.opening_stance(clause)
    for listed in find_lists(clause):
        cued = stance_on(clause, listed, before.end + 1 if before else 0, previous)
        stance = _decide(clause, listed, cued, discourse)
        if listed.role == "equipment" and clause.has("only"):
            found.append(About(stance=Stance.AVOIDS, terms=_other_appliances(listed)))
        elif before and found and (amended := _amended(found[-1], clause, before, listed, stance)):
            found[-1] = amended
        elif stance:
            today = clause.has("today") or (listed.role == "diet" and clause.has("optional"))
            about = About(stance=stance, terms=listed.terms, either=listed.either, today=today)
            for part in _by_certainty(about, listed):
                found += _owned(part, clause, listed.start, discourse)
            previous = previous if listed.role == "meal" else stance
        before = listed
    return found


def _decide(clause: Clause, listed: Listed, cued: Stance | None, discourse: Discourse) -> Stance | None:
    if clause.is_settled:
        return Stance.AVOIDS if clause.detail == "without" else Stance.MENTIONS
    if _is_found_wanting(clause, listed):
        return Stance.AVOIDS
    stance = discourse.stance_on(clause, listed, cued)
    if listed.role == "diet" and clause.has("optional"):
        return Stance.ALLOWS
    if stance is Stance.ALLOWS and listed.either and clause.after(listed.end, {"self", "comma"}).text == "dont mind":
        return Stance.WANTS
    if stance is Stance.FOLLOWS and _describes_the_meal(clause, listed, discourse):
        return Stance.MENTIONS if clause.intent in QUESTIONS else Stance.WANTS
    if listed.role == "food" and phrasing().cleared.search(clause.text) and not clause.has("negation", "hedge"):
        return Stance.NOT_ALLERGIC
    if stance in (None, Stance.WANTS, Stance.HAS, Stance.AVOIDS) and discourse.is_wary_of(clause, listed):
        return Stance.AVOIDS if any(map(measure_of, listed.marks)) else barred(listed.topics)  # salt is no allergy
    if stance is Stance.FORGETS and clause.before(listed.start, PADDING).role == "except":
        return None  # "delete everything except my fish allergy"
    if stance in (*ALLERGY, Stance.NOT_ALLERGIC):
        return Stance.MENTIONS if _only_asks(clause) else stance
    if discourse.is_prescribed(clause) and _is_ordered_off(clause, listed, stance):
        return barred(listed.topics)
    if clause.has("ate") and listed.role in ("food", "dish") and not clause.has("negation"):
        return Stance.ATE
    if clause.intent in QUESTIONS or (clause.intent in PICKS and stance in (None, Stance.WANTS)):
        return Stance.MENTIONS
    if (listed.role == "meal" or listed.topics[0] in TRAITS) and clause.says("had", "ate"):
        return None
    if stance in (None, Stance.WANTS, Stance.FOLLOWS) and clause.before(listed.start).text == "tried":
        return Stance.MENTIONS  # "I tried keto and hated it"
    if stance in (None, Stance.WANTS, Stance.HAS) and says("eaten_lately", clause.text):
        return Stance.AVOIDS if clause.after(listed.end).role != "dish" else None  # of a chicken curry, the curry
    if is_bare(clause):
        return stance or Stance.WANTS
    if stance is Stance.HAS and (clause.intent not in ("request_meal", OFF_TOPIC) or clause.detail == "without"):
        stance = None
    return _second_opinion(clause, listed, stance) if stance else _as_it_sounds(clause, listed)


def _describes_the_meal(clause: Clause, listed: Listed, discourse: Discourse) -> bool:
    """ "Can I use veggie ones?" and a bare "high protein, low carb" are nobody's diet."""
    only_limits = not any(DIETS[name].without or DIETS[name].only for name in listed.topics if name in DIETS)
    is_told = clause.has("always", *PEOPLE) or clause.says("diet") or discourse.context.asked_about_allergies
    is_asked_for = only_limits and (clause.intent == "request_meal" or clause.has("food", "dish")) and not is_told
    is_of_a_guest = clause.before(listed.start, {"be", "article"}).role == "number"  # "five of us, and one is veggie"
    return is_asked_for or is_of_a_guest or clause.after(listed.end).text in ("one", "ones")


def _is_found_wanting(clause: Clause, listed: Listed) -> bool:
    """As in "too heavy and creamy", "not so fancy" and "something more filling than soup"."""
    before = clause.before(listed.start, {"filler", "article"})
    is_beaten = before.text == "than" and listed.role == "dish" and clause.has("critique")
    lead = clause.before(listed.start, {"filler", "article", "and", "quality", "complaint"})
    is_too_much = before.role == "too" or (before.role == "and" and lead.role == "too" and not clause.has("negation"))
    is_refused = f"{clause.before(listed.start - 1).text} {before.text}" in ("not so", "cant be", "cannot be")
    return is_beaten or (listed.role in ("mood", "cuisine") and (is_too_much or is_refused))


def _is_ordered_off(clause: Clause, listed: Listed, stance: Stance | None) -> bool:
    """Not "less red meat", nor "don't cut out dairy"."""
    if listed.role != "food" or clause.has("comparative", "level", "too", "optional", "ceased", "ok"):
        return False
    goes_on = is_bare(clause) and not clause.has("please", "today", "meal", "dish")
    if not (gives_an_order(clause) or passes_on_an_order(clause) or goes_on):
        return False
    lead = Clause(clause.marks[: listed.start])
    if is_given_up(clause, listed) and stance is not Stance.AVOIDS:
        return not lead.has("negation")
    refusals = [mark for mark in lead.marks if mark.role in ("negation", "cannot")]
    waived = len(refusals) > 1 and refusals[0].text != refusals[-1].text and not lead.has("food")
    return stance in (Stance.AVOIDS, Stance.FORBIDS) and not waived


def _only_asks(clause: Clause) -> bool:
    """ "Is it fine for my nut allergy?" also states one."""
    states = clause.has(*_ALLERGY_WORDS) and (clause.has("reaction", "my", *PEOPLE) or not clause.asks)
    return clause.intent in QUESTIONS and (clause.asks or clause.is_worded_as_question) and not states


def _second_opinion(clause: Clause, listed: Listed, stance: Stance) -> Stance:
    """A cue gives way to the classifier only where it is known to mislead."""
    match stance, clause.intent:
        case Stance.AVOIDS, "forget" if clause.has("out") and clause.has("my"):
            return Stance.FORGETS  # "take olives off my list"
        case Stance.FORGETS, "critique" | "request_meal" if listed.role != "diet" and not clause.has("optional"):
            return Stance.AVOIDS  # "remove the onions"
        case Stance.AVOIDS | Stance.NEVER, "deny_allergy" if clause.is_sure and not clause.has(
            "never", "cannot", *_ALLERGY_WORDS
        ):
            return Stance.ALLOWS  # "never had trouble from nuts"
        case Stance.AVOIDS | Stance.LIKES, "state_dislike" if clause.is_sure and not clause.has(
            "today", "meal", "with"
        ):
            return Stance.DISLIKES  # "not big on olives"
        case Stance.AVOIDS | Stance.WANTS, "state_allergy" if (
            clause.confidence > VERY_SURE and listed.role == "food" and not clause.has("want")
        ):
            return Stance.MAYBE_ALLERGIC  # "no nuts on doctor's orders"
    forgetting = clause.has("forget") or (clause.sounds_like("forget") and not clause.says("stop suggesting"))
    return Stance.FORGETS if stance in STANDING and forgetting else stance


def _as_it_sounds(clause: Clause, listed: Listed) -> Stance | None:
    """With no cue, a food is wanted, unless the clause is plainly doing something else."""
    if clause.intent == OFF_TOPIC:
        return Stance.WANTS if is_plain(clause) and not clause.has("self") else None
    if listed.role == "meal" and (clause.intent.endswith("_allergy") or clause.intent == "more_meals"):
        return Stance.WANTS
    if clause.has("diagnosis") and clause.after(listed.end).role == "for":
        return Stance.WANTS  # "soy sauce for a coeliac"
    if clause.intent.endswith("_allergy") and listed.role != "food":
        ends_it = clause.after(listed.end, PADDING).role in ("", "please")  # "no allergies lunch"
        return Stance.WANTS if ends_it else None
    refuses = clause.detail == "without" and not _WOULD_PLEASE.search(clause.text)
    if listed.role != "meal" and refuses and not clause.is_only(TOPICS | SEPARATORS | {"today"}):
        return Stance.WANTS if _refuses_what_follows(clause, listed) else Stance.AVOIDS
    if clause.intent not in _IN_PASSING:
        return Stance.WANTS
    if not clause.is_sure:
        return None if clause.has("negation", "dislike", "allergy", "allergic") else Stance.WANTS
    stated = listed.role != "meal" and (not clause.asks or clause.intent == "state_allergy")
    return _BY_INTENT.get(clause.intent) if stated else Stance.WANTS if clause.intent == "state_like" else None


def _refuses_what_follows(clause: Clause, listed: Listed) -> bool:
    """As in "a French stew without beef"."""
    cue = clause.after(listed.end, PADDING | {"with", "it", "be"})
    return cue.role == "negation" and clause.after(clause.marks.index(cue), PADDING).role in TOPICS


def _amended(last: About, clause: Clause, before: Listed, listed: Listed, stance: Stance | None) -> About | None:
    """The statement on the list before, when this list only says more about it."""
    if last.stance not in (Stance.AVOIDS, Stance.NEVER, Stance.DISLIKES, Stance.LIKES) or last.terms != before.terms:
        return None
    if stance is Stance.ALLOWS and last.stance in REFUSALS:  # "no meat except chicken"
        return last.model_copy(update={"unless": listed.terms})
    if before.end + 1 == listed.start and before.role in ("food", "cuisine") and listed.role == "dish":
        if last.stance is Stance.AVOIDS:  # "no pineapple pizza" stays about the pineapple
            return last
        dish = Term.of(f"{before.marks[-1].text} {listed.marks[0].text}")  # to hate tomato soup is to hate neither
        return last.model_copy(update={"terms": (*last.terms[:-1], dish, *listed.terms[1:])})
    leads = (clause.before(before.start, PADDING).role, before.role, clause.before(listed.start, PADDING).role)
    if last.stance is Stance.AVOIDS and leads == ("want", "dish", "with"):  # "I don't want a soup with mushrooms"
        return last.model_copy(update={"terms": listed.terms})
    return None


def _by_certainty(about: About, listed: Listed) -> Iterator[About]:
    """An allergy to an ordinary word that is no known food ("meetings") is held, but asked about."""
    strange = [mark.term for mark in listed.marks if mark.english and mark.value not in vocabulary()]
    doubtful = tuple(strange) if about.stance is Stance.ALLERGIC else ()
    if sure := tuple(term for term in about.terms if term not in doubtful):
        yield about.model_copy(update={"terms": sure})
    if doubtful:
        yield About(stance=Stance.MAYBE_ALLERGIC, terms=doubtful)


def _owned(about: About, clause: Clause, place: int, discourse: Discourse) -> list[About]:
    """The statement, once for each person it is about."""
    if about.stance not in _OWNED:
        return [about]
    last = discourse.last
    if last and is_bare(clause) and about.stance in (last.stance, Stance.FORGETS):
        return [about.model_copy(update={"whom": last.whom})]
    place = max([place, *(at for at, _ in clause.each("reaction", "discomfort"))])  # "eggs give my son hives"
    return [about.model_copy(update={"whom": whom}) for whom in discourse.people(clause, place)]


def _other_appliances(listed: Listed) -> tuple[Term, ...]:
    """What "I only have a microwave" rules out."""
    appliances = [topic.name for topic in vocabulary().values() if "heat source" in topic.kinds]
    return tuple(Term.of(name) for name in appliances if name not in listed.topics)
