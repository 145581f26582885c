"""What is on a table and is not food, which the heads must learn to pass over."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from scipy.ndimage import gaussian_filter, zoom

from studio.meshes import Array, Finish, Mesh, any_colour, ball, colour, mixed, noise, off_white, one_of, plane, sheets

TRAY = (460, 345)
TRAY_COLOURS = ("c8b49c", "d8ccb4", "a89880", "8c5c34", "e4dcc8", "98a8a0", "58789c", "b04028", "484848", "c8c8c8")
WOODS = ("b88850", "8c5c34", "d4b080", "5c3820", "a87848")


def cloth(random: Generator, pixels: int) -> Array:
    """A table top, as a square picture: plain, wooden, checked, stony or flowered."""

    def grain(across: int, along: int) -> Array:
        return zoom(random.normal(0, 1, (across, along)), (pixels / across, pixels / along), order=1)

    x, y = np.mgrid[:pixels, :pixels] / random.uniform(3, 14)
    first, second = off_white(random) if random.random() < 0.5 else any_colour(random), any_colour(random)
    match int(random.integers(8)):
        case 0 | 1 | 2:
            rings = 0.12 * grain(pixels // 2, 10) + 0.15 * grain(40, 4) + 0.06 * grain(pixels, pixels // 6)
            return colour(random, one_of(random, WOODS), 0.1) * np.exp(rings * random.uniform(0.5, 2))[..., None]
        case 3:
            return mixed(first, second, ((np.sin(x) > 0) + (np.sin(y) > 0) * random.random()) / 2)
        case 4:
            return mixed(first, second, 0.3 + 0.25 * grain(pixels // 2, pixels // 2) + 0.2 * grain(25, 25))
        case 5:
            blots = mixed(first, second, 4 * grain(60, 60) - 2)
            return mixed(blots, any_colour(random), 4 * grain(90, 90) - 3)
    return first * np.exp(0.02 * grain(pixels // 2, pixels // 2))[..., None]


def tray(random: Generator) -> Mesh:
    points = plane(TRAY[0] + 12, TRAY[1] + 12, 2.5)
    corner = random.uniform(25, 70)
    past = np.abs(points[..., :2]) - np.array(TRAY) / 2 + corner
    inward = corner - np.linalg.norm(np.maximum(past, 0), axis=-1)
    points[..., 2] = gaussian_filter(np.interp(inward, [-4, 0, 7, 14], [-9, 3, 3.6, 0]), 0.8)
    base = colour(random, one_of(random, TRAY_COLOURS), 0.1)
    flecks = noise(random, points, [random.uniform(3, 40), random.uniform(3, 8), 9]) * random.uniform(0, 0.4) ** 2
    return sheets(points, base * np.exp(flecks)[..., None], "satin", keep=inward > -2)


def cutlery(random: Generator) -> Mesh:
    along, across = np.meshgrid(np.linspace(0, 1, 60), np.linspace(-1, 1, 15), indexing="ij")
    knife, fork, spoon = [5, 8, 7, 9, 9, 8, 2], [5, 8, 4, 3, 11, 12, 10], [5, 8, 4, 3, 16, 19, 4]
    widths = one_of(random, [knife, fork, spoon])
    width = np.interp(along, [0, 0.06, 0.5, 0.68, 0.78, 0.9, 1], widths)
    z = 2 + 6 * np.sin(along * 3) ** 2 + across**2 * np.where((along > 0.7) & (widths is spoon), 5, -1.5)
    between_tines = (widths is fork) & (along > 0.8) & (np.arange(15) % 4 != 1)
    finish: Finish = "metal" if random.random() < 0.85 else "gloss"
    shade = np.full(3, random.uniform(0.01, 0.25)) if finish == "metal" else any_colour(random)
    return sheets(np.stack([(along - 0.5) * 190, across * width, z], -1), shade, finish, keep=~between_tines)


def napkin(random: Generator) -> Mesh:
    shade = off_white(random) if random.random() < 0.8 else any_colour(random)
    if random.random() < 0.5:
        points = plane(random.uniform(70, 170), random.uniform(60, 120), 2)
        points[..., 2] = 0.4 + np.abs(noise(random, points, [60, 25, 9], 3)) * random.uniform(0.3, 2)
        return sheets(points, shade, "matt")
    points = ball(36, 36) * random.uniform([60, 40, 20], [130, 75, 40])
    points += np.stack([np.abs(noise(random, points, 20, 3)) * 7 for _ in range(3)], -1)
    return sheets(points, shade, "matt")


def paper(random: Generator) -> Mesh:
    """A note, a ticket or a card."""
    points = plane(random.uniform(55, 130), random.uniform(50, 85), 1) + np.r_[0, 0, 0.7]
    return sheets(points, _printed(random, points), "matt")


def packet(random: Generator) -> Mesh:
    """A carton, a sachet, a bottle on its side or a phone."""
    size = random.uniform([50, 35, 6], [160, 70, 50])
    points = ball(70, 90, random.uniform(0.12, 0.6)) * size + [0, 0, size[2] / 2]
    finishes: list[Finish] = ["gloss", "gloss", "satin", "metal", "clear"]
    colours = np.full(3, 0.02) if random.random() < 0.25 else _printed(random, points)
    return sheets(points, colours, one_of(random, finishes))


def hand(random: Generator) -> Mesh:
    palm = ball(16, 16, 0.7) * [150, 72, 28] + [-60, 0, 16]
    fingers = [ball(16, 16, 0.6) * [95, 17, 16] + [40 - abs(y) * 0.6, y, 10] for y in (-29, -10, 10, 29)]
    skin = mixed(colour(random, "e8b898"), colour(random, "5c3824"), random.random())
    return sheets(np.stack([palm, *fingers]), skin, "satin")


def _printed(random: Generator, points: Array) -> Array:
    ground = off_white(random) if random.random() < 0.5 else any_colour(random) ** 0.7
    if random.random() < 0.6:
        ground = mixed(ground, any_colour(random), noise(random, points, 40, 1) > 0.4)
    line = random.uniform(4, 11)
    ink = (np.sin(points[..., 1] * 6.3 / line) > 0) & (noise(random, points, line / 4, 1) > 0.2)
    return mixed(ground, any_colour(random) * 0.3, ink & (noise(random, points, 35, 1) > random.uniform(-1, 1.5)))


PROPS: list[Callable[[Generator], Mesh]] = [*[cutlery] * 4, *[napkin] * 3, paper, paper, packet, packet, hand]
