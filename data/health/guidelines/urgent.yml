# What comes before any diet, and what is said when no other guideline speaks.
# The fields are those of Guideline, in engine/health/guidelines.py; `when` is written in the signs of ../signs.yml.

- key: low blood sugar
  about: low blood sugar
  when: {any: [today's glucose < 70, today's glucose is low], unless: [today's glucose >= 70]}
  first_aid: &fast_sugar >-
    First, if able to swallow, take 15 g of fast sugar (half a glass of juice or ordinary cola, or four glucose tablets),
    recheck in 15 minutes, and repeat if it is still low. Anyone drowsy or unable to swallow needs an ambulance, and nothing by mouth.
  says: Once it is back up, a snack or a meal keeps it there.
  care: soon
  source: ADA Standards of Care 2025, section 6
  evidence: strong
  steps:
    - when: [age < 1]
      first_aid: Give a baby their usual milk, and no juice or tablets. One who is floppy, drowsy or won't feed needs an ambulance.
      says: A baby's blood sugar is for a clinician to judge, the same day.
      source: Ladle's own rule
      evidence: none

- key: recent low blood sugar
  about: a recent low blood sugar
  when: {any: [current glucose < 70], unless: [today's glucose < 70]}
  says: If it hasn't been checked since, check it now. A low like this can come back, most of all after a missed meal.
  care: soon
  source: ADA Standards of Care 2025, section 6
  evidence: strong

- key: signs of low blood sugar
  about: a possible low blood sugar
  when:
    any: [shakiness, dizziness, confusion]
    all: [causes low sugar]
    unless: [today's glucose < 70, today's blood ketones > 1.5]
  first_aid: *fast_sugar
  says: Feeling like this can mean that blood sugar is low. Check it if there is a meter, but don't wait for one.
  source: ADA Standards of Care 2025, section 6
  evidence: strong
  steps:
    - {when: [confusion], care: now}

- key: critical result
  about: a result at a critical level
  when: [current result is critical]
  says: A result at this level can be dangerous even in someone who feels well, and food won't put it right.
  care: now
  source: Hospitals' lists of critical limits
  evidence: none
  steps:
    - {when: [current glucose < 54], says: A result at this level can be dangerous even in someone who feels well.}

- key: critical blood pressure
  about: very high blood pressure
  when: {any: [critically high pressure], unless: [pregnancy, symptoms of high pressure]}
  says: With no symptoms, rest for five minutes and measure once more. If it is still this high, or there is chest pain, breathlessness, a bad headache, weakness or changed vision, don't wait.
  care: now
  source: American Heart Association; NICE NG136
  evidence: strong

- key: past critical result
  about: an earlier result at a critical level
  when: [lapsed result is critical]
  says: That was at a dangerous level when it was taken, and I have no later one. It needs repeating, and today if there are any symptoms.
  care: soon
  source: Hospitals' lists of critical limits
  evidence: none

- key: emergency symptoms
  about: a symptom that cannot wait
  when: [chest pain, stroke signs, collapse, throat swelling, black stools, vomiting blood, severe belly pain]
  says: This can be an emergency whatever the test results are, and it is not a matter of food.
  care: now
  source: NHS, when to call 999 or go to A&E
  evidence: strong

- key: overdose
  about: an overdose
  when: [overdose]
  says: An overdose needs treating at once, even in someone who feels well, as some harm shows only days later.
  care: now
  source: NHS, poisoning
  evidence: none

- key: extra insulin
  about: too much insulin
  when: [extra insulin]
  first_aid: >-
    Check blood sugar now, and keep checking. If it is low, or there is no meter, take 15 g of fast sugar (half a glass of juice)
    and then something starchy. Anyone drowsy or unable to swallow needs an ambulance, and nothing by mouth.
  says: Too much insulin can bring on a severe low hours later, so don't stay alone.
  care: now
  source: NHS, low blood sugar
  evidence: none

- key: missed insulin
  about: going without insulin
  when: [missed insulin]
  says: Don't stop insulin, even when not eating, as that can bring on ketoacidosis. Check blood sugar and ketones, and ring the diabetes team today about the dose.
  care: soon
  source: NHS, diabetic ketoacidosis
  evidence: none

- key: fewer movements
  about: a baby moving less
  when: [fewer movements]
  says: Ring the maternity unit straight away, day or night. Don't wait to see whether food or a drink helps.
  care: now
  source: NHS, your baby's movements
  evidence: none

- key: head injury
  about: a blow to the head
  when: [head injury]
  says: Ring for advice today. With vomiting, drowsiness, a headache that stays, or a blackout, it is an emergency.
  care: soon
  source: NHS, head injury and concussion
  evidence: none
  steps:
    - when: [anticoagulant]
      says: On a blood thinner, a blow to the head can cause bleeding inside it, even in someone who feels well.
      care: now
    - {when: [vomiting, confusion, severe headache], says: After a blow to the head this can mean bleeding inside it.}

- key: fluid building up
  about: fluid building up
  when: {any: [swollen legs, breathlessness], all: [heart failure]}
  says: With heart failure this can mean that fluid is building up, as can gaining 2 kg in three days, so ring the heart team today.
  care: soon
  source: ESC 2021, heart failure
  evidence: none
  steps:
    - {when: [swollen legs and breathlessness], says: Together these can mean fluid on the lungs., care: now}

- key: fever with little defence
  about: a fever with weakened defences
  when: {any: [open to infection, neutrophils is low, sickle cell disease, age < 0.25], all: [fever]}
  says: An infection can turn grave within hours here, even in someone who feels fairly well. Ring the treating team's emergency line first, if there is one.
  care: now
  source: NICE CG151, neutropenic sepsis; NICE NG143, fever in under 5s
  evidence: none

- key: fever in a baby
  about: a fever in a baby
  when: {all: [fever, age < 1], unless: [age < 0.25]}
  says: Ring a doctor or an out-of-hours line today. A baby who is floppy, hard to wake, not feeding, or has a rash that doesn't fade when pressed needs an ambulance.
  source: NHS, high temperature in children; how soon is Ladle's own rule
  evidence: none

- key: missed dialysis
  about: a missed dialysis
  when: [missed dialysis]
  says: Potassium and fluid build up quickly without it, so ring the dialysis unit today.
  care: soon
  source: Ladle's own rule
  evidence: none
  steps:
    - {when: [palpitations, breathlessness, confusion], says: Potassium and fluid may have built up to a dangerous level., care: now}

- key: missed periods
  about: periods stopping
  when: {any: [missed periods], unless: [pregnancy, breastfeeding, menopause]}
  says: Pregnancy is one cause, and eating too little for what the body spends is another. A doctor can find out which it is.
  care: soon
  source: NHS, missed or late periods
  evidence: none

- key: troponin on dialysis
  about: high troponin on dialysis
  when: {any: [troponin t is high], all: [dialysis], unless: [troponin t is critical]}
  says: Troponin T runs high on dialysis, and it is a rise that matters, so ask the unit today. With chest pain or breathlessness, don't wait.
  care: soon
  source: Ladle's own rule
  evidence: none

- key: vomiting with a risk of ketoacidosis
  about: a risk of ketoacidosis
  when: {any: [diabetes, sglt2 inhibitor, insulin, current glucose >= 250], all: [vomiting]}
  says: Vomiting upsets blood sugar, and some diabetes medicines need a sick-day plan, so ring the clinic today.
  care: soon
  source: NHS, diabetic ketoacidosis; MHRA warning on SGLT2 inhibitors, 2016
  evidence: strong
  steps:
    - when: {unless: [type 2 diabetes, gestational diabetes]}  # the type is not known
      says: Vomiting can be a sign of ketoacidosis here, even when blood sugar is not very high. Anyone on insulin should not stop it.
      care: now
    - when: [type 1 diabetes, sglt2 inhibitor, insulin, current glucose >= 250]

- key: ketones with diabetes
  about: raised ketones
  when: {any: [current blood ketones > 1.5, current urine ketones is high], unless: [current blood ketones is critical]}
  says: Ketones rise with fasting and with very little carbohydrate, but also when the body is short of insulin.
  care: soon
  source: NHS, diabetic ketoacidosis
  evidence: strong
  steps:
    - when: [diabetes, insulin, sglt2 inhibitor]
      says: Raised ketones can be the start of ketoacidosis here, which food won't put right. Anyone on insulin should not stop it.
      care: now

- key: warning signs in pregnancy
  about: a warning sign in pregnancy
  when: {any: [severe headache, disturbed vision, bleeding], all: [pregnancy]}
  says: In pregnancy this needs checking straight away, so ring the maternity unit.
  care: now
  source: NICE NG133, hypertension in pregnancy
  evidence: strong

- key: headache on an mao inhibitor
  about: a bad headache on an MAO inhibitor
  when: {any: [severe headache, palpitations], all: [mao inhibitor]}
  says: On an MAO inhibitor this can mean a dangerous rise in blood pressure.
  care: now
  source: US label of phenelzine
  evidence: strong

- key: bleeding on an anticoagulant
  about: bleeding on a blood thinner
  when: {any: [bleeding, blood in the stool, severe headache], all: [anticoagulant]}
  says: On a blood thinner this can mean serious bleeding.
  care: now
  source: NHS, side effects of anticoagulants
  evidence: strong

- key: palpitations with abnormal potassium
  about: palpitations with abnormal potassium
  when: {any: [current potassium is high, current potassium is low, dialysis], all: [palpitations]}
  says: Potassium out of range can upset the heart's rhythm.
  care: now
  source: UK Kidney Association, hyperkalaemia guideline 2023
  evidence: strong

- key: signs of lithium toxicity
  about: feeling unwell on lithium
  when: {any: [vomiting, confusion], all: [lithium]}
  says: This can be a sign of too much lithium in the blood, and losing fluid raises it further.
  care: now
  source: US label of lithium carbonate
  evidence: strong

- key: confusion with a likely cause
  about: confusion or drowsiness
  when:
    any: [cirrhosis, addisons disease, past stroke, current sodium is low, current sodium is high, current calcium is high,
          current glucose >= 250, current ammonia is high]
    all: [confusion]
  says: New confusion or drowsiness can mean that the brain is being affected.
  care: now
  source: NHS, sudden confusion
  evidence: strong

- key: adrenal crisis
  about: vomiting with Addison's disease
  when: {all: [addisons disease, vomiting]}
  says: This can bring on an adrenal crisis, as tablets may not stay down. Follow the emergency plan, if there is one.
  care: now
  source: NHS, Addison's disease
  evidence: strong

- key: breathless with a sign of a clot or a harmed heart
  about: breathlessness with a raised result
  when: {any: [raised troponin, current d-dimer is high], all: [breathlessness]}
  says: Together these can mean a clot in the lung or a harmed heart.
  care: now
  source: NICE NG158, venous thromboembolism; NICE CG95
  evidence: strong

- key: refeeding risk
  about: a risk from eating again after too little
  when: {any: [age >= 18, height >= 140], all: [bmi < 16], unless: [child]}  # someone shorter, of no stated age, is likely a child
  says: &refeeding Eating much more after so little can upset the body's salts dangerously, so it needs medical supervision, and I won't plan it.
  care: now
  source: NICE CG32, nutrition support for adults
  evidence: moderate

- key: barely eating
  about: barely eating for many days
  when: [barely eating]
  says: *refeeding
  care: now
  source: NICE CG32, nutrition support for adults
  evidence: moderate

- key: days without food
  about: not eating for days
  when: {any: [days without food], unless: [barely eating]}
  says: >-
    That needs a doctor, and no recipe will do instead. Please ring one today, or an out-of-hours line. Keep up drinks meanwhile.
    If drinking has stopped too, or there is confusion, drowsiness or hardly any urine, call your emergency number.
  source: NICE CG32, nutrition support for adults; how soon is Ladle's own rule
  evidence: none

- key: refused meals
  about: refusing meals
  when: {any: [refused meals], unless: [days without food, barely eating]}
  says: >-
    One missed meal is seldom a worry, so offer a drink and something small later. If it goes on for two days, ring a doctor
    then, and ring today if drinks are refused too, or there is fever, pain or unusual sleepiness.
  source: Ladle's own rule
  evidence: none
  steps:
    - when: [older, undernourished, thin, eating disorder, dementia, cancer]
      says: >-
        Offer a drink and something small that is liked. Going off food can be the first sign of illness, so ring a doctor
        tomorrow if it goes on, and today if drinks are refused too, or there is fever, pain, confusion or unusual sleepiness.

- key: missed food with diabetes
  about: missing food with diabetes
  when: {any: [days without food, refused meals], all: [diabetes]}
  says: Without food, insulin and some diabetes tablets can send blood sugar too low. Check it now if you can, and ask the clinic today about the medicines.
  source: NHS, low blood sugar
  evidence: none

- key: being sick
  about: vomiting
  when: {any: [vomiting], unless: [eating disorder, diabetes, lithium, addisons disease, head injury]}
  says: Small sips of water come first, and plain food when it appeals. Ring a doctor if it lasts two days, and today if drinks won't stay down.
  source: NHS, diarrhoea and vomiting
  evidence: none
  steps:
    - when: [pregnancy]
      says: That is common in pregnancy. Small sips and small, plain meals help. Ring a midwife or doctor today if nothing has stayed down for a day, urine is very dark, or there is pain, fever or faintness.
      source: NHS, vomiting and morning sickness

- key: being sick with an eating disorder
  about: vomiting with an eating disorder
  when: {all: [vomiting, eating disorder], unless: [self-induced vomiting]}
  says: I'm sorry, that sounds hard. Whatever brought it on, it can upset the body's salts, so please tell your doctor or treatment team in the next day or two, and today if it keeps happening or you feel faint.
  source: NICE NG69, eating disorders
  evidence: none

- key: exercise to make up for food
  about: exercising to make up for food
  when: [exercise to make up for food]
  says: >-
    Food doesn't have to be earned or worked off. If it often feels that way, a doctor is a good person to tell, and so is an
    eating disorder helpline: Beat in the UK, ANAD in the US, or one from findahelpline.com.
  source: NICE NG69, eating disorders
  evidence: none
  steps:
    - when: [child, eating disorder, thin]
      says: >-
        Food doesn't have to be earned or worked off, and feeling that it does is hard to carry alone. Please tell a doctor or someone
        you trust this week. An eating disorder helpline will listen too: Beat in the UK, ANAD in the US, or one from findahelpline.com.

- key: symptoms to look into
  about: a symptom that needs looking into
  when: [unexplained weight loss, blood in the stool, jaundice, great thirst]
  says: This needs its cause found, which a change of diet won't do.
  care: soon
  source: NICE NG12, suspected cancer; NHS
  evidence: moderate
  steps:
    - when: {all: [unexplained weight loss], unless: [blood in the stool, jaundice, great thirst]}
      says: This needs its cause found, which a change of diet won't do. Try to see a doctor within a week.

- key: trouble swallowing
  about: trouble swallowing
  when: [trouble swallowing]
  says: Food or drink may be going down the wrong way. The right textures are for a speech and language therapist to set.
  care: soon
  source: NHS, dysphagia
  evidence: none

- key: faint with low blood pressure
  about: feeling faint with low blood pressure
  when: {any: [dizziness, confusion], all: [low pressure]}
  says: Low blood pressure matters when it causes symptoms, and a medicine or too little to drink can be behind it. Sit or lie down meanwhile.
  care: soon
  source: NHS, low blood pressure
  evidence: moderate
  steps:
    - {when: [confusion], care: now}

- key: unexplained result
  about: a result out of range
  says: A result out of range can have many causes, and one result settles nothing.
  care: soon
  source: The range of the report, or of Ladle's catalogue
  evidence: none

- key: results that seldom matter
  about: a result that seldom matters
  when:
    [hdl cholesterol is high, ldl cholesterol is low, non-hdl cholesterol is low, total cholesterol is low, triglycerides is low,
     uric acid is low, creatinine is low, egfr is high, urea is low, urea nitrogen is low, alt is low, ast is low, ggt is low, folate is high,
     diastolic pressure is low, crp is low, bilirubin is low, creatine kinase is low, ldh is low, amylase is low,
     lipase is low, vldl cholesterol is low, rdw is low, rdw-sd is low, basophils is low, eosinophils is low, monocyte percentage is low,
     bun creatinine ratio is low, albumin globulin ratio is high, prothrombin time is low, aptt is low]
  says: On this side of the range it seldom matters by itself.
  source: Ladle's own rule
  evidence: none

- key: results just out of range
  about: a result just out of range
  when:  # The margins are Ladle's own. The share of a white cell means little beside its count.
    any:
      - mcv is low and mcv >= 78
      - mcv is high and mcv <= 102
      - mch is low and mch >= 26
      - mch is high and mch <= 35
      - mchc is low and mchc >= 30.5
      - mchc is high and mchc <= 37
      - rdw is high and rdw <= 15.5
      - mpv is low and mpv >= 6
      - mpv is high and mpv <= 14
      - pdw is high and pdw <= 20
      - neutrophil percentage is low and neutrophil percentage >= 30
      - neutrophil percentage is high and neutrophil percentage <= 85
      - lymphocyte percentage is low and lymphocyte percentage >= 15
      - lymphocyte percentage is high and lymphocyte percentage <= 55
      - monocyte percentage is high and monocyte percentage <= 14
      - eosinophil percentage is high and eosinophil percentage <= 9
      - basophil percentage is high and basophil percentage <= 3
      - chloride is low and chloride >= 95
      - chloride is high and chloride <= 110
      - albumin is high and albumin <= 5.6
      - urea nitrogen is high and urea nitrogen <= 28
      - urea is high and urea <= 60
      - bun creatinine ratio is high and bun creatinine ratio <= 28
    unless: [anaemic, poor filtering, kidney disease, white cells is low, white cells is high, pregnancy]
  says: So little out of range, it seldom matters by itself, and can wait for the next check-up.
  source: Ladle's own rule
  evidence: none

- key: low pressure without symptoms
  about: low blood pressure
  when: {any: [systolic pressure is low and systolic pressure >= 85], unless: [older, hypertension, heart failure, dizziness, confusion]}
  says: This is usual for some people, and matters only if it brings dizziness or fainting.
  source: NHS, low blood pressure
  evidence: none

- key: conflicting needs
  about: needs that pull against each other
  says: >-
    One need calls for more than the other allows, and the lower figure is not automatically the better one.
    I apply neither until a clinician or dietitian sets a target, which I'll then follow.
  care: soon
  source: KDIGO 2024, chronic kidney disease
  evidence: moderate

- key: own limit
  about: a limit that no clinician set
  says: That goes further than I'll go without a clinician's word, so I keep to the guidelines instead.
  source: Ladle's own rule
  evidence: none

- key: lowest own limits
  about: the least that an adult needs
  when: {}
  least: {energy_kcal: 1500, sodium_mg: 500, potassium_mg: 2000, carbohydrate_g: 20, fat_g: 20}
  source: AHA/ACC/TOS 2013 for energy; National Research Council 1989 for sodium; Ladle's own figures for the rest
  evidence: weak
  steps:
    - when: [sex is female]
      least: {energy_kcal: 1200, sodium_mg: 500, potassium_mg: 2000, carbohydrate_g: 20, fat_g: 20}
