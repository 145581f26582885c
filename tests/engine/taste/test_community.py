from engine.taste.community import histories
from engine.taste.opinions import Opinion


def test_each_person_and_diner_has_a_history_of_the_shared_recipes(catalogue):
    first, second = list(catalogue.rows)[:2]
    opinions = {
        1: [Opinion(first, stars=5), Opinion(first, owner=1, stars=2), Opinion(second, cooked=1)],
        2: [Opinion("my-toast", stars=5)],
        3: [],
    }
    found = {
        taster: (each.rows.tolist(), each.stars.tolist())
        for taster, each in histories(opinions.items(), catalogue).items()
    }
    assert found == {(1, None): ([0, 1], [5, 4]), (1, 1): ([0], [2])}
