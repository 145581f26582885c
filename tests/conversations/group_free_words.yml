# Model-written. Loose talk in a room.
- name: too few calories are warned of in a room, and not kept
  turns:
    - {user: al, room: flat, say: "can we do 700 calories a day?", text_has: Cutting that much}
    - {user: al, room: flat, say: yeah lets do 700 calories a day, text_has: Cutting that much}
    - {user: al, say: "what are my targets?", text_has: "2,050 kcal"}

- name: whoever is excepted from being out is the one who eats
  turns:
    - {user: kim, room: flat, say: "what's for dinner?"}
    - {user: pat, room: flat, say: I'm allergic to eggs}
    - {user: kim, room: flat, say: everyone except pat is out tonight, text_has: not counting Kim, no_ingredient: $egg}

- name: a question on an ingredient is no vote
  turns:
    - {user: kim, room: flat, say: "what's for dinner?"}
    - {user: lee, room: flat, say: "the number 2 have shrimp?", text_has: shrimp, text_lacks: Lee is for}

- name: a dish for each of two meals
  turns:
    - {user: kim, room: flat, say: "soup for lunch tomorrow and tacos for dinner?", first_has: soup, text_has: also proposes tacos for dinner tomorrow}
    - {user: bo, room: flat, say: "what about dinner tomorrow?", first_has: taco}

- name: a thumb for each of two dishes
  turns:
    - {user: kim, room: flat, say: "soup or tacos?"}
    - {user: lee, room: flat, say: 👍 to tacos 👎 to soup, text_has: 'Lee is for .*taco.*rather not have soup'}

- name: a joke is taken back
  turns:
    - {user: kim, room: flat, say: "what's for dinner?"}
    - {user: pat, room: flat, say: im vegan now}
    - {user: pat, room: flat, say: jk, text_has: Undone}
    - {user: pat, room: flat, say: im not going vegan this week btw, text_lacks: can go with}

- name: an earlier meal is neither the one at hand nor a recipe to ask about
  turns:
    - {user: kim, room: flat, say: "curry?"}
    - {user: lee, room: flat, say: "had curry for lunch tbh, could we do noodles", text_has: Lee proposes noodles}
    - {user: lee, room: flat, say: "i left half my lunch so im starving, something big for dinner", text_lacks: Lunch today}

- name: the group's dinner goes into a member's own diary
  turns:
    - {user: al, room: flat, say: "how about tacos?"}
    - {user: al, room: flat, say: "let's go with 1", decided: true}
    - {user: al, say: i had the group dinner, logged_has: [taco]}
