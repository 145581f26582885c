"""How much of what people bring is read: saved pages, app exports, a large schema.org file, and ratings.

python -m benchmarks.imports DATA_FOLDER
"""

import gzip
import json
import os
import re
import shutil
import sys
import tarfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path, PurePosixPath
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

import psutil

from engine.food.drafts import Draft
from engine.importers.faults import Refused
from engine.importers.recipes.files import read_recipes
from engine.store.database import Database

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


def report_speed(folder: Path) -> None:
    with gzip.open(folder / "allrecipes_with_nutrition.jsonl.gz") as rows:
        recipes = [_as_schema_org(json.loads(row)) for row in rows]
    content = json.dumps(recipes).encode()
    start = time.process_time()
    count = len(drafts_in("recipes.json", content))
    print(f"schema.org: {count:,} of {len(recipes):,} recipes read in {time.process_time() - start:.1f} s of CPU")


def _as_schema_org(row: dict[str, Any]) -> dict[str, object]:
    return {
        "@type": "Recipe",
        "identifier": row["recipe_id"],
        "name": row["title"],
        "recipeYield": f"{row['servings']:g} servings",
        "totalTime": f"PT{row['total_min'] or 0:g}M",
        "recipeIngredient": row["ingredients"],
        "recipeInstructions": [{"@type": "HowToStep", "text": step} for step in row["steps"]],
    }


def report_ratings(folder: Path) -> None:
    """Both commands from end to end, on MealRec+ H and on ten copies of its people."""
    with gzip.open(folder / "allrecipes_items.jsonl.gz") as rows:
        recipes = [
            {"@type": "Recipe", "identifier": row["recipe_id"], "name": row["title"]}
            | {"recipeIngredient": row.get("ingredients") or row["ingredients_joined"].split(", ")}
            | {"recipeInstructions": row.get("steps", [])}
            for row in map(json.loads, rows)
        ]
    header, *rows = gzip.decompress((folder / "mealrec_plus_H.csv.gz").read_bytes()).decode().splitlines()
    with TemporaryDirectory() as scratch:
        stocked, items, ratings = (Path(scratch, name) for name in ("home", "items.json", "ratings.csv"))
        items.write_text(json.dumps(recipes))
        _run(stocked, "import", "recipes", str(items))
        for copies in (1, 10):
            home = shutil.copytree(stocked, Path(scratch, f"home{copies}"))
            ratings.write_text("\n".join([header, *(f"{copy}-{row}" for copy in range(copies) for row in rows)]))
            print(f"{copies * len(rows):,} ratings, {len(recipes):,} recipes")
            print("  import:", _run(home, "import", "ratings", str(ratings)))
            print("  import again:", _run(home, "import", "ratings", str(ratings)))
            print("  recommend:", _run(home, "recommend", "--all-users", "--top", "10", "--json"))


def _run(home: Path, *arguments: str) -> str:
    """What a command costs, and the longest that a server's turn would have waited for it."""
    with closing(Database(home)) as database:
        start, waits, peak_bytes = time.perf_counter(), [], 0
        command = [Path(sys.executable).with_name("ladle"), *arguments]
        process = psutil.Popen(command, env=os.environ | {"LADLE_HOME": str(home)}, stdout=DEVNULL, stderr=DEVNULL)
        while process.poll() is None:
            peak_bytes, cpu = max(peak_bytes, process.memory_info().rss), process.cpu_times()
            asked = time.perf_counter()
            with database.transaction():
                waits.append(time.perf_counter() - asked)
            time.sleep(0.05)
    if process.returncode:
        sys.exit(f"ladle {' '.join(arguments)} failed")
    return (
        f"{time.perf_counter() - start:.1f} s ({cpu.user + cpu.system:.1f} s of CPU), {peak_bytes / 1e6:.0f} MB, "
        f"a turn waits at most {max(waits):.1f} s"
    )


if __name__ == "__main__":
    for report in (report_pages, report_exports, report_speed):
        report(Path(sys.argv[1], "recipes"))
    report_ratings(Path(sys.argv[1], "ratings"))
