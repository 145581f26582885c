# The words of ingredient lines, other than the names of foods. Plurals, case and hyphens need no entry.
# Wherever a table is keyed by food, a kind will do, and the first entry that fits is used.

# Units of a fixed size. Cups and pints are American.
measures:
  g: {g: 1, also: [gram, gramme, gm, gr, grm]}
  kg: {g: 1000, also: [kilo, kilogram, kilogramme]}
  mg: {g: 0.001, also: [milligram]}
  oz: {g: 28.35, also: [ounce]}
  lb: {g: 453.6, also: [pound]}
  ml: {ml: 1, also: [millilitre, milliliter, cc]}
  cl: {ml: 10, also: [centilitre, centiliter]}
  dl: {ml: 100, also: [decilitre, deciliter]}
  l: {ml: 1000, also: [litre, liter, ltr, lt]}
  tsp: {ml: 5, also: [teaspoon, teaspoonful, tspn, tea spoon, teasp, ts, t, barspoon, bar spoon]}
  dessertspoon: {ml: 10, also: [dessert spoon, dsp, dstsp]}
  tbsp: {ml: 15, also: [tablespoon, table spoon, tablespoonful, tbs, tbl, tblsp, tblspn, tbspn, tb, spoonful, spoon]}
  fl oz: {ml: 30, also: [fluid ounce, fluid oz, fl ounce, floz]}
  cup: {ml: 240, also: [c, cupful, teacup]}
  pint: {ml: 473, also: [pt]}
  quart: {ml: 946, also: [qt]}
  gallon: {ml: 3785, also: [gal]}
  pinch: {ml: 0.3125, also: [smidgen]}
  cm: {cm: 1, also: [centimetre, centimeter]}
  mm: {cm: 0.1, also: [millimetre, millimeter]}
  inch: {cm: 2.54, also: [in]}

# Units whose weight depends on the food. `g` or `ml` stands in when neither the vocabulary nor the USDA gives one.
# A weight written beside a `pack` is that of each, and not of all.
counts:
  can: {pack: true, g: 400, also: [tin]}
  jar: {pack: true, g: 340}
  bottle: {pack: true}
  package: {pack: true, also: [packet, pack, pkg, pkt, box, bag, pouch, net]}
  envelope: {pack: true, also: [sachet]}
  container: {pack: true, also: [carton, tub, pot]}
  punnet: {pack: true, g: 250, also: [basket]}
  tube: {pack: true}
  sleeve: {pack: true, g: 110}
  block: {pack: true, also: [brick]}
  bar: {pack: true}
  loaf: {pack: true}
  log: {pack: true}
  roll: {}
  ball: {}
  wheel: {}
  square: {}
  cube: {}
  piece: {also: [pc, pce, chunk, portion, link, slab, lobe, unit, recipe, batch, quantity]}
  slice: {also: [round]}
  rasher: {}
  strip: {}
  wedge: {}
  sheet: {}
  fillet: {also: [filet]}
  rack: {}
  stick: {}
  stalk: {also: [rib, stem]}
  spear: {}
  clove: {}
  head: {}
  bulb: {}
  ear: {}
  pod: {}
  leaf: {}
  floret: {}
  ring: {}
  nest: {}
  blade: {}
  thumb: {g: 20}
  strand: {g: 0.005, also: [thread]}
  sprig: {g: 1, also: [branch]}
  bunch: {g: 150, also: [bundle]}
  handful: {g: 30, also: [fistful]}
  knob: {g: 15}
  pat: {g: 5}
  drop: {ml: 0.05}
  dash: {ml: 0.6, also: [shake, grind, grinding, grating, twist, crack, touch, hint, turn]}
  sprinkle: {ml: 2.5, also: [sprinkling, dusting, scattering]}
  spray: {ml: 0.3, also: [spritz]}
  squeeze: {ml: 7.5, also: [squirt]}
  drizzle: {ml: 10}
  splash: {ml: 15, also: [glug, slug]}
  dollop: {ml: 30}
  jigger: {ml: 44, also: [shot]}
  scoop: {ml: 120, also: [ladle, ladleful]}
  glass: {ml: 200, also: [wineglass]}
  mug: {ml: 300}
# Those that are one piece of the food, where nothing says otherwise.
whole: [head, bulb, ear, stalk, spear, stick, pod, fillet, roll, ball, sheet, clove, rasher, square, wheel, nest, rack]

numbers:
  {a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
   twelve: 12, fifteen: 15, twenty: 20, half: 0.5, half a: 0.5, half an: 0.5, a half: 0.5, one half: 0.5,
   half of a: 0.5, a quarter: 0.25, quarter: 0.25, one quarter: 0.25, quarter of a: 0.25, a quarter of a: 0.25,
   three quarters: 0.75, a third: 1/3, one third: 1/3, two thirds: 2/3, one and a half: 1.5, two and a half: 2.5,
   a couple: 2, couple: 2, a few: 3, few: 3, several: 4, a dozen: 12, dozen: 12, half a dozen: 6}

# How much more than a medium piece, or than a level spoon.
sizes:
  {small: 0.7, sm: 0.7, medium: 1, md: 1, med: 1, large: 1.35, lg: 1.35, lge: 1.35, big: 1.35, extra large: 1.6,
   jumbo: 1.6, huge: 1.6, tiny: 0.4, mini: 0.4, miniature: 0.4, thin: 0.7, thick: 1.35}
fills: {heaped: 1.3, heaping: 1.3, rounded: 1.15, generous: 1.15, good: 1.15, level: 1, scant: 0.9}
# Foods that are sold in grades, which lie closer together than sizes do. The usual egg is a large one.
graded:
  egg: {small: 0.76, sm: 0.76, medium: 0.88, md: 0.88, extra large: 1.12, jumbo: 1.26}
# How much of a whole one a word makes it, unless the word is in the food's name: "2 pheasant breasts".
shares:
  baby: {vegetable: 0.3, octopus: 0.05, squid: 0.3}
  half: {fruit: 0.5, vegetable: 0.5, tree nut: 0.5}
  breast: {chicken: 1, turkey: 1, poultry: 0.2}
  leg: {rabbit: 0.17, hare: 0.17, chicken: 1, turkey: 1, poultry: 0.15}
  saddle: {rabbit: 0.3, hare: 0.3, venison: 8}
  loin: {rabbit: 0.08, venison: 3}
  side: {fish: 7}
  claw: {crustacean: 0.25}

# Words that may stand before an amount, or between it and the food.
hedges:
  [about, approx, approximately, around, roughly, nearly, almost, up to, at least, just, over, under, total, weighing,
   or so, or two, separate, nos, thumb size, thumb sized, of, a, an, each, size, sized, packed, firmly, loosely,
   lightly, tightly, well, very]

# Grams in a line that gives no amount. `seasonings` need no excuse; `extras` need one of the `excuses`.
unmeasured:
  seasonings:
    {salt: 1.5, spice: 0.5, herb: 3, cooking spray: 1, oil: 14, butter: 14, water: 120, ice cube: 120, hot sauce: 5,
     lemon zest: 2, lime zest: 2, orange zest: 2, citrus: 20, vinegar: 10, sauce: 30, condiment: 15, dressing: 30,
     sugar: 12, honey: 20, syrup: 20, jam: 20, cheese: 25, cream: 30, yoghurt: 60, seed: 9, breadcrumb: 15, chilli: 3,
     bread: 120, flatbread: 120, tortilla: 120, cracker: 40, food colouring: 1, sugar sprinkle: 10, flour: 15, nut: 30,
     cocoa powder: 5, olive: 30, pickle: 30, caper: 9, salad leaf: 40, lettuce: 40, rocket: 20, cress: 10,
     watercress: 20, microgreen: 10, spring onion: 30, radish: 30, avocado: 140, crouton: 30, tortilla chip: 60,
     vanilla extract: 4, angostura bitters: 1, ice cream: 130, whipped topping: 30}
  extras:
    {meat: 60, cooked rice: 450, rice: 160, pasta: 200, noodle: 200}
  # Oil to fry in. Only some of a bath of it is eaten: see cooking.yml.
  frying: {frying: 28, fry: 28, shallow frying: 120, shallow fry: 120, deep frying: 900, deep fry: 900}
  extra_g: 30
  excuses:
    [taste, needed, desired, required, necessary, optional, for, to, some, little, garnish, extra, more, additional,
     bit, choice, plenty, serving, pinch, sliced, slice, chopped, grated, shaving, toasted, crushed, melted, beaten,
     whipped, steamed, cooked, shredded, leaf, leftover, garnishing, decorate, decoration, dusting, greasing,
     accompaniment, preferably, favorite, favourite, assorted, warm, warmed, hot, grilled, boiled, crumbled, shaved,
     cubed, diced, minced, wedge, sprig, half, fresh, good, mashed, roasted]

# What a cook means by the name of a kind.
usual:
  {flour: plain flour, noodle: egg noodle, tortilla: flour tortilla, cracker: cream cracker, nut: mixed nut,
   berry: mixed berry, stock: chicken stock, herb: parsley, vegetable: mixed vegetable, leafy green: salad leaf,
   pickle: gherkin, rice wine: shaoxing wine, minced meat: beef mince, seed: mixed seed,
   curry paste: thai curry paste, liver: chicken liver, oily fish: salmon, fruit: mixed fruit, citrus: orange,
   stone fruit: peach, root vegetable: mixed root vegetable, shellfish: mixed seafood}
# Names that mean a food in a line, and something else in a conversation.
names:
  cooking sake: [sake]
  beef mince: [hamburger]
  condensed chicken soup: [cream of chicken soup]
  mixed fruit: [fruit salad, tropical fruit]
  edible flower: [violet, viola, pansy, elderflower, primrose]
  chinese roast pork: [char siu]
  cooked pork: [pulled pork, carnitas, roast pork]
  veal shank: [osso buco, ossobuco]
  chicken mini fillet: [chicken tender]
  prosciutto: [speck]
  plaice: [fluke, dab]
  lemon sole: [sole]
  turbot: [brill]
  pollock: [ling]
  tuna steak: [bonito]
  red mullet: [mullet]
  perch: [pike]
  herring: [smelt]
  trout: [char]
  skate wing: [skate]
  sea urchin: [uni]
  cheddar: [cheshire, lancashire]
  mexican cheese blend: [melting cheese]
  liquid whey: [whey]
  hard-cooked egg: [hard-boiled egg, soft-boiled egg, boiled egg, poached egg, soft-cooked egg, jammy egg]
  egg: [fried egg]
  prepared mashed potato: [mashed potato, mash, potato puree]
  aji amarillo paste: [aji amarillo, aji panca paste]
  salad leaf: [green salad, mixed salad]
  amaranth leaf: [molokhia]
  romaine lettuce: [cos]
  wild garlic: [ramp]
  crispy onion: [fried garlic, crispy garlic, fried onion]
  jerusalem artichoke: [oca]
  butter bean: [gigantes]
  red lentil: [dal, dhal]
  dried soybean: [soybean, soya bean]
  mixed vegetable: [crudite]
  mixed berry: [summer fruit, red fruit]
  clementine: [mandarin]
  candied peel: [citron, angelica]
  summer savory: [savory]
  bay leaf: [bay]
  msg: [accent seasoning]
  ditalini: [pastina]
  rice noodle: [ho fun]
  bought crepe: [crepe, pancake]
  frozen waffle: [waffle]
  bought scone: [scone]
  bought doughnut: [doughnut, donut]
  bought sponge cake:
    [pound cake, sponge cake, genoise, cake crumb, swiss roll, madeleine, sponge flan case, butter cake]
  bought ginger cake: [ginger cake, gingerbread, parkin]
  bought fruit cake: [fruitcake, fruit cake, christmas pudding, christmas cake]
  shortbread biscuit: [shortbread]
  almond biscotti: [biscotti]
  white bread: [toast, toast soldier]
  flour tortilla: [wrap]
  taco shell: [tostada]
  honeycomb toffee: [honeycomb, crunchie bar, cinder toffee]
  liquid seasoning: [maggi]
  tzatziki: [raita, cucumber raita]
  aubergine dip: [moutabal, baba ghanoush, baba ganoush]
  pesto: [pistou]
  meat pasta sauce: [bolognese sauce, meat sauce, meat ragu, beef ragu, ragu bolognese]
  meat gravy: [gravy]
  green chutney: [green chutney]
  date syrup: [saba]
  prepared coleslaw: [coleslaw, cole slaw]
  red wine: [burgundy, bordeaux]
  dessert wine: [muscat, banyuls, muscatel]
  mead wine: [mead]
  marsala: [madeira]
  port wine: [port]
  sherry: [fino, manzanilla, pedro ximenez, px]
  pear cider: [perry]
  stout: [porter]
  brandy: [marc]
  whisky: [scotch, single malt, bonded rye, straight rye]
  anise liqueur: [pastis]
  fruit liqueur: [cassis]
  coconut rum: [malibu]
  angostura bitters: [bitters]
  condensed potato soup: [condensed cream of potato soup]
  condensed celery soup: [condensed cream of celery soup]
  lemon-lime soda: [lemon-lime flavored carbonated beverage]
  confit duck leg: [duck confit, confit duck]
  egg spaetzle: [spaetzle, spatzle]
  fruit and nut mix: [trail mix]
  reserved pan juice: [pan juice, roasting juice, meat juice, cooking juice]
  prepared roux: [roux]
  bought pickled vegetable: [pickled vegetable]
  vegetable oil: [cooking fat]
  plain sweet biscuit: [biscuit, custard cream]
  cannelloni tube: [cannelloni]
  lasagne sheet: [lasagne, lasagna]
  breakfast cereal: [cereal]
  potato crisp: [crisp]
  pan dripping: [dripping]
  fondant icing: [fondant, glace icing]
  vanilla fudge: [fudge]
  frozen garlic bread: [garlic bread]
  gelatine dessert: [jelly, lemon jelly, orange jelly]
  coconut macaroon: [macaroon]
  english muffin: [muffin]
  tinned mushy pea: [mushy pea]
  fruit sorbet: [sorbet]
  sea bass: [bass]
  nopales: [cactus]
  stewing beef: [chuck]
  flank steak: [flank]
  dandelion greens: [dandelion]
  monterey jack: [jack]
  cooked chicken: [roast chicken]
  stock cube: [stock pot, oxo]
  fish roe: [keta]
  tonic water: [tonic]
  nuoc cham: [vietnamese dipping sauce]
  frozen pierogi: [pierogi]
  masala powder: [chole masala]
  mole paste: [mole poblano, mole negro, mole]
  luncheon meat: [spam]
  cooking spray: [pam]
  satay sauce: [peanut dressing]
  calf brain: [brain]
  chocolate mint: [after eight]
  water spinach: [morning glory]
  malted milk ball: [whopper]
  challah: [egg bread]

# What a word makes of a food, where the vocabulary has no name for the two together. The food still counts for safety.
derived:
  juice: {citrus: citrus juice, fruit: fruit juice, vegetable: vegetable juice, pickle: pickle juice, meat: reserved pan juice,
          mollusc: clam juice, sauerkraut: pickle juice, kimchi: pickle juice}
  nectar: {fruit: fruit juice}
  zest: &zest {preserved lemon: preserved lemon, citrus: citrus zest}
  peel: *zest
  rind: *zest
  coulis: &compote {fruit: fruit compote, tomato: passata}
  compote: *compote
  sorbet: {fruit: fruit sorbet}
  cordial: {fruit: elderflower cordial, herb: elderflower cordial, ginger: elderflower cordial}
  soda: {fruit: fizzy drink}
  wine: {fruit: dessert wine}
  bitters: {fruit: angostura bitters, herb: angostura bitters, spice: angostura bitters, celery: angostura bitters,
            chocolate: angostura bitters, nut: angostura bitters}
  tea: {herb: herbal tea, spice: herbal tea}
  extract: &extract
    {fruit: flavouring extract, herb: flavouring extract, spice: flavouring extract, nut: flavouring extract,
     alcohol: flavouring extract, chocolate: flavouring extract}
  essence: *extract
  stock: &stock
    {poultry: chicken stock, pork: pork stock, lamb: lamb stock, meat: beef stock, seafood: fish stock,
     vegetable: vegetable stock, cheese: vegetable stock, herb: vegetable stock, corn: vegetable stock}
  bouillon: *stock
  consomme: *stock
  jus: *stock
  demiglace: {meat: demi-glace}
  liquid: &liquid {legume: vegetable water, vegetable: vegetable water, fruit: fruit juice, mollusc: clam juice,
                   pickle: pickle juice, meat: reserved pan juice}
  water: {legume: vegetable water, vegetable: vegetable water, rice: vegetable water}
  liquor: *liquid
  brine: {pickle: pickle juice, caper: pickle juice, olive: pickle juice, kimchi: pickle juice, feta: pickle juice}
  bone: &bones {fish: fish bone, chicken: chicken carcass, meat: stock bone}
  carcass: *bones
  shell: {crustacean: prawn shell}
  fat: &fat {poultry: chicken fat, pork: lard, meat: beef dripping}
  dripping: *fat
  liver: {poultry: chicken liver, red meat: calf liver}
  gizzard: &giblets {poultry: giblets}
  giblets: *giblets
  heart: {poultry: giblets, red meat: offal cut}
  kidney: {red meat: offal cut}
  tongue: {red meat: offal cut}
  blood: {meat: blood}
  crackling: {meat: pork scratching}
  roe: {seafood: fish roe}
  butter: {seafood: butter, alcohol: butter, miso: butter, nut: nut butter}
  oil: {tree nut: nut oil}
  pesto: {nut: pesto, seed: pesto, herb: pesto, vegetable: pesto}
  kimchi: {vegetable: kimchi}
  curd: {fruit: lemon curd, cheese: cheese curd}
  sauce: {berry: fruit compote}
  crisp: {root vegetable: vegetable crisp, mixed vegetable: vegetable crisp, kale: vegetable crisp}
  chip: {garlic: crispy onion, beetroot: vegetable crisp, cassava: vegetable crisp, taro: vegetable crisp}
  gravy: {poultry: chicken gravy, meat: meat gravy, vegetable: meat gravy}
  powder: {mushroom: dried mushroom, tomato: sun-dried tomato, fruit: freeze-dried fruit, seaweed: nori}
  flower: &flower {herb: edible flower, vegetable: edible flower}
  blossom: *flower
  sprout: &shoot {vegetable: microgreen, seed: microgreen, herb: microgreen, legume: beansprout}
  shoot: *shoot
  dried: {citrus zest: dried citrus peel, orange zest: dried citrus peel, lemon zest: dried citrus peel,
          mushroom: dried mushroom, fruit: dried fruit, fish: dried fish, crustacean: dried shrimp,
          mollusc: dried scallop}
  candied: {citrus: candied peel, fruit: candied peel, tree nut: candied nut, edible flower: sugar sprinkle}
  pickled: {vegetable: bought pickled vegetable, fruit: bought pickled vegetable}

# What a name means when it comes by the spoon or the pinch, or with no amount.
by_the_spoon: {red pepper: cayenne, pepper: black pepper}
# ...unless it is cut up.
cut_up: [chopped, diced, minced, sliced]

# Words that mean the same in the name of a food. Each is read as the one it stands under.
same:
  tinned: [canned]
  dried: [dry, dehydrated]
  chilli: [chili, chile]
  yoghurt: [yogurt, yogourt]
  stock: [broth]
  zest: [zested]
  fat free: [nonfat, non fat, no fat]
  low fat: [lowfat, reduced fat, lower fat]
  low salt: [low sodium, reduced sodium, lower sodium, less sodium, reduced salt, no salt added, no added salt]
  wholemeal: [whole wheat, wholewheat, whole meal]
  wholegrain: [whole grain]
  flavoured: [flavored, flavor, flavour]
  barbecue: [barbeque, bbq]
  mini: [miniature]
  lukewarm: [luke warm]
  breadcrumb: [bread crumb]
  fillet: [filet]
  # As one word, so that "free-range egg whites" has no longer name in it than egg white.
  freerange: [free range]
  fullfat: [full fat]
  mint: [spearmint]
  jam: [preserve, conserve]
  calf: [calves]
  worcestershire: [worchestershire, worchester]
  in adobo: [en adobo]
  demiglace: [demi glace, demi glaze]
  liquid: [cooking liquid, soaking liquid, poaching liquid, braising liquid]
  water: [cooking water, soaking water]
  and: [n]
# Words that belong to a name wherever they stand: "cumin ground" is ground cumin.
movable: [ground, dried, tinned, cooked, smoked, frozen, roasted, unsalted, pickled, candied]
# What a unit says about the food in it.
implied: {can: [tinned, cooked]}

# Words that can stand beside the name of a food without hiding another. Any word not listed in this file makes the
# line one that is not understood, so add none that could stand for an ingredient.
harmless:
  preparation:
    [beaten, blanched, boiled, boiling, boned, broken, bruised, butterflied, charred, chilled, chopped, cleaned, cooked,
     cooled, cored, cracked, crumbled, crushed, cubed, cut, defrosted, deseeded, destemmed, deveined, diced, divided,
     drained, filleted, filtered, flaked, grated, grilled, ground, halved, heated, hulled, husked, julienne, julienned,
     mashed, melted, minced, packed, pared, parboiled, peeled, picked, pitted, poached, podded, pounded, prepared,
     pressed, pureed, quartered, rinsed, riced, roasted, rubbed, scalded, scaled, scrubbed, seeded, separated, shaved,
     shelled, shredded, shucked, sieved, sifted, skinned, slivered, sliced, smashed, snipped, soaked, softened,
     spiralized, split, squeezed, steamed, stemmed, stoned, strained, thawed, toasted, torn, trimmed, warmed, washed,
     whipped, whisked, baked, brewed, stewed, rendered, gutted, debearded, frenched, tied, hard boiled, soft boiled,
     precooked, pre, unbaked, prebaked, uncooked, undrained, unpeeled, unsifted, unshelled, popped, unpopped,
     refrigerated, frozen, tinned, jarred, bottled, packaged, boxed, smoked, cured, salted, reserved, leftover,
     unwrapped, fire roasted, oven roasted, oven ready, no boil, stirred, matchstick, chiffonade, bashed, blended,
     blitzed, braised, broiled, browned, brushed, burnt, caramelized, caramelised, carved, chipped, cut up, crinkle cut,
     deboned, deribbed, dissolved, flattened, frothed, gathered, hard cooked, harvested, juiced, milled, opened,
     pierced, plucked, plumped, processed, pulled, pulverized, reconstituted, rehydrated, reheated, sauteed, scored,
     scraped, seared, sectioned, segmented, shaped, simmered, slit, snapped, sorted, sprouted, squashed, steeped,
     stripped, tenderized, unrolled, wilted, wiped, dry roasted, dry cured, wet cured, air dried, freeze dried,
     sun ripened, hot smoked, cold smoked, well seasoned, concentrated, reduced, removed, ready to roast, ready to cook,
     cook and serve, oven baked, jointed, knotted, muddled, zested, crisped, blistered, cracked open,
     hollowed, pricked, slashed, splayed, tempered, bloomed, sterilised, sterilized, strung, unfolded, whizzed,
     liquidised, creamed together, sieve, al dente, blind baked, par baked, parbaked, part baked, par cooked, partly,
     presliced, precut, prewashed, triple washed, ready cut, ready cooked, ready peeled, thin sliced, hand torn,
     rough chopped, rough cut, wafer thin, paper thin, microplaned, griddled, chargrilled, char grilled, pan roasted,
     slow roasted, oven dried, sun dried, salt cured, oak smoked, wood smoked, double smoked, lightly smoked,
     hand picked, hand cut, stone milled, cut in, pearled, grind, fine grind, unthawed, scooped, kettle cooked,
     thin cut, thick cut, fermented, stoneground, quick cook, microwave, microwaveable, microwavable, boil in the bag,
     home cooked, home roasted, shaken]
  manner:
    [coarsely, finely, firmly, freshly, fully, lightly, loosely, roughly, slightly, thickly, thinly, tightly, very,
     well, gently, barely, partially, evenly, diagonally, lengthwise, lengthways, crosswise, crossways, just, extra,
     semi, over, under, non hydrogenated, freshest, finest, super, ultra, fairly, quite, really, moderately, medium,
     crisply, softly, stiffly, heavily, hand, previously, newly, naturally, preferably, approximately, carefully,
     thoroughly, generously, neatly, rapidly, briskly, vigorously, completely, mostly, partly, nearly, almost, equally,
     uniformly, tenderly, quickly, briefly, slowly, properly, perfectly, nicely, crudely, delicately, extremely,
     especially, reasonably, relatively, somewhat, highly, deeply, richly, strongly, sweetly, simply, recently,
     commercially, organically, wholly, entirely, liberally, horizontally, vertically]
  state:
    [fresh, raw, ripe, overripe, unripe, ripened, firm, soft, hard, tender, crisp, stale, day old, cold, cool, warm,
     lukewarm, tepid, hot, ice cold, iced, room temperature, room temp, boneless, skinless, seedless, rindless, bone in,
     on the bone, skin on, shell on, tail on, head on, in shell, in the shell, lean, fatty, meaty, whole, coarse, fine,
     smooth, chunky, creamy, crunchy, runny, clear, solid, pack, granulated, active, instant, quick, quick cooking,
     fast acting, rapid rise, rolled, bulk, loose, young, aged, mature, sharp, mild, strong, live, unsalted,
     unsweetened, unseasoned, unsmoked, unflavored, unflavoured, unbleached, bleached, unwaxed, unrefined, refined,
     unsulfured, enriched, pasteurized, pasteurised, unpasteurized, distilled, plain, pure, natural, low fat, fat free,
     full fat, part skim, low moisture, low salt, light, lite, heavy, sweet, spicy, dried, virgin, cold pressed,
     stone ground, dutch process, dutch processed, all purpose, old fashioned, center cut, centre cut, flat, flat leaf,
     curly, leafy, flaky, crusty, wholegrain, neutral, ready made, ready rolled, ready to eat, ready to use, vine,
     deep dish, single, double, long, short, wide, thin, thick, slender, deli, bitter, tart, tangy, mellow, delicate,
     robust, rich, full bodied, medium bodied, fragrant, aromatic, fruity, juicy, plump, crispy, chewy, dense, moist,
     fluffy, silky, grainy, crumbly, sticky, liquid, granular, superfine, rustic, clean, unblemished, perfect,
     flavorful, flavourless, flavorless, tasting, tasty, untoasted, unroasted, unblanched, unfiltered, unhulled,
     unpitted, untrimmed, unsprayed, uncured, undyed, unground, unsulphured, uncut, unopened, unprocessed, untreated,
     simmering, steaming, fridge cold, hydrogenated, fortified, homogenized, low calorie, reduced calorie, low sugar,
     reduced sugar, no sugar added, no added sugar, no pulp, crustless, headless, stemless, shelf stable, vacuum packed,
     water packed, dry packed, ready, pre made, premade, commercial, supermarket, oval, tall, narrow, broad, deep,
     straight, even, equal, separate, individual, new, old, early, late, summer, winter, spring, first, all natural,
     basic, simple, everyday, homestyle, country style, slicing, dessert, culinary, edible, hearty, sparkling,
     barbecued, powdery, low protein, high protein, food grade, top, full, free flowing, easy, feathery, wispy, frilly,
     crinkly, glossy, shiny, papery, silken, velvety, supple, pliable, spreadable, pourable, nutty tasting, earthy,
     pungent, peppery, smoky, fiery, medium hot, mildly, bland, sour, acidic, zesty, sweetish, firmish, softish,
     thickish, thinnish, ripest, sweetest, smallest, largest, biggest, thinnest, best available, sturdy, stubby, chubby,
     squat, flattish, uniform, similar, matching, intact, tough, woody, fibrous, stringy, pithy, spotted, speckled,
     striped, mottled, blemished, bruised, misshapen, odd, spare, stray, unpared, unsoaked, unwashed, unrinsed,
     unbeaten, unmelted, unsliced, unstrained, unwrapped, unsweet, undiluted, diluted, unhomogenized, unpasteurised,
     non gmo, additive free, preservative free, nitrate free, hormone free, antibiotic free, aluminum free, sustainably,
     responsibly, locally, sourced, grown, raised, reared, caught, homegrown, home grown, foraged, in season,
     farm fresh, fresh picked, very fresh, double acting, long life, uht, ultra pasteurized, high fat, half fat,
     lower salt, full strength, double strength, lighter, ambient, icy, piping hot, tightly closed, closed, open,
     accompanying, mild flavoured, full flavoured, strong flavoured, strongly flavoured, neutral flavoured,
     well flavoured, richly flavoured, lightly flavoured, knobby, knobbly, gnarly, spotty, freckled, calorie controlled,
     higher welfare, high welfare]
  size:
    [small, sm, medium, md, med, large, lg, big, jumbo, huge, giant, colossal, tiny, mini, miniature, petite, baby,
     little, size, sized, bite, inch, cm, mm, count, heaped, heaping, level, rounded, generous, scant, hefty, fat,
     skinny, smallish, largish, decent, average, regular, king size, family size, nickel, quarter, coin, thumb,
     walnut size, burrito size, taco size, fajita size, x, pair, lime size, lemon size, egg size, golf ball size,
     fist size, pea size, palm size, finger size, bite size, marble size]
  shape:
    [piece, chunk, cube, slice, strip, wedge, half, quarter, ring, round, square, sheet, block, sliver, shaving, shard,
     segment, tidbit, dice, lump, portion, sprig, bunch, head, stalk, stem, floret, spear, bulb, slab, link, loaf,
     handful, pinch, package, can, jar, bottle, bag, log, wheel, tub, carton, packet, box, pouch, tray, cone, disc,
     disk, baton, ribbon, shred, curl, bit, trimming, scrap, section, length, knob, dash, splash, drop, serving, spike,
     floweret, flowerette, lobe]
  colour:
    [red, green, yellow, white, black, brown, golden, gold, purple, pink, dark, pale, colored, coloured, rainbow,
     multicolored, multicoloured, multi, tricolor, tricolour, color, colour, blue, violet, amber, blond, blonde, grey,
     gray, silver, bright, skinned, fleshed]
  quality:
    [good, best, quality, high quality, top quality, premium, real, organic, free range, grass fed, wild, wild caught,
     farmed, line caught, sustainable, homemade, home made, store bought, shop bought, regular, standard, ordinary,
     classic, traditional, original, favorite, favourite, your, any, assorted, mixed, additional, more, some, optional,
     kosher, halal, imported, local, seasonal, garden, table, cooking, baking, eating, style, type, brand, variety,
     grade, nice, heirloom, heritage, excellent, decent, great, fancy, gourmet, artisan, artisanal, cheap, inexpensive,
     authentic, genuine, certified, choice, preferred, domestic, cultivated, farm, pastured, pasture raised,
     outdoor reared, corn fed, cage free, hand dived, diver, day boat, fair trade, fairtrade, bought, purchased, other,
     various, different, either, all, my, our, combination, assortment, selection, grade a, grade b, grade aa, percent,
     number, no 1, pareve, parve, lots, plenty, enough, few, several, little, couple, kosher for passover, passover]
  origin:
    [american, asian, chinese, english, french, german, greek, hungarian, indian, irish, italian, japanese, korean,
     mexican, polish, spanish, thai, turkish, persian, lebanese, mediterranean, alaskan, atlantic, pacific, california,
     scottish, british, danish, dutch, hawaiian, himalayan, sicilian, vietnamese, swedish, norwegian, finnish,
     icelandic, russian, welsh, cornish, jersey, canadian, australian, new zealand, moroccan, tunisian, egyptian,
     israeli, syrian, iranian, middle eastern, portuguese, belgian, swiss, bulgarian, european, african, caribbean,
     jamaican, cuban, brazilian, peruvian, chilean, filipino, indonesian, malaysian, taiwanese, ceylon, madagascar,
     tahitian, tuscan, calabrian, new mexican, new mexico, maine, florida, georgia, virginia, vermont, texas, louisiana,
     southern, gulf, oriental, north, south, east, west, northern, eastern, western, west indian, east indian,
     south asian, southeast asian, latin, latin american, scandinavian, nordic, austrian,
     breton, alsatian, ligurian, sardinian, sri lankan, pakistani, nepali, ethiopian, nigerian, ghanaian, cypriot, armenian, georgian, ukrainian,
     argentine, colombian, puerto rican, dominican, new england, oregon, washington, michigan, chesapeake,
     carolina, yorkshire, kentish, devon, dorset, norfolk, suffolk, cumbrian, shetland, orkney,
     highland, tex mex, continental, californian]
  # Makers whose products are what their names say. A maker of imitations, such as oat "milk", must not be added.
  brand:
    [heinz, kraft, mccormick, spice islands, swanson, campbell's, hunt's, del monte, dole, goya, kikkoman, lee kum kee,
     hellmann's, best foods, duke's, king arthur, bob's red mill, gold medal, pillsbury, betty crocker, duncan hines,
     nestle, toll house, hershey's, ghirardelli, lindt, valrhona, callebaut, baker's, domino, morton, diamond crystal,
     land o lakes, kerrygold, lurpak, breakstone's, daisy, sargento, eagle brand, carnation, libby's, smucker's, jif,
     skippy, quaker, kellogg's, honey maid, nabisco, keebler, barilla, de cecco, buitoni, classico, bertolli, mazola,
     wesson, carapelli, oscar mayer, hormel, hillshire farm, johnsonville, jimmy dean, tyson, butterball, old el paso,
     ortega, knorr, french's, maille, grey poupon, colman's, lea and perrins, wish bone, hidden valley, pepperidge farm,
     progresso, green giant, birds eye, ocean spray, fleischmann's, red star, argo, karo, schwartz, tesco, sainsbury's,
     waitrose, coles, woolworths, asda, aldi, lidl, morrisons, mccain, essential, trader joe's, kirkland, reynolds,
     ball, kerr, mutti, cento, fage, chobani, eggland's best, amul, martin's, cadbury, green and black's, guittard,
     scharffen berger, plugra, president, rao's, pomi, muir glen, rancho gordo, anson mills, red boat, huy fong, san-j,
     marukan, mae ploy, aroy-d, chaokoh, thai kitchen, patak's, sharwood's, blue dragon, tate and lyle, lyle's,
     billington's, dr oetker, jus-rol, dufour, mcvitie's, bird's, nielsen-massey, saf, rumford, clabber girl, caputo,
     white lily, swans down, uncle ben's, tilda, lundberg, zatarain's, lawry's, tony chachere's, vlasic, claussen,
     la morena, herdez, maseca, knudsen, kirkland signature, bonne maman, fever-tree, schweppes, bacardi, smirnoff,
     gordon's, tanqueray, jack daniel's, jameson, maker's mark, bragg, badia, mdh, shan, everest, ragu, prego]
  joining: [a, an, the, of, and, or, about, to, into, up, but, by]

# Words that are harmless only beside certain foods: varieties, cuts and parts.
harmless_with:
  salt:
    [sea, rock, iodized, iodised, pickling, canning, flake, maldon, crystal, finishing, non iodized, celtic]
  spice:
    [powder, powdered, seed, pod, flake, stick, berry, thread, strand, blade, bark, quill, filament, stamen, saigon,
     vietnamese, malabar, root, blend, mix, mixture, whole, husk, sichuan, szechuan, bengali, punjabi]
  herb:
    [fried, deep fried, leaf, frond, flake, needle, tip, top, micro, opal, genovese, bronze, garden, woody, hardy, bud,
     blossom, flower, root, spear, tuft, bundle, pluche]
  garlic: [clove, paste, puree]
  ginger: [paste, puree, root]
  liquid smoke: [hickory, mesquite]
  stock: [bone, simmering, gelatinous, jellied, dark, unsalted, carton]
  bread:
    [sandwich, country, farmhouse, toast, pullman, peasant, bloomer, heel, crust, pocketless, open textured, hearth,
     artisan, tin, cob, boule, batard, sub, toasting, crumb, cube, end]
  coffee: [decaf, decaffeinated, roast, filter, granule]
  nut: [kernel, meat, nibbed, nib, skin on, half, meal, flour]
  seed: [kernel]
  chilli: [pepper, flake, pod, powder, finger, holland, sichuan, szechuan]
  bell pepper: [orange]
  celery: [rib, stick, heart]
  onion: [vidalia, maui, walla, bermuda]
  potato:
    [russet, yukon, idaho, maris piper, king edward, desiree, charlotte, floury, waxy, starchy, skinned, red bliss,
     bliss, ratte, la ratte, pink fir apple, pink fir, anya, rooster, kennebec, roasting, chipping, mashing, nicola,
     carola, bintje, marfona, estima, wilja, cara, vivaldi, cyprus, dutch cream, sebago, coliban, pontiac,
     golden wonder, kerr's pink, agria, yellow finn, german butterball, russian banana, burbank, long island, peewee,
     marble, main crop, maincrop]
  tomato: [sun gold, roma, plum, beefsteak, san marzano, on the vine, grape]
  mushroom: [cap, field, closed cup]
  vegetable:
    [leaf, root, top, heart, tip, crown, kernel, stick, flesh, pulp, ear, cob, breakfast, globe, bunched, outer, inner,
     part, rosette, sprouting, candy striped, candy stripe, chioggia, hakurei, tokyo, thumbelina, nantes, torpedo,
     roscoff, graffiti, pencil, pencil thin, bunching, hothouse, greenhouse, ridge, pointed, easter egg, icicle, rib,
     frond, blade, peel, skin, greens, shoot, bud, cluster, sweetheart, hispi, forced, stringless, strung, turned,
     spiralised, tailed, topped and tailed]
  apple:
    [granny smith, gala, fuji, honeycrisp, delicious, mcintosh, macintosh, braeburn, jonagold, cox, pink lady, tart,
     russet, pippin, orange pippin, northern spy, winesap, cortland, empire, macoun, mutsu, crispin, jonathan, rome,
     gravenstein, greening, discovery, egremont, jazz, idared, cox's orange pippin]
  pear: [bosc, bartlett, anjou, conference, comice, seckel, williams, forelle, packham, rocha, d'anjou, concorde]
  jam: [fruit, seedless]
  cherry: [bing, tart, sour, morello, rainier, montmorency]
  gin: [london]
  cooking spray: [nonstick, non stick]
  citrus:
    [twist, navel, valencia, seville, meyer, key, blood, ruby, cara cara, eureka, amalfi, sorrento, finger, juice,
     juicing]
  avocado: [hass]
  date: [medjool, deglet noor]
  fruit:
    [flesh, pulp, puree, juicy, peel, skin, seed, cheek, ball, meat, section, supreme, forced, tree ripened, windfall,
     freestone, tropical, exotic, underripe, blood, firm ripe, half, freeze]
  rice:
    [grain, converted, camargue, texmati, carolina, carolina gold, forbidden, bhutanese, wehani, koshihikari, kalijira,
     baldo, polished, easy cook, hom mali, jasmati, superfino]
  pasta:
    [elbow, shell, noodle, shape, tube, spiral, durum, semolina, bronze cut, bronze die, ridged, tubular, twisty,
     rigate, ribbon, strand, nest, dry, quill]
  cheese:
    [crumble, wheel, processed, farmhouse, vintage, le, blend, cow milk, sheep milk, goat milk, rind on, raw milk,
     ewe's milk, clothbound, cave aged, grating, melting, semisoft, semihard, semifirm, log, wedge, dolce, piccante,
     stagionato, fresco, truckle, brined, barrel aged, alpine, wisconsin, new york, somerset, west country, cabot,
     tillamook, montgomery's, philadelphia, galbani, whole milk, skim milk, part skim milk, buffalo milk, vecchio,
     stravecchio, mezzano, curado, semicurado, viejo, anejo, affine, reserve, reserva]
  mozzarella: [ball, pearl]
  butter: [stick, european, cultured]
  chocolate:
    [bar, semisweet, semi sweet, bittersweet, bitter, morsel, callet, feve, pistole, wafer, pastille, button, drop,
     couverture, percent, eating, baking]
  fish:
    [fillet, steak, loin, side, sushi, sashimi, darne, supreme, tranche, belly, tail, pin boned, cheek, collar, skin,
     pave, escalope, medallion, cutlet, flake, flesh, meat, sea, river, lake, brook, freshwater, saltwater, oily,
     non oily, nonoily, middle cut, cut, goujon, saku, king, coho, sockeye, chinook, chum, keta, copper river, loch,
     yellowfin, bluefin, bigeye, ventresca, matjes, pole caught, pan dressed, dressed, nugget, chunk]
  shellfish:
    [meat, tail, claw, leg, sea, bay, tiger, rock, tube, knuckle, body, tentacle, hood, coral, roe on, soft shell,
     hard shell, half shell, on the half shell, freshwater, cold water, native, rope grown, surf, spot, blue, stone,
     spider, peekytoe, jonah, mud, backfin, nantucket, cromer, colossal, king, queen, key west, prince edward island,
     pei, bouchot, wellfleet, kumamoto, blue point, belon, malpeque, mahogany, topneck, chowder, steamer,
     dry, cocktail, u]
  meat:
    [meat, fillet, steak, chop, cutlet, roast, joint, loin, rib, rack, shank, leg, breast, thigh, wing, shoulder, neck,
     arm, butcher's, medallion, escalope, scallopini, saddle, noisette, collar, hock, knuckle, shin, cheek, flank,
     belly, back, spare, end, first cut, curry cut, cushion, haunch, tenderloin, sirloin, rump, chuck, butt, blade, top,
     bottom, eye, tip, stew, stewing, braising, roasting, frying, fryer, broiler, part, rasher, streaky, patty, spiral,
     prime, rotisserie, country, hickory, applewood, milk fed, rare breed, spring, salt marsh, riblet, paillard,
     scaloppine, pave, forequarter, hindquarter, foreshank, hind, fore, middle, centre, center, half, crown,
     kebab, kabob, stir fry, grilling, boiling, casserole, jointed, spatchcocked, spiral cut, thick cut, larded, barded,
     trussed, barnyard, hung, rind on, heritage breed]
  egg: [hen, fried, scrambled]
  poultry:
    [hen, cock, crown, supreme, tender, drumette, quarter, bresse, label rouge, bronze, air chilled, skin, flat]
  vinegar: [seasoned, moscatel, muscatel, pickling, palm, unseasoned, brewed, modena, di modena, syrupy, banyuls]
  bean: [pod]
  flour: [powdered, type, tipo]
  water: [tap, spring, mineral, still, ice, acidulated, bottled, purified, running, salted]
  oil: [salad, frying, flavourless, neutral tasting, high heat, expeller pressed, deep frying]
  beef: [wagyu, angus, aberdeen angus, kobe, longhorn, hereford, dexter, rose, dry aged, marbled]
  pork: [berkshire, kurobuta, iberico, duroc, gloucester old spot, old spot, tamworth, picnic]
  duck: [moulard, muscovy, gressingham, barbary, pekin, long island, aylesbury]
  caviar: [osetra, oscietra, ossetra, beluga, sevruga, paddlefish, hackleback]
  plum: [victoria, santa rosa]
  fig: [calimyrna, kadota, mission, smyrna, turkey]
  grape: [muscat, champagne, muscadine, concord, thompson, flame, muscatel]
  persimmon: [fuyu, hachiya]
  mango: [ataulfo, alphonso, kent]
  dried fruit: [muscat, muscatel, agen, thompson, flame, blenheim, ready to eat, no soak, semi dried]
  honey: [acacia, orange blossom, wildflower, heather, blossom, chestnut flower, tupelo, floral, set, comb]
  olive:
    [picholine, gaeta, cerignola, taggiasca, nocellara, arbequina, lucques, nyons, ligurian, alfonso, gordal, halkidiki,
     brine cured, brined, salt cured, marinated]
  caper: [nonpareil, non pareil, lilliput, brined, salt packed]
  sugar: [nibbed, fondant, cane, beet, unbleached, lump]
  olive oil: [pomace, finishing, peppery, grassy, first cold pressed]
  alcohol:
    [proof, overproof, bonded, blanco, reposado, anejo, plata, old tom, plymouth, agricole, navy strength, blended,
     single malt, peated, peaty, smoky, brut, sec, demi sec, off dry, crisp, oaked, unoaked, oaky, late harvest,
     vintage, fino, manzanilla, rainwater, rosso, bianco, blanc, vsop, drinkable, hoppy, malty, craft, acidic, bodied,
     tannic, fortified, chilled, bone dry]
  gelatine: [platinum, titanium, bronze, granule, knox]
  food colouring: [paste, gel, powder, orange]
  cream: [pouring, spooning, cultured]
  milk: [cow's, dairy, percent]
  black tea: [loose leaf, bag, leaf]
  miso: [saikyo, hatcho, awase, genmai, shinshu, paste]
  lemongrass: [paste, puree]
  gherkin: [chip, stick]
  potato crisp: [ready salted, ridged, ruffled, kettle]
  grain: [flake, berry, kernel, seed, groat, puffed, grit]
  oyster: [bluepoint]
  lettuce: [cup]
  cracker: [crumb]
  animal fat: [clarified]
  bacon: [maple cured, sweetcure, sugar cured]
  sauce: [dipping, table]
  lecithin: [powder, granule]
  seaweed: [granule, flake, sheet, strip]
  crab: [maryland]
  tamarind: [ball]
  yoghurt: [set, pot set, bio, probiotic, cultured, cream top, stirred]
  ice cube: [pebble, pellet, nugget]

# Foods that drying makes into something else, unless they are dry as the vocabulary lists them.
changed_by_drying: [fruit, mushroom, legume, milk, egg, seafood, meat, sauce, stock, coffee, tomato, onion, potato]
# Harmless words that make a dish of these foods, with more in it than the food.
changes:
  fresh: [tinned green chilli, desiccated coconut, pork scratching]
  sparkling: [water]
  stuffed: [vegetable, meat, seafood, chilli]
  sour: [meat, seafood, cabbage]
  homemade: [chilli]
  leftover: [chilli]
  vegetarian: [chilli]
  crispy: [poultry, beef, pork, seafood, onion, shallot, noodle, tofu, rice]
  creamy: [vegetable, meat, seafood, grain, pasta, dressing, sauce, vinaigrette]
  spicy: [poultry, seafood, nut, noodle, rice, tofu]
  sticky: [meat]
  prepared: [rice, pasta, noodle, potato]
  mashed: [potato]
  mexican: [rice]
  spanish: [rice]
  chinese: [poultry]
# A word that names a dish is not harmless at the end of a name. These are the exceptions, either way.
dish_endings:
  also: [cocktail, crisp, dessert, goujon, nugget, fry, bake, shake]
  but: [roast, toast, crumble, sashimi]

# Foods that stay what they are when another food, or a flavour, stands before their name: raspberry yoghurt...
flavoured:
  [jam, cooking spray, bacon, barbecue sauce, sparkling water, ice cream, yoghurt, cream cheese, liqueur, vodka, rum,
   brandy, vinegar, bun, bagel, tortilla, cracker, sausage, crouton, black tea, green tea, salsa, chutney, hummus,
   vinaigrette, olive oil, honey, syrup, marmalade, stock cube, meatball, pepperoni, hot sauce, aioli, focaccia,
   potato crisp, relish, gnocchi, fruit brandy, gelatine dessert, gin, tonic water]
# ...unless that food could be what they are made of: cashew yoghurt.
bases: [nut, seed, grain, legume, soy, coconut, flour]
# A trade mark that is not listed above could make these an imitation: "Oatly® milk".
imitated: [dairy, egg, minced meat]
# Foods whose varieties go by proper names or by their makers', too many to list: "Cortland apples".
# Add none that dishes are named after, as Kung Pao prawns are.
varieties:
  [fruit, wine, salt, honey, chilli, herb, lettuce, cabbage, tomato, onion, squash, mushroom, olive, oyster,
   bell pepper, radish, cucumber, aubergine, garlic, black peppercorn, black pepper, olive oil, vinegar, shallot, rum,
   gin, whisky, tequila, brandy, vodka, beer, cider, black tea, green tea, paprika, cinnamon, vanilla, vanilla extract,
   saffron, maple syrup, caper, ham, truffle, miso, angostura bitters, black pudding, bacon, salami, prosciutto,
   bread flour, sugar, cocoa powder, dark chocolate, dijon mustard, soy sauce, fish sauce, goat's cheese, blue cheese,
   walnut, hazelnut, pistachio, pumpkin, cider vinegar, sparkling water, doubanjiang, gochujang, harissa, tahini, mirin,
   rice vinegar, sesame oil, coconut milk, passata, tomato puree, anchovy, tinned tuna, baking powder, yeast, gelatine,
   apple brandy, pectin, bitter aperitif, radicchio, kale]
# Kinds that could hold anything, so that a note which adds one is not understood.
vague: [sauce, dressing, condiment]
# Foods that stay what they are after one of the `aromatics`, but after no other food: garlic butter, not apple butter.
seasoned:
  [oil, butter, bread, salt, sugar, mayonnaise, mustard, cheese, pasta, ham, chocolate, olive, tinned tomato, tofu,
   cress, plant milk, sugar syrup, custard, cream]
aromatics:
  [herb, spice, allium, chilli, lemon, lime, orange, ginger, honey, vanilla, truffle, wasabi, horseradish, saffron,
   smoked paprika, harissa]
# Words that tie one food to another as a part of it: "pimento-stuffed olives".
ties: [flavoured, infused, stuffed, scented, packed, smoked]

# Words that say a food is without something, as "-free" does after any food.
claims:
  {vegan: animal product, plant based: animal product, vegetarian: non-veg, veggie: non-veg, meatless: meat,
   eggless: egg, non dairy: dairy, nondairy: dairy}

# A short clause is read strictly, as it could be one more ingredient, and so is what follows a word that `adds`.
# From a word that `relaxes` on, a note only explains, and may have unknown words.
notes:
  # Foods after which brackets are read strictly too.
  unspecific:
    [milk, cream, butter, yoghurt, cheese, plain flour, oil, vegetable oil, chicken stock, pasta, egg noodle,
     white bread, margarine, syrup, mixed nut]
  # Words that end a name.
  opens:
    [for, to, plus, such, as, at, if, from, preferably, ideally, like, optional, cut, about, per, see, divided,
     including, without, made, mixed with, stirred, dissolved, tied, studded, stuck, seasoned with, thinned,
     diluted with, tossed, dipped, rolled in, rolled to, rolled out, wrapped, depending, according, available,
     recipe follows, left, kept, weighing, measuring, until, when, so, using]
  adds: [with, plus, containing, contains, add, studded]
  relaxes:
    [such, like, including, include, sold, found, look, avoid, do, dont, called, known, labeled, labelled, ie, it, this,
     can, will, preferably, ideally, eg, e, see, for, to, until, into, as, if, from, at, "on", through, depending,
     according, i, we, you, is, are, but, vegetarians, not, "no", without, available, use, using, try, also, aka, so,
     when, before, after, cut, recipe, note, substitute, per, across, against, along, between, by, than, where, while,
     because, though]
  # A clause that ends so takes something away, whatever it is: "corals removed".
  removes: [removed, discarded, trimmed, "off", out, intact, attached, separated, scraped, away]
  # How the stems of words that name no food end: peeled, thinly, visible, granulation. Unless they end like these.
  endings: [ed, ing, li, wise, less, est, ish, tion, sion, ment, ness, iti, ible, able, ous, ive, ful, ance, ence, ward, ize,
            ise, ical, ular]
  food_endings: [eed, fish, oli, uli, aise, cous]
  # Such words are taken for preparation, but these bring an ingredient with them.
  hiding:
    [breaded, battered, buttered, crumbed, coated, marinated, glazed, stuffed, filled, dressed, creamed, frosted,
     candied, curried, devilled, deviled, malted, flavoured, spiced, sauced, floured, topped, emulsion, reduction,
     infusion, solution, confection, concoction, preparation, supplement, additive, preservative, alternative, essence, replacement, addition, herbed, sugared, honeyed, brandied, larded, egged, dredged,
     encrusted, crusted, enrobed, laced, spiked, dressing, stuffing, frosting, icing, filling, topping, seasoning,
     pudding, dumpling, coating, breading, dripping, flavouring, flavoring, colouring, coloring, fixing, sweetening, leavening]
  words:
    [all, amount, approx, approximately, around, away, back, between, bit, blender, board, bone, both, bowl, box,
     casing, choice, cloth, core, crust, cutter, day, degree, diameter, diagonal, bias, dish, down, each, edge, end,
     enough, equal, even, excess, f, c, s, fat, few, finger, food, processor, fork, grater, grinder, half, hand, hole,
     hour, intact, it, its, juice, keep, kept, knife, leaf, least, leave, left, length, less, liquid, mandoline, many,
     membrane, microplane, minute, min, minimum, moon, mortar, pestle, most, much, "off", one, two, three, four, only,
     other, out, outer, inner, over, overnight, pan, paper, part, peel, peeler, pin, pip, pit, pith, pod, pot, remove,
     reserve, rest, rib, rind, root, same, seed, separate, set, aside, shell, side, skewer, skin, skillet, stone,
     string, tail, taste, temperature, than, that, their, them, then, these, this, third, tip, together, top, total,
     tough, towel, up, weight, which, woody, zest, brine, beard, giblet, gill, scale, sinew, gristle, flesh, pulp,
     garnish, serving, oven, microwave, fridge, refrigerator, freezer, sieve, ribbon, baton, disc, disk, cup, by, x,
     teaspoon, tablespoon, tsp, tbsp, ounce, oz, pound, lb, g, ml, stick, heart, frond, thickness, dry, apart, open,
     made, kind, be, will, can, work, do, several, shape, shred, own, percent, crumb, powder, paste, frothy, stiff,
     slit, fast, action, ready, broad, narrow, petal, triangle, rectangle, diamond, pearl, fist, boil, malty, grain,
     chip, greens, coin, crescent, arc, cylinder, lozenge, eighth, sixth, layer, bundle, cluster, nugget, spiral, curl,
     thread, wafer, mouthful, angle, slant, straight, bought, drawn, frozen, spun, shaken, thrown, worn, taken, sat,
     simmering, steaming, running, piping, icy, blood, heat, gentle, high, low, deep, shallow, new, old, big, bigger,
     larger, smaller, thinner, thicker, longer, shorter, better, fresher, finer, similar, different, rough, neat, plump,
     tight, wet, damp, moist, soggy, sticky, fluffy, foamy, pourable, spreadable, crispy, juicy, sour, tart, bitter,
     salty, smoky, fruity, floury, waxy, starchy, spotty, bendy, limp, crumbly, tangy, wing, neck, cavity, breast, leg,
     backbone, spine, shin, eye, gut, tentacle, body, vein, husk, silk, crown, base, cap, middle, centre, center,
     surface, bottom, inside, outside, silver, bulb, choke, thorn, blemish, twig, grit, dirt, moisture, there, they,
     those, has, have, had, been, was, should, may, might, would, could, need, want, get, make, found, find, sold, buy,
     now, again, once, twice, first, last, next, time, ahead, advance, night, week, month, year, way, every, either,
     another, such, too, quite, really, still, almost, here, above, below, garnishing, dusting, greasing, serve, drain,
     save, discard, chop, soak, rinse, thaw, combination, mixture, mix, liquor, remainder, discarding, removing,
     reserving, leaving, keeping, stirring, making, taking, cutting, twine, kitchen, culture, flower, solid, direction,
     instruction, free, lighter, darker, inch, pinch, preference, liking, likes, season, drizzling, refer, etc, kernel,
     stuck, melting, button, exotic, scissors, mallet, masher, whisk, spoon, press, mill, rolling, colander, plate,
     tray, jug, toaster, grill, page, p, pp, chapter, recipe, follow, headnote, sidebar, glossary, source, resource,
     variation, method, step, video, online, al, dente, germ, sprout, coral, chine, frame, cartilage, ligament, tendon,
     silverskin, fell, gland, sac, quill, beak, ink, fin, innard, entrail, pinbone, bloodline, muscle, foot, apron,
     shard, hull, calyx, nub, nubbin, knot, fuzz, hair, fibre, fiber, filament, sand, soil, mud, debris, impurity, scum,
     foam, wax, wrapper, wrapping, packaging, label, equator, pole, spot, bruise, damage, clump, lump, batonnet,
     brunoise, paysanne, concasse, matchstick, splinter, plank, oblong, oval, circle, semicircle, hemisphere, quadrant,
     fan, rose, rosette, twirl, swirl, coil, crosshatch, criss, cross, pattern, incision, notch, pocket, flap, hinge,
     book, peak, point, consistency, texture, volume, width, height, depth, diam, circumference, size, bite, dimension,
     measure, measuring, measurement, weigh, weighing, yield, yielding, equivalent, give, giving, fill, fit, cover,
     covering, coat, line, lining, brush, brushing, grease, oiling, buttering, flouring, dredging, sprinkling,
     scattering, spreading, rubbing, dipping, dunking, basting, glazing, finishing, decorating, decorate, decoration,
     frying, sauteing, searing, browning, roasting, grilling, poaching, boiling, blanching, soaking, rinsing, washing,
     cleaning, thinning, thickening, sealing, kneading, shaping, mixing, whisking, beating, blending, chopping, slicing,
     grating, peeling, trimming, toasting, warming, cooling, chilling, freezing, squeezing, pressing, draining, resting,
     standing, using, adding, starting, begin, beginning, place, put, pour, let, allow, bring, take, pull, push, tear,
     break, crush, mash, grate, trim, wash, scrub, pat, wipe, shake, spin, toss, stir, beat, sift, strain, melt, soften,
     warm, chill, freeze, defrost, cook, bake, blanch, steam, ask, butcher, fishmonger, grocer, supplier, counter,
     market, store, shop, grocery, delicatessen, specialty, speciality, section, aisle, saucepan, saucer, ramekin, mold,
     mould, rack, foil, plastic, wrap, film, cheesecloth, muslin, strainer, mesh, spinner, mixer, spatula, tongs,
     tweezers, shears, cleaver, blade, slicer, zester, corer, baller, ricer, spiralizer, rasp, mouli, thermometer,
     burner, flame, broiler, hob, stove, stovetop, coal, fire, gas, sink, tap, bath, airtight, heatproof, wooden, metal,
     fingertip, palm, thumbnail, nail, penny, dime, dollar, marble, golf, pencil, postage, stamp, matchbox, domino,
     card, possible, possibly, necessary, unnecessary, essential, important, okay, ok, alright, acceptable, suitable,
     ideal, prefer, preferable, recommend, recommendation, suggest, suggestion, usually, typically, sometimes, often,
     always, never, maybe, perhaps, probably, rather, somewhat, else, otherwise, instead, however, although, unless,
     whichever, whatever, whether, what, how, who, yet, already, soon, later, earlier, beforehand, prior, during,
     meanwhile, moment, second, briefly, morning, evening, tomorrow, yesterday, today, fourth, fifth, tenth, twelfth,
     triple, pair, couple, dozen, lot, plenty, loads, max, maximum, range, person, people, guest, head, apiece,
     altogether, entire, remaining, remain, residue, additional, further, opposite, upper, lower, front, rear,
     underside, underneath, beneath, near, onto, within, inward, outward, upright, sideways, horizontal, vertical,
     parallel, halfway, partway, midway, throughout, thru, toward, translucent, opaque, darkest, palest, tenderest,
     toughest, thickest, widest, outermost, innermost, hotter, milder, spicier, sweeter, riper, softer, firmer, colder,
     warmer, drier, stronger, weaker, cheaper, easier, fewer, fahrenheit, celsius, centigrade, abv, proof, doneness,
     tolerance, look, feel, smell, goes, go, come, stay, hold, form, becomes, turns, start, done, does, doesnt, isnt,
     wont, cant, youll, youre, ive, im, me, us, he, she, his, her, were, being, got, must, say, please, sure, careful,
     care, worry, matter, lovely, delicious, wonderful, beautiful, pretty, studded, connective, tissue, floweret, de,
     change, channel, trace, hydration, bain, marie, content, something, anything, everything, nothing, brought, wrung,
     jar, tract, held, run, sprung, swung, laid, lay, shown, given, chosen, known, grown, gone, seen, split, thing, job,
     trick, idea, case, fact, example, option, version, sort, level, ratio, rule, help, wait, try, tell, know, think,
     love, enjoy, omit, skip, swap, adjust, vary, increase, reduce, cheap, price, budget, stripe, chef, springform,
     preheat, combine, simmer, refrigerate, transfer, fold, arrange, wire, stand, divide, seal, electric, saute, knead,
     cooker, dissolve, platter, flip, flatten, prepare, speed, manufacturer, sit, scrape, prevent, pitcher, stockpot,
     internal, loosen, space, handle, among, area, lift, release, boiler, seam, close, uncover, float, order, dot,
     scatter, griddle, check, poke, hollow, right, secure, rim, corner, prick, gather, pierce, stack, reheat,
     transparent, lumpy, stretch, score, steep, alternate, upside, tuck, empty, unroll, pressure, overlap, except,
     unwrap, till, snip, mound, alongside, torch, pile, tine, slight, upon, halve, compact, lattice, blot, smash, face,
     border, interior, match, unfold, ripen, massage, muddle, margin, normal, index, rigid, deeper, cloudy, watery,
     spongy, since, proper, itself, able, cannot, did, don, re, ve, ll, quarter, dice, julienne, shave, squeeze, home,
     room]

# The grams that one fruit gives: "juice of 1 lemon".
squeezed:
  juice: {lemon: 47, lime: 35, orange: 86, grapefruit: 200}
  zest: {lemon: 4, lime: 3, orange: 7}
part_words: {juice: [juice], zest: [zest, rind, peel]}

# For a food that is written as cooked and listed as raw: grams cooked from one gram, and the cooked density.
cooked:
  words: [cooked, boiled, steamed, leftover, precooked, tinned]
  yields:
    pasta: {times: 2.3, g_per_ml: 0.58}
    noodle: {times: 2.6, g_per_ml: 0.67}
    rice: {times: 2.8, g_per_ml: 0.7}
    oat: {times: 5.3, g_per_ml: 0.98}
    polenta: {times: 5, g_per_ml: 1}
    grain: {times: 3, g_per_ml: 0.7}
    legume: {times: 2.6, g_per_ml: 0.8}
    bacon: {times: 0.33, g_per_ml: 0.45}
    meat: {times: 0.72, g_per_ml: 0.58}
    seafood: {times: 0.8, g_per_ml: 0.6}
    spinach: {times: 1, g_per_ml: 0.75}

# The share of a can's stated weight that is food. `always` holds those whose figures are for the drained food.
drained:
  always:
    {baked bean: 1, refried bean: 1, legume: 0.6, olive: 0.55, seafood: 0.75, sweetcorn: 0.65, artichoke heart: 0.6}
  if_said: {tomato: 0.7, vegetable: 0.6, fruit: 0.6, meat: 0.75}

# Where neither the vocabulary nor the USDA says: grams in a millilitre, chopped if need be, and in some units.
g_per_ml:
  {herb: 0.2, spice: 0.45, leafy green: 0.2, vegetable: 0.58, fruit: 0.68, meat: 0.6, seafood: 0.6, cheese: 0.47,
   pasta: 0.42, noodle: 0.25, bread: 0.19, cracker: 0.35, nut: 0.52, seed: 0.6, legume: 0.75, sauce: 1.05,
   chocolate: 0.7, oil: 0.92, alcohol: 0.98}
unit_g:
  piece: {herb: 2, spice: 1, chilli: 8, mushroom: 15, dried fruit: 8, nut: 1.5, olive: 4, pickle: 20, chocolate: 10,
          cracker: 5, bread: 40, shellfish: 15, fish: 150, poultry: 150, red meat: 170, pasta: 10, seaweed: 4}
  stick: {butter: 113, margarine: 113}
  envelope: {baking powder: 15, yeast: 7, gelatine: 7}
  package: {yeast: 7, gelatine: 7, herb: 25, leafy green: 140, berry: 170, vegetable: 300, cheese: 227, mussel: 1000,
            meat: 454, pasta: 454, noodle: 250, cooked rice: 250, nut: 150}
  slice: {ginger: 3, citrus: 8, cheese: 21, bread: 30, meat: 25, vegetable: 15, fruit: 15}
  rasher: {meat: 15}
  loaf: {bread: 500}
  wedge: {citrus: 8}
  wheel: {citrus: 8}
  stalk: {herb: 2}
  strip: {citrus: 1, lemon zest: 1, orange zest: 1, bacon: 28}
  leaf: {herb: 0.4, vegetable: 10, gelatine: 2}
  fillet: {fish: 150, lamb neck: 250, meat: 170}
  bunch: {herb: 30}
  handful: {herb: 15}
  head: {garlic: 40}
  bulb: {garlic: 40}
  bottle: {wine: 750, beer: 355}

# Lines that are headings even without a colon, when they begin with a capital.
headings:
  [sauce, dressing, marinade, filling, topping, frosting, icing, glaze, crust, dough, batter, base, garnish, salad,
   ingredient, cake, assembly, to serve, to finish, to garnish, to decorate, for serving, for garnish, equipment]

# Things that are listed and not eaten, and the words that describe them.
not_eaten:
  things:
    [skewer, toothpick, cocktail stick, foil, twine, string, parchment, paper, cheesecloth, muslin, liner, plastic wrap,
     cling film, mason jar, canning jar, lid, popsicle stick, lollipop stick, craft stick, wooden stick, plank,
     wood chip, charcoal, corn husk, banana leaf, paper case, muffin case, plastic bag, oven bag, thermometer, mold,
     mould, chopstick, briquette, freezer bag, storage bag, piping bag, pastry bag, hickory chip, mesquite chip,
     fig leaf, lotus leaf, ti leaf, bamboo leaf, hay, dry ice, baking bean, pie weight, candle, dowel, cake board,
     ramekin, blowtorch, cake pan, cake tin, baking sheet, pastry brush, cookie cutter, doily, cocktail pick,
     cocktail umbrella, mandoline, mortar and pestle, spice grinder, ice cream maker, springform pan, baking dish,
     roasting tin, loaf tin, tart tin, food processor, blender, steamer basket, acetate, lolly stick, cupcake case,
     wood chunk, equipment, sugar thermometer, candy thermometer, meat thermometer, baking paper, jelly bag,
     fat separator, special equipment]
  words:
    [wooden, wood, bamboo, metal, aluminum, aluminium, tin, kitchen, butcher, wax, waxed, greaseproof, muffin, cupcake,
     cedar, hickory, duty, nonstick, non stick, resealable, with, pint, quart, cup, towel, reynolds, wrap, sterilized,
     band, ring, ceramic, silicone, deep fry, instant read, digital, weight, storage,
     removable bottom, loose bottomed, fluted, rimmed, ovenproof, applewood, oak, mesquite, smoking, stick, leaf, chip,
     jar, bag, case, plastic, canning, roll]
