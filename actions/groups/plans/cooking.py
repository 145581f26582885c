"""Saying who cooks."""

from collections.abc import Mapping

from actions.groups.statements import Cooking, Trade
from actions.groups.turn import RoomTurn
from actions.plans import phrases
from actions.wording import bulleted, capitalised, words
from engine.groups.cooks import rota
from engine.plans.brief import When
from engine.plans.sittings import Sitting


def cooks(turn: RoomTurn) -> dict[Sitting, str | None]:
    """Of the planned meals that are still to be cooked."""
    return {
        dish.sitting: planned.brief.cook_at(dish.day, dish.mealtime)
        for planned in sorted(turn.kitchen.plans, key=lambda each: each.brief.start)
        for dish in planned.plan.dishes
        if dish.day >= turn.calendar_day and dish.cooked
    }


def cook_of(turn: RoomTurn, slot: Sitting) -> int | None:
    """Of a meal that is not planned, whose turn it would be."""
    earlier = [each.cook for planned in turn.kitchen.plans for each in planned.brief.seatings if each.cook]
    name = {**rota(turn.room, [slot], {}, earlier), **cooks(turn)}.get(slot)
    return next((each.id for each in turn.room.seats if each.name == name), None)


def traded(turn: RoomTurn, trade: Trade) -> list[Cooking]:
    """The turns on the days named, and then the next of each cook who is named. Empty unless they are two cooks'."""
    rota = {slot: name for slot, name in cooks(turn).items() if name}
    turns = {slot: name for slot, name in rota.items() if slot.day in trade.days}
    for name in (each or turn.speaker.name for each in (*trade.names, None)):
        if len(turns) < 2 and name not in turns.values():
            turns |= dict([(slot, cook) for slot, cook in rota.items() if cook == name][:1])
    if len(turns) != 2 or len({*turns.values()}) != 2:
        return []
    return [Cooking(name=name, when=slot.when) for slot, name in zip(turns, reversed(turns.values()), strict=True)]


def ask_cook(turn: RoomTurn) -> None:
    whens = turn.reading.plan.when or [turn.reading.group.when]
    if found := {slot: name for slot, name in cooks(turn).items() if any(when.holds(*slot) for when in whens)}:
        say_cooks(turn, "group_plans.rota", found)
        turn.say("group_plans.offer")
        return
    slot = _meant(turn, whens[0])
    if (seat := cook_of(turn, slot)) is None:
        turn.say("group_plans.nobody_cooks", meal=phrases.meal(*slot))
    else:
        turn.say("group_plans.would_cook", meal=phrases.meal(*slot), name=turn.room.seat(seat).name)


def say_cooks(turn: RoomTurn, heading: str, names: Mapping[Sitting, str | None]) -> None:
    lines = (
        words("group_plans.turn", meal=capitalised(phrases.meal(*slot)), name=name or words("group_plans.nobody"))
        for slot, name in names.items()
    )
    turn.utter(bulleted(words(heading), lines))


def _meant(turn: RoomTurn, when: When) -> Sitting:
    return Sitting(min(when.days, default=turn.slot.day), next(iter(when.mealtimes), turn.slot.mealtime))
