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
    - say: something else
      text_has: (?s)soft.*swallowing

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

- name: a heading governs the lines under it
  turns:
    - say: "my son can't have:\nmilk\neggs"
      excluded_has: [milk, egg]
    - say: "Foods to avoid:\n- peanuts\n- sesame"
      excluded_has: [peanut, sesame]
      text_lacks: no allergies
    - say: "I don't like\ncurry\nmushrooms\nolives"
      profile_has: {dislikes: [mushroom, olive]}

- name: a household's allergies, a line each
  turns:
    - say: "Allergies in our house:\nTom - peanuts\nElla - eggs and milk\nMe - shellfish"
      excluded_has: [peanut, egg, milk, crustacean]
      profile_lacks: {allergies: [egg, peanut]}

- name: allergies with remarks
  turns:
    - say: "Allergies:\nPeanuts - severe\nEggs - mild"
      profile_has: {allergies: [peanut, egg]}

- name: the allergen is the food that goes out
  turns:
    - say: *pancakes
    - say: swap the eggs for banana, my daughter is allergic
      excluded_has: [egg]
      excluded_lacks: [banana]
      profile_lacks: {allergies: [egg]}
    - say: can I use oat milk? I'm intolerant
      excluded_lacks: [oat]
      first_has: oat milk

- name: an allergy as the reason for a stand-in
  turns:
    - say: I need a substitute for peanut butter because of my daughter's allergy
      excluded_has: [peanut]

- name: asking for allergens states none
  turns:
    - say: *pancakes
    - say: I love butter
    - say: what allergens are in it?
      profile_lacks: {allergies: [butter]}
      text_has: egg

- name: a forgotten line is added
  turns:
    - say: *pancakes
    - say: it also has 50g ground almonds
      text_has: tree nuts
    - say: the milk is actually oat milk
    - say: start over
    - say: show my pancakes
      first_has: oat milk

- name: naming a version saves it
  turns:
    - say: *pancakes
    - say: make it vegan
    - say: call it vegan pancakes
      first_has: Vegan pancakes
      no_ingredient: $egg|$milk

- name: all but one are deleted
  turns:
    - say: *pancakes
    - say: "Chicken curry\nServes 4\n500g chicken breast\n1 onion\nFry, and simmer."
    - say: delete all my recipes except the curry
    - say: "yes"
      text_has: deleted Pancakes
    - say: show my recipes
      text_has: Chicken curry
    - say: delete 1
      text_has: Shall I delete Chicken curry

- name: a serving suggestion is dropped
  turns:
    - say: I'm coeliac
    - say: "Stew\nServes 4\n500g beef\n1 onion\n3 carrots\n400ml water\nStew everything for an hour. Serve with crusty bread."
    - say: adapt it for me
      first_has: Stew
      text_lacks: Serve with
    - say: remove the onion
      no_ingredient: onion|shallot
      first_has: Stew

- name: a change of mind about a diet
  turns:
    - say: no allergies, chicken korma
    - say: "1"
    - say: make it vegetarian
    - say: actually use lamb instead of the chicken
      first_has: lamb

- name: a recipe copied from a chat app
  turns:
    - say: "[12/03/2026, 18:42] Mum: Banana loaf\nServings: 8 Calories: 300kcal\n3 bananas\n250g flour\n2 eggs\n[12/03/2026, 18:44] Mum: Mash, mix and bake 1 hr."
      first_has: ^Banana loaf
      text_has: Serves 8

- name: a headnote is its author's
  turns:
    - say: "Vegan Mac\nI've been vegan for 6 years.\nServes 4\nIngredients\n300g macaroni\n100g cashews\nInstructions\nBlend and stir through."
      profile_lacks: {diets: [vegan]}

- name: what cannot be found is no allergen
  turns:
    - say: dinner
    - say: I can't find coriander anywhere
      profile_lacks: {allergies: [coriander]}
      count: 3
    - say: vegetarian instead
      profile_lacks: {diets: [vegetarian]}
      no_ingredient: $meat

- name: swallowing in other words
  turns:
    - say: easy to swallow meals for an elderly person
      text_has: speech and language
      meals: false

- name: a diagnosis explains the stand-in that is wanted
  turns:
    - say: alternative to soy sauce for a coeliac?
      text_has: tamari
      excluded_lacks: [soy]
