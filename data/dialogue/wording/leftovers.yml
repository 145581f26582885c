implied: a photo
stored_name: photo
in_a_room: I look at photos only in a private chat, so I haven't opened or kept that.
not_alone: I look at photos of a meal only when they come by themselves, so I haven't opened or kept the photo.
too_many: That is {count} photos, so I haven't opened any. Send one meal at a time, with a photo from before and one from after.
refused: "I can't use that photo: {cause}."
one_refused: "I can't use one of those photos: {cause}. Please send both again."
blind: >-
  I can't look at photos just now, since my model for them could not be loaded. Whoever runs me can fetch it with `ladle train`.
  Words work meanwhile, as in “I left a third of the rice”.
no_food: >-
  I can't see any food in that photo, and I haven't kept it. If it is of a meal, what was served? Or send one with the whole plate
  in view. I don't read text in photos, so for a lab report, type the results or send the laboratory's PDF.
no_food_aside: >-
  I can't see any food in that photo, and I haven't kept it. I don't read text in photos, so for a lab report, type the results or send
  the laboratory's PDF.
no_recipes: I choose meals by your words and not from a photo, and I haven't kept it.
no_food_after: I can't see food or a plate in that photo. How much of the meal was left? Or send another, with the whole tray in view.

waiting: >-
  I have the before photo of {whose} {meal}: {foods}. Send one after the meal, from about the same place, or tell me how much was
  left. Until then I log nothing from it.
waiting_guess: >-
  I have the before photo of {whose} {meal}. It looks like {foods}; tell me if that's wrong. Send one after the meal, from about the
  same place, or tell me how much was left. Until then I log nothing from it.
allergy_ahead: "Check the {food} first. The usual ingredients go against {facts}."
no_before: With no photo from before the meal, I can't tell how much there was. Send one if you have it.
empty_plate: I can see dishes but no food, and I have no photo from before the meal. Send one if you have it.
swapped: The second photo has more food, so I've taken it as the one from before the meal.
other_tray: That doesn't look like the same tray as in the before photo, so I haven't estimated anything. Is it a new meal?
more_food: There is more food in that photo than in the before photo, so I haven't estimated anything. Is it a new meal?
answers_new_meal: |-
  A new meal
  The same meal
send_again: Then send me a photo of it from before the meal, or tell me what was eaten.
whose: Whose meal is that, {names}?
yours: yours
mine: mine

heading: "Left of {whose} {meal}, where 10 is untouched and 0 is all gone:"
line: "{number}. {name}: {left}"
of_ten: "{left:g} of 10 left"
not_known: not known
marked: "Your photo, with each dish marked:"
name_covered: covered dish
name_unfamiliar: unknown dish
how_to_correct: These are estimates. To put one right, say “1 was about half”, “ate all of 1” or “1 is couscous”.
a_part: I took the {food} as {share:.0%} of that dish, by energy.
unchanged: Good, that is how I have it.
unclear: I didn't follow that, so I've changed nothing. Give a dish's number or name, as in “left half of 1”, “ate all of 1” or “1 is couscous”.
unclear_amount: I didn't follow that, so I've changed nothing. Say “half left”, “none left”, a number from 0 to 10, or “skip”.
several: I haven't logged what anyone else left. Tell me that next, as in “mum left all the rice”.
cannot_swap: I keep no photos, so I can't compare them again. Say “undo”, and send both with the words “before and after”.
how: >-
  Send me a photo of a meal from before and one from after, together or one at a time, with a word on whose it is and what was served.
  I mark each dish, estimate what is left and log what was eaten, and I don't keep the photos. Words work too: “I left a third of the rice”.
keeping: >-
  I keep no photo, file name or location. While one photo waits for the other, I hold the sizes and looks of its dishes as numbers, for
  8 hours at most. Only what was eaten goes into the diary.
scale: The number is how much was left. 10 is untouched, 5 is half, and 0 is all gone. To change one, say “1 was about half”.
accuracy: >-
  They are estimates from two photos, and a dish can be a point or more out, most of all if it was spread about or is in a steep cup.
  A photo doesn't tell me how large the portion was. If you know better, say “1 was about half” or “1 was 300 g”.
not_as_logged: >-
  The diary already has {foods} for {meal}, which I can't make out here and have left alone. If I've missed it, say “{number} is {first}”.
not_as_planned: The plan has {foods} for {meal}, which I can't make out here. If I've missed it, say “{number} is {first}”.
who: Who do you mean? Please say it again with their name, as in “mum left half her lunch”.
unconfirmed: I haven't logged the {foods} that I had only guessed at before.
unlogged: To log that meal after all, tell me how much was left or send both photos again.
dropped: All right, I'll log nothing more of that meal.

the: the {food}
dish: dish {number}
numbered: "{food} ({number})"
why_covered: I can't see into {foods}.
why_missing: I can't find {foods} in the after photo.
why_unfamiliar: I don't recognise {foods}.
why_unseen: I can't make out {foods} in the photo.
how_much_of_it: How much of it was left?
how_much: How much of {foods} was left?
how_much_each: How much of {foods} was left? Answer for all, as in “half”, or for each, as in “ate all the {first}, left the rest”.
answers_left: |-
  None left
  Half left
  Untouched
which_way: Is that how much was eaten, or how much was left?
answers_way: |-
  Eaten
  Left
what_served: What was served? Name the foods, as in “chicken, rice and peas”.
what_then: What was in {numbers}? Name the foods, as in “{number} is couscous”, or say “skip”.
guess: I've only guessed at {foods}. Shall I log it{who}{when}, as a usual portion less what was left? Or put me right, as in “{number} is couscous”.
guesses: I've only guessed at {foods}. Shall I log them{who}{when}, as usual portions less what was left? Or put me right, as in “{number} is couscous”.
answers_guesses: |-
  Yes
  No
which_dish: Which dish do you mean? Give its number, as in “2 is couscous”.
no_such_dish: I have no “{what}” in this meal, which has {names}. Say which you mean by its number.
