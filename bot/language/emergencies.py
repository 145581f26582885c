"""Telling "my throat is swelling" from "prawns make my throat swell"."""

from actions.health.statements import Named
from bot.language.clauses import PEOPLE, Clause, sentences
from bot.language.health.names import kind_of
from bot.language.health.outline import SAID, Outline, literally
from bot.language.relevance import FAR
from bot.language.statements.stances import negated

ALARMING = 0.75
ALARMING_AS_A_WHOLE = 0.9  # when no clause of it is


def is_emergency(clauses: list[Clause], whole: Clause) -> bool:
    """A named symptom and the classifier each raise the alarm alone."""
    _excuse_foods(whole)
    if is_a_crisis(whole) or Outline(whole.marks, literally).says(SAID.overdose):
        return True
    if disowned := [each for each in clauses if _disowns_a_symptom(each, whole)]:  # which sounds just like having it
        clauses = [each for each in clauses if each not in disowned and not _only_denies(each)]
    elif judged := [each for each in clauses if _is_judged_by_rule(each, whole)]:
        clauses = [each for each in clauses if each not in judged]
    elif _alarms(whole, ALARMING_AS_A_WHOLE) and _is_believable(whole) and not _is_habitual(whole):
        return True
    alarming = (
        each for each in clauses if _names_a_symptom(each) or (_alarms(each, ALARMING) and _is_believable(whole))
    )
    return any(not _is_habitual(sentences(clauses)[each.sentence]) for each in alarming)


def is_a_crisis(whole: Clause) -> bool:
    """Talk of suicide or self-harm."""
    return Outline(whole.marks, literally).says(SAID.crisis)


def _is_believable(whole: Clause) -> bool:
    is_chronic = whole.has("dysphagia") and whole.intent == "state_swallowing" and whole.confidence > ALARMING
    return not is_chronic and whole.distance < FAR


def _disowns_a_symptom(clause: Clause, whole: Clause) -> bool:
    """As in "no chest pain" and "I had chest pain last year"."""
    if not clause.has("symptom"):
        return False
    is_past = all(Outline(each.marks, literally).says(SAID.long_ago) for each in (clause, whole))
    return is_past or not _names_a_symptom(clause)


def _is_judged_by_rule(clause: Clause, whole: Clause) -> bool:
    """Swollen ankles sound like a swollen throat, and call for the heart team rather than adrenaline."""
    keys = {mark.fact.key for mark in clause.marks if isinstance(mark.fact, Named) and mark.fact.key}
    may_be_a_reaction = whole.has("food", "dish", "ate", "allergic", "medicine")
    return (
        bool(keys)
        and keys <= SAID.judged_by_rule
        and not may_be_a_reaction
        and Outline(clause.marks).says(SAID.only_a_symptom)
    )


def _only_denies(clause: Clause) -> bool:
    return clause.marks[0].text == "no" and not clause.has("symptom") and not clause.says("air", "pulse", "response")


def _excuse_foods(whole: Clause) -> None:
    """In "the spinach is going limp in the fridge" nobody is, and nobody is blue in "is blue cheese ok?"."""
    for place, mark in whole.each("symptom"):
        if mark.text == "is blue" and whole.after(place).text == "cheese":
            mark.role = "idiom"
        of_a_food = mark.text.endswith("limp") and whole.before(place, {"be", "have"}).role == "food"
        if of_a_food and whole.says("fridge", "use", "use up") and not whole.has("ate", *PEOPLE - {"self"}):
            mark.role = "idiom"


def _names_a_symptom(clause: Clause) -> bool:
    return any(not negated(clause, place) for place, _ in clause.each("symptom"))


def _alarms(clause: Clause, confidence: float) -> bool:
    """Eczema is a reaction, but also something that one has for years."""
    signs = (mark for mark in clause.marks if mark.role in ("word", "reaction", "discomfort"))
    is_acute = any(not isinstance(mark.fact, Named) or kind_of(mark.fact) == "symptom" for mark in signs)
    return clause.intent == "emergency" and clause.confidence > confidence and is_acute


def _is_habitual(sentence: Clause) -> bool:
    """With no cause named, a symptom is taken to be happening, which errs on the right side."""
    caused = any(mark.role == "make" and not mark.text.endswith("ing") for mark in sentence.marks)
    caused = caused or (sentence.says("gets") and not sentence.has("symptom"))  # "he gets a rash from tomatoes"
    described = caused or sentence.has("habit", "always") or sentence.says("if")
    has_a_cause = sentence.has("food") or sentence.says("it", "them", "they", "that", "those")
    return described and has_a_cause and not sentence.has("now", "ate")
