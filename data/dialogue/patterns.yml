# The plain, common ways to say each thing. Training draws examples from these, beside those in nlu/, which cover the
# roundabout ways. (a|b) is a choice, [a] is optional, and {a} is one of the slots.

slots:
  food: [chicken, salmon, tofu, lentils, mushrooms, eggs, rice, beef, spinach, cheese, prawns, aubergine, milk, peanuts]
  dish: [curry, soup, risotto, salad, stew, pancakes, lasagne, tacos, stir fry, pizza]
  cuisine: [italian, thai, indian, mexican, french, japanese, middle eastern]
  meal: [dinner, lunch, breakfast, supper, dessert, a snack]
  diet: [vegan, vegetarian, halal, gluten free, pescatarian, kosher, keto, dairy free]
  place: [the first one, the second one, the third one, the last one, the first, the second, the third, number 1, number 2, option 3, the 2nd one]
  it: [it, that, this, that one, this one, the first one, the second one, the third, the last one, number 1, number 2, the soup, the curry, the chicken one]
  nutrient: [protein, fat, sugar, salt, fibre, iron, carbs, calories, sodium, potassium]
  who: [my son, my daughter, my wife, my husband, my friend, my mum, leo, priya, he, she, my partner]
  "n": ["2", "3", "4", "6", "8", two, four, five]

intents:
  request_meal:
    - (what|whats) (should|can|could|shall) (i|we) (eat|cook|make|have|prepare) [for {meal}|tonight|today|with {food}]
    - (what|which) ({meal}|{dish}|main course|dish) (would work|would you suggest|do you recommend|is good)
    - (show|show me|give me|suggest|any|some) (ideas|options|suggestions|recipes|meals) [for {meal}]
    - (show|list|give) (options|ideas)
    - (i had|had|it's been|what) (a terrible|an awful|a rubbish|a long|a great|a rough) (day|week|shift) [at work] (need|want|fancy|give me) something (comforting|cosy|easy|nice|hearty)
    - (i've|i have|we've) never (made|cooked|tried making) {dish} [before]
    - what (should|can|could|shall) (i|we|we all) (eat|cook|make|try) (next|now|instead)
    - (make|cook|get|find) (me|us) (something|a meal|anything) ({diet}|with {food}|{cuisine})
    - (i dont know|idk|no idea|not sure|cant decide) what (i want|to eat|to cook|to make)
    - ({food}|{dish}|{cuisine}) (would be nice|would be good|sounds good|would be great|maybe|is possible|if possible|instead|then) [today|tonight]
    - (i want|id like|i fancy|how about|can i have|lets have|im craving|hit me with|anything with|something with) ({food}|{dish}|{cuisine} food) [today|tonight|for {meal}|instead]
    - (ive got|i have|there is|theres) [some|a lot of|leftover] {food} [in the fridge|at home|to use up|that needs using|going off tomorrow|that expires today]
    - "{food} (is there|is lying|is sitting) (at home|in the fridge)"
    - (how do i|how to|how can i|ways to|best way to) (make|cook|bake|prepare) ({dish}|{food}) [at home|in the oven|in a pan|for my kids]
    - "{cuisine} or {cuisine}"
    - what (other|else with|kind of) ({food}|{dish}) (have you got|do you have|is there)
    - (what have you got|what do you have|what you got|what are we eating|what we eating|what do i eat) [for me|then|for {meal}]
    - (ive got|i have|got|im down with) (a cold|a sore throat|the flu|a hangover|a headache|a cough|toothache) [and want {dish}|need something soothing|what can i eat]
    - (bit of a|i have a|nursing a) (sore throat|cold|hangover|stuffy nose) [today|from this cold]
    - (whats good|something|anything) from (spain|india|japan|italy|mexico)
    - (im|i am|we are) [so|really] (hungry|starving)
  request_meal.without:
    - (no|without|not|nothing with|hold the|skip the|leave out the|i dont want|not in the mood for|im out of|anything but) ({food}|{dish}) [tonight|today|please|this time]
  choose:
    - (ill have|ill take|ill go with|lets do|lets go with|go with|i want|i choose|i pick|we will have|id like) {place}
    - "{place} (sounds|looks) [very|really] (good|nice|great|lovely|perfect|tasty)"
    - "({place}|1|2|3) (sounds|looks) (amazing|delicious|so good|yummy|fantastic|like a winner)"
    - "{place} (please|then|it is|for me|will do)"
  show_recipe:
    - (show|show me|give me|let me see|can i see|can i have|open|send me) (the recipe|the steps|the method|the instructions) [for {it}]
    - (show me|let me see|can i see|open|tell me more about) {place}
    - (open|show|see|view) (1|2|3)
    - (show me|give me|ill have) {place} instead
    - how (do i|do you|to|would i) (make|cook|prepare) {it}
    - (recipe|steps|method|instructions) (for {it}|please)
    - (whats|what is|what was|repeat|remind me of) (step 2|step 3|the next step|the last step|the oven temperature)
    - what (temperature|oven temperature|heat|comes next|do i do next)
  scale_recipe:
    - (double|halve|triple) (it|that|the recipe|the quantities|the amounts)
    - (scale|adjust|make|do|resize|change) (it|that|the recipe|{place}) (for|to) {n} [people|servings|portions]
  ask_ingredients:
    - (whats|what is|what goes|what exactly is|what ingredients are) in ({it}|pesto|soy sauce)
    - (list|show me|what are) the (ingredients|allergens) [of {it}|in {it}|for {it}]
    - (does|do) ({it}|any of these|they|pesto) (have|contain|use|have any|have got) {food} [in it]
    - (is there|are there|is there any|any) {food} in ({it}|these|mayonnaise)
    - (is|are) ({it}|these|they) [really|definitely|completely] ({diet}|nut free|safe|safe for me|ok for my allergy|ok for my son)
    - (can you guarantee|can you promise|are you sure|can you confirm) {it} is [100 percent|totally] (safe|safe for me|nut free)
    - what do i need (for {it}|to buy)
    - (give me|make me|can i have|i need) (a|the) shopping list [for {it}]
    - (is|are) {food} (ok|okay|fine|allowed|safe) [for me|for my allergy]
  adapt_recipe:
    - (what can i use|what could i use|what do i put|what works) (instead of|in place of) {food} [in {it}]
    - (adapt|modify|rework|adjust) {it} for (me|my allergies|my diet|{who}|a {diet} guest)
    - (i have no|im out of|i dont have any|i ran out of) {food} (what can i use|what else would work|any substitutes)
  ask_cooking:
    - how long (does|will) (it|this|that) (keep|last) [in the fridge]
    - (give me that|can i have it|can i get the amounts|convert it|do it) in (cups|ounces|us measures)
    - in (cups|ounces) [please]
  ask_nutrition:
    - how (much|many) {nutrient} (is in|are in|in|is there in) ({it}|{food}|100 g of {food}|an egg|a banana)
    - how (much|many) {nutrient} does ({it}|{food}) have
    - "{nutrient} (in|of|for) ({it}|{food})"
    - (whats|what is|what are|show me) the (nutrition|macros|nutritional info|{nutrient}) (of|in|for) ({it}|{food})
    - (how long does {it} take|how much does {it} cost|how spicy is {it}|is {it} spicy|is {it} healthy|is {it} hard to make)
  ask_why:
    - why [did you pick|did you choose|did you suggest|do you recommend] {it}
    - (whats the catch|whats the downside|whats the trade off|what am i giving up|what do i lose|whats good) (with|about) {it}
    - why is {it} (first|on top|a good choice|good for me)
  ask_why_not:
    - (why not|why no|why didnt you suggest|why cant i have|how come theres no|why isnt there any) ({dish}|{food})
  compare:
    - (compare|whats the difference between|difference between|what differs between) (1 and 2|1 and 3|2 and 3|{place} and {place}|the {dish} and the {dish}|them|these)
    - (which|which one|which of these|which of them) (is quicker|is cheaper|is healthier|is lighter|is better|has more {nutrient}|has less {nutrient}|has the most {nutrient})
    - "{place} (vs|versus|or) {place}"
    - (put|show|lay out|weigh up) (them|the first two|these two|1 and 2|all three) (side by side|against each other) [for me]
  more_meals:
    - (meh|boring|dull|bit boring|not feeling those) (show me|give me|got) (others|something else|some more)
    - (show|give) [me|us] [some|the] (others|other ones|different ones)
    - what else (could|can|should) (i|we|we all) (eat|cook|make|have)
    - "[show me|give me|i want|got|have you got|can i see] (something|anything) [totally|completely] (else|different|new)"
    - "[show me|give me|any] (more|other|different) (options|ideas|meals|suggestions|recipes|ones)"
    - what (other|else) (directions|options|ways|ideas) (are there|could we try|could we go in)
    - (none of|not|i dont like|i dont fancy|dont want) (those|these|them|any of those)
  critique:
    - (like|same as|similar to) {it} but (without|with|with no) {food}
    - (more|less|fewer|too much|not enough|something with more|something with less) {nutrient}
    - (make it|make that|can you make it) {diet}
  state_allergy:
    - (im|i am|{who} is) [very|severely|really|also] (allergic|intolerant) to {food}
    - (i have|ive got|{who} has) [a|a severe|a mild] {food} (allergy|intolerance)
  deny_allergy:
    - "[i have|ive got|we have] no [known|food] (allergies|intolerances) [here|at all|that i know of]"
    - (none|nothing|not) (that i know of|as far as i know|that im aware of|to my knowledge)
    - (im|i am) not allergic to ({food}|anything)
  state_diet:
    - (im|i am|we are|{who} is|i eat|i keep|ive gone) [strictly|now] {diet}
    - (i|we) (never|dont|do not) eat {food}
    - (i|{who}) (cant chew well|has trouble chewing|cannot chew|can only eat soft food|is on a liquid diet)
  state_like:
    - (i|we) [really|absolutely] (love|like|adore|enjoy) ({food}|{dish}|{cuisine} food)
  state_dislike:
    - (i|we) [really] (hate|dislike|dont like|cant stand) ({food}|{dish}|{cuisine} food)
  state_presence.away:
    - "{who} (is away|is out|isnt eating|isnt here|wont be home|is at a friends|is not eating with us) [tonight|today]"
  state_presence.here:
    - "{who} (is back|is home|is here|is joining us|is eating with us|is coming) [tonight|today|for {meal}]"
  show_profile:
    - "[tell me] what (you know|youve learnt|you have learned|do you know|have you got|have you saved|have you stored|do you remember) about (me|us|my diet|my family)"
    - (show|show me|list|what are|whats in) my (profile|preferences|allergies|dislikes|restrictions|dietary requirements)
  forget:
    - (forget|remove|delete|drop) (my {food} allergy|that i like {food}|that i dislike {food}|that im {diet}|the time limit|the budget|the calorie limit)
  undo:
    - "[please|can you] (undo|revert|take back|scratch|forget) (that|the last thing|what i just said|my last message)"
  export_data:
    - (export|download|send me|give me a copy of) (my data|all my data|my information|everything you have on me)
  delete_data:
    - (delete|erase|wipe|remove) (my data|all my data|my account|my profile|everything about me|everything you know about me)
    - forget (everything|everything about me|all about me|me)
  help:
    - what (can|do) you [even|actually] (do|help with|help me with)
    - how (does this work|do i use this|do you work)

# Said around any clause, these change nothing, so a share of all examples gets one.
openers: [ok, okay, hmm, so, right, well, oh, um, actually, please, can you, now, just]
closers: [please, thanks, lol, then, mate, for me, now]
