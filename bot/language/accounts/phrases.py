"""The words of data/dialogue/phrasing/accounts.yml."""

from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from actions.accounts.statements import Ask
from bot.language.clauses import Clause
from bot.language.phrasing import AnyPhrase
from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.names import fold

LONGEST = 80  # marks
SHORTEST_MENDED = 6  # letters


class _Phrasing(Record):
    spelt: tuple[str, ...]
    hints: AnyPhrase
    own: AnyPhrase
    elsewhere: AnyPhrase
    declining: AnyPhrase
    courtesy: AnyPhrase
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
    """Only the words of accounts are mended, since the usual speller would make foods of them."""
    words = (fold(word.typed) for mark in clause.as_first_marked().marks for word in mark.words)
    return " ".join(_mended(word) for word in words if word.isalnum())


def _mended(word: str) -> str:
    near = len(word) >= SHORTEST_MENDED and process.extractOne(word, said().spelt, scorer=OSA.distance, score_cutoff=1)
    is_a_slip = near and near[0][0] == word[0] and not near[0].startswith(word)  # "browse" is none
    return near[0] if near and is_a_slip else word


def may_be_of_accounts(whole: Clause) -> bool:
    return len(whole.marks) <= LONGEST and bool(said().hints.search(as_typed(whole)))
