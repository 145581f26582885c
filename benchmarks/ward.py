"""Two single-threaded workers against one: a week for each of some adults of NHANES, with mixed diets and allergies.

    python -m benchmarks.ward DATA [--tune] [--people N]

It times all that `ladle plan` does for them, down to the files, once the workers have loaded. It needs two idle cores.
Dask has the settings of examples/dask.yml, as docs/ward.md advises.
"""

import time
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from dask import config
from distributed import LocalCluster

from benchmarks.adults import TODAY, adults
from bot.commands.ward.crews import Crew
from bot.commands.ward.folder import Folder
from bot.commands.ward.outfits import Outfit
from bot.commands.ward.runs import Run, crew_for
from bot.commands.ward.tasks import Order, money_as_read
from engine.folders import PROJECT
from engine.plans.brief import Brief
from engine.ward.people import Person, Who

WARMING = 4  # people for each worker, who are not among those timed


@contextmanager
def crew_of(outfit: Outfit, workers: int, *, dask: bool) -> Iterator[Crew]:
    if not dask:
        with crew_for(outfit, None, workers) as crew:
            yield crew
        return
    config.refresh(paths=[str(PROJECT / "examples/dask.yml")])  # which the workers inherit
    loopback = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
    with (
        LocalCluster(n_workers=workers, threads_per_worker=1, **loopback) as cluster,
        crew_for(outfit, cluster.scheduler_address, workers) as crew,
    ):
        yield crew


def timed(run: Run, people: Sequence[Person]) -> tuple[float, bytes]:
    """The seconds, and the plans as they were written."""
    with TemporaryDirectory() as scratch:
        start, folder = time.perf_counter(), Folder(Path(scratch), (each.who for each in people))
        for result in run.each_alone(people):
            folder.add(result)
        folder.close()
        return time.perf_counter() - start, (folder.path / "plans.jsonl").read_bytes()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--tune", action="store_true")
    parser.add_argument("--people", type=int, default=80)
    options = parser.parse_args()
    everyone = [
        Person(
            who=Who(place="", row=each.number, id=str(each.number)),
            requirements=each.profile.requirements,
            chart=each.chart,
        )
        for each in adults(options.data, options.people + 2 * WARMING, tune=options.tune)
    ]
    people, others = everyone[: options.people], everyone[options.people :]
    (outfit := Outfit([], money_as_read())).install()
    order, written = Order(outfit.key, Brief(start=TODAY)), set()
    for name, dask in (("local", False), ("Dask", True)):
        seconds = {}
        for workers in (1, 2):
            start = time.perf_counter()
            with crew_of(outfit, workers, dask=dask) as crew:
                timed(Run(order, crew), others[: WARMING * workers])
                loading = time.perf_counter() - start
                seconds[workers], plans = timed(Run(order, crew), people)
            written.add(plans)
            print(f"{name}, {workers}: {seconds[workers]:.1f} s, after {loading:.1f} s to start and warm up")
        print(f"{name}: two workers are {seconds[1] / seconds[2]:.2f} times one")
    print(f"{len(plans.splitlines())} of {len(people)} got a plan; the four runs wrote the same: {len(written) == 1}")


if __name__ == "__main__":
    main()
