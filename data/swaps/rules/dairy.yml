# Milk and cream
- for: [milk]
  role: liquid
  use:
    - [whole milk, semi-skimmed milk, oat milk]
    - {food: evaporated milk, ratio: 0.5, note: &watered thinned with as much water}
    - {food: single cream, ratio: 0.5, note: *watered}
    - &plant-milks [oat milk, rice milk, soy milk, almond milk]
    - {food: coconut milk, tip: It is richer and brings its own flavour.}
- {for: [plant milk], role: liquid, use: [*plant-milks, milk, coconut milk]}
- {for: [evaporated milk, coffee creamer], role: liquid, use: [single cream, butter-enriched milk, coconut milk, oat cream]}
- {for: [condensed milk], role: sweetening, use: [milk and sugar reduction, condensed coconut milk]}
- {for: [milk powder], role: enriching, use: [coconut milk powder]}
- for: [buttermilk, kefir]
  role: souring
  use:
    - soured milk
    - {food: yoghurt, ratio: 0.75, note: thinned with a third as much water}
    - kefir
    - {food: sour cream, ratio: 0.67, note: thinned with half as much water}
    - soured oat milk
    - soured rice milk
    - soured soy milk
- for: [cream]
  role: whipped
  when: [{step: '\bwhip(?!ping)|peaks'}, {dish: [pavlova, eton mess, mousse, trifle]}]
  use: [double cream, {food: coconut cream, note: well chilled, tip: Whip only the solid part.}]
- for: [cream]
  role: sauce
  when: [{dish: [curry, dal]}, {sweet: true}]
  use: [double cream, single cream, evaporated milk, coconut cream, oat cream, soy cream]
- for: [cream]
  role: sauce
  use:
    - double cream
    - {food: butter-enriched milk, tip: It will not whip.}
    - {food: evaporated milk, tip: Do not let it boil.}
    - creme fraiche
    - oat cream
    - soy cream
    - coconut cream
- for: [single cream, half-and-half cream]
  role: sauce
  use: [single cream, {food: double cream, ratio: 0.5, note: *watered}, evaporated milk, butter-enriched milk, oat cream, soy cream, coconut milk]
- {for: [clotted cream, squirty cream], role: topping, use: [{food: double cream, note: whipped}, creme fraiche, coconut yoghurt]}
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
- {for: [ice cream, frozen yoghurt], role: topping, use: [vegan ice cream, fruit sorbet]}
- {for: [sherbet], role: topping, use: [fruit sorbet]}
- for: [coconut milk]
  role: sauce
  use: [{food: coconut cream, ratio: 0.5, note: *watered}, {food: single cream, tip: Keep it to a gentle simmer.}, evaporated milk, oat cream, soy cream]
- {for: [coconut cream], role: sauce, use: [{food: coconut milk, tip: Use the thick top of a chilled can.}, double cream, oat cream, soy cream]}
- {for: [cream of coconut], role: sweetening, use: [condensed coconut milk, condensed milk]}

# Butter and other fats
- for: &solid-fats [butter, margarine, vegan butter]
  role: baking
  when:
    - step: '\b(rub|cut in|cream(?! cheese))\b.*@|@.*(fluffy|pale|crumbs)|softened|cold|chilled'
      with: {flour: 0.1, oat: 0.1, sugar: 0.1}
    - dish: [shortbread, scone, crumble, cookie]
  use:
    - [unsalted butter, margarine, vegan butter]
    - {food: coconut oil, ratio: 0.8, tip: 'Use it solid, and keep the mixture cool.'}
    - {food: vegetable shortening, ratio: 0.8}
- for: *solid-fats
  role: melted
  when: [{sweet: true, with: {flour: 0.05}}, {dish: [pancake, muffin, waffle]}, {with: {baking powder: 0}}]
  use: [unsalted butter, {food: vegetable oil, ratio: 0.8}, vegan butter, {food: coconut oil, ratio: 0.8}]
- for: *solid-fats
  role: spread
  when: [{step: 'spread|^@ (the|each|one|both)'}, {sweet: true}]
  use: [butter, margarine, vegan butter, {food: coconut oil, ratio: 0.8}, {food: vegetable oil, ratio: 0.8}]
- for: [butter, margarine, vegan butter]
  role: frying
  use: [{food: olive oil, ratio: 0.8}, {food: vegetable oil, ratio: 0.8}, butter]
- {for: [lard, vegetable shortening], role: frying, when: [{sweet: false}, {step: deep|fry}], unless: [{with: {flour: 0.1}, step: 'rub|cut|mix|crumbs'}], use: [vegetable oil, sunflower oil]}
- {for: [lard, vegetable shortening], role: baking, use: [vegetable shortening, {food: unsalted butter, ratio: 1.2}, coconut oil, {food: vegan butter, ratio: 1.2}]}
- {for: [suet, vegetable suet], role: baking, use: [vegetable suet, {food: vegetable shortening, note: &grated frozen and grated}, {food: unsalted butter, note: *grated}]}
- {for: [ghee], role: frying, use: [vegetable oil, unsalted butter, coconut oil]}
- {for: [beef dripping, pan dripping, duck fat, goose fat, chicken fat], role: frying, use: [vegetable oil, olive oil]}
- {for: [oil], role: frying, use: [vegetable oil, sunflower oil, olive oil, {food: unsalted butter, ratio: 1.2}]}
- for: [coconut oil]
  role: baking
  when: [{sweet: true}]
  use: [{food: unsalted butter, ratio: 1.2}, vegetable shortening, {food: vegan butter, ratio: 1.2}]
- {for: [sesame oil], role: seasoning, use: [{food: vegetable oil, tip: The dish will lack its toasted flavour.}, sunflower oil, {food: tahini, ratio: 0.5}]}
- {for: [cooking spray], role: frying, use: [vegetable oil]}
- {for: [olive oil, walnut oil, hazelnut oil], role: dressing, use: [olive oil, vegetable oil, sunflower oil]}

# Cheese
- for: [cheese]
  role: main
  essential: true
  when:
    - dish: [fondue, saganaki, welsh rarebit, cacio e pepe, souffle, syrniki, caprese, cheesecake, tiramisu, carbonara]
    - title: provoleta|raclette|baked (brie|camembert)
    - over: 0.35
  use: [{like: hard cheese}]
- for: [cheese]
  role: topping
  when: [{under: 0.12}]
  unless: [{title: chees|pizza|quesadilla|gratin|melt}]
  use:
    - &melting [cheddar, grated mozzarella, monterey jack, edam, {food: vegan cheese, tip: It melts best under a lid.}]
    - {food: nutritional yeast, ratio: 0.2, tip: 'It gives the savour, but does not melt.'}
- {for: [cheese], role: melted, use: [*melting]}
- {for: [gruyere, comte, swiss cheese, fontina], role: melted, unless: [{over: 0.35}], use: [gruyere, swiss cheese, comte, gouda], then: cheese}
- {for: [mozzarella], role: melted, unless: [{over: 0.35}, {dish: [caprese]}], use: [mozzarella, provolone, monterey jack], then: cheese}
- {for: [brie, camembert, taleggio], role: soft, unless: [{over: 0.35}], use: [brie, camembert, taleggio, vegan cream cheese]}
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
  use: [feta, goat's cheese, queso fresco, {food: vegan cheese, note: crumbled}, {food: firm tofu, note: crumbled, tip: Season it well.}]
- for: [paneer, halloumi]
  role: pieces
  use: [paneer, halloumi, {food: firm tofu, tip: Press it dry first.}]
- for: [cream cheese, mascarpone]
  role: main
  essential: true
  when: [{dish: [cheesecake, tiramisu]}]
  use: &spreading [cream cheese, mascarpone, ricotta, vegan cream cheese]
- {for: [cream cheese, mascarpone], role: spread, use: [*spreading, {food: greek yoghurt, note: strained overnight}, {food: coconut yoghurt, note: strained overnight}]}
- for: [ricotta, cottage cheese]
  role: fresh
  unless: [{dish: [syrniki]}]
  use: [ricotta, cottage cheese, cream cheese, {food: firm tofu, note: mashed}, vegan cream cheese]
- {for: [vegan cheese], role: melted, use: [cheddar, grated mozzarella, {food: nutritional yeast, ratio: 0.2}]}
- {for: [nutritional yeast], role: seasoning, use: [{food: parmesan, note: grated}, {food: white miso, ratio: 0.33}, leave out]}
