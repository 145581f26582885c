import csv
import json
import os
import shutil
import sys
from pathlib import Path
from subprocess import run

import pytest
from PIL import ExifTags, Image
from pytest import approx

from bot.looking import load_backbone
from tests.bot.leftovers.commands import LEEWAY, LUNCH, PHOTOS, dish_at, ladle

LADLE = Path(sys.executable).with_name("ladle")
MIDDLES = {"meat": (185, 150), "salad": (525, 250), "rice": (285, 325)}  # in lunch-before.jpg
LEFT = {"meat": 0, "salad": 8, "rice": 5}


def lefts(answer, zoom=1):
    return {name: dish_at(answer, x * zoom, y * zoom)["left"] for name, (x, y) in MIDDLES.items()}


def test_a_pair_gives_one_line_of_json_and_nothing_else():
    ran = run([LADLE, "leftovers", *LUNCH, "--json"], capture_output=True)
    assert (ran.returncode, ran.stderr, ran.stdout.count(b"\n")) == (0, b"", 1)
    answer = json.loads(ran.stdout)
    assert answer["left"] == approx(5, abs=LEEWAY)
    assert {(*each,) for each in answer["dishes"]} == {("name", "left", "box")}
    assert lefts(answer) == approx(LEFT, abs=LEEWAY)


def test_a_phones_photos_are_turned_upright_and_boxes_are_in_their_pixels():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    before, after = map(Image.open, LUNCH)
    large = before.resize((before.width * 6, before.height * 6))
    large.transpose(Image.Transpose.ROTATE_90).save("IMG_1.JPG", exif=exif)
    after.save("IMG_2.HEIC", quality=90)
    assert lefts(ladle("leftovers", "IMG_1.JPG", "IMG_2.HEIC", "--json").json, 6) == approx(LEFT, abs=LEEWAY)


def test_a_menu_names_the_dishes_and_stays_text_in_a_csv():
    Path("menu.txt").write_text("green salad\ntomato soup\npork chop\nroast beef\nlemon tea")
    ran = ladle("leftovers", *LUNCH, "--csv", "--dish", "=fried rice", "--menu", "menu.txt")
    rows = [*csv.DictReader(ran.out.removeprefix("\ufeff").splitlines())]
    assert {row["dish"] for row in rows} - {"pork chop", "roast beef"} == {"'=fried rice", "green salad"}


def test_a_marked_photo_is_written_and_replaces_nothing():
    assert "Whole tray" in ladle("leftovers", *LUNCH, "--marked", "marked.jpg").out
    written = Path("marked.jpg").read_bytes()
    assert Image.open("marked.jpg").format == "JPEG"
    again = ladle("leftovers", *LUNCH, "--marked", "marked.jpg")
    assert (again.code, "never overwritten" in again.err, Path("marked.jpg").read_bytes()) == (1, True, written)


def test_a_covered_cup_gets_a_question_and_the_rest_their_numbers():
    answer = ladle("leftovers", PHOTOS / "ward-before.jpg", PHOTOS / "ward-after-with-a-lid.jpg", "--json").json
    [cup] = answer["unclear"]
    assert (cup["cause"], cup["question"][-1], "left" in cup, len(answer["dishes"])) == ("covered", "?", False, 2)


@pytest.mark.parametrize(
    ("photos", "cause"),
    [
        (["wall.png", "wall.png"], "no food is seen"),
        ([LUNCH[0], PHOTOS / "ward-after.jpg"], "Are they of one meal?"),
        ([PHOTOS / "lunch-finished.jpg", LUNCH[0]], "the wrong way round?"),
        ([LUNCH[1]], "give the before photo too"),
        ([LUNCH[0], "cut.jpg"], "cut.jpg: it is damaged"),
        (["notes.jpg", LUNCH[1]], "notes.jpg: it is damaged, or is not a JPEG"),
        ([LUNCH[0], "vast.png"], "vast.png: it has more than 110 megapixels"),
        ([LUNCH[0], "absent.jpg"], "absent.jpg: it cannot be opened"),
        (["absent"], "absent: it cannot be opened"),
    ],
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_no_number_comes_with_a_question_or_a_refusal(photos, cause):
    Image.new("RGB", (640, 480), "beige").save("wall.png")
    Path("cut.jpg").write_bytes(LUNCH[1].read_bytes()[:9000])
    Path("notes.jpg").write_text("soup, rice")
    if "vast.png" in photos:
        Image.new("1", (12_000, 10_000)).save("vast.png")
    ran = ladle("leftovers", *photos, "--json")
    assert (ran.code, ran.out) == (1, "")
    assert cause in ran.err


def test_a_bad_photo_in_a_folder_loses_no_other_tray():
    Path("monday").mkdir()
    for name in ("bed1_before", "bed2_before", "bed3_before"):
        shutil.copy(LUNCH[0], f"monday/{name}.jpg")
    Path("monday/bed1_after.jpg").write_bytes(b"")
    for name in ("bed2_after", "bed4_after"):
        shutil.copy(LUNCH[1], f"monday/{name}.jpg")
    ran = ladle("leftovers", "monday", "--json", "--marked", "marked")
    damaged, good, *alone = ran.lines
    assert (ran.code, good["before"], lefts(good)) == (3, "bed2_before.jpg", approx(LEFT, abs=LEEWAY))
    assert [each["error"][:8] for each in alone] == ["no befor", "no after"]
    assert "damaged" in damaged["error"]
    assert [each.name for each in Path("marked").iterdir()] == ["bed2_after.jpg"]


def test_a_backbone_that_cannot_be_fetched_is_named(tmp_path):
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    ran = run([LADLE, "leftovers", *LUNCH], capture_output=True, text=True, env=offline)
    assert (ran.returncode, ran.stdout) == (1, "")
    assert ran.stderr.startswith("ladle: photos cannot be read until facebook/dinov2-small is fetched")


def test_set_up_goes_on_without_the_backbone(monkeypatch):
    def unreachable():
        raise ConnectionError("no route")

    monkeypatch.setattr("engine.leftovers.backbone.prepared", unreachable)
    load_backbone.cache_clear()
    ran = ladle("train")
    assert (ran.code, "is ready" in ran.out, "The cause: no route" in ran.err) == (0, True, True)
