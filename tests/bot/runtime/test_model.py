import shutil

import pytest
import yaml

from actions.registry import ACTIONS
from bot.runtime import model
from engine.folders import PROJECT


def test_the_domain_names_exactly_the_registered_actions():
    assert sorted(yaml.safe_load(model.DOMAIN.read_text())["actions"]) == sorted(action.name() for action in ACTIONS)


@pytest.mark.parametrize(
    ("changed", "retrains"),
    [
        ("data/dialogue/nlu/safety.yml", True),
        ("data/dialogue/cues/people.yml", True),
        ("data/recipes/snacks.yml", False),
    ],
)
def test_the_model_is_trained_again_only_when_what_it_learns_from_changes(tmp_path, monkeypatch, changed, retrains):
    shutil.copytree(PROJECT / "data", tmp_path / "data")
    monkeypatch.setattr("engine.folders.PROJECT", tmp_path)
    before = model.model_path()
    (tmp_path / changed).write_text((tmp_path / changed).read_text() + "\n")
    assert (model.model_path() != before) == retrains
