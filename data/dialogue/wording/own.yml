how: |-
  You can add your own recipes, which nobody else will see:
  - Paste one here, with its ingredients one a line, or paste a link to it.
  - Attach a saved page, a schema.org JSON file, or an export from Mealie, Tandoor, Paprika or Nextcloud Cookbook.
  - Attach a table of foods as CSV or xlsx, and then ask what is in them.
implied: save this recipe
finding: Found {done:,} so far…
progress: Read {done:,} of {of:,} recipes…
saved: I've saved {title} to your recipes.
saved_many: "I've saved {recipes}: {titles}."
known: You have {title} already, so I've added nothing.
known_many: You have {recipes} of these already.
adapted: "{title} (adapted)"
not_needed: "{title} is one of mine, and you can ask for it any time."
foods: I've read {foods}, {new:,} of them new. Ask me what is in one.
faults: "I couldn't take in:"
many_links: I open at most {most} links in one message
many_foods: a person may keep {most:,} foods, and that would be more
summary: "Serves {servings}. A serving: {figures}."
clashes: "I won't suggest {title} as it stands: {why}. Say “adapt it for me” and I'll look for swaps."
ready: Say “show the recipe” to cook it, or tell me what to change.

none: You haven't saved any recipes yet.
listing: "You have {recipes}:"
listing_some: "You have {recipes}, and can ask for any by name. The newest, with any that need correcting first:"
entry: "{number}. {title}{note}"
entry_figures: " ({figures} a serving)"
entry_unread: " (I couldn't read {lines})"
entry_withheld: " (not for this table: {why})"
pick: Send a number for its recipe.
which: Which of your recipes? Say “show my recipes” to see them.
not_yours: "{title} isn't one of your own recipes, so there is nothing to delete. Say “something else” to pass it over."
deleted: I've deleted {recipes}.
none_such: None of your recipes is {diets}.
all_of_them: all {recipes} of yours
all_but: "{recipes}, which is all but {title}"
taken_back: I've taken {what} out of your recipes again.
table_removed: I've taken the food table {table} out again.
table_kept: The food table {table} stays as it is, since its sheets have been merged.
put_back: "{what} reads as it did before."

unread: "I couldn't read:"
unread_food: "“{line}”{title}: I don't know the food"
unread_weight: "“{line}”{title}: I don't know what that weighs"
more_unread: lines in {recipes}; say “show my recipes” to go on
all_read: There is no line that I couldn't read. To change one, open the recipe and say “the flour should be 300 g”.
in_title: " in {title}"
withheld: >-
  Until I know every food in a recipe, I won't suggest it to anyone with an allergy, a medical limit or a diet such as
  vegan or halal.
ask_food: What is “{line}”? Name the food, send the line as it should be, or say “remove that line”.
ask_weight: How much is “{line}”? Send the line with a weight, such as “200 g {name}”.
ask_servings: How many does {title} serve? I need that to work out its nutrients.
no_minutes: It gives no time, so it won't come up when you set a time limit; you can tell me, as in “it takes 30 minutes”.
corrected: “{old}” now reads “{new}”.
line_added: I've added “{new}”.
swaps_off: That changes the recipe as you saved it, so the swaps are off. Ask for them again if you like.
line_removed: I've taken out “{old}”.
still_unread: I can't read “{words}” either, so I've left “{old}” as it is.
last_line: “{old}” is its only ingredient, so I've left it in.
renamed: It is now called {title}.
minutes: It takes {minutes}.
out_of_range: That figure doesn't look right, so I've left it out.
copied: I've saved that as your own copy of {title}.
