# How apps and people write a diary. Case, plurals and punctuation need no entry, and a heading may add its unit.
headings:  # best first
  date: [date, day, date time, datetime, timestamp, log date, entry date, date logged, logged at, date eaten, when, datum, time]
  person: [user, user id, username, person, patient, participant, client]
  meal: [meal, meal name, meal type, mealtime, meal time, group, occasion, slot]
  food: [food, food name, food item, food eaten, food description, food and drink, food drink, dish, ate, eaten, what i ate]
  label: [name, item, description, product, entry, what]  # a food, if there is a meal or energy beside it
  amount: [amount, quantity, qty, portion, portion size, serving, serving size, value]
  unit: [unit, unit of measure]
  grams: [weight g, weight gram, amount g, quantity g, portion g, serving g, gram, g]
  place: [place, where, location]
  exercise: [exercise, exercise name, activity, activity name, activity type, workout, sport]
  minutes: [minute, exercise minute, duration minute, duration min, time min, min, duration]
  spent: [calorie burned, calorie burnt, exercise calorie, kcal burned, kcal burnt, energy burned, burned]
  eaten: [calorie eaten, calorie consumed, calorie intake, kcal eaten, energy intake]
  metric: [metric, measurement, measure]
  weight: [body weight, bodyweight, weight, my weight, morning weight, scale weight, weigh in, body mass, wt, gewicht]
  waist: [waist, waist size, waist circumference, waist measurement]
units:
  weight: {kg: kg, kgs: kg, kilo: kg, kilogram: kg, lb: lb, lbs: lb, pound: lb, st: stone, stone: stone}
  waist: {cm: cm, centimetre: cm, centimeter: cm, in: in, inch: in, inches: in}
minutes: {m: 1, min: 1, mins: 1, minute: 1, h: 60, hr: 60, hrs: 60, hour: 60}
# A word of the meal's name. The first that fits counts, so "snack after dinner" is a snack.
meals:
  snack: [snack, workout, preworkout, postworkout, elevenses, dessert, treat, drink]
  breakfast: [breakfast, brekkie, brunch]
  lunch: [lunch, luncheon]
  dinner: [dinner, supper, evening meal]
no_meal: ["", uncategorized, uncategorised, other]
adjustment: calorie adjustment  # a tracker's figure for the whole day's moving about

apps:
  MyFitnessPal:
    signs:  # any one of these sets of headings
      - [date, meal, calorie, polyunsaturated fat, vitamin a]
      - [date, exercise, exercise calorie, exercise minute]
    file: measurement summary  # whose headings are the person's own
    loose_notes: true  # not quoted, though they hold commas and line breaks
    zero_is_unknown: true
    lifted: [kilogram, pound]  # the heading is in the unit that the account weighs in
    # Of a daily value that food labels changed in 2016, and each food's entry may go by either.
    per_cent: [vitamin a, vitamin c, calcium, iron]
    nutrients:
      cholesterol: [cholesterol_mg, 1]
      potassium: [potassium_mg, 1]
  Cronometer:
    signs:
      - [day, group, food name, amount]
      - [day, group, exercise, minute]
      - [day, metric, unit, amount]
      - [date, energy kcal, completed]
    summary: completed  # the heading of a file that only adds up another
    nutrients:
      b1 thiamine mg: [thiamin_mg, 1]
      b2 riboflavin mg: [riboflavin_mg, 1]
      b3 niacin mg: [niacin_mg, 1]
      b5 pantothenic acid mg: [pantothenic_acid_mg, 1]
      b6 pyridoxine mg: [vitamin_b6_mg, 1]
      b12 cobalamin µg: [vitamin_b12_ug, 1]
      vitamin d iu: [vitamin_d_ug, 0.025]
      monounsaturated g: [monounsaturated_fat_g, 1]
      polyunsaturated g: [polyunsaturated_fat_g, 1]
