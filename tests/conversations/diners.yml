- name: a child away
  turns:
    - say: "I have no allergies but my son Arjun is allergic to eggs"
      profile_lacks: {allergies: [.]}
    - say: "Arjun is at his grandmother's place tonight, so I want something with eggs"
      meals: true
      first_has: $egg

- name: a child away and back by next week
  turns:
    - say: "no allergies for me, my daughter Ivy has a fish allergy"
      profile_lacks: {allergies: [.]}
    - say: "Ivy's at a sleepover tonight. salmon please"
      meals: true
      first_has: salmon
    - say: "family dinner ideas"
      at: 2027-03-08T18:00:00+00:00
      meals: true
      no_ingredient: $fish
      excluded_has: [\bfish]

- name: a child comes home after all
  turns:
    - say: "My son Noah can't have sesame, he's allergic. None for me."
      profile_lacks: {allergies: [.]}
    - say: "Noah's not eating with us tonight, dinner ideas?"
      meals: true
      excluded_lacks: [sesame]
    - say: "change of plan, Noah is home for dinner after all"
    - say: "so what can I make"
      meals: true
      no_ingredient: $sesame
      excluded_has: [sesame]

- name: cooking for a wife
  turns:
    - say: "I'm cooking for my wife tonight and she is allergic to shellfish. Something special?"
      meals: true
      no_ingredient: $crustaceans
      excluded_has: [crustacean|shellfish|prawn|shrimp]
      profile_lacks: {allergies: [.]}

- name: a sister far away
  turns:
    - say: "I don't have allergies. My sister in Canada has a nut allergy but I only cook for myself."
      profile_lacks: {allergies: [.]}
    - say: "something with cashews"
      meals: true
      first_has: cashew

- name: both of us
  turns:
    - say: "My husband and I are both allergic to walnuts"
      profile_has: {allergies: [walnut|tree nut]}
    - say: "A cake or a pudding for Sunday"
      meals: true
      no_ingredient: walnut

- name: my allergy stays when the child is away
  turns:
    - say: "me and my son are both allergic to peanuts"
      profile_has: {allergies: [peanut]}
    - say: "he's at his dad's this weekend so it's just me. noodles?"
      meals: true
      no_ingredient: $peanut
      excluded_has: [peanut]
      profile_has: {allergies: [peanut]}

- name: someone else told me about my allergy
  turns:
    - say: "my mum says im allergic to sesame, had a reaction when i was little"
    - say: "snack ideas"
      meals: true
      no_ingredient: $sesame
      profile_has: {allergies: [sesame]}

- name: deletion takes the other diners too
  turns:
    - say: "my son Theo is allergic to peanuts, I have no allergies"
      profile_lacks: {allergies: [.]}
    - say: "delete my account and all my info"
    - say: "yes im sure"
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}
    - say: "something with peanuts"
      meals: true
      first_has: peanut
      text_lacks: Theo

- name: soup for a pensioner
  turns:
    - say: "Good afternoon. Neither my wife nor I have any allergies. We were wondering whether you might suggest a nice soup."
      meals: true
      first_has: soup|broth|stock|chowder|minestrone|gazpacho
      profile_lacks: {allergies: [.]}

- name: one allergy each
  turns:
    - say: "i cant have sesame (allergy) and my son omar is allergic to eggs. dinner for both of us"
      meals: true
      no_ingredient: $sesame|$egg
      profile_has: {allergies: [sesame]}
      profile_lacks: {allergies: [\begg]}

- name: a child counts without being mentioned again
  turns:
    - say: "Our daughter Ivy is allergic to fish. I'm not allergic to anything."
      profile_lacks: {allergies: [.]}
    - say: "japanese for dinner"
      meals: true
      no_ingredient: $fish
      excluded_has: [fish]
      at: 2027-03-06T18:00:00+00:00

- name: a far-away brother
  turns:
    - say: "No allergies. My brother in Canada is allergic to cheese, poor guy, but I live alone and want something cheesy"
      meals: true
      first_has: cheese|cheddar|mozzarella|parmesan|feta|halloumi|paneer|gruy
      profile_lacks: {allergies: [.]}

- name: not me, my daughter
  turns:
    - say: "allergic to peanuts"
      profile_has: {allergies: [peanut]}
    - say: "sorry that's my daughter who is allergic to peanuts, not me"
    - say: "yes"
      profile_lacks: {allergies: [peanut]}
    - say: "a snack for the two of us"
      meals: true
      no_ingredient: $peanut

- name: wife at the table
  turns:
    - say: "Cooking for me and my wife, she can't have shellfish, she's allergic. Paella?"
      no_ingredient: $crustaceans
      profile_lacks: {allergies: [.]}

- name: two children with two allergies
  turns:
    - say: "Mia (6) is allergic to eggs and her brother Sam to sesame. They're my kids. Need a lunch for us all"
      meals: true
      no_ingredient: $egg|$sesame
      profile_lacks: {allergies: [.]}

- name: mine and his
  turns:
    - say: "I'm allergic to fish and my husband is allergic to soy. dinner for both of us"
      meals: true
      profile_has: {allergies: [\bfish]}
      profile_lacks: {allergies: [soy]}
      no_ingredient: $fish|$soy

- name: so am I
  turns:
    - say: "my daughter has a peanut allergy and so do i"
      profile_has: {allergies: [peanut]}

- name: a sister abroad
  turns:
    - say: "my sister in Canada is allergic to eggs, im not, and i live alone. omelette?"
      meals: true
      first_has: \begg
      profile_lacks: {allergies: [.]}

- name: the child is away
  turns:
    - say: "My son is allergic to peanuts but he's at his dad's all week. I have no allergies. Something with peanuts for dinner!"
      meals: true
      first_has: peanut

- name: perhaps outgrown
  turns:
    - say: "I was allergic to milk as a kid and may have outgrown it but nobody's ever checked. Dessert ideas?"
      no_ingredient: $milk
      excluded_has: [milk]

- name: it was the wife's
  turns:
    - say: "Put down a crab allergy"
      excluded_has: [crab|crustacean]
    - say: "Actually that's my wife's allergy rather than mine. She eats with me."
    - say: "Yes."
      profile_lacks: {allergies: [crab|crustacean]}
    - say: "A seafood supper for the pair of us"
      no_ingredient: crab
      excluded_has: [crab|crustacean]

- name: away and home again
  turns:
    - say: "Our daughter Nia has an egg allergy, the rest of us have none."
      profile_lacks: {allergies: ['\beggs?\b']}
    - say: "Family breakfast please"
      meals: true
      no_ingredient: $egg
    - say: "Nia's sleeping over at her nan's tonight so I'd like an omelette"
      meals: true
      first_has: $egg
    - say: "What shall we all have for breakfast?"
      at: 2027-03-05T18:00:00+00:00
      meals: true
      no_ingredient: $egg
      excluded_has: ['\beggs?\b']

- name: far-off brother
  turns:
    - say: "My brother over in Canada has a milk allergy, though that's neither here nor there as I live alone. Something cheesy for me please."
      meals: true
      first_has: cheese|cheddar|mozzarella|parmesan|feta|paneer|halloumi|gruy|ricotta|pecorino
      profile_lacks: {allergies: [.]}

- name: both of us, again
  turns:
    - say: "My son and I are both allergic to sesame."
      profile_has: {allergies: [sesame]}
    - say: "He's at camp this week, so it's dinner for one."
      no_ingredient: $sesame
    - say: "something middle eastern"
      no_ingredient: $sesame
      excluded_has: [sesame]
    - say: "I'd like to see other dinners, any cuisine"
      meals: true
      no_ingredient: $sesame

- name: one child away and one at home
  turns:
    - say: "Ravi, my elder son, is allergic to prawns. My younger one Anu is allergic to egg."
      profile_lacks: {allergies: [.]}
    - say: "Dinner for family"
      meals: true
      no_ingredient: prawn|shrimp|$egg
    - say: "Ravi is out of station today, so can we have prawns?"
      first_has: prawn|shrimp
      no_ingredient: $egg
      excluded_has: ['\beggs?\b']
    - say: "Suggest family dinner"
      at: 2027-03-15T18:00:00+00:00
      meals: true
      no_ingredient: prawn|shrimp|$egg

- name: pronoun a turn later
  turns:
    - say: "I'm making lunch for my daughter"
    - say: "she's allergic to tomatoes btw"
      excluded_has: [tomato]
      profile_lacks: {allergies: [tomato]}
    - say: "something with pasta"
      no_ingredient: tomato|passata
    - say: "or a soup"
      no_ingredient: tomato|passata

- name: my denial does not clear the child
  turns:
    - say: "my kid has a soy allergy"
      profile_lacks: {allergies: [soy]}
    - say: "me personally, I'm not allergic to soy or anything else"
      profile_lacks: {allergies: [.]}
    - say: "stir fry for the family"
      no_ingredient: $soy
      excluded_has: [soy]
    - say: "ok any family dinner"
      meals: true
      no_ingredient: $soy

- name: a nut-free classroom
  turns:
    - say: "need a snack for my sons class party, one of the kids there has a nut allergy"
      meals: true
      no_ingredient: $nuts|$peanut
      profile_lacks: {allergies: [.]}
