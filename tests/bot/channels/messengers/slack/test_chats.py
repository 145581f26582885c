from datetime import timedelta

import pytest

from actions.wording import words
from engine.store.codes import CODE
from tests.bot.channels.messengers.slack.web_api import APP, BOT, TEAM
from tests.bot.channels.messengers.slack.workspace import LADLE


async def test_a_private_chat_remembers_its_person(slack, ana, dm):
    await slack.say(ana, dm, "I'm allergic to lupin &amp; celery")
    (profile,) = await slack.say(ana, dm, "show my profile")
    assert "lupin" in profile.text and "celery" in profile.text
    assert profile.thread is None


@pytest.mark.parametrize("kind", ["channel", "group", "mpim"])
async def test_what_others_can_read_is_a_group_and_gets_a_link_to_the_private_chat(slack, ana, dm, kind):
    await slack.say(ana, dm, "I'm allergic to lupin")
    (answer,) = await slack.say(ana, slack.channel(kind=kind), f"{LADLE} show my lab results")
    assert "lupin" not in str(answer.message)
    assert answer.links == [f"{slack.api.url.origin()}/app_redirect?app={APP}&team={TEAM}"]


async def test_a_direct_message_of_someone_elses_is_not_private(slack, ana, posts):
    await slack.say(ana, slack.direct(slack.person("Bo")), "hello")
    assert posts[0].is_group


async def test_three_people_decide_a_meal(slack, ana, stored):
    bo, cy, lunch = slack.person("Bo"), slack.person("Cy"), slack.channel()
    await slack.say(ana, lunch, f"{LADLE} no allergies")
    await slack.say(bo, lunch, "Ladle, I'm allergic to egg")
    await slack.say(cy, lunch, f"no allergies. what shall we have for dinner {LADLE}?")
    await slack.say(ana, lunch, f"{LADLE} I vote for the first one")
    assert not await slack.say(cy, lunch, "has anyone seen the zebra stapler")
    assert await slack.say(bo, lunch, "+1")
    (last,) = await slack.say(cy, lunch, ":thumbsup::skin-tone-2:")
    assert all(name in last.text for name in ("Ana", "Bo", "Cy"))
    assert "stapler" not in stored()


async def test_chatter_is_neither_answered_nor_stored(slack, ana, stored):
    lunch = slack.channel()
    for text in ("+1", "the ladle is in the quokka drawer", f"&gt; {LADLE} quokka soup?\nwho asked that"):
        assert not await slack.say(ana, lunch, text)
    assert "quokka" not in stored() and ana not in stored()


async def test_a_mention_that_comes_as_two_events_is_taken_once(slack, ana, posts):
    slack.subscribed.add("app_mention")
    slack.api.scopes.add("app_mentions:read")
    assert len(await slack.say(ana, slack.channel(), f"{LADLE} hello")) == 1
    assert [post.text for post in posts] == ["hello"]


async def test_a_reply_under_ladles_message_is_addressed_and_answered_there(slack, ana):
    lunch = slack.channel()
    (hello,) = await slack.say(ana, lunch, LADLE)
    (reply,) = await slack.say(ana, lunch, "no allergies", thread_ts=hello.ts, parent_user_id=BOT)
    broadcast = {"subtype": "thread_broadcast", "thread_ts": hello.ts, "root": hello.message}
    (also,) = await slack.say(ana, lunch, "I'm vegan", **broadcast)
    assert (hello.thread, reply.thread, also.thread) == (None, hello.ts, hello.ts)


async def test_in_another_thread_ladle_waits_to_be_mentioned(slack, ana):
    lunch, thread = slack.channel(), {"thread_ts": slack.api.ts(), "parent_user_id": ana}
    assert not await slack.say(ana, lunch, "hello", **thread)
    (answer,) = await slack.say(ana, lunch, f"{LADLE} hello", **thread)
    assert answer.thread == thread["thread_ts"]


@pytest.mark.parametrize(
    "fields",
    [
        {"bot_id": "B0OTHER"},
        {"subtype": "bot_message"},
        {"subtype": "channel_topic"},
        {"subtype": "message_deleted"},
        {"user": "USLACKBOT"},
        {"user": BOT},
    ],
    ids=str,
)
async def test_bots_and_notices_are_passed_over(slack, ana, dm, posts, fields):
    await slack.happen(slack.message(ana, dm, "hello") | fields)
    assert not posts


async def test_what_is_quoted_or_forwarded_is_not_taken_as_said(slack, ana, dm, posts):
    forwarded = [{"is_share": True, "text": "I'm allergic to celery"}]
    await slack.say(ana, dm, "&gt; I'm allergic to lupin\nthanks", attachments=forwarded)
    assert posts[0].text == "thanks"


@pytest.mark.parametrize(
    ("text", "attachment", "is_told_of"),
    [("", {"is_share": True}, True), ("&gt; no nuts", {}, True), ("thanks", {"title": "A link's preview"}, False)],
)
async def test_words_that_are_left_out_are_told_of(slack, ana, dm, text, attachment, is_told_of):
    (answer,) = await slack.say(ana, dm, text, attachments=[attachment])
    assert (words("channels.quoted") in answer.text) == is_told_of


async def test_a_post_has_names_and_the_senders_time_from_one_lookup_each(slack, posts):
    kiri, lunch = slack.person("Kiri", tz_offset=13 * 3600), slack.channel("kai")
    bo = slack.person("Bo", profile={"display_name": "", "real_name": "Bo Berg"})
    for _ in range(2):
        await slack.say(kiri, lunch, f"<@{bo}> and <@U0GONE> are out")
    post = posts[1]
    assert (post.name, post.chat_name, post.text) == ("Kiri", "kai", "Bo Berg and someone are out")
    assert (post.at.day, post.at.hour, post.at.utcoffset()) == (2, 7, timedelta(hours=13))
    assert (slack.api.calls.count("users.info"), slack.api.calls.count("conversations.info")) == (3, 1)
    slack.api.faults.remove("user_not_found")


async def test_an_edit_is_read_but_a_links_preview_is_not(slack, ana, dm, posts):
    await slack.say(ana, dm, "I'm allergic to celery")
    assert not await slack.change(slack.last, attachments=[{"title": "A preview"}])
    assert not await slack.change(slack.last, subtype="tombstone", text="This message was deleted.")
    (answer,) = await slack.change(slack.last, text="I'm allergic to celery and lupin", thread_ts=slack.last["ts"])
    assert "lupin" in answer.text and answer.thread is None
    assert [post.edits for post in posts] == [None, posts[0].id]


async def test_someone_who_leaves_no_longer_counts(slack, ana):
    bo, lunch = slack.person("Bo"), slack.channel()
    for person in (ana, bo):
        await slack.say(person, lunch, f"{LADLE} no allergies")
    (before,) = await slack.say(ana, lunch, f"{LADLE} who is eating?")
    await slack.leave(bo, lunch)
    (after,) = await slack.say(ana, lunch, f"{LADLE} who is eating?")
    assert "Bo" in before.text and "Bo" not in after.text


async def test_a_member_of_another_organisation_is_a_stranger_in_a_shared_channel(slack, stored):
    visitor = slack.person("Vi", team="T0ELSEWHERE")
    (answer,) = await slack.say(visitor, slack.channel(), f"{LADLE} I'm allergic to lupin")
    assert visitor in answer.text and visitor not in stored()


async def test_a_stranger_is_told_their_id_and_nothing_is_fetched_or_kept(workspace, start, ana, dm, stored):
    start("U0SOMEONE")
    (answer,) = await workspace.say(ana, dm, "hello", files=[workspace.file("dal.txt", b"Dal")])
    assert ana in answer.text and ana not in stored()
    assert "download" not in workspace.api.calls


@pytest.mark.parametrize("is_shared", [True, False], ids=["forwarded", "quoted"])
async def test_a_code_is_cancelled_even_in_words_that_are_left_out(slack, ana, dm, is_shared):
    (given,) = await slack.say(ana, dm, "give me a recovery code")
    code = CODE.search(given.text)[0]
    text, attachments = ("", [{"is_share": True, "text": code}]) if is_shared else (f"&gt; {code}", [])
    (notice,) = await slack.say(ana, slack.channel(), text, attachments=attachments)
    assert "cancelled" in notice.text
    assert "no recovery code" in (await slack.say(ana, dm, "where am I signed in?"))[0].text
