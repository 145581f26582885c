"""A group's plan in a member's own chat: their portions, and any meal that they must not eat."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import product

from actions import phrases as people
from actions.groups.memberships import mention_open_decisions
from actions.health import phrases as health
from actions.health.care import must_wait
from actions.plans import phrases
from actions.plans.showing import show_plan
from actions.recipes.opening import objections
from actions.turn import Turn
from actions.wording import bulleted, capitalised, listed, words
from engine.advice.search import Search
from engine.advice.versions import with_versions
from engine.food.catalogue import Catalogue
from engine.groups.portions import Portion, portions
from engine.groups.room import Room
from engine.groups.seats import Seat
from engine.health.regimen import regimen
from engine.health.targets import ENERGY
from engine.kitchen import Planned
from engine.plans.brief import When
from engine.plans.customs import customs
from engine.plans.plan import Dish
from engine.store.recipes import RecipeBox
from engine.store.rooms import RoomBox

MOST_MENTIONED = 7

Act = Callable[[Turn], None]


@dataclass
class Cover:
    """The place of the sender, or of a diner in their profile, in one plan of a group."""

    turn: Turn
    box: RoomBox
    room: Room
    owner: int | None  # in the sender's profile
    seat: Seat | None  # one whom the room has not heard of has none, and counts at every meal
    planned: Planned

    @cached_property
    def catalogue(self) -> Catalogue:
        """The plan may have a recipe of any member's."""
        connection, library = self.turn.connection, self.turn.library
        shelves = (library.own(RecipeBox(connection, each.person)) for each in self.room.members)
        return with_versions(reduce(Catalogue.plus, shelves, library.shared(connection)), self.planned.setting.versions)

    def dishes(self, whens: Sequence[When] = ()) -> list[Dish]:
        """Those to come that they will be there for."""
        return [
            each
            for each in self.planned.plan.dishes
            if each.day >= self.turn.calendar_day and each.recipe in self.catalogue.rows
            if not self.seat or self.seat in self.room.present(each.sitting)
            if not whens or any(when.holds(each.day, each.mealtime) for when in whens)
        ]

    def line(self, dish: Dish) -> str:
        title = self.catalogue.recipes[self.catalogue.rows[dish.recipe]].title
        return words("plans.put", meal=capitalised(phrases.meal(dish.day, dish.mealtime)), new=title)

    def objections(self, dish: Dish) -> str:
        """From the sender's own profile alone."""
        search = Search(self.catalogue, self.turn.profile.needs(self.owner, self.turn.calendar_day))
        return objections(self.turn, search, self.catalogue.rows[dish.recipe])


def covers(turn: Turn) -> Iterator[Cover]:
    """A second carer has none for a child, whose chart is another member's."""
    for box in turn.rooms:
        if not (plans := box.kitchens.latest()[1].ahead(turn.calendar_day)):
            continue
        room = box.room()
        own = room.seat_of(turn.account.id)
        theirs = [each for each in room.seats if own and each.person is None and each.keeper == own.id]
        known = {each.id for each in turn.profile.diners}
        seats: dict[int | None, Seat | None] = {None: own, **{each.id: None for each in turn.profile.table()}}
        seats |= {each.diner: each for each in theirs if each.diner in known}
        for (owner, seat), planned in product(seats.items(), sorted(plans, key=lambda each: each.brief.start)):
            yield Cover(turn, box, room, owner, seat, planned)


def ask_portion(turn: Turn) -> None:
    if must_wait(turn):
        return
    found = ((each, each.dishes([turn.reading.group.when])) for each in covers(turn))
    if given := [
        e.servings for cover, dishes in found if cover.seat and dishes for e in _say_portions(cover, cover.seat, dishes)
    ]:
        turn.say("group_plans.more_than_cooked" if max(given) > 1 else "group_plans.only_here")
    else:
        turn.say("group_plans.no_portions")
        if turn.kitchen.ahead(turn.calendar_day):
            show_plan(turn)


def after_todays_meals(act: Act) -> Act:
    """Someone who asks what to eat may be expected at their group's table."""

    def both(turn: Turn) -> None:
        if not turn.dialogue_before.request.open:
            mealtimes = tuple(each for each in customs().mealtimes if any(each in e.subject for e in turn.requirements))
            _mention(turn, [When(days=(turn.calendar_day,), mealtimes=mealtimes)])
            mention_open_decisions(turn)
        act(turn)

    return both


def groups_plan_or(act: Act) -> Act:
    def either(turn: Turn) -> None:
        if _mention(turn, turn.reading.plan.when):
            turn.say("group_plans.none_of_your_own")
            turn.attach(suggestions=[words("group_plans.ask_portion"), words("plans.ask_week")])
        else:
            act(turn)

    return either


def warning_of_groups(act: Act) -> Act:
    """Ladle cannot write to a room first, so its plan stands until someone next writes there."""

    def and_warn(turn: Turn) -> None:
        before = [*turn.profile.requirements], [*turn.profile.charts]
        act(turn)
        for cover in () if turn.erased or before == (turn.profile.requirements, turn.profile.charts) else covers(turn):
            lines = [
                words("group_plans.refused", meal=cover.line(each), why=why)
                for each in cover.dishes()
                if (why := cover.objections(each))
            ]
            if lines:
                who = people.person(cover.owner, turn.profile)
                turn.utter(bulleted(words("group_plans.unfit", room=cover.box.name, who=who), lines))
                turn.say("group_plans.will_mend")

    return and_warn


def _mention(turn: Turn, whens: Sequence[When]) -> bool:
    """Whether any meal was named. Those that they have since ruled out are not."""
    found = [
        bulleted(words("group_plans.in_group", room=cover.box.name), map(cover.line, dishes[:MOST_MENTIONED]))
        for cover in (() if turn.kitchen.ahead(turn.calendar_day) or must_wait(turn) else covers(turn))
        if cover.owner is None and (dishes := [e for e in cover.dishes(whens) if not cover.objections(e)])
    ]
    for text in found:
        turn.utter(text)
    return bool(found)


def _say_portions(cover: Cover, seat: Seat, dishes: Sequence[Dish]) -> list[Portion]:
    """What others have said of their health limits a portion too, but only their own profile's targets are named."""
    turn, today = cover.turn, cover.turn.calendar_day
    party, own = cover.box.party(cover.room, today), turn.regimen(seat.diner)
    found = portions(
        cover.planned.plan, dishes, regimen(party.chart(seat), today), party.own_needs(seat), cover.catalogue
    )
    limits = {name: each for name, each in own.targets.items() if each.ceiling and each.ceiling.rule and name != ENERGY}

    def line(portion: Portion) -> str:
        meal, row = cover.line(portion.dish), cover.catalogue.rows[portion.dish.recipe]
        if not portion.servings:
            why = cover.objections(portion.dish) or words("group_plans.beyond")
            return words("group_plans.none_of_it", meal=meal, why=why)
        amounts = {name: float(cover.catalogue.measures[name][row]) * portion.servings for name in (ENERGY, *limits)}
        notes = [people.figure(name, round(amount)) for name, amount in amounts.items() if amount >= 0]
        if portion.held_by in limits:
            notes.append(words("group_plans.held_by", nutrient=health.nutrient_names([portion.held_by])))
        text = words("group_plans.portion", meal=meal, servings=phrases.servings(portion.servings))
        return f"{text} ({', '.join(notes)})" if notes else text

    heading = words("group_plans.portions_of", room=cover.box.name, who=people.person(seat.diner, turn.profile))
    turn.utter(bulleted(heading, map(line, found)))
    notes = [words("group_plans.sized_for", kcal=phrases.kcal(own.energy.kcal))]
    notes += [words("group_plans.limits", targets="; ".join(health.target(*e) for e in limits.items()))] * bool(limits)
    if unknown := [each for each in own.energy.assumed if each != "activity"]:
        notes.append(words("group_plans.guessed", things=listed(unknown, "or")))
    turn.utter(" ".join(notes))
    return found
