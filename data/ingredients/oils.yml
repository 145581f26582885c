# Oils. Olive oil does not list olive, so that a dislike of olives leaves it alone
oil: {also: [cooking oil]}
vegetable oil: {also: [rapeseed oil, canola oil, canola, rapeseed, neutral oil], kinds: [oil], usda: "04582", g_per_ml: 0.92, price: 4}
olive oil: {kinds: [oil], usda: "04053", g_per_ml: 0.91, price: 13}
extra virgin olive oil: {also: [evoo], kinds: [olive oil], usda: "04053", g_per_ml: 0.91, price: 17}
sunflower oil: {kinds: [oil], contains: [sunflower seed], usda: "04506", g_per_ml: 0.92, price: 6}
corn oil: {kinds: [oil], contains: [corn], usda: "04518", g_per_ml: 0.92, price: 4.5}
soybean oil: {also: [soya oil, soy oil], kinds: [oil], contains: [soy], usda: "04044", g_per_ml: 0.92, price: 4}
groundnut oil: {also: [peanut oil, arachis oil], kinds: [oil], contains: [peanut], usda: "04042", g_per_ml: 0.91, price: 7}
sesame oil: {also: [toasted sesame oil, gingelly oil, til oil], kinds: [oil], contains: [sesame], usda: "04058", g_per_ml: 0.92, price: 22}
coconut oil: {kinds: [oil], contains: [coconut], usda: "04047", g_per_ml: 0.92, price: 14}
mustard oil: {also: [sarson ka tel], kinds: [oil], contains: [mustard], usda: "04582", g_per_ml: 0.92, price: 10}
avocado oil: {kinds: [oil], contains: [avocado], usda: "04053", g_per_ml: 0.92, price: 19}
walnut oil: {kinds: [oil], contains: [walnut], usda: "04528", g_per_ml: 0.92, price: 30}
almond oil: {kinds: [oil], contains: [almond], usda: "04529", g_per_ml: 0.92, price: 30}
hazelnut oil: {kinds: [oil], contains: [hazelnut], usda: "04532", g_per_ml: 0.92, price: 45}
grapeseed oil: {kinds: [oil], contains: [grape], usda: "04517", g_per_ml: 0.92, price: 10}
rice bran oil: {kinds: [oil], contains: [rice], usda: "04037", g_per_ml: 0.92, price: 9}
palm oil: {also: [red palm oil, dende oil], kinds: [oil], usda: "04055", g_per_ml: 0.92, price: 11}
chilli oil: {also: [chili oil], kinds: [oil], contains: [chilli, sesame, soy, garlic], label: true, usda: "04582", g_per_ml: 0.92, price: 24, heat: 0.1}
truffle oil: {kinds: [oil], contains: [olive oil, mushroom], label: true, usda: "04053", g_per_ml: 0.91, price: 90}

# Solid fats
margarine: {also: [marg], contains: [dairy, soy, vegetable oil], label: true, usda: "04610", g_per_ml: 0.96, price: 5}
vegetable shortening: {also: [shortening, vanaspati], contains: [soy, palm oil], label: true, usda: "04615", g_per_ml: 0.87, price: 7}
lard: {also: [pork fat, manteca, bacon fat], contains: [pork], usda: "04002", g_per_ml: 0.87, price: 7}
beef dripping: {also: [tallow, beef fat], contains: [beef], usda: "04001", g_per_ml: 0.87, price: 16}
suet: {also: [beef suet], contains: [beef, wheat], label: true, usda: "13335", g_per_ml: 0.55, price: 14}
duck fat: {contains: [duck], usda: "04574", g_per_ml: 0.87, price: 35}
goose fat: {contains: [goose], usda: "04574", g_per_ml: 0.87, price: 38}
chicken fat: {also: [schmaltz], contains: [chicken], usda: "04542", g_per_ml: 0.87, price: 22}
