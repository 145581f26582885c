"""Splitting a message into clauses that each say one thing."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from bot.language.marks import NOTHING, TOPICS, Mark

PEOPLE = frozenset({"self", "pronoun", "household", "guest", "name"})
SEPARATORS = frozenset({"comma", "and", "or"})
# Cues that govern the foods after them, and cues that speak of the foods before them.
GOVERNING = frozenset({"negation", "allergic", "allergy", "cannot", "never", "like", "dislike", "want", "with", "fine"})
TRAILING = frozenset({"be", "make", "allergy", "allergic", "reaction", "discomfort", "free", "fine", "out", "negation"})
PADDING = frozenset({"filler", "article", "also", "only", "of", "my"})
MOST_CLAUSES = 40

_LISTED = TOPICS | {"not_food"}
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
_STARTS_A_THOUGHT = frozenset(
    {"self", "my", "want", "question", "correction", "cannot", "never", "allergic", "dislike"}
)


@dataclass
class Clause:
    marks: list[Mark]
    sentence: int
    link: str = ""  # the role of what joined it to the clause before
    intent: str = "off_topic"
    confidence: float = 0.0

    @property
    def text(self) -> str:
        return " ".join(mark.text for mark in self.marks)

    def has(self, *roles: str) -> bool:
        return any(mark.role in roles for mark in self.marks)

    def each(self, *roles: str) -> Iterator[tuple[int, Mark]]:
        """The marks with these roles that have not been read yet, and their places."""
        return ((place, mark) for place, mark in enumerate(self.marks) if mark.role in roles and not mark.used)

    def before(self, place: int, skipping: Collection[str] = ()) -> Mark:
        return first(self.marks[:place][::-1], skipping)

    def after(self, place: int, skipping: Collection[str] = ()) -> Mark:
        return first(self.marks[place + 1 :], skipping)

    def is_only(self, roles: Collection[str]) -> bool:
        return all(mark.role in roles or mark.role in PADDING or mark.role == "please" for mark in self.marks)


def first(marks: Sequence[Mark], skipping: Collection[str] = ()) -> Mark:
    return next((mark for mark in marks if mark.role not in skipping), NOTHING)


def split_clauses(marks: list[Mark]) -> list[Clause]:
    clauses = [Clause([], sentence=0)]
    for place, mark in enumerate(marks):
        current, rest = clauses[-1], marks[place + 1 :]
        if len(clauses) > MOST_CLAUSES and not current.marks:
            current.marks = marks[place:]  # still read for allergies and emergencies, but classified once
            break
        if mark.role == "stop":
            clauses.append(Clause([], current.sentence + 1))
        elif mark.role in ("but", "because") or (mark.role in ("comma", "and") and _parts(current, mark, rest)):
            clauses.append(Clause([], current.sentence, mark.role))
        elif _runs_on(current, mark, rest):
            clauses.append(Clause([mark], current.sentence))
        else:
            current.marks.append(mark)
    return [clause for clause in clauses if clause.marks]


def _parts(left: Clause, separator: Mark, rest: list[Mark]) -> bool:
    """Whether a comma or an "and" ends the clause, rather than joining a list."""
    if not left.marks:
        return True
    last, following = left.marks[-1], first(rest, PADDING | SEPARATORS)
    if last.role in SEPARATORS:
        return False
    if separator.role == "and" and (
        left.has("between", "compare") or separator.text == "+" and last.role in ("number", "unit")
    ):
        return False
    if {last.role, following.role} <= {"number", "position"} or {last.role, following.role} <= _ADJECTIVES:
        return False
    if last.role in PEOPLE | {"word"} and following.role in PEOPLE and left.is_only(PEOPLE | {"word"}):
        return False
    if last.role == following.role == "measure":
        return False
    item = rest[rest.index(following) :] if following is not NOTHING else []
    length = next((count for count, mark in enumerate(item) if mark.role not in _LISTED | {"word"}), len(item))
    if not length or last.role not in _LISTED | {"word"}:
        return True
    return not _continues_list(left, separator, item[:length], item[length:])


def _continues_list(left: Clause, separator: Mark, item: list[Mark], rest: list[Mark]) -> bool:
    after = first(rest)
    governed = any(mark.role in GOVERNING for mark in left.marks)
    if not any(mark.role in _LISTED for mark in item):  # an unknown word: "eggs and zorblix", "eggs, starving here"
        return left.has("allergic", "allergy", *TOPICS) and after.role in ("", "stop", "also", "too", *SEPARATORS)
    if left.marks[-1].role == "word" and not governed and not left.is_only(_LISTED | SEPARATORS | {"word"}):
        return False
    if separator.role == "comma" and (left.marks[-1].role == "food") != (item[-1].role == "food"):
        return False  # "allergic to nuts, chicken curry"
    if any(mark.role in ("meal", "diet") for mark in item) and left.marks[-1].role == "food":
        return False
    if after.role in ("allergy", "free") and separator.role == "and":
        return left.marks[-1].role == "food" and not left.has("like", "dislike", "want", "allergic", "never")
    if after.role in TRAILING and not (after.role == "negation" and first(rest[1:], PADDING).role in TOPICS):
        return not governed
    closes = after.role in ("please", "today", "for") and not left.has("and", "or", "comma")
    return not (separator.role == "comma" and closes and governed)  # "no mushrooms, chicken please"


def _runs_on(current: Clause, mark: Mark, rest: list[Mark]) -> bool:
    """Whether a new thought starts with no punctuation: "allergic to sesame need dinner"."""
    if not current.marks or current.marks[-1].role not in _ENDS_A_THOUGHT:
        return False
    if mark.role == "negation":
        return first(rest, PADDING).role == "allergy"
    if mark.role in ("allergic", "dislike"):
        return first(rest, PADDING | {"to"}).role in TOPICS
    return mark.role in _STARTS_A_THOUGHT and bool(rest)
