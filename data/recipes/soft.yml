- title: Pumpkin and silken tofu zosui
  about: Japanese rice simmered until it slumps, with melting pumpkin, tofu and sweet miso.
  cuisine: japanese
  dishes: [zosui]
  meals: [lunch, dinner]
  moods: [soothing, cosy, one-pot]
  servings: 2
  minutes: 45
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 110 g short-grain rice
    - 700 ml water
    - 300 g pumpkin, peeled and finely diced
    - 5 g ginger, finely grated
    - 200 ml soy milk
    - 340 g silken tofu, in small cubes
    - 4 tsp white miso
    - 1 tbsp sesame oil
  steps:
    - Bring the rice and water to the boil, part-cover and simmer over a low heat for 15 minutes, stirring now and then.
    - Add the pumpkin and squeeze in the juice of the ginger, discarding its fibres. Simmer for 18 minutes until the rice and pumpkin crush to nothing under a fork.
    - Stir in the soy milk and tofu and warm through for 3 minutes without boiling.
    - Off the heat, dissolve the miso in a ladleful of the liquid and stir it in with the sesame oil.

- title: Tutu de feijao with garlicky pumpkin
  about: A thick, smooth Brazilian bean purée beside pumpkin stewed until it melts.
  cuisine: brazilian
  dishes: [tutu de feijao]
  meals: [lunch, dinner]
  moods: [cosy, hearty]
  servings: 4
  minutes: 40
  difficulty: easy
  equipment: [hob, blender]
  texture: soft
  ingredients:
    - 5 tbsp olive oil
    - 1 large onion, grated
    - 4 cloves garlic, finely grated
    - 800 g pumpkin, peeled and diced
    - 650 ml water
    - 1/4 tsp salt
    - 3 tins pinto beans, drained and rinsed
    - 1 tsp smoked paprika
    - 50 g polenta, fine
    - 1 tbsp lime juice
  steps:
    - Cook the onion and garlic in the oil over a medium-low heat for 8 minutes until completely soft. Move half to a second pan.
    - Add the pumpkin, salt and a good splash of the water to one pan, cover and stew for 25 minutes until collapsed, then mash.
    - Meanwhile blend the beans with the paprika and remaining water and sieve them into the other pan.
    - Whisk in the polenta and stir over a low heat for 18 minutes, adding hot water to keep it soft and spoonable.
    - Stir in the lime juice and serve with the pumpkin.

- title: Greek fava with melting carrots
  about: A warm, lemony purée of yellow split peas with carrots braised soft in olive oil.
  cuisine: greek
  dishes: []
  meals: [lunch, dinner]
  moods: [creamy, make-ahead]
  servings: 4
  minutes: 70
  difficulty: easy
  equipment: [hob, blender]
  texture: soft
  ingredients:
    - 300 g split peas, yellow, rinsed
    - 1 onion, chopped
    - 2 cloves garlic
    - 1 bay leaf
    - 1.2 l water
    - 500 g carrots, peeled and thinly sliced
    - 5 tbsp olive oil
    - 100 ml orange juice
    - 1/2 tsp ground cumin
    - 3/4 tsp salt
    - 3 tbsp lemon juice
  steps:
    - Boil the split peas in most of the water for 10 minutes, skimming. Add the onion, garlic and bay leaf, part-cover and simmer over a low heat for 45 minutes until collapsed.
    - Meanwhile put the carrots in a pan with half the oil, the orange juice, cumin, a little of the salt and the remaining water. Cover and simmer for 35 minutes until they mash at a touch.
    - Discard the bay leaf and blend the peas with the lemon juice and the remaining oil and salt, adding hot water until the purée drops easily from a spoon.
    - Spread in bowls and top with the carrots and their juices.

- title: Asaro yam pottage with red lentils
  about: Yam cooked until it crumbles into a thick, sweet red pepper sauce.
  cuisine: west african
  dishes: [asaro]
  meals: [lunch, dinner]
  moods: [hearty, cosy]
  servings: 4
  minutes: 50
  difficulty: easy
  equipment: [hob, blender]
  texture: soft
  ingredients:
    - 2 red peppers, chopped
    - 1 onion, chopped
    - 200 g tinned tomatoes
    - 10 g ginger, peeled and sliced
    - 3 tbsp palm oil
    - 700 g yam, peeled and cut into small chunks
    - 160 g red lentils, rinsed
    - 900 ml water
    - 1 tsp smoked paprika
    - 1/4 tsp cayenne
    - 3/4 tsp salt
  steps:
    - Blend the peppers, onion, tomatoes and ginger until smooth and push through a sieve.
    - Fry the purée in the palm oil over a medium heat for 8 minutes until it darkens.
    - Add the yam, lentils, water, paprika, cayenne and salt. Cover and simmer over a low heat for 30 minutes, stirring often, until the lentils dissolve and the yam falls apart.
    - Mash the yam into the sauce, loosening with hot water until moist and spoonable.

- title: Pastina with egg and parmesan
  about: Tiny pasta cooked very soft in broth with carrot, then stirred creamy with egg and cheese.
  cuisine: italian
  dishes: [pastina]
  meals: [lunch, dinner]
  moods: [soothing, child-friendly, one-pot]
  servings: 2
  minutes: 25
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 700 ml low-salt chicken stock
    - 2 carrots, peeled and finely grated
    - 140 g orzo
    - 2 eggs
    - 35 g parmesan, finely grated
    - 20 g butter
  steps:
    - Bring the stock and carrots to the boil, add the orzo and simmer over a medium-low heat for 16 minutes, stirring often, until very soft and still soupy.
    - Beat the eggs with the parmesan.
    - Turn the heat to low, pour in the eggs and stir for 2 minutes until thickened and steaming.
    - Beat in the butter, with a splash of hot water if it no longer flows from the spoon.

- title: Chinese steamed egg with soft rice
  about: A trembling savoury custard glossed with sesame oil, with spoonably soft sweet potato rice.
  cuisine: chinese
  dishes: [steamed egg]
  meals: [lunch, dinner]
  moods: [soothing, child-friendly]
  servings: 2
  minutes: 40
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 100 g jasmine rice
    - 180 g sweet potato, peeled and finely diced
    - 600 ml water
    - 4 eggs
    - 300 ml low-salt chicken stock, lukewarm
    - 2 tsp tamari
    - 2 tsp sesame oil
  steps:
    - Simmer the rice and sweet potato in the water, part-covered, over a low heat for 30 minutes, stirring now and then, until wet and very soft.
    - Meanwhile beat the eggs with the stock, strain into shallow heatproof bowls and cover each with a plate.
    - Steam over gently simmering water for 12-15 minutes until set in the middle with a slight wobble.
    - Trickle the tamari and sesame oil over the eggs and eat by the spoonful with the rice.

- title: Fresh cod brandade with crushed carrots
  about: Milk-poached cod beaten into garlicky olive oil mash, with sweet buttered carrots.
  cuisine: french
  dishes: [brandade]
  meals: [lunch, dinner]
  moods: [creamy, cosy]
  servings: 4
  minutes: 40
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 700 g potatoes, peeled and cubed
    - 450 g carrots, peeled and sliced
    - 350 ml whole milk
    - 3 cloves garlic, finely grated
    - 1 bay leaf
    - 450 g cod, skinned and boned
    - 4 tbsp olive oil
    - 1/2 tsp salt
    - 1 tbsp lemon juice
    - 20 g butter
  steps:
    - Boil the potatoes and carrots in separate pans for 20-25 minutes until very soft, and drain.
    - Meanwhile simmer the milk with the garlic and bay leaf over a low heat for 5 minutes. Add the cod and poach for 7 minutes until opaque and flaking.
    - Lift out the cod, feel through it for bones and mash it finely. Discard the bay leaf.
    - Mash the potatoes and beat in the cod, oil, salt and enough of the milk to make a loose purée, then add the lemon juice.
    - Crush the carrots with the butter and serve alongside.

- title: Slow-cooked chicken haleem
  about: Chicken, wheat and lentils cooked down to a rich, smooth, deeply spiced porridge.
  cuisine: pakistani
  dishes: [haleem]
  meals: [lunch, dinner]
  moods: [hearty, cosy, make-ahead]
  servings: 4
  minutes: 110
  difficulty: medium
  equipment: [hob, blender]
  texture: soft
  ingredients:
    - 3 tbsp ghee
    - 1 large onion, sliced
    - 1 tbsp ginger garlic paste
    - 400 g chicken thighs, diced
    - 2 tsp garam masala
    - 1/2 tsp turmeric
    - 1/2 tsp kashmiri chilli powder
    - 120 g bulgur
    - 80 g red lentils
    - 60 g moong dal
    - 1.5 l water
    - 3/4 tsp salt
    - 2 tbsp lemon juice
  steps:
    - Fry the onion in most of the ghee over a medium heat for 12 minutes until brown.
    - Add the ginger garlic paste, chicken, garam masala, turmeric and chilli powder and stir for 4 minutes.
    - Add the bulgur, lentils, moong dal, water and salt. Cover and simmer over a low heat for 75 minutes, stirring often, until the chicken falls apart.
    - Blend until no pieces or strands remain, then stir over a low heat for 8 minutes, adding hot water to keep it as loose as porridge.
    - Stir in the lemon juice and melt the remaining ghee on top.

- title: Mince and tatties with mashed swede
  about: Fine beef mince simmered long in thick gravy, with smooth potato and peppery swede.
  cuisine: british
  dishes: [mince and tatties]
  meals: [lunch, dinner]
  moods: [cosy, hearty]
  servings: 4
  minutes: 80
  difficulty: easy
  equipment: [hob, blender]
  texture: soft
  ingredients:
    - 3 tbsp olive oil
    - 1 onion, grated
    - 1 carrot, finely grated
    - 400 g beef mince
    - 500 ml beef stock
    - 1 tbsp tomato puree
    - 800 g potatoes, peeled and cubed
    - 400 g swede, peeled and diced
    - 1 tbsp cornflour
    - 1/4 tsp salt
    - 1/4 tsp white pepper
  steps:
    - Soften the onion and carrot in a little of the oil over a medium heat for 5 minutes. Add the beef and break it up finely for 5 minutes, without letting it crisp.
    - Add the stock and tomato puree, cover and simmer over a low heat for 1 hour until very tender.
    - Meanwhile boil the swede for 30 minutes and the potatoes for 20. Mash each smooth with the remaining oil, the salt, pepper and plenty of its cooking water.
    - Slake the cornflour in cold water, stir it into the mince and simmer for 2 minutes. Pulse with a stick blender until no lumps of meat remain.
    - Spoon the mince and its gravy over the potato and swede.

- title: Poached salmon with dill cream and celeriac mash
  about: Gently poached salmon flaked into a smooth, pale green sauce on a buttery mash.
  cuisine: nordic
  dishes: []
  meals: [lunch, dinner]
  moods: [creamy, fancy]
  servings: 2
  minutes: 35
  difficulty: easy
  equipment: [hob, blender]
  texture: soft
  ingredients:
    - 300 g potatoes, peeled and cubed
    - 200 g celeriac, peeled and diced
    - 200 ml whole milk
    - 220 g salmon, skinned and boned
    - 15 g butter
    - 1/4 tsp salt
    - 50 g creme fraiche
    - 8 g dill, fronds only
    - 1 tsp cornflour
    - 1 tsp lemon juice
  steps:
    - Boil the potatoes and celeriac for 22 minutes until very soft.
    - Meanwhile poach the salmon in the milk in a small covered pan over a low heat for 8 minutes until opaque. Lift it out and flake it finely, feeling for bones.
    - Drain the vegetables and mash until smooth with the butter, salt and a little of the poaching milk.
    - Blend the remaining milk with the creme fraiche, dill and cornflour, strain back into the pan and simmer for 2 minutes until thickened.
    - Fold in the salmon and lemon juice and spoon over the mash.

- title: Sage butter squash on ricotta polenta
  about: Squash stewed to a sweet, nutty crush in brown butter, on polenta as soft as custard.
  cuisine: italian
  dishes: []
  meals: [lunch, dinner]
  moods: [creamy, cosy]
  servings: 2
  minutes: 35
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 25 g unsalted butter
    - 6 sage leaves
    - 350 g butternut squash, peeled and diced
    - 400 ml water
    - 250 ml whole milk
    - 1/4 tsp salt
    - 90 g polenta, fine
    - 120 g ricotta
    - 20 g vegetarian hard cheese, finely grated
  steps:
    - Foam the butter with the sage over a medium heat for 3 minutes until golden brown, then discard the leaves.
    - Add the squash and a good splash of the water, cover and stew over a low heat for 22 minutes until collapsing. Crush with a fork.
    - Meanwhile bring the milk, salt and remaining water to a simmer, whisk in the polenta and stir over a low heat for 20 minutes until smooth.
    - Beat the ricotta and grated cheese into the polenta and top at once with the squash and its butter.

- title: Poached lamb kofte on smoky aubergine cream
  about: Spoon-tender little meatballs in tomato sauce over a silky Ottoman aubergine purée.
  cuisine: turkish
  dishes: [hunkar begendi]
  meals: [lunch, dinner]
  moods: [smoky, creamy, fancy]
  servings: 4
  minutes: 60
  difficulty: medium
  equipment: [hob, grill, blender]
  texture: soft
  ingredients:
    - 3 aubergines, pricked
    - 100 g fresh breadcrumbs, crustless
    - 450 ml whole milk
    - 320 g lamb mince
    - 1 small onion, grated
    - 1 tsp ground cumin
    - 1/2 tsp salt
    - 400 g passata
    - 200 ml water
    - 25 g unsalted butter
    - 30 g plain flour
    - 40 g gouda, grated
  steps:
    - Grill the aubergines under a high heat for 30 minutes, turning, until charred and collapsed.
    - Meanwhile soak the breadcrumbs in about a quarter of the milk. Process with the lamb, onion, cumin and half the salt to a smooth, soft paste.
    - Bring the passata and water to a simmer and drop in teaspoonfuls of the paste. Cover and poach over a low heat for 25 minutes, until cooked through and easily crushed with a fork.
    - Cook the flour in the butter over a medium heat for 2 minutes, whisk in the remaining milk and simmer for 4 minutes.
    - Scoop in the aubergine flesh, add the gouda and the rest of the salt, blend and sieve out the seeds.
    - Spread the purée on plates and spoon over the kofte with plenty of sauce.

- title: Jamaican cornmeal porridge
  about: Smooth golden porridge simmered with coconut milk, nutmeg and vanilla.
  cuisine: caribbean
  dishes: [porridge]
  meals: [breakfast]
  moods: [cosy, creamy]
  servings: 2
  minutes: 25
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 80 g polenta, fine
    - 450 ml water
    - 150 ml coconut milk
    - 1/2 tsp cinnamon
    - 1 pinch salt
    - 2 tbsp brown sugar
    - 1 tsp vanilla extract
    - 1/4 tsp nutmeg, finely grated
    - 1 banana, very ripe, mashed
  steps:
    - Whisk the polenta into the cold water with the cinnamon and salt and bring to the boil, whisking.
    - Add the coconut milk and simmer over a low heat for 18 minutes, stirring often, until no graininess remains.
    - Stir in the sugar, vanilla and nutmeg and swirl the banana through.

- title: Warm taho with brown sugar syrup
  about: Quivering spoonfuls of warm silken tofu with tender tapioca and dark vanilla syrup.
  cuisine: filipino
  dishes: [taho]
  meals: [breakfast, dessert]
  moods: [soothing]
  servings: 2
  minutes: 30
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 30 g tapioca, the smallest pearls
    - 45 g brown sugar
    - 60 ml water
    - 1/2 tsp vanilla extract
    - 450 g silken tofu
  steps:
    - Boil the tapioca in a large pan for 25 minutes until wholly clear and soft enough to crush with no spring. Drain.
    - Meanwhile simmer the sugar and water over a medium heat for 4 minutes to a thin syrup and add the vanilla.
    - Steam the tofu on a plate for 8 minutes until hot, and pour off its liquid.
    - Scoop thin slices of tofu into glasses and spoon on the tapioca and syrup.

- title: Whipped ricotta with honey-stewed pears
  about: Warm pears cooked to a soft, gingery crush over a cloud of vanilla ricotta.
  cuisine: italian
  dishes: []
  meals: [breakfast, dessert]
  moods: [creamy, soothing]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 2 pears, very ripe, peeled, cored and diced
    - 4 tsp honey
    - 1/4 tsp ground ginger
    - 3 tbsp water
    - 200 g ricotta
    - 80 g yoghurt
    - 1/2 tsp vanilla extract
  steps:
    - Stew the pears with the honey, ginger and water, covered, over a medium-low heat for 12-15 minutes until they give way under a fork. Crush them in their juices.
    - Meanwhile whisk the ricotta, yoghurt and vanilla for 2 minutes until smooth and light.
    - Spoon into bowls and top with the warm pears.

- title: Slow scrambled eggs with lime avocado
  about: Small, moist curds of egg beside a smooth mash of avocado, lime and cumin.
  cuisine: mexican
  dishes: [scrambled egg]
  meals: [breakfast, lunch]
  moods: [creamy]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 1 avocado, very ripe
    - 2 tsp lime juice
    - 1 pinch ground cumin
    - 2 pinches salt
    - 4 eggs
    - 2 tbsp water
    - 1 tbsp olive oil
  steps:
    - Mash the avocado with the lime juice, cumin and half the salt until free of lumps.
    - Beat the eggs with the water and remaining salt.
    - Warm the oil over a low heat, add the eggs and stir constantly for 4-5 minutes until set but still moist, with no browning.
    - Spoon on to warm plates beside the avocado.

- title: Bissara with cumin and olive oil
  about: A smooth, earthy Moroccan broad bean soup, rich with garlic and olive oil.
  cuisine: moroccan
  dishes: [bissara, soup]
  meals: [lunch, dinner]
  moods: [cosy, make-ahead]
  servings: 4
  minutes: 70
  difficulty: easy
  equipment: [hob, blender]
  texture: liquid
  ingredients:
    - 350 g dried broad beans, split and skinless, rinsed
    - 5 cloves garlic
    - 1.7 l water
    - 2 tsp ground cumin
    - 2 tsp paprika
    - 3/4 tsp salt
    - 6 tbsp olive oil
    - 3 tbsp lemon juice
  steps:
    - Boil the beans and garlic in the water for 10 minutes, skimming off the foam.
    - Part-cover and simmer over a low heat for 45 minutes until the beans have disintegrated.
    - Add the cumin, paprika, salt and oil, simmer for 3 minutes and blend until perfectly smooth.
    - Pass through a sieve, stir in the lemon juice and thin with hot water until it pours easily.

- title: Crema de frijol with chipotle
  about: Black beans blended to velvet with smoky chilli, oregano and lime.
  cuisine: mexican
  dishes: [soup]
  meals: [lunch, dinner]
  moods: [smoky, cosy]
  servings: 2
  minutes: 25
  difficulty: easy
  equipment: [hob, blender]
  texture: liquid
  ingredients:
    - 3 tbsp olive oil
    - 1 small onion, chopped
    - 2 cloves garlic, chopped
    - 1 tsp chipotle paste
    - 1/2 tsp dried oregano
    - 1/2 tsp ground cumin
    - 2 tins black beans, drained and rinsed
    - 100 g passata
    - 550 ml water
    - 1 tbsp lime juice
  steps:
    - Soften the onion in the oil over a medium heat for 6 minutes, then stir in the garlic, chipotle paste, oregano and cumin for 1 minute.
    - Add the beans, passata and water and simmer for 10 minutes, until the beans crush easily.
    - Blend for 2 minutes and push through a fine sieve to catch any skins.
    - Add the lime juice and enough hot water to make it pour easily.

- title: Lemongrass squash and coconut soup
  about: A fragrant, satiny orange soup with ginger, coconut and a lift of lime.
  cuisine: thai
  dishes: [soup]
  meals: [lunch, dinner]
  moods: [creamy, cosy]
  servings: 4
  minutes: 40
  difficulty: easy
  equipment: [hob, blender]
  texture: liquid
  ingredients:
    - 1 tbsp vegetable oil
    - 1 onion, chopped
    - 20 g ginger, peeled and sliced
    - 600 g butternut squash, peeled and cubed
    - 120 g red lentils, rinsed
    - 2 stalks lemongrass, bruised
    - 900 ml water
    - 300 ml coconut milk
    - 340 g silken tofu
    - 2 tbsp tamari
    - 2 tbsp lime juice
  steps:
    - Soften the onion and ginger in the oil over a medium heat for 5 minutes.
    - Add the squash, lentils, lemongrass and water, cover and simmer for 22 minutes until everything is soft.
    - Discard the lemongrass. Add the coconut milk, tofu and tamari and heat through for 3 minutes.
    - Blend until silky, sieve, and stir in the lime juice, with hot water if it is too thick to pour.

- title: Velvet cream of chicken soup
  about: Poached chicken, leek and rice blended with cream into an ivory, thyme-scented soup.
  cuisine: french
  dishes: [cream of chicken soup]
  meals: [lunch, dinner]
  moods: [soothing, creamy, make-ahead]
  servings: 4
  minutes: 55
  difficulty: easy
  equipment: [hob, blender]
  texture: liquid
  ingredients:
    - 30 g unsalted butter
    - 2 leeks, pale parts only, sliced
    - 400 g chicken thighs, diced
    - 100 g long-grain rice
    - 1.3 l low-salt chicken stock
    - 2 sprigs thyme
    - 1/2 tsp salt
    - 120 ml double cream
    - 2 tsp lemon juice
  steps:
    - Sweat the leeks in the butter over a medium-low heat for 8 minutes without browning.
    - Add the chicken, rice, stock, thyme and salt. Cover and simmer for 35 minutes until the chicken is cooked through and falling apart.
    - Remove the thyme and blend in batches for 2 minutes each, then pass through a fine sieve.
    - Reheat gently with the cream, add the lemon juice and thin with hot water to a pouring consistency.

- title: Smooth Cullen skink
  about: Smoked haddock, potato and sweet onion blended into a silky, smoky soup.
  cuisine: british
  dishes: [cullen skink, soup]
  meals: [lunch, dinner]
  moods: [smoky, creamy]
  servings: 2
  minutes: 35
  difficulty: easy
  equipment: [hob, blender]
  texture: liquid
  ingredients:
    - 25 g unsalted butter
    - 1 small onion, chopped
    - 220 g potatoes, peeled and diced
    - 250 ml water
    - 150 g smoked haddock, skinned and boned
    - 450 ml whole milk
    - 1 bay leaf
    - 1 pinch white pepper
  steps:
    - Soften the onion in the butter over a medium-low heat for 6 minutes. Add the potatoes and water, cover and simmer for 15 minutes until very soft.
    - Meanwhile poach the haddock in the milk with the bay leaf over a low heat for 6 minutes until it flakes. Discard the bay and check the fish for bones.
    - Blend the fish with its milk until smooth, then add the potato mixture and blend only briefly, so that it does not turn gluey.
    - Sieve back into the pan, add the pepper and warm through without boiling.

- title: Cauliflower and cheddar soup
  about: Cauliflower cheese in a bowl, blended smooth with a nip of mustard.
  cuisine: british
  dishes: [soup]
  meals: [lunch, dinner]
  moods: [cosy, creamy, child-friendly]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob, blender]
  texture: liquid
  ingredients:
    - 30 g unsalted butter
    - 1 onion, chopped
    - 1 cauliflower, chopped
    - 250 g potatoes, peeled and diced
    - 550 ml water
    - 1/4 tsp salt
    - 600 ml whole milk
    - 170 g cheddar, grated
    - 2 tsp dijon mustard
  steps:
    - Soften the onion in the butter over a medium-low heat for 6 minutes.
    - Add the cauliflower, potatoes, water and salt, cover and simmer for 18 minutes until very soft.
    - Pour in the milk and heat until steaming. Off the heat, add the cheddar and mustard and blend until silky.
    - Pass through a sieve and thin with hot water until it pours, without letting it boil again.

- title: Silky mulligatawny with turkey
  about: A mellow curried soup of lentils, apple and carrot, blended smooth with coconut.
  cuisine: indian
  dishes: [mulligatawny]
  meals: [lunch, dinner]
  moods: [cosy, hearty, make-ahead]
  servings: 4
  minutes: 55
  difficulty: easy
  equipment: [hob, blender]
  texture: liquid
  ingredients:
    - 2 tbsp vegetable oil
    - 1 onion, chopped
    - 2 carrots, sliced
    - 1 apple, peeled and chopped
    - 1 tbsp curry powder
    - 250 g turkey mince
    - 150 g red lentils, rinsed
    - 1.3 l water
    - 3/4 tsp salt
    - 200 ml coconut milk
    - 1 tbsp lemon juice
  steps:
    - Soften the onion, carrots and apple in the oil over a medium heat for 8 minutes.
    - Stir in the curry powder and turkey and cook for 4 minutes, breaking up the meat.
    - Add the lentils, water and salt, cover and simmer over a low heat for 30 minutes until the turkey is cooked through and the lentils have dissolved.
    - Add the coconut milk, blend for 2 minutes and pass through a fine sieve.
    - Reheat with the lemon juice and enough water to keep it pourable.

- title: Mango and cardamom lassi
  about: Thick, cold yoghurt whirled with ripe mango and a breath of cardamom.
  cuisine: north indian
  dishes: [lassi]
  meals: [breakfast, snack]
  moods: [refreshing, creamy, child-friendly]
  servings: 2
  minutes: 7
  difficulty: easy
  equipment: [blender]
  texture: liquid
  ingredients:
    - 300 g mango, very ripe, peeled and chopped
    - 300 g greek yoghurt
    - 200 ml whole milk, cold
    - 1 tbsp sugar
    - 1/4 tsp ground cardamom
  steps:
    - Blend the mango with the sugar and cardamom for 1 minute to a smooth purée.
    - Add the yoghurt and milk and blend for 30 seconds until frothy.
    - Pour through a sieve into glasses to catch any fibres.

- title: Vanilla and cinnamon atole
  about: A warm Mexican maize drink, gently thickened and sweet with brown sugar.
  cuisine: mexican
  dishes: [atole]
  meals: [breakfast, snack]
  moods: [cosy, soothing]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob]
  texture: liquid
  ingredients:
    - 45 g masa harina
    - 150 ml water
    - 500 ml whole milk
    - 2 tbsp brown sugar
    - 1 cinnamon stick
    - 1 tsp vanilla extract
  steps:
    - Whisk the masa harina into the cold water in a pan until free of lumps.
    - Add the milk, sugar and cinnamon stick and bring to a simmer over a medium heat, whisking.
    - Cook over a low heat for 8 minutes until it coats a spoon.
    - Add the vanilla and strain into mugs, discarding the cinnamon.

- title: Brazilian avocado vitamina
  about: A pale green breakfast shake of avocado and banana, lush and sharpened with lime.
  cuisine: brazilian
  dishes: [smoothie]
  meals: [breakfast, snack]
  moods: [creamy, refreshing]
  servings: 2
  minutes: 5
  difficulty: easy
  equipment: [blender]
  texture: liquid
  ingredients:
    - 1 avocado, very ripe
    - 1 banana, ripe
    - 550 ml soy milk, cold
    - 1 tbsp sugar
    - 1 tbsp lime juice
  steps:
    - Scoop the avocado into a blender and add the banana, soy milk and sugar.
    - Blend on high for 1 minute until completely smooth.
    - Add the lime juice, blend for a few seconds more and drink straight away.

- title: Senegalese peanut and rice breakfast cup
  about: A thin, warm, nutty porridge for sipping, scented with nutmeg and orange blossom.
  cuisine: west african
  dishes: [porridge]
  meals: [breakfast]
  moods: [cosy, creamy]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob]
  texture: liquid
  ingredients:
    - 45 g rice flour
    - 650 ml water
    - 70 g peanut butter, smooth
    - 2 tbsp sugar
    - 1 pinch nutmeg, finely grated
    - 1/2 tsp orange blossom water
  steps:
    - Whisk the rice flour into the cold water and bring to a simmer over a medium heat, stirring.
    - Thin the peanut butter with a ladleful of the hot liquid, then whisk it into the pan with the sugar and nutmeg.
    - Simmer over a low heat for 7 minutes until smooth and just thick enough to coat a spoon.
    - Add the orange blossom water and strain into mugs.

- title: Chilled peach and vanilla soup
  about: Poached peaches blended with coconut milk into a cool, pourable pudding.
  cuisine: hungarian
  dishes: []
  meals: [dessert]
  moods: [refreshing, creamy, make-ahead]
  servings: 4
  minutes: 140
  difficulty: easy
  equipment: [hob, blender]
  texture: liquid
  ingredients:
    - 5 peaches, ripe, stoned and sliced
    - 250 ml water
    - 45 g sugar
    - 1 cinnamon stick
    - 200 ml coconut milk
    - 1 tsp vanilla extract
    - 1 tbsp lemon juice
  steps:
    - Simmer the peaches with the water, sugar and cinnamon stick over a medium-low heat for 10 minutes until very soft.
    - Discard the cinnamon and blend with the coconut milk, vanilla and lemon juice until smooth.
    - Pass through a fine sieve to remove the skins, cool and chill for 2 hours. Whisk before pouring into cups.

- title: Poached chicken dumplings on buttered rice
  about: Pillowy chicken dumplings that part under a spoon, in a tarragon-scented butter over very soft rice.
  cuisine: french
  dishes: [dumpling]
  meals: [lunch, dinner]
  moods: [soothing, cosy]
  servings: 2
  minutes: 45
  difficulty: medium
  equipment: [hob, blender]
  texture: soft
  ingredients:
    - 100 g short-grain rice
    - 500 ml water
    - 150 g chicken breast, diced
    - 1 egg white
    - 3 tbsp double cream, cold
    - 1 pinch salt
    - 25 g unsalted butter
    - 1 tsp tarragon, very finely chopped
    - 2 tsp lemon juice
  steps:
    - Bring the rice and water to the boil, part-cover and simmer over a low heat for 25 minutes, stirring now and then, until the grains crush to nothing.
    - Meanwhile blend the chicken, egg white and salt to a smooth paste, then blend in the cream. Chill for 10 minutes.
    - Shape the paste into small ovals between two wet spoons and slide them into a wide pan of barely simmering water. Poach for 8 minutes, turning once, until firm and 74°C (165°F) inside.
    - Melt the butter over a low heat with the tarragon and lemon juice. Stir half into the rice, set the dumplings on top and spoon over the rest.

- title: Steamed pork and tofu cake with ginger rice
  about: A Cantonese home dish, kept tender with silken tofu and served with its own juices over soft rice.
  cuisine: chinese
  meals: [lunch, dinner]
  moods: [soothing]
  servings: 2
  minutes: 40
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 110 g jasmine rice
    - 450 ml water
    - 10 g ginger, finely grated
    - 150 g pork mince
    - 100 g silken tofu
    - 1 tbsp cornflour
    - 2 tsp reduced-salt soy sauce
    - 1 pinch white pepper
    - 2 tsp sesame oil
  steps:
    - Squeeze the juice from the ginger and discard its fibres. Bring the rice, water and half the juice to the boil, cover and simmer over a low heat for 25 minutes, until very soft and moist.
    - Meanwhile chop the pork until it is almost a paste. Mash in the tofu, cornflour, soy sauce, pepper and remaining ginger juice, and spread it loosely in a shallow heatproof dish, no thicker than a finger.
    - Steam, covered, over a medium heat for 12 minutes, until set and 71°C (160°F) in the centre.
    - Trickle over the sesame oil, then spoon the cake and all its juices over the rice and mash them together.

- title: Egg white and courgette flan with red pepper sauce
  about: A pale, trembling savoury custard with a sweet pepper sauce, and soft couscous to soak it up.
  cuisine: french
  meals: [lunch, dinner]
  moods: [soothing]
  servings: 2
  minutes: 55
  difficulty: medium
  equipment: [hob, oven, blender]
  texture: soft
  ingredients:
    - 120 g courgette, peeled and grated
    - 2 tbsp olive oil
    - 5 egg whites
    - 1 egg
    - 4 tbsp double cream
    - 1 pinch nutmeg
    - 1 red pepper, peeled and diced
    - 300 ml water
    - 80 g couscous
  steps:
    - Heat the oven to 160°C (325°F) and rub two large ramekins with a little of the oil. Cook the courgette in half the remaining oil over a medium heat for 6 minutes, until collapsed and dry.
    - Blend the courgette with the egg whites, egg, cream and nutmeg, briefly so that it does not froth, and pour into the ramekins. Stand them in a tin of hot water and bake for 30 minutes, until just set.
    - Meanwhile simmer the red pepper, covered, in the rest of the oil and a third of the water over a low heat for 15 minutes, until very soft. Blend until smooth.
    - Boil the remaining water, stir in the couscous, cover and leave off the heat for 10 minutes, until swollen and soft.
    - Turn the flans out onto the couscous and pour the sauce all over, so that nothing is dry.

- title: Creamy cod and leek orzo
  about: Small pasta cooked well past firm with melted leek, with poached cod mashed through it.
  cuisine: italian
  dishes: [pasta]
  meals: [lunch, dinner]
  moods: [soothing, one-pot]
  servings: 2
  minutes: 35
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 100 g leek, white part only, very finely chopped
    - 20 g unsalted butter
    - 100 g orzo
    - 500 ml water
    - 125 g cod, skinned and boned
    - 30 g cream cheese
    - 1 pinch salt
    - 2 tsp lemon juice
    - 1 pinch white pepper
  steps:
    - Cook the leek in the butter, covered, over a low heat for 10 minutes, until it has melted without browning.
    - Add the orzo, water and salt and simmer over a medium-low heat for 12 minutes, stirring often, until very soft.
    - Lay the cod on top, cover and cook over a low heat for 6 minutes, until it flakes and reaches 63°C (145°F).
    - Lift the cod out and mash it finely, checking for bones. Stir it back in with the cream cheese, lemon juice and pepper, loosening with a splash of hot water if it stands up on the spoon.

- title: Melting lamb and cauliflower with cumin semolina
  about: Fine mince simmered until silky with cauliflower and sweet spice, on a smooth, savoury porridge.
  cuisine: moroccan
  meals: [lunch, dinner]
  moods: [cosy, hearty]
  servings: 2
  minutes: 50
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 1/2 onion, grated
    - 4 tsp olive oil
    - 160 g lamb mince
    - 1/4 tsp cinnamon
    - 1/4 tsp ground ginger
    - 100 g cauliflower, grated
    - 750 ml water
    - 1/8 tsp salt
    - 80 g semolina, fine
    - 1/2 tsp ground cumin
    - 1 tsp lemon juice
  steps:
    - Soften the onion in half the oil over a medium-low heat for 5 minutes. Add the lamb, cinnamon and ginger and mash for 3 minutes, until it is in fine grains, without letting it crisp.
    - Add the cauliflower, salt and a third of the water, cover and simmer over a low heat for 35 minutes, until the cauliflower has dissolved into a thick gravy. Stir in the lemon juice.
    - Near the end, bring the remaining water to a simmer with the cumin and rain in the semolina, whisking. Cook over a low heat for 5 minutes, until smooth, and beat in the rest of the oil.
    - Spoon into bowls and ladle the lamb and its gravy on top.

- title: Silken tofu in a glossy cabbage sauce with soft noodles
  about: Warm tofu and short, slippery noodles under a Japanese-style thickened sauce of sweet cabbage and ginger.
  cuisine: japanese
  meals: [lunch, dinner]
  moods: [soothing]
  servings: 2
  minutes: 30
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 100 g napa cabbage, leafy parts only, very finely chopped
    - 1 tbsp vegetable oil
    - 300 ml water
    - 1/4 tsp ground ginger
    - 2 tsp reduced-salt soy sauce
    - 1 tsp sugar
    - 380 g silken tofu, in small cubes
    - 1 tbsp cornflour
    - 120 g angel hair pasta, broken into short lengths
    - 2 tsp sesame oil
  steps:
    - Cook the cabbage in the vegetable oil over a medium-low heat for 4 minutes. Keep back a splash of the water, add the rest with the ginger, soy sauce and sugar, cover and simmer for 15 minutes, until the cabbage crushes under a fork.
    - Meanwhile boil the pasta for 8 minutes, until very soft, then drain and toss with the sesame oil.
    - Slide the tofu into the sauce and warm through for 3 minutes. Mix the cornflour with the reserved water, stir it in gently and simmer for 1 minute, until glossy.
    - Ladle over the pasta.
