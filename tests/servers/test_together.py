"""Two servers act as one. The messages are model-written."""

import asyncio
import json
from itertools import cycle
from uuid import uuid4

import pytest
from aiohttp import CookieJar
from aiohttp.test_utils import TestServer

from tests.bot.channels.messengers.telegram import people
from tests.bot.channels.messengers.telegram.bot_api import TOKEN, BotApi
from tests.bot.channels.web.conftest import Browser
from tests.servers.processes import serving, until

ALLERGENS = ["celery", "lupin", "kiwi", "sesame", "mustard", "egg", "soy", "fish"]


@pytest.fixture(scope="module")
async def telegram():
    async with TestServer((api := BotApi()).app) as server:
        api.url = str(server.make_url("/"))
        yield api


@pytest.fixture(scope="module")
async def servers(cluster, telegram, tmp_path_factory):
    """They start together on an empty database, so both try to give it its tables."""
    settings = {"LADLE_TELEGRAM_URL": telegram.url, "LADLE_TELEGRAM_TOKEN": TOKEN, "LADLE_TELEGRAM_ALLOW": "*"}
    async with serving(2, tmp_path_factory.mktemp("home"), cluster.new_database(), **settings) as servers:
        yield servers


@pytest.fixture
def me():
    return uuid4().hex


async def test_a_conversation_goes_on_wherever_its_next_message_lands(servers, me):
    one, other = servers
    first = await one.say(me, "I'm allergic to egg. Dinner please")
    assert (await other.say(me, "2"))["meals"][0]["id"] == first["meals"][1]["id"]
    await one.say(me, "remove my egg allergy")
    assert (await other.say(me, "yes"))["profile"]["allergies"] == []


async def test_what_a_newcomer_tells_both_at_once_is_all_kept(servers, me):
    await asyncio.gather(
        *(server.say(me, f"I'm allergic to {food}") for server, food in zip(cycle(servers), ALLERGENS))
    )
    assert sorted((await servers[0].say(me, "hello"))["profile"]["allergies"]) == sorted(ALLERGENS)


async def test_a_message_that_reaches_both_counts_once(servers, me):
    replies = await asyncio.gather(*(each.say(me, "I ate a banana", id="m1") for each in servers * 2))
    assert all(each == replies[0] for each in replies)
    assert (await servers[0].say(me, "what did I eat today?"))["text"].lower().count("banana") == 1


async def test_a_message_waits_for_its_senders_slow_one_on_another_server(servers, me):
    one, other = servers
    planning = asyncio.create_task(one.say(me, "no allergies. Plan 4 weeks"))

    async def has_arrived():
        return planning.done() or await one.figure("ladle_unanswered_messages")

    await until(has_arrived)
    shown = await other.say(me, "show my plan")
    assert shown["plan"]["days"][0] == (await planning)["plan"]["days"][0]


async def test_members_who_write_to_both_at_once_are_all_heard(servers, me):
    members = list(zip(cycle(servers), ALLERGENS))
    replies = await asyncio.gather(
        *(each.say(f"{me} {food}", f"I'm allergic to {food}", room=me, name=f"Cook{food}") for each, food in members)
    )
    assert not any("error" in each for each in replies)
    assert {*ALLERGENS} <= {*(await servers[0].say(f"{me} egg", "what's for dinner?", room=me))["excluded"]}


async def test_a_page_on_one_shows_what_is_said_and_deleted_on_the_other(servers):
    one, other = servers
    async with one.new_client(cookies := CookieJar(unsafe=True)) as here, other.new_client() as there:
        ana, bo = Browser(here), Browser(there)
        await ana.ask("session"), await bo.ask("session")
        room = await ana.found("Ana")
        await bo.join(await ana.invite(room), "Bobbin")
        await ana.say("who is here?", room=room)
        async with other.new_client(cookies) as moved:  # a browser is known to each
            assert "who is here?" in await Browser(moved).history(room)
        async with ana.feed(room) as feed:
            assert "Bobbin" in str((await feed.receive_json())["entries"])
            await bo.say("I'm vegan", room=room)
            assert [each["text"] for each in (await feed.receive_json())["entries"]] == ["I'm vegan"]
            await bo.say("delete my data"), await bo.say("yes")
            again = await feed.receive_json()
            assert again["entries"] and "Bobbin" not in str(again)


async def test_an_import_reaches_both(servers, tmp_path):
    recipe = {
        "@type": "Recipe",
        "identifier": "quokka-1",
        "name": "Quokka day stew",
        "recipeYield": "2",
        "recipeIngredient": ["2 carrots", "200 g lentils"],
        "recipeInstructions": ["Simmer for 30 minutes."],
    }
    (file := tmp_path / "recipes.json").write_text(json.dumps([recipe]))
    await asyncio.to_thread(servers[0].run, "import", "recipes", file)
    for each in servers:
        assert (await each.say(uuid4().hex, "Show me the quokka day stew"))["meals"][0]["id"] == "quokka-1"


async def test_metrics_need_their_own_token_and_count_messages(servers, me):
    server = servers[0]
    async with server.client.get("/metrics", headers={"Authorization": "Bearer for-the-api"}) as response:
        assert response.status == 401
    before = await server.figure("ladle_messages_total", channel="name", outcome="refused")
    await server.say(me, " ")
    assert await server.figure("ladle_messages_total", channel="name", outcome="refused") == before + 1
    assert await server.figure("process_resident_memory_bytes")


async def test_one_polls_a_messenger_and_the_other_takes_over_when_it_stops(servers, telegram):
    """This is last, since it leaves one server."""
    chat = people.private(telegram, ana := people.person("Ana"))
    assert len(await chat.say(ana, "I'm allergic to sesame")) == 1
    polling = [await each.figure("ladle_messenger_polled", messenger="telegram") for each in servers]
    assert sorted(polling) == [0, 1] and not telegram.refused
    stopping = servers[polling.index(1)]
    plans = [asyncio.create_task(stopping.say(uuid4().hex, "no allergies. Plan 4 weeks")) for _ in range(4)]

    async def have_arrived():
        answered = sum(each.done() for each in plans)
        return answered + await stopping.figure("ladle_unanswered_messages") >= len(plans)

    await until(have_arrived)
    stopping.process.terminate()
    assert all(each["plan"] for each in await asyncio.gather(*plans))
    assert await asyncio.to_thread(stopping.process.wait, 60) == 0
    [answer] = await chat.say(ana, "what do you know about me?")
    assert "sesame" in answer.text
