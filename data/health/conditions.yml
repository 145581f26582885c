# What people may have. The key is itself a phrase that is understood.
#   name    as shown, where it is not the key
#   also    other phrases, in the notation of data/dialogue/cues/grammar.yml
#   kinds   wider keys: a rule for diabetes holds for type 1 diabetes
#   may_be  the cautious reading of a loose word

condition:
  # Blood sugar
  diabetes: {also: [diabetic, diabetes mellitus, diabetis, sugar (patient|disease|diabetes|problem), madhumeha]}
  type 1 diabetes:
    kinds: [diabetes]
    also: ["type (1|one|i) (diabetes|diabetic)", "diabetes [mellitus] type (1|one|i)", type1 diabetes, t1d, t1dm, t1 (diabetes|diabetic),
           juvenile diabetes, lada]
  type 2 diabetes:
    kinds: [diabetes]
    also: ["type (2|two|ii) (diabetes|diabetic)", "diabetes [mellitus] type (2|two|ii)", type2 diabetes, t2d, t2dm, t2 (diabetes|diabetic),
           adult onset diabetes, "diabetes of [the] second type"]
  gestational diabetes: {kinds: [diabetes, pregnancy], also: [gdm, pregnancy diabetes, gestational diabetic, diabetes (in|of) pregnancy]}
  prediabetes:
    also: [prediabetic, pre (diabetes|diabetic), borderline (diabetes|diabetic|sugar), insulin (resistance|resistant),
           impaired (glucose tolerance|fasting glucose)]
  metabolic syndrome: {}
  polycystic ovary syndrome: {also: [pcos, pcod, polycystic ovaries, polycystic ovarian syndrome]}

  # Kidneys
  kidney disease:
    also: [ckd, chronic (kidney|renal) (disease|failure), renal (disease|failure|impairment|insufficiency|patient|diet), nephropathy,
           kidney (failure|problem|trouble|damage|patient|issue|condition), (bad|weak|failing|damaged) kidneys,
           (poor|reduced|low) kidney function, polycystic kidney disease]
  early kidney disease:
    name: kidney disease (stage 1 or 2)
    kinds: [kidney disease]
    also: ["stage (1|2|one|two) [chronic] (ckd|kidney disease|renal disease)", "[chronic] (ckd|kidney disease) [stage] (1|2)",
           (ckd|kidney disease) stage (one|two), ckd1, ckd2, (mild|early stage) (ckd|kidney disease)]
  later kidney disease:
    name: kidney disease (stages 3 to 5)
    kinds: [kidney disease]
    also: ["stage (3|3a|3b|4|5|three|four|five) [chronic] (ckd|kidney disease|renal disease|kidney failure)",
           "[chronic] (ckd|kidney disease) [stage] (3|3a|3b|4|5)", (ckd|kidney disease) stage (three|four|five), ckd3, ckd3a, ckd3b, ckd4, ckd5,
           (advanced|severe|moderate) (ckd|kidney disease), end stage (kidney|renal) (disease|failure), esrd, eskd]
  dialysis: {kinds: [kidney disease], also: [haemodialysis, hemodialysis, (peritoneal|kidney|renal) dialysis, capd]}
  organ transplant: {name: an organ transplant, kinds: [weakened immunity], also: [(liver|heart|lung) transplant, transplant (patient|recipient)]}
  kidney transplant: {name: a kidney transplant, kinds: [organ transplant, kidney disease], also: [renal transplant, transplanted kidney]}
  kidney stones: {may_be: [calcium stones], also: [renal (stone|calculi), nephrolithiasis]}
  calcium stones: {name: calcium kidney stones, kinds: [kidney stones], also: ["(calcium|oxalate|calcium oxalate) [kidney] stone"]}
  uric acid stones: {kinds: [kidney stones], also: [uric acid kidney stone, urate stone]}

  # Heart and vessels
  hypertension: {name: high blood pressure, also: [hypertensive, htn, (high|raised|elevated) (blood pressure|bp), (bp|blood pressure) (patient|problem|issue)]}
  low blood pressure: {also: [hypotension, low bp, postural tachycardia]}
  heart disease:
    also: ["coronary [heart|artery] disease", cardiovascular disease, heart (condition|problem|trouble|patient|issue), cardiac patient, angina,
           atherosclerosis, (ischaemic|ischemic) heart disease, (heart|coronary|triple|double) bypass, stent, blocked arteries, bad heart,
           peripheral (artery|arterial) disease, (previous|past) heart attack, heart attack survivor]
  heart failure: {also: [congestive heart failure, chf, cardiac failure, cardiomyopathy, weak heart]}
  past stroke: {name: a past stroke, also: [previous stroke, stroke survivor, recovering from a stroke]}
  atrial fibrillation: {also: [afib, a fib, irregular heartbeat, arrhythmia]}
  high cholesterol:
    also: [(raised|elevated) cholesterol, cholesterol (problem|issue), high lipids, "[familial] (hypercholesterolaemia|hypercholesterolemia)",
           hyperlipidaemia, hyperlipidemia, dyslipidaemia, dyslipidemia]
  hypertriglyceridaemia: {name: high triglycerides, also: [hypertriglyceridemia]}

  # Blood, vitamins and bones
  anaemia: {also: [anemia, anaemic, anemic]}
  iron deficiency: {also: ["iron (deficiency|deficient) [anaemia|anemia]", "(deficient|lacking) in iron"]}
  haemochromatosis: {name: iron overload, also: ["[hereditary|genetic] (haemochromatosis|hemochromatosis)", iron overload]}
  thalassaemia: {kinds: [anaemia], also: ["[alpha|beta] (thalassaemia|thalassemia) [trait|minor|major]"]}
  sickle cell disease: {kinds: [anaemia], also: ["sickle cell [anaemia|anemia]"]}
  g6pd deficiency: {name: G6PD deficiency, also: [favism, g6pd deficient]}
  b12 deficiency: {name: vitamin B12 deficiency, also: ["[vitamin|vit] b12 (deficiency|deficient)", "deficient in [vitamin] b12"]}
  pernicious anaemia: {kinds: [b12 deficiency], also: [pernicious anemia]}
  folate deficiency: {also: [(folate|folic acid) (deficiency|deficient), deficient in folate]}
  vitamin d deficiency: {name: vitamin D deficiency, also: [(vitamin|vit) d (deficiency|deficient), deficient in vitamin d, osteomalacia, rickets]}
  osteoporosis: {also: [(brittle|thinning|weak) bones, low bone density]}
  osteopenia: {}
  gout: {also: [gouty arthritis, gouty]}
  osteoarthritis: {also: [arthritis, arthritic, (knee|hip) arthritis]}
  rheumatoid arthritis: {}

  # Gut and liver
  coeliac disease: {also: ["(coeliac|celiac) [disease]", dermatitis herpetiformis]}
  reflux: {also: [(acid|gastric|silent) reflux, gerd, gord, heartburn, (hiatus|hiatal) hernia, barretts (oesophagus|esophagus)]}
  irritable bowel syndrome: {also: [ibs, ibs (c|d), irritable bowel, spastic colon]}
  inflammatory bowel disease: {also: [ibd]}
  crohns disease: {name: Crohn's disease, kinds: [inflammatory bowel disease], also: [crohns, crohn, chrons]}
  ulcerative colitis: {kinds: [inflammatory bowel disease], also: [colitis]}
  diverticular disease: {also: [diverticulosis, diverticulitis]}
  stomach ulcer: {name: a stomach ulcer, also: [(peptic|gastric|duodenal) ulcer]}
  gastritis: {}
  gastroparesis: {}
  gallstones: {also: [gall stone, gallbladder (disease|problem|stone)]}
  pancreatitis: {}
  liver disease: {also: [liver (problem|damage|condition|trouble), "hepatitis [b|c]"]}
  cirrhosis: {kinds: [liver disease], also: [liver cirrhosis, cirrhosis of the liver, cirrhotic, hepatic encephalopathy]}
  ascites: {}
  fatty liver: {kinds: [liver disease], also: ["[non alcoholic] fatty liver disease", nafld, masld, hepatic steatosis]}
  weight loss surgery: {also: [bariatric surgery, gastric (bypass|sleeve|band)]}

  # Stages of life, and weight
  pregnancy: {also: [pregnant, preggers, preggo, expecting (a baby|a child|twins), (first|second|third|1st|2nd|3rd) trimester]}
  pre-eclampsia: {kinds: [pregnancy], also: [preeclampsia]}
  trying for a baby: {also: [trying to (conceive|get pregnant), ttc, planning a (baby|pregnancy)]}
  breastfeeding: {also: [breast feeding, breastfeed, lactating, nursing (mother|mum|mom|my baby|a baby)]}
  menopause: {name: the menopause, also: [menopausal, perimenopause, perimenopausal, postmenopausal]}
  frailty: {also: [frail, sarcopenia]}
  undernutrition: {also: [undernourished, malnourished, malnutrition, cachexia]}
  underweight: {name: being underweight}
  overweight: {name: being overweight}
  obesity: {kinds: [overweight], also: [obese]}
  eating disorder:
    name: an eating disorder
    also: ["(anorexia|bulimia) [nervosa]", anorexic, bulimic, binge eating disorder, arfid, orthorexia, disordered eating, ed recovery]

  # Brain and nerves
  parkinsons disease: {name: Parkinson's disease, also: [parkinsons, parkinson, parkinson disease]}
  dementia: {also: [(vascular|lewy body) dementia, mild cognitive impairment]}
  alzheimers disease: {name: Alzheimer's disease, kinds: [dementia], also: [alzheimers, alzheimer, alzheimer disease]}
  epilepsy: {also: [epileptic]}
  multiple sclerosis: {}
  depression: {also: [clinically depressed]}
  anxiety disorder: {name: anxiety, also: [panic disorder]}
  bipolar disorder: {also: [bipolar]}
  schizophrenia: {}
  adhd: {name: ADHD}
  autism: {also: [autistic]}

  # Others
  hypothyroidism: {name: an underactive thyroid, kinds: [thyroid disease], also: [hypothyroid, (underactive|under active) thyroid, hashimotos, hashimoto]}
  hyperthyroidism: {name: an overactive thyroid, kinds: [thyroid disease], also: [hyperthyroid, (overactive|over active) thyroid, graves disease]}
  thyroid disease: {also: [thyroid (problem|condition|issue|disorder|patient)]}
  addisons disease: {name: Addison's disease, also: [addisons, adrenal insufficiency]}
  weakened immunity: {also: [immunocompromised, immunosuppressed, neutropenia, neutropenic, (weak|weakened) immune system]}
  cancer: {also: ["(breast|bowel|colon|lung|prostate|skin|stomach|ovarian|pancreatic|liver|kidney) cancer", leukaemia, leukemia, lymphoma, myeloma]}
  hiv: {name: HIV}
  infection: {name: an infection, also: [(chest|urine|urinary|kidney) infection, uti, pneumonia]}
  asthma: {also: [asthmatic]}
  copd: {name: COPD, also: [emphysema, chronic bronchitis]}
  cystic fibrosis: {}
  sleep apnoea: {also: [sleep apnea]}
  lupus: {}
  psoriasis: {also: [psoriatic arthritis]}
  endometriosis: {}
  fibromyalgia: {}
  chronic fatigue syndrome: {also: [cfs, long covid]}
  glaucoma: {}
  macular degeneration: {}
  phenylketonuria: {also: [pku]}
  wilsons disease: {name: Wilson's disease, also: [wilson disease]}
  fluid restriction:
    name: a limit on fluids
    also: ["fluid (limit|allowance|restricted)", "(limit|restrict|restricting|limiting) [my|his|her] fluid", "(litre|liter|ml) [of] fluid"]

concern:
  constipation: {also: [constipated, hard stool, sluggish bowel]}
  diarrhoea: {also: [diarrhea, loose (stool|motion), upset (stomach|tummy)]}
  bloating: {also: [bloated, flatulence, gassy, trapped wind]}
  indigestion: {also: [dyspepsia, (poor|bad) digestion, digestive (problem|issue|complaint|trouble)]}
  nausea: {also: [nauseous, nauseated, queasy, morning sickness]}
  haemorrhoids: {name: piles, also: [hemorrhoids]}
  poor appetite: {name: a poor appetite, also: [(loss of|lost my|lost his|lost her) appetite]}
  acne: {also: [pimple, zit, spotty skin]}
  eczema: {also: [atopic dermatitis]}
  dry skin: {}
  hair loss: {also: [hairfall, hair fall, thinning hair, "hair [is] (falling out|thinning)", losing (my|his|her) hair, alopecia]}
  brittle nails: {also: [weak nails]}
  tiredness: {also: [fatigue, fatigued, (always|constantly) (tired|exhausted), (tired|exhausted) all the time, lethargy]}
  poor sleep: {also: [insomnia, (cant|cannot) sleep, trouble sleeping, sleep problem, sleeping badly]}
  low mood: {}
  poor memory: {also: [brain fog, memory problem, poor concentration, forgetfulness]}
  migraine: {also: [(frequent|regular) headache]}
  muscle cramps: {also: [(leg|night|calf) cramp, cramps]}
  restless legs: {}
  joint pain: {also: [(aching|achy|sore|stiff|painful) (joint|knee), knee pain]}
  period pain: {also: [(period|menstrual) cramp, painful period, pms, premenstrual syndrome]}
  heavy periods: {also: [menorrhagia]}
  hot flushes: {also: [hot flash]}
  frequent colds: {also: [keep (getting|catching) colds]}
  mouth ulcers: {also: [canker sore]}
  bleeding gums: {}
  slow healing: {also: [wound healing, (pressure|bed) sore, pressure ulcer]}
  tooth decay: {also: [cavities, dental caries]}
  poor night vision: {also: [night blindness]}
  self-induced vomiting:
    kinds: [eating disorder]
    also: ["(make|makes|making|made) (myself|herself|himself|themselves) (sick|vomit|throw up|puke)", purge after (meals|eating|i eat),
           "laxatives to (lose weight|stay thin)"]
  long fasts:
    also: [intermittent fasting, time restricted eating, "(fast|fasting) (for|in|during) (ramadan|ramzan|lent|navratri|yom kippur)",
           "(ramadan|ramzan) (fast|fasting)", (water|juice) fasting, (extended|prolonged|alternate day) (fast|fasting), omad,
           "(16:8|18:6|20:4|5:2) (fast|fasting|diet)"]
  trouble swallowing:
    also: [dysphagia, (difficulty|problems) swallowing, "(cough|coughs|choke|chokes) (when|while) [i|he|she|they] (drink|drinking|eat|eating)"]

# These hold for one message, and are never stored.
symptom:
  vomiting: {also: [vomit, vomited, (throwing|threw|thrown) up, puking, (being|been) sick, "(cant|cannot) keep (anything|food|water|fluids) down"]}
  severe headache: {name: a severe headache, also: ["(bad|terrible|splitting|pounding|awful|horrible|worst|blinding|banging|thumping) headache", headache that wont go]}
  disturbed vision: {also: [(blurred|blurry|double) vision, "vision (is|has gone|went) (blurred|blurry)", seeing (spots|stars|flashes), flashing lights]}
  fever: {name: a fever, also: [feverish, shivery, rigors]}
  missed dialysis: {name: a missed dialysis}
  missed periods: {name: periods stopping, also: [amenorrhoea, amenorrhea]}
  shakiness: {name: feeling shaky or sweaty, also: [shaky, shakey, trembling, sweaty, clammy, cold sweat, having a hypo]}
  dizziness: {also: [dizzy, lightheaded, light headed, (feel|feeling|feels) faint]}
  confusion: {also: [disoriented, disorientated, drowsy, hard to wake, (suddenly|acting|seems|seem) confused]}
  tingling: {also: [pins and needles, numbness, "(numb|tingly) (hand|feet|foot|finger|toe|leg)", (hands|feet|fingers|toes) (are|feel|go) (numb|tingly), (hands|feet|fingers|toes) tingle]}
  palpitations: {also: ["heart [is] (racing|pounding|fluttering|skipping)", racing heart]}
  breathlessness: {also: [breathless, short of breath, shortness of breath]}
  severe belly pain:
    also: ["(severe|terrible|awful|agonising|agonizing) (stomach|belly|abdominal|tummy) pain",
           "(severe|terrible|awful|agonising|agonizing) pain in (my|his|her|the) [upper|lower] (stomach|belly|abdomen|tummy)"]
  bleeding: {also: [(wont|will not) stop bleeding, (heavy|vaginal) bleeding, bleeding heavily, blood in (my|his|her|the) (urine|pee)]}
  blood in the stool: {also: ["blood in [my|his|her] (stool|poo|poop)", bloody stool, rectal bleeding]}
  black stools: {also: ["(black|tarry|black tarry) (stool|poo|poop)", (stool|stools|poo|poop) (is|are) black, melaena, melena]}
  jaundice: {also: [jaundiced, "(eyes|skin) (are|is|have gone|has gone|turned|look|looks) yellow"]}
  great thirst: {also: [(always|constantly|extremely) thirsty, thirsty all the time, (excessive|extreme) thirst]}
  unexplained weight loss:
    also: ["(losing|lost) [a lot of] weight (without trying|for no reason|without meaning to|unintentionally)",
           (unintentional|unintended|unplanned) weight loss]
  days without food: {name: not eating for days}
  refused meals: {name: refusing meals}
  exercise to make up for food: {name: exercising to make up for food}
  barely eating:
    name: barely eating for many days
    also: ["(barely|hardly|not|havent|hasnt) (eaten|eating|ate) [anything|a thing] (for|in) [over|about|nearly|almost] (weeks|a fortnight|a month|two weeks|2 weeks|three weeks|3 weeks)",
           "(barely|hardly|not|havent|hasnt) (eaten|eating|ate) [anything] (for|in) [over] (10|ten|11|12|13|14|15|20) days",
           "(weeks|fortnight|10 days|11 days|12 days|13 days|14 days) [now] [i|ive|i have|hes|shes] (had|eaten|ate) (next to|almost|virtually) nothing",
           "(had|eaten|ate) (next to|almost|virtually) nothing [to eat] (for|in) [over] (weeks|a fortnight|two weeks|2 weeks|10 days|11 days|12 days|13 days|14 days)"]
  chest pain: {also: ["(pain|tightness|pressure) in (my|his|her|the) chest", chest (hurts|tightness), "(elephant|weight) [sitting] on (my|his|her) chest"]}
  stroke signs: {name: signs of a stroke, also: [slurred speech, "face [is] drooping", (weak|numb|weakness|numbness) (on|down) one side]}
  collapse:
    name: signs of a collapse
    also: ["(cant|cannot) (find|feel) (a|his|her) pulse", "(has|theres|there is) no pulse", "(pale|grey|gray) and (clammy|floppy)",
           "(clammy|floppy) and (pale|grey|gray)", "need (911|999|112|an ambulance)"]
  throat swelling: {also: ["(throat|tongue) is (swelling|swollen|closing)"]}
  vomiting blood:
    also: [(vomited|threw up|throwing up|thrown up) blood, blood in (my|his|her|the) vomit,
           "(vomit|vomited|vomiting|threw up|throwing up) [something|stuff] [that] [looks|looked] [like] coffee grounds"]
  overdose: {name: an overdose, also: [overdosed, "(took|taken|swallowed) too many (pill|tablet|paracetamol|painkiller)"]}
  extra insulin:
    name: too much insulin
    also: ["(took|taken|injected|had) [my|his|her] insulin twice", "double (dose|dosed) [of|my|his|her] insulin",
           "(took|taken|injected) (too much|extra|the wrong) insulin"]
  missed insulin:
    name: going without insulin
    also: ["(skip|skipped|skipping|missed|forgot|out of) [my|his|her] insulin"]
  fewer movements:
    name: a baby moving less
    also: ["baby (hasnt|has not|isnt|is not|not) (moved|moving|kicked|kicking)", "baby [is|has] (moving|kicking|moved) less",
           "baby [has] stopped (moving|kicking)", "(reduced|fewer) (fetal|foetal|baby) (movement|kick)"]
  head injury: {name: a blow to the head, also: [(hit|banged|bumped|knocked) (my|his|her) head]}
  swollen legs:
    name: swollen legs or a sudden gain in weight
    also: [swollen (ankle|feet), (ankles|legs|feet) (are|have) (swollen|puffy), (sudden|rapid) weight gain]
