"""A letter as Slack's messages. Their words go in rich text, where nothing is markup: mrkdwn cannot escape a star."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from slack_sdk.web.async_client import AsyncWebClient

from actions.wording import words
from bot.channels.messengers.letters import Choice, Letter, Line, cut, utf16_units
from bot.channels.messengers.posts import Post
from bot.channels.messengers.slack.markup import escaped

LONGEST_PAGE = 3000
LONGEST_LABEL = 75
LONGEST_ALT_TEXT = 1000
MOST_IN_A_ROW = 25

Json = dict[str, Any]


async def deliver(web: AsyncWebClient, post: Post, letter: Letter, private_url: str) -> None:
    pages = [page for page in letter.pages(LONGEST_PAGE, _size) if any(line.text for line in page)]
    foot = [*([_link(private_url)] if letter.links_to_private else []), *_rows(letter.choices)]
    for page in pages:
        await _post(web, post, page, foot if page is pages[-1] else [])
    for each in letter.enclosures:
        alt_text = cut(each.caption, LONGEST_ALT_TEXT, _size) or None
        await web.files_upload_v2(
            channel=post.chat, thread_ts=post.thread, filename=each.name, file=each.content, alt_txt=alt_text
        )


async def _post(web: AsyncWebClient, post: Post, page: Sequence[Line], foot: Sequence[Json]) -> None:
    """`text` is for notifications and screen readers. Slack looks for mentions and links in it, too."""
    await web.chat_postMessage(
        channel=post.chat,
        thread_ts=post.thread,
        blocks=[_rich_text(*_runs(page)), *foot],
        text=escaped("\n".join(line.text for line in page)),
        mrkdwn=False,
        parse="none",
        unfurl_links=False,
        unfurl_media=False,
    )


def _runs(page: Sequence[Line]) -> Iterator[Json]:
    for place, (is_heading, lines) in enumerate(groupby(page, lambda line: line.is_heading)):
        if text := "\n" * bool(place) + "\n".join(line.text for line in lines):
            yield {"type": "text", "text": text, "style": {"bold": is_heading}}


def _rich_text(*elements: Json) -> Json:
    return {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": elements}]}


def _link(url: str) -> Json:
    return _rich_text({"type": "link", "url": url, "text": words("channels.private_link")})


def _rows(choices: Sequence[Choice]) -> Iterator[Json]:
    for first in range(0, len(choices), MOST_IN_A_ROW):
        yield {"type": "actions", "elements": [_button(each) for each in choices[first : first + MOST_IN_A_ROW]]}


def _button(choice: Choice) -> Json:
    label = {"type": "plain_text", "text": cut(choice.label, LONGEST_LABEL, _size), "emoji": False}
    return {"type": "button", "text": label, "action_id": choice.key, "value": choice.key}


def _size(text: str) -> int:
    """Slack does not say what it counts as a character, so this counts an escape in full and an emoji twice."""
    return utf16_units(escaped(text))
