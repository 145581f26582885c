# The words round a result in a chat message. Case, hyphens and apostrophes do not count.

kinds:
  # Between a test and its value, or before its finding.
  verb: [is, was, are, were, "'s", been, came back, come back, comes back, came out, came in, came, says, said, shows,
    showed, showing, reads, read, measured, tested, stands, sits, sitting, running, runs, run, hit, reached, dropped, fell,
    fallen, rose, risen, went, gone, jumped, spiked, crashed, climbed, dipped, shot, improved, increased, decreased,
    turned out, equals, stayed, averaged, averaging, averages, got, "i'm at", i am at, "=", ":"]
  # Passed over, as is any word that ends in -ly.
  filler: [a, an, the, as, to be, be, has, have, had, so, just, about, around, approx, almost, like, very, quite, pretty,
    too, a bit, bit, a little, borderline, super, way, still, also, again, always, often, up, down, back, out, all, both,
    latest, last, recent, newest, new, current, first, second, average, did, told, say, here, there, ok, okay, oh, um,
    well, sorry, no wait, oops, typo, meant, mean, i mean, i meant, correction, make that, should be, please, i think,
    i believe, "yes", yeah, yep, "no", nope, unit, lol, 25 oh, 25 hydroxy, before lunch, before dinner, before bed, this time, good, bad, dangerous, serious, worrying, app,
    morning, evening, bedtime, overnight, "~", "(",
    ")", "-", "–", "—", "*", '"', "•"]
  preposition: [of, at, in, "on", for, with, during, before, after, according to, "@"]
  # These show that the body is meant, and not food.
  clinical: [blood, bloods, bloodwork, blood work, serum, plasma, level, levels, count, result, results, reading, readings,
    value, values, number, numbers, test, tests, lab, labs, report, panel, doctor, doctors, doc, dr, gp, nurse, hospital,
    clinic, consultant, checkup, check up, appointment, physical, screen, screening, check, checked, rechecked, retested,
    repeat, done, taken, drawn]
  owner: [my, his, her, their, our, mine, hers]
  person: [i, "i'm", i am, "i've", we, he, "he's", she, "she's", me, you]
  has: [i have, "i've got", i have got, i had, i got, also have, he has, she has, "he's got", "she's got", who has,
    diagnosed with, with a]
  lacks: ["i'm low in", "i'm low on", i am low in, i am low on, "she's low in", "he's low in", "i'm deficient in",
    i am deficient in, "i'm a bit low in", "i'm a bit low on"]
  # Beside a test's name, these make it another test.
  qualifier: [free, direct, indirect, ionised, ionized, conjugated, unconjugated, active, non, small, mean cell, ratio, index,
    csf, spinal, stool, faecal, fecal, saliva, salivary, sweat, fluid, rbc, red cell, clearance, binding, saturation,
    antibody, antibodies, eye, intraocular, pulse, water, cast]
  pronoun: [it, "it's", they, "they're", which, that, "that's", this, those, these]
  join: [",", ";", and, "&", but, "/", "|", "+", plus, "\n"]
  stop: [".", "!", "?"]
  later: [now, currently, then, to, later, "->", "→", "=>"]
  earlier: [from, earlier, previously, used to be, before that, last time, last test, last one, previous, compared to, compared with, vs]
  denial: [not, instead of, rather than, "isn't", "wasn't", "aren't", "weren't"]
  # They open a question, and so end a result as a comma would.
  asking: [what, "what's", how, why, can, could, should, do, does, do i have, could i have, if i have, might, any, help, suggest,
    recommend, give, show, need, want, feeling, feel, thanks, because, when, while, since, whilst, though]
  # Near these, a nutrient's figure is an amount in food.
  intake: [meal, meals, recipe, recipes, dish, dishes, food, foods, snack, snacks, something, anything, serving, servings,
    portion, intake, diet, dietary, eat, limit, max, maximum, min, minimum, keep, cap, target, budget, add, use, cut,
    reduce, swap, replace, contains, breakfast, lunch, dinner, supper, dessert, take, takes, taking, dose, supplement]
  # With a figure after one of these, the message lists what is in a food.
  food: [calories, kcal, carbs, carbohydrate, fat, fibre, fiber, flour, butter, oil, milk, salt]
  meter: [meter, glucometer, glucose meter, cgm, libre, dexcom, sensor, finger prick, fingerprick, finger stick,
    fingerstick, accu chek]
  home: [home, at home, monitor, cuff, machine, strip, strips, self test]
  urine: [urine, urinary, wee, pee, dipstick, urinalysis]
  fasting: [fasting, fasted, empty stomach, before breakfast, on waking, when i woke up, first thing, "hadn't eaten",
    had not eaten, nothing to eat, before eating]
  fed: [non fasting, nonfasting, not fasting, not fasted, non fasted, unfasted, "wasn't fasting", "hadn't fasted",
    "didn't fast", did not fast, without fasting, random, pp, post prandial, postprandial, post meal, post lunch,
    post breakfast, post dinner, after food, after eating, after i ate, after a meal, after meal, after meals,
    after breakfast, after lunch, after dinner, after supper, had eaten, "i'd eaten", just eaten, just ate, i ate]
  low: [low, lowish, deficient, insufficient, reduced, below normal, below range, below the range, on the low side,
    reads lo, says lo, shows lo, showing lo]
  high: [high, highish, raised, elevated, above normal, above range, above the range, on the high side, sky high,
    reads hi, says hi, shows hi, showing hi]
  normal: [normal, fine, in range, within range, within normal limits]
  positive: [positive, pos, +ve, detected, reactive, present, trace, "++", "+++", "++++"]
  negative: [negative, neg, -ve, not detected, non reactive, nonreactive, absent, nil]

# Names that only chat uses.
names:
  sugars: glucose
  blood sugars: glucose
  bs: glucose
  na+: sodium
  creatine: creatinine
  bp: &pressure systolic pressure
  b/p: *pressure
  blood pressure: *pressure
  pressure: *pressure
  sys: *pressure
  top number: *pressure
  dia: diastolic pressure
  bottom number: diastolic pressure
  vitamin d3: vitamin d
  vit d3: vitamin d
  ketone: blood ketones
  kidney function: egfr
  coeliac test: ttg iga
  celiac test: ttg iga
# Names that say how the sample was taken.
fasting_names: [fasting, fbs, fbg, fpg, fbsl]
fed_names: [non fasting, nonfasting, random, pp, ppbs, ppbg, ppg, rbs, rbg, post, postprandial]
home_names: [sugars]
# Tests that have a meter.
home_tests: [glucose, blood ketones, systolic pressure, diastolic pressure, inr]
# What a glucose meter's HI and LO mean at the least. The narrowest scales, those of sensors, run from 40 to 400.
off_scale:
  hi: {bound: ">", value: 400, unit: mg/dL}
  lo: {bound: "<", value: 40, unit: mg/dL}
# Everyday words, beyond those that the catalogue marks.
everyday: [ketone, vit d3, sugars, creatine, pressure, k+, na+]
# Of the everyday words, these are a blood test with no more than a possible value: "potassium 6.9".
telling: [potassium, k, k+, sodium, na, na+, hb, bp, ast, alp, bun, trig, trigs, bicarb,
  sugar, sugars, glucose, bs, bg, calcium, magnesium, phosphate, phosphorus, cholesterol,
  folate, b12, vitamin b12, vit b12, vitamin d, vit d, vitamin d3, alt, creatine, ketones, bicarbonate, chloride]
# These are one only with a laboratory's unit, a word such as "level", or other results: "my protein is 90" is a diet.
seldom: [protein, total protein, alcohol, caffeine, insulin, thyroxine, fit, tag, gap, pressure, sat, bands]
# Words that are one slip from a test's name.
not_slips: [inulin, amylose, lactase, lactose, glucase, cooper, chlorine, platters, creative, creating, creation, ketonic]

# A later figure after one of these is no reading: "sugar 44, usually 110".
usual: [usually, normally, typically, normal, should be, average, ideally]
# "My kidney function is 38%".
called_a_percentage: [egfr]

bounds: {"<": "<", "<=": "<", "≤": "<", less than: "<", lower than: "<", under: "<", below: "<", upto: "<",
  bis: "<", "< or =": "<", "> or =": ">",
  ">": ">", ">=": ">", "≥": ">", more than: ">", greater than: ">", higher than: ">", over: ">", above: ">"}
range_words: [ref, reference, ref range, reference range, reference interval, range, normal, normal range, lab range]

multiples: {k: 10^3/uL, thousand: 10^3/uL, lakh: lakh/uL, lakhs: lakh/uL, lac: lakh/uL, lacs: lakh/uL}  # "platelets 18k"
# A figure before one of these is never a result.
counted: [kg, kgs, kilo, kilos, lb, lbs, pound, pounds, stone, oz, ounce, ounces, fl oz, cm, ft, feet, foot, inches, tsp,
  tbsp, teaspoon, teaspoons, tablespoon, tablespoons, spoons, cup, cups, cubes, kcal, cal, cals, calories, kj, times,
  tablet, tablets, pills, capsules, people, servings, portions, meals, stars, dollars, euros, quid, yo, y/o,
  am, pm, o'clock, male, female, out of]
# Nor is one before these, but it may stand within a result: "glucose 2 hours after lunch was 180".
durations: [points, min, mins, minute, minutes, h, hr, hrs, hour, hours, day, days, wk, wks, week, weeks, month, months, yr, yrs,
  year, years]
numbered: [type, stage, age, aged, grade, option, recipe, top, step, week, day]  # "type 2"
rates: [a day, per day, daily, each day, every day, a week, weekly, a meal, per meal, per serving, a serving, per portion]

# As they are dictated: "six point nine", "a hundred and forty".
spoken: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20,
  thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
after_spoken: [and, but, so, this, today, now, yesterday, last, after, before]  # what may follow a whole one

days_ago: {today: 0, this morning: 0, this afternoon: 0, this evening: 0, tonight: 0, just now: 0, right now: 0,
  this week: 0, this month: 0, yesterday: 1, yesterday morning: 1, yesterday evening: 1, last night: 1,
  day before yesterday: 2, the other day: 3, last week: 7, last month: 30, last year: 365}
days_in: {minute: 0, min: 0, hour: 0, hr: 0, day: 1, week: 7, wk: 7, fortnight: 14, month: 30.4, year: 365.25, yr: 365.25}
counts: {a: 1, an: 1, one: 1, two: 2, a couple of: 2, a couple: 2, couple of: 2, three: 3, a few: 3, few: 3, four: 4, several: 4,
  five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, eighteen: 18, half a: 0.5}
