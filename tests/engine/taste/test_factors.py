from engine.taste.factors import Factorization
from tests.tastes import history_of


def test_a_tag_in_peoples_own_words_links_the_recipes_that_were_given_it(catalogue):
    greasy = [10, 200, 400, 600]
    community = [history_of({row: 3}, tags={row: ["too greasy"]}) for row in greasy * 3]
    model = Factorization().fit(community, catalogue)
    plain, tagged = (model.scores(history_of({50: 1}, tags=tags), catalogue) for tags in ({}, {50: ["Too greasy"]}))
    assert sorted((tagged - plain).argsort()[:4]) == greasy
