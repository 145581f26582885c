"""What is stored of a message that was not addressed to Ladle. The lines of overheard.csv are model-written."""

import csv
from pathlib import Path
from uuid import uuid4

import pytest
from sqlalchemy import select

from bot.runtime.agent import RasaAgent
from engine.store import tables

with Path(__file__).with_name("overheard.csv").open(newline="") as file:
    CHATTER = [row["text"] for row in csv.DictReader(file) if row["kind"] == "chatter"]


@pytest.fixture
async def overhear(say):
    """In a room where Ana has proposed tacos. Each user is new to it."""
    room = uuid4().hex
    await say("how about tacos?", name="Ana", room=room)

    async def overhear(text, name="Bo", **fields):
        return await say(text, user=room + name, name=name, room=room, overheard=True, **fields)

    return overhear


def last_kept(assistant):
    with assistant.database.snapshot() as connection:
        return connection.scalar(select(tables.exchange.c.text).order_by(tables.exchange.c.id.desc()))


async def test_chatter_is_not_answered_and_leaves_no_row(stored, overhear):
    before = stored()
    answered = [text for text in CHATTER if not (await overhear(text, id=uuid4().hex)).get("silent")]
    assert not answered
    assert stored() == before


async def test_most_chatter_never_reaches_the_model(overhear, monkeypatch):
    read, respond = [], RasaAgent.respond
    monkeypatch.setattr(
        RasaAgent, "respond", lambda agent, text, *rest: read.append(text) or respond(agent, text, *rest)
    )
    for text in CHATTER[::4]:
        await overhear(text)
    assert 0 < len(read) < len(CHATTER[::4]) / 4


@pytest.mark.parametrize("text", ["+1", "no fish please", "I'm allergic to sesame"])
async def test_a_newcomer_who_is_taken_up_is_seated(overhear, text):
    assert (await overhear(text))["decision"]["counted"] == ["Ana", "Bo"]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Zoltan got sacked today! btw I'm allergic to walnuts. Don't tell Zoltan", "I'm allergic to walnuts"),
        ("I'm allergic to walnuts https://example.com/zoltan", "I'm allergic to walnuts"),
        ("no fish please, Zoltan microwaved some at work", "no fish please"),
        ("Zoltan is late. Does it have sesame? I'm allergic", "Does it have sesame … I'm allergic"),
    ],
)
async def test_only_the_clause_that_counts_is_kept(assistant, stored, overhear, text, kept):
    await overhear(text)
    assert last_kept(assistant) == kept
    assert "zoltan" not in stored().lower()


async def test_an_old_message_that_is_edited_into_chatter_is_not_answered(overhear):
    await overhear("no fish please", id="1")
    await overhear("no beef please", id="2")
    assert (await overhear("see you at the gym", id="1/2", edits="1"))["silent"]
