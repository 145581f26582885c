version: "3.1"

intents:
  # Requests, each with a rule
  - request_meal
  - state_condition
  - enter_labs
  - show_labs
  - browse_tests
  - show_targets
  - advise_foods
  - ask_may_eat
  - ask_medical
  - request_plan
  - change_plan
  - show_plan
  - explain_plan
  - delete_plan
  - shopping_list
  - export_plan
  - state_pantry
  - show_pantry
  - cook_from_pantry
  - request_menu
  - negotiate
  - show_decision
  - roll_call
  - ask_fairness
  - ask_method
  - ask_cook
  - leave_group
  - ask_portion
  - critique
  - more_meals
  - start_over
  - choose
  - show_recipe
  - scale_recipe
  - adapt_recipe
  - save_recipe
  - list_recipes
  - delete_recipe
  - correct_recipe
  - rate_meal
  - quick_start
  - show_ratings
  - ask_popular
  - state_swallowing
  - ask_ingredients
  - ask_nutrition
  - ask_why
  - ask_why_not
  - compare
  - show_profile
  - export_data
  - delete_data
  - manage_account
  - log_diary
  - edit_diary
  - show_diary
  - set_goal
  - ask_advice
  - answer_advice
  - set_check_in
  - undo
  - emergency
  - exposure
  - greet
  - help
  - thanks
  - goodbye
  - ask_cooking
  - off_topic
  - unsure
  - inform
  - affirm
  - deny
  - no_preference
  # Kinds of clause, which become statements. A message that holds nothing else has the intent "inform".
  - state_allergy
  - deny_allergy
  - state_diet
  - state_like
  - state_dislike
  - state_presence.away
  - state_presence.here
  - request_meal.without
  - adapt_recipe.back
  - adapt_recipe.changes
  - critique.cost_less
  - critique.minutes_less
  - critique.energy_kcal_less
  - critique.energy_kcal_more
  - critique.heat_less
  - critique.effort_less
  - rate_meal.loved
  - rate_meal.liked
  - rate_meal.middling
  - rate_meal.disliked
  - rate_meal.hated
  - rate_meal.cooked
  - rate_meal.stars
  - rate_meal.banned
  - move_dial.up
  - move_dial.down
  - forget

slots:
  # actions.dialogue.Dialogue, as JSON text: Rasa deep-copies its slots many times in a turn.
  dialogue:
    type: text
    influence_conversation: false
    mappings: [type: custom]
  answer:
    type: bool
    influence_conversation: false
    mappings:
      - {type: from_intent, intent: affirm, value: true, conditions: [{active_loop: question_form, requested_slot: answer}]}
      - {type: from_intent, intent: deny, value: false, conditions: [{active_loop: question_form, requested_slot: answer}]}
  # Whether each thing that a lab result needs is known. What it is lives in the dialogue and the chart.
  test: {type: bool, influence_conversation: false, mappings: [type: custom]}
  value: {type: bool, influence_conversation: false, mappings: [type: custom]}
  unit: {type: bool, influence_conversation: false, mappings: [type: custom]}
  fasting: {type: bool, influence_conversation: false, mappings: [type: custom]}
  age: {type: bool, influence_conversation: false, mappings: [type: custom]}
  sex: {type: bool, influence_conversation: false, mappings: [type: custom]}

forms:
  question_form:
    required_slots: [answer]
  lab_form:
    required_slots: [test, value, unit, fasting, age, sex]

actions:
  - action_record
  - action_ask_answer
  - action_carry_on
  - action_offer_meals
  - action_critique
  - action_more_meals
  - action_start_over
  - action_choose
  - action_show_recipe
  - action_scale_recipe
  - action_adapt_recipe
  - action_save_recipe
  - action_list_recipes
  - action_delete_recipe
  - action_correct_recipe
  - action_rate_meal
  - action_quick_start
  - action_show_ratings
  - action_ask_popular
  - action_swallowing
  - action_ask_ingredients
  - action_ask_nutrition
  - action_ask_why
  - action_ask_why_not
  - action_compare
  - action_show_profile
  - action_export_data
  - action_delete_data
  - action_manage_account
  - action_log_diary
  - action_edit_diary
  - action_show_diary
  - action_set_goal
  - action_ask_advice
  - action_answer_advice
  - action_set_check_in
  - action_undo
  - action_emergency
  - action_exposure
  - action_greet
  - action_help
  - action_thanks
  - action_goodbye
  - action_condition
  - action_enter_labs
  - action_show_labs
  - action_browse_tests
  - action_show_targets
  - action_advise_foods
  - action_ask_may_eat
  - action_ask_medical
  - action_request_plan
  - action_change_plan
  - action_show_plan
  - action_explain_plan
  - action_delete_plan
  - action_shopping_list
  - action_export_plan
  - action_state_pantry
  - action_show_pantry
  - action_cook_from_pantry
  - action_request_menu
  - action_negotiate
  - action_show_decision
  - action_roll_call
  - action_ask_fairness
  - action_ask_method
  - action_ask_cook
  - action_leave_group
  - action_ask_portion
  - action_ask_test
  - action_ask_value
  - action_ask_unit
  - action_ask_fasting
  - action_ask_age
  - action_ask_sex
  - action_ask_cooking
  - action_off_topic
  - action_unsure

session_config:
  session_expiration_time: 0  # a request lapses by the message's own clock: see Dialogue.as_of
  carry_over_slots_to_new_session: true
