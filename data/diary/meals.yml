# Names for several foods at once, and what they usually are. Model-written.
fish and chips: fried fish and large chips
full english: 2 fried eggs, 2 rashers of bacon, 2 sausages, 130 g baked beans, 2 slices of toast
full english breakfast: 2 fried eggs, 2 rashers of bacon, 2 sausages, 130 g baked beans, 2 slices of toast
fry-up: 2 fried eggs, 2 rashers of bacon, 2 sausages, 130 g baked beans, 2 slices of toast
roast dinner: roast chicken, roast potatoes, vegetables, gravy
sunday roast: roast beef, roast potatoes, a yorkshire pudding, vegetables, gravy
avocado toast: a slice of toast with avocado
avo toast: a slice of toast with avocado
buttered toast: toast with butter
cheese toast: toast with cheese
peanut butter toast: toast with peanut butter
cheese omelette: omelette with cheese
caesar salad: caesar salad with caesar dressing
chicken caesar salad: caesar salad with chicken and caesar dressing
greek salad: greek salad with vinaigrette
biscuits and gravy: 2 buttermilk biscuits and 120 g gravy
chips and salsa: tortilla chips with salsa
chips and guacamole: tortilla chips with guacamole
bag of chips: packet of potato chips
thali: 2 rotis, rice, dal, sabzi and curd
beans on toast: 2 slices of toast with 200 g baked beans
jacket potato with beans: jacket potato with baked beans
toad in the hole: 2 sausages and 3 yorkshire puddings
rajma chawal: rajma and rice
chole bhature: chole and 2 large puris
curd rice: rice and curd
ham and cheese omelette: omelette with ham and cheese
sausage and mash: 2 sausages and mash
cod and chips: battered cod and large chips
haddock and chips: battered fish and large chips
cobb salad: cobb salad with 60 g ranch dressing
biscuit with gravy: a buttermilk biscuit and 120 g gravy
short stack: 3 pancakes
root beer float: root beer and 2 scoops of ice cream
happy meal: 4 chicken nuggets, small fries and 200 ml apple juice
meal deal: a sandwich, a packet of crisps and a soft drink
cream tea: 2 scones, 40 g jam, 40 g clotted cream and tea
ploughman's: 80 g cheddar, 100 g baguette, 10 g butter, chutney and salad
chicken dinner: roast chicken, roast potatoes, vegetables, gravy
roast chicken dinner: roast chicken, roast potatoes, vegetables, gravy
kadhi chawal: kadhi and rice
vada pav: 70 g vada, a bread roll and chutney
pav bhaji: 250 g sabzi, 2 bread rolls and 10 g butter
misal pav: misal and 2 bread rolls
bread omelette: omelette and 2 slices of bread
cheese and biscuits: 40 g cheddar and 4 crackers
chip butty: 2 slices of bread, 10 g butter and 100 g chips
big mac meal: a big mac, medium fries and a medium cola
quarter pounder meal: a quarter pounder, medium fries and a medium cola
mcchicken meal: a mcchicken, medium fries and a medium cola
mcchicken sandwich meal: a mcchicken, medium fries and a medium cola
vodka red bull: vodka and a red bull
