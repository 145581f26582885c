import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.assistant import Assistant
from bot.channels.web.origins import Origins
from bot.channels.web.server import create_app
from bot.messages import Message
from engine.store.directory import named
from engine.store.sqlite import FILE_NAME

pytestmark = pytest.mark.sqlite


def reopened(home, migration):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.executescript(Path(__file__).with_name(f"home_at_{migration}.sql").read_text())
    assistant = Assistant(home)

    async def say(text, **fields):
        return await assistant.handle(named("ana"), Message(text=text, at="2027-03-01T18:05:00Z", **fields))

    return assistant, say


async def test_a_home_from_the_first_release_carries_on_where_it_stood(tmp_path):
    assistant, say = reopened(tmp_path, "0001")
    assert "olives" in (await say("anything", id="m1")).text
    accepted = await say("1")  # a repair that was on offer before the upgrade
    assert accepted.meals
    assert all({"egg", "sesame"}.isdisjoint(meal.allergens) for meal in accepted.meals)
    profile = accepted.profile
    assert (profile.allergies, profile.diets, profile.dislikes) == (["sesame"], ["vegetarian"], ["olives"])
    assert "900 mg sodium" in profile.limits[0]
    assert "Undone" in (await say("undo")).text
    assert "saved" in (await say("Toast\nServes 1\n2 slices bread\n10 g butter\nToast the bread and butter it.")).text
    assistant.close()


async def test_a_home_from_before_charts_opens_whole_and_takes_one(tmp_path):
    assistant, say = reopened(tmp_path, "0003")
    profile = (await say("yes")).profile  # to removing the allergy to sesame, which was asked before the upgrade
    assert (profile.allergies, profile.dislikes, profile.dial, profile.labs) == ([], ["olives"], 5, [])
    assert (await say("undo")).profile.allergies == ["sesame"]
    assert (await say("undo")).profile.dislikes == []
    assert [each.flag for each in (await say("ferritin 9 ng/mL")).profile.labs] == ["low"]
    export = (await say("export my data")).export
    assert [each["name"] for each in export["profile"]["diners"]] == ["Leo"]
    assert [each["title"] for each in export["recipes"]] == ["Quokka Day Stew"]
    assert [each["stars"] for each in export["opinions"]] == [5]
    assert [each["name"] for each in export["foods"]] == ["Zorblix bar"]
    assert export["messages"][0]["text"].startswith("I'm allergic to sesame")
    assistant.close()


async def test_a_home_from_before_channels_keeps_its_browsers_rooms_and_transcripts(tmp_path, aiohttp_client):
    assistant, say = reopened(tmp_path, "0006")
    client = await aiohttp_client(create_app(assistant, Origins.configured()))

    async def browser(path, **fields):
        response = await client.post(f"/web/{path}", json=fields, headers={"Cookie": "ladle=a-browsers-secret"})
        return await response.json()

    history = (await browser("history"))["entries"]
    assert [each["message_id"] for each in history] == ["w1", "w2", "w3", "w4"]
    for each in history:
        assert (await browser("messages", text="again", id=each["message_id"]))["text"] == each["reply"]["text"]
    looked = await browser("messages", text="", tap={"kind": "look", "at": "shopping"}, at="2027-03-01T18:05:00Z")
    assert looked["shopping"]["items"] == history[-1]["reply"]["shopping"]["items"]
    assert (looked["profile"]["allergies"], looked["profile"]["labs"][0]["flag"]) == (["celery"], "low")

    assert "flat" in (await say("+1")).text  # in private, while that room is choosing
    assert (await say("again", room="flat", id="r1")).text.startswith("Dinner today, counting Bo and Ana")
    voted = await say("I vote for the first one", room="flat")
    assert (voted.decision.candidates[0].title, {*voted.decision.candidates[0].backers}) == (
        "Soft tofu stew with clams",
        {"Ana", "Bo"},
    )
    assert "sesame" in str((await say("export my data")).export["messages"])
    with assistant.database.snapshot() as connection:  # or an old button could come to mean a new exchange
        assert connection.exec_driver_sql("SELECT seq FROM sqlite_sequence WHERE name = 'exchange'").scalar() == 11
    assistant.close()
