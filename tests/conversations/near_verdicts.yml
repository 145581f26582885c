- name: "near miss: sounds lovely"
  turns:
    - say: "No allergies, dinner ideas if you would"
      meals: true
    - say: "the second sounds lovely"
      rated: []
      place: 2

- name: "near miss: looks amazing"
  turns:
    - say: "no allergies 😊 need dinner"
      meals: true
    - say: "ooh 3 looks amazing, lets go with that 😍"
      rated: []
      place: 3

- name: "near miss: I would love the first"
  turns:
    - say: "No allergies, dear. What shall I have for lunch?"
      meals: true
    - say: "I'd love the first one, thank you"
      rated: []
      place: 1

- name: "near miss: a bare number opens"
  turns:
    - say: "no allergies lunch"
      meals: true
    - say: "number 3"
      rated: []
      place: 3

- name: "near miss: perfect as a choice"
  turns:
    - say: "Allergy-wise I'm all clear. Quick supper?"
      meals: true
    - say: "Perfect, I'll take the middle one"
      rated: []
      place: 2

- name: "near miss: too greasy after a list"
  turns:
    - say: "no allergies, something fried for dinner"
      meals: true
    - say: "too greasy"
      rated: []
      meals: true
      dial: same

- name: "near miss: a boring list"
  turns:
    - say: "no allergies, dinner, surprise me"
      meals: true
    - say: "meh, boring. show me others"
      rated: []
      meals: true

- name: "near miss: too dear"
  turns:
    - say: "No allergies. Steak dinner ideas"
      meals: true
    - say: "the first one's too expensive"
      rated: []
      meals: true
      lower: "cost"

- name: "near miss: not in the mood"
  turns:
    - say: "no allergies what do i cook"
      meals: true
    - say: "not feeling any of these tonight"
      rated: []
      meals: true
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "near miss: a general like"
  turns:
    - say: "No allergies, looking for dinner"
      meals: true
    - say: "I love curry"
      rated: []
      profile_has: {likes: ["curry"]}

- name: "near miss: a general dislike"
  turns:
    - say: "no allergies, any lunch going?"
      meals: true
    - say: "mushrooms are disgusting, always hated them"
      rated: []
      profile_has: {dislikes: ["mushroom"]}
      profile_lacks: {allergies: ["."]}

- name: "near miss: a cuisine is loved"
  turns:
    - say: "Hello! No allergies. Big fan of Korean food"
      rated: []
      profile_has: {likes: ["korea"]}
    - say: "so what's for dinner then"
      meals: true
      rated: []
      text_lacks: "you gave"

- name: "near miss: five ingredients"
  turns:
    - say: "no allergies, simple dinner"
      meals: true
    - say: "5 ingredients max"
      rated: []
      meals: true

- name: "near miss: star anise"
  turns:
    - say: "No allergies. Asian dinner please"
      meals: true
    - say: "I've got 3 star anise to use up"
      rated: []
      meals: true
      first_has: "star anise"

- name: "near miss: a restaurant's stars"
  turns:
    - say: "no allergies, fancy dinner ideas"
      meals: true
    - say: "we ate at a 2 Michelin star place last week, I want to cook something that impressive"
      rated: []
      meals: true

- name: "near miss: a film's stars"
  turns:
    - say: "no allergies, movie night snacks"
      meals: true
    - say: "just watched Dune btw, 5 stars, what a film"
      rated: []

- name: "near miss: hotel style"
  turns:
    - say: "No allergies. Guests are coming, suggest dinner"
      meals: true
    - say: "It should be like 5 star hotel food"
      rated: []

- name: "near miss: hives are an allergy"
  turns:
    - say: "dinner suggestions please"
      meals: true
    - say: "last time I ate prawns I came out in hives, never again"
      rated: []
      profile_has: {allergies: ["prawn|shrimp|crustacean|shellfish"]}
    - say: "ok show me some more"
      meals: true
      no_ingredient: "prawn|shrimp|crab"

- name: "near miss: an intolerance"
  turns:
    - say: "any breakfast ideas?"
      meals: true
    - say: "milk was a disaster for my stomach, turns out im lactose intolerant"
      rated: []
      excluded_has: ["milk|lactose|dairy"]

- name: "near miss: a child's reaction"
  turns:
    - say: "Something for the family's dinner"
      meals: true
    - say: "My son had an allergic reaction to cashews last year, it was awful"
      rated: []
    - say: "What else could we all eat?"
      meals: true
      no_ingredient: "cashew"

- name: "an emergency bans the meal, and gives no stars"
  turns:
    - say: "snack ideas pls"
      meals: true
    - say: "just ate the first one and my throat is swelling up, hard to breathe"
      rated: [{never_again: true, stars: [0, 0]}]
      urgent: true

- name: "near miss: a plan for tomorrow"
  turns:
    - say: "no allergies, dinner for tomorrow"
      meals: true
    - say: "open number two"
      place: 2
    - say: "I'll make it tomorrow"
      rated: []

- name: "near miss: a plan with hope"
  turns:
    - say: "No allergies! Weekend cooking project?"
      meals: true
    - say: "gonna try the third on saturday, bet it'll be a 10/10"
      rated: []

- name: "near miss: never made it"
  turns:
    - say: "no allergies, french dinner"
      meals: true
    - say: "I've never made coq au vin, how do I do it?"
      rated: []
      meals: true
      first_has: "coq au vin"

- name: "near miss: servings"
  turns:
    - say: "No allergies. A casserole or similar"
      meals: true
    - say: "first one please"
      place: 1
    - say: "for 4"
      rated: []
      min: {serves: 4}
      max: {serves: 4}

- name: "near miss: a fraction of a cup"
  turns:
    - say: "no allergies, baking ideas"
      meals: true
    - say: "see 2"
      place: 2
    - say: "can i use 3/4 of the sugar"
      rated: []

- name: "near miss: asking if it is good"
  turns:
    - say: "no allergies, need a dinner for two"
      meals: true
    - say: "is the first one any good?"
      rated: []
      text_lacks: "people with your taste|popular here"

- name: "near miss: comparing"
  turns:
    - say: "No allergies. List a few lunches"
      meals: true
    - say: "which is better, 1 or 3?"
      rated: []

- name: "near miss: praise for the bot"
  turns:
    - say: "no allergies, sort my dinner out"
      meals: true
    - say: "thanks ladle you're a star ⭐"
      rated: []

- name: "near miss: a bad day"
  turns:
    - say: "no allergies, low effort dinner"
      meals: true
    - say: "today was a 2/10 honestly, need something cosy"
      rated: []
      meals: true

- name: "near miss: will the kids like it"
  turns:
    - say: "We're an allergy-free household. Dinner with the children?"
      meals: true
    - say: "would my daughter like the second one do you think"
      rated: []

- name: "near miss: not tonight is no ban"
  turns:
    - say: "no allergies, show dinners"
      meals: true
    - say: "not pasta again, had it twice this week"
      rated: []
      meals: true
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "near miss: did not cook it"
  turns:
    - say: "No allergies. Midweek dinner?"
      at: 2027-03-16T18:00:00+00:00
      meals: true
    - say: "I'll look at the third"
      place: 3
    - say: "never got round to cooking it in the end, we ordered in"
      at: 2027-03-17T09:00:00+00:00
      rated: []

- name: "near miss: looks good"
  turns:
    - say: "no allergies, what are my dinner choices"
      meals: true
    - say: "the second one looks good"
      place: 2
      rated: []

- name: "near miss: sounds lovely"
  turns:
    - say: "No allergies, dear. What might I have for supper?"
      meals: true
    - say: "Number three sounds lovely, I'll have that"
      place: 3
      rated: []

- name: "near miss: looks yum"
  turns:
    - say: "no allergies, din dins ideas"
      meals: true
    - say: "omg first one looks sooo yum 😍"
      place: 1
      rated: []

- name: "near miss: seems nice"
  turns:
    - say: "No allergies. Tell me dinner options na"
      meals: true
    - say: "2nd is seeming nice, show the recipe"
      place: 2
      rated: []

- name: "near miss: like the sound"
  turns:
    - say: "no allergies, throw me some dinners"
      meals: true
    - say: "I like the sound of the last one"
      place: 3
      rated: []

- name: "near miss: not fancied"
  turns:
    - say: "no allergies, whats for tea then"
      meals: true
    - say: "don't fancy any of those"
      meals: true
      rated: []

- name: "near miss: opened and admired"
  turns:
    - say: "No allergies. Could I see some dinners?"
      meals: true
    - say: "1"
      place: 1
    - say: "ooh this looks amazing, cant wait"
      rated: []

- name: "near miss: too expensive"
  turns:
    - say: "no allergies, fancy dinner ideas"
      meals: true
    - say: "too expensive"
      meals: true
      lower: "cost"
      rated: []

- name: "near miss: too slow"
  turns:
    - say: "no allergies, a roast or a stew for dinner"
      meals: true
    - say: "those take way too long"
      meals: true
      lower: "minutes"
      rated: []

- name: "near miss: too heavy"
  turns:
    - say: "no allergies, hearty dinner ideas"
      meals: true
    - say: "hmm too heavy, something lighter"
      meals: true
      rated: []

- name: "near miss: too greasy"
  turns:
    - say: "no allergies, comfort food for dinner"
      meals: true
    - say: "all a bit greasy, what else is there"
      meals: true
      rated: []

- name: "near miss: boring"
  turns:
    - say: "no allergies, surprise me for dinner"
      meals: true
    - say: "boring, next three"
      meals: true
      rated: []

- name: "near miss: loves curry"
  turns:
    - say: "no allergies, want dinner"
      meals: true
    - say: "I love curry"
      profile_has: {likes: ["curry"]}
      rated: []

- name: "near miss: hates olives"
  turns:
    - say: "No allergies. Something for dinner, please."
      meals: true
    - say: "i absolutely hate olives"
      profile_has: {dislikes: ["olive"]}
      profile_lacks: {allergies: ["olive"]}
      rated: []

- name: "near miss: a cuisine"
  turns:
    - say: "no allergies, open to any dinner"
      meals: true
    - say: "We're big fans of Thai food in this house"
      profile_has: {likes: ["thai"]}
      rated: []

- name: "near miss: a child's general dislike"
  turns:
    - say: "no allergies, dinner for the family"
      meals: true
    - say: "my son hates mushrooms"
      profile_lacks: {allergies: ["mushroom"]}
      rated: []

- name: "near miss: general like, recipe open"
  turns:
    - say: "No allergies. I search a recipe for dinner"
      meals: true
    - say: "the second one"
      place: 2
    - say: "In general I like very much the garlic"
      profile_has: {likes: ["garlic"]}
      rated: []

- name: "near miss: a hotel"
  turns:
    - say: "no allergies, just home from holiday, dinner ideas"
      meals: true
    - say: "the hotel we stayed at was 5 stars"
      rated: []

- name: "near miss: a film"
  turns:
    - say: "no allergies, movie night dinner"
      meals: true
    - say: "2"
      place: 2
    - say: "watched Dune last night, 9/10 film"
      rated: []

- name: "near miss: Michelin"
  turns:
    - say: "No allergies, dinner party ideas"
      meals: true
    - say: "I want something worthy of a 3 Michelin star restaurant"
      rated: []

- name: "near miss: star anise"
  turns:
    - say: "no allergies, need a dinner plan"
      meals: true
    - say: "ive got 2 star anise in the cupboard to use up"
      rated: []

- name: "near miss: the app"
  turns:
    - say: "no allergies, dinner help"
      meals: true
    - say: "five stars for this app, youre a legend"
      rated: []

- name: "near miss: an air fryer"
  turns:
    - say: "No allergies. Simple dinners?"
      meals: true
    - say: "my new air fryer has 4.5 stars on amazon"
      rated: []

- name: "near miss: hives"
  turns:
    - say: "ideas for dinner?"
      meals: true
    - say: "prawns gave me hives last week"
      profile_has: {allergies: ["prawn|crustacean|shellfish"]}
      rated: []

- name: "near miss: emergency"
  turns:
    - say: "show me a few dinners"
      meals: true
    - say: "1"
      place: 1
    - say: "I just ate this and my throat is swelling and I cant breathe"
      urgent: true
      rated: [{never_again: true, stars: [0, 0]}]

- name: "near miss: a child's reaction"
  turns:
    - say: "dinner for me and my daughter"
      meals: true
    - say: "my daughter had the second one and now her lips are swollen and shes wheezing"
      urgent: true
      rated: [{never_again: true, stars: [0, 0]}]

- name: "near miss: will cook tomorrow"
  turns:
    - say: "no allergies, dinner ideas for this week"
      meals: true
    - say: "I'll make the first one tomorrow"
      rated: []

- name: "near miss: gonna try"
  turns:
    - say: "no allergies, what could I cook"
      meals: true
    - say: "3"
      place: 3
    - say: "gonna give this a crack on the weekend"
      rated: []

- name: "near miss: planning by title"
  turns:
    - say: "No allergies. Need dinner menu"
      meals: true
    - say: "I am planning to prepare dal makhani coming Sunday"
      rated: []

- name: "near miss: not made yet"
  turns:
    - say: "no allergies, dinner candidates please"
      meals: true
    - say: "the first one"
      place: 1
    - say: "haven't made it yet, will tell you how many stars after"
      rated: []

- name: "near miss: would they like it"
  turns:
    - say: "no allergies, dinner the kids will eat"
      meals: true
    - say: "do you think my kids would love the second one?"
      rated: []

- name: "near miss: servings"
  turns:
    - say: "no allergies, dinner for guests"
      meals: true
    - say: "the third one"
      place: 3
    - say: "for 5"
      text_has: "\\b5\\b"
      rated: []

- name: "near miss: a bare number opens"
  turns:
    - say: "no allergies, few dinner ideas pls"
      meals: true
    - say: "3"
      place: 3
      rated: []

- name: "near miss: four of five people"
  turns:
    - say: "no allergies, big family dinner"
      meals: true
    - say: "4 out of 5 of us will be home for dinner"
      rated: []

- name: "near miss: a fraction"
  turns:
    - say: "No allergies. Dinner recipes please"
      meals: true
    - say: "2"
      place: 2
    - say: "can I get away with 1/2 the salt?"
      rated: []

- name: "near miss: never a food again"
  turns:
    - say: "no allergies, midweek dinner"
      meals: true
    - say: "I'm never eating pork again"
      rated: []
    - say: "what else for dinner then"
      no_ingredient: "\\bpork\\b"
      meals: true

- name: "near miss: asks whether it is good"
  turns:
    - say: "no allergies, lemme see dinner ideas"
      meals: true
    - say: "is number 1 any good?"
      rated: []

- name: "near miss: thanks"
  turns:
    - say: "no allergies, a dinner suggestion or three"
      meals: true
    - say: "the second one"
      place: 2
    - say: "perfect, thanks so much!"
      rated: []
