import gzip
import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from engine.importers import limits
from engine.importers.faults import Fault, Refused
from engine.importers.tables.sheets import Sheet, read_sheets


def sheet(content: str | bytes) -> Sheet:
    data = content.encode() if isinstance(content, str) else content
    [only] = read_sheets("log.csv", data, lambda row: row[0].lower() == "dish", most_rows=10)
    return only


def scores(content: str | bytes) -> list[tuple[str, float] | Fault]:
    found = sheet(content)
    return list(found.records(lambda row: (row[0], found.number(row[1]))))


@pytest.mark.parametrize(
    "content",
    [
        'dish,score\n"Crème, baked",4.5\nSoup,1200\n',
        "dish;score\r\nCrème, baked;4,5\r\nSoup;1.200\r\n".encode("cp1252"),
        "DISH\tSCORE\nCrème, baked\t4.5\nSoup\t1,200".encode("utf-16"),
        'sep=,\rdish, score\r"Crème,\nbaked", 4.5\rSoup,1.2E3\r'.encode("utf-8-sig"),
        "Our dishes, scored\nMay, June\n\ndish;score\n;\nCrème, baked;4,5\n\ndish;score\nSoup;1\u00a0200;\n",
    ],
)
def test_the_same_rows_however_they_were_saved(content: str | bytes) -> None:
    assert scores(content) == [("Crème, baked", 4.5), ("Soup", 1200)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Stew,good", '"good" is not a number'),
        ("Stew,nan", '"nan" is not a number'),
        ('Stew,"1,234"', "could be 1234 or 1.234"),
        ("Stew,4,5", "more cells than the header"),
        ('"Stew,4', "quotation mark"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_are_read(line: str, cause: str) -> None:
    first, fault, last = scores(f"dish,score\nSoup,3\n\n{line}\nPie,5\n")
    assert (first, last) == (("Soup", 3), ("Pie", 5))
    assert isinstance(fault, Fault)
    assert fault.place == "log.csv, row 4"
    assert cause in fault.cause


def zipped(content: bytes) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", content)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"x" * 1_000_001, "larger than 1 MB"),
        (zipped(b" " * 2_000_001), "2 MB, the limit for a workbook"),
        (b"dish,score\n" + b"Soup,3\n" * 11, "more than 10 rows"),
        (b"dish" + b"," * 1000, "more than 1,000 columns"),
        (gzip.compress(b"x" * 1_000_001), "larger than 1 MB"),
        (gzip.compress(b"dish,score")[:15], "damaged"),
        (b"\n" * 102, "more than 100 lines"),
        (zipped(b"no workbook"), "damaged"),
        (zipped(b"no workbook")[:40], "damaged"),
    ],
    ids=range(9),
)
def test_refusals(content: bytes, cause: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(limits, "MOST_TABLE_BYTES", 1_000_000)
    monkeypatch.setattr(limits, "MOST_UNZIPPED_TABLE_BYTES", 2_000_000)
    monkeypatch.setattr(limits, "MOST_LINES", 100)
    with pytest.raises(Refused, match=cause):
        sheet(content)
