- title: Folded omelette with soft herbs
  about: Pale, buttery eggs, still creamy in the middle and flecked with chives and tarragon, with a sharp little salad.
  cuisine: french
  dishes: [omelette]
  meals: [lunch, dinner]
  moods: [soothing]
  servings: 1
  minutes: 10
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 3 eggs
    - 1 tbsp chives, snipped
    - 1 tsp tarragon, chopped
    - 1 pinch salt
    - 10 g unsalted butter
    - 40 g salad leaves
    - 2 tsp olive oil
    - 1 tsp lemon juice
  steps:
    - Toss the salad leaves with the oil and lemon juice and pile them on a plate.
    - Beat the eggs with the chives, tarragon and salt until no streaks remain.
    - Melt the butter in a small non-stick pan over a medium heat. When it foams, pour in the eggs and stir briskly for 30 seconds until finely scrambled.
    - Spread them level and leave for about 1 minute, until just set but not browned.
    - Tilt the pan, fold the omelette over on itself and roll it out beside the salad.

- title: Croque monsieur with a bubbling top
  about: Crisp toast and ham under a blistered blanket of nutmeg-scented sauce and gruyere.
  cuisine: french
  dishes: [croque monsieur, toastie]
  meals: [lunch, dinner]
  moods: [indulgent, crispy]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob, grill]
  ingredients:
    - 20 g unsalted butter
    - 1 tbsp plain flour
    - 150 ml whole milk
    - 1 pinch nutmeg
    - 4 slices white bread
    - 1 tsp dijon mustard
    - 2 slices ham
    - 80 g gruyere, grated
    - 1 little gem lettuce, leaves separated
  steps:
    - Heat the grill to high. Melt half the butter in a small pan over a medium heat, stir in the flour and cook for 1 minute.
    - Whisk in the milk little by little and simmer for 3 minutes until thick, then add the nutmeg.
    - Spread one side of the bread with the remaining butter and grill that side for 1-2 minutes until golden.
    - Turn half the slices over and top with the mustard, a little sauce, the ham and half the gruyere. Close with the other slices, toasted side up.
    - Cover with the remaining sauce and gruyere and grill on a lower shelf for 4-5 minutes until browned and hot through. Eat with the lettuce.

- title: Salade nicoise with tuna and new potatoes
  about: Warm potatoes, snappy beans and fudgy eggs among ripe tomatoes, tuna and salty olives.
  cuisine: french
  dishes: [salade nicoise, salad]
  meals: [lunch, dinner]
  moods: [refreshing]
  servings: 2
  minutes: 25
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 300 g new potatoes, halved
    - 150 g green beans, trimmed
    - 2 eggs
    - 3 tbsp extra virgin olive oil
    - 1 tbsp red wine vinegar
    - 1 clove garlic, crushed
    - 2 tomatoes, cut into wedges
    - 1 little gem lettuce, leaves separated
    - 1 can tinned tuna, drained
    - 10 black olives
    - 2 anchovies, halved lengthways
  steps:
    - Boil the potatoes for 15 minutes until tender, adding the green beans for the last 4 minutes. Drain.
    - Meanwhile boil the eggs in another pan for 8 minutes, cool under the tap, peel and quarter.
    - Whisk the oil, vinegar and garlic, and toss half of it with the warm potatoes and beans.
    - Arrange them on plates with the lettuce, tomatoes, eggs and large flakes of tuna.
    - Scatter with the olives and anchovies and spoon over the rest of the dressing.

- title: Moules mariniere with baguette
  about: Plump mussels steamed open in white wine and shallots, with bread for the briny, buttery juices.
  cuisine: french
  dishes: [moules mariniere]
  meals: [lunch, dinner]
  moods: [fancy, one-pot]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 44 mussels, in their shells
    - 30 g unsalted butter
    - 2 shallots, finely chopped
    - 2 cloves garlic, sliced
    - 150 ml white wine
    - 1 handful parsley, chopped
    - 120 g baguette
  steps:
    - Scrub the mussels and pull off their beards. Throw away any that are cracked or stay open when tapped.
    - Melt the butter in a large lidded pan over a medium heat and soften the shallots and garlic for 4 minutes.
    - Add the wine, turn the heat to high and boil for 1 minute.
    - Tip in the mussels, cover and cook for 4-5 minutes, shaking the pan twice, until they have opened. Discard any that stay shut.
    - Toss with the parsley and ladle into bowls, leaving the last gritty spoonful behind. Mop up with the baguette.

- title: Slow-simmered ratatouille with country bread
  about: Aubergine, courgettes and peppers browned in turn, then stewed with tomatoes until silky and sweet.
  cuisine: french
  dishes: [ratatouille, stew]
  meals: [lunch, dinner]
  moods: [make-ahead, one-pot]
  servings: 4
  minutes: 60
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 6 tbsp olive oil
    - 1 large aubergine, cut into chunks
    - 2 courgettes, thickly sliced
    - 1 onion, sliced
    - 2 red peppers, cut into chunks
    - 4 cloves garlic, sliced
    - 5 tomatoes, chopped
    - 2 tsp herbes de provence
    - 1/2 tsp salt
    - 1 handful basil
    - 6 slices crusty bread
  steps:
    - Heat half the oil in a wide, heavy pan over a medium-high heat and fry the aubergine for 8 minutes until golden. Lift it out.
    - Brown the courgettes in half the remaining oil for 5 minutes and lift them out too.
    - Lower the heat to medium and soften the onion and peppers in the last of the oil for 8 minutes, adding the garlic near the end.
    - Add the tomatoes, herbes de provence and salt, and return the aubergine and courgettes. Simmer gently, half covered, for 25 minutes until soft and thick.
    - Tear in the basil and eat warm with the bread.

- title: Warm Puy lentil salad with walnuts
  about: Peppery lentils soaked in a shallot and mustard dressing, with bitter leaves and toasted walnuts.
  cuisine: french
  dishes: [salad]
  meals: [lunch, dinner]
  moods: [portable, make-ahead]
  servings: 2
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 150 g puy lentils, rinsed
    - 1 carrot, finely diced
    - 1 bay leaf
    - 1 shallot, finely chopped
    - 1 1/2 tbsp red wine vinegar
    - 2 tsp dijon mustard
    - 1/4 tsp salt
    - 2 tbsp extra virgin olive oil
    - 30 g walnuts
    - 1 head chicory, sliced
    - 1 handful parsley, chopped
  steps:
    - Cover the lentils and bay leaf well with water and simmer over a medium heat for 20-25 minutes until tender but whole, adding the carrot for the last 8 minutes.
    - Meanwhile steep the shallot in the vinegar for 10 minutes, then whisk in the mustard, salt and oil.
    - Toast the walnuts in a dry pan over a medium heat for 3 minutes and break them up.
    - Drain the lentils, discard the bay leaf and stir in the dressing while they are hot.
    - Fold in the chicory and parsley and scatter with the walnuts.

- title: Soupe au pistou with white beans
  about: A chunky summer soup of beans, vegetables and small pasta, lit up by a spoonful of raw basil and garlic.
  cuisine: french
  dishes: [soupe au pistou, soup]
  meals: [lunch, dinner]
  moods: [one-pot, cosy]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob, blender]
  ingredients:
    - 6 tbsp olive oil
    - 1 leek, sliced
    - 2 carrots, diced
    - 1 potato, diced
    - 1400 ml water
    - 3/4 tsp salt
    - 1 courgette, diced
    - 150 g green beans, cut short
    - 2 cans haricot beans, drained and rinsed
    - 100 g ditalini
    - 2 tomatoes, chopped
    - 2 bunches basil
    - 2 cloves garlic
  steps:
    - Warm a third of the oil in a large pan over a medium heat and soften the leek and carrots for 5 minutes.
    - Add the potato, water and most of the salt, bring to the boil and simmer for 5 minutes.
    - Add the courgette, green beans, haricot beans, ditalini and tomatoes and simmer for 10-12 minutes until all are tender.
    - Meanwhile blend the basil and garlic with the remaining oil and salt to a rough paste.
    - Ladle the soup into bowls and swirl the paste into each at the table.

- title: Beef bourguignon with steamed potatoes
  about: Beef braised to spoon-softness in a glossy red wine sauce with bacon, mushrooms and tiny onions.
  cuisine: french
  dishes: [beef bourguignon, stew]
  meals: [dinner]
  moods: [fancy, hearty, make-ahead]
  servings: 6
  minutes: 210
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 1 tbsp vegetable oil
    - 120 g bacon, diced
    - 1 kg stewing beef, in large chunks
    - 3 carrots, thickly sliced
    - 3 cloves garlic, crushed
    - 2 tbsp plain flour
    - 1 tbsp tomato puree
    - 600 ml red wine
    - 300 ml beef stock
    - 4 sprigs thyme
    - 2 bay leaves
    - 1/2 tsp salt
    - 25 g unsalted butter
    - 18 pearl onions, peeled
    - 300 g button mushrooms
    - 1 kg new potatoes
  steps:
    - Heat the oven to 150°C (300°F). Fry the bacon in the oil in a casserole over a medium-high heat for 4 minutes and lift it out.
    - Pat the beef dry and brown it deeply in batches, about 6 minutes each. Lift it out.
    - Fry the carrots for 3 minutes, then stir in the garlic, flour and tomato puree for 1 minute. Add the wine, scrape the base clean and boil for 3 minutes.
    - Return the beef and bacon with the stock, thyme, bay leaves and salt. Cover and cook in the oven for 2 hours.
    - Fry the onions and mushrooms in the butter over a medium-high heat for 10 minutes until golden. Add them to the casserole and cook for 30 minutes more, until the beef yields to a spoon.
    - Meanwhile steam the potatoes for 20 minutes until tender. Skim the sauce, remove the herbs and spoon the stew over the potatoes.

- title: Chicken provencal with olives and rice
  about: Golden thighs simmered with fennel, tomatoes and black olives in a sauce scented with orange.
  cuisine: french
  dishes: [chicken provencal, stew]
  meals: [lunch, dinner]
  moods: [cosy, make-ahead]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tbsp olive oil
    - 6 chicken thighs, halved
    - 1/4 tsp salt
    - 1 bulb fennel, thinly sliced
    - 3 cloves garlic, sliced
    - 1 can tinned tomatoes
    - 2 tsp herbes de provence
    - 2 strips orange zest
    - 16 black olives
    - 260 g long-grain rice
  steps:
    - Season the chicken with the salt and brown it in the oil in a wide pan over a medium-high heat for 6 minutes.
    - Push it aside, add the fennel and garlic and fry for 4 minutes.
    - Stir in the tomatoes, herbes de provence, orange zest and olives. Cover and simmer on a low heat for 18 minutes, until the chicken reaches 74°C (165°F) with no pink inside.
    - Meanwhile boil the rice for 12 minutes until tender and drain it.
    - Remove the zest and spoon the chicken and its sauce over the rice.

- title: French onion soup with gruyere toasts
  about: Onions cooked down to a dark, sweet tangle in beef broth, beneath a raft of molten cheese.
  cuisine: french
  dishes: [french onion soup, soup]
  meals: [lunch, dinner]
  moods: [cosy, indulgent]
  servings: 4
  minutes: 85
  difficulty: medium
  equipment: [hob, grill]
  ingredients:
    - 45 g unsalted butter
    - 1 kg onions, thinly sliced
    - 1 tbsp plain flour
    - 150 ml white wine
    - 600 ml beef stock
    - 500 ml water
    - 3 sprigs thyme
    - 1/4 tsp black pepper
    - 8 slices baguette
    - 1 clove garlic, halved
    - 130 g gruyere, grated
  steps:
    - Melt the butter in a wide, heavy pan over a medium heat, add the onions, cover and cook for 10 minutes.
    - Uncover and cook on medium-low for 40 minutes, scraping the base often, until deep brown.
    - Stir in the flour for 1 minute, then add the wine and boil for 2 minutes.
    - Add the stock, water, thyme and pepper and simmer for 20 minutes. Remove the thyme.
    - Toast the baguette under a hot grill for 1 minute a side and rub it with the garlic.
    - Ladle the soup into heatproof bowls, float the toasts on top, cover with the gruyere and grill for 3 minutes until bubbling.

- title: Quiche lorraine with green salad
  about: A crisp shell holding smoky bacon in a soft, barely trembling savoury filling.
  cuisine: french
  dishes: [quiche lorraine, quiche, tart]
  meals: [lunch, dinner]
  moods: [creamy, portable, make-ahead]
  servings: 6
  minutes: 90
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 1 sheet shortcrust pastry
    - 175 g bacon, diced
    - 4 eggs
    - 200 g creme fraiche
    - 150 ml whole milk
    - 1 pinch nutmeg
    - 1/4 tsp black pepper
    - 150 g salad leaves
    - 1 tbsp olive oil
    - 2 tsp white wine vinegar
  steps:
    - Line a tart tin (23 cm for the full recipe) with the pastry, prick the base and chill for 15 minutes while the oven heats to 200°C (400°F).
    - Line with baking paper and weights and bake for 15 minutes, then uncover and bake for 5 minutes more until dry. Lower the oven to 170°C (340°F).
    - Meanwhile fry the bacon over a medium heat for 6 minutes until golden, and drain it.
    - Whisk the eggs, creme fraiche, milk, nutmeg and pepper. Scatter the bacon over the pastry and pour in the mixture.
    - Bake for 30-35 minutes until set with a slight wobble, then rest for 10 minutes.
    - Toss the salad leaves with the oil and vinegar and pile beside each slice.

- title: Goat's cheese and chive souffle
  about: Tall and bronzed outside, cloud-soft and tangy within, with peppery watercress alongside.
  cuisine: french
  dishes: [cheese souffle, souffle]
  meals: [lunch, dinner]
  moods: [fancy]
  servings: 2
  minutes: 45
  difficulty: hard
  equipment: [hob, oven]
  ingredients:
    - 30 g unsalted butter
    - 25 g plain flour
    - 200 ml whole milk
    - 100 g goat's cheese, crumbled
    - 1 tsp dijon mustard
    - 2 tbsp chives, snipped
    - 3 eggs, separated
    - 60 g watercress
    - 2 tsp walnut oil
    - 1 tsp lemon juice
  steps:
    - Heat the oven and a tray to 190°C (375°F). Brush a deep, straight-sided dish with a little of the butter, stroking upwards, and dust with a little of the flour.
    - Melt the remaining butter over a medium heat, stir in the remaining flour for 1 minute, then whisk in the milk and simmer for 2 minutes until very thick.
    - Off the heat, beat in the goat's cheese, mustard and chives. Cool for 3 minutes and beat in the egg yolks.
    - Whisk the whites in a clean bowl to firm peaks. Stir a spoonful into the sauce, then fold in the rest lightly.
    - Fill the dish, run a thumb around the inside rim and bake on the hot tray for 22-25 minutes, without opening the door, until risen, browned and barely wobbling.
    - Dress the watercress with the walnut oil and lemon juice and take both straight to the table.

- title: Duck a l'orange with sauteed potatoes
  about: Crisp-skinned duck breast with a bittersweet orange sauce and potatoes fried in the pan's own fat.
  cuisine: french
  dishes: [duck a l'orange]
  meals: [dinner]
  moods: [fancy, crispy]
  servings: 2
  minutes: 35
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 350 g new potatoes, thickly sliced
    - 150 g green beans, trimmed
    - 2 duck breasts, skin scored
    - 1/4 tsp salt
    - 1 tbsp sugar
    - 1 tbsp red wine vinegar
    - 150 ml orange juice
    - 100 ml low-salt chicken stock
    - 1 tsp orange zest
  steps:
    - Boil the potatoes for 7 minutes until nearly tender, lift them out to steam dry and keep the pan of water.
    - Rub the duck with the salt and lay it skin down in a cold frying pan. Cook over a medium heat for 12 minutes until crisp, then turn and cook for 6-8 minutes until it reaches 74°C (165°F). Rest it on a plate.
    - While it cooks, melt the sugar in a small pan over a medium heat until amber. Stand back and add the vinegar, then the orange juice, stock and zest, and boil for 8 minutes until syrupy.
    - Fry the potatoes in the fat left by the duck over a high heat for 6 minutes until golden, and boil the green beans for 4 minutes.
    - Slice the duck, set it on the potatoes and beans and spoon the sauce around.

- title: Sole meuniere with parsley potatoes
  about: Delicate fillets in a thin golden crust, sizzling with brown butter and lemon.
  cuisine: french
  dishes: [sole meuniere]
  meals: [lunch, dinner]
  moods: [fancy]
  servings: 2
  minutes: 20
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 400 g new potatoes, quartered
    - 300 g lemon sole, in skinless fillets
    - 2 tbsp plain flour
    - 1/4 tsp salt
    - 1 tbsp sunflower oil
    - 45 g unsalted butter
    - 1 1/2 tbsp lemon juice
    - 1 handful parsley, chopped
  steps:
    - Boil the potatoes for 12 minutes until tender, drain and toss with half the parsley.
    - Meanwhile pat the sole dry, season with the salt and dust with the flour, shaking off the excess.
    - Heat the oil in a large frying pan over a medium-high heat and fry the sole for 2 minutes a side, until golden and opaque throughout. Move to warm plates.
    - Wipe the pan, add the butter and let it foam for 1-2 minutes until light brown.
    - Off the heat, add the lemon juice and remaining parsley, pour over the sole and add the potatoes.

- title: Gratin dauphinois with garlic and nutmeg
  about: Thin layers of potato baked in garlicky cream until meltingly soft under a browned top.
  cuisine: french
  dishes: [gratin dauphinois, gratin]
  meals: [side]
  moods: [creamy, indulgent]
  servings: 6
  minutes: 85
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 1 kg potatoes, peeled
    - 300 ml whole milk
    - 250 ml double cream
    - 2 cloves garlic, crushed
    - 1/2 tsp salt
    - 1 pinch nutmeg
    - 10 g butter
  steps:
    - Heat the oven to 160°C (325°F) and grease a shallow dish with the butter. Slice the potatoes as thin as a coin and do not rinse them.
    - Bring the milk, cream, garlic, salt and nutmeg to a simmer in a wide pan. Add the potatoes and cook on a low heat for 8 minutes, turning gently so that they do not stick.
    - Tip into the dish, press level and bake for 50 minutes, until golden and a knife slides straight through.
    - Rest for 10 minutes so that the layers settle.

- title: Socca with tomato and olive salad
  about: The chickpea pancake of Nice, blistered at the edges and soft inside, with plenty of black pepper.
  cuisine: french
  dishes: [socca, pancake]
  meals: [lunch, dinner]
  moods: [crispy]
  servings: 2
  minutes: 35
  difficulty: easy
  equipment: [hob, grill]
  ingredients:
    - 130 g chickpea flour
    - 260 ml water
    - 3 tbsp olive oil
    - 1/4 tsp salt
    - 1 tsp rosemary, finely chopped
    - 1/2 tsp black pepper
    - 3 tomatoes, sliced
    - 10 black olives, torn
    - 2 handfuls rocket
    - 2 tsp lemon juice
  steps:
    - Whisk the chickpea flour, water, salt, rosemary and a third of the oil until smooth and rest for 20 minutes.
    - Meanwhile heat the grill to high, and toss the tomatoes, olives and rocket with the lemon juice and a little of the oil.
    - Set a large ovenproof frying pan over a high heat, add the remaining oil and pour in the batter. Cook for 3 minutes until the edges set.
    - Grill for 6-8 minutes until firm in the centre and scorched in patches.
    - Shower with the pepper, tear into pieces and eat hot with the salad.

- title: Shepherd's pie with a ridged mash top
  about: Savoury lamb and carrots in rosemary gravy, bubbling up through crisp-peaked mash.
  cuisine: british
  dishes: [shepherd's pie, pie]
  meals: [lunch, dinner]
  moods: [cosy, child-friendly, make-ahead]
  servings: 4
  minutes: 75
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 500 g lamb mince
    - 1 onion, chopped
    - 3 carrots, diced
    - 2 tbsp tomato puree
    - 1 tbsp worcestershire sauce
    - 1 sprig rosemary, leaves chopped
    - 350 ml lamb stock
    - 150 g peas
    - 900 g potatoes, peeled and quartered
    - 25 g butter
    - 75 ml milk
    - 1/4 tsp salt
  steps:
    - Brown the lamb in a dry pan over a high heat for 6 minutes and spoon off most of the fat.
    - Add the onion and carrots and cook on medium for 5 minutes. Stir in the tomato puree, worcestershire sauce, rosemary and stock and simmer for 25 minutes until thick, then add the peas.
    - Meanwhile heat the oven to 200°C (400°F). Boil the potatoes for 18 minutes until soft, drain and mash with the butter, milk and salt.
    - Put the lamb in a baking dish, cover with the mash from the edges inwards and rake with a fork.
    - Bake for 25 minutes until browned and bubbling.

- title: Lentil and mushroom cottage pie
  about: Dark, thyme-scented lentils and mushrooms under a golden lid of potato and parsnip.
  cuisine: british
  dishes: [cottage pie, pie]
  meals: [lunch, dinner]
  moods: [cosy, hearty, make-ahead]
  servings: 4
  minutes: 65
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 5 tbsp olive oil
    - 1 onion, chopped
    - 2 carrots, diced
    - 300 g chestnut mushrooms, chopped
    - 2 tbsp tomato puree
    - 1 tsp dried thyme
    - 2 cans cooked lentils, drained
    - 350 ml vegetable stock
    - 1 tbsp balsamic vinegar
    - 700 g potatoes, peeled and quartered
    - 2 parsnips, peeled and chopped
    - 1/2 tsp salt
  steps:
    - Heat the oven to 200°C (400°F). Boil the potatoes and parsnips for 18 minutes until soft, then drain and mash with half the oil and the salt.
    - Meanwhile fry the onion and carrots in the remaining oil over a medium heat for 6 minutes. Add the mushrooms and cook on high for 7 minutes until browned.
    - Stir in the tomato puree and thyme, then the lentils, stock and vinegar. Simmer for 10 minutes, crushing a few lentils to thicken the juices.
    - Spoon into a baking dish, spread the mash over and roughen the top.
    - Bake for 25 minutes until golden at the peaks.

- title: Fish pie with smoked haddock and salmon
  about: Big flakes of fish and sweet peas in parsley sauce, sealed in with buttery mash.
  cuisine: british
  dishes: [fish pie, pie]
  meals: [lunch, dinner]
  moods: [creamy, cosy, child-friendly]
  servings: 4
  minutes: 65
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 900 g potatoes, peeled and quartered
    - 55 g unsalted butter
    - 550 ml semi-skimmed milk
    - 1 leek, thinly sliced
    - 35 g plain flour
    - 1 handful parsley, chopped
    - 150 g peas
    - 200 g smoked haddock, skinned and cubed
    - 2 fillets salmon, skinned and cubed
    - 1/4 tsp salt
  steps:
    - Heat the oven to 200°C (400°F). Boil the potatoes for 18 minutes until soft, drain and mash with a third of the butter, a good splash of the milk and the salt.
    - Meanwhile soften the leek in the remaining butter over a medium heat for 6 minutes. Stir in the flour for 1 minute.
    - Add the rest of the milk gradually and simmer for 4 minutes until thick, then stir in the parsley and peas.
    - Check the haddock and salmon for bones, put them in a baking dish and pour over the sauce. Top with the mash.
    - Bake for 30 minutes until golden and bubbling, with the fish opaque and the centre at least 63°C (145°F).

- title: Chicken and leek pie with a puff lid
  about: Tender chicken and soft leeks in a mild mustard sauce beneath flaky, golden pastry.
  cuisine: british
  dishes: [chicken pie, pie]
  meals: [lunch, dinner]
  moods: [cosy, creamy, child-friendly]
  servings: 4
  minutes: 60
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 20 g unsalted butter
    - 500 g chicken thighs, cut into chunks
    - 3 leeks, sliced
    - 3 tbsp plain flour
    - 250 ml chicken stock
    - 200 ml milk
    - 2 tsp wholegrain mustard
    - 1 tsp thyme, leaves picked
    - 250 g puff pastry
    - 1 head broccoli, cut into florets
  steps:
    - Heat the oven to 200°C (400°F). Brown the chicken in the butter over a medium-high heat for 5 minutes, then add the leeks and cook on medium for 6 minutes.
    - Stir in the flour, then gradually the stock and all but a spoonful of the milk. Simmer for 5 minutes until thick and add the mustard and thyme.
    - Tip into a pie dish and cool for 10 minutes. Cover with the pastry, crimp the edge, cut a vent and brush with the last of the milk.
    - Bake for 25-30 minutes until risen and deep gold, with the chicken at 74°C (165°F).
    - Boil the broccoli for 4 minutes until just tender, to eat alongside.

- title: Sunday roast chicken with roast potatoes and gravy
  about: A lemon and thyme bird with crackling skin, crunchy potatoes, sweet carrots and gravy from the tin.
  cuisine: british
  dishes: [roast chicken, roast]
  meals: [lunch, dinner]
  moods: [hearty, child-friendly]
  servings: 5
  minutes: 115
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 1 whole chicken, about 1.6 kg
    - 1/2 lemon
    - 6 sprigs thyme
    - 3 tbsp sunflower oil
    - 3/4 tsp salt
    - 1 kg potatoes, peeled and quartered
    - 5 carrots, halved lengthways
    - 1 tbsp cornflour
    - 400 ml low-salt chicken stock
    - 250 g peas
  steps:
    - Heat the oven to 200°C (400°F). Put the lemon and thyme inside the chicken, rub it with a little of the oil and half the salt, and set it in a roasting tin.
    - Roast for about 1 hour 20 minutes, tucking the carrots around it halfway, until the thickest part of the thigh reaches 74°C (165°F) and the juices run clear.
    - Meanwhile boil the potatoes for 8 minutes, drain and shake to roughen. Heat the remaining oil in a second tin.
    - When the chicken has had 40 minutes, turn the potatoes in the hot oil with the remaining salt and roast for 55 minutes, turning once, until crunchy.
    - Rest the chicken and carrots on a warm dish for 15 minutes. Skim the tin, whisk the cornflour into the cold stock, pour it in and simmer over a medium heat for 4 minutes, scraping the base.
    - Boil the peas for 3 minutes, carve and bring everything to the table.

- title: Beef Wellington with green beans
  about: Rosy fillet wrapped in rich mushrooms, prosciutto and burnished puff pastry.
  cuisine: british
  dishes: [beef wellington, roast]
  meals: [dinner]
  moods: [fancy, indulgent]
  servings: 6
  minutes: 150
  difficulty: hard
  equipment: [hob, oven, blender]
  ingredients:
    - 800 g beef fillet, in one piece
    - 1/4 tsp salt
    - 2 tbsp olive oil
    - 1 tbsp english mustard
    - 400 g chestnut mushrooms
    - 2 shallots
    - 2 tsp thyme, leaves picked
    - 8 slices prosciutto
    - 375 g puff pastry
    - 1 egg, beaten
    - 500 g green beans, trimmed
  steps:
    - Season the beef with the salt and sear it in half the oil over a high heat for 5 minutes, turning to brown every side. Brush with the mustard and leave to cool.
    - Chop the mushrooms, shallots and thyme finely in a food processor. Fry in the remaining oil over a medium-high heat for 15 minutes until quite dry, then spread out to cool for 10 minutes.
    - Overlap the prosciutto on cling film, spread with the mushrooms and roll tightly around the beef. Chill for 20 minutes.
    - Roll out the pastry, unwrap the beef and enclose it, sealing the seam and ends with egg. Brush with the remaining egg, score lightly and chill for 15 minutes while the oven and a tray heat to 210°C (410°F).
    - Bake seam down on the hot tray for 35-40 minutes until deep gold. Rest for 10 minutes, by when the centre should read 63°C (145°F).
    - Boil the green beans for 4 minutes and cut the Wellington into thick slices.

- title: Sausage, apple and red onion traybake
  about: Sticky browned sausages roasted with potatoes and apple wedges in a honey and mustard glaze.
  cuisine: british
  dishes: [traybake]
  meals: [lunch, dinner]
  moods: [one-pot, child-friendly, hearty]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 750 g new potatoes, halved
    - 2 red onions, cut into wedges
    - 3 carrots, cut into batons
    - 1 tbsp olive oil
    - 8 sausages
    - 2 apples, cored and quartered
    - 8 leaves sage
    - 1 tbsp honey
    - 2 tsp wholegrain mustard
  steps:
    - Heat the oven to 210°C (410°F). Toss the potatoes, onions and carrots with the oil on a large tray and lay the sausages on top.
    - Roast for 20 minutes, then turn everything and add the apples and sage.
    - Mix the honey and mustard and brush over the sausages.
    - Roast for 15 minutes more, until the potatoes are tender and the sausages are browned and 71°C (160°F) inside.

- title: Microwave jacket potato with beans and cheddar
  about: A fluffy, buttered potato split open and flooded with hot baked beans and melting cheese.
  cuisine: british
  dishes: [jacket potato]
  meals: [lunch, dinner]
  moods: [child-friendly, cosy]
  servings: 1
  minutes: 15
  difficulty: easy
  equipment: [microwave]
  ingredients:
    - 1 baking potato, scrubbed
    - 150 g baked beans
    - 1 tsp unsalted butter
    - 30 g cheddar, grated
    - 1 pinch black pepper
  steps:
    - Prick the potato all over and microwave on high for 5 minutes. Turn and cook for 4-5 minutes more, until a knife slides into the centre.
    - While it stands, microwave the baked beans in a covered bowl for 1-2 minutes, stirring once, until piping hot.
    - Split the potato, fork in the butter and pepper, pour over the beans and top with the cheddar.

- title: Crisp jacket potatoes with garlic mushrooms
  about: Shattering salty skins and floury middles, heaped with juicy roast mushrooms and butter beans.
  cuisine: british
  dishes: [jacket potato]
  meals: [lunch, dinner]
  moods: [crispy, cosy]
  servings: 2
  minutes: 75
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 2 baking potatoes, scrubbed and dried
    - 3 tbsp olive oil
    - 1/4 tsp salt
    - 300 g chestnut mushrooms, quartered
    - 3 cloves garlic, sliced
    - 3 sprigs thyme
    - 1/2 can butter beans, drained
    - 2 handfuls spinach
    - 2 tsp lemon juice
  steps:
    - Heat the oven to 210°C (410°F). Prick the potatoes, rub with a little of the oil and half the salt and bake on the shelf for 65 minutes, until crisp outside and soft within.
    - After 40 minutes, toss the mushrooms, garlic and thyme in a dish with most of the remaining oil and the rest of the salt, and roast for 15 minutes.
    - Stir in the butter beans and roast for 8 minutes more, then fold in the spinach and lemon juice until the leaves wilt.
    - Split the potatoes, fluff the insides with the last of the oil and spoon in the mushrooms and their juices.

- title: Coronation chickpea sandwich
  about: Crushed chickpeas in a mellow curried dressing, with sweet sultanas and crisp lettuce.
  cuisine: british
  dishes: [sandwich]
  meals: [lunch]
  moods: [portable, creamy]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: []
  ingredients:
    - 1 can chickpeas, drained and rinsed
    - 2 tbsp vegan mayonnaise
    - 1 1/2 tsp curry powder
    - 1 tbsp mango chutney
    - 1 tsp lemon juice
    - 1 tbsp sultanas
    - 1 spring onion, sliced
    - 4 slices wholemeal bread
    - 4 leaves little gem lettuce
  steps:
    - Crush the chickpeas with a fork, leaving some whole.
    - Stir in the vegan mayonnaise, curry powder, mango chutney, lemon juice, sultanas and spring onion.
    - Lay the lettuce on half the bread, pile on the filling, close and cut in two.

- title: Fish finger sandwich with quick tartare
  about: Hot, crunchy fish fingers in soft white bread with cool lettuce and a tangy gherkin sauce.
  cuisine: british
  dishes: [fish finger sandwich, sandwich]
  meals: [lunch, dinner]
  moods: [child-friendly, crispy]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [grill]
  ingredients:
    - 8 fish fingers, frozen
    - 1 1/2 tbsp mayonnaise
    - 15 g gherkin, finely chopped
    - 1 tsp lemon juice
    - 4 slices white bread
    - 1/2 little gem lettuce, shredded
  steps:
    - Grill the fish fingers under a medium-high heat for 10-12 minutes, turning once, until crisp and piping hot inside.
    - Meanwhile mix the mayonnaise, gherkin and lemon juice and spread over the bread.
    - Cover half the slices with the lettuce and fish fingers, close, press gently and cut in half.

- title: Pea and mint soup with olive oil toast
  about: A bright green, velvety bowlful that tastes of sweet peas and garden mint.
  cuisine: british
  dishes: [pea soup, soup]
  meals: [lunch, dinner]
  moods: [refreshing, soothing]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob, blender, toaster]
  ingredients:
    - 2 tbsp olive oil
    - 4 spring onions, sliced
    - 400 g peas, frozen
    - 250 ml vegetable stock
    - 300 ml water
    - 12 leaves mint
    - 2 tsp lemon juice
    - 2 slices sourdough
  steps:
    - Soften the spring onions in half the oil over a medium heat for 2 minutes.
    - Add the peas, stock and water, bring to the boil on high and simmer for 3 minutes until tender and still bright.
    - Off the heat, add the mint and lemon juice and blend until smooth.
    - Toast the sourdough, trickle with the remaining oil and dip it in the soup.

- title: Leek and potato soup with chives
  about: Gently sweated leeks and floury potatoes blended into a smooth, mild and warming soup.
  cuisine: irish
  dishes: [leek and potato soup, soup]
  meals: [lunch, dinner]
  moods: [soothing, creamy, make-ahead]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob, blender]
  texture: soft
  ingredients:
    - 4 tbsp olive oil
    - 4 leeks, sliced and washed
    - 1 onion, chopped
    - 750 g potatoes, peeled and diced small
    - 1 bay leaf
    - 900 ml water
    - 3/4 tsp salt
    - 250 ml oat milk
    - 1 pinch white pepper
    - 2 tbsp chives, snipped
  steps:
    - Warm the oil in a large pan over a medium-low heat. Add the leeks, onion and salt, cover and cook for 10 minutes until soft but not coloured.
    - Add the potatoes, bay leaf and water, bring to the boil and simmer for 12-15 minutes until the potatoes crush easily.
    - Remove the bay leaf, add the oat milk and blend briefly, stopping as soon as it is smooth.
    - Warm through, season with the white pepper and scatter with the chives.

- title: Quick sirloin steak with mushrooms and watercress
  about: A hard-seared, peppery steak with garlicky mushrooms and tomatoes that burst into the pan juices.
  cuisine: british
  dishes: []
  meals: [lunch, dinner]
  moods: [one-pot, fancy]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 small sirloin steaks, about 2 cm thick
    - 1/4 tsp salt
    - 1/2 tsp black pepper
    - 2 tbsp olive oil
    - 200 g chestnut mushrooms, sliced
    - 10 cherry tomatoes
    - 1 clove garlic, crushed
    - 60 g watercress
  steps:
    - Set a heavy frying pan over a high heat. Pat the steaks dry and rub with half the oil, the salt and the pepper.
    - Sear for about 3 minutes a side, until well crusted and 63°C (145°F) in the centre. Rest on a warm plate.
    - Add the remaining oil, the mushrooms and the tomatoes to the pan and fry for 4 minutes until browned and bursting. Stir in the garlic for 30 seconds.
    - Slice the steaks and plate with the mushrooms, tomatoes and watercress, pouring the resting juices over.

- title: Salmon, new potato and asparagus traybake
  about: Juicy salmon roasted over golden potatoes and asparagus, finished with lemon and dill.
  cuisine: british
  dishes: [traybake]
  meals: [lunch, dinner]
  moods: [one-pot]
  servings: 2
  minutes: 35
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 400 g new potatoes, thinly sliced
    - 2 tbsp olive oil
    - 1/4 tsp salt
    - 12 spears asparagus, trimmed
    - 2 fillets salmon
    - 1/2 lemon
    - 1 tbsp dill, chopped
    - 1 pinch black pepper
  steps:
    - Heat the oven to 220°C (425°F). Toss the potatoes with half the oil and half the salt, spread on a tray and roast for 17 minutes.
    - Turn them and add the asparagus and salmon. Coat these with the remaining oil and salt and the pepper.
    - Roast for 10-12 minutes until the salmon flakes and reaches 63°C (145°F).
    - Squeeze the lemon over the tray and scatter with the dill.

- title: Crisp-skinned salmon with crushed minted peas
  about: Pan-fried salmon with a crackly skin on a bed of sweet, lemony peas.
  cuisine: british
  dishes: []
  meals: [lunch, dinner]
  moods: [crispy, refreshing]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [hob, kettle]
  ingredients:
    - 2 fillets salmon, skin on
    - 1 1/2 tbsp olive oil
    - 2 pinches salt
    - 280 g peas, frozen
    - 10 leaves mint, torn
    - 1 tbsp lemon juice
  steps:
    - Put the kettle on. Pat the salmon dry and sprinkle with half the salt.
    - Heat a little of the oil in a frying pan over a medium-high heat and cook the salmon skin down for 5 minutes. Turn and cook for 2-3 minutes, until it flakes and reaches 63°C (145°F).
    - Meanwhile cover the peas with boiling water in a saucepan, boil for 3 minutes and drain.
    - Crush them with the mint, lemon juice and the remaining oil and salt, and set the salmon on top, skin up.

- title: Welsh rarebit with sliced tomato
  about: Sharp cheddar melted with stout and mustard, then grilled on thick toast until it blisters.
  cuisine: british
  dishes: [welsh rarebit, toast]
  meals: [lunch, dinner]
  moods: [indulgent, cosy]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [hob, grill]
  ingredients:
    - 3 slices crusty bread, halved
    - 10 g unsalted butter
    - 2 tsp plain flour
    - 60 ml stout
    - 110 g cheddar, grated
    - 1/2 tsp mustard powder
    - 1 pinch cayenne
    - 2 tomatoes, sliced
  steps:
    - Toast the bread under a hot grill for about 1 minute a side.
    - Meanwhile melt the butter over a medium heat, stir in the flour, mustard powder and cayenne, then add the stout and bubble for 1 minute.
    - Turn the heat to low and stir in the cheddar until just melted.
    - Spread right to the edges of the toast and grill for 2 minutes until blistered. Eat with the tomatoes.

- title: Cauliflower macaroni cheese
  about: Two teatime favourites in one dish, with soft florets and pasta in a cheddar sauce browned on top.
  cuisine: british
  dishes: [mac and cheese, cauliflower cheese, gratin]
  meals: [lunch, dinner]
  moods: [child-friendly, creamy, cosy]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [hob, grill]
  ingredients:
    - 280 g macaroni
    - 1 cauliflower, cut into small florets
    - 35 g unsalted butter
    - 35 g plain flour
    - 600 ml semi-skimmed milk
    - 1 tsp english mustard
    - 180 g cheddar, grated
  steps:
    - Boil the macaroni for 10 minutes until tender, adding the cauliflower for the last 5 minutes. Drain well.
    - Meanwhile melt the butter over a medium heat and stir in the flour for 1 minute. Whisk in the milk gradually and simmer for 4 minutes until it coats a spoon.
    - Off the heat, stir in the mustard and most of the cheddar, then fold in the macaroni and cauliflower.
    - Tip into a heatproof dish, scatter with the remaining cheddar and grill on high for 5 minutes until golden.

- title: Cornflake chicken goujons with wedges and peas
  about: Extra-crunchy baked chicken strips for dunking in ketchup, with golden potato wedges.
  cuisine: british
  dishes: [chicken goujon]
  meals: [lunch, dinner]
  moods: [child-friendly, crispy]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 750 g potatoes, cut into thin wedges
    - 3 tbsp sunflower oil
    - 1/4 tsp salt
    - 100 g cornflakes
    - 1 tsp paprika
    - 3 chicken breasts, cut into strips
    - 2 tbsp cornflour
    - 1 egg, beaten
    - 250 g peas
    - 3 tbsp ketchup
  steps:
    - Heat the oven to 220°C (425°F). Toss the potatoes with half the oil and the salt and roast on a tray for 35 minutes, turning once.
    - Meanwhile crush the cornflakes finely and mix with the paprika and remaining oil.
    - Toss the chicken in the cornflour, dip in the egg and press into the cornflakes. Space out on a lined tray.
    - Bake for the last 15 minutes of the potatoes' time, until crisp and 74°C (165°F) inside with no pink.
    - Boil the peas for 3 minutes and share everything out, with the ketchup for dipping.

- title: Irish stew with lamb and potatoes
  about: Lamb simmered until it falls apart, in a clear-tasting broth thickened by its own potatoes.
  cuisine: irish
  dishes: [irish stew, stew]
  meals: [lunch, dinner]
  moods: [cosy, hearty, one-pot]
  servings: 4
  minutes: 135
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tbsp sunflower oil
    - 650 g lamb neck, cut into chunks
    - 2 onions, thickly sliced
    - 4 carrots, cut into chunks
    - 900 g potatoes, peeled
    - 800 ml water
    - 4 sprigs thyme
    - 3/4 tsp salt
    - 1/2 tsp black pepper
    - 1 handful parsley, chopped
  steps:
    - Brown the lamb in the oil in a heavy pot over a medium-high heat, in batches of about 5 minutes. Return it all with the onions and stir for 3 minutes.
    - Slice a third of the potatoes thinly and add them with the water, thyme, salt and pepper. Cover and simmer on a low heat for 1 hour.
    - Halve the remaining potatoes and add them with the carrots. Cover and cook for 45 minutes more, until the lamb pulls apart with a fork.
    - Skim off the fat, remove the thyme and stir gently so that the sliced potatoes melt into the juices. Finish with the parsley.

- title: Colcannon with a well of butter
  about: Fluffy mash rippled with kale and spring onions, with a golden pool for dipping each forkful.
  cuisine: irish
  dishes: [colcannon]
  meals: [side]
  moods: [creamy, cosy]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 800 g potatoes, peeled and cut into chunks
    - 150 g kale, stalks removed and shredded
    - 150 ml whole milk
    - 5 spring onions, sliced
    - 50 g unsalted butter
    - 1/4 tsp salt
    - 1 pinch white pepper
  steps:
    - Boil the potatoes for 15-18 minutes until soft, setting the kale in a covered colander over the pan for the last 6 minutes to steam.
    - Meanwhile warm the milk with the spring onions and half the butter over a low heat for 4 minutes.
    - Drain and mash the potatoes, then beat in the hot milk, kale, salt and pepper.
    - Heap into a bowl, make a hollow and drop in the remaining butter to melt.

- title: Smoky butter beans on toast
  about: Big, soft beans in a quick, sweet and smoky tomato sauce, spooned over crunchy toast.
  cuisine: british
  dishes: [beans on toast, toast]
  meals: [lunch, dinner]
  moods: [smoky, cosy]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [hob, toaster]
  ingredients:
    - 2 tbsp olive oil
    - 1 clove garlic, crushed
    - 1 tsp smoked paprika
    - 250 g passata
    - 1 tsp brown sugar
    - 360 g butter beans, drained and rinsed
    - 3 slices wholemeal bread
    - 1 pinch black pepper
  steps:
    - Warm half the oil over a medium heat and sizzle the garlic and smoked paprika for 30 seconds.
    - Add the passata, sugar and butter beans and simmer briskly for 6 minutes until the sauce clings.
    - Toast the bread, trickle with the remaining oil and top with the beans and pepper.

- title: Pork schnitzel with dill cucumber salad
  about: Thin pork in a rippling golden crumb, with new potatoes and cool sweet-and-sour cucumber.
  cuisine: german
  dishes: [schnitzel]
  meals: [lunch, dinner]
  moods: [crispy, child-friendly]
  servings: 2
  minutes: 30
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 300 g new potatoes, halved
    - 1/2 cucumber, very thinly sliced
    - 1 tbsp white wine vinegar
    - 1 tsp sugar
    - 1 tbsp dill, chopped
    - 1/4 tsp salt
    - 250 g pork loin, in boneless slices
    - 2 tbsp plain flour
    - 1 egg, beaten
    - 55 g breadcrumbs
    - 3 tbsp sunflower oil
    - 2 wedges lemon
  steps:
    - Boil the potatoes for 15 minutes until tender. Toss the cucumber with the vinegar, sugar, dill and half the salt.
    - Beat the pork between sheets of baking paper until 5 mm thick and season with the remaining salt.
    - Coat it in the flour, then the egg, then the breadcrumbs, without pressing hard.
    - Heat the oil in a large frying pan over a medium-high heat and fry for 2-3 minutes a side, until golden and at least 63°C (145°F) inside. Rest on kitchen paper for 3 minutes.
    - Plate with the drained potatoes, the cucumber and the lemon.

- title: Kasespatzle with browned onions
  about: Chewy little home-made noodles tossed with stretchy cheese and buried in sweet fried onions.
  cuisine: german
  dishes: [kasespatzle]
  meals: [lunch, dinner]
  moods: [indulgent, hearty, cosy]
  servings: 4
  minutes: 45
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 350 g plain flour
    - 4 eggs
    - 120 ml water
    - 1/2 tsp salt
    - 1 pinch nutmeg
    - 45 g unsalted butter
    - 3 onions, thinly sliced
    - 180 g swiss cheese, grated
    - 2 tbsp chives, snipped
  steps:
    - Beat the flour, eggs, water, salt and nutmeg for 4 minutes, until the thick batter stretches and blisters. Leave it to rest.
    - Fry the onions in most of the butter in a wide pan over a medium heat for 22 minutes until deep brown, then lift them out.
    - Bring a large pan of water to a simmer. Press the batter into it in batches through a wide-holed colander, and scoop out the pieces 1 minute after they float.
    - Toss them in the onion pan over a low heat with the remaining butter, the cheese and a splash of their cooking water for 2 minutes, until melted and stringy.
    - Top with the onions and chives.

- title: German lentil and potato stew
  about: Thick, earthy lentils and root vegetables with marjoram, sharpened at the end with a dash of vinegar.
  cuisine: german
  dishes: [linseneintopf, stew, soup]
  meals: [lunch, dinner]
  moods: [hearty, one-pot, make-ahead]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 3 tbsp sunflower oil
    - 1 leek, sliced
    - 2 carrots, diced
    - 200 g celeriac, peeled and diced
    - 1 tsp smoked paprika
    - 300 g brown lentils, rinsed
    - 1400 ml water
    - 2 bay leaves
    - 2 tsp marjoram
    - 2 potatoes, peeled and diced
    - 3/4 tsp salt
    - 2 tbsp cider vinegar
    - 1 handful parsley, chopped
  steps:
    - Soften the leek, carrots and celeriac in the oil in a large pan over a medium heat for 5 minutes, then stir in the smoked paprika.
    - Add the lentils, water, bay leaves and marjoram, bring to the boil and simmer for 12 minutes.
    - Add the potatoes and salt and simmer, half covered, for 18 minutes until everything is soft.
    - Remove the bay leaves, crush a ladleful against the side of the pan to thicken, and stir in the vinegar and parsley.

- title: Swabian potato salad with warm broth
  about: Glossy slices of waxy potato that have drunk up a tangy onion and mustard broth.
  cuisine: german
  dishes: [potato salad, salad]
  meals: [side]
  moods: [make-ahead, portable]
  servings: 4
  minutes: 55
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 750 g new potatoes
    - 180 ml vegetable stock
    - 1 small onion, finely chopped
    - 3 tbsp white wine vinegar
    - 2 tsp dijon mustard
    - 1/4 tsp salt
    - 3 tbsp sunflower oil
    - 2 tbsp chives, snipped
  steps:
    - Boil the potatoes whole for 20 minutes until tender. Drain, then peel and slice thinly while still warm.
    - Simmer the onion in the stock over a medium heat for 3 minutes and whisk in the vinegar, mustard and salt.
    - Pour it hot over the potatoes, turn gently and leave for 20 minutes to soak in.
    - Fold in the oil and chives and eat just warm.

- title: Currywurst with a crusty roll
  about: Browned bratwurst sliced into coins and smothered in sweet, tangy curried tomato sauce.
  cuisine: german
  dishes: [currywurst]
  meals: [lunch, dinner]
  moods: [indulgent]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 bratwurst
    - 2 tsp sunflower oil
    - 1 small onion, finely chopped
    - 1 tbsp curry powder
    - 1 tsp paprika
    - 200 g passata
    - 60 ml apple juice
    - 2 tsp brown sugar
    - 2 tsp cider vinegar
    - 2 bread rolls
  steps:
    - Fry the bratwurst in half the oil over a medium heat for 12-14 minutes, turning, until browned and 71°C (160°F) inside.
    - Meanwhile soften the onion in the remaining oil in a small pan for 4 minutes. Stir in the paprika and most of the curry powder.
    - Add the passata, apple juice, sugar and vinegar and simmer for 8 minutes until thick.
    - Slice the bratwurst, cover with the sauce and dust with the remaining curry powder. Mop up with the rolls.

- title: Swedish meatballs with cream gravy and mash
  about: Small, soft meatballs warmed with allspice, in a silky gravy with a tart spoonful of berries.
  cuisine: nordic
  dishes: [swedish meatball]
  meals: [lunch, dinner]
  moods: [child-friendly, creamy, cosy]
  servings: 4
  minutes: 45
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 40 g fresh breadcrumbs
    - 160 ml milk
    - 250 g lean beef mince
    - 250 g pork mince
    - 1 small onion, grated
    - 1 egg
    - 1/2 tsp allspice, ground
    - 1/2 tsp salt
    - 800 g potatoes, peeled and quartered
    - 30 g unsalted butter
    - 2 tbsp plain flour
    - 300 ml beef stock
    - 80 ml double cream
    - 4 tbsp cranberry sauce
  steps:
    - Soak the breadcrumbs in a third of the milk for 5 minutes. Mix with the beef, pork, onion, egg, allspice and half the salt, and roll into bite-sized balls with wet hands.
    - Boil the potatoes for 18 minutes until soft, drain and mash with half the butter and the remaining milk and salt.
    - Meanwhile brown the meatballs in the rest of the butter over a medium-high heat for 7 minutes, then lift them out.
    - Stir the flour into the pan for 1 minute and whisk in the stock and cream. Return the meatballs and simmer for 6 minutes, until 71°C (160°F) inside.
    - Spoon over the mash and add the cranberry sauce on the side.

- title: Finnish salmon soup with dill
  about: Chunks of gently poached salmon and potato in a light, creamy broth green with dill.
  cuisine: nordic
  dishes: [lohikeitto, soup]
  meals: [lunch, dinner]
  moods: [creamy, soothing, one-pot]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 20 g butter
    - 2 leeks, sliced
    - 2 carrots, sliced
    - 650 g potatoes, peeled and cubed
    - 900 ml water
    - 5 allspice, whole
    - 1 bay leaf
    - 3/4 tsp salt
    - 450 g salmon, skinned and cubed
    - 200 ml single cream
    - 1 bunch dill, chopped
  steps:
    - Soften the leeks in the butter in a large pan over a medium heat for 5 minutes.
    - Add the carrots, potatoes, water, allspice, bay leaf and salt and simmer for 12 minutes until just tender.
    - Turn the heat to low, add the salmon and cream and poach without boiling for 4-5 minutes, until the salmon is opaque and flakes.
    - Pick out the bay leaf and allspice and stir in the dill.

- title: Prawn and avocado smorrebrod
  about: Dark rye piled high with sweet prawns in lemon and dill, to eat with a knife and fork.
  cuisine: nordic
  dishes: [smorrebrod, sandwich]
  meals: [lunch, dinner]
  moods: [refreshing]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: []
  ingredients:
    - 3 tbsp creme fraiche
    - 1 tbsp dill, chopped
    - 1 tbsp lemon juice
    - 1 pinch black pepper
    - 150 g cooked prawns, patted dry
    - 3 slices pumpernickel, halved
    - 1 avocado, sliced
    - 4 radishes, thinly sliced
    - 1 handful cress
  steps:
    - Mix the creme fraiche, dill, pepper and half the lemon juice, and fold in the prawns.
    - Fan the avocado over the pumpernickel and sprinkle with the remaining lemon juice.
    - Heap the prawns on top and finish with the radishes and cress.

- title: Smoked tofu pyttipanna with beetroot
  about: The Swedish fry-up of tiny crisp potato cubes and sweet onion, with sharp beetroot and gherkin.
  cuisine: nordic
  dishes: [pyttipanna]
  meals: [lunch, dinner]
  moods: [crispy, smoky, hearty]
  servings: 2
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 450 g potatoes, cut into 1 cm dice
    - 1 carrot, diced small
    - 2 1/2 tbsp vegetable oil
    - 1 onion, chopped
    - 200 g smoked tofu, diced
    - 1 pinch salt
    - 1/4 tsp black pepper
    - 2 cooked beetroot, diced
    - 1 tbsp cider vinegar
    - 1 gherkin, sliced
    - 2 tbsp parsley, chopped
  steps:
    - Boil the potatoes and carrot for 4 minutes, drain and let them steam dry. Toss the beetroot with the vinegar.
    - Heat most of the oil in a large frying pan over a medium-high heat and fry the potatoes and carrot for 8 minutes, turning now and then.
    - Add the remaining oil, the onion and the tofu and fry for 8 minutes more, until all is browned and crisp at the edges.
    - Season with the salt and pepper, scatter with the parsley and plate with the beetroot and gherkin.

- title: Borscht with beans and dill
  about: A deep crimson, sweet-sour soup thick with beetroot, cabbage and beans, with garlic stirred in last.
  cuisine: ukrainian
  dishes: [borscht, soup]
  meals: [lunch, dinner]
  moods: [cosy, make-ahead]
  servings: 4
  minutes: 55
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 4 tbsp sunflower oil
    - 1 onion, chopped
    - 2 carrots, grated
    - 4 beetroot, peeled and grated
    - 3 tbsp tomato puree
    - 2 tbsp lemon juice
    - 1500 ml water
    - 3 potatoes, peeled and cubed
    - 2 bay leaves
    - 3/4 tsp salt
    - 300 g cabbage, shredded
    - 1 can kidney beans, drained and rinsed
    - 3 cloves garlic, crushed
    - 1 handful dill, chopped
  steps:
    - Soften the onion and carrots in the oil in a frying pan over a medium heat for 6 minutes.
    - Add the beetroot, tomato puree, half the lemon juice and a ladleful of the water. Cover and cook on low for 15 minutes.
    - Meanwhile simmer the potatoes in a large pot with the remaining water, the bay leaves and the salt for 8 minutes. Add the cabbage and cook for 5 minutes.
    - Tip in the beetroot mixture and the beans and simmer gently for 10 minutes until everything is tender.
    - Off the heat, stir in the garlic, dill and remaining lemon juice. Stand for 5 minutes and remove the bay leaves.

- title: Potato and cheese pierogi with buttered onions
  about: Tender hand-pinched dumplings with a peppery potato filling, slicked with golden onions and sour cream.
  cuisine: polish
  dishes: [pierogi, dumpling]
  meals: [lunch, dinner]
  moods: [cosy, hearty, make-ahead]
  servings: 4
  minutes: 100
  difficulty: hard
  equipment: [hob]
  ingredients:
    - 300 g plain flour
    - 170 ml water, hot
    - 1 tbsp sunflower oil
    - 1/2 tsp salt
    - 450 g potatoes, peeled and quartered
    - 50 g unsalted butter
    - 2 onions, finely chopped
    - 200 g cottage cheese, well drained
    - 1/2 tsp black pepper
    - 100 g sour cream
  steps:
    - Mix the flour, hot water, oil and half the salt and knead for 6 minutes until supple. Cover and rest for 30 minutes.
    - Meanwhile boil the potatoes for 18 minutes until soft, drain well and mash. Fry the onions in the butter over a medium-low heat for 15 minutes until golden.
    - Mix the potatoes with a third of the onions, the cottage cheese, pepper and remaining salt, and spread out to cool.
    - Roll the dough 2 mm thick and cut into 8 cm rounds. Put a little filling on each, fold in half and pinch firmly shut, keeping the edges clean.
    - Simmer in batches in a wide pan of water for 3 minutes after they rise, until the edges are tender.
    - Turn them in the remaining warm onions and top with the sour cream.

- title: Beef goulash with paprika and caraway
  about: Soft beef and potatoes in a brick-red, soupy broth made sweet with slow-cooked onions.
  cuisine: hungarian
  dishes: [goulash, stew]
  meals: [lunch, dinner]
  moods: [hearty, one-pot, make-ahead]
  servings: 4
  minutes: 145
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tbsp sunflower oil
    - 2 large onions, finely chopped
    - 650 g stewing beef, cubed
    - 3 tbsp paprika
    - 1 tsp caraway seeds, crushed
    - 3 cloves garlic, chopped
    - 2 tomatoes, chopped
    - 900 ml water
    - 3/4 tsp salt
    - 1 yellow pepper, chopped
    - 2 carrots, sliced
    - 700 g potatoes, peeled and cubed
  steps:
    - Cook the onions in the oil in a heavy pot over a medium heat for 10 minutes until golden.
    - Add the beef and stir on high for 6 minutes until it loses its raw colour.
    - Take the pot off the heat, so that nothing scorches, and stir in the paprika, caraway and garlic.
    - Add the tomatoes, water and salt, cover and simmer on low for 1 hour 30 minutes.
    - Add the yellow pepper, carrots and potatoes and simmer uncovered for 25 minutes, until they are soft and the beef breaks under a spoon.

- title: Beef stroganoff with ribbon noodles
  about: Flash-fried strips of steak and mushrooms in a tangy sour cream and mustard sauce.
  cuisine: russian
  dishes: [beef stroganoff, stroganoff]
  meals: [lunch, dinner]
  moods: [creamy, indulgent]
  servings: 2
  minutes: 20
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 140 g egg noodles, wide
    - 250 g rump steak, cut into thin strips
    - 1 pinch salt
    - 1 tbsp sunflower oil
    - 10 g unsalted butter
    - 1 small onion, thinly sliced
    - 180 g button mushrooms, sliced
    - 120 ml beef stock
    - 1 tsp dijon mustard
    - 100 g sour cream
    - 1 tbsp dill, chopped
  steps:
    - Put a pan of water on to boil. Season the steak with the salt and sear in the oil over a high heat for 2 minutes until browned all over, then lift it out.
    - Add the butter, onion and mushrooms to the frying pan and cook on medium-high for 6 minutes until golden.
    - Meanwhile boil the noodles for 5-7 minutes until tender and drain them.
    - Add the stock and mustard to the mushrooms and bubble for 2 minutes. On a low heat, stir in the sour cream and steak and warm for 1-2 minutes without boiling, until the steak reaches 63°C (145°F).
    - Spoon over the noodles and scatter with the dill.

- title: Chlodnik with cucumber and boiled egg
  about: A cold, shocking-pink soup of beetroot and kefir, crunchy with cucumber and radish.
  cuisine: polish
  dishes: [chlodnik, soup]
  meals: [lunch, dinner]
  moods: [refreshing]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 eggs
    - 3 cooked beetroot, chilled
    - 500 ml kefir, well chilled
    - 2 tbsp sour cream
    - 2 tsp lemon juice
    - 1 pinch salt
    - 1/2 cucumber, diced
    - 5 radishes, diced
    - 2 tbsp dill, chopped
    - 2 slices rye bread
  steps:
    - Boil the eggs for 9 minutes, until hard, then cool under the tap, peel and halve.
    - Meanwhile grate the beetroot coarsely into a bowl and stir in the kefir, sour cream, lemon juice and salt.
    - Fold in the cucumber, radishes and most of the dill.
    - Ladle into bowls, top with the eggs and remaining dill and eat with the rye bread.

- title: Lecso with sweet peppers and rice
  about: Peppers, onion and ripe tomatoes stewed with paprika until they slump into their own sweet juices.
  cuisine: hungarian
  dishes: [lecso, stew]
  meals: [lunch, dinner]
  moods: [make-ahead, cosy]
  servings: 2
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 3 tbsp sunflower oil
    - 1 onion, sliced
    - 1 tbsp paprika
    - 1/2 tsp smoked paprika
    - 4 yellow peppers, cut into strips
    - 3 tomatoes, chopped
    - 1/4 tsp salt
    - 130 g long-grain rice
  steps:
    - Soften the onion in the oil in a wide pan over a medium heat for 5 minutes. Off the heat, stir in both kinds of paprika.
    - Add the peppers and salt, cover and cook on medium for 8 minutes, stirring twice.
    - Add the tomatoes and simmer uncovered for 14 minutes, until they collapse and the peppers are soft.
    - Meanwhile boil the rice for 12 minutes until tender, drain and spoon the peppers over it.

- title: Buckwheat with fried mushrooms and dill
  about: Toasty, fluffy buckwheat tossed with well-browned mushrooms and sweet onion.
  cuisine: russian
  dishes: [grechka, pilaf]
  meals: [lunch, dinner]
  moods: [cosy, hearty]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 160 g buckwheat, the roasted kind
    - 320 ml water
    - 1/4 tsp salt
    - 3 tbsp sunflower oil
    - 1 onion, chopped
    - 300 g chestnut mushrooms, sliced
    - 1/4 tsp black pepper
    - 2 tbsp dill, chopped
  steps:
    - Bring the buckwheat, water and salt to the boil, cover and cook on low for 13 minutes until tender and dry.
    - Meanwhile fry the onion in the oil over a medium-high heat for 4 minutes.
    - Add the mushrooms and fry for 8 minutes, until their liquid has gone and the edges are brown.
    - Fork in the buckwheat, pepper and dill, scraping up the browned bits from the pan.

- title: Golabki with beef in tomato sauce
  about: Soft cabbage parcels of beef and rice, baked slowly in a marjoram-scented tomato sauce.
  cuisine: polish
  dishes: [cabbage roll]
  meals: [lunch, dinner]
  moods: [cosy, make-ahead]
  servings: 4
  minutes: 110
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 150 g long-grain rice
    - 12 leaves savoy cabbage
    - 2 tbsp sunflower oil
    - 1 large onion, finely chopped
    - 2 cloves garlic, crushed
    - 450 g beef mince
    - 2 tsp marjoram
    - 1/2 tsp salt
    - 1/2 tsp black pepper
    - 500 g passata
    - 250 ml water
    - 1 tsp sugar
  steps:
    - Heat the oven to 170°C (340°F). Boil the rice for 7 minutes, drain and cool under the tap.
    - Boil the cabbage leaves for 3 minutes until pliable, then drain and pare down their thick ribs.
    - Soften the onion and garlic in the oil over a medium heat for 7 minutes. Cool a little and mix with the rice, beef, pepper, half the marjoram and most of the salt.
    - Put some filling on each leaf, fold in the sides and roll up. Pack seam down in a lidded dish.
    - Mix the passata, water, sugar and remaining marjoram and salt and pour over. Cover and bake for 1 hour 10 minutes, until the cabbage is very soft and the filling is at least 71°C (160°F).

- title: Cassoulet with duck and garlic sausage
  about: White beans baked for hours with duck, pork and sausage under a crust that you break and re-form.
  cuisine: french
  dishes: [cassoulet, stew]
  meals: [dinner]
  moods: [hearty, cosy, make-ahead, fancy]
  servings: 8
  minutes: 760
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 500 g dried white beans
    - 4 duck legs
    - 250 g pork belly, cut into chunks
    - 400 g sausages
    - 2 onions, chopped
    - 2 carrots, diced
    - 8 cloves garlic, crushed
    - 2 tbsp tomato puree
    - 1200 ml low-salt chicken stock
    - 1 bouquet garni
    - 3/4 tsp salt
    - 60 g fresh breadcrumbs
  steps:
    - Soak the beans in plenty of cold water for 8 hours. Drain, boil hard in fresh water for 10 minutes, then simmer for 35 minutes until almost tender and drain again.
    - Meanwhile lay the duck skin down in a wide casserole over a medium heat and cook for 12 minutes until golden. Lift out and brown the pork belly and sausages in the fat for 8 minutes, then lift those out too.
    - Heat the oven to 150°C (300°F). Spoon off most of the fat and soften the onions, carrots and garlic in the pot for 8 minutes. Add the tomato puree, beans, stock, bouquet garni and salt and bring to a simmer.
    - Bury the pork and sausages in the beans and sit the duck on top, skin up. Bake uncovered for 2 hours 30 minutes, pushing the crust under twice and adding a little water if the beans look dry.
    - Scatter with the breadcrumbs and bake at 180°C (350°F) for 30 minutes until browned. Rest for 15 minutes, remove the bouquet garni and pull the duck into portions.

- title: Chicken chasseur with tarragon
  about: Browned thighs in the hunter's sauce of mushrooms, shallots, white wine and tomato.
  cuisine: french
  dishes: [chicken chasseur, stew]
  meals: [dinner]
  moods: [cosy, hearty]
  servings: 4
  minutes: 70
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 900 g bone-in chicken thighs
    - 1/2 tsp salt
    - 15 g unsalted butter
    - 300 g button mushrooms, sliced
    - 4 shallots, finely chopped
    - 1 tbsp plain flour
    - 180 ml white wine
    - 250 ml low-salt chicken stock
    - 3 tomatoes, seeded and chopped
    - 700 g new potatoes
    - 2 tbsp tarragon, chopped
  steps:
    - Season the chicken with the salt and brown it in the butter over a medium-high heat, for 8 minutes on the skin and 2 on the other side. Lift out and spoon off half the fat.
    - Fry the mushrooms in the pan for 5 minutes until golden, then the shallots for 3. Stir in the flour, add the wine and boil for 3 minutes to reduce by half.
    - Add the stock and tomatoes and return the chicken, skin up. Half cover and simmer on low for 30 minutes, until tender and at least 74°C (165°F) at the bone.
    - Meanwhile boil the potatoes for 18 minutes until soft, and drain.
    - Bubble the sauce for a few minutes if it is thin, stir in the tarragon and serve with the potatoes.

- title: Sage and onion sausage rolls
  about: Peppery pork in flaky, burnished pastry, good hot or cold.
  cuisine: british
  dishes: [sausage roll]
  meals: [snack, lunch]
  moods: [portable, child-friendly, crispy, make-ahead]
  servings: 8
  minutes: 70
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 500 g sausages, skinned
    - 1 small onion, grated and squeezed dry
    - 8 leaves sage, finely chopped
    - 30 g fresh breadcrumbs
    - 1/2 tsp black pepper
    - 320 g puff pastry, ready rolled
    - 1 egg, beaten
  steps:
    - Knead the sausages with the onion, sage, breadcrumbs and pepper.
    - Halve the pastry lengthways and shape a log of filling down each strip. Brush one edge with egg, fold over and seal with a fork.
    - Chill for 15 minutes while the oven heats to 200°C (400°F). Cut into lengths of about 9 cm, slash the tops and brush with more egg.
    - Bake on a lined tray for 28-32 minutes, until puffed, brown underneath and 71°C (160°F) inside. Cool on a rack for 5 minutes.

- title: Lancashire hotpot
  about: Lamb and onions melting together under overlapping slices of crisp potato.
  cuisine: british
  dishes: [lancashire hotpot, stew]
  meals: [dinner]
  moods: [cosy, hearty, one-pot]
  servings: 4
  minutes: 175
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 30 g unsalted butter
    - 600 g lamb neck, boneless, cut into chunks
    - 2 onions, sliced
    - 2 carrots, thickly sliced
    - 1 1/2 tbsp plain flour
    - 450 ml lamb stock
    - 1 tbsp worcestershire sauce
    - 2 bay leaves
    - 800 g potatoes, peeled and sliced 3 mm thick
    - 1/4 tsp salt
    - 1/4 tsp white pepper
  steps:
    - Heat the oven to 160°C (325°F). Melt the butter in a casserole and pour two thirds into a cup. Brown the lamb in the pot over a high heat for 8 minutes, in batches, and lift out.
    - Cook the onions and carrots in it on medium for 6 minutes. Stir in the flour, then the stock, Worcestershire sauce, bay leaves and lamb, and bring to a simmer.
    - Overlap the potatoes on top like roof tiles, season with the salt and white pepper and brush with the reserved butter.
    - Cover and bake for 1 hour 45 minutes, until a knife meets no resistance.
    - Uncover, raise the oven to 210°C (410°F) and bake for 25-30 minutes, until the top is brown and crisp at the edges.

- title: Bubble and squeak with a fried egg
  about: Crushed potato and cabbage fried into a cake with plenty of brown, crusty bits.
  cuisine: british
  dishes: [bubble and squeak]
  meals: [breakfast, lunch]
  moods: [cosy, crispy]
  servings: 2
  minutes: 45
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 450 g potatoes, peeled and chopped
    - 220 g savoy cabbage, shredded
    - 20 g butter
    - 1 small onion, sliced
    - 1/4 tsp salt
    - 1/4 tsp black pepper
    - 1 tbsp vegetable oil
    - 2 eggs
  steps:
    - Boil the potatoes for 14 minutes until soft, adding the cabbage for the last 4. Drain, let them steam dry and crush roughly.
    - Meanwhile soften the onion in half the butter over a medium heat for 7 minutes. Mix into the potatoes with the salt and pepper.
    - Heat the remaining butter and half the oil in the frying pan over a medium-high heat. Press in the mixture and fry for 6 minutes, fold the crust in, press flat again and fry for 6 more until well browned. Turn out.
    - Fry the eggs in the rest of the oil for 3 minutes, until the whites are set, and put one on each wedge.

- title: Scotch broth with lamb and barley
  about: A thick winter soup of lamb, barley, split peas and roots that is even better next day.
  cuisine: british
  dishes: [scotch broth, soup]
  meals: [lunch, dinner]
  moods: [cosy, hearty, one-pot, make-ahead]
  servings: 6
  minutes: 140
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 550 g lamb shoulder, boneless, in one piece
    - 2500 ml water
    - 120 g pearl barley, rinsed
    - 100 g split peas, rinsed
    - 1 onion, diced
    - 3 carrots, diced
    - 300 g swede, peeled and diced
    - 1 leek, sliced
    - 1 1/2 tsp salt
    - 100 g kale, shredded
    - 1/2 tsp black pepper
  steps:
    - Cover the lamb with the water, bring slowly to the boil and skim off the froth. Add the barley and split peas, half cover and simmer on low for 75 minutes.
    - Add the onion, carrots, swede, leek and salt. Simmer for 35 minutes, stirring occasionally, until the peas have dissolved and the meat is falling apart.
    - Lift out the lamb, shred it and skim the fat from the pot.
    - Return the meat with the kale and pepper and simmer for 6 minutes until the leaves are tender.
