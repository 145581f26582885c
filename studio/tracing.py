"""Mitsuba's part: what each ray meets, and the light that falls there. It needs LLVM 17 or later."""

from collections.abc import Sequence
from dataclasses import dataclass
from tempfile import NamedTemporaryFile
from typing import Any

import drjit as dr
import mitsuba as mi
import numpy as np

from studio.meshes import Array, Mesh

mi.set_variant("llvm_ad_rgb")
mi.set_log_level(mi.LogLevel.Error)  # it warns of each point that no triangle uses

TABLE = 1500  # across
BOUNCES = 6

_PLY = """ply
format binary_little_endian 1.0
element vertex {}
property float x
property float y
property float z
property float color_0
property float color_1
property float color_2
element face {}
property list uchar int vertex_indices
end_header
"""


@dataclass(frozen=True)
class Hits:
    """One row a ray."""

    distances: Array  # infinite for a miss
    normals: Array
    triangles: Array  # counted through all the meshes; -1 on the table
    colours: Array
    sees_sky: Array  # whether its mirror image does


class Stage:
    """Every surface is matt here. Shine is added afterwards, which takes no samples and so makes no noise."""

    def __init__(self, meshes: Sequence[Mesh], table: Array, sky: Array) -> None:
        upright, place = mi.ScalarTransform4f().rotate([1, 0, 0], 90), mi.ScalarTransform4f().translate([0, 0, -1])
        cloth = {"type": "bitmap", "bitmap": mi.Bitmap(table.clip(0.005, 0.9).astype(np.float32)), "raw": True}
        with NamedTemporaryFile(suffix=".ply") as file:  # the quickest way in
            file.write(_ply(meshes))
            file.flush()
            colours = {"type": "mesh_attribute", "name": "vertex_color"}
            parts = {
                "things": {"type": "ply", "filename": file.name, "bsdf": _matt(colours)},
                "table": {"type": "rectangle", "to_world": place.scale(TABLE / 2), "bsdf": _matt(cloth)},
                "sky": {"type": "envmap", "bitmap": mi.Bitmap(sky.astype(np.float32)), "to_world": upright},
            }
            self._scene = mi.load_dict({"type": "scene", **parts}, parallel=False, optimize=False)

    def hits(self, origins: Array, directions: Array) -> Hits:
        rays = _rays(origins, directions)
        found = self._scene.ray_intersect(rays)
        normals = dr.mulsign(found.sh_frame.n, -dr.dot(found.sh_frame.n, rays.d))
        triangles = dr.select(
            found.is_valid() & found.shape.has_attribute("vertex_color"), mi.Int(found.prim_index), -1
        )
        is_blocked = self._scene.ray_test(found.spawn_ray(mi.reflect(-rays.d, normals)))
        values = (found.t, normals, triangles, found.bsdf().eval_diffuse_reflectance(found), ~is_blocked)
        dr.eval(values)
        return Hits(*(np.array(each).T for each in values))

    def light(self, origins: Array, directions: Array, seed: int) -> Array:
        """One path for each ray."""
        sampler = mi.load_dict({"type": "independent"})
        sampler.seed(seed, len(directions))
        tracer = mi.load_dict({"type": "path", "max_depth": BOUNCES, "rr_depth": BOUNCES})
        return np.array(tracer.sample(self._scene, sampler, _rays(origins, directions))[0]).T


def _rays(origins: Array, directions: Array) -> Any:
    starts = np.broadcast_to(origins, directions.shape)
    return mi.Ray3f(*(mi.Vector3f(np.ascontiguousarray(each.T, np.float32)) for each in (starts, directions)))


def _matt(colours: dict[str, Any]) -> dict[str, Any]:
    return {"type": "twosided", "side": {"type": "diffuse", "reflectance": colours}}


def _ply(meshes: Sequence[Mesh]) -> bytes:
    starts = np.cumsum([0, *(len(each.points) for each in meshes)])
    points = np.concatenate([np.c_[each.points, each.colours.clip(0.005, 0.9)] for each in meshes]).astype("<f4")
    faces = np.zeros(sum(len(each.triangles) for each in meshes), [("count", "u1"), ("corners", "<i4", 3)])
    faces["count"] = 3
    faces["corners"] = np.concatenate([each.triangles + start for each, start in zip(meshes, starts, strict=False)])
    return _PLY.format(len(points), len(faces)).encode() + points.tobytes() + faces.tobytes()
