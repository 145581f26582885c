- title: Spaghetti carbonara
  about: Crisp guanciale and plenty of black pepper in a glossy sauce of egg and pecorino.
  cuisine: italian
  dishes: [carbonara]
  meals: [lunch, dinner]
  moods: [creamy, indulgent]
  servings: 2
  minutes: 20
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 180 g spaghetti
    - 70 g guanciale, cut into short strips
    - 1 egg
    - 2 yolks
    - 35 g pecorino, finely grated
    - 1/2 tsp black pepper, coarsely ground
  steps:
    - Boil the spaghetti for about 10 minutes, until just firm to the bite.
    - Meanwhile, put the guanciale in a cold frying pan and cook over a medium heat for 7 minutes, until the fat runs and the edges are crisp. Turn off the heat.
    - Beat the egg, yolks, pepper and most of the pecorino to a thick paste.
    - Lift the spaghetti into the frying pan and toss it in the fat. Wait until the sizzling stops, then add the egg mixture and a good splash of the cooking water.
    - Toss over the lowest heat for 1-2 minutes, until the sauce is hot and coats the strands without scrambling. Scatter with the remaining pecorino.

- title: Slow-simmered spaghetti bolognese
  about: Beef and sweet, soft vegetables cooked down into a deep, mellow tomato ragù.
  cuisine: italian
  dishes: [bolognese]
  meals: [lunch, dinner]
  moods: [hearty, child-friendly, make-ahead]
  servings: 4
  minutes: 80
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tbsp olive oil
    - 1 onion, finely chopped
    - 2 carrots, finely chopped
    - 1 stick celery, finely chopped
    - 500 g lean beef mince
    - 2 tbsp tomato puree
    - 500 g passata
    - 200 ml water
    - 2 bay leaves
    - 1/2 tsp salt
    - 320 g spaghetti
  steps:
    - Soften the onion, carrots and celery in the oil in a heavy pan over a medium heat for 10 minutes.
    - Turn the heat to high, add the beef and fry for 7 minutes, breaking it up, until no pink remains and it begins to brown.
    - Stir in the tomato puree for a minute, then add the passata, water, bay leaves and salt.
    - Simmer, partly covered, over a low heat for 50 minutes, stirring now and then, until thick. Remove the bay.
    - Towards the end, boil the spaghetti for about 10 minutes, until just tender. Drain and toss with the sauce.

- title: Lasagne al forno
  about: Soft layers of pasta, meat ragù and nutmeg béchamel under a blistered parmesan top.
  cuisine: italian
  dishes: [lasagne]
  meals: [lunch, dinner]
  moods: [hearty, cosy, make-ahead]
  servings: 6
  minutes: 135
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 1 tbsp olive oil
    - 1 onion, finely chopped
    - 1 carrot, finely chopped
    - 1 stick celery, finely chopped
    - 600 g lean beef mince
    - 150 ml red wine
    - 700 g passata
    - 3/4 tsp salt
    - 55 g butter
    - 55 g plain flour
    - 800 ml semi-skimmed milk
    - 1/4 tsp nutmeg, grated
    - 15 lasagne sheets
    - 80 g parmesan, grated
  steps:
    - Soften the onion, carrot and celery in the oil over a medium heat for 8 minutes. Add the beef and brown over a high heat for 7 minutes.
    - Add the wine and boil until almost gone, then add the passata and salt. Cover and simmer over a low heat for 45 minutes, keeping the sauce fairly loose.
    - Meanwhile, melt the butter over a medium heat and stir in the flour for 2 minutes. Gradually whisk in the milk, simmer for 5 minutes until it coats a spoon, and add the nutmeg.
    - Heat the oven to 190°C (375°F). Smear a deep dish with ragù, then build up layers of lasagne sheets, ragù, béchamel and parmesan, ending with just béchamel and parmesan.
    - Bake for 40 minutes, until browned, bubbling and soft to the point of a knife. Rest for 15 minutes before cutting.

- title: Pizza margherita from scratch
  about: A chewy, puffed crust with bright tomato, pools of mozzarella and fresh basil.
  cuisine: italian
  dishes: [pizza, margherita]
  meals: [lunch, dinner]
  moods: [child-friendly, crispy]
  servings: 4
  minutes: 140
  difficulty: medium
  equipment: [oven]
  ingredients:
    - 400 g bread flour
    - 1 tsp yeast
    - 3/4 tsp salt
    - 260 ml water, lukewarm
    - 2 tbsp olive oil
    - 300 g passata
    - 2 balls mozzarella, torn and patted dry
    - 1 handful basil
  steps:
    - Mix the flour, yeast, most of the salt, the water and half the oil. Knead for 10 minutes, until smooth and springy.
    - Cover and leave somewhere warm for 1 hour, until doubled. Shape into one ball per person, cover and rest for 30 minutes.
    - Meanwhile, heat the oven to 250°C (480°F) with heavy baking trays inside. Stir the remaining salt into the passata.
    - Stretch each ball into a thin round with a thicker rim. Lay on the hot trays and quickly top with the passata and mozzarella.
    - Bake in batches for 8-10 minutes, until the rim is spotted brown and the base is crisp. Finish with the basil and remaining oil.

- title: Quick pepperoni and red pepper pizza
  about: Crisp-edged pepperoni and sweet peppers on a bubbling, oregano-scented base.
  cuisine: italian
  dishes: [pizza, pepperoni pizza]
  meals: [lunch, dinner]
  moods: [indulgent, child-friendly, crispy]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 1 pizza base
    - 100 g passata
    - 1/2 tsp dried oregano
    - 2 tsp olive oil
    - 90 g mozzarella, torn and patted dry
    - 30 g pepperoni, thinly sliced
    - 1/2 red pepper, very thinly sliced
    - 2 handfuls rocket
  steps:
    - Heat the oven to 230°C (450°F) with a baking tray inside.
    - Mix the passata with the oregano and half the oil and spread it over the pizza base. Top with the mozzarella, red pepper and pepperoni.
    - Slide on to the hot tray and bake for 8-10 minutes, until bubbling and crisp at the edge.
    - Toss the rocket in the remaining oil and pile it on top.

- title: Mushroom and porcini risotto
  about: Buttery, flowing rice, dark with porcini and topped with golden fried mushrooms.
  cuisine: italian
  dishes: [risotto]
  meals: [lunch, dinner]
  moods: [creamy, cosy, fancy]
  servings: 4
  minutes: 45
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 20 g dried porcini
    - 700 ml vegetable stock
    - 500 ml water
    - 2 tbsp olive oil
    - 400 g chestnut mushrooms, sliced
    - 1 onion, finely chopped
    - 2 cloves garlic, chopped
    - 320 g risotto rice
    - 100 ml white wine
    - 40 g unsalted butter
    - 60 g vegetarian hard cheese, grated
    - 1 handful parsley, chopped
  steps:
    - Bring the stock and water to the boil, add the porcini and leave off the heat for 10 minutes. Lift them out and chop them, and keep the liquid hot.
    - Meanwhile, fry the chestnut mushrooms in half the oil in a wide pan over a high heat for 7 minutes, until golden. Set aside.
    - Soften the onion and garlic in the remaining oil over a medium heat for 5 minutes. Stir in the rice and porcini for 2 minutes, then add the wine and let it boil away.
    - Add the hot stock a ladle at a time, leaving any grit behind, and stir often for 18 minutes, until the rice is tender with a little bite.
    - Off the heat, beat in the butter, cheese and half the mushrooms. Cover for 2 minutes, then top with the remaining mushrooms and the parsley.

- title: Prawn, pea and lemon risotto
  about: Juicy prawns and sweet peas in loose, lemony rice finished with olive oil.
  cuisine: italian
  dishes: [risotto]
  meals: [lunch, dinner]
  moods: [fancy, creamy]
  servings: 2
  minutes: 35
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 300 ml vegetable stock
    - 400 ml water
    - 2 tbsp extra virgin olive oil
    - 2 shallots, finely chopped
    - 160 g risotto rice
    - 120 g peas
    - 200 g prawns, raw and peeled
    - 1 tsp lemon zest
    - 1 tbsp lemon juice
    - 1 tbsp parsley, chopped
  steps:
    - Heat the stock and water together and keep them at a bare simmer.
    - Soften the shallots in half the oil over a medium heat for 4 minutes. Stir in the rice for 2 minutes, until hot and glossy.
    - Add the stock a ladle at a time, stirring often, for 15 minutes.
    - Add the peas and prawns with a last ladle and cook for 4 minutes, until the prawns are pink and opaque and the rice is just tender.
    - Off the heat, beat in the remaining oil, the lemon zest, juice and parsley. Rest for 2 minutes.

- title: Roast squash and crisp sage risotto
  about: Caramelised squash melts into silky golden rice, with brittle sage leaves on top.
  cuisine: italian
  dishes: [risotto]
  meals: [lunch, dinner]
  moods: [cosy, creamy]
  servings: 4
  minutes: 55
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 1 butternut squash, peeled and cut into small cubes
    - 5 tbsp olive oil
    - 3/4 tsp salt
    - 16 leaves sage
    - 1 onion, finely chopped
    - 320 g risotto rice
    - 1200 ml water
    - 1 pinch nutmeg
    - 1 tbsp lemon juice
    - 1/4 tsp black pepper
  steps:
    - Heat the oven to 220°C (425°F). Toss the squash with a little of the oil and half the salt and roast for 30 minutes, until soft and well browned.
    - Meanwhile, fry the sage in the remaining oil in a wide pan over a medium heat for 1 minute, until crisp. Lift out the leaves and pour half the scented oil into a cup.
    - Soften the onion in the pan for 7 minutes, then stir in the rice for 2 minutes. Bring the water to a simmer in another pan with the remaining salt.
    - Add the water to the rice a ladle at a time, stirring often, for 18 minutes, until just tender.
    - Mash most of the squash and beat it in with the reserved oil, nutmeg, lemon juice and pepper. Top with the remaining squash and the sage.

- title: Pesto linguine with green beans and potato
  about: Fragrant, freshly made basil pesto clinging to pasta, tender beans and slivers of potato.
  cuisine: italian
  dishes: [pesto pasta]
  meals: [lunch, dinner]
  moods: [child-friendly]
  servings: 4
  minutes: 20
  difficulty: easy
  equipment: [hob, blender]
  ingredients:
    - 320 g linguine
    - 200 g new potatoes, thinly sliced
    - 200 g green beans, trimmed and halved
    - 70 g basil
    - 35 g pine nuts
    - 1 clove garlic
    - 50 g parmesan, grated
    - 5 tbsp extra virgin olive oil
    - 1/4 tsp salt
  steps:
    - Boil the linguine and potatoes together in a large pan for 5 minutes. Add the green beans and boil for 5 minutes more, until everything is tender.
    - Meanwhile, pulse the basil, pine nuts, garlic, parmesan, oil and salt in a blender to a slightly rough paste.
    - Drain the pan, keeping a mug of the cooking water. Toss everything with the basil paste off the heat, loosening with the water until glossy.

- title: Minestrone with borlotti beans
  about: A thick, savoury bowl of soft vegetables, creamy beans and little pasta.
  cuisine: italian
  dishes: [soup, minestrone]
  meals: [lunch, dinner]
  moods: [cosy, one-pot, make-ahead]
  servings: 4
  minutes: 50
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 4 tbsp olive oil
    - 1 onion, diced
    - 2 carrots, diced
    - 2 sticks celery, diced
    - 2 cloves garlic, chopped
    - 1 sprig rosemary
    - 1 can tinned tomatoes
    - 1200 ml water
    - 1/2 tsp salt
    - 1 courgette, diced
    - 200 g savoy cabbage, shredded
    - 1 tin borlotti beans, drained and rinsed
    - 160 g ditalini
  steps:
    - Soften the onion, carrots and celery in half the oil in a large pan over a medium heat for 10 minutes. Add the garlic and rosemary for the last minute.
    - Add the tomatoes, water and salt and simmer for 15 minutes.
    - Crush some of the beans, then add them all with the courgette, cabbage and ditalini. Simmer for 10-12 minutes, stirring often, until the pasta is tender.
    - Remove the rosemary and finish each bowl with the remaining oil.

- title: Courgette, mint and ricotta frittata
  about: Softly set eggs with golden courgette and spoonfuls of ricotta, good warm or cold.
  cuisine: italian
  dishes: [omelette, frittata]
  meals: [breakfast, lunch, dinner]
  moods: [portable, one-pot]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob, grill]
  ingredients:
    - 1 1/2 tbsp olive oil
    - 2 courgettes, thinly sliced
    - 5 eggs
    - 2 tbsp mint, chopped
    - 1/2 tsp lemon zest
    - 1/8 tsp salt
    - 1/4 tsp black pepper
    - 100 g ricotta
  steps:
    - Heat the grill to high. Fry the courgettes in the oil in a small ovenproof frying pan over a high heat for 7 minutes, until golden and no longer wet.
    - Beat the eggs with the mint, lemon zest, salt and pepper. Pour into the pan and dot with the ricotta.
    - Cook over a medium-low heat for 4 minutes, until the edges set.
    - Grill for 3 minutes, until puffed and firm in the middle, then cut into wedges.

- title: Spaghetti aglio e olio
  about: Slippery strands coated in golden garlic, olive oil and a prickle of chilli.
  cuisine: italian
  dishes: [aglio e olio]
  meals: [lunch, dinner]
  moods: [cosy]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 200 g spaghetti
    - 4 tbsp extra virgin olive oil
    - 5 cloves garlic, thinly sliced
    - 1/2 tsp chilli flakes
    - 1/4 tsp salt
    - 1 handful parsley, finely chopped
  steps:
    - Boil the spaghetti in just enough water to cover it for about 9 minutes, until slightly underdone.
    - Meanwhile, warm the oil and garlic in a frying pan over a low heat for 5 minutes, until pale gold. Add the chilli flakes and salt.
    - Lift in the spaghetti with a ladle of its water and toss over a high heat for 1-2 minutes, until the sauce clings. Stir in the parsley.

- title: Penne al pomodoro with basil
  about: Pasta in a smooth, sweet tomato sauce made glossy with good olive oil.
  cuisine: italian
  dishes: [pasta al pomodoro]
  meals: [lunch, dinner]
  moods: [child-friendly, soothing]
  servings: 4
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 4 tbsp extra virgin olive oil
    - 2 cloves garlic, peeled and bruised
    - 600 g passata
    - 1/2 tsp salt
    - 1 handful basil
    - 360 g penne
  steps:
    - Warm the oil and garlic in a wide pan over a medium heat for 2 minutes, until fragrant.
    - Add the passata, salt and half the basil and simmer for 13 minutes, until thick and sweet.
    - Meanwhile, boil the penne for about 11 minutes, until just tender, and drain.
    - Remove the garlic and cooked basil. Toss the penne in the sauce and tear over the remaining leaves.

- title: Spaghetti alla puttanesca
  about: A punchy, salty tomato sauce of olives, capers and melted anchovies.
  cuisine: italian
  dishes: [puttanesca]
  meals: [lunch, dinner]
  moods: [hearty]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 180 g spaghetti
    - 2 tbsp olive oil
    - 2 cloves garlic, sliced
    - 4 fillets anchovy
    - 1/4 tsp chilli flakes
    - 1 can tinned tomatoes
    - 40 g black olives, stoned and halved
    - 1 tbsp capers, rinsed
    - 2 tbsp parsley, chopped
  steps:
    - Warm the oil, garlic, anchovies and chilli flakes in a frying pan over a medium heat for 2 minutes, stirring until the anchovies dissolve.
    - Add the tomatoes, olives and capers and simmer briskly for 12 minutes, until thick.
    - Meanwhile, boil the spaghetti for about 10 minutes, until just firm to the bite.
    - Drain, toss with the sauce for a minute and scatter with the parsley.

- title: Linguine alle vongole
  about: Sweet clams and their briny juices, tossed with garlic, white wine and parsley.
  cuisine: italian
  dishes: [spaghetti alle vongole]
  meals: [lunch, dinner]
  moods: [fancy]
  servings: 2
  minutes: 35
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 36 clams, in their shells
    - 180 g linguine
    - 3 tbsp extra virgin olive oil
    - 3 cloves garlic, sliced
    - 1 pinch chilli flakes
    - 100 ml white wine
    - 1 handful parsley, chopped
  steps:
    - Soak the clams in cold water for 15 minutes, then scrub and rinse them. Discard any that are cracked or stay open when tapped.
    - Boil the linguine for about 8 minutes, until still quite firm.
    - Meanwhile, warm most of the oil with the garlic and chilli flakes in a wide pan over a medium heat for 2 minutes. Add the clams and wine, cover and cook over a high heat for 4-5 minutes, until they open. Discard any that stay shut.
    - Lift out the clams, add the linguine to their juices with a splash of its water and toss for 2 minutes, until tender and coated.
    - Return the clams and stir in the parsley and remaining oil.

- title: Aubergine parmigiana
  about: Melting roast aubergine layered with tomato, basil and stretchy mozzarella.
  cuisine: italian
  dishes: [parmigiana]
  meals: [lunch, dinner]
  moods: [cosy, make-ahead]
  servings: 4
  minutes: 90
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 3 aubergines, sliced lengthways 1 cm thick
    - 5 tbsp olive oil
    - 1/4 tsp salt
    - 2 cloves garlic, sliced
    - 600 g passata
    - 1 handful basil
    - 2 balls mozzarella, sliced and patted dry
    - 60 g vegetarian hard cheese, grated
  steps:
    - Heat the oven to 220°C (425°F). Brush the aubergines with most of the oil and roast on lined trays for 30 minutes, turning once, until soft and golden.
    - Meanwhile, fry the garlic in the remaining oil over a medium heat for 1 minute. Add the passata and salt and simmer for 15 minutes.
    - Lower the oven to 190°C (375°F). Layer the aubergines, sauce, basil, mozzarella and hard cheese in a baking dish, ending with sauce and hard cheese.
    - Bake for 30 minutes, until browned and bubbling. Rest for 15 minutes so that it cuts cleanly.

- title: Chicken cacciatore with soft polenta
  about: Thighs braised until tender with tomato, rosemary and olives, spooned over smooth polenta.
  cuisine: italian
  dishes: [stew, cacciatore]
  meals: [dinner]
  moods: [cosy, hearty, make-ahead]
  servings: 4
  minutes: 60
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tbsp olive oil
    - 6 bone-in chicken thighs
    - 1 onion, sliced
    - 1 red pepper, sliced
    - 3 cloves garlic, sliced
    - 2 sprigs rosemary
    - 1 tbsp red wine vinegar
    - 1 can tinned tomatoes
    - 50 g black olives, stoned
    - 1/2 tsp salt
    - 1 l water
    - 180 g polenta, quick-cooking
  steps:
    - Brown the chicken, skin side down, in half the oil in a deep pan over a medium-high heat for 8 minutes. Lift it out and spoon off most of the fat.
    - Soften the onion and pepper in the pan for 6 minutes. Add the garlic, rosemary and vinegar and stir for a minute.
    - Add the tomatoes, olives, half the salt and a splash of the water. Return the chicken and simmer, partly covered, over a low heat for 35 minutes, until it pulls from the bone and is at least 74°C (165°F) inside.
    - Near the end, boil the remaining water and salt, whisk in the polenta and stir over a low heat for 5 minutes, until thick. Beat in the remaining oil and spoon the chicken over it.

- title: Steak tagliata with rocket and parmesan
  about: Rosy slices of seared sirloin on peppery leaves, dressed with warm rosemary oil and lemon.
  cuisine: italian
  dishes: [tagliata, salad]
  meals: [lunch, dinner]
  moods: [fancy]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 350 g sirloin steak, about 2 cm thick
    - 2 tbsp extra virgin olive oil
    - 1/4 tsp salt
    - 1/2 tsp black pepper
    - 1 sprig rosemary
    - 1 tbsp lemon juice
    - 80 g rocket
    - 150 g cherry tomatoes, halved
    - 25 g parmesan, shaved
  steps:
    - Pat the steak dry and rub with a little of the oil, the salt and the pepper.
    - Sear in a very hot pan for about 3 minutes a side, to 63°C (145°F) inside for medium. Rest on a plate for 5 minutes.
    - Off the heat, warm the remaining oil and the rosemary in the pan, then stir in the lemon juice and resting juices.
    - Slice the steak across the grain and lay it over the rocket and tomatoes. Spoon on the dressing and scatter with the parmesan.

- title: Chicken saltimbocca with crushed potatoes
  about: Thin escalopes wrapped in crisp prosciutto and sage, with a buttery marsala glaze.
  cuisine: italian
  dishes: [saltimbocca]
  meals: [dinner]
  moods: [fancy]
  servings: 2
  minutes: 30
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 400 g new potatoes, halved
    - 150 g green beans, trimmed
    - 2 small chicken breasts
    - 8 leaves sage
    - 4 slices prosciutto
    - 1 1/2 tbsp olive oil
    - 80 ml marsala
    - 20 g unsalted butter
    - 1/4 tsp black pepper
  steps:
    - Boil the potatoes for 15 minutes, until tender, adding the green beans for the last 5.
    - Meanwhile, slice the chicken in half horizontally and beat it to 5 mm thick. Season with the pepper, lay the sage on top and press a slice of prosciutto around each piece.
    - Fry in half the oil over a medium-high heat, sage side down first, for 3 minutes a side, until crisp and 74°C (165°F) inside. Move to warm plates.
    - Off the heat, pour the marsala into the pan. Boil for 2 minutes, until halved, then swirl in the butter.
    - Drain the potatoes and beans, crush the potatoes with the remaining oil and plate both with the chicken. Pour over the sauce.

- title: Pasta e ceci with rosemary
  about: Half soup and half pasta, thick with crushed chickpeas and scented with rosemary.
  cuisine: italian
  dishes: [pasta e ceci, soup]
  meals: [lunch, dinner]
  moods: [cosy, one-pot, soothing]
  servings: 2
  minutes: 25
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 3 tbsp extra virgin olive oil
    - 2 cloves garlic, chopped
    - 1 sprig rosemary
    - 2 tbsp tomato puree
    - 1 tin chickpeas, drained and rinsed
    - 650 ml water
    - 1/8 tsp salt
    - 120 g ditalini
    - 1/4 tsp black pepper
  steps:
    - Warm most of the oil with the garlic and rosemary over a medium heat for 2 minutes. Add the tomato puree and fry for 1 minute, until brick red.
    - Add the chickpeas, water and salt and simmer for 6 minutes. Crush about a third of the chickpeas against the pan.
    - Add the ditalini and simmer for 10-12 minutes, stirring often, until tender and thick.
    - Remove the rosemary and finish with the pepper and remaining oil.

- title: Caprese salad with ciabatta
  about: Ripe tomatoes, milky mozzarella and basil, with bread for the juices.
  cuisine: italian
  dishes: [salad, caprese]
  meals: [lunch]
  moods: [refreshing]
  servings: 2
  minutes: 5
  difficulty: easy
  equipment: []
  ingredients:
    - 3 tomatoes, ripe and at room temperature
    - 1 ball mozzarella, drained
    - 12 leaves basil
    - 2 tbsp extra virgin olive oil
    - 1 pinch flaky salt
    - 1 pinch black pepper
    - 3 slices ciabatta
  steps:
    - Slice the tomatoes thickly, spread them over a plate and sprinkle with the salt.
    - Tear the mozzarella over them and tuck in the basil.
    - Pour on the oil, add the pepper and mop up the juices with the ciabatta.

- title: Tuscan tuna and cannellini salad
  about: Creamy white beans and chunks of tuna, sharpened with red onion and lemon.
  cuisine: italian
  dishes: [salad, tonno e fagioli]
  meals: [lunch, dinner]
  moods: [refreshing, portable]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: []
  ingredients:
    - 1/2 red onion, very thinly sliced
    - 2 tbsp lemon juice
    - 1 tin cannellini beans, drained and rinsed
    - 150 g cherry tomatoes, halved
    - 1 handful parsley, chopped
    - 3 tbsp extra virgin olive oil
    - 1/4 tsp black pepper
    - 2 cans tinned tuna, drained
  steps:
    - Scrunch the onion with the lemon juice in a large bowl and leave for 5 minutes to soften.
    - Add the beans, tomatoes, parsley, oil and pepper and toss well.
    - Fold in the tuna, keeping it in large flakes.

- title: Gnocchi alla sorrentina
  about: Pillowy gnocchi in tomato and basil sauce, grilled under molten mozzarella.
  cuisine: italian
  dishes: [gnocchi alla sorrentina]
  meals: [lunch, dinner]
  moods: [cosy, child-friendly]
  servings: 2
  minutes: 25
  difficulty: easy
  equipment: [hob, grill]
  ingredients:
    - 1 tbsp olive oil
    - 1 clove garlic, sliced
    - 300 g passata
    - 1 handful basil, torn
    - 400 g gnocchi
    - 1 ball mozzarella, torn
    - 15 g vegetarian hard cheese, grated
  steps:
    - Fry the garlic in the oil in an ovenproof pan over a medium heat for 1 minute. Add the passata and simmer for 10 minutes, then stir in the basil.
    - Heat the grill to high. Boil the gnocchi for 2-3 minutes, until they float, and drain.
    - Fold the gnocchi and half the mozzarella into the sauce. Top with the rest and the hard cheese.
    - Grill for 5 minutes, until bubbling and spotted brown.

- title: Orecchiette with sausage and broccoli
  about: Little cups of pasta catch browned fennel sausage and soft, garlicky broccoli.
  cuisine: italian
  dishes: []
  meals: [lunch, dinner]
  moods: [hearty]
  servings: 4
  minutes: 25
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 340 g orecchiette
    - 1 head broccoli, cut into small florets
    - 2 tbsp olive oil
    - 4 italian sausages, skinned
    - 3 cloves garlic, sliced
    - 1/4 tsp chilli flakes
    - 1 tsp lemon zest
  steps:
    - Boil the orecchiette for about 12 minutes, adding the broccoli for the last 7 so that it turns soft.
    - Meanwhile, crumble the sausages into the oil in a wide pan and fry over a medium-high heat for 8 minutes, until well browned with no pink inside. Add the garlic and chilli flakes for the last minute.
    - Drain the pasta and broccoli, keeping a mug of the water, and tip them into the pan.
    - Toss for 2 minutes with enough of the water to turn the broccoli into a rough sauce. Finish with the lemon zest.

- title: Spinach and ricotta ravioli with sage butter
  about: Silky handmade parcels with a soft, nutmeg-scented filling, turned in browned butter.
  cuisine: italian
  dishes: [ravioli]
  meals: [dinner]
  moods: [fancy, indulgent]
  servings: 4
  minutes: 110
  difficulty: hard
  equipment: [hob]
  ingredients:
    - 300 g 00 flour
    - 3 eggs
    - 300 g spinach
    - 250 g ricotta, well drained
    - 60 g vegetarian hard cheese, finely grated
    - 1/4 tsp nutmeg, grated
    - 1/4 tsp salt
    - 20 g semolina
    - 70 g unsalted butter
    - 12 leaves sage
  steps:
    - Work the flour and eggs into a stiff dough and knead for 10 minutes, until smooth. Wrap and rest for 30 minutes.
    - Wilt the spinach in a covered pan over a medium heat for 3 minutes. Cool, squeeze very dry and chop, then mix with the ricotta, nutmeg, salt and most of the hard cheese.
    - Roll the dough, a piece at a time, into long strips thin enough to see your hand through, keeping the rest covered.
    - Dot small mounds of filling 5 cm apart along half the strips. Dampen the edges, cover with the other strips and press out all the air. Cut into squares and set on a tray dusted with the semolina.
    - Cook the butter and sage in a wide pan over a medium heat for 3 minutes, until golden brown.
    - Simmer the ravioli in batches for 3-4 minutes, until the edges are tender. Turn them in the butter with a splash of their water and scatter with the remaining cheese.

- title: Chicken milanese with tomato salad
  about: Thin, crunchy crumbed chicken with juicy tomatoes and a squeeze of lemon.
  cuisine: italian
  dishes: [chicken milanese]
  meals: [lunch, dinner]
  moods: [crispy, child-friendly]
  servings: 2
  minutes: 25
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 small chicken breasts
    - 1/8 tsp salt
    - 2 tbsp plain flour
    - 1 egg, beaten
    - 70 g breadcrumbs
    - 3 tbsp olive oil
    - 200 g cherry tomatoes, halved
    - 2 handfuls rocket
    - 1/2 lemon
  steps:
    - Slice the chicken almost in half horizontally, open it out and beat it to 1 cm thick. Season with the salt.
    - Coat each piece in the flour, then the egg, then the breadcrumbs, pressing them on well.
    - Heat most of the oil in a large frying pan over a medium heat. Fry the chicken for 4 minutes a side, until deep gold and 74°C (165°F) inside.
    - Toss the tomatoes and rocket with the remaining oil, pile beside the chicken and squeeze the lemon over both.

- title: Panzanella with ripe tomatoes
  about: Torn bread soaked in tomato juices and vinegar, with cool cucumber and lots of basil.
  cuisine: italian
  dishes: [salad, panzanella]
  meals: [lunch, side]
  moods: [refreshing, portable]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: []
  ingredients:
    - 4 tomatoes, very ripe, cut into chunks
    - 1/2 red onion, thinly sliced
    - 1 1/2 tbsp red wine vinegar
    - 1 pinch salt
    - 140 g crusty bread, a day or two old
    - 1/2 cucumber, sliced
    - 3 tbsp extra virgin olive oil
    - 1 handful basil
  steps:
    - Toss the tomatoes and onion with the vinegar and salt, squeezing lightly so that the juices run.
    - Tear in the bread, add the cucumber and oil and mix well with your hands.
    - Leave for 12 minutes, turning once, until the bread is soft but still has some chew. Tear in the basil.

- title: Polpette in tomato sauce
  about: Tender little beef meatballs simmered in sweet tomato sauce, with crusty bread for mopping.
  cuisine: italian
  dishes: [polpette]
  meals: [lunch, dinner]
  moods: [child-friendly, hearty, make-ahead]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 60 g fresh breadcrumbs
    - 60 ml milk
    - 500 g lean beef mince
    - 1 egg
    - 30 g parmesan, grated
    - 2 cloves garlic, crushed
    - 1 handful parsley, chopped
    - 1/4 tsp salt
    - 2 tbsp olive oil
    - 600 g passata
    - 4 slices crusty bread
  steps:
    - Mash the breadcrumbs with the milk. Mix in the beef, egg, parmesan, parsley, salt and half the garlic and roll into small balls.
    - Brown them in the oil in a wide pan over a medium-high heat for 6 minutes, turning gently.
    - Add the remaining garlic for 30 seconds, then the passata. Cover and simmer over a low heat for 15 minutes, until no pink remains and they are 71°C (160°F) inside.
    - Spoon into bowls and eat with the bread.

- title: Spanish omelette with slow-cooked onion
  about: A thick, golden wedge of soft potato and sweet onion, just held together with egg.
  cuisine: spanish
  dishes: [omelette, spanish omelette]
  meals: [lunch, dinner]
  moods: [portable, make-ahead, child-friendly]
  servings: 4
  minutes: 50
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 6 tbsp olive oil
    - 700 g potatoes, peeled and thinly sliced
    - 1 large onion, thinly sliced
    - 1/2 tsp salt
    - 7 eggs
  steps:
    - Warm most of the oil in a medium non-stick frying pan. Add the potatoes, onion and salt, cover and cook over a medium-low heat for 22 minutes, turning now and then, until very soft but barely coloured.
    - Beat the eggs in a large bowl, fold in the hot vegetables and leave for 5 minutes.
    - Wipe the pan, heat the remaining oil and pour in the mixture. Cook over a medium-low heat for 6 minutes, tucking in the edge, until mostly set.
    - Cover with a large plate, turn it over firmly and slide the omelette back in. Cook for 4 minutes, until set in the centre, and rest briefly before cutting.

- title: Seafood paella
  about: Saffron rice with a toasty base, crowded with prawns, mussels and tender squid.
  cuisine: spanish
  dishes: [paella]
  meals: [lunch, dinner]
  moods: [fancy, hearty]
  servings: 4
  minutes: 55
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 4 tbsp olive oil
    - 200 g squid, cleaned and sliced
    - 1 red pepper, diced
    - 3 cloves garlic, chopped
    - 2 tomatoes, grated
    - 1 tsp smoked paprika
    - 320 g paella rice
    - 700 ml fish stock
    - 300 ml water
    - 2 pinches saffron
    - 12 king prawns, raw
    - 16 mussels, scrubbed and debearded
    - 1 lemon, cut into wedges
  steps:
    - Heat the stock and water with the saffron. Discard any mussels that are cracked or stay open when tapped.
    - Fry the squid and red pepper in the oil in a very wide pan over a medium-high heat for 5 minutes. Add the garlic, paprika and tomatoes and cook for 6 minutes, until jammy.
    - Stir in the rice, pour on the hot stock and shake level. Boil for 10 minutes without stirring.
    - Press in the prawns and mussels, cover and cook over a low heat for 8 minutes, until the prawns are opaque and the mussels open. Discard any that stay shut.
    - Uncover and raise the heat for 1-2 minutes, until the base crackles. Rest for 5 minutes and add the lemon.

- title: Valencian paella with chicken and rabbit
  about: A thin layer of smoky, rosemary-scented rice with browned meat, beans and a crisp crust.
  cuisine: spanish
  dishes: [paella]
  meals: [lunch, dinner]
  moods: [hearty, smoky, one-pot]
  servings: 4
  minutes: 80
  difficulty: hard
  equipment: [hob]
  ingredients:
    - 4 tbsp olive oil
    - 350 g chicken thighs, cut into chunks
    - 250 g rabbit, boned and cut into chunks
    - 3/4 tsp salt
    - 200 g green beans, halved
    - 2 tomatoes, grated
    - 2 tsp smoked paprika
    - 1400 ml water
    - 2 pinches saffron
    - 150 g butter beans, drained and rinsed
    - 320 g paella rice
    - 1 sprig rosemary
  steps:
    - Season the chicken and rabbit with the salt. Fry in the oil in a very wide, shallow pan over a medium-high heat for 12 minutes, until deeply browned.
    - Add the green beans for 3 minutes, then the tomatoes for 5, until dry. Stir in the paprika for a few seconds.
    - Add the water and saffron and simmer for 20 minutes, until the liquid has reduced by about a third and the meat is cooked through, at least 74°C (165°F).
    - Add the butter beans, scatter in the rice and level it. Boil hard for 8 minutes without stirring, turning the pan so that it cooks evenly.
    - Lay the rosemary on top and cook over a low heat for 10 minutes, until the rice is tender and dry. Raise the heat for 1-2 minutes, until it crackles and smells toasted but not burnt.
    - Cover with a cloth and rest for 5 minutes.

- title: Andalusian gazpacho
  about: Ice-cold and velvety, with the taste of ripe tomatoes and a sherry vinegar tang.
  cuisine: spanish
  dishes: [soup, gazpacho]
  meals: [lunch, snack]
  moods: [refreshing, make-ahead]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [blender]
  ingredients:
    - 600 g tomatoes, very ripe, cold from the fridge
    - 1/2 cucumber, peeled
    - 1/2 green pepper
    - 1 clove garlic
    - 1 tbsp sherry vinegar
    - 1/4 tsp salt
    - 4 tbsp extra virgin olive oil
    - 6 ice cubes
  steps:
    - Finely dice a little of the cucumber and pepper and set aside. Roughly chop the rest, with the tomatoes.
    - Blend the chopped vegetables with the garlic, vinegar and salt for 2 minutes. With the motor running, pour in the oil, until the soup turns pale and smooth.
    - Push through a sieve, then stir with the ice for 2 minutes, until very cold.
    - Pour into bowls and top with the diced vegetables.

- title: Seville spinach and chickpeas
  about: Soft chickpeas and spinach in a smoky cumin sauce thickened with fried bread.
  cuisine: spanish
  dishes: [stew, espinacas con garbanzos]
  meals: [lunch, dinner]
  moods: [smoky, one-pot]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 3 tbsp olive oil
    - 3 slices crusty bread
    - 3 cloves garlic, sliced
    - 1 tsp ground cumin
    - 1 1/2 tsp smoked paprika
    - 2 tsp sherry vinegar
    - 120 ml water
    - 1 tin chickpeas, drained and rinsed
    - 250 g spinach
  steps:
    - Tear up a third of the bread and fry it with the garlic in most of the oil over a medium heat for 3 minutes, until golden. Stir in the cumin and paprika.
    - Scrape into a mortar or bowl and pound to a paste with the vinegar and a little of the water.
    - Return the paste to the pan with the chickpeas and remaining water and simmer for 4 minutes.
    - Stir in the spinach by the handful and cook for 3 minutes, until wilted and thick. Finish with the remaining oil and eat with the rest of the bread.

- title: Oven patatas bravas
  about: Craggy, crunchy potatoes under a hot and smoky red sauce.
  cuisine: spanish
  dishes: [patatas bravas]
  meals: [side, snack]
  moods: [crispy, smoky]
  servings: 4
  minutes: 50
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 800 g potatoes, peeled and cut into 3 cm chunks
    - 4 tbsp olive oil
    - 1/2 tsp salt
    - 2 cloves garlic, crushed
    - 2 tsp smoked paprika
    - 1/2 tsp cayenne
    - 250 g passata
    - 2 tsp sherry vinegar
  steps:
    - Heat the oven to 220°C (425°F). Boil the potatoes for 5 minutes, drain and shake to roughen the edges.
    - Toss on a large tray with most of the oil and salt. Roast for 30-35 minutes, turning once, until crisp.
    - Meanwhile, fry the garlic in the remaining oil over a medium heat for 1 minute. Stir in the paprika and cayenne, then the passata and remaining salt, and simmer for 10 minutes.
    - Stir the vinegar into the sauce and spoon it over the potatoes at the last moment.

- title: Gambas al ajillo
  about: Prawns sizzling in garlic and chilli oil, with bread to soak up every drop.
  cuisine: spanish
  dishes: [gambas al ajillo]
  meals: [lunch, dinner]
  moods: [indulgent, one-pot]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 4 tbsp extra virgin olive oil
    - 6 cloves garlic, thinly sliced
    - 1/4 tsp chilli flakes
    - 280 g king prawns, raw and peeled
    - 1 tbsp parsley, chopped
    - 3 slices crusty bread
  steps:
    - Warm the oil, garlic and chilli flakes in a small frying pan over a medium heat for 2-3 minutes, until the garlic just starts to colour.
    - Pat the prawns dry, add them and cook over a high heat for about 90 seconds a side, until pink and opaque throughout.
    - Scatter with the parsley and take the pan to the table with the bread.

- title: Pollo al ajillo with fried potatoes
  about: Golden chicken and soft, sweet garlic cloves in sticky sherry juices.
  cuisine: spanish
  dishes: [pollo al ajillo]
  meals: [lunch, dinner]
  moods: [hearty, cosy]
  servings: 2
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 3 tbsp olive oil
    - 400 g new potatoes, cut into 2 cm pieces
    - 4 chicken thighs, halved
    - 1/4 tsp salt
    - 10 cloves garlic, bruised in their skins
    - 2 bay leaves
    - 100 ml sherry, dry
    - 1 tbsp parsley, chopped
  steps:
    - Fry the potatoes in half the oil in a covered pan over a medium heat for 15 minutes, shaking often. Uncover and cook for 10 more, until golden and tender.
    - Meanwhile, season the chicken with the salt and brown it with the garlic and bay in the remaining oil in a second pan over a medium-high heat for 10 minutes.
    - Off the heat, add the sherry. Cover and simmer over a low heat for 8 minutes, until the chicken is 74°C (165°F) inside, then boil uncovered for 2 minutes to a glaze.
    - Toss in the potatoes and parsley. Squeeze the garlic from its skins as you eat.

- title: Lentejas with chorizo
  about: Earthy lentils and potato in a thick broth stained red with smoky chorizo.
  cuisine: spanish
  dishes: [stew, lentejas]
  meals: [lunch, dinner]
  moods: [cosy, smoky, make-ahead]
  servings: 4
  minutes: 55
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tbsp olive oil
    - 150 g chorizo, thickly sliced
    - 1 onion, chopped
    - 2 carrots, sliced
    - 1 green pepper, chopped
    - 3 cloves garlic, chopped
    - 2 tsp smoked paprika
    - 280 g brown lentils, rinsed
    - 1 large potato, cut into chunks
    - 1 bay leaf
    - 1200 ml water
    - 1/4 tsp salt
    - 2 tsp sherry vinegar
  steps:
    - Fry the chorizo in the oil in a large pan over a medium heat for 3 minutes, until the fat runs.
    - Add the onion, carrots and green pepper and soften for 7 minutes. Stir in the garlic and paprika.
    - Add the lentils, potato, bay and water. Simmer, partly covered, over a low heat for 35 minutes, until the lentils are soft.
    - Crush a few pieces of potato to thicken the broth, then season with the salt and vinegar.

- title: Blistered Padrón peppers
  about: Little green peppers, charred and collapsing, with a crunch of salt flakes.
  cuisine: spanish
  dishes: [pimientos de padron]
  meals: [side, snack]
  moods: [smoky]
  servings: 2
  minutes: 8
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 200 g padron peppers
    - 1 tbsp olive oil
    - 1/4 tsp flaky salt
  steps:
    - Dry the peppers well and prick each one so that it does not burst.
    - Heat the oil in a large frying pan over a high heat. Fry the peppers for 4-5 minutes, turning only now and then, until blistered and soft.
    - Sprinkle with the salt and eat hot, holding them by the stalk.

- title: Pinchos morunos with tomato and pepper salad
  about: Charred pork skewers, warm with cumin and paprika, over a crunchy chopped salad.
  cuisine: spanish
  dishes: [skewer, pinchos morunos]
  meals: [lunch, dinner]
  moods: [smoky]
  servings: 2
  minutes: 35
  difficulty: easy
  equipment: [grill]
  ingredients:
    - 350 g pork tenderloin, cut into 3 cm cubes
    - 2 tsp smoked paprika
    - 1 tsp ground cumin
    - 1 tsp ground coriander
    - 2 cloves garlic, crushed
    - 3 tbsp olive oil
    - 2 tbsp lemon juice
    - 1/4 tsp salt
    - 2 tomatoes, diced
    - 1 green pepper, diced
    - 1/2 cucumber, diced
  steps:
    - Toss the pork with the paprika, cumin, coriander, garlic and half each of the oil, lemon juice and salt. Leave for 15 minutes.
    - Meanwhile, dress the tomatoes, green pepper and cucumber with the remaining oil, lemon juice and salt. Heat the grill to high.
    - Thread the pork on to metal skewers and grill for 8-10 minutes, turning, until charred at the edges and at least 63°C (145°F) inside.
    - Rest for 3 minutes, then lay the skewers over the salad.

- title: Caldo verde
  about: Smooth potato broth threaded with fine ribbons of greens and coins of smoky sausage.
  cuisine: portuguese
  dishes: [soup, caldo verde]
  meals: [lunch, dinner]
  moods: [cosy, soothing]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob, blender]
  ingredients:
    - 3 tbsp olive oil
    - 1 onion, chopped
    - 3 cloves garlic, chopped
    - 800 g potatoes, peeled and diced small
    - 1300 ml water
    - 1/2 tsp salt
    - 120 g chorizo, thinly sliced
    - 250 g collard greens, stalks removed
  steps:
    - Soften the onion and garlic in half the oil in a large pan over a medium heat for 5 minutes.
    - Add the potatoes, water and salt and boil for 15 minutes, until falling apart.
    - Meanwhile, fry the chorizo in a dry pan over a medium heat for 5 minutes, until browned and cooked through. Roll up the greens and shred them as finely as you can.
    - Blend the soup briefly until smooth, add the greens and simmer for 5 minutes.
    - Ladle into bowls and top with the chorizo and remaining oil.

- title: Piri-piri chicken with potato wedges
  about: Crisp-skinned chicken legs basted in a fiery, lemony chilli sauce.
  cuisine: portuguese
  dishes: [piri-piri chicken, traybake]
  meals: [dinner]
  moods: [smoky, crispy, hearty]
  servings: 4
  minutes: 90
  difficulty: easy
  equipment: [oven, blender]
  ingredients:
    - 4 bird's eye chillies
    - 1/2 red pepper, chopped
    - 5 cloves garlic
    - 1 tbsp smoked paprika
    - 1 tsp dried oregano
    - 4 tbsp lemon juice
    - 3 tbsp olive oil
    - 3/4 tsp salt
    - 4 chicken legs
    - 800 g potatoes, cut into wedges
    - 2 little gem lettuces, quartered
  steps:
    - Blend the chillies, red pepper, garlic, paprika, oregano and lemon juice with half the oil and most of the salt. Set a third aside in a clean bowl.
    - Slash the chicken to the bone, rub with the rest of the sauce and chill for 30 minutes. Heat the oven to 210°C (410°F).
    - Toss the potatoes with the remaining oil and salt on a large tray and add the chicken, skin side up.
    - Roast for 45 minutes, turning the wedges once, until the skin is charred in spots and the meat is at least 74°C (165°F) at the bone.
    - Brush with the reserved sauce and serve with the lettuce.

- title: Fresh cod à Brás
  about: Flakes of cod, straw potatoes and sweet onion folded through softly scrambled eggs.
  cuisine: portuguese
  dishes: [bacalhau a bras]
  meals: [lunch, dinner]
  moods: [cosy, creamy]
  servings: 2
  minutes: 45
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 400 g potatoes, cut into fine matchsticks
    - 3 tbsp olive oil
    - 220 g cod, skinless
    - 1/4 tsp salt
    - 1 onion, thinly sliced
    - 2 cloves garlic, chopped
    - 3 eggs, beaten
    - 25 g black olives
    - 2 tbsp parsley, chopped
  steps:
    - Heat the oven to 220°C (425°F). Sprinkle the cod with the salt and chill it.
    - Rinse and thoroughly dry the potatoes, toss with half the oil and roast on a large lined tray for 25 minutes, turning once, until crisp.
    - Meanwhile, soften the onion and garlic in the remaining oil over a medium-low heat for 12 minutes. Lay the cod on top, cover and cook for 6 minutes, until opaque, then flake it.
    - Fold in most of the potatoes and the eggs. Stir over a low heat for 2 minutes, until softly set.
    - Top with the remaining potatoes, the olives and the parsley.

- title: Prego garlic steak rolls
  about: Thin, garlicky steak and mustard in a roll soaked with the pan juices.
  cuisine: portuguese
  dishes: [sandwich, prego no pao]
  meals: [lunch, dinner]
  moods: [hearty, indulgent]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 260 g rump steak, in thin slices
    - 4 cloves garlic, thinly sliced
    - 1 pinch salt
    - 1 1/2 tbsp olive oil
    - 1 bay leaf
    - 60 ml white wine
    - 2 bread rolls, split
    - 2 tsp yellow mustard
  steps:
    - Lay the garlic on the steak, sprinkle with the salt and beat to 5 mm thick, so that the garlic sticks.
    - Heat the oil and bay in a frying pan over a high heat. Fry the steak for 60-90 seconds a side, until browned and 63°C (145°F) inside, and lift it out.
    - Add the wine and boil for 1 minute, scraping the pan. Discard the bay and press the cut sides of the rolls into the juices.
    - Fill with the steak and mustard.

- title: Portuguese tomato and red bean rice
  about: Loose, brothy rice with soft red beans, bay and a handful of fresh coriander.
  cuisine: portuguese
  dishes: [arroz de feijao]
  meals: [lunch, dinner]
  moods: [cosy, one-pot]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 4 tbsp olive oil
    - 1 onion, finely chopped
    - 3 cloves garlic, chopped
    - 2 bay leaves
    - 1 tsp paprika
    - 1 can tinned tomatoes
    - 950 ml water
    - 1/4 tsp salt
    - 260 g short-grain rice
    - 2 tins kidney beans, drained and rinsed
    - 1 handful coriander, chopped
  steps:
    - Soften the onion in the oil with the garlic and bay over a medium heat for 5 minutes.
    - Add the paprika and tomatoes and cook for 3 minutes. Pour in the water, add the salt and bring to the boil.
    - Stir in the rice and beans. Simmer, partly covered, for 15 minutes, stirring now and then, until the rice is tender and still runs on the plate.
    - Remove the bay, stir in the coriander and eat at once.

- title: Portuguese braised peas with poached eggs
  about: Sweet peas in a paprika and tomato broth, with eggs cooked in the same pan.
  cuisine: portuguese
  dishes: [ervilhas com ovos]
  meals: [lunch, dinner]
  moods: [one-pot, cosy]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tbsp olive oil
    - 1 small onion, finely chopped
    - 2 cloves garlic, chopped
    - 1 tsp smoked paprika
    - 1 tomato, chopped
    - 350 g peas, frozen
    - 150 ml water
    - 1/8 tsp salt
    - 4 eggs
    - 2 tbsp coriander, chopped
    - 2 slices crusty bread
  steps:
    - Soften the onion and garlic in the oil in a frying pan over a medium heat for 4 minutes. Stir in the paprika and tomato for 2 minutes.
    - Add the peas, water and salt and simmer for 4 minutes.
    - Make hollows and crack in the eggs. Cover and cook over a low heat for 5 minutes, until the whites are fully set.
    - Scatter with the coriander and eat with the bread.

- title: Greek village salad
  about: Chunky tomatoes, crisp cucumber and olives under a slab of feta dusted with oregano.
  cuisine: greek
  dishes: [salad, greek salad]
  meals: [lunch, side]
  moods: [refreshing]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: []
  ingredients:
    - 3 tomatoes, cut into wedges
    - 1/2 cucumber, thickly sliced
    - 1/2 green pepper, cut into rings
    - 1/2 red onion, thinly sliced
    - 30 g kalamata olives
    - 2 tsp red wine vinegar
    - 3 tbsp extra virgin olive oil
    - 110 g feta
    - 1 tsp dried oregano
  steps:
    - Put the tomatoes, cucumber, green pepper, onion and olives in a shallow bowl.
    - Toss gently with the vinegar and half the oil.
    - Lay the feta on top in a slab, pour over the remaining oil and rub the oregano over everything.

- title: Lamb moussaka
  about: Cinnamon-scented lamb between soft aubergine and potato, under a thick, golden béchamel.
  cuisine: greek
  dishes: [moussaka]
  meals: [dinner]
  moods: [hearty, cosy, make-ahead]
  servings: 6
  minutes: 135
  difficulty: hard
  equipment: [hob, oven]
  ingredients:
    - 3 aubergines, sliced 1 cm thick
    - 600 g potatoes, sliced 5 mm thick
    - 4 tbsp olive oil
    - 3/4 tsp salt
    - 600 g lamb mince
    - 1 onion, chopped
    - 3 cloves garlic, chopped
    - 1 tsp cinnamon
    - 1 tsp dried oregano
    - 1 can tinned tomatoes
    - 50 g butter
    - 55 g plain flour
    - 650 ml semi-skimmed milk
    - 60 g pecorino, grated
    - 2 yolks
    - 1/4 tsp nutmeg, grated
  steps:
    - Heat the oven to 220°C (425°F). Brush the aubergines and potatoes with the oil, sprinkle with half the salt and roast on lined trays for 30 minutes, turning once, until tender.
    - Meanwhile, brown the lamb in a dry pan over a high heat for 8 minutes and spoon off the fat. Add the onion and garlic for 5 minutes, then the cinnamon, oregano, tomatoes and remaining salt. Simmer for 20 minutes, until almost dry.
    - Melt the butter over a medium heat, stir in the flour for 2 minutes and gradually whisk in the milk. Simmer for 5 minutes, until thick. Cool slightly, then beat in the yolks, nutmeg and half the pecorino.
    - Lower the oven to 180°C (350°F). In a deep dish, layer the potatoes, half the aubergines, the lamb and the remaining aubergines. Spread with the sauce and scatter with the remaining pecorino.
    - Bake for 45 minutes, until browned and set. Rest for 20 minutes before cutting.

- title: Chicken souvlaki with tzatziki and pitta
  about: Lemon and oregano chicken, charred on skewers and tucked into warm bread with cool yoghurt.
  cuisine: greek
  dishes: [skewer, souvlaki]
  meals: [lunch, dinner]
  moods: [child-friendly, smoky]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [grill]
  ingredients:
    - 600 g chicken thighs, cut into chunks
    - 3 tbsp olive oil
    - 3 tbsp lemon juice
    - 2 tsp dried oregano
    - 3 cloves garlic, crushed
    - 1/2 tsp salt
    - 1/2 cucumber
    - 200 g greek yoghurt
    - 4 pittas
    - 2 tomatoes, sliced
    - 1/2 red onion, thinly sliced
  steps:
    - Toss the chicken with the oil, lemon juice, oregano and most of the garlic and salt. Leave for 15 minutes.
    - Meanwhile, grate the cucumber, squeeze it dry and stir it into the yoghurt with the remaining garlic and salt. Heat the grill to high.
    - Thread the chicken on to metal skewers and grill for 12 minutes, turning, until charred and 74°C (165°F) inside.
    - Warm the pittas under the grill for 1 minute and fill with the chicken, tomatoes, onion and sauce.

- title: Spanakopita with dill and feta
  about: Shattering layers of filo around a soft, herby filling of spinach and salty cheese.
  cuisine: greek
  dishes: [pie, spanakopita]
  meals: [lunch, dinner]
  moods: [crispy, portable, make-ahead]
  servings: 4
  minutes: 80
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 5 tbsp olive oil
    - 1 bunch spring onions, sliced
    - 600 g frozen spinach, thawed
    - 1 bunch dill, chopped
    - 180 g feta, crumbled
    - 3 eggs, beaten
    - 1/4 tsp nutmeg, grated
    - 1/2 tsp black pepper
    - 8 sheets filo pastry
  steps:
    - Heat the oven to 180°C (350°F). Soften the spring onions in a little of the oil over a medium heat for 4 minutes.
    - Squeeze the spinach very dry and mix with the onions, dill, feta, eggs, nutmeg and pepper.
    - Line a baking tin with half the filo, brushing each sheet with oil and letting the edges overhang. Spread in the filling and fold the edges over.
    - Cover with the remaining filo, oiling each sheet, and score the top into squares.
    - Bake for 45 minutes, until deep gold and crisp. Cool for 10 minutes before cutting.

- title: Gigantes plaki with dill
  about: Big, creamy beans baked in a rich tomato sauce until the edges turn sticky.
  cuisine: greek
  dishes: [gigantes plaki]
  meals: [lunch, dinner]
  moods: [cosy, make-ahead]
  servings: 4
  minutes: 60
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 6 tbsp extra virgin olive oil
    - 1 large onion, chopped
    - 2 carrots, diced
    - 3 cloves garlic, sliced
    - 2 tbsp tomato puree
    - 400 g passata
    - 1 tsp dried oregano
    - 200 ml water
    - 1/2 tsp salt
    - 3 tins butter beans, drained and rinsed
    - 1 handful dill, chopped
    - 4 slices crusty bread
  steps:
    - Heat the oven to 190°C (375°F). Soften the onion and carrots in half the oil in an ovenproof pan over a medium heat for 10 minutes.
    - Stir in the garlic and tomato puree for 1 minute. Add the passata, oregano, water and salt and bring to a simmer.
    - Fold in the beans and half the dill and pour over the remaining oil.
    - Bake, uncovered, for 35 minutes, until thick and browned at the edges. Cool a little, scatter with the remaining dill and eat with the bread.

- title: Spanakorizo with lemon
  about: Soft, silky rice cooked with heaps of spinach, dill and olive oil.
  cuisine: greek
  dishes: [spanakorizo]
  meals: [lunch, dinner]
  moods: [soothing, one-pot]
  servings: 2
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 4 tbsp extra virgin olive oil
    - 6 spring onions, sliced
    - 400 g spinach, roughly chopped
    - 140 g short-grain rice
    - 420 ml water
    - 1/4 tsp salt
    - 1 handful dill, chopped
    - 2 tbsp lemon juice
    - 1/4 tsp black pepper
  steps:
    - Soften the spring onions in half the oil in a large pan over a medium heat for 3 minutes. Add the spinach by the handful and stir until wilted.
    - Add the rice, water and salt. Cover and simmer over a low heat for 18 minutes, stirring once or twice, until tender and still moist.
    - Stir in the dill, lemon juice, pepper and remaining oil and rest for 3 minutes.

- title: Avgolemono chicken and rice soup
  about: A pale, velvety broth sharpened with lemon and full of shredded chicken and rice.
  cuisine: greek
  dishes: [soup, avgolemono]
  meals: [lunch, dinner]
  moods: [soothing, cosy, creamy]
  servings: 4
  minutes: 35
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 1400 ml low-salt chicken stock
    - 400 g chicken breast, halved horizontally
    - 1 carrot, finely diced
    - 140 g short-grain rice
    - 1/2 tsp salt
    - 3 eggs
    - 5 tbsp lemon juice
    - 2 tbsp dill, chopped
    - 1 tbsp extra virgin olive oil
  steps:
    - Bring the stock to the boil and add the chicken, carrot, rice and salt. Simmer gently for 15 minutes, until the rice is tender and the chicken is 74°C (165°F) inside.
    - Lift out and shred the chicken. Take the pan off the heat.
    - Whisk the eggs for 2 minutes, until frothy, then whisk in the lemon juice. Still whisking, trickle in a few ladles of the hot broth.
    - Pour the mixture into the pan with the chicken and stir over a low heat for 3 minutes, until lightly thickened. Do not let it boil.
    - Finish with the dill and oil.

- title: Lamb kleftiko with lemon potatoes
  about: Lamb baked in a paper parcel until it falls apart, over potatoes that drink up the juices.
  cuisine: greek
  dishes: [roast, kleftiko]
  meals: [dinner]
  moods: [fancy, hearty, one-pot]
  servings: 4
  minutes: 200
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 700 g lamb shoulder, boned and cut into large pieces
    - 800 g new potatoes, halved
    - 1 red onion, cut into wedges
    - 1 red pepper, cut into strips
    - 2 tomatoes, quartered
    - 6 cloves garlic, peeled
    - 4 tbsp lemon juice
    - 1 tbsp olive oil
    - 1 tbsp dried oregano
    - 3/4 tsp salt
    - 2 bay leaves
  steps:
    - Heat the oven to 160°C (325°F). Line a roasting tin with long, crossed sheets of baking paper.
    - Toss the lamb, potatoes, onion, red pepper, tomatoes and garlic with the lemon juice, oil, oregano and salt. Pile into the tin with the lamb and bay on top.
    - Fold the paper into a tight parcel, cover with foil and bake for 2 1/2 hours, until the lamb pulls apart with a fork.
    - Open the parcel, raise the oven to 220°C (425°F) and roast for 20 minutes to brown, keeping the paper clear of the element. Rest for 10 minutes.

- title: Gemista with herbed rice
  about: Tomatoes and peppers stuffed with minty rice and roasted until slumped and sweet.
  cuisine: greek
  dishes: [gemista]
  meals: [lunch, dinner]
  moods: [make-ahead, cosy]
  servings: 4
  minutes: 110
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 4 large tomatoes
    - 4 green peppers
    - 7 tbsp olive oil
    - 1 onion, finely chopped
    - 1 courgette, grated
    - 2 cloves garlic, chopped
    - 200 g short-grain rice
    - 1 tbsp tomato puree
    - 300 ml water
    - 3/4 tsp salt
    - 1 handful mint, chopped
    - 1 handful parsley, chopped
    - 400 g potatoes, cut into wedges
  steps:
    - Heat the oven to 180°C (350°F). Cut lids from the tomatoes and peppers. Deseed the peppers, and scoop out and chop the tomato flesh.
    - Soften the onion, courgette and garlic in half the oil over a medium heat for 7 minutes.
    - Add the rice, tomato flesh, puree, half the water and most of the salt. Simmer for 5 minutes, then stir in the mint and parsley.
    - Stand the vegetables in a roasting tin, fill them three-quarters full and replace the lids. Tuck in the potatoes and add the remaining water, oil and salt.
    - Cover with foil and bake for 45 minutes, then uncover for 30, until the tops are browned and the rice is soft. Eat warm.

- title: Greek lamb chops with lemony greens
  about: Charred oregano chops with soft chard, both doused in lemon and olive oil.
  cuisine: greek
  dishes: [paidakia]
  meals: [lunch, dinner]
  moods: [smoky]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 6 lamb chops
    - 1 1/2 tbsp extra virgin olive oil
    - 2 tsp dried oregano
    - 1/8 tsp salt
    - 1/4 tsp black pepper
    - 250 g chard, stalks sliced and leaves torn
    - 2 tbsp lemon juice
  steps:
    - Rub the lamb with a little of the oil, half the oregano, the salt and the pepper.
    - Boil the chard stalks for 3 minutes, add the leaves for 2 more and drain well.
    - Stand the chops on their fat edges in a hot griddle pan for 2 minutes, then cook over a high heat for 3 minutes a side, until charred and 63°C (145°F) inside. Rest for 3 minutes.
    - Whisk the lemon juice with the remaining oil and oregano and spoon it over the chops and chard.

- title: Bucatini all'amatriciana
  about: Rome's sauce of crisp guanciale, tomato and a little chilli, sharpened with pecorino.
  cuisine: italian
  dishes: [amatriciana]
  meals: [lunch, dinner]
  moods: [hearty]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 120 g guanciale, cut into short strips
    - 1/2 tsp chilli flakes
    - 60 ml white wine
    - 500 g tinned tomatoes, crushed by hand
    - 360 g bucatini
    - 50 g pecorino, finely grated
  steps:
    - Put the guanciale in a cold frying pan and cook over a medium-low heat for 8 minutes, until the fat has run and the edges are crisp. Lift out the pieces.
    - Add the chilli flakes and wine to the fat and bubble for 1 minute. Add the tomatoes and simmer on medium for 12 minutes until thick.
    - Meanwhile boil the bucatini for 8 minutes, until still a little firm. Drain, keeping a cup of the water.
    - Toss the pasta in the sauce for 1 minute with a splash of that water. Off the heat, mix in the guanciale and most of the pecorino, and sprinkle the rest on top.

- title: Rigatoni alla Norma
  about: Silky browned aubergine in a sweet tomato and basil sauce, under a drift of salty cheese.
  cuisine: italian
  dishes: [pasta alla norma]
  meals: [lunch, dinner]
  moods: [hearty]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 700 g aubergines, cut into 2.5 cm chunks
    - 5 tbsp olive oil
    - 1/2 tsp salt
    - 3 cloves garlic, sliced
    - 600 g passata
    - 2 handfuls basil, torn
    - 320 g rigatoni
    - 60 g pecorino, coarsely grated
  steps:
    - Heat the oven to 220°C (425°F). Toss the aubergines with the salt and three quarters of the oil and roast for 30 minutes, turning once, until deep brown and creamy inside.
    - Meanwhile warm the garlic in the remaining oil over a medium heat for 2 minutes until pale gold. Add the passata and half the basil and simmer on low for 20 minutes.
    - Boil the rigatoni for 11 minutes until al dente, and drain.
    - Fold the pasta and aubergine through the sauce for 1 minute. Serve under the pecorino and remaining basil.

- title: Pasta primavera
  about: Ribbons of pasta with bright spring vegetables in a light lemon cream.
  cuisine: italian
  dishes: [pasta primavera]
  meals: [lunch, dinner]
  moods: [creamy, refreshing]
  servings: 4
  minutes: 25
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 300 g fettuccine
    - 200 g asparagus, cut into short lengths
    - 150 g peas
    - 2 tbsp olive oil
    - 1 courgette, cut into thin half-moons
    - 2 cloves garlic, chopped
    - 150 g cherry tomatoes, halved
    - 120 ml single cream
    - 2 tsp lemon zest
    - 1/4 tsp salt
    - 50 g parmesan, grated
    - 1 handful basil, torn
  steps:
    - Boil the fettuccine for 10 minutes until al dente, dropping in the asparagus and peas for the last 3. Drain, keeping a cup of the water.
    - Meanwhile fry the courgette in the oil over a medium-high heat for 4 minutes until lightly golden. Add the garlic and tomatoes for 1 minute.
    - Lower the heat, add the cream, lemon zest and salt and warm through without boiling.
    - Tip in the pasta and vegetables with the parmesan. Toss for 1 minute, with enough of the saved water to make it glossy, and finish with the basil.

- title: Pasta e fagioli with pancetta
  about: Borlotti beans and tiny pasta in a soup thick enough to stand a spoon in.
  cuisine: italian
  dishes: [pasta e fagioli, soup]
  meals: [lunch, dinner]
  moods: [cosy, hearty, one-pot]
  servings: 4
  minutes: 50
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tbsp olive oil
    - 70 g pancetta, finely diced
    - 1 onion, finely chopped
    - 1 carrot, finely chopped
    - 1 stalk celery, finely chopped
    - 1 sprig rosemary
    - 2 tbsp tomato puree
    - 2 cans borlotti beans, drained
    - 1100 ml low-salt chicken stock
    - 180 g ditalini
    - 30 g parmesan, grated
  steps:
    - Fry the pancetta in half the oil over a medium heat for 3 minutes. Add the onion, carrot, celery and rosemary and cook for 8 minutes until soft, then stir in the tomato puree for 1 minute.
    - Add the beans and stock and simmer on low for 15 minutes. Take out the rosemary and mash about a third of the beans in the pot.
    - Add the ditalini and simmer for 10 minutes, scraping the base often, until just tender.
    - Stand for 5 minutes to thicken, and serve with the parmesan and a thread of the remaining oil.

- title: Baked ziti with ricotta and mozzarella
  about: Tubes of pasta in tomato sauce, with pockets of ricotta and a stretchy, browned top.
  cuisine: american
  dishes: [baked ziti, pasta bake]
  meals: [dinner]
  moods: [cosy, hearty, child-friendly, make-ahead]
  servings: 6
  minutes: 70
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 2 tbsp olive oil
    - 1 onion, finely chopped
    - 4 cloves garlic, chopped
    - 2 tsp dried oregano
    - 1 kg passata
    - 1/2 tsp salt
    - 420 g penne
    - 250 g ricotta
    - 50 g parmesan, grated
    - 220 g grated mozzarella
  steps:
    - Soften the onion in the oil over a medium heat for 6 minutes. Add the garlic and oregano for 1 minute, then the passata and salt, and simmer for 15 minutes.
    - Heat the oven to 190°C (375°F). Boil the penne for 7 minutes, so that it is still chalky, then drain and mix with the sauce.
    - Spread half in a large baking dish. Drop on the ricotta in spoonfuls with half the parmesan and mozzarella, then cover with the remaining pasta and cheeses.
    - Bake for 25-30 minutes, until bubbling and brown in patches. Let it settle for 10 minutes.

- title: Spinach and ricotta cannelloni
  about: Pasta tubes with a soft green filling, baked between tomato sauce and cream.
  cuisine: italian
  dishes: [cannelloni, pasta bake]
  meals: [dinner]
  moods: [cosy, creamy, make-ahead]
  servings: 4
  minutes: 85
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 1 tbsp olive oil
    - 2 cloves garlic, chopped
    - 600 g passata
    - 150 ml water
    - 1/4 tsp salt
    - 350 g frozen spinach, thawed
    - 350 g ricotta
    - 1 egg
    - 70 g parmesan, grated
    - 1/4 tsp nutmeg, grated
    - 200 g cannelloni tubes
    - 100 ml single cream
  steps:
    - Heat the oven to 180°C (350°F). Fry the garlic in the oil over a medium heat for 1 minute, add the passata, water and salt and simmer for 8 minutes, keeping it loose.
    - Squeeze the spinach as dry as you can, chop it and beat with the ricotta, egg, nutmeg and half the parmesan.
    - Pipe into the dry cannelloni from a bag with the corner snipped off. Lay them in one layer on a third of the sauce and cover completely with the rest.
    - Cover with foil and bake for 30 minutes. Uncover, pour on the cream, add the remaining parmesan and bake for 15 minutes more, until golden and tender to a knife. Rest for 5 minutes.

- title: Chicken parmigiana with rocket
  about: Crumbed cutlets under tomato sauce and molten mozzarella, with the edges left crisp.
  cuisine: american
  dishes: [chicken parmigiana]
  meals: [dinner]
  moods: [indulgent, crispy, child-friendly]
  servings: 4
  minutes: 45
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 4 tbsp olive oil
    - 2 cloves garlic, crushed
    - 350 g passata
    - 1 tsp dried oregano
    - 550 g chicken breast
    - 1/4 tsp salt
    - 3 tbsp plain flour
    - 1 large egg, beaten
    - 80 g breadcrumbs
    - 35 g parmesan, grated
    - 125 g mozzarella, sliced and patted dry
    - 80 g rocket
  steps:
    - Heat the oven to 220°C (425°F). Sizzle the garlic in a spoonful of the oil over a medium heat for 1 minute, add the passata and oregano and simmer for 12 minutes until thick.
    - Slice the chicken through into cutlets and beat to 1 cm. Season with the salt, then coat in the flour, the egg and the breadcrumbs mixed with half the parmesan.
    - Fry in the remaining oil over a medium-high heat for 2-3 minutes a side until golden, in batches, and move to a tray.
    - Spoon the sauce down the middle of each and top with the mozzarella and remaining parmesan. Bake for 8-10 minutes, until bubbling and 74°C (165°F) inside. Serve with the rocket.

- title: Ribollita with cavolo nero
  about: Tuscan bean and black cabbage soup, thickened with stale bread and boiled a second time.
  cuisine: italian
  dishes: [ribollita, soup]
  meals: [lunch, dinner]
  moods: [cosy, hearty, one-pot, make-ahead]
  servings: 4
  minutes: 90
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 5 tbsp extra virgin olive oil
    - 1 red onion, chopped
    - 2 carrots, chopped
    - 2 stalks celery, chopped
    - 3 cloves garlic, sliced
    - 200 g tinned tomatoes
    - 2 cans cannellini beans, drained
    - 300 g cavolo nero, stripped and shredded
    - 3 sprigs thyme, leaves picked
    - 1200 ml water
    - 1/4 tsp salt
    - 160 g crusty bread, stale, torn
  steps:
    - Cook the onion, carrots, celery and garlic in half the oil over a medium-low heat for 15 minutes, until soft and sweet. Add the tomatoes and cook for 3 minutes.
    - Mash half the beans to a paste. Add them to the pot with the whole ones, the cavolo nero, thyme, water and salt. Cover and simmer for 35 minutes, until the greens are completely soft.
    - Push the bread under the surface and leave off the heat for 20 minutes.
    - Bring back to a simmer for 5 minutes, stirring until the bread breaks up. Pour the remaining oil over the bowls.

- title: Albondigas in sherry and tomato sauce
  about: Small, tender Spanish meatballs in a smoky sauce, with bread for the dish.
  cuisine: spanish
  dishes: [albondigas]
  meals: [lunch, dinner]
  moods: [cosy, smoky, make-ahead]
  servings: 4
  minutes: 55
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 50 g fresh breadcrumbs
    - 3 tbsp milk
    - 250 g pork mince
    - 250 g lean beef mince
    - 4 cloves garlic, crushed
    - 1 handful parsley, chopped
    - 1/2 tsp salt
    - 2 tbsp olive oil
    - 1 onion, finely chopped
    - 2 tsp smoked paprika
    - 90 ml sherry, dry
    - 1 can tinned tomatoes
    - 120 ml water
    - 160 g crusty bread
  steps:
    - Soak the breadcrumbs in the milk for 5 minutes. Mix lightly with the pork, beef, salt and half the garlic and parsley, and roll into 3 cm balls.
    - Brown them in the oil over a medium-high heat for 6 minutes, shaking the pan, and lift out.
    - Soften the onion in the same pan on medium for 7 minutes. Add the paprika and remaining garlic, then the sherry, and boil for 2 minutes. Add the tomatoes and water.
    - Return the meatballs and simmer on low for 18 minutes, until the sauce is thick and they are at 71°C (160°F). Scatter with the remaining parsley and serve with the bread.

- title: Briam with courgettes and potatoes
  about: Summer vegetables baked slowly in tomato and plenty of olive oil until they melt together.
  cuisine: greek
  dishes: [briam, traybake]
  meals: [lunch, dinner]
  moods: [one-pot, make-ahead]
  servings: 4
  minutes: 120
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 700 g potatoes, sliced 5 mm thick
    - 600 g courgettes, sliced 1 cm thick
    - 1 aubergine, cut into chunks
    - 2 red onions, sliced
    - 4 cloves garlic, sliced
    - 5 tomatoes, grated
    - 110 ml extra virgin olive oil
    - 1 tbsp dried oregano
    - 1 tsp salt
    - 1 handful parsley, chopped
  steps:
    - Heat the oven to 190°C (375°F). In your largest roasting tin, turn the potatoes, courgettes, aubergine, onions and garlic with the tomatoes, oil, oregano and salt.
    - Cover with foil and bake for 45 minutes, until the potatoes are nearly tender.
    - Uncover, stir gently and bake for 40 minutes more, until the edges are brown and only red oil is left in the tin.
    - Cool for 15 minutes, as it is best warm, and scatter with the parsley.

- title: Fasolada with olives
  about: Greece's everyday white bean soup, turned creamy by a last hard boil with olive oil.
  cuisine: greek
  dishes: [fasolada, soup]
  meals: [lunch, dinner]
  moods: [cosy, hearty, one-pot, make-ahead]
  servings: 6
  minutes: 600
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 500 g dried white beans
    - 2 l water
    - 1 large onion, chopped
    - 3 carrots, sliced
    - 3 stalks celery, sliced
    - 2 bay leaves
    - 3 tbsp tomato puree
    - 120 ml extra virgin olive oil
    - 1 tsp salt
    - 1/4 tsp chilli flakes
    - 60 g kalamata olives
  steps:
    - Soak the beans in plenty of cold water for 8 hours. Drain, cover with fresh water, boil hard for 10 minutes and drain again.
    - Return them to the pot with the measured water, onion, carrots, celery and bay leaves. Half cover and simmer on low for 60-75 minutes, until a bean crushes with no graininess.
    - Only then add the tomato puree, oil, salt and chilli flakes. Boil uncovered over a medium-high heat for 15 minutes, stirring, until the soup is thick and velvety.
    - Remove the bay leaves and serve with the olives on the side.

- title: Pastitsio with cinnamon beef
  about: Long pasta and spiced meat sauce baked under a deep, golden layer of custardy white sauce.
  cuisine: greek
  dishes: [pastitsio, pasta bake]
  meals: [dinner]
  moods: [hearty, cosy, creamy, make-ahead]
  servings: 8
  minutes: 125
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 1 tbsp olive oil
    - 700 g lean beef mince
    - 1 large onion, finely chopped
    - 120 ml red wine
    - 500 g passata
    - 1 cinnamon stick
    - 1/2 tsp allspice
    - 1 tsp salt
    - 400 g bucatini
    - 80 g unsalted butter
    - 80 g plain flour
    - 850 ml whole milk
    - 2 eggs, separated
    - 120 g kefalotyri, grated
  steps:
    - Brown the beef and onion in the oil over a high heat for 10 minutes. Boil off the wine, then add the passata, cinnamon, allspice and two thirds of the salt. Simmer on low for 30 minutes until nearly dry, and remove the cinnamon.
    - Meanwhile melt the butter over a medium heat, stir in the flour for 2 minutes and gradually whisk in the milk. Simmer for 5 minutes until thick. Off the heat, beat in the yolks, the remaining salt and a third of the kefalotyri.
    - Heat the oven to 180°C (350°F). Boil the bucatini for 6 minutes, drain, cool a little and toss with the egg whites and another third of the cheese.
    - Lay half the pasta lengthways in a deep dish, then the meat, the remaining pasta and the white sauce. Sprinkle with the last of the cheese.
    - Bake for 40-45 minutes until set and mottled brown. Wait 20 minutes so that it cuts into neat squares.

- title: Pork gyros with tzatziki and chips
  about: Thin, crisp-edged shavings of oregano pork, wrapped in pitta with the chips inside.
  cuisine: greek
  dishes: [gyros, wrap]
  meals: [lunch, dinner]
  moods: [hearty, indulgent]
  servings: 4
  minutes: 70
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 500 g pork shoulder, sliced 5 mm thick
    - 1 1/2 tbsp red wine vinegar
    - 3 cloves garlic, crushed
    - 2 tsp dried oregano
    - 2 tsp paprika
    - 1/2 tsp salt
    - 2 1/2 tbsp olive oil
    - 350 g potatoes, cut into thin batons
    - 4 pittas
    - 160 g tzatziki
    - 2 tomatoes, sliced
    - 1/2 red onion, thinly sliced
  steps:
    - Rub the pork with the vinegar, garlic, oregano, paprika, salt and half the oil, and leave in the fridge for 40 minutes.
    - Meanwhile heat the oven to 220°C (425°F). Toss the potatoes with the remaining oil and roast for 30-35 minutes, turning once, until golden.
    - Sear the pork in batches in a heavy pan over a high heat for 3 minutes a side, until dark and cooked through. Cut into thin shreds and fry again for 2 minutes to crisp.
    - Warm the pittas in the same pan for 30 seconds a side. Spread with the tzatziki, add the pork, tomatoes, onion and potatoes, and roll tightly in paper.
