- name: each item of a list shares its last word
  turns:
    - {say: No allergies}
    - {say: "gluten and dairy free dinner", text_has: 'gluten-free, dairy-free'}
    - {say: start over}
    - {say: "wheat, egg and dairy free dinner", text_has: 'dairy-free, no wheat or egg'}

- name: each item of a list shares its level
  turns:
    - {say: No allergies}
    - {say: "low fat and salt dinner", text_has: 'up to \d+ g fat, up to \d+ mg sodium'}
    - {say: start over}
    - {say: "dinner low in salt and sugar", text_has: 'up to \d+ mg sodium, up to \d+ g sugars'}
    - {say: start over}
    - {say: "dinner that isn't high in salt or sugar", text_has: 'up to \d+ mg sodium, up to \d+ g sugars'}
    - {say: start over}
    - {say: "fat free dinner", text_has: 'up to \d+ g fat'}

- name: a food that is wanted beside a diet stays wanted
  turns:
    - {say: No allergies}
    - {say: "chicken and dairy free", text_has: 'with chicken, dairy-free'}
    - {say: start over}
    - {say: "dinner with egg and gluten free", text_has: 'with egg'}

- name: an exception refuses a quality, unless it is a proviso
  turns:
    - {say: No allergies}
    - {say: "anything but spicy or greasy", text_has: 'mild, up to \d+ g fat'}
    - {say: start over}
    - {say: "dinner, anything is fine except it must be cheap", text_has: 'dinner, up to \$'}

- name: a refusal reaches things of different kinds
  turns:
    - {say: No allergies}
    - {say: "no fish or spicy food", text_has: 'mild, no fish'}
    - {say: start over}
    - {say: "no spicy food, fish or eggs", text_has: 'mild, no fish or eggs'}
    - {say: start over}
    - {say: "dinner, no fish, soup or salad", text_has: 'no fish, soup or salad'}
    - {say: start over}
    - {say: "sick of pasta and soup", text_has: 'no pasta or soup'}
    - {say: start over}
    - {say: "nothing fancy or complicated", text_has: 'easy, no fancy'}

- name: a refusal does not reach what is offered in its place
  turns:
    - {say: No allergies}
    - {say: "no fish, soup or salad please", text_has: 'soup or salad, no fish'}
    - {say: start over}
    - {say: "not sure chicken or something spicy", text_has: 'with chicken, spicy'}

- name: what cannot be exceeded is a ceiling
  turns:
    - {say: No allergies}
    - {say: "dinner, I can't have more than 500mg sodium", text_has: 'up to 500 mg sodium'}
    - {say: start over}
    - {say: "I can't spend more than 20 minutes", text_has: 'up to 20 minutes'}
    - {say: start over}
    - {say: "I can't afford more than $3", text_has: 'up to \$3'}
    - {say: start over}
    - {say: "I can't decide something under 500 calories", text_has: 'up to 500 kcal'}
    - {say: start over}
    - {say: "not hungry under 400 calories", text_has: 'up to 400 kcal'}

- name: a critique refuses a mood or a cuisine
  turns:
    - {say: No allergies. Dinner}
    - {say: too heavy and creamy, text_has: no creamy}
    - {say: not so fancy, text_has: no .*fancy}
    - {say: less indian, text_has: no .*Indian}

- name: asking for more of a food is no answer to the question about allergies
  turns:
    - {say: "dinner?", text_has: allergies}
    - {say: more fish, text_has: "Dinner, with fish"}

- name: every diet of a list is kept
  turns:
    - {say: "I'm gluten and dairy free", text_has: gluten-free and dairy-free}
    - {say: "I don't like spicy or greasy food", text_has: 'spicy food.*up to \d+ g fat'}

- name: a count of dinners is no quota of their first diet
  turns:
    - {say: No allergies}
    - {say: plan 3 gluten and dairy free dinners, text_has: "gluten-free, dairy-free"}

- name: being free of a food lasts, beside a diet too
  turns:
    - {say: "I'm vegan, nut free and sesame free", at: 2027-03-01T12:00:00+00:00}
    - {say: dinner, at: 2027-03-04T18:00:00+00:00, text_has: "vegan, no nut or sesame"}

- name: the first of the foods that meals are to be free of is not asked for
  turns:
    - {say: No allergies. I need wheat- and soy-free dinners, text_has: no wheat or soy, meals: true}
    - {say: start over}
    - {say: "I want egg, nut and sesame free lunches", text_has: "no egg, nut or sesame"}

- name: a word that two things share
  turns:
    - {say: No allergies. No red or processed meat, text_has: no red meat or processed meat}
    - {say: spicy is a no for me, text_has: mild}
    - {say: I have high blood pressure and cholesterol, profile_has: {conditions: [blood pressure, cholesterol]}}
