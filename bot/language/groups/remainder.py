"""Reading a message as in private: all of it for what lasts, so that no act hides an allergy, and then the rest."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from actions.statements import ALLERGY, About, Asks, NoAllergies, Reading, SomeAllergy, Stance, Statement
from bot.language.classifier import OFF_TOPIC
from bot.language.clauses import PEOPLE, Clause
from bot.language.groups.kinds import MOVES, PRESENCE
from bot.language.groups.phrases import said
from bot.language.groups.sayings import WONDERS, Saying, is_of_safety
from bot.language.health.telling import tells
from bot.language.marks import TOPICS, Mark
from bot.language.relevance import BEYOND_DOUBT
from bot.language.remainders import joined
from engine.asks import Evokes

Reader = Callable[[list[Clause], Clause], tuple[str, Reading]]

URGENT = ("emergency", "exposure")

_OF_ALLERGIES = ("shares", "roll_call", "carer")  # these speak of allergies, and tell of none


def read_all(sayings: list[Saying], clauses: list[Clause], whole: Clause, read: Reader) -> tuple[str, Reading]:
    """In "I'm with Ana, allergic to nuts though" the allergy is not Ana's, so her name is left out."""
    unheard: set[Mark] = set()
    for saying, following in zip(sayings, [*sayings[1:], None], strict=False):
        if saying.act == WONDERS or _calls_the_roll(saying):
            is_meant_next = following is not None and following.clause.has("pronoun")
            unheard |= {mark for mark in saying.clause.marks if not (is_meant_next and mark.role in PEOPLE - {"self"})}
        elif saying.kind in _OF_ALLERGIES and not saying.clause.has("food", "diagnosis"):
            unheard |= {mark for mark in saying.clause.marks if mark.role in ("allergy", "allergic")}
        elif following and _only_names(saying) and not _goes_on_about_them(following.clause):
            unheard |= {mark for mark in saying.clause.marks if mark.role == "name"}
        elif following and following.clause.has("pronoun") and saying.clause.has("name", "household", "guest"):
            unheard |= {mark for mark in saying.clause.marks if mark.text == "us"}  # "Mum joins us, she's allergic"
    return _read([*clauses, whole], unheard, read)


def read_as_told(clauses: list[Clause], whole: Clause, read: Reader) -> tuple[str, Reading]:
    return _read([*clauses, whole], (), read)


def read_rest(sayings: list[Saying], whole: Clause, told: Reading, read: Reader) -> tuple[str, Reading]:
    """`told` is the reading of the whole message."""
    intent, reading = OFF_TOPIC, Reading()
    if rest := [*_rest(sayings)]:
        intent, reading = _read([*rest, joined(rest, whole, is_of_food=any(map(_is_of_food, rest)))], (), read)
    intent = OFF_TOPIC if intent in URGENT else intent  # the whole message was no emergency
    harms = (each for each in told.verdicts if each.harm and each not in reading.verdicts)
    update = {name: getattr(told, name) for name in ("swallowing", "infant", "last_whom")}
    update |= {"statements": _together(told, reading, sayings), "verdicts": (*reading.verdicts, *harms)}
    return intent, reading.model_copy(update=update | ({"health": told.health} if tells(told.health) else {}))


def _read(clauses: list[Clause], unheard: Collection[Mark], read: Reader) -> tuple[str, Reading]:
    """The last clause is the whole. Reading changes the marks that it shares with the others, so all are copied."""
    copies = {mark: replace(mark) for clause in clauses for mark in clause.marks if mark not in unheard}
    *parts, whole = (replace(each, marks=[copies[mark] for mark in each.marks if mark in copies]) for each in clauses)
    if not whole.marks and unheard:
        return OFF_TOPIC, Reading()
    intent, reading = read([each for each in parts if each.marks], whole)
    return intent, reading.model_copy(update={"statements": tuple(filter(_says_something, reading.statements))})


def _says_something(statement: Statement) -> bool:
    """In "pizza on Friday" and "dinner for the flat" there is no loose wish."""
    ask = statement.ask if isinstance(statement, Asks) else None
    return not (isinstance(ask, Evokes) and all(map(said().no_wish.fullmatch, re.findall(r"\w+", ask.text))))


def _calls_the_roll(saying: Saying) -> bool:
    """ "Anyone allergic to anything?" sounds like an answer to itself."""
    tells = saying.clause.has("food", "diagnosis", "diet", "self", "my")
    return saying.kind == "roll_call" and saying.clause.has("allergic", "allergy") and not tells


def _only_names(saying: Saying) -> bool:
    is_no_subject = saying.kind in (*MOVES, "out", "cooks") or saying.dated.says(said().greeting)
    return is_no_subject and not is_of_safety(saying.clause)


def _goes_on_about_them(clause: Clause) -> bool:
    if clause.has("name", "household", "guest"):
        return False
    return clause.has("pronoun", "who") or clause.says("theyre") or clause.marks[0].text in ("is", "has", "doesnt")


def _rest(sayings: list[Saying]) -> Iterator[Clause]:
    outs = {each.clause.sentence for each in sayings if each.kind == "out" or each.act == "cooks.cover"}
    proposes = any(each.kind == "proposes" for each in sayings)
    for saying in sayings:
        clause = saying.clause
        is_an_excuse = clause.sentence in outs and _may_be_an_excuse(clause)
        is_an_excuse |= proposes and clause.says("had") and not is_of_safety(clause)  # "had curry, could we do pasta"
        if saying.kind in ("easy", "follows") and saying.condition:
            yield _as_a_request(clause, saying.condition)
        elif saying.kind == "proposes":
            yield _as_a_request(clause, [mark for mark in clause.marks if mark.role in TOPICS | {"or", "with"}])
        elif saying.detail == "too":
            yield replace(clause, marks=[mark for mark in clause.marks if mark.role not in ("food", "dish")])
        elif saying.kind == "easy" and saying.pointers:
            refusal = clause.marks[next((at for at, mark in enumerate(clause.marks) if mark.role == "except"), 0) :]
            yield _as_a_request(clause, refusal)
        elif not saying.act and (saying.outline.text or clause.has("meal")) and not is_an_excuse:
            yield clause


def _may_be_an_excuse(clause: Clause) -> bool:
    """As in "I'm out, having pizza with Tom"."""
    asks = clause.asks or clause.has("want", "question", "make", "diet") or clause.marks[0].role == "negation"
    asks = asks or (clause.marks[0].role == "meal" and bool(clause.link) and not clause.has("with"))
    return not (asks or is_of_safety(clause) or clause.sounds_like("request_plan", "shopping_list"))


def _as_a_request(clause: Clause, marks: list[Mark]) -> Clause:
    return replace(clause, marks=marks, intent="request_meal", detail="", confidence=1.0)


def _is_of_food(clause: Clause) -> bool:
    """The gate knows nothing of votes, so it is not asked where the rest is plainly about food."""
    return clause.intent != OFF_TOPIC and (clause.has(*TOPICS) or clause.confidence > BEYOND_DOUBT)


def _together(told: Reading, rest: Reading, sayings: list[Saying]) -> tuple[Statement, ...]:
    """What the whole message tells of people, and what the rest of it asks."""
    read = [each.clause for each in sayings if each.act and each.kind not in (*PRESENCE, "idle")]
    read += [Clause(each.condition) for each in sayings]
    taken = {mark.value for clause in read if not is_of_safety(clause) for mark in clause.marks}
    lasting = [each for each in told.statements if _lasts(each, taken)]
    subjects = set(map(_subject, lasting))
    return (*lasting, *(each for each in rest.statements if _subject(each) not in subjects))


def _subject(statement: Statement) -> object:
    """Whoever's it is. The rest of a message, read alone, may give it to the wrong person."""
    return statement.model_copy(update={"whom": None, "today": False})


def _lasts(statement: Statement, taken: set[str]) -> bool:
    if isinstance(statement, Asks):
        return statement.standing
    if not isinstance(statement, About):
        return isinstance(statement, NoAllergies | SomeAllergy)
    is_kept = statement.stance in (Stance.NEVER, Stance.FOLLOWS, Stance.DISLIKES, Stance.LIKES)
    is_kept = is_kept and taken.isdisjoint(term.topic for term in statement.terms)
    return is_kept or statement.stance in (*ALLERGY, Stance.FORBIDS)
