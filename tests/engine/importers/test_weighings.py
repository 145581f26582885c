from io import BytesIO

import openpyxl
import pytest

from engine.importers.faults import Refused
from engine.importers.weighings.files import read_weighings


@pytest.fixture
def read(tmp_path):
    for name in ("a.jpg", "b.JPG", "full.jpg", "monday/c.heic", "monday/twin.jpg", "tuesday/twin.jpg"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    return lambda table: read_weighings("t.csv", table if isinstance(table, bytes) else table.encode(), tmp_path)


def rows(found):
    return [row for photo in found.photos.values() for row in photo.dishes.values()]


@pytest.mark.parametrize(
    ("headings", "first", "second"),
    [
        ("left", "2.5", "10"),
        ("Leftovers (0-10)", "2,5", "10"),
        ("left", "2.5/10", "10/10"),
        ("left (%)", "25", "100"),
        ("percent_remaining", "25", "100"),
        ("Left", "25 %", "100%"),
        ("left (0 to 100)", "25", "100"),
        ("% left", "0.25", "1"),
        ("left (0-4)", "1", "4"),
        ("eaten", "7.5", "0"),
        ("Intake %", "75", "0"),
        ("served_g;left_g", "200;50", "80;80"),
        ("served;left", "200;50", "80;82"),
        ("Served;Remaining", "0.2 kg;50 g", "80g;80 g"),
        ("served (kg);left (g)", "0.2;50", "0.08;80"),
        ("weightBefore;weightAfter;tare", "300;150;100", "80;80;"),
        ("before;after;bowl weight", "300;150;100", "180;180;100"),
        ("served (g);eaten (g);empty dish (g)", "300;150;100", "180;0;100"),
        ("left;served_g;left_g", "3;200;50", "10;80;80"),
        ("served (g);left (0-10)", "200;2.5", "80;10"),
    ],
)
def test_what_is_left_is_read_on_a_scale_where_ten_is_untouched(read, headings, first, second):
    found = read(f"Ward 3\n\nPhoto;Dish;{headings}\na.jpg;Soup;{first}\n\nb.JPG;soup;{second}\n")
    assert [(row.dish, row.left) for row in rows(found)] == [("Soup", 2.5), ("Soup", 10)]
    assert not found.faults


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("photo,dish,left\na.jpg,soup,5\nb.JPG,soup,60", "goes up to 60"),
        ("photo,dish,left\na.jpg,soup,0.5\nb.JPG,soup,1", "never passes 1"),
        ("photo,dish,served,left\na.jpg,soup,200,5", "may be a weight"),
        ("photo,dish,left (g)\na.jpg,soup,5", "does not say what is left"),
        ("photo,dish,score\na.jpg,soup,5", "does not say what is left"),
        ("photo,dish,left,remaining\na.jpg,soup,5,6", "rename one"),
        ("photo,dish,eaten,visual\na.jpg,soup,5,6", "may be what was eaten"),
        ("photo,dish,served g,left g,dish weight\na.jpg,soup,300,200,100", 'head it "tare"'),
        ("photo,dish,left,x,y\na.jpg,soup,5,6,7", "a box needs"),
        ("photo,dish,left\n", "no CSV or xlsx table of weighings"),
        ("photo,dish,left\n" + "a.jpg,soup,5\n" * 20_001, "more than 20,000 rows"),
    ],
    ids=lambda value: value[:30],
)
def test_what_could_be_misread_refuses_the_table(read, table, cause):
    with pytest.raises(Refused, match=cause):
        read(table)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("z.jpg,rice,200,50,", 'no photo "z.jpg"'),
        ("twin.jpg,rice,200,50,", "give its folder"),
        (",rice,200,50,", "names no photo"),
        ("a.jpg,,200,50,", 'no name under "dish"'),
        ("a.jpg,rice,200,,", 'nothing under "left g"'),
        ("a.jpg,rice,200,some,", "not a number"),
        ("a.jpg,rice,200,300,", "leaves 150%"),
        ("a.jpg,rice,200,0,100", "leaves -100%"),
        ("a.jpg,rice,0,0,", "weighs nothing"),
        ("a.jpg,Soup,200,50,", "another amount"),
        ("x" * 5000 + ",rice,200,50,", "no photo"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_row_is_skipped_with_its_cause(read, row, cause):
    found = read(f"photo,dish,served g,left g,tare\na.jpg,soup,200,100,\n{row}\nTotal,,400,150,")
    assert [(each.dish, each.left) for each in rows(found)] == [("soup", 5)]
    assert [(each.place, cause in each.cause) for each in found.faults] == [("t.csv, row 3", True)]


def test_totals_and_notes_are_passed_over(read):
    found = read("photo,dish,left,visual\nMonday\na.jpg,soup,8,9\nb.JPG,soup,7,6\nTotal:,,15,15\nWeighed by Ana,,,")
    assert ([(each.left, each.visuals) for each in rows(found)], found.faults) == ([(8, (9,)), (7, (6,))], [])


@pytest.mark.parametrize("cell", ["monday/c.heic", "Monday\\C.HEIC", "c", "c.heic", ".\\monday\\c.heic"])
def test_a_photo_is_found_however_it_was_typed(read, tmp_path, cell):
    assert [*read(f"image,food,left\n{cell},soup,5").photos] == [tmp_path / "monday/c.heic"]


def test_boxes_before_photos_and_visual_estimates(read, tmp_path):
    found = read(
        "before,after,dish,left,box,Visual (Ana),dietitian 2,visual eaten %,nurse,AI estimate\n"
        'full.jpg,a.jpg,soup,5,"[1, 2, 30, 40]",4,,30,7,1\n'
        "full.jpg,a.jpg,soup,5,,6,8,,7,1\n"
    )
    assert [(each.box, each.visuals) for each in rows(found)] == [((1, 2, 30, 40), (4, 7, 6, 8))]
    assert found.photos[tmp_path / "a.jpg"].before == tmp_path / "full.jpg"
    assert found.unread_headings == ["nurse", "AI estimate"]


def test_a_workbook_with_cells_formatted_as_percentages(read):
    book = openpyxl.Workbook()
    for row in (["Weighings"], ["File name", "Food item", "Left (%)"], ["a.jpg", "tea", 0.35], ["b", "tea", 1]):
        book.active.append(row)
    book.save(stream := BytesIO())
    assert [each.left for each in rows(read(stream.getvalue()))] == [3.5, 10]
