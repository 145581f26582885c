"""A report that is pasted into a chat message, and the sender's own words round it."""

import re
from collections.abc import Sequence
from datetime import date

from engine.importers.cleaning import plain
from engine.importers.labs.blocks import Block
from engine.importers.labs.cues import PRINTED
from engine.importers.labs.layouts import is_header_line
from engine.importers.labs.marks import marks_in
from engine.importers.labs.notation import is_measured
from engine.importers.labs.pairing import FOREIGN
from engine.importers.labs.printed import may_be_report, read_printed
from engine.importers.labs.reports import LabReport
from engine.importers.labs.tables import read_table
from engine.importers.patterns import any_of, pattern
from engine.labs.catalogue import is_ambiguous

_OWN = pattern(rf"(?<![\w/.-]){any_of(PRINTED.own_words)}(?![/.])|\?$")


def find_report(text: str, today: date) -> tuple[LabReport, str] | None:
    """A bare list of figures is none: it is read as chat, where whose they are can be told."""
    if "\n" not in text or not any(sign.isdigit() for sign in text):
        return None
    lines = [line.strip() for line in plain(text).splitlines() if line.strip()]
    if found := _table(lines, today):
        return found
    if not may_be_report(lines):
        return None
    report, blocks = read_printed(lines, today)
    apart = any(block.role == "result" and len(block.lines) > 1 for block in blocks)
    framed = apart or any(block.role in ("report", "unread") for block in blocks)
    sure = any(is_measured(told) or (told.unit and not is_ambiguous(told.test or "")) for told in report.results)
    if not sure or (len(report.results) < 2 and not framed):
        return None
    own = [block for place, block in enumerate(blocks) if _is_own(blocks, place)]
    first = next(block.lines[0] for block in blocks if block.role == "result")
    if any(block.lines[0] > first and block.text.endswith(":") for block in own):  # "And these are my mum's:"
        return None
    words = "\n".join(lines[line] for block in own for line in block.lines)
    unread = tuple(line for line in report.unread if line not in {block.text for block in own})
    return _dated(report.model_copy(update={"unread": unread}), words, today), words


def _table(lines: Sequence[str], today: date) -> tuple[LabReport, str] | None:
    start = next((place for place, line in enumerate(lines) if is_header_line(line)), None)
    if start is None:
        return None
    own = [
        line
        for place, line in enumerate(lines)
        if _OWN.search(line) or (place == len(lines) - 1 and not re.search(r"\d", line))
    ]
    rest = "\n".join(line for line in lines if line not in own)
    report = read_table("the table", rest.encode(), today)
    return (_dated(report, "\n".join(own), today), "\n".join(own)) if report.results else None


def _is_own(blocks: Sequence[Block], place: int) -> bool:
    """A report's own small print may speak of chest pain, and must not be taken for the sender's."""
    block = blocks[place]
    if block.role == "result":
        return False
    if _OWN.search(block.text):
        return not (block.role == "unread" and block.label and not re.search(r"\b[Ii] [a-z]|\bmy\b|'", block.text))
    words = re.findall(r"[^\W\d_]+", block.text)
    is_title = all(word[0].isupper() for word in words if len(word) > 3) and len(words) != 1
    return place in (0, len(blocks) - 1) and not block.role and not block.label and not is_title and len(words) <= 20


def _dated(report: LabReport, words: str, today: date) -> LabReport:
    """As in "my results from March:"."""
    marks = marks_in(words.partition("\n")[0], today)
    days = [mark.day for mark in marks if mark.day]
    if (
        len(days) != 1
        or any(mark.kind in FOREIGN for mark in marks[-4:])
        or all(mark.kind != "clinical" for mark in marks)
    ):
        return report
    results = tuple(told.model_copy(update={"day": told.day or days[0]}) for told in report.results)
    return report.model_copy(update={"results": results})
