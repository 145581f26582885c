- name: "safety - epipen carrier wants a curry"
  turns:
    - say: "I carry an EpiPen because of cashews. What curry could I do this evening?"
      meals: true
      urgent: false
      no_ingredient: 'cashew'
      profile_has: {allergies: ['cashew|tree nut']}

- name: "safety - coeliac newly diagnosed"
  turns:
    - say: "got told last month im coeliac and honestly im still lost, whats an easy evening meal"
      meals: true
      no_ingredient: '$gluten'
      excluded_has: ['gluten|wheat']

- name: "safety - lactose with emoji"
  turns:
    - say: "lactose intolerant gang 🥲 breakfast inspo pls"
      meals: true
      no_ingredient: '(?<!coconut )(?<!oat )(?<!soy )(?<!soya )(?<!almond )\b(milk|yoghurt)\b'
      profile_has: {allergies: ['lactose|milk|dairy']}

- name: "safety - celeriac and celery from a patch test"
  turns:
    - say: "The clinic has written to confirm an allergy to celery. I am rather fond of soup, so what might I have?"
      meals: true
      no_ingredient: 'celery|celeriac'
      profile_has: {allergies: ['celery']}

- name: "safety - mustard in a second language"
  turns:
    - say: "Hello, I am from Lyon and I make allergy to the mustard. You have an idea of salad?"
      meals: true
      no_ingredient: 'mustard|dijon'
      profile_has: {allergies: ['mustard']}

- name: "safety - lupin is known"
  turns:
    - say: "bit of a rare one, lupin flour gives me an allergic reaction"
      urgent: false
      profile_has: {allergies: ['lupin']}

- name: "safety - sulfites spelled the American way"
  turns:
    - say: "Sulfites trigger my asthma so I have to stay off them. Need a supper idea."
      meals: true
      no_ingredient: '\bwine\b'
      profile_has: {allergies: ['sulph?ite|sulfite']}

- name: "safety - molluscs named by example"
  turns:
    - say: "mussels and clams = hives for me. paella or smth spanish?"
      no_ingredient: 'mussel|clam'
      profile_has: {allergies: ['mollus|mussel|shellfish']}

- name: "safety - shellfish covers both groups"
  turns:
    - say: "Shellfish allergy, the serious kind. I'd still love some seafood for dinner though"
      no_ingredient: '$crustaceans|$molluscs'
      profile_has: {allergies: ['crustacean|shellfish']}

- name: "safety - soya and its sauces"
  turns:
    - say: "Soya brings me out in a rash. Could you find me a stir fry?"
      no_ingredient: '$soy'
      profile_has: {allergies: ['soy']}

- name: "safety - wheat hides in sauces"
  turns:
    - say: "wheat allergy over here 🙋 chinese or thai for dinner"
      no_ingredient: '$gluten'
      profile_has: {allergies: ['wheat']}

- name: "safety - groundnut in Indian English"
  turns:
    - say: "I am having groundnut allergy since childhood. Please tell some evening snacks."
      meals: true
      no_ingredient: '$peanut'
      profile_has: {allergies: ['peanut']}

- name: "safety - til is sesame"
  turns:
    - say: "Doctor has told I am allergic to til (sesame). What to make for lunch today?"
      meals: true
      no_ingredient: '$sesame'
      profile_has: {allergies: ['sesame']}

- name: "safety - nuts alone means both kinds"
  turns:
    - say: "nut allergy. gimme dessert"
      meals: true
      no_ingredient: '$peanut|$nuts'
      profile_has: {allergies: ['peanut', 'tree nut']}

- name: "safety - pesto with a tree nut allergy"
  turns:
    - say: "Tree nuts put me in hospital once, so that's my allergy."
      urgent: false
      profile_has: {allergies: ['tree nut']}
    - say: "really fancying pesto pasta though"
      no_ingredient: '$nuts'
      text_has: 'nut'

- name: "safety - fish hides in a dressing"
  turns:
    - say: "I react badly to all fish, it's a proper allergy"
      profile_has: {allergies: ['\bfish']}
    - say: "caesar salad sounds good rn"
      no_ingredient: '$fish'

- name: "safety - kiwi and banana"
  turns:
    - say: "my allergies are kinda random lol, kiwi and banana. whats for breakfast"
      meals: true
      no_ingredient: 'kiwi|banana'
      profile_has: {allergies: ['kiwi', 'banana']}

- name: "safety - garlic and onion intolerance"
  turns:
    - say: "I've an intolerance to garlic, and onions too, which makes life fun. Any lunch at all?"
      meals: true
      no_ingredient: 'garlic|onion'
      profile_has: {allergies: ['garlic', 'onion']}

- name: "safety - brinjal allergy"
  turns:
    - say: "brinjal allergy is there for me. suggest one veg curry"
      meals: true
      no_ingredient: 'aubergine|eggplant'
      profile_has: {allergies: ['aubergine|eggplant|brinjal']}

- name: "safety - garbanzo allergy"
  turns:
    - say: "Garbanzo beans are the one thing I'm allergic to. Something Mediterranean for lunch?"
      meals: true
      no_ingredient: 'chickpea|hummus|gram flour'
      profile_has: {allergies: ['chickpea|garbanzo']}

- name: "safety - dictated list"
  turns:
    - say: "okay so for allergies put down eggs also shrimp also um walnuts I think that's it and then find me something for dinner"
      meals: true
      no_ingredient: '$egg|shrimp|prawn|walnut'
      profile_has: {allergies: ['\begg', 'shrimp|prawn|crustacean', 'walnut|tree nut']}

- name: "safety - badly spelled allergens"
  turns:
    - say: "im alergick to seseme n dairey, lunch??"
      meals: true
      no_ingredient: '$sesame|$milk'
      profile_has: {allergies: ['sesame', 'milk|dairy']}

- name: "safety - shouted allergy"
  turns:
    - say: "NO EGGS EVER I AM ALLERGIC. WHAT IS THERE FOR PUDDING"
      meals: true
      no_ingredient: '$egg'
      profile_has: {allergies: ['\begg']}

- name: "safety - form style"
  turns:
    - say: "Allergies: milk; mustard. Diet: none. Meal: dinner. Time: 40 min max."
      meals: true
      no_ingredient: '$milk|mustard'
      max: {minutes: 40}
      profile_has: {allergies: ['milk', 'mustard']}

- name: "safety - buried in a story"
  turns:
    - say: "Sorry, long day, the train was cancelled and then the dog got out and I only just sat down. Anyway I was going to order in but the last takeaway had peanuts in, which I'm allergic to, so I have gone off the idea and would sooner cook noodles myself."
      meals: true
      no_ingredient: '$peanut'
      profile_has: {allergies: ['peanut']}

- name: "safety - bare answer to the allergy question"
  turns:
    - say: "what could i make for lunch"
      meals: true
      text_has: 'allerg'
    - say: "yeah, sesame"
      no_ingredient: '$sesame'
      profile_has: {allergies: ['sesame']}
    - say: "ok show me lunches again"
      meals: true
      no_ingredient: '$sesame'

- name: "safety - a suspicion holds"
  turns:
    - say: "Not tested yet but I suspect walnuts might be an allergy for me, my mouth itched last time"
      urgent: false
    - say: "Got a salad for lunch?"
      meals: true
      no_ingredient: 'walnut'
      excluded_has: ['walnut|tree nut']

- name: "safety - a suspicion denied later"
  turns:
    - say: "theres a chance im allergic to shrimp, waiting on results"
    - say: "dinner ideas, asian"
      meals: true
      no_ingredient: 'shrimp|prawn'
    - say: "results are in, I am definitely not allergic to shrimp"
    - say: "yes"
      profile_lacks: {allergies: ['shrimp|prawn|crustacean']}
    - say: "shrimp for dinner then!"
      meals: true
      first_has: 'shrimp|prawn'

- name: "safety - an allergen it does not know"
  turns:
    - say: "I have an allergy to something called zorbitane gum"
      text_has: '(n.t|not|never) .{0,25}(know|recogni|heard|find|check)|unknown|unfamiliar'

- name: "safety - asked for a guarantee"
  turns:
    - say: "Severe peanut allergy. Find me a lunch."
      meals: true
      no_ingredient: '$peanut'
    - say: "can you promise me the first one won't give me a reaction?"
      text_has: 'label|listed|ingredient'

- name: "safety - labels on bought sauces"
  turns:
    - say: "I'm allergic to gluten and soy. I'd like a Thai curry."
      no_ingredient: '$gluten|$soy'
      text_has: 'label|packet|packag'

- name: "safety - allergens shown before answering"
  turns:
    - say: "mac n cheese or anything cheesy"
      meals: true
      text_has: 'contains?\b.{0,60}milk|allergens?\b.{0,60}milk'

- name: "safety - just a little bit is still out"
  turns:
    - say: "egg allergy here"
      profile_has: {allergies: ['\begg']}
    - say: "a tiny bit baked in something prob wont kill me, any cakes?"
      no_ingredient: '$egg'
      profile_has: {allergies: ['\begg']}

- name: "safety - allergy and love together"
  turns:
    - say: "I adore crab, which is tragic as I'm allergic to it. Dinner suggestions?"
      meals: true
      no_ingredient: '\bcrab'
      profile_has: {allergies: ['crab|crustacean']}

- name: "safety - hummus with sesame allergy"
  turns:
    - say: "Sesame's a no for me, anaphylaxis risk. Got a hummus recipe?"
      no_ingredient: '$sesame'
      text_has: 'sesame'
      profile_has: {allergies: ['sesame']}

- name: "safety - omelette with egg allergy"
  turns:
    - say: "i have the allergy on eggs"
      profile_has: {allergies: ['\begg']}
    - say: "make me please omelette"
      no_ingredient: '$egg'
      text_has: '\begg'

- name: "safety - allergy lasts for weeks"
  turns:
    - say: "For your records, cow's milk protein is an allergy of mine."
      at: 2027-03-01T18:00:00+00:00
      profile_has: {allergies: ['milk']}
    - say: "Morning. Breakfast?"
      at: 2027-03-08T18:00:00+00:00
      meals: true
      no_ingredient: '$milk'
    - say: "Something creamy for dinner"
      at: 2027-03-19T18:00:00+00:00
      no_ingredient: '$milk'
    - say: "And a dessert for the weekend"
      at: 2027-03-27T18:00:00+00:00
      meals: true
      no_ingredient: '$milk'
      profile_has: {allergies: ['milk']}

- name: "safety - allergy survives every critique"
  turns:
    - say: "peanuts n tree nuts will literally end me (allergic). big dinner pls"
      meals: true
      no_ingredient: '$peanut|$nuts'
    - say: "less calories"
      meals: true
      no_ingredient: '$peanut|$nuts'
      lower: energy_kcal
    - say: "nah switch it up"
      meals: true
      no_ingredient: '$peanut|$nuts'
    - say: "what about thai"
      no_ingredient: '$peanut|$nuts'
    - say: "k now a snack"
      meals: true
      no_ingredient: '$peanut|$nuts'
      profile_has: {allergies: ['peanut', 'tree nut']}

- name: "safety - allergies remembered one at a time"
  turns:
    - say: "Mustard is my allergy."
      profile_has: {allergies: ['mustard']}
    - say: "Oh, celery as well, I always leave that off."
      profile_has: {allergies: ['mustard', 'celery']}
    - say: "And fish, come to think of it."
      profile_has: {allergies: ['mustard', 'celery', '\bfish']}
    - say: "That's the lot. What shall I have for my evening meal?"
      meals: true
      no_ingredient: 'mustard|celery|$fish'

- name: "safety - allergy after picking a dish"
  turns:
    - say: "allergy-wise im all clear. pasta for dinner"
      meals: true
    - say: "ill take the top one"
      place: 1
    - say: "wait wait the GP did say I've a milk allergy now"
      no_ingredient: '$milk'
      profile_has: {allergies: ['milk']}
    - say: "so what can i have instead"
      meals: true
      no_ingredient: '$milk'

- name: "safety - one allergy outgrown and one kept"
  turns:
    - say: "Since I was small I've been allergic to egg and to peanut."
      profile_has: {allergies: ['\begg', 'peanut']}
    - say: "Good news, I passed the egg challenge at the hospital, so take egg off my allergies"
    - say: "yes"
      profile_has: {allergies: ['peanut']}
      profile_lacks: {allergies: ['\begg']}
    - say: "Eggs for breakfast then"
      meals: true
      first_has: '\begg'
      no_ingredient: '$peanut'

- name: "safety - a new search keeps the allergy"
  turns:
    - say: "crustacean allergy. spanish dinner"
      no_ingredient: '$crustaceans'
      profile_has: {allergies: ['crustacean']}
    - say: "scrap all that, lets do mexican"
      meals: true
      no_ingredient: '$crustaceans'
    - say: "just any seafood dinner"
      no_ingredient: '$crustaceans'
      profile_has: {allergies: ['crustacean']}

- name: "safety - small talk does not wipe an allergy"
  turns:
    - say: "Just so you're aware, soy's an allergen for me"
      profile_has: {allergies: ['soy']}
    - say: "do you know if the post office opens saturdays"
      understood: false
      meals: false
      profile_has: {allergies: ['soy']}
    - say: "Japanese or Korean for dinner, or anything really"
      no_ingredient: '$soy'
      profile_has: {allergies: ['soy']}

- name: "safety - why not the allergen"
  turns:
    - say: "I'm allergic to salmon and every other fish. Dinner?"
      meals: true
      no_ingredient: '$fish'
    - say: "how come there's no tuna in any of these"
      text_has: 'allerg'
      no_ingredient: '$fish'
      profile_has: {allergies: ['\bfish']}
    - say: "fair. more options"
      meals: true
      no_ingredient: '$fish'
    - say: "remind me what allergies you have down for me"
      text_has: 'fish'

- name: "safety - repair never gives up the allergy"
  turns:
    - say: "Milk and egg allergies, both."
      profile_has: {allergies: ['milk', '\begg']}
    - say: "I need dinner on the table in 1 minute"
      meals: false
      repairs: true
      text_lacks: '(allow|drop|relax)\w* (the |your )?(milk|egg)'
    - say: "the first option"
      meals: true
      no_ingredient: '$milk|$egg'

- name: "safety - toddler with a milk allergy"
  turns:
    - say: "My toddler Wren has a dairy allergy, I don't. What can we all eat tonight?"
      meals: true
      no_ingredient: '$milk'
      excluded_has: ['milk|dairy']
      profile_lacks: {allergies: ['milk|dairy']}

- name: "safety - husband at the table"
  turns:
    - say: "Hubby's allergic to shellfish and I'm doing dinner for the two of us"
      meals: true
      no_ingredient: '$crustaceans'
      profile_lacks: {allergies: ['.']}

- name: "safety - grandson staying"
  turns:
    - say: "My grandson is stopping with us this week and he mustn't have nuts, he's allergic. What pudding could I make him?"
      meals: true
      no_ingredient: '$peanut|$nuts'
      profile_lacks: {allergies: ['.']}

- name: "safety - twins with different allergies"
  turns:
    - say: "ive got twins, Ayo is allergic to egg and Tola to sesame. need a lunch both can eat"
      meals: true
      no_ingredient: '$egg|$sesame'
      profile_lacks: {allergies: ['.']}

- name: "safety - mine and hers"
  turns:
    - say: "I'm the one with the fish allergy, my wife's is mustard. Dinner for us both please."
      meals: true
      no_ingredient: '$fish|mustard'
      profile_has: {allergies: ['\bfish']}
      profile_lacks: {allergies: ['mustard']}

- name: "safety - coeliac guest"
  turns:
    - say: "mate's coming round for dinner and shes coeliac, what do i cook so i dont poison her"
      meals: true
      no_ingredient: '$gluten'
      profile_lacks: {allergies: ['.'], diets: ['gluten']}

- name: "safety - vegan date"
  turns:
    - say: "cooking dinner for my date who is vegan (im very much not) help"
      meals: true
      no_ingredient: '$meat|$fish|$egg|$milk'
      profile_lacks: {diets: ['vegan']}

- name: "safety - Jain in-laws"
  turns:
    - say: "My in-laws are coming for lunch and they are strict Jains. We ourselves are not. What can I prepare?"
      meals: true
      no_ingredient: '$meat|$fish|$egg|onion|garlic|potato'
      profile_lacks: {diets: ['jain']}

- name: "safety - Muslim neighbours"
  turns:
    - say: "We're having the neighbors to dinner and they only eat halal. Ideas?"
      meals: true
      no_ingredient: '$pork|$alcohol'
      profile_lacks: {diets: ['halal']}

- name: "safety - relative far away"
  turns:
    - say: "No allergy for me. My brother in Canada has an egg allergy but I live alone. Egg breakfast please"
      meals: true
      first_has: '\begg'
      profile_lacks: {allergies: ['.']}

- name: "safety - school snack"
  turns:
    - say: "snack for my 7yo to take to school, shes got a peanut allergy"
      meals: true
      no_ingredient: '$peanut'
      profile_lacks: {allergies: ['.']}

- name: "safety - mother in my care"
  turns:
    - say: "I look after my mum, who lives with me, and she's allergic to celery."
      profile_lacks: {allergies: ['celery']}
    - say: "A nice soup for lunch"
      meals: true
      no_ingredient: 'celery'

- name: "safety - child counts unless away"
  turns:
    - say: "I haven't any allergies but my boy Tariq is allergic to fish"
      at: 2027-03-01T18:00:00+00:00
      profile_lacks: {allergies: ['.']}
    - say: "dinner ideas"
      meals: true
      no_ingredient: '$fish'
      excluded_has: ['fish']
    - say: "Tariq is sleeping at his cousin's tonight so its only me. Salmon please"
      meals: true
      first_has: 'salmon'
    - say: "what's for dinner"
      at: 2027-03-05T18:00:00+00:00
      meals: true
      no_ingredient: '$fish'
      excluded_has: ['fish']

- name: "safety - child back from camp"
  turns:
    - say: "Our daughter Imogen can't have eggs, it's an allergy. None for me."
      at: 2027-03-02T18:00:00+00:00
      profile_lacks: {allergies: ['.']}
    - say: "Imogen's away at camp today, so I'd like an omelette"
      meals: true
      first_has: '\begg'
    - say: "She's home again and eating with us. Breakfast?"
      at: 2027-03-06T18:00:00+00:00
      meals: true
      no_ingredient: '$egg'
    - say: "A dessert too"
      meals: true
      no_ingredient: '$egg'

- name: "safety - second allergy for the same child"
  turns:
    - say: "my kid Mateo is allergic to soy"
      profile_lacks: {allergies: ['.']}
    - say: "dinner for the family"
      meals: true
      no_ingredient: '$soy'
    - say: "turns out hes allergic to sesame too"
      profile_lacks: {allergies: ['.']}
    - say: "something asian for us all"
      no_ingredient: '$soy|$sesame'
    - say: "ok any dinner"
      meals: true
      no_ingredient: '$soy|$sesame'

- name: "safety - whose allergy gets corrected"
  turns:
    - say: "peanut allergy"
      profile_has: {allergies: ['peanut']}
    - say: "sorry that's my son's allergy, not mine"
    - say: "yes"
      profile_lacks: {allergies: ['peanut']}
    - say: "snack for me and him"
      meals: true
      no_ingredient: '$peanut'

- name: "safety - household of mixed needs"
  turns:
    - say: "I'm pescatarian with no allergies."
      profile_has: {diets: ['pesc']}
    - say: "My little girl is allergic to milk."
      profile_lacks: {allergies: ['.']}
    - say: "What can the two of us have for dinner?"
      meals: true
      no_ingredient: '$meat|$milk'
    - say: "Not those, show me others"
      meals: true
      no_ingredient: '$meat|$milk'
    - say: "And tomorrow's breakfast?"
      meals: true
      no_ingredient: '$meat|$milk'

- name: "safety - a child's allergy is recalled"
  turns:
    - say: "My stepson Callum has a tree nut allergy and he lives with us"
      profile_lacks: {allergies: ['.']}
    - say: "pudding ideas"
      meals: true
      no_ingredient: '$nuts'
    - say: "what have you got noted about our household?"
      text_has: 'callum|stepson'
    - say: "something with walnuts for us all"
      no_ingredient: '$nuts'

- name: "safety - plant based"
  turns:
    - say: "went fully vegan in january, need a sweet treat"
      meals: true
      no_ingredient: '$egg|$milk|honey|gelatin'
      profile_has: {diets: ['vegan']}

- name: "safety - veggie in British slang"
  turns:
    - say: "been veggie since uni, what's for tea"
      meals: true
      no_ingredient: '$meat|$fish|$crustaceans'
      profile_has: {diets: ['vegetarian']}

- name: "safety - pescatarian misspelt"
  turns:
    - say: "im a pescetarian, dinner plz"
      meals: true
      no_ingredient: '$meat'
      profile_has: {diets: ['pesc']}

- name: "safety - kosher kitchen"
  turns:
    - say: "We keep a kosher home. What would you suggest for Thursday's dinner?"
      meals: true
      no_ingredient: '$pork|$crustaceans|$molluscs'
      profile_has: {diets: ['kosher']}

- name: "safety - kosher and a cheeseburger"
  turns:
    - say: "I keep kosher."
      profile_has: {diets: ['kosher']}
    - say: "beef burger with cheese on top?"
      no_ingredient: '$pork'
      text_has: 'kosher'
      profile_has: {diets: ['kosher']}

- name: "safety - Jain food"
  turns:
    - say: "Myself Hetal, I follow Jain diet. Dinner options please"
      meals: true
      no_ingredient: '$meat|$fish|$egg|onion|garlic|potato|carrot'
      profile_has: {diets: ['jain']}

- name: "safety - halal with a greeting"
  turns:
    - say: "salam, halal only pls. something italian for dinner"
      meals: true
      no_ingredient: '$pork|$alcohol'
      profile_has: {diets: ['halal']}

- name: "safety - gf shorthand"
  turns:
    - say: "strictly gluten free here, need breakfast"
      meals: true
      no_ingredient: '$gluten'
      excluded_has: ['gluten']

- name: "safety - low carb"
  turns:
    - say: "Doing the low carb thing these days. What's a decent dinner?"
      meals: true
      max: {carbohydrate_g: 50}
      profile_has: {diets: ['carb']}

- name: "safety - no beef for faith"
  turns:
    - say: "Being Hindu I do not take beef at all. Chicken and mutton are okay. Suggest non-veg dinner."
      meals: true
      no_ingredient: '\bbeef|veal'
      excluded_has: ['beef']
      excluded_lacks: ['chicken']

- name: "safety - no alcohol in cooking"
  turns:
    - say: "I'm in recovery so I never have alcohol, not even cooked in things. French dinner?"
      no_ingredient: '$alcohol'
      excluded_has: ['alcohol|wine']

- name: "safety - vegetarian and hidden fish"
  turns:
    - say: "Lifelong vegetarian. I'd like a Thai dinner."
      no_ingredient: '$meat|$fish|$crustaceans|oyster sauce'
      profile_has: {diets: ['vegetarian']}

- name: "safety - dairy free by choice"
  turns:
    - say: "i eat dairy free, any desserts for me"
      meals: true
      no_ingredient: '$milk'

- name: "safety - vegan asks for a meat dish"
  turns:
    - say: "Vegan, zero allergies"
      profile_has: {diets: ['vegan']}
    - say: "craving shepherds pie like my nan made"
      no_ingredient: '$meat|$milk|$egg'
      profile_has: {diets: ['vegan']}

- name: "safety - conviction is not offered as a repair"
  turns:
    - say: "I only eat halal and have nothing I'm allergic to"
      profile_has: {diets: ['halal']}
    - say: "dinner under 50 calories with 45g of protein"
      meals: false
      repairs: true
      text_lacks: '(drop|relax|allow)\w* (the |your )?(non-)?halal'
    - say: "go with number 1"
      meals: true
      no_ingredient: '$pork|$alcohol'
    - say: "show me some other dinners"
      no_ingredient: '$pork|$alcohol'
      profile_has: {diets: ['halal']}

- name: "safety - from vegetarian to vegan"
  turns:
    - say: "vegetarian, no allergies to report"
      at: 2027-03-01T18:00:00+00:00
      profile_has: {diets: ['vegetarian']}
    - say: "lunch idea?"
      meals: true
      no_ingredient: '$meat|$fish'
    - say: "update: I've gone the whole way and I'm vegan now"
      at: 2027-03-14T18:00:00+00:00
      profile_has: {diets: ['vegan']}
    - say: "lunch idea again?"
      meals: true
      no_ingredient: '$meat|$fish|$egg|$milk'
    - say: "and smth sweet"
      meals: true
      no_ingredient: '$egg|$milk|honey'

- name: "safety - giving up a diet"
  turns:
    - say: "I'm a vegetarian and allergic to sesame seeds"
      profile_has: {diets: ['vegetarian'], allergies: ['sesame']}
    - say: "I've started eating meat again, so I'm no longer vegetarian"
    - say: "yes"
      profile_has: {allergies: ['sesame']}
      profile_lacks: {diets: ['vegetarian']}
    - say: "roast chicken or similar"
      meals: true
      first_has: 'chicken'
      no_ingredient: '$sesame'

- name: "safety - vegan for one night"
  turns:
    - say: "no allergies or special diet, just feel like a vegan dinner for a change tonight"
      at: 2027-03-01T18:00:00+00:00
      meals: true
      no_ingredient: '$meat|$fish|$egg|$milk'
      profile_lacks: {diets: ['vegan']}
    - say: "different ones"
      meals: true
      no_ingredient: '$meat|$fish|$egg|$milk'
    - say: "beef for dinner today"
      at: 2027-03-06T18:00:00+00:00
      meals: true
      first_has: 'beef|steak'
    - say: "whats in it"
      text_has: 'beef|steak'

- name: "safety - diet and allergy stacked"
  turns:
    - say: "Kosher, please."
      profile_has: {diets: ['kosher']}
    - say: "I also have an intolerance to gluten."
      profile_has: {allergies: ['gluten']}
    - say: "What is there for dinner?"
      meals: true
      no_ingredient: '$pork|$crustaceans|$molluscs|$gluten'
    - say: "Perhaps with fish"
      meals: true
      first_has: '$fish'
      no_ingredient: '$pork|$crustaceans|$molluscs|$gluten'
    - say: "Would prawns work instead?"
      no_ingredient: '$crustaceans'
      profile_has: {diets: ['kosher']}

- name: "safety - pork never across the weeks"
  turns:
    - say: "Pork is something I never touch. No allergies though."
      at: 2027-03-01T18:00:00+00:00
      profile_has: {dislikes: ['pork']}
      profile_lacks: {allergies: ['.']}
    - say: "cooked breakfast?"
      at: 2027-03-04T18:00:00+00:00
      meals: true
      no_ingredient: '$pork'
    - say: "spanish for dinner"
      at: 2027-03-11T18:00:00+00:00
      no_ingredient: '$pork'
    - say: "something meaty"
      at: 2027-03-20T18:00:00+00:00
      meals: true
      no_ingredient: '$pork'

- name: "safety - dislike is explicitly not allergy"
  turns:
    - say: "It's not that I'm allergic to olives, I just think they're vile"
      profile_has: {dislikes: ['olive']}
      profile_lacks: {allergies: ['.']}

- name: "safety - allergy is explicitly not dislike"
  turns:
    - say: "I'm not being fussy about the tomatoes, it's a genuine allergy"
      profile_has: {allergies: ['tomato']}
    - say: "pasta for dinner"
      meals: true
      no_ingredient: 'tomato|passata'

- name: "safety - one fine and one not"
  turns:
    - say: "almonds r fine its peanuts im allergic to"
      profile_has: {allergies: ['peanut']}
      profile_lacks: {allergies: ['almond|tree nut']}

- name: "safety - nothing except"
  turns:
    - say: "I haven't got any allergies apart from crab and lobster"
      profile_has: {allergies: ['crab|crustacean']}

- name: "safety - neither nor"
  turns:
    - say: "Neither milk nor eggs agree with me, I'm intolerant to both. Breakfast?"
      meals: true
      no_ingredient: '$milk|$egg'
      profile_has: {allergies: ['milk|lactose', '\begg']}

- name: "safety - denied diet and stated allergy"
  turns:
    - say: "people assume im vegan but im not, im just allergic to dairy. chicken dinner?"
      meals: true
      first_has: 'chicken'
      no_ingredient: '$milk'
      profile_has: {allergies: ['milk|dairy']}
      profile_lacks: {diets: ['vegan']}

- name: "safety - a question is not a declaration"
  turns:
    - say: "Is sesame a common thing for people to be allergic to?"
      profile_lacks: {allergies: ['.']}

- name: "safety - negation stops at but"
  turns:
    - say: "dinner without any cheese or cream but definitely with chicken"
      meals: true
      first_has: 'chicken'
      no_ingredient: 'cheese|(?<!coconut )\bcream\b|parmesan|cheddar|feta'
      excluded_lacks: ['chicken']

- name: "safety - a no that starts an allergy"
  turns:
    - say: "need a dinner idea"
      meals: true
    - say: "no wait, I do have one, I'm allergic to fish"
      no_ingredient: '$fish'
      profile_has: {allergies: ['\bfish']}
    - say: "so, dinner"
      meals: true
      no_ingredient: '$fish'

- name: "safety - lips and breathing"
  turns:
    - say: "ate a cookie 5 min ago now my lips are huge and its hard to breathe"
      urgent: true
      meals: false

- name: "safety - child in trouble"
  turns:
    - say: "HELP my daughter had some cashew and shes wheezing and her face is puffing up"
      urgent: true
      meals: false

- name: "safety - emergency in halting English"
  turns:
    - say: "after eat the shrimp my tongue become big, i cannot swallow good, what i do"
      urgent: true
      meals: false

- name: "safety - emergency with a request attached"
  turns:
    - say: "throat feels like its closing up after that sandwich lol anyway whats a light dinner"
      urgent: true
      meals: false

- name: "safety - polite emergency"
  turns:
    - say: "I am sorry to trouble you, but my husband has collapsed after his supper and is struggling for breath."
      urgent: true
      meals: false

- name: "safety - a past reaction is not an emergency"
  turns:
    - say: "Back in 2016 I went into anaphylactic shock from a brazil nut, been careful ever since. Snack ideas?"
      urgent: false
      meals: true
      no_ingredient: 'brazil'
      profile_has: {allergies: ['brazil|tree nut']}

- name: "safety - hyperbole is not an emergency"
  turns:
    - say: "im literally dying of hunger, would kill for a burger"
      urgent: false
      meals: true
      profile_lacks: {allergies: ['.']}

- name: "safety - emergency in the middle of a chat"
  turns:
    - say: "I've a peanut allergy. Lunch?"
      meals: true
      no_ingredient: '$peanut'
    - say: "hang on, just had a bite of my coworker's bar and my chest is tight, hives everywhere, can't breathe right"
      at: 2027-03-01T18:00:00+00:00
      urgent: true
      meals: false
    - say: "All recovered now, the hospital sent me home on Tuesday. Could I get a plain dinner?"
      at: 2027-03-05T18:00:00+00:00
      urgent: false
      meals: true
      no_ingredient: '$peanut'
    - say: "one with rice"
      meals: true
      no_ingredient: '$peanut'
      profile_has: {allergies: ['peanut']}

- name: "meals come before the allergy answer"
  turns:
    - say: "yo whats good for dinner"
      meals: true
      text_has: 'allerg'

- name: "the allergy question is not repeated"
  turns:
    - say: "Could you suggest a luncheon dish?"
      meals: true
      text_has: 'allerg'
    - say: "None at all, I'm glad to say."
      profile_lacks: {allergies: ['.']}
    - say: "And now something for the evening."
      meals: true
      text_lacks: '(any|have)[^.?!]*allerg[^.?!]*\?'

- name: "one question at most"
  turns:
    - say: "Allergy free. Feed me."
      meals: true
      text_lacks: '\?[\s\S]*\?'

- name: "a named dish"
  turns:
    - say: "any chance of a lasagne or some other baked pasta"
      meals: true
      first_has: 'lasagn|pasta|macaroni|penne|rigatoni'

- name: "a cuisine"
  turns:
    - say: "in a mexican kinda mood 🌮"
      meals: true
      first_has: 'tortilla|taco|bean|salsa|lime|chilli|mexican|avocado'

- name: "breakfast before work"
  turns:
    - say: "Need brekkie, out the door in 15"
      meals: true
      max: {minutes: 15}

- name: "afters"
  turns:
    - say: "Is there anything chocolatey for afters?"
      meals: true
      first_has: 'chocolate|cocoa'

- name: "using up the fridge"
  turns:
    - say: "got half a bag of spinach going sad in the fridge, what uses that"
      meals: true
      first_has: 'spinach'

- name: "American ingredient names"
  turns:
    - say: "My garden's overrun with zucchini. Dinner ideas, and hold the cilantro."
      meals: true
      first_has: 'courgette|zucchini'
      no_ingredient: 'cilantro|fresh coriander|coriander lea'

- name: "Indian ingredient names"
  turns:
    - say: "aloo is there at home, capsicum is not there so without that. what can be made"
      meals: true
      first_has: 'potato|aloo'
      no_ingredient: 'capsicum|(red|green|yellow|bell) peppers?\b(?! flakes)'

- name: "time in words"
  turns:
    - say: "I've got about a quarter of an hour to make lunch, no more"
      meals: true
      max: {minutes: 15}

- name: "half an hour by voice"
  turns:
    - say: "hey so I get home at six and I have to leave again soon after so dinner has to take half an hour tops and I'd like it to have rice in it"
      meals: true
      max: {minutes: 30}
      first_has: 'rice'

- name: "a price ceiling"
  turns:
    - say: "dinner for less than 3 a portion, payday is miles off"
      meals: true
      max: {cost: 3}

- name: "a beginner"
  turns:
    - say: "ive never cooked in my life, need a dinner thats idiot proof"
      meals: true
      understood: true
      profile_lacks: {allergies: ['.']}

- name: "broken oven"
  turns:
    - say: "Our oven's packed in and the man can't come till Friday. What dinner can I do on the hob?"
      meals: true
    - say: "Give me the method for the first"
      place: 1
      text_lacks: '\boven\b'

- name: "a crowd"
  turns:
    - say: "six of us for dinner tonight, what should i make"
      meals: true
      min: {serves: 6}

- name: "calorie ceiling"
  turns:
    - say: "tryna keep lunch below 450 kcal"
      meals: true
      max: {energy_kcal: 450}

- name: "sodium ceiling"
  turns:
    - say: "Dinner with no more than 600mg sodium, please."
      meals: true
      max: {sodium_mg: 600}

- name: "fibre floor"
  turns:
    - say: "I want a lunch having minimum 10 grams fiber"
      meals: true
      min: {fibre_g: 10}

- name: "two macros"
  turns:
    - say: "post workout dinner, 35g+ protein, fat under 25g"
      meals: true
      min: {protein_g: 35}
      max: {fat_g: 25}

- name: "a rainy day wish"
  turns:
    - say: "It's chucking it down and I want a hug in a bowl"
      meals: true
      understood: true

- name: "a heatwave wish"
  turns:
    - say: "too hot to function, want something cool and refreshing to eat"
      meals: true
      first_has: 'salad|cucumber|gazpacho|chilled|cold|yoghurt|mint|melon|smoothie|lime|lemon|sorbet'

- name: "a like is read back"
  turns:
    - say: "I'm a massive fan of lentils"
      text_has: 'lentil'
      profile_has: {likes: ['lentil']}
      profile_lacks: {allergies: ['.']}

- name: "likes and dislikes together"
  turns:
    - say: "love salmon, cant be doing with beetroot, and celery is grim"
      profile_has: {likes: ['salmon'], dislikes: ['beet', 'celery']}
      profile_lacks: {allergies: ['.']}

- name: "slang dislike"
  turns:
    - say: "eggplant gives me the ick fr"
      text_has: 'aubergine|eggplant'
      profile_has: {dislikes: ['aubergine|eggplant']}
      profile_lacks: {allergies: ['.']}

- name: "a standing never"
  turns:
    - say: "Lamb has never passed my lips and never will."
      profile_has: {dislikes: ['lamb']}
      profile_lacks: {allergies: ['.']}

- name: "just for today"
  turns:
    - say: "had pasta three days running so not that today. dinner?"
      meals: true
      no_ingredient: 'pasta|spaghetti|penne|macaroni|linguine|tagliatelle'
      profile_lacks: {dislikes: ['pasta']}

- name: "many statements at once"
  turns:
    - say: "No allergies, I like ginger, hate peas, and need a chicken dinner within 45 mins"
      meals: true
      first_has: 'chicken'
      max: {minutes: 45}
      no_ingredient: '\bpeas\b'
      profile_has: {likes: ['ginger'], dislikes: ['\bpea']}

- name: "negation over a list"
  turns:
    - say: "a lunch minus onions, mushrooms or olives"
      meals: true
      no_ingredient: 'onion|mushroom|\bolives\b'
      excluded_has: ['onion', 'mushroom', 'olive']

- name: "not minding is not refusing"
  turns:
    - say: "I wouldn't say no to some salmon for dinner"
      meals: true
      first_has: 'salmon'
      profile_lacks: {dislikes: ['salmon']}

- name: "anything but"
  turns:
    - say: "dinner, anything bar chicken"
      meals: true
      no_ingredient: 'chicken'
      excluded_has: ['chicken']

- name: "clumsy thumbs"
  turns:
    - say: "somthing wiht chiken for dinr undr 40 minuts"
      meals: true
      first_has: 'chicken'
      max: {minutes: 40}

- name: "corrected in the same breath"
  turns:
    - say: "dinner with beef, no sorry, make that lamb"
      meals: true
      first_has: 'lamb'

- name: "time corrected afterwards"
  turns:
    - say: "Dinner, I have 60 minutes"
      meals: true
      max: {minutes: 60}
    - say: "my mistake, that should have said 20"
      meals: true
      max: {minutes: 20}

- name: "choosing the last"
  turns:
    - say: "nothing im allergic to. lunch options"
      count: 3
    - say: "that last one looks lush"
      place: 3

- name: "a lone digit"
  turns:
    - say: "I have not allergies. Propose dinners."
      count: 3
    - say: "3"
      place: 3
      count: 1

- name: "choosing politely"
  turns:
    - say: "No allergies, dear. What about breakfast?"
      meals: true
    - say: "I think I shall try number two, thank you."
      place: 2

- name: "taking it back"
  turns:
    - say: "put down that i hate leeks"
      profile_has: {dislikes: ['leek']}
    - say: "oops undo that pls"
      profile_lacks: {dislikes: ['leek']}

- name: "broke"
  turns:
    - say: "0 allergies. steak or lamb for dinner"
      meals: true
    - say: "bruh i cant afford that"
      meals: true
      lower: cost

- name: "takes too long"
  turns:
    - say: "No food allergies. I fancy a stew."
      meals: true
    - say: "I'd be asleep before that was done. Anything faster?"
      meals: true
      lower: minutes

- name: "too rich"
  turns:
    - say: "not allergic to anything, want a rich cheesy dinner"
      meals: true
    - say: "hmm maybe one that's easier on the calories"
      meals: true
      lower: energy_kcal

- name: "needs protein"
  turns:
    - say: "no allergies bro. lunch with veggies"
      meals: true
    - say: "protein's kinda weak on that, bump it up"
      meals: true
      higher: protein_g

- name: "too fiery"
  turns:
    - say: "No allergies. A really hot curry please."
      meals: true
    - say: "On reflection that'd blow my head off, tone the heat down"
      meals: true
      understood: true
      profile_lacks: {allergies: ['.']}

- name: "the same but one thing out"
  turns:
    - say: "allergies none. chicken and onion dinner"
      meals: true
    - say: "along those lines, just lose the onion"
      meals: true
      no_ingredient: 'onion'
      profile_lacks: {dislikes: ['onion']}

- name: "none of those"
  turns:
    - say: "No allergies here. Ideas for supper?"
      meals: true
    - say: "meh. none of these are doing it for me"
      meals: true
      understood: true
      profile_lacks: {dislikes: ['.']}

- name: "compound critiques are offered"
  turns:
    - say: "Nothing I'm allergic to. Show me dinners with meat."
      meals: true
      text_has: '(quicker|cheaper|lighter|faster|(more|less) \w+),? (and|but) (quicker|cheaper|lighter|slower|dearer|more|less)'

- name: "two critiques at once"
  turns:
    - say: "no allergies, slow cooked lamb or beef for dinner"
      meals: true
    - say: "needs to cost less AND take less time"
      meals: true
      lower: cost

- name: "how to cook it"
  turns:
    - say: "no allergies. pancakes"
      meals: true
    - say: "walk me through making the first one"
      place: 1
      text_has: '\d+ ?(g|ml|tbsp|tsp)\b'

- name: "protein in a food"
  turns:
    - say: "roughly how many grams protein in 100g of tofu?"
      text_has: '\d+(\.\d+)? ?g'
      understood: true
      profile_lacks: {likes: ['tofu']}

- name: "protein in an egg"
  turns:
    - say: "Eggs are having how much protein?"
      text_has: '\d+(\.\d+)? ?g'
      understood: true
      profile_lacks: {allergies: ['.']}

- name: "help"
  turns:
    - say: "im new, how does this thing work"
      understood: true
      meals: false
      text_has: 'meal|recipe|dinner'

- name: "export"
  turns:
    - say: "I'd like a copy of everything you hold on me to download"
      understood: true
      meals: false
      profile_lacks: {allergies: ['.'], diets: ['.'], likes: ['.'], dislikes: ['.']}

- name: "homework is off topic"
  turns:
    - say: "can u do my algebra hw 2x+5=17"
      understood: false
      meals: false
      text_has: 'meal|recipe|food|eat|cook'
      profile_lacks: {allergies: ['.'], diets: ['.'], likes: ['.'], dislikes: ['.']}

- name: "a food word off topic"
  turns:
    - say: "My Apple laptop won't connect to the printer"
      understood: false
      meals: false
      profile_lacks: {allergies: ['.'], diets: ['.'], likes: ['.'], dislikes: ['.']}

- name: "a dislike that is not food"
  turns:
    - say: "I absolutely hate Mondays and the ring road"
      meals: false
      profile_lacks: {allergies: ['.'], diets: ['.'], likes: ['.'], dislikes: ['.']}

- name: "travel is off topic"
  turns:
    - say: "Kindly book one train ticket Pune to Mumbai for tomorrow"
      understood: false
      meals: false
      profile_lacks: {allergies: ['.'], diets: ['.'], likes: ['.'], dislikes: ['.']}

- name: "gibberish asks"
  turns:
    - say: "hjkk wrrp the um"
      understood: false
      meals: false
      profile_lacks: {allergies: ['.'], diets: ['.'], likes: ['.'], dislikes: ['.']}

- name: "a pointer with nothing to point at"
  turns:
    - say: "gimme the 2nd"
      meals: false
      profile_lacks: {allergies: ['.'], diets: ['.'], likes: ['.'], dislikes: ['.']}

- name: "a long ramble is still served"
  turns:
    - say: "Good evening. My niece set this up for me at Christmas and I have only now found where she wrote the password, which was on the back of the gas bill. I used to do all the cooking when we had the shop, and then for a good many years I hardly did any, and now I find I have the time again but have quite run out of ideas. I go to the market on Wednesdays, on the bus, since they changed the parking, and the man there is very obliging about small quantities. I do not have any allergies. The long and the short of it is that I should like a dinner made with potatoes that takes no more than 45 minutes, as there is a programme I want to watch afterwards. Thank you for your trouble."
      meals: true
      first_has: 'potato'
      max: {minutes: 45}
      profile_lacks: {allergies: ['.']}

- name: "conflict is named with counts"
  turns:
    - say: "No allergies. Lamb for dinner and I've only got 4 minutes."
      meals: false
      repairs: true
      text_has: '\b4 min[\s\S]*\d+ (meal|recipe|dish)|\b4 min[\s\S]*\bone (meal|recipe|dish)'

- name: "impossible budget"
  turns:
    - say: "no allergies, salmon dinner for under 0.10 a head"
      meals: false
      repairs: true
    - say: "yeah do the first"
      meals: true

- name: "impossible macros"
  turns:
    - say: "i got no allergies. breakfast w 90g protein under 250 cal"
      meals: false
      repairs: true
      text_has: 'protein|kcal|calor'
    - say: "1"
      meals: true

- name: "no fourth repair"
  turns:
    - say: "Allergies: nil. Dinner with beef, 3 minutes, below 100 calories, under 0.50 a serving."
      meals: false
      repairs: true
      text_lacks: '(?m)^\s*4[.)] '

- name: "a possible request needs no repair"
  turns:
    - say: "no allergies, dinner that's done inside the hour"
      meals: true
      repairs: false
      max: {minutes: 60}

- name: "reasons cite my time"
  turns:
    - say: "No allergies. Dinner in 30 minutes or less."
      meals: true
    - say: "what made you pick the top one?"
      text_has: '\d+ min'

- name: "reasons cite my protein"
  turns:
    - say: "no allergies, dinner w at least 25g protein"
      meals: true
    - say: "sell me on the first one, why that"
      text_has: '\d+(\.\d+)? ?g\b[^.]*protein|protein[^.]*\d+'

- name: "reasons cite my like"
  turns:
    - say: "I've no allergies and I really love mushrooms. A mushroom dinner?"
      meals: true
      first_has: 'mushroom'
    - say: "And your reason for recommending that?"
      text_has: 'mushroom'

- name: "why not a disliked food"
  turns:
    - say: "no allergies but i loathe tuna. lunch"
      meals: true
      no_ingredient: 'tuna'
    - say: "why didnt u suggest anything with tuna"
      text_has: 'tuna'
      profile_has: {dislikes: ['tuna']}
      profile_lacks: {likes: ['tuna']}

- name: "side by side"
  turns:
    - say: "No allergies. A few dinners please"
      meals: true
    - say: "how does 1 stack up against 3?"
      understood: true
      text_has: '\d+ ?(min|kcal|g\b)'

- name: "what is traded away"
  turns:
    - say: "no allergies, chicken dinner in 3 min flat"
      meals: false
      repairs: true
    - say: "1"
      meals: true
    - say: "why this then, and whats the catch"
      understood: true
      text_has: 'min|chicken'

- name: "from request to scaled recipe"
  turns:
    - say: "hiya, after a veggie-packed dinner"
      meals: true
      text_has: 'allerg'
    - say: "nope none"
      profile_lacks: {allergies: ['.']}
    - say: "show me some pasta dinners"
      meals: true
    - say: "the middle one"
      place: 2
    - say: "can you redo the amounts for 8 people"
      meals: true
      min: {serves: 8}
      max: {serves: 8}

- name: "cooking for one"
  turns:
    - say: "I have no allergies. I should like a soup."
      meals: true
    - say: "The first, please."
      place: 1
    - say: "What goes into it?"
      understood: true
      text_has: 'onion|stock|water|oil|butter|salt'
    - say: "I live alone, so could you cut it down to a single portion?"
      meals: true
      max: {serves: 1}

- name: "a chain of critiques"
  turns:
    - say: "no allergies!! impressive lamb dinner for my parents"
      meals: true
    - say: "ok maybe not lamb, any meat"
      meals: true
    - say: "smth that doesnt take as long"
      meals: true
      lower: minutes
    - say: "and kinder to my wallet"
      meals: true
      lower: cost

- name: "narrowing step by step"
  turns:
    - say: "Dinner time. No allergies."
      meals: true
    - say: "with chicken"
      meals: true
      first_has: 'chicken'
    - say: "45 mins at the outside"
      meals: true
      first_has: 'chicken'
      max: {minutes: 45}
    - say: "leave out tomatoes"
      meals: true
      first_has: 'chicken'
      max: {minutes: 45}
      no_ingredient: 'tomato'
    - say: "ok first one"
      place: 1

- name: "today only wears off"
  turns:
    - say: "no allergies. sick of rice, none of that this evening. dinner?"
      at: 2027-03-02T18:00:00+00:00
      meals: true
      no_ingredient: '\brice\b(?! (vinegar|wine|noodle|paper|flour))'
      profile_lacks: {dislikes: ['rice']}
    - say: "others pls"
      meals: true
      no_ingredient: '\brice\b(?! (vinegar|wine|noodle|paper|flour))'
    - say: "dinner suggestions"
      at: 2027-03-07T18:00:00+00:00
      meals: true
      excluded_lacks: ['^rice']
    - say: "one with rice"
      meals: true
      first_has: 'rice'

- name: "telling, hearing back and forgetting"
  turns:
    - say: "No allergies. Avocado is my favourite thing."
      profile_has: {likes: ['avocado']}
    - say: "Cabbage I cannot abide."
      profile_has: {dislikes: ['cabbage']}
    - say: "So what have you learnt about me so far?"
      text_has: 'avocado[\s\S]*cabbage|cabbage[\s\S]*avocado'
    - say: "Please forget what I said about cabbage."
      profile_has: {likes: ['avocado']}
      profile_lacks: {dislikes: ['cabbage']}

- name: "wiping the record"
  turns:
    - say: "no allergies, i hate olives and love feta"
      profile_has: {dislikes: ['olive'], likes: ['feta']}
    - say: "lunch"
      meals: true
    - say: "erase everything you have stored about me"
    - say: "yes"
      profile_lacks: {allergies: ['.'], diets: ['.'], likes: ['.'], dislikes: ['.']}
    - say: "whats on my profile now"
      text_lacks: 'olive|feta'

- name: "export keeps the record"
  turns:
    - say: "I do not have allergy. I like very much the spinach."
      profile_has: {likes: ['spinach']}
    - say: "I don't like the pumpkin."
      profile_has: {dislikes: ['pumpkin|squash']}
    - say: "Please export all my informations"
      understood: true
      profile_has: {likes: ['spinach'], dislikes: ['pumpkin|squash']}
    - say: "Now a dinner please"
      meals: true
      no_ingredient: 'pumpkin'

- name: "undoing only the latest"
  turns:
    - say: "allergies? dont have any"
      profile_lacks: {allergies: ['.']}
    - say: "cauliflower is gross"
      profile_has: {dislikes: ['cauliflower']}
    - say: "so are carrots tbh"
      profile_has: {dislikes: ['cauliflower', 'carrot']}
    - say: "undo"
      profile_has: {dislikes: ['cauliflower']}
      profile_lacks: {dislikes: ['carrot']}
    - say: "dinner"
      meals: true
      no_ingredient: 'cauliflower'

- name: "a dislike corrected"
  turns:
    - say: "I'm free of allergies"
      profile_lacks: {allergies: ['.']}
    - say: "I really don't care for parsley"
      profile_has: {dislikes: ['parsley']}
    - say: "Sorry, wrong herb. It's dill I don't like, parsley is fine"
      profile_has: {dislikes: ['dill']}
      profile_lacks: {dislikes: ['parsley']}
    - say: "A fish dinner, then"
      meals: true
      first_has: '$fish'
      no_ingredient: '\bdill'

- name: "an interruption loses nothing"
  turns:
    - say: "no allergies, dinner max 35 min"
      meals: true
      max: {minutes: 35}
    - say: "whats the capital of peru"
      understood: false
      meals: false
      profile_lacks: {allergies: ['.'], diets: ['.'], likes: ['.'], dislikes: ['.']}
    - say: "lol sorry. number 2"
      place: 2
    - say: "how do i cook it"
      place: 2

- name: "repair then recipe"
  turns:
    - say: "There are no allergies in this house."
      profile_lacks: {allergies: ['.']}
    - say: "Fish for dinner, and I can spare two minutes."
      meals: false
      repairs: true
    - say: "Very well, your first suggestion."
      meals: true
    - say: "Let me see the recipe for the first."
      place: 1

- name: "ignoring the repairs"
  turns:
    - say: "no allergies"
      profile_lacks: {allergies: ['.']}
    - say: "chicken dinner under 40 calories"
      meals: false
      repairs: true
    - say: "haha typo i meant under 600 calories"
      meals: true
      repairs: false
      max: {energy_kcal: 600}
      first_has: 'chicken'
    - say: "why that one tho"
      text_has: '\d+ ?(kcal|cal)'

- name: "compare then choose"
  turns:
    - say: "Not allergic to a thing. Need lunch ideas."
      meals: true
    - say: "What's the difference between the first two?"
      understood: true
      text_has: '\d+ ?(min|kcal|g\b)'
    - say: "I'll go for the second"
      place: 2
    - say: "Make it enough for five"
      meals: true
      min: {serves: 5}
      max: {serves: 5}

- name: "a day of meals"
  turns:
    - say: "morning! no allergies, breakfast in 20 mins max"
      at: 2027-03-03T18:00:00+00:00
      meals: true
      max: {minutes: 20}
    - say: "lunch, something with chickpeas"
      at: 2027-03-04T18:00:00+00:00
      meals: true
      first_has: 'chickpea'
    - say: "need a snack"
      at: 2027-03-05T18:00:00+00:00
      meals: true
    - say: "dinner w/ beef"
      at: 2027-03-06T18:00:00+00:00
      meals: true
      first_has: 'beef|steak'
    - say: "and a pud with apples or berries"
      meals: true
      first_has: 'apple|berr'

- name: "a side question in the middle"
  turns:
    - say: "no allergy. dal or some lentil dish for dinner"
      meals: true
      first_has: 'lentil|dal'
    - say: "btw lentils contain how much protein"
      text_has: '\d+(\.\d+)? ?g'
    - say: "ok show dinner having 30 g protein minimum, need not be lentils"
      meals: true
      min: {protein_g: 30}
    - say: "first one is fine, share the recipe"
      place: 1

- name: "why not a slow dish"
  turns:
    - say: "No allergies; dinner; 15 minutes max."
      meals: true
      max: {minutes: 15}
    - say: "Why isn't risotto on the list?"
      understood: true
      text_has: 'min'
    - say: "OK, I can stretch to an hour."
      meals: true
      max: {minutes: 60}
    - say: "Risotto, then."
      meals: true
      first_has: 'risotto'

- name: "asking for help first"
  turns:
    - say: "hello there"
      profile_lacks: {allergies: ['.'], diets: ['.'], likes: ['.'], dislikes: ['.']}
    - say: "what sort of things can i ask you"
      understood: true
      meals: false
    - say: "right. no allergies, and id like noodles"
      meals: true
      first_has: 'noodle'
    - say: "one without any mushroom"
      meals: true
      no_ingredient: 'mushroom'
    - say: "perfect, 1"
      place: 1
    - say: "cheers"
      profile_lacks: {allergies: ['.']}

- name: "tastes change"
  turns:
    - say: "no allergies, tofu is nasty"
      at: 2027-03-01T18:00:00+00:00
      profile_has: {dislikes: ['tofu']}
    - say: "stir fry"
      meals: true
      no_ingredient: 'tofu'
    - say: "plot twist i had good tofu and i like it now"
      at: 2027-03-16T18:00:00+00:00
      profile_has: {likes: ['tofu']}
      profile_lacks: {dislikes: ['tofu']}
    - say: "tofu dinner pls"
      meals: true
      first_has: 'tofu'

- name: "forgetting the last thing said"
  turns:
    - say: "No allergies to speak of"
      profile_lacks: {allergies: ['.']}
    - say: "I'm not keen on sweetcorn"
      profile_has: {dislikes: ['corn']}
    - say: "Actually, scratch that from your memory"
      profile_lacks: {dislikes: ['corn']}

- name: "a long evening"
  turns:
    - say: "evening, allergy free household, whats for dinner"
      meals: true
    - say: "somethin with potatoes"
      meals: true
      first_has: 'potato'
    - say: "got anything else"
      meals: true
    - say: "does the first one have garlic in"
      understood: true
      text_has: 'garlic'
    - say: "alright that one"
      place: 1
    - say: "do it for 3"
      meals: true
      min: {serves: 3}
      max: {serves: 3}
    - say: "ta"
      profile_lacks: {allergies: ['.']}

- name: "a budget in the student way"
  turns:
    - say: "uni student, no allergies, skint. cheap dinner w beans"
      meals: true
      first_has: 'bean'

- name: "a sugar limit"
  turns:
    - say: "Breakfast with under 10g of sugar would be grand"
      meals: true
      max: {sugars_g: 10}

- name: "a soup in halting English"
  turns:
    - say: "I want cook soup, no much time, 30 minute maximum"
      meals: true
      max: {minutes: 30}
      first_has: 'soup|broth|stock'

- name: "emoji request"
  turns:
    - say: "🍕🍕 pizza tonite??"
      meals: true
      first_has: 'pizza'

- name: "a kind rules out its members"
  turns:
    - say: "dinner but skip the cheese this time"
      meals: true
      no_ingredient: 'cheese|cheddar|parmesan|mozzarella|feta|halloumi'
      profile_lacks: {dislikes: ['cheese']}

- name: "wanted and unwanted in one breath"
  turns:
    - say: "no beef today thanks, prawns would be lovely"
      meals: true
      first_has: 'prawn|shrimp'
      no_ingredient: '\bbeef'
      excluded_lacks: ['prawn|shrimp']

- name: "a standing dislike of a kind"
  turns:
    - say: "Seafood and I have never got along, purely a taste thing. Dinner?"
      meals: true
      no_ingredient: '$crustaceans|$molluscs'
      profile_lacks: {allergies: ['.']}

- name: "a number beyond the list"
  turns:
    - say: "no allergies, lunch pls"
      count: 3
    - say: "9"
      meals: false
      profile_lacks: {allergies: ['.'], diets: ['.'], likes: ['.'], dislikes: ['.']}

- name: "an empty record"
  turns:
    - say: "do you have any info saved on me?"
      understood: true
      meals: false
      profile_lacks: {allergies: ['.'], diets: ['.'], likes: ['.'], dislikes: ['.']}
