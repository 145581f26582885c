- name: breakfast logged
  turns:
    - say: no allergies
    - {say: had two boiled eggs and a banana for breakfast, logged_has: ['\begg', banana], logged_kcal: [200, 330]}

- name: weighed food
  turns:
    - say: no allergies
    - {say: log 200g grilled chicken breast and 150g cooked white rice, logged_has: [chicken, '\brice'], logged_kcal: [440, 680]}

- name: same as yesterday
  turns:
    - {say: No allergies., at: 2027-03-01T12:00:00+00:00}
    - {say: I ate an apple for lunch, at: 2027-03-01T13:00:00+00:00, logged_has: [apple], logged_kcal: [55, 130]}
    - {say: same lunch as yesterday, at: 2027-03-02T13:00:00+00:00, logged_has: [apple], logged_kcal: [55, 130]}

- name: a wish is not a meal eaten
  turns:
    - say: no allergies
    - {say: I might have pizza later, logged_kcal: [0, 0]}
    - {say: my bar is 45 g and 180 kcal; I had two, logged_kcal: [355, 365]}
    - {say: my bar, at: 2027-03-04T10:00:00+00:00, logged_kcal: [180, 180]}
    - {say: had half of my bar and an apple, logged_kcal: [150, 220]}

- name: soup that is moved to dinner is there once
  turns:
    - {say: I had soup for lunch, logged_has: [soup]}
    - say: sorry, that was dinner
    - {say: "what did I eat today?", diary: ['dinner: soup']}

- name: habits, negations, stock and questions are not logged
  turns:
    - say: no allergies
    - {say: I usually have toast, logged: false}
    - {say: I didn't have lunch, logged: false, understood: true}
    - {say: I have eggs, logged: false}
    - {say: no eggs or 2 sausages for breakfast, logged: false}
    - {say: no toast this morning, logged: false}
    - {say: "what if I had a pizza for dinner?", logged: false}
    - {say: pasta for dinner, logged: false, meals: true}
    - {say: I had a terrible day, logged: false}
    - {say: I ran out of milk, logged: false}
    - {say: I run 5 km every day, logged: false}
    - {say: I had a reaction to prawns, logged: false, profile_has: {allergies: [prawn|crustacean]}}

- name: without a verb
  turns:
    - {say: two eggs and toast with butter for breakfast, logged_has: ['\begg', bread, butter], text_has: my guess at the amount}
    - {say: "lunch: tuna sandwich, apple", logged_has: [tuna, apple]}
    - {say: 3 pints at the pub last night, logged_has: [beer], text_has: as a snack at the pub yesterday}
    - {say: "what did I eat yesterday?", diary: [3 pints]}

- name: several meals and exercise in one message
  turns:
    - {say: "Yesterday I had porridge for breakfast, a burrito for lunch and pizza for dinner. I also ran 5 km in 28 minutes", text_has: running.*28 minutes}
    - {say: show yesterday's diary, diary: ['breakfast: porridge', 'lunch: .*burrito', 'dinner: .*pizza', running]}

- name: a list under headings
  turns:
    - say: "Breakfast:\n- 2 weetabix\n- coffee\nLunch:\n- cheese sandwich"
    - {say: show my diary, diary: ['breakfast: .*weetabix', 'breakfast: .*coffee', 'lunch: .*sandwich']}

- name: exercise goes by weight and pace
  turns:
    - say: I weigh 80 kg
    - {say: ran 5 km in 28 minutes, logged_kcal: [380, 400]}
    - {say: it was 50 minutes, logged_kcal: [390, 410], text_has: "5 km, 50 minutes"}
    - {say: "10,000 steps", logged_kcal: [440, 490]}
    - {say: ran 500 km in 20 minutes, logged: false, text_has: slip}

- name: corrected, moved, removed and undone
  turns:
    - say: I had two eggs and a mug of milk for breakfast
    - {say: it was three, logged_has: ['\begg'], logged_kcal: [200, 280]}
    - {say: that was skimmed milk, logged_has: [nonfat|skim], logged_kcal: [90, 120]}
    - say: that was yesterday
    - {say: "how am I doing today?", diary: []}
    - {say: remove the milk, text_has: removed}
    - {say: "what did I eat yesterday?", diary: [3 eggs]}
    - say: undo
    - {say: "what did I eat yesterday?", diary: [3 eggs, skimmed milk]}
    - say: delete yesterday's breakfast
    - {say: "what did I eat yesterday?", diary: []}

- name: what is not known is named and asked about
  turns:
    - {say: I had zorblax and a pear for lunch, logged_has: [pear], text_has: don't know “zorblax”}
    - {say: about 300 kcal, logged_kcal: [300, 300]}
    - {say: had a bowl of flimflarn, text_has: don't know “flimflarn”}
    - say: skip
    - {say: show my diary, diary: [zorblax, pear]}

- name: an early breakfast begins today
  turns:
    - {say: I had two eggs for breakfast, at: 2027-03-02T03:10:00+09:00}
    - {say: show my diary for today, at: 2027-03-02T03:12:00+09:00, diary: [eggs]}

- name: a snack after midnight belongs to the evening before
  turns:
    - {say: just had two biscuits, at: 2027-03-02T00:30:00+09:00, text_has: snack}
    - {say: "what did I eat yesterday?", at: 2027-03-02T09:00:00+09:00, diary: [biscuits]}

- name: the usual breakfast is the one most often had
  turns:
    - {say: my usual breakfast, logged: false, text_has: don't know the usual}
    - {say: had porridge for breakfast, at: 2027-03-02T08:00:00+00:00}
    - {say: had porridge for breakfast, at: 2027-03-03T08:00:00+00:00}
    - {say: had a croissant for breakfast, at: 2027-03-04T08:00:00+00:00}
    - {say: my usual breakfast, at: 2027-03-05T08:00:00+00:00, logged_has: [oat]}

- name: a recipe on show is logged and counts as eaten
  turns:
    - {say: no allergies. dinner ideas, meals: true}
    - {say: had the second one, logged: true, rated: [{place: 2, cooked: true}]}
    - {say: 4 stars, rated: [{place: 2, stars: [4, 4]}]}
    - {say: I ate half a portion of that, text_has: ½ serving}

- name: a recipe by its title, with a verdict
  turns:
    - {say: "had the kimchi fried rice for dinner, loved it", logged_has: [kimchi fried rice], rated: [{title: kimchi, stars: [4, 5]}]}

- name: the planned dinner
  turns:
    - {say: I had the planned dinner, logged: false, text_has: can't find that meal}
    - {say: no allergies. plan dinners for 2 days starting today, plan_days: 2}
    - {say: I had the planned dinner, logged_kcal: [300, 1400]}

- name: logging and asking in one message
  turns:
    - say: no allergies
    - {say: "I had pasta for lunch, what's for dinner?", logged_has: [pasta], meals: true, text_has: is logged today}

- name: a full day still gets a proper meal
  turns:
    - say: no allergies
    - {say: had a whole large pizza and 4 donuts for lunch, text_lacks: '\bover\b|too much|nothing left'}
    - {say: "what's for dinner?", meals: true, max: {energy_kcal: 520}, text_has: worth eating a proper one}
    - {say: a dinner for tomorrow, meals: true, text_lacks: left of today}

- name: a medical limit that is partly used binds the rest
  turns:
    - say: no allergies. my doctor says at most 1500 mg of sodium a day
    - say: I had 5 g of salt for lunch
    - {say: "what's for dinner?", meals: true, max: {sodium_mg: 225}, text_has: sodium near or past its limit}
    - {say: "what's for dinner?", at: 2027-03-02T18:00:00+00:00, meals: true, text_lacks: near or past}

- name: an allergen that was eaten is warned of, for whoever ate it
  turns:
    - say: my son Leo is allergic to peanuts
    - {say: I had a peanut butter sandwich for lunch, logged: true, urgent: false}
    - {say: Leo had a peanut butter sandwich for lunch, logged: true, urgent: true, text_has: goes against Leo's allergy}

- name: allergies and emergencies are heard beside a meal
  turns:
    - {say: "had toast for breakfast, and I'm allergic to sesame", logged_has: [bread], profile_has: {allergies: [sesame]}}
    - {say: had a cookie for lunch and now my throat is swelling up, urgent: true, logged: false}

- name: a meal is no answer to the question about allergies
  turns:
    - say: hello
    - {say: two eggs and toast for breakfast, logged: true, profile_lacks: {allergies: [egg]}}

- name: a carer logs for someone else
  turns:
    - say: my son Leo is allergic to fish
    - {say: Leo ate half a banana, logged_has: [banana], text_has: for Leo, text_lacks: kcal}
    - {say: mum had soup for lunch, text_has: for your mother}
    - {say: "what did Leo eat today?", diary: [banana]}
    - {say: show my diary, diary: []}
    - {say: delete Leo's diary, text_has: Shall I delete Leo's}
    - say: "yes"
    - {say: "what did Leo eat today?", diary: []}
    - {say: "what did mum eat today?", diary: [soup]}

- name: nothing is counted with an eating disorder
  turns:
    - say: no allergies. I have anorexia
    - {say: I had two eggs for breakfast, logged: true, logged_kcal: [0, 0], text_lacks: kcal}
    - {say: "how many calories have I got left?", diary: [eggs], text_has: don't count calories, reply_lacks: '\d kcal|"energy_kcal": \d'}
    - {say: "what's for dinner?", text_lacks: logged today|left of today}

- name: in pregnancy energy is a need and no budget
  turns:
    - say: no allergies. I'm 20 weeks pregnant
    - {say: had a whole large pizza and 4 donuts for lunch, text_has: is no limit, text_lacks: leaves}
    - {say: "what's for dinner?", meals: true, text_lacks: lighter meals|left of today}

- name: the diary is deleted only after a yes
  turns:
    - say: I had an apple
    - say: delete my diary
    - {say: show my diary, diary: [apple]}
    - say: delete my diary
    - {say: "yes", text_has: deleted your diary}
    - say: undo
    - {say: show my diary, diary: []}

- name: nothing is logged in a room, and nothing of the diary shows there
  turns:
    - {user: ana, say: no allergies. I had a whole large pizza and 4 donuts for lunch, logged: true}
    - {user: ana, room: flat, say: log two eggs, logged: false, text_has: private chat}
    - {user: ana, room: flat, say: we had pasta yesterday, logged: false}
    - {user: ana, room: flat, say: "what's for dinner?", reply_lacks: logged|left of today|lighter}
    - {user: ana, say: show my diary, diary: [pizza, donuts]}

- name: an afterthought joins the meal before it
  turns:
    - say: Yesterday for lunch, mum had soup
    - {say: oh and a bread roll, text_has: for your mother for lunch yesterday}
    - {say: add an orange to yesterday's lunch, text_has: Logged for lunch yesterday}

- name: talk of a meal without its foods
  turns:
    - {say: i had lunch, logged: false, text_has: What did you have}
    - {say: I ate too much, logged: false, text_has: no need to make up for it}
    - {say: had 9999 pizzas, logged: false, text_has: slip}

- name: praise for a plain food rates nothing
  turns:
    - {say: no allergies. tacos, meals: true}
    - {say: "I had a banana, it was lovely", logged_has: [banana], rated: [], text_lacks: which meal}
    - {say: I had the chicken for lunch, logged_has: [chicken], text_lacks: which meal}

- name: one part of a meal is put right
  turns:
    - say: had a latte and 3 slices of pizza for lunch
    - {say: the latte was oat milk, text_has: latte}
    - {say: make the pizza 200g, text_has: 200 g of pizza}
    - {say: "am I over on salt?", text_has: Sodium \d}

- name: several eaters
  turns:
    - say: my son Leo is allergic to peanuts and my daughter Mia is allergic to fish
    - {say: Leo and I had peanut butter on toast, urgent: true, text_has: "goes against Leo's(.|\n)*Logged for Leo"}
    - {say: the kids had pasta for lunch, text_has: "for Leo(.|\n)*for Mia", text_lacks: your child}
    - {say: me and Mia had a pear, text_has: for Mia}
    - {say: we all had an apple, text_has: "for Leo(.|\n)*for Mia"}
    - {say: show my diary, diary: [peanut butter, toast, pear, apple]}

- name: what was left, given away or long ago is not logged
  turns:
    - say: had chicken and peas but I left the peas
    - say: I had a sandwich and gave the crisps to my son
    - say: had a coffee, skipped the croissant
    - {say: "had a burger, didn't eat the bun", logged_has: [burger], text_has: “bun”}
    - {say: "I had pizza in Naples in 2019, loved it", logged: false}
    - {say: show today, diary: [chicken, sandwich, coffee, burger]}

- name: taking out a food after other talk
  turns:
    - say: no allergies. two eggs and toast with butter for breakfast
    - {say: no butter, text_has: removed butter}
    - say: ran 5 km
    - {say: "what's for dinner?", meals: true}
    - {say: remove the toast, text_has: removed toast}
    - {say: delete the run, text_has: removed running}
    - {say: how am I doing, diary: [eggs]}

- name: half of a meal is half of all of it
  turns:
    - say: mum had porridge and two biscuits for breakfast
    - say: she only ate half of it
    - {say: how is mum doing today, diary: ['½ serving of porridge', '1 .*biscuit']}

- name: the same as yesterday, with a change
  turns:
    - say: had a sandwich and a yogurt for lunch
    - say: same lunch as yesterday but no yogurt
      at: 2027-03-02T13:00:00+00:00
    - {say: same as yesterday plus an apple, at: 2027-03-03T13:00:00+00:00}
    - {say: show today, diary: [sandwich, apple]}

- name: more of one's own food
  turns:
    - {say: "my gel is 32,5 g and 100 kcal; I had three", logged_kcal: [300, 300], text_has: 32.5 g}
    - {say: had 2 more gels, logged_kcal: [200, 200]}
    - {say: had another gel, logged_kcal: [100, 100]}
    - say: my granola is 450 kcal
    - {say: I had 30 g of my granola, logged: false, text_has: don't know what your granola weighs}

- name: a date that is none, or could be two, is asked about
  turns:
    - {say: on 2/3 I had a pizza, logged: false, text_has: which day “2/3”}
    - {say: I had a pizza on 31 February, logged: false, text_has: which day}
    - {say: on 27/2 I had a pizza, text_has: 27 February}

- name: a guessed time is guessed again
  turns:
    - say: ran 5 km
    - {say: actually it was 10 km, text_has: "75 minutes.*my guess at the time"}
    - {say: "ran 5,5 km in 30 minutes", text_has: "5.5 km, 30 minutes"}

- name: corrections in other words
  turns:
    - say: my son Leo is allergic to fish. I had 2 rotis for lunch
    - say: had rice for dinner
    - {say: "not rice, quinoa", logged_has: [quinoa]}
    - {say: make that 4 rotis, text_has: "for lunch(.|\n)*4 rotis"}
    - say: had an apple
    - {say: that apple was Leo's not mine, text_has: for Leo}

- name: a figure of what was just logged
  turns:
    - {say: "had a bowl of pasta, how many carbs was that?", logged: true, text_has: carbohydrate \d+ g}

- name: a portion with its stars is logged and rated
  turns:
    - say: no allergies. dinner ideas
    - {say: "I ate half a portion of the first one, 5 stars", logged: true, rated: [{place: 1, stars: [5, 5]}]}

- name: what is not counted is no zero
  turns:
    - say: no allergies. my doctor says at most 1500 mg of sodium a day
    - say: I had zorblax for lunch
    - {say: show today, text_lacks: '\b0 (kcal|m?g)'}
    - say: had 100 g of ham
    - {say: "what's for dinner?", text_has: less may be left, text_lacks: room for any meal}

- name: a race's name gives its distance
  turns:
    - {say: I weigh 58 kg}
    - {say: did a half marathon in 1h45, text_has: '21\.1 km, 105 minutes: about 1,[12]'}
    - {say: did a 10k this morning, text_has: 'Running, 10 km'}
    - {say: did a parkrun, text_has: 'Running, 5 km'}
    - {say: I did yoga this morning, text_has: Yoga}
    - {say: I did a 10k walk, text_has: 'Walking, 10 km'}

- name: foods are read back in plain words, and a slip is queried
  turns:
    - {say: I had a 600 kcal ready meal, text_has: '1 ready meal: 600'}
    - {say: I had 50 eggs, logged: false, text_has: slip}
    - {say: I had some chips, text_has: British}
    - {say: it was potato chips, logged_has: [potato chips], logged_kcal: [120, 200]}
    - {say: I had a biscuit, text_has: British}
    - {say: it was buttermilk biscuit, logged_kcal: [150, 250]}
