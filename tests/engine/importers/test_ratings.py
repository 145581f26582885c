import gzip
import io
from datetime import date, datetime

import openpyxl
import pytest

from engine.importers.faults import Refused
from engine.importers.ratings.files import read_ratings
from engine.taste.opinions import Opinion

IDS = {"6666", "007", "dal", *(f"r{number}" for number in range(20))}
DAY = date(2026, 4, 23)


def read(content):
    return read_ratings("r.csv", content.encode() if isinstance(content, str) else content, IDS)


def column(cells, heading="rating"):
    return read(f"user;recipe_id;{heading}\n" + "".join(f"ana;r{place};{cell}\n" for place, cell in enumerate(cells)))


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


PLAIN = "user,recipe_id,rating,date\nZoë,6666,4.5,2026-04-23\n007,007,,2026-04-23\n7,dal,0,\n"


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        gzip.compress(PLAIN.encode(), mtime=0),
        "Club\r\n\r\nRated On;Stars (1-5);Recipe ID;UserID\r\n23.04.2026;4,5;6666,0;Zoë\r\n23.4.26;-;007;007\r\n"
        ";;dal;7,0".encode("cp1252"),
        ",User Name,recipeId,Rating out of 5,timestamp\n0,Zoë,6666.0,4.5/5,1776938400\n"
        ",User Name,recipeId,Rating out of 5,timestamp\n1,007,007,NaN,1776938400\n2,7.0,dal\n",
        workbook(
            ["Club"],
            ["User", "Recipe", "Rating", "Date"],
            ["Zoë", 6666.0, 4.5, datetime.fromisoformat("2026-04-23 18:00")],
            ["007", "007", None, DAY],
            [7, "dal", 0],
        ),
    ],
    ids=range(5),
)
def test_the_same_opinions_however_they_were_saved(content):
    found = read(content)
    assert found.faults == []
    assert found.by_user == {
        "Zoë": {"6666": Opinion("6666", stars=4.5, rated_on=DAY)},
        "007": {"007": Opinion("007", cooked=1, eaten_on=DAY)},
        "7": {"dal": Opinion("dal", cooked=1)},
    }


def test_stars_as_people_write_them():
    cells = {"4 Stars": 4, "1 star": 1, "4/5": 4, "3,5 out of 5": 3.5, "4½": 4.5, "2 1/2": 2.5, "★★★☆☆": 3, "⭐️⭐️": 2}
    assert [each.stars for each in column(cells).by_user["ana"].values()] == [*cells.values()]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("bo,dal,8,", 'not from 1 to 5: "8"'),
        ("bo,dal,0.5,", 'not from 1 to 5: "0.5"'),
        ("bo,dal,-1,", 'not from 1 to 5: "-1"'),
        ("bo,dal,3/10,", 'not from 1 to 5: "3/10"'),
        ("bo,dal,1/2,", 'not from 1 to 5: "1/2"'),
        ("bo,dal,good,", 'not from 1 to 5: "good"'),
        ("bo,7,4,", 'has this id: "7"'),
        ("bo,dal,4,5", 'date such as 2026-04-23: "5"'),
        ("bo,dal,4,5,2026-04-23", "more cells than the header"),
        (",dal,4,", "no user"),
        ("1.23457E+15,dal,4,", "rounded"),
        ("b" * 201 + ",dal,4,", "longer than 200"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_are_read(line, cause):
    found = read(f"user,recipe_id,rating,date\nana,dal,5,\n{line}\ncy,dal,2,\n")
    [fault] = found.faults
    assert (fault.place, found.skipped, [*found.by_user]) == ("r.csv, row 3", 1, ["ana", "cy"])
    assert cause in fault.cause


def test_many_faults_of_one_kind_are_summed_up_and_hide_no_other():
    found = read("user,recipe_id\n" + "".join(f"ana,x{number}\n" for number in range(2000)) + ",dal\n")
    assert (found.skipped, len(found.faults)) == (2001, 12)
    assert [each.place for each in found.faults[-2:]] == ["r.csv, row 2002", "r.csv, 1,990 more like those"]


@pytest.mark.parametrize(
    ("cells", "heading"),
    [
        ([3, 8, 4, 10, 5, 2], "rating"),
        ([80, 95, 4], "score"),
        ([0, 1] * 10, "rating"),
        ([3, 4], "Rating (1-10)"),
        ([3, 4], "rating_out_of_10"),
    ],
)
def test_another_scale_is_refused_whole(cells, heading):
    with pytest.raises(Refused, match="scale of 1 to 5"):
        column(cells, heading)


def test_of_several_rows_the_latest_rating_stands():
    rows = ["2,2026-04-23", "3,2026-04-23", "5,2025-01-01", "1,", ",2026-04-23", ",2025-01-01"]
    found = read("user,recipe_id,rating,date\n" + "".join(f"ana,dal,{row}\n" for row in rows))
    assert found.by_user["ana"]["dal"] == Opinion("dal", stars=3, rated_on=DAY, cooked=1, eaten_on=DAY)


def test_a_column_that_is_not_read_is_named():
    assert column([5], "avg rating").unread_headings == ["avg rating"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "header row"), ("ana,dal,5", "header row"), ("user,recipe_id,Rating,rating\nana,dal,5,1", "both")],
)
def test_refusals(content, cause):
    with pytest.raises(Refused, match=cause):
        read(content)
