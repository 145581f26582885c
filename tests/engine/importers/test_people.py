import io
from datetime import date, datetime

import openpyxl
import pytest

from engine.asks import Follows
from engine.exports.spreadsheets import csv_text
from engine.folders import PROJECT
from engine.food.diets import DIETS
from engine.health.conditions import conditions, medicines
from engine.importers.faults import Refused
from engine.importers.people.cues import CUES, WARD
from engine.importers.people.files import read_people
from engine.ward.people import Person, Unplanned

TODAY = date(2027, 1, 4)


def read(text, **options):
    return read_people("ward.csv", text.encode(), TODAY, **options)


def one(cells):
    [found] = read(csv_text([["Name", "Bed", *cells], ["Ana", "1", *cells.values()]]))
    return found


def facts(person):
    assert isinstance(person, Person), person.cause
    asked = {
        each.ask.diet if isinstance(each.ask, Follows) else f"{each.strength} {each.ask.term.topic}"
        for each in person.requirements
    }
    return asked | {*person.chart.conditions, *person.chart.medicines}


def test_the_example_is_read_in_full():
    people = read_people("ward.csv", (PROJECT / "examples/ward.csv").read_bytes(), TODAY)
    assert [type(each) for each in people] == [Person] * 12
    assert facts(people[8]) == {"later kidney disease", "gout", "allopurinol"}
    assert (people[3].kcal, people[3].other_allergies) == (1700, ("penicillin",))


@pytest.mark.parametrize(
    ("heading", "cell", "expected"),
    [
        *(("Allergies", cell, set()) for cell in ("", "NKA", "none", "-", "n/a", "No known allergies", "nil known")),
        *(
            ("Food allergies", f"Eggs{separator}sesame", {"safety egg", "safety sesame"})
            for separator in (",", "; ", "/", " | ", " and ", " & ", "+", " ", "\n", " - ")
        ),
        ("Allergies", "soya\nmilk", {"safety soy", "safety milk"}),
        ("Allergy 2", "nuts (anaphylaxis)", {"safety peanut", "safety tree nut"}),
        ("allergens", "peanut, severe", {"safety peanut"}),
        ("Allergies", "gluten-free", {"safety gluten"}),
        ("Allergies", "NKDA; kiwi", {"safety kiwi"}),
        ("Allergies", "coeliac", {"coeliac disease"}),
        ("Diet", "Regular", set()),
        ("Dietary requirements", "Halal, gluten free", {"halal", "gluten-free"}),
        ("Diet", "diabetic diet", {"diabetes"}),
        ("Diet", "no pork, diabetic diet, no added salt", {"conviction pork", "diabetes", "low-sodium"}),
        ("Notes", "egg allergy, soy, warfarin", {"safety egg", "safety soy", "warfarin"}),
        ("Diet", "vegetarian (no egg)", {"vegetarian", "conviction egg"}),
        ("Allergies", "cow's milk protein", {"safety milk"}),
        ("Diet", "renal", {"kidney disease"}),
        ("Diet", "low salt", {"low-sodium"}),
        ("Diet", "no pork/beef", {"conviction pork", "conviction beef"}),
        ("Diet", "nut-free", {"conviction peanut", "conviction tree nut"}),
        ("Dislikes", "mushrooms, olives", {"firm mushroom", "firm olive"}),
        ("Dislikes", "allergic to egg", {"safety egg"}),
        ("PMH", "T2DM, HTN, CKD (stage 3)", {"type 2 diabetes", "hypertension", "later kidney disease"}),
        ("Diagnoses", "lactose intolerance", {"safety dairy"}),
        ("Current medications", "Warfarin 2.5 mg OD; metformin 500mg BD", {"warfarin", "metformin"}),
        ("Diagnosis", "Fractured left neck of femur; UTI; s/p R TKR 2019", {"infection"}),
        ("Diagnosis", "NSTEMI, poorly controlled T2DM", {"heart disease", "type 2 diabetes"}),
        ("Diagnosis", "previous stroke", {"past stroke"}),
        ("Medicines", "Paracetamol 1g QDS, senna 15mg nocte, Movicol 1 sachet BD", {"paracetamol"}),
        ("Medicines", "IV flucloxacillin, solifenacin", {"antibiotic", "grapefruit-sensitive medicine"}),
        ("Allergies", "nitrofurantoin (rash), senna", set()),
        ("Notes", "sesame allergy", {"safety sesame"}),
        ("Vegan?", "Y", {"vegan"}),
        ("Vegan (Y/N)", "no", set()),
        ("Peanut allergy", "✓", {"safety peanut"}),
        ("IDDSI level", "7", set()),
        ("Consultant", "Dr Okafor", set()),
        ("Shoe size", "", set()),
    ],
)
def test_what_a_cell_says(heading, cell, expected):
    assert facts(one({heading: cell})) == expected


def test_foods_with_no_separator_are_all_that_they_can_be():
    assert facts(one({"Allergies": "peanut soy milk"})) >= {"safety peanut", "safety soy", "safety milk"}


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        *(
            ({"Allergies": cell}, "Allergies")
            for cell in ("zorblix", "egg, zorblix", "yes", "?", "??", "unknown", "#N/A")
        ),
        *(({"Allergies": cell}, "Allergies") for cell in ("anaphylaxis", "see notes", "nuts but not almonds", "花生")),
        ({"Allergies": "egg, 🥜"}, "Allergies"),
        ({"Diet": "low FODMAP"}, "low FODMAP"),
        ({"Diet": "Nil"}, "nil by mouth"),
        ({"Dislikes": "allergic to zorblix"}, "zorblix"),
        ({"Allergies": "egg 🥜"}, "Allergies"),
        ({"Diet": "chicken"}, "chicken"),
        ({"Conditions": "zorblitis"}, "zorblitis"),
        ({"Conditions": "no diabetes"}, "no diabetes"),
        ({"Conditions": "dysphagia"}, "IDDSI"),
        ({"Conditions": "PKU"}, "specialist"),
        ({"Medicines": "warfarin, zorblamax"}, "zorblamax"),
        *(({heading: "NBM from midnight"}, "by mouth") for heading in ("Diet", "Notes", "Texture")),
        ({"Nil by mouth": "yes"}, "by mouth"),
        *(({"Texture": cell}, "IDDSI") for cell in ("Level 4", "5", "soft", "7 easy to chew", "pureed")),
        ({"Diet": "soft diet"}, "IDDSI"),
        ({"Notes": "ask the sister first"}, "Notes"),
        ({"Can swallow": "no"}, '--ignore "Can swallow"'),
        ({"Milk": "no"}, '--ignore "Milk"'),
        ({"": "peanuts"}, "column 3"),
        ({"Vegan": "sometimes"}, "neither yes nor no"),
        ({"Weight": "150"}, "Weight (kg)"),
        ({"Height": "5'7", "Weight": "150"}, "Weight (kg)"),
        ({"Height": "67"}, "Height (in)"),
        ({"Weight (kg)": "70", "Weight (lb)": "120"}, "more than one weight"),
        ({"Age": "140"}, "not a possible age"),
        ({"DOB": "03/04/2025"}, "could be"),
        ({"Sex": "2"}, "female, male"),
        ({"kcal": "18"}, "energy"),
        ({"Sodium max": "2"}, "no unit"),
        ({"Sodium max (mmol)": "100"}, "not understood"),
        ({"Protein min (g/kg)": "1.2"}, "needs a weight"),
        ({"Potassium (mmol/L)": "45"}, "not a possible value"),
        ({"Potassium (mmol/L)": "haemolysed"}, "not a number"),
        ({"Potassium (mmol/L)": "6.9", "K (mmol/L)": "4"}, "two results"),
    ],
)
def test_what_is_not_understood_is_never_passed_over(cells, cause):
    found = one(cells)
    assert isinstance(found, Unplanned)
    assert cause in found.cause
    assert found.who.place == "ward.csv, row 2"


@pytest.mark.parametrize(
    "cells",
    [
        {"Height (cm)": "170", "Weight (kg)": "70"},
        {"height_cm": "170", "weight_kg": "70,0"},
        {"Height": "1.70", "Weight": "70"},
        {"Height in cm": "170", "Weight in lbs": "154"},
        {"Ht": "5'7\"", "Wt": "11 st"},
        {"Height": "5 ft 7", "Weight": "11st 0lb"},
        {"Height (ft)": "5", "Height (in)": "7", "Weight (st)": "11", "Weight (lb)": "0"},
        {"Height (in)": "67", "Weight (kg)": "70", "Weight (lb)": "154"},
    ],
)
def test_heights_and_weights(cells):
    body = one(cells).chart.body
    assert (body.height_cm, body.weight_kg) == pytest.approx((170, 70), abs=0.3)


@pytest.mark.parametrize(
    "cells",
    [{"Age": "76"}, {"Age (years)": "76 y"}, {"DOB": "3/4/50"}, {"Date of birth": "1950-04-03"}, {"Born": "1950"}],
)
def test_ages(cells):
    assert int(one(cells).chart.body.age_years(TODAY)) == 76


@pytest.mark.parametrize(
    "cells",
    [{"Sodium max": "2,000"}, {"max_sodium_mg": "2000"}, {"Sodium limit": "2 g/day"}, {"Salt max (g)": "5"}],
)
def test_daily_limits(cells):
    [limit] = one(cells).chart.limits
    assert (limit.nutrient, limit.direction, limit.value, limit.prescribed) == ("sodium_mg", "less", 2000, False)


def test_lab_values_take_their_unit_from_the_heading():
    chart = one({"Fasting glucose (mg/dL)": "131", "Sodium (mmol/L)": "140", "eGFR": ">60", "BP": "150/95"}).chart
    assert [(each.test, each.value, each.bound) for each in chart.results] == [
        ("glucose", 131, None),
        ("sodium", 140, None),
        ("egfr", 60, ">"),
        ("systolic pressure", 150, None),
        ("diastolic pressure", 95, None),
    ]
    assert (chart.results[0].unit, chart.results[0].fasting, chart.limits) == ("mg/dL", True, ())


@pytest.mark.parametrize(
    ("heading", "cell", "expected"),
    [
        ("Diagnosis", "sarcoidosis", set()),
        ("Diagnosis", "acute kidney injury", set()),
        ("Diagnosis", "lung cancer with mets", {"cancer"}),
        ("Medicines", "zorblamax", {"grapefruit-sensitive medicine"}),
        ("Medicines", "warfarin held", {"warfarin", "grapefruit-sensitive medicine"}),
    ],
)
def test_an_unknown_medicine_or_diagnosis_is_left_to_the_diet_order(heading, cell, expected):
    person = one({heading: cell, "Diet": "regular"})
    assert (facts(person), person.unchecked) == (expected, (cell,))
    assert "give the diet order" in one({heading: cell, "Diet": ""}).cause


@pytest.mark.parametrize("heading", ["Diagnosis", "Medicines"])
@pytest.mark.parametrize(
    "cell",
    [
        *("warfrin", "coelaic", "disphagia", "nil by mouht", "thickend fluids", "unsafe swallow", "Thick & Easy"),
        *("peanut", "zorblix allergy", "Erdnussallergie", "花生", "anaphylaxis", "EpiPen", "vegan lifestyle"),
        *("small bowel obstruction", "PKU variant", "stroke", "Jevity", "see chart", "yes", "?", "CKD, stage 4"),
    ],
)
def test_a_diet_order_excuses_nothing_that_may_be_about_eating(heading, cell):
    assert isinstance(one({heading: cell, "Diet": "regular"}), Unplanned)


@pytest.mark.parametrize(
    "cells", [{"Diagnosis": "ischaemic stroke", "Texture": "regular"}, {"Medicines": "EpiPen", "Allergies": "peanut"}]
)
def test_a_doubt_is_settled_by_the_column_that_it_is_about(cells):
    assert one(cells).unchecked == ()


@pytest.mark.parametrize("cells", [{"Diet": "MI"}, {"Diet": "vegan, liquid"}, {"Allergies": "flu"}, {"Notes": "cold"}])
def test_the_words_of_diagnoses_mean_nothing_elsewhere(cells):
    assert isinstance(one(cells), Unplanned)


def test_a_taste_that_is_not_understood_is_only_noted():
    person = one({"Dislikes": "zorblix, peas"})
    assert (facts(person), person.unread) == ({"firm pea"}, ("zorblix",))


def test_the_wards_own_words_name_what_exists():
    assert CUES.diets.keys() <= DIETS.keys()
    assert CUES.conditions.keys() | CUES.specialist <= conditions().keys()
    assert WARD.conditions.keys() <= conditions().keys()
    assert WARD.classes.keys() <= medicines().keys()


def test_a_column_can_be_ignored():
    assert facts(*read("Name,Diet,Shoe size\nAna,vegan,38", ignored=["shoe size"])) == {"vegan"}


def test_titles_empty_beds_and_footers_are_nobody():
    found = read(
        "Patients\n\nBed;Name;Age\n;Bay A;\n1;Ana;40\n2;;\n3;Vacant;\n4;Page Turner;\n;Page 1 of 1;\n;Total;90\n"
    )
    assert [(each.who.label, each.who.row) for each in found] == [("Ana, 1", 5), ("Page Turner, 4", 8)]


def test_a_person_who_is_spread_over_rows_gets_no_plan_from_one_of_them():
    found = read("Name,Allergies\nAna,egg\n,peanut\nBo,egg\nCy,\nBo,milk\nDi,egg,milk\n")
    assert [each.who.name for each in found if isinstance(each, Person)] == ["Cy"]


def test_units_may_have_a_row_of_their_own():
    [ana] = read("Bed,Height,Weight,Glucose\n,cm,(lb),mg/dL\n4.0,1.7E+02,１５４,90\n```")
    assert (ana.who.label, ana.chart.body.height_cm, round(ana.chart.body.weight_kg)) == ("4", 170, 70)
    assert ana.chart.results[0].unit == "mg/dL"


def test_a_reaction_is_no_symptom_and_no_allergen():
    person = one({"Allergies": "codeine (vomiting), egg - throat swelling"})
    assert (facts(person), person.symptoms, len(person.other_allergies)) == ({"safety egg"}, (), 1)
    assert isinstance(one({"Allergies": "throat swelling"}), Unplanned)


@pytest.mark.parametrize("cells", [{"Dislikes": "spicy food"}, {"Diet": "no spicy food"}])
def test_a_dislike_of_heat_is_a_limit(cells):
    [mild] = one(cells).requirements
    assert (mild.ask.measure, mild.ask.direction) == ("heat", "less")


def test_a_workbook():
    book = openpyxl.Workbook()
    for row in (["Ward 7"], ["Patient name", "DOB", "Weight\n(kg)", "Allergies"]):
        book.active.append(row)
    book.active.append(["Ana", datetime(1950, 4, 3), 70.5, "soya\nmilk"])  # noqa: DTZ001
    book.save(saved := io.BytesIO())
    [ana] = read_people("ward.xlsx", saved.getvalue(), TODAY)
    assert facts(ana) == {"safety soy", "safety milk"}
    assert (ana.chart.body.born, ana.chart.body.weight_kg) == (date(1950, 4, 3), 70.5)


@pytest.mark.parametrize("text", ["", "Name,Age\n", "food,grams\nrice,100\n"])
def test_a_file_without_people_is_refused(text):
    with pytest.raises(Refused, match="no people"):
        read(text)
