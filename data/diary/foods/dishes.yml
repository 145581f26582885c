# Dishes. Where the tables lack one, the nearest stands in, and `usual` says so. Model-written.
dish:
  curry: {is: Chicken curry, usual: true, also: [thai curry, green curry, thai green curry, red curry, jalfrezi, bhuna, balti, madras curry, vindaloo, dopiaza]}
  chicken curry: {is: Chicken curry, item: curry}
  creamy chicken curry: {is: Chicken or turkey with cream sauce, item: curry, usual: true, also: [butter chicken, chicken tikka masala, tikka masala, korma, chicken korma], holds: [cream]}
  meat curry: {is: Beef curry, item: curry, usual: true, also: [lamb curry, mutton curry, goat curry, rogan josh, keema]}
  fish curry: {is: Fish curry, item: curry, also: [prawn curry]}
  vegetable curry: {is: Vegetable curry, item: curry, also: [sabzi, sabji, subzi, aloo gobi, bhindi, bhindi masala, baingan bharta, aloo matar, kadhi, poriyal, avial], g: {serving: 180}}
  dal: {is: Dal, also: [daal, dhal, dahl, dal tadka, tarka dal, dal fry, dal makhani], holds: [lentil], g: {serving: 200, bowl: 240}}
  chana masala: {is: "Chickpeas, from canned, no added fat", item: curry, usual: true, also: [chole, chana, chickpea curry], g: {serving: 200, bowl: 220}}
  rajma: {is: "Kidney beans, from dried, no added fat", usual: true, also: [rajma masala, kidney bean curry, misal], holds: [kidney bean], g: {serving: 200, bowl: 220}}
  egg curry: {is: Huevos rancheros, item: curry, usual: true, also: [anda curry], holds: [egg], g: {serving: 220}}
  palak paneer: {is: Palak Paneer, item: curry, also: [saag paneer], g: {serving: 200}}
  paneer curry: {is: Palak Paneer, item: curry, usual: true, also: [paneer butter masala, matar paneer, paneer tikka masala, shahi paneer, kadai paneer, malai kofta], holds: [paneer], g: {serving: 300}}
  sambar: {is: "Sambar, vegetable stew", also: [sambhar, rasam], g: {serving: 170}}
  stew: {is: "Stew, NFS", usual: true, also: [casserole, hotpot]}
  chilli con carne: {is: Chili with meat and beans, also: [chilli]}
  stir-fry: {is: Stir fried beef and vegetables in soy sauce, usual: true, holds: [soy sauce]}
  vegetable stir-fry: {is: "Chow mein or chop suey, meatless, no noodles", item: stir-fry, usual: true, also: [tofu stir fry], holds: [soy sauce]}
  vegetable stew: {is: "Stew, vegetable", item: stew}
  chicken stir-fry: {is: Moo Goo Gai Pan, item: stir-fry, usual: true, holds: [soy sauce]}
  sweet and sour chicken: {is: Sweet and sour chicken or turkey}
  sweet and sour pork: {is: Sweet and sour pork}
  teriyaki chicken: {is: Chicken or turkey with teriyaki, holds: [soy sauce], g: {serving: 200}}
  chicken katsu curry: {is: Sweet and sour chicken or turkey, item: curry, usual: true, also: [katsu curry], holds: [wheat, soy sauce], g: {serving: 250}}
  ready meal: {is: "Frozen dinner, NFS", usual: true, also: [microwave meal, tv dinner, frozen dinner, lean cuisine], g: {serving: 350, piece: 350}}
  spaghetti hoops: {is: "22914", also: [canned spaghetti], holds: [pasta], g: {serving: 200}}
  nut roast: {is: "Meat loaf, NS as to type of meat", usual: true, holds: [nut], g: {serving: 150}}
  mac and cheese: {is: Macaroni or noodles with cheese, also: [macaroni and cheese, macaroni cheese, mac cheese]}
  lasagne: {is: Lasagna with meat, holds: [wheat, cheese], g: {piece: 250, slice: 250}}
  vegetable lasagne: {is: "Lasagna, meatless, with vegetables", item: lasagne, holds: [wheat, cheese], g: {piece: 250, slice: 250}}
  spaghetti bolognese: {is: "22401", also: [spag bol, bolognese, pasta bolognese, spaghetti and meatballs, spaghetti with meat sauce], holds: [pasta], g: {serving: 400, bowl: 400, plate: 450}}
  carbonara: {is: "Pasta with cream sauce and meat, home recipe", also: [spaghetti carbonara, pasta carbonara], holds: [pasta], g: {serving: 350}}
  creamy pasta: {is: "Pasta with cream sauce, home recipe", also: [alfredo, fettuccine alfredo, pasta alfredo, pesto pasta], usual: true, holds: [cheese]}
  tomato pasta: {is: "Pasta with tomato-based sauce, home recipe", also: [arrabbiata, penne arrabbiata, pasta al pomodoro], g: {serving: 350}}
  pasta bake: {is: Pasta with tomato-based sauce and cheese, also: [baked ziti], holds: [cheese], g: {serving: 350}}
  ravioli: {is: "Ravioli, NS as to filling, with tomato sauce", g: {piece: 25}}
  gnocchi: {is: "Gnocchi, potato", g: {cup: 190, serving: 220, piece: 8}}
  shepherd's pie: {is: "Shepherd's pie", also: [cottage pie], holds: [milk], g: {serving: 350, piece: 350}}
  fish pie: {is: "Fish and rice with cream sauce", usual: true, holds: [fish, milk], g: {serving: 350, piece: 350}}
  meat pie: {is: "Pot pie, beef", also: [steak pie, beef pie, steak and ale pie, steak and kidney pie, pork pie, pasty, cornish pasty], holds: [wheat], g: {serving: 220}}
  chicken pie: {is: "Pot pie, chicken", also: [chicken pot pie, pot pie, chicken and mushroom pie, chicken and leek pie], holds: [wheat], g: {serving: 220}}
  steak bake: {is: "Pastry, meat / poultry-filled", item: pasty, usual: true, also: [chicken bake, steak slice], holds: [wheat, milk], g: {piece: 130, serving: 130}}
  moussaka: {is: Eggplant and meat casserole, usual: true}
  eggs benedict: {is: "Egg, Benedict", holds: [wheat], g: {piece: 150}}
  shakshuka: {is: Huevos rancheros, usual: true}
  burrito bowl: {is: "Burrito bowl, NFS", also: [chipotle bowl, chicken bowl], g: {serving: 450, piece: 450}}
  cauliflower cheese: {is: "Broccoli casserole with noodles", usual: true, holds: [cauliflower, cheese, wheat], g: {serving: 200}}
  bubble and squeak: {is: Potato patty, usual: true, holds: [potato, cabbage], g: {serving: 140}}
  chicken kiev: {is: Chicken kiev, holds: [wheat, butter], g: {piece: 140, serving: 140}}
  chicken parmesan: {is: "Chicken or turkey parmigiana", also: [chicken parm, chicken parma, chicken parmigiana], holds: [wheat, cheese], g: {serving: 250, piece: 250}}
  gobi manchurian: {is: Fried cauliflower, usual: true, also: [manchurian], holds: [wheat, soy sauce], g: {serving: 180, plate: 200}}
  chaat: {is: "Snack mix, plain (Chex Mix)", usual: true, also: [papdi chaat, sev puri, bhel puri, bhel], holds: [wheat], g: {serving: 75, plate: 75, bowl: 75}}
rice dish:
  fried rice: {is: "Rice, fried, NFS", also: [egg fried rice, special fried rice], holds: [egg, soy sauce]}
  biryani: {is: Biryani with meat, usual: true, also: [biriyani], g: {serving: 350, plate: 420}}
  chicken biryani: {is: Biryani with chicken, item: biryani, g: {serving: 420, plate: 480}}
  vegetable biryani: {is: Biryani with vegetables, item: biryani, g: {serving: 350}}
  risotto: {is: Flavored rice mixture with cheese, usual: true, holds: [cheese], g: {cup: 220, serving: 330}}
  paella: {is: "Paella, NFS", holds: [prawn, mussel], g: {cup: 240, serving: 350}}
  jambalaya: {is: Jambalaya with meat and rice, holds: [prawn], g: {cup: 240, serving: 350}}
  khichdi: {is: "Rice, white, with lentils, fat added", also: [khichri, pongal]}
  poha: {is: "Rice, white, with peas, fat added", usual: true, g: {serving: 180, plate: 220, bowl: 180}}
  flavoured rice: {is: "Rice, white, cooked, made with oil", item: rice, usual: true, also: [lemon rice, tamarind rice, ghee rice, coconut rice], g: {serving: 220}}
  jollof rice: {is: "Spanish rice, fat added", usual: true, also: [jollof]}
  rice and beans: {is: Beans and white rice, also: [beans and rice, rice and peas]}
  chow mein: {is: "Lo mein, NFS", also: [lo mein, fried noodles, hakka noodles, stir fried noodles], holds: [wheat, soy sauce]}
  pad thai: {is: "Pad Thai, NFS", g: {cup: 200, serving: 350}}
  poke bowl: {is: "Bibimbap, Korean", usual: true, also: [rice bowl, buddha bowl, bibimbap, grain bowl], g: {serving: 420}}
soup:
  soup: {is: "Soup, NFS", usual: true}
  tomato soup: {is: "Soup, cream of tomato", usual: true, item: soup}
  chicken soup: {is: "Soup, chicken", item: soup}
  chicken noodle soup: {is: "Soup, chicken noodle", item: soup, holds: [wheat]}
  vegetable soup: {is: "Soup, vegetable", item: soup}
  potato soup: {is: "Soup, potato", item: soup, also: [leek and potato soup]}
  lentil soup: {is: "Soup, lentil", item: soup}
  mushroom soup: {is: "Soup, cream of mushroom", item: soup, holds: [cream]}
  miso soup: {is: "Soup, miso or tofu", item: soup, g: {serving: 200, bowl: 240}}
  clam chowder: {is: "Soup, New England clam chowder", item: soup, also: [chowder], holds: [clam]}
  broth: {is: "Soup, broth", g: {serving: 240}}
  ramen: {is: "Ramen bowl, NFS", holds: [soy sauce], g: {serving: 550, bowl: 550}}
  instant noodles: {is: "Soup, ramen noodles, water added", also: [ramen noodles, instant ramen, pot noodle, maggi], holds: [wheat], g: {serving: 450, package: 480}}
  pho: {is: "Soup, pho, with meat", g: {serving: 600, bowl: 600}}
salad:
  caesar salad: {is: "Caesar salad, with romaine, no dressing", item: salad, g: {cup: 70}}
  greek salad: {is: "Greek Salad, no dressing", item: salad, g: {cup: 105, serving: 200}}
  cobb salad: {is: "Cobb salad, no dressing", item: salad, g: {cup: 105, serving: 330, bowl: 330}}
  chicken salad: {is: Chicken or turkey salad with egg, usual: true, g: {cup: 220}}
  tuna salad: {is: "Tuna salad, made with mayonnaise", also: [tuna mayo], holds: [mayonnaise], g: {cup: 220, serving: 120}}
  egg salad: {is: "Egg salad, made with mayonnaise", also: [egg mayo], holds: [mayonnaise], g: {cup: 220, serving: 120}}
  pasta salad: {is: Macaroni or pasta salad with cheese, usual: true, also: [macaroni salad], g: {cup: 200, serving: 200}}
  coleslaw: {is: Coleslaw, also: [slaw, cole slaw], g: {cup: 200, serving: 90}}
sandwich:
  sandwich: {is: "Sandwich, NFS", usual: true, also: [panini], holds: [bread], g: {piece: 135}}
  sub: {is: "Sandwich, NFS", item: sandwich, usual: true, also: [hoagie, subway], holds: [bread], g: {piece: 190, extra large: 380}}
  ham sandwich: {is: Ham sandwich on white, item: sandwich, holds: [bread], g: {piece: 130}}
  ham and cheese sandwich: {is: "Ham sandwich on white, with cheese", item: sandwich, also: [ham and cheese toastie, ham and cheese panini, croque monsieur], holds: [bread], g: {piece: 150}}
  cheese sandwich: {is: "Cheese sandwich, NFS", item: sandwich, holds: [bread], g: {piece: 115}}
  grilled cheese sandwich: {is: "Grilled cheese sandwich, NFS", item: sandwich, also: [grilled cheese, toastie, cheese toastie], holds: [bread, cheese], g: {piece: 120}}
  turkey sandwich: {is: Turkey sandwich on white, item: sandwich, holds: [bread], g: {piece: 140}}
  chicken sandwich: {is: "Chicken deli sandwich or sub, restaurant", item: sandwich, holds: [bread], g: {piece: 190}}
  chicken salad sandwich: {is: Chicken salad sandwich on white, item: sandwich, also: [chicken mayo sandwich], holds: [bread, mayonnaise]}
  tuna sandwich: {is: Tuna salad sandwich on white, item: sandwich, also: [tuna mayo sandwich, tuna melt], holds: [bread, mayonnaise]}
  egg sandwich: {is: Egg sandwich on white bread, item: sandwich, holds: [bread], g: {piece: 130}}
  egg mayo sandwich: {is: Egg salad sandwich on white, item: sandwich, also: [egg salad sandwich, egg and cress sandwich], holds: [bread, mayonnaise]}
  prawn sandwich: {is: Seafood salad sandwich, item: sandwich, also: [prawn mayo sandwich], holds: [bread, mayonnaise]}
  filet-o-fish: {is: "21232", item: burger, holds: [bread, fish, cheese, mayonnaise], g: {piece: 135}}
  sloppy joe: {is: "Sloppy joe sandwich, on white bun", item: sandwich, holds: [bread, beef], g: {piece: 190}}
  bacon sandwich: {is: Bacon biscuit sandwich, item: sandwich, usual: true, also: [bacon roll, bacon bap], holds: [bread], g: {piece: 110}}
  vegetable sandwich: {is: Vegetable sandwich on white, item: sandwich, also: [salad sandwich], holds: [bread]}
  vegetable wrap: {is: Vegetable sandwich wrap, item: wrap, holds: [wheat], g: {piece: 200}}
  blt: {is: "Bacon, lettuce, tomato sandwich on white", item: sandwich, also: [blt sandwich], holds: [bread, bacon], g: {piece: 140}}
  club sandwich: {is: Club sandwich on white, item: sandwich, holds: [bread, mayonnaise], g: {piece: 250}}
  peanut butter sandwich: {is: "Peanut butter sandwich, NFS", item: sandwich, holds: [bread, peanut butter], g: {piece: 92}}
  peanut butter and jelly sandwich: {is: "Peanut butter and jelly sandwich, NFS", item: sandwich, also: [pb and j, pbj, pb and j sandwich, peanut butter and jam sandwich, uncrustable], holds: [bread, peanut butter], g: {piece: 112}}
  jam sandwich: {is: "Jelly sandwich, NFS", item: sandwich, also: [jelly sandwich], holds: [bread], g: {piece: 90}}
  egg mcmuffin: {is: "Egg sandwich on English muffin, with ham", item: sandwich, also: [mcmuffin, breakfast sandwich], holds: [bread, egg, cheese], g: {piece: 135}}
  sausage biscuit: {is: Sausage biscuit sandwich, item: sandwich, also: [biscuit with sausage], holds: [wheat], g: {piece: 115}}
  egg biscuit: {is: Egg sandwich on biscuit, item: sandwich, also: [biscuit with egg, egg sandwich on a biscuit], holds: [wheat], g: {piece: 135}}
  wrap: {is: "Sandwich wrap, NFS", usual: true, holds: [wheat], g: {piece: 210}}
  kebab: {is: Gyro sandwich, also: [doner, doner kebab, gyro, shawarma], holds: [bread], g: {piece: 330}}
  burger: {is: "Hamburger, NFS", also: [hamburger, beef burger, beefburger], holds: [beef, bread]}
  cheeseburger: {is: "Cheeseburger, NFS", item: burger, also: [cheese burger], holds: [beef, bread, cheese], g: {piece: 180}}
  double cheeseburger: {is: Double cheeseburger (Burger King), item: burger, holds: [beef, bread, cheese], g: {piece: 190}}
  big mac: {is: Big Mac (McDonalds), item: burger, holds: [beef, bread, cheese, sesame, egg], g: {piece: 215}}
  quarter pounder: {is: Quarter Pounder with cheese (McDonalds), item: burger, also: [quarter pounder with cheese], holds: [beef, bread, cheese], g: {piece: 200}}
  whopper: {is: Whopper (Burger King), item: burger, holds: [beef, bread, sesame, mayonnaise], g: {piece: 280}}
  chicken burger: {is: "Chicken fillet sandwich, NFS", item: burger, also: [mcchicken, mcchicken sandwich, zinger, zinger burger, zinger sandwich], holds: [bread], g: {piece: 190}}
  veggie burger: {is: "Veggie burger, on bun", item: burger, also: [bean burger, vegan burger, black bean burger], holds: [bread]}
  hot dog: {is: "Hot dog sandwich, NFS, on white bun", also: [hot dog sandwich], holds: [bread, sausage], g: {piece: 102}}
  cheesesteak: {is: Cheese steak sandwich or sub on white, item: sandwich, also: [philly cheesesteak, cheese steak, philly cheese steak], holds: [bread, beef, cheese], g: {piece: 270}}
  roast beef sandwich: {is: Roast beef sandwich on white, item: sandwich, holds: [bread, beef], g: {piece: 150}}
  reuben: {is: Reuben sandwich, item: sandwich, also: [reuben sandwich], holds: [bread, beef, cheese], g: {piece: 240}}
  pulled pork sandwich: {is: "Barbecue pork sandwich, on white bun", item: sandwich, also: [barbecue pork sandwich], holds: [bread, pork], g: {piece: 200}}
  corn dog: {is: Corn dog, holds: [wheat, sausage], g: {piece: 88}}
  kathi roll: {is: "Sandwich wrap, NFS", item: wrap, usual: true, also: [kati roll, paneer roll, frankie], holds: [wheat], g: {piece: 190}}
parcel:
  burrito: {is: "Burrito, NFS", holds: [wheat], g: {piece: 260}}
  breakfast burrito: {is: Egg burrito, item: burrito, holds: [wheat, egg], g: {piece: 200}}
  taco: {is: "Taco, NFS", g: {piece: 100, serving: 200}}
  chalupa: {is: "Gordita, meat", item: taco, usual: true, also: [gordita], holds: [wheat, cheese]}
  crunchwrap: {is: "Burrito, NFS", item: burrito, usual: true, holds: [wheat, cheese], g: {piece: 250}}
  hot pocket: {is: "Turnover or hot pocket, NFS", holds: [wheat, cheese], g: {piece: 128}}
  bao: {is: Bao bun, also: [bao bun, steamed bun], holds: [wheat], g: {piece: 80}}
  summer roll: {is: "Sushi, NFS", item: spring roll, usual: true, g: {piece: 80}}
  quesadilla: {is: "Quesadilla, NFS", holds: [wheat], g: {piece: 170, slice: 45}}
  enchilada: {is: "Enchilada, NFS", holds: [cheese], g: {piece: 130, serving: 260}}
  fajita: {is: "Fajita, NFS", holds: [wheat], g: {piece: 140, serving: 280}}
  nachos: {is: "Nachos, NFS", g: {cup: 85, serving: 200, piece: 10}}
  quiche: {is: "Quiche with meat, poultry or fish", usual: true, g: {slice: 150, piece: 150, whole: 900}}
  sausage roll: {is: "Pastry, meat / poultry-filled", g: {piece: 105}}
  vegan sausage roll: {is: "Turnover or hot pocket, meatless", item: sausage roll, usual: true, holds: [wheat], g: {piece: 105}}
  cheese pasty: {is: "Pastry, cheese-filled", item: pasty, usual: true, also: [cheese and onion pasty, cheese and onion bake], holds: [wheat, cheese], g: {piece: 140}}
  samosa: {is: Samosa, also: [veg puff], holds: [wheat], g: {piece: 70}}
  vada: {is: Vada, also: [medu vada], g: {piece: 50}}
  empanada: {is: "Empanada, NFS", g: {piece: 90}}
  spring roll: {is: "Egg roll, meatless", also: [egg roll], holds: [wheat], g: {piece: 60}}
  scotch egg: {is: Ham croquette, usual: true, holds: [egg, pork, wheat], g: {piece: 113}}
  kachori: {is: Samosa, usual: true, holds: [wheat], g: {piece: 55}}
  pani puri: {is: Samosa, usual: true, also: [golgappa, gol gappa, puchka], holds: [wheat], g: {piece: 11, serving: 66, plate: 66}}
bite:
  sushi: {is: "Sushi, NFS", also: [maki, nigiri], g: {serving: 240}}
  sushi roll: {is: "Sushi, NFS", item: sushi, g: {piece: 180}}
  california roll: {is: "Sushi roll, California", item: sushi, holds: [surimi, mayonnaise], g: {piece: 180}}
  dumplings: {is: "Wonton, dumpling or pot sticker, steamed", also: [gyoza, momos, dim sum, potstickers], holds: [wheat], g: {piece: 25, serving: 150}}
  mozzarella sticks: {is: "Mozzarella sticks, breaded, baked, or fried", holds: [wheat, cheese], g: {piece: 28, serving: 140}}
  crab rangoon: {is: "Wonton, dumpling or pot sticker, fried", item: dumplings, usual: true, holds: [wheat, crab, cream cheese], g: {piece: 25, serving: 125}}
  pigs in blankets: {is: Pork sausage, item: sausage, usual: true, holds: [sausage], g: {piece: 20, serving: 60}}
pizza:
  pizza: {is: "21299", usual: true, holds: [wheat, cheese]}
  cheese pizza: {is: "21299", item: pizza, also: [margherita, margherita pizza, margarita pizza], holds: [wheat, cheese]}
  pepperoni pizza: {is: "21302", item: pizza, holds: [wheat, cheese]}
  vegetable pizza: {is: "Pizza with beans and vegetables, thin crust", item: pizza, usual: true, holds: [wheat, cheese]}
  hawaiian pizza: {is: "Pizza with meat and fruit, medium crust", item: pizza, also: [ham and pineapple pizza], holds: [wheat, cheese]}
