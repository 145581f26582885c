- name: "a full quick start"
  turns:
    - say: "no allergies. learn my taste"
      meals: true
      rated: []
    - say: "five stars"
      rated: [{stars: [5, 5]}]
      meals: true
    - say: "no"
      rated: [{stars: [1, 2.5]}]
      meals: true
    - say: "skip"
      rated: []
      meals: true
    - say: "yes"
      rated: [{stars: [4, 5]}]
      meals: true
    - say: "3 stars"
      rated: [{stars: [3, 3]}]

- name: "a quick start in bare numbers"
  turns:
    - say: "I have no allergies, by the way"
      rated: []
    - say: "quiz me"
      meals: true
      rated: []
    - say: "5"
      rated: [{stars: [5, 5]}]
      meals: true
    - say: "1"
      rated: [{stars: [1, 1]}]
      meals: true
    - say: "3"
      rated: [{stars: [3, 3]}]
      meals: true

- name: "stopping the quick start"
  turns:
    - say: "no allergies, can u ask me some questions to figure out what i like"
      meals: true
      rated: []
    - say: "love it"
      rated: [{stars: [4.5, 5]}]
      meals: true
    - say: "stop"
      rated: []
    - say: "right, dinner please"
      meals: true
      rated: []
      text_lacks: "people with your taste|popular here"

- name: "never had any of them"
  turns:
    - say: "No allergies. I'd like to take the taste quiz."
      meals: true
      rated: []
    - say: "Never had it"
      rated: []
      meals: true
    - say: "I haven't tried that one either"
      rated: []
      meals: true
    - say: "No idea what that is, pass"
      rated: []
      meals: true
    - say: "Oh yes, I like that"
      rated: [{stars: [4, 5]}]
      meals: true

- name: "a quick start in slang"
  turns:
    - say: "no allergies fam, whats for dinner"
      meals: true
    - say: "nah get to know my taste first"
      meals: true
      rated: []
    - say: "hell yeah"
      rated: [{stars: [4, 5]}]
      meals: true
    - say: "ew gross"
      rated: [{stars: [1, 2.5]}]
      meals: true
      profile_lacks: {allergies: ["."], diets: ["."]}
    - say: "mid"
      rated: [{stars: [2, 3.5]}]
      meals: true
    - say: "im done with this quiz"
      rated: []

- name: "a quick start in emoji"
  turns:
    - say: "no allergies ✌️ do the taste test thing"
      meals: true
      rated: []
    - say: "👍"
      rated: [{stars: [4, 5]}]
      meals: true
    - say: "👎"
      rated: [{stars: [1, 2.5]}]
      meals: true
    - say: "⭐⭐⭐⭐"
      rated: [{stars: [4, 4]}]
      meals: true

- name: "a quick start keeps to a diet"
  turns:
    - say: "I'm vegetarian with no allergies"
      profile_has: {diets: ["vegetarian"]}
    - say: "Please find out my food preferences with a quick quiz"
      meals: true
      rated: []
      no_ingredient: "$meat"
    - say: "It is okay okay"
      rated: [{stars: [2.5, 3.5]}]
      meals: true
      no_ingredient: "$meat"
    - say: "Not my cup of tea"
      rated: [{stars: [1, 2.5]}]
      meals: true
      no_ingredient: "$meat"
    - say: "Enough questions for now, thanks"
      rated: []

- name: "an allergy in the middle of the quick start"
  turns:
    - say: "help me teach you my tastes"
      meals: true
      rated: []
    - say: "9/10"
      rated: [{stars: [4.5, 4.5]}]
      meals: true
    - say: "wait, i should say im allergic to shellfish"
      rated: []
      profile_has: {allergies: ["shellfish|crustacean|mollus"]}

- name: "a request ends the quick start"
  turns:
    - say: "No allergies. Start the quick start"
      meals: true
      rated: []
    - say: "nope, not for me"
      rated: [{stars: [1, 2.5]}]
      meals: true
    - say: "actually just find me a breakfast under 15 minutes"
      rated: []
      meals: true
      max: {minutes: 15}

- name: "quick start: all five by stars"
  turns:
    - say: "no allergies. learn my taste"
      meals: true
    - say: "5 stars"
      meals: true
      rated: [{stars: [5, 5]}]
    - say: "2 stars"
      meals: true
      rated: [{stars: [2, 2]}]
    - say: "4 stars"
      meals: true
      rated: [{stars: [4, 4]}]
    - say: "3 stars"
      meals: true
      rated: [{stars: [3, 3]}]
    - say: "1 star"
      rated: [{stars: [1, 1]}]

- name: "quick start: yes and no"
  turns:
    - say: "no allergies, dinner ideas to start"
      meals: true
    - say: "learn my taste"
      meals: true
    - say: "yes"
      meals: true
      rated: [{stars: [3.5, 5]}]
    - say: "no"
      meals: true
      profile_lacks: {allergies: ["."], diets: ["."]}
      rated: [{stars: [1, 2.5]}]

- name: "quick start: bare digits"
  turns:
    - say: "No allergies for me"
    - say: "can you learn what I like?"
      meals: true
    - say: "3"
      meals: true
      rated: [{stars: [3, 3]}]
    - say: "1"
      meals: true
      rated: [{stars: [1, 1]}]
    - say: "5"
      meals: true
      rated: [{stars: [5, 5]}]

- name: "quick start: words"
  turns:
    - say: "no allergies, some dinners pls"
      meals: true
    - say: "quiz me on my taste"
      meals: true
    - say: "ooh love that"
      meals: true
      rated: [{stars: [4.5, 5]}]
    - say: "yuck"
      meals: true
      rated: [{stars: [1, 2.5]}]
    - say: "its alright i suppose"
      meals: true
      rated: [{stars: [2.5, 3.5]}]

- name: "quick start: skip"
  turns:
    - say: "i dont have any allergies"
    - say: "get to know my taste"
      meals: true
    - say: "skip"
      meals: true
      rated: []
    - say: "four"
      meals: true
      rated: [{stars: [4, 4]}]

- name: "quick start: stop"
  turns:
    - say: "No allergies. Dinner suggestions, cheers."
      meals: true
    - say: "Please learn my tastes"
      meals: true
    - say: "yep"
      meals: true
      rated: [{stars: [3.5, 5]}]
    - say: "stop"
      rated: []
    - say: "lunch ideas now"
      meals: true
      rated: []

- name: "quick start: never tried"
  turns:
    - say: "Allergies none"
    - say: "Ask me about some dishes so you know my taste"
      meals: true
    - say: "never had it, next"
      meals: true
      rated: []
    - say: "dunno, pass"
      meals: true
      rated: []
    - say: "nope"
      meals: true
      rated: [{stars: [1, 2.5]}]

- name: "quick start: emoji"
  turns:
    - say: "no allergies 👌"
    - say: "learn my taste pls 😋"
      meals: true
    - say: "👍"
      meals: true
      rated: [{stars: [3.5, 5]}]
    - say: "👎"
      meals: true
      rated: [{stars: [1, 2.5]}]

- name: "quick start: out of ten"
  turns:
    - say: "Hello, I am not allergic"
    - say: "I want that you learn my taste"
      meals: true
    - say: "8 out of 10"
      meals: true
      rated: [{stars: [4, 4]}]
    - say: "2/10"
      meals: true
      rated: [{stars: [1, 1]}]

- name: "quick start: keeps to a diet"
  turns:
    - say: "No allergies, but I'm vegetarian"
    - say: "let's do the taste quick start"
      no_ingredient: "$meat"
      meals: true
    - say: "yes please"
      meals: true
      no_ingredient: "$meat"
      rated: [{stars: [3.5, 5]}]
    - say: "skip this one"
      meals: true
      no_ingredient: "$meat"
      rated: []

- name: "quick start: keeps to an allergy"
  turns:
    - say: "I'm allergic to eggs"
    - say: "lern my taste"
      no_ingredient: "\\beggs?\\b"
      meals: true
    - say: "nah"
      meals: true
      no_ingredient: "\\beggs?\\b"
      rated: [{stars: [1, 2.5]}]
    - say: "yeah i like that"
      meals: true
      no_ingredient: "\\beggs?\\b"
      rated: [{stars: [3.5, 5]}]

- name: "quick start: enough"
  turns:
    - say: "no allergies to report"
    - say: "figure out my taste for me"
      meals: true
    - say: "that's enough questions, thanks"
      rated: []

- name: "quick start: dislike is no allergy"
  turns:
    - say: "No allergies at my end"
    - say: "Kindly learn my taste preferences"
      meals: true
    - say: "can't stand it"
      meals: true
      profile_lacks: {allergies: ["."], diets: ["."]}
      rated: [{stars: [1, 2.5]}]
    - say: "one of my all time favourites"
      meals: true
      rated: [{stars: [4.5, 5]}]

- name: "quick start: all skipped"
  turns:
    - say: "No allergies, and could you learn my taste first?"
      meals: true
    - say: "skip it"
      meals: true
      rated: []
    - say: "next"
      meals: true
      rated: []
    - say: "pass"
      meals: true
      rated: []
    - say: "not sure, skip"
      meals: true
      rated: []
    - say: "skip that too"
      rated: []

- name: the quick start survives nonsense and undo
  turns:
    - say: no allergies, learn my taste
    - {say: so-so, rated: [{stars: [3, 3]}], text_has: 2 of 5}
    - {say: blah blah, understood: false}
    - {say: undo, text_has: 1 of 5}
    - {say: never had it, rated: [], text_has: 2 of 5}
    - {say: stop, count: 3}
