# How people write a table of foods. Case, plurals, punctuation and the order of words need no entry.
names:  # best first
  [name, food name, food, item, product, product name, food item, ingredient, description, food description,
   main food description]
codes: [food code, code, id, food id, barcode]
# A table with one of these columns is a list of people, though it have names and calories.
of_people: [date of birth, dob, born, age, sex, gender, bed]
# A column like these means that the figures may be for a serving, and not for 100 g.
servings: [serving, serving size, serving weight, portion, portion size, amount, quantity, weight]
# Words in a heading that do not change which nutrient it names.
fillers: [total, dietary, in, of, which, value, content]
# Headings beside the names in measures.yml.
nutrients:
  water: water_g
  alcohol: alcohol_g
  lipid: fat_g
  saturated: saturated_fat_g
  saturated fatty acids: saturated_fat_g
  monounsaturated fatty acids: monounsaturated_fat_g
  polyunsaturated fatty acids: polyunsaturated_fat_g
  vitamin a rae: vitamin_a_ug
  vitamin d d2 d3: vitamin_d_ug
  vitamin e alpha tocopherol: vitamin_e_mg
  vitamin k phylloquinone: vitamin_k_ug
  monounsaturates: monounsaturated_fat_g
  polyunsaturates: polyunsaturated_fat_g
  pantothenate: pantothenic_acid_mg
# Each unit, as a number of grams or of kilocalories.
masses: {g: 1, gram: 1, mg: 0.001, milligram: 0.001, µg: 0.000001, ug: 0.000001, mcg: 0.000001, microgram: 0.000001}
energies: {kcal: 1, cal: 1, calorie: 1, kilocalorie: 1, kj: 0.2390057, kilojoule: 0.2390057}
# A cell that stands for too little to measure.
trace: [tr, trace]
