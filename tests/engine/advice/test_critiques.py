from hypothesis import assume, given

from engine.advice.critiques import beyond, compound_critiques
from engine.advice.narrowing import narrowing_question
from engine.advice.search import Search
from engine.asks import Term, With
from engine.requirements import diet, firm
from tests.oracle import CATALOGUE, fitting, requirements


@given(requirements(most=2))
def test_a_compound_critique_opens_as_many_meals_as_it_says(requirements):
    assume(rows := fitting(requirements))
    for critique in compound_critiques(Search(CATALOGUE, requirements), rows[0]):
        limits = [firm(beyond(CATALOGUE, rows[0], lean)) for lean in filter(None, (*critique.gains, critique.loss))]
        opened = fitting([*requirements, *limits])
        assert critique.count == len(opened) > 0
        assert rows[0] not in opened


@given(requirements(most=2))
def test_every_answer_to_a_question_narrows_and_none_is_a_dead_end(requirements):
    assume(question := narrowing_question(Search(CATALOGUE, requirements)))
    for answer in question.answers:
        assert 0 < len(fitting([*requirements, firm(answer)])) < len(fitting(requirements))


def test_nothing_is_asked_that_is_settled_or_was_asked_before():
    search = Search(CATALOGUE, [diet("vegan"), firm(With(any_of=(Term.of("dinner"),)))])
    asked = []
    while question := narrowing_question(search, asked):
        asked.append(question.name)
    assert sorted(asked) == ["cuisine", "heat", "minutes"]
