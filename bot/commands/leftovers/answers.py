"""An estimate as JSON, as rows of a spreadsheet and as a table to read."""

import sys
from collections.abc import Sequence
from typing import Any

from wcwidth import ljust, wcswidth

from actions.wording import words
from bot.commands.outputs import shown
from engine.exports.spreadsheets import csv_text
from engine.importers.trays import Tray
from engine.leftovers.estimates import Dish, Estimate


def as_json(estimate: Estimate) -> dict[str, Any]:
    return {
        "left": round(estimate.left, 1),
        "dishes": [
            {"name": each.name, "left": round(each.left, 1), "box": each.box}
            for each in estimate.dishes
            if each.left is not None
        ],
        "unclear": [
            {"name": each.name, "box": each.box, "cause": each.hindrance, "question": _question(each)}
            for each in estimate.dishes
            if each.left is None
        ],
    }


def as_line(tray: Tray, outcome: Estimate | str) -> dict[str, Any]:
    return _paths(tray) | ({"error": outcome} if isinstance(outcome, str) else as_json(outcome))


def header() -> list[str]:
    return words("canteen.tray_columns").split(", ")


def rows(tray: Tray, outcome: Estimate | str) -> list[list[object]]:
    """One for each dish."""
    paths = _paths(tray).values()
    if isinstance(outcome, str):
        return [[*paths, *[None] * (len(header()) - 3), outcome]]
    whole = round(outcome.left, 1)
    return [[*paths, whole, each.name, _rounded(each), *each.box, _question(each)] for each in outcome.dishes]


def print_csv(lines: Sequence[Sequence[object]], *, goes_on: bool = False) -> None:
    """UTF-8 in any locale."""
    text = csv_text(lines)
    sys.stdout.buffer.write((text.removeprefix("\ufeff") if goes_on else text).encode(errors="replace"))
    sys.stdout.buffer.flush()


def as_text(estimate: Estimate) -> str:
    lines = [[f"{n}. {each.name}", _amount(each.left)] for n, each in enumerate(estimate.dishes, 1)]
    whole = [words("canteen.whole_tray"), _amount(estimate.left)]
    questions = [f"{n}. {_question(each)}" for n, each in enumerate(estimate.dishes, 1) if each.left is None]
    return "\n".join([table([["", words("canteen.left_of_ten")], *lines, whole]), *questions])


def title(tray: Tray) -> str:
    return " -> ".join(shown(each) for each in (tray.before, tray.after) if each)


def table(lines: Sequence[Sequence[str]]) -> str:
    """Names on the left, and figures set to the right."""
    first, *widths = (max(map(wcswidth, column)) for column in zip(*lines, strict=True))
    return "\n".join("  ".join([ljust(name, first), *map(str.rjust, cells, widths)]).rstrip() for name, *cells in lines)


def _paths(tray: Tray) -> dict[str, Any]:
    return {"before": tray.before and tray.before.as_posix(), "after": tray.after and tray.after.as_posix()}


def _question(dish: Dish) -> str:
    return words(f"canteen.dish_{dish.hindrance}") if dish.hindrance else ""


def _rounded(dish: Dish) -> float | None:
    return None if dish.left is None else round(dish.left, 1)


def _amount(left: float | None) -> str:
    return "?" if left is None else f"{left:.1f}"
