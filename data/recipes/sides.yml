- title: Crisp roast potatoes with rosemary
  about: Craggy, deep gold potatoes that crack open to a fluffy middle.
  cuisine: british
  dishes: [roast potato]
  meals: [side]
  moods: [crispy, cosy, child-friendly]
  servings: 4
  minutes: 75
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 900 g floury potatoes, peeled and cut into large chunks
    - 4 tbsp vegetable oil
    - 3 sprigs rosemary
    - 1/2 tsp salt
  steps:
    - Heat the oven to 220°C (425°F). Boil the potatoes for 8 minutes until their edges start to soften.
    - Meanwhile heat the oil in a large roasting tin in the oven.
    - Drain the potatoes, let them steam dry for 3 minutes, then shake them in the pan until the outsides are rough.
    - Turn them carefully in the hot oil, space them apart and roast for 35 minutes, turning once.
    - Add the rosemary, roast for 10-15 minutes more until deep gold and crisp all over, and sprinkle with the salt.

- title: Buttery mashed potato
  about: Smooth, rich mash beaten with hot milk and a little nutmeg.
  cuisine: british
  dishes: [mashed potato]
  meals: [side]
  moods: [creamy, soothing, child-friendly]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 800 g floury potatoes, peeled and cut into even chunks
    - 150 ml whole milk
    - 50 g unsalted butter
    - 1/2 tsp salt
    - 1 pinch nutmeg, grated
  steps:
    - Cover the potatoes with cold water, bring to the boil and simmer for 15-18 minutes until a knife meets no resistance.
    - Drain and leave to steam dry in the colander while you warm the milk and butter in the same pan over low heat.
    - Take the pan off the heat, return the potatoes and mash until no lumps remain.
    - Beat in the salt and nutmeg with a wooden spoon until light.

- title: Braised red cabbage with apple
  about: Glossy, sweet-sour cabbage cooked slowly with cloves and bay.
  cuisine: german
  dishes: [rotkohl]
  meals: [side]
  moods: [cosy, make-ahead]
  servings: 6
  minutes: 85
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tbsp sunflower oil
    - 1 onion, thinly sliced
    - 800 g red cabbage, finely shredded
    - 3 tbsp cider vinegar
    - 2 apples, peeled and coarsely grated
    - 150 ml water
    - 1 pinch ground cloves
    - 2 bay leaves
    - 1/2 tsp salt
    - 2 tbsp redcurrant jelly
  steps:
    - Soften the onion in the oil in a heavy pan over medium heat for 6 minutes.
    - Add the cabbage and vinegar and turn for 4 minutes until it brightens and starts to slump.
    - Stir in the apples, water, cloves, bay leaves and salt. Cover and cook over low heat for 55 minutes, stirring now and then, until tender.
    - Remove the bay, stir in the redcurrant jelly and bubble uncovered for 5 minutes until glossy.

- title: Glazed Vichy carrots
  about: Tender carrot coins in a shiny butter glaze, flecked with parsley.
  cuisine: french
  dishes: [vichy carrot]
  meals: [side]
  moods: [soothing, child-friendly]
  servings: 4
  minutes: 22
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 500 g carrots, peeled and thinly sliced
    - 25 g unsalted butter
    - 1 tsp sugar
    - 1/4 tsp salt
    - 200 ml water
    - 1 tbsp parsley, finely chopped
  steps:
    - Put the carrots, butter, sugar, salt and water in a wide pan and bring to the boil.
    - Cover and simmer over medium heat for 7 minutes until almost tender.
    - Uncover and boil for 5-6 minutes, shaking the pan, until only a syrupy glaze is left. Toss with the parsley.

- title: French peas with braised lettuce
  about: Sweet peas and silky wilted lettuce in a few spoonfuls of buttery juice.
  cuisine: french
  dishes: [petits pois a la francaise]
  meals: [side]
  moods: [soothing, one-pot]
  servings: 4
  minutes: 15
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 30 g unsalted butter
    - 6 spring onions, cut into short lengths
    - 400 g peas, frozen
    - 120 ml vegetable stock
    - 2 little gem lettuces, thickly shredded
    - 1 pinch salt
    - 8 leaves mint, torn
  steps:
    - Melt half the butter over medium-low heat and soften the spring onions for 3 minutes without colouring.
    - Add the peas and stock, bring to a simmer and cook for 3 minutes.
    - Lay the lettuce on top, cover and cook for 2 minutes until wilted.
    - Off the heat, swirl in the remaining butter with the salt and mint.

- title: Sicilian caponata
  about: Melting aubergine in a sweet and sharp tomato relish with olives and capers.
  cuisine: italian
  dishes: [caponata]
  meals: [side]
  moods: [make-ahead]
  servings: 4
  minutes: 70
  difficulty: easy
  equipment: [oven, hob]
  ingredients:
    - 600 g aubergine, cut into cubes
    - 4 tbsp olive oil
    - 1 onion, chopped
    - 2 sticks celery, sliced
    - 250 g passata
    - 40 g green olives, stoned and halved
    - 1 tbsp capers, rinsed
    - 25 g raisins
    - 2 tbsp red wine vinegar
    - 2 tsp sugar
    - 10 g basil, torn
  steps:
    - Heat the oven to 220°C (425°F). Toss the aubergine with most of the oil and roast for 25-30 minutes until browned and soft.
    - Meanwhile cook the onion and celery in the remaining oil over medium heat for 10 minutes.
    - Add the passata, olives, capers and raisins and simmer for 10 minutes until thick.
    - Stir in the vinegar and sugar, fold in the aubergine and cook gently for 5 minutes.
    - Leave to cool for 20 minutes so that the flavours settle, then add the basil.

- title: Escalivada with sherry vinegar
  about: Silky strips of blackened pepper, aubergine and onion in their own smoky juices.
  cuisine: spanish
  dishes: [escalivada]
  meals: [side]
  moods: [smoky, make-ahead]
  servings: 4
  minutes: 85
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 3 red peppers
    - 1 large aubergine, pricked all over
    - 2 small onions, unpeeled and halved
    - 3 tbsp extra virgin olive oil
    - 2 tsp sherry vinegar
    - 1 clove garlic, grated
    - 1/4 tsp salt
  steps:
    - Heat the oven to 220°C (425°F). Rub the peppers, aubergine and onions with a little of the oil.
    - Roast for 50 minutes, turning once, until blackened in patches and collapsing.
    - Cover the tray and leave for 15 minutes, then peel everything, deseed the peppers and tear the flesh into long strips.
    - Whisk the tray juices with the remaining oil, the vinegar, garlic and salt, and spoon over the vegetables.

- title: Garlic and parsley bread
  about: A crackling baguette with garlic butter soaked into every slice.
  cuisine: american
  dishes: [garlic bread]
  meals: [side, snack]
  moods: [indulgent, crispy, child-friendly]
  servings: 4
  minutes: 25
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 60 g unsalted butter, softened
    - 3 cloves garlic, finely grated
    - 2 tbsp parsley, finely chopped
    - 220 g baguette
  steps:
    - Heat the oven to 200°C (400°F). Mash the butter with the garlic and parsley.
    - Cut the baguette into thick slanting slices, stopping short of the base, and spread the butter into each cut.
    - Wrap in foil and bake for 10 minutes, then open the foil and bake for 5 minutes more until the crust is crisp.

- title: Batata harra with garlic and coriander
  about: Crunchy potato cubes tossed in sizzled garlic, chilli and lemon.
  cuisine: lebanese
  dishes: [batata harra]
  meals: [side, snack]
  moods: [crispy]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [oven, hob]
  ingredients:
    - 750 g potatoes, peeled and cut into 2 cm cubes
    - 3 tbsp olive oil
    - 1/2 tsp salt
    - 5 cloves garlic, crushed
    - 2 tsp aleppo pepper
    - 30 g coriander, chopped
    - 1 1/2 tbsp lemon juice
  steps:
    - Heat the oven to 230°C (450°F). Rinse the potatoes, dry them well and toss with the salt and most of the oil.
    - Roast in one layer for 30-35 minutes, turning once, until crisp and golden.
    - Warm the remaining oil in a large pan over medium heat and fry the garlic for 1 minute, then add the aleppo pepper and coriander for 20 seconds.
    - Toss in the potatoes, take off the heat and sharpen with the lemon juice.

- title: Zaalouk with cumin and paprika
  about: Aubergine and tomato cooked down to a soft, garlicky, spoonable mash.
  cuisine: moroccan
  dishes: [zaalouk, dip]
  meals: [side]
  moods: [make-ahead, one-pot]
  servings: 4
  minutes: 50
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 600 g aubergine, peeled and finely diced
    - 4 tomatoes, halved
    - 3 tbsp olive oil
    - 3 cloves garlic, finely grated
    - 2 tsp paprika
    - 1 1/2 tsp ground cumin
    - 1/2 tsp salt
    - 80 ml water
    - 2 tbsp coriander, leaves only, very finely chopped
    - 1 tbsp lemon juice
  steps:
    - Squeeze the seeds from the tomatoes, grate the flesh into a wide pan and discard the skins.
    - Add the aubergine, oil, garlic, paprika, cumin, salt and water. Cover and cook over medium-low heat for 25 minutes until completely soft.
    - Add the coriander, mash well and cook uncovered for 10 minutes, stirring, until thick and glossy.
    - Stir in the lemon juice and serve warm.

- title: Lebanese rice with toasted vermicelli
  about: Fluffy white rice threaded with toasty brown noodles.
  cuisine: lebanese
  dishes: [vermicelli rice, pilaf]
  meals: [side]
  moods: [soothing, child-friendly]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 200 g long-grain rice
    - 1 1/2 tbsp olive oil
    - 50 g wheat vermicelli, broken into short pieces
    - 450 ml water
    - 1/2 tsp salt
    - 1 pinch cinnamon
  steps:
    - Rinse the rice until it no longer clouds the bowl, and drain well.
    - Stir the vermicelli in the oil over medium heat for 3 minutes until deep golden brown, watching it closely.
    - Stir in the rice for 1 minute, add the water and salt and bring to the boil.
    - Cover and cook over the lowest heat for 14 minutes until dry and tender, then rest for 10 minutes. Fluff and dust with the cinnamon.

- title: Cabbage thoran with coconut
  about: Finely cut cabbage, still a little crunchy, with popped mustard seeds and sweet coconut.
  cuisine: south indian
  dishes: [thoran, stir-fry]
  meals: [side]
  moods: [one-pot]
  servings: 4
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 70 g fresh coconut, grated
    - 1 green chilli, finely chopped
    - 1/2 tsp cumin seeds
    - 1/2 tsp turmeric
    - 1 tbsp coconut oil
    - 1 tsp mustard seeds
    - 12 curry leaves
    - 2 shallots, finely chopped
    - 450 g cabbage, finely chopped
    - 1/2 tsp salt
  steps:
    - Crush the grated coconut roughly with the chilli, cumin and turmeric in a mortar.
    - Heat the oil over medium-high heat, let the mustard seeds pop, then fry the curry leaves and shallots for 2 minutes.
    - Stir in the cabbage and salt, heap the crushed mixture on top, cover and cook over low heat for 5 minutes.
    - Uncover and toss over high heat for 2 minutes until dry and just tender.

- title: Jeera rice
  about: Long, separate grains of basmati scented with cumin fried in ghee.
  cuisine: north indian
  dishes: [jeera rice, pilaf]
  meals: [side]
  moods: [soothing]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 250 g basmati rice, rinsed
    - 1 1/2 tbsp ghee
    - 2 tsp cumin seeds
    - 3 cardamom pods, bruised
    - 1 bay leaf
    - 430 ml water
    - 1/2 tsp salt
  steps:
    - Soak the rice for 20 minutes and drain.
    - Heat the ghee over medium heat and fry the cumin, cardamom and bay leaf for 40 seconds until the seeds darken a shade.
    - Turn the rice gently in the pan for 1 minute, add the water and salt and bring to the boil.
    - Cover tightly and cook over the lowest heat for 10 minutes, then rest for 8 minutes until tender. Pick out the pods and leaf as you fluff it.

- title: Begun bhaja
  about: Thick rounds of turmeric-rubbed aubergine, browned outside and creamy within.
  cuisine: bengali
  dishes: [begun bhaja]
  meals: [side]
  moods: [crispy]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 500 g aubergine, cut into 1.5 cm rounds
    - 1 tsp turmeric
    - 1 tsp kashmiri chilli powder
    - 1/2 tsp sugar
    - 1/2 tsp salt
    - 2 tbsp rice flour
    - 4 tbsp mustard oil
  steps:
    - Score the aubergine lightly on both sides, rub with the turmeric, chilli powder, sugar and salt, and leave for 10 minutes until damp.
    - Pat each round in the rice flour and shake off the excess.
    - Heat half the oil in a large frying pan until it shimmers, then fry half the rounds over medium heat for 4-5 minutes a side until dark gold and soft right through.
    - Fry the rest in the remaining oil and eat hot.

- title: Flash-fried pak choi with garlic
  about: Juicy stems and just-wilted leaves in a light garlic gloss.
  cuisine: chinese
  dishes: [stir-fry]
  meals: [side]
  moods: [one-pot]
  servings: 2
  minutes: 8
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1/2 tsp cornflour
    - 3 tbsp water
    - 1 pinch salt
    - 1 pinch white pepper
    - 1 tbsp vegetable oil
    - 3 cloves garlic, chopped
    - 300 g pak choi, quartered lengthways and dried
  steps:
    - Stir the cornflour, water, salt and white pepper together in a cup.
    - Heat the oil in a wok over high heat, stir the garlic for 10 seconds and add the pak choi.
    - Toss for 2 minutes until the leaves wilt, pour in the cornflour mixture and cook for 1 minute until the stems are glossy and crisp-tender.

- title: Sichuan dry-fried green beans
  about: Wrinkled, blistered beans with a tingle of Sichuan pepper and dried chilli.
  cuisine: chinese
  dishes: [stir-fry]
  meals: [side]
  moods: [smoky]
  servings: 4
  minutes: 18
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tbsp vegetable oil
    - 450 g green beans, trimmed and well dried
    - 4 dried red chillies, snipped and deseeded
    - 1/2 tsp sichuan pepper, crushed
    - 3 cloves garlic, chopped
    - 10 g ginger, finely chopped
    - 1 tbsp soy sauce
    - 1/2 tsp sugar
  steps:
    - Heat most of the oil in a wok over medium-high heat and cook the beans for 9-10 minutes, turning every minute, until wrinkled, spotted brown and tender. Lift out.
    - Lower the heat to medium, add the remaining oil and fry the chillies, sichuan pepper, garlic and ginger for 40 seconds.
    - Return the beans with the soy sauce and sugar and toss for 1 minute until dry.

- title: Carrot kinpira
  about: Sweet-savoury carrot matchsticks with a little bite and plenty of sesame.
  cuisine: japanese
  dishes: [kinpira]
  meals: [side]
  moods: [portable, make-ahead]
  servings: 4
  minutes: 15
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tbsp sesame seeds
    - 1 tbsp sesame oil
    - 400 g carrots, cut into matchsticks
    - 1 1/2 tbsp mirin
    - 1 tbsp tamari
    - 1 pinch chilli flakes
  steps:
    - Toast the sesame seeds in a dry frying pan over medium heat for 2 minutes until golden, and tip out.
    - Raise the heat to medium-high, add the oil and stir-fry the carrots for 3 minutes until they start to bend.
    - Add the mirin, tamari and chilli flakes and toss for 2 minutes until the liquid has gone. Scatter with the seeds.

- title: Korean sesame beansprouts
  about: Cool, juicy beansprouts seasoned with sesame oil and spring onion.
  cuisine: korean
  dishes: [namul]
  meals: [side]
  moods: [refreshing]
  servings: 4
  minutes: 12
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 400 g beansprouts, rinsed
    - 1 spring onion, finely sliced
    - 1 clove garlic, grated
    - 1 tbsp sesame oil
    - 2 tsp sesame seeds, lightly crushed
    - 1/2 tsp salt
  steps:
    - Boil the beansprouts for 2 minutes until translucent and piping hot throughout.
    - Cool under the cold tap, then squeeze gently in handfuls so that they do not drip.
    - Loosen them into a bowl and mix by hand with the spring onion, garlic, oil, sesame seeds and salt.

- title: Coconut rice with lemongrass
  about: Rich, fragrant grains steamed in coconut milk with ginger.
  cuisine: malaysian
  dishes: [coconut rice]
  meals: [side]
  moods: [creamy, child-friendly]
  servings: 4
  minutes: 32
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 250 g jasmine rice, rinsed and drained
    - 180 ml coconut milk
    - 240 ml water
    - 1 stalk lemongrass, bruised
    - 3 slices ginger
    - 1/2 tsp salt
  steps:
    - Put the rice, coconut milk, water, lemongrass, ginger and salt in a heavy pan and bring to a simmer over medium heat, stirring so that nothing sticks.
    - Cover tightly and cook over the lowest heat for 14 minutes until the liquid is absorbed.
    - Rest, still covered, for 10 minutes. Remove the lemongrass and ginger and fold the creamy top layer through the grains.

- title: Esquites with lime and cotija
  about: Charred sweetcorn in a creamy, tangy dressing with salty crumbled cheese.
  cuisine: mexican
  dishes: [esquites]
  meals: [side, snack]
  moods: [smoky, creamy]
  servings: 4
  minutes: 18
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tbsp vegetable oil
    - 450 g sweetcorn, patted dry
    - 1/2 white onion, finely chopped
    - 1 jalapeno, deseeded and finely chopped
    - 2 tbsp mayonnaise
    - 1 1/2 tbsp lime juice
    - 35 g cotija, crumbled
    - 1/2 tsp chilli powder
  steps:
    - Heat the oil in a wide pan over high heat and cook the sweetcorn for 7 minutes, stirring only twice, until well speckled.
    - Add the onion and jalapeno and cook over medium heat for 3 minutes until softened.
    - Off the heat, stir in the mayonnaise and lime juice. Spoon into cups and top with the cotija and chilli powder.

- title: Buttermilk skillet cornbread
  about: Golden wedges with a crunchy buttered crust and a tender, tangy crumb.
  cuisine: american
  meals: [side, snack]
  moods: [cosy, child-friendly]
  servings: 8
  minutes: 40
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 60 g unsalted butter
    - 280 g polenta, finely ground
    - 2 tsp baking powder
    - 1/4 tsp bicarbonate of soda
    - 1/2 tsp salt
    - 1 tbsp sugar
    - 400 ml buttermilk
    - 2 eggs
  steps:
    - Heat the oven to 220°C (425°F) with a 23 cm cast-iron pan inside.
    - Mix the polenta, baking powder, bicarbonate of soda, salt and sugar, then whisk in the buttermilk and eggs.
    - Melt the butter in the hot pan, swirl it up the sides and whisk most of it into the batter.
    - Pour the batter into the pan and bake for 20 minutes until golden and a skewer comes out clean. Cool for 5 minutes before cutting.

- title: Creamy coleslaw
  about: Crunchy cabbage and carrot in a tangy mustard mayonnaise.
  cuisine: american
  dishes: [coleslaw]
  meals: [side]
  moods: [creamy, make-ahead, portable]
  servings: 4
  minutes: 25
  difficulty: easy
  equipment: []
  ingredients:
    - 300 g cabbage, very finely shredded
    - 2 carrots, coarsely grated
    - 1/4 red onion, thinly sliced
    - 1/4 tsp salt
    - 4 tbsp mayonnaise
    - 1 tbsp cider vinegar
    - 1 tsp dijon mustard
    - 1/2 tsp sugar
  steps:
    - Scrunch the cabbage, carrots and onion with the salt and leave in a colander for 15 minutes to soften.
    - Whisk the mayonnaise, vinegar, mustard and sugar in a large bowl.
    - Press the vegetables dry in a cloth and turn them in the dressing until coated.

- title: Oven kelewele
  about: Sticky, caramelised chunks of ripe plantain, hot with ginger and cayenne.
  cuisine: west african
  dishes: [kelewele]
  meals: [side, snack]
  moods: [indulgent]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 25 g ginger, finely grated
    - 1/4 onion, grated
    - 1/2 tsp cayenne
    - 1 pinch ground cloves
    - 1/4 tsp salt
    - 2 tbsp vegetable oil
    - 3 plantains, black-spotted, peeled and cut into chunks
  steps:
    - Stir the ginger, onion, cayenne, cloves, salt and oil to a paste.
    - Coat the plantains in it and leave for 15 minutes while the oven heats to 220°C (425°F).
    - Spread on a lined tray and roast for 20-22 minutes, turning once, until tender with dark, sticky edges.

- title: Mizeria with sour cream and dill
  about: Paper-thin cucumber in a cold, lemony cream.
  cuisine: polish
  dishes: [mizeria]
  meals: [side]
  moods: [refreshing, creamy]
  servings: 4
  minutes: 20
  difficulty: easy
  equipment: []
  ingredients:
    - 2 cucumbers, peeled and very thinly sliced
    - 1/4 tsp salt
    - 120 g sour cream
    - 2 tsp lemon juice
    - 1/2 tsp sugar
    - 2 tbsp dill, chopped
    - 1 pinch black pepper
  steps:
    - Toss the cucumbers with the salt and leave in a sieve for 12 minutes, then press out the liquid.
    - Stir the sour cream with the lemon juice, sugar, dill and black pepper.
    - Fold in the cucumbers just before eating, so that the dressing stays thick.

- title: Swedish root mash with allspice
  about: Swede, carrot and potato mashed to a sweet, peppery, pale orange heap.
  cuisine: nordic
  dishes: [rotmos]
  meals: [side]
  moods: [cosy, soothing, make-ahead]
  servings: 4
  minutes: 55
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 500 g swede, thickly peeled and diced
    - 2 carrots, peeled and sliced
    - 400 ml vegetable stock
    - 300 g floury potatoes, peeled and diced
    - 25 g unsalted butter
    - 1/4 tsp allspice, ground
    - 1 pinch white pepper
  steps:
    - Simmer the swede and carrots in the stock, covered, over medium-low heat for 20 minutes.
    - Add the potatoes and cook for 20 minutes more until everything crushes easily.
    - Pour the liquid into a jug and mash the roots thoroughly with the butter, allspice and white pepper.
    - Beat the liquid back in little by little until the mash is soft and smooth.

- title: Yuca con mojo
  about: Floury boiled cassava drenched in hot garlic oil, citrus and onion.
  cuisine: caribbean
  dishes: [yuca con mojo]
  meals: [side]
  moods: [hearty]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 600 g cassava, the sweet kind, thickly peeled and cut into chunks
    - 3 tbsp olive oil
    - 1 small onion, sliced into thin rings
    - 5 cloves garlic, crushed
    - 3 tbsp orange juice
    - 2 tbsp lime juice
    - 1/2 tsp salt
  steps:
    - Boil the cassava, uncovered, in plenty of water for 30 minutes until it splits and is soft right through. It must never be eaten undercooked.
    - Meanwhile soften the onion in the oil over medium-low heat for 5 minutes, add the garlic and cook for 1 minute without browning.
    - Take the pan off the heat, let it cool for a minute and stir in the orange juice, lime juice and salt.
    - Drain the cassava, discarding the liquid, pull out the woody cores and pour the hot dressing over it.
