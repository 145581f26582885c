"""How an import joins what is stored, so that nothing counts twice and nothing from elsewhere is lost."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from statistics import median
from typing import Any

from engine.diary.entries import Entry
from engine.diary.exercise import Bout
from engine.health.chart import Chart, Dated
from engine.health.energy import reference_weight_kg
from engine.health.filing import filed
from engine.health.series import SERIES, Series, SeriesName
from engine.importers.diaries.estimates import lacks_energy
from engine.importers.diaries.joining import AMENDED, count_overlaps, joined
from engine.importers.diaries.parts import PLAIN, Measurement, Part
from engine.importers.faults import Fault, Refused, fault
from engine.store.bulk import Row
from engine.store.diaries import Diary, rows_of
from engine.store.diary_imports import ORIGINS

MOST_ENTRIES = 500_000  # of one diary
NEIGHBOURS, NEAR_DAYS, MOST_TIMES_USUAL = 3, 60, 1.8  # a baby gains less than that in so many days

Origins = dict[str, dict[str, float]]  # by series and app, and then by day


@dataclass
class Merger:
    """What an import would change."""

    chart: Chart
    origins: Origins
    added: list[Entry] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)  # those, as they are stored
    removed: list[Entry] = field(default_factory=list)
    measured: Counter[SeriesName] = field(default_factory=Counter)  # new or changed
    days: set[date] = field(default_factory=set)  # with anything new
    known: int = 0  # entries and measurements that were there already
    overlaps: int = 0  # meals and bouts that another source has too
    outranked: int = 0  # measurements of a day that has another, from elsewhere or later in the file
    outdated: int = 0  # rows of an older export, for days of which a newer one tells otherwise
    faults: list[Fault] = field(default_factory=list)


@dataclass(frozen=True)
class Held:
    """All that merging needs of a stored diary."""

    entries: Iterable[Entry]  # from the import's first day on, to be gone through once
    count: int
    origins: Origins
    amended: dict[str, Any]

    @staticmethod
    def of(diary: Diary, owner: int | None, parts: Sequence[Part], today: date) -> "Held":
        days = {each.day for part in parts for each in part.entries}
        entries = diary.between_as_read(owner, min(days), max(*days, today)) if days else ()
        origins = diary.imports.named(ORIGINS).get(owner, {})
        return Held(entries, diary.count(owner), origins, diary.notes(owner).get(AMENDED, {}))


def merger_of(parts: Sequence[Part], held: Held, chart: Chart, today: date) -> Merger:
    """For the chart's owner. Of two exports that come together, the one that goes on longer is the newer."""
    merger = Merger(chart, held.origins)
    parts = sorted(parts, key=lambda part: max(part.days, default=date.min))
    for part in parts:
        for series in SERIES.values():
            _merge_series(merger, part, series, today)
    _merge_entries(merger, parts, held, today)
    if held.count + len(merger.added) - len(merger.removed) > MOST_ENTRIES:
        raise Refused(f"a diary holds at most {MOST_ENTRIES:,} entries")
    merger.rows = rows_of(merger.added)
    return merger


def forget_origins(diary: Diary, chart: Chart) -> None:
    """Of whatever is no longer in the chart, so that a weight that is forgotten is kept nowhere."""
    origins: Origins = diary.imports.named(ORIGINS).get(chart.owner, {})
    held = {(str(day), value) for series in SERIES.values() for day, value in series.of(chart)} if origins else set()
    kept = {origin: dict(each for each in gave.items() if each in held) for origin, gave in origins.items()}
    if kept != origins:
        diary.imports.put(chart.owner, ORIGINS, kept)


def _merge_entries(merger: Merger, parts: Sequence[Part], held: Held, today: date) -> None:
    if not any(part.entries for part in parts):
        return
    owner, kg = merger.chart.owner, reference_weight_kg(merger.chart.body, today)
    stored = [*held.entries]
    sheets = [[_completed(each, owner, kg) for each in part.entries] for part in parts]
    kept, outdated = joined(stored, sheets, held.amended, today)
    ids = {each.id for each in kept}
    merger.added = sorted((each for each in kept if each.id is None), key=lambda each: each.day)
    merger.removed = [each for each in stored if each.id not in ids]
    merger.known += sum(map(len, sheets)) - len(merger.added) - len(outdated)
    merger.outdated += len(outdated)
    merger.overlaps = count_overlaps(kept)
    merger.days |= {each.day for each in merger.added}


def _completed(entry: Entry, owner: int | None, weight_kg: float) -> Entry:
    if lacks_energy(entry):
        bout = Bout(activity=entry.item, minutes=entry.minutes)
        entry = entry._replace(energy_kcal=bout.entry(entry.day, weight_kg).energy_kcal)
    return entry if owner is None else entry._replace(owner=owner)


def _merge_series(merger: Merger, part: Part, series: Series, today: date) -> None:
    measurements = [each for each in part.measurements if each.series == series.name]
    fit = [*_believable(merger, part, series, measurements)]
    told = dict(fit)
    merger.outranked += len(fit) - len(told)
    origin = f"{series.name} from {PLAIN.strip() if part.source.startswith(PLAIN) else part.source}"
    held, gave = dict(series.of(merger.chart)), merger.origins.get(origin, {})
    changed = {day: value for day, value in told.items() if held.get(day) != value}
    its_own = {day for day in changed if day in held and held[day] == gave.get(str(day))}
    is_older = bool(its_own) and any(str(max(told)) < day <= str(today) for day in gave)
    new = {day: value for day, value in changed.items() if day not in held or (day in its_own and not is_older)}
    merger.known += len(told) - len(changed)
    merger.outdated += len(its_own) * is_older
    merger.outranked += len(changed.keys() - new.keys() - its_own)
    if new:
        unit = max(measurements, key=lambda each: each.day).unit if max(new) >= max(held, default=date.min) else None
        merger.chart = filed(merger.chart, series.chart_of(sorted(new.items()), unit, merger.chart.owner), today)
        merger.origins = merger.origins | {origin: gave | {str(day): value for day, value in new.items()}}
        merger.measured[series.name] += len(new)
        merger.days |= new.keys()


def _believable(merger: Merger, part: Part, series: Series, measurements: list[Measurement]) -> Iterator[Dated]:
    """A slipped decimal point, or pounds among kilograms, would otherwise set someone's needs."""
    measurements = sorted(measurements, key=lambda each: each.day)
    dated = [(each.day, series.from_unit(each.figure, each.unit)) for each in measurements]
    for at, (each, (day, value)) in enumerate(zip(measurements, dated, strict=True)):
        near = [v for d, v in dated[max(at - NEIGHBOURS, 0) : at + NEIGHBOURS + 1] if abs((d - day).days) <= NEAR_DAYS]
        usual = median(near) if len(near) > 2 else value
        if series.is_plausible(value) and usual / MOST_TIMES_USUAL < value < usual * MOST_TIMES_USUAL:
            yield day, value
        else:
            cause = "is too far from those around it" if series.is_plausible(value) else f"cannot be a {series.name}"
            merger.faults.append(fault(f"{part.place}, {day}", f"{each.figure:g} {each.unit} {cause}"))
