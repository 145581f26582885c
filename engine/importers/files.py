"""A file to import, from the disk, an upload or a link, and what its name says of it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import TypeVar

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.importers import limits
from engine.importers.cleaning import storable
from engine.importers.faults import Fault, Refused, fault

T = TypeVar("T")


class Endings(Record):
    """The fields are described in the file."""

    tables: tuple[str, ...]
    photos: tuple[str, ...]
    clutter: tuple[str, ...]
    unread: dict[str, tuple[str, ...]]


ENDINGS = read(DATA / "importing" / "files.yml", Endings)


@dataclass
class File:
    name: str  # as its sender knows it: a path, an upload's name or a link
    read: Callable[[], bytes]

    def __post_init__(self) -> None:
        self.name = storable(self.name)

    @staticmethod
    def at(path: Path) -> "File":
        return File(str(path), partial(_read, path))

    @staticmethod
    def holding(name: str, content: bytes) -> "File":
        return File(name, lambda: content)

    @staticmethod
    def refused(name: str, cause: str) -> "File":
        def refuse() -> bytes:
            raise Refused(cause)

        return File(name, refuse)

    def records(self, reader: Callable[[str, bytes], Iterable[T | Fault]]) -> Iterator[T | Fault]:
        """A file that is refused gives one fault, so that those beside it are still read."""
        try:
            yield from reader(self.name, self.read())
        except Refused as error:
            yield fault(self.name, str(error))


def files_at(path: Path) -> list[File]:
    """A file, or all those in a folder."""
    if not path.is_dir():
        return [File.at(path)]
    return [File.at(each) for each in sorted(path.rglob("*")) if each.is_file() and not is_clutter(each.name)]


def is_table(name: str) -> bool:
    return name.lower().endswith(ENDINGS.tables)


def is_photo(name: str) -> bool:
    return name.lower().endswith(ENDINGS.photos)


def named_as(name: str, media_type: str) -> str:
    """A photo from a camera or the clipboard may have no ending to be known by."""
    family, _, kind = media_type.lower().partition(";")[0].partition("/")
    return f"{name or 'photo'}.{kind}" if family == "image" and is_photo(f".{kind}") and not is_photo(name) else name


def is_clutter(name: str) -> bool:
    return PurePath(name).name.startswith(".") or name.lower().endswith(ENDINGS.photos + ENDINGS.clutter)


def why_unread(name: str) -> str | None:
    """For a file that may hold recipes, but is of a kind that they are not read from."""
    if is_table(name):
        return "it is a spreadsheet, and Ladle reads those only as tables of foods"
    return next((cause for cause, endings in ENDINGS.unread.items() if name.lower().endswith(endings)), None)


def _read(path: Path) -> bytes:
    try:
        limits.check_size(path.stat().st_size, limits.MOST_FILE_BYTES, "a file")
        with path.open("rb") as file:
            return file.read(limits.MOST_FILE_BYTES + 1)  # a pipe has no size; the readers refuse the extra byte
    except (OSError, ValueError) as error:
        raise Refused(f"it cannot be opened: {getattr(error, 'strerror', error)}") from error
