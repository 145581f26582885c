- title: Banana bread with walnuts
  about: A dark, damp loaf that is best made with the blackest bananas in the bowl.
  cuisine: american
  dishes: [banana bread, cake]
  meals: [dessert, snack]
  moods: [cosy, make-ahead, portable]
  servings: 10
  minutes: 105
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 100 g unsalted butter
    - 3 large bananas, very ripe
    - 130 g brown sugar
    - 2 eggs
    - 240 g plain flour
    - 1 tsp bicarbonate of soda
    - 1 tsp cinnamon
    - 1/4 tsp salt
    - 70 g walnuts, roughly chopped
  steps:
    - Heat the oven to 175°C (350°F) and line a large loaf tin. Melt the butter over a low heat.
    - Mash the bananas in a big bowl, leaving a few lumps, and beat in the butter, sugar and eggs.
    - Sift in the flour, bicarbonate of soda, cinnamon and salt. Add the walnuts and fold only until no dry streaks show.
    - Bake in the tin for 55-60 minutes, until a skewer pushed into the crack comes out clean. Lay foil on top if it darkens early.
    - Cool for 30 minutes before slicing.

- title: Carrot cake with cream cheese icing
  about: Moist, spiced squares studded with pecans under a thick, tangy icing.
  cuisine: american
  dishes: [carrot cake, cake]
  meals: [dessert, snack]
  moods: [indulgent, make-ahead]
  servings: 12
  minutes: 135
  difficulty: medium
  equipment: [oven]
  ingredients:
    - 3 eggs
    - 170 g brown sugar
    - 150 ml sunflower oil
    - 200 g self-raising flour
    - 1/2 tsp bicarbonate of soda
    - 2 tsp cinnamon
    - 1 tsp ground ginger
    - 250 g carrots, coarsely grated
    - 70 g pecans, chopped
    - 50 g unsalted butter, soft
    - 100 g icing sugar
    - 150 g cream cheese, cold
  steps:
    - Heat the oven to 180°C (350°F) and line a 20 cm square tin.
    - Whisk the eggs, brown sugar and oil for 2 minutes until thick. Fold in the flour, bicarbonate of soda, cinnamon and ginger, then the carrots and most of the pecans.
    - Bake for 40-45 minutes, until the centre springs back and a skewer comes out clean. Cool on a rack for 1 hour.
    - Beat the butter with the icing sugar until pale. Add the cream cheese and beat just until smooth, as any longer turns it runny.
    - Swirl over the cold cake, scatter with the last pecans and cut into squares. Keep it in the fridge.

- title: Victoria sponge with raspberry jam
  about: Two light, golden layers sandwiched with jam and softly whipped cream.
  cuisine: british
  dishes: [victoria sponge, cake]
  meals: [dessert, snack]
  moods: [indulgent, child-friendly]
  servings: 10
  minutes: 85
  difficulty: medium
  equipment: [oven]
  ingredients:
    - 200 g unsalted butter, soft
    - 200 g caster sugar
    - 4 eggs, at room temperature
    - 200 g self-raising flour
    - 2 tbsp milk
    - 150 ml double cream
    - 130 g raspberry jam
    - 2 tsp icing sugar
  steps:
    - Heat the oven to 180°C (350°F) and line two 20 cm round tins.
    - Beat the butter and caster sugar for 5 minutes until almost white. Beat in the eggs one by one, adding a spoonful of the flour if the mixture curdles.
    - Fold in the rest of the flour and the milk, divide between the tins and level the tops.
    - Bake for 22-25 minutes, until golden and shrinking from the sides. Turn out onto a rack and cool for 35 minutes.
    - Whip the cream to soft peaks. Spread the jam and then the cream over one layer, set the other on top and dust with the icing sugar.

- title: Vanilla cupcakes with buttercream
  about: Fluffy little cakes, each with a swirl of sweet vanilla icing.
  cuisine: american
  dishes: [cupcake, cake]
  meals: [dessert, snack]
  moods: [child-friendly, indulgent]
  servings: 12
  minutes: 75
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 220 g unsalted butter, very soft
    - 120 g caster sugar
    - 2 eggs
    - 140 g self-raising flour
    - 3 tbsp milk
    - 2 tsp vanilla extract
    - 220 g icing sugar, sifted
  steps:
    - Heat the oven to 180°C (350°F) and set out paper cases in a cupcake tin.
    - Put half the butter in a bowl with the caster sugar, eggs, flour, two thirds of the milk and half the vanilla. Beat for 1-2 minutes until smooth.
    - Fill the cases two thirds full and bake for 17-20 minutes, until the tops spring back when pressed. Cool on a rack for 30 minutes.
    - Beat the remaining butter with the icing sugar, slowly at first and then fast for 4 minutes, until fluffy. Loosen with the rest of the milk and vanilla.
    - Pipe or spread a swirl onto each cold cake.

- title: Baked New York cheesecake
  about: Tall, dense and silky with a hint of lemon, on a buttery crumb base.
  cuisine: american
  dishes: [cheesecake, cake]
  meals: [dessert]
  moods: [indulgent, creamy, make-ahead, fancy]
  servings: 12
  minutes: 450
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 70 g unsalted butter
    - 170 g digestive biscuits, finely crushed
    - 680 g cream cheese, at room temperature
    - 170 g caster sugar
    - 2 tbsp cornflour
    - 3 eggs
    - 200 g sour cream
    - 2 tsp vanilla extract
    - 2 tsp lemon zest
  steps:
    - Heat the oven to 180°C (350°F). Melt the butter over a low heat, stir in the biscuits and press into a lined 20 cm springform tin. Bake for 10 minutes, then turn the oven down to 140°C (275°F).
    - Beat the cream cheese, sugar and cornflour slowly until smooth. Mix in the eggs one at a time, then the sour cream, vanilla and lemon zest, taking care not to whip in air.
    - Pour over the base and bake on a tray for 65-75 minutes, until the rim is set and the centre still wobbles a little.
    - Turn off the oven and leave the cheesecake inside for 1 hour with the door ajar.
    - Run a knife round the edge and chill for at least 5 hours. Slice with a hot knife.

- title: Scottish shortbread fingers
  about: Pale, sandy biscuits that snap and then melt.
  cuisine: british
  dishes: [shortbread, cookie]
  meals: [dessert, snack]
  moods: [make-ahead, portable, child-friendly]
  servings: 16
  minutes: 105
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 200 g unsalted butter, soft
    - 100 g caster sugar
    - 250 g plain flour
    - 50 g rice flour
    - 1/4 tsp salt
  steps:
    - Beat the butter with all but a spoonful of the sugar until smooth. Work in the plain flour, rice flour and salt with your fingertips, stopping as soon as it clumps.
    - Press evenly into a lined 20 cm square tin and prick all over with a fork. Chill for 20 minutes while the oven heats to 160°C (325°F).
    - Bake for 40-45 minutes, until the colour of pale straw and firm in the middle.
    - Sprinkle with the last of the sugar and cut into fingers while hot. Leave in the tin for 30 minutes to turn crisp.

- title: Double-crust apple pie
  about: Cinnamon apples piled high inside flaky, sugar-crusted pastry.
  cuisine: american
  dishes: [apple pie]
  meals: [dessert]
  moods: [cosy, child-friendly]
  servings: 8
  minutes: 180
  difficulty: medium
  equipment: [oven]
  ingredients:
    - 320 g plain flour
    - 1/4 tsp salt
    - 190 g unsalted butter, cold, diced
    - 90 ml water, very cold
    - 1 kg cooking apples, peeled, cored and thinly sliced
    - 140 g caster sugar
    - 2 tbsp cornflour
    - 1 1/2 tsp cinnamon
    - 1 tbsp milk
  steps:
    - Rub the butter into the flour and salt, leaving some flakes. Stir in the water, press into two discs, wrap and chill for 40 minutes.
    - Heat the oven to 200°C (400°F) with a tray in it. Toss the apples with the cornflour, cinnamon and all but a spoonful of the sugar.
    - Roll both discs 3 mm thick. Line a 23 cm pie dish with one, pack in the apples and cover with the other. Trim, crimp and cut a few slits.
    - Brush with the milk and sprinkle with the remaining sugar. Bake on the hot tray for 20 minutes, then at 180°C (350°F) for 35-40 minutes, until deep gold and bubbling through the slits.
    - Rest for 45 minutes so that the filling thickens.

- title: Sticky toffee pudding
  about: A dark, tender date sponge drenched in hot, buttery sauce.
  cuisine: british
  dishes: [sticky toffee pudding]
  meals: [dessert]
  moods: [cosy, indulgent]
  servings: 9
  minutes: 70
  difficulty: medium
  equipment: [hob, oven, kettle]
  ingredients:
    - 200 g dates, stoned and chopped
    - 220 ml boiling water
    - 1 tsp bicarbonate of soda
    - 140 g unsalted butter, soft
    - 240 g brown sugar
    - 2 eggs
    - 1 tbsp treacle
    - 175 g self-raising flour
    - 200 ml double cream
  steps:
    - Soak the dates in the boiling water with the bicarbonate of soda for 15 minutes, then mash. Heat the oven to 180°C (350°F) and line a 20 cm square tin.
    - Beat half the butter with half the sugar for 3 minutes. Beat in the eggs and treacle, then fold in the flour and the dates with their liquid.
    - Bake for 30-35 minutes, until risen and firm in the centre.
    - Meanwhile melt the remaining butter and sugar over a medium heat, add the cream and bubble for 3 minutes until it coats a spoon.
    - Prick the sponge, pour on a third of the sauce and let it sink in for 5 minutes. Serve in squares with the rest poured over.

- title: Bread and butter pudding with sultanas
  about: Soft and custardy underneath, with crunchy, nutmeg-scented peaks.
  cuisine: british
  dishes: [bread and butter pudding]
  meals: [dessert]
  moods: [cosy, creamy, child-friendly]
  servings: 6
  minutes: 85
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 45 g unsalted butter, soft
    - 8 slices white bread, a day old
    - 70 g sultanas
    - 3 eggs
    - 65 g demerara sugar
    - 400 ml whole milk
    - 100 ml double cream
    - 1/4 tsp nutmeg, grated
  steps:
    - Rub a baking dish with a little of the butter and spread the rest on the bread. Cut into triangles and overlap them in the dish, points up, tucking the sultanas underneath so that they do not burn.
    - Whisk the eggs with two thirds of the sugar, then whisk in the milk and cream. Pour over and leave to soak for 30 minutes.
    - Heat the oven to 170°C (340°F). Sprinkle with the nutmeg and remaining sugar.
    - Bake for 35-40 minutes, until puffed, brown at the tips and just set in the middle. Stand for 5 minutes.

- title: Vanilla panna cotta with crushed raspberries
  about: Cool cream set to the barest wobble, with a spoonful of sharp fruit.
  cuisine: italian
  dishes: [panna cotta]
  meals: [dessert]
  moods: [creamy, fancy, make-ahead]
  servings: 6
  minutes: 330
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 250 ml whole milk, cold
    - 7 g gelatine, powdered
    - 400 ml double cream
    - 70 g caster sugar
    - 1 1/2 tsp vanilla extract
    - 200 g raspberries
  steps:
    - Pour a quarter of the milk into a cup, sprinkle on the gelatine and leave for 5 minutes to swell.
    - Warm the cream, the remaining milk and three quarters of the sugar over a medium-low heat for 4-5 minutes, until steaming but not boiling.
    - Off the heat, stir in the gelatine until no grains remain, then add the vanilla. Cool for 15 minutes, stir again and pour into ramekins.
    - Chill for at least 5 hours, until set.
    - Crush the raspberries with the rest of the sugar. Warm each ramekin briefly in your hands, loosen the edge, turn out and spoon the fruit around.

- title: Eton mess
  about: Strawberries, whipped cream and shattered meringue, rippled together at the last moment.
  cuisine: british
  dishes: [eton mess]
  meals: [dessert]
  moods: [creamy, refreshing, child-friendly]
  servings: 4
  minutes: 15
  difficulty: easy
  equipment: []
  ingredients:
    - 400 g strawberries, hulled
    - 1 tbsp icing sugar
    - 220 ml double cream, cold
    - 60 g meringues
  steps:
    - Mash a third of the strawberries with the icing sugar until runny, and quarter the rest.
    - Whip the cream for 2-3 minutes, until it only just holds a soft peak.
    - Break the meringues into rough pieces and fold them through the cream with most of the quartered fruit.
    - Ripple in the mashed strawberries, pile into glasses and top with the remaining fruit. Eat at once, while it still has crunch.

- title: Crisp buttermilk waffles with maple syrup
  about: Light inside and golden outside, with deep pockets for syrup. You need a waffle iron.
  cuisine: american
  dishes: [waffle]
  meals: [breakfast]
  moods: [crispy, child-friendly, indulgent]
  servings: 4
  minutes: 35
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 65 g unsalted butter
    - 180 g plain flour
    - 30 g cornflour
    - 2 tsp baking powder
    - 1 tbsp caster sugar
    - 2 eggs, separated
    - 330 ml buttermilk
    - 4 tbsp maple syrup
    - 200 g strawberries, sliced
  steps:
    - Melt the butter over a low heat and set a spoonful aside. Mix the flour, cornflour, baking powder and sugar, then stir in the egg yolks, buttermilk and the rest of the butter.
    - Whisk the egg whites to soft peaks and fold them in.
    - Heat a waffle iron to medium-high and brush with the reserved butter. Ladle in enough batter to cover the grid and cook for 4-5 minutes, until the steam dies down and the waffle is deep gold.
    - Rest each on a rack, so that it stays crisp, while you cook the others. Serve with the maple syrup and strawberries.

- title: Honey, almond and cranberry granola bars
  about: Chewy bars of toasted oats and seeds that hold together in a lunchbox.
  cuisine: american
  dishes: [granola bar]
  meals: [snack]
  moods: [portable, make-ahead]
  servings: 12
  minutes: 115
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 200 g oats
    - 70 g almonds, chopped
    - 50 g pumpkin seeds
    - 130 g honey
    - 110 g almond butter
    - 2 tbsp coconut oil
    - 1 pinch salt
    - 70 g dried cranberries
  steps:
    - Heat the oven to 180°C (350°F). Toast the oats, almonds and pumpkin seeds on a tray for 10-12 minutes, stirring once, until fragrant.
    - Bring the honey to a bubble over a medium heat and simmer for 1 minute. Take off the heat and stir in the almond butter, coconut oil and salt.
    - Mix in the toasted oats and the cranberries, then press very hard into a lined 20 cm square tin with the base of a glass.
    - Chill for 90 minutes until firm and cut into bars. They keep for a week in the fridge.
