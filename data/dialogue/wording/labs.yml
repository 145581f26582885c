heading: "{whose} results"
supposed: "I haven't stored this. If it were a result"
line: "{name} {figure}{when}: {verdict}"
finding: "{name}{when}: {finding}"
low: low
normal: in range
high: high
unknown: I have no range to judge it by
depends: whether it is in range depends on {needs}
critical: critically {flag}
usual: " (usual {range})"
printed: " (the report's range {range})"
own_range: the range is the report's
between: "{low} to {high}"
up_to: up to {high}
from: "{low} or more"
fasting: fasting
fed: not fasting
home: at home
old: old and worth repeating
in_range: "In range: {results}."
earlier: I've also kept {results} from before, for trends.
replaces: That takes the place of {results}.
correctable: If I've misread one, tell me, as in “sorry, ferritin was 19”.
unread: "I couldn't read these, so they aren't stored:"
unknown_test: I don't know the test in {lines}, so I haven't stored it. Say “which tests do you know?” to look for its name.
doubt_unit: "{name} {figure}: I can't tell its unit"
doubt_impossible: "{name} {figure}: that isn't a possible value"
doubt_future: "{name} {figure}: it is dated in the future"
doubt_value: "{name}: it has no figure"
doubt_test: "{figure}: I can't tell which test it is of"
left: I've left the lab form. To add a result, send its name with the figure, as in “ferritin 9 µg/L”.
dropped: I haven't stored {results}.
too_many: I keep at most {most:,} results for a person, so I haven't stored these. Say “forget my results” to make room.
someone_else: >-
  That report seems to be of someone else ({theirs}), so I haven't stored it. Send it again and say whose it is, as in “this is
  my mum's report”, or correct what I know first.

ask_test: Which test is it? You can also type several results at once, paste the report, or attach it as a PDF, CSV, xlsx or FHIR file.
ask_test_of: Which test is {figure} the result of?
ask_value: What is the figure for {name}, with its unit?
ask_again: "{name} {figure} isn't a possible value, so I haven't stored it. Could you check the figure and its unit? If it really is that, ring a clinician now."
ask_unit: Is {name} {figure} in {units}? The reading depends on it.
ask_fasting: Was the {name} taken fasting, after 8 hours without food?
ask_age: How old are you? Ranges and targets depend on it. You can add more, as in “46, female, 165 cm, 74 kg”.
ask_sex: Are you female or male? Ranges and targets differ, so use whichever your laboratory does.
skip: Skip

none: I have no results for {who}. Type them, as in “ferritin 9 µg/L, HbA1c 7.1%”, paste the report, or attach it.
only_others: I have no results for {who}, but I do for {others}. Ask for them by name.
none_such: I have no {name} result for {who}.
series: "{name}{where}: {figures}{trend}."
chart: "{title}: {count}, from {first} to {last}."
dated: "{figure} on {day}"
trend: ". It is {trend}"
mean: The mean of the last two weeks' {readings} is {figure}.
about: "{name}: {about}. {ranges} ({source}; LOINC {loinc})"
ranges: "Usual: {ranges}."
usually_negative: It is usually negative.
no_range: I have no range for it at this age.
group: "{range} ({group})"
ages: "{first:g} to {last:g} years"
from_age: from {first:g} years
panels: "I know {count} tests:"
panel: "{panel} ({count})"
browse: Ask about a group or a test, as in “which liver tests do you know?” or “what is normal for ALT?”.
tests: "{panel}: {names}."

imported: Stored {results} for {user}; {known:,} there already.
someone_elses: it is the report of someone else ({theirs})
implied: here are my lab results
unsure_date: The date {written} could be {taken} or {other}. I took {taken}; tell me if that is wrong.
newest: "The newest of each test"
not_stored: "not stored: {line}"
bad_user: a user's name has from 1 to {most} printable characters
too_many_for: "{user} would have more than {most:,} results, which is the limit, so none was stored"
pasted: The pasted report
