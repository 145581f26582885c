"""Nothing is timed here. The benchmark's messages and files must go on reaching the features that it names."""

from benchmarks.speed import features
from benchmarks.speed.inputs import Inputs
from benchmarks.speed.interfaces import served
from benchmarks.speed.scripts import SCRIPTS
from benchmarks.speed.sizes import SMALL
from benchmarks.speed.tables import Table, median_and_longest


async def test_every_feature_gets_its_reply_on_the_page(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(features, "ROUNDS", 1)
    inputs, table = Inputs(SMALL, 1, tmp_path / "inputs"), Table("Features", median_and_longest)
    async with served(inputs.home) as (_, page):
        assert await features.time_through(page, inputs, table) == []
    table.show()
    shown = {line.split("|")[1].strip() for line in capsys.readouterr().out.splitlines() if "|" in line}
    assert {step.row for script in SCRIPTS.scripts for step in (*script.first, *script.again)} <= shown
