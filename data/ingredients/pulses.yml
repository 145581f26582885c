# Beans: the plain name is cooked and drained
bean: {kinds: [legume]}
black bean: {also: [black turtle bean], kinds: [bean], usda: "16315", units: {can: 240, tin: 240}, g_per_ml: 0.72, price: 4.5}
dried black bean: {kinds: [black bean], usda: "16014", g_per_ml: 0.82, price: 4}
kidney bean: {also: [red kidney bean, rajma, rajmah, red bean], kinds: [bean], usda: "16145", units: {can: 240, tin: 240}, g_per_ml: 0.72, price: 4.5}
dried kidney bean: {also: [dried rajma], kinds: [kidney bean], usda: "16032", g_per_ml: 0.78, price: 4.5}
pinto bean: {kinds: [bean], usda: "16146", units: {can: 240, tin: 240}, g_per_ml: 0.72, price: 4.5}
dried pinto bean: {kinds: [pinto bean], usda: "16042", g_per_ml: 0.82, price: 3.5}
white bean: {kinds: [bean], usda: "16350", units: {can: 240, tin: 240}, g_per_ml: 0.75, price: 4.5}
cannellini bean: {also: [cannellini, great northern bean], kinds: [white bean], usda: "16350", units: {can: 240, tin: 240}, g_per_ml: 0.75, price: 4.8}
haricot bean: {also: [navy bean], kinds: [white bean], usda: "16350", units: {can: 240, tin: 240}, g_per_ml: 0.76, price: 4.5}
butter bean: {also: [lima bean, butterbean], kinds: [white bean], usda: "16372", units: {can: 240, tin: 240}, g_per_ml: 0.75, price: 5}
dried white bean: {also: [dried cannellini bean, dried haricot bean], kinds: [white bean], usda: "16049", g_per_ml: 0.85, price: 4.5}
borlotti bean: {also: [cranberry bean, borlotti], kinds: [bean], usda: "16343", units: {can: 240, tin: 240}, g_per_ml: 0.74, price: 5.5}
black-eyed bean: {also: [black-eyed pea, lobia, cowpea], kinds: [bean], usda: "16363", units: {can: 240, tin: 240}, g_per_ml: 0.72, price: 4.8}
dried black-eyed bean: {also: [dried black-eyed pea], kinds: [black-eyed bean], usda: "16062", g_per_ml: 0.7, price: 4.5}
adzuki bean: {also: [aduki bean, azuki bean], kinds: [bean], usda: "16328", units: {can: 240, tin: 240}, g_per_ml: 0.8, price: 7}
broad bean: {also: [fava bean, fava, faba bean], kinds: [bean], usda: "16353", units: {can: 240, tin: 240}, g_per_ml: 0.72, price: 7}
dried broad bean: {also: [dried fava bean], kinds: [broad bean], usda: "16052", g_per_ml: 0.63, price: 6}
mixed bean: {kinds: [bean], contains: [kidney bean, white bean, pinto bean, black bean, black-eyed bean, chickpea], label: true, usda: "16343", units: {can: 240, tin: 240}, g_per_ml: 0.72, price: 5}
baked bean: {kinds: [bean], contains: [haricot bean, tomato, added sugar, corn, onion, mustard], label: true, usda: "16006", units: {can: 400, tin: 400}, g_per_ml: 1.07, price: 3.5}
refried bean: {kinds: [bean], contains: [pinto bean, onion, garlic, chilli, vegetable oil, lard], label: true, usda: "16171", units: {can: 430, tin: 430}, g_per_ml: 1, price: 4}

# Chickpeas
chickpea: {also: [garbanzo, garbanzo bean, chick pea, chana, kabuli chana, channa, chhole], kinds: [legume], usda: "16358", units: {can: 240, tin: 240}, g_per_ml: 0.66, price: 4.5}
dried chickpea: {also: [dried garbanzo bean], kinds: [chickpea], usda: "16056", g_per_ml: 0.84, price: 4}
black chickpea: {also: [kala chana], kinds: [chickpea], usda: "16358", units: {can: 240, tin: 240}, g_per_ml: 0.68, price: 5}
chana dal: {also: [split chickpea, bengal gram], kinds: [chickpea], usda: "16056", g_per_ml: 0.84, price: 4.5}
aquafaba: {also: [chickpea water], contains: [chickpea], usda: "14411", g_per_ml: 1, price: 1}

# Lentils, dals and split peas: the plain name is dry
lentil: {kinds: [legume], usda: "16069", g_per_ml: 0.81, price: 4.5}
red lentil: {also: [masoor dal, masoor, split red lentil, masoor daal], kinds: [lentil], usda: "16069", g_per_ml: 0.81, price: 4.5}
green lentil: {kinds: [lentil], usda: "16069", g_per_ml: 0.81, price: 4.5}
brown lentil: {also: [whole masoor], kinds: [lentil], usda: "16069", g_per_ml: 0.81, price: 4}
puy lentil: {also: [french lentil], kinds: [lentil], usda: "16069", g_per_ml: 0.81, price: 9}
black lentil: {also: [beluga lentil], kinds: [lentil], usda: "16069", g_per_ml: 0.81, price: 9}
cooked lentil: {also: [tinned lentil, canned lentil], kinds: [lentil], usda: "16370", units: {can: 240, tin: 240}, g_per_ml: 0.82, price: 5.5}
split pea: {also: [yellow split pea, green split pea], kinds: [legume], contains: [pea], usda: "16085", g_per_ml: 0.83, price: 3.5}
toor dal: {also: [tuvar dal, arhar dal, toovar dal, pigeon pea, toor, tur dal, arhar, tuvar], kinds: [lentil], usda: "16085", g_per_ml: 0.85, price: 5}
mung bean: {also: [moong, green gram, whole moong, mung, moong bean], kinds: [bean], usda: "16080", g_per_ml: 0.87, price: 5.5}
moong dal: {also: [mung dal, split mung bean, moong daal], kinds: [mung bean, lentil], usda: "16080", g_per_ml: 0.87, price: 5.5}
urad dal: {also: [black gram, urad, urid dal, urad daal, udad dal], kinds: [lentil], usda: "16080", g_per_ml: 0.87, price: 6}

# Soy and other plant proteins
edamame: {also: [edamame bean], kinds: [soy, legume], contains: [bean], usda: "11212", units: {handful: 50}, g_per_ml: 0.65, price: 8}
tofu: {also: [bean curd, beancurd, soya paneer], kinds: [legume], contains: [soy], usda: "16126", units: {block: 400}, g_per_ml: 1, price: 6.5}
firm tofu: {also: [extra-firm tofu], kinds: [tofu], usda: "16159", units: {block: 400}, g_per_ml: 1, price: 6.5}
silken tofu: {also: [soft tofu], kinds: [tofu], usda: "16161", units: {block: 340}, g_per_ml: 1, price: 7}
smoked tofu: {kinds: [tofu], contains: [wheat], label: true, usda: "16409", units: {block: 225}, price: 15}
tofu puff: {also: [fried tofu], kinds: [tofu], contains: [vegetable oil], usda: "16129", piece_g: 13, price: 16}
tempeh: {kinds: [legume], contains: [soy], label: true, usda: "16109", units: {block: 225}, g_per_ml: 0.7, price: 16}
natto: {kinds: [legume], contains: [soy], label: true, usda: "16113", price: 18}
soya mince: {also: [soy mince, textured vegetable protein, tvp, soya chunk, soy chunk, soya nugget, nutrela], kinds: [legume], contains: [soy], label: true, usda: "16117", g_per_ml: 0.4, price: 10}
seitan: {also: [wheat meat], contains: [wheat, soy], label: true, usda: "16147", price: 20}
mycoprotein: {also: [quorn], contains: [mushroom, egg, wheat, barley], label: true}
