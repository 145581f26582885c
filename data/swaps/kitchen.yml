# What swaps need to know besides their rules. The fields are described in engine/swaps/table.py.
relatives:
  - [peanut, tree nut, lupin]
  - [peanut, fenugreek]
  - [crustacean, mollusc]
  - [wheat, barley, rye]
  - [sesame, poppy seed]
  - [chickpea, lentil, pea]
  - [banana, avocado, kiwi, chestnut]
  - [celery, fennel]
  - [allium]
  - [bean]
  - [berry]
  - [citrus]
  - [mushroom]
  - [nightshade]
  - [poultry]
  - [red meat]
  - [stone fruit]

bought_apart: [shallot, spring onion, tinned tomato, passata, sun-dried tomato, ghee, condensed milk, evaporated milk, milk powder,
               sour cream, creme fraiche, brown sugar, icing sugar, dried thyme, dried rosemary, dried sage, dried oregano,
               dried basil, dried mint, dried dill, dried parsley, chilli flake, chilli powder, smoked paprika,
               peanut butter, coconut milk, dried tarragon, fresh yeast]

sweet: [added sugar, honey, chocolate, dairy-free chocolate, vanilla, jam, condensed milk]
savoury: [allium, meat, seafood, black pepper, chilli, hard cheese, stock, soy sauce, tamari, mustard, tomato, cumin, vinegar]

smooth: [milk, plant milk, cream, oat cream, soy cream, coconut milk, coconut cream, yoghurt, plant yoghurt, buttermilk, butter,
         vegan butter, oil, stock, water, sauce, vinegar, salt, added sugar, honey, flour, cornflour, lemon juice, lime juice,
         apple juice, orange juice, passata, pumpkin puree, garlic powder, ground ginger, ground cumin, paprika, vanilla,
         aquafaba, flax egg, nutritional yeast, sunflower seed butter]

weighed: [fennel, celery, cabbage, cauliflower, kohlrabi, broccoli, butternut squash, pumpkin, lettuce, pineapple, mushroom,
          seafood, asparagus, okra, cherry tomato, ciabatta, baguette, white bread, sourdough, soda bread,
          turkey breast, turkey bacon, mozzarella, apple sauce]
poured: [vegetable oil, sunflower oil, olive oil, stock, milk, plant milk, butter-enriched milk, single cream, double cream, oat cream, soy cream, coconut milk, wine, water]

notes:
  flax egg: each 1 tbsp ground flaxseed left in 3 tbsp water for 10 minutes
  chia egg: each 1 tbsp chia seeds left in 3 tbsp water for 10 minutes
  aquafaba: the liquid from a can of chickpeas
  chickpea batter: chickpea flour whisked with as much water
  soured milk: milk left for 5 minutes with 1 tbsp white vinegar to each 250 ml
  soured oat milk: oat milk left for 5 minutes with 1 tbsp white vinegar to each 250 ml
  soured rice milk: rice milk left for 5 minutes with 1 tbsp white vinegar to each 250 ml
  soured soy milk: soy milk left for 5 minutes with 1 tbsp white vinegar to each 250 ml
  butter-enriched milk: three parts whole milk whisked with one of melted unsalted butter
  milk and sugar reduction: from twice as much whole milk, simmered down with 160 g sugar to each 500 ml
  sugar and molasses mix: 1 tbsp molasses rubbed into each 200 g sugar
  olive oil pastry: four parts plain flour by weight, mixed with one of olive oil and one of cold water
  leavened flour: plain flour sifted with 2 tsp baking powder to each 150 g
  soda and tartar mix: two parts cream of tartar to one of bicarbonate of soda
  seed pesto: basil blended with as much pumpkin seed and olive oil by weight
  cauliflower rice: grated from a raw cauliflower
  courgette noodle: cut from raw courgettes

cooking:
  cauliflower rice: Fry the @ in a dry pan for 5 minutes, until just tender.
  quinoa: Rinse the @ and simmer it, covered, in twice its volume of water for 15 minutes.
  brown rice: Boil the @ in plenty of water for 30 minutes, then drain.
  courgette noodle: Toss the @ in a hot pan for 2 minutes, then drain well.

doneness:
  - {for: [tuna steak], step: &fish Check that the @ flakes and reaches 63°C (145°F).}
  - {for: [cooked chicken, cooked turkey, cooked beef, cooked beef mince, cooked pork, cooked lamb, sliced turkey, turkey bacon, cooked prawn,
           crab, crab stick, tuna, tinned tuna, tinned salmon, sardine, smoked mackerel, smoked salmon, smoked trout, pickled herring,
           anchovy, fish roe, caviar, sliced roast beef, ham, salami, bacon, chorizo, pepperoni, mortadella, pastrami, corned beef, smoked sausage]}
  - {for: [poultry], step: Check that the @ reaches 74°C (165°F) in the centre.}
  - {for: [minced meat, sausage, gluten-free sausage, beef sausage, merguez], step: Check that the @ reaches 71°C (160°F) in the centre.}
  - {for: [meat], step: Check that the @ reaches 63°C (145°F) in the centre.}
  - {for: [fish], step: *fish}
  - {for: [seafood], step: Check that the @ is opaque and reaches 63°C (145°F).}

everyday:
  - {for: [bay leaf, makrut lime leaf, green chilli, red chilli, stock cube], amount: 1, unit: ''}
  - {for: [anchovy], amount: 2, unit: ''}
  - {for: [garlic], amount: 2, unit: clove}
  - {for: [lemongrass], amount: 1, unit: stalk}
  - {for: [saffron], amount: 1, unit: pinch}
  - {for: [milk powder, sherry, marsala], amount: 2, unit: tbsp}
  - {for: [milk, plant milk, buttermilk, kefir, cream, stock, wine, beer, cider, coconut milk], amount: 250, unit: ml}
  - {for: [apple sauce, tomato sauce, tinned tomato sauce], amount: 100, unit: g}
  - {for: [spice, salt, baking powder, bicarbonate of soda, cream of tartar, vanilla, gelatine, agar, xanthan gum, lemon zest, lime zest,
           orange zest, almond extract, lemon extract, rose water, orange blossom water, liquid smoke, msg, fenugreek, instant coffee, sweetener],
     amount: 1, unit: tsp}
  - {for: [herb, sauce, condiment, vinegar, oil, lemon juice, lime juice, cornflour, arrowroot, tapioca starch, potato starch, honey, syrup,
           tomato puree, alcohol, caper, tahini, ginger, galangal, nutritional yeast, pectin],
     amount: 1, unit: tbsp}
  - {for: [yeast], amount: 7, unit: g}
  - {for: [meat, seafood, nut, berry, mushroom, cheese, tomatillo, digestive biscuit, unsweetened chocolate], amount: 100, unit: g}
omissible: [vegetable, allium, fruit, herb, spice, nut, peanut, tree nut, seed, processed meat, hard cheese, alcohol]
