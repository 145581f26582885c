"""What an import is given: paths, and the name of the person whose they are."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from actions.wording import words
from bot.progress import Progress
from engine.datafiles import DataError
from engine.importers.faults import Fault, fault
from engine.importers.files import files_at

T = TypeVar("T")

LONGEST_NAME = 200


def check_user(user: str) -> None:
    if not 0 < len(user) <= LONGEST_NAME or not user.isprintable():
        raise DataError(words("labs.bad_user", most=LONGEST_NAME))


def read_paths(
    paths: Sequence[Path], reader: Callable[[str, bytes], Iterable[T | Fault]], progress: Progress
) -> tuple[list[T], list[Fault], bool]:
    """The good records, the bad ones, and whether every path gave a good one."""
    by_path = [
        [each for file in files_at(path) for each in progress.finding(file.records(reader))]
        or [fault(str(path), words("imports.nothing"))]
        for path in paths
    ]
    found = [each for records in by_path for each in records]
    return (
        [each for each in found if not isinstance(each, Fault)],
        [each for each in found if isinstance(each, Fault)],
        not any(all(isinstance(each, Fault) for each in records) for records in by_path),
    )
