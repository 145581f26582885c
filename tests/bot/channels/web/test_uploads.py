import asyncio

import pytest
from aiohttp import FormData

from bot.channels.web import exchange, uploads
from bot.channels.web.origins import Origins
from bot.channels.web.server import create_app
from tests.bot.channels.web.conftest import Browser


@pytest.fixture
async def server(aiohttp_client, assistant):
    return await aiohttp_client(create_app(assistant, Origins.configured()))


@pytest.fixture
def uploader(server):
    """Browsers that share one server. An upload stalls until it is released."""

    async def uploader(release):
        headers = {"X-Ladle-Secret": (await Browser(server).ask("session", widget=True))["secret"]}

        async def content():
            yield b"{"
            await release.wait()

        async def upload():
            form = FormData({"message": '{"text": "hello"}'})
            form.add_field("file", content(), filename="dal.json")
            async with server.post("/web/messages", data=form, headers=headers) as response:
                return response.status

        return upload, headers

    return uploader


@pytest.mark.parametrize(
    ("browsers", "most"), [(1, uploads.MOST_FROM_ONE_BROWSER), (uploads.MOST_AT_ONCE + 1, uploads.MOST_AT_ONCE)]
)
async def test_one_upload_too_many_is_refused_unread_and_messages_go_on(server, uploader, browsers, most):
    release = asyncio.Event()
    senders = [await uploader(release) for _ in range(browsers)]
    tasks = [asyncio.create_task(senders[each % browsers][0]()) for each in range(most + 1)]
    assert await next(asyncio.as_completed(tasks, timeout=20)) == 429
    upload, headers = senders[0]
    assert (await Browser(server).post("messages", headers, text="hello")).status == 200
    release.set()
    assert sorted(await asyncio.gather(*tasks)) == [*[200] * most, 429]
    assert await upload() == 200


async def test_an_upload_that_stalls_gives_up_its_place(uploader, monkeypatch):
    monkeypatch.setattr(exchange, "LONGEST_UPLOAD_SECONDS", 0.02)
    upload, _ = await uploader(asyncio.Event())
    assert {await upload() for _ in range(uploads.MOST_FROM_ONE_BROWSER + 1)} == {408}
