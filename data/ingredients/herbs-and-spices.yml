# Fresh herbs
basil: {also: [sweet basil, fresh basil], kinds: [herb], usda: "02044", units: {bunch: 30, handful: 15, sprig: 1, leaf: 0.5}, g_per_ml: 0.14, price: 55, season: [6, 7, 8, 9]}
thai basil: {also: [holy basil, tulsi], kinds: [basil], usda: "02044", units: {bunch: 30, handful: 15, sprig: 1, leaf: 0.4}, g_per_ml: 0.14, price: 55}
coriander: {also: [cilantro, dhania, fresh coriander, coriander leaf, dhaniya, hara dhania, hara dhaniya, kothmir, kothamalli], kinds: [herb], usda: "11165", units: {bunch: 30, handful: 15, sprig: 1}, g_per_ml: 0.2, price: 18}
parsley: {also: [flat-leaf parsley, italian parsley, fresh parsley], kinds: [herb], usda: "11297", units: {bunch: 30, handful: 15, sprig: 1}, g_per_ml: 0.25, price: 18}
mint: {also: [pudina, spearmint, peppermint, fresh mint, mint leaf], kinds: [herb], usda: "02065", units: {bunch: 30, handful: 15, sprig: 1, leaf: 0.2}, g_per_ml: 0.2, price: 45}
dill: {also: [dill weed, fresh dill], kinds: [herb], usda: "02045", units: {bunch: 30, handful: 15, sprig: 1}, g_per_ml: 0.18, price: 45}
chive: {kinds: [herb, allium], usda: "11156", units: {bunch: 20, handful: 10}, g_per_ml: 0.2, price: 65}
tarragon: {kinds: [herb], usda: "02045", units: {sprig: 1, bunch: 20, handful: 10}, g_per_ml: 0.18, price: 90}
chervil: {kinds: [herb], usda: "11297", units: {bunch: 30, handful: 15, sprig: 1}, g_per_ml: 0.18, price: 90}
thyme: {also: [fresh thyme], kinds: [herb], usda: "02049", units: {sprig: 0.7, bunch: 20}, g_per_ml: 0.17, price: 90}
rosemary: {also: [fresh rosemary], kinds: [herb], usda: "02063", units: {sprig: 2, bunch: 20}, g_per_ml: 0.13, price: 80}
sage: {also: [sage leaf, fresh sage], kinds: [herb], usda: "02063", piece_g: 0.4, units: {leaf: 0.4, sprig: 2, bunch: 20, handful: 8}, g_per_ml: 0.14, price: 90}
oregano: {kinds: [herb], usda: "02027", units: {sprig: 0.5}, g_per_ml: 0.2, price: 55}
curry leaf: {also: [kadi patta, kari patta, kadhi patta, curry patta], kinds: [herb], usda: "02065", piece_g: 0.15, units: {leaf: 0.15, sprig: 2, handful: 5}, g_per_ml: 0.1, price: 70}
makrut lime leaf: {also: [lime leaf, kaffir lime leaf], kinds: [herb], contains: [lime], usda: "02065", piece_g: 0.4, units: {leaf: 0.4}, price: 150}
lemongrass: {also: [lemon grass], kinds: [herb], usda: "11972", piece_g: 15, units: {stalk: 15, stick: 15}, g_per_ml: 0.32, price: 22}
shiso: {also: [perilla], kinds: [herb], usda: "02044", piece_g: 0.6, units: {leaf: 0.6}, price: 120}
sorrel: {kinds: [herb], usda: "11457", units: {handful: 20}, g_per_ml: 0.15, price: 50}

# Dried herbs
bay leaf: {also: [tej patta, bayleaf, tejpatta], kinds: [herb], usda: "02004", piece_g: 0.2, units: {leaf: 0.2}, g_per_ml: 0.12, price: 180}
dried oregano: {kinds: [oregano], usda: "02027", g_per_ml: 0.2, price: 55}
dried thyme: {kinds: [thyme], usda: "02042", g_per_ml: 0.2, price: 70}
dried basil: {kinds: [basil], usda: "02003", g_per_ml: 0.15, price: 60}
dried mint: {kinds: [mint], usda: "02066", g_per_ml: 0.11, price: 65}
dried dill: {kinds: [dill], usda: "02017", g_per_ml: 0.2, price: 85}
dried parsley: {kinds: [parsley], usda: "02029", g_per_ml: 0.11, price: 65}
dried rosemary: {kinds: [rosemary], usda: "02036", g_per_ml: 0.24, price: 65}
dried sage: {kinds: [sage], usda: "02038", g_per_ml: 0.14, price: 80}
marjoram: {also: [dried marjoram], kinds: [herb], usda: "02023", g_per_ml: 0.12, price: 90}
lavender: {kinds: [herb], usda: "02023", g_per_ml: 0.15, price: 130}
mixed herb: {also: [dried mixed herb, italian seasoning, italian herb], kinds: [herb], contains: [oregano, basil, thyme, marjoram, rosemary, sage, parsley], label: true, usda: "02027", g_per_ml: 0.2, price: 55}
herbes de provence: {kinds: [herb], contains: [thyme, rosemary, oregano, marjoram, basil, lavender, fennel seed], label: true, usda: "02042", g_per_ml: 0.2, price: 75}

# Salt and pepper
salt: {also: [table salt, sea salt, kosher salt, namak], usda: "02047", g_per_ml: 1.22, price: 1.5}
flaky salt: {also: [sea salt flake, flaky sea salt], kinds: [salt], usda: "02047", g_per_ml: 0.6, price: 25}
black salt: {also: [kala namak], kinds: [salt], usda: "02047", g_per_ml: 1.2, price: 12}
black pepper: {also: [ground black pepper, ground pepper, cracked pepper, kali mirch], kinds: [spice], usda: "02030", g_per_ml: 0.47, price: 40}
black peppercorn: {also: [peppercorn], kinds: [black pepper], usda: "02030", piece_g: 0.05, g_per_ml: 0.58, price: 40}
white pepper: {also: [ground white pepper], kinds: [spice], contains: [black pepper], usda: "02032", g_per_ml: 0.49, price: 55}
sichuan pepper: {also: [sichuan peppercorn, szechuan pepper, szechuan peppercorn], kinds: [spice], usda: "02030", g_per_ml: 0.35, price: 70}
pink peppercorn: {also: [pink pepper], kinds: [spice], contains: [tree nut], usda: "02030", g_per_ml: 0.35, price: 130}

# Seeds, barks and roots
cumin: {also: [jeera, zeera], kinds: [spice], usda: "02014", g_per_ml: 0.43, price: 30}
cumin seed: {kinds: [cumin], usda: "02014", g_per_ml: 0.43, price: 28}
ground cumin: {also: [cumin powder, jeera powder], kinds: [cumin], contains: [cumin seed], usda: "02014", g_per_ml: 0.45, price: 30}
coriander seed: {kinds: [spice], contains: [coriander], usda: "02013", g_per_ml: 0.37, price: 24}
ground coriander: {also: [coriander powder, dhania powder], kinds: [coriander seed], usda: "02013", g_per_ml: 0.38, price: 26}
turmeric: {also: [ground turmeric, turmeric powder, haldi, tumeric], kinds: [spice], usda: "02043", g_per_ml: 0.6, price: 26}
cinnamon: {also: [ground cinnamon, dalchini, cassia], kinds: [spice], usda: "02010", g_per_ml: 0.53, price: 28}
cinnamon stick: {also: [cassia bark], kinds: [cinnamon], usda: "02010", piece_g: 3, units: {stick: 3}, price: 50}
cardamom: {also: [elaichi, green cardamom, cardamon, ilaichi, elachi], kinds: [spice], usda: "02006", piece_g: 0.2, units: {pod: 0.2}, g_per_ml: 0.4, price: 110}
cardamom pod: {also: [green cardamom pod], kinds: [cardamom], usda: "02006", piece_g: 0.2, g_per_ml: 0.4, price: 110}
ground cardamom: {also: [cardamom powder], kinds: [cardamom], usda: "02006", g_per_ml: 0.4, price: 130}
black cardamom: {also: [badi elaichi, black cardamom pod], kinds: [cardamom], usda: "02006", piece_g: 1, units: {pod: 1}, price: 90}
clove: {also: [laung, whole clove, lavang], kinds: [spice], usda: "02011", piece_g: 0.1, g_per_ml: 0.42, price: 75}
ground clove: {kinds: [clove], usda: "02011", g_per_ml: 0.43, price: 75}
nutmeg: {also: [ground nutmeg, jaiphal], kinds: [spice], usda: "02025", piece_g: 5, g_per_ml: 0.45, price: 70}
mace: {also: [javitri], kinds: [spice], contains: [nutmeg], usda: "02022", units: {blade: 0.5}, g_per_ml: 0.35, price: 130}
allspice: {also: [ground allspice, allspice berry], kinds: [spice], usda: "02001", piece_g: 0.1, g_per_ml: 0.39, price: 55}
star anise: {also: [chakra phool], kinds: [spice], contains: [aniseed], usda: "02002", piece_g: 1, g_per_ml: 0.3, price: 70}
aniseed: {also: [anise, anise seed], kinds: [spice], usda: "02002", g_per_ml: 0.43, price: 50}
fennel seed: {also: [saunf], kinds: [spice], contains: [fennel], usda: "02018", g_per_ml: 0.4, price: 26}
caraway seed: {also: [caraway], kinds: [spice], contains: [seed], usda: "02005", g_per_ml: 0.43, price: 38}
nigella seed: {also: [kalonji], kinds: [spice], contains: [seed], usda: "02014", g_per_ml: 0.55, price: 32}
ajwain: {also: [carom seed], kinds: [spice], usda: "02014", g_per_ml: 0.45, price: 28}
mustard seed: {also: [black mustard seed, yellow mustard seed, brown mustard seed, rai, sarson seed], kinds: [mustard, spice], contains: [seed], usda: "02024", g_per_ml: 0.67, price: 18}
mustard powder: {also: [dry mustard, ground mustard], kinds: [mustard, spice], label: true, usda: "02024", g_per_ml: 0.42, price: 32}
celery seed: {kinds: [spice], contains: [celery], usda: "02007", g_per_ml: 0.42, price: 42}
celery salt: {kinds: [spice], contains: [celery seed, salt], usda: "02047", g_per_ml: 1, price: 22}
fenugreek: {also: [methi], contains: [legume], usda: "02019", g_per_ml: 0.75, price: 18}
fenugreek seed: {also: [methi seed, ground fenugreek], kinds: [fenugreek, spice], usda: "02019", g_per_ml: 0.75, price: 18}
fenugreek leaf: {also: [fresh methi, methi leaf], kinds: [fenugreek, leafy green], usda: "11457", units: {bunch: 150, handful: 25}, g_per_ml: 0.13, price: 12}
dried fenugreek leaf: {also: [kasuri methi, kasoori methi], kinds: [fenugreek, herb], usda: "02029", g_per_ml: 0.1, price: 45}
saffron: {also: [kesar, saffron thread, zafran], kinds: [spice], usda: "02037", g_per_ml: 0.14, price: 7000}
sumac: {also: [sumach], kinds: [spice], usda: "02028", g_per_ml: 0.55, price: 45}
juniper berry: {also: [juniper], kinds: [spice], usda: "02001", piece_g: 0.1, g_per_ml: 0.4, price: 80}
annatto: {also: [achiote], kinds: [spice], usda: "02028", g_per_ml: 0.6, price: 40}
ground ginger: {also: [ginger powder, dried ginger], kinds: [spice], contains: [ginger], usda: "02021", g_per_ml: 0.37, price: 38}
garlic powder: {also: [garlic granule, granulated garlic], kinds: [spice], contains: [garlic], usda: "02020", g_per_ml: 0.63, price: 22}
onion powder: {also: [onion granule], kinds: [spice], contains: [onion], usda: "02026", g_per_ml: 0.49, price: 22}
asafoetida: {also: [hing, asafetida, heeng], kinds: [spice], contains: [wheat], label: true, usda: "02026", g_per_ml: 0.6, price: 90}
amchur: {also: [amchoor, mango powder, dried mango powder], kinds: [spice], contains: [mango], usda: "09178", g_per_ml: 0.5, price: 24}
dried lime: {also: [loomi, black lime], kinds: [spice], contains: [lime], usda: "09156", piece_g: 5, price: 50}

# Paprika and dried chillies
paprika: {also: [sweet paprika], kinds: [spice, nightshade], contains: [bell pepper], usda: "02028", g_per_ml: 0.47, price: 30}
smoked paprika: {also: [pimenton], kinds: [paprika], usda: "02028", g_per_ml: 0.47, price: 42}
chilli powder: {also: [chili powder], kinds: [chilli, spice], contains: [cumin, garlic, oregano, red chilli powder], label: true, usda: "02031", g_per_ml: 0.5, price: 26, heat: 1.8}
red chilli powder: {also: [red chili powder, lal mirch, laal mirch, lal mirch powder, mirchi powder], kinds: [chilli, spice], contains: [red chilli], usda: "02031", g_per_ml: 0.5, price: 22, heat: 2.5}
kashmiri chilli powder: {also: [kashmiri chilli, kashmiri chili powder, kashmiri chili], kinds: [red chilli powder], usda: "02028", g_per_ml: 0.47, price: 30, heat: 0.8}
cayenne: {also: [cayenne pepper], kinds: [red chilli powder], usda: "02031", g_per_ml: 0.37, price: 36, heat: 3.5}
chilli flake: {also: [chili flake, red pepper flake, crushed red pepper, red chilli flake, crushed chilli], kinds: [chilli, spice], contains: [red chilli], usda: "02031", g_per_ml: 0.37, price: 36, heat: 2.5}
aleppo pepper: {also: [pul biber], kinds: [chilli, spice], contains: [red chilli], usda: "02028", g_per_ml: 0.45, price: 55, heat: 0.9}
gochugaru: {also: [korean chilli flake, korean chili flake], kinds: [chilli, spice], contains: [red chilli], usda: "02028", g_per_ml: 0.45, price: 32, heat: 0.6}
dried red chilli: {also: [dried chilli, dried chili, dried red chili, chile de arbol], kinds: [chilli, spice], contains: [red chilli], usda: "11962", piece_g: 0.6, price: 32, heat: 1.5}
ancho chilli: {also: [ancho, ancho chile, ancho chili], kinds: [chilli, spice], usda: "11962", piece_g: 17, g_per_ml: 0.47, price: 36, heat: 0.1}
guajillo chilli: {also: [guajillo, guajillo chile], kinds: [chilli, spice], usda: "11962", piece_g: 6, price: 32, heat: 0.2}
chipotle: {also: [chipotle chilli, chipotle powder, chipotle pepper], kinds: [chilli, spice], contains: [jalapeno], usda: "11962", piece_g: 3, g_per_ml: 0.5, price: 48, heat: 0.9}

# Blends
garam masala: {kinds: [spice], contains: [cumin, coriander seed, cardamom, cinnamon, clove, black pepper, nutmeg, bay leaf, fennel seed, ground ginger, chilli], label: true, usda: "02015", g_per_ml: 0.42, price: 38}
curry powder: {also: [madras curry powder, mild curry powder], kinds: [spice], contains: [turmeric, coriander seed, cumin, fenugreek, mustard, celery, chilli, ground ginger, garlic, onion, black pepper, fennel seed, cinnamon, clove], label: true, usda: "02015", g_per_ml: 0.42, price: 30, heat: 0.3}
chaat masala: {kinds: [spice], contains: [amchur, black salt, cumin, coriander seed, asafoetida, chilli, black pepper, ground ginger, mint], label: true, usda: "02075", g_per_ml: 0.55, price: 28, heat: 0.3}
sambar powder: {also: [sambar masala], kinds: [spice], contains: [coriander seed, cumin, chilli, fenugreek, mustard, toor dal, chana dal, urad dal, turmeric, asafoetida, curry leaf, black pepper], label: true, usda: "02015", g_per_ml: 0.45, price: 24, heat: 0.6}
tandoori masala: {also: [tandoori spice], kinds: [spice], contains: [garam masala, paprika, garlic, onion, fenugreek, turmeric, mustard, celery], label: true, usda: "02015", g_per_ml: 0.45, price: 32, heat: 0.5}
pav bhaji masala: {kinds: [spice], contains: [garam masala, amchur, turmeric, star anise], label: true, usda: "02015", g_per_ml: 0.45, price: 28, heat: 0.5}
panch phoron: {also: [panch phoran], kinds: [spice], contains: [cumin, fennel seed, fenugreek, nigella seed, mustard seed, celery seed], label: true, usda: "02014", g_per_ml: 0.55, price: 26}
za'atar: {also: [zaatar, zatar], kinds: [spice], contains: [thyme, oregano, marjoram, sumac, sesame seed, salt, wheat], label: true, usda: "02042", g_per_ml: 0.45, price: 45}
dukkah: {also: [duqqa], kinds: [spice], contains: [hazelnut, almond, pistachio, sesame seed, coriander seed, cumin, black pepper, salt], label: true, usda: "12120", g_per_ml: 0.5, price: 60}
baharat: {also: [lebanese seven spice], kinds: [spice], contains: [black pepper, cumin, coriander seed, cinnamon, clove, cardamom, nutmeg, allspice, paprika], label: true, usda: "02015", g_per_ml: 0.45, price: 55}
ras el hanout: {kinds: [spice], contains: [cumin, coriander seed, cinnamon, ground ginger, turmeric, cardamom, clove, nutmeg, allspice, black pepper, paprika, chilli], label: true, usda: "02015", g_per_ml: 0.45, price: 55, heat: 0.1}
berbere: {kinds: [spice], contains: [chilli, paprika, fenugreek, coriander seed, cardamom, ground ginger, garlic, onion, allspice, clove, cinnamon, black pepper], label: true, usda: "02028", g_per_ml: 0.47, price: 55, heat: 1}
five-spice: {also: [chinese five-spice, five-spice powder, chinese five-spice powder], kinds: [spice], contains: [star anise, fennel seed, cinnamon, clove, sichuan pepper, black pepper, ground ginger], label: true, usda: "02002", g_per_ml: 0.42, price: 48}
shichimi togarashi: {also: [togarashi, shichimi], kinds: [spice], contains: [chilli, sesame seed, nori, orange zest, sichuan pepper, ground ginger, poppy seed, hemp seed], label: true, usda: "02028", g_per_ml: 0.47, price: 110, heat: 1.2}
cajun seasoning: {also: [cajun spice, creole seasoning], kinds: [spice], contains: [paprika, cayenne, garlic, onion, thyme, oregano, black pepper, celery, mustard, salt], label: true, usda: "02009", g_per_ml: 0.55, price: 32, heat: 0.6}
jerk seasoning: {also: [jerk spice], kinds: [spice], contains: [allspice, thyme, garlic, onion, cinnamon, nutmeg, ground ginger, black pepper, celery, mustard, added sugar, salt, scotch bonnet], label: true, usda: "02009", g_per_ml: 0.55, price: 42, heat: 1}
taco seasoning: {also: [fajita seasoning], kinds: [spice], contains: [chilli, paprika, cumin, garlic, onion, oregano, corn, wheat, added sugar, salt], label: true, usda: "02075", g_per_ml: 0.55, price: 28, heat: 0.3}
mixed spice: {also: [pumpkin pie spice, pumpkin spice], kinds: [spice], contains: [cinnamon, nutmeg, ground ginger, clove, allspice, coriander seed], label: true, usda: "02035", g_per_ml: 0.36, price: 55}
