import pytest

from tests.bot.leftovers.commands import SITE, ladle, table


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("LADLE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    home = tmp_path_factory.mktemp("site")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LADLE_HOME", str(home))
        ran = ladle("train", "leftovers", table("a", path=home / "weights.csv"), "--photos", SITE)
    assert (ran.code, "trained on 11 photos" in ran.out) == (0, True)
    return home
