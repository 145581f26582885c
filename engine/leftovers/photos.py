"""A photo as a phone gives it, reduced to upright pixels. Its location and other metadata are dropped."""

import struct
import warnings
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from io import BytesIO

from PIL import ExifTags, Image, ImageCms

from engine.importers import limits
from engine.importers.faults import Refused

LONGEST_SIDE = 1280  # of what is looked at and shown
SHORTEST_SIDE = 112
MOST_SCANS = 100  # a progressive JPEG has about ten, and each is a pass over all its pixels
FORMATS = ("JPEG", "PNG", "HEIF", "AVIF", "WEBP", "GIF", "TIFF", "BMP")

# By EXIF's orientation. Pillow's `exif_transpose` also writes the EXIF again, and so fails on a broken tag.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, LookupError, struct.error)

# Of odd EXIF and of many pixels, which are dealt with here. It is set for good, as `catch_warnings` is not thread-safe.
warnings.filterwarnings("ignore", module=r"PIL\.")


@dataclass(frozen=True)
class Photo:
    image: Image.Image  # upright sRGB, no larger than LONGEST_SIDE
    size: tuple[int, int]  # upright, before it was shrunk. Boxes are in these pixels
    taken: datetime | None = None  # by the camera's clock, to tell before from after


def opened(content: bytes) -> Photo:
    limits.check_size(len(content), limits.MOST_PHOTO_BYTES, "a photo")
    _learn_heic()
    try:
        with Image.open(BytesIO(content), formats=FORMATS) as image:
            _check(image, content)
            return _photo(image)
    except Image.DecompressionBombError:
        raise _too_large() from None
    except _DAMAGE:  # each decoder has its own
        raise Refused("it is damaged, or is not a JPEG, PNG, HEIC, AVIF, WebP, GIF, TIFF or BMP photo") from None


@cache
def _learn_heic() -> None:
    from pillow_heif import register_heif_opener  # its codecs take memory, and many servers never see a photo

    register_heif_opener(depth_images=False, aux_images=False)


def _check(image: Image.Image, content: bytes) -> None:
    """Before any pixel is decoded."""
    width, height = image.size
    if width * height > limits.MOST_PHOTO_PIXELS:
        raise _too_large()
    if min(width, height) < max(SHORTEST_SIDE, max(width, height) / 8):
        raise Refused(f"at {width} by {height} pixels it is too small or too narrow to show a meal")
    if image.info.get("progressive"):
        limits.check_count(content.count(b"\xff\xda"), MOST_SCANS, "scans")


def _photo(image: Image.Image) -> Photo:
    """The decoders of HEIC and TIFF turn a photo themselves, and by the time it is loaded have cleared its tag."""
    width, height = image.size
    small = _in_srgb(_shrunk(image), image.info.get("icc_profile"))
    orientation, taken = _noted(image)
    upright = small.transpose(_TURNS[orientation]) if orientation in _TURNS else small
    upright.info = {}
    return Photo(upright, (height, width) if orientation in (5, 6, 7, 8) else (width, height), taken)


def _shrunk(image: Image.Image) -> Image.Image:
    """Opaque, and with eight bits a channel."""
    if image.mode.startswith("I"):  # grey in 16 bits, which `convert` would clip to white
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    elif image.has_transparency_data:
        image = image if image.mode == "RGBA" else image.convert("RGBA")
    elif image.mode in ("P", "1"):  # which would be shrunk by dropping pixels
        image = image.convert("RGB")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), reducing_gap=1.0)  # a JPEG is then decoded at about that size
    if image.mode != "RGBA":
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones save Display P3, which looks duller if it is taken for sRGB."""
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
    return image.convert("RGB")


def _noted(image: Image.Image) -> tuple[int, datetime | None]:
    """Its orientation and its time, as far as its EXIF can be read."""
    orientation, taken = 1, None
    with suppress(*_DAMAGE):
        exif = image.getexif()
        orientation = int(exif.get(ExifTags.Base.Orientation, 1))
        told = exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal]
        taken = datetime.fromisoformat(str(told)[:19].replace(":", "-", 2))  # with no zone, so that any two compare
    return orientation, taken


def _too_large() -> Refused:
    return Refused(f"it has more than {limits.MOST_PHOTO_PIXELS // 1_000_000} megapixels, the limit for a photo")
