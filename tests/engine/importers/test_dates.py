from datetime import date

import pytest

from engine.importers.dates import read_dates
from engine.importers.faults import Refused

APRIL_3, MARCH_4 = date(2026, 4, 3), date(2026, 3, 4)


@pytest.mark.parametrize(
    "cell",
    [
        *("2026-04-03", "2026/4/3", "2026.04.03", "20260403", "2026-Apr-03", "'2026-04-03"),
        *("2026-04-03 00:00:00", "2026-04-03T23:30:00-05:00", "2026-04-03T10:00:00.123Z"),
        *("3 April 2026", "3. April 2026", "03-Apr-26", "03APR2026", "3rd of April, 2026"),
        *("Apr. 3, 2026", "Friday, April 3rd, 2026 at 6:30 PM", "Fri, 03 Apr 2026 10:00:00 GMT"),
        *("1775210400", "1775210400000", "1775210400.0", "46115", "46115.75"),
    ],
)
def test_spellings_that_leave_no_doubt(cell):
    assert read_dates([cell]) == {cell: APRIL_3}


@pytest.mark.parametrize(
    ("cells", "heading", "day"),
    [
        (["03/04/2026", "25/04/2026"], "date", APRIL_3),
        (["03/04/2026", "4/25/2026 6:30 PM"], "date", MARCH_4),
        (["3.4.26", "25.4.26", "2026-01-02", "May 5, 2026", "soon"], "date", APRIL_3),
        (["03/04/2026"], "Date (DD/MM/YYYY)", APRIL_3),
        (["03/04/2026"], "date (mm/dd/yy)", MARCH_4),
        (["26-04-03"], "date (yy-mm-dd)", APRIL_3),
        (["04/04/2026"], "date", date(2026, 4, 4)),
    ],
)
def test_the_column_or_its_heading_settles_the_order(cells, heading, day):
    assert read_dates(cells, heading)[cells[0]] == day


@pytest.mark.parametrize(
    "others", [[], ["2026-04-25"], ["25 April 2026"], ["25/04/2026", "04/25/2026"], ["31/31/2026"]]
)
def test_a_date_that_reads_two_ways_is_not_guessed(others):
    with pytest.raises(Refused, match='"03/04/2026" could be 4 March 2026 or 3 April 2026'):
        read_dates(["03/04/2026", *others])


def test_what_is_no_whole_and_plausible_date_is_left_out():
    assert read_dates(["", "5", "2026", "April 2026", "3 April", "2026-02-30", "2026-25-04", "2926-04-03"]) == {}
