# However allergies are laid out or added to, none of their foods becomes a wish.

- name: items with notes of any length
  turns:
    - say: "Allergies:\n- egg - gives me hives\n- chicken, since last year\n- rice in any form whatsoever at all"
      meals: false
      profile_has: {allergies: [egg, chicken, rice]}

- name: each heading governs its own list
  turns:
    - say: "ALLERGIES\n- peanuts\n- celery\n\nDISLIKES\n- olives\n\nFAVOURITES\n- salmon\n- rice"
      profile_has: {allergies: [peanut, celery], dislikes: [olive], likes: [salmon, rice]}
      profile_lacks: {allergies: [olive, salmon, rice]}

- name: headings with dashes
  turns:
    - say: "Food allergies - egg, kiwi\nFavourite food - chicken"
      profile_has: {allergies: [egg, kiwi], likes: [chicken]}
      profile_lacks: {allergies: [chicken]}

- name: roman counters
  turns:
    - say: "Allergies: (i) egg (ii) milk (iii) kiwi"
      profile_has: {allergies: [egg, milk, kiwi]}
      text_lacks: may react

- name: counted in sentences
  turns:
    - say: I have three allergies. The first is egg. The second is kiwi. The third is chicken.
      profile_has: {allergies: [egg, kiwi, chicken]}
      text_lacks: may react

- name: a mild allergy asks for no mild meal
  turns:
    - say: "Allergies:\nsevere: peanuts\nmild: tomato\n- Kiwi (mild)"
      meals: false
      profile_has: {allergies: [peanut, tomato, kiwi]}

- name: dishes under the heading
  turns:
    - say: "allergies: fish pie, chicken curry, pizza"
      meals: false
      repairs: false
      profile_has: {allergies: [fish, chicken, pizza]}

- name: two foods in an item that cannot be eaten
  turns:
    - say: "Can't eat:\n1. egg\n2. chicken with rice"
      meals: false
      profile_has: {dislikes: [chicken, rice]}

- name: a request ends the list
  turns:
    - say: "Allergies:\negg\nkiwi\nchicken for dinner please"
      first_has: chicken
      profile_has: {allergies: [egg, kiwi]}
      profile_lacks: {allergies: [chicken]}

- name: a heading with nothing under it
  turns:
    - say: "Allergies: n/a\nDislikes: egg\nchicken for dinner please"
      first_has: chicken
      text_has: no allergies

- name: a nursery form
  turns:
    - say: "Child: Amelia (4)\nAllergies:\n1) egg\n2) kiwi\nLikes:\n1) pasta\n2) peas"
      text_has: Amelia has an allergy or intolerance to egg and kiwi
      profile_lacks: {allergies: [egg]}
    - say: sorry forgot one, lentils too
      text_has: Amelia may react to lentils
    - say: good news amelia passed her egg challenge at the hospital
      text_has: Shall I remove Amelia's allergy to egg

- name: a block for each child
  turns:
    - say: "Leo\nAllergies: egg, kiwi\n\nMia\nAllergies: milk"
      text_has: Leo has an allergy or intolerance to egg and kiwi; Mia has an allergy or intolerance to milk

- name: one person's denial does not make wishes of another's foods
  turns:
    - say: hi
    - say: Noah - dairy, soya. Ella - nothing
      repairs: false
      text_has: milk and soy

- name: one afterthought after another
  turns:
    - say: my son is allergic to egg
    - say: same with kiwi
      text_has: your son has an allergy or intolerance to kiwi
    - say: oh and I forgot mango
      text_has: your son has an allergy or intolerance to mango
    - say: banana is another one
      text_has: your son has an allergy or intolerance to banana

- name: an afterthought once meals are on show
  turns:
    - say: I'm allergic to egg
    - say: dinner
    - say: kiwi as well sorry
      profile_has: {allergies: [kiwi]}
      text_has: Is that right

- name: adding to a request is no afterthought
  turns:
    - say: I'm allergic to egg
    - say: dinner with chicken
    - say: and rice too
      first_has: rice
      profile_lacks: {allergies: [rice]}

- name: a food after allergies that are to no food
  turns:
    - say: I'm allergic to latex and cats if that matters
    - say: all stone fruit too
      profile_has: {allergies: [stone fruit]}

- name: wariness is no wish
  turns:
    - say: I have to be careful with sesame
      profile_has: {allergies: [sesame]}
    - say: eggs and I don't get along
      profile_has: {allergies: [egg]}
    - say: not sure about celery, waiting on a test
      profile_has: {allergies: [celery]}
    - say: I have to be careful with salt
      profile_lacks: {allergies: [salt]}

- name: an allergy test is no lab result
  turns:
    - say: my test came back, sesame negative but positive for hazelnut and birch pollen
      profile_has: {allergies: [hazelnut]}

- name: tolerated only when baked
  turns:
    - say: I'm fine with baked egg but not runny or scrambled egg
      profile_has: {allergies: [egg]}

- name: both allergies after all
  turns:
    - say: I'm allergic to peanuts
    - say: I meant pine nuts
    - say: "yes"
      profile_lacks: {allergies: [peanut]}
    - say: actually both
      profile_has: {allergies: [peanut, pine nut]}

- name: a misspelt intolerance after two allergies
  turns:
    - say: im alergic too penuts an shelfish an im lactos intollerant
      profile_has: {allergies: [peanut, crustaceans, milk]}

- name: an order that comes a clause later
  turns:
    - say: the nurse came today and said no grapefruit because of my tablets
      profile_has: {allergies: [grapefruit]}

- name: another's denial leaves my nuts whole
  turns:
    - say: I'm allergic to nuts, my son is not allergic to peanuts
      profile_has: {allergies: [peanut, tree nuts]}

- name: it was the son's, and he outgrows it
  turns:
    - say: I'm allergic to egg
    - say: actually no it's my son, not me
      text_has: (?s)your son has an allergy.*Shall I remove your allergy to egg
    - say: he's outgrown it
      text_has: Shall I remove your son's allergy to egg

- name: someone else's wife is not mine
  turns:
    - say: Tom's wife has a nut allergy and my friend's son is allergic to egg
    - say: my wife is away tonight and my son is away
    - say: dinner
      excluded_has: [peanut, egg]

- name: a pronoun means the person just named
  turns:
    - say: my husband hates olives
    - say: my mother in law is coming she's allergic to fish
      text_has: your mother-in-law has an allergy or intolerance to fish

- name: asking after allergies stores none
  turns:
    - say: my son is allergic to egg
    - say: list everyones allergies
      text_has: What I know
      profile_lacks: {allergies: [.]}
    - say: am i allergic to anything
      text_has: What I know
    - say: is that all saved?
      text_has: What I know

- name: an exception to a deletion is not what goes
  turns:
    - say: I'm allergic to fish
    - say: delete everything about me except the fish allergy
      text_lacks: Shall I remove your allergy
      profile_has: {allergies: [fish]}

- name: a clinic's letter
  turns:
    - say: "IgE mediated allergy to\n(a) cashew\n(b) sesame seed (severe)\n(c) kiwi\n\nMay continue to eat: egg, milk\n\nReview in 12 months"
      profile_has: {allergies: [cashew, sesame, kiwi]}
      profile_lacks: {allergies: [egg, milk]}
      text_lacks: 12 minutes

- name: a whole list was the daughter's
  turns:
    - say: "Allergies:\n- cashew (severe)\n- kiwi"
    - say: its for my daughter Zoe by the way not me
      text_has: Zoe has an allergy or intolerance to cashew and kiwi

- name: a list that is the son's too
  turns:
    - say: "Allergies:\n- egg\n- kiwi\nand my son too"
      text_has: your son has an allergy or intolerance to egg and kiwi

- name: a food that also cannot be eaten
  turns:
    - say: sorry and mango i also cannot
      profile_has: {allergies: [mango]}

- name: words of asking in the heading and in its items
  turns:
    - say: "intolerant to the following foods please\n- onion\n- want to stay off garlic too\n- chicken nuggets"
      profile_has: {allergies: [onion, chicken]}
      repairs: false
