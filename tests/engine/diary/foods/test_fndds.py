from pathlib import Path

import pandas as pd

from engine.diary.foods import fndds


def test_the_table_is_built_with_ladles_names_and_keeps_its_gaps(tmp_path: Path) -> None:
    source = pd.DataFrame([{"foodName": "Dal", "food_category": "Beans", "Energy": 145, "Fiber": 7.5}])
    source.reindex(columns=[*fndds.COLUMNS, "DHA"]).to_csv(tmp_path / "source.csv")
    fndds.build(tmp_path / "source.csv", tmp_path)
    built = pd.read_csv(tmp_path / fndds.FILE)
    assert [*built] == [*fndds.foods()]
    assert built.iloc[0].dropna().to_dict() == {
        "description": "Dal",
        "group": "Beans",
        "energy_kcal": 145,
        "fibre_g": 7.5,
    }
