"""Photos of a meal, through the real vision model."""

import pytest

from tests.trays import CAPTION, LUNCH


@pytest.mark.parametrize("encrypted", [False, True])
async def test_a_before_photo_waits_and_the_after_photo_comes_back_marked(ladle, ana, encrypted):
    await ladle.start(ana.id)
    room = await ana.opens(encrypted=encrypted)
    await ana.uploads(room, f"dad's {CAPTION}", LUNCH[0].read_bytes(), msgtype="m.image", filename="IMG_1.jpg")
    assert "before photo of your father's" in (await ana.hears(room))["body"]

    await ana.uploads(room, "Image", LUNCH[1].read_bytes(), msgtype="m.image")
    letter, marked = await ana.hears(room), await ana.hears(room)
    assert ("of 10 left" in letter["body"], "Logged for your father" in letter["body"]) == (True, True)
    assert (marked["msgtype"], "Chicken" in marked["body"], "file" in marked) == ("m.image", True, encrypted)
    assert (await ana.downloads(marked)).startswith(b"\xff\xd8")
