from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from actions.reply import ChartView, LabView, PointView, Reply
from bot.channels.drawing.ranges import BAND_FROM, BAND_TO, place
from bot.channels.pictures import pictures

DAY = date(2027, 3, 1)
NOT_MATHS = r"$\oops{$"
LAB = LabView(
    name=NOT_MATHS,
    value=9,
    unit="ng/mL",
    flag="low",
    bound=None,
    finding=None,
    low=15,
    critical=False,
    date=DAY,
    home=False,
)


def chart(kind="line"):
    points = [PointView(date=DAY, value=0)] * 2
    return ChartView(kind=kind, title=NOT_MATHS, unit=NOT_MATHS, points=points, high=5, summary="Nothing, twice.")


def test_four_pictures_at_most_with_captions_and_names_as_text():
    drawn = pictures(Reply(text="", labs=[LAB], charts=[chart("bars"), *[chart()] * 5]))
    assert [each.png[:4] for each in drawn] == [b"\x89PNG"] * 4
    assert "9 ng/mL: low (usual 15 or more)" in drawn[0].caption
    assert drawn[1].caption == "Nothing, twice."


@pytest.mark.parametrize("fields", [{"labs": [LAB.model_copy(update={"low": None})]}, {"labs": [LAB], "urgent": True}])
def test_no_picture_without_a_range_or_beside_an_alarm(fields):
    assert pictures(Reply(text="", **fields)) == []


@given(st.integers(-50, 10**6), st.integers(-10, 200), st.integers(0, 200))
def test_a_marker_is_on_the_band_only_if_its_value_is_in_range(value, low, width):
    share = round(place(value, low, low + width), 9)
    assert 0 <= share <= 1
    assert (BAND_FROM <= share <= BAND_TO) == (low <= value <= low + width)
