# Model-written. Each case is said by a new person after the message `after`, where photos follow an @ (see tests/sights.py).
# It gives what is then left of some dishes, a pattern for the reply, or null if it must not be taken for leftovers.

- after: null
  cases:
    I only got halfway through the lasagne: {lasagn: 5}
    left about a quarter of my porridge this morning: {porridge: 2.5}
    Gran ate maybe a third of her shepherd's pie: {pie: 6.7}
    my husband pushed the fish around the plate and ate none of it: {fish: 10}
    half the curry went in the bin: {curry: 5}
    I gave up on the omelette about halfway: {omelette: 5}
    dad ate roughly 40% of his stew at lunch: {stew: 6}
    I had spaghetti for lunch but could only eat about half: {spaghetti: 5}
    mum had soup and a roll, finished the soup, didn't touch the roll: {soup: 0, roll: 10}
    Ate 3/4 of the burrito: "burrito"
    there's still half of my sandwich on the plate, I'm full: {sandwich: 5}
    mum turned down her porridge this morning: {porridge: 10}
    lunch is served @ rice 10: "before photo.*lunch"
    this is what they brought dad for dinner @ rice 10: "before photo of your father's dinner"
    about to tuck into this risotto @ rice 10: "before photo.*risotto"
    Nan's tray before she started, it's cottage pie @ mash 10: "before photo of your grandmother.*cottage pie"
    this is as far as I got with the paella @ rice 4: "no photo from before"
    first pic is after, second is before. paella @ rice 4; rice 10: {paella: 4}
    can you work out how much of this risotto my dad ate? @ rice 10; rice 4: "father"
    before/after of today's lunch - chicken & rice @ meat 10, rice 10; meat 0, rice 5: {chicken: 0, rice: 5}
    "Mrs Patel, room 4, lunch: dal and rice @ stew 10, rice 10; stew 3, rice 5": "Patel"
    how many calories did I eat? it was paella @ rice 10; rice 4: {paella: 4}
    I have leftover rice, what can I cook?: null
    I left work late: null
    what should I do with half a cabbage: null
    is leftover chicken safe after 3 days: null
    my wife left me and I can't be bothered to cook: null
    I've only got half an hour, dinner ideas?: null
    how many calories do I have left today: null
    we have a third of a pumpkin left over from the weekend: null
    I had half a pizza for lunch: "pizza"
    leave out the mushrooms: null
    I left the chicken in the oven too long: null
    my son hardly touches vegetables: null
    I finished the milk, add it to the shopping list: null
    can I send you a photo of my plate?: "before.*after"
    how do I log leftovers: "photo"
    I could only stomach a quarter of the risotto: {risotto: 7.5}
    grandad sent his stew back untouched: {stew: 10}
    threw away about a third of my salad at lunch: {salad: 3.3}
    mum drank about 80 percent of her milkshake: {shake: 2}
    the fish pie was too much for me, I left half: {pie: 5}
    my daughter wouldn't eat her broccoli at dinner: "broccoli"
    I got about three quarters of the way through my burger: {burger: 2.5}
    dad's porridge came back half eaten: {porridge: 5}
    had a jacket potato and beans, left most of the potato: {potato: 8, beans: 0}
    grandma's supper just arrived @ rice 10: "before photo of your grandmother's dinner"
    what the hospital gave my husband today, fish pie apparently @ mash 10: "before photo of your husband.*fish pie"
    my wife made me this paella @ rice 10: "before photo of your lunch.*paella"
    here's the damage @ rice 10; rice 4: {rice: 4}
    Tom's breakfast, start and end @ porridge 10; porridge 4: "Tom's breakfast"
    two pics of mum's tea - macaroni cheese @ pasta 10; pasta 4: "mother"
    yesterday's dinner, forgot to send. it was chilli con carne @ stew 10; stew 4: "yesterday"
    what's left of dad's lasagne @ pasta 4: "no photo from before"
    how much did she leave? it's my mother's lunch @ rice 10; rice 4: "mother's lunch"
    "lentil soup + a bread roll @ soup 10, bread 10; soup 3, bread 0": {lentil: 3, roll: 0}
    I've got half a tin of chickpeas left: null
    there's a third of the lasagne left in the fridge, what goes with it?: null
    I threw out the mouldy bread: null
    I gave up sugar last month: null
    my kids never finish their vegetables, any ideas?: null
    half of my family is vegetarian: null
    I stopped eating meat: null
    can I freeze the leftover curry: null
    use up the rest of the spinach: null
    I gave the recipe to my sister: null
    make half the recipe: null
    my son refused to eat fish so no fish please: null
    left knee hurts after running: null
    what can I do with the leftovers from the roast: null
    I picked up some salmon on the way home: null
    my mum turned 80, I need a cake: null
    the rice came back from the shop wet: null
    mum hardly ate any of her soup: {soup: 9}
    I barely ate half of my curry: {curry: 5}
    didn't finish my noodles, about a third went in the bin: {noodle: 3.3}
    Dad only drank half his tea: {tea: 5}
    at dinner my son left nearly all of his peas: {pea: 9}
    I struggled with breakfast, managed maybe a quarter of the porridge: {porridge: 7.5}
    my wife left 2 of her 3 fish fingers: "fish finger"
    mum refused her pudding: "not eaten"
    grandpa got through most of his casserole: {casserole: 2}
    gran left the lot, it was cauliflower cheese: "cauliflower"
    pre-meal pic, chicken korma w/ rice @ stew 10, rice 10: "before photo.*korma"
    "plate when it arrived vs when he finished (dad, dinner) @ rice 10; rice 4": "father's dinner"
    breakfast for Leo @ porridge 10: "Leo's breakfast"
    my 3 year old's lunch, pasta @ pasta 10; pasta 4: "child's lunch"
    post dinner @ rice 4: "no photo from before"
    what remains of my salad @ salad 4: "no photo from before"
    "Sunday roast at my sister's: beef, potatoes, carrots @ meat 10, potatoes 10, vegetables 10; meat 0, potatoes 5, vegetables 0": {beef: 0, potato: 5}
    took these for my husband, he had the fish and chips @ breaded cutlet 10, chips 10; breaded cutlet 5, chips 5: "husband"
    I'm allergic to peanuts by the way. this is chicken satay @ meat 10: "peanut"
    I need to finish the spinach before it goes off: null
    any recipes for leftover turkey?: null
    I only have a quarter of an onion: null
    my half brother is coming for dinner: null
    I can't finish big portions, something small please: null
    throw in some mushrooms: null
    the cake came back out of the oven flat: null
    should I throw away the chicken?: null
    we've run through most of the rice, put it on the list: null
    my fridge is nearly empty: null
    I saved the curry recipe: null
    I stopped taking my iron tablets: null
    dad gave up the butter on doctor's orders: null
    my father left roughly two thirds of his cottage pie: {pie: 6.7}
    I ate maybe a fifth of the paella, it was huge: {paella: 8}
    mum picked at her salad: {salad: 9}
    we took grandad's soup away barely touched: {soup: 9}
    could not finish my steak tonight: "how much of the steak"
    Ella ate a quarter of her sandwich and all of her apple: {sandwich: 7.5, apple: 0}
    half my omelette ended up in the compost: {omelette: 5}
    dad had three bites of chicken and pushed the plate away: "chicken"
    about 70% of mum's lasagne was left: {lasagn: 7}
    aunt Jo's dinner, before @ rice 10: "before photo of (your aunt|Jo)"
    this was served to my father at noon @ rice 10: "father's lunch"
    leftover pic from mum's supper @ rice 4: "no photo from before"
    Before & after. Spag bol. @ pasta 10; pasta 4: "bol"
    can you log this for my son? fish fingers and peas @ breaded cutlet 10, vegetables 10; breaded cutlet 0, vegetables 9: "your son"
    having some tomato soup @ soup 10: "before photo.*tomato soup"
    "lunch 🍝 @ pasta 10": "before photo of your lunch"
    what I couldn't eat @ rice 4: "no photo from before"
    Mr. Okafor breakfast @ porridge 10; porridge 2: "Okafor"
    "my dinner from last night, start and finish: chicken stir fry @ vegetables 10; vegetables 2": "yesterday"
    nothing left in the house but eggs: null
    I left out the garlic and it was still good: null
    a third of a cup of rice is how many grams: null
    turn down the spice: null
    I wasted a lot of food last week, help me plan better: null
    half portion of the dal please: null

- after: I had chicken, rice and peas for lunch
  cases:
    couldn't manage all the rice, left about a quarter: {rice: 2.5}
    I didn't eat the peas in the end: "peas"
    about half of the chicken is still on my plate: {chicken: 5}
    gave half my chicken to the dog: {chicken: 5}
    actually I only ate two thirds of that: {rice: 3.3, chicken: 3.3}
    I ate the chicken and the peas but only half the rice: {rice: 5, chicken: 0}
    "rice: half left": {rice: 5}
    I stopped halfway through: {rice: 5}

- after: "mum's lunch: minestrone, chicken, rice and a glass of milk @ soup 10, meat 10, rice 10, milk 10; soup 2, meat 2, rice 2, milk 2"
  cases:
    the soup was more like half: {minestrone: 5}
    no she ate all the chicken: {chicken: 0}
    she never touched the rice: {rice: 10}
    number 3 is actually quinoa: {quinoa: 2}
    the milk is wrong, she drank the lot: {milk: 0}
    there's way more rice left than that, about 7: {rice: 7}
    soup should be 6: {minestrone: 6}
    it's turkey not chicken: {turkey: 2}
    the white stuff is mashed potato, not rice: {potato: 2}
    "4 was a strawberry milkshake": {shake: 2}
    she had about a quarter of the soup: {minestrone: 7.5}
    chicken 0, rice 5: {chicken: 0, rice: 5}
    I ate her rice, she didn't have any: "anyone else left"
    put the rice down as half eaten: {rice: 5}
    change the soup to 4: {minestrone: 4}
    the glass is still full: {milk: 10}
    she spilled the milk so didn't drink any: {milk: 10, rice: 2}
    you got the chicken wrong, there's none left: {chicken: 0, rice: 2}
    that was actually yesterday's dinner: "yesterday"
    oops, that was dad's tray not mum's: "father"
    the photos are the wrong way round: "photo"
    "2 is rice pudding": {rice pudding: 2}
    take the milk off, that was mine: "removed.*milk"
    "3 out of 10 for the soup": {minestrone: 3}

- after: "mum's lunch: rice and a cup of tea @ rice 10, tea or coffee covered; rice 4, tea or coffee covered"
  cases:
    she drank half: {tea: 5}
    it's empty: {tea: 0}
    she didn't have any of it: {tea: 10}
    about two thirds still in there: {tea: 6.7}
    I checked and it's about half full: {tea: 5}
    all gone: {tea: 0}
    no idea sorry: "nothing more"
    she drank the whole cup: {tea: 0}

- after: "before: risotto @ rice 10"
  cases:
    I'm stuffed, this is the rest @ rice 4: {risotto: 4}
    couldn't finish @ rice 4: {risotto: 4}
    plate's clean: {risotto: 0}

- after: I had salmon, potatoes and broccoli for lunch
  cases:
    didn't get through all the potatoes, maybe two thirds: "potato"
    the dog got half the salmon: {salmon: 5}
    broccoli went in the bin: {broccoli: 10}
    I was too full to finish, about a quarter left on the plate: {salmon: 2.5, broccoli: 2.5}
    "correction: a third of the potatoes are still on the plate": {potato: 3.3}
    I saved half the salmon for later: {salmon: 5}
    in the end I ate everything except the broccoli: {broccoli: 10}
    left like 20% of it: {salmon: 2}

- after: "dad's dinner: tomato soup, beef, mashed potato and orange juice @ soup 10, meat 10, mash 10, juice 10; soup 2, meat 2, mash 2, juice 2"
  cases:
    he didn't go near the beef: {beef: 10, soup: 2}
    the mash is closer to a 5: {potato: 5, soup: 2}
    juice was finished: {juice: 0, soup: 2}
    I'd put the soup at 7: {soup: 7}
    that's lamb, not beef: {lamb: 2}
    nope, he ate about three quarters of the soup: {soup: 2.5, beef: 2}
    the second one is pork: {pork: 2}
    beef is right but the mash was untouched: {potato: 10, beef: 2}
    dish 4 is apple juice: {apple juice: 2}
    half the juice is still in the glass: {juice: 5, soup: 2}
    the soup's wrong. it was nearly full: {soup: 9, beef: 2}
    "1 should be 8": {soup: 8}
    he finished everything actually: {soup: 0, beef: 0}
    it was a big bowl of soup, 400 ml: "soup"
    the juice doesn't count, the nurse drank it: "juice"
    sorry this was lunch not dinner: "lunch"
    the drink was squash: "squash"
    soup 4 beef 0 mash 6: {soup: 4, beef: 0, potato: 6}

- after: rice and a glass of milk @ rice 10, milk 10; rice 4
  cases:
    I drank it all and took the glass to the kitchen: {milk: 0, rice: 4}
    it's in the sink, there was a quarter left: {milk: 2.5, rice: 4}
    about 3: {milk: 3}
    haven't started it yet: {milk: 10}
    not a drop left: {milk: 0}
    most of it: {milk: 8}
    I had roughly a third: {milk: 6.7}
    hardly any: {milk: 1}
    finished it: {milk: 0}

- after: "mum's lunch: risotto @ rice 10"
  cases:
    she's done @ rice 4: "mother"
    that's all she wanted @ rice 4: "mother"
    they took the tray away before I could get a picture, she ate about half: {risotto: 5}
    she wouldn't have any of it: {risotto: 10}
    oh wait that's the after picture: "no photo from before"

- after: I had two sausages, mash and carrots for dinner
  cases:
    left one sausage: {sausage: 5}
    I only ate one of the sausages: {sausage: 5}
    turns out I couldn't face the carrots: {carrot: 10}
    scraped about half the mash into the bin: {mash: 5}
    ate about 60% of it all: {sausage: 4, carrot: 4}
    my toddler stole half the carrots: {carrot: 5}

- after: "mum's lunch: chicken soup, bread, yoghurt and tea @ soup 10, bread 10, porridge 10, tea or coffee 10; soup 3, bread 3, porridge 3, tea or coffee 3"
  cases:
    the yoghurt's untouched, it was never opened: {yoghurt: 10, soup: 3}
    she ate all her bread: {bread: 0, soup: 3}
    there's a lot more soup than that, three quarters I'd say: "eaten. or|7.5"
    the tea looks too low: "how much of the tea"
    bread's all gone: {bread: 0, soup: 3}
    I think the soup is more like 6 out of 10: {soup: 6}
    she didn't drink the tea at all: {tea: 10, soup: 3}
    it was coffee actually, not tea: {coffee: 3}
    tea was decaf coffee: {coffee: 3}
    the bread is wrong, it's a croissant: {croissant: 3}
    make the yoghurt 0: {yoghurt: 0}
    number one was half eaten: {soup: 5}
    she did eat the yoghurt: {yoghurt: 0}
    she had none of the soup: {soup: 10, bread: 3}
    that isn't mum's, it's mine: "your lunch"
    ignore the tea: "removed.*tea"
    she dropped the bread on the floor: {bread: 10}
    a quarter of the tea remains: {tea: 2.5}
    soup and bread both finished: {soup: 0, bread: 0, tea: 3}

- after: "dad's lunch: pasta and juice @ pasta 10, juice 10; pasta 4, juice covered"
  cases:
    I took the lid off, it's a quarter full: {juice: 2.5, pasta: 4}
    he drank three quarters: {juice: 2.5}
    full: {juice: 10}
    empty: {juice: 0}
    "50 percent": {juice: 5}
    can't tell: "nothing more"
    he had a little: {juice: 8.5}
    he's finished it now: {juice: 0}

- after: my lunch, mushroom risotto @ rice 10
  cases:
    "done! @ rice 4": {risotto: 4}
    gave up @ rice 4: {risotto: 4}
    no after photo sorry, about a quarter was left: {risotto: 2.5}
    wolfed the whole thing: {risotto: 0}
    actually it's dinner: "dinner"

- after: I had lamb curry, rice and a naan for dinner
  cases:
    only got through half the naan: {naan: 5}
    the rice was too much, left a third: {rice: 3.3}
    barely touched the rice: {rice: 9}
    I boxed up half of it: {rice: 5, naan: 5}
    naan untouched: {naan: 10}
    probably ate three quarters of everything: {rice: 2.5}
    couldnt finsh the rice, left hlaf: {rice: 5}

- after: "grandma's lunch: fish, chips, peas and apple juice @ meat 10, chips 10, vegetables 10, juice 10; meat 4, chips 4, vegetables 4, juice 4"
  cases:
    chips were all eaten: {chips: 0, fish: 4}
    peas are more like 8: {peas: 8}
    "juice: empty": {juice: 0}
    the peas and the chips weren't touched: {peas: 10, chips: 10, fish: 4}
    it's haddock: "haddock"
    "3 is green beans not peas": {bean: 4}
    she drank nearly all the juice: {juice: 1}
    the numbers are fine but it was dinner: "dinner"
    half of the chips were mine: "chips"
    fish about a quarter left, chips gone: {fish: 2.5, chips: 0}
    scrap the juice: "removed.*juice"
    I'd say 2 is a 7: {chips: 7}
    there was ketchup too: "ketchup"
    that's all wrong: "didn't follow"

- after: porridge and a cup of coffee @ porridge 10, tea or coffee 10; porridge 5, tea or coffee covered
  cases:
    I finished the coffee: {coffee: 0}
    still half a cup: {coffee: 5}
    around a 2: {coffee: 2}
    didn't drink a drop: {coffee: 10}
    there's none: {coffee: 0}
    almost all of it is left: {coffee: 9}
    i drank like 3/4: {coffee: 2.5}
    nearly empty: {coffee: 1}

- after: I had toast for breakfast
  cases:
    what should I have for lunch: null
    I have half an avocado left, ideas?: null
    that was two slices: "corrected"
    remove the toast: "removed|taken"

- after: "chicken, rice and milk @ meat 10, rice 10, milk 10; meat 4, rice 4, milk 4"
  cases:
    I have 2 kids: null
    I finished work early: null
    I dropped my phone: null
    she's gone to sleep: null
    we have no milk left: null
    my throat feels tight after the chicken: emergency number

- after: chicken and milk @ meat 10, milk 10; meat 4, milk covered
  cases:
    I have 3 kids: null
    give me a dinner with half the fat: null
    I had two eggs for breakfast: '\ALogged for breakfast today:\n- 2 eggs'

- after: null
  cases:
    I left around two fifths of the pasta: {pasta: 4}
    mother didn't eat more than a quarter of her dinner, which was fish pie: {pie: 7.5}
    I only picked at my dinner tonight: What was served
    mum sent back the omelette: {omelette: 10}

- after: null
  cases:
    ordered a pad thai, took half home: {pad thai: 5}
    So for dinner I made lasagne and garlic bread, but I wasn't hungry so I only got through half the lasagne and didnt touch the bread: '(?=.*for dinner.*garlic bread: not eaten)(?!.*meals fit)'
    made mum scrambled eggs this morning and she only ate half: "for your mother for breakfast.*5 of 10"
    gave grandma a 200ml milkshake, she drank about 50ml: {shake: 7.5}
    I was given cottage pie and carrots but I couldnt manage more than a third: {pie: 6.7, carrot: 6.7}
    Mr Patel had fish pie and custard for lunch, ate 25% of the pie and 100% of the custard: "for Mr Patel.*0.25"
    had a curry and rice for dinner, saved half for tomorrow: {curry: 5, rice: 5}
    had a yoghurt but only 2 spoons: {yoghurt: 8}
    soup and a roll for lunch, only managed a few spoonfuls: {soup: 9.3, roll: 9.3}
    had 200 g of rice, left half: 100 g of rice
    ate 3 sausages and left the mash: 3 sausages
    split a pizza with my husband: '\ALogged for lunch today:\n- ½ pizza'
    me and my sister split a large fries: '\ALogged for lunch today:\n- ½ large'
    we shared a tiramisu, I had maybe a third: "0.33 × tiramisu"
    shared a pizza with three friends: "0.25 × pizza"
    shared a garlic bread with the kids: How much of the garlic bread
    couldn't face dinner: What was served
    do you keep my photos?: I keep no photo
    I made a cake and gave half to my neighbour: null
    I bought a loaf and there's half left: null
    I made a lasagne, left half in the fridge: null
    ordered a pad thai for tomorrow: null
    I shared the recipe with my sister: null
    split pea soup please: null
    leave my beer alone: null
    how accurate is this?: null

- after: I had 2 slices of pizza and chips for lunch
  cases:
    gave one slice to the dog: {pizza: 5}
    lef haf the chips: {chips: 5}
    didnt finsh the chips, mayb 1/4 left: {chips: 2.5}

- after: I left a third of the rice
  cases:
    no sorry two thirds: {rice: 6.7}
    hmm no a quarter: {rice: 2.5}
    actually I finished it later: {rice: 0}
    I had an apple: '\ALogged.*1 apple'
    that was yesterday: for lunch yesterday
    what can I make with rice?: null

- after: I only ate a third of the rice
  cases:
    no, more like a quarter: {rice: 7.5}

- after: "chicken rice salad @ meat 10, rice 10, salad 10; meat 0, rice 4, salad 8"
  cases:
    rice 5: {chicken: 0, rice: 5, salad: 8}
    what does 4 of 10 mean?: how much was left
    how accurate is this?: They are estimates
    half the salad was my daughters: didn't follow

- after: mum had porridge for breakfast, ate about half
  cases:
    took her some chicken soup at lunch, she had maybe 4 spoonfuls: for your mother for lunch
    cooked her fish and mash, she pushed it away: "for your mother.*Fish: not eaten"

- after: I had a burrito for lunch
  cases:
    it was massive, only got through 2/3: {burrito: 3.3}
    she left half: Who do you mean

- after: null
  cases:
    Dad's had his dinner. Beef stew, mash and cabbage. He left the cabbage.: {stew: 0, mash: 0, cabbage: 10}
    ordered a curry last night, ate half for breakfast: for breakfast today
    ordered sushi and miso soup, ate all of it: {sushi: 0, miso: 0}
    gave grandma a 200ml zorblax, she drank about 50ml: {zorblax: 7.5}

- after: I couldn't finish the chips
  cases:
    a handful: {chips: 1.5}
