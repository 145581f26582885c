"""Photos over HTTP, through the real vision model."""

import json
from base64 import b64decode
from io import BytesIO
from uuid import uuid4

import pytest
from aiohttp import FormData
from PIL import ExifTags, Image

from tests.trays import CAPTION, FOLDER, LUNCH, left_in, lunch_left

TOKEN = {"Authorization": "Bearer secret"}


@pytest.fixture
async def send(connect):
    client, user = await connect(), uuid4().hex

    async def send(text, *photos):
        message = {"user": user, "text": text, "at": "2027-03-01T13:00:00Z"}
        data = FormData({"message": json.dumps(message)}, default_to_multipart=True)
        for each in photos:
            content = each if isinstance(each, bytes) else each.read_bytes()
            data.add_field("file", BytesIO(content), filename="Bed-7-Jones.jpg")
        return await (await client.post("/api/messages", data=data, headers=TOKEN)).json()

    return send


def from_a_phone(path):
    """On its side, and with where it was taken."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Make] = "Pocketcam"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N", ExifTags.GPS.GPSLatitude: (51, 30, 0)}
    Image.open(path).transpose(Image.Transpose.ROTATE_90).save(stream := BytesIO(), "JPEG", exif=exif, quality=90)
    return stream.getvalue()


async def test_a_pair_is_marked_logged_corrected_and_undone(send):
    reply = await send(CAPTION, *LUNCH)
    assert left_in(reply) == lunch_left()
    assert Image.open(BytesIO(b64decode(reply["photo"]["content"]))).format == "JPEG"
    rice = next(each for each in reply["logged"] if each["name"].startswith("Rice"))

    (whole,) = (await send("I ate all the rice"))["logged"]
    assert rice["energy_kcal"] == pytest.approx(whole["energy_kcal"] * (1 - left_in(reply)["rice"] / 10), abs=1)
    await send("undo")
    day = (await send("show my diary"))["diary"]
    assert day["totals"]["energy_kcal"] == pytest.approx(sum(each["energy_kcal"] for each in reply["logged"]), abs=2)


async def test_photos_in_the_wrong_order_are_turned_round(send):
    assert left_in(await send(CAPTION, *LUNCH[::-1])) == lunch_left()


async def test_nothing_of_a_phones_photos_is_kept_or_sent_back(send, assistant, stored):
    await send(CAPTION, from_a_phone(LUNCH[0]))
    waiting = stored()
    reply = await send("", from_a_phone(LUNCH[1]))
    assert left_in(reply) == lunch_left()
    marked = Image.open(BytesIO(b64decode(reply["photo"]["content"])))
    assert (marked.width > marked.height, dict(marked.getexif())) == (True, {})
    for trace in ("Bed-7", "Pocketcam", reply["photo"]["content"][:40]):
        assert trace not in waiting + stored()


async def test_a_covered_cup_is_asked_about(send):
    await send("mum's lunch: porridge, soup and tea", FOLDER / "ward-before.jpg")
    reply = await send("after", FOLDER / "ward-after-with-a-lid.jpg")
    (covered,) = (name for name, left in left_in(reply).items() if left is None)
    assert (len(reply["logged"]), "How much of it was left?" in reply["text"]) == (2, True)
    reply = await send("she drank half")
    assert (left_in(reply)[covered], len(reply["logged"]), "your mother" in reply["text"]) == (5, 1, True)


async def test_another_tray_gets_a_question_and_no_number(send):
    reply = await send("", LUNCH[0], FOLDER / "supper-before.jpg")
    assert ("new meal?" in reply["text"], reply.keys() & {"leftovers", "logged"}) == (True, set())


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
async def test_too_many_pixels_are_refused_without_being_decoded(send, monkeypatch):
    Image.new("1", (11_000, 11_000)).save(stream := BytesIO(), "PNG")
    monkeypatch.setattr("PIL.ImageFile.ImageFile.load", lambda _: pytest.fail("it was decoded"))
    assert "110 megapixels" in (await send("", stream.getvalue()))["text"]
