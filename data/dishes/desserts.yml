# Cakes and bakes
chocolate cake: {kinds: [cake], contains: [cocoa powder]}
mug cake: {kinds: [cake]}
lemon drizzle cake: {kinds: [cake], also: [lemon drizzle, lemon cake], contains: [lemon, wheat, egg]}
carrot cake: {kinds: [cake], contains: [carrot, wheat, egg]}
victoria sponge: {kinds: [cake], also: [sponge cake], contains: [wheat, egg, butter]}
banana bread: {kinds: [cake], also: [banana loaf], contains: [banana, wheat]}
cupcake: {kinds: [cake], also: [fairy cake], contains: [wheat, egg, butter]}
cheesecake: {kinds: [cake], contains: [cream cheese]}
brownie: {also: [chocolate brownie], contains: [chocolate, egg, butter]}
chocolate chip cookie: {kinds: [cookie], also: [choc chip cookie], contains: [chocolate, wheat, butter]}
shortbread: {kinds: [cookie], contains: [wheat, butter]}
macaron: {contains: [almond, egg]}
doughnut: {also: [donut], contains: [wheat]}
churro: {contains: [wheat]}
cinnamon roll: {also: [cinnamon bun], contains: [wheat, butter, cinnamon]}
profiterole: {also: [cream puff], contains: [wheat, egg, cream]}
baklava: {contains: [filo pastry, tree nut, butter]}
# Pies and hot puddings
crumble: {also: [fruit crumble], contains: [wheat, butter]}
apple crumble: {kinds: [crumble], also: [apple crisp], contains: [apple]}
apple pie: {contains: [apple, wheat]}
pumpkin pie: {contains: [pumpkin, wheat, egg]}
pecan pie: {contains: [pecan, wheat, egg]}
banoffee pie: {also: [banoffee], contains: [banana, caramel, wheat]}
tarte tatin: {contains: [apple, wheat, butter]}
sticky toffee pudding: {contains: [date, wheat, butter]}
bread and butter pudding: {also: [bread pudding], contains: [bread, egg, milk]}
rice pudding: {also: [arroz con leche], contains: [rice, milk]}
kheer: {kinds: [rice pudding], also: [payasam, payesh], contains: [rice, milk]}
gulab jamun: {contains: [milk, wheat]}
mango sticky rice: {also: [khao niao mamuang], contains: [mango, rice, coconut]}
# Cold puddings
mousse: {}
chocolate mousse: {kinds: [mousse], contains: [cocoa powder]}
tiramisu: {contains: [mascarpone, coffee, sponge finger]}
creme brulee: {contains: [cream, egg]}
creme caramel: {contains: [milk, egg]}
panna cotta: {also: [pannacotta], contains: [cream, gelatine]}
pavlova: {contains: [egg, cream]}
eton mess: {contains: [meringue, cream, strawberry]}
trifle: {contains: [custard, cream, wheat]}
sorbet: {}
kulfi: {contains: [milk]}
affogato: {contains: [ice cream, coffee]}
fruit salad: {}
