# Milk and cream
- for: [milk]
  role: liquid
  use:
    - [whole milk, semi-skimmed milk]
    - &plant-milks [oat milk, rice milk, soy milk, almond milk]
    - {food: coconut milk, tip: It is richer and brings its own flavour.}
- {for: [plant milk], role: liquid, use: [*plant-milks, milk, coconut milk]}
- {for: [evaporated milk], role: liquid, use: [single cream, coconut milk, oat cream]}
- {for: [condensed milk], role: sweetening, use: [condensed coconut milk]}
- {for: [milk powder], role: enriching, when: [{under: 0.05}], use: [leave out]}
- {for: [milk powder], role: main, essential: true}
- for: [buttermilk, kefir]
  role: souring
  use:
    - soured milk
    - {food: yoghurt, note: thinned until it pours}
    - kefir
    - soured oat milk
    - soured rice milk
    - soured soy milk
- for: [cream]
  role: whipped
  when: [{step: '\bwhip|peaks'}, {dish: [pavlova, eton mess, mousse, trifle]}]
  use: [double cream, {food: coconut cream, note: well chilled, tip: Whip only the solid part.}]
- for: [cream]
  role: sauce
  when: [{dish: [curry, dal]}, {sweet: true}]
  use: [double cream, single cream, coconut cream, oat cream, soy cream]
- for: [cream]
  role: sauce
  use:
    - double cream
    - creme fraiche
    - {food: evaporated milk, tip: Do not let it boil.}
    - oat cream
    - soy cream
    - coconut cream
- for: [sour cream, creme fraiche]
  role: souring
  use:
    - creme fraiche
    - sour cream
    - {food: greek yoghurt, tip: 'Keep it from boiling, or it will split.'}
    - &plant-yoghurts [coconut yoghurt, soy yoghurt]
    - oat cream
- {for: [yoghurt], role: souring, use: [greek yoghurt, yoghurt, sour cream, *plant-yoghurts, oat cream]}
- {for: [plant yoghurt], role: souring, use: [*plant-yoghurts, yoghurt]}
- {for: [oat cream, soy cream], role: sauce, use: [oat cream, soy cream, single cream, coconut cream]}
- {for: [whipped topping], role: whipped, use: [{food: double cream, ratio: 0.5, note: whipped}, {food: coconut cream, ratio: 0.5, note: chilled and whipped}]}
- {for: [ice cream], role: topping, use: [vegan ice cream]}
- for: [coconut milk, coconut cream]
  role: sauce
  use: [coconut milk, coconut cream, {food: single cream, tip: Keep it to a gentle simmer.}, oat cream, soy cream]

# Butter and other fats
- for: &solid-fats [butter, margarine, vegan butter, lard, vegetable shortening, suet]
  role: baking
  when:
    - step: '\b(rub|cut in|cream(?! cheese))\b.*@|@.*(fluffy|pale|crumbs)|softened|cold|chilled'
      with: {flour: 0.1, oat: 0.1, sugar: 0.1}
    - dish: [shortbread, scone, crumble, cookie]
  use:
    - unsalted butter
    - vegan butter
    - {food: coconut oil, ratio: 0.8, tip: 'Use it solid, and keep the mixture cool.'}
    - {food: vegetable shortening, ratio: 0.8}
- for: *solid-fats
  role: melted
  when: [{sweet: true, with: {flour: 0.05}}, {dish: [pancake, muffin, waffle]}]
  use: [unsalted butter, {food: vegetable oil, ratio: 0.8}, vegan butter, {food: coconut oil, ratio: 0.8}]
- for: *solid-fats
  role: spread
  when: [{step: 'spread|^@ (the|each|one|both)'}, {sweet: true}]
  use: [butter, vegan butter, {food: coconut oil, ratio: 0.8}, {food: vegetable oil, ratio: 0.8}]
- {for: *solid-fats, role: frying, use: [{food: olive oil, ratio: 0.8}, {food: vegetable oil, ratio: 0.8}, butter]}
- {for: [ghee], role: frying, use: [vegetable oil, unsalted butter, coconut oil]}
- {for: [beef dripping, duck fat, goose fat, chicken fat], role: frying, use: [vegetable oil, olive oil]}
- {for: [oil], role: frying, use: [vegetable oil, sunflower oil, olive oil, {food: unsalted butter, ratio: 1.2}]}
- {for: [cooking spray], role: frying, use: [vegetable oil]}
- {for: [olive oil, walnut oil, hazelnut oil], role: dressing, use: [olive oil, vegetable oil, sunflower oil]}

# Cheese
- for: [cheese]
  role: main
  essential: true
  when:
    - dish: [fondue, saganaki, welsh rarebit, cacio e pepe, souffle, syrniki, caprese, cheesecake, tiramisu, carbonara]
    - over: 0.35
  use: [{like: hard cheese}]
- for: [cheese]
  role: melted
  use: [cheddar, grated mozzarella, monterey jack, edam, {food: vegan cheese, tip: It melts best under a lid.}]
- for: [parmesan, pecorino, grana padano, vegetarian hard cheese, cotija, manchego]
  role: main
  essential: true
  when: [{dish: [cacio e pepe, carbonara, alfredo]}]
  use: &grating [parmesan, pecorino, vegetarian hard cheese, cheddar]
- for: [parmesan, pecorino, grana padano, vegetarian hard cheese, cotija, manchego]
  role: grated
  use: [*grating, {food: nutritional yeast, ratio: 0.4}, vegan cheese]
- for: [feta, queso fresco, goat's cheese, blue cheese]
  role: crumbled
  unless: [{dish: [souffle]}]
  use: [feta, goat's cheese, queso fresco, {food: firm tofu, note: crumbled, tip: Season it well.}, vegan cheese]
- for: [paneer, halloumi]
  role: pieces
  use: [paneer, halloumi, {food: firm tofu, note: pressed dry}]
- for: [cream cheese, mascarpone]
  role: main
  essential: true
  when: [{dish: [cheesecake, tiramisu]}]
  use: &spreading [cream cheese, mascarpone, ricotta, vegan cream cheese]
- {for: [cream cheese, mascarpone], role: spread, use: [*spreading, coconut yoghurt]}
- for: [ricotta, cottage cheese]
  role: fresh
  unless: [{over: 0.35}]
  use: [ricotta, cottage cheese, {food: firm tofu, note: mashed}, vegan cream cheese]
- {for: [vegan cheese], role: melted, use: [cheddar, grated mozzarella]}
