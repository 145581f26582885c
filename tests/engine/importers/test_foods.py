import csv
import io

import openpyxl
import pytest

from engine.food.tables import Food, merged
from engine.importers.faults import Fault, Refused
from engine.importers.foods import read_foods

Rows = list[list[object]]

# In CoFID's layout, with invented foods and figures.
PROXIMATES: Rows = [
    ["Food Code", "Food Name", "Group", "Protein (g)", "Energy (kcal) (kcal)", "Satd FA /100g FA (g)", "Satd FA (g)"],
    [None, None, None, "PROT", "KCALS", "SATFAC", "SATFOD"],
    [None, None, None, "Protein", "kcal", "Saturates in fatty acids", "Saturates in food"],
    ["90-001", "Marsh leaf, raw", "DG", 1.125, 20, 30, "Tr"],
    ["90-001", "Hill root, roasted", "DG", "(2.5)", 90, 12, "N"],
]
INORGANICS: Rows = [
    [" ", "Food Name", "Group", "Sodium (mg)", "Selenium (µg)"],
    [None, None, None, "NA", "SE"],
    [None, None, None, "Sodium", "Selenium"],
    ["90-001", "Hill root, roasted", "DG", 7, None],
    ["90-001", "Marsh leaf, raw", "DG", 60, "[3]"],
]
MERGED = [
    (
        ("CoFID", "90-001", "Marsh leaf, raw"),
        {"protein_g": 1.125, "energy_kcal": 20, "saturated_fat_g": 0, "sodium_mg": 60, "selenium_ug": 3},
    ),
    (("CoFID", "90-001", "Hill root, roasted"), {"protein_g": 2.5, "energy_kcal": 90, "sodium_mg": 7}),
]


def as_csv(rows: Rows, encoding: str) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(sheets: dict[str, Rows]) -> bytes:
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append(row)
    book.save(buffer)
    return buffer.getvalue()


def read(*files: tuple[str, bytes]) -> tuple[list[Food], list[Fault]]:
    found = [each for file in files for each in read_foods(*file)]
    return merged(each for each in found if isinstance(each, Food)), [each for each in found if isinstance(each, Fault)]


WORKBOOK = {
    "1.1 Notes": [["Notes on the tables"]],
    "1.2 Factors": [["Food Code", "Food Name", "Edible proportion"], [None, None, "EDPOR"], ["90-001", "Leaf", 0.8]],
    "1.3 Proximates": PROXIMATES,
    "1.4 Inorganics": INORGANICS,
}


@pytest.mark.parametrize(
    "files",
    [
        [("uk.xlsx", as_xlsx(WORKBOOK))],
        [("a.csv", as_csv(PROXIMATES, "utf-8-sig")), ("b.csv", as_csv(INORGANICS, "cp1252"))],
        [("uk.xlsx", as_xlsx(WORKBOOK)), ("b.csv", as_csv(INORGANICS, "utf-8"))],
    ],
    ids=["workbook", "sheets", "twice"],
)
def test_cofid_is_merged_by_code_and_name(files: list[tuple[str, bytes]]) -> None:
    foods, faults = read(*files)
    assert [((food.table, food.code, food.name), food.nutrients) for food in foods] == MERGED
    assert faults == []


def plain(text: str) -> tuple[dict[str, dict[str, float]], list[str]]:
    foods, faults = read(("pantry.csv", text.encode()))
    assert {food.table for food in foods} <= {"pantry"}
    return {food.name: food.nutrients for food in foods}, [f"{fault.place}: {fault.cause}" for fault in faults]


@pytest.mark.parametrize(
    "text",
    [
        "name,energy_kcal,protein_g,sodium_mg,vitamin_b12_ug\nRusk,400,9.5,600,2",
        "Brand,FOOD,Calories,Protein,Salt,Vitamin B-12 (mcg)\nOurs,Rusk,400,9.5 g,1.5,2",
        "Product;Energy (kJ/100g);Total protein [g];Sodium, g per 100 g;B12 (μg)\nRusk;1673,6;9,5;0,6;2",
        "name,Sodium (mg),Salt (g),kcal,kJ,protein,b12 mg\nRusk,600,1.4,400,1700,9.5,0.002",
        "name,Energy,Protein,Sodium,B12\n,kcal,mg,(g),µg\nRusk,400,9500,0.6,2",
        "Main food description,kcal,protein,sodium_mg,b12_ug\n\x1b[32m<b>Rusk</b>\0,400,9.5,600,2",
    ],
)
def test_a_plain_table_is_brought_to_our_units(text: str) -> None:
    expected = {"energy_kcal": 400, "protein_g": 9.5, "sodium_mg": 600, "vitamin_b12_ug": 2}
    assert plain(text) == ({"Rusk": pytest.approx(expected)}, [])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Bun,lots,1", 'Bun, fat: "lots" is not a number'),
        ("Bun,-1,1", "Bun, fat: 100 g of a food cannot hold -1"),
        ("Bun,250,1", "Bun, fat: 100 g of a food cannot hold 250"),
        (",2,1", "the food has no name"),
        ("Bun,,", "Bun has no figures"),
        ("Totals,9,1", '"Totals" is no food'),
        ("Rusk,9,1", "Rusk came earlier with other figures"),
    ],
)
def test_good_rows_go_in_around_a_bad_one(row: str, cause: str) -> None:
    foods, faults = plain(f"name,fat,fibre\nRusk,8,n/a\n{row}\nJam,<0.1,trace")
    assert foods == {"Rusk": {"fat_g": 8}, "Jam": {"fat_g": 0.1, "fibre_g": 0}}
    assert faults == [f"pantry.csv, row 3: {cause}"]


@pytest.mark.parametrize(
    ("headings", "cause"),
    [
        ("Sodium,x", "has no unit"),
        ("Vitamin D (IU),x", "cannot be converted from iu"),
        ("Protein (g),Serving size (g)", 'may be for the "Serving size (g)"'),
        ("Total fat,x", "repeats"),
    ],
)
def test_a_doubtful_column_is_reported_and_not_guessed(headings: str, cause: str) -> None:
    foods, [fault] = plain(f"name,fat per 100 g,{headings}\nRusk,8,5,30")
    assert foods == {"Rusk": {"fat_g": 8}}
    assert cause in fault


@pytest.mark.parametrize("text", ["", "\x89PNG\0\0", "name,colour\nRusk,brown", '{"name": "Rusk"}'])
def test_what_is_no_food_table_is_refused(text: str) -> None:
    with pytest.raises(Refused, match="no CSV or xlsx table of foods"):
        plain(text)


def test_a_nutrients_own_name_prevails_over_another() -> None:
    foods, [fault] = plain('name,Folic acid (mcg),"Folate, total (mcg)"\nKale,0,140')
    assert foods == {"Kale": {"folate_ug": 140}}
    assert '"Folic acid (mcg)" is left out' in fault
