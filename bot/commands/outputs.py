"""What commands write: notes to the operator, and files. Those hold health data, and replace nothing."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from actions.wording import words
from engine.datafiles import DataError
from engine.importers.cleaning import one_line
from engine.importers.faults import Fault, Refused


def note(text: str) -> None:
    print(f"ladle: {text}", file=sys.stderr)


def complain(faults: Sequence[Fault]) -> None:
    for each in faults:
        note(f"{each.place}: {each.cause}")


@contextmanager
def refusing(path: Path, kind: type[DataError] = DataError) -> Iterator[None]:
    """So that a refusal names its file."""
    try:
        yield
    except Refused as error:
        raise kind(f"{shown(path)}: {error}") from error


def shown(path: Path) -> str:
    """Fit for a terminal, whatever a file is called."""
    return one_line(str(path))


def free_path(asked: Path | None, usual: str = "") -> Path:
    """A folder that is new or empty."""
    if asked is None:
        paths = (Path(usual + f"-{number}" * (number > 1)) for number in count(1))
        return next(path for path in paths if not path.exists())
    if asked.exists() and (not asked.is_dir() or any(asked.iterdir())):
        raise DataError(words("ward.occupied", folder=asked))
    return asked


def write_new(path: Path, content: bytes) -> None:
    """For its owner's eyes alone."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.touch(mode=0o600, exist_ok=False)
    path.write_bytes(content)
