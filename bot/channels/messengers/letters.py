"""A reply as a messenger sends it: lines of plain text, choices and files."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import zip_longest

from actions.reply import Reply
from bot.channels.pictures import pictures


@dataclass(frozen=True)
class Choice:
    label: str
    key: str  # under 32 ASCII characters, whatever the label
    number: int | None


@dataclass(frozen=True)
class Enclosure:
    name: str
    media_type: str
    content: bytes
    caption: str = ""  # of a picture, in words


@dataclass(frozen=True)
class Line:
    text: str
    is_heading: bool


@dataclass(frozen=True)
class Letter:
    text: str
    choices: tuple[Choice, ...] = ()
    enclosures: tuple[Enclosure, ...] = ()
    entry_id: int | None = None  # under which its choices are stored
    links_to_private: bool = False  # a bot cannot start a private chat, so a link must lead there

    @staticmethod
    def of(reply: Reply, entry_id: int | None) -> "Letter":
        """Drawing a chart takes a while, so this belongs on a thread."""
        buttons = enumerate(reply.buttons or () if entry_id else ())
        files = [Enclosure(each.name, each.media_type, each.content.encode()) for each in reply.files or ()]
        if reply.export:
            export = json.dumps(reply.export, indent=2, ensure_ascii=False).encode()
            files.append(Enclosure("ladle.json", "application/json", export))
        drawn = [Enclosure(each.name, "image/png", each.png, each.caption) for each in pictures(reply)]
        if (photo := reply.photo) and not reply.urgent:
            drawn.insert(0, Enclosure("leftovers.jpg", photo.media_type, photo.jpeg, photo.description))
        return Letter(
            text=reply.text,
            choices=tuple(Choice(each.label, f"{entry_id}.{place}", each.number) for place, each in buttons),
            enclosures=(*drawn, *files),
            entry_id=entry_id,
            links_to_private=reply.points_to == "private",
        )

    def pages(self, most: int, size: Callable[[str], int] = len) -> list[list[Line]]:
        """Each within `most`, by the platform's own `size` of a line. They break between paragraphs if they can."""
        pages: list[list[Line]] = []
        room = 0
        for paragraph in self.text.split("\n\n"):
            lines = [*_lines(paragraph, most - 1, size)]
            if pages and sum(size(each.text) + 1 for each in lines) < room:
                lines.insert(0, Line("", is_heading=False))
            else:
                room = 0
            for line in lines:
                if (needed := size(line.text) + 1) > room:
                    pages.append([])
                    room = most
                pages[-1].append(line)
                room -= needed
        return pages


def utf16_units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def cut(text: str, most: int, size: Callable[[str], int] = len) -> str:
    """For a label or a caption, which cannot go on to another page."""
    if size(text) <= most:
        return text
    shorter = (f"{text[:end].rstrip()}…" for end in range(most - 1, -1, -1))
    return next(each for each in shorter if size(each) <= most)


def _lines(paragraph: str, most: int, size: Callable[[str], int]) -> Iterator[Line]:
    """A heading is what stands over a list or over indented lines."""
    texts = paragraph.split("\n")
    for text, below in zip_longest(texts, texts[1:], fillvalue=""):
        is_heading = below.startswith(("- ", "  ")) and not text.startswith(("- ", " ")) and bool(text)
        yield from (Line(part, is_heading) for part in _within(text, most, size))


def _within(text: str, most: int, size: Callable[[str], int]) -> list[str]:
    if size(text) <= most:
        return [text]
    middle = text.rfind(" ", 1, len(text) // 2) + 1 or len(text) // 2
    return [*_within(text[:middle], most, size), *_within(text[middle:], most, size)]
