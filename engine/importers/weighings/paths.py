"""The photo that a cell names, which may have been typed on Windows, in another case or without its ending."""

import os
from collections import defaultdict
from functools import cached_property
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

from engine.importers.trays import photos_in


class PhotoFinder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def found(self, cell: str) -> Path:
        if not cell:
            raise ValueError("it names no photo; each row needs one, so do not merge those cells")
        if os.path.isfile(path := self._folder / cell.replace("\\", "/")):  # noqa: PTH113, as it raises on no name
            return path.resolve()
        matches = self._by_tail.get(_tail(PureWindowsPath(cell).parts), [])
        if not matches:
            raise ValueError(f'there is no photo "{cell}" in {self._folder}')
        if len(matches) > 1:
            raise ValueError(f'"{cell}" may be {matches[0]} or {matches[1]}: give its folder and its ending')
        return matches[0].resolve()

    @cached_property
    def _by_tail(self) -> dict[str, list[Path]]:
        paths = defaultdict(list)
        for path in photos_in(self._folder):
            *folders, name = path.relative_to(self._folder).parts
            for start in range(len(folders) + 1):
                for last in (name, path.stem):
                    paths[_tail((*folders[start:], last))].append(path)
        return paths


def _tail(parts: tuple[str, ...]) -> str:
    return " ".join(normalize("NFC", "/".join(parts)).casefold().split())
