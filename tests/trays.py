"""The rendered photos of tests/photos, and what is truly left in them."""

import csv
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent / "photos"
LUNCH = FOLDER / "lunch-before.jpg", FOLDER / "lunch-after.jpg"
CAPTION = "chicken, rice and salad"
POINTS = 2.5  # of error that a test of the chat allows the model


def lunch_left():
    """By the names of `CAPTION`."""
    with (FOLDER / "truth.csv").open() as table:
        left = {row["dish"]: float(row["left"]) for row in csv.DictReader(table) if row["photo"] == LUNCH[1].name}
    return pytest.approx({"chicken": left["meat"], "rice": left["rice"], "salad": left["salad"]}, abs=POINTS)


def left_in(reply):
    return {each["name"]: each["left"] for each in reply["leftovers"]["dishes"]}
