- name: a refusal before a wish turns the list down
  turns:
    - say: no allergies, chicken katsu curry
      count: 1
    - say: nah not that, anything with chicken?
      text_lacks: Baked chicken katsu

- name: not liking a meal does not open it
  turns:
    - say: no allergies, dinner
    - say: dont like the first one
      count: 3
      profile_lacks: {dislikes: [.]}

- name: a superlative picks from the list
  turns:
    - say: no allergies, dinner
    - say: the quickest one
      count: 1
      text_has: Serves

- name: it means the meal last asked about
  turns:
    - say: no allergies, dinner
    - say: is the second one spicy
      text_has: mild|spicy
    - say: ok show me it
      place: 2

- name: the other one is asked about, and the next one opened
  turns:
    - say: no allergies, dinner
    - say: "1"
    - say: no the other one
      suggests: ["2", "3"]
      understood: false
    - say: next one
      place: 2
    - say: go back
      count: 3
      text_lacks: Undone

- name: asking whether any has nuts does not ask for nuts
  turns:
    - say: no allergies, dinner
    - say: do any have nuts
      text_lacks: with nuts
      text_has: nuts

- name: whether they suit is answered for each
  turns:
    - say: im allergic to sesame, dinner
    - say: are these all ok for me?
      count: 3
      text_has: nothing listed goes against your allergy to sesame

- name: a dish that is new to someone is described, and not ruled out
  turns:
    - say: no allergies, githeri
    - say: never heard of githeri
      text_lacks: Noted
      excluded_lacks: [githeri]

- name: a complaint asks for less
  turns:
    - say: no allergies, a hearty dinner
    - say: thats a lot of calories
      lower: energy_kcal
    - say: too fancy
      text_has: no fancy
    - say: ugh lentils
      no_ingredient: lentil

- name: what is easy already gets fewer ingredients
  turns:
    - say: no allergies, an easy dinner
    - say: too difficult
      text_has: less than \d+ ingredients

- name: the last count of servings stands
  turns:
    - say: no allergies, thai green chicken curry
    - say: "1"
    - say: thats for 4 tho theres just me
      text_has: Serves 1,
    - say: for me and my wife
      text_has: Serves 2,
    - say: for 3 not 4
      text_has: Serves 3,
    - say: 2 adults and 3 kids
      text_has: Serves 5,

- name: those who share a refusal are not a count of servings
  turns:
    - say: no allergies, dinner
    - say: no olives for me and my wife
      text_lacks: for 2\b

- name: a cook's questions are answered from the recipe
  turns:
    - say: no allergies, thai green chicken curry
    - say: "1"
    - say: for 2
    - say: how much chicken do i need
      text_has: 250 g chicken
    - say: how much chicken for 8
      text_has: 1 kg chicken|1000 g chicken
    - say: whats step 3
      text_has: step 3 of
    - say: next step
      text_has: step 4 of
    - say: step 30
      text_has: has only
    - say: how long do i cook the rice
      text_has: Boil the rice
    - say: what temp should the oven be
      text_has: doesn't use the oven
    - say: can i do it in the slow cooker
      text_has: no timings
    - say: can i reheat it
      text_has: Rice needs more care

- name: a question that cannot be answered keeps the recipe open
  turns:
    - say: no allergies, thai green chicken curry
    - say: "1"
    - say: can it be eaten cold
      understood: false
    - say: can you shorten that
      text_lacks: Undone
    - say: for 2
      first_has: Thai green chicken curry

- name: adding a food is checked against allergies, and swaps nothing out
  turns:
    - say: im allergic to milk, thai green chicken curry
    - say: "1"
    - say: can i add some cheese
      text_has: allergy to milk
    - say: could i add prawns
      first_has: chicken
      no_ingredient: prawn

- name: no step is read from a recipe that has been ruled out
  turns:
    - say: no allergies, thai green chicken curry
    - say: "1"
    - say: actually im allergic to coconut
    - say: how much coconut milk do i need
      no_ingredient: coconut

- name: a bare food after a swap is another stand-in
  turns:
    - say: no allergies, beef and broccoli stir fry
    - say: "1"
    - say: i dont have any broccoli
    - say: green beans?
      count: 1
      first_has: Beef and green bean

- name: a rating can be changed
  turns:
    - say: no allergies, dinner
    - say: the first was great 5 stars
    - say: change my rating of the first dish
      text_has: How many stars
    - say: "3"
      rated: [{place: 1, stars: [3, 3]}]

- name: asking to hear it again undoes nothing
  turns:
    - say: I hate olives. Dinner?
    - say: say that again
      meals: true
      profile_has: {dislikes: [olive]}

- name: a dish that is had too often, or is to be beaten, is not asked for
  turns:
    - say: no allergies, dinner
    - say: ive had a lot of soup lately
      text_has: no soup
    - say: something more filling than salad
      text_has: no soup or salad

- name: a diet is asked about for the whole list
  turns:
    - say: no allergies, dinner
    - say: which ones are veggie
      count: 3
    - say: are they all vegetarian
      count: 3

- name: company that is not named sends nobody from the table
  turns:
    - say: my son is allergic to eggs. Dinner?
    - say: just me and him
      text_has: for 2
      excluded_has: [egg]
    - say: only me and the kids for lunch
      excluded_has: [egg]

- name: veggie ones are a swap, and no diet
  turns:
    - say: no allergies, bangers and mash
    - say: can i use veggie ones
      profile_lacks: {diets: [vegetarian]}

- name: the recipe from before comes back after another search
  turns:
    - say: no allergies, thai green chicken curry
    - say: "1"
    - say: a dessert
    - say: what did i pick earlier
      count: 1
      first_has: Thai green chicken curry

- name: a diet that is waived is not taken up
  turns:
    - say: no allergies, a vegan dinner
    - say: doesnt have to be vegan
      profile_lacks: {diets: [vegan]}
      excluded_lacks: [meat]

- name: a diet that is waived for one meal still stands
  turns:
    - say: no allergies, I'm vegetarian. Dinner?
    - say: doesnt have to be vegetarian
      profile_has: {diets: [vegetarian]}

- name: nutrients that are asked for are no lasting diet
  turns:
    - say: no allergies
    - say: high protein low carb no fish
      meals: true
      profile_lacks: {diets: [.]}

- name: a verdict may come with a wish for the like
  turns:
    - say: no allergies, chicken katsu curry
    - say: "1"
    - say: loved it! something similar for tomorrow?
      rated: [{stars: [5, 5]}]
      count: 3

- name: how much sugar is a figure, unless it is to be weighed out
  turns:
    - say: no allergies, lemon drizzle cake
    - say: "1"
    - say: how much sugar
      text_has: A serving of
    - say: how much sugar do i add
      text_has: "takes:"

- name: a plain name means the only kind that the recipe has
  turns:
    - say: no allergies, taho
    - say: "1"
    - say: can i use honey instead of sugar
      first_has: honey

- name: more time lifts the limit, and not quick is a complaint
  turns:
    - say: no allergies, dinner under 30 mins
    - say: actually i have more time
      meals: true
      text_lacks: slower|Dinner, up to 30
    - say: those arent quick
      lower: minutes

- name: a count of people with no recipe open is part of the request
  turns:
    - say: no allergies, dinner for 4
    - say: sorry i meant 2 people
      count: 3
      text_has: for 2
    - say: actually theres 5 of us and one is veggie
      no_ingredient: $meat
      profile_lacks: {diets: [vegetarian]}
    - say: eggs or tofu i dont mind
      text_has: with eggs or tofu

- name: a dish that is asked about need not be on the list
  turns:
    - say: no allergies, soup
    - say: whats okonomiyaki
      first_has: okonomiyaki
    - say: "2"
      first_has: soup

- name: a question on a food of the recipe neither swaps it nor starts a search
  turns:
    - say: no allergies, ginger prawn stir fry
    - say: "1"
    - say: do i have to peel the prawns
      text_lacks: Adapted
    - say: can i use frozen prawns
      text_lacks: meals? fits?
    - say: can my baby have it
      text_has: health visitor

- name: a follow-up hides no allergy
  turns:
    - say: dinner
    - say: ugh peanuts, they give me hives
      profile_has: {allergies: [peanut]}
    - say: is it ok for me, i have a sesame allergy
      profile_has: {allergies: [sesame]}

- name: whether it suits someone who is away goes by their allergy
  turns:
    - say: my son is allergic to peanuts
    - say: he is out tonight
    - say: beef suya
    - say: is it ok for my son
      text_has: your son's allergy to peanut
      text_lacks: nothing listed|nothing that

- name: a name that fits several on the list is asked about
  turns:
    - say: no allergies, chicken curry
    - say: the chicken one
      understood: false
      text_has: Which do you mean
    - say: "1"
    - say: no i meant the second
      place: 2

- name: a question on a recipe is no verdict on it
  turns:
    - say: no allergies, thai green chicken curry
    - say: "1"
    - say: Can that be made the day before?
      rated: []
    - say: ok fine. can i add an egg
      text_lacks: Adapted

- name: a level beside a request is no question
  turns:
    - say: no allergies
    - say: need something for after the gym, loads of protein
      min: {protein_g: 25}

- name: a clean plate is no guess at stars
  turns:
    - say: no allergies, tuna pasta bake
    - say: "1"
    - say: ate all of it
      text_lacks: 1 star

- name: everyday words for little effort and little money
  turns:
    - say: no allergies
    - say: i dont want to cook
      text_has: Easy
    - say: dinner under a dollar
      max: {cost: 1}
    - say: start over
    - say: what goes with salmon
      first_has: salmon

- name: the food for which a meal cannot be eaten is kept out
  turns:
    - {say: No allergies. Dinner with lentils}
    - {say: "I can't eat that, it has lentils", no_ingredient: lentil, profile_has: {allergies: [lentil]}}
    - {say: "my son cant have the second one because theres onion in it", text_has: son may react to onion}

- name: a corrected multiple is of the recipe as it was
  turns:
    - {say: No allergies. The recipe for Turkish red lentil soup, text_has: Serves 4}
    - {say: double it, text_has: Serves 8}
    - {say: "no, triple it", text_has: Serves 12}
    - {say: halve it, text_has: Serves 6}

- name: asking what is on record
  turns:
    - {say: I'm allergic to sesame}
    - {say: whats on record, text_has: What I know}
