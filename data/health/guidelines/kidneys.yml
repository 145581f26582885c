# Kidneys, and the salts that they balance.

- key: protein in kidney disease
  about: kidney disease
  when: {any: [kidney disease], unless: [dialysis, kidney transplant]}
  says: Very large helpings of protein are best avoided, though at this stage it need not be cut.
  targets: {protein_g: {per: kg, ceiling: 1.3}}
  source: KDIGO 2024, chronic kidney disease
  evidence: weak
  steps:
    - when: {unless: [early kidney disease]}  # the stage is not known
      says: Modest protein eases the kidneys' load. Going lower than this is only for a kidney dietitian to supervise.
      targets: {protein_g: {per: kg, ceiling: 0.8}}
    - when: [later kidney disease]

- key: protein on dialysis
  about: dialysis
  when: [dialysis]
  explains: [poor filtering, urea is high, urea nitrogen is high, parathyroid hormone is high, osmolality is high, beta-2 microglobulin is high]
  says: Each session takes protein out, so more is needed than before. High creatinine and urea are expected, and the unit sets the fluid allowance.
  targets: {protein_g: {per: kg, floor: 1.0, ease: 1.2}}
  more: [protein_g]
  source: KDOQI 2020, nutrition in chronic kidney disease
  evidence: weak
  steps:
    - {when: [undernourished, cirrhosis], targets: {protein_g: {per: kg, floor: 1.2, ease: 1.5}}}
    - {when: [pregnancy, breastfeeding], care: soon}

- key: results on dialysis
  about: dialysis
  when: [dialysis]
  tolerates: {troponin t: {low: 0, high: 150}, osmolality: {low: 275, high: 350}}  # both run high between sessions
  source: Ladle's own figures
  evidence: none

- key: salt in kidney disease
  about: kidney disease
  when: [kidney disease]
  says: Less salt lowers blood pressure and protects the kidneys.
  targets: {sodium_mg: {ceiling: 2000}}
  less: [sodium_mg]
  source: KDOQI 2020; KDIGO 2024 for the amount
  evidence: moderate

- key: kidney disease
  about: kidney disease
  when: [kidney disease]
  explains: [poor filtering, urea is high, urea nitrogen is high, urine albumin creatinine ratio is high, urine protein is high]
  says: >-
    Star fruit is toxic to weak kidneys, and salt substitutes are mostly potassium, so both are out.
    Potassium and phosphate in food are cut only if the blood level is high.
  avoid: [star fruit, salt substitute]
  if_eaten: Have no more, and ring the kidney team today. With hiccups that won't stop, vomiting, confusion, weakness or a fit, call your emergency number.
  bars: {potassium_mg: [more]}
  waives: [potassium_mg]
  mentions: [phosphorus_mg]
  least: {carbohydrate_g: 130}
  refuses: [keto]
  warns: [high-protein, low-carb]
  source: National Kidney Foundation; KDOQI 2020
  evidence: moderate
  steps:
    # Ladle's own figure, so that a day's foods bring no great load between sessions.
    - {when: {any: [dialysis], unless: [potassium is low]}, targets: {potassium_mg: {ease: 3000}}}

- key: kidney disease in a child
  about: kidney disease in a growing child
  when: {any: [kidney disease], all: [child]}
  says: The adult limit on protein conflicts with a child's need to grow, so protein is not restricted. The child's kidney team sets any limits.
  bars: {protein_g: [less]}
  care: soon
  source: KDIGO 2024, chronic kidney disease
  evidence: moderate

- key: protein with kidney disease and greater needs
  about: a greater need for protein
  when: {any: [pregnancy, breastfeeding, thin, eating disorder, cancer], all: [kidney disease], unless: [dialysis]}
  says: Protein should not be cut while the body needs more of it.
  targets: {protein_g: {per: kg, floor: 1.1}}
  care: soon
  source: KDIGO 2024; the National Academies' allowance for pregnancy
  evidence: weak

- key: one low egfr
  about: a kidney result out of range
  when: {any: [poor filtering], unless: [kidney disease]}
  explains: [urea is high, urea nitrogen is high]
  says: One result doesn't show kidney disease, as it needs repeating. Protein is not cut on the strength of it.
  bars: {potassium_mg: [more]}
  mentions: [protein_g]
  care: soon
  source: KDIGO 2024, chronic kidney disease
  evidence: strong
  steps:
    - when: [egfr < 30]
      says: This needs repeating within days, as one result can't tell a sudden change from a lasting one. Protein is not cut on the strength of it.
      avoid: [star fruit, salt substitute]
      waives: [potassium_mg]
    - when: [current egfr < 15, current creatinine >= 4]
      says: Unless a kidney team already knows of it, this can be a sudden failure of the kidneys, which needs checking today.
      care: now
      source: KDIGO 2012, acute kidney injury; KDIGO 2024

- key: falling kidney function
  about: low kidney function
  when: {any: [egfr < 30, egfr < 60 and early kidney disease], all: [kidney disease], unless: [dialysis]}
  says: At this level the targets are for the kidney team and its dietitian to review.
  care: soon
  source: KDIGO 2024, chronic kidney disease
  evidence: strong

- key: high potassium
  about: high potassium
  when: [potassium is high]
  says: Eat less potassium, not more. Leave out salt substitutes and potassium additives first, then large helpings of potassium-rich food. Medicines and the kidneys are the usual causes.
  targets: {potassium_mg: {ceiling: 3000}}
  less: [potassium_mg]
  avoid: [salt substitute]
  bars: {potassium_mg: [more]}
  waives: [potassium_mg]
  care: soon
  source: KDOQI 2020; National Kidney Foundation; Academy of Nutrition and Dietetics 2010
  evidence: weak
  steps:
    - {when: [potassium >= 5.5], targets: {potassium_mg: {ceiling: 2400}}}
    - {when: [potassium >= 6], targets: {potassium_mg: {ceiling: 2000}}}

- key: low potassium
  about: low potassium
  when: [potassium is low]
  says: Beans, potatoes, fruit and vegetables supply potassium, but the cause is more often a medicine or fluid loss than the diet.
  more: [potassium_mg]
  limit: [liquorice]
  care: soon
  source: NIH Office of Dietary Supplements, potassium
  evidence: moderate

- key: high phosphate
  about: high phosphate
  when: [phosphate is high]
  says: Phosphate additives, as in cola and processed meat and cheese, go first, as they are absorbed most fully.
  targets: {phosphorus_mg: {ceiling: 1000}}
  less: [phosphorus_mg]
  limit: [phosphate additive]
  care: soon
  source: KDOQI 2020; KDOQI 2003 for the amount
  evidence: moderate
  steps:
    # The guideline adjusts the amount for protein needs: 12 mg for each of the 1.2 g of protein a kilogram.
    - {when: [dialysis and adjusted weight > 70], targets: {phosphorus_mg: {per: kg, ceiling: 14.4}}}

- key: low sodium
  about: low sodium
  when: [sodium is low]
  says: Low sodium in the blood usually means too much water, not too little salt. Don't add salt for it, and I won't cut salt either.
  bars: {sodium_mg: [less, more]}
  care: soon
  source: European guideline on hyponatraemia, 2014
  evidence: moderate
  steps:
    - when: [fluid overload, dialysis]  # where it comes of the very water that salt holds in
      says: Low sodium in the blood usually means too much water, not too little salt. Don't add salt for it.
      bars: {sodium_mg: [more]}

- key: high sodium
  about: high sodium
  when: [sodium is high]
  says: High sodium in the blood usually means too little water, not too much salt in food.
  mentions: [sodium_mg]
  care: soon
  source: MedlinePlus, sodium blood test
  evidence: moderate

- key: low magnesium
  about: low magnesium
  when: [magnesium is low]
  says: Pulses, nuts, seeds and whole grains supply magnesium, but the cause is often a medicine or the gut.
  more: [magnesium_mg]
  care: soon
  source: NIH Office of Dietary Supplements, magnesium
  evidence: weak

- key: calcium stones
  about: kidney stones
  when: [calcium stones]
  says: For calcium stones, the commonest kind, keep calcium in meals, as cutting it makes them likelier. Go easy on spinach and rhubarb, and drink plenty unless fluid is restricted.
  targets: {calcium_mg: {aim: 1000, ease: 1200}}
  limit: [high-oxalate food]
  source: AUA 2014, medical management of kidney stones
  evidence: moderate

- key: salt with kidney stones
  about: kidney stones
  when: [calcium stones]
  says: Salt draws calcium into the urine, so less salt means fewer stones.
  targets: {sodium_mg: {ceiling: 2300}}
  less: [sodium_mg]
  mentions: [calcium_mg]
  source: AUA 2014, medical management of kidney stones
  evidence: moderate

- key: uric acid stones
  about: uric acid stones
  when: [uric acid stones]
  says: Less meat and fish makes uric acid stones less likely, as does plenty to drink unless fluid is restricted.
  less: [purines_mg]
  source: AUA 2014, medical management of kidney stones
  evidence: weak
