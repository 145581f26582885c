"""Photos of a meal, through the real vision model."""

from tests.trays import CAPTION, LUNCH


async def test_two_photos_in_a_message_are_logged(slack, ana, dm):
    files = [slack.file(each.name, each.read_bytes()) for each in LUNCH]
    (letter,) = await slack.say(ana, dm, CAPTION, files=files)
    assert ("of 10 left" in letter.text, "Logged" in letter.text) == (True, True)
    (marked,) = slack.api.shared[dm]
    assert (marked["content"][:2], "Chicken" in marked["alt_txt"]) == (b"\xff\xd8", True)
