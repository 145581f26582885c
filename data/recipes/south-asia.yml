- title: Moong dal khichdi with peas and ghee
  about: Rice and lentils cooked to a soft, golden porridge scented with cumin.
  cuisine: gujarati
  dishes: [khichdi]
  meals: [lunch, dinner]
  moods: [soothing, one-pot, child-friendly]
  servings: 4
  minutes: 25
  difficulty: easy
  equipment: [hob, pressure cooker]
  ingredients:
    - 3 tbsp ghee
    - 2 tsp cumin seeds
    - 1 cinnamon stick
    - 220 g basmati rice, rinsed
    - 180 g moong dal, rinsed
    - 150 g peas
    - 1/2 tsp turmeric
    - 3/4 tsp salt
    - 1400 ml water
  steps:
    - Heat half the ghee in the open pressure cooker over a medium heat and fry the cumin seeds and cinnamon for 30 seconds, until fragrant.
    - Stir in the rice, moong dal, peas, turmeric and salt, then pour in the water.
    - Seal and cook at high pressure for 6 minutes, then let the pressure fall by itself for 10 minutes before releasing the rest.
    - Remove the cinnamon, beat until soft and creamy, and spoon the remaining ghee over the top.

- title: Gujarati kadhi with rice
  about: A thin, silky yoghurt curry, sweet and sour in equal measure, ladled over rice.
  cuisine: gujarati
  dishes: [kadhi, curry]
  meals: [lunch, dinner]
  moods: [soothing, cosy]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 140 g basmati rice, rinsed
    - 300 g yoghurt
    - 3 tbsp chickpea flour
    - 400 ml water
    - 2 tsp jaggery
    - 1/4 tsp salt
    - 1 tbsp ghee
    - 1/2 tsp mustard seeds
    - 1/2 tsp cumin seeds
    - 3 cloves
    - 8 curry leaves
    - 1 green chilli, slit
  steps:
    - Boil the rice for 10-12 minutes, until tender, then drain and cover.
    - Meanwhile whisk the yoghurt with the chickpea flour until smooth, then whisk in the water, jaggery and salt.
    - Heat the ghee in a saucepan over a medium heat and fry the mustard seeds, cumin seeds, cloves, curry leaves and chilli for 45 seconds, until the seeds pop.
    - Lower the heat, pour in the yoghurt mixture and stir constantly until it bubbles. Simmer gently for 10 minutes, until it no longer tastes raw, and ladle over the rice.

- title: Lemon rice with peanuts and curry leaves
  about: Sharp, sunny yellow rice full of crunchy peanuts and popping mustard seeds.
  cuisine: south indian
  dishes: [lemon rice, fried rice]
  meals: [lunch, dinner]
  moods: [refreshing, one-pot]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 1/2 tbsp vegetable oil
    - 1 tsp mustard seeds
    - 2 tsp urad dal
    - 50 g roasted peanuts
    - 12 curry leaves
    - 1 green chilli, slit
    - 1/2 tsp turmeric
    - 100 g peas
    - 400 g cooked rice
    - 1/4 tsp salt
    - 3 tbsp lemon juice
  steps:
    - Heat the oil in a wide pan over a medium heat and fry the mustard seeds and urad dal for 1 minute, until the seeds pop and the dal is golden.
    - Add the peanuts, curry leaves and chilli and fry for 1 minute, then stir in the turmeric and peas.
    - Add the rice and salt and toss for 4 minutes, until evenly yellow and steaming hot throughout.
    - Take off the heat and fold in the lemon juice.

- title: Curd rice with cucumber and pomegranate
  about: Cool, creamy rice under a spoonful of hot, crackling spices.
  cuisine: south indian
  dishes: [curd rice, rice bowl]
  meals: [lunch, dinner]
  moods: [soothing, refreshing]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 350 g cooked rice, freshly made or promptly chilled
    - 350 g yoghurt
    - 60 ml milk
    - 1/4 tsp salt
    - 1/2 cucumber, finely diced
    - 2 tsp vegetable oil
    - 1 tsp mustard seeds
    - 1 tsp urad dal
    - 8 curry leaves
    - 60 g pomegranate seeds
  steps:
    - Mash the rice lightly with the back of a spoon, then stir in the yoghurt, milk, salt and cucumber.
    - Heat the oil in a small pan over a medium heat and fry the mustard seeds and urad dal for 1 minute, until the seeds pop. Add the curry leaves for the last few seconds.
    - Pour the spices over the rice, scatter with the pomegranate seeds and eat straight away.

- title: Paneer makhani with cardamom and fenugreek
  about: Soft cubes of paneer in a velvety tomato and cashew sauce.
  cuisine: north indian
  dishes: [paneer makhani, curry]
  meals: [lunch, dinner]
  moods: [creamy, indulgent, child-friendly]
  servings: 4
  minutes: 35
  difficulty: medium
  equipment: [hob, blender]
  ingredients:
    - 30 g unsalted butter
    - 4 cardamom pods, bruised
    - 1 cinnamon stick
    - 600 g tomatoes, chopped
    - 40 g cashews
    - 1 1/2 tsp kashmiri chilli powder
    - 2 tsp ground coriander
    - 150 ml water
    - 240 g basmati rice, rinsed
    - 350 g paneer, cubed
    - 1 tsp sugar
    - 1/2 tsp salt
    - 2 tsp dried fenugreek leaves
    - 3 tbsp double cream
  steps:
    - Melt the butter over a medium heat and fry the cardamom and cinnamon for 1 minute.
    - Add the tomatoes, cashews, chilli powder, coriander and water. Cover and simmer for 15 minutes, until the tomatoes collapse.
    - Meanwhile boil the rice for 10-12 minutes, until tender, then drain and cover.
    - Pick out the whole spices, let the sauce cool for a few minutes, blend until very smooth and return to the pan.
    - Add the paneer, sugar and salt, crumble in the fenugreek and simmer gently for 4 minutes. Swirl in the cream and spoon over the rice.

- title: Sweet and sour Gujarati dal
  about: Smooth, pourable toor dal with jaggery, tamarind and tender peanuts.
  cuisine: gujarati
  dishes: [dal]
  meals: [lunch, dinner]
  moods: [cosy, make-ahead]
  servings: 4
  minutes: 40
  difficulty: easy
  equipment: [pressure cooker, hob]
  ingredients:
    - 220 g toor dal, rinsed
    - 1 l water
    - 1/2 tsp turmeric
    - 240 g basmati rice, rinsed
    - 2 tbsp vegetable oil
    - 1 tsp mustard seeds
    - 1/4 tsp fenugreek seeds
    - 4 cloves
    - 12 curry leaves
    - 2 tomatoes, chopped
    - 1 tsp kashmiri chilli powder
    - 40 g roasted peanuts
    - 1 1/2 tbsp jaggery
    - 1 tbsp tamarind paste
    - 3/4 tsp salt
  steps:
    - Pressure-cook the toor dal with the water and turmeric on high for 8 minutes. Let the pressure fall for 10 minutes, release the rest and whisk smooth.
    - Meanwhile boil the rice for 10-12 minutes, until tender, then drain and cover.
    - Heat the oil in a large pan over a medium heat and fry the mustard seeds, fenugreek seeds, cloves and curry leaves for 45 seconds. Add the tomatoes and chilli powder and cook for 4 minutes, until pulpy.
    - Pour in the dal, add the peanuts, jaggery, tamarind and salt and simmer for 10 minutes. Ladle over the rice.

- title: Besan bhindi with chapatis
  about: Browned okra in a toasty, tangy coating of chickpea flour and spices.
  cuisine: gujarati
  dishes: [bhindi masala, stir-fry]
  meals: [lunch, dinner]
  moods: [portable, crispy]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 5 tbsp chickpea flour
    - 2 tsp ground coriander
    - 1/4 tsp turmeric
    - 1 tsp kashmiri chilli powder
    - 1 tsp amchur
    - 1/4 tsp salt
    - 2 tbsp vegetable oil
    - 1 tsp cumin seeds
    - 350 g okra, dried well and halved lengthways
    - 4 chapatis
  steps:
    - Mix the chickpea flour with the coriander, turmeric, chilli powder, amchur and salt.
    - Heat the oil in a wide frying pan over a medium-high heat, add the cumin seeds and okra and fry uncovered for 8 minutes, until browned and no longer sticky.
    - Lower the heat, sprinkle in the spiced flour and toss for 5 minutes, until it clings and smells toasted.
    - Warm the chapatis in a dry pan for 20 seconds a side and use them to scoop up the okra.

- title: Lauki chana dal with cumin and tomato
  about: Nutty split chickpeas simmered with bottle gourd until it melts into the broth.
  cuisine: north indian
  dishes: [dal]
  meals: [lunch, dinner]
  moods: [soothing, make-ahead]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [pressure cooker, hob]
  ingredients:
    - 3 tbsp vegetable oil
    - 2 tsp cumin seeds
    - 2 tomatoes, chopped
    - 1/2 tsp turmeric
    - 2 tsp ground coriander
    - 1/2 tsp kashmiri chilli powder
    - 200 g chana dal, rinsed
    - 500 g bottle gourd, peeled and cubed
    - 700 ml water
    - 3/4 tsp salt
    - 240 g basmati rice, rinsed
    - 1 tbsp lemon juice
  steps:
    - Heat the oil in the open pressure cooker over a medium heat and fry the cumin seeds for 30 seconds. Add the tomatoes, turmeric, coriander and chilli powder and cook for 4 minutes, until soft.
    - Add the chana dal, bottle gourd, water and salt. Seal and cook at high pressure for 15 minutes, then let the pressure fall for 10 minutes before releasing the rest.
    - Meanwhile boil the rice for 10-12 minutes, until tender, and drain.
    - Check that the dal crushes easily, mash a little against the side to thicken, and stir in the lemon juice. Spoon over the rice.

- title: Palak paneer with chapatis
  about: Milky paneer in a smooth, bright green spinach sauce with plenty of garlic.
  cuisine: north indian
  dishes: [palak paneer, curry]
  meals: [lunch, dinner]
  moods: [creamy, cosy]
  servings: 4
  minutes: 30
  difficulty: medium
  equipment: [hob, blender]
  ingredients:
    - 500 g spinach
    - 1 green chilli
    - 100 ml water
    - 2 tbsp ghee
    - 1 tsp cumin seeds
    - 1 onion, finely chopped
    - 5 cloves garlic, chopped
    - 15 g ginger, grated
    - 1 tomato, chopped
    - 1 tsp garam masala
    - 1/4 tsp salt
    - 350 g paneer, cubed
    - 3 tbsp single cream
    - 8 chapatis
  steps:
    - Blanch the spinach for 1 minute, cool under the cold tap and drain. Blend with the chilli and water until smooth.
    - Heat the ghee over a medium heat and fry the cumin seeds and onion for 7 minutes, until golden.
    - Add the garlic and ginger for 1 minute, then the tomato, garam masala and salt. Cook for 4 minutes, until pulpy.
    - Stir in the spinach and paneer and simmer uncovered for 4 minutes, then add the cream.
    - Warm the chapatis in a dry pan for 20 seconds a side and serve alongside.

- title: Paneer bhurji with green pepper
  about: Crumbled paneer scrambled with onion, tomato and chilli until soft and juicy.
  cuisine: north indian
  dishes: [paneer bhurji, scramble]
  meals: [breakfast, lunch, dinner]
  moods: [one-pot, hearty]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 chapatis
    - 1 tbsp vegetable oil
    - 1/2 tsp cumin seeds
    - 1 small onion, finely chopped
    - 1/2 green pepper, finely diced
    - 1 green chilli, chopped
    - 1 tomato, chopped
    - 1/4 tsp turmeric
    - 1/2 tsp garam masala
    - 1 pinch salt
    - 200 g paneer, crumbled
    - 10 g coriander, chopped
  steps:
    - Warm the chapatis in a dry frying pan for 20 seconds a side and wrap in a cloth.
    - Add the oil to the pan and fry the cumin seeds, onion, green pepper and chilli over a medium-high heat for 4 minutes, until softened.
    - Stir in the tomato, turmeric, garam masala and salt and cook for 3 minutes.
    - Fold in the paneer for 2 minutes, just until hot. Scatter with the coriander and eat with the chapatis.

- title: Paneer tikka skewers with mint yoghurt
  about: Charred paneer and peppers in a tangy red marinade, on cool cucumber ribbons.
  cuisine: north indian
  dishes: [paneer tikka, skewer]
  meals: [lunch, dinner]
  moods: [smoky, fancy]
  servings: 2
  minutes: 35
  difficulty: easy
  equipment: [grill]
  ingredients:
    - 140 g greek yoghurt
    - 2 tsp ginger garlic paste
    - 1 1/2 tsp kashmiri chilli powder
    - 1 tsp garam masala
    - 1 tbsp lemon juice
    - 2 tsp vegetable oil
    - 1 pinch salt
    - 225 g paneer, in large cubes
    - 1 green pepper, in squares
    - 1/2 red onion, in petals
    - 10 g mint, finely chopped
    - 1/2 cucumber, shaved into ribbons
  steps:
    - Mix half the yoghurt with the ginger garlic paste, chilli powder, garam masala, lemon juice, oil and salt. Coat the paneer, green pepper and onion and leave for 15 minutes.
    - Heat the grill to high and thread everything on to metal skewers.
    - Grill for 8-10 minutes, turning twice, until the edges are charred.
    - Stir the mint into the remaining yoghurt. Lay the skewers on the cucumber and spoon it over.

- title: Slow-simmered dal makhani
  about: Black lentils and kidney beans cooked for hours until dark, smoky and buttery.
  cuisine: north indian
  dishes: [dal makhani, dal]
  meals: [dinner]
  moods: [creamy, indulgent, make-ahead]
  servings: 4
  minutes: 170
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 220 g urad dal, whole and black, rinsed
    - 1600 ml water
    - 50 g unsalted butter
    - 1 onion, finely chopped
    - 5 cloves garlic, crushed
    - 20 g ginger, grated
    - 250 g passata
    - 2 tsp kashmiri chilli powder
    - 1 tsp garam masala
    - 120 g kidney beans, tinned and drained
    - 1/2 tsp salt
    - 200 g basmati rice, rinsed
    - 4 tbsp double cream
  steps:
    - Boil the urad dal hard in the water for 10 minutes, skim, then simmer partly covered for about 90 minutes, until the grains crush to a paste between your fingers.
    - Meanwhile melt the butter over a medium heat and fry the onion for 10 minutes. Add the garlic and ginger for 2 minutes, then the passata, chilli powder and garam masala, and cook for 8 minutes, until glossy.
    - Stir this into the dal with the kidney beans and salt. Cook over the lowest heat for 55 minutes, stirring and mashing often, until thick.
    - Near the end, boil the rice for 10-12 minutes, until tender, and drain.
    - Stir the cream into the dal and serve with the rice.

- title: Tarka dal with sizzled garlic
  about: Soupy red lentils finished with a hiss of golden garlic, cumin and dried chilli.
  cuisine: north indian
  dishes: [tarka dal, dal]
  meals: [lunch, dinner]
  moods: [cosy, make-ahead]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 280 g red lentils, rinsed
    - 1 l water
    - 1/2 tsp turmeric
    - 15 g ginger, grated
    - 2 tomatoes, chopped
    - 220 g basmati rice, rinsed
    - 3 tbsp vegetable oil
    - 2 tsp cumin seeds
    - 5 cloves garlic, thinly sliced
    - 2 dried red chillies
    - 3/4 tsp salt
    - 10 g coriander, chopped
  steps:
    - Bring the lentils and water to the boil and skim. Add the turmeric, ginger and tomatoes and simmer for 20 minutes, until collapsed.
    - Meanwhile boil the rice for 10-12 minutes, until tender, then drain and cover.
    - Heat the oil in a small pan over a medium heat and fry the cumin seeds, garlic and chillies for 1-2 minutes, until the garlic is pale gold.
    - Beat the salt into the lentils, pour the hot oil over and scatter with the coriander. Serve with the rice.

- title: Parippu with coconut milk
  about: Mellow Sri Lankan red lentils, rich with coconut and fragrant with fried curry leaves.
  cuisine: sri lankan
  dishes: [parippu, dal, curry]
  meals: [lunch, dinner]
  moods: [creamy, cosy]
  servings: 4
  minutes: 25
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 240 g red lentils, rinsed
    - 650 ml water
    - 1/2 tsp turmeric
    - 1 cinnamon stick
    - 1 green chilli, slit
    - 220 g basmati rice, rinsed
    - 1 tbsp coconut oil
    - 1 tsp mustard seeds
    - 3 shallots, sliced
    - 3 cloves garlic, sliced
    - 15 curry leaves
    - 250 ml coconut milk
    - 3/4 tsp salt
  steps:
    - Simmer the lentils with the water, turmeric, cinnamon and chilli over a medium heat for 15 minutes, until soft.
    - Meanwhile boil the rice for 10-12 minutes, until tender, then drain and cover.
    - Heat the coconut oil over a medium heat, let the mustard seeds pop, then fry the shallots, garlic and curry leaves for 5 minutes, until browned at the edges.
    - Stir the coconut milk and salt into the lentils and simmer for 3 minutes. Tip the shallots over and serve with the rice.

- title: Chana masala with chapatis
  about: Chickpeas in a thick, tangy tomato gravy, sharpened with dried mango.
  cuisine: north indian
  dishes: [chana masala, curry]
  meals: [lunch, dinner]
  moods: [hearty, make-ahead]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 1/2 tbsp vegetable oil
    - 1 tsp cumin seeds
    - 1 small onion, finely chopped
    - 2 cloves garlic, grated
    - 10 g ginger, grated
    - 2 tsp ground coriander
    - 1 tsp kashmiri chilli powder
    - 1 tsp garam masala
    - 200 g passata
    - 300 g chickpeas, tinned, drained and rinsed
    - 120 ml water
    - 1 tsp amchur
    - 1 pinch salt
    - 2 chapatis
  steps:
    - Heat the oil over a medium-high heat and fry the cumin seeds and onion for 5 minutes, until golden.
    - Stir in the garlic, ginger, coriander, chilli powder and garam masala for 1 minute.
    - Add the passata, chickpeas and water and simmer for 9 minutes, crushing a few chickpeas to thicken the gravy. Stir in the amchur and salt.
    - Warm the chapatis in a dry pan for 20 seconds a side and serve alongside.

- title: Aloo gobi with ginger and peas
  about: Potatoes and cauliflower steamed in their own juices until golden and catching at the edges.
  cuisine: north indian
  dishes: [aloo gobi, curry]
  meals: [lunch, dinner]
  moods: [cosy, portable]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 3 tbsp vegetable oil
    - 2 tsp cumin seeds
    - 500 g potatoes, in 2 cm cubes
    - 1 cauliflower, in small florets
    - 25 g ginger, in matchsticks
    - 1 green chilli, chopped
    - 1 tsp turmeric
    - 1 tbsp ground coriander
    - 1/2 tsp salt
    - 2 tomatoes, chopped
    - 150 g peas
    - 1 tsp amchur
    - 4 chapatis
  steps:
    - Heat the oil in a wide pan over a medium-high heat and fry the cumin seeds and potatoes for 4 minutes. Add the cauliflower and fry for 4 minutes more, until speckled brown.
    - Stir in the ginger, chilli, turmeric, coriander, salt and tomatoes. Cover and cook over a low heat for 14 minutes, stirring twice, until the potatoes are tender.
    - Add the peas and amchur and cook uncovered over a medium heat for 3 minutes, until dry.
    - Warm the chapatis in a dry pan for 20 seconds a side and serve alongside.

- title: Keralan fish moilee
  about: Sea bream poached in a pale gold coconut curry with ginger and lime.
  cuisine: south indian
  dishes: [fish moilee, curry]
  meals: [lunch, dinner]
  moods: [creamy, fancy]
  servings: 2
  minutes: 25
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 120 g basmati rice, rinsed
    - 2 tsp coconut oil
    - 2 shallots, sliced
    - 15 g ginger, in matchsticks
    - 2 cloves garlic, sliced
    - 1 green chilli, slit
    - 12 curry leaves
    - 1/2 tsp turmeric
    - 180 ml coconut milk
    - 100 ml water
    - 1/4 tsp salt
    - 280 g sea bream, filleted and in large pieces
    - 1 tomato, in wedges
    - 1 tbsp lime juice
  steps:
    - Boil the rice for 10-12 minutes, until tender, then drain and cover.
    - Meanwhile heat the coconut oil over a medium heat and soften the shallots, ginger, garlic, chilli and curry leaves for 5 minutes without browning.
    - Add the turmeric, coconut milk, water and salt and simmer for 4 minutes.
    - Slide in the sea bream and tomato and poach over a low heat for 5-6 minutes, until the fish is opaque and flakes. Add the lime juice and serve with the rice.

- title: Bengali mustard salmon
  about: Salmon steamed in a pungent, nose-tingling sauce of mustard and green chilli.
  cuisine: bengali
  dishes: [shorshe maach, curry]
  meals: [lunch, dinner]
  moods: [fancy]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 130 g basmati rice, rinsed
    - 1 tbsp mustard powder
    - 150 ml water, cold
    - 2 salmon fillets
    - 1/2 tsp turmeric
    - 1/4 tsp salt
    - 1 tbsp mustard oil
    - 1/2 tsp nigella seeds
    - 2 green chillies, slit
  steps:
    - Boil the rice for 10-12 minutes, until tender, then drain and cover.
    - Meanwhile whisk the mustard powder into the water and leave for 8 minutes. Rub the salmon with the turmeric and salt.
    - Heat the mustard oil in a small frying pan over a medium-high heat and sear the salmon for 1 minute a side, adding the nigella seeds and chillies as you turn it.
    - Pour in the mustard mixture, cover and cook over a low heat for 5-6 minutes, until the fish is opaque and flakes. Spoon over the rice.

- title: Goan prawn curry with tamarind
  about: Juicy prawns in a hot, sour, brick-red coconut gravy.
  cuisine: indian
  dishes: [goan curry, curry]
  meals: [lunch, dinner]
  moods: [creamy]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 130 g basmati rice, rinsed
    - 2 tsp vegetable oil
    - 1 small onion, finely chopped
    - 3 cloves garlic, grated
    - 1 tbsp kashmiri chilli powder
    - 2 tsp ground coriander
    - 1/2 tsp ground cumin
    - 1/4 tsp turmeric
    - 180 ml coconut milk
    - 100 ml water
    - 2 tsp tamarind paste
    - 1 pinch salt
    - 250 g prawns, raw and peeled
  steps:
    - Boil the rice for 10-12 minutes, until tender, then drain and cover.
    - Meanwhile heat the oil over a medium heat and soften the onion for 5 minutes. Stir in the garlic, chilli powder, coriander, cumin and turmeric for 1 minute.
    - Add the coconut milk, water, tamarind and salt and simmer for 5 minutes.
    - Add the prawns and cook for 3 minutes, until pink and opaque. Serve over the rice.

- title: Ambul thiyal with green beans and rice
  about: Sri Lankan tuna cooked almost dry in a dark, sour, peppery paste.
  cuisine: sri lankan
  dishes: [ambul thiyal, curry]
  meals: [lunch, dinner]
  moods: [make-ahead]
  servings: 4
  minutes: 35
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 2 tbsp tamarind paste
    - 1 tbsp black pepper, freshly ground
    - 4 cloves garlic, crushed
    - 15 g ginger, grated
    - 1/2 tsp turmeric
    - 1/2 tsp salt
    - 550 g tuna steak, in 3 cm cubes
    - 15 curry leaves
    - 1 cinnamon stick
    - 150 ml water
    - 260 g basmati rice, rinsed
    - 300 g green beans, sliced
    - 60 g coconut, grated
  steps:
    - Mix the tamarind, black pepper, garlic, ginger, turmeric and salt to a paste and coat the tuna in it.
    - Pack the tuna into a pan in one layer with the curry leaves and cinnamon and pour in the water. Cover and simmer over a low heat for 10 minutes.
    - Uncover and cook for 10 minutes more, turning once, until the fish is firm, cooked through and darkly coated.
    - Meanwhile boil the rice for 10-12 minutes and the green beans for 4 minutes, until tender, and drain both.
    - Toss the beans with the coconut and serve beside the tuna and rice.

- title: Lahori spiced fish with kachumber
  about: Pan-fried haddock in a crisp, ajwain-scented crust with a sharp chopped salad.
  cuisine: pakistani
  dishes: [lahori fish]
  meals: [lunch, dinner]
  moods: [crispy, refreshing]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 haddock fillets, skinned and halved
    - 2 tbsp lemon juice
    - 2 cloves garlic, grated
    - 1/4 tsp salt
    - 4 tbsp chickpea flour
    - 1/2 tsp ajwain
    - 2 tsp coriander seeds, crushed
    - 1 tsp kashmiri chilli powder
    - 2 1/2 tbsp vegetable oil
    - 1/2 cucumber, diced
    - 1 tomato, diced
    - 1/2 red onion, finely chopped
  steps:
    - Rub the haddock with half the lemon juice, the garlic and most of the salt.
    - Mix the chickpea flour, ajwain, coriander seeds and chilli powder and press the fish into it on both sides.
    - Heat the oil in a frying pan over a medium-high heat and fry for 3 minutes a side, until crisp outside and opaque and flaking within.
    - Toss the cucumber, tomato and onion with the remaining lemon juice and salt and pile beside the fish.

- title: Butter chicken with basmati rice
  about: Charred, yoghurt-marinated chicken in a silky, gently sweet tomato sauce.
  cuisine: north indian
  dishes: [butter chicken, curry]
  meals: [dinner]
  moods: [creamy, indulgent, child-friendly]
  servings: 4
  minutes: 60
  difficulty: medium
  equipment: [hob, grill]
  ingredients:
    - 600 g chicken thighs, boneless and in large pieces
    - 100 g greek yoghurt
    - 4 cloves garlic, grated
    - 20 g ginger, grated
    - 2 tsp garam masala
    - 2 tsp kashmiri chilli powder
    - 3/4 tsp salt
    - 45 g unsalted butter
    - 500 g passata
    - 1/4 tsp ground cardamom
    - 2 tsp sugar
    - 240 g basmati rice, rinsed
    - 100 ml double cream
    - 1 tbsp dried fenugreek leaves
  steps:
    - Mix the chicken with the yoghurt and half each of the garlic, ginger, garam masala, chilli powder and salt. Chill for 30 minutes.
    - Meanwhile melt the butter over a medium heat and fry the remaining garlic and ginger for 1 minute. Add the passata, cardamom, sugar and the remaining garam masala, chilli powder and salt and simmer gently, partly covered, for 20 minutes.
    - Heat the grill to high and grill the chicken for 5-6 minutes a side, until charred in spots.
    - While it grills, boil the rice for 10-12 minutes, until tender, then drain and cover.
    - Add the chicken, cream and crumbled fenugreek to the sauce and simmer for 5 minutes, until the chicken is cooked through (74°C/165°F). Serve with the rice.

- title: Hyderabadi chicken biryani
  about: Long saffron-streaked grains steamed over spiced chicken with mint and sweet browned onions.
  cuisine: south indian
  dishes: [biryani]
  meals: [dinner]
  moods: [fancy, hearty]
  servings: 4
  minutes: 130
  difficulty: hard
  equipment: [hob]
  ingredients:
    - 600 g chicken thighs, boneless and halved
    - 200 g yoghurt
    - 5 cloves garlic, grated
    - 25 g ginger, grated
    - 2 tsp kashmiri chilli powder
    - 2 tsp garam masala
    - 1 tbsp lemon juice
    - 1 tsp salt
    - 2 large onions, thinly sliced
    - 4 tbsp ghee
    - 300 g basmati rice, rinsed
    - 1 pinch saffron
    - 4 tbsp milk, warm
    - 5 cardamom pods
    - 1 cinnamon stick
    - 20 g mint, torn
    - 20 g coriander, chopped
  steps:
    - Mix the chicken with the yoghurt, garlic, ginger, chilli powder, garam masala, lemon juice and salt. Chill for 1 hour.
    - Meanwhile fry the onions in the ghee in a heavy pot over a medium heat for 25 minutes, until deep brown, and lift out half. Soak the rice for 30 minutes and steep the saffron in the milk.
    - Boil the drained rice with the cardamom and cinnamon for 5 minutes, until still firm in the centre, then drain.
    - Stir the chicken and its marinade into the pot and cook over a medium heat for 6 minutes, until bubbling.
    - Scatter on the mint and coriander, pile the rice over, and top with the reserved onions and saffron milk. Seal with foil and a lid and cook over the lowest heat for 25 minutes.
    - Rest unopened for 10 minutes. Check that the chicken is cooked through (74°C/165°F), then lift out gently so that the layers show.

- title: Kashmiri lamb rogan josh
  about: Tender lamb in a thin, glowing red gravy perfumed with fennel and black cardamom.
  cuisine: north indian
  dishes: [rogan josh, curry]
  meals: [dinner]
  moods: [cosy, fancy, make-ahead]
  servings: 4
  minutes: 110
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 2 tbsp vegetable oil
    - 2 black cardamom pods
    - 4 cloves
    - 1 cinnamon stick
    - 650 g lamb leg, in large cubes
    - 4 tsp kashmiri chilli powder
    - 400 ml water
    - 200 g yoghurt, whisked
    - 1 tbsp fennel seeds, finely ground
    - 1 1/2 tsp ground ginger
    - 3/4 tsp salt
    - 260 g basmati rice, rinsed
  steps:
    - Heat the oil in a heavy pot over a medium-high heat, add the cardamom, cloves and cinnamon and brown the lamb in batches, about 12 minutes in all.
    - Return all the lamb, lower the heat and add the chilli powder with a splash of the water. Stir in the yoghurt a spoonful at a time, letting each cook in.
    - Add the fennel, ginger, salt and remaining water. Cover and simmer gently for 75 minutes, until the lamb yields to a fork.
    - Uncover and simmer for 10 minutes, until red oil rises. Meanwhile boil the rice for 10-12 minutes, until tender, drain and serve alongside.

- title: Chicken karahi with ginger and green chilli
  about: Chicken fried hard with tomatoes and black pepper until the sauce clings.
  cuisine: pakistani
  dishes: [karahi, curry]
  meals: [lunch, dinner]
  moods: [hearty]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 3 tbsp vegetable oil
    - 650 g chicken thighs, boneless and in chunks
    - 5 cloves garlic, crushed
    - 30 g ginger, in matchsticks
    - 600 g tomatoes, chopped
    - 2 tsp coriander seeds, crushed
    - 1 tsp cumin seeds
    - 1/2 tsp salt
    - 3 green chillies, slit
    - 1 tsp black pepper
    - 15 g coriander, chopped
    - 8 chapatis
  steps:
    - Heat the oil in a wok over a high heat and fry the chicken for 5 minutes, until lightly browned. Add the garlic and half the ginger for 1 minute.
    - Add the tomatoes, coriander seeds, cumin seeds and salt. Cover and cook over a medium heat for 10 minutes.
    - Uncover, add the chillies and black pepper and stir over a high heat for 8 minutes, until the oil separates and the chicken is cooked through (74°C/165°F).
    - Warm the chapatis in a dry pan for 20 seconds a side. Top the chicken with the fresh coriander and remaining ginger and serve with them.

- title: Keema matar with rice
  about: Savoury spiced lamb mince dotted with sweet peas.
  cuisine: pakistani
  dishes: [keema matar, curry]
  meals: [lunch, dinner]
  moods: [hearty, child-friendly, make-ahead]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 450 g lamb mince
    - 1 onion, finely chopped
    - 3 cloves garlic, grated
    - 15 g ginger, grated
    - 2 tsp ground cumin
    - 2 tsp garam masala
    - 1/2 tsp turmeric
    - 2 tomatoes, chopped
    - 150 ml water
    - 1/2 tsp salt
    - 240 g basmati rice, rinsed
    - 250 g peas
  steps:
    - Fry the lamb and onion in a dry pan over a medium-high heat for 8 minutes, breaking up the mince, until browned.
    - Stir in the garlic, ginger, cumin, garam masala and turmeric for 1 minute. Add the tomatoes, water and salt, cover and simmer for 10 minutes.
    - Meanwhile boil the rice for 10-12 minutes, until tender, and drain.
    - Add the peas to the lamb and cook uncovered for 4 minutes, until nearly dry with no pink meat left. Serve over the rice.

- title: Chapli kebabs with mint yoghurt
  about: Thin, craggy Peshawari beef patties crackling with coriander seed and chilli.
  cuisine: pakistani
  dishes: [chapli kebab]
  meals: [lunch, dinner]
  moods: [crispy, hearty]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 300 g lean beef mince
    - 1/2 red onion, finely chopped and squeezed dry
    - 1 tomato, deseeded and finely chopped
    - 2 tbsp chickpea flour
    - 1 tbsp coriander seeds, crushed
    - 1 tsp ground cumin
    - 1/2 tsp chilli flakes
    - 1/2 tsp amchur
    - 1/4 tsp salt
    - 1 tbsp vegetable oil
    - 120 g yoghurt
    - 10 g mint, chopped
    - 1/2 cucumber, sliced
  steps:
    - Knead the beef with the onion, tomato, chickpea flour, coriander seeds, cumin, chilli flakes, amchur and salt for 2 minutes, until sticky. Press into wide, thin patties.
    - Heat the oil in a large frying pan over a medium-high heat and fry for 3-4 minutes a side, until darkly crusted and cooked through (71°C/160°F).
    - Stir the mint into the yoghurt and serve with the kebabs and cucumber.

- title: Beef nihari with naan
  about: Beef braised until it falls apart in a glossy, deeply spiced gravy.
  cuisine: pakistani
  dishes: [nihari, stew, curry]
  meals: [dinner]
  moods: [hearty, cosy, make-ahead]
  servings: 4
  minutes: 220
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 2 tbsp ghee
    - 1 large onion, thinly sliced
    - 700 g stewing beef, in large pieces
    - 5 cloves garlic, crushed
    - 30 g ginger, in matchsticks
    - 1 tbsp fennel seeds, ground
    - 1 tbsp garam masala
    - 2 tsp kashmiri chilli powder
    - 1/4 tsp mace
    - 1/2 tsp salt
    - 1200 ml water
    - 35 g chapati flour
    - 4 naan
    - 1 green chilli, sliced
    - 1 lemon, in wedges
  steps:
    - Heat the ghee in a heavy pot over a medium heat and fry the onion for 10 minutes, until brown. Raise the heat and brown the beef for 6 minutes.
    - Stir in the garlic, half the ginger, the fennel, garam masala, chilli powder, mace and salt for 1 minute.
    - Add all but a cupful of the water, cover and simmer very gently for 3 hours, until the beef pulls apart.
    - Whisk the flour with the remaining water, stir it in and simmer for 15 minutes, until the gravy coats a spoon.
    - Warm the naan in a dry pan for 1 minute a side. Top the beef with the green chilli and remaining ginger and serve with the naan and lemon.

- title: Sri Lankan chicken curry with roasted spices
  about: Drumsticks simmered in a dark, toasty coconut gravy with lemongrass.
  cuisine: sri lankan
  dishes: [kukul mas, curry]
  meals: [lunch, dinner]
  moods: [hearty, make-ahead]
  servings: 4
  minutes: 60
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 2 tbsp coriander seeds
    - 2 tsp cumin seeds
    - 2 tsp fennel seeds
    - 1 tbsp coconut oil
    - 1 onion, sliced
    - 4 cloves garlic, chopped
    - 20 g ginger, chopped
    - 15 curry leaves
    - 1 stalk lemongrass, bruised
    - 8 chicken drumsticks, skinned
    - 1 tsp cayenne
    - 3/4 tsp salt
    - 1 tbsp tamarind paste
    - 250 ml water
    - 200 ml coconut milk
    - 240 g basmati rice, rinsed
  steps:
    - Toast the coriander, cumin and fennel seeds in a dry pot over a medium heat for 4 minutes, until deep brown, then pound to a powder.
    - Heat the coconut oil in the pot and fry the onion, garlic, ginger, curry leaves and lemongrass for 7 minutes, until golden.
    - Add the chicken, pounded spices, cayenne and salt and turn for 4 minutes. Add the tamarind and water, cover and simmer for 25 minutes.
    - Pour in the coconut milk and simmer uncovered for 10 minutes, until the chicken is tender and 74°C/165°F by the bone.
    - Meanwhile boil the rice for 10-12 minutes, until tender, drain and serve with the curry.

- title: Chicken kottu roti
  about: Ribbons of flatbread chopped and fried with chicken, egg and cabbage.
  cuisine: sri lankan
  dishes: [kottu, stir-fry]
  meals: [lunch, dinner]
  moods: [indulgent, one-pot]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tbsp vegetable oil
    - 1/2 leek, shredded
    - 120 g cabbage, shredded
    - 1 carrot, grated
    - 1 green chilli, sliced
    - 8 curry leaves
    - 1 tbsp curry powder
    - 150 g cooked chicken, shredded
    - 2 eggs, beaten
    - 2 plain parathas, cooked and cut into thin strips
    - 3 tbsp water
    - 1 pinch salt
    - 1/2 lime
  steps:
    - Heat the oil in a large frying pan over a high heat and stir-fry the leek, cabbage, carrot, chilli and curry leaves for 3 minutes.
    - Add the curry powder and chicken and fry for 2 minutes, then push aside and scramble the eggs in the gap for 1 minute, until set.
    - Add the parathas, water and salt. Chop and toss with a spatula for 3 minutes, until steaming hot throughout, then squeeze over the lime.

- title: Goan pork vindaloo
  about: Pork shoulder braised in a fiery, garlicky vinegar masala.
  cuisine: indian
  dishes: [vindaloo, curry]
  meals: [dinner]
  moods: [hearty, make-ahead]
  servings: 4
  minutes: 160
  difficulty: medium
  equipment: [hob, blender]
  ingredients:
    - 8 cloves garlic
    - 20 g ginger
    - 2 tbsp kashmiri chilli powder
    - 2 tsp cumin seeds
    - 1 tsp black peppercorns
    - 1/4 tsp ground cloves
    - 1/2 tsp cinnamon
    - 5 tbsp cider vinegar
    - 3/4 tsp salt
    - 650 g pork shoulder, cubed
    - 2 tbsp vegetable oil
    - 2 onions, sliced
    - 300 ml water
    - 2 tsp jaggery
    - 240 g basmati rice, rinsed
  steps:
    - Blend the garlic, ginger, chilli powder, cumin, peppercorns, cloves, cinnamon, vinegar and salt to a paste. Rub into the pork and chill for 1 hour.
    - Heat the oil in a heavy pot over a medium heat and fry the onions for 10 minutes, until brown. Add the pork with all its paste and fry for 5 minutes.
    - Add the water and jaggery, cover and simmer gently for 65 minutes, until the pork is fork-tender.
    - Uncover and reduce for 10 minutes. Meanwhile boil the rice for 10-12 minutes, until tender, drain and serve alongside.

- title: Tandoori chicken with onion and cucumber salad
  about: Scorched, juicy chicken legs in a tangy, brick-red yoghurt crust.
  cuisine: north indian
  dishes: [tandoori chicken, roast]
  meals: [lunch, dinner]
  moods: [smoky, make-ahead]
  servings: 4
  minutes: 170
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 4 chicken legs, skinned and deeply slashed
    - 180 g greek yoghurt
    - 4 cloves garlic, grated
    - 20 g ginger, grated
    - 1 tbsp kashmiri chilli powder
    - 2 tsp garam masala
    - 2 tbsp vegetable oil
    - 3 tbsp lemon juice
    - 1/2 tsp salt
    - 1 red onion, in thin rings
    - 1 cucumber, sliced
    - 10 g mint, torn
  steps:
    - Mix the yoghurt, garlic, ginger, chilli powder, garam masala, oil, half the lemon juice and the salt. Work into the chicken and chill for 2 hours.
    - Heat the oven to 230°C (450°F) and set the chicken on a rack over a lined tray.
    - Roast for 35 minutes, turning once, until charred at the edges and 74°C/165°F by the bone. Rest for 5 minutes.
    - Toss the onion, cucumber and mint with the remaining lemon juice and serve with the chicken.

- title: Kolkata chicken kathi rolls
  about: Flaky, egg-lined parathas wrapped around spiced chicken and limey onions.
  cuisine: bengali
  dishes: [kathi roll, wrap]
  meals: [lunch, dinner]
  moods: [indulgent, portable]
  servings: 2
  minutes: 20
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 1/2 red onion, thinly sliced
    - 1 tbsp lime juice
    - 220 g chicken breast, in thin strips
    - 2 tsp ginger garlic paste
    - 1 tsp garam masala
    - 1 tsp kashmiri chilli powder
    - 1 pinch salt
    - 1 tbsp vegetable oil
    - 2 plain parathas
    - 2 eggs, beaten
    - 1/4 cucumber, in batons
  steps:
    - Toss the onion with the lime juice. Separately, coat the chicken in the ginger garlic paste, garam masala, chilli powder and salt.
    - Fry the chicken in half the oil over a high heat for 5-6 minutes, until browned and cooked through (74°C/165°F), and lift out.
    - Wipe the pan, lower the heat to medium and crisp the parathas for 1 minute a side. Set aside.
    - For each roll, add a little of the remaining oil and a share of the egg, press a paratha on top and cook for 1 minute, until set.
    - Turn egg side up, fill with the chicken, onion and cucumber and roll tightly.

- title: Chettinad pepper chicken with rice
  about: A dry, dark chicken fry, hot with black pepper and sweet with fennel.
  cuisine: south indian
  dishes: [chettinad chicken, stir-fry]
  meals: [lunch, dinner]
  moods: [hearty]
  servings: 2
  minutes: 25
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 130 g basmati rice, rinsed
    - 2 tsp black peppercorns
    - 1 tsp fennel seeds
    - 2 tsp coriander seeds
    - 1 1/2 tbsp coconut oil
    - 4 shallots, sliced
    - 15 curry leaves
    - 2 dried red chillies
    - 3 cloves garlic, grated
    - 10 g ginger, grated
    - 300 g chicken thighs, boneless and in small pieces
    - 1/4 tsp turmeric
    - 1/4 tsp salt
    - 1 tomato, chopped
  steps:
    - Boil the rice for 10-12 minutes, until tender, then drain and cover.
    - Meanwhile toast the peppercorns, fennel seeds and coriander seeds in a dry wok over a medium heat for 1 minute, then crush finely.
    - Heat the coconut oil in the wok and fry the shallots, curry leaves and chillies for 4 minutes. Add the garlic, ginger, chicken, turmeric and salt and fry over a high heat for 5 minutes.
    - Add the tomato and crushed spices and stir for 6 minutes, until dry and the chicken is cooked through (74°C/165°F). Serve with the rice.

- title: Cucumber raita with toasted cumin
  about: Cold, minty yoghurt with juicy shreds of cucumber.
  cuisine: north indian
  dishes: [raita, dip]
  meals: [side]
  moods: [refreshing, creamy]
  servings: 4
  minutes: 10
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tsp cumin seeds
    - 1 cucumber, coarsely grated
    - 400 g yoghurt
    - 10 g mint, chopped
    - 1/4 tsp salt
  steps:
    - Toast the cumin seeds in a dry pan over a medium heat for 1 minute, until a shade darker, then crush.
    - Squeeze the cucumber lightly and stir it into the yoghurt with the mint and salt.
    - Sprinkle with the cumin and serve cold.

- title: Pol sambol with lime
  about: Fluffy fresh coconut pounded with chilli and shallot until orange, hot and sharp.
  cuisine: sri lankan
  dishes: [pol sambol]
  meals: [side]
  moods: [refreshing]
  servings: 4
  minutes: 10
  difficulty: easy
  equipment: []
  ingredients:
    - 2 shallots, finely chopped
    - 1 tsp chilli flakes
    - 1 tsp kashmiri chilli powder
    - 1/4 tsp salt
    - 150 g coconut, finely grated
    - 2 tbsp lime juice
  steps:
    - Pound the shallots, chilli flakes, chilli powder and salt in a mortar for 2 minutes, to a rough paste.
    - Add the coconut and work it in until evenly coloured and moist.
    - Stir in the lime juice and fluff with a fork.

- title: Chicken korma with cashews and cardamom
  about: A mild, fragrant curry thickened with golden onions, yoghurt and ground cashews.
  cuisine: north indian
  dishes: [korma, curry]
  meals: [lunch, dinner]
  moods: [creamy, cosy, child-friendly]
  servings: 4
  minutes: 55
  difficulty: medium
  equipment: [hob, blender]
  ingredients:
    - 2 tbsp ghee
    - 2 onions, thinly sliced
    - 50 g cashews
    - 200 g yoghurt
    - 150 ml water
    - 6 cardamom pods, bruised
    - 1 cinnamon stick
    - 1 1/2 tbsp ginger garlic paste
    - 600 g chicken thighs, cut into chunks
    - 2 tsp ground coriander
    - 1/2 tsp salt
    - 260 g basmati rice, rinsed
    - 3 tbsp single cream
    - 1/2 tsp garam masala
  steps:
    - Fry the onions in half the ghee over a medium heat for 12 minutes until golden, adding the cashews for the last 2. Blend with the yoghurt and water until very smooth.
    - Heat the remaining ghee and fry the cardamom, cinnamon and ginger garlic paste for 1 minute. Add the chicken, ground coriander and salt and turn for 5 minutes without browning.
    - Lower the heat, stir in the blended sauce, cover and simmer gently for 20 minutes, stirring now and then, until the chicken reaches 74°C (165°F).
    - Meanwhile boil the rice for 10-12 minutes until tender, and drain.
    - Stir the cream and garam masala into the curry and serve over the rice.

- title: Chicken jalfrezi with charred peppers
  about: A hot, fast, nearly dry curry in which the peppers and onion keep their bite.
  cuisine: indian
  dishes: [jalfrezi, curry]
  meals: [lunch, dinner]
  moods: [hearty]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 550 g chicken breast, cut into strips
    - 1/2 tsp turmeric
    - 2 tsp ground coriander
    - 3/4 tsp salt
    - 260 g basmati rice, rinsed
    - 3 tbsp vegetable oil
    - 1 red pepper, cut into strips
    - 1 green pepper, cut into strips
    - 1 large onion, cut into wedges
    - 4 green chillies, slit
    - 1 1/2 tsp cumin seeds
    - 4 cloves garlic, chopped
    - 20 g ginger, shredded
    - 300 g tinned tomatoes
    - 1 tsp garam masala
  steps:
    - Rub the chicken with the turmeric, ground coriander and salt. Boil the rice for 10-12 minutes until tender, then drain and cover.
    - Meanwhile heat a third of the oil in a wok over a high heat. Toss both peppers, the onion and the chillies for 4 minutes, until blistered but crisp, and tip out.
    - Add the remaining oil and the cumin seeds, then the chicken. Sear for 4 minutes, add the garlic and ginger and fry for 1 minute more.
    - Pour in the tomatoes and cook over a medium-high heat for 7 minutes, until the sauce clings and the chicken is at 74°C (165°F).
    - Return the vegetables with the garam masala, toss for 2 minutes and serve with the rice.

- title: Beef Madras with tamarind
  about: A fiery, brick-red curry with a sour edge, simmered until the beef gives way.
  cuisine: indian
  dishes: [madras curry, curry]
  meals: [dinner]
  moods: [hearty, cosy, make-ahead]
  servings: 4
  minutes: 135
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 2 tbsp vegetable oil
    - 650 g stewing beef, cubed
    - 1 tsp mustard seeds
    - 12 curry leaves
    - 2 onions, finely chopped
    - 2 tbsp ginger garlic paste
    - 2 tbsp curry powder
    - 2 tsp red chilli powder
    - 300 g passata
    - 350 ml water
    - 1/2 tsp salt
    - 260 g basmati rice, rinsed
    - 1 tbsp tamarind paste
  steps:
    - Brown the beef in half the oil over a high heat, in two batches of 4 minutes, and lift out.
    - Turn the heat to medium, add the remaining oil and let the mustard seeds and curry leaves crackle. Add the onions and fry for 10 minutes until well browned.
    - Stir in the ginger garlic paste, curry powder and chilli powder for 1 minute, then the passata, water, salt and beef.
    - Cover and simmer on a low heat for 90 minutes, stirring occasionally, until a piece breaks under a spoon.
    - Add the tamarind and simmer uncovered for 10 minutes to thicken. Meanwhile boil the rice for 10-12 minutes, drain and serve alongside.

- title: Parsi lamb dhansak with caramel rice
  about: Lamb in a smooth, sweet-sour sauce of lentils and pumpkin, with browned rice.
  cuisine: indian
  dishes: [dhansak, curry]
  meals: [lunch, dinner]
  moods: [hearty, cosy, make-ahead]
  servings: 6
  minutes: 120
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 2 tbsp ghee
    - 2 onions, sliced
    - 700 g lamb leg, cubed
    - 2 tbsp ginger garlic paste
    - 1 tbsp garam masala
    - 2 tsp kashmiri chilli powder
    - 1 tsp turmeric
    - 100 g toor dal, rinsed
    - 100 g red lentils, rinsed
    - 300 g pumpkin, peeled and diced
    - 1 tbsp dried fenugreek leaves
    - 1 tsp salt
    - 1600 ml water
    - 1 1/2 tbsp sugar
    - 330 g basmati rice, rinsed
    - 1 1/2 tbsp tamarind paste
  steps:
    - Fry the onions in the ghee over a medium heat for 10 minutes until brown. Raise the heat, add the lamb and turn for 5 minutes, then stir in the ginger garlic paste, garam masala, chilli powder and turmeric for 1 minute.
    - Add the toor dal, lentils, pumpkin, fenugreek, salt and just under two thirds of the water. Boil for 10 minutes, then cover and simmer on low for 70 minutes, stirring often towards the end, until the lamb is tender.
    - Meanwhile melt two thirds of the sugar in a saucepan over a medium heat until chestnut brown. Standing back, add the remaining water and the rice. Cover, cook on low for 12 minutes and rest for 10.
    - Lift out the lamb and whisk the pot hard until smooth. Return the meat with the tamarind and the last of the sugar, simmer for 5 minutes and serve with the rice.

- title: Matar paneer with chapatis
  about: Golden cubes of paneer and sweet peas in a homely onion and tomato sauce.
  cuisine: north indian
  dishes: [matar paneer, curry]
  meals: [lunch, dinner]
  moods: [cosy, one-pot]
  servings: 4
  minutes: 40
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tbsp vegetable oil
    - 300 g paneer, cubed
    - 1 tsp cumin seeds
    - 1 large onion, grated
    - 1 tbsp ginger garlic paste
    - 4 tomatoes, grated
    - 2 tsp ground coriander
    - 1 tsp kashmiri chilli powder
    - 1/2 tsp turmeric
    - 1/4 tsp salt
    - 300 g frozen peas
    - 250 ml water
    - 1 tsp garam masala
    - 4 chapatis
  steps:
    - Fry the paneer in half the oil over a medium-high heat for 3 minutes, until golden on two sides, and lift out.
    - Add the remaining oil and the cumin seeds, then the onion. Cook on medium for 8 minutes until light brown and stir in the ginger garlic paste for 1 minute.
    - Add the tomatoes, ground coriander, chilli powder, turmeric and salt. Fry for 8 minutes, until thick and shiny at the edges.
    - Add the peas and water and simmer for 5 minutes, then the paneer and garam masala for 3 more, until the cubes are soft.
    - Warm the chapatis over the heat for 20 seconds a side and serve for scooping.

- title: Saag aloo with garlic and mustard seeds
  about: Turmeric-gold potatoes wrapped in soft, garlicky spinach.
  cuisine: north indian
  dishes: [saag aloo, curry]
  meals: [side, lunch]
  moods: [cosy, one-pot]
  servings: 3
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 1/2 tbsp vegetable oil
    - 1 tsp mustard seeds
    - 1 onion, sliced
    - 5 cloves garlic, sliced
    - 1 green chilli, chopped
    - 650 g potatoes, peeled and cut into 2 cm cubes
    - 1 tsp ground cumin
    - 1/2 tsp turmeric
    - 1/2 tsp salt
    - 120 ml water
    - 400 g spinach, roughly chopped
    - 2 tsp lemon juice
  steps:
    - Heat the oil in a wide pan over a medium heat. When the mustard seeds pop in it, add the onion and fry for 5 minutes, then the garlic and chilli for 1 minute.
    - Add the potatoes, cumin, turmeric and salt and turn for 3 minutes. Pour in the water, cover and cook on low for 12 minutes, until a knife slides in.
    - Raise the heat and stir in the spinach by the handful. Cook uncovered for 4-5 minutes until the pan is almost dry, then sharpen with the lemon juice.

- title: Bombay potatoes
  about: Crusty-edged new potatoes in a clinging coat of tomato and whole spices.
  cuisine: indian
  dishes: [bombay potato]
  meals: [side]
  moods: [crispy]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 700 g new potatoes, halved
    - 3 tbsp vegetable oil
    - 1 tsp cumin seeds
    - 1/2 tsp nigella seeds
    - 15 g ginger, grated
    - 1/2 tsp turmeric
    - 1 tsp kashmiri chilli powder
    - 2 tomatoes, finely chopped
    - 1/2 tsp salt
    - 1 tsp amchur
    - 1 handful coriander, chopped
  steps:
    - Boil the potatoes for 12 minutes until just tender. Drain and let them steam dry.
    - Heat the oil in a large frying pan over a medium-high heat and fry them cut side down for 6 minutes, until crusty.
    - Push them aside and sizzle the cumin and nigella seeds for 20 seconds. Add the ginger, turmeric, chilli powder, tomatoes and salt.
    - Toss everything for 5 minutes, until the tomatoes have cooked down to a coating. Finish with the amchur and coriander.

- title: Baingan bharta with chapatis
  about: Aubergines charred until smoky, then mashed and fried with onion, tomato and chilli.
  cuisine: north indian
  dishes: [baingan bharta, curry]
  meals: [lunch, dinner]
  moods: [smoky]
  servings: 3
  minutes: 65
  difficulty: easy
  equipment: [hob, grill]
  ingredients:
    - 900 g aubergines
    - 3 tbsp vegetable oil
    - 1 tsp cumin seeds
    - 2 red onions, chopped
    - 4 cloves garlic, chopped
    - 15 g ginger, chopped
    - 2 green chillies, chopped
    - 3 tomatoes, chopped
    - 1 tsp ground coriander
    - 1/2 tsp salt
    - 1 handful coriander, chopped
    - 3 chapatis
  steps:
    - Prick the aubergines and set them under a very hot grill for 25-30 minutes, turning twice, until black and collapsed. Cool for 10 minutes, peel and mash the flesh.
    - Meanwhile sizzle the cumin seeds in the oil over a medium heat. Add the onions and cook for 6 minutes until soft but not brown, then the garlic, ginger and chillies for 2 minutes.
    - Add the tomatoes, ground coriander and salt and cook for 7 minutes until pulpy.
    - Stir in the aubergine and fry for 10 minutes, until it comes away from the pan. Fold in the fresh coriander.
    - Warm the chapatis in a dry pan for 20 seconds a side and serve with it.

- title: Vegetable sambar with rice
  about: A tangy, pourable lentil stew with shallots, carrot and aubergine.
  cuisine: south indian
  dishes: [sambar, dal]
  meals: [lunch, dinner]
  moods: [cosy, make-ahead]
  servings: 4
  minutes: 65
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 200 g toor dal, rinsed
    - 1/2 tsp turmeric
    - 1400 ml water
    - 150 g shallots, peeled and halved
    - 2 carrots, thickly sliced
    - 200 g aubergine, cubed
    - 2 tomatoes, chopped
    - 2 tbsp sambar powder
    - 1 tsp salt
    - 1 1/2 tbsp tamarind paste
    - 260 g rice, rinsed
    - 2 tbsp coconut oil
    - 1 tsp mustard seeds
    - 2 dried red chillies
    - 12 curry leaves
  steps:
    - Boil the toor dal with the turmeric and two thirds of the water for 10 minutes, skimming, then half cover and simmer for 35 minutes until it falls apart. Whisk smooth.
    - Meanwhile simmer the shallots, carrots, aubergine and tomatoes with the sambar powder, salt and remaining water over a medium heat for 15 minutes, until tender. Add the tamarind and give it 5 minutes more.
    - Tip the vegetables and their liquid into the dal and simmer for 8 minutes. Boil the rice for 12 minutes until soft, and drain.
    - Heat the coconut oil in a small pan over a medium-high heat and fry the mustard seeds, chillies and curry leaves for 30 seconds, until they crackle. Stir into the pot and ladle over the rice.

- title: Pav bhaji with buttered rolls
  about: Mumbai's spicy, buttery vegetable mash, scooped up with griddled rolls and raw onion.
  cuisine: indian
  dishes: [pav bhaji]
  meals: [lunch, dinner]
  moods: [indulgent, cosy]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 450 g potatoes, peeled and diced
    - 250 g cauliflower, chopped
    - 150 g peas
    - 500 ml water
    - 65 g unsalted butter
    - 2 red onions, finely chopped
    - 1 green pepper, finely chopped
    - 1 tbsp ginger garlic paste
    - 4 tomatoes, chopped
    - 2 tbsp pav bhaji masala
    - 1 tsp kashmiri chilli powder
    - 1/4 tsp salt
    - 8 pav, split
    - 1 lime, cut into wedges
  steps:
    - Simmer the potatoes, cauliflower and peas in the water, covered, for 15 minutes until very soft. Mash them in their liquid.
    - Meanwhile melt half the butter in a wide pan over a medium heat. Fry three quarters of the onion with the green pepper for 6 minutes, then the ginger garlic paste for 1 minute.
    - Add the tomatoes, pav bhaji masala, chilli powder and salt and cook for 8 minutes until jammy. Tip in the vegetables and simmer for 10 minutes, mashing, until thick and nearly smooth.
    - Melt the remaining butter in a frying pan over a medium heat and fry the pav cut side down for 1-2 minutes until golden.
    - Serve them with the bhaji, topped with the raw onion and a squeeze of lime.

- title: Lamb seekh kebabs with mint yoghurt and naan
  about: Juicy, spiced mince pressed along skewers and grilled until charred.
  cuisine: pakistani
  dishes: [seekh kebab, skewer]
  meals: [lunch, dinner]
  moods: [smoky, hearty]
  servings: 4
  minutes: 65
  difficulty: medium
  equipment: [grill]
  ingredients:
    - 1 onion, grated
    - 500 g lamb mince
    - 1 tbsp ginger garlic paste
    - 2 green chillies, finely chopped
    - 2 tbsp chickpea flour
    - 2 tsp garam masala
    - 1 tsp ground cumin
    - 1/4 tsp salt
    - 2 handfuls mint, finely chopped
    - 200 g yoghurt
    - 2 naan
    - 1/2 cucumber, sliced
  steps:
    - Wring the onion dry in a cloth. Knead it with the lamb, ginger garlic paste, chillies, chickpea flour, garam masala, cumin, salt and half the mint for 4 minutes, until tacky. Chill for 30 minutes.
    - With wet hands, squeeze the mixture along flat metal skewers in lengths about 2.5 cm thick.
    - Cook under a very hot grill for 10-12 minutes, turning every 3 minutes, until charred and 71°C (160°F) inside. Warm the naan beside them for the last minute.
    - Stir the remaining mint into the yoghurt and serve with the kebabs, torn naan and cucumber.
