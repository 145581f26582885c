version: "3.1"

# For `ladle rasa test core`.
stories:
  - story: statements are recorded before each request is served
    steps:
      - intent: inform
      - action: action_record
      - action: action_carry_on
      - intent: request_meal
      - action: action_record
      - action: action_offer_meals
      - intent: critique
      - action: action_record
      - action: action_critique
      - intent: choose
      - action: action_record
      - action: action_choose

  - story: an emergency still records what was said
    steps:
      - intent: emergency
      - action: action_record
      - action: action_emergency
