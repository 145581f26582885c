- name: thanks to a pal names nobody with an allergy
  turns:
    - say: dinner ideas
      text_has: any food allergies
    - say: cheers pal
      text_has: welcome
      text_lacks: reaction

- name: a short day is no food
  turns:
    - say: no allergies, dinner for fri
      meals: true
      text_lacks: with fri

- name: a short no answers the question on allergies
  turns:
    - say: yo
    - say: na
      text_has: no allergies

- name: a pause leaves the list as it was
  turns:
    - say: no allergies, dinner
    - say: hang on
      text_has: Take your time
    - say: let me ask my wife
      meals: false
      understood: true
    - say: never mind
      meals: false
    - say: "2"
      place: 2

- name: an apology does not make other talk Ladle's business
  turns:
    - say: sorry, what's the capital of Peru?
      understood: false

- name: a pause hides no allergy
  turns:
    - say: no allergies, dinner
    - say: hang on, my son is allergic to egg
      no_ingredient: $egg
      text_has: allergy or intolerance to egg

- name: never mind is an answer to a question of consequence
  turns:
    - say: I'm allergic to sesame
    - say: remove my sesame allergy
    - say: never mind
      text_has: I've kept
      profile_has: {allergies: [sesame]}

- name: cancel that takes back a link code, and nothing from before it
  turns:
    - say: I hate olives
    - say: link another device
    - say: cancel that
      text_has: no longer works
      profile_has: {dislikes: [olive]}

- name: a smile or a sign-off asks for nothing
  turns:
    - say: no allergies, dinner
    - say: 😊
      understood: true
      meals: false
    - say: ok thats enough
      understood: true
      meals: false
