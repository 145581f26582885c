# Dishes of the recipes in recipes/world.yml that no regional file names.
atakilt wat: {kinds: [stew], also: [atkilt wot], contains: [cabbage, potato]}
maharagwe: {kinds: [stew], contains: [kidney bean, coconut milk]}
nigerian pepper soup: {kinds: [soup], contains: [chilli]}
bredie: {kinds: [stew]}
ojja: {contains: [egg, tomato]}
chorba: {kinds: [soup], also: [shorba]}
makrouna: {contains: [pasta]}
bamia: {kinds: [stew], also: [bamya], contains: [okra]}
kebda eskandarani: {also: [kebda], contains: [liver]}

ispanakli yumurta: {contains: [egg, spinach]}
ali nazik: {also: [alinazik], contains: [lamb, aubergine, yoghurt]}
tavuk sote: {contains: [chicken]}
yayla corbasi: {kinds: [soup], contains: [yoghurt, rice]}
adas polo: {kinds: [pilaf], contains: [rice, lentil]}

provoleta: {contains: [provolone]}
carbonada: {kinds: [stew], contains: [beef]}
pollo a la brasa: {kinds: [roast], contains: [chicken]}
tacu tacu: {contains: [rice, bean]}
sopa de quinua: {kinds: [soup], contains: [quinoa]}
galinhada: {kinds: [pilaf], contains: [chicken, rice]}
bobo de camarao: {kinds: [stew], contains: [prawn, cassava]}
chicken noodle soup: {kinds: [soup], contains: [chicken, noodle]}

farikal: {kinds: [stew], contains: [lamb, cabbage]}
green borscht: {kinds: [soup], contains: [sorrel, egg]}
kapusniak: {kinds: [soup], also: [kapusnyak], contains: [sauerkraut]}
deruny: {kinds: [pancake], also: [draniki], contains: [potato, egg]}
zupa ogorkowa: {kinds: [soup], also: [ogorkowa], contains: [gherkin]}
turos csusza: {contains: [pasta, cheese, bacon]}

chanar dalna: {kinds: [curry], contains: [paneer]}
chingri malai: {kinds: [curry], contains: [prawn, coconut milk]}
aloo posto: {kinds: [curry], contains: [potato, poppy seed]}
sev tameta: {kinds: [curry], also: [sev tamatar], contains: [sev, tomato]}

dubu jorim: {contains: [tofu, soy sauce]}
dau sot ca chua: {contains: [tofu, tomato]}
canh chua: {kinds: [soup], contains: [fish, tamarind]}
sambal goreng: {kinds: [stir-fry], contains: [chilli]}
telur balado: {contains: [egg, chilli]}
ikan bakar: {contains: [fish]}
tortang talong: {kinds: [omelette], contains: [aubergine]}
tinola: {kinds: [soup], contains: [chicken, ginger]}
ginisang monggo: {kinds: [stew], also: [monggo], contains: [mung bean]}
