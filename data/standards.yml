# What `ladle check` holds a shipped recipe to. A pair is the least and the most.

# Measures that every recipe must have a figure for, since common diets and limits rest on them.
always_known: [energy_kcal, protein_g, fat_g, saturated_fat_g, carbohydrate_g, sugars_g, fibre_g, sodium_mg,
               potassium_mg, phosphorus_mg, iron_mg, cost]

# One serving, by the first of these meals that the recipe suits. Grams are as weighed: dry pasta, and a soup's water.
servings:
  dinner: {kcal: [280, 1000], grams: [125, 1000]}
  lunch: {kcal: [200, 1000], grams: [125, 1000]}
  breakfast: {kcal: [170, 850], grams: [80, 800]}
other_serving: {kcal: [40, 750], grams: [20, 600]}
most_sodium_mg: 1900

steps: [2, 8]

# Regular expressions. A recipe that uses a heat source must match both somewhere in its steps.
heat: '(?i)\b(low|lowest|medium|high|gentle|moderate|full) (heat|power|pressure)|\b(on|to) (low|medium|high)\b|\bhot(,? \w+){0,2} (grill|pan|griddle|wok)|\b(boil|simmer)|\d{3} ?(°C|W\b)'
doneness: '(?i)\buntil\b|°C\W{1,3}1[2-7]\d ?°F'

# Words in a step that show a piece of equipment in use, so that the recipe must list it.
equipment:
  oven: '(?i)\boven\b'
  grill: '(?i)\b(the|a|hot) grill\b|\bgrill on\b'
  hob: '(?i)\bover (a|the) [\w-]+ heat\b|\bhob\b'
  microwave: '(?i)\bmicrowave\b'
  slow cooker: '(?i)\bslow cooker\b'
  pressure cooker: '(?i)\bpressure[ -]cook'
  air fryer: '(?i)\bair[ -]fry'
  blender: '(?i)\b(blend|blitz|whizz|blender|food processor)\b'
  toaster: '(?i)\btoaster\b'
  kettle: '(?i)\bkettle\b'
# Equipment that has to be given a temperature.
thermostats: [oven, air fryer]

# Names of foods that mean something else in a step: to pulse, across the grain, an aubergine's flesh, a porcini's grit.
not_foods: [pulse, grain, flesh, grit, crumble]

# Words of an ingredient's name that are not enough to show that a step uses it.
qualities: [small, medium, large, red, green, yellow, white, black, brown, dark, light, ground, dried, fresh, frozen,
            tinned, cooked, smoked, roasted, grated, plain, whole, hot, sweet, sour, firm, soft, mixed, in, of]

# What a step may name without its being listed, provided that all of these foods, or kinds of them, are.
made_from:
  water: []
  sauce: []
  dressing: []
  egg yolk: [egg]
  egg white: [egg]
  lemon juice: [lemon]
  lemon zest: [lemon]
  lime juice: [lime]
  lime zest: [lime]
  orange juice: [orange]
  orange zest: [orange]
  french fry: [potato]
  white sauce: [milk, flour]
  syrup: [added sugar]
  caramel: [added sugar]
  meatball: [minced meat]
  pork scratching: [pork]
  coleslaw: [brassica]
  pickle: [vinegar, vegetable]
  steak: [meat]
  seed: [nightshade]
