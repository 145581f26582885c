"""Telling "my throat is swelling" from "prawns make my throat swell"."""

from itertools import groupby

from bot.language.clauses import Clause
from bot.language.stances import negated

SURE = 0.6


def is_emergency(clauses: list[Clause]) -> bool:
    return any(_in_sentence(list(sentence)) for _, sentence in groupby(clauses, key=lambda clause: clause.sentence))


def _in_sentence(clauses: list[Clause]) -> bool:
    whole = Clause([mark for clause in clauses for mark in clause.marks], sentence=0)
    named = any(not negated(clause, place) for clause in clauses for place, _ in clause.each("symptom"))
    sounds_like_one = any(clause.intent == "emergency" and clause.confidence > SURE for clause in clauses)
    caused = any(mark.role == "make" and not mark.text.endswith("ing") for mark in whole.marks)
    habitual = whole.has("food") and (
        caused or whole.has("habit", "always") or any(m.text == "if" for m in whole.marks)
    )
    return (named or sounds_like_one) and (whole.has("now") or not habitual)
