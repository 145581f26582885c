"""A message as sayings: clauses in outline, with their days and the meals that they point at taken out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from actions.groups.statements import Pointer
from actions.statements import Context
from bot.language.clauses import PEOPLE, Clause
from bot.language.groups.members import owns
from bot.language.groups.phrases import said
from bot.language.marks import Mark, lexicon, roles
from bot.language.plans.days import Calendar, join_days, mark_days
from bot.language.plans.draft import Draft, Found, is_of_health, mealtimes_in, new_mark
from bot.language.plans.rules import requirements_in
from bot.language.statements.diners import mark_names
from bot.language.statements.discourse import tells_of_a_reaction
from engine.asks import Ask
from engine.food.names import key

WONDERS = "show_profile.asked"  # the act of a question that would otherwise be read as a fact

_EDIBLE = roles("food dish cuisine")
_HIDING = roles("away apart present together alone")


@dataclass(eq=False)
class Saying:
    clause: Clause
    dated: Draft  # all of it, with its days marked
    outline: Draft  # what the phrases are compared with
    pointers: list[Pointer]
    condition: list[Mark] = field(default_factory=list)  # from "as long as" on
    act: str = ""
    found: Found | None = None  # the phrase that showed the act, unless the classifier did
    reason: str = ""

    @property
    def kind(self) -> str:
        return self.act.partition(".")[0]

    @property
    def detail(self) -> str:
        return self.act.partition(".")[2]

    @property
    def is_a_question(self) -> bool:
        return self.clause.asks or self.clause.is_worded_as_question


def saying_of(clause: Clause, marks: Sequence[Mark], context: Context) -> Saying:
    """`marks` are those of the clause that come before any condition."""
    copy = Clause([replace(mark) for mark in marks], link=clause.link)
    mark_names(copy)
    dated = with_days((part for mark in copy.marks for part in _word_by_word(mark)), context)
    outline = Draft(part for mark in dated.marks for part in _parted(mark))
    for phrase in (said().timing, said().opening, said().closing):
        for found in outline.find(phrase):
            outline.put(found.meant)
    _join_titles(outline, context.titles)
    pointers, figures = [], [mark for found in outline.find(said().no_place) for mark in found.meant]
    for found in outline.find(said().pointers):
        if found.marks[0] not in figures and (pointer := _pointer(found, context)):
            pointers.append(pointer)
            outline.put(found.meant, new_mark("pointer", "IT"))
    everything = [Pointer(everything=True)] * outline.says(said().everything)
    return Saying(clause, dated, outline, pointers or everything)


def with_days(marks: Iterable[Mark], context: Context) -> Draft:
    draft = Draft(map(replace, marks))
    mark_days(draft, context.today)
    join_days(draft, Calendar(context.today))
    return draft


def asks_in(marks: Iterable[Mark]) -> tuple[Ask, ...]:
    return tuple(each.ask for each in requirements_in(mark for mark in marks if mark.role not in PEOPLE))


def on_the_board(pointer: Pointer, context: Context) -> int:
    """How many of the candidates it may mean."""
    if not pointer.name:
        return int(context.deciding and not pointer.asks and (pointer.place or 0) <= len(context.titles))
    return sum(set(key(title).split()).issuperset(pointer.name.split()) for title in context.titles)


def is_of_safety(clause: Clause) -> bool:
    """Such a clause is always read as it would be in private."""
    refuses = clause.has("cannot", "never") and clause.has("food", "allergen")
    keeps_a_diet = clause.has("diet") and clause.has("be", "self", "name") and not clause.has("position", "it")
    harmed = tells_of_a_reaction(clause) or clause.has("diagnosis", "dysphagia", "ate")
    unwell = clause.has("discomfort") and not clause.has("negation") and "ill" not in clause.text.split()
    return refuses or keeps_a_diet or harmed or unwell or any(map(is_of_health, clause.marks))


def as_typed(marks: Iterable[Mark]) -> str:
    typed = " ".join(word for word, _ in groupby(word.typed for mark in marks for word in mark.words))
    return typed.replace(" ,", ",").strip(", ")


def _word_by_word(mark: Mark) -> list[Mark]:
    """A cue such as "just me" or "away tonight" hides a person or a day."""
    if mark.role not in _HIDING or len(mark.words) == 1:
        return [mark]
    return [replace(lexicon().mark(word.text)[0], words=[word]) for word in mark.words]


def _parted(mark: Mark) -> Iterator[Mark]:
    yield mark
    if mark.role in PEOPLE - {"self", "pronoun"} and owns(mark):
        yield new_mark("small", "s")


def _join_titles(outline: Draft, titles: Sequence[str]) -> None:
    """The words of a title are a dish, known or not: "tarka dal", "cod with peas"."""
    for title in (set(key(each).split()) for each in titles):
        for fits, run in groupby(list(outline.marks), lambda mark: title.issuperset(key(mark.text).split() or [""])):  # noqa: B023
            marks = [*run]
            telling = [at for at, mark in enumerate(marks) if mark.role in _EDIBLE | {"word"}]
            if fits and telling:
                named = marks[telling[0] : telling[-1] + 1]
                parts = [part for mark in named for part in mark.parts or [mark]]
                outline.put(named, Mark("dish", "", [word for mark in named for word in mark.words], parts=parts))


def _pointer(found: Found, context: Context) -> Pointer | None:
    if (place := found.number("place")) is not None:
        is_shown = place.is_integer() and (place == -1 or 0 < place <= len(context.titles))
        return Pointer(place=int(place)) if is_shown else None
    if proposer := found["proposer"]:
        return Pointer(proposer=proposer[0].value if proposer[0].role == "name" else context.speaker)
    marks = [part for mark in found["named"] for part in mark.parts or [mark] if not mealtimes_in([part])]
    name = key(" ".join(mark.text for mark in marks if mark.role in _EDIBLE | {"word"}))
    asks = asks_in(mark for mark in marks if mark.role != "word")
    return Pointer(name=name, asks=asks) if name or asks else None
