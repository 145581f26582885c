# Everyday foods, by their kind in ../portions.yml. Model-written. docs/data.md describes the fields.
drink:
  water: {is: "Water, tap", also: [tap water, ice water, iced water, still water, mineral water, bottled water, lemon water]}
  sparkling water: {is: "Water, carbonated, plain", item: water, also: [soda water, club soda, seltzer, fizzy water, carbonated water, la croix, lacroix, perrier]}
  orange juice: {is: "09209", item: juice, also: [oj]}
  apple juice: {is: "09016", item: juice, also: [apple cider]}
  juice: {is: "Fruit juice, NFS", usual: true, also: [fruit juice]}
  cranberry juice: {is: "14242", item: juice}
  grape juice: {is: "09135", item: juice}
  pineapple juice: {is: "09273", item: juice}
  grapefruit juice: {is: "Grapefruit juice, 100%, NS as to form", item: juice}
  tomato juice: {is: "Tomato juice, 100%", item: vegetable juice}
  vegetable juice: {is: "Tomato and vegetable juice, 100%", also: [v8, v8 juice, green juice]}
  lemonade: {is: "Lemonade, fruit juice drink", also: [nimbu pani, lime soda]}
  fruit drink: {is: Fruit juice drink, also: [fruit punch, punch, orange squash, ribena, cordial, kool aid, juice box, capri sun, oasis, fruit shoot, blackcurrant squash]}
  coconut water: {is: "Coconut water, unsweetened"}
  kombucha: {is: "Tea, kombucha"}
  sugarcane juice: {is: Sugar cane beverage, item: juice, also: [sugar cane juice]}
  iced tea: {is: "Tea, iced, bottled, black", also: [ice tea, sweet tea]}
  unsweetened iced tea: {is: "Tea, iced, brewed, black, unsweetened", item: tea, also: [unsweet tea, unsweet iced tea]}
  bubble tea: {is: "Tea, bubble", also: [boba, boba tea], holds: [milk], g: {serving: 480}}
soft drink:
  cola: {is: "Soft drink, cola", item: soft drink, also: [coke, coca cola, pepsi, thums up]}
  diet cola: {is: "Soft drink, cola, diet", item: diet soft drink, also: [diet coke, coke zero, diet pepsi, pepsi max, pepsi zero]}
  soft drink: {is: "Soft drink, NFS", also: [soda, pop, soda pop, fizzy drink, cold drink]}
  diet soft drink: {is: "Soft drink, NFS, diet", also: [diet soda, diet sprite, sprite zero, diet dr pepper, diet lemonade, diet tonic, slimline tonic]}
  fruit soda: {is: "Soft drink, fruit flavored, caffeine free", item: soft drink, also: [sprite, 7 up, 7up, fanta, orange soda, grape soda, mountain dew, irn bru, lemon lime soda, tango]}
  dr pepper: {is: "Soft drink, pepper type", item: soft drink, also: [doctor pepper]}
  ginger ale: {is: "Soft drink, ginger ale", item: soft drink, also: [ginger beer]}
  root beer: {is: "Soft drink, root beer", item: soft drink}
  tonic water: {is: "Water, tonic", item: soft drink, also: [tonic], g: {serving: 200}}
  energy drink: {is: Energy Drink}
  red bull: {is: Energy drink (Red Bull), item: energy drink, also: [redbull], g: {serving: 258, can: 258}}
  monster energy: {is: Energy drink (Monster), item: energy drink, also: [monster], g: {serving: 500, can: 500}}
  sugar-free energy drink: {is: "Energy drink, sugar free", item: energy drink, also: [monster zero, monster ultra, white monster, celsius], g: {serving: 470, can: 470}}
  sports drink: {is: "Sports drink, NFS", also: [gatorade, powerade, lucozade], g: {serving: 500}}
hot drink:
  coffee: {is: "14209", also: [black coffee, americano, filter coffee, long black, instant coffee, cold brew, iced coffee, drip coffee]}
  decaf coffee: {is: "Coffee, brewed, decaffeinated", item: coffee, also: [decaf]}
  white coffee: {is: "Coffee, pre-lightened", item: coffee, holds: [milk]}
  espresso: {is: "14210", item: coffee, also: [expresso], g: {serving: 30, cup: 60, large: 60, small: 30}}
  double espresso: {is: "14210", item: coffee, g: {serving: 60}}
  latte: {is: "Coffee, Latte", also: [cafe latte, caffe latte, cafe au lait, milky coffee], holds: [milk], g: {serving: 350}}
  flat white: {is: "Coffee, Latte", item: latte, holds: [milk], g: {serving: 200, large: 300, small: 160}}
  oat latte: {is: "Coffee, Latte, with non-dairy milk", item: latte, also: [oat milk latte, soy latte, soya latte, almond latte, almond milk latte, oat flat white, oat milk flat white, oat cappuccino, oat milk cappuccino, soy cappuccino, soya cappuccino, soy flat white], g: {serving: 350}}
  flavoured latte: {is: "Coffee, Latte, flavored", item: latte, also: [vanilla latte, caramel latte, pumpkin spice latte, caramel macchiato, chai latte, matcha latte], holds: [milk], g: {serving: 350}}
  cappuccino: {is: "Coffee, Cappuccino", holds: [milk]}
  macchiato: {is: "Coffee, macchiato", item: coffee, also: [cortado], holds: [milk], g: {serving: 80}}
  mocha: {is: "Coffee, Cafe Mocha", holds: [milk], g: {serving: 350}}
  frappe: {is: Frozen coffee drink, also: [frappuccino, cold coffee], holds: [milk], g: {serving: 400}}
  tea: {is: "14355", also: [black tea, cuppa, earl grey, english breakfast tea, brew, builders tea]}
  green tea: {is: "Tea, hot, leaf, green", item: tea, also: [matcha]}
  herbal tea: {is: "Tea, hot, herbal", item: tea, also: [mint tea, peppermint tea, rooibos, herb tea, fruit tea]}
  chai: {is: "Tea, hot, with milk", also: [masala chai, masala tea, milk tea, chai tea], holds: [milk], g: {serving: 150}}
  hot chocolate: {is: "Hot chocolate / cocoa, NFS", also: [cocoa, hot cocoa, swiss miss], holds: [milk]}
  malted milk: {is: "14312", also: [horlicks, ovaltine, bournvita, milo], holds: [milk, barley]}
milk:
  milk: {is: "01079", usual: true}
  semi-skimmed milk: {is: "01079", item: milk, also: [2% milk, two percent milk, 2 percent milk, toned milk]}
  whole milk: {is: "01077", item: milk, also: [full fat milk, full cream milk]}
  1% milk: {is: "01082", item: milk, also: [one percent milk, 1 percent milk]}
  skimmed milk: {is: "01085", item: milk}
  chocolate milk: {is: "Chocolate milk, NFS"}
  oat milk: {is: Oat milk, item: plant milk}
  almond milk: {is: "Almond milk, NFS", item: plant milk}
  soy milk: {is: "Soy milk, sweetened", item: plant milk, also: [soya milk, soymilk]}
  kefir: {is: Kefir}
  buttermilk: {is: Buttermilk, also: [chaas]}
shake:
  smoothie: {is: "Fruit smoothie, NFS", also: [fruit smoothie]}
  green smoothie: {is: "Fruit and vegetable smoothie, no dairy", item: smoothie}
  milkshake: {is: "Milk shake, fast food, chocolate", usual: true, also: [shake], holds: [milk]}
  protein shake: {is: "Beverages, SLIMFAST, Meal replacement,  High Protein Shake, Ready-To-Drink, 3-2-1 plan", usual: true, also: [protein drink, whey shake], holds: [milk]}
  lassi: {is: "Yogurt, liquid", also: [yoghurt drink, drinking yoghurt], holds: [yoghurt], g: {serving: 250}}
  yoghurt shot: {is: "Yogurt, liquid", item: lassi, also: [actimel, yakult], holds: [yoghurt], g: {serving: 85, bottle: 85}}
  nutrition shake: {is: "14041", usual: true, also: [fortisip, complan, fresubin], holds: [milk, soy], g: {serving: 200, bottle: 200}}
beer:
  beer: {is: "14003", also: [lager, ale, stout, guinness, pilsner, pale ale, budweiser, heineken, corona, stella, peroni, bitter, carling, fosters, carlsberg, modelo, san miguel, birra moretti, kingfisher]}
  pint: {is: "14003", item: beer, usual: true, g: {serving: 568}}
  light beer: {is: "14006", item: beer, also: [bud light, coors light, miller light, michelob ultra, miller lite]}
  ipa: {is: "Beer, higher alcohol", item: beer, also: [craft beer, strong beer], holds: [beer]}
  alcohol-free beer: {is: "Beer, nonalcoholic", also: [non alcoholic beer, nonalcoholic beer, zero beer]}
  cider: {is: Hard cider, also: [hard cider, strongbow, magners, thatchers, kopparberg]}
  hard seltzer: {is: Hard seltzer, also: [white claw]}
  shandy: {is: "14006", item: beer, usual: true, holds: [beer]}
wine:
  wine: {is: "14084"}
  red wine: {is: "14096", item: wine, also: [merlot, malbec, rioja, shiraz, cabernet, pinot noir]}
  white wine: {is: "14106", item: wine, also: [chardonnay, sauvignon blanc, pinot grigio, riesling, sauvignon, sauv blanc]}
  rosé wine: {is: "Wine, rose", item: wine, also: [rosé], holds: [wine]}
  sparkling wine: {is: "Wine, sparkling", item: wine, also: [prosecco, champagne, cava], g: {serving: 125, glass: 125}}
  port: {is: "14057", item: wine, also: [sherry, dessert wine], g: {serving: 60, glass: 60}}
spirit:
  whisky: {is: "14037", item: spirits, also: [scotch, bourbon]}
  vodka: {is: "14037", item: spirits}
  gin: {is: "14037", item: spirits}
  rum: {is: "14037", item: spirits}
  tequila: {is: "14037", item: spirits}
  brandy: {is: "14037", item: spirits, also: [cognac]}
  cream liqueur: {is: "Liqueur, cream", item: spirits, also: [baileys], holds: [cream]}
cocktail:
  cocktail: {is: "Cocktail, NFS", usual: true}
  gin and tonic: {is: Gin and tonic, item: cocktail, also: [g and t, gin tonic]}
  rum and coke: {is: Rum and cola, item: cocktail, also: [rum and cola]}
  vodka and coke: {is: Vodka and cola, item: cocktail, also: [vodka coke]}
  vodka and soda: {is: Vodka and soda, item: cocktail, also: [vodka soda]}
  vodka and orange: {is: Screwdriver, item: cocktail, holds: [orange]}
  whisky and coke: {is: Whiskey and cola, item: cocktail, also: [jack and coke]}
  margarita: {is: Margarita, item: cocktail, g: {serving: 150}}
  martini: {is: Martini, item: cocktail, also: [negroni], g: {serving: 90, glass: 90}}
  mojito: {is: Mojito, item: cocktail}
  spritz: {is: Wine spritzer, item: cocktail, also: [aperol spritz, spritzer]}
