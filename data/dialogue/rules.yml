version: "3.1"

# Every turn first records its statements, then runs the action for its request.
# An action that raises a question hands over to question_form or lab_form, which puts it and waits.
rules:
  - rule: a yes or a no closes the open question
    condition: [active_loop: question_form]
    steps:
      - action: question_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: action_record
      - action: action_carry_on

  - rule: a statement or an answer
    steps:
      - or: [intent: inform, intent: affirm, intent: deny, intent: no_preference]
      - action: action_record
      - action: action_carry_on

  - rule: request meal
    steps: [intent: request_meal, action: action_record, action: action_offer_meals]
  - rule: state condition
    steps: [intent: state_condition, action: action_record, action: action_condition]
  - rule: enter labs
    steps: [intent: enter_labs, action: action_record, action: action_enter_labs]
  - rule: show labs
    steps: [intent: show_labs, action: action_record, action: action_show_labs]
  - rule: browse tests
    steps: [intent: browse_tests, action: action_record, action: action_browse_tests]
  - rule: show targets
    steps: [intent: show_targets, action: action_record, action: action_show_targets]
  - rule: advise foods
    steps: [intent: advise_foods, action: action_record, action: action_advise_foods]
  - rule: ask may eat
    steps: [intent: ask_may_eat, action: action_record, action: action_ask_may_eat]
  - rule: ask medical
    steps: [intent: ask_medical, action: action_record, action: action_ask_medical]
  - rule: request plan
    steps: [intent: request_plan, action: action_record, action: action_request_plan]
  - rule: change plan
    steps: [intent: change_plan, action: action_record, action: action_change_plan]
  - rule: show plan
    steps: [intent: show_plan, action: action_record, action: action_show_plan]
  - rule: explain plan
    steps: [intent: explain_plan, action: action_record, action: action_explain_plan]
  - rule: delete plan
    steps: [intent: delete_plan, action: action_record, action: action_delete_plan]
  - rule: shopping list
    steps: [intent: shopping_list, action: action_record, action: action_shopping_list]
  - rule: export plan
    steps: [intent: export_plan, action: action_record, action: action_export_plan]
  - rule: state pantry
    steps: [intent: state_pantry, action: action_record, action: action_state_pantry]
  - rule: show pantry
    steps: [intent: show_pantry, action: action_record, action: action_show_pantry]
  - rule: cook from pantry
    steps: [intent: cook_from_pantry, action: action_record, action: action_cook_from_pantry]
  - rule: request menu
    steps: [intent: request_menu, action: action_record, action: action_request_menu]
  - rule: negotiate
    steps: [intent: negotiate, action: action_record, action: action_negotiate]
  - rule: show decision
    steps: [intent: show_decision, action: action_record, action: action_show_decision]
  - rule: roll call
    steps: [intent: roll_call, action: action_record, action: action_roll_call]
  - rule: ask fairness
    steps: [intent: ask_fairness, action: action_record, action: action_ask_fairness]
  - rule: ask method
    steps: [intent: ask_method, action: action_record, action: action_ask_method]
  - rule: ask cook
    steps: [intent: ask_cook, action: action_record, action: action_ask_cook]
  - rule: leave group
    steps: [intent: leave_group, action: action_record, action: action_leave_group]
  - rule: ask portion
    steps: [intent: ask_portion, action: action_record, action: action_ask_portion]
  - rule: critique
    steps: [intent: critique, action: action_record, action: action_critique]
  - rule: more meals
    steps: [intent: more_meals, action: action_record, action: action_more_meals]
  - rule: start over
    steps: [intent: start_over, action: action_record, action: action_start_over]
  - rule: choose
    steps: [intent: choose, action: action_record, action: action_choose]
  - rule: show recipe
    steps: [intent: show_recipe, action: action_record, action: action_show_recipe]
  - rule: scale recipe
    steps: [intent: scale_recipe, action: action_record, action: action_scale_recipe]
  - rule: adapt recipe
    steps: [intent: adapt_recipe, action: action_record, action: action_adapt_recipe]
  - rule: save recipe
    steps: [intent: save_recipe, action: action_record, action: action_save_recipe]
  - rule: list recipes
    steps: [intent: list_recipes, action: action_record, action: action_list_recipes]
  - rule: delete recipe
    steps: [intent: delete_recipe, action: action_record, action: action_delete_recipe]
  - rule: correct recipe
    steps: [intent: correct_recipe, action: action_record, action: action_correct_recipe]
  - rule: rate meal
    steps: [intent: rate_meal, action: action_record, action: action_rate_meal]
  - rule: quick start
    steps: [intent: quick_start, action: action_record, action: action_quick_start]
  - rule: show ratings
    steps: [intent: show_ratings, action: action_record, action: action_show_ratings]
  - rule: ask popular
    steps: [intent: ask_popular, action: action_record, action: action_ask_popular]
  - rule: state swallowing
    steps: [intent: state_swallowing, action: action_record, action: action_swallowing]
  - rule: ask ingredients
    steps: [intent: ask_ingredients, action: action_record, action: action_ask_ingredients]
  - rule: ask nutrition
    steps: [intent: ask_nutrition, action: action_record, action: action_ask_nutrition]
  - rule: ask why
    steps: [intent: ask_why, action: action_record, action: action_ask_why]
  - rule: ask why not
    steps: [intent: ask_why_not, action: action_record, action: action_ask_why_not]
  - rule: compare
    steps: [intent: compare, action: action_record, action: action_compare]
  - rule: show profile
    steps: [intent: show_profile, action: action_record, action: action_show_profile]
  - rule: export data
    steps: [intent: export_data, action: action_record, action: action_export_data]
  - rule: delete data
    steps: [intent: delete_data, action: action_record, action: action_delete_data]
  - rule: manage account
    steps: [intent: manage_account, action: action_record, action: action_manage_account]
  - rule: log diary
    steps: [intent: log_diary, action: action_record, action: action_log_diary]
  - rule: edit diary
    steps: [intent: edit_diary, action: action_record, action: action_edit_diary]
  - rule: show diary
    steps: [intent: show_diary, action: action_record, action: action_show_diary]
  - rule: set goal
    steps: [intent: set_goal, action: action_record, action: action_set_goal]
  - rule: ask advice
    steps: [intent: ask_advice, action: action_record, action: action_ask_advice]
  - rule: answer advice
    steps: [intent: answer_advice, action: action_record, action: action_answer_advice]
  - rule: set check in
    steps: [intent: set_check_in, action: action_record, action: action_set_check_in]
  - rule: undo
    steps: [intent: undo, action: action_record, action: action_undo]
  - rule: emergency
    steps: [intent: emergency, action: action_record, action: action_emergency]
  - rule: exposure
    steps: [intent: exposure, action: action_record, action: action_exposure]
  - rule: greet
    steps: [intent: greet, action: action_record, action: action_greet]
  - rule: help
    steps: [intent: help, action: action_record, action: action_help]
  - rule: thanks
    steps: [intent: thanks, action: action_record, action: action_thanks]
  - rule: goodbye
    steps: [intent: goodbye, action: action_record, action: action_goodbye]
  - rule: ask cooking
    steps: [intent: ask_cooking, action: action_record, action: action_ask_cooking]
  - rule: off topic
    steps: [intent: off_topic, action: action_record, action: action_off_topic]
  - rule: unsure
    steps: [intent: unsure, action: action_record, action: action_unsure]
