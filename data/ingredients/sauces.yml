# Kinds
sauce: {}
condiment: {}
dressing: {also: [salad dressing], kinds: [sauce]}

# Stocks, as ready liquid
stock: {also: [bouillon]}
chicken stock: {also: [chicken broth, chicken bouillon], kinds: [stock], contains: [chicken, celery, onion, garlic, carrot, yeast], label: true, usda: "06194", g_per_ml: 1, price: 2}
low-salt chicken stock: {also: [low-sodium chicken broth, low-sodium chicken stock], kinds: [chicken stock], label: true, usda: "06970", g_per_ml: 1, price: 2.3}
beef stock: {also: [beef broth, beef bouillon, bone broth], kinds: [stock], contains: [beef, celery, onion, garlic, carrot, tomato, yeast], label: true, usda: "06008", g_per_ml: 1, price: 2}
lamb stock: {also: [lamb broth], kinds: [stock], contains: [lamb, beef, celery, onion, garlic, carrot, yeast], label: true, usda: "06008", g_per_ml: 1, price: 2.5}
pork stock: {also: [pork broth, ham stock], kinds: [stock], contains: [pork, chicken, celery, onion, garlic, yeast], label: true, usda: "06194", g_per_ml: 1, price: 2.5}
vegetable stock: {also: [vegetable broth, veg stock, veggie stock, veggie broth, vegetable bouillon], kinds: [stock], contains: [celery, onion, garlic, leek, carrot, tomato, yeast], label: true, usda: "06700", g_per_ml: 1, price: 2}
mushroom stock: {also: [mushroom broth], kinds: [stock], contains: [mushroom, celery, onion, garlic, yeast], label: true, usda: "06700", g_per_ml: 1, price: 3}
fish stock: {also: [fish broth, seafood stock], kinds: [stock], contains: [fish, crustacean, mollusc, celery, onion, garlic, yeast], label: true, usda: "06963", g_per_ml: 1, price: 4}
dashi: {also: [dashi stock], kinds: [stock], contains: [bonito flake, kombu, msg], label: true, usda: "06963", g_per_ml: 1, price: 3}
kombu dashi: {also: [vegan dashi], kinds: [stock], contains: [kombu, mushroom], label: true, usda: "06700", g_per_ml: 1, price: 3}
stock cube: {also: [bouillon cube], contains: [celery, onion, wheat, yeast], label: true}
chicken stock cube: {also: [chicken bouillon cube], kinds: [stock cube], contains: [chicken stock, wheat, soy, dairy, egg, msg], label: true, usda: "06081", piece_g: 10, g_per_ml: 0.8, price: 22}
beef stock cube: {also: [beef bouillon cube], kinds: [stock cube], contains: [beef stock, wheat, barley, soy, msg], label: true, usda: "06076", piece_g: 10, g_per_ml: 0.8, price: 22}
vegetable stock cube: {also: [vegetable bouillon cube], kinds: [stock cube], contains: [vegetable stock, wheat, soy, msg], label: true, usda: "06081", piece_g: 10, g_per_ml: 0.8, price: 22}
gravy granule: {also: [gravy mix, instant gravy], contains: [beef, wheat, barley, soy, dairy, celery, onion, yeast, msg], label: true, usda: "06958", g_per_ml: 0.5, price: 18}
meat gravy: {also: [brown gravy, beef gravy], kinds: [sauce], contains: [beef stock, wheat], label: true}

# Tomato
tomato puree: {also: [tomato paste, tomato concentrate], contains: [tomato], usda: "11546", g_per_ml: 1.1, price: 6}
tomato sauce: {also: [marinara, marinara sauce, pasta sauce], kinds: [sauce], contains: [tomato, onion, garlic, basil, celery, olive oil], label: true, usda: "06931", units: {jar: 500}, g_per_ml: 1.06, price: 5}
pizza sauce: {kinds: [tomato sauce], contains: [oregano], label: true, usda: "06152", g_per_ml: 1.06, price: 6}
ketchup: {also: [tomato ketchup, catsup, tomato catsup], kinds: [condiment], contains: [tomato, vinegar, sugar, onion, garlic, celery], label: true, usda: "11935", g_per_ml: 1.15, price: 5}

# Table sauces
barbecue sauce: {also: [bbq sauce, barbeque sauce], kinds: [sauce], contains: [tomato, sugar, vinegar, onion, garlic, mustard, celery, paprika], label: true, usda: "06150", g_per_ml: 1.18, price: 6}
brown sauce: {also: [steak sauce], kinds: [condiment], contains: [tomato, malt vinegar, rye, tamarind, date, raisin, onion, garlic, sugar], label: true, usda: "27048", g_per_ml: 1.15, price: 12}
worcestershire sauce: {also: [worcester sauce, worcestershire], kinds: [sauce], contains: [anchovy, barley, onion, garlic, tamarind, vinegar, sugar, chilli], label: true, usda: "06971", g_per_ml: 1.15, price: 10}
dijon mustard: {also: [dijon, french mustard], kinds: [mustard, condiment], contains: [vinegar, sulphite], label: true, usda: "02046", g_per_ml: 1.05, price: 12}
wholegrain mustard: {also: [whole grain mustard, grainy mustard], kinds: [mustard, condiment], contains: [vinegar, sulphite], label: true, usda: "02046", g_per_ml: 1.05, price: 14}
english mustard: {also: [hot mustard], kinds: [mustard, condiment], contains: [wheat, turmeric], label: true, usda: "02046", g_per_ml: 1.05, price: 20}
yellow mustard: {also: [american mustard], kinds: [mustard, condiment], contains: [vinegar, turmeric, paprika, garlic], label: true, usda: "02046", g_per_ml: 1.05, price: 5}
horseradish: {also: [prepared horseradish, grated horseradish], kinds: [condiment], contains: [vinegar, sulphite, brassica], label: true, usda: "02055", g_per_ml: 1, price: 14}
horseradish sauce: {also: [creamed horseradish], kinds: [condiment], contains: [horseradish, egg, cream, mustard, sulphite], label: true, usda: "27066", g_per_ml: 1.05, price: 14}
wasabi: {also: [wasabi paste], kinds: [condiment], contains: [horseradish, mustard, soy, dairy], label: true, usda: "27064", g_per_ml: 1.2, price: 60}
mint sauce: {kinds: [condiment], contains: [mint, malt vinegar, sugar], label: true, usda: "11945", g_per_ml: 1.1, price: 13}
cranberry sauce: {kinds: [condiment], contains: [cranberry, sugar], label: true, usda: "09081", g_per_ml: 1.17, price: 6}
apple sauce: {also: [applesauce], kinds: [condiment], contains: [apple, sulphite], label: true, usda: "09019", g_per_ml: 1.03, price: 3.5}

# Mayonnaise and dressings
mayonnaise: {also: [mayo, mayonaise], kinds: [condiment], contains: [egg, mustard, vinegar, lemon, vegetable oil], label: true, usda: "04025", g_per_ml: 0.93, price: 8}
light mayonnaise: {also: [light mayo], kinds: [mayonnaise], contains: [dairy], label: true, usda: "04641", g_per_ml: 1, price: 8}
japanese mayonnaise: {also: [japanese mayo, kewpie mayo], kinds: [mayonnaise], contains: [msg, soy], label: true, usda: "04025", g_per_ml: 0.93, price: 15}
aioli: {also: [garlic mayo, garlic mayonnaise, alioli], kinds: [mayonnaise], contains: [garlic], label: true, usda: "04025", g_per_ml: 0.93, price: 16}
chipotle mayonnaise: {also: [chipotle mayo, spicy mayo, chipotle sauce], kinds: [mayonnaise], contains: [chipotle paste], label: true, usda: "04025", g_per_ml: 0.95, price: 14, heat: 0.015}
vegan mayonnaise: {also: [vegan mayo, egg-free mayo, egg-free mayonnaise, eggless mayo], kinds: [condiment], contains: [mustard, soy, chickpea, vinegar, lemon, vegetable oil], label: true, usda: "04025", g_per_ml: 0.93, price: 14}
tartare sauce: {also: [tartar sauce], kinds: [condiment], contains: [mayonnaise, gherkin, caper, onion], label: true, usda: "27049", g_per_ml: 1, price: 10}
salad cream: {kinds: [dressing], contains: [egg, mustard, vinegar, sugar], label: true, usda: "04018", g_per_ml: 1, price: 10}
ranch dressing: {also: [ranch, ranch sauce], kinds: [dressing], contains: [mayonnaise, buttermilk, onion, garlic, dill, soy, msg], label: true, usda: "04639", g_per_ml: 1, price: 8}
caesar dressing: {kinds: [dressing], contains: [mayonnaise, anchovy, parmesan, garlic, worcestershire sauce, soy], label: true, usda: "43015", g_per_ml: 0.99, price: 10}
blue cheese dressing: {kinds: [dressing], contains: [blue cheese, mayonnaise, garlic, onion, soy], label: true, usda: "04539", g_per_ml: 1.02, price: 10}
thousand island dressing: {also: [thousand island, burger sauce, russian dressing, marie rose sauce], kinds: [dressing], contains: [mayonnaise, ketchup, gherkin, worcestershire sauce, soy], label: true, usda: "04017", g_per_ml: 1.05, price: 8}
honey mustard: {also: [honey mustard dressing, honey mustard sauce], kinds: [dressing], contains: [honey, mayonnaise, sulphite], label: true, usda: "04703", g_per_ml: 1.03, price: 9}
vinaigrette: {also: [french dressing, italian dressing], kinds: [dressing], contains: [olive oil, white wine vinegar, mustard, garlic, onion], label: true, usda: "04135", g_per_ml: 1, price: 9}
hollandaise: {also: [hollandaise sauce], kinds: [sauce], contains: [egg, butter, lemon, white wine vinegar, mustard], label: true, usda: "04018", g_per_ml: 1, price: 22}
white sauce: {also: [bechamel, bechamel sauce], kinds: [sauce], contains: [milk, butter, wheat, onion], label: true, usda: "06166", g_per_ml: 1.05, price: 6}
cheese sauce: {also: [nacho cheese, queso dip], kinds: [sauce], contains: [cheese, wheat, mustard, soy, onion], label: true, usda: "06930", g_per_ml: 1.06, price: 9}

# Chilli sauces and pastes
hot sauce: {also: [chilli sauce, chili sauce, hot pepper sauce, tabasco], kinds: [sauce], contains: [chilli, vinegar, garlic], label: true, usda: "06168", g_per_ml: 1, price: 14, heat: 0.2}
sriracha: {also: [sriracha sauce], kinds: [hot sauce], contains: [sugar, sulphite, red chilli], label: true, usda: "06631", g_per_ml: 1.2, price: 11, heat: 0.15}
buffalo sauce: {kinds: [hot sauce], contains: [butter, soy], label: true, usda: "06168", g_per_ml: 1, price: 11, heat: 0.04}
peri-peri sauce: {also: [piri-piri sauce], kinds: [hot sauce], contains: [onion, lemon], label: true, usda: "06168", g_per_ml: 1.03, price: 18, heat: 0.1}
sweet chilli sauce: {also: [sweet chili sauce, thai sweet chilli sauce], kinds: [sauce], contains: [chilli, garlic, sugar, vinegar], label: true, usda: "06150", g_per_ml: 1.2, price: 9, heat: 0.02}
sambal oelek: {also: [sambal, chilli garlic sauce, chili garlic sauce, chilli paste, chili paste], kinds: [hot sauce], contains: [sulphite, red chilli], label: true, usda: "06631", g_per_ml: 1.1, price: 14, heat: 0.18}
chilli crisp: {also: [chili crisp, chili crunch, crispy chilli oil], kinds: [condiment], contains: [chilli, soy, wheat, peanut, sesame, onion, garlic, msg], label: true, usda: "06627", g_per_ml: 0.95, price: 35, heat: 0.12}
harissa: {also: [harissa paste, rose harissa], kinds: [condiment], contains: [chilli, bell pepper, tomato, garlic, cumin, coriander seed, caraway seed], label: true, usda: "06631", g_per_ml: 1.05, price: 32, heat: 0.15}
chipotle paste: {also: [chipotle in adobo, adobo sauce], kinds: [condiment], contains: [tomato, onion, garlic, vinegar, chipotle], label: true, usda: "11632", piece_g: 12, g_per_ml: 1.05, price: 18, heat: 0.12}
gochujang: {also: [korean chilli paste, korean chili paste], kinds: [condiment], contains: [chilli, soy, wheat, barley, rice, garlic, onion, sugar, alcohol], label: true, usda: "06175", g_per_ml: 1.25, price: 13, heat: 0.08}
doubanjiang: {also: [chilli bean paste, chili bean paste, toban djan], kinds: [condiment], contains: [chilli, broad bean, soy, wheat, garlic], label: true, usda: "16125", g_per_ml: 1.15, price: 14, heat: 0.1}
aji amarillo paste: {kinds: [condiment], contains: [chilli], label: true, usda: "06631", g_per_ml: 1.05, price: 24, heat: 0.12}
jerk paste: {also: [jerk marinade, jerk sauce], kinds: [condiment], contains: [spring onion, garlic, thyme, allspice, soy sauce, sugar, scotch bonnet], label: true, usda: "06631", g_per_ml: 1.1, price: 22, heat: 0.15}
schezwan sauce: {also: [schezwan chutney, szechuan sauce], kinds: [hot sauce], contains: [soy sauce, onion, ginger, celery, sesame, msg], label: true, usda: "06631", g_per_ml: 1.1, price: 12, heat: 0.1}
enchilada sauce: {kinds: [sauce], contains: [chilli, tomato, onion, garlic, cumin, wheat, soy], label: true, usda: "27063", units: {can: 283}, g_per_ml: 1.03, price: 7, heat: 0.008}
mole paste: {kinds: [sauce], contains: [chilli, peanut, almond, sesame, wheat, soy, cocoa powder, onion, garlic, sugar], label: true, usda: "06627", g_per_ml: 1.1, price: 17, heat: 0.02}

# Curry pastes
curry paste: {}
thai curry paste: {kinds: [curry paste], contains: [chilli, shrimp paste, fish sauce, garlic, shallot, lemongrass, galangal, lime, coriander, cumin], label: true, usda: "06112", g_per_ml: 1.07, price: 22, heat: 0.1}
red curry paste: {also: [thai red curry paste, panang curry paste], kinds: [thai curry paste], label: true, usda: "06112", g_per_ml: 1.07, price: 22, heat: 0.1}
green curry paste: {also: [thai green curry paste], kinds: [thai curry paste], label: true, usda: "06112", g_per_ml: 1.07, price: 22, heat: 0.1}
yellow curry paste: {also: [thai yellow curry paste], kinds: [thai curry paste], contains: [turmeric, mustard], label: true, usda: "06112", g_per_ml: 1.07, price: 22, heat: 0.06}
massaman curry paste: {also: [massaman paste], kinds: [thai curry paste], contains: [peanut, cinnamon, cardamom], label: true, usda: "06112", g_per_ml: 1.07, price: 22, heat: 0.05}
vegan thai curry paste: {also: [vegan red curry paste, vegan green curry paste], kinds: [curry paste], contains: [chilli, garlic, shallot, lemongrass, galangal, lime, coriander, cumin, soy], label: true, usda: "06112", g_per_ml: 1.07, price: 26, heat: 0.1}
laksa paste: {kinds: [curry paste], contains: [chilli, shrimp paste, fish sauce, garlic, shallot, lemongrass, galangal, macadamia, peanut, coconut, soy], label: true, usda: "06112", g_per_ml: 1.07, price: 24, heat: 0.08}
tom yum paste: {kinds: [curry paste], contains: [chilli, shrimp paste, fish sauce, garlic, shallot, lemongrass, galangal, lime, soy, msg], label: true, usda: "06112", g_per_ml: 1.07, price: 20, heat: 0.08}
indian curry paste: {also: [tikka paste, tikka masala paste, tandoori paste, madras paste], kinds: [curry paste], contains: [chilli, tomato, onion, garlic, ginger, cumin, coriander, turmeric, tamarind, mustard], label: true, usda: "06631", g_per_ml: 1.07, price: 18, heat: 0.04}
korma paste: {kinds: [curry paste], contains: [coconut, cashew, almond, chilli, tomato, onion, garlic, ginger, cumin, coriander, mustard], label: true, usda: "06627", g_per_ml: 1.07, price: 18, heat: 0.01}
japanese curry roux: {also: [curry roux], kinds: [curry paste], contains: [wheat, soy, dairy, peanut, beef, pork, chicken, onion, garlic, celery, mustard, chilli, apple, honey, yeast, msg], label: true, usda: "06720", units: {cube: 20, block: 92}, price: 22, heat: 0.015}
ginger garlic paste: {kinds: [condiment], contains: [ginger, garlic], label: true, usda: "11216", g_per_ml: 1.05, price: 10}

# East and South-East Asian sauces
soy sauce: {also: [soya sauce, light soy sauce, shoyu, soysauce], kinds: [sauce], contains: [soy, wheat], label: true, usda: "16123", g_per_ml: 1.1, price: 7}
dark soy sauce: {kinds: [soy sauce], contains: [sugar], label: true, usda: "16123", g_per_ml: 1.2, price: 8}
reduced-salt soy sauce: {also: [low-sodium soy sauce], kinds: [soy sauce], label: true, usda: "16424", g_per_ml: 1.08, price: 8}
kecap manis: {also: [sweet soy sauce, ketjap manis], kinds: [soy sauce], contains: [sugar], label: true, usda: "06175", g_per_ml: 1.3, price: 11}
tamari: {also: [gluten-free soy sauce], kinds: [sauce], contains: [soy], label: true, usda: "16124", g_per_ml: 1.15, price: 14}
coconut aminos: {kinds: [sauce], contains: [coconut], label: true, usda: "06189", g_per_ml: 1.1, price: 25}
fish sauce: {also: [nam pla, nuoc mam, patis], kinds: [sauce], contains: [anchovy], label: true, usda: "06179", g_per_ml: 1.2, price: 9}
oyster sauce: {kinds: [sauce], contains: [oyster, soy, wheat, sugar, msg], label: true, usda: "06176", g_per_ml: 1.2, price: 9}
vegetarian oyster sauce: {also: [mushroom stir-fry sauce, vegan oyster sauce], kinds: [sauce], contains: [mushroom, soy, wheat, sugar, yeast], label: true, usda: "06176", g_per_ml: 1.2, price: 10}
hoisin sauce: {also: [hoisin], kinds: [sauce], contains: [soy, wheat, sesame, garlic, chilli, sugar], label: true, usda: "06175", g_per_ml: 1.15, price: 9}
black bean sauce: {also: [black bean garlic sauce], kinds: [sauce], contains: [soy, wheat, garlic, sesame, rice wine, sugar], label: true, usda: "16112", g_per_ml: 1.15, price: 12}
teriyaki sauce: {kinds: [sauce], contains: [soy sauce, mirin, garlic, onion, ginger, sesame, sugar], label: true, usda: "06112", g_per_ml: 1.2, price: 9}
ponzu: {kinds: [sauce], contains: [soy sauce, bonito flake, citrus, mirin], label: true, usda: "06189", g_per_ml: 1.1, price: 14}
tonkatsu sauce: {also: [okonomiyaki sauce, yakisoba sauce], kinds: [sauce], contains: [tomato, apple, onion, garlic, celery, soy sauce, oyster, fish, yeast, sugar], label: true, usda: "27048", g_per_ml: 1.17, price: 14}
plum sauce: {also: [duck sauce], kinds: [sauce], contains: [plum, ginger, chilli, garlic, vinegar, sugar], label: true, usda: "27046", g_per_ml: 1.25, price: 10}
sweet and sour sauce: {kinds: [sauce], contains: [tomato, pineapple, bell pepper, onion, garlic, soy sauce, vinegar, sugar], label: true, usda: "27050", g_per_ml: 1.15, price: 8}
satay sauce: {also: [peanut sauce], kinds: [sauce], contains: [peanut, soy sauce, coconut, chilli, garlic, onion, fish sauce, shrimp paste, sesame, sugar], label: true, usda: "27059", g_per_ml: 1.1, price: 14, heat: 0.01}
xo sauce: {kinds: [sauce], contains: [scallop, prawn, fish, ham, chilli, garlic, shallot, soy sauce, rice wine], label: true, usda: "06627", g_per_ml: 1, price: 70, heat: 0.05}
shrimp paste: {also: [belacan, terasi, kapi, prawn paste, bagoong], kinds: [condiment], contains: [prawn, krill, fish], label: true, usda: "06179", g_per_ml: 1.2, price: 22}
miso: {also: [miso paste], kinds: [condiment], contains: [soy, barley, rice, alcohol], label: true, usda: "16112", g_per_ml: 1.16, price: 14}
white miso: {also: [shiro miso, white miso paste], kinds: [miso], label: true, usda: "16112", g_per_ml: 1.16, price: 14}
red miso: {also: [aka miso, brown miso], kinds: [miso], label: true, usda: "16112", g_per_ml: 1.16, price: 14}
doenjang: {also: [korean soybean paste, yellow bean paste], kinds: [condiment], contains: [soy, wheat, alcohol], label: true, usda: "16112", g_per_ml: 1.16, price: 12}
tamarind paste: {also: [tamarind concentrate], kinds: [condiment], contains: [tamarind], label: true, usda: "09322", g_per_ml: 1.15, price: 16}

# Herb sauces and dips
pesto: {also: [basil pesto, green pesto], kinds: [sauce], contains: [basil, pine nut, cashew, parmesan, grana padano, garlic, olive oil], label: true, usda: "06626", units: {jar: 190}, g_per_ml: 1.06, price: 18}
red pesto: {also: [sun-dried tomato pesto, pesto rosso], kinds: [pesto], contains: [tomato, bell pepper, almond, sulphite], label: true, usda: "06627", units: {jar: 190}, g_per_ml: 1.06, price: 18}
vegan pesto: {kinds: [sauce], contains: [basil, pine nut, cashew, soy, garlic, yeast, olive oil], label: true, usda: "06627", units: {jar: 190}, g_per_ml: 1.06, price: 24}
chimichurri: {kinds: [sauce], contains: [parsley, oregano, coriander, garlic, chilli, red wine vinegar, olive oil], label: true, usda: "06626", g_per_ml: 1, price: 26, heat: 0.01}
tapenade: {also: [olive paste], kinds: [condiment], contains: [olive, caper, anchovy, garlic, olive oil], label: true, usda: "09195", g_per_ml: 1, price: 26}
hummus: {also: [houmous, humous, hommus, hummous, humus], kinds: [condiment], contains: [chickpea, tahini, garlic, lemon], label: true, usda: "16137", g_per_ml: 1.03, price: 12}
tzatziki: {also: [cacik], kinds: [condiment], contains: [yoghurt, cucumber, garlic, mint, dill], label: true, usda: "01293", g_per_ml: 1.03, price: 13}
guacamole: {also: [guac], kinds: [condiment], contains: [avocado, lime, onion, garlic, tomato, coriander, chilli], label: true, usda: "09037", g_per_ml: 0.98, price: 16}
salsa: {also: [tomato salsa, salsa roja], kinds: [condiment], contains: [tomato, onion, garlic, chilli, bell pepper, coriander, lime], label: true, usda: "06164", g_per_ml: 1.08, price: 7, heat: 0.008}
pico de gallo: {kinds: [salsa], label: true, usda: "06164", g_per_ml: 0.95, price: 11, heat: 0.008}
salsa verde: {also: [tomatillo salsa, green salsa], kinds: [condiment], contains: [tomatillo, onion, garlic, chilli, coriander, lime], label: true, usda: "27047", g_per_ml: 1.03, price: 8, heat: 0.012}
chutney: {kinds: [condiment]}
mango chutney: {kinds: [chutney], contains: [mango, sugar, vinegar, garlic, ginger, chilli, mustard], label: true, usda: "27046", g_per_ml: 1.3, price: 15}
tamarind chutney: {also: [imli chutney, saunth], kinds: [chutney], contains: [tamarind, date, sugar, cumin, ginger, chilli], label: true, usda: "27050", g_per_ml: 1.2, price: 13}
green chutney: {also: [mint chutney, coriander chutney, cilantro chutney, hari chutney], kinds: [chutney], contains: [mint, coriander, chilli, garlic, ginger, lemon, peanut, yoghurt], label: true, usda: "27047", g_per_ml: 1.05, price: 14, heat: 0.03}
onion chutney: {also: [onion marmalade, onion jam], kinds: [chutney], contains: [onion, sugar, balsamic vinegar, malt vinegar], label: true, usda: "11945", g_per_ml: 1.2, price: 17}

# Vinegars, which do not count as alcohol
vinegar: {also: [sirka]}
white vinegar: {also: [distilled vinegar, spirit vinegar], kinds: [vinegar], usda: "02053", g_per_ml: 1.01, price: 1.5}
white wine vinegar: {kinds: [vinegar], contains: [grape, sulphite], usda: "02068", g_per_ml: 1.01, price: 7}
red wine vinegar: {kinds: [vinegar], contains: [grape, sulphite], usda: "02068", g_per_ml: 1.01, price: 7}
sherry vinegar: {kinds: [vinegar], contains: [grape, sulphite], usda: "02068", g_per_ml: 1.01, price: 16}
balsamic vinegar: {also: [balsamic, balsamic glaze], kinds: [vinegar], contains: [grape, sulphite], usda: "02069", g_per_ml: 1.08, price: 13}
cider vinegar: {also: [apple cider vinegar], kinds: [vinegar], contains: [apple, sulphite], usda: "02048", g_per_ml: 1.01, price: 4}
rice vinegar: {also: [rice wine vinegar], kinds: [vinegar], contains: [rice], label: true, usda: "02053", g_per_ml: 1.01, price: 8}
malt vinegar: {kinds: [vinegar], contains: [barley], usda: "02053", g_per_ml: 1.01, price: 7}
chinese black vinegar: {also: [black vinegar, chinkiang vinegar], kinds: [vinegar], contains: [rice, wheat, barley], label: true, usda: "02068", g_per_ml: 1.04, price: 8}

# Pickles and ferments
pickle: {also: [pickled vegetable]}
gherkin: {also: [dill pickle, cornichon, pickled cucumber, pickled gherkin], kinds: [pickle], contains: [cucumber, vinegar, dill, mustard, garlic, onion, sulphite], label: true, usda: "11937", piece_g: 35, units: {slice: 7}, g_per_ml: 0.62, price: 7}
relish: {also: [pickle relish, sweet relish], kinds: [pickle], contains: [gherkin, bell pepper, sugar], label: true, usda: "11945", g_per_ml: 1.03, price: 7}
sweet pickle: {also: [ploughman's pickle, sandwich pickle], kinds: [pickle], contains: [carrot, swede, onion, cauliflower, tomato, apple, date, malt vinegar, mustard, sulphite, sugar], label: true, usda: "11945", g_per_ml: 1.1, price: 13}
piccalilli: {kinds: [pickle], contains: [cauliflower, onion, gherkin, mustard, wheat, malt vinegar, sugar], label: true, usda: "11983", g_per_ml: 1.03, price: 13}
pickled onion: {also: [pickled red onion], kinds: [pickle], contains: [onion, malt vinegar, sulphite], label: true, usda: "11940", piece_g: 15, g_per_ml: 0.65, price: 10}
pickled jalapeno: {kinds: [pickle], contains: [jalapeno, vinegar, onion, garlic], label: true, usda: "11632", g_per_ml: 0.55, price: 8, heat: 0.05}
pickled chilli: {also: [pickled chili], kinds: [pickle], contains: [chilli, vinegar, sulphite], label: true, usda: "31034", piece_g: 10, g_per_ml: 0.55, price: 9, heat: 0.015}
pickled ginger: {also: [sushi ginger, beni shoga], kinds: [pickle], contains: [ginger, vinegar, sugar], label: true, usda: "31033", g_per_ml: 0.8, price: 20}
pickled radish: {also: [takuan, danmuji, pickled daikon], kinds: [pickle], contains: [radish, vinegar, sugar], label: true, usda: "43142", g_per_ml: 0.63, price: 11}
indian pickle: {also: [achar, achaar], kinds: [pickle], contains: [chilli, mustard, fenugreek, garlic, sesame, asafoetida], label: true}
lime pickle: {kinds: [indian pickle], contains: [lime], label: true, usda: "16112", g_per_ml: 1.05, price: 15, heat: 0.05}
mango pickle: {also: [aam ka achar], kinds: [indian pickle], contains: [mango], label: true, usda: "16112", g_per_ml: 1.05, price: 15, heat: 0.05}
preserved lemon: {contains: [lemon], label: true, usda: "06168", piece_g: 40, g_per_ml: 0.9, price: 26}
sauerkraut: {contains: [cabbage, sulphite], label: true, usda: "11439", g_per_ml: 0.6, price: 6}
kimchi: {also: [kimchee], contains: [cabbage, radish, chilli, garlic, ginger, spring onion, fish sauce, prawn], label: true, usda: "11118", g_per_ml: 0.63, price: 14, heat: 0.015}
vegan kimchi: {contains: [cabbage, radish, chilli, garlic, ginger, spring onion, soy], label: true, usda: "11118", g_per_ml: 0.63, price: 17, heat: 0.015}
olive: {usda: "09195", piece_g: 4, g_per_ml: 0.57, price: 14}
black olive: {kinds: [olive], usda: "09193", piece_g: 4, g_per_ml: 0.57, price: 12}
kalamata olive: {also: [kalamata], kinds: [black olive], contains: [red wine vinegar], label: true, usda: "09195", piece_g: 4, g_per_ml: 0.57, price: 19}
green olive: {kinds: [olive], usda: "09195", piece_g: 4, g_per_ml: 0.57, price: 14}
caper: {also: [caperberry], contains: [vinegar], usda: "02054", g_per_ml: 0.58, price: 26}

# Yeasts
nutritional yeast: {also: [nooch, yeast flake], contains: [yeast], usda: "18375", g_per_ml: 0.3, price: 45}
yeast extract: {also: [marmite, vegemite, yeast spread], kinds: [condiment], contains: [yeast, barley, wheat, rye, oat, celery], label: true, usda: "43406", g_per_ml: 1.25, price: 40}
