# Foods that conflict with medicines. None of these changes a medicine, or when it is taken.

- key: warfarin
  about: warfarin
  when: [vitamin k antagonist]
  explains: [prothrombin time is high and inr is normal, quick value is low and inr is normal, aptt is high and aptt < 50]
  says: >-
    Keep vitamin K steady from week to week. Greens are fine in the usual amounts, and it is sudden change that upsets the INR.
    Cranberry and grapefruit juice, and much alcohol, are best avoided.
  targets: {vitamin_k_ug: {ease: 250}}  # Ladle's own figure, so that a day's foods bring no sudden surge
  bars: {vitamin_k_ug: [more, less]}
  intends: {inr: {low: 2, high: 3}}
  limit: [cranberry, grapefruit, liver, alcohol]
  if_eaten: Keep to the usual dose, and tell the anticoagulant clinic if it was a lot or is a habit, or at once about any unusual bruising or bleeding.
  foods: [leafy green, brassica]
  source: NIH Office of Dietary Supplements, vitamin K; NHS, warfarin
  evidence: strong

- key: inr on warfarin
  about: an INR outside the usual target
  when: {any: [inr is high, inr is low], all: [vitamin k antagonist]}
  says: The usual target on warfarin is 2 to 3, though some people have a higher one. The anticoagulant clinic corrects it, so don't try to with food.
  care: soon
  source: US label of warfarin
  evidence: strong

- key: potassium-raising medicines
  about: a medicine that raises potassium
  when: [potassium-raising medicine]
  says: Some heart, blood pressure and other medicines keep potassium in, so salt substitutes made with it are out, and I don't push potassium.
  avoid: [salt substitute]
  bars: {potassium_mg: [more]}
  waives: [potassium_mg]
  source: NIH Office of Dietary Supplements, potassium
  evidence: strong

- key: lithium
  about: lithium
  when: [lithium]
  says: Cutting salt can raise lithium to a toxic level. Keep salt and fluids steady, even with high blood pressure, unless the prescriber says otherwise.
  bars: {sodium_mg: [less]}
  waives: [sodium_mg]
  foods: [salt]
  refuses: [low-sodium]
  warns: [keto]
  source: US label of lithium carbonate
  evidence: strong
  steps:
    - when: [hypertension, pressure from 140/90, kidney disease, fluid overload, cardiovascular disease, calcium stones]
      care: soon

- key: mao inhibitors
  about: an MAO inhibitor
  when: [mao inhibitor]
  says: >-
    With an MAO inhibitor, tyramine can send blood pressure dangerously high. Aged cheese, cured sausage, sauerkraut, fermented soy
    and fish, yeast extract, broad beans, liver and alcohol are out. Check stock for yeast extract.
  avoid: [aged cheese, cured sausage, sauerkraut, fermented soy, yeast extract, broad bean, liver, alcohol,
          fish sauce, shrimp paste, pickled herring]
  if_eaten: Have no more, and ring a pharmacist or doctor now. With a severe headache, a pounding heart, a stiff neck or chest pain, call your emergency number.
  source: US labels of phenelzine and transdermal selegiline
  evidence: strong

- key: some tyramine
  about: a medicine that slows the breakdown of tyramine
  when: [rasagiline, isoniazid]
  says: Large amounts of aged cheese and other foods rich in tyramine can raise blood pressure with this medicine.
  limit: [aged cheese, cured sausage, fermented soy, yeast extract]
  source: US labels of rasagiline and isoniazid
  evidence: weak

- key: grapefruit
  about: a medicine that grapefruit strengthens
  when: [grapefruit-sensitive medicine]
  says: Grapefruit, pomelo and Seville oranges can raise the level of some medicines in the blood, so they are out. Other citrus is fine.
  avoid: [grapefruit, pomelo, seville orange]
  if_eaten: Have no more, and ask a pharmacist today whether it matters for this medicine. Don't skip a dose because of it.
  source: FDA, grapefruit juice and some drugs don't mix; the medicines' labels
  evidence: strong

- key: much grapefruit
  about: a medicine that much grapefruit strengthens
  when: [atorvastatin, amlodipine]
  says: A little grapefruit is fine with this medicine, but not large amounts of the juice.
  limit: [grapefruit, pomelo]
  source: NHS, atorvastatin and amlodipine
  evidence: moderate

- key: medicines that lower blood sugar
  about: a medicine that can take blood sugar too low
  when: [causes low sugar]
  says: With insulin or a sulfonylurea, cutting carbohydrate, fasting or missing a meal can bring on hypoglycaemia (low blood sugar). Any such change is for the prescriber first.
  mentions: [carbohydrate_g]
  least: {carbohydrate_g: 130}
  refuses: [keto]
  warns: [low-carb]
  source: ADA Standards of Care 2025, section 5
  evidence: strong

- key: sglt2 inhibitors
  about: an SGLT2 inhibitor
  when: [sglt2 inhibitor]
  explains: [urine glucose is high]
  says: With an SGLT2 inhibitor, keto, very little carbohydrate or long fasts can bring on ketoacidosis, even at a normal blood sugar, so I won't plan them.
  mentions: [carbohydrate_g]
  least: {carbohydrate_g: 130}
  refuses: [keto, low-carb]  # at 25 g a meal, low-carb is what the ADA calls very low
  source: ADA Standards of Care 2025, section 5
  evidence: moderate

- key: metformin
  about: metformin
  when: [metformin]
  says: No food is ruled out, but heavy drinking is risky with it, and over the years it can lower vitamin B12.
  mentions: [vitamin_b12_ug]
  foods: [alcohol]
  source: US label of metformin
  evidence: moderate

- key: no alcohol
  about: a medicine that reacts with alcohol
  when: [metronidazole, disulfiram]
  says: Alcohol can cause a violent reaction with this medicine, so it is out, in cooking too.
  avoid: [alcohol]
  source: US labels of metronidazole and disulfiram
  evidence: moderate

- key: little alcohol
  about: a medicine that alcohol adds to
  when: [sedative, opioid, methotrexate, isotretinoin]
  says: Alcohol adds to this medicine's side effects, so it is best left alone.
  limit: [alcohol]
  source: The medicines' labels
  evidence: moderate

- key: calcium near a dose
  about: a medicine that calcium binds
  when: [ciprofloxacin, tetracycline, alendronate]
  says: Milk and other calcium-rich foods stop this medicine being absorbed if taken with it. They are fine at other times, and the leaflet gives the gap.
  foods: [dairy]
  mentions: [calcium_mg]
  source: The medicines' labels
  evidence: strong

- key: levothyroxine
  about: levothyroxine
  when: [levothyroxine]
  says: Food, coffee, soya and calcium lessen the uptake of levothyroxine if taken with it. They are fine later, and the leaflet gives the gap.
  foods: [soy, caffeine, dairy]
  source: NHS, levothyroxine
  evidence: moderate

- key: iron tablets
  about: iron tablets
  when: [iron tablets]
  says: Tea, coffee, eggs and dairy lessen the uptake of iron tablets if taken with them. They are fine at other times.
  foods: [caffeine, dairy, egg]
  source: NHS, ferrous sulfate
  evidence: moderate

- key: levodopa
  about: levodopa
  when: [levodopa]
  says: A protein-rich meal can blunt a dose of levodopa. If doses wear off, the Parkinson's team may move protein to the evening, but it should not be cut.
  mentions: [protein_g]
  source: NICE NG71, Parkinson's disease
  evidence: weak

- key: liquorice
  about: a medicine that liquorice works against
  when: [digoxin, loop diuretic, thiazide, corticosteroid]
  says: Liquorice lowers potassium and holds in salt, which matters with this medicine.
  limit: [liquorice]
  source: NCCIH, licorice root
  evidence: moderate
  steps:
    - {when: [digoxin], avoid: [liquorice], says: "Liquorice lowers potassium, which makes digoxin toxic, so it is out."}

- key: fatty meals
  about: a medicine that fatty meals disagree with
  when: [orlistat, glp-1 agonist]
  says: Fatty meals make this medicine's side effects on the gut worse, and smaller, leaner ones are easier.
  less: [fat_g]
  limit: [fried food]
  source: Wharton et al. 2022, Postgraduate Medicine
  evidence: weak
  steps:
    - {when: [orlistat], source: US label of orlistat, evidence: moderate}

- key: caffeine
  about: a medicine that caffeine adds to
  when: [theophylline, clozapine]
  says: Caffeine changes the effect of this medicine, so keep it modest and steady.
  limit: [caffeine]
  source: The medicines' labels
  evidence: moderate

- key: fruit juice
  about: fexofenadine
  when: [fexofenadine]
  says: Grapefruit, orange and apple juice lessen the uptake of fexofenadine if taken with it.
  foods: [grapefruit, fruit juice]
  source: FDA, grapefruit juice and some drugs don't mix
  evidence: moderate
