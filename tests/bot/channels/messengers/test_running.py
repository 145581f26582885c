import asyncio
import sys
from datetime import timedelta
from types import SimpleNamespace

import pytest

from bot.channels import check_ins
from bot.channels.messengers import running
from bot.channels.messengers.posts import Misconfigured, Post
from bot.channels.web import server
from bot.channels.web.origins import Origins
from bot.messages import Message, now
from engine.store.accounts import Identity
from tests.bot.channels.diarists import OPT_IN
from tests.bot.channels.web.conftest import Browser


class Fake:
    """It fails in each of the given ways, and then says hello to Ladle and stays connected."""

    has_buttons = True

    def __init__(self, name, failures):
        self.name, self.failures = name, list(failures)
        self.tries, self.stopped = 0, False
        self.letters = asyncio.Queue()

    async def listen(self, relay):
        self.tries += 1
        if self.failures:
            raise self.failures.pop(0)
        try:
            await relay.take(Post(id=str(now()), chat="c", is_group=False, sender="a", name=None, at=now(), text="hi"))
            await asyncio.Event().wait()
        finally:
            self.stopped = True

    async def send(self, post, letter):
        self.letters.put_nowait(letter)

    async def reaches_only(self, person, chat):
        return True

    async def answer(self):
        return (await asyncio.wait_for(self.letters.get(), 30)).text


@pytest.fixture
def install(monkeypatch):
    """No real adapter can start, whatever tokens the environment holds."""
    monkeypatch.setattr(running, "TOKENS", {})
    monkeypatch.setattr(running, "SHORTEST_PAUSE_SECONDS", 0.001)

    def install(name, *failures, at_start=None, token="secret", allowed="a"):
        def configured():
            if at_start:
                raise at_start
            return fake

        fake = Fake(name, failures)
        running.TOKENS[name] = f"LADLE_{name.upper()}_TOKEN"
        monkeypatch.setenv(running.TOKENS[name], token)
        monkeypatch.setenv(f"LADLE_{name.upper()}_ALLOW", allowed)
        monkeypatch.setitem(sys.modules, f"{running.__package__}.{name}", SimpleNamespace(configured=configured))
        return fake

    return install


@pytest.fixture
def serve(assistant, aiohttp_client, monkeypatch):
    """The app as `ladle serve` puts it together."""
    apps = []
    monkeypatch.setattr(server, "log_to_standard_error", lambda: None)
    monkeypatch.setattr(server.web, "run_app", lambda app, **_: apps.append(app))

    async def serve():
        server.serve(assistant, Origins.configured(), "127.0.0.1", 0)
        return await aiohttp_client(apps.pop())

    return serve


@pytest.mark.parametrize(
    ("failures", "at_start", "logged"),
    [
        ([], Misconfigured("its token is odd"), "broken is off: its token is odd"),
        ([], RuntimeError("secret"), "Starting broken failed with RuntimeError"),
        ([Misconfigured("its token was rejected")], None, "broken is off: its token was rejected"),
        ([OSError("secret")] * 99, None, "The connection to broken failed with OSError"),
    ],
    ids=["misconfigured", "cannot start", "rejected", "unreachable"],
)
async def test_a_broken_messenger_leaves_the_rest_up(install, serve, caplog, failures, at_start, logged):
    install("broken", *failures, at_start=at_start)
    sound = install("sound", OSError(), OSError())
    client = await serve()
    assert await sound.answer() and not sound.stopped
    assert (await client.get("/health")).status == 200
    assert logged in caplog.text and "secret" not in caplog.text


async def test_a_failed_connection_is_tried_again_but_a_rejected_token_is_not(install, serve):
    rejected, flaky = install("rejected", Misconfigured("no")), install("flaky", OSError(), TimeoutError(), KeyError())
    await serve()
    await flaky.answer()
    assert (flaky.tries, rejected.tries) == (4, 1)


async def test_the_pauses_grow_up_to_a_limit(monkeypatch):
    pauses = []

    async def sleep(seconds):
        pauses.append(seconds)

    monkeypatch.setattr(running, "asyncio", SimpleNamespace(sleep=sleep))
    with pytest.raises(Misconfigured):
        await running.keep_up(Fake("flaky", [*[OSError()] * 9, Misconfigured()]), None)
    assert pauses == sorted(pauses) and pauses[0] < pauses[-2] == pauses[-1] == running.LONGEST_PAUSE_SECONDS


async def test_only_a_messenger_with_a_token_starts_and_it_stops_with_the_server(install, serve):
    unset, sound = install("unset", token=""), install("sound")
    client = await serve()
    await sound.answer()
    await client.close()
    assert sound.stopped and not unset.tries


async def test_nobody_is_let_in_by_default_and_the_operator_is_told(install, serve, caplog):
    closed = install("closed", allowed="")
    await serve()
    assert "your id: a" in await closed.answer()
    assert "LADLE_CLOSED_ALLOW" in caplog.text


@pytest.fixture
def in_a_week(monkeypatch):
    """At noon, on a day by which any check-in is due."""
    monkeypatch.setattr(check_ins, "ROUND_SECONDS", 0.05)
    monkeypatch.setattr(check_ins, "now", lambda: (now() + timedelta(days=8)).replace(hour=12))


async def test_the_server_sends_a_check_in_through_a_messenger(assistant, install, serve, in_a_week):
    weekly = install("weekly")
    await serve()
    await weekly.answer()
    await assistant.handle(Identity("weekly", "a"), Message(text=OPT_IN))
    assert "weekly check-in" in await weekly.answer()


async def test_the_server_puts_a_check_in_on_an_open_page(install, serve, in_a_week):
    ana = Browser(await serve())
    await ana.ask("session")
    async with ana.feed() as socket:
        await ana.say(OPT_IN)
        async for page in socket:
            if "Weekly check-in" in [each["text"] for each in page.json()["entries"]]:
                break
    assert await ana.history() == [OPT_IN, "Weekly check-in"]
