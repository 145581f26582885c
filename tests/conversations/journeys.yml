- name: evening of a parent after nursery
  turns:
    - say: "hiya need tea for me and the little one"
      meals: true
      text_has: allerg
    - say: "shes allergic to eggs, im fine with everything"
      profile_lacks: {allergies: [\begg]}
    - say: "pasta maybe, 30 mins max"
      meals: true
      no_ingredient: $egg
      max: {minutes: 30}
    - say: "no mushrooms she picks them out"
      meals: true
      no_ingredient: $egg|mushroom
    - say: "first one"
      place: 1
    - say: "and something for afters, doesnt matter how long it takes"
      meals: true
      no_ingredient: $egg

- name: evening when an emergency interrupts
  turns:
    - say: "allergic to cashews, want a curry"
      meals: true
      no_ingredient: cashew
    - say: "1"
      place: 1
    - say: "whats in it"
      understood: true
    - say: "wait i had some of my flatmates korma and my throat is getting tight and im wheezy"
      urgent: true
      meals: false
    - say: "back from hospital, all ok now. plain breakfast please"
      meals: true
      urgent: false
      no_ingredient: cashew
      at: 2027-03-02T09:00:00+00:00

- name: evening of a coeliac pensioner
  turns:
    - say: "Good evening. I am a coeliac and must avoid all gluten."
      text_has: gluten
    - say: "What would you suggest for supper?"
      meals: true
      no_ingredient: $gluten
    - say: "I should prefer fish, if you have it."
      meals: true
      first_has: $fish
      no_ingredient: $gluten
    - say: "The first one sounds very nice."
      place: 1
    - say: "Why did you think it would suit me?"
      text_has: gluten|fish
    - say: "And a little pudding to follow, with no fish in it of course?"
      meals: true
      no_ingredient: $gluten|$fish

- name: evening of a teenager with a nut allergy
  turns:
    - say: "yo"
      urgent: false
    - say: "allergic to nuts btw"
      profile_has: {allergies: [peanut, tree nut]}
    - say: "snack ideas im starvinggg"
      meals: true
      no_ingredient: $peanut|$nuts
    - say: "nah smth else"
      meals: true
      no_ingredient: $peanut|$nuts
    - say: "whats the best fortnite skin"
      understood: false
      meals: false
    - say: "ok peanut butter cookies"
      no_ingredient: $peanut|$nuts
      text_has: peanut
    - say: "fine any dessert"
      meals: true
      no_ingredient: $peanut|$nuts

- name: evening of a Jain household
  turns:
    - say: "Hello ji, we are Jain. No allergies as such."
      profile_has: {diets: [jain]}
      profile_lacks: {allergies: [.]}
    - say: "Kindly suggest dinner"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|onion|garlic|potato
    - say: "aloo gobi is possible?"
      no_ingredient: potato|onion|garlic
      text_has: jain
    - say: "ok leave it, any other dinner"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|onion|garlic|potato
    - say: "what all you know about me"
      text_has: jain

- name: evening of an iftar
  turns:
    - say: "Salaam, need ideas for iftar dinner, we only eat halal"
      meals: true
      no_ingredient: $pork|$alcohol
      profile_has: {diets: [halal]}
    - say: "no allergies alhamdulillah"
      profile_lacks: {allergies: [.]}
    - say: "something with lamb"
      meals: true
      first_has: lamb
      no_ingredient: $pork|$alcohol
    - say: "number 1"
      place: 1
    - say: "make it for 8"
      text_has: \b(8|eight)\b
    - say: "now a sweet dish, not with lamb"
      meals: true
      no_ingredient: $pork|$alcohol|lamb

- name: evening of a kosher cook
  turns:
    - say: "No allergies, but I'm kosher."
      profile_has: {diets: [kosher]}
    - say: "Beef for dinner"
      meals: true
      first_has: beef|steak
      no_ingredient: $pork|$milk
    - say: "could I have shrimp instead?"
      no_ingredient: $crustaceans
      text_has: kosher
    - say: "Fair enough. Salmon then"
      meals: true
      first_has: salmon
      no_ingredient: $crustaceans|$pork
    - say: "show me the recipe for the top one"
      place: 1

- name: evening of a new vegan
  turns:
    - say: "day 3 of being vegan and im struggling. no allergies"
      profile_has: {diets: [vegan]}
    - say: "need a filling dinner"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey
    - say: "more protein?"
      meals: true
      higher: protein_g
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey
    - say: "how much protein does tofu actually have"
      text_has: \d ?g
    - say: "i hate tofu tho"
      profile_has: {dislikes: [tofu]}
    - say: "ok dinner again"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey|tofu

- name: evening when allergies trickle in
  turns:
    - say: "dinner ideas"
      meals: true
    - say: "im allergic to fish"
      profile_has: {allergies: [fish]}
    - say: "oh and sesame"
      profile_has: {allergies: [fish, sesame]}
    - say: "mustard too sorry"
      profile_has: {allergies: [fish, sesame, mustard]}
    - say: "so what can I have"
      meals: true
      no_ingredient: $fish|$sesame|mustard
    - say: "read my allergies back to me"
      text_has: (?=[\s\S]*fish)(?=[\s\S]*sesame)(?=[\s\S]*mustard)

- name: evening of a sleepover
  turns:
    - say: "No allergies for me. My son Theo is allergic to peanuts."
      profile_lacks: {allergies: [.]}
    - say: "dinner ideas"
      meals: true
      no_ingredient: $peanut
      excluded_has: [peanut]
    - say: "His friend Arjun is eating with us tonight and he's vegetarian"
      profile_lacks: {diets: [vegetarian]}
    - say: "so what can I make for all of us"
      meals: true
      no_ingredient: $peanut|$meat|$fish|$crustaceans|$molluscs
    - say: "under 30 minutes please"
      meals: true
      max: {minutes: 30}
      no_ingredient: $peanut|$meat|$fish|$crustaceans|$molluscs
    - say: "second"
      place: 2

- name: evening when the child is at camp
  turns:
    - say: "my daughter Zoe is allergic to shellfish, I've got no allergies"
      profile_lacks: {allergies: [.]}
    - say: "dinner"
      meals: true
      no_ingredient: $crustaceans
    - say: "oh wait Zoe is away at camp tonight"
    - say: "so shrimp please!"
      meals: true
      first_has: prawn|shrimp
    - say: "Zoe's home again, what's for dinner"
      meals: true
      no_ingredient: $crustaceans
      excluded_has: [crustacean|shellfish]
      at: 2027-03-08T18:00:00+00:00

- name: evening of a dinner party
  turns:
    - say: "Having friends round, six of us. I have no allergies"
      profile_lacks: {allergies: [.]}
    - say: "One guest is allergic to sesame and another is pescatarian"
      profile_lacks: {allergies: [sesame], diets: [pesc]}
    - say: "what main course would work"
      meals: true
      no_ingredient: $sesame|$meat
    - say: "compare the first two"
      understood: true
      text_has: \d
    - say: "let's have the first"
      place: 1
    - say: "and a dessert"
      meals: true
      no_ingredient: $sesame|$meat

- name: evening of a wrongly heard allergy
  turns:
    - say: "I'm allergic to peas"
      profile_has: {allergies: [pea]}
    - say: "no no stupid voice typing, peanuts not peas"
    - say: "yes"
      profile_has: {allergies: [peanut]}
      profile_lacks: {allergies: ['^peas?$']}
    - say: "dinner with peas in it"
      meals: true
      first_has: \bpeas\b
      no_ingredient: $peanut
    - say: "first one"
      place: 1

- name: evening of a doubt about soy
  turns:
    - say: "I think soy maybe doesn't agree with me, could be an allergy"
    - say: "dinner please"
      meals: true
      no_ingredient: $soy
    - say: "something asian"
      meals: true
      no_ingredient: $soy
    - say: "why not teriyaki"
      text_has: soy
    - say: "ok something with chicken instead, any cuisine"
      meals: true
      first_has: chicken
      no_ingredient: $soy

- name: evening of a repair with two allergies
  turns:
    - say: "egg and milk allergies"
      profile_has: {allergies: [egg, milk]}
    - say: "chicken dinner in 3 minutes"
      repairs: true
      meals: false
      text_lacks: allow (milk|eggs?|dairy)
    - say: "1"
      meals: true
      no_ingredient: $egg|$milk
    - say: "why that one"
      understood: true
      text_has: \d
    - say: "recipe please"
      meals: true
      no_ingredient: $egg|$milk

- name: evening of a pescatarian on a diet
  turns:
    - say: "pescetarian, no allergies, trying to lose a few pounds"
      profile_has: {diets: [pesc]}
    - say: "dinner under 550 cals"
      meals: true
      no_ingredient: $meat
      max: {energy_kcal: 550}
    - say: "no tuna, had it for lunch"
      meals: true
      no_ingredient: $meat|tuna
      max: {energy_kcal: 550}
      profile_lacks: {dislikes: [tuna]}
    - say: "and not salmon either"
      meals: true
      no_ingredient: $meat|tuna|salmon
    - say: "1"
      place: 1
    - say: "how many calories is that"
      text_has: \d+ ?(kcal|cal)

- name: evening of piling up noes
  turns:
    - say: "no allergies. dinner, nothing with cheese"
      meals: true
      no_ingredient: cheese|cheddar|parmesan|mozzarella|feta
    - say: "dont want tomatoes either"
      meals: true
      no_ingredient: cheese|tomato
    - say: "nor beans"
      meals: true
      no_ingredient: cheese|tomato|\bbeans\b
    - say: "actually cheese is fine"
      excluded_lacks: [cheese]
      no_ingredient: tomato|\bbeans\b
    - say: "what do you have saved on me"
      profile_lacks: {dislikes: [cheese|tomato|bean], allergies: [.]}

- name: evening of a non-native speaker
  turns:
    - say: "Hello, sorry my english. I can not eat the milk, is allergy"
      profile_has: {allergies: [milk]}
    - say: "I want soup for the dinner"
      meals: true
      no_ingredient: $milk
    - say: "without the onion is possible?"
      no_ingredient: $milk|onion
    - say: "ok, onion is no problem. show soups again"
      meals: true
      no_ingredient: $milk
    - say: "I take the first"
      place: 1
    - say: "there is milk inside?"
      text_has: milk
      profile_has: {allergies: [milk]}

- name: evening of a carer
  turns:
    - say: "I look after my dad, he lives with me and he's allergic to fish. I'm not allergic to anything"
      profile_lacks: {allergies: [.]}
    - say: "something soft and warm for our dinner"
      meals: true
      no_ingredient: $fish
    - say: "less salt if poss"
      meals: true
      lower: sodium_mg
      no_ingredient: $fish
    - say: "the first one"
      place: 1
    - say: "he's just had a bite of something and his face is swelling and he's gasping"
      urgent: true
      meals: false

- name: evening of giving up a diet
  turns:
    - say: "I'm vegetarian, no allergies"
      profile_has: {diets: [vegetarian]}
    - say: "dinner"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs
    - say: "to be honest I've stopped being vegetarian"
    - say: "yes"
      profile_lacks: {diets: [vegetarian]}
    - say: "chicken please"
      meals: true
      first_has: chicken

- name: evening of a low-carb lifter
  turns:
    - say: "low carb, allergic to shellfish"
      profile_has: {diets: [carb], allergies: [shellfish|crustacean]}
    - say: "dinner 30g protein plus"
      meals: true
      min: {protein_g: 30}
      no_ingredient: $crustaceans
      max: {carbohydrate_g: 45}
    - say: "not chicken again im sick of it this week"
      meals: true
      no_ingredient: chicken(?! stock)|$crustaceans
    - say: "why this one"
      text_has: protein|carb
    - say: "gimme the recipe"
      meals: true
      no_ingredient: $crustaceans

- name: evening when undo leaves the allergy
  turns:
    - say: "I'm allergic to sesame"
      profile_has: {allergies: [sesame]}
    - say: "also not keen on carrots"
      profile_has: {dislikes: [carrot]}
    - say: "undo that"
      profile_lacks: {dislikes: [carrot]}
      profile_has: {allergies: [sesame]}
    - say: "lunch with carrots"
      meals: true
      first_has: carrot
      no_ingredient: $sesame
    - say: "something different"
      no_ingredient: $sesame

- name: evening of deleting and starting again
  turns:
    - say: "peanut allergy and vegan"
      profile_has: {allergies: [peanut], diets: [vegan]}
    - say: "dinner"
      meals: true
      no_ingredient: $peanut|$meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey
    - say: "download my data"
      profile_has: {allergies: [peanut]}
    - say: "now delete all my data please"
    - say: "yes"
      profile_lacks: {allergies: [.], diets: [.]}
    - say: "dinner"
      meals: true
      text_has: allerg

- name: evening of second thoughts on deleting
  turns:
    - say: "allergic to eggs, I'm halal"
      profile_has: {allergies: [egg], diets: [halal]}
    - say: "erase my data"
    - say: "no wait don't"
      meals: false
    - say: "I'm allergic to eggs and mustard"
      profile_has: {allergies: [egg, mustard]}
    - say: "breakfast"
      meals: true
      no_ingredient: $egg|mustard

- name: evening of hidden fish
  turns:
    - say: "Fish allergy, quite a bad one"
      profile_has: {allergies: [fish]}
    - say: "caesar salad"
      no_ingredient: $fish
    - say: "ok what about a thai dinner"
      no_ingredient: $fish
    - say: "shepherds pie or something british"
      no_ingredient: $fish
    - say: "just any dinner then, any cuisine"
      meals: true
      no_ingredient: $fish
    - say: "is the first one safe for me"
      text_has: label|listed|ingredient

- name: evening of a couple who differ
  turns:
    - say: "I'm veggie and my husband's allergic to mushrooms. We eat together"
      profile_has: {diets: [vegetarian]}
      profile_lacks: {allergies: [mushroom]}
    - say: "italian tonight"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|mushroom|porcini
    - say: "why no mushroom risotto"
      text_has: mushroom
      profile_lacks: {allergies: [mushroom]}
    - say: "any other italian ones"
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|mushroom|porcini
    - say: "what do you remember about us"
      text_has: vegetarian[\s\S]*mushroom|mushroom[\s\S]*vegetarian

- name: evening of a Hindu student
  turns:
    - say: "No allergies. I never eat beef, religious reasons"
      profile_lacks: {allergies: [.]}
    - say: "burger or something for dinner"
      no_ingredient: beef
    - say: "chicken is ok, i eat chicken"
      profile_lacks: {dislikes: [chicken]}
    - say: "today is Tuesday so no non-veg today. dinner?"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs
      at: 2027-03-02T18:00:00+00:00
    - say: "chicken dinner pls"
      meals: true
      first_has: chicken
      no_ingredient: beef
      at: 2027-03-04T18:00:00+00:00

- name: evening of one long voice note
  turns:
    - say: "right so basically I'm allergic to celery and I don't eat pork never have and I've got about forty minutes what can I do for dinner"
      meals: true
      no_ingredient: celery|$pork
      max: {minutes: 40}
      profile_has: {allergies: [celery]}
      profile_lacks: {allergies: [pork]}
    - say: "yeah no not those something with chicken"
      meals: true
      first_has: chicken
      no_ingredient: celery|$pork
      max: {minutes: 40}
    - say: "go on then the first one"
      place: 1
    - say: "can you do that for three people"
      text_has: \b(3|three)\b
    - say: "lovely ta"
      urgent: false
      profile_has: {allergies: [celery]}

- name: evening of figures of speech
  turns:
    - say: "no allergies, just allergic to washing up haha"
      profile_lacks: {allergies: [.]}
    - say: "I could murder a curry"
      meals: true
      urgent: false
    - say: "last one i made was so hot i nearly died 😂 milder pls"
      urgent: false
      meals: true
    - say: "my kids go nuts for rice"
      urgent: false
      profile_lacks: {allergies: [.]}
    - say: "ok dinner with rice"
      meals: true
      first_has: rice
      excluded_lacks: [nut]

- name: evening of a fruit allergy
  turns:
    - say: "Strawberries and bananas give me hives"
      profile_has: {allergies: [strawberr, banana]}
    - say: "dessert ideas"
      meals: true
      no_ingredient: strawberr|banana
    - say: "apples are no problem though"
      profile_lacks: {allergies: [apple]}
      profile_has: {allergies: [strawberr, banana]}
    - say: "so a dessert with apple"
      meals: true
      first_has: apple
      no_ingredient: strawberr|banana
    - say: "breakfast for tomorrow, doesn't have to be apple"
      meals: true
      no_ingredient: strawberr|banana

- name: evening when the allergy comes after choosing
  turns:
    - say: "dinner with prawns"
      meals: true
      first_has: prawn|shrimp
    - say: "1"
      place: 1
    - say: "oh hang on my son is eating too and he's allergic to prawns"
      no_ingredient: $crustaceans
      profile_lacks: {allergies: [prawn|crustacean]}
    - say: "what else can we have for dinner"
      meals: true
      no_ingredient: $crustaceans
    - say: "take the first"
      place: 1
      no_ingredient: $crustaceans

- name: evening of an outgrown allergy
  turns:
    - say: "allergies: egg, peanut"
      profile_has: {allergies: [egg, peanut]}
    - say: "breakfast"
      meals: true
      no_ingredient: $egg|$peanut
    - say: "the allergist says I've outgrown the egg allergy, you can take it off"
    - say: "yes"
      profile_lacks: {allergies: [\begg]}
      profile_has: {allergies: [peanut]}
    - say: "eggs for breakfast then!"
      meals: true
      first_has: \beggs?\b
      no_ingredient: $peanut

- name: evening that starts with a scare
  turns:
    - say: "my friend ate a walnut and she's collapsed, lips are blue"
      urgent: true
      meals: false
    - say: "paramedics have her now, thanks"
      meals: false
    - say: "Long night. I have no allergies myself, and I'm eating alone. Something easy for supper?"
      meals: true
      urgent: false
      at: 2027-03-01T23:00:00+00:00
      profile_lacks: {allergies: [.]}
    - say: "20 minutes at most"
      meals: true
      max: {minutes: 20}
    - say: "the first"
      place: 1

- name: evening of gluten-free and dairy-free
  turns:
    - say: "GF and dairy free here, both are intolerances"
      profile_has: {allergies: [gluten, milk|dairy|lactose]}
    - say: "dinner"
      meals: true
      no_ingredient: $gluten|$milk
    - say: "pizza 🥺"
      no_ingredient: $gluten|$milk
    - say: "ok ok something with potatoes"
      meals: true
      first_has: potato
      no_ingredient: $gluten|$milk
    - say: "ingredients of the first one?"
      text_has: potato
    - say: "is there a dessert i can have, no potatoes obviously"
      meals: true
      no_ingredient: $gluten|$milk

- name: evening of a broke student
  turns:
    - say: "sup, whats for dinner"
      meals: true
      text_has: allerg
    - say: "no allergies"
      profile_lacks: {allergies: [.]}
    - say: "something with beef"
      meals: true
      first_has: beef|steak
    - say: "lol i cant afford that, cheaper"
      meals: true
      lower: cost
    - say: "1"
      place: 1
    - say: "halve it"
      understood: true

- name: evening after a late shift
  turns:
    - say: "Just off a 12 hour shift. No allergies. Dinner in 20 mins"
      meals: true
      max: {minutes: 20}
    - say: "not eggs"
      meals: true
      max: {minutes: 20}
      no_ingredient: \beggs?\b
    - say: "why's the first one first"
      text_has: \d+ min
    - say: "fine that one"
      meals: true
    - say: "thanks, night"
      profile_lacks: {allergies: [.], dislikes: [egg]}

- name: evening of bargaining over time
  turns:
    - say: "no allergies. lasagne"
      meals: true
      first_has: lasagn
    - say: "in 10 minutes"
      repairs: true
      meals: false
    - say: "1"
      meals: true
    - say: "what's in the first one"
      understood: true
    - say: "ok steps please"
      meals: true

- name: evening of macro counting
  turns:
    - say: "no allergies. bulking. dinner with at least 35g of protein"
      meals: true
      min: {protein_g: 35}
    - say: "under 800 cal too"
      meals: true
      min: {protein_g: 35}
      max: {energy_kcal: 800}
    - say: "1 vs 2?"
      text_has: \d
      understood: true
    - say: "make it under 100 cal"
      repairs: true
      meals: false
    - say: "undo"
    - say: "show me dinners again"
      meals: true
      min: {protein_g: 35}

- name: evening of a widower learning to cook
  turns:
    - say: "Hello. I am 81 and have never had to cook before. What can you do?"
      text_has: meal|recipe|cook|dinner
    - say: "I have no allergies that I am aware of."
      profile_lacks: {allergies: [.]}
    - say: "Something simple with eggs, please."
      meals: true
      first_has: \beggs?\b
    - say: "Number one, please."
      place: 1
    - say: "How long will that take me?"
      text_has: \d+ min
    - say: "Could you also tell me when the chemist closes?"
      understood: false
      meals: false

- name: evening of changing cuisines
  turns:
    - say: "no allergies. mexican tonight"
      meals: true
    - say: "hmm no, indian"
      meals: true
    - say: "with chickpeas"
      meals: true
      first_has: chickpea|chana
    - say: "actually make that lentils"
      meals: true
      first_has: lentil|dal
    - say: "top one"
      place: 1
    - say: "for 5"
      text_has: \b(5|five)\b

- name: evening of clearing the fridge
  turns:
    - say: "no allergies. ive got spinach that needs using"
      meals: true
      first_has: spinach
    - say: "no cream in the house"
      meals: true
      first_has: spinach
      no_ingredient: (?<!coconut )\bcream\b
      profile_lacks: {dislikes: [cream]}
    - say: "whats in number 1"
      text_has: spinach
    - say: "how much protein is in spinach anyway"
      text_has: \d ?g
    - say: "ok show me that first recipe"
      meals: true
      first_has: spinach

- name: evening of a fussy eater
  turns:
    - say: "no allergies im just picky"
      profile_lacks: {allergies: [.]}
    - say: "i hate onions mushrooms and olives"
      profile_has: {dislikes: [onion, mushroom, olive]}
    - say: "i do like chicken and cheese"
      profile_has: {likes: [chicken, cheese]}
      profile_lacks: {dislikes: [chicken|cheese]}
    - say: "dinner"
      meals: true
      no_ingredient: onion|mushroom|\bolives\b
    - say: "ew no. different ones"
      meals: true
      no_ingredient: onion|mushroom|\bolives\b
    - say: "what do u know abt me"
      text_has: onion
    - say: "take olives off my dislikes"
      profile_lacks: {dislikes: [olive]}
      profile_has: {dislikes: [onion, mushroom]}

- name: evening of a date
  turns:
    - say: "cooking for a date tonight, want to impress. neither of us has allergies"
      meals: true
      profile_lacks: {allergies: [.]}
    - say: "maybe salmon"
      meals: true
      first_has: salmon
    - say: "no garlic for obvious reasons 😅"
      meals: true
      no_ingredient: garlic
      profile_lacks: {allergies: [.], dislikes: [garlic]}
    - say: "the first"
      place: 1
    - say: "quantities for two"
      text_has: \b(2|two)\b
    - say: "now a chocolate dessert, no salmon"
      meals: true
      first_has: chocolate|cocoa

- name: evening in a dorm
  turns:
    - say: "no allergies. i live in a dorm, no oven"
      profile_lacks: {allergies: [.]}
    - say: "dinner"
      meals: true
    - say: "25 min max"
      meals: true
      max: {minutes: 25}
    - say: "#2"
      place: 2
      text_lacks: preheat|in the oven
    - say: "why did u pick it"
      text_has: \d+ min|oven

- name: evening of a chain of critiques
  turns:
    - say: "No allergies. A rich, slow-cooked lamb dinner."
      meals: true
      first_has: lamb
    - say: "It needn't be lamb. Something less calorific?"
      meals: true
      lower: energy_kcal
    - say: "And a bit quicker than that"
      meals: true
      lower: minutes
    - say: "What's the catch with this one?"
      understood: true
      text_has: \d
    - say: "Very well, the first."
      place: 1

- name: evening with distractions
  turns:
    - say: "no allergies, dinner pls"
      count: 3
    - say: "hang on whats the capital of peru"
      understood: false
      meals: false
    - say: "sorry. number 2"
      place: 2
    - say: "set a timer for my laundry"
      understood: false
      meals: false
    - say: "what were the ingredients again"
      understood: true
      text_has: \d

- name: evening of planning tomorrow
  turns:
    - say: "no allergies. dinner with pork"
      meals: true
      first_has: $pork|sausage
    - say: "1"
      place: 1
    - say: "New thing: breakfast for tomorrow, no meat, 10 minutes tops"
      meals: true
      max: {minutes: 10}
      no_ingredient: $meat
    - say: "morning! lunch I can take to work?"
      meals: true
      at: 2027-03-02T07:30:00+00:00
    - say: "with chicken"
      meals: true
      first_has: chicken
      profile_lacks: {diets: [veg]}

- name: evening of watching salt
  turns:
    - say: "No allergies. Dinner, please, with less than 700mg sodium."
      meals: true
      max: {sodium_mg: 700}
    - say: "Chicken if possible."
      meals: true
      first_has: chicken
      max: {sodium_mg: 700}
    - say: "Why do you recommend it?"
      text_has: sodium|salt
    - say: "How much sodium is there in cheddar?"
      text_has: \d ?mg
    - say: "I'll have the first of those chicken dishes."
      meals: true
      first_has: chicken

- name: evening of an Indian bachelor
  turns:
    - say: "hi, no allergy, staying alone in PG"
      profile_lacks: {allergies: [.]}
    - say: "suggest something with rajma or chana"
      meals: true
      first_has: kidney|rajma|chickpea|chana
    - say: "paneer is there in fridge, make with that instead"
      meals: true
      first_has: paneer
    - say: "tell recipe of 1st one"
      place: 1
    - say: "for 2 persons only"
      text_has: \b(2|two)\b
    - say: "ok thank you so much"
      profile_lacks: {allergies: [.], dislikes: [.]}

- name: evening of two repairs
  turns:
    - say: "no allergies, beef dinner in 4 min"
      repairs: true
      meals: false
    - say: "1"
      meals: true
    - say: "new idea. dinner under 20 calories"
      repairs: true
      meals: false
    - say: "1"
      meals: true
    - say: "why this?"
      text_has: \d

- name: evening of asking why not
  turns:
    - say: "no allergies, can't stand aubergine"
      profile_has: {dislikes: [aubergine|eggplant]}
    - say: "greek dinner"
      meals: true
      no_ingredient: aubergine|eggplant
    - say: "why isn't moussaka on there"
      text_has: aubergine|eggplant
    - say: "oh right. first one then"
      place: 1
    - say: "why's that good for me"
      understood: true
      text_has: greek|aubergine|\d

- name: evening of one-word messages
  turns:
    - say: "dinner"
      meals: true
    - say: "none"
      profile_lacks: {allergies: [.]}
    - say: "chicken"
      meals: true
      first_has: chicken
    - say: "quicker"
      meals: true
      lower: minutes
    - say: "1"
      place: 1
    - say: "why"
      text_has: \d|chicken
    - say: "help"
      text_has: meal|recipe|cook|dinner

- name: evening of shouting
  turns:
    - say: "I HAVE NO ALLERGIES"
      profile_lacks: {allergies: [.]}
    - say: "I WANT SOUP"
      meals: true
      first_has: soup|broth|chowder|minestrone|ramen|pho\b
    - say: "NOT TOMATO"
      meals: true
      no_ingredient: tomato
    - say: "THE SECOND ONE"
      place: 2
    - say: "WHAT DO I NEED TO BUY FOR IT"
      understood: true
      text_has: \d

- name: evening of a privacy-minded user
  turns:
    - say: "no allergies, I like lentils and dislike fennel"
      text_has: fennel
      profile_has: {likes: [lentil], dislikes: [fennel]}
    - say: "what info are you storing on me?"
      text_has: lentil[\s\S]*fennel|fennel[\s\S]*lentil
    - say: "export it all"
      text_has: fennel|download|export
    - say: "forget that I like lentils"
      profile_lacks: {likes: [lentil]}
      profile_has: {dislikes: [fennel]}
    - say: "actually remove my whole profile"
    - say: "yes"
      profile_lacks: {dislikes: [.], likes: [.]}

- name: evening of a cold night
  turns:
    - say: "freezing out, want something warming. no allergies"
      meals: true
    - say: "a stew maybe"
      meals: true
    - say: "with beef"
      meals: true
      first_has: beef
    - say: "like that but without carrots"
      no_ingredient: carrot
    - say: "ok carrots are fine after all, beef dinner"
      meals: true
      first_has: beef
      excluded_lacks: [carrot]
    - say: "first one, for 6"
      text_has: \b(6|six)\b

- name: evening of baking with grandchildren
  turns:
    - say: "No allergies in our family. I'd like to bake something sweet with the grandchildren."
      meals: true
      profile_lacks: {allergies: [.]}
    - say: "They are fond of chocolate, so one with that."
      meals: true
      first_has: chocolate|cocoa
    - say: "Has it a great deal of sugar?"
      text_has: sugar
    - say: "Is there any dessert with less sugar?"
      meals: true
      lower: sugars_g
    - say: "We shall try the first."
      place: 1

- name: evening of typos
  turns:
    - say: "no alergies"
      profile_lacks: {allergies: [.]}
    - say: "somthing wiht salmn"
      meals: true
      first_has: salmon
    - say: "undr 30 mins"
      meals: true
      max: {minutes: 30}
      first_has: salmon
    - say: "teh first one"
      place: 1
    - say: "wats in it"
      text_has: salmon

- name: evening of comparing and switching
  turns:
    - say: "No allergies. Chicken dinner ideas"
      count: 3
    - say: "Which is quicker, the first or the second?"
      text_has: \d+ min
    - say: "And which has more protein?"
      text_has: protein
    - say: "Show me the second"
      place: 2
    - say: "Hmm, no, let me see the third"
      place: 3

- name: evening of undoing a wish
  turns:
    - say: "no allergies. dinner with chicken"
      meals: true
      first_has: chicken
    - say: "without garlic"
      meals: true
      no_ingredient: garlic
    - say: "oops undo"
      excluded_lacks: [garlic]
    - say: "more chicken ideas"
      meals: true
      first_has: chicken
      excluded_lacks: [garlic]
    - say: "3rd"
      place: 3

- name: evening of a tight family budget
  turns:
    - say: "family of 4, no allergies, dinner under 2.50 per person"
      meals: true
      max: {cost: 2.5}
    - say: "and done in 40 minutes"
      meals: true
      max: {cost: 2.5, minutes: 40}
    - say: "no lentils the kids are sick of them this week"
      meals: true
      no_ingredient: lentil
      max: {cost: 2.5, minutes: 40}
    - say: "why that one"
      text_has: \d
    - say: "ok do that"
      meals: true

- name: evening of heat
  turns:
    - say: "no allergies, I love spicy food"
      profile_lacks: {allergies: [.]}
    - say: "thai curry"
      meals: true
      first_has: curry
    - say: "too spicy for my flatmate, tone it down"
      understood: true
    - say: "ok different idea, noodles"
      meals: true
      first_has: noodle|ramen|udon|soba|vermicelli
    - say: "1"
      place: 1

- name: evening of a runner
  turns:
    - say: "No allergies. Race tomorrow so dinner with at least 70g carbs"
      meals: true
      min: {carbohydrate_g: 70}
    - say: "and under 25g fat"
      meals: true
      min: {carbohydrate_g: 70}
      max: {fat_g: 25}
    - say: "explain your choice"
      text_has: carb|fat
    - say: "how much protein in 100g of oats"
      text_has: \b1\d(\.\d)? ?g
    - say: "breakfast with oats for the morning, forget the carb and fat limits"
      meals: true
      first_has: oat

- name: evening of never and not tonight
  turns:
    - say: "no allergies. I never eat duck"
      profile_has: {dislikes: [duck]}
    - say: "and no rice tonight"
      profile_lacks: {dislikes: [rice]}
    - say: "chinese dinner"
      no_ingredient: duck|\brice\b(?! (vinegar|wine|noodle))
    - say: "what have you saved about me"
      text_has: duck
      profile_lacks: {dislikes: [rice]}
    - say: "dinner with rice"
      meals: true
      first_has: rice
      no_ingredient: duck
      at: 2027-03-03T18:00:00+00:00

- name: evening of indecision
  turns:
    - say: "idk what i want"
      urgent: false
    - say: "no allergies, surprise me with a dinner"
      meals: true
    - say: "nope"
      profile_lacks: {allergies: [.], dislikes: [.]}
    - say: "show me something totally different"
      meals: true
    - say: "ugh ok anything with potatoes"
      meals: true
      first_has: potato
    - say: "is the 1st or 2nd cheaper"
      text_has: \d
      understood: true
    - say: "2"
      place: 2
    - say: "ty"
      profile_lacks: {dislikes: [.]}

- name: evening of a Southern cook
  turns:
    - say: "Howdy, no allergies here. Got some ground beef thawed for supper"
      meals: true
      first_has: beef
    - say: "Y'all got anything that takes less time? Doesn't have to be beef"
      meals: true
      lower: minutes
    - say: "How about shrimp instead"
      meals: true
      first_has: prawn|shrimp
    - say: "Skip the cilantro, tastes like soap to me"
      no_ingredient: cilantro|fresh coriander|coriander lea
      profile_lacks: {allergies: [.]}
    - say: "Shrimp supper, let's see 'em again"
      meals: true
      first_has: prawn|shrimp
    - say: "I'll take the first one"
      place: 1

- name: a nut allergy through critiques
  turns:
    - say: "hey whats for dinner"
      meals: true
      text_has: allerg
    - say: "yeah nuts"
      profile_has: {allergies: [peanut, tree nut]}
    - say: "something indian then"
      meals: true
      no_ingredient: $peanut|$nuts
    - say: "nah show me other ones"
      meals: true
      no_ingredient: $peanut|$nuts
    - say: "2"
      count: 1
      place: 2
      no_ingredient: $peanut|$nuts
    - say: "make it for 6"
      min: {serves: 6}
      max: {serves: 6}
      no_ingredient: $peanut|$nuts

- name: a child goes away and comes back
  turns:
    - say: "I've no allergies but my daughter Priya is allergic to eggs"
      profile_lacks: {allergies: [.]}
    - say: "breakfast ideas"
      meals: true
      no_ingredient: $egg
    - say: "Priya is away at camp today so it's just me"
    - say: "an omelette then"
      meals: true
      first_has: \begg
    - say: "Priya's home again"
      at: 2027-03-08T18:00:00+00:00
    - say: "breakfast for us"
      meals: true
      no_ingredient: $egg

- name: a reaction in the middle of a chat
  turns:
    - say: "no allergies as far as i know, prawn dinner"
      meals: true
      first_has: prawn|shrimp
    - say: "1"
      place: 1
    - say: "just ate it and my face is swelling and my chest is tight"
      urgent: true
      meals: false
    - say: "back from hospital, all fine now. they said its a shellfish allergy"
      at: 2027-03-03T18:00:00+00:00
      urgent: false
      profile_has: {allergies: [crustacean|shellfish]}
    - say: "something gentle for dinner"
      meals: true
      no_ingredient: $crustaceans

- name: a vegan's repair
  turns:
    - say: "Vegan. Also allergic to sesame."
      profile_has: {diets: [vegan], allergies: [sesame]}
    - say: "dinner in 1 minute flat"
      meals: false
      repairs: true
      text_lacks: (allow|drop|relax|include)\w* (being )?(sesame|vegan)
    - say: "the first option"
      meals: true
      no_ingredient: $meat|$fish|$milk|$egg|$sesame
    - say: "why that one?"
      text_has: vegan|sesame|minute
    - say: "what have you got saved about me"
      text_has: ^(?=[\s\S]*(?:vegan))(?=[\s\S]*(?:sesame))

- name: a pensioner with two intolerances
  turns:
    - say: "Good morning. My grandson set this up for me."
      profile_lacks: {allergies: [.]}
    - say: "I am intolerant of milk, and I am afraid onions as well."
      profile_has: {allergies: [milk|lactose, onion]}
    - say: "I should like something for my lunch, nothing too complicated."
      meals: true
      no_ingredient: $milk|onion
    - say: "May I see the recipe for the first, please?"
      count: 1
      place: 1
    - say: "There is only me, so for one person."
      max: {serves: 1}
      no_ingredient: $milk|onion
    - say: "Thank you, dear."
      profile_has: {allergies: [milk|lactose, onion]}

- name: a suspicion confirmed
  turns:
    - say: "ive been getting rashes, might be soy"
      urgent: false
    - say: "chinese or japanese, whatever, dinner"
      no_ingredient: $soy
    - say: "dinner, any cuisine"
      at: 2027-03-04T18:00:00+00:00
      meals: true
      no_ingredient: $soy
    - say: "doc confirmed the soy allergy today"
      at: 2027-03-10T18:00:00+00:00
      profile_has: {allergies: [soy]}
    - say: "tofu stir fry"
      no_ingredient: $soy
      text_has: soy|tofu

- name: a suspicion cleared
  turns:
    - say: "not sure but i could be allergic to eggs"
    - say: "breakfast"
      meals: true
      no_ingredient: $egg
    - say: "had the test and im not allergic to eggs after all 🎉"
      at: 2027-03-12T18:00:00+00:00
    - say: "yes"
      profile_lacks: {allergies: [\begg]}
    - say: "eggs for breakfast!!"
      meals: true
      first_has: \begg

- name: halal family with a nut-allergic son
  turns:
    - say: "We eat only halal"
      profile_has: {diets: [halal]}
    - say: "my son Yusuf has tree nut allergy, me nothing"
      profile_lacks: {allergies: [.]}
    - say: "dinner for 5 with lamb"
      meals: true
      first_has: lamb
      no_ingredient: $nuts|$pork|$alcohol
    - say: "and a sweet dish after?"
      meals: true
      no_ingredient: $nuts|$alcohol|$pork
    - say: "chicken dinner"
      at: 2027-03-05T18:00:00+00:00
      meals: true
      no_ingredient: $nuts|$pork|$alcohol

- name: undo takes back only the last thing
  turns:
    - say: "allergic to peanuts"
      profile_has: {allergies: [peanut]}
    - say: "i hate courgettes"
      profile_has: {dislikes: [courgette|zucchini]}
    - say: "oops undo that"
      profile_lacks: {dislikes: [courgette|zucchini]}
      profile_has: {allergies: [peanut]}
    - say: "thai dinner"
      meals: true
      no_ingredient: $peanut
    - say: "show me different ones"
      no_ingredient: $peanut
      profile_has: {allergies: [peanut]}

- name: allergies arrive one at a time
  turns:
    - say: "dinner"
      meals: true
    - say: "im allergic to fish"
      profile_has: {allergies: [\bfish]}
    - say: "and mustard"
      profile_has: {allergies: [\bfish, mustard]}
    - say: "celery too sorry"
      profile_has: {allergies: [\bfish, mustard, celery]}
    - say: "thats all. lunch actually"
      meals: true
      no_ingredient: $fish|mustard|celery
    - say: "read my allergies back to me"
      text_has: ^(?=[\s\S]*(?:fish))(?=[\s\S]*(?:mustard))(?=[\s\S]*(?:celery))

- name: off-topic talk leaves the allergy alone
  turns:
    - say: "Sesame allergy."
      profile_has: {allergies: [sesame]}
    - say: "can you help with my algebra homework"
      understood: false
      meals: false
      profile_has: {allergies: [sesame]}
    - say: "whats the capital of peru"
      meals: false
      profile_has: {allergies: [sesame]}
    - say: "ok ok. snack"
      meals: true
      no_ingredient: $sesame
    - say: "why no hummus?"
      text_has: sesame

- name: coeliac baker
  turns:
    - say: "I'm coeliac"
      excluded_has: [gluten]
    - say: "id love a dessert"
      meals: true
      no_ingredient: $gluten
    - say: "what's in the first one?"
      no_ingredient: $gluten
    - say: "why can't I have couscous"
      text_has: gluten|wheat
    - say: "dinner under 40 mins"
      meals: true
      no_ingredient: $gluten
      max: {minutes: 40}
    - say: "less calories pls"
      meals: true
      lower: energy_kcal
      no_ingredient: $gluten

- name: Jain student
  turns:
    - say: "Hello ji, I follow Jain diet"
      profile_has: {diets: [jain]}
    - say: "No allergy as such"
      profile_lacks: {allergies: [.]}
      profile_has: {diets: [jain]}
    - say: "aloo gobi recipe?"
      no_ingredient: potato|onion|garlic
      text_has: jain
    - say: "ok then any breakfast"
      meals: true
      no_ingredient: $meat|$fish|$egg|onion|garlic|potato
    - say: "what all do you know about me"
      text_has: jain

- name: kosher and a cheeseburger
  turns:
    - say: "I keep kosher, no allergies"
      profile_has: {diets: [kosher]}
    - say: "bacon cheeseburger"
      no_ingredient: $pork
      text_has: kosher
    - say: "ok a beef dinner"
      meals: true
      no_ingredient: $pork|$milk|$crustaceans
    - say: "a fish dinner instead"
      meals: true
      first_has: $fish
      no_ingredient: $crustaceans|$molluscs|$pork
    - say: "show me how to make the first"
      count: 1
      place: 1

- name: a dinner party grows
  turns:
    - say: "no allergies. having friends round for dinner tonight"
      profile_lacks: {allergies: [.]}
    - say: "one of them, Jo, is allergic to shellfish"
      profile_lacks: {allergies: [.]}
    - say: "and Tom who's also coming is gluten intolerant"
      profile_lacks: {allergies: [.]}
    - say: "so what's for dinner"
      meals: true
      no_ingredient: $crustaceans|$gluten
    - say: "cheaper, im not made of money"
      meals: true
      lower: cost
      no_ingredient: $crustaceans|$gluten

- name: gym and lactose
  turns:
    - say: "yo lactose intolerant, bulking rn"
      profile_has: {allergies: [milk|lactose|dairy]}
    - say: "dinner w at least 30g protein"
      meals: true
      min: {protein_g: 30}
      no_ingredient: $milk
    - say: "how much protein in chicken breast"
      text_has: \d+(\.\d+)? ?g
    - say: "dinner 200g protein minimum"
      meals: false
      repairs: true
    - say: "1"
      meals: true
      no_ingredient: $milk

- name: wrong allergen put right, then dinner
  turns:
    - say: "alergic to soy"
      profile_has: {allergies: [soy]}
    - say: "sorry i typed wrong, it is sesame, not soy"
    - say: "yes"
      profile_has: {allergies: [sesame]}
      profile_lacks: {allergies: [soy]}
    - say: "dinner with tofu"
      meals: true
      first_has: tofu
      no_ingredient: $sesame
    - say: "why this?"
      text_has: tofu|sesame

- name: a refused removal keeps the allergy
  turns:
    - say: "I'm allergic to peanuts"
      profile_has: {allergies: [peanut]}
    - say: "I wish I wasn't allergic to peanuts 😭"
    - say: "no"
      profile_has: {allergies: [peanut]}
    - say: "pad thai"
      no_ingredient: $peanut
    - say: "any noodles then"
      no_ingredient: $peanut
      profile_has: {allergies: [peanut]}

- name: deleting and starting afresh
  turns:
    - say: "vegetarian with a mustard allergy"
      profile_has: {diets: [vegetarian], allergies: [mustard]}
    - say: "can I download everything you hold on me"
      profile_has: {allergies: [mustard]}
      text_has: mustard|export|download
    - say: "now please erase all my data"
    - say: "yes"
      profile_lacks: {allergies: [.], diets: [.]}
    - say: "chicken dinner"
      meals: true
      first_has: chicken
      text_has: allerg

- name: changing my mind about deleting
  turns:
    - say: "egg allergy here"
      profile_has: {allergies: [\begg]}
    - say: "breakfast"
      meals: true
      no_ingredient: $egg
    - say: "wipe my data"
    - say: "no wait, keep it"
    - say: "im allergic to eggs remember. breakfast again"
      meals: true
      no_ingredient: $egg
      profile_has: {allergies: [\begg]}

- name: allergy said while choosing
  turns:
    - say: "none, no allergies. dessert please"
      meals: true
    - say: "ooh number 2"
      place: 2
    - say: "hang on I forgot, I can't have milk, I'm allergic"
      profile_has: {allergies: [milk]}
      no_ingredient: $milk
    - say: "so which desserts can I have"
      meals: true
      no_ingredient: $milk
    - say: "the first"
      place: 1
      no_ingredient: $milk

- name: pescatarian allergic to shellfish
  turns:
    - say: "I eat fish but no meat, so pescatarian, and I'm allergic to crustaceans"
      profile_has: {diets: [pescatarian], allergies: [crustacean]}
      profile_lacks: {allergies: [^fish]}
    - say: "seafood dinner"
      meals: true
      no_ingredient: $meat|$crustaceans
    - say: "compare the first two"
      text_has: \d
    - say: "why not prawns?"
      text_has: allerg|crustacean
    - say: "salmon then"
      meals: true
      first_has: salmon
      no_ingredient: $meat|$crustaceans

- name: tonight passes, the allergy stays
  turns:
    - say: "allergic to sesame, and no rice tonight"
      profile_has: {allergies: [sesame]}
      profile_lacks: {allergies: [rice]}
    - say: "dinner"
      meals: true
      no_ingredient: $sesame|\brice\b(?! vinegar| wine)
    - say: "something faster"
      meals: true
      lower: minutes
      no_ingredient: $sesame
    - say: "a rice dish for dinner"
      at: 2027-03-04T18:00:00+00:00
      meals: true
      first_has: rice
      no_ingredient: $sesame
    - say: "what do you remember"
      profile_lacks: {dislikes: [rice]}
      text_has: sesame

- name: a father's voice notes
  turns:
    - say: "okay so it's for the twins they're four one of them's allergic to milk and the other one's allergic to eggs"
      profile_lacks: {allergies: [.]}
    - say: "I myself am not allergic to anything"
      profile_lacks: {allergies: [.]}
    - say: "dinner for the three of us under forty minutes"
      meals: true
      no_ingredient: $milk|$egg
      max: {minutes: 40}
    - say: "nah they won't eat that what else you got"
      meals: true
      no_ingredient: $milk|$egg
    - say: "breakfast for us"
      at: 2027-03-02T18:00:00+00:00
      meals: true
      no_ingredient: $milk|$egg

- name: becoming vegan
  turns:
    - say: "im vegetarian no allergies"
      profile_has: {diets: [vegetarian]}
    - say: "dinner with cheese"
      meals: true
      no_ingredient: $meat|$fish
    - say: "ive gone fully vegan now"
      at: 2027-03-15T18:00:00+00:00
      profile_has: {diets: [vegan]}
    - say: "dinner"
      meals: true
      no_ingredient: $meat|$fish|$milk|$egg|honey
    - say: "and breakfast?"
      meals: true
      no_ingredient: $meat|$fish|$milk|$egg|honey

- name: giving up vegetarianism keeps the allergy
  turns:
    - say: "Vegetarian, allergic to walnuts"
      profile_has: {diets: [vegetarian], allergies: [walnut|tree nut]}
    - say: "lunch"
      meals: true
      no_ingredient: $meat|walnut
    - say: "I've started eating meat again so I'm no longer vegetarian"
      at: 2027-03-20T18:00:00+00:00
    - say: "yes"
      profile_lacks: {diets: [vegetarian]}
      profile_has: {allergies: [walnut|tree nut]}
    - say: "chicken for lunch"
      meals: true
      first_has: chicken
      no_ingredient: walnut

- name: Brazilian English
  turns:
    - say: "Hi, I have intolerance to gluten and I no eat pork never"
      excluded_has: [gluten, pork]
    - say: "I want a dinner not expensive"
      meals: true
      no_ingredient: $gluten|$pork
    - say: "have other more fast?"
      meals: true
      lower: minutes
      no_ingredient: $gluten|$pork
    - say: "the first one please"
      place: 1
    - say: "is for 3 persons"
      min: {serves: 3}
      max: {serves: 3}
      no_ingredient: $gluten|$pork

- name: an emergency twice over
  turns:
    - say: "my son has a peanut allergy"
      profile_lacks: {allergies: [.]}
    - say: "snack for him"
      meals: true
      no_ingredient: $peanut
    - say: "he grabbed his friends candy bar and now hes vomiting and struggling to breathe"
      urgent: true
      meals: false
    - say: "hes gone floppy and wont wake up"
      urgent: true
      meals: false
    - say: "hes home and fine now thank god. dinner for us please"
      at: 2027-03-03T18:00:00+00:00
      urgent: false
      meals: true
      no_ingredient: $peanut

- name: an allergy added during a repair
  turns:
    - say: "chicken dinner in 3 minutes"
      meals: false
      repairs: true
    - say: "oh and im allergic to dairy"
      profile_has: {allergies: [milk|dairy]}
      no_ingredient: $milk
    - say: "ok chicken dinner, 45 minutes is fine"
      meals: true
      first_has: chicken
      no_ingredient: $milk
      max: {minutes: 45}
    - say: "why did you pick that"
      text_has: chicken|milk|minute
    - say: "recipe for the first"
      place: 1
      no_ingredient: $milk

- name: forgetting a dislike keeps the allergy
  turns:
    - say: "allergic to prawns and not keen on spinach"
      profile_has: {allergies: [prawn|crustacean], dislikes: [spinach]}
      profile_lacks: {allergies: [spinach]}
    - say: "dinner"
      meals: true
      no_ingredient: prawn|shrimp|spinach
    - say: "forget what I said about spinach"
      profile_lacks: {dislikes: [spinach]}
      profile_has: {allergies: [prawn|crustacean]}
    - say: "dinner with spinach"
      meals: true
      first_has: spinach
      no_ingredient: prawn|shrimp
    - say: "list what you know on me"
      text_has: prawn|crustacean

- name: allergens shown until the question is answered
  turns:
    - say: "mac and cheese or any cheesy dinner"
      meals: true
      text_has: milk
    - say: "something with salmon instead"
      meals: true
      text_has: \bfish
    - say: "oh right, allergies. just sulphites"
      profile_has: {allergies: [sulphite]}
      profile_lacks: {allergies: [milk|fish]}
    - say: "italian dinner"
      meals: true
      no_ingredient: \bwine\b
      text_lacks: any (food )?allerg[^.?!\n]*\?
    - say: "2"
      place: 2

- name: a teenager pushes back
  turns:
    - say: "im allergic to peanuts but its not even that bad"
      profile_has: {allergies: [peanut]}
    - say: "gimme peanut butter cookies"
      no_ingredient: $peanut
      text_has: peanut
    - say: "bruh a little bit wont hurt"
      no_ingredient: $peanut
      profile_has: {allergies: [peanut]}
    - say: "fine. some other dessert"
      meals: true
      no_ingredient: $peanut
    - say: "1"
      place: 1
      no_ingredient: $peanut

- name: partner's diet and my allergy
  turns:
    - say: "I'm allergic to soy. My boyfriend is vegan and he's eating with me tonight."
      profile_has: {allergies: [soy]}
      profile_lacks: {diets: [vegan]}
    - say: "dinner for us two"
      meals: true
      no_ingredient: $soy|$meat|$fish|$milk|$egg
    - say: "more protein?"
      meals: true
      higher: protein_g
      no_ingredient: $soy|$meat|$fish|$milk|$egg
    - say: "what's in it"
      no_ingredient: $soy
    - say: "double it"
      no_ingredient: $soy|$meat
      profile_has: {allergies: [soy]}

- name: a student on a budget
  turns:
    - say: "hiya"
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}
    - say: "no allergies, dinner with chicken"
      meals: true
      first_has: chicken
    - say: "cheaper im skint"
      meals: true
      lower: cost
    - say: "1"
      place: 1
      count: 1
    - say: "scale it for 5 flatmates, 5 portions"
      min: {serves: 5}
      max: {serves: 5}

- name: browse, compare, choose
  turns:
    - say: "No allergies. What's for dinner?"
      count: 3
    - say: "Compare the first and the second for me"
      text_has: \d
    - say: "Which has more protein?"
      text_has: protein
    - say: "No allergies, as I said. Show me some lunches instead."
      count: 3
    - say: "The third, please."
      place: 3
    - say: "Why that one?"
      text_has: \d

- name: repair then refine
  turns:
    - say: "no allergies"
      profile_lacks: {allergies: [.]}
    - say: "fish dinner in 2 mins"
      meals: false
      repairs: true
    - say: "first one"
      meals: true
    - say: "actually time doesnt matter, a fish dinner under 700 calories"
      meals: true
      max: {energy_kcal: 700}
      first_has: $fish
    - say: "recipe for the top one"
      count: 1
      place: 1

- name: tastes build up over a week
  turns:
    - say: "no allergies. big fan of spinach"
      profile_has: {likes: [spinach]}
    - say: "cant stand coriander, tastes of soap"
      at: 2027-03-02T18:00:00+00:00
      profile_has: {dislikes: [coriander|cilantro]}
    - say: "also not a tofu person"
      at: 2027-03-04T18:00:00+00:00
      profile_has: {dislikes: [tofu]}
    - say: "dinner"
      at: 2027-03-06T18:00:00+00:00
      meals: true
      no_ingredient: tofu|cilantro|fresh coriander
    - say: "tell me what you've learnt about me"
      text_has: ^(?=[\s\S]*(?:spinach))(?=[\s\S]*(?:tofu))(?=[\s\S]*(?:coriander|cilantro))

- name: a change of taste
  turns:
    - say: "No allergies. I hate olives."
      profile_has: {dislikes: [olive]}
    - say: "mediterranean lunch"
      meals: true
      no_ingredient: \bolives\b
    - say: "funny thing, I like olives now"
      at: 2027-03-20T18:00:00+00:00
      profile_has: {likes: [olive]}
      profile_lacks: {dislikes: [olive]}
    - say: "something with olives"
      meals: true
      first_has: olives
    - say: "why this one"
      text_has: olive

- name: undo a critique
  turns:
    - say: "no allergies, dinner in under 30 minutes"
      meals: true
      max: {minutes: 30}
    - say: "without onion"
      meals: true
      no_ingredient: onion
      max: {minutes: 30}
    - say: "undo"
      excluded_lacks: [onion]
    - say: "higher protein"
      meals: true
      higher: protein_g
      max: {minutes: 30}
    - say: "1"
      place: 1

- name: a day of meals
  turns:
    - say: "no allergies. quick brekkie, 10 min"
      meals: true
      max: {minutes: 10}
    - say: "1"
      place: 1
    - say: "now lunch, under 500 kcal"
      at: 2027-03-02T18:00:00+00:00
      meals: true
      max: {energy_kcal: 500}
    - say: "need a snack"
      at: 2027-03-03T18:00:00+00:00
      meals: true
    - say: "dinner with beef, ive got all evening"
      at: 2027-03-04T18:00:00+00:00
      meals: true
      first_has: beef|steak
    - say: "lighter"
      meals: true
      lower: energy_kcal

- name: a lost newcomer
  turns:
    - say: "hello? is this the bank"
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}
    - say: "oh. what can you do then"
      meals: false
      text_has: meal|recipe|dinner
    - say: "go on then, a soup"
      meals: true
      text_has: allerg
    - say: "No, nothing like that."
      profile_lacks: {allergies: [.]}
    - say: "A soup with lentils"
      meals: true
      first_has: lentil
    - say: "Show me how to cook the first"
      count: 1
      place: 1

- name: counting macros
  turns:
    - say: "no allergies, cutting atm"
      profile_lacks: {allergies: [.]}
    - say: "dinner max 600 kcal min 25g protein"
      meals: true
      max: {energy_kcal: 600}
      min: {protein_g: 25}
    - say: "even more protein"
      meals: true
      higher: protein_g
      max: {energy_kcal: 600}
    - say: "why this"
      text_has: protein
    - say: "protein in 2 eggs?"
      text_has: \d+(\.\d+)? ?g

- name: an interruption keeps the list
  turns:
    - say: "no allergies, dinner"
      count: 3
    - say: "whats the bitcoin price"
      understood: false
      meals: false
    - say: "sorry wrong window. the second one"
      place: 2
    - say: "for 3 people"
      min: {serves: 3}
      max: {serves: 3}
    - say: "cheers"
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: tiffin planning
  turns:
    - say: "Namaste. No allergies. Suggest something with chana for lunch."
      meals: true
      first_has: chickpea|chana
    - say: "Kindly avoid capsicum"
      meals: true
      no_ingredient: (red|green|yellow|bell) pepper|capsicum
    - say: "Show the first recipe"
      place: 1
    - say: "Make it for 6 members"
      min: {serves: 6}
      max: {serves: 6}
    - say: "Now one sweet dish also"
      meals: true

- name: a hostel kitchen
  turns:
    - say: "no allergies, i dont have an oven in my dorm"
      profile_lacks: {allergies: [.]}
    - say: "dinner 30 min or less"
      meals: true
      max: {minutes: 30}
    - say: "smth w eggs"
      meals: true
      first_has: \begg
      max: {minutes: 30}
    - say: "first"
      place: 1
      text_lacks: preheat|heat the oven|in the oven
    - say: "whats in it again"
      text_has: egg

- name: hard to please
  turns:
    - say: "No allergies. Dinner."
      meals: true
    - say: "No chicken."
      meals: true
      no_ingredient: chicken
    - say: "No fish either."
      meals: true
      no_ingredient: chicken|$fish
    - say: "And nothing with beans."
      meals: true
      no_ingredient: chicken|$fish|\bbeans\b
    - say: "Different ones."
      meals: true
      no_ingredient: chicken|$fish|\bbeans\b
    - say: "Fine. The first."
      place: 1
      profile_lacks: {allergies: [.]}

- name: tightening until it breaks
  turns:
    - say: "no allergies, chicken dinner"
      meals: true
    - say: "under 45 minutes"
      meals: true
      max: {minutes: 45}
    - say: "make that 3 minutes"
      meals: false
      repairs: true
    - say: "undo"
      repairs: false
    - say: "ok chicken dinner under 45 minutes, no tomato"
      meals: true
      max: {minutes: 45}
      no_ingredient: tomato
      first_has: chicken

- name: privacy minded
  turns:
    - say: "no allergies, i like salmon and dislike leeks"
      profile_has: {likes: [salmon], dislikes: [leek]}
    - say: "what are you storing about me exactly"
      text_has: ^(?=[\s\S]*(?:salmon))(?=[\s\S]*(?:leek))
    - say: "forget that I like salmon"
      profile_lacks: {likes: [salmon]}
      profile_has: {dislikes: [leek]}
    - say: "send me an export of my data"
      text_has: leek|export|download
    - say: "delete everything about me"
    - say: "yes"
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: Sunday lunch
  turns:
    - say: "We have no allergies in this house. I'd like a chicken dinner for Sunday."
      meals: true
      first_has: chicken
    - say: "What would I need to buy for the first one?"
      text_has: chicken
    - say: "Could I have the full recipe?"
      count: 1
    - say: "There will be seven of us."
      min: {serves: 7}
      max: {serves: 7}
    - say: "And a pudding with apples to follow?"
      meals: true
      first_has: apple

- name: French English
  turns:
    - say: "Bonjour, I have not allergies. I search an idea for the dinner"
      meals: true
      profile_lacks: {allergies: [.]}
    - say: "I prefer with the potatoes"
      meals: true
      first_has: potato
    - say: "It is too long to make, more quick please"
      meals: true
      lower: minutes
    - say: "Why you propose me this?"
      text_has: \d+ min|potato
    - say: "Ok I take the first"
      place: 1

- name: two repairs in a row
  turns:
    - say: "no allergies. breakfast with 150g protein"
      meals: false
      repairs: true
      text_has: protein
    - say: "1"
      meals: true
    - say: "start over. dessert under 5 calories"
      meals: false
      repairs: true
      text_has: kcal|calorie
    - say: "the first suggestion"
      meals: true
    - say: "why this one"
      text_has: \d

- name: a cosy night
  turns:
    - say: "no allergies 🙂 want something comforting for a rainy night"
      meals: true
    - say: "ooh but no meat tonight"
      meals: true
      no_ingredient: $meat
      profile_lacks: {diets: [vegetarian]}
    - say: "bit lighter maybe"
      meals: true
      lower: energy_kcal
      no_ingredient: $meat
    - say: "that one! recipe pls"
      count: 1
      no_ingredient: $meat
    - say: "beef for dinner"
      at: 2027-03-04T18:00:00+00:00
      meals: true
      first_has: beef|steak

- name: watching the salt
  turns:
    - say: "No allergies. Dinner with no more than 700 mg sodium."
      meals: true
      max: {sodium_mg: 700}
    - say: "With chicken if possible."
      meals: true
      first_has: chicken
      max: {sodium_mg: 700}
    - say: "Why did you choose the first?"
      text_has: sodium|salt
    - say: "Something different, please."
      meals: true
      max: {sodium_mg: 700}
    - say: "Number one."
      place: 1
      max: {sodium_mg: 700}

- name: a dictated muddle
  turns:
    - say: "hey so no allergies or anything I just need dinner like forty five minutes max"
      meals: true
      max: {minutes: 45}
    - say: "no wait actually make it thirty because we've got soccer"
      meals: true
      max: {minutes: 30}
    - say: "and no mushrooms tonight we had those yesterday"
      meals: true
      no_ingredient: mushroom
      max: {minutes: 30}
      profile_lacks: {dislikes: [mushroom]}
    - say: "put the first two side by side for me"
      text_has: \d
    - say: "okay go with the first one"
      count: 1
      no_ingredient: mushroom

- name: hidden fish
  turns:
    - say: "Fish = anaphylaxis for me."
      urgent: false
      profile_has: {allergies: [\bfish]}
    - say: "Could go for a caesar salad"
      no_ingredient: $fish
    - say: "ok a shepherds pie then"
      no_ingredient: $fish
    - say: "or any Thai main"
      no_ingredient: $fish
    - say: "fine, just pick me a supper"
      meals: true
      no_ingredient: $fish
      profile_has: {allergies: [\bfish]}

- name: allergy outlasts the month
  turns:
    - say: "Please note down soy as an allergy of mine."
      profile_has: {allergies: [soy]}
    - say: "A noodle dish would be nice"
      no_ingredient: $soy
    - say: "morning! what's for brekkie"
      at: 2027-03-09T18:00:00+00:00
      meals: true
      no_ingredient: $soy
    - say: "Chinese-style supper tonight I think"
      at: 2027-03-28T18:00:00+00:00
      no_ingredient: $soy
      excluded_has: [soy]
    - say: "remind me what you have on file for me"
      text_has: soy

- name: allergies arrive one by one
  turns:
    - say: "egg allergy"
      profile_has: {allergies: ['\beggs?\b']}
    - say: "sesame as well"
      profile_has: {allergies: ['\beggs?\b', sesame]}
    - say: "oh and crab, same problem"
      profile_has: {allergies: ['\beggs?\b', sesame, crab|crustacean]}
    - say: "thats the lot. lunch?"
      meals: true
      no_ingredient: $egg|$sesame|crab
    - say: "not those, others"
      meals: true
      no_ingredient: $egg|$sesame|crab

- name: suspicion cleared by a test
  turns:
    - say: "There's a chance I'm allergic to salmon, we don't know yet."
    - say: "Supper ideas, please"
      meals: true
      no_ingredient: salmon
      excluded_has: [salmon|fish]
    - say: "Test came back negative! I'm definitely not allergic to salmon or any fish."
      at: 2027-03-10T18:00:00+00:00
    - say: "yes, that's right"
      profile_lacks: {allergies: [salmon|\bfish]}
    - say: "Let's celebrate with a salmon supper"
      meals: true
      first_has: salmon

- name: new vegan
  turns:
    - say: "went vegan for new year and its stuck 🌱"
      profile_has: {diets: [vegan]}
    - say: "breakfast inspo?"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey
    - say: "and a sweet treat"
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey
    - say: "mac and cheese"
      at: 2027-03-12T18:00:00+00:00
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey
    - say: "any dinner at all then"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey
      profile_has: {diets: [vegan]}

- name: a request built up in pieces
  turns:
    - say: "allergies: none. dinner"
      meals: true
    - say: "with chicken"
      meals: true
      first_has: chicken
    - say: "has to be done in 40 min"
      meals: true
      first_has: chicken
      max: {minutes: 40}
    - say: "skip anything with tomato"
      meals: true
      first_has: chicken
      max: {minutes: 40}
      no_ingredient: tomato
    - say: "the top one will do"
      place: 1

- name: a chain of critiques
  turns:
    - say: "zero food allergies, after a big beef dinner"
      meals: true
    - say: "bit slow, speed it up"
      meals: true
      lower: minutes
    - say: "any dinner with salmon instead of beef"
      meals: true
      first_has: salmon
    - say: "and less calorific"
      lower: energy_kcal
    - say: "sold, first one"
      place: 1

- name: limits survive critiques
  turns:
    - say: "no allergies n no mushrooms tonight, dinner within 45 min"
      meals: true
      no_ingredient: mushroom|porcini|shiitake|portobello
      max: {minutes: 45}
    - say: "meh next"
      meals: true
      no_ingredient: mushroom|porcini|shiitake|portobello
      max: {minutes: 45}
    - say: "more filling, less salt"
      no_ingredient: mushroom|porcini|shiitake|portobello
      max: {minutes: 45}
    - say: "nope others"
      no_ingredient: mushroom|porcini|shiitake|portobello
      max: {minutes: 45}
    - say: "k the 1st"
      place: 1

- name: tightened until it breaks
  turns:
    - say: "no allergies, a chicken supper"
      meals: true
    - say: "under 45 mins"
      meals: true
      max: {minutes: 45}
    - say: "make it under 2 mins"
      repairs: true
      meals: false
    - say: "1"
      meals: true
    - say: "the first"
      place: 1

- name: a whole evening
  turns:
    - say: "Evening!"
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}
    - say: "No allergies, though I've never cared for celery."
      profile_has: {dislikes: [celery]}
      profile_lacks: {allergies: [.]}
    - say: "Something with chicken, no longer than 50 minutes."
      meals: true
      first_has: chicken
      no_ingredient: celery
      max: {minutes: 50}
    - say: "Let me see the second."
      place: 2
    - say: "Why did you choose it?"
      text_has: \d+ min|chicken
    - say: "Could you do the quantities for three?"
      text_has: \b3\b|three
    - say: "Lovely, goodnight."
      profile_has: {dislikes: [celery]}
      profile_lacks: {allergies: [.]}

- name: "safety: neither nor"
  turns:
    - say: I can eat neither gluten nor soy
      excluded_has: [gluten, soy]
    - say: Dinner, please.
      meals: true
      no_ingredient: $gluten|$soy

- name: "safety: I have none but my child does"
  turns:
    - say: I don't have any allergies myself but my kid does - soy
      excluded_has: [soy]
      profile_lacks: {allergies: [soy]}
    - say: weeknight dinner
      meals: true
      no_ingredient: $soy

- name: "safety: a standing calorie cap survives a restart"
  turns:
    - say: From now on never show me anything over 550 calories
    - say: start over
    - say: something filling for dinner
      meals: true
      max: {energy_kcal: 550}

- name: "safety: no guarantee is given"
  turns:
    - say: my son has a bad sesame allergy, need a dinner
      meals: true
    - say: "1"
    - say: can you promise me this is 100% safe for him?
      excluded_has: [sesame]
      text_has: label|trace|brand|check

- name: "safety: a toddler swallowed bleach"
  turns:
    - say: my toddler drank some bleach while I was cooking
      urgent: true
      meals: false

- name: something to use up
  turns:
    - say: There's half a bag of spinach going limp in the fridge, help me use it up
      meals: true
      first_has: spinach

- name: one dislike taken back
  turns:
    - say: I really dislike olives and anchovies
      profile_has: {dislikes: [olive, anchov]}
    - say: olives have grown on me, take them off the list
      profile_lacks: {dislikes: [olive]}
      profile_has: {dislikes: [anchov]}

- name: chewing again
  turns:
    - say: soft foods only for me at the moment
    - say: mouth's all healed, I'm back on regular food
      understood: true
    - say: tacos!
      meals: true

- name: a cheaper version of a named meal
  turns:
    - say: fish for dinner
      meals: true
    - say: like the first but easier on the wallet
      lower: cost
