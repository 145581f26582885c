import pytest

from engine.importers.recipes.servings_and_time import servings_in, total_minutes


@pytest.mark.parametrize(
    ("written", "minutes"),
    [
        ("PT1H30M", 90), ("P0Y0M0DT0H35M0.000S", 35), ("PT1.5H", 90), ("P1DT2H", 1560), ("pt20m", 20), ("PT900S", 15),
        ("PT1H30", 90), ("01:30:00", 90), ("1:30", 90), (45, 45), ("45", 45), (12.5, 12), (["PT5M"], 5),
        ("1 hr 5 mins", 65), ("2 Hours 30 Minutes", 150), ("1h30", 90), ("1h 30m", 90), ("1½ hours", 90),
        ("1 1/2 hours", 90), ("1,5 h", 90), ("half an hour", 30), ("an hour and a half", 90),
        ("two and a half hours", 150), ("ten minutes", 10), ("20-25 min", 25), ("45 min to 1 hour", 60),
        ("1-2 hours", 120), ({"minValue": "PT10M", "maxValue": "PT20M"}, 20),
        ("PT0M", None), ("-PT5M", None), (-5, None), ("a while", None), ("", None), (None, None), (True, None),
        (1e30, None), (float("nan"), None), ("P9999Y", None), ("P99999999999D", None),
    ],
)  # fmt: skip
def test_a_time_is_read(written: object, minutes: int | None) -> None:
    assert total_minutes(written) == minutes


def test_parts_are_added_only_when_there_is_no_total() -> None:
    assert total_minutes("PT0M", ["PT10M", None, "20 min"]) == 30
    assert total_minutes("PT25M", ["PT10M", "20 min"]) == 25


@pytest.mark.parametrize(
    ("written", "servings"),
    [
        (4, 4), (4.0, 4), ("Serves 4-6", 4), ("4 to 6 servings", 4), (["4", "4 servings"], 4), ("24 cookies", 24),
        ("2 dozen", 24), ("serves two", 2), ("1 serving", 1), ("1 loaf (12 servings)", 12), ("1 loaf (12 slices)", 12),
        (["24 cookies", "12 servings"], 12), ("4 (1 cup) servings", 4), ("6 (1/2-cup servings)", 6),
        ("12 (3-inch) cookies", 12), ({"@type": "QuantitativeValue", "value": 6}, 6),
        ("1 loaf", None), (["1", "1 loaf"], None), ("1 9-inch pie", None), ("1 cake", None), ("2 cups", None),
        ("500g", None), (0, None), (-2, None), (10**9, None), ("lots", None), (None, None), (True, None),
    ],
)  # fmt: skip
def test_a_yield_is_read(written: object, servings: int | None) -> None:
    assert servings_in(written) == servings
