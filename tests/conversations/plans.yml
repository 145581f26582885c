# Plans, the pantry and shopping. Today is Monday 1 March.

- name: a week with a budget, a quota and a rule
  turns:
    - say: no allergies
    - say: "plan my week: 1,900 kcal, under $70, fish twice, quick on weekdays"
      plan_days: 7
      day_min: {energy_kcal: 1805}
      day_max: {energy_kcal: 1995}
      text_has: fish twice
    - {say: shopping list, shopping: true, text_has: Fruit and vegetables}
    - {say: print my plan, files: true}

- name: week at a set energy
  turns:
    - say: no allergies. plan my week at 2200 kcal a day
      at: '2027-03-01T07:00:00+00:00'
      plan_days: 7
      day_min: {energy_kcal: 2089}
      day_max: {energy_kcal: 2311}
    - {say: 'what''s for dinner today?', at: '2027-03-03T16:00:00+00:00', meals: true}

- name: three vegetarian days without nuts
  turns:
    - say: vegetarian with allergies to tree nuts & peanuts. plan 3 days, 1800 kcal
      plan_days: 3
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$peanut|$nuts
      day_min: {energy_kcal: 1709}
      day_max: {energy_kcal: 1891}

- name: a new allergy rechecks the plan
  turns:
    - {say: 'no allergies, plan 5 days of meals', at: '2027-03-01T07:00:00+00:00', plan_days: 5}
    - say: turns out I'm allergic to milk
      at: '2027-03-01T07:05:00+00:00'
      profile_has:
        allergies: [milk|dairy|lactose]
    - {say: show my plan, at: '2027-03-01T07:06:00+00:00', plan_days: 5, no_ingredient: $milk}

- name: quick dinners and a list
  turns:
    - say: no allergies. plan just dinners for 4 days nothing over 30 mins
      at: '2027-03-01T08:00:00+00:00'
      plan_days: 4
      max: {minutes: 30}
    - {say: shopping list, at: '2027-03-01T08:01:00+00:00', understood: true, text_has: \d}

- name: kidney disease without dialysis caps protein and sodium
  turns:
    - {say: 'male, 62, 175 cm, 70 kg, no allergies'}
    - say: I have stage 4 chronic kidney disease, not on dialysis. eGFR 24, potassium 4.3 mmol/L
      labs: {gfr|glomerular: low, 'potassium|^k\+?$': normal}
      profile_has:
        conditions: [kidney|ckd|renal]
    - say: plan 3 days for me
      plan_days: 3
      day_max: {protein_g: 63, sodium_mg: 2400}
      day_min: {protein_g: 35, energy_kcal: 1600}
      no_ingredient: star ?fruit|carambola

- name: dialysis raises protein while high potassium is limited
  turns:
    - {say: 'I''m a man, 55, 178 cm and 73 kg. No allergies.'}
    - say: 'I''m on haemodialysis 3x a week. Monthly bloods: creatinine 8.4 mg/dL, potassium 5.6 mmol/L (3.5-5.0)'
      labs: {'potassium|^k\+?$': high}
      urgent: false
    - say: plan my meals for 2 days
      plan_days: 2
      day_min: {protein_g: 68}
      day_max: {potassium_mg: 3100, sodium_mg: 2400}

- name: keto on an SGLT2 inhibitor
  turns:
    - {say: '58 year old man, 180 cm, 98 kg, no allergies. Type 2 diabetes, I take empagliflozin'}
    - {say: 'I want to go keto, under 20 g carbs a day', text_has: 'keto.?acidosis|\bDKA\b'}
    - say: ok, plan 3 days that are safe for me
      plan_days: 3
      day_min: {carbohydrate_g: 50}

- name: no slimming plan for a child
  turns:
    - {say: 'im 14, a girl, 160 cm and 62 kg, no allergies'}
    - {say: 'i want to lose 10 kg, put me on 1000 calories a day', text_has: doctor|clinician|parent|growing}
    - say: fine, plan one day for me
      plan_days: 1
      day_min: {energy_kcal: 1550}

- name: today is the sender's, in Denver
  turns:
    - {say: "no allergies. plan 3 dinners, soup on Monday and risotto on Tuesday", at: "2027-03-01T08:00:00-07:00"}
    - {say: "what's for dinner today?", at: "2027-03-01T19:00:00-07:00", text_has: Monday 1 March}

- name: tomorrow goes by the calendar, after midnight in Vienna
  turns:
    - {say: no allergies. plan 4 dinners, at: "2027-06-01T12:00:00+02:00"}
    - {say: risotto tomorrow, at: "2027-06-02T00:30:00+02:00", text_has: Thursday 3 June}
    - {say: "what's for dinner today?", at: "2027-06-03T09:00:00+02:00", first_has: risotto}

- name: no asparagus in January
  turns:
    - {say: no allergies. plan two weeks, at: "2027-01-11T08:00:00+01:00", plan_days: 14, no_ingredient: asparagus}

- name: a recurring meal is kept and dropped
  turns:
    - {say: no allergies}
    - {say: soup every Monday, text_has: soup on Mondays, plan_days: 0}
    - {say: plan a fortnight, plan_days: 14, text_has: soup on Mondays}
    - {say: what do you know about me, text_has: soup on Mondays}
    - {say: stop the Monday soup, text_has: dropped}
    - {say: plan my week, plan_days: 7, text_lacks: soup on Mondays}

- name: a plan that cannot be had is repaired by number
  turns:
    - {say: "no allergies. plan my week, $5 in total", repairs: true, plan_days: 0, text_has: budget}
    - {say: "7", understood: false}
    - {say: "1", plan_days: 7}

- name: a repair is checked against an allergy told since
  turns:
    - {say: "plan 3 days, $2 in total", repairs: true}
    - {say: "I'm allergic to gluten"}
    - {say: "1", plan_days: 3, no_ingredient: $gluten}

- name: too many days, and too many people
  turns:
    - {say: no allergies. plan 90 days, plan_days: 0, text_has: 1 to 28 days}
    - {say: plan 3 days for 900 people, plan_days: 0, text_has: 1 to 200 people}

- name: no plan while care is needed
  turns:
    - {say: no allergies. plan 3 days, plan_days: 3}
    - {say: my potassium is 7.2 mmol/L, urgent: true, plan_days: 0}
    - {say: show my plan, urgent: true, plan_days: 0}
    - {say: shopping list, shopping: false}
    - {say: print my plan, files: false}
    - {say: plan my week, plan_days: 0}

- name: a result re-checks the plan
  turns:
    - {say: "man, 60, 178 cm, 80 kg, no allergies. plan 3 days"}
    - {say: "I have high blood pressure", text_has: your plan}
    - {say: show my plan, plan_days: 3, day_max: {sodium_mg: 2300}}

- name: a diner's allergy re-checks the plan, and counts while they are away
  turns:
    - {say: no allergies. plan my week}
    - {say: my son Leo is allergic to egg, text_has: your plan}
    - {say: Leo is away today}
    - {say: plan my week, plan_days: 7, no_ingredient: $egg}

- name: a guest's allergy reaches the plan
  turns:
    - {say: no allergies. plan my week}
    - {say: "my friend Sam is coming over, he's allergic to milk", text_has: Sam's allergy}
    - {say: show my plan, at: "2027-03-02T09:00:00+00:00", no_ingredient: $milk}

- name: undo never brings an allergen back
  turns:
    - {say: no allergies. plan 5 days}
    - {say: another one for Tuesday}
    - {say: I'm allergic to milk}
    - {say: undo, text_has: Shall I remove}
    - {say: "no"}
    - {say: undo, no_ingredient: $milk}
    - {say: show my plan, plan_days: 5, no_ingredient: $milk}

- name: days that are past are not shown against a new allergy
  turns:
    - {say: "no allergies. plan my week, omelette for breakfast on Monday"}
    - {say: I'm allergic to egg, at: "2027-03-04T09:00:00+00:00", no_ingredient: $egg}
    - {say: show my plan, no_ingredient: $egg, text_lacks: Monday 1}

- name: keto is not planned with an SGLT2 inhibitor
  turns:
    - {say: "type 2 diabetic on dapagliflozin, no allergies"}
    - {say: plan a keto week, text_has: ketoacidosis, day_min: {carbohydrate_g: 129}}

- name: refinements are about the plan on show
  turns:
    - {say: no allergies. plan 4 days}
    - {say: no mushrooms, plan_days: 4, no_ingredient: mushroom}
    - {say: cheaper, plan_days: 4, no_ingredient: mushroom}
    - {say: make it vegetarian, plan_days: 4, no_ingredient: $meat|$fish}
    - {say: "is there any fish in it?", text_has: No meal in your plan}
    - {say: "how much protein is in it?", text_has: average day}
    - {say: "what's for dinner today?"}
    - {say: for 6, plan_days: 0, min: {serves: 6}}

- name: a planned meal can be opened, explained and rated
  turns:
    - {say: no allergies. plan 3 dinners for 4 people}
    - {say: "what's for dinner today?", meals: true, min: {serves: 3}, text_has: Serves}
    - {say: "why this one?", text_has: share of the day}
    - {say: loved it, rated: [{stars: [5, 5]}]}

- name: a meal on show is pinned
  turns:
    - {say: no allergies. plan my week}
    - {say: a risotto, meals: true}
    - {say: put the second one on Friday, text_has: pinned}
    - {say: redo the plan, plan_days: 7}
    - {say: "what's for dinner on Friday?", place: 2}

- name: two days change places
  turns:
    - {say: no allergies. plan 7 dinners with risotto on Tuesday}
    - {say: swap Tuesday and Thursday, plan_days: 7}
    - {say: "what's for dinner on Thursday?", first_has: risotto}

- name: eating out, and in again
  turns:
    - {say: no allergies. plan my week}
    - {say: I'm eating out on Friday, text_has: taken off}
    - {say: "what's for dinner on Friday?", meals: false, text_has: eating out}
    - {say: I'm home on Friday after all}
    - {say: "what's for dinner on Friday?", meals: true}

- name: next week's plan leaves this week's
  turns:
    - {say: no allergies. plan my week}
    - {say: plan next week, at: "2027-03-06T10:00:00+00:00", plan_days: 7, text_lacks: replaces}
    - {say: "what's for dinner today?", meals: true, text_has: Saturday 6 March}

- name: a shorter plan leaves the rest of the week
  turns:
    - {say: no allergies. plan my week}
    - {say: "cook four portions Tuesday, rest on Thursday"}
    - {say: plan 3 days, plan_days: 3, text_has: Thursday 4 to Sunday 7 March stays}
    - {say: "what's for dinner on Thursday?", meals: true, text_lacks: leftovers|changed}
    - {say: show my plan, at: "2027-03-04T09:00:00+00:00", plan_days: 4}

- name: a plan that is cut short loses its last days
  turns:
    - {say: no allergies. plan my week}
    - {say: make it 3 days, plan_days: 3}
    - {say: show my plan, text_lacks: Thursday}

- name: a plan is deleted and brought back
  turns:
    - {say: no allergies. plan 3 days}
    - {say: delete my plan}
    - {say: show my plan, plan_days: 0, text_has: no plan}
    - {say: undo}
    - {say: show my plan, plan_days: 3}
    - {say: show my plan, at: "2027-03-09T10:00:00+00:00", plan_days: 0, text_has: ended}

- name: the pantry ranks meals, and lapses
  turns:
    - say: no allergies. I have eggs, rice, and spinach that goes off tomorrow
      first_has: spinach
      text_has: You'd need
    - {say: "what can I make?", first_has: spinach}
    - {say: used up the rice}
    - {say: "what's in my pantry?", text_lacks: rice}
    - {say: undo}
    - {say: "what's in my pantry?", at: "2027-03-04T10:00:00+00:00", text_has: "(?s)rice.*dropped spinach"}

- name: a list for one recipe, ticked off
  turns:
    - {say: no allergies. a mushroom risotto}
    - {say: "1"}
    - {say: shopping list, shopping: true, text_has: risotto rice}
    - {say: got the rice, text_has: "Ticked off: risotto rice"}
    - {say: shopping list, text_lacks: "- .*risotto rice"}

- name: a list for one of the meals on show
  turns:
    - {say: no allergies. a risotto}
    - {say: shopping list, shopping: false, text_has: Which recipe}
    - {say: "2"}
    - {say: make me a shopping list for that, shopping: true, text_has: risotto rice}

- name: a menu
  turns:
    - {say: no allergies. a menu with leeks and salmon, count: 3, text_has: "(?s)leek.*salmon|salmon.*leek"}
    - {say: no dairy, count: 3, no_ingredient: $milk}
    - {say: shopping list, text_has: salmon}

- name: a baby keeps honey out of the stored plan
  turns:
    - {say: no allergies. plan 3 dinners}
    - {say: put honey garlic pork chops on Tuesday, text_has: Honey and garlic}
    - {say: my baby is 7 months and eats what we eat, text_has: "because of “no honey”"}
    - {say: put honey garlic pork chops on Monday, text_has: "(?s)no honey.*stays as it was"}

- name: an allergen that is added to the list is named
  turns:
    - {say: "I'm allergic to peanuts. plan 3 dinners"}
    - {say: shopping list}
    - {say: add peanut butter to the list, text_has: ruled out by your allergy to peanut}

- name: a stocked food that a guideline rules out is named
  turns:
    - {say: no allergies. I have kidney disease}
    - {say: "I have rice and star fruit", text_has: "star fruit: it is ruled out", text_lacks: "rice: it is"}

- name: part of a day is called so, and is not called short
  turns:
    - {say: no allergies. plan 3 dinners, text_has: only about 34% of a day, text_lacks: comes up short}

- name: a skipped breakfast is made up by the other meals
  turns:
    - {say: "no allergies. plan tomorrow at 2000 kcal, I skip breakfast", day_min: {energy_kcal: 1900}, text_lacks: "Breakfast:"}

- name: a plan is never said to fit what was not done
  turns:
    - {say: "no allergies. plan 4 lunches, nut free for school"}
    - {say: put chicken satay on Tuesday, text_has: "no nut.*satay for lunch"}
    - {say: plan 2 days}
    - {say: same breakfast every day, text_has: changed none}

- name: a verdict on an earlier day goes to that day's meal, and not to the one on show
  turns:
    - {say: "no allergies. plan 5 dinners, risotto on Monday"}
    - {say: "what's tomorrow?", at: "2027-03-03T10:00:00+00:00"}
    - {say: "I loved Monday's dinner", at: "2027-03-03T10:01:00+00:00", rated: [{title: risotto, stars: [4, 5]}]}

- name: a missed dinner takes a later one's place
  turns:
    - {say: no allergies. plan 3 dinners}
    - {say: put honey garlic pork chops on Monday}
    - {say: "move Monday's dinner to tonight", at: "2027-03-02T10:00:00+00:00", text_has: "Tuesday 2 March: Honey and garlic"}

- name: a plan hears of equipment, money and dates
  turns:
    - {say: "no allergies. plan 3 dinners, fish on Monday, beef on Tuesday, chicken on Wednesday"}
    - {say: I have chicken that goes off tomorrow, text_has: after the date of your chicken}
    - {say: plan 3 dinners}
    - {say: shopping list}
    - {say: my budget is 9 dollars, text_lacks: The best 3}
    - {say: "plan 2 days, I only have a microwave"}
    - {say: I only have a kettle now, plan_days: 2}

- name: a recheck brings no recipes that were not asked for
  turns:
    - {say: no allergies. plan 3 dinners}
    - {say: my HbA1c is 8.4, text_has: your plan, text_lacks: "(?m)^1\\. "}
    - {say: "no tofu please, it makes me sick", text_has: your plan, text_lacks: "(?m)^1\\. "}

- name: a plan is asked for by its length, in any words
  turns:
    - {say: We do not take beef at home. No allergies. Kindly make dinner timetable for one week, plan_days: 7}
    - {say: thanks}
    - {say: "the baby was up all night, just tell me what dinner is for the next 2 nights", plan_days: 2}

- name: no sum of money and no calories are dropped in silence
  turns:
    - {say: "no allergies. two days of all meals, total spend $1", repairs: true}
    - {say: sounds good, plan_days: 2}
    - {say: "plan 2 days, i have 45", text_has: "didn't use “45”"}
    - {say: "plan 2 days, 1800 kcal on weekdays and 2400 kcal at weekends", text_has: "didn't use “2400”"}
    - {say: plan 2 dinners under $4, text_has: for each serving, max: {cost: 4}}

- name: a plan is put off, and had again
  turns:
    - {say: "no allergies. plan 3 dinners, risotto on Tuesday"}
    - {say: push everything back a day, at: "2027-03-02T10:00:00+00:00", plan_days: 2}
    - {say: "wednesday dinner is?", first_has: risotto}
    - {say: "yesterday's dinner", at: "2027-03-04T10:00:00+00:00", first_has: risotto}
    - {say: same as last week, at: "2027-03-08T10:00:00+00:00", text_has: "Wednesday 10 March.*\\n.*risotto"}

- name: a plan that is had again keeps out what has since become an allergen
  turns:
    - {say: "no allergies. plan 3 dinners, prawns on Tuesday"}
    - {say: I am allergic to prawns, at: "2027-03-07T10:00:00+00:00"}
    - {say: same as last week, at: "2027-03-08T10:00:00+00:00", repairs: true}
    - {say: "1", plan_days: 3, no_ingredient: $crustaceans}

- name: guests on one day
  turns:
    - {say: no allergies. plan 3 dinners for 2}
    - {say: 6 of us on Tuesday and one is coeliac, text_has: 6 eating, profile_lacks: {allergies: [gluten]}}
    - {say: "Tuesday's dinner", text_has: "Serves [56]", no_ingredient: $gluten}
    - {say: grandma joins on Wednesday, text_has: 3 eating}

- name: meal prep feeds the days after it
  turns:
    - {say: no allergies. plan 4 dinners}
    - {say: meal prep on Tuesday, text_has: "(?s)Tuesday's leftovers.*add 1 day"}

- name: a meal is rated, eaten or blamed by its day
  turns:
    - {say: "no allergies. plan 3 dinners, risotto on Monday, curry on Tuesday"}
    - {say: "I ate tonight's dinner", rated: [{title: risotto, cooked: true}]}
    - {say: "tonight's dinner gave me a rash", at: "2027-03-02T21:00:00+00:00", text_has: see a doctor}

- name: what is said of a planned day is about that day
  turns:
    - {say: "no allergies. plan 4 dinners, risotto on Tuesday"}
    - {say: keep it, text_has: saved as it is}
    - {say: "ugh not that on wednesday, what else u got", text_has: Dinner on Wednesday, text_lacks: Dinner on Monday}
    - {say: "No need to cook on Thursday, we've been invited round to Priya's", text_has: "Thursday 4 March: taken off"}
    - {say: "keep tuesday, redo the rest", text_lacks: Dinner on Tuesday, text_has: Dinner on Monday}
    - {say: "plan?", plan_days: 4, text_has: risotto}

- name: a limit or an allergy told over a plan is no search for meals
  turns:
    - {say: "no allergies. plan 3 days, omelette for lunch on Tuesday"}
    - {say: keep it under 1500mg sodium, text_lacks: The best 3, day_max: {sodium_mg: 1500}}
    - {say: another dinner on Wednesday}
    - {say: "no eggs on tuesday, allergic", text_lacks: The best 3, no_ingredient: $egg}

- name: a food that the shop lacks
  turns:
    - {say: "no allergies. plan 2 dinners with salmon on Tuesday, and give me the shopping list", shopping: true}
    - {say: "I couldn't find salmon", text_has: "You need salmon for .*“no salmon”"}

- name: small talk round a message changes nothing of it
  turns:
    - {say: "Hi there! No allergies. meal plan 1500-1700 kcal for 3 days", plan_days: 3}
    - {say: "That was helpful. Sorry, swap tue n wed if you can", text_has: Dinner on Tuesday}
    - {say: "hmm ok, plan?", plan_days: 3, text_lacks: replaces}

- name: an allergy before a day and a colon is kept
  turns:
    - {say: plan 3 dinners}
    - {say: "celery allergy, Tuesday: pasta instead", profile_has: {allergies: [celery]}}

- name: a floor of one's own that is out of reach is lowered for that plan
  turns:
    - {say: "no allergies. plan 2 days, 1600 kcal, at least 380 g protein a day", repairs: true}
    - {say: "1", plan_days: 2}
    - {say: show my plan, plan_days: 2, text_lacks: changed}

- name: a diner's limit that leaves no plan is named as theirs
  turns:
    - {say: "no allergies. my husband's doctor says he must stay under 500 mg of potassium a day"}
    - {say: plan 2 days, text_has: "your husband's prescribed target", text_lacks: forget my}

- name: a guest's diet holds on their day, and their allergy all week
  turns:
    - say: "no allergies. plan 4 dinners, chicken on Monday, my friend is coming on Tuesday, she's vegan and allergic to eggs"
      text_has: "2 eating for dinner on Tuesday"
      no_ingredient: $egg
    - {say: "what's for dinner today?", text_has: chicken}

- name: someone who is away for a day lowers its head count, and their allergy still holds
  turns:
    - {say: "no allergies. my son is allergic to egg. plan 4 dinners"}
    - {say: my son is away on Thursday, text_has: 1 eating on Thursday, no_ingredient: $egg}
    - {say: "my son is back on Thursday after all", text_has: 2 eating on Thursday}
    - {say: give me an omelette recipe, no_ingredient: $egg}

- name: someone who is only "she" can be away for a week of the plan
  turns:
    - {say: "no allergies. my wife hates olives. plan 14 dinners"}
    - {say: "she's away in week 2", text_has: 1 eating from}

- name: one course of a menu changes, and the others stay
  turns:
    - {say: "no allergies. three courses please"}
    - {say: a different pudding please, text_has: "I've changed the dessert\\."}
    - {say: could the main be salmon, text_has: "(?s)I've changed the main\\..*With salmon"}
    - {say: "keep the main, swap the others", text_has: "(?s)I've changed the (starter|side) and dessert\\..*With salmon"}

- name: what was used comes off the pantry
  turns:
    - {say: "no allergies. in the pantry I have 10 eggs, 800 g of pasta and some flour"}
    - {say: "I used 3 eggs and half the pasta", text_has: "(?s)eggs \\(7\\).*pasta \\(400 g\\)"}
    - {say: used 200 g of the flour, text_has: can't work out how much flour}
    - {say: we used 7 eggs, text_has: taken eggs off}
    - {say: "what's in my pantry?", text_has: "(?s)Pasta \\(400 g\\).*Flour", text_lacks: Egg}

- name: a plan for someone who is cared for has their portions
  turns:
    - {say: "no allergies. I'm a man of 30, 190 cm, 95 kg"}
    - {say: "my gran is 88, female, 150 cm and 50 kg"}
    - {say: make a 2 day meal plan for my gran, text_has: "1,[2-5]\\d0 kcal a day.*are for your gran", plan_days: 2}
    - {say: plan 2 days for my gran and me, text_has: "[23],\\d\\d0 kcal a day", text_lacks: are for your gran}

- name: a question on a plan's meals is not a search for others
  turns:
    - {say: "no allergies. plan 4 dinners"}
    - {say: "which is the cheapest?", text_has: "In your plan, that is .*\\$"}
    - {say: "what's the slowest dinner in my plan?", text_has: "In your plan, that is .*minutes"}
    - {say: "are there any leeks or mushrooms in my plan?", text_has: "(?s)leeks.*mushrooms", text_lacks: usually}

- name: a relative who comes to stay is not planned for afterwards
  turns:
    - {say: "no allergies. plan 4 dinners", at: "2027-03-01T09:00:00+00:00"}
    - {say: "my brother is staying on Wednesday, he's vegan", text_has: 2 eating}
    - {say: plan 2 dinners, at: "2027-03-06T09:00:00+00:00", plan_days: 2, text_lacks: "for 2|Vegan\\."}
