- name: veganise pasted pancakes
  turns:
    - say: &saturday-pancakes |-
        Saturday Pancakes
        Serves 4

        Ingredients
        200 g plain flour
        2 tsp baking powder
        1 tbsp sugar
        2 eggs
        300 ml milk
        30 g butter, melted

        Method
        1. Whisk the flour, baking powder and sugar.
        2. Beat in the eggs, milk and butter to make a batter.
        3. Fry ladlefuls in a hot pan for 2 minutes a side.
      text_has: Saturday Pancakes
    - say: can u veganise that
      meals: true
      no_ingredient: $egg|$milk
      first_has: pancake

- name: plant-based version of a soup
  turns:
    - say: &allotment-leek-soup |-
        Allotment Leek Soup
        Serves 4
        3 leeks, sliced
        400 g potatoes, diced
        30 g butter
        900 ml vegetable stock
        100 ml double cream
        Soften the leeks in the butter.
        Add the potatoes and stock and simmer for 20 minutes.
        Blend and stir in the cream.
      text_has: Leek Soup
    - say: Lovely. What would a fully plant-based version of this look like?
      meals: true
      no_ingredient: $milk
      first_has: leek

- name: meat sauce turned veggie
  turns:
    - say: &monday-bolognese |-
        Monday Bolognese
        Serves 4
        500 g beef mince
        1 onion, chopped
        2 cloves garlic
        1 tbsp olive oil
        150 ml red wine
        400 g chopped tomatoes
        300 g spaghetti
        40 g parmesan

        Fry the onion and garlic in the oil, then brown the beef.
        Add the wine and tomatoes and simmer for 30 minutes.
        Boil the spaghetti, toss with the sauce and top with the parmesan.
      text_has: Monday Bolognese
    - say: turn it into a veggie one pls
      meals: true
      no_ingredient: $meat
      first_has: tomato

- name: gluten taken out of macaroni by abbreviation
  turns:
    - say: &snow-day-macaroni |-
        Snow Day Macaroni
        Serves 4
        Ingredients
        300 g macaroni
        40 g butter
        40 g plain flour
        500 ml milk
        150 g cheddar, grated
        Method
        Boil the macaroni for 9 minutes.
        Melt the butter, stir in the flour and whisk in the milk to make a sauce.
        Add the cheddar and the macaroni.
      text_has: Day Macaroni
    - say: GF version?
      meals: true
      no_ingredient: $gluten
      first_has: cheddar

- name: dairy-free curry with a typo
  turns:
    - say: &rinas-creamy-curry |-
        Rina's Creamy Curry
        Serves 4
        Ingredients
        500 g chicken breast, diced
        1 onion
        2 tbsp vegetable oil
        2 tbsp curry powder
        400 g chopped tomatoes
        150 ml double cream
        10 g fresh coriander
        Method
        Soften the onion in the oil and stir in the curry powder.
        Add the chicken and tomatoes and simmer for 20 minutes.
        Stir in the cream and scatter with the coriander.
      text_has: Creamy Curry
    - say: mkae this dairy free
      meals: true
      no_ingredient: $milk
      first_has: chicken

- name: stew converted to halal
  turns:
    - say: |-
        Bonfire Bean Stew
        Serves 4
        Ingredients
        150 g bacon, chopped
        1 onion
        2 carrots
        2 sticks celery
        400 g tinned cannellini beans
        400 g chopped tomatoes
        100 ml red wine
        Method
        Fry the bacon, onion, carrots and celery for 8 minutes.
        Add the wine, beans and tomatoes and simmer for 25 minutes.
      text_has: Bean Stew
    - say: Could you convert this recipe so that it's halal?
      meals: true
      no_ingredient: $pork|$alcohol
      first_has: beans

- name: risotto reworked for vegetarians loses its chicken stock
  turns:
    - say: &attic-risotto |-
        Attic Risotto
        Serves 4
        Ingredients
        300 g risotto rice
        250 g mushrooms, sliced
        1 onion, chopped
        40 g butter
        125 ml white wine
        1 litre chicken stock
        50 g parmesan
        Method
        1. Fry the onion and mushrooms in the butter.
        2. Add the rice and wine, then the stock a ladle at a time, for 20 minutes.
        3. Stir in the parmesan.
      text_has: Attic Risotto
    - say: rework it so a vegetarian could eat it
      meals: true
      no_ingredient: $meat
      first_has: mushroom

- name: two diets in one request
  turns:
    - say: *saturday-pancakes
      text_has: Saturday Pancakes
    - say: I need these to be both gluten free and dairy free
      meals: true
      no_ingredient: $gluten|$milk
      first_has: pancake

- name: vegan porridge loses the honey too
  turns:
    - say: &early-shift-porridge |-
        Early Shift Porridge
        Serves 2
        Ingredients
        100 g rolled oats
        500 ml whole milk
        2 tbsp honey
        1 banana
        Method
        Simmer the oats in the milk for 5 minutes.
        Top with the sliced banana and the honey.
      text_has: Shift Porridge
    - say: any way of doing this vegan?
      meals: true
      no_ingredient: $milk|\bhoney\b
      first_has: oats

- name: catalogue pancakes opened and made dairy-free
  turns:
    - say: no allergies. fancy some pancakes
      meals: true
    - say: '1'
      meals: true
      place: 1
    - say: redo this one without any dairy
      meals: true
      no_ingredient: $milk
      count: 1

- name: a diet asked of a list refines the list
  turns:
    - say: No allergies here. Show me some curries
      meals: true
    - say: hmm make those vegan
      meals: true
      no_ingredient: $meat|$milk|$egg|$fish

- name: run out of buttermilk
  turns:
    - say: |-
        Porch Biscuits
        Serves 6
        Ingredients
        2 cups all-purpose flour
        1 tbsp baking powder
        1/2 tsp salt
        6 tbsp cold butter
        1 cup buttermilk
        Instructions
        Rub the butter into the flour, baking powder and salt.
        Stir in the buttermilk, pat out the dough and cut into rounds.
        Bake at 425F for 15 minutes.
      text_has: Porch Biscuits
    - say: shoot, fresh out of buttermilk
      meals: true
      no_ingredient: ^(?!.*(lemon|vinegar|vegan|soured)).*buttermilk
      first_has: flour
      profile_lacks: {allergies: [milk]}

- name: shop had no pine nuts
  turns:
    - say: |-
        Balcony Green Pasta
        Serves 3
        Ingredients
        250 g penne
        50 g fresh basil
        40 g pine nuts
        40 g parmesan
        1 clove garlic
        5 tbsp olive oil
        Method
        Boil the penne for 10 minutes.
        Blend the basil, pine nuts, parmesan, garlic and oil.
        Toss with the penne.
      text_has: Green Pasta
    - say: tesco didn't have any pine nuts
      meals: true
      no_ingredient: pine nut
      first_has: basil
      profile_lacks: {allergies: [nut]}

- name: cream has gone off
  turns:
    - say: *allotment-leek-soup
      text_has: Leek Soup
    - say: ugh the double cream's gone off, what now
      meals: true
      no_ingredient: double cream
      first_has: leek

- name: no wine in the house
  turns:
    - say: *attic-risotto
      text_has: Attic Risotto
    - say: We haven't got any white wine in
      meals: true
      no_ingredient: $alcohol
      first_has: rice

- name: used the last egg
  turns:
    - say: &uncle-sals-meatballs |-
        Uncle Sal's Meatballs
        Serves 4
        Ingredients
        1 lb ground beef
        1 egg
        1/2 cup breadcrumbs
        2 cloves garlic
        1 tbsp olive oil
        2 cups tomato sauce
        Steps
        1. Mix the beef, egg, breadcrumbs and garlic and roll into balls.
        2. Brown in the oil.
        3. Simmer in the tomato sauce for 20 minutes.
      text_has: Sal's Meatballs
    - say: just realized I used my last egg this morning. can I still make these?
      meals: true
      no_ingredient: $egg
      first_has: beef
      profile_lacks: {allergies: [egg]}

- name: two ingredients missing at once
  turns:
    - say: &lunchbox-banana-bread |-
        Lunchbox Banana Bread
        Serves 8
        Ingredients:
        - 3 ripe bananas
        - 2 cups all-purpose flour
        - 1/2 cup butter, melted
        - 3/4 cup brown sugar
        - 2 eggs
        - 1 tsp baking soda
        - 1/2 cup chopped walnuts
        Directions:
        Mash the bananas and stir in the butter, sugar and eggs.
        Fold in the flour, baking soda and walnuts.
        Bake in a loaf pan at 350F for 55 minutes.
      text_has: Banana Bread
    - say: dont have butter or walnuts
      meals: true
      no_ingredient: ^(?!.*\b(?:vegan|plant|dairy-free|non-dairy|oat|soy|almond|coconut|cashew|rice|peanut|nut |seed|hemp|pea |yeast|butter bean)).*\b(?:butter)\b|walnut
      first_has: banana

- name: skipping a garnish
  turns:
    - say: *rinas-creamy-curry
      text_has: Creamy Curry
    - say: skip the coriander
      meals: true
      no_ingredient: fresh coriander
      first_has: chicken

- name: a glazing egg is not replaced by a binder
  turns:
    - say: |-
        Party Poppy Twists
        Serves 6
        Ingredients
        320 g puff pastry
        2 tbsp tomato puree
        1 tbsp poppy seeds
        1 egg, beaten, to glaze
        Method
        Spread the pastry with the tomato puree, cut into strips and twist.
        Brush with the egg and sprinkle with the poppy seeds.
        Bake at 200C for 15 minutes.
      text_has: Poppy Twists
    - say: all out of eggs here
      meals: true
      no_ingredient: $egg|flax|chia|banana|apple|tofu
      first_has: pastry

- name: own egg allergy and pasted pancakes
  turns:
    - say: Eggs bring me out in hives, I'm allergic
      profile_has: {allergies: [egg]}
    - say: *saturday-pancakes
      text_has: Saturday Pancakes
    - say: fix it so I can actually eat it
      meals: true
      no_ingredient: $egg
      first_has: pancake

- name: vegan swap respects a nut allergy
  turns:
    - say: tree nut allergy here
      profile_has: {allergies: [nut]}
    - say: *early-shift-porridge
      text_has: Shift Porridge
    - say: gimme a vegan take on that
      meals: true
      no_ingredient: $milk|$nuts|\bhoney\b
      first_has: oats

- name: milk and soy allergies together
  turns:
    - say: I'm allergic to milk and to soya
      profile_has: {allergies: [milk|dairy, soy]}
    - say: *allotment-leek-soup
      text_has: Leek Soup
    - say: please tweak it to work around my allergies
      meals: true
      no_ingredient: $milk|$soy
      first_has: leek

- name: adapting for a named daughter
  turns:
    - say: My daughter Isla has an egg allergy
    - say: *uncle-sals-meatballs
      text_has: Sal's Meatballs
    - say: can you change it so Isla can have some
      meals: true
      no_ingredient: $egg
      first_has: beef

- name: child's allergy and the request in one message
  turns:
    - say: *lunchbox-banana-bread
      text_has: Banana Bread
    - say: my 6 year old is allergic to walnuts, can you adjust this for him?
      meals: true
      no_ingredient: $nuts
      first_has: banana

- name: coeliac asks for a suitable stir fry
  turns:
    - say: I'm coeliac so strictly no gluten
    - say: &dorm-room-stir-fry |-
        Dorm Room Stir Fry
        Serves 2
        * 8 oz pork loin, sliced
        * 2 cups broccoli florets
        * 1 red bell pepper
        * 2 tbsp soy sauce
        * 1 tbsp honey
        * 1 tbsp sesame oil
        * 1/4 cup peanuts
        1) Fry the pork in the sesame oil for 5 minutes.
        2) Add the broccoli and bell pepper and cook for 4 minutes.
        3) Stir in the soy sauce and honey and sprinkle with the peanuts.
      text_has: Stir Fry
    - say: alter that recipe to suit me
      meals: true
      no_ingredient: $gluten
      first_has: broccoli

- name: sesame allergy takes out the tahini
  turns:
    - say: I have a sesame allergy
      profile_has: {allergies: [sesame]}
    - say: |-
        Desk Lunch Couscous
        Serves 2
        Ingredients
        120 g couscous
        1/2 cucumber
        2 tomatoes
        80 g feta
        2 tbsp tahini
        2 tbsp lemon juice
        Method
        Soak the couscous in boiling water for 5 minutes.
        Toss with the chopped cucumber, tomatoes and feta.
        Whisk the tahini with the lemon juice and pour over.
      text_has: Lunch Couscous
    - say: is there a version of this I could have?
      meals: true
      no_ingredient: $sesame
      first_has: couscous

- name: two people with different allergies
  turns:
    - say: I'm allergic to peanuts and my son Mateo is allergic to sesame
    - say: *dorm-room-stir-fry
      text_has: Stir Fry
    - say: modify it so it works for both of us
      meals: true
      no_ingredient: $peanut|$sesame
      first_has: pork

- name: egg stand-ins with no recipe
  turns:
    - say: hiya
    - say: whats a good egg replacement for baking
      text_has: flax|linseed|chia|aquafaba|apple|banana|tofu|yogh?urt|replacer
    - say: and a sub for buttermilk?
      text_has: lemon|vinegar|yogh?urt|kefir

- name: terse stand-in questions
  turns:
    - say: sour cream substitute
      text_has: yogh?urt|cr[eè]me fra
    - say: alternative to honey??
      text_has: maple|agave|syrup|sugar

- name: milk stand-ins for someone allergic to nuts
  turns:
    - say: allergic to all nuts
      profile_has: {allergies: [nut]}
    - say: What could replace cow's milk in cooking?
      text_has: oat|soy|rice
      text_lacks: almond milk|cashew milk

- name: stand-ins for a vegan are vegan
  turns:
    - say: I've been vegan for years
      profile_has: {diets: [vegan]}
    - say: what do people use in place of butter
      text_has: oil|vegan|margarine|plant
      text_lacks: \b(ghee|lard)\b

- name: stand-in question about the open recipe
  turns:
    - say: *monday-bolognese
      text_has: Monday Bolognese
    - say: is there anything that'd work in place of the red wine?
      text_has: stock|broth|juice|vinegar|water

- name: stand-in question is not a dislike
  turns:
    - say: If a recipe calls for cornstarch and I don't have any, what else does the job?
      text_has: flour|arrowroot|potato|tapioca
      profile_lacks: {allergies: [corn], dislikes: [corn]}
    - say: thanks. dinner ideas?
      meals: true

- name: chosen swap with swap for
  turns:
    - say: *rinas-creamy-curry
      text_has: Creamy Curry
    - say: swap the chicken for chickpeas
      meals: true
      no_ingredient: \bchicken\b
      first_has: chickpea

- name: chosen swap with American sub
  turns:
    - say: *uncle-sals-meatballs
      text_has: Sal's Meatballs
    - say: sub ground turkey for the beef
      meals: true
      no_ingredient: \bbeef\b
      first_has: turkey

- name: chosen swap put as a question
  turns:
    - say: *early-shift-porridge
      text_has: Shift Porridge
    - say: could I do it with oat milk rather than whole milk?
      meals: true
      no_ingredient: whole milk
      first_has: oat (milk|drink)

- name: almond milk refused for a nut allergy
  turns:
    - say: I've got a nut allergy
      profile_has: {allergies: [nut]}
    - say: *saturday-pancakes
      text_has: Saturday Pancakes
    - say: replace the milk with almond milk
      text_has: allerg|nuts?\b
      no_ingredient: almond
    - say: ok oat milk in place of the milk then
      meals: true
      no_ingredient: almond
      first_has: oat (milk|drink)

- name: tofu refused for a child's soy allergy
  turns:
    - say: our son Kofi is allergic to soy
    - say: *rinas-creamy-curry
      text_has: Creamy Curry
    - say: let's switch the chicken to tofu
      text_has: Kofi|soy
      no_ingredient: tofu

- name: pork refused for someone who keeps halal
  turns:
    - say: We only eat halal
      profile_has: {diets: [halal]}
    - say: *uncle-sals-meatballs
      text_has: Sal's Meatballs
    - say: change the beef to pork mince
      text_has: halal
      no_ingredient: $pork

- name: prawns refused for a shellfish allergy
  turns:
    - say: shellfish allergy, quite a bad one
    - say: *rinas-creamy-curry
      text_has: Creamy Curry
    - say: put prawns in, not chicken
      text_has: allerg|shellfish|crustacean
      no_ingredient: $crustaceans

- name: boiled eggs cannot be made egg-free
  turns:
    - say: &picnic-boiled-eggs |-
        Picnic Boiled Eggs
        Serves 2
        Ingredients
        4 eggs
        1/4 tsp salt
        1/4 tsp black pepper
        Method
        Boil the eggs in their shells for 8 minutes.
        Cool, peel and halve the eggs, and season with the salt and pepper.
      text_has: Boiled Eggs
    - say: do an egg-free version of it
      text_has: \b(no|not|cannot|none|nothing|unable|without)\b|n['’]t
      text_lacks: flax|chia|aquafaba

- name: a steak is not passed off as vegan
  turns:
    - say: |-
        Payday Ribeye Steak
        Serves 2
        Ingredients
        2 ribeye steaks (500 g)
        1 tbsp olive oil
        1/2 tsp salt
        Method
        Rub the steaks with the oil and salt.
        Sear for 3 minutes a side and rest for 5 minutes.
      text_has: Ribeye Steak
    - say: veganize this
      text_has: \b(no|not|cannot|none|nothing|unable|without)\b|n['’]t
      no_ingredient: \b(ribeye|beef)\b

- name: egg dish cannot be adapted for an egg allergy
  turns:
    - say: I am allergic to eggs.
      profile_has: {allergies: [egg]}
    - say: *picnic-boiled-eggs
      text_has: Boiled Eggs
    - say: Can that be made to work with my allergy?
      text_has: \b(no|not|cannot|none|nothing|unable|without)\b|n['’]t
      no_ingredient: $egg
    - say: Never mind, suggest a breakfast
      meals: true
      no_ingredient: $egg

- name: three swaps in a row add up
  turns:
    - say: *monday-bolognese
      text_has: Monday Bolognese
    - say: turkey mince instead of beef
      meals: true
      no_ingredient: \bbeef\b
      first_has: turkey
    - say: and lose the wine
      meals: true
      no_ingredient: $alcohol|\bbeef\b
      first_has: turkey
    - say: oh and cheddar rather than parmesan
      meals: true
      no_ingredient: $alcohol|\bbeef\b|parmesan
      first_has: cheddar

- name: one diet on top of another
  turns:
    - say: *saturday-pancakes
      text_has: Saturday Pancakes
    - say: eggless please
      meals: true
      no_ingredient: $egg
      first_has: pancake
    - say: now gluten free as well
      meals: true
      no_ingredient: $egg|$gluten
      first_has: pancake

- name: scaling keeps the swap
  turns:
    - say: *rinas-creamy-curry
      text_has: Creamy Curry
    - say: replace chicken w/ paneer
      meals: true
      no_ingredient: \bchicken\b
      first_has: paneer
    - say: there'll be 8 of us, scale it up
      meals: true
      no_ingredient: \bchicken\b
      first_has: paneer
      min: {serves: 8}
      max: {serves: 8}

- name: halving a dairy-free version
  turns:
    - say: *allotment-leek-soup
      text_has: Leek Soup
    - say: take the dairy out of this
      meals: true
      no_ingredient: $milk
      first_has: leek
    - say: halve it
      meals: true
      no_ingredient: $milk
      first_has: leek
      max: {serves: 2}

- name: figures are worked out again after a swap
  turns:
    - say: *allotment-leek-soup
      text_has: Leek Soup
    - say: open the allotment leek soup
      meals: true
      first_has: leek
    - say: trade the double cream for milk
      meals: true
      no_ingredient: double cream
      first_has: milk
    - say: so how many calories now?
      text_has: \d+\s*(kcal|cal)

- name: putting the recipe back how it was
  turns:
    - say: *snow-day-macaroni
      text_has: Day Macaroni
    - say: I'd like a gluten-free version
      meals: true
      no_ingredient: $gluten
    - say: nah, put it back how it was
      meals: true
      no_ingredient: gluten.free
      first_has: plain flour

- name: reverting two swaps at once
  turns:
    - say: *dorm-room-stir-fry
      text_has: Stir Fry
    - say: chicken instead of pork
      meals: true
      no_ingredient: \bpork\b
      first_has: chicken
    - say: hold the peanuts
      meals: true
      no_ingredient: \bpork\b|peanut
    - say: scrap all those changes and show the unmodified recipe
      meals: true
      no_ingredient: \bchicken\b
      first_has: pork

- name: keeping an adapted recipe
  turns:
    - say: *saturday-pancakes
      text_has: Saturday Pancakes
    - say: convert to vegan
      meals: true
      no_ingredient: $egg|$milk
    - say: ooh that's a keeper, hang on to this one for me
      text_has: saved|kept|added|your recipes
    - say: what recipes have I got saved?
      text_has: pancakes

- name: saving a swapped catalogue recipe
  turns:
    - say: no allergies, I want a mushroom risotto
      meals: true
    - say: '1'
      meals: true
      place: 1
    - say: can it be done dairy free
      no_ingredient: $milk
    - say: add that to my recipes
      text_has: saved|kept|added|your recipes

- name: request before the paste
  turns:
    - say: |-
        Can you make this one vegetarian for me?

        Bonfire Bean Stew
        Serves 4
        Ingredients
        150 g bacon, chopped
        1 onion
        2 carrots
        2 sticks celery
        400 g tinned cannellini beans
        400 g chopped tomatoes
        100 ml red wine
        Method
        Fry the bacon, onion, carrots and celery for 8 minutes.
        Add the wine, beans and tomatoes and simmer for 25 minutes.
      meals: true
      no_ingredient: $meat
      first_has: beans
    - say: for 2
      meals: true
      no_ingredient: $meat
      max: {serves: 2}

- name: request after the paste
  turns:
    - say: |-
        Lunchbox Banana Bread
        Serves 8
        Ingredients:
        - 3 ripe bananas
        - 2 cups all-purpose flour
        - 1/2 cup butter, melted
        - 3/4 cup brown sugar
        - 2 eggs
        - 1 tsp baking soda
        - 1/2 cup chopped walnuts
        Directions:
        Mash the bananas and stir in the butter, sugar and eggs.
        Fold in the flour, baking soda and walnuts.
        Bake in a loaf pan at 350F for 55 minutes.

        how would I do this without eggs?
      meals: true
      no_ingredient: $egg
      first_has: banana
    - say: list my saved recipes
      text_has: banana bread

- name: allergy, paste and request together
  turns:
    - say: |-
        I'm allergic to fish, please rewrite this so I can eat it:

        Harbour Fried Rice
        Serves 2
        300 g cooked rice
        150 g prawns
        100 g frozen peas
        2 spring onions
        1 tbsp fish sauce
        1 tbsp vegetable oil
        Fry the prawns in the oil for 3 minutes.
        Add the rice, peas and spring onions and fry for 5 minutes.
        Season with the fish sauce.
      meals: true
      no_ingredient: $fish
      first_has: rice
      profile_has: {allergies: [fish]}
    - say: does it still have fish in?
      text_has: \b(no|not|cannot|none|nothing|unable|without)\b|n['’]t

- name: a food that is refused is never the one to come in
  turns:
    - say: *saturday-pancakes
    - say: can't use butter, any options
      first_has: pancake
      no_ingredient: \bbutter

- name: two swaps in one message
  turns:
    - say: *saturday-pancakes
    - say: swap the milk for water and butter for olive oil
      text_has: (?s)water instead of milk.*olive oil instead of butter

- name: a stand-in that is swapped again is not listed
  turns:
    - say: *saturday-pancakes
    - say: make it vegan
    - say: could I use soy milk
      text_has: soy milk instead of milk
      text_lacks: oat milk

- name: a stand-in question is no answer about allergies
  turns:
    - say: I'm making brownies but no eggs in the house, ideas?
    - say: would applesauce do
      profile_lacks: {allergies: [apple]}
      text_has: stand in for egg

- name: a version is saved under a name
  turns:
    - say: *saturday-pancakes
    - say: no dairy in it please, adapt it
    - say: save as vegan pancakes
      text_has: saved Vegan pancakes
      profile_lacks: {diets: [vegan]}

- name: a lighter version of one's own recipe
  turns:
    - say: *saturday-pancakes
    - say: make it lower in fat
      first_has: pancake
      lower: fat_g

- name: free of a food, asked as a question
  turns:
    - say: *saturday-pancakes
    - say: adapt it
      meals: false
      text_has: What should I change
    - say: can these be eggfree
      first_has: pancake
      no_ingredient: $egg
