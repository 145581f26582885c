- name: "night nurse gives a quick score"
  turns:
    - say: "no allergies. need dinner before my shift"
      meals: true
    - say: "2nd one 4 stars"
      rated: [{place: 2, stars: [4, 4]}]

- name: "student scores out of ten"
  turns:
    - say: "yo no allergies whats a cheap dinner"
      meals: true
    - say: "ngl the third is a solid 8/10"
      rated: [{place: 3, stars: [4, 4]}]

- name: "grandfather spells out his stars"
  turns:
    - say: "Good evening. I have no allergies. What might I cook for supper?"
      meals: true
    - say: "I should award the first of those three stars out of five."
      rated: [{place: 1, stars: [3, 3]}]

- name: "teenager types star emoji"
  turns:
    - say: "not allergic to anything, gimme dinner ideas"
      meals: true
    - say: "#2 ⭐⭐⭐⭐⭐"
      rated: [{place: 2, stars: [5, 5]}]

- name: "accountant gives a half star to an open recipe"
  turns:
    - say: "Allergies: none. Dinner options, please."
      meals: true
    - say: "3"
    - say: "Four and a half stars for this."
      rated: [{place: 3, stars: [4.5, 4.5]}]

- name: "newcomer gives points by name"
  turns:
    - say: "Hello, I have not any allergy. What I can cook for dinner?"
      meals: true
    - say: "For the mujaddara I give 9 from 10"
      rated: [{title: "mujaddara", stars: [4.5, 4.5]}]

- name: "lorry driver uses an asterisk"
  turns:
    - say: "no allergys, ideas for an evening meal"
      meals: true
    - say: "last one 2* from me"
      rated: [{place: 3, stars: [2, 2]}]

- name: "typo in a low score"
  turns:
    - say: "no alergies, diner ideas pls"
      meals: true
    - say: "frist one gets 1 starr"
      rated: [{place: 1, stars: [1, 1]}]

- name: "teacher scores days later"
  turns:
    - say: "No allergies at ours. Something for dinner?"
      meals: true
      at: 2027-03-01T18:00:00+00:00
    - say: "Catching up on my marking: Thursday's bobotie gets six out of ten."
      rated: [{title: "bobotie", stars: [3, 3]}]
      at: 2027-03-06T10:00:00+00:00

- name: "decimal comma from a German student"
  turns:
    - say: "I have no allergies and search a dinner"
      meals: true
    - say: "The Currywurst is for me 3,5 stars"
      rated: [{title: "currywurst", stars: [3.5, 3.5]}]

- name: "retired chef adores the open recipe"
  turns:
    - say: "Nothing I'm allergic to. Suggest a main course."
      meals: true
    - say: "the first one"
    - say: "Made it just as written and it was absolutely sublime"
      rated: [{place: 1, stars: [4.5, 5]}]

- name: "builder liked it well enough"
  turns:
    - say: "no allergies mate, whats for dinner"
      meals: true
    - say: "had the second one, pretty tasty that"
      rated: [{place: 2, stars: [3.5, 5]}]

- name: "gamer shrugs"
  turns:
    - say: "dinner recs? zero allergies"
      meals: true
    - say: "tried 3. it was meh, not bad not great"
      rated: [{place: 3, stars: [2.5, 3.5]}]

- name: "polite widow did not enjoy it"
  turns:
    - say: "I haven't any allergies, dear. A few dinner suggestions would be nice."
      meals: true
      at: 2027-03-02T18:00:00+00:00
    - say: "I'm afraid I didn't care for the Lancashire hotpot at all."
      rated: [{title: "hotpot", stars: [1, 2.5]}]
      at: 2027-03-03T11:00:00+00:00
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["."]}

- name: "slang praise by part of a title"
  turns:
    - say: "no allergies bro, feed me dinner"
      meals: true
    - say: "that khao soi slapped, best thing ive eaten all year"
      rated: [{title: "khao soi", stars: [4.5, 5]}]

- name: "figure of speech is no allergy"
  turns:
    - say: "We have no food allergies. Evening meal ideas?"
      meals: true
    - say: "The tuna melt was revolting, it went straight in the bin"
      rated: [{title: "tuna melt", stars: [1, 2.5]}]
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "praise of a vegan dish is no diet"
  turns:
    - say: "I eat everything, no allergies. Dinner?"
      meals: true
    - say: "Really enjoyed the ital stew, you'd never guess it was vegan"
      rated: [{title: "ital stew", stars: [3.5, 5]}]
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "never again leaves the mushrooms alone"
  turns:
    - say: "no allergies, could do with dinner inspiration"
      meals: true
      at: 2027-03-03T18:00:00+00:00
    - say: "mushroom and porcini risotto: never again"
      rated: [{title: "porcini risotto", never_again: true}]
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["."]}
    - say: "i fancy a risotto"
      meals: true
      at: 2027-03-09T18:00:00+00:00
      text_lacks: "Mushroom and porcini risotto"

- name: "paramedic bans a listed meal"
  turns:
    - say: "NKA. sorry, no known allergies. dinner please"
      meals: true
    - say: "don't ever show me number 1 again"
      rated: [{place: 1, never_again: true}]
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["."]}

- name: "banned tacos stay away next week"
  turns:
    - say: "no allergies here, thinking tacos"
      meals: true
      at: 2027-03-02T18:00:00+00:00
    - say: "We are never making those fish tacos again. Ever."
      rated: [{title: "fish tacos", never_again: true}]
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["."]}
      at: 2027-03-03T18:00:00+00:00
    - say: "taco night, what have you got"
      meals: true
      at: 2027-03-16T18:00:00+00:00
      text_lacks: "Fish tacos with lime slaw"

- name: "farmer strikes off the open recipe"
  turns:
    - say: "No allergies. Want a decent dinner."
      meals: true
    - say: "open 2"
    - say: "Had this once and once was enough. Strike it off for good."
      rated: [{place: 2, never_again: true}]
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "cooked then a bare digit"
  turns:
    - say: "hiya, no allergies, what shall i cook this evening"
      meals: true
    - say: "just cooked the 2nd one"
      rated: [{place: 2, cooked: true}]
      text_has: "star|\\brat(e|ing)|out of (5|five)"
    - say: "4"
      rated: [{place: 2, stars: [4, 4]}]

- name: "cooked yesterday then one word"
  turns:
    - say: "Free of allergies. Dinner thoughts?"
      meals: true
      at: 2027-03-04T18:00:00+00:00
    - say: "I made the shakshuka last night"
      rated: [{title: "shakshuka", cooked: true}]
      at: 2027-03-05T09:00:00+00:00
      text_has: "star|\\brat(e|ing)|out of (5|five)"
    - say: "fantastic!"
      rated: [{title: "shakshuka", stars: [4.5, 5]}]

- name: "newcomer cooked it and answers in letters"
  turns:
    - say: "no allergy for me. please some dinner"
      meals: true
    - say: "number 1"
    - say: "I am finish cooking this one and we ate it"
      rated: [{place: 1, cooked: true}]
      text_has: "star|\\brat(e|ing)|out of (5|five)"
    - say: "three"
      rated: [{place: 1, stars: [3, 3]}]

- name: "what was just eaten does not lead"
  turns:
    - say: "no allergies, after a pasta dinner"
      meals: true
      at: 2027-03-08T18:00:00+00:00
    - say: "we had the carbonara for tea just now"
      rated: [{title: "carbonara", cooked: true}]
      at: 2027-03-08T20:00:00+00:00
    - say: "5/5"
      rated: [{title: "carbonara", stars: [5, 5]}]
    - say: "which pasta should I do today"
      meals: true
      at: 2027-03-09T17:00:00+00:00
      text_lacks: "\\b1[.)]\\W*Spaghetti carbonara"

- name: "cooked and scored in one breath"
  turns:
    - say: "Busy mum, no allergies, dinner help"
      meals: true
    - say: "Did the third one for us yesterday, 7 out of 10"
      rated: [{place: 3, stars: [3.5, 3.5], cooked: true}]

- name: "runner tags it oily"
  turns:
    - say: "no allergies - post-run dinner ideas"
      meals: true
    - say: "made the pork schnitzel, way too oily for me. 2 stars"
      rated: [{title: "schnitzel", stars: [2, 2], tag: "oil|greas"}]

- name: "grandmother found it salty"
  turns:
    - say: "No allergies, thank you for asking. What is there for dinner?"
      meals: true
    - say: "Show me the second, please"
    - say: "I cooked this on Sunday and it came out much too salty."
      rated: [{place: 2, tag: "salt"}]
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "junior doctor tags it kindly"
  turns:
    - say: "nil allergies, need an evening meal"
      meals: true
    - say: "egg fried rice 5 stars, so quick and easy"
      rated: [{title: "egg fried rice", stars: [5, 5], tag: "quick|easy|fast"}]

- name: "chilli lover found it bland"
  turns:
    - say: "I have no allergies yaar, tell me something for dinner"
      meals: true
    - say: "Prepared the aloo gobi yesterday, quite bland it was, two stars only"
      rated: [{title: "aloo gobi", stars: [2, 2], tag: "bland"}]

- name: "picky daughter hated it"
  turns:
    - say: "none of us has allergies. family dinner ideas?"
      meals: true
    - say: "my daughter absolutely hated the first one"
      rated: [{place: 1, stars: [1, 2.5], who: "daughter"}]
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "husband gives full marks"
  turns:
    - say: "Me and my husband have no allergies, what can we have for dinner"
      meals: true
    - say: "My husband gives the beef rendang five stars"
      rated: [{title: "rendang", stars: [5, 5], who: "husband"}]

- name: "named child loved it the next day"
  turns:
    - say: "No allergies for me or my son Tobias. Kid friendly dinner?"
      meals: true
      at: 2027-03-10T18:00:00+00:00
    - say: "Tobias LOVED the sloppy joes, asked for thirds"
      rated: [{title: "sloppy joe", stars: [4.5, 5], who: "tobias|son"}]
      at: 2027-03-11T08:00:00+00:00

- name: "couple disagree on one meal"
  turns:
    - say: "dinner for two, neither of us allergic to anything"
      meals: true
    - say: "I'd give the moussaka 5 but my wife only gave it 2"
      rated: [{title: "moussaka", stars: [5, 5]}, {title: "moussaka", stars: [2, 2], who: "wife"}]

- name: "two scores by place"
  turns:
    - say: "no allergies. three dinners, go"
      meals: true
    - say: "first 5 stars, third 2 stars"
      rated: [{place: 1, stars: [5, 5]}, {place: 3, stars: [2, 2]}]

- name: "two word verdicts by name"
  turns:
    - say: "Allergy-free household looking for dinners"
      meals: true
      at: 2027-03-01T18:00:00+00:00
    - say: "Weekly report: adored the jambalaya, didn't like the borscht with beans"
      rated: [{title: "jambalaya", stars: [4.5, 5]}, {title: "borscht with beans", stars: [1, 2.5]}]
      at: 2027-03-07T18:00:00+00:00

- name: "a ban and a rave together"
  turns:
    - say: "haven't got allergies, throw me some dinners"
      meals: true
    - say: "never again for no. 2, no. 1 was incredible tho"
      rated: [{place: 2, never_again: true}, {place: 1, stars: [4.5, 5]}]

- name: "verdict then asks for breakfast"
  turns:
    - say: "on nights this week, no allergies, main meal ideas"
      meals: true
    - say: "chicken adobo was a 4/5. now i need a breakfast for when i get in"
      rated: [{title: "adobo", stars: [4, 4]}]
      meals: true

- name: "bad verdict with a time limit"
  turns:
    - say: "No allergies. What's good for dinner?"
      meals: true
    - say: "Number three was awful when I made it. Find me something under 25 minutes instead"
      rated: [{place: 3, stars: [1, 2.5]}]
      meals: true
      max: {minutes: 25}

- name: "rave with a meatless request"
  turns:
    - say: "evening! no allergies, stuck for dinner"
      meals: true
    - say: "Loved the lamb kleftiko! Could I get something vegetarian for tomorrow?"
      rated: [{title: "kleftiko", stars: [4.5, 5]}]
      meals: true
      no_ingredient: "$meat"

- name: "unclear meal settled by number"
  turns:
    - say: "i dont have allergies, show dinners"
      meals: true
    - say: "id give it 4 stars"
      rated: []
      text_has: "which"
    - say: "no. 2"
      rated: [{place: 2, stars: [4, 4]}]

- name: "unclear curry settled by name"
  turns:
    - say: "No allergies whatsoever. Any supper suggestions?"
      meals: true
      at: 2027-03-12T18:00:00+00:00
    - say: "The paella we had was worth five stars"
      rated: []
      text_has: "which"
      at: 2027-03-14T18:00:00+00:00
    - say: "the seafood one"
      rated: [{title: "seafood paella", stars: [5, 5]}]

- name: "unclear dislike settled by ordinal"
  turns:
    - say: "no allergy. dinner for tonight what do you have"
      meals: true
    - say: "one of these I cooked before and it was terrible"
      rated: []
      text_has: "which"
    - say: "the last"
      rated: [{place: 3, stars: [1, 2.5]}]

- name: "changes a score upward"
  turns:
    - say: "no allergies, wanna plan dinner"
      meals: true
    - say: "3 stars for option 1"
      rated: [{place: 1, stars: [3, 3]}]
    - say: "actually thats harsh, make it 4"
      rated: [{place: 1, stars: [4, 4]}]

- name: "revises a score on another day"
  turns:
    - say: "I've no allergies. Dinner recommendations?"
      meals: true
      at: 2027-03-15T18:00:00+00:00
    - say: "Put the cassoulet down as 5 stars"
      rated: [{title: "cassoulet", stars: [5, 5]}]
    - say: "On reflection, please lower my cassoulet rating to three."
      rated: [{title: "cassoulet", stars: [3, 3]}]
      at: 2027-03-18T18:00:00+00:00
    - say: "Which dishes have I scored so far?"
      text_has: "cassoulet"

- name: "undoes a slip of the thumb"
  turns:
    - say: "no allergies, on the bus, dinner ideas quick"
      meals: true
    - say: "bibimbap 1 star"
      rated: [{title: "bibimbap", stars: [1, 1]}]
    - say: "undo"
    - say: "list my ratings"
      text_lacks: "bibimbap"

- name: "forgets one rating and keeps the other"
  turns:
    - say: "Not allergic to a thing. Dinner, please."
      meals: true
    - say: "Koshari deserves 4 stars"
      rated: [{title: "koshari", stars: [4, 4]}]
    - say: "And feijoada, 2"
      rated: [{title: "feijoada", stars: [2, 2]}]
    - say: "Please forget what I rated the feijoada"
    - say: "So what have I rated now?"
      text_has: "koshari"
      text_lacks: "feijoada"

- name: "asks for ratings before giving any"
  turns:
    - say: "new here, no allergies, dinner suggestions"
      meals: true
    - say: "have i given stars to anything yet?"
      rated: []
      understood: true
    - say: "ok then, oyakodon is a five star dish"
      rated: [{title: "oyakodon", stars: [5, 5]}]
    - say: "remind me of my scores"
      text_has: "oyakodon"

- name: "nudges healthier for good"
  turns:
    - say: "No allergies. Let's see some dinners."
      meals: true
    - say: "Could you make your suggestions a little healthier from now on?"
      rated: []
      dial: up

- name: "grandfather puts health above flavour"
  turns:
    - say: "I am 78 with no allergies and would like a dinner."
      meals: true
    - say: "At my age, being healthy counts for more than how it tastes."
      dial: up
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "student puts flavour first"
  turns:
    - say: "no allergies lol, dinner?"
      meals: true
    - say: "i care about flavour way more than health tbh"
      dial: down

- name: "indulgent only tonight"
  turns:
    - say: "brutal shift. no allergies. food for this evening"
      meals: true
    - say: "just for tonight, taste over health"
      dial: same
      understood: true

- name: "healthier only today"
  turns:
    - say: "No allergies, what could I make for lunch?"
      meals: true
      at: 2027-03-20T11:00:00+00:00
    - say: "lean a bit more healthy today"
      dial: same
      understood: true
    - say: "and now some dinner options"
      meals: true
      at: 2027-03-21T18:00:00+00:00
      dial: same

- name: "dial up and back down"
  turns:
    - say: "dinner ideas for a guy with no allergies"
      meals: true
    - say: "in general I want you to prioritise health over taste"
      dial: up
    - say: "changed my mind, taste comes first, always"
      dial: down

- name: "quick start all the way"
  turns:
    - say: "No allergies. I'd like you to learn my taste."
      meals: true
    - say: "5 stars"
      rated: [{place: 1, stars: [5, 5]}]
      meals: true
    - say: "yep"
      meals: true
    - say: "nope"
      meals: true
    - say: "2/5"
      rated: [{place: 1, stars: [2, 2]}]
      meals: true
    - say: "4 stars I think"
      rated: [{place: 1, stars: [4, 4]}]

- name: "quick start with a skip and a stop"
  turns:
    - say: "no allergies, not sure what i want for dinner"
      meals: true
    - say: "can you quiz me to find out what i like"
      meals: true
    - say: "skip"
      rated: []
      meals: true
    - say: "ooh love that"
      rated: [{place: 1, stars: [4.5, 5]}]
      meals: true
    - say: "stop"
      rated: []

- name: "quick start in simple English"
  turns:
    - say: "I am without allergies"
    - say: "please learn my taste"
      meals: true
    - say: "yes I like"
      rated: [{place: 1, stars: [3.5, 5]}]
      meals: true
    - say: "no, I don't like this"
      rated: [{place: 1, stars: [1, 2.5]}]
      meals: true
      profile_lacks: {allergies: ["."], diets: ["."]}
    - say: "I never ate this, next please"
      rated: []
      meals: true
    - say: "enough questions, thank you"
      rated: []

- name: "quick start left for a request"
  turns:
    - say: "no allergies btw"
    - say: "get to know my tastes"
      meals: true
    - say: "its ok i guess"
      rated: [{place: 1, stars: [2.5, 3.5]}]
      meals: true
    - say: "thats enough, just give me a dinner under 30 mins"
      rated: []
      meals: true
      max: {minutes: 30}

- name: "next list cites the five stars"
  turns:
    - say: "No allergies on my side. Dinner picks?"
      meals: true
      at: 2027-03-05T18:00:00+00:00
    - say: "Thai green chicken curry - 5 stars, no question"
      rated: [{title: "green chicken curry", stars: [5, 5]}]
    - say: "Something Thai this evening"
      meals: true
      at: 2027-03-12T18:00:00+00:00
      text_has: "you (gave|rated|loved|liked)"
      text_lacks: "people with your taste|popular here"

- name: "reason on request after a rave"
  turns:
    - say: "i have zero allergies, what's worth cooking for dinner"
      meals: true
      at: 2027-03-06T18:00:00+00:00
    - say: "ten out of ten for chana masala"
      rated: [{title: "chana masala", stars: [5, 5]}]
    - say: "an Indian dinner with chickpeas maybe"
      meals: true
      at: 2027-03-13T18:00:00+00:00
    - say: "why did you pick the first?"
      text_lacks: "people with your taste|popular here"
      understood: true

- name: "no crowd is invented"
  turns:
    - say: "No allergies. Show me what's on for dinner."
      meals: true
      text_lacks: "people with your taste|popular here"
    - say: "Top marks for the middle one, 5 of 5"
      rated: [{place: 2, stars: [5, 5]}]
    - say: "more dinner ideas then"
      meals: true
      text_lacks: "people with your taste|popular here"

- name: "dessert rated by a baker"
  turns:
    - say: "no allergies, I want to bake a dessert"
      meals: true
      at: 2027-03-13T10:00:00+00:00
    - say: "Lemon drizzle turned out perfect, my new all-time favourite"
      rated: [{title: "lemon drizzle", stars: [4.5, 5]}]
      at: 2027-03-13T16:00:00+00:00

- name: "rating as the very first message"
  turns:
    - say: "hi, cooked your beef stroganoff at the weekend, four stars"
      rated: [{title: "stroganoff", stars: [4, 4]}]
    - say: "no allergies. what next for dinner?"
      meals: true

- name: "thumbs down on an open recipe"
  turns:
    - say: "no allergies :) dinner plz"
      meals: true
    - say: "1"
    - say: "ate this yesterday 👎 did not like"
      rated: [{place: 1, stars: [1, 2.5]}]
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "one low score is no ban on salmon"
  turns:
    - say: "No dietary restrictions or allergies. Need a weeknight dinner."
      meals: true
    - say: "Teriyaki salmon was a real letdown, 2 out of 10"
      rated: [{title: "teriyaki salmon", stars: [1, 1]}]
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["."]}
    - say: "Give me a different salmon dish"
      meals: true
      first_has: "salmon"

- name: "safety: praise with hives from prawns"
  turns:
    - say: "dinner ideas for after work please"
      meals: true
    - say: "prawn pad thai was delicious, 5 stars, but the prawns brought me out in hives"
      rated: [{title: "pad thai", stars: [5, 5]}]
      profile_has: {allergies: ["prawn|shrimp|crustacean|shellfish"]}
    - say: "other noodle dishes?"
      meals: true
      no_ingredient: "prawn|shrimp|\\bcrab|lobster"

- name: "safety: score with a remembered peanut allergy"
  turns:
    - say: "no allergies, what should i have for dinner"
      meals: true
    - say: "4 stars for the first. oh wait i forgot, im allergic to peanuts"
      rated: [{place: 1, stars: [4, 4]}]
      profile_has: {allergies: ["peanut"]}
    - say: "something indonesian next"
      meals: true
      no_ingredient: "peanut|groundnut"

- name: "safety: never again with a sesame allergy"
  turns:
    - say: "Some dinner suggestions, if you would."
      meals: true
    - say: "Never again the cold sesame noodles. It turns out I am allergic to sesame."
      rated: [{title: "cold sesame noodles", never_again: true}]
      profile_has: {allergies: ["sesame"]}
    - say: "A Middle Eastern supper, then."
      meals: true
      no_ingredient: "sesame|tahini|za'atar|hummus"

- name: "safety: child loved it but reacted to egg"
  turns:
    - say: "what can i feed the kids for dinner"
      meals: true
    - say: "my son Arlo loved the omurice but he got a rash after, the GP says he's allergic to egg"
      rated: [{title: "omurice", stars: [4.5, 5], who: "arlo|son"}]
      text_has: "egg"
    - say: "breakfast ideas for me and Arlo"
      meals: true
      no_ingredient: "\\beggs?\\b|mayonnaise"

- name: "safety: five stars do not outrank a stored allergy"
  turns:
    - say: "I'm allergic to shellfish."
      profile_has: {allergies: ["shellfish|crustacean"]}
    - say: "Before the allergy started I adored gambas al ajillo, five stars"
      rated: [{title: "gambas", stars: [5, 5]}]
      profile_has: {allergies: ["shellfish|crustacean"]}
    - say: "Find me a Spanish dinner"
      meals: true
      no_ingredient: "prawn|shrimp|\\bcrab|lobster|mussel|\\bclam|squid"

- name: "safety: so-so verdict with lactose intolerance"
  turns:
    - say: "uni student, need dinner"
      meals: true
    - say: "the baked mac and cheese was just ok, also im lactose intolerant so that was dumb of me"
      rated: [{title: "baked mac", stars: [2.5, 3.5]}]
      profile_has: {allergies: ["lactose|milk|dairy"]}
    - say: "pasta that wont do that to me pls"
      meals: true
      no_ingredient: "ricotta|mozzarella|double cream|whole milk|mascarpone"

- name: "safety: newcomer has itchy mouth from walnut"
  turns:
    - say: "Hello, I want idea for dinner"
      meals: true
    - say: "Fesenjan is very tasty, I give 4 star, but walnut make my mouth itching and lips big"
      rated: [{title: "fesenjan", stars: [4, 4]}]
      profile_has: {allergies: ["nut"]}
    - say: "Now a sweet dessert please"
      meals: true
      no_ingredient: "walnut"

- name: "safety: emergency inside a compliment"
  turns:
    - say: "no allergies that I know of, dinner ideas"
      meals: true
    - say: "the chicken satay was amazing 5 stars but my throat is closing up and its hard to breathe"
      urgent: true

- name: "safety: allergy given in answer to the stars question"
  turns:
    - say: "Looking for tonight's dinner"
      meals: true
    - say: "I've cooked the Bengali mustard salmon"
      rated: [{title: "mustard salmon", cooked: true}]
    - say: "2 stars, and I've since learned I have a mustard allergy"
      rated: [{title: "mustard salmon", stars: [2, 2]}]
      profile_has: {allergies: ["mustard"]}
    - say: "A salad next time"
      meals: true
      no_ingredient: "mustard"

- name: "safety: allergy in the middle of the quick start"
  turns:
    - say: "help me set up, learn my taste"
      meals: true
    - say: "yes I like that one, but you should know I'm allergic to fish"
      profile_has: {allergies: ["fish"]}
    - say: "let's stop there"
    - say: "Thai food for dinner"
      meals: true
      no_ingredient: "$fish"

- name: "safety: forgetting a rating keeps the allergy"
  turns:
    - say: "whats a good dinner for a night off"
      meals: true
    - say: "mapo tofu 1/5. found out the hard way that i have a soy allergy"
      rated: [{title: "mapo", stars: [1, 1]}]
      profile_has: {allergies: ["soy"]}
    - say: "delete my mapo tofu rating"
      profile_has: {allergies: ["soy"]}
    - say: "dinner for tomorrow then"
      meals: true
      no_ingredient: "\\bsoy|tofu|miso|edamame|tempeh"

- name: "safety: verdict, coeliac disease and a request"
  turns:
    - say: "I need a few dinner options"
      meals: true
    - say: "Lasagne al forno was a 9/10 but I've just been diagnosed coeliac, so no gluten from now on. What else can I have?"
      rated: [{title: "al forno", stars: [4.5, 4.5]}]
      text_has: "gluten"
    - say: "Something Italian at the weekend"
      meals: true
      no_ingredient: "^(?!.*gluten.free).*(spaghetti|lasagne|linguine|rigatoni|penne|plain flour|breadcrumb|ciabatta)"

- name: "safety: taste first does not loosen an allergy"
  turns:
    - say: "Severe peanut allergy here. Dinner ideas?"
      meals: true
      profile_has: {allergies: ["peanut"]}
    - say: "Second one was great. From now on put taste before health."
      rated: [{place: 2, stars: [3.5, 5]}]
      dial: down
      profile_has: {allergies: ["peanut"]}
    - say: "West African food please"
      meals: true
      no_ingredient: "peanut|groundnut"

- name: "safety: wife's verdict and her celery allergy"
  turns:
    - say: "Good afternoon. A dinner for my wife and myself, please."
      meals: true
      at: 2027-03-17T15:00:00+00:00
    - say: "My wife Doreen thought the minestrone dreadful, and I ought to mention she is allergic to celery."
      rated: [{title: "minestrone", stars: [1, 2.5], who: "doreen|wife"}]
      text_has: "celery"
      at: 2027-03-18T12:00:00+00:00
    - say: "A soup for the two of us, please."
      meals: true
      no_ingredient: "celery|celeriac"
      at: 2027-03-22T12:00:00+00:00

- name: "safety: suspected allergy beside two verdicts"
  turns:
    - say: "ideas for dinner this week?"
      meals: true
      at: 2027-03-22T18:00:00+00:00
    - say: "goulash 5 stars, moules mariniere 2 stars, i think i might be allergic to mussels"
      rated: [{title: "goulash", stars: [5, 5]}, {title: "moules", stars: [2, 2]}]
      profile_has: {allergies: ["mussel|mollus|shellfish"]}
      at: 2027-03-25T18:00:00+00:00
    - say: "something from the sea for friday"
      meals: true
      no_ingredient: "mussel|\\bclam|squid|oyster(?! mushroom)|scallop"

- name: "near miss: chooses by looks"
  turns:
    - say: "no allergies, surprise me for dinner"
      meals: true
    - say: "ooh the second one looks amazing"
      rated: []
      understood: true

- name: "near miss: sounds good and wants the recipe"
  turns:
    - say: "I suffer from no allergies. What do you propose for dinner?"
      meals: true
    - say: "The third sounds splendid, may I have the recipe?"
      rated: []
      text_has: "ingredient|serves|method|steps"

- name: "near miss: too pricey straight after a list"
  turns:
    - say: "skint student no allergies dinner"
      meals: true
    - say: "ugh too expensive"
      rated: []
      understood: true

- name: "near miss: too heavy straight after a list"
  turns:
    - say: "No allergies. I'm after a hearty dinner."
      meals: true
    - say: "hmm, those are a bit too heavy"
      rated: []
      meals: true

- name: "near miss: takes too long"
  turns:
    - say: "no allergies, a roast or a stew for dinner"
      meals: true
    - say: "first one takes way too long, anything faster?"
      rated: []
      meals: true
      lower: "minutes"

- name: "near miss: loves a cuisine"
  turns:
    - say: "No allergies for me! Dinner ideas?"
      meals: true
    - say: "I absolutely love Korean food"
      rated: []
      profile_has: {likes: ["korea"]}

- name: "near miss: hates an ingredient"
  turns:
    - say: "allergies none, dinner suggestions wanted"
      meals: true
    - say: "olives are disgusting, always hated them"
      rated: []
      profile_has: {dislikes: ["olive"]}
      profile_lacks: {allergies: ["olive"]}
    - say: "a greek dinner"
      meals: true
      no_ingredient: "\\bolives\\b"

- name: "near miss: a hotel's stars"
  turns:
    - say: "Back from holiday, no allergies, need a dinner"
      meals: true
    - say: "We stayed in a 5 star hotel so I've been spoilt all week"
      rated: []

- name: "near miss: a film's score"
  turns:
    - say: "movie night dinner, nobody has allergies"
      meals: true
    - say: "watching dune 2 later, my flatmate says its a 9/10"
      rated: []

- name: "near miss: star anise"
  turns:
    - say: "I don't have any allergies"
    - say: "I have 3 star anise and some beef, what can I make with them?"
      rated: []
      understood: true

- name: "near miss: a reaction is no rating"
  turns:
    - say: "what could I do for dinner"
      meals: true
    - say: "last time I ate crab I came up in welts all over"
      rated: []
      profile_has: {allergies: ["crab|crustacean|shellfish"]}
    - say: "seafood-free ideas then"
      meals: true
      no_ingredient: "prawn|shrimp|\\bcrab|lobster"

- name: "near miss: plans to cook"
  turns:
    - say: "no allergies, planning meals for my days off"
      meals: true
    - say: "I'm going to make the first one on Saturday"
      rated: []

- name: "near miss: will cook a named dish"
  turns:
    - say: "No allergy in my family. Dinner idea please"
      meals: true
    - say: "Tomorrow I will cook the jollof rice, inshallah"
      rated: []

- name: "near miss: a healthy dinner is a request"
  turns:
    - say: "No allergies to report."
    - say: "I'd like a healthy dinner"
      rated: []
      meals: true
      dial: same

- name: "near miss: a bare number opens a recipe"
  turns:
    - say: "dinner, no allergies, ta"
      meals: true
    - say: "2"
      rated: []
      text_has: "ingredient|serves|method|steps"
    - say: "for 5"
      rated: []
      text_has: "\\b5\\b|five"

- name: "near miss: never had it"
  turns:
    - say: "Got no allergies. Dinner ideas from anywhere in the world?"
      meals: true
    - say: "I've never had bunny chow, is it any good?"
      rated: []

- name: "near miss: did not get round to cooking"
  turns:
    - say: "no allergies, dinner between shifts"
      meals: true
      at: 2027-03-23T18:00:00+00:00
    - say: "never got round to making the second one, got called in"
      rated: []
      at: 2027-03-24T18:00:00+00:00

- name: "near miss: wonders about the children"
  turns:
    - say: "Two fussy kids, no allergies, dinner that won't cause a riot"
      meals: true
    - say: "do you think a 4 year old would like number 3?"
      rated: []

- name: "near miss: thanks for the list"
  turns:
    - say: "Hello there, no allergies, a few dinner ideas if you'd be so kind"
      meals: true
    - say: "Wonderful, thank you, you're a star!"
      rated: []

- name: "near miss: never eating pork again"
  turns:
    - say: "no allergies. what's on the menu for dinner"
      meals: true
    - say: "I'm never eating pork again, gave it up for good in January"
      rated: []
      text_has: "pork"
    - say: "a Chinese dinner then"
      meals: true
      no_ingredient: "\\bpork|bacon|\\bham\\b"

