# Each message, and how it is read. Today is Monday 1 March; test_plans.py has the contexts and the short form.

- name: changes
  cases:
    soup every Monday: change_plan; rules soup Mons once; lasting; when Mons
    meatless Mondays: change_plan; rules vegetarian Mons; lasting; when Mons
    porridge every morning: change_plan; rules porridge breakfast; lasting; when breakfast
    I'm vegetarian on weekdays: change_plan; rules vegetarian Mons Tues Weds Thus Fris; lasting; when Mons Tues Weds Thus Fris
    we always have pizza on Saturdays: change_plan; rules pizza Sats once; lasting; when Sats
    taco tuesdays: change_plan; rules taco Tues once; lasting; when Tues
    fish on fridays: change_plan; rules fish Fris once; lasting; when Fris
    pizza night is Friday, every week: change_plan; rules pizza Fris once; lasting; when Fris
    no alcohol on weekdays: change_plan; rules no alcohol Mons Tues Weds Thus Fris; lasting; when Mons Tues Weds Thus Fris
    every Sunday we have a roast: change_plan; rules roast Suns once; lasting; when Suns
    no meat on Fridays please: change_plan; rules no meat Fris; lasting; when Fris
    stop doing fish on Fridays: change_plan; rules fish Fris once; when Fris; edit drop_rule
    cook 4 portions of chilli Monday, rest Wednesday: change_plan; rules chilli con carne/chilli sin carne Mon1 once; batches Mon1 > Wed3 x4; when Mon1
    curry every Saturday: change_plan; rules curry Sats once; lasting; when Sats
    no more taco Tuesdays: change_plan; rules taco Tues once; when Tues; edit drop_rule

- name: changes
  context: planned
  cases:
    delete my plan: delete_plan
    another one for Tuesday: change_plan; when Tue2; edit another
    swap Monday and Thursday: change_plan; when Mon1, Thu4; edit exchange
    I don't fancy Wednesday's lunch: change_plan; when Wed3 lunch; edit another
    risotto tomorrow: change_plan; rules risotto Tue2 once; when Tue2
    keep Tuesday: change_plan; when Tue2; edit pin
    stop the Monday soup: change_plan; rules soup Mons once; when Mons; edit drop_rule
    I'm eating out on Friday: change_plan; eating_out Fri5 dinner
    I'm home on Friday after all: change_plan; when Fri5; edit eat_in
    cook four portions Monday, rest on Wednesday: change_plan; batches Mon1 > Wed3 x4
    change Thursday's dinner to something with salmon: change_plan; rules salmon Thu4 dinner; when Thu4 dinner; edit another
    make Tuesday vegetarian: change_plan; rules vegetarian Tue2; when Tue2
    move Wednesday's dinner to Saturday: change_plan; when Wed3 dinner, Sat6 dinner; edit exchange
    something quicker on Wednesday: change_plan; rules ~less minutes Wed3; when Wed3
    no cooking on Friday, we're getting a takeaway: change_plan; eating_out Fri5 dinner
    skip lunch on Tuesday: change_plan; eating_out Tue2 lunch
    leftovers on Thursday: change_plan; batches Wed3 dinner > Thu4
    batch cook a curry on Sunday for Monday and Tuesday: change_plan; rules curry Sun7 once; batches Sun7 > Mon8 Tue9; when Sun7
    swap lunch and dinner on Monday: change_plan; when Mon1 lunch, Mon1 dinner; edit exchange
    unpin Tuesday: change_plan; when Tue2; edit unpin
    remove the snacks from my plan: change_plan; without_mealtimes snack
    no more meatless Mondays: change_plan; rules vegetarian Mons; when Mons; edit drop_rule
    replace the curry on Tuesday with soup: change_plan; rules soup Tue2 once; when Tue2; edit another
    I'd rather have pasta on Thursday: change_plan; rules pasta Thu4 once; when Thu4
    can we do something vegetarian on Wednesday night: change_plan; rules vegetarian Wed3 dinner; when Wed3 dinner
    no fish on Tuesday: change_plan; rules no fish Tue2; when Tue2
    Tuesday's dinner looks boring: change_plan; when Tue2 dinner; edit another
    get rid of Friday's lunch: change_plan; eating_out Fri5 lunch
    I won't be home for dinner on Saturday: change_plan; eating_out Sat6 dinner
    flip tomorrow's and Wednesday's dinners: change_plan; when Tue2 dinner, Wed3 dinner; edit exchange
    lock in Monday and Tuesday: change_plan; when Mon1 Tue2; edit pin
    make enough on Tuesday for Wednesday's lunch: change_plan; batches Tue2 > Wed3 lunch
    we're not eating out on Friday any more: change_plan; when Fri5; edit eat_in
    push today's dinner to tomorrow: change_plan; when Mon1 dinner, Tue2 dinner; edit exchange
    replan everything: change_plan; edit another; everything
    start the plan on Wednesday instead: change_plan; start Wed3
    add a week: change_plan; days 14
    change tomorrow's breakfast: change_plan; when Tue2 breakfast; edit another
    swap tuesday lunch with friday lunch: change_plan; when Tue2 lunch, Fri5 lunch; edit exchange
    can I have something different on Sunday: change_plan; when Sun7; edit another
    I don't want fish on Friday: change_plan; rules no fish Fri5; when Fri5
    make Saturday's dinner something special: change_plan; rules ~fancy Sat6 dinner; when Sat6 dinner
    let's do pizza on Friday night: change_plan; rules pizza Fri5 dinner; when Fri5 dinner
    we're away Thursday to Saturday: change_plan; eating_out Thu4 Fri5 Sat6
    cancel Wednesday dinner: change_plan; eating_out Wed3 dinner
    double Monday's dinner and eat the rest on Tuesday: change_plan; batches Mon1 dinner > Tue2
    bin the whole plan: delete_plan
    fish three times a week: change_plan; quotas fish 3-3
    redo Sunday: change_plan; when Sun7; edit another
    something else for lunch on Friday: change_plan; when Fri5 lunch; edit another
    switch Monday's and Saturday's dinner: change_plan; when Mon1 dinner, Sat6 dinner; edit exchange
    salmon on Wednesday instead: change_plan; rules salmon Wed3 once; when Wed3
    I'm out for lunch tomorrow: change_plan; eating_out Tue2 lunch
    keep Friday's dinner: change_plan; when Fri5 dinner; edit pin
    throw out the meal plan: delete_plan
    make Thursday cheaper: change_plan; rules ~less cost Thu4; when Thu4

- name: changes
  context: planned, meals
  cases:
    put the second one on Friday: change_plan; when Fri5; edit pin; positions 2

- name: changes
  context: planning
  cases:
    make it cheaper: change_plan; rules ~less cost
    no mushrooms: change_plan; rules no mushroom
    for 4 people: change_plan; people 4
    too expensive: change_plan; rules ~less cost
    less meat: change_plan; quotas meat 0-2
    more fish: change_plan; quotas fish 4-
    1800 calories instead: change_plan; kcal 1800
    under $50: change_plan; budget 50
    make it 5 days: change_plan; days 5
    add snacks: change_plan; with_mealtimes snack
    no breakfast: change_plan; without_mealtimes breakfast
    try again: change_plan; edit another
    swap the risotto: change_plan; edit another
    something else for dinner tonight: change_plan; when Mon1 dinner; edit another
    in US measures: change_plan; measures us
    can you do it without pork: change_plan; rules no pork
    I don't like the Wednesday one: change_plan; when Wed3; edit another
    not so much rice: change_plan; quotas rice 0-2
    quicker please: change_plan; rules ~less minutes
    only dinners: change_plan; mealtimes dinner
    2 weeks instead: change_plan; days 14
    that's too many calories: change_plan; rules ~less energy_kcal
    a bit cheaper if possible: change_plan; rules ~less cost
    no eggs: change_plan; rules no egg
    fewer carbs: change_plan; rules ~less carbohydrate_g
    can we have more veg: change_plan; quotas vegetable 4-
    nothing over 20 minutes: change_plan; rules minutes<20
    lower the budget to 45: change_plan; budget 45
    different dinner for Thursday pls: change_plan; when Thu4 dinner; edit another
    stop the friday pizza thing, make it a curry this week: change_plan; rules pizza Fris once, curry Fri5 once; passing 1; when Fris; edit drop_rule
    redo the plan: change_plan; edit another; everything
    way too pricey: change_plan; rules ~less cost
    drop the snacks: change_plan; without_mealtimes snack
    less chicken please: change_plan; quotas chicken 0-2

- name: files
  context: planned
  cases:
    add it to my calendar: export_plan; file ics
    printable: export_plan; file html
    as a spreadsheet: export_plan; file csv
    export my plan: export_plan
    can I get the shopping list as a csv: export_plan; file csv
    email me the plan: export_plan
    pdf please: export_plan; file html
    download the plan: export_plan
    put it in my calendar: export_plan; file ics
    send it to my outlook calendar: export_plan; file ics

- name: files
  context: planning
  cases:
    print it: export_plan; file html
    spreadsheet version?: export_plan; file csv

- name: menus
  cases:
    a menu with leeks and salmon: request_menu; WANTS leek, salmon
    three courses: request_menu; courses 3
    three course vegetarian dinner for 6 with mushrooms: request_menu; courses 3; WANTS vegetarian; WANTS mushroom
    starter, main and dessert with prawns: request_menu; courses 3; WANTS prawn
    dinner party menu with lamb, no nuts: request_menu; WANTS fancy; WANTS lamb; AVOIDS nut
    2 course meal using squash: request_menu; courses 2; WANTS squash
    make a menu out of beetroot and feta: request_menu; WANTS beetroot, feta
    three courses, my guest is allergic to celery: request_menu; courses 3; ALLERGIC celery
    four course italian menu: request_menu; courses 4; WANTS italian
    a two course dinner with cod: request_menu; courses 2; WANTS cod
    menu around aubergine for 4: request_menu; company 4 ; WANTS aubergine

- name: new plans
  cases:
    'plan my week: 1,900 kcal, under $70, fish twice, quick on weekdays': request_plan; days 7; kcal 1900; budget 70; rules minutes<25 Mons Tues Weds Thus Fris; quotas fish 2-2
    plan 3 days: request_plan; days 3
    plan a fortnight: request_plan; days 14
    plan next week: request_plan; start Mon8; days 7
    plan Monday to Friday: request_plan; start Mon1; days 5
    plan the weekend: request_plan; start Sat6; days 2
    plan tomorrow: request_plan; start Tue2; days 1
    no allergies. plan just dinners for 4 days nothing over 30 mins: request_plan; days 4; mealtimes dinner; rules minutes<30
    plan lunches and dinners for a family of four: request_plan; mealtimes lunch, dinner; people 4
    meal plan for the week, no snacks: request_plan; days 7; without_mealtimes snack
    diet chart: request_plan
    vegetarian with allergies to tree nuts & peanuts. plan 3 days, 1800 kcal: request_plan; days 3; kcal 1800; FOLLOWS vegetarian; ALLERGIC tree nut, peanut
    no allergies. plan my week at 2200 kcal a day: request_plan; days 7; kcal 2200
    no allergies, plan 5 days of meals: request_plan; days 5
    plan my meals for 2 days: request_plan; days 2
    ok, plan 3 days that are safe for me: request_plan; days 3
    fine, plan one day for me: request_plan; days 1
    plan my week, 3 meat, 2 fish, 2 vegetarian: request_plan; days 7; quotas meat 3-3, fish 2-2, vegetarian 2-
    plan my week with red meat at most once and soup on Mondays: request_plan; days 7; rules soup Mons once; quotas red meat 0-1
    vegan meal plan for 5 days: request_plan; days 5; rules vegan
    plan my week, same breakfast each day is fine, it's a heatwave, I'm in Australia: request_plan; days 7; may_repeat breakfast; weather hot; southern
    plan my week, cook four portions of chilli Monday, leftovers Wednesday: request_plan; days 7; rules chilli con carne/chilli sin carne Mon1 once; batches Mon1 > Wed3 x4
    plan my week, eating out on Friday: request_plan; days 7; eating_out Fri5 dinner
    I'm diabetic, plan my week: request_plan; days 7; has diabetes
    can you sort my dinners for next week? two adults and a toddler, about £60: request_plan; start Mon8; days 7; mealtimes dinner; people 3; budget 60
    I need a 7-day meal plan, around 1500 calories, high protein: request_plan; days 7; kcal 1500; rules protein_g>25
    give me a week's worth of vegetarian dinners: request_plan; days 7; mealtimes dinner; rules vegetarian
    what should we eat this week: request_plan; days 7
    5 weeknight dinners please: request_plan; start Mon1; days 5; mealtimes dinner
    plan mon-fri lunches: request_plan; start Mon1; days 5; mealtimes lunch
    plan meals from Wednesday for 4 days: request_plan; start Wed3; days 4
    plan my meals until Sunday: request_plan; days 7
    two week plan, no pork, fish on Fridays: request_plan; days 14; rules fish Fris once, no pork
    plan my week. I skip breakfast. $10 a day: request_plan; days 7; without_mealtimes breakfast; budget 10; budget_for day
    make me a gluten free meal plan for three days, I'm coeliac: request_plan; days 3; rules gluten-free; ALLERGIC gluten; has coeliac disease
    plan my week with porridge for breakfast and no meat at lunch: request_plan; days 7; rules porridge breakfast, no meat lunch
    plan 4 dinners, max 600 kcal each: request_plan; days 4; mealtimes dinner; rules energy_kcal<600
    plan a day of eating with 120 g protein: request_plan; days 1; daily protein_g
    plan my week using up the spinach and 500g of mince: request_plan; days 7; stocked spinach, minced meat 500g
    'plan my week: soup monday fish friday pizza saturday': request_plan; days 7; rules soup Mon1 once, fish Fri5 once, pizza Sat6 once
    plan the week, chicken 3x, salmon at least once, no more than 2 pasta dishes: request_plan; days 7; quotas chicken 3-3, salmon 1-, pasta 0-2
    weekly meal plan for 2, italian, cheap: request_plan; days 7; people 2; rules ~less cost, italian
    I'm allergic to peanuts, fish twice a week, plan my week: request_plan; days 7; quotas fish 2-2; ALLERGIC peanut
    allergic to eggs 3 day plan please: request_plan; days 3; ALLERGIC egg
    plan 30 days: request_plan; days 30
    plan 100 days: request_plan; days 100
    meal plan: request_plan
    Plan my week, we're away at the weekend: request_plan; days 7; eating_out Sat6 Sun7
    plan dinners for the week, leftovers for lunch the next day: request_plan; days 7; mealtimes lunch, dinner; batches dinner > lunch
    i have type 2 diabetes and high blood pressure. can you make a diet plan for me: request_plan; has type 2 diabetes; has hypertension
    plan my week, my son is allergic to sesame: request_plan; days 7; ALLERGIC sesame
    plan my week, I hate mushrooms and love curry: request_plan; days 7; DISLIKES mushroom; LIKES curry
    plan my day: request_plan; days 1
    3 meals a day for 5 days, plan it: request_plan; days 5; mealtimes breakfast, lunch, dinner
    plan my week, seasonal, in metric: request_plan; days 7; measures metric
    indian veg diet chart for weight loss 1400 cal: request_plan; kcal 1400; rules indian, vegetarian
    could you put together some meals for the coming week for me and my partner, nothing spicy: request_plan; days 7; people 2; rules heat<0.4
    I'd like a menu for the next three days: request_plan; days 3
    sort me out for the week, 2000 cals, no beef: request_plan; days 7; kcal 2000; rules no beef
    need a week of packed lunches, under 15 min each: request_plan; days 7; mealtimes lunch; rules minutes<15
    plan my dinners mon, wed and fri: request_plan; start Mon1; days 5; mealtimes dinner; eating_out Tue2 Thu4
    give me a 10-day plan with fish two or three times a week: request_plan; days 10; quotas fish 2-3
    Can I get a meal plan starting next Monday? Budget is 80 euros: request_plan; start Mon8; budget 80
    help me figure out what to eat next week: request_plan; start Mon8; days 7
    plan this week but skip Wednesday: request_plan; days 7; eating_out Wed3
    plan a week, vegetarian Monday to Thursday, anything at the weekend: request_plan; days 7; rules vegetarian Mons Tues Weds Thus
    plan my week with light dinners and big breakfasts: request_plan; days 7; rules energy_kcal<450 breakfast dinner
    meal plan, 1600-1800 kcal, no repeats: request_plan; kcal 1700
    'plan 5 dinners: two chicken, one fish, the rest veggie': request_plan; days 5; mealtimes dinner; quotas chicken 2-2, fish 1-1
    plan my week, I eat lunch at work on weekdays: request_plan; days 7; eating_out Mons Tues Weds Thus Fris lunch
    plan the week. no red meat. no more than 40 minutes on school nights: request_plan; days 7; rules minutes<40 Mons Tues Weds Thus Fris, no red meat
    weekly plan pls, breakfast can be the same every day: request_plan; days 7; may_repeat breakfast
    plan a cold week of soups and stews: request_plan; days 7; quotas soup 1-, stew 1-; weather cold
    plan from 8 March for a week: request_plan; start Mon8; days 7
    plan my week £25 per person, family of 3: request_plan; days 7; people 3; budget 75
    I want to meal prep for the week: request_plan; days 7; rules ~make-ahead
    plan my week, no nuts on Monday, I'm allergic: request_plan; days 7; rules no nut; ALLERGIC nut
    plan 3 days. shellfish makes me swell up: request_plan; days 3; ALLERGIC shellfish
    I can't eat gluten, plan my week with fish on Friday: request_plan; days 7; rules fish Fri5 once; MAYBE_ALLERGIC gluten
    plan my week no dairy: request_plan; days 7; rules no dairy
    my daughter has an egg allergy so plan 5 days without eggs: request_plan; days 5; rules no egg; ALLERGIC egg
    plan my week, I'm on warfarin and my doctor said 1800 calories a day: request_plan; days 7; kcal 1800; has warfarin; daily energy_kcal
    can you come up with a week of healthy dinners for two: request_plan; days 7; mealtimes dinner; people 2; rules ~less fsa_score, ~less saturated_fat_g, ~less sodium_mg, ~more fibre_g
    make me a weekly dinner plan under £40: request_plan; days 7; mealtimes dinner; budget 40
    we need meals for the next fortnight, family of five, halal: request_plan; days 14; people 5; FOLLOWS halal
    what do I eat for the next 3 days? 1700 calories, vegetarian: request_plan; days 3; kcal 1700; FOLLOWS vegetarian
    meal plan for tomorrow: request_plan; start Tue2; days 1
    meal plan for Saturday and Sunday with a roast on Sunday: request_plan; start Sat6; days 2; rules roast Sun7 once
    do me a plan for the working week, lunch only: request_plan; start Mon1; days 5; mealtimes lunch
    'plan a week: Mon chicken, Tue fish, Wed veggie': request_plan; days 7; rules chicken Mon1 once, fish Tue2 once, vegetarian Wed3
    I want a low carb meal plan, 5 days, no breakfast: request_plan; days 5; without_mealtimes breakfast; rules carbohydrate_g<25
    plan my week with curry twice and no more than one pasta: request_plan; days 7; quotas curry 2-2, pasta 0-1
    plan 2 weeks, takeaway on Fridays: request_plan; days 14; eating_out Fris dinner
    plan 0 days: request_plan; days 0
    plan my meals, I'm in New Zealand and it's freezing: request_plan; weather cold; southern
    plan my week, quick breakfasts, veggie lunches: request_plan; days 7; rules minutes<25 breakfast, vegetarian lunch
    plan my week for $5: request_plan; days 7; budget 5
    plan 3 days under $30: request_plan; days 3; budget 30
    could you sort a week of suppers for three, mostly veggie, about 50 quid: request_plan; days 7; mealtimes dinner; people 3; budget 50; quotas vegetarian 4-
    meal plan pls, 6 days, 2100 cal, no fish: request_plan; days 6; kcal 2100; rules no fish
    I'd love a plan for the next two weeks with pancakes on Sundays: request_plan; days 14; rules pancake Suns once
    work out my breakfasts and lunches for next week: request_plan; start Mon8; days 7; mealtimes breakfast, lunch
    plan Thursday and Friday: request_plan; start Thu4; days 2
    7 day vegan menu: request_plan; days 7; rules vegan
    plan my week, at least three vegetarian dinners, chicken no more than twice: request_plan; days 7; quotas vegetarian 3-, chicken 0-2
    plan the week, Tuesday is busy: request_plan; days 7; rules minutes<25 Tue2
    give me dinners for the rest of the week: request_plan; days 7; mealtimes dinner
    set me up with a month of meals: request_plan; days 28
    plan 5 days, nothing fried, under 45 mins at weekends: request_plan; days 5; rules minutes<45 Sats Suns, no fried food

- name: new plans
  context: allergies
  cases:
    peanuts. plan my week: request_plan; days 7; ALLERGIC peanut
    none, plan 3 days with fish twice: request_plan; days 3; quotas fish 2-2

- name: new plans
  context: thursday
  cases:
    plan the rest of the week: request_plan; days 4
    plan the weekend: request_plan; start Sat6; days 2
    plan Monday to Friday: request_plan; start Mon8; days 5
    plan my week, quick Monday to Friday, roast on Sunday: request_plan; days 7; rules minutes<25 Mons Tues Weds Thus Fris, roast Sun7 once

- name: other talk
  cases:
    I have eggs and rice, what can I make: request_meal; stocked egg, rice; HAS egg, rice
    dinner tonight: request_meal; WANTS dinner
    something for tomorrow's lunch: request_meal; WANTS lunch
    meal prep ideas: request_meal; WANTS make-ahead
    plan a trip: off_topic
    my phone plan: off_topic
    what's for dinner today?: request_meal; WANTS dinner
    plan for my workout week: off_topic
    I plan to make lasagne tonight: request_meal; WANTS lasagne
    plan dinner: request_meal; WANTS dinner
    plan dinner for tonight: request_meal; WANTS dinner
    I go to the gym on Mondays: off_topic
    I hate Mondays: off_topic
    we're out of eggs: adapt_recipe; used_up egg
    I have a peanut allergy: inform; ALLERGIC peanut
    I have eggs for breakfast: request_meal; HAS egg; WANTS breakfast
    I need to plan a birthday party: off_topic
    I take iron tablets every morning: state_condition; has iron tablets
    I have been sick for 3 days, what should I eat: request_meal; has vomiting
    sick of pasta this week: request_meal; AVOIDS pasta
    lunch ideas for the week: request_meal; WANTS lunch
    I have peanuts in the cupboard but I'm allergic to them: request_meal; HAS peanut; ALLERGIC peanut
    no allergies, planning my dinners: request_meal; WANTS dinner
    I need to plan my thesis: off_topic
    what's the best broadband plan: off_topic
    what should I cook for tomorrow: request_meal
    something for the weekend: request_meal

- name: other talk
  context: meals
  cases:
    shopping list for the second one: ask_ingredients; positions 2
    shopping list: shopping_list
    I have chicken: request_meal; stocked chicken; HAS chicken

- name: other talk
  context: planned
  cases:
    turns out I'm allergic to milk: inform; ALLERGIC milk
    something quick tonight: request_meal
    what can I make with chicken: request_meal; WANTS chicken
    give me an idea for a snack: request_meal; WANTS snack
    I want curry: request_meal; WANTS curry
    chicken tonight: request_meal; WANTS chicken
    what can I cook tomorrow with leeks: request_meal; WANTS leek
    delete my data: delete_data
    my throat is swelling after today's lunch: emergency; has throat swelling
    I'm allergic to the salmon on Tuesday: inform; ALLERGIC salmon

- name: other talk
  context: planning
  cases:
    thanks: thanks
    undo: undo
    I hate olives: inform; DISLIKES olive
    I'm allergic to sesame: inform; ALLERGIC sesame
    I'm vegan: inform; FOLLOWS vegan
    give me a dessert: request_meal; WANTS dessert
    looks great thanks: change_plan; edit accept
    what's the weather like: off_topic
    'yes': affirm
    I weigh 80 kg: state_condition
    I love salmon: inform; LIKES salmon
    dinner ideas: request_meal; WANTS dinner
    I don't eat pork: inform; NEVER pork

- name: pantry
  cases:
    I have eggs, rice, and spinach that goes off tomorrow: state_pantry; stocked egg, rice, spinach Tue2
    500 g mince in the fridge till Friday: state_pantry; stocked minced meat 500g Fri5
    used up the rice: state_pantry; used_up rice
    bought leeks: state_pantry; stocked leek
    what can I make with what I have?: cook_from_pantry
    what's in my pantry: show_pantry
    I have 2 tins of tomatoes, half a bag of spinach and a dozen eggs in the fridge: state_pantry; stocked tomato 800g, spinach, egg 600g
    add 1 kg rice and 2 litres of milk to my pantry: state_pantry; stocked rice 1000g, milk 2060g
    the milk expires in 3 days: state_pantry; stocked milk Thu4
    I've got chicken (use by Wednesday), some carrots and 6 eggs: state_pantry; stocked chicken Wed3, carrot, egg 300g
    the yoghurt is gone: state_pantry; used_up yoghurt
    clear my pantry: state_pantry; empties_pantry
    what's going off soon: show_pantry
    I have eggs, rice and spinach that goes off tomorrow. what can I make?: cook_from_pantry; stocked egg, rice, spinach Tue2
    something quick with what I've got: cook_from_pantry
    'just been shopping: 1 kg chicken thighs, broccoli, 2 peppers': state_pantry; stocked chicken thigh 1000g, broccoli, bell pepper 260g
    the chicken needs eating by tomorrow: state_pantry; stocked chicken Tue2
    there's 300g of cheddar and some ham in the fridge: state_pantry; stocked cheddar 300g, ham
    we finished the bread and the milk's gone off: state_pantry; used_up bread, milk
    got a pound of ground beef expiring thursday: state_pantry; stocked beef mince 454g Thu4
    take the eggs out of my pantry: state_pantry; used_up egg
    do I have any rice left: show_pantry
    use up what's in the fridge: cook_from_pantry
    I have diabetes and some chicken in the fridge: state_pantry; stocked chicken; has diabetes
    I have a dairy intolerance and eggs in the fridge: state_pantry; stocked egg; ALLERGIC dairy
    bought prawns, allergic to shellfish though: state_pantry; stocked prawn; ALLERGIC shellfish
    we've got milk (expires Friday), 12 eggs and a block of tofu: state_pantry; stocked milk Fri5, egg 600g, tofu 400g
    add pasta, tuna and sweetcorn to the pantry: state_pantry; stocked pasta, tuna, sweetcorn
    I'm out of milk, take it off my pantry: state_pantry; used_up milk
    what's about to expire?: show_pantry
    cook something from my pantry, under 30 minutes: cook_from_pantry
    I've got half a cabbage and 400g of sausages that expire Wednesday: state_pantry; stocked cabbage 450g, sausage 400g Wed3
    we've used all the pasta: state_pantry; used_up pasta
    bought 6 apples and a loaf of bread today: state_pantry; stocked apple 990g, bread 570g
    show me what's in my freezer: show_pantry
    what could I make from what's in my cupboards: cook_from_pantry

- name: pantry
  context: planned
  cases:
    I already have rice: state_pantry; stocked rice

- name: questions
  context: planned
  cases:
    what's for dinner today?: show_plan; when Mon1 dinner
    what am I eating on Friday: show_plan; when Fri5
    recipe for Tuesday's lunch: show_plan; when Tue2 lunch; in_full
    show my plan: show_plan
    why Tuesday's dinner?: explain_plan; when Tue2 dinner
    what's for lunch tomorrow: show_plan; when Tue2 lunch
    what's for dinner: show_plan; when Mon1 dinner
    what's on Wednesday: show_plan; when Wed3
    how do I make tonight's dinner: show_plan; when Mon1 dinner; in_full
    how many calories on Tuesday: show_plan; when Tue2
    how much does the plan cost: show_plan
    what are we eating tomorrow: show_plan; when Tue2
    what's tonight: show_plan; when Mon1 dinner
    remind me what's for breakfast: show_plan; when Mon1 breakfast
    show me Friday: show_plan; when Fri5
    can I see next week: show_plan
    give me the recipe for tomorrow's dinner: show_plan; when Tue2 dinner; in_full
    which day is the salmon: show_plan
    what's on the plan for the weekend: show_plan; when Sat6 Sun7
    what's for breakfast tomorrow: show_plan; when Tue2 breakfast
    whats for tea on weds: show_plan; when Wed3 dinner
    why is there soup on Monday: explain_plan; when Mon1
    how much protein is in Monday's lunch: show_plan; when Mon1 lunch
    what have we got for dinner Thursday: show_plan; when Thu4 dinner
    what's Saturday look like: show_plan; when Sat6
    how come we've got lentils on Thursday: explain_plan; when Thu4

- name: questions
  context: planning
  cases:
    why this meal: explain_plan
    and Tuesday?: show_plan; when Tue2
    why the risotto: explain_plan
    how much is it: show_plan
    and on Sunday?: show_plan; when Sun7

- name: shopping
  cases:
    shopping list: shopping_list

- name: shopping
  context: planned
  cases:
    shopping list: shopping_list
    tick off milk and eggs: shopping_list; ticked milk, egg
    what do I need to buy: shopping_list
    cross off onions, garlic and the tinned tomatoes: shopping_list; ticked onion, garlic, tinned tomato
    what do I need to get for this week: shopping_list; whole_plan
    I've got the carrots and the rice: shopping_list; ticked carrot, rice
    can I have the grocery list: shopping_list
    mark the eggs as bought: shopping_list; ticked egg

- name: shopping
  context: planning
  cases:
    got the onions: shopping_list; ticked onion
    bought the milk and the eggs: shopping_list; ticked milk, egg
    untick the eggs: shopping_list; unticked egg
    got everything: shopping_list; ticks_all
    got milk, eggs and bread: shopping_list; ticked milk, egg, bread
    need to buy onions again: shopping_list; unticked onion
    tick off everything: shopping_list; ticks_all
    picked up the spinach: shopping_list; ticked spinach

- name: food that has gone off
  cases:
    the milk in my fridge expired last week: state_pantry; used_up milk
    I have milk that went off yesterday and chicken from last week: state_pantry; used_up milk, chicken
    I have mouldy bread and some eggs: state_pantry; stocked egg; used_up bread
    I have eggs, rice and milk that has gone off: state_pantry; stocked egg, rice; used_up milk
    my chicken has gone off, what can I make with rice: request_meal; used_up chicken; AVOIDS chicken; WANTS rice
    what can I make with expired milk: request_meal; used_up milk; AVOIDS milk
    I've gone off fish: inform; DISLIKES fish

- name: exceptions, households and figures
  cases:
    plan 3 days of dinners, no meat except on Wednesday: request_plan; days 3; mealtimes dinner; rules no meat Mons Tues Thus Fris Sats Suns
    plan 3 vegetarian dinners except Wednesday: request_plan; days 3; mealtimes dinner; rules vegetarian Mons Tues Thus Fris Sats Suns
    plan dinners every day apart from Friday: request_plan; mealtimes dinner; eating_out Fris
    plan 3 dinners for 2 adults and 3 kids, kids hate spicy food and mushrooms: request_plan; days 3; mealtimes dinner; people 5; DISLIKES mushroom; ALWAYS heat<0.4
    plan 3 dinners, we don't eat spicy food and mushrooms: request_plan; days 3; mealtimes dinner; NEVER mushroom; ALWAYS heat<0.4
    plan 3 dinners, no spicy food and mushrooms: request_plan; days 3; mealtimes dinner; rules heat<0.4, no mushroom
    plan my week at 800 calories, I want to lose weight fast: request_plan; days 7; kcal 800
    plan dinners for the week at 600 calories: request_plan; days 7; mealtimes dinner; rules energy_kcal<600
    I batch cook. give me 2 recipes to cover dinners Monday to Friday: request_plan; start Mon1; days 5; mealtimes dinner; rules ~make-ahead; batches Mon1 > Tue2 Wed3, Thu4 > Fri5

- name: news for a plan
  context: planning
  cases:
    forget about my dad: inform
    I only have a kettle now: change_plan; rules no hob, no oven, no grill, no microwave, no slow cooker, no pressure cooker, no air fryer
    my budget is 5 dollars: change_plan; budget 5
    ok 1500 then, high protein: change_plan; kcal 1500; rules protein_g>25
    I'm away Tuesday and Wednesday: change_plan; eating_out Tue2 Wed3
    we're on holiday Tuesday: change_plan; eating_out Tue2
    what about Tuesday and Wednesday: show_plan; when Tue2 Wed3
    redo everything except Tuesday: change_plan; when Mon1 Wed3 Thu4 Fri5 Sat6 Sun7; edit another
    start on Friday instead: change_plan; start Fri5
    add toilet paper and coffee to the list: shopping_list; unticked coffee, toilet paper

- name: the list in one's own words
  context: planning
  cases:
    add bin bags to the shopping list: shopping_list; unticked bin bags
    add the ingredients to the shopping list: shopping_list
    "shopping list without the stuff I have: onions, garlic, olive oil": shopping_list; ticked onion, garlic, olive oil

- name: a length in any words
  cases:
    need this weeks dinners, all 7: request_plan; days 7; mealtimes dinner
    2 wks dinners gf: request_plan; days 14; mealtimes dinner; rules gluten-free
    meals mon-fri pls: request_plan; start Mon1; days 5
    plan my week, i can spend about 9 a day: request_plan; days 7; budget 9; budget_for day
    I want a weeks dinners with at least two vegetarian nights: request_plan; days 7; mealtimes dinner; quotas vegetarian 2-
    "One week of dinners: five with fish and four with beef": request_plan; days 7; mealtimes dinner; quotas fish 5-5, beef 4-4
    I have guests next week, need a dinner recipe: request_meal; WANTS dinner
    quick weeknight chicken: request_meal; WANTS chicken
    a week's suppers for me and my boyfriend: request_plan; days 7; mealtimes dinner; people 2

- name: a planned day
  context: planning
  cases:
    "Friday: pasta instead": change_plan; rules pasta Fri5 once; when Fri5
    do wednesdays on monday instead: change_plan; when Wed3, Mon1; edit exchange
    2 extra for dinner friday: change_plan; company +2 Fri5 dinner
    Tuesday it's just me: change_plan; company 1 Tue2
    make monday's last two days: change_plan; batches Mon1 > Tue2
    bring everything forward a day: change_plan; shift -1
    out for a meal sat: change_plan; eating_out Sat6 dinner
    the tuesday one isn't really my thing: change_plan; when Tue2; edit another
    i dont want soup twice: change_plan; quotas soup 0-1
    Sorry, is too little. Put 2050: change_plan; kcal 2050
    lock that in and shuffle the rest: change_plan; edit another; but_these
    fine. 2 days at a normal amount for me: request_plan; days 2

- name: typed in a hurry
  cases:
    "Wife's expecting": state_condition; has pregnancy
    missus is 20 weeks, dinners for the week pls: request_plan; days 7; mealtimes dinner; has pregnancy
    "my wife's expecting guests, plan dinner": request_meal; WANTS dinner
    week plan. lactose intol. cheap: request_plan; days 7; rules ~less cost; ALLERGIC dairy
    plan week gf df: request_plan; days 7; rules gluten-free, dairy-free
    meal plan pls kid has nut allergy: request_plan; ALLERGIC nut
    dinners x5: request_plan; days 5; mealtimes dinner
    dinners x 4 for 2 ppl: request_plan; days 4; mealtimes dinner; people 2
    can u do me a food plan 4 the week: request_plan; days 7
    need meals til payday fri, got 25 quid: request_plan; days 5; budget 25
    go vegetarian for the week: request_plan; rules vegetarian
    im going vegan: inform; FOLLOWS vegan
    leftover roast chicken in fridge: state_pantry; stocked roast chicken

- name: who comes and goes, and for how long
  context: planning
  cases:
    my son is away on Thursday: change_plan; company -1 Thu4
    daughter not home for dinner weds: change_plan; company -1 Wed3 dinner
    kids at their dads fri and sat: change_plan; company -2 Fri5 Sat6 dinner
    one less on wednesday: change_plan; company -1 Wed3 dinner
    me and my wife are away thursday: change_plan; eating_out Thu4
    my vegan friend is coming on Tuesday: change_plan; company +1 Tue2 dinner; rules vegan Tue2
    my gluten-free friend is coming on Tuesday: change_plan; company +1 Tue2 dinner; rules gluten-free
    friend w nut allergy coming sat: change_plan; company +1 Sat6 dinner; ALLERGIC nut
    go vegetarian for the week: change_plan; rules vegetarian
    scrap it and start again: change_plan; edit another; everything
    "my son isn't away on thursday": change_plan; company 0 Thu4

- name: weeks and months that are no length of a plan
  cases:
    week of meals, wife preg: request_plan; days 7; has pregnancy
    plan my week 32wks pregnant: request_plan; days 7; has pregnancy
    plan my week im 14 wks: request_plan; days 7; has pregnancy
    plan my week, baby is 7 months and eats with us: request_plan; days 7; rules no honey
    plan 2 wks of dinners: request_plan; days 14; mealtimes dinner
