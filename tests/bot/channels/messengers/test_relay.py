"""The messages are model-written."""

import asyncio
from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

import pytest

from bot.channels.messengers.posts import Attachment, Post
from bot.channels.messengers.relay import Relay
from bot.messages import now
from engine.store.accounts import Account, Identity
from engine.store.bookmarks import Bookmarks
from engine.store.codes import CODE, Codes, digest_of
from engine.store.faults import Unavailable
from engine.store.receipts import Receipts


class Flaky:
    name, has_buttons = "flaky", True

    def __init__(self):
        self.is_down, self.sent = False, []

    async def send(self, post, letter):
        if self.is_down:
            raise ConnectionError
        self.sent.append(letter.text)

    async def reaches_only(self, person, chat):
        return True


@pytest.fixture
def messenger():
    return Flaky()


@pytest.fixture
def ana():
    return uuid4().hex


@pytest.fixture
def relay(assistant, messenger, ana):
    return Relay(assistant, messenger, frozenset([ana, "flat"]))


def post(sender, text):
    return Post(id=uuid4().hex, chat=sender, is_group=False, sender=sender, name="Ana", at=now(), text=text)


async def answer_at_the_second_try(relay, messenger, post):
    messenger.is_down = True
    assert not await relay.take(post)
    messenger.is_down, messenger.sent = False, []
    assert await relay.take(post) and await relay.take(post)
    [answer] = messenger.sent
    return answer


async def test_a_deletion_whose_answer_was_lost_is_told_of_and_opens_no_new_profile(assistant, relay, messenger, ana):
    await relay.take(post(ana, "delete my data"))
    assert "deleted" in await answer_at_the_second_try(relay, messenger, post(ana, "yes"))
    with assistant.database.snapshot() as connection:
        assert not Account.find(connection, Identity("flaky", ana))


@pytest.mark.parametrize("was_sent", [True, False])
@pytest.mark.parametrize(("leaving", "farewell"), [("delete my data", "deleted"), ("log out", "signed out")])
async def test_what_comes_again_after_a_farewell_and_a_crash_opens_no_new_profile(
    assistant, relay, messenger, ana, leaving, farewell, was_sent
):
    posts = [post(ana, text) for text in ("I'm allergic to lupin", "recovery code", leaving, "yes")]
    for each in posts:
        messenger.is_down = each is posts[-1] and not was_sent
        await relay.take(each)
    messenger.is_down, messenger.sent = False, []
    for _ in range(2):
        restarted = Relay(assistant, messenger, frozenset([ana]))
        assert all([await restarted.take(each) for each in posts])
    assert [farewell in each for each in messenger.sent] == [True] * (not was_sent)
    with assistant.database.snapshot() as connection:
        assert not Account.find(connection, Identity("flaky", ana))
    await restarted.take(post(ana, "I'm allergic to celery"))
    assert "celery" in messenger.sent[-1]


def test_a_receipt_is_swept_only_once_it_has_expired(assistant, monkeypatch):
    with assistant.database.transaction() as connection:
        (receipts := Receipts(connection)).keep("", "new")
        monkeypatch.setattr("engine.store.receipts.KEPT_FOR", timedelta(0))
        receipts.keep("", "old")
        receipts.sweep()
        assert [bool(receipts.find("", each)) for each in ("new", "old")] == [True, False]


async def test_a_code_whose_answer_was_lost_comes_with_the_next_try(relay, messenger, ana):
    assert CODE.search(await answer_at_the_second_try(relay, messenger, post(ana, "give me a recovery code")))


async def test_a_post_that_comes_again_after_a_restart_is_not_answered_again(assistant, relay, messenger, ana):
    hello = post(ana, "hello")
    await relay.take(hello)
    await Relay(assistant, messenger, frozenset([ana])).take(hello)
    assert len(messenger.sent) == 1


async def test_a_code_in_chatter_is_cancelled_even_if_the_message_is_too_long(relay, messenger, ana):
    await relay.take(post(ana, "give me a recovery code"))
    text = f"{CODE.search(messenger.sent[0])[0]} {'x' * 40_000}"
    await relay.take(replace(post(ana, text), chat="flat", is_group=True, addressed=False))
    assert "cancelled" in messenger.sent[1]


@pytest.mark.parametrize("addressed", [True, False])
@pytest.mark.parametrize("why", ["stranger", "too fast", "many files"])
async def test_a_code_in_a_post_that_is_turned_away_is_cancelled(
    assistant, messenger, ana, monkeypatch, why, addressed
):
    await Relay(assistant, messenger, frozenset([ana])).take(post(ana, "give me a recovery code"))
    code = CODE.search(messenger.sent.pop())[0]
    monkeypatch.setattr("bot.channels.messengers.relay.MOST_MESSAGES_A_MINUTE", 0 if why == "too fast" else 60)
    relay = Relay(assistant, messenger, frozenset([] if why == "stranger" else ["flat"]))
    files = (Attachment("a.json", 0, None),) * 11 * (why == "many files")
    await relay.take(replace(post("eve", code), chat="flat", is_group=True, addressed=addressed, attachments=files))
    [answer] = messenger.sent
    assert "cancelled" in answer
    with assistant.database.snapshot() as connection:
        assert not Codes(connection).find(digest_of(code))


async def test_a_code_that_a_stranger_sends_in_private_still_works(assistant, relay, messenger, ana):
    await relay.take(post(ana, "give me a recovery code"))
    await relay.take(post("eve", code := CODE.search(messenger.sent[0])[0]))
    with assistant.database.snapshot() as connection:
        assert Codes(connection).find(digest_of(code))


async def test_only_a_group_that_is_let_in_is_followed_to_its_new_id(assistant, relay):
    await relay.moved("flat", "big flat")
    await relay.moved("strangers", "more strangers")
    assert [relay.admission.admits("bo", group=each) for each in ("big flat", "more strangers")] == [True, False]
    with assistant.database.snapshot() as connection:
        assert Bookmarks(connection).get("flaky/strangers") is None


def unavailable(*_arguments, **_options):
    raise Unavailable


async def test_a_post_waits_while_the_database_is_away(relay, messenger, assistant, ana, monkeypatch):
    monkeypatch.setattr("bot.channels.messengers.relay.AWAY_SECONDS", 0.01)
    with monkeypatch.context() as patch:
        patch.setattr(assistant.database, "snapshot", unavailable)
        taking = asyncio.create_task(relay.take(post(ana, "I'm allergic to sesame")))
        await asyncio.sleep(0.05)
        assert not (taking.done() or messenger.sent)
    assert await taking
    [answer] = messenger.sent
    assert "allergy or intolerance to sesame" in answer


async def test_a_full_disk_is_owned_up_to_once(relay, messenger, assistant, ana, monkeypatch):
    monkeypatch.setattr(assistant.database, "transaction", unavailable)
    assert await relay.take(post(ana, "I'm allergic to sesame"))
    [answer] = messenger.sent
    assert "nothing from that message was stored" in answer
    monkeypatch.undo()
    assert await assistant.writer.is_able()
