# Flour
- for: &wheat-flours [plain flour, bread flour, 00 flour, wholemeal flour, chapati flour, spelt flour, rye flour]
  role: dough
  essential: true
  when:
    - {with: {yeast: 0}, over: 0.15}
    - {method: '\bknead', over: 0.15}
    - {dish: [kasespatzle, profiterole]}
  use: [bread flour, plain flour, {food: wholemeal flour, tip: It drinks a little more liquid.}]
- for: *wheat-flours
  role: coating
  when: [{step: '\b(coat|dredge|dust|dip|toss)\b[^;]*@', sweet: false, under: 0.15}]
  use: [plain flour, rice flour, cornflour, chickpea flour]
- for: *wheat-flours
  role: thickener
  when: [{under: 0.06, sweet: false, lacks: [baking powder]}]
  unless: [{dish: [yorkshire pudding, fritter, pancake]}]
  use: [plain flour, rice flour, {food: cornflour, ratio: 0.5}, {food: potato starch, ratio: 0.5}]
- {for: [cake flour], role: batter, use: [{food: plain flour, ratio: 0.9, tip: Sift it twice.}], then: plain flour}
- for: [self-raising flour]
  role: batter
  use: [leavened flour, gluten-free self-raising flour]
- for: [baking mix, pancake mix]
  role: batter
  use: [{food: self-raising flour, tip: &lean 'It is leaner, so the crumb will be a little drier.'}, {food: leavened flour, tip: *lean}, {food: gluten-free self-raising flour, tip: *lean}]
- for: [bread flour]
  role: dough
  essential: true
  unless: [{under: 0.15}]
  use: [{food: plain flour, tip: 'Hold back a little of the liquid, and expect a softer crumb.'}, 00 flour, {food: wholemeal flour, tip: It drinks a little more liquid.}]
- for: *wheat-flours
  role: batter
  use:
    - plain flour
    - {food: gluten-free flour, tip: 'Let the mixture rest for 10 minutes, and expect a softer crumb.'}
    - {food: wholemeal flour, tip: The result will be denser.}
    - spelt flour
    - {food: bread flour, tip: 'Mix it lightly, or it will be chewy.'}
    - {food: rice flour, tip: The result will be more crumbly.}
- for: [flour]
  role: batter
  essential: true
  when: [{dish: [socca, chilla, arepa, tamale, kadhi, shiro wat, banh xeo]}]
- {for: [flour], role: batter, use: [plain flour, gluten-free flour, rice flour]}
- {for: [coconut flour], role: batter, use: [{food: ground almond, ratio: 3}, {food: plain flour, ratio: 3}, {food: gluten-free flour, ratio: 3}]}
- {for: [oat flour], role: batter, use: [{food: oat, note: blended fine}, wholemeal flour, buckwheat flour]}
- {for: [masa harina], role: batter, unless: [{dish: [tamale]}, {title: tortilla}], use: [{food: polenta, note: blended fine, tip: 'It thickens, but makes no dough.'}]}
- {for: [xanthan gum], role: binder, use: [{food: psyllium husk, ratio: 2}, {food: ground flaxseed, ratio: 2}, {food: chia seed, ratio: 2, note: ground}]}
- {for: [psyllium husk], role: binder, use: [{food: ground flaxseed, ratio: 2}, {food: xanthan gum, ratio: 0.5}]}
- {for: [wheat germ, wheat bran, oat bran], role: fibre, use: [oat bran, ground flaxseed]}
- for: [cornflour, potato starch, tapioca starch, arrowroot, custard powder]
  role: thickener
  use: [cornflour, arrowroot, tapioca starch, potato starch, {food: plain flour, ratio: 2, tip: Cook it a few minutes longer.}, {food: rice flour, ratio: 2}]

# Bread and pastry
- {for: [bread], role: bread, use: [white bread, sourdough, baguette, gluten-free bread, soda bread, chapati, corn tortilla]}
- {for: [bun, bagel, english muffin], role: bread, use: [burger bun, bread roll, ciabatta, gluten-free bun, chapati]}
- {for: [flatbread], role: flatbread, use: [pitta, chapati, flour tortilla, corn tortilla]}
- {for: [flour tortilla, corn tortilla, taco shell], role: flatbread, use: [corn tortilla, flour tortilla, chapati]}
- {for: [pizza base], role: bread, use: [gluten-free pizza base, pitta]}
- for: [breadcrumb]
  role: coating
  when: [{method: '\b(coat|dredge|dip|sprinkle|scatter)\b'}]
  use: [breadcrumb, panko, gluten-free breadcrumb, {food: polenta, note: fine}, {food: cornflake, note: crushed}]
- for: [breadcrumb]
  role: binder
  use: [breadcrumb, panko, gluten-free breadcrumb, oat, {food: cream cracker, note: crushed}, quinoa flake]
- {for: [cornflake], role: coating, unless: [{sweet: true}], use: [panko, gluten-free breadcrumb, {food: polenta, note: fine}]}
- {for: [gluten-free breadcrumb], role: coating, use: [{food: polenta, note: fine}, quinoa flake, breadcrumb]}
- for: [digestive biscuit, vanilla wafer, plain sweet biscuit, ginger biscuit, speculoos]
  role: crumb
  use: [digestive biscuit, ginger biscuit, plain sweet biscuit, vegan digestive, gluten-free digestive]
- for: [biscuit crumb crust, chocolate crumb crust]
  role: pastry
  use:
    - {food: shortcrust pastry, note: &blind rolled out to line the dish and baked until golden}
    - {food: vegan shortcrust pastry, note: *blind}
    - {food: gluten-free pastry, note: *blind}
    - {food: olive oil pastry, tip: Line the dish and bake it until golden before filling.}
- {for: [buttery cracker, cream cracker], role: crumb, when: [{step: crush|crumb}], use: [panko, gluten-free breadcrumb, {food: cornflake, note: crushed}]}
- {for: [crouton], role: crunch, use: [pumpkin seed]}
- {for: [pastry], role: pastry, unless: [{being: [croissant]}], use: [shortcrust pastry, vegan shortcrust pastry, gluten-free pastry, olive oil pastry]}
- {for: [puff pastry], role: pastry, use: [vegan puff pastry, gluten-free pastry, shortcrust pastry, olive oil pastry]}
- {for: [shortcrust pastry], role: pastry, use: [vegan shortcrust pastry, puff pastry, gluten-free pastry, olive oil pastry]}
- {for: [filo pastry, pizza dough], role: pastry, essential: true}
- {for: [dumpling wrapper, wonton wrapper], role: wrapping, essential: true, use: [dumpling wrapper, wonton wrapper]}

# Pasta and noodles
- for: [spaghetti, linguine, bucatini, angel hair pasta, tagliatelle, fettuccine, pappardelle]
  role: long pasta
  use: [spaghetti, linguine, tagliatelle, gluten-free spaghetti, {food: rice noodle, tip: Cook them as the packet says.}]
- {for: [pasta], role: short pasta, use: [penne, fusilli, macaroni, gluten-free pasta]}
- {for: [orzo, ditalini], role: small pasta, use: [orzo, ditalini, macaroni, gluten-free pasta]}
- {for: [lasagne sheet], role: sheets, use: [gluten-free lasagne sheet, {food: courgette, ratio: 2, note: sliced thinly lengthways}]}
- {for: [gnocchi, cheese tortellini, cheese ravioli, cannelloni tube], role: main, essential: true}
- {for: [cooked pasta], role: short pasta, use: [{food: gluten-free pasta, ratio: 0.45, note: &boiled cooked and drained}]}
- {for: [gluten-free pasta], role: short pasta, use: [penne, spaghetti]}
- for: [noodle]
  role: noodles
  use: [{food: wheat noodle, tip: &packet Cook them as the packet says.}, {food: rice noodle, tip: *packet},
        {food: glass noodle, tip: *packet}, {food: spaghetti, tip: Cook it as the packet says.}]
- {for: [cooked udon, cooked noodle], role: noodles, use: [{food: wheat noodle, ratio: 0.4, note: *boiled}, {food: rice noodle, ratio: 0.4, note: *boiled}]}

# Grains
- for: [rice]
  role: main
  essential: true
  when: [{dish: [risotto, paella, sushi, rice pudding, congee, biryani, jollof, mango sticky rice, tahdig]}]
  use: [{like: rice}]
- for: [rice]
  role: grain
  use: [long-grain rice, basmati rice, jasmine rice, {food: quinoa, tip: It needs 15 minutes.}, {food: bulgur, tip: It needs 12 minutes.}]
- {for: [risotto rice, paella rice], role: main, essential: true, use: [risotto rice, paella rice, short-grain rice, {food: pearl barley, tip: It needs about twice as long.}]}
- {for: [instant rice], role: grain, use: [{food: long-grain rice, ratio: 0.5, note: boiled for 10 minutes and drained}]}
- {for: [cooked rice, cooked brown rice, cooked quinoa], role: grain, use: [cooked rice, cooked quinoa, cauliflower rice]}
- for: [couscous, bulgur]
  role: soaked
  when: [{lacks: [water, stock]}]
  unless: [{step: boil|simmer|water}]
  use: [{food: cooked quinoa, ratio: 2.5}]
- for: [couscous, bulgur, freekeh, farro, pearl barley, quinoa, millet, buckwheat]
  role: grain
  use:
    - {food: quinoa, tip: It needs 15 minutes' simmering in twice its volume of liquid.}
    - {food: bulgur, tip: It needs 12 minutes.}
    - {food: brown rice, tip: Simmer it for 30 minutes.}
- {for: [semolina], role: grain, use: [{food: polenta, note: fine}]}
- {for: [polenta], role: grain, use: [semolina]}
- {for: [oat], role: grain, use: [quinoa flake]}

# Pulses
- for: [bean, chickpea]
  role: main
  essential: true
  when: [{dish: [falafel, moin moin]}]
- {for: [bean], role: pulse, use: [{like: bean}, {like: chickpea}]}
- {for: [chickpea], role: pulse, use: [{like: white bean}, {like: lentil}]}
- {for: [lentil, split pea], role: pulse, use: [{like: lentil}, {like: split pea}, {like: white bean}]}
- {for: [baked bean, refried bean], role: pulse, use: [haricot bean, pinto bean]}
- {for: [edamame], role: pulse, use: [pea, broad bean]}
- {for: [hummus], role: spread, use: [{food: cannellini bean, note: mashed}, {food: avocado, note: mashed}]}

# Nuts and seeds
- for: [nut, seed, coconut flake]
  role: main
  essential: true
  when: [{dish: [macaron, pecan pie, baklava, nut roast, fesenjan, ajo blanco, chia pudding, egusi soup]}]
- for: [nut]
  role: paste
  when: [{step: '\b(blend|blitz|grind|puree|soak|process|pound)\b.*@'}]
  use: [cashew, almond, sunflower seed, pumpkin seed]
- {for: [nut], role: crunch, use: [{like: tree nut}, pumpkin seed, sunflower seed]}
- {for: [pecan, walnut], role: crunch, unless: [{dish: [pecan pie, baklava, fesenjan, nut roast]}], use: [walnut, pecan, hazelnut], then: nut}
- {for: [peanut], role: crunch, use: [sunflower seed, pumpkin seed, cashew]}
- {for: [chestnut], role: pieces, use: [chestnut mushroom]}
- {for: [ground almond], role: batter, use: [{food: cashew, note: finely ground}, {food: sunflower seed, note: finely ground}, {food: plain flour, ratio: 0.7}]}
- for: [peanut butter, almond butter, cashew butter, nut butter, tahini, sunflower seed butter]
  role: paste
  use: [sunflower seed butter, tahini, almond butter, peanut butter]
- {for: [desiccated coconut, coconut flake, sweetened coconut], role: crunch, unless: [{over: 0.2}], use: [oat, quinoa flake]}
- {for: [sesame seed, poppy seed], role: crunch, use: [hemp seed, sunflower seed]}
- {for: [sunflower seed, pumpkin seed, hemp seed, mixed seed], role: crunch, use: [pumpkin seed, sunflower seed, hemp seed]}
- {for: [chia seed, flaxseed], role: binder, use: [ground flaxseed, chia seed]}
