# Fruit, vegetables, pulses and nuts that are not eaten as the vocabulary weighs them, or whose servings it cannot give. Model-written.
fruit:
  fruit: {is: "Fruit, NFS", usual: true, also: [fruit salad, fresh fruit]}
  fruit cocktail: {is: "Fruit cocktail, canned, NFS", g: {cup: 240}}
  apple: {is: "09003", g: {piece: 182}}
  banana: {is: "09040", g: {piece: 118, slice: 6}}
  orange: {is: "09200", g: {piece: 131}}
  clementine: {is: "09433", also: [satsuma, easy peeler], g: {piece: 74}}
  tangerine: {is: "09218", also: [mandarin], g: {piece: 88}}
  grapefruit: {is: "09112", g: {piece: 246, serving: 123}}
  lemon: {is: "09150", g: {piece: 58, serving: 15, extra: 8, slice: 7, wedge: 7}}
  lime: {is: "09159", g: {piece: 67, serving: 15, extra: 8, slice: 7, wedge: 7}}
  melon: {is: "09181", also: [cantaloupe], g: {piece: 100, whole: 550, serving: 160, slice: 100, wedge: 100}}
  watermelon: {is: "09326", g: {piece: 280, whole: 4500, serving: 280, slice: 280, wedge: 280}}
  pineapple: {is: "09266", g: {piece: 30, whole: 900, slice: 84}}
  avocado: {is: "09037", also: [avo, smashed avocado], g: {piece: 140, serving: 70, extra: 60, slice: 15}}
  apple sauce: {is: "Applesauce, regular", also: [applesauce], g: {cup: 245, serving: 120}}
berry:
  berries: {is: "Berries, NFS", also: [mixed berries]}
  strawberries: {is: "09316", g: {piece: 12, serving: 110, handful: 70}}
  blueberries: {is: "09050", g: {piece: 1.4}}
  raspberries: {is: "09302", g: {piece: 2}}
  blackberries: {is: "09042", g: {piece: 5}}
  grapes: {is: "09132", g: {piece: 5, serving: 100, handful: 70}}
  cherries: {is: "09070", g: {piece: 8, serving: 100, handful: 70}}
dried fruit:
  dried fruit: {is: "Dried, fruit, NFS"}
  raisins: {is: "09298", also: [sultanas], g: {piece: 0.5}}
  dates: {is: "09087", g: {piece: 8, serving: 24}}
  prunes: {is: "09291", g: {piece: 9.5}}
  dried apricots: {is: "09032"}
vegetable:
  vegetables: {is: "11584", usual: true, also: [mixed vegetables], g: {serving: 120}}
  stir-fried vegetables: {is: "Asian stir fry vegetables, cooked, fat added", item: vegetables, also: [roasted vegetables], g: {serving: 200}}
  broccoli: {is: "11091", g: {piece: 15}}
  cauliflower: {is: "11136", g: {piece: 15}}
  carrot: {is: "11124", also: [carrot sticks], g: {piece: 61}}
  baby carrots: {is: "11960", item: carrot, g: {piece: 10}}
  peas: {is: "11313", also: [green peas, garden peas, mushy peas], g: {piece: 0.3}}
  green beans: {is: "11053", also: [string beans, french beans, runner beans], g: {piece: 5}}
  sweetcorn: {is: "11168", also: [corn, sweet corn, corn on the cob], g: {piece: 100, ear: 100}}
  spinach: {is: "11457", g: {serving: 60, handful: 25}}
  cooked spinach: {is: "11458", item: spinach, also: [steamed spinach, boiled spinach, sauteed spinach]}
  greens: {is: "Greens, NS as to form, cooked"}
  brussels sprouts: {is: "11099", also: [sprouts], g: {piece: 20}}
  asparagus: {is: "11012", g: {piece: 15}}
  mushrooms: {is: "11260", item: mushroom, g: {piece: 18, serving: 70, extra: 50}}
  tomato: {is: "11529", g: {piece: 123, slice: 20, extra: 60}}
  cucumber: {is: "11205", g: {piece: 300, slice: 7, serving: 70, extra: 50}}
  onion: {is: "11282", g: {piece: 110, serving: 40, extra: 30}}
  peppers: {is: "11821", also: [bell pepper, capsicum], g: {piece: 119, extra: 50}}
  squash: {is: "11642", usual: true, g: {serving: 120}}
  plantain: {is: "Plantain, cooked with oil", g: {piece: 180, serving: 120}}
leaves:
  salad: {is: "Mixed salad greens, raw", also: [green salad, side salad, garden salad, salad leaves, mixed greens, salad greens], g: {serving: 85, extra: 60}}
  lettuce: {is: "Lettuce, raw"}
potato:
  potato: {is: "11367", usual: true, also: [spud, aloo, tattie], g: {small: 130, large: 300}}
  boiled potato: {is: "11367", item: potato, g: {piece: 125, small: 130, medium: 170, large: 300}}
  new potatoes: {is: "11365", item: potato, also: [baby potatoes], g: {piece: 45}}
  baked potato: {is: "11674", item: potato, also: [jacket potato], g: {piece: 200, serving: 200, small: 140, large: 330}}
  roast potatoes: {is: "Potato, roasted, NFS", also: [roasties], g: {piece: 55, cup: 160}}
  mashed potato: {is: "Potato, mashed, NFS", also: [mash], holds: [milk], g: {cup: 230, serving: 200}}
  sweet potato: {is: "11508", also: [yam], g: {piece: 130, serving: 150}}
  potato salad: {is: "Potato salad, made with mayonnaise", holds: [mayonnaise], g: {cup: 250, serving: 140}}
  hash browns: {is: "Potato, hash brown, NFS", also: [hash brown potatoes], g: {piece: 55, slice: 55, serving: 110, cup: 156}}
  aloo tikki: {is: Potato patty, g: {piece: 60, serving: 120}}
fries:
  fries: {is: "Potato, french fries, fast food", also: [french fries, waffle fries, curly fries], holds: [potato]}
  chips: {is: "Potato, french fries, from fresh, fried", item: fries, usual: true, also: [oven chips, potato wedges, wedges], holds: [potato], g: {serving: 165, piece: 10}}
  sweet potato fries: {is: "Sweet potato fries, NFS", item: fries, also: [sweet potato wedges]}
  cheesy chips: {is: "Potato, french fries, with cheese", item: fries, also: [cheese fries, poutine], holds: [cheese], g: {serving: 250}}
  tater tots: {is: "Potato tots, NFS", g: {piece: 9, cup: 130}}
  onion rings: {is: Fried onion rings, holds: [wheat], g: {piece: 15}}
  pakora: {is: Pakora, also: [onion bhaji, bhaji, bhajji], g: {piece: 30, serving: 90}}
pulse:
  beans: {is: "16033", usual: true}
  baked beans: {is: "16006", g: {cup: 255, serving: 200, can: 415, extra: 130}}
  black beans: {is: "16015", item: beans}
  kidney beans: {is: "16033", item: beans}
  pinto beans: {is: "16043", item: beans}
  refried beans: {is: Refried beans, item: beans, g: {cup: 250}}
  chickpeas: {is: "16057", also: [garbanzo beans]}
  lentils: {is: "16070"}
  edamame: {is: "Edamame, cooked", g: {serving: 80, cup: 155}}
  tofu: {is: "16427", g: {serving: 120, piece: 30, block: 350, slice: 80}}
  falafel: {is: Falafel, g: {piece: 20, serving: 100}}
nut:
  nuts: {is: "Mixed nuts, NFS", also: [mixed nuts]}
  almonds: {is: "12061", item: nuts, g: {piece: 1.2}}
  peanuts: {is: "16090", item: nuts, g: {piece: 0.9}}
  cashews: {is: "12585", item: nuts, also: [cashew nuts]}
  walnuts: {is: "12155", item: nuts, g: {piece: 4}}
  pistachios: {is: "12152", item: nuts, g: {piece: 0.7}}
  seeds: {is: Mixed seeds, g: {serving: 15, extra: 10}}
  chia seeds: {is: "12006", item: seeds, also: [chia], g: {cup: 190, serving: 12, extra: 12}}
  trail mix: {is: "Trail mix, NFS", holds: [nut], g: {serving: 40}}
pickle:
  olives: {is: "Olives, NFS", g: {piece: 4}}
  pickle: {is: "Pickles, dill", also: [gherkin], g: {piece: 35}}
