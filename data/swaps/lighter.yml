# What to try when a serving has too much of one of these measures, mildest first. The figures decide which are used.
- lowers: [sodium_mg]
  rules:
    - {for: [salt], role: seasoning, use: [{ratio: 0.5}, leave out]}
    - for: [soy sauce]
      role: seasoning
      use: [reduced-salt soy sauce, {food: reduced-salt soy sauce, ratio: 0.5}, {ratio: 0.5}]
    - for: [tamari, fish sauce, oyster sauce, vegetarian oyster sauce, hoisin sauce, miso, coconut aminos, stock cube, olive, caper,
            anchovy, ketchup, barbecue sauce, pickle, cheese, vegan cheese, bacon, chorizo]
      role: seasoning
      unless: [{over: 0.2}]
      use: [{ratio: 0.5}]
    - {for: [chicken stock], role: stock, use: [low-salt chicken stock, water]}
    - {for: [beef stock], role: stock, use: [low-salt beef stock, water]}
    - {for: [stock], role: stock, use: [low-salt vegetable stock, water]}

- lowers: [heat]
  rules:
    - {for: [chilli, hot sauce, harissa, gochujang, chipotle paste], role: heat, unless: [{over: 0.05}], use: [{ratio: 0.5}, leave out]}

- lowers: [carbohydrate_g, energy_kcal]
  rules:
    - for: [rice, couscous, bulgur, quinoa]
      role: grain
      unless: &is-the-dish
        - sweet: true
        - dish: [risotto, paella, sushi, congee, biryani, pilaf, jollof, jambalaya, soup, porridge, khichdi, dolma, gemista, lasagne,
                 pasta bake, mac and cheese]
        - step: 'stock|broth|milk|\b(stir|add|fold|mix) (in )?the @'
      use: [{food: cauliflower rice, ratio: 2.5}]
    - {for: [cooked rice], role: grain, unless: [{sweet: true}], use: [cauliflower rice]}
    - for: [spaghetti, linguine, tagliatelle, fettuccine, pappardelle, gluten-free spaghetti, noodle]
      role: noodles
      unless: [{sweet: true}, {dish: [carbonara, cacio e pepe, pasta bake]}]
      use: [{food: courgette noodle, ratio: 2.5}]
    - for: [potato, sweet potato]
      role: vegetable
      unless: [{dish: [fritter, pancake, omelette, fishcake, loaded potato]}, {step: 'wedges|chips|fries|prick|grate'}]
      use: [{food: cauliflower, note: cut into florets, tip: It cooks in about half the time.}]
    - {for: [burger bun, tortilla], role: wrapping, when: [{dish: [burger, taco]}], use: [{food: butter lettuce, note: in whole leaves}]}
    - {for: [bread], role: side, when: [{step: '\b(serve|eat)\b.*with[^.]*@'}], use: [{ratio: 0.5}, leave out]}

- lowers: [sugars_g, carbohydrate_g, energy_kcal]
  rules:
    - {for: [sugar, honey, syrup], role: sweetening, when: [{sweet: true}], unless: [{over: 0.35}], use: [{ratio: 0.67}]}
    - {for: [sugar, honey, syrup], role: sweetening, when: [{sweet: false, lacks: [yeast]}], use: [{ratio: 0.5}, leave out]}
    - {for: [ketchup, barbecue sauce, hoisin sauce, chutney, jam, dried fruit], role: sweetening, unless: [{over: 0.2}], use: [{ratio: 0.5}]}

- lowers: [fat_g, saturated_fat_g, cholesterol_mg, energy_kcal, phosphorus_mg]
  rules:
    - for: [oil, butter]
      role: frying
      unless: [{with: {flour: 0.1}}, {sweet: true}, {step: deep}]
      use: [{ratio: 0.5, tip: Use a non-stick pan.}]
    - {for: [cream], role: sauce, unless: [{step: '\bwhip(?!ping)|peaks'}, {sweet: true}], use: [single cream, {food: evaporated milk, tip: Do not let it boil.}]}
    - {for: [sour cream, creme fraiche, greek yoghurt], role: souring, use: [{food: fat-free greek yoghurt, tip: 'Keep it from boiling, or it will split.'}]}
    - {for: [yoghurt], role: souring, use: [low-fat yoghurt]}
    - {for: [milk], role: liquid, unless: [{being: [condensed milk, evaporated milk, milk powder]}], use: [skimmed milk]}
    - {for: [coconut milk], role: sauce, unless: [{sweet: true}], use: [{ratio: 0.5, note: thinned with as much water}]}
    - {for: [mayonnaise], role: dressing, use: [light mayonnaise, fat-free greek yoghurt]}
    - {for: [cheddar], role: melted, use: [reduced-fat cheddar, {food: reduced-fat cheddar, ratio: 0.5}]}
    - {for: [minced meat], role: minced, use: [lean beef mince, turkey mince]}
    - {for: [chicken thigh], role: pieces, unless: [{being: [bone-in chicken thigh]}], use: [{food: chicken breast, tip: 'It dries out sooner, so check it early.'}]}
    - {for: [cheese, vegan cheese, bacon, chorizo, nut], role: topping, unless: [{over: 0.2}], use: [{ratio: 0.5}]}

- lowers: [potassium_mg]
  rules:
    - for: [potato, sweet potato]
      role: vegetable
      unless: [{over: 0.6}]
      use: [{ratio: 0.5}]
    - {for: [spinach, chard], role: greens, unless: [{dish: [salad]}], use: [{food: cabbage, note: finely shredded}]}
    - {for: [tomato puree, dried fruit, avocado, nut], role: seasoning, unless: [{over: 0.2}], use: [{ratio: 0.5}]}
    - {for: [banana], role: fruit, unless: [{with: {flour: 0.05}}, {dish: [pancake]}], use: [blueberry]}
