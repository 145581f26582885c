"""The messages are model-written."""

import pytest

from bot.channels.messengers.matrix.client import ok
from tests.bot.channels.diarists import OPT_IN, Diarist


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
    assert "weekly check-in" in (await ana.hears(room))["body"]
    assert (await ana.downloads(await ana.hears(room))).startswith(b"\x89PNG")
    await ana.asks(room, "1")
    assert [each.item for each in diarist.resolutions.answered("follow")] == ["beer"]


@pytest.mark.parametrize("change", ["another is invited", "they leave"])
async def test_a_check_in_stays_due_unless_they_alone_would_read_it(ladle, ana, ben, room, diarist, change):
    await ana.asks(room, OPT_IN)
    ok(await (ana.client.room_leave(room) if change == "they leave" else ana.client.room_invite(room, ben.id)))
    await diarist.check_ins(ladle.relay.volunteer).send_due(due := diarist.due)
    assert diarist.due == due
