"""Being let in, restarts and failures. The messages are model-written."""

import asyncio

import pytest
from aiohttp import web

from actions.wording import words
from bot.channels.messengers.matrix import client, inbox, timeline
from bot.channels.messengers.posts import Misconfigured
from tests.live.matrix.people import PATIENCE_SECONDS
from tests.live.matrix.proxy import bad_gateway, limit_rate


async def test_a_strangers_invitation_is_declined(ladle, ana, ben):
    await ladle.start(ana.id)
    room = await ben.creates(ladle.id, is_direct=True)
    event = await ben.sees(room, lambda it: it["sender"] == ladle.id)
    assert (event["content"]["membership"], event["content"]["reason"]) == ("leave", words("matrix.declined"))


async def test_a_stranger_in_a_group_is_told_their_id(ladle, ana, ben):
    await ladle.start(ana.id)
    room = await ana.opens(ben)
    await ben.says(room, "Ladle, what's for dinner?")
    assert ben.id in (await ana.hears(room))["body"]


async def test_an_allowed_room_is_joined(ladle, ana):
    room = await ana.creates(ladle.id)
    await ladle.start(room)
    assert (await ana.hears(room))["body"] == words("matrix.arrived_in_group")
    assert "celery" in await ana.asks(room, "Ladle, I'm allergic to celery")


@pytest.mark.parametrize("encrypted", [False, True], ids=["plain", "encrypted"])
async def test_a_message_that_comes_with_the_invitation_is_answered_once(ladle, ana, encrypted):
    await ladle.start(ana.id)
    await ana.opens()
    await ladle.stop()
    room = await ana.creates(ladle.id, is_direct=True, encrypted=encrypted)
    await ana.says(room, "I'm allergic to fish")
    await ladle.start(ana.id)
    await ana.hears(room)
    assert "fish" in (await ana.hears(room))["body"]
    assert "celery" in await ana.asks(room, "I'm allergic to celery")


async def test_history_from_before_the_invitation_is_not_read(ladle, ana):
    await ladle.start(ana.id)
    await ana.opens()
    room = await ana.creates()
    await ana.says(room, "Ladle, I'm allergic to fish")
    await ana.client.room_invite(room, ladle.id)
    await ana.hears(room)
    assert "celery" in await ana.asks(room, "Ladle, I'm allergic to celery")


@pytest.mark.parametrize("encrypted", [False, True], ids=["plain", "encrypted"])
async def test_a_restart_answers_what_came_meanwhile_in_order_across_a_gap(ladle, ana, encrypted, monkeypatch):
    monkeypatch.setitem(client.FILTER["room"], "timeline", {"limit": 2})
    monkeypatch.setattr(timeline, "PAGE", 2)
    await ladle.start(ana.id)
    room = await ana.opens(encrypted=encrypted)
    await ana.asks(room, "I'm allergic to fish")
    await ladle.stop()
    await ana.client.room_redact(room, await ana.says(room, "I'm allergic to milk"))
    foods = ["celery", "sesame", "mustard", "soy", "lupin"]
    for food in foods:
        await ana.says(room, f"I'm allergic to {food}")
    await ladle.start(ana.id)
    for food in foods:
        assert food in (await ana.hears(room))["body"]
    assert "milk" not in await ana.asks(room, "what do you know about me?")


async def test_a_redelivery_is_answered_once(ladle, ana):
    await ladle.start(ana.id)
    room = await ana.opens()
    before = ladle.relay.bookmark()
    await ana.asks(room, "I'm allergic to fish")
    await ladle.stop()
    await ladle.relay.move_bookmark(before)
    await ladle.start(ana.id)
    assert "celery" in await ana.asks(room, "I'm allergic to celery")


async def test_limits_and_lost_connections_lose_and_repeat_nothing(ladle, ana, proxy):
    await ladle.start(ana.id)
    room = await ana.opens()
    proxy.faults += [
        (path, each) for path in ("/send/", "/sync") for each in (limit_rate, bad_gateway, proxy.lose_answer)
    ]
    assert "fish" in await ana.asks(room, "I'm allergic to fish")
    assert "celery" in await ana.asks(room, "I'm allergic to celery")
    assert not proxy.faults


async def test_an_answer_that_the_homeserver_failed_on_is_sent_again(ladle, ana, proxy, monkeypatch):
    async def fail(_request):
        return web.json_response({"errcode": "M_UNKNOWN", "error": "Internal server error"}, status=500)

    monkeypatch.setattr(inbox, "SECOND_TRY_SECONDS", 0)
    await ladle.start(ana.id)
    room = await ana.opens()
    proxy.faults += [("/send/", fail)]
    assert "fish" in await ana.asks(room, "I'm allergic to fish")
    assert not proxy.faults


async def test_a_slow_chat_holds_up_no_other_and_is_not_lost_in_a_crash(ladle, ana, ben, proxy):
    crashed = asyncio.Event()

    async def stall(request):
        await crashed.wait()
        return await bad_gateway(request)

    await ladle.start(ana.id, ben.id)
    anas, bens = await ana.opens(), await ben.opens()
    proxy.faults += [("/download/", stall)]
    await ana.uploads(anas, "labs.txt", b"LDL cholesterol 160 mg/dL")
    assert "celery" in await ben.asks(bens, "I'm allergic to celery")
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not ana.client.rooms[anas].typing_users:
            await ana.sync(1000)
    await ladle.stop()
    crashed.set()
    await ladle.start(ana.id, ben.id)
    assert "LDL" in (await ana.hears(anas))["body"]


async def test_the_token_does_not_follow_a_file_to_its_storage(ladle, ana, proxy, aiohttp_raw_server):
    async def serve(request):
        tokens.append(request.headers.get("Authorization"))
        return web.Response(body=b"LDL cholesterol 160 mg/dL")

    async def redirect(_request):
        return web.Response(status=307, headers={"Location": str(storage.make_url("/file"))})

    tokens, storage = [], await aiohttp_raw_server(serve)
    await ladle.start(ana.id)
    room = await ana.opens()
    proxy.faults += [("/download/", redirect)]
    await ana.uploads(room, "labs.txt", b"")
    assert "LDL" in (await ana.hears(room))["body"]
    assert tokens == [None]


async def test_what_retrying_cannot_mend_is_explained(ladle, ana, homeserver, monkeypatch):
    for variable, value, advice in [
        ("TOKEN", ana.client.access_token, "encryption keys"),
        ("TOKEN", "syt_wrong", "does not accept"),
        ("HOMESERVER", f"{homeserver}/elsewhere", "Check the address"),
    ]:
        monkeypatch.setenv(f"LADLE_MATRIX_{variable}", value)
        await ladle.start(ana.id)
        listening, ladle.listening = ladle.listening, None
        with pytest.raises(Misconfigured, match=advice):
            await listening
