"""Where Ladle's files are."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

PROJECT = Path(__file__).resolve().parent.parent
DATA = PROJECT / "data"


def home() -> Path:
    """The folder for what people store."""
    return Path(os.environ.get("LADLE_HOME") or platformdirs.user_data_dir("ladle")).expanduser()


def cache() -> Path:
    """The folder for what can be made again: models, and the shipped recipes as read."""
    return platformdirs.user_cache_path("ladle", ensure_exists=True)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that becomes `path` once it is complete, so that no other process reads half a file."""
    with TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        yield draft
        draft.replace(path)
