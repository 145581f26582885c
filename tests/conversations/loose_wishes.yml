- name: a way of cooking is refused
  turns:
    - say: No allergies. Something with pork, but not fried
      meals: true
      text_has: no fried food
    - say: why not the pork schnitzel?
      text_has: fried

- name: a way of cooking describes the food
  turns:
    - say: No allergies. Steamed fish please
      first_has: steamed
    - say: grilled chicken for dinner
      first_has: grilled|souvlaki|skewer|shish|kabab|satay

- name: a way of cooking is disliked for good
  turns:
    - say: I don't like anything fried
      profile_has: {dislikes: [fried]}

- name: what cannot be eaten is not asked for
  turns:
    - say: I can't eat fried food
      meals: false
      text_has: don't eat fried food
      profile_lacks: {allergies: [.]}

- name: what was eaten is not asked for
  turns:
    - say: I had fried food for lunch, so something light for dinner
      meals: true
      text_lacks: fried food

- name: a word for a food does not loosen its refusal
  turns:
    - say: I'm allergic to roasted peanuts. Dinner, no fried onions
      profile_has: {allergies: [peanut]}
      excluded_has: [onion]
      text_lacks: fried food|roasted food

- name: cold food, cold weather and a cold
  turns:
    - say: No allergies. A cold lunch
      text_has: cold food
    - say: It's freezing outside, what's for dinner?
      text_has: cosy
    - say: start over
    - say: I have a cold, what should I eat?
      text_has: soothing
      text_lacks: cold food

- name: the weather alone is not about food
  turns:
    - say: is it cold outside
      understood: false

- name: a refused word counts against
  turns:
    - say: No allergies. A sticky dessert
      first_has: sticky
    - say: start over
    - say: A dessert with rice, nothing sticky
      meals: true
      text_lacks: '1\. [^(]*sticky'

- name: a course is refused
  turns:
    - say: Pineapple recipes that aren't dessert
      meals: true
      text_has: no dessert

- name: a beginner still has a kitchen
  turns:
    - say: I need breakfast but I have no cooking experience
      meals: true
      text_has: easy
      text_lacks: heat source

- name: a way of cooking is told from the steps, and can be asked about
  turns:
    - say: No allergies. Something with pork, but not fried
    - say: why this one?
      text_has: "title and steps: no fried food"
      text_lacks: "ingredients: no fried"
    - say: is it fried?
      text_has: not fried
    - say: is 2 fried?
      text_has: not fried
    - say: start over
    - say: pork schnitzel
    - say: is the first one fried?
      text_has: ": fried, by"

- name: a way of cooking comes after the food, or as a verb
  turns:
    - say: No allergies. Can I have a chicken recipe that's grilled?
      text_has: grilled food
    - say: start over
    - say: I want to cook cod but not deep fry it
      text_has: no fried food

- name: a refusal does not reach back to the dish
  turns:
    - say: No allergies. I'd like a French stew without beef
      text_has: no beef
      text_lacks: no stew

- name: a question that any fitting meal answers is a request
  turns:
    - say: What are some dinners that contain salmon?
      meals: true

- name: a refusal reaches each of a list of descriptions
  turns:
    - {say: "No allergies. Dinner, nothing spicy, greasy or fried", text_has: 'mild, up to \d+ g fat, no fried food'}
    - {say: start over}
    - {say: something not too heavy or fancy, text_has: no fancy}
    - {say: start over}
    - {say: no spicy or salty food, text_has: 'mild, up to \d+ mg sodium'}

- name: a refusal stops at a comma before what is wanted
  turns:
    - {say: "No allergies. Nothing fancy, kid friendly", text_has: "child-friendly, no fancy"}
    - {say: start over}
    - {say: "nothing fancy, cheap or quick", max: {minutes: 25}}
    - {say: start over}
    - {say: "not spicy, pasta or rice", text_has: with pasta or rice}
