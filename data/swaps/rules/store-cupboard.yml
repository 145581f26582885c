# Stock
- for: [stock]
  role: stock
  use: &stocks [vegetable stock, mushroom stock, chicken stock, &water {food: water, tip: 'Taste at the end, as it will need more seasoning.'}]
- {for: [beef stock, lamb stock, pork stock], role: stock, use: [beef stock, chicken stock, mushroom stock, *stocks]}
- {for: [low-salt chicken stock, low-salt beef stock], role: stock, use: [low-salt vegetable stock, *water]}
- {for: [clam juice], role: stock, use: [fish stock, *stocks]}
- {for: [onion soup mix], role: seasoning, use: [{food: onion powder, ratio: 0.5}]}
- {for: [dashi], role: stock, use: [kombu dashi, *stocks]}
- {for: [stock cube], role: seasoning, use: [{food: vegetable stock cube, each: true}, {food: salt, ratio: 0.4}]}

# Wine, beer and spirits
- for: [wine, rice wine, beer, cider]
  role: soaking
  when: [{sweet: true}]
  use: [apple juice, orange juice]
- for: [wine]
  role: deglazing
  use: [white wine, &sharpened {food: vegetable stock, tip: The sauce will be less sharp.}, {food: water, tip: The sauce will be less sharp.}]
- {for: [rice wine], role: deglazing, use: [sherry, apple juice, water]}
- {for: [beer], role: batter, when: [{method: batter|dough}], use: [sparkling water]}
- {for: [beer], role: braising, use: [beef stock, vegetable stock, water]}
- {for: [cider], role: braising, use: [apple juice, vegetable stock, water]}
- for: [alcohol]
  role: flavouring
  when: [{under: 0.1}]
  use: [apple juice, orange juice]
- {for: [coffee liqueur], role: flavouring, use: [coffee]}
- {for: [orange liqueur], role: flavouring, use: [orange juice]}
- {for: [vanilla], role: flavouring, use: [alcohol-free vanilla, leave out]}
- {for: [lemon extract], role: flavouring, use: [{food: lemon zest, ratio: 2}, leave out]}
- {for: [orange extract], role: flavouring, use: [{food: orange zest, ratio: 2}, leave out]}
- {for: [peppermint extract, flavouring extract, food colouring, red food colouring], role: flavouring, use: [leave out]}
- {for: [almond extract], role: flavouring, use: [vanilla extract, alcohol-free vanilla, leave out]}

# Sauces
- for: [soy sauce, tamari, coconut aminos]
  role: seasoning
  use: [soy sauce, tamari, {food: coconut aminos, tip: It is sweeter and less salty.}, &salted {food: salt, ratio: 0.12}]
- {for: [reduced-salt soy sauce], role: seasoning, use: [{food: tamari, ratio: 0.67}, coconut aminos, {food: salt, ratio: 0.08}]}
- {for: [fish sauce], role: seasoning, use: [soy sauce, tamari, coconut aminos, {food: salt, ratio: 0.17}]}
- for: [oyster sauce, vegetarian oyster sauce, hoisin sauce, teriyaki sauce, kecap manis, black bean sauce]
  role: seasoning
  use: [vegetarian oyster sauce, {food: tamari, ratio: 0.5}, coconut aminos]
- for: [worcestershire sauce]
  role: seasoning
  use: [balsamic vinegar, tamari, tamarind paste]
- {for: [miso, doenjang, shrimp paste, yeast extract], role: seasoning, use: [white miso, {food: tamari, ratio: 0.67}, coconut aminos]}
- {for: [thai curry paste, vegan thai curry paste, laksa paste], role: paste, essential: true, use: [red curry paste, green curry paste, vegan thai curry paste]}
- {for: [indian curry paste, korma paste], role: paste, use: [{food: curry powder, ratio: 0.4}, {food: garam masala, ratio: 0.3}]}
- for: [hot sauce, gochujang, doubanjiang, harissa, chipotle paste, chilli crisp, aji amarillo paste]
  role: heat
  use: [sriracha, hot sauce, {food: chilli flake, ratio: 0.17}, {food: paprika, ratio: 0.33}]
- {for: [pesto], role: sauce, essential: true, use: [vegan pesto, seed pesto]}
- {for: [horseradish, horseradish sauce, wasabi], role: heat, use: [dijon mustard, leave out]}
- {for: [kimchi], role: pickle, use: [vegan kimchi, sauerkraut]}
- {for: [ketchup, barbecue sauce], role: sauce, use: [ketchup, {food: tomato puree, ratio: 0.67}]}
- {for: [tomato sauce], role: sauce, use: [passata, tinned tomato]}
- {for: [salsa], role: topping, use: [{food: tomato, note: finely chopped}]}
- for: [mustard]
  role: seasoning
  use: [dijon mustard, wholegrain mustard, {food: mustard powder, ratio: 0.33}]
- {for: [mustard powder], role: seasoning, use: [{food: dijon mustard, ratio: 3}]}
- {for: [caper, olive, gherkin], role: pickle, use: [caper, green olive, gherkin]}
- {for: [tamarind paste, tamarind, pomegranate molasses], role: souring, use: [lime juice, lemon juice, cider vinegar]}
- for: [vinegar]
  role: souring
  use: [white wine vinegar, cider vinegar, lemon juice, rice vinegar, {food: white vinegar, ratio: 0.75}]
- {for: [balsamic vinegar, sherry vinegar, chinese black vinegar], role: souring, use: [red wine vinegar, balsamic vinegar], then: vinegar}

# Sugar and baking
- {for: [sugar], role: structure, essential: true, when: [{dish: [pavlova, macaron, creme brulee]}, {over: 0.35}], use: [caster sugar, sugar]}
- {for: [sugar], role: sweetening, use: [caster sugar, sugar, brown sugar, {food: maple syrup, ratio: 0.75, tip: Hold back a little of the liquid.}]}
- {for: [brown sugar, jaggery, palm sugar, demerara sugar], role: sweetening, use: [brown sugar, demerara sugar], then: sugar}
- {for: [icing sugar], role: icing, use: [{food: caster sugar, note: ground to a powder}]}
- {for: [honey, syrup], role: sweetening, use: [maple syrup, golden syrup, agave syrup, honey, brown sugar]}
- {for: [jam, marmalade], role: spread, use: [raspberry jam, strawberry jam, apricot jam]}
- {for: [chocolate], role: melted, use: [dark chocolate, chocolate chip, dairy-free chocolate, soy-free chocolate]}
- for: [chocolate chip]
  role: pieces
  use: [{food: dark chocolate, note: chopped}, {food: dairy-free chocolate, note: chopped}, {food: soy-free chocolate, note: chopped}]
- {for: [marshmallow], role: sweetening, use: [vegan marshmallow]}
- {for: [dairy-free chocolate], role: melted, use: [dark chocolate, soy-free chocolate]}
- {for: [baking powder], role: raising, use: [soda and tartar mix]}
- {for: [bicarbonate of soda], role: raising, use: [{food: baking powder, ratio: 3}]}
- {for: [cream of tartar], role: souring, use: [{food: lemon juice, ratio: 2}, {food: white vinegar, ratio: 2}]}
- {for: [yeast], role: raising, essential: true}
- {for: [salt], role: seasoning, use: [salt, leave out]}
