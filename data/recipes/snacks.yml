- title: Hummus with carrot and cucumber sticks
  about: Smooth, lemony chickpeas whipped with tahini, with crunchy vegetables for dipping.
  cuisine: lebanese
  dishes: [hummus, dip]
  meals: [snack, side]
  moods: [creamy, portable, make-ahead]
  servings: 4
  minutes: 10
  difficulty: easy
  equipment: [blender]
  ingredients:
    - 1 can chickpeas, drained and rinsed
    - 60 g tahini
    - 3 tbsp lemon juice
    - 1 clove garlic
    - 1/4 tsp salt
    - 1/2 tsp ground cumin
    - 70 ml water, very cold
    - 1 tbsp extra virgin olive oil
    - 3 carrots, cut into sticks
    - 1/2 cucumber, cut into sticks
  steps:
    - Blend the tahini, lemon juice, garlic, salt and cumin with half the water for 1 minute until pale.
    - Add the chickpeas and blend for 3 minutes, trickling in the remaining water, until completely smooth.
    - Swirl into a bowl, pour over the oil and serve with the carrots and cucumber.

- title: Guacamole with tortilla chips
  about: Chunky avocado sharpened with lime, onion and fresh chilli.
  cuisine: mexican
  dishes: [guacamole, dip]
  meals: [snack, side]
  moods: [refreshing, creamy]
  servings: 4
  minutes: 10
  difficulty: easy
  equipment: []
  ingredients:
    - 2 large avocados, ripe
    - 1/4 white onion, finely chopped
    - 1 jalapeno, deseeded and finely chopped
    - 15 g coriander, chopped
    - 1/4 tsp salt
    - 1 1/2 tbsp lime juice
    - 1 small tomato, deseeded and diced
    - 100 g tortilla chips
  steps:
    - Pound the onion, jalapeno, salt and half the coriander to a rough paste in a mortar or a sturdy bowl.
    - Add the avocados and lime juice and mash coarsely.
    - Fold in the tomato and remaining coriander and serve at once with the tortilla chips.

- title: Smoky roasted chickpeas
  about: Crunchy, rattling chickpeas dusted with paprika and cumin.
  cuisine: mediterranean
  dishes: [roasted chickpea]
  meals: [snack]
  moods: [crispy, smoky, portable]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 2 cans chickpeas, drained and rinsed
    - 1 1/2 tbsp olive oil
    - 1 1/2 tsp smoked paprika
    - 1 tsp ground cumin
    - 1 pinch salt
  steps:
    - Heat the oven to 200°C (400°F). Rub the chickpeas very dry in a cloth and discard any loose skins.
    - Toss them with the oil on a large tray and roast for 30 minutes, shaking twice, until deep gold and crisp.
    - Toss with the paprika, cumin and salt while hot, then cool on the tray for 5 minutes.

- title: Sweet and salty popcorn
  about: A big warm bowlful with a thin, crackly sugar coat.
  cuisine: american
  dishes: [popcorn]
  meals: [snack]
  moods: [crispy, child-friendly]
  servings: 4
  minutes: 8
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 80 g popcorn kernels
    - 2 tbsp vegetable oil
    - 2 tbsp sugar
    - 1/4 tsp salt
  steps:
    - Heat the oil with a few popcorn kernels in a large lidded pan over a medium-high heat until they pop.
    - Add the remaining kernels and the sugar, stir quickly and cover. Shake the pan every few seconds for about 3 minutes, until the pops are 2 seconds apart.
    - Tip straight into a large bowl, toss with the salt and cool for 2 minutes, as the sugar is very hot.

- title: Edamame with sesame and lime
  about: Warm, tender green beans glossed with sesame oil and a pinch of chilli.
  cuisine: japanese
  dishes: [edamame]
  meals: [snack, side]
  moods: [refreshing]
  servings: 2
  minutes: 8
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 200 g edamame, podded
    - 1 tsp sesame oil
    - 2 tsp lime juice
    - 1 pinch flaky salt
    - 1/2 tsp shichimi togarashi
  steps:
    - Boil the edamame over a high heat for 4 minutes until tender and bright green.
    - Drain well and toss in the hot pan with the sesame oil and lime juice.
    - Tip into bowls and sprinkle with the salt and shichimi togarashi.

- title: Date, almond and cocoa balls
  about: Fudgy little bites of sticky date with a hint of orange.
  cuisine: australian
  dishes: [energy ball]
  meals: [snack, dessert]
  moods: [portable, make-ahead]
  servings: 6
  minutes: 15
  difficulty: easy
  equipment: [blender]
  ingredients:
    - 180 g dates, soft, stoned
    - 100 g almonds
    - 3 tbsp cocoa powder
    - 1 tsp orange zest
    - 1 pinch salt
    - 1 tbsp water
  steps:
    - Pulse the almonds in a food processor for 20 seconds until finely chopped.
    - Add the dates, orange zest, salt, water and two thirds of the cocoa and process for 1 minute until the mixture clumps.
    - Roll into bite-sized balls with damp hands, then roll them in the remaining cocoa. They keep for a week in the fridge.

- title: Chewy golden syrup flapjacks
  about: Buttery oat squares, crisp at the edges and chewy in the middle.
  cuisine: british
  dishes: [flapjack]
  meals: [snack, dessert]
  moods: [portable, child-friendly, make-ahead]
  servings: 12
  minutes: 65
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 300 g oats
    - 170 g butter
    - 100 g brown sugar
    - 120 g golden syrup
  steps:
    - Heat the oven to 170°C (340°F) and line a 20 cm square tin.
    - Melt the butter, sugar and golden syrup in a large pan over a low heat for 3 minutes, then stir in the oats.
    - Press firmly into the tin and bake for 22-25 minutes until golden at the edges and still soft in the centre.
    - Mark into squares while warm and cool in the tin for 30 minutes before lifting out.

- title: Apple rings with peanut butter and raisins
  about: Crisp, juicy apple slices with a salty-sweet topping.
  cuisine: american
  dishes: []
  meals: [snack]
  moods: [child-friendly, crispy]
  servings: 1
  minutes: 4
  difficulty: easy
  equipment: []
  ingredients:
    - 1 apple
    - 1 1/2 tbsp peanut butter
    - 1 tbsp raisins
    - 1 pinch cinnamon
  steps:
    - Core the apple and slice it into thick rings.
    - Pat the rings dry and spread one side of each with the peanut butter.
    - Press on the raisins and dust with the cinnamon.

- title: Kale crisps with lemon
  about: Paper-thin baked leaves that shatter as you bite.
  cuisine: american
  dishes: [kale crisp]
  meals: [snack]
  moods: [crispy]
  servings: 2
  minutes: 30
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 150 g kale, stalks removed, torn
    - 1 tbsp olive oil
    - 1 pinch salt
    - 1 tsp lemon zest
  steps:
    - Heat the oven to 150°C (300°F). Wash the kale and dry it thoroughly.
    - Rub the oil into every fold and spread the leaves in a single layer on large trays.
    - Bake for 18-20 minutes, turning once, until dry and crisp but still green.
    - Sprinkle with the salt and lemon zest and cool for 2 minutes.

- title: Devilled eggs with smoked paprika
  about: Halved boiled eggs piled with a creamy, mustardy filling.
  cuisine: american
  dishes: [devilled egg]
  meals: [snack]
  moods: [creamy, make-ahead]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 6 eggs
    - 3 tbsp mayonnaise
    - 1 1/2 tsp dijon mustard
    - 1 tsp lemon juice
    - 1/4 tsp smoked paprika
    - 1 tbsp chives, snipped
  steps:
    - Lower the eggs into a boiling pan and simmer over a medium heat for 11 minutes, until hard. Cool them in cold water for 8 minutes, then peel.
    - Halve them lengthways, scoop out the yolks and mash these smooth with the mayonnaise, mustard and lemon juice.
    - Spoon or pipe the filling into the whites and sprinkle with the paprika and chives.

- title: Bhel puri with tamarind and green mango
  about: Crackling puffed rice tossed with sweet, sour and hot chutneys.
  cuisine: indian
  dishes: [bhel puri, chaat]
  meals: [snack]
  moods: [crispy, refreshing]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: []
  ingredients:
    - 50 g puffed rice
    - 1/2 red onion, finely chopped
    - 1 tomato, deseeded and diced
    - 50 g green mango, finely diced
    - 20 g roasted peanuts
    - 2 tbsp tamarind chutney
    - 1 tbsp green chutney
    - 1/2 tsp chaat masala
    - 30 g sev
    - 10 g coriander, chopped
  steps:
    - Mix the onion, tomato, green mango, peanuts and chaat masala in a large bowl.
    - Stir in the tamarind chutney and green chutney, then add the puffed rice and toss quickly.
    - Top with the sev and coriander and eat at once, while it still crackles.

- title: Black pepper makhana roasted in ghee
  about: Airy, crunchy lotus seeds with a buttery, peppery coat.
  cuisine: north indian
  dishes: [makhana]
  meals: [snack]
  moods: [crispy, portable]
  servings: 2
  minutes: 12
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 50 g makhana
    - 1 tbsp ghee
    - 1/4 tsp turmeric
    - 1/2 tsp black pepper
    - 1 pinch salt
  steps:
    - Melt the ghee in a wide pan over a low heat.
    - Add the makhana and stir for 8 minutes, until one shatters when pressed.
    - Take off the heat, toss with the turmeric, pepper and salt and cool for 2 minutes.

- title: Cheddar and chive scones
  about: Tall, tender scones with a toasted cheese top.
  cuisine: british
  dishes: [scone]
  meals: [snack]
  moods: [cosy, portable]
  servings: 8
  minutes: 35
  difficulty: medium
  equipment: [oven]
  ingredients:
    - 250 g plain flour
    - 3 tsp baking powder
    - 1 tsp mustard powder
    - 60 g butter, cold, diced
    - 120 g cheddar, grated
    - 2 tbsp chives, snipped
    - 150 ml milk
  steps:
    - Heat the oven to 220°C (425°F) and line a tray.
    - Mix the flour, baking powder and mustard powder and rub in the butter until it looks like coarse sand. Stir in the chives and most of the cheddar.
    - Cut in nearly all the milk with a knife to make a soft dough. Pat it out 3 cm thick, without kneading, and cut into wedges.
    - Set them on the tray, brush with the last of the milk and top with the remaining cheddar.
    - Bake for 13-15 minutes until risen and golden. Cool for 5 minutes on a rack.
