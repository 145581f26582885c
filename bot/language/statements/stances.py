"""The stance that the words around a list give it. This is where negation gets its scope."""

from itertools import takewhile

from actions.statements import ALLERGY, STANDING, Stance
from bot.language.clauses import ASKING, DESCRIBING, NAMING, PADDING, PEOPLE, SEPARATORS, Clause, first
from bot.language.lists import Listed, is_offered
from bot.language.marks import NOTHING, TOPICS, Mark, roles
from bot.language.statements.people import wonders
from engine.food.vocabulary import vocabulary

REFUSALS = (*ALLERGY, Stance.NEVER, Stance.DISLIKES, Stance.AVOIDS, Stance.FORBIDS)

_LEADING = roles("allergic allergy cannot never like dislike fine forget optional except negation want with have")
_VERDICTS = roles("fine ok like dislike never cannot allergic allergy want")
_AFTER_ALLERGY = roles("to be for with food comma")
_DESCRIBES_A_MEAL = roles("dish meal food cuisine quality mood similar today want make for present")
_REFUSING = ("away from", "cant be", "cannot be")  # though none of these words does alone
_HOMES = ("house", "home", "household", "kitchen")
_KEEPING = ("go", "going", "doing", "being", "staying", "trying", "turning")  # a diet
# What a negation reaches across. An allergy is denied only in so many words, so there it reaches across less.
_TIGHT = (PADDING - {"my", "only"}) | {"be", "have", "to", "it"}
_LOOSE = _TIGHT | {"want", "with", "too", "make", "please", "today", "always", "like", "similar"}


def negated(clause: Clause, place: int, *, across: frozenset[str] = _LOOSE, unknown_words: int = 0) -> bool:
    """Whether the mark at this place is denied. Two denials cancel: "wrong to say I have no allergy"."""
    denials = sum(mark.role == "falsity" for mark in clause.marks[:place])
    for mark in reversed(clause.marks[:place]):
        if (mark.role == "negation" and not mark.used) or (mark.text == "0" and clause.marks[place].role == "allergy"):
            denials += 1
            break
        if mark.role in ("word", "small") and unknown_words:
            unknown_words -= 1
        elif mark.role not in across:
            break
    return denials % 2 == 1


def shared_refusal(clause: Clause, place: int) -> Mark | None:
    """The cue that reaches the last words of "nothing spicy or fried" and "no fish or spicy food"."""

    def is_in_the_list(at: int) -> bool:
        role, following = clause.marks[at].role, clause.after(at).role
        if role in NAMING:
            return following in SEPARATORS
        if role == "and":
            return at + 1 == place and "food" in (clause.before(at).text, clause.after(place).text)
        return following == "or" if role == "word" else role in DESCRIBING

    lead = Clause([clause.marks[at] for at in takewhile(is_in_the_list, reversed(range(place)))])
    cue = clause.before(place - len(lead.marks), {"want", "like", "be", "to", "filler"})
    is_listed = lead.has("or", "and") or (lead.has("comma") and Clause(clause.marks[place:]).has("or"))
    has_an_item = lead.has("quality", "complaint", "ambiguous", "mood", *NAMING)
    return cue if is_listed and has_an_item and refuses(clause, cue) else None


def refuses(clause: Clause, cue: Mark) -> bool:
    """ "Anything except" does, and "nothing except" does not."""
    if cue.role == "except":
        return not clause.has("negation")
    is_in_words = cue is not NOTHING and f"{cue.text} {clause.after(clause.marks.index(cue)).text}" in _REFUSING
    return is_in_words or cue.role in ("negation", "dislike", "cannot", "never")


def stance_on(clause: Clause, listed: Listed, lead_start: int, previous: Stance | None) -> Stance | None:
    """None when no cue speaks. `previous` is the stance on the list before, whose words end at `lead_start`."""
    if listed.role == "diet":
        return _on_diet(clause, listed)
    cues = [(place, mark) for place, mark in clause.each(*_LEADING) if lead_start <= place < listed.start]
    lead = clause.before(listed.start, PADDING | {"dish", "meal"})
    is_the_cause = lead.role == "with" and Clause(clause.marks[: listed.start]).has("reaction")  # "swells up with egg"
    wanted = lead.role in ("want", "with") and not (is_the_cause and not clause.has(*ASKING, "dish"))
    stance = _from_adjacent(clause, listed)
    stance = stance or (None if wanted else _from_symptom(clause, listed) or _from_verdict(clause, listed))
    stance = stance or _from_lead(clause, listed, cues, previous)
    if (
        stance is Stance.ALLOWS
        and clause.sounds_like("request_meal")
        and not clause.has("except", "ok")
        and clause.says("can have", "can eat", "could have", "could eat")
    ):
        return Stance.WANTS  # "something I can eat with rice"
    if stance in (*ALLERGY, Stance.NOT_ALLERGIC) and listed.role not in ("food", "dish"):
        return None
    if stance in (Stance.NEVER, Stance.DISLIKES, Stance.LIKES) and clause.has("today"):
        return Stance.WANTS if stance is Stance.LIKES else Stance.AVOIDS
    if stance in (Stance.AVOIDS, Stance.FORBIDS) and listed.role != "meal" and _is_a_habit(clause, listed):
        return Stance.NEVER
    return stance


def allergy_stance(clause: Clause, place: int) -> Stance:
    """The stance of an allergy cue, or of the list that stands just before one."""
    ceased = clause.has("ceased") and not clause.has("negation")
    if ceased or negated(clause, place, across=_TIGHT) or clause.after(place).text == "neither":
        return Stance.NOT_ALLERGIC
    if any(mark.role == "forget" for mark in clause.marks[:place]) or clause.sounds_like("forget"):
        return Stance.FORGETS
    return Stance.MAYBE_ALLERGIC if clause.has("hedge") or wonders(clause) else Stance.ALLERGIC


def barred(foods: list[str]) -> Stance:
    """The stance on what someone cannot or must not eat."""
    return Stance.NEVER if all(map(_is_seldom_an_allergy, foods)) else Stance.MAYBE_ALLERGIC


def stance_of_cue(clause: Clause, place: int, foods: list[str], previous: Stance | None = None) -> Stance | None:
    cue, denied = clause.marks[place], negated(clause, place, unknown_words=2)
    match cue.role:
        case "allergic" | "allergy":
            return allergy_stance(clause, place)
        case "reaction" | "symptom":
            return Stance.MAYBE_ALLERGIC if clause.has("hedge") or cue.role == "symptom" else Stance.ALLERGIC
        case "discomfort":
            return Stance.MAYBE_ALLERGIC
        case "cannot":
            return barred(foods)
        case "never":
            return Stance.NEVER
        case "like" if _is_a_liking(clause, place):
            return Stance.DISLIKES if denied else Stance.LIKES
        case "dislike":
            return Stance.ALLOWS if denied else Stance.DISLIKES
        case "fine" | "ok" if denied:
            return Stance.MAYBE_ALLERGIC if cue.text == "safe" else Stance.AVOIDS
        case "fine" | "ok":
            return Stance.ALLOWS
        case "forget" | "optional":
            return Stance.FORGETS
        case "except":
            return _exception(clause, previous)
    return None


def _from_adjacent(clause: Clause, listed: Listed) -> Stance | None:
    """As in "a peanut allergy", "lactose intolerant" and "nut free"."""
    cue = clause.after(listed.end)
    if cue.text == "person":  # "not a tofu person"
        return Stance.DISLIKES if negated(clause, listed.start) else Stance.LIKES
    if cue.role == "free":
        return Stance.FORBIDS
    names_another = clause.after(listed.end + 1).role == "to" and clause.after(listed.end + 2, PADDING).role == "food"
    if cue.role not in ("allergy", "allergic") or names_another:
        return None
    if cue.role == "allergic" and clause.before(listed.start).text == "no":
        return Stance.ALLERGIC  # "no nuts allergic"
    return allergy_stance(clause, listed.start)


def _from_symptom(clause: Clause, listed: Listed) -> Stance | None:
    """As in "prawns make me ill"."""
    for place, _ in clause.each("reaction", "discomfort", "symptom") if listed.role == "food" else ():
        if not negated(clause, place, across=_LOOSE | PEOPLE | {"my"}, unknown_words=1):
            return stance_of_cue(clause, place, listed.topics)
    return None


def _from_verdict(clause: Clause, listed: Listed) -> Stance | None:
    """As in "eggs are fine", "cabbage I don't like" and "leave the onions out"."""
    cue = clause.after(listed.end, (PADDING - {"of"}) | PEOPLE | roles("be negation small word because comma always"))
    if cue is NOTHING:
        return Stance.AVOIDS if clause.marks[-1].text in ("no", "not", "isnt", "arent") else None
    place = clause.marks.index(cue)
    if cue.role in ("out", "away"):
        return Stance.AVOIDS if clause.after(listed.end, PADDING | {"be", "have"}) is cue else None
    if cue.role not in _VERDICTS or clause.after(place, PADDING | {"to", "with"}).role in ("food", "dish", "cuisine"):
        return None
    if cue.role == "want":
        return Stance.AVOIDS if negated(clause, place) else None
    return stance_of_cue(clause, place, listed.topics)


def _from_lead(clause: Clause, listed: Listed, cues: list[tuple[int, Mark]], previous: Stance | None) -> Stance | None:
    for place, cue in reversed(cues):
        if cue.role == "negation":
            break
        if cue.role == "like" and previous in REFUSALS:
            return previous  # "allergic to shellfish like prawns"
        if cue.role == "fine" and listed.role == "meal":
            continue  # "what can I have for dinner"
        if cue.role == "allergy" and not _names_its_allergen(clause, place, listed):
            continue
        if stance := stance_of_cue(clause, place, listed.topics, previous):
            return stance
    roles, near = {mark.role for _, mark in cues}, clause.before(listed.start, PADDING)
    if clause.marks[0].text == "nor":
        return Stance.AVOIDS
    if listed.role == "meal":
        return Stance.AVOIDS if clause.before(listed.start, {"article"}).text in ("not", "isnt", "arent") else None
    is_lessened = near.role == "comparative" or (near.role == "level" and listed.role == "food")
    if is_lessened and near.value == "less" and not near.used:
        return Stance.AVOIDS
    if negated(clause, listed.start, unknown_words=2) or shared_refusal(clause, listed.start):
        return Stance.NOT_ALLERGIC if previous in ALLERGY and near.role == "to" else Stance.AVOIDS
    if previous in ALLERGY and is_offered(clause, listed.start, listed.end):
        return Stance.WANTS
    if previous in REFUSALS and "want" not in roles and _is_within_its_scope(clause, listed, previous):
        return previous
    if clause.before(listed.start).text == "eats" and near.role in PEOPLE and clause.says("now", "again"):
        return Stance.ALLOWS
    if roles & {"want", "with"}:
        return Stance.WANTS
    has = cues and cues[-1][1].role == "have" and clause.before(cues[-1][0], PADDING).role in ("self", "")
    return Stance.HAS if has and cues[-1][1].text != "had" else None


def _is_within_its_scope(clause: Clause, listed: Listed, refusal: Stance | None) -> bool:
    """An allergy's is read generously. So is a heading's, and that of "no alcohol, even wine vinegar"."""
    is_headed = next(mark for mark in clause.marks if mark.text == ":" or mark.role in TOPICS).text == ":"
    if is_headed and listed.role in ("food", "dish") and not clause.has(*ASKING):
        return refusal in STANDING
    are_alike = {clause.before(listed.start - 1).role, listed.role} <= NAMING
    if (
        are_alike
        and clause.before(listed.start).role == "and"
        and refusal is Stance.AVOIDS
        and not clause.says("no", "not")
    ):
        return True  # "sick of pasta and soup"
    return listed.role == "food" and (refusal in ALLERGY or clause.says("even"))


def _names_its_allergen(clause: Clause, place: int, listed: Listed) -> bool:
    """ "An allergy to eggs" does, and "no allergies chicken curry" does not."""
    after = clause.after(place, PADDING).role
    caused = after in _AFTER_ALLERGY or clause.after(place).text in ("from", "after")
    is_edible = listed.role == "food" or (listed.role == "dish" and after == "to" and not clause.has(*ASKING))
    return is_edible and caused and not (after == "food" and negated(clause, place))


def _on_diet(clause: Clause, listed: Listed) -> Stance | None:
    """ "I'm vegan" is standing, and "a vegan dinner" is for now."""
    lapsed = clause.has("ceased") or clause.before(listed.start, PADDING).text == "was"
    if lapsed or clause.has("forget"):
        return Stance.FORGETS
    if clause.sounds_like("forget") or negated(clause, listed.start) or _is_not_taken_up(clause, listed):
        return Stance.ALLOWS if clause.has("today") else Stance.FORGETS
    if clause.has("today"):
        return Stance.WANTS
    said_of_someone = clause.before(listed.start, PADDING | roles("word small be fine")).role in PEOPLE | {"who"}
    is_one = said_of_someone and (
        clause.says("im", "am", "are", "is") or not clause.has("want", "make", "dish", "meal")
    )
    is_one = is_one or clause.after(listed.end).text == "here"
    sounds_standing = clause.sounds_like("state_diet") and len(clause.marks) > 1 and not clause.has("dish", "meal")
    sounds_standing = sounds_standing and not clause.says("instead", "option", "what about", "how about")
    if is_one or sounds_standing or clause.has("always") or (not listed.start and clause.has("allergy", "allergic")):
        return Stance.FOLLOWS
    requested = clause.has("filler") and clause.intent in ("request_meal", "critique")
    return Stance.WANTS if requested or clause.has(*_DESCRIBES_A_MEAL) else None


def _is_not_taken_up(clause: Clause, listed: Listed) -> bool:
    """ "I'm not going vegan" turns it down, and "why not go vegan?" does not."""
    keeps = clause.before(listed.start).text in _KEEPING and "why" not in clause.text.split()
    return keeps and negated(clause, listed.start - 1)


def _exception(clause: Clause, previous: Stance | None) -> Stance:
    if previous in REFUSALS:
        return Stance.ALLOWS
    if clause.has("allergy", "allergic") or (
        previous is Stance.NOT_ALLERGIC and not clause.has("meal", "today", "want") and not clause.says("anything but")
    ):
        return Stance.ALLERGIC
    if clause.has("like") or previous is Stance.LIKES:
        return Stance.DISLIKES
    return Stance.NEVER if clause.has("fine") or previous is Stance.FOLLOWS else Stance.AVOIDS


def _is_a_habit(clause: Clause, listed: Listed) -> bool:
    """ "No pork from now on", "I avoid pork" and "I'm nut free" are not only for tonight."""
    lead = [mark for mark in reversed(clause.marks[: listed.start]) if mark.role not in PADDING | {"be"}]
    is_of_a_meal = clause.after(listed.end + 1).role in ("meal", "dish", "food")
    who = first(lead, () if is_of_a_meal else SEPARATORS | {"diet", "food", "free"})  # "I'm vegan and nut free"
    is_free = clause.after(listed.end).role == "free" and (who.role in PEOPLE or who.text in _HOMES)
    avoids = first(lead).text in ("avoid", "avoids") and first(lead[1:]).role in PEOPLE
    return not clause.has("today") and (clause.has("always") or clause.says("ever", "never") or is_free or avoids)


def _is_a_liking(clause: Clause, place: int) -> bool:
    """ "Like" is also a preposition ("a dish like paella"), and "prefer" a request."""
    if clause.marks[place].text not in ("like", "into", "prefer") or clause.before(place, PADDING).role == "negation":
        return True
    return (
        clause.before(place, PADDING | {"small", "word", "always"}).role in PEOPLE and clause.intent != "request_meal"
    )


def _is_seldom_an_allergy(topic: str) -> bool:
    taboo = not vocabulary().kinds(topic).isdisjoint({"meat", "alcohol", "gelatine"})
    return taboo or vocabulary().facet(topic) == "mood"
