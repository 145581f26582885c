"""Whether real diaries import with their files' totals.

python -m benchmarks.diary_imports DATA_FOLDER
"""

import asyncio
import csv
import re
import sys
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from benchmarks.speed.homes import Home
from engine.store.accounts import Account
from engine.store.database import Database
from engine.store.directory import named

# By heading, what a column adds to. The files are summed without Ladle's readers.
SUMMED = {
    "Calories": "food kcal",
    "Energy (kcal)": "food kcal",
    "Protein (g)": "protein_g",
    "Fat (g)": "fat_g",
    "Carbohydrates (g)": "carbohydrate_g",
    "Carbs (g)": "carbohydrate_g",
    "Sodium (mg)": "sodium_mg",
    "Exercise Calories": "exercise kcal",
    "Calories Burned": "exercise kcal",
}


def files_totals(folder: Path) -> dict[str, float]:
    texts = [path.read_text("utf-8-sig") for path in sorted(folder.glob("*.csv"))]
    in_pounds, totals, weights = (
        any("Pounds" in text.partition("\n")[0] for text in texts),
        defaultdict[str, float](float),
        {},
    )
    for header, *lines in map(str.splitlines, texts):
        for row in csv.DictReader([header, *(line for line in lines if re.match(r"\d{4}-\d\d-\d\d,", line))]):
            for heading in SUMMED.keys() & row.keys():
                totals[SUMMED[heading]] += abs(float(row[heading] or 0))
                totals["entries"] += SUMMED[heading].endswith("kcal")
            if figure := row.get("Weight") or (row.get("Metric") == "Weight" and row["Amount"]):
                kg = float(figure) * (0.45359237 if in_pounds or row.get("Unit") == "lbs" else 1)
                weights[row.get("Date") or row["Day"]] = kg
    return totals | {"weights": len(weights), "mean kg": fmean(weights.values())}


def stored_totals(home: Path, user: str) -> dict[str, float]:
    with closing(Database(home)) as database, database.snapshot() as connection:
        account = Account.find(connection, named(user))
        assert account
        entries, weights = account.diary.between(None), dict(account.profile().chart().weigh_ins)
    totals = defaultdict[str, float](float)
    for each in entries:
        for name, amount in {f"{each.kind} kcal": each.energy_kcal or 0, **each.nutrients}.items():
            totals[name] += amount
    return totals | {"entries": len(entries), "weights": len(weights), "mean kg": fmean(weights.values())}


def check_totals(data: Path, home: Path) -> bool:
    agree = []
    for folder in sorted(each for each in (data / "diaries").iterdir() if each.is_dir()):
        for _ in range(2):
            asyncio.run(Home(home).run("import", "diary", folder, "--user", folder.name))
        theirs, ours = files_totals(folder), stored_totals(home, folder.name)
        agree.append(all(abs(total - ours[name]) < 0.01 for name, total in theirs.items()))
        print(f"{folder.name}, imported twice: {'equal' if agree[-1] else 'DIFFERENT'} (file / stored)")
        print(*(f"  {name}: {total:,.2f} / {ours[name]:,.2f}" for name, total in sorted(theirs.items())), sep="\n")
    return all(agree)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        all_equal = check_totals(Path(sys.argv[1]), Path(temporary, "home"))
    sys.exit(not all_equal)
