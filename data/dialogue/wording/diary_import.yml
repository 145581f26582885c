implied: here is my diary
added: "Added to {whose} diary: {what}, on {days}{span}."
span: ", from {first} to {last}"
one_day: " ({first})"
food: "{count:,} food {entries}"
exercise: "{count:,} exercise {entries}"
entry: entry
entries: entries
nothing_new: "All of that is in {whose} diary already."
nothing: "There is nothing in that to add to {whose} diary."
known: "Already there, or since corrected, and not counted twice: {count:,}."
replaced: "Taken out, as an earlier import of the same app or file gave them for those days: {count:,} {entries}."
outranked: "A day keeps one weight and one waist, which leaves out {count:,} for days that had another."
outdated: "This ends before an earlier import of the same app or file, so it looks older. Where the two differ, the newer stays, which leaves out {count:,} {entries}. To replace those, import a file that runs to the latest day."
overlaps: "Some meals or exercise ({count:,}) were also logged in the chat or by another file. Both count, so remove any that are the same."
put_back: "What the import had replaced is back: {count:,} in all."
timed: "Calories burned were missing, and are estimated from the minutes for {count:,}: {about}."
future: The last date is still to come, so check that the dates are right.
totals: There are totals and no names of foods, so advice from this can only go by meal and weekday.
evidence: "The weights have no unit, and are taken in {about}, as the same export's exercise file is."
estimated: "Calories were missing, and are estimated from the food tables for {count:,}: {about}."
unknown: "No calories are known for {count:,}, kept without figures: {about}."
columns: "Columns that are not read: {about}."
per_cent: "Left out, since they are per cent of a daily value and not amounts: {about}."
metrics: "Left out, as they are neither weights nor waists: {about}."
meals: "Counted in their day, under no meal: {about}."
negative: "Left out, since they are below zero: {count:,} of “{about}”."
faults: "Left out:"
next: Ask me “{question}”, or say “undo” to take this out again.
next_plain: Say “undo” to take this out again.
ask_why: Why have I stopped losing weight?
ask_advice: What should I change?

doubt_dates: The date “{example}” in {place} could be {options}, and the other dates do not settle it.
doubt_weight: The weights in {place}, such as {example}, have no unit.
doubt_waist: The waists in {place}, such as {example}, have no unit.
ask_dates: Which comes first? I'll keep those rows aside until you say.
ask_weight: Are they in kg, pounds or stone? I'll keep them aside until you say.
ask_waist: Are they in cm or inches? I'll keep them aside until you say.
answer_dmy: The day comes first
answer_mdy: The month comes first
answer_ymd: The year comes first
answer_kg: They are in kg
answer_lb: They are in pounds
answer_stone: They are in stone
answer_cm: They are in cm
answer_in: They are in inches
answer_none: Leave them out
waiting: Part of the diary that you sent is still waiting. Say “finish the import” when you're ready.
nothing_waits: No import is waiting. To bring in a diary, send me its CSV, xlsx or zip file.
too_many_waiting: more than {most:,} of its rows are in doubt; write its dates like 2026-04-23, and put units in its headings
dropped: I've left them out.
too_many: "I haven't stored that, as {cause}."
in_a_room: "{who}, a diary is private, so I haven't stored that file. Others here can still open it, so you may want to delete it."

skipped: "Rows left out: {count:,}. At most {most} are named, each with its cause."
to_undo: To take this back, say “undo” in the chat of {user}, which `ladle chat --user` opens.
no_answer: "{doubt} Nothing was imported. Run it again with {options}."
