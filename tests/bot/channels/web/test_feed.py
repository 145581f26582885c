import pytest
from aiohttp import WSCloseCode, WSMsgType, WSServerHandshakeError

from bot.channels.web import feed


def texts(page):
    return [each["text"] for each in page["entries"]]


async def close_code(socket):
    while (message := await socket.receive()).type == WSMsgType.TEXT:
        pass
    return message.data


@pytest.fixture
async def flat(visit):
    ana, bo = await visit(), await visit()
    room = await ana.found("Ana")
    await bo.join(await ana.invite(room), "Bo")
    return ana, bo, room


async def test_the_feed_gives_the_history_and_then_each_exchange_once(visit):
    ana, other = await visit(), await visit()
    await ana.say("hello", id="1")
    async with ana.feed() as socket:
        assert texts(await socket.receive_json()) == ["hello"]
        await ana.say("hello", id="1")
        assert texts(await socket.receive_json()) == []
        await other.say("I'm allergic to celery")
        await ana.say("thanks", id="2")
        page = await socket.receive_json()
        assert (texts(page), len(page["ids"]), page["entries"][0]["message_id"]) == (["thanks"], 2, "2")


async def test_a_room_is_live_for_its_members_and_shows_nothing_of_their_private_chats(flat):
    ana, bo, room = flat
    async with ana.feed(room) as socket:
        assert (await socket.receive_json())["groups"] == [{"room": room, "title": "Flat", "members": ["Ana", "Bo"]}]
        await bo.say("I'm allergic to celery")
        await bo.say("roll call", room=room, id="mine")
        [entry] = (await socket.receive_json())["entries"]
        assert (entry["text"], entry["speaker"], entry["own"], entry["message_id"]) == ("roll call", "Bo", False, None)
        assert "celery" not in str(entry)


async def test_the_feed_is_shut_to_an_outsider_and_to_one_who_leaves(flat, visit):
    _, bo, room = flat
    async with (await visit()).feed(room) as socket:
        assert (await socket.receive()).data == feed.NOT_A_MEMBER
    async with bo.feed(room) as socket:
        await socket.receive_json()
        await bo.say("I'm leaving the group", room=room)
        assert await close_code(socket) == feed.NOT_A_MEMBER


async def test_what_someone_deletes_goes_from_the_others_screens(flat):
    ana, bo, room = flat
    async with ana.feed(room) as anas, bo.feed() as bos:
        before = await anas.receive_json()
        await bo.say("delete my data")
        await bo.say("yes")
        assert (await anas.receive_json())["ids"] == before["ids"][:1] != before["ids"]
        assert await close_code(bos) == feed.UNKNOWN


async def test_earlier_exchanges_come_a_page_at_a_time(visit, monkeypatch):
    monkeypatch.setattr(feed, "PAGE", 2)
    ana = await visit()
    for text in ("hello", "thanks", "bye"):
        await ana.say(text)
    last = await ana.ask("history")
    first = await ana.ask("history", before=last["ids"][0])
    assert [(texts(page), page["more"]) for page in (first, last)] == [(["hello"], False), (["thanks", "bye"], True)]


async def test_a_plan_and_its_files_are_not_shown_again_once_an_allergy_has_overtaken_them(visit):
    ana = await visit()
    await ana.say("plan 2 days of meals with lots of cheese")
    assert (await ana.say("print my plan"))["files"]
    await ana.say("I'm allergic to milk")
    *earlier, last = (each["reply"] for each in (await ana.ask("history"))["entries"])
    assert not any(reply.keys() & {"plan", "files"} for reply in earlier)
    assert not any("milk" in meal["allergens"] for day in last["plan"]["days"] for meal in day["meals"])


async def test_one_browser_holds_only_so_many_sockets(visit, monkeypatch):
    monkeypatch.setattr(feed, "MOST_SOCKETS", 1)
    ana = await visit()
    async with ana.feed():
        with pytest.raises(WSServerHandshakeError, match="429"):
            await ana.feed()


async def test_a_feed_that_fails_is_closed_so_that_the_page_tries_again(visit, monkeypatch):
    monkeypatch.setattr(feed, "groups_of", None)
    async with (await visit()).feed() as socket:
        assert await close_code(socket) == WSCloseCode.INTERNAL_ERROR
