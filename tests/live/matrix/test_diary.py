"""The messages are model-written."""

import re

import pytest

from bot.channels.messengers.matrix.client import ok
from bot.messages import now
from tests.bot.channels.diarists import LOG, OPT_IN, SHOW, WHY, Diarist, plateau_as_csv


@pytest.fixture
async def room(ladle, ana):
    await ladle.start(ana.id)
    return await ana.opens(encrypted=True)


@pytest.fixture
def diarist(assistant, ana):
    return Diarist(assistant, "matrix", ana.id)


async def test_a_check_in_comes_unasked_and_a_number_answers_its_advice(ladle, ana, room, diarist):
    await ana.asks(room, OPT_IN)
    diarist.reach_a_plateau(diarist.due.date())
    await diarist.check_ins(ladle.relay.volunteer).send_due(diarist.due)
    text = (await ana.hears(room))["body"]
    assert "weekly check-in" in text
    assert (await ana.downloads(await ana.hears(room))).startswith(b"\x89PNG")
    await ana.asks(room, re.search(r"\((\d)\) Follow", text)[1])
    assert diarist.answered("follow") == ["beer"]


@pytest.mark.parametrize("change", ["another is invited", "they leave"])
async def test_a_check_in_stays_due_unless_they_alone_would_read_it(ladle, ana, ben, room, diarist, change):
    await ana.asks(room, OPT_IN)
    ok(await (ana.client.room_leave(room) if change == "they leave" else ana.client.room_invite(room, ben.id)))
    await diarist.check_ins(ladle.relay.volunteer).send_due(due := diarist.due)
    assert diarist.due == due


async def test_a_diary_is_kept_uploaded_charted_and_advised_on(ana, room, diarist):
    async def next_of(kind):
        event = await ana.sees(room, lambda it: it["content"].get("msgtype") == kind)
        return event["content"]

    assert "egg" in await ana.asks(room, LOG)
    await ana.uploads(room, "diary.csv", plateau_as_csv(now().date()))
    await ana.says(room, SHOW)
    await next_of("m.notice")
    assert "egg" in (await next_of("m.notice"))["body"]
    assert (await ana.downloads(await next_of("m.image"))).startswith(b"\x89PNG")
    await ana.says(room, WHY)
    await ana.says(room, re.search(r"\((\d)\) Ignore", (await next_of("m.notice"))["body"])[1])
    await next_of("m.notice")
    assert diarist.answered("ignore") == ["beer"]
