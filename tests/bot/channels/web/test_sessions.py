import re

import pytest
from aiohttp import WSServerHandshakeError
from typer.testing import CliRunner

from bot.channels.web.origins import Origins
from bot.cli import app
from engine.datafiles import DataError
from engine.store.codes import CODE

SHOP, ELSEWHERE = "https://shop.test", "https://elsewhere.test"
AFAR = {"Host": "ladle.test"}


async def test_a_browser_keeps_its_chat_and_cannot_choose_who_it_is(visit):
    one, other = await visit(), await visit()
    named = {"user": "someone", "text": "I'm allergic to lupin"}
    await one.client.post("/api/messages", json=named, headers={"Authorization": "Bearer secret"})
    await one.say("I'm allergic to celery")
    assert (await other.say("hello", user="someone"))["profile"]["allergies"] == []
    await one.ask("session")
    assert await one.history() == ["I'm allergic to celery"]


async def test_a_made_up_secret_is_no_identity(stranger):
    browser = await stranger()
    for headers in ({"Cookie": "ladle=mine"}, {"X-Ladle-Secret": "mine"}, {}):
        assert (await browser.post("messages", headers, text="hi")).status == 401
    issued = (await browser.post("session", {"Cookie": "ladle=mine"})).cookies["ladle"]
    assert issued.value != "mine"
    assert (issued["httponly"], issued["samesite"]) == (True, "Strict")


async def test_the_widget_holds_a_secret_of_its_own_and_never_learns_the_cookie(visit):
    browser = await visit()
    await browser.say("I'm allergic to celery")
    held = {"X-Ladle-Secret": (secret := (await browser.ask("session", widget=True))["secret"])}
    assert (await browser.say("hello", headers=held))["profile"]["allergies"] == []
    assert await browser.ask("session", headers=held, widget=True) == {"secret": secret}
    async with browser.feed(protocols=["ladle", secret]) as feed:
        assert [each["text"] for each in (await feed.receive_json())["entries"]] == ["hello"]


@pytest.mark.parametrize(
    ("origin", "status"), [(ELSEWHERE, 403), ("null", 403), (f"{SHOP}.evil.test", 403), (SHOP, 401)]
)
async def test_no_other_site_can_use_a_browsers_cookie(visit, monkeypatch, origin, status):
    monkeypatch.setenv("LADLE_ORIGINS", SHOP)
    browser = await visit()
    assert (await browser.post("messages", {"Origin": origin}, text="hi")).status == status
    with pytest.raises(WSServerHandshakeError) as refusal:
        await browser.feed(origin=origin)
    assert refusal.value.status == status


async def test_a_listed_site_cannot_put_another_cookie_in_place_of_a_browsers(visit, monkeypatch):
    monkeypatch.setenv("LADLE_ORIGINS", SHOP)
    response = await (await visit()).post("session", {"Origin": SHOP})
    assert (response.status, response.cookies) == (403, {})


async def test_only_listed_sites_may_frame_the_widget_and_none_the_page(connect, monkeypatch):
    monkeypatch.setenv("LADLE_ORIGINS", "HTTPS://Shop.test:443/recipes, http://localhost:9000")
    client = await connect()
    policies = {path: (await client.get(path)).headers["Content-Security-Policy"] for path in ("/", "/widget")}
    assert all(policy.startswith("default-src 'self';") for policy in policies.values())
    assert policies["/"].endswith("frame-ancestors 'none'")
    assert policies["/widget"].endswith(f"frame-ancestors 'self' http://localhost:9000 {SHOP}")


@pytest.mark.parametrize(
    "origin", ["shop.test", "*", "https://*.shop.test", "https://a.test;script-src", "ftp://a.test"]
)
def test_an_origin_that_is_none_is_named(monkeypatch, origin):
    monkeypatch.setenv("LADLE_ORIGINS", origin)
    with pytest.raises(DataError, match=f"LADLE_ORIGINS has “{re.escape(origin)}”"):
        Origins.configured()


@pytest.mark.parametrize("headers", [AFAR, {"X-Forwarded-For": "203.0.113.9"}, {"Forwarded": "for=203.0.113.9"}])
async def test_a_stranger_from_another_machine_is_let_in_only_if_the_operator_says(stranger, monkeypatch, headers):
    browser = await stranger()
    assert (await browser.post("session", headers)).status == 403
    monkeypatch.setenv("LADLE_WEB_ALLOW", "*")
    assert (await browser.post("session", headers)).status == 200


async def test_behind_a_proxy_nobody_counts_as_local(stranger, monkeypatch):
    monkeypatch.setenv("LADLE_URL", "https://ladle.test/")
    response = await (await stranger()).post("session", {"Origin": "https://ladle.test"})
    assert (response.status, "by invitation" in await response.text()) == (403, True)


async def test_the_operators_link_lets_one_browser_in(stranger, home):
    link = CliRunner(env={"LADLE_HOME": str(home), "LADLE_URL": "https://ladle.test/"}).invoke(app, "invite").output
    code = link.strip().removeprefix("https://ladle.test/#enter=")
    assert (await (await stranger()).post("session", AFAR, invitation=code)).status == 200
    assert (await (await stranger()).post("session", AFAR, invitation=code)).status == 403


async def test_a_groups_link_lets_a_stranger_in(visit, stranger):
    ana = await visit()
    code = await ana.invite(await ana.found("Ana"))
    guest = await stranger()
    assert (await guest.post("session", AFAR, invitation=code)).status == 200
    assert (await guest.say("hello"))["profile"]["allergies"] == []


async def test_a_recovery_code_opens_the_profile_when_it_is_typed_and_never_from_a_link(visit, stranger):
    old = await visit()
    await old.say("I'm allergic to celery")
    code = CODE.search((await old.say("Give me a recovery code"))["text"])[0]
    lured, new = await stranger(), await stranger()
    assert (await lured.post("session", AFAR, invitation=code)).status == 403
    await lured.ask("session", invitation=code)
    assert await lured.history() == []
    assert (await new.post("session", AFAR, code=code[:-1] + "U")).status == 403
    await new.ask("session", headers=AFAR, code=code.lower())
    assert (await new.say("hello"))["profile"]["allergies"] == ["celery"]


async def test_too_many_messages_or_newcomers_are_refused_with_the_limit(visit, monkeypatch):
    monkeypatch.setattr("bot.channels.web.server.MOST_MESSAGES_A_MINUTE", 2)
    monkeypatch.setattr("bot.channels.web.sessions.MOST_NEWCOMERS_A_MINUTE", 2)
    browser = await visit()
    responses = [await browser.post("messages", text=f"I'm allergic to {food}") for food in ("egg", "soy", "fish")]
    assert [each.status for each in responses] == [200, 200, 429]
    assert "more than 2" in (await responses[-1].json())["text"]
    assert await browser.history() == ["I'm allergic to egg", "I'm allergic to soy"]
    assert [(await browser.post("session", widget=True)).status for _ in range(2)] == [200, 429]


async def test_a_strangers_knocking_does_not_keep_out_those_who_are_invited(visit, monkeypatch):
    monkeypatch.setattr("bot.channels.web.sessions.MOST_NEWCOMERS_A_MINUTE", 2)
    ana = await visit()
    code = await ana.invite(await ana.found("Ana"))
    knocks = [await ana.post("session", AFAR, widget=True, invitation=each) for each in ["wrong"] * 3 + [code] * 3]
    assert [each.status for each in knocks] == [403, 403, 403, 200, 200, 429]


@pytest.mark.parametrize("host", ["localhost:port", "[::1", "localhost.evil.test"])
async def test_a_host_that_is_none_is_not_this_machine(stranger, host):
    assert (await (await stranger()).post("session", {"Host": host})).status == 403
