# Orchard fruit
apple: {also: [eating apple], kinds: [fruit], usda: "09003", piece_g: 165, g_per_ml: 0.5, price: 4.5, season: [8, 9, 10, 11, 12]}
cooking apple: {also: [bramley, bramley apple, granny smith], kinds: [apple], usda: "09004", piece_g: 220, price: 4.5, season: [8, 9, 10, 11, 12]}
apple juice: {kinds: [apple], usda: "09016", g_per_ml: 1.04, price: 1.8}
pear: {also: [nashpati, nashpaati], kinds: [fruit], usda: "09252", piece_g: 165, price: 5, season: [8, 9, 10, 11, 12]}
asian pear: {also: [nashi], kinds: [pear], usda: "09340", piece_g: 200, price: 8, season: [8, 9, 10, 11]}
quince: {kinds: [fruit], usda: "09252", piece_g: 180, price: 9, season: [10, 11, 12]}
fig: {also: [anjeer], kinds: [fruit], usda: "09089", piece_g: 50, price: 16, season: [8, 9, 10]}
grape: {also: [angoor], kinds: [fruit], usda: "09132", piece_g: 5, units: {handful: 80}, g_per_ml: 0.64, price: 6.5, season: [8, 9, 10]}
pomegranate: {also: [anar, anaar], kinds: [fruit], usda: "09286", piece_g: 160, g_per_ml: 0.73, price: 12, season: [10, 11, 12, 1]}
pomegranate seed: {also: [pomegranate aril], kinds: [pomegranate], usda: "09286", units: {handful: 40}, g_per_ml: 0.73, price: 22, season: [10, 11, 12, 1]}
persimmon: {also: [sharon fruit], kinds: [fruit], usda: "09263", piece_g: 165, price: 8, season: [10, 11, 12]}
rhubarb: {kinds: [fruit], usda: "09307", piece_g: 50, units: {stalk: 50, stick: 50}, g_per_ml: 0.52, price: 9, season: [2, 3, 4, 5, 6]}

# Stone fruit
peach: {also: [aadu], kinds: [stone fruit], usda: "09236", piece_g: 150, g_per_ml: 0.65, price: 6, season: [6, 7, 8, 9]}
tinned peach: {also: [canned peach], kinds: [peach], usda: "09238", units: {can: 250, tin: 250}, price: 5}
nectarine: {kinds: [stone fruit], contains: [peach], usda: "09191", piece_g: 140, price: 6.5, season: [6, 7, 8, 9]}
apricot: {also: [khubani], kinds: [stone fruit], usda: "09021", piece_g: 35, price: 9, season: [6, 7, 8]}
plum: {also: [damson, greengage, aloo bukhara], kinds: [stone fruit], usda: "09279", piece_g: 66, price: 6.5, season: [7, 8, 9, 10]}
cherry: {kinds: [stone fruit], usda: "09070", piece_g: 8, units: {handful: 70}, g_per_ml: 0.65, price: 12, season: [6, 7, 8]}

# Berries
strawberry: {kinds: [berry], usda: "09316", piece_g: 12, units: {handful: 80}, g_per_ml: 0.64, price: 8, season: [5, 6, 7, 8]}
raspberry: {kinds: [berry], usda: "09302", piece_g: 3, units: {handful: 50}, g_per_ml: 0.52, price: 20, season: [6, 7, 8, 9]}
blueberry: {kinds: [berry], usda: "09050", units: {handful: 50}, g_per_ml: 0.62, price: 14, season: [6, 7, 8, 9]}
blackberry: {kinds: [berry], usda: "09042", piece_g: 5, units: {handful: 50}, g_per_ml: 0.61, price: 18, season: [7, 8, 9, 10]}
cranberry: {kinds: [berry], usda: "09078", g_per_ml: 0.42, price: 8, season: [10, 11, 12]}
blackcurrant: {also: [black currant], kinds: [berry], usda: "09084", g_per_ml: 0.47, price: 20, season: [7, 8]}
redcurrant: {also: [red currant], kinds: [berry], usda: "09084", g_per_ml: 0.47, price: 22, season: [7, 8]}
gooseberry: {kinds: [berry], usda: "09084", g_per_ml: 0.63, price: 18, season: [6, 7, 8]}
mixed berry: {also: [frozen berry, summer berry], kinds: [berry], contains: [strawberry, raspberry, blueberry, blackberry, blackcurrant, redcurrant], usda: "09042", units: {handful: 60}, g_per_ml: 0.6, price: 10}

# Citrus
lemon: {also: [nimbu, neembu, nimboo], kinds: [citrus], usda: "09150", piece_g: 60, units: {slice: 8, wedge: 8}, price: 8}
lemon juice: {kinds: [lemon], usda: "09152", g_per_ml: 1.03, price: 10}
lemon zest: {also: [lemon peel, lemon rind], kinds: [lemon], usda: "09156", units: {strip: 1}, g_per_ml: 0.4, price: 30}
lime: {kinds: [citrus], usda: "09159", piece_g: 50, units: {slice: 6, wedge: 8}, price: 7}
lime juice: {kinds: [lime], usda: "09160", g_per_ml: 1.02, price: 11}
lime zest: {also: [lime peel], kinds: [lime], usda: "09156", g_per_ml: 0.4, price: 35}
orange: {also: [santra, blood orange, narangi], kinds: [citrus], usda: "09200", piece_g: 140, units: {slice: 15}, price: 4.5, season: [11, 12, 1, 2, 3, 4]}
orange juice: {kinds: [orange], usda: "09206", g_per_ml: 1.05, price: 2.8}
orange zest: {also: [orange peel, orange rind], kinds: [orange], usda: "09156", units: {strip: 2}, g_per_ml: 0.4, price: 25}
clementine: {also: [satsuma, tangerine, mandarin orange], kinds: [orange], usda: "09218", piece_g: 75, price: 6, season: [11, 12, 1, 2]}
grapefruit: {also: [pomelo], kinds: [citrus], usda: "09112", piece_g: 240, price: 5.5, season: [12, 1, 2, 3, 4]}
yuzu: {kinds: [citrus], usda: "09152", piece_g: 30, g_per_ml: 1.03, price: 60}

# Tropical fruit and melons
avocado: {also: [avo], kinds: [fruit], usda: "09037", piece_g: 140, g_per_ml: 0.63, price: 9}
banana: {also: [kela], kinds: [fruit], usda: "09040", piece_g: 118, g_per_ml: 0.63, price: 2.2}
plantain: {also: [raw banana, green banana], kinds: [fruit], contains: [banana], usda: "09277", piece_g: 180, price: 3.5}
mango: {also: [aam], kinds: [fruit], usda: "09176", piece_g: 220, g_per_ml: 0.7, price: 6, season: [4, 5, 6, 7, 8]}
green mango: {also: [raw mango, kairi], kinds: [mango], usda: "09176", piece_g: 200, g_per_ml: 0.7, price: 7}
pineapple: {also: [ananas], kinds: [fruit], usda: "09266", piece_g: 900, units: {slice: 80}, g_per_ml: 0.7, price: 4.5}
tinned pineapple: {also: [canned pineapple], kinds: [pineapple], usda: "09354", units: {can: 260, tin: 260, slice: 35, ring: 35}, g_per_ml: 0.76, price: 6}
pineapple juice: {kinds: [pineapple], usda: "09273", g_per_ml: 1.05, price: 3}
papaya: {also: [pawpaw, papita], kinds: [fruit], usda: "09226", piece_g: 400, g_per_ml: 0.61, price: 5.5}
green papaya: {also: [raw papaya], kinds: [papaya], usda: "09226", piece_g: 500, g_per_ml: 0.5, price: 5.5}
kiwi: {also: [kiwi fruit, kiwifruit], kinds: [fruit], usda: "09148", piece_g: 70, price: 8}
passion fruit: {also: [passionfruit], kinds: [fruit], usda: "09231", piece_g: 18, g_per_ml: 1, price: 45}
lychee: {also: [litchi], kinds: [fruit], usda: "09164", piece_g: 10, price: 15, season: [5, 6, 7]}
guava: {also: [amrood], kinds: [fruit], usda: "09139", piece_g: 55, price: 8}
dragon fruit: {also: [pitaya], kinds: [fruit], usda: "09148", piece_g: 220, price: 16}
jackfruit: {also: [kathal], kinds: [fruit], usda: "09144", g_per_ml: 0.7, price: 9}
young jackfruit: {also: [green jackfruit, tinned jackfruit, canned jackfruit], kinds: [jackfruit], usda: "11008", units: {can: 280, tin: 280}, price: 11}
tamarind: {also: [imli], kinds: [fruit], usda: "09322", g_per_ml: 1, price: 14}
melon: {kinds: [fruit], usda: "09181", piece_g: 700, units: {slice: 80}, g_per_ml: 0.68, price: 3.5, season: [6, 7, 8, 9]}
cantaloupe: {also: [muskmelon, kharbuja], kinds: [melon], usda: "09181", piece_g: 550, units: {slice: 70}, g_per_ml: 0.68, price: 3.5, season: [6, 7, 8, 9]}
honeydew melon: {also: [honeydew], kinds: [melon], usda: "09184", piece_g: 1000, units: {slice: 125}, g_per_ml: 0.72, price: 3.8, season: [6, 7, 8, 9]}
watermelon: {also: [tarbooz, tarbuj], kinds: [melon], usda: "09326", piece_g: 3000, units: {slice: 280}, g_per_ml: 0.64, price: 2.5, season: [6, 7, 8, 9]}

# Dried fruit
raisin: {also: [kishmish, kismis], kinds: [dried fruit], contains: [grape], label: true, usda: "09298", units: {handful: 30}, g_per_ml: 0.63, price: 9}
sultana: {also: [golden raisin], kinds: [raisin], contains: [sulphite], label: true, usda: "09297", units: {handful: 30}, g_per_ml: 0.63, price: 10}
currant: {also: [zante currant], kinds: [raisin], label: true, usda: "09085", units: {handful: 30}, g_per_ml: 0.61, price: 13}
date: {also: [medjool date, khajur, khajoor], kinds: [dried fruit], usda: "09087", piece_g: 18, g_per_ml: 0.62, price: 15}
prune: {also: [dried plum], kinds: [dried fruit], contains: [plum, sulphite], usda: "09291", piece_g: 9, g_per_ml: 0.73, price: 13}
dried apricot: {kinds: [dried fruit], contains: [apricot, sulphite], usda: "09032", piece_g: 8, units: {handful: 35}, g_per_ml: 0.55, price: 17}
dried fig: {kinds: [dried fruit], contains: [fig, sulphite], usda: "09094", piece_g: 18, g_per_ml: 0.63, price: 18}
dried cranberry: {also: [craisin], kinds: [dried fruit], contains: [cranberry, added sugar], label: true, usda: "09079", units: {handful: 30}, g_per_ml: 0.55, price: 13}
dried cherry: {kinds: [dried fruit], contains: [cherry, added sugar, sulphite], usda: "09044", units: {handful: 30}, g_per_ml: 0.65, price: 26}
barberry: {also: [zereshk], kinds: [dried fruit], contains: [berry, sulphite], usda: "09085", g_per_ml: 0.4, price: 50}
goji berry: {also: [goji], kinds: [dried fruit, nightshade], contains: [berry, sulphite], usda: "09085", g_per_ml: 0.4, price: 35}
