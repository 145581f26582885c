from actions.wording import words
from tests.bot.channels.messengers.slack.test_files import recipe
from tests.bot.channels.messengers.slack.web_api import BOT
from tests.bot.channels.messengers.slack.workspace import LADLE

TITLE = "Crème brûlée maison grand-mère, écrasé de lentilles épicées, échalotes dorées à l’étouffée"


async def test_a_button_opens_its_dish_even_once_others_are_on_show(slack, ana, dm):
    await slack.say(ana, dm, "no allergies")
    await slack.say(ana, dm, "", files=[slack.file(f"{each}.json", recipe(f"{each} dal")) for each in ("Quay", "Hill")])
    (listed,) = await slack.say(ana, dm, "show my recipes")
    await slack.say(ana, dm, "some pasta")
    (opened,) = await slack.press(ana, listed, "Hill dal")
    assert "Hill dal" in opened.text and "Simmer for 20 minutes" in opened.text and "Quay" not in opened.text


async def test_a_long_accented_title_is_cut_and_still_picks_its_dish(slack, ana, dm):
    await slack.say(ana, dm, "no allergies")
    await slack.say(ana, dm, "", files=[slack.file("a.json", recipe(TITLE))])
    (listed,) = await slack.say(ana, dm, "show my recipes")
    (opened,) = await slack.press(ana, listed, TITLE[:30])
    assert f"{TITLE[:74]}…" in listed.labels
    assert TITLE in opened.text and "Simmer for 20 minutes" in opened.text


async def test_a_press_in_a_group_is_the_pressers_and_is_answered_in_its_thread(slack, ana):
    lunch, thread = slack.channel(), {"thread_ts": slack.api.ts(), "parent_user_id": BOT}
    await slack.say(ana, lunch, f"{LADLE} no allergies")
    (board,) = await slack.say(ana, lunch, "what shall we have for dinner?", **thread)
    (answer,) = await slack.press(slack.person("Bo"), board, board.labels[0])
    assert "Bo" in answer.text and answer.thread == thread["thread_ts"]


async def test_a_button_from_before_a_profile_was_deleted_does_nothing(slack, ana, dm):
    await slack.say(ana, dm, "no allergies")
    (soups,) = await slack.say(ana, dm, "a quick lentil soup")
    await slack.say(ana, dm, "delete all my data")
    await slack.say(ana, dm, "yes")
    (answer,) = await slack.press(ana, soups, soups.labels[0])
    assert answer.text == words("taps.passed")
