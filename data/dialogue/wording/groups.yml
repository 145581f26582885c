# Members
relative: "{carer}'s {relation}"
welcome: >-
  Welcome, {who}. What you tell me in private counts here and stays private, though the menu can hint at it.
  May I share any allergies told there with whoever cooks? If so, say “share my allergies”.
ask_to_share: "{who}, shall I name your allergies in this room?"
recognised: I take you to be the {who} who was spoken of here, so what I was told for you still counts.
yes_was_a_vote: I took that yes as a vote, {who}, and have shared nothing.
sharing: "For whoever cooks: {facts}. I'll name any that {who} tells me of later too, until they say “stop sharing”."
sharing_none: I know of no allergy of {who}'s. I'll name any that they tell me of later, until they say “stop sharing”.
not_sharing: I'll keep whatever {who} tells me in private out of this room. It still counts for the meals.
called: I'll call you {who} here.
left: "Goodbye to {names}: I no longer count them here."
passed_on: "{ward} stays, in {who}'s care. I keep only what this room was told of them."
cannot_remove: Only {who}, or whoever brought them, can take them out of the group. You can say that they're out for a meal.
organises: "{who} is the organiser now."
organiser_only: Only the organiser, {who}, can hand that on.
carer: "{who} is now a carer of {ward}, and may change what I hold for them."
carer_by_carer: Only {carers} can name another carer for {ward}.
no_such_carer: A carer has to be a member here, and I have to know the child or guest. Could you name both?
nobody_so_called: I don't know who that is in this room.
full: This room has all the {most} people that I can count, so I've taken in none of your message.

# Facts
no_allergies: "Noted: no allergies for {names}."
their_own_word: I go by each member's own word on their tastes, so {who} can tell me that.
only_they: Only {who} can tell me that, so all that I hold for them still counts.
only_carers: Only {carers} can change that for {who}, so all that I hold for them still counts.
not_theirs: "{fact} still holds: only {who} can remove it."
for_the_day: "For everyone {when}, as {who} asks: {asks}."
health: Thank you, {who}. I'll allow for that in this room's meals, and won't repeat it here. Write to me in private to go through it.
results: >-
  {who}, I don't repeat or discuss results in a room. Write to me in private, and we can check what I read and go on there.
seek_care: >-
  {who}, that needs medical care now: call your doctor, or your emergency number (112, 911 or 999) if anyone feels unwell.
  I won't go into it here; write to me in private.
unsay: "{who}, shall I stop allowing for what was said here of {whose} health? Until you say yes, it still counts."
unsaid: I no longer allow for that here.
supposed: I've allowed for that in this meal.
change_in_private: What is on your own record changes only in our private chat, so write to me there.
in_private: That's one for a private chat, {who}. Write to me there and we'll go on.
exposure: >-
  If that is something they're allergic to, follow the allergy plan, and at any swelling, trouble breathing or faintness call
  your emergency number (112, 911 or 999).
known: "What this room has told me:"
known_nothing: This room has told me of no allergy, diet or taste.
known_in_private: I never pass on what members tell me in private, though it counts for the meals.

# Attendance
today: today
tomorrow: tomorrow
from_now: from now on
counting: I'm counting {names} {when}.
not_counting: I'm not counting {names} {when}.
out_unknown: I hadn't been counting anyone here as {who}.
is_out: I have {who} down as out for {meal}, so that doesn't count yet. Say “I'm in” to join the table.
cooks: "{who} cooks {when}."
cooks_not: "{who} won't cook {when}."
trade_what: Which two turns should change places? Name two planned days with different cooks, as in “swap cooks on Tuesday and Thursday”.
counted: counting {names}
counted_but: counting {names}, and not {away}
roll: "For {meal} I'm {who}."
silent: I haven't heard from {names} about this meal yet.
no_vote: No vote yet from {names}.
for_so_many: "{who}, for {count}"
only_today: Only {who} can say that they're away for good.
while_out: This doesn't allow for {who}'s allergy to {foods}, since they're out.
allergies_unknown: I don't know the allergies of {names}, so please tell me, here or in private.
allergies_known: Everyone has answered on allergies.
cook_around: "For whoever cooks, this room has been told: {asks}."
speak_up: If you're eating and I haven't named you, say so, since I only know those who have written to me.

# Positions
wants: "{who} proposes {what}"
backs: "{who} is for {what}"
concedes: "{who} can go with {what}"
objects: "{who} would rather not have {what}"
vetoes: "{who} vetoes {what} for this meal"
easy_otherwise: "{who} doesn't mind, with one exception."
insists: "{who} asks for “{what}”"
easy: "{who} doesn't mind"
follows: "{who} goes along with {what}"
something: something {ask}
reason: " (“{reason}”)"
as_long_as: ", as long as {conditions}"
provided_food: there is {food}
provided: it's {ask}
in_return: it's {promise}
promised: "{what} for {when}"
next_time: the next meal
with_side: "{title}, with {food} on the side for {names}"
their_pick: their own pick
no_deal: No deal, then, so {meal} is still open.
gone: a recipe that is gone
taken_back: "Taken back: {said}."
nothing_to_take_back: I have nothing like that from {who} for this meal.
released: "{who} no longer holds the group to {what}."
no_promise: Nothing is promised to {who}.
which: Which one do you mean? Send its number.
nothing_yet: Nothing was on the table yet.
theirs_to_accept: That one is for {who} to accept.
afresh: A clean slate, but for people's vetoes and limits.
afresh_alone: I've cleared what {who} said of this meal. Only the organiser can clear the rest.
plan_moved_on: The plan has changed again since, so I've left it.

# The board
heading: "{meal}, {who}:"
remark: "{who}:{remark}."
stand_backers: "For: {names}."
stand_willing: "Would eat it: {names}."
stand_against: "Against: {names}."
as_wanted: "{who} asked for {what}."
as_liked: "{who} likes {what}."
rules: "These dishes keep to: {asks}."
so_far: "So far:"
all_agree: Everyone would eat {dish}. A “+1” from anyone settles it.
deal: "{names}, is that a deal? A “+1” settles it."
labels: I go by the listed ingredients, so whoever cooks should check the labels.
planned: The plan has {title} for {meal}.
for_later: "{who} also proposes {what} for {meal}. Ask “what's for {meal}?” to vote on it."
settled_already: I haven't taken {what} for {meal}, which is settled. Propose it by itself to open that again.
how_to_vote: Vote with a number or “+1”, veto one, or propose something else.
how_to_close: It's settled when everyone agrees on one, or when {who} says “let's go with” it.
dont_mind: I don't mind
clash: "{who} wants {what}, which goes against {causes}."
clash_at_all: I have no meal for this table that meets {causes}.
none_to_offer: I have no {what} to offer this table.
none_to_offer_at_all: I have no meal to offer this whole table. Say who is out, or each of you can ask me in private.
nothing_of: I have no {what} to offer this table.
hold_veto: "{who}'s veto"
hold_ask: "{who}'s “{ask}”"
hold_condition: what {who} asked for with it
hold_promise: the promise of {what} to {who}
keeping: "{who} was promised {what}."
cannot_keep: "{who} was promised {what}, which I can't offer this time, so it's still owed."
would_you: "{who}, would you have {dish}"
has_what_you_like: ", which has the {what} you like"
if_promised: ", if it's {promise}"
how_to_concede: An “ok” from you accepts.

# Closing
closed_by_consensus: "Agreed: {meal} is {dish}."
closed_by_word: "Settled by {who}: {meal} is {dish}."
closed_by_silence: "Nobody has objected and {silent} hasn't answered, so {meal} is {dish}."
settled: "{meal} is settled: {dish}."
serves: I'm {who}. ({figures} a serving.)
gave_way: "{names} gave way, and will count for more next time."
kept: That keeps the promise to {who}.
made: "Promised to {who}: {promise}."
terms: "{who}'s terms: “{terms}”."
cook: "It's {who}'s turn to cook."
in_the_plan: It's in the plan.
ask_recipe: show the recipe
reopened: I've opened {meal} again.
postponed: I've moved {was} to {meal}.
day_is_taken: The group has a choice of its own for {meal}, so I've moved nothing. Name another day, or move that one first.
ask_again: Ask “what's for dinner?” for others.
is_off: "{dish} is off, since I can no longer offer it to this table."
dropped: I've dropped the choice of {meal}. If you order in, ask them about anyone's allergies.
organiser_drops: Only the organiser, {who}, can call it off. If it's just you, say “I'm out tonight”.
organiser_closes: Only the organiser, {who}, can settle it without everyone's agreement, until it has stood for {minutes} minutes.
organiser_closed: "{who} settled it as the organiser, and can open it again. So can a veto."
cannot_close: That isn't open to this table, so nothing is settled.

# Fairness and method
tally_heading: "Of the meals settled here ({count}):"
no_tally: "No meal has been settled here yet:"
tally: "{who} gave way {gave}, and had their way {had}."
times_0: 0 times
times_1: once
times_2: twice
times: "{count} times"
owed: So I weigh {names} more next time, and across a week's plan.
even: That's fair so far. Whoever gives way counts for more the next time.
method: "{how}, with {who}"
method_set: From now on I'll rank meals here by {method}.
method_is: >-
  I rank meals here by {method}. Whoever gave way counts for more, and {who} is the organiser. You can ask for the average, least
  misery, average without misery, most pleasure, a Borda count, subgroups or one merged profile; and weigh people equally, by role,
  by activity or by the family log.
weighed: I rank by {method}.
by_average: the average of everyone's taste
by_least_misery: least misery (how the unhappiest would fare)
by_average_without_misery: the average without misery (leaving out what anyone would hate)
by_most_pleasure: most pleasure (how the happiest would fare)
by_borda: a Borda count of everyone's rankings
by_subgroups: subgroups of like taste
by_merged: one merged profile of the group
by_uniform: everyone weighed equally
by_role: the organiser's and parents' roles counting double
by_activity: people weighed by their activity among all who use me
by_family_log: people weighed by their share of the family log of ratings

# Talk
off_topic: That's not one for me. Say “help” for what I can do here.
undo_own: You can undo only your own last message. To change the meal, say “reopen it” or veto it.
hello: Hello, {who}.
next: Ask “what's for dinner?”, or propose something.
help: |-
  I help this group settle what to eat, keeping to the needs of everyone at the table.
  - Propose and vote: “how about tacos?”, “+1”, “anything but fish”, “I don't mind”
  - Bargain: “pizza is fine if we have salad tomorrow”
  - Say who eats: “Cy is out tonight”, “my son Leo is allergic to egg”, “roll call”
  - Ask: “where do we stand?”, “is this fair?”, “plan our week”, “shopping list”
  Health, portions and your own data are for our private chat. “Leave the group” takes you out.
in_a_room: That's for a group chat. Here it's just you and those you cook for.
say_it_there: Nothing that you say here reaches {rooms}, so I haven't passed that on. Say it there, and it will count.
still_choosing: A meal for today is still being chosen in {rooms}. If this is for that, say it there, since nothing here reaches it.
member_of: you are in {rooms}, where all this counts for the meals and is not repeated
sharing_with: you let me name your allergies in {rooms}
