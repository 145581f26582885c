import json
import re

import pytest

from actions.wording import words
from tests.bot.channels.messengers.telegram.people import person, private

pytestmark = pytest.mark.usefixtures("ladle")

LONG_TITLE = "Crème brûlée à la châtaigne façon grand-mère, épicée et dorée, avec écorces d’été séchées!"
PROFILE = "what do you know about me"


def recipe(name, steps="Boil."):
    lines = ["200 g rice", "2 carrots"]
    fields = {"name": name, "recipeYield": 2, "recipeIngredient": lines, "recipeInstructions": steps}
    return json.dumps({"@type": "Recipe", **fields}).encode()


def read(answers):
    return "\n".join(each.text for each in answers)


async def test_people_are_told_apart(api, chat, ana):
    namesake = person("Ana")
    assert "sesame" in read(await chat.say(ana, "I'm allergic to sesame"))
    assert "sesame" not in read(await private(api, namesake).say(namesake, PROFILE))
    assert "sesame" in read(await chat.say(ana, PROFILE))
    assert not api.refused


@pytest.mark.parametrize(("command", "words"), [("/start", "hello"), ("/help", "help")])
async def test_a_command_is_answered_as_its_words_are(api, chat, ana, bo, command, words):
    plainly = read(await private(api, bo).say(bo, words))
    assert read(await chat.say(ana, command)) == plainly.replace("Bo", "Ana") != ""


async def test_an_old_button_still_opens_its_own_dish(api, chat, ana):
    [offer] = await chat.say(ana, "something with lentils")
    title = re.search(r"^2\. ([^(:\n]+)", offer.text, re.M)[1].strip()
    button = next(each for each in offer.buttons if title[:20] in each["text"])
    await chat.say(ana, "actually, a dessert")
    too_old_to_show = {"chat": chat.chat, "message_id": offer.message["message_id"], "date": 0}
    assert title in (await chat.press(ana, too_old_to_show, button["callback_data"]))[0].text.split("\n")[0]
    assert not api.unanswered


async def test_a_long_accented_title_fits_a_button_that_picks_it(api, chat, ana):
    assert len(LONG_TITLE) == 90
    await chat.say(ana, document=chat.document("dish.json", recipe(LONG_TITLE, "Stir widdershins.")))
    [offer] = await chat.say(ana, "show my recipes")
    button = next(each for each in offer.buttons if "Crème brûlée" in each["text"])
    assert "Stir widdershins" in read(await chat.press(ana, offer.message, button["callback_data"]))
    assert not api.refused


async def test_a_button_that_is_not_theirs_is_answered_and_does_nothing(api, chat, ana, bo):
    [offer] = await chat.say(ana, "something with lentils")
    other = private(api, bo)
    for data in (offer.buttons[0]["callback_data"], "no such key"):
        assert read(await other.press(bo, offer.message | {"chat": other.chat}, data)) == words("taps.passed")
    assert not api.unanswered


async def test_a_long_recipe_with_markup_arrives_whole_and_as_text(api, chat, ana):
    title = "<b>Pie</b> & @everyone /start"
    steps = [f"Stir 🥕🥕🥕 a < b, see evil.example/x and ask @bo_{n} to *fold* it well." for n in range(60)]
    await chat.say(ana, document=chat.document("pie.json", recipe(title, steps)))
    [offer] = await chat.say(ana, "show my recipes")
    pages = await chat.say(ana, "1")
    assert "& @everyone /start" in offer.text
    assert len(pages) > 1
    assert [step for step in steps if step not in read(pages)] == []
    assert set().union(*(each.kinds for each in api.sent)) <= {"bold", "code"}
    assert all(json.loads(each.fields["link_preview_options"])["is_disabled"] for each in api.sent)
    assert not any(each.buttons for each in pages[:-1])
    assert not api.refused


async def test_an_album_is_one_message_with_its_caption_and_keeps_its_place(api, chat, ana):
    chat.write(ana, "I'm allergic to celery", document=chat.document("a.json", recipe("Ash rice")), media_group_id="9")
    await api.until(lambda: api.calls.count("getUpdates") > 1)
    chat.write(ana, document=chat.document("b.json", recipe("Birch rice")), media_group_id="9")
    album, listing = await chat.say(ana, "show my recipes")
    assert all(each in album.text for each in ("Ash rice", "Birch rice", "celery"))
    assert "Birch rice" in listing.text


async def test_a_file_that_is_too_large_is_refused_unfetched(api, chat, ana):
    assert "20 MB" in read(await chat.say(ana, document=chat.document("big.pdf", b"", file_size=21 * 2**20)))
    assert "getFile" not in api.calls


async def test_a_path_on_this_machine_is_never_read_as_a_download(api, chat, ana, tmp_path):
    (path := tmp_path / "local.json").write_bytes(recipe("Local rice"))
    api.files[str(path)] = b""
    answer = read(await chat.say(ana, document=chat.document("a.json", b"", file_id=str(path))))
    assert words("channels.not_fetched") in answer


async def test_a_voice_note_is_answered(api, chat, ana):
    assert words("channels.unreadable") in read(await chat.say(ana, voice=chat.document("", b"", duration=3)))
    assert "getFile" not in api.calls


async def test_an_export_comes_as_a_file(chat, ana):
    await chat.say(ana, "I'm allergic to sesame")
    file = (await chat.say(ana, "export my data"))[-1]
    assert file.fields["name"] == "ladle.json"
    assert "sesame" in json.dumps(json.loads(file.fields["content"]))


async def test_a_chart_comes_as_a_photo_with_its_words(chat, ana):
    await chat.say(ana, "my ferritin is 45 µg/L", date=1_798_000_000)
    await chat.say(ana, "my ferritin is 78 µg/L", date=1_798_800_000)
    picture = (await chat.say(ana, "show my lab results", date=1_798_800_100))[-1]
    assert "photo" in picture.fields
    assert "78" in picture.text


async def test_an_edit_of_the_last_message_is_taken_up_and_an_unchanged_one_is_not(chat, ana):
    message = chat.write(ana, "I'm allergic to seasame and")
    await chat.answers()
    assert not await chat.edit(message, "I'm allergic to seasame and")
    assert "mustard" in read(await chat.edit(message, "I'm allergic to sesame and mustard"))
    assert "celery" in read(await chat.edit(message, "I'm allergic to sesame, mustard and celery"))


async def test_forwarded_words_are_not_the_senders_but_a_forwarded_file_is_read(chat, ana, bo):
    origin = {"type": "user", "date": 1, "sender_user": bo}
    assert words("channels.quoted") in read(await chat.say(ana, "I'm allergic to lupin", forward_origin=origin))
    file = chat.document("a.json", recipe("Cedar rice"))
    assert "Cedar rice" in read(await chat.say(ana, "I'm vegan", document=file, forward_origin=origin))
    assert not re.search("lupin|vegan", read(await chat.say(ana, PROFILE)))
