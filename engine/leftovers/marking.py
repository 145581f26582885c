"""A photo with each dish outlined, numbered and named, with what is left of it."""

from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from itertools import cycle
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

from engine.english import capitalised
from engine.leftovers.estimates import UNTOUCHED, Box
from engine.leftovers.photos import LONGEST_SIDE, Photo

# Light, so that each stands out from the dark edge that it is drawn on, whatever lies behind that.
COLOURS = ("#ffd166", "#7fd8ff", "#ff9f80", "#8ee6a8", "#e2b6ff", "#ffffff")
INK = "#1d1712"
LETTER_SIZES = (46, 36, 26, 16)  # in pixels. On a phone the first is about as large as a chat's small print
LONGEST_NAME = 18  # characters
STROKE = 8  # pixels


class Mark(NamedTuple):
    number: int
    name: str
    left: float | None
    box: Box  # in the pixels of `Photo.size`


def marked(photo: Photo, marks: Sequence[Mark]) -> bytes:
    """A JPEG with no metadata. Labels are as large as lets them all lie apart."""
    image = ImageOps.contain(photo.image, (LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BICUBIC)
    boxes = [Box(*(round(each * image.width / photo.size[0]) for each in mark.box)) for mark in marks]
    for size in LETTER_SIZES:
        texts = [_worded(mark, _font(size), image.width - 2 * size) for mark in marks]
        labels = laid_out(boxes, [_extent(text, _font(size)) for text in texts], image.size)
        if len(labels) == len(marks):
            break
    draw = ImageDraw.Draw(image)
    for box, colour in zip(boxes, cycle(COLOURS)):
        _outline(draw, box, colour)
    for box, label, colour in zip(boxes, labels, cycle(COLOURS), strict=False):
        _tie(draw, box, label, colour)
    for label, text, colour in zip(labels, texts, cycle(COLOURS), strict=False):
        _letter(draw, label, text, colour, _font(size))
    image.info.clear()
    image.save(stream := BytesIO(), "JPEG", quality=82, subsampling=0)
    return stream.getvalue()


def laid_out(boxes: Sequence[Box], extents: Sequence[tuple[int, int]], frame: tuple[int, int]) -> list[Box]:
    """Each label takes the free place that is nearest to its dish's top edge. It stops at one that has none."""
    labels: list[Box] = []
    for box, (w, h) in zip(boxes, extents, strict=True):
        x, y = np.meshgrid(*(np.arange(STROKE, room - STROKE, STROKE) for room in (frame[0] - w, frame[1] - h)))
        is_free = np.ones_like(x, bool)
        for other in labels:
            is_beside = (x + w + STROKE <= other.x) | (other.x + other.w + STROKE <= x)
            is_free &= is_beside | (y + h + STROKE <= other.y) | (other.y + other.h + STROKE <= y)
        if not is_free.any():
            break
        x, y = x[is_free], y[is_free]
        nearest = np.hypot(x + (w - box.w) / 2 - box.x, y + h / 2 - box.y).argmin()
        labels.append(Box(int(x[nearest]), int(y[nearest]), w, h))
    return labels


def _worded(mark: Mark, font: ImageFont.FreeTypeFont, room: int) -> tuple[str, str]:
    number, amount = str(mark.number), "?" if mark.left is None else f"{round(mark.left, 1):g}/{UNTOUCHED:g}"
    name = _writable(mark.name, font)
    ends = range(min(len(name), LONGEST_NAME), 0, -1)
    cuts = (name if end == len(name) else f"{name[:end].rstrip()}…" for end in ends)
    fitting = (each for each in cuts if _extent((number, f"{each} {amount}"), font)[0] <= room)
    return number, f"{next(fitting, '')} {amount}".strip()


def _writable(name: str, font: ImageFont.FreeTypeFont) -> str:
    """A word in a script that the font lacks is left out. The number leads to it in the text."""
    tofu = bytes(font.getmask("\uffff"))
    words = normalize("NFC", name).split()[:LONGEST_NAME]
    name = " ".join(word for word in words if all(bytes(font.getmask(each)) != tofu for each in set(word)))
    return capitalised(name)


def _extent(text: tuple[str, str], font: ImageFont.FreeTypeFont) -> tuple[int, int]:
    return round(sum(_cell(part, font) for part in text)), round(1.4 * font.size)


def _cell(text: str, font: ImageFont.FreeTypeFont) -> float:
    return font.getlength(text) + 0.6 * font.size


def _outline(draw: ImageDraw.ImageDraw, box: Box, colour: str) -> None:
    for grown, ink, width in ((2, INK, STROKE + 4), (0, colour, STROKE)):
        corners = (box.x - grown, box.y - grown, box.x + box.w + grown, box.y + box.h + grown)
        draw.rounded_rectangle(corners, 3 * STROKE + grown, outline=ink, width=width)


def _tie(draw: ImageDraw.ImageDraw, box: Box, label: Box, colour: str) -> None:
    """A line from a label to its dish, which shows only if the label was pushed away."""
    x, y = label.x + label.w // 2, label.y + label.h // 2
    ends = (x, y, min(max(x, box.x), box.x + box.w), min(max(y, box.y), box.y + box.h))
    draw.line(ends, INK, STROKE + 4)
    draw.line(ends, colour, STROKE)


def _letter(
    draw: ImageDraw.ImageDraw, label: Box, text: tuple[str, str], colour: str, font: ImageFont.FreeTypeFont
) -> None:
    x, y, w, h = label
    divide = x + _cell(text[0], font)
    draw.rounded_rectangle((x, y, x + w, y + h), h // 4, INK, colour, 2)
    draw.rounded_rectangle((x, y, divide, y + h), h // 4, colour, corners=(True, False, False, True))
    draw.text(((x + divide) / 2, y + h / 2), text[0], INK, font, "mm")
    draw.text(((divide + x + w) / 2, y + h / 2), text[1], "white", font, "mm")


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    """Matplotlib's, found without the half second that importing it takes."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    return ImageFont.truetype(Path(spec.origin).with_name("mpl-data") / "fonts/ttf/DejaVuSans-Bold.ttf", size)
