- name: a carer's words are of the one who is cared for
  turns:
    - say: my nan is on warfarin and cant stand fish, sort her lunches til thursday
      text_has: "(?s)Noted for your grandmother: taking warfarin.*your grandmother dislikes fish"
      profile_lacks: {medicines: [warfarin], dislikes: [fish]}
      no_ingredient: $fish
    - say: the gentleman i care for cant have dairy
      text_has: your client may react to milk
      text_lacks: male
    - say: my tenant is coeliac
      text_has: "Noted for your tenant: coeliac"
    - say: the lady in room 4 is on metformin
      profile_lacks: {medicines: [metformin], conditions: [coeliac], allergies: [.]}
- name: names need no capital, and keep their title
  turns:
    - say: doris takes ramipril
      text_has: "Noted for Doris: taking ramipril"
    - say: Mrs. Patel is allergic to sesame
      text_has: Mrs Patel has an allergy or intolerance to sesame
    - say: tom is allergic to nuts mia is vegan jack hates peas
      text_has: Tom has an allergy .* tree nuts; Mia's diet is vegan; Jack dislikes peas
    - say: Mia is 6 and Tom is 9
      text_has: "(?s)Mia: 6 years old.*Tom: 9 years old"
- name: a thing is no relative
  turns:
    - say: my knee has arthritis
      profile_has: {conditions: [arthritis]}
    - say: my diet is vegan
      profile_has: {diets: [vegan]}
    - say: im a woman who has diabetes
      profile_has: {conditions: [diabetes]}
- name: people are introduced before anything is said of them
  turns:
    - say: hi im a home carer, looking after a lady called Edna
      text_has: counting Edna
    - say: shes 88 and diabetic
      text_has: "Noted for Edna: 88 years old, diabetes"
    - say: my kids are Mia and Tom
      text_has: counting Mia and Tom
    - say: what do you know about edna
      text_has: Edna's health
- name: he and she go by who is meant
  turns:
    - say: my daughter is coeliac and my son has a nut allergy, she also cant have oats
      text_has: your daughter may react to oats
    - say: he is also allergic to kiwi
      text_has: your son has an allergy or intolerance to kiwi
    - say: my husband is 55, his dad died of a heart attack. he has high cholesterol
      text_has: "your husband: 55 years old, high cholesterol"
- name: the eldest and the youngest are two children
  turns:
    - say: the eldest is allergic to sesame the youngest cant have dairy
      text_has: your eldest has an allergy .* sesame; your youngest may react to milk
    - say: actually the youngest is ok with dairy now its soya
      text_has: your youngest may react to soy
- name: a name beside allergens is no wish for them
  turns:
    - say: Noah - dairy, soya
      text_has: Noah may react to milk and soy
    - say: "Dave - none"
      text_has: no allergies for Dave
      text_lacks: removed
    - say: dinner please
      excluded_has: [milk, soy]
      profile_lacks: {allergies: [.]}
- name: a name beside any other food is one
  turns:
    - say: "Tom: chicken"
      first_has: chicken
- name: a table of people
  turns:
    - say: "name | allergy | diet\n--- | --- | ---\nNoah | dairy, soya | none\nElla | none | vegetarian\nme | sesame | -"
      text_has: Noah has an allergy .* milk and soy; Ella's diet is vegetarian
      profile_has: {allergies: [sesame]}
      profile_lacks: {allergies: [milk], diets: [.]}
    - say: "Name\tAllergies\tMedication\nEdna\tegg\twarfarin\nBill\t\tmetformin"
      text_has: "(?s)Edna: taking warfarin.*Bill: taking metformin.*Edna has an allergy"
    - say: "allergies in our house: tom nuts, mia fish"
      text_has: Tom has an allergy .* tree nuts; Mia has an allergy or intolerance to fish
- name: what is at hand is not blamed with what does harm
  turns:
    - say: got half a cabbage and some bacon, peanuts put me in hospital once
      profile_has: {allergies: [peanut]}
      profile_lacks: {allergies: [cabbage, bacon]}
    - say: want pasta tonight eggs give me hives
      profile_has: {allergies: [egg]}
      profile_lacks: {allergies: [pasta]}
    - say: i love chicken and rice prawns make my throat itch
      profile_has: {allergies: [prawn], likes: [rice]}
    - say: we have salmon and broccoli in, my son swells up with sesame
      profile_lacks: {allergies: [salmon, broccoli]}
      excluded_has: [sesame]
- name: a supplement is no allergy, and a dose is not kept
  turns:
    - say: i take creatine and whey
      profile_lacks: {allergies: [.]}
    - say: im on warfarin 5mg
      text_has: I keep no doses
- name: a medicine goes to its owner, and leaves the speaker after a yes
  turns:
    - say: im on warfarin
    - say: no thats my mum not me
      text_has: "Noted for your mother: taking warfarin"
      profile_has: {medicines: [warfarin]}
    - say: "yes"
      profile_lacks: {medicines: [warfarin]}
    - say: im on ramipril
    - say: the ramipril is my dads not mine
      text_has: "(?s)your father: taking ramipril.*Shall I remove"
- name: an allergy goes from one child to another
  turns:
    - say: my son is allergic to peanuts
    - say: sorry i meant my daughter
      text_has: (?s)your daughter has an allergy .*Shall I remove your son's allergy to peanut
    - say: kiwi too
      text_has: your daughter has an allergy or intolerance to kiwi
- name: two people's facts were the other way round
  turns:
    - say: my ferritin is 9 and my wifes is 80
      labs: {ferritin: low}
    - say: other way round
      labs: {ferritin: normal}
      text_has: "Your wife's results:\\s+- Ferritin 9 "
    - say: im allergic to fish and my son to eggs
    - say: sorry, wrong way round
      profile_has: {allergies: [fish, egg]}
    - say: "yes"
      profile_has: {allergies: [egg]}
      profile_lacks: {allergies: [fish]}
- name: a meal for someone else moves no allergy
  turns:
    - say: im allergic to peanuts
    - say: a quick lunch
    - say: its for my son not me
      text_lacks: Shall I remove|your son has
- name: a total beside its lipids is the cholesterol
  turns:
    - say: "HDL 1.2\nLDL 3.9\nTotal 5.8"
      labs: {total cholesterol: high}
- name: eczema beside an allergy is no emergency
  turns:
    - say: my little one has eczema and cant have dairy or egg
      urgent: false
      text_has: your child may react to milk and egg
- name: someone else answers for the question on allergies
  turns:
    - say: dinner ideas
    - say: yeah my son
    - say: eggs
      text_has: your son has an allergy or intolerance to egg
      profile_lacks: {allergies: [egg]}
    - say: and his sister is dairy
      text_has: your daughter may react to milk
    - say: jacob is my son
      text_has: your son is Jacob
    - say: hes also funny with tomatoes, gets a rash round his mouth
      urgent: false
      excluded_has: [tomato]
- name: the owner comes after the food
  turns:
    - say: lunch
    - say: sesame (me), eggs (my daughter)
      profile_has: {allergies: [sesame]}
      profile_lacks: {allergies: [egg]}
      excluded_has: [egg]
- name: an allergy is cut down to some of its foods
  turns:
    - say: allergic to shellfish
    - say: only crab
      text_has: Shall I remove
      profile_has: {allergies: [crab, molluscs]}
- name: a condition is someone else's too
  turns:
    - say: im diabetic
    - say: so is my wife
      text_has: "Noted for your wife: diabetes"
      text_lacks: remove
    - say: my dad is on warfarin
    - say: my mum too
      text_has: "Noted for your mother: taking warfarin"
- name: what sets a condition off is not wanted
  turns:
    - say: my husband has ibs, onions and garlic set it off
    - say: dinner
      excluded_has: [onion, garlic]
- name: a soup that is refused is no refused meal
  turns:
    - say: my husband wont eat soup for dinner
      text_lacks: Refusing meals
- name: medicines that follow a husband's illness are his, and he stays at the table
  turns:
    - say: im 74
    - say: my husband had a heart attack in the autumn and they have him on all sorts
      text_lacks: not counting
    - say: atorvastatin and ramipril
      text_has: "Noted for your husband: taking atorvastatin and ramipril"
- name: the cook does not share the condition
  turns:
    - say: i have gout and my wife does the cooking
      text_lacks: "your wife: gout"
- name: an aside in a list denies only its own food
  turns:
    - say: my boyfriend is allergic to tree nuts (not peanuts), sesame, and chickpeas
      text_has: your partner has an allergy or intolerance to tree nuts, sesame and chickpeas
    - say: and lentils i think
      text_has: your partner may react to lentils
    - say: his mum is visiting and shes diabetic
      text_has: your partner's mother
    - say: he also cant have kiwi
      text_has: your partner may react to kiwi
- name: a number of diners is no age
  turns:
    - say: im type 2 diabetic. give me a week of dinners for 2, 45 pounds
      text_lacks: years old
- name: brackets hold the foods, or the person
  turns:
    - say: dinner
    - say: Yes - Poppy (peanut, sesame) and Alfie (milk)
      text_has: Poppy may react to peanut and sesame; Alfie may react to milk
    - say: fish allergy (wife) and egg allergy (me)
      profile_has: {allergies: [egg]}
      profile_lacks: {allergies: [fish, milk]}
- name: a child stays at the table when her father is spoken of
  turns:
    - say: my daughter is allergic to peanuts
    - say: their dad has them weekends
      text_lacks: not counting your daughter
- name: what to cut down on, after a result
  turns:
    - say: cholesterol 6.9 ldl 4.4
    - say: what should i be cutting down on
      text_has: saturated fat
- name: rows that are joined by "and"
  turns:
    - say: my son (vegan) and my daughter (coeliac)
      text_has: "(?s)your daughter: coeliac.*your son's diet is vegan"
- name: short words put a person right, or add one
  turns:
    - say: my son has a milk allergy
    - say: sorry daughter
      text_has: your daughter has an allergy or intolerance to milk
    - say: my husband cant have sesame, nor can i
      profile_has: {allergies: [sesame]}
      text_has: your husband may react to sesame
