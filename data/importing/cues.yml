# The words by which the parts of an imported or pasted recipe are told apart. Case does not matter, an apostrophe may
# be curly or missing, and * stands for the rest of a word.

ingredients_headings:
  [ingredients, ingredient, ingredient list, ingredients list, ingredients needed, the ingredients, ingrediants,
   ingridients, ingredents, what you need, what you'll need, what you will need, you need, you'll need, you will need]
steps_headings:
  [method, the method, directions, direction, instructions, instruction, steps, preparation, procedure, process, how to,
   how to make, how to make it, how to cook, how to cook it, how to prepare, what to do, what you do, to make,
   cooking instructions, cooking directions, cooking method, cooking steps, preparation steps]
notes_headings:
  [notes, note, recipe notes, cook's notes, cook's note, tips, tip, variations, storage, nutrition, nutrition facts,
   nutritional information, equipment]

# Lines that come along when a recipe is copied from a page.
furniture:
  [advertisement, jump to recipe, print, print recipe, pin, pin recipe, share, cook mode, metric, us customary,
   prevent your screen from going dark, 1x 2x 3x, 1x2x3x, add to shopping list]

servings_labels: [serves, serve, servings, serving, portions, feeds, makes, yield, yields, number of servings]
serving_words: [serving*, portion*, people, person*, serves, adults, guests, helpings]
# A yield counted in these, or in a unit, does not say how many it feeds.
wholes: [loaf, loaves, batch, batches, jar, jars, bottle, bottles, pan, tray, dish, inch, cm, quart*, pint*, gallon*]

total_time_labels: [total, total time, time, ready in, takes, time needed, duration]
part_time_labels:
  [prep, prep time, preparation, preparation time, prepare, active time, hands-on time, cook, cook time, cooking,
   cooking time, bake time, baking time, rest time, resting time, chill time, chilling time, rising time,
   additional time, inactive time, marinating time, soaking time]
keyword_labels: [cuisine, course, category, categories, tags, keywords, keyword, meal]
source_labels: [source, author, url, link, adapted from]

minutes_in:
  {week: 10080, weeks: 10080, d: 1440, day: 1440, days: 1440, h: 60, hr: 60, hrs: 60, hour: 60, hours: 60, std: 60,
   stunde: 60, stunden: 60, heure: 60, heures: 60, m: 1, min: 1, mins: 1, minute: 1, minutes: 1, minuten: 1, minutos: 1,
   s: 0.0166, sec: 0.0166, secs: 0.0166, second: 0.0166, seconds: 0.0166}
numbers:
  {half: 0.5, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
   twelve: 12, fifteen: 15, sixteen: 16, twenty: 20, thirty: 30, forty: 40, forty-five: 45, fifty: 50, sixty: 60}

units:
  [g, gr, gram*, kg, kilo*, ml, millilit*, cl, dl, l, litre*, liter*, oz, fl oz, ounce*, lb, lbs, pound*, tsp, tsps,
   teaspoon*, tbsp, tbsps, tbs, tablespoon*, cup, cups, pinch*, dash, splash, handful*, knob, bunch*, clove, cloves,
   can, cans, tin, tins, sprig*, drizzle]
# A number of these is no ingredient.
not_foods:
  [kcal, cal, cals, calories, kj, protein, carb, carbs, carbohydrate*, fibre, fiber, sodium, potassium, cholesterol,
   kid, kids, child, children, baby, toddler*, teenager*, meals, dinners, lunches]

# What follows a comma belongs to the ingredient before it if it is made of these alone. None may name a food.
preparations:
  [a, about, and, at, beaten, bite, boiled, boneless, bruised, chilled, chopped, chunks, coarsely, cold, cooked, cooled,
   cored, crumbled, crushed, cubed, cubes, cut, defrosted, deseeded, deveined, diced, divided, drained, dried, dusting,
   each, extra, fine, finely, florets, for, fresh, freshly, frozen, frying, garnish, grated, greasing, ground, half,
   halved, heaped, hot, if, in, inch, cm, into, juiced, large, leaves, lengthways, lengthwise, level, lightly, like,
   mashed, medium, melted, minced, more, needed, only, optional, or, overnight, packed, peeled, picked, pieces, pitted,
   plus, quartered, removed, rings, rinsed, ripe, roasted, room, roughly, scrubbed, seeded, serve, serving, shredded,
   sifted, size, sized, skinless, skinned, sliced, slices, small, soaked, softened, stoned, strips, taste, temperature,
   thawed, thick, thickly, thin, thinly, to, toasted, torn, trimmed, warm, warmed, washed, wedges, well, whisked, you,
   zested, as, desired, dice, discarded, ends, split, stemmed, undrained, squeezed, separated]

# A step begins with one of these.
cooking_verbs:
  [add, allow, arrange, assemble, bake, barbecue, baste, beat, blanch, blend, blitz, boil, braise, break, bring, broil,
   brown the, brown it, brown all, brown everything,
   brush, carve, chill, chop, chuck, coat, combine, cook, cool, cover, crack, cream the, cream together,
   crumble, crush, cut, deglaze, dice, dip, dissolve, divide, drain, dress, drizzle, drop, dump, dust, eat, enjoy, fill,
   finish, flip, fold, form, freeze, fry, garnish, grate, grease, grill, grind, halve, heat, knead, ladle, lay, layer, leave,
   let it, let the, let cool, let rest, let stand, line, make a well, marinate, mash, melt, microwave, mince the, mix,
   pan-fry, peel, place, poach, pop, pour, pre-heat, preheat, prepare, press, pulse, puree, purée, put, reduce,
   refrigerate, reheat, remove, repeat, rest, return, rinse, roast, roll, rub, saute, sauté, scatter, scoop, scramble,
   sear, season, serve, set, shake, shape, shred, sift, simmer, slice, soak, soften, spoon, spread, sprinkle, squeeze,
   steam, stir, stir-fry, strain, stuff, sweat, throw, tip, toast, top, toss, transfer, trim, turn, warm the, wash,
   stew the, stew it, stew everything, whip, whisk, whizz, wrap, separate, butter a, butter the, flake, core, scrub, pat, pound the]
# A few words that begin with one of these may be an ingredient: "Roast peanuts".
verbs_that_name_foods:
  [barbecue, crumble, crush, cut, dip, drizzle, garnish, mash, pop, puree, purée, roast, roll, set, slice, spread,
   sprinkle, squeeze, steam, stir-fry, toast, top, wrap]
step_openers:
  [then, next, first, now, finally, meanwhile, just, gently, slowly, carefully, gradually, lightly, finely, thinly,
   roughly, simply, and]

saving_verbs: [save, add, import, keep, store, remember, call, name]

# A list that comes with these is of something else, unless it has a method or the person calls it a recipe.
other_lists:
  [i have, i've, i got, i only have, i had, i ate, i bought, we have, we've, we had, we ate, have got, fridge, freezer,
   pantry, cupboard*, leftover*, left over, on hand, at home, in stock, available, use up, shopping, groceries, grocery,
   to buy, allerg*, intoleran*, dislike*, hate*, avoid*, don't like, don't eat, can't eat, can't have, likes, limits,
   targets, goals, macros, today, yesterday, what can, what could, what should, what to, something, anything, ideas,
   suggest*, recommend*, find, i want, i need, looking for, give me, show me]

# What someone may not eat. A sentence with one of these is the person's own, wherever in a recipe it stands.
needs:
  [allerg*, alerg*, intoleran*, anaphyla*, epipen, epi-pen, coeliac, celiac, diabetes, pregnant, kidney disease, ckd,
   dialysis, blood pressure, gout, ibs, warfarin, sensitive to, sensitivity, react to, reacts to, reaction, hives,
   can't eat, cannot eat, can't have, cannot have, can't tolerate, mustn't eat, must not eat, mustn't have, don't eat,
   do not eat, doesn't eat, does not eat, won't eat, never eat*, must avoid, have to avoid, has to avoid, i avoid,
   we avoid, i'm vegan, i am vegan, i'm vegetarian, i am vegetarian, we're vegan, we're vegetarian, me sick, me ill,
   my throat, my doctor, my son, my daughter, my wife, my husband, my partner, my kid*, my child*,
   i'm diabetic, am diabetic, is diabetic, are diabetic, is vegan, are vegan, is vegetarian, are vegetarian, keep kosher,
   eat halal, eats halal, only eat*, a rash, swells up, swell up from, him sick, her sick, him ill, her ill, me itch*,
   not allowed, could kill, can kill, can't do, can't handle, can't digest, stay away from]

# Outside the body of the method, a sentence is also the person's own if it has a speaker or opens like talk.
speakers: [i, i'm, i've, i'd, me, we, our, my, he, she, please, pls, thanks, thank you]
fillers: [also, and, but, oh, ok, okay, so, just]
talk_openers:
  [can you, could you, would you, will you, is this, is it, does this, does it, how many, how much, what, make it,
   make this, make that, swap, adapt, scale, hi, hello, hey, good morning, good afternoon, good evening, btw, fyi, ps,
   p.s, by the way, cheers, thank you, here's, here is, this is, check this, look at, try this, found this, got this,
   without, nothing with, never, avoid, remember, i, i'm, i've, we, we're, has to be, must be, needs to be]
# After the method, a sentence that names a food is part of the recipe unless it has one of these.
requests:
  ["no", not, dont, cant, never, without, out of, instead, only have, only got, swap, replace, substitute, sub, adapt,
   make it, make this, make them, hate*, dislike*, avoid*, please, pls, can you, could you, what, how, is there]
