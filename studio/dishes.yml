# How dishes look, for rendering. Model-written. Lengths are in millimetres, and colours in sRGB.
#   kind      its name in data/leftovers/kinds.yml
#   vessels   the forms that it comes in; "none" is on the bare tray
#   outline   a heap may be spread about, and the others are cut or bitten. `radius`, `height` and `stretch` size it
#   skin      an unbroken surface, mottled in these colours; `inside` shows where it is cut
#   pieces    what lies on or makes up the heap; `share` is how much of the surface each covers
#   sauces, specks   colours, of which one may be poured or sprinkled on it
#   clarity   how far one sees into a liquid

- kind: rice
  vessels: &mains [plate, plate, deep plate, bowl]
  pieces: [{size: [7.5, 2.8, 2.5], colours: [f2eee0, ebe5d0, f5f2e8]}]
  specks: [3c6a24, "222018"]
- kind: rice
  vessels: *mains
  pieces:
    - {size: [7.5, 3, 2.6], colours: [dcc08a, e6d0a0, c9a468, e2c678]}
    - {size: [8, 8, 8], colours: [5c8a28], share: 0.06}
    - {shape: cube, size: [9, 7, 5], colours: [d0501c, e08a20, 7a5030], share: 0.08, rough: 0.1}
- kind: rice
  vessels: *mains
  pieces: [{size: [5, 3.4, 3], colours: [e0bc58, d8a850, e8d090]}]
  sauces: [c86a30, e0c880]
  specks: [3c6a24, b03c1c]
- kind: pasta
  vessels: &pastas [deep plate, deep plate, plate, salad bowl]
  pieces: [{shape: tube, size: [36, 11, 10], colours: &pasta [e2bc62, e8c878, d8ac50]}]
  sauces: &pasta_sauces [b83a14, c4501c, 55701c, 7c3c1c, ead9a0]
  specks: [3c5a1c, efe4c0]
- kind: pasta
  vessels: *pastas
  pieces: [{shape: shell, size: [28, 17, 14], colours: *pasta, bend: 0.3}]
  sauces: *pasta_sauces
  specks: [3c5a1c, efe4c0]
- kind: pasta
  vessels: *pastas
  pieces: [{shape: strand, size: [100, 3.2, 3], colours: *pasta, bend: 1}]
  sauces: *pasta_sauces
  specks: [3c5a1c]
- kind: pasta
  vessels: *pastas
  pieces:
    - {shape: tube, size: [26, 10, 9], colours: [d88838, dc9c48, d07428], bend: 0.7, rough: 0.12}
    - {size: [18, 12, 8], colours: [8a4422, b85020, 3a2a24], share: 0.15, rough: 0.2}
  sauces: [b83a14, c4601c]
  specks: [3c5a1c]
- kind: potatoes
  vessels: &sides [plate, plate, side plate]
  pieces: [{shape: cube, size: [18, 16, 14], colours: [e8dc9c, e4d488, efe6b4], rough: 0.09}]
  specks: [3c5a1c]
- kind: potatoes
  vessels: *sides
  pieces: [{size: [38, 27, 23], colours: [dcb050, c88c34, e6cc80], rough: 0.1}]
  specks: [3c4a1c, 6a3c14]
- kind: chips
  vessels: *sides
  pieces: [{shape: cube, size: [62, 9, 9], colours: [e8c058, dca840, eed080], bend: 0.1}]
- kind: mash
  vessels: *sides
  skin: {colours: [eee0a8, f2e8c0, e6d490], bumps: 2.2, grain: 13}
  sauces: [6a4020]
  specks: [3c6a24]
- kind: mash
  vessels: *sides
  skin: {colours: [e08c28, d87c20, e8a040], bumps: 1.8, grain: 11}
- kind: beans
  vessels: *sides
  finish: gloss
  pieces: [{size: [17, 10, 8], colours: [9a6248, a87458, 84503c], bend: 0.25}]
- kind: beans
  vessels: *sides
  finish: gloss
  pieces: [{size: [12, 8, 7], colours: [dcb888, d09858, e0c8a0], bend: 0.2}]
  sauces: [c85a20]
- kind: beans
  vessels: *mains
  pieces: [{size: [11, 7, 5], colours: [5a2820, 3c241c, 6c4428]}]
  sauces: [5c3018]
- kind: vegetables
  vessels: *sides
  pieces: [{size: [9, 9, 8], colours: [6c9c30, 5c8c28, 84a83c]}]
- kind: vegetables
  vessels: *sides
  pieces:
    - {shape: cube, size: [11, 10, 9], colours: [e87420, e88428], share: 0.5, rough: 0.06}
    - {size: [9, 8, 7], colours: [6c9c30, ecc838], share: 0.6}
- kind: vegetables
  vessels: *sides
  pieces: [{size: [26, 25, 7], colours: [e87420, ec8830, dc6418]}]
  specks: [3c5a1c]
- kind: vegetables
  vessels: *sides
  pieces: [{shape: strand, size: [52, 8, 7], colours: [5c7c2c, 4c6c24, 74883c], bend: 0.25}]
- kind: vegetables
  vessels: *sides
  pieces: [{size: [32, 28, 22], colours: [3c6420, 4c7828, 2c4c18, 88a450], rough: 0.26}]
- kind: vegetables
  vessels: *sides
  finish: gloss
  pieces: [{shape: leaf, size: [30, 16, 7], colours: [2c4418, 3c5820, "243414"], rough: 0.3}]
- kind: salad
  vessels: &salads [salad bowl, salad bowl, plate, side plate]
  pieces:
    - {shape: leaf, size: [40, 25, 10], colours: [8cb440, b4cc68, 5c9030, d8e0a0], rough: 0.3}
    - {size: [26, 19, 13], colours: [d02c14, dc4420], share: 0.15}
- kind: salad
  vessels: *salads
  pieces:
    - {shape: leaf, size: [34, 20, 9], colours: [94b848, dce0b0, 5c1830, 781c38, 6c9c34], rough: 0.3}
    - {shape: strand, size: [48, 8, 6], colours: [d42c10, eca018, e87420], bend: 0.5, share: 0.35}
- kind: salad
  vessels: *salads
  pieces:
    - {shape: strand, size: [34, 4, 3], colours: [eee8cc, e0e0b0, ec9c48], bend: 0.5}
    - {size: [20, 12, 8], colours: [e8c0a8, f0e0d0, c88c84], bend: 0.6, share: 0.3, rough: 0.15}
  specks: [3c5a1c]
- kind: meat
  vessels: [plate]
  <<: &slab {outline: slab, radius: [36, 52], height: [9, 18], stretch: [1.1, 1.7]}
  skin: {colours: [b89078, c8a88c, 94684c, a87c64], inside: d0b4a0, bumps: 0.7, grain: 9}
  specks: [4a2c18]
- kind: meat
  vessels: [plate]
  <<: *slab
  skin: {colours: [6c4028, 4c2c1c, "845034", 2c1c14], inside: a06858, bumps: 0.9, grain: 7}
  sauces: [4c2814]
- kind: meat
  vessels: [plate]
  <<: *slab
  height: [16, 30]
  skin: {colours: [c88838, a45c20, dcb070, 7c4018], inside: e8d8c0, bumps: 1.5, grain: 12}
  specks: [3c4a1c, 4a2c18]
- kind: meat
  vessels: [plate]
  radius: [35, 55]
  pieces: [{size: [85, 23, 22], colours: [8c4824, a05c34, 6c3418], bend: 0.2, rough: 0.02}]
- kind: breaded cutlet
  vessels: [plate]
  <<: *slab
  finish: matt
  skin: {colours: [c88430, dca450, a86020, e0b468], inside: eee4d0, bumps: 0.7, grain: 2.4}
- kind: stew
  vessels: *mains
  finish: gloss
  skin: {colours: [6c3818, "844420", 5c3014], bumps: 1, grain: 9}
  pieces: [{shape: cube, size: [24, 19, 16], colours: [5c3420, 74442c, d87828, c8a060], rough: 0.16, share: 0.6}]
  specks: [3c6a24]
- kind: stew
  vessels: *mains
  finish: gloss
  skin: {colours: [d08420, c45c1c, d89c38], bumps: 0.8, grain: 8}
  pieces: [{size: [27, 22, 18], colours: [d08c38, b86828, dcac60], rough: 0.16, share: 0.5}]
  specks: [3c6a24]
- kind: eggs
  vessels: *sides
  pieces: [{size: [18, 14, 10], colours: [f0d460, f4e088, ecc440], rough: 0.28}]
  specks: [3c6a24, "282018"]
- kind: eggs
  vessels: [plate]
  <<: *slab
  skin: {colours: [ecc850, f0dc88, c88c30, f2ecd8], inside: f2e090, bumps: 0.8, grain: 14}
- kind: bread
  vessels: &breads [none, none, none, side plate]
  finish: matt
  outline: loaf
  radius: [34, 48]
  height: [36, 52]
  stretch: [1, 1.5]
  skin: {colours: [d0a064, dcb884, bc8444, e4ccA0], inside: eadcb8, bumps: 1.6, grain: 20}
- kind: bread
  vessels: *breads
  finish: matt
  outline: loaf
  radius: [32, 46]
  height: [30, 45]
  stretch: [1, 2]
  skin: {colours: [b87430, 9c5c24, d0a060], inside: e4d4b0, bumps: 0.8, grain: 16}
  specks: [eadcb8]
- kind: bread
  vessels: [side plate, plate, none]
  finish: matt
  outline: square
  radius: [42, 54]
  height: [11, 26]
  stretch: [1, 1.2]
  skin: {colours: [e4d0a4, d4b074, eadcb8, bc8c50], inside: eadcb8, bumps: 0.6, grain: 3}
- kind: pizza
  vessels: [plate]
  outline: slab
  radius: [60, 90]
  height: [8, 13]
  stretch: [1, 1.2]
  skin: {colours: [eacc78, c4401c, f0e0a8, d07428], inside: e4cc98, bumps: 1, grain: 11}
  pieces: [{size: [24, 22, 4], colours: [a02c18, 3c6420, 7c5c44], share: 0.15, rough: 0.1}]
- kind: cake
  vessels: [side plate]
  finish: matt
  outline: square
  radius: [26, 38]
  height: [22, 45]
  skin: {colours: [4c2c1c, 38200c, 5c3824], inside: 54321c, bumps: 0.5, grain: 3}
  sauces: [f0e8d8]
- kind: cake
  vessels: [side plate]
  finish: matt
  outline: square
  radius: [26, 38]
  height: [22, 45]
  skin: {colours: [dca84c, e8c470, c08030], inside: f0dc94, bumps: 0.5, grain: 3}
  sauces: [f0e8d8, a01c28]
- kind: fruit
  vessels: [bowl, side plate, salad bowl]
  finish: gloss
  radius: [35, 55]
  pieces: [{shape: cube, size: [22, 18, 15], colours: [f0c040, ec9c38, d42c28, eee0a8, 9cb848, 4c2444], rough: 0.1}]
- kind: fruit
  vessels: [none, side plate]
  <<: &whole {outline: ball, radius: [28, 39], height: [55, 70], stretch: [1, 1.08]}
  skin: {colours: [ec7c14, f08c1c], inside: f4a838, bumps: 0.1, grain: 2}
- kind: fruit
  vessels: [none, side plate]
  <<: *whole
  finish: gloss
  skin: {colours: [b42420, cc5028, c8b844], inside: f0e4b0, bumps: 0.15, grain: 26}

- kind: porridge
  vessels: [bowl, bowl, small bowl]
  skin: {colours: [ecebe2, e8e6dc], bumps: 0.1}
  clarity: [2, 7]
- kind: porridge
  vessels: [bowl, bowl, small bowl]
  skin: {colours: [e8e4d4, ece8dc], bumps: 0.3}
  pieces: [{size: [6, 3.4, 2], colours: [f2f0e6], share: 0.3}]
  clarity: [1, 4]
- kind: porridge
  vessels: [bowl, deep plate]
  skin: {colours: [dccca8, e4d8b8, ccb890], bumps: 0.8, grain: 4}
- kind: soup
  vessels: &soups [bowl, bowl, bowl, small bowl, deep plate, cup]
  skin: {colours: [c8481c, d05c24], bumps: 0.15}
  specks: [3c5a1c, eee0c0]
- kind: soup
  vessels: *soups
  skin: {colours: [e0a030, e4b448], bumps: 0.15}
  specks: [3c5a1c]
- kind: soup
  vessels: *soups
  skin: {colours: [9ca848, b0b464], bumps: 0.15}
- kind: soup
  vessels: *soups
  skin: {colours: [b88c4c, a87840, c8a468], bumps: 0, grain: 14}
  clarity: [2, 7]
  specks: [3c5a1c]
- kind: soup
  vessels: *soups
  skin: {colours: [c8a040], bumps: 0}
  clarity: [10, 30]
- kind: soup
  vessels: *soups
  skin: {colours: [c08430, b87028], bumps: 0.1}
  pieces: [{shape: cube, size: [12, 10, 7], colours: [e07820, 6c8c30, e4d49c, 8c5838], rough: 0.12, share: 0.25}]
  clarity: [3, 12]
- kind: milk
  vessels: &drinks [cup, mug, beaker, beaker, small bowl]
  skin: {colours: [f2f0e6], bumps: 0}
- kind: milk
  vessels: *drinks
  skin: {colours: [ecdcbc], bumps: 0}
  clarity: [0.5, 2.5]
- kind: juice
  vessels: *drinks
  skin: {colours: [f0a81c], bumps: 0}
  clarity: [1, 4]
- kind: juice
  vessels: *drinks
  skin: {colours: [e4c474], bumps: 0}
  clarity: [3, 16]
- kind: juice
  vessels: *drinks
  skin: {colours: ["581020"], bumps: 0}
  clarity: [2, 8]
- kind: tea or coffee
  vessels: &hot [cup, cup, mug]
  skin: {colours: [28140c], bumps: 0}
  clarity: [1, 4]
- kind: tea or coffee
  vessels: *hot
  skin: {colours: [b8885c], bumps: 0}
- kind: tea or coffee
  vessels: *hot
  skin: {colours: [8c4410], bumps: 0}
  clarity: [6, 18]
