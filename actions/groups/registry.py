"""What each action does in a room. One that is not listed here stays out of rooms."""

from collections.abc import Callable

from actions import questions
from actions import talk as private
from actions.accounts.routing import manage_in_a_room
from actions.groups import deciding, membership, plans, talk
from actions.groups.record import record
from actions.groups.turn import RoomTurn
from actions.groups.undo import undo
from actions.meals import contents, explain, nutrition
from actions.recipes import collecting, correcting, opening, swaps

IN_A_ROOM: dict[str, Callable[[RoomTurn], None]] = {
    "action_record": record,
    "action_ask_answer": questions.put_question,
    "action_carry_on": talk.carry_on,
    "action_offer_meals": deciding.request,
    "action_critique": deciding.request,
    "action_negotiate": talk.negotiate,
    "action_show_decision": deciding.request,
    "action_more_meals": deciding.more_meals,
    "action_start_over": deciding.start_over,
    "action_choose": deciding.choose,
    "action_roll_call": talk.roll_call,
    "action_ask_fairness": talk.ask_fairness,
    "action_ask_method": talk.ask_method,
    "action_leave_group": membership.leave,
    "action_show_profile": talk.show_profile,
    "action_ask_why": talk.ask_why,
    "action_ask_why_not": talk.ask_why_not,
    "action_exposure": talk.exposure,
    "action_greet": talk.greet,
    "action_help": talk.show_help,
    "action_condition": talk.after_health,
    "action_rate_meal": talk.carry_on,
    "action_undo": undo,
    "action_manage_account": manage_in_a_room,
    # As in private
    "action_show_recipe": opening.show_recipe,
    "action_scale_recipe": opening.scale_recipe,
    "action_adapt_recipe": swaps.adapt_recipe,
    "action_save_recipe": collecting.save_recipe,
    "action_correct_recipe": correcting.correct_recipe,
    "action_ask_ingredients": contents.ask_ingredients,
    "action_ask_nutrition": nutrition.ask_nutrition,
    "action_compare": explain.compare,
    "action_emergency": private.emergency,
    "action_swallowing": private.saying("talk.swallowing"),
    "action_thanks": private.saying("talk.thanks"),
    "action_goodbye": private.saying("talk.goodbye"),
    "action_ask_cooking": private.declining("talk.cooking"),
    "action_off_topic": private.declining("groups.off_topic"),
    "action_unsure": private.declining("talk.unsure"),
}
IN_A_ROOM = plans.with_plans(IN_A_ROOM)
