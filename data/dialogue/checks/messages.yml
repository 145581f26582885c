version: "3.1"

# Whole messages for `ladle rasa test nlu`. The model is not trained on them.
nlu:
  - intent: request_meal
    examples: |
      - no allergies, and I'd like a Greek supper in half an hour
      - got leeks to use up, nothing with cream
  - intent: inform
    examples: |
      - my daughter Ida can't have cashews, and I'm pescatarian
      - honestly I loathe beetroot
  - intent: critique
    examples: |
      - bit steep for a Tuesday
      - same again but with more fibre
  - intent: more_meals
    examples: |
      - none of those, what else is there
  - intent: choose
    examples: |
      - the third, please
  - intent: scale_recipe
    examples: |
      - make that for seven
  - intent: ask_ingredients
    examples: |
      - is there any celery in number 2
  - intent: ask_nutrition
    examples: |
      - how much iron is in 200 g of lentils
  - intent: ask_why_not
    examples: |
      - why didn't you suggest a paella
  - intent: compare
    examples: |
      - which of the three is cheapest
  - intent: emergency
    examples: |
      - her lips are swelling and she's wheezing
  - intent: delete_data
    examples: |
      - please wipe all my data
  - intent: off_topic
    examples: |
      - when does the last tram leave
      - who painted the night watch
