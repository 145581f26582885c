- name: not made of money
  turns:
    - say: "no allergies. lamb or steak for dinner"
      meals: true
    - say: "blimey I'm not made of money"
      meals: true
      lower: cost

- name: costly
  turns:
    - say: "No allergy. Give one prawn dish for dinner"
      meals: true
    - say: "This is too costly yaar, something in lower budget"
      meals: true
      lower: cost

- name: no time for that
  turns:
    - say: "no allergies, i want a beef stew"
      meals: true
    - say: "aint nobody got time for that, faster pls"
      meals: true
      lower: minutes

- name: too many calories
  turns:
    - say: "no allergies, creamy pasta"
      meals: true
    - say: "omg thats way too many calories 😭"
      meals: true
      lower: energy_kcal

- name: not enough protein
  turns:
    - say: "no allergies. veggie soup for lunch"
      meals: true
    - say: "not enough protein in that"
      meals: true
      higher: protein_g

- name: too salty
  turns:
    - say: "no allergies. noodles for dinner"
      meals: true
    - say: "Is there one with less salt?"
      meals: true
      lower: sodium_mg

- name: too fatty
  turns:
    - say: "no allergies, cheesy dinner"
      meals: true
    - say: "This is too much fat for me, I want with less"
      meals: true
      lower: fat_g

- name: too sugary
  turns:
    - say: "no allergies. dessert"
      meals: true
    - say: "less sugar plz"
      meals: true
      lower: sugars_g

- name: fewer carbs
  turns:
    - say: "no allergies. a rice dish for dinner"
      meals: true
    - say: "got anything with fewer carbs"
      meals: true
      lower: carbohydrate_g

- name: two critiques together
  turns:
    - say: "no allergies, slow cooked lamb dinner"
      meals: true
    - say: "needs to be cheaper and also not take so long"
      meals: true
      lower: cost

- name: a critique keeps the limits
  turns:
    - say: "no allergies. hearty dinner, no pork tonight, 60 minutes at most"
      meals: true
    - say: "could do with more fibre"
      meals: true
      higher: fibre_g
      no_ingredient: $pork
      max: {minutes: 60}

- name: skint
  turns:
    - say: "no allergies, steak or lamb for dinner"
      meals: true
    - say: "bit skint till friday, anything that costs less"
      meals: true
      lower: cost

- name: takes too long
  turns:
    - say: "no allergies. a slow cooked stew"
      meals: true
    - say: "aint nobody got time for that, faster"
      meals: true
      lower: minutes

- name: fewer calories
  turns:
    - say: "no allergies. creamy pasta"
      meals: true
    - say: "yikes, fewer calories pls"
      meals: true
      lower: energy_kcal

- name: needs more protein
  turns:
    - say: "no allergies, vegetable soup"
      meals: true
    - say: "needs way more protein than that 💪"
      meals: true
      higher: protein_g

- name: what was traded away
  turns:
    - say: "no allergies. a lamb dinner"
      meals: true
    - say: "cheaper"
      meals: true
      lower: cost
    - say: "what am I giving up with that one"
      understood: true
      text_has: \d

- name: too dear
  turns:
    - say: "No allergies. Lamb for supper."
      meals: true
    - say: "Goodness, that's dear. Anything less expensive?"
      meals: true
      lower: cost

- name: takes too long, again
  turns:
    - say: "no allergies, a stew for dinner"
      meals: true
    - say: "aint nobody got time for that, faster"
      lower: minutes

- name: too many calories, again
  turns:
    - say: "no allergies, beef dinner"
      meals: true
    - say: "too many cals"
      meals: true
      lower: energy_kcal

- name: protein
  turns:
    - say: "no allergies, vegetarian lunch"
      meals: true
    - say: "needs more protein tbh"
      meals: true
      higher: protein_g
      no_ingredient: $meat

- name: two critiques at once
  turns:
    - say: "no allergies. lamb dinner"
      meals: true
    - say: "can you do one thats both cheaper and faster, any meat is fine"
      meals: true
      lower: minutes

- name: cheaper
  turns:
    - say: "allergies none. a lamb or steak dinner"
      meals: true
    - say: "do I look like I'm made of money? something less dear"
      meals: true
      lower: cost

- name: quicker
  turns:
    - say: "No allergy issues. A slow, hearty stew."
      meals: true
    - say: "ain't nobody got time for that, faster please"
      meals: true
      lower: minutes

- name: lighter
  turns:
    - say: "nothing im allergic to, want a creamy pasta"
      meals: true
    - say: "oof, got one with fewer calories"
      meals: true
      lower: energy_kcal

- name: more protein
  turns:
    - say: "i have no allergy. a salad for lunch"
      meals: true
    - say: "needs way more protein bro"
      meals: true
      higher: protein_g

- name: two critiques together, again
  turns:
    - say: "No allergies in this house. An impressive dinner with beef."
      meals: true
    - say: "Can you beat that on both price and time?"
      meals: true
      lower: cost

- name: a critique of the chosen meal
  turns:
    - say: "I have none of the allergies. Please a dinner with lamb."
      meals: true
    - say: "I take first"
      place: 1
    - say: "Is too much expensive for me"
      meals: true
      lower: cost
    - say: "Good, show first recipe"
      place: 1
