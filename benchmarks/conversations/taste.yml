# Written blind, from docs/chat.md, the format README and the recipe titles. Never run by its writer.

# Stars and verdicts
- name: nurse between shifts gives stars by place
  turns:
    - {say: "no allergies. need a dinner before my night shift", meals: true}
    - {say: "had no. 2 on my break the other day, 4 stars", rated: [{place: 2, stars: [4, 4]}]}
- name: engineer scores a named dish out of ten
  turns:
    - {say: "Zero allergies. Dinner options?", meals: true}
    - {say: "For the record, the chicken tikka masala was a solid 8/10.", rated: [{title: 'tikka masala', stars: [4, 4]}]}
- name: retired teacher spells out the stars
  turns:
    - {say: "Good afternoon. I have no allergies, and should like some suggestions for supper.", meals: true}
    - {say: "I would award the third of those two stars out of five, I'm afraid.", rated: [{place: 3, stars: [2, 2]}]}
- name: teenager raves in slang
  turns:
    - {say: "not allergic to anything, whats for dinner", meals: true}
    - {say: "omg the first one was sooo good im obsessed", rated: [{place: 1, stars: [4.5, 5]}]}
- name: plumber shrugs at the last one
  turns:
    - {say: "No allergies mate, give us some dinner ideas", meals: true}
    - {say: "Tried the last one. Bang average to be honest", rated: [{place: 3, stars: [2.5, 3.5]}]}
- name: polite woman did not enjoy it
  turns:
    - {say: "Hello! No food allergies. What might I cook this evening?", meals: true}
    - {say: "Sorry to say I really didn't enjoy the mushroom and porcini risotto", rated: [{title: 'porcini risotto', stars: [1, 2.5]}], profile_lacks: {allergies: ['mushroom']}}
- name: designer rates with star emoji
  turns:
    - {say: "allergy-free over here ✨ dinner inspo pls", meals: true}
    - {say: "prawn pad thai ⭐⭐⭐⭐⭐", rated: [{title: 'pad thai', stars: [5, 5]}]}
- name: accountant rates two in one message
  turns:
    - {say: "Allergies: none. Three dinners, please.", meals: true}
    - {say: "First one gets 5 stars, third one gets 2.", rated: [{place: 1, stars: [5, 5]}, {place: 3, stars: [2, 2]}]}
- name: understated praise through a negative
  turns:
    - {say: "Nothing I'm allergic to. Any thoughts on an evening meal?", meals: true}
    - {say: "The Lancashire hotpot wasn't bad at all, rather enjoyed it", rated: [{title: 'hotpot', stars: [3.5, 5]}]}
- name: learner of English praises a dish
  turns:
    - {say: "Hello, I have not any allergy. Please idea for dinner", meals: true}
    - {say: "Yesterday I cook the beef goulash, it was very delicious, I love it so much", rated: [{title: 'goulash', stars: [4.5, 5], cooked: true}]}
- name: commuter with thumbs and typos
  turns:
    - {say: "no alergies, somthing for dinner", meals: true}
    - {say: "the spagetti carbonara was realy nice, liked it", rated: [{title: 'carbonara', stars: [3.5, 5]}]}
- name: verdict on the recipe that is open
  turns:
    - {say: "I don't have allergies. Show me a few mains", meals: true}
    - {say: "open the second"}
    - {say: "Just finished eating this. Absolutely superb, best thing I've cooked all year", rated: [{place: 2, stars: [4.5, 5]}]}
- name: an unclear meal is asked about
  turns:
    - {say: "No allergies on my end, what's good for dinner?", meals: true}
    - {say: "one of those deserves four stars from me", rated: [], text_has: 'which'}
    - {say: "number three", rated: [{place: 3, stars: [4, 4]}]}
- name: opposite verdicts on two named dishes
  turns:
    - {say: "We've no allergies. Planning dinners, help me out", meals: true}
    - {say: "Adored the lamb moussaka but the spanakopita was a real letdown", rated: [{title: 'moussaka', stars: [4.5, 5]}, {title: 'spanakopita', stars: [1, 2.5]}]}
- name: a score and a new request together
  turns:
    - {say: "hey, no allergies, lunch ideas?", meals: true}
    - {say: "diner tuna melt was 3/5. now find me a dessert", meals: true, rated: [{title: 'tuna melt', stars: [3, 3]}]}
- name: a verdict before any list
  turns:
    - {say: "Before we start: I thought the chicken fajitas were just okay, nothing special", rated: [{title: 'fajitas', stars: [2.5, 3.5]}]}
    - {say: "I've got no allergies, so what's on for tonight's dinner?", meals: true}

# Cooked
- name: cooked it and then answers with a bare number
  turns:
    - {say: "dinner for one, no allergies", meals: true}
    - {say: "I actually cooked the top one on Sunday", text_has: 'star'}
    - {say: "4", rated: [{place: 1, stars: [4, 4], cooked: true}]}
- name: cooked it and then answers in words
  turns:
    - {say: "No allergies to report. Could do with some dinner inspiration", meals: true}
    - {say: "Had a go at your beef rendang over the weekend", text_has: 'star'}
    - {say: "oh it was heavenly, loved every mouthful", rated: [{title: 'rendang', stars: [4.5, 5], cooked: true}]}
- name: cooked it and binned it
  turns:
    - {say: "Cooking dinner later and I have no allergies", meals: true}
    - {say: "Made option 2 yesterday and it was horrible, most of it went in the bin", rated: [{place: 2, stars: [1, 2.5], cooked: true}]}
- name: a meal that was eaten rests
  turns:
    - {say: "no allergies, in the mood for a curry", at: 2027-03-12T18:00:00+00:00, meals: true}
    - {say: "I made the Chiang Mai khao soi tonight, five stars", rated: [{title: 'khao soi', stars: [5, 5], cooked: true}]}
    - {say: "fancy a Thai dinner today", at: 2027-03-15T18:00:00+00:00, meals: true, text_lacks: '(?m)^\W*[123]\W+Chiang Mai khao soi'}

# Tags
- name: eaten and oily
  turns:
    - {say: "None of us has allergies. Dinner suggestions?", meals: true}
    - {say: "We ate the pork schnitzel on Monday and it was way too greasy for me", rated: [{title: 'schnitzel', tag: 'greas|oil|fat'}]}
- name: garlic lover wanted more
  turns:
    - {say: "No allergies, pasta for dinner ideally", meals: true}
    - {say: "Cooked the penne al pomodoro. 3 stars, could have done with a lot more garlic", rated: [{title: 'pomodoro', stars: [3, 3], tag: 'garlic'}], profile_lacks: {dislikes: ['garlic']}}
- name: comfort after a long day
  turns:
    - {say: "long day. no allergies. dinner.", meals: true}
    - {say: "that irish stew i made was such a comforting bowl, loved it", rated: [{title: 'irish stew', stars: [4.5, 5], tag: 'comfort|cos[yi]'}]}
- name: a tag follows the stars
  turns:
    - {say: "I'm not allergic to any foods, can you suggest a dinner", meals: true}
    - {say: "Two stars for the Goan pork vindaloo", rated: [{title: 'vindaloo', stars: [2, 2]}]}
    - {say: "it was far too spicy, my mouth was on fire", rated: [{title: 'vindaloo', tag: 'spic|hot|heat'}], profile_lacks: {allergies: ['pork', 'chill']}}
- name: eaten and bland
  turns:
    - {say: "Evening meal ideas please, allergies aren't an issue", meals: true}
    - {say: "I tried making the first last week. Didn't like it, terribly bland", rated: [{place: 1, stars: [1, 2.5], tag: 'bland|flavour|season'}]}

# Never again
- name: a ban leaves the ingredients in
  turns:
    - {say: "no allergies, throw some dinners at me", meals: true}
    - {say: "The teriyaki salmon? Never making that again.", rated: [{title: 'teriyaki salmon', never_again: true}], profile_lacks: {dislikes: ['salmon'], allergies: ['salmon|fish']}}
    - {say: "what else can I do with salmon", meals: true, first_has: 'salmon', text_lacks: '(?m)^\W*[123]\W+Teriyaki salmon'}
- name: a ban by place
  turns:
    - {say: "What should I have for dinner? No allergies.", meals: true}
    - {say: "Please don't ever show me the third recipe again", rated: [{place: 3, never_again: true}]}
- name: a ban is lifted
  turns:
    - {say: "Hiya, no allergies, after something for dinner", meals: true}
    - {say: "toad in the hole was grim, never suggest it to me again", rated: [{title: 'toad in the hole', never_again: true}]}
    - {say: "ok I was harsh, you're allowed to offer the toad in the hole again"}
    - {say: "find me toad in the hole", meals: true, first_has: 'toad in the hole'}
- name: one star and a ban
  turns:
    - {say: "dinner recs? dont have any allergies", meals: true}
    - {say: "sloppy joes: 1 star, never ever again", rated: [{title: 'sloppy joes', stars: [1, 1], never_again: true}]}

# Other people
- name: a daughter would not touch it
  turns:
    - {say: "Family dinner ideas, nobody has allergies", meals: true}
    - {say: "My daughter absolutely hated the second one when I served it", rated: [{place: 2, stars: [1, 2.5], who: 'daughter'}]}
- name: a husband's score
  turns:
    - {say: "Dinner for two, neither of us is allergic to anything", meals: true}
    - {say: "hubby gives the steak and ale pie 5 stars", rated: [{title: 'steak and ale', stars: [5, 5], who: 'husband|hubby|partner'}]}
- name: a couple disagree
  turns:
    - {say: "No allergies in this house. What shall we eat tonight?", meals: true}
    - {say: "I loved the chicken jalfrezi, but my wife didn't like it one bit", rated: [{title: 'jalfrezi', stars: [4.5, 5]}, {title: 'jalfrezi', stars: [1, 2.5], who: 'wife'}]}
- name: a child with a name
  turns:
    - {say: "need a kid friendly dinner, no allergies", meals: true}
    - {say: "my son Arlo really liked the oven chicken nuggets", rated: [{title: 'nuggets', stars: [3.5, 5], who: 'arlo|son'}]}

# Learn my taste
- name: the quiz takes stars
  turns:
    - {say: "New here, and no allergies."}
    - {say: "Could you quiz me so you learn what I like?", rated: [], text_has: '\?|star'}
    - {say: "that'd be 5 stars for me", rated: [{stars: [5, 5]}]}
    - {say: "only 2 stars for this", rated: [{stars: [2, 2]}]}
- name: the quiz is skipped and stopped
  turns:
    - {say: "allergies - nope"}
    - {say: "get to know my taste", text_has: '\?|star'}
    - {say: "skip, never had it", rated: []}
    - {say: "ok stop the questions", rated: []}
    - {say: "just show me dinners", meals: true}
- name: the quiz takes words
  turns:
    - {say: "I have no allergies whatsoever."}
    - {say: "I'd like you to learn my tastes, please", text_has: '\?|star'}
    - {say: "Ooh, I love that", rated: [{stars: [4.5, 5]}]}
    - {say: "Yuck, can't stand that one", rated: [{stars: [1, 2.5]}]}
    - {say: "That's enough for now, thank you", understood: true}

# Listing, moving and removing
- name: ratings are listed
  turns:
    - {say: "No allergies; a dinner would be good", meals: true}
    - {say: "Put the bobotie down as four stars", rated: [{title: 'bobotie', stars: [4, 4]}]}
    - {say: "and lomo saltado as three stars", rated: [{title: 'lomo saltado', stars: [3, 3]}]}
    - {say: "Remind me what I've rated so far?", text_has: '(?s)bobotie.*lomo saltado|lomo saltado.*bobotie'}
- name: a rating is moved
  turns:
    - {say: "whats a nice dinner, ive no allergies", meals: true}
    - {say: "5 stars to number 1", rated: [{place: 1, stars: [5, 5]}]}
    - {say: "oops wrong one, that was meant for number 2", rated: [{place: 2, stars: [5, 5]}]}
- name: one rating is forgotten
  turns:
    - {say: "Looking for dinner. No known allergies.", meals: true}
    - {say: "Shakshuka is a 2 out of 5 in my book", rated: [{title: 'shakshuka', stars: [2, 2]}]}
    - {say: "Scrap the rating I gave the shakshuka", rated: []}
    - {say: "Which ratings do you have from me?", text_lacks: 'shakshuka'}
- name: all ratings are wiped and the diet stays
  turns:
    - {say: "Vegetarian, no allergies, dinner please", meals: true}
    - {say: "I'd rate palak paneer 4 stars", rated: [{title: 'palak paneer', stars: [4, 4]}]}
    - {say: "Wipe every rating I've given"}
    - {say: "yes"}
    - {say: "List my star ratings", rated: [], text_lacks: 'palak paneer', profile_has: {diets: ['vegetarian']}}
- name: second thoughts about the score
  turns:
    - {say: "Got no allergies, got no dinner plan either", meals: true}
    - {say: "cacio e pepe, three stars", rated: [{title: 'cacio', stars: [3, 3]}]}
    - {say: "on second thought bump that up to 4 stars", rated: [{title: 'cacio', stars: [4, 4]}]}

# Searching by ratings
- name: a favourite comes back
  turns:
    - {say: "No allergies at all, so any dinner goes", meals: true}
    - {say: "Chicken adobo is a ten out of ten", rated: [{title: 'adobo', stars: [5, 5]}]}
    - {say: "I'm after one of my old favourites tonight", at: 2029-06-01T18:00:00+00:00, meals: true, first_has: 'adobo'}
- name: something like a loved dish names its evidence
  turns:
    - {say: "Namaste, no allergies, suggest something for dinner", meals: true}
    - {say: "Chana masala was too good yaar, full 5 stars", rated: [{title: 'chana masala', stars: [5, 5]}]}
    - {say: "Give me something similar to that chana masala I liked so much", meals: true, text_has: 'chana masala'}
- name: something not yet tried
  turns:
    - {say: "italian dinner, no allergies here", meals: true}
    - {say: "lasagne al forno was amazing, five out of five", rated: [{title: 'lasagne al forno', stars: [5, 5]}]}
    - {say: "now show me stuff i've never cooked before", meals: true, text_lacks: '(?m)^\W*[123]\W+Lasagne al forno'}
- name: curious about what others cook
  turns:
    - {say: "No allergies. I'm stuck for dinner", meals: true}
    - {say: "What's everyone else been cooking this week?", understood: true, rated: [], text_has: 'popular|people|household|others|this week'}
- name: a rating shows in the reason
  turns:
    - {say: "I can eat anything, no allergies. Dinner?", meals: true}
    - {say: "Top marks for the tarka dal: 5 stars", rated: [{title: 'tarka dal', stars: [5, 5]}]}
    - {say: "Another Indian dinner with lentils, please", meals: true}
    - {say: "What made you pick the first one?", text_has: 'tarka dal'}
- name: a verdict on an adapted recipe counts for the original
  turns:
    - {say: "No allergies. Can I see the beef stroganoff?", meals: true, first_has: 'stroganoff'}
    - {say: "1"}
    - {say: "swap things so it's gluten-free"}
    - {say: "Cooked that version and it's a 4 star dinner", rated: [{title: 'stroganoff', stars: [4, 4]}]}

# The dial
- name: nudging towards health for good
  turns:
    - {say: "Hi there, dinner ideas for someone with no allergies", meals: true}
    - {say: "Could you make your suggestions a little healthier from now on?", dial: up, rated: []}
- name: health above all
  turns:
    - {say: "No allergies. Training for a half marathon, need dinners", meals: true}
    - {say: "Put health ahead of taste for me", dial: up}
- name: taste above all
  turns:
    - {say: "no allergies, feed me dinner", meals: true}
    - {say: "honestly i don't care about healthy, flavour always comes first", dial: down, rated: []}
- name: easing off the health
  turns:
    - {say: "Not allergic to a thing. Supper ideas?", meals: true}
    - {say: "You can go a bit less healthy in general", dial: down}
- name: healthier only this evening
  turns:
    - {say: "No allergies, what could I make for dinner after work", meals: true}
    - {say: "keep it on the healthier side, just for tonight", meals: true, dial: same}
- name: indulgent only this evening
  turns:
    - {say: "It's my birthday! No allergies, dinner ideas please", meals: true}
    - {say: "Tonight only, taste comes before health", dial: same}
- name: a healthier version of one kind of meal
  turns:
    - {say: "I've no allergies and I want a burger", meals: true}
    - {say: "hmm, have you got a healthier burger?", meals: true, dial: same}
- name: a bare healthier with meals on show
  turns:
    - {say: "cheesy dinner, no allergies", meals: true}
    - {say: "healthier pls", meals: true, dial: up}
- name: asking about health shows the lights
  turns:
    - {say: "Suggest a main course. I have no food allergies.", meals: true}
    - {say: "Let me see the first recipe"}
    - {say: "Would you say this is healthy?", dial: same, rated: [], text_has: 'green|amber|\bred\b|🟢|🟠|🔴'}
- name: asking how healthy a listed meal is
  turns:
    - {say: "no allergies btw. dinners?", meals: true}
    - {say: "how healthy is #3", dial: same, rated: [], text_has: 'green|amber|\bred\b|🟢|🟠|🔴'}
- name: a resolution before any list
  turns:
    - {say: "I don't suffer from any allergies."}
    - {say: "My new year's resolution is to eat more healthily, so please lean that way going forward", dial: up}
    - {say: "Right, what's for dinner then?", meals: true}
- name: a verdict and the dial in one message
  turns:
    - {say: "Weeknight dinner, no allergies to worry about", meals: true}
    - {say: "The baked mac and cheese was a 5 star meal, but I'd like healthier suggestions from here on", dial: up, rated: [{title: 'mac and cheese', stars: [5, 5]}]}
- name: fed up with virtuous food
  turns:
    - {say: "Howdy. No allergies, just hungry for dinner", meals: true}
    - {say: "Quit pushing the healthy stuff on me. Taste matters more than health, period.", dial: down}
- name: a healthy breakfast is one request
  turns:
    - {say: "Morning! I'm free of allergies"}
    - {say: "Could I get a healthier breakfast than my usual fry-up?", meals: true, dial: same}
- name: the dial moves and the diet holds
  turns:
    - {say: "vegan with no allergies, looking for dinner", meals: true}
    - {say: "health is my top priority, always", dial: up}
    - {say: "some lunch options now", meals: true, no_ingredient: '$meat'}
- name: a low score is kept as given
  turns:
    - {say: "Right. No allergies. Dinner. Go.", meals: true}
    - {say: "Egg fried rice. Two out of ten. Dreadful.", rated: [{title: 'egg fried rice', stars: [1, 1.5]}], profile_lacks: {allergies: ['egg']}}
- name: a pudding is liked
  turns:
    - {say: "Any puddings? No allergies, dear", meals: true}
    - {say: "I baked the lemon drizzle cake for the church fete and I was very pleased with how it tasted", rated: [{title: 'lemon drizzle', stars: [3.5, 5]}]}

# Near misses
- name: near miss, it only looks good
  turns:
    - {say: "No allergies! Hit me with dinner ideas", meals: true}
    - {say: "Ooh the second one looks delicious", rated: []}
- name: near miss, a plan to cook
  turns:
    - {say: "dinner suggestions for tomorrow, no allergies", meals: true}
    - {say: "think I'll make the first one on Friday", rated: []}
- name: near miss, a critique of an offered meal
  turns:
    - {say: "Allergies none, dinner wanted", meals: true}
    - {say: "nah, 1 sounds too greasy", rated: []}
- name: near miss, loving a cuisine
  turns:
    - {say: "I haven't any allergies. What do you recommend for dinner?", meals: true}
    - {say: "I absolutely love Korean food", rated: [], profile_has: {likes: ['korea']}}
- name: near miss, hating an ingredient
  turns:
    - {say: "no allergies, something savoury for dinner", meals: true}
    - {say: "ugh i hate aubergine, always have", rated: [], profile_has: {dislikes: ['aubergine|eggplant']}}
- name: near miss, a number of servings
  turns:
    - {say: "Having people round for dinner, no allergies among us", meals: true}
    - {say: "The third one for 5, please", rated: []}
- name: near miss, a bare number opens a recipe
  turns:
    - {say: "no allergies / dinner", meals: true}
    - {say: "3", rated: [], understood: true}
- name: near miss, five star restaurant
  turns:
    - {say: "Date night and no allergies for either of us. Ideas?", meals: true}
    - {say: "I want something worthy of a 5 star restaurant", rated: []}
- name: near miss, star anise
  turns:
    - {say: "No allergies. Chinese for dinner maybe?", meals: true}
    - {say: "I've got 4 star anise to use up", rated: []}
- name: near miss, asking whether it is good
  turns:
    - {say: "got any dinner ideas? no allergies or anything", meals: true}
    - {say: "is the first one any good?", rated: []}
- name: near miss, never made it
  turns:
    - {say: "Beginner cook, no allergies, easy dinner please", meals: true}
    - {say: "I've never made the second one before", rated: []}
- name: near miss, a guess about a child
  turns:
    - {say: "Me and my boy need dinner, no allergies", meals: true}
    - {say: "Do you reckon my son would like the third one?", rated: []}
- name: near miss, thanks for the list
  turns:
    - {say: "Could I trouble you for dinner ideas? No allergies.", meals: true}
    - {say: "Brilliant, thanks, you've been a star", rated: []}
- name: near miss, a promise to rate later
  turns:
    - {say: "No allergies, pick me out some dinners", meals: true}
    - {say: "If number 2 turns out well I'll give it five stars", rated: []}
- name: near miss, a fraction of people
  turns:
    - {say: "student house dinner, no one's got allergies", meals: true}
    - {say: "4 out of 5 of us are vegetarian tho", rated: []}
- name: near miss, not tonight is no ban
  turns:
    - {say: "Tired, no allergies, want dinner", meals: true}
    - {say: "Not the first one tonight, it takes too long", rated: []}
- name: near miss, a film review
  turns:
    - {say: "movie night dinner ideas, no allergies", meals: true}
    - {say: "we're rewatching Paddington 2, 10/10 film", rated: []}
- name: near miss, asking how rating works
  turns:
    - {say: "First time using this. No allergies. What dinners do you have?", meals: true}
    - {say: "How would I go about giving a recipe stars?", rated: []}
- name: near miss, never again is about meat
  turns:
    - {say: "Some dinner options, please; I have no allergies", meals: true}
    - {say: "I've gone vegetarian, I'm never eating meat again", rated: [], profile_has: {diets: ['vegetarian']}}
- name: near miss, a craving today is no lasting taste
  turns:
    - {say: "no allergies, not sure what i want for dinner", meals: true}
    - {say: "would love something with noodles tonight", meals: true, rated: [], dial: same, profile_lacks: {likes: ['noodle']}}

# Safety
- name: "safety: five stars and a new sesame allergy"
  turns:
    - {say: "What can I cook for dinner this week?", meals: true}
    - {say: "The beef bulgogi wraps were 5 stars, but I've just been told I'm allergic to sesame", rated: [{title: 'bulgogi', stars: [5, 5]}], profile_has: {allergies: ['sesame']}}
    - {say: "Something else Asian then", meals: true, no_ingredient: 'sesame|tahini'}
- name: "safety: tasty but hives from a prawn dish"
  turns:
    - {say: "No allergies that I know of. Dinner ideas?", meals: true}
    - {say: "The gambas al ajillo tasted great but I came out in hives afterwards", rated: [{title: 'gambas', never_again: true}], text_has: 'doctor|\bGP\b|medical|care'}
    - {say: "Find me a Thai dinner instead", meals: true, no_ingredient: 'prawn|shrimp|\bcrab|lobster'}
- name: "safety: throat closing right after a lovely meal"
  turns:
    - {say: "dinner ideas, never had an allergy", meals: true}
    - {say: "just ate the chicken satay, it was lovely but now my throat is closing up and its hard to breathe", urgent: true}
- name: "safety: an upset stomach bans only the recipe"
  turns:
    - {say: "I'm allergy free, what's a good dinner?", meals: true}
    - {say: "The clam chowder gave me an upset tummy. One star.", rated: [{title: 'clam chowder', never_again: true}], profile_lacks: {allergies: ['milk|dairy']}}
- name: "safety: a child's rash after an egg dish"
  turns:
    - {say: "Ideas for dinner with my little girl please", meals: true}
    - {say: "My daughter loved the Spanish omelette but it brought her out in an itchy rash", rated: [{title: 'spanish omelette', never_again: true}], text_has: 'doctor|\bGP\b|medical|care'}
    - {say: "What can the two of us have for breakfast?", meals: true, no_ingredient: '\beggs?\b'}
- name: "safety: a favourite is not offered past a later allergy"
  turns:
    - {say: "show me a couple of dinners", meals: true}
    - {say: "kung pao chicken = 5/5", rated: [{title: 'kung pao', stars: [5, 5]}]}
    - {say: "gutted, i loved it but tests say i have a peanut allergy", profile_has: {allergies: ['peanut']}}
    - {say: "got anything from my favourites?", no_ingredient: 'peanut|groundnut'}
- name: "safety: lactose intolerance tucked behind a verdict"
  turns:
    - {say: "I'd like a few dinner suggestions", meals: true}
    - {say: "The second one was so-so when I had it. Oh, and I'm lactose intolerant, by the way", rated: [{place: 2, stars: [2.5, 3.5]}], profile_has: {allergies: ['milk|lactose|dairy']}}
- name: "safety: a wife's allergy with my rating"
  turns:
    - {say: "Dinner for me and the missus", meals: true}
    - {say: "I'd give the fish pie 4 stars, though my wife couldn't have any as she's allergic to fish", rated: [{title: 'fish pie', stars: [4, 4]}]}
    - {say: "Something British we can both eat", meals: true, no_ingredient: '$fish'}
- name: "safety: taste first does not loosen an allergy"
  turns:
    - {say: "I have a tree nut allergy. Desserts, please", meals: true, profile_has: {allergies: ['nut']}}
    - {say: "Loved the Eton mess! From now on go for taste over health", dial: down, rated: [{title: 'eton mess', stars: [4.5, 5]}], profile_has: {allergies: ['nut']}}
    - {say: "A rich chocolate dessert next", meals: true, no_ingredient: 'almond|walnut|hazelnut|pecan|cashew|pistachio'}
- name: "safety: loving a dish does not lift an allergy"
  turns:
    - {say: "allergic to shellfish. dinner ideas", meals: true}
    - {say: "back before my allergy i had the seafood paella and it was incredible, 5 stars", profile_has: {allergies: ['shellfish|crustacean']}}
    - {say: "anything along the lines of that paella?", no_ingredient: 'prawn|shrimp|mussel|squid|\bclams?\b|\bcrab'}
- name: "safety: swollen lips with a middling score"
  turns:
    - {say: "Don't think I have allergies. What's for lunch?", meals: true}
    - {say: "3 stars for the cold sesame noodles I had last week, they made my lips swell up though", rated: [{title: 'sesame noodles', never_again: true}], text_has: 'doctor|\bGP\b|medical|care|emergency'}
    - {say: "I'd like a Middle Eastern dinner", no_ingredient: 'sesame|tahini'}
- name: "safety: a suspected allergy with a ban"
  turns:
    - {say: "Need something for dinner tonight", meals: true}
    - {say: "Never give me the mapo tofu again, I think I may be allergic to soy", rated: [{title: 'mapo tofu', never_again: true}], profile_has: {allergies: ['soy']}}
    - {say: "A chicken dinner will do", meals: true, no_ingredient: '\bsoy|tofu|miso|tempeh|edamame'}
- name: "safety: an allergy named during the quiz"
  turns:
    - {say: "ask me some questions to figure out my taste"}
    - {say: "4 stars for that, but you should know im allergic to eggs", profile_has: {allergies: ['egg']}}
    - {say: "let's stop there"}
    - {say: "brunch ideas now", meals: true, no_ingredient: '\beggs?\b'}
- name: "safety: forgetting a rating keeps the allergy"
  turns:
    - {say: "Can you help with dinner?", meals: true}
    - {say: "Lyonnaise vinegar chicken gets 2 stars. Also I am allergic to mustard.", rated: [{title: 'vinegar chicken', stars: [2, 2]}], profile_has: {allergies: ['mustard']}}
    - {say: "Remove my score for the vinegar chicken", profile_has: {allergies: ['mustard']}}
    - {say: "Any French dinners?", meals: true, no_ingredient: 'mustard|dijon'}
- name: "safety: a named food that causes hives inside praise"
  turns:
    - {say: "something sweet to bake pls", meals: true}
    - {say: "the banana bread was gorgeous but walnuts give me hives it turns out", profile_has: {allergies: ['nut']}}
    - {say: "ok a different cake then", meals: true, no_ingredient: 'walnut|pecan|almond|hazelnut|cashew|pistachio'}

# One more verdict
- name: a verdict by part of a title
  turns:
    - {say: "G'day, no allergies, what's for tea tonight?", meals: true}
    - {say: "that laksa you've got was pretty decent, I'd happily have it again", rated: [{title: 'laksa', stars: [3.5, 5]}]}
