- title: Smoked mackerel with quick-pickled cucumber
  about: Rich, smoky fish with sharp cucumber ribbons, radishes and dill.
  cuisine: nordic
  meals: [breakfast, lunch]
  moods: [smoky, refreshing]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: []
  ingredients:
    - 1/2 cucumber, shaved into ribbons
    - 6 radishes, thinly sliced
    - 1 1/2 tbsp lemon juice
    - 1/2 tsp sugar
    - 1 tbsp dill, chopped
    - 1 tbsp rapeseed oil
    - 160 g smoked mackerel, hot-smoked
    - 1 pinch black pepper
  steps:
    - Toss the cucumber and radishes with the lemon juice and sugar and leave for 5 minutes until they relax.
    - Meanwhile skin the mackerel and break it into large flakes, feeling for bones.
    - Stir the dill and oil through the vegetables, heap beside the fish and grind over the black pepper.

- title: Sage pork patties with fried apple
  about: Peppery, well-browned patties with apple wedges softened in the same pan.
  cuisine: american
  meals: [breakfast]
  moods: [hearty, one-pot, child-friendly]
  servings: 2
  minutes: 19
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 250 g pork mince
    - 6 leaves sage, finely chopped
    - 1/2 tsp fennel seeds, crushed
    - 1/4 tsp black pepper
    - 1/4 tsp salt
    - 1 tsp vegetable oil
    - 1 apple, cored and cut into thin wedges
  steps:
    - Knead the pork with the sage, fennel seeds, black pepper and salt for 1 minute until tacky, and shape into small patties 1 cm thick.
    - Fry in the oil over medium heat for 4 minutes a side until well browned and 71°C (160°F) in the middle. Move to warm plates.
    - Fry the apple in the fat left in the pan for 2 minutes a side until golden and tender, and lay it over the patties.

- title: Warm silken tofu with ginger and spring onion
  about: Quivering hot tofu under sizzled ginger, with a savoury sauce and wilted spinach.
  cuisine: chinese
  meals: [breakfast]
  moods: [soothing]
  servings: 2
  minutes: 12
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 500 g silken tofu, drained and cut into large blocks
    - 100 g spinach
    - 1 1/2 tbsp vegetable oil
    - 15 g ginger, finely grated
    - 2 spring onions, finely sliced
    - 1 tbsp tamari
    - 1 tsp sesame oil
  steps:
    - Lower the tofu into barely simmering water and heat for 4 minutes until hot through. Lift into bowls with a slotted spoon.
    - Wilt the spinach in the same pan for 30 seconds, drain well and tuck it alongside.
    - Dry the pan, heat the vegetable oil over medium heat and sizzle the ginger and spring onions for 1 minute.
    - Off the heat, add the tamari and sesame oil, and spoon over the bowls.

- title: Menemen with green peppers
  about: Eggs barely stirred through sweet, jammy tomatoes and peppers.
  cuisine: turkish
  dishes: [menemen]
  meals: [breakfast, lunch]
  moods: [cosy, one-pot]
  servings: 2
  minutes: 22
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tbsp olive oil
    - 1 green pepper, finely diced
    - 3 tomatoes, peeled and chopped
    - 1 tsp aleppo pepper
    - 1/4 tsp salt
    - 4 eggs
    - 1 tbsp parsley, chopped
  steps:
    - Cook the green pepper in the oil over medium heat for 6 minutes until soft.
    - Add the tomatoes, aleppo pepper and salt and simmer for 7 minutes until thick.
    - Crack in the eggs, break the yolks and fold slowly over low heat for 3 minutes until just set in streaks of white and yellow.
    - Scatter with the parsley and eat from the pan.

- title: Eggs en cocotte with leeks and cream
  about: Gently baked eggs on a bed of melting leeks, with cream and tarragon.
  cuisine: french
  dishes: [oeufs en cocotte]
  meals: [breakfast]
  moods: [creamy, fancy]
  servings: 2
  minutes: 32
  difficulty: easy
  equipment: [hob, oven, kettle]
  ingredients:
    - 15 g unsalted butter
    - 1 leek, pale part only, finely sliced
    - 1 pinch salt
    - 1 tsp tarragon, chopped
    - 4 eggs
    - 3 tbsp double cream
    - 1 pinch black pepper
  steps:
    - Heat the oven to 180°C (350°F). Cook the leek in the butter with the salt, covered, over low heat for 10 minutes until very soft.
    - Stir in the tarragon and divide between wide ramekins. Crack in the eggs and top with the cream and black pepper.
    - Stand the ramekins in a roasting tin and pour boiling water halfway up their sides.
    - Bake for 14-16 minutes until the whites are set and the yolks have thickened.

- title: Korean steamed egg custard
  about: A warm, savoury custard so tender that it trembles on the spoon.
  cuisine: korean
  dishes: [gyeran jjim]
  meals: [breakfast, side]
  moods: [soothing, child-friendly]
  servings: 2
  minutes: 22
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 4 large eggs
    - 280 ml water, lukewarm
    - 1 tsp fish sauce
    - 2 tsp sesame oil
  steps:
    - Beat the eggs with the water and fish sauce and pour through a sieve into small heatproof bowls.
    - Cover each with foil and set in a steamer over a gentle simmer.
    - Steam over low heat for 13-15 minutes until set in the centre and a knife releases only clear liquid.
    - Trickle over the sesame oil and eat with a spoon.

- title: Boiled eggs with asparagus soldiers
  about: Buttered green spears to dip into soft golden yolks.
  cuisine: british
  dishes: [boiled egg]
  meals: [breakfast]
  moods: [child-friendly, one-pot]
  servings: 2
  minutes: 12
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 4 eggs
    - 200 g asparagus, woody ends snapped off
    - 10 g unsalted butter
    - 1/2 tsp lemon zest
    - 1 pinch salt
  steps:
    - Lower the eggs into a wide pan of boiling water and simmer for 6 minutes, for firm whites and runny yolks.
    - Add the asparagus for the last 3 minutes, until bright and just tender.
    - Drain, and roll the spears in the warm pan with the butter, lemon zest and salt.
    - Stand the eggs in cups, slice off their tops and dip the spears in.

- title: Polish cottage cheese with radish and chives
  about: Cool, creamy curds full of peppery crunch, with a slice of dark rye.
  cuisine: polish
  dishes: [gzik]
  meals: [breakfast, snack]
  moods: [refreshing, creamy]
  servings: 2
  minutes: 7
  difficulty: easy
  equipment: []
  ingredients:
    - 260 g cottage cheese
    - 3 tbsp sour cream
    - 8 radishes, finely diced
    - 3 tbsp chives, snipped
    - 1 pinch black pepper
    - 50 g pumpernickel, thinly sliced
  steps:
    - Pour any liquid off the cottage cheese and mash it roughly with the sour cream.
    - Stir in the radishes, black pepper and most of the chives.
    - Heap on the pumpernickel and finish with the remaining chives.

- title: Memelas with black beans and salsa
  about: Thick, toasty corn cakes with pinched rims, filled with mashed beans and fresh tomato.
  cuisine: mexican
  dishes: [memela]
  meals: [breakfast, lunch]
  moods: [hearty]
  servings: 2
  minutes: 35
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 120 g masa harina
    - 230 ml water, warm
    - 1/4 tsp salt
    - 1 tbsp vegetable oil
    - 1/2 white onion, finely chopped
    - 180 g black beans, drained and rinsed
    - 1 large tomato, finely diced
    - 1/2 jalapeno, finely chopped
    - 2 tsp lime juice
    - 1/2 avocado, sliced
  steps:
    - Knead the masa harina with the salt and about three quarters of the water to a soft dough that does not crack. Cover and rest for 10 minutes.
    - Meanwhile fry half the onion in the oil over medium heat for 4 minutes, add the beans and remaining water and mash for 3 minutes until spreadable.
    - Mix the rest of the onion with the tomato, jalapeno and lime juice.
    - Pat the dough into palm-sized ovals 5 mm thick and cook in a dry pan over medium-high heat for 3 minutes a side until freckled and cooked through.
    - As soon as you can handle them, pinch up a rim around each, then fill with the beans, tomato mixture and avocado.

- title: Teff porridge with banana and cardamom
  about: A dark, malty, fine-grained porridge sweetened with banana and date syrup.
  cuisine: ethiopian
  dishes: [porridge]
  meals: [breakfast]
  moods: [cosy, soothing, one-pot]
  servings: 2
  minutes: 14
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 90 g teff flour
    - 480 ml water
    - 1/4 tsp ground cardamom
    - 1 pinch salt
    - 1 banana, very ripe, mashed
    - 1 1/2 tbsp date syrup
  steps:
    - Whisk the teff flour into the cold water in a pan with the cardamom and salt until there are no lumps.
    - Bring to a simmer over medium heat, whisking, then cook over low heat for 7 minutes until thick and no longer raw-tasting.
    - Beat in the banana, pour into bowls and swirl with the date syrup.

- title: Akki rotti with dill and carrot
  about: Thin, crisp-edged rice flatbreads patted out by hand and packed with herbs.
  cuisine: south indian
  dishes: [akki rotti]
  meals: [breakfast]
  moods: [crispy]
  servings: 2
  minutes: 35
  difficulty: medium
  equipment: [hob, kettle]
  ingredients:
    - 140 g rice flour
    - 1 small onion, very finely chopped
    - 1 small carrot, grated
    - 15 g dill, chopped
    - 1 green chilli, deseeded and finely chopped
    - 1 tsp cumin seeds
    - 1/4 tsp salt
    - 140 ml water, hot
    - 1 1/2 tbsp vegetable oil
  steps:
    - Mix the rice flour, onion, carrot, dill, chilli, cumin and salt. Stir in the hot water gradually and, once cool enough, knead to a soft dough.
    - Divide into balls the size of a small fist. With wet fingers, pat each into a round 3 mm thick on greased baking paper and poke a few holes in it.
    - Turn a round into a frying pan over medium heat, peel off the paper and trickle some of the oil into the holes and around the edge.
    - Cover and cook for 3 minutes, then turn and cook uncovered for 2 minutes until spotted brown. Repeat with the rest.

- title: Champorado with coconut milk
  about: Sticky rice simmered into a deep, dark cocoa porridge with a white swirl on top.
  cuisine: filipino
  dishes: [champorado]
  meals: [breakfast, dessert]
  moods: [cosy, indulgent, child-friendly]
  servings: 2
  minutes: 35
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 100 g glutinous rice, rinsed
    - 650 ml water
    - 2 1/2 tbsp cocoa powder
    - 2 1/2 tbsp brown sugar
    - 1 pinch salt
    - 80 ml coconut milk
  steps:
    - Bring the rice and water to the boil, then simmer over low heat for 20 minutes, stirring often, until the grains are swollen.
    - Mix the cocoa powder to a paste with a ladleful from the pan and stir it in with the sugar and salt.
    - Cook for 8 minutes more, stirring, until thick and completely soft.
    - Ladle into bowls and swirl in the coconut milk.

- title: Sinangag with tomato salad
  about: Rice fried with a great deal of golden garlic, beside juicy tomato and onion.
  cuisine: filipino
  dishes: [sinangag]
  meals: [breakfast, side]
  moods: [one-pot]
  servings: 2
  minutes: 13
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 tbsp vegetable oil
    - 6 cloves garlic, chopped
    - 340 g cooked rice, chilled promptly and no more than a day old
    - 1/4 tsp salt
    - 2 tomatoes, diced
    - 1/4 red onion, finely chopped
    - 2 tsp lime juice
  steps:
    - Fry the garlic in the oil over medium-low heat for 3 minutes until pale gold, and spoon out half.
    - Raise the heat to high, crumble in the rice with the salt and toss for 4-5 minutes until steaming hot throughout.
    - Mix the tomatoes, onion and lime juice.
    - Mound the rice on plates, top with the reserved garlic and spoon the salad alongside.

- title: Papaya and lime vitamina
  about: A thick, coral-coloured Brazilian fruit shake with a sharp edge of lime.
  cuisine: brazilian
  dishes: [smoothie]
  meals: [breakfast, snack]
  moods: [refreshing, child-friendly]
  servings: 2
  minutes: 6
  difficulty: easy
  equipment: [blender]
  texture: liquid
  ingredients:
    - 400 g papaya, ripe, peeled and deseeded
    - 1 large banana
    - 350 ml rice milk, chilled
    - 1 1/2 tbsp lime juice
  steps:
    - Cut the papaya and banana into chunks and put them in a blender with the rice milk.
    - Blend on high for 1 minute until perfectly smooth.
    - Pulse in the lime juice and drink straight away, before it thickens.

- title: Za'atar manakish with tomato and mint
  about: Soft, blistered flatbreads slicked with thyme, sumac and sesame, to fold around fresh salad.
  cuisine: lebanese
  dishes: [manakish]
  meals: [breakfast, lunch]
  moods: [portable]
  servings: 4
  minutes: 100
  difficulty: medium
  equipment: [oven]
  ingredients:
    - 300 g bread flour
    - 1 tsp yeast, fast-action
    - 1/2 tsp salt
    - 195 ml water, lukewarm
    - 5 tbsp olive oil
    - 4 tbsp za'atar
    - 2 tomatoes, sliced
    - 1/2 cucumber, sliced
    - 10 g mint, leaves picked
  steps:
    - Knead the flour, yeast, salt, water and a spoonful of the oil for 8 minutes until smooth. Cover and leave for 1 hour until doubled.
    - Heat the oven to 250°C (480°F) with a heavy tray inside. Stir the za'atar into the remaining oil.
    - Roll the dough into a round for each person, 5 mm thick, dimple with your fingertips and spread with the mixture.
    - Bake in batches on the hot tray for 6-7 minutes until golden at the edges but still pliable.
    - Fold around the tomatoes, cucumber and mint.

- title: Baghrir with orange syrup
  about: Spongy semolina pancakes whose hundreds of holes soak up a warm citrus syrup.
  cuisine: moroccan
  dishes: [baghrir]
  meals: [breakfast]
  moods: [indulgent, child-friendly]
  servings: 4
  minutes: 60
  difficulty: medium
  equipment: [hob, blender]
  ingredients:
    - 220 g semolina, fine
    - 50 g plain flour
    - 1 1/2 tsp yeast, fast-action
    - 1/4 tsp salt
    - 450 ml water, lukewarm
    - 2 tsp baking powder
    - 150 ml orange juice
    - 50 g sugar
    - 2 tbsp olive oil
    - 1 tsp orange blossom water
  steps:
    - Blend the semolina, flour, yeast, salt and lukewarm water for 1 minute, then blend in the baking powder. Cover and leave for 25 minutes until frothy.
    - Meanwhile boil the orange juice and sugar for 5 minutes until syrupy, and whisk in the oil and orange blossom water.
    - Stir the batter and pour small ladlefuls into a dry non-stick pan over medium heat.
    - Cook for 2-3 minutes, without turning, until full of holes and dry on top. Lay them on a cloth, unstacked, as you cook the rest.
    - Spoon over the warm syrup.

- title: Tattie scones with fried tomatoes
  about: Thin, floppy potato triangles, browned in the pan and topped with collapsing tomatoes.
  cuisine: british
  dishes: [tattie scone]
  meals: [breakfast]
  moods: [cosy, hearty]
  servings: 2
  minutes: 45
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 320 g floury potatoes, peeled and diced
    - 2 tbsp rapeseed oil
    - 1/4 tsp salt
    - 80 g plain flour
    - 3 tomatoes, halved
    - 1 pinch black pepper
  steps:
    - Boil the potatoes for 12 minutes until tender, drain, steam dry and mash smoothly with the salt and half the oil.
    - While still warm, work in most of the flour. Roll out on the rest into rounds 5 mm thick, prick all over and cut into quarters.
    - Cook in batches in a dry heavy pan over medium heat for 3-4 minutes a side until patched with brown. Keep warm in a cloth.
    - Fry the tomatoes in the remaining oil for 3 minutes a side until slumping, season with the black pepper and pile on top.

- title: Tahini and date syrup toast
  about: Hot toast under a bittersweet sesame swirl, with slices of crisp pear.
  cuisine: middle eastern
  dishes: [toast]
  meals: [breakfast, snack]
  moods: [child-friendly]
  servings: 2
  minutes: 6
  difficulty: easy
  equipment: [toaster]
  ingredients:
    - 4 slices wholemeal bread
    - 3 tbsp tahini
    - 1 1/2 tbsp date syrup
    - 1 pear, cored and thinly sliced
    - 1 pinch cinnamon
  steps:
    - Toast the bread for 2-3 minutes until golden.
    - Stir the tahini and date syrup together just until marbled, since more stirring stiffens them.
    - Spread over the hot toast, fan the pear on top and dust with the cinnamon.

- title: Blueberry baked oats
  about: Warm squares of oats, chewy at the edges and bursting with berries.
  cuisine: american
  dishes: [baked oats]
  meals: [breakfast]
  moods: [make-ahead, portable, child-friendly]
  servings: 4
  minutes: 50
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 2 tbsp sunflower oil
    - 2 bananas, very ripe
    - 380 ml oat milk
    - 2 tbsp maple syrup
    - 1 tbsp ground flaxseed
    - 200 g rolled oats
    - 1 tsp baking powder
    - 1 tsp cinnamon
    - 180 g blueberries
  steps:
    - Heat the oven to 190°C (375°F) and grease a 20 cm square dish with a little of the oil.
    - Mash the bananas and whisk in the oat milk, maple syrup, flaxseed and remaining oil.
    - Stir in the oats, baking powder, cinnamon and half the blueberries. Pour into the dish and dot with the rest.
    - Bake for 35 minutes until golden and firm in the centre, and cool for 5 minutes before cutting.

- title: Smoked haddock kedgeree
  about: Gently curried, buttery rice with big flakes of smoky fish and boiled egg.
  cuisine: british
  dishes: [kedgeree]
  meals: [breakfast, lunch, dinner]
  moods: [smoky, cosy, hearty]
  servings: 4
  minutes: 45
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 300 g smoked haddock
    - 500 ml water
    - 40 g unsalted butter
    - 1 onion, finely chopped
    - 1 tbsp curry powder
    - 250 g basmati rice, rinsed
    - 4 eggs
    - 100 g peas, frozen
    - 15 g parsley, chopped
    - 1 1/2 tbsp lemon juice
  steps:
    - Poach the haddock in the water, covered, over low heat for 6 minutes until it flakes. Keep the liquid, and discard the skin and bones.
    - Soften the onion in the butter over medium heat for 6 minutes, then stir in the curry powder and rice for 1 minute.
    - Add the poaching liquid, bring to the boil, cover and cook over the lowest heat for 12 minutes, scattering in the peas for the last 4.
    - Meanwhile boil the eggs for 8 minutes, cool under the tap, peel and quarter.
    - Lay the fish on the rice, cover and rest for 5 minutes. Fork through with the parsley and lemon juice and top with the eggs.

- title: Chilaquiles verdes
  about: Toasted tortillas half softened in a tart green sauce, with cream and crumbled cheese.
  cuisine: mexican
  dishes: [chilaquiles]
  meals: [breakfast, lunch]
  moods: [hearty, indulgent]
  servings: 2
  minutes: 30
  difficulty: easy
  equipment: [oven, hob, blender]
  ingredients:
    - 7 corn tortillas, cut into triangles
    - 2 tbsp vegetable oil
    - 320 g tomatillos, husked
    - 1 jalapeno, stalk removed
    - 1 clove garlic
    - 1/2 white onion, thinly sliced
    - 15 g coriander
    - 1/4 tsp salt
    - 100 ml water
    - 3 tbsp sour cream
    - 50 g queso fresco, crumbled
  steps:
    - Heat the oven to 200°C (400°F). Toss the tortillas with most of the oil and bake for 12-15 minutes, turning once, until hard and golden.
    - Meanwhile simmer the tomatillos and jalapeno for 8 minutes until they turn a dull green. Drain and blend with the garlic, half the onion, the coriander, salt and water.
    - Heat the remaining oil in a wide pan over medium heat, pour in the sauce and bubble for 5 minutes.
    - Fold in the tortillas for 1 minute, then top at once with the sour cream, queso fresco and remaining onion.

- title: Seoul street toast
  about: A cabbage and carrot omelette between buttery slices, with ketchup and a dusting of sugar.
  cuisine: korean
  dishes: [gilgeori toast]
  meals: [breakfast, lunch]
  moods: [indulgent, portable, child-friendly]
  servings: 1
  minutes: 13
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 2 eggs
    - 60 g cabbage, very finely shredded
    - 20 g carrot, grated
    - 1 spring onion, sliced
    - 15 g unsalted butter
    - 2 slices white bread
    - 1/2 tsp sugar
    - 2 tsp ketchup
  steps:
    - Beat the eggs and stir in the cabbage, carrot and spring onion.
    - Melt half the butter over medium heat, brown the bread for 1 minute a side and lift out.
    - Add the remaining butter and the egg mixture, nudge it into a square and cook for 2-3 minutes a side until golden and set through.
    - Lay it on one slice, sprinkle with the sugar, add the ketchup and close the sandwich.

- title: Dutch baby with warm plums
  about: One billowing oven pancake, crisp at the rim and custardy under the fruit.
  cuisine: american
  dishes: [dutch baby]
  meals: [breakfast, dessert]
  moods: [fancy, indulgent]
  servings: 2
  minutes: 35
  difficulty: easy
  equipment: [oven, hob]
  ingredients:
    - 2 large eggs
    - 70 g plain flour
    - 130 ml whole milk
    - 1/2 tsp vanilla extract
    - 1 pinch salt
    - 25 g unsalted butter
    - 3 plums, stoned and sliced
    - 1 1/2 tbsp caster sugar
  steps:
    - Heat the oven to 220°C (425°F) with a 24 cm ovenproof frying pan inside. Whisk the eggs, flour, milk, vanilla and salt until smooth and rest for 10 minutes.
    - Swirl most of the butter around the hot pan, pour in the batter and bake for 15-17 minutes, without opening the door, until tall and browned.
    - Meanwhile cook the plums with the sugar and remaining butter over medium heat for 5 minutes until juicy.
    - Spoon them into the hollow and take the pan straight to the table.

- title: Semolina kasha with apricot jam
  about: Smooth, milky semolina with a pool of melting butter and a spoonful of jam.
  cuisine: russian
  dishes: [mannaya kasha]
  meals: [breakfast]
  moods: [soothing, creamy, child-friendly]
  servings: 2
  minutes: 12
  difficulty: easy
  equipment: [hob]
  texture: soft
  ingredients:
    - 500 ml whole milk
    - 50 g semolina, fine
    - 2 tsp sugar
    - 1 pinch salt
    - 10 g unsalted butter
    - 2 tbsp apricot jam, sieved
  steps:
    - Whisk the semolina, sugar and salt into the cold milk and bring to a simmer over medium heat, whisking all the time.
    - Cook over low heat for 3 minutes until it thickly coats the spoon, then cover and stand for 2 minutes.
    - Pour into bowls and drop the butter and jam into the middle.

- title: Matzo brei with apple sauce
  about: Softened matzo scrambled in butter, golden in places and tender in others.
  cuisine: eastern european
  dishes: [matzo brei]
  meals: [breakfast]
  moods: [cosy, child-friendly, one-pot]
  servings: 2
  minutes: 10
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 3 sheets matzo
    - 3 eggs
    - 1 pinch salt
    - 20 g unsalted butter
    - 120 g apple sauce
    - 1/4 tsp cinnamon
  steps:
    - Break the matzo into a colander and hold under the warm tap for 20 seconds until pliable but not mushy.
    - Beat the eggs with the salt, stir in the pieces and soak for 2 minutes.
    - Melt the butter over medium heat, add the mixture and leave for 1 minute, then turn in large clumps for 3 minutes until set and lightly browned.
    - Top with the apple sauce and cinnamon.

- title: Salmon ochazuke
  about: Rice and flaked salmon with hot green tea poured over at the table.
  cuisine: japanese
  dishes: [ochazuke]
  meals: [breakfast, lunch]
  moods: [soothing, cosy]
  servings: 2
  minutes: 14
  difficulty: easy
  equipment: [grill, kettle, microwave]
  ingredients:
    - 160 g salmon, thin fillets
    - 1/4 tsp salt
    - 2 bags green tea
    - 400 ml water, just off the boil
    - 300 g cooked rice, chilled promptly and no more than a day old
    - 1 sheet nori, shredded
    - 1 spring onion, finely sliced
    - 1 tsp sesame seeds
  steps:
    - Rub the salmon with the salt and cook under a hot grill for 7-8 minutes until it flakes and reaches 63°C (145°F).
    - Meanwhile steep the green tea in the water for 2 minutes and discard the bags. Microwave the rice, covered, for 2-3 minutes until steaming throughout.
    - Divide the rice between deep bowls and flake the fish over it, leaving out skin and bones.
    - Add the nori, spring onion and sesame seeds and pour the tea around the edge.
