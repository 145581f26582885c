- name: British layout with headings
  turns:
    - say: &priyas-tuesday-dal |-
        Priya's Tuesday Dal
        Serves 4
        Takes 30 minutes

        Ingredients
        250 g red lentils
        1 onion
        2 cloves garlic
        1 tsp turmeric
        2 tbsp vegetable oil
        800 ml water

        Method
        Fry the onion, garlic and turmeric in the oil.
        Add the lentils and water and simmer for 20 minutes.
      text_has: Tuesday Dal
    - say: bring up priya's tuesday dal
      meals: true
      first_has: Tuesday Dal

- name: American layout with cans and capitals
  turns:
    - say: &tailgate-chili |-
        Tailgate Chili
        Yield: 6 servings
        INGREDIENTS:
        1 1/2 lbs ground beef
        1 large onion, diced
        2 (15 oz) cans kidney beans, drained
        1 (28 oz) can crushed tomatoes
        2 Tbsp. chili powder
        DIRECTIONS:
        Brown the beef with the onion. Add the beans, tomatoes and chili powder. Simmer 45 minutes.
      text_has: Tailgate Chili
    - say: pull up my tailgate chili
      meals: true
      first_has: Tailgate Chili
      min: {serves: 6}

- name: round bullets and no headings
  turns:
    - say: &nana-jos-flapjacks |-
        Nana Jo's Flapjacks
        Serves 12
        • 250g porridge oats
        • 125g butter
        • 100g brown sugar
        • 3 tbsp golden syrup
        Melt the butter, sugar and syrup, then stir in the oats.
        Press into a tin and bake at 180C for 20 mins.
      text_has: Flapjacks
    - say: how do I make nana jo's flapjacks again?
      meals: true
      first_has: Nana Jo

- name: bare lines with no headings
  turns:
    - say: &caravan-tuna-pasta |-
        Caravan Tuna Pasta
        serves 2
        200g penne
        1 tin tuna, drained
        100g sweetcorn
        2 tbsp mayonnaise
        Boil the penne for 10 minutes and drain.
        Stir in the tuna, sweetcorn and mayonnaise.
      text_has: Caravan Tuna Pasta
    - say: caravan tuna pasta
      meals: true
      first_has: Caravan

- name: Markdown from a notes app
  turns:
    - say: |-
        # Cabin Tomato Soup

        **Serves:** 4
        **Time:** 30 min

        ## Ingredients

        - 800 g canned tomatoes
        - 1 onion
        - 2 tbsp olive oil
        - 500 ml vegetable stock

        ## Steps

        1. Soften the onion in the oil.
        2. Add the tomatoes and stock and simmer for 20 minutes.
        3. Blend.
      text_has: Cabin Tomato Soup
    - say: I want to cook the cabin tomato soup
      meals: true
      first_has: Cabin

- name: all on one line with labels
  turns:
    - say: 'Lazy Sunday Eggs. Serves 2. Ingredients: 4 eggs, 2 tomatoes, 1 tbsp olive oil, 50 g feta. Method: Fry the tomatoes in the oil, add the eggs, stir until set and top with the feta.'
      text_has: Lazy Sunday Eggs
    - say: open lazy sunday eggs
      meals: true
      first_has: Lazy Sunday

- name: one casual line without labels
  turns:
    - say: 'save this one - Gym Bag Smoothie: 1 banana, 250ml milk, 2 tbsp oats, 1 tbsp honey. Blend everything until smooth. serves 1'
      text_has: Gym Bag Smoothie
    - say: what have I saved
      text_has: Gym Bag Smoothie

- name: amounts after the food with dashes
  turns:
    - say: |-
        Amma's Lemon Rice
        Serves 3
        Ingredients
        Basmati rice - 200 g
        Lemon juice - 3 tbsp
        Turmeric - 1/2 tsp
        Mustard seeds - 1 tsp
        Vegetable oil - 2 tbsp
        Method
        Boil the rice. Fry the mustard seeds and turmeric in the oil. Mix in the rice and lemon juice.
      text_has: Lemon Rice
    - say: calories in that?
      text_has: \d+\s*(kcal|cal)

- name: amounts after the food without headings
  turns:
    - say: |-
        Boathouse Mash
        serves 4
        potatoes 1kg
        butter 50g
        milk 100ml
        salt 1 tsp
        Boil the potatoes for 20 minutes, then mash with the butter, milk and salt.
      text_has: Boathouse Mash
    - say: show me the boathouse mash
      meals: true
      first_has: Boathouse

- name: chat before and after the paste
  turns:
    - say: |-
        Hiya! Found this on a card in my mum's kitchen, thought you could look after it for me

        Seaside Cheese Scones
        Serves 8
        225g self-raising flour
        55g butter
        100g cheddar, grated
        150ml milk
        Rub the butter into the flour, add the cheddar and milk.
        Cut into rounds and bake at 220C for 12 minutes.

        thanks so much x
      text_has: Seaside Cheese Scones
    - say: can I see the seaside cheese scones
      meals: true
      first_has: Seaside Cheese Scones
      no_ingredient: thanks|hiya

- name: blog card with checkboxes and fractions
  turns:
    - say: |-
        Farmstand Zucchini Fritters
        Prep Time 10 mins
        Cook Time 10 mins
        Total Time 20 mins
        Servings: 4
        Ingredients
        ▢ 2 medium zucchini, grated
        ▢ ½ cup all-purpose flour
        ▢ 2 large eggs
        ▢ ¼ cup grated Parmesan
        ▢ 1½ tablespoons olive oil
        Instructions
        Mix the zucchini, flour, eggs and Parmesan.
        Fry spoonfuls in the oil for 3 minutes per side.
      text_has: Zucchini Fritters
    - say: get me the farmstand zucchini fritters recipe
      meals: true
      first_has: Farmstand
      max: {minutes: 20}

- name: ingredients in two sections
  turns:
    - say: |-
        Office Crunch Salad
        Serves 2
        For the salad:
        200 g red cabbage
        1 carrot
        1 apple
        For the dressing:
        2 tbsp olive oil
        1 tbsp cider vinegar
        1 tsp honey
        To make:
        Shred the cabbage, carrot and apple. Whisk the oil, vinegar and honey and toss together.
      text_has: Office Crunch Salad
    - say: how many cals is one portion
      text_has: \d+\s*(kcal|cal)

- name: informal headings and step labels
  turns:
    - say: |-
        Treehouse Quesadillas (serves 2)
        What you need
        4 flour tortillas
        1 c. shredded cheddar
        1/2 c. black beans
        What you do
        Step 1: Fill the tortillas with the cheddar and beans.
        Step 2: Cook in a dry skillet for 3 minutes a side.
      text_has: Treehouse Quesadillas
    - say: lets do the treehouse quesadillas tonight
      meals: true
      first_has: Treehouse

- name: lower case with typos in the headings
  turns:
    - say: |-
        dads garage chicken
        serves 4
        ingrediants
        8 chicken thighs
        2 tbsp honey
        3 tbsp soy sauce
        3 cloves garlic
        methd
        mix it all in a tray and bake 40 mins at 200
      text_has: garage chicken
    - say: wheres dads garage chicken
      meals: true
      first_has: garage

- name: asking how to add one before pasting
  turns:
    - say: can I give you one of my own recipes?
      text_has: paste|attach|link
    - say: &night-shift-omelette |-
        Night Shift Omelette
        Serves 1
        Ingredients
        3 eggs
        30 g cheddar
        10 g butter
        Method
        Beat the eggs and cook in the butter for 3 minutes.
        Add the cheddar and fold.
      text_has: Night Shift Omelette

- name: pasted foods are not taken for preferences
  turns:
    - say: |-
        Playdate Oat Bites
        Serves 6
        No eggs and no baking, my kids love these.
        Ingredients
        150 g oats
        100 g peanut butter
        3 tbsp honey
        Method
        Mix the oats, peanut butter and honey, roll into balls and chill for 30 minutes.
      text_has: Oat Bites
      profile_lacks: {allergies: [egg|peanut], dislikes: [egg]}
    - say: my recipes
      text_has: Playdate Oat Bites

- name: asked for by name days later
  turns:
    - say: *priyas-tuesday-dal
      text_has: Tuesday Dal
    - say: no allergies, something Italian for dinner
      meals: true
    - say: I'd like to make that Tuesday Dal I gave you
      meals: true
      first_has: Tuesday Dal
      at: 2027-03-09 17:30:00+00:00

- name: the first of two is found by name
  turns:
    - say: *caravan-tuna-pasta
      text_has: Caravan
    - say: *night-shift-omelette
      text_has: Night Shift
    - say: go to the caravan pasta one
      meals: true
      first_has: Caravan

- name: own recipe opened and scaled
  turns:
    - say: *priyas-tuesday-dal
      text_has: Tuesday Dal
    - say: recipe for Priya's Tuesday Dal please
      meals: true
      first_has: Tuesday Dal
    - say: need it to feed 10
      meals: true
      first_has: Tuesday Dal
      min: {serves: 10}
      max: {serves: 10}

- name: own recipe survives starting over
  turns:
    - say: *nana-jos-flapjacks
      text_has: Flapjacks
    - say: start over
    - say: find Nana Jo's Flapjacks
      meals: true
      first_has: Nana Jo

- name: protein and fat of a pasted recipe
  turns:
    - say: *night-shift-omelette
      text_has: Night Shift
    - say: how much protein am I getting from that
      text_has: (?s)(?=.*(?:protein))(?=.*(?:\d\s*g))
    - say: and fat?
      text_has: (?s)(?=.*(?:fat))(?=.*(?:\d\s*g))

- name: calories asked by the recipe's name
  turns:
    - say: *tailgate-chili
      text_has: Tailgate
    - say: *caravan-tuna-pasta
      text_has: Caravan
    - say: How many calories are in a bowl of my Tailgate Chili?
      text_has: (?s)(?=.*(?:Tailgate))(?=.*(?:\d+\s*(kcal|cal)))

- name: allergens of a pasted recipe
  turns:
    - say: &rooftop-noodles |-
        Rooftop Noodles
        Serves 2
        Ingredients
        150 g rice noodles
        3 tbsp peanut butter
        2 tbsp soy sauce
        1 carrot, grated
        Method
        Boil the noodles for 4 minutes.
        Toss with the peanut butter, soy sauce and carrot.
      text_has: Rooftop
    - say: what allergens has it got
      text_has: (?s)(?=.*(?:peanut))(?=.*(?:soy))
      profile_lacks: {allergies: [peanut|soy]}

- name: a publisher's calories are ignored
  turns:
    - say: |-
        Miracle Shortbread
        Serves 4
        Calories: 35 per serving
        Ingredients
        180 g plain flour
        120 g butter
        60 g caster sugar
        Method
        Rub the flour, butter and sugar together, press into a tin and bake at 170C for 25 minutes.
      text_has: Miracle Shortbread
    - say: open miracle shortbread
      meals: true
      first_has: Miracle
    - say: what's the calorie count per serving?
      text_has: \b[345]\d\d\s*(kcal|cal)

- name: cost of a pasted recipe
  turns:
    - say: *priyas-tuesday-dal
      text_has: Tuesday Dal
    - say: roughly what does that cost per head?
      text_has: \$\s?\d

- name: missing servings are filled in
  turns:
    - say: |-
        Campfire Beans
        Ingredients
        400 g tinned kidney beans
        400 g chopped tomatoes
        1 onion
        1 tbsp olive oil
        Method
        Fry the onion in the oil, add the beans and tomatoes and simmer for 15 minutes.
      text_has: Campfire Beans
    - say: oh that feeds three btw
      text_has: \b(3|three)\b
    - say: calories per person?
      text_has: \d+\s*(kcal|cal)

- name: missing time is filled in
  turns:
    - say: |-
        Lido Tomato Salad
        Serves 2
        4 tomatoes
        125 g mozzarella
        1 tbsp olive oil
        Slice the tomatoes and mozzarella and drizzle with the oil.
      text_has: Lido
    - say: takes me about 10 mins start to finish
      text_has: \b10\b
    - say: show the lido tomato salad
      meals: true
      first_has: Lido
      max: {minutes: 10}

- name: an egg named only in a step counts
  turns:
    - say: |-
        Market Day Rolls
        Serves 6
        Ingredients
        400 g bread flour
        7 g dried yeast
        250 ml water
        1 tsp salt
        Method
        Knead the flour, yeast, water and salt and leave for 1 hour.
        Shape, brush with beaten egg and bake at 220C for 15 minutes.
      text_has: Market Day Rolls
    - say: is there egg in these?
      text_has: egg
      text_lacks: no egg|not contain egg|doesn't (contain|have) egg

- name: an unknown food is listed at once and on asking
  turns:
    - say: |-
        Hilltop Roast Roots
        Serves 2
        Ingredients
        400 g potatoes
        2 carrots
        2 tbsp olive oil
        2 tbsp flarnwick
        Method
        Chop the potatoes and carrots and toss with the oil.
        Roast at 200C for 35 minutes and serve.
      text_has: flarnwick
    - say: was there anything in it you didn't recognise?
      text_has: flarnwick

- name: an unknown food is explained
  turns:
    - say: |-
        Ferry Rice
        serves 2
        - 1 cup white rice
        - 1 cup frozen peas
        - 2 tbsp quorvel
        - 1 tbsp olive oil
        Boil the rice for 12 minutes, adding the peas for the last 3.
        Drain and stir in everything else.
      text_has: quorvel
    - say: quorvel is just what we call butter in our house
      text_has: butter
    - say: calories per serving?
      text_has: \d+\s*(kcal|cal)

- name: an unknown line is retyped
  turns:
    - say: |-
        Orchard Traybake
        Serves 2
        Ingredients
        400 g potatoes
        2 carrots
        2 tbsp olive oil
        1 tsp snibbet
        Method
        Chop the potatoes and carrots and toss with the oil.
        Roast at 200C for 35 minutes and serve.
      text_has: snibbet
    - say: sorry that should say 1 tsp smoked paprika
      text_has: paprika
    - say: open the orchard traybake
      meals: true
      no_ingredient: snibbet
      first_has: paprika

- name: an unknown line is dropped
  turns:
    - say: |-
        Lighthouse Pilaf
        serves 2
        - 1 cup white rice
        - 1 cup frozen peas
        - 1 cup drumbleweed
        - 1 tbsp olive oil
        Boil the rice for 12 minutes, adding the peas for the last 3.
        Drain and stir in everything else.
      text_has: drumbleweed
    - say: just get rid of that line
    - say: show lighthouse pilaf
      meals: true
      no_ingredient: drumbleweed
      first_has: Lighthouse

- name: two unknown foods corrected one by one
  turns:
    - say: |-
        Quarry Potatoes
        Serves 2
        Ingredients
        400 g potatoes
        2 carrots
        2 tbsp olive oil
        1 tsp gribnak
        2 tbsp woozleberry
        Method
        Chop the potatoes and carrots and toss with the oil.
        Roast at 200C for 35 minutes and serve.
      text_has: (?s)(?=.*(?:gribnak))(?=.*(?:woozleberry))
    - say: gribnak = ground cumin
      text_has: cumin
    - say: by woozleberry I meant lemon juice
      text_has: lemon
    - say: how many kcal does it come to
      text_has: \d+\s*(kcal|cal)

- name: withheld for an allergy until corrected
  turns:
    - say: I'm allergic to peanuts
      profile_has: {allergies: [peanut]}
    - say: |-
        Windmill Roast Veg
        Serves 2
        Ingredients
        400 g potatoes
        2 carrots
        2 tbsp olive oil
        2 tbsp plimzor
        Method
        Chop the potatoes and carrots and toss with the oil.
        Roast at 200C for 35 minutes and serve.
      text_has: plimzor
    - say: let me see the windmill roast veg
      no_ingredient: plimzor
    - say: plimzor means maple syrup
      text_has: maple
    - say: ok now open windmill roast veg
      meals: true
      first_has: Windmill

- name: a correction reveals the allergen
  turns:
    - say: sesame allergy
      profile_has: {allergies: [sesame]}
    - say: |-
        Bazaar Rice Bowl
        serves 2
        - 1 cup white rice
        - 1 cup frozen peas
        - 1 tbsp krendle
        - 1 tbsp olive oil
        Boil the rice for 12 minutes, adding the peas for the last 3.
        Drain and stir in everything else.
      text_has: krendle
    - say: the krendle is sesame oil
      text_has: sesame
    - say: suggest a rice dish for dinner
      meals: true
      no_ingredient: $sesame|krendle

- name: withheld for a child's allergy until the line goes
  turns:
    - say: my little boy Arlo is allergic to milk
    - say: |-
        Nursery Rice
        serves 2
        - 1 cup white rice
        - 1 cup frozen peas
        - 3 tbsp vorplet
        - 1 tbsp olive oil
        Boil the rice for 12 minutes, adding the peas for the last 3.
        Drain and stir in everything else.
      text_has: vorplet
    - say: can we have the nursery rice tonight
      no_ingredient: vorplet
    - say: delete the vorplet line
    - say: open nursery rice
      meals: true
      no_ingredient: vorplet
      first_has: Nursery

- name: withheld from a vegan until corrected
  turns:
    - say: vegan here
      profile_has: {diets: [vegan]}
    - say: |-
        Commune Roast
        Serves 2
        Ingredients
        400 g potatoes
        2 carrots
        2 tbsp olive oil
        50 g thrundle
        Method
        Chop the potatoes and carrots and toss with the oil.
        Roast at 200C for 35 minutes and serve.
      text_has: thrundle
    - say: commune roast please
      no_ingredient: thrundle
    - say: thrundle's another word for pumpkin seeds
      text_has: pumpkin
    - say: commune roast please
      meals: true
      first_has: Commune

- name: shown with a warning to someone with no allergies
  turns:
    - say: no allergies, I eat anything
    - say: |-
        Attic Pea Rice
        serves 2
        - 1 cup white rice
        - 1 cup frozen peas
        - 1 tsp mizzlewort
        - 1 tbsp olive oil
        Boil the rice for 12 minutes, adding the peas for the last 3.
        Drain and stir in everything else.
      text_has: mizzlewort
    - say: open my attic pea rice
      meals: true
      first_has: Attic
      text_has: mizzlewort

- name: pasting twice adds nothing
  turns:
    - say: *night-shift-omelette
      text_has: Night Shift
    - say: *night-shift-omelette
      text_has: already|same|nothing new|duplicate
    - say: list the recipes I've added
      text_has: Night Shift Omelette
      text_lacks: (?s)Night Shift Omelette.*\n\W*2\W+Night Shift Omelette

- name: pasting again with chat around it
  turns:
    - say: *caravan-tuna-pasta
      text_has: Caravan
    - say: |-
        not sure that went through, here it is again

        Caravan Tuna Pasta
        serves 2
        200g penne
        1 tin tuna, drained
        100g sweetcorn
        2 tbsp mayonnaise
        Boil the penne for 10 minutes and drain.
        Stir in the tuna, sweetcorn and mayonnaise.
      text_has: already|same|nothing new|duplicate

- name: listing three recipes
  turns:
    - say: *priyas-tuesday-dal
      text_has: Tuesday Dal
    - say: *tailgate-chili
      text_has: Tailgate
    - say: *nana-jos-flapjacks
      text_has: Flapjacks
    - say: which ones have I sent you so far?
      text_has: (?s)(?=.*(?:Tuesday Dal))(?=.*(?:Tailgate Chili))(?=.*(?:Flapjacks))

- name: listing before anything is added
  turns:
    - say: have I got any recipes of my own saved?
      text_has: \b(no|not|cannot|none|nothing|unable|without)\b|n['’]t|yet
      meals: false
    - say: *rooftop-noodles
      text_has: Rooftop
    - say: what's in my recipe collection
      text_has: Rooftop Noodles

- name: deleting one of two
  turns:
    - say: *caravan-tuna-pasta
      text_has: Caravan
    - say: *night-shift-omelette
      text_has: Night Shift
    - say: bin the caravan tuna pasta, I never make it
      text_has: Caravan
    - say: yep
    - say: list my recipes
      text_has: Night Shift
      text_lacks: Caravan

- name: a delete is called off
  turns:
    - say: *tailgate-chili
      text_has: Tailgate
    - say: remove tailgate chili from my recipes
      text_has: Tailgate
    - say: no wait, keep it
    - say: my saved recipes?
      text_has: Tailgate Chili

- name: deleting every recipe keeps the allergy
  turns:
    - say: I'm allergic to celery
      profile_has: {allergies: [celery]}
    - say: *night-shift-omelette
      text_has: Night Shift
    - say: wipe every recipe I've added
    - say: 'yes'
    - say: what recipes of mine do you have
      text_lacks: Night Shift
      profile_has: {allergies: [celery]}

- name: renaming and amending a recipe
  turns:
    - say: "here's my nan's flapjacks: 250g oats, 125g butter, 125g brown sugar. melt, mix, bake 20 min at 180"
      text_has: saved Nan's flapjacks
    - say: makes 12
    - say: actually it's 400g oats
      higher: energy_kcal
    - say: rename it to Oat bars
      first_has: Oat bars
    - say: undo
    - say: what recipes do I have
      text_has: Nan's flapjacks
