"""A letter in Telegram's HTML, with its buttons."""

import re
from collections.abc import Iterator, Sequence
from html import escape

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import InlineKeyboardMarkupLimit, MessageLimit

from actions.wording import words
from bot.channels.messengers.letters import Letter, Line, cut, utf16_units
from engine.store.codes import CODE

LONGEST_LABEL = 60
ROW_CHARACTERS = 32  # that fit across a phone, whose buttons share a row equally
MARGIN_CHARACTERS = 3
MOST_IN_A_ROW = 5

_WORD = re.compile(r"[@/\w](?:\S*[\w/])?")
_LIVE = re.compile(r"@\w|(?<!\w)/\w|\w\.[^\W\d_]{2}|\d(?:\.\d+){3}")  # a mention, a command or an address
_SIZE_OF_ENTITY = MessageLimit.MAX_TEXT_LENGTH // MessageLimit.MESSAGE_ENTITIES + 1


def pages(letter: Letter) -> list[str]:
    """Telegram refuses one that is blank."""
    written = ("\n".join(map(_html, page)) for page in letter.pages(MessageLimit.MAX_TEXT_LENGTH, _size))
    return [page for page in written if page.strip()]


def caption(text: str) -> str:
    return _html(Line(cut(text, MessageLimit.CAPTION_LENGTH, utf16_units), is_heading=False))


def keyboard(letter: Letter, bot_link: str) -> InlineKeyboardMarkup | None:
    choices = letter.choices[: InlineKeyboardMarkupLimit.TOTAL_BUTTON_NUMBER - 1]
    rows = _rows([InlineKeyboardButton(cut(each.label, LONGEST_LABEL), callback_data=each.key) for each in choices])
    if letter.links_to_private:
        rows.append([InlineKeyboardButton(words("channels.private_link"), url=f"{bot_link}?start=group")])
    return InlineKeyboardMarkup(rows) if rows else None


def _rows(buttons: Sequence[InlineKeyboardButton]) -> list[list[InlineKeyboardButton]]:
    rows: list[list[InlineKeyboardButton]] = []
    for button in buttons:
        if rows and _fits([*rows[-1], button]):
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def _fits(row: Sequence[InlineKeyboardButton]) -> bool:
    widest = max(len(each.text) for each in row) + MARGIN_CHARACTERS
    return len(row) <= MOST_IN_A_ROW and len(row) * widest <= ROW_CHARACTERS + MARGIN_CHARACTERS


def _html(line: Line) -> str:
    """Bold may not hold code, so the two alternate."""
    tags = ("<b>{}</b>" if line.is_heading else "{}", "<code>{}</code>")
    return "".join(tags[is_code].format(escape(part, quote=False)) for part, is_code in _parts(line.text) if part)


def _parts(text: str) -> Iterator[tuple[str, bool]]:
    """Telegram makes mentions, commands and links of plain text, but not of code. A tap copies code, too."""
    done = 0
    for word in _WORD.finditer(text):
        if _LIVE.search(word[0]) or CODE.fullmatch(word[0]):
            yield from ((text[done : word.start()], False), (word[0], True))
            done = word.end()
    yield text[done:], False


def _size(text: str) -> int:
    """Telegram ignores formatting past the hundredth entity, so each possible one takes a hundredth of a page."""
    return max(utf16_units(text), _SIZE_OF_ENTITY * len([*_parts(text)]) if text else 0)
