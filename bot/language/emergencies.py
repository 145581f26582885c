"""Telling "my throat is swelling" from "prawns make my throat swell"."""

from itertools import groupby

from bot.language.clauses import Clause
from bot.language.relevance import FAR
from bot.language.stances import negated

ALARMING = 0.75


def is_emergency(clauses: list[Clause], whole: Clause) -> bool:
    """Named symptoms and the classifier each raise the alarm alone."""
    sentences = [list(sentence) for _, sentence in groupby(clauses, key=lambda clause: clause.sentence)]
    return any(_in_sentence(sentence, on_topic=whole.distance < FAR) for sentence in [[whole], *sentences])


def _in_sentence(clauses: list[Clause], *, on_topic: bool) -> bool:
    named = any(not negated(clause, place) for clause in clauses for place, _ in clause.each("symptom"))
    alarming = on_topic and any(
        each.intent == "emergency" and each.confidence > ALARMING and each.has("word", "reaction", "discomfort")
        for each in clauses
    )
    return (named or alarming) and not _is_habitual(Clause([mark for clause in clauses for mark in clause.marks]))


def _is_habitual(sentence: Clause) -> bool:
    """With no food named, a symptom is taken to be happening, which errs on the right side."""
    caused = any(mark.role == "make" and not mark.text.endswith("ing") for mark in sentence.marks)
    described = caused or sentence.has("habit", "always") or sentence.says("if")
    return described and sentence.has("food", "it", "pronoun") and not sentence.has("now")
