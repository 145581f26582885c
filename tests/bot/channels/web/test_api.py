import json
import tempfile
from io import BytesIO

import pytest
from aiohttp import FormData

from actions.reply import Reply
from bot.channels.web import exchange
from engine.importers.limits import MOST_PHOTO_BYTES

TOKEN = {"Authorization": "Bearer secret"}
MESSAGE = {"user": "web test", "text": "I'm allergic to lupin"}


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


async def test_a_rasa_client_gets_its_answer_in_rasas_form(connect):
    client, message = await connect(), {"sender": 4017, "message": "I'm allergic to lupin. A quick dinner?"}
    assert (await client.post("/webhooks/rest/webhook", json=message)).status == 401
    [answer] = await (await client.post("/webhooks/rest/webhook?token=secret", json=message)).json()
    assert (answer["recipient_id"], answer["custom"]["profile"]["allergies"]) == ("4017", ["lupin"])
    pressed = message | {"message": next(each["payload"] for each in answer["buttons"] if each["title"] == "2")}
    streamed = await client.post("/webhooks/rest/webhook?stream=true", json=pressed, headers=TOKEN)
    assert answer["custom"]["meals"][1]["steps"][0] in json.loads(await streamed.text())["text"]
    same = await client.post("/api/messages", json={"user": "4017", "text": "hi"}, headers=TOKEN)
    assert (await same.json())["profile"]["allergies"] == ["lupin"]


@pytest.mark.parametrize("body", [{"message": "hi"}, {"sender": "a", "message": "hi", "metadata": {"at": "never"}}])
async def test_a_rasa_client_is_told_what_is_wrong_with_its_message(connect, body):
    assert (await (await connect()).post("/webhooks/rest/webhook", json=body, headers=TOKEN)).status == 400


async def test_a_rasa_client_cannot_send_a_command(connect):
    client, sender = await connect(), {"sender": "commander"}
    await client.post("/webhooks/rest/webhook", json=sender | {"message": MESSAGE["text"]}, headers=TOKEN)
    for command in ("/restart", "/affirm", '/inform{"dialogue": "{}"}'):
        [answer] = await (
            await client.post("/webhooks/rest/webhook", json=sender | {"message": command}, headers=TOKEN)
        ).json()
        assert answer["custom"]["profile"]["allergies"] == ["lupin"]


async def test_a_token_in_the_address_opens_only_the_rasa_route(connect):
    assert (await (await connect()).post("/api/messages?token=secret", json=MESSAGE)).status == 401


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


async def test_two_photos_of_the_largest_size_are_taken_and_never_written_to_the_disk(connect, assistant, monkeypatch):
    taken = []

    async def handle(_identity, _message, uploads):
        taken.extend((each.name, each.read() == photo) for each in uploads)
        return Reply(text="")

    monkeypatch.setattr(assistant, "handle", handle)
    monkeypatch.setattr(tempfile, "TemporaryFile", None)
    photo, data = bytes(MOST_PHOTO_BYTES), form(MESSAGE)
    for name in ("before.jpg", "blob"):
        data.add_field("file", BytesIO(photo), filename=name, content_type="image/jpeg")
    assert (await (await connect()).post("/api/messages", data=data, headers=TOKEN)).status == 200
    assert taken == [("before.jpg", True), ("blob.jpeg", True)]


async def test_an_upload_that_gives_no_length_or_has_too_many_files_is_held_to_the_limits(connect, monkeypatch):
    async def streamed():
        yield b" " * 900_000

    monkeypatch.setattr(exchange, "MOST_FILE_BYTES", 500_000)
    long, many = form(MESSAGE), form(MESSAGE, **{f"{number}": "" for number in range(exchange.MOST_PARTS)})
    long.add_field("file", streamed(), filename="a.jpg")
    for data in (long, many):
        assert (await (await connect()).post("/api/messages", data=data, headers=TOKEN)).status == 413


async def test_a_browser_gets_progress_and_then_the_reply(connect, monkeypatch):
    monkeypatch.setattr("bot.progress.PAUSE_SECONDS", 0)
    browser, headers = await connect(), {"Accept": "application/x-ndjson"}
    await browser.post("/web/session", json={})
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


async def test_a_form_is_no_way_round_the_limit_on_a_message(connect):
    message = MESSAGE | {"text": "x" * exchange.LARGEST_BODY_BYTES}
    response = await (await connect()).post("/api/messages", data=form(message, mine="[]"), headers=TOKEN)
    assert (response.status, "4,000" in (await response.json())["text"]) == (413, True)


@pytest.mark.parametrize("header", ["Content-Transfer-Encoding: odd", "Content-Encoding: gzip", "no colon", "x" * 9000])
async def test_a_garbled_part_of_a_form_is_refused(connect, header):
    body = f'--b\r\nContent-Disposition: form-data; name="message"\r\n{header}\r\n\r\n{{}}\r\n--b--\r\n'
    headers = TOKEN | {"Content-Type": "multipart/form-data; boundary=b"}
    response = await (await connect()).post("/api/messages", data=body.encode(), headers=headers)
    assert (response.status, (await response.json())["error"]) == (400, "refused")


async def test_a_body_that_is_not_packed_as_it_says_is_refused(connect):
    response = await (await connect()).post("/api/messages", data=b"{}", headers=TOKEN | {"Content-Encoding": "gzip"})
    assert response.status == 400
