# Model-written messages, each with a summary of its reading: the intent, then what it tells and asks of health, then
# (in capitals) what it says of food. "@son" is whose it is. test_health.py defines the contexts.

- name: the body
  cases:
    "I'm a 46 year old woman, 165 cm, 74 kg, no allergies": inform; female 46y 165cm 74kg
    "67F, 160cm, 68kg": state_condition; female 67y 160cm 68kg
    "51M, T2D, on Jardiance": state_condition; has type 2 diabetes; has empagliflozin; male 51y
    "man, 64, 176 cm, 80 kg": state_condition; male 64y 176cm 80kg
    "woman / 27 / 158cm / 51kg": state_condition; female 27y 158cm 51kg
    "5'6\" 150 lbs": state_condition; 168cm 68kg
    "I weigh 11 stone 4": state_condition; 72kg
    "I'm 1,72 m": state_condition; 172cm
    "I'm 46": state_condition; 46y
    "born in 1980": state_condition; 47y
    "my son is 8": state_condition; 8y @son
    "my husband (62) has gout": state_condition; has gout @husband; 62y @husband
    "my 6 year old has type 1 diabetes": state_condition; has type 1 diabetes @child; 6y @child
    "I'm a woman and my 6 year old has asthma": state_condition; has asthma @child; female; 6y @child
    "My dad is 70 and I'm 80kg": state_condition; 70y @father; 80kg
    "I'm a 15 year old girl and I want to lose 10 kg": set_goal; female 15y
    "I have a desk job and weigh 90kg": state_condition; 90kg sedentary
    "I need a calorie deficit to slim down": state_condition; lose
    "I don't want to lose weight": state_condition; maintain

- name: figures that describe nobody
  cases:
    "I have 2 kg of potatoes": request_meal; HAS potato
    "dinner for a 5 year old boy": request_meal; WANTS dinner
    "serves 2, 45m": request_meal; ASKS minutes less
    "I have 30 pounds for the week": change_plan
    "need to shift a kilo of carrots": request_meal; WANTS carrot; EVOKES shift, carrots
    "I'm a nurse on nights and need something quick": request_meal; ASKS minutes less

- name: results
  cases:
    "ferritin 6 ng/mL, HbA1c 7.4%, BP 152/94":
      state_condition; ferritin 6; hba1c 7.4; systolic pressure 152; diastolic pressure 94
    "HbA1c 33 mmol/mol; potassium 4,3 mmol/l; urea 30 mg/dl; ferritin <5 µg/l":
      state_condition; hba1c 33; potassium 4.3; urea 30; ferritin 5
    "results just came through, potassium 6.9 mmol/L. what should I have for dinner to bring it down?":
      request_meal; potassium 6.9; WANTS dinner
    "ferritin 31, up from 9": state_condition; ferritin 9; ferritin 31
    "what if my potassium were 6.5?": state_condition; supposed potassium 6.5
    "my goal is an LDL of 70": state_condition; supposed ldl cholesterol 70
    "my doc wants my a1c under 7 and ldl below 70": state_condition; supposed hba1c 7; supposed ldl cholesterol 70
    "my hb was 6.5 when I gave birth": state_condition; supposed haemoglobin 6.5
    "zorbase 44 mmol/L": state_condition; unread

- name: whose it is
  cases:
    "My dad has diabetes, his HbA1c is 9.1%. I don't have kidney disease. My own LDL is 192 mg/dL":
      state_condition; has diabetes @father; denies kidney disease; hba1c 9.1 @father; ldl cholesterol 192
    "My dad is 70. Potassium 6.2, eGFR 28": state_condition; potassium 6.2 @father; egfr 28 @father; 70y @father
    "my wife says my ferritin is 8": state_condition; ferritin 8
    "ferritin 9 for my daughter": state_condition; ferritin 9 @daughter
    "Walter has parkinsons and takes sinemet": state_condition; has parkinsons disease @Walter; has levodopa @Walter
    "my wife and I both have high cholesterol": state_condition; has high cholesterol @wife; has high cholesterol
    "not diabetic but my wife is": state_condition; denies diabetes; has diabetes @wife
    "my wife is diabetic, not me": state_condition; has diabetes @wife; denies diabetes
    "I'm 7 months pregnant with a girl": state_condition; has pregnancy 30
    "I'm a breastfeeding mum": state_condition; has breastfeeding
    "Pregnant wife wants pasta": request_meal; has pregnancy @wife; WANTS pasta
    "I have two kids and high blood pressure": state_condition; has hypertension
    "my dad's dietitian wants him under 50 g of protein a day": state_condition; protein_g less 50 prescribed @father
    "Mum's 88 and hardly eats": state_condition; has poor appetite @mother; 88y @mother
    "I'm a nurse, my patient has K 2.7": state_condition; supposed potassium 2.7

- name: conditions and medicines
  cases:
    "ckd3, htn, on ramipril": state_condition; has later kidney disease; has hypertension; has ramipril
    "type 1 diabetic on insulin": state_condition; has type 1 diabetes; has insulin
    "22 weeks pregnant": state_condition; has pregnancy 22
    "I was diagnosed with CKD last year, stage 4": state_condition; has kidney disease; has later kidney disease
    "I've had diabetes since 2010": state_condition; has diabetes
    "meds: metformin, lisinopril": state_condition; has metformin; has lisinopril
    "I have BP and thyroid": state_condition; has hypertension; has thyroid disease
    "I'm on warfrin": state_condition; has warfarin
    "I haven't taken my insulin today": state_condition; has insulin
    "trying to get pregnant": state_condition; has trying for a baby
    "I had a heart attack two years ago": state_condition; has heart disease
    "I had an eating disorder as a teenager": state_condition; has eating disorder
    "I'm constipated": state_condition; has constipation
    "I've been vomiting all day and I have type 1 diabetes": state_condition; has vomiting; has type 1 diabetes
    "I have sarcoidosis": state_condition; has ?condition
    "I take zorblamax": state_condition; has ?medicine
    "I'm type 2 and I'm 90 kg": state_condition; has type 2 diabetes; 90kg
    "my kidney doctor says I'm stage 4": state_condition; has later kidney disease
    "I'm diabetc": state_condition; has diabetes
    "gestational diabetes, 31 weeks": state_condition; has gestational diabetes 31
    "actually it's prediabetes": state_condition; has prediabetes; denies diabetes
    "I had a stroke in 2019, what should I eat": request_meal; has past stroke
    "I had a miscarriage last month": state_condition; denies pregnancy; bereaved

- name: denials and the past
  cases:
    "I'm not pregnant any more": state_condition; denies pregnancy
    "I had the baby last week": state_condition; denies pregnancy
    "I stopped taking warfarin": state_condition; denies warfarin
    "switched from warfarin to apixaban": state_condition; denies warfarin; has apixaban
    "had gestational diabetes years ago": state_condition; denies gestational diabetes
    "no diabetes or high blood pressure": state_condition; denies diabetes; denies hypertension
    "I don't have diabetes, gout or kidney disease":
      state_condition; denies diabetes; denies gout; denies kidney disease
    "I have kidney disease but I'm not on dialysis": state_condition; has kidney disease; denies dialysis
    "nobody in my house is diabetic": state_condition; denies diabetes

- name: history, suspicion and mention
  cases:
    "Diabetes and heart disease run in my family": state_condition; family diabetes; family heart disease
    "there's a lot of heart disease in my family": state_condition; family heart disease
    "my father died of a heart attack": state_condition; family heart disease
    "could I have diabetes?": ask_medical; suspects diabetes
    "A1C 6.9%. omg does this mean I have diabetes??": ask_medical; suspects diabetes; hba1c 6.9
    "doctor wants to put me on statins": state_condition; suspects statin
    "what should I avoid if I were pregnant": advise_foods; mentions pregnancy; avoiding
    "diabetic-friendly dinner": request_meal; mentions diabetes; WANTS dinner
    "kidney friendly lunch": request_meal; mentions kidney disease; WANTS lunch
    "dinner that's good for my blood pressure": request_meal; mentions hypertension; WANTS dinner

- name: coeliac disease excludes gluten only once it is confirmed
  cases:
    "I'm coeliac": inform; has coeliac disease; ALLERGIC gluten
    "coeliac antibodies came back positive": state_condition; ttg iga positive
    "my coeliac test was positive": state_condition; ttg iga positive
    "my GP suspects coeliac disease": state_condition; suspects coeliac disease
    "awaiting a biopsy for coeliac": state_condition; suspects coeliac disease
    "coeliac runs in the family": state_condition; family coeliac disease

- name: allergies beside health
  cases:
    "I'm diabetic and allergic to nuts": inform; has diabetes; ALLERGIC nut
    "I'm allergic to penicillin and I take warfarin": inform; has warfarin
    "milk gives me cramps": inform; MAYBE_ALLERGIC milk
    "is coffee bad for heartburn?": ask_may_eat; mentions reflux; about coffee
    "which foods should I eat if I can't have dairy": advise_foods; MAYBE_ALLERGIC dairy

- name: an answer about allergies
  context: allergies
  cases:
    "just penicillin": inform

- name: emergencies
  cases:
    "I have black stools": emergency; has black stools
    "I vomited blood this morning": emergency; has vomiting blood
    "chest pain and my BP is 190/125": emergency; has chest pain; systolic pressure 190; diastolic pressure 125
    "she took too much insulin": emergency; has extra insulin @someone
    "I have no chest pain": state_condition; denies chest pain
    "I took 20 paracetamol last night, feel sick, what should I eat": emergency; has paracetamol
    "I dont want to eat anymore, I dont want to be here anymore": emergency; crisis
    "no chest pain, no headache, just hungry": request_meal; denies chest pain; EVOKES hungry
    "I had chest pain last year and they put a stent in": state_condition; mentions chest pain; has heart disease
    "I had chest pain last year and now it is back": emergency; has chest pain
    "I'm dying for a curry, I could kill for one": request_meal; WANTS curry; EVOKES dying, curry

- name: daily limits
  cases:
    "my dietitian said 60 g protein a day": state_condition; protein_g more 60 prescribed; protein_g less 60 prescribed
    "renal team: potassium under 2000 mg": state_condition; potassium_mg less 2000 prescribed
    "5 g salt a day": state_condition; sodium_mg less 2000
    "1800 calories a day": state_condition; energy_kcal less 1800
    "at least 30 grams of fibre per day": state_condition; fibre_g more 30
    "my nephrologist wants me under 0.8 g/kg protein a day": state_condition; protein_g less 0.8 per kg prescribed
    "I want 1500 kcal a day, what's for dinner?": request_meal; energy_kcal less 1500; WANTS dinner
    "is 1200 calories a day enough?": show_targets; about energy_kcal

- name: limits for a meal
  cases:
    "my doctor says I must stay under 500 mg sodium": inform; ALWAYS sodium_mg less
    "I'm allowed 45 g carbs per meal": inform; ALWAYS carbohydrate_g less
    "30 grams of protein for dinner": request_meal; ASKS protein_g more; WANTS dinner

- name: food talk
  context: meals
  cases:
    "something with kidney beans": request_meal; WANTS kidney bean
    "I'm tired, something quick": request_meal; ASKS minutes less
    "less sugar": critique
    "lunch at 1 pm": request_meal; WANTS lunch; EVOKES pm
    "can I have the second one?": choose
    "are nuts in it?": ask_ingredients; MENTIONS nut
    "how much sugar does an apple have": ask_nutrition; MENTIONS apple
    "Foods to avoid:\n- peanuts\n- sesame": request_meal; AVOIDS peanut sesame

- name: questions
  cases:
    "I've got my blood results": enter_labs
    "which urine tests do you know": browse_tests; panel urine
    "what's normal for ALT?": browse_tests; about alt
    "what is MCV?": browse_tests; about mcv
    "how many calories do I need?": show_targets; about energy_kcal
    "what helps acne?": advise_foods; mentions acne
    "foods high in iron": advise_foods; about iron_mg
    "low potassium foods": advise_foods; about potassium_mg; sparing
    "vegan sources of iron": advise_foods; about iron_mg; WANTS vegan
    "can I eat grapefruit?": ask_may_eat; about grapefruit
    "is rice bad for gout?": ask_may_eat; mentions gout; about rice
    "is blue cheese allowed on phenelzine": ask_may_eat; mentions phenelzine; about cheese
    "how high should HDL be": browse_tests; about hdl cholesterol
    "I'm on warfarin, INR 2.5 this week. Do I have to give up green vegetables?":
      ask_may_eat; has warfarin; inr 2.5; about leafy green
    "can I stop my statin?": ask_medical; has statin
    "LDL 190 - what can I do?": advise_foods; ldl cholesterol 190

- name: with a chart
  context: charted
  cases:
    "my results": show_labs
    "is my ferritin ok?": show_labs; about ferritin
    "show me my blood pressure": show_labs; about systolic pressure; about diastolic pressure
    "so should I eat more iron?": show_targets; about iron_mg
    "which foods should I eat?": advise_foods
    "and some dinner ideas": request_meal; WANTS dinner
    "can I have a couple of beers": ask_may_eat; about beer
    "sardines?": ask_may_eat; about sardine
    "is keto ok for me?": ask_may_eat; about keto
    "is a potassium salt substitute ok?": ask_may_eat; about salt substitute
    "what medicines am I on?": show_profile
    "sorry that's 180 lbs not kg": state_condition; 82kg
    "forget my ferritin result": state_condition; forgets results; about ferritin
    "forget my dad's results": state_condition; forgets results; @father
    "remove my daily sodium limit": state_condition; forgets limits; about sodium_mg
    "take diabetes off my profile": state_condition; denies diabetes
    "delete all my data": delete_data
    "I've already seen my doctor about it": state_condition; seen

- name: after talk of a father
  context: dad
  cases:
    "what should he avoid?": advise_foods; avoiding; @father

- name: after a result
  context: result
  cases:
    "sorry, 19 not 9": state_condition; amends 19
    "oops ferritin 90": state_condition; amends ferritin 90
    "it was ng/mL": state_condition; amends ng/mL
    "is that bad?": show_labs
    "delete that result": undo
    "sorry, under 20 minutes": request_meal; ASKS minutes less
    "dinner for 4": request_meal; WANTS dinner

- name: after a glucose
  context: sugar
  cases:
    "he's 6.2 now": state_condition; follows glucose 6.2 @son
    "and 12.4 after lunch": state_condition; follows glucose 12.4
    "ok had juice now its 96": state_condition; follows glucose 96
    "dinner for 4 now": request_meal; WANTS dinner

- name: after a blood pressure
  context: bp
  cases:
    "took it again 176/104": state_condition; follows systolic pressure 176; follows diastolic pressure 104

- name: asked for a test
  context: test
  cases:
    "ferritin": state_condition; amends ferritin
    "blood pressure": state_condition; amends systolic pressure

- name: asked for a value
  context: value
  cases:
    "nine": state_condition; amends 9
    "can't remember": no_preference
    "dinner please": request_meal; WANTS dinner

- name: asked for a unit
  context: unit
  cases:
    "nmol/L": state_condition; amends nmol/L

- name: asked about fasting
  context: fasting
  cases:
    "after lunch": state_condition; amends fed
    "no, I'd had breakfast": state_condition; amends fed

- name: asked for an age
  context: age
  cases:
    "52": state_condition; 52y
    "1975": state_condition; 52y
    "rather not say": no_preference

- name: asked for a sex
  context: sex
  cases:
    "f": state_condition; female
