"""Every action, by the name that the domain and the rules know it by."""

from actions import contents, explain, nutrition, profile, questions, recipes, recommend, talk, undo
from actions.record import record
from actions.turn import TurnAction

ACTIONS = [
    TurnAction("action_record", record, replies=False),
    TurnAction("action_ask_answer", questions.put_question),
    TurnAction("action_carry_on", talk.carry_on),
    TurnAction("action_offer_meals", recommend.offer_meals),
    TurnAction("action_critique", recommend.critique),
    TurnAction("action_more_meals", recommend.more_meals),
    TurnAction("action_start_over", recommend.start_over),
    TurnAction("action_choose", recipes.choose),
    TurnAction("action_show_recipe", recipes.show_recipe),
    TurnAction("action_scale_recipe", recipes.scale_recipe),
    TurnAction("action_ask_ingredients", contents.ask_ingredients),
    TurnAction("action_ask_nutrition", nutrition.ask_nutrition),
    TurnAction("action_ask_why", explain.ask_why),
    TurnAction("action_ask_why_not", explain.ask_why_not),
    TurnAction("action_compare", explain.compare),
    TurnAction("action_show_profile", profile.show_profile),
    TurnAction("action_export_data", profile.export_data),
    TurnAction("action_delete_data", questions.ask_to_delete),
    TurnAction("action_undo", undo.undo),
    TurnAction("action_emergency", talk.emergency),
    TurnAction("action_exposure", talk.exposure),
    TurnAction("action_greet", talk.greet),
    TurnAction("action_help", talk.show_help),
    TurnAction("action_thanks", talk.saying("talk.thanks")),
    TurnAction("action_goodbye", talk.saying("talk.goodbye")),
    TurnAction("action_condition", talk.saying("talk.medical")),
    TurnAction("action_ask_cooking", talk.declining("talk.cooking")),
    TurnAction("action_off_topic", talk.declining("talk.off_topic")),
    TurnAction("action_unsure", talk.declining("talk.unsure")),
]
