"""Where Ladle's files are."""

import hashlib
import os
import pickle
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import platformdirs

T = TypeVar("T")

PROJECT = Path(__file__).resolve().parent.parent
DATA = PROJECT / "data"
SITE_MODEL = "site-model.npz"  # in a home


def home() -> Path:
    """The folder for what people store."""
    return Path(os.environ.get("LADLE_HOME") or platformdirs.user_data_dir("ladle")).expanduser()


def cache() -> Path:
    """The folder for what can be made again: models, and the shipped recipes as read."""
    return platformdirs.user_cache_path("ladle", ensure_exists=True)


def digest(patterns: Iterable[str], salt: str = "") -> str:
    """Changes when any of the project's files that match does."""
    hashed = hashlib.sha256(salt.encode())
    for path in sorted(path for pattern in patterns for path in PROJECT.glob(pattern)):
        hashed.update(path.read_bytes())
    return hashed.hexdigest()[:16]


def kept(name: str, make: Callable[[], T]) -> T:
    """What is slow to make, from the cache once it has been made. The name must change whenever it would."""
    path = written(f"{name}.pickle", lambda draft: draft.write_bytes(pickle.dumps(make(), pickle.HIGHEST_PROTOCOL)))
    with path.open("rb") as file:
        made: T = pickle.load(file)
    return made


def written(name: str, write: Callable[[Path], object]) -> Path:
    """A file or folder in the cache, which is written only if it is not there."""
    if not (path := cache() / name).exists():
        try:
            with replacing(path) as draft:
                write(draft)
        except OSError:
            if not path.exists():  # or another process was quicker with the same folder
                raise
    return path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that becomes `path` once it is complete, so that no other process reads half a file."""
    with TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        yield draft
        draft.replace(path)
