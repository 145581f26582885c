- name: never had a problem
  turns:
    - say: "never had any problem with nuts, no allergy there"
      profile_lacks: {allergies: [.]}
    - say: "something with peanut butter"
      meals: true
      first_has: peanut

- name: outgrown in childhood
  turns:
    - say: "I had an egg allergy as a toddler but grew out of it, I eat them all the time now"
    - say: "yes, that's right, I'm fine with eggs"
      profile_lacks: {allergies: ['\beggs?\b']}
    - say: "omelette?"
      meals: true
      first_has: $egg

- name: neither nor
  turns:
    - say: "I am allergic neither to milk nor to soya."
      profile_lacks: {allergies: [.]}

- name: allergic to mornings
  turns:
    - say: "no food allergies, just allergic to mornings lol. quick breakfast?"
      meals: true
      profile_lacks: {allergies: [.]}

- name: hay fever is not a food
  turns:
    - say: "only hayfever, no food allergies. what's for lunch"
      meals: true
      profile_lacks: {allergies: [peanut|nut|milk|egg|wheat|gluten|fish|soy]}

- name: answer touch wood
  turns:
    - say: "I'd like something for my tea"
      meals: true
    - say: "Not that I know of, touch wood!"
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: a former vegan
  turns:
    - say: "used to be vegan but i eat everything now, no allergies"
      profile_lacks: {diets: [vegan]}
    - say: "chicken dinner"
      meals: true
      first_has: chicken

- name: non-veg
  turns:
    - say: "I am non-veg, no allergies. Suggest chicken curry"
      meals: true
      first_has: chicken
      profile_lacks: {diets: [^vegetarian|vegan]}

- name: asking about a diet is not adopting it
  turns:
    - say: "no allergies. dinner please"
      meals: true
    - say: "is the first one vegan?"
      profile_lacks: {diets: [vegan]}

- name: a leading no is an answer
  turns:
    - say: "dinner ideas"
      meals: true
    - say: "no, no allergies, salmon would be great"
      meals: true
      first_has: salmon
      profile_lacks: {allergies: [.]}

- name: would not say no
  turns:
    - say: "No allergies. I wouldn't say no to some prawns for dinner"
      meals: true
      first_has: $crustaceans
      profile_lacks: {dislikes: [crustacean|shellfish|prawn|shrimp]}

- name: craving a curry
  turns:
    - say: "no allergies. could absolutely murder a curry rn"
      meals: true
      first_has: curry|masala|korma|dal|dhal|vindaloo|jalfrezi|rogan|madras|saag|rendang

- name: one word and an emoji
  turns:
    - say: "pancakes 🥞🥞"
      meals: true
      first_has: pancake|cr[eê]pe

- name: taco night
  turns:
    - say: "its taco tuesday yall what we makin"
      meals: true
      first_has: taco

- name: biryani preparation
  turns:
    - say: "Kindly tell the preparation method of biryani"
      meals: true
      first_has: biryani

- name: a misspelt dish
  turns:
    - say: "how do u make lasanga"
      meals: true
      first_has: lasagn

- name: a dish after some chatter
  turns:
    - say: "so my sister went to milan last week and wont stop going on about it and now all i can think about is risotto have you got one"
      meals: true
      first_has: risotto

- name: mexican in slang
  turns:
    - say: "lowkey want mexican"
      meals: true
      first_has: mexic|taco|tortilla|burrito|enchilada|quesadilla|fajita|salsa|chipotle|jalape|beans|lime|chil+i

- name: a chinese instead of a takeaway
  turns:
    - say: "Fancy a Chinese but trying not to order in"
      meals: true
      first_has: soy|chinese|ginger|sesame|hoisin|noodle|spring onion

- name: greek from a non-native speaker
  turns:
    - say: "Hello, I would like to cook some typical food from Greece, can you propose me?"
      meals: true
      first_has: greek|feta|oregano|moussaka|souvlaki|tzatziki|olive|lemon

- name: south indian tiffin
  turns:
    - say: "no allergy. suggest some south indian tiffin item for morning"
      meals: true
      first_has: dosa|idli|upma|uttapam|pongal|poha|curry lea|mustard seed|turmeric|cumin|dal

- name: a misspelt cuisine with a limit
  turns:
    - say: "itallian dinner 40 mins tops"
      meals: true
      max: {minutes: 40}

- name: brekkie
  turns:
    - say: "whats good for brekkie, got 15 mins before the bus"
      meals: true
      max: {minutes: 15}

- name: munchies
  turns:
    - say: "got the munchies gimme a snack"
      meals: true
      understood: true

- name: office lunch box
  turns:
    - say: "Need something for office lunch box, should get done within half an hour only"
      meals: true
      max: {minutes: 30}

- name: tea is the evening meal
  turns:
    - say: "what can i do for us tea tonight, got some mince in"
      meals: true
      first_has: mince|ground (beef|lamb|pork|turkey|chicken)

- name: thighs to use up
  turns:
    - say: "I've got chicken thighs that go off tomorrow"
      meals: true
      first_has: chicken

- name: a glut of zucchini
  turns:
    - say: "My neighbor gave me a ton of zucchini and I have no clue what to do with it"
      meals: true
      first_has: zucchini|courgette

- name: brinjal
  turns:
    - say: "brinjal is there at home, what can I prepare"
      meals: true
      first_has: aubergine|eggplant|brinjal

- name: two misspelt ingredients
  turns:
    - say: "somthing with chikpeas and spinich"
      first_has: chickpea|spinach
      meals: true

- name: a quarter of an hour
  turns:
    - say: "I have only a quarter of an hour for luncheon. What do you advise?"
      meals: true
      max: {minutes: 15}

- name: twenty in words
  turns:
    - say: "dinner on the table in twenty minutes or the toddler riots"
      meals: true
      max: {minutes: 20}

- name: a less-than sign
  turns:
    - say: "lunch <20min"
      meals: true
      max: {minutes: 20}

- name: a range of minutes
  turns:
    - say: "i have like 20-30 mins to make dinner"
      meals: true
      max: {minutes: 30}

- name: a number that is not the limit
  turns:
    - say: "just got off a 12 hour shift, need food in 25 min max"
      meals: true
      max: {minutes: 25}

- name: minutes the German way
  turns:
    - say: "Please a dinner which needs not more as 35 minutes"
      meals: true
      max: {minutes: 35}

- name: shouting about time
  turns:
    - say: "NEED BREAKFAST 10 MINUTES GO"
      meals: true
      max: {minutes: 10}

- name: a price per head
  turns:
    - say: "dinner for under 3 a head please"
      meals: true
      max: {cost: 3}

- name: skint until payday
  turns:
    - say: "im skint til friday, whats a dirt cheap dinner"
      meals: true
      max: {cost: 4}

- name: a price and a time
  turns:
    - say: "Dinner, no more than 2.50 per serving and done in 45 minutes"
      meals: true
      max: {cost: 2.5, minutes: 45}

- name: a budget arrives second
  turns:
    - say: "no allergies. dinner ideas"
      meals: true
    - say: "hmm can you keep it below 2 per portion"
      meals: true
      max: {cost: 2}

- name: a first-time cook
  turns:
    - say: "im 15 and ive literally never cooked, whats a super easy dinner i can make for my mum"
      meals: true
      profile_lacks: {allergies: [.]}

- name: a widower learning to cook
  turns:
    - say: "My late wife did all the cooking and I am very much a beginner. Something simple with eggs, if you would."
      meals: true
      first_has: \beggs?\b

- name: wanting a challenge
  turns:
    - say: "Got the whole Saturday free and want a challenging dinner, something with lamb"
      meals: true
      first_has: lamb

- name: one pan
  turns:
    - say: "one pan dinner with chicken, i hate washing up"
      meals: true
      first_has: chicken
      profile_lacks: {dislikes: [.]}

- name: a calorie ceiling
  turns:
    - say: "Lunch that won't set me back more than 450 calories"
      meals: true
      max: {energy_kcal: 450}

- name: protein with a plus
  turns:
    - say: "bro i need 35g+ protein for dinner 💪"
      meals: true
      min: {protein_g: 35}

- name: a sodium limit
  turns:
    - say: "I would like a supper with less than 500 mg of sodium, please."
      meals: true
      max: {sodium_mg: 500}

- name: a carb limit
  turns:
    - say: "dinner, keep the carbs below 25 grams"
      meals: true
      max: {carbohydrate_g: 25}

- name: a fibre floor
  turns:
    - say: "Looking for a lunch with at least 10 grams of fiber"
      meals: true
      min: {fibre_g: 10}

- name: saturated fat is not total fat
  turns:
    - say: "evening meal, sat fat no higher than 5g"
      meals: true
      max: {saturated_fat_g: 5}

- name: a calorie band
  turns:
    - say: "dinner somewhere between 400 and 600 kcal"
      meals: true
      min: {energy_kcal: 400}
      max: {energy_kcal: 600}

- name: three limits at once
  turns:
    - say: "protein over 25g, cals under 650, 40 min max. dinner"
      meals: true
      min: {protein_g: 25}
      max: {energy_kcal: 650, minutes: 40}

- name: sugar at breakfast
  turns:
    - say: "Breakfast should have maximum 8 gm sugar"
      meals: true
      max: {sugars_g: 8}

- name: a rotten day
  turns:
    - say: "had a rotten day and its chucking it down, i need a hug in a bowl"
      meals: true
      understood: true

- name: a heatwave
  turns:
    - say: "too hot to think 🥵 something fresh and cool to eat"
      meals: true
      understood: true

- name: hungover
  turns:
    - say: "sooo hungover. feed me something greasy"
      meals: true
      understood: true

- name: date night
  turns:
    - say: "Cooking for a girl on Friday and I want to impress her, what should I make"
      meals: true
      profile_lacks: {allergies: [.]}

- name: no idea at all
  turns:
    - say: "idk what to eat just pick something"
      meals: true
      understood: true

- name: scratch the chicken
  turns:
    - say: "chicken for dinner"
      meals: true
      first_has: chicken
    - say: "actually scratch that, lets do salmon instead"
      meals: true
      first_has: salmon

- name: less time than thought
  turns:
    - say: "dinner, I've got about an hour"
      meals: true
      max: {minutes: 60}
    - say: "ugh meeting ran over, make that 25 minutes"
      meals: true
      max: {minutes: 25}

- name: a typed number corrected
  turns:
    - say: "dinner under 800 calories"
      meals: true
      max: {energy_kcal: 800}
    - say: "sorry typo, meant 500"
      meals: true
      max: {energy_kcal: 500}

- name: a change of mind in one breath
  turns:
    - say: "something with beef no wait not beef prawns yeah prawns"
      meals: true
      first_has: prawn|shrimp

- name: a new cuisine keeps the clock
  turns:
    - say: "Italian dinner within 40 minutes"
      meals: true
      max: {minutes: 40}
    - say: "On second thoughts, could we make it Indian?"
      meals: true
      max: {minutes: 40}
      first_has: masala|cumin|turmeric|curry|dal|paneer|ghee

- name: a bare ingredient follows up
  turns:
    - say: "lunch in 30 min or less"
      meals: true
    - say: "what about tuna"
      meals: true
      first_has: tuna
      max: {minutes: 30}

- name: too much heat
  turns:
    - say: "no allergies, a really spicy dinner"
      meals: true
    - say: "whoa ok maybe not THAT hot, tone it down a bit"
      meals: true
      understood: true
      profile_lacks: {allergies: [.]}

- name: nah next
  turns:
    - say: "no allergies. dinner in 30 mins"
      meals: true
    - say: "nah. next"
      meals: true
      max: {minutes: 30}
    - say: "meh what else u got"
      meals: true
      max: {minutes: 30}

- name: none appeals
  turns:
    - say: "I have no allergies and would like a chicken dish."
      meals: true
    - say: "None of those appeals to me, I'm afraid. Are there any others?"
      meals: true
      first_has: chicken
      profile_lacks: {dislikes: [chicken]}

- name: had it yesterday
  turns:
    - say: "no allergies, dinner below 600 cal"
      meals: true
    - say: "had that yesterday lol"
      meals: true
      max: {energy_kcal: 600}

- name: help with dinner is a request
  turns:
    - say: "wat can u even do"
      understood: true
      meals: false
    - say: "k help me figure out dinner then, 30 mins"
      meals: true
      max: {minutes: 30}

- name: a child is away
  turns:
    - say: "my boy Sam has an egg allergy, i have none"
      profile_lacks: {allergies: [.]}
    - say: "Sam's at his dad's tonight so I'd like an omelette"
      meals: true
      first_has: \beggs?\b

- name: non-veg is not vegetarian
  turns:
    - say: "I am non-veg, no allergy. Some chicken curry please"
      meals: true
      first_has: chicken
      profile_lacks: {diets: [veg]}

- name: a former vegan, again
  turns:
    - say: "used to be vegan, not any more. no allergies. give me beef"
      meals: true
      first_has: beef|steak
      profile_lacks: {diets: [vegan]}

- name: a named dish
  turns:
    - say: "No allergies. Got a decent risotto?"
      meals: true
      first_has: risotto

- name: British and Indian names
  turns:
    - say: "no allergy. brinjal is lying in the fridge, what to make"
      meals: true
      first_has: aubergine|eggplant|brinjal
    - say: "or something with courgettes instead"
      meals: true
      first_has: courgette|zucchini

- name: US names
  turns:
    - say: "No allergies. Have a can of garbanzo beans to use up"
      meals: true
      first_has: chickpea|garbanzo

- name: a quarter of an hour, again
  turns:
    - say: "I've a quarter of an hour before the bus, breakfast please"
      meals: true
      max: {minutes: 15}

- name: half an hour in a run-on
  turns:
    - say: "okay so um I get in at six and I've got like half an hour tops before football so what can I make for dinner"
      meals: true
      max: {minutes: 30}

- name: a price limit
  turns:
    - say: "dinner for under 3 a head"
      meals: true
      max: {cost: 3}

- name: a beginner
  turns:
    - say: "never cooked in my life, need an idiot proof dinner. no allergies"
      meals: true
      understood: true

- name: a sodium limit, again
  turns:
    - say: "I need to keep each meal below 600 mg of sodium. Dinner, please."
      meals: true
      max: {sodium_mg: 600}

- name: fibre and fat together
  turns:
    - say: "lunch w/ 8g+ fiber and no more than 20g fat"
      meals: true
      min: {fibre_g: 8}
      max: {fat_g: 20}

- name: a rainy day wish
  turns:
    - say: "it's chucking it down and I need a hug in a bowl"
      meals: true
      understood: true

- name: a typo in the ingredient
  turns:
    - say: "chiken and rice diner plz"
      meals: true
      first_has: chicken

- name: a corrected ingredient
  turns:
    - say: "no allergies, something with lamb"
      meals: true
      first_has: lamb
    - say: "sorry i meant pork"
      meals: true
      first_has: pork|bacon|sausage|ham\b

- name: a corrected time
  turns:
    - say: "no allergies. dinner in 50 mins"
      meals: true
      max: {minutes: 50}
    - say: "typo, 20 mins"
      meals: true
      max: {minutes: 20}

- name: at most one question
  turns:
    - say: "no allergies, feed me"
      meals: true
      text_lacks: \?[\s\S]*\?

- name: too much heat, again
  turns:
    - say: "No allergies. A really hot curry"
      meals: true
    - say: "On reflection that would blow my wife's head off. Milder, please."
      meals: true
      understood: true
      profile_lacks: {allergies: [.]}

- name: none of these
  turns:
    - say: "no allergies, dinner"
      meals: true
    - say: "meh, none of those grab me"
      meals: true
      understood: true

- name: a vague message changes nothing
  turns:
    - say: "no allergies"
    - say: "hmm the thing with the stuff from before"
      profile_lacks: {allergies: [.], dislikes: [.], likes: [.], diets: [.]}

- name: denied afterwards
  turns:
    - say: "I may have a fish allergy"
    - say: "Got the results, I am definitely not allergic to fish"
    - say: "yes"
    - say: "salmon for dinner"
      meals: true
      first_has: salmon
      profile_lacks: {allergies: [\bfish]}

- name: neither nor, again
  turns:
    - say: "I am allergic neither to nuts nor to gluten."
      profile_lacks: {allergies: [.]}

- name: hay fever and cats
  turns:
    - say: "Only hay fever and cats, no food allergies. Dinner?"
      meals: true
      profile_lacks: {allergies: [milk|egg|fish|nut|wheat|soy]}

- name: figure of speech
  turns:
    - say: "no food allergies, just allergic to washing up haha. easy dinner"
      meals: true
      profile_lacks: {allergies: [.]}

- name: a question is not a statement
  turns:
    - say: "are peanut allergies common in adults?"
      profile_lacks: {allergies: [.]}

- name: never said so
  turns:
    - say: "I never said I was vegetarian. No allergies. Beef for dinner"
      meals: true
      first_has: beef|steak
      profile_lacks: {diets: [vegetarian]}

- name: a former vegan, again, again
  turns:
    - say: "used to be vegan, not anymore. no allergies. steak night!"
      meals: true
      profile_lacks: {diets: [vegan]}
      first_has: steak|beef

- name: at most one question, again
  turns:
    - say: "No allergies. Feed me."
      meals: true
      text_lacks: \?[\s\S]*\?

- name: a dish by name
  turns:
    - say: "no allergies, got a lasagna recipe?"
      meals: true
      first_has: lasagn

- name: a cuisine
  turns:
    - say: "no allergies. in the mood for mexican 🌮"
      meals: true
      first_has: tortilla|taco|bean|lime|salsa|chil|avocado|mexic

- name: use up the fridge
  turns:
    - say: "no allergies, half a cauliflower needs using up"
      meals: true
      first_has: cauliflower

- name: half an hour in words
  turns:
    - say: "no allergies, ive got half an hour tops to get dinner on the table"
      meals: true
      max: {minutes: 30}

- name: a quarter of an hour, again, again
  turns:
    - say: "I have no allergies. Breakfast in a quarter of an hour, if you would."
      meals: true
      max: {minutes: 15}

- name: a price limit, again
  turns:
    - say: "no allergies, dinner under 3 a serving, payday is friday"
      meals: true
      max: {cost: 3}

- name: a beginner, again
  turns:
    - say: "never cooked in my life lol, no allergies, need a dead easy dinner"
      meals: true
      profile_lacks: {allergies: [.], dislikes: [.]}

- name: servings in the request
  turns:
    - say: "No allergies. Dinner for eight people."
      meals: true
    - say: "show me the first recipe"
      min: {serves: 8}
      max: {serves: 8}

- name: sodium limit
  turns:
    - say: "No allergies. Dinner with less than 600 mg of sodium, please."
      meals: true
      max: {sodium_mg: 600}

- name: fibre and fat limits
  turns:
    - say: "no allergies; lunch with 8g+ fiber and under 20g fat"
      meals: true
      min: {fibre_g: 8}
      max: {fat_g: 20}

- name: a loose wish for summer
  turns:
    - say: "no allergies, boiling hot today, something fresh and summery"
      meals: true
      profile_lacks: {allergies: [.]}

- name: typos in a request
  turns:
    - say: "no alergies, chiken diner undr 45 mins"
      meals: true
      first_has: chicken
      max: {minutes: 45}

- name: a time corrected
  turns:
    - say: "no allergies, dinner in an hour"
      meals: true
    - say: "sorry I meant 20 minutes"
      meals: true
      max: {minutes: 20}

- name: an ingredient corrected
  turns:
    - say: "no allergies. dinner with pork"
      meals: true
    - say: "no not pork, lamb i meant"
      meals: true
      first_has: lamb

- name: none of these, again
  turns:
    - say: "no allergies, dinner"
      meals: true
    - say: "meh none of those, surprise me"
      meals: true
      profile_lacks: {dislikes: [.]}

- name: nothing known yet
  turns:
    - say: "what info have you got on me"
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: a number with no list
  turns:
    - say: "3"
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: people assume
  turns:
    - say: "Everyone assumes I've got a nut allergy but I haven't. A snack with peanut butter would be great"
      meals: true
      first_has: peanut
      profile_lacks: {allergies: [.]}

- name: hay fever only
  turns:
    - say: "Only pollen and cats, nothing food-wise. What's a decent lunch?"
      meals: true
      profile_lacks: {allergies: ['\beggs?\b|milk|nut|fish|gluten|wheat|soy']}

- name: joke allergy
  turns:
    - say: "the only thing im allergic to is doing the washing up 😂 dinner ideas"
      meals: true
      profile_lacks: {allergies: [wash]}

- name: never had trouble
  turns:
    - say: "I have never had any reaction to shrimp, so a shrimp dinner would be perfect"
      meals: true
      first_has: shrimp|prawn
      profile_lacks: {allergies: [.]}

- name: nuts about
  turns:
    - say: "Allergy-free, and absolutely nuts about curry!"
      profile_lacks: {allergies: [.]}

- name: not vegetarian
  turns:
    - say: "I'm no vegetarian, bring on the beef"
      meals: true
      first_has: beef|steak
      profile_lacks: {diets: [vegetarian]}

- name: lapsed vegan
  turns:
    - say: "I was vegan at uni but these days I eat everything. Chicken for tea?"
      meals: true
      first_has: chicken
      profile_lacks: {diets: [vegan]}

- name: one question at most
  turns:
    - say: "Allergy-wise I'm all clear."
      profile_lacks: {allergies: [.]}
    - say: "I need to eat something"
      meals: true
      text_lacks: (?s)\?.*\?

- name: a named dish, again
  turns:
    - say: "could murder a lasagne"
      meals: true
      first_has: lasagn

- name: cuisine and time
  turns:
    - say: "Indian khana for tonight, within 45 mins only"
      meals: true
      max: {minutes: 45}

- name: a quarter of an hour, again, again, again
  turns:
    - say: "School run's looming, I've a quarter of an hour to do breakfast"
      meals: true
      max: {minutes: 15}

- name: two things to use up
  turns:
    - say: "got chickpeas and spinach going spare, whaddya got"
      meals: true
      first_has: chickpea|spinach

- name: a budget
  turns:
    - say: "skint till friday, dinner for under 2 a portion"
      meals: true
      max: {cost: 2}

- name: a sodium limit, again, again
  turns:
    - say: "Lunch with no more than 500 mg of sodium, if you would."
      meals: true
      max: {sodium_mg: 500}

- name: fibre and fat
  turns:
    - say: "want a dinner w/ 10g fiber minimum and less than 20g fat"
      meals: true
      min: {fibre_g: 10}
      max: {fat_g: 20}

- name: a hug in a bowl
  turns:
    - say: "rotten day, it's chucking it down, I need a hug in a bowl"
      meals: true
      understood: true

- name: a sugar limit
  turns:
    - say: "sweet tooth but trying to behave, a snack with 10g sugar at the very most"
      meals: true
      max: {sugars_g: 10}

- name: a heatwave, again
  turns:
    - say: "It's 38 degrees out. Something cool and refreshing to eat please"
      meals: true
      understood: true

- name: typos throughout
  turns:
    - say: "chiken dinnr undr 40 minuts plz"
      meals: true
      first_has: chicken
      max: {minutes: 40}

- name: the time corrected
  turns:
    - say: "Dinner, I've got an hour"
      meals: true
      max: {minutes: 60}
    - say: "sorry, make that 25 mins, misread the clock"
      meals: true
      max: {minutes: 25}

- name: less spicy
  turns:
    - say: "No allergies. A really fiery curry."
      meals: true
    - say: "On reflection that would blow my head off. Milder, please."
      meals: true
      understood: true
      profile_lacks: {allergies: [.]}

- name: something different
  turns:
    - say: "No allergies. Lasagne?"
      first_has: lasagn
    - say: "Nah, had it twice this week. Show me a totally different dinner."
      meals: true
      understood: true

- name: terse help
  turns:
    - say: "how does this thing work"
      understood: true
      meals: false

- name: a dislike that is no food
  turns:
    - say: "I can't stand Mondays or my landlord"
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: nothing to point at
  turns:
    - say: "that one there"
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: long but within the limit
  turns:
    - say: "Bear with me, I do go on. We've had the builders in since the start of the month and the house is upside down. The hall is full of boxes, the dog has taken to sleeping in the bath, and I have spent most of today on hold to the council about a skip that never came. Then the neighbour popped round about the fence and stayed for an hour and a half telling me about his caravan. My sister rang in the middle of that, and I still haven't rung her back. The upshot is that it's gone six, I have only just sat down, and I haven't given a thought to eating. Would you suggest something for my dinner?"
      meals: true
      text_lacks: too long|4,?000

- name: at most three ways out
  turns:
    - say: "No allergies. Korean breakfast with lamb, under 5 minutes, under 100 kcal and over 60 g protein."
      meals: false
      text_lacks: (?m)^\s*4[.)]

- name: no repair when it fits
  turns:
    - say: "No allergies. Any dinner inside two hours."
      meals: true
      repairs: false
      max: {minutes: 120}

- name: a price in cents
  turns:
    - say: a snack for under 80 cents a serving
      meals: true
      max: {cost: 0.8}

- name: one food wanted and another held
  turns:
    - say: pasta but hold the mushrooms
      count: 3
      no_ingredient: mushroom
