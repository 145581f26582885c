"""The two ways in which the backbone looks at a photo: the whole of it, and one vessel from close by."""

import numpy as np
from PIL import Image, ImageOps

from engine.leftovers.backbone import Floats, patches
from engine.leftovers.rims import Rim

TRAY_PATCHES = 768
CLOSE_PATCHES = 14  # a side
CLOSE_MARGIN = 1.3  # how much wider than its rim a vessel's view is
SHARPEST = 672  # pixels along the photo, as in training


def whole(image: Image.Image) -> Floats:
    side = np.sqrt(image.width * image.height / TRAY_PATCHES)
    return patches(image, round(image.height / side), round(image.width / side))


def close_up(image: Image.Image, rim: Rim) -> Floats:
    return patches(cropped(image, rim), CLOSE_PATCHES, CLOSE_PATCHES)


def cropped(image: Image.Image, rim: Rim, resample: Image.Resampling = Image.Resampling.BICUBIC) -> Image.Image:
    """What is outside the photo is black."""
    x, y, reach = np.array([rim.x, rim.y, rim.radius * CLOSE_MARGIN]) * max(image.size)
    side = CLOSE_PATCHES * 14
    return image.transform((side, side), Image.Transform.EXTENT, (x - reach, y - reach, x + reach, y + reach), resample)


def as_trained(image: Image.Image) -> Image.Image:
    return ImageOps.contain(image, (SHARPEST, SHARPEST))
