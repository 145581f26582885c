greeting: Hello, I'm Ladle. I help you decide what to cook.
next: What would you like to eat?
pick: Send a number for its recipe, or tell me what else you'd like.
thanks: You're welcome.
enjoy: Enjoy it, and tell me afterwards how it was.
pause: Take your time.
later: Whenever you do make it, tell me how it was.
done: All right. I'm here whenever you need me.
no_matter: No problem. I've changed nothing.
how_are_you: I'm here, and ready to help with what to cook.
back: Welcome back. Carry on where you left off, or ask for something new.
praised: Glad to help.
sources: A language model wrote my recipes, and they haven't been tested in a kitchen. You can paste in your own.
prices: My prices are estimates for one serving, in the currency that whoever runs me has set.
pictures: I have no pictures or videos of my recipes, only their ingredients and steps.
goodbye: Goodbye, and eat well.
help: |-
  I suggest meals to cook, with reasons. You can:
  - Tell me about allergies, diets and tastes, yours or your family's: “my son Leo is allergic to egg”.
  - Ask by dish, cuisine, ingredient, time, cost, nutrients or mood: “something cosy with lentils, under 30 minutes”.
  - Refine: “cheaper”, “more protein”, “like that but without cheese”, “something else”.
  - Send a number for a recipe, then “for 6”, “what's in it?”, “why this one?”, “why not risotto?”, “compare 1 and 2”.
  - Adapt it: “make it vegan”, “adapt this for my allergies”, “I have no buttermilk”.
  - Tell me how it was: “loved it”, “3 stars, too greasy”, “never again”. Or say “learn my taste”, or “a bit healthier”.
  - Plan: “plan my week: 1,900 kcal, fish twice, quick on weekdays”, then “another dinner on Tuesday”, “soup every Monday” or “what's for dinner today?”.
  - Shop: “shopping list”, “got the onions”, “print my plan”, “add it to my calendar”.
  - Use what you have: “I have eggs, rice, and spinach that goes off tomorrow”. Or ask for “a menu with leeks and salmon”.
  - Add your own recipes: paste one or a link to it, or attach a file. Then “show my recipes”.
  - Tell me lab results, conditions and medicines, or attach a report: “ferritin 9, HbA1c 7.1%”, “I take warfarin”.
  - Then ask “which foods should I eat?”, “my daily targets” or “can I eat grapefruit?”.
  - Keep a diary: “two eggs and toast for breakfast”, “ran 5 km in 28 minutes”, “that was lunch”, “how am I doing today?”.
  - Log what was really eaten: send photos of a meal from before and after, or say “I left a third of the rice”.
  - Ask about a food: “how much protein is in 2 eggs?”.
  - Use me elsewhere, or with others: “link another device”, “recovery code”, “where am I signed in?”, “start a group”.
  - Say “undo”, “what do you know about me?”, “export my data” or “delete my data”.
examples: |-
  Dinner in under 25 minutes
  Something cosy with lentils
  A cheap vegetarian lunch
  Plan my week

emergency: >-
  Seek care now: call your emergency number (112, 911 or 999). If this is an allergic reaction and there is an
  adrenaline pen, use it at once, then call. Don't wait to see whether it passes.
crisis: >-
  I'm sorry that things are this hard, and I'm glad you said so. Please talk to someone now: call or text 988 in the US and
  Canada, 116 123 in the UK and Ireland, or find a line at findahelpline.com. If you have taken anything or may hurt yourself,
  seek care now: call your emergency number (112, 911 or 999).
still_urgent: If what you told me earlier hasn't been seen to, do that first, even if it has eased.
exposure: >-
  That goes against {facts}. Follow the allergy plan if there is one, and keep any adrenaline pen at hand. At any swelling,
  trouble breathing, faintness or vomiting, or if past reactions were severe, seek care now: call your emergency number
  (112, 911 or 999).
eaten: I haven't logged that. To put it in your diary, say what and when, as in “I had two eggs for breakfast”.
eaten_in_a_room: I log nothing here. A diary is kept in a private chat.
swallowing: >-
  I can't judge texture levels (IDDSI), so I can't tell which meals are right for someone with swallowing difficulties,
  and the wrong texture can cause choking or a chest infection. Please ask a doctor or a speech and language therapist.
  If it has come on suddenly, or with swelling or trouble breathing, call your emergency number now. For today I'll
  keep to soft meals, but soft is no promise that a meal is right for them.
infant: >-
  I can't judge what suits a baby, so ask your health visitor or doctor. Before their first birthday, give no honey, and
  nothing in place of breast milk or formula.
unkept_diet: >-
  I can't keep to the {diets} diet, so nothing I suggest allows for it. Name the foods that you leave out, as in
  “I never eat onion or garlic”, and I'll keep those out.
cooking: I can't answer that. I can suggest meals, show, scale and adapt their recipes, and tell you what is in a food.
off_topic: That's not something I can help with. I suggest meals to cook; try “dinner in under 25 minutes”, or say “help”.
identity: I'm Ladle, a program that suggests meals to cook. No person writes my answers.
privacy: >-
  What you tell me is stored on the server that runs me, where only its operator can reach it. In a group I keep to your
  needs without naming them. Say “what do you know about me?”, “export my data” or “delete my data”.
complaint: I'm sorry. Tell me what was wrong, as in “too slow” or “no fish”, or say “undo” if I stored something by mistake.
unsure: I'm not sure what you mean, so I've changed nothing. Could you put it another way, or say “help”?

empty: Your message was empty. Tell me what you'd like to eat.
too_long: That message has {length:,} characters, and I read at most {most:,}, or {pasted:,} of a recipe or a lab report. I've taken in none of it, so please send a shorter one.
tap_alone: A tap comes alone, with no file or long text beside it.
old_edit: I've already acted on that message, so I haven't taken in the edit. Please send it as a new message.
code_not_kept: (a code, not kept)
no_paths: I don't read files by their path here. Upload them as multipart/form-data instead.
bad_message: "That message is not valid: {cause}."
failed: Something went wrong on my side, so nothing from that message was stored. Please send it again.
no_store: I can't save anything just now, so nothing from that message was stored. Please send it again in a little while.
in_doubt: >-
  My database failed just as I was saving that, so I can't tell whether it was stored. In a little while, ask
  “what do you know about me?” or “what did I eat today?” before you send it again.

terminal: Ladle here. Tell me what you feel like eating, or say “help”. Paste a recipe, a lab report or a file's path to add it. Ctrl+D leaves.
upload_too_large: An upload may be at most {most} MB, in fewer than 1,000 files, so I've read none of it.
too_large: That request is over 1 MiB, and a message may have at most {most:,} characters. Please send a shorter one.
