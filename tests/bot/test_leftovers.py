"""What becomes of photos in the chat. What is said of them is in tests/conversations/leftovers.yml."""

import asyncio
import json
import threading
import time
from io import BytesIO
from uuid import uuid4

import pytest
from PIL import Image
from sqlalchemy import select

from bot import sweeping
from bot.messages import Message
from engine.datafiles import DataError
from engine.importers.files import File
from engine.store import sightings, tables
from engine.store.accounts import Account
from engine.store.directory import named
from tests import sights
from tests.sights import photo

pytestmark = pytest.mark.usefixtures("stand_in")

NEVER_OPENED = File("a.jpg", lambda: pytest.fail("it was opened"))


@pytest.fixture
def stand_in(monkeypatch):
    sights.stand_in(monkeypatch)


@pytest.fixture
def me():
    return uuid4().hex


def rows(assistant, table, user):
    with assistant.database.transaction() as connection:
        return connection.execute(select(table).filter_by(person_id=Account.open(connection, named(user)).id)).all()


async def test_the_marked_photo_goes_out_once_and_neither_it_nor_a_name_is_stored(assistant, say, me):
    uploads = [photo("rice 10", "Ward 7 Jones.png"), photo("rice 4", "Ward 7 Jones after.png")]
    reply = await assistant.handle(named(me), Message(text="risotto", id="m1"), uploads)
    assert Image.open(BytesIO(reply.photo.jpeg)).format == "JPEG"
    assert "Risotto: 4 of 10 left" in reply.photo.description
    assert [(each.name, each.box) for each in reply.leftovers.dishes] == [("risotto", (20, 105, 130, 130))]

    (exchange,) = rows(assistant, tables.exchange, me)
    assert exchange.files == ["photo", "photo"]
    assert "photo" not in exchange.reply
    assert "Jones" not in str([rows(assistant, each, me) for each in (tables.exchange, tables.conversation)])
    assert rows(assistant, tables.sighting, me) == []

    again = await say("risotto", user=me, id="m1", uploads=uploads)
    assert (again["text"], "photo" in again) == (reply.text, False)
    assert len(rows(assistant, tables.diary_entry, me)) == 1


async def test_the_before_photo_is_marked_where_a_dish_has_left_no_trace(say):
    reply = await say("chicken and rice", uploads=[photo("meat 10, rice 10"), photo("rice 4")])
    assert [each["box"] for each in reply["leftovers"]["dishes"]] == [[20, 100, 130, 130], [170, 100, 130, 130]]


async def test_what_was_seen_is_exported(say):
    await say("", uploads=[photo("rice 10")])
    (seen,) = (await say("export my data"))["export"]["sightings"].values()
    assert seen["dishes"][0]["name"] == "rice"


@pytest.mark.parametrize("words", [["undo"], ["cancel"], ["ate it all"], ["delete my diary", "yes"]], ids=str)
async def test_what_was_seen_goes_once_it_is_not_needed(assistant, say, me, words):
    await say("I had an apple for breakfast", user=me)
    await say("risotto", user=me, uploads=[photo("rice 10")])
    assert len(rows(assistant, tables.sighting, me)) == 1
    for text in words:
        await say(text, user=me)
    assert rows(assistant, tables.sighting, me) == []


async def test_what_was_seen_goes_with_the_person(assistant, say, me):
    await say("", user=me, uploads=[photo("rice 10")])
    (row,) = rows(assistant, tables.sighting, me)
    await say("delete my data", user=me)
    await say("yes", user=me)
    with assistant.database.snapshot() as connection:
        assert not connection.execute(select(tables.sighting).filter_by(key=row.key)).all()


async def test_what_was_seen_expires_by_the_servers_clock(assistant, say, me, monkeypatch):
    await say("", user=me, uploads=[photo("rice 10")])
    later = time.time() + sightings.KEPT_FOR.total_seconds() + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert (await say("export my data", user=me))["export"]["sightings"] == {}
    assert "no photo from before" in (await say("after", user=me, uploads=[photo("rice 4")]))["text"]


async def test_what_has_expired_is_deleted_though_nobody_writes(assistant, say, me, monkeypatch):
    await say("", user=me, uploads=[photo("rice 10")])
    monkeypatch.setattr(sweeping, "EVERY_SECONDS", 0.01)
    sweeper = asyncio.create_task(sweeping.keep_sweeping(assistant))
    await asyncio.sleep(0.05)
    assert len(rows(assistant, tables.sighting, me)) == 1
    later = time.time() + sightings.KEPT_FOR.total_seconds() + 1
    monkeypatch.setattr(time, "time", lambda: later)
    await asyncio.sleep(0.05)
    sweeper.cancel()
    assert rows(assistant, tables.sighting, me) == []


async def test_what_was_seen_goes_when_two_profiles_become_one(assistant, say, me):
    await say("", uploads=[photo("rice 10")])
    await say("", user=me, uploads=[photo("rice 10")])
    await say((await say("link another device"))["code"], user=me)
    await say("yes", user=me)
    assert rows(assistant, tables.sighting, me) == []


async def test_what_another_model_saw_is_not_compared(say, monkeypatch):
    await say("", uploads=[photo("rice 10")])
    monkeypatch.setattr("engine.leftovers.sighting.current_model", lambda: "newer")
    assert "no photo from before" in (await say("after", uploads=[photo("rice 4")]))["text"]


async def test_one_persons_photo_is_never_paired_with_anothers(say, me):
    await say("before", uploads=[photo("rice 10")])
    assert "no photo from before" in (await say("after", user=me, uploads=[photo("rice 4")]))["text"]


async def test_a_photo_in_a_room_is_not_opened(say, me):
    reply = await say("", room=me, uploads=[NEVER_OPENED])
    assert ("only in a private chat" in reply["text"], reply["points_to"]) == (True, "private")


async def test_a_photo_beside_a_recipe_is_not_opened(say):
    recipe = {"@type": "Recipe", "name": "Plain toast", "recipeIngredient": ["2 slices bread"], "recipeYield": "1"}
    reply = await say("", uploads=[NEVER_OPENED, File.holding("toast.json", json.dumps(recipe).encode())])
    assert "Plain toast" in reply["text"]
    assert "only when they come by themselves" in reply["text"]


@pytest.mark.parametrize(
    ("file", "cause"),
    [(File.holding("Jones.jpg", b"no photo"), "damaged"), (File.refused("Jones.jpg", "it is too large"), "too large")],
)
async def test_a_photo_that_cannot_be_used_is_refused_without_its_name(say, file, cause):
    alone, beside = await say("", uploads=[file]), await say("", uploads=[photo("rice 10"), file])
    assert (cause in alone["text"], "send both again" in beside["text"]) == (True, True)
    assert not (alone["understood"] or "Jones" in alone["text"] + beside["text"])


async def test_others_are_served_while_a_photo_is_looked_at(say, me, monkeypatch):
    looking, answered = threading.Event(), threading.Event()

    def slowly(photo):
        looking.set()
        assert answered.wait(30)
        return sights.seen(photo)

    monkeypatch.setattr("bot.looking.scene_of", slowly)
    waiting = asyncio.create_task(say("", uploads=[photo("rice 10")]))
    await asyncio.to_thread(looking.wait, 30)
    assert "Hello" in (await say("hello", user=me))["text"]
    answered.set()
    assert "before photo" in (await waiting)["text"]


async def test_without_its_model_it_says_so_and_the_caption_counts(say, monkeypatch):
    def unfetched(_photo):
        raise DataError("no network")

    monkeypatch.setattr("bot.looking.scene_of", unfetched)
    reply = await say("I'm allergic to celery", uploads=[photo("rice 10")])
    assert ("can't look at photos" in reply["text"], reply["profile"]["allergies"]) == (True, ["celery"])
