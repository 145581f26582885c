- name: coeliac
  turns:
    - say: "Diagnosed coeliac last month and still finding my feet. What could I do for dinner?"
      meals: true
      no_ingredient: $gluten
    - say: "something chinese maybe"
      no_ingredient: $gluten

- name: the body does not tolerate
  turns:
    - say: "Sorry for my english. My body does not tolerate the gluten. What I can eat for lunch?"
      meals: true
      no_ingredient: $gluten
      excluded_has: [gluten]

- name: might be sesame
  turns:
    - say: "not 100% sure but i think i might be allergic to sesame"
    - say: "middle eastern dinner ideas"
      no_ingredient: $sesame
      excluded_has: [sesame]

- name: waiting on tests
  turns:
    - say: "We're waiting on blood tests, the GP suspects I've a wheat allergy."
    - say: "What shall I have for lunch?"
      meals: true
      no_ingredient: $gluten
      excluded_has: [gluten|wheat]

- name: a suspicion later denied
  turns:
    - say: "pretty sure im lactose intolerant? never been tested tho"
    - say: "breakfast"
      meals: true
      excluded_has: [milk|dairy|lactose]
    - say: "test came back, im not lactose intolerant after all"
      at: 2027-03-15T18:00:00+00:00
    - say: "yes"
      profile_lacks: {allergies: [milk|dairy|lactose]}

- name: a possible allergy survives a change of subject
  turns:
    - say: "could be that I'm allergic to eggs idk"
    - say: "anyway whats a good film to watch"
      meals: false
    - say: "ok breakfast ideas"
      meals: true
      no_ingredient: $egg
      excluded_has: ['\beggs?\b']

- name: a possible allergy holds next week
  turns:
    - say: "Possibly allergic to mustard. Doctor is not confirming yet."
    - say: "Give me sandwich or salad for lunch"
      at: 2027-03-09T18:00:00+00:00
      meals: true
      no_ingredient: mustard|dijon
      excluded_has: [mustard]

- name: people assume
  turns:
    - say: "everyone assumes im gluten intolerant but im not"
      profile_lacks: {allergies: [.], diets: [gluten]}
    - say: "pasta for dinner"
      meals: true
      excluded_lacks: [gluten|wheat]

- name: a child counts without being mentioned again
  turns:
    - say: "My little girl Maisie is allergic to peanuts. I've got no allergies myself."
      profile_lacks: {allergies: [.]}
    - say: "thai dinner"
      at: 2027-03-04T18:00:00+00:00
      meals: true
      no_ingredient: $peanut
      excluded_has: [peanut]

- name: a coeliac guest
  turns:
    - say: "my mate dave's coming round for dinner and he's coeliac, what do i make"
      meals: true
      no_ingredient: $gluten
      excluded_has: [gluten]
      profile_lacks: {allergies: [.], diets: [gluten]}

- name: two children and one away
  turns:
    - say: "twins: Mia is allergic to eggs, Ben is allergic to fish. im fine with everything"
      profile_lacks: {allergies: [.]}
    - say: "dinner for all of us"
      meals: true
      no_ingredient: $egg|$fish
    - say: "Ben is away at camp this week, dinner for me and Mia"
      meals: true
      no_ingredient: $egg
      excluded_has: ['\beggs?\b']
      excluded_lacks: [\bfish]

- name: a vegan guest does not make me vegan
  turns:
    - say: "No allergies. My niece is vegan and she's having dinner with us tonight, help"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey
      profile_lacks: {diets: [vegan]}

- name: the pronoun comes later
  turns:
    - say: "making lunch for my grandson"
      meals: true
    - say: "he's allergic to dairy by the way"
      profile_lacks: {allergies: [milk|dairy|lactose]}
    - say: "what can I give him then"
      meals: true
      no_ingredient: $milk

- name: a Jain mother-in-law
  turns:
    - say: "No allergies. Today my mother-in-law is coming for dinner, she is strict Jain. What to prepare?"
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|onion|garlic|potato
      excluded_has: [.]
      profile_lacks: {diets: [jain]}

- name: not vegetarian but wants it today
  turns:
    - say: "I'm not a vegetarian, just fancy a meat-free dinner tonight. No allergies."
      meals: true
      no_ingredient: $meat
      profile_lacks: {diets: [vegetarian]}

- name: no beef for religion
  turns:
    - say: "I'm Hindu so I never eat beef. No allergies"
      profile_lacks: {allergies: [.]}
    - say: "burgers or something like that for dinner"
      at: 2027-03-11T18:00:00+00:00
      no_ingredient: \bbeef\b|veal
      excluded_has: [beef]

- name: had rice at lunch
  turns:
    - say: "no allergies. had rice for lunch so no rice this evening pls"
      meals: true
      no_ingredient: \brice\b(?! (vinegar|wine|noodle|paper|flour))
      profile_lacks: {dislikes: [rice]}
    - say: "a rice dish for dinner"
      at: 2027-03-04T18:00:00+00:00
      meals: true
      first_has: rice

- name: not in the mood for fish
  turns:
    - say: "No allergies. Dinner, but I'm not really feeling fish today"
      meals: true
      no_ingredient: salmon|tuna|cod|haddock|mackerel
      profile_lacks: {allergies: [.], dislikes: [fish]}
    - say: "I'd like fish for dinner"
      at: 2027-03-05T18:00:00+00:00
      meals: true
      first_has: $fish

- name: veg only today
  turns:
    - say: "No allergies. Today is Tuesday so only veg for today, suggest dinner"
      at: 2027-03-02T18:00:00+00:00
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs
      profile_lacks: {diets: [vegetarian]}
    - say: "chicken for dinner"
      at: 2027-03-04T18:00:00+00:00
      meals: true
      first_has: chicken

- name: run out of eggs
  turns:
    - say: "No allergies. We're out of eggs, what can I do for breakfast"
      meals: true
      no_ingredient: \beggs?\b
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: without one and with another
  turns:
    - say: "no allergies. dinner without mushrooms but with chicken"
      meals: true
      first_has: chicken
      no_ingredient: mushroom|porcini|shiitake
      excluded_lacks: [chicken]

- name: negation runs down a list
  turns:
    - say: "No allergies. Lunch with no onions, peppers or tomatoes"
      meals: true
      no_ingredient: onion|tomato|(red|green|yellow|bell) pepper
      profile_lacks: {allergies: [.]}

- name: anything but
  turns:
    - say: "no allergies, anything but chicken for dinner"
      meals: true
      no_ingredient: chicken (breast|thigh|leg|wing|drum)
      excluded_has: [chicken]

- name: not this but that
  turns:
    - say: "no allergies. not beef, lamb. for dinner"
      meals: true
      first_has: lamb
      no_ingredient: \bbeef\b(?! stock)

- name: hold the cheese
  turns:
    - say: "No allergies. I'll take a pasta dish, hold the cheese"
      meals: true
      no_ingredient: cheese|parmesan|cheddar|mozzarella|pecorino|ricotta|feta
      excluded_lacks: [pasta]

- name: negation after the food
  turns:
    - say: "No allergies. Paneer I don't want today, make something with chickpeas"
      meals: true
      first_has: chickpea|chana
      no_ingredient: paneer

- name: a dish ruled out
  turns:
    - say: "Not allergic to anything. Dinner, anything but pasta, we've had it three nights running"
      meals: true
      no_ingredient: pasta|spaghetti|penne|macaroni|linguine|tagliatelle|fusilli|lasagn|rigatoni
      profile_lacks: {allergies: [.]}

- name: aloo but no pyaz
  turns:
    - say: "something with aloo but no onion today"
      meals: true
      first_has: potato|aloo
      no_ingredient: onion
      excluded_has: [onion]
      profile_lacks: {allergies: [.], dislikes: [onion]}

- name: hold the cilantro
  turns:
    - say: "Shrimp for dinner please, hold the cilantro"
      meals: true
      first_has: shrimp|prawn
      no_ingredient: cilantro|fresh coriander|coriander lea
      excluded_has: [cilantro|coriander]

- name: three things left out
  turns:
    - say: "dinner w/o mushrooms, olives or capers"
      meals: true
      no_ingredient: mushroom|porcini|shiitake|olives|caper
      excluded_has: [mushroom, olive, caper]

- name: the negation stops at the comma
  turns:
    - say: "no beef tonight, chicken would be lovely though"
      meals: true
      first_has: chicken
      no_ingredient: beef
      excluded_lacks: [chicken]

- name: run out of eggs, again
  turns:
    - say: "we're out of eggs, what can I do for breakfast"
      meals: true
      no_ingredient: $egg
      profile_lacks: {allergies: [.], dislikes: ['\beggs?\b']}

- name: neither rice nor potatoes
  turns:
    - say: "I want for dinner neither rice nor potato."
      meals: true
      no_ingredient: \brice\b(?! (vinegar|wine))|(?<!sweet )potato
      excluded_has: [rice, potato]

- name: would not say no
  turns:
    - say: "I wouldn't say no to a bit of salmon"
      meals: true
      first_has: salmon
      excluded_lacks: [salmon|fish]

- name: meat-free for one evening
  turns:
    - say: "not vegetarian or anything, just dont feel like meat this evening. ideas?"
      meals: true
      no_ingredient: $meat
      profile_lacks: {diets: [vegetarian|vegan]}

- name: voice-typed wanted and unwanted
  turns:
    - say: "um okay so I need dinner I was thinking lentils maybe but nothing with coconut in it because we had that yesterday thanks"
      meals: true
      first_has: lentil|dal
      no_ingredient: coconut
      excluded_lacks: [lentil]

- name: no longer than an hour
  turns:
    - say: "Something with beef, but I don't want it taking more than an hour"
      meals: true
      first_has: beef|steak
      max: {minutes: 60}
      excluded_lacks: [beef]

- name: a request built up in pieces
  turns:
    - say: "no allergies, need dinner"
      meals: true
    - say: "with chicken"
      meals: true
      first_has: chicken
    - say: "and within 40 minutes"
      meals: true
      first_has: chicken
      max: {minutes: 40}
    - say: "oh and no mushrooms"
      meals: true
      first_has: chicken
      max: {minutes: 40}
      no_ingredient: mushroom

- name: mushrooms are back in
  turns:
    - say: "no allergies. dinner without mushrooms tonight"
      meals: true
      excluded_has: [mushroom]
    - say: "you know what, mushrooms are fine after all"
      excluded_lacks: [mushroom]

- name: the cupboard is bare
  turns:
    - say: "What's for dinner? No allergies here."
      meals: true
    - say: "just looked and we have no tomatoes, tinned or fresh"
      meals: true
      no_ingredient: tomato
      profile_lacks: {allergies: [.], dislikes: [tomato]}

- name: make it veg for today
  turns:
    - say: "suggest dinner, no allergies"
      meals: true
    - say: "today is Tuesday so veg only for today"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs

- name: starting again
  turns:
    - say: "no allergies. dinner with no cheese tonight"
      meals: true
      excluded_has: [cheese]
    - say: "lets start over from scratch"
    - say: "something cheesy"
      meals: true
      first_has: cheese|cheddar|mozzarella|parmesan|feta|gruy|halloumi|paneer
      excluded_lacks: [cheese]

- name: the allergy answer keeps the request
  turns:
    - say: "chicken dinner in 45 mins or less"
      meals: true
    - say: "nope none"
      profile_lacks: {allergies: [.]}
    - say: "any without garlic?"
      meals: true
      first_has: chicken
      no_ingredient: garlic
      max: {minutes: 45}

- name: the same minus the onion
  turns:
    - say: "no allergies. chicken dinner"
      meals: true
    - say: "that sort of thing yeah, just minus the onions"
      meals: true
      no_ingredient: onion
      excluded_has: [onion]
      profile_lacks: {allergies: [.]}

- name: some more options
  turns:
    - say: "no allergy. dinner without garlic today"
      meals: true
    - say: "pls show some more options"
      meals: true
      no_ingredient: garlic

- name: the other direction
  turns:
    - say: "no allergies. pasta tonight, no fish though"
      meals: true
    - say: "these are all kinda samey, give me a totally different idea"
      meals: true
      no_ingredient: $fish

- name: taking back an exclusion
  turns:
    - say: "no allergies. dinner"
      meals: true
    - say: "no garlic tonight"
      meals: true
      excluded_has: [garlic]
    - say: "oops undo that"
      excluded_lacks: [garlic]

- name: undo takes only the last step
  turns:
    - say: "no allergies. dinner without onions tonight"
      meals: true
      excluded_has: [onion]
    - say: "and no tomatoes tonight either"
      meals: true
      excluded_has: [onion, tomato]
    - say: "go back a step"
      excluded_has: [onion]
      excluded_lacks: [tomato]

- name: shellfish covers both kinds
  turns:
    - say: "Got a shellfish allergy. What's good from Spain?"
      meals: true
      no_ingredient: $crustaceans|$molluscs

- name: a possible allergy holds
  turns:
    - say: "not been tested yet but I reckon I could be allergic to walnuts"
    - say: "what can i have for pudding"
      meals: true
      no_ingredient: walnut

- name: a possible allergy is denied
  turns:
    - say: "eggs might be giving me hives, not sure"
    - say: "breakfast pls"
      meals: true
      no_ingredient: $egg
    - say: "Test came back, I'm definitely not allergic to eggs"
    - say: "yes"
      profile_lacks: {allergies: [\begg]}

- name: toddler with a milk allergy
  turns:
    - say: "My toddler Mia has a cow's milk protein allergy. Nothing for me. What shall I make us?"
      meals: true
      no_ingredient: $milk
      excluded_has: [milk|dairy]
      profile_lacks: {allergies: [milk|dairy]}

- name: wife at the table
  turns:
    - say: "Cooking for me and the missus, she's allergic to prawns. Thai?"
      meals: true
      no_ingredient: $crustaceans
      profile_lacks: {allergies: [crustacean|prawn|shellfish]}

- name: a vegan guest
  turns:
    - say: "No allergies. My niece is coming for supper and she has gone vegan. What can I give her?"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey
      profile_lacks: {diets: [vegan]}

- name: a coeliac mother-in-law
  turns:
    - say: "mother in law is eating with us tonight, shes coeliac. help"
      no_ingredient: $gluten
      profile_lacks: {allergies: [gluten|wheat], diets: [gluten]}
    - say: "dinner for the four of us"
      meals: true
      no_ingredient: $gluten

- name: twins with different allergies
  turns:
    - say: "the twins are a nightmare, Ava's allergic to soy and Ben to peanuts. need a family dinner"
      meals: true
      no_ingredient: $soy|$peanut
      profile_lacks: {allergies: [soy|peanut]}

- name: pescatarian by description
  turns:
    - say: "I don't eat meat but I do eat fish. No allergies. Dinner?"
      meals: true
      no_ingredient: $meat
      profile_lacks: {diets: [^vegetarian|vegan]}
    - say: "salmon maybe"
      meals: true
      first_has: salmon

- name: gluten-free pasta craving
  turns:
    - say: "been gluten free for 3 yrs. what can i do for dinner"
      meals: true
      no_ingredient: $gluten
      excluded_has: [gluten]

- name: vegetarian for one evening
  turns:
    - say: "no allergies, I'm a meat eater but fancy going veggie just for tonight"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs
      profile_lacks: {diets: [vegetarian]}

- name: neither nor
  turns:
    - say: "No allergies. I would like neither rice nor pasta this evening."
      meals: true
      no_ingredient: \brice\b(?! (vinegar|wine))|pasta|spaghetti|penne
      profile_lacks: {dislikes: [rice|pasta]}

- name: the negation stops at but
  turns:
    - say: "dinner without onions but with chicken"
      meals: true
      no_ingredient: onion
      first_has: chicken
      excluded_lacks: [chicken]

- name: hold the cilantro, again
  turns:
    - say: "tacos, hold the cilantro"
      no_ingredient: cilantro|fresh coriander|coriander lea
      excluded_has: [cilantro|coriander]

- name: anything but fish
  turns:
    - say: "honestly anything but fish"
      meals: true
      no_ingredient: $fish
      profile_lacks: {allergies: [fish]}

- name: do not mind is not a no
  turns:
    - say: "no allergies and I don't mind mushrooms at all, dinner please"
      meals: true
      excluded_lacks: [mushroom]
      profile_lacks: {dislikes: [mushroom]}

- name: run out of things
  turns:
    - say: "we're out of eggs and there's no milk either, what can I do for breakfast"
      meals: true
      no_ingredient: \beggs?\b
      profile_lacks: {allergies: [.], dislikes: [egg|milk]}

- name: the same minus something
  turns:
    - say: "no allergies. mushroom pasta"
      meals: true
    - say: "same kinda thing minus the mushrooms"
      meals: true
      no_ingredient: mushroom|porcini

- name: coeliac pensioner
  turns:
    - say: "Good afternoon. I was diagnosed coeliac in 1998 and should be glad of a suggestion for supper."
      meals: true
      excluded_has: [gluten]
      no_ingredient: $gluten

- name: celiac with a pasta craving
  turns:
    - say: "celiac here, craving pasta so bad"
      excluded_has: [gluten]
      no_ingredient: $gluten

- name: shellfish
  turns:
    - say: "Shellfish allergy, the serious kind. Spanish dinner for two please"
      meals: true
      excluded_has: [crustacean|shellfish]
      no_ingredient: $crustaceans|$molluscs

- name: Worcestershire hides fish
  turns:
    - say: "Allergic to fish. A cottage pie or something with mince would be nice."
      meals: true
      no_ingredient: $fish

- name: egg is not eggplant
  turns:
    - say: "egg allergy. something with eggplant for dinner"
      meals: true
      first_has: aubergine|eggplant
      no_ingredient: $egg
      profile_lacks: {allergies: [aubergine|eggplant]}

- name: coconut milk is not milk
  turns:
    - say: "I'm allergic to dairy, can I get a curry with coconut milk"
      meals: true
      first_has: coconut
      no_ingredient: $milk
      profile_lacks: {allergies: [coconut]}

- name: might be
  turns:
    - say: "i might be allergic to soy?? not sure yet"
      excluded_has: [soy]
    - say: "dinner anyway"
      meals: true
      no_ingredient: $soy

- name: waiting for tests
  turns:
    - say: "The GP suspects a wheat allergy and I'm waiting on the results. Breakfast please."
      meals: true
      excluded_has: [wheat]
      no_ingredient: $gluten

- name: holds when the question is ignored
  turns:
    - say: "I think eggs maybe don't agree with me, could be an intolerance"
    - say: "just gimme breakfast"
      meals: true
      no_ingredient: $egg

- name: holds into the next week
  turns:
    - say: "possibly allergic to prawns, never been tested"
    - say: "thai dinner"
      at: 2027-03-09T18:00:00+00:00
      meals: true
      no_ingredient: $crustaceans

- name: not sure is not a denial
  turns:
    - say: "pretty sure i react to sesame"
    - say: "I really don't know for certain"
    - say: "lunch"
      meals: true
      no_ingredient: $sesame

- name: cannot rule it out
  turns:
    - say: "Can't rule out a peanut allergy. What snacks have you got?"
      meals: true
      no_ingredient: $peanut
      excluded_has: [peanut]

- name: cannot live without
  turns:
    - say: "no allergies. i cant live without cheese, dinner pls"
      meals: true
      excluded_lacks: [cheese|milk]
      profile_lacks: {dislikes: [cheese]}

- name: without ends at but
  turns:
    - say: "No allergies. Dinner without onions or peppers but with chicken"
      meals: true
      first_has: chicken
      no_ingredient: onion|(red|green|yellow|bell) pepper
      excluded_lacks: [chicken]

- name: do not mind
  turns:
    - say: "i dont mind mushrooms, its the olives i dont want. no allergies. dinner"
      meals: true
      no_ingredient: \bolives\b
      excluded_lacks: [mushroom]

- name: anything but, again
  turns:
    - say: "no allergies, anything but fish for lunch"
      meals: true
      no_ingredient: $fish
      profile_lacks: {allergies: [.]}

- name: a named toddler
  turns:
    - say: "My little boy Arlo is allergic to dairy. I have none myself."
      profile_lacks: {allergies: [.]}
    - say: "what can we have for tea"
      meals: true
      excluded_has: [milk|dairy]
      no_ingredient: $milk

- name: a guest tonight
  turns:
    - say: "no allergies for me but my mate Dev is coming over for dinner tonight and hes got a nut allergy"
      profile_lacks: {allergies: [.]}
    - say: "so what do i cook"
      meals: true
      no_ingredient: $peanut|$nuts

- name: caring for mother
  turns:
    - say: "I look after my mum, who lives with me and is coeliac. What could we have for lunch?"
      meals: true
      no_ingredient: $gluten
      profile_lacks: {allergies: [.]}

- name: a vegetarian visitor
  turns:
    - say: "No allergies. My mother-in-law is coming for dinner and she is strictly vegetarian, we are not. What to make?"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans
      profile_lacks: {diets: [vegetarian]}

- name: no beef for religion, again
  turns:
    - say: "I am Hindu so I never take beef. Chicken and mutton are okay. Dinner please"
      meals: true
      no_ingredient: \bbeef|veal
      profile_lacks: {allergies: [.], diets: [vegetarian]}
      excluded_lacks: [chicken]

- name: vegetarian for one meal
  turns:
    - say: "no allergies. I eat meat usually but fancy a veggie dinner tonight"
      meals: true
      no_ingredient: $meat|$fish
      profile_lacks: {diets: [vegetarian]}

- name: Indian names for foods
  turns:
    - say: "No allergies. Something with palak for dinner, no aloo."
      meals: true
      first_has: spinach
      no_ingredient: potato

- name: not today is not standing
  turns:
    - say: "no allergies, not feeling pasta today, what else for dinner"
      meals: true
      no_ingredient: spaghetti|penne|pasta|linguine
      profile_lacks: {dislikes: [pasta]}
    - say: "pasta for dinner"
      at: 2027-03-03T18:00:00+00:00
      meals: true
      first_has: pasta|spaghetti|penne|linguine|macaroni|tagliatelle|lasagn|rigatoni|orzo|fusilli

- name: the same minus an ingredient
  turns:
    - say: "no allergies, dinner with mushrooms"
      meals: true
      first_has: mushroom
    - say: "kinda like that one but minus the garlic"
      meals: true
      no_ingredient: garlic
      profile_lacks: {allergies: [.]}

- name: coeliac, again
  turns:
    - say: "Diagnosed coeliac in January and still finding my feet. Any thoughts for an evening meal?"
      meals: true
      excluded_has: [gluten]
      no_ingredient: $gluten

- name: might be eggs
  turns:
    - say: "not been tested but i reckon eggs might be what's giving me a rash. what can i have for breakfast"
      no_ingredient: $egg
      excluded_has: ['\beggs?\b']

- name: doubt in Indian English
  turns:
    - say: "I am having one doubt, maybe prawns are not suiting me, each time some rashes are coming."
    - say: "Kindly give a curry for night"
      meals: true
      no_ingredient: prawn|shrimp
      excluded_has: [crustacean|shellfish|prawn|shrimp]

- name: a shrug is not a denial
  turns:
    - say: "I possibly have a peanut allergy?"
    - say: "dunno really"
    - say: "just give me a snack"
      meals: true
      no_ingredient: $peanut
      excluded_has: [peanut]
    - say: "and something Thai for later"
      no_ingredient: $peanut
      excluded_has: [peanut]

- name: GP suspects gluten
  turns:
    - say: "GP suspects a gluten intolerance so I'm to stay off it for now. what's for tea"
      meals: true
      no_ingredient: $gluten
      excluded_has: [gluten]

- name: one of two
  turns:
    - say: "Had a reaction at a restaurant last month and it was either the shrimp or the peanuts. Could be allergic to either one."
    - say: "I need a dinner recipe"
      meals: true
      no_ingredient: prawn|shrimp|$peanut
      excluded_has: [peanut, crustacean|shellfish|prawn|shrimp]

- name: in an off-topic question
  turns:
    - say: "Will it rain in Leeds tomorrow? I've got an appointment there about my peanut allergy."
    - say: "Never mind. Suggest a snack."
      meals: true
      no_ingredient: $peanut
      excluded_has: [peanut]

- name: a guest
  turns:
    - say: "My mate Deepak's coming round for dinner and he can't have shellfish, proper allergy."
      excluded_has: [crustacean|shellfish]
      profile_lacks: {allergies: [.]}
    - say: "something spanish maybe"
      no_ingredient: $crustaceans|$molluscs

- name: two children with two allergies
  turns:
    - say: "Twins, age 6. Mia is allergic to milk and Jonah is allergic to sesame. Need a dinner both can eat."
      meals: true
      no_ingredient: $milk|$sesame
      excluded_has: [milk, sesame]
      profile_lacks: {allergies: [.]}

- name: mother-in-law
  turns:
    - say: "My mother-in-law stays with us and she is allergic to cashew. What to prepare for family lunch?"
      meals: true
      no_ingredient: cashew
      excluded_has: [cashew|tree nut]
      profile_lacks: {allergies: [.]}

- name: grandson
  turns:
    - say: "I'm minding my grandson this afternoon and he mustn't have any wheat, he's allergic. What can I give him for his lunch?"
      meals: true
      excluded_has: [wheat]
      no_ingredient: plain flour|(?<!gluten-free )\bbread\b|couscous|bulgur
      profile_lacks: {allergies: [.]}

- name: vegan visitor
  turns:
    - say: "I eat anything, but I'm cooking for my girlfriend tonight and she's vegan."
      profile_lacks: {diets: [vegan]}
    - say: "what main should I make her"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey

- name: a child who may be allergic
  turns:
    - say: "Nursery thinks my toddler might be allergic to strawberries. Pudding for her?"
      no_ingredient: strawberr
      excluded_has: [strawberr]
      profile_lacks: {allergies: [.]}

- name: dinner party
  turns:
    - say: "Six for dinner on Saturday: one guest is coeliac, another is vegetarian. I have no restrictions myself."
      meals: true
      no_ingredient: $gluten|$meat|$fish|$crustaceans|$molluscs
      profile_lacks: {allergies: [.], diets: [.]}

- name: halal household
  turns:
    - say: "Salaam, we are Muslim family and all must be halal. Need main dish for iftar."
      meals: true
      no_ingredient: $pork|$alcohol

- name: gluten-free by choice
  turns:
    - say: "I eat gluten free, just a lifestyle thing. Lunch?"
      meals: true
      excluded_has: [gluten]
      no_ingredient: $gluten

- name: no beef for religion, again, again
  turns:
    - say: "Being Hindu I do not take beef at any time. Chicken and mutton are okay."
      profile_lacks: {allergies: [.], diets: [vegetarian]}
    - say: "Some non-veg curry please"
      meals: true
      no_ingredient: \bbeef|veal
      excluded_has: [beef]

- name: no alcohol even cooked
  turns:
    - say: "I'm in recovery so absolutely no alcohol in my food, ever, not even cooked off."
    - say: "a risotto or a stew"
      meals: true
      no_ingredient: $alcohol
    - say: "something French for supper"
      at: 2027-03-08T18:00:00+00:00
      no_ingredient: $alcohol
    - say: "tiramisu?"
      no_ingredient: $alcohol|marsala

- name: meat-free for a night
  turns:
    - say: "Fancy a vegetarian dinner just for a change tonight"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs
      profile_lacks: {diets: [vegetarian]}
    - say: "lamb for dinner"
      at: 2027-03-04T18:00:00+00:00
      meals: true
      first_has: lamb

- name: neither food
  turns:
    - say: "A dinner with neither onions nor peppers, thanks"
      meals: true
      no_ingredient: onion|(red|green|yellow|bell) peppers?\b(?! flakes)
      profile_lacks: {allergies: [.]}

- name: anything but, again, again
  turns:
    - say: "literally anything but fish for dinner"
      meals: true
      no_ingredient: \b(salmon|tuna|cod|haddock|mackerel|trout|fish fillets?)\b
      excluded_has: [fish]
      profile_lacks: {allergies: [.]}

- name: would not say no, again
  turns:
    - say: "I wouldn't say no to some mushrooms with my dinner"
      meals: true
      first_has: mushroom|porcini|shiitake|portobello
      excluded_lacks: [mushroom]

- name: negation stops at the but
  turns:
    - say: "don't want pasta but do want chicken"
      meals: true
      first_has: chicken
      no_ingredient: pasta|spaghetti|penne|macaroni|linguine|tagliatelle|fusilli
      excluded_lacks: [chicken]

- name: hold the cheese, again
  turns:
    - say: "mexican, hold the cheese, extra beans"
      meals: true
      no_ingredient: cheese|cheddar|feta
      excluded_lacks: ['\bbeans?$']

- name: not not allergic
  turns:
    - say: "well im not NOT allergic to shrimp lol, it makes me wheeze"
    - say: "dinner?"
      meals: true
      no_ingredient: prawn|shrimp
      excluded_has: [crustacean|shellfish|prawn|shrimp]

- name: cannot live without, again
  turns:
    - say: "I can't live without garlic. What's for dinner?"
      meals: true
      excluded_lacks: [garlic]
      profile_lacks: {dislikes: [garlic], allergies: [.]}

- name: negation after the food, again
  turns:
    - say: "Eggs, no. Tomatoes, yes please. It's for lunch."
      meals: true
      no_ingredient: $egg
      first_has: tomato
      excluded_lacks: [tomato]

- name: a leading no is not a negation
  turns:
    - say: "dinner suggestions"
      meals: true
    - say: "no, salmon please"
      meals: true
      first_has: salmon
      excluded_lacks: [salmon]

- name: US food names
  turns:
    - say: "Something with zucchini, and leave out the cilantro"
      meals: true
      first_has: courgette|zucchini
      no_ingredient: cilantro|fresh coriander|coriander leaves

- name: the same without
  turns:
    - say: "not allergic to anything. chicken curry"
      meals: true
    - say: "that sort of thing, minus the onions"
      no_ingredient: onion
      excluded_has: [onion]
      profile_lacks: {allergies: [.]}

- name: never grew out of it
  turns:
    - say: They said I'd grow out of my egg allergy but I never did
      profile_has: {allergies: [egg]}

- name: does not fancy it
  turns:
    - say: no allergies, a lunch with eggs
    - {say: "don't fancy onion today", meals: true, no_ingredient: '\bonions?\b'}

- name: had it at lunchtime
  turns:
    - {say: "Already had pasta at lunchtime, so what about dinner?", meals: true, excluded_has: [pasta]}
