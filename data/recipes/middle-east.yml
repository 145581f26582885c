- title: Shakshuka with red peppers and pitta
  about: Eggs poached in a thick, cumin-scented tomato and pepper sauce.
  cuisine: israeli
  dishes: [shakshuka]
  meals: [breakfast, lunch, dinner]
  moods: [cosy, one-pot]
  servings: 2
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 pittas
    - 1 1/2 tbsp olive oil
    - 1 small onion, sliced
    - 1 red pepper, sliced
    - 3 cloves garlic, sliced
    - 1 tsp ground cumin
    - 2 tsp paprika
    - 1/4 tsp chilli flakes
    - 1 can tinned tomatoes
    - 1 pinch salt
    - 4 eggs
    - 10 g parsley, chopped
  steps:
    - Warm the pittas in a dry frying pan for 1 minute a side and wrap in a cloth.
    - Add the oil and soften the onion and red pepper over a medium heat for 7 minutes. Stir in the garlic, cumin, paprika and chilli flakes for 1 minute.
    - Add the tomatoes and salt and simmer for 8 minutes, until a spoon leaves a trail.
    - Make hollows, crack in the eggs, cover and cook over a low heat for 5-7 minutes, until the whites are set. Scatter with the parsley and eat with the pittas.

- title: Pan-fried falafel in pitta with tahini
  about: Crisp-edged, herb-green chickpea patties with juicy salad and lemony sauce.
  cuisine: palestinian
  dishes: [falafel, fritter, sandwich]
  meals: [lunch, dinner]
  moods: [crispy, portable]
  servings: 4
  minutes: 30
  difficulty: medium
  equipment: [hob, blender]
  ingredients:
    - 2 cans chickpeas, drained, rinsed and dried well
    - 4 spring onions, chopped
    - 3 cloves garlic
    - 1 bunch parsley
    - 1 bunch coriander
    - 2 tsp ground cumin
    - 5 tbsp chickpea flour
    - 1/4 tsp salt
    - 4 tbsp tahini
    - 3 tbsp lemon juice
    - 4 tbsp water
    - 3 tbsp olive oil
    - 4 pittas
    - 2 tomatoes, diced
    - 1/2 cucumber, diced
  steps:
    - Pulse the chickpeas, spring onions, garlic, parsley, coriander and cumin in a food processor to a coarse rubble. Mix in the chickpea flour and salt and press into small, flat patties.
    - Whisk the tahini with the lemon juice and water until smooth.
    - Heat the oil in a large frying pan over a medium heat and fry the patties for 4 minutes a side, until deep brown and crisp.
    - Wipe the pan and warm the pittas for 30 seconds a side. Split and fill with the falafel, tomatoes, cucumber and sauce.

- title: Turkish red lentil soup with minted oil
  about: A smooth, golden soup with a red swirl of pepper oil and a good squeeze of lemon.
  cuisine: turkish
  dishes: [lentil soup, soup]
  meals: [lunch, dinner]
  moods: [cosy, soothing, make-ahead]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob, blender]
  texture: liquid
  ingredients:
    - 4 tbsp olive oil
    - 1 onion, chopped
    - 2 carrots, diced
    - 1 potato, diced
    - 1 tbsp tomato puree
    - 1 tsp ground cumin
    - 280 g red lentils, rinsed
    - 1500 ml water
    - 3/4 tsp salt
    - 1 tsp aleppo pepper
    - 2 tsp dried mint
    - 1 lemon, in wedges
  steps:
    - Heat half the oil over a medium heat and soften the onion and carrots for 5 minutes. Stir in the potato, tomato puree and cumin for 1 minute.
    - Add the lentils, water and salt, bring to the boil and simmer for 18 minutes, until everything is soft. Blend until smooth.
    - Warm the remaining oil in a small pan over a low heat with the Aleppo pepper and mint for 1 minute, until red and fragrant.
    - Drizzle over the soup and squeeze in the lemon at the table.

- title: Mujaddara with deeply browned onions
  about: Earthy lentils and rice under a tangle of sweet, dark onions, with lemony tomatoes.
  cuisine: lebanese
  dishes: [mujaddara, pilaf]
  meals: [lunch, dinner]
  moods: [cosy, hearty, make-ahead]
  servings: 4
  minutes: 55
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 5 tbsp olive oil
    - 3 large onions, thinly sliced
    - 220 g brown lentils, rinsed
    - 900 ml water
    - 170 g long-grain rice, rinsed
    - 2 tsp ground cumin
    - 1/2 tsp allspice
    - 3/4 tsp salt
    - 3 tomatoes, diced
    - 15 g parsley, chopped
    - 1 tbsp lemon juice
  steps:
    - Heat the oil in a wide pan and fry the onions over a medium heat for 30 minutes, stirring often, until dark brown.
    - Meanwhile simmer the lentils in the water in a covered pot for 15 minutes, until half cooked.
    - Add the rice, cumin, allspice and salt to the lentils, cover and cook over a low heat for 18 minutes, until tender and dry. Fold in half the onions and rest, covered, for 10 minutes.
    - Toss the tomatoes with the parsley and lemon juice. Pile the remaining onions on the rice and serve the salad beside it.

- title: Fattoush with chickpeas and sumac
  about: Crunchy leaves, radishes and shards of toasted pitta in a sour pomegranate dressing.
  cuisine: lebanese
  dishes: [fattoush, salad]
  meals: [lunch, dinner]
  moods: [refreshing, crispy]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [toaster]
  ingredients:
    - 1 pitta, split
    - 2 1/2 tbsp extra virgin olive oil
    - 1 tbsp lemon juice
    - 2 tsp pomegranate molasses
    - 2 tsp sumac
    - 1 pinch salt
    - 1 can chickpeas, drained and rinsed
    - 1 little gem lettuce, torn
    - 2 tomatoes, in chunks
    - 1/2 cucumber, sliced
    - 5 radishes, sliced
    - 10 g mint, torn
  steps:
    - Toast the pitta on a low setting for 3-4 minutes, until dry and golden, then break into shards.
    - Whisk the oil, lemon juice, pomegranate molasses, sumac and salt in a large bowl.
    - Toss in the chickpeas, lettuce, tomatoes, cucumber, radishes and mint, adding the pitta at the last moment.

- title: Sabich with golden aubergine and egg
  about: Warm pitta stuffed with silky aubergine, boiled egg, pickles and tahini.
  cuisine: israeli
  dishes: [sabich, sandwich]
  meals: [lunch, dinner]
  moods: [hearty, portable]
  servings: 2
  minutes: 25
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 eggs
    - 1 aubergine, in 1 cm slices
    - 2 1/2 tbsp olive oil
    - 1 pinch salt
    - 2 tbsp tahini
    - 1 tbsp lemon juice
    - 2 tbsp water
    - 2 pittas
    - 1 tomato, diced
    - 1/4 cucumber, diced
    - 1 gherkin, sliced
    - 2 tsp mango pickle, finely chopped
  steps:
    - Boil the eggs for 9 minutes, cool under the tap, peel and slice.
    - Meanwhile brush the aubergine with the oil, sprinkle with the salt and fry in a large pan over a medium heat for 6 minutes a side, until brown and completely soft.
    - Whisk the tahini with the lemon juice and water.
    - Warm the pittas in the pan for 30 seconds a side, then open and layer with the aubergine, eggs, tomato, cucumber, gherkin, mango pickle and sauce.

- title: Kuku sabzi with walnuts and barberries
  about: A thick Persian omelette that is more herb than egg, studded with tart berries.
  cuisine: persian
  dishes: [kuku sabzi, omelette]
  meals: [lunch, dinner]
  moods: [portable, make-ahead]
  servings: 2
  minutes: 30
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 5 eggs
    - 1/2 tsp turmeric
    - 1/4 tsp salt
    - 60 g parsley, finely chopped
    - 60 g coriander, finely chopped
    - 30 g dill, finely chopped
    - 4 spring onions, finely sliced
    - 25 g walnuts, chopped
    - 1 tbsp barberries, rinsed
    - 1 1/2 tbsp olive oil
    - 100 g yoghurt
    - 6 radishes, halved
  steps:
    - Beat the eggs with the turmeric and salt, then fold in the parsley, coriander, dill, spring onions, walnuts and barberries.
    - Heat most of the oil in a small non-stick frying pan over a medium-low heat. Add the mixture, level it, cover and cook for 10 minutes, until nearly set.
    - Turn out on to a plate, add the remaining oil and slide it back in. Cook for 4 minutes, until firm in the centre.
    - Cut into wedges and serve with the yoghurt and radishes.

- title: Halloumi and za'atar wraps with mint
  about: Squeaky golden halloumi rolled up with tomato, cucumber and handfuls of mint.
  cuisine: lebanese
  dishes: [wrap]
  meals: [lunch, dinner]
  moods: [portable, child-friendly]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 100 g halloumi, sliced
    - 1 tbsp olive oil
    - 2 lavash
    - 2 tsp za'atar
    - 1 tomato, sliced
    - 1/2 cucumber, in batons
    - 10 g mint
  steps:
    - Fry the halloumi in a little of the oil over a medium-high heat for 1-2 minutes a side, until golden.
    - Spread the lavash with the za'atar and remaining oil, add the halloumi, tomato, cucumber and mint and roll up tightly.
    - Toast in the hot pan, seam side down first, for 1 minute a side, until crisp.

- title: Samke harra with tahini and pine nuts
  about: Sea bass baked under a lemony tahini sauce with garlic, chilli and coriander.
  cuisine: lebanese
  dishes: [samke harra]
  meals: [lunch, dinner]
  moods: [fancy, creamy]
  servings: 2
  minutes: 25
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 1 tbsp olive oil
    - 15 g pine nuts
    - 3 cloves garlic, chopped
    - 1 red chilli, chopped
    - 1 bunch coriander, chopped
    - 3 tbsp tahini
    - 3 tbsp lemon juice
    - 100 ml water
    - 1/4 tsp salt
    - 2 large sea bass fillets
    - 200 g green beans, trimmed
  steps:
    - Heat the oven to 200°C (400°F). Fry the pine nuts in the oil over a medium heat for 1 minute, until golden, and lift out.
    - Fry the garlic, chilli and coriander in the same pan for 1 minute. Off the heat, whisk in the tahini, lemon juice, water and salt.
    - Lay the sea bass in a small dish, pour over the sauce and bake for 10-12 minutes, until the fish is opaque and flakes.
    - Meanwhile boil the green beans for 4 minutes and drain. Scatter the fish with the pine nuts and serve with the beans.

- title: Sayadieh with cod and onion rice
  about: Flaky cumin-rubbed fish on rice stained brown with slowly fried onions.
  cuisine: lebanese
  dishes: [sayadieh, pilaf]
  meals: [dinner]
  moods: [cosy, hearty]
  servings: 4
  minutes: 55
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 4 tbsp olive oil
    - 3 onions, thinly sliced
    - 280 g basmati rice, rinsed
    - 1 tbsp ground cumin
    - 1/2 tsp cinnamon
    - 3/4 tsp salt
    - 520 ml water
    - 4 cod fillets
    - 15 g parsley, chopped
    - 1 lemon, in wedges
  steps:
    - Heat most of the oil in a pot over a medium heat and fry the onions for 25 minutes, until mahogany brown. Lift out a third.
    - Stir in the rice, cinnamon and half each of the cumin and salt. Add the water, bring to the boil, cover and cook over a low heat for 12 minutes. Rest for 10 minutes.
    - Meanwhile rub the cod with the remaining cumin and salt and fry in the remaining oil over a medium-high heat for 3-4 minutes a side, until opaque and flaking.
    - Lay the fish on the rice, top with the reserved onions and parsley and serve with the lemon.

- title: Istanbul mackerel sandwich with sumac onions
  about: Crisp-skinned mackerel in crusty bread with sharp onion and lots of lemon.
  cuisine: turkish
  dishes: [balik ekmek, sandwich]
  meals: [lunch, dinner]
  moods: [crispy, refreshing]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1/2 red onion, thinly sliced
    - 1 tsp sumac
    - 1 1/2 tbsp lemon juice
    - 2 mackerel fillets
    - 1/2 tsp aleppo pepper
    - 1 pinch salt
    - 2 tsp olive oil
    - 160 g baguette, halved and split
    - 4 leaves lettuce
    - 1 tomato, sliced
  steps:
    - Scrunch the onion with the sumac and half the lemon juice.
    - Season the mackerel with the Aleppo pepper and salt. Fry in the oil over a medium-high heat, skin side down, for 3 minutes, then turn for 1 minute, until opaque throughout.
    - Press the cut sides of the baguette into the pan for 30 seconds, then fill with the lettuce, tomato, fish and onion and sprinkle with the remaining lemon juice.

- title: Chraimeh with hake and couscous
  about: Fish simmered in a hot, garlicky red sauce with the warm edge of caraway.
  cuisine: israeli
  dishes: [chraimeh, stew]
  meals: [lunch, dinner]
  moods: [cosy]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob, kettle]
  ingredients:
    - 2 tbsp olive oil
    - 5 cloves garlic, crushed
    - 1 tbsp paprika
    - 1 tsp caraway seeds, crushed
    - 1 tsp ground cumin
    - 1/2 tsp cayenne
    - 3 tbsp tomato puree
    - 400 ml water, boiling
    - 1/4 tsp salt
    - 2 hake fillets
    - 120 g couscous
    - 1 tbsp lemon juice
    - 10 g coriander, chopped
  steps:
    - Warm the oil over a medium-low heat and fry the garlic, paprika, caraway, cumin and cayenne for 1 minute without letting them darken.
    - Stir in the tomato puree, a little over half the water and the salt and simmer for 4 minutes.
    - Add the hake, cover and simmer for 7-8 minutes, until opaque and flaking.
    - Meanwhile pour the remaining water over the couscous, cover for 5 minutes and fluff with a fork.
    - Finish the fish with the lemon juice and coriander and spoon over the couscous.

- title: Chicken shawarma wraps with garlic yoghurt
  about: Dark-edged slivers of spiced chicken rolled with pickles and a cool, garlicky sauce.
  cuisine: lebanese
  dishes: [shawarma, wrap]
  meals: [lunch, dinner]
  moods: [indulgent, portable, child-friendly]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [grill]
  ingredients:
    - 600 g chicken thighs, boneless
    - 1 tbsp baharat
    - 1/2 tsp turmeric
    - 4 cloves garlic, grated
    - 3 tbsp lemon juice
    - 2 tbsp olive oil
    - 1/4 tsp salt
    - 180 g greek yoghurt
    - 4 plain flatbreads
    - 2 tomatoes, sliced
    - 2 gherkins, sliced
    - 1 little gem lettuce, shredded
  steps:
    - Coat the chicken in the baharat, turmeric, oil, salt and most of the garlic and lemon juice. Leave for 10 minutes while the grill heats to high.
    - Grill for 6-7 minutes a side, until charred and cooked through (74°C/165°F). Rest for 3 minutes and slice thinly.
    - Stir the remaining garlic and lemon juice into the yoghurt, and warm the flatbreads under the grill for 30 seconds.
    - Spread with the yoghurt, fill with the chicken, tomatoes, gherkins and lettuce and roll up.

- title: Lamb kofta with charred tomatoes and sumac onions
  about: Juicy skewers of parsley-flecked lamb with blistered vegetables and a sharp onion salad.
  cuisine: lebanese
  dishes: [kofta, skewer]
  meals: [lunch, dinner]
  moods: [smoky]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [grill]
  ingredients:
    - 1 small red onion
    - 300 g lamb mince
    - 1 bunch parsley, chopped
    - 1 tsp allspice
    - 1/4 tsp cinnamon
    - 1/4 tsp salt
    - 2 tomatoes, halved
    - 1 green pepper, in strips
    - 1 tsp olive oil
    - 1 tsp sumac
    - 1 tbsp lemon juice
  steps:
    - Heat the grill to high. Grate half the onion and squeeze it dry, and slice the rest thinly.
    - Knead the lamb with the grated onion, half the parsley, the allspice, cinnamon and salt, and squeeze into long fingers around metal skewers.
    - Set on a tray with the tomatoes and green pepper, brushed with the oil. Grill for 10 minutes, turning once, until browned and cooked through (71°C/160°F).
    - Toss the sliced onion with the sumac, lemon juice and remaining parsley and lay the kofta on top, with the vegetables beside.

- title: Musakhan with sumac onions and pine nuts
  about: Roast chicken on flatbread soaked in olive oil and heaped with tangy purple onions.
  cuisine: palestinian
  dishes: [musakhan, roast]
  meals: [dinner]
  moods: [hearty, fancy]
  servings: 4
  minutes: 60
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 4 bone-in chicken thighs
    - 1 tsp allspice
    - 1/2 tsp ground cardamom
    - 3 tbsp sumac
    - 1/2 tsp salt
    - 4 tbsp extra virgin olive oil
    - 5 red onions, chopped
    - 4 plain flatbreads
    - 20 g pine nuts
    - 10 g parsley, chopped
  steps:
    - Heat the oven to 200°C (400°F). Rub the chicken with the allspice, cardamom, half the salt and a little of the sumac and oil. Roast for 35-40 minutes, until 74°C/165°F by the bone.
    - Meanwhile cook the onions in the remaining oil and salt over a medium-low heat for 30 minutes, until meltingly soft. Stir in the remaining sumac.
    - Lay the flatbreads on trays, spoon over the roasting juices and spread with the onions. Top with the chicken and pine nuts.
    - Bake for 6 minutes, until the edges are crisp, and scatter with the parsley.

- title: Maqluba with chicken and aubergine
  about: A turned-out dome of spiced rice, crowned with soft aubergine, cauliflower and tomato.
  cuisine: palestinian
  dishes: [maqluba, pilaf]
  meals: [dinner]
  moods: [fancy, hearty]
  servings: 4
  minutes: 100
  difficulty: hard
  equipment: [hob, oven]
  ingredients:
    - 300 g basmati rice, rinsed
    - 1 large aubergine, in 1 cm slices
    - 1/2 cauliflower, in florets
    - 4 tbsp olive oil
    - 500 g chicken thighs, boneless
    - 1 onion, sliced
    - 1 tbsp baharat
    - 1 tsp turmeric
    - 1 tsp salt
    - 650 ml water
    - 2 tomatoes, sliced
    - 10 g parsley, chopped
  steps:
    - Heat the oven to 220°C (425°F) and soak the rice. Brush the aubergine and cauliflower with most of the oil and roast for 25 minutes, until well browned.
    - Meanwhile brown the chicken and onion in the remaining oil over a medium-high heat for 8 minutes. Add the baharat, turmeric, salt and water, cover and simmer for 15 minutes, until the chicken is cooked through (74°C/165°F). Strain, keeping the liquid.
    - Line the base of a heavy pot with baking paper. Layer in the tomatoes, aubergine, chicken and onion, cauliflower and drained rice, pressing each down.
    - Pour in the hot cooking liquid to just reach the top of the rice. Bring to a simmer, cover tightly and cook over a low heat for 25 minutes, until the rice is tender.
    - Rest for 15 minutes, then hold a platter over the pot and turn it over in one movement. Lift off the pot and paper and scatter with the parsley.

- title: Chicken fesenjan with saffron rice
  about: Chicken simmered in a dark, velvety, sweet-sour sauce of walnuts and pomegranate.
  cuisine: persian
  dishes: [fesenjan, stew]
  meals: [dinner]
  moods: [fancy, cosy, make-ahead]
  servings: 4
  minutes: 100
  difficulty: medium
  equipment: [hob, blender]
  ingredients:
    - 160 g walnuts
    - 2 tsp vegetable oil
    - 550 g chicken thighs, boneless and halved
    - 1 onion, finely chopped
    - 1/2 tsp turmeric
    - 550 ml water
    - 5 tbsp pomegranate molasses
    - 3/4 tsp salt
    - 200 g basmati rice, rinsed
    - 1 pinch saffron
    - 50 g pomegranate seeds
  steps:
    - Toast the walnuts in a dry pot over a medium heat for 4 minutes, cool briefly and grind finely in a food processor.
    - Heat the oil in the pot, brown the chicken for 6 minutes and set aside in the fridge. Soften the onion with the turmeric for 6 minutes.
    - Add the walnuts and water and simmer over a low heat, partly covered, for 35 minutes, stirring often.
    - Add the chicken, pomegranate molasses and salt and simmer for 35 minutes more, until the sauce is dark and the chicken is tender and cooked through (74°C/165°F).
    - Near the end, boil the rice for 10-12 minutes. Steep the saffron in a spoonful of its cooking liquid, then drain the rice and streak it with the saffron. Serve with the stew, scattered with the pomegranate seeds.

- title: Ghormeh sabzi with lamb and dried lime
  about: A deep green stew of slowly fried herbs, tender lamb and beans, sour with dried lime.
  cuisine: persian
  dishes: [ghormeh sabzi, stew]
  meals: [dinner]
  moods: [cosy, hearty, make-ahead]
  servings: 4
  minutes: 160
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 4 tbsp vegetable oil
    - 1 onion, chopped
    - 500 g lamb leg, cubed
    - 1 tsp turmeric
    - 750 ml water
    - 150 g parsley, finely chopped
    - 90 g coriander, finely chopped
    - 1 bunch spring onions, finely chopped
    - 1 tbsp dried fenugreek leaves
    - 3 dried limes, pierced
    - 1 can kidney beans, drained and rinsed
    - 1/2 tsp salt
    - 240 g basmati rice, rinsed
  steps:
    - Heat a little of the oil in a pot over a medium-high heat and fry the onion, lamb and turmeric for 10 minutes, until browned. Add the water, cover and bring to a simmer.
    - In a wide pan, fry the parsley, coriander and spring onions in the remaining oil over a medium heat for 15 minutes, until very dark green. Stir in the fenugreek.
    - Add the herbs to the lamb, cover and simmer gently for 75 minutes.
    - Add the dried limes, kidney beans and salt and simmer, partly covered, for 35 minutes, until the lamb falls apart. Press the limes against the pot and discard them.
    - Meanwhile boil the rice for 10-12 minutes, until tender, drain and serve with the stew.

- title: Joojeh kabab with buttered rice
  about: Saffron and lemon chicken skewers, golden and tender, with grilled tomatoes.
  cuisine: persian
  dishes: [joojeh kabab, skewer]
  meals: [lunch, dinner]
  moods: [smoky, child-friendly]
  servings: 4
  minutes: 90
  difficulty: easy
  equipment: [grill, hob]
  ingredients:
    - 2 pinches saffron, ground
    - 2 tbsp water, hot
    - 1 onion, grated
    - 100 g yoghurt
    - 3 tbsp lemon juice
    - 1 tbsp olive oil
    - 3/4 tsp salt
    - 600 g chicken breast, in large cubes
    - 280 g basmati rice, rinsed
    - 30 g unsalted butter
    - 4 tomatoes, halved
    - 1 tsp sumac
  steps:
    - Steep the saffron in the water for 5 minutes. Mix with the onion, yoghurt, lemon juice, oil and salt, coat the chicken and chill for 1 hour.
    - Boil the rice for 10-12 minutes, until tender. Drain, fold in the butter and cover.
    - Meanwhile heat the grill to high and thread the chicken on to metal skewers. Grill with the tomatoes for 12 minutes, turning twice, until charred in spots and cooked through (74°C/165°F).
    - Slide the chicken on to the rice, add the tomatoes and dust with the sumac.

- title: Hummus with sizzling lamb and pine nuts
  about: Crisp, warmly spiced lamb spooned over cool, smooth hummus, with pitta for scooping.
  cuisine: lebanese
  dishes: [hummus]
  meals: [lunch, dinner]
  moods: [hearty, creamy]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [hob, toaster]
  ingredients:
    - 15 g pine nuts
    - 180 g lamb mince
    - 1 1/2 tsp baharat
    - 2 pittas
    - 180 g hummus
    - 1 tbsp lemon juice
    - 10 g parsley, chopped
    - 1/2 cucumber, in batons
  steps:
    - Toast the pine nuts in a dry frying pan over a medium heat for 1 minute and tip out.
    - Raise the heat to high and fry the lamb with the baharat for 6 minutes, breaking it up, until crisp with no pink left. Meanwhile toast the pittas.
    - Swirl the hummus over plates and top with the lamb, pine nuts, lemon juice and parsley. Scoop up with the pittas and cucumber.

- title: Crisp beef arayes with tomato salad
  about: Pittas stuffed with spiced mince and fried until the juices crisp the bread.
  cuisine: lebanese
  dishes: [arayes, sandwich]
  meals: [lunch, dinner]
  moods: [crispy, child-friendly]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 250 g lean beef mince
    - 1/2 onion, grated and squeezed dry
    - 1 clove garlic, grated
    - 15 g parsley, chopped
    - 1 1/2 tsp baharat
    - 1/4 tsp salt
    - 2 pittas, halved into pockets
    - 1 1/2 tbsp olive oil
    - 2 tomatoes, sliced
    - 2 tsp lemon juice
  steps:
    - Mix the beef with the onion, garlic, parsley, baharat and salt.
    - Spread thinly inside the pittas, press flat and brush with the oil.
    - Fry in a large pan over a medium heat for 4-5 minutes a side, then briefly on the open edge, until crisp and cooked through (71°C/160°F).
    - Dress the tomatoes with the lemon juice and serve alongside.

- title: Tabbouleh with parsley and mint
  about: Finely cut herbs and ripe tomato, bright with lemon and flecked with a little bulgur.
  cuisine: lebanese
  dishes: [tabbouleh, salad]
  meals: [side]
  moods: [refreshing, portable]
  servings: 4
  minutes: 20
  difficulty: easy
  equipment: []
  ingredients:
    - 50 g bulgur, fine, rinsed
    - 3 tomatoes, finely diced
    - 4 tbsp lemon juice
    - 150 g parsley
    - 20 g mint
    - 3 spring onions
    - 4 tbsp extra virgin olive oil
    - 1/4 tsp allspice
    - 1/4 tsp salt
  steps:
    - Stir the bulgur with the tomatoes and lemon juice and leave for 15 minutes, until tender.
    - Meanwhile dry the parsley and mint well and slice them very finely with the spring onions.
    - Toss everything with the oil, allspice and salt.

- title: Smoky baba ghanoush
  about: Blackened aubergine beaten with tahini and lemon to a soft, smoky dip.
  cuisine: lebanese
  dishes: [baba ghanoush, dip]
  meals: [side]
  moods: [smoky, creamy, make-ahead]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [grill]
  ingredients:
    - 2 aubergines, pricked
    - 3 tbsp tahini
    - 2 tbsp lemon juice
    - 1 clove garlic, crushed
    - 1/4 tsp salt
    - 1 tbsp extra virgin olive oil
    - 30 g pomegranate seeds
  steps:
    - Heat the grill to high and grill the aubergines for 25-30 minutes, turning, until black and collapsed.
    - Split, scoop the flesh into a sieve and drain for 10 minutes.
    - Beat with a fork with the tahini, lemon juice, garlic and salt. Top with the oil and pomegranate seeds.

- title: Shirazi salad with lime and dried mint
  about: Tiny, juicy dice of cucumber, tomato and onion in a sharp lime dressing.
  cuisine: persian
  dishes: [shirazi salad, salad]
  meals: [side]
  moods: [refreshing]
  servings: 4
  minutes: 10
  difficulty: easy
  equipment: []
  ingredients:
    - 1 cucumber
    - 3 tomatoes
    - 1/2 red onion
    - 3 tbsp lime juice
    - 1 1/2 tbsp extra virgin olive oil
    - 2 tsp dried mint
    - 1/4 tsp salt
  steps:
    - Cut the cucumber, tomatoes and onion into very small, even dice.
    - Whisk the lime juice with the oil, mint and salt.
    - Toss together just before eating, and spoon out with the juices.

- title: Chicken shish taouk with garlic sauce
  about: Lemony, yoghurt-marinated chicken grilled on skewers and rolled in pitta with pickles.
  cuisine: lebanese
  dishes: [shish taouk, skewer]
  meals: [lunch, dinner]
  moods: [smoky]
  servings: 4
  minutes: 150
  difficulty: easy
  equipment: [grill]
  ingredients:
    - 120 g yoghurt
    - 3 tbsp lemon juice
    - 5 cloves garlic, crushed
    - 1 tbsp tomato puree
    - 1 tbsp olive oil
    - 1 tsp paprika
    - 1/2 tsp allspice
    - 1/4 tsp salt
    - 600 g chicken breast, cut into 3 cm cubes
    - 1 green pepper, cut into squares
    - 4 pittas
    - 3 tbsp toum
    - 2 tomatoes, sliced
    - 40 g gherkins, sliced
  steps:
    - Whisk the yoghurt, lemon juice, garlic, tomato puree, oil, paprika, allspice and salt. Turn the chicken in it, cover and chill for 2 hours.
    - Thread onto metal skewers, with a square of green pepper between every few cubes.
    - Grill on high for 12-14 minutes, turning twice, until flecked with black and 74°C (165°F) in the centre.
    - Rest the skewers between the pittas for 3 minutes, so that the bread warms and catches the juices. Spread it with the toum and roll up with the chicken, tomatoes and gherkins.
