"""Every kind of file gives what its clean sample gives, however it was saved."""

import csv
import gzip
import json
import re
from datetime import date
from functools import partial

import pytest

from tests import savings
from tests.importing import SAMPLES, outcome
from tests.savings import above, as_csv, as_workbook, below, cells, dates, numbers, rows_of, with_total

TABLES = [name for name in SAMPLES if name.endswith(".csv")]
TEXTS = [name for name in SAMPLES if name.endswith(".txt")]

SEMICOLONS = partial(as_csv, separator=";")
TITLE = above(["Kept by Ana, May 2026"], [])
FULL_WIDTH = str.maketrans("0123456789()", "０１２３４５６７８９（）")

SAVINGS = {
    "semicolons": [SEMICOLONS],
    "tabs": [partial(as_csv, separator="\t")],
    "bars": [partial(as_csv, separator="|")],
    "the separator named": [partial(SEMICOLONS, first_line="sep=;\r\n")],
    "all in quotes": [partial(as_csv, quoting=csv.QUOTE_ALL)],
    "gzipped": [as_csv, gzip.compress],
    "in a Markdown fence": [as_csv, b"```csv\n%b```\n".__mod__],
    "a workbook": [as_workbook],
    "decimal commas": [numbers(","), SEMICOLONS],
    "decimal commas in quotes": [numbers(","), as_csv],
    "decimal commas and tabs": [numbers(","), partial(as_csv, separator="\t")],
    "thousands with commas": [numbers(".", ","), as_csv],
    "thousands with points": [numbers(",", "."), SEMICOLONS],
    "thousands with spaces": [numbers(",", "\N{NARROW NO-BREAK SPACE}"), SEMICOLONS],
    "thousands with apostrophes": [numbers(".", "’"), SEMICOLONS],
    "full-width digits": [cells(lambda cell: cell.translate(FULL_WIDTH)), as_csv],
    "upper case": [cells(str.upper), as_csv],
    "lower case": [cells(str.lower), as_csv],
    "title case": [cells(str.title), as_csv],
    "spaces round the cells": [cells(" {} ".format), as_csv],
    "empty rows": [savings.with_gaps, as_csv],
    "empty columns": [savings.with_margins, as_csv],
    "columns reversed": [lambda rows: [row[::-1] for row in rows], as_csv],
    "the header repeated": [savings.with_header_again, as_csv],
    "units in a row": [savings.with_units_apart, as_csv],
    "units in a row with dashes": [partial(savings.with_units_apart, filler="-"), as_csv],
    "a title": [TITLE, as_csv],
    "a title that is no row": [partial(SEMICOLONS, first_line='"Our" list, May; by Ana\n\n')],
    "a title that is a heading": [above(["Name"], ["Food"]), as_csv],
    "details of the export": [above(["Exported by", "Ana"], ["Name:", "Ana"], ["Rows", "3"], []), as_csv],
    "a total": [with_total("Total"), as_csv],
    "totals": [with_total("TOTALS:"), as_csv],
    "an average": [with_total("Average"), as_csv],
    "a footer": [below([], ["Exported on 1 July 2026"], ["Page 1 of 1"]), as_csv],
    "day first": [dates("%d/%m/%Y"), as_csv],
    "month first": [dates(lambda day: f"{day.month}/{day.day}/{day:%y}"), as_csv],
    "dates with stops": [dates("%d.%m.%Y"), as_csv],
    "months by name": [dates("%d-%b-%y"), as_csv],
    "dates in full": [dates("%A, %B %d, %Y"), as_csv],
    "dates with times": [dates("%Y-%m-%dT08:15:00+02:00"), as_csv],
    "a spreadsheet's day numbers": [dates(lambda day: str((day - date(1899, 12, 30)).days)), as_csv],
    "a German spreadsheet": [
        *(with_total("Total"), numbers(",", "."), dates("%d.%m.%Y"), savings.with_gaps, TITLE, cells(str.upper)),
        partial(SEMICOLONS, first_line="\N{BYTE ORDER MARK}sep=;\r\n"),
    ],
    "a workbook laid out to print": [with_total("Total"), TITLE, savings.with_margins, cells(str.upper), as_workbook],
}

WRITINGS = {
    "upper case": str.upper,
    "lower case": str.lower,
    "decimal commas": partial(re.compile(r"(?<=\d)\.(?=\d)").sub, ","),
    "empty lines": lambda text: text.replace("\n", "\r\n\r\n"),
    "no empty lines": lambda text: text.replace("\n\n", "\n"),
    "indented": lambda text: text.replace("\n", "\n\t"),
    "in a Markdown fence": "```\n{}```\n".format,
}


def gist(taken):
    """Names keep their letter case and amounts their spelling, and reversed columns give things in another order."""
    if isinstance(taken, dict):
        return json.dumps({name: gist(each) for name, each in taken.items() if name != "amount"}, sort_keys=True)
    return str(sorted(map(gist, taken))) if isinstance(taken, list) else str(taken).lower()


def saved(sample, steps):
    content = rows_of(SAMPLES[sample])
    for step in steps:
        content = step(content)
    return outcome(sample, content, ".xlsx" if as_workbook in steps else None)


def assert_as_clean(sample, found):
    (taken, said), (clean, said_of_clean) = found, outcome(sample, SAMPLES[sample].encode())
    assert clean
    assert said == said_of_clean == []
    assert sorted(map(gist, taken)) == sorted(map(gist, clean))


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("sample", TABLES)
def test_a_table_is_the_same_however_it_was_saved(sample, saving):
    assert_as_clean(sample, saved(sample, SAVINGS[saving]))


@pytest.mark.parametrize("writing", WRITINGS)
@pytest.mark.parametrize("sample", TEXTS)
def test_a_text_is_the_same_however_it_was_written(sample, writing):
    assert_as_clean(sample, outcome(sample, WRITINGS[writing](SAMPLES[sample]).encode()))


@pytest.mark.parametrize("sample", TABLES)
def test_a_note_under_a_table_costs_nothing_else(sample):
    taken, _ = saved(sample, [with_total("Total"), below(["Ask Ana about these"]), as_csv])
    clean, _ = saved(sample, [as_csv])
    assert [each for each in taken if each != "Ask Ana about these"] == clean


@pytest.mark.parametrize(
    ("sample", "text", "cause"),
    [
        ("ratings.csv", "user;recipe_id;date\n101;6666;04/05/2026", "could be 5 April 2026 or 4 May 2026"),
        ("diary-foods.csv", "date;food;calories\n04/05/2026;pizza;1250", "dates in doubt: 04/05/2026"),
        ("diary-foods.csv", "date;food;calories\n2026-05-04;pizza;1.250", "could be 1250 or 1.25"),
        ("diary-weights.csv", "date,weight_kg\n2026-05-04,82,4", "more cells than the header"),
        ("foods.csv", "name;sodium (mg)\nlaverbread;1,250", "could be 1250 or 1.25"),
        ("labs-by-row.csv", "test;value;unit\nTSH;n/k;mIU/L\nTotal;5,2;\nHDL;1,1;mmol/L", "Total 5,2"),
        ("people.csv", "name;potassium (mmol/L)\nAmara;4,400", "could be 4400 or 4.4"),
        ("people.csv", "name,allergies\nAmara,\nAmara has a nut allergy,", "seems to be a note"),
        ("prices.csv", "food;price;amount\nrice;2;1.500 g", "could be 1500 or 1.5"),
        ("weighings.csv", "photo;dish;served (g);left (g)\na.jpg;rice;1.200;1", "could be 1200 or 1.2"),
    ],
)
def test_what_reads_in_two_ways_is_named(sample, text, cause):
    _, said = outcome(sample, text.encode())
    assert cause in " ".join(said)


@pytest.mark.parametrize(("sample", "cause"), [("people.csv", "a list of people"), ("ratings.csv", "people's ratings")])
def test_a_table_of_another_kind_is_not_taken_for_foods(sample, cause):
    taken, [said] = outcome("foods.csv", SAMPLES[sample].encode())
    assert not taken
    assert cause in said
