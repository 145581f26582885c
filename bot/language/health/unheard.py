"""What is left of a message on health once it has been read, so that the reply can say what was not taken in."""

import re
from collections.abc import Iterator

from actions.health.statements import HealthTalk, Named
from bot.language.clauses import Clause
from bot.language.health.outline import SAID, Outline, by_kind, literally
from bot.language.marks import Mark

_SLASHED = re.compile(r"\d\d?/\d\d?")


def with_unheard(talk: HealthTalk, whole: Clause, *, sounds_so: bool) -> HealthTalk:
    """`sounds_so` is for a message that seems to tell of health, whether or not it names anything known."""
    if not (sounds_so or talk.owners or Outline(whole.marks, literally).says(SAID.clinician)):
        return talk
    medicines = [Named(kind="medicine", key="", said=each) for each in _take(whole, SAID.unheard_medicine)]
    is_undated = bool(talk.measured) and not any(each.told.day or each.supposed for each in talk.measured)
    return talk.model_copy(
        update={
            "named": (*talk.named, *medicines),
            "dosed": Outline(whole.marks).says(SAID.dose),
            "unread": (*talk.unread, *(_take(whole, SAID.unheard_result) if talk.measured else ())),
            "unread_sizes": tuple(_take(whole, SAID.unheard_size)) if talk.owners else (),
            "unread_days": tuple(_take(whole, SAID.unheard_day)) if is_undated else (),
        }
    )


def _take(whole: Clause, phrase: re.Pattern[str]) -> Iterator[str]:
    """Each match lets the next of a list match."""
    while found := next(Outline(whole.marks, _word).find(phrase), None):
        marks = whole.marks[found[0] : found[1]]
        yield " ".join(word.typed for mark in marks for word in mark.words)
        for mark in marks:
            mark.role = "unheard"


def _word(mark: Mark) -> str:
    if mark.role == "unheard":
        return "UNHEARD"
    if mark.role == "number":
        return "SLASHED" if _SLASHED.fullmatch(mark.text) else "N"
    is_strange = mark.role == "word" and not (mark.english or mark.fact or mark.text in SAID.jargon)
    return "STRANGE" if is_strange else by_kind(mark)
