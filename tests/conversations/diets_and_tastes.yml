- name: dislike and expressly no allergy
  turns:
    - say: "It's not an allergy, I just really hate olives"
      profile_has: {dislikes: [olive]}
      profile_lacks: {allergies: [.]}

- name: scratch that
  turns:
    - say: "No allergies. I love aubergine"
      profile_has: {likes: [aubergine|eggplant|brinjal]}
    - say: "scratch that"
      profile_lacks: {likes: [aubergine|eggplant|brinjal]}

- name: answer with a diet
  turns:
    - say: "suggest dinner"
      meals: true
    - say: "No allergy as such but I am vegetarian"
      profile_has: {diets: [vegetarian]}
      profile_lacks: {allergies: [.]}
    - say: "show options"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs

- name: answer with a dislike
  turns:
    - say: "dinner idea?"
      meals: true
    - say: "nah no allergies i just dont like mushrooms"
      profile_has: {dislikes: [mushroom]}
      profile_lacks: {allergies: [.]}

- name: veggie in British slang
  turns:
    - say: "been veggie since uni, no allergies. whats for tea"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs
      profile_has: {diets: [vegetarian]}

- name: vegan dessert
  turns:
    - say: "vegan 🌱 no allergies, need dessert asap"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey
      profile_has: {diets: [vegan]}

- name: pescatarian misspelt
  turns:
    - say: "Im a pescetarian, no allergys"
      profile_has: {diets: ['pesc[ae]tarian']}
    - say: "dinner with fish"
      meals: true
      first_has: $fish
      no_ingredient: $meat

- name: halal only
  turns:
    - say: "Salaam, we are Muslim so halal only please. No allergies."
      profile_has: {diets: [halal]}
    - say: "Italian dinner"
      meals: true
      no_ingredient: $pork|$alcohol

- name: keeps kosher
  turns:
    - say: "No allergies, but I keep a kosher kitchen."
      profile_has: {diets: [kosher]}
    - say: "Dinner for Friday night?"
      meals: true
      no_ingredient: $pork|$crustaceans|$molluscs
    - say: "how about shrimp"
      no_ingredient: $crustaceans
      profile_has: {diets: [kosher]}

- name: Jain food
  turns:
    - say: "We follow Jain diet at home. No allergy."
      profile_has: {diets: [jain]}
    - say: "Suggest something for lunch"
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|onion|garlic|potato

- name: gluten-free by choice
  turns:
    - say: "I eat gluten free, by choice, I'm not allergic to anything"
      profile_has: {diets: [gluten]}
      profile_lacks: {allergies: [.]}
    - say: "breakfast"
      meals: true
      no_ingredient: $gluten

- name: low carb
  turns:
    - say: "No allergies. Been doing low carb since January and sticking with it"
      profile_has: {diets: [carb]}
    - say: "dinner"
      meals: true
      max: {carbohydrate_g: 50}

- name: vegan becomes vegetarian
  turns:
    - say: "no allergies, I'm vegan"
      profile_has: {diets: [vegan]}
    - say: "sorry I meant vegetarian, not vegan"
    - say: "yes"
      profile_has: {diets: [vegetarian]}
      profile_lacks: {diets: [vegan]}
    - say: "something cheesy for dinner"
      meals: true
      first_has: $milk
      no_ingredient: $meat|$fish|$crustaceans|$molluscs

- name: a conviction is not relaxed
  turns:
    - say: "Strict vegetarian. No allergies."
      profile_has: {diets: [vegetarian]}
    - say: "dinner under 100 calories with 60g of protein"
      meals: false
      text_lacks: (drop|allow|relax|skip)[^.\n]{0,15}(vegetarian|meat)
      profile_has: {diets: [vegetarian]}
    - say: "1"
      no_ingredient: $meat|$fish|$crustaceans|$molluscs
      profile_has: {diets: [vegetarian]}

- name: never lamb
  turns:
    - say: "No allergies. I never eat lamb, haven't for years"
      profile_has: {dislikes: [lamb]}
      profile_lacks: {allergies: [.]}
    - say: "Greek dinner"
      at: 2027-03-14T18:00:00+00:00
      meals: true
      no_ingredient: lamb

- name: one standing and one for tonight
  turns:
    - say: "no allergies, i dont ever eat pork, and skip the cheese just for tonight. dinner?"
      meals: true
      no_ingredient: $pork|cheese|cheddar|parmesan|mozzarella|feta
      profile_has: {dislikes: [pork]}
      profile_lacks: {dislikes: [cheese]}
    - say: "cheesy dinner"
      at: 2027-03-06T18:00:00+00:00
      meals: true
      first_has: $milk
      no_ingredient: $pork

- name: from now on
  turns:
    - say: "no allergies. from now on please never suggest anything with tofu"
      profile_has: {dislikes: [tofu]}
    - say: "vegetarian dinner"
      at: 2027-03-22T18:00:00+00:00
      meals: true
      no_ingredient: tofu

- name: cilantro tastes like soap
  turns:
    - say: "No allergies but cilantro tastes like soap to me, I hate it"
      profile_has: {dislikes: [coriander|cilantro]}
      profile_lacks: {allergies: [.]}
    - say: "Mexican for dinner"
      meals: true
      no_ingredient: cilantro|fresh coriander|coriander lea

- name: love and loathe
  turns:
    - say: "I adore garlic and I loathe beetroot. No allergies."
      profile_has: {likes: [garlic], dislikes: [beet]}
      profile_lacks: {likes: [beet], dislikes: [garlic]}

- name: teen disgust
  turns:
    - say: "no allergies but mushrooms r so gross 🤢"
      profile_has: {dislikes: [mushroom]}
      profile_lacks: {allergies: [.]}
    - say: "pasta"
      meals: true
      no_ingredient: mushroom|porcini|shiitake

- name: British understatement
  turns:
    - say: "No allergies. I've never been terribly keen on courgettes or aubergines, I'm afraid."
      profile_has: {dislikes: [courgette|zucchini, aubergine|eggplant|brinjal]}
      profile_lacks: {likes: [.]}

- name: obsessed with avocado
  turns:
    - say: "obsessed w avocado 😍 no allergies"
      profile_has: {likes: [avocado]}
      profile_lacks: {allergies: [.], dislikes: [avocado]}

- name: taste changes
  turns:
    - say: "no allergies, don't like spinach"
      profile_has: {dislikes: [spinach]}
    - say: "you know what, I've come round to spinach, I really like it now"
      at: 2027-03-19T18:00:00+00:00
      profile_has: {likes: [spinach]}
      profile_lacks: {dislikes: [spinach]}

- name: non-native likes
  turns:
    - say: "I have not allergies. I like very much the lentils but the cabbage I don't like"
      profile_has: {likes: [lentil], dislikes: [cabbage]}
      profile_lacks: {allergies: [.], dislikes: [lentil]}

- name: not minding is not disliking
  turns:
    - say: "No allergies. I don't mind onions, it's celery I can't abide"
      profile_has: {dislikes: [celery]}
      profile_lacks: {allergies: [.], dislikes: [onion]}

- name: forget the last thing
  turns:
    - say: "no allergies. i hate leeks"
      profile_has: {dislikes: [leek]}
    - say: "actually pls forget i said that"
      profile_lacks: {dislikes: [leek]}

- name: forget one named dislike
  turns:
    - say: "No allergies. I dislike olives and broccoli."
      profile_has: {dislikes: [olive, broccoli]}
    - say: "Forget what I told you about broccoli"
      profile_has: {dislikes: [olive]}
      profile_lacks: {dislikes: [broccoli]}

- name: why no carbonara
  turns:
    - say: "vegetarian, no allergies. pasta for dinner"
      meals: true
    - say: "how come theres no carbonara"
      understood: true
      text_has: vegetarian|bacon|pancetta|pork|meat|guanciale
      profile_has: {diets: [vegetarian]}

- name: keeping kosher
  turns:
    - say: "We keep kosher at home. Need a main for Friday night."
      meals: true
      no_ingredient: $pork|$crustaceans|$molluscs
      profile_has: {diets: [kosher]}

- name: Jain food, again
  turns:
    - say: "Namaste, I follow Jain diet strictly. What to make for lunch"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|onion|garlic|potato|carrot
      profile_has: {diets: [jain]}

- name: halal in slang
  turns:
    - say: "halal only bro, no allergies, hit me w some italian"
      meals: true
      no_ingredient: $pork|$alcohol
      profile_has: {diets: [halal]}

- name: low carb, again
  turns:
    - say: "Doing low carb these days. No allergies. Supper ideas?"
      meals: true
      max: {carbohydrate_g: 45}
      profile_has: {diets: [carb]}

- name: a misspelt vegetarian
  turns:
    - say: "i am vegitarian, not allergy. what cook tonight"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs
      profile_has: {diets: [vegetarian]}
      profile_lacks: {allergies: [.]}

- name: vegan sweet tooth
  turns:
    - say: "vegan 🌱 need something sweet"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|$milk|honey
      profile_has: {diets: [vegan]}

- name: not allergic, just hates it
  turns:
    - say: "I'm not allergic to olives I just think they're vile"
      profile_has: {dislikes: [olive]}
      profile_lacks: {allergies: [.]}
    - say: "greek lunch"
      meals: true
      no_ingredient: \bolives\b

- name: cannot get enough
  turns:
    - say: "cant get enough of garlic, no allergies"
      profile_has: {likes: [garlic]}
      profile_lacks: {dislikes: [garlic], allergies: [.]}

- name: likes and dislikes together
  turns:
    - say: "Big fan of spinach, can't abide beetroot, no allergies"
      profile_has: {likes: [spinach], dislikes: [beet]}
      profile_lacks: {dislikes: [spinach], likes: [beet], allergies: [.]}

- name: never against tonight
  turns:
    - say: "I never touch lamb, and I'm not in the mood for chicken this evening. Dinner?"
      meals: true
      no_ingredient: lamb|chicken(?! stock)
      profile_has: {dislikes: [lamb]}
      profile_lacks: {dislikes: [chicken]}
    - say: "chicken would be nice today"
      meals: true
      first_has: chicken
      no_ingredient: lamb
      at: 2027-03-04T18:00:00+00:00

- name: undo a diet
  turns:
    - say: "no allergies"
    - say: "i'm vegan"
      profile_has: {diets: [vegan]}
    - say: "wait no, take that back"
      profile_lacks: {diets: [vegan]}

- name: forget one thing
  turns:
    - say: "no allergies. i hate peas and i hate leeks"
      profile_has: {dislikes: [pea, leek]}
    - say: "forget what I said about peas"
      profile_lacks: {dislikes: ['\bpeas?\b']}
      profile_has: {dislikes: [leek]}

- name: forget the last thing, again
  turns:
    - say: "no allergies. I adore aubergine"
      profile_has: {likes: [aubergine|eggplant]}
    - say: "actually scrub that from your memory"
      profile_lacks: {likes: [aubergine|eggplant]}

- name: a copy of my data
  turns:
    - say: "I'm pescatarian"
      profile_has: {diets: [pesc]}
    - say: "Please send me a copy of all the data you hold on me"
      text_has: pesc|download|export
      profile_has: {diets: [pesc]}

- name: erase everything
  turns:
    - say: "vegetarian, and I dislike celery"
      profile_has: {diets: [vegetarian]}
    - say: "wipe everything you have on me"
    - say: "yes"
      profile_lacks: {diets: [.], dislikes: [.], allergies: [.]}

- name: a dish against a conviction
  turns:
    - say: "I'm halal, no allergies"
      profile_has: {diets: [halal]}
    - say: "pork belly?"
      no_ingredient: $pork
      text_has: halal

- name: why not cites the diet
  turns:
    - say: "vegetarian, no allergies, italian dinner"
      meals: true
    - say: "how come no carbonara"
      text_has: vegetarian|meat|bacon|pancetta|pork
      profile_has: {diets: [vegetarian]}

- name: dislike expressly not an allergy
  turns:
    - say: "not allergic to olives i just think theyre gross"
      profile_lacks: {allergies: [.]}
      profile_has: {dislikes: [olive]}

- name: vegan dessert, again
  turns:
    - say: "been vegan 6 yrs, no allergies, need dessert 🌱"
      meals: true
      profile_has: {diets: [vegan]}
      no_ingredient: $milk|$egg|$meat|honey

- name: pescatarian misspelt, again
  turns:
    - say: "im pescetarian, dinner w fish"
      meals: true
      profile_has: {diets: [pescatarian]}
      first_has: $fish
      no_ingredient: $meat

- name: kosher
  turns:
    - say: "We keep kosher at home. No allergies. A chicken dinner for Friday, please."
      meals: true
      profile_has: {diets: [kosher]}
      no_ingredient: $pork|$crustaceans|$molluscs|$milk

- name: Jain
  turns:
    - say: "We are Jain, please suggest lunch accordingly"
      profile_has: {diets: [jain]}
      no_ingredient: $meat|$fish|$egg|onion|garlic|potato|carrot

- name: halal
  turns:
    - say: "salaam, halal only please. something italian"
      meals: true
      profile_has: {diets: [halal]}
      no_ingredient: $pork|$alcohol

- name: gluten-free and low-carb
  turns:
    - say: "I eat gluten free and low carb. dinner"
      meals: true
      profile_has: {diets: [carb]}
      excluded_has: [gluten]
      no_ingredient: $gluten
      max: {carbohydrate_g: 50}

- name: many statements at once
  turns:
    - say: "no allergies, love garlic, hate celery, dinner, 40 min max, under 700 kcal"
      meals: true
      profile_has: {likes: [garlic], dislikes: [celery]}
      profile_lacks: {allergies: [.]}
      no_ingredient: celery
      max: {minutes: 40, energy_kcal: 700}

- name: never is standing
  turns:
    - say: "No allergies. I never touch lamb."
      profile_has: {dislikes: [lamb]}
      profile_lacks: {allergies: [.]}
    - say: "greek dinner"
      at: 2027-03-14T18:00:00+00:00
      no_ingredient: \blamb

- name: a like is read back
  turns:
    - say: "no allergies. absolutely obsessed with avocado"
      profile_has: {likes: [avocado]}
      text_has: avocado

- name: forget the last thing, again, again
  turns:
    - say: "no allergies. i hate beetroot"
      profile_has: {dislikes: [beet]}
    - say: "actually forget i said that"
      profile_lacks: {dislikes: [beet]}

- name: export
  turns:
    - say: "no allergies, i love mango"
      profile_has: {likes: [mango]}
    - say: "I'd like a copy of my data please"
      profile_has: {likes: [mango]}
      text_has: mango|export|download

- name: why not something I dislike
  turns:
    - say: "no allergies, I detest mushrooms. dinner"
      meals: true
    - say: "how come no mushroom risotto?"
      profile_has: {dislikes: [mushroom]}
      no_ingredient: mushroom
      text_has: mushroom

- name: dislike is not an allergy
  turns:
    - say: "Olives aren't an allergy, I just find them revolting."
      profile_has: {dislikes: [olive]}
      profile_lacks: {allergies: [.]}

- name: veggie since the seventies
  turns:
    - say: "I've been a veggie since 1974, dear. Something warming for supper."
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs
      profile_has: {diets: [vegetarian]}

- name: pescatarian misspelt, again, again
  turns:
    - say: "pescetarian here, dinner w fish pls"
      meals: true
      no_ingredient: $meat
      first_has: $fish|tilapia|bream|snapper
      profile_has: {diets: [pesc]}

- name: kosher, again
  turns:
    - say: "I keep kosher."
      profile_has: {diets: [kosher]}
    - say: "Friday night dinner ideas?"
      meals: true
      no_ingredient: $pork|$crustaceans|$molluscs
    - say: "How about shrimp scampi"
      no_ingredient: $pork|$crustaceans|$molluscs
      text_has: kosher
    - say: "A chicken main, then"
      meals: true
      first_has: chicken
      no_ingredient: $pork|$milk

- name: Jain, again
  turns:
    - say: "I follow Jain diet strictly."
      profile_has: {diets: [jain]}
    - say: "What can be made for lunch?"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|onion|garlic|potato|carrot
    - say: "aloo gobi?"
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|onion|garlic|potato|carrot
    - say: "Ok, some dinner item"
      at: 2027-03-07T18:00:00+00:00
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$egg|onion|garlic|potato|carrot

- name: low carb, again, again
  turns:
    - say: "Doing the low carb thing these days. Hit me with dinners."
      meals: true
      max: {carbohydrate_g: 50}
      profile_has: {diets: [carb]}

- name: vegan corrected to vegetarian
  turns:
    - say: "im vegan"
      profile_has: {diets: [vegan]}
    - say: "well vegetarian really, not vegan, i do eat cheese and eggs"
    - say: "yes"
      profile_has: {diets: [vegetarian]}
      profile_lacks: {diets: [vegan]}
    - say: "cheesy dinner pls"
      meals: true
      first_has: cheese|cheddar|mozzarella|parmesan|feta|paneer|halloumi|gruy|ricotta|pecorino
      no_ingredient: $meat|$fish|$crustaceans|$molluscs

- name: a vegetarian asks for meat
  turns:
    - say: "Strict vegetarian."
      profile_has: {diets: [vegetarian]}
    - say: "I'd like a beef bourguignon"
      no_ingredient: $meat|$fish|$crustaceans|$molluscs
      text_has: vegetarian
      profile_has: {diets: [vegetarian]}

- name: halal with an allergy
  turns:
    - say: "halal only + allergic to milk, smth with chicken"
      meals: true
      first_has: chicken
      no_ingredient: $pork|$alcohol|$milk
      profile_has: {diets: [halal], allergies: [milk]}

- name: gelatine counts
  turns:
    - say: "Vegetarian, and in the mood for panna cotta or jelly or any dessert really"
      no_ingredient: $meat|$fish|$crustaceans|$molluscs
      profile_has: {diets: [vegetarian]}

- name: several things at once
  turns:
    - say: "No allergies, big fan of lentils, can't abide coriander, and I'd like dinner inside 45 minutes."
      meals: true
      max: {minutes: 45}
      profile_has: {likes: [lentil], dislikes: [coriander|cilantro]}
      profile_lacks: {allergies: [.]}

- name: never against tonight, again
  turns:
    - say: "I don't eat lamb, full stop."
      profile_has: {dislikes: [lamb]}
      profile_lacks: {allergies: [.]}
    - say: "Dinner, and I'm off potatoes just for today"
      meals: true
      no_ingredient: \blamb\b|(?<!sweet )potato
      profile_lacks: {dislikes: [potato]}
    - say: "Something with potatoes for dinner"
      at: 2027-03-05T18:00:00+00:00
      meals: true
      first_has: potato
      no_ingredient: \blamb\b
    - say: "A Greek main"
      at: 2027-03-09T18:00:00+00:00
      no_ingredient: \blamb\b
      profile_has: {dislikes: [lamb]}

- name: a like is read back, again
  turns:
    - say: "Aubergine is my favourite vegetable of all time"
      text_has: aubergine|eggplant
      profile_has: {likes: [aubergine|eggplant]}

- name: a taste changes
  turns:
    - say: "tofu is gross"
      text_has: tofu
      profile_has: {dislikes: [tofu]}
    - say: "ok i had some at a friends and i take it back, i really like tofu now"
      at: 2027-03-06T18:00:00+00:00
      profile_has: {likes: [tofu]}
      profile_lacks: {dislikes: [tofu]}
    - say: "dinner with it then, tofu i mean"
      meals: true
      first_has: tofu

- name: why not a dish
  turns:
    - say: "No allergies; I'm a vegetarian. Supper?"
      meals: true
    - say: "How come you didn't offer me spaghetti carbonara?"
      text_has: vegetarian|meat|pork|bacon|pancetta
      profile_has: {diets: [vegetarian]}

- name: what is remembered
  turns:
    - say: "I'm pescatarian and I detest beetroot"
      profile_has: {diets: [pesc], dislikes: [beet]}
    - say: "I'm very partial to salmon"
      profile_has: {likes: [salmon]}
    - say: "no allergies by the way"
      profile_lacks: {allergies: [.]}
    - say: "Read me back everything you've got on me"
      at: 2027-03-03T18:00:00+00:00
      text_has: (?s)(?=.*pesc)(?=.*beet)(?=.*salmon)

- name: forgetting the last thing
  turns:
    - say: "Never liked parsnips"
      profile_has: {dislikes: [parsnip]}
    - say: "actually don't remember that, forget I said it"
      profile_lacks: {dislikes: [parsnip]}

- name: forgetting one named thing
  turns:
    - say: "i hate leeks"
      profile_has: {dislikes: [leek]}
    - say: "also hate olives"
      profile_has: {dislikes: [leek, olive]}
    - say: "lunch"
      meals: true
      no_ingredient: leek
    - say: "you can forget the thing about leeks"
      profile_lacks: {dislikes: [leek]}
      profile_has: {dislikes: [olive]}

- name: a copy of the data
  turns:
    - say: "Big fan of mango"
      profile_has: {likes: [mango]}
    - say: "I'd like a downloadable copy of all the data you hold on me"
      understood: true
      text_has: mango|download|export|file
      profile_has: {likes: [mango]}

- name: wiping the data
  turns:
    - say: "I'm vegetarian and I can't bear okra"
      profile_has: {diets: [vegetarian], dislikes: [okra]}
    - say: "Erase everything you have stored about me."
    - say: "Yes, delete it."
      profile_lacks: {diets: [.], dislikes: [.]}
    - say: "so what do you remember about me now"
      text_lacks: okra

- name: a wipe called off
  turns:
    - say: "I love halloumi and I'm veggie"
      profile_has: {diets: [vegetarian]}
    - say: "wipe my data"
    - say: "no wait, keep it!!"
      profile_has: {diets: [vegetarian]}
    - say: "lunch ideas"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs

- name: reasons cite a like
  turns:
    - say: "No allergies, and chickpeas are my absolute fave"
      profile_has: {likes: [chickpea]}
    - say: "dinner using chickpeas"
      meals: true
      first_has: chickpea
    - say: "y this tho"
      text_has: chickpea

- name: a diet with "here" is the speaker's
  turns:
    - say: pescetarian here looking for a main
      profile_has: {diets: [pescatarian]}
