"""Reading where a person stands on each thing they name. This is where negation gets its scope."""

from bot.language.clauses import PADDING, PEOPLE, Clause, first
from bot.language.lists import Listed
from bot.language.marks import NOTHING, Mark
from actions.statements import Stance
from engine.food.vocabulary import vocabulary

ALLERGY = (Stance.ALLERGIC, Stance.MAYBE_ALLERGIC)
CUES = frozenset(
    {
        "allergic",
        "allergy",
        "cannot",
        "never",
        "like",
        "dislike",
        "want",
        "with",
        "fine",
        "forget",
        "except",
        "negation",
        "have",
    }
)
_REFUSALS = (*ALLERGY, Stance.NEVER, Stance.DISLIKES, Stance.AVOIDS, Stance.FORBIDS)
# What a negation reaches across.
_CLEAR = PADDING - {"my", "only"} | {
    "be",
    "have",
    "to",
    "want",
    "with",
    "it",
    "too",
    "make",
    "please",
    "today",
    "always",
}


def negated(clause: Clause, place: int, *, across: frozenset[str] = _CLEAR, unknown_words: int = 0) -> bool:
    """Whether the mark at this place is denied. Two denials cancel: "wrong to say I have no allergy"."""
    denials = sum(mark.role == "falsity" for mark in clause.marks[:place])
    for mark in reversed(clause.marks[:place]):
        if mark.role == "negation" and not mark.used:
            return denials % 2 == 0
        unknown_words -= mark.role not in across
        if unknown_words < 0 or (mark.role not in across and mark.role not in ("word", "small")):
            break
    return denials % 2 == 1


def allergy_stance(clause: Clause, place: int) -> Stance:
    """The stance of an allergy cue, or of the list that stands just before one."""
    ceased = clause.has("ceased") and not clause.has("negation")
    if ceased or negated(clause, place, across=_CLEAR - {"want", "with", "make", "too"}):
        return Stance.NOT_ALLERGIC
    if any(mark.role == "forget" for mark in clause.marks[:place]) or clause.intent == "forget":
        return Stance.FORGETS
    return Stance.MAYBE_ALLERGIC if clause.has("hedge") else Stance.ALLERGIC


def stance_on(clause: Clause, listed: Listed, lead_start: int, previous: Stance | None) -> Stance | None:
    """The stance that the words around a list give it. `previous` is that of the list before, and None is no cue."""
    cues = [
        (at, mark) for at, mark in enumerate(clause.marks[: listed.start]) if at >= lead_start and mark.role in CUES
    ]
    cues = [(at, mark) for at, mark in cues if not mark.used]
    if listed.role == "diet":
        return _on_diet(clause, listed)
    stance = _from_what_follows(clause, listed, wanted=any(mark.role in ("want", "with") for _, mark in cues))
    stance = stance or _from_what_leads(clause, listed, cues, previous)
    if stance in (*ALLERGY, Stance.NOT_ALLERGIC) and listed.role not in ("food", "dish"):
        return None
    if stance in (Stance.NEVER, Stance.DISLIKES, Stance.LIKES) and clause.has("today"):
        return Stance.WANTS if stance is Stance.LIKES else Stance.AVOIDS
    if stance in (Stance.AVOIDS, Stance.FORBIDS) and listed.role != "meal" and _is_habit(clause, listed):
        return Stance.NEVER
    return stance


def stance_of_cue(clause: Clause, place: int, listed: Listed, previous: Stance | None = None) -> Stance | None:
    cue, denied = clause.marks[place], negated(clause, place)
    match cue.role:
        case "allergic" | "allergy":
            return allergy_stance(clause, place)
        case "reaction":
            return Stance.NOT_ALLERGIC if denied else Stance.MAYBE_ALLERGIC if clause.has("hedge") else Stance.ALLERGIC
        case "discomfort":
            return None if denied else Stance.MAYBE_ALLERGIC
        case "cannot":
            return Stance.NEVER if all(_often_a_belief(mark) for mark in listed.marks) else Stance.MAYBE_ALLERGIC
        case "never":
            return Stance.NEVER
        case "like":
            return Stance.DISLIKES if denied else Stance.LIKES if _is_a_liking(clause, place) else None
        case "dislike":
            return Stance.ALLOWS if denied else Stance.DISLIKES
        case "fine":
            return (Stance.MAYBE_ALLERGIC if cue.text == "safe" else Stance.AVOIDS) if denied else Stance.ALLOWS
        case "forget":
            return Stance.FORGETS
        case "except":
            return _exception(clause, previous)
    return None


def _from_what_follows(clause: Clause, listed: Listed, *, wanted: bool) -> Stance | None:
    """ "A peanut allergy", "nut free", "eggs are fine", "prawns make me ill"."""
    adjacent = clause.after(listed.end)
    if adjacent.role == "allergy" and clause.after(listed.end + 1).role != "to":
        return allergy_stance(clause, listed.start)
    if adjacent.role == "allergic" and clause.after(listed.end + 1).role != "to":
        denied = clause.has("be", "self") and negated(clause, listed.start)  # but "no nuts allergic" states one
        return Stance.NOT_ALLERGIC if denied else Stance.ALLERGIC
    if adjacent.role == "free":
        return Stance.FORBIDS
    if listed.role == "food" and not wanted:
        for place, _ in clause.each("reaction", "discomfort", "symptom"):
            clause.marks[place].role = clause.marks[place].role.replace("symptom", "reaction")
            across = _CLEAR | PEOPLE | {"my"}
            if not negated(clause, place, across=across, unknown_words=1):
                return stance_of_cue(clause, place, listed)
    verdict = clause.after(listed.end, PADDING | {"be", "negation", "small", "word"} - {"of"})
    place = clause.marks.index(verdict) if verdict is not NOTHING else len(clause.marks)
    if clause.after(place, PADDING | {"to", "with"}).role not in ("food", "dish", "cuisine") and not wanted:
        if verdict.role in ("fine", "like", "dislike", "never", "cannot") and verdict.text != "like":
            return stance_of_cue(clause, place, listed)
    if verdict.role in ("out", "away") or (verdict is NOTHING and clause.marks[-1].text in ("no", "not")):
        return Stance.AVOIDS
    return None


def _from_what_leads(
    clause: Clause, listed: Listed, cues: list[tuple[int, Mark]], previous: Stance | None
) -> Stance | None:
    for place, cue in reversed(cues):
        if cue.role == "allergy" and (listed.role == "dish" or clause.after(place, PADDING).role not in _AFTER_ALLERGY):
            continue  # "no allergies chicken curry"
        if cue.role == "allergy" and negated(clause, place) and clause.after(place).role == "food":
            continue
        if cue.role == "like" and previous in _REFUSALS:
            return previous  # "allergic to shellfish like prawns"
        if stance := stance_of_cue(clause, place, listed, previous):
            return stance
        if cue.role == "negation":
            break
    degree = clause.before(listed.start, PADDING)
    if degree.role in ("comparative", "level") and degree.value == "less" and not degree.used and listed.role == "food":
        return Stance.AVOIDS
    reach = 0 if listed.role == "meal" else 2
    if negated(clause, listed.start, across=_CLEAR | {"like", "similar"}, unknown_words=reach):
        return (
            Stance.AVOIDS
            if listed.role != "meal" or clause.before(listed.start, {"article"}).role == "negation"
            else None
        )
    if previous in ALLERGY and listed.role == "food" and not any(mark.role == "want" for _, mark in cues):
        return previous  # an allergy's scope is read generously
    if any(mark.role in ("want", "with") for _, mark in cues):
        return Stance.WANTS
    had = cues and cues[-1][1].role == "have" and clause.before(cues[-1][0], PADDING).role in ("self", "")
    return Stance.HAS if had else None


_AFTER_ALLERGY = {"to", "be", "for", "with", "food", "comma"}


def _on_diet(clause: Clause, listed: Listed) -> Stance | None:
    denied = negated(clause, listed.start, across=_CLEAR | {"self"})
    if clause.has("ceased", "forget") or denied or clause.intent == "forget":
        return Stance.FORGETS
    describes_food = clause.has("dish", "meal", "food", "cuisine", "quality", "mood", "similar", "today") or any(
        mark.text.startswith(("something", "anything", "recipe", "idea", "option", "dish", "meal"))
        for mark in clause.marks
    )
    lead = clause.before(listed.start, PADDING | {"word", "small", "be", "negation"})
    if (
        lead.role in PEOPLE | {"who", "always"}
        and not clause.has("today")
        and not clause.has("want", "make")
        or clause.has("always")
    ):
        return Stance.FOLLOWS
    if describes_food or clause.has("want", "make", "for", "present"):
        return Stance.WANTS
    return Stance.FOLLOWS if clause.intent == "state_diet" and len(clause.marks) > 2 else None


def _exception(clause: Clause, previous: Stance | None) -> Stance:
    if previous in _REFUSALS:
        return Stance.ALLOWS
    if previous is Stance.NOT_ALLERGIC or clause.has("allergy", "allergic"):
        return Stance.ALLERGIC
    if clause.has("like") or previous is Stance.LIKES:
        return Stance.DISLIKES
    return Stance.NEVER if clause.has("fine") or previous is Stance.FOLLOWS else Stance.AVOIDS


def _is_habit(clause: Clause, listed: Listed) -> bool:
    """ "No pork from now on", "I avoid pork" and "I'm nut free" are not only for tonight."""
    lead = [mark for mark in clause.marks[: listed.start] if mark.role not in PADDING | {"be"}]
    is_free = clause.after(listed.end).role == "free" and first(lead[::-1]).role in PEOPLE
    avoids = len(lead) > 1 and lead[-1].text in ("avoid", "avoids") and lead[-2].role in PEOPLE
    ever = any(mark.text in ("ever", "never") for mark in clause.marks)
    return not clause.has("today") and (clause.has("always") or is_free or avoids or ever)


def _is_a_liking(clause: Clause, place: int) -> bool:
    """ "Like" is also a preposition ("a dish like paella"), and "prefer" a request."""
    if clause.marks[place].text not in ("like", "into", "prefer"):
        return True
    subject = clause.before(place, PADDING | {"small", "be", "always"})
    return subject.role in PEOPLE and clause.intent != "request_meal"


def _often_a_belief(mark: Mark) -> bool:
    return bool({"meat", "alcohol", "gelatine"} & vocabulary().kinds(mark.value))
