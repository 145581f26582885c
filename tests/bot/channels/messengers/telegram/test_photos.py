"""Photos of a meal, through the real vision model."""

import pytest

from tests.trays import CAPTION, LUNCH

pytestmark = pytest.mark.usefixtures("ladle")


def sizes(chat, path):
    return [chat.document("", path.read_bytes(), width=800, height=600)]


async def test_an_album_comes_back_marked_and_a_button_logs_it(chat, ana):
    chat.write(ana, photo=sizes(chat, LUNCH[0]), media_group_id="4")
    letter, marked = await chat.say(ana, photo=sizes(chat, LUNCH[1]), media_group_id="4")
    assert ("of 10 left" in letter.text, "Logged" in letter.text) == (True, False)
    assert marked.fields["content"].startswith(b"\xff\xd8")
    yes = next(each for each in letter.buttons if each["text"] == "Yes")
    assert "Logged" in (await chat.press(ana, letter.message, yes["callback_data"]))[0].text


async def test_a_before_photo_waits_for_the_next(chat, ana):
    (waiting,) = await chat.say(ana, f"dad's {CAPTION}", photo=sizes(chat, LUNCH[0]))
    letter, marked = await chat.say(ana, document=chat.document("IMG_2.JPG", LUNCH[1].read_bytes()))
    assert ("before photo" in waiting.text, "Logged for your father" in letter.text) == (True, True)
    assert "Chicken" in marked.text
