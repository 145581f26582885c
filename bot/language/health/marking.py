"""Marking a message so that each result, name and description of a body is one mark, which carries what it tells."""

import re
from collections.abc import Iterator

from actions.statements import Context
from bot.language.clauses import PEOPLE, Clause
from bot.language.ellipses import spelt_out
from bot.language.health.body import with_builds
from bot.language.health.introductions import with_people
from bot.language.health.names import OF_HARM, names, with_names
from bot.language.health.outline import SAID, Outline, Results, literally, merged, tests_in
from bot.language.health.weighing import day_in
from bot.language.marks import TOPICS, Mark, lexicon
from engine.importers.labs.typed import find_results, read_answer
from engine.labs.catalogue import lab_tests
from engine.labs.results import Told

ABOUT_A_RESULT = ("test", "value", "unit", "fasting")  # the questions of the lab form that a result's words answer
LONGEST_ANSWER = 14  # marks

_FIGURE = re.compile(r"\d+(?:[.,/]\d+)?")
_FIRST_SENTENCE = re.compile(r"[.;!?]\s|\n|,? (?:and|btw|also|but|what|which)\b", re.I)
_OF_A_MEAL = ("minute", "hour", "money", "servings", "energy_kcal")
_OTHER_TALK = ("allergic", "allergy", "symptom", "want", "question", "position")

Stretch = tuple[int, int, Results]


def mark_with_health(text: str, context: Context) -> list[Mark]:
    marks: list[Mark] = []
    read_to, found = 0, _results(text, context)
    is_named = any(told.test for _, _, results in found for told in results.told)
    for start, end, results in (
        found if is_named else _further_reading(text, context) or _answer(text, context) or found
    ):
        marks += lexicon().mark(text[read_to:start], context.diners)
        marks.append(merged(lexicon().mark(text[start:end]), "result", results, text[start:end]))
        read_to = end
    marks += lexicon().mark(text[read_to:], context.diners)
    return spelt_out(with_builds(with_people(with_names(marks)), context))


def _results(text: str, context: Context) -> list[Stretch]:
    """Results that share words, or that were not told in the order they were taken, make one stretch."""
    stretches: list[Stretch] = []
    for span in find_results(text, context.today):
        if names().is_a_condition(text[span.start : span.end]):
            continue  # "high cholesterol" is something that one has, rather than a result of today
        if span.told.finding == "normal" and SAID.of_a_range.search(text.lower().rstrip("?")):
            continue
        start, end, told = span.start, span.end, [span.told]
        while stretches and start < stretches[-1][1]:
            first, last, earlier = stretches.pop()
            start, end, told = min(start, first), max(end, last), [*earlier.told, *told]
        stretches.append((start, end, Results(tuple(told))))
    end, latest = (stretches[-1][1], stretches[-1][2].told[-1]) if stretches else (0, context.last_result)
    return [*stretches, *_someone_elses(text, end, latest, context)] if latest else stretches


def _someone_elses(text: str, start: int, last: Told, context: Context) -> Iterator[Stretch]:
    """As in "my ferritin is 9 and my wife's is 80"."""
    for said in SAID.and_theirs.finditer(text.lower(), start):
        if told := _as_for(last, said["figure"], context):
            yield said.start("figure"), said.end("figure"), Results(told)


def _as_for(last: Told, words: str, context: Context) -> tuple[Told, ...]:
    """What words that open with a figure tell, if they are of the same test as the last result."""
    if not last.test:
        return ()
    name = "blood pressure" if "/" in words.split()[0] else lab_tests()[last.test].name
    found = (span.told for span in find_results(f"{name} {words}", context.today) if span.told.test)
    return tuple(each.model_copy(update={"unit": each.unit or last.unit}) for each in found)


def _further_reading(text: str, context: Context) -> list[Stretch]:
    """As in "he's 6.2 now" and "took it again, 176/104": the test goes without saying."""
    last, figures = context.last_result, list(_FIGURE.finditer(text))
    if (
        not last
        or not last.test
        or last.value is None
        or len(figures) != 1
        or context.asked in (*ABOUT_A_RESULT, "age")
    ):
        return []
    said, figure = Clause(lexicon().mark(text)), figures[0]
    outline = Outline(said.marks)
    if not outline.says(SAID.further) or outline.says(SAID.corrects) or _is_of_a_meal(said) or said.has("want", "for"):
        return []
    told = _as_for(last, f"{text[figure.start() :]} {text[: figure.start()]}", context)
    told = told or _as_for(last, figure[0], context)
    says_more = said.has(*_OTHER_TALK, *OF_HARM)
    start = figure.start() if says_more or said.has(*PEOPLE - {"self"}) else 0
    return [(start, figure.end() if says_more else len(text), Results(told, follows=True))] if told else []


def _is_of_a_meal(said: Clause) -> bool:
    return said.has("numbered", "dish") or any(mark.value in _OF_A_MEAL for mark in said.marks)


def _answer(text: str, context: Context) -> list[Stretch]:
    """To the lab form, or unasked about the last result."""
    asked = context.asked in ABOUT_A_RESULT
    if not (asked or context.last_result):
        return []
    opening = _FIRST_SENTENCE.split(text, maxsplit=1)[0]
    said = Clause(with_names(lexicon().mark(opening)))
    names_a_food = any(mark.role in TOPICS - {"meal"} and mark.text != "sugar" for mark in said.marks)
    if names_a_food or _is_of_a_meal(said) or not 0 < len(said.marks) <= LONGEST_ANSWER:
        return []
    is_dated = day_in(said.marks, context.today)  # "last November" is no place in a list
    if any(mark.role in _OTHER_TALK and not (is_dated and mark.role == "position") for mark in said.marks):
        return []
    in_figures = Outline(said.marks, literally).text if said.is_only({"number"}) and opening.isalpha() else opening
    told = read_answer(in_figures, context.last_result or Told(), context.today) or _plain_answer(said, context)
    if not told or not (asked or _amends(told, said, context)):
        return []
    return [(0, len(opening), Results((told,), amends=True))]


def _amends(told: Told, said: Clause, context: Context) -> bool:
    """Unasked, a bare "2" may well choose a meal, and "after lunch" say when it is wanted."""
    if told.value is not None or told.test is not None:
        is_corrected = Outline(said.marks, literally).says(SAID.corrects)
        return context.asked not in ("age", "sex") and (is_corrected or bool(told.unit) or said.says("was"))
    return said.says("was", "were") or not said.has("today", "meal")


def _plain_answer(said: Clause, context: Context) -> Told | None:
    if context.asked == "fasting" and said.marks[0].text in ("yes", "no") and len(said.marks) > 1:
        return Told(fasting=said.marks[0].text == "yes")  # "no, I'd had breakfast"
    figures = [float(mark.value) for _, mark in said.each("number")]
    if len(figures) == 1 and said.marks[-1].role == "number" and Outline(said.marks).says(SAID.should_be):
        return Told(value=figures[0])
    tests = tests_in(said.marks) if context.asked == "test" else ()
    return Told(test=tests[0]) if tests else None
