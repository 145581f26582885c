"""The real backbone and the shipped heads, on rendered photos that they were not trained on."""

import csv
from functools import cache
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw, ImageEnhance
from sklearn.datasets import load_sample_image

from engine.leftovers.comparing import compare
from engine.leftovers.estimates import Unclear
from engine.leftovers.photos import opened
from engine.leftovers.seeing import sight
from engine.leftovers.sighting import Sighting

PHOTOS = Path(__file__).parents[2] / "photos"


@cache
def seen(name):
    return sight(opened((PHOTOS / f"{name}.jpg").read_bytes()))


def seen_in(image, **saving):
    image.save(stream := BytesIO(), **{"format": "JPEG", "quality": 92, **saving})
    return sight(opened(stream.getvalue()))


def picture(name):
    return Image.open(PHOTOS / f"{name}.jpg")


def truth(name):
    with (PHOTOS / "truth.csv").open(encoding="utf-8") as file:
        return sorted(float(row["left"]) for row in csv.DictReader(file) if row["photo"] == f"{name}.jpg")


def lefts(before, after):
    return sorted(each.left for each in compare(before, after).dishes)


def doubt(before, after):
    with pytest.raises(Unclear) as raised:
        compare(before, after)
    return raised.value.doubt


@pytest.mark.parametrize("after", ["lunch-after", "lunch-after-from-afar", "lunch-finished", "ward-after"])
def test_each_dish_is_near_its_true_volume(after):
    before = seen(after.split("-")[0] + "-before")
    assert lefts(before, seen(after)) == pytest.approx(truth(after), abs=1.8)


@pytest.mark.parametrize(("name", "is_liquid"), [("lunch-before", False), ("ward-before", True)])
def test_a_tray_shot_twice_is_untouched(name, is_liquid):
    assert [each.is_liquid for each in seen(name).dishes] == [is_liquid] * 3
    assert lefts(seen(name), seen(name)) == [10] * 3


@pytest.mark.parametrize(
    "change",
    [
        lambda image: image.rotate(180),
        lambda image: image.rotate(90, expand=True),
        lambda image: ImageEnhance.Brightness(image).enhance(0.6),
        lambda image: image.resize((4032, 3024)),
    ],
    ids=["from the other side", "upright", "dim", "larger"],
)
@pytest.mark.parametrize("meal", ["lunch", "ward"])
def test_the_after_photo_need_not_be_taken_as_the_before_was(meal, change):
    after = seen_in(change(picture(f"{meal}-after")))
    assert lefts(seen(f"{meal}-before"), after) == pytest.approx(truth(f"{meal}-after"), abs=2)


def test_boxes_are_in_the_pixels_of_the_upright_photo():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    sideways = seen_in(picture("lunch-before").resize((2688, 2016)).rotate(90, expand=True), exif=exif)
    boxes = np.array([each.box for each in seen("lunch-before").dishes])
    assert np.array([each.box for each in sideways.dishes]) / 4 == pytest.approx(boxes, abs=12)


def test_a_cup_with_a_lid_has_no_number_and_the_rest_do():
    dishes = compare(seen("ward-before"), seen("ward-after-with-a-lid")).dishes
    assert [(each.hindrance, each.left) for each in dishes if each.hindrance or each.left is None] == [
        ("covered", None)
    ]
    assert len(dishes) == 3


def test_photos_in_the_wrong_order_are_told():
    assert doubt(seen("lunch-after"), seen("lunch-before")) == "reversed"
    assert doubt(seen("lunch-finished"), seen("lunch-before")) == "reversed"


@pytest.mark.parametrize(
    ("before", "after"),
    [("supper-before", "lunch-after"), ("lunch-before", "ward-after"), ("ward-before", "lunch-after")],
)
def test_another_tray_gets_a_question(before, after):
    assert doubt(seen(before), seen(after)) == "different_tray"


def discs():
    drawing = ImageDraw.Draw(image := Image.new("RGB", (640, 480), "white"))
    for x, colour in ((160, "red"), (320, "black"), (480, "blue")):
        drawing.circle((x, 240), 60, colour)
    return image


@pytest.mark.parametrize(
    "make",
    [
        lambda: Image.fromarray(load_sample_image("china.jpg")),
        lambda: Image.fromarray(load_sample_image("flower.jpg")),
        lambda: Image.new("RGB", (640, 480), "tan"),
        lambda: Image.new("RGB", (640, 480)),
        lambda: Image.fromarray(np.random.default_rng(0).integers(0, 256, (480, 640, 3), np.uint8)),
        lambda: Image.open(Path(__file__).parents[3] / "docs" / "page.png").convert("RGB"),
        discs,
    ],
    ids=["a temple", "a flower", "a wall", "a pocket", "noise", "a screenshot", "a drawing"],
)
def test_a_photo_with_no_food_gets_a_question(make):
    other = seen_in(make())
    assert doubt(seen("lunch-before"), other) == doubt(other, seen("lunch-after")) == "no_food"


def test_a_sighting_compares_the_same_once_it_is_stored():
    stored = Sighting.model_validate_json(seen("ward-before").model_dump_json())
    assert stored.is_current
    assert compare(stored, seen("ward-after")) == compare(seen("ward-before"), seen("ward-after"))
