from dataclasses import replace

import pytest

from bot.channels.messengers.files import fetched
from bot.channels.messengers.matrix.media import attachments
from bot.channels.messengers.matrix.reading import Content
from bot.channels.messengers.posts import Attachment
from engine.importers.faults import Refused
from engine.importers.files import named_as
from tests.bot.channels.messengers.test_relay import post


@pytest.fixture
def downloads():
    return []


@pytest.fixture
def sending(downloads):
    def attachment(name, size_bytes):
        async def fetch():
            downloads.append(name)
            return name.encode()

        return Attachment(name, size_bytes, fetch)

    return lambda *names, size_bytes=9, **fields: fetched(
        replace(post("ana", ""), attachments=tuple(attachment(each, size_bytes) for each in names), **fields)
    )


async def test_photos_come_in_the_order_that_they_were_sent(sending):
    assert [each.read() for each in await sending("b.jpg", "a.HEIC")] == [b"b.jpg", b"a.HEIC"]


async def test_in_a_group_a_photo_is_counted_and_not_downloaded(sending, downloads):
    assert len(await sending("a.jpg", "dal.json", is_group=True)) == 2
    assert not await sending("a.jpg", "soup.json", is_group=True, addressed=False)
    assert downloads == ["dal.json"]


async def test_an_edited_caption_does_not_bring_its_photo_again(sending, downloads):
    assert (await sending("a.jpg", edits="1"), downloads) == ([], [])


async def test_a_photo_may_be_larger_than_another_file_and_past_its_limit_is_not_downloaded(sending, downloads):
    await sending("a.jpg", "a.pdf", size_bytes=30_000_000)
    [photo] = await sending("b.jpg", size_bytes=50_000_001)
    with pytest.raises(Refused, match="50 MB"):
        photo.read()
    assert downloads == ["a.jpg"]


@pytest.mark.parametrize(
    ("name", "media_type", "known_as"),
    [
        ("blob", "image/jpeg", "blob.jpeg"),
        ("", "IMAGE/HEIC; x=1", "photo.heic"),
        ("IMG_1.JPG", "image/jpeg", "IMG_1.JPG"),
        ("logo.svg", "image/svg+xml", "logo.svg"),
        ("dal", "application/json", "dal"),
    ],
)
def test_a_photo_with_no_ending_is_known_by_its_type(name, media_type, known_as):
    assert named_as(name, media_type) == known_as


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ({"msgtype": "m.image", "body": "Image"}, "Image.jpeg"),
        ({"msgtype": "m.file", "body": "lunch", "filename": "1", "info": {"mimetype": "image/heic"}}, "1.heic"),
    ],
)
def test_a_photo_in_matrix_needs_no_name(content, name):
    assert [each.name for each in attachments(None, Content.model_validate(content))] == [name]
