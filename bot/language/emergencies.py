"""Telling "my throat is swelling" from "prawns make my throat swell"."""

from itertools import groupby

from bot.language.clauses import Clause
from bot.language.relevance import FAR
from bot.language.stances import negated

ALARMING = 0.75
ALARMING_AS_A_WHOLE = 0.9  # when no clause of it is


def is_emergency(clauses: list[Clause], whole: Clause) -> bool:
    """A named symptom and the classifier each raise the alarm alone."""
    is_chronic = whole.has("dysphagia") and whole.intent == "state_swallowing" and whole.confidence > ALARMING
    believable = whole.distance < FAR and not is_chronic
    if believable and _alarms(whole, ALARMING_AS_A_WHOLE) and not _is_habitual(whole):
        return True
    for _, group in groupby(clauses, key=lambda clause: clause.sentence):
        sentence = list(group)
        alarm = any(_names_a_symptom(each) or (believable and _alarms(each, ALARMING)) for each in sentence)
        if alarm and not _is_habitual(Clause([mark for clause in sentence for mark in clause.marks])):
            return True
    return False


def _names_a_symptom(clause: Clause) -> bool:
    return any(not negated(clause, place) for place, _ in clause.each("symptom"))


def _alarms(clause: Clause, confidence: float) -> bool:
    return (
        clause.intent == "emergency" and clause.confidence > confidence and clause.has("word", "reaction", "discomfort")
    )


def _is_habitual(sentence: Clause) -> bool:
    """With no cause named, a symptom is taken to be happening, which errs on the right side."""
    caused = any(mark.role == "make" and not mark.text.endswith("ing") for mark in sentence.marks)
    described = caused or sentence.has("habit", "always") or sentence.says("if")
    has_a_cause = sentence.has("food") or sentence.says("it", "them", "they", "that", "those")
    return described and has_a_cause and not sentence.has("now", "ate")
