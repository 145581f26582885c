import struct
import subprocess
import sys
import time
import zlib
from datetime import datetime
from io import BytesIO
from random import Random

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms
from pillow_heif import from_pillow

from engine.importers import limits
from engine.importers.faults import Refused
from engine.leftovers.photos import FORMATS, LONGEST_SIDE, opened

CORNERS = [[(200, 40, 40), (40, 160, 60)], [(40, 60, 200), (230, 220, 90)]]
# How a camera stores an upright scene, for each value of the tag, by the EXIF standard's table of rows and columns.
STORED = {
    1: lambda scene: scene,
    2: lambda scene: scene[:, ::-1],
    3: lambda scene: scene[::-1, ::-1],
    4: lambda scene: scene[::-1],
    5: lambda scene: scene.swapaxes(0, 1),
    6: lambda scene: scene[:, ::-1].swapaxes(0, 1),
    7: lambda scene: scene[::-1, ::-1].swapaxes(0, 1),
    8: lambda scene: scene[::-1].swapaxes(0, 1),
}


def scene(size=(320, 240)):
    return Image.fromarray(np.uint8(CORNERS)).resize(size, Image.Resampling.NEAREST)


def saved(image, kind="JPEG", **options):
    stream = BytesIO()
    if kind == "HEIF":  # without teaching Pillow the format, which `opened` must do
        from_pillow(image).save(stream, **options)
    else:
        image.save(stream, kind, **options)
    return stream.getvalue()


def corners(image):
    return np.asarray(image, int)[image.height // 4 :: image.height // 2, image.width // 4 :: image.width // 2]


def is_upright(photo):
    return photo.image.mode == "RGB" and np.allclose(corners(photo.image), CORNERS, atol=30)


def exif(orientation=1, taken="2027:03:01 12:05:00"):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = orientation
    tags[ExifTags.IFD.Exif] = {ExifTags.Base.DateTimeOriginal: taken}
    tags[ExifTags.IFD.GPSInfo] = {
        ExifTags.GPS.GPSLatitude: (45.0, 24.0, 9.0),
        ExifTags.GPS.GPSAreaInformation: b"Ward 9",
    }
    return tags.tobytes()


def display_p3():
    """sRGB's profile with the primaries of P3, which has the same curves."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.292, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, xyz in primaries.items():
        (place,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, place + 8, *(round(each * 65536) for each in xyz))
    return bytes(profile)


def png_that_claims(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    png = saved(scene(), "PNG")
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize("kind", ["JPEG", "HEIF", "AVIF", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", STORED)
def test_a_photo_is_upright_however_the_phone_was_held(kind, orientation):
    stored = Image.fromarray(STORED[orientation](np.asarray(scene())))
    photo = opened(saved(stored, kind, exif=exif(orientation)))
    assert is_upright(photo)
    assert photo.size == photo.image.size == (320, 240)


def test_48_megapixels_are_shrunk_and_keep_their_upright_size():
    content = saved(scene((6048, 8064)).transpose(Image.Transpose.ROTATE_90), exif=exif(6))
    began = time.thread_time()
    photo = opened(content)
    assert time.thread_time() - began < 1
    assert is_upright(photo)
    assert (photo.size, photo.image.size) == ((6048, 8064), (960, LONGEST_SIDE))


def test_a_heic_is_not_mistaken_for_its_thumbnail():
    photo = opened(saved(scene((1600, 1200)), "HEIF", thumbnails=[320], enc_params={"preset": "ultrafast"}))
    assert (photo.size, photo.image.size) == ((1600, 1200), (LONGEST_SIDE, 960))


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        ("RGB", "JPEG", {"progressive": True}),
        ("RGB", "MPO", {"save_all": True, "append_images": [Image.new("L", (160, 120))]}),  # an iPhone's gain map
        ("RGB", "JPEG", {"icc_profile": b"no profile"}),
        ("CMYK", "JPEG", {}),
        ("CMYK", "JPEG", {"icc_profile": display_p3()}),
        ("P", "PNG", {}),
        ("P", "GIF", {}),
        ("RGBA", "PNG", {}),
        ("RGB", "BMP", {}),
    ],
)
def test_colours_survive_each_way_of_storing_them(mode, kind, options):
    assert is_upright(opened(saved(scene((1600, 1200)).convert(mode), kind, **options)))


def test_the_film_after_a_motion_photo_is_passed_over():
    assert is_upright(opened(saved(scene()) + b"\0\0\0\x18ftypmp42" + b"\xff\xda" * 500))


@pytest.mark.parametrize(("kind", "depth"), [("JPEG", np.uint8), ("PNG", np.uint16), ("TIFF", np.uint16)])
def test_grey_keeps_its_levels(kind, depth):
    grey = scene().convert("L")
    levels = np.asarray(grey, depth) * (np.iinfo(depth).max // 255)
    photo = opened(saved(Image.fromarray(levels), kind))
    assert np.allclose(corners(photo.image), corners(grey.convert("RGB")), atol=2)


@pytest.mark.parametrize(("mode", "options"), [("RGBA", {}), ("LA", {}), ("P", {"transparency": 0})])
def test_what_is_transparent_is_white(mode, options):
    assert opened(saved(Image.new(mode, (200, 200)), "PNG", **options)).image.getpixel((9, 9)) == (255, 255, 255)


@pytest.mark.parametrize("kind", ["JPEG", "HEIF"])
def test_display_p3_is_turned_into_srgb(kind):
    photo = opened(saved(Image.new("RGB", (200, 200), (200, 100, 50)), kind, icc_profile=display_p3()))
    assert np.allclose(photo.image.getpixel((9, 9)), (215, 93, 31), atol=4)


@pytest.mark.parametrize("kind", ["JPEG", "HEIF", "PNG", "WEBP"])
def test_only_the_time_is_kept_of_what_the_camera_noted(kind):
    content = saved(scene(), kind, exif=exif(), xmp=b"<x>Ward 9</x>", comment="Ward 9")
    photo = opened(content)
    assert b"Ward 9" in content
    assert (photo.image.info, dict(photo.image.getexif())) == ({}, {})
    assert photo.taken == datetime.fromisoformat("2027-03-01T12:05")


@pytest.mark.parametrize("taken", ["0000:00:00 00:00:00", "    :  :     :  :  ", ""])
def test_a_clock_that_was_never_set_gives_no_time(taken):
    assert opened(saved(scene(), exif=exif(taken=taken))).taken is None


@pytest.mark.filterwarnings("ignore:::PIL")
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_broken_exif_costs_no_photo(kind):
    for tags in (exif(6)[:40], b"Exif\0\0rubbish", *(spoilt(exif(6), seed, after=6) for seed in range(40))):
        assert sorted(opened(saved(scene(), kind, exif=tags)).size) == [240, 320]


def spoilt(content, seed, after=0):
    dice, content = Random(seed), bytearray(content)
    for _ in range(4):
        content[dice.randrange(after, min(len(content), 700))] = dice.randrange(256)
    return bytes(content)


@pytest.mark.filterwarnings("ignore:::PIL")
@pytest.mark.parametrize("kind", FORMATS)
def test_a_damaged_file_is_opened_or_refused_and_half_of_one_is_refused(kind):
    content = saved(Image.effect_noise((160, 120), 60).convert("RGB"), kind, exif=exif())
    with pytest.raises(Refused, match="damaged"):
        opened(content[: len(content) // 2])
    for seed in range(30):
        try:
            assert opened(spoilt(content, seed)).image.mode == "RGB"
        except Refused as error:
            assert str(error).startswith(("it ", "at "))


@pytest.mark.filterwarnings("ignore:::PIL")
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "is not a JPEG"),
        (lambda: b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 500 500\n", "is not a JPEG"),
        (lambda: png_that_claims(11_000, 11_000), "110 megapixels"),
        (lambda: png_that_claims(60_000, 60_000), "110 megapixels"),
        (lambda: saved(scene()) + bytes(limits.MOST_PHOTO_BYTES), "50 MB"),
        (lambda: saved(scene(), progressive=True)[:-2] + b"\xff\xda" * 500, "100 scans"),
        (lambda: saved(scene((64, 48))), "too small"),
        (lambda: saved(scene((2000, 200))), "too narrow"),
    ],
)
def test_what_is_no_photo_of_a_meal_is_refused_at_once(content, cause):
    content, began = content(), time.thread_time()
    with pytest.raises(Refused, match=cause):
        opened(content)
    assert time.thread_time() - began < 0.2


def test_pillow_prints_no_warning():
    script = "import sys; from engine.leftovers.photos import opened; print(opened(sys.stdin.buffer.read()).size)"
    done = subprocess.run([sys.executable, "-c", script], input=saved(scene(), exif=exif()[:40]), capture_output=True)
    assert (done.stdout, done.stderr) == (b"(320, 240)\n", b"")
