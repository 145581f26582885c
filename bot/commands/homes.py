"""Backing up, restoring and moving. A backup is a home of its own, with a SQLite file."""

import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from actions.wording import counted, words
from engine import folders
from engine.datafiles import DataError
from engine.store.backend import Backend
from engine.store.copying import copy
from engine.store.database import Database
from engine.store.places import MOVED, URL_VARIABLE, backend_of, postgres_named
from engine.store.sqlite import FILE_NAME, Sqlite

# Buttons in people's chats name the exchanges that came after the backup, and must not come to mean new ones.
SKIPPED_EXCHANGES = 10**9


def back_up(folder: Path) -> None:
    source = backend_of(home := folders.home())
    if isinstance(source, Sqlite):
        _check_has_data(home)
    if folder.exists():
        raise DataError(words("homes.taken", folder=folder))
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folders.replacing(folder) as draft:
        held = _copy(source, Sqlite(draft))
        _copy_site_model(home, draft)
    print(words("homes.backed_up", held=held, folder=folder))


def restore(folder: Path) -> None:
    _check_has_data(folder)
    (home := folders.home()).mkdir(mode=0o700, parents=True, exist_ok=True)
    with TemporaryDirectory(dir=home) as scratch:  # an older backup is upgraded, which must not change it
        Sqlite(folder).duplicate(source := Sqlite(Path(scratch)))
        held = _copy(source, backend_of(home), skipping=SKIPPED_EXCHANGES)
    _copy_site_model(folder, home)
    print(words("homes.restored", held=held))


def move() -> None:
    if not (target := postgres_named()):
        raise DataError(words("homes.no_url", variable=URL_VARIABLE))
    _check_has_data(home := folders.home())
    (source := Sqlite(home)).check_unused()
    held = _copy(source, target)
    (home / MOVED).mkdir(mode=0o700, exist_ok=True)
    source.file.rename(kept := home / MOVED / FILE_NAME)
    print(words("homes.moved", held=held, file=kept))


def _check_has_data(folder: Path) -> None:
    if not (folder / FILE_NAME).is_file():
        raise DataError(words("homes.no_data", folder=folder, file=FILE_NAME))


def _copy(source: Backend, target: Backend, skipping: int = 0) -> str:
    """Returns what was copied, in words."""
    with closing(Database(source)) as reading, closing(Database(target)) as writing:
        counts = copy(reading, writing, skipping=skipping)
    people, rooms = counted(counts["person"], "profile"), counted(counts["room"], "group")
    return words("homes.held", people=people, rooms=rooms, messages=counted(counts["exchange"], "message"))


def _copy_site_model(source: Path, target: Path) -> None:
    if (model := source / folders.SITE_MODEL).exists():
        shutil.copy(model, target)
