"""The truth that the heads are trained and measured on. None of this needs Mitsuba."""

import numpy as np
import pytest

from studio.meals import a_liquid, a_solid
from studio.meshes import plane
from studio.solids import STEP


@pytest.mark.parametrize("seed", range(12))
def test_a_liquid_stands_at_the_level_of_its_volume(seed):
    """Counted again as columns over a grid, where the studio stacks frustums."""
    cover = a_liquid(np.random.default_rng(seed))
    (serving,), vessel = cover.contents, cover.vessel
    step = 0.25
    grid = np.mgrid[-vessel.radius : vessel.radius : step, -vessel.radius : vessel.radius : step]
    floor = vessel.floor_at(np.moveaxis(grid, 0, -1))
    for left in (0.1, 0.5, 1):
        assert (serving.level(left) - floor).clip(0).sum() * step**2 == pytest.approx(left * serving.volume, rel=0.01)


@pytest.mark.parametrize("seed", range(12))
def test_eating_takes_an_exact_share_of_a_solid(seed):
    random = np.random.default_rng(seed)
    helping = a_solid(random).contents[0]
    ground = plane(4 * helping.radius, 4 * helping.radius, STEP) + np.r_[helping.middle, 0]
    served = helping._depths(random, ground)
    for left in (0, 0.2, 0.9):
        assert helping._eaten(random, ground, served, left)[0].sum() == pytest.approx(left * served.sum(), rel=0.001)
