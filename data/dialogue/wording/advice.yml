# Goals, and advice from a person's own diary. These say what went together, never what caused what, and never blame.
# {who} is "you" or a diner, {whose} is the possessive, and {were} agrees with {who}.

unknown_diner: I keep no diary for them yet. Tell me what they ate or weigh, as in “mum weighs 61 kg”, and I'll start one.
which_diner: Whose diary do you mean? Ask again with their name.

# Measures and amounts
measure_weight_kg: weight
measure_waist_cm: waist
measure_exercise_minutes: exercise
measure_energy_kcal: calories
measure_sugars_g: sugar
measure_alcohol_g: alcohol
amount: "{value} {unit} of {name}"
amount_energy_kcal: "{value} kcal"
amount_exercise_minutes: "{value} minutes"
cm: "{value:g} cm"
per: "{amount} a {per}"
times: "{count} times"
times_never: hardly ever
times_monthly: about once a month
times_fortnightly: about once a fortnight
times_daily: every day
times_1: once
times_2: twice
times_3: three times
times_4: four times
times_5: five times
times_6: six times
times_8: eight times
times_9: nine times
times_unit: times
weekly_time: "{weekday} at {time}"
days: days
meals_breakfast: breakfasts
meals_lunch: lunches
meals_dinner: dinners
meals_snack: snacks
mostly: That's mostly {where}.
at: at {what}
as_a_snack: as a {what}
"on": on {what}s

# Goals
aim_lower: cut {name}
aim_raise: get more {name}
aim_keep: keep {name} steady
aim_lower_to: keep {name} under {to}
aim_raise_to: bring {name} up to {to}
aim_lower_weight_kg: lose weight
aim_raise_weight_kg: gain weight
aim_keep_weight_kg: stay at the same weight
aim_lower_weight_kg_to: get down to {to}
aim_raise_weight_kg_to: get up to {to}
aim_lower_waist_cm: trim the waist
aim_lower_waist_cm_to: reach a waist of {to}
aim_raise_exercise_minutes: exercise more
aim_lower_exercise_minutes: exercise less
aim_raise_exercise_minutes_to: exercise {to}
aim_lower_by: cut {name} by {share:.0%}
aim_raise_by: raise {name} by {share:.0%}
goal_set: "{whose} goal is now to {goal}."
goal_replaced: "{whose} goal is now to {goal}, in place of the one to {earlier}."
goal_is: "{whose} goal is to {goal}."
goal_dropped: I've dropped {whose} goal to {goal}.
no_such_goal: I have no such goal for {who}, so nothing has changed.
no_goal: >-
  I have no goal for {who} yet. It could be “get down to 75 kg”, “keep my weight and cut fat by 10%” or “exercise 150 minutes a week”.
no_goal_but_food: I have no goal for {who}. It could be “my goal is more fibre” or “my goal is more protein”.
needs_age: I need {whose} age first, since I take no such goal for anyone under 18. Tell me that, and then ask again.
needs_weight: To count it from today I need {whose} weight. Tell me that, and I'll set the target.
hurried: I've left the date out. Up to {pace} a week is as fast as guidelines go, and a slower pace is easier to keep.
odd_target: That figure doesn't look right, so I haven't kept it. Could you say it again, with its unit?

# Safeguards
too_low: >-
  That target is under the healthy range for {whose} height, so I won't work towards it. If the wish for it is strong,
  a doctor is a good person to talk it over with.
needs_height: That target is under the healthy range for many adults, so I need {whose} height first. Tell me that, and then the goal again.
too_steep: >-
  Cutting that much would leave {who} short of what a body needs, so I won't work towards it. I can help with a smaller step,
  and one that large is for a doctor or dietitian to guide.
against_guideline: I won't work towards that goal, as it goes against the guidance I follow for {about}. A doctor or dietitian can say what suits.
no_figures: >-
  I don't set goals or go through the diary's figures here, because watching them closely can make eating harder. Regular, full meals
  matter more, and I'm glad to help with those. A doctor, nurse or treatment team is a good place to take any worry about food or weight.
too_fast: >-
  The diary shows weight coming off faster, or less being eaten, than a body can keep up well, so I won't suggest cutting anything.
  Regular, full meals matter most just now, and it's worth seeing a doctor or dietitian soon. If some meals just went unlogged, adding them will change this.
scant: >-
  The days logged hold much less than a body needs, so I won't suggest any changes from them. Is that everything that was eaten? If so,
  regular, full meals matter most, and it's worth seeing a doctor soon. If not, logging whole days will let me help.
wasting: "{whose} weight has come down a good deal in recent months, which is worth taking to a doctor soon."
unintended: If {who} didn't mean to lose weight, it's worth telling a doctor.
at_floor: I've left out any advice that would make the days too light.
all_at_floor: >-
  The days logged are already as light as they should go, so I won't suggest eating less. If that is all of it, a doctor or dietitian is the one to ask.
no_habits: Nothing comes up often enough yet to call it a habit. A couple of weeks of logging will show some.
set_aside: Given that, I've set aside the advice {titles}, as it no longer suits.
no_longer_fits: With what I now know of {whose} health, {titles} no longer suits, so I haven't taken it up. A doctor or dietitian can say what does.

# The trend
ended: "The last full day in {whose} diary is {day}, so this is how things stood then."
trend: Since {since}, {whose} {name} {now}.
trends: "{whose} {name} {then} {span}. Since {since}, it {now}."
span: from {first} to {last}
fell: fell about {pace} a week
rose: rose about {pace} a week
steady: held steady
averaged: averaged {level}
to_go: That leaves {left} to {whose} target of {to}.
reached: "{whose} target of {to} is reached, so I'm going by staying there."
trend_title: "{whose} {name}, weekly average"
weeks_title: "{item}, by week"
assumed: With no goal set, I took it to be to {goal}. Tell me if it's something else.

# Outcomes
empty: >-
  There's no food in {whose} diary yet, so I have nothing to look back on. Tell me meals as they happen (“two eggs and toast for
  breakfast”) and a weight now and then, or send an export from MyFitnessPal or Cronometer, or a CSV.
slipped: "Here's what is different in the diary:"
unexplained: >-
  Nothing in the diary has changed beyond its ordinary ups and downs, so I have nothing to point to. That's common: needs shift as a body
  changes, and drinks, oils and weekends often go unlogged.
nothing_new: I see nothing new beyond the advice you've already answered.
on_track: That's on track.
on_track_after_all: So the trend is still going the way you want. Water can hide that on the scales for a week or two.
no_earlier_success: The diary has no earlier stretch where this goal was being met, so I can't say what worked before.
no_weights: I have too few recent measurements to see a trend. A weigh-in or two a week is enough, as in “82.4 kg this morning”.
no_waists: I have too few recent waist measurements to see a trend. One a week is enough, as in “waist 91 cm”.
no_amounts: Too few of the recent days have a figure for {names}, so I can't see a trend in that.
too_little_history: There's too little history to compare now with before. That takes a few weeks of fully logged days.
barred: I'm leaving weight out of this, as cutting back wouldn't suit {who} just now. A doctor is the one to ask about weight.
barred_until_age: I'm leaving weight out of this until I know {whose} age.
levelled: Over the last month or two it looks about level. That's still too short to tell from water, so ask me again in a week or two.
all_the_same: "Still, here's what is different in the diary:"
by_guidelines: "So here are the logged days against general guidelines instead:"
keep_logging: I have nothing to suggest from general guidelines. That isn't an all-clear, as a diary shows only so much.
totals_only: This diary has meal totals without food names, so I can only go by meal and weekday.
worked: "These stretches went best:"
stretch: "{span}: {courses}{eaten}."
on_about: ", with about {kcal} a day logged"
helped: "Changes that are already going {whose} way: {changes}."
habits: "{whose} regulars {span}, by the {name} they account for:"
habit_meal: "{item}: about {amount}, logged on {days}"
habit_food: "{item}: {times}, about {amount} a week"
habit_exercise: "{item}: {times}, about {amount} a week spent"

# A piece of advice
piece: "{title}. {evidence}"
maybe_unlogged: That's if the exercise has stopped, and not just the logging of it.
title_less: less {item}
title_seldom: "{item} less often"
title_smaller: smaller helpings of {item}
title_fewer: fewer {item}
title_more: more {item}
title_swap: "{other} in place of {item}"
title_longer: longer sessions of {item}
title_harder: brisker {item}
title_meal_less: lighter {item}
title_meal_more: fuller {item}
title_nutrient_less: less {name} in {item}
title_nutrient_more: more {name} in {item}
title_any: anything about {item}
earlier: Earlier
earlier_fell: In the weeks {who} {were} losing
earlier_rose: In the weeks {who} {were} gaining
earlier_steady: In the weeks {whose} weight held steady
earlier_met: In the weeks {who} {were} meeting the goal
evidence: "{earlier}, {contrast}: about {effect} a week."
had_food: "{who} had {item} {then}; now it's {now}"
had_exercise: "{who} logged {item} {then}; now it's {now}"
had_meal: "{who} logged {item} {then}; now it's {now}"
began_food: "{who} {then} had {item}; now it's {now}"
began_exercise: "{who} {then} logged {item}; now it's {now}"
began_meal: "{who} {then} logged {item}; now it's {now}"
substituted_exercise: "{who} logged {other} {then}; now it's {item}, {now}"
substituted_meal: "{who} logged {other} {then}; now it's {item}, {now}"
substituted_food: "{who} had {other} {then}; now it's {item}, {now}"
portion: a helping of {item} was about {then}; now it's {now}
size_food: a helping of {item} came to {then}; now it's {now}
size_meal: "{item} came to {then} each; now it's {now}"
size_exercise: a session of {item} came to {then}; now it's {now}
length: "{item} lasted about {then}; now it's {now}"
weekly: "{item} came to {then} a week; now it's {now}"
gap_less: The diary shows about {amount} a {per}, against at most {target} ({source}).
gap_more: The diary shows about {amount} a {per}, against {target} or more ({source}).
gap_items: The most is in {items}.
own_target: "{whose} daily target"

how: >-
  I set the recent weeks of the diary against earlier ones, and name only what differs by more than its ordinary ups and downs. It shows what
  went together, and proves nothing more. It's no verdict on anyone, and you know things that the diary doesn't.

# Answers
no_answers: You haven't answered any advice yet. Ask “any advice from my diary?” to get some.
answers: "Your answers so far:"
how_to_answer: It's your choice. Say “follow 1”, “consider 2” or “ignore 2” for any of them.
how_to_answer_one: It's your choice. Say “follow that advice”, “consider it” or “ignore it”.
follow: "Noted: {titles}. Ask “how am I doing on my goal?” in a week or two, and I'll show how it has gone."
follow_in_meals: >-
  Noted: {titles}. The meals I suggest and new plans will lean that way. Ask “how am I doing on my goal?” in a week or two,
  and I'll show how it has gone.
consider: No hurry. I'll leave {items} for a couple of weeks, and may mention it again then.
ignore: Fine, I won't bring up {items} again, unless you say “bring back ignored advice”.
reopened: I've cleared your answer to {titles}, so it's open again.
nothing_to_reopen: You haven't answered any advice like that, so nothing has changed.
which_piece: Which piece of advice do you mean? Give its number or its food, as in “follow 1”, or ask “any advice from my diary?”.
which_answer: Would you like to follow, consider or ignore {titles}? Say, for example, “follow 1”.
button_follow: "Follow: {title}"
button_consider: "Consider: {title}"
button_ignore: "Ignore: {title}"
gone: That advice is from a while ago. Ask “any advice from my diary?” for a fresh look.

# Followed advice
following: "What {who} took up:"
went_too_soon: "{title}, since {day}: too few days are logged to tell yet."
went_better: "{title}, since {day}: from {before} to {since}. That's the way you wanted."
went_same: "{title}, since {day}: {since}, much as before ({before}). Habits take time."
went_worse: "{title}, since {day}: {since}, against {before} before. It's fine to try again, or to drop it."
went_weight: Over the same days, {whose} weight {course}.
reason: It fits “{title}”, which {who} took up from the diary.
cited: “{title}”, from the diary

# The check-in
ask_check_in: check in with me every week
check_in_set: >-
  I'll check in every {when}, from {day}. Where I can't message you first, it comes with my next reply after that.
  Say “stop the check-ins” whenever you like.
check_in_is: I check in every {when}. You can name another day, or say “stop the check-ins”.
no_check_in: You have no weekly check-in. To start one, say “check in with me every Sunday”.
check_in_stopped: I've stopped the weekly check-ins.
check_in_ended: I've stopped the weekly check-ins, as watching figures closely can make eating harder. I'm still here for meals whenever you like.
check_in: "Your weekly check-in: you logged food on {days} of the last {span} days."
check_in_unlogged: "Your weekly check-in: nothing was logged this week, and that's fine. Tell me a meal whenever you'd like to pick it up again."
check_in_how_to_stop: Say “stop the check-ins” if you'd rather not have these.
check_in_tap: Weekly check-in
not_due: No check-in is due just now.

# What Ladle knows
fact_aim: aiming to {aim}
fact_follow: following the advice “{title}”
fact_consider: considering the advice “{title}”
fact_ignore: ignoring the advice “{title}”
fact_check_in: a weekly check-in, {when}
known: "From {whose} diary: {facts}"
