# The onion family
- for: [onion]
  role: main
  essential: true
  when: [{dish: [french onion soup, dopiaza, pissaladiere, yassa, musakhan, stifado]}, {over: 0.3}]
  use: &onions [onion, red onion, shallot]
- for: [onion]
  role: raw
  when: [{step: '\b(toss|slice|top|arrange|fill|layer|scatter|salad|soak|rub)\b.*@'}, {dish: [salad, dip]}]
  unless: [&cooked {step: '\b(cook|simmer|fry|soften|saute|sweat|roast|bake|boil|grill|brown|stir in|blend|cover|pan|pot|tin|tray|skillet)\b'}]
  use: [*onions, spring onion, radish, cucumber, leave out]
- for: [onion]
  role: base
  use: [*onions, leek, fennel, celery, cabbage]
- {for: [spring onion], role: garnish, use: [{food: chive, ratio: 0.3}, {food: shallot, ratio: 0.7}, {food: red onion, ratio: 0.5}, {food: leek, note: finely sliced}, leave out]}
- {for: [crispy onion, caramelised onion, onion ring], role: topping}
- {for: [leek], role: base, use: [onion, shallot, fennel, celery]}
- {for: [chive], role: garnish, use: [spring onion, parsley, dill]}
- {for: [garlic], role: main, essential: true, when: [{dish: [aglio e olio, gambas al ajillo, pollo al ajillo, camarones al mojo, ajo blanco]}]}
- {for: [garlic], role: aromatic, use: [{food: garlic powder, ratio: 0.2}, {food: shallot, ratio: 2, note: finely chopped}, leave out]}
- {for: [garlic powder], role: aromatic, use: [{food: garlic, ratio: 4, note: crushed}, onion powder, leave out]}
- {for: [asafoetida], role: aromatic, use: [{food: garlic powder, ratio: 2}, {food: onion powder, ratio: 2}, leave out]}
- {for: [onion powder, dried onion], role: aromatic, use: [{food: onion, ratio: 8, note: finely chopped}, {food: garlic powder, ratio: 0.5}, leave out]}
- {for: [ginger], role: aromatic, use: [{food: ground ginger, ratio: 0.25}, galangal]}
- {for: [galangal], role: aromatic, use: [ginger, {food: ground ginger, ratio: 0.25}]}
- {for: [ginger garlic paste], role: aromatic, use: [{food: ginger, ratio: 0.7, note: grated}, {food: ground ginger, ratio: 0.2}]}

# Tomatoes, peppers and chillies
- for: [tomato]
  role: raw
  unless: [*cooked, {dish: [soup, stew, curry], step: add}]
  use: [tomato, cherry tomato, red pepper, cucumber]
- for: [tomato, tinned tomato, passata]
  role: sauce
  use:
    - [tinned tomato, passata, {food: tomato, note: chopped}]
    - {food: tomato puree, ratio: 0.25, note: thinned with three times as much water}
    - {food: roasted red pepper, note: blended smooth}
    - {food: pumpkin puree, tip: The sauce will be milder and sweeter.}
- {for: [tomatillo], role: sauce, use: [green tomato, {food: tomato, tip: 'It is sweeter, so sharpen the dish to taste.'}]}
- {for: [cherry tomato], role: pieces, use: [{food: tomato, note: cut into wedges}, {food: red pepper, note: diced}]}
- {for: [tomato juice], role: liquid, use: [{food: passata, ratio: 0.5, note: thinned with as much water}, vegetable stock]}
- {for: [sun-dried tomato], role: seasoning, use: [roasted red pepper, black olive]}
- {for: [tomato puree], role: seasoning, use: [{food: passata, ratio: 3, tip: Simmer a little longer to thicken.}, {food: ketchup, tip: It is sweeter.}, {food: tinned tomato, ratio: 4, note: drained}]}
- {for: [bell pepper], role: vegetable, unless: [{dish: [stuffed pepper, lecso, muhammara, gemista]}], use: [{like: bell pepper}, courgette, carrot]}
- {for: [poblano, banana pepper], role: vegetable, use: [green pepper]}
- {for: [red chilli, green chilli, bird's eye chilli, scotch bonnet], role: heat, use: [red chilli, green chilli, {food: chilli flake, ratio: 0.07}, {food: hot sauce, ratio: 0.33}]}
- {for: [tinned green chilli], role: vegetable, use: [{food: green pepper, note: diced}]}
- {for: [chilli], role: heat, use: [chilli flake, {food: cayenne, ratio: 0.5}, {food: hot sauce, ratio: 4}, paprika]}
- {for: [chipotle], role: heat, use: [smoked paprika, chipotle paste], then: chilli}
- for: [kashmiri chilli powder, chilli powder, gochugaru, aleppo pepper, ancho chilli, guajillo chilli]
  role: heat
  use: [paprika, smoked paprika, {food: chilli flake, ratio: 0.33}]

# Other vegetables
- {for: [potato], role: vegetable, use: [potato, new potato, sweet potato, {food: cauliflower, tip: It cooks in about half the time.}, plantain]}
- {for: [french fry], role: vegetable, use: [{food: potato, ratio: 1.3, note: cut into batons and roasted until golden}]}
- {for: [hash brown], role: vegetable, use: [{food: potato, ratio: 1.2, note: grated and squeezed dry}]}
- {for: [sweet potato, butternut squash, pumpkin, yam], role: vegetable, use: [butternut squash, sweet potato, pumpkin, carrot]}
- {for: [pumpkin puree], role: puree, use: [{food: butternut squash, note: cooked and mashed}, {food: sweet potato, note: cooked and mashed}]}
- {for: [carrot], role: raw, when: [{dish: [salad, sandwich, wrap]}], use: [kohlrabi, cucumber]}
- {for: [carrot, parsnip, swede, turnip, celeriac], role: vegetable, use: [carrot, parsnip, butternut squash, swede]}
- {for: [beetroot], role: vegetable, unless: [{dish: [borscht, chlodnik]}], use: [carrot, butternut squash]}
- {for: [radish, water chestnut, jicama], role: crunch, use: [radish, kohlrabi, cucumber]}
- {for: [celery], role: base, use: [fennel, green pepper, carrot]}
- {for: [fennel], role: base, use: [celery, leek]}
- {for: [cucumber], role: raw, use: [radish, celery, courgette]}
- {for: [courgette, aubergine, bottle gourd, okra], role: vegetable, use: [courgette, aubergine, red pepper]}
- {for: [mushroom], role: vegetable, use: [{like: mushroom}, aubergine, courgette]}
- {for: [dried porcini, dried shiitake, truffle], role: seasoning, use: [dried shiitake, dried porcini, leave out]}
- {for: [broccoli, cauliflower, brussels sprout], role: vegetable, use: [broccoli, cauliflower, green bean]}
- {for: [cabbage, pak choi], role: vegetable, use: [{like: cabbage}, pak choi, chard]}
- {for: [spinach, chard, kale, collard greens, mustard greens], role: greens, use: [spinach, chard, kale, savoy cabbage]}
- {for: [lettuce, salad leaf, rocket, watercress, cress, chicory], role: leaves, use: [{like: lettuce}, salad leaf, spinach, rocket]}
- {for: [pea], role: vegetable, use: [{food: green bean, note: cut short}, sweetcorn, edamame]}
- {for: [green bean, mangetout, sugar snap pea, asparagus], role: vegetable, use: [green bean, sugar snap pea, tenderstem broccoli, asparagus]}
- {for: [sweetcorn], role: vegetable, unless: [{being: [corn on the cob]}], use: [pea, {food: yellow pepper, note: diced}]}
- {for: [beansprout, bamboo shoot], role: crunch, use: [{food: cabbage, note: finely shredded}, mangetout]}

# Fruit
- {for: [lemon], role: souring, use: [lime]}
- {for: [lime], role: souring, use: [lemon]}
- {for: [lemon juice, lime juice], role: flavouring, when: [{sweet: true, over: 0.03}], use: [lemon juice, lime juice, pineapple juice]}
- {for: [lemon juice], role: souring, use: [lime juice, &vinegars [{food: white wine vinegar, ratio: 0.5}, {food: cider vinegar, ratio: 0.5}, {food: rice vinegar, ratio: 0.67}]]}
- {for: [lime juice], role: souring, use: [lemon juice, *vinegars]}
- {for: [lemon zest, lime zest, orange zest], role: aromatic, use: [lemon zest, lime zest, orange zest, leave out]}
- {for: [orange], role: fruit, use: [clementine, pineapple]}
- {for: [orange juice, apple juice, pineapple juice], role: liquid, use: [apple juice, orange juice, pineapple juice]}
- {for: [apple, pear], role: fruit, use: [apple, pear, peach]}
- {for: [banana], role: batter, when: [{with: {flour: 0.1}}], use: [apple sauce, pumpkin puree]}
- {for: [banana], role: fruit, use: [mango, pear]}
- {for: [apple sauce], role: batter, when: [{sweet: true}], use: [{food: banana, note: mashed}, pumpkin puree, yoghurt]}
- {for: [rhubarb], role: fruit, use: [cooking apple, gooseberry]}
- {for: [grape], role: fruit, use: [blueberry, {food: apple, note: diced}]}
- {for: [avocado], role: pieces, unless: [{step: mash|crush|blend}], use: [cucumber, mango]}
- {for: [artichoke heart], role: vegetable, use: [heart of palm, asparagus]}
- {for: [maraschino cherry], role: garnish, use: [dried cranberry, leave out]}
- {for: [berry], role: fruit, use: [{like: berry}, {food: peach, note: diced}]}
- {for: [stone fruit], role: fruit, use: [{like: stone fruit}, mango, pear]}
- {for: [mango, pineapple, papaya, kiwi], role: fruit, use: [mango, pineapple, peach]}
- {for: [green mango, green papaya], role: crunch, use: [kohlrabi]}
- {for: [pomegranate seed], role: garnish, use: [{food: dried cranberry, ratio: 0.5}]}
- {for: [dried fruit], role: fruit, use: [raisin, dried cranberry, {food: date, note: chopped}]}
