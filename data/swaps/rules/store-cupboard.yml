# Stock
- for: [stock]
  role: stock
  use: &stocks [vegetable stock, chicken stock, mushroom stock, &water {food: water, tip: 'Taste at the end, as it will need more seasoning.'}]
- {for: [beef stock, lamb stock, pork stock], role: stock, use: [beef stock, chicken stock, mushroom stock, *stocks]}
- {for: [low-salt chicken stock, low-salt beef stock], role: stock, use: [low-salt vegetable stock, *water]}
- {for: [clam juice], role: stock, use: [fish stock, *stocks]}
- {for: [onion soup mix], role: seasoning, use: [{food: onion powder, ratio: 0.5}]}
- {for: [dashi], role: stock, use: [kombu dashi, *stocks]}
- for: [condensed mushroom soup, condensed chicken soup, condensed celery soup, condensed potato soup, condensed cheese soup, alfredo sauce,
        white sauce, cheese sauce]
  role: sauce
  use:
    - white sauce
    - {food: creme fraiche, tip: &plainer 'It is thinner and plainer, so season it well.'}
    - {food: oat cream, tip: *plainer}
    - {food: coconut cream, tip: *plainer}
- {for: [condensed tomato soup], role: sauce, use: [passata]}
- {for: [meat gravy, chicken gravy, turkey gravy], role: sauce, use: [{food: beef stock, tip: &thin 'It is thinner, so boil it down a little.'}, {food: mushroom stock, tip: *thin}]}
- {for: [gravy granule, poultry gravy mix], role: thickener, use: [{food: cornflour, ratio: 0.6, tip: 'It is plainer, so season it well.'}]}
- {for: [dashi powder], role: seasoning, use: [{food: dried shiitake, note: ground}, {food: salt, ratio: 0.4}]}
- {for: [stock cube], role: seasoning, use: [{food: vegetable stock cube, each: true}, {food: soy sauce, ratio: 2}, {food: salt, ratio: 0.4}]}

# Wine, beer and spirits
- for: [wine, rice wine, beer, cider]
  role: soaking
  when: [{sweet: true}]
  use: [apple juice, orange juice]
- for: [wine]
  role: deglazing
  use:
    - [white wine, vermouth]
    - {food: vegetable stock, tip: &sharp The sauce will be less sharp.}
    - {food: white wine vinegar, ratio: 0.2, note: thinned with four times as much water}
    - {food: water, tip: *sharp}
- {for: [red wine], role: deglazing, unless: [{sweet: true}], use: [{food: vegetable stock, tip: *sharp}, {food: beef stock, tip: *sharp}], then: wine}
- {for: [sherry, marsala, port wine], role: deglazing, unless: [{sweet: true}], use: [sherry, marsala], then: wine}
- {for: [rice wine], role: deglazing, use: [sherry, white wine, vegetable stock, water]}
- for: [mirin]
  role: sweetening
  use:
    - {food: sherry, tip: &drier 'It is drier, so sweeten the dish to taste.'}
    - {food: cooking sake, tip: *drier}
    - {food: white wine, tip: *drier}
    - apple juice
    - {food: sugar, ratio: 0.33, note: dissolved in three times as much water}
- {for: [beer], role: batter, when: [{method: batter|dough}], use: [sparkling water]}
- {for: [beer], role: braising, use: [vegetable stock, beef stock, cider, water]}
- {for: [cider], role: braising, use: [apple juice, vegetable stock, water]}
- for: [alcohol]
  role: flavouring
  when: [{under: 0.1}]
  use: [apple juice, orange juice]
- {for: [brandy, rum, whisky], role: flavouring, unless: [{over: 0.1}, {step: 'flamb|ignite|alight'}], use: [brandy, rum, whisky, apple juice, orange juice]}
- {for: [irish cream], role: flavouring, unless: [{over: 0.2}], use: [single cream, oat cream]}
- {for: [coffee liqueur], role: flavouring, use: [coffee]}
- {for: [orange liqueur], role: flavouring, use: [orange juice]}
- {for: [vanilla], role: flavouring, use: [vanilla extract, alcohol-free vanilla, maple syrup, {food: almond extract, ratio: 0.33}, leave out]}
- {for: [rose water, orange blossom water], role: flavouring, use: [rose water, orange blossom water, {food: vanilla extract, ratio: 0.5}, leave out]}
- {for: [instant coffee], role: flavouring, use: [{food: ground coffee, note: very fine}, cocoa powder]}
- {for: [espresso, coffee], role: liquid, unless: [{dish: [tiramisu]}], use: [{food: instant coffee, ratio: 0.04, note: dissolved in hot water}]}
- {for: [sugar sprinkle, decorating gel], role: garnish, use: [leave out]}
- {for: [lemon extract], role: flavouring, use: [{food: lemon zest, ratio: 2}, leave out]}
- {for: [orange extract], role: flavouring, use: [{food: orange zest, ratio: 2}, leave out]}
- {for: [peppermint extract, flavouring extract, food colouring, red food colouring], role: flavouring, use: [leave out]}
- {for: [almond extract], role: flavouring, use: [vanilla extract, alcohol-free vanilla, leave out]}

# Sauces
- for: [soy sauce, tamari, coconut aminos]
  role: seasoning
  use: [soy sauce, tamari, {food: coconut aminos, tip: It is sweeter and less salty.}, &salted {food: salt, ratio: 0.12}]
- {for: [reduced-salt soy sauce], role: seasoning, use: [{food: tamari, ratio: 0.67}, coconut aminos, {food: salt, ratio: 0.08}]}
- {for: [dark soy sauce, kecap manis], role: seasoning, use: [{food: soy sauce, tip: &sweeter 'It is thinner and less sweet, so sweeten the dish to taste.'}, {food: tamari, tip: *sweeter}], then: soy sauce}
- {for: [fish sauce], role: seasoning, use: [soy sauce, tamari, vegan fish sauce, worcestershire sauce, coconut aminos, {food: salt, ratio: 0.17}]}
- for: [oyster sauce, vegetarian oyster sauce, hoisin sauce, teriyaki sauce, black bean sauce]
  role: seasoning
  use: [vegetarian oyster sauce, hoisin sauce, {food: soy sauce, ratio: 0.5, tip: *sweeter}, {food: tamari, ratio: 0.5, tip: *sweeter}, coconut aminos]
- for: [worcestershire sauce]
  role: seasoning
  use: [{food: soy sauce, ratio: 0.5}, balsamic vinegar, vegetarian worcestershire sauce, {food: tamari, ratio: 0.5}, {food: tamarind paste, ratio: 0.5}]
- {for: [miso, doenjang, shrimp paste, yeast extract], role: seasoning, use: [white miso, {food: soy sauce, ratio: 0.5}, {food: tamari, ratio: 0.5}, coconut aminos]}
- {for: [thai curry paste, vegan thai curry paste, laksa paste], role: paste, essential: true, use: [red curry paste, green curry paste, vegan thai curry paste]}
- {for: [indian curry paste, korma paste], role: paste, use: [{food: curry powder, ratio: 0.4}, {food: garam masala, ratio: 0.3}]}
- for: [hot sauce, gochujang, doubanjiang, harissa, chipotle paste, chilli crisp, aji amarillo paste]
  role: heat
  use: [sriracha, sambal oelek, hot sauce, {food: chilli flake, ratio: 0.17}, {food: paprika, ratio: 0.33}]
- {for: [buffalo sauce], role: heat, use: [{food: hot sauce, ratio: 0.5}]}
- {for: [pesto], role: sauce, essential: true, use: [vegan pesto, seed pesto]}
- {for: [horseradish, horseradish sauce, wasabi], role: heat, use: [dijon mustard, {food: english mustard, ratio: 0.5}, leave out]}
- {for: [kimchi], role: pickle, use: [vegan kimchi, sauerkraut]}
- {for: [ketchup, barbecue sauce], role: sauce, use: [ketchup, {food: tomato puree, ratio: 0.67, tip: Sweeten and sharpen it to taste.}, barbecue sauce]}
- {for: [tomato sauce, tinned tomato sauce], role: sauce, use: [passata, {food: tinned tomato, note: blended smooth}], then: passata}
- {for: [salsa], role: topping, use: [{food: tomato, note: finely chopped}]}
- for: [mustard]
  role: seasoning
  use: [dijon mustard, wholegrain mustard, yellow mustard, {food: mustard powder, ratio: 0.33}]
- {for: [mustard powder], role: seasoning, use: [{food: dijon mustard, ratio: 3}]}
- {for: [caper, olive, gherkin], role: pickle, use: [caper, {food: green olive, note: chopped}, {food: gherkin, note: chopped}]}
- {for: [tamarind paste, tamarind, pomegranate molasses], role: souring, use: [{food: lime juice, tip: &sourer 'It is sharper, so sweeten the dish to taste.'}, {food: lemon juice, tip: *sourer}, balsamic vinegar, {food: cider vinegar, ratio: 0.5}]}
- for: [vinegar]
  role: souring
  use: [white wine vinegar, cider vinegar, lemon juice, rice vinegar, {food: white vinegar, ratio: 0.75}]
- {for: [balsamic vinegar, sherry vinegar, red wine vinegar, chinese black vinegar], role: souring, use: [red wine vinegar, sherry vinegar, balsamic vinegar], then: vinegar}

# Sugar and baking
- {for: [sugar], role: structure, essential: true, when: [{dish: [pavlova, macaron, creme brulee]}, {over: 0.35}], use: [caster sugar, sugar]}
- {for: [sugar], role: sweetening, use: [caster sugar, sugar, brown sugar, {food: honey, ratio: 0.75, tip: &wetter Hold back a little of the liquid.}, {food: maple syrup, ratio: 0.75, tip: *wetter}]}
- {for: [caster sugar], role: sweetening, unless: [{over: 0.35}, {dish: [pavlova, macaron, creme brulee]}], use: [{food: sugar, tip: Blend it briefly to make it finer.}], then: sugar}
- {for: [sweetener], role: sweetening, use: [{food: sugar, tip: 'That is for the kind that measures spoon for spoon; with tablets or drops, sweeten to taste.'}]}
- {for: [brown sugar, jaggery, palm sugar, demerara sugar], role: sweetening, use: [brown sugar, sugar and molasses mix, demerara sugar], then: sugar}
- {for: [icing sugar], role: icing, use: [{food: sugar, note: blended to a powder}, {food: caster sugar, note: blended to a powder}]}
- {for: [honey, syrup], role: sweetening, use: [honey, maple syrup, golden syrup, agave syrup, brown sugar]}
- {for: [golden syrup, corn syrup], role: sweetening, use: [golden syrup, corn syrup, honey, agave syrup, maple syrup]}
- for: [molasses, treacle]
  role: sweetening
  use: [treacle, molasses, {food: brown sugar, ratio: 0.75, tip: Use the darkest that you have.}, {food: golden syrup, tip: &paler It is paler and milder.},
        {food: honey, tip: *paler}, {food: maple syrup, tip: *paler}]
- {for: [caramel], role: topping, unless: [{over: 0.15}], use: [golden syrup, maple syrup]}
- {for: [cocoa powder], role: flavouring, use: [{food: unsweetened chocolate, ratio: 1.5, note: melted}, carob]}
- {for: [unsweetened chocolate], role: melted, use: [{food: dark chocolate, ratio: 1.5, tip: 'It is sweeter, so sweeten the rest less.'}, {food: cocoa powder, ratio: 0.6, tip: The crumb will be a little drier.}]}
- {for: [pectin], role: setting, use: [{food: lemon juice, tip: 'Boil for longer, and expect a softer set.'}]}
- {for: [jam, marmalade], role: spread, use: [raspberry jam, strawberry jam, apricot jam]}
- {for: [chocolate, candy coating], role: melted, use: [dark chocolate, chocolate chip, dairy-free chocolate, soy-free chocolate]}
- for: [chocolate chip, milk chocolate chip, white chocolate chip, butterscotch chip, peanut butter chip, toffee bit, candy-coated chocolate]
  role: pieces
  use: [chocolate chip, {food: dark chocolate, note: chopped}, {food: dairy-free chocolate, note: chopped}, {food: soy-free chocolate, note: chopped}]
- {for: [marshmallow], role: sweetening, use: [vegan marshmallow]}
- {for: [marshmallow creme], role: sweetening, use: [{food: marshmallow, note: melted}, {food: vegan marshmallow, note: melted}]}
- {for: [dairy-free chocolate], role: melted, use: [dark chocolate, soy-free chocolate]}
- {for: [baking powder], role: raising, use: [{food: soda and tartar mix, ratio: 0.75, tip: Bake it as soon as it is mixed.}]}
- {for: [bicarbonate of soda], role: raising, use: [{food: baking powder, ratio: 3}]}
- {for: [cream of tartar], role: souring, use: [{food: lemon juice, ratio: 2}, {food: white vinegar, ratio: 2}]}
- {for: [yeast], role: raising, essential: true, use: [{food: fresh yeast, ratio: 2, note: crumbled into the liquid}]}
- {for: [fresh yeast], role: raising, essential: true, use: [{food: yeast, ratio: 0.4, note: dried}]}
- {for: [salt], role: seasoning, use: [leave out]}
- {for: [coarse salt, flaky salt, black salt], role: seasoning, use: [{food: salt, ratio: 0.6}, leave out]}
