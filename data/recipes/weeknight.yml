- title: Creamy garlic mushroom tagliatelle
  about: Deeply browned mushrooms and ribbons of pasta in a silky, thyme-scented sauce.
  cuisine: italian
  dishes: []
  meals: [lunch, dinner]
  moods: [creamy, cosy]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 180 g tagliatelle
    - 1 tbsp olive oil
    - 300 g chestnut mushrooms, sliced
    - 3 cloves garlic, chopped
    - 1 tsp thyme, leaves only
    - 1/4 tsp salt
    - 100 g creme fraiche
    - 25 g vegetarian hard cheese, grated
    - 1/4 tsp black pepper
  steps:
    - Heat the oil in a wide pan over a high heat and fry the mushrooms for 8 minutes, stirring now and then, until dry and well browned.
    - Meanwhile boil the tagliatelle for 8-9 minutes until just tender. Save a mugful of the cooking water and drain.
    - Turn the mushrooms to low, add the garlic, thyme and salt and stir for 1 minute, then melt in the creme fraiche.
    - Toss in the tagliatelle, cheese and pepper, adding splashes of the saved water until the sauce coats every ribbon.

- title: Chicken and broccoli alfredo
  about: Golden strips of chicken and tender broccoli tangled through fettuccine with cream and parmesan.
  cuisine: american
  dishes: [alfredo]
  meals: [lunch, dinner]
  moods: [creamy, child-friendly, indulgent]
  servings: 4
  minutes: 25
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 300 g fettuccine
    - 300 g broccoli, in small florets
    - 400 g chicken breast, cut into strips
    - 1/4 tsp salt
    - 25 g unsalted butter
    - 2 cloves garlic, crushed
    - 150 ml double cream
    - 60 g parmesan, finely grated
    - 1/4 tsp black pepper
  steps:
    - Boil the fettuccine for 10 minutes, adding the broccoli for the last 3. Save a mugful of the cooking water and drain.
    - Meanwhile season the chicken with the salt and fry it in the butter over a medium-high heat for 6-7 minutes, until golden with no pink inside.
    - Lower the heat, stir in the garlic for 1 minute, then add the cream and let it bubble for 1 minute.
    - Off the heat, toss in the fettuccine, broccoli, parmesan and pepper, loosening with the saved water until glossy.

- title: Tuna and sweetcorn pasta bake
  about: Penne, tuna and sweetcorn in a smooth cheddar sauce, browned and chewy at the edges.
  cuisine: british
  dishes: [pasta bake, tuna pasta bake]
  meals: [lunch, dinner]
  moods: [cosy, child-friendly, make-ahead]
  servings: 4
  minutes: 40
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 300 g penne
    - 40 g unsalted butter
    - 40 g plain flour
    - 600 ml semi-skimmed milk
    - 120 g cheddar, grated
    - 2 tins tinned tuna, drained
    - 165 g sweetcorn
    - 4 spring onions, sliced
    - 1/4 tsp black pepper
  steps:
    - Heat the oven to 200°C (400°F). Boil the penne for 8 minutes, so that it is still firm, and drain.
    - Meanwhile melt the butter over a medium heat, stir in the flour for 1 minute, then whisk in the milk little by little. Simmer for 4 minutes until thickened.
    - Off the heat, stir in half the cheddar, then the tuna, sweetcorn, spring onions, pepper and penne.
    - Tip into a baking dish, scatter with the remaining cheddar and bake for 20 minutes until golden and bubbling.

- title: Salmon and pea farfalle with lemon
  about: Soft flakes of salmon and sweet peas in a light, lemony cream with plenty of dill.
  cuisine: british
  dishes: []
  meals: [lunch, dinner]
  moods: [creamy, child-friendly]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 160 g farfalle
    - 120 g peas
    - 2 tsp olive oil
    - 240 g salmon, skinned and cut into chunks
    - 1/4 tsp salt
    - 70 g creme fraiche
    - 1 tsp lemon zest
    - 1 tbsp lemon juice
    - 2 tbsp dill, chopped
  steps:
    - Boil the farfalle for 11 minutes, adding the peas for the last 2. Save a mugful of the cooking water and drain.
    - Meanwhile heat the oil in a non-stick pan over a medium heat. Sprinkle the salmon with the salt and fry for 5 minutes, turning once, until opaque and easy to flake.
    - Turn the heat to low and stir in the creme fraiche, lemon zest and a good splash of the saved water.
    - Fold in the farfalle, peas, lemon juice and dill, breaking the salmon into large flakes as you go.

- title: Chilli prawn linguine with cherry tomatoes
  about: Juicy prawns and burst tomatoes in garlicky oil, with a prickle of chilli and a squeeze of lemon.
  cuisine: italian
  dishes: []
  meals: [lunch, dinner]
  moods: [fancy]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 180 g linguine
    - 3 tbsp olive oil
    - 3 cloves garlic, sliced
    - 1/2 tsp chilli flakes
    - 250 g cherry tomatoes, halved
    - 1 pinch salt
    - 220 g king prawns, raw and peeled
    - 1 tbsp lemon juice
    - 1 handful parsley, chopped
  steps:
    - Boil the linguine for 9 minutes until just tender. Save a mugful of the cooking water and drain.
    - Meanwhile warm the oil in a wide pan over a medium heat and sizzle the garlic and chilli flakes for 1 minute.
    - Add the tomatoes and salt and cook for 4 minutes, pressing them as they soften.
    - Add the prawns and cook for 3 minutes, turning once, until pink and opaque throughout.
    - Toss in the linguine, lemon juice and parsley with enough saved water to make a shiny sauce.

- title: Sausage and fennel seed rigatoni
  about: Browned nuggets of sausage in a thick, sweet tomato sauce that fills every tube.
  cuisine: italian
  dishes: []
  meals: [lunch, dinner]
  moods: [hearty, child-friendly]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tbsp olive oil
    - 6 sausages, skins removed
    - 1 onion, finely chopped
    - 2 cloves garlic, chopped
    - 1 tsp fennel seeds, crushed
    - 600 g tinned tomatoes
    - 320 g rigatoni
    - 20 g parmesan, grated
  steps:
    - Heat the oil in a deep pan over a medium-high heat. Pinch in the sausages in small pieces and fry for 5 minutes until browned.
    - Add the onion and cook for 4 minutes, then stir in the garlic and fennel seeds for 1 minute.
    - Add the tomatoes and simmer over a medium heat for 15 minutes, until thick and the sausage is cooked through.
    - Meanwhile boil the rigatoni for 11 minutes. Drain loosely, toss through the sauce and top with the parmesan.

- title: Fusilli in bright green spinach sauce
  about: Spinach and basil blended with soft white beans into a velvety, vivid sauce for spirals.
  cuisine: italian
  dishes: []
  meals: [lunch, dinner]
  moods: [child-friendly, creamy]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob, blender]
  ingredients:
    - 170 g fusilli
    - 3 tbsp extra virgin olive oil
    - 2 cloves garlic, sliced
    - 200 g spinach
    - 120 g cannellini beans, drained
    - 1 handful basil
    - 1 tbsp lemon juice
    - 1/4 tsp salt
    - 1 pinch nutmeg
  steps:
    - Boil the fusilli for 10 minutes until just tender. Save a mugful of the cooking water and drain.
    - Meanwhile warm half the oil over a medium heat and soften the garlic for 1 minute. Add the spinach and beans and stir for 2-3 minutes until wilted and hot.
    - Blend with the basil, salt, nutmeg, remaining oil and a good splash of the saved water until completely smooth.
    - Toss the sauce with the fusilli, sharpen with the lemon juice and eat straight away.

- title: Roasted vegetable lasagne
  about: Sweet peppers, courgettes and aubergine layered with tomato and white sauce under molten mozzarella.
  cuisine: italian
  dishes: [vegetable lasagne, lasagne]
  meals: [lunch, dinner]
  moods: [cosy, hearty, make-ahead]
  servings: 6
  minutes: 100
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 2 courgettes, diced
    - 2 red peppers, diced
    - 1 aubergine, diced
    - 1 red onion, chopped
    - 4 tbsp olive oil
    - 3/4 tsp salt
    - 3 cloves garlic, crushed
    - 700 g passata
    - 2 tsp dried oregano
    - 50 g unsalted butter
    - 50 g plain flour
    - 700 ml whole milk
    - 60 g vegetarian hard cheese, grated
    - 12 lasagne sheets
    - 1 ball mozzarella, torn
  steps:
    - Heat the oven to 220°C (425°F). Toss the courgettes, peppers, aubergine and onion with the oil and salt on two trays and roast for 25 minutes, adding the garlic for the last 5, until browned.
    - Meanwhile melt the butter over a medium heat, stir in the flour for 1 minute and gradually whisk in the milk. Simmer for 5 minutes, then stir in half the hard cheese.
    - Mix the roasted vegetables with the passata and oregano. Lower the oven to 190°C (375°F).
    - In a deep dish make three layers each of vegetables, lasagne sheets and white sauce. Top with the mozzarella and remaining hard cheese.
    - Bake for 40 minutes until golden and a knife slides through easily. Rest for 10 minutes before cutting.

- title: Fiery pasta arrabbiata
  about: A short, hot tomato sauce, heavy on the garlic and cooked down until it clings.
  cuisine: italian
  dishes: [arrabbiata]
  meals: [lunch, dinner]
  moods: [cosy]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 3 tbsp extra virgin olive oil
    - 3 cloves garlic, sliced
    - 1 tsp chilli flakes
    - 1 tin tinned tomatoes
    - 1 pinch salt
    - 200 g gluten-free pasta
    - 2 tbsp parsley, chopped
  steps:
    - Warm the oil in a wide pan over a medium heat and fry the garlic and chilli flakes for 1-2 minutes until pale gold.
    - Add the tomatoes and salt, crush with a spoon and simmer briskly for 12 minutes until the oil shows at the edges.
    - Meanwhile boil the gluten-free pasta in plenty of water, stirring early so that it does not clump, for 1 minute less than the packet says. Save a little of the water and drain.
    - Fold it gently through the sauce for 1 minute with a splash of the saved water and the parsley.

- title: Smoky chicken and red pepper pasta
  about: Paprika-dusted chicken in a smooth, sweet sauce of roasted peppers and tomato.
  cuisine: mediterranean
  dishes: []
  meals: [lunch, dinner]
  moods: [smoky, child-friendly]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [hob, blender]
  ingredients:
    - 450 g chicken thighs, cut into bite-sized pieces
    - 2 tsp smoked paprika
    - 1/4 tsp salt
    - 2 tbsp olive oil
    - 1 onion, chopped
    - 2 cloves garlic, chopped
    - 200 g roasted red peppers, drained
    - 300 g passata
    - 320 g gluten-free pasta
    - 1 handful basil, torn
  steps:
    - Toss the chicken with the paprika and salt. Fry in half the oil over a medium-high heat for 6 minutes until browned, then lift out.
    - Soften the onion and garlic in the remaining oil over a medium heat for 5 minutes, then blend with the peppers and passata until smooth.
    - Return the sauce and chicken to the pan and simmer for 8 minutes, until no pink remains in the meat.
    - Meanwhile boil the gluten-free pasta for 1 minute less than the packet says, stirring early. Drain and fold gently into the sauce with the basil.

- title: Pork chops with apples and cider
  about: Juicy chops and golden apple wedges in a sharp, sage-scented pan sauce, with crushed new potatoes.
  cuisine: british
  dishes: []
  meals: [dinner]
  moods: [cosy, hearty]
  servings: 2
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 400 g new potatoes, halved
    - 150 g green beans, trimmed
    - 2 pork chops
    - 1/4 tsp salt
    - 1 1/2 tbsp olive oil
    - 1 apple, cored and cut into wedges
    - 6 leaves sage
    - 150 ml cider
    - 2 tsp wholegrain mustard
  steps:
    - Boil the potatoes for 15-18 minutes until tender, adding the beans for the last 4.
    - Meanwhile season the chops with the salt. Fry in half the oil over a medium-high heat for 4-5 minutes a side, until 63°C (145°F) in the centre, then rest on a warm plate.
    - Fry the apple and sage in the same pan for 4 minutes until golden. Add the cider, boil for 3 minutes until syrupy and stir in the mustard and resting juices.
    - Drain the vegetables, crush the potatoes with the remaining oil and plate with the chops, spooning the apples and sauce over.

- title: Honey and garlic pork chops with rice
  about: Seared chops in a sticky, sweet-sharp glaze, with fluffy rice and broccoli to catch the drips.
  cuisine: american
  dishes: []
  meals: [lunch, dinner]
  moods: [child-friendly]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 120 g basmati rice, rinsed
    - 200 g broccoli, in florets
    - 2 pork chops
    - 1/2 tsp paprika
    - 1/4 tsp salt
    - 2 tsp olive oil
    - 3 cloves garlic, finely chopped
    - 2 tbsp honey
    - 1 tbsp cider vinegar
    - 3 tbsp water
  steps:
    - Boil the rice for 10-11 minutes, adding the broccoli for the last 3, then drain and cover.
    - Meanwhile rub the chops with the paprika and salt and fry in the oil over a medium-high heat for 4 minutes a side.
    - Lower the heat, add the garlic for 30 seconds, then the honey, vinegar and water. Bubble for 2 minutes, turning the chops, until glazed and 63°C (145°F) in the centre.
    - Rest for 3 minutes, then set the chops on the rice and broccoli and pour the glaze over.

- title: Slow-roast pork belly with crackling
  about: Meltingly soft pork under blistered crackling, with tangy braised red cabbage and apple.
  cuisine: british
  dishes: [roast pork, roast]
  meals: [lunch, dinner]
  moods: [crispy, indulgent, fancy]
  servings: 6
  minutes: 210
  difficulty: medium
  equipment: [oven, hob]
  ingredients:
    - 800 g pork belly, in one piece with the skin scored
    - 1 tsp salt
    - 2 tsp fennel seeds, crushed
    - 2 onions, thickly sliced
    - 450 ml water
    - 700 g red cabbage, shredded
    - 2 apples, cored and chopped
    - 3 tbsp cider vinegar
    - 1 tbsp brown sugar
  steps:
    - Heat the oven to 240°C (475°F). Dry the pork very well, rub the salt into the skin and the fennel seeds into the flesh.
    - Sit it skin up on the onions in a snug tin and roast for 25 minutes, until the skin starts to blister.
    - Lower the oven to 160°C (325°F), pour two thirds of the water around the pork, keeping the skin dry, and roast for 2 1/4 hours until fork-tender.
    - For the last hour, cook the cabbage, apples, vinegar, sugar and remaining water in a covered pan over a low heat, stirring now and then.
    - Turn the oven back to 240°C (475°F) for 10-15 minutes to finish the crackling. Rest uncovered for 20 minutes.
    - Lift the onions out of the fat and stir them into the cabbage. Carve the pork into thick slices and lay them on top.

- title: Bangers and mash with onion gravy
  about: Burnished sausages on soft, buttery mash, with peas and a pool of dark, sweet gravy.
  cuisine: british
  dishes: [bangers and mash]
  meals: [lunch, dinner]
  moods: [cosy, hearty, child-friendly]
  servings: 4
  minutes: 40
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 900 g potatoes, peeled and cut into chunks
    - 2 tsp vegetable oil
    - 8 sausages
    - 2 onions, thinly sliced
    - 1 tbsp plain flour
    - 400 ml low-salt chicken stock
    - 2 tsp balsamic vinegar
    - 250 g peas
    - 25 g unsalted butter
    - 100 ml semi-skimmed milk
  steps:
    - Fry the sausages in the oil over a medium heat for 8 minutes until browned all over, then lift out.
    - Cook the onions in the same pan for 15 minutes until soft and brown. Meanwhile boil the potatoes for 18 minutes until tender.
    - Stir the flour into the onions, then gradually add the stock and vinegar. Return the sausages and simmer for 8 minutes, until piping hot with no pink inside.
    - Boil the peas for 3 minutes and drain. Drain the potatoes and mash with the butter and milk.
    - Heap the mash on plates with the sausages and peas and ladle the gravy over.

- title: Toad in the hole with savoy cabbage
  about: Sausages baked in a billowing batter, crisp at the rim and soft in the middle.
  cuisine: british
  dishes: [toad in the hole]
  meals: [lunch, dinner]
  moods: [cosy, hearty, child-friendly]
  servings: 4
  minutes: 55
  difficulty: medium
  equipment: [oven, hob]
  ingredients:
    - 140 g plain flour
    - 3 eggs
    - 225 ml semi-skimmed milk
    - 8 sausages
    - 1 red onion, cut into wedges
    - 2 tbsp vegetable oil
    - 4 sprigs thyme
    - 400 g savoy cabbage, shredded
    - 1/4 tsp black pepper
  steps:
    - Heat the oven to 220°C (425°F). Whisk the flour and eggs to a paste, gradually whisk in the milk and leave the batter to stand.
    - Put the sausages, onion and oil in a metal roasting tin and roast for 15 minutes until lightly browned.
    - Working quickly, pour the batter into the hot tin and drop in the thyme. Bake for 25-30 minutes without opening the door, until risen and deep gold and the sausages are cooked through.
    - Boil the cabbage for 4 minutes, drain, toss with the pepper and pile beside squares of the toad in the hole.

- title: Turkey meatballs in tomato sauce with rice
  about: Tender little meatballs, kept juicy with grated courgette and simmered in a mild basil sauce.
  cuisine: american
  dishes: []
  meals: [lunch, dinner]
  moods: [child-friendly, make-ahead]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 500 g turkey mince
    - 150 g courgette, finely grated and squeezed dry
    - 1 tbsp cornflour
    - 1 tsp dried oregano
    - 1/2 tsp salt
    - 2 tbsp olive oil
    - 2 cloves garlic, crushed
    - 500 g passata
    - 260 g long-grain rice, rinsed
    - 1 handful basil, torn
  steps:
    - Knead the turkey with the courgette, cornflour, oregano and salt for 1 minute until sticky. With wet hands, roll into balls about 3 cm across.
    - Heat the oil in a wide non-stick pan over a medium-high heat and brown them for 6 minutes, turning gently.
    - Add the garlic for 30 seconds, then the passata. Cover and simmer over a low heat for 12 minutes, until the turkey reaches 74°C (165°F) inside.
    - Meanwhile boil the rice for 12 minutes and drain. Stir the basil into the sauce and spoon it all over the rice.

- title: Roast turkey breast with sage and sprouts
  about: Juicy slices of lemon and sage turkey with crunchy potatoes, browned sprouts and cranberry sauce.
  cuisine: british
  dishes: [roast turkey, roast]
  meals: [lunch, dinner]
  moods: [hearty, fancy]
  servings: 6
  minutes: 105
  difficulty: medium
  equipment: [oven, hob]
  ingredients:
    - 1 kg turkey breast, in one piece and tied
    - 5 tbsp olive oil
    - 10 leaves sage, chopped
    - 2 tsp lemon zest
    - 3/4 tsp salt
    - 6 rashers bacon
    - 1200 g potatoes, peeled and cut into chunks
    - 600 g brussels sprouts, halved
    - 400 ml low-salt chicken stock
    - 1 tbsp cornflour
    - 6 tbsp cranberry sauce
  steps:
    - Heat the oven to 190°C (375°F). Rub the turkey with a little of the oil, the sage, lemon zest and half the salt, then drape with the bacon.
    - Roast in a small tin for 55-65 minutes, until 74°C (165°F) in the thickest part.
    - Once it is in, boil the potatoes for 8 minutes, drain and shake to roughen. Toss on a large tray with most of the oil and the remaining salt and roast alongside.
    - Rest the turkey under foil and raise the oven to 220°C (425°F). Toss the sprouts in the last of the oil, add to the potatoes and roast for 20 minutes until both are browned.
    - Whisk the cornflour into the cold stock, pour into the turkey tin and simmer over a medium heat for 4 minutes, scraping up the juices.
    - Carve and plate with the vegetables, gravy and cranberry sauce.

- title: Lemon and caper turkey steaks
  about: Thin, quickly seared turkey with sharp pan juices on a heap of garlicky spinach and beans.
  cuisine: italian
  dishes: [piccata]
  meals: [lunch, dinner]
  moods: [one-pot]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 300 g turkey breast, cut into steaks
    - 1 tbsp cornflour
    - 1/4 tsp black pepper
    - 2 1/2 tbsp olive oil
    - 1 clove garlic, sliced
    - 1 tin cannellini beans, drained and rinsed
    - 150 g spinach
    - 100 ml low-salt chicken stock
    - 2 tbsp lemon juice
    - 2 tsp capers, rinsed
  steps:
    - Bash the turkey to 1 cm thick and dust with the cornflour and pepper.
    - Warm a third of the oil in a wide pan over a medium heat. Stir in the garlic, beans and spinach for 3 minutes until hot and wilted, then divide between warm plates.
    - Wipe the pan, add the remaining oil and fry the turkey over a medium-high heat for 3 minutes a side, until golden with no pink inside.
    - Add the stock, lemon juice and capers, bubble for 1 minute and spoon turkey and juices over the beans.

- title: Steak and chips with roast tomatoes
  about: A well-crusted rump steak with crisp, hand-cut oven chips and peppery watercress.
  cuisine: british
  dishes: [steak frites]
  meals: [dinner]
  moods: [hearty, crispy]
  servings: 2
  minutes: 50
  difficulty: easy
  equipment: [oven, hob]
  ingredients:
    - 500 g potatoes, cut into finger-thick batons
    - 2 1/2 tbsp sunflower oil
    - 1/2 tsp salt
    - 200 g cherry tomatoes
    - 2 rump steaks
    - 1/2 tsp black pepper
    - 2 sprigs rosemary
    - 50 g watercress
  steps:
    - Heat the oven to 220°C (425°F) with a tray inside. Boil the potatoes for 4 minutes, drain and let them steam dry.
    - Toss with most of the oil and half the salt and bake on the hot tray for 35 minutes, turning once and adding the tomatoes for the last 10.
    - Dry the steaks and rub with the remaining oil and salt and the pepper. Sear with the rosemary in a very hot pan for about 3 minutes a side, until 63°C (145°F) in the centre for medium.
    - Rest for 5 minutes, then plate with the potatoes, tomatoes and watercress.

- title: Fillet steak with peppercorn sauce
  about: Tender steak in a warm, brandy-laced cream sauce, with green beans and wilted spinach.
  cuisine: french
  dishes: [steak au poivre]
  meals: [dinner]
  moods: [fancy, indulgent, creamy]
  servings: 2
  minutes: 25
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 2 fillet steaks
    - 1/4 tsp salt
    - 2 tsp sunflower oil
    - 1 shallot, finely chopped
    - 2 tsp black peppercorns, coarsely crushed
    - 2 tbsp brandy
    - 100 ml beef stock
    - 70 ml double cream
    - 200 g green beans, trimmed
    - 100 g spinach
  steps:
    - Season the steaks with the salt and sear in the oil over a high heat for about 4 minutes a side, until 63°C (145°F) in the centre for medium. Rest on a warm plate.
    - Lower the heat to medium and soften the shallot with the peppercorns in the same pan for 2 minutes.
    - Take the pan off the heat to add the brandy, then return it and boil almost dry. Add the stock and boil for 2 minutes, then the cream for 2 more.
    - Meanwhile boil the beans for 4 minutes, stir in the spinach and drain at once.
    - Stir the resting juices into the sauce and pour it over the steaks, with the greens alongside.

- title: Glazed meatloaf with baked sweet potatoes
  about: Thick, juicy slices under a sticky, tangy top, with soft sweet potatoes from the same oven.
  cuisine: american
  dishes: [meatloaf]
  meals: [dinner]
  moods: [cosy, child-friendly, make-ahead]
  servings: 6
  minutes: 85
  difficulty: easy
  equipment: [oven, hob]
  ingredients:
    - 60 g breadcrumbs
    - 100 ml semi-skimmed milk
    - 750 g beef mince
    - 1 onion, grated
    - 1 egg
    - 1 tbsp worcestershire sauce
    - 1 tsp dried thyme
    - 1/2 tsp salt
    - 5 tbsp ketchup
    - 1 tbsp brown sugar
    - 6 sweet potatoes, pricked
    - 450 g green beans, trimmed
  steps:
    - Heat the oven to 190°C (375°F). Soak the breadcrumbs in the milk for 5 minutes.
    - Mix in the beef, onion, egg, worcestershire sauce, thyme and salt with a light hand. Shape into a loaf about 6 cm high on a lined tray.
    - Bake for 35 minutes, with the sweet potatoes on a tray below.
    - Stir the ketchup with the sugar, spread over the loaf and bake for 20-25 minutes more, until it reaches 71°C (160°F) in the centre and the sweet potatoes are soft.
    - Rest for 10 minutes while you boil the beans for 4 minutes. Slice thickly and plate with the beans and split sweet potatoes.

- title: Crunchy minced beef tacos
  about: Crisp corn shells filled with mild, saucy spiced beef, cool lettuce and avocado.
  cuisine: mexican
  dishes: [taco]
  meals: [lunch, dinner]
  moods: [child-friendly, crispy]
  servings: 4
  minutes: 20
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 500 g lean beef mince
    - 2 tsp sunflower oil
    - 1 onion, finely chopped
    - 2 tsp ground cumin
    - 2 tsp smoked paprika
    - 1/2 tsp salt
    - 200 g passata
    - 12 taco shells
    - 150 g iceberg lettuce, shredded
    - 2 tomatoes, diced
    - 1 avocado, diced
    - 1 tbsp lime juice
  steps:
    - Heat the oven to 180°C (350°F). Fry the beef and onion in the oil over a high heat for 7 minutes, breaking it up, until browned with no pink left.
    - Stir in the cumin, paprika and salt, then the passata, and simmer over a medium heat for 6 minutes until thick.
    - Meanwhile warm the taco shells in the oven for 3 minutes, and toss the tomatoes and avocado with the lime juice.
    - Fill the shells with lettuce, then beef, then the tomato and avocado.

- title: Cottage pie with olive oil mash
  about: Rich minced beef and carrots in thyme gravy under a golden, fork-roughened potato crust.
  cuisine: british
  dishes: [cottage pie, pie]
  meals: [lunch, dinner]
  moods: [cosy, child-friendly, make-ahead]
  servings: 4
  minutes: 75
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 500 g lean beef mince
    - 4 tbsp olive oil
    - 1 onion, chopped
    - 2 carrots, diced
    - 2 tbsp tomato puree
    - 1 tsp dried thyme
    - 400 ml beef stock
    - 1 tbsp cornflour
    - 150 g peas
    - 900 g potatoes, peeled and cut into chunks
    - 1/4 tsp salt
  steps:
    - Brown the beef in a little of the oil over a high heat for 6 minutes. Add the onion and carrots and cook over a medium heat for 5 minutes.
    - Stir in the tomato puree, thyme and most of the stock and simmer for 20 minutes. Mix the cornflour with the remaining cold stock, stir it in with the peas and bubble for 1 minute.
    - Meanwhile heat the oven to 200°C (400°F) and boil the potatoes for 18 minutes. Drain, saving a little water, and mash with the remaining oil, the salt and enough of the water to make them soft.
    - Spoon the beef into a baking dish, cover with the mash and roughen with a fork. Bake for 25-30 minutes until browned and bubbling.

- title: Lamb meatballs with apricots and couscous
  about: Cumin-scented meatballs in a gently sweet tomato sauce, scattered with mint.
  cuisine: moroccan
  dishes: []
  meals: [lunch, dinner]
  moods: [cosy, make-ahead]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob, kettle]
  ingredients:
    - 450 g lamb mince
    - 2 tsp ground cumin
    - 1/2 tsp cinnamon
    - 1/2 tsp salt
    - 2 tsp olive oil
    - 1 onion, finely chopped
    - 2 cloves garlic, chopped
    - 1 tin tinned tomatoes
    - 80 g dried apricots, chopped
    - 450 ml water
    - 240 g couscous
    - 1 handful mint, chopped
  steps:
    - Knead the lamb with the cumin, cinnamon and salt and roll into balls about 3 cm across.
    - Brown them in the oil over a medium-high heat for 5 minutes, then lift out. Soften the onion and garlic in the pan for 4 minutes.
    - Add the tomatoes, apricots and a third of the water. Return the lamb, cover and simmer for 15 minutes, until it reaches 71°C (160°F) inside.
    - Boil the remaining water, pour it over the couscous and cover for 5 minutes. Fluff with a fork and top with the lamb, its sauce and the mint.

- title: Oven fish and chips with crushed peas
  about: Flaky haddock in a crunchy golden crumb, with thick chips and a shake of vinegar.
  cuisine: british
  dishes: [fish and chips]
  meals: [lunch, dinner]
  moods: [crispy, child-friendly]
  servings: 4
  minutes: 55
  difficulty: easy
  equipment: [oven, hob]
  ingredients:
    - 1 kg potatoes, cut into thick chips
    - 4 tbsp sunflower oil
    - 1/2 tsp salt
    - 90 g panko
    - 4 fillets haddock, skinned
    - 3 tbsp plain flour
    - 1 egg, beaten
    - 350 g peas
    - 1 tbsp mint, chopped
    - 1 tbsp malt vinegar
    - 4 wedges lemon
  steps:
    - Heat the oven to 220°C (425°F). Boil the potatoes for 4 minutes, drain and steam dry. Toss with half the oil and half the salt and bake on a large tray for 35-40 minutes, turning once.
    - Stir the panko with the remaining oil in a pan over a medium heat for 3 minutes until pale gold, then cool on a plate.
    - Dry the haddock, season with the remaining salt and coat in the flour, egg and panko in turn.
    - Bake on a rack over a second tray for the last 12-15 minutes, until crisp outside and opaque and flaking within.
    - Boil the peas for 3 minutes, drain and crush with the mint. Sprinkle the chips with the vinegar and plate everything with the lemon.

- title: Roast beef with Yorkshire puddings
  about: Thin, rosy slices of topside with towering puddings, roast potatoes, carrots and gravy.
  cuisine: british
  dishes: [roast beef, yorkshire pudding, roast]
  meals: [lunch, dinner]
  moods: [hearty, fancy]
  servings: 6
  minutes: 120
  difficulty: hard
  equipment: [oven, hob]
  ingredients:
    - 140 g plain flour
    - 3 eggs
    - 200 ml semi-skimmed milk
    - 1100 g beef topside
    - 6 tbsp sunflower oil
    - 3/4 tsp salt
    - 1 tsp black pepper
    - 1200 g potatoes, peeled and cut into chunks
    - 6 carrots, halved lengthways
    - 500 ml beef stock
    - 2 tbsp horseradish sauce
  steps:
    - Heat the oven to 190°C (375°F). Keep back a heaped spoonful of the flour, whisk the rest with the eggs and milk and leave to stand.
    - Rub the beef with a little of the oil, the pepper and half the salt. Brown it all over in a roasting tin over a high heat, then roast for 55-65 minutes, until 63°C (145°F) in the centre.
    - Meanwhile boil the potatoes for 8 minutes, drain and shake. Toss with the carrots, half the oil and the remaining salt and put them in to roast when the beef has had 30 minutes.
    - Rest the beef under foil. Raise the oven to 220°C (425°F), divide the remaining oil between the holes of a muffin tin and heat it for 5 minutes.
    - Pour in the batter and bake above the vegetables for 20-22 minutes, without opening the door, until tall and brown.
    - Stir the reserved flour into the beef tin over a medium heat, whisk in the stock and resting juices and simmer for 5 minutes.
    - Carve thinly and plate with the puddings, vegetables, gravy and horseradish sauce.

- title: Roast leg of lamb with garlic and rosemary
  about: Garlic-studded lamb roasted over sliced potatoes that soak up its juices, with peas and mint sauce.
  cuisine: british
  dishes: [roast lamb, roast]
  meals: [lunch, dinner]
  moods: [fancy, hearty]
  servings: 6
  minutes: 120
  difficulty: medium
  equipment: [oven, hob]
  ingredients:
    - 1200 g potatoes, thinly sliced
    - 2 onions, thinly sliced
    - 2 tbsp olive oil
    - 3/4 tsp salt
    - 400 ml low-salt chicken stock
    - 1200 g lamb leg, boned and tied
    - 5 cloves garlic, cut into slivers
    - 4 sprigs rosemary
    - 450 g peas
    - 3 tbsp mint sauce
  steps:
    - Heat the oven to 200°C (400°F). Toss the potatoes and onions with half the oil and half the salt, level them in a roasting tin and pour in the stock.
    - Stab the lamb all over and push garlic and a tuft of rosemary into each cut. Rub with the remaining oil and salt and set it on the potatoes.
    - Roast for 20 minutes, then lower to 180°C (350°F) for 55-65 minutes, until 63°C (145°F) in the centre.
    - Rest the lamb under foil for 20 minutes while the potatoes brown at 220°C (425°F).
    - Boil the peas for 3 minutes. Carve the lamb and plate with the potatoes, peas and mint sauce.

- title: Quick roast chicken dinner on one tray
  about: Thyme-roasted chicken breasts, small crisp potatoes, carrots and gravy, all in a weeknight's time.
  cuisine: british
  dishes: [roast chicken, roast, traybake]
  meals: [lunch, dinner]
  moods: [cosy, child-friendly]
  servings: 2
  minutes: 35
  difficulty: easy
  equipment: [oven, hob]
  ingredients:
    - 400 g new potatoes, cut into 2 cm pieces
    - 2 carrots, cut into thin batons
    - 2 tbsp olive oil
    - 1/4 tsp salt
    - 2 chicken breasts
    - 1 tsp dried thyme
    - 1/2 tsp paprika
    - 150 g tenderstem broccoli
    - 200 ml low-salt chicken stock
    - 2 tsp cornflour
  steps:
    - Heat the oven to 220°C (425°F). Toss the potatoes and carrots with half the oil and half the salt on a large tray and roast for 8 minutes.
    - Rub the chicken with the thyme, paprika, remaining salt and most of the remaining oil. Add to the tray and roast for 12 minutes.
    - Toss the broccoli in the last of the oil, add it and roast for 8-10 minutes more, until the chicken reaches 74°C (165°F) and the potatoes are tender.
    - Meanwhile whisk the cornflour into the cold stock and simmer over a medium heat for 3 minutes. Stir in the tray juices and pour over the sliced chicken and vegetables.

- title: Roast drumsticks with potatoes and cabbage
  about: Crisp-skinned drumsticks with sweet roots and charred cabbage, all basted in the same juices.
  cuisine: british
  dishes: [roast chicken, roast, traybake]
  meals: [lunch, dinner]
  moods: [one-pot, hearty, child-friendly]
  servings: 4
  minutes: 60
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 8 chicken drumsticks
    - 900 g potatoes, cut into chunks
    - 4 carrots, cut into chunks
    - 1 onion, cut into wedges
    - 3 tbsp vegetable oil
    - 2 tsp mixed herbs
    - 3/4 tsp salt
    - 1/2 tsp black pepper
    - 400 g cabbage, cut into thin wedges
  steps:
    - Heat the oven to 210°C (410°F). Toss the potatoes, carrots, onion and drumsticks with the oil, herbs, salt and pepper in your largest tin, with the chicken on top.
    - Roast for 30 minutes, then turn everything over.
    - Tuck in the cabbage, turning it in the juices, and roast for 20 minutes more, until the potatoes are golden and the chicken reaches 74°C (165°F) by the bone.
    - Scrape up the sticky juices and spoon them over each plate.

- title: Chestnut and mushroom nut roast
  about: A savoury, sage-scented loaf with a crunchy crust, maple-roasted roots and cranberry sauce.
  cuisine: british
  dishes: [nut roast, roast]
  meals: [lunch, dinner]
  moods: [fancy, hearty, make-ahead]
  servings: 6
  minutes: 95
  difficulty: medium
  equipment: [hob, oven, blender]
  ingredients:
    - 2 tbsp ground flaxseed
    - 6 tbsp water
    - 5 tbsp olive oil
    - 1 onion, finely chopped
    - 300 g chestnut mushrooms, finely chopped
    - 8 leaves sage, chopped
    - 150 g walnuts
    - 180 g chestnuts, cooked and peeled
    - 1 tin cooked lentils, drained
    - 2 tbsp tamari
    - 600 g potatoes, cut into chunks
    - 400 g parsnips, quartered
    - 400 g carrots, quartered
    - 1/4 tsp salt
    - 1 tbsp maple syrup
    - 6 tbsp cranberry sauce
  steps:
    - Heat the oven to 190°C (375°F) and line a loaf tin. Stir the flaxseed into the water and leave to thicken.
    - Fry the onion, mushrooms and sage in a third of the oil over a medium-high heat for 12 minutes, until browned and quite dry.
    - Pulse the walnuts and chestnuts to coarse crumbs. Add the lentils, tamari, flaxseed and mushroom mixture and pulse until it clumps, then press firmly into the tin.
    - Toss the potatoes, parsnips and carrots with the remaining oil and the salt on a tray. Roast them and the loaf for 50 minutes, until the loaf is firm and brown.
    - Rest the loaf for 15 minutes. Meanwhile toss the vegetables with the maple syrup and roast until sticky.
    - Turn out, slice thickly and plate with the vegetables and cranberry sauce.

- title: Halloumi, pepper and chickpea traybake
  about: Golden, squeaky halloumi over sweet roasted vegetables and chickpeas, finished with honey and lemon.
  cuisine: mediterranean
  dishes: [traybake]
  meals: [lunch, dinner]
  moods: [one-pot]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 2 red peppers, sliced
    - 1 red onion, cut into thin wedges
    - 1 courgette, sliced
    - 2 tins chickpeas, drained and rinsed
    - 3 tbsp olive oil
    - 2 tsp dried oregano
    - 250 g cherry tomatoes
    - 1 block halloumi, sliced
    - 1 tbsp honey
    - 1 tbsp lemon juice
  steps:
    - Heat the oven to 230°C (450°F). Toss the peppers, onion, courgette and chickpeas with the oregano and most of the oil on a large tray and roast for 15 minutes.
    - Stir in the tomatoes, lay the halloumi on top and brush it with the remaining oil.
    - Roast on the top shelf for 12 minutes more, until the halloumi is golden at the edges.
    - Trickle over the honey and lemon juice and eat while hot.

- title: Cod, tomato and olive traybake
  about: Pearly flakes of cod on thin roast potatoes, with burst tomatoes and olives for a sauce.
  cuisine: mediterranean
  dishes: [traybake]
  meals: [lunch, dinner]
  moods: [one-pot]
  servings: 2
  minutes: 35
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 400 g new potatoes, sliced 5 mm thick
    - 2 tbsp olive oil
    - 1 pinch salt
    - 2 fillets cod
    - 200 g cherry tomatoes
    - 30 g black olives, pitted
    - 2 cloves garlic, sliced
    - 4 slices lemon
    - 1 handful basil
  steps:
    - Heat the oven to 220°C (425°F). Toss the potatoes with half the oil and the salt, spread over a tray and roast for 18 minutes.
    - Turn them and add the tomatoes, olives and garlic. Set the cod among them, cover with the lemon and pour over the remaining oil.
    - Roast for 10-12 minutes, until the cod is opaque and flakes easily.
    - Crush a few tomatoes into the juices and tear the basil over.

- title: Steak and ale pie
  about: Beef braised until it falls apart in dark, malty gravy, under a flaky golden lid.
  cuisine: british
  dishes: [steak and ale pie, pie]
  meals: [lunch, dinner]
  moods: [cosy, hearty, make-ahead]
  servings: 6
  minutes: 210
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 900 g stewing beef, cut into chunks
    - 3 tbsp plain flour
    - 1/2 tsp salt
    - 2 tbsp vegetable oil
    - 2 onions, chopped
    - 3 carrots, thickly sliced
    - 250 g chestnut mushrooms, halved
    - 330 ml beer, dark and malty
    - 300 ml beef stock
    - 2 bay leaves
    - 1 sheet puff pastry
    - 1 egg, beaten
    - 450 g peas
  steps:
    - Toss the beef with the flour and salt. Brown it in batches in the oil over a high heat, about 5 minutes each, and lift out.
    - Fry the onions, carrots and mushrooms over a medium heat for 8 minutes. Return the beef with the beer, stock and bay leaves.
    - Cover and simmer over a low heat for 2 hours, uncovering for the last 20 minutes, until the beef is tender and the gravy thick.
    - Discard the bay, tip into a pie dish and cool for 20 minutes. Heat the oven to 200°C (400°F).
    - Cover with the pastry, crimp the edge, cut a slit and brush with the egg. Bake for 30 minutes until risen and deep gold.
    - Boil the peas for 3 minutes and spoon them beside the pie.

- title: Leek and butter bean filo pie
  about: Soft, sweet leeks and beans in a mustardy sauce beneath a shattering, crumpled top.
  cuisine: british
  dishes: [pie]
  meals: [lunch, dinner]
  moods: [cosy, crispy]
  servings: 4
  minutes: 50
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 5 tbsp olive oil
    - 5 leeks, sliced
    - 2 cloves garlic, chopped
    - 1/4 tsp salt
    - 2 tbsp plain flour
    - 400 ml oat milk
    - 1 tbsp wholegrain mustard
    - 2 tins butter beans, drained and rinsed
    - 1 tbsp tarragon, chopped
    - 5 sheets filo pastry
  steps:
    - Heat the oven to 200°C (400°F). Cook the leeks, garlic and salt in half the oil in a covered pan over a medium-low heat for 12 minutes until soft.
    - Stir in the flour, then gradually add the oat milk and simmer for 3 minutes until thick.
    - Fold in the mustard, beans and tarragon and tip into a baking dish.
    - Brush the filo with the remaining oil, scrunch each sheet loosely and arrange on top.
    - Bake for 22-25 minutes until crisp, golden and bubbling at the sides.

- title: Crispy baked chicken burgers
  about: Crunchy paprika-crumbed chicken in a soft bun with shredded lettuce, gherkins and mayonnaise.
  cuisine: american
  dishes: [chicken burger, burger]
  meals: [lunch, dinner]
  moods: [crispy, child-friendly, indulgent]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 450 g chicken breast
    - 4 tbsp mayonnaise
    - 1 tsp smoked paprika
    - 1 tsp garlic powder
    - 1/4 tsp salt
    - 80 g panko
    - 1 tbsp sunflower oil
    - 4 burger buns, split
    - 100 g iceberg lettuce, shredded
    - 1 tomato, sliced
    - 8 slices gherkin
  steps:
    - Heat the oven to 220°C (425°F). Cut the chicken into one piece for each bun and bash to 1.5 cm thick.
    - Mix half the mayonnaise with the paprika, garlic powder and salt and smear it over the chicken. Rub the oil through the panko and press the chicken firmly into it.
    - Bake on a rack over a tray for 18-20 minutes, until golden and 74°C (165°F) inside. Warm the buns for the last 2 minutes.
    - Spread the buns with the remaining mayonnaise and fill with the lettuce, chicken, tomato and gherkin.

- title: Beetroot and kidney bean burgers
  about: Earthy, ruby-red patties with a dark crust, stacked with hummus and rocket.
  cuisine: british
  dishes: [bean burger, veggie burger, burger]
  meals: [lunch, dinner]
  moods: [hearty, make-ahead]
  servings: 4
  minutes: 35
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 2 tins kidney beans, drained and dried well
    - 150 g beetroot, grated and squeezed dry
    - 60 g oats
    - 3 spring onions, finely chopped
    - 2 tsp ground cumin
    - 1 tsp smoked paprika
    - 1 pinch salt
    - 2 tbsp olive oil
    - 4 burger buns, split
    - 100 g hummus
    - 40 g rocket
  steps:
    - Mash the beans to a rough paste. Work in the beetroot, oats, spring onions, cumin, paprika and salt until the mixture holds when squeezed.
    - Press into one firm patty for each bun and chill for 10 minutes.
    - Toast the cut sides of the buns in a dry pan over a medium heat for 1 minute and set aside.
    - Add the oil and fry the patties for 5-6 minutes a side, turning once, until crusted and hot through.
    - Spread the buns with the hummus and fill with the rocket and patties.

- title: Salmon burgers with cucumber and dill
  about: Juicy hand-chopped salmon patties with cool cucumber ribbons and lemony yoghurt.
  cuisine: american
  dishes: [fish burger, burger]
  meals: [lunch, dinner]
  moods: [refreshing]
  servings: 2
  minutes: 20
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 260 g salmon, skinned
    - 3 tbsp panko
    - 2 spring onions, finely chopped
    - 1 tsp lemon zest
    - 1 pinch salt
    - 2 tsp olive oil
    - 3 tbsp greek yoghurt
    - 1 tbsp dill, chopped
    - 2 tsp lemon juice
    - 2 burger buns, split
    - 120 g cucumber, shaved into ribbons
  steps:
    - Chop a third of the salmon to a sticky paste and the rest into small dice. Mix both with the panko, spring onions, lemon zest and salt and shape into one patty for each bun.
    - Fry in the oil in a non-stick pan over a medium heat for 4 minutes a side, until golden and opaque in the middle.
    - Meanwhile stir the yoghurt with the dill and lemon juice.
    - Toast the buns in the pan for 30 seconds, spread with the yoghurt and fill with the patties and cucumber.

- title: Chicken and avocado wraps with lime
  about: Cold chicken, crisp lettuce and tomato rolled up with limey crushed avocado.
  cuisine: american
  dishes: [wrap]
  meals: [lunch, dinner]
  moods: [portable, refreshing]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: []
  ingredients:
    - 1 avocado
    - 1 tbsp lime juice
    - 1 pinch salt
    - 2 large flour tortillas
    - 180 g cooked chicken, shredded
    - 1 tomato, deseeded and sliced
    - 60 g little gem lettuce, shredded
    - 1 spring onion, sliced
  steps:
    - Crush the avocado with the lime juice and salt and spread it over the tortillas, leaving a border.
    - Lay the chicken, tomato, lettuce and spring onion across the lower half of each.
    - Fold in the sides, roll up tightly and cut in half.

- title: Hummus and crunchy carrot wraps
  about: Lemony grated carrot, sweet pepper and seeds rolled up with a thick layer of hummus.
  cuisine: british
  dishes: [wrap]
  meals: [lunch]
  moods: [portable, refreshing]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: []
  ingredients:
    - 2 carrots, coarsely grated
    - 1 tbsp lemon juice
    - 1/2 tsp ground cumin
    - 2 tbsp pumpkin seeds
    - 2 wholemeal tortillas
    - 140 g hummus
    - 1/2 red pepper, thinly sliced
    - 1 handful spinach
  steps:
    - Toss the carrots with the lemon juice, cumin and pumpkin seeds.
    - Spread the tortillas with the hummus and cover with the spinach.
    - Pile the carrot and pepper down the middle, tuck in the ends, roll firmly and halve.

- title: BLT on toasted white bread
  about: Brittle bacon, ripe tomato and cold lettuce between slices of warm toast.
  cuisine: american
  dishes: [blt, sandwich]
  meals: [breakfast, lunch]
  moods: [crispy, indulgent]
  servings: 1
  minutes: 10
  difficulty: easy
  equipment: [hob, toaster]
  ingredients:
    - 3 rashers bacon
    - 2 slices white bread
    - 2 tsp mayonnaise
    - 1 small tomato, sliced
    - 1 pinch black pepper
    - 3 leaves little gem lettuce
  steps:
    - Lay the bacon in a cold pan and fry over a medium-high heat for 7 minutes, turning, until crisp. Drain on kitchen paper.
    - Meanwhile toast the bread and spread it with the mayonnaise.
    - Layer with the lettuce, tomato, pepper and bacon, close, press lightly and cut corner to corner.

- title: Egg mayonnaise and cress sandwich
  about: Roughly chopped eggs and peppery cress, piled thickly into soft brown bread.
  cuisine: british
  dishes: [egg sandwich, sandwich]
  meals: [lunch]
  moods: [portable, child-friendly, soothing]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 4 eggs
    - 2 tbsp mayonnaise
    - 1 pinch black pepper
    - 4 slices wholemeal bread
    - 1 punnet cress, snipped
  steps:
    - Lower the eggs into boiling water and simmer for 10 minutes, until hard, then cool under the cold tap for 3 minutes.
    - Peel and chop them and fold in the mayonnaise and pepper.
    - Spread over half the bread, cover with the cress, close with the other slices and cut into triangles.

- title: Cheddar and spring onion toastie
  about: Butter-crisped bread with an oozing, savoury middle and slices of cold apple on the side.
  cuisine: british
  dishes: [toastie]
  meals: [lunch, dinner]
  moods: [cosy, crispy, child-friendly]
  servings: 1
  minutes: 10
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 slices white bread
    - 10 g unsalted butter, soft
    - 55 g cheddar, grated
    - 1 spring onion, finely sliced
    - 1 small apple, sliced
  steps:
    - Spread the bread with the butter. Sandwich the cheddar and spring onion between the slices, buttered sides out.
    - Cook in a frying pan over a medium-low heat for 3-4 minutes a side, pressing with a spatula, until deep gold and melted inside.
    - Cut in half and eat with the apple.

- title: Mushroom and spinach omelette
  about: Soft eggs folded around browned mushrooms and just-wilted leaves.
  cuisine: british
  dishes: [omelette]
  meals: [breakfast, lunch, dinner]
  moods: [one-pot, soothing]
  servings: 1
  minutes: 10
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tbsp olive oil
    - 120 g chestnut mushrooms, thinly sliced
    - 1 handful spinach
    - 3 eggs
    - 1 pinch salt
    - 1 pinch black pepper
    - 1 tbsp chives, snipped
  steps:
    - Fry the mushrooms in half the oil in a small non-stick pan over a high heat for 4 minutes. Stir in the spinach until it wilts and tip on to a plate.
    - Beat the eggs with the salt, pepper and chives.
    - Heat the remaining oil over a medium heat, add the eggs and draw the edges to the middle for about 2 minutes, until just set.
    - Spoon the filling over one half, fold and slide out.

- title: Denver omelette with ham and peppers
  about: A plump diner omelette studded with ham, onion and green pepper, with melted cheddar inside.
  cuisine: american
  dishes: [omelette]
  meals: [breakfast, lunch, dinner]
  moods: [one-pot, hearty]
  servings: 1
  minutes: 15
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 10 g unsalted butter
    - 1/2 small onion, finely diced
    - 1/2 green pepper, finely diced
    - 1 slice ham, diced
    - 3 eggs
    - 1 pinch black pepper
    - 25 g cheddar, grated
  steps:
    - Melt the butter in a small non-stick pan over a medium heat and soften the onion and green pepper for 4 minutes. Add the ham for 1 minute.
    - Beat the eggs with the black pepper, pour in and stir gently for 1 minute.
    - Scatter over the cheddar, cover and cook over a low heat for 2 minutes until set, then fold on to a plate.

- title: Warm honey mustard chicken salad
  about: Hot, golden slices of chicken over crisp leaves, avocado and radishes in a sweet, sharp dressing.
  cuisine: british
  dishes: [salad]
  meals: [lunch, dinner]
  moods: [refreshing]
  servings: 2
  minutes: 20
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 chicken breasts, halved horizontally
    - 1/4 tsp salt
    - 2 tbsp olive oil
    - 1 tbsp wholegrain mustard
    - 2 tsp honey
    - 1 tbsp lemon juice
    - 2 little gem lettuces, leaves separated
    - 1 small avocado, sliced
    - 80 g radishes, sliced
    - 150 g cucumber, sliced
  steps:
    - Season the chicken with the salt and fry in a little of the oil over a medium-high heat for 4 minutes a side, until golden and 74°C (165°F) inside. Rest for 3 minutes.
    - Whisk the remaining oil with the mustard, honey and lemon juice.
    - Toss the lettuce, avocado, radishes and cucumber with half the dressing.
    - Slice the chicken over the top and spoon on the rest.

- title: Coronation chicken salad with mango
  about: Cold chicken in a mild, fruity curry dressing, heaped into crisp leaves with fresh mango and almonds.
  cuisine: british
  dishes: [coronation chicken, salad]
  meals: [lunch, dinner]
  moods: [creamy, refreshing, portable]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: []
  ingredients:
    - 2 tbsp mayonnaise
    - 4 tbsp greek yoghurt
    - 1 1/2 tsp curry powder
    - 1 tbsp mango chutney
    - 2 tsp lime juice
    - 220 g cooked chicken, torn
    - 150 g mango, diced
    - 2 little gem lettuces, leaves separated
    - 15 g flaked almonds
  steps:
    - Stir the mayonnaise with the yoghurt, curry powder, chutney and lime juice.
    - Fold in the chicken and half the diced mango.
    - Spoon on to the lettuce and scatter with the remaining mango and the almonds.

- title: Charred broccoli and tofu with ginger sauce
  about: Smoky-edged broccoli and crisp tofu in a glossy ginger sauce over rice.
  cuisine: chinese
  dishes: [stir-fry]
  meals: [lunch, dinner]
  moods: [crispy]
  servings: 2
  minutes: 25
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 120 g jasmine rice, rinsed
    - 250 g firm tofu, dried and cubed
    - 2 tbsp cornflour
    - 2 tbsp sunflower oil
    - 1 head broccoli, in small florets
    - 20 g ginger, grated
    - 2 cloves garlic, chopped
    - 1 1/2 tbsp tamari
    - 1 tbsp maple syrup
    - 1 tbsp rice vinegar
    - 100 ml water
  steps:
    - Boil the rice for 10-12 minutes, drain and cover.
    - Meanwhile toss the tofu in the cornflour and fry in half the oil over a medium-high heat for 7 minutes until crisp. Lift out.
    - Add the remaining oil and the broccoli and leave for 3 minutes to char. Add half the water, cover and steam for 2 minutes.
    - Stir in the ginger and garlic for 30 seconds, then the tamari, syrup, vinegar, remaining water and tofu. Toss for 1 minute until glossy and spoon over the rice.

- title: Harissa cauliflower steaks on butter bean mash
  about: Thick slabs of spiced, caramelised cauliflower on lemony mash, jewelled with pomegranate.
  cuisine: mediterranean
  dishes: [cauliflower steak]
  meals: [lunch, dinner]
  moods: [fancy, smoky]
  servings: 2
  minutes: 35
  difficulty: medium
  equipment: [oven, hob]
  ingredients:
    - 1 head cauliflower
    - 1 tbsp harissa
    - 3 tbsp olive oil
    - 1 tsp cumin seeds
    - 1 clove garlic, crushed
    - 360 g butter beans, drained and rinsed
    - 5 tbsp water
    - 1 tbsp lemon juice
    - 50 g pomegranate seeds
    - 2 tbsp parsley, chopped
  steps:
    - Heat the oven to 220°C (425°F). Cut the cauliflower down through the stalk into slabs 2 cm thick and lay them on a tray with the loose florets.
    - Brush with the harissa mixed with the cumin and half the oil. Roast for 25 minutes, turning once, until browned and tender at the stalk.
    - Meanwhile soften the garlic in the remaining oil over a low heat for 1 minute. Add the beans and water, simmer for 4 minutes and mash with the lemon juice.
    - Spread the mash on plates, top with the cauliflower and scatter with the pomegranate seeds and parsley.

- title: Asparagus and lemon risotto
  about: Loose, creamy rice with sweet rounds of asparagus, tender tips and a lift of lemon.
  cuisine: italian
  dishes: [risotto]
  meals: [lunch, dinner]
  moods: [creamy, fancy]
  servings: 2
  minutes: 35
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 300 g asparagus, trimmed
    - 400 ml vegetable stock
    - 350 ml water
    - 30 g unsalted butter
    - 2 shallots, finely chopped
    - 160 g risotto rice
    - 35 g vegetarian hard cheese, grated
    - 1 tsp lemon zest
    - 2 tsp lemon juice
  steps:
    - Cut the tips from the asparagus and thinly slice the stalks. Bring the stock and water to a simmer, cook the tips in it for 2 minutes and lift them out.
    - Soften the shallots in half the butter over a medium heat for 4 minutes, then stir in the rice for 1 minute.
    - Add the hot stock a ladle at a time, stirring often, for about 18 minutes, until the rice is just tender. Add the stalks for the last 5.
    - Off the heat, beat in the cheese, remaining butter and lemon zest and juice. Cover for 2 minutes, then top with the tips.

- title: Baked sweet potatoes with smoky black beans
  about: Caramel-soft sweet potatoes split and loaded with saucy beans, avocado and lime.
  cuisine: american
  dishes: []
  meals: [lunch, dinner]
  moods: [cosy, smoky]
  servings: 2
  minutes: 45
  difficulty: easy
  equipment: [oven, hob]
  ingredients:
    - 2 large sweet potatoes, halved lengthways
    - 1 1/2 tbsp olive oil
    - 1 small red onion, finely chopped
    - 1 tsp smoked paprika
    - 1 tsp ground cumin
    - 1 tin black beans, drained and rinsed
    - 150 g passata
    - 1 small avocado, diced
    - 1 tbsp lime juice
    - 2 tbsp coriander, chopped
  steps:
    - Heat the oven to 210°C (410°F). Rub the sweet potatoes with a little of the oil and bake cut side down for 35 minutes, until soft right through.
    - Meanwhile soften the onion in the remaining oil over a medium heat for 5 minutes. Stir in the paprika and cumin, then the beans and passata, and simmer for 8 minutes.
    - Toss the avocado with the lime juice and coriander.
    - Turn the sweet potatoes over, fluff the flesh with a fork and pile on the beans and avocado.

- title: Cauliflower and sweet potato coconut curry
  about: Tender florets and melting sweet potato in a mild, golden sauce, ladled over rice.
  cuisine: indian
  dishes: [curry]
  meals: [lunch, dinner]
  moods: [cosy, creamy, make-ahead]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 tbsp sunflower oil
    - 1 onion, chopped
    - 20 g ginger, grated
    - 2 tsp garam masala
    - 1 tsp turmeric
    - 2 sweet potatoes, peeled and cut into 2 cm cubes
    - 1 tin coconut milk
    - 200 g tinned tomatoes
    - 150 ml water
    - 1/2 tsp salt
    - 1 head cauliflower, in small florets
    - 150 g peas
    - 240 g basmati rice, rinsed
    - 1 tbsp lime juice
  steps:
    - Soften the onion in the oil over a medium heat for 5 minutes, then stir in the ginger, garam masala and turmeric for 1 minute.
    - Add the sweet potatoes, coconut milk, tomatoes, water and salt and simmer for 5 minutes.
    - Add the cauliflower, cover and simmer for 12 minutes until both vegetables are tender, adding the peas for the last 3.
    - Meanwhile boil the rice for 10 minutes and drain. Stir the lime juice into the curry and ladle it over.

- title: Courgette and halloumi fritters
  about: Lacy-edged, minty fritters with salty pockets of cheese, cool yoghurt and sliced tomatoes.
  cuisine: greek
  dishes: [fritter]
  meals: [lunch, dinner]
  moods: [crispy, child-friendly]
  servings: 2
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 courgettes, coarsely grated
    - 100 g halloumi, grated
    - 2 eggs
    - 60 g chickpea flour
    - 2 spring onions, sliced
    - 2 tbsp mint, chopped
    - 2 tbsp olive oil
    - 100 g greek yoghurt
    - 2 tsp lemon juice
    - 2 tomatoes, sliced
  steps:
    - Wring the courgettes hard in a clean cloth until no more liquid runs out.
    - Beat the eggs with the chickpea flour, then stir in the courgettes, halloumi, spring onions and mint.
    - Heat half the oil in a wide pan over a medium heat. Drop in spoonfuls of half the mixture, flatten and fry for 3-4 minutes a side until deep gold and set. Repeat with the rest.
    - Stir the lemon juice into the yoghurt and plate with the fritters and tomatoes.

- title: Quinoa salad with asparagus and peas
  about: Nutty quinoa tossed with snappy green vegetables, mint, lemon and toasted seeds.
  cuisine: british
  dishes: [salad]
  meals: [lunch, dinner]
  moods: [refreshing, portable, make-ahead]
  servings: 2
  minutes: 25
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 130 g quinoa, rinsed
    - 250 g asparagus, cut into short lengths
    - 150 g peas
    - 30 g pumpkin seeds
    - 2 tbsp extra virgin olive oil
    - 2 tbsp lemon juice
    - 1/4 tsp salt
    - 80 g radishes, sliced
    - 1 handful mint, torn
  steps:
    - Boil the quinoa for 13 minutes, adding the asparagus and peas for the last 3. Drain in a fine sieve, cool under the tap and shake very dry.
    - Meanwhile toast the pumpkin seeds in a dry pan over a medium heat for 3 minutes until they pop.
    - Whisk the oil, lemon juice and salt in a large bowl.
    - Toss in the quinoa and vegetables, the radishes and mint, and scatter with the seeds.

- title: Quinoa-stuffed peppers with sweetcorn
  about: Soft roasted peppers brimming with cumin-scented quinoa, pinto beans and tomato.
  cuisine: american
  dishes: [stuffed pepper]
  meals: [lunch, dinner]
  moods: [make-ahead, smoky]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [oven, hob]
  ingredients:
    - 4 large red peppers, halved and deseeded
    - 3 tbsp olive oil
    - 1 onion, chopped
    - 2 tsp ground cumin
    - 2 tsp smoked paprika
    - 180 g quinoa, rinsed
    - 1 tin tinned tomatoes
    - 300 ml water
    - 1/4 tsp salt
    - 1 tin pinto beans, drained and rinsed
    - 165 g sweetcorn
    - 1 tbsp lime juice
    - 1 handful coriander, chopped
  steps:
    - Heat the oven to 200°C (400°F). Rub the peppers with a third of the oil and roast cut side up for 20 minutes.
    - Meanwhile soften the onion in half the remaining oil over a medium heat for 4 minutes. Add the cumin, paprika, quinoa, tomatoes, water and salt, cover and simmer for 18 minutes until the quinoa is tender.
    - Stir in the beans and sweetcorn and heap into the peppers. Trickle with the last of the oil and bake for 12 minutes, until crisp on top.
    - Sprinkle with the lime juice and coriander.

- title: Sausage and white bean casserole
  about: Browned sausages simmered with beans, carrots and rosemary in a thick, smoky tomato sauce.
  cuisine: british
  dishes: [stew]
  meals: [lunch, dinner]
  moods: [cosy, one-pot, make-ahead]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tsp olive oil
    - 6 sausages
    - 1 onion, chopped
    - 2 carrots, diced
    - 2 cloves garlic, chopped
    - 2 tsp smoked paprika
    - 500 g passata
    - 250 ml water
    - 1 sprig rosemary
    - 2 tins cannellini beans, drained and rinsed
    - 100 g kale, shredded
  steps:
    - Brown the sausages in the oil in a deep pan over a medium-high heat for 6 minutes, then lift out and halve.
    - Soften the onion and carrots in the pan over a medium heat for 6 minutes, then stir in the garlic and paprika for 1 minute.
    - Add the passata, water, rosemary, beans and sausages. Half cover and simmer for 20 minutes, until the carrots are tender and the sausages have no pink inside.
    - Stir in the kale for 4 minutes, discard the rosemary and ladle into bowls.
