import asyncio
import time
from uuid import uuid4

import pytest

from bot.channels.web import browser, groups
from bot.channels.web.feed import NOT_A_MEMBER


@pytest.fixture
async def flat(visit):
    ana, bo = await visit(), await visit()
    room = await ana.found("Ana")
    await ana.say("I can't stand olives", room=room)
    assert (await bo.join(await ana.invite(room), "Bo")).status == 200
    return ana, bo, room


async def test_those_who_are_invited_decide_together(flat):
    ana, bo, room = flat
    await bo.say("I'm allergic to sesame")
    reply = await ana.say("how about noodles?", room=room)
    assert reply["decision"]["counted"] == ["Ana", "Bo"]
    assert not any("sesame" in meal["allergens"] for meal in reply["meals"])
    assert "sesame" not in str(await ana.ask("history", room=room)).lower()


async def test_a_newcomer_reads_nothing_from_before_they_came(flat):
    ana, bo, room = flat
    assert "I can't stand olives" in await ana.history(room)
    assert await bo.history(room) == ["Hello!"]


@pytest.mark.parametrize("path", ["messages", "history", "groups/invite", "groups/uninvite", "groups/members"])
async def test_knowing_a_rooms_key_opens_nothing(flat, visit, path):
    outsider = await visit()
    answers = [await outsider.post(path, text="hello", room=room) for room in (flat[2], "no such room")]
    assert [each.status for each in answers] == [403, 403]
    assert await answers[0].text() == await answers[1].text()


async def test_a_room_of_the_api_is_not_the_webs_of_the_same_name(flat):
    ana, _, room = flat
    message = {"user": "ana", "name": "Eve", "text": "roll call", "room": room}
    reply = await ana.client.post("/api/messages", json=message, headers={"Authorization": "Bearer secret"})
    assert "Bo" not in (await reply.json())["text"]
    assert "roll call" not in await ana.history(room)


async def test_nobody_can_pass_for_a_member_by_their_name(flat, visit):
    ana, _, room = flat
    await (await visit()).join(await ana.invite(room), "ana")
    assert (await ana.ask("history", room=room))["entries"][-1]["speaker"] == "ana (2)"


async def test_a_link_stops_working_when_it_is_cancelled_runs_out_or_its_maker_leaves(flat, visit, monkeypatch):
    (ana, bo, room), cy = flat, await visit()
    cancelled = await ana.invite(room)
    await bo.ask("groups/uninvite", room=room)
    orphaned, lapsing = await bo.invite(room), await ana.invite(room)
    await bo.say("I'm leaving the group", room=room)
    assert [(await cy.join(code, "Cy")).status for code in (cancelled, orphaned)] == [403, 403]
    assert (await bo.post("messages", text="hello", room=room)).status == 403
    assert await cy.ask("groups/preview", code=lapsing) == {"title": "Flat", "room": None}
    in_a_week = time.time() + 7 * 24 * 3600
    monkeypatch.setattr("engine.store.codes.time.time", lambda: in_a_week)
    assert (await cy.join(lapsing, "Cy")).status == 403


async def test_a_repeated_request_makes_one_group_and_is_no_way_back_in(visit):
    ana, bo, request = await visit(), await visit(), {"id": "1", "name": "Ana", "title": "Flat"}
    room = (await ana.ask("groups", **request))["room"]
    assert await ana.ask("groups", **request) == {"room": room}
    assert await ana.history(room) == ["Hello!"]
    assert await bo.ask("groups", **request) != {"room": room}
    await bo.join(await ana.invite(room), "Bo")
    await ana.say("I'm leaving the group", room=room)
    assert (await ana.post("groups", **request)).status == 403


@pytest.mark.parametrize("going", [["I'm leaving the group"], ["delete my data", "yes"]], ids=["left", "deleted"])
async def test_a_message_that_was_under_way_does_not_bring_back_one_who_has_gone(flat, monkeypatch, going):
    (ana, bo, room), is_held, has_gone, respond = flat, asyncio.Event(), asyncio.Event(), browser.respond

    async def held_up(*arguments):
        monkeypatch.setattr(browser, "respond", respond)
        is_held.set()
        await has_gone.wait()
        return await respond(*arguments)

    monkeypatch.setattr(browser, "respond", held_up)
    late = asyncio.create_task(bo.say("roll call", room=room))
    await is_held.wait()
    for text in going:
        await bo.say(text, room=room if len(going) == 1 else None)
    has_gone.set()
    assert (await late)["error"] == "refused"
    assert "roll call" not in await ana.history(room)


async def test_one_members_clock_does_not_end_everyones_decision(flat):
    ana, bo, room = flat
    before = (await ana.say("how about noodles?", room=room))["decision"]
    await bo.say("hello", room=room, at="2900-01-01T12:00:00Z")
    await bo.ask("groups/join", id="again", name="Bo", code=await ana.invite(room), at="2900-01-01T12:00:00Z")
    after = (await ana.say("", room=room, tap={"kind": "look", "at": "decision"}))["decision"]
    assert after["candidates"] == before["candidates"]


async def test_joining_counts_as_a_message_and_ticks_count_apart(visit, monkeypatch):
    monkeypatch.setattr("bot.channels.web.server.MOST_MESSAGES_A_MINUTE", 2)
    ana = await visit()
    code = await ana.invite(await ana.found("Ana"))
    ticks = [await ana.post("messages", text="", tap={"kind": "tick", "food": uuid4().hex}) for _ in range(3)]
    assert [each.status for each in ticks] == [200, 200, 429]
    assert [(await ana.join(code, "Ana")).status for _ in range(2)] == [200, 429]


async def test_a_member_makes_only_so_many_links(flat, monkeypatch):
    monkeypatch.setattr(groups, "MOST_LINKS", 1)
    ana, bo, room = flat
    assert [(await each.post("groups/invite", room=room)).status for each in (ana, bo, bo)] == [403, 200, 403]


async def test_the_organiser_takes_a_member_out_with_their_needs_and_all_links(flat):
    ana, bo, room = flat
    await bo.say("I'm allergic to sesame", room=room)
    await ana.say("how about noodles?", room=room)
    code, (own, other) = await ana.invite(room), await ana.ask("groups/members", room=room)
    assert (own, other["name"]) == ({"name": "Ana", "removal": None}, "Bo")
    async with bo.feed(room) as socket:
        await socket.receive_json()
        assert "Ana has taken Bo out" in (await ana.say("", room=room, tap=other["removal"]))["text"]
        assert (await socket.receive()).data == NOT_A_MEMBER
    assert (await ana.history(room))[-1] == "Take Bo out of the group"
    assert [(await bo.join(code, "Bo")).status, (await bo.post("history", room=room)).status] == [403, 403]
    assert "error" not in await ana.say("undo", room=room)
    assert (await ana.say("where do we stand?", room=room))["decision"]["counted"] == ["Ana"]
    assert "sesame" in (await bo.say("what do you know about me?"))["text"]


async def test_nobody_else_takes_a_member_out_and_only_another_member_can_be(flat):
    ana, bo, room = flat
    await bo.say("my son Kit is eating with us", room=room)
    assert [each["removal"] for each in await bo.ask("groups/members", room=room)] == [None, None]
    for who, seat, where in [(bo, 1, room), (ana, 1, room), (ana, 3, room), (ana, 99, room), (ana, 2, None)]:
        assert (await who.say("", room=where, tap={"kind": "dismiss", "seat": seat}))["error"] == "refused"
    assert len(await ana.ask("groups/members", room=room)) == 2
