from pathlib import Path

import pandas as pd

from engine.folders import DATA
from engine.food import usda, usda_release


def test_the_table_is_built_with_ladles_names_and_keeps_its_gaps(tmp_path: Path) -> None:
    source = pd.DataFrame([{"foodName": "Dal", "food_category": "Beans", "Energy": 145, "Fiber": 7.5}])
    source.reindex(columns=[*usda_release.SURVEY_COLUMNS, "DHA"]).to_csv(tmp_path / "source.csv")
    usda_release.build_survey(tmp_path / "source.csv", tmp_path)
    built = pd.read_csv(tmp_path / usda.SURVEY_FILE)
    assert [*built] == [*pd.read_csv(DATA / "foods" / usda.SURVEY_FILE, nrows=0)]
    assert built.iloc[0].dropna().to_dict() == {
        "description": "Dal",
        "group": "Beans",
        "energy_kcal": 145,
        "fibre_g": 7.5,
    }
