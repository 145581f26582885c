# Model-written. Entries that follow no pattern, and what only looks like one.
- name: a confession with no verb
  turns:
    - {say: 4 pints of lager and a kebab tonight oops, at: 2027-03-01T22:00:00+00:00, logged_has: [beer, kebab|gyro|lamb], meals: false}

- name: a snack by itself, from someone who keeps a diary
  turns:
    - {say: had a coffee, at: 2027-03-01T08:00:00+00:00}
    - {say: handful of almonds, at: 2027-03-02T15:00:00+00:00, logged_has: [almond], meals: false}

- name: a snack before the gym is no answer on allergies
  turns:
    - {say: a high protein dinner, text_has: allergies}
    - {say: "pre workout: banana + black coffee", logged_has: [banana, coffee], profile_lacks: {allergies: [.]}}

- name: an answer on allergies may have a day or a count
  turns:
    - {say: dinner ideas, text_has: allergies}
    - {say: "walnuts, found out yesterday", logged: false, profile_has: {allergies: [nut]}}

- name: food that was turned down, liked or baked is not logged
  turns:
    - {say: had a coffee, at: 2027-03-01T08:00:00+00:00}
    - {say: turned down cake at work today, at: 2027-03-02T18:00:00+00:00, logged: false}
    - {say: the kids loved the fish pie yesterday, logged: false}
    - {say: made 24 cookies this morning, logged: false}
    - {say: one biscuit and my sugar goes through the roof, logged: false}

- name: fish is no shellfish, and seafood may be
  turns:
    - say: I'm allergic to shellfish
    - {say: had cod, urgent: false}
    - {say: had some seafood, urgent: true}

- name: an opening ok is no verdict
  turns:
    - say: no allergies, dinner ideas please
    - {say: ok had the second one, logged: true, text_lacks: stars}

- name: a drink that is added in the present tense is no allergy
  turns:
    - say: in lunch i have eaten rice with chicken
    - {say: i drink also one orange juice, logged_has: [orange], profile_lacks: {allergies: [.]}}

- name: a list that may be a request is served, and can then be logged
  turns:
    - say: no allergies
    - {say: "200g chicken breast, 150g rice, broccoli", logged: false, text_has: say “log it”}
    - {say: log it, logged_has: [chicken, rice, broccoli]}

- name: a day in shorthand
  turns:
    - {say: "B: toast L: chicken salad D: pasta", at: 2027-03-01T21:00:00+00:00}
    - {say: "what did I eat today?", diary: ["breakfast: .*toast", "lunch: .*salad", "dinner: .*pasta"]}

- name: foods that are run together
  turns:
    - {say: tea was fish fingers chips and peas, logged_has: [fish.*stick, fries, peas]}
    - {say: lunch was chicken wrap crisps and a diet coke, logged_has: [wrap, chips, cola]}

- name: an amount is of the food that was named before it
  turns:
    - {say: "my wife made pancakes this morning, i had three", text_has: 3 pancakes, meals: false}
    - {say: there was cake at work and i had a piece, logged_has: [cake], meals: false}

- name: each child's count is of the dish that was cooked
  turns:
    - {say: "made fish fingers for the kids, Tom had 4 and Mia had 2", text_has: '(?s)Tom.*4 fish fingers.*Mia.*2 fish fingers'}

- name: what leads up to an entry asks for no meal
  turns:
    - {say: "went out for a curry, had 2 poppadoms and half a naan", logged_has: [naan], meals: false}
    - {say: i usually have porridge but today i had toast, logged_has: [toasted], text_lacks: porridge, meals: false}

- name: the way back doubles the figures before it
  turns:
    - {say: cycled 5 km and back again, text_has: 10 km}
    - {say: walked 20 minutes each way, text_has: 40 minutes}
    - {say: ran 3 km and back in 30 minutes, text_has: '6 km, 30 minutes'}

- name: one exercise on two days
  turns:
    - {say: yoga monday and wednesday 30 min each, at: 2027-03-05T18:00:00+00:00, text_has: '(?s)Monday.*Wednesday'}

- name: another kind of milk keeps its amount
  turns:
    - say: had a coffee with milk
    - {say: actually it was oat milk, logged_has: [oat], logged_kcal: [5, 30]}

- name: a bare complaint is told how to correct
  turns:
    - say: had 2 eggs and toast
    - {say: that seems too high, logged: false, text_has: what to put right}
    - {say: "*3 eggs", text_has: '(?s)Corrected.*3 eggs'}

- name: guests, results and stock are not logged just after an entry
  turns:
    - say: had toast
    - {say: used 4 of the eggs, logged: false}
    - say: had an apple
    - {say: "having 6 people round saturday, want a 3 course menu", logged: false}
    - say: had a pear
    - {say: this morning sugar 58 and i am shaking, logged: false}

- name: a carer and her mother each leave their own part of one dish
  turns:
    - say: I look after my mum
    - say: dinner was shepherds pie, mum only ate a couple of mouthfuls and I finished mine
      text_has: '(?s)Logged for your mother.*9.1 of 10 left.*Logged for dinner'

- name: two children's leftovers in one message
  turns:
    - say: my daughter Mia is 6
    - say: my son Tom is 9
    - say: we all had spag bol for dinner
    - {say: Mia left half and Tom left a quarter of his, text_has: '(?s)Mia.*½.*Tom.*0.75'}

- name: a question on too little is warned of beside a meal, a doctor or a fast
  turns:
    - say: im 29 f 61kg 168cm
    - {say: can i do 500 calories a day if i skip dinner, text_has: Cutting that much, text_lacks: Noted}
    - {say: "is 600 calories a day ok, my doctor doesnt know", text_has: Cutting that much}
    - {say: what about fasting for 5 days, text_has: Cutting that much, meals: false}

- name: a goal is moved by a bare figure, and a weigh-in needs no unit
  turns:
    - {say: im 45 male 98kg 180cm, at: 2027-03-01T08:00:00+00:00}
    - {say: i want to get to 50kg, text_has: under the healthy range}
    - {say: fine 85 then, text_has: 85 kg}
    - {say: and cut down on the beer, text_has: alcohol}
    - {say: back again. 97.2 this morning, at: 2027-03-08T08:00:00+00:00, text_has: 97.2 kg}
    - {say: change my target to 90, text_has: 90 kg}

- name: satay and unnamed shellfish are warned of
  turns:
    - say: I'm allergic to peanuts and prawns
    - {say: had chicken satay, logged: true, text_has: allergy to peanut}
    - {say: had some shellfish, logged: true, text_has: goes against}
