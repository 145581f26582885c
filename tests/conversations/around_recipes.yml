- name: a closing step in the first person counts
  turns:
    - say: I'm allergic to milk
    - say: "Soup\nServes 2\n500g carrots\n500ml water\nBoil the carrots and blend.\nWe stir in 100ml cream at the end."
      meals: false
      text_has: allergy to milk

- name: a food in an afterthought counts
  turns:
    - say: "Noodles\nServes 2\n200g rice noodles\n1 tbsp tamari\nBoil the noodles and toss.\n\nThe kids love it with peanuts"
      text_has: "Allergens: .*peanut"

- name: steps in the first person are steps
  turns:
    - say: "Carrot Soup\nServes 2\n500g carrots\n500ml water\nFirst I boil the carrots.\nThen I blend them.\n#easy #vegan"
      meals: true
      text_lacks: couldn't read

- name: two recipes are not merged
  turns:
    - say: "Toast\nServes 1\n2 slices bread\n10g butter\nToast and butter it.\n\nRice\nServes 2\n150g rice\n1 onion\nBoil them."
      text_has: 2 recipes

- name: no honey for a baby
  turns:
    - say: what can I use instead of sugar for my 8 month old?
      text_has: baby
      text_lacks: g honey

- name: an allergy that is the reason for a swap is kept
  turns:
    - say: &pancakes "Pancakes\nServes 4\n200g flour\n2 eggs\n300ml milk\n1 tbsp butter\nWhisk the flour, eggs and milk. Fry in the butter."
    - say: make it dairy free, my daughter is allergic
      no_ingredient: $milk
    - say: a cheesy dinner for my daughter
      at: 2027-03-03T18:00:00+00:00
      no_ingredient: $milk

- name: an allergic toddler's stand-in
  turns:
    - say: *pancakes
    - say: what can I use instead of eggs for my allergic toddler?
    - say: breakfast ideas
      meals: true
      no_ingredient: $egg
      at: 2027-03-03T08:00:00+00:00

- name: a stand-in is not an allergen
  turns:
    - say: *pancakes
    - say: I'm allergic to eggs so use banana
      profile_lacks: {allergies: [banana]}
      text_has: bananas? instead of eggs
    - say: allergic to dairy, use soya milk instead
      profile_has: {allergies: [egg, dairy|milk]}
      profile_lacks: {allergies: [soy]}
      first_has: soy
    - say: I'm coeliac so use rice flour
      profile_lacks: {allergies: [rice]}

- name: a food that cannot be used is still an allergen
  turns:
    - say: I'm allergic to eggs and can't use sesame either
      excluded_has: [egg, sesame]

- name: an adapted recipe is not said to need no swaps
  turns:
    - say: I'm allergic to eggs
    - say: *pancakes
    - say: adapt it for me
    - say: adapt it for my allergies
      text_lacks: needs no swaps|Which foods

- name: a new allergy to a stand-in is pointed out
  turns:
    - say: *pancakes
    - say: make it dairy free
      first_has: oat milk
    - say: my son is allergic to oats
      text_has: oat milk

- name: a diet asked of one recipe gives way to another dish
  turns:
    - say: no allergies, chicken korma
    - say: "1"
    - say: make it vegetarian
      no_ingredient: $meat
    - say: a beef stew
      first_has: beef
      text_has: vegetarian

- name: what may be for an allergy does not give way
  turns:
    - say: *pancakes
    - say: make it nut free and gluten free
    - say: spaghetti with walnuts
      no_ingredient: $nuts|$gluten

- name: another meal is no swap
  turns:
    - say: *pancakes
    - say: I'd rather have chicken
      first_has: chicken
      count: 3

- name: a food that was swapped out is still known by its name
  turns:
    - say: *pancakes
    - say: I have no milk
    - say: use soy milk instead of the milk
      first_has: soy milk
    - say: keep the milk
      no_ingredient: soy
      first_has: pancake

- name: a recipe is amended while a swap is on
  turns:
    - say: *pancakes
    - say: make it vegan
    - say: the flour should be 300 g
      first_has: 300 g flour
    - say: it takes about half an hour
      max: {minutes: 30}
      first_has: pancake

- name: the recipe that is named is the one renamed
  turns:
    - say: *pancakes
    - say: "Tomato Rice\nServes 2\n150g rice\n400g chopped tomatoes\n1 onion\nFry the onion, add rice and tomatoes, and simmer."
    - say: rename pancakes to Sunday stack
    - say: show my recipes
      text_has: (?s)(?=.*Tomato Rice)(?=.*\. Sunday stack)
    - say: which of my recipes are vegan?
      text_has: Tomato Rice
      text_lacks: Sunday

- name: with no unread line, none is removed
  turns:
    - say: *pancakes
    - say: remove that line
    - say: show my recipes
      text_has: Pancakes

- name: a deletion is not said to be undone
  turns:
    - say: *pancakes
    - say: delete the pancakes
    - say: "yes"
      text_has: deleted Pancakes
    - say: undo
      text_lacks: Undone

- name: a correction reaches the steps
  turns:
    - say: "Stew\nServes 4\n500g beef\n2 tbsp blorp\n1 onion\nStew the beef and onion for an hour. Stir in the blorp."
    - say: blorp is like worcestershire sauce
      profile_lacks: {likes: [worcestershire]}
    - say: it's a paste made from peanuts
    - say: show the recipe
      text_has: Stir in the peanuts

- name: swallowing is not forgotten in the next request
  turns:
    - say: my nan has dysphagia
    - say: soft dinner please
      meals: true
      no_ingredient: $hard|cornflake
      text_has: swallowing

- name: eating normally again
  turns:
    - say: I'm on a liquid diet
      profile_has: {diets: [liquid]}
    - say: lunch
    - say: I can eat normally again
      profile_lacks: {diets: [liquid]}
      text_lacks: no allergies

- name: no wait is no answer
  turns:
    - say: dinner
    - say: no wait
      text_lacks: no allergies

- name: a dish is adapted by its full name
  turns:
    - say: adapt the lasagne al forno to be dairy free
      first_has: al forno
      no_ingredient: $milk

- name: a stand-in for plain flour
  turns:
    - say: I'm coeliac
    - say: can I use spelt instead of flour?
      text_has: (?s)Not spelt.*gluten-free

- name: asking what can be made is no swap
  turns:
    - say: What chili can I make if I'm vegan and don't want beans?
      text_lacks: Instead of|Adapted from

- name: a title that sounds like a larder
  turns:
    - say: "Cupboard Dal\nServes 4\n250 g red lentils\n1 onion\nFry the onion, add the rest and simmer."
      text_has: saved Cupboard Dal
    - say: that was awful lol. wipe all of my saved recipes
    - say: "yes"
      text_has: deleted Cupboard Dal

- name: a title that sounds like talk
  turns:
    - say: "I Hate Mondays Pasta\nServes 2\n200 g spaghetti\n3 tbsp olive oil\nBoil and toss.\nNotes: this is vegan and dairy-free."
      text_has: saved I Hate Mondays Pasta
      profile_lacks: {diets: [vegan], dislikes: [pasta]}

- name: a numbered title, and counts after the food
  turns:
    - say: "Waffles No. 7\nServes 4\nFlour, 2 cups\nEggs, 2\nMilk, 1 cup\nWhisk and cook for 4 minutes."
      first_has: Waffles No. 7
      text_lacks: couldn't read

- name: an unread line is removed later
  turns:
    - say: I'm vegan
    - say: "Commune Beans\nServes 3\n480 g butter beans\n50 g dravnok\nSimmer everything for 15 minutes."
    - say: I want the commune beans
      meals: false
    - say: remove that line
      first_has: Commune Beans

- name: a need after the method is still the person's
  turns:
    - say: "Dal\nServes 4\n250 g red lentils\n1 onion\nFry the onion, add the rest and simmer.\nThis is for my son, who is allergic to sesame"
      excluded_has: [sesame]

- name: a diet beside an amendment is kept
  turns:
    - say: *pancakes
    - say: call it Sunday stack. By the way I'm vegetarian
      profile_has: {diets: [vegetarian]}
