"""A message as thoughts that each say one thing, with who did it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from actions.diary.statements import Moment
from actions.statements import Context
from actions.whom import Whom
from bot.language.clauses import Clause
from bot.language.diary.moments import take_moment
from bot.language.diary.phrases import said
from bot.language.marks import lexicon


@dataclass(frozen=True)
class Piece:
    start: int
    end: int
    text: str  # as typed
    asks: bool

    @property
    def plain(self) -> str:
        """Without "ok, so"."""
        return said().opening.sub("", self.text, count=1).strip(" ,")


@dataclass(frozen=True)
class Deed:
    """A piece, taken apart."""

    piece: Piece
    at: Moment
    predicate: str  # from the verb on, without the moment
    has_subject: bool
    whom: Whom | None = None
    shared: bool = False  # "we"


def pieces_of(text: str) -> Iterator[Piece]:
    start = 0
    for end, after in [*(each.span() for each in said().breaks.finditer(text)), (len(text), len(text))]:
        if text[end:after].startswith(",") and _is_only_a_moment(text[start:end]):
            continue  # "for breakfast, I had"
        if re.search(r"\w", text[start:end]):
            yield Piece(start, end, text[start:end].strip(), asks=text[end:after] == "?")
        start = after


def _is_only_a_moment(text: str) -> bool:
    rest = said().moments.sub("", text)
    return rest != text and not said().opening.sub("", rest)


def deed_of(piece: Piece, context: Context, last_whom: Whom | None) -> Deed | None:
    """None if it was done by someone who is nobody to Ladle."""
    at, rest = take_moment(piece.plain, context.diary.day)
    rest = rest if said().was.match(rest) else said().setting.sub("", said().opening.sub("", rest, count=1))
    if said().snacking.search(rest):
        at = at.model_copy(update={"meal": at.meal or "snack"})
    if not (subject := said().subject.match(rest)):
        return Deed(piece, at, said().adverbs.sub("", rest), has_subject=False)
    whom = last_whom if subject["pronoun"] else person(subject["other"], context) if subject["other"] else None
    if not (whom or subject["self"]):
        return None
    shared = bool(subject["too"]) or (subject["self"] or "").lower() == "we"
    predicate = said().adverbs.sub("", rest[subject.end() :])
    return Deed(piece, at, predicate, has_subject=True, whom=None if shared else whom, shared=shared)


def person(words: str, context: Context, *, known: bool = False) -> Whom | None:
    """A diner by name, or one of the household. Unless they must be `known`, a capital makes a name too."""
    names = {name.casefold(): name for name in context.diners}
    said_of = Clause(lexicon().mark(words, context.diners))
    relation = next((mark for _, mark in said_of.each("household")), None)
    name = next((names[word] for word in words.casefold().split() if word in names), None)
    last = said_of.marks[-1] if said_of.marks else None
    if not (name or known) and last and last.role == "word" and last.is_capitalised:
        is_a_name = relation or (len(said_of.marks) == 1 and not last.text.endswith(("ly", "ed", "ing")))
        name = last.words[0].typed if is_a_name else None
    if not (name or (relation and len(said_of.marks) == 1)):
        return None
    return Whom(name=name, relation=relation.value if relation else None)
