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
