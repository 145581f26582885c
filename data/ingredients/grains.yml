# Rice: dry unless the name says cooked
rice: {also: [white rice, chawal, chaawal], kinds: [grain], usda: "20444", g_per_ml: 0.78, price: 2.8}
long-grain rice: {kinds: [rice], usda: "20444", g_per_ml: 0.78, price: 2.8}
basmati rice: {also: [basmati], kinds: [long-grain rice], usda: "20444", g_per_ml: 0.78, price: 5}
jasmine rice: {also: [thai fragrant rice], kinds: [long-grain rice], usda: "20444", g_per_ml: 0.78, price: 4}
brown rice: {also: [wholegrain rice, brown basmati rice], kinds: [rice], usda: "20036", g_per_ml: 0.78, price: 3.8}
risotto rice: {also: [arborio rice, arborio, carnaroli], kinds: [rice], usda: "20444", g_per_ml: 0.83, price: 7.5}
paella rice: {also: [bomba rice], kinds: [rice], usda: "20444", g_per_ml: 0.83, price: 9}
short-grain rice: {also: [sushi rice, pudding rice], kinds: [rice], usda: "20444", g_per_ml: 0.84, price: 5}
glutinous rice: {also: [sticky rice], kinds: [rice], usda: "20444", g_per_ml: 0.78, price: 5}
parboiled rice: {also: [idli rice, easy-cook rice], kinds: [rice], usda: "20446", g_per_ml: 0.78, price: 3.5}
wild rice: {kinds: [rice], usda: "20088", g_per_ml: 0.68, price: 18}
cooked rice: {also: [leftover rice, steamed rice, boiled rice], kinds: [rice], usda: "20445", g_per_ml: 0.67, price: 1.5}
cooked brown rice: {kinds: [brown rice], usda: "20037", g_per_ml: 0.82, price: 2}
poha: {also: [flattened rice, beaten rice], contains: [rice], usda: "20444", g_per_ml: 0.35, price: 5}
puffed rice: {also: [murmura], contains: [rice], label: true, usda: "08066", g_per_ml: 0.06, price: 9}

# Grains with gluten
oat: {also: [rolled oat, porridge oat, jumbo oat, old-fashioned oat, oatmeal], kinds: [gluten, grain], usda: "08120", g_per_ml: 0.36, price: 3.8}
steel-cut oat: {also: [pinhead oat], kinds: [oat], usda: "08120", g_per_ml: 0.68, price: 5}
oat bran: {kinds: [oat], usda: "20033", g_per_ml: 0.4, price: 7}
barley: {also: [jau], kinds: [gluten, grain], usda: "20004", g_per_ml: 0.78, price: 4}
pearl barley: {also: [pearled barley], kinds: [barley], usda: "20005", g_per_ml: 0.84, price: 4}
rye: {kinds: [gluten, grain], usda: "20062", g_per_ml: 0.71, price: 5}
triticale: {kinds: [grain], contains: [wheat, rye]}
spelt: {kinds: [grain], contains: [wheat], usda: "20140", g_per_ml: 0.74, price: 8}
khorasan wheat: {also: [kamut], kinds: [grain], contains: [wheat]}
einkorn: {kinds: [grain], contains: [wheat]}
farro: {also: [emmer, wheat berry], kinds: [grain], contains: [wheat], usda: "20140", g_per_ml: 0.76, price: 9}
bulgur: {also: [bulgur wheat, bulghur, burghul, cracked wheat, daliya], kinds: [grain], contains: [wheat], usda: "20012", g_per_ml: 0.65, price: 6}
freekeh: {kinds: [grain], contains: [wheat], usda: "20012", g_per_ml: 0.68, price: 13}
couscous: {also: [cous cous], kinds: [grain], contains: [wheat], usda: "20420", g_per_ml: 0.73, price: 6.5}
giant couscous: {also: [pearl couscous, israeli couscous], kinds: [couscous], usda: "20420", g_per_ml: 0.68, price: 9}
semolina: {also: [sooji, suji, rava, rawa, farina], kinds: [grain], contains: [wheat], usda: "20420", g_per_ml: 0.7, price: 4}
wheat bran: {kinds: [grain], contains: [wheat], usda: "20077", g_per_ml: 0.25, price: 6}

# Grains without gluten
quinoa: {kinds: [grain], usda: "20001", g_per_ml: 0.72, price: 10}
cooked quinoa: {kinds: [quinoa], usda: "20137", g_per_ml: 0.78, price: 5}
buckwheat: {also: [kasha, buckwheat groat, kuttu], kinds: [grain], usda: "20011", g_per_ml: 0.7, price: 8}
millet: {also: [bajra, ragi, nachni], kinds: [grain], usda: "20647", g_per_ml: 0.84, price: 6}
sorghum: {also: [jowar], kinds: [grain], usda: "20067", g_per_ml: 0.8, price: 7}
amaranth: {also: [rajgira], kinds: [grain], usda: "20001", g_per_ml: 0.81, price: 11}
teff: {kinds: [grain], usda: "20142", g_per_ml: 0.81, price: 13}
polenta: {also: [cornmeal, grits, maize meal, makki ka atta], kinds: [grain], contains: [corn], usda: "20422", g_per_ml: 0.66, price: 4.5}
hominy: {kinds: [grain], contains: [corn], usda: "20030", units: {can: 250}, g_per_ml: 0.7, price: 4}
popcorn: {kinds: [grain], contains: [corn], usda: "19034", units: {handful: 8}, g_per_ml: 0.035, price: 15}
tapioca: {also: [tapioca pearl, sabudana, sago], contains: [cassava], usda: "20068", g_per_ml: 0.64, price: 7}

# Flours and starches
flour: {}
plain flour: {also: [all-purpose flour, white flour, maida, wheat flour, refined flour, ap flour, cake flour], kinds: [flour], contains: [wheat], usda: "20081", g_per_ml: 0.53, price: 1.4}
self-raising flour: {also: [self-rising flour], kinds: [flour], contains: [wheat], usda: "20082", g_per_ml: 0.53, price: 1.7}
bread flour: {also: [strong flour, strong white flour, strong white bread flour], kinds: [flour], contains: [wheat], usda: "20083", g_per_ml: 0.56, price: 2.3}
00 flour: {also: [pasta flour, pizza flour], kinds: [flour], contains: [wheat], usda: "20481", g_per_ml: 0.53, price: 4.5}
wholemeal flour: {also: [whole-wheat flour, wholewheat flour], kinds: [flour], contains: [wheat], usda: "20080", g_per_ml: 0.51, price: 2.4}
chapati flour: {also: [atta, aata, gehun ka atta], kinds: [flour], contains: [wheat], usda: "20080", g_per_ml: 0.51, price: 2.2}
spelt flour: {kinds: [flour], contains: [spelt], usda: "20140", g_per_ml: 0.5, price: 6.5}
rye flour: {kinds: [flour], contains: [rye], usda: "20064", g_per_ml: 0.43, price: 5}
oat flour: {kinds: [flour], contains: [oat], usda: "20132", g_per_ml: 0.44, price: 7}
vital wheat gluten: {also: [gluten flour], kinds: [flour], contains: [wheat], usda: "48052", g_per_ml: 0.55, price: 14}
gluten-free flour: {also: [gluten-free plain flour], kinds: [flour], contains: [rice, potato, tapioca, corn, buckwheat], label: true, usda: "20061", g_per_ml: 0.6, price: 7.5}
rice flour: {kinds: [flour], contains: [rice], usda: "20061", g_per_ml: 0.65, price: 4.5}
glutinous rice flour: {also: [sweet rice flour], kinds: [rice flour], usda: "20061", g_per_ml: 0.55, price: 5.5}
chickpea flour: {also: [gram flour, besan], kinds: [flour], contains: [chickpea], usda: "16157", g_per_ml: 0.42, price: 5}
buckwheat flour: {kinds: [flour], contains: [buckwheat], label: true, usda: "20011", g_per_ml: 0.51, price: 8}
millet flour: {also: [ragi flour, bajra flour], kinds: [flour], contains: [millet], usda: "20647", g_per_ml: 0.5, price: 6}
sorghum flour: {also: [jowar flour], kinds: [flour], contains: [sorghum], usda: "20648", g_per_ml: 0.51, price: 6}
teff flour: {kinds: [flour], contains: [teff], usda: "20142", g_per_ml: 0.55, price: 14}
masa harina: {also: [masa], kinds: [flour], contains: [corn], usda: "20019", g_per_ml: 0.48, price: 2.8}
cornflour: {also: [cornstarch, corn starch, corn flour], contains: [corn], usda: "20027", g_per_ml: 0.54, price: 5}
potato starch: {also: [potato flour], contains: [potato, sulphite], usda: "11413", g_per_ml: 0.68, price: 7}
tapioca starch: {also: [tapioca flour], contains: [tapioca], usda: "20068", g_per_ml: 0.5, price: 6}
arrowroot: {also: [arrowroot powder], contains: [root vegetable], usda: "20027", g_per_ml: 0.54, price: 14}

# Pasta: dry unless fresh or filled
pasta: {also_out: [gluten-free pasta], contains: [wheat], label: true}
spaghetti: {kinds: [pasta], contains: [wheat], usda: "20120", price: 3.2}
linguine: {kinds: [pasta], contains: [wheat], usda: "20120", price: 3.5}
bucatini: {kinds: [pasta], contains: [wheat], usda: "20120", price: 4.5}
angel hair pasta: {also: [capellini], kinds: [pasta], contains: [wheat], usda: "20120", price: 3.5}
tagliatelle: {kinds: [pasta], contains: [wheat, egg], usda: "20109", units: {nest: 35}, price: 6.5}
fettuccine: {kinds: [pasta], contains: [wheat, egg], usda: "20109", units: {nest: 35}, price: 4.5}
pappardelle: {kinds: [pasta], contains: [wheat, egg], usda: "20109", units: {nest: 35}, price: 8}
penne: {also: [ziti], kinds: [pasta], contains: [wheat], usda: "20120", g_per_ml: 0.4, price: 3.2}
rigatoni: {kinds: [pasta], contains: [wheat], usda: "20120", g_per_ml: 0.35, price: 3.5}
fusilli: {also: [rotini], kinds: [pasta], contains: [wheat], usda: "20120", g_per_ml: 0.38, price: 3.2}
farfalle: {also: [bow-tie pasta], kinds: [pasta], contains: [wheat], usda: "20120", g_per_ml: 0.35, price: 3.5}
macaroni: {also: [elbow macaroni], kinds: [pasta], contains: [wheat], usda: "20120", g_per_ml: 0.45, price: 3.2}
conchiglie: {also: [pasta shell], kinds: [pasta], contains: [wheat], usda: "20120", g_per_ml: 0.35, price: 3.5}
orecchiette: {kinds: [pasta], contains: [wheat], usda: "20120", g_per_ml: 0.42, price: 6}
orzo: {also: [risoni], kinds: [pasta], contains: [wheat], usda: "20120", g_per_ml: 0.75, price: 5}
ditalini: {also: [soup pasta], kinds: [pasta], contains: [wheat], usda: "20120", g_per_ml: 0.5, price: 4}
lasagne sheet: {also: [lasagna sheet, lasagna noodle], kinds: [pasta], contains: [wheat, egg], label: true, usda: "20120", piece_g: 20, units: {sheet: 20}, price: 5.5}
cannelloni tube: {also: [manicotti], kinds: [pasta], contains: [wheat, egg], label: true, usda: "20120", piece_g: 11, price: 8}
wholewheat pasta: {also: [whole-wheat pasta, wholemeal pasta], kinds: [pasta], contains: [wheat], usda: "20124", g_per_ml: 0.4, price: 4}
wholewheat spaghetti: {also: [whole-wheat spaghetti, wholemeal spaghetti], kinds: [spaghetti, wholewheat pasta], usda: "20124", price: 4}
gluten-free pasta: {contains: [rice, corn], label: true, usda: "20444", g_per_ml: 0.4, price: 8.5}
gluten-free spaghetti: {kinds: [gluten-free pasta], label: true, usda: "20444", price: 8.5}
cheese tortellini: {also: [tortellini, tortelloni], kinds: [pasta], contains: [wheat, egg, ricotta, parmesan, nutmeg], label: true, usda: "22901", g_per_ml: 0.45, price: 14}
cheese ravioli: {also: [ravioli], kinds: [pasta], contains: [wheat, egg, ricotta, parmesan, nutmeg], label: true, usda: "22901", price: 15}
gnocchi: {also: [potato gnocchi], kinds: [pasta], contains: [potato, wheat, egg, dairy, sulphite], label: true, usda: "20345", g_per_ml: 0.65, price: 7}

# Noodles: dry unless the name says cooked
noodle: {}
egg noodle: {also: [chow mein noodle, lo mein noodle], kinds: [noodle], contains: [egg, wheat], usda: "20109", units: {nest: 60}, price: 6}
wheat noodle: {also: [hakka noodle, somen], kinds: [noodle], contains: [wheat], label: true, usda: "20420", units: {nest: 60, bundle: 90}, price: 6}
ramen noodle: {kinds: [noodle], contains: [wheat, egg], label: true, usda: "20420", units: {nest: 70}, price: 8}
instant noodle: {also: [instant ramen], kinds: [noodle], contains: [wheat, soy, egg, vegetable oil], label: true, usda: "06583", units: {packet: 80}, price: 6}
udon: {also: [udon noodle], kinds: [noodle], contains: [wheat], usda: "20420", units: {bundle: 90}, price: 8}
cooked udon: {also: [fresh udon, cooked udon noodle], kinds: [udon], usda: "20421", units: {packet: 200}, price: 6}
soba: {also: [soba noodle, buckwheat noodle], kinds: [noodle], contains: [buckwheat, wheat], label: true, usda: "20124", units: {bundle: 90}, price: 11}
wheat vermicelli: {also: [vermicelli, seviyan, semiya], kinds: [noodle], contains: [wheat], usda: "20420", units: {nest: 50}, g_per_ml: 0.4, price: 5}
rice noodle: {also: [flat rice noodle, rice stick], kinds: [noodle], contains: [rice], usda: "20133", units: {nest: 50}, price: 8}
rice vermicelli: {also: [vermicelli rice noodle, bee hoon], kinds: [rice noodle], usda: "20133", units: {nest: 50}, price: 8}
glass noodle: {also: [cellophane noodle, bean thread noodle], kinds: [noodle], contains: [mung bean, pea, potato], label: true, usda: "16082", units: {nest: 50}, price: 10}
sweet potato noodle: {also: [dangmyeon], kinds: [noodle], contains: [sweet potato], usda: "16082", price: 10}
korean rice cake: {also: [tteok], contains: [rice, wheat], label: true, usda: "28337", g_per_ml: 0.65, price: 8}
