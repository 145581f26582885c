import numpy as np
import pytest

from engine.leftovers.rims import INNER, Rim, cell_places, find_rims

PLACES = cell_places(96, 128)


def inside(*rims):
    return np.any([each.reach(PLACES) < INNER for each in rims], axis=0).astype(np.float32)


@pytest.mark.parametrize(
    "rims",
    [
        [Rim(0.5, 0.4, 0.25, 0.25, 0)],
        [Rim(0.5, 0.4, 0.25, 0.17, 0.1)],
        [Rim(0.3, 0.4, 0.22, 0.22, 0), Rim(0.64, 0.4, 0.12, 0.12, 0)],
        [Rim(0.08, 0.4, 0.2, 0.2, 0)],
    ],
    ids=["from above", "tilted", "touching", "half out of the photo"],
)
def test_rims_are_found_where_they_are(rims):
    assert np.array(find_rims(inside(*rims)))[:, :4] == pytest.approx(np.array(rims)[:, :4], abs=0.015)


def test_a_strip_a_speck_and_a_doubtful_disc_are_no_rims():
    strip = np.abs(PLACES[..., 1] - 0.1) < 0.04
    assert not find_rims(strip + inside(Rim(0.2, 0.5, 0.015, 0.015, 0)) + 0.7 * inside(Rim(0.7, 0.5, 0.1, 0.1, 0)))
