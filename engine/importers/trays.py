"""Which photos in a folder are one tray before and after, by their names alone."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from engine.datafiles import Record, read
from engine.folders import DATA
from engine.food.names import fold
from engine.importers import limits
from engine.importers.files import is_photo

Moment = Literal["before", "after"]
Lack = Literal["no_before", "no_after", "no_moment", "several_befores"]

MOST_PHOTOS = 100_000


class Usage(Record):
    moments: tuple[dict[Moment, tuple[str, ...]], ...]
    cameras: tuple[str, ...]


USAGE = read(DATA / "importing" / "trays.yml", Usage)
_MARKS = [
    {moment: re.compile(rf"\b(?:{'|'.join(sorted(words, reverse=True))})\b") for moment, words in tier.items()}
    for tier in USAGE.moments
]
_CAMERA = re.compile(rf"\b(?:{'|'.join(USAGE.cameras)})(?: \d+)+")
_COPY = re.compile(r"\(\d+\)$")
_HERE = "@"  # where the word for the moment stood


class Tray(NamedTuple):
    before: Path | None
    after: Path | None  # a photo whose name gives no moment is here
    lack: Lack | None = None


@dataclass(frozen=True)
class _Shot:
    path: Path
    moment: Moment | None
    name: tuple[str, ...]  # of each folder and the file, without the moment
    tray: tuple[str, ...]  # also without what tells one shot of a tray from the next: "after 2", "IMG_0042"
    is_numbered: bool  # "before 2" is the second tray, and so no before photo for "after 3"


def photos_in(folder: Path) -> list[Path]:
    """In the order of their numbers, without what is hidden and the copies that a Mac or a file server leaves."""
    paths = []
    for path in folder.rglob("*"):
        is_hidden = any(part.startswith((".", "@", "__MACOSX")) for part in path.relative_to(folder).parts)
        if is_photo(path.name) and not is_hidden and path.is_file():
            paths.append(path)
            limits.check_count(len(paths), MOST_PHOTOS, "photos")
    return sorted(paths, key=lambda path: re.sub(r"\d+", lambda number: number[0].zfill(20), str(path).lower()))


def paired(paths: Sequence[Path]) -> list[Tray]:
    """Every photo is in some Tray. The paths are from the folder that was asked for, whose own name says nothing."""
    shots = [*_shots(paths)]
    by_name, by_tray = defaultdict(list), defaultdict(list)
    for shot in (each for each in shots if each.moment == "before"):
        by_name[shot.name].append(shot)
        by_tray[shot.tray].append(shot)
    trays: list[Tray] = []
    rivals: set[Path] = set()
    for shot in (each for each in shots if each.moment != "before"):
        near = [] if any(each.is_numbered for each in by_tray[shot.tray]) else by_tray[shot.tray]
        befores = (by_name[shot.name] or near) if shot.moment else []
        if len(befores) == 1:
            trays.append(Tray(befores[0].path, shot.path))
        else:
            rivals |= {each.path for each in befores}
            lack: Lack = "several_befores" if befores else "no_before" if shot.moment else "no_moment"
            trays.append(Tray(None, shot.path, lack))
    used = {each.before for each in trays}
    spare = (each.path for each in shots if each.moment == "before" and each.path not in used)
    return trays + [Tray(path, None, "several_befores" if path in rivals else "no_after") for path in spare]


def _shots(paths: Sequence[Path]) -> Iterable[_Shot]:
    # A folder called "leftovers" that holds a "before.jpg" only has such a name.
    stems = {path: _read(path.stem) for path in paths}
    held = {(folder, stems[path][0]) for path in paths for folder in path.parents}
    for path in paths:
        parts = [*(_folder(each, held) for each in reversed(path.parents[:-1])), stems[path]]
        moment = next((moment for moment, _ in reversed(parts) if moment), None)
        *folders, stem = (words for _, words in parts)
        uncounted = re.sub(rf"{_HERE} \d+$", "", _read(_COPY.sub("", path.stem))[1])
        name, tray = _bare(*folders, stem), _bare(*folders, _CAMERA.sub("", uncounted))
        yield _Shot(path, moment, name, tray, is_numbered=name != _bare(*folders, uncounted))


def _folder(folder: Path, held: set[tuple[Path, Moment | None]]) -> tuple[Moment | None, str]:
    moment, words = _read(folder.name)
    is_belied = (folder, "after" if moment == "before" else "before") in held
    return (None, _words(folder.name)) if is_belied else (moment, words)


def _read(name: str) -> tuple[Moment | None, str]:
    words = _words(name)
    for tier in _MARKS:
        if found := [moment for moment, mark in tier.items() if mark.search(words)]:
            return (found[0], tier[found[0]].sub(_HERE, words)) if len(found) == 1 else (None, words)
    return None, words


def _words(name: str) -> str:
    """The same for "Bed012Before" and "bed 12 - before". Marks stay, since in some scripts they are letters."""
    spaced = fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))
    return " ".join(str(int(word)) if word.isdecimal() else word for word in _split(spaced))


def _split(text: str) -> Iterator[str]:
    return (word[0] for word in re.finditer(r"\d+|[^\d\s!-/:-@\[-`{-~–—]+", text))


def _bare(*names: str) -> tuple[str, ...]:
    return tuple(bare for name in names if (bare := " ".join(name.replace(_HERE, "").split())))
