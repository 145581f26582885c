- title: Chicken tagine with preserved lemon and olives
  about: Tender chicken in a golden, gingery onion sauce, spooned over couscous.
  cuisine: moroccan
  dishes: [stew, tagine]
  meals: [lunch, dinner]
  moods: [fancy, cosy, make-ahead]
  servings: 4
  minutes: 75
  difficulty: medium
  equipment: [hob, kettle]
  ingredients:
    - 2 tbsp olive oil
    - 6 bone-in chicken thighs, skinned
    - 2 large onions, finely sliced
    - 4 cloves garlic, chopped
    - 2 tsp ground ginger
    - 1 tsp turmeric
    - 1 pinch saffron
    - 600 ml water
    - 1 preserved lemon, rind only, sliced
    - 60 g green olives
    - 220 g couscous
    - 1 handful coriander, chopped
  steps:
    - Heat the oil in a heavy pot over a medium-high heat and brown the chicken for 8 minutes. Lift it out.
    - Cook the onions over a medium-low heat for 10 minutes, until soft. Stir in the garlic, ginger, turmeric and saffron for 1 minute.
    - Return the chicken with half the water, cover and simmer gently for 35 minutes, until tender and cooked to the bone (74°C/165°F).
    - Add the preserved lemon and olives and bubble uncovered for 10 minutes, until the sauce is thick.
    - Meanwhile, boil the remaining water, pour it over the couscous and cover for 5 minutes. Fluff, top with the chicken and sauce and scatter with the coriander.

- title: Seven-vegetable couscous
  about: Big, soft pieces of vegetable and chickpeas in a fragrant broth over fluffy couscous.
  cuisine: moroccan
  dishes: [stew, seven-vegetable couscous]
  meals: [lunch, dinner]
  moods: [cosy, hearty]
  servings: 4
  minutes: 55
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 3 tbsp olive oil
    - 1 onion, sliced
    - 1 tbsp ras el hanout
    - 2 tomatoes, grated
    - 3 carrots, halved lengthways
    - 1 turnip, cut into wedges
    - 1100 ml water
    - 3/4 tsp salt
    - 350 g butternut squash, peeled and cut into large chunks
    - 200 g cabbage, cut into wedges
    - 1 courgette, cut into thick batons
    - 1 can chickpeas, drained
    - 280 g couscous
  steps:
    - Heat two-thirds of the oil in a large pot over a medium heat and soften the onion for 5 minutes. Add the ras el hanout and tomatoes and cook for 3 minutes.
    - Add the carrots, turnip, water and salt, cover and simmer for 12 minutes.
    - Add the squash and cabbage for 8 minutes, then the courgette and chickpeas for 10 more, until all are soft but whole.
    - Rub the remaining oil through the couscous in a wide bowl. Ladle in enough hot broth to just cover it, cover for 5 minutes and fluff with a fork.
    - Mound the couscous, lean the vegetables against it and moisten with the remaining broth.

- title: Harira with lentils, chickpeas and dates
  about: A velvety, cinnamon-warmed tomato soup, with sweet dates to nibble between spoonfuls.
  cuisine: moroccan
  dishes: [soup, harira]
  meals: [lunch, dinner]
  moods: [cosy, one-pot, make-ahead]
  servings: 4
  minutes: 55
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tbsp olive oil
    - 1 onion, finely chopped
    - 2 sticks celery, finely chopped
    - 1 tsp ground ginger
    - 1 tsp turmeric
    - 1/2 tsp cinnamon
    - 1 can tinned tomatoes
    - 130 g green lentils, rinsed
    - 1400 ml water
    - 1 can chickpeas, drained
    - 50 g wheat vermicelli, broken
    - 1/2 tsp salt
    - 2 tbsp plain flour
    - 1 bunch coriander, chopped
    - 1 lemon, cut into wedges
    - 4 dates
  steps:
    - Heat the oil in a large pot over a medium heat and soften the onion and celery for 6 minutes. Stir in the ginger, turmeric and cinnamon.
    - Add the tomatoes, lentils and all but a cupful of the water. Cover and simmer for 30 minutes, until the lentils are soft.
    - Whisk the flour into the remaining cold water and stir it in. Add the chickpeas, vermicelli and salt and simmer for 7 minutes, stirring, until silky.
    - Stir in the coriander and serve with the lemon wedges and dates.

- title: Grilled chermoula sea bream with tomatoes
  about: Flaky fish under a green crust of coriander, cumin and lemon, with blistered vegetables.
  cuisine: moroccan
  dishes: [chermoula fish, traybake]
  meals: [lunch, dinner]
  moods: [refreshing, one-pot]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [grill]
  ingredients:
    - 1 courgette, thinly sliced
    - 250 g cherry tomatoes
    - 3 tbsp olive oil
    - 1/4 tsp salt
    - 1 bunch coriander, finely chopped
    - 2 cloves garlic, crushed
    - 1 tsp ground cumin
    - 1 tsp paprika
    - 1/2 lemon, juiced
    - 300 g sea bream, filleted
  steps:
    - Heat the grill to high. Toss the courgette and tomatoes on a tray with a third of the oil and half the salt and grill for 6 minutes.
    - Meanwhile, mix the coriander, garlic, cumin, paprika and lemon juice with the remaining oil and salt. Set half aside in a clean bowl.
    - Lay the sea bream skin down on the vegetables and spread with the other half. Grill for 5-6 minutes, until opaque and flaking (63°C/145°F).
    - Spoon the reserved sauce over everything.

- title: Lablabi with harissa and a poached egg
  about: Garlicky chickpea broth ladled over torn bread, with a soft egg to stir through.
  cuisine: tunisian
  dishes: [soup, lablabi]
  meals: [lunch, dinner]
  moods: [cosy, hearty]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tbsp olive oil
    - 3 cloves garlic, crushed
    - 2 tsp ground cumin
    - 1 tbsp harissa
    - 1 can chickpeas, drained
    - 550 ml water
    - 2 eggs
    - 2 slices crusty bread, stale and torn
    - 2 tsp capers
    - 1/2 lemon
  steps:
    - Warm half the oil in a saucepan over a medium heat and fry the garlic, cumin and half the harissa for 1 minute.
    - Add the chickpeas and water and simmer for 6 minutes, crushing some of the chickpeas against the pan.
    - Lower the heat, crack in the eggs and poach for 4 minutes, until the whites are set.
    - Divide the bread between bowls and ladle the soup and eggs over it. Top with the capers, the remaining harissa and oil and a squeeze of the lemon.

- title: Koshari with browned onions and tangy tomato sauce
  about: Rice, lentils and macaroni heaped with sweet onions and a garlicky, vinegary sauce.
  cuisine: egyptian
  dishes: [koshari]
  meals: [lunch, dinner]
  moods: [hearty, make-ahead]
  servings: 4
  minutes: 55
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 150 g brown lentils, rinsed
    - 4 tbsp vegetable oil
    - 3 onions, thinly sliced
    - 150 g short-grain rice, rinsed
    - 2 tsp ground cumin
    - 350 ml water
    - 3/4 tsp salt
    - 120 g macaroni
    - 120 g chickpeas, drained
    - 4 cloves garlic, crushed
    - 1/2 tsp chilli flakes
    - 450 g passata
    - 2 tbsp white vinegar
  steps:
    - Boil the lentils for 15 minutes, until nearly tender, and drain.
    - Meanwhile, fry the onions in the oil in a wide pan over a medium heat for 25 minutes, stirring often, until deep brown. Lift on to kitchen paper, leaving the oil.
    - Bring the lentils, rice, water, half the cumin and half the salt to the boil. Cover, cook on low for 18 minutes and rest for 5.
    - Fry the garlic, chilli flakes and remaining cumin in the onion pan for 1 minute. Add the vinegar, passata and remaining salt and simmer for 10 minutes.
    - Boil the macaroni for 9 minutes, adding the chickpeas for the last minute, and drain.
    - Layer the rice and lentils, macaroni and chickpeas, sauce and onions in bowls.

- title: Hawawshi with tomato and cucumber salad
  about: Pittas stuffed with spiced beef and baked until the juices crisp the bread.
  cuisine: egyptian
  dishes: [sandwich, hawawshi]
  meals: [lunch, dinner]
  moods: [crispy, child-friendly]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 450 g beef mince
    - 1 onion, grated and squeezed dry
    - 1/2 green pepper, finely chopped
    - 2 cloves garlic, crushed
    - 1 handful parsley, chopped
    - 1 tbsp baharat
    - 1/4 tsp salt
    - 4 pittas, halved into pockets
    - 2 tbsp olive oil
    - 3 tomatoes, diced
    - 1 cucumber, diced
    - 1/2 lemon, juiced
  steps:
    - Heat the oven to 210°C (410°F). Mix the beef mince with the onion, green pepper, garlic, parsley, baharat and salt.
    - Spread the meat in a thin, even layer inside the pittas. Brush them with the oil and lay on a tray.
    - Bake for 18-20 minutes, turning and pressing halfway, until crisp and no longer pink inside (71°C/160°F).
    - Toss the tomatoes and cucumber with the lemon juice and serve alongside.

- title: Misir wat with greens and injera
  about: Red lentils cooked thick with berbere and sweet onion, on soft, sour flatbread.
  cuisine: ethiopian
  dishes: [stew, misir wat]
  meals: [lunch, dinner]
  moods: [cosy, make-ahead]
  servings: 4
  minutes: 50
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 red onions, very finely chopped
    - 3 tbsp vegetable oil
    - 4 cloves garlic, crushed
    - 20 g ginger, grated
    - 4 tsp berbere
    - 2 tbsp tomato puree
    - 240 g red lentils, rinsed
    - 800 ml water
    - 1/4 tsp salt
    - 250 g collard greens, shredded
    - 4 injera
  steps:
    - Cook the onions in two-thirds of the oil over a medium-low heat for 12 minutes, until very soft.
    - Add the ginger, berbere, tomato puree and most of the garlic and stir for 2 minutes.
    - Add the lentils, salt and all but a splash of the water. Simmer for 25 minutes, stirring often, until thick enough to mound.
    - Meanwhile, fry the remaining garlic in the remaining oil for 30 seconds. Add the collard greens and the last of the water, cover and cook over a medium heat for 10 minutes, until tender.
    - Spoon the lentils and greens on to the injera and tear off pieces to scoop.

- title: Beef tibs with rosemary and berbere
  about: Sizzling cubes of beef with onion, tomato and green chilli in spiced butter.
  cuisine: ethiopian
  dishes: [stir-fry, tibs]
  meals: [lunch, dinner]
  moods: [hearty, one-pot]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 300 g rump steak, cut into 2 cm cubes
    - 1 pinch salt
    - 1 tbsp ghee
    - 1 red onion, sliced
    - 2 cloves garlic, chopped
    - 1 sprig rosemary
    - 1 1/2 tsp berbere
    - 1 tomato, cut into wedges
    - 1 jalapeno, seeded and sliced
    - 2 injera
  steps:
    - Pat the steak dry and season with the salt. Melt half the ghee in a large frying pan over a high heat and sear for 3 minutes, until browned all over. Lift out.
    - Fry the onion in the remaining ghee over a medium-high heat for 4 minutes. Add the garlic, rosemary and berbere for 1 minute, then the tomato and jalapeno for 2 minutes.
    - Return the steak and its juices and toss for 1 minute, until just cooked (63°C/145°F).
    - Remove the rosemary and spoon on to the injera.

- title: Jollof rice with roast chicken drumsticks
  about: Smoky red rice steamed in a pepper and tomato base, with crisp-skinned chicken.
  cuisine: west african
  dishes: [jollof]
  meals: [lunch, dinner]
  moods: [smoky, hearty, make-ahead]
  servings: 4
  minutes: 70
  difficulty: medium
  equipment: [hob, oven, blender]
  ingredients:
    - 8 chicken drumsticks
    - 3 tbsp vegetable oil
    - 1 tbsp curry powder
    - 2 tsp dried thyme
    - 3/4 tsp salt
    - 2 red peppers, chopped
    - 3 tomatoes, chopped
    - 1/2 scotch bonnet, seeded
    - 2 onions, chopped
    - 15 g ginger
    - 3 tbsp tomato puree
    - 300 g parboiled rice, rinsed
    - 400 ml low-salt chicken stock
    - 2 bay leaves
  steps:
    - Heat the oven to 200°C (400°F). Rub the chicken with a third of the oil and half each of the curry powder, thyme and salt. Roast for 40-45 minutes, until cooked to the bone (74°C/165°F).
    - Meanwhile, blend the red peppers, tomatoes, scotch bonnet, ginger and half the onions until smooth.
    - Fry the remaining onion in the remaining oil in a heavy pot over a medium heat for 4 minutes. Add the tomato puree for 2 minutes, then the blended mixture, and cook for 12 minutes, until thick.
    - Stir in the rice, stock, bay leaves and the remaining curry powder, thyme and salt. Seal with foil and a lid and cook on low for 30 minutes, until tender.
    - Turn the heat up for 2 minutes to toast the base, rest for 5 minutes, then remove the bay leaves, fluff and serve with the chicken.

- title: Groundnut stew with sweet potato
  about: Soft sweet potato and greens in a rich, gingery peanut and tomato sauce.
  cuisine: west african
  dishes: [stew, groundnut stew]
  meals: [lunch, dinner]
  moods: [creamy, cosy, make-ahead]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tbsp vegetable oil
    - 1 onion, chopped
    - 3 cloves garlic, chopped
    - 25 g ginger, grated
    - 1/2 tsp cayenne
    - 500 g sweet potatoes, peeled and cut into 2 cm cubes
    - 1 can tinned tomatoes
    - 500 ml water
    - 1/4 tsp salt
    - 130 g peanut butter
    - 200 g long-grain rice
    - 150 g spinach
  steps:
    - Heat the oil in a large pan over a medium heat and soften the onion for 4 minutes. Add the garlic, ginger and cayenne for 1 minute.
    - Add the sweet potatoes, tomatoes, water and salt, cover and simmer for 15 minutes, until tender.
    - Meanwhile, boil the rice for 10-12 minutes and drain.
    - Loosen the peanut butter with a ladle of the hot liquid, stir it in and simmer gently for 5 minutes. Wilt in the spinach and serve over the rice.

- title: Red red with fried plantain
  about: Ghanaian black-eyed beans in a gingery red sauce, with sweet caramelised plantain.
  cuisine: west african
  dishes: [stew, red red]
  meals: [lunch, dinner]
  moods: [hearty, cosy]
  servings: 2
  minutes: 25
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tbsp palm oil
    - 1 small onion, chopped
    - 15 g ginger, grated
    - 1/4 scotch bonnet, seeded and chopped
    - 1 tbsp tomato puree
    - 2 tomatoes, chopped
    - 1 can black-eyed beans, drained
    - 100 ml water
    - 1/4 tsp salt
    - 1 tbsp vegetable oil
    - 1 large plantain, very ripe, peeled and sliced
  steps:
    - Melt the palm oil in a saucepan over a medium heat and soften the onion for 4 minutes. Add the ginger, scotch bonnet and tomato puree for 1 minute.
    - Add the tomatoes and cook for 5 minutes, until pulpy. Stir in the beans, water and salt and simmer for 8 minutes, crushing a few.
    - Meanwhile, heat the vegetable oil in a frying pan over a medium heat and fry the plantain for 3 minutes a side, until deep golden. Serve beside the beans.

- title: Sukuma wiki with ugali
  about: Ribbons of greens braised with tomato and onion, scooped up with firm maize porridge.
  cuisine: east african
  dishes: [sukuma wiki, ugali]
  meals: [lunch, dinner]
  moods: [soothing, hearty]
  servings: 2
  minutes: 25
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 500 ml water
    - 160 g maize meal, finely ground
    - 2 tbsp vegetable oil
    - 1 onion, chopped
    - 2 tomatoes, chopped
    - 1/2 tsp ground cumin
    - 300 g collard greens, finely shredded
    - 1/4 tsp salt
  steps:
    - Bring the water to the boil in a saucepan and rain in the maize meal, beating with a wooden spoon.
    - Cook over a medium-low heat for 12-15 minutes, pressing out lumps and turning often, until stiff and pulling away from the pan. Cover and keep warm.
    - Meanwhile, heat the oil in a frying pan over a medium heat and soften the onion for 4 minutes. Add the tomatoes and cumin and cook for 3 minutes.
    - Add the collard greens and salt and toss for 5-6 minutes, until tender but still bright.
    - Turn the ugali out in a mound, cut into wedges and serve with the greens.

- title: Kuku paka with rice
  about: Charred chicken finished in a mellow, lemony coconut sauce from the Swahili coast.
  cuisine: east african
  dishes: [curry, kuku paka]
  meals: [lunch, dinner]
  moods: [creamy, smoky]
  servings: 4
  minutes: 35
  difficulty: medium
  equipment: [grill, hob]
  ingredients:
    - 600 g chicken thighs
    - 4 cloves garlic, crushed
    - 20 g ginger, grated
    - 1 lemon, juiced
    - 3/4 tsp salt
    - 1 tbsp vegetable oil
    - 1 onion, finely chopped
    - 2 green chillies, slit
    - 2 tsp ground cumin
    - 1/2 tsp turmeric
    - 2 tomatoes, grated
    - 300 ml coconut milk
    - 240 g basmati rice
    - 1 handful coriander, chopped
  steps:
    - Heat the grill to high. Rub the chicken with half each of the garlic, ginger, lemon juice and salt and grill for 6 minutes a side, until charred in places.
    - Meanwhile, soften the onion in the oil over a medium heat for 5 minutes. Add the chillies, cumin, turmeric and the remaining garlic and ginger for 1 minute, then the tomatoes for 4 minutes.
    - Add the coconut milk, remaining salt and chicken and simmer gently for 10 minutes, until cooked through (74°C/165°F).
    - Meanwhile, boil the rice for 10 minutes and drain.
    - Stir the remaining lemon juice and the coriander into the sauce and serve over the rice.

- title: Bobotie with yellow rice
  about: Sweetly curried beef baked under a golden, bay-scented egg topping.
  cuisine: south african
  dishes: [bobotie]
  meals: [lunch, dinner]
  moods: [cosy, make-ahead]
  servings: 4
  minutes: 65
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 1 slice white bread, torn
    - 250 ml whole milk
    - 1 tbsp vegetable oil
    - 1 large onion, chopped
    - 500 g lean beef mince
    - 1 1/2 tbsp curry powder
    - 2 tbsp mango chutney
    - 40 g sultanas
    - 1 tbsp cider vinegar
    - 1/2 tsp salt
    - 2 eggs
    - 4 bay leaves
    - 220 g basmati rice
    - 1 tsp turmeric
  steps:
    - Heat the oven to 180°C (350°F). Soak the bread in the milk.
    - Heat the oil over a medium-high heat and soften the onion for 5 minutes. Add the beef mince and curry powder and brown for 6 minutes.
    - Squeeze out the bread, keeping the milk, and mash it into the meat with the chutney, sultanas, vinegar and salt. Press into a baking dish.
    - Beat the eggs into the milk, pour over and lay the bay leaves on top. Bake for 30-35 minutes, until set and golden (71°C/160°F in the centre).
    - Meanwhile, boil the rice with the turmeric for 10 minutes and drain. Lift off the bay leaves and serve together.

- title: Chakalaka beans with thick-cut bread
  about: A quick, spicy jumble of peppers, carrot and baked beans, with bread to mop the bowl.
  cuisine: south african
  dishes: [chakalaka, stew]
  meals: [lunch, dinner]
  moods: [one-pot, hearty]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 4 tsp vegetable oil
    - 1 small onion, chopped
    - 1 green pepper, diced
    - 2 carrots, coarsely grated
    - 10 g ginger, grated
    - 1 green chilli, chopped
    - 2 tsp curry powder
    - 2 tomatoes, chopped
    - 300 g baked beans
    - 2 slices crusty bread, thickly cut
  steps:
    - Heat the oil in a frying pan over a medium-high heat and fry the onion and green pepper for 4 minutes.
    - Add the carrots, ginger, chilli and curry powder and stir for 2 minutes.
    - Add the tomatoes and cook for 4 minutes, until collapsed, then stir in the baked beans and simmer for 3 minutes.
    - Spoon into bowls and mop up with the bread.
