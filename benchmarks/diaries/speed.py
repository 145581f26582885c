"""Ten years of diary, loaded from the store and reviewed."""

from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.diaries.simulator import Simulated, simulate
from benchmarks.diaries.trials import GOAL
from engine.diary.retrospect.review import review
from engine.food.measures import NUTRIENTS
from engine.health.chart import Chart
from engine.store.accounts import Account, Identity
from engine.store.database import Database
from engine.store.diaries import Diary

DAYS, ENTRIES, RUNS = 3653, 55_000, 7


def report(seed: int) -> None:
    """Simulated people log less than the keenest, so entries are repeated, and each food is given every nutrient."""
    diary = simulate(seed, "formed", DAYS)
    whole = dict.fromkeys(NUTRIENTS, 1.25)
    entries = [each._replace(nutrients=whole) if each.kind == "food" else each for each in diary.entries]
    with TemporaryDirectory() as home:
        database = Database(Path(home))
        with database.transaction() as connection:
            stored = Account.open(connection, Identity("web", "1")).diary
            stored.add(sorted(islice(cycle(entries), ENTRIES), key=lambda each: each.day))
        with database.transaction() as connection:
            runs = [_timed(Account.open(connection, Identity("web", "1")).diary, diary) for _ in range(RUNS)]
        database.close()
    loading, reviewing = (1000 * median(each) for each in zip(*runs, strict=True))
    print(f"Ten years, {ENTRIES:,} entries: {loading:.0f} ms to load and {reviewing:.0f} ms to review")


def _timed(stored: Diary, diary: Simulated) -> tuple[float, float]:
    start = perf_counter()
    log = stored.log(None, weights=diary.weights)
    loaded = perf_counter()
    review(log, GOAL, Chart(), diary.today)
    return loaded - start, perf_counter() - loaded
