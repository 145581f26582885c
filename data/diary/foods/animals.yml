# Meat, fish, eggs and dairy, as they are eaten. Model-written.
meat:
  chicken: {is: "05013", g: {whole: 650, piece: 100}}
  chicken breast: {is: "05064", item: chicken, also: [chicken fillet], g: {piece: 150, serving: 150}}
  chicken thigh: {is: "05098", item: chicken, g: {piece: 85}}
  chicken drumstick: {is: "05069", item: chicken, also: [drumstick], g: {piece: 75}}
  chicken leg: {is: "05078", item: chicken, g: {piece: 160}}
  chicken wings: {is: "Chicken wing, NS as to cooking method", also: [wings, buffalo wings, hot wings], g: {piece: 35, serving: 210}}
  fried chicken: {is: "05008", also: [kfc], holds: [wheat], g: {piece: 110, serving: 220}}
  chicken nuggets: {is: "Chicken nuggets, NFS", also: [nuggets, mcnuggets, chicken mcnuggets], holds: [wheat], g: {piece: 16, serving: 96}}
  chicken tenders: {is: "Chicken tenders or strips, NFS", also: [chicken strips, chicken fingers, chicken goujons], holds: [wheat], g: {piece: 40}}
  breaded chicken: {is: "Chicken fillet, breaded", also: [schnitzel, chicken schnitzel, chicken katsu], holds: [wheat], g: {piece: 150, serving: 150}}
  tandoori chicken: {is: "05098", item: chicken, also: [chicken tikka, chicken kebab, chicken skewer, jerk chicken, shish kebab, souvlaki, chicken shish], g: {serving: 170, piece: 90}}
  kofta: {is: "Beef, ground", usual: true, also: [seekh kebab, lamb kofta], g: {piece: 50, serving: 150}}
  satay: {is: "05098", item: chicken, usual: true, also: [chicken satay, satay chicken], holds: [peanut], g: {serving: 170, piece: 40}}
  turkey: {is: "Turkey, NFS", g: {slice: 28}}
  turkey breast: {is: "05220", item: turkey, g: {slice: 28}}
  duck: {is: "05140"}
  meat: {is: "Meat, NFS", usual: true}
  beef: {is: "Beef, NFS"}
  roast beef: {is: "Beef, roast", item: beef}
  pot roast: {is: "Beef, pot roast", item: beef, holds: [beef], g: {serving: 150}}
  carnitas: {is: "Pork, carnitas", item: pork}
  steak: {is: "Beef, steak, NFS", also: [beef steak], holds: [beef], g: {piece: 190, serving: 190}}
  sirloin steak: {is: "Beef, steak, sirloin, NS as to fat eaten", item: steak, also: [sirloin, rump steak], holds: [beef], g: {piece: 190, serving: 190}}
  ribeye steak: {is: "Beef, steak, ribeye, NS as to fat eaten", item: steak, also: [ribeye], holds: [beef], g: {piece: 230, serving: 230}}
  fillet steak: {is: "Beef, steak, tenderloin", item: steak, also: [filet mignon], holds: [beef], g: {piece: 160, serving: 160}}
  beef mince: {is: "Beef, ground", item: beef, also: [mince, ground beef, hamburger meat]}
  beef patty: {is: "23568", item: beef, also: [burger patty, hamburger patty], g: {piece: 85, serving: 85}}
  meatballs: {is: "Meatballs, NS as to type of meat, with sauce", g: {piece: 35, serving: 175, cup: 240}}
  meatloaf: {is: "Meat loaf, NS as to type of meat", holds: [egg, wheat], g: {slice: 100}}
  pork: {is: "Pork, NFS"}
  pork chop: {is: "Pork, chop, NS as to fat eaten", item: pork, g: {piece: 130}}
  pulled pork: {is: "Barbecue pork, with sauce", item: pork, g: {cup: 240}}
  ribs: {is: "Ribs, NFS", also: [spare ribs], g: {piece: 40, serving: 200}}
  lamb: {is: "Lamb, NS as to cut", also: [mutton]}
  lamb chop: {is: "Lamb, chop", item: lamb, g: {piece: 70, serving: 140}}
  gammon: {is: Ham, item: ham, also: [gammon steak], holds: [ham], g: {serving: 170}}
  chicken 65: {is: "Chicken nuggets, NFS", item: fried chicken, usual: true, also: [chilli chicken, chicken pakora], g: {serving: 130, plate: 160}}
cold meat:
  bacon: {is: "Pork bacon, smoked or cured, cooked", g: {piece: 12, slice: 12, strip: 12, serving: 24, extra: 24}}
  turkey bacon: {is: "Turkey bacon, cooked", item: bacon, g: {piece: 11, slice: 11, serving: 22}}
  ham: {is: "07029", g: {slice: 25}}
  sliced turkey: {is: "07081", item: turkey, also: [deli turkey, turkey slices]}
  salami: {is: "Salami, NFS", g: {slice: 9, piece: 9, serving: 30}}
  pepperoni: {is: "Pepperoni, NFS", g: {slice: 2, piece: 2, serving: 28}}
  jerky: {is: Beef jerky, also: [beef jerky, biltong], g: {piece: 15, serving: 28, package: 40}}
sausage:
  sausage: {is: "Pork sausage", also: [banger], g: {piece: 45, serving: 90}}
  vegetarian sausage: {is: "Breakfast link, pattie, or slice, meatless", also: [vegan sausage, veggie sausage], g: {piece: 45}}
  frankfurter: {is: "Hot dog, NFS", also: [wiener, frank], g: {piece: 50, serving: 50}}
  black pudding: {is: Blood sausage, g: {slice: 35, piece: 35}}
fish:
  fish: {is: "Fish, NFS", usual: true}
  salmon: {is: "15237"}
  smoked salmon: {is: "15077", item: salmon, also: [lox], g: {serving: 60, piece: 25}}
  tuna: {is: "15121", also: [tuna fish, canned tuna], g: {serving: 100}}
  tuna steak: {is: "Fish, tuna, cooked", item: tuna}
  cod: {is: "15016", also: [white fish]}
  sardines: {is: "15088", g: {piece: 15, can: 90, serving: 90}}
  fried fish: {is: "Fish, NS as to type, fried", also: [battered fish, battered cod, fish fry], holds: [wheat], g: {piece: 180, serving: 180}}
  fish fingers: {is: "Fish, stick", also: [fish sticks], holds: [wheat], g: {piece: 28, serving: 112}}
  fishcake: {is: "Fish, cake or patty", also: [fish cake], holds: [wheat], g: {piece: 90}}
  sashimi: {is: "Fish, raw", g: {piece: 18, serving: 110}}
shellfish:
  prawns: {is: "15151", also: [king prawns], g: {piece: 8}}
  shellfish: {is: "Shellfish, NFS", usual: true}
  calamari: {is: "Calamari, fried", holds: [wheat]}
  scampi: {is: "Shrimp, fried", usual: true, holds: [prawn, wheat], g: {piece: 17, serving: 170}}
egg:
  egg: {is: "01129", usual: true, also: [anda]}
  boiled egg: {is: "01129", item: egg, also: [hard boiled egg, soft boiled egg]}
  fried egg: {is: "01128", item: egg, also: [sunny side up egg, egg over easy], g: {piece: 46, serving: 92}}
  poached egg: {is: "01131", item: egg}
  scrambled egg: {is: "01132", item: egg, also: [scramble, egg bhurji], g: {piece: 61, serving: 122, large: 61}}
  egg white: {is: "01124", g: {piece: 33, serving: 99, large: 33}}
omelette:
  omelette: {is: "01130", also: [frittata], holds: [egg]}
cheese:
  cheese: {is: "01009", usual: true}
  cheddar: {is: "01009", item: cheese, also: [cheddar cheese]}
  mozzarella: {is: "01026", item: cheese, also: [mozzarella cheese]}
  swiss cheese: {is: "01040", item: cheese, also: [swiss]}
  string cheese: {is: "01029", item: cheese, also: [cheese stick, cheese string, babybel], g: {piece: 24, serving: 24}}
  american cheese: {is: "Cheese, American", item: cheese, also: [processed cheese]}
  parmesan: {is: "01032", item: cheese, also: [parmesan cheese], g: {serving: 10, extra: 8}}
  paneer: {is: "Cheese, paneer", g: {serving: 100, extra: 60}}
  paneer tikka: {is: "Cheese, paneer", item: paneer, usual: true, also: [paneer bhurji, chilli paneer], holds: [paneer], g: {serving: 130, plate: 150}}
  halloumi: {is: "Queso Asadero", item: cheese, g: {serving: 80, extra: 60, slice: 28}}
yoghurt:
  yoghurt: {is: "01117", usual: true, also: [natural yoghurt]}
  curd: {is: "01116", item: yoghurt, also: [dahi, raita], holds: [yoghurt], g: {serving: 120}}
  greek yoghurt: {is: "01287", item: yoghurt, usual: true, also: [skyr, chobani, fage, oikos], g: {serving: 170, container: 170}}
  fruit yoghurt: {is: "Yogurt, low fat milk, fruit", item: yoghurt, also: [strawberry yoghurt, blueberry yoghurt, peach yoghurt, raspberry yoghurt, cherry yoghurt, activia, muller corner, muller light, yoplait]}
  plant yoghurt: {is: "Yogurt, soy", item: yoghurt, usual: true, also: [dairy free yoghurt, vegan yoghurt]}
  cottage cheese: {is: "01015", g: {serving: 113}}
cream:
  cream: {is: "Cream, light", usual: true, also: [single cream]}
  double cream: {is: "Cream, heavy", item: cream, also: [heavy cream, clotted cream]}
  half and half: {is: "Cream, half and half", item: cream, holds: [cream]}
  whipped cream: {is: "Cream, whipped", item: cream, g: {cup: 80, serving: 20, extra: 15}}
  sour cream: {is: "Sour cream, regular", also: [soured cream, creme fraiche]}
  cream cheese: {is: "01017", also: [philadelphia, soft cheese]}
  creamer: {is: "Coffee creamer, NFS", also: [coffee creamer], g: {serving: 15}}
