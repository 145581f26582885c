# What simulated people eat and do. Model-written: round figures for a usual portion.
# A food is [grams, kcal, grams of fat], and an exercise [minutes, kcal].
breakfast:
  {toast: [60, 160, 2], butter: [12, 86, 10], jam: [20, 52, 0], porridge: [250, 190, 4], cereal: [45, 170, 2], granola: [60, 280, 12],
   eggs: [100, 150, 10], bacon: [40, 190, 14], yoghurt: [150, 110, 4], orange juice: [250, 112, 0], croissant: [65, 265, 14],
   latte: [350, 170, 7], coffee: [240, 5, 0], bagel: [100, 260, 2], peanut butter: [25, 150, 13], milk: [200, 100, 4]}
lunch:
  {sandwich: [200, 430, 17], soup: [350, 210, 7], salad: [200, 90, 4], salad dressing: [30, 130, 13], wrap: [230, 480, 19],
   sushi: [240, 380, 6], crisps: [35, 185, 12], cola: [330, 140, 0], baked potato: [280, 290, 1], cheese: [35, 140, 12],
   burrito: [350, 690, 25], quiche: [150, 420, 29], tuna: [100, 115, 1], bread: [70, 180, 2]}
dinner:
  {pasta: [350, 560, 16], curry: [330, 490, 26], rice: [190, 245, 1], chicken: [150, 270, 9], salmon: [140, 290, 17],
   steak: [200, 480, 28], pizza: [300, 800, 30], burger: [230, 600, 31], chips: [140, 410, 20], stir-fry: [330, 400, 16],
   potatoes: [200, 175, 0], broccoli: [100, 35, 0], peas: [80, 65, 0], chilli: [330, 410, 16], wine: [175, 150, 0],
   beer: [355, 150, 0], garlic bread: [60, 210, 10], sausages: [120, 350, 28]}
snack:
  {apple: [180, 95, 0], banana: [118, 105, 0], chocolate: [40, 215, 12], biscuits: [35, 170, 8], nuts: [30, 180, 16],
   ice cream: [120, 250, 13], protein bar: [55, 205, 7], cake: [95, 370, 17], popcorn: [30, 150, 8], grapes: [120, 83, 0],
   doughnut: [65, 270, 15], hummus: [60, 140, 10]}
exercise:
  {walking: [45, 190], running: [32, 340], cycling: [45, 360], swimming: [40, 300], weights: [45, 220], tennis: [60, 430]}
# These are seldom a habit in the first place, or are the ones that creep in.
treats:
  [butter, jam, granola, bacon, orange juice, croissant, latte, peanut butter, salad dressing, crisps, cola, cheese, burrito, quiche, pizza,
   burger, chips, wine, beer, garlic bread, sausages, chocolate, biscuits, nuts, ice cream, protein bar, cake, doughnut]
# Nobody should be told to eat less of these, so a larger portion of one is never what is planted.
produce: [apple, banana, grapes, salad, broccoli, peas]
