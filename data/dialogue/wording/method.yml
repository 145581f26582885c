step: "{title}, step {number} of {steps}: {step}"
no_such_step: "{title} has only {steps}."
steps: "From the steps of {title}:"
unsaid: The steps of {title} don't say.
amount: "{title}, for {servings}, takes:"
amount_in_all: "{title} takes:"
no_oven: "{title} doesn't use the oven."
equipment: "{title} uses the {tools}."
no_equipment: "{title} names no appliance."
other_tool: It needs no {tool}, and I have no timings for one.
ahead: "{title} is a good one to make ahead."
not_ahead: I don't know how well {title} keeps or freezes.
leftovers: >-
  As a rule, get cooked food into the fridge or freezer within two hours, eat it from the fridge within two days, and
  reheat it only once, until it is steaming hot. If it has been left for longer, throw it away.
rice: "Rice needs more care: chill it within an hour, and eat it within a day."
serves: "{title} serves {servings}. To change that, say “for 6” or “halve it”."
side: For something to go beside it, ask for “a side dish”.
for_children: I have {title} down as one that children tend to like.
not_for_children: I don't have {title} down as a children's favourite.
units: >-
  I can't convert a recipe's units. Roughly, an ounce is 28 g, a US cup is 240 ml, and 180, 200 and 220 °C are 350, 400
  and 425 °F.
added: >-
  That's up to you, but I can't work an extra ingredient into {title}, so its steps, figures and allergens won't count it.
  To swap one, say “use … instead of …”.
not_added: I'd leave {title} as it is.
unknown: >-
  I can't answer that: I know only this recipe's ingredients, steps and figures. I can scale it, swap an ingredient or
  suggest something else.
