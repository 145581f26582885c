# What a newcomer says, taking Ladle at its word.

- name: a critical result offers its ways out, and a slip goes after a yes
  turns:
    - &critical {say: potassium 6.8 mmol/L, urgent: true, suggests: [clinician has seen it, newer reading, It was a slip]}
    - &slip {say: It was a slip, text_has: Shall I remove “potassium, labs: {potassium: high}, rated: []}
    - &kept {say: "no", labs: {potassium: high}}
    - {<<: *slip, say: a typo}
    - {<<: *slip, say: wrong number, text_lacks: I've kept}
    - *kept
    - &held {say: dinner ideas, urgent: true, meals: false}
    - {<<: *slip, say: my mistake}
    - *kept
    - {say: it wasn't a typo, text_lacks: Shall I remove}
    - {<<: *slip, say: "sorry, I typed it wrong"}
    - {say: "yes, it was a slip", labs: {potassium: null}}
    - &served {say: dinner ideas, urgent: false, meals: true}

- name: a retest is asked for its figure
  turns:
    - *critical
    - {say: it hasn't been retested, text_lacks: What is the figure}
    - &retested {say: it was retested, text_has: What is the figure for potassium}
    - *held
    - {<<: *retested, say: There is a newer reading}
    - {say: 4.4 mmol/L, urgent: false}
    - *served

- name: a retest may come with its figure
  turns:
    - *critical
    - {say: "it was retested and it's 4.4", urgent: false}
    - *served

- name: the suggestion that a clinician has seen it works
  turns:
    - *critical
    - say: A clinician has seen it
    - *served

- name: a slip in someone else's blood pressure takes both figures
  turns:
    - {say: my dad's blood pressure is 210/125, urgent: true}
    - {say: that was a typo, text_has: 'Shall I remove.*210.*125|Shall I remove.*125.*210'}
    - say: "yes"
    - *served

- name: a blood pressure that was taken again
  turns:
    - {say: BP 210/125, urgent: true}
    - {say: I took it again, text_has: What is the figure}
    - {say: 128/82, urgent: false}
    - *served

- name: a plan with leftovers has some
  turns:
    - {say: Plan my dinners for the week with leftovers, plan_days: 7, text_has: "'s leftovers"}
    - {say: "Plan 4 dinners, no leftovers", text_lacks: "'s leftovers"}

- name: a diet that cannot be kept is said to be so
  turns:
    - &unkept {say: My diet is low FODMAP, text_has: can't keep to the low-FODMAP diet, text_lacks: Tell me a result}
    - {<<: *unkept, say: "Plan 3 dinners, low fodmap", plan_days: 3}
    - {<<: *unkept, say: low fodmap dinner ideas, user: ana, room: flat}
    - {say: I'm doing whole30, text_has: can't keep to the Whole30}

- name: not going vegan is not vegan
  turns:
    - {say: I'm not going vegan this week, profile_lacks: {diets: [vegan]}, text_lacks: '^Vegan', plan_days: 0}
    - {say: I don't want to go vegetarian, profile_lacks: {diets: [vegetarian]}}
    - {say: dinner ideas, meals: true, text_lacks: '^Dinner, veg'}
    - say: I'm vegan
    - {say: I'm not going vegan this week, profile_has: {diets: [vegan]}, text_has: say “forget vegan”}
    - {say: forget vegan, profile_lacks: {diets: [vegan]}}

- name: a recipe that is asked for by name opens, and has its own shopping list
  turns:
    - say: No allergies. Plan 3 dinners
    - {say: Show me the recipe for spaghetti carbonara, text_has: Boil the spaghetti}
    - {say: shopping list for it, text_has: ^Shopping list for Spaghetti carbonara}
    - &of_the_plan {say: Shopping list for the plan, text_has: Shopping list for Monday 1 to Wednesday 3}
    - say: recipe for Tuesday's dinner
    - {say: shopping list for it, shopping: true, text_lacks: Monday 1 to}
    - *of_the_plan
    - {say: the recipe for chicken, count: 3}

- name: a recipe by name is still withheld for an allergy
  turns:
    - say: I'm allergic to egg
    - {say: Show me the recipe for spaghetti carbonara, text_lacks: Boil the spaghetti, no_ingredient: '\beggs?\b'}

- name: a room's plan keeps its shopping list
  turns:
    - {user: ana, room: flat, say: No allergies. Plan 3 dinners}
    - {user: ana, room: flat, say: soup for lunch}
    - {user: ana, room: flat, say: show the recipe for 1}
    - {<<: *of_the_plan, user: ana, room: flat}

- name: adapting cites only what was asked
  turns:
    - say: No allergies. A vegan dinner
    - say: cheaper
    - say: "1"
    - {say: make it vegan, text_has: needs no swaps, text_lacks: like the last one}

- name: a mood and a menu's guests stay with their own request
  turns:
    - say: No allergies. Something cosy
    - {say: "What can I make with eggs and spinach?", meals: true, text_lacks: ^Cosy}
    - {say: a three course menu for 6, min: {serves: 6}}
    - {say: something else, min: {serves: 6}}
    - {say: soup, meals: true, text_lacks: for 6}

- name: what is close to a main dish is a main dish
  turns:
    - {say: No allergies. Risotto in 5 minutes, repairs: true, text_lacks: affogato|smoothie}
    - {say: Risotto in 10 minutes, text_has: '2\. Try something close to risotto'}
    - {say: "2", meals: true, text_has: Lunch or dinner}
    - {say: brownies, text_lacks: lunch or dinner}

- name: leaving the lab form is said
  turns:
    - say: I want to add a lab result
    - {say: ferritin, text_lacks: left the lab form}
    - {say: banana, text_has: left the lab form}
    - {say: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx, understood: false}

- name: reasons are short
  turns:
    - say: No allergies. Dinner in 25 minutes with at least 30 g protein and under 900 mg sodium
      text_has: 'Within your 25 minutes\. \d+ g protein, which meets your 30 g\. \d+ mg sodium, within your limit of 900 mg\.'

- name: a vote in private is sent to the group
  turns:
    - {user: ana, room: flat, say: "No allergies. Tacos for dinner?"}
    - {user: bo, room: flat, say: "no allergies, I'd like curry"}
    - &there {user: bo, say: +1 for the tacos in the flat chat, meals: false, text_has: Say it there}
    - {<<: *there, say: I vote for the tacos}
    - {<<: *there, say: tell the group I want pizza}
    - {user: bo, say: I fancy pizza tonight, meals: true, text_has: say it there}
    - {user: cy, say: I vote for the tacos, text_lacks: say it there}

- name: whether a weight is healthy
  turns:
    - {say: "Is my weight healthy?", text_has: I need your height and weight, text_lacks: daily targets}
    - {say: 74 kg, text_has: I need your height\.}
    - {say: 165 cm, text_has: 'BMI is 27\.2.*overweight band'}
    - {say: "am I overweight?", text_has: 'BMI is 27\.2', profile_lacks: {conditions: [weight|obes]}}
    - say: I'm pregnant
    - {say: "what's my BMI?", text_has: pregnancy, text_lacks: '27\.2'}

- name: a bare figure is not taken for the age when a weight was asked for
  turns:
    - &weighing {say: "Is my weight healthy?"}
    - {say: "74", text_lacks: 74 years}
    - *weighing
    - {say: "46, 165 cm, 60 kg", text_has: 'BMI is 22\.0.*healthy band'}

- name: no band for a child, or with an eating disorder
  turns:
    - say: "I'm 14, 160 cm, 70 kg"
    - {say: "Is my weight healthy?", text_has: under 18, text_lacks: BMI}
    - {user: eve, say: "I have anorexia. I'm 25, 165 cm, 52 kg"}
    - {user: eve, say: "Is my weight ok?", text_has: struggle, text_lacks: BMI}

- name: a family, and a lost phone
  turns:
    - {say: "Can my family use this too?", text_has: group|room}
    - {say: I lost my phone, text_has: recovery code}
