import time

import pytest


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


@pytest.mark.parametrize("path", ["messages", "history", "groups/invite", "groups/uninvite"])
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
