best_shown: "{request}: {count} meals fit. The best {shown}:"
all_shown: "{request}: these {count} fit."
only_one: "{request}: one meal fits."
anything: Anything goes
closest: Closest to what you describe
serving: for {servings}
counting: counting {names}
not_counting: not counting {names}
entry: "{number}. {title} ({figures} a serving)"
bare_entry: "{number}. {title}"
allergens: "Allergens: {allergens}."
some_allergens: "Allergens: {allergens}, and whatever is in {lines}, which I couldn't read."
unknown_allergens: "Allergens: not known, since I couldn't read {lines}."
no_allergens: "Allergens: none of the main ones among the listed ingredients."

check_labels: I go by the listed ingredients, and brands differ, so check the label on the {labels}.
unknown_allergen: I don't know where {foods} may hide, so read the ingredients yourself.
diet_note: "For {diet} cooking, {note}."

pick: Send a number for its recipe, or tell me what to change.
pick_one: Send 1 for the recipe, or tell me what to change.
critiques: Compared with the first, I also have {critiques}.
but: ", but {loss}"
other: something else

gave_way: Nothing fits that together with “{asks}”, so I've taken it as a new request.
how_different: What should I change? I can go cheaper, quicker, lighter or milder, add protein, or leave something out.
started_over: A clean slate, apart from what I know about you. What would you like to eat?
nothing_on_show: I haven't suggested a meal yet. Tell me what you'd like to eat.
which: "Which do you mean?\n{entries}"
no_such_place: The list has {meals}. Which do you mean?
servings_range: I can scale a recipe to between 1 and {most} servings.
