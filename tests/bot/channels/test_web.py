import json
from io import BytesIO

import pytest
from aiohttp import FormData

from bot.channels.web import exchange
from bot.channels.web.origins import Origins
from bot.channels.web.server import create_app

TOKEN = {"Authorization": "Bearer secret"}
MESSAGE = {"user": "web test", "text": "I'm allergic to lupin"}


@pytest.fixture
def connect(aiohttp_client, assistant, monkeypatch):
    monkeypatch.setenv("LADLE_API_TOKEN", "secret")
    return lambda: aiohttp_client(create_app(assistant, Origins.configured()))


async def chat(browser, text, **fields):
    return await (await browser.post("/web/messages", json={"text": text, **fields})).json()


async def history(browser):
    await browser.post("/web/session", json={})
    return [each["text"] for each in (await (await browser.post("/web/history", json={})).json())["entries"]]


async def test_the_api_takes_a_message_and_returns_its_reply(connect):
    response = await (await connect()).post("/api/messages", json=MESSAGE, headers=TOKEN)
    assert (await response.json())["profile"]["allergies"] == ["lupin"]


async def test_the_api_takes_a_message_in_a_room(connect):
    client = await connect()
    await client.post("/api/messages", json=MESSAGE, headers=TOKEN)
    message = MESSAGE | {"text": "dinner?", "name": "Ana", "room": MESSAGE["user"]}
    reply = await (await client.post("/api/messages", json=message, headers=TOKEN)).json()
    assert reply["decision"]["counted"] == ["Ana"]
    assert "lupin" not in str(reply)


@pytest.mark.parametrize("authorization", ["", "Bearer ", "Bearer wrong", "Basic secret", "Bearer sécret"])
async def test_the_api_needs_the_token(connect, authorization):
    response = await (await connect()).post("/api/messages", json=MESSAGE, headers={"Authorization": authorization})
    assert response.status == 401


async def test_the_api_is_closed_without_a_token(connect, monkeypatch):
    monkeypatch.setenv("LADLE_API_TOKEN", "")
    response = await (await connect()).post("/api/messages", json=MESSAGE, headers={"Authorization": "Bearer "})
    assert response.status == 403


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"{", 400, "Invalid JSON"),
        (b'{"user": "a"}', 400, "text"),
        (b"[]", 400, "object"),
        (b" " * (2**20 + 1), 413, "4,000"),
    ],
    ids=["broken", "no text", "a list", "too large"],
)
@pytest.mark.filterwarnings("ignore:Sending a large body")
async def test_a_bad_request_gets_its_cause(connect, body, status, cause):
    response = await (await connect()).post("/api/messages", data=body, headers=TOKEN)
    assert response.status == status
    assert cause in (await response.json())["text"]


async def test_the_page_is_served_under_a_content_security_policy(connect):
    client = await connect()
    for path in ("/", "/page/chat.js", "/page/chat.css"):
        response = await client.get(path)
        assert response.status == 200
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]


async def test_a_browser_keeps_its_chat_and_cannot_choose_who_it_is(connect):
    one, other = await connect(), await connect()
    await one.post("/api/messages", json=MESSAGE, headers=TOKEN)
    assert await history(one) == await history(other) == []
    await chat(one, "I'm allergic to celery")
    assert (await chat(other, "hello", user=MESSAGE["user"]))["profile"]["allergies"] == []
    assert await history(one) == ["I'm allergic to celery"]


async def test_a_browser_cannot_enter_a_room(connect):
    client = await connect()
    await history(client)
    assert (await client.post("/web/messages", json={"text": "hello", "room": "flat"})).status == 403


async def test_a_made_up_cookie_is_no_identity(connect):
    browser, cookie = await connect(), {"Cookie": "ladle=mine"}
    assert (await browser.post("/web/messages", json={"text": "hi"}, headers=cookie)).status == 401
    issued = (await browser.post("/web/session", json={}, headers=cookie)).cookies["ladle"]
    assert issued.value != "mine"
    assert (issued["httponly"], issued["samesite"]) == (True, "Strict")


async def test_a_form_on_another_site_cannot_speak(connect):
    browser = await connect()
    await history(browser)
    response = await browser.post("/web/messages", data='{"text": "hi"}', headers={"Origin": "http://other.test"})
    assert response.status == 403


def form(message, **files):
    data = FormData({"message": json.dumps(message)}, default_to_multipart=True)
    for name, content in files.items():
        data.add_field("file", BytesIO(content.encode()), filename=f"{name}.json")
    return data


def rice_dishes(count):
    return json.dumps([{"name": f"Rice {number}", "recipeIngredient": ["200 g rice"]} for number in range(count)])


async def test_the_api_takes_uploads_and_never_a_path(connect, tmp_path):
    client, message = await connect(), {"user": "uploader", "text": ""}
    (path := tmp_path / "mine.json").write_text(rice_dishes(2))
    by_path = await client.post("/api/messages", json=message | {"files": [str(path)]}, headers=TOKEN)
    assert (await by_path.json())["error"] == "refused"
    uploaded = await client.post("/api/messages", data=form(message, mine=path.read_text()), headers=TOKEN)
    assert "saved 2 recipes" in (await uploaded.json())["text"]


async def test_a_browser_gets_progress_and_then_the_reply(connect, monkeypatch):
    monkeypatch.setattr("bot.progress.PAUSE_SECONDS", 0)
    browser, headers = await connect(), {"Accept": "application/x-ndjson"}
    await history(browser)
    response = await browser.post("/web/messages", data=form({"text": ""}, mine=rice_dishes(300)), headers=headers)
    *progress, reply = map(json.loads, (await response.text()).splitlines())
    assert progress[-1] == {"progress": "Read 300 of 300 recipes…"}
    assert "saved 300 recipes" in reply["text"]


async def test_an_upload_that_is_too_large_or_garbled_gets_its_cause(connect, monkeypatch):
    monkeypatch.setattr(exchange, "MOST_FILE_BYTES", 2000)
    client = await connect()
    response = await client.post("/api/messages", data=form(MESSAGE, mine=rice_dishes(100)), headers=TOKEN)
    assert (response.status, "An upload may" in (await response.json())["text"]) == (413, True)
    response = await client.post("/api/messages", data=b"x", headers=TOKEN | {"Content-Type": "multipart/form-data"})
    assert (response.status, "garbled" in (await response.json())["text"]) == (400, True)
