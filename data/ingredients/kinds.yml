# The top of the vocabulary: the allergens, and the kinds that diets and dislikes name.
# The fields are described in docs/data.md.

# Animal origin
animal product: {also: [animal-derived food]}
non-veg: {kinds: [animal product], also: [nonveg, non-vegetarian]}
meat: {kinds: [non-veg], also: [flesh, butcher meat]}
red meat: {kinds: [meat], also: [mammal meat]}
poultry: {kinds: [meat], also: [white meat, fowl]}
offal: {kinds: [meat], also: [organ meat]}
processed meat: {kinds: [meat], also: [cured meat, deli meat, cold cut, charcuterie, lunch meat]}
beef: {kinds: [red meat], also: [cow meat], usda: "23567", price: 15}
pork: {kinds: [red meat], also: [pig, pig meat, swine], usda: "10020", price: 9}
lamb: {kinds: [red meat], also: [sheep meat], usda: "17072", price: 19}
chicken: {kinds: [poultry], also: [murgh], usda: "05011", price: 8}
gelatine: {kinds: [animal product], also: [gelatin, e441], usda: "19177", g_per_ml: 0.6, price: 45}
animal rennet: {kinds: [animal product], also: [rennet]}
insect: {kinds: [animal product], also: [carmine, cochineal, e120, shellac]}
honey: {kinds: [animal product], also: [runny honey, shahad], usda: "19296", g_per_ml: 1.42, price: 13}
seafood: {kinds: [non-veg], also: [sea food], as_allergy: [fish, crustacean, mollusc]}
shellfish: {kinds: [seafood], also: [shell fish], as_allergy: [crustacean, mollusc]}
scaleless fish: {kinds: [fish]}

# Allergens: the EU's 14, and wheat
dairy: {allergen: milk, kinds: [animal product], also: [dairy product, milk product, lactose, casein, whey, milk protein]}
egg: {allergen: egg, kinds: [animal product], also: [hen egg, anda], usda: "01123", piece_g: 50, g_per_ml: 1.03, price: 6}
fish: {allergen: fish, kinds: [seafood], also: [finfish, machli]}
crustacean: {allergen: crustaceans, kinds: [shellfish], also: [crustacea]}
mollusc: {allergen: molluscs, kinds: [shellfish], also: [mollusk]}
nut: {as_allergy: [peanut, tree nut]}
peanut: {allergen: peanut, kinds: [nut], also: [groundnut, ground nut, monkey nut, pea nut, moongphali, arachis], usda: "16087", g_per_ml: 0.62, price: 7}
tree nut: {allergen: tree nuts, kinds: [nut], also: [treenut]}
soy: {allergen: soy, also: [soya, soybean, soya bean, soy bean, soy protein, soy lecithin]}
gluten: {allergen: gluten, also: [chametz]}
wheat: {allergen: wheat, kinds: [gluten, grain], also: [durum, gehun]}
sesame: {allergen: sesame, kinds: [seed], also: [gingelly, benne]}
celery: {allergen: celery, kinds: [vegetable], usda: "11143", piece_g: 40, units: {stick: 40, stalk: 40}, g_per_ml: 0.43, price: 3.5}
mustard: {allergen: mustard, also: [sarson]}
lupin: {allergen: lupin, also: [lupine, lupini, lupin flour, lupin bean]}
sulphite: {allergen: sulphites, also: [sulfite, sulphur dioxide, sulfur dioxide, metabisulphite, metabisulfite, e220, e221, e222, e223, e224, e226, e227, e228]}

# Plants
vegetable: {also: [veg, veggie]}
root vegetable: {kinds: [vegetable], also: [root veg, tuber]}
allium: {kinds: [vegetable], also: [onion family]}
brassica: {kinds: [vegetable], also: [cruciferous vegetable, cabbage family]}
leafy green: {kinds: [vegetable], also: [greens, green leafy vegetable]}
nightshade: {}
mushroom: {kinds: [vegetable], also: [fungi, fungus, shroom], usda: "11260", piece_g: 18, g_per_ml: 0.3, price: 9}
fruit: {}
citrus: {kinds: [fruit], also: [citrus fruit]}
berry: {kinds: [fruit]}
stone fruit: {kinds: [fruit]}
dried fruit: {kinds: [fruit], also: [dry fruit]}
legume: {also: [pulse], also_out: [peanut, soy, lupin]}
grain: {also: [cereal grain]}
seed: {}
herb: {}
spice: {}
chilli: {kinds: [nightshade], also: [chili, chile, chilli pepper, chili pepper, chile pepper, hot pepper, mirchi], usda: "11819", piece_g: 15, heat: 0.25, price: 14}

# Other
alcohol: {also: [booze, liquor]}
caffeine: {}
added sugar: {also: [refined sugar]}
yeast: {usda: "18375", also: [dried yeast, instant yeast, fast-action yeast, baker's yeast], g_per_ml: 0.65, price: 40}
msg: {also: [monosodium glutamate, ajinomoto, e621]}
