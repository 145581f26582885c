from datetime import date
from io import BytesIO

import openpyxl
import pytest

from engine.importers.diaries.files import diary_in, read_diary
from engine.importers.diaries.parts import Part
from engine.importers.diaries.settling import answered, doubt_in, with_evidence
from engine.importers.faults import Fault, Refused
from tests import diary_files as files

MAY_4, MAY_5 = date(2026, 5, 4), date(2026, 5, 5)


def read(text, name="diary.csv"):
    return read_diary(name, text.encode())


def one(text):
    (part,) = read(text)
    return part


def test_myfitnesspal_has_totals_whose_notes_and_zeros_are_not_figures():
    part = one(files.MEALS)
    assert not part.faults
    assert [(e.item, e.meal, e.energy_kcal) for e in part.entries] == [
        ("", "breakfast", 410),
        ("", "snack", 150),
        ("", None, 120),
    ]
    breakfast, quick, juice = (each.nutrients for each in part.entries)
    assert (breakfast["cholesterol_mg"], breakfast["fibre_g"]) == (15, 6)
    assert not breakfast.keys() & {"iron_mg", "vitamin_a_ug", "potassium_mg", "polyunsaturated_fat_g"}
    assert quick == {}
    assert juice == {"fat_g": 0, "carbohydrate_g": 30, "protein_g": 0, "sodium_mg": 10}
    assert part.remarks == {"meals": ["Meal 5"], "per_cent": ["Vitamin A", "Iron"]}


def test_a_trackers_adjustment_is_a_total_and_what_is_lifted_is_no_weight():
    part = one(files.EXERCISE)
    assert [(e.kind, e.item, e.energy_kcal, e.minutes) for e in part.entries[:2]] == [
        ("exercise", "walking", 140, 30),
        ("exercise", "", 210, None),
    ]
    assert (part.entries[2].energy_kcal, len(part.entries), part.measurements) == (None, 3, [])
    assert "negative" in part.remarks


def test_only_the_same_export_shows_the_unit():
    apart = {"a/Exercise-Summary.csv": files.EXERCISE, "b/Measurement-Summary.csv": files.MEASUREMENTS}
    assert doubt_in(with_evidence(read_diary("x.zip", files.zipped(apart)))).topic == "weight"
    parts = with_evidence(read_diary("x.zip", files.zipped(files.MYFITNESSPAL)))
    assert [(e.figure, e.unit) for part in parts for e in part.measurements] == [(180, "lb"), (179, "lb")]


def test_cronometer():
    servings, exercise, body, summary = read_diary("x.zip", files.zipped(files.CRONOMETER))
    beer, again, capsule = servings.entries
    assert beer == again
    assert (beer.item, beer.meal, beer.grams, beer.source) == ("beer", "dinner", 355, "Cronometer")
    assert beer.nutrients == {"thiamin_mg": 0.02, "vitamin_d_ug": 0, "carbohydrate_g": 12.6, "fat_g": 0}
    assert (capsule.energy_kcal, capsule.nutrients) == (None, {"vitamin_d_ug": 10})
    assert [(e.item, e.energy_kcal) for e in exercise.entries] == [("running", 260.5)]
    assert [(e.series, e.unit) for e in body.measurements] == [("weight", "kg"), ("weight", "lb"), ("waist", "in")]
    assert body.remarks == {"metrics": ["Heart Rate"]}
    assert "count twice" in summary.cause


@pytest.mark.parametrize(
    "text",
    [
        "date,meal,food,calories\n2026-05-04,lunch,soup,1200.5",
        "My diary\n\nDay;Food Name;Meal;Energy (kcal)\n4 May 2026;soup;Lunch;1.200,5\nTotal;;;1200,5",
        "Date (dd/mm/yyyy)\tMeal\tItem\tkcal\n04/05/2026\tlate lunch\tsoup\t1200.5 kcal\n\t\tTotal\t1200.5",
        "date,meal,food,energy\n,,,kJ\n2026-05-04,lunch,soup,５０２２.８９",
        "timestamp,meal,food,energy_kj\n2026-05-04T13:05:00,lunch,soup,5022.89",
    ],
)
def test_a_plain_diary_however_it_is_written(text):
    part = one(text)
    assert [(e.day, e.meal, e.name, e.energy_kcal) for e in part.entries] == [(MAY_4, "lunch", "soup", 1200.5)]
    assert not part.faults


@pytest.mark.parametrize(
    ("heading", "cell", "expected"),
    [
        ("weight_kg", "82.4", ("weight", 82.4, "kg")),
        ("Weight (lbs)", "180", ("weight", 180, "lb")),
        ("Body weight in pounds", "180", ("weight", 180, "lb")),
        ("kg", "82.4", ("weight", 82.4, "kg")),
        ("weight", "13 st 7 lb", ("weight", 13.5, "stone")),
        ("weight,unit", "180,lb", ("weight", 180, "lb")),
        ("weigh in", "82", ("weight", 82, "")),
        ("waist_cm", "91", ("waist", 91, "cm")),
        ("Waist (in)", "36", ("waist", 36, "in")),
    ],
)
def test_a_measurement_has_the_unit_that_is_written(heading, cell, expected):
    (found,) = one(f"date,{heading}\n2026-05-04,{cell}\n2026-05-05,").measurements
    assert (found.series, found.figure, found.unit) == expected


def test_the_weight_of_a_food_is_not_its_eaters():
    part = one("date,food,weight,calories\n2026-05-04,rice,150,190\n,peas,80,60")
    assert ([e.day for e in part.entries], part.measurements) == ([MAY_4, MAY_4], [])


def test_foods_without_calories_are_looked_up_or_named():
    part = one("date,food,amount\n2026-05-04,banana,200 g\n2026-05-04,zorblax,")
    banana, unknown = part.entries
    assert banana.energy_kcal == pytest.approx(180, abs=20)
    assert (unknown.name, unknown.energy_kcal, part.remarks["unknown"]) == ("zorblax", None, ["zorblax"])


def test_a_thousand_between_commas_and_the_files_own_name():
    (entry,) = one('date,food,calories\n2026-05-04,tuna sandwich,"1,200"').entries
    assert (entry.energy_kcal, entry.said) == (1200, "tuna sandwich")


def test_a_bad_row_costs_only_itself():
    rows = ["soon,lunch,soup,1", "2026-05-04,lunch,soup,lots", "2026-05-04,lunch,soup,-5", "2026-05-04,a,b,1,2"]
    part = one(files.FOODS + "\n".join(rows))
    assert len(part.entries) == 2
    assert [each.place for each in part.faults] == [f"diary.csv, row {number}" for number in range(4, 8)]


def test_a_date_that_reads_two_ways_is_a_doubt_until_another_settles_it():
    parts = read(files.TWO_WAYS)
    assert doubt_in(parts).options == ["dmy", "mdy"]
    assert doubt_in(answered(parts, {"dates": "ymd"}))
    (part,) = answered(parts, {"dates": "mdy"})
    assert (part.entries[0].day, part.dating) == (date(2026, 3, 4), None)
    assert one(files.TWO_WAYS + "25/04/2026,lunch,soup,200").entries[0].day == date(2026, 4, 3)


def test_an_answer_on_units_is_for_one_file():
    parts = [*read(files.BARE_WEIGHTS, "a.csv"), *read(files.BARE_WEIGHTS, "b.csv")]
    assert doubt_in(doubt_in(parts).settled(parts, "lb")).place == "b.csv"


def test_a_workbook_in_a_zip_with_a_sheet_for_each():
    book = openpyxl.Workbook()
    for rows in (
        [["Date", "Food", "Calories"], [MAY_4, "soup", 200]],
        [["Date", "kg"], [MAY_5, 82.125]],
    ):
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(content := BytesIO())
    foods, weights, other = read_diary("x.zip", files.zipped({"d.xlsx": content.getvalue(), "about.txt": "hello"}))
    assert (foods.entries[0].day, weights.measurements[0].figure) == (MAY_4, 82.125)
    assert isinstance(foods, Part)
    assert isinstance(other, Fault)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("foods.csv", b"name,energy (kcal),protein (g)\noats,370,13"),
        ("foods.csv", b"food,kcal per 100 g,date\noats,370,2026-05-04"),
        ("labs.csv", b"date,test,value,unit\n2026-05-04,ferritin,9,ng/mL"),
        ("ratings.csv", b"user,recipe_id,rating,date\nana,1,5,2026-05-04"),
        ("recipes.zip", files.zipped({"soup.json": "{}", "list.csv": "a,b\n1,2"})),
    ],
)
def test_other_files_are_no_diaries(name, content):
    assert diary_in(name, content) == []


def test_several_people_and_too_many_rows_are_refused():
    assert "several people" in one("user,date,weight_kg\nana,2026-05-04,60\nbo,2026-05-04,90").cause
    with pytest.raises(Refused, match="more than 1 rows"):
        diary_in("diary.csv", files.FOODS.encode(), most_rows=1)


def test_a_row_of_units_may_repeat_those_of_the_headings():
    part = one("date,weight_kg,waist\n,kg,cm\n2026-05-04,82.4,91")
    assert [(each.figure, each.unit) for each in part.measurements] == [(82.4, "kg"), (91, "cm")]
