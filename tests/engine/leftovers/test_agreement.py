"""Against values worked out on paper. A P value is by the closed form of Student's t for those degrees of freedom."""

from math import atan, pi, sqrt

import pytest
from pytest import approx

from engine.leftovers.agreement import Trial, agreement, verdict, welch


def test_the_papers_statistics():
    found = agreement([(0, 1), (4, 3), (8, 5), (10, 9)])  # the errors are 1, -1, -3 and -1
    assert (found.n, found.mean_weighed, found.mean_estimated, found.mean_difference) == (4, 5.5, 4.5, -1)
    assert (found.mae, found.rmse) == approx((6 / 4, sqrt(12 / 4)))
    assert found.r2 == approx(1 - 12 / 59)  # 5.5² + 1.5² + 2.5² + 4.5²
    sd = sqrt(8 / 3)
    assert found.limits == approx((-1 - 1.96 * sd, -1 + 1.96 * sd))
    assert found.paired_t == approx(-1 / (sd / 2))
    x = sqrt(1.5) / sqrt(3)  # t over the root of 3 degrees of freedom
    assert found.paired_p == approx(1 - 2 / pi * (x / (1 + x * x) + atan(x)))


def test_r2_is_not_the_squared_correlation():
    assert agreement([(0, 8), (1, 9), (2, 10)]).r2 == approx(1 - 192 / 2)


def test_the_confusion_matrix_rounds_as_the_papers_table_2():
    matrix = agreement([(0, 0.49), (0.5, 2.5), (4.5, 5.49), (10, 9.5), (10, 10)]).confusion
    assert [len(row) for row in matrix] == [11] * 11
    cells = {(weighed, estimated): n for weighed, row in enumerate(matrix) for estimated, n in enumerate(row) if n}
    assert cells == {(0, 0): 1, (1, 3): 1, (5, 5): 1, (10, 10): 2}


def test_welchs_test():
    found = welch([0, 1, 2], [1, 3, 5, 7])  # the means' variances are 1/3 and 5/3
    assert (found.mae, found.visual_mae, found.t, found.df) == approx((1, 4, -3 / sqrt(2), 4 / (1 / 18 + 25 / 27)))
    two = welch([0, 2], [4, 6])  # 2 degrees of freedom, and t is -√8
    assert (two.df, two.p) == approx((2, 1 - sqrt(8 / 10)))


@pytest.mark.parametrize("pairs", [[(5, 6)], [(5, 6), (5, 6)]])
def test_what_is_not_defined_is_none(pairs):
    found = agreement(pairs)
    assert (found.mae, found.r2, found.paired_p) == (1, None, None)
    assert welch([1] * len(pairs), [2, 2]) is None


def test_people_and_the_model_are_compared_on_the_same_dishes():
    found = verdict(
        [
            Trial("a", "soup", 5, 5, visuals=(6, 8)),
            Trial("b", "soup", 2, 3, visuals=(4,)),
            Trial("c", "soup", 9, 4),
            Trial("d", "soup", 0, None, "covered", visuals=(10,)),
        ]
    )
    assert (found.model.n, found.model.mae, found.unestimated) == (3, 2, 1)
    assert (found.visual.n, found.welch.mae, found.welch.visual_mae) == (3, 0.5, 2)
