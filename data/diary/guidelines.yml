# The profile that a short diary is compared with, beside the person's own targets.
#   measure  what is summed: grams of the foods, a nutrient, or exercise_minutes
#   kinds    of the vocabulary; `names` are last words of items that it lacks
fruit and vegetables:
  {action: more, measure: grams, target: 400, unit: g, per: day, source: "WHO 2023, carbohydrate intake for adults and children",
   kinds: [fruit, vegetable, legume], names: [salad, greens, vegetables, veg, fruit, berries, peas],
   unless_kinds: [potato, dried fruit, sugary drink, peanut],
   unless_words: [juice, nectar, smoothie, fried, fries, battered, candied, chocolate, jelly, with, caesar, pasta, chicken, tuna, egg]}
alcohol:  # 14 units of 8 g
  {action: less, measure: alcohol_g, target: 112, unit: g, per: week, source: "UK Chief Medical Officers 2016, low risk drinking guidelines",
   kinds: [alcohol], names: [cocktail, margarita, mojito], unless_words: [non-alcoholic, alcohol-free]}
sugary drinks:  # 36 US fluid ounces
  {action: less, measure: grams, target: 1060, unit: ml, per: week, source: "American Heart Association, Lloyd-Jones et al., Circulation 2010",
   kinds: [sugary drink], names: [soda], unless_words: [diet, zero, sugar-free, water]}
activity:
  {action: more, measure: exercise_minutes, target: 150, unit: min, per: week, source: "WHO 2020, physical activity and sedentary behaviour"}
