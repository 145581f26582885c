kg: "{kg:,g} kg"
lb: "{lb:,g} lb"
stone: "{stone} st {lb:g} lb"
cm: "{length:g} cm"
in: "{length:g} inches"
one_inch: 1 inch
a_weight: "{dated}"
a_waist: a waist of {dated}
in_kg_too: "{weight} ({kg})"
no_unit: I haven't stored the {series} {figure}, as I can't tell its unit. Send it again with {units}.
units_weight: kg, lb or stone
units_waist: cm or inches
no_day: I haven't stored that {series}, as I can't tell its date. You can say “{example} on 3 January”, or “in 2019”.
past_weight: I was 85 kg
past_waist: my waist was 94 cm
bad_day: I haven't stored that {series}, as {day} can't be its date.
jump: "{weight} is a long way from {other}, so I haven't stored it yet."
what_i_have: the {series} that I have
ask_jump: Is it right?
dropped: I haven't stored {weight}.
not_present: That was a while ago, so {whose} targets don't go by it. Tell me a recent weight, and they will.
no_such_day: I have no {noun} of that day.
ask_chart: My {series} chart

title: "{whose} {series}"
no_waist: I have no waist measurement for {who}. Tell me one, as in “waist 91 cm” or “my waist is 36 inches”.
no_weight: I have no weight for {who}. Tell me one, as in “82.4 kg this morning” or “I was 85 kg on 3 January”.
undated: "{whose} weight is {weight}, with no date."
last: "{whose} {series} was {weigh_in}."
on_day: The {noun} was {weigh_in}.
nearest: The nearest {noun} was {weigh_in}.
since_then: The latest, {weigh_in}, is {change}.
since: That is {change}.
month: Over the last month, it is {change}.
year: Over the last year, it is {change}.
more: "{by} more than {weigh_in}"
less: "{by} less than {weigh_in}"
same: the same as {weigh_in}
all: "All {count}: {figures}."
latest: "The latest of {count}: {figures}."
also_undated: Targets go by {weight}, which has no date.
needs_two: With {series}s of two different days, I can chart it.
pregnant: "{series} is meant to rise in pregnancy, and a midwife can say what suits this one."
growing: Children are meant to gain as they grow, so only a growth chart can judge this. A health visitor or doctor has one.
not_watched: >-
  I keep {whose} weight only to work out what is needed from food. I don't chart a {series} or add up changes, because watching
  the figure can make trouble with eating harder. A doctor or treatment team can go over it in person, and I'm glad to help with regular meals.
not_for_a_child: >-
  I don't chart {series} for anyone under 18 who asks about their own: you're still growing, so it is meant to change. If it
  is on your mind, a parent, school nurse or doctor is a good person to talk to.

bmi: >-
  {whose} BMI is {bmi:.1f}, which for an adult is {band}. It is a rough guide: it can't tell muscle from fat, and the
  upper bands start lower for people of Asian, Black or Middle Eastern descent.
band_low: in the underweight band (below 18.5)
band_healthy: in the healthy band (18.5 to 24.9)
band_over: in the overweight band (25 to 29.9)
band_obese: in the obesity band (30 and over)
bmi_needs_theirs: To say that, I need {whose} {things}, and age. Say whose they are, as in “my dad is 70, 175 cm, 80 kg”.
bmi_needs: To say that, I need your {things}. Age matters too, so you can send it all at once, as in “46, 165 cm, 74 kg”.
no_bmi_child: I don't judge the weight of anyone under 18, since an adult's bands don't fit a growing body. A doctor or school nurse can check it on a growth chart.
no_bmi_pregnancy: The usual bands for weight don't hold in pregnancy, when gaining is normal. A midwife can say how it is going.
no_bmi_eating: I don't judge weight when eating is already a struggle, because watching the figure can make that harder. A doctor or treatment team can go over it in person.
