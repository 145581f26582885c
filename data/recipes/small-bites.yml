- title: Twisted cheese straws
  about: Flaky, shattering pastry twists with toasted cheddar in every fold.
  cuisine: british
  dishes: [cheese straw]
  meals: [snack]
  moods: [crispy, child-friendly, portable]
  servings: 8
  minutes: 35
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 320 g puff pastry, ready-rolled and cold
    - 1 egg, beaten
    - 100 g cheddar, finely grated
    - 1/2 tsp paprika
  steps:
    - Heat the oven to 200°C (400°F). Unroll the pastry, brush with some of the egg and cover one half with most of the cheddar and the paprika.
    - Fold the bare half over, roll lightly to seal and cut into finger-wide strips.
    - Twist each strip, press its ends on to a lined tray, brush with the remaining egg and sprinkle with the last of the cheddar.
    - Bake for 15-18 minutes until puffed and deep gold, then cool for 5 minutes to crisp.

- title: Banana and raisin oat cookies
  about: Soft, chewy little rounds that taste of banana bread.
  cuisine: american
  dishes: [cookie]
  meals: [snack]
  moods: [child-friendly, portable, make-ahead]
  servings: 6
  minutes: 35
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 2 large bananas, very ripe
    - 2 tbsp sunflower oil
    - 140 g rolled oats
    - 50 g raisins, chopped
    - 1/2 tsp mixed spice
  steps:
    - Mash the bananas with the oil and stir in the oats, raisins and mixed spice. Leave for 10 minutes while the oven heats to 180°C (350°F).
    - Drop spoonfuls on a lined tray and flatten to 1 cm thick, since they will not spread.
    - Bake for 15 minutes until set and golden underneath, and cool on the tray for 5 minutes.

- title: Strawberry frozen yoghurt bark
  about: Icy, creamy shards rippled with crushed strawberries.
  cuisine: american
  meals: [snack, dessert]
  moods: [refreshing, child-friendly, make-ahead]
  servings: 4
  minutes: 190
  difficulty: easy
  equipment: []
  ingredients:
    - 350 g greek yoghurt
    - 2 tbsp maple syrup
    - 1/2 tsp vanilla extract
    - 180 g strawberries, hulled
  steps:
    - Stir the yoghurt with the maple syrup and vanilla and spread it 1 cm thick on a lined tray.
    - Crush half the strawberries and ripple them through. Slice the rest thinly and press them on top.
    - Freeze for 3 hours until solid, then snap into pieces and eat straight from the freezer.

- title: Little muffin pizzas
  about: Hand-sized toasted bases with tomato, sweetcorn and stretchy cheese.
  cuisine: american
  dishes: [pizza]
  meals: [snack]
  moods: [child-friendly]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [grill]
  ingredients:
    - 2 english muffins, split
    - 4 tbsp passata
    - 1/4 tsp dried oregano
    - 30 g sweetcorn
    - 50 g grated mozzarella
  steps:
    - Toast the muffins, cut side up, under a hot grill for 2 minutes until lightly coloured.
    - Spread with the passata and top with the oregano, sweetcorn and mozzarella.
    - Grill for 3 minutes until bubbling, and let them cool for a minute before small hands take them.

- title: Tuna mayonnaise onigiri
  about: Plump rice triangles with a creamy centre and a crisp seaweed wrapper.
  cuisine: japanese
  dishes: [onigiri]
  meals: [snack]
  moods: [child-friendly, portable]
  servings: 4
  minutes: 50
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 200 g short-grain rice, well rinsed
    - 260 ml water
    - 80 g tinned tuna, drained
    - 1 1/2 tbsp mayonnaise
    - 1/4 tsp salt
    - 2 sheets nori, cut into wide strips
  steps:
    - Bring the rice and water to the boil, cover and cook over the lowest heat for 12 minutes. Rest for 10 minutes until tender, then spread out for 10 minutes until cool enough to handle.
    - Mash the tuna with the mayonnaise.
    - Wet your hands and rub them with a little of the salt. Cup a handful of rice, bury a spoonful of filling in it and press into a firm triangle. Repeat with the rest.
    - Wrap in the nori just before eating. Keep any that must wait chilled, for no more than a day.

- title: Chickpea sundal
  about: Warm chickpeas tossed with crackling mustard seeds, curry leaves and coconut.
  cuisine: south indian
  dishes: [sundal]
  meals: [snack, side]
  moods: [portable, one-pot]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tsp coconut oil
    - 1/2 tsp mustard seeds
    - 1 tsp urad dal
    - 1 dried red chilli, broken
    - 8 curry leaves
    - 1 can chickpeas, drained and rinsed
    - 25 g fresh coconut, grated
    - 2 tsp lemon juice
  steps:
    - Heat the oil over medium heat and add the mustard seeds. When they pop, fry the urad dal, chilli and curry leaves for 1 minute until the dal is golden.
    - Add the chickpeas and toss for 3 minutes until hot and dry.
    - Off the heat, stir in the grated coconut and lemon juice.

- title: Muhammara with warm pitta
  about: A coarse, sweet-sour dip of roasted peppers and toasted walnuts.
  cuisine: lebanese
  dishes: [muhammara, dip]
  meals: [snack, side]
  moods: [smoky, make-ahead]
  servings: 6
  minutes: 15
  difficulty: easy
  equipment: [hob, blender]
  ingredients:
    - 100 g walnuts
    - 3 pittas
    - 220 g roasted red peppers, drained and patted dry
    - 25 g breadcrumbs
    - 1 1/2 tbsp pomegranate molasses
    - 2 tsp aleppo pepper
    - 1/2 tsp ground cumin
    - 2 tbsp olive oil
  steps:
    - Toast the walnuts in a dry pan over medium heat for 4 minutes until fragrant, and tip out. Warm the pittas in the pan for 1 minute a side.
    - Pulse the roasted peppers, breadcrumbs, molasses, aleppo pepper, cumin and half the oil to a rough paste.
    - Add the walnuts and pulse briefly so that they keep some crunch.
    - Spread on a plate, pour over the remaining oil and scoop up with the pittas.

- title: Mango and jicama with chilli and lime
  about: Cold spears of fruit, sweet and crunchy, dusted with salty chilli.
  cuisine: mexican
  dishes: [fruit salad]
  meals: [snack]
  moods: [refreshing]
  servings: 2
  minutes: 8
  difficulty: easy
  equipment: []
  ingredients:
    - 1 mango, ripe but firm, chilled
    - 150 g jicama
    - 1 1/2 tbsp lime juice
    - 1/2 tsp chilli powder
    - 1 pinch salt
  steps:
    - Peel the mango and cut the flesh off the stone. Peel the jicama thickly, down to the white flesh.
    - Cut both into long spears, stand them in cups and pour over the lime juice.
    - Mix the chilli powder with the salt and sprinkle on just before eating.

- title: Brazilian cheese puffs
  about: Small golden rolls with a thin crisp shell and a stretchy, chewy middle.
  cuisine: brazilian
  dishes: [pao de queijo]
  meals: [snack]
  moods: [child-friendly, indulgent]
  servings: 6
  minutes: 50
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 130 ml whole milk
    - 50 ml sunflower oil
    - 1/4 tsp salt
    - 220 g tapioca starch
    - 1 large egg
    - 70 g grated mozzarella
    - 50 g parmesan, finely grated
  steps:
    - Heat the oven to 200°C (400°F). Bring the milk, oil and salt to the boil, pour over the tapioca starch and stir to a lumpy paste. Cool for 10 minutes.
    - Work in the egg, then the mozzarella and parmesan, and knead for 3 minutes until smooth and tacky.
    - With damp hands, roll into balls 3 cm across and space out on a lined tray.
    - Bake for 20-22 minutes until puffed and freckled with gold. Eat warm.

- title: Pan-toasted pepitas with lime
  about: Pumpkin seeds that pop and swell in the pan, finished with lime and smoky spice.
  cuisine: mexican
  meals: [snack]
  moods: [crispy, smoky, portable]
  servings: 4
  minutes: 12
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 120 g pumpkin seeds
    - 1 tsp olive oil
    - 1 tbsp lime juice
    - 1/2 tsp smoked paprika
    - 1/4 tsp salt
  steps:
    - Stir the pumpkin seeds in the oil over medium heat for 4-5 minutes until most have popped and turned golden.
    - Mix the lime juice, paprika and salt, pour into the pan and stir for 30 seconds until dry.
    - Spread on a plate and cool for 5 minutes to crisp.

- title: Baked polenta fingers with rosemary
  about: Crunchy golden sticks that stay soft and creamy inside.
  cuisine: italian
  meals: [snack, side]
  moods: [crispy, child-friendly]
  servings: 4
  minutes: 95
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 550 ml water
    - 1/2 tsp salt
    - 150 g polenta, quick-cooking
    - 2 tsp rosemary, finely chopped
    - 2 1/2 tbsp olive oil
  steps:
    - Boil the water with the salt, whisk in all but a spoonful of the polenta and stir over low heat for 5 minutes until very thick. Add the rosemary.
    - Spread 1.5 cm deep in a lined tin and chill for 45 minutes until firm.
    - Heat the oven to 230°C (450°F). Cut into fingers, brush with the oil and dust with the reserved polenta.
    - Bake, well spaced, for 30 minutes, turning once, until crisp and browned at the edges.

- title: Watermelon ice lollies
  about: Bright pink lollies of pure melon with a little raspberry tang.
  cuisine: mexican
  dishes: [ice lolly]
  meals: [snack, dessert]
  moods: [refreshing, child-friendly, make-ahead]
  servings: 6
  minutes: 310
  difficulty: easy
  equipment: [blender]
  ingredients:
    - 500 g watermelon, rind removed, cubed
    - 100 g raspberries
    - 2 tbsp caster sugar
    - 1 tbsp lime juice
  steps:
    - Blend the watermelon, raspberries, sugar and lime juice for 1 minute and press through a sieve.
    - Pour into lolly moulds, leaving a little room at the top, and add the sticks.
    - Freeze for 5 hours until solid. Dip the moulds briefly in warm water to release them.
