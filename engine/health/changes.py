"""The difference between two states of a chart, which can wait for a yes, or be undone."""

from itertools import filterfalse
from typing import TypeVar

from engine.datafiles import Record
from engine.health.chart import Body, Chart
from engine.health.series import SERIES

T = TypeVar("T")

LISTS = ("conditions", "medicines", "limits", "results")
SINGLES = ("due", "hides_energy")
DATED = tuple(each.field for each in SERIES.values())


class Change(Record):
    """Each side is a chart that holds only what the other state lacks."""

    added: Chart
    removed: Chart

    @staticmethod
    def between(before: Chart, after: Chart) -> "Change":
        return Change(added=_less(after, before), removed=_less(before, after))

    @property
    def owner(self) -> int | None:
        return self.added.owner

    @property
    def reversed(self) -> "Change":
        return Change(added=self.removed, removed=self.added)

    def applied_to(self, chart: Chart) -> Chart:
        """The chart may have changed in other ways since."""
        kept, added = _less(chart, self.removed), self.added
        lists = {name: tuple(dict.fromkeys([*getattr(kept, name), *getattr(added, name)])) for name in LISTS}
        lists["results"] = tuple(sorted(lists["results"], key=lambda result: result.day))
        for series in (each for each in SERIES.values() if each.of(added)):
            lists[series.field] = tuple(sorted(dict([*series.of(kept), *series.of(added)]).items()))
        body = kept.body.model_copy(update=added.body.model_dump(exclude_none=True))
        singles = {name: getattr(added, name) or getattr(kept, name) for name in SINGLES}
        return kept.model_copy(update={"body": body, **singles, **lists})


def _less(chart: Chart, other: Chart) -> Chart:
    body = Body(**{name: value for name, value in chart.body if value != getattr(other.body, name)})
    lists = {name: _without(getattr(chart, name), getattr(other, name)) for name in (*LISTS, *DATED)}
    shared = {name: None for name in SINGLES if getattr(chart, name) == getattr(other, name)}
    return chart.model_copy(update={"body": body, **shared, **lists})


def _without(items: tuple[T, ...], others: tuple[T, ...]) -> tuple[T, ...]:
    return tuple(filterfalse(set(others).__contains__, items)) if others else items
