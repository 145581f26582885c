"""What holds of every test in the catalogue."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.labs.catalogue import LabTest, find_test, lab_tests
from engine.labs.flags import assess
from engine.labs.results import Range, Result, Subject, Told
from engine.labs.settling import settle

TODAY = date(2027, 1, 2)
MEASURED = [test for test in lab_tests().values() if test.units]

subjects = st.builds(
    Subject,
    age_years=st.none() | st.floats(0, 100),
    pregnant=st.booleans(),
    sex=st.sampled_from([None, "female", "male"]),
)


@st.composite
def readings(draw: st.DrawFn, tests: list[LabTest] = MEASURED) -> tuple[LabTest, float, str]:
    """A test, a plausible value in its base unit that is often near a range, and any of its units."""
    test = draw(st.sampled_from(tests))
    near = st.tuples(st.sampled_from(landmarks(test) or [1.0]), st.floats(0.7, 1.3)).map(lambda pair: pair[0] * pair[1])
    base = draw(near | st.floats(test.plausible.low, test.plausible.high))
    return test, round(base, 6), draw(st.sampled_from(test.units))


def landmarks(test: LabTest) -> list[float]:
    ends = [end for band in test.normal if band.normal for end in (band.normal.low, band.normal.high)]
    return [*filter(None, ends), *(limit.value for _, limits in test.critical for limit in limits)]


def result(test: LabTest, base: float, unit: str, printed: Range | None = None) -> Result:
    return Result(test=test.key, value=test.from_base(base, unit), unit=unit, day=TODAY, printed=printed)


@given(readings())
def test_a_conversion_comes_back(reading: tuple[LabTest, float, str]) -> None:
    test, base, unit = reading
    assert test.to_base(test.from_base(base, unit), unit) == pytest.approx(base, rel=1e-10, abs=1e-8)


@pytest.mark.parametrize("test", MEASURED, ids=lambda test: test.key)
def test_units_agree_but_for_the_rounding_of_a_range(test: LabTest) -> None:
    subject = Subject(sex="male", age_years=40)
    marks = landmarks(test)
    for base in (mark * step for mark in marks for step in (0.9, 1.1)):
        if all(abs(base - mark) > 0.09 * abs(mark) for mark in marks):
            judged = [assess(result(test, base, unit), subject) for unit in test.units]
            assert len({(each.flag, each.critical) for each in judged}) == 1, base


@pytest.mark.parametrize("test", MEASURED, ids=lambda test: test.key)
def test_a_bare_figure_near_a_range_or_limit_is_never_given_another_unit(test: LabTest) -> None:
    for base in (mark * step for mark in landmarks(test) for step in (0.6, 0.8, 1, 1.3, 1.6)):
        for unit in test.units if test.plausible.place(base) == "normal" else ():
            settled = settle(Told(test=test.key, value=test.from_base(base, unit)), TODAY)
            if isinstance(settled, Result) and settled.value is not None:
                read = lab_tests()[settled.test].to_base(settled.value, settled.unit)
                assert (settled.test, read) == (test.key, pytest.approx(base)), unit


@given(readings([test for test in MEASURED if test.critical]), subjects, st.floats(0, 1e4), st.floats(0, 1e4))
def test_a_printed_range_never_beats_a_critical_limit(
    reading: tuple[LabTest, float, str], subject: Subject, low: float, width: float
) -> None:
    ours, theirs = (assess(result(*reading, printed), subject) for printed in (None, Range(low=low, high=low + width)))
    assert theirs.critical == ours.critical
    assert not ours.critical or (theirs.flag, theirs.level) == (ours.flag, 1)


@given(readings(), subjects)
def test_the_level_and_the_range_shown_agree_with_the_flag(
    reading: tuple[LabTest, float, str], subject: Subject
) -> None:
    judged = assess(result(*reading), subject)
    assert (0 < judged.level <= 1) if judged.flag in ("low", "high") else judged.level == 0
    assert not judged.normal or judged.normal.place(judged.result.value or 0) == judged.flag
    assert not judged.needs or judged.flag == "unknown"


@given(st.text(), st.text(max_size=12), st.floats())
def test_nothing_that_is_typed_raises(name: str, unit: str, value: float) -> None:
    find_test(name, unit=unit)
    settled = settle(Told(test="glucose", value=value, unit=unit), TODAY)
    assert not isinstance(settled, Result) or assess(settled, Subject()).base
