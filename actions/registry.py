"""Every action, by the name that the domain and the rules know it by."""

from collections.abc import Callable
from typing import get_args

from actions import questions, talk, undo
from actions.accounts.exporting import export_data
from actions.accounts.routing import manage_account
from actions.advice import answering, checking_in, goals, reviewing
from actions.diary.recording import round_off
from actions.diary.showing import show_diary
from actions.groups import plans as group_plans
from actions.groups.registry import IN_A_ROOM
from actions.groups.talk import in_private
from actions.groups.turn import RoomTurn
from actions.health import consulting, eating, figures, foods, form, labs
from actions.health.statements import Gap
from actions.meals import contents, explain, nutrition, recommend
from actions.plans import exporting, making, menus, pantry, routing, shopping, showing
from actions.plans.checking import rechecking
from actions.profile import showing as profile
from actions.recipes import collecting, correcting, method, opening, swaps
from actions.record import record
from actions.running import TurnAction
from actions.taste import asking as taste
from actions.taste import quickstart
from actions.turn import Turn

IN_PRIVATE: dict[str, Callable[[Turn], None]] = {
    "action_record": rechecking(record),
    "action_ask_answer": questions.put_question,
    "action_carry_on": consulting.or_review(foods.another_day_or(routing.carrying_on_or(talk.carry_on))),
    "action_offer_meals": foods.another_day_or(routing.constraining_or(taste.request_meal)),
    "action_critique": foods.another_day_or(routing.changing_or(recommend.critique)),
    "action_more_meals": foods.another_day_or(routing.changing_or(recommend.more_meals)),
    "action_start_over": recommend.start_over,
    "action_choose": routing.opening_or(opening.choose),
    "action_show_recipe": routing.opening_or(opening.show_recipe),
    "action_scale_recipe": opening.scale_recipe,
    "action_adapt_recipe": routing.adapting_or(swaps.adapt_recipe),
    "action_save_recipe": consulting.or_review(collecting.save_recipe),
    "action_list_recipes": collecting.list_recipes,
    "action_delete_recipe": collecting.delete_recipe,
    "action_correct_recipe": rechecking(correcting.correct_recipe),
    "action_rate_meal": talk.rate_meal,
    "action_quick_start": quickstart.quick_start,
    "action_show_ratings": taste.show_ratings,
    "action_ask_popular": taste.ask_popular,
    "action_swallowing": talk.saying("talk.swallowing"),
    "action_ask_ingredients": routing.searching_or(contents.ask_ingredients),
    "action_ask_nutrition": figures.unless_hidden(routing.figuring_or(nutrition.ask_nutrition)),
    "action_ask_why": routing.explaining_or(explain.ask_why),
    "action_ask_why_not": explain.ask_why_not,
    "action_compare": explain.compare,
    "action_show_profile": profile.show_profile,
    "action_export_data": export_data,
    "action_delete_data": questions.ask_to_delete,
    "action_manage_account": manage_account,
    "action_log_diary": consulting.or_review(round_off),
    "action_edit_diary": round_off,
    "action_show_diary": show_diary,
    "action_undo": rechecking(undo.undo),
    "action_emergency": talk.emergency,
    "action_exposure": talk.exposure,
    "action_greet": talk.greet,
    "action_help": talk.show_help,
    "action_thanks": talk.chat,
    "action_goodbye": talk.saying("talk.goodbye"),
    "action_condition": consulting.review,
    "action_enter_labs": consulting.or_review(form.enter_labs),
    "action_show_labs": labs.show_labs,
    "action_browse_tests": labs.browse_tests,
    "action_show_targets": consulting.show_targets,
    "action_advise_foods": foods.advise_foods,
    "action_ask_may_eat": eating.ask_may_eat,
    "action_ask_medical": consulting.ask_medical,
    "action_request_plan": making.request_plan,
    "action_change_plan": routing.change_plan_or_pantry,
    "action_show_plan": showing.show_plan,
    "action_explain_plan": showing.explain_plan,
    "action_delete_plan": making.delete_plan,
    "action_shopping_list": shopping.show_list,
    "action_export_plan": exporting.export_plan,
    "action_state_pantry": routing.listing_or(pantry.state_pantry),
    "action_show_pantry": pantry.show_pantry,
    "action_cook_from_pantry": pantry.cook_from_pantry,
    "action_request_menu": menus.request_menu,
    "action_set_goal": goals.set_goal,
    "action_ask_advice": reviewing.ask_advice,
    "action_answer_advice": answering.answer_advice,
    "action_set_check_in": checking_in.set_check_in,
    **{f"action_ask_{gap}": form.asking(gap) for gap in get_args(Gap)},
    "action_ask_cooking": method.ask_cooking,
    "action_off_topic": consulting.or_review(talk.declining("talk.off_topic")),
    "action_unsure": consulting.or_review(talk.declining("talk.unsure")),
}
IN_PRIVATE = group_plans.with_groups(IN_PRIVATE)


def _by_place(name: str) -> Callable[[Turn], None]:
    alone, together = IN_PRIVATE.get(name, talk.declining("groups.in_a_room")), IN_A_ROOM.get(name, in_private)
    alone = alone if name == "action_record" else checking_in.with_afterthoughts(alone)
    return lambda turn: together(turn) if isinstance(turn, RoomTurn) else alone(turn)


ACTIONS = [TurnAction(name, _by_place(name), replies=name != "action_record") for name in IN_PRIVATE | IN_A_ROOM]
