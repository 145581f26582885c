import asyncio
import logging
import time

import pytest

from actions.wording import words
from bot.channels.messengers import running
from bot.channels.messengers.letters import Letter
from bot.channels.messengers.posts import Misconfigured, Post
from bot.channels.messengers.telegram import configured, inbox, polling
from bot.logs import log_to_standard_error, logger
from bot.messages import now
from tests.bot.channels.messengers.telegram.bot_api import ME, TOKEN, Refusal
from tests.bot.channels.messengers.telegram.people import LADLE, group, private

SECRET = TOKEN.partition(":")[2]


@pytest.fixture
def log(capsys, monkeypatch):
    """The server's own log, with every library's lines let through."""
    root = logging.getLogger()
    levels = root.level, logger.level
    monkeypatch.setattr(root, "handlers", [])

    def start():
        log_to_standard_error()
        root.setLevel(logging.DEBUG)
        return lambda: capsys.readouterr().err

    yield start
    root.setLevel(levels[0])
    logger.setLevel(levels[1])


def hold(api, method):
    api.mishaps[method].append(release := asyncio.Event())
    return release


async def test_a_redelivery_acts_once(api, serving, chat, ana, stored):
    async with serving():
        [offer] = await chat.say(ana, "something with lentils")
        await chat.press(ana, offer.message, offer.buttons[0]["callback_data"])
        await chat.say(ana, "I'm allergic to sesame")
    before = stored()
    async with serving():
        api.deliver_again()
        assert not await chat.answers()
    assert stored() == before


async def test_a_new_bots_message_is_not_taken_for_one_that_the_old_bot_answered(serving, chat, ana, monkeypatch):
    for bot_id in (4242, 4243):
        monkeypatch.setitem(ME, "id", bot_id)
        async with serving():
            assert await chat.say(ana, "hello", message_id=1)


@pytest.mark.parametrize("stuck_in", ["getFile", "sendMessage"])
async def test_a_message_that_was_cut_short_is_answered_after_a_restart(api, serving, chat, ana, stuck_in):
    hold(api, stuck_in)
    async with serving():
        chat.write(ana, "I'm allergic to sesame", document=chat.document("a.txt", b"notes"))
        await api.until(lambda: stuck_in in api.calls and api.calls.count("getUpdates") > 3)
    assert api.updates
    async with serving():
        await api.settled()
    assert ["sesame" in each.text for each in chat.sent] == [True]


async def test_a_slow_chat_shows_typing_keeps_its_order_and_holds_up_no_other(api, ladle, chat, ana, bo, monkeypatch):
    monkeypatch.setattr(inbox, "TYPING_AFTER_SECONDS", 0.01)
    release, other = hold(api, "getFile"), private(api, bo)
    chat.write(ana, document=chat.document("slow.txt", b"notes"))
    chat.write(ana, "I'm allergic to sesame")
    await api.until(lambda: "sendChatAction" in api.calls)
    other.write(bo, "hello")
    await api.until(lambda: other.sent)
    assert not chat.sent
    release.set()
    first, second = await chat.answers()
    assert "slow.txt" in first.text
    assert "sesame" in second.text


async def test_a_slow_chat_does_not_hide_what_is_a_hundred_updates_behind(api, ladle, chat, flat, ana, bo, monkeypatch):
    monkeypatch.setattr(polling, "BLOCKED_SECONDS", 0.1)
    release = hold(api, "getFile")
    chat.write(ana, document=chat.document("slow.txt", b"notes"))
    for _ in range(120):
        flat.write(bo, new_chat_title="Home")
    flat.write(bo, f"{LADLE} hello")
    await api.until(lambda: flat.sent)
    release.set()
    await api.until(lambda: chat.sent)


async def test_updates_that_are_numbered_afresh_after_a_quiet_week_are_heard(api, ladle, chat, ana, monkeypatch):
    monkeypatch.setattr(polling, "POLL_SECONDS", 0)
    api.mishaps["getUpdates"].append(Refusal(409, "Conflict"))  # so that Ladle connects again, with short polls
    await chat.say(ana, "hello")
    await chat.say(ana, "hello")
    polls = api.calls.count("getUpdates")
    await api.until(lambda: api.calls.count("getUpdates") > polls + 1)
    api.update_ids = iter([5])
    assert await chat.say(ana, "hello")


@pytest.mark.parametrize("method", ["getUpdates", "sendMessage", "getFile", "download"])
async def test_a_dropped_connection_loses_and_repeats_nothing(api, ladle, chat, ana, method):
    api.mishaps[method] += ["drop"] if method == "download" else ["drop", Refusal(502, "Bad Gateway")]
    [answer] = await chat.say(ana, "I'm allergic to sesame", document=chat.document("a.txt", b"notes"))
    assert "sesame" in answer.text
    assert words("channels.not_fetched") not in answer.text
    assert not api.mishaps[method]


@pytest.mark.filterwarnings("ignore:.*`retry_after` will be of type")  # either type is handled
async def test_a_flood_wait_is_waited_out(api, ladle, chat, ana):
    await chat.say(ana, "hello")
    api.mishaps["sendMessage"].append(Refusal(429, "Too Many Requests", retry_after=0.4))
    began = time.monotonic()
    [answer] = await chat.say(ana, "hello")
    assert answer.at - began > 0.4


async def test_a_busy_group_is_paced_within_the_flood_limits(api, ladle, flat):
    post = Post(id="1", chat=str(flat.id), is_group=True, sender="1", name=None, at=now())
    for number in range(23):
        await ladle.send(post, Letter(str(number)))
    assert [each.text for each in flat.sent] == [*map(str, range(23))]
    assert not api.refused


@pytest.mark.parametrize("code", [400, 403])
async def test_a_reply_that_is_refused_is_not_tried_again_and_stops_nothing(api, ladle, chat, ana, code):
    api.mishaps["sendMessage"].append(Refusal(code, "No"))
    assert not await chat.say(ana, "hello")
    assert await chat.say(ana, "hello")


async def test_a_stranger_is_told_their_id_and_nothing_is_kept_or_fetched(api, serving, chat, flat, ana, stored):
    async with serving(flat.id):
        [answer] = await chat.say(ana, "I'm allergic to sesame", document=chat.document("a.txt", b"notes"))
        assert answer.text == words("channels.stranger", sender=ana["id"])
        assert str(ana["id"]) not in stored()
        assert "getFile" not in api.calls
        await flat.say(ana, f"{LADLE} hello")
        assert "sesame" in (await chat.say(ana, "I'm allergic to sesame"))[0].text


async def test_a_group_that_was_let_in_still_is_as_a_supergroup_and_after_a_restart(api, serving, ana, bo):
    old, new = group(api, "group"), group(api)
    async with serving(old.id):
        old.write(ana, migrate_to_chat_id=new.id)
        await new.say(ana, migrate_from_chat_id=old.id)
    async with serving(old.id):
        assert "sesame" in (await new.say(bo, f"{LADLE} I'm allergic to sesame"))[0].text


@pytest.mark.parametrize(
    ("fault", "told"),
    [({"token": "1:other"}, "LADLE_TELEGRAM_TOKEN was rejected"), ({"webhook": "https://a.example"}, "has a webhook")],
)
async def test_what_retrying_cannot_mend_turns_telegram_off(api, assistant, log, monkeypatch, fault, told):
    monkeypatch.setattr(running, "TOKENS", {"telegram": running.TOKENS["telegram"]})
    vars(api).update(fault)
    logged = log()
    await running.run_messengers(assistant)
    assert told in (lines := logged())
    assert SECRET not in lines


@pytest.mark.parametrize(("name", "value"), [("TOKEN", f"bot{TOKEN}"), ("TOKEN", f"{TOKEN}/x"), ("URL", "localhost")])
def test_a_malformed_setting_is_named_and_not_quoted(monkeypatch, name, value):
    monkeypatch.setenv(f"LADLE_TELEGRAM_{name}", value)
    with pytest.raises(Misconfigured, match=f"LADLE_TELEGRAM_{name}") as raised:
        configured()
    assert SECRET not in str(raised.value)


async def test_the_log_tells_of_trouble_without_the_token_or_anyones_words(api, serving, chat, ana, log):
    logged, api.privacy_mode = log(), True
    api.mishaps["getUpdates"].append(Refusal(409, "Conflict: terminated by other getUpdates request"))
    api.mishaps["sendMessage"] += ["drop"] * 6
    api.mishaps["getFile"].append(Refusal(400, f"Bad Request: {TOKEN}"))
    async with serving():
        await chat.say(ana, "I'm allergic to sesame", document=chat.document("sesame.txt", b"sesame"))
    lines = logged()
    assert all(each in lines for each in ("connected", "privacy mode", "Another program", "Answering in", "httpx"))
    assert SECRET not in lines
    assert "sesame" not in lines
