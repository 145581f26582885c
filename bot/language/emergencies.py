"""Telling "my throat is swelling" from "prawns make my throat swell"."""

from itertools import groupby

from bot.language.clauses import Clause
from bot.language.stances import negated


def is_emergency(clauses: list[Clause], whole: Clause) -> bool:
    sentences = [list(sentence) for _, sentence in groupby(clauses, key=lambda clause: clause.sentence)]
    sounds_like_one = whole.sounds_like("emergency") and not _is_habitual(whole)
    return sounds_like_one or any(_in_sentence(sentence, whole) for sentence in sentences)


def _in_sentence(clauses: list[Clause], whole: Clause) -> bool:
    named = any(not negated(clause, place) for clause in clauses for place, _ in clause.each("symptom"))
    # Out of its sentence, "I'm dying" or "it's killing me" sounds worse than it is.
    alarming = any(clause.intent == "emergency" and clause.confidence > 0.8 for clause in clauses)
    alarming = alarming and whole.intent not in ("request_meal", "state_allergy", "state_dislike", "off_topic")
    return (named or alarming) and not _is_habitual(Clause([mark for clause in clauses for mark in clause.marks]))


def _is_habitual(sentence: Clause) -> bool:
    """With no food named, a symptom is taken to be happening, which errs on the right side."""
    caused = any(mark.role == "make" and not mark.text.endswith("ing") for mark in sentence.marks)
    described = caused or sentence.has("habit", "always") or sentence.says("if")
    return described and sentence.has("food", "it", "pronoun") and not sentence.has("now")
