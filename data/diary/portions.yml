# What a household measure of each kind of food weighs. Model-written, in round figures; a food's own weights come first.
#   groups   the SR28 groups and FNDDS categories whose foods are of this kind, by how their names begin
#   takes    the vocabulary's foods that are of this kind whatever their group
#   g        grams in a unit. `cup` (240 ml) gives every other volume, `serving` is for when no amount is said, `piece` is
#            one of them, `extra` is what is had "with" something, and `whole` is what "half a" is half of
#   beside   grams of the things that are usually added to it, by their item
#   form     flavoured: a food before it is its flavour ("banana cake"). mixed: so are two ("leek and potato soup")
#   filling  it can be one of those two
#   flavours the kinds and items that can be its flavour, if not all can. Any other food before it is a food of its own
#   may_hold the allergens that are often in such a food, whatever its name says
#   wet      a row that is nearly dry is the packet, and not the food
#   ready    it is had as it comes, so an amount of it by itself tells of a snack and asks for no recipe
#   no_ingredient  nobody cooks with it, so a list of foods that has it tells of a meal
#   flesh    it is meat or fish
#   comes_in it is counted in pieces ("") or slices, even when no amount is said
#   cooked   it is not eaten raw or dry, so it is taken as cooked

# Drinks
drink:
  ready: true
  no_ingredient: true
  wet: true
  groups: [Beverages, Apple juice, Citrus juice, Other fruit juice, Fruit drinks, Vegetable juice, Other diet drinks, Baby juice,
           Baby water, Bottled water, Tap water, Enhanced water, Flavored or carbonated, Formula]
  g: {cup: 245, serving: 250, can: 345, bottle: 500, container: 250, package: 200, small: 180, medium: 300, large: 450}
  form: flavoured
  flavours: [fruit, berry, dried fruit, vegetable, leaves, seasoning, honey, coconut]
soft drink:
  ready: true
  no_ingredient: true
  wet: true
  groups: [Soft drinks, Diet soft drinks, Sport and energy, Diet sport]
  g: {cup: 246, serving: 350, can: 350, bottle: 520, small: 350, medium: 500, large: 700}
  form: flavoured
  flavours: [berry, seasoning, lemon, lime, orange, cream]
hot drink:
  ready: true
  no_ingredient: true
  wet: true
  groups: [Coffee, Tea]
  g: {cup: 240, serving: 250, mug: 300, pot: 600, can: 340, bottle: 480, shot: 30, small: 240, medium: 360, large: 480}
  beside: {milk: 30, plant milk: 30, cream: 15, creamer: 15, sugar: 4, sweetener: 1, honey: 7, lemon: 5, syrup: 15}
  form: flavoured
  flavours: [seasoning, nut, milk, sweet, chocolate, syrup, honey, lemon, peach]
milk:
  wet: true
  groups: ["Milk,", Flavored milk, Plant-based milk]
  takes: [plant milk]
  g: {cup: 244, serving: 244, extra: 100, bottle: 480, container: 244, can: 370, splash: 30}
  form: flavoured
  flavours: [nut, berry, seasoning, chocolate, banana, rice]
shake: {ready: true, no_ingredient: true, wet: true, groups: [Milk shakes, Smoothies], g: {cup: 230, serving: 330, bottle: 330, small: 300, medium: 430, large: 600}, form: mixed, flavours: &sweet [fruit, berry, dried fruit, vegetable, leaves, seasoning, nut, spread, sugar, chocolate, sweet, cream, milk, powder, fat, coffee, cookie, cereal], may_hold: [dairy, soy]}
beer: {ready: true, groups: [Beer], g: {cup: 238, serving: 355, pint: 568, glass: 330, can: 355, bottle: 340}, form: flavoured, flavours: [berry, seasoning, lemon, lime, mango, ginger]}
wine: {ready: true, groups: [Wine], takes: [wine], g: {cup: 236, serving: 150, glass: 150, bottle: 740, small: 125, medium: 175, large: 250}}
spirit: {ready: true, takes: [alcohol], g: {cup: 224, serving: 42, shot: 42, glass: 56, bottle: 660, small: 25, large: 56, double: 56}}
cocktail: {ready: true, groups: [Liquor], g: {cup: 240, serving: 200, glass: 200, shot: 42, can: 250, bottle: 330}, form: flavoured, flavours: [berry, seasoning, lemon, lime, mango, ginger]}

# Grains
bread:
  groups: [Yeast breads]
  takes: [bread]
  g: {cup: 40, serving: 34, piece: 34, slice: 34, loaf: 700, whole: 700}
  beside: {butter: 7, margarine: 7, cheese: 28, ham: 28, avocado: 60, baked beans: 200, jam: 12, honey: 10,
           peanut butter: 16, chocolate spread: 15}
  comes_in: slice
  form: flavoured
  flavours: &baked [fruit, berry, dried fruit, vegetable, potato, seasoning, nut, spread, chocolate, fat, sugar, cereal, cheese, pickle, meat, cold meat, fish, egg, sausage]
roll:
  groups: [Rolls and buns, Bagels, Tortillas]
  g: {cup: 45, piece: 55, slice: 30}
  beside: {butter: 10, margarine: 10, cheese: 28}
  comes_in: ""
  form: flavoured
  flavours: *baked
bun: {groups: ["Biscuits, muffins", Doughnuts, Baked Products], g: {cup: 100, piece: 65, slice: 55}, comes_in: "", form: flavoured, flavours: *baked, may_hold: &baking [gluten, wheat, dairy, egg, soy, nut, sesame]}
pancake: {groups: [Pancakes], g: {cup: 80, piece: 50, serving: 100, slice: 65, stick: 22}, beside: {syrup: 40, butter: 10}, comes_in: "", form: flavoured}
cereal:
  groups: [Breakfast Cereals, Ready-to-eat cereal]
  g: {cup: 36, serving: 40, bowl: 45, extra: 25, package: 30, handful: 15}
  beside: {milk: 150, plant milk: 150, sugar: 6, yoghurt: 100}
  form: flavoured
  flavours: *sweet
  may_hold: [gluten, wheat, nut]
porridge:
  wet: true
  groups: [Oatmeal, Grits]
  g: {cup: 240, serving: 240, bowl: 280, package: 190}
  beside: {milk: 100, plant milk: 100, sugar: 6, butter: 7}
  form: flavoured
  flavours: *sweet
grain: {groups: [Cereal Grains, Rice, "Pasta, noodles"], g: {cup: 160, serving: 170, bowl: 220, plate: 280, package: 250}, cooked: true}
cracker: {ready: true, groups: [Crackers, Saltine], takes: [cracker], g: {cup: 60, piece: 5, serving: 25, package: 35, sleeve: 110, handful: 20}, form: flavoured, flavours: *baked}

# Fruit, vegetables, pulses and nuts
fruit:
  ready: true
  groups: [Fruits, Apples, Bananas, Citrus fruits, Grapes, Mango, Melons, Other fruits, Peaches, Pears, Pineapple]
  g: {cup: 165, piece: 120, serving: 130, extra: 80, slice: 25, wedge: 25, handful: 70, can: 400, container: 115}
  comes_in: ""
  filling: true
berry:
  groups: [Blueberries, Strawberries]
  takes: [berry]
  g: {cup: 148, piece: 3, serving: 80, extra: 50, handful: 50, bowl: 150, container: 200, package: 200}
  filling: true
dried fruit: {groups: [Dried fruits], takes: [dried fruit], g: {cup: 155, piece: 8, serving: 35, extra: 20, package: 40, bowl: 80}, filling: true}
vegetable:
  groups: [Vegetables, Broccoli, Cabbage, Carrots, Corn, Onions, Other dark, Other red, Other starchy, Other vegetables, Spinach,
           String beans, Tomatoes]
  g: {cup: 155, piece: 70, serving: 85, slice: 12, handful: 50, can: 260, package: 280, floret: 12, spear: 16, stick: 8, leaf: 10}
  filling: true
leaves: {groups: [Lettuce], takes: [lettuce, rocket, watercress], g: {cup: 40, serving: 50, extra: 25, bowl: 100, plate: 120, handful: 20, leaf: 8, slice: 8, package: 150}, filling: true}
potato:
  groups: [White potatoes, Mashed potatoes]
  g: {cup: 190, piece: 170, serving: 180, slice: 20, wedge: 25, scoop: 90}
  beside: {butter: 10, cheese: 35, baked beans: 150}
  filling: true
  cooked: true
fries:
  groups: [French fries, Fried vegetables]
  g: {cup: 80, piece: 7, serving: 130, small: 75, medium: 115, large: 160, plate: 200, bowl: 160, package: 200}
  form: flavoured
  flavours: [vegetable, potato, seasoning, cheese]
pulse: {groups: [Legumes, "Beans, peas"], g: {cup: 180, serving: 130, piece: 1, can: 260, bowl: 220}, filling: true, cooked: true}
nut: {ready: true, groups: [Nut and Seed, Nuts and seeds], g: {cup: 140, piece: 1.5, serving: 28, extra: 15, handful: 28, package: 50, bowl: 70}, filling: true}
pickle: {groups: [Olives], takes: [pickle], g: {cup: 150, piece: 15, serving: 30, slice: 7, spear: 35, extra: 20}, filling: true}

# Meat, fish, eggs and dairy
meat:
  groups: [Beef, Pork, Poultry Products, Lamb, Chicken patties, "Chicken, whole", Ground beef, Liver, Turkey, Soy and meat,
           American Indian]
  g: {cup: 140, piece: 120, serving: 120, slice: 35, strip: 25, cube: 15, fillet: 140, patty: 85, can: 140, plate: 200}
  flesh: true
  filling: true
  cooked: true
cold meat: {groups: [Cold cuts, Bacon], g: {cup: 140, piece: 22, slice: 22, strip: 10, serving: 50, extra: 35, package: 120, can: 340}, flesh: true, filling: true}
sausage: {groups: [Sausages, Frankfurters], g: {cup: 140, piece: 55, serving: 80, slice: 20, patty: 38, can: 130}, comes_in: "", flesh: true, form: flavoured, filling: true, flavours: [meat, seasoning, vegetable]}
fish: {groups: [Finfish, Fish], g: {cup: 140, piece: 130, fillet: 130, serving: 130, slice: 25, can: 115}, flesh: true, filling: true, cooked: true}
shellfish: {groups: [Shellfish], takes: [shellfish], g: {cup: 140, piece: 12, serving: 90, can: 120}, flesh: true, filling: true, cooked: true}
egg: {groups: [Eggs], g: {cup: 200, piece: 50, serving: 100, slice: 8, small: 38, medium: 44, large: 50}, comes_in: "", filling: true}
omelette: {g: {cup: 200, piece: 130, egg: 61, slice: 90}, form: mixed}
cheese:
  groups: [Cheese, Dairy and Egg]
  g: {cup: 113, piece: 28, serving: 30, extra: 25, slice: 22, cube: 12, stick: 28, wedge: 30, package: 200, block: 200}
  filling: true
yoghurt:
  ready: true
  groups: [Yogurt, Plant-based yogurt, Cottage]
  takes: [yoghurt, plant yoghurt]
  g: {cup: 245, serving: 150, container: 150, pot: 150, extra: 80, bowl: 200, bottle: 200}
  form: flavoured
  flavours: *sweet
cream: {groups: [Cream], takes: [cream], g: {cup: 240, serving: 30, extra: 25, container: 15, package: 28}}

# Dishes
dish:
  groups: [Meals, Restaurant Foods, Meat mixed, Poultry mixed, Seafood mixed, Pasta mixed, Macaroni and cheese, "Bean, pea", Stir-fry,
           Vegetable dishes]
  g: {cup: 230, serving: 300, piece: 200, bowl: 330, plate: 380, slice: 140, can: 410, package: 330, extra: 150}
  form: flavoured
  flavours: &savoury [meat, cold meat, sausage, fish, shellfish, egg, cheese, vegetable, leaves, potato, pulse, nut, fruit, dried fruit, pickle, seasoning, spread,
                      condiment, sauce, dressing, fat, cream, grain]
  may_hold: &cooking [gluten, wheat, dairy, egg, soy, nut, sesame, celery, mustard, fish, shellfish]
rice dish: {groups: [Rice mixed, Fried rice], g: {cup: 175, serving: 280, bowl: 280, plate: 350, container: 400}, form: flavoured, flavours: *savoury, may_hold: *cooking}
soup: {wet: true, groups: [Soups, Ramen], g: {cup: 245, serving: 330, bowl: 350, can: 400, package: 400}, form: mixed, flavours: *savoury, may_hold: *cooking}
salad:
  groups: [Coleslaw]
  g: {cup: 180, serving: 150, bowl: 220, plate: 250, extra: 80}
  beside: {cheese: 28, chicken: 85}
  form: flavoured
  flavours: *savoury
  may_hold: [dairy, egg, nut, sesame, celery, mustard]
sandwich:
  groups: [Fast Foods, Burgers, Cheese sandwiches, Chicken fillet sandwiches, Deli, Egg/breakfast, Frankfurter sandwiches, Meat and BBQ,
           Peanut butter and jelly, Seafood sandwiches, Vegetable sandwiches]
  g: {cup: 140, piece: 160, slice: 85}
  beside: {cheese: 21, lettuce: 10, tomato: 25, onion: 12, bacon: 16, ham: 45, turkey: 55, chicken: 60, cucumber: 20, avocado: 35, egg: 50}
  comes_in: ""
  form: mixed
  may_hold: [dairy, egg, soy, sesame, mustard]
parcel: {groups: [Burritos, Other Mexican, Nachos, Turnovers], g: {cup: 150, piece: 150, slice: 100, plate: 300, bowl: 350}, form: mixed, flavours: *savoury, may_hold: *cooking}
bite: {groups: [Egg rolls], g: {cup: 150, piece: 30, serving: 180, roll: 180, package: 220}, form: flavoured, flavours: *savoury, may_hold: *cooking}
pizza:
  groups: [Pizza]
  g: {cup: 120, piece: 600, slice: 107, serving: 214, personal: 230, small: 400, medium: 650, large: 950, extra large: 1300}
  beside: {cheese: 20, mushroom: 25, onion: 20, pepperoni: 20, ham: 25, pineapple: 30}
  comes_in: slice
  form: mixed
  flavours: *savoury

# Sweets and snacks
cake: {groups: [Cakes], comes_in: slice, g: {cup: 140, serving: 100, piece: 100, slice: 100, whole: 1000}, form: mixed, flavours: *sweet, may_hold: *baking}
cookie: {ready: true, groups: [Cookies], g: {cup: 90, piece: 16, serving: 30, package: 55, bar: 35, large: 45}, comes_in: "", form: flavoured, flavours: *sweet, may_hold: *baking}
bar: {ready: true, no_ingredient: true, groups: [Cereal bars, Nutrition bars], g: {cup: 100, piece: 40, bar: 40, package: 42}, form: flavoured, flavours: *sweet, may_hold: *baking}
chocolate:
  ready: true
  groups: [Candy containing]
  g: {cup: 170, serving: 40, piece: 10, bar: 45, square: 8, package: 48, extra: 15, block: 100, sharing: 150}
  form: flavoured
  flavours: *sweet
  may_hold: *baking
sweet: {ready: true, groups: [Sweets, Candy not], g: {cup: 180, serving: 35, piece: 6, package: 55, bar: 45, sharing: 170}, form: flavoured, flavours: *sweet, may_hold: [dairy, nut]}
ice cream:
  groups: [Ice cream]
  g: {cup: 135, serving: 110, piece: 90, scoop: 66, bowl: 150, extra: 66, bar: 70, container: 400, pot: 100}
  form: flavoured
  flavours: *sweet
  may_hold: *baking
pudding: {wet: true, groups: [Pudding, Gelatins], g: {cup: 250, serving: 130, jar: 140, container: 115, pot: 115, bowl: 200, extra: 100, scoop: 80}, form: flavoured, flavours: *sweet, may_hold: *baking}
crisps:
  ready: true
  no_ingredient: true
  groups: [Snacks, Potato chips, "Tortilla, corn", Pretzels]
  g: {cup: 32, serving: 28, piece: 2, package: 30, handful: 18, bowl: 50, bar: 40, can: 165}
  form: mixed
  flavours: [vegetable, potato, pulse, seasoning, cheese, condiment, meat, cold meat, shellfish]
popcorn: {ready: true, groups: [Popcorn], g: {cup: 11, serving: 35, bowl: 40, package: 60, handful: 8, small: 60, medium: 110, large: 170}, form: flavoured, flavours: *sweet}

# What goes on other food
fat: {groups: [Fats and Oils, Butter, Margarine], g: {cup: 222, serving: 10, extra: 7, piece: 5, stick: 113, package: 7}, form: flavoured}
spread: {groups: [Jams, Mayonnaise], takes: [jam, almond butter, tahini], g: {cup: 300, serving: 20, extra: 15, package: 14, container: 28, jar: 340}, form: flavoured, filling: true, flavours: [berry, nut, seasoning, chocolate]}
sugar: {groups: [Sugars], g: {cup: 200, serving: 4, piece: 4, spoon: 5, cube: 4, package: 4}}
sweetener: {groups: [Sugar substitutes], g: {cup: 100, serving: 1, package: 1}}
condiment:
  groups: [Mustard, Soy-based, Tomato-based]
  takes: [condiment, vinegar, curry paste]
  g: {cup: 255, serving: 15, package: 9, container: 28}
  form: flavoured
  flavours: [fruit, vegetable, seasoning, spread, nut, wine]
  filling: true
dressing: {groups: [Salad dressings], takes: [dressing], g: {cup: 238, serving: 30, extra: 22, package: 40, container: 40}, form: flavoured, may_hold: *cooking}
sauce: {groups: [Dips, Pasta sauces], takes: [sauce], g: {cup: 250, serving: 60, container: 45, jar: 400, can: 300, package: 30}, form: flavoured, may_hold: *cooking}
seasoning: {groups: [Spices], takes: [herb, spice, garlic, ginger, chilli, salt], g: {cup: 110, serving: 1, piece: 0.5, handful: 8, leaf: 0.5}, filling: true}
powder: {ready: true, groups: [Protein and nutritional, Not included], takes: [flour], g: {cup: 110, serving: 30, scoop: 30, package: 30}, form: flavoured}
baby food: {groups: [Baby Foods, Baby food], g: {cup: 240, serving: 113, jar: 113, container: 113, package: 100}, form: mixed}
