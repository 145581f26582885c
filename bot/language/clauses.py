"""A clause, and splitting a message into clauses that each say one thing."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from bot.language.marks import NOTHING, TOPICS, Mark

PEOPLE = frozenset({"self", "pronoun", "household", "guest", "name"})
SEPARATORS = frozenset({"comma", "and", "or"})
PADDING = frozenset({"filler", "article", "also", "only", "of", "my"})
SURE = 0.6

# Cues that govern the foods after them, and cues that speak of the foods before them.
_GOVERNING = frozenset(
    {"negation", "allergic", "allergy", "cannot", "never", "like", "dislike", "want", "with", "fine", "correction"}
)
_TRAILING = frozenset(
    {"be", "make", "allergy", "allergic", "reaction", "discomfort", "free", "fine", "ok", "out", "negation"}
)
_LISTABLE = TOPICS | {"not_food", "word"}
_ADJECTIVES = frozenset({"diet", "quality", "mood", "healthy", "critique", "cuisine"})
_ENDS_A_THOUGHT = TOPICS | {
    "allergy",
    "unit",
    "duration",
    "quality",
    "critique",
    "today",
    "diagnosis",
    "free",
    "please",
}
_STARTS_A_THOUGHT = frozenset({"self", "my", "want", "question", "correction", "cannot", "never"})


@dataclass
class Clause:
    marks: list[Mark]
    sentence: int = 0
    link: str = ""  # the role of what joined it to the clause before
    asks: bool = False  # it ends in a question mark
    intent: str = "off_topic"
    detail: str = ""  # the sub-kind of the intent: "cost_less" for the examples under critique.cost_less
    confidence: float = 0.0
    distance: float = 0.0  # from the subject of food; scored for a whole message only

    @property
    def text(self) -> str:
        return " ".join(mark.text for mark in self.marks)

    @property
    def spelt(self) -> str:
        return " ".join(mark.spelt for mark in self.marks)

    def sounds_like(self, *intents: str) -> bool:
        return self.intent in intents and self.confidence > SURE

    def has(self, *roles: str) -> bool:
        return any(mark.role in roles for mark in self.marks)

    def says(self, *texts: str) -> bool:
        return any(mark.text in texts for mark in self.marks)

    def is_only(self, roles: Collection[str]) -> bool:
        return all(mark.role in roles or mark.role in PADDING or mark.role == "please" for mark in self.marks)

    def each(self, *roles: str) -> Iterator[tuple[int, Mark]]:
        """The marks with these roles that have not been read yet, and their places."""
        return ((place, mark) for place, mark in enumerate(self.marks) if mark.role in roles and not mark.used)

    def before(self, place: int, skipping: Collection[str] = ()) -> Mark:
        return first(self.marks[:place][::-1], skipping)

    def after(self, place: int, skipping: Collection[str] = ()) -> Mark:
        return first(self.marks[place + 1 :], skipping)


def first(marks: Sequence[Mark], skipping: Collection[str] = ()) -> Mark:
    return next((mark for mark in marks if mark.role not in skipping), NOTHING)


def split_clauses(marks: list[Mark]) -> list[Clause]:
    clauses, marks = [Clause([])], _without_asides_on_people(marks)
    for place, mark in enumerate(marks):
        current, rest = clauses[-1], marks[place + 1 :]
        if mark.role == "stop":
            current.asks = mark.text == "?"
            clauses.append(Clause([], current.sentence + 1))
        elif _is_a_joint(current, mark, rest):
            clauses.append(Clause([], current.sentence, mark.role))
        elif _runs_on(current, mark, rest):
            clauses.append(Clause([mark], current.sentence))
        else:
            current.marks.append(mark)
    return [clause for clause in clauses if clause.marks]


def _without_asides_on_people(marks: list[Mark]) -> list[Mark]:
    """ "Mia (6) is allergic" and "my son, Leo, is allergic" keep their subject and their verb together."""
    roles = "".join(
        {
            "comma": ",",
            "number": "9",
            "word": "W",
            "name": "W",
            "household": "P",
            "guest": "P",
            "be": "v",
            "have": "v",
        }.get(mark.role, "_")
        for mark in marks
    )
    asides = re.finditer(r"(?<=[WP]),(9,)?(?=v)|(?<=P),(?=W,(9,)?v)", roles)
    dropped = {
        place
        for aside in asides
        for place in range(*aside.span())
        if marks[aside.start() - 1].role != "word" or marks[aside.start() - 1].spelt.istitle()
    }
    return [mark for place, mark in enumerate(marks) if place not in dropped]


def _is_a_joint(left: Clause, mark: Mark, rest: list[Mark]) -> bool:
    if mark.text == "so":  # and not "so gross"
        return first(left.marks[::-1]).role not in ("be", "negation") and first(rest).role not in (
            "dislike",
            "complaint",
        )
    if mark.role in ("comma", "and"):
        return not left.marks or not (_joins_alike(left, mark, rest) or _continues_list(left, mark, rest))
    return mark.role in ("but", "because")


def _joins_alike(left: Clause, separator: Mark, rest: list[Mark]) -> bool:
    """As in "1 and 2", "quick and vegan", "my wife and I" and "30 g+"."""
    pair = {left.marks[-1].role, first(rest, PADDING | SEPARATORS).role}
    if separator.role == "and" and (
        left.has("between", "compare") or (separator.text == "+" and pair & {"number", "unit"})
    ):
        return True
    people = (
        bool(pair & PEOPLE)
        and pair <= PEOPLE | {"word"}
        and separator.role == "and"
        and left.is_only(PEOPLE | {"word"})
    )
    if pair <= {"number", "position"} and left.has("negation"):
        return False  # "not the first, the second"
    levels = pair == {"measure"} and not left.has("number")
    return (
        people or levels or pair <= {"number", "position"} or pair <= _ADJECTIVES or left.marks[-1].role in SEPARATORS
    )


def _continues_list(left: Clause, separator: Mark, rest: list[Mark]) -> bool:
    last, following = left.marks[-1], first(rest, PADDING | SEPARATORS | {"to"})
    if last.role not in _LISTABLE or following.role not in _LISTABLE:
        return False
    rest = rest[rest.index(following) :]
    item = list(takewhile(lambda mark: mark.role in _LISTABLE, rest))
    after, ends = rest[len(item) :], ("", "stop", "also", "too", *SEPARATORS)
    governed, comma = left.has(*_GOVERNING), separator.role == "comma"

    if all(mark.role == "word" for mark in item):  # "eggs and zorblix", but not "eggs, starving here"
        return left.has("allergic", "allergy", *TOPICS) and first(after).role in ends
    if last.role == "word" and not governed and not left.is_only(_LISTABLE | SEPARATORS):
        return False
    if last.role == "food" and any(mark.role in ("meal", "diet") for mark in item):
        return False
    if comma and last.role != "word" and item[-1].role not in (last.role, "word"):
        return False  # "allergic to nuts, chicken curry"
    if comma and governed and first(rest, _LISTABLE | {"and"}).text == "are":
        return False  # "allergic to squid, prawns and crab are fine"
    if first(after).role in ("allergy", "free"):  # "a nut and egg allergy", but not "no onions, nut allergy"
        return last.role == "food" and (not governed or (not comma and left.has("negation", "with")))
    if first(after).role in _TRAILING and first(after[1:], PADDING).role not in TOPICS:
        return not governed  # "I love chicken and peanuts give me hives"
    second_of_two = comma and not left.has(*SEPARATORS)
    if second_of_two and left.before(len(left.marks) - 1, PADDING | {"to"}).text == "not":
        return first(after).role in SEPARATORS  # "not beef, lamb"
    return not (
        second_of_two and governed and first(after).role in ("please", "today", "for")
    )  # "no fish, beef please"


def _runs_on(current: Clause, mark: Mark, rest: list[Mark]) -> bool:
    """Whether a new thought starts with no punctuation: "allergic to sesame need dinner"."""
    if first(current.marks[::-1]).role == "rejection":
        return True
    if not current.marks or not rest or current.marks[-1].role not in _ENDS_A_THOUGHT:
        return False
    if mark.role == "negation":
        return first(rest, PADDING).role == "allergy" or (
            mark.text == "not" and first(rest).role in (current.marks[-1].role, "self")
        )
    if mark.role in ("allergic", "dislike"):
        return first(rest, PADDING | {"to"}).role in TOPICS
    thought = Clause(list(takewhile(lambda each: each.role not in ("stop", "but", "because", *SEPARATORS), rest)))
    object_first = current.is_only(TOPICS | SEPARATORS | {"it", "be"}) and not thought.has(*TOPICS, "number")
    return mark.role in _STARTS_A_THOUGHT and not object_first  # "cabbage I don't like"
