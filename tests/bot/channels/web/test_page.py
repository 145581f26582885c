import asyncio
import gzip

from bot.channels.web.browser import PAGE


def test_the_page_and_the_widget_together_are_under_50_kb_gzipped():
    assert sum(len(gzip.compress(path.read_bytes())) for path in PAGE.rglob("*.*")) < 50_000


async def test_a_file_comes_compressed_and_nothing_follows_word_that_it_is_unchanged(connect):
    client = await connect()
    first = await client.get("/page/app.js")
    assert first.headers["Content-Encoding"] in ("gzip", "deflate")
    reader, writer = await asyncio.open_connection(client.host, client.port)
    headers = f"Host: localhost\r\nAccept-Encoding: gzip\r\nIf-None-Match: {first.headers['ETag']}\r\nConnection: close"
    writer.write(f"GET /page/app.js HTTP/1.1\r\n{headers}\r\n\r\n".encode())
    head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    assert (head.split()[1], body) == (b"304", b"")
