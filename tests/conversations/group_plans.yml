- name: a week of dinners holds every need, and has one list
  turns:
    - {user: ana, room: flat, say: "I'm allergic to egg"}
    - {user: bo, room: flat, say: "no allergies, I'm vegetarian"}
    - {user: cy, say: "I'm allergic to milk"}
    - {user: cy, room: flat, say: plan our week, plan_days: 7, count: 7, no_ingredient: $egg|$meat|$fish|$milk, text_has: 'for 3\b', text_lacks: "dairy|no milk"}
    - {user: bo, room: flat, say: shopping list, shopping: true, text_has: 'for 3\b'}
    - {user: ana, room: flat, say: another dinner on Wednesday, text_has: Wednesday.*in place of, no_ingredient: $egg|$meat|$fish|$milk}
    - {user: bo, room: flat, say: cheaper, text_has: it was, count: 7}
    - {user: bo, room: flat, say: print the plan, files: true}

- name: a whole day keeps a private limit, and does not name it
  turns:
    - {user: ana, say: "no allergies. I'm a woman of 64 with high blood pressure"}
    - {user: bo, room: flat, say: no allergies}
    - user: ana
      room: flat
      say: plan breakfast, lunch and dinner for 3 days
      count: 9
      day_max: {sodium_mg: 2300}
      reply_lacks: pressure|hypertension|daily limit
    - {user: bo, room: flat, say: "why Tuesday's dinner?", text_has: ^Why, reply_lacks: pressure|hypertension|your taste}

- name: whoever is out does not bind that meal, and does once back
  turns:
    - {user: lou, room: flat, say: "no allergies, I'm vegan"}
    - {user: mo, room: flat, say: no allergies}
    - {user: lou, room: flat, say: "I'm out on Tuesday"}
    - {user: mo, room: flat, say: plan 3 dinners with chicken on Tuesday, plan_has: chicken, text_has: Lou out}
    - {user: lou, room: flat, say: "I'm in on Tuesday after all", text_has: "Lou's vegan diet", no_ingredient: $meat, count: 3}

- name: being out changes the amounts, and not the dish
  turns:
    - {user: ana, room: flat, say: no allergies}
    - {user: bo, room: flat, say: no allergies. plan 3 dinners}
    - {user: bo, room: flat, say: "I'm out on Wednesday", text_has: amounts to cook on Wednesday, text_lacks: in place of|taken off, count: 3}
    - {user: bo, room: flat, say: undo, text_has: amounts to cook on Wednesday}

- name: a plan that could not be made can be undone
  turns:
    - {user: ana, room: flat, say: "no allergies, I'm vegan"}
    - {user: ana, room: flat, say: plan our week with fish twice, repairs: true, text_has: "Ana's vegan diet"}
    - {user: ana, room: flat, say: undo, text_has: Undone}

- name: a private allergy is warned of at once, and mends the plan without a reason
  turns:
    - {user: ana, room: flat, say: no allergies}
    - {user: bo, room: flat, say: no allergies. plan 3 dinners with prawns on Tuesday, plan_has: prawn}
    - {user: ana, say: "I'm allergic to prawns", text_has: 'not for you now:[\s\S]*Tuesday'}
    - {user: bo, room: flat, say: show the plan, text_has: in place of, text_lacks: 'allerg|Ana''s', no_ingredient: $crustaceans, count: 3}

- name: a decision is in the plan at once, and a later one joins it
  turns:
    - {user: ana, room: flat, say: no allergies}
    - {user: bo, room: flat, say: "no allergies. risotto tonight?"}
    - {user: ana, room: flat, say: "1", decided: true}
    - {user: bo, room: flat, say: "curry on Wednesday?", meals: true, decided: false}
    - {user: ana, room: flat, say: "1", decided: true}
    - {user: bo, room: flat, say: show the plan, plan_has: risotto, count: 2, text_has: nothing planned}
    - {user: bo, room: flat, say: shopping list, text_has: Monday 1 to Wednesday 3}
    - {user: bo, room: flat, say: "what's for dinner on Tuesday?", meals: true, text_has: Vote}
    - {user: ana, room: flat, say: plan our week, plan_has: risotto, count: 7, text_has: 'settled[\s\S]*settled', text_lacks: replaces}
    - {user: bo, room: flat, say: another dinner on Monday, text_has: dropped that decision}
    - {user: bo, room: flat, say: put lasagne on Friday, plan_has: lasagne}

- name: a decision that is opened again leaves the plan
  turns:
    - {user: ana, room: flat, say: no allergies}
    - {user: bo, room: flat, say: "no allergies. beef tonight?"}
    - {user: ana, room: flat, say: "1", decided: true}
    - {user: cy, room: flat, say: "no allergies, I'm vegetarian", decided: false}
    - {user: cy, room: flat, say: show the plan, plan_days: 0}

- name: a promise is kept in a plan that stands
  turns:
    - {user: ana, room: flat, say: no allergies}
    - {user: bo, room: flat, say: no allergies. plan our week}
    - {user: ana, room: flat, say: "how about pasta tonight?", meals: true}
    - {user: bo, room: flat, say: pasta is fine if we have lamb on Thursday}
    - {user: ana, room: flat, say: "let's go with the pasta", decided: true}
    - {user: ana, room: flat, say: show the plan, plan_has: lamb, text_has: 'Thursday.*\n.*promised to Bo'}

- name: a plan's rule binds a decision
  turns:
    - {user: ana, room: flat, say: no allergies}
    - {user: bo, room: flat, say: no allergies. plan a nut-free week}
    - {user: ana, room: flat, say: "how about satay tonight?", no_ingredient: peanut}

- name: who cooks
  turns:
    - {user: ana, room: flat, say: no allergies}
    - {user: bo, room: flat, say: no allergies. plan 4 dinners, text_has: 'Ana cooks[\s\S]*Bo cooks[\s\S]*Ana cooks[\s\S]*Bo cooks'}
    - {user: bo, room: flat, say: "I'll cook on Wednesday", text_has: 'Wednesday 3 March: Bo'}
    - {user: ana, room: flat, say: "I can't cook tonight"}
    - {user: ana, room: flat, say: "who's cooking?", text_has: 'Monday 1 March: Bo\n.*Ana\n.*Bo\n.*Ana'}
    - {user: ana, room: flat, say: "who cooks on Tuesday?", text_has: 'Tuesday 2 March: Ana', text_lacks: Monday}

- name: portions go privately
  turns:
    - {user: ana, say: "no allergies. man, 30, 190 cm, 95 kg, very active"}
    - {user: bo, say: "no allergies. woman, 70, 155 cm, 52 kg, high blood pressure"}
    - {user: bo, room: flat, say: my son Leo has no allergies}
    - {user: ana, room: flat, say: plan 3 dinners, reply_lacks: pressure|95 kg}
    - {user: ana, room: flat, say: "what's my portion?", text_has: in private, text_lacks: serving}
    - {user: ana, say: "what's my portion?", text_has: '(1[½¾]|2) servings', reply_lacks: pressure|Leo|sodium}
    - {user: bo, say: "what's my portion tonight?", text_has: 'Portions for you[\s\S]*sodium[\s\S]*Portions for Leo', text_lacks: Tuesday}
    - {user: bo, say: show my plan, text_has: Your group.*\n.*Monday}
    - {user: ana, say: "what's for dinner?", text_has: Your group, meals: true}

- name: someone in no group has no portions
  turns:
    - {say: "what's my portion of the group dinner?", text_has: no such group meal}

- name: a plan for a condition that is nobody's
  turns:
    - {user: ana, room: flat, say: no allergies}
    - {user: ana, room: flat, say: plan a week of dinners suitable for kidney disease, count: 7, max: {sodium_mg: 920}, text_has: nobody's record}
    - {user: ana, say: "what do you know about me?", text_lacks: kidney}

- name: the room has a pantry of its own
  turns:
    - {user: ana, say: no allergies. I have leeks}
    - {user: ana, room: flat, say: we have aubergines, text_lacks: leek}
    - {user: bo, room: flat, say: "no allergies. what can we cook with what we have?", first_has: aubergine}

- name: a head count for one meal is cooked for
  turns:
    - {user: ana, room: flat, say: no allergies}
    - {user: bo, room: flat, say: no allergies. plan 2 dinners}
    - {user: bo, room: flat, say: "we're 5 tomorrow", text_has: amounts to cook on Tuesday}
    - {user: ana, room: flat, say: "show the plan for tomorrow", text_has: Serves 5}

- name: all may eat out, and whole days may be asked for
  turns:
    - {user: ana, room: flat, say: no allergies}
    - {user: bo, room: flat, say: "no allergies. plan our week, we're eating out on Friday", count: 6}
    - {user: ana, room: flat, say: "we're eating out on Tuesday", count: 5}
    - {user: ana, room: flat, say: plan all our meals for 2 days, count: 6}

- name: a plan for days on which nobody is in
  turns:
    - {user: ana, room: flat, say: "no allergies. I'm away this week"}
    - {user: ana, room: flat, say: plan 3 dinners, count: 0, text_has: nothing planned}
    - {user: ana, room: flat, say: "I'm in tomorrow", count: 1}

- name: a child whom the room has not heard of is warned for too
  turns:
    - {user: ana, room: flat, say: no allergies. plan 2 dinners with prawns on Tuesday, plan_has: prawn}
    - {user: ana, say: my son Leo is allergic to prawns, text_has: 'not for Leo now:[\s\S]*Tuesday'}
    - {user: ana, room: flat, say: thanks, count: 2, no_ingredient: $crustaceans, reply_lacks: '\bLeo\b'}

- name: the one dish that keeps a promise is not changed
  turns:
    - {user: bo, room: flat, say: no allergies}
    - {user: ana, room: flat, say: "no allergies. how about pasta tonight?"}
    - {user: bo, room: flat, say: pasta is fine if we have sushi on Friday}
    - {user: ana, room: flat, say: "let's go with the pasta", decided: true}
    - {user: ana, room: flat, say: plan our week}
    - {user: ana, room: flat, say: another dinner on Friday, text_has: Only Bo can, text_lacks: kcal}

- name: a decision takes the place of the dish that was asked for
  turns:
    - {user: ana, room: flat, say: no allergies}
    - {user: bo, room: flat, say: no allergies. plan 3 dinners with lasagne on Tuesday, text_has: Lasagne on}
    - {user: ana, room: flat, say: "how about curry tomorrow?"}
    - {user: ana, room: flat, say: "let's go with the curry", decided: true}
    - {user: bo, room: flat, say: show the plan, text_lacks: lasagne}

- name: a settled meal moves to another day, and the next day is asked about
  turns:
    - {user: ana, room: flat, say: no allergies, at: 2027-03-01T10:00:00+00:00}
    - {user: bo, room: flat, say: no allergies}
    - {user: ana, room: flat, say: how about tacos}
    - {user: bo, room: flat, say: "+1", decided: true}
    - {user: bo, room: flat, say: can we move it to thursday, decided: true, text_has: Thursday 4 March is settled.*tacos}
    - {user: ana, room: flat, say: what about tomorrow, decided: false, text_has: Dinner tomorrow}
    - {user: ana, room: flat, say: push it to thursday, text_has: moved nothing}
    - {user: ana, room: flat, say: show the plan, count: 1, text_has: 'Thursday 4 March.*\n.*tacos'}

- name: a moved meal is checked for those at its new table
  turns:
    - {user: cy, room: flat, say: "I'm allergic to peanuts", at: 2027-03-01T10:00:00+00:00}
    - {user: cy, room: flat, say: "I'm out tonight"}
    - {user: ana, room: flat, say: "no allergies. chicken satay tonight?"}
    - {user: ana, room: flat, say: lets go with 1, decided: true, first_has: peanut}
    - {user: ana, room: flat, say: lets do it tomorrow instead, decided: false, text_has: is off, no_ingredient: peanut}

- name: the day of a bargain is not that of the meal
  turns:
    - {user: ana, room: flat, say: "no allergies. pizza?", at: 2027-03-01T10:00:00+00:00}
    - {user: bo, room: flat, say: we had pizza on saturday. burgers, text_has: 'rather not have[\s\S]*proposes burgers'}
    - {user: ana, room: flat, say: fine burgers but i get to pick tomorrow, text_lacks: "Dinner tomorrow,"}

- name: who cooks is answered in a word
  turns:
    - {user: ana, room: flat, say: no allergies. how about tacos, at: 2027-03-01T10:00:00+00:00}
    - {user: bo, room: flat, say: "+1", decided: true}
    - {user: bo, room: flat, say: whos cooking}
    - {user: ana, room: flat, say: not it, text_has: Ana won't cook, text_lacks: again}
    - {user: bo, room: flat, say: fine ill do it, text_has: Bo cooks}

- name: cooks trade turns
  turns:
    - {user: ana, room: flat, say: no allergies, at: 2027-03-01T10:00:00+00:00}
    - {user: bo, room: flat, say: no allergies}
    - {user: ana, room: flat, say: plan 4 dinners}
    - {user: ana, room: flat, say: Bo and I are swapping tuesday and wednesday, text_has: 'Tuesday 2 March: Ana\n.*Wednesday 3 March: Bo'}
    - {user: bo, room: flat, say: can I swap my cooking day with Ana, text_has: 'Monday 1 March: Bo\n.*Wednesday 3 March: Ana'}
    - {user: bo, room: flat, say: "cant do thursday, can someone swap", text_has: 'Thursday 4 March: Ana', text_lacks: not counting|in place of}
    - {user: ana, room: flat, say: swap cooks on saturday and sunday, understood: false}

- name: me too follows an absence, unless it could follow an allergy
  turns:
    - {user: ana, room: flat, say: "no allergies. what's for dinner?", at: 2027-03-01T10:00:00+00:00}
    - {user: bo, room: flat, say: im out friday}
    - {user: cy, room: flat, say: same, text_has: not counting Cy on Friday, text_lacks: is for}
    - {user: bo, room: flat, say: im allergic to egg and im out tonight}
    - {user: cy, room: flat, say: me too, text_has: Cy has an allergy, text_lacks: not counting Cy}

- name: the organiser's word still holds when the meal moves, and a guest's allergy is her own
  turns:
    - {user: ana, room: flat, say: "no allergies. what's for dinner?", at: 2027-03-01T10:00:00+00:00}
    - {user: bo, room: flat, say: no allergies}
    - {user: ana, room: flat, say: lets go with 1, decided: true}
    - {user: ana, room: flat, say: move it to friday, decided: true}
    - {user: ana, room: flat, say: "Bo's bringing Amy, shes allergic to shellfish", text_has: Amy has an allergy}

- name: a weekday is that of the plan on show, unless it has gone by
  turns:
    - {user: ana, room: flat, say: no allergies. plan next week, at: 2027-03-01T10:00:00+00:00}
    - {user: ana, room: flat, say: "I'll cook on Thursday", text_has: Thursday 11 March}
    - {user: ana, room: flat, say: show the plan, at: 2027-03-12T10:00:00+00:00}
    - {user: ana, room: flat, say: "my sister is coming on Monday, she's allergic to egg", text_has: Monday 15 March}
