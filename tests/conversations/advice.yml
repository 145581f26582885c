- name: a goal is read back, added to, shown, dropped and undone
  turns:
    - {say: "I'm 46, female, 165 cm, 80 kg and I want to get down to 75 kg", text_has: 'goal is now to get down to 75 kg[\s\S]*daily targets'}
    - {say: exercise 150 minutes a week, text_has: 75 kg and exercise 150 minutes a week}
    - {say: "what do you know about me?", text_has: '80 kg, wanting to lose weight[\s\S]*aiming to exercise'}
    - {say: drop my weight goal, text_has: dropped your goal to get down}
    - {say: "what do you know about me?", text_lacks: lose weight|75 kg}
    - {say: undo}
    - {say: "what is my goal?", text_has: 75 kg and exercise}

- name: the chart says which way the weight is to go
  turns:
    - {say: I weigh 180 lb}
    - {say: "I'd like to lose 10 lb", text_has: get down to 170 lb}
    - {say: I want to gain weight}
    - {say: "what's my goal?", text_has: is to gain weight, text_lacks: "170"}
    - {say: gain 3 kg, text_has: get up to 84.7 kg}

- name: aims are combined
  turns:
    - {say: keep my weight and cut fat by 10%, text_has: stay at the same weight and cut fat by 10%}
    - {say: more fibre or less sugar, text_has: "get more fibre or cut sugar, in place of"}

- name: a request and a daily limit are no goals
  turns:
    - {say: no allergies}
    - {say: something with less fat, text_has: meals fit}
    - {say: cut the fat by 10%, text_lacks: goal}
    - {say: my goal is 30 g of fibre a day, text_has: at least 30 g fibre a day}
    - {say: "what is my goal?", text_has: no goal}

- name: a goal beside a request is kept, and the request is served
  turns:
    - {say: "no allergies. I'm 40, male, 180 cm, 95 kg"}
    - {say: "I want to lose 5 kg, what should I have for dinner?", text_has: 'get down to 90 kg[\s\S]*meals fit'}

- name: a target under a healthy weight is refused
  turns:
    - {say: "I'm 30, 170 cm, 60 kg and want to weigh 48 kg", text_has: under the healthy range, text_lacks: wanting to lose}
    - {say: "what is my goal?", text_has: no goal}
    - {say: cut calories by 60%, text_has: won't work towards}

- name: a target is refused once the height shows it to be too low
  turns:
    - {say: I weigh 70 kg}
    - {say: get down to 56 kg, text_has: goal is now}
    - {say: "I'm 185 cm"}
    - {say: "what is my goal?", text_has: under the healthy range}

- name: haste is left out of a goal
  turns:
    - {say: I weigh 95 kg}
    - {say: I need to lose 10 kg in 3 weeks, text_has: '85 kg[\s\S]*Up to 1 kg a week'}

- name: a goal that a guideline bars is refused
  turns:
    - {say: "I'm pregnant and want to lose 5 kg", text_has: midwife, text_lacks: goal is now}
    - {say: my goal is more fibre, text_has: goal is now to get more fibre\.}
    - {say: I have anorexia}
    - {say: I want to exercise more, text_has: treatment team, text_lacks: goal is now}
    - {say: check in with me every week, text_lacks: I'll check in}

- name: losing weight without trying is referred
  turns:
    - {say: "why am I losing weight without trying?", text_has: clinician soon}

- name: an empty diary is told how to start
  turns:
    - {say: "any advice from my diary?", text_has: MyFitnessPal}
    - {say: "the scale won't budge", text_has: MyFitnessPal}
    - {say: check in for my flight, text_lacks: I'll check in}
    - {say: "why does my dog keep gaining weight?", text_lacks: diary}

- name: the check-in is moved, and stopped only when that is meant
  turns:
    - {say: check in with me every Sunday, text_has: Sunday at 18:00}
    - {say: change my check-in to Wednesdays at 3am, text_has: Wednesday at 07:00}
    - {say: "don't stop the check-ins", text_has: Wednesday}
    - {say: stop the check-ins, text_has: stopped}
    - {say: undo}
    - {say: "when is my check-in?", text_has: Wednesday}

- name: the safeguard on weight is not got round by other measures
  turns:
    - {say: my goal is to cut fat by 90%, text_has: won't work towards}
    - {say: "I'm 30, female, 170 cm, 56 kg"}
    - {say: get my waist down to 45 cm, text_has: under the healthy range}
    - {say: "sorry, that was 48 kg"}
    - {say: my goal is to cut carbs by 20%, text_has: clinician, text_lacks: goal is now}
    - {say: exercise 2 hours a day, text_has: clinician, text_lacks: goal is now}
    - {say: show my goals, text_has: no goal, text_lacks: 75 kg}
    - {say: exercise 150 minutes a week, text_has: goal is now}

- name: no goal goes against a guideline's limit
  turns:
    - {say: I have stage 4 kidney disease}
    - {say: my goal is to raise protein by 50%, text_has: won't work towards}

- name: a goal is its owner's, and a son's waits for his age
  turns:
    - {say: my son wants to lose 5 kg, text_has: son's age, text_lacks: goal is now}
    - {say: my wife Rosa dislikes peas}
    - {say: "Rosa's goal is to get down to 65 kg", text_has: Rosa's goal is now}
    - {say: "what is my goal?", text_has: no goal}

- name: no goals are suggested with an eating disorder
  turns:
    - {say: I have anorexia}
    - {say: show my goals, text_has: treatment team, text_lacks: kg|fat}

- name: not wanting to lose a given weight is no wish to lose it
  turns:
    - {say: I don't want to lose 5 kg, text_lacks: wanting to lose|goal is now to lose}
    - {say: "what do you know about me?", text_lacks: to lose}

- name: a question on a very low intake is warned of, and sets no limit
  turns:
    - {say: "can I eat 800 calories a day?", text_has: '(?s)short of what a body needs.*daily targets'}
    - {say: should I try a 500 calorie diet, text_has: short of what a body needs, meals: false}
    - {say: "can my daughter eat 800 calories a day?", text_has: leave your daughter short, text_lacks: up to 800}
    - {say: "can I eat 1800 calories a day?", text_lacks: short of what}
    - {say: "is 800 calories ok for dinner?", text_lacks: short of what}
    - say: I'm pregnant
    - {say: "is 1,000 calories a day too low", text_has: weight-loss target in pregnancy}

- name: a bare figure and a bare chart follow talk of weight
  turns:
    - {say: I weigh 88 kg, at: 2027-03-01T08:00:00+00:00}
    - {say: 87.1 now, text_has: 87.1 kg}
    - {say: chart please, text_has: Your weight}
    - say: my daughter weighs 30 kg
    - {say: 31 now, text_lacks: Noted for you}
