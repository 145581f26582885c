# Onions and garlic
onion: {also: [brown onion, yellow onion, pyaz, pyaaz, kanda, piyaz, pyaj, vengayam], kinds: [allium, root vegetable], usda: "11282", piece_g: 150, units: {slice: 14}, g_per_ml: 0.67, price: 2.8}
red onion: {also: [purple onion], kinds: [onion], usda: "11282", piece_g: 130, units: {slice: 12}, g_per_ml: 0.67, price: 3.3}
white onion: {also: [sweet onion, vidalia onion], kinds: [onion], usda: "11282", piece_g: 150, g_per_ml: 0.67, price: 3.5}
spring onion: {also: [scallion, green onion, salad onion], kinds: [onion], usda: "11291", piece_g: 15, units: {bunch: 100, stalk: 15}, g_per_ml: 0.42, price: 9}
shallot: {also: [eschalot, banana shallot, sambar onion], kinds: [onion], usda: "11677", piece_g: 35, g_per_ml: 0.67, price: 9}
pearl onion: {also: [baby onion, button onion], kinds: [onion], usda: "11282", piece_g: 12, price: 8}
caramelised onion: {also: [caramelized onion], kinds: [onion], contains: [added sugar, butter, sulphite], label: true, usda: "11283", g_per_ml: 0.9, price: 14}
crispy onion: {also: [crispy fried onion, crispy shallot, birista], kinds: [onion], contains: [wheat, vegetable oil], label: true, usda: "19411", g_per_ml: 0.35, price: 20}
onion ring: {kinds: [onion], contains: [wheat, dairy, egg, soy, corn, vegetable oil], label: true, usda: "11296", piece_g: 15, price: 9}
leek: {kinds: [allium], usda: "11246", piece_g: 130, g_per_ml: 0.38, price: 7, season: [9, 10, 11, 12, 1, 2, 3]}
garlic: {also: [lehsun, lahsun, lasun, garlic clove, lehsan, lahsan, lassan, poondu], kinds: [allium, root vegetable], usda: "11215", piece_g: 3, units: {clove: 3, head: 40, bulb: 40}, g_per_ml: 0.57, price: 12}
wild garlic: {also: [ramson], kinds: [allium, leafy green], contains: [garlic], usda: "11156", units: {handful: 20}, g_per_ml: 0.2, price: 40, season: [3, 4, 5]}

# Roots and tubers
potato: {also: [aloo, spud, batata, floury potato, russet potato, maris piper, alu, tater], kinds: [root vegetable, nightshade], usda: "11352", piece_g: 200, g_per_ml: 0.63, price: 2.2}
new potato: {also: [baby potato, waxy potato, salad potato, fingerling potato], kinds: [potato], usda: "11354", piece_g: 45, price: 4, season: [5, 6, 7, 8]}
baking potato: {also: [jacket potato], kinds: [potato], usda: "11353", piece_g: 300, price: 2.2}
french fry: {also: [oven chip, finger chip, frozen chip, french fries, fries, chip], kinds: [potato], contains: [vegetable oil, wheat], label: true, usda: "11402", units: {handful: 60}, price: 5}
hash brown: {also: [tater tot], kinds: [potato], contains: [vegetable oil, onion, wheat], label: true, usda: "11398", piece_g: 55, price: 6}
sweet potato: {also: [shakarkandi, kumara, shakarkand], kinds: [root vegetable], usda: "11507", piece_g: 200, g_per_ml: 0.56, price: 3.3, season: [9, 10, 11, 12]}
yam: {also: [suran, elephant foot yam], kinds: [root vegetable], usda: "11601", piece_g: 400, price: 5}
cassava: {also: [yuca, manioc], kinds: [root vegetable], usda: "11134", piece_g: 400, price: 4}
taro: {also: [arbi, colocasia, eddoe], kinds: [root vegetable], usda: "11518", piece_g: 80, price: 6}
carrot: {also: [gajar], kinds: [root vegetable], usda: "11124", piece_g: 70, g_per_ml: 0.5, price: 2.2}
parsnip: {kinds: [root vegetable], usda: "11298", piece_g: 120, price: 5.5, season: [10, 11, 12, 1, 2, 3]}
beetroot: {also: [beet, chukandar, beet root], kinds: [root vegetable], usda: "11080", piece_g: 100, g_per_ml: 0.57, price: 4.5, season: [7, 8, 9, 10, 11, 12, 1]}
cooked beetroot: {also: [cooked beet], kinds: [beetroot], usda: "11081", piece_g: 70, g_per_ml: 0.7, price: 9}
turnip: {also: [shalgam], kinds: [root vegetable, brassica], usda: "11564", piece_g: 120, price: 4, season: [10, 11, 12, 1, 2]}
swede: {also: [rutabaga, neep], kinds: [root vegetable, brassica], usda: "11435", piece_g: 500, price: 3.5, season: [10, 11, 12, 1, 2]}
celeriac: {also: [celery root], kinds: [root vegetable], contains: [celery], usda: "11141", piece_g: 600, price: 7, season: [9, 10, 11, 12, 1, 2, 3]}
radish: {also: [red radish], kinds: [root vegetable, brassica], usda: "11429", piece_g: 10, units: {bunch: 150}, g_per_ml: 0.49, price: 6, season: [4, 5, 6, 7, 8, 9]}
daikon: {also: [mooli, white radish, daikon radish, muli], kinds: [radish], usda: "11430", piece_g: 340, g_per_ml: 0.49, price: 4}
jerusalem artichoke: {also: [sunchoke], kinds: [root vegetable], usda: "11226", piece_g: 50, price: 11, season: [10, 11, 12, 1, 2, 3]}
jicama: {kinds: [root vegetable], usda: "11603", piece_g: 500, g_per_ml: 0.55, price: 5}
water chestnut: {also: [singhara], kinds: [root vegetable], usda: "11590", piece_g: 8, units: {can: 140}, price: 9}
ginger: {also: [fresh ginger, root ginger, ginger root, adrak, adrakh], kinds: [root vegetable, spice], usda: "11216", units: {thumb: 25, knob: 20, slice: 3, cm: 6, inch: 15}, g_per_ml: 0.5, price: 10}
galangal: {kinds: [root vegetable, spice], usda: "11216", units: {thumb: 25, slice: 3, cm: 6}, g_per_ml: 0.5, price: 22}

# Tomatoes, peppers and aubergine
tomato: {also: [tamatar, plum tomato, roma tomato, vine tomato, tamaatar, thakkali], kinds: [nightshade, vegetable], usda: "11529", piece_g: 120, units: {slice: 20}, g_per_ml: 0.76, price: 4.5, season: [6, 7, 8, 9, 10]}
cherry tomato: {also: [grape tomato, baby tomato], kinds: [tomato], usda: "11529", piece_g: 15, units: {handful: 80}, g_per_ml: 0.63, price: 9, season: [6, 7, 8, 9, 10]}
tinned tomato: {also: [canned tomato, tinned chopped tomato, crushed tomato, canned diced tomato], kinds: [tomato], usda: "11531", units: {can: 400, tin: 400}, g_per_ml: 1.02, price: 3}
passata: {also: [sieved tomato, strained tomato], kinds: [tomato], usda: "11547", g_per_ml: 1.05, price: 4}
sun-dried tomato: {also: [sundried tomato, semi-dried tomato], kinds: [tomato], contains: [sulphite], label: true, usda: "11955", piece_g: 4, g_per_ml: 0.45, price: 25}
tomatillo: {kinds: [nightshade, vegetable], usda: "11954", piece_g: 34, price: 6, season: [7, 8, 9, 10]}
bell pepper: {also: [pepper, sweet pepper, capsicum, shimla mirch, shimla mirchi], kinds: [nightshade, vegetable], usda: "11821", piece_g: 130, g_per_ml: 0.63, price: 7, season: [7, 8, 9, 10]}
red pepper: {also: [red bell pepper, red capsicum], kinds: [bell pepper], usda: "11821", piece_g: 130, g_per_ml: 0.63, price: 7.5, season: [7, 8, 9, 10]}
green pepper: {also: [green bell pepper, green capsicum], kinds: [bell pepper], usda: "11333", piece_g: 130, g_per_ml: 0.63, price: 5.5, season: [7, 8, 9, 10]}
yellow pepper: {also: [yellow bell pepper, yellow capsicum, orange pepper, orange bell pepper], kinds: [bell pepper], usda: "11821", piece_g: 130, g_per_ml: 0.63, price: 7.5, season: [7, 8, 9, 10]}
roasted red pepper: {also: [roasted pepper, piquillo pepper, pimento, pimiento], kinds: [red pepper], contains: [sulphite], label: true, usda: "11943", piece_g: 70, units: {jar: 250}, g_per_ml: 0.8, price: 12}
aubergine: {also: [eggplant, brinjal, baingan, baigan, bengan], kinds: [nightshade, vegetable], usda: "11209", piece_g: 320, g_per_ml: 0.35, price: 4.5, season: [7, 8, 9, 10]}
baby aubergine: {also: [baby eggplant, thai aubergine, thai eggplant], kinds: [aubergine], usda: "11209", piece_g: 50, price: 7, season: [7, 8, 9, 10]}

# Fresh chillies
red chilli: {also: [red chili, red chile, fresh red chilli, fresno chilli], kinds: [chilli], usda: "11819", piece_g: 15, g_per_ml: 0.6, price: 14, heat: 0.25}
green chilli: {also: [green chili, green chile, hari mirch, hari mirchi], kinds: [chilli], usda: "11670", piece_g: 8, g_per_ml: 0.6, price: 10, heat: 0.25}
jalapeno: {also: [jalapeno pepper, jalapeno chilli], kinds: [green chilli], usda: "11979", piece_g: 14, g_per_ml: 0.45, price: 5, heat: 0.1}
serrano chilli: {also: [serrano pepper, serrano chile], kinds: [green chilli], usda: "11977", piece_g: 6, g_per_ml: 0.45, price: 7, heat: 0.3}
bird's eye chilli: {also: [bird's eye chili, thai chilli, thai chili, bird chilli], kinds: [chilli], usda: "11819", piece_g: 2, price: 25, heat: 0.8}
scotch bonnet: {also: [habanero, habanero pepper, scotch bonnet chilli, scotch bonnet pepper], kinds: [chilli], usda: "11819", piece_g: 8, price: 22, heat: 1.2}
poblano: {also: [poblano pepper], kinds: [chilli, vegetable], contains: [bell pepper], usda: "11333", piece_g: 90, price: 7, season: [7, 8, 9, 10], heat: 0.01}
banana pepper: {also: [pepperoncini, pepperoncino], kinds: [chilli, vegetable], contains: [bell pepper], usda: "11976", piece_g: 46, g_per_ml: 0.52, price: 8, heat: 0.01}
padron pepper: {also: [shishito pepper], kinds: [chilli, vegetable], contains: [bell pepper], usda: "11333", piece_g: 8, price: 16, season: [6, 7, 8, 9], heat: 0.003}

# Brassicas
broccoli: {also: [calabrese], kinds: [brassica], usda: "11090", piece_g: 350, units: {head: 350, floret: 15}, g_per_ml: 0.38, price: 5.5, season: [6, 7, 8, 9, 10, 11]}
tenderstem broccoli: {also: [broccolini, tenderstem, purple sprouting broccoli], kinds: [broccoli], usda: "11090", piece_g: 20, units: {bunch: 200}, price: 14}
chinese broccoli: {also: [gai lan, kai lan], kinds: [broccoli, leafy green], usda: "11994", units: {bunch: 300}, price: 8}
cauliflower: {also: [gobi, phool gobi, gobhi, phool gobhi, cauli], kinds: [brassica], usda: "11135", piece_g: 600, units: {head: 600, floret: 20}, g_per_ml: 0.45, price: 5.5}
cabbage: {also: [white cabbage, green cabbage, patta gobi, band gobi, patta gobhi, bandh gobhi, band gobhi], kinds: [brassica], usda: "11109", piece_g: 900, units: {head: 900, leaf: 25}, g_per_ml: 0.33, price: 2.2}
red cabbage: {also: [purple cabbage], kinds: [cabbage], usda: "11112", piece_g: 850, units: {head: 850}, g_per_ml: 0.33, price: 2.8, season: [9, 10, 11, 12, 1, 2]}
savoy cabbage: {kinds: [cabbage, leafy green], usda: "11114", piece_g: 700, units: {head: 700, leaf: 30}, g_per_ml: 0.3, price: 4, season: [10, 11, 12, 1, 2, 3]}
napa cabbage: {also: [chinese leaf, chinese cabbage, wombok], kinds: [cabbage], usda: "11119", piece_g: 800, units: {head: 800, leaf: 35}, g_per_ml: 0.32, price: 4}
pak choi: {also: [bok choy, pak choy, bok choi], kinds: [brassica, leafy green], usda: "11116", piece_g: 120, units: {head: 120}, price: 6}
brussels sprout: {also: [brussel sprout, sprout], kinds: [brassica], usda: "11098", piece_g: 19, g_per_ml: 0.37, price: 7, season: [10, 11, 12, 1, 2]}
kohlrabi: {also: [knol khol], kinds: [brassica], usda: "11241", piece_g: 250, price: 6, season: [7, 8, 9, 10, 11]}
kale: {also: [curly kale], kinds: [brassica, leafy green], usda: "11233", units: {bunch: 200, handful: 30, leaf: 15}, g_per_ml: 0.15, price: 10, season: [9, 10, 11, 12, 1, 2, 3]}
cavolo nero: {also: [lacinato kale, tuscan kale], kinds: [kale], usda: "11233", units: {bunch: 200, handful: 30, leaf: 12}, price: 12, season: [9, 10, 11, 12, 1, 2, 3]}
collard greens: {also: [collard, spring greens], kinds: [brassica, leafy green], usda: "11161", units: {bunch: 300, leaf: 30}, g_per_ml: 0.15, price: 7}
mustard greens: {kinds: [brassica, leafy green], contains: [mustard], usda: "11270", units: {bunch: 300}, g_per_ml: 0.24, price: 7, season: [10, 11, 12, 1, 2, 3]}

# Leaves
spinach: {also: [palak, baby spinach, paalak], kinds: [leafy green], usda: "11457", units: {handful: 30, bunch: 250}, g_per_ml: 0.13, price: 11}
frozen spinach: {kinds: [spinach], usda: "11463", g_per_ml: 0.66, price: 5}
chard: {also: [swiss chard, rainbow chard, silverbeet], kinds: [leafy green], usda: "11147", units: {bunch: 300, leaf: 45}, g_per_ml: 0.15, price: 9, season: [6, 7, 8, 9, 10, 11]}
lettuce: {kinds: [leafy green], usda: "11253", piece_g: 300, units: {head: 300, leaf: 15, handful: 25}, g_per_ml: 0.17, price: 6, season: [5, 6, 7, 8, 9, 10]}
romaine lettuce: {also: [romaine, cos lettuce], kinds: [lettuce], usda: "11251", piece_g: 350, units: {head: 350, leaf: 20}, g_per_ml: 0.2, price: 5.5, season: [5, 6, 7, 8, 9, 10]}
little gem lettuce: {also: [little gem, gem lettuce, baby gem], kinds: [lettuce], usda: "11251", piece_g: 110, units: {head: 110, leaf: 8}, price: 9, season: [5, 6, 7, 8, 9, 10]}
iceberg lettuce: {also: [iceberg], kinds: [lettuce], usda: "11252", piece_g: 540, units: {head: 540, leaf: 15}, g_per_ml: 0.28, price: 4}
butter lettuce: {also: [butterhead lettuce, bibb lettuce], kinds: [lettuce], usda: "11250", piece_g: 160, units: {head: 160, leaf: 10}, price: 12}
salad leaf: {also: [mixed leaf, mixed greens, salad greens, mesclun, spring mix], kinds: [leafy green], contains: [lettuce, spinach, rocket], usda: "11253", units: {handful: 25}, g_per_ml: 0.13, price: 18}
rocket: {also: [arugula, rucola], kinds: [leafy green, brassica], usda: "11959", units: {handful: 20}, g_per_ml: 0.09, price: 20}
watercress: {kinds: [leafy green, brassica], usda: "11591", units: {handful: 25, bunch: 100}, g_per_ml: 0.14, price: 22, season: [4, 5, 6, 7, 8, 9, 10]}
cress: {also: [garden cress], kinds: [leafy green, brassica], contains: [mustard], usda: "11203", units: {handful: 15, punnet: 20}, g_per_ml: 0.2, price: 30}
chicory: {also: [endive, belgian endive, escarole, frisee], kinds: [leafy green], usda: "11213", piece_g: 100, units: {head: 100, leaf: 8}, price: 12}
radicchio: {kinds: [chicory], usda: "11952", piece_g: 250, units: {head: 250}, price: 12, season: [9, 10, 11, 12, 1, 2]}
vine leaf: {also: [grape leaf], kinds: [leafy green], contains: [grape], usda: "11974", piece_g: 4, price: 22}

# Squashes and gourds
squash: {also: [winter squash], kinds: [vegetable], usda: "11643", piece_g: 800, g_per_ml: 0.5, price: 3.5, season: [9, 10, 11, 12, 1]}
butternut squash: {also: [butternut], kinds: [squash], usda: "11485", piece_g: 850, g_per_ml: 0.59, price: 3.8, season: [9, 10, 11, 12, 1]}
pumpkin: {also: [kaddu, kabocha], kinds: [squash], usda: "11422", piece_g: 1200, g_per_ml: 0.49, price: 3, season: [9, 10, 11, 12]}
pumpkin puree: {also: [canned pumpkin, tinned pumpkin], kinds: [pumpkin], usda: "11424", units: {can: 425}, g_per_ml: 1.03, price: 5.5}
spaghetti squash: {kinds: [squash], usda: "11492", piece_g: 1000, price: 4, season: [9, 10, 11, 12]}
courgette: {also: [zucchini, summer squash, zuke, baby marrow], kinds: [squash], usda: "11477", piece_g: 200, g_per_ml: 0.52, price: 4.5, season: [6, 7, 8, 9]}
cucumber: {also: [kheera, kakdi, cuke, khira], kinds: [vegetable], usda: "11205", piece_g: 300, units: {slice: 7}, g_per_ml: 0.55, price: 4, season: [5, 6, 7, 8, 9]}
bottle gourd: {also: [lauki, dudhi, doodhi, ghiya, ghia], kinds: [vegetable], usda: "11220", piece_g: 600, price: 4.5}
ridge gourd: {also: [turai, luffa, torai], kinds: [vegetable], usda: "11220", piece_g: 250, price: 6}
bitter gourd: {also: [karela, bitter melon, bittergourd], kinds: [vegetable], usda: "11025", piece_g: 120, price: 7}
chayote: {also: [chow chow, christophine], kinds: [vegetable], usda: "11149", piece_g: 200, price: 4}

# Pods and corn
pea: {also: [green pea, garden pea, frozen pea, petit pois, matar, mattar], kinds: [legume, vegetable], usda: "11312", units: {handful: 50}, g_per_ml: 0.57, price: 4}
mangetout: {also: [snow pea, mange tout], kinds: [pea], usda: "11300", piece_g: 3, units: {handful: 50}, g_per_ml: 0.35, price: 13, season: [6, 7, 8, 9]}
sugar snap pea: {also: [sugar snap, snap pea], kinds: [pea], usda: "11300", piece_g: 5, units: {handful: 50}, g_per_ml: 0.4, price: 13, season: [6, 7, 8, 9]}
green bean: {also: [french bean, string bean, fine bean, runner bean, haricot vert], kinds: [legume, vegetable], contains: [bean], usda: "11052", units: {handful: 60}, g_per_ml: 0.42, price: 6, season: [6, 7, 8, 9]}
long bean: {also: [yardlong bean, snake bean], kinds: [green bean], usda: "11052", g_per_ml: 0.4, price: 8}
okra: {also: [bhindi, lady finger, lady's finger, ladies finger, ladiesfinger, bendakaya], kinds: [vegetable], usda: "11278", piece_g: 12, g_per_ml: 0.42, price: 9, season: [7, 8, 9]}
moringa pod: {also: [moringa, sahjan], kinds: [vegetable], usda: "11052", piece_g: 50, price: 9}
beansprout: {also: [bean sprout, mung bean sprout, moong sprout], kinds: [vegetable], contains: [mung bean], usda: "11043", units: {handful: 50}, g_per_ml: 0.44, price: 5}
alfalfa sprout: {also: [alfalfa], kinds: [vegetable, legume], usda: "11001", units: {handful: 15}, g_per_ml: 0.14, price: 25}
corn: {also: [maize, makai, makki, makka], kinds: [grain]}
sweetcorn: {also: [sweet corn, corn kernel], kinds: [corn, vegetable], usda: "11178", units: {can: 165, tin: 165, handful: 50}, g_per_ml: 0.65, price: 4}
corn on the cob: {also: [corn cob, bhutta, ear of corn], kinds: [sweetcorn], usda: "11167", piece_g: 100, units: {ear: 100}, price: 7, season: [7, 8, 9]}
baby corn: {also: [babycorn], kinds: [sweetcorn], usda: "11028", piece_g: 10, price: 12}

# Stems and buds
asparagus: {kinds: [vegetable], usda: "11011", piece_g: 16, units: {spear: 16, bunch: 250}, price: 11, season: [4, 5, 6]}
fennel: {also: [fennel bulb], kinds: [vegetable], usda: "11957", piece_g: 230, units: {bulb: 230, head: 230}, g_per_ml: 0.37, price: 8, season: [6, 7, 8, 9, 10]}
artichoke: {also: [globe artichoke], kinds: [vegetable], usda: "11007", piece_g: 128, price: 18, season: [5, 6, 7, 8, 9, 10]}
artichoke heart: {kinds: [artichoke], contains: [sulphite], label: true, usda: "11008", piece_g: 30, units: {can: 240, jar: 170}, g_per_ml: 0.7, price: 14}
bamboo shoot: {kinds: [vegetable], usda: "11028", units: {can: 140}, g_per_ml: 0.55, price: 9}
heart of palm: {also: [palm heart], kinds: [vegetable], usda: "11028", piece_g: 33, units: {can: 220}, price: 16}
mixed vegetable: {also: [mixed veg, frozen mixed vegetable], kinds: [vegetable], contains: [carrot, pea, sweetcorn, green bean], label: true, usda: "11584", g_per_ml: 0.6, price: 4}

# Mushrooms
button mushroom: {also: [white mushroom, closed cup mushroom], kinds: [mushroom], usda: "11260", piece_g: 14, g_per_ml: 0.3, price: 9}
chestnut mushroom: {also: [cremini, crimini, cremini mushroom, baby bella, brown mushroom], kinds: [mushroom], usda: "11266", piece_g: 20, g_per_ml: 0.3, price: 10}
portobello: {also: [portobello mushroom, portabella, flat mushroom], kinds: [mushroom], usda: "11265", piece_g: 84, price: 13}
shiitake: {also: [shiitake mushroom, shitake], kinds: [mushroom], usda: "11267", piece_g: 19, g_per_ml: 0.3, price: 24}
dried shiitake: {also: [dried shiitake mushroom], kinds: [shiitake], contains: [sulphite], usda: "11268", piece_g: 4, price: 60}
porcini: {also: [cep, porcini mushroom], kinds: [mushroom], usda: "11260", piece_g: 30, price: 60, season: [9, 10, 11]}
dried porcini: {also: [dried porcini mushroom], kinds: [porcini], usda: "11268", units: {handful: 10}, g_per_ml: 0.15, price: 140}
oyster mushroom: {kinds: [mushroom], usda: "11987", piece_g: 15, g_per_ml: 0.3, price: 20}
king oyster mushroom: {also: [king trumpet mushroom], kinds: [oyster mushroom], usda: "11987", piece_g: 80, price: 18}
enoki: {also: [enoki mushroom], kinds: [mushroom], usda: "11950", units: {bunch: 100}, price: 15}
wild mushroom: {kinds: [mushroom], usda: "11240", units: {handful: 40}, g_per_ml: 0.3, price: 45, season: [9, 10, 11]}
chanterelle: {also: [girolle], kinds: [wild mushroom], usda: "11240", piece_g: 6, price: 60, season: [7, 8, 9, 10]}
morel: {kinds: [wild mushroom], usda: "11240", piece_g: 13, price: 90, season: [3, 4, 5]}
truffle: {also: [black truffle, white truffle], kinds: [mushroom], usda: "11240", piece_g: 20, g_per_ml: 0.4, price: 1200}

# Seaweed
seaweed: {also: [sea vegetable], kinds: [vegetable]}
nori: {also: [nori sheet, laver], kinds: [seaweed], label: true, usda: "11667", piece_g: 2.5, units: {sheet: 2.5}, g_per_ml: 0.1, price: 110}
kombu: {also: [kelp], kinds: [seaweed], label: true, usda: "11445", piece_g: 5, units: {sheet: 5, strip: 5}, price: 80}
wakame: {kinds: [seaweed], label: true, usda: "11669", g_per_ml: 0.25, price: 70}
