# Model-written. Allergens in what is logged.
- name: a dish that is logged again is warned of again
  turns:
    - {say: "I'm allergic to peanuts", at: 2027-03-01T13:00:00+00:00}
    - {say: had satay for lunch, urgent: true}
    - {say: was that ok, urgent: true, text_has: allergy to peanut}
    - {say: same lunch as yesterday, at: 2027-03-02T13:00:00+00:00, logged: true, urgent: true}

- name: a dish that may hide an allergen is not passed over
  turns:
    - {say: "I'm allergic to tree nuts"}
    - {say: had a brownie, urgent: false, text_has: "couldn't check it against your allergy to tree nuts"}
    - {say: had an apple, text_lacks: allergy}
    - {say: do I have room for baklava, logged: false, text_has: goes against your allergy}
    - {say: do I have room for cake, text_has: Check what is in it first}
    - {say: had a zorblax, text_has: "couldn't check it"}

- name: a free-from food keeps its other allergens
  turns:
    - {say: "I'm allergic to milk and wheat"}
    - {say: had two slices of gluten free toast, logged: true, urgent: false}
    - {say: had a latte with oat milk, logged: true, urgent: false}
    - {say: had a dairy free yogurt, logged: true, urgent: false}
    - {say: had gluten free pizza, urgent: true, text_has: allergy to milk, text_lacks: allergy to wheat}

- name: a food may be said afterwards to have been free from it
  turns:
    - {say: "my daughter Mia is allergic to egg"}
    - {say: Mia had pancakes and juice, urgent: true}
    - {say: they were egg free, urgent: false, text_has: egg free pancakes, text_lacks: "egg free juice|you don't eat"}

- name: a meal is looked at again in the light of a medicine
  turns:
    - {say: had half a grapefruit for breakfast}
    - {say: I take simvastatin}
    - {say: "Was that alright?", text_has: A note on the grapefruit}
    - {say: do I have room for grapefruit, text_has: best left out, text_lacks: kcal}
