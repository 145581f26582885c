import json
import logging
import time
from datetime import timedelta
from uuid import uuid4

import pytest
from sqlalchemy import select

from actions.taps.kinds import Say
from bot.messages import Message
from engine.store import codes, tables
from engine.store.accounts import Account, Identity
from engine.store.codes import Codes
from engine.store.rooms import Rooms

RECIPE = "Nan's bean pot\nServes 2\nIngredients\n400 g butter beans\n1 onion\nMethod\n1. Simmer for 20 minutes."


@pytest.fixture
def someone(assistant):
    """Makes a new identity in a channel, as a function that chats by it."""

    def someone(channel):
        async def chat(text, **fields):
            reply = await assistant.handle(chat.identity, Message(text=text, at="2027-03-01T18:00:00Z", **fields))
            assert reply.error != "failed"
            return reply

        chat.identity = Identity(channel, uuid4().hex)
        return chat

    return someone


@pytest.fixture
def web(someone):
    return someone("web")


@pytest.fixture
def phone(someone):
    return someone("telegram")


@pytest.fixture
def room():
    return uuid4().hex


async def link(maker, taker):
    await taker((await maker("Link another app or device")).code)
    return await taker("yes")


async def allergies(chat):
    return {*(await chat("thanks")).profile.allergies}


def stored_room(assistant, channel, key):
    with assistant.database.snapshot() as connection:
        return Rooms(connection).find(Identity(channel, key)).room()


async def test_a_link_keeps_all_that_either_side_was_told(web, phone):
    for text in ("I'm allergic to sesame", "my daughter Mia is vegan", "my son Leo is allergic to egg", RECIPE):
        await web(text)
    for text in ("I take warfarin", "I have rice and lentils at home"):
        await web(text)
    for text in ("I'm allergic to milk", "my son Leo is allergic to fish", "I have type 2 diabetes"):
        await phone(text)
    reply = await link(web, phone)
    assert "fish and egg" in reply.text
    assert "Mia's diet is vegan" in reply.text
    for chat in (web, phone):
        reply = await chat("Export my data")
        assert {*reply.profile.allergies} == {"sesame", "milk"}
        assert (reply.profile.medicines, reply.profile.conditions) == (["warfarin"], ["type 2 diabetes"])
        assert [each["name"] for each in reply.export["profile"]["diners"]] == ["Leo", "Mia"]
        assert [each["title"] for each in reply.export["recipes"]] == ["Nan's bean pot"]
        assert len(reply.export["kitchen"]["pantry"]) == 2
        assert {"I take warfarin", "I'm allergic to milk"} <= {each["text"] for each in reply.export["messages"]}
        assert reply.export["channels"] == ["telegram", "web"]
        assert "Telegram and the web" in reply.text
        assert web.identity.key not in json.dumps(reply.as_json())


@pytest.mark.parametrize("answer", ["no", "hmm", "thanks", "undo", "yes but not now", "what's for dinner?"])
async def test_nothing_is_linked_without_a_plain_yes(web, phone, answer):
    await phone("I'm allergic to milk")
    asked = await phone((await web("link my Telegram")).code)
    assert "will see everything" in asked.text
    await phone(answer)
    assert (await allergies(web), await allergies(phone)) == (set(), {"milk"})


@pytest.mark.parametrize(
    "written",
    [str.lower, "here is my code: {}, thanks".format, "`{}`".format, lambda code: code.lower().replace("-", " ")],
)
async def test_a_code_is_found_however_it_is_written(web, phone, written):
    await web("I'm allergic to sesame")
    await phone(written((await web("use this on my phone too")).code))
    assert (await phone("yes, link them")).profile.allergies == ["sesame"]


async def test_a_link_code_works_once_and_gives_way_to_the_next(web, phone, someone):
    old, new = [(await web("connect my accounts")).code for _ in range(2)]
    assert "wrong, has run out" in (await phone(old)).text
    assert "same profile" in (await web(new)).text
    late = someone("slack")
    for chat in (late, phone):
        await chat(new)
    assert "Linked" in (await phone("yes")).text
    assert "wrong, has run out" in (await late("yes")).text


async def test_a_link_code_runs_out(web, phone, monkeypatch):
    code = (await web("link my Telegram")).code
    later = time.time() + timedelta(minutes=10, seconds=1).seconds
    monkeypatch.setattr(codes.time, "time", lambda: later)
    assert "has run out" in (await phone(code)).text


async def test_undo_after_a_link_takes_nothing_away(web, phone):
    for chat in (web, phone):
        await chat("I never eat pork")
    await link(web, phone)
    for chat in (phone, web):
        reply = await chat("undo")
        assert "nothing to undo" in reply.text
        assert reply.profile.dislikes == ["pork"]


async def test_a_guest_of_today_still_counts_after_a_link(web, phone):
    await phone("my son Leo hates peas")
    await web("my friend Sam is coming tonight and is allergic to sesame")
    await link(web, phone)
    assert "sesame" in (await phone("what's for dinner?")).excluded


async def test_the_plan_that_is_kept_is_checked_against_the_other_sides_allergy(web, phone):
    def foods(reply):
        return {line.food for day in reply.plan.days for meal in day.meals for line in meal.ingredients}

    await web("I'm allergic to onion")
    await web("plan 2 dinners")
    assert "onion" in foods(await phone("plan 2 dinners with onion"))
    reply = await link(web, phone)
    assert "kept the one made here" in reply.text
    assert "changed your plan" in reply.text
    assert "onion" not in foods(await web("show my plan"))


async def test_two_seats_in_one_room_become_one(assistant, someone, room):
    old, new, bo = (someone("slack") for _ in range(3))
    await old("my son Leo is allergic to egg", room=room, name="Ana")
    await bo("what's for dinner?", room=room, name="Bo")
    await new("my daughter Mia is vegetarian", room=room, name="Annie")
    await new("my son Leo is allergic to fish", room=room, name="Annie")
    await new("anything but mushrooms", room=room, name="Annie")
    await link(old, new)
    assert [each.name for each in stored_room(assistant, "slack", room).seats] == ["Ana", "Leo", "Bo", "Mia"]
    assert {"egg", "fish", "mushroom"} <= {*(await bo("what's for dinner?", room=room)).excluded}
    assert "Welcome" not in (await new("+1", room=room)).text


async def test_a_recovery_code_lasts_until_it_is_replaced_or_cancelled(web, someone):
    await web("I'm allergic to sesame")
    old, code = [(await web("Give me a recovery code")).code for _ in range(2)]
    assert (await web("what if I lose this browser?")).code is None
    assert "wrong" in (await someone("web")(old)).text
    for browser in (someone("web"), someone("web")):
        assert (await browser(code)).profile.allergies == []
        assert (await browser("yes")).profile.allergies == ["sesame"]
    await web("cancel my recovery code")
    await web("yes")
    assert "wrong" in (await someone("web")(code)).text


async def test_signing_out_everywhere_else_leaves_no_way_back_in(web, phone):
    await web("I'm allergic to sesame")
    await link(web, phone)
    assert "Telegram" in (await web("Where am I signed in?")).text
    kept_back = [(await phone(text)).code for text in ("recovery code", "link code")]
    await web("sign out everywhere else")
    await web("yes")
    assert (await allergies(web), await allergies(phone)) == ({"sesame"}, set())
    for code in kept_back:
        assert "wrong" in (await phone(code)).text


async def test_the_only_way_in_is_not_given_up_without_a_recovery_code(web):
    await web("I'm allergic to sesame")
    assert "would lose it" in (await web("log out")).text
    code = (await web("recovery code")).code
    await web("log out")
    assert (await web("yes")).profile.allergies == []
    assert await allergies(web) == set()
    await web(code)
    assert (await web("yes")).profile.allergies == ["sesame"]


async def test_a_room_is_told_of_one_who_is_unlinked_and_keeps_no_ghost(assistant, web, phone, someone, room):
    bo = someone("telegram")
    await phone("hello", room=room, name="Ana", room_name="Flat")
    await bo("hello", room=room, name="Bo")
    await link(web, phone)
    assert "takes you out of “Flat”" in (await web("unlink my Telegram")).text
    await web("yes")
    assert "no longer count Ana" in (await bo("what's for dinner?", room=room)).text
    assert "no longer count" not in (await phone("hello", room=room, name="Ana")).text
    assert [each.name for each in stored_room(assistant, "telegram", room).seats] == ["Bo", "Ana"]


async def test_a_signed_out_browser_cannot_read_a_room_where_its_person_still_counts(assistant, web, phone, room):
    await web("hello", room=room, name="Ana")
    await link(web, phone)
    assert "still count" in (await phone("sign out everywhere else")).text
    await phone("yes")
    assert [each.name for each in stored_room(assistant, "web", room).members] == ["Ana"]
    with assistant.database.snapshot() as connection:
        assert Rooms(connection).transcript(web.identity, room) is None


@pytest.mark.parametrize("asking", ["link code", "recovery code"])
@pytest.mark.parametrize(
    ("padding", "overheard"), [("", False), ("", True), ("x " * 3000, False)], ids=["addressed", "overheard", "refused"]
)
async def test_a_code_in_a_room_is_cancelled(web, phone, room, asking, padding, overheard):
    code = (await web(asking)).code
    reply = await phone(f"{padding}{code}", room=room, overheard=overheard)
    assert reply.text.count("cancelled it") == 1
    assert not reply.silent
    assert "wrong" in (await phone(code)).text


async def test_the_rest_of_a_message_with_a_code_is_read(web, phone, room):
    code = (await web("link code")).code
    reply = await phone(f"{code} and I'm allergic to peanuts. I'm vegan too")
    assert (reply.profile.allergies, reply.profile.diets) == (["peanut"], ["vegan"])
    assert (await phone(f"{code} my throat is closing up")).urgent
    reply = await phone(f"my lips are swelling {code}", room=room)
    assert reply.urgent
    assert "cancelled it" in reply.text


async def test_an_invitation_that_is_typed_is_neither_fetched_nor_cancelled(assistant, web):
    with assistant.database.transaction() as connection:
        code = Codes(connection).issue("entry")
    for text in (code, f"https://ladle.invalid/#entry={code}"):
        assert "Open the link" in (await web(text)).text


async def test_no_code_is_stored_or_logged(assistant, web, phone, room, caplog):
    caplog.set_level(logging.INFO)
    given = await web("recovery code", id="1")
    assert given.code in given.text.splitlines()
    assert (await web("recovery code", id="1")).code is None
    await phone(f"it's {given.code[:-1]}")
    await phone("", tap=Say(text=given.code))
    await phone(given.code.removeprefix("LADLE-"), room=room)
    with assistant.database.snapshot() as connection:
        rows = str([connection.execute(select(table)).all() for table in (tables.exchange, tables.conversation)])
    assert given.code[6:20].lower() not in f"{rows}{caplog.text}".lower()


async def test_a_link_wakes_those_who_watch_the_other_side(assistant, web, phone):
    await phone((await web("link code")).code)
    with assistant.database.snapshot() as connection:
        change = assistant.changes.next_in(Account.find(connection, web.identity).transcript(""))
    await phone("yes")
    assert change.is_set()


@pytest.mark.parametrize(
    ("channel", "in_a_room", "told", "points_to"),
    [
        ("web", False, "New group", "group"),
        ("web", True, "Invite", "group"),
        ("matrix", False, "group chat in Matrix", None),
    ],
)
async def test_how_to_invite_depends_on_the_channel(someone, room, channel, in_a_room, told, points_to):
    reply = await someone(channel)("invite my flatmates", room=room if in_a_room else None, name="Ana")
    assert told in reply.text
    assert reply.points_to == points_to


async def test_deleting_says_that_it_reaches_every_linked_place(web, phone):
    await web("I'm allergic to sesame")
    await link(web, phone)
    assert "Telegram and the web" in (await phone("Delete my data")).text
    await phone("yes")
    assert await allergies(web) == set()


@pytest.mark.parametrize("text", ["get my telegram out of this profile", "my phone was stolen"])
async def test_the_other_device_is_signed_out_and_this_one_stays(web, phone, text):
    await link(web, phone)
    assert "out on Telegram" in (await web(text)).text
