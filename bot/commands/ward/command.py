"""From a list of people to a folder of plans. Faults and progress go to standard error."""

import sys
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import chain
from math import ceil
from pathlib import Path

from actions.wording import counted, listed, words
from bot.commands.outputs import complain, free_path, refusing
from bot.commands.ward.folder import Folder
from bot.commands.ward.runs import Run, crew_for, outfitted
from bot.commands.ward.tasks import Order
from bot.progress import showing_progress
from engine.datafiles import DataError
from engine.exports.kitchens import Cover, kitchen_files
from engine.food.names import key
from engine.importers.faults import fault
from engine.importers.files import File
from engine.importers.people.files import read_people
from engine.plans.brief import Brief
from engine.plans.customs import customs
from engine.shopping.amounts import Measures
from engine.ward.people import Person, Unplanned, Who
from engine.ward.serving import station_of

SEARCHES_A_WORKER = 4  # With fewer, it would take longer to start than to finish.


@dataclass(frozen=True, kw_only=True)
class Options:
    brief: Brief
    out: Path | None
    as_json: bool
    kitchen: bool
    ignored: Collection[str]
    measures: Measures
    seed: int
    colonies: int
    workers: int | None
    scheduler: str | None


def brief_for(start: date | None, days: int, meals: str, *, southern: bool) -> Brief:
    asked = {key(each) for each in meals.split(",")}
    if len(mealtimes := tuple(each for each in customs().mealtimes if key(each) in asked)) < len(asked):
        raise DataError(words("ward.bad_meals", meals=listed(customs().mealtimes)))
    start = start or datetime.now().astimezone().date() + timedelta(days=1)
    return Brief(start=start, days=days, mealtimes=mealtimes, southern=southern)


def plan_for(path: Path, options: Options) -> bool:
    """Whether every row was planned."""
    if options.scheduler and options.workers:
        raise DataError(words("ward.both"))
    brief = options.brief
    out = None if options.as_json and not options.out else free_path(options.out, f"plans-{brief.start}")
    with refusing(path):
        rows = read_people(str(path), File.at(path).read(), brief.start, options.ignored)
    people = [each for each in rows if isinstance(each, Person)]
    workers = options.workers or _workers_for(len(people) * options.colonies)
    stdout = sys.stdout.buffer  # JSON is UTF-8 in any locale, and progress on a terminal takes over sys.stdout
    covers: list[Cover] = []
    left_out: list[Who] = []
    with (
        outfitted() as outfit,
        crew_for(outfit, options.scheduler, workers) as crew,
        showing_progress() as progress,
    ):
        order = Order(outfit.key, brief, options.measures, options.seed, options.colonies)
        run = Run(order, crew, progress.tell)
        results = run.from_one_kitchen(people) if options.kitchen else run.each_alone(people)
        with closing(Folder(out, (each.who for each in rows))) if out else nullcontext() as folder:
            for result in chain((each for each in rows if isinstance(each, Unplanned)), results):
                if folder:
                    folder.add(result)
                if isinstance(result, Unplanned):
                    left_out.append(result.who)
                    complain([fault(result.who.place, result.cause, title=result.who.label)])
                    continue
                covers.append(result.cover)
                if options.as_json:
                    stdout.write(f"{result.line}\n".encode())
        if folder and options.kitchen and covers:
            files = kitchen_files(covers, left_out, order.catalogue, brief, made=order.made, measures=options.measures)
            for name, text in files.items():
                folder.write(name, text)
    unchecked = len({each.who for each in people if each.unchecked} - {*left_out})
    summary = _summary(covers, len(rows), unchecked, out, options)
    print(*summary, sep="\n", file=sys.stderr if options.as_json else sys.stdout)
    return not left_out


def _workers_for(searches: int) -> int:
    if searches <= SEARCHES_A_WORKER:
        return 1
    from dask.system import CPU_COUNT  # which heeds a container's limit, and is slow to load

    return min(CPU_COUNT, ceil(searches / SEARCHES_A_WORKER))


def _summary(covers: Sequence[Cover], rows: int, unchecked: int, out: Path | None, options: Options) -> Iterator[str]:
    days = counted(options.brief.days, "day")
    yield words("ward.tally", planned=len(covers), people=counted(rows, "row"), start=options.brief.start, days=days)
    mains = {(d.day, d.mealtime, d.recipe) for each in covers for d in each.dishes if station_of(d)[1] == "main"}
    if options.kitchen and (variants := Counter(each[:2] for each in mains)):
        yield words("ward.variants", mean=len(mains) / len(variants), most=max(variants.values()))
    if unchecked:
        yield words("ward.to_check", rows=counted(unchecked, "plan"))
    if covers and not any(each.allergies for each in covers):
        yield words("ward.no_allergies")
    if out:
        yield words("ward.written", folder=out.resolve())
