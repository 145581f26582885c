cosy: {also: [cozy, comforting, comfort food, warming, homely, wintry, cold day, cold night, rainy day]}
hearty: {also: [filling, substantial, satisfying, stodgy]}
refreshing: {also: [summery, zingy, cooling, hot day, heatwave, heat wave, something fresh]}
fancy: {also: [posh, impressive, elegant, gourmet, romantic, date night, dinner party, special occasion, something special]}
indulgent: {also: [decadent, naughty, junk food, fakeaway]}
creamy: {}
crispy: {also: [crunchy]}
smoky: {also: [smokey]}
soothing: {also: [gentle, bland, easy to digest]}
child-friendly: {also: [kid-friendly, family-friendly, picky eater, fussy eater, picky kid, fussy kid, for the kids, for kids]}
portable: {also: [packed lunch, lunchbox, lunch box, picnic, on the go, to take to work]}
make-ahead: {also: [meal prep, batch cook, batch cooking, freezer-friendly, freezable]}
one-pot: {also: [one-pan, one-tray, less washing up]}

# Traits, which no recipe states: data/traits.yml works them out.
fried food: {}
grilled food: {}
roasted food: {}
baked food: {}
steamed food: {}
boiled food: {}
slow-cooked food: {}
cold food: {}
warm food: {}
sweet and sour: {}
