"""A photo as a phone gives it, reduced to upright pixels. Nothing else of the file is kept, its location least of all."""

import warnings
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO

from PIL import ExifTags, Image, ImageOps
from pillow_heif import register_heif_opener

from engine.importers import limits
from engine.importers.faults import Refused

LONGEST_SIDE = 1280  # of what is looked at and shown
SHORTEST_SIDE = 112
FORMATS = ("JPEG", "PNG", "HEIF", "AVIF", "WEBP", "GIF", "TIFF", "BMP")

register_heif_opener(thumbnails=False, depth_images=False)


@dataclass(frozen=True)
class Photo:
    image: Image.Image  # upright RGB, no larger than LONGEST_SIDE
    size: tuple[int, int]  # upright, before it was shrunk. Boxes are in these pixels
    taken: datetime | None = None  # by the camera's clock, to tell before from after


def opened(content: bytes) -> Photo:
    limits.check_size(len(content), limits.MOST_PHOTO_BYTES, "a photo")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(content), formats=FORMATS) as image:
            return _photo(image)
    except Image.DecompressionBombError:
        raise _too_large() from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):  # each decoder has its own
        raise Refused("it is damaged, or is not a JPEG, PNG, HEIC, AVIF, WebP, GIF, TIFF or BMP photo") from None


def _photo(image: Image.Image) -> Photo:
    width, height = image.size
    if width * height > limits.MOST_PHOTO_PIXELS:
        raise _too_large()
    if min(width, height) < max(SHORTEST_SIDE, max(width, height) / 8):
        raise Refused(f"at {width} by {height} pixels it is too small or too narrow to show a meal")
    exif = image.getexif()
    is_on_its_side = exif.get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), reducing_gap=1.0)  # a JPEG is then decoded at that size
    upright = ImageOps.exif_transpose(image).convert("RGB")
    upright.info.clear()
    return Photo(upright, (height, width) if is_on_its_side else (width, height), _taken(exif))


def _taken(exif: Image.Exif) -> datetime | None:
    try:
        told = exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal]
        return datetime.fromisoformat(str(told).replace(":", "-", 2))
    except (KeyError, ValueError):
        return None


def _too_large() -> Refused:
    return Refused(f"it has more than {limits.MOST_PHOTO_PIXELS // 1_000_000} megapixels, the limit for a photo")
