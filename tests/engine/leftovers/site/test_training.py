from dataclasses import replace
from itertools import pairwise

import pytest
from pytest import approx

from engine.importers.faults import Refused
from engine.importers.weighings.files import Weighing
from engine.leftovers.site.examples import usable
from engine.leftovers.site.training import trained
from engine.leftovers.site.trials import cross_validated
from tests.engine.leftovers.site.kitchen import MENU, examples, tray


def read(site, lefts):
    return {each.name: each.left for each in site.read(tray(lefts)).dishes}


def test_names_and_amounts_are_learnt_though_no_row_says_which_bowl_it_is(site):
    lefts = {"peach juice": 9, "rice gruel": 2, "miso soup": 5}
    assert read(site, lefts) == approx(lefts, abs=0.6)
    assert [0 < each.error < 0.5 for each in site.dishes] == [True] * 3


def test_two_drinks_of_one_kind_and_a_name_that_says_nothing_are_told_apart_by_their_amounts():
    site, _ = trained(examples(40, ("peach juice", "grape juice", "kai", "miso soup")))
    lefts = {"grape juice": 3, "kai": 6, "peach juice": 8}
    assert read(site, lefts) == approx(lefts, abs=0.6)


def test_a_box_settles_where_a_dish_is():
    """Here the boxes say that what looks like juice is the soup."""
    drawn = []
    for each in examples(20, ("miso soup", "peach juice")):
        soup, juice = each.weighings
        rows = [replace(soup, left=juice.left), replace(juice, left=soup.left)]
        places = tray({"peach juice": juice.left, "miso soup": soup.left})
        boxed = [replace(row, box=place.box) for row, place in zip(rows, places, strict=True)]
        drawn.append(replace(each, places=places, weighings=boxed))
    assert read(trained(drawn)[0], {"peach juice": 7}) == approx({"miso soup": 7}, abs=0.6)


def test_no_side_of_a_portion_helps_to_judge_another():
    once = examples(10)
    _, blind = trained([*once, *(replace(each, swatch=each.swatch + b" again") for each in once)])
    assert blind[:10] == blind[10:]
    assert {len(each.album.contents) for each in blind} == {len(MENU) * 16}


def test_a_rare_dish_and_a_photo_that_comes_twice_are_left_out():
    first, *others = examples(12)
    rare = replace(first, weighings=[*first.weighings, Weighing("jelly", 3)])
    assert [len(each.weighings) for each in usable([first, rare, *others])] == [len(MENU)] * 12


@pytest.mark.parametrize(
    ("count", "amount", "cause"),
    [
        (9, lambda left: left, "too little to learn from"),
        (30, lambda left: min(left, 4), "span half of the scale"),
        (30, lambda left: 10 - left, "seems to count what was eaten"),
    ],
)
def test_what_cannot_be_learnt_from_is_refused(count, amount, cause):
    told = [
        replace(each, weighings=[replace(row, left=amount(row.left)) for row in each.weighings])
        for each in examples(count)
    ]
    with pytest.raises(Refused, match=cause):
        usable(told)


def test_rows_that_slipped_by_a_photo_give_no_model():
    right = examples(40)
    slipped = [replace(each, weighings=other.weighings) for each, other in pairwise(right)]
    with pytest.raises(Refused, match="does not follow its amounts"):
        cross_validated(slipped)
