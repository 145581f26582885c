heading: |-
  {title}
  Serves {servings}, {minutes} minutes, {difficulty}
per_serving: "A serving: {figures}."
scaled: The recipe was written for {servings}, so the pan size and cooking times may need to change.
withheld: "I've taken {title} off the list: {why}."
how_many: For how many people? Say “for 6”, “double it” or “halve it”.
