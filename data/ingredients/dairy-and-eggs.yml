# Milk and cream
milk: {also: [cow's milk, dairy milk, doodh, dudh], kinds: [dairy], usda: "01077", g_per_ml: 1.03, price: 1.1}
whole milk: {also: [full-fat milk, full cream milk], kinds: [milk], usda: "01077", g_per_ml: 1.03, price: 1.1}
semi-skimmed milk: {also: [low-fat milk, reduced-fat milk, toned milk], kinds: [milk], usda: "01079", g_per_ml: 1.03, price: 1.1}
skimmed milk: {also: [skim milk, nonfat milk], kinds: [milk], usda: "01085", g_per_ml: 1.03, price: 1.1}
goat's milk: {also: [goat milk], kinds: [milk], usda: "01106", g_per_ml: 1.03, price: 5}
buttermilk: {also: [chaas, chhaas], kinds: [dairy], usda: "01088", g_per_ml: 1.03, price: 2.5}
evaporated milk: {kinds: [milk], usda: "01096", units: {can: 380, tin: 380}, g_per_ml: 1.06, price: 4.5}
condensed milk: {also: [sweetened condensed milk], kinds: [milk], contains: [sugar], usda: "01095", units: {can: 397, tin: 397}, g_per_ml: 1.29, price: 7}
milk powder: {also: [powdered milk, dried milk], kinds: [milk], usda: "01091", g_per_ml: 0.5, price: 18}
khoya: {also: [khoa, mawa], kinds: [dairy], contains: [milk], usda: "01090", price: 20}
cream: {also: [fresh cream, malai], kinds: [dairy], usda: "01053", g_per_ml: 1, price: 7}
double cream: {also: [heavy cream, whipping cream, heavy whipping cream, whipped cream], kinds: [cream], usda: "01053", g_per_ml: 1, price: 7}
single cream: {also: [light cream, pouring cream, cooking cream], kinds: [cream], usda: "01050", g_per_ml: 1.01, price: 6}
half-and-half cream: {also: [coffee cream], kinds: [cream], usda: "01049", g_per_ml: 1.02, price: 4}
sour cream: {also: [soured cream, mexican crema, smetana], kinds: [cream], usda: "01056", g_per_ml: 0.97, price: 5.5}
creme fraiche: {kinds: [cream], usda: "01052", g_per_ml: 1, price: 18}
ice cream: {also: [vanilla ice cream, gelato, icecream], kinds: [dairy], contains: [milk, cream, egg, sugar, vanilla, soy], label: true, usda: "19095", units: {scoop: 66}, g_per_ml: 0.56, price: 7}

# Butter
butter: {also: [salted butter, makhan, makkhan], kinds: [dairy], usda: "01001", units: {stick: 113, knob: 15}, g_per_ml: 0.96, price: 10.5}
unsalted butter: {kinds: [butter], usda: "01145", units: {stick: 113, knob: 15}, g_per_ml: 0.96, price: 10.5}
ghee: {also: [clarified butter, desi ghee], kinds: [butter], usda: "01003", g_per_ml: 0.87, price: 22}

# Yoghurt
yoghurt: {also: [yogurt, curd, dahi, natural yoghurt, natural yogurt, plain yoghurt, plain yogurt, yoghourt, thayir, perugu], kinds: [dairy], usda: "01116", g_per_ml: 1.04, price: 4}
low-fat yoghurt: {also: [low-fat yogurt], kinds: [yoghurt], usda: "01117", g_per_ml: 1.04, price: 4}
greek yoghurt: {also: [greek yogurt, strained yoghurt, strained yogurt, hung curd], kinds: [yoghurt], usda: "01293", g_per_ml: 1.05, price: 7}
fat-free greek yoghurt: {also: [nonfat greek yogurt, skyr], kinds: [greek yoghurt], usda: "01256", g_per_ml: 1.05, price: 7}
labneh: {also: [labne], kinds: [yoghurt], usda: "01179", g_per_ml: 1.05, price: 14}
kefir: {kinds: [dairy], usda: "01116", g_per_ml: 1.03, price: 5}

# Cheese
cheese: {also: [grated cheese, shredded cheese], kinds: [dairy], usda: "01009", units: {slice: 21}, g_per_ml: 0.47, price: 12}
hard cheese: {kinds: [cheese]}
soft cheese: {kinds: [cheese]}
cheddar: {also: [cheddar cheese, mature cheddar, sharp cheddar], kinds: [hard cheese], usda: "01009", units: {slice: 21}, g_per_ml: 0.47, price: 12}
reduced-fat cheddar: {kinds: [cheddar], usda: "01260", units: {slice: 21}, g_per_ml: 0.47, price: 13}
red leicester: {also: [double gloucester, colby cheese], kinds: [hard cheese], usda: "01011", units: {slice: 21}, g_per_ml: 0.47, price: 14}
monterey jack: {also: [jack cheese], kinds: [cheese], usda: "01025", units: {slice: 21}, g_per_ml: 0.47, price: 12}
pepper jack: {kinds: [monterey jack], contains: [jalapeno], usda: "01025", units: {slice: 21}, g_per_ml: 0.47, price: 12, heat: 0.005}
american cheese: {also: [processed cheese, cheese slice], kinds: [cheese], contains: [soy], label: true, usda: "01042", piece_g: 20, units: {slice: 20}, price: 10}
swiss cheese: {also: [emmental, emmentaler, emmenthal], kinds: [hard cheese], contains: [animal rennet], usda: "01040", units: {slice: 21}, g_per_ml: 0.46, price: 16}
gruyere: {also: [gruyere cheese], kinds: [swiss cheese], contains: [animal rennet], usda: "01023", units: {slice: 21}, g_per_ml: 0.46, price: 38}
comte: {kinds: [hard cheese], contains: [animal rennet], usda: "01023", g_per_ml: 0.46, price: 48}
gouda: {also: [gouda cheese], kinds: [hard cheese], contains: [animal rennet], usda: "01022", units: {slice: 21}, g_per_ml: 0.47, price: 20}
edam: {kinds: [hard cheese], usda: "01018", units: {slice: 21}, g_per_ml: 0.47, price: 20}
provolone: {also: [provolone cheese], kinds: [cheese], contains: [animal rennet], usda: "01035", units: {slice: 21}, g_per_ml: 0.47, price: 16}
fontina: {kinds: [cheese], contains: [animal rennet], usda: "01020", g_per_ml: 0.46, price: 26}
taleggio: {kinds: [soft cheese], contains: [animal rennet], usda: "01020", price: 40}
parmesan: {also: [parmesan cheese, parmigiano, parmigiano reggiano, parm], kinds: [hard cheese], contains: [animal rennet], usda: "01033", g_per_ml: 0.36, price: 35}
grana padano: {kinds: [hard cheese], contains: [animal rennet, egg], usda: "01033", g_per_ml: 0.36, price: 30}
pecorino: {also: [pecorino romano, romano cheese, pecorino cheese], kinds: [hard cheese], contains: [animal rennet], usda: "01038", g_per_ml: 0.36, price: 35}
manchego: {kinds: [hard cheese], contains: [animal rennet, egg], usda: "01023", units: {slice: 15}, g_per_ml: 0.46, price: 40}
vegetarian hard cheese: {also: [vegetarian parmesan, italian-style hard cheese], kinds: [hard cheese], contains: [egg], label: true, usda: "01033", g_per_ml: 0.36, price: 26}
mozzarella: {also: [mozzarella cheese, fresh mozzarella, bocconcini, mozz, buffalo mozzarella], kinds: [soft cheese], usda: "01026", units: {ball: 125, slice: 20}, g_per_ml: 0.47, price: 14}
grated mozzarella: {also: [shredded mozzarella, low-moisture mozzarella, pizza cheese], kinds: [mozzarella], usda: "01029", g_per_ml: 0.47, price: 11}
burrata: {kinds: [mozzarella], contains: [cream, animal rennet], usda: "01026", piece_g: 125, units: {ball: 125}, price: 30}
feta: {also: [feta cheese], kinds: [soft cheese], usda: "01019", units: {block: 200}, g_per_ml: 0.63, price: 18}
halloumi: {also: [haloumi, hellim, halloumi cheese], kinds: [cheese], contains: [mint], usda: "01165", units: {block: 225, slice: 28}, price: 28}
paneer: {also: [panir, indian cottage cheese, chhena, paneer cheese], kinds: [cheese], usda: "43597", units: {block: 225}, g_per_ml: 0.55, price: 17}
queso fresco: {also: [queso blanco], kinds: [soft cheese], usda: "01228", g_per_ml: 0.52, price: 14}
cotija: {kinds: [cheese], contains: [animal rennet], usda: "01267", g_per_ml: 0.5, price: 19}
goat's cheese: {also: [goat cheese, chevre, goats milk cheese], kinds: [soft cheese], usda: "01159", g_per_ml: 0.6, price: 28}
brie: {also: [brie cheese], kinds: [soft cheese], contains: [animal rennet], usda: "01006", units: {slice: 25}, price: 25}
camembert: {kinds: [soft cheese], contains: [animal rennet], usda: "01007", piece_g: 250, price: 28}
blue cheese: {also: [bleu cheese], kinds: [soft cheese], usda: "01004", g_per_ml: 0.57, price: 26}
stilton: {kinds: [blue cheese], usda: "01004", g_per_ml: 0.57, price: 40}
gorgonzola: {also: [dolcelatte], kinds: [blue cheese], contains: [animal rennet], usda: "01004", g_per_ml: 0.57, price: 30}
roquefort: {kinds: [blue cheese], contains: [animal rennet], usda: "01004", g_per_ml: 0.57, price: 55}
cream cheese: {also: [philadelphia cheese], kinds: [soft cheese], usda: "01017", g_per_ml: 0.98, price: 11}
mascarpone: {also: [mascarpone cheese], kinds: [soft cheese], usda: "01053", g_per_ml: 0.98, price: 21}
ricotta: {also: [ricotta cheese], kinds: [soft cheese], usda: "01036", g_per_ml: 1.04, price: 9}
cottage cheese: {also: [curd cheese, quark, farmer's cheese], kinds: [soft cheese], usda: "01012", g_per_ml: 0.92, price: 6}
cheese curd: {kinds: [cheese], usda: "01009", g_per_ml: 0.55, price: 20}

# Eggs
egg yolk: {also: [yolk], kinds: [egg], usda: "01125", piece_g: 17, g_per_ml: 1.03, price: 18}
egg white: {also: [albumen], kinds: [egg], usda: "01124", piece_g: 33, g_per_ml: 1.03, price: 9}
duck egg: {kinds: [egg], usda: "01138", piece_g: 70, price: 14}
quail egg: {kinds: [egg], usda: "01140", piece_g: 9, price: 28}

# Stand-ins for dairy, none of which is a kind of what it replaces
plant milk: {also: [plant-based milk, non-dairy milk, dairy-free milk, vegan milk]}
soy milk: {also: [soya milk, soymilk], kinds: [plant milk], contains: [soy], label: true, usda: "16222", g_per_ml: 1.02, price: 2.2}
oat milk: {also: [oatmilk], kinds: [plant milk], contains: [oat], label: true, usda: "14639", g_per_ml: 1.02, price: 2.6}
almond milk: {kinds: [plant milk], contains: [almond], label: true, usda: "14091", g_per_ml: 1.02, price: 2}
cashew milk: {kinds: [plant milk], contains: [cashew, almond], label: true, usda: "14091", g_per_ml: 1.02, price: 2.6}
rice milk: {kinds: [plant milk], contains: [rice], label: true, usda: "14639", g_per_ml: 1.02, price: 3}
plant yoghurt: {also: [plant yogurt, vegan yoghurt, vegan yogurt, dairy-free yoghurt, dairy-free yogurt]}
soy yoghurt: {also: [soy yogurt, soya yoghurt, soya yogurt], kinds: [plant yoghurt], contains: [soy], label: true, usda: "16222", g_per_ml: 1.04, price: 8}
coconut yoghurt: {also: [coconut yogurt], kinds: [plant yoghurt], contains: [coconut], label: true, usda: "01074", g_per_ml: 1.04, price: 12}
oat cream: {contains: [oat], label: true, usda: "01067", g_per_ml: 1.01, price: 8}
soy cream: {also: [soya cream], contains: [soy], label: true, usda: "01067", g_per_ml: 1.01, price: 7}
vegan cheese: {also: [dairy-free cheese, plant-based cheese, vegan mozzarella, vegan cheddar], contains: [coconut, cashew, soy, potato, yeast], label: true, usda: "01161", units: {slice: 20}, g_per_ml: 0.47, price: 25}
vegan cream cheese: {also: [dairy-free cream cheese], kinds: [vegan cheese], contains: [almond], label: true, usda: "01074", g_per_ml: 0.98, price: 24}
vegan butter: {also: [dairy-free butter, dairy-free spread, plant butter, vegan margarine], contains: [soy, coconut, vegetable oil], label: true, usda: "04611", g_per_ml: 0.96, price: 12}
