"""Planning for everyone on a list: each alone, or all from one kitchen's menu."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from bot.commands import store
from bot.commands.ward import tasks
from bot.commands.ward.crews import Crew, local_crew
from bot.commands.ward.outfits import Outfit
from bot.commands.ward.tasks import Order, Written, for_row
from engine.plans.plan import Plan
from engine.store.recipes import RecipeBox
from engine.ward.drafting import draft_menus
from engine.ward.people import Person, Unplanned

T = TypeVar("T")


@contextmanager
def outfitted() -> Iterator[Outfit]:
    with store.transaction() as connection:
        outfit = Outfit([*map(tuple, RecipeBox(connection).stored())], tasks.money_as_read())
    outfit.install()
    try:
        yield outfit
    finally:
        outfit.remove()


@contextmanager
def crew_for(outfit: Outfit, scheduler: str | None, workers: int) -> Iterator[Crew]:
    if scheduler:
        from bot.commands.ward.cluster import cluster_crew  # Dask is slow to load

    with cluster_crew(outfit, scheduler) if scheduler else local_crew(outfit, workers) as crew:
        yield crew


@dataclass(frozen=True)
class Run:
    order: Order
    crew: Crew
    tell: Callable[..., None] = lambda wording, **figures: None

    def each_alone(self, people: Sequence[Person]) -> Iterator[Written | Unplanned]:
        """It is the people who are shared out, or their searches' colonies where those are more."""
        if self.order.colonies > len(people):
            task = partial(tasks.plan_and_write, spread=self.crew.map)
            found: Iterable[Written | Unplanned] = (for_row(task, self.order, (each,)) for each in people)
        else:
            found = self.crew.map(partial(for_row, tasks.plan_and_write, self.order), zip(people))
        return self._counted("ward.planning", found, len(people))

    def from_one_kitchen(self, people: Sequence[Person]) -> Iterator[Written | Unplanned]:
        """Whoever could not be planned for even alone has no say in the menu."""
        order, brief = self.order, self.order.brief
        alone = self.crew.map(partial(for_row, tasks.plan_alone, order.on(brief.start)), zip(people))
        served: list[Person] = []
        kinds: dict[object, tuple[Person, Plan]] = {}  # people with the same needs get the same tray
        for person, found in zip(people, self._counted("ward.checking", alone, len(people)), strict=True):
            if isinstance(found, Unplanned):
                yield found
            else:
                served.append(person)
                kinds.setdefault(person.needs, (person, found))
        if not served:
            return
        unlike, own_days = zip(*kinds.values(), strict=True)
        menus = draft_menus(unlike, order.catalogue, brief, order.seed + brief.start.toordinal())
        days = self.crew.map(partial(tasks.serve_day, order, unlike, own_days, menus), brief.dates)
        trays = dict(zip(kinds, zip(*self._counted("ward.serving", days, brief.days), strict=True), strict=True))
        plans = (Plan(brief=each.brief(brief), dishes=sum(trays[each.needs], ())) for each in served)
        written = self.crew.map(partial(for_row, tasks.write, order), zip(served, plans, strict=True))
        yield from self._counted("ward.planning", written, len(served))

    def _counted(self, wording: str, results: Iterable[T], count: int) -> Iterator[T]:
        for done, result in enumerate(results, 1):
            self.tell(wording, done=done, of=count)
            yield result
