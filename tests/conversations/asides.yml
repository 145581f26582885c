- name: questions on Ladle itself
  turns:
    - say: are you a real person
      text_has: a program
    - say: is this private? who can see what i tell you
      text_has: only its operator
    - say: ur useless
      text_has: Tell me what was wrong

- name: back to the list, and to the one before
  turns:
    - say: an Italian dinner
    - say: "2"
    - say: back
      count: 3
      text_has: Italian
    - say: cheaper
    - say: go back to the ones before
      count: 3
      text_lacks: cheaper than

- name: a diet that has widened says how to end it
  turns:
    - say: I'm vegetarian
    - say: I eat fish now
      text_has: forget vegetarian
    - say: i've given up on the veggie thing
      profile_lacks: {diets: [.], dislikes: [.]}

- name: a guest's wider diet is no wish, and two people are forgotten at once
  turns:
    - say: Priya is vegetarian and Tom hates olives
    - say: Priya says she eats fish now
      repairs: false
    - say: forget about Priya and Tom
      text_has: (?s)removed Priya's vegetarian.*removed Tom's dislike

- name: his verdict on the next day
  turns:
    - say: my dad hates olives, what shall I cook for dinner
    - say: "1"
    - say: he loved it
      at: 2027-03-02T12:00:00+00:00
      rated: [{who: father, stars: [4, 5]}]

- name: numbers that are no limits
  turns:
    - say: give me 3 iron rich dinners
      meals: true
      text_lacks: up to 3 mg
    - say: i had my gallbladder out in 2019 so nothing greasy
      text_lacks: 2,019

- name: a critique that nothing meets does not block the next request
  turns:
    - say: a dinner with no chilli
    - say: milder
      meals: false
    - say: i dont have an oven
      meals: true

- name: a late wife is not at the table
  turns:
    - say: My late wife hated onions. What shall I have for supper?
      text_lacks: your wife
