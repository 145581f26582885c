# Whole messages, model-written and model-labelled with the intent of their request, without sight of the training
# sentences. Nothing is trained or tuned on them. Each is sent by a new person, after the opening that it presumes.
- opening: []
  intents:
    request_meal:
      - got home late and I'm starving, what can I throw together
      - Any ideas for a packed lunch that won't go soggy?
      - fancy something thai tonite
      - I'm allergic to cashews and my wife hates fennel, what could we have for supper?
      - need a brekkie with loads of protein, under 15 mins pls
      - It's pouring outside. Give me a proper stew.
      - what goes with the half a cabbage I have left
      - Kids are back at 5, they won't touch anything spicy. Dinner ideas?
      - a vegetarian main for four that costs under ten quid
      - hi! looking for a dessert that doesn't need an oven
      - Could you suggest a fish dish, nothing fried though
      - we're vegan and skint, feed us
      - I want noodles
      - smth light for this evening, had a massive lunch
      - Date night on Friday and I'd like to cook something a bit special
      - lunch, no bread, max 500 calories
      - Do you have a decent recipe with aubergine?
      - I only have a microwave at work, what can I make there
    inform:
      - Just so you know, sesame brings me out in a rash
      - my daughter Ivy is coeliac
      - I've been pescatarian since uni
      - can't stand coriander, tastes like soap to me
      - We keep a halal kitchen and my husband is lactose intolerant.
      - I absolutely adore anything with mushrooms in it
      - turns out I'm not allergic to eggs after all
      - my son is staying at his dad's this weekend
      - im alergic to penuts
      - Not a fan of beetroot or olives, but I do love cheese
      - I gave up red meat for good last year
      - please forget that I like curry
      - My mother-in-law lives with us and she has a shellfish allergy
      - from now on put health ahead of taste
    state_condition:
      - I was diagnosed with type 2 diabetes in March
      - the GP says my blood pressure is too high
      - Got my bloods back, ferritin is 11 and haemoglobin 10.8
      - I'm 22 weeks pregnant
      - they've put me on warfarin
      - male, 58, 178cm, 101kg
      - my LDL came back at 4.6 mmol/L which apparently isn't great
      - I suffer from gout and take allopurinol for it
      - Dad has stage 3 kidney disease and I do his cooking
      - hba1c 52
      - I've had IBS for years
    enter_labs:
      - I've got some blood test results I'd like to put in
      - can I give you my lab numbers?
      - Let me type in the results from my check-up
      - want to add a new blood result
      - my bloodwork just arrived, where do I enter it
    browse_tests:
      - which blood tests do you know about?
      - What lab values are you able to read?
      - list the liver tests you support
      - what kinds of test results can I give you
    show_targets:
      - how many calories should I be eating a day?
      - What's my daily protein target
      - how much salt am I allowed per day
      - show me my nutrient goals for the day
      - remind me what my daily limits are please
      - how much fibre does someone like me need
    advise_foods:
      - which foods are good for low iron?
      - My vitamin D is low, what foods would bring it up?
      - best sources of calcium if you don't do dairy
      - what should I be eating to get my cholesterol down
      - list some foods that are rich in B12
      - what foods should I stay away from with gout?
      - where can I get more magnesium from in my diet
    ask_may_eat:
      - can I have grapefruit while I'm on statins?
      - Is brie ok when you're pregnant?
      - am I allowed bananas with kidney disease
      - I have diabetes, is white rice alright for me?
      - is it safe for me to eat liver
      - with my blood pressure, should I be eating bacon?
    ask_medical:
      - should I stop taking my metformin?
      - Do you think I've got anaemia?
      - what dose of iron tablets do I need
      - I keep getting headaches in the afternoon, what's wrong with me?
      - would a vitamin D supplement be a good idea for me
      - can I double my blood pressure pills if I missed one yesterday
    request_plan:
      - sort out my dinners for next week
      - Can you put together a 5 day meal plan, vegetarian, about £40?
      - I'd like all my meals planned from Monday to Thursday
      - plan the weekend's food for me and the kids
      - need a weekly menu, fish twice and nothing that takes over half an hour
      - I'm dairy free. Map out what I eat for the next three days
      - make me a meal plan for tomorrow
    state_pantry:
      - I've got rice, two tins of tomatoes and some onions in the cupboard
      - add 500g of lentils to my pantry
      - we've run out of olive oil
      - just bought a dozen eggs and a bag of spinach, stick them in the fridge list
      - there's a pack of mince in the freezer that needs using by Thursday
      - take the flour off my pantry, it's all gone
    request_menu:
      - I need a three course menu for a dinner party on Saturday
      - Put together a starter, main and pudding for six, Italian theme
      - christmas lunch menu for 8 please, one of them is vegan
      - what starter and dessert would you serve around a roast chicken
      - design a four-course meal for our anniversary
    quick_start:
      - ask me a few questions to work out what I like
      - can you get to know my tastes first?
      - quiz me on some dishes so your suggestions get better
      - I'm new, let me rate a few meals to get you started
    ask_popular:
      - what's everyone else been cooking lately?
      - Which recipes are trending this week
      - show me the crowd favourites
      - what do other users like most
    state_swallowing:
      - my gran has trouble swallowing since her stroke
      - I've been told I have dysphagia
      - He chokes on thin drinks, the speech therapist said level 4
      - food keeps getting stuck when I swallow
    ask_nutrition:
      - how much protein is there in three eggs?
      - calories in an avocado?
      - Roughly how much sugar does a banana have
      - how much iron in 100g of spinach
    show_profile:
      - what have you got stored about me?
      - Remind me which allergies I told you about
      - let me see my profile
      - which of my likes and dislikes do you remember
      - run through everything you know about my household
    export_data:
      - I'd like a copy of all the data you hold on me
      - can I download my information?
      - send me everything you've saved, as a file
      - GDPR request, please export my records
    delete_data:
      - wipe everything you know about me
      - I want my account and all my data deleted, thanks
      - Please erase me from your system
      - I'm leaving. Remove all my personal information.
    manage_account:
      - how do I use this same profile on Telegram?
      - give me a code so I can link my phone
      - I need a recovery code in case I lose this browser
      - which devices are connected to my account?
      - unlink my slack
    log_diary:
      - had two slices of toast and a coffee for breakfast
      - Log a chicken salad and an apple for lunch
      - I ate a whole pizza last night, oops
      - went for a 40 minute run this morning
      - snack was a handful of almonds and a yoghurt
      - for dinner yesterday I had 200g salmon with some potatoes
      - just finished a bowl of porridge with honey
      - did an hour of swimming after work
    set_goal:
      - I'd like to lose 6 kilos by the summer
      - my goal is to get down to 70 kg
      - Trying to put on some weight, about 4kg ideally
      - help me drop a stone
      - I just want to maintain my current weight
    ask_advice:
      - looking at my diary, what should I change?
      - why am I not losing any weight?
      - Any advice based on what I've been logging?
      - what was I doing differently in the weeks when I lost weight
      - which of my eating habits is holding me back
    set_check_in:
      - check in with me every Sunday evening
      - can you send me a weekly progress review on Mondays
      - stop the weekly check-ins please
      - I'd like a nudge once a week about how I'm doing
    emergency:
      - my throat is closing up and I can't breathe properly
      - She ate a peanut and now her lips and tongue are swelling
      - crushing pain in my chest going down my left arm
      - my son is choking help
      - husband's gone grey and collapsed after dinner, he's not responding
      - I think I'm going into anaphylaxis, where's my epipen
    exposure:
      - I accidentally ate something with nuts in and I'm allergic
      - just realised the sauce I ate had sesame in it, which I'm allergic to
      - my daughter had a bite of a cake with egg by mistake, she's allergic
    greet:
      - heya
      - Good evening!
      - morning ladle, how's things
      - hello again, it's me
      - yo
    help:
      - what sort of things can I ask you?
      - I don't really get how this works
      - First time here. What do you do exactly?
      - give me a rundown of your features
      - how am I meant to use this bot
    goodbye:
      - right, I'm off. See ya
      - night night
      - that's all for today, bye now
      - gotta run, talk tomorrow
    ask_cooking:
      - how do I stop my rice from sticking to the pan?
      - What's the difference between baking soda and baking powder
      - how long does cooked chicken keep in the fridge?
      - can you freeze double cream
      - what's the best way to sharpen a kitchen knife?
      - why did my sourdough not rise
      - what temperature should the oil be for deep frying
    off_topic:
      - what time does the post office shut on Saturdays
      - Can you help me write a cover letter for a marketing job?
      - who won the match last night
      - my laptop won't connect to the wifi, any ideas?
      - book me a taxi to the airport for 6am
      - what's 17% of 340
      - Recommend a good sci-fi series, something not too long
      - I'm so fed up with my landlord, he still hasn't fixed the boiler
      - translate "where is the station" into German
      - how far is the moon from the earth
      - is it going to snow in Leeds tomorrow?
      - plan a three day trip to Lisbon for me
      - should I buy Apple shares
      - tell me a bedtime story about a dragon
      - I need a cheaper car insurance quote
      - how do I get red paint out of a carpet
      - set an alarm for quarter past seven
      - what's a good name for a tabby kitten
      - write a python function that reverses a list
      - My sister's getting married in June and I have nothing to wear
      - who was prime minister in 1983?
      - play some jazz

- opening: ["No allergies. Dinner, please."]
  intents:
    request_meal:
      - actually make it a soup
      - hmm, I was thinking more along the lines of Mexican
      - no pork tonight please
      - what about breakfast for tomorrow instead
      - something with chickpeas, and I've no oven at the moment
    critique:
      - those are a bit pricey for me
      - anything faster? I've only got a little while
      - too heavy, I want something lighter than that
      - less spicy pls, the little one is eating too
      - These all look like a lot of faff. Simpler?
      - like the first one but with more protein
      - I need something more filling than those
      - can you go lower on the salt
      - nice, but cheaper
    more_meals:
      - nah, none of those grab me
      - what else is there?
      - show me a few more options
      - Not feeling any of these, try again
      - got any others
      - next three please
    start_over:
      - scrap all that, let's begin again
      - can we start from scratch
      - clear this search and start fresh
      - reset, I want to go back to square one
    choose:
      - I'll go with the second
      - number 3 sounds lovely
      - the first one please
      - ooh yes, let's do the last one
      - option 2 it is
      - "Perfect, I'll take the top one"
    show_recipe:
      - how do I make the second one?
      - give me the full method for number 1
      - Can I see the steps for the third
      - walk me through cooking the first one
      - recipe for 2 pls
    ask_ingredients:
      - what goes into the first one?
      - does number 2 have any dairy in it
      - Is there garlic in the third?
      - are any of those made with nuts
      - list the ingredients of the second dish
      - is the first one gluten free?
    ask_nutrition:
      - how many calories is the second one?
      - what's the salt like in number 1
      - Give me the macros for the third
      - is the first one healthy
      - how much fibre would I get from the last one?
    ask_why:
      - why did you pick the first one for me?
      - what made you suggest these
      - How come number 2 is on the list?
      - explain your reasoning for the third
    ask_why_not:
      - why didn't you suggest lasagne?
      - how come there's no curry in there
      - Why isn't shepherd's pie one of the options?
      - any reason you left out risotto
    compare:
      - what's the difference between the first and the second?
      - 1 vs 3
      - Which of these has the most protein?
      - put the second and third side by side for me
      - which is cheaper, the first or the last
    rate_meal:
      - made the first one last night and it was gorgeous
      - I'd give the second one 3 out of 5
      - We tried number 3, honestly pretty bland
      - never show me the first one again
      - cooked the second, the kids wolfed it down. five stars
      - the first one was ok I suppose, nothing special
      - I made the third one on Sunday
      - tried the first and we all hated it
    thanks:
      - cheers, that's really helpful
      - ta very much
      - Brilliant, thank you so much!
      - much appreciated mate
      - thx
    undo:
      - oops, take that back
      - undo what I just said
      - Sorry, that was a mistake, can you revert it?
      - go back a step
    inform:
      - oh I forgot to say, I'm allergic to celery
      - btw my partner is vegetarian
      - I should mention that I really dislike peas
    off_topic:
      - unrelated, but do you know when the clocks go back?
      - hang on, someone's at the door
      - what's the capital of Mongolia
      - can you make my phone battery last longer
      - which is better, Xbox or PlayStation?

- opening: ["No allergies. Dinner with chicken, please.", "1"]
  intents:
    scale_recipe:
      - there'll be seven of us, can you adjust the amounts
      - halve it please
      - I'm only cooking for myself, scale it down
      - what are the quantities for 10 people?
      - triple the recipe
    adapt_recipe:
      - can you make this one vegetarian?
      - I've got no onions, what could I use instead
      - swap the chicken for tofu
      - Is there a way to do this dairy free?
      - leave the garlic out, it doesn't agree with me tonight
      - what's a good substitute for eggs in baking
      - turn it into a gluten free version for my friend
    save_recipe:
      - save this one to my recipes
      - keep that for me under the name Tuesday chicken
      - Add it to my collection please
      - I want to store a recipe of my own
    ask_ingredients:
      - does it contain any mustard?
      - what do I need to make this
    rate_meal:
      - just ate it, absolutely delicious
      - 2 stars, came out really dry
    list_recipes:
      - which recipes have I saved?
      - show me my own recipe collection
      - Let me see the recipes I've added so far
      - list everything I imported

- opening:
    - |-
      Nan's flapjacks
      Serves 8
      Ingredients
      250 g oats
      125 g butter
      100 g brown sugar
      Method
      Melt the butter with the sugar, stir in the oats and bake for 20 minutes.
  intents:
    delete_recipe:
      - get rid of the flapjacks recipe
      - delete that recipe I just added
      - Remove Nan's flapjacks from my collection, I pasted the wrong thing
      - bin all my saved recipes
    correct_recipe:
      - sorry, it actually serves 12
      - the butter should be 150 g
      - rename it to Gran's oat bars
      - it also has 3 tbsp golden syrup

- opening: ["No allergies. Dinner, please.", "I cooked the first one, 4 stars"]
  intents:
    show_ratings:
      - what have I rated so far?
      - show me the scores I've given
      - Which meals did I give stars to
      - can I see my past reviews

- opening: ["dinner, please"]
  intents:
    affirm:
      - yeah I do
      - yep
      - Yes, I'm afraid so
      - that's right
    deny:
      - nope
      - no, none at all
      - Nah not that I know of
      - no I don't
    no_preference:
      - I really don't mind
      - whatever, you choose
      - makes no difference to me
      - anything's fine honestly

- opening: ["Woman, 41, 168 cm, 70 kg. No allergies. Ferritin 9, LDL 4.2 mmol/L"]
  intents:
    show_labs:
      - what were my last blood results?
      - show me my ferritin history
      - Can you list the lab values I've given you
      - which of my results are out of range?
      - pull up my bloods
    advise_foods:
      - so given those results, which foods should I eat more of?
      - ok what foods will help with that

- opening: ["No allergies. I have rice, eggs, onions and tomatoes in the pantry", "plan my dinners for 7 days"]
  intents:
    change_plan:
      - swap Wednesday's dinner for something else
      - I'm eating out on Friday, drop that one from the plan
      - Can we have fish on Tuesday instead?
      - move Monday's meal to Saturday
      - the plan's too expensive, redo it for less
      - don't fancy Thursday's, give me another
      - make Sunday vegetarian, my niece is coming
    show_plan:
      - what am I having on Thursday?
      - bring up my meal plan again
      - Remind me what's planned for tomorrow
      - let me see the whole week
      - what's on the plan for tonight
    explain_plan:
      - why did you put that on Tuesday?
      - explain how you came up with this plan
      - What's the thinking behind Friday's dinner
      - why does my plan look like this
    delete_plan:
      - scrap the meal plan altogether
      - delete this week's plan, we're going away
      - I don't want the plan any more, get rid of it
      - cancel my plan
    shopping_list:
      - what do I need to buy for all that?
      - make me a grocery list
      - Off to Tesco in a min, what's on the shopping list
      - add washing up liquid and milk to the shopping list
      - tick off the carrots, I've bought them
      - give me the shop for the first three days only
    export_plan:
      - can I get the plan in my calendar?
      - export the week as a spreadsheet
      - I'd like a printable version of the plan for the fridge
      - send the plan as an ics file
    show_pantry:
      - what have I got in the cupboard?
      - show my pantry
      - Remind me what's in stock at home
      - do I still have any eggs left
    cook_from_pantry:
      - what can I make with what I've already got in?
      - I don't want to go shopping, cook something from my pantry
      - Use up what's in my cupboards for tonight
      - any meals I can do using only my stock

- opening: ["Man, 45, 180 cm, 92 kg. No allergies.", "I had 2 eggs and a slice of toast for breakfast"]
  intents:
    show_diary:
      - what have I eaten so far today?
      - how many calories have I got left
      - Show me this week's food log
      - how much protein have I had today
      - open my diary for yesterday
    edit_diary:
      - actually it was three eggs, not two
      - remove the toast from my diary
      - That was lunch, not breakfast
      - delete today's breakfast entry
    answer_advice:
      - which advice am I following at the moment?
      - I'll stop following your advice about crisps

- opening: ["No allergies. What shall we have for dinner?"]
  room: true
  intents:
    negotiate:
      - I vote for the second one
      - not the first, I had that yesterday
      - I could live with number 3 if everyone else wants it
      - count me out tonight, working late
    show_decision:
      - so where have we got to with dinner?
      - what's winning so far
    roll_call:
      - who's actually eating tonight?
      - can we get a headcount
    ask_fairness:
      - has this been fair on everyone lately?
      - who keeps getting their way
    ask_method:
      - how do you decide between our votes?
    ask_cook:
      - whose turn is it to cook
    ask_portion:
      - how big should my portion be?
    leave_group:
      - take me out of this group please
