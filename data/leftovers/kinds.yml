# What the shipped model can tell apart by sight. studio/dishes.yml has how each is rendered for training.

rice: {}
pasta: {}
potatoes: {}
chips: {}
mash: {}
beans: {}
vegetables: {}
salad: {}
meat: {}
breaded cutlet: {}
stew: {}
eggs: {}
bread: {}
pizza: {}
cake: {}
fruit: {}
soup: {is_liquid: true}
porridge: {is_liquid: true}
milk: {is_liquid: true}
juice: {is_liquid: true}
tea or coffee: {is_liquid: true}
