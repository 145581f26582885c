"""Opening zip and gzip files in memory, within limits that hold for all their layers together."""

import gzip
import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from engine.importers import limits
from engine.importers.drafting import fault
from engine.importers.faults import Fault, Refused
from engine.importers.signatures import GZIP, SIGNATURE_BYTES, ZIP, is_photo

_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError, OverflowError)
_ENCRYPTED = 0x1
_DIRECTORY_ENTRY = b"PK\x01\x02"
_CLUTTER = (".css", ".js", ".svg", ".ico", ".woff", ".woff2", ".ttf", ".db", ".ini")


class TooLarge(Refused):
    """Refuses the whole file, however deep within it the limit is met."""


def unpack(name: str, content: bytes) -> list[tuple[str, bytes] | Fault]:
    """The files within, each with its place. What is no archive comes back as it is."""
    try:
        return list(_Unpacking().files(name, content, depth=0))
    except Refused:
        raise
    except _DAMAGE as error:
        raise Refused("the archive is damaged or incomplete; export it again") from error


class _Unpacking:
    def __init__(self) -> None:
        self._bytes_left = limits.MOST_UNZIPPED_BYTES
        self._files_left = limits.MOST_ARCHIVED_FILES

    def files(self, place: str, content: bytes, depth: int) -> Iterator[tuple[str, bytes] | Fault]:
        if not content.startswith((*ZIP, GZIP)):
            yield place, content
        elif depth == limits.MOST_NESTED_ARCHIVES:
            raise TooLarge(f"its archives are nested more than {limits.MOST_NESTED_ARCHIVES} deep")
        elif content.startswith(GZIP):
            yield from self.files(place, self._read(gzip.GzipFile(fileobj=BytesIO(content))), depth + 1)
        else:
            yield from self._members(place, content, depth + 1)

    def _members(self, place: str, zipped: bytes, depth: int) -> Iterator[tuple[str, bytes] | Fault]:
        self._files_left -= zipped.count(_DIRECTORY_ENTRY)  # listing millions of them would take a minute
        if self._files_left < 0:
            raise TooLarge(f"it holds more than {limits.MOST_ARCHIVED_FILES:,} files")
        archive = ZipFile(BytesIO(zipped))
        if {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
            raise Refused("it is an office document; save it as plain text, or paste the recipe")
        for member in filter(_is_visible, archive.infolist()):
            inner = f"{place}, {member.filename}"
            try:
                if content := self._member(archive, member):
                    yield from self.files(inner, content, depth)
            except TooLarge:
                raise
            except _DAMAGE as error:
                yield fault(inner, "", str(error) if isinstance(error, Refused) else "it is damaged")

    def _member(self, archive: ZipFile, member: ZipInfo) -> bytes | None:
        if member.flag_bits & _ENCRYPTED:
            raise Refused("it is locked with a password")
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # zipfile unpacks the others without bound
            raise Refused("it is compressed in an unusual way; make an ordinary zip")
        if is_photo(archive.open(member).read(SIGNATURE_BYTES)):
            return None
        self._check(member.file_size)
        return self._read(archive.open(member))

    def _read(self, stream: IO[bytes] | gzip.GzipFile) -> bytes:
        """In pieces, since the size that an archive declares may be a lie."""
        content = BytesIO()
        while piece := stream.read(limits.MEGABYTE):
            self._bytes_left -= content.write(piece)
            self._check(content.tell(), counted=True)
        return content.getvalue()

    def _check(self, file_bytes: int, *, counted: bool = False) -> None:
        if file_bytes > limits.MOST_FILE_BYTES:
            raise TooLarge(f"a file in it unzips to more than {limits.MOST_FILE_BYTES // limits.MEGABYTE} MB")
        if self._bytes_left < (0 if counted else file_bytes):
            raise TooLarge(f"it unzips to more than {limits.MOST_UNZIPPED_BYTES // limits.MEGABYTE} MB")


def _is_visible(member: ZipInfo) -> bool:
    """Desktops, and browsers that save a whole page, leave files of their own."""
    path = PurePosixPath(member.filename)
    return not (member.is_dir() or path.name.startswith(".") or path.suffix in _CLUTTER)
