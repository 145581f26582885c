# Loaves
bread: {also: [sliced bread], also_out: [gluten-free bread], contains: [wheat], label: true}
white bread: {also: [sandwich bread], kinds: [bread], contains: [wheat, yeast, soy], label: true, usda: "18069", units: {slice: 36}, price: 5}
wholemeal bread: {also: [whole wheat bread, wholewheat bread, brown bread], kinds: [bread], contains: [wheat, barley, yeast, soy], label: true, usda: "18075", units: {slice: 38}, price: 6}
multigrain bread: {also: [wholegrain bread, whole grain bread, granary bread, seeded bread], kinds: [bread], contains: [wheat, barley, rye, oat, sesame, sunflower seed, pumpkin seed, flaxseed, yeast, soy], label: true, usda: "28397", units: {slice: 40}, price: 7}
sourdough: {also: [sourdough bread], kinds: [bread], contains: [wheat, rye, yeast], label: true, usda: "18029", units: {slice: 50, loaf: 700}, price: 9}
crusty bread: {also: [country bread, italian bread], kinds: [bread], contains: [wheat, yeast, soy], label: true, usda: "18033", units: {slice: 45, loaf: 500}, price: 7}
baguette: {also: [french bread, french stick], kinds: [bread], contains: [wheat, yeast], label: true, usda: "18029", piece_g: 250, units: {slice: 20}, price: 8}
ciabatta: {also: [ciabatta roll], kinds: [bread], contains: [wheat, barley, yeast, olive oil], label: true, usda: "18033", piece_g: 270, units: {slice: 35, roll: 90}, price: 10}
focaccia: {kinds: [bread], contains: [wheat, yeast, olive oil, rosemary], label: true, usda: "18973", units: {slice: 57}, price: 14}
rye bread: {kinds: [bread], contains: [rye, wheat, barley, yeast], label: true, usda: "18060", units: {slice: 32}, price: 8}
pumpernickel: {kinds: [rye bread], label: true, usda: "18044", units: {slice: 45}, price: 10}
soda bread: {kinds: [bread], contains: [wheat, oat, buttermilk], label: true, usda: "18033", units: {slice: 50}, price: 8}
brioche: {kinds: [bread], contains: [wheat, yeast, egg, butter, soy, sugar], label: true, usda: "18027", units: {slice: 38}, price: 13}
challah: {kinds: [bread], contains: [wheat, yeast, egg, honey, sesame], label: true, usda: "18027", units: {slice: 40}, price: 12}
cornbread: {also: [corn bread], kinds: [bread], contains: [corn, wheat, egg, milk, soy, sugar], label: true, usda: "18023", piece_g: 60, units: {slice: 60}, price: 10}
gluten-free bread: {contains: [rice, corn, potato, egg, soy, yeast], label: true, usda: "28337", units: {slice: 35}, price: 18}

# Buns and rolls
bun: {kinds: [bread]}
burger bun: {also: [hamburger bun, sesame bun], kinds: [bun], contains: [wheat, yeast, soy, sesame], label: true, usda: "18350", piece_g: 60, price: 8}
brioche bun: {kinds: [bun, brioche], label: true, usda: "18344", piece_g: 60, price: 13}
hot dog bun: {also: [hot dog roll], kinds: [bun], contains: [wheat, yeast, soy, sesame], label: true, usda: "18350", piece_g: 50, price: 8}
bread roll: {also: [dinner roll, bap, kaiser roll], kinds: [bun], contains: [wheat, yeast, soy, dairy], label: true, usda: "18353", piece_g: 60, price: 8}
sub roll: {also: [hoagie roll], kinds: [bun], contains: [wheat, yeast, soy, sesame], label: true, usda: "18349", piece_g: 85, price: 8}
pav: {also: [ladi pav, pav bun], kinds: [bun], contains: [wheat, yeast, milk, soy], label: true, usda: "18342", piece_g: 40, price: 7}
bao bun: {also: [steamed bun, mantou], kinds: [bun], contains: [wheat, yeast, milk, soy, sugar], label: true, usda: "18342", piece_g: 35, price: 14}
gluten-free bun: {also: [gluten-free roll, gluten-free burger bun], kinds: [gluten-free bread], label: true, usda: "28341", piece_g: 70, price: 22}
bagel: {kinds: [bread], contains: [wheat, barley, yeast, sesame, soy], label: true, usda: "18001", piece_g: 95, price: 8}
english muffin: {kinds: [bread], contains: [wheat, yeast, soy, milk], label: true, usda: "18258", piece_g: 60, price: 9}
crumpet: {kinds: [bread], contains: [wheat, yeast], label: true, usda: "18258", piece_g: 55, price: 10}

# Flatbreads
flatbread: {kinds: [bread]}
plain flatbread: {also: [greek flatbread, khobez], kinds: [flatbread], contains: [wheat, yeast, soy], label: true, usda: "18041", piece_g: 80, price: 9}
pitta: {also: [pita, pitta bread, pita bread], kinds: [flatbread], contains: [wheat, yeast], label: true, usda: "18041", piece_g: 60, price: 8}
wholemeal pitta: {also: [whole wheat pita], kinds: [pitta], label: true, usda: "18042", piece_g: 60, price: 8}
naan: {also: [naan bread], kinds: [flatbread], contains: [wheat, yeast, yoghurt, egg, soy], label: true, usda: "28307", piece_g: 90, price: 12}
chapati: {also: [roti, chapatti, phulka, chappati, rotli, fulka], kinds: [flatbread], contains: [wheat], label: true, usda: "28306", piece_g: 45, price: 8}
plain paratha: {also: [frozen paratha, paratha, parotta, parantha], kinds: [flatbread], contains: [wheat, ghee, soy], label: true, usda: "28286", piece_g: 80, price: 9}
lavash: {kinds: [flatbread], contains: [wheat, yeast, sesame], label: true, usda: "18041", piece_g: 60, price: 11}
injera: {kinds: [flatbread], contains: [teff, wheat, barley, yeast], label: true, usda: "20125", piece_g: 120, price: 9}
tortilla: {}
flour tortilla: {also: [wheat tortilla, tortilla wrap], kinds: [tortilla, flatbread], contains: [wheat, soy], label: true, usda: "18364", piece_g: 50, price: 7}
wholemeal tortilla: {also: [whole wheat tortilla], kinds: [flour tortilla], label: true, usda: "28295", piece_g: 50, price: 8}
corn tortilla: {kinds: [tortilla], contains: [corn], label: true, usda: "18363", piece_g: 26, price: 4.5}
taco shell: {also: [tostada shell], contains: [corn], label: true, usda: "18360", piece_g: 13, price: 16}
pizza base: {also: [pizza crust], contains: [wheat, yeast, soy, olive oil], label: true, usda: "18041", piece_g: 220, price: 9}
pizza dough: {contains: [wheat, yeast, soy, olive oil], label: true, usda: "18033", units: {ball: 250}, price: 6}

# Pastry and wrappers
pastry: {contains: [wheat], label: true}
puff pastry: {kinds: [pastry], contains: [wheat, butter, soy], label: true, usda: "18337", units: {sheet: 320}, price: 13}
shortcrust pastry: {also: [shortcrust, pie crust, pie dough], kinds: [pastry], contains: [wheat, butter, lard, soy], label: true, usda: "18334", units: {sheet: 320}, price: 10}
filo pastry: {also: [filo, phyllo, phyllo dough, phyllo pastry], kinds: [pastry], contains: [wheat, corn], label: true, usda: "18338", units: {sheet: 30}, price: 12}
croissant: {kinds: [pastry], contains: [wheat, butter, egg, yeast, soy], label: true, usda: "18239", piece_g: 57, price: 16}
dumpling wrapper: {also: [gyoza wrapper, dumpling skin], contains: [wheat], label: true, usda: "18338", piece_g: 8, price: 10}
wonton wrapper: {also: [egg roll wrapper], contains: [wheat, egg], label: true, usda: "18338", piece_g: 8, price: 10}
spring roll wrapper: {also: [spring roll pastry, samosa pastry], contains: [wheat, coconut, dairy], label: true, usda: "18338", piece_g: 13, units: {sheet: 13}, price: 11}
rice paper: {also: [rice paper wrapper, banh trang], contains: [rice, tapioca], label: true, usda: "20133", piece_g: 9, units: {sheet: 9}, price: 14}

# Crumbs
breadcrumb: {also: [bread crumb, dried breadcrumb], contains: [wheat, yeast, soy, bread], label: true, usda: "18079", g_per_ml: 0.46, price: 6}
panko: {also: [panko breadcrumb], kinds: [breadcrumb], label: true, usda: "18079", g_per_ml: 0.25, price: 10}
fresh breadcrumb: {kinds: [breadcrumb], label: true, usda: "18069", g_per_ml: 0.2, price: 5}
gluten-free breadcrumb: {contains: [gluten-free bread], label: true, usda: "28344", g_per_ml: 0.45, price: 18}
crouton: {contains: [wheat, yeast, dairy, soy, garlic, bread], label: true, usda: "18243", g_per_ml: 0.17, price: 15}
stuffing: {also: [stuffing mix], contains: [bread, onion, celery, sage, butter], label: true}

# Crackers and snacks
cracker: {}
cream cracker: {also: [saltine, water biscuit, soda cracker], kinds: [cracker], contains: [wheat, barley, yeast, soy], label: true, usda: "18228", piece_g: 7, price: 9}
crispbread: {also: [rye crispbread], kinds: [cracker], contains: [rye, sesame], label: true, usda: "18216", piece_g: 10, price: 14}
matzo: {also: [matzah, matzo meal], kinds: [cracker], contains: [wheat], label: true, usda: "18217", piece_g: 28, units: {sheet: 28}, g_per_ml: 0.5, price: 11}
oatcake: {kinds: [cracker], contains: [oat, wheat], label: true, usda: "18235", piece_g: 11, price: 16}
rice cracker: {kinds: [cracker], contains: [rice, soy sauce, sesame], label: true, usda: "25071", piece_g: 3, price: 22}
puffed rice cake: {kinds: [cracker], contains: [rice], label: true, usda: "19816", piece_g: 9, price: 22}
prawn cracker: {also: [shrimp chip], kinds: [cracker], contains: [prawn, tapioca], label: true, usda: "19056", piece_g: 3, price: 20}
poppadom: {also: [papad, papadum, pappadam, poppadum, papadam, pappad, popadom, appalam], contains: [lentil, urad dal, chickpea, wheat], label: true, usda: "42200", piece_g: 10, price: 18}
sev: {also: [bhujia], contains: [chickpea, peanut, chilli], label: true, usda: "19056", g_per_ml: 0.3, price: 12}
tortilla chip: {also: [corn chip, nacho chip], contains: [corn], label: true, usda: "19056", piece_g: 2.5, g_per_ml: 0.13, price: 11}
potato crisp: {also: [potato chip], contains: [potato], label: true, usda: "19411", price: 18}
pretzel: {contains: [wheat, barley, yeast], label: true, usda: "19047", piece_g: 6, price: 9}

# Biscuits and cereals
digestive biscuit: {also: [graham cracker], contains: [wheat, dairy, soy, honey, sugar], label: true, usda: "18173", piece_g: 15, price: 10}
sponge finger: {also: [ladyfinger biscuit, savoiardi], contains: [wheat, egg, sugar], label: true, usda: "18175", piece_g: 9, price: 20}
granola: {contains: [oat, wheat, almond, hazelnut, pecan, cashew, coconut, sunflower seed, raisin, honey, sugar], label: true, usda: "08037", g_per_ml: 0.5, price: 12}
muesli: {contains: [oat, wheat, barley, rye, almond, hazelnut, brazil nut, raisin, dairy, sulphite], label: true, usda: "08286", g_per_ml: 0.38, price: 10}
cornflake: {also: [corn flake], contains: [corn, barley, sugar], label: true, usda: "08020", g_per_ml: 0.12, price: 9}
