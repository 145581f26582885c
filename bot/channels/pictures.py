"""A reply's results and charts as pictures, for channels that cannot draw them."""

from dataclasses import dataclass
from threading import Lock

from actions.reply import LabView, Reply
from actions.wording import words

MOST_PICTURES = 4
MOST_ROWS = 10  # of results in one picture, which come the gravest first
LONGEST_CAPTION = 1000  # Telegram's limit is 1,024

_DRAWING = Lock()  # matplotlib shares its fonts and caches between figures, and is not thread-safe


@dataclass(frozen=True)
class Picture:
    name: str
    png: bytes
    caption: str


def pictures(reply: Reply) -> list[Picture]:
    """Nothing is drawn beside "seek care now", which a picture would hold up and push out of sight."""
    ranged = [each for each in reply.labs or () if _has_a_place(each)]
    charts = [each for each in reply.charts or () if each.points][: MOST_PICTURES - bool(ranged)]
    if reply.urgent or not (ranged or charts):
        return []
    from bot.channels.drawing import ranges, series  # matplotlib is slow to import

    with _DRAWING:
        drawn = [Picture(f"chart-{n}.png", series.png(each), each.summary) for n, each in enumerate(charts, 1)]
        if rows := ranged[:MOST_ROWS]:
            name = "pictures.results" if len(rows) == len(reply.labs or ()) else "pictures.some_results"
            caption = words(name, results="; ".join(map(ranges.in_words, rows)))
            drawn.insert(0, Picture("results.png", ranges.png(rows), caption[:LONGEST_CAPTION]))
    return drawn


def _has_a_place(result: LabView) -> bool:
    return result.value is not None and (result.low, result.high) != (None, None)
