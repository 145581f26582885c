# Days, meals and what is asked of a plan
span: "{first} to {last}"
meal: "{mealtime} on {day}"
serving: "{count} serving"
servings: "{count} servings"
for: for {mealtimes}
"on": on {days}
from: from {span}
weekdays: on weekdays
weekends: at weekends
times: "{count} times"
times_0: never
times_1: once
times_2: twice
quota: "{what} {times}"
quota_most: "{what} at most {times}"
quota_between: "{what} between {least} and {times}"
batch: cook {cooked}, leftovers {again}
big_batch: a batch {cooked}
eating_out: eating out
budget: within {cost}
head_count: "{count} eating {when}"
hot: for hot weather
cold: for cold weather
pin: "{title} for {meal}"
a_budget: a budget of {cost}
a_week: a budget of {cost} a week
portions_for: amounts for {count} in your plans
a_day: "{kcal} a day"
day_less: at most {figure} a day ({about})
day_more: at least {figure} a day ({about})
diners_clinician: "{whose} prescribed target"
diners_own: "{whose} own target"
diners_guideline: "{whose} limit for {about}"
deleted_recipe: a recipe that is gone
people: ", for {count}"
metric: metric measures
us: US measures
south: the seasons of the southern hemisphere
north: the seasons of the northern hemisphere

# A plan
heading: "Your plan for {span}{people}: {kcal} a day, and about {cost} in all."
still_to_be_eaten: >-
  The plan no longer covers {mealtimes}, but that food is still needed: from what you've told me, going without it could do harm.
  If eating has become hard, or is being cut down, please tell a doctor or someone you trust.
heading_part: "Your plan for {span}{people}: about {cost} in all. These meals are only about {share} of a day of {kcal}; the rest is not planned."
day: "{day} ({kcal}, {cost})"
line: "{mealtime}: {dishes}"
gap: nothing found
unplanned: nothing planned
over_already: already had
minutes: "{minutes} min"
leftovers: "{weekday}'s leftovers"
cook: cook {servings}
pinned: pinned
amounts_used: "Costs are for the amounts used. In whole packs the list is {items} and about {till}, not counting oils, spices and sauces."
keeps: About {kept} of that keeps for later weeks.
portions: That is for the {count} of you; tell me if you are more or fewer. Servings and calories are yours, and everyone else gets one serving.
each_serving: I've taken “{limits}” to be for each serving.
others_portions: That is for the {count} of you; tell me if you are more or fewer. Everyone else gets one serving.
sized_for: Servings, calories and targets are for {who}.
assumed: I don't know {whose} {things}, so the calories are a usual adult's. Tell me, or name a figure.
after_diary: Your diary has food for today, so I've planned only what is still to come.
smaller_today: Today's helpings are smaller, to allow for what you have had.
over_today: With what your diary has, today comes to more than your daily limit of {nutrients}.
bounded: "I've kept to {whose} daily limits: {targets}."
short: It comes up short on {nutrients}.
usually_short: Like most diets, the plan is low in {nutrients}.
sunshine: Vitamin D comes mostly from sunlight, so ask a pharmacist about a supplement if you get little sun.
over: It is higher than I'd like in {nutrients}.
repeated: Few recipes fit, so I've repeated {titles}.
check_labels: I go by the listed ingredients, and brands differ, so check the labels.
other_energy: I've planned for {kcal} a day, and not {asked}.
not_applied: "{diet} is not advised with {causes}, so I've planned without it."
replaces: This replaces what you had planned for {span}; “undo” brings that back.
remains: What you had planned for {span} stays.
others: You also have a plan for {spans}.
next: Next, you can say {asks}.
carry_on: Tell me what to change in the plan, or say “shopping list”.
planned: "Planned:"
put_fully: "{meal}: {new}."
side: "{title}: {lines}. {steps} {allergens}"
reheat: "{title} is left from {day}, so there is nothing to cook."

ask_week: plan my week
ask_recipe: recipe for {weekday}'s {mealtime}
ask_another: another {mealtime} on {weekday}
ask_list: shopping list
ask_show: show my plan
ask_print: print my plan
ask_undo: undo
ask_why: why this one?

none: You have no plan yet. Say “plan my week”, or “plan 3 dinners for 4”.
ended: Your last plan ended on {day}. Say “plan my week” for a new one.
not_covered: "{day} isn't in your plan, which is for {span}."
nothing_then: You have nothing planned {when}.
left: from today on
out_then: You're eating out {when}.
past: "{day} is past, so I've left it as it was."
deleted: I've deleted your plan for {span}. “Undo” brings it back.

unread: I didn't use {figures}. If that is a budget or a day's calories, say “budget {figure}” or “{figure} kcal a day”.
unheeded: I didn't plan for {words}. If that matters, tell me which foods to use or leave out.
leftovers_beyond: Your plan ends on {day}, so later leftovers aren't in it. Say “add {days}” to plan them.
bad_days: I can plan from 1 to {days} days at a time. How many would you like?
bad_people: I can plan for 1 to {people} people. How many are you cooking for?
bad_portions: I can plan a batch of 1 to {people} portions.
bad_start: I can plan from today until a year ahead. When should the plan start?
bad_budget: I can't plan for no money at all. What can you spend?
bad_mealtimes: That leaves no meal to plan. Which would you like, of breakfast, lunch, dinner and snacks?

# When no plan is found
impossible: No plan of my recipes can meet {causes}.
impossible_together: No plan of my recipes can meet {causes} together.
none_found: I found no plan that meets {causes}.
none_found_together: I found no plan that meets {causes} together.
nothing_found: I found no plan for that.
stays: Your plan stays as it was.
no_repairs: I found no small change that helps. You could ask for fewer meals or days, or add recipes of your own.
own_limit: To do without your own limit, say “forget my {nutrient} limit”.
instead: allow {new} instead of {old}
set_aside: set aside {old}
add_snacks: add snacks

# Changes
changed: "I've changed:"
changed_for: "As you asked ({asks}), I've changed:"
unchanged: Your meals fit that as they are.
fits_already: "Your meals fit that as they are: {asks}."
replaced: "{meal}: {new}, in place of {old}"
without: "{meal}: {new} (taken off: {old})"
put: "{meal}: {new}"
taken_off: "{meal}: taken off"
resized: Different portion sizes {when}
now: That makes about {kcal} a day, and {cost}.
cost_now: "{cost} in all (it was {was})"
cost_same: "{cost} in all, as before"
may_repeat: I may repeat a {mealtimes} from now on, but I've changed none. To have a dish again, name it and the day, as in “put porridge on Tuesday”.
no_such_meal: Your plan has no meal {when}, so I've changed nothing for that.
too_late: Your plan has {title} for {meal}, which is after the date of your {food}. Freeze it, or say “put {food} on {weekday}”.
accepted: Good. Your plan is saved as it is.
moved: I've moved your meals to start on {day}; “undo” puts them back.
again: These are the meals of {span} again.
as_it_is: Your plan is like that already.
change_what: What should I change? You can say “another dinner on Tuesday”, “cheaper”, “no mushrooms” or “fish twice”.
change_what_then: What should I change {when}? Say “something else”, name a dish, or tell me if you're eating out.
which_meal: Which meal do you mean? Name its day, as in “Tuesday's dinner”.
exchange_what: Which two meals should change places? Say “swap Tuesday's and Thursday's dinners”.
now_pinned: I'll keep {pins}, whatever else changes.
unpinned: I'm free to change {pins} again.
not_pinned: "I can't plan {title}: {why}."
pin_when: On which day would you like {title}?
habit_kept: "For every plan from now on: {asks}."
budget_kept: I'll keep your plans within {cost} a week, until you say “forget the budget”.
setting_kept: From now on I'll use {settings}.
dropped: "I've dropped: {asks}."
which_rule: "I have no such rule. Those that I have: {asks}."
no_rules: I have no rules for your plans.

# After a new allergy, result or limit
no_honey: I'll keep honey out of your plan.
still_fits: I've checked your plan, and it still fits.
mended: "I've changed your plan because of {why}:"
refitted: "I've changed your plan because of what you now need:"
more_changes: and {count} more; say “show my plan” to see them all
had_to: To keep a plan I had to {changes}.
gaps: I found nothing that fits for {meals}, so those days fall short of what you need. A new, shorter plan may do better, or add recipes of your own.
list_changed: Your shopping list has changed too.

# What it adds up to, and what it holds
in_it: in your plan
daily: "{what}, on an average day:"
figures: "{what}:"
at_least: at least {figure}
against: "{figure} (your target: {target})"
extreme: In your plan, that is {dish} ({figure} a serving).
extremes: It is highest on {most}, and lowest on {least}.
costs: "{what}, the food comes to about {cost}."
part_only: The plan covers only part of each day, so I can't say what your days come up short on.
nothing_short: Over the week, nothing that I have figures for comes up short.
some_food: "These have {what}, or may have:"
no_food: No meal in your plan has {what} among its listed ingredients.
some_diet: "These are not {what}, or may not be:"
no_diet: Every meal in your plan is {what}, by its listed ingredients.

# Why
why: "Why {title} for {meal}:"
why_pinned: you chose it.
why_leftovers: it is left from {day}, so there is nothing to cook.
why_batch: it is cooked once, and eaten again on {day}.
why_rule: you asked for “{what}”.
why_quota: it counts towards “{what}”.
why_stock: it uses the {foods} that you have.
why_shares: it shares {foods} with {day}, so less is wasted.
why_season: "in season now: {foods}."
why_weather: it suits the weather.
why_taste: it suits your taste.
why_energy: it makes up this meal's share of the day's calories.
method: >-
  Each day comes within 5% of its share of {kcal}, and keeps to every allergy, diet and medical limit that I know of.
  Within that I went for your taste, variety, the season, and vitamins and minerals over the week.
as_asked: "You asked for: {asks}."
ask_of_one: Ask about any meal, as in “why Tuesday's dinner?”.

# Files
exported: Here is your plan for {span}, as {files}.
file_html: a page to print, with its recipes and shopping list ({name})
file_ics: a calendar file ({name})
file_csv: a table for a spreadsheet ({name})
saved: Saved as {path}
not_saved: "I couldn't save {name}: {cause}."
nobody: nobody is called {user}
no_plan_for: "{user} has no plan for today or later"

# In the profile, and on "undo"
known: you have a plan for {spans}
known_habits: "for every plan: {asks}"
cooks_for: you cook for {count}
back: Your plan for {span} is back as it was.
gone: I've taken away the plan for {span}.
habits_back: The rules for your plans are as they were.
