# Each script is one new person's. `first` is said once, and `again` in every round. A step with a `row` is timed, if
# its reply has the field that it `gives` or the words that it `says`. `files` name inputs, and {words} are drawn anew
# for each round, or taken from the last reply that had them.
words:
  allergen: [sesame, peanuts, mustard, celery, shellfish, walnuts]
  food: [rice, chicken, lentils, pasta, potatoes, spinach, beans, tomatoes, carrots, noodles]
  hated: [olives, anchovies, liver, beetroot, tofu, aubergine]
  fruit: [a banana, an apple, an orange, a pear, a peach]
  nutrient: [iron, calcium, fibre, potassium, zinc]
  figure: [32, 38, 45, 51, 57, 66, 73, 84]
  body: ["woman, 34, 162 cm, 58 kg", "man, 47, 183 cm, 96 kg", "woman, 71, 158 cm, 70 kg", "man, 25, 176 cm, 72 kg"]
  need: [No allergies, I'm vegetarian, I'm coeliac, I have high blood pressure, I have type 2 diabetes]

scripts:
  - first: [{say: "I'm allergic to {allergen}"}]
    again:
      - {row: Meals, say: "dinner with {food}, no {hated}", gives: meals}
      - {row: Critiques, say: cheaper, gives: meals}
      - {row: Opening or scaling a recipe, tap: {kind: peek, recipe: "{meal}", servings: 7}, gives: meals}
      - {row: Opening or scaling a recipe, say: "1", gives: meals}
      - {row: Ratings, say: "I cooked it, 5 stars", gives: rated}
      - {say: start over}
      - {row: Repairs, say: "dinner with {food} in under 3 minutes with at least 150 g protein", gives: repairs}
      - {say: start over}
  - first: [{say: No allergies}]
    again:
      - {say: "a dinner with {food} and cheese"}
      - {say: "1"}
      - {row: Swaps, say: "I have no cheese", gives: meals}
      - {say: start over}
      - {row: Swaps, say: "what can I use instead of eggs?", says: Instead}
  - first:
      - {row: "Upload: own recipes", files: [own_recipes], says: recipes}
      - {row: "Upload: a food table", files: [foods], says: foods}
    again:
      - {row: Own recipes, say: "Toast {round}\nServes 1\n{figure} g bread\n10 g butter\nToast the bread and butter it.", says: saved}
      - {row: Own recipes, say: show my recipes, says: recipes}
  - first:
      - {say: "{body}. {need}"}
      - {row: "Upload: a lab PDF", files: [labs], gives: labs}
    again:
      - {row: Labs, say: "ferritin {figure} ng/mL", gives: labs}
      - {row: Labs, say: show my results, gives: labs}
      - {row: "A day's foods", say: "which foods should I eat?", gives: foods}
      - {row: Foods by nutrient, say: "foods high in {nutrient}", gives: foods}
  - first: [{say: "{body}. {need}"}]
    again:
      - {row: A plan, say: "plan {plan_days} days", gives: plan}
      - {row: Changing a plan's meal, tap: {kind: swap, date: "{day}", slot: dinner}, gives: plan}
      - {row: Showing a plan, tap: {kind: look, at: plan}, gives: plan}
      - {row: Shopping, say: shopping list, gives: shopping}
      - {row: Shopping, tap: {kind: tick, food: "{item}"}, gives: shopping}
      - {row: Exporting a plan, say: add it to my calendar, gives: files}
      - {say: delete my plan}
  - first:
      - {say: "man, 47, 183 cm. I want to lose weight"}
      - {row: "Upload: a diary", files: [diary, weights], says: diary}
    again:
      - {row: Diary, say: "I had {fruit} and {figure} g of {food} for lunch", gives: logged}
      - {row: Diary, say: "what did I eat today?", gives: diary}
      - {row: Advice, say: "how am I doing on my goal?", gives: charts}
  - first:
      - {row: "Upload: two photos", say: "chicken, rice and salad", files: [before, after], gives: leftovers}
    again:
      - {row: Accounts, say: link another device, gives: code}
      - {row: Accounts, say: "where am I signed in?", says: signed in}
      - {row: Accounts, say: export my data, gives: export}
      - {row: A long message, say: "{long}"}

# Each member has a chart, a liking and a rating of their own. Then they speak in turn.
member: ["{body}. {need}", "I love {food}", "dinner with {food}", "I cooked the first one, 5 stars"]
room:
  - what's for dinner?
  - how about something with {food}?
  - anything but {hated}
  - "+1"
  - where do we stand?
  - not keen on the first one
  - something quicker
  - "2"
  - why that one?
  - is this fair?

# What one person does while a bystander chats. Only the last step of each is watched.
slow:
  Uploading a diary: [{files: [diary, weights], says: diary}]
  Advice from that diary: [{say: "man, 47, 183 cm. I want to lose weight"}, {say: "how am I doing on my goal?", gives: charts}]
  Exporting that person's data: [{say: export my data, gives: export}]
  Deleting them: [{say: delete my data}, {say: "yes", says: deleted}]
  Uploading recipes: [{files: [own_recipes], says: recipes}]
  Uploading a food table: [{files: [foods], says: foods}]
  Uploading a lab PDF: [{files: [labs], gives: labs}]
  Two photos: [{say: "chicken, rice and salad", files: [before, after], gives: leftovers}]
  A plan: [{say: "{body}. {need}"}, {say: "plan {plan_days} days", gives: plan}]
  A long message: [{say: "{long}"}]
