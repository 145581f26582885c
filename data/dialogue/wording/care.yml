eaten: "A note on the {foods}{who}, because of {causes}. {reason} {step}"
if_eaten: Leave it at that for now, and ask a doctor or pharmacist if it was a lot, or if anything feels wrong.
limit: "{name} ({most}, for {why})"
passed: >-
  That day is over {whose} limit on {limits}. There is no need to skip a meal: choose foods that are low in it, and tell
  the clinician if most days go this way.

weight_lost: >-
  That is a large fall in {whose} weight for the time. Unless it was meant, or a doctor knows of it, please see one within
  a week, and today if eating or drinking has become hard.
no_cap: I haven't set that limit.
watch: >-
  If that is about the food that was eaten: at any swelling, trouble breathing, faintness or vomiting, use the adrenaline pen
  if there is one, and call your emergency number (112, 911 or 999).

hidden: I'll leave calorie figures out from now on. To have them back, say “show calories again”.
hidden_anyway: I'll leave calorie figures out.
shown: I'll show calorie figures again.
stays_hidden: I leave calorie figures out while I know of an eating disorder, as watching them can make eating harder.
not_shown: I'm leaving calorie figures out for you.
hiding: no calorie figures
figure: a set amount of energy
nothing_to_cut: >-
  I have no list of foods to cut. Regular meals with a bit of everything matter more, and a doctor or treatment team is a good
  place to take any worry about a food.
