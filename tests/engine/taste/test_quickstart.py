import numpy as np

from engine.taste.quickstart import NOISE, most_revealing


def doubt_left(catalogue, rows, asked):
    meanings, known = (np.array([catalogue.meaning(row) for row in each]) for each in (rows, asked))
    shared = known @ meanings.T
    return len(rows) - (shared * np.linalg.solve(known @ known.T + NOISE * np.eye(len(asked)), shared)).sum()


def test_five_chosen_dishes_leave_less_doubt_than_any_of_many_random_fives(catalogue):
    dinners, asked = catalogue.tagged("dinner"), []
    for _ in range(5):
        asked.append(most_revealing(catalogue, dinners, asked))
    rows, random = np.flatnonzero(dinners), np.random.default_rng(0)
    assert len(set(asked)) == 5 and dinners[asked].all()
    chance = [doubt_left(catalogue, rows, random.choice(rows, 5, replace=False)) for _ in range(100)]
    assert doubt_left(catalogue, rows, asked) < min(chance)


def test_it_ends_when_all_that_is_allowed_has_been_asked(catalogue):
    assert most_revealing(catalogue, catalogue.mask([3, 4]), [3]) == 4
    assert most_revealing(catalogue, catalogue.mask([3, 4]), [3, 4]) is None
