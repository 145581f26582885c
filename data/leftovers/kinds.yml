# What the shipped model can tell apart by sight. studio/dishes.yml has how each is rendered for training.
#   covers    the foods that look like it, so that a menu can be matched to a photo
#   called    the words beside its own name by which any of those may be pointed at
#   portion   what it is logged as when nobody names it, in a diary's words; without one, its own name in a usual amount
#   is_soft   it may be seen as a liquid or as a solid

rice:
  covers: [rice, risotto, pilaf, pilau, biryani, paella, couscous, quinoa, bulgur, barley, millet, kedgeree, jambalaya, freekeh]
pasta:
  covers: [pasta, spaghetti, penne, macaroni, fusilli, linguine, tagliatelle, rigatoni, orzo, lasagne, lasagna, ravioli,
           tortellini, gnocchi, noodle, udon, soba, chow mein, pad thai, carbonara, bolognese, mac and cheese]
potatoes:
  portion: boiled potatoes
  covers: [potato, roasties, yam, cassava, plantain, dumpling, hash, gratin]
chips:
  portion: french fries
  covers: [chips, fries, french fries, wedges, crisps, nachos]
mash:
  called: [potatoes]
  is_soft: true
  portion: mashed potato
  covers: [mash, mashed potato, mashed, puree, polenta, hummus, grits, shepherd's pie, cottage pie, fish pie]
beans:
  is_soft: true
  covers: [beans, baked beans, chickpea, lentil, chana, rajma, edamame]
vegetables:
  called: [veg, veggies, greens]
  portion: mixed vegetables
  covers: [vegetable, veg, veggies, greens, green beans, pea, carrot, broccoli, cauliflower, spinach, cabbage, courgette,
           zucchini, aubergine, eggplant, corn, sweetcorn, sprout, kale, asparagus, mushroom, pepper, leek, squash, pumpkin,
           beetroot, parsnip, swede, turnip, okra, fennel, stir fry]
salad:
  portion: green salad
  covers: [salad, lettuce, coleslaw, slaw, tomato, cucumber, rocket, tabbouleh, kimchi, pickle]
meat:
  covers: [meat, chicken, beef, pork, lamb, turkey, duck, veal, steak, ham, gammon, bacon, sausage, meatball, meatloaf, chop,
           kebab, kofta, mince, rabbit, liver, fish, salmon, cod, haddock, tuna, trout, mackerel, prawn, shrimp, tofu, tempeh]
breaded cutlet:
  called: [meat, cutlet]
  portion: breaded chicken cutlet
  covers: [cutlet, schnitzel, escalope, katsu, tonkatsu, nugget, fish finger, fishcake, fish cake, breaded, battered,
           fried chicken, fried fish, falafel, croquette, fritter, tempura, scampi]
stew:
  is_soft: true
  covers: [stew, casserole, curry, goulash, chilli, chili, tagine, hotpot, ragu, stroganoff, korma, masala, dal, dhal, daal,
           ratatouille, gumbo, gravy, sauce]
eggs:
  portion: scrambled eggs
  covers: [egg, omelette, omelet, frittata, scramble, shakshuka, cheese]
bread:
  covers: [bread, toast, roll, bun, baguette, sandwich, toastie, burger, wrap, burrito, naan, roti, chapati, pitta, pita,
           flatbread, tortilla, bagel, croissant, cracker, crumpet, focaccia, sourdough]
pizza:
  covers: [pizza, quiche, tart, calzone, quesadilla]
cake:
  called: [dessert, pudding]
  covers: [cake, cheesecake, sponge, muffin, brownie, biscuit, cookie, scone, pastry, pie, crumble, pancake, waffle, flapjack,
           doughnut, dessert]
fruit:
  covers: [fruit, fruit salad, apple, banana, orange, pear, peach, plum, grape, melon, watermelon, berry, strawberry, blueberry,
           raspberry, kiwi, mango, pineapple, clementine, satsuma, tangerine, mandarin, apricot, prune]
soup:
  is_liquid: true
  is_soft: true
  covers: [soup, broth, bisque, chowder, minestrone, consomme, gazpacho, borscht, ramen, pho, miso, laksa]
porridge:
  is_liquid: true
  is_soft: true
  covers: [porridge, oatmeal, oats, gruel, congee, okayu, semolina, custard, yoghurt, yogurt, pudding, rice pudding, cereal,
           muesli, granola, cornflakes, weetabix, jelly, mousse, ice cream]
milk:
  called: [drink, cup, glass, mug]
  is_liquid: true
  covers: [milk, milkshake, shake, kefir, lassi, buttermilk]
juice:
  called: [drink, cup, glass]
  is_liquid: true
  portion: orange juice
  covers: [juice, smoothie, cordial, lemonade, cola, coke, soda, water, wine, beer, drink]
tea or coffee:
  called: [drink, cup, mug]
  is_liquid: true
  portion: tea
  covers: [tea, coffee, latte, cappuccino, espresso, americano, flat white, cocoa, hot chocolate, chai]
