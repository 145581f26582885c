- title: Chicken Waldorf salad
  about: Crisp apple, celery and walnuts with chicken and grapes in a light, lemony mayonnaise.
  cuisine: american
  dishes: [waldorf salad]
  meals: [lunch]
  moods: [refreshing, creamy, portable]
  servings: 2
  minutes: 12
  difficulty: easy
  equipment: []
  ingredients:
    - 3 tbsp mayonnaise
    - 1 tbsp lemon juice
    - 1 pinch black pepper
    - 1 apple, cored and diced
    - 180 g cooked chicken, torn
    - 2 sticks celery, sliced
    - 80 g grapes, halved
    - 35 g walnuts, broken
    - 1 little gem lettuce, leaves separated
  steps:
    - Loosen the mayonnaise with the lemon juice and black pepper in a large bowl.
    - Add the apple as soon as it is cut, then fold in the chicken, celery, grapes and half the walnuts.
    - Pile into the lettuce leaves and scatter with the remaining walnuts.

- title: Kisir with pomegranate and lettuce leaves
  about: Brick-red bulgur, sharp with pomegranate molasses, to scoop up in crisp leaves.
  cuisine: turkish
  dishes: [kisir]
  meals: [lunch, side]
  moods: [refreshing, portable, make-ahead]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [kettle]
  ingredients:
    - 250 g bulgur, fine
    - 300 ml water, boiling
    - 3 tbsp tomato puree
    - 2 tsp aleppo pepper
    - 1 tsp ground cumin
    - 1/2 tsp salt
    - 5 tbsp olive oil
    - 2 tbsp pomegranate molasses
    - 2 tbsp lemon juice
    - 5 spring onions, finely sliced
    - 1/2 cucumber, finely diced
    - 50 g parsley, finely chopped
    - 100 g pomegranate seeds
    - 2 little gem lettuces, leaves separated
  steps:
    - Pour the boiling water over the bulgur, cover and leave for 15 minutes until tender and dry.
    - Add the tomato puree, aleppo pepper, cumin and salt and knead for 2 minutes until every grain is red.
    - Mix in the oil, molasses and lemon juice and leave for 5 minutes to cool.
    - Fold in the spring onions, cucumber and parsley, top with the pomegranate seeds and tuck the lettuce around the edge.

- title: Thai seared beef salad
  about: Thin slices of warm steak with cucumber and mint in a hot, sour dressing.
  cuisine: thai
  dishes: [yam nua]
  meals: [lunch, dinner]
  moods: [refreshing]
  servings: 2
  minutes: 19
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 320 g sirloin steak
    - 2 tsp vegetable oil
    - 3 tbsp lime juice
    - 2 1/2 tsp fish sauce
    - 1 tsp palm sugar
    - 2 bird's eye chillies, finely sliced
    - 1/2 cucumber, halved and sliced
    - 150 g cherry tomatoes, halved
    - 1 shallot, thinly sliced
    - 15 g mint, leaves picked
    - 15 g coriander, torn
    - 80 g lettuce, torn
  steps:
    - Rub the steak with the oil and sear in a very hot pan for 3-4 minutes a side, until the centre reaches 63°C (145°F). Rest for 5 minutes.
    - Meanwhile stir the lime juice, fish sauce, sugar and chillies until the sugar dissolves.
    - Slice the meat thinly across the grain and toss it, with its juices, in the dressing.
    - Add the cucumber, tomatoes, shallot, mint and coriander and heap on the lettuce.

- title: Vietnamese chicken and cabbage salad
  about: Shredded poached chicken and crunchy cabbage with lime, herbs and peanuts.
  cuisine: vietnamese
  dishes: [goi ga]
  meals: [lunch, dinner]
  moods: [refreshing, crispy]
  servings: 2
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 300 g chicken breast
    - 1/2 small red onion, very thinly sliced
    - 3 tbsp lime juice
    - 2 tsp sugar
    - 2 tsp fish sauce
    - 1 red chilli, deseeded and chopped
    - 1 clove garlic, grated
    - 220 g cabbage, finely shredded
    - 1 carrot, cut into fine strips
    - 20 g mint, torn
    - 30 g roasted peanuts, crushed
  steps:
    - Cover the chicken with cold water, bring to a bare simmer and poach over low heat for 15 minutes until it reaches 74°C (165°F) inside. Lift out and cool for 10 minutes.
    - Meanwhile steep the onion in the lime juice and sugar for 10 minutes, then stir in the fish sauce, chilli and garlic.
    - Scrunch the cabbage and carrot briefly in your hands to soften them.
    - Shred the chicken, toss with the vegetables, mint and dressing, and top with the peanuts.

- title: Salade lyonnaise
  about: Bitter leaves in a warm bacon vinaigrette, with fried bread and a soft poached egg.
  cuisine: french
  dishes: [salade lyonnaise]
  meals: [lunch]
  moods: [fancy, smoky]
  servings: 2
  minutes: 22
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 90 g bacon, cut into short strips
    - 1 tbsp olive oil
    - 60 g crusty bread, cubed
    - 1 shallot, finely chopped
    - 1 1/2 tbsp red wine vinegar
    - 1 tsp dijon mustard
    - 2 eggs, very fresh
    - 120 g chicory, torn
    - 60 g salad leaves
  steps:
    - Fry the bacon in half the oil over medium heat for 5 minutes until crisp. Lift out, then fry the bread in the fat for 3 minutes until golden and lift that out too.
    - Soften the shallot in the remaining oil for 2 minutes, take off the heat and stir in the vinegar and mustard.
    - Poach the eggs in barely simmering water for 3-4 minutes until the whites are firm, and drain on a cloth.
    - Toss the chicory and salad leaves with the warm dressing, bacon and bread, and set an egg on each plate.

- title: Smoked mackerel, beetroot and potato salad
  about: Warm potatoes, smoky flakes of fish and sweet beetroot with a horseradish kick.
  cuisine: nordic
  dishes: [salad]
  meals: [lunch, dinner]
  moods: [smoky, hearty]
  servings: 2
  minutes: 25
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 320 g new potatoes, halved
    - 60 g creme fraiche
    - 2 tsp horseradish, grated
    - 1 tbsp lemon juice
    - 1 tbsp dill, chopped
    - 50 g watercress
    - 150 g cooked beetroot, cut into wedges
    - 140 g smoked mackerel, skinned and flaked
  steps:
    - Boil the potatoes for 15 minutes until tender, drain and cool for 5 minutes.
    - Stir together the creme fraiche, horseradish, lemon juice and dill, and coat the potatoes in half of it.
    - Arrange the watercress, potatoes, beetroot and mackerel on plates without tossing, and spoon over the remaining dressing.

- title: Roast squash and farro salad with kale
  about: Chewy grains and caramelised squash with tart cranberries and toasted seeds.
  cuisine: american
  dishes: [salad]
  meals: [lunch, dinner]
  moods: [hearty, make-ahead, portable]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [oven, hob]
  ingredients:
    - 700 g butternut squash, peeled and cubed
    - 1 red onion, cut into wedges
    - 4 tbsp olive oil
    - 1/2 tsp salt
    - 50 g pumpkin seeds
    - 220 g farro, pearled
    - 2 tbsp cider vinegar
    - 2 tsp maple syrup
    - 120 g kale, stripped and shredded
    - 40 g dried cranberries
  steps:
    - Heat the oven to 220°C (425°F). Toss the squash and onion with half the oil and half the salt and roast for 30 minutes until browned and tender, adding the pumpkin seeds for the last 4.
    - Meanwhile boil the farro for 20-25 minutes until tender but chewy, and drain.
    - Whisk the vinegar and maple syrup with the remaining oil and salt, and rub this into the kale for 1 minute until it darkens.
    - Stir in the hot farro and the cranberries, then fold in everything from the tray.

- title: Chilled soba salad with edamame and radish
  about: Cool buckwheat noodles and snappy vegetables in a ginger and miso dressing.
  cuisine: japanese
  dishes: [salad]
  meals: [lunch, dinner]
  moods: [refreshing, portable]
  servings: 2
  minutes: 15
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 130 g soba
    - 150 g edamame, shelled
    - 80 g sugar snap peas, halved lengthways
    - 2 tsp white miso
    - 2 tbsp rice vinegar
    - 1 1/2 tbsp sesame oil
    - 10 g ginger, finely grated
    - 1 tsp sugar
    - 6 radishes, thinly sliced
    - 1 sheet nori, snipped into strips
  steps:
    - Boil the soba and edamame together for 5 minutes until the noodles are just tender, adding the sugar snap peas for the last minute.
    - Drain and rinse under the cold tap, rubbing until the noodles no longer feel slippery. Shake dry.
    - Whisk the miso, vinegar, oil, ginger and sugar until smooth.
    - Toss with the noodles, green vegetables and radishes and top with the nori.

- title: Italian rice salad with tuna
  about: Cold lemony rice studded with tuna, sweet pepper, peas and pickles.
  cuisine: italian
  dishes: [insalata di riso]
  meals: [lunch, dinner]
  moods: [refreshing, portable, child-friendly]
  servings: 4
  minutes: 30
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 280 g parboiled rice
    - 120 g peas, frozen
    - 4 tbsp extra virgin olive oil
    - 2 tbsp lemon juice
    - 220 g tinned tuna, drained
    - 1 yellow pepper, finely diced
    - 150 g cherry tomatoes, quartered
    - 50 g gherkins, diced
    - 40 g black olives, sliced
    - 10 g basil, torn
  steps:
    - Boil the rice in plenty of water for 12-15 minutes until tender, adding the peas for the last 3.
    - Drain, rinse under the tap until completely cold and shake very dry.
    - Dress with the oil and lemon juice, then fork through the tuna, yellow pepper, tomatoes, gherkins, olives and basil.
    - Eat straight away, or chill at once and eat within a day.

- title: Antalya piyaz with tahini and egg
  about: Creamy white beans in a sharp tahini dressing under sumac onions and boiled egg.
  cuisine: turkish
  dishes: [antalya piyaz]
  meals: [lunch, dinner]
  moods: [creamy, hearty]
  servings: 2
  minutes: 18
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 eggs
    - 1/2 red onion, thinly sliced
    - 1 tsp sumac
    - 2 tbsp tahini
    - 2 tbsp lemon juice
    - 1 clove garlic, grated
    - 1 pinch salt
    - 3 tbsp water
    - 1 can cannellini beans, drained and rinsed
    - 1 large tomato, diced
    - 15 g parsley, chopped
    - 1 tbsp olive oil
  steps:
    - Boil the eggs for 9 minutes until firm, cool under the tap, peel and quarter.
    - Meanwhile rub the onion with the sumac until limp and pink.
    - Whisk the tahini, lemon juice, garlic, salt and water until pourable, and stir in the beans.
    - Spread in shallow bowls, cover with the tomato, onion, parsley and eggs, and trickle over the oil.

- title: Prawn, grapefruit and avocado salad
  about: Sweet prawns, buttery avocado and bittersweet citrus over shaved fennel.
  cuisine: australian
  dishes: [salad]
  meals: [lunch]
  moods: [refreshing, fancy]
  servings: 2
  minutes: 14
  difficulty: easy
  equipment: []
  ingredients:
    - 1 small grapefruit, pink
    - 1 1/2 tbsp extra virgin olive oil
    - 2 tsp lime juice
    - 1 pinch black pepper
    - 120 g fennel, very thinly sliced
    - 40 g rocket
    - 1 avocado, sliced
    - 170 g cooked prawns, peeled
    - 1 tbsp chives, snipped
  steps:
    - Slice the peel and pith from the grapefruit and cut out the segments over a bowl to catch the juice.
    - Whisk the oil, lime juice and black pepper into the juice.
    - Toss the fennel and rocket in half the dressing and spread on plates.
    - Tuck in the avocado, grapefruit and prawns, spoon over the rest and finish with the chives.

- title: Watermelon and feta salad with mint
  about: Cold, dripping melon against salty cheese and a squeeze of lime.
  cuisine: greek
  dishes: [salad]
  meals: [side, snack]
  moods: [refreshing]
  servings: 4
  minutes: 12
  difficulty: easy
  equipment: []
  ingredients:
    - 1/4 red onion, very thinly sliced
    - 1 1/2 tbsp lime juice
    - 700 g watermelon, chilled, rind removed, cut into chunks
    - 120 g feta
    - 10 g mint, torn
    - 1 1/2 tbsp extra virgin olive oil
  steps:
    - Steep the onion in the lime juice for 8 minutes to take away its sting.
    - Spread the watermelon on a platter and break the feta over it in large pieces.
    - Scatter with the onion, its juice and the mint, pour over the oil and eat at once.

- title: Pear, chicory and Roquefort salad
  about: Juicy pear and bitter leaves with blue cheese and warm honeyed hazelnuts.
  cuisine: french
  dishes: [salad]
  meals: [lunch]
  moods: [fancy, crispy]
  servings: 2
  minutes: 14
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 35 g hazelnuts, halved
    - 2 tsp honey
    - 1 1/2 tbsp olive oil
    - 2 tsp white wine vinegar
    - 2 heads chicory, leaves separated
    - 1 large pear, cored and sliced
    - 50 g roquefort
    - 60 g baguette, sliced
  steps:
    - Toast the hazelnuts in a dry pan over medium heat for 3 minutes, until golden. Stir in the honey for 30 seconds and tip on to baking paper to cool.
    - Whisk the oil and vinegar in a large bowl and gently turn the chicory and pear in it.
    - Divide between plates, crumble over the roquefort and the hazelnuts, and eat with the baguette.

- title: Kala chana salad with green mango
  about: Earthy black chickpeas and warm potato, tangy with green mango and roasted cumin.
  cuisine: north indian
  dishes: [salad, chaat]
  meals: [lunch]
  moods: [refreshing, portable]
  servings: 2
  minutes: 19
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 1 potato, peeled and cut into small cubes
    - 1 tsp cumin seeds
    - 1 can black chickpeas, drained and rinsed
    - 1/4 tsp black salt
    - 1 1/2 tbsp lemon juice
    - 2 tsp vegetable oil
    - 80 g green mango, peeled and finely diced
    - 1 tomato, diced
    - 1/2 red onion, finely chopped
    - 1 green chilli, deseeded and finely chopped
    - 15 g coriander, chopped
  steps:
    - Boil the potato for 8 minutes until tender, adding the chickpeas for the last minute, and drain.
    - Meanwhile toast the cumin in a dry pan over medium heat for 1 minute until dark and fragrant, then crush it.
    - Toss the hot potato and chickpeas with the cumin, black salt, lemon juice and oil, and cool for 5 minutes.
    - Mix in the green mango, tomato, onion, chilli and coriander.
