- title: Chocolate mug cake
  about: A warm, springy chocolate sponge for one, with a melting middle.
  cuisine: american
  dishes: [mug cake, chocolate cake, cake]
  meals: [dessert]
  moods: [indulgent, child-friendly]
  servings: 1
  minutes: 6
  difficulty: easy
  equipment: [microwave]
  texture: soft
  ingredients:
    - 30 g plain flour
    - 1 tbsp cocoa powder
    - 1 1/2 tbsp brown sugar
    - 1/2 tsp baking powder
    - 3 tbsp milk
    - 1 tbsp vegetable oil
    - 1 square dark chocolate
  steps:
    - Stir the flour, cocoa, sugar and baking powder together in a large microwavable mug.
    - Beat in the milk and oil with a fork until smooth, then push the chocolate into the centre.
    - Microwave on full power for 60-75 seconds until risen and just dry on top. Stand for 2 minutes before eating.

- title: Fudgy almond brownies
  about: Dense, dark squares under a thin, crackled crust.
  cuisine: american
  dishes: [brownie]
  meals: [dessert, snack]
  moods: [indulgent, make-ahead, portable]
  servings: 12
  minutes: 90
  difficulty: medium
  equipment: [hob, oven]
  ingredients:
    - 200 g dark chocolate, chopped
    - 140 g unsalted butter
    - 3 eggs
    - 190 g caster sugar
    - 100 g ground almonds
    - 25 g cocoa powder
    - 1/4 tsp salt
  steps:
    - Heat the oven to 180°C (350°F) and line a 20 cm square tin.
    - Melt the chocolate and butter in a bowl over a barely simmering pan, then cool for 5 minutes.
    - Whisk the eggs and sugar for 5 minutes until pale and doubled in volume.
    - Fold in the melted chocolate, then the ground almonds, cocoa and salt.
    - Bake in the tin for 25 minutes, until the top is cracked and a skewer brings out damp crumbs. Cool for at least 45 minutes before cutting.

- title: Chewy chocolate chip cookies
  about: Golden at the rim, soft in the centre and full of melted chocolate.
  cuisine: american
  dishes: [chocolate chip cookie, cookie]
  meals: [dessert, snack]
  moods: [child-friendly, indulgent, portable]
  servings: 12
  minutes: 50
  difficulty: easy
  equipment: [hob, oven]
  ingredients:
    - 115 g unsalted butter
    - 120 g brown sugar
    - 50 g caster sugar
    - 1 egg
    - 1 tsp vanilla extract
    - 190 g plain flour
    - 1/2 tsp bicarbonate of soda
    - 1/4 tsp salt
    - 150 g chocolate chips
  steps:
    - Melt the butter over a low heat, pour it into a bowl and beat in both sugars. Once lukewarm, beat in the egg and vanilla.
    - Stir in the flour, bicarbonate of soda and salt, then the chocolate chips. Chill for 20 minutes while the oven heats to 180°C (350°F).
    - Roll into balls the size of a golf ball and space them well apart on lined trays.
    - Bake for 11-12 minutes until golden at the edges and soft in the middle. Leave on the trays for 5 minutes to firm up.

- title: Apple and blackberry crumble
  about: Sharp, bubbling fruit under a thick, buttery rubble.
  cuisine: british
  dishes: [apple crumble, crumble]
  meals: [dessert]
  moods: [cosy, child-friendly]
  servings: 6
  minutes: 60
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 700 g cooking apples, peeled, cored and chopped
    - 200 g blackberries
    - 120 g demerara sugar
    - 1/2 tsp cinnamon
    - 160 g plain flour
    - 110 g butter, cold, diced
    - 50 g oats
  steps:
    - Heat the oven to 190°C (375°F). Toss the apples and blackberries with the cinnamon and a third of the sugar in a baking dish.
    - Rub the butter into the flour until it forms coarse crumbs, then mix in the oats and remaining sugar.
    - Scatter over the fruit without pressing down.
    - Bake for 35-40 minutes until golden, with juice bubbling at the edges. Stand for 5 minutes before serving.

- title: Lemon drizzle cake
  about: A soft, buttery loaf soaked in lemon, with a crunchy sugar top.
  cuisine: british
  dishes: [lemon drizzle cake, cake]
  meals: [dessert, snack]
  moods: [make-ahead, portable]
  servings: 10
  minutes: 100
  difficulty: medium
  equipment: [oven]
  ingredients:
    - 175 g unsalted butter, soft
    - 175 g caster sugar
    - 3 eggs
    - 190 g self-raising flour
    - 3 tbsp milk
    - 1 1/2 tbsp lemon zest
    - 5 tbsp lemon juice
    - 80 g sugar
  steps:
    - Heat the oven to 180°C (350°F) and line a large loaf tin.
    - Beat the butter, caster sugar and lemon zest for 4 minutes until pale and fluffy. Beat in the eggs one at a time, then fold in the flour and milk.
    - Scrape into the tin and bake for 45-50 minutes until a skewer comes out clean.
    - Stir the lemon juice with the other sugar, without letting it dissolve. Prick the hot cake all over and spoon this on.
    - Cool in the tin for 35 minutes until the top is crisp.

- title: Dark chocolate and orange mousse
  about: Airy, intense little pots of chocolate scented with orange.
  cuisine: french
  dishes: [chocolate mousse]
  meals: [dessert]
  moods: [fancy, indulgent, make-ahead]
  servings: 4
  minutes: 200
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 150 g dairy-free chocolate, dark, chopped
    - 150 ml aquafaba, at room temperature
    - 1/4 tsp cream of tartar
    - 2 tbsp caster sugar
    - 1 tsp orange zest
    - 80 g raspberries
  steps:
    - Melt the chocolate in a bowl over a barely simmering pan, stir in the orange zest and cool until lukewarm.
    - Whisk the aquafaba and cream of tartar hard for 8-10 minutes to stiff peaks, then whisk in the sugar a little at a time.
    - Beat a third of the foam quickly into the chocolate, then gently fold in the rest.
    - Spoon into glasses and chill for 3 hours until set. Top with the raspberries.

- title: One-bowl chocolate cake with cocoa glaze
  about: A dark, moist, tender cake under a glossy fudge icing.
  cuisine: american
  dishes: [chocolate cake, cake]
  meals: [dessert]
  moods: [child-friendly, indulgent, make-ahead]
  servings: 9
  minutes: 85
  difficulty: easy
  equipment: [oven]
  ingredients:
    - 200 g plain flour
    - 180 g sugar
    - 55 g cocoa powder
    - 1 tsp bicarbonate of soda
    - 1/4 tsp salt
    - 90 ml sunflower oil
    - 1 tbsp white vinegar
    - 270 ml water
    - 100 g icing sugar
  steps:
    - Heat the oven to 180°C (350°F) and line a 20 cm square tin.
    - Whisk the flour, sugar, bicarbonate of soda, salt and two thirds of the cocoa in a bowl.
    - Set aside a tenth of the water for the glaze. Whisk the rest into the bowl with the oil and vinegar, just until smooth.
    - Pour straight into the tin and bake for 28-32 minutes until a skewer comes out clean. Cool for 40 minutes.
    - Sift the icing sugar with the remaining cocoa, stir in the reserved water a little at a time to make a thick glaze and spread it over the cake.

- title: Instant strawberry and banana sorbet
  about: Frozen fruit whizzed to a smooth, soft-scoop ice.
  cuisine: american
  dishes: [sorbet]
  meals: [dessert, snack]
  moods: [refreshing, child-friendly]
  servings: 2
  minutes: 5
  difficulty: easy
  equipment: [blender]
  texture: soft
  ingredients:
    - 200 g strawberries, ready frozen
    - 1 banana, very ripe
    - 1 tbsp maple syrup
    - 1 tsp lemon juice
  steps:
    - Pulse the frozen strawberries in a food processor for 30 seconds until they look like coarse snow.
    - Add the banana, maple syrup and lemon juice and process for 2 minutes, scraping down the sides, until smooth.
    - Scoop into cold bowls and eat straight away.

- title: Mango sticky rice
  about: Warm, chewy rice steeped in salty-sweet coconut milk, beside cool ripe mango.
  cuisine: thai
  dishes: [mango sticky rice]
  meals: [dessert]
  moods: [creamy, fancy]
  servings: 4
  minutes: 170
  difficulty: medium
  equipment: [hob]
  ingredients:
    - 180 g glutinous rice
    - 250 ml coconut milk
    - 50 g palm sugar
    - 1/4 tsp salt
    - 2 mangoes, ripe, sliced
  steps:
    - Soak the rice for 2 hours, then rinse and drain it.
    - Steam it in a cloth-lined steamer over a medium-high heat for 25 minutes, turning once, until translucent and tender.
    - Meanwhile warm the coconut milk, sugar and salt over a low heat for 3 minutes until dissolved, without boiling.
    - Stir two thirds of this into the hot rice, cover and leave for 20 minutes to soak in.
    - Serve with the mangoes and spoon the remaining sauce on top.

- title: Cardamom kheer with saffron and pistachios
  about: Rice simmered slowly in milk until thick, sweet and fragrant.
  cuisine: north indian
  dishes: [kheer, rice pudding]
  meals: [dessert]
  moods: [creamy, cosy, soothing]
  servings: 4
  minutes: 50
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 60 g basmati rice, rinsed
    - 1 l whole milk
    - 60 g sugar
    - 1/2 tsp ground cardamom
    - 1 pinch saffron
    - 25 g pistachios, sliced
  steps:
    - Bring the milk just to the boil in a wide, heavy pan over a medium heat and stir in the rice and saffron.
    - Simmer over a low heat for 35 minutes, scraping the base and sides often, until the rice is very soft and the milk has thickened.
    - Add the sugar and cardamom and cook for 5 minutes more.
    - Spoon into bowls and scatter with the pistachios.

- title: Pavlova with strawberries and passion fruit
  about: A crisp white shell with a soft centre, heaped with cream and tart fruit.
  cuisine: australian
  dishes: [pavlova]
  meals: [dessert]
  moods: [fancy, refreshing]
  servings: 8
  minutes: 210
  difficulty: hard
  equipment: [oven]
  ingredients:
    - 4 egg whites, at room temperature
    - 220 g caster sugar
    - 2 tsp cornflour
    - 1 tsp white vinegar
    - 300 ml double cream
    - 350 g strawberries, halved
    - 4 passion fruit
  steps:
    - Heat the oven to 120°C (250°F) and line a tray.
    - Whisk the egg whites in a spotless bowl to firm peaks. Whisk in the sugar a spoonful at a time, for about 8 minutes, until glossy and no longer gritty.
    - Fold in the cornflour and vinegar. Heap into a 20 cm round on the tray and make a shallow dip in the top.
    - Bake for 1 hour 15 minutes until dry and crisp, then turn off the oven and leave it inside for 1 hour 45 minutes to cool.
    - Whip the cream to soft peaks, pile it on and top with the strawberries and passion fruit pulp.

- title: Tiramisu with Marsala
  about: Coffee-soaked sponge between layers of mascarpone cream, dark with cocoa.
  cuisine: italian
  dishes: [tiramisu]
  meals: [dessert]
  moods: [fancy, creamy, make-ahead]
  servings: 8
  minutes: 275
  difficulty: medium
  equipment: [hob]
  texture: soft
  ingredients:
    - 4 egg yolks
    - 80 g caster sugar
    - 60 ml marsala
    - 350 g mascarpone
    - 200 ml double cream
    - 250 ml espresso, cooled
    - 22 sponge fingers
    - 2 tbsp cocoa powder
  steps:
    - Whisk the egg yolks, sugar and Marsala in a bowl over a barely simmering pan for 6-8 minutes until thick and pale (71°C/160°F). Cool for 10 minutes.
    - Beat the mascarpone until just smooth and fold in the yolk mixture. Whip the cream to soft peaks and fold that in too.
    - Dip half the sponge fingers in the espresso for a second on each side and lay them in a dish. Cover with half the cream, then repeat both layers.
    - Chill for at least 4 hours and sift over the cocoa just before serving.

- title: Vanilla crème brûlée
  about: Cold, silky baked cream under a sheet of burnt sugar.
  cuisine: french
  dishes: [creme brulee]
  meals: [dessert]
  moods: [fancy, creamy, indulgent]
  servings: 4
  minutes: 250
  difficulty: hard
  equipment: [hob, oven, grill]
  ingredients:
    - 300 ml double cream
    - 100 ml whole milk
    - 1 pod vanilla, split and scraped
    - 5 egg yolks
    - 80 g caster sugar
  steps:
    - Heat the oven to 150°C (300°F). Warm the cream, milk and vanilla over a medium heat until steaming, then infuse off the heat for 10 minutes.
    - Stir the egg yolks with half the sugar, slowly stir in the hot cream and strain into ramekins.
    - Stand them in a roasting tin, pour in hot water to come halfway up and bake for 30-35 minutes until set with a slight wobble.
    - Cool, then chill for 3 hours.
    - Heat the grill to its highest setting. Sprinkle evenly with the remaining sugar and grill close to the heat for 2-3 minutes until amber. Leave for 3 minutes to harden.

- title: Caramelised pineapple with lime and mint
  about: Hot, sticky wedges of pineapple in a sharp brown sugar glaze.
  cuisine: caribbean
  dishes: []
  meals: [dessert]
  moods: [refreshing, one-pot]
  servings: 2
  minutes: 12
  difficulty: easy
  equipment: [hob]
  ingredients:
    - 300 g pineapple, peeled, cored and cut into wedges
    - 1 tsp vegetable oil
    - 1 1/2 tbsp brown sugar
    - 1 pinch allspice, ground
    - 1 tbsp lime juice
    - 2 sprigs mint, leaves torn
  steps:
    - Pat the pineapple dry. Heat the oil in a frying pan over a medium-high heat and sear the wedges for 2-3 minutes on each side until browned.
    - Sprinkle in the sugar and allspice and turn the wedges for 1 minute until glazed.
    - Add the lime juice off the heat, swirl the pan and serve with the juices and the mint.

- title: Affogato with shaved chocolate
  about: Cold ice cream melting into hot, bitter coffee.
  cuisine: italian
  dishes: [affogato]
  meals: [dessert]
  moods: [fancy, creamy]
  servings: 2
  minutes: 5
  difficulty: easy
  equipment: [kettle]
  texture: soft
  ingredients:
    - 3 scoops ice cream
    - 2 tsp instant coffee
    - 70 ml water
    - 1 square dark chocolate
  steps:
    - Divide the ice cream between small glasses and put them in the freezer while the kettle boils.
    - Stir the instant coffee into the water, just off the boil, until dissolved.
    - Pour it over the ice cream, grate the chocolate on top and eat at once.
