# A plan beside the diary, and questions and changes once it stands. Today is Monday 1 March.

- name: today is planned from what the diary leaves
  turns:
    - {say: no allergies. 38 male 182cm 91kg, at: 2027-03-01T13:30:00+00:00}
    - {say: had a full english for breakfast and a big mac and fries for lunch, logged: true}
    - say: plan the rest of my day
      plan_days: 1
      day_max: {energy_kcal: 1050}
      day_min: {energy_kcal: 900}
      text_has: 'Lunch: already had'
    - {say: plan 3 days, text_has: 'Tuesday 2 March \(2,[678]'}
    - {say: push everything back a day, plan_days: 3, day_min: {energy_kcal: 2600}}

- name: what was eaten counts towards a medical limit
  turns:
    - {say: no allergies. my doctor said 2000 mg sodium a day, at: 2027-03-01T13:30:00+00:00}
    - {say: had a big mac and fries for lunch, logged: true}
    - {say: plan today, plan_days: 1, day_max: {sodium_mg: 750}, text_lacks: more than your daily limit}

- name: a limit that is spent leaves a plan, and a word of it
  turns:
    - {say: no allergies. i have high blood pressure, at: 2027-03-01T13:30:00+00:00}
    - {say: had 3 big macs for lunch, logged: true}
    - {say: plan today, plan_days: 1, text_has: more than your daily limit of sodium}

- name: a child's helpings are not cut for a large lunch
  turns:
    - {say: 'no allergies, im 15', at: 2027-03-01T13:30:00+00:00}
    - say: had 3 big macs for lunch
    - {say: plan today, plan_days: 1, text_lacks: smaller}

- name: once dinner is logged a plan starts tomorrow
  turns:
    - {say: no allergies. had pizza for dinner, logged: true}
    - {say: plan 3 days, text_has: Tuesday 2 to Thursday 4}

- name: a question changes no plan
  turns:
    - say: no allergies, i take warfarin. plan 3 days
    - {say: 'Should I eat more spinach to bring it down?', text_has: vitamin K, text_lacks: changed}
    - {say: hows the protein looking on day 2, text_has: g protein, text_lacks: changed}
    - {say: which day has the most salt, text_has: highest on}
    - {say: how much is it now, text_has: comes to about}
    - {say: set the potassium to 2500, text_lacks: '2,500 kcal'}

- name: a plan that is no longer on show can be searched and cut
  turns:
    - say: no allergies. plan 3 days, fish twice
    - say: something quick
    - {say: is there any fish left in the plan, text_has: These have fish}
    - say: something quick
    - {say: take out all the snacks, plan_days: 3, text_lacks: 'Snack:'}
    - {say: put snacks back, text_has: 'Snack:'}
    - {say: make the portions bigger, day_min: {energy_kcal: 2140}}

- name: two changes at once, and lists for some days
  turns:
    - {say: no allergies. plan 2 weeks of dinners for my wife and myself, text_has: for 2}
    - {say: swap mon and tue and make wednesday a curry, text_has: curry on Wednesday}
    - {say: whats the shopping for just the first week, text_has: Monday 1 to Sunday 7}
    - {say: shopping list without the stuff for friday, text_has: Thursday 4, text_lacks: Friday 5}
    - {say: scrap the whole thing and start again from thursday, text_has: Thursday 4 to Wednesday 10}

- name: a fridge is stocked, planned from and cleared out
  turns:
    - say: no allergies. in the fridge ive got half a cabbage, 6 eggs, and sausages that go off tomorrow
      text_has: cabbage.*eggs.*sausages
    - {say: plan me till sunday using that stuff up, plan_days: 7}
    - {say: sausages went in the bin, text_has: taken sausages off, text_lacks: leave that off}

- name: a menu takes a further wish, and is shopped for its table
  turns:
    - say: no allergies. 3 course menu for 6
    - {say: can the main be lamb, text_has: lamb}
    - {say: shopping list for that, text_has: serves 6, text_lacks: 'serves [24]'}

- name: one who may not diet is warned when a meal goes from every day
  turns:
    - {say: "no allergies. I'm a girl of 14"}
    - {say: plan 3 days}
    - {say: take out the snacks, text_lacks: still needed}
    - {say: "i dont want lunch on any day", text_has: "no longer covers lunch, but that food is still needed"}

- name: anyone else may leave a meal out of a plan
  turns:
    - {say: "no allergies. plan 3 days"}
    - {say: "i dont want lunch on any day", text_lacks: "Lunch:|still needed"}
