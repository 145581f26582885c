"""What is past a limit is refused for that, before its records are read."""

import pytest

from engine.importers import limits
from engine.importers.people.files import MOST_PEOPLE
from engine.importers.people.rows import LONGEST_ROW
from engine.importers.recipes.text.finding import MOST_PASTED_LINES, find_recipe
from engine.importers.weighings.files import MOST_ROWS
from tests.importing import SAMPLES, outcome


@pytest.mark.parametrize(
    ("sample", "most"),
    [
        *((name, limits.MOST_ROWS) for name in ("diary-foods.csv", "foods.csv", "prices.csv")),
        ("ratings.csv", limits.MOST_LINES),
        ("labs-by-row.csv", limits.MOST_REPORT_LINES),
        ("labs-report.txt", limits.MOST_REPORT_LINES),
        ("people.csv", MOST_PEOPLE),
        ("menu.csv", MOST_ROWS),
        ("weighings.csv", MOST_ROWS),
    ],
)
def test_too_many_rows(sample, most):
    taken, [cause] = outcome(sample, SAMPLES[sample].encode() + b"1\n" * most)
    assert not taken
    assert f"more than {most:,}" in cause


@pytest.mark.parametrize(
    ("sample", "megabytes"),
    [
        *((name, 50) for name in ("diary-foods.csv", "foods.csv", "people.csv", "prices.csv", "weighings.csv")),
        *((name, 200) for name in ("ratings.csv", "recipe.json")),
        *((name, 20) for name in ("labs-by-row.csv", "labs-fhir.json")),
        *((name, 1) for name in ("menu.csv", "recipe.txt", "labs-report.txt")),
    ],
)
def test_too_many_bytes(sample, megabytes):
    taken, [cause] = outcome(sample, SAMPLES[sample].encode().ljust(megabytes * limits.MEGABYTE + 1))
    assert not taken
    assert f"larger than {megabytes} MB" in cause


def test_quotes_that_would_have_each_line_read_to_the_end_of_the_file():
    _, [cause] = outcome("foods.csv", SAMPLES["foods.csv"].encode() + b'a","b\n' * 20_000)
    assert "quotation marks" in cause


def test_a_persons_row_of_any_length():
    _, [cause] = outcome("people.csv", b"name;allergies\nAmara;" + b"1," * LONGEST_ROW)
    assert f"longer than {LONGEST_ROW:,}" in cause


def test_a_paste_of_too_many_lines_is_not_searched_for_a_recipe():
    assert find_recipe(SAMPLES["recipe.txt"])
    assert not find_recipe(SAMPLES["recipe.txt"] + "a\n" * MOST_PASTED_LINES)
