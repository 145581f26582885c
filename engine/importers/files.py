"""Reading a file from disk, unless it is plainly too large."""

from pathlib import Path

from engine.importers.faults import Refused
from engine.importers.limits import MEGABYTE, MOST_FILE_BYTES


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # A pipe has no size, so the read is bounded too.
            content = b"" if (size := path.stat().st_size) > MOST_FILE_BYTES else file.read(MOST_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise Refused(f"{path.name}: it cannot be opened: {getattr(error, 'strerror', error)}") from error
    if max(size, len(content)) > MOST_FILE_BYTES:
        raise Refused(f"{path.name}: it is larger than {MOST_FILE_BYTES // MEGABYTE} MB, the limit for a file")
    return content
