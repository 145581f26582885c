# Pregnancy, childhood, old age and weight.

- key: pregnancy
  about: pregnancy
  when: [pregnancy]
  explains: [urine pregnancy test is high]
  says: >-
    In pregnancy, liver and pâté are out, even when iron is low, and so are alcohol, swordfish, shark, marlin and unpasteurised milk.
    Other meat and fish, shellfish, eggs, sprouts and ripened soft cheese must be cooked through.
  avoid: [liver, alcohol, high-mercury fish, raw meat, raw seafood, raw egg, raw milk, ripened soft cheese, raw sprout]
  allows: [trace of alcohol]
  if_eaten: Once is unlikely to have done harm. Mention it to the midwife, and ring the same day about any fever or flu-like illness in the coming weeks.
  limit: [caffeine]
  mentions: [folate_ug, iron_mg, vitamin_a_ug]
  refuses: [keto, low-carb]
  least: {carbohydrate_g: 175}
  source: NHS, foods to avoid in pregnancy; FDA
  evidence: strong

- key: medicines in pregnancy
  about: a medicine that needs reviewing in pregnancy
  when:
    any: [vitamin k antagonist, ace inhibitor, angiotensin receptor blocker, statin, isotretinoin, methotrexate, mycophenolate,
          valproate, topiramate, lithium, glp-1 agonist, sglt2 inhibitor]
    all: [pregnant or trying]
  says: This medicine needs the prescriber's review before a pregnancy, or as soon as one is known, so ring them today if they haven't been told. Any change is theirs to make.
  care: soon
  source: The medicines' labels
  evidence: strong

- key: past the due date
  about: a due date that has passed
  when: [weeks pregnant > 43]
  says: The due date has passed. I keep pregnancy's foods out until I'm told that it is over.
  source: Ladle's own rule
  evidence: none

- key: pregnant and breastfeeding
  about: pregnancy and breastfeeding
  when: {all: [pregnancy, breastfeeding]}
  says: I still keep pregnancy's foods out. If the baby has been born, tell me that the pregnancy is over.
  source: Ladle's own rule
  evidence: none

- key: trying for a baby
  about: trying for a baby
  when: {any: [trying for a baby], unless: [pregnancy]}
  says: Liver, alcohol, swordfish, shark and marlin are best left out from now. Food alone doesn't give enough folate, so ask a pharmacist about folic acid.
  avoid: [liver, high-mercury fish]
  limit: [alcohol]
  more: [folate_ug]
  source: NHS, planning your pregnancy
  evidence: strong

- key: breastfeeding
  about: breastfeeding
  when: [breastfeeding]
  says: Making milk takes extra energy and carbohydrate. No food is ruled out, but alcohol, caffeine, swordfish, shark and marlin are best kept low.
  limit: [alcohol, caffeine, high-mercury fish]
  least: {carbohydrate_g: 210}
  refuses: [keto, low-carb]
  source: NHS, breastfeeding and diet; the National Academies' allowance
  evidence: moderate

- key: infancy
  about: being under a year old
  when: [age < 1]
  says: Under a year old, honey and raw animal foods are out. My recipes aren't written for babies, so leave out the salt, and never give whole nuts.
  avoid: [honey, high-mercury fish, raw seafood, raw meat, raw milk, raw egg, ripened soft cheese, alcohol]
  source: NHS, foods to avoid giving babies and young children
  evidence: strong

- key: early childhood
  about: being under five
  when: {all: [age >= 1, age < 5]}
  says: A child under five can choke on whole nuts, so I put dishes with nuts last. Crush or grind any nuts, and cut grapes and cherry tomatoes into quarters.
  limit: [nut]
  source: NHS, foods to avoid giving babies and young children
  evidence: strong

- key: growing
  about: being under 18
  when: {any: [child], unless: [age < 1, diabetes, epilepsy]}  # keto is a treatment for epilepsy
  says: A growing body needs full, varied meals, so I plan no diet that cuts carbohydrate.
  least: {carbohydrate_g: 130}
  refuses: [keto, low-carb]
  source: American Academy of Pediatrics 2023, low-carbohydrate diets
  evidence: weak

- key: a very thin child
  about: a very low weight in a child
  when: {any: [bmi < 12 and age >= 1, bmi < 13 and age >= 8, bmi < 15 and age >= 14], all: [child]}  # under the WHO's line for thinness
  says: This weight is very low for the age and height.
  bars: {energy_kcal: [less]}
  care: soon
  source: WHO growth reference 2007
  evidence: none
  steps:
    - when: {any: [bmi < 12, bmi < 13.5 and age >= 14], all: [eating disorder]}
      says: With an eating disorder, a weight this low needs checking today, and eating much more needs medical supervision.
      care: now
      source: Royal College of Psychiatrists 2022, medical emergencies in eating disorders

- key: a child's condition
  about: a condition in a child
  when:
    any: [hypertension, high cholesterol, cardiovascular disease, fluid overload, cirrhosis, kidney stones, undernourished, osteoporosis]
    all: [child]
  says: The usual figures for this are an adult's, so I don't apply them to a child. I'll follow any target that the child's clinician sets.
  care: soon
  source: Ladle's own rule
  evidence: none

- key: weight loss
  about: losing weight
  when: {all: [goal is lose, age >= 18, bmi >= 18.5], unless: [must not diet, goal is restrict, goal is prescribed]}
  says: A modest daily shortfall takes off up to half a kilo a week.
  extra_kcal: -500
  targets: {energy_kcal: {floor: 1500}}
  less: [energy_kcal]
  source: AHA/ACC/TOS 2013, overweight and obesity
  evidence: strong
  steps:
    - {when: [sex is female], targets: {energy_kcal: {floor: 1200}}}

- key: weight loss under treatment
  about: losing weight under treatment
  when: {any: [causes low sugar, dialysis, cirrhosis], all: [cutting energy], unless: [must not diet]}
  says: Eating less can upset this treatment, so agree it with the clinician first.
  mentions: [energy_kcal]
  care: soon
  source: Ladle's own rule
  evidence: none

- key: weight loss without a body
  about: losing weight
  when: {all: [goal is lose], unless: [must not diet, goal is restrict, goal is prescribed, bmi > 0 and age > 0]}
  says: I set no weight-loss target until I know age, height and weight.
  mentions: [energy_kcal]
  source: Ladle's own rule
  evidence: none

- key: no weight loss
  about: wanting to lose weight
  when: {any: [must not diet], all: [cutting energy]}
  says: I don't set a weight-loss target here, and plan for full needs instead. Worries about weight are worth taking to a clinician.
  bars: {energy_kcal: [less]}
  care: soon
  source: NICE NG246, overweight and obesity; NICE NG69, eating disorders
  evidence: moderate
  steps:
    - when: [thin, undernourished, unexplained weight loss, cancer, cirrhosis]
      says: I don't set a weight-loss target here, because the body has little to spare just now, and losing more would cost muscle and strength. I plan for full needs instead, and worries about weight are worth taking to a clinician.
    - when: [breastfeeding]
      says: I don't set a weight-loss target while breastfeeding, because making milk takes extra energy. I plan for full needs instead, and a health visitor or other clinician can help with a gentle pace.
    - when: [child]
      says: I don't set a weight-loss target for anyone under 18, because a growing body needs its full share of food. I plan for that instead, and a doctor or school nurse is a good person to talk to about weight.
    - when: [pregnancy]
      says: I don't set a weight-loss target in pregnancy, because eating less can leave both mother and baby short, and gaining is a normal part of it. I plan for full needs instead. It is a common worry, and a midwife or other clinician will be glad to talk it over.
    - when: [eating disorder, barely eating]
      says: I don't set a weight-loss target when eating is already a struggle, because cutting back tends to make that harder, at any size. I plan for regular, full meals instead. The wish is nothing to be ashamed of, and is worth sharing with a doctor or treatment team.

- key: weight gain
  about: gaining weight
  when: {any: [goal is gain], unless: [bmi < 16, eating disorder, barely eating]}
  says: A little extra each day, as snacks and richer meals, puts weight on gradually.
  extra_kcal: 300
  more: [energy_kcal]
  source: NHS, healthy ways to gain weight
  evidence: weak

- key: eating disorder
  about: an eating disorder
  when: [eating disorder]
  says: Regular, full meals matter more than any figure, and a treatment team's plan comes before mine.
  bars: {energy_kcal: [less]}
  least: {carbohydrate_g: 130, fat_g: 45}
  refuses: [keto, low-carb, low-fat]
  source: NICE NG69, eating disorders
  evidence: moderate
  steps:
    - when: [self-induced vomiting]
      says: >-
        I'm glad you said so. That is more common than people think, and can be helped. It can upset the body's salts and the heart, so
        please tell a clinician this week, and get help at once for faintness, palpitations or blood. An eating disorder helpline will
        listen too: Beat in the UK, ANAD in the US, or one from findahelpline.com.
      care: soon

- key: long fasts
  about: fasting
  when: [long fasts]
  says: Most healthy adults can fast for part of a day, with enough to drink and full meals afterwards.
  source: IDF-DAR 2021, diabetes and Ramadan; ADA Standards of Care 2025, section 5
  evidence: weak
  steps:
    - when: [must not diet, diabetes, kidney disease, lithium]
      says: Fasting is a risk here, so talk it over with a clinician first.
      care: soon
    - when: [causes low sugar, sglt2 inhibitor]
      says: >-
        With insulin or a sulfonylurea a fast can bring on hypoglycaemia, and with an SGLT2 inhibitor, ketoacidosis and dehydration.
        See the prescriber first, and break any fast if blood sugar is low or on feeling unwell.
      evidence: moderate

- key: underweight
  about: a low weight
  when: {any: [thin], unless: [child, height < 140, bmi < 16, eating disorder, undernourished]}
  says: This weight is low for the height, which is worth a check if it wasn't always so.
  bars: {energy_kcal: [less]}
  care: soon
  source: NICE CG32, nutrition support for adults
  evidence: moderate

- key: undernutrition
  about: frailty or undernutrition
  when: {any: [undernourished], unless: [bmi < 16, barely eating]}
  says: Small, rich meals with protein in each help to keep muscle. Weight that is lost without trying needs looking into.
  targets: {protein_g: {per: kg, floor: 1.2, ease: 1.5}, energy_kcal: {per: kg, aim: 30}}
  more: [protein_g, energy_kcal]
  care: soon
  source: ESPEN 2019, nutrition in geriatrics; ESPEN's expert group 2014 for protein
  evidence: moderate

- key: weakened immunity
  about: weakened immunity
  when: [open to infection]
  says: Food poisoning is more dangerous with a weakened immune system, so milk must be pasteurised, and meat, fish, eggs, sprouts and ripened soft cheese cooked through.
  avoid: [raw meat, raw seafood, raw egg, raw milk, raw sprout, ripened soft cheese]
  source: FDA, advice for people with weakened immune systems
  evidence: moderate

- key: specialist diets
  about: a condition with a diet of its own
  when: [phenylketonuria, cystic fibrosis, wilsons disease, weight loss surgery, cancer]
  says: This can need a diet that only a specialist dietitian can set, and my meals don't allow for it. I'll follow any daily limit that they give.
  source: Ladle's own rule
  evidence: none
  steps:
    - {when: [phenylketonuria], bars: {protein_g: [more]}, refuses: [high-protein, keto, low-carb]}

- key: fluid restriction
  about: a limit on fluids
  when: [fluid restriction]
  says: I can't count fluids, so keep your own tally, in which soups, smoothies, milk and juicy fruit count too. I offer fewer soups and smoothies.
  limit: [soup, smoothie]
  source: Ladle's own rule
  evidence: none

- key: addisons disease
  about: Addison's disease
  when: [addisons disease]
  says: The body loses salt in Addison's disease, so I don't cut it.
  bars: {sodium_mg: [less], potassium_mg: [more]}
  waives: [sodium_mg]
  source: NIDDK, adrenal insufficiency
  evidence: weak
