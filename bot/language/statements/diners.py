"""Reading whom a clause is about, and who is at the table."""

import re
from itertools import takewhile

from actions.statements import Presence
from actions.whom import Whom
from bot.language.clauses import PADDING, PEOPLE, Clause
from bot.language.marks import NOTHING, TOPICS, Mark, roles
from bot.language.statements.people import is_a_given_name, phrasing
from engine.people import CHILDREN

_SAID_OF_A_PERSON = roles("allergic allergy diagnosis diet away apart present cannot never like dislike")
_SUFFERED = roles("allergic allergy reaction discomfort cannot never like dislike")
_BEFORE_IT = roles("who be have article negation filler also hedge word small food")
_AFTER_ONE = roles("allergic allergy who result test household guest")
_THEIRS = ("his", "her", "their")
_SIBLINGS = {"brother": "son", "sister": "daughter"}
_PLURALS = {"child": "children", "grandchild": "grandchildren", "family": "family"}
_POSSESSIVE = re.compile(r"['’]s$")


def mark_names(clause: Clause) -> None:
    for place, mark in clause.each("word", "small", "food", "filler", "hedge", "bound", "cuisine"):
        if _follows_a_relation(clause, place) or (mark.role == "word" and _is_a_subject(clause, place)):
            mark.role = "name"
    for place, mark in clause.each("word"):
        if _may_be_a_name(mark) and (_suffers(clause, place) or _is_one_of_two(clause, place)):
            mark.role = "name"
    for place, mark in clause.each("household", "guest"):
        is_late = clause.before(place).text == "late" and clause.before(place - 1).role == "my"
        if is_late or phrasing().died.match(Clause(clause.marks[place + 1 :]).text):
            mark.role = "small"
        elif _only_reports(clause, place):
            mark.role = "small"
            clause.marks[place - 1].role = "pronoun" if clause.before(place).role == "pronoun" else "name"


def _follows_a_relation(clause: Clause, place: int) -> bool:
    """As in "my son Leo"."""
    mark = clause.marks[place]
    acts = clause.after(place).role in ("be", "have", "who")
    like_a_name = mark.role == "word" and (acts or not mark.english or is_a_given_name(mark.text))
    relation = clause.before(place, {"who"})
    if clause.before(place).text == "name is":
        return relation.role in PEOPLE - {"self"}
    owns = relation.spelt.endswith("s") and not mark.is_capitalised  # "my kids school"
    return relation.role in ("household", "guest") and not owns and (mark.is_capitalised or like_a_name)


def _is_a_subject(clause: Clause, place: int) -> bool:
    """As in "Leo is allergic", "leo's allergy" and "…and Ben to peanuts"."""
    mark, verb = clause.marks[place], clause.after(place)
    if mark.is_capitalised and not place and clause.link == "and" and verb.role == "to":
        return True
    acts = verb.role in roles("away apart present cannot never negation who") or verb.text in ("is", "has")
    acts = acts or (verb.text == "might" and mark.is_capitalised)
    acts = (
        acts or (verb.role in ("like", "dislike") and verb.text.endswith("s")) or bool(_POSSESSIVE.search(mark.spelt))
    )
    said = clause.after(place, _BEFORE_IT).role in _SAID_OF_A_PERSON
    is_no_adverb = mark.is_capitalised or not mark.text.endswith("ly")
    return _opens(clause, place) and acts and said and is_no_adverb and "'t" not in mark.spelt


def _opens(clause: Clause, place: int) -> bool:
    before = clause.before(place)
    if before.role in ("and", "because", "please", "") or before.text in ("dont forget", "do not forget", "remember"):
        return True
    return clause.marks[place].is_capitalised and before.role not in roles("my article filler small of")


def _may_be_a_name(mark: Mark) -> bool:
    is_a_thing = phrasing().no_name.fullmatch(mark.text) or phrasing().clinician.fullmatch(mark.text)
    return is_a_given_name(mark.text) or not is_a_thing


def _suffers(clause: Clause, place: int) -> bool:
    """As in "Ben carries an epipen for walnuts", but not "Zorblix gives me hives"."""
    rest = Clause(clause.marks[place + 1 :])
    if not (_opens(clause, place) and rest.has(*_SUFFERED) and rest.has("food")):
        return False
    verb = clause.after(place, {"always", "also", "filler"})
    if verb.role in TOPICS or rest.has("my", *PEOPLE - {"pronoun"}):
        return False
    said = Clause(clause.marks[clause.marks.index(verb) :]).text
    if phrasing().no_suffering.match(said) or phrasing().telling.match(said):
        return False
    is_a_verb = verb.role in ("word", "small") and verb.text.endswith("s")
    return bool(phrasing().suffering.match(said)) or (is_a_verb and clause.marks[place].is_capitalised)


def _is_one_of_two(clause: Clause, place: int) -> bool:
    """As in "Ben and I are…" and "me and Ben both…"."""
    pair = list(takewhile(lambda mark: mark.role in PEOPLE | {"word", "my", "and"}, clause.marks))
    verb = clause.after(len(pair) - 1)
    if place >= len(pair) or not Clause(pair).has("and") or not clause.has(*_SAID_OF_A_PERSON, *_SUFFERED):
        return False
    stands_alone = clause.before(place).role in ("", "and") and clause.after(place).role in ("and", verb.role)
    plural = verb.text in ("are", "both") or (clause.marks[place].is_capitalised and verb.role in _SUFFERED | {"have"})
    return stands_alone and plural and not Clause(pair).says("we", "were", "im", "ive")


def _only_reports(clause: Clause, place: int) -> bool:
    """In "his mum says no nuts", she is not at the table."""
    owner = clause.before(place)
    is_named = owner.role in ("name", "word") and _POSSESSIVE.search(owner.spelt) and _may_be_a_name(owner)
    is_anothers = is_named or owner.text in _THEIRS
    return bool(is_anothers and phrasing().telling.fullmatch(clause.after(place).text))


def subjects(clause: Clause, place: int, otherwise: list[Whom | None]) -> list[Whom | None]:
    """The nearest people named before a place in the clause, or else after it. None is the speaker."""
    people = [at for at, mark in enumerate(clause.marks) if mark.role in PEOPLE]
    people = [at for at in people if not (clause.marks[at].text in _THEIRS and clause.after(at).role == "household")]
    if not people:
        return [None] if clause.has("my") else otherwise
    start = end = max((at for at in people if at < place), default=people[0])
    while start and clause.marks[start - 1].role in PEOPLE | {"and", "my", "who", "comma"}:
        start -= 1
    if clause.after(end, {"who"}).role == "name":
        end = clause.marks.index(clause.after(end, {"who"}))
    found: list[Whom | None] = []
    for at in (at for at in people if start <= at <= end):
        mark, last = clause.marks[at], found[-1] if found else None
        joined = clause.before(at, {"my"}).role in ("and", "comma")
        joined = joined or (found == [None] and clause.marks[0].text == "me" and clause.has("and"))  # "me my wife and…"
        if mark.role == "name" and last and last.relation and not joined:
            found[-1] = last.model_copy(update={"name": _name(mark)})
        elif mark.role == "pronoun" and not joined:
            found = found if last else _antecedent(clause, at, [whom for whom in otherwise if whom])
        else:
            found = [*(found if joined else []), _whom(clause, at, otherwise)]
    return found


def _antecedent(clause: Clause, place: int, earlier: list[Whom | None]) -> list[Whom | None]:
    """Whom a "he" means: the last one named. In "Sam says he's allergic", that is Sam only if nobody came earlier."""
    named = [at for at, _ in clause.each("name", "household", "guest") if at < place]
    if not named or (earlier and phrasing().telling.search(Clause(clause.marks[named[-1] : place]).text)):
        return earlier or [Whom()]
    return subjects(Clause(clause.marks[: named[-1] + 1]), place, [])


def read_presence(clause: Clause, others: list[Whom | None]) -> list[Presence]:
    """Counting someone who is away only narrows the choice, so it takes more to say "away" than "here"."""
    if clause.has("alone"):
        return [Presence(present=False, lasting=clause.says("live alone", "live on my own", "live by myself"))]
    place, cue = next(clause.each("away", "apart", "present", "together"), (0, NOTHING))
    if cue is not NOTHING:
        negated = clause.before(place, PADDING | {"be"}).role == "negation"
        present = (cue.role in ("present", "together")) != negated
    elif clause.sounds_like("state_presence") and (clause.detail == "here" or _may_say_away(clause)):
        present = clause.detail == "here"
    else:
        return []
    if not present and "one of" in clause.text:
        return []  # without knowing which one, all still count
    place = len(clause.marks) if cue.text == "cooking for" else place
    is_of_another = cue.text.startswith(("hes ", "shes ", "theyre "))  # whoever follows, as in "he's at his dad's"
    said = Clause(clause.marks[:place]) if is_of_another else clause
    people = subjects(said, place, others if cue is not NOTHING or clause.has("pronoun") else [])
    meal = next((mark.value for _, mark in clause.each("meal")), None)
    lasting = cue.role in ("apart", "together")
    return [Presence(present=present, lasting=lasting, meal=meal, whom=whom) for whom in people if whom]


def _may_say_away(clause: Clause) -> bool:
    """Not "her brother to sesame", nor "they're my kids", whatever the classifier thinks."""
    tells_of_a_need = clause.has("food", "diet", "diagnosis") or any(mark.fact for mark in clause.marks)
    is_elsewhere = clause.has("today", "meal", "negation", "out") or phrasing().elsewhere.search(clause.text)
    return bool(is_elsewhere) and not tells_of_a_need


def mentioned(clause: Clause, others: list[Whom | None]) -> list[Whom]:
    places = [place + 1 for place, _ in clause.each("name", "guest", "household")]
    return [whom for place in places for whom in subjects(clause, place, others) if whom]


def _whom(clause: Clause, place: int, earlier: list[Whom | None]) -> Whom | None:
    mark = clause.marks[place]
    if mark.role in ("self", "pronoun"):
        return None if mark.role == "self" else Whom()
    if mark.role == "name":
        return Whom(name=_name(mark))
    plural = _is_plural(clause, place)
    relation = _PLURALS.get(mark.value, f"{mark.value}s") if plural else mark.value
    owner = clause.before(place)
    if owner.role in ("name", "word") and owner.is_capitalised and _POSSESSIVE.search(owner.spelt):
        return Whom(name=f"{_name(owner)}'s {relation}", guest=mark.role == "guest", plural=plural)  # and not my own
    if owner.text in _THEIRS and (known := next(filter(None, earlier), None)):
        return _relative_of(known, Whom(relation=relation, guest=mark.role == "guest", plural=plural))
    if owner.role in ("household", "guest") and owner.text.endswith("s") and owner.value != mark.value:
        return Whom(relation=f"{owner.value}'s {relation}", guest="guest" in (owner.role, mark.role), plural=plural)
    another = owner.text in ("other", "another", "second")
    return Whom(relation=relation, guest=mark.role == "guest", plural=plural, another=another)


def _relative_of(known: Whom, relative: Whom) -> Whom:
    """A daughter's brother is a son, and a friend's husband is a guest."""
    if known.relation in CHILDREN and relative.relation in _SIBLINGS:
        return Whom(relation=_SIBLINGS[relative.relation], another=known.relation == _SIBLINGS[relative.relation])
    field, owner = ("name", known.name) if known.name else ("relation", known.relation)
    theirs = {"relation": None, field: f"{owner}'s {relative.relation}", "guest": known.guest or relative.guest}
    return relative.model_copy(update=theirs) if owner else relative


def _is_plural(clause: Clause, place: int) -> bool:
    """Without its apostrophe, one son is meant in "my sons allergic", "my sons results" and "that's my sons"."""
    mark, lead, following = clause.marks[place], clause.before(place, {"my"}), clause.after(place)
    last = mark.words[-1].typed.lower()
    if last.endswith("children"):
        return True
    if not last.endswith("s") or last.endswith(("ss", "us")) or _POSSESSIVE.search(last):
        return False
    is_theirs = not following.role and lead.role in ("it", "be") and mark.value != "child"
    is_of_one = following.role in _AFTER_ONE or following.text in ("is", "has", "a") or "one of" in clause.text
    return not (is_theirs or is_of_one or phrasing().only_one.fullmatch(mark.value))


def _name(mark: Mark) -> str:
    """ "Toms allergy" is Tom's."""
    name = _POSSESSIVE.sub("", " ".join(dict.fromkeys(word.typed for word in mark.words))).title()
    return name[:-1] if name.endswith("s") and is_a_given_name(name[:-1]) and not is_a_given_name(name) else name
