"""The messages are model-written."""

from datetime import timedelta

from bot.channels.messengers.relay import Relay
from bot.messages import now
from tests.bot.channels.diarists import LOG, OPT_IN, SHOW, WHY, Diarist, plateau_as_csv
from tests.bot.channels.messengers.telegram.bot_api import Refusal


async def test_a_check_in_comes_unasked_with_buttons_that_work_once_the_bot_is_unblocked(
    api, assistant, ladle, chat, flat, ana
):
    await chat.say(ana, OPT_IN)
    await flat.say(ana, "Ladle, hello")
    diarist, before = Diarist(assistant, "telegram", ana["id"]), len(api.sent)
    diarist.reach_a_plateau((due := diarist.due).date())
    check_ins = diarist.check_ins(Relay(assistant, ladle, frozenset([str(ana["id"])])).volunteer)
    api.mishaps["sendMessage"].append(Refusal(403, "Forbidden: bot was blocked by the user"))
    await check_ins.send_due(due)
    assert len(api.sent) == before
    for hours in (1, 2):
        await check_ins.send_due(due + timedelta(hours=hours))
    letter, chart = api.sent[before:]
    assert chat.sent[-2:] == [letter, chart]
    assert "weekly check-in" in letter.text and "photo" in chart.fields
    await chat.press(ana, letter.message, letter.buttons[0]["callback_data"])
    assert diarist.answered("follow") == ["beer"]


async def test_a_diary_is_kept_uploaded_charted_and_advised_on(assistant, ladle, chat, ana):
    assert "egg" in (await chat.say(ana, LOG))[0].text
    await chat.say(ana, document=chat.document("diary.csv", plateau_as_csv(now().date())))
    day, chart = await chat.say(ana, SHOW)
    assert "egg" in day.text and "photo" in chart.fields
    advice = (await chat.say(ana, WHY))[0]
    await chat.press(ana, advice.message, advice.buttons[2]["callback_data"])
    assert Diarist(assistant, "telegram", ana["id"]).answered("ignore") == ["beer"]
