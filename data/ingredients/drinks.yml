# Water and soft drinks
water: {also: [cold water, warm water, hot water, boiling water, tap water], usda: "14411", g_per_ml: 1, price: 0}
ice cube: {also: [crushed ice], kinds: [water], usda: "14411", piece_g: 20, g_per_ml: 0.6, price: 0}
sparkling water: {also: [soda water, club soda, seltzer], kinds: [water], usda: "14121", g_per_ml: 1, price: 1}
cola: {also: [coke, coca-cola, pepsi], contains: [caffeine, sugar], label: true, usda: "14148", units: {can: 355}, g_per_ml: 1.04, price: 1.5}
ginger ale: {also: [ginger beer], contains: [ginger, sugar], label: true, usda: "14136", units: {can: 355}, g_per_ml: 1.03, price: 1.8}

# Coffee and tea; the teas are dry leaf, and plain "tea" is left to mean the evening meal
coffee: {also: [brewed coffee, black coffee], contains: [caffeine], usda: "14209", g_per_ml: 1, price: 1}
espresso: {kinds: [coffee], usda: "14210", units: {shot: 30}, g_per_ml: 1, price: 8}
instant coffee: {also: [espresso powder, coffee granule], kinds: [coffee], usda: "14214", g_per_ml: 0.3, price: 50}
black tea: {also: [tea bag, teabag, tea leaf, earl grey, chai patti], contains: [caffeine], usda: "14355", piece_g: 2.5, units: {bag: 2.5}, g_per_ml: 0.4, price: 35}
green tea: {also: [sencha, jasmine tea], contains: [caffeine], usda: "14278", piece_g: 2, units: {bag: 2}, g_per_ml: 0.4, price: 55}
matcha: {also: [matcha powder], kinds: [green tea], usda: "14366", g_per_ml: 0.4, price: 200}

# Wine
wine: {also: [vino], kinds: [alcohol], contains: [grape, sulphite], label: true, usda: "14084", units: {glass: 150}, g_per_ml: 0.99, price: 11}
red wine: {also: [dry red wine], kinds: [wine], label: true, usda: "14096", units: {glass: 150, bottle: 745}, g_per_ml: 0.99, price: 11}
white wine: {also: [dry white wine], kinds: [wine], label: true, usda: "14106", units: {glass: 150, bottle: 745}, g_per_ml: 0.99, price: 11}
sparkling wine: {also: [champagne, prosecco, cava], kinds: [wine], label: true, usda: "14106", units: {glass: 125}, g_per_ml: 0.99, price: 17}
sherry: {also: [dry sherry], kinds: [wine], label: true, usda: "14536", g_per_ml: 1, price: 14}
marsala: {also: [madeira wine, marsala wine], kinds: [wine], label: true, usda: "14057", g_per_ml: 1.02, price: 14}
port wine: {also: [ruby port, tawny port], kinds: [wine], label: true, usda: "14057", g_per_ml: 1.02, price: 20}
vermouth: {kinds: [wine], label: true, usda: "14536", g_per_ml: 1, price: 13}

# Rice wine
rice wine: {kinds: [alcohol], contains: [rice]}
shaoxing wine: {also: [shaoxing, shaoxing rice wine, chinese cooking wine, chinese rice wine], kinds: [rice wine], contains: [wheat], label: true, usda: "43154", g_per_ml: 1, price: 8}
cooking sake: {also: [japanese sake, nihonshu], kinds: [rice wine], label: true, usda: "43479", g_per_ml: 0.99, price: 13}
mirin: {kinds: [rice wine], contains: [sugar], label: true, usda: "14057", g_per_ml: 1.15, price: 13}

# Beer and cider
beer: {also: [lager, ale, ipa, pilsner], kinds: [alcohol], contains: [barley, wheat, yeast], label: true, usda: "14003", units: {can: 355, bottle: 330}, g_per_ml: 1, price: 4}
stout: {also: [stout beer, guinness], kinds: [beer], label: true, usda: "14003", units: {can: 440, bottle: 330}, g_per_ml: 1, price: 5.5}
cider: {also: [hard cider, dry cider], kinds: [alcohol], contains: [apple, sulphite, yeast], label: true, usda: "14003", units: {can: 355, bottle: 500}, g_per_ml: 1, price: 5}

# Spirits
brandy: {also: [cognac], kinds: [alcohol], contains: [grape], usda: "14037", g_per_ml: 0.94, price: 25}
rum: {also: [dark rum, white rum], kinds: [alcohol], usda: "14050", g_per_ml: 0.94, price: 20}
vodka: {kinds: [alcohol], usda: "14051", g_per_ml: 0.94, price: 18}
gin: {kinds: [alcohol], usda: "14049", g_per_ml: 0.94, price: 24}
whisky: {also: [whiskey, bourbon, scotch whisky], kinds: [alcohol], usda: "14052", g_per_ml: 0.94, price: 30}
tequila: {also: [mezcal], kinds: [alcohol], usda: "14037", g_per_ml: 0.94, price: 30}
liqueur: {kinds: [alcohol], contains: [sugar]}
orange liqueur: {also: [triple sec, cointreau], kinds: [liqueur], contains: [orange], label: true, usda: "14534", g_per_ml: 1.05, price: 28}
coffee liqueur: {kinds: [liqueur], contains: [coffee], label: true, usda: "14414", g_per_ml: 1.15, price: 28}
amaretto: {kinds: [liqueur], contains: [almond, apricot], label: true, usda: "14534", g_per_ml: 1.1, price: 28}
irish cream: {also: [baileys, cream liqueur], kinds: [liqueur], contains: [cream, whisky], label: true}
