"""From meshes to a photo, with what lies under each of its pixels."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO

import numpy as np
from numba import njit
from numpy.random import Generator
from PIL import Image, ImageFilter
from scipy.ndimage import gaussian_filter, zoom

from studio.cameras import RAYS, SIZE, Camera
from studio.meshes import Array, Finish, Mesh
from studio.tracing import Hits, Stage

MOST_PANES = 4
BATCH = 2**16  # rays. Each new number of them is compiled for anew

# How much each finish reflects head on, and how blurred that is.
_SHINE: dict[Finish, tuple[float, int]] = {"matt": (0, 1), "satin": (0.03, 1), "gloss": (0.04, 0), "metal": (0.35, 1)}


@dataclass(frozen=True)
class Shot:
    image: Image.Image
    dishes: Array  # which one each ray meets, or -1
    depths: Array  # of the food there


def shoot(random: Generator, meshes: Sequence[Mesh], table: Array, sky: Array, camera: Camera) -> Shot:
    solid, glass = ([each for each in meshes if (each.finish == "clear") == is_clear] for is_clear in (False, True))
    stage, rays = Stage(solid, table, sky), camera.rays()
    hits = stage.hits(camera.eye, rays)
    mesh = np.repeat(np.arange(len(solid) + 1), [*(len(each.triangles) for each in solid), 1])[hits.triangles]
    light = _denoised(stage.light(camera.eye, rays, int(random.integers(2**31))), hits, rays)
    skies = zoom([gaussian_filter(sky, (blur, blur, 0), mode="wrap") for blur in (0.1, 2)], (1, 4, 4, 1), order=1)
    shine = np.array([*(_SHINE[each.finish] for each in solid), _SHINE["satin"]], np.float32)[mesh]
    mirrored = np.where(hits.sees_sky[:, None], _mirrored(skies, shine[:, 1].astype(int), rays, hits), light)
    share = _fresnel(shine[:, 0], rays, hits)
    colours = light * hits.colours * (1 - share) + mirrored * share
    if glass:
        _glaze(random, colours, Stage(glass, table[:2, :2], sky), camera.eye, rays, hits.distances, skies)
    dishes = np.array([*(each.dish for each in solid), -1])[mesh]
    depths = np.concatenate([*map(_depths, solid), [0]])[hits.triangles]
    return Shot(_developed(random, _framed(colours)), _framed(dishes), _framed(depths))


def _framed(values: Array) -> Array:
    return values.reshape(*RAYS[::-1], *values.shape[1:])


def _depths(mesh: Mesh) -> Array:
    return np.zeros(len(mesh.triangles)) if mesh.depths is None else mesh.depths[mesh.triangles[:, 0]]


def _fresnel(head_on: Array, rays: Array, hits: Hits) -> Array:
    """Schlick's approximation."""
    grazing = 1 - np.abs(np.einsum("ij,ij->i", rays, hits.normals))
    return (head_on + 0.7 * (head_on > 0) * (1 - head_on) * grazing**2 * grazing**2 * grazing)[:, None]


def _mirrored(skies: Array, blur: Array | int, rays: Array, hits: Hits) -> Array:
    x, y, z = np.nan_to_num(rays - 2 * np.einsum("ij,ij->i", rays, hits.normals)[:, None] * hits.normals).T
    rows, columns = np.arccos(z.clip(-1, 1)) / np.pi, np.arctan2(x, y) / (2 * np.pi) % 1
    return skies[blur, (rows * (skies.shape[1] - 1)).astype(int), (columns * (skies.shape[2] - 1)).astype(int)]


def _glaze(random: Generator, colours: Array, glass: Stage, eye: Array, rays: Array, ends: Array, skies: Array) -> None:
    """Lays thin glass or clear plastic over the picture: a haze, brighter edges and glints, and no refraction."""
    haze, white = random.uniform(0.02, 0.2), np.percentile(colours[::50], 85) * random.uniform(0.7, 1.3)
    through, gone = np.arange(len(rays)), np.zeros(len(rays))
    for _ in range(MOST_PANES):
        padded = -(-len(through) // BATCH) * BATCH
        through, gone = np.resize(through, padded), np.resize(gone, padded)
        hits = glass.hits(eye + rays[through] * gone[:, None], rays[through])
        is_pane = (hits.triangles >= 0) & (gone + hits.distances < ends[through])
        cover = _fresnel(np.full(len(through), haze), rays[through], hits)
        glazed = colours[through] * (1 - cover) + white * cover + 0.03 * _mirrored(skies, 0, rays[through], hits)
        colours[through[is_pane]] = glazed[is_pane]
        through, gone = through[is_pane], (gone + hits.distances + 0.05)[is_pane]
        if not len(through):
            return


def _denoised(paths: Array, hits: Hits, rays: Array) -> Array:
    """The light that falls on each point, smoothed by the à-trous filter of Dammertz et al. (2010)."""
    light = np.nan_to_num(paths / np.maximum(hits.colours, 0.005))
    places = rays * np.minimum(hits.distances, 5000)[:, None]
    guides = _framed(np.nan_to_num(np.c_[hits.normals * 0.9, places * [0, 0, 0.03]]).astype(np.float32))
    light = _framed(np.ascontiguousarray(light, np.float32))
    for step in (1, 2, 4, 8, 3):
        light = _smoothed(light, guides, step, 4.0 * (step == 8))
    return light.reshape(-1, 3)


@njit(cache=True, fastmath=True)
def _smoothed(light: Array, guides: Array, step: int, keeping_shadows: float) -> Array:
    smooth = np.empty_like(light)
    for y in range(light.shape[0]):
        for x in range(light.shape[1]):
            red = green = blue = weights = 0.0
            for v in range(max(y - step, y % step), min(y + step + 1, light.shape[0]), step):
                for u in range(max(x - step, x % step), min(x + step + 1, light.shape[1]), step):
                    contrast = (light[v, u, 1] - light[y, x, 1]) / (light[v, u, 1] + light[y, x, 1] + 1e-3)
                    unlike = keeping_shadows * contrast**2
                    for guide in range(guides.shape[2]):
                        unlike += (guides[v, u, guide] - guides[y, x, guide]) ** 2 * min(step, 4)
                    weight = 1 / (1 + unlike) ** 4
                    red, green = red + weight * light[v, u, 0], green + weight * light[v, u, 1]
                    blue, weights = blue + weight * light[v, u, 2], weights + weight
            smooth[y, x] = red / weights, green / weights, blue / weights
    return smooth


def _developed(random: Generator, light: Array) -> Image.Image:
    """As a phone would: exposed, given contrast, sharpened and saved as a JPEG."""
    exposed = (light / np.percentile(light[::8, ::8], 90) * random.uniform(0.42, 0.85)).astype(np.float32)
    tones = (exposed / np.sqrt(np.sqrt(1 + (exposed**2) ** 2))) ** np.float32(1 / random.uniform(1.7, 2.2))
    image = Image.fromarray((np.nan_to_num(tones) * 255).astype(np.uint8)).resize(SIZE, Image.Resampling.BICUBIC)
    image = image.filter(ImageFilter.UnsharpMask(1.5, int(random.uniform(0, 70)), 2))
    image.save(saved := BytesIO(), "JPEG", quality=int(random.uniform(78, 95)))
    return Image.open(saved)
