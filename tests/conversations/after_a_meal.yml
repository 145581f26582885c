- name: a reaction beside praise
  turns:
    - say: no allergies, prawn dinner
    - say: "1"
    - say: loved it, but I was covered in red blotches after
      rated: [{never_again: true, stars: [0, 0]}]
      excluded_has: [crustacean]
    - say: I think it was the peas
      rated: []
      profile_has: {allergies: [pea]}
- name: a child in hospital after it
  turns:
    - say: no allergies, satay
    - say: "1"
    - say: we had it last night and my son ended up in A&E
      excluded_has: [peanut]
      text_lacks: stars
- name: an emergency after a meal also keeps its allergens out
  turns:
    - say: no allergies, satay
    - say: "1"
    - say: I made it and my lips swelled up afterwards
      urgent: true
      text_has: ^Seek care now
    - say: dinner
      no_ingredient: $peanut
      excluded_has: [peanut]
- name: an adrenaline pen after it
  turns:
    - say: no allergies, pasta
    - say: "1"
    - say: we made it and Leo needed his epipen
      rated: [{never_again: true}]
      text_has: doctor|care now
- name: never again will I eat it takes nothing back
  turns:
    - say: I don't eat lamb
    - say: never again will I eat lamb
      profile_has: {dislikes: [lamb]}
- name: a swollen face is no dislike
  turns:
    - say: I tried crab once, never again, face blew up like a balloon
      excluded_has: [crustacean]
- name: the like of a loved meal
  turns:
    - say: no allergies. I give the tarka dal five stars
    - say: something like the one I loved
      rated: []
      text_has: Going by Tarka dal
      first_has: dal|lentil
    - {say: more like the tarka dal, count: 3}
    - {say: one of my favourites, count: 1, first_has: Tarka dal}
    - {say: can I have the dal again, rated: []}
    - {say: a dal I haven't tried, text_lacks: '\d\. Tarka'}
    - {say: recommend something based on my ratings, meals: true}
- name: back stories and small talk rate nothing
  turns:
    - say: no allergies, a stew
    - say: "1"
    - {say: my day was great thanks, rated: []}
    - {say: "that was really helpful, 5 stars for you", rated: []}
    - {say: I bet my kids would love it, rated: []}
    - {say: "my grandma made the best stew when I was little, got something similar?", rated: []}
    - {say: "I made a roast chicken on Sunday and have leftovers", rated: [], text_lacks: rating}
    - {say: "I had a terrible day at work, need something comforting", meals: true}
    - {say: "I was so unhealthy over Christmas, need a salad", dial: same}
- name: a diet that was tried is not followed
  turns:
    - say: no allergies, dinner
    - say: I tried keto and hated it
      profile_lacks: {diets: [keto]}
      text_lacks: which meal
    - say: I tried tofu once and hated it
      profile_has: {dislikes: [tofu]}
      meals: true
- name: a tag is taken off
  turns:
    - say: no allergies, dinner
    - say: the first one was 4 stars but way too sweet
    - say: forget that I said too sweet
    - {say: my ratings, text_has: 4 stars, text_lacks: too sweet}
- name: faults found by eye refine the list
  turns:
    - say: no allergies, dinner
    - {say: the first one is too heavy, lower: energy_kcal, rated: []}
    - {say: the second one sounds awful, count: 3, rated: []}
- name: a request leaves the quick start
  turns:
    - say: no allergies, learn my taste
    - {say: just give me a quick dinner, rated: [], count: 3}
- name: last night's dinner is the one that was opened
  turns:
    - say: no allergies, lasagne
    - say: "1"
    - say: a salad for lunch
      at: 2027-03-02T12:00:00+00:00
    - say: last night's dinner was fantastic
      rated: [{title: lasagne, stars: [5, 5]}]
- name: a food that is also in a title is still blamed
  turns:
    - say: no allergies, breakfast
    - say: the peanut butter gave me a rash
      profile_has: {allergies: [peanut]}
- name: a dish is blamed, and so are its allergens
  turns:
    - say: no allergies, satay
    - say: the chicken satay gave me hives
      excluded_has: [peanut]
- name: a diet in the same breath as a verdict
  turns:
    - say: no allergies, dinner
    - say: "1"
    - say: loved it 5 stars im vegan now
      rated: [{stars: [5, 5]}]
      profile_has: {diets: [vegan]}
- name: a deleted recipe takes its rating with it
  turns:
    - say: "Nan's toast\nServes 1\n2 slices bread\n10 g butter\nToast the bread and butter it."
    - {say: 5 stars for nan's toast, rated: [{title: toast}]}
    - say: delete nan's toast
    - say: "yes"
    - {say: "what do you know about me?", text_lacks: rated}
