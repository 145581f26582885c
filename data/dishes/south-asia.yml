# Dishes of India, Pakistan and Sri Lanka.

# Pulses
dal: {also: [dhal, daal, dahl], contains: [lentil]}
tarka dal: {kinds: [dal], also: [tadka dal, dal tadka, tarka dhal, dal fry]}
dal makhani: {kinds: [dal], also: [daal makhani, dal makhni], contains: [urad dal, butter, cream]}
parippu: {kinds: [dal], contains: [coconut]}
sambar: {kinds: [dal], also: [sambhar], contains: [toor dal, tamarind]}
rasam: {kinds: [soup], contains: [tamarind, tomato]}
dal dhokli: {kinds: [dal], contains: [wheat]}
dal baati: {also: [dal bati], contains: [lentil, wheat, ghee]}
chana masala: {kinds: [curry], also: [chole, channa masala, chole masala], contains: [chickpea]}
chole bhature: {also: [chana bhatura], contains: [chickpea, wheat]}
rajma masala: {kinds: [curry], also: [rajma chawal], contains: [kidney bean]}
kadhi: {kinds: [curry], also: [kadhi chawal], contains: [yoghurt, chickpea flour]}

# Paneer and vegetables
paneer makhani: {kinds: [curry], also: [paneer butter masala, butter paneer], contains: [paneer, tomato, butter]}
palak paneer: {kinds: [curry], also: [saag paneer], contains: [paneer, spinach]}
matar paneer: {kinds: [curry], also: [mutter paneer, mattar paneer], contains: [paneer, pea]}
shahi paneer: {kinds: [curry], contains: [paneer, cashew, cream]}
kadai paneer: {kinds: [curry], also: [kadhai paneer], contains: [paneer, bell pepper]}
paneer bhurji: {kinds: [scramble], contains: [paneer]}
paneer tikka: {kinds: [skewer], contains: [paneer, yoghurt]}
malai kofta: {kinds: [curry], contains: [paneer, potato, cream]}
aloo gobi: {kinds: [curry], also: [aloo gobhi, gobi aloo], contains: [potato, cauliflower]}
saag aloo: {kinds: [curry], also: [aloo palak, sag aloo], contains: [potato, spinach]}
dum aloo: {kinds: [curry], contains: [potato, yoghurt]}
bombay potato: {also: [bombay aloo], contains: [potato]}
bhindi masala: {also: [bhindi fry, bhindi bhaji], contains: [okra]}
baingan bharta: {kinds: [curry], also: [baingan ka bharta], contains: [aubergine]}
sarson ka saag: {kinds: [curry], contains: [mustard greens]}
pav bhaji: {contains: [potato, butter, wheat]}
undhiyu: {kinds: [curry], contains: [potato, aubergine]}
avial: {kinds: [curry], also: [aviyal], contains: [coconut, yoghurt]}
thoran: {kinds: [stir-fry], also: [poriyal], contains: [coconut]}
thali: {}

# Rice
biryani: {also: [biriyani, biriani], contains: [rice]}
khichdi: {also: [khichri, kitchari, khichuri], contains: [rice, lentil]}
lemon rice: {also: [chitranna], contains: [rice, lemon]}
curd rice: {also: [thayir sadam], contains: [rice, yoghurt]}
bisi bele bath: {also: [bisibelebath], contains: [rice, toor dal]}
lamprais: {contains: [rice, meat]}

# Curries and grills
butter chicken: {kinds: [curry], also: [murgh makhani, chicken makhani], contains: [chicken, butter, cream]}
tikka masala: {kinds: [curry], contains: [tomato, cream]}
korma: {kinds: [curry], also: [qorma, kurma], contains: [yoghurt, cashew, almond]}
jalfrezi: {kinds: [curry], contains: [bell pepper, chilli]}
dhansak: {kinds: [curry], contains: [lentil]}
bhuna: {kinds: [curry]}
balti: {kinds: [curry]}
dopiaza: {kinds: [curry], also: [do pyaza], contains: [onion]}
madras curry: {kinds: [curry], contains: [chilli]}
rogan josh: {kinds: [curry], also: [roghan josh], contains: [lamb, yoghurt]}
vindaloo: {kinds: [curry], contains: [chilli, vinegar, garlic]}
karahi: {kinds: [curry], also: [kadai, kadhai], contains: [tomato]}
keema matar: {kinds: [curry], also: [keema curry, keema mutter], contains: [meat, pea]}
nihari: {kinds: [stew, curry], contains: [beef, wheat]}
haleem: {kinds: [stew], contains: [meat, wheat, lentil]}
aloo gosht: {kinds: [curry], contains: [meat, potato]}
chettinad chicken: {also: [chicken chettinad], contains: [chicken, black pepper]}
kukul mas: {kinds: [curry], contains: [chicken, coconut]}
tandoori chicken: {also: [chicken tandoori], contains: [chicken, yoghurt]}
chicken tikka: {kinds: [skewer], contains: [chicken, yoghurt]}
seekh kebab: {kinds: [skewer], also: [seekh kabab], contains: [meat]}
chapli kebab: {also: [chapli kabab], contains: [beef]}
kathi roll: {kinds: [wrap], also: [kati roll], contains: [wheat]}
kottu: {kinds: [stir-fry], also: [kottu roti, kothu roti, kothu parotta], contains: [wheat, egg]}

# Fish
fish moilee: {kinds: [curry], also: [meen moilee, fish molee, moilee], contains: [fish, coconut]}
shorshe maach: {kinds: [curry], also: [shorshe ilish], contains: [fish, mustard]}
macher jhol: {kinds: [curry], also: [machher jhol], contains: [fish]}
goan curry: {kinds: [curry], contains: [coconut]}
ambul thiyal: {kinds: [curry], contains: [fish]}
lahori fish: {also: [amritsari fish], contains: [fish, chickpea flour]}

# Sides
raita: {kinds: [dip], contains: [yoghurt]}
kachumber: {kinds: [salad], contains: [cucumber, tomato, onion]}
pol sambol: {also: [coconut sambol], contains: [coconut, chilli]}
