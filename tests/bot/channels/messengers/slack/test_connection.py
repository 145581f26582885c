import asyncio
import logging

import pytest

from bot.channels.messengers.posts import Misconfigured
from bot.channels.messengers.slack import configured, messenger
from bot.channels.messengers.slack.access import SCOPES
from tests.bot.channels.messengers.slack.rules import MANIFEST
from tests.bot.channels.messengers.slack.socket_mode import ACKNOWLEDGE_SECONDS
from tests.bot.channels.messengers.slack.test_files import recipe
from tests.bot.channels.messengers.slack.web_api import APP_TOKEN, BOT_TOKEN
from tests.bot.channels.messengers.slack.workspace import LADLE


def deliver(slack, *said, **fields):
    """Returns at once. The result is the attempt that was acknowledged."""
    return asyncio.create_task(slack.socket.deliver(slack.callback(slack.message(*said, **fields))))


def hold(slack, method):
    slack.api.troubles[method].append(release := asyncio.Event())
    return release


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(messenger, "PING_SECONDS", 0.4)


async def test_a_redelivery_acts_once_even_after_a_restart(workspace, start, ana, dm):
    first = start()
    assert await workspace.say(ana, dm, "I'm allergic to lupin")
    assert not await workspace.happen(workspace.last, attempt=1)
    first.cancel()
    await workspace.socket.closed.wait()
    start()
    assert not await workspace.happen(workspace.last, attempt=2)


async def test_a_message_that_was_in_hand_when_ladle_stopped_comes_again(workspace, start, ana, dm):
    first, release = start(), hold(workspace, "users.info")
    delivery = deliver(workspace, ana, dm, "I'm allergic to lupin")
    await workspace.say(workspace.person("Bo"), workspace.channel(), "morning", bot_id="B0OTHER")
    first.cancel()
    await asyncio.wait([first])
    release.set()
    start()
    assert await delivery == 1
    assert ["lupin" in each.text for each in workspace.api.shown[dm]] == [True]


@pytest.mark.parametrize("method", ["users.info", "chat.postMessage"])
async def test_a_message_that_could_not_be_answered_comes_again(slack, ana, dm, method):
    slack.api.troubles[method].append("internal_error")
    slack.socket.patience_seconds = 0.7
    assert await deliver(slack, ana, dm, "hello") > 0
    assert len(slack.api.shown[dm]) == 1


async def test_a_slow_message_is_acknowledged_in_time_and_holds_up_no_other_chat(slack, ana, dm, monkeypatch):
    release, bo = hold(slack, "download"), slack.person("Bo")
    with monkeypatch.context() as patch:
        patch.setattr(messenger, "ACKNOWLEDGE_SECONDS", messenger.ACKNOWLEDGE_SECONDS / 100)
        slack.socket.patience_seconds = ACKNOWLEDGE_SECONDS
        assert await deliver(slack, ana, dm, "", files=[slack.file("dal.json", recipe("Harbour dal"))]) == 0
    slack.socket.patience_seconds = 30
    assert await slack.say(bo, slack.direct(bo), "hello") and not slack.api.shown[dm]
    release.set()
    await slack.say(ana, dm, "thanks")
    assert "Harbour dal" in slack.api.shown[dm][0].text


async def test_a_chats_messages_keep_their_order_while_someone_is_looked_up(slack, ana, dm, posts):
    lunch = slack.channel()
    await slack.say(ana, dm, "hello")
    release = hold(slack, "users.info")
    deliveries = [deliver(slack, slack.person("Bo"), lunch, "first"), deliver(slack, ana, lunch, "second")]
    await slack.say(ana, dm, "thanks")
    release.set()
    await asyncio.gather(*deliveries)
    assert [post.text for post in posts if post.is_group] == ["first", "second"]


async def test_slack_may_ask_for_a_fresh_connection(slack, ana, dm):
    await slack.say(ana, dm, "hello")
    await slack.socket.refresh()
    assert await slack.say(ana, dm, "thanks") and slack.socket.connections == 2


async def test_a_connection_that_drops_in_mid_answer_loses_and_repeats_nothing(quick, slack, ana, dm):
    release, delivery = hold(slack, "chat.postMessage"), deliver(slack, ana, dm, "I'm vegan")
    await slack.say(ana, slack.channel(), "morning")
    slack.socket.drop()
    await slack.socket.closed.wait()
    release.set()
    assert await delivery > 0
    assert len(slack.api.shown[dm]) == 1


async def test_a_token_that_is_revoked_meanwhile_is_told_of(quick, workspace, start, monkeypatch):
    monkeypatch.setattr(messenger, "LONGEST_GAP_SECONDS", 0.6)
    running = start()
    await workspace.socket.connected.wait()
    workspace.api.tokens.remove(APP_TOKEN)
    workspace.socket.drop()
    with pytest.raises(Misconfigured, match="LADLE_SLACK_APP_TOKEN"):
        await asyncio.wait_for(running, 30)


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("LADLE_SLACK_BOT_TOKEN", "xoxb-wrong"),
        ("LADLE_SLACK_BOT_TOKEN", "xoxp-a-persons"),
        ("LADLE_SLACK_APP_TOKEN", "xapp-wrong"),
        ("LADLE_SLACK_APP_TOKEN", BOT_TOKEN),
        ("LADLE_SLACK_APP_TOKEN", "\n"),
    ],
)
async def test_a_wrong_token_is_named_and_not_shown(workspace, start, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    with pytest.raises(Misconfigured, match=variable) as caught:
        await start()
    assert value not in str(caught.value)


@pytest.mark.parametrize("address", ["http://chat.example/api/", "chat.example", "https://"])
async def test_an_address_that_is_not_https_is_refused(workspace, monkeypatch, address):
    monkeypatch.setenv("LADLE_SLACK_URL", address)
    with pytest.raises(Misconfigured, match="LADLE_SLACK_URL"):
        configured()


async def test_a_missing_scope_is_named(workspace, start):
    workspace.api.scopes.remove("im:history")
    with pytest.raises(Misconfigured, match="lacks im:history"):
        await start()


async def test_the_manifest_asks_for_all_that_is_used_and_no_more(slack, ana, dm):
    await slack.say(ana, dm, "", files=[slack.file("dal.json", recipe("Dal"))])
    await slack.say(ana, dm, "export my data")
    for kind in ("channel", "group", "mpim"):
        await slack.say(ana, chat := slack.channel(kind=kind), f"{LADLE} hello")
    await slack.leave(ana, chat)
    assert slack.api.scopes_used == set(MANIFEST["oauth_config"]["scopes"]["bot"]) == SCOPES
    assert slack.subscriptions_used == slack.subscribed


async def test_no_token_or_text_reaches_the_log(workspace, start, ana, dm, caplog):
    caplog.set_level(logging.WARNING, "aiohttp.access")  # the stand-in's
    caplog.set_level(logging.INFO)
    start()
    workspace.api.troubles["chat.postMessage"].append("internal_error")
    workspace.socket.patience_seconds = 0.7
    await deliver(workspace, ana, dm, "I'm allergic to lupin")
    assert "slack is connected" in caplog.text and "SlackApiError" in caplog.text
    assert not any(secret in caplog.text for secret in (BOT_TOKEN, APP_TOKEN, "lupin", "ticket"))
