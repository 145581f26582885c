# Model-written. Asking about what was logged, and putting it right later.
- name: a meal is sized up against the day
  turns:
    - {say: had a big mac and large fries for lunch, at: 2027-03-01T13:00:00+00:00}
    - {say: how bad was that, text_has: "% of a day's need. The largest part is the big mac"}
    - {say: how many calories in the fries, text_has: "^Fries: energy"}
    - {say: do i have room for pizza tonight, logged: false, meals: false, text_has: pizza would be about}
    - {say: hows my day going, diary: [big mac, fries]}
    - {say: ugh i feel guilty, text_has: no need to make up for it}

- name: nothing is sized up for someone who is shown no figures
  turns:
    - {say: I have anorexia, at: 2027-03-01T13:00:00+00:00}
    - {say: had a sandwich for lunch}
    - {say: was that too much, text_lacks: 'kcal|%'}
    - {say: do i have room for ice cream, text_lacks: kcal}

- name: a recipe on show is still what is asked about
  turns:
    - {say: had toast for breakfast, at: 2027-03-01T13:00:00+00:00}
    - {say: "no allergies, a quick dinner", meals: true}
    - {say: show me the first}
    - {say: is that healthy, text_lacks: "a day's need"}
    - {say: add mushrooms, logged: false}

- name: what was forgotten joins the meal
  turns:
    - {say: had 2 eggs and toast for breakfast, at: 2027-03-01T08:00:00+00:00}
    - {say: there was butter on the toast, logged_has: [butter], logged_kcal: [30, 90]}
    - {say: forgot the coffee, logged_has: [coffee]}
    - {say: double that, text_has: Corrected}
    - {say: add milk to my shopping list, logged: false}

- name: an entry is put right by its name, after other talk
  turns:
    - {say: lunch was a chicken sandwich and a coke, at: 2027-03-01T13:00:00+00:00}
    - {say: thanks}
    - {say: actually i had two sandwiches}
    - {say: thanks}
    - {say: it was a diet coke}
    - {say: show my diary, diary: [2 × chicken sandwich, diet coke]}
    - {say: the sandwich was tuna not chicken, logged_has: [tuna.*sandwich]}

- name: the foods that were asked for are logged at their meal
  turns:
    - {say: had a chinese last night, at: 2027-03-02T09:00:00+00:00, logged: false, text_has: What did you have}
    - {say: chow mein and spring rolls, logged: true, text_has: for dinner yesterday}

- name: a meal's name may lead up to its foods
  turns:
    - {say: had a late breakfast of eggs on toast, at: 2027-03-01T14:00:00+00:00, text_has: for breakfast}
    - {say: had lunch - it was quiche and salad, logged_has: [quiche], rated: [], meals: false}

- name: a second thought is not always a correction
  turns:
    - {say: had a ham sandwich and an apple for lunch, at: 2027-03-01T13:00:00+00:00}
    - {say: actually an apple crumble would be nice, logged: false}

- name: a follow-up is of the day or of the meal, whichever was last spoken of
  turns:
    - {say: had porridge for breakfast, at: 2027-03-01T13:00:00+00:00}
    - {say: had 3 coffees and a banana}
    - {say: whats that in calories, text_has: "^Coffees and banana: energy"}
    - {say: how am I doing on calories}
    - {say: what about fibre, text_has: "^- Fibre"}
    - {say: get rid of one of the coffees, text_has: 2 coffees}

- name: chat beside an entry asks for no meal, and a question does
  turns:
    - {say: "we ordered indian, i had a korma and rice", at: 2027-03-01T13:00:00+00:00, logged: true, meals: false}
    - {say: had toast and i think an egg, logged_has: [egg], profile_lacks: {allergies: [.]}}
    - {say: had pasta for lunch what should i have for dinner, logged_has: [pasta], meals: true}

- name: a day on a line of its own heads the meals below it
  turns:
    - {say: "yesterday\nb: eggs\nl: pasta", at: 2027-03-02T13:00:00+00:00, text_has: for lunch yesterday}

- name: a bare food goes on with whoever was being talked of
  turns:
    - {say: mum had porridge and tea, at: 2027-03-01T08:00:00+00:00}
    - {say: she refused her toast, text_lacks: taken the}
    - {say: just a yoghurt in the end, text_has: for your mother}
    - {say: I had a coffee, text_lacks: mother}

- name: what the table had last night is a reason for other meals
  turns:
    - {say: "no allergies, dinner ideas", at: 2027-03-02T17:00:00+00:00}
    - {say: we had chicken last night, logged: false, meals: true, no_ingredient: chicken}
