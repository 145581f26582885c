"""A stand-in for the vision model, so that a test of the dialogue can say exactly what a photo shows.

A photo is written as "rice 10, soup 4, milk covered": kinds of dish, each with what is left. "plate" is bare tableware,
and "cat" has no food.
"""

from io import BytesIO
from statistics import fmean
from types import SimpleNamespace

from PIL import Image

from engine.importers.files import File
from engine.leftovers.estimates import UNTOUCHED, Box, Dish, Estimate, Unclear
from engine.leftovers.kinds import KINDS
from engine.leftovers.sighting import Sighting, Vessel, current_model

SIZE = (800, 600)
_SCENES: list[str] = []


def photo(scene, name="IMG_0001.png"):
    """Its colour is the scene's number."""
    _SCENES.append(scene)
    Image.new("RGB", SIZE, (*divmod(len(_SCENES) - 1, 256), 0)).save(stream := BytesIO(), "PNG")
    return File.holding(name, stream.getvalue())


def sight(photo):
    high, low, _ = photo.image.getpixel((0, 0))
    scene = _SCENES[256 * high + low]
    told = [] if scene in ("plate", "cat") else [each.rpartition(" ") for each in scene.split(", ")]
    dishes = [
        Dish(
            name=kind,
            kinds={kind: 0.9},
            is_liquid=KINDS[kind].is_liquid,
            share=1 / len(told),
            left=None if left == "covered" else float(left),
            hindrance="covered" if left == "covered" else None,
            box=Box(20 + 150 * place, 100 + (0 if left in ("10", "covered") else 5), 130, 130),
        )
        for place, (kind, _, left) in enumerate(told)
    ]
    plate = Vessel(
        middle=(0.5, 0.5), radius=0.3, area=0.3, box=Box(0, 0, *SIZE), look=(), contents=(), is_covered=False, liquid=0
    )
    return Sighting(model=current_model(), vessels=(plate,) * (scene != "cat"), morsels=(), dishes=tuple(dishes))


def compare(before, after):
    served, remains = ({each.name: each for each in seen.dishes} for seen in (before, after))
    if remains.keys() - served.keys():
        raise Unclear("different_tray")
    if any((each.left or 0) > (served[name].left or UNTOUCHED) for name, each in remains.items()):
        raise Unclear("reversed")
    dishes = [_compared(each, remains.get(each.name)) for each in before.dishes]
    if not (lefts := [each.left for each in dishes if each.left is not None]):
        raise Unclear("covered")
    return Estimate(left=fmean(lefts), dishes=tuple(dishes))


def _compared(served, remains):
    """A liquid that is not in the after photo has been taken away, and a solid food eaten."""
    hindrance = served.hindrance or (remains.hindrance if remains else "missing" if served.is_liquid else None)
    left = None if hindrance else remains.left if remains else 0
    return served.model_copy(update={"left": left, "hindrance": hindrance, "box_after": remains and remains.box})


def seen(photo):
    return SimpleNamespace(sighting=sight(photo))


def stand_in(monkeypatch):
    monkeypatch.setattr("bot.looking.scene_of", seen)
    monkeypatch.setattr("engine.leftovers.comparing.compare", compare)
