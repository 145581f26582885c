"""The words of data/dialogue/phrasing/accounts.yml."""

from functools import cache

from actions.accounts.statements import Ask
from bot.language.clauses import Clause
from bot.language.phrasing import AnyPhrase
from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.names import fold

LONGEST = 80  # marks


class _Phrasing(Record):
    hints: AnyPhrase
    elsewhere: AnyPhrase
    declining: AnyPhrase
    plain: dict[Ask, AnyPhrase]
    needs: dict[Ask, AnyPhrase]
    channels: dict[str, AnyPhrase]
    here: AnyPhrase
    others: AnyPhrase
    a_code: AnyPhrase
    wondering: AnyPhrase
    agreeing: AnyPhrase


@cache
def said() -> _Phrasing:
    return read(DATA / "dialogue" / "phrasing" / "accounts.yml", _Phrasing)


def as_typed(clause: Clause) -> str:
    """Unmended, since the speller knows only the words of food."""
    words = (fold(word.typed) for mark in clause.as_first_marked().marks for word in mark.words)
    return " ".join(word for word in words if word.isalnum())


def may_be_of_accounts(whole: Clause) -> bool:
    return len(whole.marks) <= LONGEST and bool(said().hints.search(as_typed(whole)))
