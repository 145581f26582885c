"""The messages are model-written."""

from datetime import timedelta

from bot.channels.messengers.relay import Relay
from bot.channels.messengers.slack import configured
from tests.bot.channels.diarists import OPT_IN, Diarist
from tests.bot.channels.messengers.slack.web_api import TEAM


async def test_a_check_in_comes_unasked_to_a_member_of_the_workspace(assistant, slack, ana, dm):
    await slack.say(ana, dm, OPT_IN, thread_ts=slack.api.ts())
    diarist = Diarist(assistant, "slack", ana)
    diarist.reach_a_plateau((due := diarist.due).date())
    check_ins = diarist.check_ins(Relay(assistant, configured(), frozenset([TEAM])).volunteer)
    for hours in (0, 1):
        await check_ins.send_due(due + timedelta(hours=hours))
    _, letter = slack.api.shown[dm]
    assert "weekly check-in" in letter.text and not letter.thread
    assert slack.api.shared[dm][0]["content"].startswith(b"\x89PNG")
    await slack.press(ana, letter, letter.labels[0])
    assert [each.item for each in diarist.resolutions.answered("follow")] == ["beer"]
