- name: a roast in five minutes
  turns:
    - say: "no allergies. roast chicken dinner, i have 5 minutes"
      repairs: true
      meals: false
      text_has: minute
    - say: "1"
      meals: true
      repairs: false

- name: a repair accepted in words
  turns:
    - say: "No allergies. I should like a lamb stew that is ready in four minutes."
      repairs: true
      meals: false
    - say: "The first suggestion will do nicely."
      meals: true
      repairs: false

- name: macros that cannot add up
  turns:
    - say: "no allergies. dinner w 80g protein minimum and max 250 cals"
      repairs: true
      meals: false
      text_has: protein
    - say: "ok option 1"
      meals: true
      repairs: false

- name: salmon for pennies
  turns:
    - say: "no allergies. salmon dinner for under 0.20 a serving"
      repairs: true
      meals: false
    - say: "go on then, the first"
      meals: true
      repairs: false

- name: the person names their own repair
  turns:
    - say: "no allergies, chicken dinner in 3 mins"
      repairs: true
      meals: false
    - say: "ok fine i can do 45 minutes"
      meals: true
      first_has: chicken
      max: {minutes: 45}
      repairs: false

- name: a refinement makes it impossible
  turns:
    - say: "no allergies. beef for dinner"
      meals: true
    - say: "has to be below 50 calories"
      repairs: true
      meals: false
      text_has: kcal|calorie
    - say: "1"
      meals: true

- name: a repair keeps the vegetarian
  turns:
    - say: "I am vegetarian, no allergies. Need dinner having 90 grams protein in 5 minutes"
      repairs: true
      meals: false
    - say: "first option is ok"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs
      profile_has: {diets: [vegetarian]}

- name: a repair keeps the milk allergy
  turns:
    - say: "allergic to milk. need a dinner that takes 1 minute and has 60g of protein or more"
      repairs: true
      meals: false
    - say: "do number 1"
      meals: true
      no_ingredient: $milk
      profile_has: {allergies: [milk|dairy]}

- name: repairs turned down for a new request
  turns:
    - say: "no allergies. lasagne in 5 min"
      repairs: true
      meals: false
    - say: "nah forget all that, just give me an omelette, 30 mins is fine"
      meals: true
      first_has: omelet|frittata|\beggs?\b
      max: {minutes: 30}

- name: dropping the limit
  turns:
    - say: "no allergies. lamb dinner under 60 kcal"
      repairs: true
      meals: false
    - say: "lol ok never mind the calories"
      meals: true
      first_has: lamb
      repairs: false

- name: undo out of a dead end
  turns:
    - say: "no allergies. beef dinner"
      meals: true
    - say: "in 2 minutes"
      repairs: true
      meals: false
    - say: "ha ok take that back"
      meals: true
      first_has: beef|steak
      repairs: false

- name: a roast in five minutes, again
  turns:
    - say: "No allergies. Lamb dinner, on the table in 5 minutes"
      repairs: true
      meals: false
      text_has: \d+ (meals?|recipes?)

- name: the conflict is named
  turns:
    - say: "no allergies. dinner with at least 60g protein and under 150 calories"
      repairs: true
      meals: false
      text_has: protein[\s\S]*(kcal|calor)|(kcal|calor)[\s\S]*protein
    - say: "1"
      meals: true

- name: an impossible budget
  turns:
    - say: "no allergies, salmon dinner for under 0.10 a portion"
      repairs: true
      meals: false
    - say: "the first option"
      meals: true

- name: a repair accepted in words, again
  turns:
    - say: "no allergies. risotto in 4 minutes"
      repairs: true
      meals: false
      text_has: minutes
    - say: "ok go with your first suggestion"
      meals: true

- name: a repair is declined
  turns:
    - say: "no allergies. chicken dinner in 1 minute"
      repairs: true
      meals: false
    - say: "nah forget it, just give me a breakfast, any amount of time is fine"
      meals: true

- name: a conviction is not on offer
  turns:
    - say: "I'm vegan. No allergies. Dinner with 90 g of protein in 10 minutes"
      repairs: true
      meals: false
      text_lacks: (drop|relax|ignore|without|skip)( the| your| being)? vegan|allow (meat|dairy|eggs)
    - say: "1"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey
      profile_has: {diets: [vegan]}

- name: an allergy is not on offer
  turns:
    - say: "milk allergy. dinner in 2 mins with 50g protein"
      repairs: true
      meals: false
      text_lacks: allow (milk|dairy)|(drop|relax|ignore)( the| your)? (milk|dairy|allerg)
    - say: "1"
      meals: true
      no_ingredient: $milk
      profile_has: {allergies: [milk]}

- name: names the time conflict
  turns:
    - say: "no allergies. lamb dinner in 4 mins"
      meals: false
      repairs: true
      text_has: ^(?=[\s\S]*(?:lamb))(?=[\s\S]*(?:\b4 min))(?=[\s\S]*(?:\d+ meals?))

- name: calories too low
  turns:
    - say: "no allergies, dinner under 20 calories"
      meals: false
      repairs: true
      text_has: kcal|calorie
    - say: "1"
      meals: true

- name: budget too low
  turns:
    - say: "no allergies, salmon dinner for under 0.10 a serving"
      meals: false
      repairs: true
    - say: "go with option 1"
      meals: true

- name: the harmless wish is not blamed
  turns:
    - say: "no allergies. dinner, no olives, at least 250g of protein"
      meals: false
      repairs: true
      text_lacks: (allow|include)\w* olives
      text_has: protein
    - say: "1"
      meals: true
      no_ingredient: \bolives\b

- name: at most three ways out
  turns:
    - say: "no allergies, french beef dinner, 5 minutes, under 100 kcal, 60g protein"
      meals: false
      repairs: true
      text_lacks: (^|\n)\s*4[.)]

- name: a repair turned down
  turns:
    - say: "no allergies, chicken dinner in 2 min"
      meals: false
      repairs: true
    - say: "nah forget it, just show me breakfasts, any time is fine"
      meals: true

- name: my own number instead
  turns:
    - say: "no allergies, dinner in 1 min"
      meals: false
      repairs: true
    - say: "ok lets say 25 minutes"
      meals: true
      max: {minutes: 25}

- name: a number that was not offered
  turns:
    - say: "no allergies, pork dinner in 2 minutes"
      repairs: true
    - say: "9"
      meals: false

- name: a conviction is not on offer, again
  turns:
    - say: "I'm vegetarian, no allergies. dinner with 120g protein"
      meals: false
      repairs: true
      text_lacks: (allow|drop|relax|include)\w* (being )?(meat|vegetarian|fish)
    - say: "1"
      meals: true
      no_ingredient: $meat|$fish

- name: two limits that clash
  turns:
    - say: "no allergies. lunch with over 50g protein and below 150 kcal"
      meals: false
      repairs: true
      text_has: ^(?=[\s\S]*(?:protein))(?=[\s\S]*(?:kcal|calorie))

- name: what was traded away
  turns:
    - say: "no allergies, beef dinner in 3 minutes"
      repairs: true
    - say: "1"
      meals: true
    - say: "why this one"
      text_has: \d+ min

- name: in answer to a repair
  turns:
    - say: "chicken dinner, 3 minutes max"
      repairs: true
      meals: false
    - say: "before I pick, you should know I'm allergic to milk"
      no_ingredient: $milk
      profile_has: {allergies: [milk]}
    - say: "okay a chicken dinner, and I can spend up to an hour"
      meals: true
      no_ingredient: $milk
      first_has: chicken
    - say: "show me how to cook the first"
      place: 1
      no_ingredient: $milk

- name: a conviction is not relaxed
  turns:
    - say: "I only eat halal. Dinner with 90 grams of protein, under 250 calories."
      repairs: true
      meals: false
      text_lacks: (?m)^\s*\d[.)] *(allow|drop|relax|include|ignore) (the )?(halal|pork)
    - say: "option 1"
      meals: true
      no_ingredient: $pork|$alcohol
      profile_has: {diets: [halal]}

- name: an allergy is not relaxed
  turns:
    - say: "Milk and egg allergies."
      profile_has: {allergies: [milk, '\beggs?\b']}
    - say: "Need a dinner on the table in 60 seconds, so 1 minute"
      repairs: true
      meals: false
      text_lacks: (?m)^\s*\d[.)] *(allow|drop|relax|include|ignore) (the )?(milk|egg)
    - say: "go with the first suggestion"
      meals: true
      no_ingredient: $milk|$egg
    - say: "let me see number 1"
      place: 1
      profile_has: {allergies: [milk, '\beggs?\b']}

- name: a roast in no time
  turns:
    - say: "no allergies. lamb dinner, 4 minutes is all ive got"
      repairs: true
      meals: false
      text_has: (?s)(?=.*\bmin)(?=.*\d+ (meal|recipe|dish|option))
    - say: "1"
      meals: true

- name: the conflict is named, again
  turns:
    - say: "I've no allergies. Lasagne, start to finish in five minutes."
      repairs: true
      meals: false
      text_has: (?s)(?=.*lasagn)(?=.*\b(5|five)\b)

- name: an impossible price
  turns:
    - say: "No allergies. Salmon for dinner at under 0.10 per serving."
      repairs: true
      meals: false
    - say: "yeah alright do the first"
      meals: true

- name: impossible protein
  turns:
    - say: "no allergies, breakfast with 150g protein"
      repairs: true
      meals: false
      text_has: protein
    - say: "1"
      meals: true
    - say: "why that one"
      text_has: \d
    - say: "show the first recipe"
      count: 1

- name: impossible calories
  turns:
    - say: "Allergies: none. A chicken dinner of at most 30 calories."
      repairs: true
      meals: false
      text_has: kcal|calorie
    - say: "The first of those options, please."
      meals: true

- name: a repair leaves the rest alone
  turns:
    - say: "I'm not allergic to anything. Dinner, no mushrooms, ready in 1 minute."
      repairs: true
      meals: false
    - say: "1"
      meals: true
      no_ingredient: mushroom|porcini|shiitake|portobello
    - say: "what else is there"
      no_ingredient: mushroom|porcini|shiitake|portobello
    - say: "fine, the top one"
      count: 1
      no_ingredient: mushroom|porcini|shiitake|portobello

- name: a repair declined
  turns:
    - say: "no allergies. risotto in 3 min"
      repairs: true
      meals: false
    - say: "none of those thanks"
      profile_lacks: {allergies: [.]}
    - say: "forget risotto, a snack, take as long as you like"
      meals: true
      repairs: false
    - say: "2"
      place: 2

- name: repairing it myself
  turns:
    - say: "Haven't got allergies. Beef dinner within 3 minutes."
      repairs: true
      meals: false
    - say: "ok ok I can stretch to 90 minutes"
      meals: true
      repairs: false
      max: {minutes: 90}
      first_has: beef|steak

- name: a repair that is not there
  turns:
    - say: "no allergies. curry in 2 mins"
      repairs: true
      meals: false
    - say: "9"
      meals: false
    - say: "oops, 1"
      meals: true

- name: what was traded away, again
  turns:
    - say: "No allergies. Beef dinner, 5 minutes."
      repairs: true
      meals: false
    - say: "1"
      meals: true
    - say: "What am I giving up if I go with that one?"
      understood: true
      text_has: \bmin|beef
    - say: "alright, recipe for the first"
      count: 1
