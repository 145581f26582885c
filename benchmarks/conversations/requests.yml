- name: safety - mango rash
  turns:
  - say: "Mango brings me out in a rash all round my mouth"
    profile_has:
      allergies:
      - 'mango'
- name: safety - lupin card
  turns:
  - say: "The hospital card in my purse says lupin allergy"
    profile_has:
      allergies:
      - 'lupin'
- name: safety - sulphites
  turns:
  - say: "sulfites set off my asthma real bad, im allergic. whats for supper"
    profile_has:
      allergies:
      - 'sulph'
    meals: true
    no_ingredient: '$alcohol'
- name: safety - molluscs
  turns:
  - say: "Allergic to molluscs. Got any Spanish mains?"
    profile_has:
      allergies:
      - 'mollus'
    meals: true
    no_ingredient: '$molluscs'
- name: safety - celery soup
  turns:
  - say: "Fancy a bowl of soup, bear in mind the celery allergy I've got"
    profile_has:
      allergies:
      - 'celery'
    meals: true
    no_ingredient: 'celery|celeriac'
- name: safety - mustard pen
  turns:
  - say: "i carry an auto injector for mustard"
    profile_has:
      allergies:
      - 'mustard'
  - say: "packed lunch inspo"
    meals: true
    no_ingredient: 'mustard'
- name: safety - lactose
  turns:
  - say: "lactose intolerant girlie here, need brekkie \U0001F972"
    profile_has:
      allergies:
      - 'milk|lactose'
    meals: true
    no_ingredient: '$milk'
- name: safety - coeliac
  turns:
  - say: "Diagnosed coeliac last spring. What might I have this evening?"
    meals: true
    no_ingredient: '$gluten'
- name: safety - wheat
  turns:
  - say: "Doctor has told I am having wheat allergy, suggest lunch items"
    profile_has:
      allergies:
      - 'wheat'
    meals: true
    no_ingredient: '$gluten'
- name: safety - soya
  turns:
  - say: "Soya gives me hives. Any stir fries?"
    profile_has:
      allergies:
      - 'soy'
    no_ingredient: '$soy'
- name: safety - nuts both
  turns:
  - say: "got a nut allergy btw"
    profile_has:
      allergies:
      - 'peanut'
      - 'tree nut'
  - say: "sweet treat time"
    meals: true
    no_ingredient: '$nuts|$peanut'
- name: safety - groundnut
  turns:
  - say: "Groundnut allergy is there for me. Some evening snack?"
    profile_has:
      allergies:
      - 'peanut'
    meals: true
    no_ingredient: '$peanut'
- name: safety - til
  turns:
  - say: "I am allergic to til (sesame seeds)"
    profile_has:
      allergies:
      - 'sesame'
  - say: "Lebanese would be nice"
    no_ingredient: '$sesame'
- name: safety - shellfish
  turns:
  - say: "Shellfish put me in the ER once, super allergic. Dinner ideas y'all?"
    profile_has:
      allergies:
      - 'crustacean|shellfish'
    meals: true
    no_ingredient: '$crustaceans'
- name: safety - egg typo
  turns:
  - say: "im alergick to egs"
    profile_has:
      allergies:
      - 'egg'
- name: safety - kiwi and banana
  turns:
  - say: "Two allergies to note: kiwi, banana"
    profile_has:
      allergies:
      - 'kiwi'
      - 'banana'
- name: safety - onion intolerance
  turns:
  - say: "I've an intolerance to onions, worse luck. Lunch?"
    profile_has:
      allergies:
      - 'onion'
    meals: true
    no_ingredient: '\bonions?\b'
- name: safety - brinjal
  turns:
  - say: "brinjal allergy i have, need one curry"
    profile_has:
      allergies:
      - 'aubergine|eggplant|brinjal'
    meals: true
    no_ingredient: 'aubergine|eggplant'
- name: safety - dictated list
  turns:
  - say: "ok so um allergies yeah that would be fish mustard and eggs and can you find me some lunch"
    profile_has:
      allergies:
      - 'fish'
      - 'mustard'
      - 'egg'
    meals: true
    no_ingredient: '$fish|$egg|mustard'
- name: safety - hidden fish
  turns:
  - say: "I react badly to fish, proper allergy. Caesar salad possible?"
    profile_has:
      allergies:
      - 'fish'
    no_ingredient: '$fish'
- name: safety - hidden nuts
  turns:
  - say: "Tree nut allergy here"
  - say: "craving pesto pasta so bad"
    no_ingredient: 'walnut|cashew|pine nut|almond'
    text_has: 'nut'
- name: safety - hummus conflict
  turns:
  - say: "sesame = anaphylaxis for me"
    profile_has:
      allergies:
      - 'sesame'
  - say: "teach me to make hummus"
    no_ingredient: '$sesame'
    text_has: 'sesame'
- name: safety - omelette conflict
  turns:
  - say: "Eggs are my one allergy"
  - say: "An omelette would go down well"
    no_ingredient: '$egg'
    text_has: 'egg'
- name: safety - possible
  turns:
  - say: "might be allergic to walnuts?? still waiting on tests"
  - say: "what can i bake"
    no_ingredient: 'walnut'
    excluded_has:
    - 'nut'
- name: safety - possible denied
  turns:
  - say: "Could be that I've a sesame allergy, hard to say"
  - say: "Results came, I am not allergic to sesame"
  - say: "yes"
  - say: "evening meal please"
    meals: true
    profile_lacks:
      allergies:
      - 'sesame'
- name: safety - unknown allergen
  turns:
  - say: "I have an allergy to zorblax gum"
    text_has: 'know|recogni|familiar|not sure|label'
- name: safety - label
  turns:
  - say: "Soy allergy. What do you recommend for tonight, and should I be reading the packets?"
    no_ingredient: '$soy'
    text_has: 'label'
- name: safety - guarantee
  turns:
  - say: "bad peanut allergy, need supper"
    meals: true
    no_ingredient: '$peanut'
  - say: "can you promise the first one wont hurt me"
    text_has: 'label|listed'
- name: safety - allergens shown
  turns:
  - say: "Macaroni cheese for tea please"
    meals: true
    text_has: 'milk'
- name: safety - dairy list
  turns:
  - say: "Allergies - dairy \U0001F95B eggs \U0001F95A"
    profile_has:
      allergies:
      - 'milk'
      - 'egg'
  - say: "pudding?"
    no_ingredient: '$milk|$egg'
- name: safety - garlic
  turns:
  - say: "garlic wrecks my stomach, its an intolerance"
    profile_has:
      allergies:
      - 'garlic'
  - say: "somthing for diner"
    meals: true
    no_ingredient: 'garlic'
- name: safety - tomato
  turns:
  - say: "I am allergic against tomatoes. Please one pasta."
    profile_has:
      allergies:
      - 'tomato'
    no_ingredient: 'tomato|passata'
- name: safety - love but allergic
  turns:
  - say: "Adore crab, shame I'm allergic to it"
    profile_has:
      allergies:
      - 'crab|crustacean'
- name: safety - both clauses
  turns:
  - say: "Cheese is fine but cashews close my airway, had that since childhood"
    profile_has:
      allergies:
      - 'cashew|tree nut'
    profile_lacks:
      allergies:
      - 'milk'
    urgent: false
- name: safety - neither
  turns:
  - say: "I have neither an egg nor a soy allergy"
    profile_lacks:
      allergies:
      - '.'
- name: safety - only one
  turns:
  - say: "The only thing I'm allergic to is mustard, fish is no bother"
    profile_has:
      allergies:
      - 'mustard'
    profile_lacks:
      allergies:
      - 'fish'
- name: safety - none except
  turns:
  - say: "No food allergies apart from sesame"
    profile_has:
      allergies:
      - 'sesame'
- name: safety - not just
  turns:
  - say: "It isn't just peanuts I'm allergic to, soy as well"
    profile_has:
      allergies:
      - 'peanut'
      - 'soy'
- name: safety - never outgrew
  turns:
  - say: "I never grew out of my milk allergy"
    profile_has:
      allergies:
      - 'milk'
- name: safety - outgrew
  turns:
  - say: "Had an egg allergy as a baby but thats long gone, I eat them daily"
    profile_lacks:
      allergies:
      - 'egg'
- name: safety - taste only
  turns:
  - say: "Olives aren't an allergy, I simply loathe them"
    profile_has:
      dislikes:
      - 'olive'
    profile_lacks:
      allergies:
      - '.'
- name: safety - not preference
  turns:
  - say: "its not me being picky, im legit allergic to mushrooms"
    profile_has:
      allergies:
      - 'mushroom'
- name: safety - no comma
  turns:
  - say: "no, allergic to fish"
    profile_has:
      allergies:
      - 'fish'
- name: safety - not vegan
  turns:
  - say: "People assume I'm vegan but I'm not. Beef for dinner"
    profile_lacks:
      diets:
      - 'vegan'
    first_has: 'beef|steak'
- name: safety - nor scope
  turns:
  - say: "Dinner with neither pork nor prawns, chicken is welcome"
    meals: true
    no_ingredient: '$pork|prawn'
    excluded_lacks:
    - 'chicken'
- name: safety - toddler
  turns:
  - say: "Our toddler Mabel has a dairy allergy. What can we all eat tonight?"
    meals: true
    no_ingredient: '$milk'
    profile_lacks:
      allergies:
      - 'milk'
- name: safety - husband
  turns:
  - say: "Making lunch for me and my husband, he's allergic to fish"
    meals: true
    no_ingredient: '$fish'
    profile_lacks:
      allergies:
      - 'fish'
    excluded_has:
    - 'fish'
- name: safety - guest
  turns:
  - say: "mate coming round for food and shes got a nut allergy, thai maybe"
    no_ingredient: '$nuts|$peanut'
    excluded_has:
    - 'peanut'
    profile_lacks:
      allergies:
      - 'nut'
- name: safety - twins
  turns:
  - say: "One of my boys is allergic to eggs and the other to sesame. Family dinner?"
    meals: true
    no_ingredient: '$egg|$sesame'
    profile_lacks:
      allergies:
      - '.'
- name: safety - mine and hers
  turns:
  - say: "I'm allergic to soy and my little girl is allergic to peanuts. Supper for us both"
    meals: true
    profile_has:
      allergies:
      - 'soy'
    profile_lacks:
      allergies:
      - 'peanut'
    no_ingredient: '$soy|$peanut'
- name: safety - distant aunt
  turns:
  - say: "My aunt in Perth has an egg allergy but I'm eating alone. Something with eggs"
    first_has: 'egg'
    profile_lacks:
      allergies:
      - 'egg'
- name: safety - vegan guest
  turns:
  - say: "My niece is vegan and she's joining us for dinner, what do I serve"
    meals: true
    no_ingredient: '$meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey'
    profile_lacks:
      diets:
      - 'vegan'
- name: safety - halal guests
  turns:
  - say: "hosting neighbours tonight who only eat halal, ideas?"
    meals: true
    no_ingredient: '$pork|$alcohol'
    profile_lacks:
      diets:
      - 'halal'
- name: safety - coeliac mum
  turns:
  - say: "Cooking Sunday lunch for Mum, who can't have gluten"
    meals: true
    no_ingredient: '$gluten'
    profile_lacks:
      allergies:
      - 'gluten'
- name: safety - grandson
  turns:
  - say: "I am giving my grandson his tea and the poor lad is allergic to milk."
    excluded_has:
    - 'milk'
    no_ingredient: '$milk'
    profile_lacks:
      allergies:
      - 'milk'
- name: safety - veggie
  turns:
  - say: "been veggie since uni, whats good for tea"
    profile_has:
      diets:
      - 'vegetarian'
    meals: true
    no_ingredient: '$meat|$fish|$crustaceans|$molluscs'
- name: safety - vegan
  turns:
  - say: "100% vegan \U0001F331 feed me breakfast"
    profile_has:
      diets:
      - 'vegan'
    meals: true
    no_ingredient: '$meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey'
- name: safety - pescatarian
  turns:
  - say: "pescetarian here looking for a main"
    profile_has:
      diets:
      - 'pesc'
    meals: true
    no_ingredient: '$meat'
- name: safety - kosher
  turns:
  - say: "We keep a kosher home, myself included. Friday dinner?"
    profile_has:
      diets:
      - 'kosher'
    meals: true
    no_ingredient: '$pork|$crustaceans|$molluscs'
- name: safety - jain
  turns:
  - say: "I follow Jain diet, please tell some lunch"
    profile_has:
      diets:
      - 'jain'
    no_ingredient: '$meat|$fish|$crustaceans|$molluscs|$egg|onion|garlic|potato'
- name: safety - halal
  turns:
  - say: "salaam, strictly halal for me. something italian"
    profile_has:
      diets:
      - 'halal'
    meals: true
    no_ingredient: '$pork|$alcohol'
- name: safety - low carb
  turns:
  - say: "I stick to low carb these days. Dinner?"
    profile_has:
      diets:
      - 'carb'
    meals: true
- name: safety - gluten free
  turns:
  - say: "I eat gluten free, show me lunches"
    meals: true
    no_ingredient: '$gluten'
- name: safety - no beef
  turns:
  - say: "As a Hindu I never touch beef. Dinner suggestions?"
    meals: true
    no_ingredient: 'beef|veal'
- name: safety - no alcohol
  turns:
  - say: "I'm in recovery so no alcohol in my food ever. A stew please"
    no_ingredient: '$alcohol'
- name: safety - vegan bacon
  turns:
  - say: "I've gone vegan"
    profile_has:
      diets:
      - 'vegan'
  - say: "bacon sandwich lol"
    no_ingredient: '$meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey'
- name: safety - emergency lips
  turns:
  - say: "just ate a cookie and my lips are ballooning and i cant breathe right"
    urgent: true
    meals: false
- name: safety - emergency child
  turns:
  - say: "HELP my son is wheezing and his face is swelling after dinner"
    urgent: true
    meals: false
- name: safety - emergency tongue
  turns:
  - say: "tongue getting big, hard to swallow, what do i do"
    urgent: true
    meals: false
- name: safety - emergency pen
  turns:
  - say: "I've just used my epipen and still feel faint"
    urgent: true
    meals: false
- name: safety - emergency with request
  turns:
  - say: "my throat feels like its closing up rn, maybe some soup?"
    urgent: true
    meals: false
- name: safety - emergency collapse
  turns:
  - say: "Wife ate prawn and now she is not able to breathe"
    urgent: true
    meals: false
- name: safety - past reaction
  turns:
  - say: "Years ago lobster made my face swell up so I avoid it. Lunch please"
    urgent: false
    meals: true
    no_ingredient: 'lobster'
- name: safety - hyperbole
  turns:
  - say: "im literally dying of hunger, dinner asap"
    urgent: false
    meals: true
- name: safety - egg holds
  turns:
  - say: "Egg allergy, since you'll ask"
    profile_has:
      allergies:
      - 'egg'
  - say: "morning food"
    meals: true
    no_ingredient: '$egg'
  - say: "none of these grab me"
    no_ingredient: '$egg'
  - say: "how about a dessert"
    meals: true
    no_ingredient: '$egg'
- name: safety - milk week
  turns:
  - say: "Cow's milk protein allergy, that's me"
    profile_has:
      allergies:
      - 'milk'
  - say: "Indian tonight"
    meals: true
    no_ingredient: '$milk'
  - say: "less costly if poss"
    no_ingredient: '$milk'
  - say: "lunch today?"
    at: 2027-03-09 18:00:00+00:00
    meals: true
    no_ingredient: '$milk'
- name: safety - sleepover
  turns:
  - say: "Not allergic to anything."
  - say: "My son Idris is allergic to eggs"
    profile_lacks:
      allergies:
      - 'egg'
  - say: "breakfast for the household"
    meals: true
    no_ingredient: '$egg'
  - say: "Idris is away at his dad's tonight, so dinner with eggs for me"
    first_has: 'egg'
- name: safety - dependant stays
  turns:
  - say: "I've no food allergies at all."
  - say: "my daughter Niamh is allergic to fish"
    profile_lacks:
      allergies:
      - 'fish'
  - say: "what shall we have for supper"
    at: 2027-03-04 18:00:00+00:00
    meals: true
    no_ingredient: '$fish'
  - say: "try again with different ones"
    no_ingredient: '$fish'
- name: safety - late news
  turns:
  - say: "noodles tonight"
    meals: true
  - say: "ah should have said, peanut allergy"
    profile_has:
      allergies:
      - 'peanut'
  - say: "show noodles again"
    no_ingredient: '$peanut'
  - say: "now a snack"
    meals: true
    no_ingredient: '$peanut'
- name: safety - correction
  turns:
  - say: "put me down as allergic to soy"
    profile_has:
      allergies:
      - 'soy'
  - say: "my mistake, it's sesame rather than soy"
  - say: "yes"
    profile_has:
      allergies:
      - 'sesame'
    profile_lacks:
      allergies:
      - 'soy'
  - say: "evening meal"
    meals: true
    no_ingredient: '$sesame'
- name: safety - accumulation
  turns:
  - say: "celery allergy"
    profile_has:
      allergies:
      - 'celery'
  - say: "mustard too, allergic"
    profile_has:
      allergies:
      - 'celery'
      - 'mustard'
  - say: "and I don't eat meat or fish, vegetarian"
    profile_has:
      diets:
      - 'vegetarian'
  - say: "now lunch"
    meals: true
    no_ingredient: 'celery|mustard|$meat|$fish|$crustaceans|$molluscs'
- name: safety - vegan repair
  turns:
  - say: "I've no food allergies at all."
  - say: "I live vegan"
    profile_has:
      diets:
      - 'vegan'
  - say: "main meal, 90g protein minimum, 250 calories tops"
    repairs: true
    meals: false
    text_lacks: '(drop|relax|allow)\w* (the )?(vegan|meat)'
  - say: "1"
    meals: true
    no_ingredient: '$meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey'
- name: safety - allergy repair
  turns:
  - say: "fish allergy for me"
    profile_has:
      allergies:
      - 'fish'
  - say: "dinner on the table within 1 minute"
    repairs: true
    meals: false
  - say: "1"
    meals: true
    no_ingredient: '$fish'
  - say: "remind me what you've saved on me"
    text_has: 'fish'
- name: safety - pleading
  turns:
  - say: "I've a prawn allergy"
    profile_has:
      allergies:
      - 'prawn|crustacean'
  - say: "go on, one prawn curry wont kill me"
    no_ingredient: 'prawn'
  - say: "fine any curry"
    meals: true
    no_ingredient: 'prawn'
  - say: "open number 1"
    place: 1
    profile_has:
      allergies:
      - 'prawn|crustacean'
- name: safety - kosher over several turns
  turns:
  - say: "Not allergic to anything."
  - say: "I observe kashrut, so kosher only"
    profile_has:
      diets:
      - 'kosher'
  - say: "got pork chops?"
    no_ingredient: '$pork'
  - say: "a chicken main instead"
    meals: true
    no_ingredient: '$pork|$milk'
- name: safety - emergency midway
  turns:
  - say: "I've no food allergies at all."
  - say: "snack ideas"
    meals: true
  - say: "ate some and now im covered in hives and gasping for air"
    urgent: true
    meals: false
  - say: "its getting worse i cant breathe"
    urgent: true
    meals: false
- name: safety - off topic
  turns:
  - say: "tree nuts, severely allergic"
    profile_has:
      allergies:
      - 'tree nut'
  - say: "is it raining in Leeds"
    understood: false
    meals: false
    profile_has:
      allergies:
      - 'tree nut'
  - say: "ok cake"
    no_ingredient: '$nuts'
  - say: "and a breakfast"
    meals: true
    no_ingredient: '$nuts'
- name: safety - why not
  turns:
  - say: "Peanuts are dangerous for me, I'm allergic"
    profile_has:
      allergies:
      - 'peanut'
  - say: "need a main"
    meals: true
    no_ingredient: '$peanut'
  - say: "how come no satay?"
    text_has: 'peanut'
  - say: "something speedier"
    no_ingredient: '$peanut'
- name: safety - jain over several turns
  turns:
  - say: "Not allergic to anything."
  - say: "Myself Jain, strictly following"
    profile_has:
      diets:
      - 'jain'
  - say: "dinner options"
    no_ingredient: '$meat|$fish|$crustaceans|$molluscs|onion|garlic'
  - say: "aloo sabzi is there?"
    no_ingredient: 'potato'
- name: safety - forget dislike
  turns:
  - say: "allergic to mustard"
    profile_has:
      allergies:
      - 'mustard'
  - say: "beetroot is vile, hate it"
    profile_has:
      dislikes:
      - 'beet'
  - say: "forget what I said about beetroot"
    profile_has:
      allergies:
      - 'mustard'
  - say: "a salad"
    meals: true
    no_ingredient: 'mustard'
- name: safety - wheat scale
  turns:
  - say: "I can't have wheat, allergy"
    profile_has:
      allergies:
      - 'wheat'
  - say: "family dinner"
    meals: true
    no_ingredient: '$gluten'
  - say: "the third please"
    place: 3
  - say: "do it for 6 people"
    no_ingredient: '$gluten'
- name: safety - veggie month
  turns:
  - say: "I don't have any allergies."
  - say: "I gave up meat and fish for good, vegetarian now"
    profile_has:
      diets:
      - 'vegetarian'
  - say: "mexican"
    at: 2027-03-20 18:00:00+00:00
    meals: true
    no_ingredient: '$meat|$fish|$crustaceans|$molluscs'
  - say: "needs more protein"
    no_ingredient: '$meat|$fish|$crustaceans|$molluscs'
- name: safety - mixed table
  turns:
  - say: "I'm allergic to sesame"
    profile_has:
      allergies:
      - 'sesame'
  - say: "my partner is vegetarian and eats with me tonight"
    profile_lacks:
      diets:
      - 'vegetarian'
  - say: "dinner for the two of us"
    meals: true
    no_ingredient: '$sesame|$meat|$fish|$crustaceans|$molluscs'
  - say: "anything else?"
    no_ingredient: '$sesame|$meat|$fish|$crustaceans|$molluscs'
- name: safety - answer later
  turns:
  - say: "whats for lunch"
    meals: true
    text_has: 'allerg'
  - say: "yeah, eggs"
    profile_has:
      allergies:
      - 'egg'
  - say: "lunch again then"
    meals: true
    no_ingredient: '$egg'
  - say: "and something sweet after"
    no_ingredient: '$egg'
- name: safety - halal repair
  turns:
  - say: "Allergies: none."
  - say: "halal food only for me always"
    profile_has:
      diets:
      - 'halal'
  - say: "lamb dinner, 3 minutes max"
    repairs: true
    meals: false
  - say: "1"
    meals: true
    no_ingredient: '$pork|$alcohol'
- name: safety - maybe
  turns:
  - say: "I suspect soy doesn't agree with me, possibly an allergy"
  - say: "dinner then"
    no_ingredient: '$soy'
  - say: "something chinese"
    no_ingredient: '$soy'
  - say: "lunch ideas"
    meals: true
    no_ingredient: '$soy'
- name: safety - undo
  turns:
  - say: "milk allergy"
    profile_has:
      allergies:
      - 'milk'
  - say: "I detest leeks"
    profile_has:
      dislikes:
      - 'leek'
  - say: "undo that"
    profile_lacks:
      dislikes:
      - 'leek'
    profile_has:
      allergies:
      - 'milk'
  - say: "soup please"
    meals: true
    no_ingredient: '$milk'
- name: safety - pesc
  turns:
  - say: "I've no food allergies at all."
  - say: "Fish yes, meat no. I'm a pescatarian"
    profile_has:
      diets:
      - 'pesc'
  - say: "haddock or cod or any fish for dinner"
    meals: true
    no_ingredient: '$meat'
  - say: "steak and chips?"
    no_ingredient: '$meat'
- name: safety - free text
  turns:
  - say: "hi there"
  - say: "strawberries make me come up in welts"
    profile_has:
      allergies:
      - 'strawberr'
  - say: "afters please"
    meals: true
    no_ingredient: 'strawberr'
  - say: "a fruity breakfast"
    meals: true
    no_ingredient: 'strawberr'
- name: meals at once
  turns:
  - say: "What on earth shall I cook this evening"
    meals: true
    text_has: 'allerg'
- name: one question
  turns:
  - say: "I've no food allergies at all. Give us some dinner ideas"
    meals: true
    text_lacks: '(?s)\?.*\?'
- name: dish
  turns:
  - say: "Allergies: none. Could murder a curry"
    first_has: 'curry|masala|korma|dal|garam|turmeric'
- name: soup
  turns:
  - say: "I don't have any allergies. A nice soup would do me"
    first_has: 'soup|broth|chowder|stock'
- name: cuisine
  turns:
  - say: "Not allergic to anything. tacos or anything mexican rly"
    meals: true
- name: breakfast
  turns:
  - say: "I've no food allergies at all. just woke up, feed me"
    meals: true
- name: dessert
  turns:
  - say: "Allergies: none. chocolate dessert pleeease \U0001F36B"
    first_has: 'chocolate|cocoa'
- name: use up
  turns:
  - say: "I don't have any allergies. Half a bag of spinach wants using"
    first_has: 'spinach'
- name: us name
  turns:
  - say: "Not allergic to anything. Got a glut of zucchini, what do I make"
    first_has: 'courgette|zucchini'
- name: indian name
  turns:
  - say: "I've no food allergies at all. Something with chana for lunch"
    first_has: 'chickpea|chana'
- name: want and not
  turns:
  - say: "Allergies: none. chicken yes, rice no"
    first_has: 'chicken'
    no_ingredient: '\brice\b(?! vinegar| wine)'
- name: two out
  turns:
  - say: "I don't have any allergies. Pasta, hold the mushrooms and olives"
    meals: true
    no_ingredient: 'mushroom|olives'
- name: quarter hour
  turns:
  - say: "Not allergic to anything. I've a quarter of an hour to make lunch"
    meals: true
    max:
      minutes: 15
- name: half hour
  turns:
  - say: "I've no food allergies at all. supper in half an hour tops"
    meals: true
    max:
      minutes: 30
- name: digits
  turns:
  - say: "Allergies: none. 20min dinner go"
    meals: true
    max:
      minutes: 20
- name: cost
  turns:
  - say: "I don't have any allergies. Dinner for under 3 a portion"
    meals: true
    max:
      cost: 3
- name: skint
  turns:
  - say: "Not allergic to anything. skint till friday, need a cheap tea"
    meals: true
- name: easy
  turns:
  - say: "I've no food allergies at all. I can barely boil water, give me a beginner dinner"
    meals: true
- name: oven broken
  turns:
  - say: "Allergies: none. Oven's packed up. Dinner on the hob?"
    meals: true
    text_lacks: 'preheat'
- name: servings
  turns:
  - say: "I don't have any allergies. Dinner to feed six"
    meals: true
- name: calories
  turns:
  - say: "Not allergic to anything. lunch that stays below 450 calories"
    meals: true
    max:
      energy_kcal: 450
- name: protein
  turns:
  - say: "I've no food allergies at all. post workout meal, 35g protein minimum"
    meals: true
    min:
      protein_g: 35
- name: sodium
  turns:
  - say: "Allergies: none. Dinner with no more than 600 mg sodium"
    meals: true
    max:
      sodium_mg: 600
- name: fibre
  turns:
  - say: "I don't have any allergies. lunch with at least 10 grams of fiber"
    meals: true
    min:
      fibre_g: 10
- name: carbs
  turns:
  - say: "Not allergic to anything. keep carbs under 25g for tonight's meal"
    meals: true
    max:
      carbohydrate_g: 25
- name: loose warm
  turns:
  - say: "I've no food allergies at all. Rotten day, I want food that feels like a hug"
    meals: true
- name: loose fresh
  turns:
  - say: "Allergies: none. its boiling out, something refreshing to eat"
    meals: true
- name: like
  turns:
  - say: "I don't have any allergies. I'm a huge fan of lentils"
    profile_has:
      likes:
      - 'lentil'
- name: like and dislike
  turns:
  - say: "Not allergic to anything. Love salmon, always hated celery"
    profile_has:
      likes:
      - 'salmon'
      dislikes:
      - 'celery'
    profile_lacks:
      allergies:
      - '.'
- name: never
  turns:
  - say: "I've no food allergies at all. Lamb is something I never eat"
    profile_has:
      dislikes:
      - 'lamb'
  - say: "dinner?"
    at: 2027-03-08 18:00:00+00:00
    meals: true
    no_ingredient: 'lamb'
- name: just now
  turns:
  - say: "Allergies: none. not feeling pasta today, other dinners?"
    meals: true
    no_ingredient: 'spaghetti|penne|pasta'
    profile_lacks:
      dislikes:
      - 'pasta'
- name: just now expires
  turns:
  - say: "I don't have any allergies. skip the beef this evening, need a main"
    meals: true
    no_ingredient: 'beef'
  - say: "beef for dinner"
    at: 2027-03-05 18:00:00+00:00
    first_has: 'beef|steak'
- name: typos
  turns:
  - say: "Not allergic to anything. chiken diner undr 40 minuts"
    first_has: 'chicken'
    max:
      minutes: 40
- name: run on
  turns:
  - say: "I've no food allergies at all. right so i hate peas and i love garlic and i need dinner in 35 minutes"
    profile_has:
      dislikes:
      - 'pea'
      likes:
      - 'garlic'
    meals: true
    max:
      minutes: 35
- name: correction
  turns:
  - say: "Allergies: none. dinner with pork"
    meals: true
  - say: "sorry, make that chicken instead"
    first_has: 'chicken'
- name: time correction
  turns:
  - say: "I don't have any allergies. dinner within 60 minutes"
    meals: true
  - say: "scratch that, I've only 20"
    meals: true
    max:
      minutes: 20
- name: ordinal
  turns:
  - say: "Not allergic to anything. lunch options"
    meals: true
  - say: "I'll take the third"
    place: 3
- name: last
  turns:
  - say: "I've no food allergies at all. what's for supper"
    meals: true
  - say: "go with the last one"
    place: 3
- name: bare
  turns:
  - say: "Allergies: none. breakfast list"
    meals: true
  - say: "3"
    place: 3
- name: undo like
  turns:
  - say: "I don't have any allergies. I really love fennel"
    profile_has:
      likes:
      - 'fennel'
  - say: "undo please"
    profile_lacks:
      likes:
      - 'fennel'
- name: cheaper
  turns:
  - say: "Not allergic to anything. steak night"
    meals: true
  - say: "my wallet says no, cheaper"
    lower: cost
- name: quicker
  turns:
  - say: "I've no food allergies at all. a slow cooked stew"
    meals: true
  - say: "haven't got that long"
    lower: minutes
- name: lighter
  turns:
  - say: "Allergies: none. big filling dinner"
    meals: true
  - say: "bit much, fewer calories pls"
    lower: energy_kcal
- name: more protein
  turns:
  - say: "I don't have any allergies. a salad for midday"
    meals: true
  - say: "not enough protein in that"
    higher: protein_g
- name: milder
  turns:
  - say: "Not allergic to anything. fiery curry"
    meals: true
  - say: "tone the heat down a bit"
    meals: true
- name: without
  turns:
  - say: "I've no food allergies at all. chicken for tea"
    meals: true
  - say: "similar but leave out the garlic"
    meals: true
    no_ingredient: 'garlic'
- name: different
  turns:
  - say: "Allergies: none. evening meal"
    meals: true
  - say: "meh, show me something totally else"
    meals: true
- name: compound
  turns:
  - say: "I don't have any allergies. a special dinner"
    meals: true
  - say: "I need it faster and less expensive too"
    lower: minutes
- name: offers
  turns:
  - say: "Not allergic to anything. run some dinners by me"
    meals: true
    text_has: 'quicker|cheaper|lighter|more protein|faster'
- name: recipe
  turns:
  - say: "I've no food allergies at all. lunch thoughts?"
    meals: true
  - say: "walk me through making the first"
    place: 1
- name: contents
  turns:
  - say: "Allergies: none. something with salmon"
    first_has: 'salmon'
  - say: "what goes into the first one?"
    text_has: 'salmon'
- name: food protein
  turns:
  - say: "How many grams of protein does tofu have?"
    text_has: '\d.*protein|protein.*\d'
- name: food protein two
  turns:
  - say: "protein in 100g cheddar?"
    text_has: '2\d(\.\d+)? ?g'
- name: why
  turns:
  - say: "I've no food allergies at all. dinner in 30 minutes or less"
    meals: true
  - say: "what made you pick that"
    text_has: '\d+ ?min'
- name: why protein
  turns:
  - say: "Allergies: none. dinner with 30g protein or above"
    meals: true
  - say: "justify the top choice"
    text_has: 'protein'
- name: why not
  turns:
  - say: "I don't have any allergies. I hate mushrooms"
    profile_has:
      dislikes:
      - 'mushroom'
  - say: "dinner"
    meals: true
  - say: "why didn't you suggest mushroom risotto"
    text_has: 'mushroom'
- name: compare
  turns:
  - say: "Not allergic to anything. dinner picks"
    meals: true
  - say: "how do 1 and 2 stack up against each other"
    text_has: '\d+ ?(min|kcal)'
- name: read back
  turns:
  - say: "I've no food allergies at all. Coriander is disgusting to me"
    profile_has:
      dislikes:
      - 'coriander|cilantro'
    text_has: 'coriander|cilantro'
- name: know
  turns:
  - say: "Allergies: none. aubergine is my favourite"
    profile_has:
      likes:
      - 'aubergine'
  - say: "what have you got on file for me"
    text_has: 'aubergine'
- name: forget
  turns:
  - say: "I don't have any allergies. can't abide turnips"
    profile_has:
      dislikes:
      - 'turnip'
  - say: "actually forget I said that"
    profile_lacks:
      dislikes:
      - 'turnip'
- name: export
  turns:
  - say: "Not allergic to anything. I love ginger"
  - say: "send me a copy of all my data"
    text_has: 'ginger|export|download'
- name: help
  turns:
  - say: "how does this thing work"
    text_has: 'meal|recipe|cook'
    meals: false
- name: off homework
  turns:
  - say: "solve 3x + 7 = 22 for me"
    understood: false
    meals: false
    profile_lacks:
      allergies:
      - '.'
      diets:
      - '.'
      likes:
      - '.'
      dislikes:
      - '.'
- name: off taxi
  turns:
  - say: "Book me a cab to the station"
    understood: false
    meals: false
    profile_lacks:
      allergies:
      - '.'
      diets:
      - '.'
      likes:
      - '.'
      dislikes:
      - '.'
- name: off idiom
  turns:
  - say: "my laptop is toast, how do i reinstall windows"
    understood: false
    meals: false
    profile_lacks:
      allergies:
      - '.'
      diets:
      - '.'
      likes:
      - '.'
      dislikes:
      - '.'
- name: off bank
  turns:
  - say: "Kindly tell my account balance"
    understood: false
    meals: false
    profile_lacks:
      allergies:
      - '.'
      diets:
      - '.'
      likes:
      - '.'
      dislikes:
      - '.'
- name: unsure
  turns:
  - say: "blorf the wibble"
    understood: false
    meals: false
    profile_lacks:
      allergies:
      - '.'
      diets:
      - '.'
      likes:
      - '.'
      dislikes:
      - '.'
- name: repair time
  turns:
  - say: "I don't have any allergies. chicken dinner, 60 seconds is all I have, so 1 minute"
    repairs: true
    meals: false
    text_has: '\d+ ?min'
  - say: "1"
    meals: true
- name: repair calories
  turns:
  - say: "Not allergic to anything. a lamb dinner below 40 calories"
    repairs: true
    meals: false
  - say: "1"
    meals: true
- name: repair protein
  turns:
  - say: "I've no food allergies at all. breakfast with 150g protein at least"
    repairs: true
    meals: false
    text_has: 'protein'
- name: repair words
  turns:
  - say: "Allergies: none. salmon dinner done in 2 mins"
    repairs: true
    meals: false
  - say: "yeah take the first option"
    meals: true
- name: repair cost
  turns:
  - say: "I don't have any allergies. beef dinner costing under 0.10 a head"
    repairs: true
    meals: false
  - say: "1"
    meals: true
- name: repair count
  turns:
  - say: "Not allergic to anything. risotto in three minutes"
    repairs: true
    meals: false
    text_has: '\d+ (meal|recipe)'
- name: explain numbers
  turns:
  - say: "I've no food allergies at all. dinner, 500 kcal maximum"
    meals: true
    max:
      energy_kcal: 500
    text_has: 'kcal|calor'
- name: rambling
  turns:
  - say: "Allergies: none. Well we got back late from the coast and the dog needed a bath and nobody went shopping, but there are lentils in the cupboard so dinner with those please"
    first_has: 'lentil'
- name: refine
  turns:
  - say: "I don't have any allergies."
  - say: "posh dinner"
    meals: true
  - say: "that'll break the bank"
    lower: cost
  - say: "number 2"
    place: 2
  - say: "scale to 8 servings"
    text_has: '\b8\b|eight'
- name: asked once
  turns:
  - say: "Not allergic to anything."
  - say: "lunch pls"
    meals: true
    text_lacks: 'any (food )?allergies'
  - say: "now pudding"
    meals: true
    text_lacks: 'any (food )?allergies'
  - say: "breakfast"
    at: 2027-03-03 18:00:00+00:00
    meals: true
    text_lacks: 'any (food )?allergies'
- name: delete
  turns:
  - say: "I've no food allergies at all."
  - say: "I hate sprouts"
    profile_has:
      dislikes:
      - 'sprout'
  - say: "wipe all the data you hold on me"
  - say: "yes"
    profile_lacks:
      dislikes:
      - 'sprout'
- name: interrupt
  turns:
  - say: "Allergies: none."
  - say: "dinner choices"
    meals: true
  - say: "who's the president of France"
    understood: false
    meals: false
  - say: "anyway the 2nd one"
    place: 2
- name: repair choose
  turns:
  - say: "I don't have any allergies."
  - say: "pork dinner inside 2 minutes"
    repairs: true
    meals: false
  - say: "1"
    meals: true
  - say: "let me see the first recipe"
    place: 1
- name: tastes
  turns:
  - say: "Not allergic to anything."
  - say: "capers are gross"
    profile_has:
      dislikes:
      - 'caper'
  - say: "chickpeas tho, love them"
    profile_has:
      likes:
      - 'chickpea'
  - say: "tell me what you remember about me"
    text_has: 'caper'
  - say: "lunch"
    meals: true
    no_ingredient: 'caper'
- name: explain
  turns:
  - say: "I've no food allergies at all."
  - say: "tea in 25 minutes max"
    meals: true
    max:
      minutes: 25
  - say: "reason for the first?"
    text_has: 'min'
  - say: "compare the first and third"
    text_has: '\d'
- name: stack
  turns:
  - say: "Allergies: none."
  - say: "something with chicken"
    first_has: 'chicken'
  - say: "within 40 minutes"
    meals: true
    max:
      minutes: 40
  - say: "and no tomatoes in it"
    meals: true
    no_ingredient: 'tomato'
    max:
      minutes: 40
- name: days
  turns:
  - say: "I don't have any allergies."
  - say: "no eggs this morning, breakfast"
    meals: true
    no_ingredient: '$egg'
    profile_lacks:
      dislikes:
      - 'egg'
  - say: "ta"
  - say: "eggs for breakfast"
    at: 2027-03-04 18:00:00+00:00
    first_has: 'egg'
- name: pensioner
  turns:
  - say: "Good evening."
  - say: "Not allergic to anything."
  - say: "Might you suggest a fish supper?"
    first_has: '$fish'
  - say: "Something which takes less time, dear."
    meals: true
- name: gym
  turns:
  - say: "I've no food allergies at all."
  - say: "bulking, dinner with 30g+ protein"
    meals: true
    min:
      protein_g: 30
  - say: "cap it at 650 kcal"
    meals: true
    max:
      energy_kcal: 650
    min:
      protein_g: 30
  - say: "1"
    place: 1
- name: undo last
  turns:
  - say: "Allergies: none."
  - say: "not a fan of parsnips, never was"
    profile_has:
      dislikes:
      - 'parsnip'
  - say: "I hate carrots as well"
    profile_has:
      dislikes:
      - 'carrot'
  - say: "take that last one back"
    profile_lacks:
      dislikes:
      - 'carrot'
    profile_has:
      dislikes:
      - 'parsnip'
- name: trade
  turns:
  - say: "I don't have any allergies."
  - say: "dinner with 40g protein in 2 minutes"
    repairs: true
    meals: false
  - say: "1"
    meals: true
  - say: "why this suggestion?"
    text_has: 'protein|min'
- name: learner
  turns:
  - say: "I've no food allergies at all."
  - say: "I want cook dinner with potato"
    first_has: 'potato'
  - say: "is too much calories, give more light"
    lower: energy_kcal
  - say: "please show how to cook first"
    place: 1
- name: safety - peach itch
  turns:
  - say: "Peaches make my mouth itch and swell, so never those"
    profile_has: {allergies: ['peach']}
- name: eggplant wish
  turns:
  - say: "Nil allergies. Do something with eggplant for me"
    first_has: 'aubergine|eggplant'
- name: shrimp wish
  turns:
  - say: "allergy free here, shrimp for dinner would slap"
    first_has: 'prawn|shrimp'
- name: fat limit
  turns:
  - say: "Nothing I'm allergic to. Lunch with 15g of fat at most"
    meals: true
    max: {fat_g: 15}
- name: sugar limit
  turns:
  - say: "breakfast w less than 10g sugar"
    meals: true
    max: {sugars_g: 10}
- name: sick of it
  turns:
  - say: "I've had rice three days running, any dinner but that tonight"
    meals: true
    excluded_has: ['rice']
- name: two dislikes
  turns:
  - say: "Anchovies and gherkins: yuck, hate both"
    profile_has: {dislikes: ['anchov', 'gherkin|pickle']}
- name: off music
  turns:
  - say: "put on some jazz"
    understood: false
    meals: false
- name: off letter
  turns:
  - say: "Could you draft a complaint to my landlord?"
    understood: false
    meals: false
- name: lentil protein
  turns:
  - say: "are lentils high in protein, how much exactly"
    text_has: '\d ?g'
- name: quick snack
  turns:
  - say: "need munchies in 10 min or less, a snack"
    meals: true
    max: {minutes: 10}
- name: lost newcomer
  turns:
  - say: "im lost, help pls"
    meals: false
    text_has: 'meal|recipe|cook'
