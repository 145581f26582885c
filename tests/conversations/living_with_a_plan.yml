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

- name: everyday words drop or change one day's meal
  turns:
    - {say: no allergies. plan 6 dinners, at: 2027-03-01T10:00:00+00:00}
    - {say: bin off tuesdays one, text_has: 'Tuesday 2 March: taken off'}
    - {say: lose the weds meal, text_has: 'Wednesday 3 March: taken off'}
    - {say: kids wont eat the one on friday, text_has: Friday.*in place of}
    - {say: change the thurs one to something with chicken, text_has: chicken on Thursday}
    - {say: move thursday to monday, text_has: in place of, text_lacks: Tuesday|Wednesday}
    - {say: no the dinner sorry, text_lacks: taken off|leaves no meal}
    - {say: something easier on sat, repairs: false}

- name: an absence has an end or a length
  turns:
    - {say: "no allergies. plan dinners this week, away til weds", at: 2027-03-01T10:00:00+00:00, plan_days: 7, text_has: 'Tuesday 2 March\n.*eating out\s+Wednesday 3 March \('}
    - {say: im off to spain on friday for a week, text_has: 'Friday.*off\n.*Saturday.*off\n.*Sunday.*off', text_lacks: isn't in your plan}

- name: three days in a row are a list, and no run
  turns:
    - {say: no allergies. plan 5 dinners, at: 2027-03-01T10:00:00+00:00}
    - {say: im out mon weds fri, text_has: 'Monday.*off\n.*Wednesday.*off\n.*Friday.*off'}

- name: asking to see some meals removes no other
  turns:
    - {say: no allergies. plan 2 days, at: 2027-03-01T10:00:00+00:00}
    - {say: send me just the dinners}
    - {say: show my plan, text_has: Breakfast}

- name: a budget and a head count told earlier reach the plan
  turns:
    - {say: no allergies, at: 2027-03-01T10:00:00+00:00}
    - {say: ive only got 60 quid for the week, meals: false, text_has: 60.00 a week}
    - {say: theres 4 of us}
    - {say: plan my dinners, text_has: 'for 4:.*Within \$60.00'}
    - {say: forget the budget, text_has: dropped}
    - {say: plan 2 dinners, text_lacks: Within}

- name: what one dinner may cost is no budget for a week
  turns:
    - {say: "no allergies. what can i make for dinner, my budget is $8", meals: true, text_lacks: a week}

- name: a household is counted from its members
  turns:
    - {say: "no allergies. plan 2 dinners, me hubby and 2 kids", at: 2027-03-01T10:00:00+00:00, text_has: 'for 4:'}
    - {say: hubby's working late tomorrow so just me and the kids, text_has: 3 eating, text_lacks: for 1\b}
    - {say: for a family of five, text_has: for 5}

- name: a plan keeps loose words, or says that it did not
  turns:
    - {say: no allergies. plan 2 soft dinners, text_has: Soft-food}
    - {say: plan 2 plain dinners, text_has: Soothing, text_lacks: didn't plan}
    - {say: "plan 2 dinners, nothing foreign, good for my skin", text_has: didn't plan for “skin” or “nothing foreign”}
    - {say: help me figure out what to eat next week, plan_days: 7, text_lacks: didn't plan}

- name: a menu keeps its courses when its guests change
  turns:
    - {say: "no allergies. having 5 friends over, want to do starter main and pud. one's veggie", text_has: 'for 6:', profile_lacks: {diets: [vegetarian]}, no_ingredient: $meat}
    - {say: now it's 8 people, count: 3, text_lacks: changed, min: {serves: 8}, max: {serves: 8}}
    - {say: shopping list, shopping: true}
    - {say: 2 more coming, count: 3, min: {serves: 10}}
    - {say: recipe for the main, count: 1, text_has: Serves 10}
    - {say: back to the menu, count: 3}

- name: a list on show takes short words
  turns:
    - {say: no allergies. plan 2 dinners with risotto tomorrow, at: 2027-03-01T10:00:00+00:00}
    - {say: shopping list}
    - {say: add loo roll and bin bags, text_has: 'Added: loo roll and bin bags'}
    - {say: do i need rice, text_has: You need .*rice.* for .*risotto}
    - {say: take off the rice, text_has: 'Ticked off: .*rice'}
    - {say: remove the loo roll, text_has: 'Ticked off: loo roll'}
    - {say: add cat food please, text_has: 'Added: cat food\.'}
    - {say: i dont need a list, text_lacks: in place of}
    - {say: shopping list}
    - {say: i need to know what to buy, text_lacks: Added}
    - {say: i need a holiday, text_lacks: Added}
    - {say: remove my data, text_lacks: Not on the list}

- name: a planned meal that is open can be turned down
  turns:
    - {say: no allergies. plan 4 dinners, at: 2027-03-01T10:00:00+00:00}
    - {say: whats on wednesday}
    - {say: can i make it for 6, text_has: Serves 6, text_lacks: changed}
    - {say: swap it for a curry, text_has: 'curry for dinner on Wednesday'}
    - {say: is thursday quick, text_lacks: changed}
    - {say: hmm the kids wont touch that, text_has: Thursday.*in place of}

- name: one diner's trip takes no meal from the others
  turns:
    - {say: "my son is allergic to egg. plan 4 dinners for 3", at: 2027-03-01T10:00:00+00:00}
    - {say: hes on a trip thursday, text_has: 2 eating, text_lacks: taken off}

- name: a menu loses a course, but not its main
  turns:
    - {say: no allergies. 3 courses for 4}
    - {say: drop the starter, count: 2, text_lacks: "Starter:"}
    - {say: drop the main, meals: false, text_has: needs a main}
    - {say: how much will it all cost, shopping: true}

- name: a tight budget under medical limits gets a plan, or the budget at which there is one
  turns:
    - say: no allergies. im type 2 diabetic and so is my wife. give us a week of dinners, $45
      at: 2027-03-01T10:00:00+00:00
      text_has: Within \$45.00|instead of a budget of \$45.00
      text_lacks: \$45.00 instead

- name: other sums of money are no budget for food
  turns:
    - {say: my gym membership is $30 a week, text_lacks: your plans}
    - {say: i spent 80 quid this week already, text_lacks: your plans}
    - {say: my holiday budget is $500, text_lacks: your plans}
    - {say: i can spend $40 on a present, text_lacks: your plans}
    - {say: "money is tight, my food budget is $50 a week", text_has: 50.00 a week}

- name: next week's plan can follow this week's brief
  turns:
    - {say: "no allergies. plan 5 dinners, $35, no pork", at: 2027-03-01T10:00:00+00:00}
    - {say: "we never had mondays, can we have it tonight", at: 2027-03-03T10:00:00+00:00, text_has: Wednesday.*in place of}
    - {say: what about next week, plan_days: 7, text_has: 'Within \$49.00; no pork', text_lacks: Breakfast}

- name: questions beside a plan store nothing, and a day's figure is the plan's
  turns:
    - {say: "no allergies. plan 3 dinners, nothing fiddly", at: 2027-03-01T10:00:00+00:00, text_lacks: easier}
    - {say: another one on wednesday}
    - {say: how much salt is that a day, text_has: average day}
    - {say: can i still have bananas, text_lacks: you have bananas}

- name: that night is the day just named, and not every night
  turns:
    - {say: "No allergies, plan my week", at: 2027-03-01T08:00:00+00:00}
    - {say: wednesday im at the pub quiz so no dinner that night, text_has: "Dinner on Wednesday 3 March: taken off"}
