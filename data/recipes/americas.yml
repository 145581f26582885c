- title: Smash burgers with melted cheese and pickles
  about: Thin, crisp-edged beef patties stacked in a soft bun with a tangy sauce.
  cuisine: american
  dishes: [burger, smash burger]
  meals: [lunch, dinner]
  moods: [indulgent, child-friendly]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tbsp mayonnaise
    - 2 tsp ketchup
    - 1/2 gherkin, thinly sliced
    - 2 burger buns, split
    - 280 g beef mince
    - 1 tsp vegetable oil
    - 1 pinch salt
    - 1/4 tsp black pepper
    - 2 slices cheddar
    - 2 leaves iceberg lettuce, shredded
    - 1 small tomato, sliced
  steps:
    - Stir the mayonnaise and ketchup together. Roll the beef mince into loose balls, a pair for each burger.
    - Toast the cut sides of the buns in a large, heavy frying pan over a medium heat for 1 minute, then set them aside.
    - Turn the heat to high and add the oil. Put in the beef, in batches if need be, and press each ball very thin with a sturdy spatula. Season with the salt and pepper and leave for 2 minutes, until the edges are dark and lacy.
    - Scrape up and flip the patties, lay the cheddar on half of them and cook for 1-2 minutes more, until no pink remains (71°C/160°F).
    - Spread the buns with the sauce and fill with the lettuce, tomato, stacked patties and gherkin.

- title: Black bean burgers with smashed avocado
  about: Crusty, smoky bean patties with a soft middle, topped with limey avocado.
  cuisine: american
  dishes: [burger, bean burger]
  meals: [lunch, dinner]
  moods: [smoky, hearty]
  servings: 4
  minutes: 30
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 2 cans black beans, drained and patted dry
    - 70 g oats
    - 3 spring onions, finely chopped
    - 2 tbsp tomato puree
    - 2 tsp smoked paprika
    - 1 tsp ground cumin
    - 1/2 tsp salt
    - 2 tbsp olive oil
    - 1 large avocado
    - 1 tbsp lime juice
    - 4 burger buns, split
    - 1 tomato, sliced
  steps:
    - Mash the black beans until mostly smooth. Work in the oats, spring onions, tomato puree, smoked paprika, cumin and salt, squeezing until the mixture holds together.
    - Shape into patties about 2 cm thick and leave for 10 minutes to firm up. Meanwhile, crush the avocado with the lime juice.
    - Heat the oil in a large frying pan over a medium heat. Fry the patties for 4-5 minutes a side, turning once and gently, until crusty and hot through.
    - Toast the buns in the pan for 1 minute, then fill with the patties, avocado and sliced tomato.

- title: Baked mac and cheese with a crunchy top
  about: Macaroni in a silky cheddar sauce, bubbling under golden crumbs.
  cuisine: american
  dishes: [mac and cheese]
  meals: [lunch, dinner]
  moods: [cosy, creamy, child-friendly]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 300 g macaroni
    - 40 g unsalted butter
    - 35 g plain flour
    - 650 ml semi-skimmed milk
    - 1 tsp mustard powder
    - 200 g mature cheddar, grated
    - 1/4 tsp salt
    - 1/4 tsp black pepper
    - 30 g panko
  steps:
    - Heat the oven to 200°C (400°F). Boil the macaroni for 2 minutes less than the packet says and drain.
    - Meanwhile, melt the butter in a saucepan over a medium heat, stir in the flour and mustard powder and cook for 1 minute.
    - Whisk in the milk a splash at a time and simmer for 5 minutes, until the sauce coats a spoon.
    - Off the heat, stir in the salt, pepper and most of the cheddar, then fold in the macaroni.
    - Tip into a baking dish, scatter with the panko and remaining cheddar and bake for 20 minutes, until golden and bubbling. Let it settle for 5 minutes.

- title: Chilli con carne with rice
  about: Beef and kidney beans simmered until thick, dark and warmly spiced.
  cuisine: american
  dishes: [chilli con carne, stew]
  meals: [lunch, dinner]
  moods: [hearty, cosy, make-ahead]
  servings: 4
  minutes: 65
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tbsp vegetable oil
    - 500 g lean beef mince
    - 1 large onion, chopped
    - 1 red pepper, diced
    - 3 cloves garlic, chopped
    - 2 tsp ground cumin
    - 2 tsp smoked paprika
    - 1 tsp chilli powder
    - 1 tsp dried oregano
    - 2 tbsp tomato puree
    - 1 can tinned tomatoes
    - 250 ml water
    - 1/2 tsp salt
    - 1 can kidney beans, drained
    - 2 tsp cocoa powder
    - 260 g long-grain rice
  steps:
    - Heat the oil in a large pan over a high heat and brown the beef mince for 6 minutes, breaking it up.
    - Lower the heat to medium, add the onion and red pepper and cook for 6 minutes. Stir in the garlic, cumin, smoked paprika, chilli powder, oregano and tomato puree for 1 minute.
    - Add the tomatoes, water and salt, half cover and simmer gently for 30 minutes.
    - Stir in the kidney beans and cocoa powder and simmer uncovered for 15 minutes, until thick.
    - Meanwhile, boil the rice for 10-12 minutes until tender, drain and serve under the chilli.

- title: New England clam chowder
  about: Sweet clams and soft potato in a thick, peppery cream broth.
  cuisine: american
  dishes: [soup, chowder, clam chowder]
  meals: [lunch, dinner]
  moods: [cosy, creamy]
  servings: 2
  minutes: 35
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 20 g unsalted butter
    - 1 small onion, finely chopped
    - 1 stick celery, finely chopped
    - 1 tbsp plain flour
    - 350 ml whole milk
    - 150 ml water
    - 350 g potatoes, peeled and cut into 1 cm dice
    - 1 bay leaf
    - 2 sprigs thyme
    - 24 clams, scrubbed
    - 50 ml double cream
    - 1/4 tsp black pepper
  steps:
    - Discard any clams that are cracked or stay open when tapped. Bring the water to the boil in a saucepan, add the clams, cover and steam over a high heat for 4-5 minutes. Discard any that stay shut.
    - Strain and keep the liquid, leaving any grit behind. Pull the clams from their shells and chop them roughly.
    - Rinse the pan, melt the butter over a medium heat and soften the onion and celery for 5 minutes. Stir in the flour for 1 minute.
    - Gradually stir in the clam liquid and milk. Add the potatoes, bay leaf and thyme and simmer gently for 15 minutes, stirring often, until tender.
    - Remove the herbs and crush some of the potato to thicken the soup. Add the clams, cream and pepper and heat for 1 minute without boiling.

- title: Sweetcorn and potato chowder
  about: A mild, milky bowl of popping corn and tender potato, finished with chives.
  cuisine: american
  dishes: [soup, chowder, corn chowder]
  meals: [lunch, dinner]
  moods: [soothing, creamy, child-friendly]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 30 g unsalted butter
    - 2 leeks, thinly sliced
    - 600 g potatoes, peeled and cut into 1 cm dice
    - 400 ml water
    - 1/2 tsp salt
    - 1/2 tsp dried thyme
    - 500 g sweetcorn
    - 500 ml whole milk
    - 80 g cheddar, grated
    - 1 handful chives, snipped
  steps:
    - Melt the butter in a large pan over a medium heat and soften the leeks for 5 minutes without browning.
    - Add the potatoes, water, salt and thyme, cover and simmer for 10 minutes, until the potatoes are tender.
    - Add the sweetcorn and milk and simmer very gently for 5 minutes.
    - Mash about a third of the soup in the pan to thicken it, then stir in the cheddar off the heat and scatter with the chives.

- title: Cobb salad with chicken, bacon and blue cheese
  about: Rows of chicken, egg, avocado and crisp bacon on cold, crunchy lettuce.
  cuisine: american
  dishes: [salad, cobb salad]
  meals: [lunch, dinner]
  moods: [hearty, refreshing]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 eggs
    - 2 rashers bacon
    - 1 tbsp olive oil
    - 1 tbsp red wine vinegar
    - 1 tsp dijon mustard
    - 1/4 tsp black pepper
    - 200 g romaine lettuce, chopped
    - 160 g cooked chicken, diced
    - 1 small avocado, diced
    - 120 g cherry tomatoes, halved
    - 30 g blue cheese, crumbled
  steps:
    - Lower the eggs into boiling water and cook for 10 minutes. Cool under the cold tap, peel and quarter.
    - Meanwhile, fry the bacon over a medium-high heat for 5-6 minutes until crisp, then chop it.
    - Whisk the oil, vinegar, mustard and pepper together and toss half of it with the lettuce.
    - Arrange the chicken, eggs, bacon, avocado, tomatoes and blue cheese on top in rows and spoon over the remaining dressing.

- title: Chicken Caesar salad with pan-fried croutons
  about: Golden chicken and crunchy romaine in a sharp, savoury parmesan dressing.
  cuisine: american
  dishes: [salad, caesar salad]
  meals: [lunch, dinner]
  moods: [crispy, refreshing]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 300 g chicken breast, sliced into thin cutlets
    - 4 tsp olive oil
    - 1/4 tsp black pepper
    - 70 g ciabatta, torn
    - 2 fillets anchovy
    - 1 clove garlic
    - 2 tbsp mayonnaise
    - 2 tbsp greek yoghurt
    - 1 tbsp lemon juice
    - 20 g parmesan, finely grated
    - 250 g romaine lettuce, torn
  steps:
    - Heat half the oil in a frying pan over a medium heat and fry the ciabatta for 3-4 minutes, until golden. Tip it out.
    - Season the chicken with the pepper and fry in the remaining oil over a medium-high heat for 3-4 minutes a side, until white throughout (74°C/165°F).
    - Meanwhile, chop and crush the anchovies and garlic to a paste. Stir in the mayonnaise, yoghurt, lemon juice and half the parmesan.
    - Toss the lettuce and fried ciabatta in the dressing, then top with the sliced chicken and remaining parmesan.

- title: Garlic butter steak bites with green beans
  about: Seared cubes of sirloin and blistered beans, glossy with garlic butter.
  cuisine: american
  dishes: [steak bites]
  meals: [lunch, dinner]
  moods: [one-pot, indulgent]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 250 g green beans, trimmed
    - 350 g sirloin steak, cut into 3 cm cubes
    - 1/4 tsp salt
    - 1/2 tsp black pepper
    - 2 tsp olive oil
    - 20 g unsalted butter
    - 3 cloves garlic, chopped
    - 1 handful parsley, chopped
    - 2 tsp lemon juice
  steps:
    - Boil the green beans in a deep frying pan for 4 minutes, then drain them and dry the pan.
    - Pat the steak dry and season with the salt and pepper. Heat the oil over a high heat and sear for 3-4 minutes, turning, until browned on every side (63°C/145°F inside). Rest on a plate for 3 minutes.
    - Meanwhile, lower the heat to medium and toss the beans with the butter and garlic for 2 minutes, until lightly blistered.
    - Return the steak and its juices and toss with the parsley and lemon juice.

- title: Microwave loaded potato with broccoli and cheddar
  about: A fluffy jacket potato heaped with bright broccoli and melting cheese.
  cuisine: american
  dishes: [loaded potato]
  meals: [lunch, dinner]
  moods: [cosy, child-friendly]
  servings: 1
  minutes: 15
  difficulty: easy
  equipment: [microwave]
  ingredients:
    - 1 baking potato, scrubbed
    - 100 g broccoli, cut into small florets
    - 1 tbsp water
    - 40 g cheddar, grated
    - 2 tbsp sour cream
    - 1 pinch salt
    - 1 pinch black pepper
  steps:
    - Prick the potato all over and microwave on full power for 8-10 minutes, turning halfway, until a knife slides to the centre.
    - While it stands, microwave the broccoli with the water in a covered bowl for 2 minutes, until just tender.
    - Split the potato and fork the salt, pepper and half the sour cream into the flesh.
    - Pile on the broccoli and cheddar and microwave for 40 seconds to melt. Top with the remaining sour cream.

- title: Slow cooker pulled pork buns with vinegar slaw
  about: Soft, smoky shreds of pork in a sticky sauce with a sharp cabbage crunch.
  cuisine: american
  dishes: [sandwich, pulled pork]
  meals: [lunch, dinner]
  moods: [smoky, make-ahead, indulgent]
  servings: 6
  minutes: 510
  difficulty: easy
  equipment: [slow cooker]
  ingredients:
    - 1 kg pork shoulder, boneless and trimmed
    - 1 tbsp smoked paprika
    - 1 tbsp brown sugar
    - 1 tsp garlic powder
    - 1/4 tsp salt
    - 1 onion, sliced
    - 100 ml apple juice
    - 350 g cabbage, finely shredded
    - 1 carrot, grated
    - 3 tbsp cider vinegar
    - 120 g barbecue sauce
    - 6 burger buns, split
  steps:
    - Rub the pork with the smoked paprika, sugar, garlic powder and salt.
    - Put the onion and apple juice in the slow cooker, sit the pork on top, cover and cook on low for 8 hours, until it falls apart under a fork (about 90°C/195°F).
    - Near the end, scrunch the cabbage and carrot with the vinegar and leave to soften.
    - Lift out the pork and onion and rest for 10 minutes. Shred, discarding the fat, and mix with the barbecue sauce and enough skimmed cooking juice to moisten.
    - Pile into the buns and top with the slaw.

- title: Air fryer chicken tenders with sweet potato wedges
  about: Crunchy cornflake-coated chicken strips with soft, caramelised wedges.
  cuisine: american
  dishes: [chicken tenders]
  meals: [lunch, dinner]
  moods: [crispy, child-friendly]
  servings: 2
  minutes: 35
  difficulty: easy
  equipment: [air fryer]
  ingredients:
    - 400 g sweet potatoes, cut into thin wedges
    - 4 tsp vegetable oil
    - 1/4 tsp salt
    - 300 g chicken breast, cut into strips
    - 1 egg
    - 1 tsp paprika
    - 1/2 tsp garlic powder
    - 60 g cornflakes, crushed
    - 1 tbsp ketchup
  steps:
    - Toss the sweet potatoes with half the oil and half the salt. Air fry at 200°C (400°F) for 15 minutes, shaking halfway, until tender, then tip out.
    - Meanwhile, beat the egg with the paprika, garlic powder and remaining salt. Dip the chicken in it and press into the cornflakes.
    - Lay the strips in the basket in one layer, drizzle with the remaining oil and cook at 190°C (375°F) for 10 minutes, turning once, until golden and white throughout (74°C/165°F).
    - Return the wedges for 2 minutes to heat through and serve with the ketchup.

- title: Chicken and smoked sausage jambalaya
  about: Rust-red rice cooked in one pot with peppers, chicken and smoky sausage.
  cuisine: cajun
  dishes: [jambalaya]
  meals: [lunch, dinner]
  moods: [one-pot, hearty, smoky]
  servings: 4
  minutes: 50
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tbsp vegetable oil
    - 170 g smoked sausage, sliced
    - 400 g chicken thighs, cut into chunks
    - 1 onion, chopped
    - 1 green pepper, chopped
    - 2 sticks celery, chopped
    - 3 cloves garlic, chopped
    - 1 tbsp cajun seasoning
    - 280 g long-grain rice
    - 200 g tinned tomatoes
    - 550 ml low-salt chicken stock
    - 2 spring onions, sliced
  steps:
    - Heat the oil in a heavy pot over a medium-high heat and brown the sausage and chicken for 7 minutes. Lift them out.
    - Soften the onion, green pepper and celery in the fat over a medium heat for 6 minutes. Stir in the garlic, cajun seasoning and rice for 1 minute.
    - Return the meat with the tomatoes and stock, scraping the base, and bring to the boil.
    - Cover and cook over a low heat for 20 minutes, until the rice is tender and the chicken cooked through (74°C/165°F).
    - Rest, covered, for 5 minutes, then fork through the spring onions.

- title: Blackened salmon with lemony courgettes
  about: Juicy salmon under a dark, peppery crust, with quickly seared courgettes.
  cuisine: cajun
  dishes: [blackened fish]
  meals: [lunch, dinner]
  moods: [smoky, one-pot]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 fillets salmon
    - 2 tsp smoked paprika
    - 1/2 tsp dried thyme
    - 1/2 tsp dried oregano
    - 1/4 tsp cayenne
    - 1/4 tsp salt
    - 4 tsp olive oil
    - 2 courgettes, cut into half-moons
    - 1/2 lemon
  steps:
    - Mix the smoked paprika, thyme, oregano, cayenne and half the salt and press over the flesh of the salmon.
    - Heat half the oil in a frying pan over a high heat and sear the courgettes with the remaining salt for 4 minutes, until browned. Tip on to plates.
    - Add the remaining oil and cook the salmon over a medium-high heat, spiced side down, for 3 minutes until very dark. Turn and cook for 3-4 minutes more, until it flakes (63°C/145°F).
    - Squeeze the lemon over the fish and courgettes.

- title: Dark roux gumbo with chicken, prawns and okra
  about: A deep brown, toasty Louisiana stew ladled around a mound of rice.
  cuisine: cajun
  dishes: [gumbo, stew]
  meals: [lunch, dinner]
  moods: [hearty, fancy, make-ahead]
  servings: 4
  minutes: 110
  difficulty: hard
  equipment: [hob]
  ingredients:
    - 60 ml vegetable oil
    - 60 g plain flour
    - 1 onion, finely chopped
    - 1 green pepper, finely chopped
    - 2 sticks celery, finely chopped
    - 4 cloves garlic, chopped
    - 1 tbsp cajun seasoning
    - 1 l low-salt chicken stock
    - 2 bay leaves
    - 1/2 tsp salt
    - 400 g chicken thighs
    - 200 g okra, sliced
    - 240 g long-grain rice
    - 200 g prawns, peeled
  steps:
    - Have the vegetables chopped and beside the hob. Stir the oil and flour in a heavy pot over a medium-low heat for 25-30 minutes, without stopping, until a deep reddish brown. It is fiercely hot; if black specks appear, start again.
    - Tip in the onion, green pepper and celery, standing back from the steam, and stir for 5 minutes. Add the garlic and cajun seasoning for 1 minute.
    - Whisk in the stock a ladle at a time. Add the bay leaves, salt and chicken and simmer gently for 35 minutes, skimming, until the chicken is tender and cooked through (74°C/165°F).
    - Lift out and shred the chicken. Return it with the okra and simmer for 15 minutes. Meanwhile, boil the rice for 10-12 minutes and drain.
    - Add the prawns and cook for 3 minutes, until pink and opaque. Remove the bay leaves and ladle around the rice.

- title: Smoky Louisiana red beans and rice
  about: Kidney beans cooked down to a thick, peppery gravy over white rice.
  cuisine: cajun
  dishes: [red beans and rice, stew]
  meals: [lunch, dinner]
  moods: [cosy, smoky, make-ahead]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 3 tbsp olive oil
    - 1 onion, chopped
    - 1 green pepper, chopped
    - 2 sticks celery, chopped
    - 4 cloves garlic, chopped
    - 1 tbsp smoked paprika
    - 1 tsp dried thyme
    - 1/4 tsp cayenne
    - 2 cans kidney beans, drained
    - 450 ml water
    - 2 bay leaves
    - 1/2 tsp salt
    - 280 g long-grain rice
    - 2 tsp cider vinegar
  steps:
    - Heat the oil in a large pan over a medium heat and cook the onion, green pepper and celery for 7 minutes, until soft.
    - Stir in the garlic, smoked paprika, thyme and cayenne for 1 minute.
    - Add the kidney beans, water, bay leaves and salt and simmer for 18 minutes. Meanwhile, boil the rice for 10-12 minutes and drain.
    - Remove the bay leaves, mash about a third of the beans into the liquid and stir in the vinegar. Spoon over the rice.

- title: Diner tuna melt
  about: Crisp buttered bread around warm, tangy tuna and oozing cheddar.
  cuisine: american
  dishes: [toastie, tuna melt]
  meals: [lunch, dinner]
  moods: [cosy, crispy]
  servings: 1
  minutes: 10
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 80 g tinned tuna, drained
    - 1 tbsp mayonnaise
    - 1/2 stick celery, finely chopped
    - 1 tsp lemon juice
    - 1 pinch black pepper
    - 2 slices wholemeal bread
    - 25 g cheddar, grated
    - 1 tsp unsalted butter, softened
  steps:
    - Mix the tuna with the mayonnaise, celery, lemon juice and pepper.
    - Butter the bread and sandwich the tuna and cheddar between the slices, buttered sides out.
    - Fry over a medium heat for 3 minutes a side, pressing with a spatula, until golden outside and melted within.

- title: Cowboy caviar with tortilla chips
  about: A juicy Texan chopped salad of beans, corn and avocado, made for scooping.
  cuisine: american
  dishes: [salad, cowboy caviar]
  meals: [lunch, dinner]
  moods: [refreshing, portable]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: []
  ingredients:
    - 2 tbsp lime juice
    - 1 tbsp olive oil
    - 1/2 tsp ground cumin
    - 1 pinch salt
    - 1 can black-eyed beans, drained and rinsed
    - 1 can sweetcorn, drained
    - 1 small red pepper, diced
    - 1 tomato, diced
    - 2 spring onions, sliced
    - 1 small avocado, diced
    - 50 g tortilla chips
  steps:
    - Stir the lime juice, oil, cumin and salt together in a large bowl.
    - Add the beans, sweetcorn, red pepper, tomato and spring onions and toss well.
    - Fold in the avocado and scoop up with the tortilla chips.

- title: Sizzling chicken fajitas
  about: Charred strips of chicken and sweet peppers rolled in warm tortillas.
  cuisine: mexican
  dishes: [fajita, wrap]
  meals: [lunch, dinner]
  moods: [smoky, child-friendly]
  servings: 4
  minutes: 25
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 500 g chicken breast, cut into strips
    - 2 tsp smoked paprika
    - 1 1/2 tsp ground cumin
    - 2 cloves garlic, crushed
    - 1/4 tsp salt
    - 1 lime, juiced
    - 2 tbsp vegetable oil
    - 1 red pepper, sliced
    - 1 yellow pepper, sliced
    - 1 red onion, sliced
    - 8 small flour tortillas
    - 80 g sour cream
  steps:
    - Toss the chicken with the smoked paprika, cumin, garlic, salt and half the lime juice.
    - Heat half the oil in a large frying pan over a high heat and fry the peppers and onion for 5 minutes, until charred at the edges. Tip them out.
    - Fry the chicken in the remaining oil for 6-7 minutes, until browned and white throughout (74°C/165°F). Return the vegetables with the remaining lime juice.
    - Warm the tortillas in a dry pan for 15 seconds a side and fill with the chicken, vegetables and sour cream.

- title: Black bean and cheese quesadillas
  about: Toasted tortilla wedges stuck together with crushed beans and stretchy cheese.
  cuisine: mexican
  dishes: [quesadilla]
  meals: [lunch, dinner]
  moods: [crispy, child-friendly]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 180 g black beans, drained
    - 1/2 tsp ground cumin
    - 60 g sweetcorn
    - 2 large flour tortillas
    - 80 g monterey jack, grated
    - 1 tsp vegetable oil
    - 2 tbsp salsa
  steps:
    - Roughly crush the black beans with the cumin and stir in the sweetcorn.
    - Spread over half of each tortilla, cover with the monterey jack and fold over.
    - Heat the oil in a large frying pan over a medium heat and cook for 2-3 minutes a side, until crisp and melted. Cut into wedges and dip in the salsa.

- title: Fish tacos with lime slaw and chipotle cream
  about: Flaky spiced cod and crunchy red cabbage in soft corn tortillas.
  cuisine: mexican
  dishes: [taco]
  meals: [lunch, dinner]
  moods: [refreshing]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 150 g red cabbage, finely shredded
    - 1 lime, juiced
    - 1/4 tsp salt
    - 60 g sour cream
    - 2 tsp chipotle paste
    - 300 g cod, cut into thick strips
    - 1 tsp paprika
    - 1/2 tsp ground cumin
    - 1 tbsp vegetable oil
    - 6 corn tortillas
    - 1 handful coriander
  steps:
    - Scrunch the cabbage with the lime juice and half the salt. Stir the sour cream and chipotle paste together.
    - Pat the cod dry and dust with the paprika, cumin and remaining salt.
    - Warm the tortillas in a dry frying pan over a medium-high heat for 20 seconds a side and wrap in a cloth.
    - Add the oil and fry the cod for 2-3 minutes a side, until opaque and flaking (63°C/145°F).
    - Fill the tortillas with the slaw and fish, then top with the chipotle cream and coriander.

- title: Carne asada tacos with onion and coriander
  about: Citrus-marinated steak, seared hard and chopped into warm corn tortillas.
  cuisine: mexican
  dishes: [taco, carne asada]
  meals: [lunch, dinner]
  moods: [smoky, hearty]
  servings: 4
  minutes: 45
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 550 g skirt steak
    - 4 tbsp orange juice
    - 2 limes
    - 3 cloves garlic, crushed
    - 1 tsp ground cumin
    - 1/2 tsp salt
    - 1 tbsp vegetable oil
    - 1 small white onion, finely chopped
    - 1 bunch coriander, chopped
    - 1 jalapeno, finely chopped
    - 12 corn tortillas
    - 1 avocado, sliced
  steps:
    - Turn the steak in the orange juice, garlic, cumin, salt and the juice of half the limes. Leave for 25 minutes.
    - Meanwhile, mix the onion, coriander and jalapeno, and cut the remaining lime into wedges.
    - Pat the steak very dry and rub with the oil. Sear in a heavy pan over a high heat for 3-4 minutes a side, until well charred (63°C/145°F inside). Rest for 5 minutes.
    - Warm the tortillas in a dry pan for 20 seconds a side.
    - Slice the steak thinly across the grain, chop it and pile into the tortillas with the avocado and onion mixture. Squeeze the lime over.

- title: Mushroom tinga tacos
  about: Torn oyster mushrooms, browned and simmered in smoky tomato and chipotle.
  cuisine: mexican
  dishes: [taco, tinga]
  meals: [lunch, dinner]
  moods: [smoky]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tbsp vegetable oil
    - 300 g oyster mushrooms, torn into shreds
    - 1 small onion, thinly sliced
    - 2 cloves garlic, chopped
    - 1 tbsp chipotle paste
    - 1/2 tsp dried oregano
    - 150 g passata
    - 1/4 tsp salt
    - 6 corn tortillas
    - 1 small avocado, sliced
    - 4 radishes, sliced
  steps:
    - Heat the oil in a wide pan over a high heat and fry the mushrooms and onion for 7 minutes, until well browned.
    - Lower the heat to medium and stir in the garlic, chipotle paste and oregano. Add the passata and salt and simmer for 5 minutes, until the sauce clings.
    - Warm the tortillas in a dry pan for 20 seconds a side and fill with the mushrooms, avocado and radishes.

- title: Chicken enchiladas in red chilli sauce
  about: Rolled corn tortillas baked soft in an earthy red sauce under melted cheese.
  cuisine: mexican
  dishes: [enchilada]
  meals: [lunch, dinner]
  moods: [cosy, make-ahead]
  servings: 4
  minutes: 55
  difficulty: medium
  equipment: [hob, oven, blender]
  ingredients:
    - 4 guajillo chillies, stems and seeds removed
    - 1 onion, chopped
    - 3 cloves garlic
    - 1 can tinned tomatoes
    - 250 ml water
    - 1 tsp ground cumin
    - 1 tsp dried oregano
    - 1/4 tsp salt
    - 2 tbsp vegetable oil
    - 12 corn tortillas
    - 350 g cooked chicken, shredded
    - 120 g monterey jack, grated
    - 60 g sour cream
  steps:
    - Toast the chillies in a dry saucepan over a medium heat for 1 minute. Add the onion, garlic, tomatoes, water, cumin, oregano and salt and simmer for 15 minutes, then blend until very smooth.
    - Heat the oven to 190°C (375°F). Mix the chicken with a third of the sauce.
    - Brush the tortillas with the oil and warm in a frying pan for 15 seconds a side, until pliable. Roll them around the chicken and pack seam down in a baking dish.
    - Cover with the remaining sauce and the monterey jack and bake for 20 minutes, until bubbling and piping hot in the middle (74°C/165°F).
    - Spoon the sour cream over the top.

- title: Tortilla soup with avocado and queso fresco
  about: A brick-red tomato and ancho broth poured over crisp tortilla strips.
  cuisine: mexican
  dishes: [soup, tortilla soup]
  meals: [lunch, dinner]
  moods: [cosy, smoky]
  servings: 2
  minutes: 35
  difficulty: medium
  equipment: [hob, blender]
  ingredients:
    - 4 corn tortillas, cut into thin strips
    - 4 tsp vegetable oil
    - 1 small onion, chopped
    - 2 cloves garlic, chopped
    - 1 ancho chilli, seeded and torn
    - 3 tomatoes, chopped
    - 300 ml vegetable stock
    - 300 ml water
    - 120 g pinto beans, drained
    - 1 small avocado, diced
    - 40 g queso fresco, crumbled
    - 1/2 lime
  steps:
    - Heat half the oil in a large saucepan over a medium heat and toss the tortilla strips for 5 minutes, until crisp. Tip them out.
    - Soften the onion in the remaining oil for 4 minutes. Add the garlic and ancho chilli for 1 minute, then the tomatoes, and cook for 5 minutes until collapsed.
    - Add the stock and water, simmer for 10 minutes and blend until smooth. Add the beans and heat for 2 minutes.
    - Ladle over the tortilla strips, top with the avocado and queso fresco and squeeze in the lime.

- title: Ten-minute burrito bowl
  about: Warm lime rice and cumin beans with cool avocado, corn and salsa.
  cuisine: mexican
  dishes: [rice bowl, burrito bowl]
  meals: [lunch, dinner]
  moods: [hearty, refreshing]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [microwave]
  ingredients:
    - 250 g cooked rice
    - 1 can black beans, drained
    - 100 g sweetcorn
    - 1 tsp ground cumin
    - 1/2 tsp smoked paprika
    - 100 g salsa
    - 1/2 lime, juiced
    - 1 handful coriander, chopped
    - 1 avocado, sliced
    - 1 little gem lettuce, shredded
  steps:
    - Mix the black beans, sweetcorn, cumin, smoked paprika and half the salsa in a bowl. Cover and microwave on full power for 2 minutes, until hot.
    - Microwave the rice for 2 minutes, until steaming hot throughout, and fork in the lime juice and coriander.
    - Divide between bowls with the beans, lettuce and avocado and spoon on the remaining salsa.

- title: Baked chiles rellenos with tomato caldillo
  about: Charred, cheese-filled poblanos in a puffed golden coat, on rice and a light tomato sauce.
  cuisine: mexican
  dishes: [chiles rellenos]
  meals: [lunch, dinner]
  moods: [fancy, indulgent]
  servings: 2
  minutes: 75
  difficulty: hard
  equipment: [grill, oven, hob, blender]
  ingredients:
    - 4 poblanos
    - 100 g monterey jack, grated
    - 2 eggs, separated
    - 2 tbsp plain flour
    - 1/4 tsp salt
    - 1 tbsp vegetable oil
    - 3 tomatoes, quartered
    - 1/2 onion
    - 1 clove garlic
    - 1/2 tsp dried oregano
    - 100 ml water
    - 90 g long-grain rice
  steps:
    - Grill the poblanos on high for 10-12 minutes, turning, until blistered all over. Cover in a bowl for 10 minutes, then peel without tearing the flesh.
    - Heat the oven to 200°C (400°F). Slit each poblano down one side, ease out the seeds, fill with the monterey jack and close. Pat dry and dust with half the flour.
    - Whisk the egg whites with half the salt to stiff peaks, then fold in the yolks and remaining flour.
    - Grease a lined tray with half the oil. Spoon on a bed of batter for each poblano, lay it on top and cover with the rest. Bake for 15-18 minutes, until puffed, golden and set.
    - Meanwhile, blend the tomatoes, onion, garlic, oregano, water and remaining salt. Fry in the remaining oil over a medium heat for 12 minutes, until deep red. Boil the rice for 10-12 minutes and drain.
    - Pool the sauce on plates, add the rice and set the poblanos on top straight from the oven.

- title: Prawns al mojo de ajo with rice
  about: Plump prawns in slowly sweetened garlic oil, sharpened with lime.
  cuisine: mexican
  dishes: [camarones al mojo]
  meals: [lunch, dinner]
  moods: [fancy]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 130 g long-grain rice
    - 3 tbsp olive oil
    - 8 cloves garlic, thinly sliced
    - 1 guajillo chilli, seeded and cut into thin rings
    - 300 g king prawns, peeled
    - 1 pinch salt
    - 1 lime, juiced
    - 1 handful coriander, chopped
  steps:
    - Boil the rice for 10-12 minutes until tender, then drain.
    - Meanwhile, warm the oil and garlic in a frying pan over a low heat for 6 minutes, until pale gold. Add the chilli for 30 seconds, then scoop both out, leaving the oil.
    - Turn the heat to high and fry the prawns with the salt for 2 minutes a side, until pink and opaque.
    - Off the heat, return the garlic and chilli with the lime juice and coriander. Spoon over the rice.

- title: Calabacitas with corn and warm tortillas
  about: Tender courgettes and sweetcorn in a light tomato sauce with crumbled fresh cheese.
  cuisine: mexican
  dishes: [calabacitas]
  meals: [lunch, dinner]
  moods: [one-pot, soothing]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 6 corn tortillas
    - 1 tbsp olive oil
    - 1 small onion, chopped
    - 2 courgettes, diced
    - 2 tomatoes, chopped
    - 150 g sweetcorn
    - 1/2 tsp dried oregano
    - 1 pinch salt
    - 80 g queso fresco, crumbled
  steps:
    - Warm the tortillas in a wide, dry pan over a medium-high heat for 20 seconds a side and wrap in a thick cloth.
    - Add the oil and fry the onion and courgettes for 5 minutes, until lightly golden.
    - Stir in the tomatoes, sweetcorn, oregano and salt. Cover and cook over a medium heat for 6 minutes, until juicy and tender.
    - Scatter with the queso fresco and scoop up with the tortillas.

- title: Chicken in mole poblano
  about: Poached chicken under a velvety, bittersweet sauce of toasted chillies, almonds and chocolate.
  cuisine: mexican
  dishes: [mole poblano]
  meals: [lunch, dinner]
  moods: [fancy, make-ahead, smoky]
  servings: 4
  minutes: 110
  difficulty: hard
  equipment: [hob, blender]
  ingredients:
    - 4 bone-in chicken thighs, skinned
    - 1 l water
    - 3/4 tsp salt
    - 3 ancho chillies, seeded
    - 3 guajillo chillies, seeded
    - 2 tbsp sesame seeds
    - 2 tbsp vegetable oil
    - 35 g almonds
    - 30 g raisins
    - 1 corn tortilla, torn
    - 1 onion, chopped
    - 3 cloves garlic
    - 2 tomatoes, chopped
    - 1/2 tsp cinnamon
    - 1 pinch ground clove
    - 30 g dark chocolate
    - 220 g long-grain rice
  steps:
    - Simmer the chicken gently in the water with the salt for 30 minutes, until cooked to the bone (74°C/165°F). Lift it out and keep the liquid.
    - Meanwhile, toast the sesame seeds in a dry pan over a medium heat until golden and tip out. Toast the chillies for 20 seconds a side, without letting them blacken, then soak in a few ladles of the hot liquid for 20 minutes.
    - In half the oil, fry the almonds, tortilla and raisins in turn for 1-2 minutes each, lifting them out as they colour. Brown the onion and garlic for 6 minutes, then add the tomatoes, cinnamon and clove for 5 minutes.
    - Blend everything fried with the chillies, their liquid and most of the sesame seeds until completely smooth, then push through a sieve.
    - Fry the paste in the remaining oil in a deep pan over a medium heat for 8 minutes, stirring, until darker. Thin with the remaining poaching liquid, add the chocolate and simmer on low for 25 minutes, stirring often, until it coats a spoon. Add the chicken for the last 10 minutes, until piping hot.
    - Meanwhile, boil the rice for 10-12 minutes and drain. Serve with the chicken and sauce, sprinkled with the remaining sesame seeds.

- title: Sopa de fideo
  about: Toasted thin noodles in a gentle tomato broth, with peas and soft avocado.
  cuisine: mexican
  dishes: [soup, sopa de fideo]
  meals: [lunch, dinner]
  moods: [soothing, child-friendly, one-pot]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 1 tbsp vegetable oil
    - 120 g angel hair pasta, broken into short lengths
    - 1/2 onion, grated
    - 1 clove garlic, crushed
    - 200 g passata
    - 700 ml water
    - 1/4 tsp ground cumin
    - 1/4 tsp salt
    - 80 g peas
    - 1/2 avocado, diced
    - 1/2 lime
  steps:
    - Heat the oil in a saucepan over a medium heat and stir the pasta for 3 minutes, until golden brown.
    - Add the onion, garlic and cumin for 1 minute, then the passata, and cook for 2 minutes.
    - Add the water and salt, bring to the boil and simmer for 4 minutes. Add the peas and cook for 2 minutes more, until the pasta is soft.
    - Top with the avocado and a squeeze of the lime.

- title: Jerk chicken with rice and peas
  about: Fiery, allspice-scented chicken with charred edges, on coconut rice and kidney beans.
  cuisine: caribbean
  dishes: [jerk chicken, rice and peas]
  meals: [lunch, dinner]
  moods: [smoky, hearty]
  servings: 4
  minutes: 180
  difficulty: medium
  equipment: [oven, hob, blender]
  ingredients:
    - 6 spring onions
    - 1 scotch bonnet, seeded
    - 4 cloves garlic
    - 20 g ginger
    - 1 tbsp allspice, ground
    - 8 sprigs thyme, leaves picked
    - 1 tbsp brown sugar
    - 1 lime, juiced
    - 3/4 tsp salt
    - 8 chicken drumsticks, slashed
    - 240 g long-grain rice, rinsed
    - 1 can kidney beans, drained
    - 200 ml coconut milk
    - 300 ml water
  steps:
    - Blend the scotch bonnet, garlic, ginger, allspice, sugar and lime juice with two-thirds each of the spring onions, thyme and salt.
    - Wearing gloves, rub the paste into the chicken. Cover and chill for 2 hours.
    - Heat the oven to 210°C (410°F). Roast the chicken on a lined tray for 40 minutes, turning once, until charred in places and cooked to the bone (74°C/165°F).
    - Meanwhile, bring the rice, kidney beans, coconut milk and water to the boil with the remaining spring onions, thyme and salt. Cover and cook on low for 18 minutes, then rest for 10.
    - Fluff the rice and serve with the chicken and its tray juices.

- title: Ital stew with pumpkin and butter beans
  about: Pumpkin, sweet potato and greens melting into a thyme-scented coconut broth.
  cuisine: caribbean
  dishes: [stew, ital stew]
  meals: [lunch, dinner]
  moods: [one-pot, cosy, make-ahead]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tbsp coconut oil
    - 1 onion, chopped
    - 3 cloves garlic, chopped
    - 20 g ginger, grated
    - 1 tsp allspice, ground
    - 400 g pumpkin, peeled and cubed
    - 500 g sweet potatoes, peeled and cubed
    - 1 can coconut milk
    - 400 ml water
    - 5 sprigs thyme
    - 1/2 scotch bonnet, seeded and left in one piece
    - 2 cans butter beans, drained
    - 150 g spinach
    - 1 lime, juiced
  steps:
    - Melt the oil in a large pot over a medium heat and soften the onion for 5 minutes. Stir in the garlic, ginger and allspice for 1 minute.
    - Add the pumpkin, sweet potatoes, coconut milk, water, thyme and scotch bonnet. Cover and simmer for 20 minutes, until the pumpkin starts to collapse.
    - Add the butter beans and simmer uncovered for 5 minutes. Remove the thyme stalks and scotch bonnet.
    - Stir in the spinach until wilted and sharpen with the lime juice.

- title: Cuban picadillo with olives and raisins
  about: Savoury minced beef dotted with briny olives and sweet raisins, over rice.
  cuisine: caribbean
  dishes: [picadillo]
  meals: [lunch, dinner]
  moods: [hearty, make-ahead]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tbsp olive oil
    - 1 onion, finely chopped
    - 1 green pepper, finely chopped
    - 500 g lean beef mince
    - 3 cloves garlic, chopped
    - 2 tsp ground cumin
    - 1 tsp dried oregano
    - 300 g passata
    - 100 ml water
    - 50 g green olives, sliced
    - 40 g raisins
    - 1/4 tsp salt
    - 260 g long-grain rice
  steps:
    - Heat the oil in a wide pan over a medium-high heat and soften the onion and green pepper for 4 minutes.
    - Add the beef mince and fry for 5 minutes, breaking it up, until no pink remains. Stir in the garlic, cumin and oregano.
    - Add the passata, water, olives, raisins and salt and simmer for 13 minutes, until thick but still moist.
    - Meanwhile, boil the rice for 10-12 minutes, drain and serve with the beef.

- title: Trinidadian channa and aloo with roti
  about: Chickpeas and potato in a thick, toasty curry gravy, with flatbread for scooping.
  cuisine: caribbean
  dishes: [curry, channa and aloo]
  meals: [lunch, dinner]
  moods: [cosy, hearty]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tbsp vegetable oil
    - 1 onion, chopped
    - 4 cloves garlic, crushed
    - 2 tbsp curry powder
    - 550 ml water
    - 450 g potatoes, peeled and cut into 2 cm cubes
    - 2 cans chickpeas, drained
    - 1/4 scotch bonnet, seeded and chopped
    - 1/4 tsp salt
    - 1 tsp ground cumin
    - 1 handful coriander, chopped
    - 4 chapatis
  steps:
    - Heat the oil in a pot over a medium heat and soften the onion and garlic for 4 minutes.
    - Mix the curry powder to a paste with a splash of the water and fry it with the onion for 2 minutes, until dark and grainy.
    - Stir in the potatoes, chickpeas, scotch bonnet, salt and remaining water. Cover and simmer for 18 minutes, until the potatoes are soft.
    - Crush a few potatoes to thicken the gravy and stir in the cumin and coriander.
    - Warm the chapatis in a dry pan for 30 seconds a side and use them to scoop.

- title: Mackerel rundown with boiled plantain
  about: Rich mackerel poached in coconut milk that has been boiled down with tomato and thyme.
  cuisine: caribbean
  dishes: [stew, mackerel rundown]
  meals: [lunch, dinner]
  moods: [creamy, hearty]
  servings: 2
  minutes: 30
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 1 large plantain, peeled and cut into chunks
    - 200 ml coconut milk
    - 1 small onion, sliced
    - 2 cloves garlic, chopped
    - 2 tomatoes, chopped
    - 3 sprigs thyme
    - 1/4 scotch bonnet, seeded and chopped
    - 1/4 tsp allspice, ground
    - 1/4 tsp salt
    - 2 fillets mackerel, boned and halved
    - 1/2 lime, juiced
  steps:
    - Boil the plantain for 20 minutes, until tender, then drain. Sprinkle the mackerel with the lime juice.
    - Meanwhile, bubble the coconut milk in a frying pan over a medium-high heat for 6 minutes, until thick and just starting to split.
    - Add the onion, garlic, tomatoes, thyme, scotch bonnet, allspice and salt and simmer over a medium heat for 8 minutes.
    - Lay in the mackerel, cover and cook gently for 6 minutes, until it flakes (63°C/145°F). Remove the thyme and serve with the plantain.

- title: Bahian fish moqueca
  about: Chunks of white fish layered with peppers in a golden coconut and lime broth.
  cuisine: brazilian
  dishes: [stew, moqueca]
  meals: [lunch, dinner]
  moods: [fancy, creamy]
  servings: 4
  minutes: 35
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 600 g hake, skinned and cut into large chunks
    - 1 lime, juiced
    - 3 cloves garlic, crushed
    - 3/4 tsp salt
    - 1 tbsp palm oil
    - 1 onion, sliced into rings
    - 1 red pepper, sliced into rings
    - 1 yellow pepper, sliced into rings
    - 3 tomatoes, sliced
    - 2 tsp paprika
    - 1 can coconut milk
    - 240 g long-grain rice
    - 1 handful coriander, chopped
  steps:
    - Turn the hake in the lime juice, garlic and half the salt and set aside.
    - Heat the palm oil in a wide pot over a medium heat and soften the onion and peppers for 6 minutes. Add the tomatoes, paprika, coconut milk and remaining salt and simmer for 8 minutes.
    - Meanwhile, boil the rice for 10-12 minutes and drain.
    - Nestle the fish and its marinade among the vegetables, cover and simmer gently for 7-8 minutes without stirring, until opaque and flaking (63°C/145°F).
    - Scatter with the coriander and ladle over the rice.

- title: Feijoada with garlicky greens and orange
  about: Inky black beans slow-cooked with pork and smoked sausage, with rice and fresh orange.
  cuisine: brazilian
  dishes: [stew, feijoada]
  meals: [lunch, dinner]
  moods: [hearty, smoky, make-ahead]
  servings: 6
  minutes: 170
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 350 g dried black beans, rinsed
    - 1800 ml water
    - 2 bay leaves
    - 2 tbsp vegetable oil
    - 500 g pork shoulder, cut into chunks
    - 200 g smoked sausage, thickly sliced
    - 2 onions, chopped
    - 6 cloves garlic, chopped
    - 1/2 tsp salt
    - 300 g long-grain rice
    - 300 g collard greens, very finely shredded
    - 2 oranges, peeled and sliced
  steps:
    - Put the black beans, water and bay leaves in a large pot. Boil hard for 10 minutes, then half cover and simmer for 40 minutes.
    - Meanwhile, heat half the oil in a frying pan over a high heat and brown the pork and sausage in batches, about 6 minutes each. Lift out, then soften the onions and most of the garlic over a medium heat for 6 minutes.
    - Add the meat, onions and salt to the beans. Simmer gently, half covered, for 1 1/2 to 1 3/4 hours, stirring now and then, until the beans are soft and the pork falls apart. Mash a ladleful of beans back in and remove the bay leaves.
    - Boil the rice for 10-12 minutes and drain. Toss the collard greens with the remaining oil and garlic over a high heat for 3 minutes.
    - Serve the stew with the rice, greens and oranges.

- title: Lomo saltado with oven chips
  about: Seared beef, red onion and tomato in a tangy soy glaze, tumbled with chips beside rice.
  cuisine: peruvian
  dishes: [stir-fry, lomo saltado]
  meals: [lunch, dinner]
  moods: [hearty, indulgent]
  servings: 2
  minutes: 40
  difficulty: medium
  equipment: [oven, hob]
  ingredients:
    - 300 g potatoes, cut into thin sticks
    - 2 tbsp vegetable oil
    - 80 g long-grain rice
    - 280 g rump steak, cut into thick strips
    - 1 red onion, cut into wedges
    - 2 cloves garlic, chopped
    - 2 tsp aji amarillo paste
    - 2 tomatoes, cut into wedges
    - 4 tsp soy sauce
    - 1 tbsp red wine vinegar
    - 1 handful coriander, chopped
  steps:
    - Heat the oven to 220°C (425°F). Dry the potatoes, toss with half the oil and roast for 25-30 minutes, turning once, until crisp.
    - Meanwhile, boil the rice for 10-12 minutes, drain and cover.
    - Heat the remaining oil in a wok over the highest heat. Sear the steak in batches for 2 minutes, until browned on every side, and lift out.
    - Stir-fry the onion for 2 minutes, then add the garlic, aji amarillo paste and tomatoes for 1 minute, so that they keep their shape.
    - Return the steak with the soy sauce and vinegar and toss for 30 seconds. Fold in the potatoes and coriander and serve at once with the rice.

- title: Solterito salad with quinoa and broad beans
  about: A bright Andean chopped salad of beans, corn, olives and fresh white cheese.
  cuisine: peruvian
  dishes: [salad, solterito]
  meals: [lunch, dinner]
  moods: [refreshing, portable]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: []
  ingredients:
    - 1/2 red onion, finely diced
    - 1 lime, juiced
    - 1 tsp aji amarillo paste
    - 4 tsp olive oil
    - 250 g cooked quinoa
    - 160 g broad beans, cooked and drained
    - 100 g sweetcorn, drained
    - 1 tomato, diced
    - 6 black olives, sliced
    - 80 g queso fresco, diced
    - 1 handful parsley, chopped
  steps:
    - Stir the onion into the lime juice and aji amarillo paste and leave to mellow while you chop everything else.
    - Add the oil, quinoa, broad beans, sweetcorn, tomato and olives and toss well.
    - Fold in the queso fresco and parsley gently, so that the cubes stay whole.

- title: Steak with chimichurri and charred peppers
  about: Crusty, juicy sirloin under a sharp parsley and garlic sauce, with sweet peppers.
  cuisine: argentinian
  dishes: [churrasco]
  meals: [lunch, dinner]
  moods: [fancy, smoky]
  servings: 2
  minutes: 25
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 1 bunch parsley, finely chopped
    - 1 clove garlic, finely chopped
    - 1 tsp dried oregano
    - 1/4 tsp chilli flakes
    - 1 tbsp red wine vinegar
    - 3 tbsp olive oil
    - 1/4 tsp salt
    - 2 small red peppers, cut into wide strips
    - 2 small sirloin steaks
    - 40 g rocket
  steps:
    - Stir the parsley, garlic, oregano, chilli flakes and vinegar with two-thirds of the oil and half the salt.
    - Toss the peppers with half the remaining oil and char in a heavy pan over a high heat for 7 minutes, turning, until soft. Lift them out.
    - Pat the steaks dry and rub with the last of the oil and salt. Sear for 3-4 minutes a side, until deeply browned (63°C/145°F inside for medium), then rest for 5 minutes.
    - Slice across the grain, lay on the rocket and peppers and spoon the sauce over.

- title: Humita empanadas with tomato salad
  about: Golden baked turnovers filled with creamy sweetcorn and melting cheese.
  cuisine: argentinian
  dishes: [empanada]
  meals: [lunch, dinner]
  moods: [portable, child-friendly, crispy]
  servings: 4
  minutes: 70
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 15 g unsalted butter
    - 1 onion, finely chopped
    - 1 tbsp plain flour
    - 1 tsp paprika
    - 120 ml whole milk
    - 300 g sweetcorn, roughly crushed
    - 100 g mozzarella, diced
    - 1/4 tsp salt
    - 1 sheet shortcrust pastry
    - 1 egg, beaten
    - 4 tomatoes, sliced
    - 2 tsp red wine vinegar
  steps:
    - Melt the butter over a medium heat and soften most of the onion for 5 minutes. Stir in the flour and paprika, then the milk, sweetcorn and salt, and cook for 4 minutes until very thick.
    - Spread on a plate to cool for 20 minutes, then mix in the mozzarella. Heat the oven to 200°C (400°F).
    - Roll the pastry to 2 mm thick and cut into 13 cm rounds, rerolling the scraps. Fill, brush the rims with some of the egg, fold over and crimp tightly.
    - Set on a lined tray, brush with the remaining egg and bake for 22-25 minutes, until deep golden.
    - Toss the tomatoes with the vinegar and remaining onion and serve alongside.

- title: Loaded nachos with black beans and jalapenos
  about: A tray of hot tortilla chips with melted cheese in every layer and cool toppings over it.
  cuisine: mexican
  dishes: [nachos]
  meals: [snack, dinner]
  moods: [indulgent, crispy, one-pot]
  servings: 4
  minutes: 20
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 1 can black beans, drained
    - 1/2 tsp ground cumin
    - 180 g tortilla chips
    - 150 g monterey jack, grated
    - 30 g pickled jalapenos, sliced
    - 2 tomatoes, seeded and diced
    - 1/2 red onion, finely chopped
    - 1 avocado, diced
    - 1 tbsp lime juice
    - 4 tbsp sour cream
  steps:
    - Heat the oven to 200°C (400°F). Pat the beans dry and toss them with the cumin.
    - Spread half the tortilla chips over a large tray and scatter with half the beans, Monterey Jack and jalapenos. Make a second layer with the rest.
    - Bake for 7-8 minutes, until the cheese bubbles and the outer chips begin to brown.
    - Meanwhile mix the tomatoes, onion and avocado with the lime juice. Spoon over the tray, dot with the sour cream and eat at once.

- title: Chilli sin carne with beans and lentils
  about: A thick, smoky pot of beans in which lentils give the body, served over rice.
  cuisine: mexican
  dishes: [chilli sin carne, stew]
  meals: [lunch, dinner]
  moods: [hearty, smoky, cosy, make-ahead]
  servings: 6
  minutes: 65
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 3 tbsp olive oil
    - 2 onions, chopped
    - 2 red peppers, diced
    - 4 cloves garlic, chopped
    - 1 tbsp ground cumin
    - 1 tbsp smoked paprika
    - 1 tbsp chilli powder
    - 2 cans tinned tomatoes
    - 150 g brown lentils, rinsed
    - 600 ml water
    - 2 cans kidney beans, drained
    - 2 tsp cocoa powder
    - 1/2 tsp salt
    - 330 g long-grain rice
  steps:
    - Fry the onions and peppers in the oil over a medium-high heat for 10 minutes, until browning at the edges. Add the garlic, cumin, paprika and chilli powder and stir for 1 minute.
    - Add the lentils and water, cover and simmer on low for 20 minutes, until nearly tender.
    - Stir in the tomatoes, beans, cocoa and salt. Simmer uncovered for 25 minutes, crushing some beans against the side, until a spoon leaves a trail.
    - Meanwhile boil the rice for 12 minutes until tender, drain and serve under the chilli.

- title: Oven chicken nuggets with corn on the cob
  about: Bite-sized, juicy and properly golden, thanks to crumbs that are toasted first.
  cuisine: american
  dishes: [chicken nugget]
  meals: [lunch, dinner]
  moods: [child-friendly, crispy]
  servings: 4
  minutes: 40
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 90 g panko
    - 2 tbsp vegetable oil
    - 500 g chicken mince
    - 1/2 tsp garlic powder
    - 1 tsp onion powder
    - 1/4 tsp salt
    - 1 egg, beaten
    - 4 corn on the cob
    - 4 tbsp ketchup
  steps:
    - Heat the oven to 210°C (410°F). Stir the panko in the oil over a medium heat for 4 minutes until golden, and tip onto a plate.
    - Mix the chicken with the garlic powder, onion powder, salt and a small handful of the panko. With wet hands, shape into walnut-sized pieces and flatten to 1.5 cm.
    - Dip each in the egg, press into the remaining panko and set on a rack over a tray.
    - Bake for 13-15 minutes, until firm and 74°C (165°F) in the middle.
    - Meanwhile boil the corn for 6 minutes until tender. Serve with the nuggets and the ketchup for dipping.

- title: Baked Buffalo wings with blue cheese dip
  about: Crackly wings tossed in hot, buttery sauce, with cold celery to calm things down.
  cuisine: american
  dishes: [buffalo wings]
  meals: [snack, dinner]
  moods: [crispy, indulgent]
  servings: 4
  minutes: 65
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 1 kg chicken wings, split at the joint
    - 2 tsp baking powder
    - 1/2 tsp garlic powder
    - 35 g unsalted butter
    - 4 tbsp hot sauce
    - 1 tsp honey
    - 40 g blue cheese
    - 120 g sour cream
    - 4 stalks celery, cut into batons
  steps:
    - Heat the oven to 220°C (425°F). Dry the wings very thoroughly and toss with the baking powder and garlic powder.
    - Space them on a rack over a lined tray and bake for 45-50 minutes, turning halfway, until the skin is hard and golden and the meat is past 74°C (165°F).
    - Mash the blue cheese into the sour cream. Melt the butter over a low heat and whisk in the hot sauce and honey.
    - Tumble the wings in the warm sauce and serve immediately with the dip and celery.

- title: Sticky barbecue ribs with apple slaw
  about: Spice-rubbed ribs baked low and slow, then lacquered until the edges catch.
  cuisine: american
  dishes: [barbecue ribs]
  meals: [dinner]
  moods: [smoky, indulgent, hearty]
  servings: 4
  minutes: 205
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 1200 g pork ribs, in racks
    - 1 tbsp smoked paprika
    - 1 tbsp brown sugar
    - 1 tsp garlic powder
    - 1 tsp mustard powder
    - 1/4 tsp salt
    - 140 g barbecue sauce
    - 300 g cabbage, finely shredded
    - 1 apple, cut into matchsticks
    - 3 tbsp cider vinegar
  steps:
    - Heat the oven to 150°C (300°F). Peel the membrane from the bony side of the ribs and rub them with the paprika, sugar, garlic powder, mustard powder and salt.
    - Seal tightly in foil and bake on a tray for 2 hours 45 minutes, until a bone twists loose.
    - Meanwhile scrunch the cabbage and apple with the vinegar and chill.
    - Turn the oven up to 230°C (450°F). Unwrap the ribs, pour off the fat and brush with half the barbecue sauce. Roast for 7 minutes, brush with the rest and roast for 7 more, until tacky and charred in spots.
    - Rest for 5 minutes, cut between the bones and serve with the slaw.

- title: Yankee pot roast with carrots and potatoes
  about: A whole piece of beef braised until spoon-tender, with vegetables that drink up the gravy.
  cuisine: american
  dishes: [pot roast, roast]
  meals: [dinner]
  moods: [cosy, hearty, one-pot]
  servings: 6
  minutes: 250
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 1200 g brisket, rolled and tied
    - 1/2 tsp salt
    - 1 tsp black pepper
    - 1 tbsp vegetable oil
    - 2 onions, quartered
    - 2 tbsp tomato puree
    - 2 tbsp plain flour
    - 500 ml beef stock
    - 4 sprigs thyme
    - 2 bay leaves
    - 5 carrots, cut into large chunks
    - 800 g new potatoes
  steps:
    - Heat the oven to 150°C (300°F). Rub the brisket with the salt and pepper and brown it in the oil in a casserole over a medium-high heat for 12 minutes, on every side. Lift out.
    - Brown the onions in the pot for 5 minutes. Stir in the tomato puree and flour, then gradually the stock, scraping the base.
    - Return the meat with the thyme and bay leaves, cover and cook in the oven for 2 hours 15 minutes.
    - Turn the meat, tuck the carrots and potatoes into the liquid and cook, covered, for 75 minutes more, until a fork twists easily in the beef.
    - Rest it for 10 minutes. Skim the gravy, take out the herbs and serve in thick slices with the vegetables.

- title: Chicken pot pie with peas and carrots
  about: Poached chicken and vegetables in a creamy gravy, sealed in a double crust.
  cuisine: american
  dishes: [chicken pot pie, pie]
  meals: [dinner]
  moods: [cosy, creamy, child-friendly]
  servings: 6
  minutes: 120
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 500 g chicken breast
    - 450 ml low-salt chicken stock
    - 40 g unsalted butter
    - 1 onion, diced
    - 2 carrots, diced
    - 2 stalks celery, diced
    - 45 g plain flour
    - 180 ml whole milk
    - 150 g frozen peas
    - 1/2 tsp dried thyme
    - 1/2 tsp salt
    - 420 g shortcrust pastry
  steps:
    - Poach the chicken in the stock, covered, over a low heat for 15 minutes, until it reaches 74°C (165°F). Lift out and shred, keeping the stock.
    - Soften the onion, carrots and celery in the butter over a medium heat for 8 minutes. Stir in the flour, then the stock and all but a spoonful of the milk, and simmer for 4 minutes until thick.
    - Add the chicken, peas, thyme and salt. Spread out to cool for 25 minutes while the oven heats to 200°C (400°F) with a tray in it.
    - Line a deep 23 cm pie dish with just over half the pastry, fill it and cover with the rest. Crimp, slash the top and brush with the last of the milk.
    - Bake on the hot tray for 35-40 minutes until well browned and bubbling. Stand for 10 minutes before cutting.

- title: Sloppy joes
  about: Sweet, tangy minced beef spilling out of soft toasted buns.
  cuisine: american
  dishes: [sloppy joe, sandwich]
  meals: [lunch, dinner]
  moods: [child-friendly, hearty]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tsp vegetable oil
    - 450 g lean beef mince
    - 1 onion, finely chopped
    - 1 green pepper, finely chopped
    - 250 g passata
    - 5 tbsp ketchup
    - 1 tbsp worcestershire sauce
    - 2 tsp yellow mustard
    - 2 tsp brown sugar
    - 4 burger buns, split
  steps:
    - Brown the beef in the oil over a high heat for 6 minutes, breaking it into fine crumbs. Add the onion and green pepper and cook on medium for 5 minutes until soft.
    - Stir in the passata, ketchup, Worcestershire sauce, mustard and sugar. Simmer on low for 12 minutes, until thick enough to mound on a spoon.
    - Toast the cut sides of the buns in a dry pan over a medium heat for 1 minute, and heap the beef into them.

- title: Triple-decker club sandwich
  about: Chicken, crisp bacon, lettuce and tomato stacked between three layers of toast.
  cuisine: american
  dishes: [club sandwich, sandwich]
  meals: [lunch]
  moods: [hearty, crispy]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob, toaster]
  ingredients:
    - 3 rashers bacon
    - 6 slices white bread, thin
    - 2 tbsp mayonnaise
    - 140 g cooked chicken breast, sliced
    - 4 leaves romaine lettuce
    - 1 tomato, thinly sliced
    - 1 pinch black pepper
  steps:
    - Fry the bacon in a dry pan over a medium heat for 6-7 minutes until crisp. Drain on kitchen paper and snap in half.
    - Toast the bread until light gold and spread one side of each slice with the mayonnaise.
    - Cover a third of the slices with the chicken and half the lettuce, and lay another slice on each. Add the tomato, pepper, bacon and remaining lettuce, and close with the last of the toast.
    - Press gently, pin with cocktail sticks and cut corner to corner into quarters. Take out the sticks before eating.

- title: Maryland crab cakes with lemon and leaves
  about: Sweet lumps of crab, barely bound, fried in butter to a thin brown crust.
  cuisine: american
  dishes: [crab cake]
  meals: [lunch, dinner]
  moods: [fancy]
  servings: 4
  minutes: 55
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 1 egg
    - 3 tbsp mayonnaise
    - 1 tsp dijon mustard
    - 1/2 tsp seafood seasoning
    - 2 tbsp parsley, finely chopped
    - 450 g crab, cooked and picked
    - 60 g fresh breadcrumbs
    - 25 g unsalted butter
    - 120 g salad leaves
    - 1 tbsp olive oil
    - 1 lemon, cut into wedges
  steps:
    - Whisk the egg, mayonnaise, mustard, seafood seasoning and parsley. Feel through the crab for shell, then fold it in with the breadcrumbs, keeping the lumps whole.
    - Shape into patties 2.5 cm thick and chill for 30 minutes so that they hold.
    - Fry in the butter over a medium heat for 4-5 minutes a side, turning only once, until deep gold and 71°C (160°F) in the centre.
    - Dress the salad leaves with the oil and a squeeze of the lemon, and serve with the crab cakes and remaining wedges.

- title: Pork carnitas with orange and warm tortillas
  about: Pork simmered until it collapses, then left to fry in its own fat.
  cuisine: mexican
  dishes: [carnitas, taco]
  meals: [lunch, dinner]
  moods: [crispy, hearty, make-ahead]
  servings: 6
  minutes: 170
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1100 g pork shoulder, cut into 5 cm chunks
    - 120 ml orange juice
    - 6 cloves garlic, peeled
    - 2 bay leaves
    - 2 tsp dried oregano
    - 1 1/4 tsp salt
    - 1 white onion, halved
    - 600 ml water
    - 18 corn tortillas
    - 1 handful coriander, chopped
    - 2 limes, cut into wedges
  steps:
    - Pack the pork into a wide, heavy pot with the orange juice, garlic, bay leaves, oregano, salt, half the onion and the water. Bring to the boil, half cover and simmer on low for 2 hours, until a chunk crushes easily.
    - Take out the bay leaves and onion. Boil uncovered over a medium-high heat for 15-20 minutes, until only sizzling fat is left.
    - Lower the heat to medium and fry for 12 minutes, turning now and then, until brown and crisp in places. Pull into rough shreds.
    - Warm the tortillas in a hot, dry pan for 20 seconds a side. Finely chop the remaining onion and pile into them with the pork, coriander and a squeeze of lime.

- title: Chipotle chicken and bean tostadas
  about: Flat, crunchy tortillas spread with beans and piled with smoky chicken and cold lettuce.
  cuisine: mexican
  dishes: [tostada]
  meals: [lunch, dinner]
  moods: [crispy, smoky]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 8 corn tortillas
    - 2 tbsp vegetable oil
    - 1 onion, thinly sliced
    - 3 tomatoes, grated
    - 1 tbsp chipotle paste
    - 280 g cooked chicken, shredded
    - 300 g refried beans
    - 120 g iceberg lettuce, shredded
    - 4 tbsp sour cream
    - 50 g queso fresco, crumbled
  steps:
    - Heat the oven to 200°C (400°F). Brush the tortillas with two thirds of the oil and bake in a single layer for 10-12 minutes, turning once, until rigid and golden.
    - Meanwhile soften the onion in the remaining oil over a medium heat for 6 minutes. Add the tomatoes and chipotle paste, cook for 5 minutes until thick, then stir in the chicken for 4 minutes until piping hot.
    - Stir the beans in a small pan over a low heat for 4 minutes, until hot and spreadable.
    - Spread them over the tortillas and top with the chicken, lettuce, sour cream and queso fresco just before eating.
