"""How much of what people bring is read: saved pages and app exports.

python -m benchmarks.imports DATA_FOLDER
"""

import json
import re
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import ZipFile

from engine.food.drafts import Draft
from engine.importers.faults import Refused
from engine.importers.recipes.files import read_recipes

# The files that hold one recipe each, by which an export's recipes are counted without reading them.
RECIPE_FILES = {"mealie": ".json", "tandoor": ".zip", "paprika": ".paprikarecipe", "nextcloud": "recipe.json"}


def drafts_in(name: str, content: bytes) -> list[Draft]:
    try:
        return [result for result in read_recipes(name, content) if isinstance(result, Draft)]
    except Refused:
        return []


def saved_pages(folder: Path) -> Iterator[tuple[str, bytes, dict[str, Any]]]:
    with tarfile.open(folder / "recipe_pages_60.tar.xz") as archive:
        files = {PurePosixPath(member.name): file.read() for member in archive if (file := archive.extractfile(member))}
    for path in sorted(path for path in files if path.name == "page.html"):
        yield path.parent.name, files[path], json.loads(files[path.with_name("expected.json")])


def agreement(draft: Draft, expected: dict[str, Any]) -> dict[str, bool]:
    """Ladle adds the headings of groups to the lines, so these are left out on both sides."""

    def foods(lines: list[str]) -> list[str]:
        return sorted(" ".join(line.split()) for line in lines if line.strip() and not line.endswith(":"))

    count = re.search(r"\d+", expected.get("yields") or "")
    return {
        "title": draft.title == " ".join(expected["title"].split()),
        "ingredients": foods(list(draft.ingredients)) == foods(expected["ingredients"]),
        "yield": draft.servings == (int(count[0]) if count else None),
        "time": draft.minutes == (expected.get("total_time") or None),
    }


def report_pages(folder: Path) -> None:
    """A page's address is not given to the reader, as it is not when someone uploads the file."""
    pages = [(site, drafts_in("page.html", page), expected) for site, page, expected in saved_pages(folder)]
    english = [page for page in pages if (page[2].get("language") or "en").lower().startswith("en")]
    for name, group in (("All pages", pages), ("In English", english)):
        agreed = {site: agreement(drafts[0], expected) for site, drafts, expected in group if drafts}
        lost = [site for site, drafts, _ in group if not drafts]
        print(f"{name}: {len(agreed)} of {len(group)} imported", *lost)
        for field in ("title", "ingredients", "yield", "time"):
            differing = [site for site, fields in agreed.items() if not fields[field]]
            print(f"  {field} as expected: {len(agreed) - len(differing)} of {len(agreed)}", *differing)


def report_exports(folder: Path) -> None:
    for app, ending in RECIPE_FILES.items():
        path = folder / f"{app}.zip"
        held = sum(name.endswith(ending) and not name.startswith("__MACOSX") for name in ZipFile(path).namelist())
        print(f"{app}: {len(drafts_in(path.name, path.read_bytes()))} of {held} recipes")


if __name__ == "__main__":
    for report in (report_pages, report_exports):
        report(Path(sys.argv[1], "recipes"))
