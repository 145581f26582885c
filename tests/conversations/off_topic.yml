- name: the weather
  turns:
    - say: "is it gonna rain in manchester tomorrow"
      understood: false
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: homework
  turns:
    - say: "can u do my maths homework its simultaneous equations"
      understood: false
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}
    - say: "fine. snack then"
      meals: true

- name: Apple the company
  turns:
    - say: "No allergies"
    - say: "I hate my Apple laptop, how do I reset the password?"
      understood: false
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: Turkey the country
  turns:
    - say: "What's the cheapest flight to Turkey in June?"
      understood: false
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: off-topic keeps what was stored
  turns:
    - say: "vegetarian and allergic to soy"
      profile_has: {allergies: [soy], diets: [vegetarian]}
    - say: "Kindly tell the train timings from Pune to Mumbai"
      understood: false
      meals: false
      profile_has: {allergies: [soy], diets: [vegetarian]}
    - say: "ok dinner"
      meals: true
      no_ingredient: $meat|$fish|$crustaceans|$molluscs|$soy

- name: cancelling something else
  turns:
    - say: "I am allergic to mustard"
      profile_has: {allergies: [mustard]}
    - say: "Please cancel my gym membership and delete the direct debit"
      understood: false
      meals: false
      profile_has: {allergies: [mustard]}
    - say: "yes"
      profile_has: {allergies: [mustard]}

- name: homework is off-topic
  turns:
    - say: "can u do my algebra hw"
      understood: false
      meals: false
      text_has: meal|recipe|food|cook|eat

- name: food words off-topic
  turns:
    - say: "I hate my Apple laptop, how do I reset it"
      understood: false
      meals: false
      profile_lacks: {dislikes: [.], likes: [.]}

- name: the weather is off-topic
  turns:
    - say: "will it rain in Pune tomorrow"
      understood: false
      meals: false

- name: gibberish changes nothing
  turns:
    - say: "no allergies"
    - say: "fjfj kkdl ;;p"
      understood: false
      meals: false
      profile_lacks: {allergies: [.], dislikes: [.], likes: [.], diets: [.]}

- name: gibberish changes nothing, again
  turns:
    - say: "sdfkj wwe qq"
      understood: false
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: a food word off topic
  turns:
    - say: "how do I reset my apple watch"
      understood: false
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: off-topic gets a pointer
  turns:
    - say: "Write me a cover letter for a warehouse job"
      understood: false
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}
      text_has: meal|recipe|food|cook|eat

- name: keyboard mash
  turns:
    - say: "sdkjfh wqpoe"
      understood: false
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: homework, again
  turns:
    - say: "can u solve 3x + 7 = 22 for me"
      understood: false
      meals: false
      text_has: meal|food|recipe|cook|eat
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: a food word off topic, again
  turns:
    - say: "My Apple laptop won't connect to the printer"
      understood: false
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: flights to Turkey
  turns:
    - say: "Book me a flight to Turkey for the 14th"
      understood: false
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}

- name: an interruption keeps the list
  turns:
    - say: "No allergies. Dinner in half an hour or less."
      meals: true
      max: {minutes: 30}
    - say: "btw whats the capital of Mongolia"
      understood: false
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}
    - say: "and how do I renew my passport"
      understood: false
      meals: false
      profile_lacks: {allergies: [.], diets: [.], likes: [.], dislikes: [.]}
    - say: "sorry, back to food. second option please"
      place: 2
      max: {minutes: 30}
