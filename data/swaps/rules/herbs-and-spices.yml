# Fresh herbs. A dried herb is about a sixth of the weight
- {for: [basil], role: herb, use: [basil, parsley, {food: dried basil, ratio: 0.33}, mint]}
- {for: [coriander], role: herb, use: [parsley, mint, basil]}
- {for: [parsley, chervil], role: herb, use: [parsley, chive, coriander, basil, {food: dried parsley, ratio: 0.33}]}
- {for: [mint], role: herb, use: [basil, {food: dried mint, ratio: 0.33}, parsley]}
- {for: [dill], role: herb, use: [{food: dried dill, ratio: 0.33}, fennel frond, parsley, tarragon]}
- {for: [tarragon], role: herb, use: [chervil, dill, basil, parsley]}
- {for: [thyme], role: herb, use: [{food: dried thyme, ratio: 0.33}, rosemary, oregano]}
- {for: [rosemary], role: herb, use: [{food: dried rosemary, ratio: 0.33}, thyme, sage]}
- {for: [sage], role: herb, use: [{food: dried sage, ratio: 0.33}, thyme, rosemary]}
- {for: [oregano], role: herb, use: [{food: dried oregano, ratio: 0.33}, thyme, basil]}
- for: [dried oregano, dried thyme, dried basil, dried rosemary, dried sage, dried parsley, dried tarragon, marjoram, mixed herb, herbes de provence]
  role: herb
  use: [dried oregano, dried thyme, mixed herb, dried basil]
- {for: [dried mint], role: herb, use: [{food: mint, ratio: 3}, dried oregano]}
- {for: [dried dill], role: herb, use: [{food: dill, ratio: 3}, dried parsley]}
- {for: [bay leaf], role: aromatic, use: [leave out, {food: dried thyme, ratio: 1.5}]}
- {for: [curry leaf, dried fenugreek leaf], role: aromatic, use: [leave out]}
- {for: [lemongrass], role: aromatic, use: [{food: lemon zest, ratio: 0.15}, {food: lime zest, ratio: 0.15}]}
- {for: [makrut lime leaf], role: aromatic, use: [{food: lime zest, ratio: 2}, {food: lemon zest, ratio: 2}]}

# Spices
- {for: [black pepper, white pepper, sichuan pepper, pink peppercorn], role: spice, use: [black pepper, white pepper]}
- {for: [cumin], role: spice, use: [ground cumin, ground coriander, {food: caraway seed, ratio: 0.5}, {food: garam masala, ratio: 0.5}]}
- {for: [coriander seed], role: spice, use: [ground coriander, ground cumin]}
- {for: [caraway seed, fennel seed, aniseed, ajwain, nigella seed, mustard seed], role: spice, use: [cumin seed, fennel seed]}
- {for: [paprika], role: spice, use: [paprika, smoked paprika, {food: chilli powder, ratio: 0.5}, {food: cayenne, ratio: 0.2}, {food: ground cumin, ratio: 0.5}]}
- {for: [cinnamon], role: spice, use: [mixed spice, {food: allspice, ratio: 0.33}, {food: nutmeg, ratio: 0.25}]}
- {for: [cinnamon stick], role: spice, use: [{food: cinnamon, ratio: 0.5}, star anise]}
- {for: [nutmeg, mace], role: spice, use: [mace, nutmeg, cinnamon, {food: allspice, ratio: 0.5}]}
- {for: [allspice, clove], role: spice, use: [allspice, mixed spice, cinnamon, {food: ground clove, ratio: 0.5}]}
- {for: [cardamom, mixed spice], role: spice, use: [cinnamon, {food: allspice, ratio: 0.5}, {food: nutmeg, ratio: 0.5}, {food: ground ginger, ratio: 0.5}]}
- {for: [fenugreek seed, fenugreek], role: spice, use: [curry powder, {food: mustard seed, ratio: 0.5}, leave out]}
- {for: [fenugreek leaf], role: greens, use: [spinach, mustard greens]}
- {for: [star anise, five-spice], role: spice, use: [five-spice, {food: star anise, ratio: 0.5, note: ground}, fennel seed, {food: allspice, ratio: 0.5}]}
- {for: [ground ginger], role: spice, use: [{food: ginger, ratio: 3, note: grated}, mixed spice]}
- {for: [saffron], role: colouring, use: [{food: turmeric, tip: 'It gives the colour, but not the scent.'}, leave out]}
- {for: [turmeric], role: colouring, use: [curry powder, leave out]}
- {for: [sumac, amchur, dried lime], role: souring, use: [lemon zest, {food: lemon juice, ratio: 3}]}
- for: [curry powder, garam masala, tandoori masala, sambar powder, pav bhaji masala]
  role: spice
  use: [garam masala, curry powder, ground cumin]
- {for: [baharat, ras el hanout, berbere], role: spice, use: [ras el hanout, baharat, garam masala, ground cumin]}
- {for: [cajun seasoning, taco seasoning, jerk seasoning, seafood seasoning, barbecue rub], role: spice, use: [cajun seasoning, {food: smoked paprika, ratio: 0.4}, {food: ground cumin, ratio: 0.3}]}
- {for: [garlic salt, seasoned salt, celery salt], role: seasoning, use: [{food: salt, ratio: 0.75}]}
- {for: [lemon pepper, steak seasoning], role: spice, use: [{food: black pepper, ratio: 0.5}]}
- {for: [poultry seasoning], role: herb, use: [dried sage, mixed herb]}
- {for: [celery seed], role: spice, use: [caraway seed, leave out]}
- {for: [liquid smoke], role: flavouring, use: [smoked paprika, chipotle paste, leave out]}
- {for: [msg], role: seasoning, use: [{food: soy sauce, ratio: 3}, {food: salt, ratio: 0.33}, leave out]}
- {for: [ranch seasoning, italian dressing mix], role: seasoning, use: [{food: mixed herb, ratio: 0.5, tip: 'Taste at the end, as it will need more seasoning.'}]}
- {for: [za'atar], role: spice, use: [dried thyme, sumac]}
