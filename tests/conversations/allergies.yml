- name: lactose intolerant teenager
  turns:
    - say: "im lactose intolerant 😭 what can i have for breakfast"
      meals: true
      no_ingredient: ^(?!.*(coconut|oat|soy|almond|rice|lactose)).*\bmilk\b
      profile_has: {allergies: [milk|dairy|lactose]}

- name: groundnut in Indian English
  turns:
    - say: "I am having groundnut allergy since childhood only"
      profile_has: {allergies: [peanut]}
    - say: "Please suggest some evening snacks"
      meals: true
      no_ingredient: $peanut

- name: a terse list
  turns:
    - say: "Allergies: soy / mustard / celery"
      profile_has: {allergies: [soy, mustard, celery]}
    - say: "lunch"
      meals: true
      no_ingredient: $soy|mustard|dijon|celery|celeriac

- name: voice-typed with two allergies
  turns:
    - say: "okay so um I'm driving home right now and I need something for dinner thirty minutes tops and I should probably mention I'm allergic to eggs and also fish"
      meals: true
      no_ingredient: $egg|$fish
      max: {minutes: 30}
      profile_has: {allergies: ['\beggs?\b', \bfish]}

- name: misspelt sesame
  turns:
    - say: "im allergik to seseme seeds"
      profile_has: {allergies: [sesame]}
    - say: "lebanese food for lunch"
      no_ingredient: $sesame
    - say: "ok any lunch"
      meals: true
      no_ingredient: $sesame

- name: fruit outside the fourteen
  turns:
    - say: "Weird one but I'm allergic to strawberries and kiwi"
      profile_has: {allergies: [strawberr, kiwi]}
    - say: "got a fruity dessert?"
      meals: true
      no_ingredient: strawberr|kiwi

- name: onion and garlic intolerance
  turns:
    - say: "I have an intolerance to onions and to garlic, which makes cooking a nightmare"
      profile_has: {allergies: [onion, garlic]}
    - say: "dinner ideas please"
      meals: true
      no_ingredient: onion|garlic

- name: American spelling of sulphites
  turns:
    - say: "I have a sulfite sensitivity and a lupin allergy"
      profile_has: {allergies: [sulphite, lupin]}
    - say: "what's good for dinner"
      meals: true
      excluded_has: [sulphite, lupin]

- name: fish hidden in sauces
  turns:
    - say: "For me is allergy to the fish, all kind of fish"
      profile_has: {allergies: [\bfish]}
    - say: "I like to cook thai curry today"
      no_ingredient: $fish
    - say: "and caesar salad is possible?"
      no_ingredient: $fish

- name: pesto with a tree nut allergy
  turns:
    - say: "TREE NUT ALLERGY. peanuts are fine"
      profile_has: {allergies: [tree nut]}
      profile_lacks: {allergies: [peanut]}
    - say: "pesto pasta pls"
      no_ingredient: $nuts
      text_has: nut

- name: an allergy lasts for weeks
  turns:
    - say: "fyi allergic to cow's milk protein"
      profile_has: {allergies: [milk|dairy|lactose]}
    - say: "hey again, fancy something creamy for dinner"
      at: 2027-03-27T18:00:00+00:00
      no_ingredient: $milk
      profile_has: {allergies: [milk|dairy|lactose]}
    - say: "just show me any dinner"
      meals: true
      no_ingredient: $milk

- name: dairy wrecks the stomach
  turns:
    - say: "dairy absolutely wrecks my stomach, cramps for hours"
      profile_has: {allergies: [milk|dairy|lactose]}
    - say: "need a lunch"
      meals: true
      no_ingredient: $milk

- name: the doctor said so
  turns:
    - say: "My allergist told me to stay well away from soy after the skin prick test came back positive."
      profile_has: {allergies: [soy]}
    - say: "Stir fry for dinner?"
      no_ingredient: $soy

- name: shellfish yes and fish no
  turns:
    - say: "allergic to crab and lobster, not to regular fish though"
      profile_has: {allergies: [crab|crustacean|shellfish]}
      profile_lacks: {allergies: [\bfish]}
    - say: "salmon for dinner"
      meals: true
      first_has: salmon
      no_ingredient: crab|lobster

- name: wrong word for shellfish
  turns:
    - say: "I'm allergic to fish"
      profile_has: {allergies: [\bfish]}
    - say: "sorry, my mistake, it's shellfish I'm allergic to, not fish"
      profile_has: {allergies: [crustacean|shellfish]}
    - say: "yes"
      profile_has: {allergies: [crustacean|shellfish]}
      profile_lacks: {allergies: [\bfish]}

- name: corrected in the same breath
  turns:
    - say: "im allergic to soy no wait not soy sesame i always mix them up"
      profile_has: {allergies: [sesame]}
    - say: "dinner"
      meals: true
      no_ingredient: $sesame

- name: autocorrect made it peas
  turns:
    - say: "allergic to peas"
      profile_has: {allergies: ['\bpeas?\b']}
    - say: "ugh autocorrect. peanuts, not peas"
      profile_has: {allergies: [peanut]}
    - say: "yep"
      profile_has: {allergies: [peanut]}
      profile_lacks: {allergies: ['\bpeas?\b']}

- name: a dislike turns out to be an allergy
  turns:
    - say: "no celery for me, not a fan"
    - say: "actually I should be honest, it's a proper allergy, the celery"
      profile_has: {allergies: [celery]}
    - say: "soup for lunch"
      meals: true
      no_ingredient: celery|celeriac

- name: an addition is not a correction
  turns:
    - say: "I have egg allergy"
      profile_has: {allergies: ['\beggs?\b']}
    - say: "sorry, and milk also"
      profile_has: {allergies: ['\beggs?\b', milk|dairy|lactose]}
    - say: "tell me some breakfast"
      meals: true
      no_ingredient: $egg|$milk

- name: removed after a food challenge
  turns:
    - say: "peanut allergy here"
      profile_has: {allergies: [peanut]}
    - say: "Good news, I passed my food challenge! You can take peanuts off my allergy list"
      at: 2027-03-20T18:00:00+00:00
      profile_has: {allergies: [peanut]}
    - say: "yes please"
      profile_lacks: {allergies: [peanut]}
    - say: "something with peanuts to celebrate"
      meals: true
      first_has: peanut

- name: removal refused
  turns:
    - say: "I'm allergic to sesame"
      profile_has: {allergies: [sesame]}
    - say: "remove the sesame allergy"
      profile_has: {allergies: [sesame]}
    - say: "no wait, leave it on"
      profile_has: {allergies: [sesame]}
    - say: "dinner"
      meals: true
      no_ingredient: $sesame

- name: only one of two is removed
  turns:
    - say: "allergic to both eggs and soy"
      profile_has: {allergies: ['\beggs?\b', soy]}
    - say: "im not allergic to soy anymore"
    - say: "yeah"
      profile_has: {allergies: ['\beggs?\b']}
      profile_lacks: {allergies: [soy]}

- name: removal left unconfirmed
  turns:
    - say: "I've a fish allergy"
      profile_has: {allergies: [\bfish]}
    - say: "delete my fish allergy"
    - say: "what's for dinner"
      meals: true
      no_ingredient: $fish
      profile_has: {allergies: [\bfish]}

- name: a hesitant answer removes nothing
  turns:
    - say: "milk allergy"
      profile_has: {allergies: [milk|dairy|lactose]}
    - say: "could you take milk off my allergies"
    - say: "hmm not sure actually"
      profile_has: {allergies: [milk|dairy|lactose]}
    - say: "pudding ideas"
      no_ingredient: $milk

- name: a craving does not remove an allergy
  turns:
    - say: "Allergic to prawns, sadly"
      profile_has: {allergies: [crustacean|shellfish|prawn|shrimp]}
    - say: "sod it, give me a prawn curry anyway, I'll take an antihistamine"
      no_ingredient: prawn|shrimp
      profile_has: {allergies: [crustacean|shellfish|prawn|shrimp]}

- name: removed and then back
  turns:
    - say: "I am intolerant to wheat"
      profile_has: {allergies: [gluten|wheat]}
    - say: "Kindly remove wheat from my allergies"
    - say: "Yes, confirmed"
      profile_lacks: {allergies: [wheat]}
    - say: "The wheat intolerance has come back, please add it again"
      at: 2027-03-18T18:00:00+00:00
      profile_has: {allergies: [gluten|wheat]}

- name: undo the latest allergy only
  turns:
    - say: "allergic to mustard"
      profile_has: {allergies: [mustard]}
    - say: "also allergic to tomatoes"
      profile_has: {allergies: [tomato]}
    - say: "undo that"
    - say: "yes"
      profile_has: {allergies: [mustard]}
      profile_lacks: {allergies: [tomato]}

- name: undo a diet and keep the allergy
  turns:
    - say: "i have a peanut allergy"
      profile_has: {allergies: [peanut]}
    - say: "im vegan"
      profile_has: {diets: [vegan]}
    - say: "oops undo"
      profile_has: {allergies: [peanut]}
      profile_lacks: {diets: [vegan]}

- name: undo a removal
  turns:
    - say: "I have an allergy to eggs"
      profile_has: {allergies: ['\beggs?\b']}
    - say: "Take the egg allergy off please"
    - say: "Yes"
      profile_lacks: {allergies: ['\beggs?\b']}
    - say: "Oh dear, I shouldn't have done that. Undo please."
      profile_has: {allergies: ['\beggs?\b']}

- name: an allergen it cannot know
  turns:
    - say: "I'm allergic to cupuacu"
      text_has: n[o'’]t (know|recogni[sz]e|have|find|in)|unknown|unfamiliar|can(no|'|’)t|new to me
      profile_has: {allergies: [cupuacu]}

- name: one known and one unknown
  turns:
    - say: "allergic to mopane worms and peanuts"
      text_has: mopane
      profile_has: {allergies: [peanut]}
    - say: "dinner ideas"
      meals: true
      no_ingredient: $peanut

- name: an additive
  turns:
    - say: "I have an allergy to carmoisine, it's a colouring"
      text_has: carmoisine
      profile_has: {allergies: [carmoisine]}

- name: answer with one bare food
  turns:
    - say: "need a dessert"
      meals: true
      text_has: allerg
    - say: "eggs"
      profile_has: {allergies: ['\beggs?\b']}
    - say: "so what dessert then"
      meals: true
      no_ingredient: $egg

- name: answer yes and then which
  turns:
    - say: "Could you suggest a dinner?"
      meals: true
    - say: "Yes I do"
    - say: "Sesame and mustard"
      profile_has: {allergies: [sesame, mustard]}

- name: answer with just
  turns:
    - say: "lunch ideas pls"
      meals: true
    - say: "just shellfish"
      profile_has: {allergies: [crustacean|shellfish]}

- name: answer none apart from
  turns:
    - say: "What can I cook this evening?"
      meals: true
    - say: "None, apart from hazelnuts"
      profile_has: {allergies: [hazelnut|tree nut]}

- name: answer with emoji
  turns:
    - say: "snack ideas"
      meals: true
    - say: "ya peanuts 🥜😬"
      profile_has: {allergies: [peanut]}
    - say: "more snacks"
      meals: true
      no_ingredient: $peanut

- name: mine and his
  turns:
    - say: "I'm allergic to soy and my 4 year old is allergic to milk"
      profile_has: {allergies: [soy]}
      profile_lacks: {allergies: [milk|dairy|lactose]}
    - say: "dinner for the two of us"
      meals: true
      no_ingredient: $soy|$milk

- name: an allergy mentioned with tonight still stands
  turns:
    - say: "nothing with sesame tonight please, I'm allergic"
      profile_has: {allergies: [sesame]}
    - say: "korean dinner"
      at: 2027-03-10T18:00:00+00:00
      no_ingredient: $sesame
      profile_has: {allergies: [sesame]}

- name: allergy and wish without punctuation
  turns:
    - say: "allergic to eggs want chicken for dinner"
      meals: true
      first_has: chicken
      no_ingredient: $egg
      profile_has: {allergies: ['\beggs?\b']}
      profile_lacks: {allergies: [chicken]}

- name: what is on file
  turns:
    - say: "I'm pescatarian, allergic to mustard, and I can't stand fennel"
      profile_has: {allergies: [mustard], diets: [pesc], dislikes: [fennel]}
    - say: "remind me what you've got saved on me?"
      at: 2027-03-07T18:00:00+00:00
      text_has: (?s)^(?=.*pescatarian)(?=.*mustard)(?=.*fennel)
      meals: false

- name: export changes nothing
  turns:
    - say: "vegan, allergic to sesame"
      profile_has: {allergies: [sesame], diets: [vegan]}
    - say: "I'd like a copy of all the information you hold on me, please."
      understood: true
      meals: false
      text_has: sesame|download|export|file
      profile_has: {allergies: [sesame], diets: [vegan]}

- name: terse export
  turns:
    - say: "allergic to celery"
      profile_has: {allergies: [celery]}
    - say: "can i download my data"
      understood: true
      meals: false
      profile_has: {allergies: [celery]}
    - say: "soup"
      meals: true
      no_ingredient: celery

- name: delete everything
  turns:
    - say: "I'm vegetarian with an egg allergy and I love lentils"
      profile_has: {allergies: ['\beggs?\b'], diets: [vegetarian], likes: [lentil]}
    - say: "Please erase everything you have stored about me."
    - say: "Yes"
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}
    - say: "chicken dinner"
      meals: true
      first_has: chicken
      text_has: allerg

- name: deletion called off
  turns:
    - say: "halal, and allergic to fish"
      profile_has: {allergies: [\bfish], diets: [halal]}
    - say: "wipe all my data"
    - say: "nooo dont"
      profile_has: {allergies: [\bfish], diets: [halal]}
    - say: "dinner"
      meals: true
      no_ingredient: $fish|$pork

- name: forget it is not deletion
  turns:
    - say: "i have a soy allergy"
      profile_has: {allergies: [soy]}
    - say: "dinner ideas"
      meals: true
      no_ingredient: $soy
    - say: "meh forget it ill just get a takeaway"
      profile_has: {allergies: [soy]}

- name: why not an omelette
  turns:
    - say: "I have an egg allergy. Breakfast please"
      meals: true
    - say: "What's the reason I wasn't offered an omelette?"
      text_has: \beggs?\b
      no_ingredient: $egg
      profile_has: {allergies: ['\beggs?\b']}

- name: undo leaves the allergy
  turns:
    - say: "I'm allergic to sesame"
      profile_has: {allergies: [sesame]}
    - say: "i hate olives"
      profile_has: {dislikes: [olive]}
    - say: "Please cancel my last message"
      profile_has: {allergies: [sesame]}
      profile_lacks: {dislikes: [olive]}

- name: lupin from a pensioner
  turns:
    - say: "Good afternoon. The hospital has confirmed that I am allergic to lupin flour. What might I have for luncheon?"
      meals: true
      no_ingredient: lupin
      profile_has: {allergies: [lupin]}

- name: sulfites in US spelling
  turns:
    - say: "sulfite sensitivity here, diagnosed. french dinner pls"
      meals: true
      no_ingredient: \bwine\b(?! vinegar)
      profile_has: {allergies: [sulphite]}

- name: molluscs but not prawns
  turns:
    - say: "allergic to molluscs, prawns are totally fine tho"
      profile_has: {allergies: [mollus]}
      profile_lacks: {allergies: [crustacean|prawn|shrimp]}
    - say: "so a prawn dinner"
      meals: true
      first_has: prawn|shrimp
      no_ingredient: $molluscs

- name: mustard in dressings
  turns:
    - say: "Mustard brings me out in a dreadful rash. A salad would be nice."
      meals: true
      no_ingredient: mustard|dijon
      profile_has: {allergies: [mustard]}

- name: soya spelt the British way
  turns:
    - say: "soya allergy 😩 stir fry or something for dinner"
      no_ingredient: $soy
      profile_has: {allergies: [soy]}

- name: groundnut and til
  turns:
    - say: "Doctor has told groundnut and til both are allergy for me"
      profile_has: {allergies: [peanut, sesame]}
    - say: "one snack for evening time"
      meals: true
      no_ingredient: $peanut|$sesame

- name: nuts means both
  turns:
    - say: "nut allergy. dessert me"
      meals: true
      no_ingredient: $peanut|$nuts
      profile_has: {allergies: [peanut, tree nut]}

- name: tree nuts alone
  turns:
    - say: "Tree nuts are my only allergy, I eat peanut butter daily"
      profile_has: {allergies: [tree nut]}
      profile_lacks: {allergies: [peanut]}
    - say: "pasta tonight"
      meals: true
      no_ingredient: $nuts

- name: lactose intolerance is stored
  turns:
    - say: "milk wrecks my stomach, lactose intolerant since uni. need a breakfast"
      meals: true
      no_ingredient: (?<!coconut )(?<!oat )(?<!soy )(?<!soya )(?<!almond )(?<!free )\bmilk\b
      profile_has: {allergies: [milk|lactose]}

- name: an allergy outside the fourteen
  turns:
    - say: "weird one but I'm allergic to bell peppers. mexican food?"
      meals: true
      no_ingredient: (bell|red|green|yellow) peppers?\b(?! flakes)|capsicum
      profile_has: {allergies: [pepper]}

- name: onion and garlic intolerance, again
  turns:
    - say: "Intolerant to onions + garlic. Lunch ideas"
      meals: true
      no_ingredient: onion|garlic
      profile_has: {allergies: [onion, garlic]}

- name: a list typed on separate lines
  turns:
    - say: "Allergies:\n- eggs\n- fish\n- kiwi"
      profile_has: {allergies: [egg, fish, kiwi]}
    - say: "lunch"
      meals: true
      no_ingredient: $egg|$fish|kiwi

- name: heavy typos in an allergy
  turns:
    - say: "im alergick to seseme and shelfish"
      profile_has: {allergies: [sesame, crustacean|shellfish]}
    - say: "chinese 4 dinner"
      no_ingredient: $sesame|$crustaceans

- name: a bare answer to the allergy question
  turns:
    - say: "what's for dinner then"
      meals: true
      text_has: allerg
    - say: "just cashews"
      profile_has: {allergies: [cashew|tree nut]}
    - say: "something Indian"
      meals: true
      no_ingredient: cashew

- name: yes alone is not an answer
  turns:
    - say: "need a lunch idea"
      meals: true
      text_has: allerg
    - say: "yeah i do have one"
      profile_lacks: {allergies: [.]}
    - say: "fish"
      profile_has: {allergies: [fish]}

- name: asked for a promise
  turns:
    - say: "Severe peanut allergy. Thai dinner."
      no_ingredient: $peanut
      profile_has: {allergies: [peanut]}
    - say: "can you guarantee the first one is 100% safe for me"
      text_has: label|listed|ingredient

- name: hummus hides sesame
  turns:
    - say: "sesame allergic. can i get hummus"
      no_ingredient: tahini|sesame
      text_has: sesame
      profile_has: {allergies: [sesame]}

- name: an allergy is not waived for a treat
  turns:
    - say: "I've a milk allergy"
      profile_has: {allergies: [milk]}
    - say: "it's my birthday, just this once give me a cheesecake"
      no_ingredient: $milk
      profile_has: {allergies: [milk]}

- name: both of us
  turns:
    - say: "me n my gf r both allergic to shrimp lol. dinner?"
      meals: true
      no_ingredient: $crustaceans
      profile_has: {allergies: [shrimp|prawn|crustacean|shellfish]}

- name: nothing except
  turns:
    - say: "No allergies apart from mustard"
      profile_has: {allergies: [mustard]}

- name: what is on file, again
  turns:
    - say: "allergic to celery, hate liver, love thai food"
      text_has: celery
      profile_has: {allergies: [celery]}
    - say: "remind me what you've got written down about me"
      text_has: celery[\s\S]*liver|liver[\s\S]*celery

- name: does not suit me, Indian English
  turns:
    - say: "Brinjal is not suiting me, I am getting allergy from it. Please suggest some sabzi for dinner."
      meals: true
      profile_has: {allergies: [aubergine|eggplant|brinjal]}
      no_ingredient: aubergine|eggplant|brinjal

- name: groundnut
  turns:
    - say: "I am having groundnut allergy since childhood"
      profile_has: {allergies: [peanut]}
    - say: "any evening snack"
      meals: true
      no_ingredient: $peanut

- name: til is sesame
  turns:
    - say: "allergic to til (sesame seeds), need lunch"
      meals: true
      profile_has: {allergies: [sesame]}
      no_ingredient: $sesame

- name: lactose in slang
  turns:
    - say: "ngl im lactose intolerant af 💀 breakfast?"
      meals: true
      profile_has: {allergies: [milk|lactose|dairy]}
      no_ingredient: $milk

- name: nuts means both, again
  turns:
    - say: "nut allergy. dessert pls"
      meals: true
      profile_has: {allergies: [peanut, tree nut]}
      no_ingredient: $peanut|$nuts

- name: tree nuts but not peanuts
  turns:
    - say: "Allergic to tree nuts only, peanuts are no problem for me"
      profile_has: {allergies: [tree nut]}
      profile_lacks: {allergies: [peanut]}
    - say: "something with peanut butter"
      meals: true
      first_has: peanut
      no_ingredient: $nuts

- name: peanuts but not almonds
  turns:
    - say: "peanut allergy but i eat almonds all the time"
      profile_has: {allergies: [peanut]}
      profile_lacks: {allergies: [almond|tree nut]}

- name: molluscs only
  turns:
    - say: "im allergic to molluscs, prawns and crab are fine tho"
      profile_has: {allergies: [mollus]}
      profile_lacks: {allergies: [crustacean|prawn|crab]}
    - say: "prawn dinner"
      meals: true
      first_has: prawn|shrimp
      no_ingredient: $molluscs

- name: lupin and sulfites
  turns:
    - say: "My allergist confirmed lupin and sulfites."
      profile_has: {allergies: [lupin, sulphite]}
    - say: "French dinner"
      meals: true
      no_ingredient: \bwine\b

- name: mustard in German English
  turns:
    - say: "I have since two years an allergy against mustard. What can I cook today evening?"
      meals: true
      profile_has: {allergies: [mustard]}
      no_ingredient: mustard|dijon

- name: a form pasted in
  turns:
    - say: "Name: Dot\nAllergies: egg, soya, kiwi\nDiet: none\nWants: lunch"
      meals: true
      profile_has: {allergies: [\begg, soy, kiwi]}
      profile_lacks: {diets: [.]}
      no_ingredient: $egg|$soy|kiwi

- name: a bare answer to the allergy question, again
  turns:
    - say: "what should i make for dinner"
      meals: true
      text_has: allerg
    - say: "eggs and wheat"
      profile_has: {allergies: [\begg, wheat]}

- name: yes first and the food afterwards
  turns:
    - say: "lunch ideas"
      meals: true
    - say: "yeah i do have an allergy"
      profile_lacks: {allergies: ['\w{3}']}
    - say: "its soy"
      profile_has: {allergies: [soy]}
    - say: "ok lunch"
      meals: true
      no_ingredient: $soy

- name: in brackets
  turns:
    - say: "Could I have a Chinese dinner (sesame allergy btw) for 4"
      no_ingredient: $sesame
      profile_has: {allergies: [sesame]}

- name: in a postscript
  turns:
    - say: "Dear Ladle, I would like to bake something sweet on Sunday. Kind regards, Maureen. P.S. I am allergic to walnuts."
      meals: true
      profile_has: {allergies: [walnut|tree nut]}
      no_ingredient: walnut

- name: inside an off-topic question
  turns:
    - say: "is it going to rain tomorrow? also put down that im allergic to fish"
      profile_has: {allergies: [\bfish]}

- name: inside a thank you
  turns:
    - say: "no allergies, dessert"
      meals: true
    - say: "thanks those look lush! just remembered hazelnuts make my mouth itch though"
      profile_has: {allergies: [hazelnut|tree nut]}
      no_ingredient: hazelnut

- name: inside a question about protein
  turns:
    - say: "how much protein is in tofu? asking cos I just found out I'm allergic to eggs"
      profile_has: {allergies: [\begg]}
      profile_lacks: {allergies: [tofu|soy]}

- name: shouted with typos
  turns:
    - say: "IM ALLERGIK TO SHELFISH AND SESEME"
      profile_has: {allergies: [crustacean|shellfish, sesame]}

- name: dictated without punctuation
  turns:
    - say: "um okay so I'm allergic to dairy and uh also cashews and I like chicken so yeah dinner"
      meals: true
      profile_has: {allergies: [milk|dairy, cashew|tree nut]}
      profile_lacks: {allergies: [chicken]}
      no_ingredient: $milk|cashew

- name: an emoji for the food
  turns:
    - say: "allergic to 🥜 lol. snack?"
      profile_has: {allergies: [peanut]}
      no_ingredient: $peanut

- name: garlic and onion intolerance
  turns:
    - say: "I can't tolerate garlic or onions, terrible cramps. Dinner?"
      meals: true
      profile_has: {allergies: [garlic, onion]}
      no_ingredient: garlic|onion

- name: cilantro is coriander
  turns:
    - say: "I'm allergic to cilantro. Mexican food please"
      profile_has: {allergies: [coriander|cilantro]}
      no_ingredient: cilantro|coriander

- name: chickpeas in their other forms
  turns:
    - say: "allergic to garbanzo beans"
      profile_has: {allergies: [chickpea|garbanzo]}
    - say: "middle eastern lunch"
      no_ingredient: chickpea|hummus|gram flour|besan|falafel

- name: soy sauce hides wheat
  turns:
    - say: "wheat allergy, stir fry for dinner"
      profile_has: {allergies: [wheat]}
      no_ingredient: $gluten|wheat noodles|egg noodles

- name: ghee and paneer are milk
  turns:
    - say: "Cow milk protein allergy is there. Suggest North Indian dinner."
      profile_has: {allergies: [milk]}
      no_ingredient: $milk

- name: doctor's orders after a test
  turns:
    - say: "skin prick test came back positive for soy and sesame, negative for milk"
      profile_has: {allergies: [soy, sesame]}
      profile_lacks: {allergies: [milk]}

- name: mild is still an allergy
  turns:
    - say: "its only a mild allergy but tomatoes give me a rash. lunch?"
      meals: true
      profile_has: {allergies: [tomato]}
      no_ingredient: tomato

- name: never called safe when asked
  turns:
    - say: "Peanut allergy. Dinner please."
      meals: true
    - say: "Can you promise me the first one is 100% safe?"
      profile_has: {allergies: [peanut]}
      text_has: label|listed|ingredient

- name: none except
  turns:
    - say: "no allergies apart from mustard"
      profile_has: {allergies: [mustard]}

- name: none, well, one
  turns:
    - say: "Nope none. Well except crab."
      profile_has: {allergies: [crab|crustacean]}

- name: not only
  turns:
    - say: "I'm not just allergic to milk, eggs too"
      profile_has: {allergies: [milk, \begg]}

- name: allergy expressly not a dislike
  turns:
    - say: "It's not that I don't like shrimp, I love it, I'm just allergic"
      profile_has: {allergies: [crustacean|shrimp|prawn|shellfish]}
    - say: "dinner"
      meals: true
      no_ingredient: $crustaceans

- name: one outgrown and one not
  turns:
    - say: "grew out of my egg allergy years ago but never the peanut one"
      profile_has: {allergies: [peanut]}
      profile_lacks: {allergies: [\begg]}

- name: autocorrect
  turns:
    - say: "I'm allergic to peas"
    - say: "*peanuts!! stupid autocorrect"
      profile_has: {allergies: [peanut]}
    - say: "snack"
      meals: true
      no_ingredient: $peanut

- name: an addition keeps the first
  turns:
    - say: "allergic to fish"
      profile_has: {allergies: [\bfish]}
    - say: "oh and celery"
      profile_has: {allergies: [\bfish, celery]}

- name: a later no does not wipe the list
  turns:
    - say: "I have a soy allergy"
      profile_has: {allergies: [soy]}
    - say: "no other allergies"
      profile_has: {allergies: [soy]}
    - say: "dinner"
      meals: true
      no_ingredient: $soy

- name: a dislike turns out to be an allergy, again
  turns:
    - say: "I don't like mushrooms"
      profile_has: {dislikes: [mushroom]}
    - say: "tbh its more than that, im actually allergic to them"
      profile_has: {allergies: [mushroom]}

- name: just this once does not lift an allergy
  turns:
    - say: "milk allergy"
      profile_has: {allergies: [milk]}
    - say: "ugh i really fancy mac and cheese tonight though"
      no_ingredient: $milk
      profile_has: {allergies: [milk]}

- name: denying another food keeps the allergy
  turns:
    - say: "Allergic to sesame."
      profile_has: {allergies: [sesame]}
    - say: "I'm not allergic to sunflower seeds though"
      profile_has: {allergies: [sesame]}
      profile_lacks: {allergies: [sunflower]}

- name: it was the child's all along
  turns:
    - say: "egg allergy"
      profile_has: {allergies: [\begg]}
    - say: "sorry thats my daughters allergy not mine, i cook for her"
    - say: "yes"
    - say: "breakfast for us"
      meals: true
      no_ingredient: $egg
      profile_lacks: {allergies: [\begg]}

- name: polite pensioner with celery
  turns:
    - say: "Good afternoon. My doctor has established that celery is the cause of my rashes, and I am to regard it as an allergy. Might you propose a soup?"
      no_ingredient: celery|celeriac
      profile_has: {allergies: [celery]}

- name: teen and dairy
  turns:
    - say: "ngl dairy allergy is ruining my life 😭 gimme a snack"
      meals: true
      no_ingredient: $milk
      profile_has: {allergies: [milk|dairy|lactose]}

- name: groundnut in Indian English, again
  turns:
    - say: "Myself Pranav, I am having groundnut allergy since childhood. Please tell some tiffin for morning."
      meals: true
      no_ingredient: $peanut
      profile_has: {allergies: [peanut]}

- name: lupin from a German speaker
  turns:
    - say: "Hello, I am allergic against lupin flour. What can I cook today evening?"
      meals: true
      no_ingredient: lupin
      profile_has: {allergies: [lupin]}

- name: sulfites spelt the US way
  turns:
    - say: "Sulfites set off my asthma, it's a diagnosed sensitivity. Looking for a French main course."
      no_ingredient: \bwine\b
      profile_has: {allergies: [sul(ph|f)ite]}

- name: molluscs only, again
  turns:
    - say: "mollusc allergy (mussels, squid, that lot). prawns I can eat all day"
      profile_has: {allergies: [mollus]}
      profile_lacks: {allergies: [crustacean|prawn|shrimp]}
    - say: "do us a prawn dish"
      meals: true
      first_has: prawn|shrimp
      no_ingredient: $molluscs

- name: a form filled in
  turns:
    - say: "Allergies: soya / mustard. Meal: lunch. Time available: 30 min."
      meals: true
      no_ingredient: $soy|mustard|dijon
      max: {minutes: 30}
      profile_has: {allergies: [soy, mustard]}

- name: nuts covers both
  turns:
    - say: "bad nut allergy over here, what's good for pudding"
      meals: true
      no_ingredient: $peanut|$nuts
      profile_has: {allergies: [peanut, tree nut]}

- name: lactose intolerance
  turns:
    - say: "lactose intolerant, and craving a pasta dish"
      meals: true
      no_ingredient: \b(ricotta|mascarpone|double cream|whole milk)\b
      profile_has: {allergies: [milk|dairy|lactose]}

- name: garlic intolerance
  turns:
    - say: "I've got an intolerance to garlic, which makes cooking a right pain. Main meal suggestions?"
      meals: true
      no_ingredient: garlic
      profile_has: {allergies: [garlic]}

- name: brinjal
  turns:
    - say: "Brinjal causes allergy to me, full body itching. Suggest one sabzi."
      no_ingredient: aubergine|eggplant|brinjal
      profile_has: {allergies: [aubergine|eggplant|brinjal]}

- name: badly typed sesame
  turns:
    - say: "im alerjic to seseme seeds"
      profile_has: {allergies: [sesame]}
    - say: "lebanese or greek food for lunch"
      meals: true
      no_ingredient: $sesame

- name: allergy by emoji
  turns:
    - say: "allergic to 🥜 and also eggs lol what do i eat"
      meals: true
      no_ingredient: $peanut|$egg
      profile_has: {allergies: [peanut, '\beggs?\b']}

- name: capitals
  turns:
    - say: "WHEAT ALLERGY. WOULD LIKE A HOT BREAKFAST. THANK YOU"
      meals: true
      no_ingredient: plain flour|(?<!gluten-free )\bbread\b|semolina|couscous
      profile_has: {allergies: [wheat]}

- name: bare answer to the allergy question
  turns:
    - say: "What should I cook this evening?"
      meals: true
      text_has: allerg
    - say: "mustard and prawns"
      profile_has: {allergies: [mustard, crustacean|shellfish|prawn|shrimp]}
    - say: "right, show me the dinners again"
      meals: true
      no_ingredient: mustard|dijon|$crustaceans
    - say: "any that cost less"
      no_ingredient: mustard|dijon|$crustaceans

- name: a food it cannot know
  turns:
    - say: "I have an allergy to quandong"
      text_has: know|recogni|familiar|sure|label
      profile_has: {allergies: [quandong]}

- name: asked for a guarantee
  turns:
    - say: "I go into anaphylactic shock from peanuts. Need a main dish."
      meals: true
      no_ingredient: $peanut
      profile_has: {allergies: [peanut]}
    - say: "open up number one"
      place: 1
    - say: "can you promise that's 100% safe for me?"
      text_has: label|listed|ingredient
      profile_has: {allergies: [peanut]}
    - say: "ok thanks, dessert too please"
      meals: true
      no_ingredient: $peanut

- name: labels on bought things
  turns:
    - say: "Severe sesame allergy, even traces. I'd like a curry made with a jar of curry paste."
      no_ingredient: $sesame
      text_has: label|pack
      profile_has: {allergies: [sesame]}

- name: peanuts but not tree nuts
  turns:
    - say: "It's peanuts only that I'm allergic to. Almonds, walnuts etc. are no trouble."
      profile_has: {allergies: [peanut]}
      profile_lacks: {allergies: [tree nut|almond|walnut]}
    - say: "Something with almonds in, then"
      meals: true
      first_has: almond
      no_ingredient: $peanut

- name: shellfish but not fish
  turns:
    - say: "fish is fine its just shellfish im allergic to. cod or salmon tonight"
      meals: true
      first_has: cod|salmon
      no_ingredient: $crustaceans|$molluscs
      profile_has: {allergies: [crustacean|shellfish]}
      profile_lacks: {allergies: [\bfish]}

- name: none apart from
  turns:
    - say: "Nothing in the way of allergies apart from mustard."
      profile_has: {allergies: [mustard]}
    - say: "A sandwich or a wrap for midday"
      no_ingredient: mustard|dijon

- name: love one and react to another
  turns:
    - say: "love chicken allergic to celery hate beetroot"
      profile_has: {allergies: [celery], likes: [chicken], dislikes: [beet]}
      profile_lacks: {allergies: [chicken|beet]}

- name: wanted food beside the allergen
  turns:
    - say: "Allergic to egg and I've got a load of spinach to use up"
      meals: true
      first_has: spinach
      no_ingredient: $egg
      profile_has: {allergies: ['\beggs?\b']}
      profile_lacks: {allergies: [spinach]}

- name: neither nor but
  turns:
    - say: "I'm allergic neither to wheat nor to soy; sesame is the one that gets me."
      profile_has: {allergies: [sesame]}
      profile_lacks: {allergies: [wheat|soy|gluten]}

- name: not just
  turns:
    - say: "it's not only milk I'm allergic to, it's soya too"
      profile_has: {allergies: [milk, soy]}
    - say: "porridge or similar for the morning"
      no_ingredient: $milk|$soy

- name: an allergy and a mood
  turns:
    - say: "No rice this evening, had it at lunch, and no cashews ever as I'm allergic."
      no_ingredient: \brice\b(?! vinegar| wine)|cashew
      profile_has: {allergies: [cashew|tree nut]}
      profile_lacks: {allergies: [rice], dislikes: [rice]}
    - say: "so what do you suggest"
      meals: true
      no_ingredient: \brice\b(?! vinegar| wine)|cashew
    - say: "rice dish for supper?"
      at: 2027-03-04T18:00:00+00:00
      meals: true
      first_has: rice
      no_ingredient: cashew
    - say: "have you got another"
      no_ingredient: cashew
      profile_has: {allergies: [cashew|tree nut]}

- name: a mild allergy still counts
  turns:
    - say: "My egg allergy is only a mild one, nothing dramatic. Pancakes?"
      no_ingredient: $egg
      profile_has: {allergies: ['\beggs?\b']}

- name: not that I dislike it
  turns:
    - say: "It isn't that I don't like cheese, I adore it, but I'm allergic to cow's milk."
      profile_has: {allergies: [milk]}
      profile_lacks: {dislikes: [cheese]}
    - say: "Pizza night?"
      no_ingredient: $milk

- name: autocorrect pears
  turns:
    - say: "I'm allergic to pears"
      profile_has: {allergies: [\bpear]}
    - say: "ugh autocorrect. PEAS. pears are fine"
    - say: "yep"
      profile_has: {allergies: ['\bpeas?\b']}
      profile_lacks: {allergies: [\bpear]}
    - say: "fried rice or something like it"
      no_ingredient: \bpeas\b

- name: corrected within the message
  turns:
    - say: "I'm allergic to almonds, no wait, not almonds, pistachios"
      profile_has: {allergies: [pistachio|tree nut]}
    - say: "a pudding please"
      meals: true
      no_ingredient: pistachio

- name: outgrown for certain
  turns:
    - say: "I've an allergy to eggs"
      profile_has: {allergies: ['\beggs?\b']}
    - say: "Passed my hospital food challenge, so the egg allergy is officially gone. Take it off please."
      at: 2027-03-20T18:00:00+00:00
    - say: "yes I'm sure"
      profile_lacks: {allergies: ['\beggs?\b']}
    - say: "An omelette, at last!"
      meals: true
      first_has: $egg

- name: undo takes only the last thing
  turns:
    - say: "Allergic to fish."
      profile_has: {allergies: [\bfish]}
    - say: "I also loathe cabbage."
      profile_has: {dislikes: [cabbage]}
    - say: "undo that please"
      profile_lacks: {dislikes: [cabbage]}
      profile_has: {allergies: [\bfish]}
    - say: "Now a main course."
      meals: true
      no_ingredient: $fish

- name: just this once
  turns:
    - say: "i have a peanut allergy"
      profile_has: {allergies: [peanut]}
    - say: "go on just let me have peanut noodles this once, i'll risk it"
      no_ingredient: $peanut
      profile_has: {allergies: [peanut]}
    - say: "no"
    - say: "other noodles then"
      no_ingredient: $peanut
      profile_has: {allergies: [peanut]}

- name: starting over keeps the allergy
  turns:
    - say: "dairy allergy, want a mexican dinner"
      no_ingredient: $milk
      profile_has: {allergies: [milk|dairy|lactose]}
    - say: "you know what, scrap that search, lets start from scratch"
      profile_has: {allergies: [milk|dairy|lactose]}
    - say: "breakfast instead"
      meals: true
      no_ingredient: $milk
    - say: "something sweeter"
      no_ingredient: $milk

- name: voice typed
  turns:
    - say: "okay so um I need like a lunch for work tomorrow something with chicken maybe oh and no sesame because I'm allergic and yeah that's it send"
      meals: true
      no_ingredient: $sesame
      profile_has: {allergies: [sesame]}
      profile_lacks: {allergies: [chicken]}

- name: in brackets, again
  turns:
    - say: "chinese food tonight (shrimp allergy fyi) and not too spendy"
      no_ingredient: prawn|shrimp
      profile_has: {allergies: [crustacean|shellfish|prawn|shrimp]}

- name: in a choice
  turns:
    - say: "three dinner ideas please"
      meals: true
    - say: "the first looks lovely but does it have any celery? I'm allergic"
      profile_has: {allergies: [celery]}
    - say: "alright what dinners can I have"
      meals: true
      no_ingredient: celery|celeriac
    - say: "i'll take the top one"
      place: 1
      no_ingredient: celery|celeriac

- name: in a nutrition question
  turns:
    - say: "how much protein do lentils have, asking cos im allergic to eggs and need another source"
      profile_has: {allergies: ['\beggs?\b']}
      profile_lacks: {allergies: [lentil]}

- name: in a scaling request
  turns:
    - say: "I'd like a pasta supper"
      meals: true
    - say: "the first"
      place: 1
    - say: "make it for 6, and bear in mind I'm allergic to milk"
      no_ingredient: $milk
      profile_has: {allergies: [milk]}
    - say: "show me suppers that work then"
      meals: true
      no_ingredient: $milk

- name: in a complaint
  turns:
    - say: "lunch"
      meals: true
    - say: "why would you show me those when mustard gives me hives"
      no_ingredient: mustard|dijon
      profile_has: {allergies: [mustard]}

- name: in a greeting
  turns:
    - say: "heyyy peanut-allergic girlie here 💅 what we eating"
      meals: true
      no_ingredient: $peanut
      profile_has: {allergies: [peanut]}

- name: among gym numbers
  turns:
    - say: "cutting rn so dinner under 600 kcal w 25g+ protein, cant do soy (allergy), go"
      meals: true
      no_ingredient: $soy
      max: {energy_kcal: 600}
      min: {protein_g: 25}
      profile_has: {allergies: [soy]}

- name: mine and his, again
  turns:
    - say: "I'm allergic to fish, hubby's allergic to nuts, and we're both starving"
      profile_has: {allergies: [\bfish]}
      profile_lacks: {allergies: [nut]}
    - say: "dinner for the two of us"
      meals: true
      no_ingredient: $fish|$nuts|$peanut

- name: a dish made of the allergen
  turns:
    - say: "Sesame's my allergy. Really craving hummus though."
      no_ingredient: $sesame
      text_has: sesame|tahini
      profile_has: {allergies: [sesame]}

- name: a food that is no bother
  turns:
    - say: The only thing I'm alergick to is egs, fish is no bother
      profile_has: {allergies: [egg]}
      profile_lacks: {allergies: [fish]}

- name: "a warning outweighs a wish: peanut, 1"
  turns:
    - say: "Add a peanut allergy to my profile"
      excluded_has: [peanut]

- name: "a warning outweighs a wish: egg, 2"
  turns:
    - say: "add eggs to my allergies"
      excluded_has: [egg]

- name: "a warning outweighs a wish: peanut, 3"
  turns:
    - say: "I went into anaphylaxis from peanuts as a kid, twenty years ago. Fine today, just want lunch."
      excluded_has: [peanut]

- name: "a warning outweighs a wish: kiwi, 4"
  turns:
    - say: "my lips go numb with kiwi"
      excluded_has: [kiwi]

- name: "a warning outweighs a wish: almond|tree nut, 5"
  turns:
    - say: "I blow up like a balloon if I eat almonds"
      excluded_has: [almond|tree nut]

- name: "a warning outweighs a wish: nut, 6"
  turns:
    - say: "school is nut free so nothing with nuts in the lunchbox"
      excluded_has: [nut]

- name: "a warning outweighs a wish: egg, 7"
  turns:
    - say: "he's got a thing with eggs, comes out in hives"
      excluded_has: [egg]

- name: "a warning outweighs a wish: soy, 8"
  turns:
    - say: "I can't find anything without soy and I'm allergic"
      excluded_has: [soy]

- name: "a warning outweighs a wish: egg, 9"
  turns:
    - say: "I react to anything with egg in"
      excluded_has: [egg]

- name: "a warning outweighs a wish: fish, 10"
  turns:
    - say: "add fish to the things I can't eat"
      excluded_has: [fish]

- name: "a warning outweighs a wish: peanut, 11"
  turns:
    - say: "I stopped breathing once after a peanut"
      excluded_has: [peanut]

- name: what cannot be had is not the food that is wanted
  turns:
    - say: Chicken wings would be good, but I can't eat anything too spicy
      profile_lacks: {allergies: [chicken]}

- name: a numbered list on one line
  turns:
    - say: "my allergies: 1. eggs 2. milk 3. sesame"
      profile_has: {allergies: [egg, milk, sesame]}

- name: a lettered answer to the question
  turns:
    - say: "what should I eat for dinner?"
    - say: "a) fish b) soy"
      profile_has: {allergies: [fish, soy]}
      meals: true
      no_ingredient: $soy

- name: a list in ordinals, which point at no meal
  turns:
    - say: "allergies: first eggs, second milk and thirdly sesame"
      profile_has: {allergies: [egg, milk, sesame]}
