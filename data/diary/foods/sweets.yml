# Sweets, snacks, and what goes on other food. Model-written.
cake:
  cake: {is: "Cake or cupcake, NFS", usual: true, also: [birthday cake, swiss roll], holds: [wheat, egg, milk]}
  chocolate cake: {is: "18096", item: cake, holds: [wheat, egg, milk]}
  carrot cake: {is: "Cake or cupcake, carrot", item: cake, holds: [walnut, cream cheese]}
  pound cake: {is: "Cake, pound", item: cake, holds: [wheat, egg, butter], g: {slice: 60, piece: 60, serving: 60}}
  cupcake: {is: "Cake or cupcake, NFS", item: cake, also: [fairy cake], g: {piece: 60, serving: 60, whole: 60}}
  cheesecake: {is: "Cheesecake, plain", also: [cheese cake], holds: [wheat], g: {slice: 120, piece: 120, serving: 120}}
  brownie: {is: "Cookie, brownie, NS as to icing", holds: [wheat, egg], g: {piece: 55, serving: 55, slice: 55, whole: 55}}
  pie: {is: "Pie, NFS", usual: true, holds: [wheat], g: {cup: 220, slice: 135, piece: 135, serving: 135}}
  apple pie: {is: "Pie, apple", item: pie, holds: [wheat], g: {slice: 135, piece: 135, serving: 135}}
  mince pie: {is: "Tart, all types", usual: true, also: [tart, jam tart], holds: [wheat], g: {piece: 60, serving: 60, whole: 60}}
  crumble: {is: "Crisp, apple", also: [apple crumble, apple crisp], holds: [wheat], g: {cup: 240, serving: 160, slice: 160}}
  tiramisu: {is: Tiramisu, g: {serving: 130, piece: 130}}
  baklava: {is: Baklava, g: {piece: 40, serving: 80, slice: 80}}
  bakewell tart: {is: "Tart, all types", usual: true, also: [bakewell, cherry bakewell, bakewell slice], holds: [wheat, almond, egg, butter], g: {piece: 50, serving: 50, slice: 70}}
  eclair: {is: "18640", usual: true, also: [chocolate eclair], holds: [wheat, egg, cream], g: {piece: 60, serving: 60, slice: 60}}
  sponge pudding: {is: "Cake or cupcake, NFS", item: pudding, usual: true, also: [sticky toffee pudding, treacle sponge, christmas pudding], holds: [wheat, egg, butter], g: {serving: 115, piece: 115}}
cookie:
  biscuit: {is: "Cookie, NFS", usual: true, holds: [wheat], g: {piece: 14}}
  cookie: {is: "Cookie, NFS", item: biscuit, usual: true, holds: [wheat], g: {piece: 25}}
  chocolate chip cookie: {is: "Cookie, chocolate chip", item: biscuit, holds: [wheat], g: {piece: 25}}
  digestive: {is: Marie biscuit, item: biscuit, usual: true, also: [digestive biscuit, hobnob], holds: [wheat], g: {piece: 15}}
  chocolate biscuit: {is: "Graham crackers, chocolate covered", item: biscuit, also: [chocolate digestive, chocolate hobnob, tim tam], holds: [wheat], g: {piece: 16}}
  rich tea: {is: Marie biscuit, item: biscuit, also: [rich tea biscuit, marie biscuit, parle g, marie gold], holds: [wheat], g: {piece: 8}}
  oreo: {is: "Cookie, chocolate sandwich", item: biscuit, also: [oreo cookie, cookie sandwich, bourbon biscuit], holds: [wheat], g: {piece: 12}}
  custard cream: {is: "Cookie, vanilla sandwich", item: biscuit, holds: [wheat], g: {piece: 13}}
  shortbread: {is: "Cookie, shortbread", item: biscuit, holds: [wheat, butter]}
  macaron: {is: "Cookie, macaroon", item: biscuit, usual: true, g: {piece: 15}}
  cookie dough: {is: "Cookie, batter or dough, raw", holds: [wheat], g: {cup: 240}}
  graham cracker: {is: Graham crackers, item: biscuit, g: {piece: 14}}
  jaffa cake: {is: "Cookie, marshmallow, chocolate-covered", item: biscuit, usual: true, holds: [wheat, egg], g: {piece: 11}}
  wafer: {is: "Cookie, sugar wafer", item: biscuit, also: [wafer roll], holds: [wheat], g: {piece: 9}}
bar:
  cereal bar: {is: "Cereal or Granola bar, NFS", also: [granola bar, muesli bar, breakfast bar, snack bar, oat bar, nakd bar, belvita, nutri grain], g: {piece: 35, bar: 35}}
  flapjack: {is: "Snack bar, oatmeal", holds: [oat], g: {piece: 65}}
  nut bar: {is: "Cereal or Granola bar, NFS", item: cereal bar, usual: true, also: [kind bar], holds: [nut], g: {piece: 40, bar: 40}}
  energy ball: {is: Nutrition bar (Clif Bar), item: energy bar, usual: true, also: [protein ball], g: {piece: 25}}
  protein bar: {is: "Nutrition bar (South Beach Living Meal Bar)", usual: true, also: [quest bar, grenade bar, rx bar, rxbar], g: {piece: 55, bar: 55}}
  energy bar: {is: Nutrition bar (Clif Bar), usual: true, also: [clif bar], g: {piece: 60, bar: 60}}
chocolate:
  chocolate: {is: "19120", usual: true, holds: [milk chocolate]}
  milk chocolate: {is: "19120", item: chocolate, also: [dairy milk]}
  dark chocolate: {is: "19904", item: chocolate, g: {serving: 25, square: 10, bar: 100}}
  chocolate bar: {is: "19120", item: chocolate, also: [candy bar, twirl, wispa, cadbury flake, crunchie bar, aero, galaxy bar, hershey bar, hersheys bar, yorkie], holds: [milk chocolate], g: {piece: 45, serving: 45}}
  chocolate chips: {is: Chocolate chips, item: chocolate, g: {serving: 15, piece: 0.5}}
  snickers: {is: "19155", item: chocolate, holds: [peanut, milk chocolate], g: {piece: 52, bar: 52, serving: 52}}
  kit kat: {is: "19109", item: chocolate, also: [kitkat], holds: [wheat, milk chocolate], g: {piece: 42, bar: 42, serving: 42}}
  mars bar: {is: "Chocolate candy, nougat filled", item: chocolate, also: [milky way], holds: [milk chocolate], g: {piece: 51, serving: 51}}
  twix: {is: "Chocolate candy, cookie filled", item: chocolate, holds: [wheat, milk chocolate], g: {piece: 50, serving: 50}}
  m and ms: {is: "Chocolate candy, candy shell", item: chocolate, also: [m and m, smarties, maltesers], holds: [milk chocolate], g: {piece: 1}}
  creme egg: {is: "Chocolate candy, cream filled", item: chocolate, holds: [milk chocolate, egg], g: {piece: 40}}
  ferrero rocher: {is: Chocolate candy with nuts, item: chocolate, also: [ferrero], holds: [milk chocolate, hazelnut, wheat], g: {piece: 12.5, serving: 25}}
  kinder bueno: {is: Chocolate candy with nuts, item: chocolate, also: [bueno], holds: [milk chocolate, hazelnut, wheat], g: {piece: 43, serving: 43}}
  peanut butter cup: {is: "19150", item: chocolate, also: [reeses, reeses cup, reeses peanut butter cup], holds: [milk chocolate, peanut], g: {piece: 21, serving: 42}}
  bounty: {is: "Chocolate candy, coconut filled", item: chocolate, also: [bounty bar], holds: [milk chocolate, coconut], g: {piece: 57, serving: 57}}
  chocolate truffle: {is: "19138", item: chocolate, usual: true, also: [lindor, quality street], holds: [milk chocolate], g: {piece: 12, serving: 25}}
sweet:
  sweets: {is: "Candy, NFS", also: [candy]}
  gummy sweets: {is: "Candy, gummy", item: sweets, also: [gummy bears, gummies, haribo, jelly beans, wine gums, skittles, percy pigs, starburst], g: {piece: 3}}
  candyfloss: {is: "Candy, cotton", item: sweets, also: [cotton candy], g: {cup: 10, serving: 30}}
  ladoo: {is: "Ladoo, round ball", also: [laddu, laddoo], holds: [ghee], g: {piece: 40}}
  barfi: {is: "Barfi or Burfi, Indian dessert", also: [burfi, kaju katli, peda, mysore pak, soan papdi], holds: [milk], g: {piece: 25}}
  gulab jamun: {is: Sopaipilla with syrup or honey, usual: true, also: [jalebi], holds: [wheat, milk], g: {piece: 45, serving: 90}}
ice cream:
  ice cream: {is: "19095", also: [vanilla ice cream, gelato, kulfi, ben and jerrys, haagen dazs]}
  ice cream sandwich: {is: "Ice cream sandwich, vanilla", item: ice cream, holds: [wheat], g: {piece: 70, serving: 70}}
  ice cream cone: {is: "Ice cream cone, NFS", item: ice cream, also: [cornetto], holds: [milk], g: {piece: 110}}
  ice cream bar: {is: "Ice cream bar, vanilla, chocolate coated", item: ice cream, also: [magnum, choc ice], g: {piece: 80}}
  mcflurry: {is: "21339", item: ice cream, holds: [milk], g: {serving: 180, piece: 180}}
  frozen yoghurt: {is: "Frozen yogurt, NFS", also: [froyo], g: {cup: 175}}
  ice lolly: {is: Popsicle, also: [popsicle, ice pop], g: {piece: 60}}
pudding:
  pudding: {is: "Pudding, flavors other than chocolate, NFS", usual: true, holds: [milk]}
  rice pudding: {is: "Pudding, rice", also: [kheer, payasam]}
  custard: {is: Custard}
  jello: {is: Gelatin dessert, also: [jell o]}
  mousse: {is: Mousse, also: [chocolate mousse], holds: [cream, egg], g: {cup: 180, serving: 90}}
  trifle: {is: Trifle, also: [eton mess], usual: true, holds: [cream, egg], g: {serving: 160}}
  rasgulla: {is: "Firni, Indian pudding", usual: true, also: [rasmalai, ras malai, rosogolla], holds: [milk], g: {piece: 95, serving: 190}}
  halwa: {is: "Barfi or Burfi, Indian dessert", usual: true, also: [gajar halwa, sooji halwa, sheera], holds: [milk, ghee], g: {serving: 100, bowl: 130}}
crisps:
  crisps: {is: "19411", also: [potato chips, potato crisps, pringles, walkers, lays, salt and vinegar crisps, cheese and onion crisps, ready salted crisps, hula hoops, crips], holds: [potato]}
  tortilla chips: {is: "Tortilla chips, plain", item: crisps, also: [doritos, corn chips, nacho chips, takis, fritos, tostitos, sun chips]}
  cheese puffs: {is: Cheese flavored corn snacks, item: crisps, also: [cheetos, wotsits, quavers, kurkure, monster munch]}
  bombay mix: {is: Snack mix, usual: true, also: [namkeen, bhujia, chivda], holds: [peanut], g: {handful: 30, serving: 35, cup: 70}}
  pretzels: {is: "Pretzels, hard, NFS", holds: [wheat], g: {cup: 42}}
  soft pretzel: {is: "Pretzels, soft, NFS", holds: [wheat], g: {piece: 115, mini: 15}}
popcorn:
  popcorn: {is: "Popcorn, NFS"}
  makhana: {is: "Popcorn, air-popped, no butter added", usual: true, also: [fox nuts], g: {serving: 30, bowl: 30}}
fat:
  butter: {is: "01001"}
  margarine: {is: "Margarine, NFS", also: [marge]}
  ghee: {is: "Ghee, clarified butter", g: {serving: 5, extra: 5}}
  oil: {is: "Vegetable oil, NFS", also: [cooking oil, vegetable oil]}
  olive oil: {is: "04053", item: oil}
spread:
  jam: {is: "19297", also: [jelly, preserves]}
  marmalade: {is: "19303", item: jam}
  honey: {is: "19296"}
  syrup: {is: Pancake syrup, also: [pancake syrup, golden syrup], g: {serving: 30, extra: 25}}
  maple syrup: {is: "19353", item: syrup, g: {serving: 30, extra: 25}}
  peanut butter: {is: "16098", g: {serving: 32, extra: 20}}
  chocolate spread: {is: Chocolate hazelnut spread, also: [nutella], holds: [hazelnut, milk]}
  marmite: {is: Yeast extract spread, also: [vegemite], g: {serving: 4, extra: 4}}
  mayonnaise: {is: "04025", g: {serving: 14, extra: 14}}
sugar:
  sugar: {is: "19335", also: [white sugar]}
  brown sugar: {is: "19334", item: sugar, also: [jaggery]}
sweetener:
  sweetener: {is: "Sugar substitute, powder, NFS", also: [stevia, splenda]}
condiment:
  ketchup: {is: "11935", also: [tomato ketchup]}
  mustard: {is: Mustard, g: {serving: 5}}
  brown sauce: {is: Steak sauce, also: [hp sauce]}
  barbecue sauce: {is: Barbecue sauce, g: {serving: 25}}
  hot sauce: {is: Hot pepper sauce, also: [sriracha, tabasco, chilli sauce], g: {serving: 5}}
  soy sauce: {is: Soy sauce}
  salsa: {is: "Salsa, NFS", g: {serving: 35}}
  chutney: {is: Chutney, also: [achar], g: {serving: 20}}
  coconut chutney: {is: "Coconut milk, used in cooking", item: chutney, usual: true, g: {serving: 40, extra: 40}}
dressing:
  dressing: {is: "Salad dressing, NFS, for salads", usual: true, also: [salad dressing]}
  ranch dressing: {is: Ranch dressing, item: dressing, also: [ranch]}
  caesar dressing: {is: Caesar dressing, item: dressing}
  vinaigrette: {is: "Italian dressing, made with vinegar and oil", item: dressing, also: [italian dressing]}
sauce:
  sauce: {is: "Sauce, NFS", usual: true, g: {serving: 30}}
  gravy: {is: "Gravy, NFS", holds: [wheat]}
  tomato sauce: {is: Spaghetti sauce, also: [pasta sauce, marinara, marinara sauce], g: {serving: 125}}
  pesto: {is: Pesto sauce, g: {serving: 30}}
  hummus: {is: "Hummus, plain", also: [houmous]}
  guacamole: {is: "Guacamole, NFS", also: [guac]}
  dip: {is: "Dip, NFS", usual: true, g: {serving: 30}}
  tzatziki: {is: Tzatziki dip, holds: [yoghurt], g: {serving: 40}}
  cheese dip: {is: Cheese dip, also: [queso], holds: [cheese]}
powder:
  protein powder: {is: "Nutritional powder mix, whey based, NFS", item: protein shake, also: [whey, whey protein, whey protein powder], holds: [milk]}
seasoning:
  salt and pepper: {is: "02047", item: salt, g: {serving: 0.5, extra: 0.5}}
