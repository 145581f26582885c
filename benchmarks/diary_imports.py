"""Whether real diaries import with their files' totals, and how long ten years take.

python -m benchmarks.diary_imports DATA_FOLDER
"""

import asyncio
import csv
import os
import random
import re
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from engine.importers.files import files_at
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
DAYS, ROWS_A_DAY, FOODS = 3650, 15, 2000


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


def by_command(folder: Path, home: Path, user: str) -> float:
    """In seconds, with the start of the process."""
    start, command = time.perf_counter(), [Path(sys.executable).with_name("ladle"), "import", "diary", folder]
    subprocess.run(
        [*command, "--user", user], env=os.environ | {"LADLE_HOME": str(home)}, check=True, capture_output=True
    )
    return time.perf_counter() - start


async def by_upload(folder: Path, home: Path) -> tuple[float, float]:
    """In seconds: the upload, and the longest that someone else waited for a reply meanwhile."""
    from bot.assistant import Assistant
    from bot.messages import Message

    with closing(Assistant(home)) as assistant:
        await assistant.handle(named("other"), Message(text="hello"))
        start = last = time.perf_counter()
        upload = asyncio.create_task(assistant.handle(named("uploader"), Message(text=""), files_at(folder)))
        waits = []
        while not upload.done():
            await asyncio.sleep(0.1)
            await assistant.handle(named("other"), Message(text="thanks"))
            waits.append(-last + (last := time.perf_counter()) - 0.1)
        await upload
        return time.perf_counter() - start, max(waits)


def write_ten_years(folder: Path, *, like: Path) -> None:
    """As wide as a real Cronometer export, with its foods under many brands and in many amounts."""
    chance, days = random.Random(0), [date(2016, 1, 1) + timedelta(day) for day in range(DAYS)]
    header, *real = csv.reader(like.read_text("utf-8-sig").splitlines())
    foods = [(f"Brand {number}, {row[2]}", row) for number, row in enumerate(chance.choices(real, k=FOODS))]
    with (folder / "servings.csv").open("w", newline="") as file:
        (writer := csv.writer(file)).writerow(header)
        for day in days:
            for name, row in chance.sample(foods, ROWS_A_DAY):
                share = chance.uniform(0.5, 2)
                figures = (cell and f"{float(cell) * share:.2f}" for cell in row[4:-1])
                writer.writerow([day, row[1], name, row[3], *figures, row[-1]])
    weights = (f"{day},{chance.gauss(82, 0.5):.1f}\n" for day in days)
    (folder / "weights.csv").write_text("".join(["date,weight_kg\n", *weights]))


def write_ten_plain_years(folder: Path, *, like: Path) -> None:
    with (folder / "diary.csv").open("w", newline="") as file:
        rows = csv.reader((like / "servings.csv").read_text().splitlines()[1:])
        csv.writer(file).writerows([["date", "meal", "food", "calories"], *([*row[:3], row[4] or 0] for row in rows)])
    (folder / "weights.csv").write_text((like / "weights.csv").read_text())


def check_totals(data: Path, home: Path) -> bool:
    agree = []
    for folder in sorted(each for each in (data / "diaries").iterdir() if each.is_dir()):
        for _ in range(2):
            by_command(folder, home, folder.name)
        theirs, ours = files_totals(folder), stored_totals(home, folder.name)
        agree.append(all(abs(total - ours[name]) < 0.01 for name, total in theirs.items()))
        print(f"{folder.name}, imported twice: {'equal' if agree[-1] else 'DIFFERENT'} (file / stored)")
        print(*(f"  {name}: {total:,.2f} / {ours[name]:,.2f}" for name, total in sorted(theirs.items())), sep="\n")
    return all(agree)


def time_ten_years(data: Path, scratch: Path) -> None:
    home = scratch / "home"
    for name in ("cronometer", "plain"):
        (scratch / name).mkdir()
    write_ten_years(scratch / "cronometer", like=data / "diaries/cronometer/servings.csv")
    write_ten_plain_years(scratch / "plain", like=scratch / "cronometer")
    for name in ("plain", "cronometer"):
        before, first = sum(os.times()[2:4]), by_command(scratch / name, home, f"ten {name}")
        cpu = sum(os.times()[2:4]) - before
        count = stored_totals(home, f"ten {name}")["entries"]
        print(f"ten years, {name}, {count:,} rows: {first:.1f} s by command ({cpu:.1f} s of CPU)")
    seconds, wait = asyncio.run(by_upload(scratch / "cronometer", home))
    count = stored_totals(home, "uploader")["entries"]
    print(f"ten years, cronometer, {count:,} rows: {seconds:.1f} s by upload; others waited {wait:.1f} s at most")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        all_equal = check_totals(Path(sys.argv[1]), Path(temporary, "home"))
        time_ten_years(Path(sys.argv[1]), Path(temporary))
    sys.exit(not all_equal)
