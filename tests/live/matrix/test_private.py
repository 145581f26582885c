"""Direct chats. The messages are model-written."""

import json
import logging

import pytest
from nio import RoomPreset

from actions.wording import words
from bot.channels.messengers.letters import Letter
from bot.channels.messengers.matrix import inbox
from bot.channels.messengers.matrix.client import ok
from bot.logs import log_to_standard_error

both_ways = pytest.mark.parametrize("encrypted", [False, True], ids=["plain", "encrypted"])
TITLE = "Crème brûlée à l'érable épicée façon grand-mère @room, poêlée de pêches & de mûres très dorées"
RECIPE = {
    "@type": "Recipe",
    "name": TITLE,
    "recipeYield": "2",
    "recipeIngredient": ["200 ml cream", "2 eggs", "2 peaches"],
    "recipeInstructions": ["Whisk the cream and eggs.", "Bake for 30 minutes."],
}


@both_ways
async def test_an_allergy_is_kept_and_a_number_picks_a_meal(ladle, ana, encrypted):
    await ladle.start(ana.id)
    room = await ana.opens(encrypted=encrypted)
    assert "peanut" in await ana.asks(room, "I'm allergic to **peanuts**")
    offer = await ana.asks(room, "what's for dinner?")
    recipe = await ana.asks(room, "2")
    assert f"2. {recipe.split()[0]}" in offer
    assert "Serves" in recipe
    stored = ok(await ana.client.room_messages(room, limit=1)).transport_response
    assert ("Serves" in await stored.text()) is not encrypted


@both_ways
async def test_a_number_in_reply_to_an_old_list_picks_from_that_list(ladle, ana, encrypted):
    await ladle.start(ana.id)
    room = await ana.opens(encrypted=encrypted)
    await ana.says(room, "something with lentils")
    old = await ana.hears(room)
    await ana.asks(room, "actually, a dessert")
    recipe = await ana.asks(room, "2", **{"m.relates_to": {"m.in_reply_to": {"event_id": old["id"]}}})
    assert f"2. {recipe[:12]}" in old["body"]


@both_ways
async def test_files_go_in_and_out(ladle, ana, encrypted):
    await ladle.start(ana.id)
    room = await ana.opens(encrypted=encrypted)
    await ana.uploads(room, "dessert.json", json.dumps(RECIPE).encode())
    answer = await ana.hears(room)
    assert "Crème brûlée" in answer["body"]
    assert (answer["msgtype"], answer["m.mentions"]) == ("m.notice", {})
    assert "pêches &amp; de" in answer["formatted_body"]
    assert f"1. {TITLE}" in await ana.asks(room, "show my recipes")
    assert (await ana.asks(room, "1")).startswith(TITLE)
    await ana.asks(room, "export my data")
    assert "Crème brûlée" in (await ana.downloads(await ana.hears(room))).decode()


async def test_a_chart_is_a_picture_with_a_caption(ladle, ana):
    await ladle.start(ana.id)
    room = await ana.opens()
    await ana.asks(room, "my LDL was 160 mg/dL on 2026-03-01")
    await ana.asks(room, "my LDL was 130 mg/dL on 2026-09-01")
    await ana.says(room, "show my lab results")
    picture = (await ana.sees(room, lambda it: it["content"].get("msgtype") == "m.image"))["content"]
    assert "LDL" in picture["body"]
    assert (await ana.downloads(picture)).startswith(b"\x89PNG")


async def test_what_cannot_be_read_is_told_of(ladle, ana, homeserver):
    await ladle.start(ana.id)
    room = await ana.opens()
    await ana.uploads(room, "small.txt", bytes(20_000_001), info={"size": 10})
    assert "larger than 20 MB" in (await ana.hears(room))["body"]
    await ana.uploads(room, "voice.ogg", b"OggS", msgtype="m.audio")
    assert words("channels.unreadable") in (await ana.hears(room))["body"]
    for url in (f"{homeserver}/health", "mxc://ladle.test/../../v3/account/whoami"):
        await ana.sends(room, {"msgtype": "m.file", "body": "a.txt", "url": url})
        assert words("matrix.foreign_file") in (await ana.hears(room))["body"]


async def test_a_quotation_is_left_out_and_told_of_but_a_replys_copy_is_not_one(ladle, ana):
    await ladle.start(ana.id)
    room = await ana.opens()
    answer = await ana.asks(room, "> I'm allergic to lupin")
    assert words("channels.quoted") in answer and "lupin" not in answer
    assert words("channels.quoted") not in await ana.asks(room, f"> <{ladle.id}> Hello!\n\nI'm allergic to celery")


async def test_the_longest_letters_fit_encrypted_events(ladle, ana, monkeypatch):
    await ladle.start(ana.id)
    room = await ana.opens(encrypted=True)
    text = "\n".join(['<&"é🍲 @a' * 20] * 60 + ["x" * 50_000, "end"])
    monkeypatch.setattr(Letter, "of", lambda *_: Letter(text))
    pages = [await ana.asks(room, "hello")]
    while not pages[-1].endswith("end"):
        pages.append((await ana.hears(room))["body"])
    assert "".join(pages).replace("\n", "") == text.replace("\n", "")


@both_ways
async def test_an_edit_is_read(ladle, ana, encrypted):
    await ladle.start(ana.id)
    room = await ana.opens(encrypted=encrypted)
    first = await ana.says(room, "I'm allergic to sesame")
    await ana.hears(room)
    await ana.edits(room, first, "I'm allergic to sesame and celery")
    assert "celery" in (await ana.hears(room))["body"]


async def test_notices_malformed_events_and_old_thumbs_get_no_answer(ladle, ana):
    await ladle.start(ana.id)
    room = await ana.opens()
    await ana.says(room, "hello")
    old = await ana.hears(room)
    await ana.asks(room, "hello")
    await ana.reacts(room, old["id"])
    await ana.says(room, "I'm allergic to fish", msgtype="m.notice")
    await ana.says(room, "I'm allergic to fish", **{"m.new_content": 7})
    assert "celery" in await ana.asks(room, "I'm allergic to celery")


async def test_a_chat_that_had_a_third_is_a_group_for_good(ladle, ana, ben):
    await ladle.start(ana.id)
    room = await ana.opens()
    await ana.asks(room, "I'm allergic to celery")
    assert "celery" in await ana.asks(room, "Ladle, what do you know about me?")
    await ana.client.room_invite(room, ben.id)
    await ben.client.join(room)
    assert "celery" not in await ok(await ben.client.room_messages(room, limit=50)).transport_response.text()
    await ben.client.room_leave(room)
    assert "celery" not in await ana.asks(room, "Ladle, what do you know about me?")


@pytest.mark.parametrize("options", [{"is_direct": False}, {"preset": RoomPreset.public_chat}], ids=["group", "public"])
async def test_two_alone_in_a_room_need_not_be_in_private(ladle, ana, options):
    await ladle.start(ana.id)
    await ana.asks(await ana.opens(), "I'm allergic to celery")
    answer = await ana.asks(await ana.opens(**options), "Ladle, what do you know about me?")
    assert "celery" not in answer


async def test_an_answer_is_held_back_if_someone_is_invited_meanwhile(ladle, ana, ben, proxy):
    async def invite_first(request):
        await ana.client.room_invite(room, ben.id)
        return await proxy.forward(request)

    await ladle.start(ana.id)
    room = await ana.opens()
    proxy.faults += [("/download/", invite_first)]
    await ana.uploads(room, "labs.txt", b"LDL cholesterol 160 mg/dL")
    assert (await ana.hears(room))["body"] == words("matrix.not_private")


async def test_a_message_without_its_key_is_owned_up_to(ladle, ana, monkeypatch):
    monkeypatch.setattr(inbox, "LATE_KEY_SECONDS", 0)
    await ladle.start(ana.id)
    room = await ana.opens(encrypted=True)
    await ana.sync()
    [device] = ana.client.device_store.active_user_devices(ladle.id)
    ana.client.blacklist_device(device)
    assert await ana.asks(room, "I'm allergic to celery") == words("matrix.undecrypted")
    ana.client.unblacklist_device(device)
    assert "celery" in await ana.asks(room, "I'm allergic to celery")


async def test_no_token_or_text_reaches_the_log(ladle, ana, capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    log_to_standard_error()
    await ladle.start(ana.id)
    room = await ana.opens()
    await ana.sends(room, {"msgtype": "m.image", "body": "celery.png"})
    await ana.sends(room, {"msgtype": "m.file", "body": "celery.txt", "url": "mxc://ladle.test/celery"})
    await ana.hears(room)
    await ana.hears(room)
    log = capsys.readouterr().err
    assert "matrix is connected" in log
    assert "Fetching a file failed" in log
    assert "celery" not in log
    assert ladle.token not in log
