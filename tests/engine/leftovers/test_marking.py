from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor

from engine.leftovers.estimates import Box
from engine.leftovers.marking import COLOURS, Mark, laid_out, marked
from engine.leftovers.photos import Photo, opened
from tests.engine.leftovers.test_photos import exif, saved, scene

GREY = Photo(Image.new("RGB", (1280, 960), "grey"), (4000, 3000))
BOWL = Box(1000, 1000, 1500, 1500)


def drawn(*marks, photo=GREY):
    return np.asarray(Image.open(BytesIO(marked(photo, marks))), int)


def where(pixels, colour):
    return np.abs(pixels - ImageColor.getrgb(colour)).max(axis=2) < 20


def test_an_outline_lies_where_its_box_does_in_the_full_photo():
    rows, columns = where(drawn(Mark(1, "tea", 5, BOWL)), COLOURS[0])[400:].nonzero()
    assert np.allclose([columns.min(), columns.max(), rows.max() + 400], [320, 800, 800], atol=2)


def test_nothing_of_the_file_comes_out_but_its_pixels():
    photo = opened(saved(scene(), exif=exif(6), xmp=b"<x>Ward 9</x>", comment="Ward 9"))
    jpeg = marked(photo, [Mark(1, "soup", 5, Box(20, 20, 100, 100))])
    assert [name for name, _ in Image.open(BytesIO(jpeg)).applist] == ["APP0"]
    assert b"Ward 9" not in jpeg


def test_the_photo_itself_is_not_drawn_on():
    drawn(Mark(1, "soup", 5, BOWL))
    assert len(GREY.image.getcolors()) == 1


def test_a_label_tells_its_number_name_and_amount():
    marks = [(1, "soup", 5), (2, "soup", 5), (1, "борщ", 5), (1, "soup", 0), (1, "soup", None), (1, "", 5)]
    assert len({marked(GREY, [Mark(*each, BOWL)]) for each in marks}) == len(marks)


def test_a_name_that_the_font_lacks_is_left_out_and_not_drawn_as_boxes():
    nameless = marked(GREY, [Mark(1, "", 5, BOWL)])
    assert marked(GREY, [Mark(1, "お粥", 5, BOWL)]) == nameless
    assert marked(GREY, [Mark(1, "soup 🍲", 5, BOWL)]) == marked(GREY, [Mark(1, "soup", 5, BOWL)]) != nameless


@pytest.mark.parametrize("size", [(1280, 960), (160, 1280), (1280, 160), (112, 112)])
def test_a_long_name_stays_in_the_frame(size):
    photo = Photo(Image.new("RGB", size, "grey"), size)
    pixels = drawn(Mark(1, "wide\nmeal " * 500, 7.5, Box(size[0] - 40, 30, 20, 20)), photo=photo)
    assert where(pixels, "white").any()
    assert where(pixels[:, [0, -1]], "grey").all() and where(pixels[[0, -1]], "grey").all()


def test_labels_shrink_until_a_crowded_table_has_them_all():
    marks = [Mark(number, "chicken and mushroom pie", 10, BOWL) for number in range(1, 41)]
    assert marked(GREY, marks) != marked(GREY, [*marks[:-1], marks[-1]._replace(left=0)])


@settings(max_examples=40)
@given(st.lists(st.builds(Box, *[st.integers(-50, 1300)] * 2, *[st.integers(0, 900)] * 2), max_size=8))
def test_labels_lie_apart_and_in_the_frame(boxes):
    labels = laid_out(boxes, [(400, 56)] * len(boxes), (1280, 960))
    assert len(labels) == len(boxes)
    assert all(0 <= x <= 1280 - w and 0 <= y <= 960 - h for x, y, w, h in labels)
    assert all(abs(one.x - other.x) > 400 or abs(one.y - other.y) > 56 for one, other in combinations(labels, 2))
