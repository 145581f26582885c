"""The planner, set up for a room."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from hashlib import blake2s

from actions import phrases as people
from actions.groups.turn import RoomTurn
from actions.plans import phrases
from actions.plans.desk import Desk, kind_of_desk
from actions.turn import Turn
from actions.wording import WORDING, capitalised, listed, words
from engine.advice.search import Search
from engine.groups.decisions import Promise, Subject
from engine.groups.planning import Table, TablePlanner
from engine.groups.seating import heads, is_kept, seated, served, settled
from engine.kitchen import Setting
from engine.plans.brief import Brief, Mealtime, When
from engine.plans.outcomes import NoPlan, Rechecked
from engine.plans.plan import Dish, Plan
from engine.plans.sittings import Sitting, Timetable
from engine.requirements import Requirement


class RoomDesk(Desk):
    turn: RoomTurn
    planner: TablePlanner

    def __init__(self, turn: RoomTurn, setting: Setting, start: date) -> None:
        self.turn, self.setting, self.today = turn, setting, turn.calendar_day
        self.catalogue = catalogue = turn.catalogue_with(setting.versions)
        self.table = turn.profile.diners  # so that none is taken for a visitor, whose needs would go into the brief
        self.owner = f"room {turn.box.id}"
        room, kitchen = turn.room, turn.kitchen
        before = [dish for each in kitchen.plans for dish in each.plan.dishes if dish.day < start]
        self._promises = [
            each
            for each in room.promises()
            if each.subject != Subject()
            if not (is_kept(each, before, catalogue) or self.today <= (each.day or start) < start)
        ]
        pantry, recent = kitchen.stocks(self.today), (*kitchen.recipes_before(start), *setting.turned_down)
        palate_of = cache(lambda seats: turn.palate_of(seats, catalogue))
        table = Table(turn.party, catalogue, palate_of, setting.supposed)
        self.planner = TablePlanner(table, self._promises, pantry=pantry, recent=recent)
        self.search = self.planner.search
        company = room.seats, room.facts, room.attendance, turn.party.profiles
        self._inputs = company, settled(room, self.today), self._promises, setting, pantry, recent, len(catalogue)
        self._seed = turn.seed + turn.kitchen_edition
        self._earlier = [e.cook for each in kitchen.plans for e in each.brief.seatings if e.cook and e.day < start]
        self._promised = cache(lambda brief: self.planner.request(brief).promised)

    @staticmethod
    def opening(turn: Turn, brief: Brief) -> Brief:
        assert isinstance(turn, RoomTurn)
        count = heads(each for each in turn.room.seats if not each.guest)
        return brief.model_copy(
            update={"mealtimes": ("dinner",), "people": max(count, turn.kitchen.habits.people or 1)}
        )

    def search_at(self, day: date, mealtime: Mealtime) -> Search:
        return self.planner.table.search(Sitting(day, mealtime))

    def needs_throughout(self, plan: Plan) -> list[Requirement]:
        tables = [self.planner.table.seats(each) for each in Timetable(plan.brief).sittings if each.day >= self.today]
        return self.turn.party.needs([each for each in self.turn.room.seats if all(each in one for one in tables)])

    def words(self, name: str, /, **values: object) -> str:
        if name == "plans.assumed":
            return self.turn.for_private("group_plans.assumed")
        return words(ours if (ours := f"group_{name}") in WORDING else name, **values)

    def notes(self, plan: Plan, dish: Dish) -> list[str]:
        room, slot = self.turn.room, dish.sitting
        names, decision = {each.id: each.name for each in room.seats}, room.decision(slot)
        agreed = decision.outcome.candidate if decision and decision.outcome else None
        notes = [words("group_plans.settled")] if agreed and agreed.recipe == dish.recipe else super().notes(plan, dish)
        if agreed and agreed.recipe == dish.recipe and agreed.side:
            whom = listed(names[each] for each in agreed.side_for if each in names)
            notes.append(words(f"group_plans.side{'_for' * bool(whom)}", food=people.name(agreed.side), whom=whom))
        if promise := self._promised(plan.brief).get(dish.sitting):
            notes.append(words("group_plans.promised", name=names[promise.to]))
        if out := [each.name for each in room.seats if not each.guest and each not in room.present(slot)]:
            notes.append(words("group_plans.out", names=listed(out)))
        cook = plan.brief.cook_at(*slot)
        return notes + [words("group_plans.cooks", name=cook)] * bool(cook)

    def unkept(self, plan: Plan) -> list[Promise]:
        """The promises that fall due during the plan, and that none of its meals can keep."""
        due = (each for each in self._promises if any(each.is_due(e.sitting) for e in plan.dishes))
        return [each for each in due if not is_kept(each, plan.dishes, self.catalogue)]

    def seated(self, brief: Brief) -> Brief:
        usual = self.turn.kitchen.habits.people or 0
        return seated(brief, self.turn.room, self.today, usual=usual, earlier=self._earlier)

    def served(self, plan: Plan) -> Plan:
        return served(self.seated(plan.brief), plan.dishes, self.today)

    def plan(self, brief: Brief) -> Plan | NoPlan:
        """What has been settled is pinned, unless another dish is now named for that meal."""
        taken = {(each.day, each.mealtime) for each in brief.pins}
        pins = (
            each
            for each in settled(self.turn.room, self.today)
            if each.day in brief.dates and (each.day, each.mealtime) not in taken
            if not any(out.holds(each.day, each.mealtime) for out in brief.eating_out)
        )
        return self._in_step(super().plan(self.seated(brief.model_copy(update={"pins": (*brief.pins, *pins)}))))

    def replan(self, plan: Plan, brief: Brief, changing: Sequence[When]) -> Plan | NoPlan:
        """A promised meal stays, if no other dish would keep the promise."""
        request = self.planner.request(brief := self.seated(brief))
        for sitting, promise in request.promised.items():
            if sitting.when in changing and request.eligible(*request.pot(sitting)).sum() == 1:
                changing = [each for each in changing if each != sitting.when]
                name = self.turn.room.seat(promise.to).name
                self.turn.say("group_plans.stays_promised", meal=capitalised(phrases.meal(*sitting)), name=name)
        return self._in_step(super().replan(plan, brief, changing))

    def recheck(self, plan: Plan) -> Rechecked:
        found = super().recheck(now := self.served(plan))
        mended = now if found.plan is now else self.served(found.plan)
        return found.model_copy(update={"plan": plan if mended == plan else mended})

    def digest(self, plan: Plan) -> str:
        return blake2s(repr((super().digest(plan), self._inputs, self.served(plan))).encode()).hexdigest()

    def _in_step(self, found: Plan | NoPlan) -> Plan | NoPlan:
        return self.served(found) if isinstance(found, Plan) else found


@kind_of_desk.register
def _for_a_room(turn: RoomTurn) -> type[Desk]:
    return RoomDesk
