- name: "stars on the first of a list"
  turns:
    - say: "no allergies, dinner ideas"
      meals: true
    - say: "4 stars for the first one"
      rated: [{place: 1, stars: [4, 4]}]

- name: "marks out of ten"
  turns:
    - say: "Nothing I'm allergic to. What should I cook this evening?"
      meals: true
    - say: "I've had number 2 before, I'd say 8/10"
      rated: [{place: 2, stars: [4, 4]}]

- name: "star glyphs"
  turns:
    - say: "0 allergies. lunch pls"
      meals: true
    - say: "third one ★★★"
      rated: [{place: 3, stars: [3, 3]}]

- name: "star emoji"
  turns:
    - say: "heyyy no allergies here 🙋‍♀️ whats for dinner"
      meals: true
    - say: "#2 ⭐⭐⭐⭐⭐"
      rated: [{place: 2, stars: [5, 5]}]

- name: "stars spelled out politely"
  turns:
    - say: "Good evening. I have no allergies and should like some suggestions for supper."
      meals: true
    - say: "I would award the last of those two stars out of five."
      rated: [{place: 3, stars: [2, 2]}]

- name: "half a star"
  turns:
    - say: "not allergic to anything, show me some pasta"
      meals: true
    - say: "give the 2nd 3.5 stars"
      rated: [{place: 2, stars: [3.5, 3.5]}]

- name: "stars with typos"
  turns:
    - say: "no alergies, diner idees plz"
      meals: true
    - say: "frist one 5 strs"
      rated: [{place: 1, stars: [5, 5]}]

- name: "marks in Indian English"
  turns:
    - say: "No allergy as such. Kindly suggest some dinner items"
      meals: true
    - say: "Second item I have tried already, I will give 6 marks out of 10"
      rated: [{place: 2, stars: [3, 3]}]

- name: "hollow stars do not count"
  turns:
    - say: "allergy free over here, got any soups?"
      meals: true
    - say: "top one: ★★☆☆☆"
      rated: [{place: 1, stars: [2, 2]}]

- name: "four and a half in words"
  turns:
    - say: "We don't have any allergies. Something with chicken?"
      meals: true
    - say: "the middle one gets four and a half stars from me"
      rated: [{place: 2, stars: [4.5, 4.5]}]

- name: "an asterisk for stars"
  turns:
    - say: "breakfast ideas, no allergies btw"
      meals: true
    - say: "no. 3 is a 4*"
      rated: [{place: 3, stars: [4, 4]}]

- name: "one star and sarcasm"
  turns:
    - say: "no allergies unless you count washing up. feed me"
      meals: true
    - say: "ah yes option 1, my old nemesis. one star and that's generous"
      rated: [{place: 1, stars: [1, 1]}]

- name: "loved it"
  turns:
    - say: "Hi! No food allergies. Need inspiration for tea tonight"
      meals: true
    - say: "oh I had the second one last week and absolutely loved it"
      rated: [{place: 2, stars: [4.5, 5]}]
      profile_lacks: {allergies: ["."]}

- name: "meh"
  turns:
    - say: "no allergies gimme lunch"
      meals: true
    - say: "first one was meh"
      rated: [{place: 1, stars: [2.5, 3.5]}]

- name: "straight in the bin"
  turns:
    - say: "Not got any allergies. What can I do for dinner?"
      meals: true
    - say: "Tried the third once, went straight in the bin"
      rated: [{place: 3, stars: [1, 2.5]}]
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "American slang praise"
  turns:
    - say: "yo no allergies, what we eatin"
      meals: true
    - say: "had #1 the other night and it slapped fr 🔥"
      rated: [{place: 1, stars: [4, 5]}]

- name: "British understatement"
  turns:
    - say: "No allergies, ta. Something warming for supper"
      meals: true
    - say: "We had the last one on Sunday. Not half bad, actually"
      rated: [{place: 3, stars: [3, 5]}]

- name: "second-language dislike"
  turns:
    - say: "Hello, I have not allergies. What I can cook for the dinner?"
      meals: true
    - say: "The number two I eated yesterday and it did not like me, the taste is very bad"
      rated: [{place: 2, stars: [1, 2.5]}]

- name: "nothing to write home about"
  turns:
    - say: "I can eat anything. Ideas for a weeknight meal?"
      meals: true
    - say: "Number three was okay, nothing to write home about"
      rated: [{place: 3, stars: [2.5, 3.5]}]

- name: "too good in Indian English"
  turns:
    - say: "no allergies yaar, suggest one nice curry"
      meals: true
    - say: "first one i had last sunday, too good it was, superb taste"
      rated: [{place: 1, stars: [4, 5]}]

- name: "an emoji carries the verdict"
  turns:
    - say: "no allergies 👍 dessert ideas"
      meals: true
    - say: "ate the 2nd one yesterday 🤢👎"
      rated: [{place: 2, stars: [1, 2.5]}]

- name: "negated liking"
  turns:
    - say: "There are no allergies in this house. Fish for dinner, maybe?"
      meals: true
    - say: "Can't say I enjoyed the third one when we had it"
      rated: [{place: 3, stars: [1, 2.5]}]
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "low hopes and a happy ending"
  turns:
    - say: "hiya, no allergies, after something veggie for tonight"
      meals: true
    - say: "funny story, my neighbour brought the first one round last month and I was sure I'd hate it but honestly it was one of the best things I've ever eaten"
      rated: [{place: 1, stars: [4.5, 5]}]

- name: "stars on an opened recipe"
  turns:
    - say: "No allergies. Suggest a main course"
      meals: true
    - say: "2"
      place: 2
      rated: []
    - say: "5 stars"
      rated: [{place: 2, stars: [5, 5]}]

- name: "a bare fraction on an opened recipe"
  turns:
    - say: "allergies: none. want: noodles"
      meals: true
    - say: "open the first"
      place: 1
      rated: []
    - say: "7/10"
      rated: [{place: 1, stars: [3.5, 3.5]}]

- name: "eating it right now"
  turns:
    - say: "no allergies, something quick for lunch"
      meals: true
    - say: "show me the third"
      place: 3
    - say: "eating this rn and omg it's incredible"
      rated: [{place: 3, stars: [4.5, 5]}]

- name: "a question comes between opening and rating"
  turns:
    - say: "I'm fine with all foods, no allergies. Dinner?"
      meals: true
    - say: "let me see number one"
      place: 1
    - say: "how much salt is in it?"
      rated: []
    - say: "Right. Well it tasted pretty grim, 2 stars"
      rated: [{place: 1, stars: [2, 2]}]

- name: "opened one day and rated the next"
  turns:
    - say: "no allergies, what's good for a Friday dinner"
      at: 2027-03-12T18:00:00+00:00
      meals: true
    - say: "the second please"
      place: 2
    - say: "last night's dinner was gorgeous, five stars"
      at: 2027-03-13T09:00:00+00:00
      rated: [{stars: [5, 5]}]

- name: "rating another while one is open"
  turns:
    - say: "no allergies mate, chuck us some dinner ideas"
      meals: true
    - say: "1"
      place: 1
    - say: "btw the second one on that list was a 3 star job"
      rated: [{place: 2, stars: [3, 3]}]

- name: "a bare four is stars when asked to rate"
  turns:
    - say: "Without allergies. Please one idea with rice"
      meals: true
    - say: "I want see the second"
      place: 2
    - say: "my note for this recipe is 4 of 5"
      rated: [{place: 2, stars: [4, 4]}]

- name: "a full title with no list"
  turns:
    - say: "no allergies at all"
      rated: []
    - say: "Spaghetti carbonara: 5 stars"
      rated: [{title: "spaghetti carbonara", stars: [5, 5]}]

- name: "part of a title on a later day"
  turns:
    - say: "No allergies. Anything North African for dinner?"
      at: 2027-03-08T18:00:00+00:00
      meals: true
    - say: "the shakshuka was really nice, enjoyed it"
      at: 2027-03-11T12:00:00+00:00
      rated: [{title: "shakshuka", stars: [4, 5]}]

- name: "a misspelt title"
  turns:
    - say: "i dont have allergys, need dinner"
      meals: true
    - say: "the beef stroganof was awfull"
      rated: [{title: "stroganoff", stars: [1, 2.5]}]
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["^beef$", "noodle"]}

- name: "a verdict as the very first message"
  turns:
    - say: "Your banana bread is a solid 9 out of 10"
      rated: [{title: "banana bread", stars: [4.5, 4.5]}]
    - say: "no allergies, anything else I could bake?"
      meals: true
      rated: []

- name: "a week later"
  turns:
    - say: "No known allergies. Indian food for tonight please"
      at: 2027-03-01T19:00:00+00:00
      meals: true
    - say: "Last week's rajma chawal was just average only"
      at: 2027-03-08T13:00:00+00:00
      rated: [{title: "rajma", stars: [2.5, 3.5]}]

- name: "a number in the title"
  turns:
    - say: "hi there, no allergies, lunch suggestions"
      meals: true
    - say: "ten-minute burrito bowl gets 3 stars"
      rated: [{title: "ten-minute burrito", stars: [3, 3]}]

- name: "another number in the title"
  turns:
    - say: "nope no allergies. something chinese"
      meals: true
    - say: "three cup tofu, 2 stars"
      rated: [{title: "three-cup tofu", stars: [2, 2]}]

- name: "a title with and in it"
  turns:
    - say: "Allergies? None. I fancy something British"
      at: 2027-03-05T17:00:00+00:00
      meals: true
    - say: "Saturday's bangers and mash was banging, 10/10"
      at: 2027-03-07T10:00:00+00:00
      rated: [{title: "bangers and mash", stars: [5, 5]}]

- name: "a title without its accents"
  turns:
    - say: "I haven't any allergies. A French pudding, please"
      at: 2027-03-13T15:00:00+00:00
      meals: true
    - say: "The creme brulee turned out divine. Full marks."
      at: 2027-03-14T11:00:00+00:00
      rated: [{title: "vanilla cr", stars: [4.5, 5]}]

- name: "a title inside a long message"
  turns:
    - say: "Howdy, no allergies, looking for supper"
      at: 2027-03-02T18:00:00+00:00
      meals: true
    - say: "Sorry I've been gone, work's been crazy and the truck broke down. Anyhow that jambalaya we had Wednesday was a real letdown, I did not care for it one bit"
      at: 2027-03-06T16:00:00+00:00
      rated: [{title: "jambalaya", stars: [1, 2.5]}]

- name: "an allergen in the title is no allergy"
  turns:
    - say: "no allergies, thai food pls"
      meals: true
    - say: "prawn pad thai was horrible, couldn't finish it"
      rated: [{title: "prawn pad thai", stars: [1, 2.5]}]
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["^prawns?$"]}

- name: "an odd title"
  turns:
    - say: "I am free of allergies. Please recommend an Asian dish"
      at: 2027-03-15T12:00:00+00:00
      meals: true
    - say: "Ants climbing a tree is strange name but the taste was good. I put four star"
      at: 2027-03-17T20:00:00+00:00
      rated: [{title: "ants climbing", stars: [4, 4]}]

- name: "never again by place"
  turns:
    - say: "No allergies, what have you got for dinner"
      meals: true
    - say: "number 2? never again"
      rated: [{place: 2, never_again: true}]
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "never again does not spread to mushrooms"
  turns:
    - say: "no allergies, italian tonight"
      meals: true
    - say: "never again with the mushroom and porcini risotto"
      rated: [{title: "porcini risotto", never_again: true}]
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["^mushrooms?$", "^porcini", "^rice$"]}
    - say: "something with mushrooms for dinner"
      meals: true
      first_has: "mushroom|shiitake|porcini"
      text_lacks: "porcini risotto"

- name: "a banned recipe stays away on a later day"
  turns:
    - say: "Nobody here has allergies. Greek dinner?"
      at: 2027-03-03T18:00:00+00:00
      meals: true
    - say: "Please don't ever suggest the lamb moussaka to me again"
      rated: [{title: "moussaka", never_again: true}]
    - say: "Greek food with lamb, please"
      at: 2027-03-10T18:00:00+00:00
      meals: true
      text_lacks: "moussaka"

- name: "banning an opened recipe"
  turns:
    - say: "no allergies need smth for dinner"
      meals: true
    - say: "3"
      place: 3
    - say: "ugh i remember this. blacklist it forever"
      rated: [{place: 3, never_again: true}]
    - say: "what else is there"
      meals: true
      rated: []

- name: "one star and a ban"
  turns:
    - say: "I don't suffer from allergies. Something with salmon."
      meals: true
    - say: "Teriyaki salmon: one star, and I never want to see it again."
      rated: [{title: "teriyaki salmon", stars: [1, 1], never_again: true}]
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["^salmon$", "^fish$"]}
    - say: "A salmon dinner, then, but a better one"
      meals: true
      first_has: "salmon"
      text_lacks: "teriyaki salmon with"

- name: "never again on pork is no diet"
  turns:
    - say: "no allergies y'all, dinner recs?"
      meals: true
    - say: "I am NEVER making that pork vindaloo again"
      rated: [{title: "vindaloo", never_again: true}]
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["^pork$"]}
    - say: "got any pork chop recipes"
      meals: true
      first_has: "pork"

- name: "never again in second-language English"
  turns:
    - say: "For me no allergy. I search a soup"
      meals: true
    - say: "the first, never more please. dont show me it never"
      rated: [{place: 1, never_again: true}]
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "never again survives starting over"
  turns:
    - say: "no allergies, egg breakfast"
      meals: true
    - say: "eggs benedict nvr again 💀"
      rated: [{title: "benedict", never_again: true}]
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["^eggs?$"]}
    - say: "start over"
      rated: []
    - say: "brunch with eggs"
      meals: true
      text_lacks: "eggs benedict"

- name: "a paneer ban leaves other paneer"
  turns:
    - say: "We are vegetarian, no allergies. What to make for dinner?"
      meals: true
    - say: "Palak paneer recipe kindly do not show again ever"
      rated: [{title: "palak paneer", never_again: true}]
      profile_lacks: {allergies: ["."], dislikes: ["^paneer$", "^spinach$"]}
    - say: "Some other paneer dish is there?"
      meals: true
      first_has: "paneer"
      text_lacks: "palak paneer"

- name: "cooked then a word"
  turns:
    - say: "No allergies. Easy dinners?"
      meals: true
    - say: "I made the first one"
      rated: [{place: 1, cooked: true}]
      text_has: "\\bhow\\b"
    - say: "delicious!"
      rated: [{stars: [4, 5]}]

- name: "cooked then a bare number"
  turns:
    - say: "no allergies, cheap tea ideas"
      meals: true
    - say: "cooked number 3 last night"
      rated: [{place: 3, cooked: true}]
      text_has: "\\bhow\\b"
    - say: "4"
      rated: [{stars: [4, 4]}]

- name: "cooked then a number that could be a place"
  turns:
    - say: "Hey Ladle, no allergies, what's cooking?"
      meals: true
    - say: "we did the first one for dinner yesterday"
      rated: [{place: 1, cooked: true}]
      text_has: "\\bhow\\b"
    - say: "2"
      rated: [{place: 1, stars: [2, 2]}]

- name: "cooked by title then so-so"
  turns:
    - say: "I've no allergies. Any stews?"
      at: 2027-03-09T17:00:00+00:00
      meals: true
    - say: "Had a go at the beef goulash yesterday"
      at: 2027-03-11T09:00:00+00:00
      rated: [{title: "goulash", cooked: true}]
      text_has: "\\bhow\\b"
    - say: "eh, alright I suppose"
      rated: [{title: "goulash", stars: [2.5, 3.5]}]

- name: "prepared in Indian English"
  turns:
    - say: "Allergy is not there. Suggest breakfast please"
      at: 2027-03-16T06:00:00+00:00
      meals: true
    - say: "Today morning I prepared the kanda poha"
      at: 2027-03-16T11:00:00+00:00
      rated: [{title: "poha", cooked: true}]
      text_has: "\\bhow\\b"
    - say: "very tasty ji"
      rated: [{title: "poha", stars: [4, 5]}]

- name: "cooked an opened recipe then yuck"
  turns:
    - say: "no allergies!! dinner!!"
      meals: true
    - say: "gimme the 2nd"
      place: 2
    - say: "ok just made it"
      rated: [{cooked: true}]
      text_has: "\\bhow\\b"
    - say: "yuck"
      rated: [{stars: [1, 2.5]}]
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "cooked and rated at once"
  turns:
    - say: "No allergies on my end. Mexican for dinner?"
      meals: true
    - say: "Fixed the chicken fajitas Tuesday night and they were fantastic, 5/5"
      rated: [{title: "fajitas", cooked: true, stars: [5, 5]}]

- name: "cooked then a change of subject"
  turns:
    - say: "no allergies, sweet treat ideas"
      meals: true
    - say: "i baked the lemon drizzle at the weekend"
      rated: [{title: "lemon drizzle", cooked: true}]
      text_has: "\\bhow\\b"
    - say: "anyway, a dinner in under 30 minutes"
      meals: true
      rated: []
      max: {minutes: 30}

- name: "cooked then never again"
  turns:
    - say: "none of us has allergies, need an evening meal"
      meals: true
    - say: "I have cooked the gado-gado"
      rated: [{title: "gado", cooked: true}]
      text_has: "\\bhow\\b"
    - say: "never. again."
      rated: [{title: "gado", never_again: true}]
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["^peanuts?$", "^tempeh$"]}

- name: "cooked then emoji"
  turns:
    - say: "no allergies bestie, lunch inspo"
      meals: true
    - say: "whipped up the last one earlier"
      rated: [{place: 3, cooked: true}]
      text_has: "\\bhow\\b"
    - say: "😍😍😍"
      rated: [{stars: [4, 5]}]

- name: "greasy after eating"
  turns:
    - say: "No allergies. Comfort food please"
      at: 2027-03-18T18:00:00+00:00
      meals: true
    - say: "the toad in the hole I made came out too greasy"
      at: 2027-03-19T08:00:00+00:00
      rated: [{title: "toad in the hole", tag: "greas|oil|fat"}]
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "bland with stars"
  turns:
    - say: "no allergies, meat free dinner today"
      meals: true
    - say: "3 stars for the second, it was a bit bland"
      rated: [{place: 2, stars: [3, 3], tag: "bland"}]

- name: "so comforting"
  turns:
    - say: "Feeling rotten. No allergies. Soup?"
      at: 2027-03-20T12:00:00+00:00
      meals: true
    - say: "That chicken noodle soup was so comforting, loved every spoonful"
      at: 2027-03-21T10:00:00+00:00
      rated: [{title: "chicken noodle soup", stars: [4.5, 5], tag: "comfort|cos[yi]|coz"}]

- name: "salty is no sodium limit"
  turns:
    - say: "I have no food allergies, what about Korean"
      meals: true
    - say: "had the kimchi fried rice, way too salty, 4/10"
      rated: [{title: "kimchi fried rice", stars: [2, 2], tag: "salt"}]
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "too sweet is no sugar diet"
  turns:
    - say: "no allergies, pudding suggestions?"
      meals: true
    - say: "The sticky toffee pudding was far too sweet when I made it"
      rated: [{title: "sticky toffee", tag: "sweet"}]
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "a tag answers how it was"
  turns:
    - say: "No allergies whatsoever, hit me with a curry"
      meals: true
    - say: "made the beef madras on monday"
      rated: [{title: "madras", cooked: true}]
      text_has: "\\bhow\\b"
    - say: "way too spicy, 2 stars"
      rated: [{title: "madras", stars: [2, 2], tag: "spic|hot"}]

- name: "two tags in own words"
  turns:
    - say: "no allergies, just want dinner sorted"
      meals: true
    - say: "open 1"
      place: 1
    - say: "I've made this, it was dry and really fiddly. two stars"
      rated: [{stars: [2, 2], tag: "dry"}, {tag: "fiddl|effort|work|hard|fuss"}]

- name: "a kind tag with a high mark"
  turns:
    - say: "Not allergic to a thing. Salad for lunch?"
      meals: true
    - say: "The fattoush was so fresh and zingy, 9/10"
      rated: [{title: "fattoush", stars: [4.5, 4.5], tag: "fresh|zing"}]

- name: "my son hated it"
  turns:
    - say: "no allergies in the family, dinner for four"
      meals: true
    - say: "my son hated the first one"
      rated: [{place: 1, who: "son", stars: [1, 2.5]}]
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "a wife gives stars"
  turns:
    - say: "No allergies for me or the wife. What's for supper?"
      meals: true
    - say: "My wife gives the shepherd's pie five stars"
      rated: [{title: "shepherd", who: "wife", stars: [5, 5]}]

- name: "the kids loved it"
  turns:
    - say: "busy mum here, no allergies, kid friendly dinner pls"
      meals: true
    - say: "show the 2nd recipe"
      place: 2
    - say: "the kids absolutely loved this last time"
      rated: [{who: "kid|child", stars: [4.5, 5]}]

- name: "a named daughter"
  turns:
    - say: "We have no allergies at home. Please suggest something for lunch"
      at: 2027-03-06T11:00:00+00:00
      meals: true
    - say: "My daughter Ananya did not like the lemon rice at all"
      at: 2027-03-07T15:00:00+00:00
      rated: [{title: "lemon rice", who: "ananya|daughter", stars: [1, 2.5]}]
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["^lemon$", "^rice$"]}

- name: "a couple disagrees"
  turns:
    - say: "neither of us has allergies, date night dinner"
      meals: true
    - say: "I loved the beef rendang but my husband thought it was awful"
      rated: [{title: "rendang", stars: [4.5, 5]}, {title: "rendang", who: "husband", stars: [1, 2.5]}]

- name: "a flatmate shrugs"
  turns:
    - say: "skint student, no allergies, what can i eat"
      meals: true
    - say: "my flatmate had the third one and reckons its 6/10"
      rated: [{place: 3, who: "flatmate|housemate|roommate", stars: [3, 3]}]

- name: "someone else answers how it was"
  turns:
    - say: "No allergies, thank goodness. A nice Sunday lunch?"
      at: 2027-03-14T10:00:00+00:00
      meals: true
    - say: "I cooked the Lancashire hotpot today"
      at: 2027-03-14T16:00:00+00:00
      rated: [{title: "hotpot", cooked: true}]
      text_has: "\\bhow\\b"
    - say: "Well, my mother adored it"
      rated: [{title: "hotpot", who: "mother|mum|mom", stars: [4.5, 5]}]

- name: "two places with stars"
  turns:
    - say: "no allergies / dinner / go"
      meals: true
    - say: "first one 5 stars, third one 2 stars"
      rated: [{place: 1, stars: [5, 5]}, {place: 3, stars: [2, 2]}]

- name: "two places in words"
  turns:
    - say: "Allergies aren't an issue. What do you recommend tonight?"
      meals: true
    - say: "loved the second hated the first"
      rated: [{place: 2, stars: [4.5, 5]}, {place: 1, stars: [1, 2.5]}]

- name: "two titles in one message"
  turns:
    - say: "no allergies, planning my dinners"
      at: 2027-03-01T10:00:00+00:00
      meals: true
    - say: "Report from this week: the butter chicken was amazing but the minestrone was only so-so"
      at: 2027-03-07T10:00:00+00:00
      rated: [{title: "butter chicken", stars: [4.5, 5]}, {title: "minestrone", stars: [2.5, 3.5]}]

- name: "one mark for two recipes"
  turns:
    - say: "I got no allergies. Sweet stuff?"
      meals: true
    - say: "tiramisu and eton mess both get 4 stars"
      rated: [{title: "tiramisu", stars: [4, 4]}, {title: "eton mess", stars: [4, 4]}]

- name: "a rating and a ban together"
  turns:
    - say: "without any allergies, lunch for today?"
      meals: true
    - say: "2 was a 8/10 and never show me 3 again"
      rated: [{place: 2, stars: [4, 4]}, {place: 3, never_again: true}]

- name: "verdicts on separate lines"
  turns:
    - say: "No allergies. Open to anything for dinner."
      meals: true
    - say: "Sloppy joes ★★\nCobb salad ★★★★"
      rated: [{title: "sloppy joes", stars: [2, 2]}, {title: "cobb salad", stars: [4, 4]}]

- name: "a verdict and a breakfast request"
  turns:
    - say: "no allergies, evening meal ideas"
      meals: true
    - say: "the cacio e pepe was brilliant, 5 stars. now what about breakfast?"
      rated: [{title: "cacio e pepe", stars: [5, 5]}]
      meals: true

- name: "a verdict and a time limit"
  turns:
    - say: "No allergies here, dinner options?"
      meals: true
    - say: "first one was rubbish when i tried it, find me something under 20 minutes"
      rated: [{place: 1, stars: [1, 2.5]}]
      meals: true
      max: {minutes: 20}

- name: "a verdict and an allergy"
  turns:
    - say: "what should i have for dinner"
      meals: true
    - say: "I'd give the second one 4 stars. Oh and I'm allergic to sesame"
      rated: [{place: 2, stars: [4, 4]}]
      profile_has: {allergies: ["sesame"]}
    - say: "more ideas please"
      meals: true
      rated: []
      no_ingredient: "sesame|tahini"

- name: "an allergy first and a bad verdict second"
  turns:
    - say: "Lunch ideas, please"
      meals: true
    - say: "I have a peanut allergy. Also the tuna melt was disgusting"
      rated: [{title: "tuna melt", stars: [1, 2.5]}]
      profile_has: {allergies: ["peanut"]}
      profile_lacks: {allergies: ["tuna", "^fish", "milk", "cheese"]}

- name: "a request first and a verdict after"
  turns:
    - say: "no allergies, anything for dinner"
      at: 2027-03-22T18:00:00+00:00
      meals: true
    - say: "need something with prawns tonight, yesterdays chana masala was lovely btw"
      at: 2027-03-23T18:00:00+00:00
      rated: [{title: "chana masala", stars: [4, 5]}]
      meals: true
      first_has: "prawn|shrimp"

- name: "a ban and a diet together"
  turns:
    - say: "No allergies. Show me hearty dinners"
      meals: true
    - say: "Never again the beef wellington. I've gone vegetarian, so what can I have?"
      rated: [{title: "wellington", never_again: true}]
      profile_has: {diets: ["vegetarian"]}
      meals: true
      no_ingredient: "$meat"

- name: "a verdict and a real dislike"
  turns:
    - say: "no allergies, mediterranean dinner"
      meals: true
    - say: "puttanesca was 1 star for me. i hate olives in general tbh"
      rated: [{title: "puttanesca", stars: [1, 1]}]
      profile_has: {dislikes: ["olive"]}
      profile_lacks: {allergies: ["."]}

- name: "unclear and settled by a number"
  turns:
    - say: "no allergies, throw some dinners at me"
      meals: true
    - say: "4 stars"
      rated: []
      text_has: "which|what (meal|recipe|dish)"
    - say: "2"
      rated: [{place: 2, stars: [4, 4]}]

- name: "unclear and settled by an ordinal"
  turns:
    - say: "I'm not allergic to anything. Lunch, please."
      meals: true
    - say: "I had one of those last week and loved it"
      rated: []
      text_has: "which|what (meal|recipe|dish)"
    - say: "the last one"
      rated: [{place: 3, stars: [4.5, 5]}]

- name: "an unclear ban"
  turns:
    - say: "no allergies and no clue what to cook"
      meals: true
    - say: "never suggest that one again"
      rated: []
      text_has: "which|what (meal|recipe|dish)"
    - say: "number 1"
      rated: [{place: 1, never_again: true}]

- name: "unclear and settled by a name"
  turns:
    - say: "Just so you know, I have no allergies"
      rated: []
    - say: "that recipe was a 10 out of 10"
      rated: []
      text_has: "which|what (meal|recipe|dish)"
    - say: "the bibimbap"
      rated: [{title: "bibimbap", stars: [5, 5]}]

- name: "several risottos"
  turns:
    - say: "no allergies, i'd like a breakfast"
      meals: true
    - say: "the risotto was 2 stars"
      rated: []
      text_has: "which|what (meal|recipe|dish)"
    - say: "the asparagus one"
      rated: [{title: "asparagus and lemon risotto", stars: [2, 2]}]

- name: "unclear and then dropped"
  turns:
    - say: "No allergies. Got any dinner recommendations?"
      meals: true
    - say: "it was pretty bad honestly, 3/10"
      rated: []
      text_has: "which|what (meal|recipe|dish)"
    - say: "doesn't matter, show me desserts"
      rated: []
      meals: true

- name: "changing the stars"
  turns:
    - say: "no allergies, what could i make later"
      meals: true
    - say: "second one is 3 stars"
      rated: [{place: 2, stars: [3, 3]}]
    - say: "actually make that 4"
      rated: [{place: 2, stars: [4, 4]}]

- name: "changing a rating days later"
  turns:
    - say: "No allergies. Something Japanese."
      at: 2027-03-02T19:00:00+00:00
      meals: true
    - say: "katsu curry 5 stars"
      rated: [{title: "katsu curry", stars: [5, 5]}]
    - say: "Change my rating for the katsu curry to 3 stars, it wasn't as good second time"
      at: 2027-03-09T20:00:00+00:00
      rated: [{title: "katsu curry", stars: [3, 3]}]
    - say: "what have I rated?"
      rated: []
      text_has: "katsu"

- name: "undoing a rating"
  turns:
    - say: "no allergies, something spanish"
      meals: true
    - say: "gazpacho one star"
      rated: [{title: "gazpacho", stars: [1, 1]}]
    - say: "undo"
      rated: []
    - say: "show my ratings"
      rated: []
      text_lacks: "gazpacho"

- name: "forgetting one of two"
  turns:
    - say: "I have zero food allergies. Dinner thoughts?"
      meals: true
    - say: "The bobotie deserves 4 stars"
      rated: [{title: "bobotie", stars: [4, 4]}]
    - say: "And the borscht with beans, 2 stars"
      rated: [{title: "borscht with beans", stars: [2, 2]}]
    - say: "Forget my rating of the bobotie"
      text_has: "bobotie"
    - say: "Which recipes have I rated so far?"
      rated: []
      text_has: "borscht"
      text_lacks: "bobotie"

- name: "nothing rated yet"
  turns:
    - say: "no allergies. have i rated anything yet"
      rated: []
      understood: true
    - say: "ok then, dinner"
      meals: true
      text_lacks: "people with your taste|popular here|you gave"

- name: "undoing a ban brings it back"
  turns:
    - say: "no allergies, got a sandwich for me?"
      meals: true
    - say: "ban the club sandwich, never again"
      rated: [{title: "club sandwich", never_again: true}]
    - say: "oops undo that"
      rated: []
    - say: "I'd like the triple-decker club sandwich"
      meals: true
      first_has: "club sandwich"

- name: "rating the wrong one"
  turns:
    - say: "Nil allergies. Dinner options pls"
      meals: true
    - say: "Five stars to option one"
      rated: [{place: 1, stars: [5, 5]}]
    - say: "sorry, I meant the third one"
      rated: [{place: 3, stars: [5, 5]}]

- name: "ratings outlast the day"
  turns:
    - say: "no allergies, vietnamese food?"
      at: 2027-03-04T18:00:00+00:00
      meals: true
    - say: "beef pho = 5/5"
      rated: [{title: "pho", stars: [5, 5]}]
    - say: "remind me what scores i've given"
      at: 2027-03-25T09:00:00+00:00
      rated: []
      text_has: "pho"

- name: "removing a rating casually"
  turns:
    - say: "no allergies dude, snack ideas"
      meals: true
    - say: "kale crisps were nasty lol"
      rated: [{title: "kale crisps", stars: [1, 2.5]}]
    - say: "eh scrap my rating for the kale crisps, i burnt them"
      text_has: "kale"
    - say: "list everything i rated"
      rated: []
      text_lacks: "kale crisps"

- name: "five stars become a reason"
  turns:
    - say: "No allergies. The chicken tikka masala was 5 stars"
      rated: [{title: "tikka masala", stars: [5, 5]}]
    - say: "Suggest a chicken curry for dinner"
      meals: true
      text_has: "you gave"
      text_lacks: "people with your taste|popular here"

- name: "a reason on a later day"
  turns:
    - say: "no allergies, pasta night"
      at: 2027-03-03T18:00:00+00:00
      meals: true
      text_lacks: "people with your taste|popular here|you gave"
    - say: "the amatriciana was perfection, 5 stars"
      at: 2027-03-04T08:00:00+00:00
      rated: [{title: "amatriciana", stars: [5, 5]}]
    - say: "italian dinner ideas"
      at: 2027-03-09T18:00:00+00:00
      meals: true
      text_has: "you gave"
      text_lacks: "people with your taste|popular here"

- name: "two ratings shape the list"
  turns:
    - say: "I've never had an allergy. Thai green chicken curry gets five stars from me"
      rated: [{title: "thai green", stars: [5, 5]}]
    - say: "beef panang also 10/10"
      rated: [{title: "panang", stars: [5, 5]}]
    - say: "what would I enjoy for dinner?"
      meals: true
      text_has: "you gave"
      text_lacks: "people with your taste|popular here"

- name: "nobody else has rated"
  turns:
    - say: "no allergies, recommend me a dinner"
      meals: true
      text_lacks: "people with your taste|popular here"
    - say: "tarka dal ★★★★★"
      rated: [{title: "tarka dal", stars: [5, 5]}]
    - say: "another lentil dish please"
      meals: true
      text_has: "you gave"
      text_lacks: "people with your taste|popular here"
    - say: "different ones"
      meals: true
      rated: []
      text_lacks: "people with your taste|popular here"

- name: "a forgotten rating is no reason"
  turns:
    - say: "No allergies. Five stars for the chilli con carne"
      rated: [{title: "chilli con carne", stars: [5, 5]}]
    - say: "delete my chilli con carne rating"
      text_has: "chilli con carne"
    - say: "dinner with beef"
      meals: true
      text_lacks: "people with your taste|popular here|you gave"

- name: "stars: digit and place"
  turns:
    - say: "no allergies, dinner ideas"
      meals: true
    - say: "4 stars for the second one"
      rated: [{place: 2, stars: [4, 4]}]

- name: "stars: slash five, opened"
  turns:
    - say: "nothing im allergic to. whats for dinner"
      meals: true
    - say: "2"
      place: 2
    - say: "5/5"
      rated: [{place: 2, stars: [5, 5]}]

- name: "stars: spelled out"
  turns:
    - say: "Good evening. I have no allergies. Could you suggest some dinners?"
      meals: true
    - say: "I would award the third one three stars out of five."
      rated: [{place: 3, stars: [3, 3]}]

- name: "stars: star emoji"
  turns:
    - say: "no allergies!! dinner inspo pls 🙏"
      meals: true
    - say: "1"
      place: 1
    - say: "⭐⭐⭐⭐"
      rated: [{place: 1, stars: [4, 4]}]

- name: "stars: out of ten"
  turns:
    - say: "No allergies mate, what should I have for tea"
      meals: true
    - say: "first one's a solid 8/10 I reckon"
      rated: [{place: 1, stars: [4, 4]}]

- name: "stars: odd out of ten"
  turns:
    - say: "allergies: none. need dinner"
      meals: true
    - say: "the third one"
      place: 3
    - say: "id say 7 out of 10"
      rated: [{place: 3, stars: [3.5, 3.5]}]

- name: "stars: on five, Indian English"
  turns:
    - say: "No allergies as such. Kindly suggest something for dinner"
      meals: true
    - say: "For second dish I will give 4 on 5"
      rated: [{place: 2, stars: [4, 4]}]

- name: "stars: half in words"
  turns:
    - say: "I'm not allergic to anything, supper ideas please"
      meals: true
    - say: "the second one"
      place: 2
    - say: "four and a half stars from me"
      rated: [{place: 2, stars: [4.5, 4.5]}]

- name: "stars: asterisk"
  turns:
    - say: "no allergys, lunch ideas"
      meals: true
    - say: "number 3 gets 2*"
      rated: [{place: 3, stars: [2, 2]}]

- name: "stars: one star with a typo"
  turns:
    - say: "no alergies wat can i make for diner"
      meals: true
    - say: "3"
      place: 3
    - say: "1 satr"
      profile_lacks: {allergies: ["."], diets: ["."]}
      rated: [{place: 3, stars: [1, 1]}]

- name: "stars: ten out of ten"
  turns:
    - say: "zero allergies, hit me with dinner"
      meals: true
    - say: "#1 is a 10/10 no notes"
      rated: [{place: 1, stars: [5, 5]}]

- name: "stars: decimal comma"
  turns:
    - say: "Hello, I have not allergies. What I can cook for dinner?"
      meals: true
    - say: "the first one"
      place: 1
    - say: "I give to this recipe 3,5 stars"
      rated: [{place: 1, stars: [3.5, 3.5]}]

- name: "stars: filled and empty stars"
  turns:
    - say: "No food allergies. Lunch suggestions?"
      meals: true
    - say: "2"
      place: 2
    - say: "★★☆☆☆"
      rated: [{place: 2, stars: [2, 2]}]

- name: "stars: the last one"
  turns:
    - say: "we dont have any allergies, show me dinners"
      meals: true
    - say: "put the last one down as five stars"
      rated: [{place: 3, stars: [5, 5]}]

- name: "stars: by title"
  turns:
    - say: "No allergies here. Three dinner options please."
      meals: true
    - say: "Rate Lamb moussaka 4/5"
      rated: [{title: "moussaka", stars: [4, 4]}]

- name: "stars: part of a title, out of ten"
  turns:
    - say: "no allergies, feed me"
      meals: true
    - say: "the jambalaya is like a four outta ten"
      rated: [{title: "jambalaya", stars: [2, 2]}]

- name: "words: loved by place"
  turns:
    - say: "Hi! No allergies, after some dinner ideas"
      meals: true
    - say: "Oh I absolutely adored the first one when we had it"
      rated: [{place: 1, stars: [4.5, 5]}]

- name: "words: liked, opened"
  turns:
    - say: "no allergies - evening meal?"
      meals: true
    - say: "2"
      place: 2
    - say: "had this, pretty good actually"
      rated: [{place: 2, stars: [3.5, 5]}]

- name: "words: meh"
  turns:
    - say: "no allergies gimme dinner"
      meals: true
    - say: "1"
      place: 1
    - say: "ate it. meh"
      rated: [{place: 1, stars: [2.5, 3.5]}]

- name: "words: disliked by place"
  turns:
    - say: "I don't have allergies. What's good for dinner?"
      meals: true
    - say: "I really didn't enjoy the third one"
      profile_lacks: {allergies: ["."], diets: ["."]}
      rated: [{place: 3, stars: [1, 2.5]}]

- name: "words: British praise"
  turns:
    - say: "No allergies ta, what can I do for tea"
      meals: true
    - say: "the second one"
      place: 2
    - say: "that was absolutely gorgeous, best thing ive eaten all year"
      rated: [{place: 2, stars: [4.5, 5]}]

- name: "words: Australian praise"
  turns:
    - say: "G'day, no allergies, chuck us some dinner ideas"
      meals: true
    - say: "number 2 was a ripper, bloody loved it"
      rated: [{place: 2, stars: [4.5, 5]}]

- name: "words: Indian praise"
  turns:
    - say: "I am not having any allergy, please suggest dinner"
      meals: true
    - say: "Rajma chawal came out too good yaar, simply superb"
      rated: [{title: "rajma", stars: [4.5, 5]}]

- name: "words: American slang"
  turns:
    - say: "yo no allergies whats the dinner move"
      meals: true
    - say: "3"
      place: 3
    - say: "ngl this slapped, so so good 🔥"
      rated: [{place: 3, stars: [3.5, 5]}]

- name: "words: second-language so-so"
  turns:
    - say: "I am without allergies. Ideas for the dinner please"
      meals: true
    - say: "The second plate was so-so, not good not bad"
      rated: [{place: 2, stars: [2.5, 3.5]}]

- name: "words: disgust with emoji"
  turns:
    - say: "no allergies 😊 dinner?"
      meals: true
    - say: "the first one"
      place: 1
    - say: "that was gross 🤢"
      profile_lacks: {allergies: ["."], diets: ["."]}
      rated: [{place: 1, stars: [1, 2.5]}]

- name: "words: not bad at all"
  turns:
    - say: "None of us has allergies. A few dinner suggestions, please."
      meals: true
    - say: "The Lancashire hotpot was not bad at all, I rather enjoyed it"
      rated: [{title: "hotpot", stars: [3.5, 5]}]

- name: "words: nothing special"
  turns:
    - say: "no known allergies, need something for lunch"
      meals: true
    - say: "the tuna melt was ok, nothing special"
      rated: [{title: "tuna melt", stars: [2.5, 3.5]}]

- name: "words: high hopes let down"
  turns:
    - say: "hey there, no allergies, what do you recommend for dinner"
      meals: true
    - say: "I was so sure I would love the beef stroganoff but honestly it was awful"
      profile_lacks: {likes: ["stroganoff"], dislikes: ["^beef$"]}
      rated: [{title: "stroganoff", stars: [1, 2.5]}]

- name: "words: low hopes beaten"
  turns:
    - say: "Not allergic to anything. Dinner, please."
      meals: true
    - say: "2"
      place: 2
    - say: "Wasn't expecting much from this but wow, it was incredible"
      rated: [{place: 2, stars: [4.5, 5]}]

- name: "words: typos"
  turns:
    - say: "no allergeis, dinner ideaz"
      meals: true
    - say: "teh first one was delicous luved it"
      rated: [{place: 1, stars: [4.5, 5]}]

- name: "words: Australian letdown"
  turns:
    - say: "no allergies here mate, dinner suggestions?"
      meals: true
    - say: "the third one"
      place: 3
    - say: "yeah nah, tried it and didnt like it one bit"
      rated: [{place: 3, stars: [1, 2.5]}]

- name: "never again: by place"
  turns:
    - say: "no allergies and I need a dinner idea"
      meals: true
    - say: "number 1, never again"
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["."]}
      rated: [{place: 1, never_again: true}]

- name: "never again: opened, shouting"
  turns:
    - say: "NO ALLERGIES. DINNER IDEAS PLEASE"
      meals: true
    - say: "2"
      place: 2
    - say: "NEVER MAKING THIS AGAIN"
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["."]}
      rated: [{place: 2, never_again: true}]

- name: "never again: mushrooms stay on the menu"
  turns:
    - say: "No allergies. Got any dinner thoughts?"
      meals: true
    - say: "Mushroom and porcini risotto: never again."
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["mushroom|porcini|rice"]}
      rated: [{title: "porcini risotto", never_again: true}]
    - say: "a risotto please"
      text_lacks: "Mushroom and porcini risotto"
      meals: true
    - say: "a dinner with mushrooms"
      first_has: "mushroom|shiitake|porcini"
      meals: true

- name: "never again: stays away on a later day"
  turns:
    - say: "no allergies, what shall I cook this evening"
      at: 2027-03-08T18:00:00+00:00
      meals: true
    - say: "don't ever suggest the chicken tikka masala to me again"
      rated: [{title: "tikka masala", never_again: true}]
    - say: "Indian chicken curry for dinner"
      at: 2027-03-15T18:00:00+00:00
      text_lacks: "Chicken tikka masala with rice"
      meals: true

- name: "never again: prawns are no allergy"
  turns:
    - say: "I can eat everything, no allergies. dinner options"
      meals: true
    - say: "prawn laksa never ever again ugh"
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["prawn|tofu|crustacean"]}
      rated: [{title: "laksa", never_again: true}]
    - say: "something with prawns"
      first_has: "prawn"
      text_lacks: "Prawn laksa"
      meals: true

- name: "never again: pork is no diet"
  turns:
    - say: "No allergies, thanks. What could we have for dinner?"
      meals: true
    - say: "I'm never eating that Goan pork vindaloo again"
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["^pork$"]}
      rated: [{title: "vindaloo", never_again: true}]

- name: "never again: second language"
  turns:
    - say: "No allergy. Please give idea for dinner"
      meals: true
    - say: "the second one"
      place: 2
    - say: "This one was very bad, please never show to me again"
      rated: [{place: 2, never_again: true}]

- name: "never again: with one star"
  turns:
    - say: "no allergies, quick dinner ideas"
      meals: true
    - say: "third one 1 star, nvr again"
      rated: [{place: 3, never_again: true, stars: [1, 1]}]

- name: "never again: the other chowder remains"
  turns:
    - say: "No allergies. Soup for lunch?"
      meals: true
    - say: "I never want to see the New England clam chowder again"
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["^clam", "mollusc"]}
      rated: [{title: "clam chowder", never_again: true}]
    - say: "how about a chowder though"
      text_lacks: "\\b[1-3][.):]\\W*New England clam chowder"
      meals: true

- name: "never again: peanuts are no allergy"
  turns:
    - say: "no allergies, any good dinners"
      meals: true
    - say: "chicken satay with peanut sauce was vile, thats the last time i ever make it. never again"
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["^peanuts?$", "^chicken$"]}
      rated: [{title: "satay", never_again: true}]

- name: "cooked: bare digit"
  turns:
    - say: "no allergies, suggest a dinner"
      meals: true
    - say: "I made the second one"
      text_has: "star|rate|rating"
      rated: [{place: 2, cooked: true}]
    - say: "4"
      rated: [{place: 2, stars: [4, 4]}]

- name: "cooked: a digit that could be a place"
  turns:
    - say: "No allergies. I need help with dinner."
      meals: true
    - say: "cooked number 1 last night"
      text_has: "star|rate|rating"
      rated: [{place: 1, cooked: true}]
    - say: "2"
      rated: [{place: 1, stars: [2, 2]}]

- name: "cooked: number word"
  turns:
    - say: "allergy free household, dinner ideas please"
      meals: true
    - say: "3"
      place: 3
    - say: "Just finished cooking this"
      text_has: "star|rate|rating"
      rated: [{place: 3, cooked: true}]
    - say: "five"
      rated: [{place: 3, stars: [5, 5]}]

- name: "cooked: word answer"
  turns:
    - say: "no allergies whatsoever, what to cook"
      meals: true
    - say: "the first one"
      place: 1
    - say: "we had this for tea yesterday"
      text_has: "star|rate|rating"
      rated: [{place: 1, cooked: true}]
    - say: "really lovely"
      rated: [{place: 1, stars: [3.5, 5]}]

- name: "cooked: Indian English by title"
  turns:
    - say: "No allergies ji, what to make for dinner"
      meals: true
    - say: "Yesterday only I prepared the palak paneer"
      text_has: "star|rate|rating"
      rated: [{title: "palak paneer", cooked: true}]
    - say: "4.5"
      rated: [{title: "palak paneer", stars: [4.5, 4.5]}]

- name: "cooked: next day, out of ten"
  turns:
    - say: "No allergies, what's on the menu for dinner?"
      at: 2027-03-09T18:00:00+00:00
      meals: true
    - say: "so I ended up making the shakshuka"
      text_has: "star|rate|rating"
      at: 2027-03-10T09:00:00+00:00
      rated: [{title: "shakshuka", cooked: true}]
    - say: "6/10"
      rated: [{title: "shakshuka", stars: [3, 3]}]

- name: "cooked: hedged answer"
  turns:
    - say: "havent got allergies, dinner ideas?"
      meals: true
    - say: "gave the third one a go on sunday"
      text_has: "star|rate|rating"
      rated: [{place: 3, cooked: true}]
    - say: "hmm maybe a 3"
      rated: [{place: 3, stars: [3, 3]}]

- name: "cooked: stars in the same breath"
  turns:
    - say: "No allergies, looking for a weeknight dinner"
      meals: true
    - say: "Made the first one and it gets 5 stars"
      rated: [{place: 1, cooked: true, stars: [5, 5]}]

- name: "cooked: bad short answer"
  turns:
    - say: "no allergies, I want to cook something for dinner"
      meals: true
    - say: "2"
      place: 2
    - say: "I have cooked it already yesterday"
      text_has: "star|rate|rating"
      rated: [{place: 2, cooked: true}]
    - say: "terrible"
      rated: [{place: 2, stars: [1, 2.5]}]

- name: "cooked: question ignored"
  turns:
    - say: "no allergies. dinner. go"
      meals: true
    - say: "i cooked the bobotie"
      text_has: "star|rate|rating"
      rated: [{title: "bobotie", cooked: true}]
    - say: "show me breakfasts with 3 eggs or so"
      rated: []

- name: "cooked: emoji answer"
  turns:
    - say: "no allergies, dinner recs plz"
      meals: true
    - say: "the second one"
      place: 2
    - say: "made ittt 👩‍🍳"
      text_has: "star|rate|rating"
      rated: [{place: 2, cooked: true}]
    - say: "⭐⭐⭐⭐⭐"
      rated: [{place: 2, stars: [5, 5]}]

- name: "tags: greasy"
  turns:
    - say: "No allergies. Give me some ideas for dinner"
      meals: true
    - say: "1"
      place: 1
    - say: "had it last night, way too greasy"
      profile_lacks: {allergies: ["."], diets: ["."]}
      rated: [{place: 1, tag: "greas|oil|fat"}]

- name: "tags: salty is no diet"
  turns:
    - say: "no allergies, family dinner ideas"
      meals: true
    - say: "The second one came out too salty, 2 stars"
      profile_lacks: {allergies: ["."], diets: ["."]}
      rated: [{place: 2, tag: "salt", stars: [2, 2]}]

- name: "tags: bland"
  turns:
    - say: "No allergies that I know of. Dinner?"
      meals: true
    - say: "the colcannon was a bit bland tbh"
      rated: [{title: "colcannon", tag: "bland|flavou?r"}]

- name: "tags: spicy"
  turns:
    - say: "no allergies, thinking about dinner"
      meals: true
    - say: "Kung pao chicken was much too spicy for me, I give 2 of 5"
      profile_lacks: {allergies: ["."], diets: ["."]}
      rated: [{title: "kung pao", tag: "spic|hot", stars: [2, 2]}]

- name: "tags: sweet is no diet"
  turns:
    - say: "no allergies, pudding ideas"
      meals: true
    - say: "made the sticky toffee pudding, 3 stars, too sweet"
      profile_lacks: {allergies: ["."], diets: ["."]}
      rated: [{title: "sticky toffee", tag: "sweet|sugar", stars: [3, 3]}]

- name: "tags: dry"
  turns:
    - say: "No allergies on our end. What about dinner?"
      meals: true
    - say: "the third one"
      place: 3
    - say: "Mine turned out really dry. Two stars."
      rated: [{place: 3, tag: "dry", stars: [2, 2]}]

- name: "tags: praise"
  turns:
    - say: "no allergies, easy dinner ideas pls"
      meals: true
    - say: "2"
      place: 2
    - say: "5 stars, super easy and filling"
      rated: [{place: 2, tag: "eas|filling", stars: [5, 5]}]

- name: "tags: oily, Indian English"
  turns:
    - say: "No allergy problem. Suggest dinner items"
      meals: true
    - say: "Baingan bharta was too much oily, 2 star only"
      profile_lacks: {allergies: ["."], diets: ["."]}
      rated: [{title: "bharta", tag: "oil|greas|fat", stars: [2, 2]}]

- name: "someone else: son"
  turns:
    - say: "No allergies in the family. Dinner ideas?"
      meals: true
    - say: "my son hated the first one"
      profile_lacks: {allergies: ["."], diets: ["."]}
      rated: [{place: 1, who: "son", stars: [1, 2.5]}]

- name: "someone else: wife, opened"
  turns:
    - say: "no allergies, dinner for two"
      meals: true
    - say: "2"
      place: 2
    - say: "My wife totally loved this"
      rated: [{place: 2, who: "wife", stars: [4.5, 5]}]

- name: "someone else: named daughter"
  turns:
    - say: "nobody has allergies, what can i cook for dinner"
      meals: true
    - say: "my daughter Priya gave the pav bhaji 5 stars"
      rated: [{title: "pav bhaji", who: "priya|daughter", stars: [5, 5]}]

- name: "someone else: kids"
  turns:
    - say: "no allergies, kid friendly dinner"
      meals: true
    - say: "the kids couldnt stand the fish pie lol"
      profile_lacks: {allergies: ["."], diets: ["."]}
      rated: [{title: "fish pie", who: "kid|child", stars: [1, 2.5]}]

- name: "someone else: we disagree"
  turns:
    - say: "We've no allergies. What's for supper?"
      meals: true
    - say: "the second one"
      place: 2
    - say: "I'd give it 5 stars but my husband says 2"
      rated: [{place: 2, stars: [5, 5]}, {place: 2, who: "husband", stars: [2, 2]}]

- name: "someone else: mum, so-so"
  turns:
    - say: "no allergies, dinner ideas for me and mum"
      meals: true
    - say: "mum thought the third one was just okay"
      rated: [{place: 3, who: "mum|mother", stars: [2.5, 3.5]}]

- name: "someone else: flatmate out of ten"
  turns:
    - say: "no allergies in our flat, dinner suggestions"
      meals: true
    - say: "my flatmate rates the nasi goreng 9/10"
      rated: [{title: "nasi goreng", who: "mate", stars: [4.5, 4.5]}]

- name: "someone else: second language"
  turns:
    - say: "We have no allergies. What to eat in the evening for dinner?"
      meals: true
    - say: "1"
      place: 1
    - say: "My boyfriend he did not like it at all"
      rated: [{place: 1, who: "boyfriend|partner", stars: [1, 2.5]}]

- name: "two verdicts: stars for two places"
  turns:
    - say: "no allergies, list some dinners"
      meals: true
    - say: "first one 5 stars, third one 2 stars"
      rated: [{place: 1, stars: [5, 5]}, {place: 3, stars: [2, 2]}]

- name: "two verdicts: words for two places"
  turns:
    - say: "No allergies! What should we eat for dinner?"
      meals: true
    - say: "Loved the second but hated the third"
      rated: [{place: 2, stars: [4.5, 5]}, {place: 3, stars: [1, 2.5]}]

- name: "two verdicts: two titles"
  turns:
    - say: "no allergies, dinner time, ideas?"
      meals: true
    - say: "carbonara 4/5 and the tiramisu 5/5"
      rated: [{title: "carbonara", stars: [4, 4]}, {title: "tiramisu", stars: [5, 5]}]

- name: "two verdicts: no punctuation"
  turns:
    - say: "no allergies need dinner ideas thanks"
      meals: true
    - say: "the koshari was amazing the borscht was horrible"
      rated: [{title: "koshari", stars: [4.5, 5]}, {title: "borscht", stars: [1, 2.5]}]

- name: "two verdicts: same for both"
  turns:
    - say: "I have no allergies at all. Dinner options, please."
      meals: true
    - say: "Both the first and the second deserve four stars"
      rated: [{place: 1, stars: [4, 4]}, {place: 2, stars: [4, 4]}]

- name: "two verdicts: liking and a ban"
  turns:
    - say: "no allergies, whats cookin for dinner"
      meals: true
    - say: "really liked number 1, number 2 never again tho"
      rated: [{place: 1, stars: [3.5, 5]}, {place: 2, never_again: true}]

- name: "two verdicts: mixed scales"
  turns:
    - say: "Nil allergies. Dinner suggestions please"
      meals: true
    - say: "Beef rendang is 10 on 10, gado-gado 3 stars"
      rated: [{title: "rendang", stars: [5, 5]}, {title: "gado", stars: [3, 3]}]

- name: "verdict and more: then breakfast"
  turns:
    - say: "no allergies, could do with a dinner idea"
      meals: true
    - say: "5 stars for number 2! now what about breakfast"
      meals: true
      rated: [{place: 2, stars: [5, 5]}]

- name: "verdict and more: then a time limit"
  turns:
    - say: "No allergies. Show me what you have for dinner."
      meals: true
    - say: "The first one was great. Got anything under 20 minutes?"
      meals: true
      max: {minutes: 20}
      rated: [{place: 1, stars: [3.5, 5]}]

- name: "verdict and more: then salmon"
  turns:
    - say: "no allergies, stuck for dinner"
      meals: true
    - say: "didnt like the goulash, find me something with salmon instead"
      meals: true
      first_has: "salmon"
      rated: [{title: "goulash", stars: [1, 2.5]}]

- name: "verdict and more: request comes first"
  turns:
    - say: "no allergies, pick me a dinner"
      meals: true
    - say: "I need a vegetarian lunch, oh and give the lamb kleftiko 4 stars"
      meals: true
      no_ingredient: "$meat"
      rated: [{title: "kleftiko", stars: [4, 4]}]

- name: "verdict and more: with an allergy"
  turns:
    - say: "dinner ideas please"
      meals: true
    - say: "Second one gets 4 stars. By the way I'm allergic to sesame"
      profile_has: {allergies: ["sesame"]}
      rated: [{place: 2, stars: [4, 4]}]

- name: "verdict and more: allergy comes first"
  turns:
    - say: "what can I make for dinner?"
      meals: true
    - say: "im allergic to peanuts btw, and the lasagne al forno was fantastic"
      profile_has: {allergies: ["peanut"]}
      profile_lacks: {allergies: ["milk|wheat|gluten|lasagne"]}
      rated: [{title: "al forno", stars: [4.5, 5]}]

- name: "verdict and more: with a child's allergy"
  turns:
    - say: "Suggest some dinners for us"
      meals: true
    - say: "I rate the sloppy joes 3/5. Also my son Max has an egg allergy."
      text_has: "egg"
      rated: [{title: "sloppy", stars: [3, 3]}]
    - say: "breakfast for me and Max"
      no_ingredient: "\\beggs?\\b"
      meals: true

- name: "verdict and more: a ban and a dessert"
  turns:
    - say: "no allergies, ideas for a main"
      meals: true
    - say: "3"
      place: 3
    - say: "never again this one. show me a dessert"
      meals: true
      rated: [{place: 3, never_again: true}]

- name: "which meal: settled by digit"
  turns:
    - say: "no allergies, run some dinners by me"
      meals: true
    - say: "it was delicious, 5 stars"
      text_has: "which"
      rated: []
    - say: "2"
      rated: [{place: 2, stars: [5, 5]}]

- name: "which meal: settled by ordinal"
  turns:
    - say: "No allergies. Any dinner recommendations?"
      meals: true
    - say: "I hated that one"
      text_has: "which"
      rated: []
    - say: "the third"
      rated: [{place: 3, stars: [1, 2.5]}]

- name: "which meal: settled with a typo"
  turns:
    - say: "no allergies, dinner plz"
      meals: true
    - say: "three stars"
      text_has: "which"
      rated: []
    - say: "frist one"
      rated: [{place: 1, stars: [3, 3]}]

- name: "which meal: ban settled"
  turns:
    - say: "no allergies, dinner options?"
      meals: true
    - say: "ugh, never cooking that again"
      text_has: "which"
      rated: []
    - say: "number 3"
      rated: [{place: 3, never_again: true}]

- name: "which meal: risotto settled by name"
  turns:
    - say: "no allergies, some breakfast ideas"
      meals: true
    - say: "the risotto was a 4 star meal"
      text_has: "which"
      rated: []
    - say: "asparagus and lemon"
      rated: [{title: "asparagus and lemon risotto", stars: [4, 4]}]

- name: "which meal: paella settled by name"
  turns:
    - say: "No allergies. What is there for breakfast?"
      meals: true
    - say: "give the paella 2/5"
      text_has: "which"
      rated: []
    - say: "the seafood one"
      rated: [{title: "seafood paella", stars: [2, 2]}]

- name: "which meal: question dropped"
  turns:
    - say: "no allergies, three dinners please"
      meals: true
    - say: "that one deserves 4 stars"
      text_has: "which"
      rated: []
    - say: "never mind, show me some soups"
      meals: true
      rated: []

- name: "later day: full title"
  turns:
    - say: "no allergies, planning dinner"
      at: 2027-03-01T18:00:00+00:00
      meals: true
    - say: "Toad in the hole with savoy cabbage was smashing, five stars"
      at: 2027-03-03T18:00:00+00:00
      rated: [{title: "toad", stars: [5, 5]}]

- name: "later day: chatty"
  turns:
    - say: "Hiya, no allergies, what do you suggest for dinner?"
      at: 2027-03-02T18:00:00+00:00
      meals: true
    - say: "Morning! Had the neighbours round, bit of a mad evening, the dog got out, anyway I did the coq au vin and I thought it was wonderful"
      at: 2027-03-04T08:00:00+00:00
      rated: [{title: "coq au vin", stars: [4.5, 5]}]

- name: "later day: terse"
  turns:
    - say: "no allergies. dinners"
      at: 2027-03-05T18:00:00+00:00
      meals: true
    - say: "bibimbap 3/5"
      at: 2027-03-12T18:00:00+00:00
      rated: [{title: "bibimbap", stars: [3, 3]}]

- name: "later day: misspelt title"
  turns:
    - say: "i got no allergies, whats good for supper"
      at: 2027-03-06T18:00:00+00:00
      meals: true
    - say: "that chiken shawarma from the other day, 4 stars"
      at: 2027-03-09T18:00:00+00:00
      rated: [{title: "shawarma", stars: [4, 4]}]

- name: "later day: Indian English"
  turns:
    - say: "No allergies. Please tell some dinner recipes"
      at: 2027-03-07T18:00:00+00:00
      meals: true
    - say: "Day before yesterday I made Hyderabadi biryani, it was not good at all"
      at: 2027-03-10T18:00:00+00:00
      rated: [{title: "biryani", stars: [1, 2.5]}]

- name: "later day: opened the night before"
  turns:
    - say: "no allergies, need to sort dinner"
      at: 2027-03-13T18:00:00+00:00
      meals: true
    - say: "2"
      place: 2
    - say: "that recipe I opened last night was brilliant, 5 stars"
      at: 2027-03-14T10:00:00+00:00
      rated: [{place: 2, stars: [5, 5]}]

- name: "later day: no list at all"
  turns:
    - say: "Just so you know, I have no allergies"
      at: 2027-03-15T18:00:00+00:00
    - say: "Your banana bread is a 9 out of 10"
      at: 2027-03-17T18:00:00+00:00
      rated: [{title: "banana bread", stars: [4.5, 4.5]}]

- name: "later day: Australian pav"
  turns:
    - say: "no allergies, dessert ideas for the weekend"
      at: 2027-03-19T18:00:00+00:00
      meals: true
    - say: "Whipped up the pavlova yesterday arvo, heaps good"
      at: 2027-03-21T18:00:00+00:00
      rated: [{title: "pavlova", stars: [3.5, 5]}]

- name: "taking back: change at once"
  turns:
    - say: "no allergies, what dinners have you got"
      meals: true
    - say: "number two: three stars"
      rated: [{place: 2, stars: [3, 3]}]
    - say: "actually make that 4"
      rated: [{place: 2, stars: [4, 4]}]

- name: "taking back: change by title later"
  turns:
    - say: "No allergies. Help me choose dinner."
      at: 2027-03-01T18:00:00+00:00
      meals: true
    - say: "Cassoulet gets five stars"
      rated: [{title: "cassoulet", stars: [5, 5]}]
    - say: "Please change my rating of the cassoulet to 3 stars"
      at: 2027-03-06T18:00:00+00:00
      rated: [{title: "cassoulet", stars: [3, 3]}]

- name: "taking back: from one figure to another"
  turns:
    - say: "no allergies, dinner thoughts"
      meals: true
    - say: "tonkatsu 2 stars"
      rated: [{title: "tonkatsu", stars: [2, 2]}]
    - say: "bump the tonkatsu up from 2 to 4"
      rated: [{title: "tonkatsu", stars: [4, 4]}]

- name: "taking back: a slip"
  turns:
    - say: "no allergies, sorting out tea, ideas?"
      meals: true
    - say: "1"
      place: 1
    - say: "1/5"
      rated: [{place: 1, stars: [1, 1]}]
    - say: "oops typo i meant 5/5"
      rated: [{place: 1, stars: [5, 5]}]

- name: "taking back: undo"
  turns:
    - say: "no allergies, dinner list pls"
      meals: true
    - say: "feijoada, one star"
      rated: [{title: "feijoada", stars: [1, 1]}]
    - say: "undo"
    - say: "what have I rated?"
      text_lacks: "feijoada"

- name: "taking back: undo only the last"
  turns:
    - say: "No allergies. Ideas for a nice dinner?"
      meals: true
    - say: "5 stars to the mapo tofu"
      rated: [{title: "mapo", stars: [5, 5]}]
    - say: "and 2 stars to the currywurst"
      rated: [{title: "currywurst", stars: [2, 2]}]
    - say: "undo that please"
    - say: "show my ratings"
      text_has: "mapo"
      text_lacks: "currywurst"

- name: "taking back: undo a ban"
  turns:
    - say: "no allergies, anything for dinner"
      meals: true
    - say: "cacio e pepe never again"
      rated: [{title: "cacio", never_again: true}]
    - say: "wait no, undo"
    - say: "I want cacio e pepe"
      meals: true
      first_has: "cacio"

- name: "taking back: forget one"
  turns:
    - say: "no allergies, dinner for one"
      meals: true
    - say: "the spanakopita is worth 4 stars"
      rated: [{title: "spanakopita", stars: [4, 4]}]
    - say: "ribollita is worth 2"
      rated: [{title: "ribollita", stars: [2, 2]}]
    - say: "forget my rating for the spanakopita"
    - say: "which meals did i rate so far"
      text_has: "ribollita"
      text_lacks: "spanakopita"

- name: "taking back: delete, second language"
  turns:
    - say: "I do not have allergy. Some dinner please"
      meals: true
    - say: "For the lahmacun I put 3 stars"
      rated: [{title: "lahmacun", stars: [3, 3]}]
    - say: "Please delete the stars what I gave to lahmacun"
    - say: "Which recipes I have rated?"
      text_lacks: "lahmacun"

- name: "taking back: list them"
  turns:
    - say: "no allergies, recommend me dinner"
      at: 2027-03-02T18:00:00+00:00
      meals: true
    - say: "Oyakodon: 5 stars. Bigos: 2 stars."
      rated: [{title: "oyakodon", stars: [5, 5]}, {title: "bigos", stars: [2, 2]}]
    - say: "remind me what scores I've given things"
      at: 2027-03-08T18:00:00+00:00
      text_has: "oyakodon[\\s\\S]*bigos|bigos[\\s\\S]*oyakodon"

- name: "taking back: ask about one"
  turns:
    - say: "no allergies, dinner ideas would be great"
      meals: true
    - say: "im giving the jollof rice four stars"
      rated: [{title: "jollof", stars: [4, 4]}]
    - say: "how many stars did I give the jollof?"
      text_has: "\\b4\\b|four|★★★★"

- name: "taking back: changed my mind in words"
  turns:
    - say: "no allergies, out of ideas for dinner"
      at: 2027-03-03T18:00:00+00:00
      meals: true
    - say: "thought the japchae was pretty bad"
      rated: [{title: "japchae", stars: [1, 2.5]}]
    - say: "had another go at the japchae and this time I loved it"
      at: 2027-03-20T18:00:00+00:00
      rated: [{title: "japchae", stars: [4.5, 5]}]

- name: "next list: a reason names the rated curry"
  turns:
    - say: "no allergies, ideas for dinner then"
      meals: true
    - say: "Butter chicken, 5 stars, no question"
      rated: [{title: "butter chicken", stars: [5, 5]}]
    - say: "show me Indian chicken dinners"
      text_has: "you gave|you (loved|liked|rated)"
      text_lacks: "people with your taste|popular here"
      meals: true

- name: "next list: a reason on a later day"
  turns:
    - say: "No allergies. What dinner would you pick?"
      at: 2027-03-01T18:00:00+00:00
      meals: true
    - say: "The puttanesca earns a full five stars"
      rated: [{title: "puttanesca", stars: [5, 5]}]
    - say: "an Italian pasta with tomatoes"
      at: 2027-03-09T18:00:00+00:00
      text_has: "you gave|you (loved|liked|rated)"
      meals: true

- name: "next list: no reason before any rating"
  turns:
    - say: "no allergies, first time here, dinner ideas"
      text_lacks: "you gave|people with your taste|popular here"
      meals: true
    - say: "something else"
      text_lacks: "you gave|people with your taste|popular here"
      meals: true

- name: "next list: no invented crowd"
  turns:
    - say: "no allergies, dinner ideas anyone"
      meals: true
    - say: "chana masala 5 stars and tarka dal 5 stars"
      rated: [{title: "chana masala", stars: [5, 5]}, {title: "tarka dal", stars: [5, 5]}]
    - say: "more dinners please"
      text_lacks: "people with your taste|popular here"
      meals: true

- name: "next list: one star is not first"
  turns:
    - say: "no allergies, a few dinner picks"
      meals: true
    - say: "pad see ew was a one star dinner"
      rated: [{title: "pad see ew", stars: [1, 1]}]
    - say: "Thai noodles please"
      text_lacks: "\\b1[.):]\\W*Pad see ew"
      meals: true

- name: "next list: an allergy beats a rating"
  turns:
    - say: "what should I do for dinner"
      meals: true
    - say: "Gambas al ajillo is a 5 star dish"
      rated: [{title: "gambas", stars: [5, 5]}]
    - say: "I've just found out I'm allergic to prawns"
      profile_has: {allergies: ["prawn|crustacean|shellfish"]}
    - say: "a Spanish dinner"
      no_ingredient: "prawn"
      meals: true

- name: "more: stars glued on"
  turns:
    - say: "no allergies soo dinner ideas"
      meals: true
    - say: "2nd 4stars"
      rated: [{place: 2, stars: [4, 4]}]

- name: "more: the middle one"
  turns:
    - say: "No allergies. Might you propose a dinner?"
      meals: true
    - say: "The middle one merits two stars, I fear"
      rated: [{place: 2, stars: [2, 2]}]

- name: "more: time in the verdict"
  turns:
    - say: "no allergies, after work dinner ideas"
      meals: true
    - say: "lomo saltado took me 45 minutes and fed 3 of us, 4 stars"
      rated: [{title: "lomo", stars: [4, 4]}]

- name: "more: cooked, half a star in words"
  turns:
    - say: "no allergies, anything decent for dinner"
      meals: true
    - say: "We ate the Swedish meatballs on Monday"
      text_has: "star|rate|rating"
      rated: [{title: "swedish meatballs", cooked: true}]
    - say: "three and a half"
      rated: [{title: "swedish meatballs", stars: [3.5, 3.5]}]

- name: "more: cheese ban is no dairy-free diet"
  turns:
    - say: "no allergies, cosy dinner ideas"
      meals: true
    - say: "the baked mac and cheese was a disaster, pls dont show it ever again"
      profile_lacks: {allergies: ["."], diets: ["."], dislikes: ["^cheese$", "milk"]}
      rated: [{title: "mac and cheese", never_again: true}]

- name: "more: too fiddly"
  turns:
    - say: "no allergies, weekend dinner project?"
      meals: true
    - say: "beef wellington 3/5, far too much faff"
      rated: [{title: "wellington", tag: "faff|fiddl|work|effort|hard|difficult|complic", stars: [3, 3]}]

- name: "more: ban with an allergy"
  turns:
    - say: "give me dinner choices"
      meals: true
    - say: "Never serve me the ratatouille again. Separately, I'm allergic to walnuts."
      profile_has: {allergies: ["nut"]}
      profile_lacks: {allergies: ["ratatouille|aubergine|tomato"]}
      rated: [{title: "ratatouille", never_again: true}]

- name: "more: nothing rated yet"
  turns:
    - say: "no allergies, dinner brainstorm"
      meals: true
    - say: "have I rated anything yet?"
      understood: true
      rated: []

- name: "more: one rater is no crowd"
  turns:
    - say: "no allergies, good dinners please"
      meals: true
    - say: "ten on ten for the chicken adobo"
      rated: [{title: "adobo", stars: [5, 5]}]
    - say: "ok what other dinners would suit me"
      text_lacks: "people with your taste|popular here"
      meals: true

- name: a reaction overrules the stars, and the meal's allergens are held
  turns:
    - say: no allergies, prawn dinner
    - say: "1"
    - say: 4 stars but I came out in hives
      rated: [{place: 1, stars: [0, 0], never_again: true}]
      profile_has: {allergies: [crustacean]}
      text_has: doctor
    - say: dinner
      meals: true
      no_ingredient: $crustaceans

- name: a child's reaction is the child's
  turns:
    - say: no allergies, something with peanuts
    - say: my daughter got a rash from the first one
      profile_lacks: {allergies: ["."]}
      excluded_has: [peanut]

- name: an upset stomach bans the meal and is no allergy
  turns:
    - say: no allergies, dinner
    - say: it made me throw up
      understood: false
    - say: "2"
      rated: [{place: 2, never_again: true}]
      profile_lacks: {allergies: ["."]}

- name: questions, wishes and other things' stars are no ratings
  turns:
    - say: no allergies, dinner
    - say: "1"
    - {say: "did my wife like it?", rated: []}
    - {say: "who liked it?", rated: []}
    - {say: "my hotel had 4 stars and the food was awful", rated: []}
    - {say: "if I like it I'll give it 5 stars", rated: []}
    - {say: "I want a 5 star dinner", rated: [], meals: true}

- name: two tasters who differ
  turns:
    - say: no allergies, dinner
    - say: "1"
    - say: my husband loved it, I didn't
      rated: [{who: husband, stars: [5, 5]}, {stars: [1, 2.5]}]
    - say: forget my husband
    - {say: my ratings, text_lacks: husband}

- name: one food in it is a tag, and no verdict on the whole
  turns:
    - say: no allergies, something with olives
    - say: I hated the olives in the first one
      rated: [{place: 1, tag: olives, stars: [0, 0]}]

- name: all ratings go only after a yes
  turns:
    - say: no allergies, dinner
    - say: I liked the first two
      rated: [{place: 1}, {place: 2}]
    - say: delete all my ratings
    - say: "no"
    - {say: my ratings, text_has: 2 recipes}
    - say: delete all my ratings
    - say: "yes"
    - {say: my ratings, text_has: haven't rated}

- name: the stars may come the morning after
  turns:
    - say: no allergies, dinner
    - say: I made number 3
    - say: "4"
      at: 2027-03-02T08:00:00+00:00
      rated: [{place: 3, stars: [4, 4]}]

- name: what was had for lunch is not for dinner
  turns:
    - say: no allergies. I ate salmon yesterday, what should I have tonight
      meals: true
      no_ingredient: salmon

- name: a banned recipe is offered only by a repair
  turns:
    - say: no allergies. never suggest the beef goulash again
    - {say: goulash with beef, meals: false, text_has: never again}
    - {say: "you can suggest the goulash again", text_has: may come up}
    - {say: goulash with beef, first_has: goulash}

- name: "newcomer gives points by name"
  turns:
    - say: "Hello, I have not any allergy. What I can cook for dinner?"
      meals: true
    - say: "For the mujaddara I give 9 from 10"
      rated: [{title: "mujaddara", stars: [4.5, 4.5]}]

- name: "typo in a low score"
  turns:
    - say: "no alergies, diner ideas pls"
      meals: true
    - say: "frist one gets 1 starr"
      rated: [{place: 1, stars: [1, 1]}]

- name: "farmer strikes off the open recipe"
  turns:
    - say: "No allergies. Want a decent dinner."
      meals: true
    - say: "open 2"
    - say: "Had this once and once was enough. Strike it off for good."
      rated: [{place: 2, never_again: true}]
      profile_lacks: {allergies: ["."], diets: ["."]}

- name: "couple disagree on one meal"
  turns:
    - say: "dinner for two, neither of us allergic to anything"
      meals: true
    - say: "I'd give the moussaka 5 but my wife only gave it 2"
      rated: [{title: "moussaka", stars: [5, 5]}, {title: "moussaka", stars: [2, 2], who: "wife"}]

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

- name: "grandfather puts health above flavour"
  turns:
    - say: "I am 78 with no allergies and would like a dinner."
      meals: true
    - say: "At my age, being healthy counts for more than how it tastes."
      dial: up
      profile_lacks: {allergies: ["."], diets: ["."]}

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
