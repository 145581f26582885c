"""A site trains on round "a" of its weighed photos, and is evaluated on round "b", which is from another angle."""

import csv
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from pytest import approx

from engine import folders
from engine.leftovers import heads
from engine.leftovers.site.storing import FILE
from tests.bot.leftovers.commands import FOURTH, HEADER, LEEWAY, LUNCH, ROWS, SITE, ladle, table


def lefts(answer):
    return {each["name"]: each["left"] for each in answer["dishes"]}


@pytest.fixture(autouse=True)
def model(own_home, trained):
    return shutil.copytree(trained, folders.home()) / FILE


@pytest.mark.parametrize("photos", [["b03.jpg"], ["a00.jpg", "b03.jpg"]])
def test_the_sites_dishes_are_named_and_measured_with_a_before_photo_or_without(photos):
    assert lefts(ladle("leftovers", *(SITE / each for each in photos), "--json").json) == approx(FOURTH, abs=LEEWAY)


def test_a_folder_needs_no_before_photos_and_a_strange_tray_in_it_gets_a_question():
    Path("tuesday").mkdir()
    for photo in (SITE / "b03.jpg", LUNCH[1]):
        shutil.copy(photo, f"tuesday/{len(photo.name):02}.jpg")
    ran = ladle("leftovers", "tuesday", "--json")
    own, strange = ran.lines
    assert (ran.code, lefts(own)) == (3, approx(FOURTH, abs=LEEWAY))
    assert "unlike what the site's model was trained on" in strange["error"]


def test_a_new_dish_on_the_sites_own_plate_gets_a_question():
    photo, salad = Image.open(SITE / "a00.jpg"), Image.open(LUNCH[0]).crop((440, 160, 620, 340))
    mask = Image.new("L", salad.size)
    ImageDraw.Draw(mask).ellipse((0, 0, *salad.size), "white")
    photo.paste(salad, (80, 185), mask)
    photo.save("salad.png")
    answer = ladle("leftovers", "salad.png", "--json").json
    assert {*lefts(answer)} == {"rice gruel", "vegetable soup"}
    assert {each["cause"] for each in answer["unclear"]} == {"unfamiliar"}


def test_both_models_are_set_against_weighing_and_against_estimates_by_eye():
    by_eye = [f"{row},a00.jpg,5" for row in ROWS if row.startswith("b")]
    Path("b.csv").write_text("\n".join([f"{HEADER},before photo,visual", *by_eye]))
    ran = ladle("evaluate", "leftovers", "b.csv", "--photos", SITE, "--out", "out")
    assert (ran.code, ran.out.count("Welch's test")) == (0, 3)
    figures = json.loads(Path("out/statistics.json").read_text())
    for model in ("site", "shipped", "both"):
        total = figures[model]["total"]
        assert total["model"]["n"] + total["unestimated"] == 33 > 5 * total["unestimated"]
        assert total["model"]["mae"] < 1.5
        assert (total["welch"]["t"] < 0, total["welch"]["p"] < 0.01) == (True, True)
        assert len([*csv.DictReader(Path(f"out/{model}-estimates.csv").read_text("utf-8").splitlines())]) == 33
        assert {Image.open(f"out/{model}-{plot}.png").format for plot in ("bland-altman", "confusion")} == {"PNG"}


def test_a_pair_is_scored_as_it_is_given():
    Path("b.csv").write_text("\n".join([f"{HEADER},before photo", *(f"{e},a00.jpg" for e in ROWS if e[:3] == "b03")]))
    ladle("evaluate", "leftovers", "b.csv", "--photos", SITE, "--json", "--out", "out")
    scored = {}
    for model in ("shipped", "both"):
        _, *rows = csv.reader(Path(f"out/{model}-estimates.csv").read_text("utf-8").splitlines())
        scored[model] = {row[1]: float(row[3]) for row in rows}
    given = lefts(ladle("leftovers", SITE / "a00.jpg", SITE / "b03.jpg", "--json").json)
    assert scored["both"] == approx(given, abs=0.051) != scored["shipped"]


def test_it_is_not_evaluated_on_a_photo_that_it_was_trained_on_even_if_that_is_saved_again():
    alone = ladle("evaluate", "leftovers", table("a"), "--photos", SITE)
    assert (alone.code, alone.out, "trained on all of its photos" in alone.err) == (1, "", True)

    Image.open(SITE / "a03.jpg").resize((500, 375)).save("b04.jpg", quality=60)
    shutil.copy(SITE / "b03.jpg", ".")
    Path("b05.jpg").write_text("no photo")
    ran = ladle("evaluate", "leftovers", table("b03", "b04", "b05"), "--json")
    total = ran.json["site"]["total"]
    assert (ran.code, ran.json["photos_trained_on"], total["model"]["n"], total["unestimated"]) == (3, 1, 3, 3)
    assert "was trained on 1 photo of these" in ran.err


def test_it_reads_as_it_did_after_the_shipped_weights_change(model, monkeypatch):
    earlier = ladle("leftovers", SITE / "b03.jpg", "--json").json
    blind = replace(heads.shipped(), cover=heads.Network(tuple(0 * each - 1 for each in heads.shipped().cover.layers)))
    blind.save(weights := Path.cwd() / "heads.npz")
    monkeypatch.setattr(heads, "WEIGHTS", weights)
    monkeypatch.setattr("engine.leftovers.seeing.shipped", lambda: blind)
    model.touch()
    assert ladle("leftovers", SITE / "b03.jpg", "--json").json == earlier


def test_a_training_that_fails_keeps_the_model_and_only_removing_it_loses_it(model):
    earlier = model.read_bytes()
    ran = ladle("train", "leftovers", table("b01", "b02"), "--photos", SITE)
    assert (ran.code, "too little to learn from" in ran.err, model.read_bytes()) == (1, True, earlier)
    assert (ladle("remove", "site-model").code, model.exists()) == (0, False)
