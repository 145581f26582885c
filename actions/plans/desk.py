"""The planner, set up for one person's household. Its searches are errands."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import singledispatch
from hashlib import blake2s
from zlib import crc32

from actions.plans.viewer import Viewer, WriteUp, is_pinned
from actions.turn import Turn
from actions.wording import words
from engine.advice.search import Search
from engine.health.regimen import regimen
from engine.kitchen import Setting, since
from engine.plans.brief import Brief, Mealtime, When
from engine.plans.outcomes import NoPlan, Rechecked
from engine.plans.plan import Dish, Plan
from engine.plans.planning import Planner
from engine.plans.totals import Account
from engine.requirements import Requirement
from engine.shopping.lists import ShoppingList, shopping_list
from engine.taste.crowd import FEWEST_PEOPLE


class Desk:
    """Whoever is away just today still counts, since a plan outlasts today."""

    portions_for: int | None = None  # a diner, if not the person who asks
    _written: WriteUp | None = None

    def __new__(cls, turn: Turn, *_: object) -> "Desk":
        return super().__new__(kind_of_desk(turn))

    def __init__(self, turn: Turn, setting: Setting, start: date) -> None:
        self.turn, self.setting, self.today = turn, setting, turn.calendar_day
        self.catalogue = turn.catalogue_with(setting.versions)
        self.table = turn.profile.table(joining=setting.guests)
        chart = turn.profile.chart().supposing(setting.supposed)
        needs = turn.needs_of(self.table, regimen(chart, self.today) if setting.supposed else None)
        needs = [each for each in needs if each.binding or each not in setting.waived]
        palate = replace(turn.palate(self.catalogue), fans_this_week=lambda _: {})  # an errand has no store
        self.search = Search(self.catalogue, needs, palate=palate)
        pantry, recent = turn.kitchen.stocks(self.today), (*turn.kitchen.recipes_before(start), *setting.turned_down)
        seated = {diner.id for diner in self.table}
        diners = [each for each in turn.profile.charts if each.owner in seated]
        if setting.owner in seated:
            self.portions_for, chart, diners = setting.owner, turn.profile.chart(setting.owner), [chart, *diners]
        self.planner = Planner(self.search, chart, self.today, pantry=pantry, recent=recent, diners=diners)
        self.owner = str(turn.account.id)
        self._inputs: object = needs, chart, diners, pantry, recent, len(self.catalogue)
        whose = crc32("".join(each.model_dump_json() for each in (chart, *needs)).encode())
        self._seed = whose + turn.seed + turn.kitchen_edition  # another person, day or asking gets another plan

    @staticmethod
    def opening(turn: Turn, brief: Brief) -> Brief:
        """What a new plan is before anything is asked of it."""
        return brief

    def search_at(self, day: date, mealtime: Mealtime) -> Search:
        return self.search

    def needs_throughout(self, plan: Plan) -> list[Requirement]:
        return self.search.requirements

    def words(self, name: str, /, **values: object) -> str:
        """For a sentence that depends on whose plan it is."""
        return words(name, **values)

    def notes(self, plan: Plan, dish: Dish) -> list[str]:
        return [words("plans.pinned")] * is_pinned(plan, dish)

    def plan(self, brief: Brief) -> Plan | NoPlan:
        return self._sought((brief,), lambda: self.planner.plan(brief, seed=self._seed), fresh=True)

    def replan(self, plan: Plan, brief: Brief, changing: Sequence[When]) -> Plan | NoPlan:
        return self._sought(
            (plan, brief, changing), lambda: self.planner.replan(plan, brief, changing=changing, seed=self._seed)
        )

    def _sought(self, key: object, search: Callable[[], Plan | NoPlan], *, fresh: bool = False) -> Plan | NoPlan:
        viewer = self.viewer()

        def work() -> WriteUp | NoPlan:
            return viewer.write_up(found, fresh=fresh) if isinstance(found := search(), Plan) else found

        if isinstance(done := self.turn.errands.result((self._inputs, viewer.measures, key), work), NoPlan):
            return done
        self._written = done
        return done.plan

    def written(self, plan: Plan) -> WriteUp | None:
        return self._written if self._written and self._written.plan == plan else None

    def viewer(self, dishes: Sequence[Dish] = ()) -> Viewer:
        """It knows which of these dishes are popular."""
        fans = self.turn.fans(*{each.recipe for each in dishes}) if dishes else {}
        popular = {recipe for recipe, count in fans.items() if count >= FEWEST_PEOPLE}
        return Viewer(self.planner, self.turn.profile, self.turn.kitchen.habits.measures, popular)

    def recheck(self, plan: Plan) -> Rechecked:
        if self.planner.stands(plan, self.today):
            return Rechecked(plan=plan)
        return self.turn.errands.result(
            (self._inputs, plan), lambda: self.planner.recheck(plan, self.today, seed=self._seed)
        )

    def digest(self, plan: Plan) -> str:
        """It changes with whatever a recheck of the plan depends on."""
        rows = {each: self.catalogue.rows.get(each.recipe) for each in plan.dishes}
        refused = [row is None or self.search_at(e.day, e.mealtime).broken_by(row) for e, row in rows.items()]
        grounds = self.search.requirements, self.planner.aims(plan.brief).targets, len(self.catalogue), self.today
        return blake2s(repr((grounds, plan, refused, self.account(plan))).encode()).hexdigest()

    def account(self, plan: Plan) -> Account:
        return ready.sums if (ready := self.written(plan)) else self.viewer().account(plan)

    def shopping(self, plan: Plan) -> ShoppingList:
        ready = self.written(plan)
        return (ready and ready.shopping) or shopping_list(plan.dishes, self.catalogue, self.planner.pantry)

    def title(self, recipe: str) -> str | None:
        """None for one that has been deleted."""
        row = self.catalogue.rows.get(recipe)
        return None if row is None else self.catalogue.recipes[row].title

    def fit_to_show(self, plan: Plan) -> Plan:
        """A day that is past is never mended, so one that would now be refused is left out, with those before it."""
        rows, aims = self.catalogue.rows, self.planner.aims(plan.brief)
        past = [each for each in plan.dishes if each.day < self.today]
        refused = [
            e.day for e in past if e.recipe not in rows or self.search_at(e.day, e.mealtime).forbids(rows[e.recipe])
        ]
        refused += [
            each.day
            for each in (self.account(plan).days if past else ())
            for name, target in aims.targets.items()
            if each.day < self.today and target.ceiling and each.totals.get(name, 0) > target.ceiling.daily
        ]
        return since(plan, max(refused) + timedelta(days=1)) if refused else plan


@singledispatch
def kind_of_desk(turn: Turn) -> type[Desk]:
    """A room's turn registers its own, so that no action can plan for a group as if for one household."""
    return Desk
