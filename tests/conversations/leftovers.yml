- name: guesses by sight wait for a yes, and take a correction first
  turns:
    - say: ""
      photos: ["soup 10, rice 10, milk 10", "soup 5, rice 3, milk 8"]
      left: {soup: 5, rice: 3, milk: 8}
      photo: true
      logged: false
      text_has: only guessed
    - {say: "2 is couscous, not rice", left: {soup: 5, couscous: 3, milk: 8}, logged_has: [couscous]}
    - {say: "yes", logged_has: [soup, milk]}
    - {say: show my diary, diary: [0.7 serving of couscous, ½ serving of soup, 0.2 serving of milk]}

- name: a no to the guesses asks for the names
  turns:
    - {say: "", photos: ["rice 10, juice 10", "rice 4, juice 0"]}
    - {say: "no", logged: false, text_has: What was in 1 and 2}
    - {say: apple juice and risotto, left: {risotto: 4, apple juice: 0}, logged_has: [juice]}

- name: guesses can be skipped
  turns:
    - {say: "", photos: [rice 10, rice 4]}
    - {say: skip, logged: false}
    - {say: show my diary, text_has: empty}

- name: a carer sends two photos hours apart
  turns:
    - say: "mum's lunch: chicken, rice and peas"
      photos: ["meat 10, rice 10, vegetables 10"]
      at: 2027-03-01T12:30:00+00:00
      logged: false
      text_has: before photo of your mother's lunch
    - {say: no allergies. dinner ideas, meals: true}
    - say: here's what's left
      photos: ["meat 2, rice 7, vegetables 5"]
      at: 2027-03-01T16:30:00+00:00
      left: {chicken: 2, rice: 7, peas: 5}
      photo: true
      text_has: for your mother for lunch
    - {say: "no, ate all the peas", left: {chicken: 2, rice: 7, peas: 0}}
    - {say: "what did mum eat today?", diary: ["lunch: 0.8 serving of chicken", 0.3 serving of rice, "lunch: Peas"]}
    - {say: show my diary, text_has: empty}

- name: a before photo is forgotten by the next day
  turns:
    - {say: before, photos: [rice 10]}
    - {say: after, photos: [rice 4], at: 2027-03-02T08:00:00+00:00, left: {}, text_has: no photo from before}

- name: the order comes from the caption, or else from the food
  turns:
    - {say: "after and before, paella", photos: [rice 4, rice 10], left: {paella: 4}, text_lacks: second photo}
    - {user: bo, say: paella, photos: [rice 4, rice 10], left: {paella: 4}, text_has: second photo has more food}
    - {user: cy, say: paella, photos: [plate, rice 10], left: {paella: 0}}
    - {user: di, say: paella, photos: [rice 4]}
    - {user: di, say: "", photos: [rice 10], left: {paella: 4}}
    - {user: ed, say: leftovers, photos: [rice 4]}
    - {user: ed, say: "before: paella", photos: [rice 10], left: {paella: 4}}

- name: a logged meal names the dishes and is never logged twice
  turns:
    - {say: I had tomato soup and two slices of toast with butter for lunch, at: 2027-03-01T13:00:00+00:00}
    - {say: "", photos: ["bread 10, soup 10", "bread 5, soup 2"], left: {toast: 5, butter: 5, tomato soup: 2}}
    - {say: soup and toast, photos: ["bread 10, soup 10", "bread 5, soup 2"], logged: false}
    - {say: show my diary, diary: [1 slice of toast, butter, 0.8 serving of tomato soup]}
    - {say: undo}
    - {say: undo}
    - {say: show my diary, diary: [2 slices of toast, butter, "lunch: Tomato soup"]}

- name: tea and cake in the afternoon is not the lunch
  turns:
    - {say: I had chicken and rice for lunch, at: 2027-03-01T12:30:00+00:00}
    - {say: "", photos: [cake 10, cake 5], at: 2027-03-01T15:30:00+00:00, left: {cake: 5}, text_has: as a snack}
    - say: "yes"
    - {say: show my diary, diary: ["lunch: Chicken", "lunch: Rice", "snack: .*cake"]}

- name: photos that turn out to be someone else's give the logged meal back
  turns:
    - {say: I had 200 g of rice for dinner}
    - {say: "", photos: [rice 10, rice 5], text_has: 100 g of rice}
    - {say: "sorry, that was dad's", text_has: for your father}
    - {say: "yes", logged: true}
    - {say: show my diary, diary: [200 g of rice]}

- name: the plan names the dishes, if they look like it
  turns:
    - {say: no allergies. plan my week, plan_days: 7}
    - {say: "", photos: ["cake 10", "cake 5"], logged: false, text_has: The plan has .* for dinner}
    - {say: "", photos: ["meat 10, chips 10", "meat 5, chips 5"], logged: true, text_has: Logged for dinner, text_lacks: Shall I}

- name: a covered cup gets a question
  turns:
    - say: rice and a cup of tea
      photos: ["rice 10, tea or coffee covered", "rice 4, tea or coffee covered"]
      left: {rice: 4, tea: null}
      logged_has: [rice]
      text_has: can't see into the tea
    - {say: "3", left: {rice: 4, tea: 3}, logged_has: [tea]}

- name: a cup that is covered may be photographed again
  turns:
    - {say: milk, photos: [milk 10, milk covered], left: {milk: null}, logged: false}
    - {say: "", photos: [milk 6], left: {milk: 6}, logged: true}

- name: a missing cup gets a question
  turns:
    - {say: rice and milk, photos: ["rice 10, milk 10", rice 4], left: {rice: 4, milk: null}, text_has: can't find the milk}
    - {say: drank it all, left: {rice: 4, milk: 0}, logged_has: [milk]}

- name: another tray may be a new meal
  turns:
    - {say: "", photos: [rice 10]}
    - {say: "", photos: [pizza 10], left: {}, logged: false, text_has: 'new meal\?'}
    - {say: A new meal, text_has: before photo.*pizza}
    - {say: "", photos: [pizza 5], left: {pizza: 5}}

- name: another tray may be the same meal
  turns:
    - {say: risotto, photos: [rice 10, pizza 3], left: {}, text_has: 'new meal\?'}
    - {say: "no", text_has: How much of the risotto}
    - {say: a third, left: {risotto: 3.3}, logged: true}

- name: a photo with no food gets a question
  turns:
    - {say: "", photos: [cat], left: {}, text_has: can't see any food.*what was served}
    - {say: it was soup, text_has: How much of the soup}
    - {say: Half left, left: {soup: 5}, logged: true}

- name: the caption of a photo with no food still counts
  turns:
    - {say: ferritin 9 ng/mL, photos: [cat], labs: {ferritin: low}, text_has: don't read text in photos}
    - {say: a quick vegan dinner please, photos: [cat], meals: true}

- name: an after photo alone asks
  turns:
    - {say: leftovers, photos: [rice 3], left: {}, text_has: What was served}
    - {say: chicken and rice, logged: false}
    - {say: left half the rice, left: {chicken: 0, rice: 5}}

- name: words can stand in for the after photo
  turns:
    - {say: "before: chicken and rice", photos: ["meat 10, rice 10"]}
    - {say: ate everything but the rice, left: {chicken: 0, rice: 10}, text_has: "Rice: not eaten"}

- name: a photo that may be of either of two people gets a question
  turns:
    - {say: mum's risotto, photos: [rice 10]}
    - {say: dad's risotto, photos: [rice 10]}
    - {say: "", photos: [rice 3], text_has: Whose meal}
    - {say: My mother's, left: {risotto: 3}, text_has: for your mother}
    - {say: "", photos: [rice 6], left: {risotto: 6}, text_has: for your father}

- name: corrections tell eaten from left, and can be undone
  turns:
    - {say: "minestrone, chicken and milk", photos: ["soup 10, meat 10, milk 10", "soup 2, meat 2, milk 2"]}
    - {say: the soup was about half, left: {minestrone: 5, chicken: 2, milk: 2}}
    - {say: she finished the milk, left: {minestrone: 5, chicken: 2, milk: 0}}
    - {say: ate a quarter of 2, left: {minestrone: 5, chicken: 7.5, milk: 0}}
    - {say: left a quarter of 2, left: {minestrone: 5, chicken: 2.5, milk: 0}}
    - {say: the chicken was a third, logged: false, text_has: 'eaten, or how much was left\?'}
    - {say: eaten, left: {minestrone: 5, chicken: 6.7, milk: 0}}
    - {say: "Actually there was more chicken left, about 90%", left: {minestrone: 5, chicken: 9, milk: 0}}
    - {say: undo}
    - {say: "that's not chicken, it's pork", left: {minestrone: 5, pork: 6.7, milk: 0}}
    - {say: she had the soup but not the meat, left: {minestrone: 0, pork: 10, milk: 0}}
    - {say: "1: half, 2: none left", left: {minestrone: 5, pork: 0, milk: 0}}
    - {say: she hid the pork in her napkin, understood: false, meals: false, rated: []}
    - {say: left half of 7, understood: false, logged: false}
    - {say: there was no milk, left: {minestrone: 5, pork: 0}}
    - {say: the minestrone was 400 g, text_has: 200 g of minestrone}
    - {say: show my diary, diary: [200 g of minestrone, pork]}

- name: what was eaten in a photo is checked against allergies, and what was left is not
  turns:
    - say: I'm allergic to milk
    - {say: rice and milk, photos: ["rice 10, milk 10", "rice 5, milk 10"], urgent: false}
    - {say: drank half the milk, urgent: true}

- name: an emergency comes before a photo
  turns:
    - {say: my throat is swelling and I can't breathe, photos: [rice 10, rice 5], urgent: true, left: {}}

- name: three photos are too many
  turns:
    - {say: "", photos: [rice 10, rice 5, rice 2], understood: false, text_has: one meal at a time}

- name: words alone name the food
  turns:
    - {say: I left a third of the rice, left: {rice: 3.3}, logged_kcal: [130, 160]}
    - {say: dad didn't touch the soup, logged: false, text_has: "(?s)for your father.*Soup: not eaten"}
    - {say: show dad's diary, diary: [], text_has: "Not eaten: soup"}
    - {user: bo, say: ate all the soup but left half the bread, left: {soup: 0, bread: 5}}
    - {user: cy, say: "mum had fish and chips for lunch, she left most of it", left: {fish: 8, chips: 8}}
    - {user: di, say: she ate about half of her lunch, logged: false, text_has: Who do you mean}

- name: words alone scale the logged meal, and never compound
  turns:
    - {say: "I had 200 g of chicken, two potatoes and broccoli for lunch", at: 2027-03-01T13:00:00+00:00}
    - {say: help}
    - {say: only managed half my lunch, at: 2027-03-01T19:00:00+00:00, text_has: 100 g of chicken}
    - {say: I left a quarter of the chicken, text_has: 150 g of chicken}
    - {say: couldn't finish the broccoli, logged: false, text_has: How much of the broccoli}
    - {say: a couple of spoonfuls, logged_has: [broccoli]}
    - {say: show my diary, diary: [150 g of chicken, "1 .*potato", broccoli]}
    - {say: same lunch as yesterday, at: 2027-03-02T13:00:00+00:00, text_has: 200 g of chicken}

- name: what is eaten besides is an entry of its own
  turns:
    - {say: I had 200 g of rice for dinner}
    - {say: I left half the rice and had an apple instead}
    - {say: show my diary, diary: [100 g of rice, apple]}

- name: words alone ask what was served
  turns:
    - {say: only managed half my lunch, logged: false, text_has: What was served}
    - {say: a ham sandwich and an apple, left: {sandwich: 5, apple: 5}, text_has: for lunch}

- name: words alone go by the plan
  turns:
    - {say: no allergies. plan my week, plan_days: 7}
    - {say: only managed half my dinner, logged: true, text_has: '(?s)for dinner.*5 of 10 left'}

- name: one food of a recipe counts by its share of the energy
  turns:
    - {say: I had the cornflake chicken goujons with wedges and peas for dinner}
    - {say: I left the peas, logged_kcal: [500, 560], text_has: peas as \d+% of that dish}

- name: other ways of leaving things log nothing
  turns:
    - {say: "I've got half the rice left, what can I make?", meals: true, logged: false}
    - {say: I left the milk out overnight, left: {}}
    - {say: I left my lunch at home, left: {}}
    - {say: I don't touch pork, left: {}}
    - {say: "what if I left half the rice?", left: {}}
    - {room: flat, say: I left half the rice, left: {}}
    - {say: show my diary, text_has: empty}

- name: a request beside leftovers is served
  turns:
    - {say: "no allergies. I left half the chicken, what should I have for dinner?", left: {chicken: 5}, meals: true, text_lacks: rating}

- name: days of eating little are pointed out once, with meals that suit
  turns:
    - {say: my mum is allergic to milk, at: 2027-03-01T13:00:00+00:00}
    - {say: mum had chicken and rice for lunch but only managed a third, text_lacks: doctor}
    - {say: mum left half the soup, at: 2027-03-02T13:00:00+00:00, text_lacks: doctor}
    - say: "mum's lunch, spaghetti bolognese"
      photos: [pasta 10, pasta 6]
      at: 2027-03-03T13:00:00+00:00
      text_has: 3 of the last 7 days.*doctor or a dietitian
      meals: true
      no_ingredient: $milk
      min: {energy_kcal: 350}
    - {say: mum left half the soup, at: 2027-03-04T13:00:00+00:00, text_lacks: doctor, meals: false}

- name: almost nothing for days is for a doctor today, and no recipe
  turns:
    - {say: dad barely touched his soup}
    - {say: dad didn't touch the stew, at: 2027-03-02T18:00:00+00:00}
    - {say: dad hardly touched the pasta, at: 2027-03-03T18:00:00+00:00, text_has: ring a doctor today, meals: false}

- name: a diary that is merely incomplete raises nothing
  turns:
    - {say: I had an apple for lunch}
    - {say: I had toast for breakfast, at: 2027-03-02T18:00:00+00:00}
    - {say: I had soup for dinner, at: 2027-03-03T18:00:00+00:00}
    - {say: I had a banana for lunch, at: 2027-03-04T18:00:00+00:00, text_lacks: doctor}
    - {say: show my week, text_lacks: doctor}

- name: with an eating disorder, eating little gets no figures and no rich meals
  turns:
    - say: no allergies. I have anorexia
    - {say: I left half the pasta, text_lacks: kcal}
    - {say: I left half the rice, at: 2027-03-02T18:00:00+00:00}
    - {say: I left half the stew, at: 2027-03-03T18:00:00+00:00, text_has: treatment team, text_lacks: kcal|half or more, meals: false}

- name: a child who eats little gets a word for the parent
  turns:
    - {say: my son left half his pasta, text_lacks: kcal}
    - {say: my son left half the rice, at: 2027-03-02T18:00:00+00:00}
    - {say: my son left half the stew, at: 2027-03-03T18:00:00+00:00, text_has: Children's appetites, meals: false}

- name: a photo is of whoever the last one was of, until it is said otherwise
  turns:
    - {say: "mum's breakfast: porridge", photos: [porridge 10, porridge 5], at: 2027-03-01T08:00:00+00:00}
    - {say: risotto, photos: [rice 10, rice 5], at: 2027-03-02T13:00:00+00:00, text_has: for your mother}
    - {say: that was mine, text_has: Logged for lunch}
    - {say: "what did mum eat today?", diary: []}
    - {say: show my diary, diary: [risotto]}

- name: photos that came the wrong way round are turned round
  turns:
    - {say: "before: paella", photos: [rice 4]}
    - {say: after, photos: [rice 10], left: {}, text_has: more food}
    - {say: oh I sent them the wrong way round, left: {paella: 4}, logged: true}
    - {say: they were reversed, logged: false, text_has: I keep no photos}
    - {user: bo, say: leftovers, photos: [rice 10]}
    - {user: bo, say: "no, that was the before photo", text_has: I have the before photo}
    - {user: bo, say: "", photos: [rice 3], left: {rice: 3}}

- name: an allergen in the before photo is pointed out before it is eaten
  turns:
    - say: my mum is allergic to eggs
    - {say: "mum's omelette", photos: [eggs 10], urgent: false, logged: false, text_has: Check the omelette.*allergy to egg}
    - {say: my omelette, photos: [eggs 10], text_lacks: allergy}

- name: a guess still takes a yes after an aside, and is not dropped in silence
  turns:
    - {say: "", photos: [rice 10, rice 5]}
    - say: thanks
    - {say: log it, logged_has: [rice]}
    - {user: bo, say: "", photos: [rice 10, rice 5]}
    - {user: bo, say: "", photos: [pizza 10, pizza 5], text_has: haven't logged the rice}

- name: a food that is not known can be named, and is asked about
  turns:
    - {say: "", photos: [rice 10, rice 5]}
    - {say: it's kedgeree, left: {kedgeree: 5}, text_has: I don't know “kedgeree”}

- name: an answer that is not understood is asked for again
  turns:
    - {say: milk, photos: [milk 10, milk covered]}
    - {say: that is a tricky one, meals: false, understood: false, text_has: How much of it was left}
    - {say: about 3, left: {milk: 3}}

- name: the leftovers of two people are each logged for their own
  turns:
    - {say: I left half the rice and mum left all the soup, text_has: '(?s)Logged for dinner.*rice.*your mother.*soup: not eaten'}

- name: a question on photos gets the way to send them
  turns:
    - {say: "can I send you a picture of my plate?", text_has: before and one from after}
    - {say: help, text_has: photos of a meal}

- name: a photo of what is in the fridge is no meal
  turns:
    - {say: "no allergies. I have leftover rice, what can I cook?", photos: [rice 5], meals: true, text_lacks: before photo}

- name: with trouble swallowing, eating little gets no recipes
  turns:
    - say: my mum has trouble swallowing
    - {say: mum left half the soup}
    - {say: mum left half the stew, at: 2027-03-02T18:00:00+00:00}
    - {say: mum left half the soup, at: 2027-03-03T18:00:00+00:00, text_has: doctor or a dietitian, meals: false}

- name: a dish that was shared is a smaller portion, and is logged once
  turns:
    - {say: had a bag of crisps and a coke}
    - {say: "Shared the crisps, so about half", logged_kcal: [75, 85], text_has: Corrected}
    - {say: actually more like a quarter, logged_kcal: [35, 45]}
    - {say: show my diary, diary: [crisps, coke]}

- name: sharing is no sign of a poor appetite
  turns:
    - {say: split a pizza with my husband}
    - {say: split a lasagne with my husband, at: 2027-03-02T18:00:00+00:00}
    - {say: split a curry with my husband, at: 2027-03-03T18:00:00+00:00, logged: true, text_lacks: doctor}

- name: the rest of a meal is as much as was left of it
  turns:
    - {say: "ordered 400 g of pad thai, took a quarter home", text_has: 300 g of pad thai}
    - {say: had the rest of the pad thai for lunch, at: 2027-03-02T13:00:00+00:00, text_has: 100 g of pad thai}
    - {user: bo, say: "had 200 g of rice, left half"}
    - {user: bo, say: finished the rest of the rice}
    - {user: bo, say: show my diary, diary: [200 g of rice]}

- name: more words on a meal that was just told of log nothing twice
  turns:
    - {say: "my son had fish fingers, peas and mash"}
    - {say: he spat out the peas and left most of the mash}
    - {say: he ate all the fish fingers tho}
    - {say: my son had mash but left half}
    - {say: "what did my son eat today?", diary: [fish fingers, ½ serving of mash]}

- name: a logged meal that the photo does not show keeps its name and its amount
  turns:
    - {say: I had 300 g of risotto for dinner}
    - say: ""
      photos: ["pasta 10, salad 10", "pasta 5, salad 2"]
      left: {pasta: 5, salad: 2}
      logged: false
      text_has: already has risotto
    - {say: 1 is the risotto, left: {risotto: 5, salad: 2}}
    - {say: show my diary, diary: [150 g of risotto]}

- name: a caption that the photo does not show gets a question
  turns:
    - {say: soup, photos: ["meat 10, rice 10", "meat 5, rice 2"], logged: false, text_has: can't make out the soup}
    - {say: 2 is the soup, left: {meat: 5, soup: 2}, text_lacks: can't make out}

- name: a list without commas is cut as the photo shows, in either order
  turns:
    - {say: chicken rice, photos: ["meat 2, rice 4", "meat 10, rice 10"], left: {chicken: 2, rice: 4}}
    - {user: bo, say: chicken soup and pork, photos: ["soup 10, meat 10", "soup 2, meat 4"], left: {chicken soup: 2, pork: 4}}

- name: guesses can be confirmed after other talk, but not by a bare yes
  turns:
    - {say: "", photos: [rice 10, rice 5]}
    - {say: no allergies. a quick dinner please, meals: true}
    - {say: "yes", logged: false}
    - {say: oh and those names were right, logged_has: [rice]}

- name: leftovers in a room are for the private chat
  turns:
    - {room: flat, say: I left half the rice, text_has: private chat, meals: false}
    - {room: flat, say: my lunch, photos: [rice 10], text_has: private chat, meals: false}

- name: a before photo that is sent twice is not its own after photo
  turns:
    - {say: risotto, photos: [rice 10]}
    - {say: "", photos: [rice 10], logged: false, text_has: I have the before photo}
    - {say: "", photos: [rice 3], left: {risotto: 3}}

- name: a word on a logged food that is not in the photo keeps the guesses open
  turns:
    - {say: I had pasta and a yoghurt for dinner}
    - {say: "", photos: ["pasta 10, bread 10", "pasta 5, bread 5"]}
    - {say: didn't have the yoghurt, text_has: "Yoghurt: not eaten"}
    - {say: "yes", logged_has: [bread]}

- name: a numbered list names the dishes
  turns:
    - {say: "", photos: ["meat 10, salad 10, rice 10", "meat 0, salad 8, rice 4"]}
    - {say: "1. lamb 2. coleslaw 3. couscous", left: {lamb: 0, coleslaw: 8, couscous: 4}}
