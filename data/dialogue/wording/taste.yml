noted: "Noted{who}: {title}, {verdict}."
for_diner: " for {who}"
cooked: cooked
never_again: never again
next: I'll go by that from now on.
what_next: What should I cook next?
how_was_it: How many stars would you give {title}, from 1 to 5?
scale: My stars go from 1 to 5. How many for {title}?
which: Which meal do you mean?
unknown: I can't tell which of my recipes you mean, so I've stored no rating yet. What is it called?
unclear: I couldn't tell which meal you were rating, so I've stored no rating. Name it, as in “4 stars for the tarka dal”.
unrated: I've forgotten what you said of {title}.
diner_unrated: I've forgotten what {who} thought of each meal.
banned: you said “never again”
untagged: I've taken {tags} off {title}.
not_rated: I have no rating of {title}.
welcome_back: "{title} may come up again."
reaction: >-
  That may be a food allergy, and the next reaction can be worse, so please see a doctor about it. At any swelling, trouble
  breathing or faintness, call your emergency number (112, 911 or 999).
after_reaction: I won't suggest {title} again.
suspects: >-
  Any of its ingredients could be the cause. Until you know which, I'll leave out its main allergens: {foods}. To take one
  back, say “not allergic to {food}”.
set_aside: From now on I'll leave out {things}.
which_food: Do you know which food it was?
after_illness: >-
  I'm sorry. I won't suggest {title} again. If you suspect one food, tell me and I'll leave it out, and if the illness is
  severe or goes on, see a doctor.
unrating: This forgets all that you have rated, cooked and chosen, for good. Shall I?
all_unrated: I've forgotten your ratings. Your allergies, diets and likes stay.
restored: "{title} is back to {verdict}."

none: You haven't rated anything yet. After a meal, tell me how it was, or say “learn my taste” for five quick questions.
learn: Learn my taste
listing: "You have rated or cooked {recipes}:"
listing_some: "You have rated or cooked {recipes}. These are the latest, and “export my data” has them all:"
entry: "{number}. {title}: {verdicts}"
pick: Send a number for its recipe, or say “give number 1 four stars” or “forget my rating of number 1”.
count: you have rated or cooked {recipes} (say “my ratings”)

quick_start: Tell me how you'd like {count} dishes, and I'll know where to start. You can skip any, or stop.
dish: "{number} of {count}: {title}"
would_you: How would you like that, from 1 to 5 stars?
say_again: Send a number from 1 to 5, “skip” or “stop”.
skip: Skip
stop: Stop
quick_start_done: That will do to start with. I'll learn more as you cook.

dial_0: taste alone
dial_1: taste first, with a nod to health
dial_2: taste and health alike
dial_3: health before taste
dial_4: health above all
dial: "{name} (step {step} of {steps})"
dial_moved: From now on I'll rank by {setting}. “Healthier” and “less healthy” move that. FSA scores run from 4, the healthiest, to 12.
dial_today: For today I'll rank by {setting}. FSA scores run from 4, the healthiest, to 12.
dial_stays: I rank by {setting} already.
none_healthier: Nothing that fits has a better score than {title}.
dial_back: I rank by {setting} again.
dial_known: I rank by {setting}
dial_known_today: for today I rank by {setting}

popular_heading: These are what other people here cooked or liked this week.
no_favourites: You haven't rated anything that fits, so these are my own picks.
alike_heading: Going by {title}.
none_popular: Too few people have cooked any one meal here this week for me to call it popular. These are my own picks.
none_popular_fit: What is popular here this week doesn't fit what you need. These are my own picks.

rated: "{who} gave {title} {stars}"
had: "{who} cooked {title}"
this: it
both_use: "{opinion}; both use {foods}."
both_are: "{opinion}; both are {kinds} dishes."
alike: "{opinion}, and this is like it."
remedy: "{figure}; {who} said “{tag}” of {title}."
kindred: People with your taste liked this.
popular: Popular here this week.
health: "FSA score {score:.0f} (4 is healthiest, 12 least): {lights}."
light: "{light} for {nutrients}"
fat_g: fat
saturated_fat_g: saturates
sugars_g: sugars
sodium_mg: salt
