import asyncio
import json
import socket
from collections import defaultdict
from random import Random

import pytest

from actions.dialogue import SLOT
from actions.meals import recommend
from actions.meals.recommend import MOST_OFFERS_KEPT
from bot.language.marks import phrases
from engine.people import Profile
from engine.store.accounts import Account
from engine.store.directory import named
from engine.store.transcripts import PRIVATE, Transcript


def fail(*_arguments, **_options):
    raise RuntimeError("sesame")


@pytest.mark.parametrize(
    ("owner", "name"),
    [(Profile, "keep"), (recommend, "attach_meals"), (Account, "save_profile"), (Transcript, "record")],
)
async def test_a_failure_stores_nothing_offers_no_meal_and_logs_no_words(say, monkeypatch, caplog, owner, name):
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, fail)
        reply = await say("I'm allergic to sesame. Dinner please", id="m1")
    assert reply["error"] == "failed"
    assert "meals" not in reply
    assert "RuntimeError" in caplog.text
    assert "sesame" not in caplog.text.replace('RuntimeError("sesame")', "")
    assert (await say("what do you know about me"))["profile"]["allergies"] == []
    assert (await say("I'm allergic to sesame. Dinner please", id="m1"))["meals"]


async def test_a_repeated_id_gets_the_same_reply_and_changes_nothing(say):
    await say("no allergies, dinner")
    first = await say("something else", id="m2")
    assert await say("something else", id="m2") == first
    assert (await say("something else", id="m3"))["matches"] == first["matches"] - 3


async def test_a_repeated_id_gets_its_files_again(say):
    await say("no allergies. plan my week")
    first = await say("print my plan", id="m2")
    assert "<svg" in first["files"][0]["content"]
    assert await say("print my plan", id="m2") == first


async def test_an_id_belongs_to_its_sender(say):
    await say("I'm allergic to lupin", id="shared")
    assert (await say("hello", id="shared", user="somebody else"))["profile"]["allergies"] == []


async def test_messages_sent_at_once_are_all_kept(say):
    foods = ["celery", "lupin", "kiwi", "sesame", "mustard"]
    await asyncio.gather(*(say(f"I'm allergic to {food}") for food in foods))
    assert (await say("hello"))["profile"]["allergies"] == foods


@pytest.mark.parametrize(
    ("text", "fields", "cause"),
    [
        ("I'm allergic to egg. " * 191, {}, "4,000"),
        (" \n", {}, "empty"),
        ("I'm allergic to egg", {"files": ["/etc/hostname"]}, "by their path"),
    ],
)
async def test_a_refusal_names_its_cause_and_changes_nothing(say, text, fields, cause):
    reply = await say(text, **fields)
    assert reply["error"] == "refused"
    assert cause in reply["text"]
    assert (await say("hello"))["profile"]["allergies"] == []


async def test_an_allergy_at_the_end_of_the_longest_message_is_heard(say):
    text = "".join(f"It rained on day {day}. " for day in range(400))[:3950] + ". I'm allergic to lupin."
    assert (await say(text))["profile"]["allergies"] == ["lupin"]


async def test_a_room_is_never_shown_the_profile(say):
    await say("I'm allergic to egg")
    assert "egg" not in str(await say("hello", room="flat"))


@pytest.mark.parametrize("text", ["/restart", " /session_start", '/affirm{"dialogue": "{}"}', "//back", "/"])
async def test_text_is_never_a_rasa_command(say, text):
    await say("I'm allergic to egg")
    await say("remove my egg allergy")
    reply = await say(text)
    assert reply["profile"]["allergies"] == ["egg"]
    assert "error" not in reply


async def test_a_long_conversation_keeps_no_more_state_than_a_short_one(say, assistant):
    sizes = []
    for _ in range(12):
        for text in ("no allergies, dinner", "cheaper", "something else", "2", "lunch without onions"):
            await say(text, user="long")
        with assistant.database.transaction() as connection:
            kept = Account.find(connection, named("long")).conversation(PRIVATE)
        dialogue = json.loads(kept["slots"].pop(SLOT))
        assert len(dialogue.pop("offered")) <= MOST_OFFERS_KEPT  # which it takes far longer to reach
        sizes.append(len(str((kept, dialogue))))
    assert sizes[-1] < 1.02 * sizes[3]


@pytest.mark.sqlite
async def test_deleted_data_is_gone_from_the_disk(say, home):
    def on_disk():
        return any(b"quuxberry" in path.read_bytes() for path in home.iterdir())

    await say("my son Leo is allergic to quuxberry")
    await say("delete my data")
    assert on_disk()
    await say("yes")
    assert not on_disk()


async def test_no_jumble_of_known_phrases_fails_a_turn_or_takes_an_allergy_away(say):
    random = Random(0)
    roles = defaultdict(list)
    for role, _, phrase in phrases():
        roles[role].append(phrase)
    groups = [*roles.values(), *[roles["food"]] * 6, *[["0", "1", "2", "30", "1/2", "999999999", "Leo", "zorblix"]] * 6]
    for person in range(40):
        await say("I'm allergic to lupin and my son Leo to egg. Dinner", user=f"jumble {person}")
        for _ in range(25):
            text = " ".join(random.choice(random.choice(groups)) for _ in range(random.randint(1, 8)))
            reply = await say(text, user=f"jumble {person}")
            assert "error" not in reply, text
            assert "lupin" in reply["profile"]["allergies"], text
            if reply["text"].endswith(("still holds.", "Shall I?")):
                await say("no", user=f"jumble {person}")


async def test_an_export_holds_the_facts_and_the_chat(say):
    await say("my son Leo is allergic to egg", name="Ana")
    export = (await say("export my data"))["export"]
    assert export["profile"]["name"] == "Ana"
    assert [diner["name"] for diner in export["profile"]["diners"]] == ["Leo"]
    assert [message["text"] for message in export["messages"]] == ["my son Leo is allergic to egg"]


async def test_a_turn_uses_no_network(say, monkeypatch):
    monkeypatch.setattr(socket.socket, "connect", fail)
    assert (await say("something cosy for a wet evening"))["meals"]


@pytest.mark.parametrize(
    "text",
    [
        "???",
        "👍",
        "½ ² ٣",
        "so\x00up",
        "allergic to ́ ʼ",
        "{text} {0} %s",
        "'; DROP TABLE person; --",
        "对花生过敏",
        "9" * 4000,
        "a," * 2000,
    ],
    ids=lambda text: ascii(text[:12]),
)
async def test_odd_text_gets_an_ordinary_reply(say, text):
    for _ in range(2):
        reply = await say(text)
        assert reply["text"]
        assert "error" not in reply
        await say("dinner")


async def test_a_failure_after_the_commit_does_not_deny_it(say, assistant, monkeypatch):
    monkeypatch.setattr(assistant.database, "scrub", fail)
    await say("I'm allergic to egg"), await say("delete my data")
    assert "error" not in await say("yes")
    assert (await say("hello"))["profile"]["allergies"] == []
