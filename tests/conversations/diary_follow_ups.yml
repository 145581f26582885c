# Model-written. Putting the diary right, adding to it, and asking about one thing in it.
- name: the evening meal is dinner
  turns:
    - {say: my evening meal was a cheese sandwich, at: 2027-03-01T15:00:00+00:00, text_has: for dinner}
    - {say: had soup as my midday meal, text_has: for lunch}

- name: a rambling day with a meal skipped
  turns:
    - {say: "skipped breakfast, grabbed a latte around 11, then had ramen for lunch", logged_has: [latte, ramen], meals: false}

- name: it is the food just named, though that was never logged
  turns:
    - say: had ramen for lunch
    - say: scrap the muffin, I didn't eat it in the end
    - {say: "what did I eat today?", diary: [ramen]}

- name: distance and time after commas
  turns:
    - {say: "cycled to work, 12km, about 35 mins", text_has: '12 km, 35 minutes', meals: false}

- name: exercise is added up
  turns:
    - {say: swam for 20 minutes and had a banana, at: 2027-03-01T09:00:00+00:00}
    - {say: walked for 40 minutes, at: 2027-03-02T09:00:00+00:00}
    - {say: "how much exercise have I done this week?", text_has: 'In all: 60 minutes', text_lacks: banana}
    - {say: "how many calories did I burn today?", text_has: 'In all: 40 minutes, about \d+ kcal'}

- name: a child's exercise has no calories
  turns:
    - say: I'm 14
    - say: ran for 20 minutes
    - {say: "how many calories did I burn today?", text_has: 20 minutes, text_lacks: kcal}

- name: how often a food is had
  turns:
    - {say: had a beer, at: 2027-03-01T19:00:00+00:00}
    - {say: had chicken curry for dinner, at: 2027-03-02T19:00:00+00:00}
    - {say: "how often do I drink beer?", text_has: 1 of the 2 days.*1 March|1 of the 2 days.*yesterday}
    - {say: "when did I last have chicken soup?", text_has: no chicken soup}

- name: tea is the drink where one is logged
  turns:
    - {say: had tea and toast for breakfast, at: 2027-03-01T08:00:00+00:00}
    - say: swap the tea for coffee
    - {say: the toast had jam on it, logged_has: [jam], text_has: for breakfast}
    - {say: add a banana to breakfast, logged_has: [banana], meals: false}
    - {say: "what did I eat today?", diary: ['breakfast: .*toast', 'breakfast: .*coffee', 'breakfast: .*jam', 'breakfast: .*banana']}
    - {say: wipe everything from today, text_has: Removed}

- name: a remark on a food adds nothing
  turns:
    - say: had soup for lunch
    - {say: it had too much salt in it, logged: false}

- name: moved to last night is moved to dinner
  turns:
    - {say: ate 2 slices of pizza, at: 2027-03-01T13:00:00+00:00}
    - {say: move the pizza to last night, text_has: dinner yesterday}

- name: a day that is shown can be corrected
  turns:
    - {say: had a kebab and 4 pints, at: 2027-03-01T22:00:00+00:00}
    - {say: what did I eat yesterday, at: 2027-03-02T09:00:00+00:00}
    - {say: it was 5 pints tbh, text_has: 'yesterday:\s+- 5 pints'}

- name: a meal's total does not count its foods twice
  turns:
    - {say: for lunch I had a cheese sandwich and an apple}
    - {say: lunch was 600 calories, logged_kcal: [100, 220], text_has: "So far today: 600 kcal"}
    - {say: lunch was 300 calories, text_has: added nothing}
    - {say: log 100 calories for lunch, text_has: "So far today: 700 kcal"}

- name: asking what a nutrient is like
  turns:
    - {say: had ramen for lunch}
    - {say: "what's my protein like", text_has: 'Protein \d+ g'}

- name: a total is corrected by a bare figure
  turns:
    - {say: log 500 calories for lunch, text_lacks: remove the}
    - {say: change lunch to 650, logged_kcal: [650, 650]}

- name: half a portion of what was cooked
  turns:
    - say: no allergies, give me a quick dinner
    - {say: made the second one and ate about half a portion, text_has: ½ serving}

- name: a bare figure corrects the weight or waist just told
  turns:
    - say: 82.4 kg this morning
    - {say: sorry 84.2, text_has: 84.2 kg}
    - say: waist 91 cm
    - {say: "oops, 93", text_has: waist of 93 cm}
    - say: I'm 43
    - {say: sorry 85, text_lacks: kg|cm}
    - {say: "what's my weight?", text_has: 84.2 kg}

- name: the weight of a day
  turns:
    - {say: weight 180 lbs, at: 2027-03-01T08:00:00+00:00}
    - {say: weight 178 lbs, at: 2027-03-08T08:00:00+00:00}
    - {say: "what did I weigh on 2 March?", at: 2027-03-10T08:00:00+00:00, text_has: nearest weigh-in was 180 lb}
    - {say: "how much have I lost?", text_has: 2 lb less, text_lacks: no results}
    - {say: remove monday's weight, text_has: removed 178 lb}

- name: no weight is asked of someone with an eating disorder
  turns:
    - say: I have anorexia
    - {say: show my weight chart, text_has: don't chart, text_lacks: Tell me one}

- name: a goal to lose so much waits for the weight
  turns:
    - say: I want to lose 5 kilos
    - {say: "I'm 34, female, 165 cm and 74 kg", text_has: down to 69 kg}

- name: a goal that waited is still refused
  turns:
    - say: I want to lose 5 kilos
    - {say: "I'm 34, female, 170 cm and 55 kg", text_lacks: down to}

- name: the check-in is moved straight after it is set
  turns:
    - say: check in with me on fridays at 9am
    - {say: actually make it saturdays, text_has: Saturday at 09:00}

- name: how to keep or import a diary
  turns:
    - {say: "can I import my myfitnesspal data?", text_has: Send me the export}
    - {say: "how do I log food?", text_has: Just tell me}

- name: whether someone eats enough is their week
  turns:
    - say: my dad had soup for lunch
    - {say: "is he eating enough?", text_has: "father's diary, "}

- name: sugar and salt are nutrients in a question
  turns:
    - say: had an apple
    - {say: "how much sugar was that?", text_has: 'sugars? \d+ g'}
    - {say: "and salt?", text_has: 'sodium \d+ mg'}

- name: a part of a dish does not remove the dish
  turns:
    - say: had a burger and fries
    - say: remove the burger bun
    - {say: "what did I eat today?", diary: [burger, fries]}

- name: another kind of the same food
  turns:
    - {say: "lunch today - lasagne, can of coke", logged_has: [lasagn, cola], meals: false}
    - {say: coke was diet, logged_kcal: [0, 15]}
    - {say: the lasagne was lovely, logged: false}

- name: the day is named before the eating
  turns:
    - {say: last night we went out and i ended up having a curry, at: 2027-03-02T09:00:00+00:00, text_has: dinner yesterday}

- name: terse follow-ups
  turns:
    - {say: "just had my evening meal: toast", logged_has: [toast]}
    - {say: 2 slices, text_has: 'Corrected.*\s+- 2 slices'}
    - say: had an apple
    - say: had an apple
    - say: oops logged that twice
    - {say: "total?", diary: [toast, apple]}

- name: eat is past only with a day
  turns:
    - {say: today i eat 2 banana, logged_has: [banana]}
    - {say: i eat toast for breakfast, logged: false}

- name: a goal among body figures
  turns:
    - {say: "female, 29, 168cm, 70kg, want to get to 64 by summer", text_has: down to 64 kg}
    - {say: add 150 min exercise a week to that, text_has: 64 kg and exercise 150}

- name: a goal in a sentence of its own
  turns:
    - {say: i want to lose 20kg in a month. im 30 male 175cm 100kg, text_has: '(?s)down to 80 kg.*as fast as guidelines'}

- name: what someone else went on to have is not the speaker's
  turns:
    - say: grandad popped round and had some custard
    - {say: grandad drank half a nutriblox, text_has: don't know “nutriblox”}
    - {say: "what did I eat today?", text_has: Your diary is empty}

- name: a way of cooking, and a bare figure for exercise
  turns:
    - say: had eggs for breakfast
    - {say: they were fried, logged_has: [fried]}
    - say: rowed for 20 mins
    - {say: the rowing was 25, text_has: 25 minutes}

- name: a day by its name, and what is left
  turns:
    - {say: tea was a jacket potato with tuna, at: 2027-03-01T20:00:00+00:00, text_has: for dinner}
    - {say: whats left for the day, text_has: which leaves, meals: false}
    - {say: show monday, at: 2027-03-03T09:00:00+00:00, text_has: jacket potato}

- name: the way to a goal needs no food diary
  turns:
    - say: my target weight is 70kg. currently 82kg
    - {say: "how far am I from my goal?", text_has: 12 kg}

- name: the check-in is ended straight after it is set
  turns:
    - say: check in with me every Sunday
    - {say: turn that off, text_has: stopped}

- name: the way back is more exercise, and no undoing
  turns:
    - say: cycled 5 km to work yesterday
    - {say: and back again, text_has: '(?s)Logged yesterday.*Cycling, 5 km'}
    - {say: go back, text_has: Undone}

- name: a part that is left before the dish is named is owned up to
  turns:
    - {say: "left the bun, ate the burger", logged_has: [burger], text_has: nor taken it off}
    - {say: "what did I eat today?", diary: [burger]}
    - {say: "didn't eat the pastry, ate the pie", text_has: pastry, meals: false}

- name: a part that is left after the dish is logged is owned up to
  turns:
    - say: had a burger
    - {say: left the bun, text_has: haven't taken the “bun” off the burger}

- name: naming a refused meal rates nothing
  turns:
    - say: my daughter refused her dinner
    - {say: it was macaroni cheese, rated: [], logged: false, text_has: haven't logged or rated}

- name: counted food is no answer on allergies
  turns:
    - {say: dinner ideas, text_has: any food allergies}
    - {say: 2 eggs, logged_has: [egg], profile_lacks: {allergies: [egg]}}

- name: food with a meal is no answer on allergies
  turns:
    - {say: dinner ideas, text_has: any food allergies}
    - {say: "midnight snack, cornflakes", profile_lacks: {allergies: [cornflakes]}}

- name: counted allergies are still allergies
  turns:
    - say: dinner ideas
    - {say: "2 things, eggs and milk", logged: false, profile_has: {allergies: [egg, milk]}}

- name: foods without a verb
  turns:
    - {say: "lunch, 2 eggs", logged_has: [egg], text_has: for lunch}
    - {say: "midnight snack, cornflakes", logged: true, text_has: Cornflakes}
    - {say: 3 biscuits at 3pm, logged: true}
    - {say: eggs, logged: false, meals: true}

- name: what was cooked and then eaten, and seconds
  turns:
    - {say: went back for seconds, logged: false, text_has: What did you have}
    - {say: made soup and had a bowl, text_has: 1 bowl of soup, meals: false}
    - {say: went back for seconds, logged_has: [soup]}
    - {say: cooked chilli last night and had two bowls, text_has: '(?s)yesterday.*2 bowls', meals: false}
    - {say: "what did I eat yesterday?", diary: [2 bowls]}
    - {say: "made pancakes for the kids, they ate them all", text_has: Logged for your children}
    - {say: made soup and froze it, logged: false}

- name: someone who barely ate is asked after
  turns:
    - {say: hubby barely ate anything today, logged: false, text_has: What did they have}
    - {say: he had some toast, text_has: Logged for your husband}
    - {say: nan had soup, text_has: Logged for your grandmother}

- name: a chart after an entry is of the week
  turns:
    - say: had toast
    - {say: chart please, text_has: Your diary}

- name: a weekday beside a dish logs nothing
  turns:
    - {say: friday pizza, logged: false}
    - {user: bo, say: tuesday curry, logged: false, meals: true}
    - {user: cy, say: last friday pizza, logged_has: [pizza]}
