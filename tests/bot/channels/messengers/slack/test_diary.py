"""The messages are model-written."""

from datetime import UTC, datetime, timedelta

from bot.channels.messengers.relay import Relay
from bot.channels.messengers.slack import configured
from tests.bot.channels.diarists import LOG, OPT_IN, SHOW, WHY, Diarist, plateau_as_csv
from tests.bot.channels.messengers.slack.web_api import MONDAY_EVENING, TEAM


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
    assert diarist.answered("follow") == ["beer"]


async def test_a_diary_is_kept_uploaded_charted_and_advised_on(assistant, slack, ana, dm):
    assert "egg" in (await slack.say(ana, dm, LOG))[0].text
    diary = plateau_as_csv(datetime.fromtimestamp(MONDAY_EVENING, UTC).date())
    await slack.say(ana, dm, "", files=[slack.file("diary.csv", diary)])
    before = len(slack.api.shared[dm])
    (day,) = await slack.say(ana, dm, SHOW)
    assert "egg" in day.text and slack.api.shared[dm][before]["content"].startswith(b"\x89PNG")
    (advice,) = await slack.say(ana, dm, WHY)
    await slack.press(ana, advice, advice.labels[2])
    assert Diarist(assistant, "slack", ana).answered("ignore") == ["beer"]
