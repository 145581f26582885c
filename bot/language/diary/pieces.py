"""A message as thoughts that each say one thing, with who did it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from actions.diary.statements import Moment, We
from actions.statements import Context
from actions.whom import Whom
from bot.language.clauses import Clause
from bot.language.diary.moments import take_moment
from bot.language.diary.phrases import said
from bot.language.marks import lexicon

LONGEST_LEAD = 200  # characters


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
    eaters: tuple[Whom | None, ...] = (None,)  # None is the speaker
    we: We | None = None


def pieces_of(text: str, context: Context) -> Iterator[Piece]:
    start, ends = 0, [(len(text), len(text))] * 2
    for (end, after), (next_end, _) in pairwise([*(each.span() for each in said().breaks.finditer(text)), *ends]):
        if said().only_extent.match(text[after:next_end].strip()) and said().sports.search(text[start:end]):
            continue  # "cycled to work, 12 km, about 35 minutes"
        if text[end:after].startswith(",") and _is_only_a_moment(text[start:end]):
            continue  # "for breakfast, I had"
        if (
            text[after:].startswith("and ")
            and len(_lead(text[start:end]).split()) <= 3
            and _pair(_lead(text[start:]), context)
        ):
            continue  # "Leo and I had"
        if re.search(r"\w", text[start:end]):
            yield Piece(start, end, text[start:end].strip(), asks=text[end:after] == "?")
        start = after


def is_about_the_diary(context: Context) -> bool:
    """The last reply was, or something is logged today and no recipe or plan is at hand."""
    return context.diary.fresh or bool(context.diary.today and not (context.titles or context.planning))


def by_day(piece: Piece) -> list[Piece]:
    """Of "yoga on Monday and Wednesday", one for each day."""
    if not (days := said().several_days.search(piece.text)):
        return [piece]
    return [replace(piece, text=piece.text.replace(days[0], each)) for each in re.findall(r"\w+day", days[0])]


def _lead(text: str) -> str:
    return said().opening.sub("", " ".join(said().moments.sub(" ", text[:LONGEST_LEAD]).split()), count=1)


def _is_only_a_moment(text: str) -> bool:
    return bool(said().moments.search(text)) and not _lead(text)


def _pair(text: str, context: Context) -> tuple[tuple[Whom | None, ...], str] | None:
    """The two who did it, and the rest of the text."""
    if not (pair := said().pair.match(text)):
        return None
    others = [person(each, context) for each in pair.groups() if each.lower() not in ("i", "me", "myself")]
    return ((*[None] * (2 - len(others)), *others), text[pair.end() :]) if all(others) else None


def deed_of(piece: Piece, context: Context, last_whom: Whom | None) -> Deed | None:
    """None if it was done by someone who is nobody to Ladle."""
    at, rest = take_moment(piece.plain, context.diary)
    rest = rest if said().was.match(rest) else said().setting.sub("", said().opening.sub("", rest, count=1))
    rest = said().on_behalf.sub(r"\g<other>", rest)
    rest = rest if _pair(rest, context) else said().lead_in.sub("", rest)
    if said().snacking.search(rest):
        at = at.model_copy(update={"meal": at.meal or "snack"})
    if pair := _pair(rest, context):
        return Deed(piece, at, said().adverbs.sub("", pair[1]), has_subject=True, eaters=pair[0])
    if not (subject := said().subject.match(rest)):
        return Deed(piece, at, said().adverbs.sub("", rest), has_subject=False)
    whom = last_whom if subject["pronoun"] else person(subject["other"], context) if subject["other"] else None
    if not (whom or subject["self"]):
        return None
    we: We | None = (
        "all" if said().all_of_us.match(rest) else "some" if rest.lower().startswith("we") and not whom else None
    )
    predicate = said().adverbs.sub("", rest[subject.end() :])
    return Deed(piece, at, predicate, has_subject=True, eaters=(whom,), we=we)


def person(words: str, context: Context, *, known: bool = False) -> Whom | None:
    """A diner by name, or one of the household. Unless they must be `known`, a capital makes a name too."""
    names = {name.casefold(): name for name in context.diners}
    said_of = Clause(lexicon().mark(words if words.casefold() in names else _in_usual_words(words), context.diners))
    relation = next((mark for _, mark in said_of.each("household")), None)
    name = next((names[word] for word in words.casefold().split() if word in names), None)
    last = said_of.marks[-1] if said_of.marks else None
    if not (name or known) and last and last.role == "word" and last.is_capitalised:
        is_a_name = relation or (len(said_of.marks) == 1 and not last.text.endswith(("ly", "ed", "ing")))
        name = last.words[0].typed if is_a_name else None
    if not (name or (relation and len(said_of.marks) == 1)):
        return None
    if relation and not name and (relation.text.endswith(("s", "children")) and relation.value != "wife"):
        return Whom(relation="children" if relation.value == "child" else f"{relation.value}s", plural=True)
    return Whom(name=name, relation=relation.value if relation else None)


def _in_usual_words(words: str) -> str:
    return " ".join(said().kin.get(word.lower(), word) for word in words.split())
