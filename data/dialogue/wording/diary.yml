taken_back: I've taken {what} out of the diary.
put_back: I've put {what} back as before.

logged: "Logged{who}{when}:"
corrected: "Corrected{who}{when}:"
for_meal: " for {meal}"
as_a_snack: " as a snack"
at_place: " at {place}"
on_day: " on {day}"
today: " today"
yesterday: " yesterday"
of_amount: "{amount} of {food}"
half: ½
made_with: "{food} made with {part}"
by_count: "{amount} {food}"
times: "{amount} × {food}"
kcal: "{kcal:,.0f} kcal"
spent: about {kcal:,.0f} kcal
uncounted: not counted
about_grams: about {grams:,.0f} g
of_served: "{left}, from {amount}"
not_eaten: "{food}: not eaten"
usual_amount: my guess at the amount
taken_as: as “{name}”
british: in the British sense, so say “it was {other}” if you meant the American
cooked: weighed cooked
assumed_minutes: my guess at the time
assumed_weight: for a weight of {kg:.0f} kg
how_to_correct: If that's not right, say “it was three”, “that was lunch” or “remove the {food}”.
what_is: I don't know {foods}, so it isn't counted. What is it like, or how many kcal? Or say “skip”.
what_is_uncounted: I don't know {foods}. What is it like? Or say “skip”.
skip: Skip
not_counted: I don't know {foods} either, so that isn't counted.
what: What did you have? Tell me the foods, as in “two eggs and toast for breakfast”.
how: Just tell me, as in “two eggs and toast for breakfast”, “ran 5 km in 28 minutes” or “82.4 kg this morning”. Then ask “how am I doing today?”.
importing: Yes. Send me the export here as a file. I read MyFitnessPal's and Cronometer's, zipped or not, and any CSV or xlsx with dates and foods or weights.
unbelievable: I haven't logged {what}, as that amount looks like a slip. Could you say it again?
skipped: Then there's nothing to log for that. If you're hungry now, ask me for a meal.
unread: I couldn't make an entry of that, so nothing is logged. Say what and when, as in “I had two eggs for breakfast”.
maybe: If you've eaten that already, say “log it”.
disputed: Tell me what to put right, as in “it was three”, “make the rice 100 g”, “that was 250 kcal” or “remove the toast”.
little: >-
  What did they have, and how much? Tell me, as in “she had half a slice of toast”, and I'll log it. If it goes on for two days,
  or drinks are refused too, ring a doctor.
only_named: >-
  I can't tell who had that or how much, so I haven't logged or rated it. Say it in one, as in “I had pasta for dinner” or
  “my son didn't touch his pasta”.
way_back: I can't tell how far that was, so nothing is logged. Say it in full, as in “cycled 5 km”.
too_much: That happens to everyone, and there's no need to make up for it. Carry on with regular meals. If it keeps happening or upsets you, a clinician can help.
rest_of_meal: the rest, after what was logged already
meal_is_more: >-
  What is logged for {meal} already comes to at least that, so I've added nothing. To lower it, change an amount or
  remove a food.
left_aside: I haven't logged the “{food}” by itself, nor taken it off anything else.
still_whole: I haven't taken the “{food}” off the {foods}. If it was part of that, say how much of the whole was eaten.
own_weight: I don't know what your {name} weighs, so I haven't logged it. Tell me, as in “my {name} is 45 g and 180 kcal”.
which_day: I can't tell which day “{date}” is, so I've changed nothing. Please say it again with a date such as “2 March”.
of_that: "{foods}: {figures}."
in_all: "{foods}: {kcal}, or {share:.0%} of a day's need."
largest: The largest part is the {food}, at {kcal}.
share_of: "{share:.0%} of a day's limit on {name}"
of_a_limit: "{figure}, or {share:.0%} of a day's limit"
high_in: That has {shares}, though one meal matters less than the week.
room_for: "{foods} would be about {kcal}. {standing}"
room_against: That goes against {facts}, so leave it out.
leave_out: It is best left out.
check_first: Check what is in it first, because of {facts}.
may_hold: >-
  I can't tell all that was in the {foods}, so I couldn't check it against {facts}. At any swelling, trouble breathing or
  faintness, call your emergency number.
limit_unsure: "{whose} diary leaves at most {left} of today's {name} limit, and meals here are within that. Some foods are not counted, so less may be left."
fits_unsure: Some of today's food is not counted, so I can't tell how much room is left.
which_recipe: Which meal was that? Say “I had the first one”, or give its name.
nothing_planned: I can't find that meal in a plan, so I've logged nothing for it. What did you have?
nothing_then: "{whose} diary has nothing{when}."
no_usual: I haven't seen {meal} repeated yet, so I don't know the usual one. Tell me what it was.
own_food: "I'll remember your {name}: {figures}. To log it, say “had my {name}”."
which_entry: Which do you mean, {names}? Name it, as in “the {first} was …” or “remove the {first}”.
no_entry: I can't find that in the diary, so I've changed nothing. Say “show my diary” to see what is there.
cannot_change: I can't turn that into an amount of {food}, so I've changed nothing. Try a weight, or a number of minutes for exercise.
removed: Removed {what}{when}.
too_many: That is {count} entries, which is more than I remove at once. Name a day or a meal.
erasing: Shall I delete {whose} whole diary ({entries}), with its goal and remembered foods? This can't be undone.
erased: I've deleted {whose} diary. What was said in this chat stays until you say “delete my data”.
stays: "{whose} diary stays until you say “delete {whose} diary”."
empty: "{whose} diary is empty. To start, tell me what was eaten, as in “two eggs and toast for breakfast”."
known: "{whose} diary has {entries}"
own_known: "your own foods: {names}"

heading: "{whose} diary{when}:"
uneaten: "Not eaten: {foods}"
other: other
exercise: exercise
total: total
a_total: a total without foods
least: at least {figure}
so_far: "So far{when}: {eaten}."
against: "So far{when}: {eaten} of about {kcal:,.0f}{left}."
day_total: "In all: {eaten}, beside about {kcal:,.0f} for a day."
left: ", which leaves about {kcal:,.0f}"
reached: The day's energy is covered. One day matters little, so eat if you're hungry.
needs: "Logged{when}: {eaten}. A day's need is about {kcal:,.0f} kcal, which is there to be met and is no limit."
generic: That figure is a general one. Tell me {whose} age, sex, height and weight for a better one.
not_added: Exercise isn't added to the day's energy, which already allows for usual activity.
no_counting: I don't count calories here. Regular meals matter more than any figure.
nutrient: "{name} {figure}{target}"
aim: " (aim for {aim} or more)"
most: " (limit {most})"
missing: "Some figures are missing for {foods}, so those totals may be low."
week: "{whose} diary, {span}:"
week_day: "{day}: {what}"
unlogged: nothing logged
partly: "{eaten}, perhaps only part of the day"
average: The {days} that look whole average {kcal:,.0f} kcal, beside about {need:,.0f} for a day.
in_span: ", {span}"
exercise_heading: "{whose} exercise{when}:"
exercise_total: "In all: {figures}."
no_exercise: "{whose} diary has no exercise{when}."
how_often: "{whose} diary has {food} on {days} of the {logged} logged in the last {span}, most recently{last}."
not_lately: "{whose} diary has no {food} in the last {span} days."
chart: "{name} by day"
chart_summary: "{name} on {days} up to {last}, from {low} to {high}. Days with nothing logged are left out."
ask_today: How am I doing today?
ask_week: Show my week
ask_meal: What should I eat next?

rest_of_day: what is left of today
fits: "{eaten} is logged today, so I've put meals of up to about {kcal:,.0f} kcal first."
fits_any: "{eaten} is logged today, which leaves room for any meal."
fits_floor: The day's energy is nearly met, so lighter meals come first. It's still worth eating a proper one.
limit_left: "{whose} diary leaves {left} of today's {name} limit, so every meal here is within that."
limit_spent: "{whose} diary has today's {name} near or past its limit, so I've kept to meals with at most {most}."
tap_unlog: Remove {what} from the diary
tap_gone: That is no longer in the diary.
none_kept: There is no such diary here, so I've changed nothing.
one_entry: 1 entry
entries: "{count:,} entries"
need_alone: With no food logged, the day's whole need of about {kcal:,.0f} kcal remains.
