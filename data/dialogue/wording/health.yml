not_advice: This is general guidance, not medical advice, and your own clinician's word comes first.
noted: "Noted for {who}: {facts}."
age: "{years} years old"
months: "{months} months old"
weeks: "{weeks:g} weeks pregnant"
goal_lose: wanting to lose weight
goal_maintain: wanting to stay at this weight
goal_gain: wanting to gain weight
activity_light: lightly to moderately active
taking: taking {medicines}
daily: "{amount} a day"
daily_per_kg: "{amount} a day for each kg of body weight"
prescribed: "{limit}, as the clinician set"
implausible: "{facts} can't be right, so I haven't stored that. Could you send it again, with its unit?"

no_rule: I have no food rule for {names}, so that changes nothing I suggest. If a clinician has set a daily limit, tell me and I'll keep to it.
unknown_condition: I don't know {said} as a condition, so nothing I suggest allows for it. If a clinician has set a daily limit, tell me and I'll keep to it.
no_doses: I keep no doses, only which medicines are taken.
unknown_medicine: I don't know {said} as a medicine, so that isn't noted and I can't check foods against it. A pharmacist can, or give me its generic name.
unread_sizes: I haven't stored {said}. If that is a height or a weight, say whose, as in “she weighs 60 kg”.
unread_days: I couldn't tell whether {said} dates a result, so I've gone by today. If it does, say so, as in “those were from 3 March”.
family: I haven't stored that as yours, though it is worth telling your clinician.
suspected: Only a clinician can say whether it is {names}, so I haven't stored it.
cautious: For today I'll suggest meals as if it were so.
denied: "Noted: no {names}."
sorry: I'm very sorry. Be gentle with yourself, and your midwife or doctor is there if you need them.
seen: Good. I'll take it that a clinician has this in hand, and their advice comes before mine.
what: >-
  Tell me a result, a condition or a medicine, as in “ferritin 9 µg/L” or “I take warfarin”. I can't judge symptoms, so
  if someone is unwell, ring a doctor.
unjudged: >-
  I can't tell what is behind {symptoms}. Ring a doctor if it goes on or comes back, and your emergency number if it is
  sudden or severe.
medical: >-
  I can't diagnose, or advise on doses, supplements, or starting or stopping a medicine: that is for your doctor or
  pharmacist. I can tell you whether a result is in range, and what to eat.
keep_taking: Don't change a prescribed medicine without them.

seek_care: "Seek care now{whom}, because of {causes}: call your emergency number (112, 911 or 999), or go to an emergency department."
for_whom: " for {who}"
waiting: I'm suggesting no food until that is seen to. Tell me if a clinician has seen it, if there is a newer reading, or if it was a slip.
ways_out: |-
  A clinician has seen it
  There is a newer reading
  It was a slip
put_right: Tell me what is right, as in “I weigh 62 kg”, or say “undo”.
if_critical: If that is in {unit}, seek care now.
if_low: If that is in {unit}, it is low.
see_clinician: See your clinician soon about {causes}.
see_their_clinician: "{who} should see a clinician soon about {causes}."

guidance: "{causes}: {says}"
basis: " ({source}; {evidence} evidence)"
source: " ({source})"
no_lever: No guideline gives food a way to mend {causes}, so my targets don't change for it.
conflict: "{nutrient}: {floor} calls for at least {least} a day, and {ceiling} for at most {most}."
overruled: The clinician's own target takes the place of the usual one for {causes}.
lifted: I'm no longer allowing for {causes}.

clinician: your clinician's target
own: your own daily limit
reference: the reference intake
rule: the guidance for {about}
cap: the limit of {figure} a meal for {about}
allowing: allowing for {causes}
of_diner: "{about} ({who})"
because: "For {about}: {things}."
within: "{figure} (limit {limit:,g})"

targets: "{whose} daily targets: {targets}."
target_list: "{whose} daily targets:"
energy: about {kcal}
at_least: at least {amount}
at_most: at most {amount}
about: about {amount}
under: best under {amount}
between: "{least} to {most}"
little: kept low
steady: as usual
a_meal: ", and {amount} a meal"
target_for: ", for {about}"
harris-benedict: Energy is from the revised Harris-Benedict equation, at an activity level of {pal}.
dach: Energy is from the DACH table, at an activity level of {pal}. With height and weight I can do better.
dach_child: Energy is from the DACH table for this age.
assumed: I don't know {whose} {things}, so I've assumed the usual.
no_target: There is no daily target for {name}.
ask_foods: Which foods should I eat?
ask_meals: Dinner ideas
ask_targets: My daily targets
ask_avoid: What should I avoid?
after_first_aid: Tell your clinician about it soon, and get help at once if it doesn't come up.
from_chart: "“{facts}” in {whose} health notes"
chart: "{whose} health: {facts}"
unsettled: "{name}: for a clinician to set, as the guidelines conflict"
