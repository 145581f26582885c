"""What every picture shares: its colours, its size and its lettering."""

from io import BytesIO
from textwrap import shorten
from typing import Any

from matplotlib.figure import Figure

from actions.health import phrases
from engine.labs.results import Range

TERRACOTTA, GREEN, PAPER = "#b8431f", "#2f7d4f", "#fffaf3"
INK, FAINT_INK, RULE, BAND = "#2b211b", "#665a50", "#e8dccb", "#d9ead9"
WIDTH_INCHES, DPI = 5.4, 200  # 1,080 pixels, on which 12 points are as large as a chat's text
MARGIN = 0.045  # of the width


def sheet(height_inches: float) -> Figure:
    return Figure(figsize=(WIDTH_INCHES, height_inches), dpi=DPI, facecolor=PAPER)


def write(figure: Figure, x: float, inches_down: float, text: str, **style: Any) -> None:
    """A "$" in a name stays a "$"."""
    y = 1 - inches_down / figure.get_figheight()
    usual: dict[str, Any] = {"color": INK, "size": 12, "va": "center"}
    figure.text(x, y, text, parse_math=False, **usual | style)


def cut(text: str, most: int) -> str:
    """At a word, if there is one to cut at."""
    short = shorten(text, most, placeholder="…")
    return short if short != "…" else f"{text[: most - 1]}…"


def ends(low: float | None, high: float | None) -> str:
    return phrases.ends(Range(low=low, high=high))


def as_png(figure: Figure) -> bytes:
    figure.savefig(stream := BytesIO(), format="png", pil_kwargs={"compress_level": 3})
    return stream.getvalue()
