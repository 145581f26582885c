"""Which actions have to do with a group's plan, in its room and in its members' private chats."""

from collections.abc import Callable, Mapping

from actions.groups import phrases
from actions.groups.company import counted_in, unknown_allergies
from actions.groups.memberships import say_it_there_or
from actions.groups.plans.checking import keep_in_step
from actions.groups.plans.cooking import ask_cook
from actions.groups.plans.desk import RoomDesk
from actions.groups.plans.private import after_todays_meals, ask_portion, groups_plan_or, warning_of_groups
from actions.groups.plans.settling import minding_decisions, planned_for
from actions.groups.positions import take
from actions.groups.statements import GroupTalk
from actions.groups.turn import RoomTurn
from actions.meals.requesting import revise_request
from actions.plans import exporting, making, menus, pantry, routing, shopping, showing
from actions.plans.changing import change_plan
from actions.plans.choosing import chosen, on_show
from actions.plans.statements import Company, PlanTalk
from actions.statements import Reading
from actions.turn import Turn
from actions.wording import listed, words
from engine.asks import Stocked
from engine.groups.decisions import Position
from engine.plans.sittings import Sitting
from engine.requirements import wish

Act = Callable[[Turn], None]
RoomAct = Callable[[RoomTurn], None]

_WHILE_ON_SHOW = {
    "action_carry_on": routing.carrying_on_or,
    "action_offer_meals": routing.constraining_or,
    "action_critique": routing.changing_or,
    "action_more_meals": routing.changing_or,
    "action_choose": routing.opening_or,
    "action_show_recipe": routing.opening_or,
    "action_adapt_recipe": routing.adapting_or,
    "action_ask_ingredients": routing.searching_or,
    "action_ask_nutrition": routing.figuring_or,
    "action_ask_why": routing.explaining_or,
}


def with_plans(actions: Mapping[str, RoomAct]) -> dict[str, RoomAct]:
    """Those of a room."""
    ours: dict[str, RoomAct] = {
        **{name: _while_on_show(route, actions[name]) for name, route in _WHILE_ON_SHOW.items()},
        "action_request_plan": _saying_who_counts(_request_plan),
        "action_change_plan": routing.change_plan_or_pantry,
        "action_show_plan": _planned_or(actions["action_offer_meals"]),
        "action_explain_plan": showing.explain_plan,
        "action_delete_plan": making.delete_plan,
        "action_shopping_list": shopping.show_list,
        "action_export_plan": exporting.export_plan,
        "action_state_pantry": _while_on_show(routing.listing_or, actions["action_carry_on"]),
        "action_show_pantry": pantry.show_pantry,
        "action_cook_from_pantry": _from_the_pantry(actions["action_offer_meals"]),
        "action_request_menu": _saying_who_counts(menus.request_menu),
        "action_undo": _then_in_step(actions["action_undo"]),
        "action_ask_cook": ask_cook,
        "action_ask_portion": lambda turn: turn.utter(turn.for_private("group_plans.in_private")),
    }
    ours["action_carry_on"] = _head_count_or(ours["action_carry_on"])
    return {**actions, **{name: minding_decisions(act) for name, act in ours.items()}}


def with_groups(actions: Mapping[str, Act]) -> dict[str, Act]:
    """Those of a private chat."""
    return {
        **actions,
        "action_record": warning_of_groups(actions["action_record"]),
        "action_carry_on": say_it_there_or(actions["action_carry_on"]),
        "action_offer_meals": after_todays_meals(actions["action_offer_meals"]),
        "action_show_plan": groups_plan_or(actions["action_show_plan"]),
        "action_ask_portion": ask_portion,
    }


def _while_on_show(route: Callable[[Act], Act], act: RoomAct) -> RoomAct:
    """A vote, or a decision that has just been opened again, comes before the plan."""

    def either(turn: RoomTurn) -> None:
        of_the_group = turn.intent == "inform" and turn.reading.group != GroupTalk() and not turn.reading.statements
        if not turn.dialogue.on_show.plan or turn.room.decisions != turn.room_before.decisions or of_the_group:
            act(turn)
            return
        if turn.intent in ("request_meal", "critique", "more_meals"):
            revise_request(turn)
        route(lambda _: act(turn))(turn)

    return either


def _saying_who_counts(act: RoomAct) -> RoomAct:
    def both(turn: RoomTurn) -> None:
        act(turn)
        if turn.dialogue.on_show.plan:
            board = turn.board()
            counted = words("groups.roll", meal=phrases.slot(turn, turn.slot), who=counted_in(turn, board))
            turn.utter(" ".join(filter(None, [counted, unknown_allergies(turn, board)])))

    return both


def _then_in_step(act: RoomAct) -> RoomAct:
    def both(turn: RoomTurn) -> None:
        act(turn)
        turn.plans_checked.clear()
        keep_in_step(turn)

    return both


def _planned_or(offer: RoomAct) -> RoomAct:
    """ "What's for dinner on Tuesday?" shows its decision, or starts one if it is neither planned nor eaten out."""

    def either(turn: RoomTurn) -> None:
        whens, planned = turn.reading.plan.when, chosen(turn)
        slots = [Sitting(day, mealtime) for when in whens for day in when.days for mealtime in when.mealtimes]
        out = planned.brief.eating_out if planned else ()
        is_open = len(slots) == 1 and slots[0].day >= turn.today and not any(each.holds(*slots[0]) for each in out)
        is_open = is_open and bool(turn.room.decision(slots[0]) or not planned_for(turn, slots[0]))
        if is_open and turn.room.present(slots[0]):
            turn.slot = slots[0]
            offer(turn)
        else:
            showing.show_plan(turn)

    return either


def _head_count_or(act: RoomAct) -> RoomAct:
    """ "Six of us on Thursday" changes the amounts of a planned meal, and does not put it to the vote."""

    def either(turn: RoomTurn) -> None:
        if (heads := turn.reading.group.heads) and planned_for(turn, turn.slot):
            turn.reading = Reading(plan=PlanTalk(company=(Company(when=turn.slot.when, people=heads),)))
            change_plan(turn)
        else:
            act(turn)

    return either


def _from_the_pantry(offer: RoomAct) -> RoomAct:
    def by_stock(turn: RoomTurn) -> None:
        if not (stocks := turn.kitchen.stocks(turn.calendar_day)):
            turn.say("pantry.empty")
            return
        using = wish(Stocked(stocks=stocks, today=turn.calendar_day)).owned_by(turn.seat_id)
        take(turn, [Position(seat=turn.seat_id, kind="insists", requirement=using)])
        turn.stirred = True
        offer(turn)

    return by_stock


def _request_plan(turn: RoomTurn) -> None:
    making.request_plan(turn)
    if (planned := on_show(turn)) and "plan" in turn.fields:
        owed = {each.to for each in RoomDesk(turn, planned.setting, planned.brief.start).unkept(planned.plan)}
        if names := listed(each.name for each in turn.room.seats if each.id in owed):
            turn.say("group_plans.still_owed", names=names)
