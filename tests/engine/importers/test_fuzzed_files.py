"""Whatever a file holds, its reader gives sound records or a cause, and raises nothing but `Refused`."""

import gzip
import json
import re
from datetime import date
from functools import cache
from io import BytesIO
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.importers import numbers
from engine.importers.dates import dates_by_order, readings_of
from tests.fuzzing import SCRAPS, assert_sound, share_of_examples, spoilt
from tests.importing import SAMPLES, outcome
from tests.savings import as_workbook, rows_of

TABLES = [name for name in SAMPLES if name.endswith(".csv")]
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | SCRAPS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["value", "text", "name"]), inner),
    max_leaves=3,
)


def check(sample, content, ending=None):
    taken, said = outcome(sample, content, ending)
    assert_sound([taken, said], is_signed=sample.startswith("labs"))  # as a base excess is
    assert all(said)


@cache
def packed(sample):
    """The sample as it is, gzipped, zipped, and as a workbook."""
    content, zipped = SAMPLES[sample].encode(), BytesIO()
    with ZipFile(zipped, "w") as archive:
        archive.writestr(sample, content)
    forms = [(content, None), (gzip.compress(content, mtime=0), None), (zipped.getvalue(), ".zip")]
    return [*forms, (as_workbook(rows_of(SAMPLES[sample])), ".xlsx")] if sample in TABLES else forms


@pytest.mark.parametrize("sample", SAMPLES)
@share_of_examples(0.3)
@given(data=st.data())
def test_a_file_with_odd_cells_or_words(sample, data):
    pieces = re.findall(r"[^,\n]+|." if sample in TABLES else r"[\w.]+|.", SAMPLES[sample], re.DOTALL)
    check(sample, "".join(data.draw(spoilt(pieces))).encode(errors="surrogatepass"))


@given(sample=st.sampled_from([*SAMPLES]), data=st.data())
def test_a_file_with_damaged_bytes(sample, data):
    content, ending = data.draw(st.sampled_from(packed(sample)))
    pieces = [content[at : at + 4] for at in range(0, len(content), 4)]
    check(sample, b"".join(data.draw(spoilt(pieces, st.binary(max_size=4)))), ending)


@given(sample=st.sampled_from([*SAMPLES]), content=st.binary() | st.text().map(str.encode))
def test_a_file_of_anything(sample, content):
    check(sample, content)


@given(sample=st.sampled_from([name for name in SAMPLES if name.endswith(".json")]), data=st.data())
def test_json_with_an_odd_value(sample, data):
    document = parent = json.loads(SAMPLES[sample])
    while True:
        place = data.draw(st.sampled_from([*parent] if isinstance(parent, dict) else range(len(parent))))
        if not isinstance(parent[place], dict | list) or data.draw(st.integers(0, 3)) == 0:
            break
        parent = parent[place]
    parent[place] = data.draw(JSON_VALUES)
    check(sample, json.dumps(document).encode())


@given(cents=st.integers(0, 10**11), marks=st.sampled_from([".,", ",.", ". ", ", ", ".'", ".", ","]))
def test_a_number_reads_back_in_any_notation(cents, marks):
    text = f"{cents / 100:,.2f}".translate({ord("."): marks[0], ord(","): marks[1:]})
    assert numbers.number(text) == cents / 100


@given(st.floats(-1e14, 1e14).map(lambda value: round(value, 6)))
def test_a_workbooks_number_is_never_in_doubt(value):
    assert numbers.number(numbers.written(value)) == pytest.approx(value)


@given(
    day=st.dates(date(1980, 1, 1), date(2026, 12, 31)),
    written=st.sampled_from(["%d/%m/%Y", "%m/%d/%y", "%d.%m.%y", "%Y%m%d", "%d %b %Y", "%B %d, %Y", "%y-%m-%d 08:15"]),
)
def test_a_date_is_among_its_readings(day, written):
    assert day in readings_of(day.strftime(written)).values()


@given(st.lists(spoilt(["23", "/", "04", "/", "2026"]).map("".join), max_size=3))
def test_no_odd_date_is_taken_for_an_unlikely_day(cells):
    assert all(1980 <= day.year <= 2100 for days in dates_by_order(cells).values() for day in days.values())
