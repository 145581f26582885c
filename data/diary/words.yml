# The words of a meal, other than the names of foods. Plurals, case and hyphens need no entry. Numbers and measures are in lines.yml.

# Household units. `ml` or `g` stands in when neither the food nor its kind has a weight for one; otherwise it is a serving.
# A unit with `of` is a food or a shape too, and is a unit only before "of" or after a food.
units:
  serving: {also: [portion, helping, order, side, side order, dish, round]}
  piece: {also: [pc, pcs, pod, chunk, link, lump, count, ct, segment, section, unit, item]}
  slice: {also: [rasher, sliver, slab]}
  bowl: {ml: 330, also: [bowlful]}
  katori: {ml: 150}
  plate: {ml: 400, also: [plateful, full plate, platter]}
  glass: {ml: 250, also: [glassful, tumbler, flute, schooner]}
  mug: {ml: 300}
  pot: {of: true}
  can: {ml: 350, also: [tin]}
  bottle: {ml: 500}
  jar: {ml: 300}
  container: {also: [carton, tub, punnet, tray]}
  package: {said: packet, also: [packet, pack, bag, box, pouch, sachet, envelope]}
  sleeve: {g: 110}
  drink: {of: true}
  handful: {g: 30, also: [hand full, handfull, fistful]}
  scoop: {ml: 90, also: [ladle, ladleful]}
  spoon: {ml: 15}
  shot: {ml: 44, also: [jigger, measure, peg, dram]}
  splash: {ml: 15, also: [glug]}
  drizzle: {ml: 7, also: [squeeze, squirt], of: true}
  dash: {ml: 3, also: [drop, sprinkle, sprinkling, touch], of: true}
  dollop: {ml: 30, also: [blob]}
  sip: {ml: 20, also: [gulp, swig]}
  mouthful: {g: 15, also: [bite, nibble, taste, forkful], of: true}
  knob: {g: 12}
  pat: {g: 5}
  cubic inch: {ml: 16.4, also: [square inch]}
  cube: {ml: 12}
  square: {g: 10, of: true}
  wedge: {of: true}
  strip: {of: true}
  stick: {of: true, also: [stalk]}
  spear: {}
  floret: {}
  leaf: {of: true}
  clove: {g: 3, of: true}
  stack: {g: 150}
  rack: {g: 550}
  ear: {of: true, also: [cob]}
  head: {of: true}
  bunch: {g: 150}
  steak: {of: true}
  fillet: {of: true, also: [filet]}
  patty: {of: true}
  bar: {of: true}
  block: {}
  loaf: {of: true}
  roll: {of: true}

sizes:
  small: [little, smallish, light serving, thin, kids, short, wee]
  medium: [regular, normal, standard, average, med, grande]
  large: [big, generous, thick, heaped, heaping, venti]
  mini: [miniature, tiny, bite size, bite sized, fun size, snack size, snack sized]
  personal: [individual]
  double: []
  sharing: [share size, family size, party size, movie theater size, cinema size]
  extra large: [jumbo, giant, huge, massive, king size, footlong]
  whole: [entire]
times: {small: 0.72, large: 1.35, extra large: 1.7, mini: 0.35, personal: 0.7, double: 2, sharing: 3.5}

# A share of a usual serving.
vague: {a bit of: 0.5, a little bit of: 0.5, a little: 0.5, bit of: 0.5, a tiny bit of: 0.25, lots of: 1.5, loads of: 1.5, a lot of: 1.5, plenty of: 1.5,
        too many: 2, way too many: 2}
numbers: {a single: 1, another: 1, a pair of: 2, both: 2, a fourth: 0.25, one fourth: 0.25, an eighth: 0.125, one eighth: 0.125, a sixth: 0.167, one sixth: 0.167,
          thirteen: 13, fourteen: 14,
          sixteen: 16, eighteen: 18, thirty: 30, forty: 40, fifty: 50}

# What stands between foods.
joints:
  and: [and, "n", "&", "+", plus, ",", "(", ")", "/", as well as]
  with: [with, w, topped with, served with, along with, alongside, covered in, covered with, smothered in, drizzled with, sprinkled with,
         spread with, dipped in, mixed with, in, cooked in, fried in]
  "on": ["on", over, onto, on top of, into]
  made: [made with, made from, made of, made using, prepared with, prepared from, including, includes, containing, contains, filled with,
         stuffed with, flavoured with, flavored with, sweetened with, fortified with, enriched with, coated in, coated with, packed in, canned in,
         trimmed to, trimmed of, from, featuring, consisting of, such as, known as, mostly, enough for, sufficient for, like, used as, used for, used in, which is, that is, that has]
  stop: [".", ";", ":", "!", "?", "\n", i, ive, im, id, we, he, she, they, you, me, had, have, has, having, ate, eat, eating, drank, 
         drinking, drunk, then, also, later, afterwards, after, before, followed by, for, at, but, was, were, is, am, are, got, grabbed, log, add,
         put, weigh, ran, walked, to, so, because, while, when, today, tonight, yesterday, morning, afternoon, evening, night, on the side, on top, as]
# What follows one of these was not eaten.
without: ["no", not, without, minus, hold the, skipped, skip, instead of, rather than, didnt have, didnt eat, did not have, did not eat,
          havent had, never had, free of, except, excluding, w/o, sans, left the, left my, gave the, gave away, threw away, threw out, binned]
# Words that say nothing of a food.
glue: [of, the, a, an, some, my, our, his, her, their, your, this, that, these, those, it, its, them, about, around, roughly, approximately, approx,
       maybe, just, only, quite, pretty, fairly, nearly, almost, any, added, all, each, size, sized, type, style, very, really, more, other, nfs, ns, x, worth, total,
       weighing, s, by, per, been, be, nice, delicious, tasty, lovely, yummy, quick, good, leftover, organic, favourite, favorite, extra,
       food, stuff, thing, kind, variety, brand, "on", in, with, and, or, to, from, for, as, made, includes, including]
# Words that leave an everyday food as it is.
harmless: [meal, fresh, plain, homemade, home, hot, cold, warm, chilled, sliced, chopped, diced, cubed, grated, shredded, melted, crushed, cooked, boiled,
           steamed, grilled, roasted, roast, baked, ripe, boneless, crispy, crunchy, smooth, creamy, spicy, strong, mild, mixed, breakfast, lunch,
           dinner, supper, snack, dessert, brunch, takeaway, takeout, eaten, served, prepared, left, cut, peeled, toasted, buttered, usual]
# Words in the tables that people mostly use for other things.
not_foods: [mcdonald, dunkin, burgerking, pizzahut, tacobell, wendy, denny, domino, applebee, popeye, arby, starbuck, chipotle,
            chickfila, nando, gregg, pret, costa, wagamama, wetherspoon, panera, tesco, sainsbury, asda, aldi, lidl, waitrose, costco, walmart,
            fried, canned, smoked, sweetened, pod, kernel, bear, dove, heart, back, tail, neck, turnover, spread, topping, restaurant, fast, school, baby, toddler, infant, light,
            dry, dried, frozen, whole, mix, formula, beverage, drink, fat, skin, liquid, leaf, bone, plate, split, sweet, white, black, green, red,
            brown, rose, old, country, seven, crisp, cone, stock, game, side, wild, ice, protein, fibre, fiber, carb, vitamin, iron, calcium, sodium, calorie, wholewheat,
            bitter, club, family, pop, monster, punch, port, frank, nan, pint, sub, manhattan, greyhound, screwdriver, ground, flavour, flavor, seed, grain]

# Words that are in a clause, and never in a food's name: "made myself sick".
of_clauses: [the, my, our, his, her, their, your, it, them, him, us, this, that, those, myself, himself, herself, ourselves, themselves, up, out, away,
             "off", too, very, really, felt, feel, went, made, gave, left, threw, took]
# Makers whose names are foods too.
makers: [subway, kfc, chipotle, dunkin donuts, "dunkin' donuts", maggi, walkers, lays, monster, philadelphia, weetabix]
# What is meant by one of these alone, in "a glass of red" or "cereal with skim".
unsaid_nouns: {2%: milk, 1%: milk, nonfat: milk, lowfat: milk, red: wine, white: wine}
# What an item is called elsewhere, so that advice can use a person's own word.
dialects: {biscuit: [cookie], porridge: [oatmeal, oats], crisps: [chips], fries: [chips], sweets: [candy], yoghurt: [yogurt, curd, dahi],
           prawns: [shrimp], soft drink: [soda, pop, fizzy drink], diet soft drink: [diet soda], jam: [jelly], doughnut: [donut], sweetcorn: [corn],
           roti: [chapati], omelette: [omelet], lasagne: [lasagna], ice lolly: [popsicle], spirits: [liquor], aubergine: [eggplant, brinjal],
           courgette: [zucchini], chilli con carne: [chili], pitta: [pita], fish fingers: [fish sticks]}
# What a food is free of, if it has one of these words.
free_of: {glutenfree: gluten, nondairy: dairy, eggless: egg, nutfree: nut, peanutfree: peanut, soyfree: soy, sesamefree: sesame,
          vegan: animal product}
# Foods that are taken in their British sense, and how an American would name theirs.
american: {chips: potato chips, biscuit: buttermilk biscuit}

# One spelling for words that mean the same, in messages and tables alike. A minus marks what is absent.
same:
  yogurt: [yoghurt, yogourt, yoghourt]
  canned: [tinned]
  chili: [chilli, chile]
  wholewheat: [whole wheat, wholemeal, whole meal, whole grain, wholegrain]
  multigrain: [multi grain, granary, seeded]
  nonfat: [fat free, non fat, skim, skimmed, skinny, 0%]
  lowfat: [low fat, reduced fat, lower fat, half fat, semi skimmed, semi skim, part skim]
  lowsalt: [low sodium, reduced sodium, lower sodium, less sodium, low salt, reduced salt]
  sugarfree: [sugar free, zero sugar]
  glutenfree: [gluten free, gf, wheat free]
  nondairy: [non dairy, dairy free, milk free]
  eggless: [egg free]
  nutfree: [nut free]
  peanutfree: [peanut free]
  soyfree: [soy free, soya free]
  sesamefree: [sesame free]
  decaffeinated: [decaf, decaff]
  light: [lite]
  flavored: [flavoured, flavor, flavour]
  barbecue: [bbq, barbeque, barbecued]
  raw: [uncooked]
  grilled: [broiled, chargrilled, griddled]
  roasted: [roast]
  fried: [deep fried, pan fried]
  doughnut: [donut]
  omelet: [omelette]
  lasagna: [lasagne]
  shrimp: [prawn]
  eggplant: [aubergine, brinjal]
  zucchini: [courgette]
  beet: [beetroot]
  ground: [minced]
  mayonnaise: [mayo]
  ketchup: [catsup]
  pita: [pitta]
  sandwich: [sarnie, butty, sammich]
  vegetable: [veg, veggie]
  vegetarian: [meatless, vegan, plant based]
  sourdough: [sour dough]
  meatloaf: [meat loaf]
  milkshake: [milk shake]
  hashbrown: [hash brown]
  hotdog: [hot dog]
  cornflake: [corn flake]
  ribeye: [rib eye]
  babyfood: [baby food, baby toddler]
  peanutbutter: [peanut butter, pb]
  icecream: [ice cream]
  sweetpotato: [sweet potato]
  chocolate: [choc, choccy]
  licorice: [liquorice]
  whiskey: [whisky]
  mcdonald: [mc donald, maccies, maccas, mcd]
  -skin: [skinless, skin not eaten, skin removed, meat only]
  bunsize: [bun size, bun length]
  naturaljuice: [natural juices, own juice]
  mediumgrain: [medium grain]
  shortgrain: [short grain]
  -peel: [peel not eaten]
  -salt: [unsalted, no salt added, no added salt]
  -sugar: [no sugar added, no added sugar]
  stage1: [stage 1]
  stage2: [stage 2]
  stage3: [stage 3]
  thincrust: [thin crust]
  thickcrust: [thick crust]
  burgerking: [burger king]
  dunkin: [dunkin donuts]
  pizzahut: [pizza hut]
  chickfila: [chick fil a]
  tacobell: [taco bell]
  honeydew: [honey dew]
  coffeecake: [coffee cake]

# A word in a description that also answers to another.
answers_to: {toasted: toast, boiled: cooked, dry: raw, dried: dry, roasted: baked, baked: roasted, frankfurter: hotdog}

# The cost of a word that a table's description has and the person did not say. Any other costs 1.
unsaid:
  0.1: [cooked, raw, fresh, plain, regular, commercial, commercially, prepared, boiled, drained, -salt, -fat, enriched, ready, eat, serve, heat,
        mature, seed, broiler, fryer, separable, lean, trimmed, grade, fluid, mixed, species, eaten, fat, vitamin, solid, form, method, cooking,
        roasted, grilled, baked, moist, whole, white, -skin, "100%", flesh, year, round, average, common, domestic, boneless, unenriched, salt, generic]
  2.5: [dry, dried, dehydrated, powder, mix, concentrate, unprepared, undiluted, condensed, dough, imitation, substitute, vegetarian, -reconstituted,
        leaf, flour, oil, juice, sauce, sandwich, soup, salad, pie, school, ingredient, use, liver, giblet, skin, diet, sugarfree, glutenfree, dressing]
  6: [babyfood, infant, toddler, industrial, alaska, navajo, apache, hopi]
# Beginnings of descriptions that only file a food, so that its name is what follows.
shelves: [beverages, alcoholic beverage, alcoholic beverages, fish, crustaceans, mollusks, nuts, seeds, spices, cheese, cereals, cereals ready-to-eat, cereal,
          fast foods, fast food, snacks, candies, candy, restaurant, game meat, melons, squash, carbonated, cookie, cookies, sweeteners, formulated bar,
          frozen novelties, desserts, leavening agents, soft drink, coffee, bread, chinese, mexican, italian, latino, family style, toaster pastries]
