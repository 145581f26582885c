import pytest


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("LADLE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
