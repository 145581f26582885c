# Everyday dishes of English-speaking households.
pasta bake: {also: [baked pasta], contains: [pasta]}
tuna pasta bake: {kinds: [pasta bake], also: [tuna bake, tuna casserole, tuna noodle casserole, tuna mornay], contains: [tuna, pasta, cheese]}
vegetable lasagne: {also: [vegetable lasagna], contains: [pasta, cheese]}
roast beef: {kinds: [roast], contains: [beef]}
roast lamb: {kinds: [roast], contains: [lamb]}
roast pork: {kinds: [roast], contains: [pork]}
roast turkey: {kinds: [roast], contains: [turkey]}
chicken burger: {kinds: [burger], contains: [chicken]}
fish burger: {kinds: [burger], contains: [fish]}
egg sandwich: {kinds: [sandwich], also: [egg salad sandwich, egg mayo sandwich, egg mayonnaise sandwich], contains: [egg]}
cauliflower steak: {contains: [cauliflower]}
stuffed pepper: {also: [stuffed bell pepper, stuffed capsicum], contains: [bell pepper]}
