"""Opening zip and gzip files in memory, within limits that hold for all their layers together."""

import zlib
from collections.abc import Iterator
from gzip import GzipFile
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from engine.importers import limits
from engine.importers.faults import Fault, Refused, fault
from engine.importers.files import is_clutter, is_table, why_unread

ZIP, GZIP = b"PK\x03\x04", b"\x1f\x8b"

_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError, OverflowError)
_DAMAGED = "the archive is damaged or incomplete; export it again"
_ENCRYPTED = 0x1
_DIRECTORY_ENTRY = b"PK\x01\x02"

Unpacked = tuple[str, bytes] | Fault


def unpack(name: str, content: bytes, *, tables: bool = False) -> list[Unpacked]:
    """The files within, each with its place. What is no archive comes back as it is.

    With `tables`, those come whole, though a workbook is a zip, and any other file comes empty.
    """
    try:
        return list(_Unpacking(tables=tables).files(name, content, depth=0))
    except _DAMAGE as error:
        raise Refused(_DAMAGED) from error


def gunzipped(content: bytes, most_bytes: int) -> bytes:
    """It stops at one byte too many, which is for the caller to refuse."""
    try:
        return _gunzip(content, most_bytes)
    except _DAMAGE as error:
        raise Refused(_DAMAGED) from error


def _gunzip(content: bytes, most_bytes: int) -> bytes:
    return GzipFile(fileobj=BytesIO(content)).read(most_bytes + 1)


class _Unpacking:
    def __init__(self, *, tables: bool) -> None:
        self._tables = tables
        self._bytes = self._files = 0

    def files(self, place: str, content: bytes, depth: int) -> Iterator[Unpacked]:
        if not content.startswith((ZIP, GZIP)) or (self._tables and is_table(place)):
            yield place, content
        elif depth == limits.MOST_NESTED_ARCHIVES:
            raise Refused(f"its archives are nested more than {limits.MOST_NESTED_ARCHIVES} deep")
        elif content.startswith(GZIP):
            content = _gunzip(content, limits.MOST_FILE_BYTES)
            self._count(len(content))
            yield from self.files(place, content, depth + 1)
        else:
            yield from self._members(place, content, depth + 1)

    def _members(self, place: str, zipped: bytes, depth: int) -> Iterator[Unpacked]:
        self._files += zipped.count(_DIRECTORY_ENTRY)  # listing millions of them would take a minute
        limits.check_count(self._files, limits.MOST_ARCHIVED_FILES, "files")
        archive = ZipFile(BytesIO(zipped))
        for member in archive.infolist():
            inner = f"{place}, {member.filename}"
            if is_clutter(member.filename) or not member.file_size:
                continue
            if self._tables and not (is_table(inner) or inner.lower().endswith(".zip")):
                yield inner, b""
                continue
            if cause := (not self._tables and why_unread(member.filename)) or _why_shut(member):
                yield fault(inner, cause)
                continue
            self._count(member.file_size)
            try:  # Reading no more than the size declared keeps a false one harmless.
                yield from self.files(inner, archive.open(member).read(member.file_size), depth)
            except _DAMAGE:
                yield fault(inner, "it is damaged")

    def _count(self, file_bytes: int) -> None:
        self._bytes += file_bytes
        limits.check_size(file_bytes, limits.MOST_FILE_BYTES, "one file once unzipped")
        limits.check_size(self._bytes, limits.MOST_UNZIPPED_BYTES, "an archive once unzipped")


def _why_shut(member: ZipInfo) -> str | None:
    if member.flag_bits & _ENCRYPTED:
        return "it is locked with a password"
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # zipfile unpacks the others without bound
        return "it is compressed in an unusual way; make an ordinary zip"
    return None
