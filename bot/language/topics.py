"""Statements about the foods, dishes and diets that a clause names."""

from actions.statements import About, Stance
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import PADDING, PEOPLE, SURE, Clause
from bot.language.discourse import STANDING, Discourse, is_bare
from bot.language.intents import ABOUT_A_MEAL, QUESTIONS
from bot.language.lists import Listed, find_lists
from bot.language.relevance import is_plain
from bot.language.stances import ALLERGY, REFUSALS, allergy_stance, stance_on
from engine.asks import Term
from engine.food.vocabulary import vocabulary

# Where no cue speaks, the classifier does.
_BY_INTENT = {"state_dislike": Stance.DISLIKES, "state_like": Stance.LIKES, "forget": Stance.FORGETS}
_NAMES_FOOD_IN_PASSING = ("deny_allergy", "state_condition", "state_presence", "emergency", "state_diet", "more_meals")
_OWNED = (*STANDING, Stance.NOT_ALLERGIC, Stance.FORGETS, Stance.ALLOWS)


def read_topics(clause: Clause, discourse: Discourse) -> list[About]:
    found: list[About] = []
    for place, mark in clause.each("diagnosis", "refusal"):
        stance = allergy_stance(clause, place) if mark.role == "diagnosis" else Stance.AVOIDS
        found += _owned(About(stance=stance, terms=(Term.of(mark.value),)), clause, place, discourse)

    before, previous = None, discourse.opening_stance(clause)
    for listed in find_lists(clause):
        if listed.role == "equipment" and clause.has("only"):
            found.append(About(stance=Stance.AVOIDS, terms=_other_appliances(listed)))
            continue
        cued = stance_on(clause, listed, before.end + 1 if before else 0, previous)
        cued = Stance.ALLERGIC if discourse.outlasts(clause) else cued
        stance = _in_context(clause, listed, cued or discourse.stance_in_ellipsis(clause, listed), discourse)
        if before and found and (amended := _amended(found[-1], clause, before, listed, stance)):
            found[-1] = amended
        elif stance:
            about = About(stance=stance, terms=listed.terms, either=listed.either, today=clause.has("today"))
            found += [
                each for part in _by_certainty(about, listed) for each in _owned(part, clause, listed.start, discourse)
            ]
            previous = stance if listed.role != "meal" else previous
        before = listed

    found = found or discourse.about_the_last_thing(clause) or discourse.about_the_next_person(clause)
    if found and (correction := discourse.corrected(clause, found[0])):
        found.insert(0, correction)
    return found


def _in_context(clause: Clause, listed: Listed, stance: Stance | None, discourse: Discourse) -> Stance | None:
    """The stance, once the clause's intent and the conversation are taken into account."""
    if stance in (*ALLERGY, Stance.NOT_ALLERGIC):
        personal = clause.has("reaction", "my", *PEOPLE)
        only_asks = clause.intent in QUESTIONS and not (
            clause.has("allergic", "allergy", "reaction") and (personal or not clause.asks)
        )
        return Stance.MENTIONS if only_asks else stance
    if listed.role == "meal" and clause.says("had", "ate"):
        return None
    if stance is None and listed.role == "food" and discourse.corrects_an_allergy:
        return Stance.ALLERGIC if is_bare(clause) else Stance.MAYBE_ALLERGIC
    if clause.intent in QUESTIONS or (clause.intent in ABOUT_A_MEAL and stance in (None, Stance.WANTS)):
        return Stance.MENTIONS
    if is_bare(clause):
        stance = discourse.stance_on_bare(clause, listed, stance)
    if stance is None and listed.role == "food" and discourse.may_be_the_allergen(clause):
        return Stance.MAYBE_ALLERGIC
    if stance is None and listed.role == "diet":
        refining = discourse.context.requesting and not discourse.context.asked_about_allergies and not discourse.said
        return Stance.WANTS if refining else Stance.FOLLOWS
    if stance is Stance.LIKES and clause.says("prefer") and discourse.context.requesting:
        return Stance.WANTS
    if is_bare(clause):
        return stance or Stance.WANTS
    return (
        _as_it_sounds(clause, listed)
        if stance in (None, Stance.HAS) and not _has(clause, stance)
        else _checked(clause, listed, stance)
    )


def _has(clause: Clause, stance: Stance | None) -> bool:
    return stance is Stance.HAS and clause.intent in ("request_meal", OFF_TOPIC) and clause.detail != "without"


def _checked(clause: Clause, listed: Listed, stance: Stance | None) -> Stance | None:
    """A cue gives way only where it is known to mislead."""
    if stance is Stance.AVOIDS and clause.has("out") and clause.has("my") and clause.intent == "forget":
        return Stance.FORGETS  # "take olives off my list"
    if stance in STANDING and (clause.has("forget") or clause.sounds_like("forget")):
        return Stance.FORGETS
    if (
        stance is Stance.FORGETS
        and listed.role != "diet"
        and not clause.has("optional")
        and clause.intent in ("critique", "request_meal")
    ):
        return Stance.AVOIDS  # "remove the onions"
    if (
        stance in (Stance.AVOIDS, Stance.NEVER)
        and clause.sounds_like("deny_allergy")
        and not clause.has("never", "cannot")
    ):
        return Stance.ALLOWS  # "nuts have never bothered me"
    if (
        stance in (Stance.AVOIDS, Stance.LIKES)
        and clause.sounds_like("state_dislike")
        and not clause.has("today", "meal")
    ):
        return Stance.DISLIKES
    if stance in (Stance.AVOIDS, Stance.WANTS) and listed.role == "food" and _sounds_like_an_allergy(clause):
        return Stance.MAYBE_ALLERGIC
    return stance


def _as_it_sounds(clause: Clause, listed: Listed) -> Stance | None:
    if listed.role == "food" and clause.intent == "state_allergy":
        return Stance.MAYBE_ALLERGIC if clause.sounds_like(clause.intent) else None
    if clause.intent == OFF_TOPIC:
        return Stance.WANTS if is_plain(clause) and not clause.has("self") else None
    if listed.role != "meal" and clause.intent in _BY_INTENT and clause.sounds_like(clause.intent) and not clause.asks:
        return _BY_INTENT[clause.intent]
    if listed.role != "meal" and clause.detail == "without":
        return Stance.AVOIDS
    if clause.intent in _BY_INTENT and clause.has("negation", "dislike"):
        return None
    in_passing = clause.intent in (*_NAMES_FOOD_IN_PASSING, "state_dislike", "state_allergy")
    meant = clause.intent.endswith("_allergy") and listed.role in (
        "meal",
        "dish",
        "cuisine",
    )  # "no allergies breakfast"
    return None if in_passing and clause.confidence > SURE and not meant else Stance.WANTS


def _sounds_like_an_allergy(clause: Clause) -> bool:
    return (
        clause.intent == "state_allergy" and clause.confidence > 0.8 and not clause.has("allergy", "allergic", "want")
    )


def _amended(last: About, clause: Clause, before: Listed, listed: Listed, stance: Stance | None) -> About | None:
    """The statement on the list before, when this list only says more about it."""
    if last.stance not in (Stance.AVOIDS, Stance.NEVER, Stance.DISLIKES, Stance.LIKES) or last.terms != before.terms:
        return None
    if stance is Stance.ALLOWS and last.stance in REFUSALS:  # "no meat except chicken"
        return last.model_copy(update={"unless": listed.terms})
    if before.end + 1 == listed.start and before.role in ("food", "cuisine") and listed.role == "dish":
        # Hating tomato soup is hating neither tomatoes nor soup. "No pineapple pizza" stays about the pineapple.
        dish = Term.of(f"{before.marks[-1].text} {listed.marks[0].text}")
        return (
            last
            if last.stance is Stance.AVOIDS
            else last.model_copy(update={"terms": (*last.terms[:-1], dish, *listed.terms[1:])})
        )
    unwanted_dish = (
        last.stance is Stance.AVOIDS and before.role == "dish" and clause.before(before.start, PADDING).role == "want"
    )
    if unwanted_dish and clause.before(listed.start, PADDING).role == "with":  # "I don't want a soup with mushrooms"
        return last.model_copy(update={"terms": listed.terms})
    return None


def _by_certainty(about: About, listed: Listed) -> list[About]:
    """An allergy to an ordinary word that is no known food ("meetings") is held, but asked about."""
    doubtful = tuple(mark.term for mark in listed.marks if mark.english and mark.value not in vocabulary())
    if about.stance is not Stance.ALLERGIC or not doubtful:
        return [about]
    sure = tuple(term for term in about.terms if term not in doubtful)
    return [
        About(stance=stance, terms=terms)
        for stance, terms in ((about.stance, sure), (Stance.MAYBE_ALLERGIC, doubtful))
        if terms
    ]


def _owned(about: About, clause: Clause, place: int, discourse: Discourse) -> list[About]:
    """The statement, once for each person it is about."""
    if about.stance not in _OWNED:
        return [about]
    last = discourse.last
    if last and is_bare(clause) and not clause.has(*PEOPLE) and about.stance in (last.stance, Stance.FORGETS):
        return [about.model_copy(update={"whom": last.whom})]
    place = max([place, *(at for at, _ in clause.each("reaction", "discomfort"))])  # "eggs give my son hives"
    return [about.model_copy(update={"whom": whom}) for whom in discourse.people(clause, place)]


def _other_appliances(listed: Listed) -> tuple[Term, ...]:
    """What "I only have a microwave" rules out."""
    appliances = [topic.name for topic in vocabulary().values() if "heat source" in topic.kinds]
    return tuple(Term.of(name) for name in appliances if name not in listed.topics)
