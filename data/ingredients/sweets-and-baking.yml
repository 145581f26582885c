# Sugars and syrups
sugar: {also: [white sugar, granulated sugar, cane sugar, cheeni, shakkar, chini], kinds: [added sugar], usda: "19335", g_per_ml: 0.85, price: 2.2}
caster sugar: {also: [castor sugar, superfine sugar], kinds: [sugar], usda: "19335", g_per_ml: 0.85, price: 4}
brown sugar: {also: [light brown sugar, dark brown sugar, soft brown sugar, muscovado, muscovado sugar], kinds: [sugar], usda: "19334", g_per_ml: 0.9, price: 3}
demerara sugar: {also: [demerara, turbinado sugar, raw sugar], kinds: [sugar], usda: "19334", g_per_ml: 0.85, price: 5}
icing sugar: {also: [powdered sugar, confectioners' sugar], kinds: [sugar], contains: [corn], usda: "19336", g_per_ml: 0.51, price: 3}
jaggery: {also: [gur, panela, piloncillo], kinds: [sugar], usda: "19334", g_per_ml: 0.85, price: 7}
palm sugar: {also: [coconut sugar], kinds: [sugar], contains: [coconut], usda: "19334", g_per_ml: 0.8, price: 11}
syrup: {kinds: [added sugar]}
maple syrup: {kinds: [syrup], usda: "19353", g_per_ml: 1.33, price: 20}
golden syrup: {also: [light treacle], kinds: [syrup], usda: "90480", g_per_ml: 1.42, price: 12}
corn syrup: {also: [glucose syrup], kinds: [syrup], contains: [corn], usda: "19350", g_per_ml: 1.44, price: 7}
agave syrup: {also: [agave, agave nectar], kinds: [syrup], usda: "19912", g_per_ml: 1.38, price: 12}
treacle: {also: [black treacle, molasses], kinds: [syrup], contains: [sulphite], usda: "19304", g_per_ml: 1.42, price: 10}
date syrup: {also: [date molasses, silan], kinds: [syrup], contains: [date], usda: "19355", g_per_ml: 1.38, price: 20}
pomegranate molasses: {kinds: [syrup], contains: [pomegranate], label: true, usda: "19355", g_per_ml: 1.35, price: 20}
malt extract: {also: [malt, barley malt, malt syrup], kinds: [syrup], contains: [barley], usda: "19352", g_per_ml: 1.4, price: 15}
sweetener: {also: [artificial sweetener, aspartame, sucralose, saccharin, stevia, sorbitol, xylitol, erythritol]}

# Preserves and spreads
jam: {also: [fruit preserve], contains: [sugar], label: true, usda: "19297", g_per_ml: 1.35, price: 9}
strawberry jam: {also: [strawberry jelly], kinds: [jam], contains: [strawberry], label: true, usda: "19297", g_per_ml: 1.35, price: 9}
raspberry jam: {kinds: [jam], contains: [raspberry], label: true, usda: "19297", g_per_ml: 1.35, price: 10}
apricot jam: {also: [apricot preserve], kinds: [jam], contains: [apricot, sulphite], label: true, usda: "19719", g_per_ml: 1.35, price: 10}
redcurrant jelly: {kinds: [jam], contains: [redcurrant], label: true, usda: "19300", g_per_ml: 1.35, price: 14}
marmalade: {also: [orange marmalade], contains: [orange, lemon, sugar], label: true, usda: "19303", g_per_ml: 1.35, price: 10}
lemon curd: {contains: [lemon, egg, butter, sugar], label: true, usda: "19297", g_per_ml: 1.3, price: 16}
chocolate spread: {also: [chocolate hazelnut spread, nutella], contains: [hazelnut, milk, soy, cocoa powder, sugar], label: true, usda: "19125", g_per_ml: 1.25, price: 12}
caramel: {also: [dulce de leche, caramel sauce, toffee, butterscotch], contains: [milk, butter, sugar], label: true, usda: "01225", g_per_ml: 1.28, price: 12}
custard: {also: [creme anglaise], contains: [milk, egg, corn, vanilla, sugar], label: true, usda: "19201", g_per_ml: 1.08, price: 6}

# Chocolate and sweets
cocoa powder: {also: [cocoa, cacao, cacao powder, unsweetened cocoa], contains: [caffeine], usda: "19165", g_per_ml: 0.36, price: 22}
chocolate: {also: [choc, choccy], also_out: [cocoa powder], contains: [cocoa powder, sugar, soy, milk], label: true, usda: "19902", units: {square: 10, bar: 100}, g_per_ml: 0.72, price: 22}
dark chocolate: {also: [plain chocolate, bittersweet chocolate, semisweet chocolate], kinds: [chocolate], label: true, usda: "19904", units: {square: 10, bar: 100}, g_per_ml: 0.72, price: 28}
milk chocolate: {kinds: [chocolate], label: true, usda: "19120", units: {square: 6, bar: 100}, g_per_ml: 0.72, price: 20}
white chocolate: {kinds: [chocolate], label: true, usda: "19087", units: {square: 6, bar: 100}, g_per_ml: 0.72, price: 22}
chocolate chip: {also: [choc chip], kinds: [chocolate], label: true, usda: "19080", g_per_ml: 0.72, price: 14}
dairy-free chocolate: {also: [vegan chocolate], contains: [cocoa powder, sugar, soy], label: true, usda: "19904", units: {square: 10, bar: 100}, g_per_ml: 0.72, price: 35}
marshmallow: {contains: [gelatine, pork, corn, sugar], label: true, usda: "19116", piece_g: 7, g_per_ml: 0.21, price: 7}
gelatine dessert: {also: [jello, jell-o], contains: [gelatine, pork, sugar], label: true}
gummy sweet: {also: [gummy bear, gummy candy, wine gum], contains: [gelatine, pork, corn, sugar], label: true}
marzipan: {also: [almond paste], contains: [almond, egg, sugar], label: true, usda: "12071", price: 25}
frangipane: {contains: [almond, egg, butter, wheat, sugar], label: true}
praline: {contains: [almond, hazelnut, pecan, dairy, sugar], label: true}
nougat: {contains: [almond, pistachio, hazelnut, peanut, egg, dairy, honey, sugar], label: true}
meringue: {contains: [egg, sugar], label: true}
halva: {also: [halvah], contains: [sesame, pistachio, sugar], label: true, usda: "19154", price: 20}
liquorice: {also: [licorice], contains: [wheat, gelatine, sugar], label: true}

# Raising agents, thickeners and flavourings
baking powder: {contains: [corn], label: true, usda: "18369", g_per_ml: 0.93, price: 12}
bicarbonate of soda: {also: [baking soda, bicarb, sodium bicarbonate], usda: "18372", g_per_ml: 0.93, price: 3}
cream of tartar: {usda: "18373", g_per_ml: 0.61, price: 35}
xanthan gum: {also: [xanthan, guar gum], label: true, usda: "42281", g_per_ml: 0.6, price: 50}
agar: {also: [agar agar, china grass], contains: [seaweed], usda: "11663", g_per_ml: 0.5, price: 90}
vanilla: {also: [vanilla pod, vanilla bean], usda: "02052", piece_g: 3, units: {pod: 3}, g_per_ml: 0.85, price: 2000}
vanilla extract: {also: [vanilla essence, vanilla paste], kinds: [vanilla], contains: [alcohol], label: true, usda: "02050", g_per_ml: 0.88, price: 110}
almond extract: {also: [almond essence], contains: [almond, alcohol], label: true, usda: "02050", g_per_ml: 0.88, price: 80}
rose water: {also: [rosewater, gulab jal], usda: "14411", g_per_ml: 1, price: 14}
orange blossom water: {also: [orange flower water], contains: [orange], usda: "14411", g_per_ml: 1, price: 16}
liquid smoke: {label: true, usda: "02053", g_per_ml: 1, price: 22}
