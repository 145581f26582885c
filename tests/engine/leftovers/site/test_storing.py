import numpy as np
import pytest

from engine.leftovers.site import storing
from engine.leftovers.site.storing import FILE, Outdated, store, stored
from tests.engine.leftovers.site.kitchen import tray


def test_a_stored_model_reads_a_tray_as_it_did(site, tmp_path):
    assert stored(tmp_path) is None
    store(site, tmp_path)
    again, places = stored(tmp_path), tray({"miso soup": 4, "peach juice": 7})
    assert (again.read(places), again.dishes, again.trained_on) == (site.read(places), site.dishes, site.trained_on)


def test_one_from_another_version_must_be_trained_again(site, tmp_path, monkeypatch):
    store(site, tmp_path)
    monkeypatch.setattr(storing, "FORMAT", 0)
    with pytest.raises(Outdated, match="another version"):
        stored(tmp_path)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(path.read_bytes()[:500]),
        lambda path: path.write_bytes(b""),
        lambda path: np.savez(path, edition=np.array([object()])),  # which only unpickling could read
    ],
)
def test_a_damaged_one_says_so(site, tmp_path, spoil):
    store(site, tmp_path)
    spoil(tmp_path / FILE)
    with pytest.raises(Outdated, match="cannot be read: train it again"):
        stored(tmp_path)
