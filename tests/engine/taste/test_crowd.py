import pytest

from engine.taste.crowd import FEWEST_PEOPLE
from engine.taste.learnt import Learnt
from engine.taste.opinions import Opinion
from engine.taste.ratings import History

ME = 0


@pytest.fixture
def is_said(catalogue):
    """Whether someone who loves the first two recipes is told that people with their taste liked the third."""
    ids = list(catalogue.rows)[:3]

    def is_said(*households):
        def opinions(stars, owner):
            return [Opinion(recipe, owner or None, each) for recipe, each in zip(ids, stars, strict=True) if each]

        everyone = {
            person: [each for owner, stars in enumerate(members) for each in opinions(stars, owner)]
            for person, members in enumerate(households)
        }
        crowd = Learnt.of(everyone.items(), catalogue).crowd
        return crowd.approval(History.of(opinions((5, 5, 0), None), catalogue), ME)[2] > 0

    return is_said


MINE, ALIKE = [(5, 5, 0)], [(5, 4, 5)]


def test_it_takes_five_others(is_said):
    assert FEWEST_PEOPLE == 5
    assert (is_said(MINE, *[ALIKE] * 4), is_said(MINE, *[ALIKE] * 5)) == (False, True)


def test_a_household_counts_once_and_ones_own_not_at_all(is_said):
    assert not is_said(MINE, ALIKE * 5)
    assert not is_said(MINE + ALIKE, *[ALIKE] * 4)


@pytest.mark.parametrize("stars", [(1, 1, 5), (5, 1, 5), (5, 0, 5), (0, 0, 5), (5, 5, 3)])
def test_they_must_share_the_taste_and_have_liked_it(is_said, stars):
    assert not is_said(MINE, *[[stars]] * 20)


def test_it_is_not_said_when_as_many_disliked_it(is_said):
    assert not is_said(MINE, *[ALIKE] * 6, *[[(5, 5, 1)]] * 6)
