from pathlib import Path

import pytest

from engine.importers.trays import paired, photos_in


def trays(*names):
    found = paired([Path(name) for name in names])
    return {(each.before and str(each.before), each.after and str(each.after), each.lack) for each in found}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("bed{}_before.jpg", "bed{}_after.HEIC"),
        ("Bed {} - Before.jpg", "bed0{}after.png"),
        ("Bed{}BeforeLunch.jpg", "bed-{}-after-lunch.jpg"),
        ("pre_{}.jpg", "POST_{}.jpg"),
        ("before ({}).jpg", "after ({}).jpg"),
        ("before/bed{}.jpg", "After/Bed {}.jpeg"),
        ("before/bed{}_before.jpg", "after/bed{}.jpg"),
        ("Monday before/{}.jpg", "Monday after/{}.jpg"),
        ("tray{}/before.jpg", "tray{}/after 2.jpg"),
        ("bed {}/before/IMG_0041.jpg", "bed {}/after/IMG_0057.jpg"),
        ("bed {}/IMG_0041 before.jpg", "bed {}/PXL_20270301_1201 after.jpg"),
        ("before/IMG_{}.jpg", "after/IMG_{}.jpg"),
        ("leftovers/{} before.jpg", "leftovers/{} after.jpg"),
        ("before and after/{} served.jpg", "before and after/{} leftovers.jpg"),
        ("post-op/post-op bed {} before.jpg", "post-op/post-op bed {} after.jpg"),
        ("病室{}_before.jpg", "病室{}_after.jpg"),
        ("afternoon {} before.jpg", "afternoon {} after meal.jpg"),
    ],
)
def test_photos_are_paired_as_people_name_them(before, after):
    pairs = {(before.format(bed), after.format(bed), None) for bed in (1, 2, 12)}
    assert trays(*(name for pair in pairs for name in pair[:2])) == pairs


def test_one_before_photo_serves_several_after_it():
    afters = ["t/after.jpg", "t/after_2.jpg", "t/after (3).jpg", "t/leftover4.jpg"]
    assert trays("t/before.jpg", *afters) == {("t/before.jpg", each, None) for each in afters}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("monday/bed1_before.jpg", "monday/bed2_after.jpg"),
        ("before_1.jpg", "after_2.jpg"),
        ("before (1).jpg", "after (2).jpg"),
        ("before_bed1.jpg", "after_bed12.jpg"),
        ("1-12 before.jpg", "11-2 after.jpg"),
        ("monday/bed1_before.jpg", "tuesday/bed1_after.jpg"),
        ("before/ana.jpg", "after/anna.jpg"),
        ("田中_before.jpg", "山田_after.jpg"),
    ],
)
def test_nothing_is_paired_by_guesswork(before, after):
    assert trays(before, after) == {(before, None, "no_after"), (None, after, "no_before")}


def test_every_photo_that_is_not_paired_has_a_cause():
    assert trays("1_before.jpg", "1_before.heic", "1_after.jpg", "IMG_1.jpg", "2 before after.jpg") == {
        (None, "1_after.jpg", "several_befores"),
        ("1_before.jpg", None, "several_befores"),
        ("1_before.heic", None, "several_befores"),
        (None, "IMG_1.jpg", "no_moment"),
        (None, "2 before after.jpg", "no_moment"),
    }


def test_a_folders_photos_come_in_the_order_of_their_numbers(tmp_path):
    for name in ("bed10.jpg", "bed2.JPG", "._bed2.JPG", "notes.txt", ".thumbs/a.jpg", "__MACOSX/a.jpg", "z.jpg/a.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert [each.name for each in photos_in(tmp_path)] == ["bed2.JPG", "bed10.jpg", "a.png"]
