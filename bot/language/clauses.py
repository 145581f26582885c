"""A clause: a run of marks, and what the classifier made of it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from bot.language.marks import NOTHING, Mark, roles

PEOPLE = roles("self pronoun household guest name")
SEPARATORS = roles("comma and or")
NAMING = roles("food dish cuisine")
DESCRIBING = roles("quality complaint ambiguous mood word filler too with comma or")  # a list of what a meal is like
PADDING = roles("filler article also only of my")
ASKING = roles("want question meal please today")  # for a meal
SURE = 0.6

_ASKING_VERBS = ("is", "isnt", "are", "does", "do", "would", "will", "has", "any")


def _copied(mark: Mark) -> Mark:
    return replace(mark, words=[*mark.words], parts=[*map(_copied, mark.parts)])


@dataclass
class Clause:
    marks: list[Mark]
    sentence: int = 0
    link: str = ""  # the role of what joined it to the clause before
    asks: bool = False  # it ends in a question mark
    intent: str = "off_topic"
    detail: str = ""  # the sub-kind of the intent: "cost_less" for the examples under critique.cost_less
    detail_chance: float = 0.0  # of that sub-kind, if the intent is right
    confidence: float = 0.0
    is_settled: bool = False  # its very words gave the intent, and no later guess may change that
    chances: dict[str, float] = field(default_factory=dict)  # of every intent
    acts: dict[str, float] = field(default_factory=dict)  # in a room, the chance of each
    account_asks: dict[str, float] = field(default_factory=dict)  # likewise, where the words hint at an account
    diary_asks: Callable[["Clause"], dict[str, float]] = lambda _: {}  # of a whole message: it judges any clause
    gauge: Callable[[], float] = float  # of `distance`

    def __deepcopy__(self, memo: object) -> "Clause":
        """Reading changes a clause and its marks, and never a word or the chances."""
        return replace(self, marks=[*map(_copied, self.marks)])

    @property
    def distance(self) -> float:
        """From the subject of food, for a whole message only. It takes 3 ms, so ask for it last in a condition."""
        return self.gauge()

    @property
    def text(self) -> str:
        return " ".join(mark.text for mark in self.marks)

    @property
    def spelt(self) -> str:
        return " ".join(mark.spelt for mark in self.marks)

    @property
    def is_sure(self) -> bool:
        return self.confidence > SURE

    @property
    def is_worded_as_question(self) -> bool:
        opens = self.marks[0].text in _ASKING_VERBS and self.after(0).role != "negation"
        return opens or self.has("question", "compare", "asks_measure")

    @property
    def own_recipe(self) -> str | None:
        """The id of the one whose title it has."""
        return next((mark.value for mark in self.marks if mark.role == "it" and mark.value), None)

    def as_first_marked(self) -> "Clause":
        return Clause([part for mark in self.marks for part in mark.parts or [mark]])

    def sounds_like(self, *intents: str) -> bool:
        return self.intent in intents and self.is_sure

    def has(self, *names: str) -> bool:
        return any(mark.role in names for mark in self.marks)

    def says(self, *texts: str) -> bool:
        return any(mark.text in texts for mark in self.marks)

    def is_only(self, names: Collection[str]) -> bool:
        return all(mark.role in names or mark.role in PADDING or mark.role == "please" for mark in self.marks)

    def each(self, *names: str) -> Iterator[tuple[int, Mark]]:
        """The marks with these roles that have not been read yet, and their places."""
        return ((place, mark) for place, mark in enumerate(self.marks) if mark.role in names and not mark.used)

    def before(self, place: int, skipping: Collection[str] = ()) -> Mark:
        return first(self.marks[:place][::-1], skipping)

    def after(self, place: int, skipping: Collection[str] = ()) -> Mark:
        return first(self.marks[place + 1 :], skipping)


def sentences(clauses: Sequence[Clause]) -> dict[int, Clause]:
    """Each as one clause, by its number."""
    grouped = groupby(clauses, key=lambda clause: clause.sentence)
    return {number: Clause([mark for clause in group for mark in clause.marks], number) for number, group in grouped}


def first(marks: Sequence[Mark], skipping: Collection[str] = ()) -> Mark:
    return next((mark for mark in marks if mark.role not in skipping), NOTHING)
