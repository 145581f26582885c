"""A lab report in a file: text, CSV, xlsx, FHIR JSON, or a PDF with a text layer."""

import re
from datetime import date

from engine.importers import limits
from engine.importers.archives import GZIP, ZIP
from engine.importers.cleaning import decoded, lines_of
from engine.importers.faults import Refused
from engine.importers.files import is_photo, is_table
from engine.importers.labs.fhir import read_fhir
from engine.importers.labs.layouts import is_header_line
from engine.importers.labs.notation import is_measured
from engine.importers.labs.printed import may_be_report, read_printed
from engine.importers.labs.reports import LabReport
from engine.importers.labs.tables import read_rows, read_table
from engine.importers.tables.sheets import HEADER_WITHIN_ROWS
from engine.labs.catalogue import is_ambiguous

PDF = b"%PDF-"
SMALL_TABLE_BYTES = 100_000  # Only so small a table is read a second time, as one without a header.
FEWEST_LINES_OF_TEXT = 3  # A scanner may stamp its name and the date on a page.

_FHIR = re.compile(r'\s*[\[{](?s:.)*?"resourceType"')
_MARKUP = re.compile(r"\s*(?:[{<]|\[\s*\{)")
_INSTEAD = "type or paste the results, or send the laboratory's own PDF"


def read_report(name: str, content: bytes, today: date) -> LabReport:
    limits.check_size(len(content), limits.MOST_REPORT_BYTES, "a lab report")
    if is_photo(name):
        raise Refused(f"it is a photo, which Ladle cannot read; {_INSTEAD}")
    if report := report_in(name, content, today):
        return report
    if is_table(name):
        raise Refused('no lab results were found in it; head its columns "test", "value", "unit" and "date"')
    if PDF not in content[:1024]:
        limits.check_size(len(content), limits.MOST_TEXT_BYTES, "a lab report in text")
    raise Refused("no lab results were found in it; Ladle reads them from text, CSV, xlsx, FHIR JSON and PDF")


def report_in(name: str, content: bytes, today: date) -> LabReport | None:
    """None for a file of any other kind, such as recipes or a table of foods."""
    if PDF in content[:1024]:
        return _pdf(content, today)
    if len(content) > limits.MOST_REPORT_BYTES and _FHIR.match(decoded(content[:SMALL_TABLE_BYTES])):
        limits.check_size(len(content), limits.MOST_REPORT_BYTES, "a lab report")
    if len(content) > limits.MOST_REPORT_BYTES or is_photo(name):
        return None
    if is_table(name):
        return _table(name, content, today)
    text = "" if content.startswith((ZIP, GZIP)) else decoded(content)
    if _FHIR.match(text):
        return read_fhir(text, today)
    if _MARKUP.match(text) or len(text) > limits.MOST_TEXT_BYTES:
        return None
    has_header = any(map(is_header_line, text.splitlines()[:HEADER_WITHIN_ROWS]))
    return (_table(name, content, today) if has_header else None) or _printed(lines_of(text), today)


def _table(name: str, content: bytes, today: date) -> LabReport | None:
    report = read_table(name, content, today)
    if report.results:
        return report
    return _printed(read_rows(name, content), today) if len(content) <= SMALL_TABLE_BYTES else None


def _printed(lines: list[str], today: date) -> LabReport | None:
    """A recipe, too, may have a line "Sugar 200"."""
    if not may_be_report(lines):
        return None
    report, blocks = read_printed(lines, today)
    sure = any(is_measured(told) or not is_ambiguous(told.test or "") for told in report.results)
    return report if sure or (report.results and all(block.role in ("result", "report") for block in blocks)) else None


def _pdf(content: bytes, today: date) -> LabReport | None:
    from engine.importers.labs.pdf import pdf_pages  # PDFium is loaded only for those who send a PDF.

    limits.check_size(len(content), limits.MOST_REPORT_BYTES, "a PDF")
    pages = pdf_pages(content)
    report = _printed(lines_of("\n".join(line for page in pages for line in page)), today)
    if not report and all(len(page) < FEWEST_LINES_OF_TEXT for page in pages):
        raise Refused(f"it is a scan, with pictures of words and no text, which Ladle cannot read; {_INSTEAD}")
    scans = [f"page {number}, which has no text" for number, page in enumerate(pages, 1) if not page]
    return report and report.model_copy(update={"unread": (*report.unread, *scans)})
