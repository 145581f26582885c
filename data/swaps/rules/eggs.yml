# The fields are described in engine/swaps/table.py.
- for: &eggs [egg, egg yolk, egg white]
  role: glaze
  when: [{step: '(brush|glaze)\b[^;]*@|@ (wash|glaze)', under: 0.06}, {step: 'brush\b[^;]*@', with: {pastry: 0.3}, lacks: [cream]}]
  use:
    - {food: milk, ratio: 0.6}
    - {food: oat milk, ratio: 0.6, tip: The crust will be a little paler.}
    - {food: rice milk, ratio: 0.6, tip: The crust will be a little paler.}
    - {food: olive oil, ratio: 0.3}
- for: *eggs
  role: coating
  when:
    - {step: '\b(dip|coat|dredge)\b.*@', under: 0.15}
    - {method: '\b(dip|dredge)\b', sweet: false, under: 0.15}
    - {dish: [french toast]}
  unless: [{dish: [fried rice]}]
  use:
    - {food: chickpea batter, unit: tbsp}
    - {food: aquafaba, unit: tbsp}
    - {food: milk, unit: tbsp}
    - {food: rice milk, unit: tbsp}
- for: *eggs
  role: whipped
  essential: true
  when: [{step: 'peaks|until (very )?stiff\b|stiffly|separated'}, {dish: [pavlova, macaron, souffle, mousse]}, {title: meringue}]
- for: *eggs
  role: custard
  essential: true
  when:
    - dish: [quiche, creme brulee, creme caramel, tiramisu, carbonara, avgolemono, bread and butter pudding, pumpkin pie,
             pecan pie, cheesecake]
    - title: custard|flan|curd|nog|hollandaise|mayonnaise|aioli|strata|lemon (bar|square|triangle)|chess pie|bread pudding|ice cream|blintz
    - {step: '@[^;]*\b(milk|cream)\b|\b(milk|cream)\b[^;]*@', method: 'pour (it |this |the \w+ )?over', lacks: [flour]}
- for: *eggs
  role: structure
  essential: true
  when:
    - dish: [yorkshire pudding, toad in the hole, dutch baby, profiterole, kasespatzle]
    - title: popover|choux|cream puff|angel food|chiffon|flourless
    - {step: knead, lacks: [yeast, baking powder, minced meat, potato]}
- for: [egg, egg white]
  role: scrambled
  essential: true
  when: [{dish: [scramble, tomato egg stir-fry]}]
  unless: [{under: 0.2}]
  use: [&scrambled {food: firm tofu, note: crumbled, tip: It will not set; cook it until hot and lightly golden.}]
- for: *eggs
  role: main
  essential: true
  when:
    - dish: [omelette, shakshuka, poached egg, fried egg, boiled egg, devilled egg, egg muffin, egg sandwich, oyakodon,
             eggs benedict, egg drop soup, scotch egg, bacalhau a bras, ervilhas com ovos]
    - over: 0.28
- for: [egg, egg white]
  role: scrambled
  when: [{step: scramble}, {dish: [fried rice, stir-fry], step: beaten|whisk|beat}]
  use: [*scrambled, leave out]
- for: [egg]
  role: topping
  when:
    - step: '(boil|poach|fry|lower|slip in|crack in|peel) (the )?@|(boiled|cooked|poached|fried) @|@[^;]*\b(peel|cold water)'
    - step: 'hard.(boiled|cooked)|\b(peel|halve|quarter|slice|chop|garnish with)( and \w+)? the @'
    - dish: [salad, kathi roll]
  unless: [{with: {flour: 0.3}, lacks: [vegetable]}]
  use: [leave out]
- for: *eggs
  role: custard
  essential: true
  when: [{over: 0.22, lacks: [pancake, waffle]}, {sweet: true, title: '(?<!whoopie )\bpies?\b|filling|pudding|frosting', over: 0.05, lacks: [baking powder]}]
- for: *eggs
  role: custard
  essential: true
  when: [{sweet: true}]
  unless:
    - with: {flour: 0.05, cake mix: 0, brownie mix: 0, baking mix: 0, pancake mix: 0, oat: 0, ground almond: 0, peanut butter: 0.1,
             baking powder: 0, bicarbonate of soda: 0}
- {for: [hard-cooked egg], role: topping, when: [{under: 0.28}], use: [leave out]}
- for: [egg yolk]
  role: enriching
  when: [{sweet: false, under: 0.03}]
  use: [leave out]
- for: *eggs
  role: set
  essential: true
  when:
    - {sweet: false, step: '\b(pour|crack|drizzle|trickle)\b[^,;]*@|@.*\b(set|curds|ribbons)\b', over: 0.06, lacks: [flour]}
    - {sweet: false, over: 0.1, lacks: [flour, breadcrumb, grain, potato, minced meat, legume]}
    - {dish: [tart], with: {cream: 0.05}}
- for: [egg yolk]
  role: binder
  use: [{food: egg, ratio: 0.5, each: true, note: beaten}, {food: flax egg, ratio: 0.5, each: true}, {food: aquafaba, unit: tbsp}]
- for: [egg white]
  role: binder
  use: [{food: egg, ratio: 0.5, each: true, note: beaten}, {food: aquafaba, unit: tbsp}, {food: flax egg, ratio: 0.5, each: true}]
- for: [egg]
  role: binder
  when: [{sweet: false}]
  unless: [{dish: [pancake, muffin, waffle]}]
  use:
    - &flax {food: flax egg, each: true}
    - &chia {food: chia egg, each: true}
    - {food: chickpea batter, unit: tbsp}
- for: [egg]
  role: batter
  use:
    - {<<: *flax, tip: It will rise a little less.}
    - {<<: *chia, tip: It will rise a little less.}
    - {food: apple sauce, ratio: 1.2, unit: tbsp, tip: The crumb will be moister and denser.}
    - {food: aquafaba, ratio: 0.9, unit: tbsp}
    - {food: yoghurt, ratio: 1.2, unit: tbsp, tip: The crumb will be moister and denser.}

- for: [mayonnaise]
  role: dressing
  use: [vegan mayonnaise, greek yoghurt, sour cream, {food: avocado, note: mashed smooth}, coconut yoghurt]
- {for: [vegan mayonnaise], role: dressing, use: [mayonnaise, greek yoghurt, coconut yoghurt]}
- {for: [dressing], role: dressing, use: [vinaigrette, {food: extra virgin olive oil, ratio: 0.6}]}
- {for: [tzatziki, spinach dip, french onion dip], role: dip, unless: [{over: 0.35}], use: [greek yoghurt, coconut yoghurt, hummus]}
