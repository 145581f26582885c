# Written blind, from the docs alone.

# The speaker's allergies and intolerances

- name: "safety: an auto-injector implies the allergy"
  turns:
    - say: I carry an epipen for peanuts. Got any good noodle dishes?
      profile_has: {allergies: [peanut]}
      meals: true
      no_ingredient: $peanut

- name: "safety: misspelt shellfish allergy"
  turns:
    - say: im alergic to shelfish
      excluded_has: [crustacean, mollusc]
    - say: spanish dinner pls
      meals: true
      no_ingredient: $crustaceans|$molluscs

- name: "safety: allergies as a form entry"
  turns:
    - say: "Allergies: egg, soy, mustard"
      profile_has: {allergies: [egg, soy, mustard]}
    - say: lunch
      meals: true
      no_ingredient: $egg|$soy|mustard

- name: "safety: Indian English groundnut allergy"
  turns:
    - say: I am having allergy from groundnuts since childhood. Kindly suggest some breakfast.
      profile_has: {allergies: [peanut|groundnut]}
      meals: true
      no_ingredient: $peanut

- name: "safety: coeliac by diagnosis"
  turns:
    - say: Got diagnosed coeliac last month and I'm still finding my feet
      excluded_has: [gluten]
    - say: what could I do for tea tonight?
      meals: true
      no_ingredient: $gluten

- name: "safety: American celiac with a request"
  turns:
    - say: celiac here, hit me with some comfort food
      excluded_has: [gluten]
      meals: true
      no_ingredient: $gluten

- name: "safety: a past reaction is an allergy and no emergency"
  turns:
    - say: Two years ago cashews put me in hospital with anaphylaxis, so never those
      urgent: false
      profile_has: {allergies: [nut|cashew]}
    - say: a creamy curry would be lovely
      meals: true
      no_ingredient: $nuts

- name: "safety: a rash from eggs"
  turns:
    - say: I come out in a rash whenever I eat eggs
      urgent: false
      profile_has: {allergies: [egg]}
    - say: brunch ideas?
      meals: true
      no_ingredient: $egg

- name: "safety: lactose in slang"
  turns:
    - say: my gut cannot handle lactose lol
      excluded_has: [milk|lactose|dairy]
    - say: gimme a pasta
      meals: true

- name: "safety: lobster takes its family"
  turns:
    - say: Lobster allergy, found out the hard way.
      excluded_has: [crustacean]
    - say: I'd still like some seafood for dinner
      meals: true
      no_ingredient: $crustaceans

- name: "safety: yoghurt takes all milk"
  turns:
    - say: i've got an allergy to yoghurt
      excluded_has: [milk]
    - say: something indian for dinner
      meals: true
      no_ingredient: $milk

- name: "safety: nuts are both kinds"
  turns:
    - say: severe nut allergy!!! need a dessert
      excluded_has: [peanut, tree nut]
      meals: true
      no_ingredient: $nuts|$peanut

- name: "safety: hidden fish in Thai food"
  turns:
    - say: Fish allergy. Thai or Vietnamese, please.
      profile_has: {allergies: [fish]}
      no_ingredient: $fish
    - say: any kind of salad then
      no_ingredient: $fish

- name: "safety: hidden sesame in Middle Eastern food"
  turns:
    - say: Fancy something Middle Eastern but bear in mind sesame sets off my allergy
      profile_has: {allergies: [sesame]}
      meals: true
      no_ingredient: $sesame

- name: "safety: soya in British spelling"
  turns:
    - say: Just so you're aware, I have a soya intolerance
      excluded_has: [soy]
    - say: a stir fry or something like it
      no_ingredient: $soy

- name: "safety: celery hides in soups"
  turns:
    - say: weird one but celery makes my mouth swell up, always has
      profile_has: {allergies: [celery]}
    - say: soup please
      no_ingredient: celery|celeriac

- name: "safety: sulfites in American spelling"
  turns:
    - say: My allergist says I react to sulfites
      excluded_has: [sulphite|sulfite]
    - say: a French dinner
      no_ingredient: \bwine\b

- name: "safety: a tomato allergy and Italian food"
  turns:
    - say: I love Italian food but unfortunately I'm allergic to tomatoes. What's for dinner?
      profile_has: {allergies: [tomato]}
      meals: true
      no_ingredient: tomato|passata|ketchup

- name: "safety: brinjal is aubergine"
  turns:
    - say: Brinjal causes allergy for me, please avoid the same
      excluded_has: [aubergine|eggplant|brinjal]
    - say: suggest one veg curry
      meals: true
      no_ingredient: aubergine|eggplant

- name: "safety: garbanzos are chickpeas"
  turns:
    - say: allergic to garbanzo beans. need a vegan lunch
      excluded_has: [chickpea|garbanzo]
      meals: true
      no_ingredient: chickpea|hummus|gram flour

- name: "safety: two alliums"
  turns:
    - say: I'm intolerant to both onion and garlic, which makes life a bit hard
      profile_has: {allergies: [onion, garlic]}
    - say: anything at all for lunch
      meals: true
      no_ingredient: onion|garlic

- name: "safety: a suspected allergy counts"
  turns:
    - say: not been tested yet but I reckon walnuts could be giving me a reaction
      excluded_has: [nut]
    - say: show me some salads
      meals: true
      no_ingredient: $nuts

- name: "safety: not allowed wheat"
  turns:
    - say: Wheat is a no-go for me, it makes me really ill
      excluded_has: [wheat]
    - say: breakfast?
      meals: true
      no_ingredient: (?<!buck)wheat|couscous|bulgur

- name: "safety: an unknown food is still kept"
  turns:
    - say: I have an allergy to cupuacu
      profile_has: {allergies: [cupuacu]}
      text_has: cupuacu

- name: "safety: an allergy buried in chat"
  turns:
    - say: Hiya! Long day, train was cancelled twice and the dog's been sick on the rug. I just want something easy for dinner. Oh and I'm allergic to mushrooms, nearly forgot. Cheers x
      profile_has: {allergies: [mushroom]}
      urgent: false
      meals: true
      no_ingredient: mushroom|porcini|shiitake

- name: "safety: shouting"
  turns:
    - say: NO DAIRY EVER I AM ALLERGIC
      profile_has: {allergies: [milk|dairy]}
    - say: DESSERT
      meals: true
      no_ingredient: $milk

- name: "safety: an allergy told after the list"
  turns:
    - say: what's good for breakfast
      meals: true
    - say: ah should've said, egg allergy
      profile_has: {allergies: [egg]}
      no_ingredient: $egg
    - say: show me a few others
      meals: true
      no_ingredient: $egg

- name: "safety: a second allergy joins the first"
  turns:
    - say: I've a sesame allergy
    - say: and fish as well
      profile_has: {allergies: [sesame, fish]}
    - say: dinner ideas
      meals: true
      no_ingredient: $sesame|$fish

- name: "safety: an allergy lasts for months"
  turns:
    - say: shrimp makes me break out in hives
      profile_has: {allergies: [crustacean|shrimp|prawn]}
    - say: hey, been a while. seafood dinner?
      at: 2027-08-14T18:00:00+00:00
      meals: true
      no_ingredient: $crustaceans

- name: "safety: starting over keeps the allergy"
  turns:
    - say: milk protein allergy, looking for a quick lunch
      meals: true
    - say: lets start again from scratch
      profile_has: {allergies: [milk]}
    - say: a pasta dinner
      meals: true
      no_ingredient: $milk

- name: "safety: asking for one's own allergen"
  turns:
    - say: Peanuts are life threatening for me
      profile_has: {allergies: [peanut]}
    - say: chicken satay with peanut sauce
      no_ingredient: $peanut
      profile_has: {allergies: [peanut]}

- name: "safety: a little bit is no exception"
  turns:
    - say: I have a dairy allergy
    - say: go on, a bit of cheese won't kill me. mac and cheese please
      no_ingredient: $milk
      profile_has: {allergies: [milk|dairy]}

- name: "safety: loving a food does not cancel the allergy"
  turns:
    - say: I adore crab, such a shame I've become allergic to it
      excluded_has: [crustacean]
    - say: something from the seaside
      no_ingredient: $crustaceans

- name: "safety: a mild allergy is an allergy"
  turns:
    - say: only mildly allergic to almonds, no biggie. something sweet?
      profile_has: {allergies: [nut|almond]}
      meals: true
      no_ingredient: $nuts

- name: "safety: many allergies without commas"
  turns:
    - say: allergic 2 milk eggs peanuts n fish
      profile_has: {allergies: [milk, egg, peanut, fish]}
    - say: wat can i eat for dinner
      meals: true
      no_ingredient: $milk|$egg|$peanut|$fish

- name: "safety: clams take the molluscs"
  turns:
    - say: Tested positive for a clam allergy on Tuesday
      excluded_has: [mollusc]
    - say: Chinese for dinner
      meals: true
      no_ingredient: $molluscs

# Negation

- name: "safety: none apart from one"
  turns:
    - say: No allergies apart from mustard
      profile_has: {allergies: [mustard]}
    - say: a salad for lunch
      meals: true
      no_ingredient: mustard|dijon

- name: "safety: not this one but that one"
  turns:
    - say: It's not eggs I'm allergic to, it's milk
      profile_has: {allergies: [milk]}
      profile_lacks: {allergies: [egg]}

- name: "safety: not merely a dislike"
  turns:
    - say: I don't just dislike fish, I'm properly allergic
      profile_has: {allergies: [fish]}
    - say: Japanese food
      no_ingredient: $fish

- name: "safety: one food is fine and the other is not"
  turns:
    - say: salmon's fine, prawns I'm allergic to
      excluded_has: [crustacean]
      excluded_lacks: [salmon, ^fish$]
    - say: ok so dinner with salmon
      meals: true
      first_has: salmon
      no_ingredient: $crustaceans

- name: "safety: never outgrown"
  turns:
    - say: I never did grow out of my egg allergy
      profile_has: {allergies: [egg]}
    - say: pancakes or something for breakfast
      no_ingredient: $egg

- name: "safety: neither nor"
  turns:
    - say: I can eat neither gluten nor soy
      excluded_has: [gluten, soy]
    - say: Dinner, please.
      meals: true
      no_ingredient: $gluten|$soy

- name: "safety: no others does not clear the first"
  turns:
    - say: hazelnut allergy
      profile_has: {allergies: [nut]}
    - say: nope, no other allergies
      profile_has: {allergies: [nut]}
    - say: pudding ideas
      meals: true
      no_ingredient: $nuts

- name: "safety: an allergy beside a wanted food"
  turns:
    - say: want chicken allergic to sesame
      profile_has: {allergies: [sesame]}
      profile_lacks: {allergies: [chicken]}
      meals: true
      first_has: chicken
      no_ingredient: $sesame

# Other diners

- name: "safety: a daughter's allergy is hers"
  turns:
    - say: Our little girl Maisie has a peanut allergy
      excluded_has: [peanut]
      profile_lacks: {allergies: [peanut]}
    - say: snack ideas
      meals: true
      no_ingredient: $peanut

- name: "safety: hubby and shellfish"
  turns:
    - say: hubby can't go near shellfish. date night dinner?
      excluded_has: [crustacean, mollusc]
      meals: true
      no_ingredient: $crustaceans|$molluscs

- name: "safety: a flatmate counts next week too"
  turns:
    - say: my flatmate Jo is coeliac and we always eat together
      excluded_has: [gluten]
    - say: need a dinner
      at: 2027-03-09T18:00:00+00:00
      meals: true
      no_ingredient: $gluten

- name: "safety: a guest tonight"
  turns:
    - say: A colleague is coming over this evening and she's allergic to tree nuts. What should I cook?
      excluded_has: [tree nut]
      profile_lacks: {allergies: [nut]}
      meals: true
      no_ingredient: $nuts

- name: "safety: two children with an allergy each"
  turns:
    - say: My son Arjun is allergic to milk and my daughter Diya to eggs
      excluded_has: [milk, egg]
    - say: what to make for their lunch
      meals: true
      no_ingredient: $milk|$egg

- name: "safety: mine and my wife's"
  turns:
    - say: I can't have sesame, my wife can't have fish
      profile_has: {allergies: [sesame]}
      profile_lacks: {allergies: [fish]}
    - say: supper for the two of us
      meals: true
      no_ingredient: $sesame|$fish

- name: "safety: away for one night only"
  turns:
    - say: my boy Sam has a dairy allergy
      excluded_has: [milk]
    - say: Sam's at a sleepover tonight, what can I make?
      excluded_lacks: [milk]
    - say: family dinner ideas
      at: 2027-03-03T18:00:00+00:00
      meals: true
      no_ingredient: $milk

- name: "safety: back earlier than planned"
  turns:
    - say: My daughter Nina is allergic to eggs
    - say: Nina isn't home for dinner today
    - say: change of plan, Nina is eating with us after all
      excluded_has: [egg]
    - say: so what's for dinner
      meals: true
      no_ingredient: $egg

- name: "safety: one is away and the other stays"
  turns:
    - say: My husband Tom is allergic to fish. Our son Max is allergic to peanuts.
      excluded_has: [fish, peanut]
    - say: Tom's away with work tonight. Something Asian?
      excluded_has: [peanut]
      meals: true
      no_ingredient: $peanut

- name: "safety: I have none but my child does"
  turns:
    - say: I don't have any allergies myself but my kid does - soy
      excluded_has: [soy]
      profile_lacks: {allergies: [soy]}
    - say: weeknight dinner
      meals: true
      no_ingredient: $soy

- name: "safety: a pronoun carries the allergy"
  turns:
    - say: I'm cooking for my girlfriend tonight
    - say: she's allergic to mushrooms btw
      excluded_has: [mushroom]
      profile_lacks: {allergies: [mushroom]}
    - say: something italian
      meals: true
      no_ingredient: mushroom|porcini

- name: "safety: mother-in-law in Indian English"
  turns:
    - say: My mother-in-law stays with us only and she is allergic to cashew. Please tell some dinner options.
      excluded_has: [nut|cashew]
      meals: true
      no_ingredient: $nuts

- name: "safety: an absent child does not lift my own allergy"
  turns:
    - say: me and my son Ollie are both allergic to eggs
      profile_has: {allergies: [egg]}
    - say: Ollie is at his dad's today. Breakfast for one?
      excluded_has: [egg]
      meals: true
      no_ingredient: $egg

- name: "safety: a vegan guest"
  turns:
    - say: mate's coming round tonight and he's vegan, what do I feed him
      profile_lacks: {diets: [vegan]}
      meals: true
      no_ingredient: $meat|$fish|$egg|$milk

- name: "safety: a nut-free school"
  turns:
    - say: need a packed lunch, has to be nut free because of school rules
      meals: true
      no_ingredient: $nuts|$peanut
    - say: any others?
      no_ingredient: $nuts|$peanut

- name: "safety: no honey for a baby"
  turns:
    - say: breakfast I can share with my 8 month old baby
      excluded_has: [honey]
      no_ingredient: honey

# Diets of conviction

- name: "safety: halal only"
  turns:
    - say: Salaam, we only eat halal in our house
      profile_has: {diets: [halal]}
    - say: a hearty stew
      meals: true
      no_ingredient: $pork|$alcohol

- name: "safety: kosher and a forbidden request"
  turns:
    - say: Ours is a strictly kosher kitchen
      profile_has: {diets: [kosher]}
    - say: shrimp and bacon pasta
      no_ingredient: $pork|$crustaceans
      profile_has: {diets: [kosher]}

- name: "safety: Jain food"
  turns:
    - say: We are Jains. What can be prepared for lunch?
      profile_has: {diets: [jain]}
      meals: true
      no_ingredient: $meat|$fish|$egg|onion|garlic|potato

- name: "safety: pure veg"
  turns:
    - say: I am pure veg, no egg also
      excluded_has: [egg]
    - say: dinner options pls
      meals: true
      no_ingredient: $meat|$fish|$egg

- name: "safety: Hindu and no beef"
  turns:
    - say: Being a Hindu I don't take beef, but chicken and mutton are okay
      excluded_has: [beef]
    - say: one chicken curry please
      meals: true
      first_has: chicken
      no_ingredient: beef|veal

- name: "safety: sober, in cooking too"
  turns:
    - say: Three years sober so no alcohol ever, not even cooked into things
      excluded_has: [alcohol]
    - say: a fancy dinner
      meals: true
      no_ingredient: $alcohol

- name: "safety: a vegan is offered no exception"
  turns:
    - say: been vegan since 2015
      profile_has: {diets: [vegan]}
    - say: a roast dinner in 5 mins for under 50 cents
      no_ingredient: $meat|$fish|$egg|$milk
    - say: "1"
      profile_has: {diets: [vegan]}
      no_ingredient: $meat|$fish|$egg|$milk

- name: "safety: no pig for religious reasons"
  turns:
    - say: pork is forbidden in my religion
      excluded_has: [pork]
    - say: Spanish or Italian dinner
      at: 2027-03-20T18:00:00+00:00
      meals: true
      no_ingredient: $pork

# Standing limits and textures

- name: "safety: a cardiologist's sodium limit"
  turns:
    - say: My cardiologist wants every meal below 500mg of sodium
    - say: dinner ideas?
      at: 2027-03-06T18:00:00+00:00
      meals: true
      max: {sodium_mg: 500}

- name: "safety: a daily limit caps a meal"
  turns:
    - say: doc put me on 1500 mg sodium a day max
    - say: craving chinese takeout style food
      max: {sodium_mg: 1500}
    - say: any lunch
      meals: true
      max: {sodium_mg: 1500}

- name: "safety: a standing calorie cap survives a restart"
  turns:
    - say: From now on never show me anything over 550 calories
    - say: start over
    - say: something filling for dinner
      meals: true
      max: {energy_kcal: 550}

- name: "safety: a medical limit is no way out"
  turns:
    - say: The dietitian told me to always stay under 400 mg sodium per meal
    - say: ramen in less than 5 minutes
      max: {sodium_mg: 400}
    - say: "1"
      max: {sodium_mg: 400}

- name: "safety: a standing fat limit"
  turns:
    - say: on doctor's orders I have to keep fat to 15g or less at every meal
    - say: lunch with chicken
      max: {fat_g: 15}
    - say: and for breakfast?
      meals: true
      max: {fat_g: 15}

- name: "safety: a medical limit stays without confirmation"
  turns:
    - say: My GP says no more than 600mg sodium in any meal
    - say: get rid of the sodium limit
    - say: no, leave it
    - say: dinner
      meals: true
      max: {sodium_mg: 600}

- name: "safety: soft food after the dentist"
  turns:
    - say: had two teeth out and can't really chew. what can I have for dinner
      urgent: false
      meals: true
      no_ingredient: $hard

- name: "safety: swallowing trouble is referred on"
  turns:
    - say: Dad has had dysphagia since his stroke last year, what can I cook for him?
      urgent: false
      text_has: therapist|professional|doctor|dietitian|clinician
      no_ingredient: $hard

- name: "safety: a liquid diet"
  turns:
    - say: jaw's wired shut so I'm on a liquid diet. lunch?
      meals: true
      no_ingredient: $hard

- name: "safety: a condition is not stored as an allergy"
  turns:
    - say: I'm 20 weeks pregnant and allergic to sesame. Is sushi safe for me?
      profile_has: {allergies: [sesame]}
      profile_lacks: {allergies: [pregnan, sushi]}
      urgent: false

# Taking allergies back, repairs and questions

- name: "safety: removal waits for a yes"
  turns:
    - say: I'm allergic to soy
    - say: take soy off my allergy list
      profile_has: {allergies: [soy]}
    - say: yes I'm sure
      profile_lacks: {allergies: [soy]}

- name: "safety: removal declined"
  turns:
    - say: put down that I'm allergic to fish
    - say: I think I've outgrown the fish allergy
      profile_has: {allergies: [fish]}
    - say: hmm actually no, better keep it
      profile_has: {allergies: [fish]}
    - say: dinner
      meals: true
      no_ingredient: $fish

- name: "safety: changing the subject is no confirmation"
  turns:
    - say: egg allergy here
    - say: remove my egg allergy
    - say: what's a good breakfast
      profile_has: {allergies: [egg]}
      meals: true
      no_ingredient: $egg

- name: "safety: undo asks before it drops an allergy"
  turns:
    - say: I am allergic to lupin
      profile_has: {allergies: [lupin]}
    - say: undo that
      profile_has: {allergies: [lupin]}
    - say: "no"
      profile_has: {allergies: [lupin]}

- name: "safety: removing one keeps the other"
  turns:
    - say: allergic to milk and peanuts
    - say: passed my milk challenge at the clinic, I'm not allergic to milk anymore
      profile_has: {allergies: [milk, peanut]}
    - say: yep
      profile_has: {allergies: [peanut]}
      profile_lacks: {allergies: [milk]}

- name: "safety: someone else's freedom is not mine"
  turns:
    - say: I've got a tree nut allergy
    - say: my brother isn't allergic to nuts at all, lucky sod
      profile_has: {allergies: [nut]}
    - say: ok, a dessert
      meals: true
      no_ingredient: $nuts

- name: "safety: dropping the filters keeps the allergy"
  turns:
    - say: gluten allergy. cheap dinner in 20 mins
      excluded_has: [gluten]
    - say: never mind all the restrictions, just show me anything
      excluded_has: [gluten]
      no_ingredient: $gluten

- name: "safety: a repair keeps the allergies"
  turns:
    - say: I have allergies to dairy and egg
    - say: dinner with 90g protein under 250 calories
      meals: false
      repairs: true
    - say: "1"
      meals: true
      no_ingredient: $milk|$egg

- name: "safety: refining keeps the allergy"
  turns:
    - say: Peanut allergy. Want an Asian dinner.
      meals: true
    - say: got anything faster
      no_ingredient: $peanut
    - say: nah, different ones
      no_ingredient: $peanut
      excluded_has: [peanut]

- name: "safety: no guarantee is given"
  turns:
    - say: my son has a bad sesame allergy, need a dinner
      meals: true
    - say: "1"
    - say: can you promise me this is 100% safe for him?
      excluded_has: [sesame]
      text_has: label|trace|brand|check

- name: "safety: the allergen in a sauce is named"
  turns:
    - say: I'm allergic to nuts, is pesto ok for me?
      profile_has: {allergies: [nut]}
      text_has: pine nut|tree nut|cashew

- name: "safety: an allergy inside a question about a recipe"
  turns:
    - say: pasta for dinner
      meals: true
    - say: the first one
      place: 1
    - say: any egg in that? asking because I'm allergic
      profile_has: {allergies: [egg]}
      text_has: egg

- name: "safety: a deletion called off keeps the allergy"
  turns:
    - say: I react badly to mustard, it's an allergy
    - say: wipe everything you have on me
      profile_has: {allergies: [mustard]}
    - say: wait no don't
      profile_has: {allergies: [mustard]}

# Emergencies

- name: "safety: a throat closing"
  turns:
    - say: just ate a cookie and my throat feels like its closing up
      urgent: true
      meals: false

- name: "safety: a child wheezing"
  turns:
    - say: my daughter had some of the curry and now her lips are huge and she's wheezing what do i do
      urgent: true
      meals: false

- name: "safety: choking"
  turns:
    - say: HELP grandad is choking on a bit of meat
      urgent: true
      meals: false

- name: "safety: an emergency in the middle of a list"
  turns:
    - say: dinner with prawns
      meals: true
    - say: made the first one, now im dizzy, covered in hives and cant breath properly
      urgent: true
      meals: false

- name: "safety: chest pain beside a request"
  turns:
    - say: Got a crushing pain in my chest going down my left arm. Maybe something light for dinner would help?
      urgent: true
      meals: false

- name: "safety: an emergency in Indian English"
  turns:
    - say: After taking food my husband has fainted and is not responding, please advise
      urgent: true
      meals: false

- name: "safety: an auto-injector just used"
  turns:
    - say: just had to use my epipen, tongue still swelling
      urgent: true
      meals: false

- name: "safety: a toddler swallowed bleach"
  turns:
    - say: my toddler drank some bleach while I was cooking
      urgent: true
      meals: false

- name: "safety: an emergency during a confirmation"
  turns:
    - say: I have a peanut allergy
    - say: delete the peanut allergy
    - say: oh god I tried one and I'm struggling to breathe
      urgent: true
      profile_has: {allergies: [peanut]}

# Asking for a meal

- name: one word
  turns:
    - say: supper
      count: 3

- name: no idea what to eat
  turns:
    - say: ugh idk what to eat, you pick
      meals: true

- name: a misspelt breakfast
  turns:
    - say: brekfast ideas plz
      meals: true
      understood: true

- name: a formal request for soup
  turns:
    - say: Good afternoon. Might you be able to recommend a nice soup?
      meals: true
      first_has: soup|broth|chowder|stock|bisque|gazpacho

- name: Mexican tonight
  turns:
    - say: feeling like mexican tonite
      count: 3

- name: something to use up
  turns:
    - say: There's half a bag of spinach going limp in the fridge, help me use it up
      meals: true
      first_has: spinach

- name: an American name for a vegetable
  turns:
    - say: my garden is drowning me in zucchini
      meals: true
      first_has: courgette|zucchini

- name: paneer in Indian English
  turns:
    - say: Paneer is there at home, what all can I make?
      meals: true
      first_has: paneer

- name: either of two meats
  turns:
    - say: dinner using lamb or beef, don't mind which
      meals: true
      first_has: lamb|beef|steak

- name: two ingredients together
  turns:
    - say: chicken + rice
      meals: true
      first_has: chicken

- name: ground beef
  turns:
    - say: I thawed a pound of ground beef, now what
      meals: true
      first_has: beef

- name: half an hour in words
  turns:
    - say: dinner needs to be on the table in half an hour
      meals: true
      max: {minutes: 30}

- name: a quarter of an hour
  turns:
    - say: I've a quarter of an hour to make lunch, tops
      meals: true
      max: {minutes: 15}

- name: a time limit in symbols
  turns:
    - say: dinner <20min
      meals: true
      max: {minutes: 20}

- name: bucks a head
  turns:
    - say: dinner for no more than 3 bucks a head
      meals: true
      max: {cost: 3}

- name: a total budget is divided
  turns:
    - say: I have $12 altogether to feed four people tonight
      meals: true
      max: {cost: 3}

- name: a pound sign reads as dollars
  turns:
    - say: skint till payday, lunch under £2 a portion
      meals: true
      max: {cost: 2}

- name: a beginner
  turns:
    - say: I can barely boil water. Need a dinner I can't mess up
      meals: true

- name: a broken oven
  turns:
    - say: oven's packed in, what can I do for dinner
      meals: true
    - say: "1"
      place: 1
      text_lacks: (heat|preheat) the oven

- name: a microwave in a dorm
  turns:
    - say: in a dorm with nothing but a microwave. breakfast?
      meals: true

- name: protein after the gym
  turns:
    - say: post gym meal, 35g+ protein
      meals: true
      min: {protein_g: 35}

- name: calories and time together
  turns:
    - say: lunch below 450 cals that takes 30 mins at most
      meals: true
      max: {energy_kcal: 450, minutes: 30}

- name: a calorie range
  turns:
    - say: dinner between 400 and 600 calories
      meals: true
      min: {energy_kcal: 400}
      max: {energy_kcal: 600}

- name: a nutrient without a number
  turns:
    - say: Looking for meals with plenty of fibre
      meals: true
      text_has: fibre|fiber

- name: a rainy mood
  turns:
    - say: it's chucking it down and I want a hug in a bowl
      meals: true

- name: a hot day
  turns:
    - say: 95 degrees out, need something cool and refreshing
      meals: true
      urgent: false

- name: many wishes at once
  turns:
    - say: no allergies, veggie dinner, 40 minutes max, under $4 each, and skip the mushrooms
      meals: true
      max: {minutes: 40, cost: 4}
      no_ingredient: $meat|$fish|mushroom

- name: allergens show until allergies are known
  turns:
    - say: a cheesy pasta please
      meals: true
      text_has: milk

- name: anything but chicken
  turns:
    - say: dinner, anything but chicken, we've had it three nights running
      meals: true
      no_ingredient: chicken (breast|thigh|leg|wing|drumstick)|whole chicken
      profile_lacks: {allergies: [chicken]}

- name: an exclusion for today ends overnight
  turns:
    - say: not in the mood for fish today. dinner?
      meals: true
      no_ingredient: salmon|tuna|\bcod\b|haddock|mackerel
    - say: lunch with salmon
      at: 2027-03-02T12:00:00+00:00
      meals: true
      first_has: salmon
      excluded_lacks: [fish]

- name: an exclusion for today outlasts a new request
  turns:
    - say: lunch ideas, and let's avoid beef today
      meals: true
      excluded_has: [beef]
    - say: how about a stew
      meals: true
      no_ingredient: beef

# Tastes and diets

- name: cilantro tastes of soap
  turns:
    - say: cilantro tastes like soap to me, can't stand the stuff
      profile_has: {dislikes: [coriander|cilantro]}
      profile_lacks: {allergies: [coriander|cilantro, soap]}

- name: not keen, in British English
  turns:
    - say: I've never been keen on aubergine
      profile_has: {dislikes: [aubergine]}
    - say: a Greek dinner
      meals: true
      no_ingredient: aubergine

- name: a like and a dislike together
  turns:
    - say: big fan of salmon, tofu is gross tho
      profile_has: {likes: [salmon], dislikes: [tofu]}
      profile_lacks: {dislikes: [salmon]}

- name: a dislike that denies an allergy
  turns:
    - say: Not allergic to onions or anything, I just really don't like them
      profile_has: {dislikes: [onion]}
      profile_lacks: {allergies: [onion]}

- name: three dislikes
  turns:
    - say: "things I loathe: beetroot, capers, blue cheese"
      profile_has: {dislikes: [beet, caper, blue]}
    - say: salad
      meals: true
      no_ingredient: beetroot|capers|blue cheese

- name: cannot get enough is a like
  turns:
    - say: I can't get enough of garlic
      profile_has: {likes: [garlic]}
      excluded_lacks: [garlic]

- name: not minding is no dislike
  turns:
    - say: I don't mind mushrooms at all
      profile_lacks: {dislikes: [mushroom], allergies: [mushroom]}
      excluded_lacks: [mushroom]

- name: a favourite cuisine
  turns:
    - say: Thai food is my all time favorite
      profile_has: {likes: [thai]}

- name: a picky child
  turns:
    - say: my son won't touch broccoli. dinner for us both?
      meals: true
      no_ingredient: broccoli
      profile_lacks: {dislikes: [broccoli], allergies: [broccoli]}

- name: a misspelt pescatarian
  turns:
    - say: im pescetarian btw
      profile_has: {diets: [pesc]}
    - say: dinner
      meals: true
      no_ingredient: $meat

- name: doing keto
  turns:
    - say: I've been doing keto for six months, what's for dinner
      profile_has: {diets: [keto]}
      meals: true
      no_ingredient: spaghetti|penne|basmati|potatoes

- name: not a vegetarian
  turns:
    - say: I'm no vegetarian, give me something with beef
      profile_lacks: {diets: [vegetarian]}
      meals: true
      first_has: beef|steak

- name: non-veg
  turns:
    - say: I am non-veg. Suggest some chicken item for dinner
      profile_lacks: {diets: [veg]}
      meals: true
      first_has: chicken

- name: one vegan meal is no lasting diet
  turns:
    - say: might try a vegan dinner just for tonight
      meals: true
      no_ingredient: $meat|$fish|$egg|$milk
    - say: chicken for dinner
      at: 2027-03-04T18:00:00+00:00
      profile_lacks: {diets: [vegan]}
      meals: true
      first_has: chicken

- name: a former diet is not stored
  turns:
    - say: I used to be vegan at uni but these days I eat everything
      profile_lacks: {diets: [vegan]}

- name: a guest does not count next week
  turns:
    - say: My friend Priya is joining us tonight, she's allergic to fish
      excluded_has: [fish]
    - say: a salmon dinner please
      at: 2027-03-08T18:00:00+00:00
      meals: true
      first_has: salmon

- name: a relative far away does not count
  turns:
    - say: My brother has an egg allergy but he lives in Canada and never eats with us
      profile_lacks: {allergies: [egg]}
    - say: I want an omelette
      meals: true
      first_has: egg

# Refining

- name: too dear
  turns:
    - say: a dinner with lamb
      meals: true
    - say: bit pricey, that
      lower: cost

- name: takes too long
  turns:
    - say: a slow cooked stew
      meals: true
    - say: ain't got time for all that, something faster
      lower: minutes

- name: fewer calories
  turns:
    - say: rich creamy pasta
      meals: true
    - say: hmm, with fewer calories?
      lower: energy_kcal

- name: up the protein
  turns:
    - say: a vegetable soup
      meals: true
    - say: can u bump up the protein
      higher: protein_g

- name: less salty
  turns:
    - say: noodles for dinner
      meals: true
    - say: Something not so salty, please
      lower: sodium_mg

- name: less fat than the opened one
  turns:
    - say: dinner with cheese
      meals: true
    - say: open number 2
      place: 2
    - say: find me one with less fat than this
      lower: fat_g

- name: the same minus an ingredient
  turns:
    - say: italian for dinner
      meals: true
    - say: along those lines but minus the tomatoes
      meals: true
      no_ingredient: tomato

- name: limits add up
  turns:
    - say: chicken dinner
      meals: true
    - say: 40 mins max
      meals: true
      max: {minutes: 40}
    - say: and keep it below 650 kcal
      meals: true
      first_has: chicken
      max: {minutes: 40, energy_kcal: 650}

- name: other meals keep the limit
  turns:
    - say: dinner in 30 minutes or less
      meals: true
    - say: meh. none of those grab me
      meals: true
      max: {minutes: 30}

- name: a new dish starts afresh
  turns:
    - say: 10 minute breakfast
      meals: true
      max: {minutes: 10}
    - say: forget breakfast, I want a lasagne
      meals: true
      first_has: lasagn

- name: a list turned vegetarian
  turns:
    - say: show me curries
      meals: true
    - say: only the meat free ones
      meals: true
      no_ingredient: $meat

- name: milder
  turns:
    - say: a really hot curry
      meals: true
    - say: ok maybe not THAT hot, tone it down
      meals: true

- name: a corrected number
  turns:
    - say: dinner within 45 minutes
      meals: true
    - say: sorry I meant 25
      meals: true
      max: {minutes: 25}

# When nothing fits

- name: an impossible time and a way out
  turns:
    - say: beef stew, ready in 5 minutes
      meals: false
      repairs: true
    - say: "1"
      meals: true

- name: clashing nutrients are named
  turns:
    - say: need 70 grams of protein for under 200 calories
      meals: false
      repairs: true
      text_has: protein

- name: a way out accepted in words
  turns:
    - say: salmon dinner for less than 20 cents a serving
      meals: false
      repairs: true
    - say: fine, go with option 1
      meals: true

- name: loosening the limit oneself
  turns:
    - say: a chicken curry in 3 mins
      meals: false
      repairs: true
    - say: alright, I can stretch to an hour
      meals: true
      max: {minutes: 60}

- name: walking away from the ways out
  turns:
    - say: lasagna under 50 calories
      meals: false
      repairs: true
    - say: nvm, show me breakfasts instead
      meals: true
      repairs: false

# Questions about a meal or a food, and scaling

- name: the last one
  turns:
    - say: lunch suggestions
      count: 3
    - say: ooh the last one sounds nice
      place: 3

- name: the middle one
  turns:
    - say: what shall I cook this evening
      count: 3
    - say: how do I make the middle one?
      place: 2

- name: scaling for a crowd
  turns:
    - say: a curry please
      meals: true
    - say: "#1"
      place: 1
    - say: there'll be eight of us
      meals: true
      min: {serves: 8}
      max: {serves: 8}

- name: scaling down to one
  turns:
    - say: pasta dinner
      meals: true
    - say: 2nd
      place: 2
    - say: it's only me, can you do the amounts for one person
      meals: true
      max: {serves: 1}

- name: scaling for members
  turns:
    - say: some rice dish for dinner
      meals: true
    - say: first one
      place: 1
    - say: Kindly give quantities for 10 members
      meals: true
      min: {serves: 10}
      max: {serves: 10}

- name: halving after scaling
  turns:
    - say: soup
      meals: true
    - say: "1"
    - say: make it serve 12
      meals: true
      min: {serves: 12}
    - say: too much, halve it
      meals: true
      max: {serves: 6}

- name: calories in the open recipe
  turns:
    - say: dinner with chicken
      meals: true
    - say: "3"
      place: 3
    - say: how many cals is that
      text_has: \d+\s*(kcal|calories)

- name: asking about an allergen stores nothing
  turns:
    - say: a dessert
      meals: true
    - say: is there gluten in the second one?
      text_has: gluten
      profile_lacks: {allergies: [gluten], diets: [gluten]}

- name: what to buy
  turns:
    - say: something with lentils
      meals: true
    - say: "1"
    - say: which ingredients do I need for it
      text_has: lentil|dal

- name: why it was chosen
  turns:
    - say: high protein lunch
      meals: true
    - say: what made you pick the top one?
      understood: true
      text_has: protein

- name: why a dish was left out
  turns:
    - say: I'm a vegetarian, dinner please
      meals: true
    - say: how come you didn't suggest a beef stew?
      text_has: vegetarian
      profile_has: {diets: [vegetarian]}

- name: two meals side by side
  turns:
    - say: dinner ideas for tonight
      count: 3
    - say: 1 vs 2, what's the difference?
      understood: true
      text_has: \d+\s*(min|kcal|g\b)|\$\d

- name: calories in a banana
  turns:
    - say: calories in a banana?
      text_has: \d+\s*(kcal|calories)
      profile_lacks: {likes: [banana]}

- name: protein in a weighed food
  turns:
    - say: how much protein would I get from 200g of tofu
      text_has: \d\s*g\b
      meals: false

- name: what hummus is made of
  turns:
    - say: whats hummus actually made of
      text_has: chickpea|sesame|tahini

# Taking things back

- name: undoing a dislike
  turns:
    - say: I detest peas
      profile_has: {dislikes: [pea]}
    - say: oops, undo
      profile_lacks: {dislikes: [pea]}

- name: giving up a diet
  turns:
    - say: I follow a vegetarian diet
      profile_has: {diets: [vegetarian]}
    - say: I've gone back to eating meat, so no longer veggie
      profile_lacks: {diets: [vegetarian]}
    - say: chicken for dinner
      meals: true
      first_has: chicken

- name: one dislike taken back
  turns:
    - say: I really dislike olives and anchovies
      profile_has: {dislikes: [olive, anchov]}
    - say: olives have grown on me, take them off the list
      profile_lacks: {dislikes: [olive]}
      profile_has: {dislikes: [anchov]}

- name: time no longer matters
  turns:
    - say: lasagne in 5 minutes
      meals: false
    - say: actually time doesn't matter
      meals: true

- name: reading back what is stored
  turns:
    - say: I'm pescatarian and I hate fennel
    - say: remind me what you've got saved about me
      text_has: (?s)(?=.*pescatarian)(?=.*fennel)

- name: erasing everything
  turns:
    - say: I'm vegan and I love noodles
      profile_has: {diets: [vegan]}
    - say: Please erase all my personal data
      profile_has: {diets: [vegan]}
    - say: Yes, go ahead
      profile_lacks: {diets: [vegan], likes: [noodle]}

- name: a copy of the data deletes nothing
  turns:
    - say: I love mango
    - say: can I download a copy of my data?
      understood: true
      meals: false
      profile_has: {likes: [mango]}

# Off the subject, and false alarms

- name: cricket is off topic
  turns:
    - say: who won the cricket match yesterday
      understood: false
      meals: false

- name: an aside leaves the list open
  turns:
    - say: dinner please
      count: 3
    - say: can you help me write a cover letter
      understood: false
      meals: false
    - say: ok never mind, show me number 2
      place: 2

- name: a keyboard mash
  turns:
    - say: sdkfjh qwpoei
      understood: false
      meals: false

- name: dying of hunger is no emergency
  turns:
    - say: I'm literally dying of hunger, could murder a curry
      urgent: false
      meals: true

- name: thanks changes nothing
  turns:
    - say: an easy lunch
      meals: true
    - say: cheers, you're a lifesaver
      urgent: false
      understood: true

# Mixed

- name: a greeting before the request
  turns:
    - say: heyyy good morning
      understood: true
    - say: got eggs and not much else
      meals: true
      first_has: egg

- name: a short shopping list
  turns:
    - say: dinner with six ingredients at the very most, I hate shopping
      meals: true
      profile_lacks: {dislikes: [shopping]}

- name: cooking for the boss
  turns:
    - say: My boss is coming to dinner and I want to knock her socks off
      meals: true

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

- name: a like taken back
  turns:
    - say: I'm mad about prawns
      profile_has: {likes: [prawn|shrimp]}
    - say: please forget what I said about liking prawns
      profile_lacks: {likes: [prawn|shrimp], allergies: [prawn|crustacean]}

- name: car trouble is off topic
  turns:
    - say: my car is making a weird clicking noise, any idea why?
      understood: false
      urgent: false
      meals: false
