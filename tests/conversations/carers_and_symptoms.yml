# Whose a fact is, and symptoms in everyday words.

- name: a carer's results and medicines are the patient's
  turns:
    - say: my mum is 84 and has heart failure
    - {say: her kidneys arent great, text_has: kidney disease}
    - say: they sent her home on furosemide bisoprolol apixaban and entresto
      text_has: furosemide, bisoprolol, apixaban and sacubitril
    - {say: discharge letter says egfr 38 potassium 5.4, text_has: Your mother's results, labs: {potassium: null}}
    - say: nurse rang, potassium is now 4.8
      at: 2027-03-03T10:00:00+00:00
      text_has: Your mother's results
    - {say: they stopped the entresto, text_has: remove .*sacubitril.* your mother's}
    - {say: my ferritin is 9, labs: {ferritin: low}}
    - {say: potassium 4.1, labs: {potassium: normal}}

- name: whoever brings the results is not their owner
  turns:
    - {say: mum got my blood test it says ferritin 8, labs: {ferritin: low}}
    - {say: 'tsh 5.8, hb 14', labs: {tsh: high}}
    - {say: delete the tsh its my sisters, labs: {tsh: null, ferritin: low, haemoglobin: normal}}

- name: one of the guests is pregnant
  turns:
    - say: one guest is coeliac and one is pregnant
      profile_lacks: {conditions: [pregnan]}
      text_has: guest.*pregnancy

- name: an age is one person's
  turns:
    - {say: me my wife and our daughter Ivy whos 3, text_has: 'Ivy: 3 years', text_lacks: 'wife: 3 years'}

- name: an age before a weight is no child's
  turns:
    - {say: 45 year old bloke 98kg 5ft 11, text_has: 'for you: 45 years old, male, 180 cm, 98 kg'}
    - {say: my 6 year old 22kg has eczema, text_has: 'child: 6 years old, 22 kg'}

- name: a figure after a loss is a weight
  turns:
    - {say: 47 f 63kg 165, text_has: 165 cm}
    - {say: 'lost 3kg, im 60 now', at: 2027-03-20T10:00:00+00:00, text_has: 60 kg, text_lacks: 60 years}

- name: a misspelt condition is not the food that is nearly spelt so
  turns:
    - {say: im on dialisis, profile_has: {conditions: [dialysis]}}
    - {say: i missed dialysis today, urgent: false, text_has: ring the dialysis unit today}
    - {say: my heart is doing funny beats, urgent: true}

- name: a fever is urgent on chemotherapy
  turns:
    - say: i started chemo last week
    - {say: 'oven temp 105 for the meringue?', urgent: false}
    - {say: temp 38.4, urgent: true, meals: false}

- name: a symptom that no rule speaks to is still answered
  turns:
    - {say: 'i have a fever, what should i eat', urgent: false, text_has: Ring a doctor}
    - {say: my periods stopped, text_has: See your clinician soon}

- name: belly pain in everyday words
  turns:
    - {say: ive got really bad stomach pain and keep throwing up, urgent: true}

- name: asking whether a condition is over does not end it
  turns:
    - say: i have anaemia
    - {say: im not anaemic anymore am i, profile_has: {conditions: [anaemia]}}

- name: may I have it, in other words
  turns:
    - say: no allergies, im pregnant. dinner ideas
    - {say: is it okay to have sushi, text_has: 'No: sushi'}
    - {say: can I have brie now, text_has: 'No: brie'}
    - {say: 'rice is ok for me?', text_has: rules out rice}

- name: a father who moves in is one person, and his illness is his
  turns:
    - {say: 'my dad moved in with us, hes 79, had a stroke in january', text_has: 'your father: 79 years old, a past stroke'}
    - {say: he seems really muddled tonight, urgent: true}
    - say: gp came out, it was a urine infection, hes on trimethoprim now
      profile_lacks: {conditions: [infection]}
      text_has: 'your father: an infection'
    - {say: he wont wake up properly, urgent: true}

- name: a baby's fever, and no serving for a baby
  turns:
    - say: no allergies, breastfeeding my 4 month old
    - {say: plan 2 days, plan_days: 2, text_lacks: for 2}
    - {say: baby has a temperature of 38.5, text_has: out-of-hours line today}
    - {say: 'shes fine now, doctor saw her', text_has: has this in hand}

- name: a newborn's fever cannot wait
  turns:
    - {say: my 2 month old has a fever, urgent: true}

- name: a limit with no owner is that of the patient just spoken of
  turns:
    - {say: my mum has heart failure}
    - {say: the dietician said no more than 5g salt a day, text_has: "for your mother: up to 2,000 mg sodium"}
    - {say: my dietician said no more than 4g salt a day, text_has: "for you: up to 1,600 mg sodium"}
    - {say: my mum needs soft stuff, text_has: "mother's diet is soft"}

- name: a level that is told without its apostrophe
  turns:
    - {say: im prediabetic and my cholesterols high, labs: {cholesterol: high}}

- name: soft food that was asked for reaches the plan
  turns:
    - {say: "No allergies. My mum is 88"}
    - {say: her dentures hurt so needs to be soft stuff}
    - {say: could you plan the next 3 days for her, plan_days: 3, text_has: soft-food}

- name: whole nuts and a small child
  turns:
    - {say: "No allergies. My grandson is 4", text_has: choke on whole nuts}
    - {say: an indian lunch with rice, no_ingredient: peanut|cashew}

- name: a need that the speaker shares
  turns:
    - {say: my husband has gout as do I, profile_has: {conditions: [gout]}, text_has: "your husband: gout"}
    - {say: my son has the same allergy as me peanuts, profile_has: {allergies: [peanut]}, text_has: your son has an allergy}
