# A sign is what a guideline's `when` asks of a chart:
#   gout, warfarin, vomiting     a key of conditions.yml or medicines.yml, or a group below
#   ferritin is low              low, normal, high or critical; by the report's own range where it printed one
#   egfr < 60                    in the test's base unit. A finding without a figure ("my eGFR is low") meets no threshold
#   age < 18                     also bmi, height (cm), adjusted weight (kg) and weeks pregnant. What is not known meets none
#   sex is female, goal is lose  a daily limit on energy is "goal is restrict" if their own, or "goal is prescribed"
#   older and bmi < 20           two signs at once
# A test means its newest results, and "result" is any test. A word before it picks:
#   fasting, home
#   current    the very last reading, while it is recent enough to be urgent and no clinician has seen it
#   today's    the same, if it is of today
#   lapsed     the same, once it is no longer recent

urgent_days: 14
passing_days: {glucose: 1, blood ketones: 1, urine ketones: 1, systolic pressure: 1, diastolic pressure: 1}
averaged: [glucose, systolic pressure, diastolic pressure]  # at home, these count by their recent mean
called: {systolic pressure: blood pressure, diastolic pressure: blood pressure}  # as the cause of a guideline

groups:
  child: [age < 18]
  older: [age >= 65]
  thin: [underweight, bmi < 18.5]
  undernourished: [frailty, undernutrition, bmi < 20 and older, unexplained weight loss and older]
  must not diet:
    [child, thin, pregnancy, breastfeeding, eating disorder, undernourished, cancer, unexplained weight loss, barely eating,
     cirrhosis and bmi < 30]
  pregnant or trying: [pregnancy, trying for a baby]
  cutting energy: [goal is lose, goal is restrict]
  low pressure: [low blood pressure, systolic pressure is low, diastolic pressure is low]
  raised pressure: [systolic pressure is high, diastolic pressure is high]
  pressure from 140/90:
    [systolic pressure >= 140, diastolic pressure >= 90, home systolic pressure >= 135, home diastolic pressure >= 85]
  current pressure from 140/90: [current systolic pressure >= 140, current diastolic pressure >= 90]
  critically high pressure: [current systolic pressure >= 180, current diastolic pressure >= 120]
  symptoms of high pressure: [severe headache, disturbed vision, confusion, breathlessness, chest pain, stroke signs]
  raised sugar: [hba1c is high, glucose is high]
  marks of raised sugar: [raised sugar, average glucose is high, fructosamine is high]
  diabetic-range sugar: [hba1c >= 6.5, fasting glucose >= 126, glucose >= 200]
  causes low sugar: [insulin, sulfonylurea, repaglinide, type 1 diabetes]
  raised cholesterol: [ldl cholesterol is high, non-hdl cholesterol is high, total cholesterol is high]
  poor filtering: [egfr is low, creatinine is high]
  inflamed: [crp is high, infection, inflammatory bowel disease, rheumatoid arthritis]
  low iron stores: [ferritin is low, ferritin < 70 and inflamed]
  iron in excess: [haemochromatosis, ferritin is high, transferrin saturation is high]
  anaemic: [anaemia, haemoglobin is low, haematocrit is low]
  marks of low iron:
    [anaemic, red cells is low, mcv is low, mch is low, mchc is low, rdw is high, iron is low, transferrin saturation is low,
     transferrin is high, tibc is high, uibc is high]
  short of b12: [b12 deficiency, vitamin b12 is low]
  coeliac antibodies: [ttg iga is high, endomysial antibody is high]
  raised troponin: [current troponin i is high, current troponin t is high]
  open to infection: [weakened immunity, immunosuppressant, chemotherapy]
  fluid overload: [heart failure, ascites]
  cardiovascular disease: [heart disease, past stroke]
