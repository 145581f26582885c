"""A report as lines of text, from a file, a PDF or the clipboard."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from engine.importers import limits
from engine.importers.labs.blocks import Block, blocks_of
from engine.importers.labs.compiling import report_of
from engine.importers.labs.cues import PRINTED
from engine.importers.labs.entries import Entry, results_of
from engine.importers.labs.fields import VALUES
from engine.importers.labs.particulars import TAKEN, Particulars
from engine.importers.labs.reports import LabReport
from engine.importers.labs.sections import section_of
from engine.importers.labs.typed import find_results
from engine.importers.patterns import any_of, pattern

MOST_WORDS_BEFORE, MOST_WORDS_AFTER = 8, 3  # round the figure, in a row of an unknown test
MOST_WORDS_THAT_END_NOTES = 4
MOST_LINES_WITHOUT_A_UNIT = 100

_NOTES = pattern(rf"\W*{any_of(PRINTED.notes)}")
_PARTICULAR = pattern(rf"\W*{any_of(PRINTED.particulars)}")
_HEADER = pattern(rf"{any_of(PRINTED.columns['name'])}.*\b{any_of(PRINTED.columns['value'] + PRINTED.columns['unit'])}")
_PER_VOLUME = pattern(r"/ ?(?:[dmuµμ]?l|m?mol|cumm|mm3)\b|mm ?hg")
_YEAR_OR_CODE = re.compile(r"(?:19|20)\d\d|\d{5,}")


def may_be_report(lines: Sequence[str]) -> bool:
    """A quick look, which spares a book of recipes from being read line by line."""
    return len(lines) <= MOST_LINES_WITHOUT_A_UNIT or any(map(_PER_VOLUME.search, lines))


def read_printed(lines: Sequence[str], today: date) -> tuple[LabReport, list[Block]]:
    """With the part that each of its lines was found to play."""
    limits.check_count(len(lines), limits.MOST_REPORT_LINES, "lines")
    reader = _Reader(today)
    for block in blocks_of(lines):
        block.role = reader.result(block) or reader.other(block)
        reader.blocks.append(block)
        limits.check_count(len(reader.entries), limits.MOST_RESULTS, "results")
    entries = (
        replace(entry, dates=entry.dates or [day], fasting=reader.particulars.fasting)
        for entry, day in zip(reader.entries, reader.days(), strict=True)
    )
    return report_of(entries, reader.particulars, today), reader.blocks


@dataclass
class _Reader:
    today: date
    particulars: Particulars = field(default_factory=Particulars)
    blocks: list[Block] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    dates: dict[str, dict[int, str]] = field(default_factory=dict)  # by kind, then by the number of entries above
    columns: Sequence[str] = ()  # the dates that head them
    specimen: str = ""
    in_notes: bool = False

    def result(self, block: Block) -> str:
        entry = Entry(block.text, block.label, block.fields, self.specimen, self.columns)
        if self.in_notes and not _is_whole_row(block):  # "LDL <100 mg/dL" is a goal here
            entry = Entry(block.text)
        elif block.label and not self.specimen and (block.has("word") or not results_of(entry)):
            entry = _as_typed(entry, self.today)
        is_read = bool(results_of(entry))
        if not is_read and not self._seems_a_result(block):
            return ""
        self.entries.append(entry)
        self.in_notes &= not is_read
        return "result" if is_read else "unread"

    def other(self, block: Block) -> str:
        text = block.text
        aside = self.in_notes and len(text.split()) > MOST_WORDS_THAT_END_NOTES
        dates = self.particulars.note(text, self.blocks[-1].text if self.blocks else "")
        if len(dates) > 1 and all(kind == "dated" for kind, _ in dates):
            self.columns = [written for _, written in dates]
        for kind, written in dates:
            if not (aside and kind == "dated"):
                self.dates.setdefault(kind, {})[len(self.entries)] = written
        if _NOTES.match(text):
            self.in_notes |= not text.partition(":")[2]  # "Note: fasting" is over when its line is
            return "report"
        section = None if aside and not text.isupper() else section_of(text, self.specimen)
        if section is not None or _HEADER.match(text):
            self.specimen, self.in_notes = self.specimen if section is None else section, False
            return "report"
        return "report" if dates or _PARTICULAR.match(text) else ""

    def days(self) -> list[str]:
        """For each entry, the last date above it. Where the first has none, dates follow their results."""
        count = len(self.entries)
        places = next((self.dates[kind] for kind in TAKEN if kind in self.dates), {0: ""})
        leads = 0 in places
        day = places[0 if leads else max(places)]
        days = [day := places.get(place, day) for place in (range(count) if leads else range(count, 0, -1))]
        return days if leads else days[::-1]

    def _seems_a_result(self, block: Block) -> bool:
        """Whether a line that was not read should be shown as such."""
        kinds = [each.kind for each in block.fields]
        place = next((place for place, kind in enumerate(kinds) if kind in (*VALUES, "range", "digits")), None)
        is_finding = 0 < len(kinds) <= MOST_WORDS_AFTER + 2 and block.has("positive", "negative")
        if block.label and (place is not None or is_finding):
            is_grade = (block.has("graded") or kinds.count("range") + kinds.count("bounded") > 2) and not block.has(
                "number"
            )
            is_address = len(block.label) <= 2 and not block.has("unit") and not self.entries  # "Ph 011 4000"
            return not is_grade and not is_address and (not self.in_notes or kinds.count("word") <= 1)
        if _PARTICULAR.match(block.text) or _NOTES.match(block.text):
            return False
        if place is None:
            return is_finding and kinds[0] == "word" and not self.in_notes
        words_after = kinds[place:].count("word")
        is_row = kinds[0] not in ("ranged", *VALUES) and place <= MOST_WORDS_BEFORE and words_after <= MOST_WORDS_AFTER
        is_row &= not (block.text[0].islower() and words_after > block.has("unit"))  # the middle of a sentence
        if self.in_notes:
            return is_row and _is_whole_row(block) and not block.has("graded")
        if is_row and (block.has("number") or not block.has("graded", "ranged", "date", "low", "high", "normal")):
            alone = kinds[place:] in (["number"], ["number", "word"]) and not _YEAR_OR_CODE.fullmatch(
                block.fields[place].text
            )
            return block.has("unit") or _is_whole_row(block) or (alone and bool(self.entries))
        return any(span.told.test and span.told.value is not None for span in find_results(block.text, self.today))


def _is_whole_row(block: Block) -> bool:
    """A value and then its range, as no table of grades has."""
    figures = [each.kind for each in block.fields if each.kind in (*VALUES, "range")]
    is_ranged = len(figures) > 1 and ("number" in figures or figures == ["bounded", "range"])
    return is_ranged and block.has("range", "bounded") and not block.text[0].islower()


def _as_typed(entry: Entry, today: date) -> Entry:
    """A line of results as one would say them, and nothing else: "Sodium 140, potassium 4.1 last week"."""
    spans = find_results(entry.written, today)
    covered = {place for span in spans for place in range(span.start, span.end)}
    rest = "".join(sign for place, sign in enumerate(entry.written) if place not in covered)
    tests = {span.told.test for span in spans}
    are_apart = len(tests) > 1 or all(span.told.day or span.told.fasting is not None for span in spans)
    if None in tests or not are_apart or set(re.findall(r"\w+", rest)) - {"and"}:
        return entry
    return replace(entry, told=[span.told for span in spans])
