# Real words that, in a chat about food, are nearly always a slip for another.
desert: dessert
deserts: desserts
diner: dinner
launch: lunch
muscles: mussels
stake: steak
vegetation: vegetarian
veterinarian: vegetarian
diary: dairy
glutton: gluten
u: you
wat: what
wot: what
