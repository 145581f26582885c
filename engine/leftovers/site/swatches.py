"""Knowing a photo again, under another name, format or size, by a few dots of its colour."""

from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

if TYPE_CHECKING:
    from engine.leftovers.photos import Photo

SIDE = 12  # dots
SAME = 6  # the levels of 255 by which saving a photo again may change a dot


def swatch_of(photo: "Photo") -> bytes:
    return photo.image.resize((SIDE, SIDE), Image.Resampling.BILINEAR).tobytes()


def is_among(swatch: bytes, others: bytes) -> bool:
    """The others are end to end."""
    apart = np.frombuffer(others, np.uint8).reshape(-1, len(swatch)).astype(np.int16) - np.frombuffer(swatch, np.uint8)
    return bool((np.abs(apart) <= SAME).all(axis=1).any())
